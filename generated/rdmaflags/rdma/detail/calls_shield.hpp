// Written by rdmaflags generate, as rdmaflags/rdma/detail/calls_shield.hpp. Do not edit.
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
#if defined(Address) || defined(CallCheck) || defined(CmJoinMcAttrBit) || \
    defined(CmJoinMcAttrEx) || defined(Function) || defined(IfFunction) || \
    defined(JoinFlags) || defined(McJoinAttrType) || defined(QpAttr) || \
    defined(QpAttrMask) || defined(QpAttrType) || defined(QpInitAttr) || \
    defined(QpInitAttrEx) || defined(QpInitAttrType) || defined(Report) || \
    defined(always_inline) || defined(c_mask) || defined(c_mc_join_attr) || \
    defined(c_pointer) || defined(c_qp_attr) || defined(c_qp_attr_mask) || \
    defined(c_qp_init_attr) || defined(check_join_multicast_ex) || defined(context) || \
    defined(create_ep) || defined(create_qp) || defined(create_qp_ex) || \
    defined(detail) || defined(function) || defined(gnu) || \
    defined(has) || defined(has_addr) || defined(has_its_mask) || \
    defined(has_join_flags) || defined(ibv) || defined(ibv_pd) || \
    defined(id) || defined(init_qp_attr) || defined(is_null_or_stands_for) || \
    defined(is_writable) || defined(join_multicast_ex) || defined(mark_answered) || \
    defined(mc_join_attr) || defined(mistake) || defined(mistake_in_join_multicast_ex) || \
    defined(pd) || defined(qp_attr) || defined(qp_init_attr) || \
    defined(rdma) || defined(rdma_calls) || defined(rdma_cm_id) || \
    defined(rdmaflags) || defined(res) || defined(result) || \
    defined(stands_for)
#include "calls_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "calls_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
