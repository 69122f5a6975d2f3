// Programs that declare C names themselves: a copy of a header, or a stand-in for a newer constant.
#include "core/compilers.hpp"

using namespace testing;

TEST_CASE("builders work on a program's own copy of the declarations") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    // Like the copies in programs that load the library at run time, it has only what they use.
    box.write("own/verbs_copy.h", R"(
        #pragma once
        enum ibv_access_flags { IBV_ACCESS_LOCAL_WRITE = 1, IBV_ACCESS_REMOTE_WRITE = 2 };
        enum ibv_qp_attr_mask { IBV_QP_ACCESS_FLAGS = 1 << 3, IBV_QP_PORT = 1 << 5 };
        struct ibv_qp_attr { int qp_access_flags; unsigned char port_num; };
    )");
    box.write("own/ucp_copy.h", R"(
        #pragma once
        typedef enum { UCS_MEMORY_TYPE_HOST, UCS_MEMORY_TYPE_CUDA } ucs_memory_type_t;
        enum ucp_mem_map_params_field { UCP_MEM_MAP_PARAM_FIELD_LENGTH = 2 };
        struct ucp_mem_map_params { unsigned long field_mask; unsigned long length; };
    )");
    const std::string start = R"(
        #define RDMAFLAGS_IBV_HEADER "verbs_copy.h"
        #define RDMAFLAGS_UCP_HEADER <ucp_copy.h>
        #include <rdmaflags/ibv.hpp>
        #include <rdmaflags/ibv/describe.hpp>
        #include <rdmaflags/ibv/has.hpp>
        #include <rdmaflags/ucp.hpp>
        using namespace rdmaflags;
    )";
    box.write("a.cpp", start + R"(
        static_assert(supported<ibv::AccessFlags>().bits() == 3 && !supported<ibv::SendFlags>());
        static_assert(supported<ucs::MemoryTypes>().bits() == 3);
        int main() {
            const auto attr = ibv::QpAttr().port_num(1).qp_access_flags(IBV_ACCESS_REMOTE_WRITE);
            const auto params = ucp::MemMapParams().length(9);
            std::printf("%x %s %lu\n", attr.mask().bits(), describe(attr).c_str(), params.get()->field_mask);
        }
    )");
    box.must(compile(compiler) + strict + "-Iown -MD a.cpp");
    CHECK(box.must("./a.out").out ==
          "28 ibv_qp_attr{qp_access_flags: RemoteWrite, port_num: 1} 2\n");
    CHECK_THAT(box.must("cat *.d").out, has("verbs_copy.h") && !has("infiniband/") &&
                                            !has("/api/") && !has("memory_type.h"));

    box.replace("own/verbs_copy.h", "IBV_QP_PORT = 1 << 5", "IBV_QP_PORT = 1 << 6");
    box.write("a.cpp", start + "void use(ibv::QpAttr& attr) { attr.timeout(14); }");
    CHECK_THAT(box.run(compile(compiler) + "-Iown -fsyntax-only a.cpp").err,
               has("the installed IBV_QP_PORT differs") && has("no member named 'timeout'"));
}

TEST_CASE("a program's stand-in for a newer constant compiles, and supported() is not fooled") {
    const auto ucx = release_or_skip("ucx-1.13.1");
    const auto verbs = release_or_skip("rdma-core-28.9");
    if (!ucx || !verbs) {
        return;
    }
    EACH_COMPILER(compiler);
    const std::string command = compile(compiler) + with_release(*ucx) + with_release(*verbs);
    const Sandbox box;
    box.write("a.cpp", R"(
        #include <ucp/api/ucp.h>
        #define UCP_MEM_MAP_LOCK UCS_BIT(4)
        enum { UCP_AM_SEND_FLAG_COPY_HEADER = 8 };
        namespace { constexpr int IBV_ACCESS_FLUSH_GLOBAL = 1 << 8; }
        #include <rdmaflags/ibv/structs.hpp>
        #include <rdmaflags/ucp/structs.hpp>
        namespace { constexpr int IBV_ACCESS_FLUSH_PERSISTENT = 1 << 9; }

        using namespace rdmaflags;
        static_assert(IBV_ACCESS_FLUSH_GLOBAL + IBV_ACCESS_FLUSH_PERSISTENT + UCP_MEM_MAP_LOCK == 0x310);
        static_assert(supported<ucp::MemMapFlags>().bits() == 0x7);
        static_assert(supported<ucp::SendAmFlags>().bits() == 0x7);
        static_assert(!supported<ibv::AccessFlags>().contains(ibv::AccessFlag::FlushGlobal));
    )");
    box.must(command + strict + "-fsyntax-only a.cpp");

    box.write("a.cpp", R"(
        #include <rdmaflags/ibv/verify.hpp>
        #include <rdmaflags/ucp/verify.hpp>
        int named = IBV_ACCESS_FLUSH_GLOBAL;
        int anonymous = UCP_MEM_MAP_LOCK;
    )");
    const std::string errors = box.run(command + "-fsyntax-only a.cpp").err;
    CHECK(occurrences(errors, compiler == "g++" ? "was not declared" : "undeclared identifier") ==
          2);
}
