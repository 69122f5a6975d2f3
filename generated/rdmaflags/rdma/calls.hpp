// Written by rdmaflags generate, as rdmaflags/rdma/calls.hpp. Do not edit.
// The typed calls of rdma (rdma-core 28.9 to 65.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/rdma/structs.hpp>

#include "detail/calls_shield.hpp"  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

struct ibv_pd;
struct rdma_addrinfo;
struct rdma_cm_id;

namespace rdmaflags::detail::rdma_calls {

template <bool Report, class McJoinAttrType>
[[gnu::always_inline]] inline const char* mistake_in_join_multicast_ex(
    const McJoinAttrType& mc_join_attr) noexcept {
    const char* mistake = nullptr;
    if constexpr (stands_for<McJoinAttrType, rdma::CmJoinMcAttrEx>) {
        const bool has_addr = has(mc_join_attr, rdma::CmJoinMcAttrBit::Address);
        const bool has_join_flags = has(mc_join_attr, rdma::CmJoinMcAttrBit::JoinFlags);
        RDMAFLAGS_DETAIL_REQUIRE(
            has_addr && has_join_flags,
            "rdma_join_multicast_ex needs addr and join_flags");
    }
    return mistake;
}

/// The fields of `ibv_qp_attr` that were asked for.
template <class Filled, auto... Asked>
class QpAttrAnswer : public Answer<Filled> {
    using Field = ibv::QpAttrBit;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) ah_attr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr);
    }

    [[nodiscard]] decltype(auto) ah_attr_dlid() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_dlid was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.dlid);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_grh was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_dgid() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_grh_dgid was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.dgid);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_flow_label() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_grh_flow_label was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.flow_label);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_hop_limit() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_grh_hop_limit was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.hop_limit);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_sgid_index() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_grh_sgid_index was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.sgid_index);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_traffic_class() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_grh_traffic_class was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.traffic_class);
    }

    [[nodiscard]] decltype(auto) ah_attr_is_global() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_is_global was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.is_global);
    }

    [[nodiscard]] decltype(auto) ah_attr_port_num() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_port_num was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.port_num);
    }

    [[nodiscard]] decltype(auto) ah_attr_sl() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_sl was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.sl);
    }

    [[nodiscard]] decltype(auto) ah_attr_src_path_bits() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_src_path_bits was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.src_path_bits);
    }

    [[nodiscard]] decltype(auto) ah_attr_static_rate() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Av, Asked...>,
                      "ah_attr_static_rate was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.static_rate);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_dlid() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_dlid was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.dlid);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_grh was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_dgid() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_grh_dgid was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.dgid);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_flow_label() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_grh_flow_label was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.flow_label);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_hop_limit() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_grh_hop_limit was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.hop_limit);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_sgid_index() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_grh_sgid_index was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.sgid_index);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_traffic_class() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_grh_traffic_class was not asked for: add "
                      "ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.traffic_class);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_is_global() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_is_global was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.is_global);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_port_num() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_port_num was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.port_num);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_sl() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_sl was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.sl);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_src_path_bits() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_src_path_bits was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.src_path_bits);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_static_rate() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_ah_attr_static_rate was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.static_rate);
    }

    [[nodiscard]] decltype(auto) alt_pkey_index() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_pkey_index was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_pkey_index);
    }

    [[nodiscard]] decltype(auto) alt_port_num() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_port_num was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_port_num);
    }

    [[nodiscard]] decltype(auto) alt_timeout() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AltPath, Asked...>,
                      "alt_timeout was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_timeout);
    }

    [[nodiscard]] decltype(auto) cap() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Cap, Asked...>,
                      "cap was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap);
    }

    [[nodiscard]] decltype(auto) cap_max_inline_data() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Cap, Asked...>,
                      "cap_max_inline_data was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_inline_data);
    }

    [[nodiscard]] decltype(auto) cap_max_recv_sge() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Cap, Asked...>,
                      "cap_max_recv_sge was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_recv_sge);
    }

    [[nodiscard]] decltype(auto) cap_max_recv_wr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Cap, Asked...>,
                      "cap_max_recv_wr was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_recv_wr);
    }

    [[nodiscard]] decltype(auto) cap_max_send_sge() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Cap, Asked...>,
                      "cap_max_send_sge was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_send_sge);
    }

    [[nodiscard]] decltype(auto) cap_max_send_wr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Cap, Asked...>,
                      "cap_max_send_wr was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_send_wr);
    }

    [[nodiscard]] decltype(auto) cur_qp_state() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CurState, Asked...>,
                      "cur_qp_state was not asked for: add ibv::QpAttrBit::CurState");
        return RDMAFLAGS_DETAIL_IN_PLACE(cur_qp_state);
    }

    [[nodiscard]] decltype(auto) dest_qp_num() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::DestQpn, Asked...>,
                      "dest_qp_num was not asked for: add ibv::QpAttrBit::DestQpn");
        return RDMAFLAGS_DETAIL_IN_PLACE(dest_qp_num);
    }

    [[nodiscard]] decltype(auto) en_sqd_async_notify() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::EnSqdAsyncNotify, Asked...>,
                      "en_sqd_async_notify was not asked for: add "
                      "ibv::QpAttrBit::EnSqdAsyncNotify");
        return RDMAFLAGS_DETAIL_IN_PLACE(en_sqd_async_notify);
    }

    [[nodiscard]] decltype(auto) max_dest_rd_atomic() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MaxDestRdAtomic, Asked...>,
                      "max_dest_rd_atomic was not asked for: add ibv::QpAttrBit::MaxDestRdAtomic");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_dest_rd_atomic);
    }

    [[nodiscard]] decltype(auto) max_rd_atomic() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MaxQpRdAtomic, Asked...>,
                      "max_rd_atomic was not asked for: add ibv::QpAttrBit::MaxQpRdAtomic");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_rd_atomic);
    }

    [[nodiscard]] decltype(auto) min_rnr_timer() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MinRnrTimer, Asked...>,
                      "min_rnr_timer was not asked for: add ibv::QpAttrBit::MinRnrTimer");
        return RDMAFLAGS_DETAIL_IN_PLACE(min_rnr_timer);
    }

    [[nodiscard]] decltype(auto) path_mig_state() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::PathMigState, Asked...>,
                      "path_mig_state was not asked for: add ibv::QpAttrBit::PathMigState");
        return RDMAFLAGS_DETAIL_IN_PLACE(path_mig_state);
    }

    [[nodiscard]] decltype(auto) path_mtu() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::PathMtu, Asked...>,
                      "path_mtu was not asked for: add ibv::QpAttrBit::PathMtu");
        return RDMAFLAGS_DETAIL_IN_PLACE(path_mtu);
    }

    [[nodiscard]] decltype(auto) pkey_index() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::PkeyIndex, Asked...>,
                      "pkey_index was not asked for: add ibv::QpAttrBit::PkeyIndex");
        return RDMAFLAGS_DETAIL_IN_PLACE(pkey_index);
    }

    [[nodiscard]] decltype(auto) port_num() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Port, Asked...>,
                      "port_num was not asked for: add ibv::QpAttrBit::Port");
        return RDMAFLAGS_DETAIL_IN_PLACE(port_num);
    }

    [[nodiscard]] decltype(auto) qkey() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Qkey, Asked...>,
                      "qkey was not asked for: add ibv::QpAttrBit::Qkey");
        return RDMAFLAGS_DETAIL_IN_PLACE(qkey);
    }

    [[nodiscard]] decltype(auto) qp_access_flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AccessFlags, Asked...>,
                      "qp_access_flags was not asked for: add ibv::QpAttrBit::AccessFlags");
        return unwrapped(this->filled().qp_access_flags());
    }

    [[nodiscard]] decltype(auto) qp_state() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::State, Asked...>,
                      "qp_state was not asked for: add ibv::QpAttrBit::State");
        return RDMAFLAGS_DETAIL_IN_PLACE(qp_state);
    }

    [[nodiscard]] decltype(auto) rate_limit() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::RateLimit, Asked...>,
                      "rate_limit was not asked for: add ibv::QpAttrBit::RateLimit");
        return RDMAFLAGS_DETAIL_IN_PLACE(rate_limit);
    }

    [[nodiscard]] decltype(auto) retry_cnt() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::RetryCnt, Asked...>,
                      "retry_cnt was not asked for: add ibv::QpAttrBit::RetryCnt");
        return RDMAFLAGS_DETAIL_IN_PLACE(retry_cnt);
    }

    [[nodiscard]] decltype(auto) rnr_retry() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::RnrRetry, Asked...>,
                      "rnr_retry was not asked for: add ibv::QpAttrBit::RnrRetry");
        return RDMAFLAGS_DETAIL_IN_PLACE(rnr_retry);
    }

    [[nodiscard]] decltype(auto) rq_psn() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::RqPsn, Asked...>,
                      "rq_psn was not asked for: add ibv::QpAttrBit::RqPsn");
        return RDMAFLAGS_DETAIL_IN_PLACE(rq_psn);
    }

    [[nodiscard]] decltype(auto) sq_draining() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return RDMAFLAGS_DETAIL_IN_PLACE(sq_draining);
    }

    [[nodiscard]] decltype(auto) sq_psn() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::SqPsn, Asked...>,
                      "sq_psn was not asked for: add ibv::QpAttrBit::SqPsn");
        return RDMAFLAGS_DETAIL_IN_PLACE(sq_psn);
    }

    [[nodiscard]] decltype(auto) timeout() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Timeout, Asked...>,
                      "timeout was not asked for: add ibv::QpAttrBit::Timeout");
        return RDMAFLAGS_DETAIL_IN_PLACE(timeout);
    }
};

}  // namespace rdmaflags::detail::rdma_calls

namespace rdmaflags::rdma {

/// Calls `rdma_create_ep`.
template <class QpInitAttrType = ibv::QpInitAttr>
[[gnu::always_inline]] inline int create_ep(
    struct rdma_cm_id** id, struct rdma_addrinfo* res, struct ibv_pd* pd,
    QpInitAttrType&& qp_init_attr) {
    static_assert(detail::is_null_or_stands_for<QpInitAttrType, ibv::QpInitAttr> &&
                  detail::is_writable<QpInitAttrType>,
                  "rdma_create_ep takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return rdma_create_ep(id, res, pd, c_qp_init_attr);
}

template <class QpInitAttrType = ibv::QpInitAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_ep(
    Function&& function, struct rdma_cm_id** id, struct rdma_addrinfo* res, struct ibv_pd* pd,
    QpInitAttrType&& qp_init_attr) {
    static_assert(detail::is_null_or_stands_for<QpInitAttrType, ibv::QpInitAttr> &&
                  detail::is_writable<QpInitAttrType>,
                  "rdma_create_ep takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return function(id, res, pd, c_qp_init_attr);
}

/// Calls `rdma_create_qp`.
template <class QpInitAttrType = ibv::QpInitAttr>
[[gnu::always_inline]] inline int create_qp(
    struct rdma_cm_id* id, struct ibv_pd* pd, QpInitAttrType&& qp_init_attr) {
    static_assert(detail::is_null_or_stands_for<QpInitAttrType, ibv::QpInitAttr> &&
                  detail::is_writable<QpInitAttrType>,
                  "rdma_create_qp takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return rdma_create_qp(id, pd, c_qp_init_attr);
}

template <class QpInitAttrType = ibv::QpInitAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_qp(
    Function&& function, struct rdma_cm_id* id, struct ibv_pd* pd, QpInitAttrType&& qp_init_attr) {
    static_assert(detail::is_null_or_stands_for<QpInitAttrType, ibv::QpInitAttr> &&
                  detail::is_writable<QpInitAttrType>,
                  "rdma_create_qp takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return function(id, pd, c_qp_init_attr);
}

/// Calls `rdma_create_qp_ex`.
template <class QpInitAttrType = ibv::QpInitAttrEx>
[[gnu::always_inline]] inline int create_qp_ex(
    struct rdma_cm_id* id, QpInitAttrType&& qp_init_attr) {
    static_assert(detail::is_null_or_stands_for<QpInitAttrType, ibv::QpInitAttrEx> &&
                  detail::is_writable<QpInitAttrType>,
                  "rdma_create_qp_ex takes ibv::QpInitAttrEx as qp_init_attr, not const, or "
                  "edit() of its C struct");
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttrEx>(qp_init_attr);
    return rdma_create_qp_ex(id, c_qp_init_attr);
}

template <class QpInitAttrType = ibv::QpInitAttrEx, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_qp_ex(
    Function&& function, struct rdma_cm_id* id, QpInitAttrType&& qp_init_attr) {
    static_assert(detail::is_null_or_stands_for<QpInitAttrType, ibv::QpInitAttrEx> &&
                  detail::is_writable<QpInitAttrType>,
                  "rdma_create_qp_ex takes ibv::QpInitAttrEx as qp_init_attr, not const, or "
                  "edit() of its C struct");
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttrEx>(qp_init_attr);
    return function(id, c_qp_init_attr);
}

/// Calls `rdma_init_qp_attr`.
template <class QpAttrType = ibv::QpAttr>
[[gnu::always_inline]] inline int init_qp_attr(
    struct rdma_cm_id* id, QpAttrType&& qp_attr, int* qp_attr_mask) {
    static_assert(detail::stands_for<QpAttrType, ibv::QpAttr> && detail::is_writable<QpAttrType>,
                  "rdma_init_qp_attr takes ibv::QpAttr as qp_attr, not const, or edit() of its C "
                  "struct");
    const auto c_qp_attr = detail::c_pointer<ibv::QpAttr>(qp_attr);
    auto result = rdma_init_qp_attr(id, c_qp_attr, qp_attr_mask);
    detail::mark_filled(qp_attr, result);
    return result;
}

template <class QpAttrType = ibv::QpAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto init_qp_attr(
    Function&& function, struct rdma_cm_id* id, QpAttrType&& qp_attr, int* qp_attr_mask) {
    static_assert(detail::stands_for<QpAttrType, ibv::QpAttr> && detail::is_writable<QpAttrType>,
                  "rdma_init_qp_attr takes ibv::QpAttr as qp_attr, not const, or edit() of its C "
                  "struct");
    const auto c_qp_attr = detail::c_pointer<ibv::QpAttr>(qp_attr);
    auto result = function(id, c_qp_attr, qp_attr_mask);
    detail::mark_filled(qp_attr, result);
    return result;
}

/// Asks `rdma_init_qp_attr` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto init_qp_attr(struct rdma_cm_id* id, int* qp_attr_mask) {
    static_assert(detail::are_fields<ibv::QpAttrBit, Fields...>,
                  "rdma_init_qp_attr takes ibv::QpAttr as qp_attr, or else each ibv::QpAttrBit "
                  "that it is asked for as a template argument");
    auto qp_attr = detail::asking<ibv::QpAttr, Fields...>();
    const auto result = rdma::init_qp_attr(id, qp_attr, qp_attr_mask);
    return detail::answer_of<detail::rdma_calls::QpAttrAnswer, Fields...>(
        "rdma_init_qp_attr", qp_attr, result);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto init_qp_attr(
    Function&& function, struct rdma_cm_id* id, int* qp_attr_mask) {
    static_assert(detail::are_fields<ibv::QpAttrBit, Fields...>,
                  "rdma_init_qp_attr takes ibv::QpAttr as qp_attr, or else each ibv::QpAttrBit "
                  "that it is asked for as a template argument");
    auto qp_attr = detail::asking<ibv::QpAttr, Fields...>();
    const auto result = rdma::init_qp_attr(function, id, qp_attr, qp_attr_mask);
    return detail::answer_of<detail::rdma_calls::QpAttrAnswer, Fields...>(
        "rdma_init_qp_attr", qp_attr, result);
}

/// Calls `rdma_join_multicast_ex`.
template <class McJoinAttrType = rdma::CmJoinMcAttrEx>
[[gnu::always_inline]] inline int join_multicast_ex(
    struct rdma_cm_id* id, McJoinAttrType&& mc_join_attr, void* context) {
    static_assert(detail::stands_for<McJoinAttrType, rdma::CmJoinMcAttrEx>,
                  "rdma_join_multicast_ex takes rdma::CmJoinMcAttrEx as mc_join_attr, or view() "
                  "of its C struct");
    detail::rdma_calls::mistake_in_join_multicast_ex<true>(mc_join_attr);
    const auto c_mc_join_attr = detail::c_pointer<rdma::CmJoinMcAttrEx>(mc_join_attr);
    return rdma_join_multicast_ex(id, c_mc_join_attr, context);
}

template <class McJoinAttrType = rdma::CmJoinMcAttrEx, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto join_multicast_ex(
    Function&& function, struct rdma_cm_id* id, McJoinAttrType&& mc_join_attr, void* context) {
    static_assert(detail::stands_for<McJoinAttrType, rdma::CmJoinMcAttrEx>,
                  "rdma_join_multicast_ex takes rdma::CmJoinMcAttrEx as mc_join_attr, or view() "
                  "of its C struct");
    detail::rdma_calls::mistake_in_join_multicast_ex<true>(mc_join_attr);
    const auto c_mc_join_attr = detail::c_pointer<rdma::CmJoinMcAttrEx>(mc_join_attr);
    return function(id, c_mc_join_attr, context);
}

/// Whether `rdma_join_multicast_ex` would have the fields that it requires.
template <class McJoinAttrType>
CallCheck check_join_multicast_ex(const McJoinAttrType& mc_join_attr) noexcept {
    static_assert(detail::stands_for<McJoinAttrType, rdma::CmJoinMcAttrEx>,
                  "check_join_multicast_ex takes rdma::CmJoinMcAttrEx");
    return CallCheck(detail::rdma_calls::mistake_in_join_multicast_ex<false>(mc_join_attr));
}

}  // namespace rdmaflags::rdma

#include "detail/calls_shield.hpp"  // Brings them back.
