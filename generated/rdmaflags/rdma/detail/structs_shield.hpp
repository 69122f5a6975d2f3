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
#pragma push_macro("Address")
#undef Address
#pragma push_macro("AddrinfoFlags")
#undef AddrinfoFlags
#pragma push_macro("Bits")
#undef Bits
#pragma push_macro("Builder")
#undef Builder
#pragma push_macro("C")
#undef C
#pragma push_macro("CmJoinMcAttrBit")
#undef CmJoinMcAttrBit
#pragma push_macro("CmJoinMcAttrEx")
#undef CmJoinMcAttrEx
#pragma push_macro("Field")
#undef Field
#pragma push_macro("IfSet")
#undef IfSet
#pragma push_macro("JoinFlags")
#undef JoinFlags
#pragma push_macro("MemberAccess")
#undef MemberAccess
#pragma push_macro("Members")
#undef Members
#pragma push_macro("PointeeIfDeclared")
#undef PointeeIfDeclared
#pragma push_macro("ReadOnly")
#undef ReadOnly
#pragma push_macro("Self")
#undef Self
#pragma push_macro("Set")
#undef Set
#pragma push_macro("Struct")
#undef Struct
#pragma push_macro("StructTraits")
#undef StructTraits
#pragma push_macro("TypeOfAddr")
#undef TypeOfAddr
#pragma push_macro("add_ai_flags")
#undef add_ai_flags
#pragma push_macro("addr")
#undef addr
#pragma push_macro("ai_flags")
#undef ai_flags
#pragma push_macro("always_inline")
#undef always_inline
#pragma push_macro("before")
#undef before
#pragma push_macro("bits")
#undef bits
#pragma push_macro("c")
#undef c
#pragma push_macro("check_flags")
#undef check_flags
#pragma push_macro("comp_mask")
#undef comp_mask
#pragma push_macro("copy_of")
#undef copy_of
#pragma push_macro("detail")
#undef detail
#pragma push_macro("either_bits")
#undef either_bits
#pragma push_macro("from_c")
#undef from_c
#pragma push_macro("gnu")
#undef gnu
#pragma push_macro("has")
#undef has
#pragma push_macro("holds_its_mask")
#undef holds_its_mask
#pragma push_macro("join_flags")
#undef join_flags
#pragma push_macro("load_mask")
#undef load_mask
#pragma push_macro("mark")
#undef mark
#pragma push_macro("nodiscard")
#undef nodiscard
#pragma push_macro("rdma")
#undef rdma
#pragma push_macro("rdma_fingerprint")
#undef rdma_fingerprint
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("self")
#undef self
#pragma push_macro("sockaddr")
#undef sockaddr
#pragma push_macro("std")
#undef std
#pragma push_macro("store_mask")
#undef store_mask
#pragma push_macro("to_c")
#undef to_c
#pragma push_macro("tree")
#undef tree
#pragma push_macro("uint32_t")
#undef uint32_t
#pragma push_macro("uint64_t")
#undef uint64_t
#pragma push_macro("value")
#undef value
#pragma push_macro("writable")
#undef writable

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("writable")
#pragma pop_macro("value")
#pragma pop_macro("uint64_t")
#pragma pop_macro("uint32_t")
#pragma pop_macro("tree")
#pragma pop_macro("to_c")
#pragma pop_macro("store_mask")
#pragma pop_macro("std")
#pragma pop_macro("sockaddr")
#pragma pop_macro("self")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("rdma_fingerprint")
#pragma pop_macro("rdma")
#pragma pop_macro("nodiscard")
#pragma pop_macro("mark")
#pragma pop_macro("load_mask")
#pragma pop_macro("join_flags")
#pragma pop_macro("holds_its_mask")
#pragma pop_macro("has")
#pragma pop_macro("gnu")
#pragma pop_macro("from_c")
#pragma pop_macro("either_bits")
#pragma pop_macro("detail")
#pragma pop_macro("copy_of")
#pragma pop_macro("comp_mask")
#pragma pop_macro("check_flags")
#pragma pop_macro("c")
#pragma pop_macro("bits")
#pragma pop_macro("before")
#pragma pop_macro("always_inline")
#pragma pop_macro("ai_flags")
#pragma pop_macro("addr")
#pragma pop_macro("add_ai_flags")
#pragma pop_macro("TypeOfAddr")
#pragma pop_macro("StructTraits")
#pragma pop_macro("Struct")
#pragma pop_macro("Set")
#pragma pop_macro("Self")
#pragma pop_macro("ReadOnly")
#pragma pop_macro("PointeeIfDeclared")
#pragma pop_macro("Members")
#pragma pop_macro("MemberAccess")
#pragma pop_macro("JoinFlags")
#pragma pop_macro("IfSet")
#pragma pop_macro("Field")
#pragma pop_macro("CmJoinMcAttrEx")
#pragma pop_macro("CmJoinMcAttrBit")
#pragma pop_macro("C")
#pragma pop_macro("Builder")
#pragma pop_macro("Bits")
#pragma pop_macro("AddrinfoFlags")
#pragma pop_macro("Address")

#pragma GCC diagnostic pop
#endif
