// Written by rdmaflags generate, as rdmaflags/ucm/calls.hpp. Do not edit.
// The typed calls of ucm (UCX 1.12.1 to 1.22.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ucm/detail/requirements.hpp>
#include <rdmaflags/ucm/structs.hpp>

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace rdmaflags::detail::ucm_calls {

}  // namespace rdmaflags::detail::ucm_calls

namespace rdmaflags::ucm {

/// Calls `ucm_set_event_handler`.
template <class EventsType = ucm::EventTypes>
[[gnu::always_inline]] inline ucs_status_t set_event_handler(
    EventsType events, int priority, ucm_event_callback_t cb, void* arg)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_set_event_handler takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_set_event_handler(c_events, priority, cb, arg);
}

template <class EventsType = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto set_event_handler(
    Function&& function, EventsType events, int priority, ucm_event_callback_t cb, void* arg)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_set_event_handler takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events, priority, cb, arg);
}

/// Calls `ucm_set_external_event`.
template <class EventsType = ucm::EventTypes>
[[gnu::always_inline]] inline void set_external_event(EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_set_external_event takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_set_external_event(c_events);
}

template <class EventsType = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto set_external_event(Function&& function, EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_set_external_event takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events);
}

/// Calls `ucm_test_events`.
template <class EventsType = ucm::EventTypes>
[[gnu::always_inline]] inline ucs_status_t test_events(EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_test_events takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_test_events(c_events);
}

template <class EventsType = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto test_events(Function&& function, EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_test_events takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events);
}

/// Calls `ucm_test_external_events`.
template <class EventsType = ucm::EventTypes>
[[gnu::always_inline]] inline ucs_status_t test_external_events(EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_test_external_events takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_test_external_events(c_events);
}

template <class EventsType = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto test_external_events(Function&& function, EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_test_external_events takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events);
}

/// Calls `ucm_unset_event_handler`.
template <class EventsType = ucm::EventTypes>
[[gnu::always_inline]] inline void unset_event_handler(
    EventsType events, ucm_event_callback_t cb, void* arg)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_unset_event_handler takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_unset_event_handler(c_events, cb, arg);
}

template <class EventsType = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto unset_event_handler(
    Function&& function, EventsType events, ucm_event_callback_t cb, void* arg)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_unset_event_handler takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events, cb, arg);
}

/// Calls `ucm_unset_external_event`.
template <class EventsType = ucm::EventTypes>
[[gnu::always_inline]] inline void unset_external_event(EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_unset_external_event takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return ucm_unset_external_event(c_events);
}

template <class EventsType = ucm::EventTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto unset_external_event(Function&& function, EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, ucm::EventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "ucm_unset_external_event takes ucm::EventTypes as events",
                           ucm::EventTypes);
    const auto c_events = detail::c_flags<int, ucm::EventTypes>(events);
    return function(c_events);
}

}  // namespace rdmaflags::ucm

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Brings them back.
