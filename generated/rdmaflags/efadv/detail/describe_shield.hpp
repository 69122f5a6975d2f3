// Written by rdmaflags generate, as rdmaflags/efadv/detail/describe_shield.hpp. Do not edit.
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
#if defined(CompCntrInitWithFlags) || defined(CqInitFlags) || defined(Describer) || \
    defined(DeviceAttrCapsFlags) || defined(EFADV_MEMORY_LOCATION_DMABUF) || defined(EFADV_MEMORY_LOCATION_VA) || \
    defined(EFADV_QP_DRIVER_TYPE_SRD) || defined(Enum) || defined(Enumerator) || \
    defined(Enumerators) || defined(File) || defined(MrAttrValidityFlags) || \
    defined(QpFlags) || defined(SqDepthAttrInlineFlags) || defined(WcExWithFlags) || \
    defined(WqCaps64BitReqFlags) || defined(WrExWithProcessingFlags) || defined(Writer) || \
    defined(all) || defined(caps) || defined(detail) || \
    defined(device_caps) || defined(efadv) || defined(flags) || \
    defined(ic_id_validity) || defined(maybe_unused) || defined(name) || \
    defined(out) || defined(rdmaflags) || defined(show_unless_zero) || \
    defined(wc_flags) || defined(wr_flags) || defined(write)
#include "describe_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "describe_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
