// Written by rdmaflags generate, as rdmaflags/uct/detail/requirements.hpp. Do not edit.
// What the calls of uct (UCX 1.12.1 to 1.22.0) require. It is a part of calls.hpp.
#pragma once

#include <rdmaflags/uct/flags.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
#include <rdmaflags/uct/structs.hpp>

#include <rdmaflags/uct/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::uct_calls {

template <bool Report, class IdType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_ep_am_bcopy(const IdType& id) noexcept {
    const char* mistake = nullptr;
    if constexpr (rule::is_number<IdType>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_among(id, rule::Range{0U, 31U}),
                                "uct_ep_am_bcopy takes id only from 0 to 31");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class IdType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_ep_am_zcopy(const IdType& id) noexcept {
    const char* mistake = nullptr;
    if constexpr (rule::is_number<IdType>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_among(id, rule::Range{0U, 31U}),
                                "uct_ep_am_zcopy takes id only from 0 to 31");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_ep_connect(const ParamsType& params)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, uct::EpConnectParams>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::EpConnectParamsField::PrivateData) &&
                                    !rule::has(params,
                                               uct::EpConnectParamsField::PrivateDataLength),
                                "uct_ep_connect needs private_data_length when it has "
                                "private_data");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_ep_create(const ParamsType& params)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, uct::EpParams>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, uct::EpParamsField::Iface) &&
                                    !rule::has(params, uct::EpParamsField::Cm),
                                "uct_ep_create needs iface or cm");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::EpParamsField::Iface) &&
                                    rule::has(params, uct::EpParamsField::DevAddr) &&
                                    !rule::has(params, uct::EpParamsField::IfaceAddr),
                                "uct_ep_create needs iface_addr when it has iface and dev_addr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::EpParamsField::Iface) &&
                                    rule::has(params, uct::EpParamsField::IfaceAddr) &&
                                    !rule::has(params, uct::EpParamsField::DevAddr),
                                "uct_ep_create needs dev_addr when it has iface and iface_addr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::EpParamsField::Sockaddr) &&
                                    !rule::has(params, uct::EpParamsField::Cm),
                                "uct_ep_create needs cm when it has sockaddr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::EpParamsField::Cm) &&
                                    !(rule::has(params, uct::EpParamsField::SockaddrCbFlags) &&
                                      rule::has_flag(params.get()->sockaddr_cb_flags,
                                                     uct::CbFlag::Async)),
                                "uct_ep_create needs sockaddr_cb_flags Async when it has cm");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::EpParamsField::Cm) &&
                                    !rule::has(params, uct::EpParamsField::Sockaddr) &&
                                    !rule::has(params, uct::EpParamsField::ConnRequest),
                                "uct_ep_create needs sockaddr or conn_request when it has cm");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::EpParamsField::Sockaddr) &&
                                    rule::has(params, uct::EpParamsField::ConnRequest),
                                "uct_ep_create can't take conn_request when it has sockaddr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::EpParamsField::Iface) &&
                                    rule::has(params, uct::EpParamsField::Cm),
                                "uct_ep_create can't take cm when it has iface");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::EpParamsField::PrivData) &&
                                    !rule::has(params, uct::EpParamsField::PrivDataLength),
                                "uct_ep_create needs private_data_length when it has private_data");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_iface_open(const ParamsType& params)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, uct::IfaceParams>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, uct::IfaceParamsField::OpenMode),
                                "uct_iface_open needs open_mode");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::IfaceParamsField::OpenMode) &&
                                    rule::is_among(params.get()->open_mode, 0U),
                                "uct_iface_open can't take open_mode 0");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::IfaceParamsField::OpenMode) &&
                                    rule::has_flag(params.get()->open_mode,
                                                   uct::IfaceOpenMode::Device) &&
                                    !rule::has(params, uct::IfaceParamsField::Device),
                                "uct_iface_open needs device when it has open_mode Device");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::IfaceParamsField::OpenMode) &&
                                    rule::has_flag(params.get()->open_mode,
                                                   uct::IfaceOpenMode::Device) &&
                                    rule::has_flag(params.get()->open_mode,
                                                   uct::IfaceOpenMode::SockaddrClient,
                                                   uct::IfaceOpenMode::SockaddrServer),
                                "uct_iface_open can't take open_mode SockaddrClient or "
                                "SockaddrServer when it has open_mode Device");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::IfaceParamsField::AmAlignOffset) &&
                                    !rule::has(params, uct::IfaceParamsField::AmAlignment),
                                "uct_iface_open needs am_alignment when it has am_align_offset");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class IdType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_iface_set_am_handler(const IdType& id)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (rule::is_number<IdType>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_among(id, rule::Range{0U, 31U}),
                                "uct_iface_set_am_handler takes id only from 0 to 31");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_listener_create(const ParamsType& params)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<ParamsType, uct::ListenerParams>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(params, uct::ListenerParamsField::ConnRequestCb),
                                "uct_listener_create needs conn_request_cb");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class LengthType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_md_mem_reg(const LengthType& length)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (rule::is_number<LengthType>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(length), "uct_md_mem_reg needs length");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class ParamsType, class LengthType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_mem_alloc(
    const ParamsType& params, const LengthType& length) noexcept {
    const char* mistake = nullptr;
    if constexpr (rule::is_number<LengthType>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(length), "uct_mem_alloc needs length");
    }
    if constexpr (stands_for<ParamsType, uct::MemAllocParams>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::MemAllocParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags, uct::MdMemFlag::Fixed) &&
                                    !rule::has(params, uct::MemAllocParamsField::Address),
                                "uct_mem_alloc needs address when it has flags Fixed");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(params, uct::MemAllocParamsField::Flags) &&
                                    rule::has_flag(params.get()->flags, uct::MdMemFlag::Fixed) &&
                                    rule::has(params, uct::MemAllocParamsField::Address) &&
                                    rule::is_among(params.get()->address, 0U),
                                "uct_mem_alloc can't take a null address when it has flags Fixed");
    }
    return rule::reported<Report>(mistake);
}

}  // namespace rdmaflags::detail::uct_calls

namespace rdmaflags::uct {

/// Whether `uct_ep_am_bcopy` would have what it requires.
template <class IdType = detail::rule::Absent>
constexpr CallCheck check_ep_am_bcopy(const IdType& id) noexcept {
    static_assert(detail::rule::is_number<IdType>, "check_ep_am_bcopy takes a number or a pointer");
    return CallCheck(detail::uct_calls::mistake_in_ep_am_bcopy<false>(id));
}

/// Whether `uct_ep_am_zcopy` would have what it requires.
template <class IdType = detail::rule::Absent>
constexpr CallCheck check_ep_am_zcopy(const IdType& id) noexcept {
    static_assert(detail::rule::is_number<IdType>, "check_ep_am_zcopy takes a number or a pointer");
    return CallCheck(detail::uct_calls::mistake_in_ep_am_zcopy<false>(id));
}

/// Whether `uct_ep_connect` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_ep_connect(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, uct::EpConnectParams>,
                  "check_ep_connect takes uct::EpConnectParams");
    return CallCheck(detail::uct_calls::mistake_in_ep_connect<false>(params));
}

/// Whether `uct_ep_create` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_ep_create(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, uct::EpParams>,
                  "check_ep_create takes uct::EpParams");
    return CallCheck(detail::uct_calls::mistake_in_ep_create<false>(params));
}

/// Whether `uct_iface_open` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_iface_open(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, uct::IfaceParams>,
                  "check_iface_open takes uct::IfaceParams");
    return CallCheck(detail::uct_calls::mistake_in_iface_open<false>(params));
}

/// Whether `uct_iface_set_am_handler` would have what it requires.
template <class IdType = detail::rule::Absent>
constexpr CallCheck check_iface_set_am_handler(const IdType& id) noexcept {
    static_assert(detail::rule::is_number<IdType>,
                  "check_iface_set_am_handler takes a number or a pointer");
    return CallCheck(detail::uct_calls::mistake_in_iface_set_am_handler<false>(id));
}

/// Whether `uct_listener_create` would have what it requires.
template <class ParamsType = detail::rule::Absent>
constexpr CallCheck check_listener_create(const ParamsType& params) noexcept {
    static_assert(detail::stands_for<ParamsType, uct::ListenerParams>,
                  "check_listener_create takes uct::ListenerParams");
    return CallCheck(detail::uct_calls::mistake_in_listener_create<false>(params));
}

/// Whether `uct_md_mem_reg` would have what it requires.
template <class LengthType = detail::rule::Absent>
constexpr CallCheck check_md_mem_reg(const LengthType& length) noexcept {
    static_assert(detail::rule::is_number<LengthType>,
                  "check_md_mem_reg takes a number or a pointer");
    return CallCheck(detail::uct_calls::mistake_in_md_mem_reg<false>(length));
}

/// Whether `uct_mem_alloc` would have what it requires.
template <class ParamsType = detail::rule::Absent, class LengthType = detail::rule::Absent>
constexpr CallCheck check_mem_alloc(const ParamsType& params, const LengthType& length = {})
    noexcept {
    static_assert(detail::stands_for<ParamsType, uct::MemAllocParams>,
                  "check_mem_alloc takes uct::MemAllocParams");
    static_assert(detail::rule::is_number<LengthType> || detail::rule::is_absent<LengthType>,
                  "check_mem_alloc takes a number or a pointer as length");
    return CallCheck(detail::uct_calls::mistake_in_mem_alloc<false>(params, length));
}

}  // namespace rdmaflags::uct

#include <rdmaflags/uct/detail/names_shield.hpp>  // Brings them back.
