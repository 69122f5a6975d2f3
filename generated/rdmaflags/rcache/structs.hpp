// Written by rdmaflags generate, as rdmaflags/rcache/structs.hpp. Do not edit.
// The builders and typed struct members of rcache (UCX 1.12.1 to 1.22.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/rcache/flags.hpp>
#include <rdmaflags/structs.hpp>
#include <rdmaflags/rcache/verify.hpp>

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Puts macros aside.

struct ucs_rcache_params;
struct ucs_rcache_region;

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::ucs_rcache_params> : TraitsOf<rcache_fingerprint> {};

template <class Self>
class Members<struct ::ucs_rcache_params, Self> :
    public MemberAccess<Self, struct ::ucs_rcache_params> {
    using Struct = struct ::ucs_rcache_params;

public:

    /// `flags` (rcache::Flags).
    template <class Set = rcache::Flags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::Flags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucs_rcache_params::flags takes rcache::Flags", rcache::Flags);
        detail::check_flags<rcache::Flags>(value);
        this->writable().flags = detail::to_c<rcache::Flags>(value);
        return this->self();
    }
    /// Adds to `flags` (rcache::Flags).
    template <class Set = rcache::Flags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::Flags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] rcache::Flags flags() const noexcept {
        return detail::from_c<rcache::Flags>(this->c().flags);
    }

    /// `ucm_events` (ucm::EventTypes).
    template <class Set = ucm::EventTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& ucm_events(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucm::EventTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucs_rcache_params::ucm_events takes ucm::EventTypes",
                               ucm::EventTypes);
        detail::check_flags<ucm::EventTypes>(value);
        this->writable().ucm_events = detail::to_c<ucm::EventTypes>(value);
        return this->self();
    }
    /// Adds to `ucm_events` (ucm::EventTypes).
    template <class Set = ucm::EventTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_ucm_events(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucm::EventTypes) {
        const auto before = this->c().ucm_events;
        this->ucm_events(value);
        this->writable().ucm_events = detail::either_bits(this->c().ucm_events, before);
        return this->self();
    }
    [[nodiscard]] ucm::EventTypes ucm_events() const noexcept {
        return detail::from_c<ucm::EventTypes>(this->c().ucm_events);
    }
};

template <>
struct StructTraits<struct ::ucs_rcache_region> : TraitsOf<rcache_fingerprint> {};

template <class Self>
class Members<struct ::ucs_rcache_region, Self> :
    public MemberAccess<Self, struct ::ucs_rcache_region> {
    using Struct = struct ::ucs_rcache_region;

public:

    /// `flags` (rcache::RegionFlags).
    template <class Set = rcache::RegionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::RegionFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucs_rcache_region::flags takes rcache::RegionFlags",
                               rcache::RegionFlags);
        detail::check_flags<rcache::RegionFlags>(value);
        this->writable().flags = detail::to_c<rcache::RegionFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (rcache::RegionFlags).
    template <class Set = rcache::RegionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::RegionFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] rcache::RegionFlags flags() const noexcept {
        return detail::from_c<rcache::RegionFlags>(this->c().flags);
    }

    /// `lru_flags` (rcache::LruFlags).
    template <class Set = rcache::LruFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& lru_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::LruFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucs_rcache_region::lru_flags takes rcache::LruFlags",
                               rcache::LruFlags);
        detail::check_flags<rcache::LruFlags>(value);
        this->writable().lru_flags = detail::to_c<rcache::LruFlags>(value);
        return this->self();
    }
    /// Adds to `lru_flags` (rcache::LruFlags).
    template <class Set = rcache::LruFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_lru_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::LruFlags) {
        const auto before = this->c().lru_flags;
        this->lru_flags(value);
        this->writable().lru_flags = detail::either_bits(this->c().lru_flags, before);
        return this->self();
    }
    [[nodiscard]] rcache::LruFlags lru_flags() const noexcept {
        return detail::from_c<rcache::LruFlags>(this->c().lru_flags);
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Brings them back.
