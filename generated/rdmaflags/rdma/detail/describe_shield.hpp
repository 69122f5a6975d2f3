// Written by rdmaflags generate, as rdmaflags/rdma/detail/describe_shield.hpp. Do not edit.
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
#if defined(Address) || defined(AddrinfoFlags) || defined(CmJoinMcAttrBit) || \
    defined(Describer) || defined(Enum) || defined(Enumerator) || \
    defined(Enumerators) || defined(File) || defined(JoinFlags) || \
    defined(RDMA_CM_EVENT_ADDRINFO_ERROR) || defined(RDMA_CM_EVENT_ADDRINFO_RESOLVED) || defined(RDMA_CM_EVENT_ADDR_CHANGE) || \
    defined(RDMA_CM_EVENT_ADDR_ERROR) || defined(RDMA_CM_EVENT_ADDR_RESOLVED) || defined(RDMA_CM_EVENT_CONNECT_ERROR) || \
    defined(RDMA_CM_EVENT_CONNECT_REQUEST) || defined(RDMA_CM_EVENT_CONNECT_RESPONSE) || defined(RDMA_CM_EVENT_DEVICE_REMOVAL) || \
    defined(RDMA_CM_EVENT_DISCONNECTED) || defined(RDMA_CM_EVENT_ESTABLISHED) || defined(RDMA_CM_EVENT_INTERNAL) || \
    defined(RDMA_CM_EVENT_MULTICAST_ERROR) || defined(RDMA_CM_EVENT_MULTICAST_JOIN) || defined(RDMA_CM_EVENT_REJECTED) || \
    defined(RDMA_CM_EVENT_ROUTE_ERROR) || defined(RDMA_CM_EVENT_ROUTE_RESOLVED) || defined(RDMA_CM_EVENT_TIMEWAIT_EXIT) || \
    defined(RDMA_CM_EVENT_UNREACHABLE) || defined(RDMA_CM_EVENT_USER) || defined(RDMA_DRIVER_BNXT_RE) || \
    defined(RDMA_DRIVER_CXGB3) || defined(RDMA_DRIVER_CXGB4) || defined(RDMA_DRIVER_EFA) || \
    defined(RDMA_DRIVER_ERDMA) || defined(RDMA_DRIVER_HFI1) || defined(RDMA_DRIVER_HNS) || \
    defined(RDMA_DRIVER_I40IW) || defined(RDMA_DRIVER_IONIC) || defined(RDMA_DRIVER_IRDMA) || \
    defined(RDMA_DRIVER_MANA) || defined(RDMA_DRIVER_MLX4) || defined(RDMA_DRIVER_MLX5) || \
    defined(RDMA_DRIVER_MTHCA) || defined(RDMA_DRIVER_NES) || defined(RDMA_DRIVER_OCRDMA) || \
    defined(RDMA_DRIVER_QEDR) || defined(RDMA_DRIVER_QIB) || defined(RDMA_DRIVER_RXE) || \
    defined(RDMA_DRIVER_SIW) || defined(RDMA_DRIVER_UNKNOWN) || defined(RDMA_DRIVER_USNIC) || \
    defined(RDMA_DRIVER_VMW_PVRDMA) || defined(RDMA_MAX_INIT_DEPTH) || defined(RDMA_MAX_RESP_RES) || \
    defined(RDMA_MC_JOIN_FLAG_FULLMEMBER) || defined(RDMA_MC_JOIN_FLAG_RESERVED) || defined(RDMA_MC_JOIN_FLAG_SENDONLY_FULLMEMBER) || \
    defined(RDMA_OPTION_IB) || defined(RDMA_OPTION_IB_PATH) || defined(RDMA_OPTION_ID) || \
    defined(RDMA_OPTION_ID_ACK_TIMEOUT) || defined(RDMA_OPTION_ID_AFONLY) || defined(RDMA_OPTION_ID_REUSEADDR) || \
    defined(RDMA_OPTION_ID_TOS) || defined(RDMA_PS_IB) || defined(RDMA_PS_IPOIB) || \
    defined(RDMA_PS_TCP) || defined(RDMA_PS_UDP) || defined(Writer) || \
    defined(addr) || defined(ai_flags) || defined(all) || \
    defined(detail) || defined(has) || defined(join_flags) || \
    defined(maybe_unused) || defined(name) || defined(out) || \
    defined(rdma) || defined(rdmaflags) || defined(show) || \
    defined(show_unless_zero) || defined(write)
#include "describe_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "describe_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
