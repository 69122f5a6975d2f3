// Written by rdmaflags generate, as rdmaflags/rdma/detail/structs_shield.hpp. Do not edit.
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
#if defined(Address) || defined(AddrinfoFlags) || defined(Bits) || \
    defined(Builder) || defined(C) || defined(CmJoinMcAttrBit) || \
    defined(CmJoinMcAttrEx) || defined(Field) || defined(IfSet) || \
    defined(JoinFlags) || defined(MemberAccess) || defined(Members) || \
    defined(PointeeIfDeclared) || defined(ReadOnly) || defined(Self) || \
    defined(Set) || defined(Struct) || defined(StructTraits) || \
    defined(TypeOfAddr) || defined(add_ai_flags) || defined(addr) || \
    defined(ai_flags) || defined(always_inline) || defined(before) || \
    defined(bits) || defined(c) || defined(check_flags) || \
    defined(comp_mask) || defined(copy_of) || defined(detail) || \
    defined(either_bits) || defined(from_c) || defined(gnu) || \
    defined(has) || defined(holds_its_mask) || defined(join_flags) || \
    defined(load_mask) || defined(mark) || defined(nodiscard) || \
    defined(rdma) || defined(rdma_fingerprint) || defined(rdmaflags) || \
    defined(self) || defined(sockaddr) || defined(std) || \
    defined(store_mask) || defined(to_c) || defined(tree) || \
    defined(uint32_t) || defined(uint64_t) || defined(value) || \
    defined(writable)
#include "structs_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "structs_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
