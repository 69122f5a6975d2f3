// check_transition without a device. verbs_transitions.cpp compares it with one.
#include <algorithm>
#include <rdmaflags/ibv/transitions.hpp>
#include <vector>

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

constexpr ibv_qp_type types[6] = {IBV_QPT_RC,         IBV_QPT_UC,       IBV_QPT_UD,
                                  IBV_QPT_RAW_PACKET, IBV_QPT_XRC_SEND, IBV_QPT_XRC_RECV};

/// The masks that Linux 6.12's qp_state_table holds for each of `types`.
struct Change {
    ibv_qp_state from;
    ibv_qp_state to;
    unsigned required[6];
    unsigned optional[6];
};

std::vector<Change> kernel_table() {
    std::vector<Change> table = {
        {IBV_QPS_RESET, IBV_QPS_INIT, {0x38, 0x38, 0x70, 0x20, 0x38, 0x38}, {0, 0, 0, 0, 0, 0}},
        {IBV_QPS_INIT, IBV_QPS_INIT, {0, 0, 0, 0, 0, 0}, {0x38, 0x38, 0x70, 0, 0x38, 0x38}},
        {IBV_QPS_INIT,
         IBV_QPS_RTR,
         {0x129180, 0x101180, 0, 0, 0x101180, 0x129180},
         {0x4018, 0x4018, 0x50, 0, 0x4018, 0x4018}},
        {IBV_QPS_RTR,
         IBV_QPS_RTS,
         {0x12e00, 0x10000, 0x10000, 0, 0x12e00, 0x10200},
         {0x4c00a, 0x4400a, 0x42, 0x2000000, 0x4400a, 0x4c00a}},
        {IBV_QPS_RTS,
         IBV_QPS_RTS,
         {0, 0, 0, 0, 0, 0},
         {0x4c00a, 0x4400a, 0x42, 0x2000000, 0x4400a, 0x4c00a}},
        {IBV_QPS_RTS, IBV_QPS_SQD, {0, 0, 0, 0, 0, 0}, {0x4, 0x4, 0x4, 0, 0x4, 0x4}},
        {IBV_QPS_SQD,
         IBV_QPS_RTS,
         {0, 0, 0, 0, 0, 0},
         {0x4c00a, 0x4400a, 0x42, 0, 0x4400a, 0x4c00a}},
        {IBV_QPS_SQD,
         IBV_QPS_SQD,
         {0, 0, 0, 0, 0, 0},
         {0x6eeb8, 0x44098, 0x50, 0, 0x46eb8, 0x6c2b8}},
        {IBV_QPS_SQE, IBV_QPS_RTS, {0, 0, 0, 0, 0, 0}, {0, 0xa, 0x42, 0, 0, 0}},
        {IBV_QPS_RESET, IBV_QPS_RESET, {}, {}}};
    for (const ibv_qp_state from :
         {IBV_QPS_INIT, IBV_QPS_RTR, IBV_QPS_RTS, IBV_QPS_SQD, IBV_QPS_SQE, IBV_QPS_ERR}) {
        table.push_back({from, IBV_QPS_RESET, {}, {}});
        table.push_back({from, IBV_QPS_ERR, {}, {}});
    }
    return table;
}

}  // namespace

static_assert(check_transition(IBV_QPT_RC, IBV_QPS_RESET, IBV_QPS_INIT, to_init));
static_assert(!check_transition(IBV_QPT_UD, IBV_QPS_RESET, IBV_QPS_INIT, to_init));
static_assert(check_transition(IBV_QPT_UC, IBV_QPS_INIT, IBV_QPS_RTR, path | responder)
                  .forbidden() == responder);

// The kernel drops the other half's attributes, so both halves of XRC take the masks of RC.
static_assert(check_transition(IBV_QPT_XRC_SEND, IBV_QPS_INIT, IBV_QPS_RTR, path | responder));
static_assert(check_transition(IBV_QPT_XRC_RECV, IBV_QPS_RTR, IBV_QPS_RTS, to_rts | requester));

// What it doesn't know, it passes.
static_assert(check_transition(IBV_QPT_DRIVER, IBV_QPS_RESET, IBV_QPS_RTS, Mask::all()));
static_assert(check_transition(IBV_QPT_RC, IBV_QPS_UNKNOWN, IBV_QPS_RTS, Mask::all()));
static_assert(check_transition(IBV_QPT_RC, IBV_QPS_RTS, IBV_QPS_RTS, Bit::State | Bit::RateLimit));
static_assert(check_transition(IBV_QPT_RC, IBV_QPS_RESET, IBV_QPS_INIT,
                               to_init | Mask::from_bits_retain(1U << 30)));

// Soft-RoCE has no RAW_PACKET and no XRC, and never enters SQE.
TEST_CASE("check_transition has the kernel's masks for every type and pair of states") {
    const std::vector<Change> table = kernel_table();
    const int column = GENERATE(range(0, 6));
    const ibv_qp_type type = types[column];
    const Mask left_to_the_device = Mask(Bit::State, Bit::RateLimit)
                                        .with(responder, type == IBV_QPT_XRC_SEND)
                                        .with(requester, type == IBV_QPT_XRC_RECV);
    for (int pair = 0; pair < 7 * 7; ++pair) {
        const auto from = static_cast<ibv_qp_state>(pair / 7);
        const auto to = static_cast<ibv_qp_state>(pair % 7);
        CAPTURE(type, from, to);
        const auto row = std::find_if(table.begin(), table.end(), [&](const Change& change) {
            return change.from == from && change.to == to;
        });
        const auto bare = check_transition(type, from, to, Bit::State);
        const bool exists = check_transition(type, from, to, Bit::State | bare.missing());
        REQUIRE(exists == (row != table.end()));
        if (exists) {
            const Mask allowed =
                Mask::from_bits_retain(row->required[column] | row->optional[column]);
            CHECK(bare.missing().bits() == row->required[column]);
            CHECK(check_transition(type, from, to, Mask::all()).forbidden() ==
                  Mask::all() - allowed - left_to_the_device);
        }
    }
}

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
