// Written by rdmaflags generate, as rdmaflags/efadv/detail/requirements.hpp. Do not edit.
// What the calls of efadv (rdma-core 28.9 to 65.0) require. It is a part of calls.hpp.
#pragma once

#include <rdmaflags/efadv/flags.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
#include <rdmaflags/efadv/structs.hpp>
#include <rdmaflags/ibv/structs.hpp>

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::efadv_calls {

template <bool Report, class AttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_driver_qp(const AttrType& attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<AttrType, ibv::QpInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_among(attr.get()->qp_type, 255U /* IBV_QPT_DRIVER */),
                                "efadv_create_driver_qp needs qp_type IBV_QPT_DRIVER");
        RDMAFLAGS_DETAIL_REFUSE(!(rule::is_given(attr.get()->send_cq) &&
                                  rule::is_given(attr.get()->recv_cq)),
                                "efadv_create_driver_qp needs send_cq and recv_cq");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(attr.get()->srq),
                                "efadv_create_driver_qp can't take srq");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AttrExType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_qp_ex(const AttrExType& attr_ex)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<AttrExType, ibv::QpInitAttrEx>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(attr_ex, ibv::QpInitAttrBit::Pd),
                                "efadv_create_qp_ex needs pd");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_among(attr_ex.get()->qp_type, 255U /* IBV_QPT_DRIVER */),
                                "efadv_create_qp_ex needs qp_type IBV_QPT_DRIVER");
        RDMAFLAGS_DETAIL_REFUSE(!(rule::is_given(attr_ex.get()->send_cq) &&
                                  rule::is_given(attr_ex.get()->recv_cq)),
                                "efadv_create_qp_ex needs send_cq and recv_cq");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(attr_ex.get()->srq),
                                "efadv_create_qp_ex can't take srq");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr_ex, ibv::QpInitAttrBit::Xrcd),
                                "efadv_create_qp_ex can't take xrcd");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr_ex, ibv::QpInitAttrBit::CreateFlags),
                                "efadv_create_qp_ex can't take create_flags");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr_ex, ibv::QpInitAttrBit::MaxTsoHeader),
                                "efadv_create_qp_ex can't take max_tso_header");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr_ex, ibv::QpInitAttrBit::IndTable),
                                "efadv_create_qp_ex can't take rwq_ind_tbl");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr_ex, ibv::QpInitAttrBit::RxHash),
                                "efadv_create_qp_ex can't take rx_hash_conf");
    }
    return rule::reported<Report>(mistake);
}

}  // namespace rdmaflags::detail::efadv_calls

namespace rdmaflags::efadv {

/// Whether `efadv_create_driver_qp` would have what it requires.
template <class AttrType = detail::rule::Absent>
constexpr CallCheck check_create_driver_qp(const AttrType& attr) noexcept {
    static_assert(detail::stands_for<AttrType, ibv::QpInitAttr>,
                  "check_create_driver_qp takes ibv::QpInitAttr");
    return CallCheck(detail::efadv_calls::mistake_in_create_driver_qp<false>(attr));
}

/// Whether `efadv_create_qp_ex` would have what it requires.
template <class AttrExType = detail::rule::Absent>
constexpr CallCheck check_create_qp_ex(const AttrExType& attr_ex) noexcept {
    static_assert(detail::stands_for<AttrExType, ibv::QpInitAttrEx>,
                  "check_create_qp_ex takes ibv::QpInitAttrEx");
    return CallCheck(detail::efadv_calls::mistake_in_create_qp_ex<false>(attr_ex));
}

}  // namespace rdmaflags::efadv

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Brings them back.
