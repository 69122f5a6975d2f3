// A pointer or reference that outlives its builder gets a warning, where the compiler can give one.
#include "core/compilers.hpp"

using namespace testing;

namespace {

const char* const dangling_prelude = R"(
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/ucp/structs.hpp>
using namespace rdmaflags;
void use(const void*);
ibv_wc next_wc();
)";

struct Case {
    const char* dangling;
    const char* sound;
    /// g++ has no attribute for this, and sees only a use of what it has inlined.
    bool gcc_warns;
};

const Case cases[] = {
    {"auto* p = ucp::RequestParam{}.no_imm_cmpl(true).get(); use(p);",
     "use(ucp::RequestParam{}.no_imm_cmpl(true).get());", true},
    {"auto& r = ucp::MemMapParams{}.length(1).flags({}); use(r.get());",
     "auto r = ucp::MemMapParams{}.length(1).flags({}); use(r.get());", true},
    {"const ibv_ah_attr& a = ibv::AhAttr{}.dlid(1); use(&a);",
     "const ibv_ah_attr a = ibv::AhAttr{}.dlid(1); use(&a);", true},
    {"auto v = view(next_wc()); use(v.get());",
     "ibv_wc wc{}; auto* p = edit(wc).wc_flags({}).get(); use(p);", true},
    // Not a pointer, but the change is as surely lost with its temporary.
    {"ibv::SendWr wr; wr.send_flags().insert(IBV_SEND_INLINE); use(&wr);",
     "ibv::SendWr wr; wr.send_flags(wr.send_flags().insert(IBV_SEND_INLINE)); use(&wr);", true},
    {"auto name = ucp::EpAttr{}.name(\"a\").name(); use(name->data());",
     "ucp_ep_attr_t c{}; auto name = view(c).name(); use(&name);", false},
};

std::string source_of(const char* Case::*statements) {
    std::string source = dangling_prelude;
    for (const Case& one : cases) {
        const std::string name = "case_" + std::to_string(&one - cases);
        source.append("#line 1 \"").append(name).append("\"\nvoid ").append(name).append("() { ");
        source.append(one.*statements).append(" }\n");
    }
    return source;
}

}  // namespace

TEST_CASE("what outlives a temporary builder is warned of") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("sound.cpp", source_of(&Case::sound));
    box.must(compile(compiler) + strict + "-O2 -c sound.cpp");

    box.write("dangling.cpp", source_of(&Case::dangling));
    const std::string said = box.must(compile(compiler) + "-Wall -O2 -c dangling.cpp").err;
    INFO(said);
    for (const Case& one : cases) {
        if (compiler != "g++" || one.gcc_warns) {
            INFO(one.dangling);
            CHECK(occurrences(said, "case_" + std::to_string(&one - cases) + ":1:") > 0);
        }
    }
}
