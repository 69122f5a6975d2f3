// What a user's rules can do.
#include "fixtures.hpp"

using namespace testing;

namespace {

std::string example(const std::string& name) {
    return " --rules " + quote(source_dir() / "examples/rules" / name);
}

std::string run_program(const Sandbox& box, const std::string& source) {
    box.write("use.cpp", "#include <iostream>\n" + source);
    return box.must(strict_compile() + "-Iout use.cpp && ./a.out").out;
}

}  // namespace

TEST_CASE("four lines of rules are enough for rdma_cma.h") {
    const Sandbox box;
    box.must("rdmaflags generate -o out --with-core" + example("rdma.toml"));
    CHECK_FALSE(fs::exists(box.path() / "out/rdmaflags/ibv"));
    CHECK(run_program(box, R"(#include <rdmaflags/rdma.hpp>
        int main() {
            sockaddr group{};
            rdmaflags::rdma::CmJoinMcAttrEx attr;
            attr.addr(&group).join_flags(RDMA_MC_JOIN_FLAG_FULLMEMBER);
            std::cout << attr << ' ' << attr.get()->comp_mask;
        })") == "Address | JoinFlags 3");
}

TEST_CASE("a few more rules divide the macros of fabric.h") {
    const Sandbox box;
    CHECK_THAT(box.must("rdmaflags generate -o out --with-core" + example("fabric.toml")).err,
               has(" 0 unlinked"));
    CHECK(run_program(box, R"(#include <rdmaflags/fi.hpp>
        using namespace rdmaflags;
        static_assert(FI_DIRECTED_RECV == FI_CONTEXT && FI_CONTEXT == FI_CLAIM);
        int main() {
            fi_info info{};
            info.mode = FI_CONTEXT;
            edit(info).caps(fi::Cap::Tagged | fi::Cap::DirectedRecv);
            std::cout << view(info).caps() << ", " << view(info).mode() << ", "
                      << fi::OpFlags::from_bits_retain(FI_CLAIM | FI_FENCE) << ", "
                      << (info.caps == (FI_TAGGED | FI_DIRECTED_RECV));
        })") == "Tagged | DirectedRecv, Context, Fence | Claim, 1");
}

TEST_CASE("a file for a built-in API adds to its rules") {
    const Sandbox box;
    box.write("more.toml", R"(
        format = 1
        api = "ibv"
        keep = ["IBV_CQ_ATTR_RESERVED"]
        [skip]
        ibv_wq_flags = "we have no work queues"
        IBV_SEND_IP_CSUM = "not on our hardware"
        [sets]
        ibv_mw_type = { enum = "WindowKind", set = "WindowKinds", width = 64, stems = ["IBV_MW_"] }
        [names]
        IBV_ACCESS_HUGETLB = "HugePages"
        ibv_qp_attr = "QueuePairSettings"
        "ibv_qp_attr::qp_state" = "state"
    )");
    const Outcome outcome = box.must("rdmaflags scan --no-docs --rules more.toml");
    CHECK_THAT(outcome.err, !has("matches nothing"));
    const tool::Model model = tool::parse_model(outcome.out, "the scan");
    CHECK(model.apis.size() == 1);
    CHECK(member_named(model, "IBV_QPT_RC").name == "Rc");
    CHECK(member_named(model, "IBV_CQ_ATTR_RESERVED").name == "Reserved");
    CHECK(member_named(model, "IBV_ACCESS_HUGETLB").name == "HugePages");
    CHECK(member_named(model, "IBV_MW_TYPE_2").name == "Type2");
    CHECK(set_holding(model, "IBV_MW_TYPE_2").name == "WindowKinds");
    CHECK(set_holding(model, "IBV_MW_TYPE_2").width == 64);
    CHECK_THAT(outcome.out,
               has(R"("c_name":"ibv_wq_flags","reason":"we have no work queues")") &&
                   has(R"("c_name":"IBV_SEND_IP_CSUM","reason":"not on our hardware")") &&
                   has(R"("name":"QueuePairSettings")") &&
                   has(R"("name":"state","bit":"IBV_QP_STATE")"));
}

TEST_CASE("each rule of a user's that matches nothing gets a warning") {
    const Demo box;
    box.write("more.toml", R"(format = 1
        api = "demo"
        prefixes = ["dmeo_"]
        keep = ["DEMO_GONE_LAST"]
        skip = { "DEMO_GONE_*" = "gone" }
        sets.demo_open_flgs = {}
        sets.demo_open_flags = { members = ["DEMO_OPEN_READ", "DEMO_OPEN_RAED"] }
        names = { DEMO_OPEN_WRIET = "Write" }
        masks = { demo_gone = { set = "demo_open_flags" } }
        guards = { DEMO_OPEN_READ = "length" }
        carriers = { "demo_gone::flags" = "demo_gone_flags" }
    )");
    const Outcome outcome =
        box.must("rdmaflags generate -o out" + Demo::input + " --rules more.toml");
    const tool::Strings expected = {"3: warning: \"dmeo_\"",
                                    "4: warning: \"DEMO_GONE_LAST\"",
                                    "5: warning: \"DEMO_GONE_*\"",
                                    "6: warning: \"demo_open_flgs\"",
                                    "7: warning: \"DEMO_OPEN_RAED\"",
                                    "8: warning: \"DEMO_OPEN_WRIET\"",
                                    "9: warning: \"demo_gone\"",
                                    "10: warning: \"DEMO_OPEN_READ\"",
                                    "11: warning: \"demo_gone::flags\"",
                                    "11: warning: \"demo_gone_flags\""};
    for (const std::string& warning : expected) {
        CHECK_THAT(outcome.err, has("more.toml:" + warning + " matches nothing"));
    }
    CHECK(tool::split(tool::trim(outcome.err), '\n').size() == expected.size() + 1);
}

TEST_CASE("the built-in rules work as a user's file") {
    const Sandbox box;
    box.must("for file in " + quote(source_dir() / "generator/rules") +
             R"(/ibv*.toml; do sed 's/^api = "ibv"/api = "verbs"/' "$file" >"${file##*/}"; done)");
    CHECK(box.must(R"(rdmaflags scan $(printf -- '--rules %s ' *.toml) |
                      sed -E 's/"verbs("|::)/"ibv\1/g')")
              .out == box.must("rdmaflags scan --api ibv").out);
}
