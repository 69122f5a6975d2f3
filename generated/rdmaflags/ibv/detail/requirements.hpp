// Written by rdmaflags generate, as rdmaflags/ibv/detail/requirements.hpp. Do not edit.
// What the calls of ibv (rdma-core 28.9 to 65.0) require. It is a part of calls.hpp.
#pragma once

#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
#include <rdmaflags/ibv/structs.hpp>

#include <rdmaflags/ibv/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::ibv_calls {

template <bool Report, class AttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_alloc_dmah(const AttrType& attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<AttrType, ibv::DmahInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(attr, ibv::DmahInitAttrBit::Ph),
                                "ibv_alloc_dmah needs ph");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::DmahInitAttrBit::CpuId) &&
                                    !rule::has(attr, ibv::DmahInitAttrBit::TphMemType),
                                "ibv_alloc_dmah needs tph_mem_type when it has cpu_id");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::DmahInitAttrBit::TphMemType) &&
                                    !rule::has(attr, ibv::DmahInitAttrBit::CpuId),
                                "ibv_alloc_dmah needs cpu_id when it has tph_mem_type");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_alloc_parent_domain(const AttrType& attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<AttrType, ibv::ParentDomainInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(attr.get()->pd),
                                "ibv_alloc_parent_domain needs pd");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class MwBindType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_bind_mw(const MwBindType& mw_bind) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<MwBindType, ibv::MwBind>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(mw_bind.get()->bind_info.addr) &&
                                    !rule::is_given(mw_bind.get()->bind_info.mr),
                                "ibv_bind_mw needs bind_info_mr when it has bind_info_addr");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(mw_bind.get()->bind_info.length) &&
                                    !rule::is_given(mw_bind.get()->bind_info.mr),
                                "ibv_bind_mw needs bind_info_mr when it has bind_info_length");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_ah(const AttrType& attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<AttrType, ibv::AhAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(attr.get()->port_num),
                                "ibv_create_ah needs port_num");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_among(attr.get()->sl, rule::Range{0U, 15U}),
                                "ibv_create_ah takes sl only from 0 to 15");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class QpInitAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_qp(const QpInitAttrType& qp_init_attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<QpInitAttrType, ibv::QpInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_init_attr.get()->qp_type),
                                "ibv_create_qp needs qp_type");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_init_attr.get()->send_cq) &&
                                    !rule::is_among(qp_init_attr.get()->qp_type,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "ibv_create_qp needs send_cq or qp_type IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_init_attr.get()->recv_cq) &&
                                    !rule::is_among(qp_init_attr.get()->qp_type,
                                                    9U /* IBV_QPT_XRC_SEND */,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "ibv_create_qp needs recv_cq or qp_type IBV_QPT_XRC_SEND or "
                                "IBV_QPT_XRC_RECV");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class QpInitAttrExType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_qp_ex(
    const QpInitAttrExType& qp_init_attr_ex) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<QpInitAttrExType, ibv::QpInitAttrEx>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::Pd) &&
                                    !rule::is_among(qp_init_attr_ex.get()->qp_type,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "ibv_create_qp_ex needs pd or qp_type IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::Pd) &&
                                    rule::is_among(qp_init_attr_ex.get()->pd, 0U) &&
                                    !rule::is_among(qp_init_attr_ex.get()->qp_type,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "ibv_create_qp_ex needs qp_type IBV_QPT_XRC_RECV when it has a "
                                "null pd");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_among(qp_init_attr_ex.get()->qp_type,
                                               10U /* IBV_QPT_XRC_RECV */) &&
                                    !rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::Xrcd),
                                "ibv_create_qp_ex needs xrcd when it has qp_type IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_among(qp_init_attr_ex.get()->qp_type,
                                               10U /* IBV_QPT_XRC_RECV */) &&
                                    rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::Xrcd) &&
                                    rule::is_among(qp_init_attr_ex.get()->xrcd, 0U),
                                "ibv_create_qp_ex can't take a null xrcd when it has qp_type "
                                "IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::IndTable) &&
                                    rule::is_given(qp_init_attr_ex.get()->recv_cq),
                                "ibv_create_qp_ex can't take recv_cq when it has rwq_ind_tbl");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::IndTable) &&
                                    rule::is_given(qp_init_attr_ex.get()->srq),
                                "ibv_create_qp_ex can't take srq when it has rwq_ind_tbl");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::IndTable) &&
                                    rule::is_given(qp_init_attr_ex.get()->cap.max_recv_wr),
                                "ibv_create_qp_ex can't take cap_max_recv_wr when it has "
                                "rwq_ind_tbl");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::IndTable) &&
                                    rule::is_given(qp_init_attr_ex.get()->cap.max_recv_sge),
                                "ibv_create_qp_ex can't take cap_max_recv_sge when it has "
                                "rwq_ind_tbl");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(qp_init_attr_ex.get()->source_qpn) &&
                                    !(rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::CreateFlags) &&
                                      rule::has_flag(qp_init_attr_ex.get()->create_flags,
                                                     ibv::QpCreateFlag::SourceQpn)),
                                "ibv_create_qp_ex needs create_flags SourceQpn when it has "
                                "source_qpn");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_init_attr_ex.get()->qp_type),
                                "ibv_create_qp_ex needs qp_type");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_init_attr_ex.get()->send_cq) &&
                                    !rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::IndTable) &&
                                    !rule::is_among(qp_init_attr_ex.get()->qp_type,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "ibv_create_qp_ex needs send_cq, rwq_ind_tbl, or qp_type "
                                "IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_init_attr_ex.get()->recv_cq) &&
                                    !rule::has(qp_init_attr_ex, ibv::QpInitAttrBit::IndTable) &&
                                    !rule::is_among(qp_init_attr_ex.get()->qp_type,
                                                    9U /* IBV_QPT_XRC_SEND */,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "ibv_create_qp_ex needs recv_cq, rwq_ind_tbl, or qp_type "
                                "IBV_QPT_XRC_SEND or IBV_QPT_XRC_RECV");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class SrqInitAttrExType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_srq_ex(
    const SrqInitAttrExType& srq_init_attr_ex) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<SrqInitAttrExType, ibv::SrqInitAttrEx>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Pd),
                                "ibv_create_srq_ex needs pd");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Pd) &&
                                    rule::is_among(srq_init_attr_ex.get()->pd, 0U),
                                "ibv_create_srq_ex can't take a null pd");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Type) &&
                                    rule::is_among(srq_init_attr_ex.get()->srq_type,
                                                   1U /* IBV_SRQT_XRC */) &&
                                    !(rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Xrcd) &&
                                      rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Cq)),
                                "ibv_create_srq_ex needs xrcd and cq when it has srq_type "
                                "IBV_SRQT_XRC");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Type) &&
                                    rule::is_among(srq_init_attr_ex.get()->srq_type,
                                                   1U /* IBV_SRQT_XRC */) &&
                                    rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Xrcd) &&
                                    rule::is_among(srq_init_attr_ex.get()->xrcd, 0U),
                                "ibv_create_srq_ex can't take a null xrcd when it has srq_type "
                                "IBV_SRQT_XRC");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Type) &&
                                    rule::is_among(srq_init_attr_ex.get()->srq_type,
                                                   1U /* IBV_SRQT_XRC */) &&
                                    rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Cq) &&
                                    rule::is_among(srq_init_attr_ex.get()->cq, 0U),
                                "ibv_create_srq_ex can't take a null cq when it has srq_type "
                                "IBV_SRQT_XRC");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Type) &&
                                    rule::is_among(srq_init_attr_ex.get()->srq_type,
                                                   2U /* IBV_SRQT_TM */) &&
                                    !(rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Cq) &&
                                      rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Tm)),
                                "ibv_create_srq_ex needs cq and tm_cap when it has srq_type "
                                "IBV_SRQT_TM");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Type) &&
                                    rule::is_among(srq_init_attr_ex.get()->srq_type,
                                                   2U /* IBV_SRQT_TM */) &&
                                    rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Tm) &&
                                    rule::is_among(srq_init_attr_ex.get()->tm_cap.max_num_tags, 0U),
                                "ibv_create_srq_ex can't take tm_cap_max_num_tags 0 when it has "
                                "srq_type IBV_SRQT_TM");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Type) &&
                                    rule::is_among(srq_init_attr_ex.get()->srq_type,
                                                   2U /* IBV_SRQT_TM */) &&
                                    rule::has(srq_init_attr_ex, ibv::SrqInitAttrBit::Cq) &&
                                    rule::is_among(srq_init_attr_ex.get()->cq, 0U),
                                "ibv_create_srq_ex can't take a null cq when it has srq_type "
                                "IBV_SRQT_TM");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class WqInitAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_wq(const WqInitAttrType& wq_init_attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<WqInitAttrType, ibv::WqInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!(rule::is_given(wq_init_attr.get()->pd) &&
                                  rule::is_given(wq_init_attr.get()->cq)),
                                "ibv_create_wq needs pd and cq");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_modify_qp(const AttrType& attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<AttrType, ibv::QpAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::Port) &&
                                    rule::is_among(attr.get()->port_num, 0U),
                                "ibv_modify_qp can't take port_num 0");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::Av) &&
                                    rule::is_among(attr.get()->ah_attr.port_num, 0U),
                                "ibv_modify_qp can't take ah_attr_port_num 0");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::RetryCnt) &&
                                    !rule::is_among(attr.get()->retry_cnt, rule::Range{0U, 7U}),
                                "ibv_modify_qp takes retry_cnt only from 0 to 7");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::RnrRetry) &&
                                    !rule::is_among(attr.get()->rnr_retry, rule::Range{0U, 7U}),
                                "ibv_modify_qp takes rnr_retry only from 0 to 7");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::Av) &&
                                    !rule::is_among(attr.get()->ah_attr.sl, rule::Range{0U, 15U}),
                                "ibv_modify_qp takes ah_attr_sl only from 0 to 15");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::AltPath) &&
                                    !rule::is_among(attr.get()->alt_ah_attr.sl,
                                                    rule::Range{0U, 15U}),
                                "ibv_modify_qp takes alt_ah_attr_sl only from 0 to 15");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::Timeout) &&
                                    !rule::is_among(attr.get()->timeout, rule::Range{0U, 31U}),
                                "ibv_modify_qp takes timeout only from 0 to 31");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::AltPath) &&
                                    !rule::is_among(attr.get()->alt_timeout, rule::Range{0U, 31U}),
                                "ibv_modify_qp takes alt_timeout only from 0 to 31");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::MinRnrTimer) &&
                                    !rule::is_among(attr.get()->min_rnr_timer,
                                                    rule::Range{0U, 31U}),
                                "ibv_modify_qp takes min_rnr_timer only from 0 to 31");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::DestQpn) &&
                                    !rule::is_among(attr.get()->dest_qp_num,
                                                    rule::Range{0U, 16777215U}),
                                "ibv_modify_qp takes dest_qp_num only from 0 to 16777215");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(attr, ibv::QpAttrBit::PathMtu) &&
                                    !rule::is_among(attr.get()->path_mtu, rule::Range{1U, 7U}),
                                "ibv_modify_qp takes path_mtu only from 1 to 7");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class WqAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_modify_wq(const WqAttrType& wq_attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<WqAttrType, ibv::WqAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(wq_attr, ibv::WqAttrBit::Flags) &&
                                    rule::is_among(wq_attr.get()->flags,
                                                   rule::Range{1U, 18446744073709551615U}) &&
                                    rule::is_among(wq_attr.get()->flags_mask, 0U),
                                "ibv_modify_wq can't take flags_mask 0 when it has flags from 1 "
                                "up");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class QpOpenAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_open_qp(const QpOpenAttrType& qp_open_attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<QpOpenAttrType, ibv::QpOpenAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!(rule::has(qp_open_attr, ibv::QpOpenAttrBit::Xrcd) &&
                                  rule::has(qp_open_attr, ibv::QpOpenAttrBit::Num) &&
                                  rule::has(qp_open_attr, ibv::QpOpenAttrBit::Type)),
                                "ibv_open_qp needs xrcd, qp_num and qp_type");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_open_attr, ibv::QpOpenAttrBit::Xrcd) &&
                                    rule::is_among(qp_open_attr.get()->xrcd, 0U),
                                "ibv_open_qp can't take a null xrcd");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_open_attr, ibv::QpOpenAttrBit::Type) &&
                                    !rule::is_among(qp_open_attr.get()->qp_type,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "ibv_open_qp takes qp_type only as IBV_QPT_XRC_RECV");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class XrcdInitAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_open_xrcd(
    const XrcdInitAttrType& xrcd_init_attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<XrcdInitAttrType, ibv::XrcdInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!(rule::has(xrcd_init_attr, ibv::XrcdInitAttrBit::Fd) &&
                                  rule::has(xrcd_init_attr, ibv::XrcdInitAttrBit::Oflags)),
                                "ibv_open_xrcd needs fd and oflags");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class WrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_post_recv(const WrType& wr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<WrType, ibv::RecvWr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(wr.get()->sg_list) &&
                                    !rule::is_given(wr.get()->num_sge),
                                "ibv_post_recv needs num_sge when it has sg_list");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(wr.get()->num_sge) &&
                                    !rule::is_given(wr.get()->sg_list),
                                "ibv_post_recv needs sg_list when it has num_sge");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class WrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_post_send(const WrType& wr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<WrType, ibv::SendWr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(wr.get()->sg_list) &&
                                    !rule::is_given(wr.get()->num_sge),
                                "ibv_post_send needs num_sge when it has sg_list");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(wr.get()->num_sge) &&
                                    !rule::is_given(wr.get()->sg_list),
                                "ibv_post_send needs sg_list when it has num_sge");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_among(wr.get()->opcode, 0U /* IBV_WR_RDMA_WRITE */) &&
                                    rule::is_given(wr.get()->num_sge) &&
                                    !rule::is_given(wr.get()->wr.rdma.remote_addr) &&
                                    !rule::is_given(wr.get()->wr.rdma.rkey),
                                "ibv_post_send needs rdma_remote_addr or rdma_rkey when it has "
                                "opcode IBV_WR_RDMA_WRITE and num_sge");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_among(wr.get()->opcode, 4U /* IBV_WR_RDMA_READ */,
                                               5U /* IBV_WR_ATOMIC_CMP_AND_SWP */,
                                               6U /* IBV_WR_ATOMIC_FETCH_AND_ADD */) &&
                                    rule::has_flag(wr.get()->send_flags, ibv::SendFlag::Inline),
                                "ibv_post_send can't take send_flags Inline when it has opcode "
                                "IBV_WR_RDMA_READ, IBV_WR_ATOMIC_CMP_AND_SWP or "
                                "IBV_WR_ATOMIC_FETCH_AND_ADD");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class RecvWrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_post_srq_recv(const RecvWrType& recv_wr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<RecvWrType, ibv::RecvWr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(recv_wr.get()->sg_list) &&
                                    !rule::is_given(recv_wr.get()->num_sge),
                                "ibv_post_srq_recv needs num_sge when it has sg_list");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(recv_wr.get()->num_sge) &&
                                    !rule::is_given(recv_wr.get()->sg_list),
                                "ibv_post_srq_recv needs sg_list when it has num_sge");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class RecvWrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_post_wq_recv(const RecvWrType& recv_wr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<RecvWrType, ibv::RecvWr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(recv_wr.get()->sg_list) &&
                                    !rule::is_given(recv_wr.get()->num_sge),
                                "ibv_post_wq_recv needs num_sge when it has sg_list");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(recv_wr.get()->num_sge) &&
                                    !rule::is_given(recv_wr.get()->sg_list),
                                "ibv_post_wq_recv needs sg_list when it has num_sge");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AccessType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_reg_buf_mr(const AccessType& access)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<AccessType, ibv::AccessFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::LocalWrite),
                                "ibv_reg_buf_mr needs access LocalWrite when it has access "
                                "RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::OnDemand),
                                "ibv_reg_buf_mr needs access OnDemand when it has access Hugetlb");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AccessType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_reg_dm_mr(const AccessType& access)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<AccessType, ibv::AccessFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::LocalWrite),
                                "ibv_reg_dm_mr needs access LocalWrite when it has access "
                                "RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::OnDemand),
                                "ibv_reg_dm_mr needs access OnDemand when it has access Hugetlb");
        RDMAFLAGS_DETAIL_REFUSE(!rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                ibv::AccessFlag::ZeroBased),
                                "ibv_reg_dm_mr needs access ZeroBased");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AccessType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_reg_dmabuf_mr(const AccessType& access)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<AccessType, ibv::AccessFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::LocalWrite),
                                "ibv_reg_dmabuf_mr needs access LocalWrite when it has access "
                                "RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::OnDemand),
                                "ibv_reg_dmabuf_mr needs access OnDemand when it has access "
                                "Hugetlb");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AccessType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_reg_mr(const AccessType& access) noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<AccessType, ibv::AccessFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::LocalWrite),
                                "ibv_reg_mr needs access LocalWrite when it has access RemoteWrite "
                                "or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::OnDemand),
                                "ibv_reg_mr needs access OnDemand when it has access Hugetlb");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class MrInitAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_reg_mr_ex(const MrInitAttrType& mr_init_attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<MrInitAttrType, ibv::MrInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(mr_init_attr.get()->access,
                                               ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(mr_init_attr.get()->access,
                                                    ibv::AccessFlag::LocalWrite),
                                "ibv_reg_mr_ex needs access LocalWrite when it has access "
                                "RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(mr_init_attr.get()->access,
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(mr_init_attr.get()->access,
                                                    ibv::AccessFlag::OnDemand),
                                "ibv_reg_mr_ex needs access OnDemand when it has access Hugetlb");
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(mr_init_attr, ibv::MrInitAttrBit::Addr) &&
                                    !rule::has(mr_init_attr, ibv::MrInitAttrBit::Fd),
                                "ibv_reg_mr_ex needs addr or fd");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mr_init_attr, ibv::MrInitAttrBit::Fd) &&
                                    !(rule::has(mr_init_attr, ibv::MrInitAttrBit::FdOffset) &&
                                      rule::has(mr_init_attr, ibv::MrInitAttrBit::Iova)),
                                "ibv_reg_mr_ex needs fd_offset and iova when it has fd");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mr_init_attr, ibv::MrInitAttrBit::Addr) &&
                                    rule::has(mr_init_attr, ibv::MrInitAttrBit::Fd),
                                "ibv_reg_mr_ex can't take fd when it has addr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mr_init_attr, ibv::MrInitAttrBit::Addr) &&
                                    rule::has(mr_init_attr, ibv::MrInitAttrBit::FdOffset),
                                "ibv_reg_mr_ex can't take fd_offset when it has addr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mr_init_attr, ibv::MrInitAttrBit::Buf) &&
                                    !rule::has(mr_init_attr, ibv::MrInitAttrBit::Addr),
                                "ibv_reg_mr_ex needs addr when it has buf");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AccessType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_reg_mr_iova(const AccessType& access)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<AccessType, ibv::AccessFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::LocalWrite),
                                "ibv_reg_mr_iova needs access LocalWrite when it has access "
                                "RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::OnDemand),
                                "ibv_reg_mr_iova needs access OnDemand when it has access Hugetlb");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AccessType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_reg_mr_iova2(const AccessType& access)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<AccessType, ibv::AccessFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::LocalWrite),
                                "ibv_reg_mr_iova2 needs access LocalWrite when it has access "
                                "RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::OnDemand),
                                "ibv_reg_mr_iova2 needs access OnDemand when it has access "
                                "Hugetlb");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class FlagsType, class AddrType, class LengthType, class AccessType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_rereg_mr(
    const FlagsType& flags, const AddrType& addr, const LengthType& length,
    const AccessType& access) noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<FlagsType, ibv::ReregMrFlags> &&
                  is_one_of<AccessType, ibv::AccessFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(rule::bits_of<ibv::AccessFlags>(access)) &&
                                    !rule::has_flag(rule::bits_of<ibv::ReregMrFlags>(flags),
                                                    ibv::ReregMrFlag::ChangeAccess),
                                "ibv_rereg_mr needs flags ChangeAccess when it has access");
    }
    if constexpr (is_one_of<FlagsType, ibv::ReregMrFlags> && rule::is_number<AddrType> &&
                  rule::is_number<LengthType>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::ReregMrFlags>(flags),
                                               ibv::ReregMrFlag::ChangeTranslation) &&
                                    !(rule::is_given(addr) && rule::is_given(length)),
                                "ibv_rereg_mr needs addr and length when it has flags "
                                "ChangeTranslation");
    }
    if constexpr (is_one_of<AccessType, ibv::AccessFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::LocalWrite),
                                "ibv_rereg_mr needs access LocalWrite when it has access "
                                "RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::OnDemand),
                                "ibv_rereg_mr needs access OnDemand when it has access Hugetlb");
    }
    return rule::reported<Report>(mistake);
}

}  // namespace rdmaflags::detail::ibv_calls

namespace rdmaflags::ibv {

/// Whether `ibv_alloc_dmah` would have what it requires.
template <class AttrType = detail::rule::Absent>
constexpr CallCheck check_alloc_dmah(const AttrType& attr) noexcept {
    static_assert(detail::stands_for<AttrType, ibv::DmahInitAttr>,
                  "check_alloc_dmah takes ibv::DmahInitAttr");
    return CallCheck(detail::ibv_calls::mistake_in_alloc_dmah<false>(attr));
}

/// Whether `ibv_alloc_parent_domain` would have what it requires.
template <class AttrType = detail::rule::Absent>
constexpr CallCheck check_alloc_parent_domain(const AttrType& attr) noexcept {
    static_assert(detail::stands_for<AttrType, ibv::ParentDomainInitAttr>,
                  "check_alloc_parent_domain takes ibv::ParentDomainInitAttr");
    return CallCheck(detail::ibv_calls::mistake_in_alloc_parent_domain<false>(attr));
}

/// Whether `ibv_bind_mw` would have what it requires.
template <class MwBindType = detail::rule::Absent>
constexpr CallCheck check_bind_mw(const MwBindType& mw_bind) noexcept {
    static_assert(detail::stands_for<MwBindType, ibv::MwBind>, "check_bind_mw takes ibv::MwBind");
    return CallCheck(detail::ibv_calls::mistake_in_bind_mw<false>(mw_bind));
}

/// Whether `ibv_create_ah` would have what it requires.
template <class AttrType = detail::rule::Absent>
constexpr CallCheck check_create_ah(const AttrType& attr) noexcept {
    static_assert(detail::stands_for<AttrType, ibv::AhAttr>, "check_create_ah takes ibv::AhAttr");
    return CallCheck(detail::ibv_calls::mistake_in_create_ah<false>(attr));
}

/// Whether `ibv_create_qp` would have what it requires.
template <class QpInitAttrType = detail::rule::Absent>
constexpr CallCheck check_create_qp(const QpInitAttrType& qp_init_attr) noexcept {
    static_assert(detail::stands_for<QpInitAttrType, ibv::QpInitAttr>,
                  "check_create_qp takes ibv::QpInitAttr");
    return CallCheck(detail::ibv_calls::mistake_in_create_qp<false>(qp_init_attr));
}

/// Whether `ibv_create_qp_ex` would have what it requires.
template <class QpInitAttrExType = detail::rule::Absent>
constexpr CallCheck check_create_qp_ex(const QpInitAttrExType& qp_init_attr_ex) noexcept {
    static_assert(detail::stands_for<QpInitAttrExType, ibv::QpInitAttrEx>,
                  "check_create_qp_ex takes ibv::QpInitAttrEx");
    return CallCheck(detail::ibv_calls::mistake_in_create_qp_ex<false>(qp_init_attr_ex));
}

/// Whether `ibv_create_srq_ex` would have what it requires.
template <class SrqInitAttrExType = detail::rule::Absent>
constexpr CallCheck check_create_srq_ex(const SrqInitAttrExType& srq_init_attr_ex) noexcept {
    static_assert(detail::stands_for<SrqInitAttrExType, ibv::SrqInitAttrEx>,
                  "check_create_srq_ex takes ibv::SrqInitAttrEx");
    return CallCheck(detail::ibv_calls::mistake_in_create_srq_ex<false>(srq_init_attr_ex));
}

/// Whether `ibv_create_wq` would have what it requires.
template <class WqInitAttrType = detail::rule::Absent>
constexpr CallCheck check_create_wq(const WqInitAttrType& wq_init_attr) noexcept {
    static_assert(detail::stands_for<WqInitAttrType, ibv::WqInitAttr>,
                  "check_create_wq takes ibv::WqInitAttr");
    return CallCheck(detail::ibv_calls::mistake_in_create_wq<false>(wq_init_attr));
}

/// Whether `ibv_modify_qp` would have what it requires.
template <class AttrType = detail::rule::Absent>
constexpr CallCheck check_modify_qp(const AttrType& attr) noexcept {
    static_assert(detail::stands_for<AttrType, ibv::QpAttr>, "check_modify_qp takes ibv::QpAttr");
    return CallCheck(detail::ibv_calls::mistake_in_modify_qp<false>(attr));
}

/// Whether `ibv_modify_wq` would have what it requires.
template <class WqAttrType = detail::rule::Absent>
constexpr CallCheck check_modify_wq(const WqAttrType& wq_attr) noexcept {
    static_assert(detail::stands_for<WqAttrType, ibv::WqAttr>, "check_modify_wq takes ibv::WqAttr");
    return CallCheck(detail::ibv_calls::mistake_in_modify_wq<false>(wq_attr));
}

/// Whether `ibv_open_qp` would have what it requires.
template <class QpOpenAttrType = detail::rule::Absent>
constexpr CallCheck check_open_qp(const QpOpenAttrType& qp_open_attr) noexcept {
    static_assert(detail::stands_for<QpOpenAttrType, ibv::QpOpenAttr>,
                  "check_open_qp takes ibv::QpOpenAttr");
    return CallCheck(detail::ibv_calls::mistake_in_open_qp<false>(qp_open_attr));
}

/// Whether `ibv_open_xrcd` would have what it requires.
template <class XrcdInitAttrType = detail::rule::Absent>
constexpr CallCheck check_open_xrcd(const XrcdInitAttrType& xrcd_init_attr) noexcept {
    static_assert(detail::stands_for<XrcdInitAttrType, ibv::XrcdInitAttr>,
                  "check_open_xrcd takes ibv::XrcdInitAttr");
    return CallCheck(detail::ibv_calls::mistake_in_open_xrcd<false>(xrcd_init_attr));
}

/// Whether `ibv_post_recv` would have what it requires.
template <class WrType = detail::rule::Absent>
constexpr CallCheck check_post_recv(const WrType& wr) noexcept {
    static_assert(detail::stands_for<WrType, ibv::RecvWr>, "check_post_recv takes ibv::RecvWr");
    return CallCheck(detail::ibv_calls::mistake_in_post_recv<false>(wr));
}

/// Whether `ibv_post_send` would have what it requires.
template <class WrType = detail::rule::Absent>
constexpr CallCheck check_post_send(const WrType& wr) noexcept {
    static_assert(detail::stands_for<WrType, ibv::SendWr>, "check_post_send takes ibv::SendWr");
    return CallCheck(detail::ibv_calls::mistake_in_post_send<false>(wr));
}

/// Whether `ibv_post_srq_recv` would have what it requires.
template <class RecvWrType = detail::rule::Absent>
constexpr CallCheck check_post_srq_recv(const RecvWrType& recv_wr) noexcept {
    static_assert(detail::stands_for<RecvWrType, ibv::RecvWr>,
                  "check_post_srq_recv takes ibv::RecvWr");
    return CallCheck(detail::ibv_calls::mistake_in_post_srq_recv<false>(recv_wr));
}

/// Whether `ibv_post_wq_recv` would have what it requires.
template <class RecvWrType = detail::rule::Absent>
constexpr CallCheck check_post_wq_recv(const RecvWrType& recv_wr) noexcept {
    static_assert(detail::stands_for<RecvWrType, ibv::RecvWr>,
                  "check_post_wq_recv takes ibv::RecvWr");
    return CallCheck(detail::ibv_calls::mistake_in_post_wq_recv<false>(recv_wr));
}

/// Whether `ibv_reg_buf_mr` would have what it requires.
template <class AccessType = ibv::AccessFlags>
constexpr CallCheck check_reg_buf_mr(const AccessType& access) noexcept {
    static_assert(detail::is_one_of<AccessType, ibv::AccessFlags>,
                  "check_reg_buf_mr takes ibv::AccessFlags");
    return CallCheck(detail::ibv_calls::mistake_in_reg_buf_mr<false>(access));
}

/// Whether `ibv_reg_dm_mr` would have what it requires.
template <class AccessType = ibv::AccessFlags>
constexpr CallCheck check_reg_dm_mr(const AccessType& access) noexcept {
    static_assert(detail::is_one_of<AccessType, ibv::AccessFlags>,
                  "check_reg_dm_mr takes ibv::AccessFlags");
    return CallCheck(detail::ibv_calls::mistake_in_reg_dm_mr<false>(access));
}

/// Whether `ibv_reg_dmabuf_mr` would have what it requires.
template <class AccessType = ibv::AccessFlags>
constexpr CallCheck check_reg_dmabuf_mr(const AccessType& access) noexcept {
    static_assert(detail::is_one_of<AccessType, ibv::AccessFlags>,
                  "check_reg_dmabuf_mr takes ibv::AccessFlags");
    return CallCheck(detail::ibv_calls::mistake_in_reg_dmabuf_mr<false>(access));
}

/// Whether `ibv_reg_mr` would have what it requires.
template <class AccessType = ibv::AccessFlags>
constexpr CallCheck check_reg_mr(const AccessType& access) noexcept {
    static_assert(detail::is_one_of<AccessType, ibv::AccessFlags>,
                  "check_reg_mr takes ibv::AccessFlags");
    return CallCheck(detail::ibv_calls::mistake_in_reg_mr<false>(access));
}

/// Whether `ibv_reg_mr_ex` would have what it requires.
template <class MrInitAttrType = detail::rule::Absent>
constexpr CallCheck check_reg_mr_ex(const MrInitAttrType& mr_init_attr) noexcept {
    static_assert(detail::stands_for<MrInitAttrType, ibv::MrInitAttr>,
                  "check_reg_mr_ex takes ibv::MrInitAttr");
    return CallCheck(detail::ibv_calls::mistake_in_reg_mr_ex<false>(mr_init_attr));
}

/// Whether `ibv_reg_mr_iova` would have what it requires.
template <class AccessType = ibv::AccessFlags>
constexpr CallCheck check_reg_mr_iova(const AccessType& access) noexcept {
    static_assert(detail::is_one_of<AccessType, ibv::AccessFlags>,
                  "check_reg_mr_iova takes ibv::AccessFlags");
    return CallCheck(detail::ibv_calls::mistake_in_reg_mr_iova<false>(access));
}

/// Whether `ibv_reg_mr_iova2` would have what it requires.
template <class AccessType = ibv::AccessFlags>
constexpr CallCheck check_reg_mr_iova2(const AccessType& access) noexcept {
    static_assert(detail::is_one_of<AccessType, ibv::AccessFlags>,
                  "check_reg_mr_iova2 takes ibv::AccessFlags");
    return CallCheck(detail::ibv_calls::mistake_in_reg_mr_iova2<false>(access));
}

/// Whether `ibv_rereg_mr` would have what it requires.
template <class FlagsType = ibv::ReregMrFlags, class AddrType = detail::rule::Absent,
          class LengthType = detail::rule::Absent, class AccessType = ibv::AccessFlags>
constexpr CallCheck check_rereg_mr(const FlagsType& flags, const AddrType& addr = {},
                                   const LengthType& length = {},
                                   const AccessType& access = {}) noexcept {
    static_assert(detail::is_one_of<FlagsType, ibv::ReregMrFlags>,
                  "check_rereg_mr takes ibv::ReregMrFlags");
    static_assert(detail::rule::is_number<AddrType> || detail::rule::is_absent<AddrType>,
                  "check_rereg_mr takes a number or a pointer as addr");
    static_assert(detail::rule::is_number<LengthType> || detail::rule::is_absent<LengthType>,
                  "check_rereg_mr takes a number or a pointer as length");
    static_assert(detail::is_one_of<AccessType, ibv::AccessFlags> ||
                      detail::rule::is_absent<AccessType>,
                  "check_rereg_mr takes ibv::AccessFlags as access");
    return CallCheck(detail::ibv_calls::mistake_in_rereg_mr<false>(flags, addr, length, access));
}

}  // namespace rdmaflags::ibv

#include <rdmaflags/ibv/detail/names_shield.hpp>  // Brings them back.
