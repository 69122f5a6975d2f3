// Written by rdmaflags generate, as rdmaflags/rdma/verify.hpp. Do not edit.
// Checks each flag of rdma (rdma-core 28.9 to 65.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_RDMA_HEADER
#include RDMAFLAGS_RDMA_HEADER
#ifndef RDMAFLAGS_IBV_HEADER
#define RDMAFLAGS_IBV_HEADER RDMAFLAGS_RDMA_HEADER
#endif
#else
#include <rdma/rdma_cma.h>
#endif

#include <rdmaflags/rdma/flags.hpp>
#include <rdmaflags/verify.hpp>
#include <rdmaflags/ibv/verify.hpp>

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_RDMA_TREE tree_d2a50ab8

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef RAI_PASSIVE
struct RAI_PASSIVE;
#endif
#ifndef RAI_NUMERICHOST
struct RAI_NUMERICHOST;
#endif
#ifndef RAI_NOROUTE
struct RAI_NOROUTE;
#endif
#ifndef RAI_FAMILY
struct RAI_FAMILY;
#endif
#ifndef RAI_SA
struct RAI_SA;
#endif
#ifndef RAI_DNS
struct RAI_DNS;
#endif
#ifndef RDMA_CM_JOIN_MC_ATTR_ADDRESS
struct RDMA_CM_JOIN_MC_ATTR_ADDRESS;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<rdma::AddrinfoFlag> {
    RDMAFLAGS_DETAIL_FIND(RAI_PASSIVE);
    RDMAFLAGS_DETAIL_FIND(RAI_NUMERICHOST);
    RDMAFLAGS_DETAIL_FIND(RAI_NOROUTE);
    RDMAFLAGS_DETAIL_FIND(RAI_FAMILY);
    RDMAFLAGS_DETAIL_FIND(RAI_SA);
    RDMAFLAGS_DETAIL_FIND(RAI_DNS);

    RDMAFLAGS_DETAIL_SAME(RAI_PASSIVE, mask, rdma::AddrinfoFlag::Passive);
    RDMAFLAGS_DETAIL_SAME(RAI_NUMERICHOST, mask, rdma::AddrinfoFlag::Numerichost);
    RDMAFLAGS_DETAIL_SAME(RAI_NOROUTE, mask, rdma::AddrinfoFlag::Noroute);
    RDMAFLAGS_DETAIL_SAME(RAI_FAMILY, mask, rdma::AddrinfoFlag::Family);
    RDMAFLAGS_DETAIL_SAME(RAI_SA, mask, rdma::AddrinfoFlag::Sa);
    RDMAFLAGS_DETAIL_SAME(RAI_DNS, mask, rdma::AddrinfoFlag::Dns);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(RAI_PASSIVE, mask) |
        RDMAFLAGS_DETAIL_BITS(RAI_NUMERICHOST, mask) |
        RDMAFLAGS_DETAIL_BITS(RAI_NOROUTE, mask) |
        RDMAFLAGS_DETAIL_BITS(RAI_FAMILY, mask) |
        RDMAFLAGS_DETAIL_BITS(RAI_SA, mask) |
        RDMAFLAGS_DETAIL_BITS(RAI_DNS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 60.0 60.0";
};

template <>
struct Installed<rdma::CmJoinMcAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(rdma_cm_join_mc_attr_mask))>,
                             decltype(type_of<RDMA_CM_JOIN_MC_ATTR_ADDRESS>())>;
    RDMAFLAGS_DETAIL_FIND(RDMA_CM_JOIN_MC_ATTR_ADDRESS);
#ifdef RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS
    RDMAFLAGS_DETAIL_FIND(RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS);
#endif

    RDMAFLAGS_DETAIL_SAME(RDMA_CM_JOIN_MC_ATTR_ADDRESS, mask, rdma::CmJoinMcAttrBit::Address);
    RDMAFLAGS_DETAIL_SAME(RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS, mask, rdma::CmJoinMcAttrBit::JoinFlags);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(RDMA_CM_JOIN_MC_ATTR_ADDRESS, mask) |
        RDMAFLAGS_DETAIL_BITS(RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9";
};

inline constexpr std::uint64_t rdma_fingerprint = fingerprint_of({
    0xd2a50ab8,
    ibv_fingerprint,
    Installed<rdma::AddrinfoFlag>::bits,
    Installed<rdma::CmJoinMcAttrBit>::bits,
});

}  // namespace rdmaflags::detail

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Brings them back.
