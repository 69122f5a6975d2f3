// Written by rdmaflags generate, as rdmaflags/mlx5dv/calls.hpp. Do not edit.
// The typed calls of mlx5dv (rdma-core 28.9 to 65.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/mlx5dv/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/mlx5dv/detail/call_parts.hpp>
#include <rdmaflags/mlx5dv/detail/requirements.hpp>

#include <rdmaflags/mlx5dv/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

struct ibv_context;
struct ibv_cq_ex;
struct ibv_device;
struct ibv_flow_action;
struct ibv_mr;
struct ibv_pd;
struct ibv_qp;
struct ibv_sge;
struct ibv_wq;
struct mlx5_wqe_ctrl_seg;
struct mlx5_wqe_eth_seg;
struct mlx5dv_dek;
struct mlx5dv_devx_event_channel;
struct mlx5dv_devx_obj;
struct mlx5dv_devx_uar;
struct mlx5dv_devx_umem;
struct mlx5dv_dr_action;
struct mlx5dv_dr_domain;
struct mlx5dv_flow_matcher;
struct mlx5dv_mkey;
struct mlx5dv_mr_interleaved;
struct mlx5dv_obj;
struct mlx5dv_pp;
struct mlx5dv_qp_ex;
struct mlx5dv_sched_leaf;
struct mlx5dv_sched_node;
struct mlx5dv_var;

namespace rdmaflags::mlx5dv {

/// Calls `mlx5dv_alloc_var`.
/// `mlx5dv::alloc_var(context, mlx5dv::VarAllocFlags flags)`.
template <class VarAllocFlags = mlx5dv::VarAllocFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_var* alloc_var(
    struct ibv_context* context, VarAllocFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::VarAllocFlags) {
    RDMAFLAGS_DETAIL_TAKES(VarAllocFlags, "mlx5dv_alloc_var takes mlx5dv::VarAllocFlags as flags",
                           mlx5dv::VarAllocFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::VarAllocFlags>(flags);
    return mlx5dv_alloc_var(context, c_flags);
}

/// Calls `mlx5dv_alloc_var`.
/// `mlx5dv::alloc_var(context, mlx5dv::VarAllocFlags flags)`.
template <class VarAllocFlags = mlx5dv::VarAllocFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto alloc_var(Function&& function, struct ibv_context* context,
                                     VarAllocFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::VarAllocFlags) {
    RDMAFLAGS_DETAIL_TAKES(VarAllocFlags, "mlx5dv_alloc_var takes mlx5dv::VarAllocFlags as flags",
                           mlx5dv::VarAllocFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::VarAllocFlags>(flags);
    return function(context, c_flags);
}

/// Calls `mlx5dv_create_cq`.
/// `mlx5dv::create_cq(context, ibv::CqInitAttrEx cq_attr, mlx5dv::CqInitAttr mlx5_cq_attr)`.
/// mlx5dv_create_cq needs cqe.
/// mlx5dv_create_cq takes cqe_size only as 64 or 128.
/// mlx5dv_create_cq can't take cqe_size 64 when it has flags CqePad.
template <class CqInitAttrEx = ibv::CqInitAttrEx, class CqInitAttr = mlx5dv::CqInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_cq_ex* create_cq(
    struct ibv_context* context, CqInitAttrEx&& cq_attr, CqInitAttr&& mlx5_cq_attr) {
    static_assert(detail::stands_for<CqInitAttrEx, ibv::CqInitAttrEx>,
                  "mlx5dv_create_cq takes ibv::CqInitAttrEx as cq_attr, or view() of its C struct");
    static_assert(detail::is_null_or_stands_for<CqInitAttr, mlx5dv::CqInitAttr>,
                  "mlx5dv_create_cq takes mlx5dv::CqInitAttr as mlx5_cq_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_cq<true>(cq_attr, mlx5_cq_attr);
    const auto c_cq_attr = detail::c_pointer<ibv::CqInitAttrEx>(cq_attr);
    const auto c_mlx5_cq_attr = detail::c_pointer<mlx5dv::CqInitAttr>(mlx5_cq_attr);
    return mlx5dv_create_cq(context, c_cq_attr, c_mlx5_cq_attr);
}

/// Calls `mlx5dv_create_cq`.
/// `mlx5dv::create_cq(context, ibv::CqInitAttrEx cq_attr, mlx5dv::CqInitAttr mlx5_cq_attr)`.
/// mlx5dv_create_cq needs cqe.
/// mlx5dv_create_cq takes cqe_size only as 64 or 128.
/// mlx5dv_create_cq can't take cqe_size 64 when it has flags CqePad.
template <class CqInitAttrEx = ibv::CqInitAttrEx, class CqInitAttr = mlx5dv::CqInitAttr,
          class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_cq(Function&& function, struct ibv_context* context,
                                     CqInitAttrEx&& cq_attr, CqInitAttr&& mlx5_cq_attr) {
    static_assert(detail::stands_for<CqInitAttrEx, ibv::CqInitAttrEx>,
                  "mlx5dv_create_cq takes ibv::CqInitAttrEx as cq_attr, or view() of its C struct");
    static_assert(detail::is_null_or_stands_for<CqInitAttr, mlx5dv::CqInitAttr>,
                  "mlx5dv_create_cq takes mlx5dv::CqInitAttr as mlx5_cq_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_cq<true>(cq_attr, mlx5_cq_attr);
    const auto c_cq_attr = detail::c_pointer<ibv::CqInitAttrEx>(cq_attr);
    const auto c_mlx5_cq_attr = detail::c_pointer<mlx5dv::CqInitAttr>(mlx5_cq_attr);
    return function(context, c_cq_attr, c_mlx5_cq_attr);
}

/// Calls `mlx5dv_create_flow_action_esp`.
/// `mlx5dv::create_flow_action_esp(ctx, ibv::FlowActionEspAttr esp, mlx5dv::FlowActionEsp
/// mlx5_attr)`.
template <class FlowActionEspAttr = ibv::FlowActionEspAttr,
          class FlowActionEsp = mlx5dv::FlowActionEsp>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_flow_action* create_flow_action_esp(
    struct ibv_context* ctx, FlowActionEspAttr&& esp, FlowActionEsp&& mlx5_attr) {
    static_assert(detail::is_null_or_stands_for<FlowActionEspAttr, ibv::FlowActionEspAttr> &&
                      detail::is_writable<FlowActionEspAttr>,
                  "mlx5dv_create_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, "
                  "or edit() of its C struct");
    static_assert(detail::is_null_or_stands_for<FlowActionEsp, mlx5dv::FlowActionEsp>,
                  "mlx5dv_create_flow_action_esp takes mlx5dv::FlowActionEsp as mlx5_attr, or "
                  "view() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    const auto c_mlx5_attr = detail::c_pointer<mlx5dv::FlowActionEsp>(mlx5_attr);
    return mlx5dv_create_flow_action_esp(ctx, c_esp, c_mlx5_attr);
}

/// Calls `mlx5dv_create_flow_action_esp`.
/// `mlx5dv::create_flow_action_esp(ctx, ibv::FlowActionEspAttr esp, mlx5dv::FlowActionEsp
/// mlx5_attr)`.
template <class FlowActionEspAttr = ibv::FlowActionEspAttr,
          class FlowActionEsp = mlx5dv::FlowActionEsp, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_flow_action_esp(Function&& function, struct ibv_context* ctx,
                                                  FlowActionEspAttr&& esp,
                                                  FlowActionEsp&& mlx5_attr) {
    static_assert(detail::is_null_or_stands_for<FlowActionEspAttr, ibv::FlowActionEspAttr> &&
                      detail::is_writable<FlowActionEspAttr>,
                  "mlx5dv_create_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, "
                  "or edit() of its C struct");
    static_assert(detail::is_null_or_stands_for<FlowActionEsp, mlx5dv::FlowActionEsp>,
                  "mlx5dv_create_flow_action_esp takes mlx5dv::FlowActionEsp as mlx5_attr, or "
                  "view() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    const auto c_mlx5_attr = detail::c_pointer<mlx5dv::FlowActionEsp>(mlx5_attr);
    return function(ctx, c_esp, c_mlx5_attr);
}

/// Calls `mlx5dv_create_flow_matcher`.
/// `mlx5dv::create_flow_matcher(context, mlx5dv::FlowMatcherAttr matcher_attr)`.
/// mlx5dv_create_flow_matcher needs ib_port when it has ft_type
/// MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_RX.
/// mlx5dv_create_flow_matcher needs ib_port when it has ft_type
/// MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_TX.
/// mlx5dv_create_flow_matcher needs ft_type MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_RX or
/// MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_TX when it has ib_port.
template <class FlowMatcherAttr = mlx5dv::FlowMatcherAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_flow_matcher* create_flow_matcher(
    struct ibv_context* context, FlowMatcherAttr&& matcher_attr) {
    static_assert(detail::is_null_or_stands_for<FlowMatcherAttr, mlx5dv::FlowMatcherAttr>,
                  "mlx5dv_create_flow_matcher takes mlx5dv::FlowMatcherAttr as matcher_attr, or "
                  "view() of its C struct");
    detail::mlx5dv_calls::mistake_in_create_flow_matcher<true>(matcher_attr);
    const auto c_matcher_attr = detail::c_pointer<mlx5dv::FlowMatcherAttr>(matcher_attr);
    return mlx5dv_create_flow_matcher(context, c_matcher_attr);
}

/// Calls `mlx5dv_create_flow_matcher`.
/// `mlx5dv::create_flow_matcher(context, mlx5dv::FlowMatcherAttr matcher_attr)`.
/// mlx5dv_create_flow_matcher needs ib_port when it has ft_type
/// MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_RX.
/// mlx5dv_create_flow_matcher needs ib_port when it has ft_type
/// MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_TX.
/// mlx5dv_create_flow_matcher needs ft_type MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_RX or
/// MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_TX when it has ib_port.
template <class FlowMatcherAttr = mlx5dv::FlowMatcherAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_flow_matcher(Function&& function, struct ibv_context* context,
                                               FlowMatcherAttr&& matcher_attr) {
    static_assert(detail::is_null_or_stands_for<FlowMatcherAttr, mlx5dv::FlowMatcherAttr>,
                  "mlx5dv_create_flow_matcher takes mlx5dv::FlowMatcherAttr as matcher_attr, or "
                  "view() of its C struct");
    detail::mlx5dv_calls::mistake_in_create_flow_matcher<true>(matcher_attr);
    const auto c_matcher_attr = detail::c_pointer<mlx5dv::FlowMatcherAttr>(matcher_attr);
    return function(context, c_matcher_attr);
}

/// Calls `mlx5dv_create_qp`.
/// `mlx5dv::create_qp(context, ibv::QpInitAttrEx qp_attr, mlx5dv::QpInitAttr mlx5_qp_attr)`.
/// mlx5dv_create_qp needs pd or qp_type IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp needs qp_type IBV_QPT_XRC_RECV when it has a null pd.
/// mlx5dv_create_qp needs xrcd when it has qp_type IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp can't take a null xrcd when it has qp_type IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp can't take recv_cq when it has rwq_ind_tbl.
/// mlx5dv_create_qp can't take srq when it has rwq_ind_tbl.
/// mlx5dv_create_qp can't take cap_max_recv_wr when it has rwq_ind_tbl.
/// mlx5dv_create_qp can't take cap_max_recv_sge when it has rwq_ind_tbl.
/// mlx5dv_create_qp needs create_flags SourceQpn when it has source_qpn.
/// mlx5dv_create_qp needs qp_type.
/// mlx5dv_create_qp needs send_cq, rwq_ind_tbl, or qp_type IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp needs recv_cq, rwq_ind_tbl, or qp_type IBV_QPT_XRC_SEND or IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp needs qp_type IBV_QPT_RAW_PACKET when it has max_tso_header.
/// mlx5dv_create_qp can't take send_ops_flags when it has rx_hash_conf.
/// mlx5dv_create_qp needs qp_type IBV_QPT_UD when it has create_flags SourceQpn.
/// mlx5dv_create_qp needs qp_type IBV_QPT_DRIVER when it has dc_init_attr_dc_type.
/// mlx5dv_create_qp can't take send_ops_flags when it has dc_init_attr_dc_type MLX5DV_DCTYPE_DCT.
/// mlx5dv_create_qp can't take create_flags when it has dc_init_attr_dc_type MLX5DV_DCTYPE_DCT.
/// mlx5dv_create_qp needs dc_init_attr_dc_type MLX5DV_DCTYPE_DCT or MLX5DV_DCTYPE_DCI when it has
/// qp_type IBV_QPT_DRIVER.
/// mlx5dv_create_qp can't take create_flags AllowScatterToCqe when it has create_flags
/// DisableScatterToCqe.
template <class QpInitAttrEx = ibv::QpInitAttrEx, class QpInitAttr = mlx5dv::QpInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_qp* create_qp(
    struct ibv_context* context, QpInitAttrEx&& qp_attr, QpInitAttr&& mlx5_qp_attr) {
    static_assert(detail::stands_for<QpInitAttrEx, ibv::QpInitAttrEx> &&
                      detail::is_writable<QpInitAttrEx>,
                  "mlx5dv_create_qp takes ibv::QpInitAttrEx as qp_attr, not const, or edit() of "
                  "its C struct");
    static_assert(detail::is_null_or_stands_for<QpInitAttr, mlx5dv::QpInitAttr>,
                  "mlx5dv_create_qp takes mlx5dv::QpInitAttr as mlx5_qp_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_qp<true>(qp_attr, mlx5_qp_attr);
    const auto c_qp_attr = detail::c_pointer<ibv::QpInitAttrEx>(qp_attr);
    const auto c_mlx5_qp_attr = detail::c_pointer<mlx5dv::QpInitAttr>(mlx5_qp_attr);
    return mlx5dv_create_qp(context, c_qp_attr, c_mlx5_qp_attr);
}

/// Calls `mlx5dv_create_qp`.
/// `mlx5dv::create_qp(context, ibv::QpInitAttrEx qp_attr, mlx5dv::QpInitAttr mlx5_qp_attr)`.
/// mlx5dv_create_qp needs pd or qp_type IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp needs qp_type IBV_QPT_XRC_RECV when it has a null pd.
/// mlx5dv_create_qp needs xrcd when it has qp_type IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp can't take a null xrcd when it has qp_type IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp can't take recv_cq when it has rwq_ind_tbl.
/// mlx5dv_create_qp can't take srq when it has rwq_ind_tbl.
/// mlx5dv_create_qp can't take cap_max_recv_wr when it has rwq_ind_tbl.
/// mlx5dv_create_qp can't take cap_max_recv_sge when it has rwq_ind_tbl.
/// mlx5dv_create_qp needs create_flags SourceQpn when it has source_qpn.
/// mlx5dv_create_qp needs qp_type.
/// mlx5dv_create_qp needs send_cq, rwq_ind_tbl, or qp_type IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp needs recv_cq, rwq_ind_tbl, or qp_type IBV_QPT_XRC_SEND or IBV_QPT_XRC_RECV.
/// mlx5dv_create_qp needs qp_type IBV_QPT_RAW_PACKET when it has max_tso_header.
/// mlx5dv_create_qp can't take send_ops_flags when it has rx_hash_conf.
/// mlx5dv_create_qp needs qp_type IBV_QPT_UD when it has create_flags SourceQpn.
/// mlx5dv_create_qp needs qp_type IBV_QPT_DRIVER when it has dc_init_attr_dc_type.
/// mlx5dv_create_qp can't take send_ops_flags when it has dc_init_attr_dc_type MLX5DV_DCTYPE_DCT.
/// mlx5dv_create_qp can't take create_flags when it has dc_init_attr_dc_type MLX5DV_DCTYPE_DCT.
/// mlx5dv_create_qp needs dc_init_attr_dc_type MLX5DV_DCTYPE_DCT or MLX5DV_DCTYPE_DCI when it has
/// qp_type IBV_QPT_DRIVER.
/// mlx5dv_create_qp can't take create_flags AllowScatterToCqe when it has create_flags
/// DisableScatterToCqe.
template <class QpInitAttrEx = ibv::QpInitAttrEx, class QpInitAttr = mlx5dv::QpInitAttr,
          class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_qp(Function&& function, struct ibv_context* context,
                                     QpInitAttrEx&& qp_attr, QpInitAttr&& mlx5_qp_attr) {
    static_assert(detail::stands_for<QpInitAttrEx, ibv::QpInitAttrEx> &&
                      detail::is_writable<QpInitAttrEx>,
                  "mlx5dv_create_qp takes ibv::QpInitAttrEx as qp_attr, not const, or edit() of "
                  "its C struct");
    static_assert(detail::is_null_or_stands_for<QpInitAttr, mlx5dv::QpInitAttr>,
                  "mlx5dv_create_qp takes mlx5dv::QpInitAttr as mlx5_qp_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_qp<true>(qp_attr, mlx5_qp_attr);
    const auto c_qp_attr = detail::c_pointer<ibv::QpInitAttrEx>(qp_attr);
    const auto c_mlx5_qp_attr = detail::c_pointer<mlx5dv::QpInitAttr>(mlx5_qp_attr);
    return function(context, c_qp_attr, c_mlx5_qp_attr);
}

/// Calls `mlx5dv_create_wq`.
/// `mlx5dv::create_wq(context, ibv::WqInitAttr wq_init_attr, mlx5dv::WqInitAttr mlx5_wq_attr)`.
/// mlx5dv_create_wq needs pd and cq.
/// mlx5dv_create_wq needs max_wr.
template <class WqInitAttr = ibv::WqInitAttr, class WqInitAttr2 = mlx5dv::WqInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_wq* create_wq(
    struct ibv_context* context, WqInitAttr&& wq_init_attr, WqInitAttr2&& mlx5_wq_attr) {
    static_assert(detail::stands_for<WqInitAttr, ibv::WqInitAttr> &&
                      detail::is_writable<WqInitAttr>,
                  "mlx5dv_create_wq takes ibv::WqInitAttr as wq_init_attr, not const, or edit() of "
                  "its C struct");
    static_assert(detail::is_null_or_stands_for<WqInitAttr2, mlx5dv::WqInitAttr>,
                  "mlx5dv_create_wq takes mlx5dv::WqInitAttr as mlx5_wq_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_wq<true>(wq_init_attr);
    const auto c_wq_init_attr = detail::c_pointer<ibv::WqInitAttr>(wq_init_attr);
    const auto c_mlx5_wq_attr = detail::c_pointer<mlx5dv::WqInitAttr>(mlx5_wq_attr);
    return mlx5dv_create_wq(context, c_wq_init_attr, c_mlx5_wq_attr);
}

/// Calls `mlx5dv_create_wq`.
/// `mlx5dv::create_wq(context, ibv::WqInitAttr wq_init_attr, mlx5dv::WqInitAttr mlx5_wq_attr)`.
/// mlx5dv_create_wq needs pd and cq.
/// mlx5dv_create_wq needs max_wr.
template <class WqInitAttr = ibv::WqInitAttr, class WqInitAttr2 = mlx5dv::WqInitAttr,
          class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_wq(Function&& function, struct ibv_context* context,
                                     WqInitAttr&& wq_init_attr, WqInitAttr2&& mlx5_wq_attr) {
    static_assert(detail::stands_for<WqInitAttr, ibv::WqInitAttr> &&
                      detail::is_writable<WqInitAttr>,
                  "mlx5dv_create_wq takes ibv::WqInitAttr as wq_init_attr, not const, or edit() of "
                  "its C struct");
    static_assert(detail::is_null_or_stands_for<WqInitAttr2, mlx5dv::WqInitAttr>,
                  "mlx5dv_create_wq takes mlx5dv::WqInitAttr as mlx5_wq_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_wq<true>(wq_init_attr);
    const auto c_wq_init_attr = detail::c_pointer<ibv::WqInitAttr>(wq_init_attr);
    const auto c_mlx5_wq_attr = detail::c_pointer<mlx5dv::WqInitAttr>(mlx5_wq_attr);
    return function(context, c_wq_init_attr, c_mlx5_wq_attr);
}

/// Calls `mlx5dv_dek_create`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::dek_create(context, mlx5dv::DekInitAttr init_attr)`.
template <class DekInitAttr = mlx5dv::DekInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_dek* dek_create(
    struct ibv_context* context, DekInitAttr&& init_attr) {
    static_assert(detail::is_null_or_stands_for<DekInitAttr, mlx5dv::DekInitAttr>,
                  "mlx5dv_dek_create takes mlx5dv::DekInitAttr as init_attr, or view() of its C "
                  "struct");
    const auto c_init_attr = detail::c_pointer<mlx5dv::DekInitAttr>(init_attr);
    return mlx5dv_dek_create(context, c_init_attr);
}

/// Calls `mlx5dv_dek_create`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::dek_create(context, mlx5dv::DekInitAttr init_attr)`.
template <class DekInitAttr = mlx5dv::DekInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto dek_create(Function&& function, struct ibv_context* context,
                                      DekInitAttr&& init_attr) {
    static_assert(detail::is_null_or_stands_for<DekInitAttr, mlx5dv::DekInitAttr>,
                  "mlx5dv_dek_create takes mlx5dv::DekInitAttr as init_attr, or view() of its C "
                  "struct");
    const auto c_init_attr = detail::c_pointer<mlx5dv::DekInitAttr>(init_attr);
    return function(context, c_init_attr);
}

/// Calls `mlx5dv_devx_alloc_uar`.
/// `mlx5dv::devx_alloc_uar(context, mlx5dv::UarAllocTypeFlags flags)`.
/// mlx5dv_devx_alloc_uar can't take flags NcDedicated when it has flags Nc.
template <class UarAllocTypeFlags = mlx5dv::UarAllocTypeFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_devx_uar* devx_alloc_uar(
    struct ibv_context* context, UarAllocTypeFlags flags)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<mlx5dv::UarAllocTypeFlags>(
                                                         flags), mlx5dv::UarAllocTypeFlag::Nc) &&
                              detail::rule::has_flag(detail::rule::bits_of<mlx5dv::UarAllocTypeFlags>(
                                                         flags),
                                                     mlx5dv::UarAllocTypeFlag::NcDedicated)),
                             "mlx5dv_devx_alloc_uar can't take flags NcDedicated when it has flags "
                             "Nc")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::UarAllocTypeFlags) {
    RDMAFLAGS_DETAIL_TAKES(UarAllocTypeFlags,
                           "mlx5dv_devx_alloc_uar takes mlx5dv::UarAllocTypeFlags as flags",
                           mlx5dv::UarAllocTypeFlags);
    detail::mlx5dv_calls::mistake_in_devx_alloc_uar<true>(flags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::UarAllocTypeFlags>(flags);
    return mlx5dv_devx_alloc_uar(context, c_flags);
}

/// Calls `mlx5dv_devx_alloc_uar`.
/// `mlx5dv::devx_alloc_uar(context, mlx5dv::UarAllocTypeFlags flags)`.
/// mlx5dv_devx_alloc_uar can't take flags NcDedicated when it has flags Nc.
template <class UarAllocTypeFlags = mlx5dv::UarAllocTypeFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto devx_alloc_uar(Function&& function, struct ibv_context* context,
                                          UarAllocTypeFlags flags)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<mlx5dv::UarAllocTypeFlags>(
                                                         flags), mlx5dv::UarAllocTypeFlag::Nc) &&
                              detail::rule::has_flag(detail::rule::bits_of<mlx5dv::UarAllocTypeFlags>(
                                                         flags),
                                                     mlx5dv::UarAllocTypeFlag::NcDedicated)),
                             "mlx5dv_devx_alloc_uar can't take flags NcDedicated when it has flags "
                             "Nc")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::UarAllocTypeFlags) {
    RDMAFLAGS_DETAIL_TAKES(UarAllocTypeFlags,
                           "mlx5dv_devx_alloc_uar takes mlx5dv::UarAllocTypeFlags as flags",
                           mlx5dv::UarAllocTypeFlags);
    detail::mlx5dv_calls::mistake_in_devx_alloc_uar<true>(flags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::UarAllocTypeFlags>(flags);
    return function(context, c_flags);
}

/// Calls `mlx5dv_devx_create_event_channel`.
/// `mlx5dv::devx_create_event_channel(context, mlx5dv::DevxCreateEventChannelFlags flags)`.
template <class DevxCreateEventChannelFlags = mlx5dv::DevxCreateEventChannelFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_devx_event_channel* devx_create_event_channel(
    struct ibv_context* context, DevxCreateEventChannelFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DevxCreateEventChannelFlags) {
    RDMAFLAGS_DETAIL_TAKES(DevxCreateEventChannelFlags,
                           "mlx5dv_devx_create_event_channel takes "
                           "mlx5dv::DevxCreateEventChannelFlags as flags",
                           mlx5dv::DevxCreateEventChannelFlags);
    const auto c_flags = detail::c_flags<void, mlx5dv::DevxCreateEventChannelFlags>(flags);
    return mlx5dv_devx_create_event_channel(context, c_flags);
}

/// Calls `mlx5dv_devx_create_event_channel`.
/// `mlx5dv::devx_create_event_channel(context, mlx5dv::DevxCreateEventChannelFlags flags)`.
template <class DevxCreateEventChannelFlags = mlx5dv::DevxCreateEventChannelFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto devx_create_event_channel(
    Function&& function, struct ibv_context* context, DevxCreateEventChannelFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DevxCreateEventChannelFlags) {
    RDMAFLAGS_DETAIL_TAKES(DevxCreateEventChannelFlags,
                           "mlx5dv_devx_create_event_channel takes "
                           "mlx5dv::DevxCreateEventChannelFlags as flags",
                           mlx5dv::DevxCreateEventChannelFlags);
    const auto c_flags = detail::c_flags<void, mlx5dv::DevxCreateEventChannelFlags>(flags);
    return function(context, c_flags);
}

/// Calls `mlx5dv_devx_umem_reg`.
/// `mlx5dv::devx_umem_reg(ctx, addr, size, ibv::AccessFlags access)`.
/// mlx5dv_devx_umem_reg needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// mlx5dv_devx_umem_reg needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_devx_umem* devx_umem_reg(
    struct ibv_context* ctx, void* addr, size_t size, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "mlx5dv_devx_umem_reg needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "mlx5dv_devx_umem_reg needs access OnDemand when it has access "
                             "Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "mlx5dv_devx_umem_reg takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::mlx5dv_calls::mistake_in_devx_umem_reg<true>(access);
    const auto c_access = detail::c_flags<uint32_t, ibv::AccessFlags>(access);
    return mlx5dv_devx_umem_reg(ctx, addr, size, c_access);
}

/// Calls `mlx5dv_devx_umem_reg`.
/// `mlx5dv::devx_umem_reg(ctx, addr, size, ibv::AccessFlags access)`.
/// mlx5dv_devx_umem_reg needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// mlx5dv_devx_umem_reg needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto devx_umem_reg(Function&& function, struct ibv_context* ctx, void* addr,
                                         size_t size, AccessFlags access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "mlx5dv_devx_umem_reg needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "mlx5dv_devx_umem_reg needs access OnDemand when it has access "
                             "Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "mlx5dv_devx_umem_reg takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::mlx5dv_calls::mistake_in_devx_umem_reg<true>(access);
    const auto c_access = detail::c_flags<uint32_t, ibv::AccessFlags>(access);
    return function(ctx, addr, size, c_access);
}

/// Calls `mlx5dv_devx_umem_reg_ex`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::devx_umem_reg_ex(ctx, mlx5dv::DevxUmemIn umem_in)`.
/// mlx5dv_devx_umem_reg_ex needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// mlx5dv_devx_umem_reg_ex needs access OnDemand when it has access Hugetlb.
template <class DevxUmemIn = mlx5dv::DevxUmemIn>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_devx_umem* devx_umem_reg_ex(
    struct ibv_context* ctx, DevxUmemIn&& umem_in) {
    static_assert(detail::is_null_or_stands_for<DevxUmemIn, mlx5dv::DevxUmemIn>,
                  "mlx5dv_devx_umem_reg_ex takes mlx5dv::DevxUmemIn as umem_in, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_devx_umem_reg_ex<true>(umem_in);
    const auto c_umem_in = detail::c_pointer<mlx5dv::DevxUmemIn>(umem_in);
    return mlx5dv_devx_umem_reg_ex(ctx, c_umem_in);
}

/// Calls `mlx5dv_devx_umem_reg_ex`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::devx_umem_reg_ex(ctx, mlx5dv::DevxUmemIn umem_in)`.
/// mlx5dv_devx_umem_reg_ex needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// mlx5dv_devx_umem_reg_ex needs access OnDemand when it has access Hugetlb.
template <class DevxUmemIn = mlx5dv::DevxUmemIn, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto devx_umem_reg_ex(Function&& function, struct ibv_context* ctx,
                                            DevxUmemIn&& umem_in) {
    static_assert(detail::is_null_or_stands_for<DevxUmemIn, mlx5dv::DevxUmemIn>,
                  "mlx5dv_devx_umem_reg_ex takes mlx5dv::DevxUmemIn as umem_in, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_devx_umem_reg_ex<true>(umem_in);
    const auto c_umem_in = detail::c_pointer<mlx5dv::DevxUmemIn>(umem_in);
    return function(ctx, c_umem_in);
}

/// Calls `mlx5dv_dr_action_create_aso`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::dr_action_create_aso(domain, devx_obj, offset, mlx5dv::DrActionAsoCtFlags or
/// mlx5dv::DrActionAsoFirstHitFlags or mlx5dv::DrActionAsoFlowMeterFlags flags, return_reg_c)`.
template <class DrActionAsoCtFlags = mlx5dv::DrActionAsoCtFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_dr_action* dr_action_create_aso(
    struct mlx5dv_dr_domain* domain, struct mlx5dv_devx_obj* devx_obj, uint32_t offset,
    DrActionAsoCtFlags flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags,
                                  mlx5dv::DrActionAsoFirstHitFlags,
                                  mlx5dv::DrActionAsoFlowMeterFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionAsoCtFlags,
                           "mlx5dv_dr_action_create_aso takes mlx5dv::DrActionAsoCtFlags, "
                           "mlx5dv::DrActionAsoFirstHitFlags or mlx5dv::DrActionAsoFlowMeterFlags "
                           "as flags", mlx5dv::DrActionAsoCtFlags, mlx5dv::DrActionAsoFirstHitFlags,
                           mlx5dv::DrActionAsoFlowMeterFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags,
                                         mlx5dv::DrActionAsoFirstHitFlags,
                                         mlx5dv::DrActionAsoFlowMeterFlags>(flags);
    return mlx5dv_dr_action_create_aso(domain, devx_obj, offset, c_flags, return_reg_c);
}

/// Calls `mlx5dv_dr_action_create_aso`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::dr_action_create_aso(domain, devx_obj, offset, mlx5dv::DrActionAsoCtFlags or
/// mlx5dv::DrActionAsoFirstHitFlags or mlx5dv::DrActionAsoFlowMeterFlags flags, return_reg_c)`.
template <class DrActionAsoCtFlags = mlx5dv::DrActionAsoCtFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto dr_action_create_aso(Function&& function,
                                                struct mlx5dv_dr_domain* domain,
                                                struct mlx5dv_devx_obj* devx_obj, uint32_t offset,
                                                DrActionAsoCtFlags flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags,
                                  mlx5dv::DrActionAsoFirstHitFlags,
                                  mlx5dv::DrActionAsoFlowMeterFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionAsoCtFlags,
                           "mlx5dv_dr_action_create_aso takes mlx5dv::DrActionAsoCtFlags, "
                           "mlx5dv::DrActionAsoFirstHitFlags or mlx5dv::DrActionAsoFlowMeterFlags "
                           "as flags", mlx5dv::DrActionAsoCtFlags, mlx5dv::DrActionAsoFirstHitFlags,
                           mlx5dv::DrActionAsoFlowMeterFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags,
                                         mlx5dv::DrActionAsoFirstHitFlags,
                                         mlx5dv::DrActionAsoFlowMeterFlags>(flags);
    return function(domain, devx_obj, offset, c_flags, return_reg_c);
}

/// Calls `mlx5dv_dr_action_create_modify_header`.
/// `mlx5dv::dr_action_create_modify_header(domain, mlx5dv::DrActionFlags flags, actions_sz,
/// actions)`.
template <class DrActionFlags = mlx5dv::DrActionFlags, class ActionsType>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_dr_action* dr_action_create_modify_header(
    struct mlx5dv_dr_domain* domain, DrActionFlags flags, size_t actions_sz, ActionsType actions)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionFlags,
                           "mlx5dv_dr_action_create_modify_header takes mlx5dv::DrActionFlags as "
                           "flags", mlx5dv::DrActionFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionFlags>(flags);
    return mlx5dv_dr_action_create_modify_header(domain, c_flags, actions_sz, actions);
}

/// Calls `mlx5dv_dr_action_create_modify_header`.
/// `mlx5dv::dr_action_create_modify_header(domain, mlx5dv::DrActionFlags flags, actions_sz,
/// actions)`.
template <class DrActionFlags = mlx5dv::DrActionFlags, class ActionsType, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto dr_action_create_modify_header(
    Function&& function, struct mlx5dv_dr_domain* domain, DrActionFlags flags, size_t actions_sz,
    ActionsType actions)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionFlags,
                           "mlx5dv_dr_action_create_modify_header takes mlx5dv::DrActionFlags as "
                           "flags", mlx5dv::DrActionFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionFlags>(flags);
    return function(domain, c_flags, actions_sz, actions);
}

/// Calls `mlx5dv_dr_action_create_packet_reformat`.
/// `mlx5dv::dr_action_create_packet_reformat(domain, mlx5dv::DrActionFlags flags, reformat_type,
/// data_sz, data)`.
template <class DrActionFlags = mlx5dv::DrActionFlags, class ReformatTypeType>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_dr_action* dr_action_create_packet_reformat(
    struct mlx5dv_dr_domain* domain, DrActionFlags flags, ReformatTypeType reformat_type,
    size_t data_sz, void* data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionFlags,
                           "mlx5dv_dr_action_create_packet_reformat takes mlx5dv::DrActionFlags as "
                           "flags", mlx5dv::DrActionFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionFlags>(flags);
    return mlx5dv_dr_action_create_packet_reformat(domain, c_flags, reformat_type, data_sz, data);
}

/// Calls `mlx5dv_dr_action_create_packet_reformat`.
/// `mlx5dv::dr_action_create_packet_reformat(domain, mlx5dv::DrActionFlags flags, reformat_type,
/// data_sz, data)`.
template <class DrActionFlags = mlx5dv::DrActionFlags, class ReformatTypeType, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto dr_action_create_packet_reformat(
    Function&& function, struct mlx5dv_dr_domain* domain, DrActionFlags flags,
    ReformatTypeType reformat_type, size_t data_sz, void* data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionFlags,
                           "mlx5dv_dr_action_create_packet_reformat takes mlx5dv::DrActionFlags as "
                           "flags", mlx5dv::DrActionFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionFlags>(flags);
    return function(domain, c_flags, reformat_type, data_sz, data);
}

/// Calls `mlx5dv_dr_action_modify_aso`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::dr_action_modify_aso(action, offset, mlx5dv::DrActionAsoCtFlags or
/// mlx5dv::DrActionAsoFirstHitFlags or mlx5dv::DrActionAsoFlowMeterFlags flags, return_reg_c)`.
template <class DrActionAsoCtFlags = mlx5dv::DrActionAsoCtFlags>
RDMAFLAGS_DETAIL_CALL constexpr int dr_action_modify_aso(
    struct mlx5dv_dr_action* action, uint32_t offset, DrActionAsoCtFlags flags,
    uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags,
                                  mlx5dv::DrActionAsoFirstHitFlags,
                                  mlx5dv::DrActionAsoFlowMeterFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionAsoCtFlags,
                           "mlx5dv_dr_action_modify_aso takes mlx5dv::DrActionAsoCtFlags, "
                           "mlx5dv::DrActionAsoFirstHitFlags or mlx5dv::DrActionAsoFlowMeterFlags "
                           "as flags", mlx5dv::DrActionAsoCtFlags, mlx5dv::DrActionAsoFirstHitFlags,
                           mlx5dv::DrActionAsoFlowMeterFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags,
                                         mlx5dv::DrActionAsoFirstHitFlags,
                                         mlx5dv::DrActionAsoFlowMeterFlags>(flags);
    return mlx5dv_dr_action_modify_aso(action, offset, c_flags, return_reg_c);
}

/// Calls `mlx5dv_dr_action_modify_aso`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::dr_action_modify_aso(action, offset, mlx5dv::DrActionAsoCtFlags or
/// mlx5dv::DrActionAsoFirstHitFlags or mlx5dv::DrActionAsoFlowMeterFlags flags, return_reg_c)`.
template <class DrActionAsoCtFlags = mlx5dv::DrActionAsoCtFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto dr_action_modify_aso(Function&& function,
                                                struct mlx5dv_dr_action* action, uint32_t offset,
                                                DrActionAsoCtFlags flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags,
                                  mlx5dv::DrActionAsoFirstHitFlags,
                                  mlx5dv::DrActionAsoFlowMeterFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionAsoCtFlags,
                           "mlx5dv_dr_action_modify_aso takes mlx5dv::DrActionAsoCtFlags, "
                           "mlx5dv::DrActionAsoFirstHitFlags or mlx5dv::DrActionAsoFlowMeterFlags "
                           "as flags", mlx5dv::DrActionAsoCtFlags, mlx5dv::DrActionAsoFirstHitFlags,
                           mlx5dv::DrActionAsoFlowMeterFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags,
                                         mlx5dv::DrActionAsoFirstHitFlags,
                                         mlx5dv::DrActionAsoFlowMeterFlags>(flags);
    return function(action, offset, c_flags, return_reg_c);
}

/// Calls `mlx5dv_dr_aso_other_domain_link`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::dr_aso_other_domain_link(devx_obj, peer_dmn, dmn, mlx5dv::DrActionAsoCtFlags flags,
/// return_reg_c)`.
template <class DrActionAsoCtFlags = mlx5dv::DrActionAsoCtFlags>
RDMAFLAGS_DETAIL_CALL constexpr int dr_aso_other_domain_link(
    struct mlx5dv_devx_obj* devx_obj, struct mlx5dv_dr_domain* peer_dmn,
    struct mlx5dv_dr_domain* dmn, DrActionAsoCtFlags flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionAsoCtFlags,
                           "mlx5dv_dr_aso_other_domain_link takes mlx5dv::DrActionAsoCtFlags as "
                           "flags", mlx5dv::DrActionAsoCtFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags>(flags);
    return mlx5dv_dr_aso_other_domain_link(devx_obj, peer_dmn, dmn, c_flags, return_reg_c);
}

/// Calls `mlx5dv_dr_aso_other_domain_link`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::dr_aso_other_domain_link(devx_obj, peer_dmn, dmn, mlx5dv::DrActionAsoCtFlags flags,
/// return_reg_c)`.
template <class DrActionAsoCtFlags = mlx5dv::DrActionAsoCtFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto dr_aso_other_domain_link(
    Function&& function, struct mlx5dv_devx_obj* devx_obj, struct mlx5dv_dr_domain* peer_dmn,
    struct mlx5dv_dr_domain* dmn, DrActionAsoCtFlags flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrActionAsoCtFlags,
                           "mlx5dv_dr_aso_other_domain_link takes mlx5dv::DrActionAsoCtFlags as "
                           "flags", mlx5dv::DrActionAsoCtFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags>(flags);
    return function(devx_obj, peer_dmn, dmn, c_flags, return_reg_c);
}

/// Calls `mlx5dv_dr_domain_sync`.
/// `mlx5dv::dr_domain_sync(domain, mlx5dv::DrDomainSyncFlags flags)`.
template <class DrDomainSyncFlags = mlx5dv::DrDomainSyncFlags>
RDMAFLAGS_DETAIL_CALL constexpr int dr_domain_sync(
    struct mlx5dv_dr_domain* domain, DrDomainSyncFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrDomainSyncFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrDomainSyncFlags,
                           "mlx5dv_dr_domain_sync takes mlx5dv::DrDomainSyncFlags as flags",
                           mlx5dv::DrDomainSyncFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrDomainSyncFlags>(flags);
    return mlx5dv_dr_domain_sync(domain, c_flags);
}

/// Calls `mlx5dv_dr_domain_sync`.
/// `mlx5dv::dr_domain_sync(domain, mlx5dv::DrDomainSyncFlags flags)`.
template <class DrDomainSyncFlags = mlx5dv::DrDomainSyncFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto dr_domain_sync(Function&& function, struct mlx5dv_dr_domain* domain,
                                          DrDomainSyncFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrDomainSyncFlags) {
    RDMAFLAGS_DETAIL_TAKES(DrDomainSyncFlags,
                           "mlx5dv_dr_domain_sync takes mlx5dv::DrDomainSyncFlags as flags",
                           mlx5dv::DrDomainSyncFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrDomainSyncFlags>(flags);
    return function(domain, c_flags);
}

/// Calls `mlx5dv_init_obj`.
/// `mlx5dv::init_obj(obj, mlx5dv::ObjTypes obj_type)`.
template <class ObjTypes = mlx5dv::ObjTypes>
RDMAFLAGS_DETAIL_CALL constexpr int init_obj(struct mlx5dv_obj* obj, ObjTypes obj_type)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(obj_type, mlx5dv::ObjTypes) {
    RDMAFLAGS_DETAIL_TAKES(ObjTypes, "mlx5dv_init_obj takes mlx5dv::ObjTypes as obj_type",
                           mlx5dv::ObjTypes);
    const auto c_obj_type = detail::c_flags<uint64_t, mlx5dv::ObjTypes>(obj_type);
    return mlx5dv_init_obj(obj, c_obj_type);
}

/// Calls `mlx5dv_init_obj`.
/// `mlx5dv::init_obj(obj, mlx5dv::ObjTypes obj_type)`.
template <class ObjTypes = mlx5dv::ObjTypes, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto init_obj(Function&& function, struct mlx5dv_obj* obj, ObjTypes obj_type)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(obj_type, mlx5dv::ObjTypes) {
    RDMAFLAGS_DETAIL_TAKES(ObjTypes, "mlx5dv_init_obj takes mlx5dv::ObjTypes as obj_type",
                           mlx5dv::ObjTypes);
    const auto c_obj_type = detail::c_flags<uint64_t, mlx5dv::ObjTypes>(obj_type);
    return function(obj, c_obj_type);
}

/// Calls `mlx5dv_open_device`.
/// `mlx5dv::open_device(device, mlx5dv::ContextAttr attr)`.
template <class ContextAttr = mlx5dv::ContextAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_context* open_device(
    struct ibv_device* device, ContextAttr&& attr) {
    static_assert(detail::is_null_or_stands_for<ContextAttr, mlx5dv::ContextAttr>,
                  "mlx5dv_open_device takes mlx5dv::ContextAttr as attr, or view() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<mlx5dv::ContextAttr>(attr);
    return mlx5dv_open_device(device, c_attr);
}

/// Calls `mlx5dv_open_device`.
/// `mlx5dv::open_device(device, mlx5dv::ContextAttr attr)`.
template <class ContextAttr = mlx5dv::ContextAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto open_device(Function&& function, struct ibv_device* device,
                                       ContextAttr&& attr) {
    static_assert(detail::is_null_or_stands_for<ContextAttr, mlx5dv::ContextAttr>,
                  "mlx5dv_open_device takes mlx5dv::ContextAttr as attr, or view() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<mlx5dv::ContextAttr>(attr);
    return function(device, c_attr);
}

/// Calls `mlx5dv_pp_alloc`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::pp_alloc(context, pp_context_sz, pp_context, mlx5dv::PpAllocFlags flags)`.
template <class PpAllocFlags = mlx5dv::PpAllocFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_pp* pp_alloc(
    struct ibv_context* context, size_t pp_context_sz, const void* pp_context, PpAllocFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::PpAllocFlags) {
    RDMAFLAGS_DETAIL_TAKES(PpAllocFlags, "mlx5dv_pp_alloc takes mlx5dv::PpAllocFlags as flags",
                           mlx5dv::PpAllocFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::PpAllocFlags>(flags);
    return mlx5dv_pp_alloc(context, pp_context_sz, pp_context, c_flags);
}

/// Calls `mlx5dv_pp_alloc`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::pp_alloc(context, pp_context_sz, pp_context, mlx5dv::PpAllocFlags flags)`.
template <class PpAllocFlags = mlx5dv::PpAllocFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto pp_alloc(Function&& function, struct ibv_context* context,
                                    size_t pp_context_sz, const void* pp_context,
                                    PpAllocFlags flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::PpAllocFlags) {
    RDMAFLAGS_DETAIL_TAKES(PpAllocFlags, "mlx5dv_pp_alloc takes mlx5dv::PpAllocFlags as flags",
                           mlx5dv::PpAllocFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::PpAllocFlags>(flags);
    return function(context, pp_context_sz, pp_context, c_flags);
}

/// Calls `mlx5dv_query_device`.
/// `mlx5dv::query_device(ctx_in, mlx5dv::Context attrs_out)`.
template <class Context = mlx5dv::Context>
RDMAFLAGS_DETAIL_CALL constexpr int query_device(struct ibv_context* ctx_in, Context&& attrs_out) {
    static_assert(detail::stands_for<Context, mlx5dv::Context> && detail::is_writable<Context>,
                  "mlx5dv_query_device takes mlx5dv::Context as attrs_out, not const, or edit() of "
                  "its C struct");
    const auto c_attrs_out = detail::c_pointer<mlx5dv::Context>(attrs_out);
    return mlx5dv_query_device(ctx_in, c_attrs_out);
}

/// Calls `mlx5dv_query_device`.
/// `mlx5dv::query_device(ctx_in, mlx5dv::Context attrs_out)`.
template <class Context = mlx5dv::Context, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_device(Function&& function, struct ibv_context* ctx_in,
                                        Context&& attrs_out) {
    static_assert(detail::stands_for<Context, mlx5dv::Context> && detail::is_writable<Context>,
                  "mlx5dv_query_device takes mlx5dv::Context as attrs_out, not const, or edit() of "
                  "its C struct");
    const auto c_attrs_out = detail::c_pointer<mlx5dv::Context>(attrs_out);
    return function(ctx_in, c_attrs_out);
}

/// Asks `mlx5dv_query_device` for each mlx5dv::ContextCompBit that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto query_device(struct ibv_context* ctx_in) {
    static_assert(detail::are_fields<mlx5dv::ContextCompBit, Fields...>,
                  "mlx5dv_query_device takes mlx5dv::Context as attrs_out, or else each "
                  "mlx5dv::ContextCompBit that it is asked for as a template argument");
    auto attrs_out = detail::asking<mlx5dv::Context, Fields...>();
    const auto result = mlx5dv::query_device(ctx_in, attrs_out);
    return detail::answer_of<detail::mlx5dv_calls::ContextAnswer, int, Fields...>(
        "mlx5dv_query_device", attrs_out, result, result ? strerror(result) : nullptr, ENOTSUP);
}

/// Asks `mlx5dv_query_device` for each mlx5dv::ContextCompBit that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_device(Function&& function, struct ibv_context* ctx_in) {
    static_assert(detail::are_fields<mlx5dv::ContextCompBit, Fields...>,
                  "mlx5dv_query_device takes mlx5dv::Context as attrs_out, or else each "
                  "mlx5dv::ContextCompBit that it is asked for as a template argument");
    auto attrs_out = detail::asking<mlx5dv::Context, Fields...>();
    const auto result = mlx5dv::query_device(function, ctx_in, attrs_out);
    return detail::answer_of<detail::mlx5dv_calls::ContextAnswer, int, Fields...>(
        "mlx5dv_query_device", attrs_out, result, nullptr, ENOTSUP);
}

/// Calls `mlx5dv_query_port`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::query_port(context, port_num, mlx5dv::Port info)`.
template <class Port = mlx5dv::Port>
RDMAFLAGS_DETAIL_CALL constexpr int query_port(struct ibv_context* context, uint32_t port_num,
                                               Port&& info) {
    static_assert(detail::stands_for<Port, mlx5dv::Port> && detail::is_writable<Port>,
                  "mlx5dv_query_port takes mlx5dv::Port as info, not const, or edit() of its C "
                  "struct");
    const auto c_info = detail::c_pointer<mlx5dv::Port>(info);
    return mlx5dv_query_port(context, port_num, c_info);
}

/// Calls `mlx5dv_query_port`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::query_port(context, port_num, mlx5dv::Port info)`.
template <class Port = mlx5dv::Port, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_port(Function&& function, struct ibv_context* context,
                                      uint32_t port_num, Port&& info) {
    static_assert(detail::stands_for<Port, mlx5dv::Port> && detail::is_writable<Port>,
                  "mlx5dv_query_port takes mlx5dv::Port as info, not const, or edit() of its C "
                  "struct");
    const auto c_info = detail::c_pointer<mlx5dv::Port>(info);
    return function(context, port_num, c_info);
}

/// Asks `mlx5dv_query_port` for each mlx5dv::QueryPortFlag that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields>
RDMAFLAGS_DETAIL_CALL auto query_port(struct ibv_context* context, uint32_t port_num) {
    static_assert(detail::are_fields<mlx5dv::QueryPortFlag, Fields...>,
                  "mlx5dv_query_port takes mlx5dv::Port as info, or else each "
                  "mlx5dv::QueryPortFlag that it is asked for as a template argument");
    auto info = detail::asking<mlx5dv::Port, Fields...>();
    const auto result = mlx5dv::query_port(context, port_num, info);
    return detail::answer_of<detail::mlx5dv_calls::PortAnswer, int, Fields...>(
        "mlx5dv_query_port", info, result, result ? strerror(result) : nullptr, ENOTSUP);
}

/// Asks `mlx5dv_query_port` for each mlx5dv::QueryPortFlag that is a template argument.
/// The Result has a getter for each of them, and status().
template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto query_port(Function&& function, struct ibv_context* context,
                                      uint32_t port_num) {
    static_assert(detail::are_fields<mlx5dv::QueryPortFlag, Fields...>,
                  "mlx5dv_query_port takes mlx5dv::Port as info, or else each "
                  "mlx5dv::QueryPortFlag that it is asked for as a template argument");
    auto info = detail::asking<mlx5dv::Port, Fields...>();
    const auto result = mlx5dv::query_port(function, context, port_num, info);
    return detail::answer_of<detail::mlx5dv_calls::PortAnswer, int, Fields...>(
        "mlx5dv_query_port", info, result, nullptr, ENOTSUP);
}

/// Calls `mlx5dv_reg_dmabuf_mr`, in rdma-core 54.0 to 65.0.
/// `mlx5dv::reg_dmabuf_mr(pd, offset, length, iova, fd, ibv::AccessFlags access,
/// mlx5dv::RegDmabufAccessDataFlags mlx5_access)`.
/// mlx5dv_reg_dmabuf_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// mlx5dv_reg_dmabuf_mr needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags,
          class RegDmabufAccessDataFlags = mlx5dv::RegDmabufAccessDataFlags>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_mr* reg_dmabuf_mr(
    struct ibv_pd* pd, uint64_t offset, size_t length, uint64_t iova, int fd, AccessFlags access,
    RegDmabufAccessDataFlags mlx5_access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "mlx5dv_reg_dmabuf_mr needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "mlx5dv_reg_dmabuf_mr needs access OnDemand when it has access "
                             "Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(mlx5_access, mlx5dv::RegDmabufAccessDataFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "mlx5dv_reg_dmabuf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    RDMAFLAGS_DETAIL_TAKES(RegDmabufAccessDataFlags,
                           "mlx5dv_reg_dmabuf_mr takes mlx5dv::RegDmabufAccessDataFlags as "
                           "mlx5_access", mlx5dv::RegDmabufAccessDataFlags);
    detail::mlx5dv_calls::mistake_in_reg_dmabuf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    const auto c_mlx5_access = detail::c_flags<int, mlx5dv::RegDmabufAccessDataFlags>(mlx5_access);
    return mlx5dv_reg_dmabuf_mr(pd, offset, length, iova, fd, c_access, c_mlx5_access);
}

/// Calls `mlx5dv_reg_dmabuf_mr`, in rdma-core 54.0 to 65.0.
/// `mlx5dv::reg_dmabuf_mr(pd, offset, length, iova, fd, ibv::AccessFlags access,
/// mlx5dv::RegDmabufAccessDataFlags mlx5_access)`.
/// mlx5dv_reg_dmabuf_mr needs access LocalWrite when it has access RemoteWrite or RemoteAtomic.
/// mlx5dv_reg_dmabuf_mr needs access OnDemand when it has access Hugetlb.
template <class AccessFlags = ibv::AccessFlags,
          class RegDmabufAccessDataFlags = mlx5dv::RegDmabufAccessDataFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto reg_dmabuf_mr(Function&& function, struct ibv_pd* pd, uint64_t offset,
                                         size_t length, uint64_t iova, int fd, AccessFlags access,
                                         RegDmabufAccessDataFlags mlx5_access)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::RemoteWrite,
                                                     ibv::AccessFlag::RemoteAtomic) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::LocalWrite)),
                             "mlx5dv_reg_dmabuf_mr needs access LocalWrite when it has access "
                             "RemoteWrite or RemoteAtomic")
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                         access), ibv::AccessFlag::Hugetlb) &&
                              !detail::rule::has_flag(detail::rule::bits_of<ibv::AccessFlags>(
                                                          access), ibv::AccessFlag::OnDemand)),
                             "mlx5dv_reg_dmabuf_mr needs access OnDemand when it has access "
                             "Hugetlb")
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(mlx5_access, mlx5dv::RegDmabufAccessDataFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "mlx5dv_reg_dmabuf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    RDMAFLAGS_DETAIL_TAKES(RegDmabufAccessDataFlags,
                           "mlx5dv_reg_dmabuf_mr takes mlx5dv::RegDmabufAccessDataFlags as "
                           "mlx5_access", mlx5dv::RegDmabufAccessDataFlags);
    detail::mlx5dv_calls::mistake_in_reg_dmabuf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    const auto c_mlx5_access = detail::c_flags<int, mlx5dv::RegDmabufAccessDataFlags>(mlx5_access);
    return function(pd, offset, length, iova, fd, c_access, c_mlx5_access);
}

/// Calls `mlx5dv_sched_leaf_create`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::sched_leaf_create(context, mlx5dv::SchedAttr sched_attr)`.
/// mlx5dv_sched_leaf_create needs parent.
template <class SchedAttr = mlx5dv::SchedAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_sched_leaf* sched_leaf_create(
    struct ibv_context* context, SchedAttr&& sched_attr) {
    static_assert(detail::stands_for<SchedAttr, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_leaf_create takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    detail::mlx5dv_calls::mistake_in_sched_leaf_create<true>(sched_attr);
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return mlx5dv_sched_leaf_create(context, c_sched_attr);
}

/// Calls `mlx5dv_sched_leaf_create`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::sched_leaf_create(context, mlx5dv::SchedAttr sched_attr)`.
/// mlx5dv_sched_leaf_create needs parent.
template <class SchedAttr = mlx5dv::SchedAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto sched_leaf_create(Function&& function, struct ibv_context* context,
                                             SchedAttr&& sched_attr) {
    static_assert(detail::stands_for<SchedAttr, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_leaf_create takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    detail::mlx5dv_calls::mistake_in_sched_leaf_create<true>(sched_attr);
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return function(context, c_sched_attr);
}

/// Calls `mlx5dv_sched_leaf_modify`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::sched_leaf_modify(leaf, mlx5dv::SchedAttr sched_attr)`.
template <class SchedAttr = mlx5dv::SchedAttr>
RDMAFLAGS_DETAIL_CALL constexpr int sched_leaf_modify(
    struct mlx5dv_sched_leaf* leaf, SchedAttr&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttr, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_leaf_modify takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return mlx5dv_sched_leaf_modify(leaf, c_sched_attr);
}

/// Calls `mlx5dv_sched_leaf_modify`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::sched_leaf_modify(leaf, mlx5dv::SchedAttr sched_attr)`.
template <class SchedAttr = mlx5dv::SchedAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto sched_leaf_modify(Function&& function, struct mlx5dv_sched_leaf* leaf,
                                             SchedAttr&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttr, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_leaf_modify takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return function(leaf, c_sched_attr);
}

/// Calls `mlx5dv_sched_node_create`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::sched_node_create(context, mlx5dv::SchedAttr sched_attr)`.
/// mlx5dv_sched_node_create needs parent when it has flags.
template <class SchedAttr = mlx5dv::SchedAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct mlx5dv_sched_node* sched_node_create(
    struct ibv_context* context, SchedAttr&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttr, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_node_create takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    detail::mlx5dv_calls::mistake_in_sched_node_create<true>(sched_attr);
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return mlx5dv_sched_node_create(context, c_sched_attr);
}

/// Calls `mlx5dv_sched_node_create`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::sched_node_create(context, mlx5dv::SchedAttr sched_attr)`.
/// mlx5dv_sched_node_create needs parent when it has flags.
template <class SchedAttr = mlx5dv::SchedAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto sched_node_create(Function&& function, struct ibv_context* context,
                                             SchedAttr&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttr, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_node_create takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    detail::mlx5dv_calls::mistake_in_sched_node_create<true>(sched_attr);
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return function(context, c_sched_attr);
}

/// Calls `mlx5dv_sched_node_modify`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::sched_node_modify(node, mlx5dv::SchedAttr sched_attr)`.
template <class SchedAttr = mlx5dv::SchedAttr>
RDMAFLAGS_DETAIL_CALL constexpr int sched_node_modify(
    struct mlx5dv_sched_node* node, SchedAttr&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttr, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_node_modify takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return mlx5dv_sched_node_modify(node, c_sched_attr);
}

/// Calls `mlx5dv_sched_node_modify`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::sched_node_modify(node, mlx5dv::SchedAttr sched_attr)`.
template <class SchedAttr = mlx5dv::SchedAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto sched_node_modify(Function&& function, struct mlx5dv_sched_node* node,
                                             SchedAttr&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttr, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_node_modify takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return function(node, c_sched_attr);
}

/// Calls `mlx5dv_set_ctrl_seg`.
/// `mlx5dv::set_ctrl_seg(seg, pi, opcode, opmod, qp_num, mlx5dv::WqeCtrlFlags fm_ce_se, ds,
/// signature, imm)`.
template <class WqeCtrlFlags = mlx5dv::WqeCtrlFlags>
RDMAFLAGS_DETAIL_CALL constexpr void set_ctrl_seg(struct mlx5_wqe_ctrl_seg* seg, uint16_t pi,
                                                  uint8_t opcode, uint8_t opmod, uint32_t qp_num,
                                                  WqeCtrlFlags fm_ce_se, uint8_t ds,
                                                  uint8_t signature, uint32_t imm)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(fm_ce_se, mlx5dv::WqeCtrlFlags) {
    RDMAFLAGS_DETAIL_TAKES(WqeCtrlFlags,
                           "mlx5dv_set_ctrl_seg takes mlx5dv::WqeCtrlFlags as fm_ce_se",
                           mlx5dv::WqeCtrlFlags);
    const auto c_fm_ce_se = detail::c_flags<uint8_t, mlx5dv::WqeCtrlFlags>(fm_ce_se);
    return mlx5dv_set_ctrl_seg(seg, pi, opcode, opmod, qp_num, c_fm_ce_se, ds, signature, imm);
}

/// Calls `mlx5dv_set_ctrl_seg`.
/// `mlx5dv::set_ctrl_seg(seg, pi, opcode, opmod, qp_num, mlx5dv::WqeCtrlFlags fm_ce_se, ds,
/// signature, imm)`.
template <class WqeCtrlFlags = mlx5dv::WqeCtrlFlags, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto set_ctrl_seg(Function&& function, struct mlx5_wqe_ctrl_seg* seg,
                                        uint16_t pi, uint8_t opcode, uint8_t opmod, uint32_t qp_num,
                                        WqeCtrlFlags fm_ce_se, uint8_t ds, uint8_t signature,
                                        uint32_t imm)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(fm_ce_se, mlx5dv::WqeCtrlFlags) {
    RDMAFLAGS_DETAIL_TAKES(WqeCtrlFlags,
                           "mlx5dv_set_ctrl_seg takes mlx5dv::WqeCtrlFlags as fm_ce_se",
                           mlx5dv::WqeCtrlFlags);
    const auto c_fm_ce_se = detail::c_flags<uint8_t, mlx5dv::WqeCtrlFlags>(fm_ce_se);
    return function(seg, pi, opcode, opmod, qp_num, c_fm_ce_se, ds, signature, imm);
}

/// Calls `mlx5dv_set_eth_seg`.
/// `mlx5dv::set_eth_seg(seg, mlx5dv::EthWqeFlags cs_flags, mss, inline_hdr_sz, inline_hdr_start)`.
template <class EthWqeFlags = mlx5dv::EthWqeFlags>
RDMAFLAGS_DETAIL_CALL constexpr void set_eth_seg(struct mlx5_wqe_eth_seg* seg, EthWqeFlags cs_flags,
                                                 uint16_t mss, uint16_t inline_hdr_sz,
                                                 uint8_t* inline_hdr_start)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(cs_flags, mlx5dv::EthWqeFlags) {
    RDMAFLAGS_DETAIL_TAKES(EthWqeFlags, "mlx5dv_set_eth_seg takes mlx5dv::EthWqeFlags as cs_flags",
                           mlx5dv::EthWqeFlags);
    const auto c_cs_flags = detail::c_flags<uint8_t, mlx5dv::EthWqeFlags>(cs_flags);
    return mlx5dv_set_eth_seg(seg, c_cs_flags, mss, inline_hdr_sz, inline_hdr_start);
}

/// Calls `mlx5dv_set_eth_seg`.
/// `mlx5dv::set_eth_seg(seg, mlx5dv::EthWqeFlags cs_flags, mss, inline_hdr_sz, inline_hdr_start)`.
template <class EthWqeFlags = mlx5dv::EthWqeFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto set_eth_seg(Function&& function, struct mlx5_wqe_eth_seg* seg,
                                       EthWqeFlags cs_flags, uint16_t mss, uint16_t inline_hdr_sz,
                                       uint8_t* inline_hdr_start)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(cs_flags, mlx5dv::EthWqeFlags) {
    RDMAFLAGS_DETAIL_TAKES(EthWqeFlags, "mlx5dv_set_eth_seg takes mlx5dv::EthWqeFlags as cs_flags",
                           mlx5dv::EthWqeFlags);
    const auto c_cs_flags = detail::c_flags<uint8_t, mlx5dv::EthWqeFlags>(cs_flags);
    return function(seg, c_cs_flags, mss, inline_hdr_sz, inline_hdr_start);
}

/// Calls `mlx5dv_wr_mr_interleaved`.
/// `mlx5dv::wr_mr_interleaved(mqp, mkey, ibv::AccessFlags access_flags, repeat_count,
/// num_interleaved, data)`.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL constexpr void wr_mr_interleaved(
    struct mlx5dv_qp_ex* mqp, struct mlx5dv_mkey* mkey, AccessFlags access_flags,
    uint32_t repeat_count, uint16_t num_interleaved, struct mlx5dv_mr_interleaved* data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags,
                           "mlx5dv_wr_mr_interleaved takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return mlx5dv_wr_mr_interleaved(mqp, mkey, c_access_flags, repeat_count, num_interleaved, data);
}

/// Calls `mlx5dv_wr_mr_interleaved`.
/// `mlx5dv::wr_mr_interleaved(mqp, mkey, ibv::AccessFlags access_flags, repeat_count,
/// num_interleaved, data)`.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto wr_mr_interleaved(Function&& function, struct mlx5dv_qp_ex* mqp,
                                             struct mlx5dv_mkey* mkey, AccessFlags access_flags,
                                             uint32_t repeat_count, uint16_t num_interleaved,
                                             struct mlx5dv_mr_interleaved* data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags,
                           "mlx5dv_wr_mr_interleaved takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return function(mqp, mkey, c_access_flags, repeat_count, num_interleaved, data);
}

/// Calls `mlx5dv_wr_mr_list`.
/// `mlx5dv::wr_mr_list(mqp, mkey, ibv::AccessFlags access_flags, num_sges, sge)`.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL constexpr void wr_mr_list(struct mlx5dv_qp_ex* mqp, struct mlx5dv_mkey* mkey,
                                                AccessFlags access_flags, uint16_t num_sges,
                                                struct ibv_sge* sge)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "mlx5dv_wr_mr_list takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return mlx5dv_wr_mr_list(mqp, mkey, c_access_flags, num_sges, sge);
}

/// Calls `mlx5dv_wr_mr_list`.
/// `mlx5dv::wr_mr_list(mqp, mkey, ibv::AccessFlags access_flags, num_sges, sge)`.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto wr_mr_list(Function&& function, struct mlx5dv_qp_ex* mqp,
                                      struct mlx5dv_mkey* mkey, AccessFlags access_flags,
                                      uint16_t num_sges, struct ibv_sge* sge)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags, "mlx5dv_wr_mr_list takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return function(mqp, mkey, c_access_flags, num_sges, sge);
}

/// Calls `mlx5dv_wr_set_mkey_access_flags`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::wr_set_mkey_access_flags(mqp, ibv::AccessFlags access_flags)`.
template <class AccessFlags = ibv::AccessFlags>
RDMAFLAGS_DETAIL_CALL constexpr void wr_set_mkey_access_flags(
    struct mlx5dv_qp_ex* mqp, AccessFlags access_flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags,
                           "mlx5dv_wr_set_mkey_access_flags takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return mlx5dv_wr_set_mkey_access_flags(mqp, c_access_flags);
}

/// Calls `mlx5dv_wr_set_mkey_access_flags`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::wr_set_mkey_access_flags(mqp, ibv::AccessFlags access_flags)`.
template <class AccessFlags = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto wr_set_mkey_access_flags(
    Function&& function, struct mlx5dv_qp_ex* mqp, AccessFlags access_flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlags,
                           "mlx5dv_wr_set_mkey_access_flags takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return function(mqp, c_access_flags);
}

/// Calls `mlx5dv_wr_set_mkey_sig_block`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::wr_set_mkey_sig_block(mqp, mlx5dv::SigBlockAttr attr)`.
template <class SigBlockAttr = mlx5dv::SigBlockAttr>
RDMAFLAGS_DETAIL_CALL constexpr void wr_set_mkey_sig_block(
    struct mlx5dv_qp_ex* mqp, SigBlockAttr&& attr) {
    static_assert(detail::is_null_or_stands_for<SigBlockAttr, mlx5dv::SigBlockAttr>,
                  "mlx5dv_wr_set_mkey_sig_block takes mlx5dv::SigBlockAttr as attr, or view() of "
                  "its C struct");
    const auto c_attr = detail::c_pointer<mlx5dv::SigBlockAttr>(attr);
    return mlx5dv_wr_set_mkey_sig_block(mqp, c_attr);
}

/// Calls `mlx5dv_wr_set_mkey_sig_block`, in rdma-core 44.0 to 65.0.
/// `mlx5dv::wr_set_mkey_sig_block(mqp, mlx5dv::SigBlockAttr attr)`.
template <class SigBlockAttr = mlx5dv::SigBlockAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto wr_set_mkey_sig_block(Function&& function, struct mlx5dv_qp_ex* mqp,
                                                 SigBlockAttr&& attr) {
    static_assert(detail::is_null_or_stands_for<SigBlockAttr, mlx5dv::SigBlockAttr>,
                  "mlx5dv_wr_set_mkey_sig_block takes mlx5dv::SigBlockAttr as attr, or view() of "
                  "its C struct");
    const auto c_attr = detail::c_pointer<mlx5dv::SigBlockAttr>(attr);
    return function(mqp, c_attr);
}

}  // namespace rdmaflags::mlx5dv

#include <rdmaflags/mlx5dv/detail/names_shield.hpp>  // Brings them back.
