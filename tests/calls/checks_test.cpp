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

TEST_CASE("a call warns of a member that the installed release declares and ignores") {
    EACH_COMPILER(compiler);
    const auto old = release_or_skip("ucx-1.15.0");
    const auto recent = release_or_skip("ucx-1.16.0");
    if (!old || !recent) {
        return;
    }
    const Sandbox box;
    box.write("info.cpp", R"(
#include <rdmaflags/ucp/calls.hpp>
namespace ucp = rdmaflags::ucp;
void* with(ucp_worker_h worker, ucp_tag_recv_info_t* info) {
    return ucp::tag_recv_nbx(worker, info, 1, 0, 0, ucp::TagRecvParam{}.recv_info(info));
}
void* without(ucp_worker_h worker) { return ucp::tag_recv_nbx(worker, worker, 1, 0, 0); }
)");
    const std::string command = compile(compiler) + "-O2 -c info.cpp";
    const std::string said = box.must(command + with_release(*old)).err;
    CHECK_THAT(said, has("ignores recv_info of ucp_tag_recv_nbx; the first to use it is UCX 1.16"));
    CHECK(occurrences(said, ": warning: ") == 1);
    CHECK(box.must(command + with_release(*recent)).err.empty());
}

TEST_CASE("an operation takes a view, and checks at level 2 what its builder would refuse") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("main.cpp", R"(
#include <rdmaflags/ucp/calls.hpp>
using namespace rdmaflags;
int main() {
    ucp_request_param_t c{};
    const auto is_given = [&](ucp_ep_h, const ucp_request_param_t* param) { return param == &c; };
    edit(c).user_data(&c).flags(ucp::EpCloseFlag::Force);
    bool ok = ucp::ep_close_nbx(is_given, nullptr, view(c));
    ok = ok && ucp::ep_flush_nbx(is_given, nullptr, view(c));
    ok = ok && ucp::ep_close_nbx(is_given, nullptr, edit(c).flags(ucp::SendAmFlag::Rndv));
    return ok ? 0 : 1;
})");
    box.must(compile(compiler) + strict + "main.cpp");
    CHECK(box.must("./a.out").err ==
          "rdmaflags: ucp_ep_flush_nbx has no use for UCP_OP_ATTR_FIELD_FLAGS\n"
          "rdmaflags: flags of ucp_ep_close_nbx takes ucp::EpCloseFlags, which has no 0x4\n");
    CHECK(box.must(compile(compiler) + strict + "-O1 main.cpp && ./a.out").err.empty());
}

TEST_CASE("a provider that writes to its input gets a copy of a const struct") {
    const Sandbox box;
    box.write("main.cpp", R"(
#include <rdmaflags/efadv/calls.hpp>
#include <rdmaflags/ibv/calls.hpp>
using namespace rdmaflags;
// In memory that can't be written.
constexpr ibv_cq_init_attr_ex queue{100};
constexpr ibv_ah_attr address{{}, 100};
int main() {
    const auto round_up = [](auto, ibv_cq_init_attr_ex* attr, auto...) { return attr->cqe += 28; };
    const auto tag = [](auto, ibv_ah_attr* attr) { return ++attr->dlid; };
    ibv::AhAttr own;
    return efadv::create_cq(round_up, nullptr, view(queue), nullptr, 0) == 128 &&
                   ibv::create_ah(tag, nullptr, view(address)) == 101 &&
                   ibv::create_ah(tag, nullptr, own) == 1 && own.get()->dlid == 1 ? 0 : 1;
})");
    box.must(compile("g++") + "-DRDMAFLAGS_CHECKS=0 main.cpp && ./a.out");
}

TEST_CASE("right operations get no warning from g++ with a sanitizer") {
    const Sandbox box;
    box.write("send.cpp", R"(
#include <rdmaflags/ucp/calls.hpp>
namespace ucp = rdmaflags::ucp;
void* send(ucp_ep_h ep, bool wants_reply, ucp_datatype_t* type) {
    ucp::AmSendParam param;
    if (wants_reply) param.add_flags(ucp::SendAmFlag::Reply).datatype(*type);
    const auto copy = param.add_flags(ucp::SendAmFlag::Eager);
    *type = copy.datatype().value_or(0);
    return ucp::am_send_nbx(ep, 0, nullptr, 0, nullptr, 0, copy);
})");
    const std::string options = GENERATE("-O2 -fsanitize=address", "-O1 -fsanitize=undefined");
    box.must(compile("g++") + strict + "-Wsign-conversion -c send.cpp " + options);
}

TEST_CASE("calls compile in a function that has a target of its own") {
    const Sandbox box;
    box.write("target.cpp", R"(
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/ucp/calls.hpp>
using namespace rdmaflags;
__attribute__((target(TARGET))) bool use(ucp_ep_h ep, ucp_mem_h memh, ibv_pd* pd, ibv_qp* qp) {
    ibv::SendWr wr;
    wr.rdma_write(1, 2).send_flags(ibv::SendFlag::Signaled);
    const ucp::MemAttr attr{ucp::MemAttrField::Length};
    return ucp::am_send_nbx(ep, 0, pd, 0, pd, 0, ucp::AmSendParam{}.flags(ucp::SendAmFlag::Eager)) &&
           ucp::mem_query<ucp::MemAttrField::Length>(memh) && attr.length() &&
           ibv::reg_mr(pd, pd, 1, ibv::AccessFlag::LocalWrite) && ibv::post_send(qp, wr, nullptr) &&
           ibv::modify_qp(qp, ibv::QpAttr{}.qp_state(IBV_QPS_ERR));
})");
    const std::string options = GENERATE("-O0", "-O2") + strict + "-c target.cpp ";
    box.must(compile("g++") + options + R"('-DTARGET="arch=haswell"' -DRDMAFLAGS_CHECKS=0)");
    box.must(compile("g++") + options + R"('-DTARGET="avx2"')");
    box.must(compile("clang++") + options + R"('-DTARGET="arch=haswell"')");
}
