// c_name and describe with the installed libraries. tests/generator/describe_test.cpp has other
// releases, and every kind of member.
#include <rdmaflags/ibv/describe.hpp>
#include <rdmaflags/mlx5dv/describe.hpp>
#include <rdmaflags/ucp/describe.hpp>

#include "core/compilers.hpp"

using namespace testing;
namespace ibv = rdmaflags::ibv;
namespace ucp = rdmaflags::ucp;
using rdmaflags::c_name;
using rdmaflags::describe;

namespace {

const std::string printed =
    "IBV_WC_RETRY_EXC_ERR\nibv_srq_init_attr_ex{srq_type: IBV_SRQT_XRC}\nSignaled\n";

namespace app {

template <class Builder>
std::string describe(const Builder& /*builder*/) {
    return "mine";
}
template <class Builder>
std::string copy_of(Builder /*builder*/) {
    return " too";
}
std::string log_line() { return describe(ibv::QpAttr()) + copy_of(ibv::QpAttr()); }

}  // namespace app
}  // namespace

TEST_CASE("c_name gives a value's name, and nothing for a value that has none") {
    CHECK(c_name(IBV_WC_RETRY_EXC_ERR) == "IBV_WC_RETRY_EXC_ERR");
    CHECK(c_name(IBV_NODE_UNKNOWN) == "IBV_NODE_UNKNOWN");
    CHECK(c_name(IBV_QPT_DRIVER) == "IBV_QPT_DRIVER");
    CHECK(c_name(IBV_LINK_LAYER_ETHERNET) == "IBV_LINK_LAYER_ETHERNET");
    CHECK(c_name(UCS_ERR_CONNECTION_RESET) == "UCS_ERR_CONNECTION_RESET");
    CHECK(c_name(UCS_MEMORY_TYPE_LAST) == "UCS_MEMORY_TYPE_UNKNOWN");
    CHECK(std::string(c_name(static_cast<ibv_mtu>(7)).data()).empty());
}

TEST_CASE("describe shows the members that are set, in the struct's order") {
    ibv::QpAttr attr;
    CHECK(describe(attr) == "ibv_qp_attr{}");
    attr.port_num(1).pkey_index(0).qp_access_flags(ibv::AccessFlag::LocalWrite);
    attr.qp_state(IBV_QPS_INIT);
    CHECK(describe(attr) ==
          "ibv_qp_attr{qp_state: IBV_QPS_INIT, qp_access_flags: LocalWrite, pkey_index: 0, "
          "port_num: 1}");
    CHECK(describe(rdmaflags::view(*attr.get(), ibv::QpAttr::mask_type(IBV_QP_PORT))) ==
          "ibv_qp_attr{port_num: 1}");
}

TEST_CASE("describe names a union whose arms share a bit, and a bit that guards nothing") {
    ucp::RequestParam param;
    param.cb_recv(nullptr).flags(ucp::SendAmFlag::Reply).fast_cmpl(true);
    CHECK(describe(param) == "ucp_request_param_t{flags: 0x1, cb: 0x0, fast_cmpl: true}");
}

TEST_CASE("a program's own template of the same name is the one that it calls") {
    CHECK(app::log_line() == "mine too");
}

TEST_CASE("describe shows what is valid for a completion's status") {
    ibv_wc wc{};
    wc.qp_num = 17;
    wc.byte_len = 8;
    wc.opcode = IBV_WC_RECV;
    wc.imm_data = 5;
    const std::string start = "ibv_wc{wr_id: 0, status: IBV_WC_SUCCESS, opcode: IBV_WC_RECV, ";
    const std::string end = ", pkey_index: 0, slid: 0, sl: 0, dlid_path_bits: 0}";
    wc.wc_flags = IBV_WC_GRH;
    CHECK(describe(rdmaflags::view(wc)) ==
          start + "vendor_err: 0, byte_len: 8, qp_num: 17, src_qp: 0, wc_flags: Grh" + end);
    wc.wc_flags = IBV_WC_WITH_IMM;
    CHECK_THAT(describe(rdmaflags::view(wc)), has("byte_len: 8, imm_data: 5, qp_num"));
    wc.wc_flags = IBV_WC_WITH_INV;
    CHECK_THAT(describe(rdmaflags::view(wc)), has("byte_len: 8, invalidated_rkey: 5, qp_num"));
    wc.status = IBV_WC_RETRY_EXC_ERR;
    CHECK(describe(rdmaflags::view(wc)) ==
          "ibv_wc{wr_id: 0, status: IBV_WC_RETRY_EXC_ERR, vendor_err: 0, qp_num: 17}");
}

TEST_CASE("describe shows only the arm that a request's opcode reads") {
    CHECK(describe(ibv::SendWr().rdma(IBV_WR_RDMA_READ, 4096, 7).imm_data(1U)) ==
          "ibv_send_wr{opcode: IBV_WR_RDMA_READ, wr.rdma.remote_addr: 4096, wr.rdma.rkey: 7}");
    CHECK(describe(ibv::SendWr().send_with_imm(1U).ud(nullptr, 2, 3)) ==
          "ibv_send_wr{opcode: IBV_WR_SEND_WITH_IMM, imm_data: 1, wr.ud.remote_qpn: 2, "
          "wr.ud.remote_qkey: 3}");
}

TEST_CASE("binary members are not text, and keys are not printed") {
    rdmaflags::mlx5dv::DekInitAttr dek;
    dek.key("SECRET\0MORE").opaque("a\0b");
    CHECK((dek.key().size() == 128 && dek.key().substr(7, 4) == "MORE"));
    CHECK(dek.opaque().size() == 8);
    CHECK_THAT(describe(dek), has("opaque: 0x6100620000000000, key: <hidden>}"));

    rdmaflags::mlx5dv::QpInitAttr target;
    target.dc_init_attr({MLX5DV_DCTYPE_DCT, {12345}});
    CHECK_THAT(describe(target), has("dct_access_key: <hidden>}"));
}

TEST_CASE("a program holds the names of only what it prints") {
    const auto [compiler, level] =
        GENERATE(table<std::string, std::string>({{"g++", "-O0 "}, {"clang++", "-O2 "}}));
    INFO(compiler);
    const Sandbox box;
    CHECK(box.must(compile(compiler) + strict + level + "-s " + program("describing.cpp") +
                   " && ./a.out")
              .out == printed);
    const std::string binary = box.read("a.out");
    for (const char* name : {"IBV_WC_REM_ACCESS_ERR", "IBV_SRQT_BASIC"}) {
        CHECK(occurrences(binary, name) == 1);
    }
    for (const char* name : {"IBV_QPS_INIT", "IBV_WC_RECV", "qp_access_flags", "LocalWrite"}) {
        CHECK(occurrences(binary, name) == 0);
    }
}

TEST_CASE("nvcc compiles c_name, describe, text and parse") {
    const auto prefix = release_or_skip("nvcc-12.9");
    if (!prefix) {
        return;
    }
    const Sandbox box;
    CHECK(box.must(compile(quote(*prefix / "bin/nvcc")) +
                   "-ccbin g++ -Wno-deprecated-gpu-targets -Werror all-warnings -x cu " +
                   program("describing.cpp") + " && ./a.out")
              .out == printed);
}

TEST_CASE("c_name and describe say what they take") {
    const Sandbox box;
    box.write("a.cpp", R"(
        #include <rdmaflags/ibv/describe.hpp>
        void use(const ibv_wc& wc) {
        #ifdef WRONG
            (void)rdmaflags::c_name(12);
            (void)rdmaflags::c_name(IBV_ACCESS_LOCAL_WRITE);
            (void)rdmaflags::describe(wc);
        #else
            (void)rdmaflags::c_name(wc.status);
            (void)rdmaflags::describe(rdmaflags::view(wc));
        #endif
        })");
    box.must(compile("g++") + strict + "-fsyntax-only a.cpp");
    const std::string errors = box.run(compile("g++") + "-fsyntax-only -DWRONG a.cpp").err;
    CHECK(occurrences(errors, "error: static assertion failed: c_name takes a plain C enum") == 2);
    CHECK(occurrences(errors, "error: static assertion failed: describe takes a builder") == 1);
    CHECK(occurrences(errors, "error:") == 3);
}

TEST_CASE("clang warns of a view of a temporary's text") {
    const Sandbox box;
    box.write("a.cpp", R"(
        #include <rdmaflags/format.hpp>
        #include <rdmaflags/ibv/flags.hpp>
        void use(std::string_view, std::string_view, const char*, const char*);
        void print(rdmaflags::ibv::AccessFlags flags) {
            const auto kept = text(flags);
            const std::string_view converted = TEXT;
            const std::string_view viewed = TEXT.view();
            const char* c_str = TEXT.c_str();
            const char* data = TEXT.data();
            use(converted, viewed, c_str, data);
        })");
    box.must(compile("clang++") + strict + "-fsyntax-only -DTEXT=kept a.cpp");
    CHECK(occurrences(box.must(compile("clang++") + "-fsyntax-only '-DTEXT=text(flags)' a.cpp").err,
                      "[-Wdangling") == 4);
}
