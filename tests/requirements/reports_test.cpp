// How a typed call tells of a broken rule.
#include <fmt/format.h>

#include "calls/releases.hpp"

using namespace testing;

namespace {

struct Slip {
    std::string wrong;
    std::string right;
    std::string message;
};

/// Mistakes that programs really make.
std::vector<Slip> slips() {
    const auto send = [](const std::string& setters) {
        return "ibv::post_send(mock, qp, ibv::SendWr{}" + setters + ", nullptr)";
    };
    const auto change = [](const std::string& setters) {
        return "ibv::modify_qp(mock, qp, ibv::QpAttr{}" + setters + ')';
    };
    const std::string create =
        "ibv::create_qp(mock, nullptr, ibv::QpInitAttr{}.qp_type(IBV_QPT_RC)";
    return {
        {"ibv::reg_mr(mock, nullptr, &piece, 8, ibv::AccessFlag::RemoteWrite)",
         "ibv::reg_mr(mock, nullptr, &piece, 8, {IBV_ACCESS_REMOTE_WRITE, IBV_ACCESS_LOCAL_WRITE})",
         "ibv_reg_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic"},
        {send(".sg_list(&piece).send()"), send(".sg_list(&piece).num_sge(1).send()"),
         "ibv_post_send needs num_sge when it has sg_list"},
        {send(".sg_list(&piece).num_sge(1)"), send(".sg_list(&piece).num_sge(1).rdma_write(0, 7)"),
         "ibv_post_send needs rdma_remote_addr or rdma_rkey when it has opcode IBV_WR_RDMA_WRITE "
         "and num_sge"},
        {create + ".send_cq(&cq))", create + ".send_cq(&cq).recv_cq(&cq))",
         "ibv_create_qp needs recv_cq or qp_type IBV_QPT_XRC_SEND or IBV_QPT_XRC_RECV"},
        {change(".retry_cnt(20)"), change(".retry_cnt(7)"),
         "ibv_modify_qp takes retry_cnt only from 0 to 7"},
        {change(".ah_attr_port_num(1).ah_attr_sl(99)"),
         change(".ah_attr_port_num(1).ah_attr_sl(15)"),
         "ibv_modify_qp takes ah_attr_sl only from 0 to 15"},
        {"ucp::am_send_nbx(mock, nullptr, 1, \"\", 0, \"\", 0, ucp::AmSendParam{}.flags("
         "ucp::SendAmFlag::Eager | ucp::SendAmFlag::Rndv))",
         "ucp::am_send_nbx(mock, nullptr, 1, \"\", 0, \"\", 0, ucp::AmSendParam{}.flags("
         "ucp::SendAmFlag::Eager | ucp::SendAmFlag::Reply))",
         "ucp_am_send_nbx can't take flags Rndv when it has flags Eager"},
        {"ibv::QpAttr attr; rdma::init_qp_attr(mock, nullptr, attr)",
         "ibv::QpAttr attr; rdma::init_qp_attr(mock, nullptr, attr.qp_state(IBV_QPS_RTR))",
         "rdma_init_qp_attr needs qp_state"},
    };
}

/// Slip N is in a file of the name "slip_N".
std::string program_of(std::string Slip::*statement) {
    std::string source = R"(#include <rdmaflags/ibv/calls.hpp>
        #include <rdmaflags/rdma/calls.hpp>
        #include <rdmaflags/ucp/calls.hpp>
        using namespace rdmaflags;
        // It refuses, and the pair is no real one.
        constexpr auto mock = [](auto...) { return EINVAL; };
        ibv_qp* const qp = nullptr;
        ibv_sge piece;
        ibv_cq cq;
    )";
    std::string calls;
    std::size_t number = 0;
    for (const Slip& slip : slips()) {
        const std::string name = "slip_" + std::to_string(number++);
        source += fmt::format("#line 1 \"{0}\"\nvoid {0}() {{ {1}; }}\n", name, slip.*statement);
        calls += name + "(); ";
    }
    return source + "#line 1 \"main\"\nint main() { " + calls + "}\n";
}

}  // namespace

TEST_CASE("a common mistake is a warning, and a line at level 2, and its twin is neither") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("wrong.cpp", program_of(&Slip::wrong));
    box.write("right.cpp", program_of(&Slip::right));
    const std::string command = compile(compiler) + "-O2 -DRDMAFLAGS_CHECKS=2 ";
    CHECK(box.must(command + strict + "right.cpp && ./a.out").err.empty());

    const std::string warnings = box.must(command + "wrong.cpp").err;
    std::string lines;
    std::size_t number = 0;
    for (const Slip& slip : slips()) {
        CHECK_THAT(warnings, has(slip.message + " [-W"));
        // clang knows the caller's line only for arguments that are constant expressions.
        if (compiler == "g++" || number == 0) {
            CHECK_THAT(warnings, has(fmt::format("slip_{}:1:", number)));
        }
        ++number;
        lines += "rdmaflags: " + slip.message + '\n';
    }
    CHECK(box.must("./a.out").err == lines);
}

TEST_CASE("a failed modify_qp leaves alone a pair that a test has made up") {
    const Sandbox box;
    box.write("mock.cpp", R"(#include <rdmaflags/ibv/calls.hpp>
        int main() {
            for (const std::uintptr_t pair : {0UL, 8UL, 0x1234UL, 0xdeadbeefUL}) {
                rdmaflags::ibv::modify_qp([](auto...) { return EINVAL; },
                                          reinterpret_cast<ibv_qp*>(pair),
                                          rdmaflags::ibv::QpAttr{}.qp_state(IBV_QPS_RTS));
            }
        })");
    CHECK(box.must(compile("g++") + "mock.cpp && ./a.out").err.empty());
}

TEST_CASE("the program's handler gets the reports of every file, library and thread") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("library.cpp", R"(#include <rdmaflags/structs.hpp>
        [[gnu::visibility("default")]] void slip(const char* line) {
            RDMAFLAGS_DETAIL_CHECK(line != nullptr, "", line);
        })");
    box.write("other.cpp", "#include <rdmaflags/check_handler.hpp>\n");
    box.write("main.cpp", R"(#include <rdmaflags/check_handler.hpp>
        #include <thread>
        void slip(const char* line);
        void print(const char* line) { std::printf("<%s>", line); }
        int main() {
            const bool was_default = rdmaflags::set_check_handler(print) == nullptr;
            slip("one");
            slip("one");
            std::thread([] {
                rdmaflags::set_check_handler([](const char* line) { std::printf("[%s]", line); });
            }).join();
            slip("two");
            const rdmaflags::CheckHandler before = rdmaflags::set_check_handler(nullptr);
            slip("three");
            before("four");
            return was_default ? 0 : 1;
        })");
    const std::string command = compile(compiler) + strict + "-fvisibility=hidden ";
    box.must(command + "-shared -fPIC library.cpp -o library.so");
    const Outcome outcome =
        box.must(command + "main.cpp other.cpp ./library.so -pthread && ./a.out");
    CHECK(outcome.out == "<one>[two][four]");
    CHECK(outcome.err == "rdmaflags: three\n");
}
