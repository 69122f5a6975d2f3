// Mistakes that must not compile, each beside the line that was meant.
#include <vector>

#include "core/compilers.hpp"

using namespace testing;

namespace {

struct Mistake {
    std::string wrong;
    std::string right;
    /// Part of what both compilers say.
    std::string message{};
};

const char* const prelude = R"(
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/ucp/structs.hpp>
#include <rdmaflags/uct/structs.hpp>
using namespace rdmaflags;
using ibv::AccessFlag, ibv::AccessFlags, ibv::SendFlag;
template <class T> void use(T) {}
extern AccessFlags rights;
extern ibv_send_wr wr;
extern ibv_qp_attr qp;
extern ucp_request_param_t request;
extern uct_iface_attr iface;
extern int mask;
extern ibv::QpAttr attr;
)";

const char* const one_set = "Both sides must be of one flag set";

/// Each gets one short error.
std::vector<Mistake> common_mistakes() {
    return {
        {"ucp::Params().features(UCP_PARAM_FIELD_NAME)", "ucp::Params().features(UCP_FEATURE_TAG)",
         "ucp_params::features takes ucp::Features"},
        {"ucp::RequestParam().flags(UCP_EP_CLOSE_MODE_FORCE)",
         "ucp::RequestParam().flags(UCP_EP_CLOSE_FLAG_FORCE)",
         "ucp_request_param_t::flags takes ucp::EpCloseFlags, ucp::SendAmFlags or "
         "ucp::StreamRecvFlags"},
        {"edit(wr).send_flags(IBV_ACCESS_REMOTE_WRITE)", "edit(wr).send_flags(IBV_SEND_SIGNALED)",
         "ibv_send_wr::send_flags takes ibv::SendFlags"},
        {"use(ucp::MemMapFlag::Allocate | ucp::MemMapProt::LocalRead)",
         "use(ucp::MemMapFlag::Allocate | ucp::MemMapFlag::Fixed)", one_set},
        {"ucp::MemMapParams().flags(UCP_MEM_MAP_PROT_LOCAL_READ)",
         "ucp::MemMapParams().prot(UCP_MEM_MAP_PROT_LOCAL_READ)",
         "ucp_mem_map_params::flags takes ucp::MemMapFlags"},
        {"use(ucp::MemMapParamsField::Length | ucp::MemAttrField::Address)",
         "use(ucp::MemAttrField::Length | ucp::MemAttrField::Address)", one_set},
        {"unsigned caps = view(iface).cap_flags(); use(caps)",
         "uct::IfaceFlags caps = view(iface).cap_flags(); use(caps)", "'unsigned int'"},
        {"use(AccessFlags{IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_MW_BIND})",
         "use(AccessFlags{IBV_ACCESS_LOCAL_WRITE, IBV_ACCESS_MW_BIND})", "Set::from_bits(n)"},
        {"edit(wr).send_flags(mask ? IBV_SEND_SIGNALED : 0)",
         "edit(wr).send_flags(ibv::SendFlags().with(IBV_SEND_SIGNALED, mask != 0))",
         "for A | B write {A, B}, and for c ? A : 0 write Set().with(A, c)"},
    };
}

std::vector<Mistake> other_mistakes() {
    return {
        // Two sets.
        {"use(rights & SendFlag::Inline)", "use(rights & AccessFlag::MwBind)"},
        {"use(rights ^ SendFlag::Inline)", "use(rights ^ AccessFlag::MwBind)"},
        {"use(rights - SendFlag::Inline)", "use(rights - AccessFlag::MwBind)"},
        {"use(rights & ~SendFlag::Inline)", "use(rights & ~AccessFlag::MwBind)"},
        {"use(rights == ibv::SendFlags())", "use(rights == AccessFlags())"},
        {"use(rights < SendFlag::Inline)", "use(rights < AccessFlag::MwBind)"},
        {"rights |= SendFlag::Inline", "rights |= AccessFlag::MwBind"},
        {"rights &= ~SendFlag::Inline", "rights &= ~AccessFlag::MwBind"},
        {"rights ^= IBV_SEND_INLINE", "rights ^= IBV_ACCESS_MW_BIND"},
        {"rights -= IBV_SEND_INLINE", "rights -= IBV_ACCESS_MW_BIND"},
        {"rights = SendFlag::Inline", "rights = AccessFlag::MwBind"},
        {"use(rights.contains(IBV_SEND_INLINE))", "use(rights.contains(IBV_ACCESS_MW_BIND))"},
        {"use(AccessFlags{IBV_SEND_INLINE})", "use(AccessFlags{IBV_ACCESS_MW_BIND})"},
        {"use(AccessFlags{rights, SendFlag::Inline})", "use(AccessFlags{rights, rights})"},
        {"use(ucp::MemMapFlags{UCP_MEM_MAP_PROT_LOCAL_READ})",
         "use(ucp::MemMapProts{UCP_MEM_MAP_PROT_LOCAL_READ})"},
        // Integers and sets.
        {"rights = 0", "rights = {}"},
        {"rights.insert(1)", "rights.insert(AccessFlag::LocalWrite)"},
        {"use(rights | 1)", "use(rights.bits() | 1)"},
        {"use(rights != 0)", "use(!rights.empty())"},
        {"mask |= AccessFlag::MwBind", "mask |= IBV_ACCESS_MW_BIND"},
        {"use<unsigned>(rights)", "use<unsigned>(rights.bits())"},
        {"use<bool>(rights)", "use(rights ? 1 : 0)"},
        {"use(static_cast<unsigned>(rights))", "use(static_cast<bool>(rights))"},
        {"use(uct::IfaceFlags{UCT_IFACE_FLAG_AM_SHORT})",
         "use(uct::IfaceFlags::from_bits(UCT_IFACE_FLAG_AM_SHORT))"},
        {"use(ucs::MemoryTypes::from_bits_retain(UCS_MEMORY_TYPE_CUDA))",
         "use(ucs::MemoryTypes{UCS_MEMORY_TYPE_CUDA})", "is a bit number, not a mask"},
        {"use(ibv::QpTypes::from_bits_truncate(IBV_QPT_RC))", "use(ibv::QpTypes{IBV_QPT_RC})"},
        // Arithmetic.
        {"use(rights + rights)", "use(rights | rights)"},
        {"use(rights - 1)", "use(rights.bits() - 1)"},
        {"use(rights << 1)", "use(rights.bits() << 1)"},
        {"use(-rights)", "use(~rights)"},
        {"++rights", "++mask"},
        // Structs.
        {"edit(wr).send_flags(IBV_SEND_INLINE | IBV_SEND_FENCE)",
         "edit(wr).send_flags({IBV_SEND_INLINE, IBV_SEND_FENCE})"},
        {"edit(wr).add_send_flags(rights)", "edit(wr).add_send_flags(SendFlag::Inline)"},
        {"edit(request).flags(ucp::OpAttr::NoImmCmpl)", "edit(request).no_imm_cmpl(true)"},
        {"edit(request).flags(1)", "edit(request).flags(ucp::StreamRecvFlag::Waitall)"},
        {"use(view(request).flags())", "use(view(request).flags<ucp::SendAmFlags>())",
         "say which, as in flags<ucp::EpCloseFlags>()"},
        {"use(view(request).flags<AccessFlags>())", "use(view(request).flags<ucp::EpCloseFlag>())"},
        {"edit(request).memory_type(ucs::MemoryTypes{UCS_MEMORY_TYPE_CUDA})",
         "edit(request).memory_type(ucs::MemoryType::Cuda)"},
        {"use(ucp::MemAttr{ucp::MemMapParamsField::Length})",
         "use(ucp::MemAttr{ucp::MemAttrField::Length})"},
        {"view(wr).send_flags(SendFlag::Inline)", "use(view(wr).send_flags())",
         "a view only reads; use rdmaflags::edit to write"},
        {"view(request).fast_cmpl(true)", "edit(request).fast_cmpl(true)"},
        {"use(edit(static_cast<const ibv_send_wr&>(wr)))",
         "use(view(static_cast<const ibv_send_wr&>(wr)))", "this struct is const"},
        {"use(view(&wr))", "use(view(wr))", "take the struct, not a pointer to it"},
        {"use(view(ibv_sge()))", "use(view(ibv_wc()))", "this type has no flag members"},
        {"use(edit(qp, rights))", "use(edit(qp, mask))", "the mask must be an integer, or the set"},
        // A getter gives a copy, so a write to it would be lost.
        {"attr.ah_attr()->is_global = 1", "attr.ah_attr_is_global(1)"},
        {"(*attr.cap()).max_send_wr = 1", "auto cap = attr.cap(); cap->max_send_wr = 1"},
        {"attr.port_num() = 1", "attr.port_num(1)"},
        {"attr.port_num().reset()", "attr.unset(ibv::QpAttrBit::Port)"},
        {"attr.cap().value().max_send_wr = 1", "attr.cap_max_send_wr(1)"},
        {"ibv::AhAttr().grh_dgid() = {}", "ibv::AhAttr().grh_dgid({})"},
        {"attr.unset(ibv::SrqAttrBit::MaxWr)", "attr.unset(IBV_QP_CAP)"},
        {"view(qp, mask).unset(IBV_QP_CAP)", "edit(qp, mask).unset(IBV_QP_CAP)"},
        {"use(view(qp, IBV_SRQ_LIMIT))", "use(view(qp, IBV_QP_CAP | IBV_QP_PORT))"},
        {"attr.qp_access_flags()->insert(rights)", "attr.add_qp_access_flags(rights)"},
        {"edit(wr).send_flags() |= SendFlag::Inline", "edit(wr).add_send_flags(SendFlag::Inline)"},
        {"edit(qp).cap() = {}", "edit(qp).cap({})"},
        {"attr.mask() -= ibv::QpAttrBit::Port", "use(attr.mask().remove(ibv::QpAttrBit::Port))"},
        // An opcode goes with its arm.
        {"ibv::SendWr().rdma_write(1, 2).opcode(IBV_WR_ATOMIC_FETCH_AND_ADD)",
         "ibv::SendWr().atomic_fetch_and_add(1, 2, 3)", "Call the setter that is named after"},
        {"ibv::SendWr().wr_rdma_rkey(1)", "ibv::SendWr().rdma_write(0, 1)"},
        {"attr.ah_attr(ibv::QpCap())", "attr.cap(ibv::QpCap())"},
        {"use(edit(qp).mask())", "use(edit(qp, mask).mask())"},
    };
}

/// Each statement gets a file name of its own, so that one run of the compiler can judge many.
std::string source_of(const std::vector<Mistake>& mistakes, std::string Mistake::*statement) {
    std::string source = prelude;
    for (std::size_t i = 0; i != mistakes.size(); ++i) {
        const std::string name = "case_" + std::to_string(i);
        source.append("#line 1 \"").append(name).append("\"\nvoid ").append(name).append("() { ");
        source.append(mistakes[i].*statement).append("; }\n");
    }
    return source;
}

}  // namespace

TEST_CASE("the twin of each mistake compiles") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    std::vector<Mistake> mistakes = common_mistakes();
    for (const Mistake& mistake : other_mistakes()) {
        mistakes.push_back(mistake);
    }
    box.write("right.cpp", source_of(mistakes, &Mistake::right));
    box.must(compile(compiler) + strict + "-fsyntax-only right.cpp");
}

TEST_CASE("a common mistake gets one short error") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    for (const Mistake& mistake : common_mistakes()) {
        box.write("wrong.cpp", source_of({mistake}, &Mistake::wrong));
        const Outcome outcome = box.run(compile(compiler) + "-w -fsyntax-only wrong.cpp");
        INFO(mistake.wrong << '\n' << outcome.err);
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.err, has(mistake.message));
        CHECK(occurrences(outcome.err, "error: ") == 1);
        CHECK(occurrences(outcome.err, "\n") <= 20);
    }
}

TEST_CASE("no other mistake compiles") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    const std::vector<Mistake> mistakes = other_mistakes();
    box.write("wrong.cpp", source_of(mistakes, &Mistake::wrong));
    const char* const no_limit = compiler == "g++" ? "" : "-ferror-limit=0 ";
    // Without warnings, only an error mentions a case's file.
    const Outcome outcome = box.run(compile(compiler) + no_limit + "-w -fsyntax-only wrong.cpp");
    for (std::size_t i = 0; i != mistakes.size(); ++i) {
        INFO(mistakes[i].wrong);
        CHECK(occurrences(outcome.err, "case_" + std::to_string(i) + ":1:") > 0);
        CHECK((outcome.err.find(mistakes[i].message) != std::string::npos));
    }
}
