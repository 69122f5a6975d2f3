// What a typed call reports, and which symbols it needs.
#include "calls/releases.hpp"

using namespace testing;

TEST_CASE("a call reports a missing field at each level of checks, and still goes on") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("main.cpp", R"(
#include <rdmaflags/ucp/calls.hpp>
namespace ucp = rdmaflags::ucp;
int calls = 0;
int main() {
    const auto count = [](auto...) { return ++calls; };
    for (int i = 0; i < 2; ++i) {
        ucp::mem_map(count, nullptr, ucp::MemMapParams{}.address(&calls) MORE, nullptr);
    }
    return calls == 2 ? 0 : 1;
})");
    const std::string message = "ucp_mem_map needs length or exported_memh_buffer";
    const auto said = [&](const std::string& options) {
        return box.must(compile(compiler) + "main.cpp " + options).err;
    };
    CHECK_THAT(said("-DMORE= -O2"), has(message));
    CHECK(box.must("./a.out").err.empty());
    CHECK(said("-DMORE= -O2 -DRDMAFLAGS_CHECKS=0").empty());
    said("-DMORE=");
    CHECK(box.must("./a.out").err == "rdmaflags: " + message + '\n');
    CHECK(said("'-DMORE=.length(4)' -O2 -DRDMAFLAGS_CHECKS=2" + strict).empty());
    CHECK(box.must("./a.out").err.empty());
}

TEST_CASE("a call reports a flag that the installed release lacks") {
    EACH_COMPILER(compiler);
    const auto prefix = release_or_skip("rdma-core-28.9");
    if (!prefix) {
        return;
    }
    const Sandbox box;
    box.write("flag.cpp", R"(
#include <rdmaflags/ibv/calls.hpp>
using rdmaflags::ibv::AccessFlag;
void* use(ibv_pd* pd) { return rdmaflags::ibv::reg_mr(pd, pd, 1, {AccessFlag::LocalWrite, FLAG}); }
)");
    const std::string command =
        compile(compiler) + "-O2 -c flag.cpp -isystem " + quote(*prefix / "include");
    CHECK_THAT(box.must(command + " -DFLAG=AccessFlag::FlushGlobal").err, has("lacks a flag"));
    CHECK(box.must(command + " -DFLAG=AccessFlag::RemoteRead").err.empty());
}

TEST_CASE("a call through a loaded pointer needs no symbol of the library") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("main.cpp", R"(
#include <dlfcn.h>
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/ucp/calls.hpp>
#include <rdmaflags/uct/calls.hpp>
using namespace rdmaflags;
int to_error(decltype(&ibv_modify_qp) modify, ibv_qp* qp) {
    return ibv::modify_qp(modify, qp, ibv::QpAttr{}.qp_state(IBV_QPS_ERR));
}
int main() {
    void* library = dlopen("libucp.so.0", RTLD_NOW);
    auto* query = reinterpret_cast<decltype(&ucp_lib_query)>(dlsym(library, "ucp_lib_query"));
    const auto attr = ucp::lib_query<ucp::LibAttrField::MaxThreadLevel>(query);
    return attr->max_thread_level() == UCS_THREAD_MODE_MULTI ? 0 : 1;
})");
    box.must(compile(compiler) + strict + "main.cpp -ldl && ./a.out");
}
