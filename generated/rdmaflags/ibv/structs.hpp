// Written by rdmaflags generate, as rdmaflags/ibv/structs.hpp. Do not edit.
// The builders and typed struct members of ibv (rdma-core 28.9 to 65.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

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
struct StructTraits<struct ::ibv_ah_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x1790902a;
};

template <class Self>
class Members<struct ::ibv_ah_attr, Self> : public MemberAccess<Self, struct ::ibv_ah_attr> {
    using Struct = struct ::ibv_ah_attr;
    template <class C>
    using TypeOfGrh = decltype(C::grh);
    template <class C>
    using TypeOfGrhDgid = decltype(C::grh.dgid);
    using ibv_gid = IfDeclared<TypeOfGrhDgid, Struct>;
    using ibv_global_route = IfDeclared<TypeOfGrh, Struct>;

public:
    /// `dlid`.
    Self& dlid(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dlid = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint16_t> dlid() const noexcept {
        return copy_of(this->c().dlid);
    }

    /// `grh`, with is_global.
    [[gnu::always_inline]] Self& grh(ibv_global_route value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_global_route> grh() const noexcept {
        return copy_of(this->c().grh);
    }

    /// `grh.dgid`, with is_global.
    [[gnu::always_inline]] Self& grh_dgid(ibv_gid value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.dgid = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_gid> grh_dgid() const noexcept {
        return copy_of(this->c().grh.dgid);
    }

    /// `grh.flow_label`, with is_global.
    [[gnu::always_inline]] Self& grh_flow_label(uint32_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.flow_label = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> grh_flow_label() const noexcept {
        return copy_of(this->c().grh.flow_label);
    }

    /// `grh.hop_limit`, with is_global.
    [[gnu::always_inline]] Self& grh_hop_limit(uint8_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.hop_limit = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> grh_hop_limit() const noexcept {
        return copy_of(this->c().grh.hop_limit);
    }

    /// `grh.sgid_index`, with is_global.
    [[gnu::always_inline]] Self& grh_sgid_index(uint8_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.sgid_index = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> grh_sgid_index() const noexcept {
        return copy_of(this->c().grh.sgid_index);
    }

    /// `grh.traffic_class`, with is_global.
    [[gnu::always_inline]] Self& grh_traffic_class(uint8_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = 1;
        this->writable().grh.traffic_class = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> grh_traffic_class() const noexcept {
        return copy_of(this->c().grh.traffic_class);
    }

    /// `is_global`.
    Self& is_global(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().is_global = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> is_global() const noexcept {
        return copy_of(this->c().is_global);
    }

    /// `port_num`.
    Self& port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().port_num = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> port_num() const noexcept {
        return copy_of(this->c().port_num);
    }

    /// `sl`.
    Self& sl(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sl = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> sl() const noexcept {
        return copy_of(this->c().sl);
    }

    /// `src_path_bits`.
    Self& src_path_bits(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().src_path_bits = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> src_path_bits() const noexcept {
        return copy_of(this->c().src_path_bits);
    }

    /// `static_rate`.
    Self& static_rate(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().static_rate = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> static_rate() const noexcept {
        return copy_of(this->c().static_rate);
    }
};

template <>
struct StructTraits<struct ::ibv_comp_cntr_caps> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xc9ba65a9;
};

template <class Self>
class Members<struct ::ibv_comp_cntr_caps, Self>
    : public MemberAccess<Self, struct ::ibv_comp_cntr_caps> {
    using Struct = struct ::ibv_comp_cntr_caps;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_comp_cntr_caps; the first known to have it is "
                  "rdma-core 65.0");

public:
    /// `supported_qp_attach_ops`.
    template <class Set = ibv::QpAttachCompCntrOps>
    [[gnu::always_inline]] Self& supported_qp_attach_ops(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpAttachCompCntrOps) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_comp_cntr_caps::supported_qp_attach_ops takes ibv::QpAttachCompCntrOps",
            ibv::QpAttachCompCntrOps);
        check_flags<ibv::QpAttachCompCntrOps>(value);
        this->writable().supported_qp_attach_ops = to_c<ibv::QpAttachCompCntrOps>(value);
        return this->self();
    }
    template <class Set = ibv::QpAttachCompCntrOps>
    [[gnu::always_inline]] Self& add_supported_qp_attach_ops(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpAttachCompCntrOps) {
        const auto before = this->c().supported_qp_attach_ops;
        this->supported_qp_attach_ops(value);
        this->writable().supported_qp_attach_ops =
            either_bits(this->c().supported_qp_attach_ops, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::QpAttachCompCntrOps> supported_qp_attach_ops() const noexcept {
        return from_c<ibv::QpAttachCompCntrOps>(this->c().supported_qp_attach_ops);
    }
};

template <>
struct StructTraits<struct ::ibv_cq_init_attr_ex> {
    using Field = ibv::CqInitAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xb1923a43;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_cq_init_attr_ex, Self>
    : public MemberAccess<Self, struct ::ibv_cq_init_attr_ex> {
    using Struct = struct ::ibv_cq_init_attr_ex;
    template <class C>
    using TypeOfChannel = decltype(C::channel);
    template <class C>
    using TypeOfParentDomain = decltype(C::parent_domain);
    using ibv_comp_channel = PointeeIfDeclared<TypeOfChannel, Struct>;
    using ibv_pd = PointeeIfDeclared<TypeOfParentDomain, Struct>;

public:
    using Field = ibv::CqInitAttrBit;

    /// `channel`.
    Self& channel(ibv_comp_channel* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().channel = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_comp_channel*> channel() const noexcept {
        return copy_of(this->c().channel);
    }

    /// `comp_vector`.
    Self& comp_vector(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().comp_vector = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> comp_vector() const noexcept {
        return copy_of(this->c().comp_vector);
    }

    /// `cq_context`.
    Self& cq_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cq_context = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<void*> cq_context() const noexcept {
        return copy_of(this->c().cq_context);
    }

    /// `cqe`.
    Self& cqe(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cqe = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cqe() const noexcept {
        return copy_of(this->c().cqe);
    }

    /// `flags`, with IBV_CQ_INIT_ATTR_MASK_FLAGS.
    template <class Set = ibv::CreateCqAttrFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::CreateCqAttrFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_cq_init_attr_ex::flags takes ibv::CreateCqAttrFlags",
            ibv::CreateCqAttrFlags);
        check_flags<ibv::CreateCqAttrFlags>(value);
        this->writable().flags = to_c<ibv::CreateCqAttrFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ibv::CreateCqAttrFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::CreateCqAttrFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ibv::CreateCqAttrFlags> flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<ibv::CreateCqAttrFlags>(this->c().flags);
        }
        return {};
    }

    /// `parent_domain`, with IBV_CQ_INIT_ATTR_MASK_PD, in rdma-core 44.0 to 65.0.
    Self& parent_domain(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Pd>,
                      "the installed release lacks ibv_cq_init_attr_ex::parent_domain; the first "
                      "known to have it is rdma-core 44.0");
        this->writable().parent_domain = value;
        return this->mark(Field::Pd);
    }
    [[nodiscard]] IfSet<Self, ibv_pd*> parent_domain() const noexcept {
        static_assert(has_bit<Self, Field::Pd>,
                      "the installed release lacks ibv_cq_init_attr_ex::parent_domain; the first "
                      "known to have it is rdma-core 44.0");
        if (this->has(Field::Pd)) {
            return copy_of(this->c().parent_domain);
        }
        return {};
    }

    /// `wc_flags`.
    template <class Set = ibv::CreateCqWcFlags>
    [[gnu::always_inline]] Self& wc_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::CreateCqWcFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_cq_init_attr_ex::wc_flags takes ibv::CreateCqWcFlags",
            ibv::CreateCqWcFlags);
        check_flags<ibv::CreateCqWcFlags>(value);
        this->writable().wc_flags = to_c<ibv::CreateCqWcFlags>(value);
        return this->self();
    }
    template <class Set = ibv::CreateCqWcFlags>
    [[gnu::always_inline]] Self& add_wc_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::CreateCqWcFlags) {
        const auto before = this->c().wc_flags;
        this->wc_flags(value);
        this->writable().wc_flags = either_bits(this->c().wc_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::CreateCqWcFlags> wc_flags() const noexcept {
        return from_c<ibv::CreateCqWcFlags>(this->c().wc_flags);
    }
};

template <>
struct StructTraits<struct ::ibv_device_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xa5a88975;
};

template <class Self>
class Members<struct ::ibv_device_attr, Self>
    : public MemberAccess<Self, struct ::ibv_device_attr> {
    using Struct = struct ::ibv_device_attr;

public:
    /// `device_cap_flags`.
    template <class Set = ibv::DeviceCapFlags>
    [[gnu::always_inline]] Self& device_cap_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::DeviceCapFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_device_attr::device_cap_flags takes ibv::DeviceCapFlags",
            ibv::DeviceCapFlags);
        check_flags<ibv::DeviceCapFlags>(value);
        this->writable().device_cap_flags = to_c<ibv::DeviceCapFlags>(value);
        return this->self();
    }
    template <class Set = ibv::DeviceCapFlags>
    [[gnu::always_inline]] Self& add_device_cap_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::DeviceCapFlags) {
        const auto before = this->c().device_cap_flags;
        this->device_cap_flags(value);
        this->writable().device_cap_flags = either_bits(this->c().device_cap_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::DeviceCapFlags> device_cap_flags() const noexcept {
        return from_c<ibv::DeviceCapFlags>(this->c().device_cap_flags);
    }
};

template <>
struct StructTraits<struct ::ibv_device_attr_ex> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x45788cc8;
};

template <class Self>
class Members<struct ::ibv_device_attr_ex, Self>
    : public MemberAccess<Self, struct ::ibv_device_attr_ex> {
    using Struct = struct ::ibv_device_attr_ex;

public:
    /// `device_cap_flags_ex`.
    template <class Set = ibv::DeviceCapFlags>
    [[gnu::always_inline]] Self& device_cap_flags_ex(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::DeviceCapFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_device_attr_ex::device_cap_flags_ex takes ibv::DeviceCapFlags",
            ibv::DeviceCapFlags);
        check_flags<ibv::DeviceCapFlags>(value);
        this->writable().device_cap_flags_ex = to_c<ibv::DeviceCapFlags>(value);
        return this->self();
    }
    template <class Set = ibv::DeviceCapFlags>
    [[gnu::always_inline]] Self& add_device_cap_flags_ex(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::DeviceCapFlags) {
        const auto before = this->c().device_cap_flags_ex;
        this->device_cap_flags_ex(value);
        this->writable().device_cap_flags_ex = either_bits(this->c().device_cap_flags_ex, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::DeviceCapFlags> device_cap_flags_ex() const noexcept {
        return from_c<ibv::DeviceCapFlags>(this->c().device_cap_flags_ex);
    }

    /// `raw_packet_caps`.
    template <class Set = ibv::RawPacketCaps>
    [[gnu::always_inline]] Self& raw_packet_caps(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RawPacketCaps) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_device_attr_ex::raw_packet_caps takes ibv::RawPacketCaps",
            ibv::RawPacketCaps);
        check_flags<ibv::RawPacketCaps>(value);
        this->writable().raw_packet_caps = to_c<ibv::RawPacketCaps>(value);
        return this->self();
    }
    template <class Set = ibv::RawPacketCaps>
    [[gnu::always_inline]] Self& add_raw_packet_caps(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RawPacketCaps) {
        const auto before = this->c().raw_packet_caps;
        this->raw_packet_caps(value);
        this->writable().raw_packet_caps = either_bits(this->c().raw_packet_caps, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::RawPacketCaps> raw_packet_caps() const noexcept {
        return from_c<ibv::RawPacketCaps>(this->c().raw_packet_caps);
    }

    /// `xrc_odp_caps`.
    template <class Set = ibv::OdpTransportCapBits>
    [[gnu::always_inline]] Self& xrc_odp_caps(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpTransportCapBits) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_device_attr_ex::xrc_odp_caps takes ibv::OdpTransportCapBits",
            ibv::OdpTransportCapBits);
        check_flags<ibv::OdpTransportCapBits>(value);
        this->writable().xrc_odp_caps = to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    template <class Set = ibv::OdpTransportCapBits>
    [[gnu::always_inline]] Self& add_xrc_odp_caps(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpTransportCapBits) {
        const auto before = this->c().xrc_odp_caps;
        this->xrc_odp_caps(value);
        this->writable().xrc_odp_caps = either_bits(this->c().xrc_odp_caps, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::OdpTransportCapBits> xrc_odp_caps() const noexcept {
        return from_c<ibv::OdpTransportCapBits>(this->c().xrc_odp_caps);
    }
};

template <>
struct StructTraits<struct ::ibv_dm> {
    using Field = ibv::DmBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x50c18806;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_dm, Self> : public MemberAccess<Self, struct ::ibv_dm> {
    using Struct = struct ::ibv_dm;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_dm; the first known to have it is rdma-core "
                  "44.0");
    template <class C>
    using TypeOfContext = decltype(C::context);
    template <class C>
    using TypeOfMemcpyFromDm = decltype(C::memcpy_from_dm);
    template <class C>
    using TypeOfMemcpyToDm = decltype(C::memcpy_to_dm);
    using ibv_context = PointeeIfDeclared<TypeOfContext, Struct>;

public:
    using Field = ibv::DmBit;

    /// `context`.
    Self& context(ibv_context* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().context = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_context*> context() const noexcept {
        return copy_of(this->c().context);
    }

    /// `handle`, with IBV_DM_MASK_HANDLE.
    Self& handle(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().handle = value;
        return this->mark(Field::Handle);
    }
    [[nodiscard]] IfSet<Self, uint32_t> handle() const noexcept {
        if (this->has(Field::Handle)) {
            return copy_of(this->c().handle);
        }
        return {};
    }

    /// `memcpy_from_dm` (int (*)(void *, struct ibv_dm *, uint64_t, size_t)).
    Self& memcpy_from_dm(IfDeclared<TypeOfMemcpyFromDm, Struct> value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memcpy_from_dm = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<IfDeclared<TypeOfMemcpyFromDm, Struct>> memcpy_from_dm() const noexcept {
        return copy_of(this->c().memcpy_from_dm);
    }

    /// `memcpy_to_dm` (int (*)(struct ibv_dm *, uint64_t, const void *, size_t)).
    Self& memcpy_to_dm(IfDeclared<TypeOfMemcpyToDm, Struct> value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memcpy_to_dm = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<IfDeclared<TypeOfMemcpyToDm, Struct>> memcpy_to_dm() const noexcept {
        return copy_of(this->c().memcpy_to_dm);
    }
};

template <>
struct StructTraits<struct ::ibv_dmah_init_attr> {
    using Field = ibv::DmahInitAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x00b21e07;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_dmah_init_attr, Self>
    : public MemberAccess<Self, struct ::ibv_dmah_init_attr> {
    using Struct = struct ::ibv_dmah_init_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_dmah_init_attr; the first known to have it is "
                  "rdma-core 59.0");

public:
    using Field = ibv::DmahInitAttrBit;

    /// `cpu_id`, with IBV_DMAH_INIT_ATTR_MASK_CPU_ID.
    Self& cpu_id(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cpu_id = value;
        return this->mark(Field::CpuId);
    }
    [[nodiscard]] IfSet<Self, uint32_t> cpu_id() const noexcept {
        if (this->has(Field::CpuId)) {
            return copy_of(this->c().cpu_id);
        }
        return {};
    }

    /// `ph`, with IBV_DMAH_INIT_ATTR_MASK_PH.
    Self& ph(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ph = value;
        return this->mark(Field::Ph);
    }
    [[nodiscard]] IfSet<Self, uint8_t> ph() const noexcept {
        if (this->has(Field::Ph)) {
            return copy_of(this->c().ph);
        }
        return {};
    }

    /// `tph_mem_type`, with IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE.
    Self& tph_mem_type(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tph_mem_type = value;
        return this->mark(Field::TphMemType);
    }
    [[nodiscard]] IfSet<Self, uint8_t> tph_mem_type() const noexcept {
        if (this->has(Field::TphMemType)) {
            return copy_of(this->c().tph_mem_type);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ibv_flow_action_esp_attr> {
    using Field = ibv::FlowActionEspBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x339615a5;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_flow_action_esp_attr, Self>
    : public MemberAccess<Self, struct ::ibv_flow_action_esp_attr> {
    using Struct = struct ::ibv_flow_action_esp_attr;
    template <class C>
    using TypeOfEspAttr = decltype(C::esp_attr);
    template <class C>
    using TypeOfEspEncap = decltype(C::esp_encap);
    template <class C>
    using TypeOfKeymatProto = decltype(C::keymat_proto);
    template <class C>
    using TypeOfReplayProto = decltype(C::replay_proto);
    using ib_uverbs_flow_action_esp = PointeeIfDeclared<TypeOfEspAttr, Struct>;
    using ib_uverbs_flow_action_esp_encap = PointeeIfDeclared<TypeOfEspEncap, Struct>;
    using ib_uverbs_flow_action_esp_keymat = IfDeclared<TypeOfKeymatProto, Struct>;
    using ib_uverbs_flow_action_esp_replay = IfDeclared<TypeOfReplayProto, Struct>;

public:
    using Field = ibv::FlowActionEspBit;

    /// `esn`, with IBV_FLOW_ACTION_ESP_MASK_ESN.
    Self& esn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().esn = value;
        return this->mark(Field::Esn);
    }
    [[nodiscard]] IfSet<Self, uint32_t> esn() const noexcept {
        if (this->has(Field::Esn)) {
            return copy_of(this->c().esn);
        }
        return {};
    }

    /// `esp_attr`.
    Self& esp_attr(ib_uverbs_flow_action_esp* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().esp_attr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ib_uverbs_flow_action_esp*> esp_attr() const noexcept {
        return copy_of(this->c().esp_attr);
    }

    /// `esp_encap`.
    Self& esp_encap(ib_uverbs_flow_action_esp_encap* value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().esp_encap = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ib_uverbs_flow_action_esp_encap*> esp_encap() const noexcept {
        return copy_of(this->c().esp_encap);
    }

    /// `keymat_len`.
    Self& keymat_len(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().keymat_len = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint16_t> keymat_len() const noexcept {
        return copy_of(this->c().keymat_len);
    }

    /// `keymat_proto`.
    Self& keymat_proto(ib_uverbs_flow_action_esp_keymat value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().keymat_proto = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ib_uverbs_flow_action_esp_keymat> keymat_proto() const noexcept {
        return copy_of(this->c().keymat_proto);
    }

    /// `keymat_ptr`.
    Self& keymat_ptr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().keymat_ptr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<void*> keymat_ptr() const noexcept {
        return copy_of(this->c().keymat_ptr);
    }

    /// `replay_len`.
    Self& replay_len(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().replay_len = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint16_t> replay_len() const noexcept {
        return copy_of(this->c().replay_len);
    }

    /// `replay_proto`.
    Self& replay_proto(ib_uverbs_flow_action_esp_replay value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().replay_proto = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ib_uverbs_flow_action_esp_replay> replay_proto() const noexcept {
        return copy_of(this->c().replay_proto);
    }

    /// `replay_ptr`.
    Self& replay_ptr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().replay_ptr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<void*> replay_ptr() const noexcept {
        return copy_of(this->c().replay_ptr);
    }
};

template <>
struct StructTraits<struct ::ibv_flow_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xc03ec949;
};

template <class Self>
class Members<struct ::ibv_flow_attr, Self> : public MemberAccess<Self, struct ::ibv_flow_attr> {
    using Struct = struct ::ibv_flow_attr;

public:
    /// `flags`.
    template <class Set = ibv::FlowFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::FlowFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_flow_attr::flags takes ibv::FlowFlags",
            ibv::FlowFlags);
        check_flags<ibv::FlowFlags>(value);
        this->writable().flags = to_c<ibv::FlowFlags>(value);
        return this->self();
    }
    template <class Set = ibv::FlowFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::FlowFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::FlowFlags> flags() const noexcept {
        return from_c<ibv::FlowFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::ibv_global_route> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x4a0e7708;
};

template <class Self>
class Members<struct ::ibv_global_route, Self>
    : public MemberAccess<Self, struct ::ibv_global_route> {
    using Struct = struct ::ibv_global_route;
    template <class C>
    using TypeOfDgid = decltype(C::dgid);
    using ibv_gid = IfDeclared<TypeOfDgid, Struct>;

public:
    /// `dgid`.
    Self& dgid(ibv_gid value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dgid = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_gid> dgid() const noexcept {
        return copy_of(this->c().dgid);
    }

    /// `flow_label`.
    Self& flow_label(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().flow_label = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> flow_label() const noexcept {
        return copy_of(this->c().flow_label);
    }

    /// `hop_limit`.
    Self& hop_limit(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().hop_limit = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> hop_limit() const noexcept {
        return copy_of(this->c().hop_limit);
    }

    /// `sgid_index`.
    Self& sgid_index(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sgid_index = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> sgid_index() const noexcept {
        return copy_of(this->c().sgid_index);
    }

    /// `traffic_class`.
    Self& traffic_class(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().traffic_class = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> traffic_class() const noexcept {
        return copy_of(this->c().traffic_class);
    }
};

template <>
struct StructTraits<struct ::ibv_modify_cq_attr> {
    using Field = ibv::CqAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x765708ae;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.attr_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.attr_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_modify_cq_attr, Self>
    : public MemberAccess<Self, struct ::ibv_modify_cq_attr> {
    using Struct = struct ::ibv_modify_cq_attr;
    template <class C>
    using TypeOfModerate = decltype(C::moderate);
    using ibv_moderate_cq = IfDeclared<TypeOfModerate, Struct>;

public:
    using Field = ibv::CqAttrBit;

    /// `moderate`, with IBV_CQ_ATTR_MODERATE.
    Self& moderate(ibv_moderate_cq value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().moderate = value;
        return this->mark(Field::Moderate);
    }
    [[nodiscard]] IfSet<Self, ibv_moderate_cq> moderate() const noexcept {
        if (this->has(Field::Moderate)) {
            return copy_of(this->c().moderate);
        }
        return {};
    }

    /// `moderate.cq_count`, with IBV_CQ_ATTR_MODERATE.
    Self& moderate_cq_count(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().moderate.cq_count = value;
        return this->mark(Field::Moderate);
    }
    [[nodiscard]] IfSet<Self, uint16_t> moderate_cq_count() const noexcept {
        if (this->has(Field::Moderate)) {
            return copy_of(this->c().moderate.cq_count);
        }
        return {};
    }

    /// `moderate.cq_period`, with IBV_CQ_ATTR_MODERATE.
    Self& moderate_cq_period(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().moderate.cq_period = value;
        return this->mark(Field::Moderate);
    }
    [[nodiscard]] IfSet<Self, uint16_t> moderate_cq_period() const noexcept {
        if (this->has(Field::Moderate)) {
            return copy_of(this->c().moderate.cq_period);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ibv_mr_init_attr> {
    using Field = ibv::MrInitAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x91ad6f68;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_mr_init_attr, Self>
    : public MemberAccess<Self, struct ::ibv_mr_init_attr> {
    using Struct = struct ::ibv_mr_init_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_mr_init_attr; the first known to have it is "
                  "rdma-core 59.0");
    template <class C>
    using TypeOfBuf = decltype(C::buf);
    template <class C>
    using TypeOfDmah = decltype(C::dmah);
    using ibv_buf = PointeeIfDeclared<TypeOfBuf, Struct>;
    using ibv_dmah = PointeeIfDeclared<TypeOfDmah, Struct>;

public:
    using Field = ibv::MrInitAttrBit;

    /// `access`.
    template <class Set = ibv::AccessFlags>
    [[gnu::always_inline]] Self& access(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_mr_init_attr::access takes ibv::AccessFlags",
            ibv::AccessFlags);
        check_flags<ibv::AccessFlags>(value);
        this->writable().access = to_c<ibv::AccessFlags>(value);
        return this->self();
    }
    template <class Set = ibv::AccessFlags>
    [[gnu::always_inline]] Self& add_access(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        const auto before = this->c().access;
        this->access(value);
        this->writable().access = either_bits(this->c().access, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::AccessFlags> access() const noexcept {
        return from_c<ibv::AccessFlags>(this->c().access);
    }

    /// `addr`, with IBV_REG_MR_MASK_ADDR.
    Self& addr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().addr = value;
        return this->mark(Field::Addr);
    }
    [[nodiscard]] IfSet<Self, void*> addr() const noexcept {
        if (this->has(Field::Addr)) {
            return copy_of(this->c().addr);
        }
        return {};
    }

    /// `buf`, with IBV_REG_MR_MASK_BUF, in rdma-core 64.0 to 65.0.
    Self& buf(ibv_buf* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Buf>,
                      "the installed release lacks ibv_mr_init_attr::buf; the first known to "
                      "have it is rdma-core 64.0");
        this->writable().buf = value;
        return this->mark(Field::Buf);
    }
    [[nodiscard]] IfSet<Self, ibv_buf*> buf() const noexcept {
        static_assert(has_bit<Self, Field::Buf>,
                      "the installed release lacks ibv_mr_init_attr::buf; the first known to "
                      "have it is rdma-core 64.0");
        if (this->has(Field::Buf)) {
            return copy_of(this->c().buf);
        }
        return {};
    }

    /// `dmah`, with IBV_REG_MR_MASK_DMAH.
    Self& dmah(ibv_dmah* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dmah = value;
        return this->mark(Field::Dmah);
    }
    [[nodiscard]] IfSet<Self, ibv_dmah*> dmah() const noexcept {
        if (this->has(Field::Dmah)) {
            return copy_of(this->c().dmah);
        }
        return {};
    }

    /// `fd`, with IBV_REG_MR_MASK_FD.
    Self& fd(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().fd = value;
        return this->mark(Field::Fd);
    }
    [[nodiscard]] IfSet<Self, int> fd() const noexcept {
        if (this->has(Field::Fd)) {
            return copy_of(this->c().fd);
        }
        return {};
    }

    /// `fd_offset`, with IBV_REG_MR_MASK_FD_OFFSET.
    Self& fd_offset(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().fd_offset = value;
        return this->mark(Field::FdOffset);
    }
    [[nodiscard]] IfSet<Self, uint64_t> fd_offset() const noexcept {
        if (this->has(Field::FdOffset)) {
            return copy_of(this->c().fd_offset);
        }
        return {};
    }

    /// `iova`, with IBV_REG_MR_MASK_IOVA.
    Self& iova(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().iova = value;
        return this->mark(Field::Iova);
    }
    [[nodiscard]] IfSet<Self, uint64_t> iova() const noexcept {
        if (this->has(Field::Iova)) {
            return copy_of(this->c().iova);
        }
        return {};
    }

    /// `length`.
    Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<size_t> length() const noexcept {
        return copy_of(this->c().length);
    }
};

template <>
struct StructTraits<struct ::ibv_mw_bind> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x8584ad98;
};

template <class Self>
class Members<struct ::ibv_mw_bind, Self> : public MemberAccess<Self, struct ::ibv_mw_bind> {
    using Struct = struct ::ibv_mw_bind;
    template <class C>
    using TypeOfBindInfo = decltype(C::bind_info);
    template <class C>
    using TypeOfBindInfoMr = decltype(C::bind_info.mr);
    using ibv_mr = PointeeIfDeclared<TypeOfBindInfoMr, Struct>;
    using ibv_mw_bind_info = IfDeclared<TypeOfBindInfo, Struct>;

public:
    /// `bind_info`.
    Self& bind_info(ibv_mw_bind_info value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_info = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_mw_bind_info> bind_info() const noexcept {
        return copy_of(this->c().bind_info);
    }

    /// `bind_info.addr`.
    Self& bind_info_addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_info.addr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint64_t> bind_info_addr() const noexcept {
        return copy_of(this->c().bind_info.addr);
    }

    /// `bind_info.length`.
    Self& bind_info_length(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_info.length = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint64_t> bind_info_length() const noexcept {
        return copy_of(this->c().bind_info.length);
    }

    /// `bind_info.mr`.
    Self& bind_info_mr(ibv_mr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().bind_info.mr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_mr*> bind_info_mr() const noexcept {
        return copy_of(this->c().bind_info.mr);
    }

    /// `bind_info.mw_access_flags`.
    template <class Set = ibv::AccessFlags>
    [[gnu::always_inline]] Self& bind_info_mw_access_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_mw_bind::bind_info_mw_access_flags takes ibv::AccessFlags",
            ibv::AccessFlags);
        check_flags<ibv::AccessFlags>(value);
        this->writable().bind_info.mw_access_flags = to_c<ibv::AccessFlags>(value);
        return this->self();
    }
    template <class Set = ibv::AccessFlags>
    [[gnu::always_inline]] Self& add_bind_info_mw_access_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        const auto before = this->c().bind_info.mw_access_flags;
        this->bind_info_mw_access_flags(value);
        this->writable().bind_info.mw_access_flags =
            either_bits(this->c().bind_info.mw_access_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::AccessFlags> bind_info_mw_access_flags() const noexcept {
        return from_c<ibv::AccessFlags>(this->c().bind_info.mw_access_flags);
    }

    /// `send_flags`.
    template <class Set = ibv::SendFlags>
    [[gnu::always_inline]] Self& send_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_mw_bind::send_flags takes ibv::SendFlags",
            ibv::SendFlags);
        check_flags<ibv::SendFlags>(value);
        this->writable().send_flags = to_c<ibv::SendFlags>(value);
        return this->self();
    }
    template <class Set = ibv::SendFlags>
    [[gnu::always_inline]] Self& add_send_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        const auto before = this->c().send_flags;
        this->send_flags(value);
        this->writable().send_flags = either_bits(this->c().send_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::SendFlags> send_flags() const noexcept {
        return from_c<ibv::SendFlags>(this->c().send_flags);
    }

    /// `wr_id`.
    Self& wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr_id = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint64_t> wr_id() const noexcept {
        return copy_of(this->c().wr_id);
    }
};

template <>
struct StructTraits<struct ::ibv_mw_bind_info> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xcda83fc9;
};

template <class Self>
class Members<struct ::ibv_mw_bind_info, Self>
    : public MemberAccess<Self, struct ::ibv_mw_bind_info> {
    using Struct = struct ::ibv_mw_bind_info;
    template <class C>
    using TypeOfMr = decltype(C::mr);
    using ibv_mr = PointeeIfDeclared<TypeOfMr, Struct>;

public:
    /// `addr`.
    Self& addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().addr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint64_t> addr() const noexcept {
        return copy_of(this->c().addr);
    }

    /// `length`.
    Self& length(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint64_t> length() const noexcept {
        return copy_of(this->c().length);
    }

    /// `mr`.
    Self& mr(ibv_mr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_mr*> mr() const noexcept {
        return copy_of(this->c().mr);
    }

    /// `mw_access_flags`.
    template <class Set = ibv::AccessFlags>
    [[gnu::always_inline]] Self& mw_access_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_mw_bind_info::mw_access_flags takes ibv::AccessFlags",
            ibv::AccessFlags);
        check_flags<ibv::AccessFlags>(value);
        this->writable().mw_access_flags = to_c<ibv::AccessFlags>(value);
        return this->self();
    }
    template <class Set = ibv::AccessFlags>
    [[gnu::always_inline]] Self& add_mw_access_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        const auto before = this->c().mw_access_flags;
        this->mw_access_flags(value);
        this->writable().mw_access_flags = either_bits(this->c().mw_access_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::AccessFlags> mw_access_flags() const noexcept {
        return from_c<ibv::AccessFlags>(this->c().mw_access_flags);
    }
};

template <>
struct StructTraits<struct ::ibv_odp_caps> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xf6e10452;
};

template <class Self>
class Members<struct ::ibv_odp_caps, Self> : public MemberAccess<Self, struct ::ibv_odp_caps> {
    using Struct = struct ::ibv_odp_caps;

public:
    /// `general_caps`.
    template <class Set = ibv::OdpGeneralCaps>
    [[gnu::always_inline]] Self& general_caps(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpGeneralCaps) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_odp_caps::general_caps takes ibv::OdpGeneralCaps",
            ibv::OdpGeneralCaps);
        check_flags<ibv::OdpGeneralCaps>(value);
        this->writable().general_caps = to_c<ibv::OdpGeneralCaps>(value);
        return this->self();
    }
    template <class Set = ibv::OdpGeneralCaps>
    [[gnu::always_inline]] Self& add_general_caps(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpGeneralCaps) {
        const auto before = this->c().general_caps;
        this->general_caps(value);
        this->writable().general_caps = either_bits(this->c().general_caps, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::OdpGeneralCaps> general_caps() const noexcept {
        return from_c<ibv::OdpGeneralCaps>(this->c().general_caps);
    }

    /// `per_transport_caps.rc_odp_caps`.
    template <class Set = ibv::OdpTransportCapBits>
    [[gnu::always_inline]] Self& per_transport_caps_rc_odp_caps(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpTransportCapBits) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_odp_caps::per_transport_caps_rc_odp_caps takes ibv::OdpTransportCapBits",
            ibv::OdpTransportCapBits);
        check_flags<ibv::OdpTransportCapBits>(value);
        this->writable().per_transport_caps.rc_odp_caps = to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    template <class Set = ibv::OdpTransportCapBits>
    [[gnu::always_inline]] Self& add_per_transport_caps_rc_odp_caps(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpTransportCapBits) {
        const auto before = this->c().per_transport_caps.rc_odp_caps;
        this->per_transport_caps_rc_odp_caps(value);
        this->writable().per_transport_caps.rc_odp_caps =
            either_bits(this->c().per_transport_caps.rc_odp_caps, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::OdpTransportCapBits>
    per_transport_caps_rc_odp_caps() const noexcept {
        return from_c<ibv::OdpTransportCapBits>(this->c().per_transport_caps.rc_odp_caps);
    }

    /// `per_transport_caps.uc_odp_caps`.
    template <class Set = ibv::OdpTransportCapBits>
    [[gnu::always_inline]] Self& per_transport_caps_uc_odp_caps(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpTransportCapBits) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_odp_caps::per_transport_caps_uc_odp_caps takes ibv::OdpTransportCapBits",
            ibv::OdpTransportCapBits);
        check_flags<ibv::OdpTransportCapBits>(value);
        this->writable().per_transport_caps.uc_odp_caps = to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    template <class Set = ibv::OdpTransportCapBits>
    [[gnu::always_inline]] Self& add_per_transport_caps_uc_odp_caps(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpTransportCapBits) {
        const auto before = this->c().per_transport_caps.uc_odp_caps;
        this->per_transport_caps_uc_odp_caps(value);
        this->writable().per_transport_caps.uc_odp_caps =
            either_bits(this->c().per_transport_caps.uc_odp_caps, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::OdpTransportCapBits>
    per_transport_caps_uc_odp_caps() const noexcept {
        return from_c<ibv::OdpTransportCapBits>(this->c().per_transport_caps.uc_odp_caps);
    }

    /// `per_transport_caps.ud_odp_caps`.
    template <class Set = ibv::OdpTransportCapBits>
    [[gnu::always_inline]] Self& per_transport_caps_ud_odp_caps(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpTransportCapBits) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_odp_caps::per_transport_caps_ud_odp_caps takes ibv::OdpTransportCapBits",
            ibv::OdpTransportCapBits);
        check_flags<ibv::OdpTransportCapBits>(value);
        this->writable().per_transport_caps.ud_odp_caps = to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    template <class Set = ibv::OdpTransportCapBits>
    [[gnu::always_inline]] Self& add_per_transport_caps_ud_odp_caps(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OdpTransportCapBits) {
        const auto before = this->c().per_transport_caps.ud_odp_caps;
        this->per_transport_caps_ud_odp_caps(value);
        this->writable().per_transport_caps.ud_odp_caps =
            either_bits(this->c().per_transport_caps.ud_odp_caps, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::OdpTransportCapBits>
    per_transport_caps_ud_odp_caps() const noexcept {
        return from_c<ibv::OdpTransportCapBits>(this->c().per_transport_caps.ud_odp_caps);
    }
};

template <>
struct StructTraits<struct ::ibv_ops_wr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x4b94cac9;
};

template <class Self>
class Members<struct ::ibv_ops_wr, Self> : public MemberAccess<Self, struct ::ibv_ops_wr> {
    using Struct = struct ::ibv_ops_wr;
    template <class C>
    using TypeOfNext = decltype(C::next);
    template <class C>
    using TypeOfOpcode = decltype(C::opcode);
    template <class C>
    using TypeOfTmAddSgList = decltype(C::tm.add.sg_list);
    using ibv_ops_wr = PointeeIfDeclared<TypeOfNext, Struct>;
    using ibv_ops_wr_opcode = IfDeclared<TypeOfOpcode, Struct>;
    using ibv_sge = PointeeIfDeclared<TypeOfTmAddSgList, Struct>;

public:
    /// `flags`.
    template <class Set = ibv::OpsFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OpsFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_ops_wr::flags takes ibv::OpsFlags",
            ibv::OpsFlags);
        check_flags<ibv::OpsFlags>(value);
        this->writable().flags = to_c<ibv::OpsFlags>(value);
        return this->self();
    }
    template <class Set = ibv::OpsFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::OpsFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::OpsFlags> flags() const noexcept {
        return from_c<ibv::OpsFlags>(this->c().flags);
    }

    /// `next`.
    Self& next(ibv_ops_wr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().next = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_ops_wr*> next() const noexcept {
        return copy_of(this->c().next);
    }

    /// `opcode`.
    template <class T>
    void opcode(T) = delete;  // Call the setter that is named after the value.
    [[nodiscard]] ReadOnly<ibv_ops_wr_opcode> opcode() const noexcept {
        return copy_of(this->c().opcode);
    }

    /// `tm.add.recv_wr_id`, `tm.add.sg_list`, `tm.add.num_sge`, `tm.add.tag`, `tm.add.mask`, with
    /// opcode = IBV_WR_TAG_ADD.
    [[gnu::always_inline]] Self& tag_add(uint64_t recv_wr_id, ibv_sge* sg_list, int num_sge,
            uint64_t tag, uint64_t mask) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_TAG_ADD;
        this->writable().tm.add.recv_wr_id = recv_wr_id;
        this->writable().tm.add.sg_list = sg_list;
        this->writable().tm.add.num_sge = num_sge;
        this->writable().tm.add.tag = tag;
        this->writable().tm.add.mask = mask;
        return this->self();
    }

    /// Sets opcode = IBV_WR_TAG_DEL.
    [[gnu::always_inline]] Self& tag_del() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_TAG_DEL;
        return this->self();
    }

    /// Sets opcode = IBV_WR_TAG_SYNC.
    [[gnu::always_inline]] Self& tag_sync() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_TAG_SYNC;
        return this->self();
    }

    /// `tm.handle`.
    Self& tm_handle(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tm.handle = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> tm_handle() const noexcept {
        return copy_of(this->c().tm.handle);
    }

    /// `tm.unexpected_cnt`.
    Self& tm_unexpected_cnt(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tm.unexpected_cnt = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> tm_unexpected_cnt() const noexcept {
        return copy_of(this->c().tm.unexpected_cnt);
    }

    /// `wr_id`.
    Self& wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr_id = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint64_t> wr_id() const noexcept {
        return copy_of(this->c().wr_id);
    }
};

template <>
struct StructTraits<struct ::ibv_packet_pacing_caps> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x77b5d0d7;
};

template <class Self>
class Members<struct ::ibv_packet_pacing_caps, Self>
    : public MemberAccess<Self, struct ::ibv_packet_pacing_caps> {
    using Struct = struct ::ibv_packet_pacing_caps;

public:
    /// `supported_qpts`.
    template <class Set = ibv::QpTypes>
    [[gnu::always_inline]] Self& supported_qpts(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_packet_pacing_caps::supported_qpts takes ibv::QpTypes",
            ibv::QpTypes);
        check_flags<ibv::QpTypes>(value);
        this->writable().supported_qpts = to_c<ibv::QpTypes>(value);
        return this->self();
    }
    template <class Set = ibv::QpTypes>
    [[gnu::always_inline]] Self& add_supported_qpts(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        const auto before = this->c().supported_qpts;
        this->supported_qpts(value);
        this->writable().supported_qpts = either_bits(this->c().supported_qpts, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::QpTypes> supported_qpts() const noexcept {
        return from_c<ibv::QpTypes>(this->c().supported_qpts);
    }
};

template <>
struct StructTraits<struct ::ibv_parent_domain_init_attr> {
    using Field = ibv::ParentDomainInitAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xa94b7bec;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_parent_domain_init_attr, Self>
    : public MemberAccess<Self, struct ::ibv_parent_domain_init_attr> {
    using Struct = struct ::ibv_parent_domain_init_attr;
    template <class C>
    using TypeOfAlloc = decltype(C::alloc);
    template <class C>
    using TypeOfFree = decltype(C::free);
    template <class C>
    using TypeOfPd = decltype(C::pd);
    template <class C>
    using TypeOfTd = decltype(C::td);
    using ibv_pd = PointeeIfDeclared<TypeOfPd, Struct>;
    using ibv_td = PointeeIfDeclared<TypeOfTd, Struct>;

public:
    using Field = ibv::ParentDomainInitAttrBit;

    /// `alloc` (void *(*)(struct ibv_pd *, void *, size_t, size_t, uint64_t)), with
    /// IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS.
    Self& alloc(IfDeclared<TypeOfAlloc, Struct> value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alloc = value;
        return this->mark(Field::Allocators);
    }
    [[nodiscard]] IfSet<Self, IfDeclared<TypeOfAlloc, Struct>> alloc() const noexcept {
        if (this->has(Field::Allocators)) {
            return copy_of(this->c().alloc);
        }
        return {};
    }

    /// `alloc` (void *(*)(struct ibv_pd *, void *, size_t, size_t, uint64_t)), `free` (void
    /// (*)(struct ibv_pd *, void *, void *, uint64_t)), with
    /// IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS.
    Self& allocators(IfDeclared<TypeOfAlloc, Struct> alloc, IfDeclared<TypeOfFree, Struct> free)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alloc = alloc;
        this->writable().free = free;
        return this->mark(Field::Allocators);
    }

    /// Sets IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC, in rdma-core 64.0 to 65.0.
    Self& allow_cc_unprotected_alloc(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::AllowCcUnprotectedAlloc>,
                      "the installed release lacks "
                      "IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC; the first known "
                      "to have it is rdma-core 64.0");
        return this->mark(Field::AllowCcUnprotectedAlloc, on);
    }
    [[nodiscard]] bool allow_cc_unprotected_alloc() const noexcept {
        return this->has(Field::AllowCcUnprotectedAlloc);
    }

    /// `free` (void (*)(struct ibv_pd *, void *, void *, uint64_t)), with
    /// IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS.
    Self& free(IfDeclared<TypeOfFree, Struct> value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().free = value;
        return this->mark(Field::Allocators);
    }
    [[nodiscard]] IfSet<Self, IfDeclared<TypeOfFree, Struct>> free() const noexcept {
        if (this->has(Field::Allocators)) {
            return copy_of(this->c().free);
        }
        return {};
    }

    /// `pd`.
    Self& pd(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_pd*> pd() const noexcept {
        return copy_of(this->c().pd);
    }

    /// `pd_context`, with IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT.
    Self& pd_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd_context = value;
        return this->mark(Field::PdContext);
    }
    [[nodiscard]] IfSet<Self, void*> pd_context() const noexcept {
        if (this->has(Field::PdContext)) {
            return copy_of(this->c().pd_context);
        }
        return {};
    }

    /// `td`.
    Self& td(ibv_td* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().td = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_td*> td() const noexcept {
        return copy_of(this->c().td);
    }
};

template <>
struct StructTraits<struct ::ibv_pci_atomic_caps> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xd063ec9d;
};

template <class Self>
class Members<struct ::ibv_pci_atomic_caps, Self>
    : public MemberAccess<Self, struct ::ibv_pci_atomic_caps> {
    using Struct = struct ::ibv_pci_atomic_caps;

public:
    /// `compare_swap`.
    template <class Set = ibv::PciAtomicOpSizes>
    [[gnu::always_inline]] Self& compare_swap(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_pci_atomic_caps::compare_swap takes ibv::PciAtomicOpSizes",
            ibv::PciAtomicOpSizes);
        check_flags<ibv::PciAtomicOpSizes>(value);
        this->writable().compare_swap = to_c<ibv::PciAtomicOpSizes>(value);
        return this->self();
    }
    template <class Set = ibv::PciAtomicOpSizes>
    [[gnu::always_inline]] Self& add_compare_swap(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        const auto before = this->c().compare_swap;
        this->compare_swap(value);
        this->writable().compare_swap = either_bits(this->c().compare_swap, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::PciAtomicOpSizes> compare_swap() const noexcept {
        return from_c<ibv::PciAtomicOpSizes>(this->c().compare_swap);
    }

    /// `fetch_add`.
    template <class Set = ibv::PciAtomicOpSizes>
    [[gnu::always_inline]] Self& fetch_add(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_pci_atomic_caps::fetch_add takes ibv::PciAtomicOpSizes",
            ibv::PciAtomicOpSizes);
        check_flags<ibv::PciAtomicOpSizes>(value);
        this->writable().fetch_add = to_c<ibv::PciAtomicOpSizes>(value);
        return this->self();
    }
    template <class Set = ibv::PciAtomicOpSizes>
    [[gnu::always_inline]] Self& add_fetch_add(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        const auto before = this->c().fetch_add;
        this->fetch_add(value);
        this->writable().fetch_add = either_bits(this->c().fetch_add, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::PciAtomicOpSizes> fetch_add() const noexcept {
        return from_c<ibv::PciAtomicOpSizes>(this->c().fetch_add);
    }

    /// `swap`.
    template <class Set = ibv::PciAtomicOpSizes>
    [[gnu::always_inline]] Self& swap(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_pci_atomic_caps::swap takes ibv::PciAtomicOpSizes",
            ibv::PciAtomicOpSizes);
        check_flags<ibv::PciAtomicOpSizes>(value);
        this->writable().swap = to_c<ibv::PciAtomicOpSizes>(value);
        return this->self();
    }
    template <class Set = ibv::PciAtomicOpSizes>
    [[gnu::always_inline]] Self& add_swap(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PciAtomicOpSizes) {
        const auto before = this->c().swap;
        this->swap(value);
        this->writable().swap = either_bits(this->c().swap, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::PciAtomicOpSizes> swap() const noexcept {
        return from_c<ibv::PciAtomicOpSizes>(this->c().swap);
    }
};

template <>
struct StructTraits<struct ::ibv_port_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x0483019c;
};

template <class Self>
class Members<struct ::ibv_port_attr, Self> : public MemberAccess<Self, struct ::ibv_port_attr> {
    using Struct = struct ::ibv_port_attr;

public:
    /// `flags`.
    template <class Set = ibv::QueryPortFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QueryPortFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_port_attr::flags takes ibv::QueryPortFlags",
            ibv::QueryPortFlags);
        check_flags<ibv::QueryPortFlags>(value);
        this->writable().flags = to_c<ibv::QueryPortFlags>(value);
        return this->self();
    }
    template <class Set = ibv::QueryPortFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QueryPortFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::QueryPortFlags> flags() const noexcept {
        return from_c<ibv::QueryPortFlags>(this->c().flags);
    }

    /// `port_cap_flags`.
    template <class Set = ibv::PortCapFlags>
    [[gnu::always_inline]] Self& port_cap_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PortCapFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_port_attr::port_cap_flags takes ibv::PortCapFlags",
            ibv::PortCapFlags);
        check_flags<ibv::PortCapFlags>(value);
        this->writable().port_cap_flags = to_c<ibv::PortCapFlags>(value);
        return this->self();
    }
    template <class Set = ibv::PortCapFlags>
    [[gnu::always_inline]] Self& add_port_cap_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PortCapFlags) {
        const auto before = this->c().port_cap_flags;
        this->port_cap_flags(value);
        this->writable().port_cap_flags = either_bits(this->c().port_cap_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::PortCapFlags> port_cap_flags() const noexcept {
        return from_c<ibv::PortCapFlags>(this->c().port_cap_flags);
    }

    /// `port_cap_flags2`.
    template <class Set = ibv::PortCapFlags2>
    [[gnu::always_inline]] Self& port_cap_flags2(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PortCapFlags2) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_port_attr::port_cap_flags2 takes ibv::PortCapFlags2",
            ibv::PortCapFlags2);
        check_flags<ibv::PortCapFlags2>(value);
        this->writable().port_cap_flags2 = to_c<ibv::PortCapFlags2>(value);
        return this->self();
    }
    template <class Set = ibv::PortCapFlags2>
    [[gnu::always_inline]] Self& add_port_cap_flags2(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::PortCapFlags2) {
        const auto before = this->c().port_cap_flags2;
        this->port_cap_flags2(value);
        this->writable().port_cap_flags2 = either_bits(this->c().port_cap_flags2, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::PortCapFlags2> port_cap_flags2() const noexcept {
        return from_c<ibv::PortCapFlags2>(this->c().port_cap_flags2);
    }
};

template <>
struct StructTraits<struct ::ibv_qp_attach_comp_cntr_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x07a11f90;
};

template <class Self>
class Members<struct ::ibv_qp_attach_comp_cntr_attr, Self>
    : public MemberAccess<Self, struct ::ibv_qp_attach_comp_cntr_attr> {
    using Struct = struct ::ibv_qp_attach_comp_cntr_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_qp_attach_comp_cntr_attr; the first known to "
                  "have it is rdma-core 65.0");

public:
    /// `op_mask`.
    template <class Set = ibv::QpAttachCompCntrOps>
    [[gnu::always_inline]] Self& op_mask(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpAttachCompCntrOps) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_qp_attach_comp_cntr_attr::op_mask takes ibv::QpAttachCompCntrOps",
            ibv::QpAttachCompCntrOps);
        check_flags<ibv::QpAttachCompCntrOps>(value);
        this->writable().op_mask = to_c<ibv::QpAttachCompCntrOps>(value);
        return this->self();
    }
    template <class Set = ibv::QpAttachCompCntrOps>
    [[gnu::always_inline]] Self& add_op_mask(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpAttachCompCntrOps) {
        const auto before = this->c().op_mask;
        this->op_mask(value);
        this->writable().op_mask = either_bits(this->c().op_mask, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::QpAttachCompCntrOps> op_mask() const noexcept {
        return from_c<ibv::QpAttachCompCntrOps>(this->c().op_mask);
    }
};

template <>
struct StructTraits<struct ::ibv_qp_attr> {
    using Field = ibv::QpAttrBit;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x7164266b;
};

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
    using ibv_ah_attr = IfDeclared<TypeOfAhAttr, Struct>;
    using ibv_gid = IfDeclared<TypeOfAhAttrGrhDgid, Struct>;
    using ibv_global_route = IfDeclared<TypeOfAhAttrGrh, Struct>;
    using ibv_mig_state = IfDeclared<TypeOfPathMigState, Struct>;
    using ibv_mtu = IfDeclared<TypeOfPathMtu, Struct>;
    using ibv_qp_cap = IfDeclared<TypeOfCap, Struct>;
    using ibv_qp_state = IfDeclared<TypeOfCurQpState, Struct>;

public:
    using Field = ibv::QpAttrBit;

    /// `ah_attr`, with IBV_QP_AV.
    Self& ah_attr(ibv_ah_attr value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, ibv_ah_attr> ah_attr() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr);
        }
        return {};
    }

    /// `ah_attr.dlid`, with IBV_QP_AV.
    Self& ah_attr_dlid(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.dlid = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint16_t> ah_attr_dlid() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.dlid);
        }
        return {};
    }

    /// `ah_attr.grh`, with IBV_QP_AV and ah_attr.is_global.
    [[gnu::always_inline]] Self& ah_attr_grh(ibv_global_route value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, ibv_global_route> ah_attr_grh() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.grh);
        }
        return {};
    }

    /// `ah_attr.grh.dgid`, with IBV_QP_AV and ah_attr.is_global.
    [[gnu::always_inline]] Self& ah_attr_grh_dgid(ibv_gid value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.dgid = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, ibv_gid> ah_attr_grh_dgid() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.grh.dgid);
        }
        return {};
    }

    /// `ah_attr.grh.flow_label`, with IBV_QP_AV and ah_attr.is_global.
    [[gnu::always_inline]] Self& ah_attr_grh_flow_label(uint32_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.flow_label = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint32_t> ah_attr_grh_flow_label() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.grh.flow_label);
        }
        return {};
    }

    /// `ah_attr.grh.hop_limit`, with IBV_QP_AV and ah_attr.is_global.
    [[gnu::always_inline]] Self& ah_attr_grh_hop_limit(uint8_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.hop_limit = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint8_t> ah_attr_grh_hop_limit() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.grh.hop_limit);
        }
        return {};
    }

    /// `ah_attr.grh.sgid_index`, with IBV_QP_AV and ah_attr.is_global.
    [[gnu::always_inline]] Self& ah_attr_grh_sgid_index(uint8_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.sgid_index = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint8_t> ah_attr_grh_sgid_index() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.grh.sgid_index);
        }
        return {};
    }

    /// `ah_attr.grh.traffic_class`, with IBV_QP_AV and ah_attr.is_global.
    [[gnu::always_inline]] Self& ah_attr_grh_traffic_class(uint8_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = 1;
        this->writable().ah_attr.grh.traffic_class = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint8_t> ah_attr_grh_traffic_class() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.grh.traffic_class);
        }
        return {};
    }

    /// `ah_attr.is_global`, with IBV_QP_AV.
    Self& ah_attr_is_global(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.is_global = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint8_t> ah_attr_is_global() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.is_global);
        }
        return {};
    }

    /// `ah_attr.port_num`, with IBV_QP_AV.
    Self& ah_attr_port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.port_num = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint8_t> ah_attr_port_num() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.port_num);
        }
        return {};
    }

    /// `ah_attr.sl`, with IBV_QP_AV.
    Self& ah_attr_sl(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.sl = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint8_t> ah_attr_sl() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.sl);
        }
        return {};
    }

    /// `ah_attr.src_path_bits`, with IBV_QP_AV.
    Self& ah_attr_src_path_bits(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.src_path_bits = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint8_t> ah_attr_src_path_bits() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.src_path_bits);
        }
        return {};
    }

    /// `ah_attr.static_rate`, with IBV_QP_AV.
    Self& ah_attr_static_rate(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().ah_attr.static_rate = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] IfSet<Self, uint8_t> ah_attr_static_rate() const noexcept {
        if (this->has(Field::Av)) {
            return copy_of(this->c().ah_attr.static_rate);
        }
        return {};
    }

    /// `alt_ah_attr`, with IBV_QP_ALT_PATH.
    Self& alt_ah_attr(ibv_ah_attr value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, ibv_ah_attr> alt_ah_attr() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr);
        }
        return {};
    }

    /// `alt_ah_attr.dlid`, with IBV_QP_ALT_PATH.
    Self& alt_ah_attr_dlid(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.dlid = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint16_t> alt_ah_attr_dlid() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.dlid);
        }
        return {};
    }

    /// `alt_ah_attr.grh`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    [[gnu::always_inline]] Self& alt_ah_attr_grh(ibv_global_route value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, ibv_global_route> alt_ah_attr_grh() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.grh);
        }
        return {};
    }

    /// `alt_ah_attr.grh.dgid`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    [[gnu::always_inline]] Self& alt_ah_attr_grh_dgid(ibv_gid value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.dgid = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, ibv_gid> alt_ah_attr_grh_dgid() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.grh.dgid);
        }
        return {};
    }

    /// `alt_ah_attr.grh.flow_label`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    [[gnu::always_inline]] Self& alt_ah_attr_grh_flow_label(uint32_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.flow_label = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint32_t> alt_ah_attr_grh_flow_label() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.grh.flow_label);
        }
        return {};
    }

    /// `alt_ah_attr.grh.hop_limit`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    [[gnu::always_inline]] Self& alt_ah_attr_grh_hop_limit(uint8_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.hop_limit = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_ah_attr_grh_hop_limit() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.grh.hop_limit);
        }
        return {};
    }

    /// `alt_ah_attr.grh.sgid_index`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    [[gnu::always_inline]] Self& alt_ah_attr_grh_sgid_index(uint8_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.sgid_index = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_ah_attr_grh_sgid_index() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.grh.sgid_index);
        }
        return {};
    }

    /// `alt_ah_attr.grh.traffic_class`, with IBV_QP_ALT_PATH and alt_ah_attr.is_global.
    [[gnu::always_inline]] Self& alt_ah_attr_grh_traffic_class(uint8_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = 1;
        this->writable().alt_ah_attr.grh.traffic_class = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_ah_attr_grh_traffic_class() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.grh.traffic_class);
        }
        return {};
    }

    /// `alt_ah_attr.is_global`, with IBV_QP_ALT_PATH.
    Self& alt_ah_attr_is_global(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.is_global = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_ah_attr_is_global() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.is_global);
        }
        return {};
    }

    /// `alt_ah_attr.port_num`, with IBV_QP_ALT_PATH.
    Self& alt_ah_attr_port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.port_num = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_ah_attr_port_num() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.port_num);
        }
        return {};
    }

    /// `alt_ah_attr.sl`, with IBV_QP_ALT_PATH.
    Self& alt_ah_attr_sl(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.sl = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_ah_attr_sl() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.sl);
        }
        return {};
    }

    /// `alt_ah_attr.src_path_bits`, with IBV_QP_ALT_PATH.
    Self& alt_ah_attr_src_path_bits(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.src_path_bits = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_ah_attr_src_path_bits() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.src_path_bits);
        }
        return {};
    }

    /// `alt_ah_attr.static_rate`, with IBV_QP_ALT_PATH.
    Self& alt_ah_attr_static_rate(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr.static_rate = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_ah_attr_static_rate() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_ah_attr.static_rate);
        }
        return {};
    }

    /// `alt_ah_attr`, `alt_pkey_index`, `alt_port_num`, `alt_timeout`, with IBV_QP_ALT_PATH.
    Self& alt_path(ibv_ah_attr alt_ah_attr, uint16_t alt_pkey_index, uint8_t alt_port_num,
            uint8_t alt_timeout) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_ah_attr = alt_ah_attr;
        this->writable().alt_pkey_index = alt_pkey_index;
        this->writable().alt_port_num = alt_port_num;
        this->writable().alt_timeout = alt_timeout;
        return this->mark(Field::AltPath);
    }

    /// `alt_pkey_index`, with IBV_QP_ALT_PATH.
    Self& alt_pkey_index(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_pkey_index = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint16_t> alt_pkey_index() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_pkey_index);
        }
        return {};
    }

    /// `alt_port_num`, with IBV_QP_ALT_PATH.
    Self& alt_port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_port_num = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_port_num() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_port_num);
        }
        return {};
    }

    /// `alt_timeout`, with IBV_QP_ALT_PATH.
    Self& alt_timeout(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alt_timeout = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] IfSet<Self, uint8_t> alt_timeout() const noexcept {
        if (this->has(Field::AltPath)) {
            return copy_of(this->c().alt_timeout);
        }
        return {};
    }

    /// `cap`, with IBV_QP_CAP.
    Self& cap(ibv_qp_cap value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] IfSet<Self, ibv_qp_cap> cap() const noexcept {
        if (this->has(Field::Cap)) {
            return copy_of(this->c().cap);
        }
        return {};
    }

    /// `cap.max_inline_data`, with IBV_QP_CAP.
    Self& cap_max_inline_data(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_inline_data = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] IfSet<Self, uint32_t> cap_max_inline_data() const noexcept {
        if (this->has(Field::Cap)) {
            return copy_of(this->c().cap.max_inline_data);
        }
        return {};
    }

    /// `cap.max_recv_sge`, with IBV_QP_CAP.
    Self& cap_max_recv_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_sge = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] IfSet<Self, uint32_t> cap_max_recv_sge() const noexcept {
        if (this->has(Field::Cap)) {
            return copy_of(this->c().cap.max_recv_sge);
        }
        return {};
    }

    /// `cap.max_recv_wr`, with IBV_QP_CAP.
    Self& cap_max_recv_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_wr = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] IfSet<Self, uint32_t> cap_max_recv_wr() const noexcept {
        if (this->has(Field::Cap)) {
            return copy_of(this->c().cap.max_recv_wr);
        }
        return {};
    }

    /// `cap.max_send_sge`, with IBV_QP_CAP.
    Self& cap_max_send_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_sge = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] IfSet<Self, uint32_t> cap_max_send_sge() const noexcept {
        if (this->has(Field::Cap)) {
            return copy_of(this->c().cap.max_send_sge);
        }
        return {};
    }

    /// `cap.max_send_wr`, with IBV_QP_CAP.
    Self& cap_max_send_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_wr = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] IfSet<Self, uint32_t> cap_max_send_wr() const noexcept {
        if (this->has(Field::Cap)) {
            return copy_of(this->c().cap.max_send_wr);
        }
        return {};
    }

    /// `cur_qp_state`, with IBV_QP_CUR_STATE.
    Self& cur_qp_state(ibv_qp_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cur_qp_state = value;
        return this->mark(Field::CurState);
    }
    [[nodiscard]] IfSet<Self, ibv_qp_state> cur_qp_state() const noexcept {
        if (this->has(Field::CurState)) {
            return copy_of(this->c().cur_qp_state);
        }
        return {};
    }

    /// `dest_qp_num`, with IBV_QP_DEST_QPN.
    Self& dest_qp_num(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dest_qp_num = value;
        return this->mark(Field::DestQpn);
    }
    [[nodiscard]] IfSet<Self, uint32_t> dest_qp_num() const noexcept {
        if (this->has(Field::DestQpn)) {
            return copy_of(this->c().dest_qp_num);
        }
        return {};
    }

    /// `en_sqd_async_notify`, with IBV_QP_EN_SQD_ASYNC_NOTIFY.
    Self& en_sqd_async_notify(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().en_sqd_async_notify = value;
        return this->mark(Field::EnSqdAsyncNotify);
    }
    [[nodiscard]] IfSet<Self, uint8_t> en_sqd_async_notify() const noexcept {
        if (this->has(Field::EnSqdAsyncNotify)) {
            return copy_of(this->c().en_sqd_async_notify);
        }
        return {};
    }

    /// `max_dest_rd_atomic`, with IBV_QP_MAX_DEST_RD_ATOMIC.
    Self& max_dest_rd_atomic(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_dest_rd_atomic = value;
        return this->mark(Field::MaxDestRdAtomic);
    }
    [[nodiscard]] IfSet<Self, uint8_t> max_dest_rd_atomic() const noexcept {
        if (this->has(Field::MaxDestRdAtomic)) {
            return copy_of(this->c().max_dest_rd_atomic);
        }
        return {};
    }

    /// `max_rd_atomic`, with IBV_QP_MAX_QP_RD_ATOMIC.
    Self& max_rd_atomic(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_rd_atomic = value;
        return this->mark(Field::MaxQpRdAtomic);
    }
    [[nodiscard]] IfSet<Self, uint8_t> max_rd_atomic() const noexcept {
        if (this->has(Field::MaxQpRdAtomic)) {
            return copy_of(this->c().max_rd_atomic);
        }
        return {};
    }

    /// `min_rnr_timer`, with IBV_QP_MIN_RNR_TIMER.
    Self& min_rnr_timer(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().min_rnr_timer = value;
        return this->mark(Field::MinRnrTimer);
    }
    [[nodiscard]] IfSet<Self, uint8_t> min_rnr_timer() const noexcept {
        if (this->has(Field::MinRnrTimer)) {
            return copy_of(this->c().min_rnr_timer);
        }
        return {};
    }

    /// `path_mig_state`, with IBV_QP_PATH_MIG_STATE.
    Self& path_mig_state(ibv_mig_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().path_mig_state = value;
        return this->mark(Field::PathMigState);
    }
    [[nodiscard]] IfSet<Self, ibv_mig_state> path_mig_state() const noexcept {
        if (this->has(Field::PathMigState)) {
            return copy_of(this->c().path_mig_state);
        }
        return {};
    }

    /// `path_mtu`, with IBV_QP_PATH_MTU.
    Self& path_mtu(ibv_mtu value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().path_mtu = value;
        return this->mark(Field::PathMtu);
    }
    [[nodiscard]] IfSet<Self, ibv_mtu> path_mtu() const noexcept {
        if (this->has(Field::PathMtu)) {
            return copy_of(this->c().path_mtu);
        }
        return {};
    }

    /// `pkey_index`, with IBV_QP_PKEY_INDEX.
    Self& pkey_index(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pkey_index = value;
        return this->mark(Field::PkeyIndex);
    }
    [[nodiscard]] IfSet<Self, uint16_t> pkey_index() const noexcept {
        if (this->has(Field::PkeyIndex)) {
            return copy_of(this->c().pkey_index);
        }
        return {};
    }

    /// `port_num`, with IBV_QP_PORT.
    Self& port_num(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().port_num = value;
        return this->mark(Field::Port);
    }
    [[nodiscard]] IfSet<Self, uint8_t> port_num() const noexcept {
        if (this->has(Field::Port)) {
            return copy_of(this->c().port_num);
        }
        return {};
    }

    /// `qkey`, with IBV_QP_QKEY.
    Self& qkey(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qkey = value;
        return this->mark(Field::Qkey);
    }
    [[nodiscard]] IfSet<Self, uint32_t> qkey() const noexcept {
        if (this->has(Field::Qkey)) {
            return copy_of(this->c().qkey);
        }
        return {};
    }

    /// `qp_access_flags`, with IBV_QP_ACCESS_FLAGS.
    template <class Set = ibv::AccessFlags>
    [[gnu::always_inline]] Self& qp_access_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_qp_attr::qp_access_flags takes ibv::AccessFlags",
            ibv::AccessFlags);
        check_flags<ibv::AccessFlags>(value);
        this->writable().qp_access_flags = to_c<ibv::AccessFlags>(value);
        return this->mark(Field::AccessFlags);
    }
    template <class Set = ibv::AccessFlags>
    [[gnu::always_inline]] Self& add_qp_access_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::AccessFlags) {
        const auto before = this->has(Field::AccessFlags)
            ? this->c().qp_access_flags : decltype(this->c().qp_access_flags){};
        this->qp_access_flags(value);
        this->writable().qp_access_flags = either_bits(this->c().qp_access_flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ibv::AccessFlags> qp_access_flags() const noexcept {
        if (this->has(Field::AccessFlags)) {
            return from_c<ibv::AccessFlags>(this->c().qp_access_flags);
        }
        return {};
    }

    /// `qp_state`, with IBV_QP_STATE.
    Self& qp_state(ibv_qp_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_state = value;
        return this->mark(Field::State);
    }
    [[nodiscard]] IfSet<Self, ibv_qp_state> qp_state() const noexcept {
        if (this->has(Field::State)) {
            return copy_of(this->c().qp_state);
        }
        return {};
    }

    /// `rate_limit`, with IBV_QP_RATE_LIMIT.
    Self& rate_limit(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rate_limit = value;
        return this->mark(Field::RateLimit);
    }
    [[nodiscard]] IfSet<Self, uint32_t> rate_limit() const noexcept {
        if (this->has(Field::RateLimit)) {
            return copy_of(this->c().rate_limit);
        }
        return {};
    }

    /// `retry_cnt`, with IBV_QP_RETRY_CNT.
    Self& retry_cnt(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().retry_cnt = value;
        return this->mark(Field::RetryCnt);
    }
    [[nodiscard]] IfSet<Self, uint8_t> retry_cnt() const noexcept {
        if (this->has(Field::RetryCnt)) {
            return copy_of(this->c().retry_cnt);
        }
        return {};
    }

    /// `rnr_retry`, with IBV_QP_RNR_RETRY.
    Self& rnr_retry(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rnr_retry = value;
        return this->mark(Field::RnrRetry);
    }
    [[nodiscard]] IfSet<Self, uint8_t> rnr_retry() const noexcept {
        if (this->has(Field::RnrRetry)) {
            return copy_of(this->c().rnr_retry);
        }
        return {};
    }

    /// `rq_psn`, with IBV_QP_RQ_PSN.
    Self& rq_psn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rq_psn = value;
        return this->mark(Field::RqPsn);
    }
    [[nodiscard]] IfSet<Self, uint32_t> rq_psn() const noexcept {
        if (this->has(Field::RqPsn)) {
            return copy_of(this->c().rq_psn);
        }
        return {};
    }

    /// `sq_draining`.
    Self& sq_draining(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq_draining = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint8_t> sq_draining() const noexcept {
        return copy_of(this->c().sq_draining);
    }

    /// `sq_psn`, with IBV_QP_SQ_PSN.
    Self& sq_psn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq_psn = value;
        return this->mark(Field::SqPsn);
    }
    [[nodiscard]] IfSet<Self, uint32_t> sq_psn() const noexcept {
        if (this->has(Field::SqPsn)) {
            return copy_of(this->c().sq_psn);
        }
        return {};
    }

    /// `timeout`, with IBV_QP_TIMEOUT.
    Self& timeout(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().timeout = value;
        return this->mark(Field::Timeout);
    }
    [[nodiscard]] IfSet<Self, uint8_t> timeout() const noexcept {
        if (this->has(Field::Timeout)) {
            return copy_of(this->c().timeout);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ibv_qp_cap> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xb9d6b1da;
};

template <class Self>
class Members<struct ::ibv_qp_cap, Self> : public MemberAccess<Self, struct ::ibv_qp_cap> {
    using Struct = struct ::ibv_qp_cap;

public:
    /// `max_inline_data`.
    Self& max_inline_data(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_inline_data = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> max_inline_data() const noexcept {
        return copy_of(this->c().max_inline_data);
    }

    /// `max_recv_sge`.
    Self& max_recv_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_recv_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> max_recv_sge() const noexcept {
        return copy_of(this->c().max_recv_sge);
    }

    /// `max_recv_wr`.
    Self& max_recv_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_recv_wr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> max_recv_wr() const noexcept {
        return copy_of(this->c().max_recv_wr);
    }

    /// `max_send_sge`.
    Self& max_send_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_send_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> max_send_sge() const noexcept {
        return copy_of(this->c().max_send_sge);
    }

    /// `max_send_wr`.
    Self& max_send_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_send_wr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> max_send_wr() const noexcept {
        return copy_of(this->c().max_send_wr);
    }
};

template <>
struct StructTraits<struct ::ibv_qp_ex> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x0e14c759;
};

template <class Self>
class Members<struct ::ibv_qp_ex, Self> : public MemberAccess<Self, struct ::ibv_qp_ex> {
    using Struct = struct ::ibv_qp_ex;

public:
    /// `wr_flags`.
    template <class Set = ibv::SendFlags>
    [[gnu::always_inline]] Self& wr_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_qp_ex::wr_flags takes ibv::SendFlags",
            ibv::SendFlags);
        check_flags<ibv::SendFlags>(value);
        this->writable().wr_flags = to_c<ibv::SendFlags>(value);
        return this->self();
    }
    template <class Set = ibv::SendFlags>
    [[gnu::always_inline]] Self& add_wr_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        const auto before = this->c().wr_flags;
        this->wr_flags(value);
        this->writable().wr_flags = either_bits(this->c().wr_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::SendFlags> wr_flags() const noexcept {
        return from_c<ibv::SendFlags>(this->c().wr_flags);
    }
};

template <>
struct StructTraits<struct ::ibv_qp_init_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xdcc03c79;
};

template <class Self>
class Members<struct ::ibv_qp_init_attr, Self>
    : public MemberAccess<Self, struct ::ibv_qp_init_attr> {
    using Struct = struct ::ibv_qp_init_attr;
    template <class C>
    using TypeOfCap = decltype(C::cap);
    template <class C>
    using TypeOfQpType = decltype(C::qp_type);
    template <class C>
    using TypeOfRecvCq = decltype(C::recv_cq);
    template <class C>
    using TypeOfSrq = decltype(C::srq);
    using ibv_cq = PointeeIfDeclared<TypeOfRecvCq, Struct>;
    using ibv_qp_cap = IfDeclared<TypeOfCap, Struct>;
    using ibv_qp_type = IfDeclared<TypeOfQpType, Struct>;
    using ibv_srq = PointeeIfDeclared<TypeOfSrq, Struct>;

public:
    /// `cap`.
    Self& cap(ibv_qp_cap value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_qp_cap> cap() const noexcept {
        return copy_of(this->c().cap);
    }

    /// `cap.max_inline_data`.
    Self& cap_max_inline_data(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_inline_data = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_inline_data() const noexcept {
        return copy_of(this->c().cap.max_inline_data);
    }

    /// `cap.max_recv_sge`.
    Self& cap_max_recv_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_recv_sge() const noexcept {
        return copy_of(this->c().cap.max_recv_sge);
    }

    /// `cap.max_recv_wr`.
    Self& cap_max_recv_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_wr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_recv_wr() const noexcept {
        return copy_of(this->c().cap.max_recv_wr);
    }

    /// `cap.max_send_sge`.
    Self& cap_max_send_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_send_sge() const noexcept {
        return copy_of(this->c().cap.max_send_sge);
    }

    /// `cap.max_send_wr`.
    Self& cap_max_send_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_wr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_send_wr() const noexcept {
        return copy_of(this->c().cap.max_send_wr);
    }

    /// `qp_context`.
    Self& qp_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_context = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<void*> qp_context() const noexcept {
        return copy_of(this->c().qp_context);
    }

    /// `qp_type`.
    Self& qp_type(ibv_qp_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_type = value;
        return this->self();
    }
    template <class = void>
    [[gnu::always_inline]] Self& qp_type(ibv::QpType value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, Flags<ibv::QpType>) {
        check_flags<Flags<ibv::QpType>>(value);
        return this->qp_type(bit_number<ibv_qp_type>(value));
    }
    [[nodiscard]] ReadOnly<ibv_qp_type> qp_type() const noexcept {
        return copy_of(this->c().qp_type);
    }

    /// `recv_cq`.
    Self& recv_cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_cq = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_cq*> recv_cq() const noexcept {
        return copy_of(this->c().recv_cq);
    }

    /// `send_cq`.
    Self& send_cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().send_cq = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_cq*> send_cq() const noexcept {
        return copy_of(this->c().send_cq);
    }

    /// `sq_sig_all`.
    Self& sq_sig_all(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq_sig_all = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<int> sq_sig_all() const noexcept {
        return copy_of(this->c().sq_sig_all);
    }

    /// `srq`.
    Self& srq(ibv_srq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_srq*> srq() const noexcept {
        return copy_of(this->c().srq);
    }
};

template <>
struct StructTraits<struct ::ibv_qp_init_attr_ex> {
    using Field = ibv::QpInitAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x0929c4a2;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_qp_init_attr_ex, Self>
    : public MemberAccess<Self, struct ::ibv_qp_init_attr_ex> {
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
    using ibv_cq = PointeeIfDeclared<TypeOfRecvCq, Struct>;
    using ibv_pd = PointeeIfDeclared<TypeOfPd, Struct>;
    using ibv_qp_cap = IfDeclared<TypeOfCap, Struct>;
    using ibv_qp_type = IfDeclared<TypeOfQpType, Struct>;
    using ibv_rwq_ind_table = PointeeIfDeclared<TypeOfRwqIndTbl, Struct>;
    using ibv_rx_hash_conf = IfDeclared<TypeOfRxHashConf, Struct>;
    using ibv_srq = PointeeIfDeclared<TypeOfSrq, Struct>;
    using ibv_xrcd = PointeeIfDeclared<TypeOfXrcd, Struct>;

public:
    using Field = ibv::QpInitAttrBit;

    /// `cap`.
    Self& cap(ibv_qp_cap value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_qp_cap> cap() const noexcept {
        return copy_of(this->c().cap);
    }

    /// `cap.max_inline_data`.
    Self& cap_max_inline_data(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_inline_data = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_inline_data() const noexcept {
        return copy_of(this->c().cap.max_inline_data);
    }

    /// `cap.max_recv_sge`.
    Self& cap_max_recv_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_recv_sge() const noexcept {
        return copy_of(this->c().cap.max_recv_sge);
    }

    /// `cap.max_recv_wr`.
    Self& cap_max_recv_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_recv_wr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_recv_wr() const noexcept {
        return copy_of(this->c().cap.max_recv_wr);
    }

    /// `cap.max_send_sge`.
    Self& cap_max_send_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_send_sge() const noexcept {
        return copy_of(this->c().cap.max_send_sge);
    }

    /// `cap.max_send_wr`.
    Self& cap_max_send_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cap.max_send_wr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> cap_max_send_wr() const noexcept {
        return copy_of(this->c().cap.max_send_wr);
    }

    /// `create_flags`, with IBV_QP_INIT_ATTR_CREATE_FLAGS.
    template <class Set = ibv::QpCreateFlags>
    [[gnu::always_inline]] Self& create_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpCreateFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_qp_init_attr_ex::create_flags takes ibv::QpCreateFlags",
            ibv::QpCreateFlags);
        check_flags<ibv::QpCreateFlags>(value);
        this->writable().create_flags = to_c<ibv::QpCreateFlags>(value);
        return this->mark(Field::CreateFlags);
    }
    template <class Set = ibv::QpCreateFlags>
    [[gnu::always_inline]] Self& add_create_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpCreateFlags) {
        const auto before = this->has(Field::CreateFlags)
            ? this->c().create_flags : decltype(this->c().create_flags){};
        this->create_flags(value);
        this->writable().create_flags = either_bits(this->c().create_flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ibv::QpCreateFlags> create_flags() const noexcept {
        if (this->has(Field::CreateFlags)) {
            return from_c<ibv::QpCreateFlags>(this->c().create_flags);
        }
        return {};
    }

    /// `max_tso_header`, with IBV_QP_INIT_ATTR_MAX_TSO_HEADER.
    Self& max_tso_header(uint16_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_tso_header = value;
        return this->mark(Field::MaxTsoHeader);
    }
    [[nodiscard]] IfSet<Self, uint16_t> max_tso_header() const noexcept {
        if (this->has(Field::MaxTsoHeader)) {
            return copy_of(this->c().max_tso_header);
        }
        return {};
    }

    /// `pd`, with IBV_QP_INIT_ATTR_PD.
    Self& pd(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd = value;
        return this->mark(Field::Pd);
    }
    [[nodiscard]] IfSet<Self, ibv_pd*> pd() const noexcept {
        if (this->has(Field::Pd)) {
            return copy_of(this->c().pd);
        }
        return {};
    }

    /// `qp_context`.
    Self& qp_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_context = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<void*> qp_context() const noexcept {
        return copy_of(this->c().qp_context);
    }

    /// `qp_type`.
    Self& qp_type(ibv_qp_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_type = value;
        return this->self();
    }
    template <class = void>
    [[gnu::always_inline]] Self& qp_type(ibv::QpType value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, Flags<ibv::QpType>) {
        check_flags<Flags<ibv::QpType>>(value);
        return this->qp_type(bit_number<ibv_qp_type>(value));
    }
    [[nodiscard]] ReadOnly<ibv_qp_type> qp_type() const noexcept {
        return copy_of(this->c().qp_type);
    }

    /// `recv_cq`.
    Self& recv_cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_cq = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_cq*> recv_cq() const noexcept {
        return copy_of(this->c().recv_cq);
    }

    /// `rwq_ind_tbl`, with IBV_QP_INIT_ATTR_IND_TABLE.
    Self& rwq_ind_tbl(ibv_rwq_ind_table* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rwq_ind_tbl = value;
        return this->mark(Field::IndTable);
    }
    [[nodiscard]] IfSet<Self, ibv_rwq_ind_table*> rwq_ind_tbl() const noexcept {
        if (this->has(Field::IndTable)) {
            return copy_of(this->c().rwq_ind_tbl);
        }
        return {};
    }

    /// `rx_hash_conf`, with IBV_QP_INIT_ATTR_RX_HASH.
    Self& rx_hash_conf(ibv_rx_hash_conf value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rx_hash_conf = value;
        return this->mark(Field::RxHash);
    }
    [[nodiscard]] IfSet<Self, ibv_rx_hash_conf> rx_hash_conf() const noexcept {
        if (this->has(Field::RxHash)) {
            return copy_of(this->c().rx_hash_conf);
        }
        return {};
    }

    /// `rx_hash_conf.rx_hash_fields_mask`, with IBV_QP_INIT_ATTR_RX_HASH.
    template <class Set = ibv::RxHashFields>
    [[gnu::always_inline]] Self& rx_hash_conf_rx_hash_fields_mask(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_qp_init_attr_ex::rx_hash_conf_rx_hash_fields_mask takes ibv::RxHashFields",
            ibv::RxHashFields);
        check_flags<ibv::RxHashFields>(value);
        this->writable().rx_hash_conf.rx_hash_fields_mask = to_c<ibv::RxHashFields>(value);
        return this->mark(Field::RxHash);
    }
    template <class Set = ibv::RxHashFields>
    [[gnu::always_inline]] Self& add_rx_hash_conf_rx_hash_fields_mask(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        const auto before = this->has(Field::RxHash)
            ? this->c().rx_hash_conf.rx_hash_fields_mask :
                decltype(this->c().rx_hash_conf.rx_hash_fields_mask){};
        this->rx_hash_conf_rx_hash_fields_mask(value);
        this->writable().rx_hash_conf.rx_hash_fields_mask =
            either_bits(this->c().rx_hash_conf.rx_hash_fields_mask, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ibv::RxHashFields> rx_hash_conf_rx_hash_fields_mask() const noexcept {
        if (this->has(Field::RxHash)) {
            return from_c<ibv::RxHashFields>(this->c().rx_hash_conf.rx_hash_fields_mask);
        }
        return {};
    }

    /// `rx_hash_conf.rx_hash_function`, with IBV_QP_INIT_ATTR_RX_HASH.
    template <class Set = ibv::RxHashFunctionFlags>
    [[gnu::always_inline]] Self& rx_hash_conf_rx_hash_function(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFunctionFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_qp_init_attr_ex::rx_hash_conf_rx_hash_function takes "
                 "ibv::RxHashFunctionFlags",
            ibv::RxHashFunctionFlags);
        check_flags<ibv::RxHashFunctionFlags>(value);
        this->writable().rx_hash_conf.rx_hash_function = to_c<ibv::RxHashFunctionFlags>(value);
        return this->mark(Field::RxHash);
    }
    template <class Set = ibv::RxHashFunctionFlags>
    [[gnu::always_inline]] Self& add_rx_hash_conf_rx_hash_function(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFunctionFlags) {
        const auto before = this->has(Field::RxHash)
            ? this->c().rx_hash_conf.rx_hash_function :
                decltype(this->c().rx_hash_conf.rx_hash_function){};
        this->rx_hash_conf_rx_hash_function(value);
        this->writable().rx_hash_conf.rx_hash_function =
            either_bits(this->c().rx_hash_conf.rx_hash_function, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ibv::RxHashFunctionFlags>
    rx_hash_conf_rx_hash_function() const noexcept {
        if (this->has(Field::RxHash)) {
            return from_c<ibv::RxHashFunctionFlags>(this->c().rx_hash_conf.rx_hash_function);
        }
        return {};
    }

    /// `rx_hash_conf.rx_hash_key`, with IBV_QP_INIT_ATTR_RX_HASH.
    Self& rx_hash_conf_rx_hash_key(uint8_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rx_hash_conf.rx_hash_key = value;
        return this->mark(Field::RxHash);
    }
    [[nodiscard]] IfSet<Self, uint8_t*> rx_hash_conf_rx_hash_key() const noexcept {
        if (this->has(Field::RxHash)) {
            return copy_of(this->c().rx_hash_conf.rx_hash_key);
        }
        return {};
    }

    /// `rx_hash_conf.rx_hash_key_len`, with IBV_QP_INIT_ATTR_RX_HASH.
    Self& rx_hash_conf_rx_hash_key_len(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rx_hash_conf.rx_hash_key_len = value;
        return this->mark(Field::RxHash);
    }
    [[nodiscard]] IfSet<Self, uint8_t> rx_hash_conf_rx_hash_key_len() const noexcept {
        if (this->has(Field::RxHash)) {
            return copy_of(this->c().rx_hash_conf.rx_hash_key_len);
        }
        return {};
    }

    /// `send_cq`.
    Self& send_cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().send_cq = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_cq*> send_cq() const noexcept {
        return copy_of(this->c().send_cq);
    }

    /// `send_ops_flags`, with IBV_QP_INIT_ATTR_SEND_OPS_FLAGS.
    template <class Set = ibv::QpCreateSendOpsFlags>
    [[gnu::always_inline]] Self& send_ops_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpCreateSendOpsFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_qp_init_attr_ex::send_ops_flags takes ibv::QpCreateSendOpsFlags",
            ibv::QpCreateSendOpsFlags);
        check_flags<ibv::QpCreateSendOpsFlags>(value);
        this->writable().send_ops_flags = to_c<ibv::QpCreateSendOpsFlags>(value);
        return this->mark(Field::SendOpsFlags);
    }
    template <class Set = ibv::QpCreateSendOpsFlags>
    [[gnu::always_inline]] Self& add_send_ops_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpCreateSendOpsFlags) {
        const auto before = this->has(Field::SendOpsFlags)
            ? this->c().send_ops_flags : decltype(this->c().send_ops_flags){};
        this->send_ops_flags(value);
        this->writable().send_ops_flags = either_bits(this->c().send_ops_flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ibv::QpCreateSendOpsFlags> send_ops_flags() const noexcept {
        if (this->has(Field::SendOpsFlags)) {
            return from_c<ibv::QpCreateSendOpsFlags>(this->c().send_ops_flags);
        }
        return {};
    }

    /// `source_qpn`, with create_flags |= IBV_QP_CREATE_SOURCE_QPN.
    [[gnu::always_inline]] Self& source_qpn(uint32_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_create_flags(ibv::QpCreateFlag::SourceQpn);
        this->writable().source_qpn = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> source_qpn() const noexcept {
        return copy_of(this->c().source_qpn);
    }

    /// `sq_sig_all`.
    Self& sq_sig_all(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sq_sig_all = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<int> sq_sig_all() const noexcept {
        return copy_of(this->c().sq_sig_all);
    }

    /// `srq`.
    Self& srq(ibv_srq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_srq*> srq() const noexcept {
        return copy_of(this->c().srq);
    }

    /// `xrcd`, with IBV_QP_INIT_ATTR_XRCD.
    Self& xrcd(ibv_xrcd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().xrcd = value;
        return this->mark(Field::Xrcd);
    }
    [[nodiscard]] IfSet<Self, ibv_xrcd*> xrcd() const noexcept {
        if (this->has(Field::Xrcd)) {
            return copy_of(this->c().xrcd);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ibv_qp_open_attr> {
    using Field = ibv::QpOpenAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xce8ee975;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_qp_open_attr, Self>
    : public MemberAccess<Self, struct ::ibv_qp_open_attr> {
    using Struct = struct ::ibv_qp_open_attr;
    template <class C>
    using TypeOfQpType = decltype(C::qp_type);
    template <class C>
    using TypeOfXrcd = decltype(C::xrcd);
    using ibv_qp_type = IfDeclared<TypeOfQpType, Struct>;
    using ibv_xrcd = PointeeIfDeclared<TypeOfXrcd, Struct>;

public:
    using Field = ibv::QpOpenAttrBit;

    /// `qp_context`, with IBV_QP_OPEN_ATTR_CONTEXT.
    Self& qp_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_context = value;
        return this->mark(Field::Context);
    }
    [[nodiscard]] IfSet<Self, void*> qp_context() const noexcept {
        if (this->has(Field::Context)) {
            return copy_of(this->c().qp_context);
        }
        return {};
    }

    /// `qp_num`, with IBV_QP_OPEN_ATTR_NUM.
    Self& qp_num(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_num = value;
        return this->mark(Field::Num);
    }
    [[nodiscard]] IfSet<Self, uint32_t> qp_num() const noexcept {
        if (this->has(Field::Num)) {
            return copy_of(this->c().qp_num);
        }
        return {};
    }

    /// `qp_type`, with IBV_QP_OPEN_ATTR_TYPE.
    Self& qp_type(ibv_qp_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_type = value;
        return this->mark(Field::Type);
    }
    template <class = void>
    [[gnu::always_inline]] Self& qp_type(ibv::QpType value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, Flags<ibv::QpType>) {
        check_flags<Flags<ibv::QpType>>(value);
        return this->qp_type(bit_number<ibv_qp_type>(value));
    }
    [[nodiscard]] IfSet<Self, ibv_qp_type> qp_type() const noexcept {
        if (this->has(Field::Type)) {
            return copy_of(this->c().qp_type);
        }
        return {};
    }

    /// `xrcd`, with IBV_QP_OPEN_ATTR_XRCD.
    Self& xrcd(ibv_xrcd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().xrcd = value;
        return this->mark(Field::Xrcd);
    }
    [[nodiscard]] IfSet<Self, ibv_xrcd*> xrcd() const noexcept {
        if (this->has(Field::Xrcd)) {
            return copy_of(this->c().xrcd);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ibv_recv_wr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xacda8c52;
};

template <class Self>
class Members<struct ::ibv_recv_wr, Self> : public MemberAccess<Self, struct ::ibv_recv_wr> {
    using Struct = struct ::ibv_recv_wr;
    template <class C>
    using TypeOfNext = decltype(C::next);
    template <class C>
    using TypeOfSgList = decltype(C::sg_list);
    using ibv_recv_wr = PointeeIfDeclared<TypeOfNext, Struct>;
    using ibv_sge = PointeeIfDeclared<TypeOfSgList, Struct>;

public:
    /// `next`.
    Self& next(ibv_recv_wr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().next = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_recv_wr*> next() const noexcept {
        return copy_of(this->c().next);
    }

    /// `num_sge`.
    Self& num_sge(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().num_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<int> num_sge() const noexcept {
        return copy_of(this->c().num_sge);
    }

    /// `sg_list`.
    Self& sg_list(ibv_sge* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sg_list = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_sge*> sg_list() const noexcept {
        return copy_of(this->c().sg_list);
    }

    /// `wr_id`.
    Self& wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr_id = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint64_t> wr_id() const noexcept {
        return copy_of(this->c().wr_id);
    }
};

template <>
struct StructTraits<struct ::ibv_rss_caps> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xcd7496a2;
};

template <class Self>
class Members<struct ::ibv_rss_caps, Self> : public MemberAccess<Self, struct ::ibv_rss_caps> {
    using Struct = struct ::ibv_rss_caps;

public:
    /// `rx_hash_fields_mask`.
    template <class Set = ibv::RxHashFields>
    [[gnu::always_inline]] Self& rx_hash_fields_mask(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_rss_caps::rx_hash_fields_mask takes ibv::RxHashFields",
            ibv::RxHashFields);
        check_flags<ibv::RxHashFields>(value);
        this->writable().rx_hash_fields_mask = to_c<ibv::RxHashFields>(value);
        return this->self();
    }
    template <class Set = ibv::RxHashFields>
    [[gnu::always_inline]] Self& add_rx_hash_fields_mask(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        const auto before = this->c().rx_hash_fields_mask;
        this->rx_hash_fields_mask(value);
        this->writable().rx_hash_fields_mask = either_bits(this->c().rx_hash_fields_mask, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::RxHashFields> rx_hash_fields_mask() const noexcept {
        return from_c<ibv::RxHashFields>(this->c().rx_hash_fields_mask);
    }

    /// `rx_hash_function`.
    template <class Set = ibv::RxHashFunctionFlags>
    [[gnu::always_inline]] Self& rx_hash_function(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFunctionFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_rss_caps::rx_hash_function takes ibv::RxHashFunctionFlags",
            ibv::RxHashFunctionFlags);
        check_flags<ibv::RxHashFunctionFlags>(value);
        this->writable().rx_hash_function = to_c<ibv::RxHashFunctionFlags>(value);
        return this->self();
    }
    template <class Set = ibv::RxHashFunctionFlags>
    [[gnu::always_inline]] Self& add_rx_hash_function(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFunctionFlags) {
        const auto before = this->c().rx_hash_function;
        this->rx_hash_function(value);
        this->writable().rx_hash_function = either_bits(this->c().rx_hash_function, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::RxHashFunctionFlags> rx_hash_function() const noexcept {
        return from_c<ibv::RxHashFunctionFlags>(this->c().rx_hash_function);
    }

    /// `supported_qpts`.
    template <class Set = ibv::QpTypes>
    [[gnu::always_inline]] Self& supported_qpts(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_rss_caps::supported_qpts takes ibv::QpTypes",
            ibv::QpTypes);
        check_flags<ibv::QpTypes>(value);
        this->writable().supported_qpts = to_c<ibv::QpTypes>(value);
        return this->self();
    }
    template <class Set = ibv::QpTypes>
    [[gnu::always_inline]] Self& add_supported_qpts(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        const auto before = this->c().supported_qpts;
        this->supported_qpts(value);
        this->writable().supported_qpts = either_bits(this->c().supported_qpts, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::QpTypes> supported_qpts() const noexcept {
        return from_c<ibv::QpTypes>(this->c().supported_qpts);
    }
};

template <>
struct StructTraits<struct ::ibv_rx_hash_conf> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x2efe3f8e;
};

template <class Self>
class Members<struct ::ibv_rx_hash_conf, Self>
    : public MemberAccess<Self, struct ::ibv_rx_hash_conf> {
    using Struct = struct ::ibv_rx_hash_conf;

public:
    /// `rx_hash_fields_mask`.
    template <class Set = ibv::RxHashFields>
    [[gnu::always_inline]] Self& rx_hash_fields_mask(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_rx_hash_conf::rx_hash_fields_mask takes ibv::RxHashFields",
            ibv::RxHashFields);
        check_flags<ibv::RxHashFields>(value);
        this->writable().rx_hash_fields_mask = to_c<ibv::RxHashFields>(value);
        return this->self();
    }
    template <class Set = ibv::RxHashFields>
    [[gnu::always_inline]] Self& add_rx_hash_fields_mask(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFields) {
        const auto before = this->c().rx_hash_fields_mask;
        this->rx_hash_fields_mask(value);
        this->writable().rx_hash_fields_mask = either_bits(this->c().rx_hash_fields_mask, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::RxHashFields> rx_hash_fields_mask() const noexcept {
        return from_c<ibv::RxHashFields>(this->c().rx_hash_fields_mask);
    }

    /// `rx_hash_function`.
    template <class Set = ibv::RxHashFunctionFlags>
    [[gnu::always_inline]] Self& rx_hash_function(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFunctionFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_rx_hash_conf::rx_hash_function takes ibv::RxHashFunctionFlags",
            ibv::RxHashFunctionFlags);
        check_flags<ibv::RxHashFunctionFlags>(value);
        this->writable().rx_hash_function = to_c<ibv::RxHashFunctionFlags>(value);
        return this->self();
    }
    template <class Set = ibv::RxHashFunctionFlags>
    [[gnu::always_inline]] Self& add_rx_hash_function(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::RxHashFunctionFlags) {
        const auto before = this->c().rx_hash_function;
        this->rx_hash_function(value);
        this->writable().rx_hash_function = either_bits(this->c().rx_hash_function, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::RxHashFunctionFlags> rx_hash_function() const noexcept {
        return from_c<ibv::RxHashFunctionFlags>(this->c().rx_hash_function);
    }
};

template <>
struct StructTraits<struct ::ibv_send_wr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x6753d3f6;
};

template <class Self>
class Members<struct ::ibv_send_wr, Self> : public MemberAccess<Self, struct ::ibv_send_wr> {
    using Struct = struct ::ibv_send_wr;
    template <class C>
    using TypeOfBindMwBindInfo = decltype(C::bind_mw.bind_info);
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
    using ibv_ah = PointeeIfDeclared<TypeOfWrUdAh, Struct>;
    using ibv_mw = PointeeIfDeclared<TypeOfBindMwMw, Struct>;
    using ibv_mw_bind_info = IfDeclared<TypeOfBindMwBindInfo, Struct>;
    using ibv_send_wr = PointeeIfDeclared<TypeOfNext, Struct>;
    using ibv_sge = PointeeIfDeclared<TypeOfSgList, Struct>;
    using ibv_wr_opcode = IfDeclared<TypeOfOpcode, Struct>;

public:
    /// `wr.atomic.remote_addr`, `wr.atomic.rkey`, `wr.atomic.compare_add`, `wr.atomic.swap`, with
    /// opcode = IBV_WR_ATOMIC_CMP_AND_SWP.
    [[gnu::always_inline]] Self& atomic_cmp_and_swp(uint64_t remote_addr, uint32_t rkey,
            uint64_t compare_add, uint64_t swap) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_ATOMIC_CMP_AND_SWP;
        this->writable().wr.atomic.remote_addr = remote_addr;
        this->writable().wr.atomic.rkey = rkey;
        this->writable().wr.atomic.compare_add = compare_add;
        this->writable().wr.atomic.swap = swap;
        return this->self();
    }

    /// `wr.atomic.remote_addr`, `wr.atomic.rkey`, `wr.atomic.compare_add`, with opcode =
    /// IBV_WR_ATOMIC_FETCH_AND_ADD.
    [[gnu::always_inline]] Self& atomic_fetch_and_add(uint64_t remote_addr, uint32_t rkey,
            uint64_t compare_add) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_ATOMIC_FETCH_AND_ADD;
        this->writable().wr.atomic.remote_addr = remote_addr;
        this->writable().wr.atomic.rkey = rkey;
        this->writable().wr.atomic.compare_add = compare_add;
        return this->self();
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, with opcode = IBV_WR_ATOMIC_WRITE, in rdma-core 44.0
    /// to 65.0.
    [[gnu::always_inline]] Self& atomic_write(uint64_t remote_addr, uint32_t rkey)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_member<TypeOfIbvWrAtomicWrite, Struct>,
                      "the installed release lacks ibv_send_wr::atomic_write; the first known to "
                      "have it is rdma-core 44.0");
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_ATOMIC_WRITE;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        return this->self();
    }

    /// `bind_mw.mw`, `bind_mw.rkey`, `bind_mw.bind_info`, with opcode = IBV_WR_BIND_MW.
    [[gnu::always_inline]] Self& bind_mw(ibv_mw* mw, uint32_t rkey, ibv_mw_bind_info bind_info)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_BIND_MW;
        this->writable().bind_mw.mw = mw;
        this->writable().bind_mw.rkey = rkey;
        this->writable().bind_mw.bind_info = bind_info;
        return this->self();
    }

    /// Sets opcode = IBV_WR_DRIVER1.
    [[gnu::always_inline]] Self& driver1() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_DRIVER1;
        return this->self();
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, with opcode = IBV_WR_FLUSH, in rdma-core 53.0 to
    /// 65.0.
    [[gnu::always_inline]] Self& flush(uint64_t remote_addr, uint32_t rkey)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_member<TypeOfIbvWrFlush, Struct>,
                      "the installed release lacks ibv_send_wr::flush; the first known to have "
                      "it is rdma-core 53.0");
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_FLUSH;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        return this->self();
    }

    /// `invalidate_rkey`, with opcode = IBV_WR_LOCAL_INV.
    [[gnu::always_inline]] Self& local_inv(uint32_t invalidate_rkey)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_LOCAL_INV;
        this->writable().invalidate_rkey = invalidate_rkey;
        return this->self();
    }

    /// `next`.
    Self& next(ibv_send_wr* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().next = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_send_wr*> next() const noexcept {
        return copy_of(this->c().next);
    }

    /// `num_sge`.
    Self& num_sge(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().num_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<int> num_sge() const noexcept {
        return copy_of(this->c().num_sge);
    }

    /// `opcode`.
    template <class T>
    void opcode(T) = delete;  // Call the setter that is named after the value.
    [[nodiscard]] ReadOnly<ibv_wr_opcode> opcode() const noexcept {
        return copy_of(this->c().opcode);
    }

    /// `qp_type.xrc.remote_srqn`.
    Self& qp_type_xrc_remote_srqn(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().qp_type.xrc.remote_srqn = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> qp_type_xrc_remote_srqn() const noexcept {
        return copy_of(this->c().qp_type.xrc.remote_srqn);
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, with opcode = IBV_WR_RDMA_READ.
    [[gnu::always_inline]] Self& rdma_read(uint64_t remote_addr, uint32_t rkey)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_RDMA_READ;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        return this->self();
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, with opcode = IBV_WR_RDMA_WRITE.
    [[gnu::always_inline]] Self& rdma_write(uint64_t remote_addr, uint32_t rkey)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_RDMA_WRITE;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        return this->self();
    }

    /// `wr.rdma.remote_addr`, `wr.rdma.rkey`, `imm_data` (__be32), with opcode =
    /// IBV_WR_RDMA_WRITE_WITH_IMM.
    [[gnu::always_inline]] Self& rdma_write_with_imm(uint64_t remote_addr, uint32_t rkey,
            IfDeclared<TypeOfImmData, Struct> imm_data) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_RDMA_WRITE_WITH_IMM;
        this->writable().wr.rdma.remote_addr = remote_addr;
        this->writable().wr.rdma.rkey = rkey;
        this->writable().imm_data = imm_data;
        return this->self();
    }

    /// Sets opcode = IBV_WR_SEND.
    [[gnu::always_inline]] Self& send() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_SEND;
        return this->self();
    }

    /// `send_flags`.
    template <class Set = ibv::SendFlags>
    [[gnu::always_inline]] Self& send_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_send_wr::send_flags takes ibv::SendFlags",
            ibv::SendFlags);
        check_flags<ibv::SendFlags>(value);
        this->writable().send_flags = to_c<ibv::SendFlags>(value);
        return this->self();
    }
    template <class Set = ibv::SendFlags>
    [[gnu::always_inline]] Self& add_send_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::SendFlags) {
        const auto before = this->c().send_flags;
        this->send_flags(value);
        this->writable().send_flags = either_bits(this->c().send_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::SendFlags> send_flags() const noexcept {
        return from_c<ibv::SendFlags>(this->c().send_flags);
    }

    /// `imm_data` (__be32), with opcode = IBV_WR_SEND_WITH_IMM.
    [[gnu::always_inline]] Self& send_with_imm(IfDeclared<TypeOfImmData, Struct> imm_data)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_SEND_WITH_IMM;
        this->writable().imm_data = imm_data;
        return this->self();
    }

    /// `invalidate_rkey`, with opcode = IBV_WR_SEND_WITH_INV.
    [[gnu::always_inline]] Self& send_with_inv(uint32_t invalidate_rkey)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_SEND_WITH_INV;
        this->writable().invalidate_rkey = invalidate_rkey;
        return this->self();
    }

    /// `sg_list`.
    Self& sg_list(ibv_sge* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sg_list = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_sge*> sg_list() const noexcept {
        return copy_of(this->c().sg_list);
    }

    /// `tso.hdr`, `tso.hdr_sz`, `tso.mss`, with opcode = IBV_WR_TSO.
    [[gnu::always_inline]] Self& tso(void* hdr, uint16_t hdr_sz, uint16_t mss)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().opcode = decltype(this->c().opcode)::IBV_WR_TSO;
        this->writable().tso.hdr = hdr;
        this->writable().tso.hdr_sz = hdr_sz;
        this->writable().tso.mss = mss;
        return this->self();
    }

    /// `wr.ud.ah`, `wr.ud.remote_qpn`, `wr.ud.remote_qkey`.
    Self& ud(ibv_ah* ah, uint32_t remote_qpn, uint32_t remote_qkey)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr.ud.ah = ah;
        this->writable().wr.ud.remote_qpn = remote_qpn;
        this->writable().wr.ud.remote_qkey = remote_qkey;
        return this->self();
    }

    /// `wr_id`.
    Self& wr_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wr_id = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint64_t> wr_id() const noexcept {
        return copy_of(this->c().wr_id);
    }
};

template <>
struct StructTraits<struct ::ibv_srq_attr> {
    using Field = ibv::SrqAttrBit;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x8935d4ac;
};

template <class Self>
class Members<struct ::ibv_srq_attr, Self> : public MemberAccess<Self, struct ::ibv_srq_attr> {
    using Struct = struct ::ibv_srq_attr;

public:
    using Field = ibv::SrqAttrBit;

    /// `max_sge`.
    Self& max_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> max_sge() const noexcept {
        return copy_of(this->c().max_sge);
    }

    /// `max_wr`, with IBV_SRQ_MAX_WR.
    Self& max_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_wr = value;
        return this->mark(Field::MaxWr);
    }
    [[nodiscard]] IfSet<Self, uint32_t> max_wr() const noexcept {
        if (this->has(Field::MaxWr)) {
            return copy_of(this->c().max_wr);
        }
        return {};
    }

    /// `srq_limit`, with IBV_SRQ_LIMIT.
    Self& srq_limit(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_limit = value;
        return this->mark(Field::Limit);
    }
    [[nodiscard]] IfSet<Self, uint32_t> srq_limit() const noexcept {
        if (this->has(Field::Limit)) {
            return copy_of(this->c().srq_limit);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ibv_srq_init_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xdfd24d24;
};

template <class Self>
class Members<struct ::ibv_srq_init_attr, Self>
    : public MemberAccess<Self, struct ::ibv_srq_init_attr> {
    using Struct = struct ::ibv_srq_init_attr;
    template <class C>
    using TypeOfAttr = decltype(C::attr);
    using ibv_srq_attr = IfDeclared<TypeOfAttr, Struct>;

public:
    /// `attr`.
    Self& attr(ibv_srq_attr value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_srq_attr> attr() const noexcept {
        return copy_of(this->c().attr);
    }

    /// `attr.max_sge`.
    Self& attr_max_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.max_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> attr_max_sge() const noexcept {
        return copy_of(this->c().attr.max_sge);
    }

    /// `attr.max_wr`.
    Self& attr_max_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.max_wr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> attr_max_wr() const noexcept {
        return copy_of(this->c().attr.max_wr);
    }

    /// `attr.srq_limit`.
    Self& attr_srq_limit(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.srq_limit = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> attr_srq_limit() const noexcept {
        return copy_of(this->c().attr.srq_limit);
    }

    /// `srq_context`.
    Self& srq_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_context = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<void*> srq_context() const noexcept {
        return copy_of(this->c().srq_context);
    }
};

template <>
struct StructTraits<struct ::ibv_srq_init_attr_ex> {
    using Field = ibv::SrqInitAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xfdbbdf73;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_srq_init_attr_ex, Self>
    : public MemberAccess<Self, struct ::ibv_srq_init_attr_ex> {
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
    using ibv_cq = PointeeIfDeclared<TypeOfCq, Struct>;
    using ibv_pd = PointeeIfDeclared<TypeOfPd, Struct>;
    using ibv_srq_attr = IfDeclared<TypeOfAttr, Struct>;
    using ibv_srq_type = IfDeclared<TypeOfSrqType, Struct>;
    using ibv_tm_cap = IfDeclared<TypeOfTmCap, Struct>;
    using ibv_xrcd = PointeeIfDeclared<TypeOfXrcd, Struct>;

public:
    using Field = ibv::SrqInitAttrBit;

    /// `attr`.
    Self& attr(ibv_srq_attr value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_srq_attr> attr() const noexcept {
        return copy_of(this->c().attr);
    }

    /// `attr.max_sge`.
    Self& attr_max_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.max_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> attr_max_sge() const noexcept {
        return copy_of(this->c().attr.max_sge);
    }

    /// `attr.max_wr`.
    Self& attr_max_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.max_wr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> attr_max_wr() const noexcept {
        return copy_of(this->c().attr.max_wr);
    }

    /// `attr.srq_limit`.
    Self& attr_srq_limit(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().attr.srq_limit = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> attr_srq_limit() const noexcept {
        return copy_of(this->c().attr.srq_limit);
    }

    /// `cq`, with IBV_SRQ_INIT_ATTR_CQ.
    Self& cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cq = value;
        return this->mark(Field::Cq);
    }
    [[nodiscard]] IfSet<Self, ibv_cq*> cq() const noexcept {
        if (this->has(Field::Cq)) {
            return copy_of(this->c().cq);
        }
        return {};
    }

    /// `pd`, with IBV_SRQ_INIT_ATTR_PD.
    Self& pd(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd = value;
        return this->mark(Field::Pd);
    }
    [[nodiscard]] IfSet<Self, ibv_pd*> pd() const noexcept {
        if (this->has(Field::Pd)) {
            return copy_of(this->c().pd);
        }
        return {};
    }

    /// `srq_context`.
    Self& srq_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_context = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<void*> srq_context() const noexcept {
        return copy_of(this->c().srq_context);
    }

    /// `srq_type`, with IBV_SRQ_INIT_ATTR_TYPE.
    Self& srq_type(ibv_srq_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_type = value;
        return this->mark(Field::Type);
    }
    [[nodiscard]] IfSet<Self, ibv_srq_type> srq_type() const noexcept {
        if (this->has(Field::Type)) {
            return copy_of(this->c().srq_type);
        }
        return {};
    }

    /// `tm_cap`, with IBV_SRQ_INIT_ATTR_TM and srq_type = IBV_SRQT_TM.
    [[gnu::always_inline]] Self& tm_cap(ibv_tm_cap value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_type = decltype(this->c().srq_type)::IBV_SRQT_TM;
        this->mark(Field::Type);
        this->writable().tm_cap = value;
        return this->mark(Field::Tm);
    }
    [[nodiscard]] IfSet<Self, ibv_tm_cap> tm_cap() const noexcept {
        if (this->has(Field::Tm)) {
            return copy_of(this->c().tm_cap);
        }
        return {};
    }

    /// `tm_cap.max_num_tags`, with IBV_SRQ_INIT_ATTR_TM and srq_type = IBV_SRQT_TM.
    [[gnu::always_inline]] Self& tm_cap_max_num_tags(uint32_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_type = decltype(this->c().srq_type)::IBV_SRQT_TM;
        this->mark(Field::Type);
        this->writable().tm_cap.max_num_tags = value;
        return this->mark(Field::Tm);
    }
    [[nodiscard]] IfSet<Self, uint32_t> tm_cap_max_num_tags() const noexcept {
        if (this->has(Field::Tm)) {
            return copy_of(this->c().tm_cap.max_num_tags);
        }
        return {};
    }

    /// `tm_cap.max_ops`, with IBV_SRQ_INIT_ATTR_TM and srq_type = IBV_SRQT_TM.
    [[gnu::always_inline]] Self& tm_cap_max_ops(uint32_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_type = decltype(this->c().srq_type)::IBV_SRQT_TM;
        this->mark(Field::Type);
        this->writable().tm_cap.max_ops = value;
        return this->mark(Field::Tm);
    }
    [[nodiscard]] IfSet<Self, uint32_t> tm_cap_max_ops() const noexcept {
        if (this->has(Field::Tm)) {
            return copy_of(this->c().tm_cap.max_ops);
        }
        return {};
    }

    /// `xrcd`, with IBV_SRQ_INIT_ATTR_XRCD and srq_type = IBV_SRQT_XRC.
    [[gnu::always_inline]] Self& xrcd(ibv_xrcd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().srq_type = decltype(this->c().srq_type)::IBV_SRQT_XRC;
        this->mark(Field::Type);
        this->writable().xrcd = value;
        return this->mark(Field::Xrcd);
    }
    [[nodiscard]] IfSet<Self, ibv_xrcd*> xrcd() const noexcept {
        if (this->has(Field::Xrcd)) {
            return copy_of(this->c().xrcd);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ibv_tm_caps> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x11d17961;
};

template <class Self>
class Members<struct ::ibv_tm_caps, Self> : public MemberAccess<Self, struct ::ibv_tm_caps> {
    using Struct = struct ::ibv_tm_caps;

public:
    /// `flags`.
    template <class Set = ibv::TmCapFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::TmCapFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_tm_caps::flags takes ibv::TmCapFlags",
            ibv::TmCapFlags);
        check_flags<ibv::TmCapFlags>(value);
        this->writable().flags = to_c<ibv::TmCapFlags>(value);
        return this->self();
    }
    template <class Set = ibv::TmCapFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::TmCapFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::TmCapFlags> flags() const noexcept {
        return from_c<ibv::TmCapFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::ibv_tso_caps> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x1d2f892c;
};

template <class Self>
class Members<struct ::ibv_tso_caps, Self> : public MemberAccess<Self, struct ::ibv_tso_caps> {
    using Struct = struct ::ibv_tso_caps;

public:
    /// `supported_qpts`.
    template <class Set = ibv::QpTypes>
    [[gnu::always_inline]] Self& supported_qpts(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_tso_caps::supported_qpts takes ibv::QpTypes",
            ibv::QpTypes);
        check_flags<ibv::QpTypes>(value);
        this->writable().supported_qpts = to_c<ibv::QpTypes>(value);
        return this->self();
    }
    template <class Set = ibv::QpTypes>
    [[gnu::always_inline]] Self& add_supported_qpts(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::QpTypes) {
        const auto before = this->c().supported_qpts;
        this->supported_qpts(value);
        this->writable().supported_qpts = either_bits(this->c().supported_qpts, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::QpTypes> supported_qpts() const noexcept {
        return from_c<ibv::QpTypes>(this->c().supported_qpts);
    }
};

template <>
struct StructTraits<struct ::ibv_values_ex> {
    using Field = ibv::ValuesBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x5b583258;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_values_ex, Self> : public MemberAccess<Self, struct ::ibv_values_ex> {
    using Struct = struct ::ibv_values_ex;
    template <class C>
    using TypeOfRawClock = decltype(C::raw_clock);
    using timespec = IfDeclared<TypeOfRawClock, Struct>;

public:
    using Field = ibv::ValuesBit;

    /// `raw_clock`, with IBV_VALUES_MASK_RAW_CLOCK.
    Self& raw_clock(timespec value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().raw_clock = value;
        return this->mark(Field::RawClock);
    }
    [[nodiscard]] IfSet<Self, timespec> raw_clock() const noexcept {
        if (this->has(Field::RawClock)) {
            return copy_of(this->c().raw_clock);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ibv_wc> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x74a12cb2;
};

template <class Self>
class Members<struct ::ibv_wc, Self> : public MemberAccess<Self, struct ::ibv_wc> {
    using Struct = struct ::ibv_wc;

public:
    /// `wc_flags`.
    template <class Set = ibv::WcFlags>
    [[gnu::always_inline]] Self& wc_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WcFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_wc::wc_flags takes ibv::WcFlags",
            ibv::WcFlags);
        check_flags<ibv::WcFlags>(value);
        this->writable().wc_flags = to_c<ibv::WcFlags>(value);
        return this->self();
    }
    template <class Set = ibv::WcFlags>
    [[gnu::always_inline]] Self& add_wc_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WcFlags) {
        const auto before = this->c().wc_flags;
        this->wc_flags(value);
        this->writable().wc_flags = either_bits(this->c().wc_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv::WcFlags> wc_flags() const noexcept {
        return from_c<ibv::WcFlags>(this->c().wc_flags);
    }
};

template <>
struct StructTraits<struct ::ibv_wq_attr> {
    using Field = ibv::WqAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0xb9e4d871;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.attr_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.attr_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_wq_attr, Self> : public MemberAccess<Self, struct ::ibv_wq_attr> {
    using Struct = struct ::ibv_wq_attr;
    template <class C>
    using TypeOfCurrWqState = decltype(C::curr_wq_state);
    using ibv_wq_state = IfDeclared<TypeOfCurrWqState, Struct>;

public:
    using Field = ibv::WqAttrBit;

    /// `curr_wq_state`, with IBV_WQ_ATTR_CURR_STATE.
    Self& curr_wq_state(ibv_wq_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().curr_wq_state = value;
        return this->mark(Field::CurrState);
    }
    [[nodiscard]] IfSet<Self, ibv_wq_state> curr_wq_state() const noexcept {
        if (this->has(Field::CurrState)) {
            return copy_of(this->c().curr_wq_state);
        }
        return {};
    }

    /// `flags`, with IBV_WQ_ATTR_FLAGS and flags_mask.
    template <class Set = ibv::WqFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_wq_attr::flags takes ibv::WqFlags",
            ibv::WqFlags);
        check_flags<ibv::WqFlags>(value);
        this->add_flags_mask(value);
        this->writable().flags = to_c<ibv::WqFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ibv::WqFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ibv::WqFlags> flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<ibv::WqFlags>(this->c().flags);
        }
        return {};
    }

    /// `flags`, `flags_mask`, with IBV_WQ_ATTR_FLAGS.
    [[gnu::always_inline]] Self& flags(ibv::WqFlags flags, ibv::WqFlags flags_mask)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ibv::WqFlags)
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags_mask, ibv::WqFlags) {
        check_flags<ibv::WqFlags>(flags);
        this->writable().flags = to_c<ibv::WqFlags>(flags);
        check_flags<ibv::WqFlags>(flags_mask);
        this->writable().flags_mask = to_c<ibv::WqFlags>(flags_mask);
        return this->mark(Field::Flags);
    }

    /// `flags_mask`, with IBV_WQ_ATTR_FLAGS.
    template <class Set = ibv::WqFlags>
    [[gnu::always_inline]] Self& flags_mask(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_wq_attr::flags_mask takes ibv::WqFlags",
            ibv::WqFlags);
        check_flags<ibv::WqFlags>(value);
        this->writable().flags_mask = to_c<ibv::WqFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ibv::WqFlags>
    [[gnu::always_inline]] Self& add_flags_mask(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags_mask : decltype(this->c().flags_mask){};
        this->flags_mask(value);
        this->writable().flags_mask = either_bits(this->c().flags_mask, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ibv::WqFlags> flags_mask() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<ibv::WqFlags>(this->c().flags_mask);
        }
        return {};
    }

    /// `wq_state`, with IBV_WQ_ATTR_STATE.
    Self& wq_state(ibv_wq_state value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wq_state = value;
        return this->mark(Field::State);
    }
    [[nodiscard]] IfSet<Self, ibv_wq_state> wq_state() const noexcept {
        if (this->has(Field::State)) {
            return copy_of(this->c().wq_state);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ibv_wq_init_attr> {
    using Field = ibv::WqInitAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x187ee36a;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_wq_init_attr, Self>
    : public MemberAccess<Self, struct ::ibv_wq_init_attr> {
    using Struct = struct ::ibv_wq_init_attr;
    template <class C>
    using TypeOfCq = decltype(C::cq);
    template <class C>
    using TypeOfPd = decltype(C::pd);
    template <class C>
    using TypeOfWqType = decltype(C::wq_type);
    using ibv_cq = PointeeIfDeclared<TypeOfCq, Struct>;
    using ibv_pd = PointeeIfDeclared<TypeOfPd, Struct>;
    using ibv_wq_type = IfDeclared<TypeOfWqType, Struct>;

public:
    using Field = ibv::WqInitAttrBit;

    /// `cq`.
    Self& cq(ibv_cq* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cq = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_cq*> cq() const noexcept {
        return copy_of(this->c().cq);
    }

    /// `create_flags`, with IBV_WQ_INIT_ATTR_FLAGS.
    template <class Set = ibv::WqFlags>
    [[gnu::always_inline]] Self& create_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ibv_wq_init_attr::create_flags takes ibv::WqFlags",
            ibv::WqFlags);
        check_flags<ibv::WqFlags>(value);
        this->writable().create_flags = to_c<ibv::WqFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ibv::WqFlags>
    [[gnu::always_inline]] Self& add_create_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ibv::WqFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().create_flags : decltype(this->c().create_flags){};
        this->create_flags(value);
        this->writable().create_flags = either_bits(this->c().create_flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ibv::WqFlags> create_flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<ibv::WqFlags>(this->c().create_flags);
        }
        return {};
    }

    /// `max_sge`.
    Self& max_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_sge = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> max_sge() const noexcept {
        return copy_of(this->c().max_sge);
    }

    /// `max_wr`.
    Self& max_wr(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_wr = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<uint32_t> max_wr() const noexcept {
        return copy_of(this->c().max_wr);
    }

    /// `pd`.
    Self& pd(ibv_pd* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().pd = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_pd*> pd() const noexcept {
        return copy_of(this->c().pd);
    }

    /// `wq_context`.
    Self& wq_context(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wq_context = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<void*> wq_context() const noexcept {
        return copy_of(this->c().wq_context);
    }

    /// `wq_type`.
    Self& wq_type(ibv_wq_type value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().wq_type = value;
        return this->self();
    }
    [[nodiscard]] ReadOnly<ibv_wq_type> wq_type() const noexcept {
        return copy_of(this->c().wq_type);
    }
};

template <>
struct StructTraits<struct ::ibv_xrcd_init_attr> {
    using Field = ibv::XrcdInitAttrBit;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ibv_fingerprint + 0x5d4623b9;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.comp_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.comp_mask = bits;
    }
};

template <class Self>
class Members<struct ::ibv_xrcd_init_attr, Self>
    : public MemberAccess<Self, struct ::ibv_xrcd_init_attr> {
    using Struct = struct ::ibv_xrcd_init_attr;

public:
    using Field = ibv::XrcdInitAttrBit;

    /// `fd`, with IBV_XRCD_INIT_ATTR_FD.
    Self& fd(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().fd = value;
        return this->mark(Field::Fd);
    }
    [[nodiscard]] IfSet<Self, int> fd() const noexcept {
        if (this->has(Field::Fd)) {
            return copy_of(this->c().fd);
        }
        return {};
    }

    /// `oflags`, with IBV_XRCD_INIT_ATTR_OFLAGS.
    Self& oflags(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().oflags = value;
        return this->mark(Field::Oflags);
    }
    [[nodiscard]] IfSet<Self, int> oflags() const noexcept {
        if (this->has(Field::Oflags)) {
            return copy_of(this->c().oflags);
        }
        return {};
    }
};

}  // namespace rdmaflags::detail

namespace rdmaflags::ibv {

/// Builds `ibv_ah_attr`.
using AhAttr = rdmaflags::Builder<struct ::ibv_ah_attr>;

/// Builds `ibv_cq_init_attr_ex`. Its mask is ibv::CqInitAttrMask.
using CqInitAttrEx = rdmaflags::Builder<struct ::ibv_cq_init_attr_ex>;

/// Builds `ibv_dm`, in rdma-core 44.0 to 65.0. Its mask is ibv::DmMask.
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
