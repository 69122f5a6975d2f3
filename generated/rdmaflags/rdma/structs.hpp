// Written by rdmaflags generate, as rdmaflags/rdma/structs.hpp. Do not edit.
// The builders and typed struct members of rdma (rdma-core 28.9 to 65.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/rdma/flags.hpp>
#include <rdmaflags/structs.hpp>
#include <rdmaflags/rdma/verify.hpp>

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Puts macros aside.

struct rdma_addrinfo;
struct rdma_cm_join_mc_attr_ex;

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::rdma_addrinfo> : TraitsOf<rdma_fingerprint> {};

template <class Self>
class Members<struct ::rdma_addrinfo, Self> : public MemberAccess<Self, struct ::rdma_addrinfo> {
    using Struct = struct ::rdma_addrinfo;

public:

    /// `ai_flags` (rdma::AddrinfoFlags).
    template <class Set = rdma::AddrinfoFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& ai_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdma::AddrinfoFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "rdma_addrinfo::ai_flags takes rdma::AddrinfoFlags",
                               rdma::AddrinfoFlags);
        detail::check_flags<rdma::AddrinfoFlags>(value);
        this->writable().ai_flags = detail::to_c<rdma::AddrinfoFlags>(value);
        return this->self();
    }
    /// Adds to `ai_flags` (rdma::AddrinfoFlags).
    template <class Set = rdma::AddrinfoFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_ai_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdma::AddrinfoFlags) {
        const auto before = this->c().ai_flags;
        this->ai_flags(value);
        this->writable().ai_flags = detail::either_bits(this->c().ai_flags, before);
        return this->self();
    }
    [[nodiscard]] rdma::AddrinfoFlags ai_flags() const noexcept {
        return detail::from_c<rdma::AddrinfoFlags>(this->c().ai_flags);
    }
};

template <>
struct StructTraits<struct ::rdma_cm_join_mc_attr_ex> :
    TraitsOf<rdma_fingerprint, rdma::CmJoinMcAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::rdma_cm_join_mc_attr_ex, Self> :
    public MemberAccess<Self, struct ::rdma_cm_join_mc_attr_ex> {
    using Struct = struct ::rdma_cm_join_mc_attr_ex;
    template <class C>
    using TypeOfAddr = decltype(C::addr);
    using sockaddr = detail::PointeeIfDeclared<TypeOfAddr, Struct>;

public:
    using Field = rdma::CmJoinMcAttrBit;

    /// `addr`, with RDMA_CM_JOIN_MC_ATTR_ADDRESS.
    constexpr Self& addr(sockaddr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().addr = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] detail::Optional<Self, sockaddr*> addr() const noexcept {
        return this->has(Field::Address) ? detail::some(this->c().addr) : std::nullopt;
    }

    /// `join_flags`, with RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS.
    constexpr Self& join_flags(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().join_flags = value;
        return this->mark(Field::JoinFlags);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> join_flags() const noexcept {
        return this->has(Field::JoinFlags) ? detail::some(this->c().join_flags) : std::nullopt;
    }
};

}  // namespace rdmaflags::detail

namespace rdmaflags::rdma {

/// Builds `rdma_cm_join_mc_attr_ex`. Its mask is rdma::CmJoinMcAttrMask.
using CmJoinMcAttrEx = rdmaflags::Builder<struct ::rdma_cm_join_mc_attr_ex>;

}  // namespace rdmaflags::rdma

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Brings them back.
