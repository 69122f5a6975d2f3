// Written by rdmaflags generate, as rdmaflags/ibv/detail/tables.hpp. Do not edit.
// The rules that check_access and check_transition go by, for ibv (rdma-core 28.9 to 65.0).
#pragma once

#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/detail/runtime/apart.hpp>
#include <rdmaflags/ibv/verify.hpp>

#include <rdmaflags/ibv/detail/names_shield.hpp>  // Puts macros aside.

RDMAFLAGS_DETAIL_NAMESPACE(detail, IBV)

struct FlagRule {
    unsigned any_of;
    unsigned needs;
};

inline constexpr FlagRule access_rules[2] = {
    // ibv_reg_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
    {0xa, 0x1},
    // ibv_reg_mr needs access OnDemand when it has access Hugetlb.
    {0x80, 0x40},
};

#define RDMAFLAGS_DETAIL_IBV_TRANSITIONS
namespace qp {

using Mask = ibv::QpAttrMask;
inline constexpr unsigned state_bit = 0x1;
inline constexpr unsigned current_state_bit = 0x2;

// A set of states or of types has one bit for each C value.
inline constexpr unsigned known_states = 0x7f;
inline constexpr unsigned known_types = 0x71c;
inline constexpr const char* state_names[7] = {"RESET", "INIT", "RTR", "RTS", "SQD", "SQE", "ERR"};
inline constexpr const char* type_names[11] =
    {"", "", "RC", "UC", "UD", "", "", "", "RAW_PACKET", "XRC_SEND", "XRC_RECV"};

/// A change exists if any row has its states. It takes what all the rows for its type say.
struct Row {
    unsigned from;
    unsigned to;
    unsigned types;
    unsigned needs;
    unsigned allows;
};

inline constexpr Row rows[25] = {
    // From RESET to INIT, RC, UC, XRC_SEND or XRC_RECV needs IBV_QP_ACCESS_FLAGS, IBV_QP_PKEY_INDEX
    // and IBV_QP_PORT.
    {0x1, 0x2, 0x60c, 0x38, 0x0},
    // From RESET to INIT, UD needs IBV_QP_PKEY_INDEX, IBV_QP_PORT and IBV_QP_QKEY.
    {0x1, 0x2, 0x10, 0x70, 0x0},
    // From RESET to INIT, RAW_PACKET needs IBV_QP_PORT.
    {0x1, 0x2, 0x100, 0x20, 0x0},
    // From INIT to INIT, RC, UC, UD, XRC_SEND or XRC_RECV allows IBV_QP_PORT.
    {0x2, 0x2, 0x61c, 0x0, 0x20},
    // From INIT to INIT or RTR, RC, UC, XRC_SEND or XRC_RECV allows IBV_QP_ACCESS_FLAGS and
    // IBV_QP_PKEY_INDEX.
    {0x2, 0x6, 0x60c, 0x0, 0x18},
    // From INIT to INIT or RTR, UD allows IBV_QP_PKEY_INDEX and IBV_QP_QKEY.
    {0x2, 0x6, 0x10, 0x0, 0x50},
    // From INIT to RTR, RC, UC, XRC_SEND or XRC_RECV needs IBV_QP_AV, IBV_QP_PATH_MTU,
    // IBV_QP_RQ_PSN and IBV_QP_DEST_QPN, and allows IBV_QP_ALT_PATH.
    {0x2, 0x4, 0x60c, 0x101180, 0x4000},
    // From INIT to RTR, RC or XRC_RECV needs IBV_QP_MIN_RNR_TIMER and IBV_QP_MAX_DEST_RD_ATOMIC.
    {0x2, 0x4, 0x404, 0x28000, 0x0},
    // From RTR to RTS, UC or UD needs IBV_QP_SQ_PSN.
    {0x4, 0x8, 0x18, 0x10000, 0x0},
    // From RTR to RTS, RC, XRC_SEND or XRC_RECV needs IBV_QP_TIMEOUT and IBV_QP_SQ_PSN.
    {0x4, 0x8, 0x604, 0x10200, 0x0},
    // From RTR to RTS, RC or XRC_SEND needs IBV_QP_RETRY_CNT, IBV_QP_RNR_RETRY and
    // IBV_QP_MAX_QP_RD_ATOMIC.
    {0x4, 0x8, 0x204, 0x2c00, 0x0},
    // From RTR, RTS or SQD to RTS, RC, UC, XRC_SEND or XRC_RECV allows IBV_QP_CUR_STATE,
    // IBV_QP_ACCESS_FLAGS, IBV_QP_ALT_PATH and IBV_QP_PATH_MIG_STATE.
    {0x1c, 0x8, 0x60c, 0x0, 0x4400a},
    // From RTR, RTS or SQD to RTS, RC or XRC_RECV allows IBV_QP_MIN_RNR_TIMER.
    {0x1c, 0x8, 0x404, 0x0, 0x8000},
    // From RTR, RTS, SQD or SQE to RTS, UD allows IBV_QP_CUR_STATE and IBV_QP_QKEY.
    {0x3c, 0x8, 0x10, 0x0, 0x42},
    // From SQE to RTS, UC allows IBV_QP_CUR_STATE and IBV_QP_ACCESS_FLAGS.
    {0x20, 0x8, 0x8, 0x0, 0xa},
    // From RTS to SQD, RC, UC, UD, XRC_SEND or XRC_RECV allows IBV_QP_EN_SQD_ASYNC_NOTIFY.
    {0x8, 0x10, 0x61c, 0x0, 0x4},
    // From SQD to SQD, RC, UC, XRC_SEND or XRC_RECV allows IBV_QP_ACCESS_FLAGS, IBV_QP_PKEY_INDEX,
    // IBV_QP_AV, IBV_QP_ALT_PATH and IBV_QP_PATH_MIG_STATE.
    {0x10, 0x10, 0x60c, 0x0, 0x44098},
    // From SQD to SQD, RC or XRC_SEND allows IBV_QP_PORT, IBV_QP_TIMEOUT, IBV_QP_RETRY_CNT,
    // IBV_QP_RNR_RETRY and IBV_QP_MAX_QP_RD_ATOMIC.
    {0x10, 0x10, 0x204, 0x0, 0x2e20},
    // From SQD to SQD, RC or XRC_RECV allows IBV_QP_PORT, IBV_QP_TIMEOUT, IBV_QP_MIN_RNR_TIMER and
    // IBV_QP_MAX_DEST_RD_ATOMIC.
    {0x10, 0x10, 0x404, 0x0, 0x28220},
    // From SQD to SQD, UD allows IBV_QP_PKEY_INDEX and IBV_QP_QKEY.
    {0x10, 0x10, 0x10, 0x0, 0x50},
    // From RESET to RESET, RC, UC, UD, RAW_PACKET, XRC_SEND or XRC_RECV takes only the state.
    {0x1, 0x1, 0x71c, 0x0, 0x0},
    // From INIT, RTR, RTS, SQD, SQE or ERR to RESET or ERR, RC, UC, UD, RAW_PACKET, XRC_SEND or
    // XRC_RECV takes only the state.
    {0x7e, 0x41, 0x71c, 0x0, 0x0},
    // In any change, RC, UC, UD, RAW_PACKET, XRC_SEND or XRC_RECV allows IBV_QP_RATE_LIMIT.
    {0x0, 0x0, 0x71c, 0x0, 0x2000000},
    // In any change, XRC_SEND allows IBV_QP_MIN_RNR_TIMER and IBV_QP_MAX_DEST_RD_ATOMIC.
    {0x0, 0x0, 0x200, 0x0, 0x28000},
    // In any change, XRC_RECV allows IBV_QP_RETRY_CNT, IBV_QP_RNR_RETRY and
    // IBV_QP_MAX_QP_RD_ATOMIC.
    {0x0, 0x0, 0x400, 0x0, 0x2c00},
};

}  // namespace qp

RDMAFLAGS_DETAIL_END_NAMESPACE

#include <rdmaflags/ibv/detail/names_shield.hpp>  // Brings them back.
