// Written by rdmaflags generate, as rdmaflags/mlx5dv/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for mlx5dv (rdma-core 28.9 to 65.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

#include <rdmaflags/mlx5dv/flags.hpp>
#include <rdmaflags/detail/text/describe.hpp>
#include <rdmaflags/mlx5dv/structs.hpp>
#include <rdmaflags/ibv/describe.hpp>

#include <rdmaflags/mlx5dv/detail/describe_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail {

// mlx5dv_block_size
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_BLOCK_SIZE_512))> {
    static constexpr Enumerator all[5] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_BLOCK_SIZE_512),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_BLOCK_SIZE_520),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_BLOCK_SIZE_4048),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_BLOCK_SIZE_4096),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_BLOCK_SIZE_4160),
    };
};

// mlx5dv_crypto_key_purpose
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_CRYPTO_KEY_PURPOSE_AES_XTS))> {
    static constexpr Enumerator all[1] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_CRYPTO_KEY_PURPOSE_AES_XTS),
    };
};

// mlx5dv_crypto_key_size
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_CRYPTO_KEY_SIZE_128))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_CRYPTO_KEY_SIZE_128),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_CRYPTO_KEY_SIZE_256),
    };
};

// mlx5dv_crypto_login_state
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_CRYPTO_LOGIN_STATE_VALID))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_CRYPTO_LOGIN_STATE_VALID),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_CRYPTO_LOGIN_STATE_NO_LOGIN),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_CRYPTO_LOGIN_STATE_INVALID),
    };
};

// mlx5dv_crypto_standard
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_CRYPTO_STANDARD_AES_XTS))> {
    static constexpr Enumerator all[1] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_CRYPTO_STANDARD_AES_XTS),
    };
};

// mlx5dv_dc_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_DCTYPE_DCT))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_DCTYPE_DCT),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_DCTYPE_DCI),
    };
};

// mlx5dv_dek_state
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_DEK_STATE_READY))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_DEK_STATE_READY),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_DEK_STATE_ERROR),
    };
};

// mlx5dv_dr_action_dest_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_DR_ACTION_DEST))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_DR_ACTION_DEST),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_DR_ACTION_DEST_REFORMAT),
    };
};

// mlx5dv_dr_domain_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_DR_DOMAIN_TYPE_NIC_RX))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_DR_DOMAIN_TYPE_NIC_RX),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_DR_DOMAIN_TYPE_NIC_TX),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_DR_DOMAIN_TYPE_FDB),
    };
};

// mlx5dv_flow_action_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_FLOW_ACTION_DEST_IBV_QP))> {
    static constexpr Enumerator all[9] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_FLOW_ACTION_DEST_IBV_QP),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_FLOW_ACTION_DROP),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_FLOW_ACTION_IBV_COUNTER),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_FLOW_ACTION_IBV_FLOW_ACTION),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_FLOW_ACTION_TAG),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_FLOW_ACTION_DEST_DEVX),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_FLOW_ACTION_COUNTERS_DEVX),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_FLOW_ACTION_DEFAULT_MISS),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_FLOW_ACTION_COUNTERS_DEVX_WITH_OFFSET),
    };
};

// mlx5dv_mkey_err_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_MKEY_NO_ERR))> {
    static constexpr Enumerator all[4] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_MKEY_NO_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_MKEY_SIG_BLOCK_BAD_GUARD),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_MKEY_SIG_BLOCK_BAD_REFTAG),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_MKEY_SIG_BLOCK_BAD_APPTAG),
    };
};

// mlx5dv_set_ctx_attr_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_CTX_ATTR_BUF_ALLOCATORS))> {
    static constexpr Enumerator all[1] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_CTX_ATTR_BUF_ALLOCATORS),
    };
};

// mlx5dv_sig_crc_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_SIG_CRC_TYPE_CRC32))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_CRC_TYPE_CRC32),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_CRC_TYPE_CRC32C),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_CRC_TYPE_CRC64_XP10),
    };
};

// mlx5dv_sig_mask
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_SIG_MASK_T10DIF_REFTAG))> {
    static constexpr Enumerator all[6] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_MASK_T10DIF_REFTAG),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_MASK_T10DIF_APPTAG),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_MASK_T10DIF_GUARD),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_MASK_CRC32),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_MASK_CRC32C),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_MASK_CRC64_XP10),
    };
};

// mlx5dv_sig_t10dif_bg_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_SIG_T10DIF_CRC))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_T10DIF_CRC),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_T10DIF_CSUM),
    };
};

// mlx5dv_sig_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_SIG_TYPE_T10DIF))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_TYPE_T10DIF),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIG_TYPE_CRC),
    };
};

// mlx5dv_signature_crypto_order
template <class Enum, class File>
struct Enumerators<Enum, File,
                   decltype(void(Enum::MLX5DV_SIGNATURE_CRYPTO_ORDER_SIGNATURE_AFTER_CRYPTO_ON_TX))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIGNATURE_CRYPTO_ORDER_SIGNATURE_AFTER_CRYPTO_ON_TX),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_SIGNATURE_CRYPTO_ORDER_SIGNATURE_BEFORE_CRYPTO_ON_TX),
    };
};

// mlx5dv_wc_opcode
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::MLX5DV_WC_UMR))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_WC_UMR),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_WC_RAW_WQE),
        RDMAFLAGS_DETAIL_ENUMERATOR(MLX5DV_WC_MEMCPY),
    };
};

template <class File>
struct Describer<struct ::mlx5dv_context, File> {
    static constexpr const char* name = "mlx5dv_context";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::ContextCompBit::CqeCompresion,
                    RDMAFLAGS_DETAIL_MEMBER(cqe_comp_caps.max_num));
        out.show_if(mlx5dv::ContextCompBit::CqeCompresion,
                    RDMAFLAGS_DETAIL_MEMBER(cqe_comp_caps.supported_format),
                    mlx5dv::CqeCompResFormats{});
        out.show_if(mlx5dv::ContextCompBit::CryptoOffload,
                    RDMAFLAGS_DETAIL_MEMBER(crypto_caps.crypto_engines),
                    mlx5dv::CryptoEnginesCaps{});
        out.show_if(mlx5dv::ContextCompBit::CryptoOffload,
                    RDMAFLAGS_DETAIL_MEMBER(crypto_caps.failed_selftests));
        out.show_if(mlx5dv::ContextCompBit::CryptoOffload,
                    RDMAFLAGS_DETAIL_MEMBER(crypto_caps.flags), mlx5dv::CryptoCapsFlags{});
        out.show_if(mlx5dv::ContextCompBit::CryptoOffload,
                    RDMAFLAGS_DETAIL_MEMBER(crypto_caps.log_max_num_deks));
        out.show_if(mlx5dv::ContextCompBit::CryptoOffload,
                    RDMAFLAGS_DETAIL_MEMBER(crypto_caps.wrapped_import_method),
                    mlx5dv::CryptoWrappedImportMethodCaps{});
        out.show_if(mlx5dv::ContextCompBit::DcOdpCaps, RDMAFLAGS_DETAIL_MEMBER(dc_odp_caps),
                    ibv::OdpTransportCapBits{});
        out.show_if(mlx5dv::ContextCompBit::DciStreams,
                    RDMAFLAGS_DETAIL_MEMBER(dci_streams_caps.max_log_num_concurent));
        out.show_if(mlx5dv::ContextCompBit::DciStreams,
                    RDMAFLAGS_DETAIL_MEMBER(dci_streams_caps.max_log_num_errored));
        out.show_if(mlx5dv::ContextCompBit::FlowActionFlags,
                    RDMAFLAGS_DETAIL_MEMBER(flow_action_flags), mlx5dv::FlowActionCapFlags{});
        out.show_if(mlx5dv::ContextCompBit::HcaCoreClock, RDMAFLAGS_DETAIL_MEMBER(hca_core_clock));
        out.show_if(mlx5dv::ContextCompBit::ClockInfoUpdate,
                    RDMAFLAGS_DETAIL_MEMBER(max_clock_info_update_nsec));
        out.show_if(mlx5dv::ContextCompBit::MaxDcRdAtom,
                    RDMAFLAGS_DETAIL_MEMBER(max_dc_init_rd_atom));
        out.show_if(mlx5dv::ContextCompBit::MaxDcRdAtom, RDMAFLAGS_DETAIL_MEMBER(max_dc_rd_atom));
        out.show_if(mlx5dv::ContextCompBit::DynBfregs, RDMAFLAGS_DETAIL_MEMBER(max_dynamic_bfregs));
        out.show_if(mlx5dv::ContextCompBit::WrMemcpyLength,
                    RDMAFLAGS_DETAIL_MEMBER(max_wr_memcpy_length));
        out.show_if(mlx5dv::ContextCompBit::NumLagPorts, RDMAFLAGS_DETAIL_MEMBER(num_lag_ports));
        out.show_if(mlx5dv::ContextCompBit::OooRecvWrs,
                    RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_dct));
        out.show_if(mlx5dv::ContextCompBit::OooRecvWrs,
                    RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_rc));
        out.show_if(mlx5dv::ContextCompBit::OooRecvWrs,
                    RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_uc));
        out.show_if(mlx5dv::ContextCompBit::OooRecvWrs,
                    RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_ud));
        out.show_if(mlx5dv::ContextCompBit::OooRecvWrs,
                    RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_xrc));
        out.show_if(mlx5dv::ContextCompBit::RegC0, RDMAFLAGS_DETAIL_MEMBER(reg_c0));
        out.show_if(mlx5dv::ContextCompBit::SignatureOffload,
                    RDMAFLAGS_DETAIL_MEMBER(sig_caps.block_prot), mlx5dv::SigProtCaps{});
        out.show_if(mlx5dv::ContextCompBit::SignatureOffload,
                    RDMAFLAGS_DETAIL_MEMBER(sig_caps.block_size), mlx5dv::BlockSizeCaps{});
        out.show_if(mlx5dv::ContextCompBit::SignatureOffload,
                    RDMAFLAGS_DETAIL_MEMBER(sig_caps.crc_type), mlx5dv::SigCrcTypeCaps{});
        out.show_if(mlx5dv::ContextCompBit::SignatureOffload,
                    RDMAFLAGS_DETAIL_MEMBER(sig_caps.t10dif_bg), mlx5dv::SigT10difBgCaps{});
        out.show_if(mlx5dv::ContextCompBit::StridingRq,
                    RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.max_single_stride_log_num_of_bytes));
        out.show_if(mlx5dv::ContextCompBit::StridingRq,
                    RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.max_single_wqe_log_num_of_strides));
        out.show_if(mlx5dv::ContextCompBit::StridingRq,
                    RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.min_single_stride_log_num_of_bytes));
        out.show_if(mlx5dv::ContextCompBit::StridingRq,
                    RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.min_single_wqe_log_num_of_strides));
        out.show_if(mlx5dv::ContextCompBit::StridingRq,
                    RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.supported_qpts), ibv::QpTypes{});
        out.show_if(mlx5dv::ContextCompBit::Swp,
                    RDMAFLAGS_DETAIL_MEMBER(sw_parsing_caps.supported_qpts), ibv::QpTypes{});
        out.show_if(mlx5dv::ContextCompBit::Swp,
                    RDMAFLAGS_DETAIL_MEMBER(sw_parsing_caps.sw_parsing_offloads),
                    mlx5dv::SwParsingOffloads{});
        out.show_if(mlx5dv::ContextCompBit::TunnelOffloads,
                    RDMAFLAGS_DETAIL_MEMBER(tunnel_offloads_caps), mlx5dv::TunnelOffloads{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::ContextFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(version));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_context_attr, File> {
    static constexpr const char* name = "mlx5dv_context_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::ContextAttrCompBit::FdArray, RDMAFLAGS_DETAIL_MEMBER(fds));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::ContextAttrFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_cq_init_attr, File> {
    static constexpr const char* name = "mlx5dv_cq_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::CqInitAttrBit::CompressedCqe,
                    RDMAFLAGS_DETAIL_MEMBER(cqe_comp_res_format), mlx5dv::CqeCompResFormats{});
        out.show_if(mlx5dv::CqInitAttrBit::CqeSize, RDMAFLAGS_DETAIL_MEMBER(cqe_size));
        out.show_if(mlx5dv::CqInitAttrBit::Flags, RDMAFLAGS_DETAIL_MEMBER(flags),
                    mlx5dv::CqInitAttrFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_cqe_comp_caps, File> {
    static constexpr const char* name = "mlx5dv_cqe_comp_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(supported_format),
                             mlx5dv::CqeCompResFormats{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_crypto_caps, File> {
    static constexpr const char* name = "mlx5dv_crypto_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(crypto_engines), mlx5dv::CryptoEnginesCaps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::CryptoCapsFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wrapped_import_method),
                             mlx5dv::CryptoWrappedImportMethodCaps{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_dek_init_attr, File> {
    static constexpr const char* name = "mlx5dv_dek_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::DekInitAttrBit::CryptoLogin, RDMAFLAGS_DETAIL_MEMBER(crypto_login));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(has_keytag));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(key), Hidden{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(key_purpose));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(key_size));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(opaque), AsBytes{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(pd));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_devx_umem_in, File> {
    static constexpr const char* name = "mlx5dv_devx_umem_in";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::DevxUmemInBit::Dmabuf, RDMAFLAGS_DETAIL_MEMBER(dmabuf_fd));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(access), ibv::AccessFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(addr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(pgsz_bitmap));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(size));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_dm, File> {
    static constexpr const char* name = "mlx5dv_dm";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::DmCompBit::RemoteVa, RDMAFLAGS_DETAIL_MEMBER(remote_va));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(buf));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(length));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_dr_matcher_layout, File> {
    static constexpr const char* name = "mlx5dv_dr_matcher_layout";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::DrMatcherLayoutFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_flow_action_esp, File> {
    static constexpr const char* name = "mlx5dv_flow_action_esp";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::FlowActionEspBit::Flags, RDMAFLAGS_DETAIL_MEMBER(action_flags),
                    mlx5dv::FlowActionFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_flow_matcher_attr, File> {
    static constexpr const char* name = "mlx5dv_flow_matcher_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::FlowMatcherAttrBit::FtType, RDMAFLAGS_DETAIL_MEMBER(ft_type));
        out.show_if(mlx5dv::FlowMatcherAttrBit::IbPort, RDMAFLAGS_DETAIL_MEMBER(ib_port));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), ibv::FlowFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(match_criteria_enable));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(match_mask));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(priority));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(type));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_mkey_conf_attr, File> {
    static constexpr const char* name = "mlx5dv_mkey_conf_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(conf_flags), mlx5dv::MkeyConfFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_mkey_init_attr, File> {
    static constexpr const char* name = "mlx5dv_mkey_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(create_flags), mlx5dv::MkeyInitAttrFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5_ib_uapi_query_port, File> {
    static constexpr const char* name = "mlx5_ib_uapi_query_port";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::QueryPortFlag::EswOwnerVhcaId,
                    RDMAFLAGS_DETAIL_MEMBER(esw_owner_vhca_id));
        out.show_if(mlx5dv::QueryPortFlag::VportRegC0, RDMAFLAGS_DETAIL_MEMBER(reg_c0));
        out.show_if(mlx5dv::QueryPortFlag::Vport, RDMAFLAGS_DETAIL_MEMBER(vport));
        out.show_if(mlx5dv::QueryPortFlag::VportSteeringIcmRx,
                    RDMAFLAGS_DETAIL_MEMBER(vport_steering_icm_rx));
        out.show_if(mlx5dv::QueryPortFlag::VportSteeringIcmTx,
                    RDMAFLAGS_DETAIL_MEMBER(vport_steering_icm_tx));
        out.show_if(mlx5dv::QueryPortFlag::VportVhcaId, RDMAFLAGS_DETAIL_MEMBER(vport_vhca_id));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_qp, File> {
    static constexpr const char* name = "mlx5dv_qp";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::QpCompBit::RawQpHandles, RDMAFLAGS_DETAIL_MEMBER(tirn));
        out.show_if(mlx5dv::QpCompBit::RawQpHandles, RDMAFLAGS_DETAIL_MEMBER(tisn));
        out.show_if(mlx5dv::QpCompBit::RawQpHandles, RDMAFLAGS_DETAIL_MEMBER(rqn));
        out.show_if(mlx5dv::QpCompBit::RawQpHandles, RDMAFLAGS_DETAIL_MEMBER(sqn));
        out.show_if(mlx5dv::QpCompBit::RawQpTirAddr, RDMAFLAGS_DETAIL_MEMBER(tir_icm_addr));
        out.show_if(mlx5dv::QpCompBit::UarMmapOffset, RDMAFLAGS_DETAIL_MEMBER(uar_mmap_offset));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bf.reg));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bf.size));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(dbrec));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(rq.buf));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(rq.stride));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(rq.wqe_cnt));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sq.buf));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sq.stride));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sq.wqe_cnt));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_qp_init_attr, File> {
    static constexpr const char* name = "mlx5dv_qp_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::QpInitAttrBit::QpCreateFlags, RDMAFLAGS_DETAIL_MEMBER(create_flags),
                    mlx5dv::QpCreateFlags{});
        out.show_if(mlx5dv::QpInitAttrBit::Dc, RDMAFLAGS_DETAIL_MEMBER(dc_init_attr.dc_type));
        out.show_if(mlx5dv::QpInitAttrBit::Dc, RDMAFLAGS_DETAIL_MEMBER(dc_init_attr.dct_access_key),
                    Hidden{});
        if (out.has(mlx5dv::QpInitAttrBit::Dc) &&
            out.value(RDMAFLAGS_DETAIL_MEMBER(dc_init_attr.dc_type)) == 2U &&
            (out.value(RDMAFLAGS_DETAIL_MEMBER(comp_mask)) & 0x8U) != 0) {  // MLX5DV_DCTYPE_DCI, MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS
            out.show(RDMAFLAGS_DETAIL_MEMBER(dc_init_attr.dci_streams.log_num_concurent));
            out.show(RDMAFLAGS_DETAIL_MEMBER(dc_init_attr.dci_streams.log_num_errored));
        }
        out.show_if(mlx5dv::QpInitAttrBit::SendOpsFlags, RDMAFLAGS_DETAIL_MEMBER(send_ops_flags),
                    mlx5dv::QpCreateSendOpsFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_sched_attr, File> {
    static constexpr const char* name = "mlx5dv_sched_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if ((out.value(RDMAFLAGS_DETAIL_MEMBER(flags)) & 0x1U) != 0) {  // MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE
            out.show(RDMAFLAGS_DETAIL_MEMBER(bw_share));
        }
        if ((out.value(RDMAFLAGS_DETAIL_MEMBER(flags)) & 0x2U) != 0) {  // MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_avg_bw));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::SchedElemAttrFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(parent));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_sig_block_attr, File> {
    static constexpr const char* name = "mlx5dv_sig_block_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if ((out.value(RDMAFLAGS_DETAIL_MEMBER(flags)) & 0x1U) != 0) {  // MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK
            out.show(RDMAFLAGS_DETAIL_MEMBER(copy_mask));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(check_mask));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::SigBlockAttrFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(mem));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wire));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_sig_caps, File> {
    static constexpr const char* name = "mlx5dv_sig_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(block_prot), mlx5dv::SigProtCaps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(block_size), mlx5dv::BlockSizeCaps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(crc_type), mlx5dv::SigCrcTypeCaps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(t10dif_bg), mlx5dv::SigT10difBgCaps{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_sig_t10dif, File> {
    static constexpr const char* name = "mlx5dv_sig_t10dif";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::SigT10difFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_srq, File> {
    static constexpr const char* name = "mlx5dv_srq";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::SrqCompBit::Srqn, RDMAFLAGS_DETAIL_MEMBER(srqn));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(buf));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(dbrec));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(head));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(stride));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(tail));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_striding_rq_caps, File> {
    static constexpr const char* name = "mlx5dv_striding_rq_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(supported_qpts), ibv::QpTypes{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_sw_parsing_caps, File> {
    static constexpr const char* name = "mlx5dv_sw_parsing_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(supported_qpts), ibv::QpTypes{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sw_parsing_offloads),
                             mlx5dv::SwParsingOffloads{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_vfio_context_attr, File> {
    static constexpr const char* name = "mlx5dv_vfio_context_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::VfioContextAttrFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_wq_init_attr, File> {
    static constexpr const char* name = "mlx5dv_wq_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(mlx5dv::WqInitAttrBit::StridingRq,
                    RDMAFLAGS_DETAIL_MEMBER(striding_rq_attrs.single_stride_log_num_of_bytes));
        out.show_if(mlx5dv::WqInitAttrBit::StridingRq,
                    RDMAFLAGS_DETAIL_MEMBER(striding_rq_attrs.single_wqe_log_num_of_strides));
        out.show_if(mlx5dv::WqInitAttrBit::StridingRq,
                    RDMAFLAGS_DETAIL_MEMBER(striding_rq_attrs.two_byte_shift_en));
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/mlx5dv/detail/describe_shield.hpp>  // Brings them back.
