// Written by rdmaflags generate, as rdmaflags/ibv/structs.hpp. Do not edit.
// The builders and typed struct members of ibv (rdma-core 28.9 to 65.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/structs.hpp>
#include <rdmaflags/ibv/verify.hpp>

#include <rdmaflags/ibv/detail/structs_shield.hpp>  // Puts macros aside.

struct ibv_ah_attr;
struct ibv_comp_cntr_caps;
struct ibv_cq_init_attr_ex;
struct ibv_device_attr;
struct ibv_device_attr_ex;
struct ibv_dm;
struct ibv_dmah_init_attr;
struct ibv_flow_action_esp_attr;
struct ibv_flow_attr;
struct ibv_global_route;
struct ibv_modify_cq_attr;
struct ibv_mr_init_attr;
struct ibv_mw_bind;
struct ibv_mw_bind_info;
struct ibv_odp_caps;
struct ibv_ops_wr;
struct ibv_packet_pacing_caps;
struct ibv_parent_domain_init_attr;
struct ibv_pci_atomic_caps;
struct ibv_port_attr;
struct ibv_qp_attach_comp_cntr_attr;
struct ibv_qp_attr;
struct ibv_qp_cap;
struct ibv_qp_ex;
struct ibv_qp_init_attr;
struct ibv_qp_init_attr_ex;
struct ibv_qp_open_attr;
struct ibv_recv_wr;
struct ibv_rss_caps;
struct ibv_rx_hash_conf;
struct ibv_send_wr;
struct ibv_srq_attr;
struct ibv_srq_init_attr;
struct ibv_srq_init_attr_ex;
struct ibv_tm_caps;
struct ibv_tso_caps;
struct ibv_values_ex;
struct ibv_wc;
struct ibv_wq_attr;
struct ibv_wq_init_attr;
struct ibv_xrcd_init_attr;

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::ibv_ah_attr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_ah_attr, Self> : public MemberAccess<Self, struct ::ibv_ah_attr> {
    using Struct = struct ::ibv_ah_attr;
    template <class C>
    using TypeOfGrh = decltype(C::grh);
    template <class C>
    using TypeOfGrhDgid = decltype(C::grh.dgid);
    using ibv_gid = detail::IfDeclared<TypeOfGrhDgid, Struct>;
    using ibv_global_route = detail::IfDeclared<TypeOfGrh, Struct>;

public:

    /// `dlid`.
    constexpr Self& dlid(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dlid = value;
        return this->self();
    }
    [[nodiscard]] uint16_t dlid() const noexcept {
        return this->c().dlid;
    }

    /// `grh`, with is_global.
    constexpr Self& grh(ibv_global_route value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_global_route> grh() const noexcept {
        return detail::copy_of(this->c().grh);
    }

    /// `grh.dgid`, with is_global.
    constexpr Self& grh_dgid(ibv_gid value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.dgid = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_gid> grh_dgid() const noexcept {
        return detail::copy_of(this->c().grh.dgid);
    }

    /// `grh.flow_label`, with is_global.
    constexpr Self& grh_flow_label(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.flow_label = value;
        return this->self();
    }
    [[nodiscard]] uint32_t grh_flow_label() const noexcept {
        return this->c().grh.flow_label;
    }

    /// `grh.hop_limit`, with is_global.
    constexpr Self& grh_hop_limit(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.hop_limit = value;
        return this->self();
    }
    [[nodiscard]] uint8_t grh_hop_limit() const noexcept {
        return this->c().grh.hop_limit;
    }

    /// `grh.sgid_index`, with is_global.
    constexpr Self& grh_sgid_index(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.sgid_index = value;
        return this->self();
    }
    [[nodiscard]] uint8_t grh_sgid_index() const noexcept {
        return this->c().grh.sgid_index;
    }

    /// `grh.traffic_class`, with is_global.
    constexpr Self& grh_traffic_class(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.traffic_class = value;
        return this->self();
    }
    [[nodiscard]] uint8_t grh_traffic_class() const noexcept {
        return this->c().grh.traffic_class;
    }

    /// `is_global`.
    constexpr Self& is_global(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = value;
        return this->self();
    }
    [[nodiscard]] uint8_t is_global() const noexcept {
        return this->c().is_global;
    }

    /// `port_num`.
    constexpr Self& port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().port_num = value;
        return this->self();
    }
    [[nodiscard]] uint8_t port_num() const noexcept {
        return this->c().port_num;
    }

    /// `sl`.
    constexpr Self& sl(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sl = value;
        return this->self();
    }
    [[nodiscard]] uint8_t sl() const noexcept {
        return this->c().sl;
    }

    /// `src_path_bits`.
    constexpr Self& src_path_bits(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().src_path_bits = value;
        return this->self();
    }
    [[nodiscard]] uint8_t src_path_bits() const noexcept {
        return this->c().src_path_bits;
    }

    /// `static_rate`.
    constexpr Self& static_rate(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().static_rate = value;
        return this->self();
    }
    [[nodiscard]] uint8_t static_rate() const noexcept {
        return this->c().static_rate;
    }
};

template <>
struct StructTraits<struct ::ibv_comp_cntr_caps> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_comp_cntr_caps, Self> :
    public MemberAccess<Self, struct ::ibv_comp_cntr_caps> {
    using Struct = struct ::ibv_comp_cntr_caps;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ibv_comp_cntr_caps; the first known to have it is "
                  "rdma-core 65.0");

public:

    /// `supported_qp_attach_ops` (ibv::QpAttachCompCntrOps).
    template <class Set = ibv::QpAttachCompCntrOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& supported_qp_attach_ops(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::QpAttachCompCntrOps) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_comp_cntr_caps::supported_qp_attach_ops takes "
                               "ibv::QpAttachCompCntrOps", ibv::QpAttachCompCntrOps);
        detail::check_flags<ibv::QpAttachCompCntrOps>(value);
        this->writable().supported_qp_attach_ops = detail::to_c<ibv::QpAttachCompCntrOps>(value);
        return this->self();
    }
    /// Adds to `supported_qp_attach_ops` (ibv::QpAttachCompCntrOps).
    template <class Set = ibv::QpAttachCompCntrOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_supported_qp_attach_ops(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::QpAttachCompCntrOps) {
        const auto before = this->c().supported_qp_attach_ops;
        this->supported_qp_attach_ops(value);
        this->writable().supported_qp_attach_ops =
            detail::either_bits(this->c().supported_qp_attach_ops, before);
        return this->self();
    }
    [[nodiscard]] ibv::QpAttachCompCntrOps supported_qp_attach_ops() const noexcept {
        return detail::from_c<ibv::QpAttachCompCntrOps>(this->c().supported_qp_attach_ops);
    }
};

template <>
struct StructTraits<struct ::ibv_cq_init_attr_ex> :
    TraitsOf<ibv_fingerprint, ibv::CqInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_cq_init_attr_ex, Self> :
    public MemberAccess<Self, struct ::ibv_cq_init_attr_ex> {
    using Struct = struct ::ibv_cq_init_attr_ex;
    template <class C>
    using TypeOfChannel = decltype(C::channel);
    template <class C>
    using TypeOfParentDomain = decltype(C::parent_domain);
    using ibv_comp_channel = detail::PointeeIfDeclared<TypeOfChannel, Struct>;
    using ibv_pd = detail::PointeeIfDeclared<TypeOfParentDomain, Struct>;

public:
    using Field = ibv::CqInitAttrBit;

    /// `channel`.
    constexpr Self& channel(ibv_comp_channel* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().channel = value;
        return this->self();
    }
    [[nodiscard]] ibv_comp_channel* channel() const noexcept {
        return this->c().channel;
    }

    /// `comp_vector`.
    constexpr Self& comp_vector(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().comp_vector = value;
        return this->self();
    }
    [[nodiscard]] uint32_t comp_vector() const noexcept {
        return this->c().comp_vector;
    }

    /// `cq_context`.
    constexpr Self& cq_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cq_context = value;
        return this->self();
    }
    [[nodiscard]] void* cq_context() const noexcept {
        return this->c().cq_context;
    }

    /// `cqe`.
    constexpr Self& cqe(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cqe = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cqe() const noexcept {
        return this->c().cqe;
    }

    /// `flags` (ibv::CreateCqAttrFlags), with IBV_CQ_INIT_ATTR_MASK_FLAGS.
    template <class Set = ibv::CreateCqAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::CreateCqAttrFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_cq_init_attr_ex::flags takes ibv::CreateCqAttrFlags",
                               ibv::CreateCqAttrFlags);
        detail::check_flags<ibv::CreateCqAttrFlags>(value);
        this->writable().flags = detail::to_c<ibv::CreateCqAttrFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (ibv::CreateCqAttrFlags).
    template <class Set = ibv::CreateCqAttrFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::CreateCqAttrFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::CreateCqAttrFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ibv::CreateCqAttrFlags>(this->c().flags)) : std::nullopt;
    }

    /// `parent_domain`, with IBV_CQ_INIT_ATTR_MASK_PD, in rdma-core 44.0 to 65.0.
    constexpr Self& parent_domain(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Pd>,
                      "the installed release lacks ibv_cq_init_attr_ex::parent_domain; the first "
                      "known to have it is rdma-core 44.0");
        this->writable().parent_domain = value;
        return this->mark(Field::Pd);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ibv_pd*> parent_domain() const noexcept {
        static_assert(detail::has_bit<Self, Field::Pd>,
                      "the installed release lacks ibv_cq_init_attr_ex::parent_domain; the first "
                      "known to have it is rdma-core 44.0");
        return this->has(Field::Pd) ? detail::some(this->c().parent_domain) : std::nullopt;
    }

    /// `wc_flags` (ibv::CreateCqWcFlags).
    template <class Set = ibv::CreateCqWcFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& wc_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::CreateCqWcFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_cq_init_attr_ex::wc_flags takes ibv::CreateCqWcFlags",
                               ibv::CreateCqWcFlags);
        detail::check_flags<ibv::CreateCqWcFlags>(value);
        this->writable().wc_flags = detail::to_c<ibv::CreateCqWcFlags>(value);
        return this->self();
    }
    /// Adds to `wc_flags` (ibv::CreateCqWcFlags).
    template <class Set = ibv::CreateCqWcFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_wc_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::CreateCqWcFlags) {
        const auto before = this->c().wc_flags;
        this->wc_flags(value);
        this->writable().wc_flags = detail::either_bits(this->c().wc_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::CreateCqWcFlags wc_flags() const noexcept {
        return detail::from_c<ibv::CreateCqWcFlags>(this->c().wc_flags);
    }
};

template <>
struct StructTraits<struct ::ibv_device_attr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_device_attr, Self> :
    public MemberAccess<Self, struct ::ibv_device_attr> {
    using Struct = struct ::ibv_device_attr;

public:

    /// `device_cap_flags` (ibv::DeviceCapFlags).
    template <class Set = ibv::DeviceCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& device_cap_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::DeviceCapFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_device_attr::device_cap_flags takes ibv::DeviceCapFlags",
                               ibv::DeviceCapFlags);
        detail::check_flags<ibv::DeviceCapFlags>(value);
        this->writable().device_cap_flags = detail::to_c<ibv::DeviceCapFlags>(value);
        return this->self();
    }
    /// Adds to `device_cap_flags` (ibv::DeviceCapFlags).
    template <class Set = ibv::DeviceCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_device_cap_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::DeviceCapFlags) {
        const auto before = this->c().device_cap_flags;
        this->device_cap_flags(value);
        this->writable().device_cap_flags = detail::either_bits(this->c().device_cap_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::DeviceCapFlags device_cap_flags() const noexcept {
        return detail::from_c<ibv::DeviceCapFlags>(this->c().device_cap_flags);
    }
};

template <>
struct StructTraits<struct ::ibv_device_attr_ex> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_device_attr_ex, Self> :
    public MemberAccess<Self, struct ::ibv_device_attr_ex> {
    using Struct = struct ::ibv_device_attr_ex;

public:

    /// `device_cap_flags_ex` (ibv::DeviceCapFlags).
    template <class Set = ibv::DeviceCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& device_cap_flags_ex(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::DeviceCapFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_device_attr_ex::device_cap_flags_ex takes ibv::DeviceCapFlags",
                               ibv::DeviceCapFlags);
        detail::check_flags<ibv::DeviceCapFlags>(value);
        this->writable().device_cap_flags_ex = detail::to_c<ibv::DeviceCapFlags>(value);
        return this->self();
    }
    /// Adds to `device_cap_flags_ex` (ibv::DeviceCapFlags).
    template <class Set = ibv::DeviceCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_device_cap_flags_ex(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::DeviceCapFlags) {
        const auto before = this->c().device_cap_flags_ex;
        this->device_cap_flags_ex(value);
        this->writable().device_cap_flags_ex =
            detail::either_bits(this->c().device_cap_flags_ex, before);
        return this->self();
    }
    [[nodiscard]] ibv::DeviceCapFlags device_cap_flags_ex() const noexcept {
        return detail::from_c<ibv::DeviceCapFlags>(this->c().device_cap_flags_ex);
    }

    /// `raw_packet_caps` (ibv::RawPacketCaps).
    template <class Set = ibv::RawPacketCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& raw_packet_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RawPacketCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_device_attr_ex::raw_packet_caps takes ibv::RawPacketCaps",
                               ibv::RawPacketCaps);
        detail::check_flags<ibv::RawPacketCaps>(value);
        this->writable().raw_packet_caps = detail::to_c<ibv::RawPacketCaps>(value);
        return this->self();
    }
    /// Adds to `raw_packet_caps` (ibv::RawPacketCaps).
    template <class Set = ibv::RawPacketCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_raw_packet_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RawPacketCaps) {
        const auto before = this->c().raw_packet_caps;
        this->raw_packet_caps(value);
        this->writable().raw_packet_caps = detail::either_bits(this->c().raw_packet_caps, before);
        return this->self();
    }
    [[nodiscard]] ibv::RawPacketCaps raw_packet_caps() const noexcept {
        return detail::from_c<ibv::RawPacketCaps>(this->c().raw_packet_caps);
    }

    /// `xrc_odp_caps` (ibv::OdpTransportCapBits).
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& xrc_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_device_attr_ex::xrc_odp_caps takes ibv::OdpTransportCapBits",
                               ibv::OdpTransportCapBits);
        detail::check_flags<ibv::OdpTransportCapBits>(value);
        this->writable().xrc_odp_caps = detail::to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    /// Adds to `xrc_odp_caps` (ibv::OdpTransportCapBits).
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_xrc_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        const auto before = this->c().xrc_odp_caps;
        this->xrc_odp_caps(value);
        this->writable().xrc_odp_caps = detail::either_bits(this->c().xrc_odp_caps, before);
        return this->self();
    }
    [[nodiscard]] ibv::OdpTransportCapBits xrc_odp_caps() const noexcept {
        return detail::from_c<ibv::OdpTransportCapBits>(this->c().xrc_odp_caps);
    }
};

template <>
struct StructTraits<struct ::ibv_dm> : TraitsOf<ibv_fingerprint, ibv::DmBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_dm, Self> : public MemberAccess<Self, struct ::ibv_dm> {
    using Struct = struct ::ibv_dm;
    template <class C>
    using TypeOfContext = decltype(C::context);
    template <class C>
    using TypeOfMemcpyFromDm = decltype(C::memcpy_from_dm);
    template <class C>
    using TypeOfMemcpyToDm = decltype(C::memcpy_to_dm);
    using ibv_context = detail::PointeeIfDeclared<TypeOfContext, Struct>;

public:
    using Field = ibv::DmBit;

    /// `context`, in rdma-core 44.0 to 65.0.
    constexpr Self& context(ibv_context* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfContext, Struct>,
                      "the installed release lacks ibv_dm::context; the first known to have it is "
                      "rdma-core 44.0");
        this->writable().context = value;
        return this->self();
    }
    [[nodiscard]] constexpr ibv_context* context() const noexcept {
        static_assert(detail::has_member<TypeOfContext, Struct>,
                      "the installed release lacks ibv_dm::context; the first known to have it is "
                      "rdma-core 44.0");
        return this->c().context;
    }

    /// `handle`, with IBV_DM_MASK_HANDLE, in rdma-core 44.0 to 65.0.
    constexpr Self& handle(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Handle>,
                      "the installed release lacks ibv_dm::handle; the first known to have it is "
                      "rdma-core 44.0");
        this->writable().handle = value;
        return this->mark(Field::Handle);
    }
    [[nodiscard]] constexpr detail::Optional<Self, uint32_t> handle() const noexcept {
        static_assert(detail::has_bit<Self, Field::Handle>,
                      "the installed release lacks ibv_dm::handle; the first known to have it is "
                      "rdma-core 44.0");
        return this->has(Field::Handle) ? detail::some(this->c().handle) : std::nullopt;
    }

    /// `memcpy_from_dm` (int (*)(void *, struct ibv_dm *, uint64_t, size_t)), in rdma-core 44.0 to
    /// 65.0.
    constexpr Self& memcpy_from_dm(detail::IfDeclared<TypeOfMemcpyFromDm, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfMemcpyFromDm, Struct>,
                      "the installed release lacks ibv_dm::memcpy_from_dm; the first known to have "
                      "it is rdma-core 44.0");
        this->writable().memcpy_from_dm = value;
        return this->self();
    }
    [[nodiscard]] constexpr detail::Value<detail::IfDeclared<TypeOfMemcpyFromDm, Struct>>
        memcpy_from_dm() const noexcept {
        static_assert(detail::has_member<TypeOfMemcpyFromDm, Struct>,
                      "the installed release lacks ibv_dm::memcpy_from_dm; the first known to have "
                      "it is rdma-core 44.0");
        return detail::copy_of(this->c().memcpy_from_dm);
    }

    /// `memcpy_to_dm` (int (*)(struct ibv_dm *, uint64_t, const void *, size_t)), in rdma-core 44.0
    /// to 65.0.
    constexpr Self& memcpy_to_dm(detail::IfDeclared<TypeOfMemcpyToDm, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfMemcpyToDm, Struct>,
                      "the installed release lacks ibv_dm::memcpy_to_dm; the first known to have "
                      "it is rdma-core 44.0");
        this->writable().memcpy_to_dm = value;
        return this->self();
    }
    [[nodiscard]] constexpr detail::Value<detail::IfDeclared<TypeOfMemcpyToDm, Struct>>
        memcpy_to_dm() const noexcept {
        static_assert(detail::has_member<TypeOfMemcpyToDm, Struct>,
                      "the installed release lacks ibv_dm::memcpy_to_dm; the first known to have "
                      "it is rdma-core 44.0");
        return detail::copy_of(this->c().memcpy_to_dm);
    }
};

template <>
struct StructTraits<struct ::ibv_dmah_init_attr> :
    TraitsOf<ibv_fingerprint, ibv::DmahInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_dmah_init_attr, Self> :
    public MemberAccess<Self, struct ::ibv_dmah_init_attr> {
    using Struct = struct ::ibv_dmah_init_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ibv_dmah_init_attr; the first known to have it is "
                  "rdma-core 59.0");

public:
    using Field = ibv::DmahInitAttrBit;

    /// `cpu_id`, with IBV_DMAH_INIT_ATTR_MASK_CPU_ID.
    constexpr Self& cpu_id(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cpu_id = value;
        return this->mark(Field::CpuId);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> cpu_id() const noexcept {
        return this->has(Field::CpuId) ? detail::some(this->c().cpu_id) : std::nullopt;
    }

    /// `ph`, with IBV_DMAH_INIT_ATTR_MASK_PH.
    constexpr Self& ph(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ph = value;
        return this->mark(Field::Ph);
    }
    [[nodiscard]] detail::Optional<Self, uint8_t> ph() const noexcept {
        return this->has(Field::Ph) ? detail::some(this->c().ph) : std::nullopt;
    }

    /// `tph_mem_type`, with IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE.
    constexpr Self& tph_mem_type(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tph_mem_type = value;
        return this->mark(Field::TphMemType);
    }
    [[nodiscard]] detail::Optional<Self, uint8_t> tph_mem_type() const noexcept {
        return this->has(Field::TphMemType) ? detail::some(this->c().tph_mem_type) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ibv_flow_action_esp_attr> :
    TraitsOf<ibv_fingerprint, ibv::FlowActionEspBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_flow_action_esp_attr, Self> :
    public MemberAccess<Self, struct ::ibv_flow_action_esp_attr> {
    using Struct = struct ::ibv_flow_action_esp_attr;
    template <class C>
    using TypeOfEspAttr = decltype(C::esp_attr);
    template <class C>
    using TypeOfEspEncap = decltype(C::esp_encap);
    template <class C>
    using TypeOfKeymatProto = decltype(C::keymat_proto);
    template <class C>
    using TypeOfReplayProto = decltype(C::replay_proto);
    using ib_uverbs_flow_action_esp = detail::PointeeIfDeclared<TypeOfEspAttr, Struct>;
    using ib_uverbs_flow_action_esp_encap = detail::PointeeIfDeclared<TypeOfEspEncap, Struct>;
    using ib_uverbs_flow_action_esp_keymat = detail::IfDeclared<TypeOfKeymatProto, Struct>;
    using ib_uverbs_flow_action_esp_replay = detail::IfDeclared<TypeOfReplayProto, Struct>;

public:
    using Field = ibv::FlowActionEspBit;

    /// `esn`, with IBV_FLOW_ACTION_ESP_MASK_ESN.
    constexpr Self& esn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().esn = value;
        return this->mark(Field::Esn);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> esn() const noexcept {
        return this->has(Field::Esn) ? detail::some(this->c().esn) : std::nullopt;
    }

    /// `esp_attr`.
    constexpr Self& esp_attr(ib_uverbs_flow_action_esp* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().esp_attr = value;
        return this->self();
    }
    [[nodiscard]] ib_uverbs_flow_action_esp* esp_attr() const noexcept {
        return this->c().esp_attr;
    }

    /// `esp_encap`.
    constexpr Self& esp_encap(ib_uverbs_flow_action_esp_encap* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().esp_encap = value;
        return this->self();
    }
    [[nodiscard]] ib_uverbs_flow_action_esp_encap* esp_encap() const noexcept {
        return this->c().esp_encap;
    }

    /// `keymat_len`.
    constexpr Self& keymat_len(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().keymat_len = value;
        return this->self();
    }
    [[nodiscard]] uint16_t keymat_len() const noexcept {
        return this->c().keymat_len;
    }

    /// `keymat_proto`.
    constexpr Self& keymat_proto(ib_uverbs_flow_action_esp_keymat value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().keymat_proto = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ib_uverbs_flow_action_esp_keymat> keymat_proto() const noexcept {
        return detail::copy_of(this->c().keymat_proto);
    }

    /// `keymat_ptr`.
    constexpr Self& keymat_ptr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().keymat_ptr = value;
        return this->self();
    }
    [[nodiscard]] void* keymat_ptr() const noexcept {
        return this->c().keymat_ptr;
    }

    /// `replay_len`.
    constexpr Self& replay_len(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().replay_len = value;
        return this->self();
    }
    [[nodiscard]] uint16_t replay_len() const noexcept {
        return this->c().replay_len;
    }

    /// `replay_proto`.
    constexpr Self& replay_proto(ib_uverbs_flow_action_esp_replay value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().replay_proto = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ib_uverbs_flow_action_esp_replay> replay_proto() const noexcept {
        return detail::copy_of(this->c().replay_proto);
    }

    /// `replay_ptr`.
    constexpr Self& replay_ptr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().replay_ptr = value;
        return this->self();
    }
    [[nodiscard]] void* replay_ptr() const noexcept {
        return this->c().replay_ptr;
    }
};

template <>
struct StructTraits<struct ::ibv_flow_attr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_flow_attr, Self> : public MemberAccess<Self, struct ::ibv_flow_attr> {
    using Struct = struct ::ibv_flow_attr;

public:

    /// `flags` (ibv::FlowFlags).
    template <class Set = ibv::FlowFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::FlowFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_flow_attr::flags takes ibv::FlowFlags", ibv::FlowFlags);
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
};

template <>
struct StructTraits<struct ::ibv_global_route> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_global_route, Self> :
    public MemberAccess<Self, struct ::ibv_global_route> {
    using Struct = struct ::ibv_global_route;
    template <class C>
    using TypeOfDgid = decltype(C::dgid);
    using ibv_gid = detail::IfDeclared<TypeOfDgid, Struct>;

public:

    /// `dgid`.
    constexpr Self& dgid(ibv_gid value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dgid = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_gid> dgid() const noexcept {
        return detail::copy_of(this->c().dgid);
    }

    /// `flow_label`.
    constexpr Self& flow_label(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().flow_label = value;
        return this->self();
    }
    [[nodiscard]] uint32_t flow_label() const noexcept {
        return this->c().flow_label;
    }

    /// `hop_limit`.
    constexpr Self& hop_limit(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().hop_limit = value;
        return this->self();
    }
    [[nodiscard]] uint8_t hop_limit() const noexcept {
        return this->c().hop_limit;
    }

    /// `sgid_index`.
    constexpr Self& sgid_index(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sgid_index = value;
        return this->self();
    }
    [[nodiscard]] uint8_t sgid_index() const noexcept {
        return this->c().sgid_index;
    }

    /// `traffic_class`.
    constexpr Self& traffic_class(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().traffic_class = value;
        return this->self();
    }
    [[nodiscard]] uint8_t traffic_class() const noexcept {
        return this->c().traffic_class;
    }
};

template <>
struct StructTraits<struct ::ibv_modify_cq_attr> : TraitsOf<ibv_fingerprint, ibv::CqAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.attr_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.attr_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_modify_cq_attr, Self> :
    public MemberAccess<Self, struct ::ibv_modify_cq_attr> {
    using Struct = struct ::ibv_modify_cq_attr;
    template <class C>
    using TypeOfModerate = decltype(C::moderate);
    using ibv_moderate_cq = detail::IfDeclared<TypeOfModerate, Struct>;

public:
    using Field = ibv::CqAttrBit;

    /// `moderate`, with IBV_CQ_ATTR_MODERATE.
    constexpr Self& moderate(ibv_moderate_cq value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().moderate = value;
        return this->mark(Field::Moderate);
    }
    [[nodiscard]] detail::Optional<Self, ibv_moderate_cq> moderate() const noexcept {
        return this->has(Field::Moderate) ? detail::some(this->c().moderate) : std::nullopt;
    }

    /// `moderate.cq_count`, with IBV_CQ_ATTR_MODERATE.
    constexpr Self& moderate_cq_count(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().moderate.cq_count = value;
        return this->mark(Field::Moderate);
    }
    [[nodiscard]] detail::Optional<Self, uint16_t> moderate_cq_count() const noexcept {
        return this->has(Field::Moderate) ?
            detail::some(this->c().moderate.cq_count) : std::nullopt;
    }

    /// `moderate.cq_period`, with IBV_CQ_ATTR_MODERATE.
    constexpr Self& moderate_cq_period(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().moderate.cq_period = value;
        return this->mark(Field::Moderate);
    }
    [[nodiscard]] detail::Optional<Self, uint16_t> moderate_cq_period() const noexcept {
        return this->has(Field::Moderate) ?
            detail::some(this->c().moderate.cq_period) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ibv_mr_init_attr> :
    TraitsOf<ibv_fingerprint, ibv::MrInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_mr_init_attr, Self> :
    public MemberAccess<Self, struct ::ibv_mr_init_attr> {
    using Struct = struct ::ibv_mr_init_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ibv_mr_init_attr; the first known to have it is "
                  "rdma-core 59.0");
    template <class C>
    using TypeOfBuf = decltype(C::buf);
    template <class C>
    using TypeOfDmah = decltype(C::dmah);
    using ibv_buf = detail::PointeeIfDeclared<TypeOfBuf, Struct>;
    using ibv_dmah = detail::PointeeIfDeclared<TypeOfDmah, Struct>;

public:
    using Field = ibv::MrInitAttrBit;

    /// `access` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& access(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_mr_init_attr::access takes ibv::AccessFlags",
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

    /// `addr`, with IBV_REG_MR_MASK_ADDR.
    constexpr Self& addr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().addr = value;
        return this->mark(Field::Addr);
    }
    [[nodiscard]] detail::Optional<Self, void*> addr() const noexcept {
        return this->has(Field::Addr) ? detail::some(this->c().addr) : std::nullopt;
    }

    /// `buf`, with IBV_REG_MR_MASK_BUF, in rdma-core 64.0 to 65.0.
    constexpr Self& buf(ibv_buf* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Buf>,
                      "the installed release lacks ibv_mr_init_attr::buf; the first known to have "
                      "it is rdma-core 64.0");
        this->writable().buf = value;
        return this->mark(Field::Buf);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ibv_buf*> buf() const noexcept {
        static_assert(detail::has_bit<Self, Field::Buf>,
                      "the installed release lacks ibv_mr_init_attr::buf; the first known to have "
                      "it is rdma-core 64.0");
        return this->has(Field::Buf) ? detail::some(this->c().buf) : std::nullopt;
    }

    /// `dmah`, with IBV_REG_MR_MASK_DMAH.
    constexpr Self& dmah(ibv_dmah* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dmah = value;
        return this->mark(Field::Dmah);
    }
    [[nodiscard]] detail::Optional<Self, ibv_dmah*> dmah() const noexcept {
        return this->has(Field::Dmah) ? detail::some(this->c().dmah) : std::nullopt;
    }

    /// `fd`, with IBV_REG_MR_MASK_FD.
    constexpr Self& fd(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().fd = value;
        return this->mark(Field::Fd);
    }
    [[nodiscard]] detail::Optional<Self, int> fd() const noexcept {
        return this->has(Field::Fd) ? detail::some(this->c().fd) : std::nullopt;
    }

    /// `fd_offset`, with IBV_REG_MR_MASK_FD_OFFSET.
    constexpr Self& fd_offset(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().fd_offset = value;
        return this->mark(Field::FdOffset);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> fd_offset() const noexcept {
        return this->has(Field::FdOffset) ? detail::some(this->c().fd_offset) : std::nullopt;
    }

    /// `iova`, with IBV_REG_MR_MASK_IOVA.
    constexpr Self& iova(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().iova = value;
        return this->mark(Field::Iova);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> iova() const noexcept {
        return this->has(Field::Iova) ? detail::some(this->c().iova) : std::nullopt;
    }

    /// `length`.
    constexpr Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->self();
    }
    [[nodiscard]] size_t length() const noexcept {
        return this->c().length;
    }
};

template <>
struct StructTraits<struct ::ibv_mw_bind> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_mw_bind, Self> : public MemberAccess<Self, struct ::ibv_mw_bind> {
    using Struct = struct ::ibv_mw_bind;
    template <class C>
    using TypeOfBindInfo = decltype(C::bind_info);
    template <class C>
    using TypeOfBindInfoMr = decltype(C::bind_info.mr);
    using ibv_mr = detail::PointeeIfDeclared<TypeOfBindInfoMr, Struct>;
    using ibv_mw_bind_info = detail::IfDeclared<TypeOfBindInfo, Struct>;

public:

    /// `bind_info`.
    constexpr Self& bind_info(ibv_mw_bind_info value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_info = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_mw_bind_info> bind_info() const noexcept {
        return detail::copy_of(this->c().bind_info);
    }

    /// `bind_info.addr`.
    constexpr Self& bind_info_addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_info.addr = value;
        return this->self();
    }
    [[nodiscard]] uint64_t bind_info_addr() const noexcept {
        return this->c().bind_info.addr;
    }

    /// `bind_info.length`.
    constexpr Self& bind_info_length(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_info.length = value;
        return this->self();
    }
    [[nodiscard]] uint64_t bind_info_length() const noexcept {
        return this->c().bind_info.length;
    }

    /// `bind_info.mr`.
    constexpr Self& bind_info_mr(ibv_mr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_info.mr = value;
        return this->self();
    }
    [[nodiscard]] ibv_mr* bind_info_mr() const noexcept {
        return this->c().bind_info.mr;
    }

    /// `bind_info.mw_access_flags` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& bind_info_mw_access_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_mw_bind::bind_info_mw_access_flags takes ibv::AccessFlags",
                               ibv::AccessFlags);
        detail::check_flags<ibv::AccessFlags>(value);
        this->writable().bind_info.mw_access_flags = detail::to_c<ibv::AccessFlags>(value);
        return this->self();
    }
    /// Adds to `bind_info.mw_access_flags` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_bind_info_mw_access_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        const auto before = this->c().bind_info.mw_access_flags;
        this->bind_info_mw_access_flags(value);
        this->writable().bind_info.mw_access_flags =
            detail::either_bits(this->c().bind_info.mw_access_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::AccessFlags bind_info_mw_access_flags() const noexcept {
        return detail::from_c<ibv::AccessFlags>(this->c().bind_info.mw_access_flags);
    }

    /// `send_flags` (ibv::SendFlags).
    template <class Set = ibv::SendFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& send_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_mw_bind::send_flags takes ibv::SendFlags", ibv::SendFlags);
        detail::check_flags<ibv::SendFlags>(value);
        this->writable().send_flags = detail::to_c<ibv::SendFlags>(value);
        return this->self();
    }
    /// Adds to `send_flags` (ibv::SendFlags).
    template <class Set = ibv::SendFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_send_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        const auto before = this->c().send_flags;
        this->send_flags(value);
        this->writable().send_flags = detail::either_bits(this->c().send_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::SendFlags send_flags() const noexcept {
        return detail::from_c<ibv::SendFlags>(this->c().send_flags);
    }

    /// `wr_id`.
    constexpr Self& wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr_id = value;
        return this->self();
    }
    [[nodiscard]] uint64_t wr_id() const noexcept {
        return this->c().wr_id;
    }
};

template <>
struct StructTraits<struct ::ibv_mw_bind_info> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_mw_bind_info, Self> :
    public MemberAccess<Self, struct ::ibv_mw_bind_info> {
    using Struct = struct ::ibv_mw_bind_info;
    template <class C>
    using TypeOfMr = decltype(C::mr);
    using ibv_mr = detail::PointeeIfDeclared<TypeOfMr, Struct>;

public:

    /// `addr`.
    constexpr Self& addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().addr = value;
        return this->self();
    }
    [[nodiscard]] uint64_t addr() const noexcept {
        return this->c().addr;
    }

    /// `length`.
    constexpr Self& length(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->self();
    }
    [[nodiscard]] uint64_t length() const noexcept {
        return this->c().length;
    }

    /// `mr`.
    constexpr Self& mr(ibv_mr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mr = value;
        return this->self();
    }
    [[nodiscard]] ibv_mr* mr() const noexcept {
        return this->c().mr;
    }

    /// `mw_access_flags` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& mw_access_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_mw_bind_info::mw_access_flags takes ibv::AccessFlags",
                               ibv::AccessFlags);
        detail::check_flags<ibv::AccessFlags>(value);
        this->writable().mw_access_flags = detail::to_c<ibv::AccessFlags>(value);
        return this->self();
    }
    /// Adds to `mw_access_flags` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_mw_access_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        const auto before = this->c().mw_access_flags;
        this->mw_access_flags(value);
        this->writable().mw_access_flags = detail::either_bits(this->c().mw_access_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::AccessFlags mw_access_flags() const noexcept {
        return detail::from_c<ibv::AccessFlags>(this->c().mw_access_flags);
    }
};

template <>
struct StructTraits<struct ::ibv_odp_caps> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_odp_caps, Self> : public MemberAccess<Self, struct ::ibv_odp_caps> {
    using Struct = struct ::ibv_odp_caps;

public:

    /// `general_caps` (ibv::OdpGeneralCaps).
    template <class Set = ibv::OdpGeneralCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& general_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpGeneralCaps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_odp_caps::general_caps takes ibv::OdpGeneralCaps",
                               ibv::OdpGeneralCaps);
        detail::check_flags<ibv::OdpGeneralCaps>(value);
        this->writable().general_caps = detail::to_c<ibv::OdpGeneralCaps>(value);
        return this->self();
    }
    /// Adds to `general_caps` (ibv::OdpGeneralCaps).
    template <class Set = ibv::OdpGeneralCaps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_general_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpGeneralCaps) {
        const auto before = this->c().general_caps;
        this->general_caps(value);
        this->writable().general_caps = detail::either_bits(this->c().general_caps, before);
        return this->self();
    }
    [[nodiscard]] ibv::OdpGeneralCaps general_caps() const noexcept {
        return detail::from_c<ibv::OdpGeneralCaps>(this->c().general_caps);
    }

    /// `per_transport_caps.rc_odp_caps` (ibv::OdpTransportCapBits).
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& per_transport_caps_rc_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_odp_caps::per_transport_caps_rc_odp_caps takes "
                               "ibv::OdpTransportCapBits", ibv::OdpTransportCapBits);
        detail::check_flags<ibv::OdpTransportCapBits>(value);
        this->writable().per_transport_caps.rc_odp_caps =
            detail::to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    /// Adds to `per_transport_caps.rc_odp_caps` (ibv::OdpTransportCapBits).
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_per_transport_caps_rc_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        const auto before = this->c().per_transport_caps.rc_odp_caps;
        this->per_transport_caps_rc_odp_caps(value);
        this->writable().per_transport_caps.rc_odp_caps =
            detail::either_bits(this->c().per_transport_caps.rc_odp_caps, before);
        return this->self();
    }
    [[nodiscard]] ibv::OdpTransportCapBits per_transport_caps_rc_odp_caps() const noexcept {
        return detail::from_c<ibv::OdpTransportCapBits>(this->c().per_transport_caps.rc_odp_caps);
    }

    /// `per_transport_caps.uc_odp_caps` (ibv::OdpTransportCapBits).
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& per_transport_caps_uc_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_odp_caps::per_transport_caps_uc_odp_caps takes "
                               "ibv::OdpTransportCapBits", ibv::OdpTransportCapBits);
        detail::check_flags<ibv::OdpTransportCapBits>(value);
        this->writable().per_transport_caps.uc_odp_caps =
            detail::to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    /// Adds to `per_transport_caps.uc_odp_caps` (ibv::OdpTransportCapBits).
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_per_transport_caps_uc_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        const auto before = this->c().per_transport_caps.uc_odp_caps;
        this->per_transport_caps_uc_odp_caps(value);
        this->writable().per_transport_caps.uc_odp_caps =
            detail::either_bits(this->c().per_transport_caps.uc_odp_caps, before);
        return this->self();
    }
    [[nodiscard]] ibv::OdpTransportCapBits per_transport_caps_uc_odp_caps() const noexcept {
        return detail::from_c<ibv::OdpTransportCapBits>(this->c().per_transport_caps.uc_odp_caps);
    }

    /// `per_transport_caps.ud_odp_caps` (ibv::OdpTransportCapBits).
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& per_transport_caps_ud_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_odp_caps::per_transport_caps_ud_odp_caps takes "
                               "ibv::OdpTransportCapBits", ibv::OdpTransportCapBits);
        detail::check_flags<ibv::OdpTransportCapBits>(value);
        this->writable().per_transport_caps.ud_odp_caps =
            detail::to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    /// Adds to `per_transport_caps.ud_odp_caps` (ibv::OdpTransportCapBits).
    template <class Set = ibv::OdpTransportCapBits>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_per_transport_caps_ud_odp_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::OdpTransportCapBits) {
        const auto before = this->c().per_transport_caps.ud_odp_caps;
        this->per_transport_caps_ud_odp_caps(value);
        this->writable().per_transport_caps.ud_odp_caps =
            detail::either_bits(this->c().per_transport_caps.ud_odp_caps, before);
        return this->self();
    }
    [[nodiscard]] ibv::OdpTransportCapBits per_transport_caps_ud_odp_caps() const noexcept {
        return detail::from_c<ibv::OdpTransportCapBits>(this->c().per_transport_caps.ud_odp_caps);
    }
};

template <>
struct StructTraits<struct ::ibv_ops_wr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_ops_wr, Self> : public MemberAccess<Self, struct ::ibv_ops_wr> {
    using Struct = struct ::ibv_ops_wr;
    template <class C>
    using TypeOfNext = decltype(C::next);
    template <class C>
    using TypeOfOpcode = decltype(C::opcode);
    template <class C>
    using TypeOfTmAddSgList = decltype(C::tm.add.sg_list);
    using ibv_ops_wr = detail::PointeeIfDeclared<TypeOfNext, Struct>;
    using ibv_ops_wr_opcode = detail::IfDeclared<TypeOfOpcode, Struct>;
    using ibv_sge = detail::PointeeIfDeclared<TypeOfTmAddSgList, Struct>;

public:

    /// `flags` (ibv::OpsFlags).
    template <class Set = ibv::OpsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OpsFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_ops_wr::flags takes ibv::OpsFlags", ibv::OpsFlags);
        detail::check_flags<ibv::OpsFlags>(value);
        this->writable().flags = detail::to_c<ibv::OpsFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (ibv::OpsFlags).
    template <class Set = ibv::OpsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OpsFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::OpsFlags flags() const noexcept {
        return detail::from_c<ibv::OpsFlags>(this->c().flags);
    }

    /// `next`.
    constexpr Self& next(ibv_ops_wr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().next = value;
        return this->self();
    }
    [[nodiscard]] ibv_ops_wr* next() const noexcept {
        return this->c().next;
    }

    /// `opcode`.
    template <class T>
    void opcode(T) = delete;  // Call the setter that is named after the value.
    [[nodiscard]] detail::Value<ibv_ops_wr_opcode> opcode() const noexcept {
        return detail::copy_of(this->c().opcode);
    }

    /// `tm.add.recv_wr_id`, `tm.add.sg_list`, `tm.add.num_sge`, `tm.add.tag`, `tm.add.mask`, with
    /// opcode = IBV_WR_TAG_ADD.
    constexpr Self& tag_add(uint64_t recv_wr_id, ibv_sge* sg_list, int num_sge, uint64_t tag,
                            uint64_t member_mask) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_TAG_ADD;
        this->writable().tm.add.recv_wr_id = recv_wr_id;
        this->writable().tm.add.sg_list = sg_list;
        this->writable().tm.add.num_sge = num_sge;
        this->writable().tm.add.tag = tag;
        this->writable().tm.add.mask = member_mask;
        return this->self();
    }

    /// Sets opcode = IBV_WR_TAG_DEL.
    constexpr Self& tag_del() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_TAG_DEL;
        return this->self();
    }

    /// Sets opcode = IBV_WR_TAG_SYNC.
    constexpr Self& tag_sync() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_TAG_SYNC;
        return this->self();
    }

    /// `tm.add.mask`.
    constexpr Self& tm_add_mask(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tm.add.mask = value;
        return this->self();
    }
    [[nodiscard]] uint64_t tm_add_mask() const noexcept {
        return this->c().tm.add.mask;
    }

    /// `tm.add.num_sge`.
    constexpr Self& tm_add_num_sge(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tm.add.num_sge = value;
        return this->self();
    }
    [[nodiscard]] int tm_add_num_sge() const noexcept {
        return this->c().tm.add.num_sge;
    }

    /// `tm.add.recv_wr_id`.
    constexpr Self& tm_add_recv_wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tm.add.recv_wr_id = value;
        return this->self();
    }
    [[nodiscard]] uint64_t tm_add_recv_wr_id() const noexcept {
        return this->c().tm.add.recv_wr_id;
    }

    /// `tm.add.sg_list`.
    constexpr Self& tm_add_sg_list(ibv_sge* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tm.add.sg_list = value;
        return this->self();
    }
    [[nodiscard]] ibv_sge* tm_add_sg_list() const noexcept {
        return this->c().tm.add.sg_list;
    }

    /// `tm.add.tag`.
    constexpr Self& tm_add_tag(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tm.add.tag = value;
        return this->self();
    }
    [[nodiscard]] uint64_t tm_add_tag() const noexcept {
        return this->c().tm.add.tag;
    }

    /// `tm.handle`.
    constexpr Self& tm_handle(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tm.handle = value;
        return this->self();
    }
    [[nodiscard]] uint32_t tm_handle() const noexcept {
        return this->c().tm.handle;
    }

    /// `tm.unexpected_cnt`.
    constexpr Self& tm_unexpected_cnt(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tm.unexpected_cnt = value;
        return this->self();
    }
    [[nodiscard]] uint32_t tm_unexpected_cnt() const noexcept {
        return this->c().tm.unexpected_cnt;
    }

    /// `wr_id`.
    constexpr Self& wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr_id = value;
        return this->self();
    }
    [[nodiscard]] uint64_t wr_id() const noexcept {
        return this->c().wr_id;
    }
};

template <>
struct StructTraits<struct ::ibv_packet_pacing_caps> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_packet_pacing_caps, Self> :
    public MemberAccess<Self, struct ::ibv_packet_pacing_caps> {
    using Struct = struct ::ibv_packet_pacing_caps;

public:

    /// `supported_qpts` (ibv::QpTypes).
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_packet_pacing_caps::supported_qpts takes ibv::QpTypes",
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
struct StructTraits<struct ::ibv_parent_domain_init_attr> :
    TraitsOf<ibv_fingerprint, ibv::ParentDomainInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_parent_domain_init_attr, Self> :
    public MemberAccess<Self, struct ::ibv_parent_domain_init_attr> {
    using Struct = struct ::ibv_parent_domain_init_attr;
    template <class C>
    using TypeOfAlloc = decltype(C::alloc);
    template <class C>
    using TypeOfFree = decltype(C::free);
    template <class C>
    using TypeOfPd = decltype(C::pd);
    template <class C>
    using TypeOfTd = decltype(C::td);
    using ibv_pd = detail::PointeeIfDeclared<TypeOfPd, Struct>;
    using ibv_td = detail::PointeeIfDeclared<TypeOfTd, Struct>;

public:
    using Field = ibv::ParentDomainInitAttrBit;

    /// `alloc` (void *(*)(struct ibv_pd *, void *, size_t, size_t, uint64_t)), with
    /// IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS.
    constexpr Self& alloc(detail::IfDeclared<TypeOfAlloc, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alloc = value;
        return this->mark(Field::Allocators);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfAlloc, Struct>> alloc() const
        noexcept {
        return this->has(Field::Allocators) ? detail::some(this->c().alloc) : std::nullopt;
    }

    /// `alloc` (void *(*)(struct ibv_pd *, void *, size_t, size_t, uint64_t)), `free` (void
    /// (*)(struct ibv_pd *, void *, void *, uint64_t)), with
    /// IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS.
    constexpr Self& allocators(detail::IfDeclared<TypeOfAlloc, Struct> alloc,
                               detail::IfDeclared<TypeOfFree, Struct> free) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alloc = alloc;
        this->writable().free = free;
        return this->mark(Field::Allocators);
    }

    /// Sets IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC, in rdma-core 64.0 to 65.0.
    constexpr Self& allow_cc_unprotected_alloc(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::AllowCcUnprotectedAlloc>,
                      "the installed release lacks "
                      "IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC; the first known to "
                      "have it is rdma-core 64.0");
        return this->mark(Field::AllowCcUnprotectedAlloc, on);
    }
    [[nodiscard]] bool allow_cc_unprotected_alloc() const noexcept {
        return this->has(Field::AllowCcUnprotectedAlloc);
    }

    /// `free` (void (*)(struct ibv_pd *, void *, void *, uint64_t)), with
    /// IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS.
    constexpr Self& free(detail::IfDeclared<TypeOfFree, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().free = value;
        return this->mark(Field::Allocators);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfFree, Struct>> free() const
        noexcept {
        return this->has(Field::Allocators) ? detail::some(this->c().free) : std::nullopt;
    }

    /// `pd`.
    constexpr Self& pd(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd = value;
        return this->self();
    }
    [[nodiscard]] ibv_pd* pd() const noexcept {
        return this->c().pd;
    }

    /// `pd_context`, with IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT.
    constexpr Self& pd_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd_context = value;
        return this->mark(Field::PdContext);
    }
    [[nodiscard]] detail::Optional<Self, void*> pd_context() const noexcept {
        return this->has(Field::PdContext) ? detail::some(this->c().pd_context) : std::nullopt;
    }

    /// `td`.
    constexpr Self& td(ibv_td* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().td = value;
        return this->self();
    }
    [[nodiscard]] ibv_td* td() const noexcept {
        return this->c().td;
    }
};

template <>
struct StructTraits<struct ::ibv_pci_atomic_caps> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_pci_atomic_caps, Self> :
    public MemberAccess<Self, struct ::ibv_pci_atomic_caps> {
    using Struct = struct ::ibv_pci_atomic_caps;

public:

    /// `compare_swap` (ibv::PciAtomicOpSizes).
    template <class Set = ibv::PciAtomicOpSizes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& compare_swap(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_pci_atomic_caps::compare_swap takes ibv::PciAtomicOpSizes",
                               ibv::PciAtomicOpSizes);
        detail::check_flags<ibv::PciAtomicOpSizes>(value);
        this->writable().compare_swap = detail::to_c<ibv::PciAtomicOpSizes>(value);
        return this->self();
    }
    /// Adds to `compare_swap` (ibv::PciAtomicOpSizes).
    template <class Set = ibv::PciAtomicOpSizes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_compare_swap(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        const auto before = this->c().compare_swap;
        this->compare_swap(value);
        this->writable().compare_swap = detail::either_bits(this->c().compare_swap, before);
        return this->self();
    }
    [[nodiscard]] ibv::PciAtomicOpSizes compare_swap() const noexcept {
        return detail::from_c<ibv::PciAtomicOpSizes>(this->c().compare_swap);
    }

    /// `fetch_add` (ibv::PciAtomicOpSizes).
    template <class Set = ibv::PciAtomicOpSizes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& fetch_add(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_pci_atomic_caps::fetch_add takes ibv::PciAtomicOpSizes",
                               ibv::PciAtomicOpSizes);
        detail::check_flags<ibv::PciAtomicOpSizes>(value);
        this->writable().fetch_add = detail::to_c<ibv::PciAtomicOpSizes>(value);
        return this->self();
    }
    /// Adds to `fetch_add` (ibv::PciAtomicOpSizes).
    template <class Set = ibv::PciAtomicOpSizes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_fetch_add(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        const auto before = this->c().fetch_add;
        this->fetch_add(value);
        this->writable().fetch_add = detail::either_bits(this->c().fetch_add, before);
        return this->self();
    }
    [[nodiscard]] ibv::PciAtomicOpSizes fetch_add() const noexcept {
        return detail::from_c<ibv::PciAtomicOpSizes>(this->c().fetch_add);
    }

    /// `swap` (ibv::PciAtomicOpSizes).
    template <class Set = ibv::PciAtomicOpSizes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& swap(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_pci_atomic_caps::swap takes ibv::PciAtomicOpSizes",
                               ibv::PciAtomicOpSizes);
        detail::check_flags<ibv::PciAtomicOpSizes>(value);
        this->writable().swap = detail::to_c<ibv::PciAtomicOpSizes>(value);
        return this->self();
    }
    /// Adds to `swap` (ibv::PciAtomicOpSizes).
    template <class Set = ibv::PciAtomicOpSizes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_swap(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        const auto before = this->c().swap;
        this->swap(value);
        this->writable().swap = detail::either_bits(this->c().swap, before);
        return this->self();
    }
    [[nodiscard]] ibv::PciAtomicOpSizes swap() const noexcept {
        return detail::from_c<ibv::PciAtomicOpSizes>(this->c().swap);
    }
};

template <>
struct StructTraits<struct ::ibv_port_attr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_port_attr, Self> : public MemberAccess<Self, struct ::ibv_port_attr> {
    using Struct = struct ::ibv_port_attr;

public:

    /// `flags` (ibv::QueryPortFlags).
    template <class Set = ibv::QueryPortFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QueryPortFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_port_attr::flags takes ibv::QueryPortFlags",
                               ibv::QueryPortFlags);
        detail::check_flags<ibv::QueryPortFlags>(value);
        this->writable().flags = detail::to_c<ibv::QueryPortFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (ibv::QueryPortFlags).
    template <class Set = ibv::QueryPortFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QueryPortFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::QueryPortFlags flags() const noexcept {
        return detail::from_c<ibv::QueryPortFlags>(this->c().flags);
    }

    /// `port_cap_flags` (ibv::PortCapFlags).
    template <class Set = ibv::PortCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& port_cap_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PortCapFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_port_attr::port_cap_flags takes ibv::PortCapFlags",
                               ibv::PortCapFlags);
        detail::check_flags<ibv::PortCapFlags>(value);
        this->writable().port_cap_flags = detail::to_c<ibv::PortCapFlags>(value);
        return this->self();
    }
    /// Adds to `port_cap_flags` (ibv::PortCapFlags).
    template <class Set = ibv::PortCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_port_cap_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PortCapFlags) {
        const auto before = this->c().port_cap_flags;
        this->port_cap_flags(value);
        this->writable().port_cap_flags = detail::either_bits(this->c().port_cap_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::PortCapFlags port_cap_flags() const noexcept {
        return detail::from_c<ibv::PortCapFlags>(this->c().port_cap_flags);
    }

    /// `port_cap_flags2` (ibv::PortCapFlags2).
    template <class Set = ibv::PortCapFlags2>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& port_cap_flags2(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PortCapFlags2) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_port_attr::port_cap_flags2 takes ibv::PortCapFlags2",
                               ibv::PortCapFlags2);
        detail::check_flags<ibv::PortCapFlags2>(value);
        this->writable().port_cap_flags2 = detail::to_c<ibv::PortCapFlags2>(value);
        return this->self();
    }
    /// Adds to `port_cap_flags2` (ibv::PortCapFlags2).
    template <class Set = ibv::PortCapFlags2>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_port_cap_flags2(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PortCapFlags2) {
        const auto before = this->c().port_cap_flags2;
        this->port_cap_flags2(value);
        this->writable().port_cap_flags2 = detail::either_bits(this->c().port_cap_flags2, before);
        return this->self();
    }
    [[nodiscard]] ibv::PortCapFlags2 port_cap_flags2() const noexcept {
        return detail::from_c<ibv::PortCapFlags2>(this->c().port_cap_flags2);
    }
};

template <>
struct StructTraits<struct ::ibv_qp_attach_comp_cntr_attr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_qp_attach_comp_cntr_attr, Self> :
    public MemberAccess<Self, struct ::ibv_qp_attach_comp_cntr_attr> {
    using Struct = struct ::ibv_qp_attach_comp_cntr_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ibv_qp_attach_comp_cntr_attr; the first known to "
                  "have it is rdma-core 65.0");

public:

    /// `op_mask` (ibv::QpAttachCompCntrOps).
    template <class Set = ibv::QpAttachCompCntrOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& op_mask(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::QpAttachCompCntrOps) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_qp_attach_comp_cntr_attr::op_mask takes "
                               "ibv::QpAttachCompCntrOps", ibv::QpAttachCompCntrOps);
        detail::check_flags<ibv::QpAttachCompCntrOps>(value);
        this->writable().op_mask = detail::to_c<ibv::QpAttachCompCntrOps>(value);
        return this->self();
    }
    /// Adds to `op_mask` (ibv::QpAttachCompCntrOps).
    template <class Set = ibv::QpAttachCompCntrOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_op_mask(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::QpAttachCompCntrOps) {
        const auto before = this->c().op_mask;
        this->op_mask(value);
        this->writable().op_mask = detail::either_bits(this->c().op_mask, before);
        return this->self();
    }
    [[nodiscard]] ibv::QpAttachCompCntrOps op_mask() const noexcept {
        return detail::from_c<ibv::QpAttachCompCntrOps>(this->c().op_mask);
    }
};

template <>
struct StructTraits<struct ::ibv_qp_attr> : TraitsOf<ibv_fingerprint, ibv::QpAttrBit> {};

template <class Self>
class Members<struct ::ibv_qp_attr, Self> : public MemberAccess<Self, struct ::ibv_qp_attr> {
    using Struct = struct ::ibv_qp_attr;
    template <class C>
    using TypeOfAhAttr = decltype(C::ah_attr);
    template <class C>
    using TypeOfAhAttrGrh = decltype(C::ah_attr.grh);
    template <class C>
    using TypeOfAhAttrGrhDgid = decltype(C::ah_attr.grh.dgid);
    template <class C>
    using TypeOfCap = decltype(C::cap);
    template <class C>
    using TypeOfCurQpState = decltype(C::cur_qp_state);
    template <class C>
    using TypeOfPathMigState = decltype(C::path_mig_state);
    template <class C>
    using TypeOfPathMtu = decltype(C::path_mtu);
    using ibv_ah_attr = detail::IfDeclared<TypeOfAhAttr, Struct>;
    using ibv_gid = detail::IfDeclared<TypeOfAhAttrGrhDgid, Struct>;
    using ibv_global_route = detail::IfDeclared<TypeOfAhAttrGrh, Struct>;
    using ibv_mig_state = detail::IfDeclared<TypeOfPathMigState, Struct>;
    using ibv_mtu = detail::IfDeclared<TypeOfPathMtu, Struct>;
    using ibv_qp_cap = detail::IfDeclared<TypeOfCap, Struct>;
    using ibv_qp_state = detail::IfDeclared<TypeOfCurQpState, Struct>;

public:
    using Field = ibv::QpAttrBit;

    /// `ah_attr`, with IBV_QP_AV.
    constexpr Self& ah_attr(ibv_ah_attr value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_ah_attr> ah_attr() const noexcept {
        const auto member = this->has(Field::Av) ? detail::some(this->c().ah_attr) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.dlid`, with IBV_QP_AV.
    constexpr Self& ah_attr_dlid(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.dlid = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint16_t> ah_attr_dlid() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.dlid) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.grh`, with IBV_QP_AV and ah_attr.is_global.
    constexpr Self& ah_attr_grh(ibv_global_route value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_global_route> ah_attr_grh() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.grh) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.grh.dgid`, with IBV_QP_AV and ah_attr.is_global.
    constexpr Self& ah_attr_grh_dgid(ibv_gid value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.dgid = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_gid> ah_attr_grh_dgid() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.grh.dgid) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.grh.flow_label`, with IBV_QP_AV and ah_attr.is_global.
    constexpr Self& ah_attr_grh_flow_label(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.flow_label = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> ah_attr_grh_flow_label() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.grh.flow_label) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.grh.hop_limit`, with IBV_QP_AV and ah_attr.is_global.
    constexpr Self& ah_attr_grh_hop_limit(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.hop_limit = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> ah_attr_grh_hop_limit() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.grh.hop_limit) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.grh.sgid_index`, with IBV_QP_AV and ah_attr.is_global.
    constexpr Self& ah_attr_grh_sgid_index(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.sgid_index = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> ah_attr_grh_sgid_index() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.grh.sgid_index) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.grh.traffic_class`, with IBV_QP_AV and ah_attr.is_global.
    constexpr Self& ah_attr_grh_traffic_class(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.traffic_class = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> ah_attr_grh_traffic_class() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.grh.traffic_class) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.is_global`, with IBV_QP_AV.
    constexpr Self& ah_attr_is_global(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> ah_attr_is_global() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.is_global) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.port_num`, with IBV_QP_AV.
    constexpr Self& ah_attr_port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.port_num = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> ah_attr_port_num() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.port_num) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.sl`, with IBV_QP_AV.
    constexpr Self& ah_attr_sl(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.sl = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> ah_attr_sl() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.sl) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.src_path_bits`, with IBV_QP_AV.
    constexpr Self& ah_attr_src_path_bits(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.src_path_bits = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> ah_attr_src_path_bits() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.src_path_bits) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `ah_attr.static_rate`, with IBV_QP_AV.
    constexpr Self& ah_attr_static_rate(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.static_rate = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> ah_attr_static_rate() const noexcept {
        const auto member =
            this->has(Field::Av) ? detail::some(this->c().ah_attr.static_rate) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_ah_attr(ibv_ah_attr value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_ah_attr> alt_ah_attr() const noexcept {
        const auto member =
            this->has(Field::AltPath) ? detail::some(this->c().alt_ah_attr) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.dlid`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_ah_attr_dlid(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.dlid = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint16_t> alt_ah_attr_dlid() const noexcept {
        const auto member =
            this->has(Field::AltPath) ? detail::some(this->c().alt_ah_attr.dlid) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.grh`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    constexpr Self& alt_ah_attr_grh(ibv_global_route value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_global_route> alt_ah_attr_grh() const noexcept {
        const auto member =
            this->has(Field::AltPath) ? detail::some(this->c().alt_ah_attr.grh) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.grh.dgid`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    constexpr Self& alt_ah_attr_grh_dgid(ibv_gid value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.dgid = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_gid> alt_ah_attr_grh_dgid() const noexcept {
        const auto member =
            this->has(Field::AltPath) ? detail::some(this->c().alt_ah_attr.grh.dgid) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.grh.flow_label`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    constexpr Self& alt_ah_attr_grh_flow_label(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.flow_label = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> alt_ah_attr_grh_flow_label() const noexcept {
        const auto member = this->has(Field::AltPath) ?
            detail::some(this->c().alt_ah_attr.grh.flow_label) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.grh.hop_limit`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    constexpr Self& alt_ah_attr_grh_hop_limit(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.hop_limit = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_ah_attr_grh_hop_limit() const noexcept {
        const auto member = this->has(Field::AltPath) ?
            detail::some(this->c().alt_ah_attr.grh.hop_limit) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.grh.sgid_index`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    constexpr Self& alt_ah_attr_grh_sgid_index(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.sgid_index = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_ah_attr_grh_sgid_index() const noexcept {
        const auto member = this->has(Field::AltPath) ?
            detail::some(this->c().alt_ah_attr.grh.sgid_index) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.grh.traffic_class`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    constexpr Self& alt_ah_attr_grh_traffic_class(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.traffic_class = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_ah_attr_grh_traffic_class() const noexcept {
        const auto member = this->has(Field::AltPath) ?
            detail::some(this->c().alt_ah_attr.grh.traffic_class) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.is_global`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_ah_attr_is_global(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_ah_attr_is_global() const noexcept {
        const auto member = this->has(Field::AltPath) ?
            detail::some(this->c().alt_ah_attr.is_global) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.port_num`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_ah_attr_port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.port_num = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_ah_attr_port_num() const noexcept {
        const auto member =
            this->has(Field::AltPath) ? detail::some(this->c().alt_ah_attr.port_num) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.sl`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_ah_attr_sl(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.sl = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_ah_attr_sl() const noexcept {
        const auto member =
            this->has(Field::AltPath) ? detail::some(this->c().alt_ah_attr.sl) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.src_path_bits`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_ah_attr_src_path_bits(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.src_path_bits = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_ah_attr_src_path_bits() const noexcept {
        const auto member = this->has(Field::AltPath) ?
            detail::some(this->c().alt_ah_attr.src_path_bits) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr.static_rate`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_ah_attr_static_rate(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.static_rate = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_ah_attr_static_rate() const noexcept {
        const auto member = this->has(Field::AltPath) ?
            detail::some(this->c().alt_ah_attr.static_rate) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_ah_attr`, `alt_pkey_index`, `alt_port_num`, `alt_timeout`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_path(ibv_ah_attr alt_ah_attr, uint16_t alt_pkey_index, uint8_t alt_port_num,
                             uint8_t alt_timeout) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr = alt_ah_attr;
        this->writable().alt_pkey_index = alt_pkey_index;
        this->writable().alt_port_num = alt_port_num;
        this->writable().alt_timeout = alt_timeout;
        return this->mark(Field::AltPath);
    }

    /// `alt_pkey_index`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_pkey_index(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_pkey_index = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint16_t> alt_pkey_index() const noexcept {
        const auto member =
            this->has(Field::AltPath) ? detail::some(this->c().alt_pkey_index) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_port_num`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_port_num = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_port_num() const noexcept {
        const auto member =
            this->has(Field::AltPath) ? detail::some(this->c().alt_port_num) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `alt_timeout`, with IBV_QP_ALT_PATH.
    constexpr Self& alt_timeout(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_timeout = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> alt_timeout() const noexcept {
        const auto member =
            this->has(Field::AltPath) ? detail::some(this->c().alt_timeout) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `cap`, with IBV_QP_CAP.
    constexpr Self& cap(ibv_qp_cap value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_qp_cap> cap() const noexcept {
        const auto member = this->has(Field::Cap) ? detail::some(this->c().cap) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `cap.max_inline_data`, with IBV_QP_CAP.
    constexpr Self& cap_max_inline_data(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_inline_data = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> cap_max_inline_data() const noexcept {
        const auto member =
            this->has(Field::Cap) ? detail::some(this->c().cap.max_inline_data) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `cap.max_recv_sge`, with IBV_QP_CAP.
    constexpr Self& cap_max_recv_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_sge = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> cap_max_recv_sge() const noexcept {
        const auto member =
            this->has(Field::Cap) ? detail::some(this->c().cap.max_recv_sge) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `cap.max_recv_wr`, with IBV_QP_CAP.
    constexpr Self& cap_max_recv_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_wr = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> cap_max_recv_wr() const noexcept {
        const auto member =
            this->has(Field::Cap) ? detail::some(this->c().cap.max_recv_wr) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `cap.max_send_sge`, with IBV_QP_CAP.
    constexpr Self& cap_max_send_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_sge = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> cap_max_send_sge() const noexcept {
        const auto member =
            this->has(Field::Cap) ? detail::some(this->c().cap.max_send_sge) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `cap.max_send_wr`, with IBV_QP_CAP.
    constexpr Self& cap_max_send_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_wr = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> cap_max_send_wr() const noexcept {
        const auto member =
            this->has(Field::Cap) ? detail::some(this->c().cap.max_send_wr) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `cur_qp_state`, with IBV_QP_CUR_STATE.
    constexpr Self& cur_qp_state(ibv_qp_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cur_qp_state = value;
        return this->mark(Field::CurState);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_qp_state> cur_qp_state() const noexcept {
        const auto member =
            this->has(Field::CurState) ? detail::some(this->c().cur_qp_state) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `dest_qp_num`, with IBV_QP_DEST_QPN.
    constexpr Self& dest_qp_num(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dest_qp_num = value;
        return this->mark(Field::DestQpn);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> dest_qp_num() const noexcept {
        const auto member =
            this->has(Field::DestQpn) ? detail::some(this->c().dest_qp_num) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `en_sqd_async_notify`, with IBV_QP_EN_SQD_ASYNC_NOTIFY.
    constexpr Self& en_sqd_async_notify(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().en_sqd_async_notify = value;
        return this->mark(Field::EnSqdAsyncNotify);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> en_sqd_async_notify() const noexcept {
        const auto member = this->has(Field::EnSqdAsyncNotify) ?
            detail::some(this->c().en_sqd_async_notify) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `max_dest_rd_atomic`, with IBV_QP_MAX_DEST_RD_ATOMIC.
    constexpr Self& max_dest_rd_atomic(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_dest_rd_atomic = value;
        return this->mark(Field::MaxDestRdAtomic);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> max_dest_rd_atomic() const noexcept {
        const auto member = this->has(Field::MaxDestRdAtomic) ?
            detail::some(this->c().max_dest_rd_atomic) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `max_rd_atomic`, with IBV_QP_MAX_QP_RD_ATOMIC.
    constexpr Self& max_rd_atomic(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_rd_atomic = value;
        return this->mark(Field::MaxQpRdAtomic);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> max_rd_atomic() const noexcept {
        const auto member =
            this->has(Field::MaxQpRdAtomic) ? detail::some(this->c().max_rd_atomic) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `min_rnr_timer`, with IBV_QP_MIN_RNR_TIMER.
    constexpr Self& min_rnr_timer(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().min_rnr_timer = value;
        return this->mark(Field::MinRnrTimer);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> min_rnr_timer() const noexcept {
        const auto member =
            this->has(Field::MinRnrTimer) ? detail::some(this->c().min_rnr_timer) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `path_mig_state`, with IBV_QP_PATH_MIG_STATE.
    constexpr Self& path_mig_state(ibv_mig_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().path_mig_state = value;
        return this->mark(Field::PathMigState);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_mig_state> path_mig_state() const noexcept {
        const auto member =
            this->has(Field::PathMigState) ? detail::some(this->c().path_mig_state) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `path_mtu`, with IBV_QP_PATH_MTU.
    constexpr Self& path_mtu(ibv_mtu value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().path_mtu = value;
        return this->mark(Field::PathMtu);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_mtu> path_mtu() const noexcept {
        const auto member =
            this->has(Field::PathMtu) ? detail::some(this->c().path_mtu) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `pkey_index`, with IBV_QP_PKEY_INDEX.
    constexpr Self& pkey_index(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pkey_index = value;
        return this->mark(Field::PkeyIndex);
    }
    [[nodiscard]] detail::IfSet<Self, uint16_t> pkey_index() const noexcept {
        const auto member =
            this->has(Field::PkeyIndex) ? detail::some(this->c().pkey_index) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `port_num`, with IBV_QP_PORT.
    constexpr Self& port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().port_num = value;
        return this->mark(Field::Port);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> port_num() const noexcept {
        const auto member =
            this->has(Field::Port) ? detail::some(this->c().port_num) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `qkey`, with IBV_QP_QKEY.
    constexpr Self& qkey(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qkey = value;
        return this->mark(Field::Qkey);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> qkey() const noexcept {
        const auto member = this->has(Field::Qkey) ? detail::some(this->c().qkey) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `qp_access_flags` (ibv::AccessFlags), with IBV_QP_ACCESS_FLAGS.
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& qp_access_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_qp_attr::qp_access_flags takes ibv::AccessFlags",
                               ibv::AccessFlags);
        detail::check_flags<ibv::AccessFlags>(value);
        this->writable().qp_access_flags = detail::to_c<ibv::AccessFlags>(value);
        return this->mark(Field::AccessFlags);
    }
    /// Adds to `qp_access_flags` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_qp_access_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        const auto before = this->has(Field::AccessFlags) ?
            this->c().qp_access_flags : decltype(this->c().qp_access_flags){};
        this->qp_access_flags(value);
        this->writable().qp_access_flags = detail::either_bits(this->c().qp_access_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::IfSet<Self, ibv::AccessFlags> qp_access_flags() const noexcept {
        const auto member = this->has(Field::AccessFlags) ?
            detail::some(detail::from_c<ibv::AccessFlags>(this->c().qp_access_flags)) :
                std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `qp_state`, with IBV_QP_STATE.
    constexpr Self& qp_state(ibv_qp_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_state = value;
        return this->mark(Field::State);
    }
    [[nodiscard]] detail::IfSet<Self, ibv_qp_state> qp_state() const noexcept {
        const auto member =
            this->has(Field::State) ? detail::some(this->c().qp_state) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `rate_limit`, with IBV_QP_RATE_LIMIT.
    constexpr Self& rate_limit(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rate_limit = value;
        return this->mark(Field::RateLimit);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> rate_limit() const noexcept {
        const auto member =
            this->has(Field::RateLimit) ? detail::some(this->c().rate_limit) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `retry_cnt`, with IBV_QP_RETRY_CNT.
    constexpr Self& retry_cnt(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().retry_cnt = value;
        return this->mark(Field::RetryCnt);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> retry_cnt() const noexcept {
        const auto member =
            this->has(Field::RetryCnt) ? detail::some(this->c().retry_cnt) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `rnr_retry`, with IBV_QP_RNR_RETRY.
    constexpr Self& rnr_retry(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rnr_retry = value;
        return this->mark(Field::RnrRetry);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> rnr_retry() const noexcept {
        const auto member =
            this->has(Field::RnrRetry) ? detail::some(this->c().rnr_retry) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `rq_psn`, with IBV_QP_RQ_PSN.
    constexpr Self& rq_psn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rq_psn = value;
        return this->mark(Field::RqPsn);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> rq_psn() const noexcept {
        const auto member = this->has(Field::RqPsn) ? detail::some(this->c().rq_psn) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `sq_draining`.
    constexpr Self& sq_draining(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq_draining = value;
        return this->self();
    }
    [[nodiscard]] uint8_t sq_draining() const noexcept {
        return this->c().sq_draining;
    }

    /// `sq_psn`, with IBV_QP_SQ_PSN.
    constexpr Self& sq_psn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq_psn = value;
        return this->mark(Field::SqPsn);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> sq_psn() const noexcept {
        const auto member = this->has(Field::SqPsn) ? detail::some(this->c().sq_psn) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `timeout`, with IBV_QP_TIMEOUT.
    constexpr Self& timeout(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().timeout = value;
        return this->mark(Field::Timeout);
    }
    [[nodiscard]] detail::IfSet<Self, uint8_t> timeout() const noexcept {
        const auto member =
            this->has(Field::Timeout) ? detail::some(this->c().timeout) : std::nullopt;
        return detail::if_set<Self>(member);
    }
};

template <>
struct StructTraits<struct ::ibv_qp_cap> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_qp_cap, Self> : public MemberAccess<Self, struct ::ibv_qp_cap> {
    using Struct = struct ::ibv_qp_cap;

public:

    /// `max_inline_data`.
    constexpr Self& max_inline_data(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_inline_data = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_inline_data() const noexcept {
        return this->c().max_inline_data;
    }

    /// `max_recv_sge`.
    constexpr Self& max_recv_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_recv_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_recv_sge() const noexcept {
        return this->c().max_recv_sge;
    }

    /// `max_recv_wr`.
    constexpr Self& max_recv_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_recv_wr = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_recv_wr() const noexcept {
        return this->c().max_recv_wr;
    }

    /// `max_send_sge`.
    constexpr Self& max_send_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_send_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_send_sge() const noexcept {
        return this->c().max_send_sge;
    }

    /// `max_send_wr`.
    constexpr Self& max_send_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_send_wr = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_send_wr() const noexcept {
        return this->c().max_send_wr;
    }
};

template <>
struct StructTraits<struct ::ibv_qp_ex> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_qp_ex, Self> : public MemberAccess<Self, struct ::ibv_qp_ex> {
    using Struct = struct ::ibv_qp_ex;

public:

    /// `wr_flags` (ibv::SendFlags).
    template <class Set = ibv::SendFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& wr_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_qp_ex::wr_flags takes ibv::SendFlags", ibv::SendFlags);
        detail::check_flags<ibv::SendFlags>(value);
        this->writable().wr_flags = detail::to_c<ibv::SendFlags>(value);
        return this->self();
    }
    /// Adds to `wr_flags` (ibv::SendFlags).
    template <class Set = ibv::SendFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_wr_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        const auto before = this->c().wr_flags;
        this->wr_flags(value);
        this->writable().wr_flags = detail::either_bits(this->c().wr_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::SendFlags wr_flags() const noexcept {
        return detail::from_c<ibv::SendFlags>(this->c().wr_flags);
    }
};

template <>
struct StructTraits<struct ::ibv_qp_init_attr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_qp_init_attr, Self> :
    public MemberAccess<Self, struct ::ibv_qp_init_attr> {
    using Struct = struct ::ibv_qp_init_attr;
    template <class C>
    using TypeOfCap = decltype(C::cap);
    template <class C>
    using TypeOfQpType = decltype(C::qp_type);
    template <class C>
    using TypeOfRecvCq = decltype(C::recv_cq);
    template <class C>
    using TypeOfSrq = decltype(C::srq);
    using ibv_cq = detail::PointeeIfDeclared<TypeOfRecvCq, Struct>;
    using ibv_qp_cap = detail::IfDeclared<TypeOfCap, Struct>;
    using ibv_qp_type = detail::IfDeclared<TypeOfQpType, Struct>;
    using ibv_srq = detail::PointeeIfDeclared<TypeOfSrq, Struct>;

public:

    /// `cap`.
    constexpr Self& cap(ibv_qp_cap value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_qp_cap> cap() const noexcept {
        return detail::copy_of(this->c().cap);
    }

    /// `cap.max_inline_data`.
    constexpr Self& cap_max_inline_data(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_inline_data = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_inline_data() const noexcept {
        return this->c().cap.max_inline_data;
    }

    /// `cap.max_recv_sge`.
    constexpr Self& cap_max_recv_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_recv_sge() const noexcept {
        return this->c().cap.max_recv_sge;
    }

    /// `cap.max_recv_wr`.
    constexpr Self& cap_max_recv_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_wr = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_recv_wr() const noexcept {
        return this->c().cap.max_recv_wr;
    }

    /// `cap.max_send_sge`.
    constexpr Self& cap_max_send_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_send_sge() const noexcept {
        return this->c().cap.max_send_sge;
    }

    /// `cap.max_send_wr`.
    constexpr Self& cap_max_send_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_wr = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_send_wr() const noexcept {
        return this->c().cap.max_send_wr;
    }

    /// `qp_context`.
    constexpr Self& qp_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_context = value;
        return this->self();
    }
    [[nodiscard]] void* qp_context() const noexcept {
        return this->c().qp_context;
    }

    /// `qp_type`.
    constexpr Self& qp_type(ibv_qp_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_type = value;
        return this->self();
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& qp_type(ibv::QpType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, rdmaflags::Flags<ibv::QpType>) {
        detail::check_flags<rdmaflags::Flags<ibv::QpType>>(value);
        return this->qp_type(detail::bit_number<ibv_qp_type>(value));
    }
    [[nodiscard]] detail::Value<ibv_qp_type> qp_type() const noexcept {
        return detail::copy_of(this->c().qp_type);
    }

    /// `recv_cq`.
    constexpr Self& recv_cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_cq = value;
        return this->self();
    }
    [[nodiscard]] ibv_cq* recv_cq() const noexcept {
        return this->c().recv_cq;
    }

    /// `send_cq`.
    constexpr Self& send_cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().send_cq = value;
        return this->self();
    }
    [[nodiscard]] ibv_cq* send_cq() const noexcept {
        return this->c().send_cq;
    }

    /// `sq_sig_all`.
    constexpr Self& sq_sig_all(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq_sig_all = value;
        return this->self();
    }
    [[nodiscard]] int sq_sig_all() const noexcept {
        return this->c().sq_sig_all;
    }

    /// `srq`.
    constexpr Self& srq(ibv_srq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq = value;
        return this->self();
    }
    [[nodiscard]] ibv_srq* srq() const noexcept {
        return this->c().srq;
    }
};

template <>
struct StructTraits<struct ::ibv_qp_init_attr_ex> :
    TraitsOf<ibv_fingerprint, ibv::QpInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_qp_init_attr_ex, Self> :
    public MemberAccess<Self, struct ::ibv_qp_init_attr_ex> {
    using Struct = struct ::ibv_qp_init_attr_ex;
    template <class C>
    using TypeOfCap = decltype(C::cap);
    template <class C>
    using TypeOfPd = decltype(C::pd);
    template <class C>
    using TypeOfQpType = decltype(C::qp_type);
    template <class C>
    using TypeOfRecvCq = decltype(C::recv_cq);
    template <class C>
    using TypeOfRwqIndTbl = decltype(C::rwq_ind_tbl);
    template <class C>
    using TypeOfRxHashConf = decltype(C::rx_hash_conf);
    template <class C>
    using TypeOfSrq = decltype(C::srq);
    template <class C>
    using TypeOfXrcd = decltype(C::xrcd);
    using ibv_cq = detail::PointeeIfDeclared<TypeOfRecvCq, Struct>;
    using ibv_pd = detail::PointeeIfDeclared<TypeOfPd, Struct>;
    using ibv_qp_cap = detail::IfDeclared<TypeOfCap, Struct>;
    using ibv_qp_type = detail::IfDeclared<TypeOfQpType, Struct>;
    using ibv_rwq_ind_table = detail::PointeeIfDeclared<TypeOfRwqIndTbl, Struct>;
    using ibv_rx_hash_conf = detail::IfDeclared<TypeOfRxHashConf, Struct>;
    using ibv_srq = detail::PointeeIfDeclared<TypeOfSrq, Struct>;
    using ibv_xrcd = detail::PointeeIfDeclared<TypeOfXrcd, Struct>;

public:
    using Field = ibv::QpInitAttrBit;

    /// `cap`.
    constexpr Self& cap(ibv_qp_cap value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_qp_cap> cap() const noexcept {
        return detail::copy_of(this->c().cap);
    }

    /// `cap.max_inline_data`.
    constexpr Self& cap_max_inline_data(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_inline_data = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_inline_data() const noexcept {
        return this->c().cap.max_inline_data;
    }

    /// `cap.max_recv_sge`.
    constexpr Self& cap_max_recv_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_recv_sge() const noexcept {
        return this->c().cap.max_recv_sge;
    }

    /// `cap.max_recv_wr`.
    constexpr Self& cap_max_recv_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_wr = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_recv_wr() const noexcept {
        return this->c().cap.max_recv_wr;
    }

    /// `cap.max_send_sge`.
    constexpr Self& cap_max_send_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_send_sge() const noexcept {
        return this->c().cap.max_send_sge;
    }

    /// `cap.max_send_wr`.
    constexpr Self& cap_max_send_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_wr = value;
        return this->self();
    }
    [[nodiscard]] uint32_t cap_max_send_wr() const noexcept {
        return this->c().cap.max_send_wr;
    }

    /// `create_flags` (ibv::QpCreateFlags), with IBV_QP_INIT_ATTR_CREATE_FLAGS.
    template <class Set = ibv::QpCreateFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& create_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpCreateFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_qp_init_attr_ex::create_flags takes ibv::QpCreateFlags",
                               ibv::QpCreateFlags);
        detail::check_flags<ibv::QpCreateFlags>(value);
        this->writable().create_flags = detail::to_c<ibv::QpCreateFlags>(value);
        return this->mark(Field::CreateFlags);
    }
    /// Adds to `create_flags` (ibv::QpCreateFlags).
    template <class Set = ibv::QpCreateFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_create_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpCreateFlags) {
        const auto before = this->has(Field::CreateFlags) ?
            this->c().create_flags : decltype(this->c().create_flags){};
        this->create_flags(value);
        this->writable().create_flags = detail::either_bits(this->c().create_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::QpCreateFlags> create_flags() const noexcept {
        return this->has(Field::CreateFlags) ?
            detail::some(detail::from_c<ibv::QpCreateFlags>(this->c().create_flags)) : std::nullopt;
    }

    /// `max_tso_header`, with IBV_QP_INIT_ATTR_MAX_TSO_HEADER.
    constexpr Self& max_tso_header(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_tso_header = value;
        return this->mark(Field::MaxTsoHeader);
    }
    [[nodiscard]] detail::Optional<Self, uint16_t> max_tso_header() const noexcept {
        return this->has(Field::MaxTsoHeader) ?
            detail::some(this->c().max_tso_header) : std::nullopt;
    }

    /// `pd`, with IBV_QP_INIT_ATTR_PD.
    constexpr Self& pd(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd = value;
        return this->mark(Field::Pd);
    }
    [[nodiscard]] detail::Optional<Self, ibv_pd*> pd() const noexcept {
        return this->has(Field::Pd) ? detail::some(this->c().pd) : std::nullopt;
    }

    /// `qp_context`.
    constexpr Self& qp_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_context = value;
        return this->self();
    }
    [[nodiscard]] void* qp_context() const noexcept {
        return this->c().qp_context;
    }

    /// `qp_type`.
    constexpr Self& qp_type(ibv_qp_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_type = value;
        return this->self();
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& qp_type(ibv::QpType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, rdmaflags::Flags<ibv::QpType>) {
        detail::check_flags<rdmaflags::Flags<ibv::QpType>>(value);
        return this->qp_type(detail::bit_number<ibv_qp_type>(value));
    }
    [[nodiscard]] detail::Value<ibv_qp_type> qp_type() const noexcept {
        return detail::copy_of(this->c().qp_type);
    }

    /// `recv_cq`.
    constexpr Self& recv_cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_cq = value;
        return this->self();
    }
    [[nodiscard]] ibv_cq* recv_cq() const noexcept {
        return this->c().recv_cq;
    }

    /// `rwq_ind_tbl`, with IBV_QP_INIT_ATTR_IND_TABLE.
    constexpr Self& rwq_ind_tbl(ibv_rwq_ind_table* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rwq_ind_tbl = value;
        return this->mark(Field::IndTable);
    }
    [[nodiscard]] detail::Optional<Self, ibv_rwq_ind_table*> rwq_ind_tbl() const noexcept {
        return this->has(Field::IndTable) ? detail::some(this->c().rwq_ind_tbl) : std::nullopt;
    }

    /// `rx_hash_conf`, with IBV_QP_INIT_ATTR_RX_HASH.
    constexpr Self& rx_hash_conf(ibv_rx_hash_conf value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rx_hash_conf = value;
        return this->mark(Field::RxHash);
    }
    [[nodiscard]] detail::Optional<Self, ibv_rx_hash_conf> rx_hash_conf() const noexcept {
        return this->has(Field::RxHash) ? detail::some(this->c().rx_hash_conf) : std::nullopt;
    }

    /// `rx_hash_conf.rx_hash_fields_mask` (ibv::RxHashFields), with IBV_QP_INIT_ATTR_RX_HASH.
    template <class Set = ibv::RxHashFields>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& rx_hash_conf_rx_hash_fields_mask(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_qp_init_attr_ex::rx_hash_conf_rx_hash_fields_mask takes "
                               "ibv::RxHashFields", ibv::RxHashFields);
        detail::check_flags<ibv::RxHashFields>(value);
        this->writable().rx_hash_conf.rx_hash_fields_mask = detail::to_c<ibv::RxHashFields>(value);
        return this->mark(Field::RxHash);
    }
    /// Adds to `rx_hash_conf.rx_hash_fields_mask` (ibv::RxHashFields).
    template <class Set = ibv::RxHashFields>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_rx_hash_conf_rx_hash_fields_mask(Set value)
        noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        const auto before = this->has(Field::RxHash) ?
            this->c().rx_hash_conf.rx_hash_fields_mask :
                decltype(this->c().rx_hash_conf.rx_hash_fields_mask){};
        this->rx_hash_conf_rx_hash_fields_mask(value);
        this->writable().rx_hash_conf.rx_hash_fields_mask =
            detail::either_bits(this->c().rx_hash_conf.rx_hash_fields_mask, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::RxHashFields> rx_hash_conf_rx_hash_fields_mask() const
        noexcept {
        return this->has(Field::RxHash) ?
            detail::some(detail::from_c<ibv::RxHashFields>(
                         this->c().rx_hash_conf.rx_hash_fields_mask)) : std::nullopt;
    }

    /// `rx_hash_conf.rx_hash_function` (ibv::RxHashFunctionFlags), with IBV_QP_INIT_ATTR_RX_HASH.
    template <class Set = ibv::RxHashFunctionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& rx_hash_conf_rx_hash_function(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::RxHashFunctionFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_qp_init_attr_ex::rx_hash_conf_rx_hash_function takes "
                               "ibv::RxHashFunctionFlags", ibv::RxHashFunctionFlags);
        detail::check_flags<ibv::RxHashFunctionFlags>(value);
        this->writable().rx_hash_conf.rx_hash_function =
            detail::to_c<ibv::RxHashFunctionFlags>(value);
        return this->mark(Field::RxHash);
    }
    /// Adds to `rx_hash_conf.rx_hash_function` (ibv::RxHashFunctionFlags).
    template <class Set = ibv::RxHashFunctionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_rx_hash_conf_rx_hash_function(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::RxHashFunctionFlags) {
        const auto before = this->has(Field::RxHash) ?
            this->c().rx_hash_conf.rx_hash_function :
                decltype(this->c().rx_hash_conf.rx_hash_function){};
        this->rx_hash_conf_rx_hash_function(value);
        this->writable().rx_hash_conf.rx_hash_function =
            detail::either_bits(this->c().rx_hash_conf.rx_hash_function, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::RxHashFunctionFlags> rx_hash_conf_rx_hash_function()
        const noexcept {
        return this->has(Field::RxHash) ?
            detail::some(detail::from_c<ibv::RxHashFunctionFlags>(
                         this->c().rx_hash_conf.rx_hash_function)) : std::nullopt;
    }

    /// `rx_hash_conf.rx_hash_key`, with IBV_QP_INIT_ATTR_RX_HASH.
    constexpr Self& rx_hash_conf_rx_hash_key(uint8_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rx_hash_conf.rx_hash_key = value;
        return this->mark(Field::RxHash);
    }
    [[nodiscard]] detail::Optional<Self, uint8_t*> rx_hash_conf_rx_hash_key() const noexcept {
        return this->has(Field::RxHash) ?
            detail::some(this->c().rx_hash_conf.rx_hash_key) : std::nullopt;
    }

    /// `rx_hash_conf.rx_hash_key_len`, with IBV_QP_INIT_ATTR_RX_HASH.
    constexpr Self& rx_hash_conf_rx_hash_key_len(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rx_hash_conf.rx_hash_key_len = value;
        return this->mark(Field::RxHash);
    }
    [[nodiscard]] detail::Optional<Self, uint8_t> rx_hash_conf_rx_hash_key_len() const noexcept {
        return this->has(Field::RxHash) ?
            detail::some(this->c().rx_hash_conf.rx_hash_key_len) : std::nullopt;
    }

    /// `send_cq`.
    constexpr Self& send_cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().send_cq = value;
        return this->self();
    }
    [[nodiscard]] ibv_cq* send_cq() const noexcept {
        return this->c().send_cq;
    }

    /// `send_ops_flags` (ibv::QpCreateSendOpsFlags), with IBV_QP_INIT_ATTR_SEND_OPS_FLAGS.
    template <class Set = ibv::QpCreateSendOpsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& send_ops_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::QpCreateSendOpsFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_qp_init_attr_ex::send_ops_flags takes "
                               "ibv::QpCreateSendOpsFlags", ibv::QpCreateSendOpsFlags);
        detail::check_flags<ibv::QpCreateSendOpsFlags>(value);
        this->writable().send_ops_flags = detail::to_c<ibv::QpCreateSendOpsFlags>(value);
        return this->mark(Field::SendOpsFlags);
    }
    /// Adds to `send_ops_flags` (ibv::QpCreateSendOpsFlags).
    template <class Set = ibv::QpCreateSendOpsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_send_ops_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::QpCreateSendOpsFlags) {
        const auto before = this->has(Field::SendOpsFlags) ?
            this->c().send_ops_flags : decltype(this->c().send_ops_flags){};
        this->send_ops_flags(value);
        this->writable().send_ops_flags = detail::either_bits(this->c().send_ops_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::QpCreateSendOpsFlags> send_ops_flags() const
        noexcept {
        return this->has(Field::SendOpsFlags) ?
            detail::some(detail::from_c<ibv::QpCreateSendOpsFlags>(this->c().send_ops_flags)) :
                std::nullopt;
    }

    /// `source_qpn`, with create_flags |= IBV_QP_CREATE_SOURCE_QPN.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& source_qpn(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (detail::is_nonzero(value)) {
            this->add_create_flags(ibv::QpCreateFlag::SourceQpn);
        }
        this->writable().source_qpn = value;
        return this->self();
    }
    [[nodiscard]] uint32_t source_qpn() const noexcept {
        return this->c().source_qpn;
    }

    /// `sq_sig_all`.
    constexpr Self& sq_sig_all(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq_sig_all = value;
        return this->self();
    }
    [[nodiscard]] int sq_sig_all() const noexcept {
        return this->c().sq_sig_all;
    }

    /// `srq`.
    constexpr Self& srq(ibv_srq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq = value;
        return this->self();
    }
    [[nodiscard]] ibv_srq* srq() const noexcept {
        return this->c().srq;
    }

    /// `xrcd`, with IBV_QP_INIT_ATTR_XRCD.
    constexpr Self& xrcd(ibv_xrcd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().xrcd = value;
        return this->mark(Field::Xrcd);
    }
    [[nodiscard]] detail::Optional<Self, ibv_xrcd*> xrcd() const noexcept {
        return this->has(Field::Xrcd) ? detail::some(this->c().xrcd) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ibv_qp_open_attr> :
    TraitsOf<ibv_fingerprint, ibv::QpOpenAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_qp_open_attr, Self> :
    public MemberAccess<Self, struct ::ibv_qp_open_attr> {
    using Struct = struct ::ibv_qp_open_attr;
    template <class C>
    using TypeOfQpType = decltype(C::qp_type);
    template <class C>
    using TypeOfXrcd = decltype(C::xrcd);
    using ibv_qp_type = detail::IfDeclared<TypeOfQpType, Struct>;
    using ibv_xrcd = detail::PointeeIfDeclared<TypeOfXrcd, Struct>;

public:
    using Field = ibv::QpOpenAttrBit;

    /// `qp_context`, with IBV_QP_OPEN_ATTR_CONTEXT.
    constexpr Self& qp_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_context = value;
        return this->mark(Field::Context);
    }
    [[nodiscard]] detail::Optional<Self, void*> qp_context() const noexcept {
        return this->has(Field::Context) ? detail::some(this->c().qp_context) : std::nullopt;
    }

    /// `qp_num`, with IBV_QP_OPEN_ATTR_NUM.
    constexpr Self& qp_num(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_num = value;
        return this->mark(Field::Num);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> qp_num() const noexcept {
        return this->has(Field::Num) ? detail::some(this->c().qp_num) : std::nullopt;
    }

    /// `qp_type`, with IBV_QP_OPEN_ATTR_TYPE.
    constexpr Self& qp_type(ibv_qp_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_type = value;
        return this->mark(Field::Type);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& qp_type(ibv::QpType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, rdmaflags::Flags<ibv::QpType>) {
        detail::check_flags<rdmaflags::Flags<ibv::QpType>>(value);
        return this->qp_type(detail::bit_number<ibv_qp_type>(value));
    }
    [[nodiscard]] detail::Optional<Self, ibv_qp_type> qp_type() const noexcept {
        return this->has(Field::Type) ? detail::some(this->c().qp_type) : std::nullopt;
    }

    /// `xrcd`, with IBV_QP_OPEN_ATTR_XRCD.
    constexpr Self& xrcd(ibv_xrcd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().xrcd = value;
        return this->mark(Field::Xrcd);
    }
    [[nodiscard]] detail::Optional<Self, ibv_xrcd*> xrcd() const noexcept {
        return this->has(Field::Xrcd) ? detail::some(this->c().xrcd) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ibv_recv_wr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_recv_wr, Self> : public MemberAccess<Self, struct ::ibv_recv_wr> {
    using Struct = struct ::ibv_recv_wr;
    template <class C>
    using TypeOfNext = decltype(C::next);
    template <class C>
    using TypeOfSgList = decltype(C::sg_list);
    using ibv_recv_wr = detail::PointeeIfDeclared<TypeOfNext, Struct>;
    using ibv_sge = detail::PointeeIfDeclared<TypeOfSgList, Struct>;

public:

    /// `next`.
    constexpr Self& next(ibv_recv_wr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().next = value;
        return this->self();
    }
    [[nodiscard]] ibv_recv_wr* next() const noexcept {
        return this->c().next;
    }

    /// `num_sge`.
    constexpr Self& num_sge(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().num_sge = value;
        return this->self();
    }
    [[nodiscard]] int num_sge() const noexcept {
        return this->c().num_sge;
    }

    /// `sg_list`.
    constexpr Self& sg_list(ibv_sge* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sg_list = value;
        return this->self();
    }
    [[nodiscard]] ibv_sge* sg_list() const noexcept {
        return this->c().sg_list;
    }

    /// `sg_list`, `num_sge`.
    constexpr Self& sg_list(ibv_sge* sg_list, int num_sge) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sg_list = sg_list;
        this->writable().num_sge = num_sge;
        return this->self();
    }

    /// `wr_id`.
    constexpr Self& wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr_id = value;
        return this->self();
    }
    [[nodiscard]] uint64_t wr_id() const noexcept {
        return this->c().wr_id;
    }
};

template <>
struct StructTraits<struct ::ibv_rss_caps> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_rss_caps, Self> : public MemberAccess<Self, struct ::ibv_rss_caps> {
    using Struct = struct ::ibv_rss_caps;

public:

    /// `rx_hash_fields_mask` (ibv::RxHashFields).
    template <class Set = ibv::RxHashFields>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& rx_hash_fields_mask(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_rss_caps::rx_hash_fields_mask takes ibv::RxHashFields",
                               ibv::RxHashFields);
        detail::check_flags<ibv::RxHashFields>(value);
        this->writable().rx_hash_fields_mask = detail::to_c<ibv::RxHashFields>(value);
        return this->self();
    }
    /// Adds to `rx_hash_fields_mask` (ibv::RxHashFields).
    template <class Set = ibv::RxHashFields>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_rx_hash_fields_mask(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        const auto before = this->c().rx_hash_fields_mask;
        this->rx_hash_fields_mask(value);
        this->writable().rx_hash_fields_mask =
            detail::either_bits(this->c().rx_hash_fields_mask, before);
        return this->self();
    }
    [[nodiscard]] ibv::RxHashFields rx_hash_fields_mask() const noexcept {
        return detail::from_c<ibv::RxHashFields>(this->c().rx_hash_fields_mask);
    }

    /// `rx_hash_function` (ibv::RxHashFunctionFlags).
    template <class Set = ibv::RxHashFunctionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& rx_hash_function(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::RxHashFunctionFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_rss_caps::rx_hash_function takes ibv::RxHashFunctionFlags",
                               ibv::RxHashFunctionFlags);
        detail::check_flags<ibv::RxHashFunctionFlags>(value);
        this->writable().rx_hash_function = detail::to_c<ibv::RxHashFunctionFlags>(value);
        return this->self();
    }
    /// Adds to `rx_hash_function` (ibv::RxHashFunctionFlags).
    template <class Set = ibv::RxHashFunctionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_rx_hash_function(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::RxHashFunctionFlags) {
        const auto before = this->c().rx_hash_function;
        this->rx_hash_function(value);
        this->writable().rx_hash_function = detail::either_bits(this->c().rx_hash_function, before);
        return this->self();
    }
    [[nodiscard]] ibv::RxHashFunctionFlags rx_hash_function() const noexcept {
        return detail::from_c<ibv::RxHashFunctionFlags>(this->c().rx_hash_function);
    }

    /// `supported_qpts` (ibv::QpTypes).
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_rss_caps::supported_qpts takes ibv::QpTypes",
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
struct StructTraits<struct ::ibv_rx_hash_conf> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_rx_hash_conf, Self> :
    public MemberAccess<Self, struct ::ibv_rx_hash_conf> {
    using Struct = struct ::ibv_rx_hash_conf;

public:

    /// `rx_hash_fields_mask` (ibv::RxHashFields).
    template <class Set = ibv::RxHashFields>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& rx_hash_fields_mask(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_rx_hash_conf::rx_hash_fields_mask takes ibv::RxHashFields",
                               ibv::RxHashFields);
        detail::check_flags<ibv::RxHashFields>(value);
        this->writable().rx_hash_fields_mask = detail::to_c<ibv::RxHashFields>(value);
        return this->self();
    }
    /// Adds to `rx_hash_fields_mask` (ibv::RxHashFields).
    template <class Set = ibv::RxHashFields>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_rx_hash_fields_mask(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        const auto before = this->c().rx_hash_fields_mask;
        this->rx_hash_fields_mask(value);
        this->writable().rx_hash_fields_mask =
            detail::either_bits(this->c().rx_hash_fields_mask, before);
        return this->self();
    }
    [[nodiscard]] ibv::RxHashFields rx_hash_fields_mask() const noexcept {
        return detail::from_c<ibv::RxHashFields>(this->c().rx_hash_fields_mask);
    }

    /// `rx_hash_function` (ibv::RxHashFunctionFlags).
    template <class Set = ibv::RxHashFunctionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& rx_hash_function(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::RxHashFunctionFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_rx_hash_conf::rx_hash_function takes ibv::RxHashFunctionFlags",
                               ibv::RxHashFunctionFlags);
        detail::check_flags<ibv::RxHashFunctionFlags>(value);
        this->writable().rx_hash_function = detail::to_c<ibv::RxHashFunctionFlags>(value);
        return this->self();
    }
    /// Adds to `rx_hash_function` (ibv::RxHashFunctionFlags).
    template <class Set = ibv::RxHashFunctionFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_rx_hash_function(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ibv::RxHashFunctionFlags) {
        const auto before = this->c().rx_hash_function;
        this->rx_hash_function(value);
        this->writable().rx_hash_function = detail::either_bits(this->c().rx_hash_function, before);
        return this->self();
    }
    [[nodiscard]] ibv::RxHashFunctionFlags rx_hash_function() const noexcept {
        return detail::from_c<ibv::RxHashFunctionFlags>(this->c().rx_hash_function);
    }
};

template <>
struct StructTraits<struct ::ibv_send_wr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_send_wr, Self> : public MemberAccess<Self, struct ::ibv_send_wr> {
    using Struct = struct ::ibv_send_wr;
    template <class C>
    using TypeOfBindMwBindInfo = decltype(C::bind_mw.bind_info);
    template <class C>
    using TypeOfBindMwBindInfoMr = decltype(C::bind_mw.bind_info.mr);
    template <class C>
    using TypeOfBindMwMw = decltype(C::bind_mw.mw);
    template <class C>
    using TypeOfImmData = decltype(C::imm_data);
    template <class C>
    using TypeOfNext = decltype(C::next);
    template <class C>
    using TypeOfOpcode = decltype(C::opcode);
    template <class C>
    using TypeOfIbvWrAtomicWrite = decltype(decltype(C::opcode)::IBV_WR_ATOMIC_WRITE);
    template <class C>
    using TypeOfIbvWrFlush = decltype(decltype(C::opcode)::IBV_WR_FLUSH);
    template <class C>
    using TypeOfSgList = decltype(C::sg_list);
    template <class C>
    using TypeOfWrUdAh = decltype(C::wr.ud.ah);
    using ibv_ah = detail::PointeeIfDeclared<TypeOfWrUdAh, Struct>;
    using ibv_mr = detail::PointeeIfDeclared<TypeOfBindMwBindInfoMr, Struct>;
    using ibv_mw = detail::PointeeIfDeclared<TypeOfBindMwMw, Struct>;
    using ibv_mw_bind_info = detail::IfDeclared<TypeOfBindMwBindInfo, Struct>;
    using ibv_send_wr = detail::PointeeIfDeclared<TypeOfNext, Struct>;
    using ibv_sge = detail::PointeeIfDeclared<TypeOfSgList, Struct>;
    using ibv_wr_opcode = detail::IfDeclared<TypeOfOpcode, Struct>;

public:

    /// `wr.atomic.remote_addr`, `wr.atomic.rkey`, `wr.atomic.compare_add`, `wr.atomic.swap`, with
    /// opcode = IBV_WR_ATOMIC_CMP_AND_SWP.
    constexpr Self& atomic_cmp_and_swp(uint64_t remote_addr, uint32_t rkey, uint64_t compare_add,
                                       uint64_t swap) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_ATOMIC_CMP_AND_SWP;
        this->writable().wr.atomic.remote_addr = remote_addr;
        this->writable().wr.atomic.rkey = rkey;
        this->writable().wr.atomic.compare_add = compare_add;
        this->writable().wr.atomic.swap = swap;
        return this->self();
    }
    template <class C, class T, detail::IfSwapped<C, T> = 0>
    [[deprecated("the 64-bit remote_addr comes before the 32-bit rkey; are they swapped?")]]
    RDMAFLAGS_DETAIL_INLINED Self& atomic_cmp_and_swp(
        C remote_addr, T rkey, uint64_t compare_add, uint64_t swap) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->atomic_cmp_and_swp(static_cast<uint64_t>(remote_addr),
                                        static_cast<uint32_t>(rkey), compare_add, swap);
    }

    /// `wr.atomic.compare_add`.
    constexpr Self& atomic_compare_add(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.atomic.compare_add = value;
        return this->self();
    }
    [[nodiscard]] uint64_t atomic_compare_add() const noexcept {
        return this->c().wr.atomic.compare_add;
    }

    /// `wr.atomic.remote_addr`, `wr.atomic.rkey`, `wr.atomic.compare_add`, with opcode =
    /// IBV_WR_ATOMIC_FETCH_AND_ADD.
    constexpr Self& atomic_fetch_and_add(uint64_t remote_addr, uint32_t rkey, uint64_t compare_add)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_ATOMIC_FETCH_AND_ADD;
        this->writable().wr.atomic.remote_addr = remote_addr;
        this->writable().wr.atomic.rkey = rkey;
        this->writable().wr.atomic.compare_add = compare_add;
        return this->self();
    }
    template <class C, class T, detail::IfSwapped<C, T> = 0>
    [[deprecated("the 64-bit remote_addr comes before the 32-bit rkey; are they swapped?")]]
    RDMAFLAGS_DETAIL_INLINED Self& atomic_fetch_and_add(C remote_addr, T rkey, uint64_t compare_add)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->atomic_fetch_and_add(static_cast<uint64_t>(remote_addr),
                                          static_cast<uint32_t>(rkey), compare_add);
    }

    /// `wr.atomic.remote_addr`.
    constexpr Self& atomic_remote_addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.atomic.remote_addr = value;
        return this->self();
    }
    [[nodiscard]] uint64_t atomic_remote_addr() const noexcept {
        return this->c().wr.atomic.remote_addr;
    }

    /// `wr.atomic.rkey`.
    constexpr Self& atomic_rkey(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.atomic.rkey = value;
        return this->self();
    }
    [[nodiscard]] uint32_t atomic_rkey() const noexcept {
        return this->c().wr.atomic.rkey;
    }

    /// `wr.atomic.swap`.
    constexpr Self& atomic_swap(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.atomic.swap = value;
        return this->self();
    }
    [[nodiscard]] uint64_t atomic_swap() const noexcept {
        return this->c().wr.atomic.swap;
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, with opcode = IBV_WR_ATOMIC_WRITE, in rdma-core 44.0
    /// to 65.0.
    [[deprecated("no provider's ibv_post_send has this opcode; use ibv_wr_atomic_write")]]
    constexpr Self& atomic_write(uint64_t remote_addr, uint32_t rkey) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfIbvWrAtomicWrite, Struct>,
                      "the installed release lacks ibv_send_wr::atomic_write; the first known to "
                      "have it is rdma-core 44.0");
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_ATOMIC_WRITE;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        return this->self();
    }

    /// `bind_mw.mw`, `bind_mw.rkey`, `bind_mw.bind_info`, with opcode = IBV_WR_BIND_MW.
    constexpr Self& bind_mw(ibv_mw* mw, uint32_t rkey, ibv_mw_bind_info bind_info) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_BIND_MW;
        this->writable().bind_mw.mw = mw;
        this->writable().bind_mw.rkey = rkey;
        this->writable().bind_mw.bind_info = bind_info;
        return this->self();
    }

    /// `bind_mw.bind_info`.
    constexpr Self& bind_mw_bind_info(ibv_mw_bind_info value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_mw.bind_info = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_mw_bind_info> bind_mw_bind_info() const noexcept {
        return detail::copy_of(this->c().bind_mw.bind_info);
    }

    /// `bind_mw.bind_info.addr`.
    constexpr Self& bind_mw_bind_info_addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_mw.bind_info.addr = value;
        return this->self();
    }
    [[nodiscard]] uint64_t bind_mw_bind_info_addr() const noexcept {
        return this->c().bind_mw.bind_info.addr;
    }

    /// `bind_mw.bind_info.length`.
    constexpr Self& bind_mw_bind_info_length(uint64_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_mw.bind_info.length = value;
        return this->self();
    }
    [[nodiscard]] uint64_t bind_mw_bind_info_length() const noexcept {
        return this->c().bind_mw.bind_info.length;
    }

    /// `bind_mw.bind_info.mr`.
    constexpr Self& bind_mw_bind_info_mr(ibv_mr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_mw.bind_info.mr = value;
        return this->self();
    }
    [[nodiscard]] ibv_mr* bind_mw_bind_info_mr() const noexcept {
        return this->c().bind_mw.bind_info.mr;
    }

    /// `bind_mw.bind_info.mw_access_flags` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& bind_mw_bind_info_mw_access_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ibv_send_wr::bind_mw_bind_info_mw_access_flags takes "
                               "ibv::AccessFlags", ibv::AccessFlags);
        detail::check_flags<ibv::AccessFlags>(value);
        this->writable().bind_mw.bind_info.mw_access_flags = detail::to_c<ibv::AccessFlags>(value);
        return this->self();
    }
    /// Adds to `bind_mw.bind_info.mw_access_flags` (ibv::AccessFlags).
    template <class Set = ibv::AccessFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_bind_mw_bind_info_mw_access_flags(Set value)
        noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        const auto before = this->c().bind_mw.bind_info.mw_access_flags;
        this->bind_mw_bind_info_mw_access_flags(value);
        this->writable().bind_mw.bind_info.mw_access_flags =
            detail::either_bits(this->c().bind_mw.bind_info.mw_access_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::AccessFlags bind_mw_bind_info_mw_access_flags() const noexcept {
        return detail::from_c<ibv::AccessFlags>(this->c().bind_mw.bind_info.mw_access_flags);
    }

    /// `bind_mw.mw`.
    constexpr Self& bind_mw_mw(ibv_mw* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_mw.mw = value;
        return this->self();
    }
    [[nodiscard]] ibv_mw* bind_mw_mw() const noexcept {
        return this->c().bind_mw.mw;
    }

    /// `bind_mw.rkey`.
    constexpr Self& bind_mw_rkey(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_mw.rkey = value;
        return this->self();
    }
    [[nodiscard]] uint32_t bind_mw_rkey() const noexcept {
        return this->c().bind_mw.rkey;
    }

    /// Sets opcode = IBV_WR_DRIVER1.
    constexpr Self& driver1() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_DRIVER1;
        return this->self();
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, with opcode = IBV_WR_FLUSH, in rdma-core 53.0 to
    /// 65.0.
    [[deprecated("no provider's ibv_post_send has this opcode; use ibv_wr_flush")]]
    constexpr Self& flush(uint64_t remote_addr, uint32_t rkey) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfIbvWrFlush, Struct>,
                      "the installed release lacks ibv_send_wr::flush; the first known to have it "
                      "is rdma-core 53.0");
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_FLUSH;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        return this->self();
    }

    /// `imm_data` (__be32).
    constexpr Self& imm_data(detail::IfDeclared<TypeOfImmData, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().imm_data = value;
        return this->self();
    }
    template <class T, detail::IfSigned<T> = 0>
    RDMAFLAGS_DETAIL_INLINED Self& imm_data(T value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_REPORT_IF(detail::is_in_host_order(value),
                                   "ibv_send_wr::imm_data is given a number in the host's byte "
                                   "order; use htonl");
        return this->imm_data(static_cast<detail::IfDeclared<TypeOfImmData, Struct>>(value));
    }
    [[nodiscard]] detail::IfDeclared<TypeOfImmData, Struct> imm_data() const noexcept {
        return this->c().imm_data;
    }

    /// `invalidate_rkey`.
    constexpr Self& invalidate_rkey(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().invalidate_rkey = value;
        return this->self();
    }
    [[nodiscard]] uint32_t invalidate_rkey() const noexcept {
        return this->c().invalidate_rkey;
    }

    /// `invalidate_rkey`, with opcode = IBV_WR_LOCAL_INV.
    constexpr Self& local_inv(uint32_t invalidate_rkey) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_LOCAL_INV;
        this->writable().invalidate_rkey = invalidate_rkey;
        return this->self();
    }

    /// `next`.
    constexpr Self& next(ibv_send_wr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().next = value;
        return this->self();
    }
    [[nodiscard]] ibv_send_wr* next() const noexcept {
        return this->c().next;
    }

    /// `num_sge`.
    constexpr Self& num_sge(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().num_sge = value;
        return this->self();
    }
    [[nodiscard]] int num_sge() const noexcept {
        return this->c().num_sge;
    }

    /// `opcode`.
    template <class T>
    void opcode(T) = delete;  // Call the setter that is named after the value.
    [[nodiscard]] detail::Value<ibv_wr_opcode> opcode() const noexcept {
        return detail::copy_of(this->c().opcode);
    }

    /// `qp_type.xrc.remote_srqn`.
    constexpr Self& qp_type_xrc_remote_srqn(uint32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_type.xrc.remote_srqn = value;
        return this->self();
    }
    [[nodiscard]] uint32_t qp_type_xrc_remote_srqn() const noexcept {
        return this->c().qp_type.xrc.remote_srqn;
    }

    /// `opcode`, `wr.rdma.remote_addr`, `wr.rdma.rkey`.
    RDMAFLAGS_DETAIL_INLINED Self& rdma(ibv_wr_opcode opcode, uint64_t remote_addr, uint32_t rkey)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = opcode;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        RDMAFLAGS_DETAIL_REPORT_IF(!detail::is_among(opcode, 4U, 0U, 1U),
                                   "ibv_send_wr::rdma takes one of IBV_WR_RDMA_READ, "
                                   "IBV_WR_RDMA_WRITE, IBV_WR_RDMA_WRITE_WITH_IMM");
        return this->self();
    }
    template <class C, class T, detail::IfSwapped<C, T> = 0>
    [[deprecated("the 64-bit remote_addr comes before the 32-bit rkey; are they swapped?")]]
    RDMAFLAGS_DETAIL_INLINED Self& rdma(ibv_wr_opcode opcode, C remote_addr, T rkey) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->rdma(opcode, static_cast<uint64_t>(remote_addr), static_cast<uint32_t>(rkey));
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, with opcode = IBV_WR_RDMA_READ.
    constexpr Self& rdma_read(uint64_t remote_addr, uint32_t rkey) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_RDMA_READ;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        return this->self();
    }
    template <class C, class T, detail::IfSwapped<C, T> = 0>
    [[deprecated("the 64-bit remote_addr comes before the 32-bit rkey; are they swapped?")]]
    RDMAFLAGS_DETAIL_INLINED Self& rdma_read(C remote_addr, T rkey) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->rdma_read(static_cast<uint64_t>(remote_addr), static_cast<uint32_t>(rkey));
    }

    /// `wr.rdma.remote_addr`.
    constexpr Self& rdma_remote_addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.rdma.remote_addr = value;
        return this->self();
    }
    [[nodiscard]] uint64_t rdma_remote_addr() const noexcept {
        return this->c().wr.rdma.remote_addr;
    }

    /// `wr.rdma.rkey`.
    constexpr Self& rdma_rkey(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.rdma.rkey = value;
        return this->self();
    }
    [[nodiscard]] uint32_t rdma_rkey() const noexcept {
        return this->c().wr.rdma.rkey;
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, with opcode = IBV_WR_RDMA_WRITE.
    constexpr Self& rdma_write(uint64_t remote_addr, uint32_t rkey) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_RDMA_WRITE;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        return this->self();
    }
    template <class C, class T, detail::IfSwapped<C, T> = 0>
    [[deprecated("the 64-bit remote_addr comes before the 32-bit rkey; are they swapped?")]]
    RDMAFLAGS_DETAIL_INLINED Self& rdma_write(C remote_addr, T rkey) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->rdma_write(static_cast<uint64_t>(remote_addr), static_cast<uint32_t>(rkey));
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, `imm_data` (__be32), with opcode =
    /// IBV_WR_RDMA_WRITE_WITH_IMM.
    constexpr Self& rdma_write_with_imm(uint64_t remote_addr, uint32_t rkey,
                                        detail::IfDeclared<TypeOfImmData, Struct> imm_data) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_RDMA_WRITE_WITH_IMM;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        this->writable().imm_data = imm_data;
        return this->self();
    }
    template <class C, class T, detail::IfSwapped<C, T> = 0>
    [[deprecated("the 64-bit remote_addr comes before the 32-bit rkey; are they swapped?")]]
    RDMAFLAGS_DETAIL_INLINED Self& rdma_write_with_imm(
        C remote_addr, T rkey, detail::IfDeclared<TypeOfImmData, Struct> imm_data) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->rdma_write_with_imm(static_cast<uint64_t>(remote_addr),
                                         static_cast<uint32_t>(rkey), imm_data);
    }
    template <class T, detail::IfSigned<T> = 0>
    RDMAFLAGS_DETAIL_INLINED Self& rdma_write_with_imm(
        uint64_t remote_addr, uint32_t rkey, T imm_data) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_REPORT_IF(detail::is_in_host_order(imm_data),
                                   "ibv_send_wr::rdma_write_with_imm is given a number in the "
                                   "host's byte order; use htonl");
        return this->rdma_write_with_imm(
            remote_addr, rkey, static_cast<detail::IfDeclared<TypeOfImmData, Struct>>(imm_data));
    }

    /// Sets opcode = IBV_WR_SEND.
    constexpr Self& send() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_SEND;
        return this->self();
    }

    /// `send_flags` (ibv::SendFlags).
    template <class Set = ibv::SendFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& send_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_send_wr::send_flags takes ibv::SendFlags", ibv::SendFlags);
        detail::check_flags<ibv::SendFlags>(value);
        this->writable().send_flags = detail::to_c<ibv::SendFlags>(value);
        return this->self();
    }
    /// Adds to `send_flags` (ibv::SendFlags).
    template <class Set = ibv::SendFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_send_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        const auto before = this->c().send_flags;
        this->send_flags(value);
        this->writable().send_flags = detail::either_bits(this->c().send_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::SendFlags send_flags() const noexcept {
        return detail::from_c<ibv::SendFlags>(this->c().send_flags);
    }

    /// `imm_data` (__be32), with opcode = IBV_WR_SEND_WITH_IMM.
    constexpr Self& send_with_imm(detail::IfDeclared<TypeOfImmData, Struct> imm_data) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_SEND_WITH_IMM;
        this->writable().imm_data = imm_data;
        return this->self();
    }
    template <class T, detail::IfSigned<T> = 0>
    RDMAFLAGS_DETAIL_INLINED Self& send_with_imm(T imm_data) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_REPORT_IF(detail::is_in_host_order(imm_data),
                                   "ibv_send_wr::send_with_imm is given a number in the host's "
                                   "byte order; use htonl");
        return this->send_with_imm(static_cast<detail::IfDeclared<TypeOfImmData,
                                                                  Struct>>(imm_data));
    }

    /// `invalidate_rkey`, with opcode = IBV_WR_SEND_WITH_INV.
    constexpr Self& send_with_inv(uint32_t invalidate_rkey) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_SEND_WITH_INV;
        this->writable().invalidate_rkey = invalidate_rkey;
        return this->self();
    }

    /// `sg_list`.
    constexpr Self& sg_list(ibv_sge* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sg_list = value;
        return this->self();
    }
    [[nodiscard]] ibv_sge* sg_list() const noexcept {
        return this->c().sg_list;
    }

    /// `sg_list`, `num_sge`.
    constexpr Self& sg_list(ibv_sge* sg_list, int num_sge) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sg_list = sg_list;
        this->writable().num_sge = num_sge;
        return this->self();
    }

    /// `tso.hdr`, `tso.hdr_sz`, `tso.mss`, with opcode = IBV_WR_TSO.
    constexpr Self& tso(void* hdr, uint16_t hdr_sz, uint16_t mss) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_TSO;
        this->writable().tso.hdr = hdr;
        this->writable().tso.hdr_sz = hdr_sz;
        this->writable().tso.mss = mss;
        return this->self();
    }

    /// `tso.hdr`.
    constexpr Self& tso_hdr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tso.hdr = value;
        return this->self();
    }
    [[nodiscard]] void* tso_hdr() const noexcept {
        return this->c().tso.hdr;
    }

    /// `tso.hdr_sz`.
    constexpr Self& tso_hdr_sz(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tso.hdr_sz = value;
        return this->self();
    }
    [[nodiscard]] uint16_t tso_hdr_sz() const noexcept {
        return this->c().tso.hdr_sz;
    }

    /// `tso.mss`.
    constexpr Self& tso_mss(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tso.mss = value;
        return this->self();
    }
    [[nodiscard]] uint16_t tso_mss() const noexcept {
        return this->c().tso.mss;
    }

    /// `wr.ud.ah`, `wr.ud.remote_qpn`, `wr.ud.remote_qkey`, with opcode = IBV_WR_SEND by default.
    constexpr Self& ud(ibv_ah* ah, uint32_t remote_qpn, uint32_t remote_qkey) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (!detail::is_nonzero(this->c().opcode)) {
            this->writable().opcode = decltype(this->c().opcode)::IBV_WR_SEND;
        }
        this->writable().wr.ud.ah = ah;
        this->writable().wr.ud.remote_qpn = remote_qpn;
        this->writable().wr.ud.remote_qkey = remote_qkey;
        return this->self();
    }

    /// `wr.ud.ah`.
    constexpr Self& ud_ah(ibv_ah* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.ud.ah = value;
        return this->self();
    }
    [[nodiscard]] ibv_ah* ud_ah() const noexcept {
        return this->c().wr.ud.ah;
    }

    /// `wr.ud.remote_qkey`.
    constexpr Self& ud_remote_qkey(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.ud.remote_qkey = value;
        return this->self();
    }
    [[nodiscard]] uint32_t ud_remote_qkey() const noexcept {
        return this->c().wr.ud.remote_qkey;
    }

    /// `wr.ud.remote_qpn`.
    constexpr Self& ud_remote_qpn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.ud.remote_qpn = value;
        return this->self();
    }
    [[nodiscard]] uint32_t ud_remote_qpn() const noexcept {
        return this->c().wr.ud.remote_qpn;
    }

    /// `wr_id`.
    constexpr Self& wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr_id = value;
        return this->self();
    }
    [[nodiscard]] uint64_t wr_id() const noexcept {
        return this->c().wr_id;
    }
};

template <>
struct StructTraits<struct ::ibv_srq_attr> : TraitsOf<ibv_fingerprint, ibv::SrqAttrBit> {};

template <class Self>
class Members<struct ::ibv_srq_attr, Self> : public MemberAccess<Self, struct ::ibv_srq_attr> {
    using Struct = struct ::ibv_srq_attr;

public:
    using Field = ibv::SrqAttrBit;

    /// `max_sge`.
    constexpr Self& max_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_sge() const noexcept {
        return this->c().max_sge;
    }

    /// `max_wr`, with IBV_SRQ_MAX_WR.
    constexpr Self& max_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_wr = value;
        return this->mark(Field::MaxWr);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> max_wr() const noexcept {
        const auto member = this->has(Field::MaxWr) ? detail::some(this->c().max_wr) : std::nullopt;
        return detail::if_set<Self>(member);
    }

    /// `srq_limit`, with IBV_SRQ_LIMIT.
    constexpr Self& srq_limit(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_limit = value;
        return this->mark(Field::Limit);
    }
    [[nodiscard]] detail::IfSet<Self, uint32_t> srq_limit() const noexcept {
        const auto member =
            this->has(Field::Limit) ? detail::some(this->c().srq_limit) : std::nullopt;
        return detail::if_set<Self>(member);
    }
};

template <>
struct StructTraits<struct ::ibv_srq_init_attr> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_srq_init_attr, Self> :
    public MemberAccess<Self, struct ::ibv_srq_init_attr> {
    using Struct = struct ::ibv_srq_init_attr;
    template <class C>
    using TypeOfAttr = decltype(C::attr);
    using ibv_srq_attr = detail::IfDeclared<TypeOfAttr, Struct>;

public:

    /// `attr`.
    constexpr Self& attr(ibv_srq_attr value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_srq_attr> attr() const noexcept {
        return detail::copy_of(this->c().attr);
    }

    /// `attr.max_sge`.
    constexpr Self& attr_max_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.max_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t attr_max_sge() const noexcept {
        return this->c().attr.max_sge;
    }

    /// `attr.max_wr`.
    constexpr Self& attr_max_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.max_wr = value;
        return this->self();
    }
    [[nodiscard]] uint32_t attr_max_wr() const noexcept {
        return this->c().attr.max_wr;
    }

    /// `attr.srq_limit`.
    constexpr Self& attr_srq_limit(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.srq_limit = value;
        return this->self();
    }
    [[nodiscard]] uint32_t attr_srq_limit() const noexcept {
        return this->c().attr.srq_limit;
    }

    /// `srq_context`.
    constexpr Self& srq_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_context = value;
        return this->self();
    }
    [[nodiscard]] void* srq_context() const noexcept {
        return this->c().srq_context;
    }
};

template <>
struct StructTraits<struct ::ibv_srq_init_attr_ex> :
    TraitsOf<ibv_fingerprint, ibv::SrqInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_srq_init_attr_ex, Self> :
    public MemberAccess<Self, struct ::ibv_srq_init_attr_ex> {
    using Struct = struct ::ibv_srq_init_attr_ex;
    template <class C>
    using TypeOfAttr = decltype(C::attr);
    template <class C>
    using TypeOfCq = decltype(C::cq);
    template <class C>
    using TypeOfPd = decltype(C::pd);
    template <class C>
    using TypeOfSrqType = decltype(C::srq_type);
    template <class C>
    using TypeOfTmCap = decltype(C::tm_cap);
    template <class C>
    using TypeOfXrcd = decltype(C::xrcd);
    using ibv_cq = detail::PointeeIfDeclared<TypeOfCq, Struct>;
    using ibv_pd = detail::PointeeIfDeclared<TypeOfPd, Struct>;
    using ibv_srq_attr = detail::IfDeclared<TypeOfAttr, Struct>;
    using ibv_srq_type = detail::IfDeclared<TypeOfSrqType, Struct>;
    using ibv_tm_cap = detail::IfDeclared<TypeOfTmCap, Struct>;
    using ibv_xrcd = detail::PointeeIfDeclared<TypeOfXrcd, Struct>;

public:
    using Field = ibv::SrqInitAttrBit;

    /// `attr`.
    constexpr Self& attr(ibv_srq_attr value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_srq_attr> attr() const noexcept {
        return detail::copy_of(this->c().attr);
    }

    /// `attr.max_sge`.
    constexpr Self& attr_max_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.max_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t attr_max_sge() const noexcept {
        return this->c().attr.max_sge;
    }

    /// `attr.max_wr`.
    constexpr Self& attr_max_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.max_wr = value;
        return this->self();
    }
    [[nodiscard]] uint32_t attr_max_wr() const noexcept {
        return this->c().attr.max_wr;
    }

    /// `attr.srq_limit`.
    constexpr Self& attr_srq_limit(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.srq_limit = value;
        return this->self();
    }
    [[nodiscard]] uint32_t attr_srq_limit() const noexcept {
        return this->c().attr.srq_limit;
    }

    /// `cq`, with IBV_SRQ_INIT_ATTR_CQ.
    constexpr Self& cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cq = value;
        return this->mark(Field::Cq);
    }
    [[nodiscard]] detail::Optional<Self, ibv_cq*> cq() const noexcept {
        return this->has(Field::Cq) ? detail::some(this->c().cq) : std::nullopt;
    }

    /// `pd`, with IBV_SRQ_INIT_ATTR_PD.
    constexpr Self& pd(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd = value;
        return this->mark(Field::Pd);
    }
    [[nodiscard]] detail::Optional<Self, ibv_pd*> pd() const noexcept {
        return this->has(Field::Pd) ? detail::some(this->c().pd) : std::nullopt;
    }

    /// `srq_context`.
    constexpr Self& srq_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_context = value;
        return this->self();
    }
    [[nodiscard]] void* srq_context() const noexcept {
        return this->c().srq_context;
    }

    /// `srq_type`, with IBV_SRQ_INIT_ATTR_TYPE.
    constexpr Self& srq_type(ibv_srq_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_type = value;
        return this->mark(Field::Type);
    }
    [[nodiscard]] detail::Optional<Self, ibv_srq_type> srq_type() const noexcept {
        return this->has(Field::Type) ? detail::some(this->c().srq_type) : std::nullopt;
    }

    /// `tm_cap`, with IBV_SRQ_INIT_ATTR_TM and srq_type = IBV_SRQT_TM.
    constexpr Self& tm_cap(ibv_tm_cap value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (detail::is_nonzero(value) && !this->has(Field::Type)) {
            this->writable().srq_type = decltype(this->c().srq_type)::IBV_SRQT_TM;
            this->mark(Field::Type);
        }
        this->writable().tm_cap = value;
        return this->mark(Field::Tm);
    }
    [[nodiscard]] detail::Optional<Self, ibv_tm_cap> tm_cap() const noexcept {
        return this->has(Field::Tm) ? detail::some(this->c().tm_cap) : std::nullopt;
    }

    /// `tm_cap.max_num_tags`, with IBV_SRQ_INIT_ATTR_TM and srq_type = IBV_SRQT_TM.
    constexpr Self& tm_cap_max_num_tags(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (detail::is_nonzero(value) && !this->has(Field::Type)) {
            this->writable().srq_type = decltype(this->c().srq_type)::IBV_SRQT_TM;
            this->mark(Field::Type);
        }
        this->writable().tm_cap.max_num_tags = value;
        return this->mark(Field::Tm);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> tm_cap_max_num_tags() const noexcept {
        return this->has(Field::Tm) ? detail::some(this->c().tm_cap.max_num_tags) : std::nullopt;
    }

    /// `tm_cap.max_ops`, with IBV_SRQ_INIT_ATTR_TM and srq_type = IBV_SRQT_TM.
    constexpr Self& tm_cap_max_ops(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (detail::is_nonzero(value) && !this->has(Field::Type)) {
            this->writable().srq_type = decltype(this->c().srq_type)::IBV_SRQT_TM;
            this->mark(Field::Type);
        }
        this->writable().tm_cap.max_ops = value;
        return this->mark(Field::Tm);
    }
    [[nodiscard]] detail::Optional<Self, uint32_t> tm_cap_max_ops() const noexcept {
        return this->has(Field::Tm) ? detail::some(this->c().tm_cap.max_ops) : std::nullopt;
    }

    /// `xrcd`, with IBV_SRQ_INIT_ATTR_XRCD and srq_type = IBV_SRQT_XRC.
    constexpr Self& xrcd(ibv_xrcd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (detail::is_nonzero(value) && !this->has(Field::Type)) {
            this->writable().srq_type = decltype(this->c().srq_type)::IBV_SRQT_XRC;
            this->mark(Field::Type);
        }
        this->writable().xrcd = value;
        return this->mark(Field::Xrcd);
    }
    [[nodiscard]] detail::Optional<Self, ibv_xrcd*> xrcd() const noexcept {
        return this->has(Field::Xrcd) ? detail::some(this->c().xrcd) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ibv_tm_caps> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_tm_caps, Self> : public MemberAccess<Self, struct ::ibv_tm_caps> {
    using Struct = struct ::ibv_tm_caps;

public:

    /// `flags` (ibv::TmCapFlags).
    template <class Set = ibv::TmCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::TmCapFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_tm_caps::flags takes ibv::TmCapFlags", ibv::TmCapFlags);
        detail::check_flags<ibv::TmCapFlags>(value);
        this->writable().flags = detail::to_c<ibv::TmCapFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (ibv::TmCapFlags).
    template <class Set = ibv::TmCapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::TmCapFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::TmCapFlags flags() const noexcept {
        return detail::from_c<ibv::TmCapFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::ibv_tso_caps> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_tso_caps, Self> : public MemberAccess<Self, struct ::ibv_tso_caps> {
    using Struct = struct ::ibv_tso_caps;

public:

    /// `supported_qpts` (ibv::QpTypes).
    template <class Set = ibv::QpTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& supported_qpts(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_tso_caps::supported_qpts takes ibv::QpTypes",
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
struct StructTraits<struct ::ibv_values_ex> : TraitsOf<ibv_fingerprint, ibv::ValuesBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_values_ex, Self> : public MemberAccess<Self, struct ::ibv_values_ex> {
    using Struct = struct ::ibv_values_ex;
    template <class C>
    using TypeOfRawClock = decltype(C::raw_clock);
    using timespec = detail::IfDeclared<TypeOfRawClock, Struct>;

public:
    using Field = ibv::ValuesBit;

    /// `raw_clock`, with IBV_VALUES_MASK_RAW_CLOCK.
    constexpr Self& raw_clock(timespec value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().raw_clock = value;
        return this->mark(Field::RawClock);
    }
    [[nodiscard]] detail::Optional<Self, timespec> raw_clock() const noexcept {
        return this->has(Field::RawClock) ? detail::some(this->c().raw_clock) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ibv_wc> : TraitsOf<ibv_fingerprint> {};

template <class Self>
class Members<struct ::ibv_wc, Self> : public MemberAccess<Self, struct ::ibv_wc> {
    using Struct = struct ::ibv_wc;
    template <class C>
    using TypeOfImmData = decltype(C::imm_data);
    template <class C>
    using TypeOfOpcode = decltype(C::opcode);
    template <class C>
    using TypeOfStatus = decltype(C::status);
    using ibv_wc_opcode = detail::IfDeclared<TypeOfOpcode, Struct>;
    using ibv_wc_status = detail::IfDeclared<TypeOfStatus, Struct>;

public:

    /// `byte_len`.
    constexpr Self& byte_len(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().byte_len = value;
        return this->self();
    }
    [[nodiscard]] uint32_t byte_len() const noexcept {
        return this->c().byte_len;
    }

    /// `dlid_path_bits`.
    constexpr Self& dlid_path_bits(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dlid_path_bits = value;
        return this->self();
    }
    [[nodiscard]] uint8_t dlid_path_bits() const noexcept {
        return this->c().dlid_path_bits;
    }

    /// `imm_data` (__be32).
    constexpr Self& imm_data(detail::IfDeclared<TypeOfImmData, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().imm_data = value;
        return this->self();
    }
    template <class T, detail::IfSigned<T> = 0>
    RDMAFLAGS_DETAIL_INLINED Self& imm_data(T value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_REPORT_IF(detail::is_in_host_order(value),
                                   "ibv_wc::imm_data is given a number in the host's byte order; "
                                   "use htonl");
        return this->imm_data(static_cast<detail::IfDeclared<TypeOfImmData, Struct>>(value));
    }
    [[nodiscard]] detail::IfDeclared<TypeOfImmData, Struct> imm_data() const noexcept {
        return this->c().imm_data;
    }

    /// `invalidated_rkey`.
    constexpr Self& invalidated_rkey(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().invalidated_rkey = value;
        return this->self();
    }
    [[nodiscard]] uint32_t invalidated_rkey() const noexcept {
        return this->c().invalidated_rkey;
    }

    /// `opcode`.
    constexpr Self& opcode(ibv_wc_opcode value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_wc_opcode> opcode() const noexcept {
        return detail::copy_of(this->c().opcode);
    }

    /// `pkey_index`.
    constexpr Self& pkey_index(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pkey_index = value;
        return this->self();
    }
    [[nodiscard]] uint16_t pkey_index() const noexcept {
        return this->c().pkey_index;
    }

    /// `qp_num`.
    constexpr Self& qp_num(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_num = value;
        return this->self();
    }
    [[nodiscard]] uint32_t qp_num() const noexcept {
        return this->c().qp_num;
    }

    /// `sl`.
    constexpr Self& sl(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sl = value;
        return this->self();
    }
    [[nodiscard]] uint8_t sl() const noexcept {
        return this->c().sl;
    }

    /// `slid`.
    constexpr Self& slid(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().slid = value;
        return this->self();
    }
    [[nodiscard]] uint16_t slid() const noexcept {
        return this->c().slid;
    }

    /// `src_qp`.
    constexpr Self& src_qp(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().src_qp = value;
        return this->self();
    }
    [[nodiscard]] uint32_t src_qp() const noexcept {
        return this->c().src_qp;
    }

    /// `status`.
    constexpr Self& status(ibv_wc_status value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().status = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_wc_status> status() const noexcept {
        return detail::copy_of(this->c().status);
    }

    /// `vendor_err`.
    constexpr Self& vendor_err(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().vendor_err = value;
        return this->self();
    }
    [[nodiscard]] uint32_t vendor_err() const noexcept {
        return this->c().vendor_err;
    }

    /// `wc_flags` (ibv::WcFlags).
    template <class Set = ibv::WcFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& wc_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WcFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_wc::wc_flags takes ibv::WcFlags", ibv::WcFlags);
        detail::check_flags<ibv::WcFlags>(value);
        this->writable().wc_flags = detail::to_c<ibv::WcFlags>(value);
        return this->self();
    }
    /// Adds to `wc_flags` (ibv::WcFlags).
    template <class Set = ibv::WcFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_wc_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WcFlags) {
        const auto before = this->c().wc_flags;
        this->wc_flags(value);
        this->writable().wc_flags = detail::either_bits(this->c().wc_flags, before);
        return this->self();
    }
    [[nodiscard]] ibv::WcFlags wc_flags() const noexcept {
        return detail::from_c<ibv::WcFlags>(this->c().wc_flags);
    }

    /// `wr_id`.
    constexpr Self& wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr_id = value;
        return this->self();
    }
    [[nodiscard]] uint64_t wr_id() const noexcept {
        return this->c().wr_id;
    }
};

template <>
struct StructTraits<struct ::ibv_wq_attr> : TraitsOf<ibv_fingerprint, ibv::WqAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.attr_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.attr_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_wq_attr, Self> : public MemberAccess<Self, struct ::ibv_wq_attr> {
    using Struct = struct ::ibv_wq_attr;
    template <class C>
    using TypeOfCurrWqState = decltype(C::curr_wq_state);
    using ibv_wq_state = detail::IfDeclared<TypeOfCurrWqState, Struct>;

public:
    using Field = ibv::WqAttrBit;

    /// `curr_wq_state`, with IBV_WQ_ATTR_CURR_STATE.
    constexpr Self& curr_wq_state(ibv_wq_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().curr_wq_state = value;
        return this->mark(Field::CurrState);
    }
    [[nodiscard]] detail::Optional<Self, ibv_wq_state> curr_wq_state() const noexcept {
        return this->has(Field::CurrState) ? detail::some(this->c().curr_wq_state) : std::nullopt;
    }

    /// `flags` (ibv::WqFlags), with IBV_WQ_ATTR_FLAGS and flags_mask.
    template <class Set = ibv::WqFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_wq_attr::flags takes ibv::WqFlags", ibv::WqFlags);
        this->add_flags_mask(value);
        detail::check_flags<ibv::WqFlags>(value);
        this->writable().flags = detail::to_c<ibv::WqFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (ibv::WqFlags).
    template <class Set = ibv::WqFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::WqFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ibv::WqFlags>(this->c().flags)) : std::nullopt;
    }

    /// `flags` (ibv::WqFlags), `flags_mask` (ibv::WqFlags), with IBV_WQ_ATTR_FLAGS.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(ibv::WqFlags flags, ibv::WqFlags flags_mask)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::WqFlags)
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags_mask, ibv::WqFlags) {
        detail::check_flags<ibv::WqFlags>(flags);
        this->writable().flags = detail::to_c<ibv::WqFlags>(flags);
        detail::check_flags<ibv::WqFlags>(flags_mask);
        this->writable().flags_mask = detail::to_c<ibv::WqFlags>(flags_mask);
        return this->mark(Field::Flags);
    }

    /// `flags_mask` (ibv::WqFlags), with IBV_WQ_ATTR_FLAGS.
    template <class Set = ibv::WqFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags_mask(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_wq_attr::flags_mask takes ibv::WqFlags", ibv::WqFlags);
        detail::check_flags<ibv::WqFlags>(value);
        this->writable().flags_mask = detail::to_c<ibv::WqFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags_mask` (ibv::WqFlags).
    template <class Set = ibv::WqFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags_mask(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        const auto before =
            this->has(Field::Flags) ? this->c().flags_mask : decltype(this->c().flags_mask){};
        this->flags_mask(value);
        this->writable().flags_mask = detail::either_bits(this->c().flags_mask, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::WqFlags> flags_mask() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ibv::WqFlags>(this->c().flags_mask)) : std::nullopt;
    }

    /// `wq_state`, with IBV_WQ_ATTR_STATE.
    constexpr Self& wq_state(ibv_wq_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wq_state = value;
        return this->mark(Field::State);
    }
    [[nodiscard]] detail::Optional<Self, ibv_wq_state> wq_state() const noexcept {
        return this->has(Field::State) ? detail::some(this->c().wq_state) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ibv_wq_init_attr> :
    TraitsOf<ibv_fingerprint, ibv::WqInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_wq_init_attr, Self> :
    public MemberAccess<Self, struct ::ibv_wq_init_attr> {
    using Struct = struct ::ibv_wq_init_attr;
    template <class C>
    using TypeOfCq = decltype(C::cq);
    template <class C>
    using TypeOfPd = decltype(C::pd);
    template <class C>
    using TypeOfWqType = decltype(C::wq_type);
    using ibv_cq = detail::PointeeIfDeclared<TypeOfCq, Struct>;
    using ibv_pd = detail::PointeeIfDeclared<TypeOfPd, Struct>;
    using ibv_wq_type = detail::IfDeclared<TypeOfWqType, Struct>;

public:
    using Field = ibv::WqInitAttrBit;

    /// `cq`.
    constexpr Self& cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cq = value;
        return this->self();
    }
    [[nodiscard]] ibv_cq* cq() const noexcept {
        return this->c().cq;
    }

    /// `create_flags` (ibv::WqFlags), with IBV_WQ_INIT_ATTR_FLAGS.
    template <class Set = ibv::WqFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& create_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ibv_wq_init_attr::create_flags takes ibv::WqFlags",
                               ibv::WqFlags);
        detail::check_flags<ibv::WqFlags>(value);
        this->writable().create_flags = detail::to_c<ibv::WqFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `create_flags` (ibv::WqFlags).
    template <class Set = ibv::WqFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_create_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        const auto before =
            this->has(Field::Flags) ? this->c().create_flags : decltype(this->c().create_flags){};
        this->create_flags(value);
        this->writable().create_flags = detail::either_bits(this->c().create_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ibv::WqFlags> create_flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ibv::WqFlags>(this->c().create_flags)) : std::nullopt;
    }

    /// `max_sge`.
    constexpr Self& max_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_sge() const noexcept {
        return this->c().max_sge;
    }

    /// `max_wr`.
    constexpr Self& max_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_wr = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_wr() const noexcept {
        return this->c().max_wr;
    }

    /// `pd`.
    constexpr Self& pd(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd = value;
        return this->self();
    }
    [[nodiscard]] ibv_pd* pd() const noexcept {
        return this->c().pd;
    }

    /// `wq_context`.
    constexpr Self& wq_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wq_context = value;
        return this->self();
    }
    [[nodiscard]] void* wq_context() const noexcept {
        return this->c().wq_context;
    }

    /// `wq_type`.
    constexpr Self& wq_type(ibv_wq_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wq_type = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<ibv_wq_type> wq_type() const noexcept {
        return detail::copy_of(this->c().wq_type);
    }
};

template <>
struct StructTraits<struct ::ibv_xrcd_init_attr> :
    TraitsOf<ibv_fingerprint, ibv::XrcdInitAttrBit, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.comp_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.comp_mask = bits; }
};

template <class Self>
class Members<struct ::ibv_xrcd_init_attr, Self> :
    public MemberAccess<Self, struct ::ibv_xrcd_init_attr> {
    using Struct = struct ::ibv_xrcd_init_attr;

public:
    using Field = ibv::XrcdInitAttrBit;

    /// `fd`, with IBV_XRCD_INIT_ATTR_FD.
    constexpr Self& fd(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().fd = value;
        return this->mark(Field::Fd);
    }
    [[nodiscard]] detail::Optional<Self, int> fd() const noexcept {
        return this->has(Field::Fd) ? detail::some(this->c().fd) : std::nullopt;
    }

    /// `oflags`, with IBV_XRCD_INIT_ATTR_OFLAGS.
    constexpr Self& oflags(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().oflags = value;
        return this->mark(Field::Oflags);
    }
    [[nodiscard]] detail::Optional<Self, int> oflags() const noexcept {
        return this->has(Field::Oflags) ? detail::some(this->c().oflags) : std::nullopt;
    }
};

}  // namespace rdmaflags::detail

namespace rdmaflags::ibv {

/// Builds `ibv_ah_attr`.
using AhAttr = rdmaflags::Builder<struct ::ibv_ah_attr>;

/// Builds `ibv_cq_init_attr_ex`. Its mask is ibv::CqInitAttrMask.
using CqInitAttrEx = rdmaflags::Builder<struct ::ibv_cq_init_attr_ex>;

/// Builds `ibv_dm`. Its mask is ibv::DmMask.
using Dm = rdmaflags::Builder<struct ::ibv_dm>;

/// Builds `ibv_dmah_init_attr`, in rdma-core 59.0 to 65.0. Its mask is ibv::DmahInitAttrMask.
using DmahInitAttr = rdmaflags::Builder<struct ::ibv_dmah_init_attr>;

/// Builds `ibv_flow_action_esp_attr`. Its mask is ibv::FlowActionEspMask.
using FlowActionEspAttr = rdmaflags::Builder<struct ::ibv_flow_action_esp_attr>;

/// Builds `ibv_global_route`.
using GlobalRoute = rdmaflags::Builder<struct ::ibv_global_route>;

/// Builds `ibv_modify_cq_attr`. Its mask is ibv::CqAttrMask.
using ModifyCqAttr = rdmaflags::Builder<struct ::ibv_modify_cq_attr>;

/// Builds `ibv_mr_init_attr`, in rdma-core 59.0 to 65.0. Its mask is ibv::MrInitAttrMask.
using MrInitAttr = rdmaflags::Builder<struct ::ibv_mr_init_attr>;

/// Builds `ibv_mw_bind`.
using MwBind = rdmaflags::Builder<struct ::ibv_mw_bind>;

/// Builds `ibv_mw_bind_info`.
using MwBindInfo = rdmaflags::Builder<struct ::ibv_mw_bind_info>;

/// Builds `ibv_ops_wr`.
using OpsWr = rdmaflags::Builder<struct ::ibv_ops_wr>;

/// Builds `ibv_parent_domain_init_attr`. Its mask is ibv::ParentDomainInitAttrMask.
using ParentDomainInitAttr = rdmaflags::Builder<struct ::ibv_parent_domain_init_attr>;

/// Builds `ibv_qp_attr`. Its mask is ibv::QpAttrMask, which the call takes.
using QpAttr = rdmaflags::Builder<struct ::ibv_qp_attr>;

/// Builds `ibv_qp_cap`.
using QpCap = rdmaflags::Builder<struct ::ibv_qp_cap>;

/// Builds `ibv_qp_init_attr`.
using QpInitAttr = rdmaflags::Builder<struct ::ibv_qp_init_attr>;

/// Builds `ibv_qp_init_attr_ex`. Its mask is ibv::QpInitAttrMask.
using QpInitAttrEx = rdmaflags::Builder<struct ::ibv_qp_init_attr_ex>;

/// Builds `ibv_qp_open_attr`. Its mask is ibv::QpOpenAttrMask.
using QpOpenAttr = rdmaflags::Builder<struct ::ibv_qp_open_attr>;

/// Builds `ibv_recv_wr`.
using RecvWr = rdmaflags::Builder<struct ::ibv_recv_wr>;

/// Builds `ibv_send_wr`.
using SendWr = rdmaflags::Builder<struct ::ibv_send_wr>;

/// Builds `ibv_srq_attr`. Its mask is ibv::SrqAttrMask, which the call takes.
using SrqAttr = rdmaflags::Builder<struct ::ibv_srq_attr>;

/// Builds `ibv_srq_init_attr`.
using SrqInitAttr = rdmaflags::Builder<struct ::ibv_srq_init_attr>;

/// Builds `ibv_srq_init_attr_ex`. Its mask is ibv::SrqInitAttrMask.
using SrqInitAttrEx = rdmaflags::Builder<struct ::ibv_srq_init_attr_ex>;

/// Builds `ibv_values_ex`. Its mask is ibv::ValuesMask.
using ValuesEx = rdmaflags::Builder<struct ::ibv_values_ex>;

/// Builds `ibv_wq_attr`. Its mask is ibv::WqAttrMask.
using WqAttr = rdmaflags::Builder<struct ::ibv_wq_attr>;

/// Builds `ibv_wq_init_attr`. Its mask is ibv::WqInitAttrMask.
using WqInitAttr = rdmaflags::Builder<struct ::ibv_wq_init_attr>;

/// Builds `ibv_xrcd_init_attr`. Its mask is ibv::XrcdInitAttrMask.
using XrcdInitAttr = rdmaflags::Builder<struct ::ibv_xrcd_init_attr>;

}  // namespace rdmaflags::ibv

#include <rdmaflags/ibv/detail/structs_shield.hpp>  // Brings them back.
