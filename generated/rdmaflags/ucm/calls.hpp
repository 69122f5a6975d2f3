// Written by rdmaflags generate, as rdmaflags/ucm/calls.hpp. Do not edit.
// The typed calls of ucm (UCX 1.12.1 to 1.22.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/ucm/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ucm/detail/call_parts.hpp>
#include <rdmaflags/ucm/detail/requirements.hpp>

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace rdmaflags::ucm {

/// Calls `ucm_set_event_handler`.
/// `ucm::set_event_handler(ucm::EventTypes events, priority, cb, arg)`.
template <class EventTypes = ucm::EventTypes>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t set_event_handler(
    EventTypes events, int priority, ucm_event_callback_t cb, void* arg)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_set_event_handler takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_set_event_handler(c_events, priority, cb, arg);
}

/// Calls `ucm_set_event_handler`.
/// `ucm::set_event_handler(ucm::EventTypes events, priority, cb, arg)`.
template <class EventTypes = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto set_event_handler(Function&& function, EventTypes events, int priority,
                                             ucm_event_callback_t cb, void* arg)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_set_event_handler takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events, priority, cb, arg);
}

/// Calls `ucm_set_external_event`.
/// `ucm::set_external_event(ucm::EventTypes events)`.
template <class EventTypes = ucm::EventTypes>
RDMAFLAGS_DETAIL_CALL constexpr void set_external_event(EventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_set_external_event takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_set_external_event(c_events);
}

/// Calls `ucm_set_external_event`.
/// `ucm::set_external_event(ucm::EventTypes events)`.
template <class EventTypes = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto set_external_event(Function&& function, EventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_set_external_event takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events);
}

/// Calls `ucm_test_events`.
/// `ucm::test_events(ucm::EventTypes events)`.
template <class EventTypes = ucm::EventTypes>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t test_events(EventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_test_events takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_test_events(c_events);
}

/// Calls `ucm_test_events`.
/// `ucm::test_events(ucm::EventTypes events)`.
template <class EventTypes = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto test_events(Function&& function, EventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_test_events takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events);
}

/// Calls `ucm_test_external_events`.
/// `ucm::test_external_events(ucm::EventTypes events)`.
template <class EventTypes = ucm::EventTypes>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t test_external_events(EventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_test_external_events takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_test_external_events(c_events);
}

/// Calls `ucm_test_external_events`.
/// `ucm::test_external_events(ucm::EventTypes events)`.
template <class EventTypes = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto test_external_events(Function&& function, EventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_test_external_events takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events);
}

/// Calls `ucm_unset_event_handler`.
/// `ucm::unset_event_handler(ucm::EventTypes events, cb, arg)`.
template <class EventTypes = ucm::EventTypes>
RDMAFLAGS_DETAIL_CALL constexpr void unset_event_handler(
    EventTypes events, ucm_event_callback_t cb, void* arg)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_unset_event_handler takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_unset_event_handler(c_events, cb, arg);
}

/// Calls `ucm_unset_event_handler`.
/// `ucm::unset_event_handler(ucm::EventTypes events, cb, arg)`.
template <class EventTypes = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto unset_event_handler(Function&& function, EventTypes events,
                                               ucm_event_callback_t cb, void* arg)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_unset_event_handler takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events, cb, arg);
}

/// Calls `ucm_unset_external_event`.
/// `ucm::unset_external_event(ucm::EventTypes events)`.
template <class EventTypes = ucm::EventTypes>
RDMAFLAGS_DETAIL_CALL constexpr void unset_external_event(EventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_unset_external_event takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_unset_external_event(c_events);
}

/// Calls `ucm_unset_external_event`.
/// `ucm::unset_external_event(ucm::EventTypes events)`.
template <class EventTypes = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto unset_external_event(Function&& function, EventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventTypes, "ucm_unset_external_event takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events);
}

}  // namespace rdmaflags::ucm

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Brings them back.
