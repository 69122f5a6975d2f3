// Written by rdmaflags generate, as rdmaflags/rdma/detail/flags_shield.hpp. Do not edit.
// A header includes this before its code, and again after it.
#ifndef RDMAFLAGS_DETAIL_SHIELDED
#define RDMAFLAGS_DETAIL_SHIELDED

#pragma GCC diagnostic push
// Only a program that uses a deprecated name should be warned.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
// `void(int(NAME))` asks whether NAME is a type.
#pragma GCC diagnostic ignored "-Wparentheses"
// g++ thinks that a member can shadow a set of the same name.
#pragma GCC diagnostic ignored "-Wshadow"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wgcc-compat"  // For diagnose_if.
#endif

// Each word of the header, in case that the program has made a macro of it.
#if defined(Address) || defined(AddrinfoFlag) || defined(AddrinfoFlags) || \
    defined(C) || defined(CmJoinMcAttrBit) || defined(CmJoinMcAttrMask) || \
    defined(Description) || defined(Dns) || defined(Family) || \
    defined(Flags) || defined(JoinFlags) || defined(Lazy) || \
    defined(Member) || defined(Noroute) || defined(Numerichost) || \
    defined(Passive) || defined(RDMA_CM_JOIN_MC_ATTR_ADDRESS) || defined(RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS) || \
    defined(Rank) || defined(Sa) || defined(c_enum) || \
    defined(detail) || defined(members) || defined(name) || \
    defined(rdma) || defined(rdmaflags) || defined(std) || \
    defined(tree) || defined(uint32_t) || defined(uint64_t)
#include "flags_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "flags_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
