// Judges a change of a queue pair's state by the transitions in the rules files.
#pragma once

#include <rdmaflags/ibv/verify.hpp>
//
#include <rdmaflags/ibv/detail/tables.hpp>

#ifdef RDMAFLAGS_DETAIL_IBV_TRANSITIONS
#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <cerrno>
#include <rdmaflags/detail/flags/checks.hpp>
#include <rdmaflags/format.hpp>
#include <string>

RDMAFLAGS_DETAIL_NAMESPACE(detail, IBV)
namespace qp {

constexpr Mask as_mask(unsigned bits) noexcept { return Mask::from_bits_retain(bits); }

constexpr bool among(unsigned set, unsigned value) noexcept {
    return value < 32 && (set >> value & 1U) != 0;
}

inline std::string state_name(unsigned state) {
    return among(known_states, state) ? state_names[state] : "state " + std::to_string(state);
}

/// A change of state, with what the rows say about it.
struct Transition {
    constexpr Transition(unsigned of_type, unsigned from_state, unsigned to_state) noexcept
        : type(of_type), from(from_state), to(to_state) {
        if (!among(known_types, type) || !among(known_states, from) || !among(known_states, to)) {
            return;
        }
        exists = false;
        required.set(as_mask(state_bit), from != to);
        allowed = as_mask(state_bit);
        for (const Row& row : rows) {
            const bool same_states = among(row.from, from) && among(row.to, to);
            exists = exists || same_states;
            if ((same_states || row.to == 0) && among(row.types, type)) {
                required |= as_mask(row.needs);
                allowed |= as_mask(row.needs | row.allows);
            }
        }
    }

    /// What a call asks for. The kernel takes `cur_qp_state` on trust.
    template <class Attr>
    static constexpr Transition of(unsigned type, unsigned state, const Attr& attr,
                                   Mask mask) noexcept {
        const bool is_told = mask.contains(as_mask(current_state_bit));
        const unsigned from = is_told ? static_cast<unsigned>(attr.cur_qp_state) : state;
        return {type, from,
                mask.contains(as_mask(state_bit)) ? static_cast<unsigned>(attr.qp_state) : from};
    }

    [[nodiscard]] constexpr Mask missing(Mask mask) const noexcept {
        return exists ? required - mask : Mask{};
    }
    [[nodiscard]] constexpr Mask forbidden(Mask mask) const noexcept {
        return exists ? mask & (Mask::all() - allowed) : Mask{};
    }

    [[nodiscard]] std::string name() const { return state_name(from) + " to " + state_name(to); }

    /// What is wrong with the mask, or nothing.
    [[nodiscard]] std::string fault(Mask mask) const {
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
        return text.empty() ? text : type_names[type] + text;
    }

    unsigned type;
    unsigned from;
    unsigned to;
    bool exists = true;
    Mask required;
    Mask allowed = Mask::all();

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

template <class Qp, class Attr>
[[gnu::cold]] void report_wrong_mask(const Qp* pair, const Attr& attr, Mask mask) {
    // A test's stand-in for the call may be given null, or a made-up number, for the pair.
    const auto address = reinterpret_cast<std::uintptr_t>(pair);
    if (address < 0x10000 || address % alignof(Qp) != 0) {
        return;
    }
    const int callers_errno = errno;
    const Transition change = Transition::of(pair->qp_type, pair->state, attr, mask);
    if (const std::string fault = change.fault(mask); !fault.empty()) {
        report_once(("ibv_modify_qp from " + change.name() + ": " + fault).c_str());
    }
    errno = callers_errno;
}

}  // namespace qp

/// The typed modify_qp calls this when the C call has failed. It may have been given a loaded
/// pointer, so this can't ask the device, and goes by the state that the library last recorded.
template <class Qp, class Attr>
RDMAFLAGS_DETAIL_INLINED inline void report_failed_modify_qp([[maybe_unused]] const Qp* pair,
                                                             [[maybe_unused]] const Attr& attr,
                                                             [[maybe_unused]] qp::Mask mask) {
    if constexpr (RDMAFLAGS_CHECKS > 1) {
        qp::report_wrong_mask(pair, attr, mask);
    }
}

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ibv, IBV)

/// What `check_transition` returns. It is true unless every device refuses the change.
class [[nodiscard]] TransitionCheck {
    using Mask = detail::qp::Mask;

public:
    constexpr TransitionCheck(ibv_qp_type type, ibv_qp_state from, ibv_qp_state to,
                              Mask mask) noexcept
        : transition_(type, from, to),
          mask_(mask),
          // Some drivers look at the mask only if it has State.
          judged_(from != to || mask.contains(detail::qp::as_mask(detail::qp::state_bit))) {}

    constexpr operator bool() const noexcept {
        return !judged_ || (transition_.exists && missing().empty() && forbidden().empty());
    }

    /// The attributes that the change requires, and the mask lacks.
    [[nodiscard]] constexpr Mask missing() const noexcept { return transition_.missing(mask_); }
    /// The attributes of the mask that the change does not allow.
    [[nodiscard]] constexpr Mask forbidden() const noexcept {
        return judged_ ? transition_.forbidden(mask_) : Mask{};
    }

    /// Such as "RESET to INIT: RC needs Port, and does not allow Qkey". It is empty if all is well.
    [[nodiscard]] std::string message() const {
        return *this ? "" : transition_.name() + ": " + transition_.fault(mask_);
    }

private:
    detail::qp::Transition transition_;
    Mask mask_;
    bool judged_;
};

/// Whether ibv_modify_qp allows the mask. It passes a type, a state or a bit that it doesn't know.
constexpr TransitionCheck check_transition(ibv_qp_type type, ibv_qp_state from, ibv_qp_state to,
                                           detail::qp::Mask mask) noexcept {
    return {type, from, to, mask};
}

RDMAFLAGS_DETAIL_END_NAMESPACE

#include <rdmaflags/detail/flags/epilogue.hpp>
#endif
