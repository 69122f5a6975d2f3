// Written by rdmaflags generate, as rdmaflags/mlx5dv/detail/requirements.hpp. Do not edit.
// What the calls of mlx5dv (rdma-core 28.9 to 65.0) require. It is a part of calls.hpp.
#pragma once

#include <rdmaflags/mlx5dv/flags.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/mlx5dv/structs.hpp>

#include <rdmaflags/mlx5dv/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::mlx5dv_calls {

template <bool Report, class CqAttrType, class Mlx5CqAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_cq(
    const CqAttrType& cq_attr, const Mlx5CqAttrType& mlx5_cq_attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<CqAttrType, ibv::CqInitAttrEx>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(cq_attr.get()->cqe), "mlx5dv_create_cq needs cqe");
    }
    if constexpr (stands_for<Mlx5CqAttrType, mlx5dv::CqInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mlx5_cq_attr, mlx5dv::CqInitAttrBit::CqeSize) &&
                                    !rule::is_among(mlx5_cq_attr.get()->cqe_size, 64U, 128U),
                                "mlx5dv_create_cq takes cqe_size only as 64 or 128");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mlx5_cq_attr, mlx5dv::CqInitAttrBit::Flags) &&
                                    rule::has_flag(mlx5_cq_attr.get()->flags,
                                                   mlx5dv::CqInitAttrFlag::CqePad) &&
                                    rule::has(mlx5_cq_attr, mlx5dv::CqInitAttrBit::CqeSize) &&
                                    rule::is_among(mlx5_cq_attr.get()->cqe_size, 64U),
                                "mlx5dv_create_cq can't take cqe_size 64 when it has flags CqePad");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class MatcherAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_flow_matcher(
    const MatcherAttrType& matcher_attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<MatcherAttrType, mlx5dv::FlowMatcherAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(matcher_attr, mlx5dv::FlowMatcherAttrBit::FtType) &&
                                    rule::is_among(matcher_attr.get()->ft_type,
                                                   5U
                                                       /* MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_RX */)
                                        &&
                                    !rule::has(matcher_attr, mlx5dv::FlowMatcherAttrBit::IbPort),
                                "mlx5dv_create_flow_matcher needs ib_port when it has ft_type "
                                "MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_RX");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(matcher_attr, mlx5dv::FlowMatcherAttrBit::FtType) &&
                                    rule::is_among(matcher_attr.get()->ft_type,
                                                   6U
                                                       /* MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_TX */)
                                        &&
                                    !rule::has(matcher_attr, mlx5dv::FlowMatcherAttrBit::IbPort),
                                "mlx5dv_create_flow_matcher needs ib_port when it has ft_type "
                                "MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_TX");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(matcher_attr, mlx5dv::FlowMatcherAttrBit::IbPort) &&
                                    !(rule::has(matcher_attr, mlx5dv::FlowMatcherAttrBit::FtType) &&
                                      rule::is_among(matcher_attr.get()->ft_type,
                                                     5U
                                                         /* MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_RX */,
                                                     6U
                                                         /* MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_TX */)),
                                "mlx5dv_create_flow_matcher needs ft_type "
                                "MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_RX or "
                                "MLX5DV_FLOW_TABLE_TYPE_RDMA_TRANSPORT_TX when it has ib_port");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class QpAttrType, class Mlx5QpAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_qp(
    const QpAttrType& qp_attr, const Mlx5QpAttrType& mlx5_qp_attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<QpAttrType, ibv::QpInitAttrEx>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::has(qp_attr, ibv::QpInitAttrBit::Pd) &&
                                    !rule::is_among(qp_attr.get()->qp_type,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "mlx5dv_create_qp needs pd or qp_type IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_attr, ibv::QpInitAttrBit::Pd) &&
                                    rule::is_among(qp_attr.get()->pd, 0U) &&
                                    !rule::is_among(qp_attr.get()->qp_type,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "mlx5dv_create_qp needs qp_type IBV_QPT_XRC_RECV when it has a "
                                "null pd");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_among(qp_attr.get()->qp_type,
                                               10U /* IBV_QPT_XRC_RECV */) &&
                                    !rule::has(qp_attr, ibv::QpInitAttrBit::Xrcd),
                                "mlx5dv_create_qp needs xrcd when it has qp_type IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_among(qp_attr.get()->qp_type,
                                               10U /* IBV_QPT_XRC_RECV */) &&
                                    rule::has(qp_attr, ibv::QpInitAttrBit::Xrcd) &&
                                    rule::is_among(qp_attr.get()->xrcd, 0U),
                                "mlx5dv_create_qp can't take a null xrcd when it has qp_type "
                                "IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_attr, ibv::QpInitAttrBit::IndTable) &&
                                    rule::is_given(qp_attr.get()->recv_cq),
                                "mlx5dv_create_qp can't take recv_cq when it has rwq_ind_tbl");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_attr, ibv::QpInitAttrBit::IndTable) &&
                                    rule::is_given(qp_attr.get()->srq),
                                "mlx5dv_create_qp can't take srq when it has rwq_ind_tbl");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_attr, ibv::QpInitAttrBit::IndTable) &&
                                    rule::is_given(qp_attr.get()->cap.max_recv_wr),
                                "mlx5dv_create_qp can't take cap_max_recv_wr when it has "
                                "rwq_ind_tbl");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_attr, ibv::QpInitAttrBit::IndTable) &&
                                    rule::is_given(qp_attr.get()->cap.max_recv_sge),
                                "mlx5dv_create_qp can't take cap_max_recv_sge when it has "
                                "rwq_ind_tbl");
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(qp_attr.get()->source_qpn) &&
                                    !(rule::has(qp_attr, ibv::QpInitAttrBit::CreateFlags) &&
                                      rule::has_flag(qp_attr.get()->create_flags,
                                                     ibv::QpCreateFlag::SourceQpn)),
                                "mlx5dv_create_qp needs create_flags SourceQpn when it has "
                                "source_qpn");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_attr.get()->qp_type),
                                "mlx5dv_create_qp needs qp_type");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_attr.get()->send_cq) &&
                                    !rule::has(qp_attr, ibv::QpInitAttrBit::IndTable) &&
                                    !rule::is_among(qp_attr.get()->qp_type,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "mlx5dv_create_qp needs send_cq, rwq_ind_tbl, or qp_type "
                                "IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_attr.get()->recv_cq) &&
                                    !rule::has(qp_attr, ibv::QpInitAttrBit::IndTable) &&
                                    !rule::is_among(qp_attr.get()->qp_type,
                                                    9U /* IBV_QPT_XRC_SEND */,
                                                    10U /* IBV_QPT_XRC_RECV */),
                                "mlx5dv_create_qp needs recv_cq, rwq_ind_tbl, or qp_type "
                                "IBV_QPT_XRC_SEND or IBV_QPT_XRC_RECV");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_attr, ibv::QpInitAttrBit::MaxTsoHeader) &&
                                    !rule::is_among(qp_attr.get()->qp_type,
                                                    8U /* IBV_QPT_RAW_PACKET */),
                                "mlx5dv_create_qp needs qp_type IBV_QPT_RAW_PACKET when it has "
                                "max_tso_header");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_attr, ibv::QpInitAttrBit::RxHash) &&
                                    rule::has(qp_attr, ibv::QpInitAttrBit::SendOpsFlags),
                                "mlx5dv_create_qp can't take send_ops_flags when it has "
                                "rx_hash_conf");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(qp_attr, ibv::QpInitAttrBit::CreateFlags) &&
                                    rule::has_flag(qp_attr.get()->create_flags,
                                                   ibv::QpCreateFlag::SourceQpn) &&
                                    !rule::is_among(qp_attr.get()->qp_type, 4U /* IBV_QPT_UD */),
                                "mlx5dv_create_qp needs qp_type IBV_QPT_UD when it has "
                                "create_flags SourceQpn");
    }
    if constexpr (stands_for<QpAttrType, ibv::QpInitAttrEx> &&
                  stands_for<Mlx5QpAttrType, mlx5dv::QpInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mlx5_qp_attr, mlx5dv::QpInitAttrBit::Dc) &&
                                    !rule::is_among(qp_attr.get()->qp_type,
                                                    255U /* IBV_QPT_DRIVER */),
                                "mlx5dv_create_qp needs qp_type IBV_QPT_DRIVER when it has "
                                "dc_init_attr_dc_type");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mlx5_qp_attr, mlx5dv::QpInitAttrBit::Dc) &&
                                    rule::is_among(mlx5_qp_attr.get()->dc_init_attr.dc_type,
                                                   1U /* MLX5DV_DCTYPE_DCT */) &&
                                    rule::has(qp_attr, ibv::QpInitAttrBit::SendOpsFlags),
                                "mlx5dv_create_qp can't take send_ops_flags when it has "
                                "dc_init_attr_dc_type MLX5DV_DCTYPE_DCT");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mlx5_qp_attr, mlx5dv::QpInitAttrBit::Dc) &&
                                    rule::is_among(mlx5_qp_attr.get()->dc_init_attr.dc_type,
                                                   1U /* MLX5DV_DCTYPE_DCT */) &&
                                    rule::has(qp_attr, ibv::QpInitAttrBit::CreateFlags),
                                "mlx5dv_create_qp can't take create_flags when it has "
                                "dc_init_attr_dc_type MLX5DV_DCTYPE_DCT");
    }
    if constexpr (stands_for<Mlx5QpAttrType, mlx5dv::QpInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mlx5_qp_attr, mlx5dv::QpInitAttrBit::Dc) &&
                                    rule::is_among(mlx5_qp_attr.get()->dc_init_attr.dc_type,
                                                   1U /* MLX5DV_DCTYPE_DCT */) &&
                                    rule::has(mlx5_qp_attr, mlx5dv::QpInitAttrBit::SendOpsFlags),
                                "mlx5dv_create_qp can't take send_ops_flags when it has "
                                "dc_init_attr_dc_type MLX5DV_DCTYPE_DCT");
    }
    if constexpr (stands_for<QpAttrType, ibv::QpInitAttrEx> &&
                  stands_for<Mlx5QpAttrType, mlx5dv::QpInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::is_among(qp_attr.get()->qp_type, 255U /* IBV_QPT_DRIVER */) &&
                                    !(rule::has(mlx5_qp_attr, mlx5dv::QpInitAttrBit::Dc) &&
                                      rule::is_among(mlx5_qp_attr.get()->dc_init_attr.dc_type,
                                                     1U /* MLX5DV_DCTYPE_DCT */,
                                                     2U /* MLX5DV_DCTYPE_DCI */)),
                                "mlx5dv_create_qp needs dc_init_attr_dc_type MLX5DV_DCTYPE_DCT or "
                                "MLX5DV_DCTYPE_DCI when it has qp_type IBV_QPT_DRIVER");
    }
    if constexpr (stands_for<Mlx5QpAttrType, mlx5dv::QpInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mlx5_qp_attr, mlx5dv::QpInitAttrBit::QpCreateFlags) &&
                                    rule::has_flag(mlx5_qp_attr.get()->create_flags,
                                                   mlx5dv::QpCreateFlag::DisableScatterToCqe) &&
                                    rule::has_flag(mlx5_qp_attr.get()->create_flags,
                                                   mlx5dv::QpCreateFlag::AllowScatterToCqe),
                                "mlx5dv_create_qp can't take create_flags AllowScatterToCqe when "
                                "it has create_flags DisableScatterToCqe");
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
                                "mlx5dv_create_wq needs pd and cq");
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(wq_init_attr.get()->max_wr),
                                "mlx5dv_create_wq needs max_wr");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class FlagsType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_devx_alloc_uar(const FlagsType& flags)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<FlagsType, mlx5dv::UarAllocTypeFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<mlx5dv::UarAllocTypeFlags>(flags),
                                               mlx5dv::UarAllocTypeFlag::Nc) &&
                                    rule::has_flag(rule::bits_of<mlx5dv::UarAllocTypeFlags>(flags),
                                                   mlx5dv::UarAllocTypeFlag::NcDedicated),
                                "mlx5dv_devx_alloc_uar can't take flags NcDedicated when it has "
                                "flags Nc");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class AccessType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_devx_umem_reg(const AccessType& access)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (is_one_of<AccessType, ibv::AccessFlags>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::LocalWrite),
                                "mlx5dv_devx_umem_reg needs access LocalWrite when it has access "
                                "RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::OnDemand),
                                "mlx5dv_devx_umem_reg needs access OnDemand when it has access "
                                "Hugetlb");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class UmemInType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_devx_umem_reg_ex(const UmemInType& umem_in)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<UmemInType, mlx5dv::DevxUmemIn>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(umem_in.get()->access, ibv::AccessFlag::RemoteWrite,
                                               ibv::AccessFlag::RemoteAtomic) &&
                                    !rule::has_flag(umem_in.get()->access,
                                                    ibv::AccessFlag::LocalWrite),
                                "mlx5dv_devx_umem_reg_ex needs access LocalWrite when it has "
                                "access RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(umem_in.get()->access, ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(umem_in.get()->access,
                                                    ibv::AccessFlag::OnDemand),
                                "mlx5dv_devx_umem_reg_ex needs access OnDemand when it has access "
                                "Hugetlb");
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
                                "mlx5dv_reg_dmabuf_mr needs access LocalWrite when it has access "
                                "RemoteWrite or RemoteAtomic");
        RDMAFLAGS_DETAIL_REFUSE(rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                               ibv::AccessFlag::Hugetlb) &&
                                    !rule::has_flag(rule::bits_of<ibv::AccessFlags>(access),
                                                    ibv::AccessFlag::OnDemand),
                                "mlx5dv_reg_dmabuf_mr needs access OnDemand when it has access "
                                "Hugetlb");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class SchedAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_sched_leaf_create(
    const SchedAttrType& sched_attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<SchedAttrType, mlx5dv::SchedAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(sched_attr.get()->parent),
                                "mlx5dv_sched_leaf_create needs parent");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class SchedAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_sched_node_create(
    const SchedAttrType& sched_attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<SchedAttrType, mlx5dv::SchedAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(rule::is_given(sched_attr.get()->flags) &&
                                    !rule::is_given(sched_attr.get()->parent),
                                "mlx5dv_sched_node_create needs parent when it has flags");
    }
    return rule::reported<Report>(mistake);
}

}  // namespace rdmaflags::detail::mlx5dv_calls

namespace rdmaflags::mlx5dv {

/// Whether `mlx5dv_create_cq` would have what it requires.
template <class CqAttrType = detail::rule::Absent, class Mlx5CqAttrType = detail::rule::Absent>
constexpr CallCheck check_create_cq(const CqAttrType& cq_attr,
                                    const Mlx5CqAttrType& mlx5_cq_attr = {}) noexcept {
    static_assert(detail::stands_for<CqAttrType, ibv::CqInitAttrEx>,
                  "check_create_cq takes ibv::CqInitAttrEx");
    static_assert(detail::stands_for<Mlx5CqAttrType, mlx5dv::CqInitAttr> ||
                      detail::rule::is_absent<Mlx5CqAttrType>,
                  "check_create_cq takes mlx5dv::CqInitAttr as mlx5_cq_attr");
    return CallCheck(detail::mlx5dv_calls::mistake_in_create_cq<false>(cq_attr, mlx5_cq_attr));
}

/// Whether `mlx5dv_create_flow_matcher` would have what it requires.
template <class MatcherAttrType = detail::rule::Absent>
constexpr CallCheck check_create_flow_matcher(const MatcherAttrType& matcher_attr) noexcept {
    static_assert(detail::stands_for<MatcherAttrType, mlx5dv::FlowMatcherAttr>,
                  "check_create_flow_matcher takes mlx5dv::FlowMatcherAttr");
    return CallCheck(detail::mlx5dv_calls::mistake_in_create_flow_matcher<false>(matcher_attr));
}

/// Whether `mlx5dv_create_qp` would have what it requires.
template <class QpAttrType = detail::rule::Absent, class Mlx5QpAttrType = detail::rule::Absent>
constexpr CallCheck check_create_qp(const QpAttrType& qp_attr,
                                    const Mlx5QpAttrType& mlx5_qp_attr = {}) noexcept {
    static_assert(detail::stands_for<QpAttrType, ibv::QpInitAttrEx>,
                  "check_create_qp takes ibv::QpInitAttrEx");
    static_assert(detail::stands_for<Mlx5QpAttrType, mlx5dv::QpInitAttr> ||
                      detail::rule::is_absent<Mlx5QpAttrType>,
                  "check_create_qp takes mlx5dv::QpInitAttr as mlx5_qp_attr");
    return CallCheck(detail::mlx5dv_calls::mistake_in_create_qp<false>(qp_attr, mlx5_qp_attr));
}

/// Whether `mlx5dv_create_wq` would have what it requires.
template <class WqInitAttrType = detail::rule::Absent>
constexpr CallCheck check_create_wq(const WqInitAttrType& wq_init_attr) noexcept {
    static_assert(detail::stands_for<WqInitAttrType, ibv::WqInitAttr>,
                  "check_create_wq takes ibv::WqInitAttr");
    return CallCheck(detail::mlx5dv_calls::mistake_in_create_wq<false>(wq_init_attr));
}

/// Whether `mlx5dv_devx_alloc_uar` would have what it requires.
template <class FlagsType = mlx5dv::UarAllocTypeFlags>
constexpr CallCheck check_devx_alloc_uar(const FlagsType& flags) noexcept {
    static_assert(detail::is_one_of<FlagsType, mlx5dv::UarAllocTypeFlags>,
                  "check_devx_alloc_uar takes mlx5dv::UarAllocTypeFlags");
    return CallCheck(detail::mlx5dv_calls::mistake_in_devx_alloc_uar<false>(flags));
}

/// Whether `mlx5dv_devx_umem_reg` would have what it requires.
template <class AccessType = ibv::AccessFlags>
constexpr CallCheck check_devx_umem_reg(const AccessType& access) noexcept {
    static_assert(detail::is_one_of<AccessType, ibv::AccessFlags>,
                  "check_devx_umem_reg takes ibv::AccessFlags");
    return CallCheck(detail::mlx5dv_calls::mistake_in_devx_umem_reg<false>(access));
}

/// Whether `mlx5dv_devx_umem_reg_ex` would have what it requires.
template <class UmemInType = detail::rule::Absent>
constexpr CallCheck check_devx_umem_reg_ex(const UmemInType& umem_in) noexcept {
    static_assert(detail::stands_for<UmemInType, mlx5dv::DevxUmemIn>,
                  "check_devx_umem_reg_ex takes mlx5dv::DevxUmemIn");
    return CallCheck(detail::mlx5dv_calls::mistake_in_devx_umem_reg_ex<false>(umem_in));
}

/// Whether `mlx5dv_reg_dmabuf_mr` would have what it requires.
template <class AccessType = ibv::AccessFlags>
constexpr CallCheck check_reg_dmabuf_mr(const AccessType& access) noexcept {
    static_assert(detail::is_one_of<AccessType, ibv::AccessFlags>,
                  "check_reg_dmabuf_mr takes ibv::AccessFlags");
    return CallCheck(detail::mlx5dv_calls::mistake_in_reg_dmabuf_mr<false>(access));
}

/// Whether `mlx5dv_sched_leaf_create` would have what it requires.
template <class SchedAttrType = detail::rule::Absent>
constexpr CallCheck check_sched_leaf_create(const SchedAttrType& sched_attr) noexcept {
    static_assert(detail::stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "check_sched_leaf_create takes mlx5dv::SchedAttr");
    return CallCheck(detail::mlx5dv_calls::mistake_in_sched_leaf_create<false>(sched_attr));
}

/// Whether `mlx5dv_sched_node_create` would have what it requires.
template <class SchedAttrType = detail::rule::Absent>
constexpr CallCheck check_sched_node_create(const SchedAttrType& sched_attr) noexcept {
    static_assert(detail::stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "check_sched_node_create takes mlx5dv::SchedAttr");
    return CallCheck(detail::mlx5dv_calls::mistake_in_sched_node_create<false>(sched_attr));
}

}  // namespace rdmaflags::mlx5dv

#include <rdmaflags/mlx5dv/detail/names_shield.hpp>  // Brings them back.
