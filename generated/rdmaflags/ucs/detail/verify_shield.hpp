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
#pragma push_macro("CEnum1")
#undef CEnum1
#pragma push_macro("CommentDefault")
#undef CommentDefault
#pragma push_macro("Config")
#undef Config
#pragma push_macro("ConfigPrintFlag")
#undef ConfigPrintFlag
#pragma push_macro("Cuda")
#undef Cuda
#pragma push_macro("CudaManaged")
#undef CudaManaged
#pragma push_macro("Doc")
#undef Doc
#pragma push_macro("EdgeTriggered")
#undef EdgeTriggered
#pragma push_macro("EventSetType")
#undef EventSetType
#pragma push_macro("Everr")
#undef Everr
#pragma push_macro("Evread")
#undef Evread
#pragma push_macro("Evwrite")
#undef Evwrite
#pragma push_macro("FirstEnum")
#undef FirstEnum
#pragma push_macro("Gaudi")
#undef Gaudi
#pragma push_macro("Header")
#undef Header
#pragma push_macro("Hidden")
#undef Hidden
#pragma push_macro("Host")
#undef Host
#pragma push_macro("Installed")
#undef Installed
#pragma push_macro("MemFlag")
#undef MemFlag
#pragma push_macro("MemoryType")
#undef MemoryType
#pragma push_macro("Rdma")
#undef Rdma
#pragma push_macro("Registrable")
#undef Registrable
#pragma push_macro("Rocm")
#undef Rocm
#pragma push_macro("RocmManaged")
#undef RocmManaged
#pragma push_macro("TypeNamed")
#undef TypeNamed
#pragma push_macro("UCS_MEMORY_TYPE_GAUDI")
#undef UCS_MEMORY_TYPE_GAUDI
#pragma push_macro("UCS_MEMORY_TYPE_RDMA")
#undef UCS_MEMORY_TYPE_RDMA
#pragma push_macro("UCS_MEMORY_TYPE_ZE_DEVICE")
#undef UCS_MEMORY_TYPE_ZE_DEVICE
#pragma push_macro("UCS_MEMORY_TYPE_ZE_HOST")
#undef UCS_MEMORY_TYPE_ZE_HOST
#pragma push_macro("UCS_MEMORY_TYPE_ZE_MANAGED")
#undef UCS_MEMORY_TYPE_ZE_MANAGED
#pragma push_macro("UCS_MEM_FLAG_REGISTRABLE")
#undef UCS_MEM_FLAG_REGISTRABLE
#pragma push_macro("ZeDevice")
#undef ZeDevice
#pragma push_macro("ZeHost")
#undef ZeHost
#pragma push_macro("ZeManaged")
#undef ZeManaged
#pragma push_macro("bit")
#undef bit
#pragma push_macro("bits")
#undef bits
#pragma push_macro("detail")
#undef detail
#pragma push_macro("fingerprint_of")
#undef fingerprint_of
#pragma push_macro("first_releases")
#undef first_releases
#pragma push_macro("mask")
#undef mask
#pragma push_macro("package")
#undef package
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("std")
#undef std
#pragma push_macro("type_of")
#undef type_of
#pragma push_macro("ucs")
#undef ucs
#pragma push_macro("ucs_config_print_flags_t")
#undef ucs_config_print_flags_t
#pragma push_macro("ucs_event_set_type_t")
#undef ucs_event_set_type_t
#pragma push_macro("ucs_fingerprint")
#undef ucs_fingerprint
#pragma push_macro("ucs_mem_flags")
#undef ucs_mem_flags
#pragma push_macro("ucs_memory_type")
#undef ucs_memory_type
#pragma push_macro("uint64_t")
#undef uint64_t

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("uint64_t")
#pragma pop_macro("ucs_memory_type")
#pragma pop_macro("ucs_mem_flags")
#pragma pop_macro("ucs_fingerprint")
#pragma pop_macro("ucs_event_set_type_t")
#pragma pop_macro("ucs_config_print_flags_t")
#pragma pop_macro("ucs")
#pragma pop_macro("type_of")
#pragma pop_macro("std")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("package")
#pragma pop_macro("mask")
#pragma pop_macro("first_releases")
#pragma pop_macro("fingerprint_of")
#pragma pop_macro("detail")
#pragma pop_macro("bits")
#pragma pop_macro("bit")
#pragma pop_macro("ZeManaged")
#pragma pop_macro("ZeHost")
#pragma pop_macro("ZeDevice")
#pragma pop_macro("UCS_MEM_FLAG_REGISTRABLE")
#pragma pop_macro("UCS_MEMORY_TYPE_ZE_MANAGED")
#pragma pop_macro("UCS_MEMORY_TYPE_ZE_HOST")
#pragma pop_macro("UCS_MEMORY_TYPE_ZE_DEVICE")
#pragma pop_macro("UCS_MEMORY_TYPE_RDMA")
#pragma pop_macro("UCS_MEMORY_TYPE_GAUDI")
#pragma pop_macro("TypeNamed")
#pragma pop_macro("RocmManaged")
#pragma pop_macro("Rocm")
#pragma pop_macro("Registrable")
#pragma pop_macro("Rdma")
#pragma pop_macro("MemoryType")
#pragma pop_macro("MemFlag")
#pragma pop_macro("Installed")
#pragma pop_macro("Host")
#pragma pop_macro("Hidden")
#pragma pop_macro("Header")
#pragma pop_macro("Gaudi")
#pragma pop_macro("FirstEnum")
#pragma pop_macro("Evwrite")
#pragma pop_macro("Evread")
#pragma pop_macro("Everr")
#pragma pop_macro("EventSetType")
#pragma pop_macro("EdgeTriggered")
#pragma pop_macro("Doc")
#pragma pop_macro("CudaManaged")
#pragma pop_macro("Cuda")
#pragma pop_macro("ConfigPrintFlag")
#pragma pop_macro("Config")
#pragma pop_macro("CommentDefault")
#pragma pop_macro("CEnum1")

#pragma GCC diagnostic pop
#endif
