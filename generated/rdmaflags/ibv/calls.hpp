// Written by rdmaflags generate, as rdmaflags/ibv/calls.hpp. Do not edit.
// The typed calls of ibv (rdma-core 28.9 to 65.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ibv/detail/call_parts.hpp>
#include <rdmaflags/ibv/detail/requirements.hpp>
#include <rdmaflags/ibv/transitions.hpp>

#include <rdmaflags/ibv/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

struct ibv_ah;
struct ibv_buf;
struct ibv_context;
struct ibv_counters;
struct ibv_cq;
struct ibv_cq_ex;
struct ibv_dm;
struct ibv_dmah;
struct ibv_flow_action;
struct ibv_grh;
struct ibv_mr;
struct ibv_mw;
struct ibv_ops_wr;
struct ibv_pd;
struct ibv_qp;
struct ibv_qp_ex;
struct ibv_recv_wr;
struct ibv_send_wr;
struct ibv_sge;
struct ibv_srq;
struct ibv_wc;
struct ibv_wq;
struct ibv_xrcd;

namespace rdmaflags::ibv {

/// Calls `ibv_advise_mr`.
/// `ibv::advise_mr(pd, advice, ibv::AdviseMrFlags flags, sg_list, num_sge)`.
template <class AdviceType, class AdviseMrFlags = ibv::AdviseMrFlags>
RDMAFLAGS_DETAIL_CALL constexpr int advise_mr(struct ibv_pd* pd, AdviceType advice,
                                              AdviseMrFlags flags, struct ibv_sge* sg_list,
                                              uint32_t num_sge)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::AdviseMrFlags) {
    RDMAFLAGS_DETAIL_TAKES(AdviseMrFlags, "ibv_advise_mr takes ibv::AdviseMrFlags as flags",
                           ibv::AdviseMrFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::AdviseMrFlags>(flags);
    return ibv_advise_mr(pd, advice, c_flags, sg_list, num_sge);
}

/// Calls `ibv_advise_mr`.
/// `ibv::advise_mr(pd, advice, ibv::AdviseMrFlags flags, sg_list, num_sge)`.
template <class AdviceType, class AdviseMrFlags = ibv::AdviseMrFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto advise_mr(Function&& function, struct ibv_pd* pd, AdviceType advice,
                                     AdviseMrFlags flags, struct ibv_sge* sg_list, uint32_t num_sge)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::AdviseMrFlags) {
    RDMAFLAGS_DETAIL_TAKES(AdviseMrFlags, "ibv_advise_mr takes ibv::AdviseMrFlags as flags",
                           ibv::AdviseMrFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::AdviseMrFlags>(flags);
    return function(pd, advice, c_flags, sg_list, num_sge);
}

/// Calls `ibv_alloc_dmah`, in rdma-core 59.0 to 65.0.
/// `ibv::alloc_dmah(context, ibv::DmahInitAttr attr)`.
/// ibv_alloc_dmah needs ph.
/// ibv_alloc_dmah needs tph_mem_type when it has cpu_id.
/// ibv_alloc_dmah needs cpu_id when it has tph_mem_type.
template <class DmahInitAttr = ibv::DmahInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_dmah* alloc_dmah(
    struct ibv_context* context, DmahInitAttr&& attr) {
    static_assert(detail::stands_for<DmahInitAttr, ibv::DmahInitAttr> &&
                      detail::is_writable<DmahInitAttr>,
                  "ibv_alloc_dmah takes ibv::DmahInitAttr as attr, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_alloc_dmah<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::DmahInitAttr>(attr);
    return ibv_alloc_dmah(context, c_attr);
}

/// Calls `ibv_alloc_dmah`, in rdma-core 59.0 to 65.0.
/// `ibv::alloc_dmah(context, ibv::DmahInitAttr attr)`.
/// ibv_alloc_dmah needs ph.
/// ibv_alloc_dmah needs tph_mem_type when it has cpu_id.
/// ibv_alloc_dmah needs cpu_id when it has tph_mem_type.
template <class DmahInitAttr = ibv::DmahInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto alloc_dmah(Function&& function, struct ibv_context* context,
                                      DmahInitAttr&& attr) {
    static_assert(detail::stands_for<DmahInitAttr, ibv::DmahInitAttr> &&
                      detail::is_writable<DmahInitAttr>,
                  "ibv_alloc_dmah takes ibv::DmahInitAttr as attr, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_alloc_dmah<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::DmahInitAttr>(attr);
    return function(context, c_attr);
}

/// Calls `ibv_alloc_parent_domain`.
/// `ibv::alloc_parent_domain(context, ibv::ParentDomainInitAttr attr)`.
/// ibv_alloc_parent_domain needs pd.
template <class ParentDomainInitAttr = ibv::ParentDomainInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_pd* alloc_parent_domain(
    struct ibv_context* context, ParentDomainInitAttr&& attr) {
    static_assert(detail::stands_for<ParentDomainInitAttr, ibv::ParentDomainInitAttr> &&
                      detail::is_writable<ParentDomainInitAttr>,
                  "ibv_alloc_parent_domain takes ibv::ParentDomainInitAttr as attr, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_alloc_parent_domain<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::ParentDomainInitAttr>(attr);
    return ibv_alloc_parent_domain(context, c_attr);
}

/// Calls `ibv_alloc_parent_domain`.
/// `ibv::alloc_parent_domain(context, ibv::ParentDomainInitAttr attr)`.
/// ibv_alloc_parent_domain needs pd.
template <class ParentDomainInitAttr = ibv::ParentDomainInitAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto alloc_parent_domain(Function&& function, struct ibv_context* context,
                                               ParentDomainInitAttr&& attr) {
    static_assert(detail::stands_for<ParentDomainInitAttr, ibv::ParentDomainInitAttr> &&
                      detail::is_writable<ParentDomainInitAttr>,
                  "ibv_alloc_parent_domain takes ibv::ParentDomainInitAttr as attr, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_alloc_parent_domain<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::ParentDomainInitAttr>(attr);
    return function(context, c_attr);
}

/// Calls `ibv_bind_mw`.
/// `ibv::bind_mw(qp, mw, ibv::MwBind mw_bind)`.
/// ibv_bind_mw needs bind_info_mr when it has bind_info_addr.
/// ibv_bind_mw needs bind_info_mr when it has bind_info_length.
template <class MwBind = ibv::MwBind>
RDMAFLAGS_DETAIL_CALL constexpr int bind_mw(struct ibv_qp* qp, struct ibv_mw* mw,
                                            MwBind&& mw_bind) {
    static_assert(detail::is_null_or_stands_for<MwBind, ibv::MwBind> && detail::is_writable<MwBind>,
                  "ibv_bind_mw takes ibv::MwBind as mw_bind, not const, or edit() of its C struct");
    detail::ibv_calls::mistake_in_bind_mw<true>(mw_bind);
    const auto c_mw_bind = detail::c_pointer<ibv::MwBind>(mw_bind);
    return ibv_bind_mw(qp, mw, c_mw_bind);
}

/// Calls `ibv_bind_mw`.
/// `ibv::bind_mw(qp, mw, ibv::MwBind mw_bind)`.
/// ibv_bind_mw needs bind_info_mr when it has bind_info_addr.
/// ibv_bind_mw needs bind_info_mr when it has bind_info_length.
template <class MwBind = ibv::MwBind, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto bind_mw(Function&& function, struct ibv_qp* qp, struct ibv_mw* mw,
                                   MwBind&& mw_bind) {
    static_assert(detail::is_null_or_stands_for<MwBind, ibv::MwBind> && detail::is_writable<MwBind>,
                  "ibv_bind_mw takes ibv::MwBind as mw_bind, not const, or edit() of its C struct");
    detail::ibv_calls::mistake_in_bind_mw<true>(mw_bind);
    const auto c_mw_bind = detail::c_pointer<ibv::MwBind>(mw_bind);
    return function(qp, mw, c_mw_bind);
}

/// Calls `ibv_create_ah`.
/// `ibv::create_ah(pd, ibv::AhAttr attr)`.
/// ibv_create_ah needs port_num.
/// ibv_create_ah takes sl only from 0 to 15.
template <class AhAttr = ibv::AhAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_ah* create_ah(struct ibv_pd* pd, AhAttr&& attr) {
    static_assert(detail::stands_for<AhAttr, ibv::AhAttr>,
                  "ibv_create_ah takes ibv::AhAttr as attr, or view() of its C struct");
    detail::ibv_calls::mistake_in_create_ah<true>(attr);
    auto&& writable_attr = detail::copied_if_const<ibv::AhAttr>(attr);
    const auto c_attr = detail::c_pointer<ibv::AhAttr>(writable_attr);
    return ibv_create_ah(pd, c_attr);
}

/// Calls `ibv_create_ah`.
/// `ibv::create_ah(pd, ibv::AhAttr attr)`.
/// ibv_create_ah needs port_num.
/// ibv_create_ah takes sl only from 0 to 15.
template <class AhAttr = ibv::AhAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_ah(Function&& function, struct ibv_pd* pd, AhAttr&& attr) {
    static_assert(detail::stands_for<AhAttr, ibv::AhAttr>,
                  "ibv_create_ah takes ibv::AhAttr as attr, or view() of its C struct");
    detail::ibv_calls::mistake_in_create_ah<true>(attr);
    auto&& writable_attr = detail::copied_if_const<ibv::AhAttr>(attr);
    const auto c_attr = detail::c_pointer<ibv::AhAttr>(writable_attr);
    return function(pd, c_attr);
}

/// Calls `ibv_create_cq_ex`.
/// `ibv::create_cq_ex(context, ibv::CqInitAttrEx cq_attr)`.
template <class CqInitAttrEx = ibv::CqInitAttrEx>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_cq_ex* create_cq_ex(
    struct ibv_context* context, CqInitAttrEx&& cq_attr) {
    static_assert(detail::is_null_or_stands_for<CqInitAttrEx, ibv::CqInitAttrEx> &&
                      detail::is_writable<CqInitAttrEx>,
                  "ibv_create_cq_ex takes ibv::CqInitAttrEx as cq_attr, not const, or edit() of "
                  "its C struct");
    const auto c_cq_attr = detail::c_pointer<ibv::CqInitAttrEx>(cq_attr);
    return ibv_create_cq_ex(context, c_cq_attr);
}

/// Calls `ibv_create_cq_ex`.
/// `ibv::create_cq_ex(context, ibv::CqInitAttrEx cq_attr)`.
template <class CqInitAttrEx = ibv::CqInitAttrEx, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_cq_ex(Function&& function, struct ibv_context* context,
                                        CqInitAttrEx&& cq_attr) {
    static_assert(detail::is_null_or_stands_for<CqInitAttrEx, ibv::CqInitAttrEx> &&
                      detail::is_writable<CqInitAttrEx>,
                  "ibv_create_cq_ex takes ibv::CqInitAttrEx as cq_attr, not const, or edit() of "
                  "its C struct");
    const auto c_cq_attr = detail::c_pointer<ibv::CqInitAttrEx>(cq_attr);
    return function(context, c_cq_attr);
}

/// Calls `ibv_create_flow_action_esp`.
/// `ibv::create_flow_action_esp(ctx, ibv::FlowActionEspAttr esp)`.
template <class FlowActionEspAttr = ibv::FlowActionEspAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_flow_action* create_flow_action_esp(
    struct ibv_context* ctx, FlowActionEspAttr&& esp) {
    static_assert(detail::is_null_or_stands_for<FlowActionEspAttr, ibv::FlowActionEspAttr> &&
                      detail::is_writable<FlowActionEspAttr>,
                  "ibv_create_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, or "
                  "edit() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    return ibv_create_flow_action_esp(ctx, c_esp);
}

/// Calls `ibv_create_flow_action_esp`.
/// `ibv::create_flow_action_esp(ctx, ibv::FlowActionEspAttr esp)`.
template <class FlowActionEspAttr = ibv::FlowActionEspAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_flow_action_esp(Function&& function, struct ibv_context* ctx,
                                                  FlowActionEspAttr&& esp) {
    static_assert(detail::is_null_or_stands_for<FlowActionEspAttr, ibv::FlowActionEspAttr> &&
                      detail::is_writable<FlowActionEspAttr>,
                  "ibv_create_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, or "
                  "edit() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    return function(ctx, c_esp);
}

/// Calls `ibv_create_qp`.
/// `ibv::create_qp(pd, ibv::QpInitAttr qp_init_attr)`.
/// ibv_create_qp needs qp_type.
/// ibv_create_qp needs send_cq or qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp needs recv_cq or qp_type IBV_QPT_XRC_SEND or IBV_QPT_XRC_RECV.
template <class QpInitAttr = ibv::QpInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_qp* create_qp(
    struct ibv_pd* pd, QpInitAttr&& qp_init_attr) {
    static_assert(detail::stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "ibv_create_qp takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_create_qp<true>(qp_init_attr);
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return ibv_create_qp(pd, c_qp_init_attr);
}

/// Calls `ibv_create_qp`.
/// `ibv::create_qp(pd, ibv::QpInitAttr qp_init_attr)`.
/// ibv_create_qp needs qp_type.
/// ibv_create_qp needs send_cq or qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp needs recv_cq or qp_type IBV_QPT_XRC_SEND or IBV_QPT_XRC_RECV.
template <class QpInitAttr = ibv::QpInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_qp(Function&& function, struct ibv_pd* pd,
                                     QpInitAttr&& qp_init_attr) {
    static_assert(detail::stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "ibv_create_qp takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_create_qp<true>(qp_init_attr);
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return function(pd, c_qp_init_attr);
}

/// Calls `ibv_create_qp_ex`.
/// `ibv::create_qp_ex(context, ibv::QpInitAttrEx qp_init_attr_ex)`.
/// ibv_create_qp_ex needs pd or qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp_ex needs qp_type IBV_QPT_XRC_RECV when it has a null pd.
/// ibv_create_qp_ex needs xrcd when it has qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp_ex can't take a null xrcd when it has qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp_ex can't take recv_cq when it has rwq_ind_tbl.
/// ibv_create_qp_ex can't take srq when it has rwq_ind_tbl.
/// ibv_create_qp_ex can't take cap_max_recv_wr when it has rwq_ind_tbl.
/// ibv_create_qp_ex can't take cap_max_recv_sge when it has rwq_ind_tbl.
/// ibv_create_qp_ex needs create_flags SourceQpn when it has source_qpn.
/// ibv_create_qp_ex needs qp_type.
/// ibv_create_qp_ex needs send_cq, rwq_ind_tbl, or qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp_ex needs recv_cq, rwq_ind_tbl, or qp_type IBV_QPT_XRC_SEND or IBV_QPT_XRC_RECV.
template <class QpInitAttrEx = ibv::QpInitAttrEx>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_qp* create_qp_ex(
    struct ibv_context* context, QpInitAttrEx&& qp_init_attr_ex) {
    static_assert(detail::stands_for<QpInitAttrEx, ibv::QpInitAttrEx> &&
                      detail::is_writable<QpInitAttrEx>,
                  "ibv_create_qp_ex takes ibv::QpInitAttrEx as qp_init_attr_ex, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_create_qp_ex<true>(qp_init_attr_ex);
    const auto c_qp_init_attr_ex = detail::c_pointer<ibv::QpInitAttrEx>(qp_init_attr_ex);
    return ibv_create_qp_ex(context, c_qp_init_attr_ex);
}

/// Calls `ibv_create_qp_ex`.
/// `ibv::create_qp_ex(context, ibv::QpInitAttrEx qp_init_attr_ex)`.
/// ibv_create_qp_ex needs pd or qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp_ex needs qp_type IBV_QPT_XRC_RECV when it has a null pd.
/// ibv_create_qp_ex needs xrcd when it has qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp_ex can't take a null xrcd when it has qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp_ex can't take recv_cq when it has rwq_ind_tbl.
/// ibv_create_qp_ex can't take srq when it has rwq_ind_tbl.
/// ibv_create_qp_ex can't take cap_max_recv_wr when it has rwq_ind_tbl.
/// ibv_create_qp_ex can't take cap_max_recv_sge when it has rwq_ind_tbl.
/// ibv_create_qp_ex needs create_flags SourceQpn when it has source_qpn.
/// ibv_create_qp_ex needs qp_type.
/// ibv_create_qp_ex needs send_cq, rwq_ind_tbl, or qp_type IBV_QPT_XRC_RECV.
/// ibv_create_qp_ex needs recv_cq, rwq_ind_tbl, or qp_type IBV_QPT_XRC_SEND or IBV_QPT_XRC_RECV.
template <class QpInitAttrEx = ibv::QpInitAttrEx, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_qp_ex(Function&& function, struct ibv_context* context,
                                        QpInitAttrEx&& qp_init_attr_ex) {
    static_assert(detail::stands_for<QpInitAttrEx, ibv::QpInitAttrEx> &&
                      detail::is_writable<QpInitAttrEx>,
                  "ibv_create_qp_ex takes ibv::QpInitAttrEx as qp_init_attr_ex, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_create_qp_ex<true>(qp_init_attr_ex);
    const auto c_qp_init_attr_ex = detail::c_pointer<ibv::QpInitAttrEx>(qp_init_attr_ex);
    return function(context, c_qp_init_attr_ex);
}

/// Calls `ibv_create_srq`.
/// `ibv::create_srq(pd, ibv::SrqInitAttr srq_init_attr)`.
template <class SrqInitAttr = ibv::SrqInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_srq* create_srq(
    struct ibv_pd* pd, SrqInitAttr&& srq_init_attr) {
    static_assert(detail::is_null_or_stands_for<SrqInitAttr, ibv::SrqInitAttr> &&
                      detail::is_writable<SrqInitAttr>,
                  "ibv_create_srq takes ibv::SrqInitAttr as srq_init_attr, not const, or edit() of "
                  "its C struct");
    const auto c_srq_init_attr = detail::c_pointer<ibv::SrqInitAttr>(srq_init_attr);
    return ibv_create_srq(pd, c_srq_init_attr);
}

/// Calls `ibv_create_srq`.
/// `ibv::create_srq(pd, ibv::SrqInitAttr srq_init_attr)`.
template <class SrqInitAttr = ibv::SrqInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_srq(Function&& function, struct ibv_pd* pd,
                                      SrqInitAttr&& srq_init_attr) {
    static_assert(detail::is_null_or_stands_for<SrqInitAttr, ibv::SrqInitAttr> &&
                      detail::is_writable<SrqInitAttr>,
                  "ibv_create_srq takes ibv::SrqInitAttr as srq_init_attr, not const, or edit() of "
                  "its C struct");
    const auto c_srq_init_attr = detail::c_pointer<ibv::SrqInitAttr>(srq_init_attr);
    return function(pd, c_srq_init_attr);
}

/// Calls `ibv_create_srq_ex`.
/// `ibv::create_srq_ex(context, ibv::SrqInitAttrEx srq_init_attr_ex)`.
/// ibv_create_srq_ex needs pd.
/// ibv_create_srq_ex can't take a null pd.
/// ibv_create_srq_ex needs xrcd and cq when it has srq_type IBV_SRQT_XRC.
/// ibv_create_srq_ex can't take a null xrcd when it has srq_type IBV_SRQT_XRC.
/// ibv_create_srq_ex can't take a null cq when it has srq_type IBV_SRQT_XRC.
/// ibv_create_srq_ex needs cq and tm_cap when it has srq_type IBV_SRQT_TM.
/// ibv_create_srq_ex can't take tm_cap_max_num_tags 0 when it has srq_type IBV_SRQT_TM.
/// ibv_create_srq_ex can't take a null cq when it has srq_type IBV_SRQT_TM.
template <class SrqInitAttrEx = ibv::SrqInitAttrEx>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_srq* create_srq_ex(
    struct ibv_context* context, SrqInitAttrEx&& srq_init_attr_ex) {
    static_assert(detail::stands_for<SrqInitAttrEx, ibv::SrqInitAttrEx> &&
                      detail::is_writable<SrqInitAttrEx>,
                  "ibv_create_srq_ex takes ibv::SrqInitAttrEx as srq_init_attr_ex, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_create_srq_ex<true>(srq_init_attr_ex);
    const auto c_srq_init_attr_ex = detail::c_pointer<ibv::SrqInitAttrEx>(srq_init_attr_ex);
    return ibv_create_srq_ex(context, c_srq_init_attr_ex);
}

/// Calls `ibv_create_srq_ex`.
/// `ibv::create_srq_ex(context, ibv::SrqInitAttrEx srq_init_attr_ex)`.
/// ibv_create_srq_ex needs pd.
/// ibv_create_srq_ex can't take a null pd.
/// ibv_create_srq_ex needs xrcd and cq when it has srq_type IBV_SRQT_XRC.
/// ibv_create_srq_ex can't take a null xrcd when it has srq_type IBV_SRQT_XRC.
/// ibv_create_srq_ex can't take a null cq when it has srq_type IBV_SRQT_XRC.
/// ibv_create_srq_ex needs cq and tm_cap when it has srq_type IBV_SRQT_TM.
/// ibv_create_srq_ex can't take tm_cap_max_num_tags 0 when it has srq_type IBV_SRQT_TM.
/// ibv_create_srq_ex can't take a null cq when it has srq_type IBV_SRQT_TM.
template <class SrqInitAttrEx = ibv::SrqInitAttrEx, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_srq_ex(Function&& function, struct ibv_context* context,
                                         SrqInitAttrEx&& srq_init_attr_ex) {
    static_assert(detail::stands_for<SrqInitAttrEx, ibv::SrqInitAttrEx> &&
                      detail::is_writable<SrqInitAttrEx>,
                  "ibv_create_srq_ex takes ibv::SrqInitAttrEx as srq_init_attr_ex, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_create_srq_ex<true>(srq_init_attr_ex);
    const auto c_srq_init_attr_ex = detail::c_pointer<ibv::SrqInitAttrEx>(srq_init_attr_ex);
    return function(context, c_srq_init_attr_ex);
}

/// Calls `ibv_create_wq`.
/// `ibv::create_wq(context, ibv::WqInitAttr wq_init_attr)`.
/// ibv_create_wq needs pd and cq.
template <class WqInitAttr = ibv::WqInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_wq* create_wq(
    struct ibv_context* context, WqInitAttr&& wq_init_attr) {
    static_assert(detail::stands_for<WqInitAttr, ibv::WqInitAttr> &&
                      detail::is_writable<WqInitAttr>,
                  "ibv_create_wq takes ibv::WqInitAttr as wq_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_create_wq<true>(wq_init_attr);
    const auto c_wq_init_attr = detail::c_pointer<ibv::WqInitAttr>(wq_init_attr);
    return ibv_create_wq(context, c_wq_init_attr);
}

/// Calls `ibv_create_wq`.
/// `ibv::create_wq(context, ibv::WqInitAttr wq_init_attr)`.
/// ibv_create_wq needs pd and cq.
template <class WqInitAttr = ibv::WqInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_wq(Function&& function, struct ibv_context* context,
                                     WqInitAttr&& wq_init_attr) {
    static_assert(detail::stands_for<WqInitAttr, ibv::WqInitAttr> &&
                      detail::is_writable<WqInitAttr>,
                  "ibv_create_wq takes ibv::WqInitAttr as wq_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_create_wq<true>(wq_init_attr);
    const auto c_wq_init_attr = detail::c_pointer<ibv::WqInitAttr>(wq_init_attr);
    return function(context, c_wq_init_attr);
}

/// Calls `ibv_init_ah_from_wc`.
/// `ibv::init_ah_from_wc(context, port_num, wc, grh, ibv::AhAttr ah_attr)`.
template <class AhAttr = ibv::AhAttr>
RDMAFLAGS_DETAIL_CALL constexpr int init_ah_from_wc(
    struct ibv_context* context, uint8_t port_num, struct ibv_wc* wc, struct ibv_grh* grh,
    AhAttr&& ah_attr) {
    static_assert(detail::stands_for<AhAttr, ibv::AhAttr> && detail::is_writable<AhAttr>,
                  "ibv_init_ah_from_wc takes ibv::AhAttr as ah_attr, not const, or edit() of its C "
                  "struct");
    const auto c_ah_attr = detail::c_pointer<ibv::AhAttr>(ah_attr);
    return ibv_init_ah_from_wc(context, port_num, wc, grh, c_ah_attr);
}

/// Calls `ibv_init_ah_from_wc`.
/// `ibv::init_ah_from_wc(context, port_num, wc, grh, ibv::AhAttr ah_attr)`.
template <class AhAttr = ibv::AhAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto init_ah_from_wc(Function&& function, struct ibv_context* context,
                                           uint8_t port_num, struct ibv_wc* wc, struct ibv_grh* grh,
                                           AhAttr&& ah_attr) {
    static_assert(detail::stands_for<AhAttr, ibv::AhAttr> && detail::is_writable<AhAttr>,
                  "ibv_init_ah_from_wc takes ibv::AhAttr as ah_attr, not const, or edit() of its C "
                  "struct");
    const auto c_ah_attr = detail::c_pointer<ibv::AhAttr>(ah_attr);
    return function(context, port_num, wc, grh, c_ah_attr);
}

/// Calls `ibv_is_qpt_supported`.
/// `ibv::is_qpt_supported(ibv::QpTypes caps, qpt)`.
template <class QpTypes = ibv::QpTypes, class QptType>
RDMAFLAGS_DETAIL_CALL constexpr int is_qpt_supported(QpTypes caps, QptType qpt)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(caps, ibv::QpTypes) {
    RDMAFLAGS_DETAIL_TAKES(QpTypes, "ibv_is_qpt_supported takes ibv::QpTypes as caps",
                           ibv::QpTypes);
    const auto c_caps = detail::c_flags<uint32_t, ibv::QpTypes>(caps);
    return ibv_is_qpt_supported(c_caps, qpt);
}

/// Calls `ibv_is_qpt_supported`.
/// `ibv::is_qpt_supported(ibv::QpTypes caps, qpt)`.
template <class QpTypes = ibv::QpTypes, class QptType, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto is_qpt_supported(Function&& function, QpTypes caps, QptType qpt)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(caps, ibv::QpTypes) {
    RDMAFLAGS_DETAIL_TAKES(QpTypes, "ibv_is_qpt_supported takes ibv::QpTypes as caps",
                           ibv::QpTypes);
    const auto c_caps = detail::c_flags<uint32_t, ibv::QpTypes>(caps);
    return function(c_caps, qpt);
}

/// Calls `ibv_modify_cq`.
/// `ibv::modify_cq(cq, ibv::ModifyCqAttr attr)`.
template <class ModifyCqAttr = ibv::ModifyCqAttr>
RDMAFLAGS_DETAIL_CALL constexpr int modify_cq(struct ibv_cq* cq, ModifyCqAttr&& attr) {
    static_assert(detail::is_null_or_stands_for<ModifyCqAttr, ibv::ModifyCqAttr> &&
                      detail::is_writable<ModifyCqAttr>,
                  "ibv_modify_cq takes ibv::ModifyCqAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ibv::ModifyCqAttr>(attr);
    return ibv_modify_cq(cq, c_attr);
}

/// Calls `ibv_modify_cq`.
/// `ibv::modify_cq(cq, ibv::ModifyCqAttr attr)`.
template <class ModifyCqAttr = ibv::ModifyCqAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto modify_cq(Function&& function, struct ibv_cq* cq, ModifyCqAttr&& attr) {
    static_assert(detail::is_null_or_stands_for<ModifyCqAttr, ibv::ModifyCqAttr> &&
                      detail::is_writable<ModifyCqAttr>,
                  "ibv_modify_cq takes ibv::ModifyCqAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ibv::ModifyCqAttr>(attr);
    return function(cq, c_attr);
}

/// Calls `ibv_modify_flow_action_esp`.
/// `ibv::modify_flow_action_esp(action, ibv::FlowActionEspAttr esp)`.
template <class FlowActionEspAttr = ibv::FlowActionEspAttr>
RDMAFLAGS_DETAIL_CALL constexpr int modify_flow_action_esp(
    struct ibv_flow_action* action, FlowActionEspAttr&& esp) {
    static_assert(detail::is_null_or_stands_for<FlowActionEspAttr, ibv::FlowActionEspAttr> &&
                      detail::is_writable<FlowActionEspAttr>,
                  "ibv_modify_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, or "
                  "edit() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    return ibv_modify_flow_action_esp(action, c_esp);
}

/// Calls `ibv_modify_flow_action_esp`.
/// `ibv::modify_flow_action_esp(action, ibv::FlowActionEspAttr esp)`.
template <class FlowActionEspAttr = ibv::FlowActionEspAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto modify_flow_action_esp(Function&& function,
                                                  struct ibv_flow_action* action,
                                                  FlowActionEspAttr&& esp) {
    static_assert(detail::is_null_or_stands_for<FlowActionEspAttr, ibv::FlowActionEspAttr> &&
                      detail::is_writable<FlowActionEspAttr>,
                  "ibv_modify_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, or "
                  "edit() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    return function(action, c_esp);
}

/// Calls `ibv_modify_qp`.
/// `ibv::modify_qp(qp, ibv::QpAttr attr)`.
/// ibv_modify_qp can't take port_num 0.
/// ibv_modify_qp can't take ah_attr_port_num 0.
/// ibv_modify_qp takes retry_cnt only from 0 to 7.
/// ibv_modify_qp takes rnr_retry only from 0 to 7.
/// ibv_modify_qp takes ah_attr_sl only from 0 to 15.
/// ibv_modify_qp takes alt_ah_attr_sl only from 0 to 15.
/// ibv_modify_qp takes timeout only from 0 to 31.
/// ibv_modify_qp takes alt_timeout only from 0 to 31.
/// ibv_modify_qp takes min_rnr_timer only from 0 to 31.
/// ibv_modify_qp takes dest_qp_num only from 0 to 16777215.
/// ibv_modify_qp takes path_mtu only from 1 to 7.
template <class QpAttr = ibv::QpAttr>
RDMAFLAGS_DETAIL_CALL constexpr int modify_qp(struct ibv_qp* qp, QpAttr&& attr) {
    static_assert(detail::stands_for<QpAttr, ibv::QpAttr> && detail::has_its_mask<QpAttr>,
                  "ibv_modify_qp takes ibv::QpAttr as attr, or view() of its C struct and mask");
    detail::ibv_calls::mistake_in_modify_qp<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::QpAttr>(attr);
    const auto c_attr_mask = detail::c_mask<int, ibv::QpAttrMask>(attr);
    auto result = ibv_modify_qp(qp, c_attr, c_attr_mask);
    if (detail::has_failed(result)) {
        detail::report_failed_modify_qp(qp, *c_attr, detail::mask_of<ibv::QpAttrMask>(attr));
    }
    return result;
}

/// Calls `ibv_modify_qp`.
/// `ibv::modify_qp(qp, ibv::QpAttr attr)`.
/// ibv_modify_qp can't take port_num 0.
/// ibv_modify_qp can't take ah_attr_port_num 0.
/// ibv_modify_qp takes retry_cnt only from 0 to 7.
/// ibv_modify_qp takes rnr_retry only from 0 to 7.
/// ibv_modify_qp takes ah_attr_sl only from 0 to 15.
/// ibv_modify_qp takes alt_ah_attr_sl only from 0 to 15.
/// ibv_modify_qp takes timeout only from 0 to 31.
/// ibv_modify_qp takes alt_timeout only from 0 to 31.
/// ibv_modify_qp takes min_rnr_timer only from 0 to 31.
/// ibv_modify_qp takes dest_qp_num only from 0 to 16777215.
/// ibv_modify_qp takes path_mtu only from 1 to 7.
template <class QpAttr = ibv::QpAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto modify_qp(Function&& function, struct ibv_qp* qp, QpAttr&& attr) {
    static_assert(detail::stands_for<QpAttr, ibv::QpAttr> && detail::has_its_mask<QpAttr>,
                  "ibv_modify_qp takes ibv::QpAttr as attr, or view() of its C struct and mask");
    detail::ibv_calls::mistake_in_modify_qp<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::QpAttr>(attr);
    const auto c_attr_mask = detail::c_mask<int, ibv::QpAttrMask>(attr);
    auto result = function(qp, c_attr, c_attr_mask);
    if (detail::has_failed(result)) {
        detail::report_failed_modify_qp(qp, *c_attr, detail::mask_of<ibv::QpAttrMask>(attr));
    }
    return result;
}

/// Calls `ibv_modify_srq`.
/// `ibv::modify_srq(srq, ibv::SrqAttr srq_attr)`.
template <class SrqAttr = ibv::SrqAttr>
RDMAFLAGS_DETAIL_CALL constexpr int modify_srq(struct ibv_srq* srq, SrqAttr&& srq_attr) {
    static_assert(detail::stands_for<SrqAttr, ibv::SrqAttr> && detail::is_writable<SrqAttr> &&
                      detail::has_its_mask<SrqAttr>,
                  "ibv_modify_srq takes ibv::SrqAttr as srq_attr, not const, or edit() of its C "
                  "struct and mask");
    const auto c_srq_attr = detail::c_pointer<ibv::SrqAttr>(srq_attr);
    const auto c_srq_attr_mask = detail::c_mask<int, ibv::SrqAttrMask>(srq_attr);
    return ibv_modify_srq(srq, c_srq_attr, c_srq_attr_mask);
}

/// Calls `ibv_modify_srq`.
/// `ibv::modify_srq(srq, ibv::SrqAttr srq_attr)`.
template <class SrqAttr = ibv::SrqAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto modify_srq(Function&& function, struct ibv_srq* srq,
                                      SrqAttr&& srq_attr) {
    static_assert(detail::stands_for<SrqAttr, ibv::SrqAttr> && detail::is_writable<SrqAttr> &&
                      detail::has_its_mask<SrqAttr>,
                  "ibv_modify_srq takes ibv::SrqAttr as srq_attr, not const, or edit() of its C "
                  "struct and mask");
    const auto c_srq_attr = detail::c_pointer<ibv::SrqAttr>(srq_attr);
    const auto c_srq_attr_mask = detail::c_mask<int, ibv::SrqAttrMask>(srq_attr);
    return function(srq, c_srq_attr, c_srq_attr_mask);
}

/// Calls `ibv_modify_wq`.
/// `ibv::modify_wq(wq, ibv::WqAttr wq_attr)`.
/// ibv_modify_wq can't take flags_mask 0 when it has flags from 1 up.
template <class WqAttr = ibv::WqAttr>
RDMAFLAGS_DETAIL_CALL constexpr int modify_wq(struct ibv_wq* wq, WqAttr&& wq_attr) {
    static_assert(detail::is_null_or_stands_for<WqAttr, ibv::WqAttr> && detail::is_writable<WqAttr>,
                  "ibv_modify_wq takes ibv::WqAttr as wq_attr, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_modify_wq<true>(wq_attr);
    const auto c_wq_attr = detail::c_pointer<ibv::WqAttr>(wq_attr);
    return ibv_modify_wq(wq, c_wq_attr);
}

/// Calls `ibv_modify_wq`.
/// `ibv::modify_wq(wq, ibv::WqAttr wq_attr)`.
/// ibv_modify_wq can't take flags_mask 0 when it has flags from 1 up.
template <class WqAttr = ibv::WqAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto modify_wq(Function&& function, struct ibv_wq* wq, WqAttr&& wq_attr) {
    static_assert(detail::is_null_or_stands_for<WqAttr, ibv::WqAttr> && detail::is_writable<WqAttr>,
                  "ibv_modify_wq takes ibv::WqAttr as wq_attr, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_modify_wq<true>(wq_attr);
    const auto c_wq_attr = detail::c_pointer<ibv::WqAttr>(wq_attr);
    return function(wq, c_wq_attr);
}

/// Calls `ibv_open_qp`.
/// `ibv::open_qp(context, ibv::QpOpenAttr qp_open_attr)`.
/// ibv_open_qp needs xrcd, qp_num and qp_type.
/// ibv_open_qp can't take a null xrcd.
/// ibv_open_qp takes qp_type only as IBV_QPT_XRC_RECV.
template <class QpOpenAttr = ibv::QpOpenAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_qp* open_qp(
    struct ibv_context* context, QpOpenAttr&& qp_open_attr) {
    static_assert(detail::stands_for<QpOpenAttr, ibv::QpOpenAttr> &&
                      detail::is_writable<QpOpenAttr>,
                  "ibv_open_qp takes ibv::QpOpenAttr as qp_open_attr, not const, or edit() of its "
                  "C struct");
    detail::ibv_calls::mistake_in_open_qp<true>(qp_open_attr);
    const auto c_qp_open_attr = detail::c_pointer<ibv::QpOpenAttr>(qp_open_attr);
    return ibv_open_qp(context, c_qp_open_attr);
}

/// Calls `ibv_open_qp`.
/// `ibv::open_qp(context, ibv::QpOpenAttr qp_open_attr)`.
/// ibv_open_qp needs xrcd, qp_num and qp_type.
/// ibv_open_qp can't take a null xrcd.
/// ibv_open_qp takes qp_type only as IBV_QPT_XRC_RECV.
template <class QpOpenAttr = ibv::QpOpenAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto open_qp(Function&& function, struct ibv_context* context,
                                   QpOpenAttr&& qp_open_attr) {
    static_assert(detail::stands_for<QpOpenAttr, ibv::QpOpenAttr> &&
                      detail::is_writable<QpOpenAttr>,
                  "ibv_open_qp takes ibv::QpOpenAttr as qp_open_attr, not const, or edit() of its "
                  "C struct");
    detail::ibv_calls::mistake_in_open_qp<true>(qp_open_attr);
    const auto c_qp_open_attr = detail::c_pointer<ibv::QpOpenAttr>(qp_open_attr);
    return function(context, c_qp_open_attr);
}

/// Calls `ibv_open_xrcd`.
/// `ibv::open_xrcd(context, ibv::XrcdInitAttr xrcd_init_attr)`.
/// ibv_open_xrcd needs fd and oflags.
template <class XrcdInitAttr = ibv::XrcdInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_xrcd* open_xrcd(
    struct ibv_context* context, XrcdInitAttr&& xrcd_init_attr) {
    static_assert(detail::stands_for<XrcdInitAttr, ibv::XrcdInitAttr> &&
                      detail::is_writable<XrcdInitAttr>,
                  "ibv_open_xrcd takes ibv::XrcdInitAttr as xrcd_init_attr, not const, or edit() "
                  "of its C struct");
    detail::ibv_calls::mistake_in_open_xrcd<true>(xrcd_init_attr);
    const auto c_xrcd_init_attr = detail::c_pointer<ibv::XrcdInitAttr>(xrcd_init_attr);
    return ibv_open_xrcd(context, c_xrcd_init_attr);
}

/// Calls `ibv_open_xrcd`.
/// `ibv::open_xrcd(context, ibv::XrcdInitAttr xrcd_init_attr)`.
/// ibv_open_xrcd needs fd and oflags.
template <class XrcdInitAttr = ibv::XrcdInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto open_xrcd(Function&& function, struct ibv_context* context,
                                     XrcdInitAttr&& xrcd_init_attr) {
    static_assert(detail::stands_for<XrcdInitAttr, ibv::XrcdInitAttr> &&
                      detail::is_writable<XrcdInitAttr>,
                  "ibv_open_xrcd takes ibv::XrcdInitAttr as xrcd_init_attr, not const, or edit() "
                  "of its C struct");
    detail::ibv_calls::mistake_in_open_xrcd<true>(xrcd_init_attr);
    const auto c_xrcd_init_attr = detail::c_pointer<ibv::XrcdInitAttr>(xrcd_init_attr);
    return function(context, c_xrcd_init_attr);
}

/// Calls `ibv_post_recv`.
/// `ibv::post_recv(qp, ibv::RecvWr wr, bad_wr)`.
/// ibv_post_recv needs num_sge when it has sg_list.
/// ibv_post_recv needs sg_list when it has num_sge.
template <class RecvWr = ibv::RecvWr>
RDMAFLAGS_DETAIL_CALL constexpr int post_recv(struct ibv_qp* qp, RecvWr&& wr,
                                              struct ibv_recv_wr** bad_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWr, ibv::RecvWr>,
                  "ibv_post_recv takes ibv::RecvWr as wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_recv<true>(wr);
    const auto c_wr = detail::c_pointer<ibv::RecvWr>(wr);
    return ibv_post_recv(qp, c_wr, bad_wr);
}

/// Calls `ibv_post_recv`.
/// `ibv::post_recv(qp, ibv::RecvWr wr, bad_wr)`.
/// ibv_post_recv needs num_sge when it has sg_list.
/// ibv_post_recv needs sg_list when it has num_sge.
template <class RecvWr = ibv::RecvWr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto post_recv(Function&& function, struct ibv_qp* qp, RecvWr&& wr,
                                     struct ibv_recv_wr** bad_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWr, ibv::RecvWr>,
                  "ibv_post_recv takes ibv::RecvWr as wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_recv<true>(wr);
    const auto c_wr = detail::c_pointer<ibv::RecvWr>(wr);
    return function(qp, c_wr, bad_wr);
}

/// Calls `ibv_post_send`.
/// `ibv::post_send(qp, ibv::SendWr wr, bad_wr)`.
/// ibv_post_send needs num_sge when it has sg_list.
/// ibv_post_send needs sg_list when it has num_sge.
/// ibv_post_send needs rdma_remote_addr or rdma_rkey when it has opcode IBV_WR_RDMA_WRITE and
/// num_sge.
/// ibv_post_send can't take send_flags Inline when it has opcode IBV_WR_RDMA_READ,
/// IBV_WR_ATOMIC_CMP_AND_SWP or IBV_WR_ATOMIC_FETCH_AND_ADD.
template <class SendWr = ibv::SendWr>
RDMAFLAGS_DETAIL_CALL constexpr int post_send(struct ibv_qp* qp, SendWr&& wr,
                                              struct ibv_send_wr** bad_wr) {
    static_assert(detail::is_null_or_stands_for<SendWr, ibv::SendWr>,
                  "ibv_post_send takes ibv::SendWr as wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_send<true>(wr);
    const auto c_wr = detail::c_pointer<ibv::SendWr>(wr);
    return ibv_post_send(qp, c_wr, bad_wr);
}

/// Calls `ibv_post_send`.
/// `ibv::post_send(qp, ibv::SendWr wr, bad_wr)`.
/// ibv_post_send needs num_sge when it has sg_list.
/// ibv_post_send needs sg_list when it has num_sge.
/// ibv_post_send needs rdma_remote_addr or rdma_rkey when it has opcode IBV_WR_RDMA_WRITE and
/// num_sge.
/// ibv_post_send can't take send_flags Inline when it has opcode IBV_WR_RDMA_READ,
/// IBV_WR_ATOMIC_CMP_AND_SWP or IBV_WR_ATOMIC_FETCH_AND_ADD.
template <class SendWr = ibv::SendWr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto post_send(Function&& function, struct ibv_qp* qp, SendWr&& wr,
                                     struct ibv_send_wr** bad_wr) {
    static_assert(detail::is_null_or_stands_for<SendWr, ibv::SendWr>,
                  "ibv_post_send takes ibv::SendWr as wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_send<true>(wr);
    const auto c_wr = detail::c_pointer<ibv::SendWr>(wr);
    return function(qp, c_wr, bad_wr);
}

/// Calls `ibv_post_srq_ops`.
/// `ibv::post_srq_ops(srq, ibv::OpsWr op, bad_op)`.
template <class OpsWr = ibv::OpsWr>
RDMAFLAGS_DETAIL_CALL constexpr int post_srq_ops(struct ibv_srq* srq, OpsWr&& op,
                                                 struct ibv_ops_wr** bad_op) {
    static_assert(detail::is_null_or_stands_for<OpsWr, ibv::OpsWr> && detail::is_writable<OpsWr>,
                  "ibv_post_srq_ops takes ibv::OpsWr as op, not const, or edit() of its C struct");
    const auto c_op = detail::c_pointer<ibv::OpsWr>(op);
    return ibv_post_srq_ops(srq, c_op, bad_op);
}

/// Calls `ibv_post_srq_ops`.
/// `ibv::post_srq_ops(srq, ibv::OpsWr op, bad_op)`.
template <class OpsWr = ibv::OpsWr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto post_srq_ops(Function&& function, struct ibv_srq* srq, OpsWr&& op,
                                        struct ibv_ops_wr** bad_op) {
    static_assert(detail::is_null_or_stands_for<OpsWr, ibv::OpsWr> && detail::is_writable<OpsWr>,
                  "ibv_post_srq_ops takes ibv::OpsWr as op, not const, or edit() of its C struct");
    const auto c_op = detail::c_pointer<ibv::OpsWr>(op);
    return function(srq, c_op, bad_op);
}

/// Calls `ibv_post_srq_recv`.
/// `ibv::post_srq_recv(srq, ibv::RecvWr recv_wr, bad_recv_wr)`.
/// ibv_post_srq_recv needs num_sge when it has sg_list.
/// ibv_post_srq_recv needs sg_list when it has num_sge.
template <class RecvWr = ibv::RecvWr>
RDMAFLAGS_DETAIL_CALL constexpr int post_srq_recv(struct ibv_srq* srq, RecvWr&& recv_wr,
                                                  struct ibv_recv_wr** bad_recv_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWr, ibv::RecvWr>,
                  "ibv_post_srq_recv takes ibv::RecvWr as recv_wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_srq_recv<true>(recv_wr);
    const auto c_recv_wr = detail::c_pointer<ibv::RecvWr>(recv_wr);
    return ibv_post_srq_recv(srq, c_recv_wr, bad_recv_wr);
}

/// Calls `ibv_post_srq_recv`.
/// `ibv::post_srq_recv(srq, ibv::RecvWr recv_wr, bad_recv_wr)`.
/// ibv_post_srq_recv needs num_sge when it has sg_list.
/// ibv_post_srq_recv needs sg_list when it has num_sge.
template <class RecvWr = ibv::RecvWr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto post_srq_recv(Function&& function, struct ibv_srq* srq, RecvWr&& recv_wr,
                                         struct ibv_recv_wr** bad_recv_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWr, ibv::RecvWr>,
                  "ibv_post_srq_recv takes ibv::RecvWr as recv_wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_srq_recv<true>(recv_wr);
    const auto c_recv_wr = detail::c_pointer<ibv::RecvWr>(recv_wr);
    return function(srq, c_recv_wr, bad_recv_wr);
}

/// Calls `ibv_post_wq_recv`.
/// `ibv::post_wq_recv(wq, ibv::RecvWr recv_wr, bad_recv_wr)`.
/// ibv_post_wq_recv needs num_sge when it has sg_list.
/// ibv_post_wq_recv needs sg_list when it has num_sge.
template <class RecvWr = ibv::RecvWr>
RDMAFLAGS_DETAIL_CALL constexpr int post_wq_recv(struct ibv_wq* wq, RecvWr&& recv_wr,
                                                 struct ibv_recv_wr** bad_recv_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWr, ibv::RecvWr>,
                  "ibv_post_wq_recv takes ibv::RecvWr as recv_wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_wq_recv<true>(recv_wr);
    const auto c_recv_wr = detail::c_pointer<ibv::RecvWr>(recv_wr);
    return ibv_post_wq_recv(wq, c_recv_wr, bad_recv_wr);
}

/// Calls `ibv_post_wq_recv`.
/// `ibv::post_wq_recv(wq, ibv::RecvWr recv_wr, bad_recv_wr)`.
/// ibv_post_wq_recv needs num_sge when it has sg_list.
/// ibv_post_wq_recv needs sg_list when it has num_sge.
template <class RecvWr = ibv::RecvWr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto post_wq_recv(Function&& function, struct ibv_wq* wq, RecvWr&& recv_wr,
                                        struct ibv_recv_wr** bad_recv_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWr, ibv::RecvWr>,
                  "ibv_post_wq_recv takes ibv::RecvWr as recv_wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_wq_recv<true>(recv_wr);
    const auto c_recv_wr = detail::c_pointer<ibv::RecvWr>(recv_wr);
    return function(wq, c_recv_wr, bad_recv_wr);
}

/// Calls `ibv_query_qp`.
/// `ibv::query_qp(qp, ibv::QpAttr attr, ibv::QpInitAttr init_attr)`.
template <class QpAttr = ibv::QpAttr, class QpInitAttr = ibv::QpInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr int query_qp(struct ibv_qp* qp, QpAttr&& attr,
                                             QpInitAttr&& init_attr = {}) {
    static_assert(detail::stands_for<QpAttr, ibv::QpAttr> && detail::is_writable<QpAttr> &&
                      detail::has_its_mask<QpAttr>,
                  "ibv_query_qp takes ibv::QpAttr as attr, not const, or edit() of its C struct "
                  "and mask");
    static_assert(detail::stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "ibv_query_qp takes ibv::QpInitAttr as init_attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ibv::QpAttr>(attr);
    const auto c_init_attr = detail::c_pointer<ibv::QpInitAttr>(init_attr);
    const auto c_attr_mask = detail::c_mask<int, ibv::QpAttrMask>(attr);
    return ibv_query_qp(qp, c_attr, c_attr_mask, c_init_attr);
}

/// Calls `ibv_query_qp`.
/// `ibv::query_qp(qp, ibv::QpAttr attr, ibv::QpInitAttr init_attr)`.
template <class QpAttr = ibv::QpAttr, class QpInitAttr = ibv::QpInitAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_qp(Function&& function, struct ibv_qp* qp, QpAttr&& attr,
                                    QpInitAttr&& init_attr = {}) {
    static_assert(detail::stands_for<QpAttr, ibv::QpAttr> && detail::is_writable<QpAttr> &&
                      detail::has_its_mask<QpAttr>,
                  "ibv_query_qp takes ibv::QpAttr as attr, not const, or edit() of its C struct "
                  "and mask");
    static_assert(detail::stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "ibv_query_qp takes ibv::QpInitAttr as init_attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ibv::QpAttr>(attr);
    const auto c_init_attr = detail::c_pointer<ibv::QpInitAttr>(init_attr);
    const auto c_attr_mask = detail::c_mask<int, ibv::QpAttrMask>(attr);
    return function(qp, c_attr, c_attr_mask, c_init_attr);
}

/// Asks `ibv_query_qp` for each ibv::QpAttrBit that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class QpInitAttr = ibv::QpInitAttr>
RDMAFLAGS_DETAIL_CALL auto query_qp(struct ibv_qp* qp, QpInitAttr&& init_attr = {}) {
    static_assert(detail::are_fields<ibv::QpAttrBit, Fields...>,
                  "ibv_query_qp takes ibv::QpAttr as attr, or else each ibv::QpAttrBit that it is "
                  "asked for as a template argument");
    auto attr = detail::asking<ibv::QpAttr, Fields...>();
    const auto result = ibv::query_qp(qp, attr, init_attr);
    return detail::answer_of<detail::ibv_calls::QpAttrAnswer, int, Fields...>(
        "ibv_query_qp", attr, result, result ? strerror(result) : nullptr, ENOTSUP);
}

/// Asks `ibv_query_qp` for each ibv::QpAttrBit that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class QpInitAttr = ibv::QpInitAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_qp(Function&& function, struct ibv_qp* qp,
                                    QpInitAttr&& init_attr = {}) {
    static_assert(detail::are_fields<ibv::QpAttrBit, Fields...>,
                  "ibv_query_qp takes ibv::QpAttr as attr, or else each ibv::QpAttrBit that it is "
                  "asked for as a template argument");
    auto attr = detail::asking<ibv::QpAttr, Fields...>();
    const auto result = ibv::query_qp(function, qp, attr, init_attr);
    return detail::answer_of<detail::ibv_calls::QpAttrAnswer, int, Fields...>(
        "ibv_query_qp", attr, result, nullptr, ENOTSUP);
}

/// Calls `ibv_query_qp_data_in_order`, in rdma-core 44.0 to 65.0.
/// `ibv::QueryQpDataInOrderCaps ibv::query_qp_data_in_order(qp, op, ibv::QueryQpDataInOrderFlags
/// flags)`.
template <class OpType, class QueryQpDataInOrderFlags = ibv::QueryQpDataInOrderFlags>
RDMAFLAGS_DETAIL_CALL constexpr ibv::QueryQpDataInOrderCaps query_qp_data_in_order(
    struct ibv_qp* qp, OpType op, QueryQpDataInOrderFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::QueryQpDataInOrderFlags) {
    RDMAFLAGS_DETAIL_TAKES(QueryQpDataInOrderFlags,
                           "ibv_query_qp_data_in_order takes ibv::QueryQpDataInOrderFlags as flags",
                           ibv::QueryQpDataInOrderFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::QueryQpDataInOrderFlags>(flags);
    return detail::from_c<ibv::QueryQpDataInOrderCaps>(ibv_query_qp_data_in_order(qp, op, c_flags));
}

/// Calls `ibv_query_qp_data_in_order`, in rdma-core 44.0 to 65.0.
/// `ibv::QueryQpDataInOrderCaps ibv::query_qp_data_in_order(qp, op, ibv::QueryQpDataInOrderFlags
/// flags)`.
template <class OpType, class QueryQpDataInOrderFlags = ibv::QueryQpDataInOrderFlags,
          class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL constexpr ibv::QueryQpDataInOrderCaps query_qp_data_in_order(
    Function&& function, struct ibv_qp* qp, OpType op, QueryQpDataInOrderFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::QueryQpDataInOrderFlags) {
    RDMAFLAGS_DETAIL_TAKES(QueryQpDataInOrderFlags,
                           "ibv_query_qp_data_in_order takes ibv::QueryQpDataInOrderFlags as flags",
                           ibv::QueryQpDataInOrderFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::QueryQpDataInOrderFlags>(flags);
    return detail::from_c<ibv::QueryQpDataInOrderCaps>(function(qp, op, c_flags));
}

/// Calls `ibv_query_rt_values_ex`.
/// `ibv::query_rt_values_ex(context, ibv::ValuesEx values)`.
template <class ValuesEx = ibv::ValuesEx>
RDMAFLAGS_DETAIL_CALL constexpr int query_rt_values_ex(
    struct ibv_context* context, ValuesEx&& values) {
    static_assert(detail::stands_for<ValuesEx, ibv::ValuesEx> && detail::is_writable<ValuesEx>,
                  "ibv_query_rt_values_ex takes ibv::ValuesEx as values, not const, or edit() of "
                  "its C struct");
    const auto c_values = detail::c_pointer<ibv::ValuesEx>(values);
    return ibv_query_rt_values_ex(context, c_values);
}

/// Calls `ibv_query_rt_values_ex`.
/// `ibv::query_rt_values_ex(context, ibv::ValuesEx values)`.
template <class ValuesEx = ibv::ValuesEx, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_rt_values_ex(Function&& function, struct ibv_context* context,
                                              ValuesEx&& values) {
    static_assert(detail::stands_for<ValuesEx, ibv::ValuesEx> && detail::is_writable<ValuesEx>,
                  "ibv_query_rt_values_ex takes ibv::ValuesEx as values, not const, or edit() of "
                  "its C struct");
    const auto c_values = detail::c_pointer<ibv::ValuesEx>(values);
    return function(context, c_values);
}

/// Asks `ibv_query_rt_values_ex` for each ibv::ValuesBit that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto query_rt_values_ex(struct ibv_context* context) {
    static_assert(detail::are_fields<ibv::ValuesBit, Fields...>,
                  "ibv_query_rt_values_ex takes ibv::ValuesEx as values, or else each "
                  "ibv::ValuesBit that it is asked for as a template argument");
    auto values = detail::asking<ibv::ValuesEx, Fields...>();
    const auto result = ibv::query_rt_values_ex(context, values);
    return detail::answer_of<detail::ibv_calls::ValuesExAnswer, int, Fields...>(
        "ibv_query_rt_values_ex", values, result, result ? strerror(result) : nullptr, ENOTSUP);
}

/// Asks `ibv_query_rt_values_ex` for each ibv::ValuesBit that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_rt_values_ex(Function&& function, struct ibv_context* context) {
    static_assert(detail::are_fields<ibv::ValuesBit, Fields...>,
                  "ibv_query_rt_values_ex takes ibv::ValuesEx as values, or else each "
                  "ibv::ValuesBit that it is asked for as a template argument");
    auto values = detail::asking<ibv::ValuesEx, Fields...>();
    const auto result = ibv::query_rt_values_ex(function, context, values);
    return detail::answer_of<detail::ibv_calls::ValuesExAnswer, int, Fields...>(
        "ibv_query_rt_values_ex", values, result, nullptr, ENOTSUP);
}

/// Calls `ibv_query_srq`.
/// `ibv::query_srq(srq, ibv::SrqAttr srq_attr)`.
template <class SrqAttr = ibv::SrqAttr>
RDMAFLAGS_DETAIL_CALL constexpr int query_srq(struct ibv_srq* srq, SrqAttr&& srq_attr) {
    static_assert(detail::stands_for<SrqAttr, ibv::SrqAttr> && detail::is_writable<SrqAttr>,
                  "ibv_query_srq takes ibv::SrqAttr as srq_attr, not const, or edit() of its C "
                  "struct");
    const auto c_srq_attr = detail::c_pointer<ibv::SrqAttr>(srq_attr);
    auto result = ibv_query_srq(srq, c_srq_attr);
    detail::mark_filled(srq_attr, result);
    return result;
}

/// Calls `ibv_query_srq`.
/// `ibv::query_srq(srq, ibv::SrqAttr srq_attr)`.
template <class SrqAttr = ibv::SrqAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_srq(Function&& function, struct ibv_srq* srq, SrqAttr&& srq_attr) {
    static_assert(detail::stands_for<SrqAttr, ibv::SrqAttr> && detail::is_writable<SrqAttr>,
                  "ibv_query_srq takes ibv::SrqAttr as srq_attr, not const, or edit() of its C "
                  "struct");
    const auto c_srq_attr = detail::c_pointer<ibv::SrqAttr>(srq_attr);
    auto result = function(srq, c_srq_attr);
    detail::mark_filled(srq_attr, result);
    return result;
}

/// Asks `ibv_query_srq` for each ibv::SrqAttrBit that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto query_srq(struct ibv_srq* srq) {
    static_assert(detail::are_fields<ibv::SrqAttrBit, Fields...>,
                  "ibv_query_srq takes ibv::SrqAttr as srq_attr, or else each ibv::SrqAttrBit that "
                  "it is asked for as a template argument");
    auto srq_attr = detail::asking<ibv::SrqAttr, Fields...>();
    const auto result = ibv::query_srq(srq, srq_attr);
    return detail::answer_of<detail::ibv_calls::SrqAttrAnswer, int, Fields...>(
        "ibv_query_srq", srq_attr, result, result ? strerror(result) : nullptr, ENOTSUP);
}

/// Asks `ibv_query_srq` for each ibv::SrqAttrBit that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_srq(Function&& function, struct ibv_srq* srq) {
    static_assert(detail::are_fields<ibv::SrqAttrBit, Fields...>,
                  "ibv_query_srq takes ibv::SrqAttr as srq_attr, or else each ibv::SrqAttrBit that "
                  "it is asked for as a template argument");
    auto srq_attr = detail::asking<ibv::SrqAttr, Fields...>();
    const auto result = ibv::query_srq(function, srq, srq_attr);
    return detail::answer_of<detail::ibv_calls::SrqAttrAnswer, int, Fields...>(
        "ibv_query_srq", srq_attr, result, nullptr, ENOTSUP);
}

/// Calls `ibv_read_counters`.
/// `ibv::read_counters(counters, counters_value, ncounters, ibv::ReadCountersFlags flags)`.
template <class ReadCountersFlags = ibv::ReadCountersFlags>
RDMAFLAGS_DETAIL_CALL constexpr int read_counters(struct ibv_counters* counters,
                                                  uint64_t* counters_value, uint32_t ncounters,
                                                  ReadCountersFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::ReadCountersFlags) {
    RDMAFLAGS_DETAIL_TAKES(ReadCountersFlags,
                           "ibv_read_counters takes ibv::ReadCountersFlags as flags",
                           ibv::ReadCountersFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::ReadCountersFlags>(flags);
    return ibv_read_counters(counters, counters_value, ncounters, c_flags);
}

/// Calls `ibv_read_counters`.
/// `ibv::read_counters(counters, counters_value, ncounters, ibv::ReadCountersFlags flags)`.
template <class ReadCountersFlags = ibv::ReadCountersFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto read_counters(Function&& function, struct ibv_counters* counters,
                                         uint64_t* counters_value, uint32_t ncounters,
                                         ReadCountersFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::ReadCountersFlags) {
    RDMAFLAGS_DETAIL_TAKES(ReadCountersFlags,
                           "ibv_read_counters takes ibv::ReadCountersFlags as flags",
                           ibv::ReadCountersFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::ReadCountersFlags>(flags);
    return function(counters, counters_value, ncounters, c_flags);
}

/// Calls `ibv_reg_buf_mr`, in rdma-core 64.0 to 65.0.
/// `ibv::reg_buf_mr(pd, buf, addr, length, ibv::AccessFlags access)`.
/// ibv_reg_buf_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_buf_mr needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_mr* reg_buf_mr(
    struct ibv_pd* pd, struct ibv_buf* buf, void* addr, size_t length, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_buf_mr needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_buf_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_buf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_buf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return ibv_reg_buf_mr(pd, buf, addr, length, c_access);
}

/// Calls `ibv_reg_buf_mr`, in rdma-core 64.0 to 65.0.
/// `ibv::reg_buf_mr(pd, buf, addr, length, ibv::AccessFlags access)`.
/// ibv_reg_buf_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_buf_mr needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto reg_buf_mr(Function&& function, struct ibv_pd* pd, struct ibv_buf* buf,
                                      void* addr, size_t length, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_buf_mr needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_buf_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_buf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_buf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return function(pd, buf, addr, length, c_access);
}

/// Calls `ibv_reg_dm_mr`.
/// `ibv::reg_dm_mr(pd, dm, dm_offset, length, ibv::AccessFlags access)`.
/// ibv_reg_dm_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_dm_mr needs access OnDemand when it has access Hugetlb.
/// ibv_reg_dm_mr needs access ZeroBased.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_mr* reg_dm_mr(
    struct ibv_pd* pd, struct ibv_dm* dm, uint64_t dm_offset, size_t length, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_dm_mr needs access LocalWrite when it has access RemoteWrite "
                             "or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_dm_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::ZeroBased)),
                             "ibv_reg_dm_mr needs access ZeroBased")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_dm_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_dm_mr<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return ibv_reg_dm_mr(pd, dm, dm_offset, length, c_access);
}

/// Calls `ibv_reg_dm_mr`.
/// `ibv::reg_dm_mr(pd, dm, dm_offset, length, ibv::AccessFlags access)`.
/// ibv_reg_dm_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_dm_mr needs access OnDemand when it has access Hugetlb.
/// ibv_reg_dm_mr needs access ZeroBased.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto reg_dm_mr(Function&& function, struct ibv_pd* pd, struct ibv_dm* dm,
                                     uint64_t dm_offset, size_t length, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_dm_mr needs access LocalWrite when it has access RemoteWrite "
                             "or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_dm_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::ZeroBased)),
                             "ibv_reg_dm_mr needs access ZeroBased")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_dm_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_dm_mr<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return function(pd, dm, dm_offset, length, c_access);
}

/// Calls `ibv_reg_dmabuf_mr`, in rdma-core 44.0 to 65.0.
/// `ibv::reg_dmabuf_mr(pd, offset, length, iova, fd, ibv::AccessFlags access)`.
/// ibv_reg_dmabuf_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_dmabuf_mr needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_mr* reg_dmabuf_mr(
    struct ibv_pd* pd, uint64_t offset, size_t length, uint64_t iova, int fd, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_dmabuf_mr needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_dmabuf_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_dmabuf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_dmabuf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return ibv_reg_dmabuf_mr(pd, offset, length, iova, fd, c_access);
}

/// Calls `ibv_reg_dmabuf_mr`, in rdma-core 44.0 to 65.0.
/// `ibv::reg_dmabuf_mr(pd, offset, length, iova, fd, ibv::AccessFlags access)`.
/// ibv_reg_dmabuf_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_dmabuf_mr needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto reg_dmabuf_mr(Function&& function, struct ibv_pd* pd, uint64_t offset,
                                         size_t length, uint64_t iova, int fd, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_dmabuf_mr needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_dmabuf_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_dmabuf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_dmabuf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return function(pd, offset, length, iova, fd, c_access);
}

/// Calls `ibv_reg_mr`.
/// `ibv::reg_mr(pd, addr, length, ibv::AccessFlags access)`.
/// ibv_reg_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_mr needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL auto reg_mr(struct ibv_pd* pd, void* addr, size_t length, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_mr needs access LocalWrite when it has access RemoteWrite or "
                             "RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return ibv_reg_mr(pd, addr, length, c_access);
}

/// Calls `ibv_reg_mr`.
/// `ibv::reg_mr(pd, addr, length, ibv::AccessFlags access)`.
/// ibv_reg_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_mr needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto reg_mr(Function&& function, struct ibv_pd* pd, void* addr, size_t length,
                                  AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_mr needs access LocalWrite when it has access RemoteWrite or "
                             "RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return function(pd, addr, length, c_access);
}

/// Calls `ibv_reg_mr_ex`, in rdma-core 59.0 to 65.0.
/// `ibv::reg_mr_ex(pd, ibv::MrInitAttr mr_init_attr)`.
/// ibv_reg_mr_ex needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_mr_ex needs access OnDemand when it has access Hugetlb.
/// ibv_reg_mr_ex needs addr or fd.
/// ibv_reg_mr_ex needs fd_offset and iova when it has fd.
/// ibv_reg_mr_ex can't take fd when it has addr.
/// ibv_reg_mr_ex can't take fd_offset when it has addr.
/// ibv_reg_mr_ex needs addr when it has buf.
template <class MrInitAttr = ibv::MrInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_mr* reg_mr_ex(
    struct ibv_pd* pd, MrInitAttr&& mr_init_attr) {
    static_assert(detail::stands_for<MrInitAttr, ibv::MrInitAttr> &&
                      detail::is_writable<MrInitAttr>,
                  "ibv_reg_mr_ex takes ibv::MrInitAttr as mr_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_reg_mr_ex<true>(mr_init_attr);
    const auto c_mr_init_attr = detail::c_pointer<ibv::MrInitAttr>(mr_init_attr);
    return ibv_reg_mr_ex(pd, c_mr_init_attr);
}

/// Calls `ibv_reg_mr_ex`, in rdma-core 59.0 to 65.0.
/// `ibv::reg_mr_ex(pd, ibv::MrInitAttr mr_init_attr)`.
/// ibv_reg_mr_ex needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_mr_ex needs access OnDemand when it has access Hugetlb.
/// ibv_reg_mr_ex needs addr or fd.
/// ibv_reg_mr_ex needs fd_offset and iova when it has fd.
/// ibv_reg_mr_ex can't take fd when it has addr.
/// ibv_reg_mr_ex can't take fd_offset when it has addr.
/// ibv_reg_mr_ex needs addr when it has buf.
template <class MrInitAttr = ibv::MrInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto reg_mr_ex(Function&& function, struct ibv_pd* pd,
                                     MrInitAttr&& mr_init_attr) {
    static_assert(detail::stands_for<MrInitAttr, ibv::MrInitAttr> &&
                      detail::is_writable<MrInitAttr>,
                  "ibv_reg_mr_ex takes ibv::MrInitAttr as mr_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_reg_mr_ex<true>(mr_init_attr);
    const auto c_mr_init_attr = detail::c_pointer<ibv::MrInitAttr>(mr_init_attr);
    return function(pd, c_mr_init_attr);
}

/// Calls `ibv_reg_mr_iova`.
/// `ibv::reg_mr_iova(pd, addr, length, iova, ibv::AccessFlags access)`.
/// ibv_reg_mr_iova needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_mr_iova needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL auto reg_mr_iova(struct ibv_pd* pd, void* addr, size_t length, uint64_t iova,
                                       AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_mr_iova needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_mr_iova needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_mr_iova takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr_iova<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return ibv_reg_mr_iova(pd, addr, length, iova, c_access);
}

/// Calls `ibv_reg_mr_iova`.
/// `ibv::reg_mr_iova(pd, addr, length, iova, ibv::AccessFlags access)`.
/// ibv_reg_mr_iova needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_mr_iova needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto reg_mr_iova(Function&& function, struct ibv_pd* pd, void* addr,
                                       size_t length, uint64_t iova, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_mr_iova needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_mr_iova needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_mr_iova takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr_iova<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return function(pd, addr, length, iova, c_access);
}

/// Calls `ibv_reg_mr_iova2`.
/// `ibv::reg_mr_iova2(pd, addr, length, iova, ibv::AccessFlags access)`.
/// ibv_reg_mr_iova2 needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_mr_iova2 needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_mr* reg_mr_iova2(
    struct ibv_pd* pd, void* addr, size_t length, uint64_t iova, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_mr_iova2 needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_mr_iova2 needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_mr_iova2 takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr_iova2<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return ibv_reg_mr_iova2(pd, addr, length, iova, c_access);
}

/// Calls `ibv_reg_mr_iova2`.
/// `ibv::reg_mr_iova2(pd, addr, length, iova, ibv::AccessFlags access)`.
/// ibv_reg_mr_iova2 needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_reg_mr_iova2 needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto reg_mr_iova2(Function&& function, struct ibv_pd* pd, void* addr,
                                        size_t length, uint64_t iova, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_reg_mr_iova2 needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_reg_mr_iova2 needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_reg_mr_iova2 takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr_iova2<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return function(pd, addr, length, iova, c_access);
}

/// Calls `ibv_rereg_mr`.
/// `ibv::rereg_mr(mr, ibv::ReregMrFlags flags, pd, addr, length, ibv::AccessFlags access)`.
/// ibv_rereg_mr needs flags ChangeAccess when it has access.
/// ibv_rereg_mr needs addr and length when it has flags ChangeTranslation.
/// ibv_rereg_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_rereg_mr needs access OnDemand when it has access Hugetlb.
template <class ReregMrFlags = ibv::ReregMrFlags, class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL constexpr int rereg_mr(struct ibv_mr* mr, ReregMrFlags flags,
                                             struct ibv_pd* pd, void* addr, size_t length,
                                             AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::is_given(detail::rule::bits_of<ibv::AccessFlags>(access))
                                  &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::ReregMrFlags>(
                                                          flags), ibv::ReregMrFlag::ChangeAccess)),
                             "ibv_rereg_mr needs flags ChangeAccess when it has access")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::ReregMrFlags>(
                                                         flags),
                                                     ibv::ReregMrFlag::ChangeTranslation) &&
                              !(detail::rule::is_given(addr) && detail::rule::is_given(length))),
                             "ibv_rereg_mr needs addr and length when it has flags "
                             "ChangeTranslation")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_rereg_mr needs access LocalWrite when it has access RemoteWrite "
                             "or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_rereg_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::ReregMrFlags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(ReregMrFlags, "ibv_rereg_mr takes ibv::ReregMrFlags as flags",
                           ibv::ReregMrFlags);
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_rereg_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_rereg_mr<true>(flags, addr, length, access);
    const auto c_flags = detail::c_flags<int, ibv::ReregMrFlags>(flags);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return ibv_rereg_mr(mr, c_flags, pd, addr, length, c_access);
}

/// Calls `ibv_rereg_mr`.
/// `ibv::rereg_mr(mr, ibv::ReregMrFlags flags, pd, addr, length, ibv::AccessFlags access)`.
/// ibv_rereg_mr needs flags ChangeAccess when it has access.
/// ibv_rereg_mr needs addr and length when it has flags ChangeTranslation.
/// ibv_rereg_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// ibv_rereg_mr needs access OnDemand when it has access Hugetlb.
template <class ReregMrFlags = ibv::ReregMrFlags, class AccessFlags = ibv::AccessFlags,
          class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto rereg_mr(Function&& function, struct ibv_mr* mr, ReregMrFlags flags,
                                    struct ibv_pd* pd, void* addr, size_t length,
                                    AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::is_given(detail::rule::bits_of<ibv::AccessFlags>(access))
                                  &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::ReregMrFlags>(
                                                          flags), ibv::ReregMrFlag::ChangeAccess)),
                             "ibv_rereg_mr needs flags ChangeAccess when it has access")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::ReregMrFlags>(
                                                         flags),
                                                     ibv::ReregMrFlag::ChangeTranslation) &&
                              !(detail::rule::is_given(addr) && detail::rule::is_given(length))),
                             "ibv_rereg_mr needs addr and length when it has flags "
                             "ChangeTranslation")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "ibv_rereg_mr needs access LocalWrite when it has access RemoteWrite "
                             "or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "ibv_rereg_mr needs access OnDemand when it has access Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::ReregMrFlags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(ReregMrFlags, "ibv_rereg_mr takes ibv::ReregMrFlags as flags",
                           ibv::ReregMrFlags);
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "ibv_rereg_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_rereg_mr<true>(flags, addr, length, access);
    const auto c_flags = detail::c_flags<int, ibv::ReregMrFlags>(flags);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return function(mr, c_flags, pd, addr, length, c_access);
}

/// Calls `ibv_resolve_eth_l2_from_gid`.
/// `ibv::resolve_eth_l2_from_gid(context, ibv::AhAttr attr, eth_mac, vid)`.
template <class AhAttr = ibv::AhAttr, class EthMacType>
RDMAFLAGS_DETAIL_CALL constexpr int resolve_eth_l2_from_gid(
    struct ibv_context* context, AhAttr&& attr, EthMacType eth_mac, uint16_t* vid) {
    static_assert(detail::is_null_or_stands_for<AhAttr, ibv::AhAttr> && detail::is_writable<AhAttr>,
                  "ibv_resolve_eth_l2_from_gid takes ibv::AhAttr as attr, not const, or edit() of "
                  "its C struct");
    const auto c_attr = detail::c_pointer<ibv::AhAttr>(attr);
    return ibv_resolve_eth_l2_from_gid(context, c_attr, eth_mac, vid);
}

/// Calls `ibv_resolve_eth_l2_from_gid`.
/// `ibv::resolve_eth_l2_from_gid(context, ibv::AhAttr attr, eth_mac, vid)`.
template <class AhAttr = ibv::AhAttr, class EthMacType, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto resolve_eth_l2_from_gid(
    Function&& function, struct ibv_context* context, AhAttr&& attr, EthMacType eth_mac,
    uint16_t* vid) {
    static_assert(detail::is_null_or_stands_for<AhAttr, ibv::AhAttr> && detail::is_writable<AhAttr>,
                  "ibv_resolve_eth_l2_from_gid takes ibv::AhAttr as attr, not const, or edit() of "
                  "its C struct");
    const auto c_attr = detail::c_pointer<ibv::AhAttr>(attr);
    return function(context, c_attr, eth_mac, vid);
}

/// Calls `ibv_wc_read_wc_flags`.
/// `ibv::WcFlags ibv::wc_read_wc_flags(cq)`.
template <class... Lazy>
RDMAFLAGS_DETAIL_CALL constexpr ibv::WcFlags wc_read_wc_flags(struct ibv_cq_ex* cq) {
    return detail::from_c<ibv::WcFlags>(ibv_wc_read_wc_flags(detail::later<Lazy...>(cq)));
}

/// Calls `ibv_wc_read_wc_flags`.
/// `ibv::WcFlags ibv::wc_read_wc_flags(cq)`.
template <class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL constexpr ibv::WcFlags wc_read_wc_flags(
    Function&& function, struct ibv_cq_ex* cq) {
    return detail::from_c<ibv::WcFlags>(function(cq));
}

/// Calls `ibv_wr_bind_mw`.
/// `ibv::wr_bind_mw(qp, mw, rkey, ibv::MwBindInfo bind_info)`.
template <class MwBindInfo = ibv::MwBindInfo>
RDMAFLAGS_DETAIL_CALL constexpr void wr_bind_mw(struct ibv_qp_ex* qp, struct ibv_mw* mw,
                                                uint32_t rkey, MwBindInfo&& bind_info) {
    static_assert(detail::is_null_or_stands_for<MwBindInfo, ibv::MwBindInfo>,
                  "ibv_wr_bind_mw takes ibv::MwBindInfo as bind_info, or view() of its C struct");
    const auto c_bind_info = detail::c_pointer<ibv::MwBindInfo>(bind_info);
    return ibv_wr_bind_mw(qp, mw, rkey, c_bind_info);
}

/// Calls `ibv_wr_bind_mw`.
/// `ibv::wr_bind_mw(qp, mw, rkey, ibv::MwBindInfo bind_info)`.
template <class MwBindInfo = ibv::MwBindInfo, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto wr_bind_mw(Function&& function, struct ibv_qp_ex* qp, struct ibv_mw* mw,
                                      uint32_t rkey, MwBindInfo&& bind_info) {
    static_assert(detail::is_null_or_stands_for<MwBindInfo, ibv::MwBindInfo>,
                  "ibv_wr_bind_mw takes ibv::MwBindInfo as bind_info, or view() of its C struct");
    const auto c_bind_info = detail::c_pointer<ibv::MwBindInfo>(bind_info);
    return function(qp, mw, rkey, c_bind_info);
}

}  // namespace rdmaflags::ibv

#include <rdmaflags/ibv/detail/names_shield.hpp>  // Brings them back.
