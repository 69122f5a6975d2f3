// Written by rdmaflags generate, as rdmaflags/rcache/structs.hpp. Do not edit.
// The builders and typed struct members of rcache (UCX 1.12.1 to 1.22.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/structs.hpp>
#include <rdmaflags/rcache/verify.hpp>

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Puts macros aside.

struct ucs_rcache_params;
struct ucs_rcache_region;

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::ucs_rcache_params> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = rcache_fingerprint + 0x7d2ac7b4;
};

template <class Self>
class Members<struct ::ucs_rcache_params, Self>
    : public MemberAccess<Self, struct ::ucs_rcache_params> {
    using Struct = struct ::ucs_rcache_params;

public:
    /// `flags`.
    template <class Set = rcache::Flags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::Flags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucs_rcache_params::flags takes rcache::Flags",
            rcache::Flags);
        check_flags<rcache::Flags>(value);
        this->writable().flags = to_c<rcache::Flags>(value);
        return this->self();
    }
    template <class Set = rcache::Flags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::Flags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<rcache::Flags> flags() const noexcept {
        return from_c<rcache::Flags>(this->c().flags);
    }

    /// `ucm_events`.
    template <class Set = ucm::EventTypes>
    [[gnu::always_inline]] Self& ucm_events(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucm::EventTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucs_rcache_params::ucm_events takes ucm::EventTypes",
            ucm::EventTypes);
        check_flags<ucm::EventTypes>(value);
        this->writable().ucm_events = to_c<ucm::EventTypes>(value);
        return this->self();
    }
    template <class Set = ucm::EventTypes>
    [[gnu::always_inline]] Self& add_ucm_events(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucm::EventTypes) {
        const auto before = this->c().ucm_events;
        this->ucm_events(value);
        this->writable().ucm_events = either_bits(this->c().ucm_events, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ucm::EventTypes> ucm_events() const noexcept {
        return from_c<ucm::EventTypes>(this->c().ucm_events);
    }
};

template <>
struct StructTraits<struct ::ucs_rcache_region> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = rcache_fingerprint + 0xabd45b50;
};

template <class Self>
class Members<struct ::ucs_rcache_region, Self>
    : public MemberAccess<Self, struct ::ucs_rcache_region> {
    using Struct = struct ::ucs_rcache_region;

public:
    /// `flags`.
    template <class Set = rcache::RegionFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::RegionFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucs_rcache_region::flags takes rcache::RegionFlags",
            rcache::RegionFlags);
        check_flags<rcache::RegionFlags>(value);
        this->writable().flags = to_c<rcache::RegionFlags>(value);
        return this->self();
    }
    template <class Set = rcache::RegionFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::RegionFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<rcache::RegionFlags> flags() const noexcept {
        return from_c<rcache::RegionFlags>(this->c().flags);
    }

    /// `lru_flags`.
    template <class Set = rcache::LruFlags>
    [[gnu::always_inline]] Self& lru_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::LruFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucs_rcache_region::lru_flags takes rcache::LruFlags",
            rcache::LruFlags);
        check_flags<rcache::LruFlags>(value);
        this->writable().lru_flags = to_c<rcache::LruFlags>(value);
        return this->self();
    }
    template <class Set = rcache::LruFlags>
    [[gnu::always_inline]] Self& add_lru_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rcache::LruFlags) {
        const auto before = this->c().lru_flags;
        this->lru_flags(value);
        this->writable().lru_flags = either_bits(this->c().lru_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<rcache::LruFlags> lru_flags() const noexcept {
        return from_c<rcache::LruFlags>(this->c().lru_flags);
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Brings them back.
