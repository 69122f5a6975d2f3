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
#if defined(CallbackqFlags) || defined(CbType) || defined(EventSetTypes) || \
    defined(EventsType) || defined(FlagsType) || defined(Function) || \
    defined(IfFunction) || defined(always_inline) || defined(arg) || \
    defined(async) || defined(async_modify_handler) || defined(async_set_event_handler) || \
    defined(c_events) || defined(c_flags) || defined(callback_data) || \
    defined(callbackq_add) || defined(callbackq_add_safe) || defined(cb) || \
    defined(cbq) || defined(detail) || defined(event_fd) || \
    defined(event_set) || defined(event_set_add) || defined(event_set_mod) || \
    defined(events) || defined(fd) || defined(flags) || \
    defined(function) || defined(gnu) || defined(mode) || \
    defined(rdmaflags) || defined(ucs) || defined(ucs_async_context_t) || \
    defined(ucs_async_mode_t) || defined(ucs_callbackq_t) || defined(ucs_calls) || \
    defined(ucs_event_set_types_t) || defined(ucs_status_t) || defined(ucs_sys_event_set_t)
#include "calls_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "calls_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
