// Written by rdmaflags generate, as rdmaflags/ucs/calls.hpp. Do not edit.
// The typed calls of ucs (UCX 1.12.1 to 1.22.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/ucs/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ucs/detail/call_parts.hpp>
#include <rdmaflags/ucs/detail/requirements.hpp>

#include <rdmaflags/ucs/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace rdmaflags::ucs {

/// Calls `ucs_async_modify_handler`.
/// `ucs::async_modify_handler(fd, ucs::EventSetTypes events)`.
template <class EventSetTypes = ucs::EventSetTypes>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t async_modify_handler(int fd, EventSetTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucs::EventSetTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventSetTypes,
                           "ucs_async_modify_handler takes ucs::EventSetTypes as events",
                           ucs::EventSetTypes);
    const auto c_events = detail::c_flags<ucs_event_set_types_t, ucs::EventSetTypes>(events);
    return ucs_async_modify_handler(fd, c_events);
}

/// Calls `ucs_async_modify_handler`.
/// `ucs::async_modify_handler(fd, ucs::EventSetTypes events)`.
template <class EventSetTypes = ucs::EventSetTypes, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto async_modify_handler(Function&& function, int fd, EventSetTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucs::EventSetTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventSetTypes,
                           "ucs_async_modify_handler takes ucs::EventSetTypes as events",
                           ucs::EventSetTypes);
    const auto c_events = detail::c_flags<ucs_event_set_types_t, ucs::EventSetTypes>(events);
    return function(fd, c_events);
}

/// Calls `ucs_async_set_event_handler`.
/// `ucs::async_set_event_handler(mode, event_fd, ucs::EventSetTypes events, cb, arg, async)`.
template <class EventSetTypes = ucs::EventSetTypes>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t async_set_event_handler(
    ucs_async_mode_t mode, int event_fd, EventSetTypes events, ucs_async_event_cb_t cb, void* arg,
    ucs_async_context_t* async)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucs::EventSetTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventSetTypes,
                           "ucs_async_set_event_handler takes ucs::EventSetTypes as events",
                           ucs::EventSetTypes);
    const auto c_events = detail::c_flags<ucs_event_set_types_t, ucs::EventSetTypes>(events);
    return ucs_async_set_event_handler(mode, event_fd, c_events, cb, arg, async);
}

/// Calls `ucs_async_set_event_handler`.
/// `ucs::async_set_event_handler(mode, event_fd, ucs::EventSetTypes events, cb, arg, async)`.
template <class EventSetTypes = ucs::EventSetTypes, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto async_set_event_handler(
    Function&& function, ucs_async_mode_t mode, int event_fd, EventSetTypes events,
    ucs_async_event_cb_t cb, void* arg, ucs_async_context_t* async)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucs::EventSetTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventSetTypes,
                           "ucs_async_set_event_handler takes ucs::EventSetTypes as events",
                           ucs::EventSetTypes);
    const auto c_events = detail::c_flags<ucs_event_set_types_t, ucs::EventSetTypes>(events);
    return function(mode, event_fd, c_events, cb, arg, async);
}

/// Calls `ucs_callbackq_add`, in UCX 1.12.1 to 1.15.0.
/// `ucs::callbackq_add(cbq, cb, arg, ucs::CallbackqFlags flags)`.
template <class CbType, class CallbackqFlags = ucs::CallbackqFlags>
RDMAFLAGS_DETAIL_CALL constexpr int callbackq_add(ucs_callbackq_t* cbq, CbType cb, void* arg,
                                                  CallbackqFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucs::CallbackqFlags) {
    RDMAFLAGS_DETAIL_TAKES(CallbackqFlags, "ucs_callbackq_add takes ucs::CallbackqFlags as flags",
                           ucs::CallbackqFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucs::CallbackqFlags>(flags);
    return ucs_callbackq_add(cbq, cb, arg, c_flags);
}

/// Calls `ucs_callbackq_add`, in UCX 1.12.1 to 1.15.0.
/// `ucs::callbackq_add(cbq, cb, arg, ucs::CallbackqFlags flags)`.
template <class CbType, class CallbackqFlags = ucs::CallbackqFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto callbackq_add(Function&& function, ucs_callbackq_t* cbq, CbType cb,
                                         void* arg, CallbackqFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucs::CallbackqFlags) {
    RDMAFLAGS_DETAIL_TAKES(CallbackqFlags, "ucs_callbackq_add takes ucs::CallbackqFlags as flags",
                           ucs::CallbackqFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucs::CallbackqFlags>(flags);
    return function(cbq, cb, arg, c_flags);
}

/// Calls `ucs_callbackq_add_safe`, in UCX 1.12.1 to 1.15.0.
/// `ucs::callbackq_add_safe(cbq, cb, arg, ucs::CallbackqFlags flags)`.
template <class CbType, class CallbackqFlags = ucs::CallbackqFlags>
RDMAFLAGS_DETAIL_CALL constexpr int callbackq_add_safe(
    ucs_callbackq_t* cbq, CbType cb, void* arg, CallbackqFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucs::CallbackqFlags) {
    RDMAFLAGS_DETAIL_TAKES(CallbackqFlags,
                           "ucs_callbackq_add_safe takes ucs::CallbackqFlags as flags",
                           ucs::CallbackqFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucs::CallbackqFlags>(flags);
    return ucs_callbackq_add_safe(cbq, cb, arg, c_flags);
}

/// Calls `ucs_callbackq_add_safe`, in UCX 1.12.1 to 1.15.0.
/// `ucs::callbackq_add_safe(cbq, cb, arg, ucs::CallbackqFlags flags)`.
template <class CbType, class CallbackqFlags = ucs::CallbackqFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto callbackq_add_safe(Function&& function, ucs_callbackq_t* cbq, CbType cb,
                                              void* arg, CallbackqFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucs::CallbackqFlags) {
    RDMAFLAGS_DETAIL_TAKES(CallbackqFlags,
                           "ucs_callbackq_add_safe takes ucs::CallbackqFlags as flags",
                           ucs::CallbackqFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucs::CallbackqFlags>(flags);
    return function(cbq, cb, arg, c_flags);
}

/// Calls `ucs_event_set_add`.
/// `ucs::event_set_add(event_set, fd, ucs::EventSetTypes events, callback_data)`.
template <class EventSetTypes = ucs::EventSetTypes>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t event_set_add(
    ucs_sys_event_set_t* event_set, int fd, EventSetTypes events, void* callback_data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucs::EventSetTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventSetTypes, "ucs_event_set_add takes ucs::EventSetTypes as events",
                           ucs::EventSetTypes);
    const auto c_events = detail::c_flags<ucs_event_set_types_t, ucs::EventSetTypes>(events);
    return ucs_event_set_add(event_set, fd, c_events, callback_data);
}

/// Calls `ucs_event_set_add`.
/// `ucs::event_set_add(event_set, fd, ucs::EventSetTypes events, callback_data)`.
template <class EventSetTypes = ucs::EventSetTypes, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto event_set_add(Function&& function, ucs_sys_event_set_t* event_set,
                                         int fd, EventSetTypes events, void* callback_data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucs::EventSetTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventSetTypes, "ucs_event_set_add takes ucs::EventSetTypes as events",
                           ucs::EventSetTypes);
    const auto c_events = detail::c_flags<ucs_event_set_types_t, ucs::EventSetTypes>(events);
    return function(event_set, fd, c_events, callback_data);
}

/// Calls `ucs_event_set_mod`.
/// `ucs::event_set_mod(event_set, fd, ucs::EventSetTypes events, callback_data)`.
template <class EventSetTypes = ucs::EventSetTypes>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t event_set_mod(
    ucs_sys_event_set_t* event_set, int fd, EventSetTypes events, void* callback_data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucs::EventSetTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventSetTypes, "ucs_event_set_mod takes ucs::EventSetTypes as events",
                           ucs::EventSetTypes);
    const auto c_events = detail::c_flags<ucs_event_set_types_t, ucs::EventSetTypes>(events);
    return ucs_event_set_mod(event_set, fd, c_events, callback_data);
}

/// Calls `ucs_event_set_mod`.
/// `ucs::event_set_mod(event_set, fd, ucs::EventSetTypes events, callback_data)`.
template <class EventSetTypes = ucs::EventSetTypes, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto event_set_mod(Function&& function, ucs_sys_event_set_t* event_set,
                                         int fd, EventSetTypes events, void* callback_data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucs::EventSetTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventSetTypes, "ucs_event_set_mod takes ucs::EventSetTypes as events",
                           ucs::EventSetTypes);
    const auto c_events = detail::c_flags<ucs_event_set_types_t, ucs::EventSetTypes>(events);
    return function(event_set, fd, c_events, callback_data);
}

}  // namespace rdmaflags::ucs

#include <rdmaflags/ucs/detail/names_shield.hpp>  // Brings them back.
