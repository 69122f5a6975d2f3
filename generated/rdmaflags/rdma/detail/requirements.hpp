// Written by rdmaflags generate, as rdmaflags/rdma/detail/requirements.hpp. Do not edit.
// What the calls of rdma (rdma-core 28.9 to 65.0) require. It is a part of calls.hpp.
#pragma once

#include <rdmaflags/rdma/flags.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/rdma/structs.hpp>

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::rdma_calls {

template <bool Report, class QpInitAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_qp(const QpInitAttrType& qp_init_attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<QpInitAttrType, ibv::QpInitAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_init_attr.get()->qp_type),
                                "rdma_create_qp needs qp_type");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class QpInitAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_create_qp_ex(
    const QpInitAttrType& qp_init_attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<QpInitAttrType, ibv::QpInitAttrEx>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_init_attr.get()->qp_type),
                                "rdma_create_qp_ex needs qp_type");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class QpAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_init_qp_attr(const QpAttrType& qp_attr)
    noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<QpAttrType, ibv::QpAttr>) {
        RDMAFLAGS_DETAIL_REFUSE(!rule::is_given(qp_attr.get()->qp_state),
                                "rdma_init_qp_attr needs qp_state");
    }
    return rule::reported<Report>(mistake);
}

template <bool Report, class McJoinAttrType>
RDMAFLAGS_DETAIL_INLINED inline const char* mistake_in_join_multicast_ex(
    const McJoinAttrType& mc_join_attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<McJoinAttrType, rdma::CmJoinMcAttrEx>) {
        RDMAFLAGS_DETAIL_REFUSE(!(rule::has(mc_join_attr, rdma::CmJoinMcAttrBit::Address) &&
                                  rule::has(mc_join_attr, rdma::CmJoinMcAttrBit::JoinFlags)),
                                "rdma_join_multicast_ex needs addr and join_flags");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mc_join_attr, rdma::CmJoinMcAttrBit::Address) &&
                                    rule::is_among(mc_join_attr.get()->addr, 0U),
                                "rdma_join_multicast_ex can't take a null addr");
        RDMAFLAGS_DETAIL_REFUSE(rule::has(mc_join_attr, rdma::CmJoinMcAttrBit::JoinFlags) &&
                                    !rule::is_among(mc_join_attr.get()->join_flags,
                                                    0U /* RDMA_MC_JOIN_FLAG_FULLMEMBER */,
                                                    1U /* RDMA_MC_JOIN_FLAG_SENDONLY_FULLMEMBER */),
                                "rdma_join_multicast_ex takes join_flags only as "
                                "RDMA_MC_JOIN_FLAG_FULLMEMBER or "
                                "RDMA_MC_JOIN_FLAG_SENDONLY_FULLMEMBER");
    }
    return rule::reported<Report>(mistake);
}

}  // namespace rdmaflags::detail::rdma_calls

namespace rdmaflags::rdma {

/// Whether `rdma_create_qp` would have what it requires.
template <class QpInitAttrType = detail::rule::Absent>
constexpr CallCheck check_create_qp(const QpInitAttrType& qp_init_attr) noexcept {
    static_assert(detail::stands_for<QpInitAttrType, ibv::QpInitAttr>,
                  "check_create_qp takes ibv::QpInitAttr");
    return CallCheck(detail::rdma_calls::mistake_in_create_qp<false>(qp_init_attr));
}

/// Whether `rdma_create_qp_ex` would have what it requires.
template <class QpInitAttrType = detail::rule::Absent>
constexpr CallCheck check_create_qp_ex(const QpInitAttrType& qp_init_attr) noexcept {
    static_assert(detail::stands_for<QpInitAttrType, ibv::QpInitAttrEx>,
                  "check_create_qp_ex takes ibv::QpInitAttrEx");
    return CallCheck(detail::rdma_calls::mistake_in_create_qp_ex<false>(qp_init_attr));
}

/// Whether `rdma_init_qp_attr` would have what it requires.
template <class QpAttrType = detail::rule::Absent>
constexpr CallCheck check_init_qp_attr(const QpAttrType& qp_attr) noexcept {
    static_assert(detail::stands_for<QpAttrType, ibv::QpAttr>,
                  "check_init_qp_attr takes ibv::QpAttr");
    return CallCheck(detail::rdma_calls::mistake_in_init_qp_attr<false>(qp_attr));
}

/// Whether `rdma_join_multicast_ex` would have what it requires.
template <class McJoinAttrType = detail::rule::Absent>
constexpr CallCheck check_join_multicast_ex(const McJoinAttrType& mc_join_attr) noexcept {
    static_assert(detail::stands_for<McJoinAttrType, rdma::CmJoinMcAttrEx>,
                  "check_join_multicast_ex takes rdma::CmJoinMcAttrEx");
    return CallCheck(detail::rdma_calls::mistake_in_join_multicast_ex<false>(mc_join_attr));
}

}  // namespace rdmaflags::rdma

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Brings them back.
