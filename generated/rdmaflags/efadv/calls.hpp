// Written by rdmaflags generate, as rdmaflags/efadv/calls.hpp. Do not edit.
// The typed calls of efadv (rdma-core 28.9 to 65.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/efadv/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/efadv/detail/call_parts.hpp>
#include <rdmaflags/efadv/detail/requirements.hpp>

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

struct efadv_qp;
struct ibv_comp_cntr;
struct ibv_comp_cntr_init_attr;
struct ibv_context;
struct ibv_cq_ex;
struct ibv_pd;
struct ibv_qp;

namespace rdmaflags::efadv {

/// Calls `efadv_create_comp_cntr`, in rdma-core 65.0.
/// `efadv::create_comp_cntr(ibvctx, attr, efadv::CompCntrInitAttr efa_attr, inlen)`.
template <class CompCntrInitAttr = efadv::CompCntrInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_comp_cntr* create_comp_cntr(
    struct ibv_context* ibvctx, struct ibv_comp_cntr_init_attr* attr, CompCntrInitAttr&& efa_attr,
    uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<CompCntrInitAttr, efadv::CompCntrInitAttr> &&
                      detail::is_writable<CompCntrInitAttr>,
                  "efadv_create_comp_cntr takes efadv::CompCntrInitAttr as efa_attr, not const, or "
                  "edit() of its C struct");
    const auto c_efa_attr = detail::c_pointer<efadv::CompCntrInitAttr>(efa_attr);
    return efadv_create_comp_cntr(ibvctx, attr, c_efa_attr, inlen);
}

/// Calls `efadv_create_comp_cntr`, in rdma-core 65.0.
/// `efadv::create_comp_cntr(ibvctx, attr, efadv::CompCntrInitAttr efa_attr, inlen)`.
template <class CompCntrInitAttr = efadv::CompCntrInitAttr, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_comp_cntr(Function&& function, struct ibv_context* ibvctx,
                                            struct ibv_comp_cntr_init_attr* attr,
                                            CompCntrInitAttr&& efa_attr, uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<CompCntrInitAttr, efadv::CompCntrInitAttr> &&
                      detail::is_writable<CompCntrInitAttr>,
                  "efadv_create_comp_cntr takes efadv::CompCntrInitAttr as efa_attr, not const, or "
                  "edit() of its C struct");
    const auto c_efa_attr = detail::c_pointer<efadv::CompCntrInitAttr>(efa_attr);
    return function(ibvctx, attr, c_efa_attr, inlen);
}

/// Calls `efadv_create_cq`, in rdma-core 44.0 to 65.0.
/// `efadv::create_cq(ibvctx, ibv::CqInitAttrEx attr_ex, efadv::CqInitAttr efa_attr, inlen)`.
template <class CqInitAttrEx = ibv::CqInitAttrEx, class CqInitAttr = efadv::CqInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_cq_ex* create_cq(
    struct ibv_context* ibvctx, CqInitAttrEx&& attr_ex, CqInitAttr&& efa_attr, uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<CqInitAttrEx, ibv::CqInitAttrEx>,
                  "efadv_create_cq takes ibv::CqInitAttrEx as attr_ex, or view() of its C struct");
    static_assert(detail::is_null_or_stands_for<CqInitAttr, efadv::CqInitAttr>,
                  "efadv_create_cq takes efadv::CqInitAttr as efa_attr, or view() of its C struct");
    auto&& writable_attr_ex = detail::copied_if_const<ibv::CqInitAttrEx>(attr_ex);
    const auto c_attr_ex = detail::c_pointer<ibv::CqInitAttrEx>(writable_attr_ex);
    const auto c_efa_attr = detail::c_pointer<efadv::CqInitAttr>(efa_attr);
    return efadv_create_cq(ibvctx, c_attr_ex, c_efa_attr, inlen);
}

/// Calls `efadv_create_cq`, in rdma-core 44.0 to 65.0.
/// `efadv::create_cq(ibvctx, ibv::CqInitAttrEx attr_ex, efadv::CqInitAttr efa_attr, inlen)`.
template <class CqInitAttrEx = ibv::CqInitAttrEx, class CqInitAttr = efadv::CqInitAttr,
          class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_cq(Function&& function, struct ibv_context* ibvctx,
                                     CqInitAttrEx&& attr_ex, CqInitAttr&& efa_attr,
                                     uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<CqInitAttrEx, ibv::CqInitAttrEx>,
                  "efadv_create_cq takes ibv::CqInitAttrEx as attr_ex, or view() of its C struct");
    static_assert(detail::is_null_or_stands_for<CqInitAttr, efadv::CqInitAttr>,
                  "efadv_create_cq takes efadv::CqInitAttr as efa_attr, or view() of its C struct");
    auto&& writable_attr_ex = detail::copied_if_const<ibv::CqInitAttrEx>(attr_ex);
    const auto c_attr_ex = detail::c_pointer<ibv::CqInitAttrEx>(writable_attr_ex);
    const auto c_efa_attr = detail::c_pointer<efadv::CqInitAttr>(efa_attr);
    return function(ibvctx, c_attr_ex, c_efa_attr, inlen);
}

/// Calls `efadv_create_driver_qp`.
/// `efadv::create_driver_qp(ibvpd, ibv::QpInitAttr attr, driver_qp_type)`.
/// efadv_create_driver_qp needs qp_type IBV_QPT_DRIVER.
/// efadv_create_driver_qp needs send_cq and recv_cq.
/// efadv_create_driver_qp can't take srq.
template <class QpInitAttr = ibv::QpInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_qp* create_driver_qp(
    struct ibv_pd* ibvpd, QpInitAttr&& attr, uint32_t driver_qp_type) {
    static_assert(detail::stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "efadv_create_driver_qp takes ibv::QpInitAttr as attr, not const, or edit() of "
                  "its C struct");
    detail::efadv_calls::mistake_in_create_driver_qp<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::QpInitAttr>(attr);
    return efadv_create_driver_qp(ibvpd, c_attr, driver_qp_type);
}

/// Calls `efadv_create_driver_qp`.
/// `efadv::create_driver_qp(ibvpd, ibv::QpInitAttr attr, driver_qp_type)`.
/// efadv_create_driver_qp needs qp_type IBV_QPT_DRIVER.
/// efadv_create_driver_qp needs send_cq and recv_cq.
/// efadv_create_driver_qp can't take srq.
template <class QpInitAttr = ibv::QpInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_driver_qp(Function&& function, struct ibv_pd* ibvpd,
                                            QpInitAttr&& attr, uint32_t driver_qp_type) {
    static_assert(detail::stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "efadv_create_driver_qp takes ibv::QpInitAttr as attr, not const, or edit() of "
                  "its C struct");
    detail::efadv_calls::mistake_in_create_driver_qp<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::QpInitAttr>(attr);
    return function(ibvpd, c_attr, driver_qp_type);
}

/// Calls `efadv_create_qp_ex`.
/// `efadv::create_qp_ex(ibvctx, ibv::QpInitAttrEx attr_ex, efadv::QpInitAttr efa_attr, inlen)`.
/// efadv_create_qp_ex needs pd.
/// efadv_create_qp_ex needs qp_type IBV_QPT_DRIVER.
/// efadv_create_qp_ex needs send_cq and recv_cq.
/// efadv_create_qp_ex can't take srq.
/// efadv_create_qp_ex can't take xrcd.
/// efadv_create_qp_ex can't take create_flags.
/// efadv_create_qp_ex can't take max_tso_header.
/// efadv_create_qp_ex can't take rwq_ind_tbl.
/// efadv_create_qp_ex can't take rx_hash_conf.
template <class QpInitAttrEx = ibv::QpInitAttrEx, class QpInitAttr = efadv::QpInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr struct ibv_qp* create_qp_ex(
    struct ibv_context* ibvctx, QpInitAttrEx&& attr_ex, QpInitAttr&& efa_attr, uint32_t inlen) {
    static_assert(detail::stands_for<QpInitAttrEx, ibv::QpInitAttrEx> &&
                      detail::is_writable<QpInitAttrEx>,
                  "efadv_create_qp_ex takes ibv::QpInitAttrEx as attr_ex, not const, or edit() of "
                  "its C struct");
    static_assert(detail::is_null_or_stands_for<QpInitAttr, efadv::QpInitAttr>,
                  "efadv_create_qp_ex takes efadv::QpInitAttr as efa_attr, or view() of its C "
                  "struct");
    detail::efadv_calls::mistake_in_create_qp_ex<true>(attr_ex);
    const auto c_attr_ex = detail::c_pointer<ibv::QpInitAttrEx>(attr_ex);
    const auto c_efa_attr = detail::c_pointer<efadv::QpInitAttr>(efa_attr);
    return efadv_create_qp_ex(ibvctx, c_attr_ex, c_efa_attr, inlen);
}

/// Calls `efadv_create_qp_ex`.
/// `efadv::create_qp_ex(ibvctx, ibv::QpInitAttrEx attr_ex, efadv::QpInitAttr efa_attr, inlen)`.
/// efadv_create_qp_ex needs pd.
/// efadv_create_qp_ex needs qp_type IBV_QPT_DRIVER.
/// efadv_create_qp_ex needs send_cq and recv_cq.
/// efadv_create_qp_ex can't take srq.
/// efadv_create_qp_ex can't take xrcd.
/// efadv_create_qp_ex can't take create_flags.
/// efadv_create_qp_ex can't take max_tso_header.
/// efadv_create_qp_ex can't take rwq_ind_tbl.
/// efadv_create_qp_ex can't take rx_hash_conf.
template <class QpInitAttrEx = ibv::QpInitAttrEx, class QpInitAttr = efadv::QpInitAttr,
          class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_qp_ex(Function&& function, struct ibv_context* ibvctx,
                                        QpInitAttrEx&& attr_ex, QpInitAttr&& efa_attr,
                                        uint32_t inlen) {
    static_assert(detail::stands_for<QpInitAttrEx, ibv::QpInitAttrEx> &&
                      detail::is_writable<QpInitAttrEx>,
                  "efadv_create_qp_ex takes ibv::QpInitAttrEx as attr_ex, not const, or edit() of "
                  "its C struct");
    static_assert(detail::is_null_or_stands_for<QpInitAttr, efadv::QpInitAttr>,
                  "efadv_create_qp_ex takes efadv::QpInitAttr as efa_attr, or view() of its C "
                  "struct");
    detail::efadv_calls::mistake_in_create_qp_ex<true>(attr_ex);
    const auto c_attr_ex = detail::c_pointer<ibv::QpInitAttrEx>(attr_ex);
    const auto c_efa_attr = detail::c_pointer<efadv::QpInitAttr>(efa_attr);
    return function(ibvctx, c_attr_ex, c_efa_attr, inlen);
}

/// Calls `efadv_get_max_rq_depth`, in rdma-core 63.1 to 65.0.
/// `efadv::get_max_rq_depth(ibvctx, efadv::RqDepthAttr attr, inlen)`.
template <class RqDepthAttr = efadv::RqDepthAttr>
RDMAFLAGS_DETAIL_CALL constexpr int get_max_rq_depth(
    struct ibv_context* ibvctx, RqDepthAttr&& attr, uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<RqDepthAttr, efadv::RqDepthAttr> &&
                      detail::is_writable<RqDepthAttr>,
                  "efadv_get_max_rq_depth takes efadv::RqDepthAttr as attr, not const, or edit() "
                  "of its C struct");
    const auto c_attr = detail::c_pointer<efadv::RqDepthAttr>(attr);
    return efadv_get_max_rq_depth(ibvctx, c_attr, inlen);
}

/// Calls `efadv_get_max_rq_depth`, in rdma-core 63.1 to 65.0.
/// `efadv::get_max_rq_depth(ibvctx, efadv::RqDepthAttr attr, inlen)`.
template <class RqDepthAttr = efadv::RqDepthAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto get_max_rq_depth(Function&& function, struct ibv_context* ibvctx,
                                            RqDepthAttr&& attr, uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<RqDepthAttr, efadv::RqDepthAttr> &&
                      detail::is_writable<RqDepthAttr>,
                  "efadv_get_max_rq_depth takes efadv::RqDepthAttr as attr, not const, or edit() "
                  "of its C struct");
    const auto c_attr = detail::c_pointer<efadv::RqDepthAttr>(attr);
    return function(ibvctx, c_attr, inlen);
}

/// Calls `efadv_get_max_sq_depth`, in rdma-core 63.1 to 65.0.
/// `efadv::get_max_sq_depth(ibvctx, efadv::SqDepthAttr attr, inlen)`.
template <class SqDepthAttr = efadv::SqDepthAttr>
RDMAFLAGS_DETAIL_CALL constexpr int get_max_sq_depth(
    struct ibv_context* ibvctx, SqDepthAttr&& attr, uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<SqDepthAttr, efadv::SqDepthAttr> &&
                      detail::is_writable<SqDepthAttr>,
                  "efadv_get_max_sq_depth takes efadv::SqDepthAttr as attr, not const, or edit() "
                  "of its C struct");
    const auto c_attr = detail::c_pointer<efadv::SqDepthAttr>(attr);
    return efadv_get_max_sq_depth(ibvctx, c_attr, inlen);
}

/// Calls `efadv_get_max_sq_depth`, in rdma-core 63.1 to 65.0.
/// `efadv::get_max_sq_depth(ibvctx, efadv::SqDepthAttr attr, inlen)`.
template <class SqDepthAttr = efadv::SqDepthAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto get_max_sq_depth(Function&& function, struct ibv_context* ibvctx,
                                            SqDepthAttr&& attr, uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<SqDepthAttr, efadv::SqDepthAttr> &&
                      detail::is_writable<SqDepthAttr>,
                  "efadv_get_max_sq_depth takes efadv::SqDepthAttr as attr, not const, or edit() "
                  "of its C struct");
    const auto c_attr = detail::c_pointer<efadv::SqDepthAttr>(attr);
    return function(ibvctx, c_attr, inlen);
}

/// Calls `efadv_wr_set_processing_hints`, in rdma-core 64.0 to 65.0.
/// `efadv::wr_set_processing_hints(efadv_qp, efadv::WrProcessingHints hints)`.
template <class WrProcessingHints = efadv::WrProcessingHints>
RDMAFLAGS_DETAIL_CALL constexpr void wr_set_processing_hints(
    struct efadv_qp* efadv_qp, WrProcessingHints hints)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(hints, efadv::WrProcessingHints) {
    RDMAFLAGS_DETAIL_TAKES(WrProcessingHints,
                           "efadv_wr_set_processing_hints takes efadv::WrProcessingHints as hints",
                           efadv::WrProcessingHints);
    const auto c_hints = detail::c_flags<uint32_t, efadv::WrProcessingHints>(hints);
    return efadv_wr_set_processing_hints(efadv_qp, c_hints);
}

/// Calls `efadv_wr_set_processing_hints`, in rdma-core 64.0 to 65.0.
/// `efadv::wr_set_processing_hints(efadv_qp, efadv::WrProcessingHints hints)`.
template <class WrProcessingHints = efadv::WrProcessingHints, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto wr_set_processing_hints(
    Function&& function, struct efadv_qp* efadv_qp, WrProcessingHints hints)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(hints, efadv::WrProcessingHints) {
    RDMAFLAGS_DETAIL_TAKES(WrProcessingHints,
                           "efadv_wr_set_processing_hints takes efadv::WrProcessingHints as hints",
                           efadv::WrProcessingHints);
    const auto c_hints = detail::c_flags<uint32_t, efadv::WrProcessingHints>(hints);
    return function(efadv_qp, c_hints);
}

}  // namespace rdmaflags::efadv

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Brings them back.
