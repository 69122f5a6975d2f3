// Written by rdmaflags generate, as rdmaflags/rdma/detail/verify_shield.hpp. Do not edit.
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
#pragma push_macro("Address")
#undef Address
#pragma push_macro("AddrinfoFlag")
#undef AddrinfoFlag
#pragma push_macro("CEnum1")
#undef CEnum1
#pragma push_macro("CmJoinMcAttrBit")
#undef CmJoinMcAttrBit
#pragma push_macro("Dns")
#undef Dns
#pragma push_macro("Family")
#undef Family
#pragma push_macro("FirstEnum")
#undef FirstEnum
#pragma push_macro("Installed")
#undef Installed
#pragma push_macro("JoinFlags")
#undef JoinFlags
#pragma push_macro("Noroute")
#undef Noroute
#pragma push_macro("Numerichost")
#undef Numerichost
#pragma push_macro("Passive")
#undef Passive
#pragma push_macro("Sa")
#undef Sa
#pragma push_macro("TypeNamed")
#undef TypeNamed
#pragma push_macro("bits")
#undef bits
#pragma push_macro("detail")
#undef detail
#pragma push_macro("fingerprint_of")
#undef fingerprint_of
#pragma push_macro("first_releases")
#undef first_releases
#pragma push_macro("ibv_fingerprint")
#undef ibv_fingerprint
#pragma push_macro("mask")
#undef mask
#pragma push_macro("package")
#undef package
#pragma push_macro("rdma")
#undef rdma
#pragma push_macro("rdma_cm_join_mc_attr_mask")
#undef rdma_cm_join_mc_attr_mask
#pragma push_macro("rdma_fingerprint")
#undef rdma_fingerprint
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("std")
#undef std
#pragma push_macro("type_of")
#undef type_of
#pragma push_macro("uint64_t")
#undef uint64_t

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("uint64_t")
#pragma pop_macro("type_of")
#pragma pop_macro("std")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("rdma_fingerprint")
#pragma pop_macro("rdma_cm_join_mc_attr_mask")
#pragma pop_macro("rdma")
#pragma pop_macro("package")
#pragma pop_macro("mask")
#pragma pop_macro("ibv_fingerprint")
#pragma pop_macro("first_releases")
#pragma pop_macro("fingerprint_of")
#pragma pop_macro("detail")
#pragma pop_macro("bits")
#pragma pop_macro("TypeNamed")
#pragma pop_macro("Sa")
#pragma pop_macro("Passive")
#pragma pop_macro("Numerichost")
#pragma pop_macro("Noroute")
#pragma pop_macro("JoinFlags")
#pragma pop_macro("Installed")
#pragma pop_macro("FirstEnum")
#pragma pop_macro("Family")
#pragma pop_macro("Dns")
#pragma pop_macro("CmJoinMcAttrBit")
#pragma pop_macro("CEnum1")
#pragma pop_macro("AddrinfoFlag")
#pragma pop_macro("Address")

#pragma GCC diagnostic pop
#endif
