// Written by rdmaflags generate, as rdmaflags/ucs/detail/calls_shield.hpp. Do not edit.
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
#pragma push_macro("CallbackqFlags")
#undef CallbackqFlags
#pragma push_macro("CbType")
#undef CbType
#pragma push_macro("EventSetTypes")
#undef EventSetTypes
#pragma push_macro("EventsType")
#undef EventsType
#pragma push_macro("FlagsType")
#undef FlagsType
#pragma push_macro("Function")
#undef Function
#pragma push_macro("IfFunction")
#undef IfFunction
#pragma push_macro("always_inline")
#undef always_inline
#pragma push_macro("arg")
#undef arg
#pragma push_macro("async")
#undef async
#pragma push_macro("async_modify_handler")
#undef async_modify_handler
#pragma push_macro("async_set_event_handler")
#undef async_set_event_handler
#pragma push_macro("c_events")
#undef c_events
#pragma push_macro("c_flags")
#undef c_flags
#pragma push_macro("callback_data")
#undef callback_data
#pragma push_macro("callbackq_add")
#undef callbackq_add
#pragma push_macro("callbackq_add_safe")
#undef callbackq_add_safe
#pragma push_macro("cb")
#undef cb
#pragma push_macro("cbq")
#undef cbq
#pragma push_macro("detail")
#undef detail
#pragma push_macro("event_fd")
#undef event_fd
#pragma push_macro("event_set")
#undef event_set
#pragma push_macro("event_set_add")
#undef event_set_add
#pragma push_macro("event_set_mod")
#undef event_set_mod
#pragma push_macro("events")
#undef events
#pragma push_macro("fd")
#undef fd
#pragma push_macro("flags")
#undef flags
#pragma push_macro("function")
#undef function
#pragma push_macro("gnu")
#undef gnu
#pragma push_macro("mode")
#undef mode
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("ucs")
#undef ucs
#pragma push_macro("ucs_async_context_t")
#undef ucs_async_context_t
#pragma push_macro("ucs_async_mode_t")
#undef ucs_async_mode_t
#pragma push_macro("ucs_callbackq_t")
#undef ucs_callbackq_t
#pragma push_macro("ucs_calls")
#undef ucs_calls
#pragma push_macro("ucs_event_set_types_t")
#undef ucs_event_set_types_t
#pragma push_macro("ucs_status_t")
#undef ucs_status_t
#pragma push_macro("ucs_sys_event_set_t")
#undef ucs_sys_event_set_t

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#pragma pop_macro("ucs_sys_event_set_t")
#pragma pop_macro("ucs_status_t")
#pragma pop_macro("ucs_event_set_types_t")
#pragma pop_macro("ucs_calls")
#pragma pop_macro("ucs_callbackq_t")
#pragma pop_macro("ucs_async_mode_t")
#pragma pop_macro("ucs_async_context_t")
#pragma pop_macro("ucs")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("mode")
#pragma pop_macro("gnu")
#pragma pop_macro("function")
#pragma pop_macro("flags")
#pragma pop_macro("fd")
#pragma pop_macro("events")
#pragma pop_macro("event_set_mod")
#pragma pop_macro("event_set_add")
#pragma pop_macro("event_set")
#pragma pop_macro("event_fd")
#pragma pop_macro("detail")
#pragma pop_macro("cbq")
#pragma pop_macro("cb")
#pragma pop_macro("callbackq_add_safe")
#pragma pop_macro("callbackq_add")
#pragma pop_macro("callback_data")
#pragma pop_macro("c_flags")
#pragma pop_macro("c_events")
#pragma pop_macro("async_set_event_handler")
#pragma pop_macro("async_modify_handler")
#pragma pop_macro("async")
#pragma pop_macro("arg")
#pragma pop_macro("always_inline")
#pragma pop_macro("IfFunction")
#pragma pop_macro("Function")
#pragma pop_macro("FlagsType")
#pragma pop_macro("EventsType")
#pragma pop_macro("EventSetTypes")
#pragma pop_macro("CbType")
#pragma pop_macro("CallbackqFlags")

#pragma GCC diagnostic pop
#endif
