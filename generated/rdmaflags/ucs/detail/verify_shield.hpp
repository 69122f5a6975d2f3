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
#pragma push_macro("CConstant")
#undef CConstant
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
#pragma push_macro("ZeDevice")
#undef ZeDevice
#pragma push_macro("ZeHost")
#undef ZeHost
#pragma push_macro("ZeManaged")
#undef ZeManaged
#pragma push_macro("c_constant")
#undef c_constant
#pragma push_macro("constants")
#undef constants
#pragma push_macro("detail")
#undef detail
#pragma push_macro("find_fingerprint")
#undef find_fingerprint
#pragma push_macro("package")
#undef package
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("std")
#undef std
#pragma push_macro("ucs")
#undef ucs
#pragma push_macro("ucs_fingerprint")
#undef ucs_fingerprint
#pragma push_macro("uint64_t")
#undef uint64_t

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("uint64_t")
#pragma pop_macro("ucs_fingerprint")
#pragma pop_macro("ucs")
#pragma pop_macro("std")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("package")
#pragma pop_macro("find_fingerprint")
#pragma pop_macro("detail")
#pragma pop_macro("constants")
#pragma pop_macro("c_constant")
#pragma pop_macro("ZeManaged")
#pragma pop_macro("ZeHost")
#pragma pop_macro("ZeDevice")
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
#pragma pop_macro("CConstant")

#pragma GCC diagnostic pop
#endif
