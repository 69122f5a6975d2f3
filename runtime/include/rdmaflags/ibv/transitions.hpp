// Which attributes each change of a queue pair's state requires and allows, as Linux enforces it.
#pragma once

#include <rdmaflags/ibv/verify.hpp>
//
#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <cerrno>
#include <rdmaflags/detail/flags/checks.hpp>
#include <rdmaflags/detail/runtime/apart.hpp>
#include <rdmaflags/format.hpp>
#include <string>

RDMAFLAGS_DETAIL_NAMESPACE(detail, IBV)
namespace qp {

using Bit = ibv::QpAttrBit;

/// Sets of types and of states, with one bit for each C value. The values are the kernel's ABI, and
/// a program's own copy of the C declarations need not name them all.
enum Types : unsigned {
    rc = 1U << 2,
    uc = 1U << 3,
    ud = 1U << 4,
    raw_packet = 1U << 8,
    xrc_send = 1U << 9,
    xrc_recv = 1U << 10,
    requester = rc | xrc_send,
    responder = rc | xrc_recv,
    reliable = requester | responder,
    connected = reliable | uc,
    known_types = connected | ud | raw_packet,
};
enum States : unsigned {
    reset = 1U << 0,
    init = 1U << 1,
    rtr = 1U << 2,
    rts = 1U << 3,
    sqd = 1U << 4,
    sqe = 1U << 5,
    err = 1U << 6,
    known_states = reset | init | rtr | rts | sqd | sqe | err,
};

constexpr bool among(unsigned set, unsigned value) noexcept {
    return value < 32 && (set >> value & 1U) != 0;
}

/// A change exists if any row has its states. It takes what all the rows for its type say.
struct Row {
    unsigned from;
    unsigned to;
    unsigned types;
    ibv::QpAttrMask required;
    ibv::QpAttrMask optional;
};

inline constexpr Row rows[22] = {
    {known_states, reset, known_types, {}, {}},
    {known_states - reset, err, known_types, {}, {}},

    {reset, init, raw_packet, Bit::Port, {}},
    {reset, init, ud, Bit::PkeyIndex | Bit::Port | Bit::Qkey, {}},
    {reset, init, connected, Bit::PkeyIndex | Bit::Port | Bit::AccessFlags, {}},
    {init, init, ud | connected, {}, Bit::PkeyIndex | Bit::Port},
    {init, init | rtr, ud, {}, Bit::PkeyIndex | Bit::Qkey},
    {init, init | rtr, connected, {}, Bit::PkeyIndex | Bit::AccessFlags},
    {init, rtr, connected, Bit::Av | Bit::PathMtu | Bit::DestQpn | Bit::RqPsn, Bit::AltPath},
    {init, rtr, responder, Bit::MaxDestRdAtomic | Bit::MinRnrTimer, {}},

    {rtr, rts, ud | uc, Bit::SqPsn, {}},
    {rtr, rts, reliable, Bit::SqPsn | Bit::Timeout, {}},
    {rtr, rts, requester, Bit::RetryCnt | Bit::RnrRetry | Bit::MaxQpRdAtomic, {}},
    {rtr | rts | sqd | sqe, rts, ud, {}, Bit::CurState | Bit::Qkey},
    {rtr | rts | sqd,
     rts,
     connected,
     {},
     Bit::CurState | Bit::AccessFlags | Bit::AltPath | Bit::PathMigState},
    {rtr | rts | sqd, rts, responder, {}, Bit::MinRnrTimer},
    {sqe, rts, uc, {}, Bit::CurState | Bit::AccessFlags},

    {rts, sqd, ud | connected, {}, Bit::EnSqdAsyncNotify},
    {sqd, sqd, ud, {}, Bit::PkeyIndex | Bit::Qkey},
    {sqd,
     sqd,
     connected,
     {},
     Bit::Av | Bit::AltPath | Bit::AccessFlags | Bit::PkeyIndex | Bit::PathMigState},
    {sqd,
     sqd,
     requester,
     {},
     Bit::Port | Bit::Timeout | Bit::RetryCnt | Bit::RnrRetry | Bit::MaxQpRdAtomic},
    {sqd, sqd, responder, {}, Bit::Port | Bit::Timeout | Bit::MaxDestRdAtomic | Bit::MinRnrTimer},
};

/// What no change forbids. Each driver decides on RateLimit, and for one half of XRC the kernel
/// drops the attributes of the other.
constexpr ibv::QpAttrMask always_allowed(unsigned type) noexcept {
    return ibv::QpAttrMask(Bit::State, Bit::RateLimit)
        .with(Bit::MaxDestRdAtomic | Bit::MinRnrTimer, among(xrc_send, type))
        .with(Bit::MaxQpRdAtomic | Bit::RetryCnt | Bit::RnrRetry, among(xrc_recv, type));
}

inline std::string state_name(unsigned state) {
    constexpr const char* names[7] = {"RESET", "INIT", "RTR", "RTS", "SQD", "SQE", "ERR"};
    return among(known_states, state) ? names[state] : "state " + std::to_string(state);
}

/// A change of state, with what the rows say about it.
struct Transition {
    constexpr Transition(unsigned of_type, unsigned from_state, unsigned to_state) noexcept
        : type(of_type), from(from_state), to(to_state) {
        if (!among(known_types, type) || !among(known_states, from) || !among(known_states, to)) {
            return;
        }
        exists = false;
        required.set(Bit::State, from != to);
        allowed = always_allowed(type);
        for (const Row& row : rows) {
            const bool same_states = among(row.from, from) && among(row.to, to);
            exists = exists || same_states;
            if (same_states && among(row.types, type)) {
                required |= row.required;
                allowed |= row.required | row.optional;
            }
        }
    }

    /// What a call asks for. The kernel takes `cur_qp_state` on trust.
    template <class Attr>
    static constexpr Transition of(unsigned type, unsigned state, const Attr& attr,
                                   ibv::QpAttrMask mask) noexcept {
        const unsigned from =
            mask.contains(Bit::CurState) ? static_cast<unsigned>(attr.cur_qp_state) : state;
        return {type, from,
                mask.contains(Bit::State) ? static_cast<unsigned>(attr.qp_state) : from};
    }

    [[nodiscard]] constexpr ibv::QpAttrMask missing(ibv::QpAttrMask mask) const noexcept {
        return exists ? required - mask : ibv::QpAttrMask{};
    }
    [[nodiscard]] constexpr ibv::QpAttrMask forbidden(ibv::QpAttrMask mask) const noexcept {
        return exists ? mask & (ibv::QpAttrMask::all() - allowed) : ibv::QpAttrMask{};
    }

    [[nodiscard]] std::string name() const { return state_name(from) + " to " + state_name(to); }

    /// What is wrong with the mask, or nothing.
    [[nodiscard]] std::string fault(ibv::QpAttrMask mask) const {
        if (!exists) {
            return "a queue pair can't make this change; from " + state_name(from) +
                   " it goes to " + next_states();
        }
        std::string text = missing(mask) ? " needs " + to_string(missing(mask)) : "";
        if (forbidden(mask)) {
            text.append(text.empty() ? "" : ", and");
            text.append(" does not allow ").append(to_string(forbidden(mask)));
            const Transition earlier(type, from - 1, from);
            if (forbidden(mask).intersects(earlier.required)) {
                text.append(" (left over from ").append(earlier.name()).append("?)");
            }
        }
        constexpr const char* types[11] = {"", "", "RC",         "UC",       "UD",      "",
                                           "", "", "RAW_PACKET", "XRC_SEND", "XRC_RECV"};
        return text.empty() ? text : types[type] + text;
    }

    unsigned type;
    unsigned from;
    unsigned to;
    bool exists = true;
    ibv::QpAttrMask required;
    ibv::QpAttrMask allowed = ibv::QpAttrMask::all();

private:
    [[nodiscard]] std::string next_states() const {
        std::string list;
        for (unsigned next = 0; among(known_states, next); ++next) {
            if (Transition(type, from, next).exists) {
                list.append(list.empty() ? "" : " or ").append(state_name(next));
            }
        }
        return list;
    }
};

template <class Attr>
[[gnu::cold]] void report_wrong_mask(unsigned type, unsigned state, const Attr& attr,
                                     ibv::QpAttrMask mask) {
    const int callers_errno = errno;
    const Transition change = Transition::of(type, state, attr, mask);
    if (const std::string fault = change.fault(mask); !fault.empty()) {
        report_once(("ibv_modify_qp from " + change.name() + ": " + fault).c_str());
    }
    errno = callers_errno;
}

}  // namespace qp

/// The typed modify_qp calls this when the C call has failed. It may have been given a loaded
/// pointer, so this can't ask the device, and goes by the state that the library last recorded.
template <class Qp, class Attr>
[[gnu::always_inline]] inline void report_failed_modify_qp([[maybe_unused]] const Qp* pair,
                                                           [[maybe_unused]] const Attr& attr,
                                                           [[maybe_unused]] ibv::QpAttrMask mask) {
    if constexpr (RDMAFLAGS_CHECKS > 1) {
        qp::report_wrong_mask(pair->qp_type, pair->state, attr, mask);
    }
}

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ibv, IBV)

/// What `check_transition` returns. It is true unless every device refuses the change.
class [[nodiscard]] TransitionCheck {
public:
    constexpr TransitionCheck(ibv_qp_type type, ibv_qp_state from, ibv_qp_state to,
                              QpAttrMask mask) noexcept
        : transition_(type, from, to),
          mask_(mask),
          // Some drivers look at the mask only if it has State.
          judged_(from != to || mask.contains(QpAttrBit::State)) {}

    constexpr operator bool() const noexcept {
        return !judged_ || (transition_.exists && missing().empty() && forbidden().empty());
    }

    /// The attributes that the change requires, and the mask lacks.
    [[nodiscard]] constexpr QpAttrMask missing() const noexcept {
        return transition_.missing(mask_);
    }
    /// The attributes of the mask that the change does not allow.
    [[nodiscard]] constexpr QpAttrMask forbidden() const noexcept {
        return judged_ ? transition_.forbidden(mask_) : QpAttrMask{};
    }

    /// Such as "RESET to INIT: RC needs Port, and does not allow Qkey". It is empty if all is well.
    [[nodiscard]] std::string message() const {
        return *this ? "" : transition_.name() + ": " + transition_.fault(mask_);
    }

private:
    detail::qp::Transition transition_;
    QpAttrMask mask_;
    bool judged_;
};

/// Whether ibv_modify_qp allows the mask. It passes a type, a state or a bit that it doesn't know.
constexpr TransitionCheck check_transition(ibv_qp_type type, ibv_qp_state from, ibv_qp_state to,
                                           QpAttrMask mask) noexcept {
    return {type, from, to, mask};
}

RDMAFLAGS_DETAIL_END_NAMESPACE

#include <rdmaflags/detail/flags/epilogue.hpp>
