// Written by rdmaflags generate, as rdmaflags/ucs/detail/verify_shield.hpp. Do not edit.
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
#if defined(CEnum1) || defined(CommentDefault) || defined(Config) || \
    defined(ConfigPrintFlag) || defined(Cuda) || defined(CudaManaged) || \
    defined(Doc) || defined(EdgeTriggered) || defined(EventSetType) || \
    defined(Everr) || defined(Evread) || defined(Evwrite) || \
    defined(FirstEnum) || defined(Gaudi) || defined(Header) || \
    defined(Hidden) || defined(Host) || defined(Installed) || \
    defined(MemFlag) || defined(MemoryType) || defined(Rdma) || \
    defined(Registrable) || defined(Rocm) || defined(RocmManaged) || \
    defined(TypeNamed) || defined(UCS_MEMORY_TYPE_GAUDI) || defined(UCS_MEMORY_TYPE_RDMA) || \
    defined(UCS_MEMORY_TYPE_ZE_DEVICE) || defined(UCS_MEMORY_TYPE_ZE_HOST) || defined(UCS_MEMORY_TYPE_ZE_MANAGED) || \
    defined(UCS_MEM_FLAG_REGISTRABLE) || defined(ZeDevice) || defined(ZeHost) || \
    defined(ZeManaged) || defined(bit) || defined(bits) || \
    defined(detail) || defined(fingerprint_of) || defined(first_releases) || \
    defined(mask) || defined(package) || defined(rdmaflags) || \
    defined(std) || defined(type_of) || defined(ucs) || \
    defined(ucs_config_print_flags_t) || defined(ucs_event_set_type_t) || defined(ucs_fingerprint) || \
    defined(ucs_mem_flags) || defined(ucs_memory_type) || defined(uint64_t)
#include "verify_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "verify_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
