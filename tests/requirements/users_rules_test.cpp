// What a user's rules file may do to the rules of calls, and to the runtime.
#include <fmt/format.h>

#include "calls/releases.hpp"
#include "model/requirement_text.hpp"

using namespace testing;

namespace {

const tool::Strings runtime_apis = {"ibv", "ucp", "uct"};

tool::Model scanned(const Sandbox& box, const std::string& options) {
    return tool::parse_model(box.must("rdmaflags scan --no-docs " + options).out, "the scan");
}

/// In the names of C, which no rule changes, with each member as its path or its bit.
std::vector<std::string> meaning_of(const tool::Model& model) {
    const tool::Index index(model);
    tool::Strings clauses;
    for (const tool::Call& call : model.calls) {
        for (const tool::Clause& clause : clauses_of(index, call)) {
            std::string& text = clauses.emplace_back(call.c_name);
            std::vector<tool::Questions> parts = clause.remedies;
            parts.push_back(clause.given);
            for (const tool::Questions& part : parts) {
                for (const tool::Question& question : part) {
                    text += ' ' + path_of(question);
                    text += question.flags.empty() ? "" : ':' + question.flags[0].member->c_name;
                }
            }
        }
    }
    return clauses;
}

/// A rule for each flag, builder and setter of the API.
std::string renaming_all(const tool::Model& model, const std::string& api) {
    std::map<std::string, std::string> names;
    for (const tool::Set& set : model.sets) {
        for (const tool::Member& member : set.api == api ? set.members : decltype(set.members)()) {
            names[member.c_name] = "My" + member.name;
        }
    }
    for (const tool::Struct& c_struct : model.structs) {
        for (const tool::Accessor& accessor : c_struct.accessors) {
            if (c_struct.api == api && is_one_member(accessor)) {
                names[c_struct.c_name] = "My" + c_struct.name;
                names[c_struct.c_name + "::" + accessor.slots[0].path] = "my_" + accessor.name;
            }
        }
    }
    std::string rules = fmt::format("format = 1\napi = \"{}\"\n[names]\n", api);
    for (const auto& [c_name, name] : names) {
        rules += fmt::format("\"{}\" = \"{}\"\n", c_name, name);
    }
    return rules;
}

const char* const runtime_program = R"(
    #include <rdmaflags/ibv/runtime.hpp>
    #include <rdmaflags/ucp/runtime.hpp>
    #include <rdmaflags/uct/runtime.hpp>
    using namespace rdmaflags;
    static_assert(!ibv::check_access(IBV_ACCESS_REMOTE_WRITE));
    static_assert(ibv::check_access({IBV_ACCESS_REMOTE_WRITE, IBV_ACCESS_LOCAL_WRITE}));
    #ifdef TRANSITIONS
    static_assert(!ibv::check_transition(IBV_QPT_RC, IBV_QPS_RESET, IBV_QPS_INIT, IBV_QP_STATE));
    static_assert(ibv::check_transition(IBV_QPT_UD, IBV_QPS_INIT, IBV_QPS_RTR, IBV_QP_STATE));
    std::string why(ibv_qp* qp, const ibv_qp_attr& attr, int mask) {
        return ibv::explain(qp, view(attr, mask));
    }
    #endif
    bool listen(ucp::Worker& worker) { return worker.on_message(1, [](ucp::Message&) {}).has_value(); }
)";

void compile_runtime(const Sandbox& box, const std::string& options) {
    box.write("runtime.cpp", runtime_program);
    box.must("g++ -std=c++17 -fsyntax-only -fvisibility-inlines-hidden -Iout runtime.cpp" + strict +
             options);
}

}  // namespace

TEST_CASE("the rules and the runtime outlast a new name for every flag, builder and setter") {
    const Sandbox box;
    const tool::Model plain = scanned(box, "");
    std::string options = "--api ucs,ucp,uct,ibv";
    for (const std::string& api : runtime_apis) {
        box.write(api + ".toml", renaming_all(plain, api));
        options += " --rules " + api + ".toml";
    }
    box.must("rdmaflags scan --no-docs -o renamed.json " + options);
    CHECK(meaning_of(tool::read_model(box.path() / "renamed.json")) == meaning_of(plain));
    box.must("rdmaflags generate --with-core -o out --model renamed.json");
    compile_runtime(box, "-DTRANSITIONS");
}

TEST_CASE("a name that a user gives wins over a builder or a setter that came later") {
    const Sandbox box;
    box.write("ibv.toml", R"(format = 1
        api = "ibv"
        sets.ibv_send_flags.set = "SendWr"
        names = { ibv_qp_init_attr_ex = "QpInitAttr", "ibv_send_wr::send_flags" = "send" })");
    box.write("ucp.toml", R"(format = 1
        api = "ucp"
        names.ucp_request_param_t = "PutParam")");
    box.must("rdmaflags generate --with-core -o out --rules ibv.toml --rules ucp.toml");
    box.write("use.cpp", R"(#include <rdmaflags/ibv/calls.hpp>
        #include <rdmaflags/ucp/calls.hpp>
        using namespace rdmaflags;
        static_assert(std::is_same_v<ibv::QpInitAttr::c_type, ibv_qp_init_attr_ex>);
        static_assert(std::is_same_v<ibv::QpInitAttr_::c_type, ibv_qp_init_attr>);
        static_assert(std::is_same_v<ibv::SendWr_::c_type, ibv_send_wr>);
        static_assert(std::is_same_v<ucp::PutParam, Builder<ucp_request_param_t>>);
        int main() {
            const auto wr = ibv::SendWr_{}.send(IBV_SEND_FENCE).send_();
            return wr.get()->send_flags == IBV_SEND_FENCE && wr.get()->opcode == IBV_WR_SEND ? 0 : 1;
        })");
    box.must("g++ -std=c++17 -Iout use.cpp && ./a.out");
}

TEST_CASE("a skipped flag costs the rules that name it, and makes no other rule stricter") {
    const Sandbox box;
    box.write("ibv.toml", R"(format = 1
        api = "ibv"
        skip = { ibv_qp_attr_mask = "x", IBV_ACCESS_HUGETLB = "x", IBV_ACCESS_ZERO_BASED = "x" })");
    box.write("ucp.toml", R"(format = 1
        api = "ucp"
        [skip]
        UCP_EP_PARAM_FIELD_CONN_REQUEST = "x"
        UCP_AM_HANDLER_PARAM_FIELD_ID = "x"
        UCP_MEM_MAP_ALLOCATE = "x"
        UCP_FEATURE_AM = "x"
        UCP_OP_ATTR_FIELD_USER_DATA = "x"
        UCP_AM_RECV_ATTR_FLAG_DATA = "x")");
    box.write("uct.toml", R"(format = 1
        api = "uct"
        skip = { UCT_MD_MEM_FLAG_FIXED = "x", UCT_IFACE_PARAM_FIELD_SOCKADDR = "x" })");
    box.must(
        "rdmaflags scan --no-docs -o skipped.json --api ucs,ucp,uct,ibv "
        "--rules ibv.toml --rules ucp.toml --rules uct.toml");
    const tool::Strings all = meaning_of(scanned(box, ""));
    const tool::Strings left = meaning_of(tool::read_model(box.path() / "skipped.json"));
    CHECK(left.size() > all.size() / 2);
    CHECK(left.size() < all.size());
    for (const std::string& clause : left) {
        INFO(clause);
        CHECK(tool::contains(all, clause));
    }
    box.must("rdmaflags generate --with-core -o out --model skipped.json");
    compile_runtime(box, "");
}

TEST_CASE("a model from before the tables still gives check_access and check_transition") {
    const std::string release = GENERATE("1.0.0", "1.1.0");
    const Sandbox box;
    box.must("rdmaflags generate --with-core -o out --model " +
             quote(source_dir() / "tests/released" / release / "model.json"));
    compile_runtime(box, release == "1.0.0" ? "" : "-DTRANSITIONS");
}

TEST_CASE("a user's requirement reaches check_access, and may name numbers and ranges") {
    const Sandbox box;
    box.write("more.toml", R"toml(format = 1
        api = "ibv"
        [calls.ibv_reg_mr]
        requirements = [
            { with = "access(IBV_ACCESS_MW_BIND)", needs = "access(IBV_ACCESS_LOCAL_WRITE)" },
            { within = "length( 1 | 0X40 .. 128 | 4096.. )" },
            { like = "ibv_reg_mr" },
        ])toml");
    CHECK_THAT(box.must("rdmaflags generate --with-core -o out --rules more.toml").err,
               !has("matches nothing"));
    box.write("use.cpp", R"(#include <rdmaflags/ibv/access.hpp>
        #include <rdmaflags/ibv/calls.hpp>
        using namespace rdmaflags::ibv;
        static_assert(check_access(AccessFlag::MwBind).missing() == AccessFlag::LocalWrite);
        int main() {
            for (const size_t length : {0, 1, 63, 64, 128, 129, 1 << 30}) {
                std::printf("%d", bool(check_reg_mr(length, AccessFlag::LocalWrite)));
            }
            std::printf(" %s", check_reg_mr(2).message().c_str());
        })");
    CHECK(box.must("g++ -std=c++17 -Iout use.cpp && ./a.out").out ==
          "0101101 ibv_reg_mr takes length only as 1, from 64 to 128 or from 4096 up");
}

TEST_CASE("a wrong requirement or transition is refused, with its line") {
    const auto [rule, cause] = GENERATE(table<std::string, std::string>({
        {R"x(calls.f.requirements = [{ within = "size" }])x", "a member's name and its values"},
        {R"x(calls.f.requirements = [{ within = "size(7..1)" }])x",
         "a member's name and its values"},
        {R"x(calls.f.requirements = [{ needs = "size(99999999999999999999)" }])x",
         "is not members"},
        {R"x(calls.f.requirements = [{ needs = "a.b.c" }])x", "is not members"},
        {R"x(calls.f.requirements = [{ with = "a" }])x", "a requirement has either"},
        {R"x(calls.f.requirements = [{ with = "a", like = "g" }])x", "a requirement has either"},
        {R"x(transitions.f.rows = [])x", "the key \"type\" is missing"},
    }));
    const Sandbox box;
    box.write("bad.toml", "format = 1\napi = \"ibv\"\n" + rule + '\n');
    const Outcome outcome = box.run("rdmaflags scan --rules bad.toml");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, has("bad.toml:3: ") && has(cause));
}

TEST_CASE("each built-in requirement says where it comes from") {
    const Sandbox box;
    CHECK(
        box.must("awk '/^ +{ (with|needs|excludes|within) / { ++rules; if (last !~ /^ +# /) print }"
                 " { last = $0 } END { print (rules > 100) }' " +
                 quote(source_dir() / "generator/rules") + "/*_requirements.toml")
            .out == "1\n");
}
