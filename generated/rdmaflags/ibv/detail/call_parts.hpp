// Written by rdmaflags generate, as rdmaflags/ibv/detail/call_parts.hpp. Do not edit.
// What the typed calls of ibv (rdma-core 28.9 to 65.0) take, return and check. Include calls.hpp
// instead.
#pragma once

#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ibv/structs.hpp>

#include <rdmaflags/ibv/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::ibv_calls {

/// The fields of `ibv_qp_attr` that were asked for.
template <class Filled, auto... Asked>
class QpAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) ah_attr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr);
    }

    [[nodiscard]] decltype(auto) ah_attr_dlid() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_dlid was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.dlid);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_grh was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_dgid() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_grh_dgid was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.dgid);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_flow_label() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_grh_flow_label was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.flow_label);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_hop_limit() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_grh_hop_limit was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.hop_limit);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_sgid_index() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_grh_sgid_index was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.sgid_index);
    }

    [[nodiscard]] decltype(auto) ah_attr_grh_traffic_class() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_grh_traffic_class was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.grh.traffic_class);
    }

    [[nodiscard]] decltype(auto) ah_attr_is_global() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_is_global was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.is_global);
    }

    [[nodiscard]] decltype(auto) ah_attr_port_num() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_port_num was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.port_num);
    }

    [[nodiscard]] decltype(auto) ah_attr_sl() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_sl was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.sl);
    }

    [[nodiscard]] decltype(auto) ah_attr_src_path_bits() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_src_path_bits was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.src_path_bits);
    }

    [[nodiscard]] decltype(auto) ah_attr_static_rate() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Av, Asked...>,
                      "ah_attr_static_rate was not asked for: add ibv::QpAttrBit::Av");
        return RDMAFLAGS_DETAIL_IN_PLACE(ah_attr.static_rate);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_dlid() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_dlid was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.dlid);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_grh was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_dgid() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_grh_dgid was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.dgid);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_flow_label() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_grh_flow_label was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.flow_label);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_hop_limit() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_grh_hop_limit was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.hop_limit);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_sgid_index() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_grh_sgid_index was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.sgid_index);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_grh_traffic_class() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_grh_traffic_class was not asked for: add "
                      "ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.grh.traffic_class);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_is_global() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_is_global was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.is_global);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_port_num() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_port_num was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.port_num);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_sl() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_sl was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.sl);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_src_path_bits() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_src_path_bits was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.src_path_bits);
    }

    [[nodiscard]] decltype(auto) alt_ah_attr_static_rate() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_ah_attr_static_rate was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_ah_attr.static_rate);
    }

    [[nodiscard]] decltype(auto) alt_pkey_index() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_pkey_index was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_pkey_index);
    }

    [[nodiscard]] decltype(auto) alt_port_num() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_port_num was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_port_num);
    }

    [[nodiscard]] decltype(auto) alt_timeout() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AltPath, Asked...>,
                      "alt_timeout was not asked for: add ibv::QpAttrBit::AltPath");
        return RDMAFLAGS_DETAIL_IN_PLACE(alt_timeout);
    }

    [[nodiscard]] decltype(auto) cap() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Cap, Asked...>,
                      "cap was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap);
    }

    [[nodiscard]] decltype(auto) cap_max_inline_data() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Cap, Asked...>,
                      "cap_max_inline_data was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_inline_data);
    }

    [[nodiscard]] decltype(auto) cap_max_recv_sge() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Cap, Asked...>,
                      "cap_max_recv_sge was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_recv_sge);
    }

    [[nodiscard]] decltype(auto) cap_max_recv_wr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Cap, Asked...>,
                      "cap_max_recv_wr was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_recv_wr);
    }

    [[nodiscard]] decltype(auto) cap_max_send_sge() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Cap, Asked...>,
                      "cap_max_send_sge was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_send_sge);
    }

    [[nodiscard]] decltype(auto) cap_max_send_wr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Cap, Asked...>,
                      "cap_max_send_wr was not asked for: add ibv::QpAttrBit::Cap");
        return RDMAFLAGS_DETAIL_IN_PLACE(cap.max_send_wr);
    }

    [[nodiscard]] decltype(auto) cur_qp_state() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::CurState, Asked...>,
                      "cur_qp_state was not asked for: add ibv::QpAttrBit::CurState");
        return RDMAFLAGS_DETAIL_IN_PLACE(cur_qp_state);
    }

    [[nodiscard]] decltype(auto) dest_qp_num() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::DestQpn, Asked...>,
                      "dest_qp_num was not asked for: add ibv::QpAttrBit::DestQpn");
        return RDMAFLAGS_DETAIL_IN_PLACE(dest_qp_num);
    }

    [[nodiscard]] decltype(auto) en_sqd_async_notify() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::EnSqdAsyncNotify, Asked...>,
                      "en_sqd_async_notify was not asked for: add "
                      "ibv::QpAttrBit::EnSqdAsyncNotify");
        return RDMAFLAGS_DETAIL_IN_PLACE(en_sqd_async_notify);
    }

    [[nodiscard]] decltype(auto) max_dest_rd_atomic() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::MaxDestRdAtomic, Asked...>,
                      "max_dest_rd_atomic was not asked for: add ibv::QpAttrBit::MaxDestRdAtomic");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_dest_rd_atomic);
    }

    [[nodiscard]] decltype(auto) max_rd_atomic() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::MaxQpRdAtomic, Asked...>,
                      "max_rd_atomic was not asked for: add ibv::QpAttrBit::MaxQpRdAtomic");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_rd_atomic);
    }

    [[nodiscard]] decltype(auto) min_rnr_timer() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::MinRnrTimer, Asked...>,
                      "min_rnr_timer was not asked for: add ibv::QpAttrBit::MinRnrTimer");
        return RDMAFLAGS_DETAIL_IN_PLACE(min_rnr_timer);
    }

    [[nodiscard]] decltype(auto) path_mig_state() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::PathMigState, Asked...>,
                      "path_mig_state was not asked for: add ibv::QpAttrBit::PathMigState");
        return RDMAFLAGS_DETAIL_IN_PLACE(path_mig_state);
    }

    [[nodiscard]] decltype(auto) path_mtu() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::PathMtu, Asked...>,
                      "path_mtu was not asked for: add ibv::QpAttrBit::PathMtu");
        return RDMAFLAGS_DETAIL_IN_PLACE(path_mtu);
    }

    [[nodiscard]] decltype(auto) pkey_index() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::PkeyIndex, Asked...>,
                      "pkey_index was not asked for: add ibv::QpAttrBit::PkeyIndex");
        return RDMAFLAGS_DETAIL_IN_PLACE(pkey_index);
    }

    [[nodiscard]] decltype(auto) port_num() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Port, Asked...>,
                      "port_num was not asked for: add ibv::QpAttrBit::Port");
        return RDMAFLAGS_DETAIL_IN_PLACE(port_num);
    }

    [[nodiscard]] decltype(auto) qkey() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Qkey, Asked...>,
                      "qkey was not asked for: add ibv::QpAttrBit::Qkey");
        return RDMAFLAGS_DETAIL_IN_PLACE(qkey);
    }

    [[nodiscard]] decltype(auto) qp_access_flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::AccessFlags, Asked...>,
                      "qp_access_flags was not asked for: add ibv::QpAttrBit::AccessFlags");
        return detail::unwrapped(Answer<Filled>::filled().qp_access_flags());
    }

    [[nodiscard]] decltype(auto) qp_state() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::State, Asked...>,
                      "qp_state was not asked for: add ibv::QpAttrBit::State");
        return RDMAFLAGS_DETAIL_IN_PLACE(qp_state);
    }

    [[nodiscard]] decltype(auto) rate_limit() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::RateLimit, Asked...>,
                      "rate_limit was not asked for: add ibv::QpAttrBit::RateLimit");
        return RDMAFLAGS_DETAIL_IN_PLACE(rate_limit);
    }

    [[nodiscard]] decltype(auto) retry_cnt() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::RetryCnt, Asked...>,
                      "retry_cnt was not asked for: add ibv::QpAttrBit::RetryCnt");
        return RDMAFLAGS_DETAIL_IN_PLACE(retry_cnt);
    }

    [[nodiscard]] decltype(auto) rnr_retry() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::RnrRetry, Asked...>,
                      "rnr_retry was not asked for: add ibv::QpAttrBit::RnrRetry");
        return RDMAFLAGS_DETAIL_IN_PLACE(rnr_retry);
    }

    [[nodiscard]] decltype(auto) rq_psn() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::RqPsn, Asked...>,
                      "rq_psn was not asked for: add ibv::QpAttrBit::RqPsn");
        return RDMAFLAGS_DETAIL_IN_PLACE(rq_psn);
    }

    [[nodiscard]] decltype(auto) sq_draining() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return RDMAFLAGS_DETAIL_IN_PLACE(sq_draining);
    }

    [[nodiscard]] decltype(auto) sq_psn() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::SqPsn, Asked...>,
                      "sq_psn was not asked for: add ibv::QpAttrBit::SqPsn");
        return RDMAFLAGS_DETAIL_IN_PLACE(sq_psn);
    }

    [[nodiscard]] decltype(auto) timeout() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::QpAttrBit::Timeout, Asked...>,
                      "timeout was not asked for: add ibv::QpAttrBit::Timeout");
        return RDMAFLAGS_DETAIL_IN_PLACE(timeout);
    }
};

/// The fields of `ibv_values_ex` that were asked for.
template <class Filled, auto... Asked>
class ValuesExAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) raw_clock() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::ValuesBit::RawClock, Asked...>,
                      "raw_clock was not asked for: add ibv::ValuesBit::RawClock");
        return RDMAFLAGS_DETAIL_IN_PLACE(raw_clock);
    }
};

/// The fields of `ibv_srq_attr` that were asked for.
template <class Filled, auto... Asked>
class SrqAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) max_sge() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return RDMAFLAGS_DETAIL_IN_PLACE(max_sge);
    }

    [[nodiscard]] decltype(auto) max_wr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::SrqAttrBit::MaxWr, Asked...>,
                      "max_wr was not asked for: add ibv::SrqAttrBit::MaxWr");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_wr);
    }

    [[nodiscard]] decltype(auto) srq_limit() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ibv::SrqAttrBit::Limit, Asked...>,
                      "srq_limit was not asked for: add ibv::SrqAttrBit::Limit");
        return RDMAFLAGS_DETAIL_IN_PLACE(srq_limit);
    }
};

}  // namespace rdmaflags::detail::ibv_calls

#include <rdmaflags/ibv/detail/names_shield.hpp>  // Brings them back.
