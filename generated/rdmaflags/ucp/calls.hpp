// Written by rdmaflags generate, as rdmaflags/ucp/calls.hpp. Do not edit.
// The typed calls of ucp (UCX 1.12.1 to 1.22.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ucp/detail/call_parts.hpp>
#include <rdmaflags/ucp/detail/requirements.hpp>

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace rdmaflags::ucp {

/// Calls `ucp_am_recv_data_nbx`.
/// `ucp::am_recv_data_nbx(worker, data_desc, buffer, count, ucp::AmRecvDataParam param)`.
/// AmRecvDataParam has cb, datatype, fast_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// recv_info, request, user_data.
/// ucp_am_recv_data_nbx can't take multi_send when it has fast_cmpl.
template <class AmRecvDataParam = ucp::AmRecvDataParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t am_recv_data_nbx(
    ucp_worker_h worker, void* data_desc, void* buffer, size_t count,
    AmRecvDataParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<AmRecvDataParam, ucp::AmRecvDataParam>,
                  "ucp_am_recv_data_nbx takes ucp::AmRecvDataParam as param, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_am_recv_data_nbx<true>(param);
    detail::ViewCheck::run<ucp::AmRecvDataParam>("ucp_am_recv_data_nbx", param);
    const auto c_param = detail::c_pointer<ucp::AmRecvDataParam>(param);
    return ucp_am_recv_data_nbx(worker, data_desc, buffer, count, c_param);
}

/// Calls `ucp_am_recv_data_nbx`.
/// `ucp::am_recv_data_nbx(worker, data_desc, buffer, count, ucp::AmRecvDataParam param)`.
/// AmRecvDataParam has cb, datatype, fast_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// recv_info, request, user_data.
/// ucp_am_recv_data_nbx can't take multi_send when it has fast_cmpl.
template <class AmRecvDataParam = ucp::AmRecvDataParam, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto am_recv_data_nbx(Function&& function, ucp_worker_h worker,
                                            void* data_desc, void* buffer, size_t count,
                                            AmRecvDataParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<AmRecvDataParam, ucp::AmRecvDataParam>,
                  "ucp_am_recv_data_nbx takes ucp::AmRecvDataParam as param, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_am_recv_data_nbx<true>(param);
    detail::ViewCheck::run<ucp::AmRecvDataParam>("ucp_am_recv_data_nbx", param);
    const auto c_param = detail::c_pointer<ucp::AmRecvDataParam>(param);
    return function(worker, data_desc, buffer, count, c_param);
}

/// Calls `ucp_am_send_nb`.
/// `ucp::am_send_nb(ep, id, buffer, count, datatype, cb, ucp::SendAmFlags flags)`.
/// ucp_am_send_nb can't take flags Rndv.
template <class SendAmFlags = ucp::SendAmFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t am_send_nb(
    ucp_ep_h ep, uint16_t id, const void* buffer, size_t count, ucp_datatype_t datatype,
    ucp_send_callback_t cb, SendAmFlags flags)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ucp::SendAmFlags>(flags),
                                                     ucp::SendAmFlag::Rndv)),
                             "ucp_am_send_nb can't take flags Rndv")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::SendAmFlags) {
    RDMAFLAGS_DETAIL_TAKES(SendAmFlags, "ucp_am_send_nb takes ucp::SendAmFlags as flags",
                           ucp::SendAmFlags);
    detail::ucp_calls::mistake_in_am_send_nb<true>(flags);
    const auto c_flags = detail::c_flags<unsigned int, ucp::SendAmFlags>(flags);
    return ucp_am_send_nb(ep, id, buffer, count, datatype, cb, c_flags);
}

/// Calls `ucp_am_send_nb`.
/// `ucp::am_send_nb(ep, id, buffer, count, datatype, cb, ucp::SendAmFlags flags)`.
/// ucp_am_send_nb can't take flags Rndv.
template <class SendAmFlags = ucp::SendAmFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto am_send_nb(Function&& function, ucp_ep_h ep, uint16_t id,
                                      const void* buffer, size_t count, ucp_datatype_t datatype,
                                      ucp_send_callback_t cb, SendAmFlags flags)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ucp::SendAmFlags>(flags),
                                                     ucp::SendAmFlag::Rndv)),
                             "ucp_am_send_nb can't take flags Rndv")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::SendAmFlags) {
    RDMAFLAGS_DETAIL_TAKES(SendAmFlags, "ucp_am_send_nb takes ucp::SendAmFlags as flags",
                           ucp::SendAmFlags);
    detail::ucp_calls::mistake_in_am_send_nb<true>(flags);
    const auto c_flags = detail::c_flags<unsigned int, ucp::SendAmFlags>(flags);
    return function(ep, id, buffer, count, datatype, cb, c_flags);
}

/// Calls `ucp_am_send_nbx`.
/// `ucp::am_send_nbx(ep, id, header, header_length, buffer, count, ucp::AmSendParam param)`.
/// AmSendParam has cb, datatype, fast_cmpl, flags, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, request, user_data.
/// ucp_am_send_nbx takes id only from 0 to 65535.
/// ucp_am_send_nbx can't take multi_send when it has fast_cmpl.
/// ucp_am_send_nbx can't take flags Rndv when it has flags Eager.
/// ucp_am_send_nbx can't take force_imm_cmpl when it has no_imm_cmpl.
template <class AmSendParam = ucp::AmSendParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t am_send_nbx(
    ucp_ep_h ep, unsigned int id, const void* header, size_t header_length, const void* buffer,
    size_t count, AmSendParam&& param = {})
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 65535U})),
                             "ucp_am_send_nbx takes id only from 0 to 65535") {
    static_assert(detail::is_exactly_or_view<AmSendParam, ucp::AmSendParam>,
                  "ucp_am_send_nbx takes ucp::AmSendParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_am_send_nbx<true>(param, id);
    detail::ViewCheck::run<ucp::AmSendParam>("ucp_am_send_nbx", param);
    const auto c_param = detail::c_pointer<ucp::AmSendParam>(param);
    return ucp_am_send_nbx(ep, id, header, header_length, buffer, count, c_param);
}

/// Calls `ucp_am_send_nbx`.
/// `ucp::am_send_nbx(ep, id, header, header_length, buffer, count, ucp::AmSendParam param)`.
/// AmSendParam has cb, datatype, fast_cmpl, flags, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, request, user_data.
/// ucp_am_send_nbx takes id only from 0 to 65535.
/// ucp_am_send_nbx can't take multi_send when it has fast_cmpl.
/// ucp_am_send_nbx can't take flags Rndv when it has flags Eager.
/// ucp_am_send_nbx can't take force_imm_cmpl when it has no_imm_cmpl.
template <class AmSendParam = ucp::AmSendParam, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto am_send_nbx(Function&& function, ucp_ep_h ep, unsigned int id,
                                       const void* header, size_t header_length, const void* buffer,
                                       size_t count, AmSendParam&& param = {})
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 65535U})),
                             "ucp_am_send_nbx takes id only from 0 to 65535") {
    static_assert(detail::is_exactly_or_view<AmSendParam, ucp::AmSendParam>,
                  "ucp_am_send_nbx takes ucp::AmSendParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_am_send_nbx<true>(param, id);
    detail::ViewCheck::run<ucp::AmSendParam>("ucp_am_send_nbx", param);
    const auto c_param = detail::c_pointer<ucp::AmSendParam>(param);
    return function(ep, id, header, header_length, buffer, count, c_param);
}

/// Calls `ucp_atomic_op_nbx`.
/// `ucp::atomic_op_nbx(ep, opcode, buffer, count, remote_addr, rkey, ucp::AtomicOpParam param)`.
/// AtomicOpParam has cb, datatype, fast_cmpl, memory_type, multi_send, no_imm_cmpl, reply_buffer,
/// request, user_data.
/// ucp_atomic_op_nbx can't take multi_send when it has fast_cmpl.
/// ucp_atomic_op_nbx needs datatype.
/// ucp_atomic_op_nbx takes datatype only as 32 or 64.
/// ucp_atomic_op_nbx takes count only as 1.
template <class AtomicOpParam = ucp::AtomicOpParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t atomic_op_nbx(
    ucp_ep_h ep, ucp_atomic_op_t opcode, const void* buffer, size_t count, uint64_t remote_addr,
    ucp_rkey_h rkey, AtomicOpParam&& param)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(count, 1U)),
                             "ucp_atomic_op_nbx takes count only as 1") {
    static_assert(detail::is_exactly_or_view<AtomicOpParam, ucp::AtomicOpParam>,
                  "ucp_atomic_op_nbx takes ucp::AtomicOpParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_atomic_op_nbx<true>(param, count);
    detail::ViewCheck::run<ucp::AtomicOpParam>("ucp_atomic_op_nbx", param);
    const auto c_param = detail::c_pointer<ucp::AtomicOpParam>(param);
    return ucp_atomic_op_nbx(ep, opcode, buffer, count, remote_addr, rkey, c_param);
}

/// Calls `ucp_atomic_op_nbx`.
/// `ucp::atomic_op_nbx(ep, opcode, buffer, count, remote_addr, rkey, ucp::AtomicOpParam param)`.
/// AtomicOpParam has cb, datatype, fast_cmpl, memory_type, multi_send, no_imm_cmpl, reply_buffer,
/// request, user_data.
/// ucp_atomic_op_nbx can't take multi_send when it has fast_cmpl.
/// ucp_atomic_op_nbx needs datatype.
/// ucp_atomic_op_nbx takes datatype only as 32 or 64.
/// ucp_atomic_op_nbx takes count only as 1.
template <class AtomicOpParam = ucp::AtomicOpParam, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto atomic_op_nbx(Function&& function, ucp_ep_h ep, ucp_atomic_op_t opcode,
                                         const void* buffer, size_t count, uint64_t remote_addr,
                                         ucp_rkey_h rkey, AtomicOpParam&& param)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(count, 1U)),
                             "ucp_atomic_op_nbx takes count only as 1") {
    static_assert(detail::is_exactly_or_view<AtomicOpParam, ucp::AtomicOpParam>,
                  "ucp_atomic_op_nbx takes ucp::AtomicOpParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_atomic_op_nbx<true>(param, count);
    detail::ViewCheck::run<ucp::AtomicOpParam>("ucp_atomic_op_nbx", param);
    const auto c_param = detail::c_pointer<ucp::AtomicOpParam>(param);
    return function(ep, opcode, buffer, count, remote_addr, rkey, c_param);
}

/// Calls `ucp_config_print`.
/// `ucp::config_print(config, stream, title, ucs::ConfigPrintFlags print_flags)`.
template <class ConfigPrintFlags = ucs::ConfigPrintFlags>
RDMAFLAGS_DETAIL_CALL constexpr void config_print(const ucp_config_t* config, FILE* stream,
                                                  const char* title, ConfigPrintFlags print_flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(print_flags, ucs::ConfigPrintFlags) {
    RDMAFLAGS_DETAIL_TAKES(ConfigPrintFlags,
                           "ucp_config_print takes ucs::ConfigPrintFlags as print_flags",
                           ucs::ConfigPrintFlags);
    const auto c_print_flags = detail::c_flags<void, ucs::ConfigPrintFlags>(print_flags);
    return ucp_config_print(config, stream, title, c_print_flags);
}

/// Calls `ucp_config_print`.
/// `ucp::config_print(config, stream, title, ucs::ConfigPrintFlags print_flags)`.
template <class ConfigPrintFlags = ucs::ConfigPrintFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto config_print(Function&& function, const ucp_config_t* config,
                                        FILE* stream, const char* title,
                                        ConfigPrintFlags print_flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(print_flags, ucs::ConfigPrintFlags) {
    RDMAFLAGS_DETAIL_TAKES(ConfigPrintFlags,
                           "ucp_config_print takes ucs::ConfigPrintFlags as print_flags",
                           ucs::ConfigPrintFlags);
    const auto c_print_flags = detail::c_flags<void, ucs::ConfigPrintFlags>(print_flags);
    return function(config, stream, title, c_print_flags);
}

/// Calls `ucp_conn_request_query`.
/// `ucp::conn_request_query(conn_request, ucp::ConnRequestAttr attr)`.
template <class ConnRequestAttr = ucp::ConnRequestAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t conn_request_query(
    ucp_conn_request_h conn_request, ConnRequestAttr&& attr) {
    static_assert(detail::stands_for<ConnRequestAttr, ucp::ConnRequestAttr> &&
                      detail::is_writable<ConnRequestAttr>,
                  "ucp_conn_request_query takes ucp::ConnRequestAttr as attr, not const, or edit() "
                  "of its C struct");
    const auto c_attr = detail::c_pointer<ucp::ConnRequestAttr>(attr);
    return ucp_conn_request_query(conn_request, c_attr);
}

/// Calls `ucp_conn_request_query`.
/// `ucp::conn_request_query(conn_request, ucp::ConnRequestAttr attr)`.
template <class ConnRequestAttr = ucp::ConnRequestAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto conn_request_query(Function&& function, ucp_conn_request_h conn_request,
                                              ConnRequestAttr&& attr) {
    static_assert(detail::stands_for<ConnRequestAttr, ucp::ConnRequestAttr> &&
                      detail::is_writable<ConnRequestAttr>,
                  "ucp_conn_request_query takes ucp::ConnRequestAttr as attr, not const, or edit() "
                  "of its C struct");
    const auto c_attr = detail::c_pointer<ucp::ConnRequestAttr>(attr);
    return function(conn_request, c_attr);
}

/// Asks `ucp_conn_request_query` for each ucp::ConnRequestAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto conn_request_query(ucp_conn_request_h conn_request) {
    static_assert(detail::are_fields<ucp::ConnRequestAttrField, Fields...>,
                  "ucp_conn_request_query takes ucp::ConnRequestAttr as attr, or else each "
                  "ucp::ConnRequestAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ConnRequestAttr, Fields...>();
    const auto result = ucp::conn_request_query(conn_request, attr);
    return detail::answer_of<detail::ucp_calls::ConnRequestAttrAnswer, ucs_status_t, Fields...>(
        "ucp_conn_request_query", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_conn_request_query` for each ucp::ConnRequestAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto conn_request_query(Function&& function,
                                              ucp_conn_request_h conn_request) {
    static_assert(detail::are_fields<ucp::ConnRequestAttrField, Fields...>,
                  "ucp_conn_request_query takes ucp::ConnRequestAttr as attr, or else each "
                  "ucp::ConnRequestAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ConnRequestAttr, Fields...>();
    const auto result = ucp::conn_request_query(function, conn_request, attr);
    return detail::answer_of<detail::ucp_calls::ConnRequestAttrAnswer, ucs_status_t, Fields...>(
        "ucp_conn_request_query", attr, result, nullptr, -22);
}

/// Calls `ucp_context_query`.
/// `ucp::context_query(context_p, ucp::ContextAttr attr)`.
template <class ContextAttr = ucp::ContextAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t context_query(
    ucp_context_h context_p, ContextAttr&& attr) {
    static_assert(detail::stands_for<ContextAttr, ucp::ContextAttr> &&
                      detail::is_writable<ContextAttr>,
                  "ucp_context_query takes ucp::ContextAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::ContextAttr>(attr);
    return ucp_context_query(context_p, c_attr);
}

/// Calls `ucp_context_query`.
/// `ucp::context_query(context_p, ucp::ContextAttr attr)`.
template <class ContextAttr = ucp::ContextAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto context_query(Function&& function, ucp_context_h context_p,
                                         ContextAttr&& attr) {
    static_assert(detail::stands_for<ContextAttr, ucp::ContextAttr> &&
                      detail::is_writable<ContextAttr>,
                  "ucp_context_query takes ucp::ContextAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::ContextAttr>(attr);
    return function(context_p, c_attr);
}

/// Asks `ucp_context_query` for each ucp::ContextAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto context_query(ucp_context_h context_p) {
    static_assert(detail::are_fields<ucp::ContextAttrField, Fields...>,
                  "ucp_context_query takes ucp::ContextAttr as attr, or else each "
                  "ucp::ContextAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ContextAttr, Fields...>();
    const auto result = ucp::context_query(context_p, attr);
    return detail::answer_of<detail::ucp_calls::ContextAttrAnswer, ucs_status_t, Fields...>(
        "ucp_context_query", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_context_query` for each ucp::ContextAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto context_query(Function&& function, ucp_context_h context_p) {
    static_assert(detail::are_fields<ucp::ContextAttrField, Fields...>,
                  "ucp_context_query takes ucp::ContextAttr as attr, or else each "
                  "ucp::ContextAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ContextAttr, Fields...>();
    const auto result = ucp::context_query(function, context_p, attr);
    return detail::answer_of<detail::ucp_calls::ContextAttrAnswer, ucs_status_t, Fields...>(
        "ucp_context_query", attr, result, nullptr, -22);
}

/// Calls `ucp_device_counter_init`, in UCX 1.20.1 to 1.22.0.
/// `ucp::device_counter_init(worker, ucp::DeviceCounterParams params, counter_ptr)`.
template <class DeviceCounterParams = ucp::DeviceCounterParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t device_counter_init(
    ucp_worker_h worker, DeviceCounterParams&& params, void* counter_ptr) {
    static_assert(detail::is_null_or_stands_for<DeviceCounterParams, ucp::DeviceCounterParams>,
                  "ucp_device_counter_init takes ucp::DeviceCounterParams as params, or view() of "
                  "its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceCounterParams>(params);
    return ucp_device_counter_init(worker, c_params, counter_ptr);
}

/// Calls `ucp_device_counter_init`, in UCX 1.20.1 to 1.22.0.
/// `ucp::device_counter_init(worker, ucp::DeviceCounterParams params, counter_ptr)`.
template <class DeviceCounterParams = ucp::DeviceCounterParams, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto device_counter_init(Function&& function, ucp_worker_h worker,
                                               DeviceCounterParams&& params, void* counter_ptr) {
    static_assert(detail::is_null_or_stands_for<DeviceCounterParams, ucp::DeviceCounterParams>,
                  "ucp_device_counter_init takes ucp::DeviceCounterParams as params, or view() of "
                  "its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceCounterParams>(params);
    return function(worker, c_params, counter_ptr);
}

/// Calls `ucp_device_counter_read`, in UCX 1.20.1 to 1.22.0.
/// `ucp::device_counter_read(worker, ucp::DeviceCounterParams params, counter_ptr)`.
template <class DeviceCounterParams = ucp::DeviceCounterParams>
RDMAFLAGS_DETAIL_CALL constexpr uint64_t device_counter_read(
    ucp_worker_h worker, DeviceCounterParams&& params, void* counter_ptr) {
    static_assert(detail::is_null_or_stands_for<DeviceCounterParams, ucp::DeviceCounterParams>,
                  "ucp_device_counter_read takes ucp::DeviceCounterParams as params, or view() of "
                  "its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceCounterParams>(params);
    return ucp_device_counter_read(worker, c_params, counter_ptr);
}

/// Calls `ucp_device_counter_read`, in UCX 1.20.1 to 1.22.0.
/// `ucp::device_counter_read(worker, ucp::DeviceCounterParams params, counter_ptr)`.
template <class DeviceCounterParams = ucp::DeviceCounterParams, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto device_counter_read(Function&& function, ucp_worker_h worker,
                                               DeviceCounterParams&& params, void* counter_ptr) {
    static_assert(detail::is_null_or_stands_for<DeviceCounterParams, ucp::DeviceCounterParams>,
                  "ucp_device_counter_read takes ucp::DeviceCounterParams as params, or view() of "
                  "its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceCounterParams>(params);
    return function(worker, c_params, counter_ptr);
}

/// Calls `ucp_device_local_mem_list_create`, in UCX 1.22.0.
/// `ucp::device_local_mem_list_create(ucp::DeviceMemListParams params, mem_list_h)`.
/// ucp_device_local_mem_list_create needs elements, element_size, num_elements and worker.
template <class DeviceMemListParams = ucp::DeviceMemListParams, class MemListHType>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t device_local_mem_list_create(
    DeviceMemListParams&& params, MemListHType mem_list_h) {
    static_assert(detail::stands_for<DeviceMemListParams, ucp::DeviceMemListParams>,
                  "ucp_device_local_mem_list_create takes ucp::DeviceMemListParams as params, or "
                  "view() of its C struct");
    detail::ucp_calls::mistake_in_device_local_mem_list_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return ucp_device_local_mem_list_create(c_params, mem_list_h);
}

/// Calls `ucp_device_local_mem_list_create`, in UCX 1.22.0.
/// `ucp::device_local_mem_list_create(ucp::DeviceMemListParams params, mem_list_h)`.
/// ucp_device_local_mem_list_create needs elements, element_size, num_elements and worker.
template <class DeviceMemListParams = ucp::DeviceMemListParams, class MemListHType, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto device_local_mem_list_create(
    Function&& function, DeviceMemListParams&& params, MemListHType mem_list_h) {
    static_assert(detail::stands_for<DeviceMemListParams, ucp::DeviceMemListParams>,
                  "ucp_device_local_mem_list_create takes ucp::DeviceMemListParams as params, or "
                  "view() of its C struct");
    detail::ucp_calls::mistake_in_device_local_mem_list_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return function(c_params, mem_list_h);
}

/// Calls `ucp_device_mem_list_create`, in UCX 1.20.1.
/// `ucp::device_mem_list_create(ep, ucp::DeviceMemListParams params, handle)`.
template <class DeviceMemListParams = ucp::DeviceMemListParams, class HandleType>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t device_mem_list_create(
    ucp_ep_h ep, DeviceMemListParams&& params, HandleType handle) {
    static_assert(detail::is_null_or_stands_for<DeviceMemListParams, ucp::DeviceMemListParams>,
                  "ucp_device_mem_list_create takes ucp::DeviceMemListParams as params, or view() "
                  "of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return ucp_device_mem_list_create(ep, c_params, handle);
}

/// Calls `ucp_device_mem_list_create`, in UCX 1.20.1.
/// `ucp::device_mem_list_create(ep, ucp::DeviceMemListParams params, handle)`.
template <class DeviceMemListParams = ucp::DeviceMemListParams, class HandleType, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto device_mem_list_create(Function&& function, ucp_ep_h ep,
                                                  DeviceMemListParams&& params, HandleType handle) {
    static_assert(detail::is_null_or_stands_for<DeviceMemListParams, ucp::DeviceMemListParams>,
                  "ucp_device_mem_list_create takes ucp::DeviceMemListParams as params, or view() "
                  "of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return function(ep, c_params, handle);
}

/// Calls `ucp_device_remote_mem_list_create`, in UCX 1.22.0.
/// `ucp::device_remote_mem_list_create(ucp::DeviceMemListParams params, mem_list_h)`.
/// ucp_device_remote_mem_list_create needs elements, element_size and num_elements.
template <class DeviceMemListParams = ucp::DeviceMemListParams, class MemListHType>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t device_remote_mem_list_create(
    DeviceMemListParams&& params, MemListHType mem_list_h) {
    static_assert(detail::stands_for<DeviceMemListParams, ucp::DeviceMemListParams>,
                  "ucp_device_remote_mem_list_create takes ucp::DeviceMemListParams as params, or "
                  "view() of its C struct");
    detail::ucp_calls::mistake_in_device_remote_mem_list_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return ucp_device_remote_mem_list_create(c_params, mem_list_h);
}

/// Calls `ucp_device_remote_mem_list_create`, in UCX 1.22.0.
/// `ucp::device_remote_mem_list_create(ucp::DeviceMemListParams params, mem_list_h)`.
/// ucp_device_remote_mem_list_create needs elements, element_size and num_elements.
template <class DeviceMemListParams = ucp::DeviceMemListParams, class MemListHType, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto device_remote_mem_list_create(
    Function&& function, DeviceMemListParams&& params, MemListHType mem_list_h) {
    static_assert(detail::stands_for<DeviceMemListParams, ucp::DeviceMemListParams>,
                  "ucp_device_remote_mem_list_create takes ucp::DeviceMemListParams as params, or "
                  "view() of its C struct");
    detail::ucp_calls::mistake_in_device_remote_mem_list_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return function(c_params, mem_list_h);
}

/// Calls `ucp_dt_query`, in UCX 1.14.1 to 1.22.0.
/// `ucp::dt_query(datatype, ucp::DatatypeAttr attr)`.
template <class DatatypeAttr = ucp::DatatypeAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t dt_query(
    ucp_datatype_t datatype, DatatypeAttr&& attr) {
    static_assert(detail::stands_for<DatatypeAttr, ucp::DatatypeAttr> &&
                      detail::is_writable<DatatypeAttr>,
                  "ucp_dt_query takes ucp::DatatypeAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::DatatypeAttr>(attr);
    return ucp_dt_query(datatype, c_attr);
}

/// Calls `ucp_dt_query`, in UCX 1.14.1 to 1.22.0.
/// `ucp::dt_query(datatype, ucp::DatatypeAttr attr)`.
template <class DatatypeAttr = ucp::DatatypeAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto dt_query(Function&& function, ucp_datatype_t datatype,
                                    DatatypeAttr&& attr) {
    static_assert(detail::stands_for<DatatypeAttr, ucp::DatatypeAttr> &&
                      detail::is_writable<DatatypeAttr>,
                  "ucp_dt_query takes ucp::DatatypeAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::DatatypeAttr>(attr);
    return function(datatype, c_attr);
}

/// Asks `ucp_dt_query` for each ucp::DatatypeAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto dt_query(ucp_datatype_t datatype) {
    static_assert(detail::are_fields<ucp::DatatypeAttrField, Fields...>,
                  "ucp_dt_query takes ucp::DatatypeAttr as attr, or else each "
                  "ucp::DatatypeAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::DatatypeAttrField::Buffer, Fields...>,
                  "ucp_dt_query reads buffer, so give it ucp::DatatypeAttr with that set");
    static_assert(!detail::is_asked<ucp::DatatypeAttrField::Count, Fields...>,
                  "ucp_dt_query reads count, so give it ucp::DatatypeAttr with that set");
    auto attr = detail::asking<ucp::DatatypeAttr, Fields...>();
    const auto result = ucp::dt_query(datatype, attr);
    return detail::answer_of<detail::ucp_calls::DatatypeAttrAnswer, ucs_status_t, Fields...>(
        "ucp_dt_query", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_dt_query` for each ucp::DatatypeAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto dt_query(Function&& function, ucp_datatype_t datatype) {
    static_assert(detail::are_fields<ucp::DatatypeAttrField, Fields...>,
                  "ucp_dt_query takes ucp::DatatypeAttr as attr, or else each "
                  "ucp::DatatypeAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::DatatypeAttrField::Buffer, Fields...>,
                  "ucp_dt_query reads buffer, so give it ucp::DatatypeAttr with that set");
    static_assert(!detail::is_asked<ucp::DatatypeAttrField::Count, Fields...>,
                  "ucp_dt_query reads count, so give it ucp::DatatypeAttr with that set");
    auto attr = detail::asking<ucp::DatatypeAttr, Fields...>();
    const auto result = ucp::dt_query(function, datatype, attr);
    return detail::answer_of<detail::ucp_calls::DatatypeAttrAnswer, ucs_status_t, Fields...>(
        "ucp_dt_query", attr, result, nullptr, -22);
}

/// Calls `ucp_ep_close_nbx`.
/// `ucp::ep_close_nbx(ep, ucp::EpCloseParam param)`.
/// EpCloseParam has cb, flags, request, user_data.
template <class EpCloseParam = ucp::EpCloseParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t ep_close_nbx(
    ucp_ep_h ep, EpCloseParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<EpCloseParam, ucp::EpCloseParam>,
                  "ucp_ep_close_nbx takes ucp::EpCloseParam as param, or view() of its C struct");
    detail::ViewCheck::run<ucp::EpCloseParam>("ucp_ep_close_nbx", param);
    const auto c_param = detail::c_pointer<ucp::EpCloseParam>(param);
    return ucp_ep_close_nbx(ep, c_param);
}

/// Calls `ucp_ep_close_nbx`.
/// `ucp::ep_close_nbx(ep, ucp::EpCloseParam param)`.
/// EpCloseParam has cb, flags, request, user_data.
template <class EpCloseParam = ucp::EpCloseParam, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_close_nbx(Function&& function, ucp_ep_h ep,
                                        EpCloseParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<EpCloseParam, ucp::EpCloseParam>,
                  "ucp_ep_close_nbx takes ucp::EpCloseParam as param, or view() of its C struct");
    detail::ViewCheck::run<ucp::EpCloseParam>("ucp_ep_close_nbx", param);
    const auto c_param = detail::c_pointer<ucp::EpCloseParam>(param);
    return function(ep, c_param);
}

/// Calls `ucp_ep_create`.
/// `ucp::ep_create(worker, ucp::EpParams params, ep_p)`.
/// ucp_ep_create needs address, conn_request, or sockaddr with flags ClientServer.
/// ucp_ep_create needs sockaddr when it has flags ClientServer.
/// ucp_ep_create can't take address when it has flags ClientServer.
/// ucp_ep_create can't take conn_request when it has flags ClientServer.
/// ucp_ep_create can't take address when it has conn_request.
/// ucp_ep_create needs flags ClientServer when it has sockaddr.
/// ucp_ep_create needs flags ClientServer when it has local_sockaddr.
/// ucp_ep_create needs flags ClientServer when it has flags SendClientId.
/// ucp_ep_create can't take a null address.
template <class EpParams = ucp::EpParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_create(
    ucp_worker_h worker, EpParams&& params, ucp_ep_h* ep_p) {
    static_assert(detail::stands_for<EpParams, ucp::EpParams>,
                  "ucp_ep_create takes ucp::EpParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_ep_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::EpParams>(params);
    return ucp_ep_create(worker, c_params, ep_p);
}

/// Calls `ucp_ep_create`.
/// `ucp::ep_create(worker, ucp::EpParams params, ep_p)`.
/// ucp_ep_create needs address, conn_request, or sockaddr with flags ClientServer.
/// ucp_ep_create needs sockaddr when it has flags ClientServer.
/// ucp_ep_create can't take address when it has flags ClientServer.
/// ucp_ep_create can't take conn_request when it has flags ClientServer.
/// ucp_ep_create can't take address when it has conn_request.
/// ucp_ep_create needs flags ClientServer when it has sockaddr.
/// ucp_ep_create needs flags ClientServer when it has local_sockaddr.
/// ucp_ep_create needs flags ClientServer when it has flags SendClientId.
/// ucp_ep_create can't take a null address.
template <class EpParams = ucp::EpParams, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_create(Function&& function, ucp_worker_h worker, EpParams&& params,
                                     ucp_ep_h* ep_p) {
    static_assert(detail::stands_for<EpParams, ucp::EpParams>,
                  "ucp_ep_create takes ucp::EpParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_ep_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::EpParams>(params);
    return function(worker, c_params, ep_p);
}

/// Calls `ucp_ep_evaluate_perf`.
/// `ucp::ep_evaluate_perf(ep, ucp::EpEvaluatePerfParam param, ucp::EpEvaluatePerfAttr attr)`.
/// ucp_ep_evaluate_perf needs message_size.
/// ucp_ep_evaluate_perf needs estimated_time.
template <class EpEvaluatePerfParam = ucp::EpEvaluatePerfParam,
          class EpEvaluatePerfAttr = ucp::EpEvaluatePerfAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_evaluate_perf(
    ucp_ep_h ep, EpEvaluatePerfParam&& param, EpEvaluatePerfAttr&& attr) {
    static_assert(detail::stands_for<EpEvaluatePerfParam, ucp::EpEvaluatePerfParam>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfParam as param, or view() of its "
                  "C struct");
    static_assert(detail::stands_for<EpEvaluatePerfAttr, ucp::EpEvaluatePerfAttr> &&
                      detail::is_writable<EpEvaluatePerfAttr>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfAttr as attr, not const, or "
                  "edit() of its C struct");
    detail::ucp_calls::mistake_in_ep_evaluate_perf<true>(param, attr);
    const auto c_param = detail::c_pointer<ucp::EpEvaluatePerfParam>(param);
    const auto c_attr = detail::c_pointer<ucp::EpEvaluatePerfAttr>(attr);
    return ucp_ep_evaluate_perf(ep, c_param, c_attr);
}

/// Calls `ucp_ep_evaluate_perf`.
/// `ucp::ep_evaluate_perf(ep, ucp::EpEvaluatePerfParam param, ucp::EpEvaluatePerfAttr attr)`.
/// ucp_ep_evaluate_perf needs message_size.
/// ucp_ep_evaluate_perf needs estimated_time.
template <class EpEvaluatePerfParam = ucp::EpEvaluatePerfParam,
          class EpEvaluatePerfAttr = ucp::EpEvaluatePerfAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_evaluate_perf(Function&& function, ucp_ep_h ep,
                                            EpEvaluatePerfParam&& param,
                                            EpEvaluatePerfAttr&& attr) {
    static_assert(detail::stands_for<EpEvaluatePerfParam, ucp::EpEvaluatePerfParam>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfParam as param, or view() of its "
                  "C struct");
    static_assert(detail::stands_for<EpEvaluatePerfAttr, ucp::EpEvaluatePerfAttr> &&
                      detail::is_writable<EpEvaluatePerfAttr>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfAttr as attr, not const, or "
                  "edit() of its C struct");
    detail::ucp_calls::mistake_in_ep_evaluate_perf<true>(param, attr);
    const auto c_param = detail::c_pointer<ucp::EpEvaluatePerfParam>(param);
    const auto c_attr = detail::c_pointer<ucp::EpEvaluatePerfAttr>(attr);
    return function(ep, c_param, c_attr);
}

/// Asks `ucp_ep_evaluate_perf` for each ucp::EpPerfAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class EpEvaluatePerfParam = ucp::EpEvaluatePerfParam>
RDMAFLAGS_DETAIL_CALL auto ep_evaluate_perf(ucp_ep_h ep, EpEvaluatePerfParam&& param) {
    static_assert(detail::are_fields<ucp::EpPerfAttrField, Fields...>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfAttr as attr, or else each "
                  "ucp::EpPerfAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::EpEvaluatePerfAttr, Fields...>();
    const auto result = ucp::ep_evaluate_perf(ep, param, attr);
    return detail::answer_of<detail::ucp_calls::EpEvaluatePerfAttrAnswer, ucs_status_t, Fields...>(
        "ucp_ep_evaluate_perf", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_ep_evaluate_perf` for each ucp::EpPerfAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class EpEvaluatePerfParam = ucp::EpEvaluatePerfParam, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_evaluate_perf(Function&& function, ucp_ep_h ep,
                                            EpEvaluatePerfParam&& param) {
    static_assert(detail::are_fields<ucp::EpPerfAttrField, Fields...>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfAttr as attr, or else each "
                  "ucp::EpPerfAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::EpEvaluatePerfAttr, Fields...>();
    const auto result = ucp::ep_evaluate_perf(function, ep, param, attr);
    return detail::answer_of<detail::ucp_calls::EpEvaluatePerfAttrAnswer, ucs_status_t, Fields...>(
        "ucp_ep_evaluate_perf", attr, result, nullptr, -22);
}

/// Calls `ucp_ep_flush_nbx`.
/// `ucp::ep_flush_nbx(ep, ucp::EpFlushParam param)`.
/// EpFlushParam has cb, request, user_data.
template <class EpFlushParam = ucp::EpFlushParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t ep_flush_nbx(
    ucp_ep_h ep, EpFlushParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<EpFlushParam, ucp::EpFlushParam>,
                  "ucp_ep_flush_nbx takes ucp::EpFlushParam as param, or view() of its C struct");
    detail::ViewCheck::run<ucp::EpFlushParam>("ucp_ep_flush_nbx", param);
    const auto c_param = detail::c_pointer<ucp::EpFlushParam>(param);
    return ucp_ep_flush_nbx(ep, c_param);
}

/// Calls `ucp_ep_flush_nbx`.
/// `ucp::ep_flush_nbx(ep, ucp::EpFlushParam param)`.
/// EpFlushParam has cb, request, user_data.
template <class EpFlushParam = ucp::EpFlushParam, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_flush_nbx(Function&& function, ucp_ep_h ep,
                                        EpFlushParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<EpFlushParam, ucp::EpFlushParam>,
                  "ucp_ep_flush_nbx takes ucp::EpFlushParam as param, or view() of its C struct");
    detail::ViewCheck::run<ucp::EpFlushParam>("ucp_ep_flush_nbx", param);
    const auto c_param = detail::c_pointer<ucp::EpFlushParam>(param);
    return function(ep, c_param);
}

/// Calls `ucp_ep_modify_nb`.
/// `ucp::ep_modify_nb(ep, ucp::EpParams params)`.
/// ucp_ep_modify_nb can't take address.
/// ucp_ep_modify_nb can't take sockaddr.
/// ucp_ep_modify_nb can't take err_mode.
template <class EpParams = ucp::EpParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t ep_modify_nb(ucp_ep_h ep, EpParams&& params) {
    static_assert(detail::is_null_or_stands_for<EpParams, ucp::EpParams>,
                  "ucp_ep_modify_nb takes ucp::EpParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_ep_modify_nb<true>(params);
    const auto c_params = detail::c_pointer<ucp::EpParams>(params);
    return ucp_ep_modify_nb(ep, c_params);
}

/// Calls `ucp_ep_modify_nb`.
/// `ucp::ep_modify_nb(ep, ucp::EpParams params)`.
/// ucp_ep_modify_nb can't take address.
/// ucp_ep_modify_nb can't take sockaddr.
/// ucp_ep_modify_nb can't take err_mode.
template <class EpParams = ucp::EpParams, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_modify_nb(Function&& function, ucp_ep_h ep, EpParams&& params) {
    static_assert(detail::is_null_or_stands_for<EpParams, ucp::EpParams>,
                  "ucp_ep_modify_nb takes ucp::EpParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_ep_modify_nb<true>(params);
    const auto c_params = detail::c_pointer<ucp::EpParams>(params);
    return function(ep, c_params);
}

/// Calls `ucp_ep_query`.
/// `ucp::ep_query(ep, ucp::EpAttr attr)`.
template <class EpAttr = ucp::EpAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t ep_query(ucp_ep_h ep, EpAttr&& attr) {
    static_assert(detail::stands_for<EpAttr, ucp::EpAttr> && detail::is_writable<EpAttr>,
                  "ucp_ep_query takes ucp::EpAttr as attr, not const, or edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::EpAttr>(attr);
    return ucp_ep_query(ep, c_attr);
}

/// Calls `ucp_ep_query`.
/// `ucp::ep_query(ep, ucp::EpAttr attr)`.
template <class EpAttr = ucp::EpAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_query(Function&& function, ucp_ep_h ep, EpAttr&& attr) {
    static_assert(detail::stands_for<EpAttr, ucp::EpAttr> && detail::is_writable<EpAttr>,
                  "ucp_ep_query takes ucp::EpAttr as attr, not const, or edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::EpAttr>(attr);
    return function(ep, c_attr);
}

/// Asks `ucp_ep_query` for each ucp::EpAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto ep_query(ucp_ep_h ep) {
    static_assert(detail::are_fields<ucp::EpAttrField, Fields...>,
                  "ucp_ep_query takes ucp::EpAttr as attr, or else each ucp::EpAttrField that it "
                  "is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::EpAttrField::Transports, Fields...>,
                  "ucp_ep_query reads transports, so give it ucp::EpAttr with that set");
    auto attr = detail::asking<ucp::EpAttr, Fields...>();
    const auto result = ucp::ep_query(ep, attr);
    return detail::answer_of<detail::ucp_calls::EpAttrAnswer, ucs_status_t, Fields...>(
        "ucp_ep_query", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_ep_query` for each ucp::EpAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto ep_query(Function&& function, ucp_ep_h ep) {
    static_assert(detail::are_fields<ucp::EpAttrField, Fields...>,
                  "ucp_ep_query takes ucp::EpAttr as attr, or else each ucp::EpAttrField that it "
                  "is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::EpAttrField::Transports, Fields...>,
                  "ucp_ep_query reads transports, so give it ucp::EpAttr with that set");
    auto attr = detail::asking<ucp::EpAttr, Fields...>();
    const auto result = ucp::ep_query(function, ep, attr);
    return detail::answer_of<detail::ucp_calls::EpAttrAnswer, ucs_status_t, Fields...>(
        "ucp_ep_query", attr, result, nullptr, -22);
}

/// Calls `ucp_get_nbx`.
/// `ucp::get_nbx(ep, buffer, count, remote_addr, rkey, ucp::GetParam param)`.
/// GetParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, request, user_data.
/// ucp_get_nbx can't take multi_send when it has fast_cmpl.
template <class GetParam = ucp::GetParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t get_nbx(
    ucp_ep_h ep, void* buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey,
    GetParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<GetParam, ucp::GetParam>,
                  "ucp_get_nbx takes ucp::GetParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_get_nbx<true>(param);
    detail::ViewCheck::run<ucp::GetParam>("ucp_get_nbx", param);
    const auto c_param = detail::c_pointer<ucp::GetParam>(param);
    return ucp_get_nbx(ep, buffer, count, remote_addr, rkey, c_param);
}

/// Calls `ucp_get_nbx`.
/// `ucp::get_nbx(ep, buffer, count, remote_addr, rkey, ucp::GetParam param)`.
/// GetParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, request, user_data.
/// ucp_get_nbx can't take multi_send when it has fast_cmpl.
template <class GetParam = ucp::GetParam, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto get_nbx(Function&& function, ucp_ep_h ep, void* buffer, size_t count,
                                   uint64_t remote_addr, ucp_rkey_h rkey, GetParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<GetParam, ucp::GetParam>,
                  "ucp_get_nbx takes ucp::GetParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_get_nbx<true>(param);
    detail::ViewCheck::run<ucp::GetParam>("ucp_get_nbx", param);
    const auto c_param = detail::c_pointer<ucp::GetParam>(param);
    return function(ep, buffer, count, remote_addr, rkey, c_param);
}

/// Calls `ucp_init`.
/// `ucp::init(ucp::Params params, config, context_p)`.
/// ucp_init needs features.
template <class Params = ucp::Params>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t init(Params&& params, const ucp_config_t* config,
                                                  ucp_context_h* context_p) {
    static_assert(detail::stands_for<Params, ucp::Params>,
                  "ucp_init takes ucp::Params as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_init<true>(params);
    const auto c_params = detail::c_pointer<ucp::Params>(params);
    return ucp_init(c_params, config, context_p);
}

/// Calls `ucp_init`.
/// `ucp::init(ucp::Params params, config, context_p)`.
/// ucp_init needs features.
template <class Params = ucp::Params, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto init(Function&& function, Params&& params, const ucp_config_t* config,
                                ucp_context_h* context_p) {
    static_assert(detail::stands_for<Params, ucp::Params>,
                  "ucp_init takes ucp::Params as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_init<true>(params);
    const auto c_params = detail::c_pointer<ucp::Params>(params);
    return function(c_params, config, context_p);
}

/// Calls `ucp_init_version`.
/// `ucp::init_version(api_major_version, api_minor_version, ucp::Params params, config,
/// context_p)`.
/// ucp_init_version needs features.
template <class Params = ucp::Params>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t init_version(
    unsigned int api_major_version, unsigned int api_minor_version, Params&& params,
    const ucp_config_t* config, ucp_context_h* context_p) {
    static_assert(detail::stands_for<Params, ucp::Params>,
                  "ucp_init_version takes ucp::Params as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_init_version<true>(params);
    const auto c_params = detail::c_pointer<ucp::Params>(params);
    return ucp_init_version(api_major_version, api_minor_version, c_params, config, context_p);
}

/// Calls `ucp_init_version`.
/// `ucp::init_version(api_major_version, api_minor_version, ucp::Params params, config,
/// context_p)`.
/// ucp_init_version needs features.
template <class Params = ucp::Params, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto init_version(Function&& function, unsigned int api_major_version,
                                        unsigned int api_minor_version, Params&& params,
                                        const ucp_config_t* config, ucp_context_h* context_p) {
    static_assert(detail::stands_for<Params, ucp::Params>,
                  "ucp_init_version takes ucp::Params as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_init_version<true>(params);
    const auto c_params = detail::c_pointer<ucp::Params>(params);
    return function(api_major_version, api_minor_version, c_params, config, context_p);
}

/// Calls `ucp_lib_query`.
/// `ucp::lib_query(ucp::LibAttr attr)`.
template <class LibAttr = ucp::LibAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t lib_query(LibAttr&& attr) {
    static_assert(detail::stands_for<LibAttr, ucp::LibAttr> && detail::is_writable<LibAttr>,
                  "ucp_lib_query takes ucp::LibAttr as attr, not const, or edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::LibAttr>(attr);
    return ucp_lib_query(c_attr);
}

/// Calls `ucp_lib_query`.
/// `ucp::lib_query(ucp::LibAttr attr)`.
template <class LibAttr = ucp::LibAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto lib_query(Function&& function, LibAttr&& attr) {
    static_assert(detail::stands_for<LibAttr, ucp::LibAttr> && detail::is_writable<LibAttr>,
                  "ucp_lib_query takes ucp::LibAttr as attr, not const, or edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::LibAttr>(attr);
    return function(c_attr);
}

/// Asks `ucp_lib_query` for each ucp::LibAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto lib_query() {
    static_assert(detail::are_fields<ucp::LibAttrField, Fields...>,
                  "ucp_lib_query takes ucp::LibAttr as attr, or else each ucp::LibAttrField that "
                  "it is asked for as a template argument");
    auto attr = detail::asking<ucp::LibAttr, Fields...>();
    const auto result = ucp::lib_query(attr);
    return detail::answer_of<detail::ucp_calls::LibAttrAnswer, ucs_status_t, Fields...>(
        "ucp_lib_query", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_lib_query` for each ucp::LibAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto lib_query(Function&& function) {
    static_assert(detail::are_fields<ucp::LibAttrField, Fields...>,
                  "ucp_lib_query takes ucp::LibAttr as attr, or else each ucp::LibAttrField that "
                  "it is asked for as a template argument");
    auto attr = detail::asking<ucp::LibAttr, Fields...>();
    const auto result = ucp::lib_query(function, attr);
    return detail::answer_of<detail::ucp_calls::LibAttrAnswer, ucs_status_t, Fields...>(
        "ucp_lib_query", attr, result, nullptr, -22);
}

/// Calls `ucp_listener_create`.
/// `ucp::listener_create(worker, ucp::ListenerParams params, listener_p)`.
/// ucp_listener_create needs sockaddr.
/// ucp_listener_create needs accept_handler or conn_handler.
/// ucp_listener_create can't take conn_handler when it has accept_handler.
/// ucp_listener_create can't take a null accept_handler_cb.
/// ucp_listener_create can't take a null conn_handler_cb.
template <class ListenerParams = ucp::ListenerParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t listener_create(
    ucp_worker_h worker, ListenerParams&& params, ucp_listener_h* listener_p) {
    static_assert(detail::stands_for<ListenerParams, ucp::ListenerParams>,
                  "ucp_listener_create takes ucp::ListenerParams as params, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_listener_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::ListenerParams>(params);
    return ucp_listener_create(worker, c_params, listener_p);
}

/// Calls `ucp_listener_create`.
/// `ucp::listener_create(worker, ucp::ListenerParams params, listener_p)`.
/// ucp_listener_create needs sockaddr.
/// ucp_listener_create needs accept_handler or conn_handler.
/// ucp_listener_create can't take conn_handler when it has accept_handler.
/// ucp_listener_create can't take a null accept_handler_cb.
/// ucp_listener_create can't take a null conn_handler_cb.
template <class ListenerParams = ucp::ListenerParams, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto listener_create(Function&& function, ucp_worker_h worker,
                                           ListenerParams&& params, ucp_listener_h* listener_p) {
    static_assert(detail::stands_for<ListenerParams, ucp::ListenerParams>,
                  "ucp_listener_create takes ucp::ListenerParams as params, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_listener_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::ListenerParams>(params);
    return function(worker, c_params, listener_p);
}

/// Calls `ucp_listener_query`.
/// `ucp::listener_query(listener, ucp::ListenerAttr attr)`.
template <class ListenerAttr = ucp::ListenerAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t listener_query(
    ucp_listener_h listener, ListenerAttr&& attr) {
    static_assert(detail::stands_for<ListenerAttr, ucp::ListenerAttr> &&
                      detail::is_writable<ListenerAttr>,
                  "ucp_listener_query takes ucp::ListenerAttr as attr, not const, or edit() of its "
                  "C struct");
    const auto c_attr = detail::c_pointer<ucp::ListenerAttr>(attr);
    return ucp_listener_query(listener, c_attr);
}

/// Calls `ucp_listener_query`.
/// `ucp::listener_query(listener, ucp::ListenerAttr attr)`.
template <class ListenerAttr = ucp::ListenerAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto listener_query(Function&& function, ucp_listener_h listener,
                                          ListenerAttr&& attr) {
    static_assert(detail::stands_for<ListenerAttr, ucp::ListenerAttr> &&
                      detail::is_writable<ListenerAttr>,
                  "ucp_listener_query takes ucp::ListenerAttr as attr, not const, or edit() of its "
                  "C struct");
    const auto c_attr = detail::c_pointer<ucp::ListenerAttr>(attr);
    return function(listener, c_attr);
}

/// Asks `ucp_listener_query` for each ucp::ListenerAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto listener_query(ucp_listener_h listener) {
    static_assert(detail::are_fields<ucp::ListenerAttrField, Fields...>,
                  "ucp_listener_query takes ucp::ListenerAttr as attr, or else each "
                  "ucp::ListenerAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ListenerAttr, Fields...>();
    const auto result = ucp::listener_query(listener, attr);
    return detail::answer_of<detail::ucp_calls::ListenerAttrAnswer, ucs_status_t, Fields...>(
        "ucp_listener_query", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_listener_query` for each ucp::ListenerAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto listener_query(Function&& function, ucp_listener_h listener) {
    static_assert(detail::are_fields<ucp::ListenerAttrField, Fields...>,
                  "ucp_listener_query takes ucp::ListenerAttr as attr, or else each "
                  "ucp::ListenerAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ListenerAttr, Fields...>();
    const auto result = ucp::listener_query(function, listener, attr);
    return detail::answer_of<detail::ucp_calls::ListenerAttrAnswer, ucs_status_t, Fields...>(
        "ucp_listener_query", attr, result, nullptr, -22);
}

/// Calls `ucp_mem_advise`.
/// `ucp::mem_advise(context, memh, ucp::MemAdviseParams params)`.
/// ucp_mem_advise needs address, length and advice.
template <class MemAdviseParams = ucp::MemAdviseParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t mem_advise(
    ucp_context_h context, ucp_mem_h memh, MemAdviseParams&& params) {
    static_assert(detail::stands_for<MemAdviseParams, ucp::MemAdviseParams>,
                  "ucp_mem_advise takes ucp::MemAdviseParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_mem_advise<true>(params);
    const auto c_params = detail::c_pointer<ucp::MemAdviseParams>(params);
    return ucp_mem_advise(context, memh, c_params);
}

/// Calls `ucp_mem_advise`.
/// `ucp::mem_advise(context, memh, ucp::MemAdviseParams params)`.
/// ucp_mem_advise needs address, length and advice.
template <class MemAdviseParams = ucp::MemAdviseParams, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto mem_advise(Function&& function, ucp_context_h context, ucp_mem_h memh,
                                      MemAdviseParams&& params) {
    static_assert(detail::stands_for<MemAdviseParams, ucp::MemAdviseParams>,
                  "ucp_mem_advise takes ucp::MemAdviseParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_mem_advise<true>(params);
    const auto c_params = detail::c_pointer<ucp::MemAdviseParams>(params);
    return function(context, memh, c_params);
}

/// Calls `ucp_mem_map`.
/// `ucp::mem_map(context, ucp::MemMapParams params, memh_p)`.
/// ucp_mem_map needs length or exported_memh_buffer.
/// ucp_mem_map needs address, flags Allocate, length 0, or exported_memh_buffer.
/// ucp_mem_map needs flags Allocate, length 0, or exported_memh_buffer when it has a null address.
/// ucp_mem_map needs address with flags Allocate or length 0 when it has flags Fixed.
/// ucp_mem_map needs flags Allocate when it has flags Fixed and address.
/// ucp_mem_map can't take flags Allocate when it has exported_memh_buffer.
/// ucp_mem_map can't take flags Lock when it has flags Nonblock.
/// ucp_mem_map ignores exported_memh_buffer before UCX 1.15.
template <class MemMapParams = ucp::MemMapParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t mem_map(
    ucp_context_h context, MemMapParams&& params, ucp_mem_h* memh_p) {
    static_assert(detail::stands_for<MemMapParams, ucp::MemMapParams>,
                  "ucp_mem_map takes ucp::MemMapParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_mem_map<true>(params);
    detail::ucp_calls::report_ignored_in_mem_map_2_of_3(params);
    const auto c_params = detail::c_pointer<ucp::MemMapParams>(params);
    return ucp_mem_map(context, c_params, memh_p);
}

/// Calls `ucp_mem_map`.
/// `ucp::mem_map(context, ucp::MemMapParams params, memh_p)`.
/// ucp_mem_map needs length or exported_memh_buffer.
/// ucp_mem_map needs address, flags Allocate, length 0, or exported_memh_buffer.
/// ucp_mem_map needs flags Allocate, length 0, or exported_memh_buffer when it has a null address.
/// ucp_mem_map needs address with flags Allocate or length 0 when it has flags Fixed.
/// ucp_mem_map needs flags Allocate when it has flags Fixed and address.
/// ucp_mem_map can't take flags Allocate when it has exported_memh_buffer.
/// ucp_mem_map can't take flags Lock when it has flags Nonblock.
/// ucp_mem_map ignores exported_memh_buffer before UCX 1.15.
template <class MemMapParams = ucp::MemMapParams, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto mem_map(Function&& function, ucp_context_h context,
                                   MemMapParams&& params, ucp_mem_h* memh_p) {
    static_assert(detail::stands_for<MemMapParams, ucp::MemMapParams>,
                  "ucp_mem_map takes ucp::MemMapParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_mem_map<true>(params);
    detail::ucp_calls::report_ignored_in_mem_map_2_of_3(params);
    const auto c_params = detail::c_pointer<ucp::MemMapParams>(params);
    return function(context, c_params, memh_p);
}

/// Calls `ucp_mem_query`.
/// `ucp::mem_query(memh, ucp::MemAttr attr)`.
template <class MemAttr = ucp::MemAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t mem_query(const ucp_mem_h memh, MemAttr&& attr) {
    static_assert(detail::stands_for<MemAttr, ucp::MemAttr> && detail::is_writable<MemAttr>,
                  "ucp_mem_query takes ucp::MemAttr as attr, not const, or edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::MemAttr>(attr);
    return ucp_mem_query(memh, c_attr);
}

/// Calls `ucp_mem_query`.
/// `ucp::mem_query(memh, ucp::MemAttr attr)`.
template <class MemAttr = ucp::MemAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto mem_query(Function&& function, const ucp_mem_h memh, MemAttr&& attr) {
    static_assert(detail::stands_for<MemAttr, ucp::MemAttr> && detail::is_writable<MemAttr>,
                  "ucp_mem_query takes ucp::MemAttr as attr, not const, or edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::MemAttr>(attr);
    return function(memh, c_attr);
}

/// Asks `ucp_mem_query` for each ucp::MemAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto mem_query(const ucp_mem_h memh) {
    static_assert(detail::are_fields<ucp::MemAttrField, Fields...>,
                  "ucp_mem_query takes ucp::MemAttr as attr, or else each ucp::MemAttrField that "
                  "it is asked for as a template argument");
    auto attr = detail::asking<ucp::MemAttr, Fields...>();
    const auto result = ucp::mem_query(memh, attr);
    return detail::answer_of<detail::ucp_calls::MemAttrAnswer, ucs_status_t, Fields...>(
        "ucp_mem_query", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_mem_query` for each ucp::MemAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto mem_query(Function&& function, const ucp_mem_h memh) {
    static_assert(detail::are_fields<ucp::MemAttrField, Fields...>,
                  "ucp_mem_query takes ucp::MemAttr as attr, or else each ucp::MemAttrField that "
                  "it is asked for as a template argument");
    auto attr = detail::asking<ucp::MemAttr, Fields...>();
    const auto result = ucp::mem_query(function, memh, attr);
    return detail::answer_of<detail::ucp_calls::MemAttrAnswer, ucs_status_t, Fields...>(
        "ucp_mem_query", attr, result, nullptr, -22);
}

/// Calls `ucp_memh_pack`, in UCX 1.14.1 to 1.22.0.
/// `ucp::memh_pack(memh, ucp::MemhPackParams params, buffer_p, buffer_size_p)`.
template <class MemhPackParams = ucp::MemhPackParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t memh_pack(
    ucp_mem_h memh, MemhPackParams&& params, void** buffer_p, size_t* buffer_size_p) {
    static_assert(detail::is_null_or_stands_for<MemhPackParams, ucp::MemhPackParams>,
                  "ucp_memh_pack takes ucp::MemhPackParams as params, or view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::MemhPackParams>(params);
    return ucp_memh_pack(memh, c_params, buffer_p, buffer_size_p);
}

/// Calls `ucp_memh_pack`, in UCX 1.14.1 to 1.22.0.
/// `ucp::memh_pack(memh, ucp::MemhPackParams params, buffer_p, buffer_size_p)`.
template <class MemhPackParams = ucp::MemhPackParams, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto memh_pack(Function&& function, ucp_mem_h memh, MemhPackParams&& params,
                                     void** buffer_p, size_t* buffer_size_p) {
    static_assert(detail::is_null_or_stands_for<MemhPackParams, ucp::MemhPackParams>,
                  "ucp_memh_pack takes ucp::MemhPackParams as params, or view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::MemhPackParams>(params);
    return function(memh, c_params, buffer_p, buffer_size_p);
}

/// Calls `ucp_put_nbx`.
/// `ucp::put_nbx(ep, buffer, count, remote_addr, rkey, ucp::PutParam param)`.
/// PutParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, remote, remote_count, remote_datatype, request, user_data.
/// ucp_put_nbx can't take multi_send when it has fast_cmpl.
template <class PutParam = ucp::PutParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t put_nbx(
    ucp_ep_h ep, const void* buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey,
    PutParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<PutParam, ucp::PutParam>,
                  "ucp_put_nbx takes ucp::PutParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_put_nbx<true>(param);
    detail::ViewCheck::run<ucp::PutParam>("ucp_put_nbx", param);
    const auto c_param = detail::c_pointer<ucp::PutParam>(param);
    return ucp_put_nbx(ep, buffer, count, remote_addr, rkey, c_param);
}

/// Calls `ucp_put_nbx`.
/// `ucp::put_nbx(ep, buffer, count, remote_addr, rkey, ucp::PutParam param)`.
/// PutParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, remote, remote_count, remote_datatype, request, user_data.
/// ucp_put_nbx can't take multi_send when it has fast_cmpl.
template <class PutParam = ucp::PutParam, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto put_nbx(Function&& function, ucp_ep_h ep, const void* buffer,
                                   size_t count, uint64_t remote_addr, ucp_rkey_h rkey,
                                   PutParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<PutParam, ucp::PutParam>,
                  "ucp_put_nbx takes ucp::PutParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_put_nbx<true>(param);
    detail::ViewCheck::run<ucp::PutParam>("ucp_put_nbx", param);
    const auto c_param = detail::c_pointer<ucp::PutParam>(param);
    return function(ep, buffer, count, remote_addr, rkey, c_param);
}

/// Calls `ucp_request_query`.
/// `ucp::request_query(request, ucp::RequestAttr attr)`.
/// ucp_request_query needs debug_string_size when it has debug_string.
template <class RequestAttr = ucp::RequestAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t request_query(void* request, RequestAttr&& attr) {
    static_assert(detail::stands_for<RequestAttr, ucp::RequestAttr> &&
                      detail::is_writable<RequestAttr>,
                  "ucp_request_query takes ucp::RequestAttr as attr, not const, or edit() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_request_query<true>(attr);
    const auto c_attr = detail::c_pointer<ucp::RequestAttr>(attr);
    return ucp_request_query(request, c_attr);
}

/// Calls `ucp_request_query`.
/// `ucp::request_query(request, ucp::RequestAttr attr)`.
/// ucp_request_query needs debug_string_size when it has debug_string.
template <class RequestAttr = ucp::RequestAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto request_query(Function&& function, void* request, RequestAttr&& attr) {
    static_assert(detail::stands_for<RequestAttr, ucp::RequestAttr> &&
                      detail::is_writable<RequestAttr>,
                  "ucp_request_query takes ucp::RequestAttr as attr, not const, or edit() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_request_query<true>(attr);
    const auto c_attr = detail::c_pointer<ucp::RequestAttr>(attr);
    return function(request, c_attr);
}

/// Asks `ucp_request_query` for each ucp::ReqAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto request_query(void* request) {
    static_assert(detail::are_fields<ucp::ReqAttrField, Fields...>,
                  "ucp_request_query takes ucp::RequestAttr as attr, or else each "
                  "ucp::ReqAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::ReqAttrField::InfoString, Fields...>,
                  "ucp_request_query reads debug_string, so give it ucp::RequestAttr with that "
                  "set");
    static_assert(!detail::is_asked<ucp::ReqAttrField::InfoStringSize, Fields...>,
                  "ucp_request_query reads debug_string_size, so give it ucp::RequestAttr with "
                  "that set");
    auto attr = detail::asking<ucp::RequestAttr, Fields...>();
    const auto result = ucp::request_query(request, attr);
    return detail::answer_of<detail::ucp_calls::RequestAttrAnswer, ucs_status_t, Fields...>(
        "ucp_request_query", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_request_query` for each ucp::ReqAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto request_query(Function&& function, void* request) {
    static_assert(detail::are_fields<ucp::ReqAttrField, Fields...>,
                  "ucp_request_query takes ucp::RequestAttr as attr, or else each "
                  "ucp::ReqAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::ReqAttrField::InfoString, Fields...>,
                  "ucp_request_query reads debug_string, so give it ucp::RequestAttr with that "
                  "set");
    static_assert(!detail::is_asked<ucp::ReqAttrField::InfoStringSize, Fields...>,
                  "ucp_request_query reads debug_string_size, so give it ucp::RequestAttr with "
                  "that set");
    auto attr = detail::asking<ucp::RequestAttr, Fields...>();
    const auto result = ucp::request_query(function, request, attr);
    return detail::answer_of<detail::ucp_calls::RequestAttrAnswer, ucs_status_t, Fields...>(
        "ucp_request_query", attr, result, nullptr, -22);
}

/// Calls `ucp_stream_recv_nb`.
/// `ucp::stream_recv_nb(ep, buffer, count, datatype, cb, length, ucp::StreamRecvFlags flags)`.
template <class StreamRecvFlags = ucp::StreamRecvFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t stream_recv_nb(
    ucp_ep_h ep, void* buffer, size_t count, ucp_datatype_t datatype, ucp_stream_recv_callback_t cb,
    size_t* length, StreamRecvFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::StreamRecvFlags) {
    RDMAFLAGS_DETAIL_TAKES(StreamRecvFlags,
                           "ucp_stream_recv_nb takes ucp::StreamRecvFlags as flags",
                           ucp::StreamRecvFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucp::StreamRecvFlags>(flags);
    return ucp_stream_recv_nb(ep, buffer, count, datatype, cb, length, c_flags);
}

/// Calls `ucp_stream_recv_nb`.
/// `ucp::stream_recv_nb(ep, buffer, count, datatype, cb, length, ucp::StreamRecvFlags flags)`.
template <class StreamRecvFlags = ucp::StreamRecvFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto stream_recv_nb(Function&& function, ucp_ep_h ep, void* buffer,
                                          size_t count, ucp_datatype_t datatype,
                                          ucp_stream_recv_callback_t cb, size_t* length,
                                          StreamRecvFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::StreamRecvFlags) {
    RDMAFLAGS_DETAIL_TAKES(StreamRecvFlags,
                           "ucp_stream_recv_nb takes ucp::StreamRecvFlags as flags",
                           ucp::StreamRecvFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucp::StreamRecvFlags>(flags);
    return function(ep, buffer, count, datatype, cb, length, c_flags);
}

/// Calls `ucp_stream_recv_nbx`.
/// `ucp::stream_recv_nbx(ep, buffer, count, length, ucp::StreamRecvParam param)`.
/// StreamRecvParam has cb, datatype, flags, force_imm_cmpl, memh, memory_type, no_imm_cmpl,
/// request, user_data.
template <class StreamRecvParam = ucp::StreamRecvParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t stream_recv_nbx(
    ucp_ep_h ep, void* buffer, size_t count, size_t* length, StreamRecvParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<StreamRecvParam, ucp::StreamRecvParam>,
                  "ucp_stream_recv_nbx takes ucp::StreamRecvParam as param, or view() of its C "
                  "struct");
    detail::ViewCheck::run<ucp::StreamRecvParam>("ucp_stream_recv_nbx", param);
    const auto c_param = detail::c_pointer<ucp::StreamRecvParam>(param);
    return ucp_stream_recv_nbx(ep, buffer, count, length, c_param);
}

/// Calls `ucp_stream_recv_nbx`.
/// `ucp::stream_recv_nbx(ep, buffer, count, length, ucp::StreamRecvParam param)`.
/// StreamRecvParam has cb, datatype, flags, force_imm_cmpl, memh, memory_type, no_imm_cmpl,
/// request, user_data.
template <class StreamRecvParam = ucp::StreamRecvParam, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto stream_recv_nbx(Function&& function, ucp_ep_h ep, void* buffer,
                                           size_t count, size_t* length,
                                           StreamRecvParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<StreamRecvParam, ucp::StreamRecvParam>,
                  "ucp_stream_recv_nbx takes ucp::StreamRecvParam as param, or view() of its C "
                  "struct");
    detail::ViewCheck::run<ucp::StreamRecvParam>("ucp_stream_recv_nbx", param);
    const auto c_param = detail::c_pointer<ucp::StreamRecvParam>(param);
    return function(ep, buffer, count, length, c_param);
}

/// Calls `ucp_stream_send_nbx`.
/// `ucp::stream_send_nbx(ep, buffer, count, ucp::StreamSendParam param)`.
/// StreamSendParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, request, user_data.
/// ucp_stream_send_nbx can't take multi_send when it has fast_cmpl.
template <class StreamSendParam = ucp::StreamSendParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t stream_send_nbx(
    ucp_ep_h ep, const void* buffer, size_t count, StreamSendParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<StreamSendParam, ucp::StreamSendParam>,
                  "ucp_stream_send_nbx takes ucp::StreamSendParam as param, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_stream_send_nbx<true>(param);
    detail::ViewCheck::run<ucp::StreamSendParam>("ucp_stream_send_nbx", param);
    const auto c_param = detail::c_pointer<ucp::StreamSendParam>(param);
    return ucp_stream_send_nbx(ep, buffer, count, c_param);
}

/// Calls `ucp_stream_send_nbx`.
/// `ucp::stream_send_nbx(ep, buffer, count, ucp::StreamSendParam param)`.
/// StreamSendParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, request, user_data.
/// ucp_stream_send_nbx can't take multi_send when it has fast_cmpl.
template <class StreamSendParam = ucp::StreamSendParam, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto stream_send_nbx(Function&& function, ucp_ep_h ep, const void* buffer,
                                           size_t count, StreamSendParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<StreamSendParam, ucp::StreamSendParam>,
                  "ucp_stream_send_nbx takes ucp::StreamSendParam as param, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_stream_send_nbx<true>(param);
    detail::ViewCheck::run<ucp::StreamSendParam>("ucp_stream_send_nbx", param);
    const auto c_param = detail::c_pointer<ucp::StreamSendParam>(param);
    return function(ep, buffer, count, c_param);
}

/// Calls `ucp_tag_msg_recv_nbx`.
/// `ucp::tag_msg_recv_nbx(worker, buffer, count, message, ucp::TagMsgRecvParam param)`.
/// TagMsgRecvParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, recv_info, request, user_data.
/// ucp_tag_msg_recv_nbx can't take multi_send when it has fast_cmpl.
/// ucp_tag_msg_recv_nbx ignores recv_info before UCX 1.16.
template <class TagMsgRecvParam = ucp::TagMsgRecvParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t tag_msg_recv_nbx(
    ucp_worker_h worker, void* buffer, size_t count, ucp_tag_message_h message,
    TagMsgRecvParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<TagMsgRecvParam, ucp::TagMsgRecvParam>,
                  "ucp_tag_msg_recv_nbx takes ucp::TagMsgRecvParam as param, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_tag_msg_recv_nbx<true>(param);
    detail::ViewCheck::run<ucp::TagMsgRecvParam>("ucp_tag_msg_recv_nbx", param);
    detail::ucp_calls::report_ignored_in_tag_msg_recv_nbx_5_of_5(param);
    const auto c_param = detail::c_pointer<ucp::TagMsgRecvParam>(param);
    return ucp_tag_msg_recv_nbx(worker, buffer, count, message, c_param);
}

/// Calls `ucp_tag_msg_recv_nbx`.
/// `ucp::tag_msg_recv_nbx(worker, buffer, count, message, ucp::TagMsgRecvParam param)`.
/// TagMsgRecvParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, recv_info, request, user_data.
/// ucp_tag_msg_recv_nbx can't take multi_send when it has fast_cmpl.
/// ucp_tag_msg_recv_nbx ignores recv_info before UCX 1.16.
template <class TagMsgRecvParam = ucp::TagMsgRecvParam, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto tag_msg_recv_nbx(Function&& function, ucp_worker_h worker, void* buffer,
                                            size_t count, ucp_tag_message_h message,
                                            TagMsgRecvParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<TagMsgRecvParam, ucp::TagMsgRecvParam>,
                  "ucp_tag_msg_recv_nbx takes ucp::TagMsgRecvParam as param, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_tag_msg_recv_nbx<true>(param);
    detail::ViewCheck::run<ucp::TagMsgRecvParam>("ucp_tag_msg_recv_nbx", param);
    detail::ucp_calls::report_ignored_in_tag_msg_recv_nbx_5_of_5(param);
    const auto c_param = detail::c_pointer<ucp::TagMsgRecvParam>(param);
    return function(worker, buffer, count, message, c_param);
}

/// Calls `ucp_tag_recv_nbx`.
/// `ucp::tag_recv_nbx(worker, buffer, count, tag, tag_mask, ucp::TagRecvParam param)`.
/// TagRecvParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, recv_info, request, user_data.
/// ucp_tag_recv_nbx can't take multi_send when it has fast_cmpl.
/// ucp_tag_recv_nbx ignores recv_info before UCX 1.16.
template <class TagRecvParam = ucp::TagRecvParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t tag_recv_nbx(
    ucp_worker_h worker, void* buffer, size_t count, ucp_tag_t tag, ucp_tag_t tag_mask,
    TagRecvParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<TagRecvParam, ucp::TagRecvParam>,
                  "ucp_tag_recv_nbx takes ucp::TagRecvParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_tag_recv_nbx<true>(param);
    detail::ViewCheck::run<ucp::TagRecvParam>("ucp_tag_recv_nbx", param);
    detail::ucp_calls::report_ignored_in_tag_recv_nbx_6_of_6(param);
    const auto c_param = detail::c_pointer<ucp::TagRecvParam>(param);
    return ucp_tag_recv_nbx(worker, buffer, count, tag, tag_mask, c_param);
}

/// Calls `ucp_tag_recv_nbx`.
/// `ucp::tag_recv_nbx(worker, buffer, count, tag, tag_mask, ucp::TagRecvParam param)`.
/// TagRecvParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, recv_info, request, user_data.
/// ucp_tag_recv_nbx can't take multi_send when it has fast_cmpl.
/// ucp_tag_recv_nbx ignores recv_info before UCX 1.16.
template <class TagRecvParam = ucp::TagRecvParam, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto tag_recv_nbx(Function&& function, ucp_worker_h worker, void* buffer,
                                        size_t count, ucp_tag_t tag, ucp_tag_t tag_mask,
                                        TagRecvParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<TagRecvParam, ucp::TagRecvParam>,
                  "ucp_tag_recv_nbx takes ucp::TagRecvParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_tag_recv_nbx<true>(param);
    detail::ViewCheck::run<ucp::TagRecvParam>("ucp_tag_recv_nbx", param);
    detail::ucp_calls::report_ignored_in_tag_recv_nbx_6_of_6(param);
    const auto c_param = detail::c_pointer<ucp::TagRecvParam>(param);
    return function(worker, buffer, count, tag, tag_mask, c_param);
}

/// Calls `ucp_tag_send_nbx`.
/// `ucp::tag_send_nbx(ep, buffer, count, tag, ucp::TagSendParam param)`.
/// TagSendParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, request, user_data.
/// ucp_tag_send_nbx can't take multi_send when it has fast_cmpl.
/// ucp_tag_send_nbx can't take force_imm_cmpl when it has no_imm_cmpl.
template <class TagSendParam = ucp::TagSendParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t tag_send_nbx(
    ucp_ep_h ep, const void* buffer, size_t count, ucp_tag_t tag, TagSendParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<TagSendParam, ucp::TagSendParam>,
                  "ucp_tag_send_nbx takes ucp::TagSendParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_tag_send_nbx<true>(param);
    detail::ViewCheck::run<ucp::TagSendParam>("ucp_tag_send_nbx", param);
    const auto c_param = detail::c_pointer<ucp::TagSendParam>(param);
    return ucp_tag_send_nbx(ep, buffer, count, tag, c_param);
}

/// Calls `ucp_tag_send_nbx`.
/// `ucp::tag_send_nbx(ep, buffer, count, tag, ucp::TagSendParam param)`.
/// TagSendParam has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, request, user_data.
/// ucp_tag_send_nbx can't take multi_send when it has fast_cmpl.
/// ucp_tag_send_nbx can't take force_imm_cmpl when it has no_imm_cmpl.
template <class TagSendParam = ucp::TagSendParam, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto tag_send_nbx(Function&& function, ucp_ep_h ep, const void* buffer,
                                        size_t count, ucp_tag_t tag, TagSendParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<TagSendParam, ucp::TagSendParam>,
                  "ucp_tag_send_nbx takes ucp::TagSendParam as param, or view() of its C struct");
    detail::ucp_calls::mistake_in_tag_send_nbx<true>(param);
    detail::ViewCheck::run<ucp::TagSendParam>("ucp_tag_send_nbx", param);
    const auto c_param = detail::c_pointer<ucp::TagSendParam>(param);
    return function(ep, buffer, count, tag, c_param);
}

/// Calls `ucp_tag_send_sync_nbx`.
/// `ucp::tag_send_sync_nbx(ep, buffer, count, tag, ucp::TagSendSyncParam param)`.
/// TagSendSyncParam has cb, datatype, fast_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// request, user_data.
/// ucp_tag_send_sync_nbx can't take multi_send when it has fast_cmpl.
template <class TagSendSyncParam = ucp::TagSendSyncParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t tag_send_sync_nbx(
    ucp_ep_h ep, const void* buffer, size_t count, ucp_tag_t tag, TagSendSyncParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<TagSendSyncParam, ucp::TagSendSyncParam>,
                  "ucp_tag_send_sync_nbx takes ucp::TagSendSyncParam as param, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_tag_send_sync_nbx<true>(param);
    detail::ViewCheck::run<ucp::TagSendSyncParam>("ucp_tag_send_sync_nbx", param);
    const auto c_param = detail::c_pointer<ucp::TagSendSyncParam>(param);
    return ucp_tag_send_sync_nbx(ep, buffer, count, tag, c_param);
}

/// Calls `ucp_tag_send_sync_nbx`.
/// `ucp::tag_send_sync_nbx(ep, buffer, count, tag, ucp::TagSendSyncParam param)`.
/// TagSendSyncParam has cb, datatype, fast_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// request, user_data.
/// ucp_tag_send_sync_nbx can't take multi_send when it has fast_cmpl.
template <class TagSendSyncParam = ucp::TagSendSyncParam, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto tag_send_sync_nbx(Function&& function, ucp_ep_h ep, const void* buffer,
                                             size_t count, ucp_tag_t tag,
                                             TagSendSyncParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<TagSendSyncParam, ucp::TagSendSyncParam>,
                  "ucp_tag_send_sync_nbx takes ucp::TagSendSyncParam as param, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_tag_send_sync_nbx<true>(param);
    detail::ViewCheck::run<ucp::TagSendSyncParam>("ucp_tag_send_sync_nbx", param);
    const auto c_param = detail::c_pointer<ucp::TagSendSyncParam>(param);
    return function(ep, buffer, count, tag, c_param);
}

/// Calls `ucp_worker_address_query`.
/// `ucp::worker_address_query(address, ucp::WorkerAddressAttr attr)`.
template <class WorkerAddressAttr = ucp::WorkerAddressAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t worker_address_query(
    ucp_address_t* address, WorkerAddressAttr&& attr) {
    static_assert(detail::stands_for<WorkerAddressAttr, ucp::WorkerAddressAttr> &&
                      detail::is_writable<WorkerAddressAttr>,
                  "ucp_worker_address_query takes ucp::WorkerAddressAttr as attr, not const, or "
                  "edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::WorkerAddressAttr>(attr);
    return ucp_worker_address_query(address, c_attr);
}

/// Calls `ucp_worker_address_query`.
/// `ucp::worker_address_query(address, ucp::WorkerAddressAttr attr)`.
template <class WorkerAddressAttr = ucp::WorkerAddressAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto worker_address_query(Function&& function, ucp_address_t* address,
                                                WorkerAddressAttr&& attr) {
    static_assert(detail::stands_for<WorkerAddressAttr, ucp::WorkerAddressAttr> &&
                      detail::is_writable<WorkerAddressAttr>,
                  "ucp_worker_address_query takes ucp::WorkerAddressAttr as attr, not const, or "
                  "edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::WorkerAddressAttr>(attr);
    return function(address, c_attr);
}

/// Asks `ucp_worker_address_query` for each ucp::WorkerAddressAttrField that is a template
/// argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto worker_address_query(ucp_address_t* address) {
    static_assert(detail::are_fields<ucp::WorkerAddressAttrField, Fields...>,
                  "ucp_worker_address_query takes ucp::WorkerAddressAttr as attr, or else each "
                  "ucp::WorkerAddressAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::WorkerAddressAttr, Fields...>();
    const auto result = ucp::worker_address_query(address, attr);
    return detail::answer_of<detail::ucp_calls::WorkerAddressAttrAnswer, ucs_status_t, Fields...>(
        "ucp_worker_address_query", attr, result, result ? ucs_status_string(result) : nullptr,
        -22);
}

/// Asks `ucp_worker_address_query` for each ucp::WorkerAddressAttrField that is a template
/// argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto worker_address_query(Function&& function, ucp_address_t* address) {
    static_assert(detail::are_fields<ucp::WorkerAddressAttrField, Fields...>,
                  "ucp_worker_address_query takes ucp::WorkerAddressAttr as attr, or else each "
                  "ucp::WorkerAddressAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::WorkerAddressAttr, Fields...>();
    const auto result = ucp::worker_address_query(function, address, attr);
    return detail::answer_of<detail::ucp_calls::WorkerAddressAttrAnswer, ucs_status_t, Fields...>(
        "ucp_worker_address_query", attr, result, nullptr, -22);
}

/// Calls `ucp_worker_create`.
/// `ucp::worker_create(context, ucp::WorkerParams params, worker_p)`.
template <class WorkerParams = ucp::WorkerParams>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t worker_create(
    ucp_context_h context, WorkerParams&& params, ucp_worker_h* worker_p) {
    static_assert(detail::is_null_or_stands_for<WorkerParams, ucp::WorkerParams>,
                  "ucp_worker_create takes ucp::WorkerParams as params, or view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::WorkerParams>(params);
    return ucp_worker_create(context, c_params, worker_p);
}

/// Calls `ucp_worker_create`.
/// `ucp::worker_create(context, ucp::WorkerParams params, worker_p)`.
template <class WorkerParams = ucp::WorkerParams, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto worker_create(Function&& function, ucp_context_h context,
                                         WorkerParams&& params, ucp_worker_h* worker_p) {
    static_assert(detail::is_null_or_stands_for<WorkerParams, ucp::WorkerParams>,
                  "ucp_worker_create takes ucp::WorkerParams as params, or view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::WorkerParams>(params);
    return function(context, c_params, worker_p);
}

/// Calls `ucp_worker_flush_nbx`.
/// `ucp::worker_flush_nbx(worker, ucp::WorkerFlushParam param)`.
/// WorkerFlushParam has cb, request, user_data.
template <class WorkerFlushParam = ucp::WorkerFlushParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_ptr_t worker_flush_nbx(
    ucp_worker_h worker, WorkerFlushParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<WorkerFlushParam, ucp::WorkerFlushParam>,
                  "ucp_worker_flush_nbx takes ucp::WorkerFlushParam as param, or view() of its C "
                  "struct");
    detail::ViewCheck::run<ucp::WorkerFlushParam>("ucp_worker_flush_nbx", param);
    const auto c_param = detail::c_pointer<ucp::WorkerFlushParam>(param);
    return ucp_worker_flush_nbx(worker, c_param);
}

/// Calls `ucp_worker_flush_nbx`.
/// `ucp::worker_flush_nbx(worker, ucp::WorkerFlushParam param)`.
/// WorkerFlushParam has cb, request, user_data.
template <class WorkerFlushParam = ucp::WorkerFlushParam, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto worker_flush_nbx(Function&& function, ucp_worker_h worker,
                                            WorkerFlushParam&& param = {}) {
    static_assert(detail::is_exactly_or_view<WorkerFlushParam, ucp::WorkerFlushParam>,
                  "ucp_worker_flush_nbx takes ucp::WorkerFlushParam as param, or view() of its C "
                  "struct");
    detail::ViewCheck::run<ucp::WorkerFlushParam>("ucp_worker_flush_nbx", param);
    const auto c_param = detail::c_pointer<ucp::WorkerFlushParam>(param);
    return function(worker, c_param);
}

/// Calls `ucp_worker_query`.
/// `ucp::worker_query(worker, ucp::WorkerAttr attr)`.
template <class WorkerAttr = ucp::WorkerAttr>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t worker_query(ucp_worker_h worker, WorkerAttr&& attr) {
    static_assert(detail::stands_for<WorkerAttr, ucp::WorkerAttr> &&
                      detail::is_writable<WorkerAttr>,
                  "ucp_worker_query takes ucp::WorkerAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::WorkerAttr>(attr);
    return ucp_worker_query(worker, c_attr);
}

/// Calls `ucp_worker_query`.
/// `ucp::worker_query(worker, ucp::WorkerAttr attr)`.
template <class WorkerAttr = ucp::WorkerAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto worker_query(Function&& function, ucp_worker_h worker,
                                        WorkerAttr&& attr) {
    static_assert(detail::stands_for<WorkerAttr, ucp::WorkerAttr> &&
                      detail::is_writable<WorkerAttr>,
                  "ucp_worker_query takes ucp::WorkerAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::WorkerAttr>(attr);
    return function(worker, c_attr);
}

/// Asks `ucp_worker_query` for each ucp::WorkerAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto worker_query(ucp_worker_h worker) {
    static_assert(detail::are_fields<ucp::WorkerAttrField, Fields...>,
                  "ucp_worker_query takes ucp::WorkerAttr as attr, or else each "
                  "ucp::WorkerAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::WorkerAttrField::AddressFlags, Fields...>,
                  "ucp_worker_query reads address_flags, so give it ucp::WorkerAttr with that set");
    auto attr = detail::asking<ucp::WorkerAttr, Fields...>();
    const auto result = ucp::worker_query(worker, attr);
    return detail::answer_of<detail::ucp_calls::WorkerAttrAnswer, ucs_status_t, Fields...>(
        "ucp_worker_query", attr, result, result ? ucs_status_string(result) : nullptr, -22);
}

/// Asks `ucp_worker_query` for each ucp::WorkerAttrField that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto worker_query(Function&& function, ucp_worker_h worker) {
    static_assert(detail::are_fields<ucp::WorkerAttrField, Fields...>,
                  "ucp_worker_query takes ucp::WorkerAttr as attr, or else each "
                  "ucp::WorkerAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::WorkerAttrField::AddressFlags, Fields...>,
                  "ucp_worker_query reads address_flags, so give it ucp::WorkerAttr with that set");
    auto attr = detail::asking<ucp::WorkerAttr, Fields...>();
    const auto result = ucp::worker_query(function, worker, attr);
    return detail::answer_of<detail::ucp_calls::WorkerAttrAnswer, ucs_status_t, Fields...>(
        "ucp_worker_query", attr, result, nullptr, -22);
}

/// Calls `ucp_worker_set_am_handler`.
/// `ucp::worker_set_am_handler(worker, id, cb, arg, ucp::AmCbFlags flags)`.
template <class AmCbFlags = ucp::AmCbFlags>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t worker_set_am_handler(
    ucp_worker_h worker, uint16_t id, ucp_am_callback_t cb, void* arg, AmCbFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::AmCbFlags) {
    RDMAFLAGS_DETAIL_TAKES(AmCbFlags, "ucp_worker_set_am_handler takes ucp::AmCbFlags as flags",
                           ucp::AmCbFlags);
    const auto c_flags = detail::c_flags<uint32_t, ucp::AmCbFlags>(flags);
    return ucp_worker_set_am_handler(worker, id, cb, arg, c_flags);
}

/// Calls `ucp_worker_set_am_handler`.
/// `ucp::worker_set_am_handler(worker, id, cb, arg, ucp::AmCbFlags flags)`.
template <class AmCbFlags = ucp::AmCbFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto worker_set_am_handler(Function&& function, ucp_worker_h worker,
                                                 uint16_t id, ucp_am_callback_t cb, void* arg,
                                                 AmCbFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::AmCbFlags) {
    RDMAFLAGS_DETAIL_TAKES(AmCbFlags, "ucp_worker_set_am_handler takes ucp::AmCbFlags as flags",
                           ucp::AmCbFlags);
    const auto c_flags = detail::c_flags<uint32_t, ucp::AmCbFlags>(flags);
    return function(worker, id, cb, arg, c_flags);
}

/// Calls `ucp_worker_set_am_recv_handler`.
/// `ucp::worker_set_am_recv_handler(worker, ucp::AmHandlerParam param)`.
/// ucp_worker_set_am_recv_handler needs id and cb.
/// ucp_worker_set_am_recv_handler takes id only from 0 to 65535.
template <class AmHandlerParam = ucp::AmHandlerParam>
RDMAFLAGS_DETAIL_CALL constexpr ucs_status_t worker_set_am_recv_handler(
    ucp_worker_h worker, AmHandlerParam&& param) {
    static_assert(detail::stands_for<AmHandlerParam, ucp::AmHandlerParam>,
                  "ucp_worker_set_am_recv_handler takes ucp::AmHandlerParam as param, or view() of "
                  "its C struct");
    detail::ucp_calls::mistake_in_worker_set_am_recv_handler<true>(param);
    const auto c_param = detail::c_pointer<ucp::AmHandlerParam>(param);
    return ucp_worker_set_am_recv_handler(worker, c_param);
}

/// Calls `ucp_worker_set_am_recv_handler`.
/// `ucp::worker_set_am_recv_handler(worker, ucp::AmHandlerParam param)`.
/// ucp_worker_set_am_recv_handler needs id and cb.
/// ucp_worker_set_am_recv_handler takes id only from 0 to 65535.
template <class AmHandlerParam = ucp::AmHandlerParam, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto worker_set_am_recv_handler(
    Function&& function, ucp_worker_h worker, AmHandlerParam&& param) {
    static_assert(detail::stands_for<AmHandlerParam, ucp::AmHandlerParam>,
                  "ucp_worker_set_am_recv_handler takes ucp::AmHandlerParam as param, or view() of "
                  "its C struct");
    detail::ucp_calls::mistake_in_worker_set_am_recv_handler<true>(param);
    const auto c_param = detail::c_pointer<ucp::AmHandlerParam>(param);
    return function(worker, c_param);
}

}  // namespace rdmaflags::ucp

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Brings them back.
