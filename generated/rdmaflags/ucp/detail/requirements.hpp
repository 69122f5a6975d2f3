// Written by rdmaflags generate, as rdmaflags/ucp/detail/requirements.hpp. Do not edit.
// What the calls of ucp (UCX 1.12.1 to 1.22.0) require. It is a part of calls.hpp.
#pragma once

#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
#include <rdmaflags/ucp/structs.hpp>

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::ucp_calls {

template <bool Report, class ParamType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_am_recv_data_nbx(const ParamType& param)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_am_recv_data_nbx can't take multi_send when it has fast_cmpl");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class FlagsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_am_send_nb(const FlagsType& flags) noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<FlagsType, ucp::SendAmFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ucp::SendAmFlags>(flags),
                                               ucp::SendAmFlag::Rndv),
                                "ucp_am_send_nb can't take flags Rndv");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType, class IdType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_am_send_nbx(
    const ParamType& param, const IdType& id) noexcept {
    const char* mistake = nullptr;
    if constexpr (rule::is_number<IdType>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_among(id, rule::Range{0U, 65535U}),
                                "ucp_am_send_nbx takes id only from 0 to 65535");
    }
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_am_send_nbx can't take multi_send when it has fast_cmpl");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::Flags) &&
                                    rule::has_flag(param.get()->flags, ucp::SendAmFlag::Eager) &&
                                    rule::has_flag(param.get()->flags, ucp::SendAmFlag::Rndv),
                                "ucp_am_send_nbx can't take flags Rndv when it has flags Eager");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::NoImmCmpl) &&
                                    rule::has(param, ucp::OpAttr::ForceImmCmpl),
                                "ucp_am_send_nbx can't take force_imm_cmpl when it has "
                                "no_imm_cmpl");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType, class CountType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_atomic_op_nbx(
    const ParamType& param, const CountType& count) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_atomic_op_nbx can't take multi_send when it has fast_cmpl");
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(param, ucp::OpAttr::Datatype),
                                "ucp_atomic_op_nbx needs datatype");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::Datatype) &&
                                    !rule::is_among(param.get()->datatype, 32U, 64U),
                                "ucp_atomic_op_nbx takes datatype only as 32 or 64");
    }
    if constexpr (rule::is_number<CountType>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_among(count, 1U),
                                "ucp_atomic_op_nbx takes count only as 1");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_device_local_mem_list_create(
    const ParamsType& params) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, ucp::DeviceMemListParams>) {
        RDMAFLAGS_DETAIL_REFUSE(!(rule::has(params, ucp::DeviceMemListParamsField::Elements) &&
                                  rule::has(params, ucp::DeviceMemListParamsField::ElementSize) &&
                                  rule::has(params, ucp::DeviceMemListParamsField::NumElements) &&
                                  rule::has(params, ucp::DeviceMemListParamsField::Worker)),
                                "ucp_device_local_mem_list_create needs elements, element_size, "
                                "num_elements and worker");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_device_remote_mem_list_create(
    const ParamsType& params) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, ucp::DeviceMemListParams>) {
        RDMAFLAGS_DETAIL_REFUSE(!(rule::has(params, ucp::DeviceMemListParamsField::Elements) &&
                                  rule::has(params, ucp::DeviceMemListParamsField::ElementSize) &&
                                  rule::has(params, ucp::DeviceMemListParamsField::NumElements)),
                                "ucp_device_remote_mem_list_create needs elements, element_size "
                                "and num_elements");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_ep_create(const ParamsType& params)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, ucp::EpParams>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, ucp::EpParamsField::RemoteAddress) &&
                                    !rule::has(params, ucp::EpParamsField::ConnRequest) &&
                                    !(rule::has(params, ucp::EpParamsField::SockAddr) &&
                                      rule::has(params, ucp::EpParamsField::Flags) &&
                                      rule::has_flag(params.get()->flags,
                                                     ucp::EpParamsFlag::ClientServer)),
                                "ucp_ep_create needs address, conn_request, or sockaddr with flags "
                                "ClientServer");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags,
                                                   ucp::EpParamsFlag::ClientServer) &&
                                    !rule::has(params, ucp::EpParamsField::SockAddr),
                                "ucp_ep_create needs sockaddr when it has flags ClientServer");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags,
                                                   ucp::EpParamsFlag::ClientServer) &&
                                    rule::has(params, ucp::EpParamsField::RemoteAddress),
                                "ucp_ep_create can't take address when it has flags ClientServer");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags,
                                                   ucp::EpParamsFlag::ClientServer) &&
                                    rule::has(params, ucp::EpParamsField::ConnRequest),
                                "ucp_ep_create can't take conn_request when it has flags "
                                "ClientServer");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::ConnRequest) &&
                                    rule::has(params, ucp::EpParamsField::RemoteAddress),
                                "ucp_ep_create can't take address when it has conn_request");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::SockAddr) &&
                                    !(rule::has(params, ucp::EpParamsField::Flags) &&
                                      rule::has_flag(params.get()->flags,
                                                     ucp::EpParamsFlag::ClientServer)),
                                "ucp_ep_create needs flags ClientServer when it has sockaddr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::LocalSockAddr) &&
                                    !(rule::has(params, ucp::EpParamsField::Flags) &&
                                      rule::has_flag(params.get()->flags,
                                                     ucp::EpParamsFlag::ClientServer)),
                                "ucp_ep_create needs flags ClientServer when it has "
                                "local_sockaddr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags,
                                                   ucp::EpParamsFlag::SendClientId) &&
                                    !(rule::has(params, ucp::EpParamsField::Flags) &&
                                      rule::has_flag(params.get()->flags,
                                                     ucp::EpParamsFlag::ClientServer)),
                                "ucp_ep_create needs flags ClientServer when it has flags "
                                "SendClientId");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::RemoteAddress) &&
                                    rule::is_among(params.get()->address, 0U),
                                "ucp_ep_create can't take a null address");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType, class AttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_ep_evaluate_perf(
    const ParamType& param, const AttrType& attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::EpEvaluatePerfParam>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(param, ucp::EpPerfParamField::MessageSize),
                                "ucp_ep_evaluate_perf needs message_size");
    }
    if constexpr (stands_for<AttrType, ucp::EpEvaluatePerfAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(attr, ucp::EpPerfAttrField::EstimatedTime),
                                "ucp_ep_evaluate_perf needs estimated_time");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_ep_modify_nb(const ParamsType& params)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, ucp::EpParams>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::RemoteAddress),
                                "ucp_ep_modify_nb can't take address");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::SockAddr),
                                "ucp_ep_modify_nb can't take sockaddr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::EpParamsField::ErrHandlingMode),
                                "ucp_ep_modify_nb can't take err_mode");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_get_nbx(const ParamType& param) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_get_nbx can't take multi_send when it has fast_cmpl");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_init(const ParamsType& params) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, ucp::Params>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, ucp::ParamsField::Features),
                                "ucp_init needs features");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_init_version(const ParamsType& params)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, ucp::Params>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, ucp::ParamsField::Features),
                                "ucp_init_version needs features");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_listener_create(const ParamsType& params)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, ucp::ListenerParams>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, ucp::ListenerParamsField::SockAddr),
                                "ucp_listener_create needs sockaddr");
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, ucp::ListenerParamsField::AcceptHandler) &&
                                    !rule::has(params, ucp::ListenerParamsField::ConnHandler),
                                "ucp_listener_create needs accept_handler or conn_handler");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::ListenerParamsField::AcceptHandler) &&
                                    rule::has(params, ucp::ListenerParamsField::ConnHandler),
                                "ucp_listener_create can't take conn_handler when it has "
                                "accept_handler");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::ListenerParamsField::AcceptHandler) &&
                                    rule::is_among(params.get()->accept_handler.cb, 0U),
                                "ucp_listener_create can't take a null accept_handler_cb");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::ListenerParamsField::ConnHandler) &&
                                    rule::is_among(params.get()->conn_handler.cb, 0U),
                                "ucp_listener_create can't take a null conn_handler_cb");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_mem_advise(const ParamsType& params)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, ucp::MemAdviseParams>) {
        RDMAFLAGS_DETAIL_REFUSE(!(rule::has(params, ucp::MemAdviseParamsField::Address) &&
                                  rule::has(params, ucp::MemAdviseParamsField::Length) &&
                                  rule::has(params, ucp::MemAdviseParamsField::Advice)),
                                "ucp_mem_advise needs address, length and advice");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_mem_map(const ParamsType& params) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, ucp::MemMapParams>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, ucp::MemMapParamsField::Length) &&
                                    !rule::has(params, ucp::MemMapParamsField::ExportedMemhBuffer),
                                "ucp_mem_map needs length or exported_memh_buffer");
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, ucp::MemMapParamsField::Address) &&
                                    !(rule::has(params, ucp::MemMapParamsField::Flags) &&
                                      rule::has_flag(params.get()->flags,
                                                     ucp::MemMapFlag::Allocate)) &&
                                    !(rule::has(params, ucp::MemMapParamsField::Length) &&
                                      rule::is_among(params.get()->length, 0U)) &&
                                    !rule::has(params, ucp::MemMapParamsField::ExportedMemhBuffer),
                                "ucp_mem_map needs address, flags Allocate, length 0, or "
                                "exported_memh_buffer");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::MemMapParamsField::Address) &&
                                    rule::is_among(params.get()->address, 0U) &&
                                    !(rule::has(params, ucp::MemMapParamsField::Flags) &&
                                      rule::has_flag(params.get()->flags,
                                                     ucp::MemMapFlag::Allocate)) &&
                                    !(rule::has(params, ucp::MemMapParamsField::Length) &&
                                      rule::is_among(params.get()->length, 0U)) &&
                                    !rule::has(params, ucp::MemMapParamsField::ExportedMemhBuffer),
                                "ucp_mem_map needs flags Allocate, length 0, or "
                                "exported_memh_buffer when it has a null address");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::MemMapParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags, ucp::MemMapFlag::Fixed) &&
                                    !(rule::has(params, ucp::MemMapParamsField::Address) &&
                                      rule::has(params, ucp::MemMapParamsField::Flags) &&
                                      rule::has_flag(params.get()->flags,
                                                     ucp::MemMapFlag::Allocate)) &&
                                    !(rule::has(params, ucp::MemMapParamsField::Length) &&
                                      rule::is_among(params.get()->length, 0U)),
                                "ucp_mem_map needs address with flags Allocate or length 0 when it "
                                "has flags Fixed");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::MemMapParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags, ucp::MemMapFlag::Fixed) &&
                                    rule::has(params, ucp::MemMapParamsField::Address) &&
                                    !(rule::has(params, ucp::MemMapParamsField::Flags) &&
                                      rule::has_flag(params.get()->flags,
                                                     ucp::MemMapFlag::Allocate)),
                                "ucp_mem_map needs flags Allocate when it has flags Fixed and "
                                "address");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::MemMapParamsField::ExportedMemhBuffer) &&
                                    rule::has(params, ucp::MemMapParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags, ucp::MemMapFlag::Allocate),
                                "ucp_mem_map can't take flags Allocate when it has "
                                "exported_memh_buffer");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, ucp::MemMapParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags,
                                                   ucp::MemMapFlag::Nonblock) &&
                                    rule::has_flag(params.get()->flags, ucp::MemMapFlag::Lock),
                                "ucp_mem_map can't take flags Lock when it has flags Nonblock");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_put_nbx(const ParamType& param) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_put_nbx can't take multi_send when it has fast_cmpl");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_request_query(const AttrType& attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<AttrType, ucp::RequestAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ucp::ReqAttrField::InfoString) &&
                                    !rule::has(attr, ucp::ReqAttrField::InfoStringSize),
                                "ucp_request_query needs debug_string_size when it has "
                                "debug_string");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_stream_send_nbx(const ParamType& param)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_stream_send_nbx can't take multi_send when it has fast_cmpl");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_tag_msg_recv_nbx(const ParamType& param)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_tag_msg_recv_nbx can't take multi_send when it has fast_cmpl");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_tag_recv_nbx(const ParamType& param)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_tag_recv_nbx can't take multi_send when it has fast_cmpl");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_tag_send_nbx(const ParamType& param)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_tag_send_nbx can't take multi_send when it has fast_cmpl");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::NoImmCmpl) &&
                                    rule::has(param, ucp::OpAttr::ForceImmCmpl),
                                "ucp_tag_send_nbx can't take force_imm_cmpl when it has "
                                "no_imm_cmpl");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_tag_send_sync_nbx(const ParamType& param)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::RequestParam>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::OpAttr::FastCmpl) &&
                                    rule::has(param, ucp::OpAttr::MultiSend),
                                "ucp_tag_send_sync_nbx can't take multi_send when it has "
                                "fast_cmpl");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_worker_set_am_recv_handler(
    const ParamType& param) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamType, ucp::AmHandlerParam>) {
        RDMAFLAGS_DETAIL_REFUSE(!(rule::has(param, ucp::AmHandlerParamField::Id) &&
                                  rule::has(param, ucp::AmHandlerParamField::Cb)),
                                "ucp_worker_set_am_recv_handler needs id and cb");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(param, ucp::AmHandlerParamField::Id) &&
                                    !rule::is_among(param.get()->id, rule::Range{0U, 65535U}),
                                "ucp_worker_set_am_recv_handler takes id only from 0 to 65535");
    }
    return rule::reported<Report>(mistake);
}

}  // namespace rdmaflags::detail::ucp_calls

namespace rdmaflags::ucp {

/// Whether `ucp_am_recv_data_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent>
constexpr CallCheck check_am_recv_data_nbx(const ParamType& param) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_am_recv_data_nbx takes ucp::RequestParam");
    return CallCheck(detail::ucp_calls::mistake_in_am_recv_data_nbx<false>(param));
}

/// Whether `ucp_am_send_nb` would have what it requires.
template <class FlagsType = ucp::SendAmFlags>
constexpr CallCheck check_am_send_nb(const FlagsType& flags) noexcept {
    static_assert(detail::is_one_of<FlagsType, ucp::SendAmFlags>,
                  "check_am_send_nb takes ucp::SendAmFlags");
    return CallCheck(detail::ucp_calls::mistake_in_am_send_nb<false>(flags));
}

/// Whether `ucp_am_send_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent, class IdType = detail::rule::Absent>
constexpr CallCheck check_am_send_nbx(const ParamType& param, const IdType& id = {}) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_am_send_nbx takes ucp::RequestParam");
    static_assert(detail::rule::is_number<IdType> || detail::rule::is_absent<IdType>,
                  "check_am_send_nbx takes a number or a pointer as id");
    return CallCheck(detail::ucp_calls::mistake_in_am_send_nbx<false>(param, id));
}

/// Whether `ucp_atomic_op_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent, class CountType = detail::rule::Absent>
constexpr CallCheck check_atomic_op_nbx(const ParamType& param, const CountType& count = {})
    noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_atomic_op_nbx takes ucp::RequestParam");
    static_assert(detail::rule::is_number<CountType> || detail::rule::is_absent<CountType>,
                  "check_atomic_op_nbx takes a number or a pointer as count");
    return CallCheck(detail::ucp_calls::mistake_in_atomic_op_nbx<false>(param, count));
}

/// Whether `ucp_device_local_mem_list_create` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_device_local_mem_list_create(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, ucp::DeviceMemListParams>,
                  "check_device_local_mem_list_create takes ucp::DeviceMemListParams");
    return CallCheck(detail::ucp_calls::mistake_in_device_local_mem_list_create<false>(params));
}

/// Whether `ucp_device_remote_mem_list_create` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_device_remote_mem_list_create(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, ucp::DeviceMemListParams>,
                  "check_device_remote_mem_list_create takes ucp::DeviceMemListParams");
    return CallCheck(detail::ucp_calls::mistake_in_device_remote_mem_list_create<false>(params));
}

/// Whether `ucp_ep_create` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_ep_create(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, ucp::EpParams>,
                  "check_ep_create takes ucp::EpParams");
    return CallCheck(detail::ucp_calls::mistake_in_ep_create<false>(params));
}

/// Whether `ucp_ep_evaluate_perf` would have what it requires.
template <class ParamType = detail::rule::Absent, class AttrType = detail::rule::Absent>
constexpr CallCheck check_ep_evaluate_perf(const ParamType& param, const AttrType& attr = {})
    noexcept {
    static_assert(detail::stands_for<ParamType, ucp::EpEvaluatePerfParam>,
                  "check_ep_evaluate_perf takes ucp::EpEvaluatePerfParam");
    static_assert(detail::stands_for<AttrType, ucp::EpEvaluatePerfAttr> ||
                      detail::rule::is_absent<AttrType>,
                  "check_ep_evaluate_perf takes ucp::EpEvaluatePerfAttr as attr");
    return CallCheck(detail::ucp_calls::mistake_in_ep_evaluate_perf<false>(param, attr));
}

/// Whether `ucp_ep_modify_nb` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_ep_modify_nb(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, ucp::EpParams>,
                  "check_ep_modify_nb takes ucp::EpParams");
    return CallCheck(detail::ucp_calls::mistake_in_ep_modify_nb<false>(params));
}

/// Whether `ucp_get_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent>
constexpr CallCheck check_get_nbx(const ParamType& param) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_get_nbx takes ucp::RequestParam");
    return CallCheck(detail::ucp_calls::mistake_in_get_nbx<false>(param));
}

/// Whether `ucp_init` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_init(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, ucp::Params>, "check_init takes ucp::Params");
    return CallCheck(detail::ucp_calls::mistake_in_init<false>(params));
}

/// Whether `ucp_init_version` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_init_version(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, ucp::Params>,
                  "check_init_version takes ucp::Params");
    return CallCheck(detail::ucp_calls::mistake_in_init_version<false>(params));
}

/// Whether `ucp_listener_create` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_listener_create(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, ucp::ListenerParams>,
                  "check_listener_create takes ucp::ListenerParams");
    return CallCheck(detail::ucp_calls::mistake_in_listener_create<false>(params));
}

/// Whether `ucp_mem_advise` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_mem_advise(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, ucp::MemAdviseParams>,
                  "check_mem_advise takes ucp::MemAdviseParams");
    return CallCheck(detail::ucp_calls::mistake_in_mem_advise<false>(params));
}

/// Whether `ucp_mem_map` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_mem_map(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, ucp::MemMapParams>,
                  "check_mem_map takes ucp::MemMapParams");
    return CallCheck(detail::ucp_calls::mistake_in_mem_map<false>(params));
}

/// Whether `ucp_put_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent>
constexpr CallCheck check_put_nbx(const ParamType& param) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_put_nbx takes ucp::RequestParam");
    return CallCheck(detail::ucp_calls::mistake_in_put_nbx<false>(param));
}

/// Whether `ucp_request_query` would have what it requires.
template <class AttrType = detail::rule::Absent>
constexpr CallCheck check_request_query(const AttrType& attr) noexcept {
    static_assert(detail::stands_for<AttrType, ucp::RequestAttr>,
                  "check_request_query takes ucp::RequestAttr");
    return CallCheck(detail::ucp_calls::mistake_in_request_query<false>(attr));
}

/// Whether `ucp_stream_send_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent>
constexpr CallCheck check_stream_send_nbx(const ParamType& param) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_stream_send_nbx takes ucp::RequestParam");
    return CallCheck(detail::ucp_calls::mistake_in_stream_send_nbx<false>(param));
}

/// Whether `ucp_tag_msg_recv_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent>
constexpr CallCheck check_tag_msg_recv_nbx(const ParamType& param) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_tag_msg_recv_nbx takes ucp::RequestParam");
    return CallCheck(detail::ucp_calls::mistake_in_tag_msg_recv_nbx<false>(param));
}

/// Whether `ucp_tag_recv_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent>
constexpr CallCheck check_tag_recv_nbx(const ParamType& param) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_tag_recv_nbx takes ucp::RequestParam");
    return CallCheck(detail::ucp_calls::mistake_in_tag_recv_nbx<false>(param));
}

/// Whether `ucp_tag_send_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent>
constexpr CallCheck check_tag_send_nbx(const ParamType& param) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_tag_send_nbx takes ucp::RequestParam");
    return CallCheck(detail::ucp_calls::mistake_in_tag_send_nbx<false>(param));
}

/// Whether `ucp_tag_send_sync_nbx` would have what it requires.
template <class ParamType = detail::rule::Absent>
constexpr CallCheck check_tag_send_sync_nbx(const ParamType& param) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::RequestParam>,
                  "check_tag_send_sync_nbx takes ucp::RequestParam");
    return CallCheck(detail::ucp_calls::mistake_in_tag_send_sync_nbx<false>(param));
}

/// Whether `ucp_worker_set_am_recv_handler` would have what it requires.
template <class ParamType = detail::rule::Absent>
constexpr CallCheck check_worker_set_am_recv_handler(const ParamType& param) noexcept {
    static_assert(detail::stands_for<ParamType, ucp::AmHandlerParam>,
                  "check_worker_set_am_recv_handler takes ucp::AmHandlerParam");
    return CallCheck(detail::ucp_calls::mistake_in_worker_set_am_recv_handler<false>(param));
}

}  // namespace rdmaflags::ucp

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Brings them back.
