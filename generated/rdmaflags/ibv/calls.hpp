// Written by rdmaflags generate, as rdmaflags/ibv/calls.hpp. Do not edit.
// The typed calls of ibv (rdma-core 28.9 to 65.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ibv/detail/requirements.hpp>
#include <rdmaflags/ibv/structs.hpp>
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

namespace rdmaflags::detail::ibv_calls {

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

/// The fields of `ibv_values_ex` that were asked for.
template <class Filled, auto... Asked>
class ValuesExAnswer : public Answer<Filled> {
    using Field = ibv::ValuesBit;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) raw_clock() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::RawClock, Asked...>,
                      "raw_clock was not asked for: add ibv::ValuesBit::RawClock");
        return RDMAFLAGS_DETAIL_IN_PLACE(raw_clock);
    }
};

/// The fields of `ibv_srq_attr` that were asked for.
template <class Filled, auto... Asked>
class SrqAttrAnswer : public Answer<Filled> {
    using Field = ibv::SrqAttrBit;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) max_sge() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return RDMAFLAGS_DETAIL_IN_PLACE(max_sge);
    }

    [[nodiscard]] decltype(auto) max_wr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MaxWr, Asked...>,
                      "max_wr was not asked for: add ibv::SrqAttrBit::MaxWr");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_wr);
    }

    [[nodiscard]] decltype(auto) srq_limit() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Limit, Asked...>,
                      "srq_limit was not asked for: add ibv::SrqAttrBit::Limit");
        return RDMAFLAGS_DETAIL_IN_PLACE(srq_limit);
    }
};

}  // namespace rdmaflags::detail::ibv_calls

namespace rdmaflags::ibv {

/// Calls `ibv_advise_mr`.
template <class AdviceType, class FlagsType = ibv::AdviseMrFlags>
[[gnu::always_inline]] inline int advise_mr(
    struct ibv_pd* pd, AdviceType advice, FlagsType flags, struct ibv_sge* sg_list,
    uint32_t num_sge)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::AdviseMrFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ibv_advise_mr takes ibv::AdviseMrFlags as flags",
                           ibv::AdviseMrFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::AdviseMrFlags>(flags);
    return ibv_advise_mr(pd, advice, c_flags, sg_list, num_sge);
}

template <class AdviceType, class FlagsType = ibv::AdviseMrFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto advise_mr(
    Function&& function, struct ibv_pd* pd, AdviceType advice, FlagsType flags,
    struct ibv_sge* sg_list, uint32_t num_sge)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::AdviseMrFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ibv_advise_mr takes ibv::AdviseMrFlags as flags",
                           ibv::AdviseMrFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::AdviseMrFlags>(flags);
    return function(pd, advice, c_flags, sg_list, num_sge);
}

/// Calls `ibv_alloc_dmah`, in rdma-core 59.0 to 65.0.
template <class AttrType = ibv::DmahInitAttr>
[[gnu::always_inline]] inline struct ibv_dmah* alloc_dmah(
    struct ibv_context* context, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ibv::DmahInitAttr> && detail::is_writable<AttrType>,
                  "ibv_alloc_dmah takes ibv::DmahInitAttr as attr, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_alloc_dmah<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::DmahInitAttr>(attr);
    return ibv_alloc_dmah(context, c_attr);
}

template <class AttrType = ibv::DmahInitAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto alloc_dmah(
    Function&& function, struct ibv_context* context, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ibv::DmahInitAttr> && detail::is_writable<AttrType>,
                  "ibv_alloc_dmah takes ibv::DmahInitAttr as attr, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_alloc_dmah<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::DmahInitAttr>(attr);
    return function(context, c_attr);
}

/// Calls `ibv_alloc_parent_domain`.
template <class AttrType = ibv::ParentDomainInitAttr>
[[gnu::always_inline]] inline struct ibv_pd* alloc_parent_domain(
    struct ibv_context* context, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ibv::ParentDomainInitAttr> &&
                  detail::is_writable<AttrType>,
                  "ibv_alloc_parent_domain takes ibv::ParentDomainInitAttr as attr, not const, "
                  "or edit() of its C struct");
    detail::ibv_calls::mistake_in_alloc_parent_domain<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::ParentDomainInitAttr>(attr);
    return ibv_alloc_parent_domain(context, c_attr);
}

template <class AttrType = ibv::ParentDomainInitAttr, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto alloc_parent_domain(
    Function&& function, struct ibv_context* context, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ibv::ParentDomainInitAttr> &&
                  detail::is_writable<AttrType>,
                  "ibv_alloc_parent_domain takes ibv::ParentDomainInitAttr as attr, not const, "
                  "or edit() of its C struct");
    detail::ibv_calls::mistake_in_alloc_parent_domain<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::ParentDomainInitAttr>(attr);
    return function(context, c_attr);
}

/// Calls `ibv_bind_mw`.
template <class MwBindType = ibv::MwBind>
[[gnu::always_inline]] inline int bind_mw(
    struct ibv_qp* qp, struct ibv_mw* mw, MwBindType&& mw_bind) {
    static_assert(detail::is_null_or_stands_for<MwBindType, ibv::MwBind> &&
                  detail::is_writable<MwBindType>,
                  "ibv_bind_mw takes ibv::MwBind as mw_bind, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_bind_mw<true>(mw_bind);
    const auto c_mw_bind = detail::c_pointer<ibv::MwBind>(mw_bind);
    return ibv_bind_mw(qp, mw, c_mw_bind);
}

template <class MwBindType = ibv::MwBind, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto bind_mw(
    Function&& function, struct ibv_qp* qp, struct ibv_mw* mw, MwBindType&& mw_bind) {
    static_assert(detail::is_null_or_stands_for<MwBindType, ibv::MwBind> &&
                  detail::is_writable<MwBindType>,
                  "ibv_bind_mw takes ibv::MwBind as mw_bind, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_bind_mw<true>(mw_bind);
    const auto c_mw_bind = detail::c_pointer<ibv::MwBind>(mw_bind);
    return function(qp, mw, c_mw_bind);
}

/// Calls `ibv_create_ah`.
template <class AttrType = ibv::AhAttr>
[[gnu::always_inline]] inline struct ibv_ah* create_ah(struct ibv_pd* pd, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ibv::AhAttr>,
                  "ibv_create_ah takes ibv::AhAttr as attr, or view() of its C struct");
    detail::ibv_calls::mistake_in_create_ah<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::AhAttr>(attr);
    return ibv_create_ah(pd, c_attr);
}

template <class AttrType = ibv::AhAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_ah(
    Function&& function, struct ibv_pd* pd, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ibv::AhAttr>,
                  "ibv_create_ah takes ibv::AhAttr as attr, or view() of its C struct");
    detail::ibv_calls::mistake_in_create_ah<true>(attr);
    const auto c_attr = detail::c_pointer<ibv::AhAttr>(attr);
    return function(pd, c_attr);
}

/// Calls `ibv_create_cq_ex`.
template <class CqAttrType = ibv::CqInitAttrEx>
[[gnu::always_inline]] inline struct ibv_cq_ex* create_cq_ex(
    struct ibv_context* context, CqAttrType&& cq_attr) {
    static_assert(detail::is_null_or_stands_for<CqAttrType, ibv::CqInitAttrEx> &&
                  detail::is_writable<CqAttrType>,
                  "ibv_create_cq_ex takes ibv::CqInitAttrEx as cq_attr, not const, or edit() of "
                  "its C struct");
    const auto c_cq_attr = detail::c_pointer<ibv::CqInitAttrEx>(cq_attr);
    return ibv_create_cq_ex(context, c_cq_attr);
}

template <class CqAttrType = ibv::CqInitAttrEx, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_cq_ex(
    Function&& function, struct ibv_context* context, CqAttrType&& cq_attr) {
    static_assert(detail::is_null_or_stands_for<CqAttrType, ibv::CqInitAttrEx> &&
                  detail::is_writable<CqAttrType>,
                  "ibv_create_cq_ex takes ibv::CqInitAttrEx as cq_attr, not const, or edit() of "
                  "its C struct");
    const auto c_cq_attr = detail::c_pointer<ibv::CqInitAttrEx>(cq_attr);
    return function(context, c_cq_attr);
}

/// Calls `ibv_create_flow_action_esp`.
template <class EspType = ibv::FlowActionEspAttr>
[[gnu::always_inline]] inline struct ibv_flow_action* create_flow_action_esp(
    struct ibv_context* ctx, EspType&& esp) {
    static_assert(detail::is_null_or_stands_for<EspType, ibv::FlowActionEspAttr> &&
                  detail::is_writable<EspType>,
                  "ibv_create_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, or "
                  "edit() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    return ibv_create_flow_action_esp(ctx, c_esp);
}

template <class EspType = ibv::FlowActionEspAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_flow_action_esp(
    Function&& function, struct ibv_context* ctx, EspType&& esp) {
    static_assert(detail::is_null_or_stands_for<EspType, ibv::FlowActionEspAttr> &&
                  detail::is_writable<EspType>,
                  "ibv_create_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, or "
                  "edit() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    return function(ctx, c_esp);
}

/// Calls `ibv_create_qp`.
template <class QpInitAttrType = ibv::QpInitAttr>
[[gnu::always_inline]] inline struct ibv_qp* create_qp(
    struct ibv_pd* pd, QpInitAttrType&& qp_init_attr) {
    static_assert(detail::stands_for<QpInitAttrType, ibv::QpInitAttr> &&
                  detail::is_writable<QpInitAttrType>,
                  "ibv_create_qp takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_create_qp<true>(qp_init_attr);
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return ibv_create_qp(pd, c_qp_init_attr);
}

template <class QpInitAttrType = ibv::QpInitAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_qp(
    Function&& function, struct ibv_pd* pd, QpInitAttrType&& qp_init_attr) {
    static_assert(detail::stands_for<QpInitAttrType, ibv::QpInitAttr> &&
                  detail::is_writable<QpInitAttrType>,
                  "ibv_create_qp takes ibv::QpInitAttr as qp_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_create_qp<true>(qp_init_attr);
    const auto c_qp_init_attr = detail::c_pointer<ibv::QpInitAttr>(qp_init_attr);
    return function(pd, c_qp_init_attr);
}

/// Calls `ibv_create_qp_ex`.
template <class QpInitAttrExType = ibv::QpInitAttrEx>
[[gnu::always_inline]] inline struct ibv_qp* create_qp_ex(
    struct ibv_context* context, QpInitAttrExType&& qp_init_attr_ex) {
    static_assert(detail::stands_for<QpInitAttrExType, ibv::QpInitAttrEx> &&
                  detail::is_writable<QpInitAttrExType>,
                  "ibv_create_qp_ex takes ibv::QpInitAttrEx as qp_init_attr_ex, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_create_qp_ex<true>(qp_init_attr_ex);
    const auto c_qp_init_attr_ex = detail::c_pointer<ibv::QpInitAttrEx>(qp_init_attr_ex);
    return ibv_create_qp_ex(context, c_qp_init_attr_ex);
}

template <class QpInitAttrExType = ibv::QpInitAttrEx, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_qp_ex(
    Function&& function, struct ibv_context* context, QpInitAttrExType&& qp_init_attr_ex) {
    static_assert(detail::stands_for<QpInitAttrExType, ibv::QpInitAttrEx> &&
                  detail::is_writable<QpInitAttrExType>,
                  "ibv_create_qp_ex takes ibv::QpInitAttrEx as qp_init_attr_ex, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_create_qp_ex<true>(qp_init_attr_ex);
    const auto c_qp_init_attr_ex = detail::c_pointer<ibv::QpInitAttrEx>(qp_init_attr_ex);
    return function(context, c_qp_init_attr_ex);
}

/// Calls `ibv_create_srq`.
template <class SrqInitAttrType = ibv::SrqInitAttr>
[[gnu::always_inline]] inline struct ibv_srq* create_srq(
    struct ibv_pd* pd, SrqInitAttrType&& srq_init_attr) {
    static_assert(detail::is_null_or_stands_for<SrqInitAttrType, ibv::SrqInitAttr> &&
                  detail::is_writable<SrqInitAttrType>,
                  "ibv_create_srq takes ibv::SrqInitAttr as srq_init_attr, not const, or edit() "
                  "of its C struct");
    const auto c_srq_init_attr = detail::c_pointer<ibv::SrqInitAttr>(srq_init_attr);
    return ibv_create_srq(pd, c_srq_init_attr);
}

template <class SrqInitAttrType = ibv::SrqInitAttr, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_srq(
    Function&& function, struct ibv_pd* pd, SrqInitAttrType&& srq_init_attr) {
    static_assert(detail::is_null_or_stands_for<SrqInitAttrType, ibv::SrqInitAttr> &&
                  detail::is_writable<SrqInitAttrType>,
                  "ibv_create_srq takes ibv::SrqInitAttr as srq_init_attr, not const, or edit() "
                  "of its C struct");
    const auto c_srq_init_attr = detail::c_pointer<ibv::SrqInitAttr>(srq_init_attr);
    return function(pd, c_srq_init_attr);
}

/// Calls `ibv_create_srq_ex`.
template <class SrqInitAttrExType = ibv::SrqInitAttrEx>
[[gnu::always_inline]] inline struct ibv_srq* create_srq_ex(
    struct ibv_context* context, SrqInitAttrExType&& srq_init_attr_ex) {
    static_assert(detail::stands_for<SrqInitAttrExType, ibv::SrqInitAttrEx> &&
                  detail::is_writable<SrqInitAttrExType>,
                  "ibv_create_srq_ex takes ibv::SrqInitAttrEx as srq_init_attr_ex, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_create_srq_ex<true>(srq_init_attr_ex);
    const auto c_srq_init_attr_ex = detail::c_pointer<ibv::SrqInitAttrEx>(srq_init_attr_ex);
    return ibv_create_srq_ex(context, c_srq_init_attr_ex);
}

template <class SrqInitAttrExType = ibv::SrqInitAttrEx, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_srq_ex(
    Function&& function, struct ibv_context* context, SrqInitAttrExType&& srq_init_attr_ex) {
    static_assert(detail::stands_for<SrqInitAttrExType, ibv::SrqInitAttrEx> &&
                  detail::is_writable<SrqInitAttrExType>,
                  "ibv_create_srq_ex takes ibv::SrqInitAttrEx as srq_init_attr_ex, not const, or "
                  "edit() of its C struct");
    detail::ibv_calls::mistake_in_create_srq_ex<true>(srq_init_attr_ex);
    const auto c_srq_init_attr_ex = detail::c_pointer<ibv::SrqInitAttrEx>(srq_init_attr_ex);
    return function(context, c_srq_init_attr_ex);
}

/// Calls `ibv_create_wq`.
template <class WqInitAttrType = ibv::WqInitAttr>
[[gnu::always_inline]] inline struct ibv_wq* create_wq(
    struct ibv_context* context, WqInitAttrType&& wq_init_attr) {
    static_assert(detail::stands_for<WqInitAttrType, ibv::WqInitAttr> &&
                  detail::is_writable<WqInitAttrType>,
                  "ibv_create_wq takes ibv::WqInitAttr as wq_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_create_wq<true>(wq_init_attr);
    const auto c_wq_init_attr = detail::c_pointer<ibv::WqInitAttr>(wq_init_attr);
    return ibv_create_wq(context, c_wq_init_attr);
}

template <class WqInitAttrType = ibv::WqInitAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_wq(
    Function&& function, struct ibv_context* context, WqInitAttrType&& wq_init_attr) {
    static_assert(detail::stands_for<WqInitAttrType, ibv::WqInitAttr> &&
                  detail::is_writable<WqInitAttrType>,
                  "ibv_create_wq takes ibv::WqInitAttr as wq_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_create_wq<true>(wq_init_attr);
    const auto c_wq_init_attr = detail::c_pointer<ibv::WqInitAttr>(wq_init_attr);
    return function(context, c_wq_init_attr);
}

/// Calls `ibv_init_ah_from_wc`.
template <class AhAttrType = ibv::AhAttr>
[[gnu::always_inline]] inline int init_ah_from_wc(
    struct ibv_context* context, uint8_t port_num, struct ibv_wc* wc, struct ibv_grh* grh,
    AhAttrType&& ah_attr) {
    static_assert(detail::stands_for<AhAttrType, ibv::AhAttr> && detail::is_writable<AhAttrType>,
                  "ibv_init_ah_from_wc takes ibv::AhAttr as ah_attr, not const, or edit() of its "
                  "C struct");
    const auto c_ah_attr = detail::c_pointer<ibv::AhAttr>(ah_attr);
    return ibv_init_ah_from_wc(context, port_num, wc, grh, c_ah_attr);
}

template <class AhAttrType = ibv::AhAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto init_ah_from_wc(
    Function&& function, struct ibv_context* context, uint8_t port_num, struct ibv_wc* wc,
    struct ibv_grh* grh, AhAttrType&& ah_attr) {
    static_assert(detail::stands_for<AhAttrType, ibv::AhAttr> && detail::is_writable<AhAttrType>,
                  "ibv_init_ah_from_wc takes ibv::AhAttr as ah_attr, not const, or edit() of its "
                  "C struct");
    const auto c_ah_attr = detail::c_pointer<ibv::AhAttr>(ah_attr);
    return function(context, port_num, wc, grh, c_ah_attr);
}

/// Calls `ibv_is_qpt_supported`.
template <class CapsType = ibv::QpTypes, class QptType>
[[gnu::always_inline]] inline int is_qpt_supported(CapsType caps, QptType qpt)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(caps, ibv::QpTypes) {
    RDMAFLAGS_DETAIL_TAKES(CapsType,
                           "ibv_is_qpt_supported takes ibv::QpTypes as caps",
                           ibv::QpTypes);
    const auto c_caps = detail::c_flags<uint32_t, ibv::QpTypes>(caps);
    return ibv_is_qpt_supported(c_caps, qpt);
}

template <class CapsType = ibv::QpTypes, class QptType, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto is_qpt_supported(
    Function&& function, CapsType caps, QptType qpt)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(caps, ibv::QpTypes) {
    RDMAFLAGS_DETAIL_TAKES(CapsType,
                           "ibv_is_qpt_supported takes ibv::QpTypes as caps",
                           ibv::QpTypes);
    const auto c_caps = detail::c_flags<uint32_t, ibv::QpTypes>(caps);
    return function(c_caps, qpt);
}

/// Calls `ibv_modify_cq`.
template <class AttrType = ibv::ModifyCqAttr>
[[gnu::always_inline]] inline int modify_cq(struct ibv_cq* cq, AttrType&& attr) {
    static_assert(detail::is_null_or_stands_for<AttrType, ibv::ModifyCqAttr> &&
                  detail::is_writable<AttrType>,
                  "ibv_modify_cq takes ibv::ModifyCqAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ibv::ModifyCqAttr>(attr);
    return ibv_modify_cq(cq, c_attr);
}

template <class AttrType = ibv::ModifyCqAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto modify_cq(
    Function&& function, struct ibv_cq* cq, AttrType&& attr) {
    static_assert(detail::is_null_or_stands_for<AttrType, ibv::ModifyCqAttr> &&
                  detail::is_writable<AttrType>,
                  "ibv_modify_cq takes ibv::ModifyCqAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ibv::ModifyCqAttr>(attr);
    return function(cq, c_attr);
}

/// Calls `ibv_modify_flow_action_esp`.
template <class EspType = ibv::FlowActionEspAttr>
[[gnu::always_inline]] inline int modify_flow_action_esp(
    struct ibv_flow_action* action, EspType&& esp) {
    static_assert(detail::is_null_or_stands_for<EspType, ibv::FlowActionEspAttr> &&
                  detail::is_writable<EspType>,
                  "ibv_modify_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, or "
                  "edit() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    return ibv_modify_flow_action_esp(action, c_esp);
}

template <class EspType = ibv::FlowActionEspAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto modify_flow_action_esp(
    Function&& function, struct ibv_flow_action* action, EspType&& esp) {
    static_assert(detail::is_null_or_stands_for<EspType, ibv::FlowActionEspAttr> &&
                  detail::is_writable<EspType>,
                  "ibv_modify_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, or "
                  "edit() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    return function(action, c_esp);
}

/// Calls `ibv_modify_qp`.
template <class AttrType = ibv::QpAttr>
[[gnu::always_inline]] inline int modify_qp(struct ibv_qp* qp, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ibv::QpAttr> && detail::has_its_mask<AttrType>,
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

template <class AttrType = ibv::QpAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto modify_qp(
    Function&& function, struct ibv_qp* qp, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ibv::QpAttr> && detail::has_its_mask<AttrType>,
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
template <class SrqAttrType = ibv::SrqAttr>
[[gnu::always_inline]] inline int modify_srq(struct ibv_srq* srq, SrqAttrType&& srq_attr) {
    static_assert(detail::stands_for<SrqAttrType, ibv::SrqAttr> &&
                  detail::is_writable<SrqAttrType> && detail::has_its_mask<SrqAttrType>,
                  "ibv_modify_srq takes ibv::SrqAttr as srq_attr, not const, or edit() of its C "
                  "struct and mask");
    const auto c_srq_attr = detail::c_pointer<ibv::SrqAttr>(srq_attr);
    const auto c_srq_attr_mask = detail::c_mask<int, ibv::SrqAttrMask>(srq_attr);
    return ibv_modify_srq(srq, c_srq_attr, c_srq_attr_mask);
}

template <class SrqAttrType = ibv::SrqAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto modify_srq(
    Function&& function, struct ibv_srq* srq, SrqAttrType&& srq_attr) {
    static_assert(detail::stands_for<SrqAttrType, ibv::SrqAttr> &&
                  detail::is_writable<SrqAttrType> && detail::has_its_mask<SrqAttrType>,
                  "ibv_modify_srq takes ibv::SrqAttr as srq_attr, not const, or edit() of its C "
                  "struct and mask");
    const auto c_srq_attr = detail::c_pointer<ibv::SrqAttr>(srq_attr);
    const auto c_srq_attr_mask = detail::c_mask<int, ibv::SrqAttrMask>(srq_attr);
    return function(srq, c_srq_attr, c_srq_attr_mask);
}

/// Calls `ibv_modify_wq`.
template <class WqAttrType = ibv::WqAttr>
[[gnu::always_inline]] inline int modify_wq(struct ibv_wq* wq, WqAttrType&& wq_attr) {
    static_assert(detail::is_null_or_stands_for<WqAttrType, ibv::WqAttr> &&
                  detail::is_writable<WqAttrType>,
                  "ibv_modify_wq takes ibv::WqAttr as wq_attr, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_modify_wq<true>(wq_attr);
    const auto c_wq_attr = detail::c_pointer<ibv::WqAttr>(wq_attr);
    return ibv_modify_wq(wq, c_wq_attr);
}

template <class WqAttrType = ibv::WqAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto modify_wq(
    Function&& function, struct ibv_wq* wq, WqAttrType&& wq_attr) {
    static_assert(detail::is_null_or_stands_for<WqAttrType, ibv::WqAttr> &&
                  detail::is_writable<WqAttrType>,
                  "ibv_modify_wq takes ibv::WqAttr as wq_attr, not const, or edit() of its C "
                  "struct");
    detail::ibv_calls::mistake_in_modify_wq<true>(wq_attr);
    const auto c_wq_attr = detail::c_pointer<ibv::WqAttr>(wq_attr);
    return function(wq, c_wq_attr);
}

/// Calls `ibv_open_qp`.
template <class QpOpenAttrType = ibv::QpOpenAttr>
[[gnu::always_inline]] inline struct ibv_qp* open_qp(
    struct ibv_context* context, QpOpenAttrType&& qp_open_attr) {
    static_assert(detail::stands_for<QpOpenAttrType, ibv::QpOpenAttr> &&
                  detail::is_writable<QpOpenAttrType>,
                  "ibv_open_qp takes ibv::QpOpenAttr as qp_open_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_open_qp<true>(qp_open_attr);
    const auto c_qp_open_attr = detail::c_pointer<ibv::QpOpenAttr>(qp_open_attr);
    return ibv_open_qp(context, c_qp_open_attr);
}

template <class QpOpenAttrType = ibv::QpOpenAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto open_qp(
    Function&& function, struct ibv_context* context, QpOpenAttrType&& qp_open_attr) {
    static_assert(detail::stands_for<QpOpenAttrType, ibv::QpOpenAttr> &&
                  detail::is_writable<QpOpenAttrType>,
                  "ibv_open_qp takes ibv::QpOpenAttr as qp_open_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_open_qp<true>(qp_open_attr);
    const auto c_qp_open_attr = detail::c_pointer<ibv::QpOpenAttr>(qp_open_attr);
    return function(context, c_qp_open_attr);
}

/// Calls `ibv_open_xrcd`.
template <class XrcdInitAttrType = ibv::XrcdInitAttr>
[[gnu::always_inline]] inline struct ibv_xrcd* open_xrcd(
    struct ibv_context* context, XrcdInitAttrType&& xrcd_init_attr) {
    static_assert(detail::stands_for<XrcdInitAttrType, ibv::XrcdInitAttr> &&
                  detail::is_writable<XrcdInitAttrType>,
                  "ibv_open_xrcd takes ibv::XrcdInitAttr as xrcd_init_attr, not const, or edit() "
                  "of its C struct");
    detail::ibv_calls::mistake_in_open_xrcd<true>(xrcd_init_attr);
    const auto c_xrcd_init_attr = detail::c_pointer<ibv::XrcdInitAttr>(xrcd_init_attr);
    return ibv_open_xrcd(context, c_xrcd_init_attr);
}

template <class XrcdInitAttrType = ibv::XrcdInitAttr, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto open_xrcd(
    Function&& function, struct ibv_context* context, XrcdInitAttrType&& xrcd_init_attr) {
    static_assert(detail::stands_for<XrcdInitAttrType, ibv::XrcdInitAttr> &&
                  detail::is_writable<XrcdInitAttrType>,
                  "ibv_open_xrcd takes ibv::XrcdInitAttr as xrcd_init_attr, not const, or edit() "
                  "of its C struct");
    detail::ibv_calls::mistake_in_open_xrcd<true>(xrcd_init_attr);
    const auto c_xrcd_init_attr = detail::c_pointer<ibv::XrcdInitAttr>(xrcd_init_attr);
    return function(context, c_xrcd_init_attr);
}

/// Calls `ibv_post_recv`.
template <class WrType = ibv::RecvWr>
[[gnu::always_inline]] inline int post_recv(
    struct ibv_qp* qp, WrType&& wr, struct ibv_recv_wr** bad_wr) {
    static_assert(detail::is_null_or_stands_for<WrType, ibv::RecvWr>,
                  "ibv_post_recv takes ibv::RecvWr as wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_recv<true>(wr);
    const auto c_wr = detail::c_pointer<ibv::RecvWr>(wr);
    return ibv_post_recv(qp, c_wr, bad_wr);
}

template <class WrType = ibv::RecvWr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto post_recv(
    Function&& function, struct ibv_qp* qp, WrType&& wr, struct ibv_recv_wr** bad_wr) {
    static_assert(detail::is_null_or_stands_for<WrType, ibv::RecvWr>,
                  "ibv_post_recv takes ibv::RecvWr as wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_recv<true>(wr);
    const auto c_wr = detail::c_pointer<ibv::RecvWr>(wr);
    return function(qp, c_wr, bad_wr);
}

/// Calls `ibv_post_send`.
template <class WrType = ibv::SendWr>
[[gnu::always_inline]] inline int post_send(
    struct ibv_qp* qp, WrType&& wr, struct ibv_send_wr** bad_wr) {
    static_assert(detail::is_null_or_stands_for<WrType, ibv::SendWr>,
                  "ibv_post_send takes ibv::SendWr as wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_send<true>(wr);
    const auto c_wr = detail::c_pointer<ibv::SendWr>(wr);
    return ibv_post_send(qp, c_wr, bad_wr);
}

template <class WrType = ibv::SendWr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto post_send(
    Function&& function, struct ibv_qp* qp, WrType&& wr, struct ibv_send_wr** bad_wr) {
    static_assert(detail::is_null_or_stands_for<WrType, ibv::SendWr>,
                  "ibv_post_send takes ibv::SendWr as wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_send<true>(wr);
    const auto c_wr = detail::c_pointer<ibv::SendWr>(wr);
    return function(qp, c_wr, bad_wr);
}

/// Calls `ibv_post_srq_ops`.
template <class OpType = ibv::OpsWr>
[[gnu::always_inline]] inline int post_srq_ops(
    struct ibv_srq* srq, OpType&& op, struct ibv_ops_wr** bad_op) {
    static_assert(detail::is_null_or_stands_for<OpType, ibv::OpsWr> && detail::is_writable<OpType>,
                  "ibv_post_srq_ops takes ibv::OpsWr as op, not const, or edit() of its C struct");
    const auto c_op = detail::c_pointer<ibv::OpsWr>(op);
    return ibv_post_srq_ops(srq, c_op, bad_op);
}

template <class OpType = ibv::OpsWr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto post_srq_ops(
    Function&& function, struct ibv_srq* srq, OpType&& op, struct ibv_ops_wr** bad_op) {
    static_assert(detail::is_null_or_stands_for<OpType, ibv::OpsWr> && detail::is_writable<OpType>,
                  "ibv_post_srq_ops takes ibv::OpsWr as op, not const, or edit() of its C struct");
    const auto c_op = detail::c_pointer<ibv::OpsWr>(op);
    return function(srq, c_op, bad_op);
}

/// Calls `ibv_post_srq_recv`.
template <class RecvWrType = ibv::RecvWr>
[[gnu::always_inline]] inline int post_srq_recv(
    struct ibv_srq* srq, RecvWrType&& recv_wr, struct ibv_recv_wr** bad_recv_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWrType, ibv::RecvWr>,
                  "ibv_post_srq_recv takes ibv::RecvWr as recv_wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_srq_recv<true>(recv_wr);
    const auto c_recv_wr = detail::c_pointer<ibv::RecvWr>(recv_wr);
    return ibv_post_srq_recv(srq, c_recv_wr, bad_recv_wr);
}

template <class RecvWrType = ibv::RecvWr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto post_srq_recv(
    Function&& function, struct ibv_srq* srq, RecvWrType&& recv_wr,
    struct ibv_recv_wr** bad_recv_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWrType, ibv::RecvWr>,
                  "ibv_post_srq_recv takes ibv::RecvWr as recv_wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_srq_recv<true>(recv_wr);
    const auto c_recv_wr = detail::c_pointer<ibv::RecvWr>(recv_wr);
    return function(srq, c_recv_wr, bad_recv_wr);
}

/// Calls `ibv_post_wq_recv`.
template <class RecvWrType = ibv::RecvWr>
[[gnu::always_inline]] inline int post_wq_recv(
    struct ibv_wq* wq, RecvWrType&& recv_wr, struct ibv_recv_wr** bad_recv_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWrType, ibv::RecvWr>,
                  "ibv_post_wq_recv takes ibv::RecvWr as recv_wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_wq_recv<true>(recv_wr);
    const auto c_recv_wr = detail::c_pointer<ibv::RecvWr>(recv_wr);
    return ibv_post_wq_recv(wq, c_recv_wr, bad_recv_wr);
}

template <class RecvWrType = ibv::RecvWr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto post_wq_recv(
    Function&& function, struct ibv_wq* wq, RecvWrType&& recv_wr,
        struct ibv_recv_wr** bad_recv_wr) {
    static_assert(detail::is_null_or_stands_for<RecvWrType, ibv::RecvWr>,
                  "ibv_post_wq_recv takes ibv::RecvWr as recv_wr, or view() of its C struct");
    detail::ibv_calls::mistake_in_post_wq_recv<true>(recv_wr);
    const auto c_recv_wr = detail::c_pointer<ibv::RecvWr>(recv_wr);
    return function(wq, c_recv_wr, bad_recv_wr);
}

/// Calls `ibv_query_qp`.
template <class AttrType = ibv::QpAttr, class InitAttrType = ibv::QpInitAttr>
[[gnu::always_inline]] inline int query_qp(
    struct ibv_qp* qp, AttrType&& attr, InitAttrType&& init_attr = {}) {
    static_assert(detail::stands_for<AttrType, ibv::QpAttr> && detail::is_writable<AttrType> &&
                  detail::has_its_mask<AttrType>,
                  "ibv_query_qp takes ibv::QpAttr as attr, not const, or edit() of its C struct "
                  "and mask");
    static_assert(detail::stands_for<InitAttrType, ibv::QpInitAttr> &&
                  detail::is_writable<InitAttrType>,
                  "ibv_query_qp takes ibv::QpInitAttr as init_attr, not const, or edit() of its "
                  "C struct");
    const auto c_attr = detail::c_pointer<ibv::QpAttr>(attr);
    const auto c_attr_mask = detail::c_mask<int, ibv::QpAttrMask>(attr);
    const auto c_init_attr = detail::c_pointer<ibv::QpInitAttr>(init_attr);
    return ibv_query_qp(qp, c_attr, c_attr_mask, c_init_attr);
}

template <class AttrType = ibv::QpAttr, class InitAttrType = ibv::QpInitAttr, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_qp(
    Function&& function, struct ibv_qp* qp, AttrType&& attr, InitAttrType&& init_attr = {}) {
    static_assert(detail::stands_for<AttrType, ibv::QpAttr> && detail::is_writable<AttrType> &&
                  detail::has_its_mask<AttrType>,
                  "ibv_query_qp takes ibv::QpAttr as attr, not const, or edit() of its C struct "
                  "and mask");
    static_assert(detail::stands_for<InitAttrType, ibv::QpInitAttr> &&
                  detail::is_writable<InitAttrType>,
                  "ibv_query_qp takes ibv::QpInitAttr as init_attr, not const, or edit() of its "
                  "C struct");
    const auto c_attr = detail::c_pointer<ibv::QpAttr>(attr);
    const auto c_attr_mask = detail::c_mask<int, ibv::QpAttrMask>(attr);
    const auto c_init_attr = detail::c_pointer<ibv::QpInitAttr>(init_attr);
    return function(qp, c_attr, c_attr_mask, c_init_attr);
}

/// Asks `ibv_query_qp` for some fields. The Result has a getter for each of them.
template <auto... Fields, class InitAttrType = ibv::QpInitAttr>
[[gnu::always_inline]] inline auto query_qp(struct ibv_qp* qp, InitAttrType&& init_attr = {}) {
    static_assert(detail::are_fields<ibv::QpAttrBit, Fields...>,
                  "ibv_query_qp takes ibv::QpAttr as attr, or else each ibv::QpAttrBit that it "
                  "is asked for as a template argument");
    auto attr = detail::asking<ibv::QpAttr, Fields...>();
    const auto result = ibv::query_qp(qp, attr, init_attr);
    return detail::answer_of<detail::ibv_calls::QpAttrAnswer, Fields...>(
        "ibv_query_qp", attr, result, result ? strerror(result) : nullptr);
}

template <auto... Fields, class InitAttrType = ibv::QpInitAttr, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_qp(
    Function&& function, struct ibv_qp* qp, InitAttrType&& init_attr = {}) {
    static_assert(detail::are_fields<ibv::QpAttrBit, Fields...>,
                  "ibv_query_qp takes ibv::QpAttr as attr, or else each ibv::QpAttrBit that it "
                  "is asked for as a template argument");
    auto attr = detail::asking<ibv::QpAttr, Fields...>();
    const auto result = ibv::query_qp(function, qp, attr, init_attr);
    return detail::answer_of<detail::ibv_calls::QpAttrAnswer, Fields...>(
        "ibv_query_qp", attr, result);
}

/// Calls `ibv_query_qp_data_in_order`, in rdma-core 44.0 to 65.0.
template <class OpType, class FlagsType = ibv::QueryQpDataInOrderFlags>
[[gnu::always_inline]] inline ibv::QueryQpDataInOrderCaps query_qp_data_in_order(
    struct ibv_qp* qp, OpType op, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::QueryQpDataInOrderFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ibv_query_qp_data_in_order takes ibv::QueryQpDataInOrderFlags as "
                           "flags",
                           ibv::QueryQpDataInOrderFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::QueryQpDataInOrderFlags>(flags);
    return detail::from_c<ibv::QueryQpDataInOrderCaps>(ibv_query_qp_data_in_order(qp, op, c_flags));
}

template <class OpType, class FlagsType = ibv::QueryQpDataInOrderFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline ibv::QueryQpDataInOrderCaps query_qp_data_in_order(
    Function&& function, struct ibv_qp* qp, OpType op, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::QueryQpDataInOrderFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ibv_query_qp_data_in_order takes ibv::QueryQpDataInOrderFlags as "
                           "flags",
                           ibv::QueryQpDataInOrderFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::QueryQpDataInOrderFlags>(flags);
    return detail::from_c<ibv::QueryQpDataInOrderCaps>(function(qp, op, c_flags));
}

/// Calls `ibv_query_rt_values_ex`.
template <class ValuesType = ibv::ValuesEx>
[[gnu::always_inline]] inline int query_rt_values_ex(
    struct ibv_context* context, ValuesType&& values) {
    static_assert(detail::stands_for<ValuesType, ibv::ValuesEx> && detail::is_writable<ValuesType>,
                  "ibv_query_rt_values_ex takes ibv::ValuesEx as values, not const, or edit() of "
                  "its C struct");
    const auto c_values = detail::c_pointer<ibv::ValuesEx>(values);
    return ibv_query_rt_values_ex(context, c_values);
}

template <class ValuesType = ibv::ValuesEx, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_rt_values_ex(
    Function&& function, struct ibv_context* context, ValuesType&& values) {
    static_assert(detail::stands_for<ValuesType, ibv::ValuesEx> && detail::is_writable<ValuesType>,
                  "ibv_query_rt_values_ex takes ibv::ValuesEx as values, not const, or edit() of "
                  "its C struct");
    const auto c_values = detail::c_pointer<ibv::ValuesEx>(values);
    return function(context, c_values);
}

/// Asks `ibv_query_rt_values_ex` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto query_rt_values_ex(struct ibv_context* context) {
    static_assert(detail::are_fields<ibv::ValuesBit, Fields...>,
                  "ibv_query_rt_values_ex takes ibv::ValuesEx as values, or else each "
                  "ibv::ValuesBit that it is asked for as a template argument");
    auto values = detail::asking<ibv::ValuesEx, Fields...>();
    const auto result = ibv::query_rt_values_ex(context, values);
    return detail::answer_of<detail::ibv_calls::ValuesExAnswer, Fields...>(
        "ibv_query_rt_values_ex", values, result, result ? strerror(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_rt_values_ex(
    Function&& function, struct ibv_context* context) {
    static_assert(detail::are_fields<ibv::ValuesBit, Fields...>,
                  "ibv_query_rt_values_ex takes ibv::ValuesEx as values, or else each "
                  "ibv::ValuesBit that it is asked for as a template argument");
    auto values = detail::asking<ibv::ValuesEx, Fields...>();
    const auto result = ibv::query_rt_values_ex(function, context, values);
    return detail::answer_of<detail::ibv_calls::ValuesExAnswer, Fields...>(
        "ibv_query_rt_values_ex", values, result);
}

/// Calls `ibv_query_srq`.
template <class SrqAttrType = ibv::SrqAttr>
[[gnu::always_inline]] inline int query_srq(struct ibv_srq* srq, SrqAttrType&& srq_attr) {
    static_assert(detail::stands_for<SrqAttrType, ibv::SrqAttr> && detail::is_writable<SrqAttrType>,
                  "ibv_query_srq takes ibv::SrqAttr as srq_attr, not const, or edit() of its C "
                  "struct");
    const auto c_srq_attr = detail::c_pointer<ibv::SrqAttr>(srq_attr);
    auto result = ibv_query_srq(srq, c_srq_attr);
    detail::mark_filled(srq_attr, result);
    return result;
}

template <class SrqAttrType = ibv::SrqAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_srq(
    Function&& function, struct ibv_srq* srq, SrqAttrType&& srq_attr) {
    static_assert(detail::stands_for<SrqAttrType, ibv::SrqAttr> && detail::is_writable<SrqAttrType>,
                  "ibv_query_srq takes ibv::SrqAttr as srq_attr, not const, or edit() of its C "
                  "struct");
    const auto c_srq_attr = detail::c_pointer<ibv::SrqAttr>(srq_attr);
    auto result = function(srq, c_srq_attr);
    detail::mark_filled(srq_attr, result);
    return result;
}

/// Asks `ibv_query_srq` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto query_srq(struct ibv_srq* srq) {
    static_assert(detail::are_fields<ibv::SrqAttrBit, Fields...>,
                  "ibv_query_srq takes ibv::SrqAttr as srq_attr, or else each ibv::SrqAttrBit "
                  "that it is asked for as a template argument");
    auto srq_attr = detail::asking<ibv::SrqAttr, Fields...>();
    const auto result = ibv::query_srq(srq, srq_attr);
    return detail::answer_of<detail::ibv_calls::SrqAttrAnswer, Fields...>(
        "ibv_query_srq", srq_attr, result, result ? strerror(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_srq(Function&& function, struct ibv_srq* srq) {
    static_assert(detail::are_fields<ibv::SrqAttrBit, Fields...>,
                  "ibv_query_srq takes ibv::SrqAttr as srq_attr, or else each ibv::SrqAttrBit "
                  "that it is asked for as a template argument");
    auto srq_attr = detail::asking<ibv::SrqAttr, Fields...>();
    const auto result = ibv::query_srq(function, srq, srq_attr);
    return detail::answer_of<detail::ibv_calls::SrqAttrAnswer, Fields...>(
        "ibv_query_srq", srq_attr, result);
}

/// Calls `ibv_read_counters`.
template <class FlagsType = ibv::ReadCountersFlags>
[[gnu::always_inline]] inline int read_counters(
    struct ibv_counters* counters, uint64_t* counters_value, uint32_t ncounters, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::ReadCountersFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ibv_read_counters takes ibv::ReadCountersFlags as flags",
                           ibv::ReadCountersFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::ReadCountersFlags>(flags);
    return ibv_read_counters(counters, counters_value, ncounters, c_flags);
}

template <class FlagsType = ibv::ReadCountersFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto read_counters(
    Function&& function, struct ibv_counters* counters, uint64_t* counters_value,
    uint32_t ncounters, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::ReadCountersFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ibv_read_counters takes ibv::ReadCountersFlags as flags",
                           ibv::ReadCountersFlags);
    const auto c_flags = detail::c_flags<uint32_t, ibv::ReadCountersFlags>(flags);
    return function(counters, counters_value, ncounters, c_flags);
}

/// Calls `ibv_reg_buf_mr`, in rdma-core 64.0 to 65.0.
template <class AccessType = ibv::AccessFlags>
[[gnu::always_inline]] inline struct ibv_mr* reg_buf_mr(
    struct ibv_pd* pd, struct ibv_buf* buf, void* addr, size_t length, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_buf_mr needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_buf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_buf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return ibv_reg_buf_mr(pd, buf, addr, length, c_access);
}

template <class AccessType = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto reg_buf_mr(
    Function&& function, struct ibv_pd* pd, struct ibv_buf* buf, void* addr, size_t length,
    AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_buf_mr needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_buf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_buf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return function(pd, buf, addr, length, c_access);
}

/// Calls `ibv_reg_dm_mr`.
template <class AccessType = ibv::AccessFlags>
[[gnu::always_inline]] inline struct ibv_mr* reg_dm_mr(
    struct ibv_pd* pd, struct ibv_dm* dm, uint64_t dm_offset, size_t length, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_dm_mr needs access ZeroBased") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_dm_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_dm_mr<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return ibv_reg_dm_mr(pd, dm, dm_offset, length, c_access);
}

template <class AccessType = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto reg_dm_mr(
    Function&& function, struct ibv_pd* pd, struct ibv_dm* dm, uint64_t dm_offset, size_t length,
    AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_dm_mr needs access ZeroBased") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_dm_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_dm_mr<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return function(pd, dm, dm_offset, length, c_access);
}

/// Calls `ibv_reg_dmabuf_mr`, in rdma-core 44.0 to 65.0.
template <class AccessType = ibv::AccessFlags>
[[gnu::always_inline]] inline struct ibv_mr* reg_dmabuf_mr(
    struct ibv_pd* pd, uint64_t offset, size_t length, uint64_t iova, int fd, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_dmabuf_mr needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_dmabuf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_dmabuf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return ibv_reg_dmabuf_mr(pd, offset, length, iova, fd, c_access);
}

template <class AccessType = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto reg_dmabuf_mr(
    Function&& function, struct ibv_pd* pd, uint64_t offset, size_t length, uint64_t iova, int fd,
    AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_dmabuf_mr needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_dmabuf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_dmabuf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return function(pd, offset, length, iova, fd, c_access);
}

/// Calls `ibv_reg_mr`.
template <class AccessType = ibv::AccessFlags>
[[gnu::always_inline]] inline struct ibv_mr* reg_mr(
    struct ibv_pd* pd, void* addr, size_t length, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_mr needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return ibv_reg_mr(pd, addr, length, c_access);
}

template <class AccessType = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto reg_mr(
    Function&& function, struct ibv_pd* pd, void* addr, size_t length, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_mr needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return function(pd, addr, length, c_access);
}

/// Calls `ibv_reg_mr_ex`, in rdma-core 59.0 to 65.0.
template <class MrInitAttrType = ibv::MrInitAttr>
[[gnu::always_inline]] inline struct ibv_mr* reg_mr_ex(
    struct ibv_pd* pd, MrInitAttrType&& mr_init_attr) {
    static_assert(detail::stands_for<MrInitAttrType, ibv::MrInitAttr> &&
                  detail::is_writable<MrInitAttrType>,
                  "ibv_reg_mr_ex takes ibv::MrInitAttr as mr_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_reg_mr_ex<true>(mr_init_attr);
    const auto c_mr_init_attr = detail::c_pointer<ibv::MrInitAttr>(mr_init_attr);
    return ibv_reg_mr_ex(pd, c_mr_init_attr);
}

template <class MrInitAttrType = ibv::MrInitAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto reg_mr_ex(
    Function&& function, struct ibv_pd* pd, MrInitAttrType&& mr_init_attr) {
    static_assert(detail::stands_for<MrInitAttrType, ibv::MrInitAttr> &&
                  detail::is_writable<MrInitAttrType>,
                  "ibv_reg_mr_ex takes ibv::MrInitAttr as mr_init_attr, not const, or edit() of "
                  "its C struct");
    detail::ibv_calls::mistake_in_reg_mr_ex<true>(mr_init_attr);
    const auto c_mr_init_attr = detail::c_pointer<ibv::MrInitAttr>(mr_init_attr);
    return function(pd, c_mr_init_attr);
}

/// Calls `ibv_reg_mr_iova`.
template <class AccessType = ibv::AccessFlags>
[[gnu::always_inline]] inline struct ibv_mr* reg_mr_iova(
    struct ibv_pd* pd, void* addr, size_t length, uint64_t iova, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_mr_iova needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_mr_iova takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr_iova<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return ibv_reg_mr_iova(pd, addr, length, iova, c_access);
}

template <class AccessType = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto reg_mr_iova(
    Function&& function, struct ibv_pd* pd, void* addr, size_t length, uint64_t iova,
    AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_mr_iova needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_mr_iova takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr_iova<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return function(pd, addr, length, iova, c_access);
}

/// Calls `ibv_reg_mr_iova2`.
template <class AccessType = ibv::AccessFlags>
[[gnu::always_inline]] inline struct ibv_mr* reg_mr_iova2(
    struct ibv_pd* pd, void* addr, size_t length, uint64_t iova, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_mr_iova2 needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_mr_iova2 takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr_iova2<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return ibv_reg_mr_iova2(pd, addr, length, iova, c_access);
}

template <class AccessType = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto reg_mr_iova2(
    Function&& function, struct ibv_pd* pd, void* addr, size_t length, uint64_t iova,
    AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_reg_mr_iova2 needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_reg_mr_iova2 takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_reg_mr_iova2<true>(access);
    const auto c_access = detail::c_flags<unsigned int, ibv::AccessFlags>(access);
    return function(pd, addr, length, iova, c_access);
}

/// Calls `ibv_rereg_mr`.
template <class FlagsType = ibv::ReregMrFlags, class AccessType = ibv::AccessFlags>
[[gnu::always_inline]] inline int rereg_mr(
    struct ibv_mr* mr, FlagsType flags, struct ibv_pd* pd, void* addr, size_t length,
    AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::ReregMrFlags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_rereg_mr needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ibv_rereg_mr takes ibv::ReregMrFlags as flags",
                           ibv::ReregMrFlags);
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_rereg_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_rereg_mr<true>(flags, addr, length, access);
    const auto c_flags = detail::c_flags<int, ibv::ReregMrFlags>(flags);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return ibv_rereg_mr(mr, c_flags, pd, addr, length, c_access);
}

template <class FlagsType = ibv::ReregMrFlags, class AccessType = ibv::AccessFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto rereg_mr(
    Function&& function, struct ibv_mr* mr, FlagsType flags, struct ibv_pd* pd, void* addr,
    size_t length, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::ReregMrFlags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "ibv_rereg_mr needs access OnDemand when it has access Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ibv_rereg_mr takes ibv::ReregMrFlags as flags",
                           ibv::ReregMrFlags);
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "ibv_rereg_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::ibv_calls::mistake_in_rereg_mr<true>(flags, addr, length, access);
    const auto c_flags = detail::c_flags<int, ibv::ReregMrFlags>(flags);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    return function(mr, c_flags, pd, addr, length, c_access);
}

/// Calls `ibv_resolve_eth_l2_from_gid`.
template <class AttrType = ibv::AhAttr, class EthMacType>
[[gnu::always_inline]] inline int resolve_eth_l2_from_gid(
    struct ibv_context* context, AttrType&& attr, EthMacType eth_mac, uint16_t* vid) {
    static_assert(detail::is_null_or_stands_for<AttrType, ibv::AhAttr> &&
                  detail::is_writable<AttrType>,
                  "ibv_resolve_eth_l2_from_gid takes ibv::AhAttr as attr, not const, or edit() "
                  "of its C struct");
    const auto c_attr = detail::c_pointer<ibv::AhAttr>(attr);
    return ibv_resolve_eth_l2_from_gid(context, c_attr, eth_mac, vid);
}

template <class AttrType = ibv::AhAttr, class EthMacType, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto resolve_eth_l2_from_gid(
    Function&& function, struct ibv_context* context, AttrType&& attr, EthMacType eth_mac,
    uint16_t* vid) {
    static_assert(detail::is_null_or_stands_for<AttrType, ibv::AhAttr> &&
                  detail::is_writable<AttrType>,
                  "ibv_resolve_eth_l2_from_gid takes ibv::AhAttr as attr, not const, or edit() "
                  "of its C struct");
    const auto c_attr = detail::c_pointer<ibv::AhAttr>(attr);
    return function(context, c_attr, eth_mac, vid);
}

/// Calls `ibv_wc_read_wc_flags`.
template <class... Lazy>
[[gnu::always_inline]] inline ibv::WcFlags wc_read_wc_flags(struct ibv_cq_ex* cq) {
    return detail::from_c<ibv::WcFlags>(ibv_wc_read_wc_flags(detail::later<Lazy...>(cq)));
}

template <class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline ibv::WcFlags wc_read_wc_flags(
    Function&& function, struct ibv_cq_ex* cq) {
    return detail::from_c<ibv::WcFlags>(function(cq));
}

/// Calls `ibv_wr_bind_mw`.
template <class BindInfoType = ibv::MwBindInfo>
[[gnu::always_inline]] inline void wr_bind_mw(
    struct ibv_qp_ex* qp, struct ibv_mw* mw, uint32_t rkey, BindInfoType&& bind_info) {
    static_assert(detail::is_null_or_stands_for<BindInfoType, ibv::MwBindInfo>,
                  "ibv_wr_bind_mw takes ibv::MwBindInfo as bind_info, or view() of its C struct");
    const auto c_bind_info = detail::c_pointer<ibv::MwBindInfo>(bind_info);
    return ibv_wr_bind_mw(qp, mw, rkey, c_bind_info);
}

template <class BindInfoType = ibv::MwBindInfo, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto wr_bind_mw(
    Function&& function, struct ibv_qp_ex* qp, struct ibv_mw* mw, uint32_t rkey,
    BindInfoType&& bind_info) {
    static_assert(detail::is_null_or_stands_for<BindInfoType, ibv::MwBindInfo>,
                  "ibv_wr_bind_mw takes ibv::MwBindInfo as bind_info, or view() of its C struct");
    const auto c_bind_info = detail::c_pointer<ibv::MwBindInfo>(bind_info);
    return function(qp, mw, rkey, c_bind_info);
}

}  // namespace rdmaflags::ibv

#include <rdmaflags/ibv/detail/names_shield.hpp>  // Brings them back.
