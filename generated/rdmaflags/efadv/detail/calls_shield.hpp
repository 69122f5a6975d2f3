// Written by rdmaflags generate, as rdmaflags/efadv/detail/calls_shield.hpp. Do not edit.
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
#if defined(AttrExType) || defined(AttrType) || defined(CallCheck) || \
    defined(CqInitAttrEx) || defined(Function) || defined(HintsType) || \
    defined(IfFunction) || defined(Pd) || defined(QpInitAttr) || \
    defined(QpInitAttrBit) || defined(QpInitAttrEx) || defined(Report) || \
    defined(WrProcessingHints) || defined(always_inline) || defined(attr) || \
    defined(attr_ex) || defined(c_attr) || defined(c_attr_ex) || \
    defined(c_flags) || defined(c_hints) || defined(c_pointer) || \
    defined(check_create_qp_ex) || defined(create_cq) || defined(create_driver_qp) || \
    defined(create_qp_ex) || defined(detail) || defined(driver_qp_type) || \
    defined(efa_attr) || defined(efadv) || defined(efadv_calls) || \
    defined(efadv_qp) || defined(function) || defined(gnu) || \
    defined(has) || defined(has_pd) || defined(hints) || \
    defined(ibv) || defined(ibv_context) || defined(ibv_cq_ex) || \
    defined(ibv_pd) || defined(ibv_qp) || defined(ibvctx) || \
    defined(ibvpd) || defined(inlen) || defined(is_null_or_stands_for) || \
    defined(is_writable) || defined(mistake) || defined(mistake_in_create_qp_ex) || \
    defined(rdmaflags) || defined(stands_for) || defined(uint32_t) || \
    defined(wr_set_processing_hints)
#include "calls_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "calls_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
