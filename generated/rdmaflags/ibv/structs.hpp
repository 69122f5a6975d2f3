// Written by rdmaflags generate, as rdmaflags/ibv/structs.hpp. Do not edit.
// The builders and typed struct members of ibv (rdma-core 28.9 to 65.0).
// Each setter is a template, so a member that the installed release lacks fails only when called.
#pragma once

#include <rdmaflags/structs.hpp>
#include <rdmaflags/ibv/verify.hpp>

#include "detail/structs_shield.hpp"  // Puts macros aside.

struct ibv_comp_cntr_caps;
struct ibv_cq_init_attr_ex;
struct ibv_device_attr;
struct ibv_device_attr_ex;
struct ibv_dm;
struct ibv_dmah_init_attr;
struct ibv_flow_action_esp_attr;
struct ibv_flow_attr;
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
struct ibv_qp_ex;
struct ibv_qp_init_attr_ex;
struct ibv_qp_open_attr;
struct ibv_rss_caps;
struct ibv_rx_hash_conf;
struct ibv_send_wr;
struct ibv_srq_attr;
struct ibv_srq_init_attr_ex;
struct ibv_tm_caps;
struct ibv_tso_caps;
struct ibv_values_ex;
struct ibv_wc;
struct ibv_wq_attr;
struct ibv_wq_init_attr;
struct ibv_xrcd_init_attr;

namespace rdmaflags::ibv {

/// Builds `ibv_cq_init_attr_ex`. Its mask is ibv::CqInitAttrMask.
using CqInitAttrEx = rdmaflags::Builder<struct ibv_cq_init_attr_ex>;

/// Builds `ibv_dm`, in rdma-core 44.0 to 65.0. Its mask is ibv::DmMask.
using Dm = rdmaflags::Builder<struct ibv_dm>;

/// Builds `ibv_dmah_init_attr`, in rdma-core 59.0 to 65.0. Its mask is ibv::DmahInitAttrMask.
using DmahInitAttr = rdmaflags::Builder<struct ibv_dmah_init_attr>;

/// Builds `ibv_flow_action_esp_attr`. Its mask is ibv::FlowActionEspMask.
using FlowActionEspAttr = rdmaflags::Builder<struct ibv_flow_action_esp_attr>;

/// Builds `ibv_modify_cq_attr`. Its mask is ibv::CqAttrMask.
using ModifyCqAttr = rdmaflags::Builder<struct ibv_modify_cq_attr>;

/// Builds `ibv_mr_init_attr`, in rdma-core 59.0 to 65.0. Its mask is ibv::MrInitAttrMask.
using MrInitAttr = rdmaflags::Builder<struct ibv_mr_init_attr>;

/// Builds `ibv_parent_domain_init_attr`. Its mask is ibv::ParentDomainInitAttrMask.
using ParentDomainInitAttr = rdmaflags::Builder<struct ibv_parent_domain_init_attr>;

/// Builds `ibv_qp_attr`. Its mask is ibv::QpAttrMask, which the call takes.
using QpAttr = rdmaflags::Builder<struct ibv_qp_attr>;

/// Builds `ibv_qp_init_attr_ex`. Its mask is ibv::QpInitAttrMask.
using QpInitAttrEx = rdmaflags::Builder<struct ibv_qp_init_attr_ex>;

/// Builds `ibv_qp_open_attr`. Its mask is ibv::QpOpenAttrMask.
using QpOpenAttr = rdmaflags::Builder<struct ibv_qp_open_attr>;

/// Builds `ibv_srq_attr`. Its mask is ibv::SrqAttrMask, which the call takes.
using SrqAttr = rdmaflags::Builder<struct ibv_srq_attr>;

/// Builds `ibv_srq_init_attr_ex`. Its mask is ibv::SrqInitAttrMask.
using SrqInitAttrEx = rdmaflags::Builder<struct ibv_srq_init_attr_ex>;

/// Builds `ibv_values_ex`. Its mask is ibv::ValuesMask.
using ValuesEx = rdmaflags::Builder<struct ibv_values_ex>;

/// Builds `ibv_wq_attr`. Its mask is ibv::WqAttrMask.
using WqAttr = rdmaflags::Builder<struct ibv_wq_attr>;

/// Builds `ibv_wq_init_attr`. Its mask is ibv::WqInitAttrMask.
using WqInitAttr = rdmaflags::Builder<struct ibv_wq_init_attr>;

/// Builds `ibv_xrcd_init_attr`. Its mask is ibv::XrcdInitAttrMask.
using XrcdInitAttr = rdmaflags::Builder<struct ibv_xrcd_init_attr>;

}  // namespace rdmaflags::ibv

namespace rdmaflags::detail {

template <class Self>
class Members<struct ibv_comp_cntr_caps, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_comp_cntr_caps;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_comp_cntr_caps; the first known to have "
                  "it is rdma-core 65.0");

public:
    /// `supported_qp_attach_ops` (uint32_t).
    template <class T = ibv::QpAttachCompCntrOps>
    Self& supported_qp_attach_ops(T value) noexcept {
        static_assert(is_one_of<T, ibv::QpAttachCompCntrOps>,
                      "ibv_comp_cntr_caps::supported_qp_attach_ops takes "
                      "ibv::QpAttachCompCntrOps");
        this->writable().supported_qp_attach_ops = to_c<ibv::QpAttachCompCntrOps>(value);
        return this->self();
    }
    template <class T = ibv::QpAttachCompCntrOps>
    Self& add_supported_qp_attach_ops(T value) noexcept {
        const auto before = this->c().supported_qp_attach_ops;
        this->supported_qp_attach_ops(value);
        this->writable().supported_qp_attach_ops |= before;
        return this->self();
    }
    [[nodiscard]] auto supported_qp_attach_ops() const noexcept {
        return from_c<ibv::QpAttachCompCntrOps>(this->c().supported_qp_attach_ops);
    }
};

template <>
struct Mask<struct ibv_cq_init_attr_ex> {
    using Field = ibv::CqInitAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_cq_init_attr_ex, Self>
    : public MemberAccess<Self, ibv::CqInitAttrBit> {
    using Struct = struct ibv_cq_init_attr_ex;
    using Field = ibv::CqInitAttrBit;
    template <class C>
    using ParentDomainType = decltype(C::parent_domain);

public:
    /// `channel` (struct ibv_comp_channel *).
    template <class C = Struct>
    Self& channel(decltype(C::channel) value) noexcept {
        this->writable().channel = value;
        return this->self();
    }
    [[nodiscard]] auto channel() const noexcept {
        return value_of(this->c().channel);
    }

    /// `comp_vector` (uint32_t).
    template <class C = Struct>
    Self& comp_vector(decltype(C::comp_vector) value) noexcept {
        this->writable().comp_vector = value;
        return this->self();
    }
    [[nodiscard]] auto comp_vector() const noexcept {
        return value_of(this->c().comp_vector);
    }

    /// `cq_context` (void *).
    template <class C = Struct>
    Self& cq_context(decltype(C::cq_context) value) noexcept {
        this->writable().cq_context = value;
        return this->self();
    }
    [[nodiscard]] auto cq_context() const noexcept {
        return value_of(this->c().cq_context);
    }

    /// `cqe` (uint32_t).
    template <class C = Struct>
    Self& cqe(decltype(C::cqe) value) noexcept {
        this->writable().cqe = value;
        return this->self();
    }
    [[nodiscard]] auto cqe() const noexcept {
        return value_of(this->c().cqe);
    }

    /// `flags` (uint32_t), with IBV_CQ_INIT_ATTR_MASK_FLAGS.
    template <class T = ibv::CreateCqAttrFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::CreateCqAttrFlags>,
                      "ibv_cq_init_attr_ex::flags takes ibv::CreateCqAttrFlags");
        this->writable().flags = to_c<ibv::CreateCqAttrFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ibv::CreateCqAttrFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return this->template guarded<ibv::CreateCqAttrFlags>(Field::Flags, this->c().flags);
    }

    /// `parent_domain` (struct ibv_pd *), with IBV_CQ_INIT_ATTR_MASK_PD, in rdma-core 44.0 to 65.0.
    template <class C = Struct>
    Self& parent_domain(IfDeclared<ParentDomainType, C> value) noexcept {
        static_assert(has_bit<Self, Field::Pd>,
                      "the installed release lacks ibv_cq_init_attr_ex::parent_domain; the first "
                      "known to have it is rdma-core 44.0");
        this->writable().parent_domain = value;
        return this->mark(Field::Pd);
    }
    [[nodiscard]] auto parent_domain() const noexcept {
        static_assert(has_bit<Self, Field::Pd>,
                      "the installed release lacks ibv_cq_init_attr_ex::parent_domain; the first "
                      "known to have it is rdma-core 44.0");
        return this->guarded(Field::Pd, this->c().parent_domain);
    }

    /// `wc_flags` (uint64_t).
    template <class T = ibv::CreateCqWcFlags>
    Self& wc_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::CreateCqWcFlags>,
                      "ibv_cq_init_attr_ex::wc_flags takes ibv::CreateCqWcFlags");
        this->writable().wc_flags = to_c<ibv::CreateCqWcFlags>(value);
        return this->self();
    }
    template <class T = ibv::CreateCqWcFlags>
    Self& add_wc_flags(T value) noexcept {
        const auto before = this->c().wc_flags;
        this->wc_flags(value);
        this->writable().wc_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto wc_flags() const noexcept {
        return from_c<ibv::CreateCqWcFlags>(this->c().wc_flags);
    }
};

template <class Self>
class Members<struct ibv_device_attr, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_device_attr;

public:
    /// `device_cap_flags` (unsigned int).
    template <class T = ibv::DeviceCapFlags>
    Self& device_cap_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::DeviceCapFlags>,
                      "ibv_device_attr::device_cap_flags takes ibv::DeviceCapFlags");
        this->writable().device_cap_flags = to_c<ibv::DeviceCapFlags>(value);
        return this->self();
    }
    template <class T = ibv::DeviceCapFlags>
    Self& add_device_cap_flags(T value) noexcept {
        const auto before = this->c().device_cap_flags;
        this->device_cap_flags(value);
        this->writable().device_cap_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto device_cap_flags() const noexcept {
        return from_c<ibv::DeviceCapFlags>(this->c().device_cap_flags);
    }
};

template <class Self>
class Members<struct ibv_device_attr_ex, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_device_attr_ex;

public:
    /// `device_cap_flags_ex` (uint64_t).
    template <class T = ibv::DeviceCapFlags>
    Self& device_cap_flags_ex(T value) noexcept {
        static_assert(is_one_of<T, ibv::DeviceCapFlags>,
                      "ibv_device_attr_ex::device_cap_flags_ex takes ibv::DeviceCapFlags");
        this->writable().device_cap_flags_ex = to_c<ibv::DeviceCapFlags>(value);
        return this->self();
    }
    template <class T = ibv::DeviceCapFlags>
    Self& add_device_cap_flags_ex(T value) noexcept {
        const auto before = this->c().device_cap_flags_ex;
        this->device_cap_flags_ex(value);
        this->writable().device_cap_flags_ex |= before;
        return this->self();
    }
    [[nodiscard]] auto device_cap_flags_ex() const noexcept {
        return from_c<ibv::DeviceCapFlags>(this->c().device_cap_flags_ex);
    }

    /// `raw_packet_caps` (uint32_t).
    template <class T = ibv::RawPacketCaps>
    Self& raw_packet_caps(T value) noexcept {
        static_assert(is_one_of<T, ibv::RawPacketCaps>,
                      "ibv_device_attr_ex::raw_packet_caps takes ibv::RawPacketCaps");
        this->writable().raw_packet_caps = to_c<ibv::RawPacketCaps>(value);
        return this->self();
    }
    template <class T = ibv::RawPacketCaps>
    Self& add_raw_packet_caps(T value) noexcept {
        const auto before = this->c().raw_packet_caps;
        this->raw_packet_caps(value);
        this->writable().raw_packet_caps |= before;
        return this->self();
    }
    [[nodiscard]] auto raw_packet_caps() const noexcept {
        return from_c<ibv::RawPacketCaps>(this->c().raw_packet_caps);
    }

    /// `xrc_odp_caps` (uint32_t).
    template <class T = ibv::OdpTransportCapBits>
    Self& xrc_odp_caps(T value) noexcept {
        static_assert(is_one_of<T, ibv::OdpTransportCapBits>,
                      "ibv_device_attr_ex::xrc_odp_caps takes ibv::OdpTransportCapBits");
        this->writable().xrc_odp_caps = to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    template <class T = ibv::OdpTransportCapBits>
    Self& add_xrc_odp_caps(T value) noexcept {
        const auto before = this->c().xrc_odp_caps;
        this->xrc_odp_caps(value);
        this->writable().xrc_odp_caps |= before;
        return this->self();
    }
    [[nodiscard]] auto xrc_odp_caps() const noexcept {
        return from_c<ibv::OdpTransportCapBits>(this->c().xrc_odp_caps);
    }
};

template <>
struct Mask<struct ibv_dm> {
    using Field = ibv::DmBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_dm, Self>
    : public MemberAccess<Self, ibv::DmBit> {
    using Struct = struct ibv_dm;
    using Field = ibv::DmBit;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_dm; the first known to have it is "
                  "rdma-core 44.0");

public:
    /// `context` (struct ibv_context *).
    template <class C = Struct>
    Self& context(decltype(C::context) value) noexcept {
        this->writable().context = value;
        return this->self();
    }
    [[nodiscard]] auto context() const noexcept {
        return value_of(this->c().context);
    }

    /// `handle` (uint32_t), with IBV_DM_MASK_HANDLE.
    template <class C = Struct>
    Self& handle(decltype(C::handle) value) noexcept {
        this->writable().handle = value;
        return this->mark(Field::Handle);
    }
    [[nodiscard]] auto handle() const noexcept {
        return this->guarded(Field::Handle, this->c().handle);
    }

    /// `memcpy_from_dm` (int (*)(void *, struct ibv_dm *, uint64_t, size_t)).
    template <class C = Struct>
    Self& memcpy_from_dm(decltype(C::memcpy_from_dm) value) noexcept {
        this->writable().memcpy_from_dm = value;
        return this->self();
    }
    [[nodiscard]] auto memcpy_from_dm() const noexcept {
        return value_of(this->c().memcpy_from_dm);
    }

    /// `memcpy_to_dm` (int (*)(struct ibv_dm *, uint64_t, const void *, size_t)).
    template <class C = Struct>
    Self& memcpy_to_dm(decltype(C::memcpy_to_dm) value) noexcept {
        this->writable().memcpy_to_dm = value;
        return this->self();
    }
    [[nodiscard]] auto memcpy_to_dm() const noexcept {
        return value_of(this->c().memcpy_to_dm);
    }
};

template <>
struct Mask<struct ibv_dmah_init_attr> {
    using Field = ibv::DmahInitAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_dmah_init_attr, Self>
    : public MemberAccess<Self, ibv::DmahInitAttrBit> {
    using Struct = struct ibv_dmah_init_attr;
    using Field = ibv::DmahInitAttrBit;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_dmah_init_attr; the first known to have "
                  "it is rdma-core 59.0");

public:
    /// `cpu_id` (uint32_t), with IBV_DMAH_INIT_ATTR_MASK_CPU_ID.
    template <class C = Struct>
    Self& cpu_id(decltype(C::cpu_id) value) noexcept {
        this->writable().cpu_id = value;
        return this->mark(Field::CpuId);
    }
    [[nodiscard]] auto cpu_id() const noexcept {
        return this->guarded(Field::CpuId, this->c().cpu_id);
    }

    /// `ph` (uint8_t), with IBV_DMAH_INIT_ATTR_MASK_PH.
    template <class C = Struct>
    Self& ph(decltype(C::ph) value) noexcept {
        this->writable().ph = value;
        return this->mark(Field::Ph);
    }
    [[nodiscard]] auto ph() const noexcept {
        return this->guarded(Field::Ph, this->c().ph);
    }

    /// `tph_mem_type` (uint8_t), with IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE.
    template <class C = Struct>
    Self& tph_mem_type(decltype(C::tph_mem_type) value) noexcept {
        this->writable().tph_mem_type = value;
        return this->mark(Field::TphMemType);
    }
    [[nodiscard]] auto tph_mem_type() const noexcept {
        return this->guarded(Field::TphMemType, this->c().tph_mem_type);
    }
};

template <>
struct Mask<struct ibv_flow_action_esp_attr> {
    using Field = ibv::FlowActionEspBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_flow_action_esp_attr, Self>
    : public MemberAccess<Self, ibv::FlowActionEspBit> {
    using Struct = struct ibv_flow_action_esp_attr;
    using Field = ibv::FlowActionEspBit;

public:
    /// `esn` (uint32_t), with IBV_FLOW_ACTION_ESP_MASK_ESN.
    template <class C = Struct>
    Self& esn(decltype(C::esn) value) noexcept {
        this->writable().esn = value;
        return this->mark(Field::Esn);
    }
    [[nodiscard]] auto esn() const noexcept {
        return this->guarded(Field::Esn, this->c().esn);
    }

    /// `esp_attr` (struct ib_uverbs_flow_action_esp *).
    template <class C = Struct>
    Self& esp_attr(decltype(C::esp_attr) value) noexcept {
        this->writable().esp_attr = value;
        return this->self();
    }
    [[nodiscard]] auto esp_attr() const noexcept {
        return value_of(this->c().esp_attr);
    }

    /// `esp_encap` (struct ib_uverbs_flow_action_esp_encap *).
    template <class C = Struct>
    Self& esp_encap(decltype(C::esp_encap) value) noexcept {
        this->writable().esp_encap = value;
        return this->self();
    }
    [[nodiscard]] auto esp_encap() const noexcept {
        return value_of(this->c().esp_encap);
    }

    /// `keymat_len` (uint16_t).
    template <class C = Struct>
    Self& keymat_len(decltype(C::keymat_len) value) noexcept {
        this->writable().keymat_len = value;
        return this->self();
    }
    [[nodiscard]] auto keymat_len() const noexcept {
        return value_of(this->c().keymat_len);
    }

    /// `keymat_proto` (enum ib_uverbs_flow_action_esp_keymat).
    template <class C = Struct>
    Self& keymat_proto(decltype(C::keymat_proto) value) noexcept {
        this->writable().keymat_proto = value;
        return this->self();
    }
    [[nodiscard]] auto keymat_proto() const noexcept {
        return value_of(this->c().keymat_proto);
    }

    /// `keymat_ptr` (void *).
    template <class C = Struct>
    Self& keymat_ptr(decltype(C::keymat_ptr) value) noexcept {
        this->writable().keymat_ptr = value;
        return this->self();
    }
    [[nodiscard]] auto keymat_ptr() const noexcept {
        return value_of(this->c().keymat_ptr);
    }

    /// `replay_len` (uint16_t).
    template <class C = Struct>
    Self& replay_len(decltype(C::replay_len) value) noexcept {
        this->writable().replay_len = value;
        return this->self();
    }
    [[nodiscard]] auto replay_len() const noexcept {
        return value_of(this->c().replay_len);
    }

    /// `replay_proto` (enum ib_uverbs_flow_action_esp_replay).
    template <class C = Struct>
    Self& replay_proto(decltype(C::replay_proto) value) noexcept {
        this->writable().replay_proto = value;
        return this->self();
    }
    [[nodiscard]] auto replay_proto() const noexcept {
        return value_of(this->c().replay_proto);
    }

    /// `replay_ptr` (void *).
    template <class C = Struct>
    Self& replay_ptr(decltype(C::replay_ptr) value) noexcept {
        this->writable().replay_ptr = value;
        return this->self();
    }
    [[nodiscard]] auto replay_ptr() const noexcept {
        return value_of(this->c().replay_ptr);
    }
};

template <class Self>
class Members<struct ibv_flow_attr, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_flow_attr;

public:
    /// `flags` (uint32_t).
    template <class T = ibv::FlowFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::FlowFlags>,
                      "ibv_flow_attr::flags takes ibv::FlowFlags");
        this->writable().flags = to_c<ibv::FlowFlags>(value);
        return this->self();
    }
    template <class T = ibv::FlowFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return from_c<ibv::FlowFlags>(this->c().flags);
    }
};

template <>
struct Mask<struct ibv_modify_cq_attr> {
    using Field = ibv::CqAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.attr_mask; }
};

template <class Self>
class Members<struct ibv_modify_cq_attr, Self>
    : public MemberAccess<Self, ibv::CqAttrBit> {
    using Struct = struct ibv_modify_cq_attr;
    using Field = ibv::CqAttrBit;

public:
    /// `moderate` (struct ibv_moderate_cq), with IBV_CQ_ATTR_MODERATE.
    template <class C = Struct>
    Self& moderate(decltype(C::moderate) value) noexcept {
        this->writable().moderate = value;
        return this->mark(Field::Moderate);
    }
    [[nodiscard]] auto moderate() const noexcept {
        return this->guarded(Field::Moderate, this->c().moderate);
    }
};

template <>
struct Mask<struct ibv_mr_init_attr> {
    using Field = ibv::MrInitAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_mr_init_attr, Self>
    : public MemberAccess<Self, ibv::MrInitAttrBit> {
    using Struct = struct ibv_mr_init_attr;
    using Field = ibv::MrInitAttrBit;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_mr_init_attr; the first known to have it "
                  "is rdma-core 59.0");
    template <class C>
    using BufType = decltype(C::buf);

public:
    /// `access` (int).
    template <class T = ibv::AccessFlags>
    Self& access(T value) noexcept {
        static_assert(is_one_of<T, ibv::AccessFlags>,
                      "ibv_mr_init_attr::access takes ibv::AccessFlags");
        this->writable().access = to_c<ibv::AccessFlags>(value);
        return this->self();
    }
    template <class T = ibv::AccessFlags>
    Self& add_access(T value) noexcept {
        const auto before = this->c().access;
        this->access(value);
        this->writable().access |= before;
        return this->self();
    }
    [[nodiscard]] auto access() const noexcept {
        return from_c<ibv::AccessFlags>(this->c().access);
    }

    /// `addr` (void *), with IBV_REG_MR_MASK_ADDR.
    template <class C = Struct>
    Self& addr(decltype(C::addr) value) noexcept {
        this->writable().addr = value;
        return this->mark(Field::Addr);
    }
    [[nodiscard]] auto addr() const noexcept {
        return this->guarded(Field::Addr, this->c().addr);
    }

    /// `buf` (struct ibv_buf *), with IBV_REG_MR_MASK_BUF, in rdma-core 64.0 to 65.0.
    template <class C = Struct>
    Self& buf(IfDeclared<BufType, C> value) noexcept {
        static_assert(has_bit<Self, Field::Buf>,
                      "the installed release lacks ibv_mr_init_attr::buf; the first known to "
                      "have it is rdma-core 64.0");
        this->writable().buf = value;
        return this->mark(Field::Buf);
    }
    [[nodiscard]] auto buf() const noexcept {
        static_assert(has_bit<Self, Field::Buf>,
                      "the installed release lacks ibv_mr_init_attr::buf; the first known to "
                      "have it is rdma-core 64.0");
        return this->guarded(Field::Buf, this->c().buf);
    }

    /// `dmah` (struct ibv_dmah *), with IBV_REG_MR_MASK_DMAH.
    template <class C = Struct>
    Self& dmah(decltype(C::dmah) value) noexcept {
        this->writable().dmah = value;
        return this->mark(Field::Dmah);
    }
    [[nodiscard]] auto dmah() const noexcept {
        return this->guarded(Field::Dmah, this->c().dmah);
    }

    /// `fd` (int), with IBV_REG_MR_MASK_FD.
    template <class C = Struct>
    Self& fd(decltype(C::fd) value) noexcept {
        this->writable().fd = value;
        return this->mark(Field::Fd);
    }
    [[nodiscard]] auto fd() const noexcept {
        return this->guarded(Field::Fd, this->c().fd);
    }

    /// `fd_offset` (uint64_t), with IBV_REG_MR_MASK_FD_OFFSET.
    template <class C = Struct>
    Self& fd_offset(decltype(C::fd_offset) value) noexcept {
        this->writable().fd_offset = value;
        return this->mark(Field::FdOffset);
    }
    [[nodiscard]] auto fd_offset() const noexcept {
        return this->guarded(Field::FdOffset, this->c().fd_offset);
    }

    /// `iova` (uint64_t), with IBV_REG_MR_MASK_IOVA.
    template <class C = Struct>
    Self& iova(decltype(C::iova) value) noexcept {
        this->writable().iova = value;
        return this->mark(Field::Iova);
    }
    [[nodiscard]] auto iova() const noexcept {
        return this->guarded(Field::Iova, this->c().iova);
    }

    /// `length` (size_t).
    template <class C = Struct>
    Self& length(decltype(C::length) value) noexcept {
        this->writable().length = value;
        return this->self();
    }
    [[nodiscard]] auto length() const noexcept {
        return value_of(this->c().length);
    }
};

template <class Self>
class Members<struct ibv_mw_bind, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_mw_bind;

public:
    /// `send_flags` (unsigned int).
    template <class T = ibv::SendFlags>
    Self& send_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::SendFlags>,
                      "ibv_mw_bind::send_flags takes ibv::SendFlags");
        this->writable().send_flags = to_c<ibv::SendFlags>(value);
        return this->self();
    }
    template <class T = ibv::SendFlags>
    Self& add_send_flags(T value) noexcept {
        const auto before = this->c().send_flags;
        this->send_flags(value);
        this->writable().send_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto send_flags() const noexcept {
        return from_c<ibv::SendFlags>(this->c().send_flags);
    }
};

template <class Self>
class Members<struct ibv_mw_bind_info, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_mw_bind_info;

public:
    /// `mw_access_flags` (unsigned int).
    template <class T = ibv::AccessFlags>
    Self& mw_access_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::AccessFlags>,
                      "ibv_mw_bind_info::mw_access_flags takes ibv::AccessFlags");
        this->writable().mw_access_flags = to_c<ibv::AccessFlags>(value);
        return this->self();
    }
    template <class T = ibv::AccessFlags>
    Self& add_mw_access_flags(T value) noexcept {
        const auto before = this->c().mw_access_flags;
        this->mw_access_flags(value);
        this->writable().mw_access_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto mw_access_flags() const noexcept {
        return from_c<ibv::AccessFlags>(this->c().mw_access_flags);
    }
};

template <class Self>
class Members<struct ibv_odp_caps, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_odp_caps;

public:
    /// `general_caps` (uint64_t).
    template <class T = ibv::OdpGeneralCaps>
    Self& general_caps(T value) noexcept {
        static_assert(is_one_of<T, ibv::OdpGeneralCaps>,
                      "ibv_odp_caps::general_caps takes ibv::OdpGeneralCaps");
        this->writable().general_caps = to_c<ibv::OdpGeneralCaps>(value);
        return this->self();
    }
    template <class T = ibv::OdpGeneralCaps>
    Self& add_general_caps(T value) noexcept {
        const auto before = this->c().general_caps;
        this->general_caps(value);
        this->writable().general_caps |= before;
        return this->self();
    }
    [[nodiscard]] auto general_caps() const noexcept {
        return from_c<ibv::OdpGeneralCaps>(this->c().general_caps);
    }

    /// `per_transport_caps.rc_odp_caps` (uint32_t).
    template <class T = ibv::OdpTransportCapBits>
    Self& per_transport_caps_rc_odp_caps(T value) noexcept {
        static_assert(is_one_of<T, ibv::OdpTransportCapBits>,
                      "ibv_odp_caps::per_transport_caps_rc_odp_caps takes "
                      "ibv::OdpTransportCapBits");
        this->writable().per_transport_caps.rc_odp_caps =
            to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    template <class T = ibv::OdpTransportCapBits>
    Self& add_per_transport_caps_rc_odp_caps(T value) noexcept {
        const auto before = this->c().per_transport_caps.rc_odp_caps;
        this->per_transport_caps_rc_odp_caps(value);
        this->writable().per_transport_caps.rc_odp_caps |= before;
        return this->self();
    }
    [[nodiscard]] auto per_transport_caps_rc_odp_caps() const noexcept {
        return from_c<ibv::OdpTransportCapBits>(this->c().per_transport_caps.rc_odp_caps);
    }

    /// `per_transport_caps.uc_odp_caps` (uint32_t).
    template <class T = ibv::OdpTransportCapBits>
    Self& per_transport_caps_uc_odp_caps(T value) noexcept {
        static_assert(is_one_of<T, ibv::OdpTransportCapBits>,
                      "ibv_odp_caps::per_transport_caps_uc_odp_caps takes "
                      "ibv::OdpTransportCapBits");
        this->writable().per_transport_caps.uc_odp_caps =
            to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    template <class T = ibv::OdpTransportCapBits>
    Self& add_per_transport_caps_uc_odp_caps(T value) noexcept {
        const auto before = this->c().per_transport_caps.uc_odp_caps;
        this->per_transport_caps_uc_odp_caps(value);
        this->writable().per_transport_caps.uc_odp_caps |= before;
        return this->self();
    }
    [[nodiscard]] auto per_transport_caps_uc_odp_caps() const noexcept {
        return from_c<ibv::OdpTransportCapBits>(this->c().per_transport_caps.uc_odp_caps);
    }

    /// `per_transport_caps.ud_odp_caps` (uint32_t).
    template <class T = ibv::OdpTransportCapBits>
    Self& per_transport_caps_ud_odp_caps(T value) noexcept {
        static_assert(is_one_of<T, ibv::OdpTransportCapBits>,
                      "ibv_odp_caps::per_transport_caps_ud_odp_caps takes "
                      "ibv::OdpTransportCapBits");
        this->writable().per_transport_caps.ud_odp_caps =
            to_c<ibv::OdpTransportCapBits>(value);
        return this->self();
    }
    template <class T = ibv::OdpTransportCapBits>
    Self& add_per_transport_caps_ud_odp_caps(T value) noexcept {
        const auto before = this->c().per_transport_caps.ud_odp_caps;
        this->per_transport_caps_ud_odp_caps(value);
        this->writable().per_transport_caps.ud_odp_caps |= before;
        return this->self();
    }
    [[nodiscard]] auto per_transport_caps_ud_odp_caps() const noexcept {
        return from_c<ibv::OdpTransportCapBits>(this->c().per_transport_caps.ud_odp_caps);
    }
};

template <class Self>
class Members<struct ibv_ops_wr, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_ops_wr;

public:
    /// `flags` (int).
    template <class T = ibv::OpsFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::OpsFlags>,
                      "ibv_ops_wr::flags takes ibv::OpsFlags");
        this->writable().flags = to_c<ibv::OpsFlags>(value);
        return this->self();
    }
    template <class T = ibv::OpsFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return from_c<ibv::OpsFlags>(this->c().flags);
    }
};

template <class Self>
class Members<struct ibv_packet_pacing_caps, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_packet_pacing_caps;

public:
    /// `supported_qpts` (uint32_t).
    template <class T = ibv::QpTypes>
    Self& supported_qpts(T value) noexcept {
        static_assert(is_one_of<T, ibv::QpTypes>,
                      "ibv_packet_pacing_caps::supported_qpts takes ibv::QpTypes");
        this->writable().supported_qpts = to_c<ibv::QpTypes>(value);
        return this->self();
    }
    template <class T = ibv::QpTypes>
    Self& add_supported_qpts(T value) noexcept {
        const auto before = this->c().supported_qpts;
        this->supported_qpts(value);
        this->writable().supported_qpts |= before;
        return this->self();
    }
    [[nodiscard]] auto supported_qpts() const noexcept {
        return from_c<ibv::QpTypes>(this->c().supported_qpts);
    }
};

template <>
struct Mask<struct ibv_parent_domain_init_attr> {
    using Field = ibv::ParentDomainInitAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_parent_domain_init_attr, Self>
    : public MemberAccess<Self, ibv::ParentDomainInitAttrBit> {
    using Struct = struct ibv_parent_domain_init_attr;
    using Field = ibv::ParentDomainInitAttrBit;

public:
    /// `alloc` (void *(*)(struct ibv_pd *, void *, size_t, size_t, uint64_t)), with
    /// IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS.
    template <class C = Struct>
    Self& alloc(decltype(C::alloc) value) noexcept {
        this->writable().alloc = value;
        return this->mark(Field::Allocators);
    }
    [[nodiscard]] auto alloc() const noexcept {
        return this->guarded(Field::Allocators, this->c().alloc);
    }

    /// `alloc` (void *(*)(struct ibv_pd *, void *, size_t, size_t, uint64_t)), `free` (void
    /// (*)(struct ibv_pd *, void *, void *, uint64_t)), with
    /// IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS.
    template <class C = Struct>
    Self& allocators(decltype(C::alloc) alloc,
                     decltype(C::free) free) noexcept {
        this->writable().alloc = alloc;
        this->writable().free = free;
        return this->mark(Field::Allocators);
    }

    /// IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC, in rdma-core 64.0 to 65.0.
    Self& allow_cc_unprotected_alloc(bool on) noexcept {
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
    template <class C = Struct>
    Self& free(decltype(C::free) value) noexcept {
        this->writable().free = value;
        return this->mark(Field::Allocators);
    }
    [[nodiscard]] auto free() const noexcept {
        return this->guarded(Field::Allocators, this->c().free);
    }

    /// `pd` (struct ibv_pd *).
    template <class C = Struct>
    Self& pd(decltype(C::pd) value) noexcept {
        this->writable().pd = value;
        return this->self();
    }
    [[nodiscard]] auto pd() const noexcept {
        return value_of(this->c().pd);
    }

    /// `pd_context` (void *), with IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT.
    template <class C = Struct>
    Self& pd_context(decltype(C::pd_context) value) noexcept {
        this->writable().pd_context = value;
        return this->mark(Field::PdContext);
    }
    [[nodiscard]] auto pd_context() const noexcept {
        return this->guarded(Field::PdContext, this->c().pd_context);
    }

    /// `td` (struct ibv_td *).
    template <class C = Struct>
    Self& td(decltype(C::td) value) noexcept {
        this->writable().td = value;
        return this->self();
    }
    [[nodiscard]] auto td() const noexcept {
        return value_of(this->c().td);
    }
};

template <class Self>
class Members<struct ibv_pci_atomic_caps, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_pci_atomic_caps;

public:
    /// `compare_swap` (uint16_t).
    template <class T = ibv::PciAtomicOpSizes>
    Self& compare_swap(T value) noexcept {
        static_assert(is_one_of<T, ibv::PciAtomicOpSizes>,
                      "ibv_pci_atomic_caps::compare_swap takes ibv::PciAtomicOpSizes");
        this->writable().compare_swap = to_c<ibv::PciAtomicOpSizes>(value);
        return this->self();
    }
    template <class T = ibv::PciAtomicOpSizes>
    Self& add_compare_swap(T value) noexcept {
        const auto before = this->c().compare_swap;
        this->compare_swap(value);
        this->writable().compare_swap |= before;
        return this->self();
    }
    [[nodiscard]] auto compare_swap() const noexcept {
        return from_c<ibv::PciAtomicOpSizes>(this->c().compare_swap);
    }

    /// `fetch_add` (uint16_t).
    template <class T = ibv::PciAtomicOpSizes>
    Self& fetch_add(T value) noexcept {
        static_assert(is_one_of<T, ibv::PciAtomicOpSizes>,
                      "ibv_pci_atomic_caps::fetch_add takes ibv::PciAtomicOpSizes");
        this->writable().fetch_add = to_c<ibv::PciAtomicOpSizes>(value);
        return this->self();
    }
    template <class T = ibv::PciAtomicOpSizes>
    Self& add_fetch_add(T value) noexcept {
        const auto before = this->c().fetch_add;
        this->fetch_add(value);
        this->writable().fetch_add |= before;
        return this->self();
    }
    [[nodiscard]] auto fetch_add() const noexcept {
        return from_c<ibv::PciAtomicOpSizes>(this->c().fetch_add);
    }

    /// `swap` (uint16_t).
    template <class T = ibv::PciAtomicOpSizes>
    Self& swap(T value) noexcept {
        static_assert(is_one_of<T, ibv::PciAtomicOpSizes>,
                      "ibv_pci_atomic_caps::swap takes ibv::PciAtomicOpSizes");
        this->writable().swap = to_c<ibv::PciAtomicOpSizes>(value);
        return this->self();
    }
    template <class T = ibv::PciAtomicOpSizes>
    Self& add_swap(T value) noexcept {
        const auto before = this->c().swap;
        this->swap(value);
        this->writable().swap |= before;
        return this->self();
    }
    [[nodiscard]] auto swap() const noexcept {
        return from_c<ibv::PciAtomicOpSizes>(this->c().swap);
    }
};

template <class Self>
class Members<struct ibv_port_attr, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_port_attr;

public:
    /// `flags` (uint8_t).
    template <class T = ibv::QueryPortFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::QueryPortFlags>,
                      "ibv_port_attr::flags takes ibv::QueryPortFlags");
        this->writable().flags = to_c<ibv::QueryPortFlags>(value);
        return this->self();
    }
    template <class T = ibv::QueryPortFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return from_c<ibv::QueryPortFlags>(this->c().flags);
    }

    /// `port_cap_flags` (uint32_t).
    template <class T = ibv::PortCapFlags>
    Self& port_cap_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::PortCapFlags>,
                      "ibv_port_attr::port_cap_flags takes ibv::PortCapFlags");
        this->writable().port_cap_flags = to_c<ibv::PortCapFlags>(value);
        return this->self();
    }
    template <class T = ibv::PortCapFlags>
    Self& add_port_cap_flags(T value) noexcept {
        const auto before = this->c().port_cap_flags;
        this->port_cap_flags(value);
        this->writable().port_cap_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto port_cap_flags() const noexcept {
        return from_c<ibv::PortCapFlags>(this->c().port_cap_flags);
    }

    /// `port_cap_flags2` (uint16_t).
    template <class T = ibv::PortCapFlags2>
    Self& port_cap_flags2(T value) noexcept {
        static_assert(is_one_of<T, ibv::PortCapFlags2>,
                      "ibv_port_attr::port_cap_flags2 takes ibv::PortCapFlags2");
        this->writable().port_cap_flags2 = to_c<ibv::PortCapFlags2>(value);
        return this->self();
    }
    template <class T = ibv::PortCapFlags2>
    Self& add_port_cap_flags2(T value) noexcept {
        const auto before = this->c().port_cap_flags2;
        this->port_cap_flags2(value);
        this->writable().port_cap_flags2 |= before;
        return this->self();
    }
    [[nodiscard]] auto port_cap_flags2() const noexcept {
        return from_c<ibv::PortCapFlags2>(this->c().port_cap_flags2);
    }
};

template <class Self>
class Members<struct ibv_qp_attach_comp_cntr_attr, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_qp_attach_comp_cntr_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ibv_qp_attach_comp_cntr_attr; the first known "
                  "to have it is rdma-core 65.0");

public:
    /// `op_mask` (uint32_t).
    template <class T = ibv::QpAttachCompCntrOps>
    Self& op_mask(T value) noexcept {
        static_assert(is_one_of<T, ibv::QpAttachCompCntrOps>,
                      "ibv_qp_attach_comp_cntr_attr::op_mask takes ibv::QpAttachCompCntrOps");
        this->writable().op_mask = to_c<ibv::QpAttachCompCntrOps>(value);
        return this->self();
    }
    template <class T = ibv::QpAttachCompCntrOps>
    Self& add_op_mask(T value) noexcept {
        const auto before = this->c().op_mask;
        this->op_mask(value);
        this->writable().op_mask |= before;
        return this->self();
    }
    [[nodiscard]] auto op_mask() const noexcept {
        return from_c<ibv::QpAttachCompCntrOps>(this->c().op_mask);
    }
};

template <>
struct Mask<struct ibv_qp_attr> {
    using Field = ibv::QpAttrBit;
};

template <class Self>
class Members<struct ibv_qp_attr, Self>
    : public MemberAccess<Self, ibv::QpAttrBit> {
    using Struct = struct ibv_qp_attr;
    using Field = ibv::QpAttrBit;

public:
    /// `ah_attr` (struct ibv_ah_attr), with IBV_QP_AV.
    template <class C = Struct>
    Self& ah_attr(decltype(C::ah_attr) value) noexcept {
        this->writable().ah_attr = value;
        return this->mark(Field::Av);
    }
    [[nodiscard]] auto ah_attr() const noexcept {
        return this->guarded(Field::Av, this->c().ah_attr);
    }

    /// `alt_ah_attr` (struct ibv_ah_attr), with IBV_QP_ALT_PATH.
    template <class C = Struct>
    Self& alt_ah_attr(decltype(C::alt_ah_attr) value) noexcept {
        this->writable().alt_ah_attr = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] auto alt_ah_attr() const noexcept {
        return this->guarded(Field::AltPath, this->c().alt_ah_attr);
    }

    /// `alt_ah_attr` (struct ibv_ah_attr), `alt_pkey_index` (uint16_t), `alt_port_num` (uint8_t),
    /// `alt_timeout` (uint8_t), with IBV_QP_ALT_PATH.
    template <class C = Struct>
    Self& alt_path(decltype(C::alt_ah_attr) alt_ah_attr,
                   decltype(C::alt_pkey_index) alt_pkey_index,
                   decltype(C::alt_port_num) alt_port_num,
                   decltype(C::alt_timeout) alt_timeout) noexcept {
        this->writable().alt_ah_attr = alt_ah_attr;
        this->writable().alt_pkey_index = alt_pkey_index;
        this->writable().alt_port_num = alt_port_num;
        this->writable().alt_timeout = alt_timeout;
        return this->mark(Field::AltPath);
    }

    /// `alt_pkey_index` (uint16_t), with IBV_QP_ALT_PATH.
    template <class C = Struct>
    Self& alt_pkey_index(decltype(C::alt_pkey_index) value) noexcept {
        this->writable().alt_pkey_index = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] auto alt_pkey_index() const noexcept {
        return this->guarded(Field::AltPath, this->c().alt_pkey_index);
    }

    /// `alt_port_num` (uint8_t), with IBV_QP_ALT_PATH.
    template <class C = Struct>
    Self& alt_port_num(decltype(C::alt_port_num) value) noexcept {
        this->writable().alt_port_num = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] auto alt_port_num() const noexcept {
        return this->guarded(Field::AltPath, this->c().alt_port_num);
    }

    /// `alt_timeout` (uint8_t), with IBV_QP_ALT_PATH.
    template <class C = Struct>
    Self& alt_timeout(decltype(C::alt_timeout) value) noexcept {
        this->writable().alt_timeout = value;
        return this->mark(Field::AltPath);
    }
    [[nodiscard]] auto alt_timeout() const noexcept {
        return this->guarded(Field::AltPath, this->c().alt_timeout);
    }

    /// `cap` (struct ibv_qp_cap), with IBV_QP_CAP.
    template <class C = Struct>
    Self& cap(decltype(C::cap) value) noexcept {
        this->writable().cap = value;
        return this->mark(Field::Cap);
    }
    [[nodiscard]] auto cap() const noexcept {
        return this->guarded(Field::Cap, this->c().cap);
    }

    /// `cur_qp_state` (enum ibv_qp_state), with IBV_QP_CUR_STATE.
    template <class C = Struct>
    Self& cur_qp_state(decltype(C::cur_qp_state) value) noexcept {
        this->writable().cur_qp_state = value;
        return this->mark(Field::CurState);
    }
    [[nodiscard]] auto cur_qp_state() const noexcept {
        return this->guarded(Field::CurState, this->c().cur_qp_state);
    }

    /// `dest_qp_num` (uint32_t), with IBV_QP_DEST_QPN.
    template <class C = Struct>
    Self& dest_qp_num(decltype(C::dest_qp_num) value) noexcept {
        this->writable().dest_qp_num = value;
        return this->mark(Field::DestQpn);
    }
    [[nodiscard]] auto dest_qp_num() const noexcept {
        return this->guarded(Field::DestQpn, this->c().dest_qp_num);
    }

    /// `en_sqd_async_notify` (uint8_t), with IBV_QP_EN_SQD_ASYNC_NOTIFY.
    template <class C = Struct>
    Self& en_sqd_async_notify(decltype(C::en_sqd_async_notify) value) noexcept {
        this->writable().en_sqd_async_notify = value;
        return this->mark(Field::EnSqdAsyncNotify);
    }
    [[nodiscard]] auto en_sqd_async_notify() const noexcept {
        return this->guarded(Field::EnSqdAsyncNotify, this->c().en_sqd_async_notify);
    }

    /// `max_dest_rd_atomic` (uint8_t), with IBV_QP_MAX_DEST_RD_ATOMIC.
    template <class C = Struct>
    Self& max_dest_rd_atomic(decltype(C::max_dest_rd_atomic) value) noexcept {
        this->writable().max_dest_rd_atomic = value;
        return this->mark(Field::MaxDestRdAtomic);
    }
    [[nodiscard]] auto max_dest_rd_atomic() const noexcept {
        return this->guarded(Field::MaxDestRdAtomic, this->c().max_dest_rd_atomic);
    }

    /// `max_rd_atomic` (uint8_t), with IBV_QP_MAX_QP_RD_ATOMIC.
    template <class C = Struct>
    Self& max_rd_atomic(decltype(C::max_rd_atomic) value) noexcept {
        this->writable().max_rd_atomic = value;
        return this->mark(Field::MaxQpRdAtomic);
    }
    [[nodiscard]] auto max_rd_atomic() const noexcept {
        return this->guarded(Field::MaxQpRdAtomic, this->c().max_rd_atomic);
    }

    /// `min_rnr_timer` (uint8_t), with IBV_QP_MIN_RNR_TIMER.
    template <class C = Struct>
    Self& min_rnr_timer(decltype(C::min_rnr_timer) value) noexcept {
        this->writable().min_rnr_timer = value;
        return this->mark(Field::MinRnrTimer);
    }
    [[nodiscard]] auto min_rnr_timer() const noexcept {
        return this->guarded(Field::MinRnrTimer, this->c().min_rnr_timer);
    }

    /// `path_mig_state` (enum ibv_mig_state), with IBV_QP_PATH_MIG_STATE.
    template <class C = Struct>
    Self& path_mig_state(decltype(C::path_mig_state) value) noexcept {
        this->writable().path_mig_state = value;
        return this->mark(Field::PathMigState);
    }
    [[nodiscard]] auto path_mig_state() const noexcept {
        return this->guarded(Field::PathMigState, this->c().path_mig_state);
    }

    /// `path_mtu` (enum ibv_mtu), with IBV_QP_PATH_MTU.
    template <class C = Struct>
    Self& path_mtu(decltype(C::path_mtu) value) noexcept {
        this->writable().path_mtu = value;
        return this->mark(Field::PathMtu);
    }
    [[nodiscard]] auto path_mtu() const noexcept {
        return this->guarded(Field::PathMtu, this->c().path_mtu);
    }

    /// `pkey_index` (uint16_t), with IBV_QP_PKEY_INDEX.
    template <class C = Struct>
    Self& pkey_index(decltype(C::pkey_index) value) noexcept {
        this->writable().pkey_index = value;
        return this->mark(Field::PkeyIndex);
    }
    [[nodiscard]] auto pkey_index() const noexcept {
        return this->guarded(Field::PkeyIndex, this->c().pkey_index);
    }

    /// `port_num` (uint8_t), with IBV_QP_PORT.
    template <class C = Struct>
    Self& port_num(decltype(C::port_num) value) noexcept {
        this->writable().port_num = value;
        return this->mark(Field::Port);
    }
    [[nodiscard]] auto port_num() const noexcept {
        return this->guarded(Field::Port, this->c().port_num);
    }

    /// `qkey` (uint32_t), with IBV_QP_QKEY.
    template <class C = Struct>
    Self& qkey(decltype(C::qkey) value) noexcept {
        this->writable().qkey = value;
        return this->mark(Field::Qkey);
    }
    [[nodiscard]] auto qkey() const noexcept {
        return this->guarded(Field::Qkey, this->c().qkey);
    }

    /// `qp_access_flags` (unsigned int), with IBV_QP_ACCESS_FLAGS.
    template <class T = ibv::AccessFlags>
    Self& qp_access_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::AccessFlags>,
                      "ibv_qp_attr::qp_access_flags takes ibv::AccessFlags");
        this->writable().qp_access_flags =
            to_c<ibv::AccessFlags>(value);
        return this->mark(Field::AccessFlags);
    }
    template <class T = ibv::AccessFlags>
    Self& add_qp_access_flags(T value) noexcept {
        const auto before = this->earlier(Field::AccessFlags, this->c().qp_access_flags);
        this->qp_access_flags(value);
        this->writable().qp_access_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto qp_access_flags() const noexcept {
        return this->template guarded<ibv::AccessFlags>(Field::AccessFlags,
            this->c().qp_access_flags);
    }

    /// `qp_state` (enum ibv_qp_state), with IBV_QP_STATE.
    template <class C = Struct>
    Self& qp_state(decltype(C::qp_state) value) noexcept {
        this->writable().qp_state = value;
        return this->mark(Field::State);
    }
    [[nodiscard]] auto qp_state() const noexcept {
        return this->guarded(Field::State, this->c().qp_state);
    }

    /// `rate_limit` (uint32_t), with IBV_QP_RATE_LIMIT.
    template <class C = Struct>
    Self& rate_limit(decltype(C::rate_limit) value) noexcept {
        this->writable().rate_limit = value;
        return this->mark(Field::RateLimit);
    }
    [[nodiscard]] auto rate_limit() const noexcept {
        return this->guarded(Field::RateLimit, this->c().rate_limit);
    }

    /// `retry_cnt` (uint8_t), with IBV_QP_RETRY_CNT.
    template <class C = Struct>
    Self& retry_cnt(decltype(C::retry_cnt) value) noexcept {
        this->writable().retry_cnt = value;
        return this->mark(Field::RetryCnt);
    }
    [[nodiscard]] auto retry_cnt() const noexcept {
        return this->guarded(Field::RetryCnt, this->c().retry_cnt);
    }

    /// `rnr_retry` (uint8_t), with IBV_QP_RNR_RETRY.
    template <class C = Struct>
    Self& rnr_retry(decltype(C::rnr_retry) value) noexcept {
        this->writable().rnr_retry = value;
        return this->mark(Field::RnrRetry);
    }
    [[nodiscard]] auto rnr_retry() const noexcept {
        return this->guarded(Field::RnrRetry, this->c().rnr_retry);
    }

    /// `rq_psn` (uint32_t), with IBV_QP_RQ_PSN.
    template <class C = Struct>
    Self& rq_psn(decltype(C::rq_psn) value) noexcept {
        this->writable().rq_psn = value;
        return this->mark(Field::RqPsn);
    }
    [[nodiscard]] auto rq_psn() const noexcept {
        return this->guarded(Field::RqPsn, this->c().rq_psn);
    }

    /// `sq_draining` (uint8_t).
    template <class C = Struct>
    Self& sq_draining(decltype(C::sq_draining) value) noexcept {
        this->writable().sq_draining = value;
        return this->self();
    }
    [[nodiscard]] auto sq_draining() const noexcept {
        return value_of(this->c().sq_draining);
    }

    /// `sq_psn` (uint32_t), with IBV_QP_SQ_PSN.
    template <class C = Struct>
    Self& sq_psn(decltype(C::sq_psn) value) noexcept {
        this->writable().sq_psn = value;
        return this->mark(Field::SqPsn);
    }
    [[nodiscard]] auto sq_psn() const noexcept {
        return this->guarded(Field::SqPsn, this->c().sq_psn);
    }

    /// `timeout` (uint8_t), with IBV_QP_TIMEOUT.
    template <class C = Struct>
    Self& timeout(decltype(C::timeout) value) noexcept {
        this->writable().timeout = value;
        return this->mark(Field::Timeout);
    }
    [[nodiscard]] auto timeout() const noexcept {
        return this->guarded(Field::Timeout, this->c().timeout);
    }
};

template <class Self>
class Members<struct ibv_qp_ex, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_qp_ex;

public:
    /// `wr_flags` (unsigned int).
    template <class T = ibv::SendFlags>
    Self& wr_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::SendFlags>,
                      "ibv_qp_ex::wr_flags takes ibv::SendFlags");
        this->writable().wr_flags = to_c<ibv::SendFlags>(value);
        return this->self();
    }
    template <class T = ibv::SendFlags>
    Self& add_wr_flags(T value) noexcept {
        const auto before = this->c().wr_flags;
        this->wr_flags(value);
        this->writable().wr_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto wr_flags() const noexcept {
        return from_c<ibv::SendFlags>(this->c().wr_flags);
    }
};

template <>
struct Mask<struct ibv_qp_init_attr_ex> {
    using Field = ibv::QpInitAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_qp_init_attr_ex, Self>
    : public MemberAccess<Self, ibv::QpInitAttrBit> {
    using Struct = struct ibv_qp_init_attr_ex;
    using Field = ibv::QpInitAttrBit;

public:
    /// `cap` (struct ibv_qp_cap).
    template <class C = Struct>
    Self& cap(decltype(C::cap) value) noexcept {
        this->writable().cap = value;
        return this->self();
    }
    [[nodiscard]] auto cap() const noexcept {
        return value_of(this->c().cap);
    }

    /// `create_flags` (uint32_t), with IBV_QP_INIT_ATTR_CREATE_FLAGS.
    template <class T = ibv::QpCreateFlags>
    Self& create_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::QpCreateFlags>,
                      "ibv_qp_init_attr_ex::create_flags takes ibv::QpCreateFlags");
        this->writable().create_flags =
            to_c<ibv::QpCreateFlags>(value);
        return this->mark(Field::CreateFlags);
    }
    template <class T = ibv::QpCreateFlags>
    Self& add_create_flags(T value) noexcept {
        const auto before = this->earlier(Field::CreateFlags, this->c().create_flags);
        this->create_flags(value);
        this->writable().create_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto create_flags() const noexcept {
        return this->template guarded<ibv::QpCreateFlags>(Field::CreateFlags,
            this->c().create_flags);
    }

    /// `max_tso_header` (uint16_t), with IBV_QP_INIT_ATTR_MAX_TSO_HEADER.
    template <class C = Struct>
    Self& max_tso_header(decltype(C::max_tso_header) value) noexcept {
        this->writable().max_tso_header = value;
        return this->mark(Field::MaxTsoHeader);
    }
    [[nodiscard]] auto max_tso_header() const noexcept {
        return this->guarded(Field::MaxTsoHeader, this->c().max_tso_header);
    }

    /// `pd` (struct ibv_pd *), with IBV_QP_INIT_ATTR_PD.
    template <class C = Struct>
    Self& pd(decltype(C::pd) value) noexcept {
        this->writable().pd = value;
        return this->mark(Field::Pd);
    }
    [[nodiscard]] auto pd() const noexcept {
        return this->guarded(Field::Pd, this->c().pd);
    }

    /// `qp_context` (void *).
    template <class C = Struct>
    Self& qp_context(decltype(C::qp_context) value) noexcept {
        this->writable().qp_context = value;
        return this->self();
    }
    [[nodiscard]] auto qp_context() const noexcept {
        return value_of(this->c().qp_context);
    }

    /// `qp_type` (enum ibv_qp_type).
    template <class C = Struct>
    Self& qp_type(decltype(C::qp_type) value) noexcept {
        this->writable().qp_type = value;
        return this->self();
    }
    [[nodiscard]] auto qp_type() const noexcept {
        return value_of(this->c().qp_type);
    }

    /// `recv_cq` (struct ibv_cq *).
    template <class C = Struct>
    Self& recv_cq(decltype(C::recv_cq) value) noexcept {
        this->writable().recv_cq = value;
        return this->self();
    }
    [[nodiscard]] auto recv_cq() const noexcept {
        return value_of(this->c().recv_cq);
    }

    /// `rwq_ind_tbl` (struct ibv_rwq_ind_table *), with IBV_QP_INIT_ATTR_IND_TABLE.
    template <class C = Struct>
    Self& rwq_ind_tbl(decltype(C::rwq_ind_tbl) value) noexcept {
        this->writable().rwq_ind_tbl = value;
        return this->mark(Field::IndTable);
    }
    [[nodiscard]] auto rwq_ind_tbl() const noexcept {
        return this->guarded(Field::IndTable, this->c().rwq_ind_tbl);
    }

    /// `rx_hash_conf` (struct ibv_rx_hash_conf), with IBV_QP_INIT_ATTR_RX_HASH.
    template <class C = Struct>
    Self& rx_hash_conf(decltype(C::rx_hash_conf) value) noexcept {
        this->writable().rx_hash_conf = value;
        return this->mark(Field::RxHash);
    }
    [[nodiscard]] auto rx_hash_conf() const noexcept {
        return this->guarded(Field::RxHash, this->c().rx_hash_conf);
    }

    /// `send_cq` (struct ibv_cq *).
    template <class C = Struct>
    Self& send_cq(decltype(C::send_cq) value) noexcept {
        this->writable().send_cq = value;
        return this->self();
    }
    [[nodiscard]] auto send_cq() const noexcept {
        return value_of(this->c().send_cq);
    }

    /// `send_ops_flags` (uint64_t), with IBV_QP_INIT_ATTR_SEND_OPS_FLAGS.
    template <class T = ibv::QpCreateSendOpsFlags>
    Self& send_ops_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::QpCreateSendOpsFlags>,
                      "ibv_qp_init_attr_ex::send_ops_flags takes ibv::QpCreateSendOpsFlags");
        this->writable().send_ops_flags =
            to_c<ibv::QpCreateSendOpsFlags>(value);
        return this->mark(Field::SendOpsFlags);
    }
    template <class T = ibv::QpCreateSendOpsFlags>
    Self& add_send_ops_flags(T value) noexcept {
        const auto before = this->earlier(Field::SendOpsFlags, this->c().send_ops_flags);
        this->send_ops_flags(value);
        this->writable().send_ops_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto send_ops_flags() const noexcept {
        return this->template guarded<ibv::QpCreateSendOpsFlags>(Field::SendOpsFlags,
            this->c().send_ops_flags);
    }

    /// `source_qpn` (uint32_t).
    template <class C = Struct>
    Self& source_qpn(decltype(C::source_qpn) value) noexcept {
        this->writable().source_qpn = value;
        return this->self();
    }
    [[nodiscard]] auto source_qpn() const noexcept {
        return value_of(this->c().source_qpn);
    }

    /// `sq_sig_all` (int).
    template <class C = Struct>
    Self& sq_sig_all(decltype(C::sq_sig_all) value) noexcept {
        this->writable().sq_sig_all = value;
        return this->self();
    }
    [[nodiscard]] auto sq_sig_all() const noexcept {
        return value_of(this->c().sq_sig_all);
    }

    /// `srq` (struct ibv_srq *).
    template <class C = Struct>
    Self& srq(decltype(C::srq) value) noexcept {
        this->writable().srq = value;
        return this->self();
    }
    [[nodiscard]] auto srq() const noexcept {
        return value_of(this->c().srq);
    }

    /// `xrcd` (struct ibv_xrcd *), with IBV_QP_INIT_ATTR_XRCD.
    template <class C = Struct>
    Self& xrcd(decltype(C::xrcd) value) noexcept {
        this->writable().xrcd = value;
        return this->mark(Field::Xrcd);
    }
    [[nodiscard]] auto xrcd() const noexcept {
        return this->guarded(Field::Xrcd, this->c().xrcd);
    }
};

template <>
struct Mask<struct ibv_qp_open_attr> {
    using Field = ibv::QpOpenAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_qp_open_attr, Self>
    : public MemberAccess<Self, ibv::QpOpenAttrBit> {
    using Struct = struct ibv_qp_open_attr;
    using Field = ibv::QpOpenAttrBit;

public:
    /// `qp_context` (void *), with IBV_QP_OPEN_ATTR_CONTEXT.
    template <class C = Struct>
    Self& qp_context(decltype(C::qp_context) value) noexcept {
        this->writable().qp_context = value;
        return this->mark(Field::Context);
    }
    [[nodiscard]] auto qp_context() const noexcept {
        return this->guarded(Field::Context, this->c().qp_context);
    }

    /// `qp_num` (uint32_t), with IBV_QP_OPEN_ATTR_NUM.
    template <class C = Struct>
    Self& qp_num(decltype(C::qp_num) value) noexcept {
        this->writable().qp_num = value;
        return this->mark(Field::Num);
    }
    [[nodiscard]] auto qp_num() const noexcept {
        return this->guarded(Field::Num, this->c().qp_num);
    }

    /// `qp_type` (enum ibv_qp_type), with IBV_QP_OPEN_ATTR_TYPE.
    template <class C = Struct>
    Self& qp_type(decltype(C::qp_type) value) noexcept {
        this->writable().qp_type = value;
        return this->mark(Field::Type);
    }
    [[nodiscard]] auto qp_type() const noexcept {
        return this->guarded(Field::Type, this->c().qp_type);
    }

    /// `xrcd` (struct ibv_xrcd *), with IBV_QP_OPEN_ATTR_XRCD.
    template <class C = Struct>
    Self& xrcd(decltype(C::xrcd) value) noexcept {
        this->writable().xrcd = value;
        return this->mark(Field::Xrcd);
    }
    [[nodiscard]] auto xrcd() const noexcept {
        return this->guarded(Field::Xrcd, this->c().xrcd);
    }
};

template <class Self>
class Members<struct ibv_rss_caps, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_rss_caps;

public:
    /// `rx_hash_fields_mask` (uint64_t).
    template <class T = ibv::RxHashFields>
    Self& rx_hash_fields_mask(T value) noexcept {
        static_assert(is_one_of<T, ibv::RxHashFields>,
                      "ibv_rss_caps::rx_hash_fields_mask takes ibv::RxHashFields");
        this->writable().rx_hash_fields_mask = to_c<ibv::RxHashFields>(value);
        return this->self();
    }
    template <class T = ibv::RxHashFields>
    Self& add_rx_hash_fields_mask(T value) noexcept {
        const auto before = this->c().rx_hash_fields_mask;
        this->rx_hash_fields_mask(value);
        this->writable().rx_hash_fields_mask |= before;
        return this->self();
    }
    [[nodiscard]] auto rx_hash_fields_mask() const noexcept {
        return from_c<ibv::RxHashFields>(this->c().rx_hash_fields_mask);
    }

    /// `rx_hash_function` (uint8_t).
    template <class T = ibv::RxHashFunctionFlags>
    Self& rx_hash_function(T value) noexcept {
        static_assert(is_one_of<T, ibv::RxHashFunctionFlags>,
                      "ibv_rss_caps::rx_hash_function takes ibv::RxHashFunctionFlags");
        this->writable().rx_hash_function = to_c<ibv::RxHashFunctionFlags>(value);
        return this->self();
    }
    template <class T = ibv::RxHashFunctionFlags>
    Self& add_rx_hash_function(T value) noexcept {
        const auto before = this->c().rx_hash_function;
        this->rx_hash_function(value);
        this->writable().rx_hash_function |= before;
        return this->self();
    }
    [[nodiscard]] auto rx_hash_function() const noexcept {
        return from_c<ibv::RxHashFunctionFlags>(this->c().rx_hash_function);
    }

    /// `supported_qpts` (uint32_t).
    template <class T = ibv::QpTypes>
    Self& supported_qpts(T value) noexcept {
        static_assert(is_one_of<T, ibv::QpTypes>,
                      "ibv_rss_caps::supported_qpts takes ibv::QpTypes");
        this->writable().supported_qpts = to_c<ibv::QpTypes>(value);
        return this->self();
    }
    template <class T = ibv::QpTypes>
    Self& add_supported_qpts(T value) noexcept {
        const auto before = this->c().supported_qpts;
        this->supported_qpts(value);
        this->writable().supported_qpts |= before;
        return this->self();
    }
    [[nodiscard]] auto supported_qpts() const noexcept {
        return from_c<ibv::QpTypes>(this->c().supported_qpts);
    }
};

template <class Self>
class Members<struct ibv_rx_hash_conf, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_rx_hash_conf;

public:
    /// `rx_hash_fields_mask` (uint64_t).
    template <class T = ibv::RxHashFields>
    Self& rx_hash_fields_mask(T value) noexcept {
        static_assert(is_one_of<T, ibv::RxHashFields>,
                      "ibv_rx_hash_conf::rx_hash_fields_mask takes ibv::RxHashFields");
        this->writable().rx_hash_fields_mask = to_c<ibv::RxHashFields>(value);
        return this->self();
    }
    template <class T = ibv::RxHashFields>
    Self& add_rx_hash_fields_mask(T value) noexcept {
        const auto before = this->c().rx_hash_fields_mask;
        this->rx_hash_fields_mask(value);
        this->writable().rx_hash_fields_mask |= before;
        return this->self();
    }
    [[nodiscard]] auto rx_hash_fields_mask() const noexcept {
        return from_c<ibv::RxHashFields>(this->c().rx_hash_fields_mask);
    }

    /// `rx_hash_function` (uint8_t).
    template <class T = ibv::RxHashFunctionFlags>
    Self& rx_hash_function(T value) noexcept {
        static_assert(is_one_of<T, ibv::RxHashFunctionFlags>,
                      "ibv_rx_hash_conf::rx_hash_function takes ibv::RxHashFunctionFlags");
        this->writable().rx_hash_function = to_c<ibv::RxHashFunctionFlags>(value);
        return this->self();
    }
    template <class T = ibv::RxHashFunctionFlags>
    Self& add_rx_hash_function(T value) noexcept {
        const auto before = this->c().rx_hash_function;
        this->rx_hash_function(value);
        this->writable().rx_hash_function |= before;
        return this->self();
    }
    [[nodiscard]] auto rx_hash_function() const noexcept {
        return from_c<ibv::RxHashFunctionFlags>(this->c().rx_hash_function);
    }
};

template <class Self>
class Members<struct ibv_send_wr, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_send_wr;

public:
    /// `send_flags` (unsigned int).
    template <class T = ibv::SendFlags>
    Self& send_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::SendFlags>,
                      "ibv_send_wr::send_flags takes ibv::SendFlags");
        this->writable().send_flags = to_c<ibv::SendFlags>(value);
        return this->self();
    }
    template <class T = ibv::SendFlags>
    Self& add_send_flags(T value) noexcept {
        const auto before = this->c().send_flags;
        this->send_flags(value);
        this->writable().send_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto send_flags() const noexcept {
        return from_c<ibv::SendFlags>(this->c().send_flags);
    }
};

template <>
struct Mask<struct ibv_srq_attr> {
    using Field = ibv::SrqAttrBit;
};

template <class Self>
class Members<struct ibv_srq_attr, Self>
    : public MemberAccess<Self, ibv::SrqAttrBit> {
    using Struct = struct ibv_srq_attr;
    using Field = ibv::SrqAttrBit;

public:
    /// `max_sge` (uint32_t).
    template <class C = Struct>
    Self& max_sge(decltype(C::max_sge) value) noexcept {
        this->writable().max_sge = value;
        return this->self();
    }
    [[nodiscard]] auto max_sge() const noexcept {
        return value_of(this->c().max_sge);
    }

    /// `max_wr` (uint32_t), with IBV_SRQ_MAX_WR.
    template <class C = Struct>
    Self& max_wr(decltype(C::max_wr) value) noexcept {
        this->writable().max_wr = value;
        return this->mark(Field::MaxWr);
    }
    [[nodiscard]] auto max_wr() const noexcept {
        return this->guarded(Field::MaxWr, this->c().max_wr);
    }

    /// `srq_limit` (uint32_t), with IBV_SRQ_LIMIT.
    template <class C = Struct>
    Self& srq_limit(decltype(C::srq_limit) value) noexcept {
        this->writable().srq_limit = value;
        return this->mark(Field::Limit);
    }
    [[nodiscard]] auto srq_limit() const noexcept {
        return this->guarded(Field::Limit, this->c().srq_limit);
    }
};

template <>
struct Mask<struct ibv_srq_init_attr_ex> {
    using Field = ibv::SrqInitAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_srq_init_attr_ex, Self>
    : public MemberAccess<Self, ibv::SrqInitAttrBit> {
    using Struct = struct ibv_srq_init_attr_ex;
    using Field = ibv::SrqInitAttrBit;

public:
    /// `attr` (struct ibv_srq_attr).
    template <class C = Struct>
    Self& attr(decltype(C::attr) value) noexcept {
        this->writable().attr = value;
        return this->self();
    }
    [[nodiscard]] auto attr() const noexcept {
        return value_of(this->c().attr);
    }

    /// `cq` (struct ibv_cq *), with IBV_SRQ_INIT_ATTR_CQ.
    template <class C = Struct>
    Self& cq(decltype(C::cq) value) noexcept {
        this->writable().cq = value;
        return this->mark(Field::Cq);
    }
    [[nodiscard]] auto cq() const noexcept {
        return this->guarded(Field::Cq, this->c().cq);
    }

    /// `pd` (struct ibv_pd *), with IBV_SRQ_INIT_ATTR_PD.
    template <class C = Struct>
    Self& pd(decltype(C::pd) value) noexcept {
        this->writable().pd = value;
        return this->mark(Field::Pd);
    }
    [[nodiscard]] auto pd() const noexcept {
        return this->guarded(Field::Pd, this->c().pd);
    }

    /// `srq_context` (void *).
    template <class C = Struct>
    Self& srq_context(decltype(C::srq_context) value) noexcept {
        this->writable().srq_context = value;
        return this->self();
    }
    [[nodiscard]] auto srq_context() const noexcept {
        return value_of(this->c().srq_context);
    }

    /// `srq_type` (enum ibv_srq_type), with IBV_SRQ_INIT_ATTR_TYPE.
    template <class C = Struct>
    Self& srq_type(decltype(C::srq_type) value) noexcept {
        this->writable().srq_type = value;
        return this->mark(Field::Type);
    }
    [[nodiscard]] auto srq_type() const noexcept {
        return this->guarded(Field::Type, this->c().srq_type);
    }

    /// `tm_cap` (struct ibv_tm_cap), with IBV_SRQ_INIT_ATTR_TM.
    template <class C = Struct>
    Self& tm_cap(decltype(C::tm_cap) value) noexcept {
        this->writable().tm_cap = value;
        return this->mark(Field::Tm);
    }
    [[nodiscard]] auto tm_cap() const noexcept {
        return this->guarded(Field::Tm, this->c().tm_cap);
    }

    /// `xrcd` (struct ibv_xrcd *), with IBV_SRQ_INIT_ATTR_XRCD.
    template <class C = Struct>
    Self& xrcd(decltype(C::xrcd) value) noexcept {
        this->writable().xrcd = value;
        return this->mark(Field::Xrcd);
    }
    [[nodiscard]] auto xrcd() const noexcept {
        return this->guarded(Field::Xrcd, this->c().xrcd);
    }
};

template <class Self>
class Members<struct ibv_tm_caps, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_tm_caps;

public:
    /// `flags` (uint32_t).
    template <class T = ibv::TmCapFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::TmCapFlags>,
                      "ibv_tm_caps::flags takes ibv::TmCapFlags");
        this->writable().flags = to_c<ibv::TmCapFlags>(value);
        return this->self();
    }
    template <class T = ibv::TmCapFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return from_c<ibv::TmCapFlags>(this->c().flags);
    }
};

template <class Self>
class Members<struct ibv_tso_caps, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_tso_caps;

public:
    /// `supported_qpts` (uint32_t).
    template <class T = ibv::QpTypes>
    Self& supported_qpts(T value) noexcept {
        static_assert(is_one_of<T, ibv::QpTypes>,
                      "ibv_tso_caps::supported_qpts takes ibv::QpTypes");
        this->writable().supported_qpts = to_c<ibv::QpTypes>(value);
        return this->self();
    }
    template <class T = ibv::QpTypes>
    Self& add_supported_qpts(T value) noexcept {
        const auto before = this->c().supported_qpts;
        this->supported_qpts(value);
        this->writable().supported_qpts |= before;
        return this->self();
    }
    [[nodiscard]] auto supported_qpts() const noexcept {
        return from_c<ibv::QpTypes>(this->c().supported_qpts);
    }
};

template <>
struct Mask<struct ibv_values_ex> {
    using Field = ibv::ValuesBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_values_ex, Self>
    : public MemberAccess<Self, ibv::ValuesBit> {
    using Struct = struct ibv_values_ex;
    using Field = ibv::ValuesBit;

public:
    /// `raw_clock` (struct timespec), with IBV_VALUES_MASK_RAW_CLOCK.
    template <class C = Struct>
    Self& raw_clock(decltype(C::raw_clock) value) noexcept {
        this->writable().raw_clock = value;
        return this->mark(Field::RawClock);
    }
    [[nodiscard]] auto raw_clock() const noexcept {
        return this->guarded(Field::RawClock, this->c().raw_clock);
    }
};

template <class Self>
class Members<struct ibv_wc, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ibv_wc;

public:
    /// `wc_flags` (unsigned int).
    template <class T = ibv::WcFlags>
    Self& wc_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::WcFlags>,
                      "ibv_wc::wc_flags takes ibv::WcFlags");
        this->writable().wc_flags = to_c<ibv::WcFlags>(value);
        return this->self();
    }
    template <class T = ibv::WcFlags>
    Self& add_wc_flags(T value) noexcept {
        const auto before = this->c().wc_flags;
        this->wc_flags(value);
        this->writable().wc_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto wc_flags() const noexcept {
        return from_c<ibv::WcFlags>(this->c().wc_flags);
    }
};

template <>
struct Mask<struct ibv_wq_attr> {
    using Field = ibv::WqAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.attr_mask; }
};

template <class Self>
class Members<struct ibv_wq_attr, Self>
    : public MemberAccess<Self, ibv::WqAttrBit> {
    using Struct = struct ibv_wq_attr;
    using Field = ibv::WqAttrBit;

public:
    /// `curr_wq_state` (enum ibv_wq_state), with IBV_WQ_ATTR_CURR_STATE.
    template <class C = Struct>
    Self& curr_wq_state(decltype(C::curr_wq_state) value) noexcept {
        this->writable().curr_wq_state = value;
        return this->mark(Field::CurrState);
    }
    [[nodiscard]] auto curr_wq_state() const noexcept {
        return this->guarded(Field::CurrState, this->c().curr_wq_state);
    }

    /// `flags` (uint32_t), with IBV_WQ_ATTR_FLAGS.
    template <class T = ibv::WqFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::WqFlags>,
                      "ibv_wq_attr::flags takes ibv::WqFlags");
        this->writable().flags = to_c<ibv::WqFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ibv::WqFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return this->template guarded<ibv::WqFlags>(Field::Flags, this->c().flags);
    }

    /// `flags` (uint32_t), `flags_mask` (uint32_t), with IBV_WQ_ATTR_FLAGS.
    template <class C = Struct>
    Self& flags(ibv::WqFlags flags,
                ibv::WqFlags flags_mask) noexcept {
        this->writable().flags = to_c<ibv::WqFlags>(flags);
        this->writable().flags_mask = to_c<ibv::WqFlags>(flags_mask);
        return this->mark(Field::Flags);
    }

    /// `flags_mask` (uint32_t), with IBV_WQ_ATTR_FLAGS.
    template <class T = ibv::WqFlags>
    Self& flags_mask(T value) noexcept {
        static_assert(is_one_of<T, ibv::WqFlags>,
                      "ibv_wq_attr::flags_mask takes ibv::WqFlags");
        this->writable().flags_mask = to_c<ibv::WqFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ibv::WqFlags>
    Self& add_flags_mask(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags_mask);
        this->flags_mask(value);
        this->writable().flags_mask |= before;
        return this->self();
    }
    [[nodiscard]] auto flags_mask() const noexcept {
        return this->template guarded<ibv::WqFlags>(Field::Flags, this->c().flags_mask);
    }

    /// `wq_state` (enum ibv_wq_state), with IBV_WQ_ATTR_STATE.
    template <class C = Struct>
    Self& wq_state(decltype(C::wq_state) value) noexcept {
        this->writable().wq_state = value;
        return this->mark(Field::State);
    }
    [[nodiscard]] auto wq_state() const noexcept {
        return this->guarded(Field::State, this->c().wq_state);
    }
};

template <>
struct Mask<struct ibv_wq_init_attr> {
    using Field = ibv::WqInitAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_wq_init_attr, Self>
    : public MemberAccess<Self, ibv::WqInitAttrBit> {
    using Struct = struct ibv_wq_init_attr;
    using Field = ibv::WqInitAttrBit;

public:
    /// `cq` (struct ibv_cq *).
    template <class C = Struct>
    Self& cq(decltype(C::cq) value) noexcept {
        this->writable().cq = value;
        return this->self();
    }
    [[nodiscard]] auto cq() const noexcept {
        return value_of(this->c().cq);
    }

    /// `create_flags` (uint32_t), with IBV_WQ_INIT_ATTR_FLAGS.
    template <class T = ibv::WqFlags>
    Self& create_flags(T value) noexcept {
        static_assert(is_one_of<T, ibv::WqFlags>,
                      "ibv_wq_init_attr::create_flags takes ibv::WqFlags");
        this->writable().create_flags = to_c<ibv::WqFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ibv::WqFlags>
    Self& add_create_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().create_flags);
        this->create_flags(value);
        this->writable().create_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto create_flags() const noexcept {
        return this->template guarded<ibv::WqFlags>(Field::Flags, this->c().create_flags);
    }

    /// `max_sge` (uint32_t).
    template <class C = Struct>
    Self& max_sge(decltype(C::max_sge) value) noexcept {
        this->writable().max_sge = value;
        return this->self();
    }
    [[nodiscard]] auto max_sge() const noexcept {
        return value_of(this->c().max_sge);
    }

    /// `max_wr` (uint32_t).
    template <class C = Struct>
    Self& max_wr(decltype(C::max_wr) value) noexcept {
        this->writable().max_wr = value;
        return this->self();
    }
    [[nodiscard]] auto max_wr() const noexcept {
        return value_of(this->c().max_wr);
    }

    /// `pd` (struct ibv_pd *).
    template <class C = Struct>
    Self& pd(decltype(C::pd) value) noexcept {
        this->writable().pd = value;
        return this->self();
    }
    [[nodiscard]] auto pd() const noexcept {
        return value_of(this->c().pd);
    }

    /// `wq_context` (void *).
    template <class C = Struct>
    Self& wq_context(decltype(C::wq_context) value) noexcept {
        this->writable().wq_context = value;
        return this->self();
    }
    [[nodiscard]] auto wq_context() const noexcept {
        return value_of(this->c().wq_context);
    }

    /// `wq_type` (enum ibv_wq_type).
    template <class C = Struct>
    Self& wq_type(decltype(C::wq_type) value) noexcept {
        this->writable().wq_type = value;
        return this->self();
    }
    [[nodiscard]] auto wq_type() const noexcept {
        return value_of(this->c().wq_type);
    }
};

template <>
struct Mask<struct ibv_xrcd_init_attr> {
    using Field = ibv::XrcdInitAttrBit;
    template <class C>
    static auto& in(C& c) noexcept { return c.comp_mask; }
};

template <class Self>
class Members<struct ibv_xrcd_init_attr, Self>
    : public MemberAccess<Self, ibv::XrcdInitAttrBit> {
    using Struct = struct ibv_xrcd_init_attr;
    using Field = ibv::XrcdInitAttrBit;

public:
    /// `fd` (int), with IBV_XRCD_INIT_ATTR_FD.
    template <class C = Struct>
    Self& fd(decltype(C::fd) value) noexcept {
        this->writable().fd = value;
        return this->mark(Field::Fd);
    }
    [[nodiscard]] auto fd() const noexcept {
        return this->guarded(Field::Fd, this->c().fd);
    }

    /// `oflags` (int), with IBV_XRCD_INIT_ATTR_OFLAGS.
    template <class C = Struct>
    Self& oflags(decltype(C::oflags) value) noexcept {
        this->writable().oflags = value;
        return this->mark(Field::Oflags);
    }
    [[nodiscard]] auto oflags() const noexcept {
        return this->guarded(Field::Oflags, this->c().oflags);
    }
};

}  // namespace rdmaflags::detail

#include "detail/structs_shield.hpp"  // Brings them back.
