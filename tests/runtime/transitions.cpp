// check_transition without a device. verbs_transitions.cpp compares it with one.
#include <rdmaflags/ibv/transitions.hpp>

#include "support/catch.hpp"

using rdmaflags::ibv::check_transition;
using Bit = rdmaflags::ibv::QpAttrBit;
using Mask = rdmaflags::ibv::QpAttrMask;

namespace {

constexpr Mask to_init{Bit::State, Bit::PkeyIndex, Bit::Port, Bit::AccessFlags};
constexpr Mask path{Bit::State, Bit::Av, Bit::PathMtu, Bit::DestQpn, Bit::RqPsn};
constexpr Mask responder{Bit::MaxDestRdAtomic, Bit::MinRnrTimer};
constexpr Mask requester{Bit::MaxQpRdAtomic, Bit::RetryCnt, Bit::RnrRetry};
constexpr Mask to_rts{Bit::State, Bit::SqPsn, Bit::Timeout};

constexpr Mask required(ibv_qp_type type, ibv_qp_state from, ibv_qp_state to) {
    return check_transition(type, from, to, {}).missing();
}

}  // namespace

static_assert(check_transition(IBV_QPT_RC, IBV_QPS_RESET, IBV_QPS_INIT, to_init));
static_assert(!check_transition(IBV_QPT_UD, IBV_QPS_RESET, IBV_QPS_INIT, to_init));
static_assert(check_transition(IBV_QPT_UC, IBV_QPS_INIT, IBV_QPS_RTR, path | responder)
                  .forbidden() == responder);

// Soft-RoCE has none of these types, and never enters SQE.
static_assert(required(IBV_QPT_RAW_PACKET, IBV_QPS_RESET, IBV_QPS_INIT) ==
              (Bit::State | Bit::Port));
static_assert(required(IBV_QPT_RAW_PACKET, IBV_QPS_RTR, IBV_QPS_RTS) == Bit::State);
static_assert(required(IBV_QPT_XRC_SEND, IBV_QPS_INIT, IBV_QPS_RTR) == path);
static_assert(required(IBV_QPT_XRC_RECV, IBV_QPS_INIT, IBV_QPS_RTR) == (path | responder));
static_assert(required(IBV_QPT_XRC_SEND, IBV_QPS_RTR, IBV_QPS_RTS) == (to_rts | requester));
static_assert(required(IBV_QPT_XRC_RECV, IBV_QPS_RTR, IBV_QPS_RTS) == to_rts);
static_assert(check_transition(IBV_QPT_UD, IBV_QPS_SQE, IBV_QPS_RTS, Bit::State | Bit::Qkey));
static_assert(!check_transition(IBV_QPT_UC, IBV_QPS_SQE, IBV_QPS_RTS, Bit::State | Bit::Qkey));

// The kernel drops the other half's attributes, so both halves of XRC take the masks of RC.
static_assert(check_transition(IBV_QPT_XRC_SEND, IBV_QPS_INIT, IBV_QPS_RTR, path | responder));
static_assert(check_transition(IBV_QPT_XRC_RECV, IBV_QPS_RTR, IBV_QPS_RTS, to_rts | requester));

// What it doesn't know, it passes.
static_assert(check_transition(IBV_QPT_DRIVER, IBV_QPS_RESET, IBV_QPS_RTS, Mask::all()));
static_assert(check_transition(IBV_QPT_RC, IBV_QPS_UNKNOWN, IBV_QPS_RTS, Mask::all()));
static_assert(check_transition(IBV_QPT_RC, IBV_QPS_RTS, IBV_QPS_RTS, Bit::State | Bit::RateLimit));
static_assert(check_transition(IBV_QPT_RC, IBV_QPS_RESET, IBV_QPS_INIT,
                               to_init | Mask::from_bits_retain(1U << 30)));

TEST_CASE("check_transition says what is wrong with a mask") {
    const auto message = [](ibv_qp_state from, ibv_qp_state to, Mask mask) {
        return check_transition(IBV_QPT_RC, from, to, mask).message();
    };
    CHECK(message(IBV_QPS_RESET, IBV_QPS_INIT, to_init).empty());
    CHECK(message(IBV_QPS_RESET, IBV_QPS_INIT, (to_init - Bit::Port) | Bit::Qkey) ==
          "RESET to INIT: RC needs Port, and does not allow Qkey");
    CHECK(message(IBV_QPS_INIT, IBV_QPS_RTR, to_init | path | responder) ==
          "INIT to RTR: RC does not allow Port (left over from RESET to INIT?)");
    CHECK(message(IBV_QPS_RESET, IBV_QPS_RTS, to_rts) ==
          "RESET to RTS: a queue pair can't make this change; from RESET it goes to RESET or INIT");
}
