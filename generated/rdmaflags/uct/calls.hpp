// Written by rdmaflags generate, as rdmaflags/uct/calls.hpp. Do not edit.
// The typed calls of uct (UCX 1.12.1 to 1.22.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/uct/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/uct/detail/call_parts.hpp>
#include <rdmaflags/uct/detail/requirements.hpp>

#include <rdmaflags/uct/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

struct sockaddr;

namespace rdmaflags::uct {

/// Calls `uct_cm_query`.
/// `uct::cm_query(cm, uct::CmAttr cm_attr)`.
template <class CmAttr = uct::CmAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t cm_query(uct_cm_h cm, CmAttr&& cm_attr) {
    static_assert(detail::stands_for<CmAttr, uct::CmAttr> && detail::is_writable<CmAttr>,
                  "uct_cm_query takes uct::CmAttr as cm_attr, not const, or edit() of its C "
                  "struct");
    const auto c_cm_attr = detail::c_pointer<uct::CmAttr>(cm_attr);
    return uct_cm_query(cm, c_cm_attr);
}

/// Calls `uct_cm_query`.
/// `uct::cm_query(cm, uct::CmAttr cm_attr)`.
template <class CmAttr = uct::CmAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto cm_query(Function&& function, uct_cm_h cm, CmAttr&& cm_attr) {
    static_assert(detail::stands_for<CmAttr, uct::CmAttr> && detail::is_writable<CmAttr>,
                  "uct_cm_query takes uct::CmAttr as cm_attr, not const, or edit() of its C "
                  "struct");
    const auto c_cm_attr = detail::c_pointer<uct::CmAttr>(cm_attr);
    return function(cm, c_cm_attr);
}

/// Asks `uct_cm_query` for each uct::CmAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto cm_query(uct_cm_h cm) {
    static_assert(detail::are_fields<uct::CmAttrField, Fields...>,
                  "uct_cm_query takes uct::CmAttr as cm_attr, or else each uct::CmAttrField that "
                  "it is asked for as a template argument");
    auto cm_attr = detail::asking<uct::CmAttr, Fields...>();
    const auto result = uct::cm_query(cm, cm_attr);
    return detail::answer_of<detail::uct_calls::CmAttrAnswer, ucs_status_t, Fields...>(
        "uct_cm_query", cm_attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `uct_cm_query` for each uct::CmAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto cm_query(Function&& function, uct_cm_h cm) {
    static_assert(detail::are_fields<uct::CmAttrField, Fields...>,
                  "uct_cm_query takes uct::CmAttr as cm_attr, or else each uct::CmAttrField that "
                  "it is asked for as a template argument");
    auto cm_attr = detail::asking<uct::CmAttr, Fields...>();
    const auto result = uct::cm_query(function, cm, cm_attr);
    return detail::answer_of<detail::uct_calls::CmAttrAnswer, ucs_status_t, Fields...>(
        "uct_cm_query", cm_attr, result, nullptr, -22);
}

/// Calls `uct_component_query`.
/// `uct::component_query(component, uct::ComponentAttr component_attr)`.
template <class ComponentAttr = uct::ComponentAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t component_query(
    uct_component_h component, ComponentAttr&& component_attr) {
    static_assert(detail::stands_for<ComponentAttr, uct::ComponentAttr> &&
                      detail::is_writable<ComponentAttr>,
                  "uct_component_query takes uct::ComponentAttr as component_attr, not const, or "
                  "edit() of its C struct");
    const auto c_component_attr = detail::c_pointer<uct::ComponentAttr>(component_attr);
    return uct_component_query(component, c_component_attr);
}

/// Calls `uct_component_query`.
/// `uct::component_query(component, uct::ComponentAttr component_attr)`.
template <class ComponentAttr = uct::ComponentAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto component_query(Function&& function, uct_component_h component,
                                           ComponentAttr&& component_attr) {
    static_assert(detail::stands_for<ComponentAttr, uct::ComponentAttr> &&
                      detail::is_writable<ComponentAttr>,
                  "uct_component_query takes uct::ComponentAttr as component_attr, not const, or "
                  "edit() of its C struct");
    const auto c_component_attr = detail::c_pointer<uct::ComponentAttr>(component_attr);
    return function(component, c_component_attr);
}

/// Asks `uct_component_query` for each uct::ComponentAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto component_query(uct_component_h component) {
    static_assert(detail::are_fields<uct::ComponentAttrField, Fields...>,
                  "uct_component_query takes uct::ComponentAttr as component_attr, or else each "
                  "uct::ComponentAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<uct::ComponentAttrField::MdResources, Fields...>,
                  "uct_component_query reads md_resources, so give it uct::ComponentAttr with that "
                  "set");
    auto component_attr = detail::asking<uct::ComponentAttr, Fields...>();
    const auto result = uct::component_query(component, component_attr);
    return detail::answer_of<detail::uct_calls::ComponentAttrAnswer, ucs_status_t, Fields...>(
        "uct_component_query", component_attr, result, result ? ucs_status_string(result) : nullptr,
        -22);
}

/// Asks `uct_component_query` for each uct::ComponentAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto component_query(Function&& function, uct_component_h component) {
    static_assert(detail::are_fields<uct::ComponentAttrField, Fields...>,
                  "uct_component_query takes uct::ComponentAttr as component_attr, or else each "
                  "uct::ComponentAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<uct::ComponentAttrField::MdResources, Fields...>,
                  "uct_component_query reads md_resources, so give it uct::ComponentAttr with that "
                  "set");
    auto component_attr = detail::asking<uct::ComponentAttr, Fields...>();
    const auto result = uct::component_query(function, component, component_attr);
    return detail::answer_of<detail::uct_calls::ComponentAttrAnswer, ucs_status_t, Fields...>(
        "uct_component_query", component_attr, result, nullptr, -22);
}

/// Calls `uct_ep_am_bcopy`.
/// `uct::ep_am_bcopy(ep, id, pack_cb, arg, uct::MsgFlags flags)`.
/// uct_ep_am_bcopy takes id only from 0 to 31.
template <class MsgFlags = uct::MsgFlags>
RDMAFLAGS_DETAIL_CALL constexpr ssize_t ep_am_bcopy(
    uct_ep_h ep, uint8_t id, uct_pack_callback_t pack_cb, void* arg, MsgFlags flags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_ep_am_bcopy takes id only from 0 to 31")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_am_bcopy takes uct::MsgFlags as flags", uct::MsgFlags);
    detail::uct_calls::mistake_in_ep_am_bcopy<true>(id);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_am_bcopy(ep, id, pack_cb, arg, c_flags);
}

/// Calls `uct_ep_am_bcopy`.
/// `uct::ep_am_bcopy(ep, id, pack_cb, arg, uct::MsgFlags flags)`.
/// uct_ep_am_bcopy takes id only from 0 to 31.
template <class MsgFlags = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_am_bcopy(Function&& function, uct_ep_h ep, uint8_t id,
                                       uct_pack_callback_t pack_cb, void* arg, MsgFlags flags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_ep_am_bcopy takes id only from 0 to 31")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_am_bcopy takes uct::MsgFlags as flags", uct::MsgFlags);
    detail::uct_calls::mistake_in_ep_am_bcopy<true>(id);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, id, pack_cb, arg, c_flags);
}

/// Calls `uct_ep_am_zcopy`.
/// `uct::ep_am_zcopy(ep, id, header, header_length, iov, iovcnt, uct::MsgFlags flags, comp)`.
/// uct_ep_am_zcopy takes id only from 0 to 31.
template <class MsgFlags = uct::MsgFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_am_zcopy(
    uct_ep_h ep, uint8_t id, const void* header, unsigned int header_length, const uct_iov_t* iov,
    size_t iovcnt, MsgFlags flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_ep_am_zcopy takes id only from 0 to 31")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_am_zcopy takes uct::MsgFlags as flags", uct::MsgFlags);
    detail::uct_calls::mistake_in_ep_am_zcopy<true>(id);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_am_zcopy(ep, id, header, header_length, iov, iovcnt, c_flags, comp);
}

/// Calls `uct_ep_am_zcopy`.
/// `uct::ep_am_zcopy(ep, id, header, header_length, iov, iovcnt, uct::MsgFlags flags, comp)`.
/// uct_ep_am_zcopy takes id only from 0 to 31.
template <class MsgFlags = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_am_zcopy(Function&& function, uct_ep_h ep, uint8_t id,
                                       const void* header, unsigned int header_length,
                                       const uct_iov_t* iov, size_t iovcnt, MsgFlags flags,
                                       uct_completion_t* comp)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_ep_am_zcopy takes id only from 0 to 31")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_am_zcopy takes uct::MsgFlags as flags", uct::MsgFlags);
    detail::uct_calls::mistake_in_ep_am_zcopy<true>(id);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, id, header, header_length, iov, iovcnt, c_flags, comp);
}

/// Calls `uct_ep_connect`.
/// `uct::ep_connect(ep, uct::EpConnectParams params)`.
/// uct_ep_connect needs private_data_length when it has private_data.
template <class EpConnectParams = uct::EpConnectParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_connect(uct_ep_h ep, EpConnectParams&& params) {
    static_assert(detail::is_null_or_stands_for<EpConnectParams, uct::EpConnectParams>,
                  "uct_ep_connect takes uct::EpConnectParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_ep_connect<true>(params);
    const auto c_params = detail::c_pointer<uct::EpConnectParams>(params);
    return uct_ep_connect(ep, c_params);
}

/// Calls `uct_ep_connect`.
/// `uct::ep_connect(ep, uct::EpConnectParams params)`.
/// uct_ep_connect needs private_data_length when it has private_data.
template <class EpConnectParams = uct::EpConnectParams, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_connect(Function&& function, uct_ep_h ep, EpConnectParams&& params) {
    static_assert(detail::is_null_or_stands_for<EpConnectParams, uct::EpConnectParams>,
                  "uct_ep_connect takes uct::EpConnectParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_ep_connect<true>(params);
    const auto c_params = detail::c_pointer<uct::EpConnectParams>(params);
    return function(ep, c_params);
}

/// Calls `uct_ep_create`.
/// `uct::ep_create(uct::EpParams params, ep_p)`.
/// uct_ep_create needs iface or cm.
/// uct_ep_create needs iface_addr when it has iface and dev_addr.
/// uct_ep_create needs dev_addr when it has iface and iface_addr.
/// uct_ep_create needs cm when it has sockaddr.
/// uct_ep_create needs sockaddr_cb_flags Async when it has cm.
/// uct_ep_create needs sockaddr or conn_request when it has cm.
/// uct_ep_create can't take conn_request when it has sockaddr.
/// uct_ep_create can't take cm when it has iface.
/// uct_ep_create needs private_data_length when it has private_data.
template <class EpParams = uct::EpParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_create(EpParams&& params, uct_ep_h* ep_p) {
    static_assert(detail::stands_for<EpParams, uct::EpParams>,
                  "uct_ep_create takes uct::EpParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_ep_create<true>(params);
    const auto c_params = detail::c_pointer<uct::EpParams>(params);
    return uct_ep_create(c_params, ep_p);
}

/// Calls `uct_ep_create`.
/// `uct::ep_create(uct::EpParams params, ep_p)`.
/// uct_ep_create needs iface or cm.
/// uct_ep_create needs iface_addr when it has iface and dev_addr.
/// uct_ep_create needs dev_addr when it has iface and iface_addr.
/// uct_ep_create needs cm when it has sockaddr.
/// uct_ep_create needs sockaddr_cb_flags Async when it has cm.
/// uct_ep_create needs sockaddr or conn_request when it has cm.
/// uct_ep_create can't take conn_request when it has sockaddr.
/// uct_ep_create can't take cm when it has iface.
/// uct_ep_create needs private_data_length when it has private_data.
template <class EpParams = uct::EpParams, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_create(Function&& function, EpParams&& params, uct_ep_h* ep_p) {
    static_assert(detail::stands_for<EpParams, uct::EpParams>,
                  "uct_ep_create takes uct::EpParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_ep_create<true>(params);
    const auto c_params = detail::c_pointer<uct::EpParams>(params);
    return function(c_params, ep_p);
}

/// Calls `uct_ep_flush`.
/// `uct::ep_flush(ep, uct::FlushFlags flags, comp)`.
template <class FlushFlags = uct::FlushFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_flush(
    uct_ep_h ep, FlushFlags flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::FlushFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlushFlags, "uct_ep_flush takes uct::FlushFlags as flags",
                           uct::FlushFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::FlushFlags>(flags);
    return uct_ep_flush(ep, c_flags, comp);
}

/// Calls `uct_ep_flush`.
/// `uct::ep_flush(ep, uct::FlushFlags flags, comp)`.
template <class FlushFlags = uct::FlushFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_flush(Function&& function, uct_ep_h ep, FlushFlags flags,
                                    uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::FlushFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlushFlags, "uct_ep_flush takes uct::FlushFlags as flags",
                           uct::FlushFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::FlushFlags>(flags);
    return function(ep, c_flags, comp);
}

/// Calls `uct_ep_pending_add`.
/// `uct::ep_pending_add(ep, req, uct::CbFlags flags)`.
template <class CbFlags = uct::CbFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_pending_add(
    uct_ep_h ep, uct_pending_req_t* req, CbFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::CbFlags) {
    RDMAFLAGS_DETAIL_TAKES(CbFlags, "uct_ep_pending_add takes uct::CbFlags as flags", uct::CbFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::CbFlags>(flags);
    return uct_ep_pending_add(ep, req, c_flags);
}

/// Calls `uct_ep_pending_add`.
/// `uct::ep_pending_add(ep, req, uct::CbFlags flags)`.
template <class CbFlags = uct::CbFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_pending_add(Function&& function, uct_ep_h ep, uct_pending_req_t* req,
                                          CbFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::CbFlags) {
    RDMAFLAGS_DETAIL_TAKES(CbFlags, "uct_ep_pending_add takes uct::CbFlags as flags", uct::CbFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::CbFlags>(flags);
    return function(ep, req, c_flags);
}

/// Calls `uct_ep_tag_eager_bcopy`.
/// `uct::ep_tag_eager_bcopy(ep, tag, imm, pack_cb, arg, uct::MsgFlags flags)`.
template <class MsgFlags = uct::MsgFlags>
RDMAFLAGS_DETAIL_CALL constexpr ssize_t ep_tag_eager_bcopy(
    uct_ep_h ep, uct_tag_t tag, uint64_t imm, uct_pack_callback_t pack_cb, void* arg,
    MsgFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_tag_eager_bcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_tag_eager_bcopy(ep, tag, imm, pack_cb, arg, c_flags);
}

/// Calls `uct_ep_tag_eager_bcopy`.
/// `uct::ep_tag_eager_bcopy(ep, tag, imm, pack_cb, arg, uct::MsgFlags flags)`.
template <class MsgFlags = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_tag_eager_bcopy(Function&& function, uct_ep_h ep, uct_tag_t tag,
                                              uint64_t imm, uct_pack_callback_t pack_cb, void* arg,
                                              MsgFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_tag_eager_bcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, tag, imm, pack_cb, arg, c_flags);
}

/// Calls `uct_ep_tag_eager_zcopy`.
/// `uct::ep_tag_eager_zcopy(ep, tag, imm, iov, iovcnt, uct::MsgFlags flags, comp)`.
template <class MsgFlags = uct::MsgFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_tag_eager_zcopy(
    uct_ep_h ep, uct_tag_t tag, uint64_t imm, const uct_iov_t* iov, size_t iovcnt, MsgFlags flags,
    uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_tag_eager_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_tag_eager_zcopy(ep, tag, imm, iov, iovcnt, c_flags, comp);
}

/// Calls `uct_ep_tag_eager_zcopy`.
/// `uct::ep_tag_eager_zcopy(ep, tag, imm, iov, iovcnt, uct::MsgFlags flags, comp)`.
template <class MsgFlags = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_tag_eager_zcopy(Function&& function, uct_ep_h ep, uct_tag_t tag,
                                              uint64_t imm, const uct_iov_t* iov, size_t iovcnt,
                                              MsgFlags flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_tag_eager_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, tag, imm, iov, iovcnt, c_flags, comp);
}

/// Calls `uct_ep_tag_rndv_request`.
/// `uct::ep_tag_rndv_request(ep, tag, header, header_length, uct::MsgFlags flags)`.
template <class MsgFlags = uct::MsgFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_tag_rndv_request(
    uct_ep_h ep, uct_tag_t tag, const void* header, unsigned int header_length, MsgFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_tag_rndv_request takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_tag_rndv_request(ep, tag, header, header_length, c_flags);
}

/// Calls `uct_ep_tag_rndv_request`.
/// `uct::ep_tag_rndv_request(ep, tag, header, header_length, uct::MsgFlags flags)`.
template <class MsgFlags = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_tag_rndv_request(Function&& function, uct_ep_h ep, uct_tag_t tag,
                                               const void* header, unsigned int header_length,
                                               MsgFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_tag_rndv_request takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, tag, header, header_length, c_flags);
}

/// Calls `uct_ep_tag_rndv_zcopy`.
/// `uct::ep_tag_rndv_zcopy(ep, tag, header, header_length, iov, iovcnt, uct::MsgFlags flags,
/// comp)`.
template <class MsgFlags = uct::MsgFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t ep_tag_rndv_zcopy(
    uct_ep_h ep, uct_tag_t tag, const void* header, unsigned int header_length,
    const uct_iov_t* iov, size_t iovcnt, MsgFlags flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_tag_rndv_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_tag_rndv_zcopy(ep, tag, header, header_length, iov, iovcnt, c_flags, comp);
}

/// Calls `uct_ep_tag_rndv_zcopy`.
/// `uct::ep_tag_rndv_zcopy(ep, tag, header, header_length, iov, iovcnt, uct::MsgFlags flags,
/// comp)`.
template <class MsgFlags = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_tag_rndv_zcopy(Function&& function, uct_ep_h ep, uct_tag_t tag,
                                             const void* header, unsigned int header_length,
                                             const uct_iov_t* iov, size_t iovcnt, MsgFlags flags,
                                             uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(MsgFlags, "uct_ep_tag_rndv_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, tag, header, header_length, iov, iovcnt, c_flags, comp);
}

/// Calls `uct_iface_event_arm`.
/// `uct::iface_event_arm(iface, uct::IfaceEventTypes events)`.
template <class IfaceEventTypes = uct::IfaceEventTypes>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t iface_event_arm(
    uct_iface_h iface, IfaceEventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, uct::IfaceEventTypes) {
    RDMAFLAGS_DETAIL_TAKES(IfaceEventTypes,
                           "uct_iface_event_arm takes uct::IfaceEventTypes as events",
                           uct::IfaceEventTypes);
    const auto c_events = detail::c_flags<unsigned int, uct::IfaceEventTypes>(events);
    return uct_iface_event_arm(iface, c_events);
}

/// Calls `uct_iface_event_arm`.
/// `uct::iface_event_arm(iface, uct::IfaceEventTypes events)`.
template <class IfaceEventTypes = uct::IfaceEventTypes, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto iface_event_arm(Function&& function, uct_iface_h iface,
                                           IfaceEventTypes events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, uct::IfaceEventTypes) {
    RDMAFLAGS_DETAIL_TAKES(IfaceEventTypes,
                           "uct_iface_event_arm takes uct::IfaceEventTypes as events",
                           uct::IfaceEventTypes);
    const auto c_events = detail::c_flags<unsigned int, uct::IfaceEventTypes>(events);
    return function(iface, c_events);
}

/// Calls `uct_iface_flush`.
/// `uct::iface_flush(iface, uct::FlushFlags flags, comp)`.
template <class FlushFlags = uct::FlushFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t iface_flush(
    uct_iface_h iface, FlushFlags flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::FlushFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlushFlags, "uct_iface_flush takes uct::FlushFlags as flags",
                           uct::FlushFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::FlushFlags>(flags);
    return uct_iface_flush(iface, c_flags, comp);
}

/// Calls `uct_iface_flush`.
/// `uct::iface_flush(iface, uct::FlushFlags flags, comp)`.
template <class FlushFlags = uct::FlushFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto iface_flush(Function&& function, uct_iface_h iface, FlushFlags flags,
                                       uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::FlushFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlushFlags, "uct_iface_flush takes uct::FlushFlags as flags",
                           uct::FlushFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::FlushFlags>(flags);
    return function(iface, c_flags, comp);
}

/// Calls `uct_iface_mem_alloc`.
/// `uct::iface_mem_alloc(iface, length, uct::MdMemFlags flags, name, mem)`.
template <class MdMemFlags = uct::MdMemFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t iface_mem_alloc(
    uct_iface_h iface, size_t length, MdMemFlags flags, const char* name,
    uct_allocated_memory_t* mem)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MdMemFlags) {
    RDMAFLAGS_DETAIL_TAKES(MdMemFlags, "uct_iface_mem_alloc takes uct::MdMemFlags as flags",
                           uct::MdMemFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MdMemFlags>(flags);
    return uct_iface_mem_alloc(iface, length, c_flags, name, mem);
}

/// Calls `uct_iface_mem_alloc`.
/// `uct::iface_mem_alloc(iface, length, uct::MdMemFlags flags, name, mem)`.
template <class MdMemFlags = uct::MdMemFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto iface_mem_alloc(Function&& function, uct_iface_h iface, size_t length,
                                           MdMemFlags flags, const char* name,
                                           uct_allocated_memory_t* mem)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MdMemFlags) {
    RDMAFLAGS_DETAIL_TAKES(MdMemFlags, "uct_iface_mem_alloc takes uct::MdMemFlags as flags",
                           uct::MdMemFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MdMemFlags>(flags);
    return function(iface, length, c_flags, name, mem);
}

/// Calls `uct_iface_open`.
/// `uct::iface_open(md, worker, uct::IfaceParams params, config, iface_p)`.
/// uct_iface_open needs open_mode.
/// uct_iface_open can't take open_mode 0.
/// uct_iface_open needs device when it has open_mode Device.
/// uct_iface_open can't take open_mode SockaddrClient or SockaddrServer when it has open_mode
/// Device.
/// uct_iface_open needs am_alignment when it has am_align_offset.
template <class IfaceParams = uct::IfaceParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t iface_open(
    uct_md_h md, uct_worker_h worker, IfaceParams&& params, const uct_iface_config_t* config,
    uct_iface_h* iface_p) {
    static_assert(detail::stands_for<IfaceParams, uct::IfaceParams>,
                  "uct_iface_open takes uct::IfaceParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_iface_open<true>(params);
    const auto c_params = detail::c_pointer<uct::IfaceParams>(params);
    return uct_iface_open(md, worker, c_params, config, iface_p);
}

/// Calls `uct_iface_open`.
/// `uct::iface_open(md, worker, uct::IfaceParams params, config, iface_p)`.
/// uct_iface_open needs open_mode.
/// uct_iface_open can't take open_mode 0.
/// uct_iface_open needs device when it has open_mode Device.
/// uct_iface_open can't take open_mode SockaddrClient or SockaddrServer when it has open_mode
/// Device.
/// uct_iface_open needs am_alignment when it has am_align_offset.
template <class IfaceParams = uct::IfaceParams, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto iface_open(Function&& function, uct_md_h md, uct_worker_h worker,
                                      IfaceParams&& params, const uct_iface_config_t* config,
                                      uct_iface_h* iface_p) {
    static_assert(detail::stands_for<IfaceParams, uct::IfaceParams>,
                  "uct_iface_open takes uct::IfaceParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_iface_open<true>(params);
    const auto c_params = detail::c_pointer<uct::IfaceParams>(params);
    return function(md, worker, c_params, config, iface_p);
}

/// Calls `uct_iface_progress_disable`.
/// `uct::iface_progress_disable(iface, uct::ProgressTypes flags)`.
template <class ProgressTypes = uct::ProgressTypes>
RDMAFLAGS_DETAIL_CALL constexpr void iface_progress_disable(uct_iface_h iface, ProgressTypes flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::ProgressTypes) {
    RDMAFLAGS_DETAIL_TAKES(ProgressTypes,
                           "uct_iface_progress_disable takes uct::ProgressTypes as flags",
                           uct::ProgressTypes);
    const auto c_flags = detail::c_flags<unsigned int, uct::ProgressTypes>(flags);
    return uct_iface_progress_disable(iface, c_flags);
}

/// Calls `uct_iface_progress_disable`.
/// `uct::iface_progress_disable(iface, uct::ProgressTypes flags)`.
template <class ProgressTypes = uct::ProgressTypes, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto iface_progress_disable(Function&& function, uct_iface_h iface,
                                                  ProgressTypes flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::ProgressTypes) {
    RDMAFLAGS_DETAIL_TAKES(ProgressTypes,
                           "uct_iface_progress_disable takes uct::ProgressTypes as flags",
                           uct::ProgressTypes);
    const auto c_flags = detail::c_flags<unsigned int, uct::ProgressTypes>(flags);
    return function(iface, c_flags);
}

/// Calls `uct_iface_progress_enable`.
/// `uct::iface_progress_enable(iface, uct::ProgressTypes flags)`.
template <class ProgressTypes = uct::ProgressTypes>
RDMAFLAGS_DETAIL_CALL constexpr void iface_progress_enable(uct_iface_h iface, ProgressTypes flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::ProgressTypes) {
    RDMAFLAGS_DETAIL_TAKES(ProgressTypes,
                           "uct_iface_progress_enable takes uct::ProgressTypes as flags",
                           uct::ProgressTypes);
    const auto c_flags = detail::c_flags<unsigned int, uct::ProgressTypes>(flags);
    return uct_iface_progress_enable(iface, c_flags);
}

/// Calls `uct_iface_progress_enable`.
/// `uct::iface_progress_enable(iface, uct::ProgressTypes flags)`.
template <class ProgressTypes = uct::ProgressTypes, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto iface_progress_enable(Function&& function, uct_iface_h iface,
                                                 ProgressTypes flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::ProgressTypes) {
    RDMAFLAGS_DETAIL_TAKES(ProgressTypes,
                           "uct_iface_progress_enable takes uct::ProgressTypes as flags",
                           uct::ProgressTypes);
    const auto c_flags = detail::c_flags<unsigned int, uct::ProgressTypes>(flags);
    return function(iface, c_flags);
}

/// Calls `uct_iface_set_am_handler`.
/// `uct::iface_set_am_handler(iface, id, cb, arg, uct::CbFlags flags)`.
/// uct_iface_set_am_handler takes id only from 0 to 31.
template <class CbFlags = uct::CbFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t iface_set_am_handler(
    uct_iface_h iface, uint8_t id, uct_am_callback_t cb, void* arg, CbFlags flags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_iface_set_am_handler takes id only from 0 to 31")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::CbFlags) {
    RDMAFLAGS_DETAIL_TAKES(CbFlags, "uct_iface_set_am_handler takes uct::CbFlags as flags",
                           uct::CbFlags);
    detail::uct_calls::mistake_in_iface_set_am_handler<true>(id);
    const auto c_flags = detail::c_flags<uint32_t, uct::CbFlags>(flags);
    return uct_iface_set_am_handler(iface, id, cb, arg, c_flags);
}

/// Calls `uct_iface_set_am_handler`.
/// `uct::iface_set_am_handler(iface, id, cb, arg, uct::CbFlags flags)`.
/// uct_iface_set_am_handler takes id only from 0 to 31.
template <class CbFlags = uct::CbFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto iface_set_am_handler(Function&& function, uct_iface_h iface, uint8_t id,
                                                uct_am_callback_t cb, void* arg, CbFlags flags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_iface_set_am_handler takes id only from 0 to 31")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::CbFlags) {
    RDMAFLAGS_DETAIL_TAKES(CbFlags, "uct_iface_set_am_handler takes uct::CbFlags as flags",
                           uct::CbFlags);
    detail::uct_calls::mistake_in_iface_set_am_handler<true>(id);
    const auto c_flags = detail::c_flags<uint32_t, uct::CbFlags>(flags);
    return function(iface, id, cb, arg, c_flags);
}

/// Calls `uct_listener_create`.
/// `uct::listener_create(cm, saddr, socklen, uct::ListenerParams params, listener_p)`.
/// uct_listener_create needs conn_request_cb.
template <class ListenerParams = uct::ListenerParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t listener_create(
    uct_cm_h cm, const struct sockaddr* saddr, socklen_t socklen, ListenerParams&& params,
    uct_listener_h* listener_p) {
    static_assert(detail::stands_for<ListenerParams, uct::ListenerParams>,
                  "uct_listener_create takes uct::ListenerParams as params, or view() of its C "
                  "struct");
    detail::uct_calls::mistake_in_listener_create<true>(params);
    const auto c_params = detail::c_pointer<uct::ListenerParams>(params);
    return uct_listener_create(cm, saddr, socklen, c_params, listener_p);
}

/// Calls `uct_listener_create`.
/// `uct::listener_create(cm, saddr, socklen, uct::ListenerParams params, listener_p)`.
/// uct_listener_create needs conn_request_cb.
template <class ListenerParams = uct::ListenerParams, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto listener_create(Function&& function, uct_cm_h cm,
                                           const struct sockaddr* saddr, socklen_t socklen,
                                           ListenerParams&& params, uct_listener_h* listener_p) {
    static_assert(detail::stands_for<ListenerParams, uct::ListenerParams>,
                  "uct_listener_create takes uct::ListenerParams as params, or view() of its C "
                  "struct");
    detail::uct_calls::mistake_in_listener_create<true>(params);
    const auto c_params = detail::c_pointer<uct::ListenerParams>(params);
    return function(cm, saddr, socklen, c_params, listener_p);
}

/// Calls `uct_listener_query`.
/// `uct::listener_query(listener, uct::ListenerAttr listener_attr)`.
template <class ListenerAttr = uct::ListenerAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t listener_query(
    uct_listener_h listener, ListenerAttr&& listener_attr) {
    static_assert(detail::stands_for<ListenerAttr, uct::ListenerAttr> &&
                      detail::is_writable<ListenerAttr>,
                  "uct_listener_query takes uct::ListenerAttr as listener_attr, not const, or "
                  "edit() of its C struct");
    const auto c_listener_attr = detail::c_pointer<uct::ListenerAttr>(listener_attr);
    return uct_listener_query(listener, c_listener_attr);
}

/// Calls `uct_listener_query`.
/// `uct::listener_query(listener, uct::ListenerAttr listener_attr)`.
template <class ListenerAttr = uct::ListenerAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto listener_query(Function&& function, uct_listener_h listener,
                                          ListenerAttr&& listener_attr) {
    static_assert(detail::stands_for<ListenerAttr, uct::ListenerAttr> &&
                      detail::is_writable<ListenerAttr>,
                  "uct_listener_query takes uct::ListenerAttr as listener_attr, not const, or "
                  "edit() of its C struct");
    const auto c_listener_attr = detail::c_pointer<uct::ListenerAttr>(listener_attr);
    return function(listener, c_listener_attr);
}

/// Asks `uct_listener_query` for each uct::ListenerAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto listener_query(uct_listener_h listener) {
    static_assert(detail::are_fields<uct::ListenerAttrField, Fields...>,
                  "uct_listener_query takes uct::ListenerAttr as listener_attr, or else each "
                  "uct::ListenerAttrField that it is asked for as a template argument");
    auto listener_attr = detail::asking<uct::ListenerAttr, Fields...>();
    const auto result = uct::listener_query(listener, listener_attr);
    return detail::answer_of<detail::uct_calls::ListenerAttrAnswer, ucs_status_t, Fields...>(
        "uct_listener_query", listener_attr, result, result ? ucs_status_string(result) : nullptr,
        -22);
}

/// Asks `uct_listener_query` for each uct::ListenerAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto listener_query(Function&& function, uct_listener_h listener) {
    static_assert(detail::are_fields<uct::ListenerAttrField, Fields...>,
                  "uct_listener_query takes uct::ListenerAttr as listener_attr, or else each "
                  "uct::ListenerAttrField that it is asked for as a template argument");
    auto listener_attr = detail::asking<uct::ListenerAttr, Fields...>();
    const auto result = uct::listener_query(function, listener, listener_attr);
    return detail::answer_of<detail::uct_calls::ListenerAttrAnswer, ucs_status_t, Fields...>(
        "uct_listener_query", listener_attr, result, nullptr, -22);
}

/// Calls `uct_md_mem_query`.
/// `uct::md_mem_query(md, address, length, uct::MdMemAttr mem_attr)`.
template <class MdMemAttr = uct::MdMemAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t md_mem_query(
    uct_md_h md, const void* address, size_t length, MdMemAttr&& mem_attr) {
    static_assert(detail::stands_for<MdMemAttr, uct::MdMemAttr> && detail::is_writable<MdMemAttr>,
                  "uct_md_mem_query takes uct::MdMemAttr as mem_attr, not const, or edit() of its "
                  "C struct");
    const auto c_mem_attr = detail::c_pointer<uct::MdMemAttr>(mem_attr);
    return uct_md_mem_query(md, address, length, c_mem_attr);
}

/// Calls `uct_md_mem_query`.
/// `uct::md_mem_query(md, address, length, uct::MdMemAttr mem_attr)`.
template <class MdMemAttr = uct::MdMemAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto md_mem_query(Function&& function, uct_md_h md, const void* address,
                                        size_t length, MdMemAttr&& mem_attr) {
    static_assert(detail::stands_for<MdMemAttr, uct::MdMemAttr> && detail::is_writable<MdMemAttr>,
                  "uct_md_mem_query takes uct::MdMemAttr as mem_attr, not const, or edit() of its "
                  "C struct");
    const auto c_mem_attr = detail::c_pointer<uct::MdMemAttr>(mem_attr);
    return function(md, address, length, c_mem_attr);
}

/// Asks `uct_md_mem_query` for each uct::MdMemAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto md_mem_query(uct_md_h md, const void* address, size_t length) {
    static_assert(detail::are_fields<uct::MdMemAttrField, Fields...>,
                  "uct_md_mem_query takes uct::MdMemAttr as mem_attr, or else each "
                  "uct::MdMemAttrField that it is asked for as a template argument");
    auto mem_attr = detail::asking<uct::MdMemAttr, Fields...>();
    const auto result = uct::md_mem_query(md, address, length, mem_attr);
    return detail::answer_of<detail::uct_calls::MdMemAttrAnswer, ucs_status_t, Fields...>(
        "uct_md_mem_query", mem_attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `uct_md_mem_query` for each uct::MdMemAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto md_mem_query(Function&& function, uct_md_h md, const void* address,
                                        size_t length) {
    static_assert(detail::are_fields<uct::MdMemAttrField, Fields...>,
                  "uct_md_mem_query takes uct::MdMemAttr as mem_attr, or else each "
                  "uct::MdMemAttrField that it is asked for as a template argument");
    auto mem_attr = detail::asking<uct::MdMemAttr, Fields...>();
    const auto result = uct::md_mem_query(function, md, address, length, mem_attr);
    return detail::answer_of<detail::uct_calls::MdMemAttrAnswer, ucs_status_t, Fields...>(
        "uct_md_mem_query", mem_attr, result, nullptr, -22);
}

/// Calls `uct_md_mem_reg`.
/// `uct::md_mem_reg(md, address, length, uct::MdMemFlags flags, memh_p)`.
/// uct_md_mem_reg needs length.
template <class MdMemFlags = uct::MdMemFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t md_mem_reg(
    uct_md_h md, void* address, size_t length, MdMemFlags flags, uct_mem_h* memh_p)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_given(length)), "uct_md_mem_reg needs length")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MdMemFlags) {
    RDMAFLAGS_DETAIL_TAKES(MdMemFlags, "uct_md_mem_reg takes uct::MdMemFlags as flags",
                           uct::MdMemFlags);
    detail::uct_calls::mistake_in_md_mem_reg<true>(length);
    const auto c_flags = detail::c_flags<unsigned int, uct::MdMemFlags>(flags);
    return uct_md_mem_reg(md, address, length, c_flags, memh_p);
}

/// Calls `uct_md_mem_reg`.
/// `uct::md_mem_reg(md, address, length, uct::MdMemFlags flags, memh_p)`.
/// uct_md_mem_reg needs length.
template <class MdMemFlags = uct::MdMemFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto md_mem_reg(Function&& function, uct_md_h md, void* address,
                                      size_t length, MdMemFlags flags, uct_mem_h* memh_p)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_given(length)), "uct_md_mem_reg needs length")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MdMemFlags) {
    RDMAFLAGS_DETAIL_TAKES(MdMemFlags, "uct_md_mem_reg takes uct::MdMemFlags as flags",
                           uct::MdMemFlags);
    detail::uct_calls::mistake_in_md_mem_reg<true>(length);
    const auto c_flags = detail::c_flags<unsigned int, uct::MdMemFlags>(flags);
    return function(md, address, length, c_flags, memh_p);
}

/// Calls `uct_mem_alloc`.
/// `uct::mem_alloc(length, methods, num_methods, uct::MemAllocParams params, mem)`.
/// uct_mem_alloc needs length.
/// uct_mem_alloc needs address when it has flags Fixed.
/// uct_mem_alloc can't take a null address when it has flags Fixed.
template <class MemAllocParams = uct::MemAllocParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t mem_alloc(
    size_t length, const uct_alloc_method_t* methods, unsigned int num_methods,
    MemAllocParams&& params, uct_allocated_memory_t* mem)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_given(length)), "uct_mem_alloc needs length") {
    static_assert(detail::is_null_or_stands_for<MemAllocParams, uct::MemAllocParams>,
                  "uct_mem_alloc takes uct::MemAllocParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_mem_alloc<true>(params, length);
    const auto c_params = detail::c_pointer<uct::MemAllocParams>(params);
    return uct_mem_alloc(length, methods, num_methods, c_params, mem);
}

/// Calls `uct_mem_alloc`.
/// `uct::mem_alloc(length, methods, num_methods, uct::MemAllocParams params, mem)`.
/// uct_mem_alloc needs length.
/// uct_mem_alloc needs address when it has flags Fixed.
/// uct_mem_alloc can't take a null address when it has flags Fixed.
template <class MemAllocParams = uct::MemAllocParams, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto mem_alloc(Function&& function, size_t length,
                                     const uct_alloc_method_t* methods, unsigned int num_methods,
                                     MemAllocParams&& params, uct_allocated_memory_t* mem)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_given(length)), "uct_mem_alloc needs length") {
    static_assert(detail::is_null_or_stands_for<MemAllocParams, uct::MemAllocParams>,
                  "uct_mem_alloc takes uct::MemAllocParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_mem_alloc<true>(params, length);
    const auto c_params = detail::c_pointer<uct::MemAllocParams>(params);
    return function(length, methods, num_methods, c_params, mem);
}

/// Calls `uct_worker_progress_register_safe`.
/// `uct::worker_progress_register_safe(worker, func, arg, ucs::CallbackqFlags flags, id_p)`.
template <class CallbackqFlags = ucs::CallbackqFlags>
RDMAFLAGS_DETAIL_CALL constexpr void worker_progress_register_safe(
    uct_worker_h worker, ucs_callback_t func, void* arg, CallbackqFlags flags,
    uct_worker_cb_id_t* id_p)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucs::CallbackqFlags) {
    RDMAFLAGS_DETAIL_TAKES(CallbackqFlags,
                           "uct_worker_progress_register_safe takes ucs::CallbackqFlags as flags",
                           ucs::CallbackqFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucs::CallbackqFlags>(flags);
    return uct_worker_progress_register_safe(worker, func, arg, c_flags, id_p);
}

/// Calls `uct_worker_progress_register_safe`.
/// `uct::worker_progress_register_safe(worker, func, arg, ucs::CallbackqFlags flags, id_p)`.
template <class CallbackqFlags = ucs::CallbackqFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto worker_progress_register_safe(
    Function&& function, uct_worker_h worker, ucs_callback_t func, void* arg, CallbackqFlags flags,
    uct_worker_cb_id_t* id_p)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucs::CallbackqFlags) {
    RDMAFLAGS_DETAIL_TAKES(CallbackqFlags,
                           "uct_worker_progress_register_safe takes ucs::CallbackqFlags as flags",
                           ucs::CallbackqFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucs::CallbackqFlags>(flags);
    return function(worker, func, arg, c_flags, id_p);
}

}  // namespace rdmaflags::uct

#include <rdmaflags/uct/detail/names_shield.hpp>  // Brings them back.
