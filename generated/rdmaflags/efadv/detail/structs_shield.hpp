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
#pragma push_macro("C")
#undef C
#pragma push_macro("CompCntrInitWithFlags")
#undef CompCntrInitWithFlags
#pragma push_macro("CqInitFlags")
#undef CqInitFlags
#pragma push_macro("DeviceAttrCapsFlags")
#undef DeviceAttrCapsFlags
#pragma push_macro("Field")
#undef Field
#pragma push_macro("MemberAccess")
#undef MemberAccess
#pragma push_macro("Members")
#undef Members
#pragma push_macro("MrAttrValidityFlags")
#undef MrAttrValidityFlags
#pragma push_macro("QpFlags")
#undef QpFlags
#pragma push_macro("ReadOnly")
#undef ReadOnly
#pragma push_macro("Self")
#undef Self
#pragma push_macro("Set")
#undef Set
#pragma push_macro("SqDepthAttrInlineFlags")
#undef SqDepthAttrInlineFlags
#pragma push_macro("Struct")
#undef Struct
#pragma push_macro("StructTraits")
#undef StructTraits
#pragma push_macro("TypeOfFlags")
#undef TypeOfFlags
#pragma push_macro("TypeOfWrFlags")
#undef TypeOfWrFlags
#pragma push_macro("WcExWithFlags")
#undef WcExWithFlags
#pragma push_macro("WqCaps64BitReqFlags")
#undef WqCaps64BitReqFlags
#pragma push_macro("WrExWithProcessingFlags")
#undef WrExWithProcessingFlags
#pragma push_macro("add_caps")
#undef add_caps
#pragma push_macro("add_device_caps")
#undef add_device_caps
#pragma push_macro("add_flags")
#undef add_flags
#pragma push_macro("add_ic_id_validity")
#undef add_ic_id_validity
#pragma push_macro("add_wc_flags")
#undef add_wc_flags
#pragma push_macro("add_wr_flags")
#undef add_wr_flags
#pragma push_macro("always_inline")
#undef always_inline
#pragma push_macro("before")
#undef before
#pragma push_macro("c")
#undef c
#pragma push_macro("caps")
#undef caps
#pragma push_macro("check_flags")
#undef check_flags
#pragma push_macro("detail")
#undef detail
#pragma push_macro("device_caps")
#undef device_caps
#pragma push_macro("efadv")
#undef efadv
#pragma push_macro("efadv_fingerprint")
#undef efadv_fingerprint
#pragma push_macro("either_bits")
#undef either_bits
#pragma push_macro("flags")
#undef flags
#pragma push_macro("from_c")
#undef from_c
#pragma push_macro("gnu")
#undef gnu
#pragma push_macro("has_member")
#undef has_member
#pragma push_macro("has_struct")
#undef has_struct
#pragma push_macro("holds_its_mask")
#undef holds_its_mask
#pragma push_macro("ic_id_validity")
#undef ic_id_validity
#pragma push_macro("nodiscard")
#undef nodiscard
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("self")
#undef self
#pragma push_macro("std")
#undef std
#pragma push_macro("to_c")
#undef to_c
#pragma push_macro("tree")
#undef tree
#pragma push_macro("uint64_t")
#undef uint64_t
#pragma push_macro("value")
#undef value
#pragma push_macro("wc_flags")
#undef wc_flags
#pragma push_macro("wr_flags")
#undef wr_flags
#pragma push_macro("writable")
#undef writable

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("writable")
#pragma pop_macro("wr_flags")
#pragma pop_macro("wc_flags")
#pragma pop_macro("value")
#pragma pop_macro("uint64_t")
#pragma pop_macro("tree")
#pragma pop_macro("to_c")
#pragma pop_macro("std")
#pragma pop_macro("self")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("nodiscard")
#pragma pop_macro("ic_id_validity")
#pragma pop_macro("holds_its_mask")
#pragma pop_macro("has_struct")
#pragma pop_macro("has_member")
#pragma pop_macro("gnu")
#pragma pop_macro("from_c")
#pragma pop_macro("flags")
#pragma pop_macro("either_bits")
#pragma pop_macro("efadv_fingerprint")
#pragma pop_macro("efadv")
#pragma pop_macro("device_caps")
#pragma pop_macro("detail")
#pragma pop_macro("check_flags")
#pragma pop_macro("caps")
#pragma pop_macro("c")
#pragma pop_macro("before")
#pragma pop_macro("always_inline")
#pragma pop_macro("add_wr_flags")
#pragma pop_macro("add_wc_flags")
#pragma pop_macro("add_ic_id_validity")
#pragma pop_macro("add_flags")
#pragma pop_macro("add_device_caps")
#pragma pop_macro("add_caps")
#pragma pop_macro("WrExWithProcessingFlags")
#pragma pop_macro("WqCaps64BitReqFlags")
#pragma pop_macro("WcExWithFlags")
#pragma pop_macro("TypeOfWrFlags")
#pragma pop_macro("TypeOfFlags")
#pragma pop_macro("StructTraits")
#pragma pop_macro("Struct")
#pragma pop_macro("SqDepthAttrInlineFlags")
#pragma pop_macro("Set")
#pragma pop_macro("Self")
#pragma pop_macro("ReadOnly")
#pragma pop_macro("QpFlags")
#pragma pop_macro("MrAttrValidityFlags")
#pragma pop_macro("Members")
#pragma pop_macro("MemberAccess")
#pragma pop_macro("Field")
#pragma pop_macro("DeviceAttrCapsFlags")
#pragma pop_macro("CqInitFlags")
#pragma pop_macro("CompCntrInitWithFlags")
#pragma pop_macro("C")

#pragma GCC diagnostic pop
#endif
