// The rules for access flags, as the manual page of ibv_reg_mr gives them.
#pragma once

#include <rdmaflags/detail/runtime/apart.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/ibv/verify.hpp>
#include <string>

RDMAFLAGS_DETAIL_NAMESPACE(detail, IBV)

struct AccessRule {
    ibv::AccessFlags any_of;
    ibv::AccessFlag needs;

    [[nodiscard]] constexpr bool broken_by(ibv::AccessFlags access) const noexcept {
        return access.intersects(any_of) && !access.contains(needs);
    }
};

inline constexpr AccessRule access_rules[2] = {
    {ibv::AccessFlag::RemoteWrite | ibv::AccessFlag::RemoteAtomic, ibv::AccessFlag::LocalWrite},
    {ibv::AccessFlag::Hugetlb, ibv::AccessFlag::OnDemand},
};

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ibv, IBV)

/// What `check_access` returns. It is true if the flags are allowed.
class [[nodiscard]] AccessCheck {
public:
    constexpr explicit AccessCheck(AccessFlags access) noexcept : access_(access) {}

    constexpr operator bool() const noexcept { return missing().empty(); }

    /// The flags that the others need.
    [[nodiscard]] constexpr AccessFlags missing() const noexcept {
        AccessFlags needed;
        for (const detail::AccessRule& rule : detail::access_rules) {
            needed.set(rule.needs, rule.broken_by(access_));
        }
        return needed;
    }

    /// Such as "RemoteWrite needs LocalWrite". It is empty if the flags are allowed.
    [[nodiscard]] std::string message() const {
        std::string all;
        for (const detail::AccessRule& rule : detail::access_rules) {
            if (rule.broken_by(access_)) {
                all.append(all.empty() ? "" : "; ").append(to_string(access_ & rule.any_of));
                all.append(" needs ").append(to_string(rule.needs));
            }
        }
        return all;
    }

private:
    AccessFlags access_;
};

/// Whether ibv_reg_mr allows the combination. A device may still not support it.
constexpr AccessCheck check_access(AccessFlags access) noexcept { return AccessCheck(access); }

RDMAFLAGS_DETAIL_END_NAMESPACE
