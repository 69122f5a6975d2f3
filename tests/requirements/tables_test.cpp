// The runtime's tables, which must give the verdicts of lint and of the typed calls.
#include <rdmaflags/ibv/access.hpp>
#include <rdmaflags/ibv/calls.hpp>

#include "calls/releases.hpp"
#include "model/requirement_verdict.hpp"

using namespace testing;

namespace {

constexpr tool::KnownBits unknown{};

tool::KnownBits exactly(std::uint64_t value) { return {value, value}; }

/// Empty if the mask may be right.
std::string refusal(tool::KnownBits type, tool::KnownBits from, unsigned to, tool::KnownBits mask) {
    static const tool::Index index(portable_model());
    const tool::CallFacts facts = {
        [&](std::size_t, const std::string& path) {
            return path == "qp_type" ? type : path == "qp_state" ? exactly(to) : from;
        },
        [&](std::size_t) { return mask; }};
    const auto breach = refused_transition(index, *index.calls("ibv_modify_qp").at(0), facts);
    return breach ? breach->message : "";
}

std::string refusal_for_any_pair(ibv_qp_state to, unsigned mask) {
    return refusal(unknown, unknown, to, exactly(mask | IBV_QP_STATE));
}

}  // namespace

TEST_CASE("lint and check_transition agree, with each bit added and removed") {
    using Mask = rdmaflags::ibv::QpAttrMask;
    const ibv_qp_type type = GENERATE(IBV_QPT_RC, IBV_QPT_UC, IBV_QPT_UD, IBV_QPT_RAW_PACKET,
                                      IBV_QPT_XRC_SEND, IBV_QPT_XRC_RECV, IBV_QPT_DRIVER);
    std::size_t refused = 0;
    for (unsigned pair = 0; pair < 7 * 7; ++pair) {
        const auto from = static_cast<ibv_qp_state>(pair / 7);
        const auto to = static_cast<ibv_qp_state>(pair % 7);
        const Mask least = rdmaflags::ibv::check_transition(type, from, to, IBV_QP_STATE).missing();
        for (const Mask change : Mask::all()) {
            const Mask mask = (least ^ change) | IBV_QP_STATE;
            const std::string said =
                refusal(exactly(type), exactly(from), to, exactly(mask.bits()));
            refused += said.empty() ? 0U : 1U;
            if (said.empty() != rdmaflags::ibv::check_transition(type, from, to, mask)) {
                FAIL(type << " from " << from << " to " << to << " with " << mask << ": " << said);
            }
        }
    }
    CHECK((refused == 0) == (type == IBV_QPT_DRIVER));
}

TEST_CASE("a mask for a pair of unknown type is refused only if no type takes it") {
    constexpr unsigned path = IBV_QP_AV | IBV_QP_PATH_MTU | IBV_QP_DEST_QPN | IBV_QP_RQ_PSN;
    constexpr unsigned responder = IBV_QP_MAX_DEST_RD_ATOMIC | IBV_QP_MIN_RNR_TIMER;
    CHECK(refusal_for_any_pair(IBV_QPS_RTR, (path | responder) - IBV_QP_DEST_QPN) ==
          "ibv_modify_qp from INIT to RTR: RC needs IBV_QP_DEST_QPN, and no other type takes this "
          "mask");
    CHECK_THAT(refusal_for_any_pair(IBV_QPS_RTR, path | responder | IBV_QP_PORT),
               has("RC does not allow IBV_QP_PORT"));
    CHECK(refusal_for_any_pair(IBV_QPS_RTR, path).empty());
    CHECK(refusal_for_any_pair(IBV_QPS_RTR, 0).empty());

    // DCI, DCT and SRD.
    CHECK(refusal_for_any_pair(IBV_QPS_RTR, IBV_QP_PATH_MTU | IBV_QP_AV).empty());
    CHECK(refusal_for_any_pair(IBV_QPS_RTR, IBV_QP_PATH_MTU | IBV_QP_AV | IBV_QP_MIN_RNR_TIMER)
              .empty());
    CHECK(refusal_for_any_pair(IBV_QPS_RTS, IBV_QP_SQ_PSN | IBV_QP_RNR_RETRY).empty());
}

TEST_CASE("a bit that is set on only some paths is neither missing nor forbidden") {
    constexpr unsigned mask = IBV_QP_STATE | IBV_QP_PKEY_INDEX | IBV_QP_PORT;
    const auto said = [](tool::KnownBits bits) {
        return refusal(exactly(IBV_QPT_RC), exactly(IBV_QPS_RESET), IBV_QPS_INIT, bits);
    };
    CHECK(said({mask | IBV_QP_ACCESS_FLAGS | IBV_QP_QKEY, mask}).empty());
    CHECK(said({mask | IBV_QP_QKEY, mask}) ==
          "ibv_modify_qp from RESET to INIT: RC needs IBV_QP_ACCESS_FLAGS");
}

TEST_CASE("check_access and check_reg_mr agree on each combination of flags") {
    using rdmaflags::ibv::AccessFlags;
    for (unsigned bits = 0; bits < 1024; ++bits) {
        const auto access = AccessFlags::from_bits_retain(bits);
        if (bool(rdmaflags::ibv::check_access(access)) !=
            bool(rdmaflags::ibv::check_reg_mr(access))) {
            FAIL(access);
        }
    }
    CHECK_FALSE(rdmaflags::ibv::check_reg_mr(IBV_ACCESS_REMOTE_ATOMIC));
}
