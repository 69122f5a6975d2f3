// Written by rdmaflags generate, as rdmaflags/rdma/calls.hpp. Do not edit.
// The typed calls of rdma (rdma-core 28.9 to 65.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/rdma/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/rdma/detail/call_parts.hpp>
#include <rdmaflags/rdma/detail/requirements.hpp>

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

struct ibv_pd;
struct rdma_addrinfo;
struct rdma_cm_id;

namespace rdmaflags::rdma {

/// Calls `rdma_create_ep`.
/// `rdma::create_ep(id, res, pd, ibv::QpInitAttr qp_init_attr)`.
template <class QpInitAttr = ibv::QpInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr int create_ep(struct rdma_cm_id** id, struct rdma_addrinfo* res,
                                              struct ibv_pd* pd, QpInitAttr&& qp_init_attr) {
    static_assert(detail::is_null_or_stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "rdma_create_ep takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return rdma_create_ep(id, res, pd, c_qp_init_attr);
}

/// Calls `rdma_create_ep`.
/// `rdma::create_ep(id, res, pd, ibv::QpInitAttr qp_init_attr)`.
template <class QpInitAttr = ibv::QpInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_ep(Function&& function, struct rdma_cm_id** id,
                                     struct rdma_addrinfo* res, struct ibv_pd* pd,
                                     QpInitAttr&& qp_init_attr) {
    static_assert(detail::is_null_or_stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "rdma_create_ep takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return function(id, res, pd, c_qp_init_attr);
}

/// Calls `rdma_create_qp`.
/// `rdma::create_qp(id, pd, ibv::QpInitAttr qp_init_attr)`.
/// rdma_create_qp needs qp_type.
template <class QpInitAttr = ibv::QpInitAttr>
RDMAFLAGS_DETAIL_CALL constexpr int create_qp(struct rdma_cm_id* id, struct ibv_pd* pd,
                                              QpInitAttr&& qp_init_attr) {
    static_assert(detail::stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "rdma_create_qp takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    detail::rdma_calls::mistake_in_create_qp<true>(qp_init_attr);
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return rdma_create_qp(id, pd, c_qp_init_attr);
}

/// Calls `rdma_create_qp`.
/// `rdma::create_qp(id, pd, ibv::QpInitAttr qp_init_attr)`.
/// rdma_create_qp needs qp_type.
template <class QpInitAttr = ibv::QpInitAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_qp(Function&& function, struct rdma_cm_id* id, struct ibv_pd* pd,
                                     QpInitAttr&& qp_init_attr) {
    static_assert(detail::stands_for<QpInitAttr, ibv::QpInitAttr> &&
                      detail::is_writable<QpInitAttr>,
                  "rdma_create_qp takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    detail::rdma_calls::mistake_in_create_qp<true>(qp_init_attr);
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return function(id, pd, c_qp_init_attr);
}

/// Calls `rdma_create_qp_ex`.
/// `rdma::create_qp_ex(id, ibv::QpInitAttrEx qp_init_attr)`.
/// rdma_create_qp_ex needs qp_type.
template <class QpInitAttrEx = ibv::QpInitAttrEx>
RDMAFLAGS_DETAIL_CALL constexpr int create_qp_ex(struct rdma_cm_id* id,
                                                 QpInitAttrEx&& qp_init_attr) {
    static_assert(detail::stands_for<QpInitAttrEx, ibv::QpInitAttrEx> &&
                      detail::is_writable<QpInitAttrEx>,
                  "rdma_create_qp_ex takes ibv::QpInitAttrEx as qp_init_attr, not const, or edit() "
                  "of its C struct");
    detail::rdma_calls::mistake_in_create_qp_ex<true>(qp_init_attr);
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttrEx>(qp_init_attr);
    return rdma_create_qp_ex(id, c_qp_init_attr);
}

/// Calls `rdma_create_qp_ex`.
/// `rdma::create_qp_ex(id, ibv::QpInitAttrEx qp_init_attr)`.
/// rdma_create_qp_ex needs qp_type.
template <class QpInitAttrEx = ibv::QpInitAttrEx, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto create_qp_ex(Function&& function, struct rdma_cm_id* id,
                                        QpInitAttrEx&& qp_init_attr) {
    static_assert(detail::stands_for<QpInitAttrEx, ibv::QpInitAttrEx> &&
                      detail::is_writable<QpInitAttrEx>,
                  "rdma_create_qp_ex takes ibv::QpInitAttrEx as qp_init_attr, not const, or edit() "
                  "of its C struct");
    detail::rdma_calls::mistake_in_create_qp_ex<true>(qp_init_attr);
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttrEx>(qp_init_attr);
    return function(id, c_qp_init_attr);
}

/// Calls `rdma_init_qp_attr`.
/// `rdma::init_qp_attr(id, ibv::QpAttr qp_attr)`.
/// rdma_init_qp_attr needs qp_state.
template <class QpAttr = ibv::QpAttr>
RDMAFLAGS_DETAIL_CALL constexpr int init_qp_attr(struct rdma_cm_id* id, QpAttr&& qp_attr) {
    static_assert(detail::stands_for<QpAttr, ibv::QpAttr> && detail::is_writable<QpAttr> &&
                      detail::has_its_mask<QpAttr>,
                  "rdma_init_qp_attr takes ibv::QpAttr as qp_attr, not const, or edit() of its C "
                  "struct and mask");
    detail::rdma_calls::mistake_in_init_qp_attr<true>(qp_attr);
    const auto c_qp_attr = detail::c_pointer<ibv::QpAttr>(qp_attr);
    auto c_qp_attr_mask = detail::c_mask<int, ibv::QpAttrMask>(qp_attr);
    auto result = rdma_init_qp_attr(id, c_qp_attr, &c_qp_attr_mask);
    detail::mark_answered(qp_attr, c_qp_attr_mask, result);
    return result;
}

/// Calls `rdma_init_qp_attr`.
/// `rdma::init_qp_attr(id, ibv::QpAttr qp_attr)`.
/// rdma_init_qp_attr needs qp_state.
template <class QpAttr = ibv::QpAttr, class Function, detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto init_qp_attr(Function&& function, struct rdma_cm_id* id,
                                        QpAttr&& qp_attr) {
    static_assert(detail::stands_for<QpAttr, ibv::QpAttr> && detail::is_writable<QpAttr> &&
                      detail::has_its_mask<QpAttr>,
                  "rdma_init_qp_attr takes ibv::QpAttr as qp_attr, not const, or edit() of its C "
                  "struct and mask");
    detail::rdma_calls::mistake_in_init_qp_attr<true>(qp_attr);
    const auto c_qp_attr = detail::c_pointer<ibv::QpAttr>(qp_attr);
    auto c_qp_attr_mask = detail::c_mask<int, ibv::QpAttrMask>(qp_attr);
    auto result = function(id, c_qp_attr, &c_qp_attr_mask);
    detail::mark_answered(qp_attr, c_qp_attr_mask, result);
    return result;
}

/// Calls `rdma_join_multicast_ex`.
/// `rdma::join_multicast_ex(id, rdma::CmJoinMcAttrEx mc_join_attr, context)`.
/// rdma_join_multicast_ex needs addr and join_flags.
/// rdma_join_multicast_ex can't take a null addr.
/// rdma_join_multicast_ex takes join_flags only as RDMA_MC_JOIN_FLAG_FULLMEMBER or
/// RDMA_MC_JOIN_FLAG_SENDONLY_FULLMEMBER.
template <class CmJoinMcAttrEx = rdma::CmJoinMcAttrEx>
RDMAFLAGS_DETAIL_CALL constexpr int join_multicast_ex(
    struct rdma_cm_id* id, CmJoinMcAttrEx&& mc_join_attr, void* context) {
    static_assert(detail::stands_for<CmJoinMcAttrEx, rdma::CmJoinMcAttrEx>,
                  "rdma_join_multicast_ex takes rdma::CmJoinMcAttrEx as mc_join_attr, or view() of "
                  "its C struct");
    detail::rdma_calls::mistake_in_join_multicast_ex<true>(mc_join_attr);
    const auto c_mc_join_attr = detail::c_pointer<rdma::CmJoinMcAttrEx>(mc_join_attr);
    return rdma_join_multicast_ex(id, c_mc_join_attr, context);
}

/// Calls `rdma_join_multicast_ex`.
/// `rdma::join_multicast_ex(id, rdma::CmJoinMcAttrEx mc_join_attr, context)`.
/// rdma_join_multicast_ex needs addr and join_flags.
/// rdma_join_multicast_ex can't take a null addr.
/// rdma_join_multicast_ex takes join_flags only as RDMA_MC_JOIN_FLAG_FULLMEMBER or
/// RDMA_MC_JOIN_FLAG_SENDONLY_FULLMEMBER.
template <class CmJoinMcAttrEx = rdma::CmJoinMcAttrEx, class Function,
          detail::IfFunction<Function> = 0>
RDMAFLAGS_DETAIL_CALL auto join_multicast_ex(Function&& function, struct rdma_cm_id* id,
                                             CmJoinMcAttrEx&& mc_join_attr, void* context) {
    static_assert(detail::stands_for<CmJoinMcAttrEx, rdma::CmJoinMcAttrEx>,
                  "rdma_join_multicast_ex takes rdma::CmJoinMcAttrEx as mc_join_attr, or view() of "
                  "its C struct");
    detail::rdma_calls::mistake_in_join_multicast_ex<true>(mc_join_attr);
    const auto c_mc_join_attr = detail::c_pointer<rdma::CmJoinMcAttrEx>(mc_join_attr);
    return function(id, c_mc_join_attr, context);
}

}  // namespace rdmaflags::rdma

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Brings them back.
