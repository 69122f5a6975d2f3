// Written by rdmaflags generate, as rdmaflags/ucs/detail/flags_shield.hpp. Do not edit.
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
#if defined(C) || defined(CallbackqFlag) || defined(CallbackqFlags) || \
    defined(CommentDefault) || defined(Config) || defined(ConfigPrintFlag) || \
    defined(ConfigPrintFlags) || defined(Cuda) || defined(CudaManaged) || \
    defined(Description) || defined(Doc) || defined(EdgeTriggered) || \
    defined(EventSetType) || defined(EventSetTypes) || defined(Everr) || \
    defined(Evread) || defined(Evwrite) || defined(Fast) || \
    defined(Flags) || defined(Gaudi) || defined(Header) || \
    defined(Hidden) || defined(Host) || defined(Lazy) || \
    defined(MemFlag) || defined(MemFlags) || defined(Member) || \
    defined(MemoryType) || defined(MemoryTypes) || defined(Oneshot) || \
    defined(Rank) || defined(Rdma) || defined(Registrable) || \
    defined(Rocm) || defined(RocmManaged) || defined(UCS_CALLBACKQ_FLAG_FAST) || \
    defined(UCS_CALLBACKQ_FLAG_ONESHOT) || defined(UCS_CONFIG_PRINT_CONFIG) || defined(UCS_CONFIG_PRINT_HEADER) || \
    defined(UCS_EVENT_SET_EVREAD) || defined(UCS_EVENT_SET_EVWRITE) || defined(UCS_MEMORY_TYPE_CUDA) || \
    defined(UCS_MEMORY_TYPE_HOST) || defined(UCS_MEM_FLAG_REGISTRABLE) || defined(ZeDevice) || \
    defined(ZeHost) || defined(ZeManaged) || defined(bit_numbers) || \
    defined(c_enum) || defined(detail) || defined(members) || \
    defined(name) || defined(rdmaflags) || defined(std) || \
    defined(tree) || defined(ucs) || defined(uint32_t) || \
    defined(uint64_t) || defined(uint8_t)
#include "flags_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "flags_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
