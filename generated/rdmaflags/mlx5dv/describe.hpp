// Written by rdmaflags generate, as rdmaflags/mlx5dv/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for mlx5dv (rdma-core 28.9 to 65.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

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
        if (out.has(mlx5dv::ContextCompBit::CqeCompresion)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(cqe_comp_caps.max_num));
            out.show(RDMAFLAGS_DETAIL_MEMBER(cqe_comp_caps.supported_format),
                     mlx5dv::CqeCompResFormats{});
        }
        if (out.has(mlx5dv::ContextCompBit::CryptoOffload)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(crypto_caps.crypto_engines),
                     mlx5dv::CryptoEnginesCaps{});
            out.show(RDMAFLAGS_DETAIL_MEMBER(crypto_caps.failed_selftests));
            out.show(RDMAFLAGS_DETAIL_MEMBER(crypto_caps.flags), mlx5dv::CryptoCapsFlags{});
            out.show(RDMAFLAGS_DETAIL_MEMBER(crypto_caps.log_max_num_deks));
            out.show(RDMAFLAGS_DETAIL_MEMBER(crypto_caps.wrapped_import_method),
                     mlx5dv::CryptoWrappedImportMethodCaps{});
        }
        if (out.has(mlx5dv::ContextCompBit::DcOdpCaps)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dc_odp_caps), ibv::OdpTransportCapBits{});
        }
        if (out.has(mlx5dv::ContextCompBit::DciStreams)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dci_streams_caps.max_log_num_concurent));
            out.show(RDMAFLAGS_DETAIL_MEMBER(dci_streams_caps.max_log_num_errored));
        }
        if (out.has(mlx5dv::ContextCompBit::FlowActionFlags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flow_action_flags), mlx5dv::FlowActionCapFlags{});
        }
        if (out.has(mlx5dv::ContextCompBit::HcaCoreClock)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(hca_core_clock));
        }
        if (out.has(mlx5dv::ContextCompBit::ClockInfoUpdate)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_clock_info_update_nsec));
        }
        if (out.has(mlx5dv::ContextCompBit::MaxDcRdAtom)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_dc_init_rd_atom));
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_dc_rd_atom));
        }
        if (out.has(mlx5dv::ContextCompBit::DynBfregs)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_dynamic_bfregs));
        }
        if (out.has(mlx5dv::ContextCompBit::WrMemcpyLength)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_wr_memcpy_length));
        }
        if (out.has(mlx5dv::ContextCompBit::NumLagPorts)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(num_lag_ports));
        }
        if (out.has(mlx5dv::ContextCompBit::OooRecvWrs)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_dct));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_rc));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_uc));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_ud));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ooo_recv_wrs_caps.max_xrc));
        }
        if (out.has(mlx5dv::ContextCompBit::RegC0)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(reg_c0));
        }
        if (out.has(mlx5dv::ContextCompBit::SignatureOffload)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sig_caps.block_prot), mlx5dv::SigProtCaps{});
            out.show(RDMAFLAGS_DETAIL_MEMBER(sig_caps.block_size), mlx5dv::BlockSizeCaps{});
            out.show(RDMAFLAGS_DETAIL_MEMBER(sig_caps.crc_type), mlx5dv::SigCrcTypeCaps{});
            out.show(RDMAFLAGS_DETAIL_MEMBER(sig_caps.t10dif_bg), mlx5dv::SigT10difBgCaps{});
        }
        if (out.has(mlx5dv::ContextCompBit::StridingRq)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.max_single_stride_log_num_of_bytes));
            out.show(RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.max_single_wqe_log_num_of_strides));
            out.show(RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.min_single_stride_log_num_of_bytes));
            out.show(RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.min_single_wqe_log_num_of_strides));
            out.show(RDMAFLAGS_DETAIL_MEMBER(striding_rq_caps.supported_qpts), ibv::QpTypes{});
        }
        if (out.has(mlx5dv::ContextCompBit::Swp)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sw_parsing_caps.supported_qpts), ibv::QpTypes{});
            out.show(RDMAFLAGS_DETAIL_MEMBER(sw_parsing_caps.sw_parsing_offloads),
                     mlx5dv::SwParsingOffloads{});
        }
        if (out.has(mlx5dv::ContextCompBit::TunnelOffloads)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(tunnel_offloads_caps), mlx5dv::TunnelOffloads{});
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::ContextFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(version));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_context_attr, File> {
    static constexpr const char* name = "mlx5dv_context_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(mlx5dv::ContextAttrCompBit::FdArray)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(fds));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::ContextAttrFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_cq_init_attr, File> {
    static constexpr const char* name = "mlx5dv_cq_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(mlx5dv::CqInitAttrBit::CompressedCqe)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(cqe_comp_res_format), mlx5dv::CqeCompResFormats{});
        }
        if (out.has(mlx5dv::CqInitAttrBit::CqeSize)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(cqe_size));
        }
        if (out.has(mlx5dv::CqInitAttrBit::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::CqInitAttrFlags{});
        }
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
        if (out.has(mlx5dv::DekInitAttrBit::CryptoLogin)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(crypto_login));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(has_keytag));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(key));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(key_purpose));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(key_size));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(opaque));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(pd));
    }
};

template <class File>
struct Describer<struct ::mlx5dv_devx_umem_in, File> {
    static constexpr const char* name = "mlx5dv_devx_umem_in";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(mlx5dv::DevxUmemInBit::Dmabuf)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dmabuf_fd));
        }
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
        if (out.has(mlx5dv::DmCompBit::RemoteVa)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(remote_va));
        }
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
        if (out.has(mlx5dv::FlowActionEspBit::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(action_flags), mlx5dv::FlowActionFlags{});
        }
    }
};

template <class File>
struct Describer<struct ::mlx5dv_flow_matcher_attr, File> {
    static constexpr const char* name = "mlx5dv_flow_matcher_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(mlx5dv::FlowMatcherAttrBit::FtType)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(ft_type));
        }
        if (out.has(mlx5dv::FlowMatcherAttrBit::IbPort)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(ib_port));
        }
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
struct Describer<struct ::mlx5dv_qp, File> {
    static constexpr const char* name = "mlx5dv_qp";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(mlx5dv::QpCompBit::RawQpHandles)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(tirn));
            out.show(RDMAFLAGS_DETAIL_MEMBER(tisn));
            out.show(RDMAFLAGS_DETAIL_MEMBER(rqn));
            out.show(RDMAFLAGS_DETAIL_MEMBER(sqn));
        }
        if (out.has(mlx5dv::QpCompBit::RawQpTirAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(tir_icm_addr));
        }
        if (out.has(mlx5dv::QpCompBit::UarMmapOffset)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(uar_mmap_offset));
        }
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
        if (out.has(mlx5dv::QpInitAttrBit::QpCreateFlags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(create_flags), mlx5dv::QpCreateFlags{});
        }
        if (out.has(mlx5dv::QpInitAttrBit::Dc)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dc_init_attr.dc_type));
            out.show(RDMAFLAGS_DETAIL_MEMBER(dc_init_attr.dct_access_key));
        }
        if (out.has(mlx5dv::QpInitAttrBit::Dc) &&
            (out.value(RDMAFLAGS_DETAIL_MEMBER(comp_mask)) & 0x8U) != 0) {  // MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS
            out.show(RDMAFLAGS_DETAIL_MEMBER(dc_init_attr.dci_streams.log_num_concurent));
            out.show(RDMAFLAGS_DETAIL_MEMBER(dc_init_attr.dci_streams.log_num_errored));
        }
        if (out.has(mlx5dv::QpInitAttrBit::SendOpsFlags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(send_ops_flags), mlx5dv::QpCreateSendOpsFlags{});
        }
    }
};

template <class File>
struct Describer<struct ::mlx5dv_sched_attr, File> {
    static constexpr const char* name = "mlx5dv_sched_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::SchedElemAttrFlags{});
    }
};

template <class File>
struct Describer<struct ::mlx5dv_sig_block_attr, File> {
    static constexpr const char* name = "mlx5dv_sig_block_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), mlx5dv::SigBlockAttrFlags{});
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
        if (out.has(mlx5dv::SrqCompBit::Srqn)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(srqn));
        }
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
        if (out.has(mlx5dv::WqInitAttrBit::StridingRq)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(striding_rq_attrs.single_stride_log_num_of_bytes));
            out.show(RDMAFLAGS_DETAIL_MEMBER(striding_rq_attrs.single_wqe_log_num_of_strides));
            out.show(RDMAFLAGS_DETAIL_MEMBER(striding_rq_attrs.two_byte_shift_en));
        }
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/mlx5dv/detail/describe_shield.hpp>  // Brings them back.
