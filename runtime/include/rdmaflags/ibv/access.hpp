// Judges access flags by what the rules files require of ibv_reg_mr.
#pragma once

#include <rdmaflags/ibv/verify.hpp>
//
#include <rdmaflags/format.hpp>
#include <rdmaflags/ibv/detail/tables.hpp>
#include <string>

RDMAFLAGS_DETAIL_NAMESPACE(ibv, IBV)

/// What `check_access` returns. It is true if the flags are allowed.
class [[nodiscard]] AccessCheck {
public:
    constexpr explicit AccessCheck(AccessFlags access) noexcept : access_(access) {}

    constexpr operator bool() const noexcept { return missing().empty(); }

    /// The flags that the others need.
    [[nodiscard]] constexpr AccessFlags missing() const noexcept {
        AccessFlags needed;
        for (const detail::FlagRule& rule : detail::access_rules) {
            needed |= lacked(rule);
        }
        return needed;
    }

    /// Such as "RemoteWrite needs LocalWrite". It is empty if the flags are allowed.
    [[nodiscard]] std::string message() const {
        std::string all;
        for (const detail::FlagRule& rule : detail::access_rules) {
            if (lacked(rule)) {
                all.append(all.empty() ? "" : "; ").append(to_string(given(rule)));
                all.append(" needs ").append(to_string(lacked(rule)));
            }
        }
        return all;
    }

private:
    [[nodiscard]] constexpr AccessFlags given(detail::FlagRule rule) const noexcept {
        return access_ & AccessFlags::from_bits_retain(rule.any_of);
    }
    [[nodiscard]] constexpr AccessFlags lacked(detail::FlagRule rule) const noexcept {
        return given(rule) ? AccessFlags::from_bits_retain(rule.needs) - access_ : AccessFlags{};
    }

    AccessFlags access_;
};

/// Whether ibv_reg_mr allows the combination. A device may still not support it.
constexpr AccessCheck check_access(AccessFlags access) noexcept { return AccessCheck(access); }

RDMAFLAGS_DETAIL_END_NAMESPACE
