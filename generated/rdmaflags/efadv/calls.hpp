// Written by rdmaflags generate, as rdmaflags/efadv/calls.hpp. Do not edit.
// The typed calls of efadv (rdma-core 28.9 to 65.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/efadv/detail/requirements.hpp>
#include <rdmaflags/efadv/structs.hpp>
#include <rdmaflags/ibv/structs.hpp>

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

struct efadv_cq_init_attr;
struct efadv_qp;
struct efadv_qp_init_attr;
struct ibv_context;
struct ibv_cq_ex;
struct ibv_pd;
struct ibv_qp;

namespace rdmaflags::detail::efadv_calls {

}  // namespace rdmaflags::detail::efadv_calls

namespace rdmaflags::efadv {

/// Calls `efadv_create_cq`, in rdma-core 44.0 to 65.0.
template <class AttrExType = ibv::CqInitAttrEx>
[[gnu::always_inline]] inline struct ibv_cq_ex* create_cq(
    struct ibv_context* ibvctx, AttrExType&& attr_ex, struct efadv_cq_init_attr* efa_attr,
    uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<AttrExType, ibv::CqInitAttrEx>,
                  "efadv_create_cq takes ibv::CqInitAttrEx as attr_ex, or view() of its C struct");
    const auto c_attr_ex = detail::c_pointer<ibv::CqInitAttrEx>(attr_ex);
    return efadv_create_cq(ibvctx, c_attr_ex, efa_attr, inlen);
}

template <class AttrExType = ibv::CqInitAttrEx, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_cq(
    Function&& function, struct ibv_context* ibvctx, AttrExType&& attr_ex,
    struct efadv_cq_init_attr* efa_attr, uint32_t inlen) {
    static_assert(detail::is_null_or_stands_for<AttrExType, ibv::CqInitAttrEx>,
                  "efadv_create_cq takes ibv::CqInitAttrEx as attr_ex, or view() of its C struct");
    const auto c_attr_ex = detail::c_pointer<ibv::CqInitAttrEx>(attr_ex);
    return function(ibvctx, c_attr_ex, efa_attr, inlen);
}

/// Calls `efadv_create_driver_qp`.
template <class AttrType = ibv::QpInitAttr>
[[gnu::always_inline]] inline struct ibv_qp* create_driver_qp(
    struct ibv_pd* ibvpd, AttrType&& attr, uint32_t driver_qp_type) {
    static_assert(detail::stands_for<AttrType, ibv::QpInitAttr> && detail::is_writable<AttrType>,
                  "efadv_create_driver_qp takes ibv::QpInitAttr as attr, not const, or edit() of "
                  "its C struct");
    detail::efadv_calls::mistake_in_create_driver_qp<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::QpInitAttr>(attr);
    return efadv_create_driver_qp(ibvpd, c_attr, driver_qp_type);
}

template <class AttrType = ibv::QpInitAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_driver_qp(
    Function&& function, struct ibv_pd* ibvpd, AttrType&& attr, uint32_t driver_qp_type) {
    static_assert(detail::stands_for<AttrType, ibv::QpInitAttr> && detail::is_writable<AttrType>,
                  "efadv_create_driver_qp takes ibv::QpInitAttr as attr, not const, or edit() of "
                  "its C struct");
    detail::efadv_calls::mistake_in_create_driver_qp<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::QpInitAttr>(attr);
    return function(ibvpd, c_attr, driver_qp_type);
}

/// Calls `efadv_create_qp_ex`.
template <class AttrExType = ibv::QpInitAttrEx>
[[gnu::always_inline]] inline struct ibv_qp* create_qp_ex(
    struct ibv_context* ibvctx, AttrExType&& attr_ex, struct efadv_qp_init_attr* efa_attr,
    uint32_t inlen) {
    static_assert(detail::stands_for<AttrExType, ibv::QpInitAttrEx> &&
                  detail::is_writable<AttrExType>,
                  "efadv_create_qp_ex takes ibv::QpInitAttrEx as attr_ex, not const, or edit() "
                  "of its C struct");
    detail::efadv_calls::mistake_in_create_qp_ex<true>(attr_ex);
    const auto c_attr_ex = detail::c_pointer<ibv::QpInitAttrEx>(attr_ex);
    return efadv_create_qp_ex(ibvctx, c_attr_ex, efa_attr, inlen);
}

template <class AttrExType = ibv::QpInitAttrEx, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_qp_ex(
    Function&& function, struct ibv_context* ibvctx, AttrExType&& attr_ex,
    struct efadv_qp_init_attr* efa_attr, uint32_t inlen) {
    static_assert(detail::stands_for<AttrExType, ibv::QpInitAttrEx> &&
                  detail::is_writable<AttrExType>,
                  "efadv_create_qp_ex takes ibv::QpInitAttrEx as attr_ex, not const, or edit() "
                  "of its C struct");
    detail::efadv_calls::mistake_in_create_qp_ex<true>(attr_ex);
    const auto c_attr_ex = detail::c_pointer<ibv::QpInitAttrEx>(attr_ex);
    return function(ibvctx, c_attr_ex, efa_attr, inlen);
}

/// Calls `efadv_wr_set_processing_hints`, in rdma-core 64.0 to 65.0.
template <class HintsType = efadv::WrProcessingHints>
[[gnu::always_inline]] inline void wr_set_processing_hints(
    struct efadv_qp* efadv_qp, HintsType hints)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(hints, efadv::WrProcessingHints) {
    RDMAFLAGS_DETAIL_TAKES(HintsType,
                           "efadv_wr_set_processing_hints takes efadv::WrProcessingHints as "
                           "hints",
                           efadv::WrProcessingHints);
    const auto c_hints = detail::c_flags<uint32_t, efadv::WrProcessingHints>(hints);
    return efadv_wr_set_processing_hints(efadv_qp, c_hints);
}

template <class HintsType = efadv::WrProcessingHints, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto wr_set_processing_hints(
    Function&& function, struct efadv_qp* efadv_qp, HintsType hints)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(hints, efadv::WrProcessingHints) {
    RDMAFLAGS_DETAIL_TAKES(HintsType,
                           "efadv_wr_set_processing_hints takes efadv::WrProcessingHints as "
                           "hints",
                           efadv::WrProcessingHints);
    const auto c_hints = detail::c_flags<uint32_t, efadv::WrProcessingHints>(hints);
    return function(efadv_qp, c_hints);
}

}  // namespace rdmaflags::efadv

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Brings them back.
