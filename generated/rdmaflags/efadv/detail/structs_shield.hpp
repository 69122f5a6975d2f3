// Written by rdmaflags generate, as rdmaflags/efadv/detail/structs_shield.hpp. Do not edit.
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
#if defined(C) || defined(CompCntrInitWithFlags) || defined(CqInitFlags) || \
    defined(DeviceAttrCapsFlags) || defined(Field) || defined(MemberAccess) || \
    defined(Members) || defined(MrAttrValidityFlags) || defined(QpFlags) || \
    defined(ReadOnly) || defined(Self) || defined(Set) || \
    defined(SqDepthAttrInlineFlags) || defined(Struct) || defined(StructTraits) || \
    defined(TypeOfFlags) || defined(TypeOfWrFlags) || defined(WcExWithFlags) || \
    defined(WqCaps64BitReqFlags) || defined(WrExWithProcessingFlags) || defined(add_caps) || \
    defined(add_device_caps) || defined(add_flags) || defined(add_ic_id_validity) || \
    defined(add_wc_flags) || defined(add_wr_flags) || defined(always_inline) || \
    defined(before) || defined(c) || defined(caps) || \
    defined(check_flags) || defined(detail) || defined(device_caps) || \
    defined(efadv) || defined(efadv_fingerprint) || defined(either_bits) || \
    defined(flags) || defined(from_c) || defined(gnu) || \
    defined(has_member) || defined(has_struct) || defined(holds_its_mask) || \
    defined(ic_id_validity) || defined(nodiscard) || defined(rdmaflags) || \
    defined(self) || defined(std) || defined(to_c) || \
    defined(tree) || defined(uint64_t) || defined(value) || \
    defined(wc_flags) || defined(wr_flags) || defined(writable)
#include "structs_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "structs_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
