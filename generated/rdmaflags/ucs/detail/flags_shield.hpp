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
#pragma push_macro("C")
#undef C
#pragma push_macro("CallbackqFlag")
#undef CallbackqFlag
#pragma push_macro("CallbackqFlags")
#undef CallbackqFlags
#pragma push_macro("CommentDefault")
#undef CommentDefault
#pragma push_macro("Config")
#undef Config
#pragma push_macro("ConfigPrintFlag")
#undef ConfigPrintFlag
#pragma push_macro("ConfigPrintFlags")
#undef ConfigPrintFlags
#pragma push_macro("Cuda")
#undef Cuda
#pragma push_macro("CudaManaged")
#undef CudaManaged
#pragma push_macro("Description")
#undef Description
#pragma push_macro("Doc")
#undef Doc
#pragma push_macro("EdgeTriggered")
#undef EdgeTriggered
#pragma push_macro("EventSetType")
#undef EventSetType
#pragma push_macro("EventSetTypes")
#undef EventSetTypes
#pragma push_macro("Everr")
#undef Everr
#pragma push_macro("Evread")
#undef Evread
#pragma push_macro("Evwrite")
#undef Evwrite
#pragma push_macro("Fast")
#undef Fast
#pragma push_macro("Flags")
#undef Flags
#pragma push_macro("Gaudi")
#undef Gaudi
#pragma push_macro("Header")
#undef Header
#pragma push_macro("Hidden")
#undef Hidden
#pragma push_macro("Host")
#undef Host
#pragma push_macro("Lazy")
#undef Lazy
#pragma push_macro("MemFlag")
#undef MemFlag
#pragma push_macro("MemFlags")
#undef MemFlags
#pragma push_macro("Member")
#undef Member
#pragma push_macro("MemoryType")
#undef MemoryType
#pragma push_macro("MemoryTypes")
#undef MemoryTypes
#pragma push_macro("Oneshot")
#undef Oneshot
#pragma push_macro("Rank")
#undef Rank
#pragma push_macro("Rdma")
#undef Rdma
#pragma push_macro("Registrable")
#undef Registrable
#pragma push_macro("Rocm")
#undef Rocm
#pragma push_macro("RocmManaged")
#undef RocmManaged
#pragma push_macro("UCS_CALLBACKQ_FLAG_FAST")
#undef UCS_CALLBACKQ_FLAG_FAST
#pragma push_macro("UCS_CALLBACKQ_FLAG_ONESHOT")
#undef UCS_CALLBACKQ_FLAG_ONESHOT
#pragma push_macro("UCS_CONFIG_PRINT_CONFIG")
#undef UCS_CONFIG_PRINT_CONFIG
#pragma push_macro("UCS_CONFIG_PRINT_HEADER")
#undef UCS_CONFIG_PRINT_HEADER
#pragma push_macro("UCS_EVENT_SET_EVREAD")
#undef UCS_EVENT_SET_EVREAD
#pragma push_macro("UCS_EVENT_SET_EVWRITE")
#undef UCS_EVENT_SET_EVWRITE
#pragma push_macro("UCS_MEMORY_TYPE_CUDA")
#undef UCS_MEMORY_TYPE_CUDA
#pragma push_macro("UCS_MEMORY_TYPE_HOST")
#undef UCS_MEMORY_TYPE_HOST
#pragma push_macro("UCS_MEM_FLAG_REGISTRABLE")
#undef UCS_MEM_FLAG_REGISTRABLE
#pragma push_macro("ZeDevice")
#undef ZeDevice
#pragma push_macro("ZeHost")
#undef ZeHost
#pragma push_macro("ZeManaged")
#undef ZeManaged
#pragma push_macro("bit_numbers")
#undef bit_numbers
#pragma push_macro("c_enum")
#undef c_enum
#pragma push_macro("detail")
#undef detail
#pragma push_macro("members")
#undef members
#pragma push_macro("name")
#undef name
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("std")
#undef std
#pragma push_macro("tree")
#undef tree
#pragma push_macro("ucs")
#undef ucs
#pragma push_macro("uint32_t")
#undef uint32_t
#pragma push_macro("uint64_t")
#undef uint64_t
#pragma push_macro("uint8_t")
#undef uint8_t

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("uint8_t")
#pragma pop_macro("uint64_t")
#pragma pop_macro("uint32_t")
#pragma pop_macro("ucs")
#pragma pop_macro("tree")
#pragma pop_macro("std")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("name")
#pragma pop_macro("members")
#pragma pop_macro("detail")
#pragma pop_macro("c_enum")
#pragma pop_macro("bit_numbers")
#pragma pop_macro("ZeManaged")
#pragma pop_macro("ZeHost")
#pragma pop_macro("ZeDevice")
#pragma pop_macro("UCS_MEM_FLAG_REGISTRABLE")
#pragma pop_macro("UCS_MEMORY_TYPE_HOST")
#pragma pop_macro("UCS_MEMORY_TYPE_CUDA")
#pragma pop_macro("UCS_EVENT_SET_EVWRITE")
#pragma pop_macro("UCS_EVENT_SET_EVREAD")
#pragma pop_macro("UCS_CONFIG_PRINT_HEADER")
#pragma pop_macro("UCS_CONFIG_PRINT_CONFIG")
#pragma pop_macro("UCS_CALLBACKQ_FLAG_ONESHOT")
#pragma pop_macro("UCS_CALLBACKQ_FLAG_FAST")
#pragma pop_macro("RocmManaged")
#pragma pop_macro("Rocm")
#pragma pop_macro("Registrable")
#pragma pop_macro("Rdma")
#pragma pop_macro("Rank")
#pragma pop_macro("Oneshot")
#pragma pop_macro("MemoryTypes")
#pragma pop_macro("MemoryType")
#pragma pop_macro("Member")
#pragma pop_macro("MemFlags")
#pragma pop_macro("MemFlag")
#pragma pop_macro("Lazy")
#pragma pop_macro("Host")
#pragma pop_macro("Hidden")
#pragma pop_macro("Header")
#pragma pop_macro("Gaudi")
#pragma pop_macro("Flags")
#pragma pop_macro("Fast")
#pragma pop_macro("Evwrite")
#pragma pop_macro("Evread")
#pragma pop_macro("Everr")
#pragma pop_macro("EventSetTypes")
#pragma pop_macro("EventSetType")
#pragma pop_macro("EdgeTriggered")
#pragma pop_macro("Doc")
#pragma pop_macro("Description")
#pragma pop_macro("CudaManaged")
#pragma pop_macro("Cuda")
#pragma pop_macro("ConfigPrintFlags")
#pragma pop_macro("ConfigPrintFlag")
#pragma pop_macro("Config")
#pragma pop_macro("CommentDefault")
#pragma pop_macro("CallbackqFlags")
#pragma pop_macro("CallbackqFlag")
#pragma pop_macro("C")

#pragma GCC diagnostic pop
#endif
