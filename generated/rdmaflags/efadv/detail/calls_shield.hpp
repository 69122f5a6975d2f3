// Written by rdmaflags generate, as rdmaflags/efadv/detail/calls_shield.hpp. Do not edit.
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
#pragma push_macro("AttrExType")
#undef AttrExType
#pragma push_macro("AttrType")
#undef AttrType
#pragma push_macro("CallCheck")
#undef CallCheck
#pragma push_macro("CqInitAttrEx")
#undef CqInitAttrEx
#pragma push_macro("Function")
#undef Function
#pragma push_macro("HintsType")
#undef HintsType
#pragma push_macro("IfFunction")
#undef IfFunction
#pragma push_macro("Pd")
#undef Pd
#pragma push_macro("QpInitAttr")
#undef QpInitAttr
#pragma push_macro("QpInitAttrBit")
#undef QpInitAttrBit
#pragma push_macro("QpInitAttrEx")
#undef QpInitAttrEx
#pragma push_macro("Report")
#undef Report
#pragma push_macro("WrProcessingHints")
#undef WrProcessingHints
#pragma push_macro("always_inline")
#undef always_inline
#pragma push_macro("attr")
#undef attr
#pragma push_macro("attr_ex")
#undef attr_ex
#pragma push_macro("c_attr")
#undef c_attr
#pragma push_macro("c_attr_ex")
#undef c_attr_ex
#pragma push_macro("c_flags")
#undef c_flags
#pragma push_macro("c_hints")
#undef c_hints
#pragma push_macro("c_pointer")
#undef c_pointer
#pragma push_macro("check_create_qp_ex")
#undef check_create_qp_ex
#pragma push_macro("create_cq")
#undef create_cq
#pragma push_macro("create_driver_qp")
#undef create_driver_qp
#pragma push_macro("create_qp_ex")
#undef create_qp_ex
#pragma push_macro("detail")
#undef detail
#pragma push_macro("driver_qp_type")
#undef driver_qp_type
#pragma push_macro("efa_attr")
#undef efa_attr
#pragma push_macro("efadv")
#undef efadv
#pragma push_macro("efadv_calls")
#undef efadv_calls
#pragma push_macro("efadv_qp")
#undef efadv_qp
#pragma push_macro("function")
#undef function
#pragma push_macro("gnu")
#undef gnu
#pragma push_macro("has")
#undef has
#pragma push_macro("has_pd")
#undef has_pd
#pragma push_macro("hints")
#undef hints
#pragma push_macro("ibv")
#undef ibv
#pragma push_macro("ibv_context")
#undef ibv_context
#pragma push_macro("ibv_cq_ex")
#undef ibv_cq_ex
#pragma push_macro("ibv_pd")
#undef ibv_pd
#pragma push_macro("ibv_qp")
#undef ibv_qp
#pragma push_macro("ibvctx")
#undef ibvctx
#pragma push_macro("ibvpd")
#undef ibvpd
#pragma push_macro("inlen")
#undef inlen
#pragma push_macro("is_null_or_stands_for")
#undef is_null_or_stands_for
#pragma push_macro("is_writable")
#undef is_writable
#pragma push_macro("mistake")
#undef mistake
#pragma push_macro("mistake_in_create_qp_ex")
#undef mistake_in_create_qp_ex
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("stands_for")
#undef stands_for
#pragma push_macro("uint32_t")
#undef uint32_t
#pragma push_macro("wr_set_processing_hints")
#undef wr_set_processing_hints

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("wr_set_processing_hints")
#pragma pop_macro("uint32_t")
#pragma pop_macro("stands_for")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("mistake_in_create_qp_ex")
#pragma pop_macro("mistake")
#pragma pop_macro("is_writable")
#pragma pop_macro("is_null_or_stands_for")
#pragma pop_macro("inlen")
#pragma pop_macro("ibvpd")
#pragma pop_macro("ibvctx")
#pragma pop_macro("ibv_qp")
#pragma pop_macro("ibv_pd")
#pragma pop_macro("ibv_cq_ex")
#pragma pop_macro("ibv_context")
#pragma pop_macro("ibv")
#pragma pop_macro("hints")
#pragma pop_macro("has_pd")
#pragma pop_macro("has")
#pragma pop_macro("gnu")
#pragma pop_macro("function")
#pragma pop_macro("efadv_qp")
#pragma pop_macro("efadv_calls")
#pragma pop_macro("efadv")
#pragma pop_macro("efa_attr")
#pragma pop_macro("driver_qp_type")
#pragma pop_macro("detail")
#pragma pop_macro("create_qp_ex")
#pragma pop_macro("create_driver_qp")
#pragma pop_macro("create_cq")
#pragma pop_macro("check_create_qp_ex")
#pragma pop_macro("c_pointer")
#pragma pop_macro("c_hints")
#pragma pop_macro("c_flags")
#pragma pop_macro("c_attr_ex")
#pragma pop_macro("c_attr")
#pragma pop_macro("attr_ex")
#pragma pop_macro("attr")
#pragma pop_macro("always_inline")
#pragma pop_macro("WrProcessingHints")
#pragma pop_macro("Report")
#pragma pop_macro("QpInitAttrEx")
#pragma pop_macro("QpInitAttrBit")
#pragma pop_macro("QpInitAttr")
#pragma pop_macro("Pd")
#pragma pop_macro("IfFunction")
#pragma pop_macro("HintsType")
#pragma pop_macro("Function")
#pragma pop_macro("CqInitAttrEx")
#pragma pop_macro("CallCheck")
#pragma pop_macro("AttrType")
#pragma pop_macro("AttrExType")

#pragma GCC diagnostic pop
#endif
