// Written by rdmaflags generate, as rdmaflags/mlx5dv/detail/call_parts.hpp. Do not edit.
// What the typed calls of mlx5dv (rdma-core 28.9 to 65.0) take, return and check. Include calls.hpp
// instead.
#pragma once

#include <rdmaflags/mlx5dv/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/mlx5dv/structs.hpp>

#include <rdmaflags/mlx5dv/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::mlx5dv_calls {

/// The fields of `mlx5dv_context` that were asked for.
template <class Filled, auto... Asked>
class ContextAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) cqe_comp_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::CqeCompresion, Asked...>,
                      "cqe_comp_caps was not asked for: add mlx5dv::ContextCompBit::CqeCompresion");
        return RDMAFLAGS_DETAIL_IN_PLACE(cqe_comp_caps);
    }

    [[nodiscard]] decltype(auto) cqe_comp_caps_max_num() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::CqeCompresion, Asked...>,
                      "cqe_comp_caps_max_num was not asked for: add "
                      "mlx5dv::ContextCompBit::CqeCompresion");
        return RDMAFLAGS_DETAIL_IN_PLACE(cqe_comp_caps.max_num);
    }

    [[nodiscard]] decltype(auto) cqe_comp_caps_supported_format() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::CqeCompresion, Asked...>,
                      "cqe_comp_caps_supported_format was not asked for: add "
                      "mlx5dv::ContextCompBit::CqeCompresion");
        return detail::unwrapped(Answer<Filled>::filled().cqe_comp_caps_supported_format());
    }

    [[nodiscard]] decltype(auto) crypto_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::CryptoOffload, Asked...>,
                      "crypto_caps was not asked for: add mlx5dv::ContextCompBit::CryptoOffload");
        return RDMAFLAGS_DETAIL_IN_PLACE(crypto_caps);
    }

    [[nodiscard]] decltype(auto) crypto_caps_crypto_engines() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::CryptoOffload, Asked...>,
                      "crypto_caps_crypto_engines was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return detail::unwrapped(Answer<Filled>::filled().crypto_caps_crypto_engines());
    }

    [[nodiscard]] decltype(auto) crypto_caps_failed_selftests() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::CryptoOffload, Asked...>,
                      "crypto_caps_failed_selftests was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return RDMAFLAGS_DETAIL_IN_PLACE(crypto_caps.failed_selftests);
    }

    [[nodiscard]] decltype(auto) crypto_caps_flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::CryptoOffload, Asked...>,
                      "crypto_caps_flags was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return detail::unwrapped(Answer<Filled>::filled().crypto_caps_flags());
    }

    [[nodiscard]] decltype(auto) crypto_caps_log_max_num_deks() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::CryptoOffload, Asked...>,
                      "crypto_caps_log_max_num_deks was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return RDMAFLAGS_DETAIL_IN_PLACE(crypto_caps.log_max_num_deks);
    }

    [[nodiscard]] decltype(auto) crypto_caps_wrapped_import_method() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::CryptoOffload, Asked...>,
                      "crypto_caps_wrapped_import_method was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return detail::unwrapped(Answer<Filled>::filled().crypto_caps_wrapped_import_method());
    }

    [[nodiscard]] decltype(auto) dc_odp_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::DcOdpCaps, Asked...>,
                      "dc_odp_caps was not asked for: add mlx5dv::ContextCompBit::DcOdpCaps");
        return detail::unwrapped(Answer<Filled>::filled().dc_odp_caps());
    }

    [[nodiscard]] decltype(auto) dci_streams_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::DciStreams, Asked...>,
                      "dci_streams_caps was not asked for: add mlx5dv::ContextCompBit::DciStreams");
        return RDMAFLAGS_DETAIL_IN_PLACE(dci_streams_caps);
    }

    [[nodiscard]] decltype(auto) dci_streams_caps_max_log_num_concurent() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::DciStreams, Asked...>,
                      "dci_streams_caps_max_log_num_concurent was not asked for: add "
                      "mlx5dv::ContextCompBit::DciStreams");
        return RDMAFLAGS_DETAIL_IN_PLACE(dci_streams_caps.max_log_num_concurent);
    }

    [[nodiscard]] decltype(auto) dci_streams_caps_max_log_num_errored() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::DciStreams, Asked...>,
                      "dci_streams_caps_max_log_num_errored was not asked for: add "
                      "mlx5dv::ContextCompBit::DciStreams");
        return RDMAFLAGS_DETAIL_IN_PLACE(dci_streams_caps.max_log_num_errored);
    }

    [[nodiscard]] decltype(auto) flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return Answer<Filled>::filled().flags();
    }

    [[nodiscard]] decltype(auto) flow_action_flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::FlowActionFlags, Asked...>,
                      "flow_action_flags was not asked for: add "
                      "mlx5dv::ContextCompBit::FlowActionFlags");
        return detail::unwrapped(Answer<Filled>::filled().flow_action_flags());
    }

    [[nodiscard]] decltype(auto) hca_core_clock() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::HcaCoreClock, Asked...>,
                      "hca_core_clock was not asked for: add mlx5dv::ContextCompBit::HcaCoreClock");
        return RDMAFLAGS_DETAIL_IN_PLACE(hca_core_clock);
    }

    [[nodiscard]] decltype(auto) max_clock_info_update_nsec() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::ClockInfoUpdate, Asked...>,
                      "max_clock_info_update_nsec was not asked for: add "
                      "mlx5dv::ContextCompBit::ClockInfoUpdate");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_clock_info_update_nsec);
    }

    [[nodiscard]] decltype(auto) max_dc_init_rd_atom() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::MaxDcRdAtom, Asked...>,
                      "max_dc_init_rd_atom was not asked for: add "
                      "mlx5dv::ContextCompBit::MaxDcRdAtom");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_dc_init_rd_atom);
    }

    [[nodiscard]] decltype(auto) max_dc_rd_atom() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::MaxDcRdAtom, Asked...>,
                      "max_dc_rd_atom was not asked for: add mlx5dv::ContextCompBit::MaxDcRdAtom");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_dc_rd_atom);
    }

    [[nodiscard]] decltype(auto) max_dynamic_bfregs() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::DynBfregs, Asked...>,
                      "max_dynamic_bfregs was not asked for: add "
                      "mlx5dv::ContextCompBit::DynBfregs");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_dynamic_bfregs);
    }

    [[nodiscard]] decltype(auto) max_wr_memcpy_length() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::WrMemcpyLength, Asked...>,
                      "max_wr_memcpy_length was not asked for: add "
                      "mlx5dv::ContextCompBit::WrMemcpyLength");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_wr_memcpy_length);
    }

    [[nodiscard]] decltype(auto) num_lag_ports() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::NumLagPorts, Asked...>,
                      "num_lag_ports was not asked for: add mlx5dv::ContextCompBit::NumLagPorts");
        return RDMAFLAGS_DETAIL_IN_PLACE(num_lag_ports);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_dct() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_dct was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_dct);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_rc() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_rc was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_rc);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_uc() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_uc was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_uc);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_ud() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_ud was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_ud);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_xrc() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_xrc was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_xrc);
    }

    [[nodiscard]] decltype(auto) reg_c0() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::RegC0, Asked...>,
                      "reg_c0 was not asked for: add mlx5dv::ContextCompBit::RegC0");
        return RDMAFLAGS_DETAIL_IN_PLACE(reg_c0);
    }

    [[nodiscard]] decltype(auto) sig_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::SignatureOffload, Asked...>,
                      "sig_caps was not asked for: add mlx5dv::ContextCompBit::SignatureOffload");
        return RDMAFLAGS_DETAIL_IN_PLACE(sig_caps);
    }

    [[nodiscard]] decltype(auto) sig_caps_block_prot() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::SignatureOffload, Asked...>,
                      "sig_caps_block_prot was not asked for: add "
                      "mlx5dv::ContextCompBit::SignatureOffload");
        return detail::unwrapped(Answer<Filled>::filled().sig_caps_block_prot());
    }

    [[nodiscard]] decltype(auto) sig_caps_block_size() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::SignatureOffload, Asked...>,
                      "sig_caps_block_size was not asked for: add "
                      "mlx5dv::ContextCompBit::SignatureOffload");
        return detail::unwrapped(Answer<Filled>::filled().sig_caps_block_size());
    }

    [[nodiscard]] decltype(auto) sig_caps_crc_type() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::SignatureOffload, Asked...>,
                      "sig_caps_crc_type was not asked for: add "
                      "mlx5dv::ContextCompBit::SignatureOffload");
        return detail::unwrapped(Answer<Filled>::filled().sig_caps_crc_type());
    }

    [[nodiscard]] decltype(auto) sig_caps_t10dif_bg() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::SignatureOffload, Asked...>,
                      "sig_caps_t10dif_bg was not asked for: add "
                      "mlx5dv::ContextCompBit::SignatureOffload");
        return detail::unwrapped(Answer<Filled>::filled().sig_caps_t10dif_bg());
    }

    [[nodiscard]] decltype(auto) striding_rq_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::StridingRq, Asked...>,
                      "striding_rq_caps was not asked for: add mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_max_single_stride_log_num_of_bytes() const
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::StridingRq, Asked...>,
                      "striding_rq_caps_max_single_stride_log_num_of_bytes was not asked for: add "
                      "mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps.max_single_stride_log_num_of_bytes);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_max_single_wqe_log_num_of_strides() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::StridingRq, Asked...>,
                      "striding_rq_caps_max_single_wqe_log_num_of_strides was not asked for: add "
                      "mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps.max_single_wqe_log_num_of_strides);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_min_single_stride_log_num_of_bytes() const
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::StridingRq, Asked...>,
                      "striding_rq_caps_min_single_stride_log_num_of_bytes was not asked for: add "
                      "mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps.min_single_stride_log_num_of_bytes);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_min_single_wqe_log_num_of_strides() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::StridingRq, Asked...>,
                      "striding_rq_caps_min_single_wqe_log_num_of_strides was not asked for: add "
                      "mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps.min_single_wqe_log_num_of_strides);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_supported_qpts() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::StridingRq, Asked...>,
                      "striding_rq_caps_supported_qpts was not asked for: add "
                      "mlx5dv::ContextCompBit::StridingRq");
        return detail::unwrapped(Answer<Filled>::filled().striding_rq_caps_supported_qpts());
    }

    [[nodiscard]] decltype(auto) sw_parsing_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::Swp, Asked...>,
                      "sw_parsing_caps was not asked for: add mlx5dv::ContextCompBit::Swp");
        return RDMAFLAGS_DETAIL_IN_PLACE(sw_parsing_caps);
    }

    [[nodiscard]] decltype(auto) sw_parsing_caps_supported_qpts() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::Swp, Asked...>,
                      "sw_parsing_caps_supported_qpts was not asked for: add "
                      "mlx5dv::ContextCompBit::Swp");
        return detail::unwrapped(Answer<Filled>::filled().sw_parsing_caps_supported_qpts());
    }

    [[nodiscard]] decltype(auto) sw_parsing_caps_sw_parsing_offloads() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::Swp, Asked...>,
                      "sw_parsing_caps_sw_parsing_offloads was not asked for: add "
                      "mlx5dv::ContextCompBit::Swp");
        return detail::unwrapped(Answer<Filled>::filled().sw_parsing_caps_sw_parsing_offloads());
    }

    [[nodiscard]] decltype(auto) tunnel_offloads_caps() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::ContextCompBit::TunnelOffloads, Asked...>,
                      "tunnel_offloads_caps was not asked for: add "
                      "mlx5dv::ContextCompBit::TunnelOffloads");
        return detail::unwrapped(Answer<Filled>::filled().tunnel_offloads_caps());
    }

    [[nodiscard]] decltype(auto) version() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return RDMAFLAGS_DETAIL_IN_PLACE(version);
    }
};

/// The fields of `mlx5_ib_uapi_query_port` that were asked for.
template <class Filled, auto... Asked>
class PortAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) esw_owner_vhca_id() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::QueryPortFlag::EswOwnerVhcaId, Asked...>,
                      "esw_owner_vhca_id was not asked for: add "
                      "mlx5dv::QueryPortFlag::EswOwnerVhcaId");
        return RDMAFLAGS_DETAIL_IN_PLACE(esw_owner_vhca_id);
    }

    [[nodiscard]] decltype(auto) reg_c0() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::QueryPortFlag::VportRegC0, Asked...>,
                      "reg_c0 was not asked for: add mlx5dv::QueryPortFlag::VportRegC0");
        return RDMAFLAGS_DETAIL_IN_PLACE(reg_c0);
    }

    [[nodiscard]] decltype(auto) vport() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::QueryPortFlag::Vport, Asked...>,
                      "vport was not asked for: add mlx5dv::QueryPortFlag::Vport");
        return RDMAFLAGS_DETAIL_IN_PLACE(vport);
    }

    [[nodiscard]] decltype(auto) vport_steering_icm_rx() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::QueryPortFlag::VportSteeringIcmRx, Asked...>,
                      "vport_steering_icm_rx was not asked for: add "
                      "mlx5dv::QueryPortFlag::VportSteeringIcmRx");
        return RDMAFLAGS_DETAIL_IN_PLACE(vport_steering_icm_rx);
    }

    [[nodiscard]] decltype(auto) vport_steering_icm_tx() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::QueryPortFlag::VportSteeringIcmTx, Asked...>,
                      "vport_steering_icm_tx was not asked for: add "
                      "mlx5dv::QueryPortFlag::VportSteeringIcmTx");
        return RDMAFLAGS_DETAIL_IN_PLACE(vport_steering_icm_tx);
    }

    [[nodiscard]] decltype(auto) vport_vhca_id() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<mlx5dv::QueryPortFlag::VportVhcaId, Asked...>,
                      "vport_vhca_id was not asked for: add mlx5dv::QueryPortFlag::VportVhcaId");
        return RDMAFLAGS_DETAIL_IN_PLACE(vport_vhca_id);
    }
};

}  // namespace rdmaflags::detail::mlx5dv_calls

#include <rdmaflags/mlx5dv/detail/names_shield.hpp>  // Brings them back.
