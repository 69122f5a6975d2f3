// Written by rdmaflags generate, as rdmaflags/rdma/detail/calls_shield.hpp. Do not edit.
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
#pragma push_macro("CallCheck")
#undef CallCheck
#pragma push_macro("CmJoinMcAttrBit")
#undef CmJoinMcAttrBit
#pragma push_macro("CmJoinMcAttrEx")
#undef CmJoinMcAttrEx
#pragma push_macro("Function")
#undef Function
#pragma push_macro("IfFunction")
#undef IfFunction
#pragma push_macro("JoinFlags")
#undef JoinFlags
#pragma push_macro("McJoinAttrType")
#undef McJoinAttrType
#pragma push_macro("QpAttr")
#undef QpAttr
#pragma push_macro("QpAttrMask")
#undef QpAttrMask
#pragma push_macro("QpAttrType")
#undef QpAttrType
#pragma push_macro("QpInitAttr")
#undef QpInitAttr
#pragma push_macro("QpInitAttrEx")
#undef QpInitAttrEx
#pragma push_macro("QpInitAttrType")
#undef QpInitAttrType
#pragma push_macro("Report")
#undef Report
#pragma push_macro("always_inline")
#undef always_inline
#pragma push_macro("c_mask")
#undef c_mask
#pragma push_macro("c_mc_join_attr")
#undef c_mc_join_attr
#pragma push_macro("c_pointer")
#undef c_pointer
#pragma push_macro("c_qp_attr")
#undef c_qp_attr
#pragma push_macro("c_qp_attr_mask")
#undef c_qp_attr_mask
#pragma push_macro("c_qp_init_attr")
#undef c_qp_init_attr
#pragma push_macro("check_join_multicast_ex")
#undef check_join_multicast_ex
#pragma push_macro("context")
#undef context
#pragma push_macro("create_ep")
#undef create_ep
#pragma push_macro("create_qp")
#undef create_qp
#pragma push_macro("create_qp_ex")
#undef create_qp_ex
#pragma push_macro("detail")
#undef detail
#pragma push_macro("function")
#undef function
#pragma push_macro("gnu")
#undef gnu
#pragma push_macro("has")
#undef has
#pragma push_macro("has_addr")
#undef has_addr
#pragma push_macro("has_its_mask")
#undef has_its_mask
#pragma push_macro("has_join_flags")
#undef has_join_flags
#pragma push_macro("ibv")
#undef ibv
#pragma push_macro("ibv_pd")
#undef ibv_pd
#pragma push_macro("id")
#undef id
#pragma push_macro("init_qp_attr")
#undef init_qp_attr
#pragma push_macro("is_null_or_stands_for")
#undef is_null_or_stands_for
#pragma push_macro("is_writable")
#undef is_writable
#pragma push_macro("join_multicast_ex")
#undef join_multicast_ex
#pragma push_macro("mark_answered")
#undef mark_answered
#pragma push_macro("mc_join_attr")
#undef mc_join_attr
#pragma push_macro("mistake")
#undef mistake
#pragma push_macro("mistake_in_join_multicast_ex")
#undef mistake_in_join_multicast_ex
#pragma push_macro("pd")
#undef pd
#pragma push_macro("qp_attr")
#undef qp_attr
#pragma push_macro("qp_init_attr")
#undef qp_init_attr
#pragma push_macro("rdma")
#undef rdma
#pragma push_macro("rdma_calls")
#undef rdma_calls
#pragma push_macro("rdma_cm_id")
#undef rdma_cm_id
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("res")
#undef res
#pragma push_macro("result")
#undef result
#pragma push_macro("stands_for")
#undef stands_for

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("stands_for")
#pragma pop_macro("result")
#pragma pop_macro("res")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("rdma_cm_id")
#pragma pop_macro("rdma_calls")
#pragma pop_macro("rdma")
#pragma pop_macro("qp_init_attr")
#pragma pop_macro("qp_attr")
#pragma pop_macro("pd")
#pragma pop_macro("mistake_in_join_multicast_ex")
#pragma pop_macro("mistake")
#pragma pop_macro("mc_join_attr")
#pragma pop_macro("mark_answered")
#pragma pop_macro("join_multicast_ex")
#pragma pop_macro("is_writable")
#pragma pop_macro("is_null_or_stands_for")
#pragma pop_macro("init_qp_attr")
#pragma pop_macro("id")
#pragma pop_macro("ibv_pd")
#pragma pop_macro("ibv")
#pragma pop_macro("has_join_flags")
#pragma pop_macro("has_its_mask")
#pragma pop_macro("has_addr")
#pragma pop_macro("has")
#pragma pop_macro("gnu")
#pragma pop_macro("function")
#pragma pop_macro("detail")
#pragma pop_macro("create_qp_ex")
#pragma pop_macro("create_qp")
#pragma pop_macro("create_ep")
#pragma pop_macro("context")
#pragma pop_macro("check_join_multicast_ex")
#pragma pop_macro("c_qp_init_attr")
#pragma pop_macro("c_qp_attr_mask")
#pragma pop_macro("c_qp_attr")
#pragma pop_macro("c_pointer")
#pragma pop_macro("c_mc_join_attr")
#pragma pop_macro("c_mask")
#pragma pop_macro("always_inline")
#pragma pop_macro("Report")
#pragma pop_macro("QpInitAttrType")
#pragma pop_macro("QpInitAttrEx")
#pragma pop_macro("QpInitAttr")
#pragma pop_macro("QpAttrType")
#pragma pop_macro("QpAttrMask")
#pragma pop_macro("QpAttr")
#pragma pop_macro("McJoinAttrType")
#pragma pop_macro("JoinFlags")
#pragma pop_macro("IfFunction")
#pragma pop_macro("Function")
#pragma pop_macro("CmJoinMcAttrEx")
#pragma pop_macro("CmJoinMcAttrBit")
#pragma pop_macro("CallCheck")
#pragma pop_macro("Address")

#pragma GCC diagnostic pop
#endif
