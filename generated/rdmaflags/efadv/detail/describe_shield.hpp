// Written by rdmaflags generate, as rdmaflags/efadv/detail/describe_shield.hpp. Do not edit.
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
#pragma push_macro("CompCntrInitWithFlags")
#undef CompCntrInitWithFlags
#pragma push_macro("CqInitFlags")
#undef CqInitFlags
#pragma push_macro("Describer")
#undef Describer
#pragma push_macro("DeviceAttrCapsFlags")
#undef DeviceAttrCapsFlags
#pragma push_macro("EFADV_MEMORY_LOCATION_DMABUF")
#undef EFADV_MEMORY_LOCATION_DMABUF
#pragma push_macro("EFADV_MEMORY_LOCATION_VA")
#undef EFADV_MEMORY_LOCATION_VA
#pragma push_macro("EFADV_QP_DRIVER_TYPE_SRD")
#undef EFADV_QP_DRIVER_TYPE_SRD
#pragma push_macro("Enum")
#undef Enum
#pragma push_macro("Enumerator")
#undef Enumerator
#pragma push_macro("Enumerators")
#undef Enumerators
#pragma push_macro("File")
#undef File
#pragma push_macro("MrAttrValidityFlags")
#undef MrAttrValidityFlags
#pragma push_macro("QpFlags")
#undef QpFlags
#pragma push_macro("SqDepthAttrInlineFlags")
#undef SqDepthAttrInlineFlags
#pragma push_macro("WcExWithFlags")
#undef WcExWithFlags
#pragma push_macro("WqCaps64BitReqFlags")
#undef WqCaps64BitReqFlags
#pragma push_macro("WrExWithProcessingFlags")
#undef WrExWithProcessingFlags
#pragma push_macro("Writer")
#undef Writer
#pragma push_macro("all")
#undef all
#pragma push_macro("caps")
#undef caps
#pragma push_macro("detail")
#undef detail
#pragma push_macro("device_caps")
#undef device_caps
#pragma push_macro("efadv")
#undef efadv
#pragma push_macro("flags")
#undef flags
#pragma push_macro("ic_id_validity")
#undef ic_id_validity
#pragma push_macro("maybe_unused")
#undef maybe_unused
#pragma push_macro("name")
#undef name
#pragma push_macro("out")
#undef out
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("show_unless_zero")
#undef show_unless_zero
#pragma push_macro("wc_flags")
#undef wc_flags
#pragma push_macro("wr_flags")
#undef wr_flags
#pragma push_macro("write")
#undef write

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("write")
#pragma pop_macro("wr_flags")
#pragma pop_macro("wc_flags")
#pragma pop_macro("show_unless_zero")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("out")
#pragma pop_macro("name")
#pragma pop_macro("maybe_unused")
#pragma pop_macro("ic_id_validity")
#pragma pop_macro("flags")
#pragma pop_macro("efadv")
#pragma pop_macro("device_caps")
#pragma pop_macro("detail")
#pragma pop_macro("caps")
#pragma pop_macro("all")
#pragma pop_macro("Writer")
#pragma pop_macro("WrExWithProcessingFlags")
#pragma pop_macro("WqCaps64BitReqFlags")
#pragma pop_macro("WcExWithFlags")
#pragma pop_macro("SqDepthAttrInlineFlags")
#pragma pop_macro("QpFlags")
#pragma pop_macro("MrAttrValidityFlags")
#pragma pop_macro("File")
#pragma pop_macro("Enumerators")
#pragma pop_macro("Enumerator")
#pragma pop_macro("Enum")
#pragma pop_macro("EFADV_QP_DRIVER_TYPE_SRD")
#pragma pop_macro("EFADV_MEMORY_LOCATION_VA")
#pragma pop_macro("EFADV_MEMORY_LOCATION_DMABUF")
#pragma pop_macro("DeviceAttrCapsFlags")
#pragma pop_macro("Describer")
#pragma pop_macro("CqInitFlags")
#pragma pop_macro("CompCntrInitWithFlags")

#pragma GCC diagnostic pop
#endif
