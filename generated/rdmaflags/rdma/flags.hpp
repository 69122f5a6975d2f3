// Written by rdmaflags generate, as rdmaflags/rdma/flags.hpp. Do not edit.
// The flag sets of rdma (rdma-core 28.9 to 65.0). No C header is needed.
#pragma once

#include <rdmaflags/flags.hpp>

#include <rdmaflags/rdma/detail/flags_shield.hpp>  // Puts macros aside.

#if !defined(RDMAFLAGS_DETAIL_CORE) || RDMAFLAGS_DETAIL_CORE != 102
#pragma GCC dependency "these headers need the core of rdmaflags 1.2; run rdmaflags generate again"
#endif

namespace rdmaflags::rdma {

RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS();

/// `RAI_*`, in rdma-core 28.9 to 65.0.
enum class AddrinfoFlag : std::uint32_t {
    Passive = 0x1,  ///< RAI_PASSIVE
    Numerichost = 0x2,  ///< RAI_NUMERICHOST
    Noroute = 0x4,  ///< RAI_NOROUTE
    Family = 0x8,  ///< RAI_FAMILY
    Sa = 0x10,  ///< RAI_SA, in rdma-core 60.0 to 65.0
    Dns = 0x20,  ///< RAI_DNS, in rdma-core 60.0 to 65.0
};
using AddrinfoFlags = rdmaflags::Flags<AddrinfoFlag>;

/// `rdma_cm_join_mc_attr_mask`, in rdma-core 28.9 to 65.0.
enum class CmJoinMcAttrBit : std::uint32_t {
    Address = 0x1,  ///< RDMA_CM_JOIN_MC_ATTR_ADDRESS
    JoinFlags = 0x2,  ///< RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS
};
using CmJoinMcAttrMask = rdmaflags::Flags<CmJoinMcAttrBit>;

}  // namespace rdmaflags::rdma

namespace rdmaflags::detail {

template <class Lazy>
struct Description<rdma::AddrinfoFlag, Lazy> {
    static constexpr const char* name = "rdma::AddrinfoFlags";
    static constexpr std::uint64_t tree = 0xda76888e;
    static constexpr Member members[6] = {
        {0x1, "Passive", "RAI_PASSIVE"},
        {0x2, "Numerichost", "RAI_NUMERICHOST"},
        {0x4, "Noroute", "RAI_NOROUTE"},
        {0x8, "Family", "RAI_FAMILY"},
        {0x10, "Sa", "RAI_SA"},
        {0x20, "Dns", "RAI_DNS"},
    };
};

template <class Lazy>
struct Description<rdma::CmJoinMcAttrBit, Lazy> {
    static constexpr const char* name = "rdma::CmJoinMcAttrMask";
    static constexpr std::uint64_t tree = 0x992c80d1;
    static constexpr Member members[2] = {
        {0x1, "Address", "RDMA_CM_JOIN_MC_ATTR_ADDRESS"},
        {0x2, "JoinFlags", "RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::RDMA_CM_JOIN_MC_ATTR_ADDRESS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS);
};

}  // namespace rdmaflags::detail

#include <rdmaflags/rdma/detail/flags_shield.hpp>  // Brings them back.
