// Written by rdmaflags generate, as rdmaflags/rdma/detail/flags_shield.hpp. Do not edit.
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
#pragma push_macro("AddrinfoFlags")
#undef AddrinfoFlags
#pragma push_macro("C")
#undef C
#pragma push_macro("CmJoinMcAttrBit")
#undef CmJoinMcAttrBit
#pragma push_macro("CmJoinMcAttrMask")
#undef CmJoinMcAttrMask
#pragma push_macro("Description")
#undef Description
#pragma push_macro("Dns")
#undef Dns
#pragma push_macro("Family")
#undef Family
#pragma push_macro("Flags")
#undef Flags
#pragma push_macro("JoinFlags")
#undef JoinFlags
#pragma push_macro("Lazy")
#undef Lazy
#pragma push_macro("Member")
#undef Member
#pragma push_macro("Noroute")
#undef Noroute
#pragma push_macro("Numerichost")
#undef Numerichost
#pragma push_macro("Passive")
#undef Passive
#pragma push_macro("RDMA_CM_JOIN_MC_ATTR_ADDRESS")
#undef RDMA_CM_JOIN_MC_ATTR_ADDRESS
#pragma push_macro("RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS")
#undef RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS
#pragma push_macro("Rank")
#undef Rank
#pragma push_macro("Sa")
#undef Sa
#pragma push_macro("c_enum")
#undef c_enum
#pragma push_macro("detail")
#undef detail
#pragma push_macro("members")
#undef members
#pragma push_macro("name")
#undef name
#pragma push_macro("rdma")
#undef rdma
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("std")
#undef std
#pragma push_macro("tree")
#undef tree
#pragma push_macro("uint32_t")
#undef uint32_t
#pragma push_macro("uint64_t")
#undef uint64_t

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("uint64_t")
#pragma pop_macro("uint32_t")
#pragma pop_macro("tree")
#pragma pop_macro("std")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("rdma")
#pragma pop_macro("name")
#pragma pop_macro("members")
#pragma pop_macro("detail")
#pragma pop_macro("c_enum")
#pragma pop_macro("Sa")
#pragma pop_macro("Rank")
#pragma pop_macro("RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS")
#pragma pop_macro("RDMA_CM_JOIN_MC_ATTR_ADDRESS")
#pragma pop_macro("Passive")
#pragma pop_macro("Numerichost")
#pragma pop_macro("Noroute")
#pragma pop_macro("Member")
#pragma pop_macro("Lazy")
#pragma pop_macro("JoinFlags")
#pragma pop_macro("Flags")
#pragma pop_macro("Family")
#pragma pop_macro("Dns")
#pragma pop_macro("Description")
#pragma pop_macro("CmJoinMcAttrMask")
#pragma pop_macro("CmJoinMcAttrBit")
#pragma pop_macro("C")
#pragma pop_macro("AddrinfoFlags")
#pragma pop_macro("AddrinfoFlag")
#pragma pop_macro("Address")

#pragma GCC diagnostic pop
#endif
