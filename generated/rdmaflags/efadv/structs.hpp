// Written by rdmaflags generate, as rdmaflags/efadv/structs.hpp. Do not edit.
// The builders and typed struct members of efadv (rdma-core 28.9 to 65.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/structs.hpp>
#include <rdmaflags/efadv/verify.hpp>

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Puts macros aside.

struct efadv_comp_cntr_init_attr;
struct efadv_cq_init_attr;
struct efadv_device_attr;
struct efadv_mr_attr;
struct efadv_qp_init_attr;
struct efadv_sq_depth_attr;
struct efadv_wq_attr;

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::efadv_comp_cntr_init_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = efadv_fingerprint + 0x898316ee;
};

template <class Self>
class Members<struct ::efadv_comp_cntr_init_attr, Self>
    : public MemberAccess<Self, struct ::efadv_comp_cntr_init_attr> {
    using Struct = struct ::efadv_comp_cntr_init_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks efadv_comp_cntr_init_attr; the first known to "
                  "have it is rdma-core 65.0");

public:
    /// `flags`.
    template <class Set = efadv::CompCntrInitWithFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::CompCntrInitWithFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "efadv_comp_cntr_init_attr::flags takes efadv::CompCntrInitWithFlags",
            efadv::CompCntrInitWithFlags);
        check_flags<efadv::CompCntrInitWithFlags>(value);
        this->writable().flags = to_c<efadv::CompCntrInitWithFlags>(value);
        return this->self();
    }
    template <class Set = efadv::CompCntrInitWithFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::CompCntrInitWithFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<efadv::CompCntrInitWithFlags> flags() const noexcept {
        return from_c<efadv::CompCntrInitWithFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::efadv_cq_init_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = efadv_fingerprint + 0x0877de83;
};

template <class Self>
class Members<struct ::efadv_cq_init_attr, Self>
    : public MemberAccess<Self, struct ::efadv_cq_init_attr> {
    using Struct = struct ::efadv_cq_init_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks efadv_cq_init_attr; the first known to have it is "
                  "rdma-core 44.0");
    template <class C>
    using TypeOfFlags = decltype(C::flags);

public:
    /// `flags`, in rdma-core 59.0 to 65.0.
    template <class Set = efadv::CqInitFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::CqInitFlags) {
        static_assert(has_member<TypeOfFlags, Struct>,
                      "the installed release lacks efadv_cq_init_attr::flags; the first known to "
                      "have it is rdma-core 59.0");
        RDMAFLAGS_DETAIL_TAKES(
            Set, "efadv_cq_init_attr::flags takes efadv::CqInitFlags",
            efadv::CqInitFlags);
        check_flags<efadv::CqInitFlags>(value);
        this->writable().flags = to_c<efadv::CqInitFlags>(value);
        return this->self();
    }
    template <class Set = efadv::CqInitFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::CqInitFlags) {
        static_assert(has_member<TypeOfFlags, Struct>,
                      "the installed release lacks efadv_cq_init_attr::flags; the first known to "
                      "have it is rdma-core 59.0");
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<efadv::CqInitFlags> flags() const noexcept {
        static_assert(has_member<TypeOfFlags, Struct>,
                      "the installed release lacks efadv_cq_init_attr::flags; the first known to "
                      "have it is rdma-core 59.0");
        return from_c<efadv::CqInitFlags>(this->c().flags);
    }

    /// `wc_flags`.
    template <class Set = efadv::WcExWithFlags>
    [[gnu::always_inline]] Self& wc_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::WcExWithFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "efadv_cq_init_attr::wc_flags takes efadv::WcExWithFlags",
            efadv::WcExWithFlags);
        check_flags<efadv::WcExWithFlags>(value);
        this->writable().wc_flags = to_c<efadv::WcExWithFlags>(value);
        return this->self();
    }
    template <class Set = efadv::WcExWithFlags>
    [[gnu::always_inline]] Self& add_wc_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::WcExWithFlags) {
        const auto before = this->c().wc_flags;
        this->wc_flags(value);
        this->writable().wc_flags = either_bits(this->c().wc_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<efadv::WcExWithFlags> wc_flags() const noexcept {
        return from_c<efadv::WcExWithFlags>(this->c().wc_flags);
    }
};

template <>
struct StructTraits<struct ::efadv_device_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = efadv_fingerprint + 0x7781e18f;
};

template <class Self>
class Members<struct ::efadv_device_attr, Self>
    : public MemberAccess<Self, struct ::efadv_device_attr> {
    using Struct = struct ::efadv_device_attr;

public:
    /// `device_caps`.
    template <class Set = efadv::DeviceAttrCapsFlags>
    [[gnu::always_inline]] Self& device_caps(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::DeviceAttrCapsFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "efadv_device_attr::device_caps takes efadv::DeviceAttrCapsFlags",
            efadv::DeviceAttrCapsFlags);
        check_flags<efadv::DeviceAttrCapsFlags>(value);
        this->writable().device_caps = to_c<efadv::DeviceAttrCapsFlags>(value);
        return this->self();
    }
    template <class Set = efadv::DeviceAttrCapsFlags>
    [[gnu::always_inline]] Self& add_device_caps(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::DeviceAttrCapsFlags) {
        const auto before = this->c().device_caps;
        this->device_caps(value);
        this->writable().device_caps = either_bits(this->c().device_caps, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<efadv::DeviceAttrCapsFlags> device_caps() const noexcept {
        return from_c<efadv::DeviceAttrCapsFlags>(this->c().device_caps);
    }
};

template <>
struct StructTraits<struct ::efadv_mr_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = efadv_fingerprint + 0x7f44edc6;
};

template <class Self>
class Members<struct ::efadv_mr_attr, Self> : public MemberAccess<Self, struct ::efadv_mr_attr> {
    using Struct = struct ::efadv_mr_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks efadv_mr_attr; the first known to have it is "
                  "rdma-core 53.0");

public:
    /// `ic_id_validity`.
    template <class Set = efadv::MrAttrValidityFlags>
    [[gnu::always_inline]] Self& ic_id_validity(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::MrAttrValidityFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "efadv_mr_attr::ic_id_validity takes efadv::MrAttrValidityFlags",
            efadv::MrAttrValidityFlags);
        check_flags<efadv::MrAttrValidityFlags>(value);
        this->writable().ic_id_validity = to_c<efadv::MrAttrValidityFlags>(value);
        return this->self();
    }
    template <class Set = efadv::MrAttrValidityFlags>
    [[gnu::always_inline]] Self& add_ic_id_validity(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::MrAttrValidityFlags) {
        const auto before = this->c().ic_id_validity;
        this->ic_id_validity(value);
        this->writable().ic_id_validity = either_bits(this->c().ic_id_validity, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<efadv::MrAttrValidityFlags> ic_id_validity() const noexcept {
        return from_c<efadv::MrAttrValidityFlags>(this->c().ic_id_validity);
    }
};

template <>
struct StructTraits<struct ::efadv_qp_init_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = efadv_fingerprint + 0x309f00f5;
};

template <class Self>
class Members<struct ::efadv_qp_init_attr, Self>
    : public MemberAccess<Self, struct ::efadv_qp_init_attr> {
    using Struct = struct ::efadv_qp_init_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks efadv_qp_init_attr; the first known to have it is "
                  "rdma-core 53.0");
    template <class C>
    using TypeOfWrFlags = decltype(C::wr_flags);

public:
    /// `flags`.
    template <class Set = efadv::QpFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::QpFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "efadv_qp_init_attr::flags takes efadv::QpFlags",
            efadv::QpFlags);
        check_flags<efadv::QpFlags>(value);
        this->writable().flags = to_c<efadv::QpFlags>(value);
        return this->self();
    }
    template <class Set = efadv::QpFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::QpFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<efadv::QpFlags> flags() const noexcept {
        return from_c<efadv::QpFlags>(this->c().flags);
    }

    /// `wr_flags`, in rdma-core 64.0 to 65.0.
    template <class Set = efadv::WrExWithProcessingFlags>
    [[gnu::always_inline]] Self& wr_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::WrExWithProcessingFlags) {
        static_assert(has_member<TypeOfWrFlags, Struct>,
                      "the installed release lacks efadv_qp_init_attr::wr_flags; the first known "
                      "to have it is rdma-core 64.0");
        RDMAFLAGS_DETAIL_TAKES(
            Set, "efadv_qp_init_attr::wr_flags takes efadv::WrExWithProcessingFlags",
            efadv::WrExWithProcessingFlags);
        check_flags<efadv::WrExWithProcessingFlags>(value);
        this->writable().wr_flags = to_c<efadv::WrExWithProcessingFlags>(value);
        return this->self();
    }
    template <class Set = efadv::WrExWithProcessingFlags>
    [[gnu::always_inline]] Self& add_wr_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::WrExWithProcessingFlags) {
        static_assert(has_member<TypeOfWrFlags, Struct>,
                      "the installed release lacks efadv_qp_init_attr::wr_flags; the first known "
                      "to have it is rdma-core 64.0");
        const auto before = this->c().wr_flags;
        this->wr_flags(value);
        this->writable().wr_flags = either_bits(this->c().wr_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<efadv::WrExWithProcessingFlags> wr_flags() const noexcept {
        static_assert(has_member<TypeOfWrFlags, Struct>,
                      "the installed release lacks efadv_qp_init_attr::wr_flags; the first known "
                      "to have it is rdma-core 64.0");
        return from_c<efadv::WrExWithProcessingFlags>(this->c().wr_flags);
    }
};

template <>
struct StructTraits<struct ::efadv_sq_depth_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = efadv_fingerprint + 0x01752b3f;
};

template <class Self>
class Members<struct ::efadv_sq_depth_attr, Self>
    : public MemberAccess<Self, struct ::efadv_sq_depth_attr> {
    using Struct = struct ::efadv_sq_depth_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks efadv_sq_depth_attr; the first known to have it "
                  "is rdma-core 63.1");

public:
    /// `flags`.
    template <class Set = efadv::SqDepthAttrInlineFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::SqDepthAttrInlineFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "efadv_sq_depth_attr::flags takes efadv::SqDepthAttrInlineFlags",
            efadv::SqDepthAttrInlineFlags);
        check_flags<efadv::SqDepthAttrInlineFlags>(value);
        this->writable().flags = to_c<efadv::SqDepthAttrInlineFlags>(value);
        return this->self();
    }
    template <class Set = efadv::SqDepthAttrInlineFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::SqDepthAttrInlineFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<efadv::SqDepthAttrInlineFlags> flags() const noexcept {
        return from_c<efadv::SqDepthAttrInlineFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::efadv_wq_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = efadv_fingerprint + 0x76148e60;
};

template <class Self>
class Members<struct ::efadv_wq_attr, Self> : public MemberAccess<Self, struct ::efadv_wq_attr> {
    using Struct = struct ::efadv_wq_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks efadv_wq_attr; the first known to have it is "
                  "rdma-core 65.0");

public:
    /// `caps`.
    template <class Set = efadv::WqCaps64BitReqFlags>
    [[gnu::always_inline]] Self& caps(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::WqCaps64BitReqFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "efadv_wq_attr::caps takes efadv::WqCaps64BitReqFlags",
            efadv::WqCaps64BitReqFlags);
        check_flags<efadv::WqCaps64BitReqFlags>(value);
        this->writable().caps = to_c<efadv::WqCaps64BitReqFlags>(value);
        return this->self();
    }
    template <class Set = efadv::WqCaps64BitReqFlags>
    [[gnu::always_inline]] Self& add_caps(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::WqCaps64BitReqFlags) {
        const auto before = this->c().caps;
        this->caps(value);
        this->writable().caps = either_bits(this->c().caps, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<efadv::WqCaps64BitReqFlags> caps() const noexcept {
        return from_c<efadv::WqCaps64BitReqFlags>(this->c().caps);
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Brings them back.
