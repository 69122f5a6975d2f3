// Written by rdmaflags generate, as rdmaflags/mlx5dv/calls.hpp. Do not edit.
// The typed calls of mlx5dv (rdma-core 28.9 to 65.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/mlx5dv/detail/requirements.hpp>
#include <rdmaflags/mlx5dv/structs.hpp>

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

namespace rdmaflags::detail::mlx5dv_calls {

/// The fields of `mlx5dv_context` that were asked for.
template <class Filled, auto... Asked>
class ContextAnswer : public Answer<Filled> {
    using Field = mlx5dv::ContextCompBit;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) cqe_comp_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CqeCompresion, Asked...>,
                      "cqe_comp_caps was not asked for: add "
                      "mlx5dv::ContextCompBit::CqeCompresion");
        return RDMAFLAGS_DETAIL_IN_PLACE(cqe_comp_caps);
    }

    [[nodiscard]] decltype(auto) cqe_comp_caps_max_num() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CqeCompresion, Asked...>,
                      "cqe_comp_caps_max_num was not asked for: add "
                      "mlx5dv::ContextCompBit::CqeCompresion");
        return RDMAFLAGS_DETAIL_IN_PLACE(cqe_comp_caps.max_num);
    }

    [[nodiscard]] decltype(auto) cqe_comp_caps_supported_format() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CqeCompresion, Asked...>,
                      "cqe_comp_caps_supported_format was not asked for: add "
                      "mlx5dv::ContextCompBit::CqeCompresion");
        return unwrapped(this->filled().cqe_comp_caps_supported_format());
    }

    [[nodiscard]] decltype(auto) crypto_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CryptoOffload, Asked...>,
                      "crypto_caps was not asked for: add mlx5dv::ContextCompBit::CryptoOffload");
        return RDMAFLAGS_DETAIL_IN_PLACE(crypto_caps);
    }

    [[nodiscard]] decltype(auto) crypto_caps_crypto_engines() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CryptoOffload, Asked...>,
                      "crypto_caps_crypto_engines was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return unwrapped(this->filled().crypto_caps_crypto_engines());
    }

    [[nodiscard]] decltype(auto) crypto_caps_failed_selftests() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CryptoOffload, Asked...>,
                      "crypto_caps_failed_selftests was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return RDMAFLAGS_DETAIL_IN_PLACE(crypto_caps.failed_selftests);
    }

    [[nodiscard]] decltype(auto) crypto_caps_flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CryptoOffload, Asked...>,
                      "crypto_caps_flags was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return unwrapped(this->filled().crypto_caps_flags());
    }

    [[nodiscard]] decltype(auto) crypto_caps_log_max_num_deks() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CryptoOffload, Asked...>,
                      "crypto_caps_log_max_num_deks was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return RDMAFLAGS_DETAIL_IN_PLACE(crypto_caps.log_max_num_deks);
    }

    [[nodiscard]] decltype(auto) crypto_caps_wrapped_import_method() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::CryptoOffload, Asked...>,
                      "crypto_caps_wrapped_import_method was not asked for: add "
                      "mlx5dv::ContextCompBit::CryptoOffload");
        return unwrapped(this->filled().crypto_caps_wrapped_import_method());
    }

    [[nodiscard]] decltype(auto) dc_odp_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::DcOdpCaps, Asked...>,
                      "dc_odp_caps was not asked for: add mlx5dv::ContextCompBit::DcOdpCaps");
        return unwrapped(this->filled().dc_odp_caps());
    }

    [[nodiscard]] decltype(auto) dci_streams_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::DciStreams, Asked...>,
                      "dci_streams_caps was not asked for: add "
                      "mlx5dv::ContextCompBit::DciStreams");
        return RDMAFLAGS_DETAIL_IN_PLACE(dci_streams_caps);
    }

    [[nodiscard]] decltype(auto) dci_streams_caps_max_log_num_concurent() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::DciStreams, Asked...>,
                      "dci_streams_caps_max_log_num_concurent was not asked for: add "
                      "mlx5dv::ContextCompBit::DciStreams");
        return RDMAFLAGS_DETAIL_IN_PLACE(dci_streams_caps.max_log_num_concurent);
    }

    [[nodiscard]] decltype(auto) dci_streams_caps_max_log_num_errored() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::DciStreams, Asked...>,
                      "dci_streams_caps_max_log_num_errored was not asked for: add "
                      "mlx5dv::ContextCompBit::DciStreams");
        return RDMAFLAGS_DETAIL_IN_PLACE(dci_streams_caps.max_log_num_errored);
    }

    [[nodiscard]] decltype(auto) flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return unwrapped(this->filled().flags());
    }

    [[nodiscard]] decltype(auto) flow_action_flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::FlowActionFlags, Asked...>,
                      "flow_action_flags was not asked for: add "
                      "mlx5dv::ContextCompBit::FlowActionFlags");
        return unwrapped(this->filled().flow_action_flags());
    }

    [[nodiscard]] decltype(auto) hca_core_clock() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::HcaCoreClock, Asked...>,
                      "hca_core_clock was not asked for: add "
                      "mlx5dv::ContextCompBit::HcaCoreClock");
        return RDMAFLAGS_DETAIL_IN_PLACE(hca_core_clock);
    }

    [[nodiscard]] decltype(auto) max_clock_info_update_nsec() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::ClockInfoUpdate, Asked...>,
                      "max_clock_info_update_nsec was not asked for: add "
                      "mlx5dv::ContextCompBit::ClockInfoUpdate");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_clock_info_update_nsec);
    }

    [[nodiscard]] decltype(auto) max_dc_init_rd_atom() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MaxDcRdAtom, Asked...>,
                      "max_dc_init_rd_atom was not asked for: add "
                      "mlx5dv::ContextCompBit::MaxDcRdAtom");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_dc_init_rd_atom);
    }

    [[nodiscard]] decltype(auto) max_dc_rd_atom() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MaxDcRdAtom, Asked...>,
                      "max_dc_rd_atom was not asked for: add mlx5dv::ContextCompBit::MaxDcRdAtom");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_dc_rd_atom);
    }

    [[nodiscard]] decltype(auto) max_dynamic_bfregs() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::DynBfregs, Asked...>,
                      "max_dynamic_bfregs was not asked for: add "
                      "mlx5dv::ContextCompBit::DynBfregs");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_dynamic_bfregs);
    }

    [[nodiscard]] decltype(auto) max_wr_memcpy_length() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::WrMemcpyLength, Asked...>,
                      "max_wr_memcpy_length was not asked for: add "
                      "mlx5dv::ContextCompBit::WrMemcpyLength");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_wr_memcpy_length);
    }

    [[nodiscard]] decltype(auto) num_lag_ports() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::NumLagPorts, Asked...>,
                      "num_lag_ports was not asked for: add mlx5dv::ContextCompBit::NumLagPorts");
        return RDMAFLAGS_DETAIL_IN_PLACE(num_lag_ports);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_dct() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_dct was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_dct);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_rc() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_rc was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_rc);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_uc() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_uc was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_uc);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_ud() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_ud was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_ud);
    }

    [[nodiscard]] decltype(auto) ooo_recv_wrs_caps_max_xrc() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::OooRecvWrs, Asked...>,
                      "ooo_recv_wrs_caps_max_xrc was not asked for: add "
                      "mlx5dv::ContextCompBit::OooRecvWrs");
        return RDMAFLAGS_DETAIL_IN_PLACE(ooo_recv_wrs_caps.max_xrc);
    }

    [[nodiscard]] decltype(auto) reg_c0() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::RegC0, Asked...>,
                      "reg_c0 was not asked for: add mlx5dv::ContextCompBit::RegC0");
        return RDMAFLAGS_DETAIL_IN_PLACE(reg_c0);
    }

    [[nodiscard]] decltype(auto) sig_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::SignatureOffload, Asked...>,
                      "sig_caps was not asked for: add mlx5dv::ContextCompBit::SignatureOffload");
        return RDMAFLAGS_DETAIL_IN_PLACE(sig_caps);
    }

    [[nodiscard]] decltype(auto) sig_caps_block_prot() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::SignatureOffload, Asked...>,
                      "sig_caps_block_prot was not asked for: add "
                      "mlx5dv::ContextCompBit::SignatureOffload");
        return unwrapped(this->filled().sig_caps_block_prot());
    }

    [[nodiscard]] decltype(auto) sig_caps_block_size() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::SignatureOffload, Asked...>,
                      "sig_caps_block_size was not asked for: add "
                      "mlx5dv::ContextCompBit::SignatureOffload");
        return unwrapped(this->filled().sig_caps_block_size());
    }

    [[nodiscard]] decltype(auto) sig_caps_crc_type() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::SignatureOffload, Asked...>,
                      "sig_caps_crc_type was not asked for: add "
                      "mlx5dv::ContextCompBit::SignatureOffload");
        return unwrapped(this->filled().sig_caps_crc_type());
    }

    [[nodiscard]] decltype(auto) sig_caps_t10dif_bg() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::SignatureOffload, Asked...>,
                      "sig_caps_t10dif_bg was not asked for: add "
                      "mlx5dv::ContextCompBit::SignatureOffload");
        return unwrapped(this->filled().sig_caps_t10dif_bg());
    }

    [[nodiscard]] decltype(auto) striding_rq_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::StridingRq, Asked...>,
                      "striding_rq_caps was not asked for: add "
                      "mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_max_single_stride_log_num_of_bytes() const
        noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::StridingRq, Asked...>,
                      "striding_rq_caps_max_single_stride_log_num_of_bytes was not asked for: "
                      "add mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps.max_single_stride_log_num_of_bytes);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_max_single_wqe_log_num_of_strides() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::StridingRq, Asked...>,
                      "striding_rq_caps_max_single_wqe_log_num_of_strides was not asked for: add "
                      "mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps.max_single_wqe_log_num_of_strides);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_min_single_stride_log_num_of_bytes() const
        noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::StridingRq, Asked...>,
                      "striding_rq_caps_min_single_stride_log_num_of_bytes was not asked for: "
                      "add mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps.min_single_stride_log_num_of_bytes);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_min_single_wqe_log_num_of_strides() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::StridingRq, Asked...>,
                      "striding_rq_caps_min_single_wqe_log_num_of_strides was not asked for: add "
                      "mlx5dv::ContextCompBit::StridingRq");
        return RDMAFLAGS_DETAIL_IN_PLACE(striding_rq_caps.min_single_wqe_log_num_of_strides);
    }

    [[nodiscard]] decltype(auto) striding_rq_caps_supported_qpts() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::StridingRq, Asked...>,
                      "striding_rq_caps_supported_qpts was not asked for: add "
                      "mlx5dv::ContextCompBit::StridingRq");
        return unwrapped(this->filled().striding_rq_caps_supported_qpts());
    }

    [[nodiscard]] decltype(auto) sw_parsing_caps() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Swp, Asked...>,
                      "sw_parsing_caps was not asked for: add mlx5dv::ContextCompBit::Swp");
        return RDMAFLAGS_DETAIL_IN_PLACE(sw_parsing_caps);
    }

    [[nodiscard]] decltype(auto) sw_parsing_caps_supported_qpts() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Swp, Asked...>,
                      "sw_parsing_caps_supported_qpts was not asked for: add "
                      "mlx5dv::ContextCompBit::Swp");
        return unwrapped(this->filled().sw_parsing_caps_supported_qpts());
    }

    [[nodiscard]] decltype(auto) sw_parsing_caps_sw_parsing_offloads() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Swp, Asked...>,
                      "sw_parsing_caps_sw_parsing_offloads was not asked for: add "
                      "mlx5dv::ContextCompBit::Swp");
        return unwrapped(this->filled().sw_parsing_caps_sw_parsing_offloads());
    }

    [[nodiscard]] decltype(auto) tunnel_offloads_caps() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::TunnelOffloads, Asked...>,
                      "tunnel_offloads_caps was not asked for: add "
                      "mlx5dv::ContextCompBit::TunnelOffloads");
        return unwrapped(this->filled().tunnel_offloads_caps());
    }

    [[nodiscard]] decltype(auto) version() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return RDMAFLAGS_DETAIL_IN_PLACE(version);
    }
};

/// The fields of `mlx5_ib_uapi_query_port` that were asked for.
template <class Filled, auto... Asked>
class PortAnswer : public Answer<Filled> {
    using Field = mlx5dv::QueryPortFlag;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) esw_owner_vhca_id() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::EswOwnerVhcaId, Asked...>,
                      "esw_owner_vhca_id was not asked for: add "
                      "mlx5dv::QueryPortFlag::EswOwnerVhcaId");
        return RDMAFLAGS_DETAIL_IN_PLACE(esw_owner_vhca_id);
    }

    [[nodiscard]] decltype(auto) reg_c0() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::VportRegC0, Asked...>,
                      "reg_c0 was not asked for: add mlx5dv::QueryPortFlag::VportRegC0");
        return RDMAFLAGS_DETAIL_IN_PLACE(reg_c0);
    }

    [[nodiscard]] decltype(auto) vport() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Vport, Asked...>,
                      "vport was not asked for: add mlx5dv::QueryPortFlag::Vport");
        return RDMAFLAGS_DETAIL_IN_PLACE(vport);
    }

    [[nodiscard]] decltype(auto) vport_steering_icm_rx() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::VportSteeringIcmRx, Asked...>,
                      "vport_steering_icm_rx was not asked for: add "
                      "mlx5dv::QueryPortFlag::VportSteeringIcmRx");
        return RDMAFLAGS_DETAIL_IN_PLACE(vport_steering_icm_rx);
    }

    [[nodiscard]] decltype(auto) vport_steering_icm_tx() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::VportSteeringIcmTx, Asked...>,
                      "vport_steering_icm_tx was not asked for: add "
                      "mlx5dv::QueryPortFlag::VportSteeringIcmTx");
        return RDMAFLAGS_DETAIL_IN_PLACE(vport_steering_icm_tx);
    }

    [[nodiscard]] decltype(auto) vport_vhca_id() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::VportVhcaId, Asked...>,
                      "vport_vhca_id was not asked for: add mlx5dv::QueryPortFlag::VportVhcaId");
        return RDMAFLAGS_DETAIL_IN_PLACE(vport_vhca_id);
    }
};

}  // namespace rdmaflags::detail::mlx5dv_calls

namespace rdmaflags::mlx5dv {

/// Calls `mlx5dv_alloc_var`.
template <class FlagsType = mlx5dv::VarAllocFlags>
[[gnu::always_inline]] inline struct mlx5dv_var* alloc_var(
    struct ibv_context* context, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::VarAllocFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_alloc_var takes mlx5dv::VarAllocFlags as flags",
                           mlx5dv::VarAllocFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::VarAllocFlags>(flags);
    return mlx5dv_alloc_var(context, c_flags);
}

template <class FlagsType = mlx5dv::VarAllocFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto alloc_var(
    Function&& function, struct ibv_context* context, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::VarAllocFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_alloc_var takes mlx5dv::VarAllocFlags as flags",
                           mlx5dv::VarAllocFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::VarAllocFlags>(flags);
    return function(context, c_flags);
}

/// Calls `mlx5dv_create_cq`.
template <class CqAttrType = ibv::CqInitAttrEx, class Mlx5CqAttrType = mlx5dv::CqInitAttr>
[[gnu::always_inline]] inline struct ibv_cq_ex* create_cq(
    struct ibv_context* context, CqAttrType&& cq_attr, Mlx5CqAttrType&& mlx5_cq_attr) {
    static_assert(detail::stands_for<CqAttrType, ibv::CqInitAttrEx>,
                  "mlx5dv_create_cq takes ibv::CqInitAttrEx as cq_attr, or view() of its C "
                  "struct");
    static_assert(detail::is_null_or_stands_for<Mlx5CqAttrType, mlx5dv::CqInitAttr>,
                  "mlx5dv_create_cq takes mlx5dv::CqInitAttr as mlx5_cq_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_cq<true>(cq_attr, mlx5_cq_attr);
    const auto c_cq_attr = detail::c_pointer<ibv::CqInitAttrEx>(cq_attr);
    const auto c_mlx5_cq_attr = detail::c_pointer<mlx5dv::CqInitAttr>(mlx5_cq_attr);
    return mlx5dv_create_cq(context, c_cq_attr, c_mlx5_cq_attr);
}

template <class CqAttrType = ibv::CqInitAttrEx, class Mlx5CqAttrType = mlx5dv::CqInitAttr,
          class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_cq(
    Function&& function, struct ibv_context* context, CqAttrType&& cq_attr,
    Mlx5CqAttrType&& mlx5_cq_attr) {
    static_assert(detail::stands_for<CqAttrType, ibv::CqInitAttrEx>,
                  "mlx5dv_create_cq takes ibv::CqInitAttrEx as cq_attr, or view() of its C "
                  "struct");
    static_assert(detail::is_null_or_stands_for<Mlx5CqAttrType, mlx5dv::CqInitAttr>,
                  "mlx5dv_create_cq takes mlx5dv::CqInitAttr as mlx5_cq_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_cq<true>(cq_attr, mlx5_cq_attr);
    const auto c_cq_attr = detail::c_pointer<ibv::CqInitAttrEx>(cq_attr);
    const auto c_mlx5_cq_attr = detail::c_pointer<mlx5dv::CqInitAttr>(mlx5_cq_attr);
    return function(context, c_cq_attr, c_mlx5_cq_attr);
}

/// Calls `mlx5dv_create_flow_action_esp`.
template <class EspType = ibv::FlowActionEspAttr, class Mlx5AttrType = mlx5dv::FlowActionEsp>
[[gnu::always_inline]] inline struct ibv_flow_action* create_flow_action_esp(
    struct ibv_context* ctx, EspType&& esp, Mlx5AttrType&& mlx5_attr) {
    static_assert(detail::is_null_or_stands_for<EspType, ibv::FlowActionEspAttr> &&
                  detail::is_writable<EspType>,
                  "mlx5dv_create_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, "
                  "or edit() of its C struct");
    static_assert(detail::is_null_or_stands_for<Mlx5AttrType, mlx5dv::FlowActionEsp>,
                  "mlx5dv_create_flow_action_esp takes mlx5dv::FlowActionEsp as mlx5_attr, or "
                  "view() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    const auto c_mlx5_attr = detail::c_pointer<mlx5dv::FlowActionEsp>(mlx5_attr);
    return mlx5dv_create_flow_action_esp(ctx, c_esp, c_mlx5_attr);
}

template <class EspType = ibv::FlowActionEspAttr, class Mlx5AttrType = mlx5dv::FlowActionEsp,
          class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_flow_action_esp(
    Function&& function, struct ibv_context* ctx, EspType&& esp, Mlx5AttrType&& mlx5_attr) {
    static_assert(detail::is_null_or_stands_for<EspType, ibv::FlowActionEspAttr> &&
                  detail::is_writable<EspType>,
                  "mlx5dv_create_flow_action_esp takes ibv::FlowActionEspAttr as esp, not const, "
                  "or edit() of its C struct");
    static_assert(detail::is_null_or_stands_for<Mlx5AttrType, mlx5dv::FlowActionEsp>,
                  "mlx5dv_create_flow_action_esp takes mlx5dv::FlowActionEsp as mlx5_attr, or "
                  "view() of its C struct");
    const auto c_esp = detail::c_pointer<ibv::FlowActionEspAttr>(esp);
    const auto c_mlx5_attr = detail::c_pointer<mlx5dv::FlowActionEsp>(mlx5_attr);
    return function(ctx, c_esp, c_mlx5_attr);
}

/// Calls `mlx5dv_create_flow_matcher`.
template <class MatcherAttrType = mlx5dv::FlowMatcherAttr>
[[gnu::always_inline]] inline struct mlx5dv_flow_matcher* create_flow_matcher(
    struct ibv_context* context, MatcherAttrType&& matcher_attr) {
    static_assert(detail::is_null_or_stands_for<MatcherAttrType, mlx5dv::FlowMatcherAttr>,
                  "mlx5dv_create_flow_matcher takes mlx5dv::FlowMatcherAttr as matcher_attr, or "
                  "view() of its C struct");
    detail::mlx5dv_calls::mistake_in_create_flow_matcher<true>(matcher_attr);
    const auto c_matcher_attr = detail::c_pointer<mlx5dv::FlowMatcherAttr>(matcher_attr);
    return mlx5dv_create_flow_matcher(context, c_matcher_attr);
}

template <class MatcherAttrType = mlx5dv::FlowMatcherAttr, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_flow_matcher(
    Function&& function, struct ibv_context* context, MatcherAttrType&& matcher_attr) {
    static_assert(detail::is_null_or_stands_for<MatcherAttrType, mlx5dv::FlowMatcherAttr>,
                  "mlx5dv_create_flow_matcher takes mlx5dv::FlowMatcherAttr as matcher_attr, or "
                  "view() of its C struct");
    detail::mlx5dv_calls::mistake_in_create_flow_matcher<true>(matcher_attr);
    const auto c_matcher_attr = detail::c_pointer<mlx5dv::FlowMatcherAttr>(matcher_attr);
    return function(context, c_matcher_attr);
}

/// Calls `mlx5dv_create_qp`.
template <class QpAttrType = ibv::QpInitAttrEx, class Mlx5QpAttrType = mlx5dv::QpInitAttr>
[[gnu::always_inline]] inline struct ibv_qp* create_qp(
    struct ibv_context* context, QpAttrType&& qp_attr, Mlx5QpAttrType&& mlx5_qp_attr) {
    static_assert(detail::stands_for<QpAttrType, ibv::QpInitAttrEx> &&
                  detail::is_writable<QpAttrType>,
                  "mlx5dv_create_qp takes ibv::QpInitAttrEx as qp_attr, not const, or edit() of "
                  "its C struct");
    static_assert(detail::is_null_or_stands_for<Mlx5QpAttrType, mlx5dv::QpInitAttr>,
                  "mlx5dv_create_qp takes mlx5dv::QpInitAttr as mlx5_qp_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_qp<true>(qp_attr, mlx5_qp_attr);
    const auto c_qp_attr = detail::c_pointer<ibv::QpInitAttrEx>(qp_attr);
    const auto c_mlx5_qp_attr = detail::c_pointer<mlx5dv::QpInitAttr>(mlx5_qp_attr);
    return mlx5dv_create_qp(context, c_qp_attr, c_mlx5_qp_attr);
}

template <class QpAttrType = ibv::QpInitAttrEx, class Mlx5QpAttrType = mlx5dv::QpInitAttr,
          class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_qp(
    Function&& function, struct ibv_context* context, QpAttrType&& qp_attr,
    Mlx5QpAttrType&& mlx5_qp_attr) {
    static_assert(detail::stands_for<QpAttrType, ibv::QpInitAttrEx> &&
                  detail::is_writable<QpAttrType>,
                  "mlx5dv_create_qp takes ibv::QpInitAttrEx as qp_attr, not const, or edit() of "
                  "its C struct");
    static_assert(detail::is_null_or_stands_for<Mlx5QpAttrType, mlx5dv::QpInitAttr>,
                  "mlx5dv_create_qp takes mlx5dv::QpInitAttr as mlx5_qp_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_qp<true>(qp_attr, mlx5_qp_attr);
    const auto c_qp_attr = detail::c_pointer<ibv::QpInitAttrEx>(qp_attr);
    const auto c_mlx5_qp_attr = detail::c_pointer<mlx5dv::QpInitAttr>(mlx5_qp_attr);
    return function(context, c_qp_attr, c_mlx5_qp_attr);
}

/// Calls `mlx5dv_create_wq`.
template <class WqInitAttrType = ibv::WqInitAttr, class Mlx5WqAttrType = mlx5dv::WqInitAttr>
[[gnu::always_inline]] inline struct ibv_wq* create_wq(
    struct ibv_context* context, WqInitAttrType&& wq_init_attr, Mlx5WqAttrType&& mlx5_wq_attr) {
    static_assert(detail::stands_for<WqInitAttrType, ibv::WqInitAttr> &&
                  detail::is_writable<WqInitAttrType>,
                  "mlx5dv_create_wq takes ibv::WqInitAttr as wq_init_attr, not const, or edit() "
                  "of its C struct");
    static_assert(detail::is_null_or_stands_for<Mlx5WqAttrType, mlx5dv::WqInitAttr>,
                  "mlx5dv_create_wq takes mlx5dv::WqInitAttr as mlx5_wq_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_wq<true>(wq_init_attr);
    const auto c_wq_init_attr = detail::c_pointer<ibv::WqInitAttr>(wq_init_attr);
    const auto c_mlx5_wq_attr = detail::c_pointer<mlx5dv::WqInitAttr>(mlx5_wq_attr);
    return mlx5dv_create_wq(context, c_wq_init_attr, c_mlx5_wq_attr);
}

template <class WqInitAttrType = ibv::WqInitAttr, class Mlx5WqAttrType = mlx5dv::WqInitAttr,
          class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto create_wq(
    Function&& function, struct ibv_context* context, WqInitAttrType&& wq_init_attr,
    Mlx5WqAttrType&& mlx5_wq_attr) {
    static_assert(detail::stands_for<WqInitAttrType, ibv::WqInitAttr> &&
                  detail::is_writable<WqInitAttrType>,
                  "mlx5dv_create_wq takes ibv::WqInitAttr as wq_init_attr, not const, or edit() "
                  "of its C struct");
    static_assert(detail::is_null_or_stands_for<Mlx5WqAttrType, mlx5dv::WqInitAttr>,
                  "mlx5dv_create_wq takes mlx5dv::WqInitAttr as mlx5_wq_attr, or view() of its C "
                  "struct");
    detail::mlx5dv_calls::mistake_in_create_wq<true>(wq_init_attr);
    const auto c_wq_init_attr = detail::c_pointer<ibv::WqInitAttr>(wq_init_attr);
    const auto c_mlx5_wq_attr = detail::c_pointer<mlx5dv::WqInitAttr>(mlx5_wq_attr);
    return function(context, c_wq_init_attr, c_mlx5_wq_attr);
}

/// Calls `mlx5dv_dek_create`, in rdma-core 44.0 to 65.0.
template <class InitAttrType = mlx5dv::DekInitAttr>
[[gnu::always_inline]] inline struct mlx5dv_dek* dek_create(
    struct ibv_context* context, InitAttrType&& init_attr) {
    static_assert(detail::is_null_or_stands_for<InitAttrType, mlx5dv::DekInitAttr>,
                  "mlx5dv_dek_create takes mlx5dv::DekInitAttr as init_attr, or view() of its C "
                  "struct");
    const auto c_init_attr = detail::c_pointer<mlx5dv::DekInitAttr>(init_attr);
    return mlx5dv_dek_create(context, c_init_attr);
}

template <class InitAttrType = mlx5dv::DekInitAttr, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto dek_create(
    Function&& function, struct ibv_context* context, InitAttrType&& init_attr) {
    static_assert(detail::is_null_or_stands_for<InitAttrType, mlx5dv::DekInitAttr>,
                  "mlx5dv_dek_create takes mlx5dv::DekInitAttr as init_attr, or view() of its C "
                  "struct");
    const auto c_init_attr = detail::c_pointer<mlx5dv::DekInitAttr>(init_attr);
    return function(context, c_init_attr);
}

/// Calls `mlx5dv_devx_alloc_uar`.
template <class FlagsType = mlx5dv::UarAllocTypeFlags>
[[gnu::always_inline]] inline struct mlx5dv_devx_uar* devx_alloc_uar(
    struct ibv_context* context, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::UarAllocTypeFlags)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<mlx5dv::UarAllocTypeFlags>(
                                                         flags), mlx5dv::UarAllocTypeFlag::Nc) &&
                              detail::rule::has_flag(detail::rule::bits_of<mlx5dv::UarAllocTypeFlags>(
                                                         flags),
                                                     mlx5dv::UarAllocTypeFlag::NcDedicated)),
                             "mlx5dv_devx_alloc_uar can't take flags NcDedicated when it has "
                             "flags Nc") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_devx_alloc_uar takes mlx5dv::UarAllocTypeFlags as flags",
                           mlx5dv::UarAllocTypeFlags);
    detail::mlx5dv_calls::mistake_in_devx_alloc_uar<true>(flags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::UarAllocTypeFlags>(flags);
    return mlx5dv_devx_alloc_uar(context, c_flags);
}

template <class FlagsType = mlx5dv::UarAllocTypeFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto devx_alloc_uar(
    Function&& function, struct ibv_context* context, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::UarAllocTypeFlags)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<mlx5dv::UarAllocTypeFlags>(
                                                         flags), mlx5dv::UarAllocTypeFlag::Nc) &&
                              detail::rule::has_flag(detail::rule::bits_of<mlx5dv::UarAllocTypeFlags>(
                                                         flags),
                                                     mlx5dv::UarAllocTypeFlag::NcDedicated)),
                             "mlx5dv_devx_alloc_uar can't take flags NcDedicated when it has "
                             "flags Nc") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_devx_alloc_uar takes mlx5dv::UarAllocTypeFlags as flags",
                           mlx5dv::UarAllocTypeFlags);
    detail::mlx5dv_calls::mistake_in_devx_alloc_uar<true>(flags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::UarAllocTypeFlags>(flags);
    return function(context, c_flags);
}

/// Calls `mlx5dv_devx_create_event_channel`.
template <class FlagsType = mlx5dv::DevxCreateEventChannelFlags>
[[gnu::always_inline]] inline struct mlx5dv_devx_event_channel* devx_create_event_channel(
    struct ibv_context* context, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DevxCreateEventChannelFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_devx_create_event_channel takes "
                           "mlx5dv::DevxCreateEventChannelFlags as flags",
                           mlx5dv::DevxCreateEventChannelFlags);
    const auto c_flags = detail::c_flags<void, mlx5dv::DevxCreateEventChannelFlags>(flags);
    return mlx5dv_devx_create_event_channel(context, c_flags);
}

template <class FlagsType = mlx5dv::DevxCreateEventChannelFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto devx_create_event_channel(
    Function&& function, struct ibv_context* context, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DevxCreateEventChannelFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_devx_create_event_channel takes "
                           "mlx5dv::DevxCreateEventChannelFlags as flags",
                           mlx5dv::DevxCreateEventChannelFlags);
    const auto c_flags = detail::c_flags<void, mlx5dv::DevxCreateEventChannelFlags>(flags);
    return function(context, c_flags);
}

/// Calls `mlx5dv_devx_umem_reg`.
template <class AccessType = ibv::AccessFlags>
[[gnu::always_inline]] inline struct mlx5dv_devx_umem* devx_umem_reg(
    struct ibv_context* ctx, void* addr, size_t size, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "mlx5dv_devx_umem_reg takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::mlx5dv_calls::mistake_in_devx_umem_reg<true>(access);
    const auto c_access = detail::c_flags<uint32_t, ibv::AccessFlags>(access);
    return mlx5dv_devx_umem_reg(ctx, addr, size, c_access);
}

template <class AccessType = ibv::AccessFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto devx_umem_reg(
    Function&& function, struct ibv_context* ctx, void* addr, size_t size, AccessType access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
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
                             "Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "mlx5dv_devx_umem_reg takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    detail::mlx5dv_calls::mistake_in_devx_umem_reg<true>(access);
    const auto c_access = detail::c_flags<uint32_t, ibv::AccessFlags>(access);
    return function(ctx, addr, size, c_access);
}

/// Calls `mlx5dv_devx_umem_reg_ex`, in rdma-core 44.0 to 65.0.
template <class UmemInType = mlx5dv::DevxUmemIn>
[[gnu::always_inline]] inline struct mlx5dv_devx_umem* devx_umem_reg_ex(
    struct ibv_context* ctx, UmemInType&& umem_in) {
    static_assert(detail::is_null_or_stands_for<UmemInType, mlx5dv::DevxUmemIn>,
                  "mlx5dv_devx_umem_reg_ex takes mlx5dv::DevxUmemIn as umem_in, or view() of its "
                  "C struct");
    detail::mlx5dv_calls::mistake_in_devx_umem_reg_ex<true>(umem_in);
    const auto c_umem_in = detail::c_pointer<mlx5dv::DevxUmemIn>(umem_in);
    return mlx5dv_devx_umem_reg_ex(ctx, c_umem_in);
}

template <class UmemInType = mlx5dv::DevxUmemIn, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto devx_umem_reg_ex(
    Function&& function, struct ibv_context* ctx, UmemInType&& umem_in) {
    static_assert(detail::is_null_or_stands_for<UmemInType, mlx5dv::DevxUmemIn>,
                  "mlx5dv_devx_umem_reg_ex takes mlx5dv::DevxUmemIn as umem_in, or view() of its "
                  "C struct");
    detail::mlx5dv_calls::mistake_in_devx_umem_reg_ex<true>(umem_in);
    const auto c_umem_in = detail::c_pointer<mlx5dv::DevxUmemIn>(umem_in);
    return function(ctx, c_umem_in);
}

/// Calls `mlx5dv_dr_action_create_aso`, in rdma-core 44.0 to 65.0.
template <class FlagsType = mlx5dv::DrActionAsoCtFlags>
[[gnu::always_inline]] inline struct mlx5dv_dr_action* dr_action_create_aso(
    struct mlx5dv_dr_domain* domain, struct mlx5dv_devx_obj* devx_obj, uint32_t offset,
    FlagsType flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags,
                                  mlx5dv::DrActionAsoFirstHitFlags,
                                  mlx5dv::DrActionAsoFlowMeterFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_action_create_aso takes mlx5dv::DrActionAsoCtFlags, "
                           "mlx5dv::DrActionAsoFirstHitFlags or "
                           "mlx5dv::DrActionAsoFlowMeterFlags as flags",
                           mlx5dv::DrActionAsoCtFlags, mlx5dv::DrActionAsoFirstHitFlags,
                           mlx5dv::DrActionAsoFlowMeterFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags,
        mlx5dv::DrActionAsoFirstHitFlags, mlx5dv::DrActionAsoFlowMeterFlags>(flags);
    return mlx5dv_dr_action_create_aso(domain, devx_obj, offset, c_flags, return_reg_c);
}

template <class FlagsType = mlx5dv::DrActionAsoCtFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto dr_action_create_aso(
    Function&& function, struct mlx5dv_dr_domain* domain, struct mlx5dv_devx_obj* devx_obj,
    uint32_t offset, FlagsType flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags,
                                  mlx5dv::DrActionAsoFirstHitFlags,
                                  mlx5dv::DrActionAsoFlowMeterFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_action_create_aso takes mlx5dv::DrActionAsoCtFlags, "
                           "mlx5dv::DrActionAsoFirstHitFlags or "
                           "mlx5dv::DrActionAsoFlowMeterFlags as flags",
                           mlx5dv::DrActionAsoCtFlags, mlx5dv::DrActionAsoFirstHitFlags,
                           mlx5dv::DrActionAsoFlowMeterFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags,
        mlx5dv::DrActionAsoFirstHitFlags, mlx5dv::DrActionAsoFlowMeterFlags>(flags);
    return function(domain, devx_obj, offset, c_flags, return_reg_c);
}

/// Calls `mlx5dv_dr_action_create_modify_header`.
template <class FlagsType = mlx5dv::DrActionFlags, class ActionsType>
[[gnu::always_inline]] inline struct mlx5dv_dr_action* dr_action_create_modify_header(
    struct mlx5dv_dr_domain* domain, FlagsType flags, size_t actions_sz, ActionsType actions)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_action_create_modify_header takes mlx5dv::DrActionFlags as "
                           "flags",
                           mlx5dv::DrActionFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionFlags>(flags);
    return mlx5dv_dr_action_create_modify_header(domain, c_flags, actions_sz, actions);
}

template <class FlagsType = mlx5dv::DrActionFlags, class ActionsType, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto dr_action_create_modify_header(
    Function&& function, struct mlx5dv_dr_domain* domain, FlagsType flags, size_t actions_sz,
    ActionsType actions)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_action_create_modify_header takes mlx5dv::DrActionFlags as "
                           "flags",
                           mlx5dv::DrActionFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionFlags>(flags);
    return function(domain, c_flags, actions_sz, actions);
}

/// Calls `mlx5dv_dr_action_create_packet_reformat`.
template <class FlagsType = mlx5dv::DrActionFlags, class ReformatTypeType>
[[gnu::always_inline]] inline struct mlx5dv_dr_action* dr_action_create_packet_reformat(
    struct mlx5dv_dr_domain* domain, FlagsType flags, ReformatTypeType reformat_type,
    size_t data_sz, void* data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_action_create_packet_reformat takes mlx5dv::DrActionFlags "
                           "as flags",
                           mlx5dv::DrActionFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionFlags>(flags);
    return mlx5dv_dr_action_create_packet_reformat(domain, c_flags, reformat_type, data_sz, data);
}

template <class FlagsType = mlx5dv::DrActionFlags, class ReformatTypeType, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto dr_action_create_packet_reformat(
    Function&& function, struct mlx5dv_dr_domain* domain, FlagsType flags,
    ReformatTypeType reformat_type, size_t data_sz, void* data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_action_create_packet_reformat takes mlx5dv::DrActionFlags "
                           "as flags",
                           mlx5dv::DrActionFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionFlags>(flags);
    return function(domain, c_flags, reformat_type, data_sz, data);
}

/// Calls `mlx5dv_dr_action_modify_aso`, in rdma-core 44.0 to 65.0.
template <class FlagsType = mlx5dv::DrActionAsoCtFlags>
[[gnu::always_inline]] inline int dr_action_modify_aso(
    struct mlx5dv_dr_action* action, uint32_t offset, FlagsType flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags,
                                  mlx5dv::DrActionAsoFirstHitFlags,
                                  mlx5dv::DrActionAsoFlowMeterFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_action_modify_aso takes mlx5dv::DrActionAsoCtFlags, "
                           "mlx5dv::DrActionAsoFirstHitFlags or "
                           "mlx5dv::DrActionAsoFlowMeterFlags as flags",
                           mlx5dv::DrActionAsoCtFlags, mlx5dv::DrActionAsoFirstHitFlags,
                           mlx5dv::DrActionAsoFlowMeterFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags,
        mlx5dv::DrActionAsoFirstHitFlags, mlx5dv::DrActionAsoFlowMeterFlags>(flags);
    return mlx5dv_dr_action_modify_aso(action, offset, c_flags, return_reg_c);
}

template <class FlagsType = mlx5dv::DrActionAsoCtFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto dr_action_modify_aso(
    Function&& function, struct mlx5dv_dr_action* action, uint32_t offset, FlagsType flags,
    uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags,
                                  mlx5dv::DrActionAsoFirstHitFlags,
                                  mlx5dv::DrActionAsoFlowMeterFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_action_modify_aso takes mlx5dv::DrActionAsoCtFlags, "
                           "mlx5dv::DrActionAsoFirstHitFlags or "
                           "mlx5dv::DrActionAsoFlowMeterFlags as flags",
                           mlx5dv::DrActionAsoCtFlags, mlx5dv::DrActionAsoFirstHitFlags,
                           mlx5dv::DrActionAsoFlowMeterFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags,
        mlx5dv::DrActionAsoFirstHitFlags, mlx5dv::DrActionAsoFlowMeterFlags>(flags);
    return function(action, offset, c_flags, return_reg_c);
}

/// Calls `mlx5dv_dr_aso_other_domain_link`, in rdma-core 44.0 to 65.0.
template <class FlagsType = mlx5dv::DrActionAsoCtFlags>
[[gnu::always_inline]] inline int dr_aso_other_domain_link(
    struct mlx5dv_devx_obj* devx_obj, struct mlx5dv_dr_domain* peer_dmn,
    struct mlx5dv_dr_domain* dmn, FlagsType flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_aso_other_domain_link takes mlx5dv::DrActionAsoCtFlags as "
                           "flags",
                           mlx5dv::DrActionAsoCtFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags>(flags);
    return mlx5dv_dr_aso_other_domain_link(devx_obj, peer_dmn, dmn, c_flags, return_reg_c);
}

template <class FlagsType = mlx5dv::DrActionAsoCtFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto dr_aso_other_domain_link(
    Function&& function, struct mlx5dv_devx_obj* devx_obj, struct mlx5dv_dr_domain* peer_dmn,
    struct mlx5dv_dr_domain* dmn, FlagsType flags, uint8_t return_reg_c)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrActionAsoCtFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_aso_other_domain_link takes mlx5dv::DrActionAsoCtFlags as "
                           "flags",
                           mlx5dv::DrActionAsoCtFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrActionAsoCtFlags>(flags);
    return function(devx_obj, peer_dmn, dmn, c_flags, return_reg_c);
}

/// Calls `mlx5dv_dr_domain_sync`.
template <class FlagsType = mlx5dv::DrDomainSyncFlags>
[[gnu::always_inline]] inline int dr_domain_sync(struct mlx5dv_dr_domain* domain, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrDomainSyncFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_domain_sync takes mlx5dv::DrDomainSyncFlags as flags",
                           mlx5dv::DrDomainSyncFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrDomainSyncFlags>(flags);
    return mlx5dv_dr_domain_sync(domain, c_flags);
}

template <class FlagsType = mlx5dv::DrDomainSyncFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto dr_domain_sync(
    Function&& function, struct mlx5dv_dr_domain* domain, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::DrDomainSyncFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_dr_domain_sync takes mlx5dv::DrDomainSyncFlags as flags",
                           mlx5dv::DrDomainSyncFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::DrDomainSyncFlags>(flags);
    return function(domain, c_flags);
}

/// Calls `mlx5dv_init_obj`.
template <class ObjTypeType = mlx5dv::ObjTypes>
[[gnu::always_inline]] inline int init_obj(struct mlx5dv_obj* obj, ObjTypeType obj_type)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(obj_type, mlx5dv::ObjTypes) {
    RDMAFLAGS_DETAIL_TAKES(ObjTypeType,
                           "mlx5dv_init_obj takes mlx5dv::ObjTypes as obj_type",
                           mlx5dv::ObjTypes);
    const auto c_obj_type = detail::c_flags<uint64_t, mlx5dv::ObjTypes>(obj_type);
    return mlx5dv_init_obj(obj, c_obj_type);
}

template <class ObjTypeType = mlx5dv::ObjTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto init_obj(
    Function&& function, struct mlx5dv_obj* obj, ObjTypeType obj_type)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(obj_type, mlx5dv::ObjTypes) {
    RDMAFLAGS_DETAIL_TAKES(ObjTypeType,
                           "mlx5dv_init_obj takes mlx5dv::ObjTypes as obj_type",
                           mlx5dv::ObjTypes);
    const auto c_obj_type = detail::c_flags<uint64_t, mlx5dv::ObjTypes>(obj_type);
    return function(obj, c_obj_type);
}

/// Calls `mlx5dv_open_device`.
template <class AttrType = mlx5dv::ContextAttr>
[[gnu::always_inline]] inline struct ibv_context* open_device(
    struct ibv_device* device, AttrType&& attr) {
    static_assert(detail::is_null_or_stands_for<AttrType, mlx5dv::ContextAttr>,
                  "mlx5dv_open_device takes mlx5dv::ContextAttr as attr, or view() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<mlx5dv::ContextAttr>(attr);
    return mlx5dv_open_device(device, c_attr);
}

template <class AttrType = mlx5dv::ContextAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto open_device(
    Function&& function, struct ibv_device* device, AttrType&& attr) {
    static_assert(detail::is_null_or_stands_for<AttrType, mlx5dv::ContextAttr>,
                  "mlx5dv_open_device takes mlx5dv::ContextAttr as attr, or view() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<mlx5dv::ContextAttr>(attr);
    return function(device, c_attr);
}

/// Calls `mlx5dv_pp_alloc`, in rdma-core 44.0 to 65.0.
template <class FlagsType = mlx5dv::PpAllocFlags>
[[gnu::always_inline]] inline struct mlx5dv_pp* pp_alloc(
    struct ibv_context* context, size_t pp_context_sz, const void* pp_context, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::PpAllocFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_pp_alloc takes mlx5dv::PpAllocFlags as flags",
                           mlx5dv::PpAllocFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::PpAllocFlags>(flags);
    return mlx5dv_pp_alloc(context, pp_context_sz, pp_context, c_flags);
}

template <class FlagsType = mlx5dv::PpAllocFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto pp_alloc(
    Function&& function, struct ibv_context* context, size_t pp_context_sz, const void* pp_context,
    FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, mlx5dv::PpAllocFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "mlx5dv_pp_alloc takes mlx5dv::PpAllocFlags as flags",
                           mlx5dv::PpAllocFlags);
    const auto c_flags = detail::c_flags<uint32_t, mlx5dv::PpAllocFlags>(flags);
    return function(context, pp_context_sz, pp_context, c_flags);
}

/// Calls `mlx5dv_query_device`.
template <class AttrsOutType = mlx5dv::Context>
[[gnu::always_inline]] inline int query_device(
    struct ibv_context* ctx_in, AttrsOutType&& attrs_out) {
    static_assert(detail::stands_for<AttrsOutType, mlx5dv::Context> &&
                  detail::is_writable<AttrsOutType>,
                  "mlx5dv_query_device takes mlx5dv::Context as attrs_out, not const, or edit() "
                  "of its C struct");
    const auto c_attrs_out = detail::c_pointer<mlx5dv::Context>(attrs_out);
    return mlx5dv_query_device(ctx_in, c_attrs_out);
}

template <class AttrsOutType = mlx5dv::Context, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_device(
    Function&& function, struct ibv_context* ctx_in, AttrsOutType&& attrs_out) {
    static_assert(detail::stands_for<AttrsOutType, mlx5dv::Context> &&
                  detail::is_writable<AttrsOutType>,
                  "mlx5dv_query_device takes mlx5dv::Context as attrs_out, not const, or edit() "
                  "of its C struct");
    const auto c_attrs_out = detail::c_pointer<mlx5dv::Context>(attrs_out);
    return function(ctx_in, c_attrs_out);
}

/// Asks `mlx5dv_query_device` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto query_device(struct ibv_context* ctx_in) {
    static_assert(detail::are_fields<mlx5dv::ContextCompBit, Fields...>,
                  "mlx5dv_query_device takes mlx5dv::Context as attrs_out, or else each "
                  "mlx5dv::ContextCompBit that it is asked for as a template argument");
    auto attrs_out = detail::asking<mlx5dv::Context, Fields...>();
    const auto result = mlx5dv::query_device(ctx_in, attrs_out);
    return detail::answer_of<detail::mlx5dv_calls::ContextAnswer, Fields...>(
        "mlx5dv_query_device", attrs_out, result, result ? strerror(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_device(Function&& function, struct ibv_context* ctx_in) {
    static_assert(detail::are_fields<mlx5dv::ContextCompBit, Fields...>,
                  "mlx5dv_query_device takes mlx5dv::Context as attrs_out, or else each "
                  "mlx5dv::ContextCompBit that it is asked for as a template argument");
    auto attrs_out = detail::asking<mlx5dv::Context, Fields...>();
    const auto result = mlx5dv::query_device(function, ctx_in, attrs_out);
    return detail::answer_of<detail::mlx5dv_calls::ContextAnswer, Fields...>(
        "mlx5dv_query_device", attrs_out, result);
}

/// Calls `mlx5dv_query_port`, in rdma-core 44.0 to 65.0.
template <class InfoType = mlx5dv::Port>
[[gnu::always_inline]] inline int query_port(
    struct ibv_context* context, uint32_t port_num, InfoType&& info) {
    static_assert(detail::stands_for<InfoType, mlx5dv::Port> && detail::is_writable<InfoType>,
                  "mlx5dv_query_port takes mlx5dv::Port as info, not const, or edit() of its C "
                  "struct");
    const auto c_info = detail::c_pointer<mlx5dv::Port>(info);
    return mlx5dv_query_port(context, port_num, c_info);
}

template <class InfoType = mlx5dv::Port, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_port(
    Function&& function, struct ibv_context* context, uint32_t port_num, InfoType&& info) {
    static_assert(detail::stands_for<InfoType, mlx5dv::Port> && detail::is_writable<InfoType>,
                  "mlx5dv_query_port takes mlx5dv::Port as info, not const, or edit() of its C "
                  "struct");
    const auto c_info = detail::c_pointer<mlx5dv::Port>(info);
    return function(context, port_num, c_info);
}

/// Asks `mlx5dv_query_port` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto query_port(struct ibv_context* context, uint32_t port_num) {
    static_assert(detail::are_fields<mlx5dv::QueryPortFlag, Fields...>,
                  "mlx5dv_query_port takes mlx5dv::Port as info, or else each "
                  "mlx5dv::QueryPortFlag that it is asked for as a template argument");
    auto info = detail::asking<mlx5dv::Port, Fields...>();
    const auto result = mlx5dv::query_port(context, port_num, info);
    return detail::answer_of<detail::mlx5dv_calls::PortAnswer, Fields...>(
        "mlx5dv_query_port", info, result, result ? strerror(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto query_port(
    Function&& function, struct ibv_context* context, uint32_t port_num) {
    static_assert(detail::are_fields<mlx5dv::QueryPortFlag, Fields...>,
                  "mlx5dv_query_port takes mlx5dv::Port as info, or else each "
                  "mlx5dv::QueryPortFlag that it is asked for as a template argument");
    auto info = detail::asking<mlx5dv::Port, Fields...>();
    const auto result = mlx5dv::query_port(function, context, port_num, info);
    return detail::answer_of<detail::mlx5dv_calls::PortAnswer, Fields...>(
        "mlx5dv_query_port", info, result);
}

/// Calls `mlx5dv_reg_dmabuf_mr`, in rdma-core 54.0 to 65.0.
template <class AccessType = ibv::AccessFlags,
          class Mlx5AccessType = mlx5dv::RegDmabufAccessDataFlags>
[[gnu::always_inline]] inline struct ibv_mr* reg_dmabuf_mr(
    struct ibv_pd* pd, uint64_t offset, size_t length, uint64_t iova, int fd, AccessType access,
    Mlx5AccessType mlx5_access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(mlx5_access, mlx5dv::RegDmabufAccessDataFlags)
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
                             "Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "mlx5dv_reg_dmabuf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    RDMAFLAGS_DETAIL_TAKES(Mlx5AccessType,
                           "mlx5dv_reg_dmabuf_mr takes mlx5dv::RegDmabufAccessDataFlags as "
                           "mlx5_access",
                           mlx5dv::RegDmabufAccessDataFlags);
    detail::mlx5dv_calls::mistake_in_reg_dmabuf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    const auto c_mlx5_access = detail::c_flags<int, mlx5dv::RegDmabufAccessDataFlags>(mlx5_access);
    return mlx5dv_reg_dmabuf_mr(pd, offset, length, iova, fd, c_access, c_mlx5_access);
}

template <class AccessType = ibv::AccessFlags,
          class Mlx5AccessType = mlx5dv::RegDmabufAccessDataFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto reg_dmabuf_mr(
    Function&& function, struct ibv_pd* pd, uint64_t offset, size_t length, uint64_t iova, int fd,
    AccessType access, Mlx5AccessType mlx5_access)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access, ibv::AccessFlags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(mlx5_access, mlx5dv::RegDmabufAccessDataFlags)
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
                             "Hugetlb") {
    RDMAFLAGS_DETAIL_TAKES(AccessType,
                           "mlx5dv_reg_dmabuf_mr takes ibv::AccessFlags as access",
                           ibv::AccessFlags);
    RDMAFLAGS_DETAIL_TAKES(Mlx5AccessType,
                           "mlx5dv_reg_dmabuf_mr takes mlx5dv::RegDmabufAccessDataFlags as "
                           "mlx5_access",
                           mlx5dv::RegDmabufAccessDataFlags);
    detail::mlx5dv_calls::mistake_in_reg_dmabuf_mr<true>(access);
    const auto c_access = detail::c_flags<int, ibv::AccessFlags>(access);
    const auto c_mlx5_access = detail::c_flags<int, mlx5dv::RegDmabufAccessDataFlags>(mlx5_access);
    return function(pd, offset, length, iova, fd, c_access, c_mlx5_access);
}

/// Calls `mlx5dv_sched_leaf_create`, in rdma-core 44.0 to 65.0.
template <class SchedAttrType = mlx5dv::SchedAttr>
[[gnu::always_inline]] inline struct mlx5dv_sched_leaf* sched_leaf_create(
    struct ibv_context* context, SchedAttrType&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_leaf_create takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return mlx5dv_sched_leaf_create(context, c_sched_attr);
}

template <class SchedAttrType = mlx5dv::SchedAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto sched_leaf_create(
    Function&& function, struct ibv_context* context, SchedAttrType&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_leaf_create takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return function(context, c_sched_attr);
}

/// Calls `mlx5dv_sched_leaf_modify`, in rdma-core 44.0 to 65.0.
template <class SchedAttrType = mlx5dv::SchedAttr>
[[gnu::always_inline]] inline int sched_leaf_modify(
    struct mlx5dv_sched_leaf* leaf, SchedAttrType&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_leaf_modify takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return mlx5dv_sched_leaf_modify(leaf, c_sched_attr);
}

template <class SchedAttrType = mlx5dv::SchedAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto sched_leaf_modify(
    Function&& function, struct mlx5dv_sched_leaf* leaf, SchedAttrType&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_leaf_modify takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return function(leaf, c_sched_attr);
}

/// Calls `mlx5dv_sched_node_create`, in rdma-core 44.0 to 65.0.
template <class SchedAttrType = mlx5dv::SchedAttr>
[[gnu::always_inline]] inline struct mlx5dv_sched_node* sched_node_create(
    struct ibv_context* context, SchedAttrType&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_node_create takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return mlx5dv_sched_node_create(context, c_sched_attr);
}

template <class SchedAttrType = mlx5dv::SchedAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto sched_node_create(
    Function&& function, struct ibv_context* context, SchedAttrType&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_node_create takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return function(context, c_sched_attr);
}

/// Calls `mlx5dv_sched_node_modify`, in rdma-core 44.0 to 65.0.
template <class SchedAttrType = mlx5dv::SchedAttr>
[[gnu::always_inline]] inline int sched_node_modify(
    struct mlx5dv_sched_node* node, SchedAttrType&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_node_modify takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return mlx5dv_sched_node_modify(node, c_sched_attr);
}

template <class SchedAttrType = mlx5dv::SchedAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto sched_node_modify(
    Function&& function, struct mlx5dv_sched_node* node, SchedAttrType&& sched_attr) {
    static_assert(detail::is_null_or_stands_for<SchedAttrType, mlx5dv::SchedAttr>,
                  "mlx5dv_sched_node_modify takes mlx5dv::SchedAttr as sched_attr, or view() of "
                  "its C struct");
    const auto c_sched_attr = detail::c_pointer<mlx5dv::SchedAttr>(sched_attr);
    return function(node, c_sched_attr);
}

/// Calls `mlx5dv_set_ctrl_seg`.
template <class FmCeSeType = mlx5dv::WqeCtrlFlags>
[[gnu::always_inline]] inline void set_ctrl_seg(
    struct mlx5_wqe_ctrl_seg* seg, uint16_t pi, uint8_t opcode, uint8_t opmod, uint32_t qp_num,
    FmCeSeType fm_ce_se, uint8_t ds, uint8_t signature, uint32_t imm)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(fm_ce_se, mlx5dv::WqeCtrlFlags) {
    RDMAFLAGS_DETAIL_TAKES(FmCeSeType,
                           "mlx5dv_set_ctrl_seg takes mlx5dv::WqeCtrlFlags as fm_ce_se",
                           mlx5dv::WqeCtrlFlags);
    const auto c_fm_ce_se = detail::c_flags<uint8_t, mlx5dv::WqeCtrlFlags>(fm_ce_se);
    return mlx5dv_set_ctrl_seg(seg, pi, opcode, opmod, qp_num, c_fm_ce_se, ds, signature, imm);
}

template <class FmCeSeType = mlx5dv::WqeCtrlFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto set_ctrl_seg(
    Function&& function, struct mlx5_wqe_ctrl_seg* seg, uint16_t pi, uint8_t opcode, uint8_t opmod,
    uint32_t qp_num, FmCeSeType fm_ce_se, uint8_t ds, uint8_t signature, uint32_t imm)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(fm_ce_se, mlx5dv::WqeCtrlFlags) {
    RDMAFLAGS_DETAIL_TAKES(FmCeSeType,
                           "mlx5dv_set_ctrl_seg takes mlx5dv::WqeCtrlFlags as fm_ce_se",
                           mlx5dv::WqeCtrlFlags);
    const auto c_fm_ce_se = detail::c_flags<uint8_t, mlx5dv::WqeCtrlFlags>(fm_ce_se);
    return function(seg, pi, opcode, opmod, qp_num, c_fm_ce_se, ds, signature, imm);
}

/// Calls `mlx5dv_set_eth_seg`.
template <class CsFlagsType = mlx5dv::EthWqeFlags>
[[gnu::always_inline]] inline void set_eth_seg(
    struct mlx5_wqe_eth_seg* seg, CsFlagsType cs_flags, uint16_t mss, uint16_t inline_hdr_sz,
    uint8_t* inline_hdr_start)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(cs_flags, mlx5dv::EthWqeFlags) {
    RDMAFLAGS_DETAIL_TAKES(CsFlagsType,
                           "mlx5dv_set_eth_seg takes mlx5dv::EthWqeFlags as cs_flags",
                           mlx5dv::EthWqeFlags);
    const auto c_cs_flags = detail::c_flags<uint8_t, mlx5dv::EthWqeFlags>(cs_flags);
    return mlx5dv_set_eth_seg(seg, c_cs_flags, mss, inline_hdr_sz, inline_hdr_start);
}

template <class CsFlagsType = mlx5dv::EthWqeFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto set_eth_seg(
    Function&& function, struct mlx5_wqe_eth_seg* seg, CsFlagsType cs_flags, uint16_t mss,
    uint16_t inline_hdr_sz, uint8_t* inline_hdr_start)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(cs_flags, mlx5dv::EthWqeFlags) {
    RDMAFLAGS_DETAIL_TAKES(CsFlagsType,
                           "mlx5dv_set_eth_seg takes mlx5dv::EthWqeFlags as cs_flags",
                           mlx5dv::EthWqeFlags);
    const auto c_cs_flags = detail::c_flags<uint8_t, mlx5dv::EthWqeFlags>(cs_flags);
    return function(seg, c_cs_flags, mss, inline_hdr_sz, inline_hdr_start);
}

/// Calls `mlx5dv_wr_mr_interleaved`.
template <class AccessFlagsType = ibv::AccessFlags>
[[gnu::always_inline]] inline void wr_mr_interleaved(
    struct mlx5dv_qp_ex* mqp, struct mlx5dv_mkey* mkey, AccessFlagsType access_flags,
    uint32_t repeat_count, uint16_t num_interleaved, struct mlx5dv_mr_interleaved* data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlagsType,
                           "mlx5dv_wr_mr_interleaved takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return mlx5dv_wr_mr_interleaved(mqp, mkey, c_access_flags, repeat_count, num_interleaved, data);
}

template <class AccessFlagsType = ibv::AccessFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto wr_mr_interleaved(
    Function&& function, struct mlx5dv_qp_ex* mqp, struct mlx5dv_mkey* mkey,
    AccessFlagsType access_flags, uint32_t repeat_count, uint16_t num_interleaved,
    struct mlx5dv_mr_interleaved* data)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlagsType,
                           "mlx5dv_wr_mr_interleaved takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return function(mqp, mkey, c_access_flags, repeat_count, num_interleaved, data);
}

/// Calls `mlx5dv_wr_mr_list`.
template <class AccessFlagsType = ibv::AccessFlags>
[[gnu::always_inline]] inline void wr_mr_list(
    struct mlx5dv_qp_ex* mqp, struct mlx5dv_mkey* mkey, AccessFlagsType access_flags,
    uint16_t num_sges, struct ibv_sge* sge)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlagsType,
                           "mlx5dv_wr_mr_list takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return mlx5dv_wr_mr_list(mqp, mkey, c_access_flags, num_sges, sge);
}

template <class AccessFlagsType = ibv::AccessFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto wr_mr_list(
    Function&& function, struct mlx5dv_qp_ex* mqp, struct mlx5dv_mkey* mkey,
    AccessFlagsType access_flags, uint16_t num_sges, struct ibv_sge* sge)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlagsType,
                           "mlx5dv_wr_mr_list takes ibv::AccessFlags as access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return function(mqp, mkey, c_access_flags, num_sges, sge);
}

/// Calls `mlx5dv_wr_set_mkey_access_flags`, in rdma-core 44.0 to 65.0.
template <class AccessFlagsType = ibv::AccessFlags>
[[gnu::always_inline]] inline void wr_set_mkey_access_flags(
    struct mlx5dv_qp_ex* mqp, AccessFlagsType access_flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlagsType,
                           "mlx5dv_wr_set_mkey_access_flags takes ibv::AccessFlags as "
                           "access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return mlx5dv_wr_set_mkey_access_flags(mqp, c_access_flags);
}

template <class AccessFlagsType = ibv::AccessFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto wr_set_mkey_access_flags(
    Function&& function, struct mlx5dv_qp_ex* mqp, AccessFlagsType access_flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(access_flags, ibv::AccessFlags) {
    RDMAFLAGS_DETAIL_TAKES(AccessFlagsType,
                           "mlx5dv_wr_set_mkey_access_flags takes ibv::AccessFlags as "
                           "access_flags",
                           ibv::AccessFlags);
    const auto c_access_flags = detail::c_flags<uint32_t, ibv::AccessFlags>(access_flags);
    return function(mqp, c_access_flags);
}

/// Calls `mlx5dv_wr_set_mkey_sig_block`, in rdma-core 44.0 to 65.0.
template <class AttrType = mlx5dv::SigBlockAttr>
[[gnu::always_inline]] inline void wr_set_mkey_sig_block(
    struct mlx5dv_qp_ex* mqp, AttrType&& attr) {
    static_assert(detail::is_null_or_stands_for<AttrType, mlx5dv::SigBlockAttr>,
                  "mlx5dv_wr_set_mkey_sig_block takes mlx5dv::SigBlockAttr as attr, or view() of "
                  "its C struct");
    const auto c_attr = detail::c_pointer<mlx5dv::SigBlockAttr>(attr);
    return mlx5dv_wr_set_mkey_sig_block(mqp, c_attr);
}

template <class AttrType = mlx5dv::SigBlockAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto wr_set_mkey_sig_block(
    Function&& function, struct mlx5dv_qp_ex* mqp, AttrType&& attr) {
    static_assert(detail::is_null_or_stands_for<AttrType, mlx5dv::SigBlockAttr>,
                  "mlx5dv_wr_set_mkey_sig_block takes mlx5dv::SigBlockAttr as attr, or view() of "
                  "its C struct");
    const auto c_attr = detail::c_pointer<mlx5dv::SigBlockAttr>(attr);
    return function(mqp, c_attr);
}

}  // namespace rdmaflags::mlx5dv

#include <rdmaflags/mlx5dv/detail/names_shield.hpp>  // Brings them back.
