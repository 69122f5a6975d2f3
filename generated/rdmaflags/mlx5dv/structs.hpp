// Written by rdmaflags generate, as rdmaflags/mlx5dv/structs.hpp. Do not edit.
// The builders and typed struct members of mlx5dv (rdma-core 28.9 to 65.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/mlx5dv/flags.hpp>
#include <rdmaflags/structs.hpp>
#include <rdmaflags/mlx5dv/verify.hpp>

#include <rdmaflags/mlx5dv/detail/names_shield.hpp>  // Puts macros aside.

struct mlx5dv_context;
struct mlx5dv_context_attr;
struct mlx5dv_cq_init_attr;
struct mlx5dv_cqe_comp_caps;
struct mlx5dv_crypto_caps;
struct mlx5dv_dek_init_attr;
struct mlx5dv_devx_umem_in;
struct mlx5dv_dm;
struct mlx5dv_dr_matcher_layout;
struct mlx5dv_flow_action_esp;
struct mlx5dv_flow_matcher_attr;
struct mlx5dv_mkey_conf_attr;
struct mlx5dv_mkey_init_attr;
struct mlx5_ib_uapi_query_port;
struct mlx5dv_qp;
struct mlx5dv_qp_init_attr;
struct mlx5dv_sched_attr;
struct mlx5dv_sig_block_attr;
struct mlx5dv_sig_caps;
struct mlx5dv_sig_t10dif;
struct mlx5dv_srq;
struct mlx5dv_striding_rq_caps;
struct mlx5dv_sw_parsing_caps;
struct mlx5dv_vfio_context_attr;
struct mlx5dv_wq_init_attr;

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::mlx5dv_context> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::ContextCompBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_context, Self> : public MemberAccess<Self, struct ::mlx5dv_context> {
    using Struct = struct ::mlx5dv_context;
    template <class C>
    using TypeOfCqeCompCaps = decltype(C::cqe_comp_caps);
    template <class C>
    using TypeOfCryptoCaps = decltype(C::crypto_caps);
    template <class C>
    using TypeOfDciStreamsCaps = decltype(C::dci_streams_caps);
    template <class C>
    using TypeOfOooRecvWrsCaps = decltype(C::ooo_recv_wrs_caps);
    template <class C>
    using TypeOfRegC0 = decltype(C::reg_c0);
    template <class C>
    using TypeOfSigCaps = decltype(C::sig_caps);
    template <class C>
    using TypeOfStridingRqCaps = decltype(C::striding_rq_caps);
    template <class C>
    using TypeOfSwParsingCaps = decltype(C::sw_parsing_caps);
    using mlx5_ib_uapi_reg = detail::IfDeclared<TypeOfRegC0, Struct>;
    using mlx5dv_cqe_comp_caps = detail::IfDeclared<TypeOfCqeCompCaps, Struct>;
    using mlx5dv_crypto_caps = detail::IfDeclared<TypeOfCryptoCaps, Struct>;
    using mlx5dv_dci_streams_caps = detail::IfDeclared<TypeOfDciStreamsCaps, Struct>;
    using mlx5dv_ooo_recv_wrs_caps = detail::IfDeclared<TypeOfOooRecvWrsCaps, Struct>;
    using mlx5dv_sig_caps = detail::IfDeclared<TypeOfSigCaps, Struct>;
    using mlx5dv_striding_rq_caps = detail::IfDeclared<TypeOfStridingRqCaps, Struct>;
    using mlx5dv_sw_parsing_caps = detail::IfDeclared<TypeOfSwParsingCaps, Struct>;

public:
    using Field = mlx5dv::ContextCompBit;

    /// `cqe_comp_caps`, with MLX5DV_CONTEXT_MASK_CQE_COMPRESION.
    constexpr Self& cqe_comp_caps(mlx5dv_cqe_comp_caps value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cqe_comp_caps = value;
        return this->mark(Field::CqeCompresion);
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv_cqe_comp_caps> cqe_comp_caps() const noexcept {
        return this->has(Field::CqeCompresion) ?
            detail::some(this->c().cqe_comp_caps) : std::nullopt;
    }

    /// `cqe_comp_caps.max_num`, with MLX5DV_CONTEXT_MASK_CQE_COMPRESION.
    constexpr Self& cqe_comp_caps_max_num(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cqe_comp_caps.max_num = value;
        return this->mark(Field::CqeCompresion);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> cqe_comp_caps_max_num() const noexcept {
        return this->has(Field::CqeCompresion) ?
            detail::some(this->c().cqe_comp_caps.max_num) : std::nullopt;
    }

    /// `cqe_comp_caps.supported_format` (mlx5dv::CqeCompResFormats), with
    /// MLX5DV_CONTEXT_MASK_CQE_COMPRESION.
    template <class Set = mlx5dv::CqeCompResFormats>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cqe_comp_caps_supported_format(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CqeCompResFormats) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::cqe_comp_caps_supported_format takes "
                               "mlx5dv::CqeCompResFormats", mlx5dv::CqeCompResFormats);
        detail::check_flags<mlx5dv::CqeCompResFormats>(value);
        this->writable().cqe_comp_caps.supported_format =
            detail::to_c<mlx5dv::CqeCompResFormats>(value);
        return this->mark(Field::CqeCompresion);
    }
    /// Adds to `cqe_comp_caps.supported_format` (mlx5dv::CqeCompResFormats).
    template <class Set = mlx5dv::CqeCompResFormats>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cqe_comp_caps_supported_format(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CqeCompResFormats) {
        const auto before = this->has(Field::CqeCompresion) ?
            this->c().cqe_comp_caps.supported_format :
                decltype(this->c().cqe_comp_caps.supported_format){};
        this->cqe_comp_caps_supported_format(value);
        this->writable().cqe_comp_caps.supported_format =
            detail::either_bits(this->c().cqe_comp_caps.supported_format, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv::CqeCompResFormats> cqe_comp_caps_supported_format()
        const noexcept {
        return this->has(Field::CqeCompresion) ?
            detail::some(detail::from_c<mlx5dv::CqeCompResFormats>(
                         this->c().cqe_comp_caps.supported_format)) : std::nullopt;
    }

    /// `crypto_caps`, with MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD, in rdma-core 44.0 to 65.0.
    constexpr Self& crypto_caps(mlx5dv_crypto_caps value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps; the first known to "
                      "have it is rdma-core 44.0");
        this->writable().crypto_caps = value;
        return this->mark(Field::CryptoOffload);
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv_crypto_caps> crypto_caps() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps; the first known to "
                      "have it is rdma-core 44.0");
        return this->has(Field::CryptoOffload) ? detail::some(this->c().crypto_caps) : std::nullopt;
    }

    /// `crypto_caps.crypto_engines` (mlx5dv::CryptoEnginesCaps), with
    /// MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD, in rdma-core 44.0 to 65.0.
    template <class Set = mlx5dv::CryptoEnginesCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& crypto_caps_crypto_engines(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoEnginesCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::crypto_caps_crypto_engines takes "
                               "mlx5dv::CryptoEnginesCaps", mlx5dv::CryptoEnginesCaps);
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_crypto_engines; the "
                      "first known to have it is rdma-core 44.0");
        detail::check_flags<mlx5dv::CryptoEnginesCaps>(value);
        this->writable().crypto_caps.crypto_engines =
            detail::to_c<mlx5dv::CryptoEnginesCaps>(value);
        return this->mark(Field::CryptoOffload);
    }
    /// Adds to `crypto_caps.crypto_engines` (mlx5dv::CryptoEnginesCaps).
    template <class Set = mlx5dv::CryptoEnginesCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_crypto_caps_crypto_engines(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoEnginesCaps) {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_crypto_engines; the "
                      "first known to have it is rdma-core 44.0");
        const auto before = this->has(Field::CryptoOffload) ?
            this->c().crypto_caps.crypto_engines : decltype(this->c().crypto_caps.crypto_engines){};
        this->crypto_caps_crypto_engines(value);
        this->writable().crypto_caps.crypto_engines =
            detail::either_bits(this->c().crypto_caps.crypto_engines, before);
        return this->self();
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv::CryptoEnginesCaps>
        crypto_caps_crypto_engines() const noexcept {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_crypto_engines; the "
                      "first known to have it is rdma-core 44.0");
        return this->has(Field::CryptoOffload) ?
            detail::some(detail::from_c<mlx5dv::CryptoEnginesCaps>(
                         this->c().crypto_caps.crypto_engines)) : std::nullopt;
    }

    /// `crypto_caps.failed_selftests`, with MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD, in rdma-core 44.0
    /// to 65.0.
    constexpr Self& crypto_caps_failed_selftests(uint16_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_failed_selftests; "
                      "the first known to have it is rdma-core 44.0");
        this->writable().crypto_caps.failed_selftests = value;
        return this->mark(Field::CryptoOffload);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint16_t> crypto_caps_failed_selftests() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_failed_selftests; "
                      "the first known to have it is rdma-core 44.0");
        return this->has(Field::CryptoOffload) ?
            detail::some(this->c().crypto_caps.failed_selftests) : std::nullopt;
    }

    /// `crypto_caps.flags` (mlx5dv::CryptoCapsFlags), with MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD, in
    /// rdma-core 44.0 to 65.0.
    template <class Set = mlx5dv::CryptoCapsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& crypto_caps_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoCapsFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::crypto_caps_flags takes mlx5dv::CryptoCapsFlags",
                               mlx5dv::CryptoCapsFlags);
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_flags; the first "
                      "known to have it is rdma-core 44.0");
        detail::check_flags<mlx5dv::CryptoCapsFlags>(value);
        this->writable().crypto_caps.flags = detail::to_c<mlx5dv::CryptoCapsFlags>(value);
        return this->mark(Field::CryptoOffload);
    }
    /// Adds to `crypto_caps.flags` (mlx5dv::CryptoCapsFlags).
    template <class Set = mlx5dv::CryptoCapsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_crypto_caps_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoCapsFlags) {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_flags; the first "
                      "known to have it is rdma-core 44.0");
        const auto before = this->has(Field::CryptoOffload) ?
            this->c().crypto_caps.flags : decltype(this->c().crypto_caps.flags){};
        this->crypto_caps_flags(value);
        this->writable().crypto_caps.flags =
            detail::either_bits(this->c().crypto_caps.flags, before);
        return this->self();
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv::CryptoCapsFlags> crypto_caps_flags()
        const noexcept {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_flags; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::CryptoOffload) ?
            detail::some(detail::from_c<mlx5dv::CryptoCapsFlags>(this->c().crypto_caps.flags)) :
                std::nullopt;
    }

    /// `crypto_caps.log_max_num_deks`, with MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD, in rdma-core 44.0
    /// to 65.0.
    constexpr Self& crypto_caps_log_max_num_deks(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_log_max_num_deks; "
                      "the first known to have it is rdma-core 44.0");
        this->writable().crypto_caps.log_max_num_deks = value;
        return this->mark(Field::CryptoOffload);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint8_t> crypto_caps_log_max_num_deks() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks mlx5dv_context::crypto_caps_log_max_num_deks; "
                      "the first known to have it is rdma-core 44.0");
        return this->has(Field::CryptoOffload) ?
            detail::some(this->c().crypto_caps.log_max_num_deks) : std::nullopt;
    }

    /// `crypto_caps.wrapped_import_method` (mlx5dv::CryptoWrappedImportMethodCaps), with
    /// MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD, in rdma-core 44.0 to 65.0.
    template <class Set = mlx5dv::CryptoWrappedImportMethodCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& crypto_caps_wrapped_import_method(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoWrappedImportMethodCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::crypto_caps_wrapped_import_method takes "
                               "mlx5dv::CryptoWrappedImportMethodCaps",
                               mlx5dv::CryptoWrappedImportMethodCaps);
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks "
                      "mlx5dv_context::crypto_caps_wrapped_import_method; the first known to have "
                      "it is rdma-core 44.0");
        detail::check_flags<mlx5dv::CryptoWrappedImportMethodCaps>(value);
        this->writable().crypto_caps.wrapped_import_method =
            detail::to_c<mlx5dv::CryptoWrappedImportMethodCaps>(value);
        return this->mark(Field::CryptoOffload);
    }
    /// Adds to `crypto_caps.wrapped_import_method` (mlx5dv::CryptoWrappedImportMethodCaps).
    template <class Set = mlx5dv::CryptoWrappedImportMethodCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_crypto_caps_wrapped_import_method(Set value)
        noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoWrappedImportMethodCaps) {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks "
                      "mlx5dv_context::crypto_caps_wrapped_import_method; the first known to have "
                      "it is rdma-core 44.0");
        const auto before = this->has(Field::CryptoOffload) ?
            this->c().crypto_caps.wrapped_import_method :
                decltype(this->c().crypto_caps.wrapped_import_method){};
        this->crypto_caps_wrapped_import_method(value);
        this->writable().crypto_caps.wrapped_import_method =
            detail::either_bits(this->c().crypto_caps.wrapped_import_method, before);
        return this->self();
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv::CryptoWrappedImportMethodCaps>
        crypto_caps_wrapped_import_method() const noexcept {
        static_assert(detail::has_bit<Self, Field::CryptoOffload>,
                      "the installed release lacks "
                      "mlx5dv_context::crypto_caps_wrapped_import_method; the first known to have "
                      "it is rdma-core 44.0");
        return this->has(Field::CryptoOffload) ?
            detail::some(detail::from_c<mlx5dv::CryptoWrappedImportMethodCaps>(
                         this->c().crypto_caps.wrapped_import_method)) : std::nullopt;
    }

    /// `dc_odp_caps` (ibv::OdpTransportCapBits), with MLX5DV_CONTEXT_MASK_DC_ODP_CAPS.
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& dc_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_context::dc_odp_caps takes ibv::OdpTransportCapBits",
                               ibv::OdpTransportCapBits);
        detail::check_flags<ibv::OdpTransportCapBits>(value);
        this->writable().dc_odp_caps = detail::to_c<ibv::OdpTransportCapBits>(value);
        return this->mark(Field::DcOdpCaps);
    }
    /// Adds to `dc_odp_caps` (ibv::OdpTransportCapBits).
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_dc_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        const auto before =
            this->has(Field::DcOdpCaps) ? this->c().dc_odp_caps : decltype(this->c().dc_odp_caps){};
        this->dc_odp_caps(value);
        this->writable().dc_odp_caps = detail::either_bits(this->c().dc_odp_caps, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::OdpTransportCapBits> dc_odp_caps() const noexcept {
        return this->has(Field::DcOdpCaps) ?
            detail::some(detail::from_c<ibv::OdpTransportCapBits>(this->c().dc_odp_caps)) :
                std::nullopt;
    }

    /// `dci_streams_caps`, with MLX5DV_CONTEXT_MASK_DCI_STREAMS, in rdma-core 44.0 to 65.0.
    constexpr Self& dci_streams_caps(mlx5dv_dci_streams_caps value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::DciStreams>,
                      "the installed release lacks mlx5dv_context::dci_streams_caps; the first "
                      "known to have it is rdma-core 44.0");
        this->writable().dci_streams_caps = value;
        return this->mark(Field::DciStreams);
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv_dci_streams_caps> dci_streams_caps() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::DciStreams>,
                      "the installed release lacks mlx5dv_context::dci_streams_caps; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::DciStreams) ?
            detail::some(this->c().dci_streams_caps) : std::nullopt;
    }

    /// `dci_streams_caps.max_log_num_concurent`, with MLX5DV_CONTEXT_MASK_DCI_STREAMS, in rdma-core
    /// 44.0 to 65.0.
    constexpr Self& dci_streams_caps_max_log_num_concurent(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::DciStreams>,
                      "the installed release lacks "
                      "mlx5dv_context::dci_streams_caps_max_log_num_concurent; the first known to "
                      "have it is rdma-core 44.0");
        this->writable().dci_streams_caps.max_log_num_concurent = value;
        return this->mark(Field::DciStreams);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint8_t> dci_streams_caps_max_log_num_concurent()
        const noexcept {
        static_assert(detail::has_bit<Self, Field::DciStreams>,
                      "the installed release lacks "
                      "mlx5dv_context::dci_streams_caps_max_log_num_concurent; the first known to "
                      "have it is rdma-core 44.0");
        return this->has(Field::DciStreams) ?
            detail::some(this->c().dci_streams_caps.max_log_num_concurent) : std::nullopt;
    }

    /// `dci_streams_caps.max_log_num_errored`, with MLX5DV_CONTEXT_MASK_DCI_STREAMS, in rdma-core
    /// 44.0 to 65.0.
    constexpr Self& dci_streams_caps_max_log_num_errored(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::DciStreams>,
                      "the installed release lacks "
                      "mlx5dv_context::dci_streams_caps_max_log_num_errored; the first known to "
                      "have it is rdma-core 44.0");
        this->writable().dci_streams_caps.max_log_num_errored = value;
        return this->mark(Field::DciStreams);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint8_t> dci_streams_caps_max_log_num_errored()
        const noexcept {
        static_assert(detail::has_bit<Self, Field::DciStreams>,
                      "the installed release lacks "
                      "mlx5dv_context::dci_streams_caps_max_log_num_errored; the first known to "
                      "have it is rdma-core 44.0");
        return this->has(Field::DciStreams) ?
            detail::some(this->c().dci_streams_caps.max_log_num_errored) : std::nullopt;
    }

    /// `flags` (mlx5dv::ContextFlags).
    template <class Set = mlx5dv::ContextFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::ContextFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_context::flags takes mlx5dv::ContextFlags",
                               mlx5dv::ContextFlags);
        detail::check_flags<mlx5dv::ContextFlags>(value);
        this->writable().flags = detail::to_c<mlx5dv::ContextFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (mlx5dv::ContextFlags).
    template <class Set = mlx5dv::ContextFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::ContextFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::ContextFlags flags() const noexcept {
        return detail::from_c<mlx5dv::ContextFlags>(this->c().flags);
    }

    /// `flow_action_flags` (mlx5dv::FlowActionCapFlags), with
    /// MLX5DV_CONTEXT_MASK_FLOW_ACTION_FLAGS.
    template <class Set = mlx5dv::FlowActionCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flow_action_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::FlowActionCapFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::flow_action_flags takes mlx5dv::FlowActionCapFlags",
                               mlx5dv::FlowActionCapFlags);
        detail::check_flags<mlx5dv::FlowActionCapFlags>(value);
        this->writable().flow_action_flags = detail::to_c<mlx5dv::FlowActionCapFlags>(value);
        return this->mark(Field::FlowActionFlags);
    }
    /// Adds to `flow_action_flags` (mlx5dv::FlowActionCapFlags).
    template <class Set = mlx5dv::FlowActionCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flow_action_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::FlowActionCapFlags) {
        const auto before = this->has(Field::FlowActionFlags) ?
            this->c().flow_action_flags : decltype(this->c().flow_action_flags){};
        this->flow_action_flags(value);
        this->writable().flow_action_flags =
            detail::either_bits(this->c().flow_action_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv::FlowActionCapFlags> flow_action_flags() const
        noexcept {
        return this->has(Field::FlowActionFlags) ?
            detail::some(detail::from_c<mlx5dv::FlowActionCapFlags>(this->c().flow_action_flags)) :
                std::nullopt;
    }

    /// `hca_core_clock`, with MLX5DV_CONTEXT_MASK_HCA_CORE_CLOCK.
    constexpr Self& hca_core_clock(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().hca_core_clock = value;
        return this->mark(Field::HcaCoreClock);
    }
    [[nodiscard]] detail::Optional<Self, void*> hca_core_clock() const noexcept {
        return this->has(Field::HcaCoreClock) ?
            detail::some(this->c().hca_core_clock) : std::nullopt;
    }

    /// `max_clock_info_update_nsec`, with MLX5DV_CONTEXT_MASK_CLOCK_INFO_UPDATE.
    constexpr Self& max_clock_info_update_nsec(uint64_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_clock_info_update_nsec = value;
        return this->mark(Field::ClockInfoUpdate);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> max_clock_info_update_nsec() const noexcept {
        return this->has(Field::ClockInfoUpdate) ?
            detail::some(this->c().max_clock_info_update_nsec) : std::nullopt;
    }

    /// `max_dc_init_rd_atom`, with MLX5DV_CONTEXT_MASK_MAX_DC_RD_ATOM, in rdma-core 53.0 to 65.0.
    constexpr Self& max_dc_init_rd_atom(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MaxDcRdAtom>,
                      "the installed release lacks mlx5dv_context::max_dc_init_rd_atom; the first "
                      "known to have it is rdma-core 53.0");
        this->writable().max_dc_init_rd_atom = value;
        return this->mark(Field::MaxDcRdAtom);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint64_t> max_dc_init_rd_atom() const noexcept {
        static_assert(detail::has_bit<Self, Field::MaxDcRdAtom>,
                      "the installed release lacks mlx5dv_context::max_dc_init_rd_atom; the first "
                      "known to have it is rdma-core 53.0");
        return this->has(Field::MaxDcRdAtom) ?
            detail::some(this->c().max_dc_init_rd_atom) : std::nullopt;
    }

    /// `max_dc_rd_atom`, with MLX5DV_CONTEXT_MASK_MAX_DC_RD_ATOM, in rdma-core 53.0 to 65.0.
    constexpr Self& max_dc_rd_atom(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MaxDcRdAtom>,
                      "the installed release lacks mlx5dv_context::max_dc_rd_atom; the first known "
                      "to have it is rdma-core 53.0");
        this->writable().max_dc_rd_atom = value;
        return this->mark(Field::MaxDcRdAtom);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint64_t> max_dc_rd_atom() const noexcept {
        static_assert(detail::has_bit<Self, Field::MaxDcRdAtom>,
                      "the installed release lacks mlx5dv_context::max_dc_rd_atom; the first known "
                      "to have it is rdma-core 53.0");
        return this->has(Field::MaxDcRdAtom) ?
            detail::some(this->c().max_dc_rd_atom) : std::nullopt;
    }

    /// `max_dc_rd_atom`, `max_dc_init_rd_atom`, with MLX5DV_CONTEXT_MASK_MAX_DC_RD_ATOM, in
    /// rdma-core 53.0 to 65.0.
    constexpr Self& max_dc_rd_atom(uint64_t max_dc_rd_atom, uint64_t max_dc_init_rd_atom) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MaxDcRdAtom>,
                      "the installed release lacks mlx5dv_context::max_dc_rd_atom; the first known "
                      "to have it is rdma-core 53.0");
        this->writable().max_dc_rd_atom = max_dc_rd_atom;
        this->writable().max_dc_init_rd_atom = max_dc_init_rd_atom;
        return this->mark(Field::MaxDcRdAtom);
    }

    /// `max_dynamic_bfregs`, with MLX5DV_CONTEXT_MASK_DYN_BFREGS.
    constexpr Self& max_dynamic_bfregs(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_dynamic_bfregs = value;
        return this->mark(Field::DynBfregs);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> max_dynamic_bfregs() const noexcept {
        return this->has(Field::DynBfregs) ?
            detail::some(this->c().max_dynamic_bfregs) : std::nullopt;
    }

    /// `max_wr_memcpy_length`, with MLX5DV_CONTEXT_MASK_WR_MEMCPY_LENGTH, in rdma-core 44.0 to
    /// 65.0.
    constexpr Self& max_wr_memcpy_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::WrMemcpyLength>,
                      "the installed release lacks mlx5dv_context::max_wr_memcpy_length; the first "
                      "known to have it is rdma-core 44.0");
        this->writable().max_wr_memcpy_length = value;
        return this->mark(Field::WrMemcpyLength);
    }
    [[nodiscard]] constexpr detail::Optional<Self, size_t> max_wr_memcpy_length() const noexcept {
        static_assert(detail::has_bit<Self, Field::WrMemcpyLength>,
                      "the installed release lacks mlx5dv_context::max_wr_memcpy_length; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::WrMemcpyLength) ?
            detail::some(this->c().max_wr_memcpy_length) : std::nullopt;
    }

    /// `num_lag_ports`, with MLX5DV_CONTEXT_MASK_NUM_LAG_PORTS, in rdma-core 44.0 to 65.0.
    constexpr Self& num_lag_ports(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NumLagPorts>,
                      "the installed release lacks mlx5dv_context::num_lag_ports; the first known "
                      "to have it is rdma-core 44.0");
        this->writable().num_lag_ports = value;
        return this->mark(Field::NumLagPorts);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint8_t> num_lag_ports() const noexcept {
        static_assert(detail::has_bit<Self, Field::NumLagPorts>,
                      "the installed release lacks mlx5dv_context::num_lag_ports; the first known "
                      "to have it is rdma-core 44.0");
        return this->has(Field::NumLagPorts) ? detail::some(this->c().num_lag_ports) : std::nullopt;
    }

    /// `ooo_recv_wrs_caps`, with MLX5DV_CONTEXT_MASK_OOO_RECV_WRS, in rdma-core 55.0 to 65.0.
    constexpr Self& ooo_recv_wrs_caps(mlx5dv_ooo_recv_wrs_caps value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps; the first "
                      "known to have it is rdma-core 55.0");
        this->writable().ooo_recv_wrs_caps = value;
        return this->mark(Field::OooRecvWrs);
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv_ooo_recv_wrs_caps> ooo_recv_wrs_caps()
        const noexcept {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps; the first "
                      "known to have it is rdma-core 55.0");
        return this->has(Field::OooRecvWrs) ?
            detail::some(this->c().ooo_recv_wrs_caps) : std::nullopt;
    }

    /// `ooo_recv_wrs_caps.max_dct`, with MLX5DV_CONTEXT_MASK_OOO_RECV_WRS, in rdma-core 55.0 to
    /// 65.0.
    constexpr Self& ooo_recv_wrs_caps_max_dct(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_dct; the "
                      "first known to have it is rdma-core 55.0");
        this->writable().ooo_recv_wrs_caps.max_dct = value;
        return this->mark(Field::OooRecvWrs);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint32_t> ooo_recv_wrs_caps_max_dct() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_dct; the "
                      "first known to have it is rdma-core 55.0");
        return this->has(Field::OooRecvWrs) ?
            detail::some(this->c().ooo_recv_wrs_caps.max_dct) : std::nullopt;
    }

    /// `ooo_recv_wrs_caps.max_rc`, with MLX5DV_CONTEXT_MASK_OOO_RECV_WRS, in rdma-core 55.0 to
    /// 65.0.
    constexpr Self& ooo_recv_wrs_caps_max_rc(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_rc; the "
                      "first known to have it is rdma-core 55.0");
        this->writable().ooo_recv_wrs_caps.max_rc = value;
        return this->mark(Field::OooRecvWrs);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint32_t> ooo_recv_wrs_caps_max_rc() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_rc; the "
                      "first known to have it is rdma-core 55.0");
        return this->has(Field::OooRecvWrs) ?
            detail::some(this->c().ooo_recv_wrs_caps.max_rc) : std::nullopt;
    }

    /// `ooo_recv_wrs_caps.max_uc`, with MLX5DV_CONTEXT_MASK_OOO_RECV_WRS, in rdma-core 55.0 to
    /// 65.0.
    constexpr Self& ooo_recv_wrs_caps_max_uc(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_uc; the "
                      "first known to have it is rdma-core 55.0");
        this->writable().ooo_recv_wrs_caps.max_uc = value;
        return this->mark(Field::OooRecvWrs);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint32_t> ooo_recv_wrs_caps_max_uc() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_uc; the "
                      "first known to have it is rdma-core 55.0");
        return this->has(Field::OooRecvWrs) ?
            detail::some(this->c().ooo_recv_wrs_caps.max_uc) : std::nullopt;
    }

    /// `ooo_recv_wrs_caps.max_ud`, with MLX5DV_CONTEXT_MASK_OOO_RECV_WRS, in rdma-core 55.0 to
    /// 65.0.
    constexpr Self& ooo_recv_wrs_caps_max_ud(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_ud; the "
                      "first known to have it is rdma-core 55.0");
        this->writable().ooo_recv_wrs_caps.max_ud = value;
        return this->mark(Field::OooRecvWrs);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint32_t> ooo_recv_wrs_caps_max_ud() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_ud; the "
                      "first known to have it is rdma-core 55.0");
        return this->has(Field::OooRecvWrs) ?
            detail::some(this->c().ooo_recv_wrs_caps.max_ud) : std::nullopt;
    }

    /// `ooo_recv_wrs_caps.max_xrc`, with MLX5DV_CONTEXT_MASK_OOO_RECV_WRS, in rdma-core 55.0 to
    /// 65.0.
    constexpr Self& ooo_recv_wrs_caps_max_xrc(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_xrc; the "
                      "first known to have it is rdma-core 55.0");
        this->writable().ooo_recv_wrs_caps.max_xrc = value;
        return this->mark(Field::OooRecvWrs);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint32_t> ooo_recv_wrs_caps_max_xrc() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::OooRecvWrs>,
                      "the installed release lacks mlx5dv_context::ooo_recv_wrs_caps_max_xrc; the "
                      "first known to have it is rdma-core 55.0");
        return this->has(Field::OooRecvWrs) ?
            detail::some(this->c().ooo_recv_wrs_caps.max_xrc) : std::nullopt;
    }

    /// `reg_c0`, with MLX5DV_CONTEXT_MASK_REG_C0, in rdma-core 53.0 to 65.0.
    constexpr Self& reg_c0(mlx5_ib_uapi_reg value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::RegC0>,
                      "the installed release lacks mlx5dv_context::reg_c0; the first known to have "
                      "it is rdma-core 53.0");
        this->writable().reg_c0 = value;
        return this->mark(Field::RegC0);
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5_ib_uapi_reg> reg_c0() const noexcept {
        static_assert(detail::has_bit<Self, Field::RegC0>,
                      "the installed release lacks mlx5dv_context::reg_c0; the first known to have "
                      "it is rdma-core 53.0");
        return this->has(Field::RegC0) ? detail::some(this->c().reg_c0) : std::nullopt;
    }

    /// `sig_caps`, with MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD, in rdma-core 44.0 to 65.0.
    constexpr Self& sig_caps(mlx5dv_sig_caps value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps; the first known to "
                      "have it is rdma-core 44.0");
        this->writable().sig_caps = value;
        return this->mark(Field::SignatureOffload);
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv_sig_caps> sig_caps() const noexcept {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps; the first known to "
                      "have it is rdma-core 44.0");
        return this->has(Field::SignatureOffload) ? detail::some(this->c().sig_caps) : std::nullopt;
    }

    /// `sig_caps.block_prot` (mlx5dv::SigProtCaps), with MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD, in
    /// rdma-core 44.0 to 65.0.
    template <class Set = mlx5dv::SigProtCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& sig_caps_block_prot(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::SigProtCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_context::sig_caps_block_prot takes mlx5dv::SigProtCaps",
                               mlx5dv::SigProtCaps);
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_block_prot; the first "
                      "known to have it is rdma-core 44.0");
        detail::check_flags<mlx5dv::SigProtCaps>(value);
        this->writable().sig_caps.block_prot = detail::to_c<mlx5dv::SigProtCaps>(value);
        return this->mark(Field::SignatureOffload);
    }
    /// Adds to `sig_caps.block_prot` (mlx5dv::SigProtCaps).
    template <class Set = mlx5dv::SigProtCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_sig_caps_block_prot(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::SigProtCaps) {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_block_prot; the first "
                      "known to have it is rdma-core 44.0");
        const auto before = this->has(Field::SignatureOffload) ?
            this->c().sig_caps.block_prot : decltype(this->c().sig_caps.block_prot){};
        this->sig_caps_block_prot(value);
        this->writable().sig_caps.block_prot =
            detail::either_bits(this->c().sig_caps.block_prot, before);
        return this->self();
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv::SigProtCaps> sig_caps_block_prot() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_block_prot; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::SignatureOffload) ?
            detail::some(detail::from_c<mlx5dv::SigProtCaps>(this->c().sig_caps.block_prot)) :
                std::nullopt;
    }

    /// `sig_caps.block_size` (mlx5dv::BlockSizeCaps), with MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD,
    /// in rdma-core 44.0 to 65.0.
    template <class Set = mlx5dv::BlockSizeCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& sig_caps_block_size(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::BlockSizeCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::sig_caps_block_size takes mlx5dv::BlockSizeCaps",
                               mlx5dv::BlockSizeCaps);
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_block_size; the first "
                      "known to have it is rdma-core 44.0");
        detail::check_flags<mlx5dv::BlockSizeCaps>(value);
        this->writable().sig_caps.block_size = detail::to_c<mlx5dv::BlockSizeCaps>(value);
        return this->mark(Field::SignatureOffload);
    }
    /// Adds to `sig_caps.block_size` (mlx5dv::BlockSizeCaps).
    template <class Set = mlx5dv::BlockSizeCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_sig_caps_block_size(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::BlockSizeCaps) {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_block_size; the first "
                      "known to have it is rdma-core 44.0");
        const auto before = this->has(Field::SignatureOffload) ?
            this->c().sig_caps.block_size : decltype(this->c().sig_caps.block_size){};
        this->sig_caps_block_size(value);
        this->writable().sig_caps.block_size =
            detail::either_bits(this->c().sig_caps.block_size, before);
        return this->self();
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv::BlockSizeCaps> sig_caps_block_size()
        const noexcept {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_block_size; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::SignatureOffload) ?
            detail::some(detail::from_c<mlx5dv::BlockSizeCaps>(this->c().sig_caps.block_size)) :
                std::nullopt;
    }

    /// `sig_caps.crc_type` (mlx5dv::SigCrcTypeCaps), with MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD, in
    /// rdma-core 44.0 to 65.0.
    template <class Set = mlx5dv::SigCrcTypeCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& sig_caps_crc_type(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigCrcTypeCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::sig_caps_crc_type takes mlx5dv::SigCrcTypeCaps",
                               mlx5dv::SigCrcTypeCaps);
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_crc_type; the first "
                      "known to have it is rdma-core 44.0");
        detail::check_flags<mlx5dv::SigCrcTypeCaps>(value);
        this->writable().sig_caps.crc_type = detail::to_c<mlx5dv::SigCrcTypeCaps>(value);
        return this->mark(Field::SignatureOffload);
    }
    /// Adds to `sig_caps.crc_type` (mlx5dv::SigCrcTypeCaps).
    template <class Set = mlx5dv::SigCrcTypeCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_sig_caps_crc_type(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigCrcTypeCaps) {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_crc_type; the first "
                      "known to have it is rdma-core 44.0");
        const auto before = this->has(Field::SignatureOffload) ?
            this->c().sig_caps.crc_type : decltype(this->c().sig_caps.crc_type){};
        this->sig_caps_crc_type(value);
        this->writable().sig_caps.crc_type =
            detail::either_bits(this->c().sig_caps.crc_type, before);
        return this->self();
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv::SigCrcTypeCaps> sig_caps_crc_type() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_crc_type; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::SignatureOffload) ?
            detail::some(detail::from_c<mlx5dv::SigCrcTypeCaps>(this->c().sig_caps.crc_type)) :
                std::nullopt;
    }

    /// `sig_caps.t10dif_bg` (mlx5dv::SigT10difBgCaps), with MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD,
    /// in rdma-core 44.0 to 65.0.
    template <class Set = mlx5dv::SigT10difBgCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& sig_caps_t10dif_bg(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigT10difBgCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::sig_caps_t10dif_bg takes mlx5dv::SigT10difBgCaps",
                               mlx5dv::SigT10difBgCaps);
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_t10dif_bg; the first "
                      "known to have it is rdma-core 44.0");
        detail::check_flags<mlx5dv::SigT10difBgCaps>(value);
        this->writable().sig_caps.t10dif_bg = detail::to_c<mlx5dv::SigT10difBgCaps>(value);
        return this->mark(Field::SignatureOffload);
    }
    /// Adds to `sig_caps.t10dif_bg` (mlx5dv::SigT10difBgCaps).
    template <class Set = mlx5dv::SigT10difBgCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_sig_caps_t10dif_bg(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigT10difBgCaps) {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_t10dif_bg; the first "
                      "known to have it is rdma-core 44.0");
        const auto before = this->has(Field::SignatureOffload) ?
            this->c().sig_caps.t10dif_bg : decltype(this->c().sig_caps.t10dif_bg){};
        this->sig_caps_t10dif_bg(value);
        this->writable().sig_caps.t10dif_bg =
            detail::either_bits(this->c().sig_caps.t10dif_bg, before);
        return this->self();
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv::SigT10difBgCaps> sig_caps_t10dif_bg()
        const noexcept {
        static_assert(detail::has_bit<Self, Field::SignatureOffload>,
                      "the installed release lacks mlx5dv_context::sig_caps_t10dif_bg; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::SignatureOffload) ?
            detail::some(detail::from_c<mlx5dv::SigT10difBgCaps>(this->c().sig_caps.t10dif_bg)) :
                std::nullopt;
    }

    /// `striding_rq_caps`, with MLX5DV_CONTEXT_MASK_STRIDING_RQ.
    constexpr Self& striding_rq_caps(mlx5dv_striding_rq_caps value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().striding_rq_caps = value;
        return this->mark(Field::StridingRq);
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv_striding_rq_caps> striding_rq_caps() const
        noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(this->c().striding_rq_caps) : std::nullopt;
    }

    /// `striding_rq_caps.max_single_stride_log_num_of_bytes`, with MLX5DV_CONTEXT_MASK_STRIDING_RQ.
    constexpr Self& striding_rq_caps_max_single_stride_log_num_of_bytes(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().striding_rq_caps.max_single_stride_log_num_of_bytes = value;
        return this->mark(Field::StridingRq);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t>
        striding_rq_caps_max_single_stride_log_num_of_bytes() const noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(this->c().striding_rq_caps.max_single_stride_log_num_of_bytes) :
                std::nullopt;
    }

    /// `striding_rq_caps.max_single_wqe_log_num_of_strides`, with MLX5DV_CONTEXT_MASK_STRIDING_RQ.
    constexpr Self& striding_rq_caps_max_single_wqe_log_num_of_strides(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().striding_rq_caps.max_single_wqe_log_num_of_strides = value;
        return this->mark(Field::StridingRq);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t>
        striding_rq_caps_max_single_wqe_log_num_of_strides() const noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(this->c().striding_rq_caps.max_single_wqe_log_num_of_strides) :
                std::nullopt;
    }

    /// `striding_rq_caps.min_single_stride_log_num_of_bytes`, with MLX5DV_CONTEXT_MASK_STRIDING_RQ.
    constexpr Self& striding_rq_caps_min_single_stride_log_num_of_bytes(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().striding_rq_caps.min_single_stride_log_num_of_bytes = value;
        return this->mark(Field::StridingRq);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t>
        striding_rq_caps_min_single_stride_log_num_of_bytes() const noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(this->c().striding_rq_caps.min_single_stride_log_num_of_bytes) :
                std::nullopt;
    }

    /// `striding_rq_caps.min_single_wqe_log_num_of_strides`, with MLX5DV_CONTEXT_MASK_STRIDING_RQ.
    constexpr Self& striding_rq_caps_min_single_wqe_log_num_of_strides(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().striding_rq_caps.min_single_wqe_log_num_of_strides = value;
        return this->mark(Field::StridingRq);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t>
        striding_rq_caps_min_single_wqe_log_num_of_strides() const noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(this->c().striding_rq_caps.min_single_wqe_log_num_of_strides) :
                std::nullopt;
    }

    /// `striding_rq_caps.supported_qpts` (ibv::QpTypes), with MLX5DV_CONTEXT_MASK_STRIDING_RQ.
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& striding_rq_caps_supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::striding_rq_caps_supported_qpts takes ibv::QpTypes",
                               ibv::QpTypes);
        detail::check_flags<ibv::QpTypes>(value);
        this->writable().striding_rq_caps.supported_qpts = detail::to_c<ibv::QpTypes>(value);
        return this->mark(Field::StridingRq);
    }
    /// Adds to `striding_rq_caps.supported_qpts` (ibv::QpTypes).
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_striding_rq_caps_supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        const auto before = this->has(Field::StridingRq) ?
            this->c().striding_rq_caps.supported_qpts :
                decltype(this->c().striding_rq_caps.supported_qpts){};
        this->striding_rq_caps_supported_qpts(value);
        this->writable().striding_rq_caps.supported_qpts =
            detail::either_bits(this->c().striding_rq_caps.supported_qpts, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::QpTypes> striding_rq_caps_supported_qpts() const
        noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(detail::from_c<ibv::QpTypes>(this->c().striding_rq_caps.supported_qpts)) :
                std::nullopt;
    }

    /// `sw_parsing_caps`, with MLX5DV_CONTEXT_MASK_SWP.
    constexpr Self& sw_parsing_caps(mlx5dv_sw_parsing_caps value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sw_parsing_caps = value;
        return this->mark(Field::Swp);
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv_sw_parsing_caps> sw_parsing_caps() const noexcept {
        return this->has(Field::Swp) ? detail::some(this->c().sw_parsing_caps) : std::nullopt;
    }

    /// `sw_parsing_caps.supported_qpts` (ibv::QpTypes), with MLX5DV_CONTEXT_MASK_SWP.
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& sw_parsing_caps_supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::sw_parsing_caps_supported_qpts takes ibv::QpTypes",
                               ibv::QpTypes);
        detail::check_flags<ibv::QpTypes>(value);
        this->writable().sw_parsing_caps.supported_qpts = detail::to_c<ibv::QpTypes>(value);
        return this->mark(Field::Swp);
    }
    /// Adds to `sw_parsing_caps.supported_qpts` (ibv::QpTypes).
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_sw_parsing_caps_supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        const auto before = this->has(Field::Swp) ?
            this->c().sw_parsing_caps.supported_qpts :
                decltype(this->c().sw_parsing_caps.supported_qpts){};
        this->sw_parsing_caps_supported_qpts(value);
        this->writable().sw_parsing_caps.supported_qpts =
            detail::either_bits(this->c().sw_parsing_caps.supported_qpts, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::QpTypes> sw_parsing_caps_supported_qpts() const
        noexcept {
        return this->has(Field::Swp) ?
            detail::some(detail::from_c<ibv::QpTypes>(this->c().sw_parsing_caps.supported_qpts)) :
                std::nullopt;
    }

    /// `sw_parsing_caps.sw_parsing_offloads` (mlx5dv::SwParsingOffloads), with
    /// MLX5DV_CONTEXT_MASK_SWP.
    template <class Set = mlx5dv::SwParsingOffloads>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& sw_parsing_caps_sw_parsing_offloads(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SwParsingOffloads) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::sw_parsing_caps_sw_parsing_offloads takes "
                               "mlx5dv::SwParsingOffloads", mlx5dv::SwParsingOffloads);
        detail::check_flags<mlx5dv::SwParsingOffloads>(value);
        this->writable().sw_parsing_caps.sw_parsing_offloads =
            detail::to_c<mlx5dv::SwParsingOffloads>(value);
        return this->mark(Field::Swp);
    }
    /// Adds to `sw_parsing_caps.sw_parsing_offloads` (mlx5dv::SwParsingOffloads).
    template <class Set = mlx5dv::SwParsingOffloads>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_sw_parsing_caps_sw_parsing_offloads(Set value)
        noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SwParsingOffloads) {
        const auto before = this->has(Field::Swp) ?
            this->c().sw_parsing_caps.sw_parsing_offloads :
                decltype(this->c().sw_parsing_caps.sw_parsing_offloads){};
        this->sw_parsing_caps_sw_parsing_offloads(value);
        this->writable().sw_parsing_caps.sw_parsing_offloads =
            detail::either_bits(this->c().sw_parsing_caps.sw_parsing_offloads, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv::SwParsingOffloads>
        sw_parsing_caps_sw_parsing_offloads() const noexcept {
        return this->has(Field::Swp) ?
            detail::some(detail::from_c<mlx5dv::SwParsingOffloads>(
                         this->c().sw_parsing_caps.sw_parsing_offloads)) : std::nullopt;
    }

    /// `tunnel_offloads_caps` (mlx5dv::TunnelOffloads), with MLX5DV_CONTEXT_MASK_TUNNEL_OFFLOADS.
    template <class Set = mlx5dv::TunnelOffloads>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& tunnel_offloads_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::TunnelOffloads) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_context::tunnel_offloads_caps takes mlx5dv::TunnelOffloads",
                               mlx5dv::TunnelOffloads);
        detail::check_flags<mlx5dv::TunnelOffloads>(value);
        this->writable().tunnel_offloads_caps = detail::to_c<mlx5dv::TunnelOffloads>(value);
        return this->mark(Field::TunnelOffloads);
    }
    /// Adds to `tunnel_offloads_caps` (mlx5dv::TunnelOffloads).
    template <class Set = mlx5dv::TunnelOffloads>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_tunnel_offloads_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::TunnelOffloads) {
        const auto before = this->has(Field::TunnelOffloads) ?
            this->c().tunnel_offloads_caps : decltype(this->c().tunnel_offloads_caps){};
        this->tunnel_offloads_caps(value);
        this->writable().tunnel_offloads_caps =
            detail::either_bits(this->c().tunnel_offloads_caps, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv::TunnelOffloads> tunnel_offloads_caps() const
        noexcept {
        return this->has(Field::TunnelOffloads) ?
            detail::some(detail::from_c<mlx5dv::TunnelOffloads>(this->c().tunnel_offloads_caps)) :
                std::nullopt;
    }

    /// `version`.
    constexpr Self& version(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().version = value;
        return this->self();
    }
    [[nodiscard]] uint8_t version() const noexcept {
        return this->c().version;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_context_attr> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::ContextAttrCompBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_context_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_context_attr> {
    using Struct = struct ::mlx5dv_context_attr;
    template <class C>
    using TypeOfFds = decltype(C::fds);
    using ibv_fd_arr = detail::PointeeIfDeclared<TypeOfFds, Struct>;

public:
    using Field = mlx5dv::ContextAttrCompBit;

    /// `fds`, with MLX5DV_CONTEXT_ATTR_MASK_FD_ARRAY, in rdma-core 57.0 to 65.0.
    constexpr Self& fds(ibv_fd_arr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::FdArray>,
                      "the installed release lacks mlx5dv_context_attr::fds; the first known to "
                      "have it is rdma-core 57.0");
        this->writable().fds = value;
        return this->mark(Field::FdArray);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ibv_fd_arr*> fds() const noexcept {
        static_assert(detail::has_bit<Self, Field::FdArray>,
                      "the installed release lacks mlx5dv_context_attr::fds; the first known to "
                      "have it is rdma-core 57.0");
        return this->has(Field::FdArray) ? detail::some(this->c().fds) : std::nullopt;
    }

    /// `flags` (mlx5dv::ContextAttrFlags).
    template <class Set = mlx5dv::ContextAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::ContextAttrFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_context_attr::flags takes mlx5dv::ContextAttrFlags",
                               mlx5dv::ContextAttrFlags);
        detail::check_flags<mlx5dv::ContextAttrFlags>(value);
        this->writable().flags = detail::to_c<mlx5dv::ContextAttrFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (mlx5dv::ContextAttrFlags).
    template <class Set = mlx5dv::ContextAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::ContextAttrFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::ContextAttrFlags flags() const noexcept {
        return detail::from_c<mlx5dv::ContextAttrFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_cq_init_attr> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::CqInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_cq_init_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_cq_init_attr> {
    using Struct = struct ::mlx5dv_cq_init_attr;

public:
    using Field = mlx5dv::CqInitAttrBit;

    /// `cqe_comp_res_format` (mlx5dv::CqeCompResFormats), with
    /// MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE.
    template <class Set = mlx5dv::CqeCompResFormats>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cqe_comp_res_format(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CqeCompResFormats) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_cq_init_attr::cqe_comp_res_format takes "
                               "mlx5dv::CqeCompResFormats", mlx5dv::CqeCompResFormats);
        detail::check_flags<mlx5dv::CqeCompResFormats>(value);
        this->writable().cqe_comp_res_format = detail::to_c<mlx5dv::CqeCompResFormats>(value);
        return this->mark(Field::CompressedCqe);
    }
    /// Adds to `cqe_comp_res_format` (mlx5dv::CqeCompResFormats).
    template <class Set = mlx5dv::CqeCompResFormats>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cqe_comp_res_format(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CqeCompResFormats) {
        const auto before = this->has(Field::CompressedCqe) ?
            this->c().cqe_comp_res_format : decltype(this->c().cqe_comp_res_format){};
        this->cqe_comp_res_format(value);
        this->writable().cqe_comp_res_format =
            detail::either_bits(this->c().cqe_comp_res_format, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv::CqeCompResFormats> cqe_comp_res_format() const
        noexcept {
        return this->has(Field::CompressedCqe) ?
            detail::some(detail::from_c<mlx5dv::CqeCompResFormats>(this->c().cqe_comp_res_format)) :
                std::nullopt;
    }

    /// `cqe_size`, with MLX5DV_CQ_INIT_ATTR_MASK_CQE_SIZE.
    constexpr Self& cqe_size(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cqe_size = value;
        return this->mark(Field::CqeSize);
    }
    [[nodiscard]] detail::Optional<Self, uint16_t> cqe_size() const noexcept {
        return this->has(Field::CqeSize) ? detail::some(this->c().cqe_size) : std::nullopt;
    }

    /// `flags` (mlx5dv::CqInitAttrFlags), with MLX5DV_CQ_INIT_ATTR_MASK_FLAGS.
    template <class Set = mlx5dv::CqInitAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CqInitAttrFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_cq_init_attr::flags takes mlx5dv::CqInitAttrFlags",
                               mlx5dv::CqInitAttrFlags);
        detail::check_flags<mlx5dv::CqInitAttrFlags>(value);
        this->writable().flags = detail::to_c<mlx5dv::CqInitAttrFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (mlx5dv::CqInitAttrFlags).
    template <class Set = mlx5dv::CqInitAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CqInitAttrFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv::CqInitAttrFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<mlx5dv::CqInitAttrFlags>(this->c().flags)) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_cqe_comp_caps> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_cqe_comp_caps, Self> :
    public MemberAccess<Self, struct ::mlx5dv_cqe_comp_caps> {
    using Struct = struct ::mlx5dv_cqe_comp_caps;

public:

    /// `supported_format` (mlx5dv::CqeCompResFormats).
    template <class Set = mlx5dv::CqeCompResFormats>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& supported_format(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CqeCompResFormats) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_cqe_comp_caps::supported_format takes "
                               "mlx5dv::CqeCompResFormats", mlx5dv::CqeCompResFormats);
        detail::check_flags<mlx5dv::CqeCompResFormats>(value);
        this->writable().supported_format = detail::to_c<mlx5dv::CqeCompResFormats>(value);
        return this->self();
    }
    /// Adds to `supported_format` (mlx5dv::CqeCompResFormats).
    template <class Set = mlx5dv::CqeCompResFormats>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_supported_format(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CqeCompResFormats) {
        const auto before = this->c().supported_format;
        this->supported_format(value);
        this->writable().supported_format = detail::either_bits(this->c().supported_format, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::CqeCompResFormats supported_format() const noexcept {
        return detail::from_c<mlx5dv::CqeCompResFormats>(this->c().supported_format);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_crypto_caps> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_crypto_caps, Self> :
    public MemberAccess<Self, struct ::mlx5dv_crypto_caps> {
    using Struct = struct ::mlx5dv_crypto_caps;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_crypto_caps; the first known to have it is "
                  "rdma-core 44.0");

public:

    /// `crypto_engines` (mlx5dv::CryptoEnginesCaps).
    template <class Set = mlx5dv::CryptoEnginesCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& crypto_engines(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoEnginesCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_crypto_caps::crypto_engines takes mlx5dv::CryptoEnginesCaps",
                               mlx5dv::CryptoEnginesCaps);
        detail::check_flags<mlx5dv::CryptoEnginesCaps>(value);
        this->writable().crypto_engines = detail::to_c<mlx5dv::CryptoEnginesCaps>(value);
        return this->self();
    }
    /// Adds to `crypto_engines` (mlx5dv::CryptoEnginesCaps).
    template <class Set = mlx5dv::CryptoEnginesCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_crypto_engines(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoEnginesCaps) {
        const auto before = this->c().crypto_engines;
        this->crypto_engines(value);
        this->writable().crypto_engines = detail::either_bits(this->c().crypto_engines, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::CryptoEnginesCaps crypto_engines() const noexcept {
        return detail::from_c<mlx5dv::CryptoEnginesCaps>(this->c().crypto_engines);
    }

    /// `flags` (mlx5dv::CryptoCapsFlags).
    template <class Set = mlx5dv::CryptoCapsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoCapsFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_crypto_caps::flags takes mlx5dv::CryptoCapsFlags",
                               mlx5dv::CryptoCapsFlags);
        detail::check_flags<mlx5dv::CryptoCapsFlags>(value);
        this->writable().flags = detail::to_c<mlx5dv::CryptoCapsFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (mlx5dv::CryptoCapsFlags).
    template <class Set = mlx5dv::CryptoCapsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoCapsFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::CryptoCapsFlags flags() const noexcept {
        return detail::from_c<mlx5dv::CryptoCapsFlags>(this->c().flags);
    }

    /// `wrapped_import_method` (mlx5dv::CryptoWrappedImportMethodCaps).
    template <class Set = mlx5dv::CryptoWrappedImportMethodCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& wrapped_import_method(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoWrappedImportMethodCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_crypto_caps::wrapped_import_method takes "
                               "mlx5dv::CryptoWrappedImportMethodCaps",
                               mlx5dv::CryptoWrappedImportMethodCaps);
        detail::check_flags<mlx5dv::CryptoWrappedImportMethodCaps>(value);
        this->writable().wrapped_import_method =
            detail::to_c<mlx5dv::CryptoWrappedImportMethodCaps>(value);
        return this->self();
    }
    /// Adds to `wrapped_import_method` (mlx5dv::CryptoWrappedImportMethodCaps).
    template <class Set = mlx5dv::CryptoWrappedImportMethodCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_wrapped_import_method(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::CryptoWrappedImportMethodCaps) {
        const auto before = this->c().wrapped_import_method;
        this->wrapped_import_method(value);
        this->writable().wrapped_import_method =
            detail::either_bits(this->c().wrapped_import_method, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::CryptoWrappedImportMethodCaps wrapped_import_method() const noexcept {
        return detail::from_c<mlx5dv::CryptoWrappedImportMethodCaps>(
            this->c().wrapped_import_method);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_dek_init_attr> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::DekInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_dek_init_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_dek_init_attr> {
    using Struct = struct ::mlx5dv_dek_init_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_dek_init_attr; the first known to have it is "
                  "rdma-core 44.0");
    template <class C>
    using TypeOfCryptoLogin = decltype(C::crypto_login);
    template <class C>
    using TypeOfHasKeytag = decltype(C::has_keytag);
    template <class C>
    using TypeOfKey = decltype(C::key);
    template <class C>
    using TypeOfKeyPurpose = decltype(C::key_purpose);
    template <class C>
    using TypeOfKeySize = decltype(C::key_size);
    template <class C>
    using TypeOfOpaque = decltype(C::opaque);
    template <class C>
    using TypeOfPd = decltype(C::pd);
    using ibv_pd = detail::PointeeIfDeclared<TypeOfPd, Struct>;
    using mlx5dv_crypto_key_purpose = detail::IfDeclared<TypeOfKeyPurpose, Struct>;
    using mlx5dv_crypto_key_size = detail::IfDeclared<TypeOfKeySize, Struct>;
    using mlx5dv_crypto_login_obj = detail::PointeeIfDeclared<TypeOfCryptoLogin, Struct>;

public:
    using Field = mlx5dv::DekInitAttrBit;

    /// `crypto_login`, with MLX5DV_DEK_INIT_ATTR_CRYPTO_LOGIN.
    constexpr Self& crypto_login(mlx5dv_crypto_login_obj* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().crypto_login = value;
        return this->mark(Field::CryptoLogin);
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv_crypto_login_obj*> crypto_login() const noexcept {
        return this->has(Field::CryptoLogin) ? detail::some(this->c().crypto_login) : std::nullopt;
    }

    /// `has_keytag` (_Bool).
    constexpr Self& has_keytag(detail::IfDeclared<TypeOfHasKeytag, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().has_keytag = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<detail::IfDeclared<TypeOfHasKeytag, Struct>> has_keytag() const
        noexcept {
        return detail::copy_of(this->c().has_keytag);
    }

    /// `key` (char[128]).
    template <class T, std::size_t Size>
    constexpr Self& key(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        detail::copy_array<decltype(this->c().key)>(&this->writable().key, value);
        return this->self();
    }
    template <class S = Self, std::enable_if_t<detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::ArrayView<detail::IfDeclared<TypeOfKey, Struct>> key() const noexcept {
        return detail::bytes_view<decltype(this->c().key)>(this->c().key);
    }
    template <class S = Self, std::enable_if_t<!detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::ArrayView<detail::IfDeclared<TypeOfKey, Struct>> key() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return detail::bytes_view<decltype(this->c().key)>(this->c().key);
    }

    /// `key_purpose`.
    constexpr Self& key_purpose(mlx5dv_crypto_key_purpose value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().key_purpose = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<mlx5dv_crypto_key_purpose> key_purpose() const noexcept {
        return detail::copy_of(this->c().key_purpose);
    }

    /// `key_size`.
    constexpr Self& key_size(mlx5dv_crypto_key_size value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().key_size = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<mlx5dv_crypto_key_size> key_size() const noexcept {
        return detail::copy_of(this->c().key_size);
    }

    /// `opaque` (char[8]).
    template <class T, std::size_t Size>
    constexpr Self& opaque(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        detail::copy_array<decltype(this->c().opaque)>(&this->writable().opaque, value);
        return this->self();
    }
    template <class S = Self, std::enable_if_t<detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::ArrayView<detail::IfDeclared<TypeOfOpaque, Struct>> opaque() const
        noexcept {
        return detail::bytes_view<decltype(this->c().opaque)>(this->c().opaque);
    }
    template <class S = Self, std::enable_if_t<!detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::ArrayView<detail::IfDeclared<TypeOfOpaque, Struct>> opaque() const
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return detail::bytes_view<decltype(this->c().opaque)>(this->c().opaque);
    }

    /// `pd`.
    constexpr Self& pd(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd = value;
        return this->self();
    }
    [[nodiscard]] ibv_pd* pd() const noexcept {
        return this->c().pd;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_devx_umem_in> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::DevxUmemInBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_devx_umem_in, Self> :
    public MemberAccess<Self, struct ::mlx5dv_devx_umem_in> {
    using Struct = struct ::mlx5dv_devx_umem_in;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_devx_umem_in; the first known to have it is "
                  "rdma-core 44.0");

public:
    using Field = mlx5dv::DevxUmemInBit;

    /// `access` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& access(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_devx_umem_in::access takes ibv::AccessFlags",
                               ibv::AccessFlags);
        detail::check_flags<ibv::AccessFlags>(value);
        this->writable().access = detail::to_c<ibv::AccessFlags>(value);
        return this->self();
    }
    /// Adds to `access` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_access(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        const auto before = this->c().access;
        this->access(value);
        this->writable().access = detail::either_bits(this->c().access, before);
        return this->self();
    }
    [[nodiscard]] ibv::AccessFlags access() const noexcept {
        return detail::from_c<ibv::AccessFlags>(this->c().access);
    }

    /// `addr`.
    constexpr Self& addr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().addr = value;
        return this->self();
    }
    [[nodiscard]] void* addr() const noexcept {
        return this->c().addr;
    }

    /// `dmabuf_fd`, with MLX5DV_UMEM_MASK_DMABUF.
    constexpr Self& dmabuf_fd(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dmabuf_fd = value;
        return this->mark(Field::Dmabuf);
    }
    [[nodiscard]] detail::Optional<Self, int> dmabuf_fd() const noexcept {
        return this->has(Field::Dmabuf) ? detail::some(this->c().dmabuf_fd) : std::nullopt;
    }

    /// `pgsz_bitmap`.
    constexpr Self& pgsz_bitmap(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pgsz_bitmap = value;
        return this->self();
    }
    [[nodiscard]] uint64_t pgsz_bitmap() const noexcept {
        return this->c().pgsz_bitmap;
    }

    /// `size`.
    constexpr Self& size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().size = value;
        return this->self();
    }
    [[nodiscard]] size_t size() const noexcept {
        return this->c().size;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_dm> : TraitsOf<mlx5dv_fingerprint, mlx5dv::DmCompBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_dm, Self> : public MemberAccess<Self, struct ::mlx5dv_dm> {
    using Struct = struct ::mlx5dv_dm;

public:
    using Field = mlx5dv::DmCompBit;

    /// `buf`.
    constexpr Self& buf(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().buf = value;
        return this->self();
    }
    [[nodiscard]] void* buf() const noexcept {
        return this->c().buf;
    }

    /// `length`.
    constexpr Self& length(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->self();
    }
    [[nodiscard]] uint64_t length() const noexcept {
        return this->c().length;
    }

    /// `remote_va`, with MLX5DV_DM_MASK_REMOTE_VA.
    constexpr Self& remote_va(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_va = value;
        return this->mark(Field::RemoteVa);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> remote_va() const noexcept {
        return this->has(Field::RemoteVa) ? detail::some(this->c().remote_va) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_dr_matcher_layout> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_dr_matcher_layout, Self> :
    public MemberAccess<Self, struct ::mlx5dv_dr_matcher_layout> {
    using Struct = struct ::mlx5dv_dr_matcher_layout;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_dr_matcher_layout; the first known to have "
                  "it is rdma-core 44.0");

public:

    /// `flags` (mlx5dv::DrMatcherLayoutFlags).
    template <class Set = mlx5dv::DrMatcherLayoutFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::DrMatcherLayoutFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_dr_matcher_layout::flags takes mlx5dv::DrMatcherLayoutFlags",
                               mlx5dv::DrMatcherLayoutFlags);
        detail::check_flags<mlx5dv::DrMatcherLayoutFlags>(value);
        this->writable().flags = detail::to_c<mlx5dv::DrMatcherLayoutFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (mlx5dv::DrMatcherLayoutFlags).
    template <class Set = mlx5dv::DrMatcherLayoutFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::DrMatcherLayoutFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::DrMatcherLayoutFlags flags() const noexcept {
        return detail::from_c<mlx5dv::DrMatcherLayoutFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_flow_action_esp> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::FlowActionEspBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_flow_action_esp, Self> :
    public MemberAccess<Self, struct ::mlx5dv_flow_action_esp> {
    using Struct = struct ::mlx5dv_flow_action_esp;

public:
    using Field = mlx5dv::FlowActionEspBit;

    /// `action_flags` (mlx5dv::FlowActionFlags), with MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS.
    template <class Set = mlx5dv::FlowActionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& action_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::FlowActionFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_flow_action_esp::action_flags takes mlx5dv::FlowActionFlags",
                               mlx5dv::FlowActionFlags);
        detail::check_flags<mlx5dv::FlowActionFlags>(value);
        this->writable().action_flags = detail::to_c<mlx5dv::FlowActionFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `action_flags` (mlx5dv::FlowActionFlags).
    template <class Set = mlx5dv::FlowActionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_action_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::FlowActionFlags) {
        const auto before =
            this->has(Field::Flags) ? this->c().action_flags : decltype(this->c().action_flags){};
        this->action_flags(value);
        this->writable().action_flags = detail::either_bits(this->c().action_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv::FlowActionFlags> action_flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<mlx5dv::FlowActionFlags>(this->c().action_flags)) :
                std::nullopt;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_flow_matcher_attr> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::FlowMatcherAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_flow_matcher_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_flow_matcher_attr> {
    using Struct = struct ::mlx5dv_flow_matcher_attr;
    template <class C>
    using TypeOfFtType = decltype(C::ft_type);
    template <class C>
    using TypeOfMatchMask = decltype(C::match_mask);
    template <class C>
    using TypeOfType = decltype(C::type);
    using ibv_flow_attr_type = detail::IfDeclared<TypeOfType, Struct>;
    using mlx5_ib_uapi_flow_table_type = detail::IfDeclared<TypeOfFtType, Struct>;
    using mlx5dv_flow_match_parameters = detail::PointeeIfDeclared<TypeOfMatchMask, Struct>;

public:
    using Field = mlx5dv::FlowMatcherAttrBit;

    /// `flags` (ibv::FlowFlags).
    template <class Set = ibv::FlowFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::FlowFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_flow_matcher_attr::flags takes ibv::FlowFlags",
                               ibv::FlowFlags);
        detail::check_flags<ibv::FlowFlags>(value);
        this->writable().flags = detail::to_c<ibv::FlowFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (ibv::FlowFlags).
    template <class Set = ibv::FlowFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::FlowFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::FlowFlags flags() const noexcept {
        return detail::from_c<ibv::FlowFlags>(this->c().flags);
    }

    /// `ft_type`, with MLX5DV_FLOW_MATCHER_MASK_FT_TYPE.
    constexpr Self& ft_type(mlx5_ib_uapi_flow_table_type value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ft_type = value;
        return this->mark(Field::FtType);
    }
    [[nodiscard]] detail::Optional<Self, mlx5_ib_uapi_flow_table_type> ft_type() const noexcept {
        return this->has(Field::FtType) ? detail::some(this->c().ft_type) : std::nullopt;
    }

    /// `ib_port`, with MLX5DV_FLOW_MATCHER_MASK_IB_PORT, in rdma-core 57.0 to 65.0.
    constexpr Self& ib_port(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::IbPort>,
                      "the installed release lacks mlx5dv_flow_matcher_attr::ib_port; the first "
                      "known to have it is rdma-core 57.0");
        this->writable().ib_port = value;
        return this->mark(Field::IbPort);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint32_t> ib_port() const noexcept {
        static_assert(detail::has_bit<Self, Field::IbPort>,
                      "the installed release lacks mlx5dv_flow_matcher_attr::ib_port; the first "
                      "known to have it is rdma-core 57.0");
        return this->has(Field::IbPort) ? detail::some(this->c().ib_port) : std::nullopt;
    }

    /// `match_criteria_enable`.
    constexpr Self& match_criteria_enable(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().match_criteria_enable = value;
        return this->self();
    }
    [[nodiscard]] uint8_t match_criteria_enable() const noexcept {
        return this->c().match_criteria_enable;
    }

    /// `match_mask`.
    constexpr Self& match_mask(mlx5dv_flow_match_parameters* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().match_mask = value;
        return this->self();
    }
    [[nodiscard]] mlx5dv_flow_match_parameters* match_mask() const noexcept {
        return this->c().match_mask;
    }

    /// `priority`.
    constexpr Self& priority(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().priority = value;
        return this->self();
    }
    [[nodiscard]] uint16_t priority() const noexcept {
        return this->c().priority;
    }

    /// `type`.
    constexpr Self& type(ibv_flow_attr_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().type = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_flow_attr_type> type() const noexcept {
        return detail::copy_of(this->c().type);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_mkey_conf_attr> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_mkey_conf_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_mkey_conf_attr> {
    using Struct = struct ::mlx5dv_mkey_conf_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_mkey_conf_attr; the first known to have it "
                  "is rdma-core 44.0");

public:

    /// `conf_flags` (mlx5dv::MkeyConfFlags).
    template <class Set = mlx5dv::MkeyConfFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& conf_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::MkeyConfFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_mkey_conf_attr::conf_flags takes mlx5dv::MkeyConfFlags",
                               mlx5dv::MkeyConfFlags);
        detail::check_flags<mlx5dv::MkeyConfFlags>(value);
        this->writable().conf_flags = detail::to_c<mlx5dv::MkeyConfFlags>(value);
        return this->self();
    }
    /// Adds to `conf_flags` (mlx5dv::MkeyConfFlags).
    template <class Set = mlx5dv::MkeyConfFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_conf_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::MkeyConfFlags) {
        const auto before = this->c().conf_flags;
        this->conf_flags(value);
        this->writable().conf_flags = detail::either_bits(this->c().conf_flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::MkeyConfFlags conf_flags() const noexcept {
        return detail::from_c<mlx5dv::MkeyConfFlags>(this->c().conf_flags);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_mkey_init_attr> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_mkey_init_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_mkey_init_attr> {
    using Struct = struct ::mlx5dv_mkey_init_attr;

public:

    /// `create_flags` (mlx5dv::MkeyInitAttrFlags).
    template <class Set = mlx5dv::MkeyInitAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& create_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::MkeyInitAttrFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_mkey_init_attr::create_flags takes "
                               "mlx5dv::MkeyInitAttrFlags", mlx5dv::MkeyInitAttrFlags);
        detail::check_flags<mlx5dv::MkeyInitAttrFlags>(value);
        this->writable().create_flags = detail::to_c<mlx5dv::MkeyInitAttrFlags>(value);
        return this->self();
    }
    /// Adds to `create_flags` (mlx5dv::MkeyInitAttrFlags).
    template <class Set = mlx5dv::MkeyInitAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_create_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::MkeyInitAttrFlags) {
        const auto before = this->c().create_flags;
        this->create_flags(value);
        this->writable().create_flags = detail::either_bits(this->c().create_flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::MkeyInitAttrFlags create_flags() const noexcept {
        return detail::from_c<mlx5dv::MkeyInitAttrFlags>(this->c().create_flags);
    }
};

template <>
struct StructTraits<struct ::mlx5_ib_uapi_query_port> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::QueryPortFlag, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.flags; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.flags = bits; }
};

template <class Self>
class Members<struct ::mlx5_ib_uapi_query_port, Self> :
    public MemberAccess<Self, struct ::mlx5_ib_uapi_query_port> {
    using Struct = struct ::mlx5_ib_uapi_query_port;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5_ib_uapi_query_port; the first known to have it "
                  "is rdma-core 44.0");
    template <class C>
    using TypeOfEswOwnerVhcaId = decltype(C::esw_owner_vhca_id);
    template <class C>
    using TypeOfRegC0 = decltype(C::reg_c0);
    template <class C>
    using TypeOfVport = decltype(C::vport);
    template <class C>
    using TypeOfVportSteeringIcmRx = decltype(C::vport_steering_icm_rx);
    template <class C>
    using TypeOfVportSteeringIcmTx = decltype(C::vport_steering_icm_tx);
    template <class C>
    using TypeOfVportVhcaId = decltype(C::vport_vhca_id);
    using mlx5_ib_uapi_reg = detail::IfDeclared<TypeOfRegC0, Struct>;

public:
    using Field = mlx5dv::QueryPortFlag;

    /// `esw_owner_vhca_id` (__u16), with MLX5DV_QUERY_PORT_ESW_OWNER_VHCA_ID.
    constexpr Self& esw_owner_vhca_id(detail::IfDeclared<TypeOfEswOwnerVhcaId, Struct> value)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().esw_owner_vhca_id = value;
        return this->mark(Field::EswOwnerVhcaId);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfEswOwnerVhcaId, Struct>>
        esw_owner_vhca_id() const noexcept {
        return this->has(Field::EswOwnerVhcaId) ?
            detail::some(this->c().esw_owner_vhca_id) : std::nullopt;
    }

    /// `reg_c0`, with MLX5DV_QUERY_PORT_VPORT_REG_C0.
    constexpr Self& reg_c0(mlx5_ib_uapi_reg value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().reg_c0 = value;
        return this->mark(Field::VportRegC0);
    }
    [[nodiscard]] detail::Optional<Self, mlx5_ib_uapi_reg> reg_c0() const noexcept {
        return this->has(Field::VportRegC0) ? detail::some(this->c().reg_c0) : std::nullopt;
    }

    /// `vport` (__u16), with MLX5DV_QUERY_PORT_VPORT.
    constexpr Self& vport(detail::IfDeclared<TypeOfVport, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().vport = value;
        return this->mark(Field::Vport);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfVport, Struct>> vport() const
        noexcept {
        return this->has(Field::Vport) ? detail::some(this->c().vport) : std::nullopt;
    }

    /// `vport_steering_icm_rx` (__u64), with MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_RX.
    constexpr Self& vport_steering_icm_rx(
        detail::IfDeclared<TypeOfVportSteeringIcmRx, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().vport_steering_icm_rx = value;
        return this->mark(Field::VportSteeringIcmRx);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfVportSteeringIcmRx, Struct>>
        vport_steering_icm_rx() const noexcept {
        return this->has(Field::VportSteeringIcmRx) ?
            detail::some(this->c().vport_steering_icm_rx) : std::nullopt;
    }

    /// `vport_steering_icm_tx` (__u64), with MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_TX.
    constexpr Self& vport_steering_icm_tx(
        detail::IfDeclared<TypeOfVportSteeringIcmTx, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().vport_steering_icm_tx = value;
        return this->mark(Field::VportSteeringIcmTx);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfVportSteeringIcmTx, Struct>>
        vport_steering_icm_tx() const noexcept {
        return this->has(Field::VportSteeringIcmTx) ?
            detail::some(this->c().vport_steering_icm_tx) : std::nullopt;
    }

    /// `vport_vhca_id` (__u16), with MLX5DV_QUERY_PORT_VPORT_VHCA_ID.
    constexpr Self& vport_vhca_id(detail::IfDeclared<TypeOfVportVhcaId, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().vport_vhca_id = value;
        return this->mark(Field::VportVhcaId);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfVportVhcaId, Struct>>
        vport_vhca_id() const noexcept {
        return this->has(Field::VportVhcaId) ? detail::some(this->c().vport_vhca_id) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_qp> : TraitsOf<mlx5dv_fingerprint, mlx5dv::QpCompBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_qp, Self> : public MemberAccess<Self, struct ::mlx5dv_qp> {
    using Struct = struct ::mlx5dv_qp;
    template <class C>
    using TypeOfDbrec = decltype(C::dbrec);
    template <class C>
    using TypeOfUarMmapOffset = decltype(C::uar_mmap_offset);
    using off_t = detail::IfDeclared<TypeOfUarMmapOffset, Struct>;

public:
    using Field = mlx5dv::QpCompBit;

    /// `bf.reg`.
    constexpr Self& bf_reg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bf.reg = value;
        return this->self();
    }
    [[nodiscard]] void* bf_reg() const noexcept {
        return this->c().bf.reg;
    }

    /// `bf.size`.
    constexpr Self& bf_size(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bf.size = value;
        return this->self();
    }
    [[nodiscard]] uint32_t bf_size() const noexcept {
        return this->c().bf.size;
    }

    /// `dbrec` (__be32 *).
    constexpr Self& dbrec(detail::IfDeclared<TypeOfDbrec, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dbrec = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<detail::IfDeclared<TypeOfDbrec, Struct>> dbrec() const noexcept {
        return detail::copy_of(this->c().dbrec);
    }

    /// `tirn`, `tisn`, `rqn`, `sqn`, with MLX5DV_QP_MASK_RAW_QP_HANDLES.
    constexpr Self& raw_qp_handles(uint32_t tirn, uint32_t tisn, uint32_t rqn, uint32_t sqn)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tirn = tirn;
        this->writable().tisn = tisn;
        this->writable().rqn = rqn;
        this->writable().sqn = sqn;
        return this->mark(Field::RawQpHandles);
    }

    /// `rq.buf`.
    constexpr Self& rq_buf(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rq.buf = value;
        return this->self();
    }
    [[nodiscard]] void* rq_buf() const noexcept {
        return this->c().rq.buf;
    }

    /// `rq.stride`.
    constexpr Self& rq_stride(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rq.stride = value;
        return this->self();
    }
    [[nodiscard]] uint32_t rq_stride() const noexcept {
        return this->c().rq.stride;
    }

    /// `rq.wqe_cnt`.
    constexpr Self& rq_wqe_cnt(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rq.wqe_cnt = value;
        return this->self();
    }
    [[nodiscard]] uint32_t rq_wqe_cnt() const noexcept {
        return this->c().rq.wqe_cnt;
    }

    /// `rqn`, with MLX5DV_QP_MASK_RAW_QP_HANDLES.
    constexpr Self& rqn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rqn = value;
        return this->mark(Field::RawQpHandles);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> rqn() const noexcept {
        return this->has(Field::RawQpHandles) ? detail::some(this->c().rqn) : std::nullopt;
    }

    /// `sq.buf`.
    constexpr Self& sq_buf(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq.buf = value;
        return this->self();
    }
    [[nodiscard]] void* sq_buf() const noexcept {
        return this->c().sq.buf;
    }

    /// `sq.stride`.
    constexpr Self& sq_stride(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq.stride = value;
        return this->self();
    }
    [[nodiscard]] uint32_t sq_stride() const noexcept {
        return this->c().sq.stride;
    }

    /// `sq.wqe_cnt`.
    constexpr Self& sq_wqe_cnt(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq.wqe_cnt = value;
        return this->self();
    }
    [[nodiscard]] uint32_t sq_wqe_cnt() const noexcept {
        return this->c().sq.wqe_cnt;
    }

    /// `sqn`, with MLX5DV_QP_MASK_RAW_QP_HANDLES.
    constexpr Self& sqn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sqn = value;
        return this->mark(Field::RawQpHandles);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> sqn() const noexcept {
        return this->has(Field::RawQpHandles) ? detail::some(this->c().sqn) : std::nullopt;
    }

    /// `tir_icm_addr`, with MLX5DV_QP_MASK_RAW_QP_TIR_ADDR.
    constexpr Self& tir_icm_addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tir_icm_addr = value;
        return this->mark(Field::RawQpTirAddr);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> tir_icm_addr() const noexcept {
        return this->has(Field::RawQpTirAddr) ? detail::some(this->c().tir_icm_addr) : std::nullopt;
    }

    /// `tirn`, with MLX5DV_QP_MASK_RAW_QP_HANDLES.
    constexpr Self& tirn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tirn = value;
        return this->mark(Field::RawQpHandles);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> tirn() const noexcept {
        return this->has(Field::RawQpHandles) ? detail::some(this->c().tirn) : std::nullopt;
    }

    /// `tisn`, with MLX5DV_QP_MASK_RAW_QP_HANDLES.
    constexpr Self& tisn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tisn = value;
        return this->mark(Field::RawQpHandles);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> tisn() const noexcept {
        return this->has(Field::RawQpHandles) ? detail::some(this->c().tisn) : std::nullopt;
    }

    /// `uar_mmap_offset`, with MLX5DV_QP_MASK_UAR_MMAP_OFFSET.
    constexpr Self& uar_mmap_offset(off_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().uar_mmap_offset = value;
        return this->mark(Field::UarMmapOffset);
    }
    [[nodiscard]] detail::Optional<Self, off_t> uar_mmap_offset() const noexcept {
        return this->has(Field::UarMmapOffset) ?
            detail::some(this->c().uar_mmap_offset) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_qp_init_attr> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::QpInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_qp_init_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_qp_init_attr> {
    using Struct = struct ::mlx5dv_qp_init_attr;
    template <class C>
    using TypeOfDcInitAttr = decltype(C::dc_init_attr);
    template <class C>
    using TypeOfDcInitAttrDcType = decltype(C::dc_init_attr.dc_type);
    template <class C>
    using TypeOfDcInitAttrDciStreams = decltype(C::dc_init_attr.dci_streams);
    using mlx5dv_dc_init_attr = detail::IfDeclared<TypeOfDcInitAttr, Struct>;
    using mlx5dv_dc_type = detail::IfDeclared<TypeOfDcInitAttrDcType, Struct>;
    using mlx5dv_dci_streams = detail::IfDeclared<TypeOfDcInitAttrDciStreams, Struct>;

public:
    using Field = mlx5dv::QpInitAttrBit;

    /// `create_flags` (mlx5dv::QpCreateFlags), with MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS.
    template <class Set = mlx5dv::QpCreateFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& create_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::QpCreateFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_qp_init_attr::create_flags takes mlx5dv::QpCreateFlags",
                               mlx5dv::QpCreateFlags);
        detail::check_flags<mlx5dv::QpCreateFlags>(value);
        this->writable().create_flags = detail::to_c<mlx5dv::QpCreateFlags>(value);
        return this->mark(Field::QpCreateFlags);
    }
    /// Adds to `create_flags` (mlx5dv::QpCreateFlags).
    template <class Set = mlx5dv::QpCreateFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_create_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::QpCreateFlags) {
        const auto before = this->has(Field::QpCreateFlags) ?
            this->c().create_flags : decltype(this->c().create_flags){};
        this->create_flags(value);
        this->writable().create_flags = detail::either_bits(this->c().create_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv::QpCreateFlags> create_flags() const noexcept {
        return this->has(Field::QpCreateFlags) ?
            detail::some(detail::from_c<mlx5dv::QpCreateFlags>(this->c().create_flags)) :
                std::nullopt;
    }

    /// `dc_init_attr`, with MLX5DV_QP_INIT_ATTR_MASK_DC.
    constexpr Self& dc_init_attr(mlx5dv_dc_init_attr value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dc_init_attr = value;
        if constexpr (detail::has_member<TypeOfDcInitAttrDciStreams, Struct>) {
            if (detail::is_among(this->c().dc_init_attr.dc_type, 2U) &&
                detail::is_nonzero(this->c().dc_init_attr.dci_streams) &&
                detail::may_hold(this->c().dc_init_attr.dci_streams,
                                 this->c().dc_init_attr.dct_access_key)) {
                this->mark(Field::DciStreams);
            }
        }
        return this->mark(Field::Dc);
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv_dc_init_attr> dc_init_attr() const noexcept {
        return this->has(Field::Dc) ? detail::some(this->c().dc_init_attr) : std::nullopt;
    }

    /// `dc_init_attr.dc_type`, with MLX5DV_QP_INIT_ATTR_MASK_DC.
    constexpr Self& dc_init_attr_dc_type(mlx5dv_dc_type value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dc_init_attr.dc_type = value;
        return this->mark(Field::Dc);
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv_dc_type> dc_init_attr_dc_type() const noexcept {
        return this->has(Field::Dc) ? detail::some(this->c().dc_init_attr.dc_type) : std::nullopt;
    }

    /// `dc_init_attr.dci_streams`, with MLX5DV_QP_INIT_ATTR_MASK_DC and comp_mask |=
    /// MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS, in rdma-core 44.0 to 65.0.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& dc_init_attr_dci_streams(mlx5dv_dci_streams value)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Dc>,
                      "the installed release lacks mlx5dv_qp_init_attr::dc_init_attr_dci_streams; "
                      "the first known to have it is rdma-core 44.0");
        this->mark(Field::DciStreams);
        this->writable().dc_init_attr.dci_streams = value;
        return this->mark(Field::Dc);
    }
    [[nodiscard]] constexpr detail::Optional<Self, mlx5dv_dci_streams> dc_init_attr_dci_streams()
        const noexcept {
        static_assert(detail::has_bit<Self, Field::Dc>,
                      "the installed release lacks mlx5dv_qp_init_attr::dc_init_attr_dci_streams; "
                      "the first known to have it is rdma-core 44.0");
        return this->has(Field::Dc) && this->has(Field::DciStreams) ?
            detail::some(this->c().dc_init_attr.dci_streams) : std::nullopt;
    }

    /// `dc_init_attr.dci_streams.log_num_concurent`, with MLX5DV_QP_INIT_ATTR_MASK_DC and comp_mask
    /// |= MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS, in rdma-core 44.0 to 65.0.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& dc_init_attr_dci_streams_log_num_concurent(
        uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Dc>,
                      "the installed release lacks "
                      "mlx5dv_qp_init_attr::dc_init_attr_dci_streams_log_num_concurent; the first "
                      "known to have it is rdma-core 44.0");
        this->mark(Field::DciStreams);
        this->writable().dc_init_attr.dci_streams.log_num_concurent = value;
        return this->mark(Field::Dc);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint8_t>
        dc_init_attr_dci_streams_log_num_concurent() const noexcept {
        static_assert(detail::has_bit<Self, Field::Dc>,
                      "the installed release lacks "
                      "mlx5dv_qp_init_attr::dc_init_attr_dci_streams_log_num_concurent; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::Dc) && this->has(Field::DciStreams) ?
            detail::some(this->c().dc_init_attr.dci_streams.log_num_concurent) : std::nullopt;
    }

    /// `dc_init_attr.dci_streams.log_num_errored`, with MLX5DV_QP_INIT_ATTR_MASK_DC and comp_mask
    /// |= MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS, in rdma-core 44.0 to 65.0.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& dc_init_attr_dci_streams_log_num_errored(uint8_t value)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Dc>,
                      "the installed release lacks "
                      "mlx5dv_qp_init_attr::dc_init_attr_dci_streams_log_num_errored; the first "
                      "known to have it is rdma-core 44.0");
        this->mark(Field::DciStreams);
        this->writable().dc_init_attr.dci_streams.log_num_errored = value;
        return this->mark(Field::Dc);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint8_t>
        dc_init_attr_dci_streams_log_num_errored() const noexcept {
        static_assert(detail::has_bit<Self, Field::Dc>,
                      "the installed release lacks "
                      "mlx5dv_qp_init_attr::dc_init_attr_dci_streams_log_num_errored; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::Dc) && this->has(Field::DciStreams) ?
            detail::some(this->c().dc_init_attr.dci_streams.log_num_errored) : std::nullopt;
    }

    /// `dc_init_attr.dct_access_key`, with MLX5DV_QP_INIT_ATTR_MASK_DC.
    constexpr Self& dc_init_attr_dct_access_key(uint64_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dc_init_attr.dct_access_key = value;
        return this->mark(Field::Dc);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> dc_init_attr_dct_access_key() const noexcept {
        return this->has(Field::Dc) ?
            detail::some(this->c().dc_init_attr.dct_access_key) : std::nullopt;
    }

    /// `send_ops_flags` (mlx5dv::QpCreateSendOpsFlags), with
    /// MLX5DV_QP_INIT_ATTR_MASK_SEND_OPS_FLAGS.
    template <class Set = mlx5dv::QpCreateSendOpsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& send_ops_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::QpCreateSendOpsFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_qp_init_attr::send_ops_flags takes "
                               "mlx5dv::QpCreateSendOpsFlags", mlx5dv::QpCreateSendOpsFlags);
        detail::check_flags<mlx5dv::QpCreateSendOpsFlags>(value);
        this->writable().send_ops_flags = detail::to_c<mlx5dv::QpCreateSendOpsFlags>(value);
        return this->mark(Field::SendOpsFlags);
    }
    /// Adds to `send_ops_flags` (mlx5dv::QpCreateSendOpsFlags).
    template <class Set = mlx5dv::QpCreateSendOpsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_send_ops_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::QpCreateSendOpsFlags) {
        const auto before = this->has(Field::SendOpsFlags) ?
            this->c().send_ops_flags : decltype(this->c().send_ops_flags){};
        this->send_ops_flags(value);
        this->writable().send_ops_flags = detail::either_bits(this->c().send_ops_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv::QpCreateSendOpsFlags> send_ops_flags() const
        noexcept {
        return this->has(Field::SendOpsFlags) ?
            detail::some(detail::from_c<mlx5dv::QpCreateSendOpsFlags>(this->c().send_ops_flags)) :
                std::nullopt;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_sched_attr> : TraitsOf<mlx5dv_fingerprint> {};
template <>
inline constexpr bool has_reserved_mask<struct ::mlx5dv_sched_attr> = true;

template <class Self>
class Members<struct ::mlx5dv_sched_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_sched_attr> {
    using Struct = struct ::mlx5dv_sched_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_sched_attr; the first known to have it is "
                  "rdma-core 44.0");
    template <class C>
    using TypeOfParent = decltype(C::parent);
    using mlx5dv_sched_node = detail::PointeeIfDeclared<TypeOfParent, Struct>;

public:

    /// `bw_share`, with flags |= MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& bw_share(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(mlx5dv::SchedElemAttrFlag::BwShare);
        this->writable().bw_share = value;
        return this->self();
    }
    [[nodiscard]] uint32_t bw_share() const noexcept {
        return this->c().bw_share;
    }

    /// `flags` (mlx5dv::SchedElemAttrFlags).
    template <class Set = mlx5dv::SchedElemAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SchedElemAttrFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_sched_attr::flags takes mlx5dv::SchedElemAttrFlags",
                               mlx5dv::SchedElemAttrFlags);
        detail::check_flags<mlx5dv::SchedElemAttrFlags>(value);
        this->writable().flags = detail::to_c<mlx5dv::SchedElemAttrFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (mlx5dv::SchedElemAttrFlags).
    template <class Set = mlx5dv::SchedElemAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SchedElemAttrFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::SchedElemAttrFlags flags() const noexcept {
        return detail::from_c<mlx5dv::SchedElemAttrFlags>(this->c().flags);
    }

    /// `max_avg_bw`, with flags |= MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& max_avg_bw(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(mlx5dv::SchedElemAttrFlag::MaxAvgBw);
        this->writable().max_avg_bw = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_avg_bw() const noexcept {
        return this->c().max_avg_bw;
    }

    /// `parent`.
    constexpr Self& parent(mlx5dv_sched_node* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().parent = value;
        return this->self();
    }
    [[nodiscard]] mlx5dv_sched_node* parent() const noexcept {
        return this->c().parent;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_sig_block_attr> : TraitsOf<mlx5dv_fingerprint> {};
template <>
inline constexpr bool has_reserved_mask<struct ::mlx5dv_sig_block_attr> = true;

template <class Self>
class Members<struct ::mlx5dv_sig_block_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_sig_block_attr> {
    using Struct = struct ::mlx5dv_sig_block_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_sig_block_attr; the first known to have it "
                  "is rdma-core 44.0");
    template <class C>
    using TypeOfMem = decltype(C::mem);
    using mlx5dv_sig_block_domain = detail::PointeeIfDeclared<TypeOfMem, Struct>;

public:

    /// `check_mask`.
    constexpr Self& check_mask(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().check_mask = value;
        return this->self();
    }
    [[nodiscard]] uint8_t check_mask() const noexcept {
        return this->c().check_mask;
    }

    /// `copy_mask`, with flags |= MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& copy_mask(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(mlx5dv::SigBlockAttrFlag::CopyMask);
        this->writable().copy_mask = value;
        return this->self();
    }
    [[nodiscard]] uint8_t copy_mask() const noexcept {
        return this->c().copy_mask;
    }

    /// `flags` (mlx5dv::SigBlockAttrFlags).
    template <class Set = mlx5dv::SigBlockAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigBlockAttrFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_sig_block_attr::flags takes mlx5dv::SigBlockAttrFlags",
                               mlx5dv::SigBlockAttrFlags);
        detail::check_flags<mlx5dv::SigBlockAttrFlags>(value);
        this->writable().flags = detail::to_c<mlx5dv::SigBlockAttrFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (mlx5dv::SigBlockAttrFlags).
    template <class Set = mlx5dv::SigBlockAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigBlockAttrFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::SigBlockAttrFlags flags() const noexcept {
        return detail::from_c<mlx5dv::SigBlockAttrFlags>(this->c().flags);
    }

    /// `mem`.
    constexpr Self& mem(const mlx5dv_sig_block_domain* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mem = value;
        return this->self();
    }
    [[nodiscard]] const mlx5dv_sig_block_domain* mem() const noexcept {
        return this->c().mem;
    }

    /// `wire`.
    constexpr Self& wire(const mlx5dv_sig_block_domain* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wire = value;
        return this->self();
    }
    [[nodiscard]] const mlx5dv_sig_block_domain* wire() const noexcept {
        return this->c().wire;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_sig_caps> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_sig_caps, Self> :
    public MemberAccess<Self, struct ::mlx5dv_sig_caps> {
    using Struct = struct ::mlx5dv_sig_caps;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_sig_caps; the first known to have it is "
                  "rdma-core 44.0");

public:

    /// `block_prot` (mlx5dv::SigProtCaps).
    template <class Set = mlx5dv::SigProtCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& block_prot(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::SigProtCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_sig_caps::block_prot takes mlx5dv::SigProtCaps",
                               mlx5dv::SigProtCaps);
        detail::check_flags<mlx5dv::SigProtCaps>(value);
        this->writable().block_prot = detail::to_c<mlx5dv::SigProtCaps>(value);
        return this->self();
    }
    /// Adds to `block_prot` (mlx5dv::SigProtCaps).
    template <class Set = mlx5dv::SigProtCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_block_prot(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::SigProtCaps) {
        const auto before = this->c().block_prot;
        this->block_prot(value);
        this->writable().block_prot = detail::either_bits(this->c().block_prot, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::SigProtCaps block_prot() const noexcept {
        return detail::from_c<mlx5dv::SigProtCaps>(this->c().block_prot);
    }

    /// `block_size` (mlx5dv::BlockSizeCaps).
    template <class Set = mlx5dv::BlockSizeCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& block_size(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::BlockSizeCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_sig_caps::block_size takes mlx5dv::BlockSizeCaps",
                               mlx5dv::BlockSizeCaps);
        detail::check_flags<mlx5dv::BlockSizeCaps>(value);
        this->writable().block_size = detail::to_c<mlx5dv::BlockSizeCaps>(value);
        return this->self();
    }
    /// Adds to `block_size` (mlx5dv::BlockSizeCaps).
    template <class Set = mlx5dv::BlockSizeCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_block_size(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, mlx5dv::BlockSizeCaps) {
        const auto before = this->c().block_size;
        this->block_size(value);
        this->writable().block_size = detail::either_bits(this->c().block_size, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::BlockSizeCaps block_size() const noexcept {
        return detail::from_c<mlx5dv::BlockSizeCaps>(this->c().block_size);
    }

    /// `crc_type` (mlx5dv::SigCrcTypeCaps).
    template <class Set = mlx5dv::SigCrcTypeCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& crc_type(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigCrcTypeCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_sig_caps::crc_type takes mlx5dv::SigCrcTypeCaps",
                               mlx5dv::SigCrcTypeCaps);
        detail::check_flags<mlx5dv::SigCrcTypeCaps>(value);
        this->writable().crc_type = detail::to_c<mlx5dv::SigCrcTypeCaps>(value);
        return this->self();
    }
    /// Adds to `crc_type` (mlx5dv::SigCrcTypeCaps).
    template <class Set = mlx5dv::SigCrcTypeCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_crc_type(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigCrcTypeCaps) {
        const auto before = this->c().crc_type;
        this->crc_type(value);
        this->writable().crc_type = detail::either_bits(this->c().crc_type, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::SigCrcTypeCaps crc_type() const noexcept {
        return detail::from_c<mlx5dv::SigCrcTypeCaps>(this->c().crc_type);
    }

    /// `t10dif_bg` (mlx5dv::SigT10difBgCaps).
    template <class Set = mlx5dv::SigT10difBgCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& t10dif_bg(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigT10difBgCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_sig_caps::t10dif_bg takes mlx5dv::SigT10difBgCaps",
                               mlx5dv::SigT10difBgCaps);
        detail::check_flags<mlx5dv::SigT10difBgCaps>(value);
        this->writable().t10dif_bg = detail::to_c<mlx5dv::SigT10difBgCaps>(value);
        return this->self();
    }
    /// Adds to `t10dif_bg` (mlx5dv::SigT10difBgCaps).
    template <class Set = mlx5dv::SigT10difBgCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_t10dif_bg(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigT10difBgCaps) {
        const auto before = this->c().t10dif_bg;
        this->t10dif_bg(value);
        this->writable().t10dif_bg = detail::either_bits(this->c().t10dif_bg, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::SigT10difBgCaps t10dif_bg() const noexcept {
        return detail::from_c<mlx5dv::SigT10difBgCaps>(this->c().t10dif_bg);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_sig_t10dif> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_sig_t10dif, Self> :
    public MemberAccess<Self, struct ::mlx5dv_sig_t10dif> {
    using Struct = struct ::mlx5dv_sig_t10dif;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_sig_t10dif; the first known to have it is "
                  "rdma-core 44.0");

public:

    /// `flags` (mlx5dv::SigT10difFlags).
    template <class Set = mlx5dv::SigT10difFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigT10difFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_sig_t10dif::flags takes mlx5dv::SigT10difFlags",
                               mlx5dv::SigT10difFlags);
        detail::check_flags<mlx5dv::SigT10difFlags>(value);
        this->writable().flags = detail::to_c<mlx5dv::SigT10difFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (mlx5dv::SigT10difFlags).
    template <class Set = mlx5dv::SigT10difFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SigT10difFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::SigT10difFlags flags() const noexcept {
        return detail::from_c<mlx5dv::SigT10difFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_srq> : TraitsOf<mlx5dv_fingerprint, mlx5dv::SrqCompBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_srq, Self> : public MemberAccess<Self, struct ::mlx5dv_srq> {
    using Struct = struct ::mlx5dv_srq;
    template <class C>
    using TypeOfDbrec = decltype(C::dbrec);

public:
    using Field = mlx5dv::SrqCompBit;

    /// `buf`.
    constexpr Self& buf(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().buf = value;
        return this->self();
    }
    [[nodiscard]] void* buf() const noexcept {
        return this->c().buf;
    }

    /// `dbrec` (__be32 *).
    constexpr Self& dbrec(detail::IfDeclared<TypeOfDbrec, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dbrec = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<detail::IfDeclared<TypeOfDbrec, Struct>> dbrec() const noexcept {
        return detail::copy_of(this->c().dbrec);
    }

    /// `head`.
    constexpr Self& head(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().head = value;
        return this->self();
    }
    [[nodiscard]] uint32_t head() const noexcept {
        return this->c().head;
    }

    /// `srqn`, with MLX5DV_SRQ_MASK_SRQN.
    constexpr Self& srqn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srqn = value;
        return this->mark(Field::Srqn);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> srqn() const noexcept {
        return this->has(Field::Srqn) ? detail::some(this->c().srqn) : std::nullopt;
    }

    /// `stride`.
    constexpr Self& stride(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().stride = value;
        return this->self();
    }
    [[nodiscard]] uint32_t stride() const noexcept {
        return this->c().stride;
    }

    /// `tail`.
    constexpr Self& tail(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tail = value;
        return this->self();
    }
    [[nodiscard]] uint32_t tail() const noexcept {
        return this->c().tail;
    }
};

template <>
struct StructTraits<struct ::mlx5dv_striding_rq_caps> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_striding_rq_caps, Self> :
    public MemberAccess<Self, struct ::mlx5dv_striding_rq_caps> {
    using Struct = struct ::mlx5dv_striding_rq_caps;

public:

    /// `supported_qpts` (ibv::QpTypes).
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_striding_rq_caps::supported_qpts takes ibv::QpTypes",
                               ibv::QpTypes);
        detail::check_flags<ibv::QpTypes>(value);
        this->writable().supported_qpts = detail::to_c<ibv::QpTypes>(value);
        return this->self();
    }
    /// Adds to `supported_qpts` (ibv::QpTypes).
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        const auto before = this->c().supported_qpts;
        this->supported_qpts(value);
        this->writable().supported_qpts = detail::either_bits(this->c().supported_qpts, before);
        return this->self();
    }
    [[nodiscard]] ibv::QpTypes supported_qpts() const noexcept {
        return detail::from_c<ibv::QpTypes>(this->c().supported_qpts);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_sw_parsing_caps> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_sw_parsing_caps, Self> :
    public MemberAccess<Self, struct ::mlx5dv_sw_parsing_caps> {
    using Struct = struct ::mlx5dv_sw_parsing_caps;

public:

    /// `supported_qpts` (ibv::QpTypes).
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "mlx5dv_sw_parsing_caps::supported_qpts takes ibv::QpTypes",
                               ibv::QpTypes);
        detail::check_flags<ibv::QpTypes>(value);
        this->writable().supported_qpts = detail::to_c<ibv::QpTypes>(value);
        return this->self();
    }
    /// Adds to `supported_qpts` (ibv::QpTypes).
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        const auto before = this->c().supported_qpts;
        this->supported_qpts(value);
        this->writable().supported_qpts = detail::either_bits(this->c().supported_qpts, before);
        return this->self();
    }
    [[nodiscard]] ibv::QpTypes supported_qpts() const noexcept {
        return detail::from_c<ibv::QpTypes>(this->c().supported_qpts);
    }

    /// `sw_parsing_offloads` (mlx5dv::SwParsingOffloads).
    template <class Set = mlx5dv::SwParsingOffloads>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& sw_parsing_offloads(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SwParsingOffloads) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_sw_parsing_caps::sw_parsing_offloads takes "
                               "mlx5dv::SwParsingOffloads", mlx5dv::SwParsingOffloads);
        detail::check_flags<mlx5dv::SwParsingOffloads>(value);
        this->writable().sw_parsing_offloads = detail::to_c<mlx5dv::SwParsingOffloads>(value);
        return this->self();
    }
    /// Adds to `sw_parsing_offloads` (mlx5dv::SwParsingOffloads).
    template <class Set = mlx5dv::SwParsingOffloads>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_sw_parsing_offloads(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::SwParsingOffloads) {
        const auto before = this->c().sw_parsing_offloads;
        this->sw_parsing_offloads(value);
        this->writable().sw_parsing_offloads =
            detail::either_bits(this->c().sw_parsing_offloads, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::SwParsingOffloads sw_parsing_offloads() const noexcept {
        return detail::from_c<mlx5dv::SwParsingOffloads>(this->c().sw_parsing_offloads);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_vfio_context_attr> : TraitsOf<mlx5dv_fingerprint> {};

template <class Self>
class Members<struct ::mlx5dv_vfio_context_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_vfio_context_attr> {
    using Struct = struct ::mlx5dv_vfio_context_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks mlx5dv_vfio_context_attr; the first known to have "
                  "it is rdma-core 44.0");

public:

    /// `flags` (mlx5dv::VfioContextAttrFlags).
    template <class Set = mlx5dv::VfioContextAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::VfioContextAttrFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "mlx5dv_vfio_context_attr::flags takes mlx5dv::VfioContextAttrFlags",
                               mlx5dv::VfioContextAttrFlags);
        detail::check_flags<mlx5dv::VfioContextAttrFlags>(value);
        this->writable().flags = detail::to_c<mlx5dv::VfioContextAttrFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (mlx5dv::VfioContextAttrFlags).
    template <class Set = mlx5dv::VfioContextAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, mlx5dv::VfioContextAttrFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] mlx5dv::VfioContextAttrFlags flags() const noexcept {
        return detail::from_c<mlx5dv::VfioContextAttrFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::mlx5dv_wq_init_attr> :
    TraitsOf<mlx5dv_fingerprint, mlx5dv::WqInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::mlx5dv_wq_init_attr, Self> :
    public MemberAccess<Self, struct ::mlx5dv_wq_init_attr> {
    using Struct = struct ::mlx5dv_wq_init_attr;
    template <class C>
    using TypeOfStridingRqAttrs = decltype(C::striding_rq_attrs);
    using mlx5dv_striding_rq_init_attr = detail::IfDeclared<TypeOfStridingRqAttrs, Struct>;

public:
    using Field = mlx5dv::WqInitAttrBit;

    /// `striding_rq_attrs`, with MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ.
    constexpr Self& striding_rq_attrs(mlx5dv_striding_rq_init_attr value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().striding_rq_attrs = value;
        return this->mark(Field::StridingRq);
    }
    [[nodiscard]] detail::Optional<Self, mlx5dv_striding_rq_init_attr> striding_rq_attrs() const
        noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(this->c().striding_rq_attrs) : std::nullopt;
    }

    /// `striding_rq_attrs.single_stride_log_num_of_bytes`, with
    /// MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ.
    constexpr Self& striding_rq_attrs_single_stride_log_num_of_bytes(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().striding_rq_attrs.single_stride_log_num_of_bytes = value;
        return this->mark(Field::StridingRq);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t>
        striding_rq_attrs_single_stride_log_num_of_bytes() const noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(this->c().striding_rq_attrs.single_stride_log_num_of_bytes) : std::nullopt;
    }

    /// `striding_rq_attrs.single_wqe_log_num_of_strides`, with
    /// MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ.
    constexpr Self& striding_rq_attrs_single_wqe_log_num_of_strides(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().striding_rq_attrs.single_wqe_log_num_of_strides = value;
        return this->mark(Field::StridingRq);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> striding_rq_attrs_single_wqe_log_num_of_strides()
        const noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(this->c().striding_rq_attrs.single_wqe_log_num_of_strides) : std::nullopt;
    }

    /// `striding_rq_attrs.two_byte_shift_en`, with MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ.
    constexpr Self& striding_rq_attrs_two_byte_shift_en(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().striding_rq_attrs.two_byte_shift_en = value;
        return this->mark(Field::StridingRq);
    }
    [[nodiscard]] detail::Optional<Self, uint8_t> striding_rq_attrs_two_byte_shift_en() const
        noexcept {
        return this->has(Field::StridingRq) ?
            detail::some(this->c().striding_rq_attrs.two_byte_shift_en) : std::nullopt;
    }
};

}  // namespace rdmaflags::detail

namespace rdmaflags::mlx5dv {

/// Builds `mlx5dv_context`. Its mask is mlx5dv::ContextCompMask.
using Context = rdmaflags::Builder<struct ::mlx5dv_context>;

/// Builds `mlx5dv_context_attr`. Its mask is mlx5dv::ContextAttrCompMask.
using ContextAttr = rdmaflags::Builder<struct ::mlx5dv_context_attr>;

/// Builds `mlx5dv_cq_init_attr`. Its mask is mlx5dv::CqInitAttrMask.
using CqInitAttr = rdmaflags::Builder<struct ::mlx5dv_cq_init_attr>;

/// Builds `mlx5dv_dek_init_attr`, in rdma-core 44.0 to 65.0. Its mask is mlx5dv::DekInitAttrMask.
using DekInitAttr = rdmaflags::Builder<struct ::mlx5dv_dek_init_attr>;

/// Builds `mlx5dv_devx_umem_in`, in rdma-core 44.0 to 65.0. Its mask is mlx5dv::DevxUmemInMask.
using DevxUmemIn = rdmaflags::Builder<struct ::mlx5dv_devx_umem_in>;

/// Builds `mlx5dv_dm`. Its mask is mlx5dv::DmCompMask.
using Dm = rdmaflags::Builder<struct ::mlx5dv_dm>;

/// Builds `mlx5dv_flow_action_esp`. Its mask is mlx5dv::FlowActionEspMask.
using FlowActionEsp = rdmaflags::Builder<struct ::mlx5dv_flow_action_esp>;

/// Builds `mlx5dv_flow_matcher_attr`. Its mask is mlx5dv::FlowMatcherAttrMask.
using FlowMatcherAttr = rdmaflags::Builder<struct ::mlx5dv_flow_matcher_attr>;

/// Builds `mlx5_ib_uapi_query_port`, in rdma-core 44.0 to 65.0. Its mask is mlx5dv::QueryPortFlags.
using Port = rdmaflags::Builder<struct ::mlx5_ib_uapi_query_port>;

/// Builds `mlx5dv_qp`. Its mask is mlx5dv::QpCompMask.
using Qp = rdmaflags::Builder<struct ::mlx5dv_qp>;

/// Builds `mlx5dv_qp_init_attr`. Its mask is mlx5dv::QpInitAttrMask.
using QpInitAttr = rdmaflags::Builder<struct ::mlx5dv_qp_init_attr>;

/// Builds `mlx5dv_sched_attr`, in rdma-core 44.0 to 65.0.
using SchedAttr = rdmaflags::Builder<struct ::mlx5dv_sched_attr>;

/// Builds `mlx5dv_sig_block_attr`, in rdma-core 44.0 to 65.0.
using SigBlockAttr = rdmaflags::Builder<struct ::mlx5dv_sig_block_attr>;

/// Builds `mlx5dv_srq`. Its mask is mlx5dv::SrqCompMask.
using Srq = rdmaflags::Builder<struct ::mlx5dv_srq>;

/// Builds `mlx5dv_wq_init_attr`. Its mask is mlx5dv::WqInitAttrMask.
using WqInitAttr = rdmaflags::Builder<struct ::mlx5dv_wq_init_attr>;

}  // namespace rdmaflags::mlx5dv

#include <rdmaflags/mlx5dv/detail/names_shield.hpp>  // Brings them back.
