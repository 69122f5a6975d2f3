// Written by rdmaflags generate, as rdmaflags/efadv/structs.hpp. Do not edit.
// The builders and typed struct members of efadv (rdma-core 28.9 to 65.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/efadv/flags.hpp>
#include <rdmaflags/structs.hpp>
#include <rdmaflags/efadv/verify.hpp>

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Puts macros aside.

struct efadv_comp_cntr_init_attr;
struct efadv_cq_init_attr;
struct efadv_device_attr;
struct efadv_mr_attr;
struct efadv_qp_init_attr;
struct efadv_rq_depth_attr;
struct efadv_sq_depth_attr;
struct efadv_wq_attr;

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::efadv_comp_cntr_init_attr> : TraitsOf<efadv_fingerprint> {};
template <>
inline constexpr bool has_reserved_mask<struct ::efadv_comp_cntr_init_attr> = true;

template <class Self>
class Members<struct ::efadv_comp_cntr_init_attr, Self> :
    public MemberAccess<Self, struct ::efadv_comp_cntr_init_attr> {
    using Struct = struct ::efadv_comp_cntr_init_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks efadv_comp_cntr_init_attr; the first known to have "
                  "it is rdma-core 65.0");
    template <class C>
    using TypeOfCompCntrExtMem = decltype(C::comp_cntr_ext_mem);
    using efadv_memory_location = detail::IfDeclared<TypeOfCompCntrExtMem, Struct>;

public:

    /// `comp_cntr_ext_mem`, with flags |= EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& comp_cntr_ext_mem(efadv_memory_location value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::CompExternalMem);
        this->writable().comp_cntr_ext_mem = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<efadv_memory_location> comp_cntr_ext_mem() const noexcept {
        return detail::copy_of(this->c().comp_cntr_ext_mem);
    }

    /// `comp_cntr_ext_mem.dmabuf.fd`, with flags |= EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& comp_cntr_ext_mem_dmabuf_fd(int32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::CompExternalMem);
        this->writable().comp_cntr_ext_mem.dmabuf.fd = value;
        return this->self();
    }
    [[nodiscard]] int32_t comp_cntr_ext_mem_dmabuf_fd() const noexcept {
        return this->c().comp_cntr_ext_mem.dmabuf.fd;
    }

    /// `comp_cntr_ext_mem.dmabuf.offset`, with flags |=
    /// EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& comp_cntr_ext_mem_dmabuf_offset(uint64_t value)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::CompExternalMem);
        this->writable().comp_cntr_ext_mem.dmabuf.offset = value;
        return this->self();
    }
    [[nodiscard]] uint64_t comp_cntr_ext_mem_dmabuf_offset() const noexcept {
        return this->c().comp_cntr_ext_mem.dmabuf.offset;
    }

    /// `comp_cntr_ext_mem.ptr`, with flags |= EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& comp_cntr_ext_mem_ptr(uint8_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::CompExternalMem);
        this->writable().comp_cntr_ext_mem.ptr = value;
        return this->self();
    }
    [[nodiscard]] uint8_t* comp_cntr_ext_mem_ptr() const noexcept {
        return this->c().comp_cntr_ext_mem.ptr;
    }

    /// `comp_cntr_ext_mem.type`, with flags |= EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& comp_cntr_ext_mem_type(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::CompExternalMem);
        this->writable().comp_cntr_ext_mem.type = value;
        return this->self();
    }
    [[nodiscard]] uint8_t comp_cntr_ext_mem_type() const noexcept {
        return this->c().comp_cntr_ext_mem.type;
    }

    /// `err_cntr_ext_mem`, with flags |= EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& err_cntr_ext_mem(efadv_memory_location value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::ErrExternalMem);
        this->writable().err_cntr_ext_mem = value;
        return this->self();
    }
    [[nodiscard]] detail::Value<efadv_memory_location> err_cntr_ext_mem() const noexcept {
        return detail::copy_of(this->c().err_cntr_ext_mem);
    }

    /// `err_cntr_ext_mem.dmabuf.fd`, with flags |= EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& err_cntr_ext_mem_dmabuf_fd(int32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::ErrExternalMem);
        this->writable().err_cntr_ext_mem.dmabuf.fd = value;
        return this->self();
    }
    [[nodiscard]] int32_t err_cntr_ext_mem_dmabuf_fd() const noexcept {
        return this->c().err_cntr_ext_mem.dmabuf.fd;
    }

    /// `err_cntr_ext_mem.dmabuf.offset`, with flags |= EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& err_cntr_ext_mem_dmabuf_offset(uint64_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::ErrExternalMem);
        this->writable().err_cntr_ext_mem.dmabuf.offset = value;
        return this->self();
    }
    [[nodiscard]] uint64_t err_cntr_ext_mem_dmabuf_offset() const noexcept {
        return this->c().err_cntr_ext_mem.dmabuf.offset;
    }

    /// `err_cntr_ext_mem.ptr`, with flags |= EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& err_cntr_ext_mem_ptr(uint8_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::ErrExternalMem);
        this->writable().err_cntr_ext_mem.ptr = value;
        return this->self();
    }
    [[nodiscard]] uint8_t* err_cntr_ext_mem_ptr() const noexcept {
        return this->c().err_cntr_ext_mem.ptr;
    }

    /// `err_cntr_ext_mem.type`, with flags |= EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& err_cntr_ext_mem_type(uint8_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_flags(efadv::CompCntrInitWithFlag::ErrExternalMem);
        this->writable().err_cntr_ext_mem.type = value;
        return this->self();
    }
    [[nodiscard]] uint8_t err_cntr_ext_mem_type() const noexcept {
        return this->c().err_cntr_ext_mem.type;
    }

    /// `flags` (efadv::CompCntrInitWithFlags).
    template <class Set = efadv::CompCntrInitWithFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::CompCntrInitWithFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "efadv_comp_cntr_init_attr::flags takes "
                               "efadv::CompCntrInitWithFlags", efadv::CompCntrInitWithFlags);
        detail::check_flags<efadv::CompCntrInitWithFlags>(value);
        this->writable().flags = detail::to_c<efadv::CompCntrInitWithFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (efadv::CompCntrInitWithFlags).
    template <class Set = efadv::CompCntrInitWithFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::CompCntrInitWithFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] efadv::CompCntrInitWithFlags flags() const noexcept {
        return detail::from_c<efadv::CompCntrInitWithFlags>(this->c().flags);
    }
};

template <>
struct StructTraits<struct ::efadv_cq_init_attr> : TraitsOf<efadv_fingerprint> {};
template <>
inline constexpr bool has_reserved_mask<struct ::efadv_cq_init_attr> = true;

template <class Self>
class Members<struct ::efadv_cq_init_attr, Self> :
    public MemberAccess<Self, struct ::efadv_cq_init_attr> {
    using Struct = struct ::efadv_cq_init_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks efadv_cq_init_attr; the first known to have it is "
                  "rdma-core 44.0");
    template <class C>
    using TypeOfExtMemDmabufBuffer = decltype(C::ext_mem_dmabuf.buffer);
    template <class C>
    using TypeOfExtMemDmabufFd = decltype(C::ext_mem_dmabuf.fd);
    template <class C>
    using TypeOfExtMemDmabufLength = decltype(C::ext_mem_dmabuf.length);
    template <class C>
    using TypeOfExtMemDmabufOffset = decltype(C::ext_mem_dmabuf.offset);
    template <class C>
    using TypeOfFlags = decltype(C::flags);

public:

    /// `ext_mem_dmabuf.buffer`, with flags |= EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF, in rdma-core 59.0
    /// to 65.0.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& ext_mem_dmabuf_buffer(uint8_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfExtMemDmabufBuffer, Struct>,
                      "the installed release lacks efadv_cq_init_attr::ext_mem_dmabuf_buffer; the "
                      "first known to have it is rdma-core 59.0");
        this->add_flags(efadv::CqInitFlag::ExtMemDmabuf);
        this->writable().ext_mem_dmabuf.buffer = value;
        return this->self();
    }
    [[nodiscard]] constexpr uint8_t* ext_mem_dmabuf_buffer() const noexcept {
        static_assert(detail::has_member<TypeOfExtMemDmabufBuffer, Struct>,
                      "the installed release lacks efadv_cq_init_attr::ext_mem_dmabuf_buffer; the "
                      "first known to have it is rdma-core 59.0");
        return this->c().ext_mem_dmabuf.buffer;
    }

    /// `ext_mem_dmabuf.fd`, with flags |= EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF, in rdma-core 59.0 to
    /// 65.0.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& ext_mem_dmabuf_fd(int32_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfExtMemDmabufFd, Struct>,
                      "the installed release lacks efadv_cq_init_attr::ext_mem_dmabuf_fd; the "
                      "first known to have it is rdma-core 59.0");
        this->add_flags(efadv::CqInitFlag::ExtMemDmabuf);
        this->writable().ext_mem_dmabuf.fd = value;
        return this->self();
    }
    [[nodiscard]] constexpr int32_t ext_mem_dmabuf_fd() const noexcept {
        static_assert(detail::has_member<TypeOfExtMemDmabufFd, Struct>,
                      "the installed release lacks efadv_cq_init_attr::ext_mem_dmabuf_fd; the "
                      "first known to have it is rdma-core 59.0");
        return this->c().ext_mem_dmabuf.fd;
    }

    /// `ext_mem_dmabuf.length`, with flags |= EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF, in rdma-core 59.0
    /// to 65.0.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& ext_mem_dmabuf_length(uint64_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfExtMemDmabufLength, Struct>,
                      "the installed release lacks efadv_cq_init_attr::ext_mem_dmabuf_length; the "
                      "first known to have it is rdma-core 59.0");
        this->add_flags(efadv::CqInitFlag::ExtMemDmabuf);
        this->writable().ext_mem_dmabuf.length = value;
        return this->self();
    }
    [[nodiscard]] constexpr uint64_t ext_mem_dmabuf_length() const noexcept {
        static_assert(detail::has_member<TypeOfExtMemDmabufLength, Struct>,
                      "the installed release lacks efadv_cq_init_attr::ext_mem_dmabuf_length; the "
                      "first known to have it is rdma-core 59.0");
        return this->c().ext_mem_dmabuf.length;
    }

    /// `ext_mem_dmabuf.offset`, with flags |= EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF, in rdma-core 59.0
    /// to 65.0.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& ext_mem_dmabuf_offset(uint64_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfExtMemDmabufOffset, Struct>,
                      "the installed release lacks efadv_cq_init_attr::ext_mem_dmabuf_offset; the "
                      "first known to have it is rdma-core 59.0");
        this->add_flags(efadv::CqInitFlag::ExtMemDmabuf);
        this->writable().ext_mem_dmabuf.offset = value;
        return this->self();
    }
    [[nodiscard]] constexpr uint64_t ext_mem_dmabuf_offset() const noexcept {
        static_assert(detail::has_member<TypeOfExtMemDmabufOffset, Struct>,
                      "the installed release lacks efadv_cq_init_attr::ext_mem_dmabuf_offset; the "
                      "first known to have it is rdma-core 59.0");
        return this->c().ext_mem_dmabuf.offset;
    }

    /// `flags` (efadv::CqInitFlags), in rdma-core 59.0 to 65.0.
    template <class Set = efadv::CqInitFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::CqInitFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "efadv_cq_init_attr::flags takes efadv::CqInitFlags",
                               efadv::CqInitFlags);
        static_assert(detail::has_member<TypeOfFlags, Struct>,
                      "the installed release lacks efadv_cq_init_attr::flags; the first known to "
                      "have it is rdma-core 59.0");
        detail::check_flags<efadv::CqInitFlags>(value);
        this->writable().flags = detail::to_c<efadv::CqInitFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (efadv::CqInitFlags).
    template <class Set = efadv::CqInitFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::CqInitFlags) {
        static_assert(detail::has_member<TypeOfFlags, Struct>,
                      "the installed release lacks efadv_cq_init_attr::flags; the first known to "
                      "have it is rdma-core 59.0");
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] constexpr efadv::CqInitFlags flags() const noexcept {
        static_assert(detail::has_member<TypeOfFlags, Struct>,
                      "the installed release lacks efadv_cq_init_attr::flags; the first known to "
                      "have it is rdma-core 59.0");
        return detail::from_c<efadv::CqInitFlags>(this->c().flags);
    }

    /// `wc_flags` (efadv::WcExWithFlags).
    template <class Set = efadv::WcExWithFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& wc_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::WcExWithFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "efadv_cq_init_attr::wc_flags takes efadv::WcExWithFlags",
                               efadv::WcExWithFlags);
        detail::check_flags<efadv::WcExWithFlags>(value);
        this->writable().wc_flags = detail::to_c<efadv::WcExWithFlags>(value);
        return this->self();
    }
    /// Adds to `wc_flags` (efadv::WcExWithFlags).
    template <class Set = efadv::WcExWithFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_wc_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::WcExWithFlags) {
        const auto before = this->c().wc_flags;
        this->wc_flags(value);
        this->writable().wc_flags = detail::either_bits(this->c().wc_flags, before);
        return this->self();
    }
    [[nodiscard]] efadv::WcExWithFlags wc_flags() const noexcept {
        return detail::from_c<efadv::WcExWithFlags>(this->c().wc_flags);
    }
};

template <>
struct StructTraits<struct ::efadv_device_attr> : TraitsOf<efadv_fingerprint> {};

template <class Self>
class Members<struct ::efadv_device_attr, Self> :
    public MemberAccess<Self, struct ::efadv_device_attr> {
    using Struct = struct ::efadv_device_attr;

public:

    /// `device_caps` (efadv::DeviceAttrCapsFlags).
    template <class Set = efadv::DeviceAttrCapsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& device_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::DeviceAttrCapsFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "efadv_device_attr::device_caps takes efadv::DeviceAttrCapsFlags",
                               efadv::DeviceAttrCapsFlags);
        detail::check_flags<efadv::DeviceAttrCapsFlags>(value);
        this->writable().device_caps = detail::to_c<efadv::DeviceAttrCapsFlags>(value);
        return this->self();
    }
    /// Adds to `device_caps` (efadv::DeviceAttrCapsFlags).
    template <class Set = efadv::DeviceAttrCapsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_device_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::DeviceAttrCapsFlags) {
        const auto before = this->c().device_caps;
        this->device_caps(value);
        this->writable().device_caps = detail::either_bits(this->c().device_caps, before);
        return this->self();
    }
    [[nodiscard]] efadv::DeviceAttrCapsFlags device_caps() const noexcept {
        return detail::from_c<efadv::DeviceAttrCapsFlags>(this->c().device_caps);
    }
};

template <>
struct StructTraits<struct ::efadv_mr_attr> : TraitsOf<efadv_fingerprint> {};

template <class Self>
class Members<struct ::efadv_mr_attr, Self> : public MemberAccess<Self, struct ::efadv_mr_attr> {
    using Struct = struct ::efadv_mr_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks efadv_mr_attr; the first known to have it is "
                  "rdma-core 53.0");

public:

    /// `ic_id_validity` (efadv::MrAttrValidityFlags).
    template <class Set = efadv::MrAttrValidityFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& ic_id_validity(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::MrAttrValidityFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "efadv_mr_attr::ic_id_validity takes efadv::MrAttrValidityFlags",
                               efadv::MrAttrValidityFlags);
        detail::check_flags<efadv::MrAttrValidityFlags>(value);
        this->writable().ic_id_validity = detail::to_c<efadv::MrAttrValidityFlags>(value);
        return this->self();
    }
    /// Adds to `ic_id_validity` (efadv::MrAttrValidityFlags).
    template <class Set = efadv::MrAttrValidityFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_ic_id_validity(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::MrAttrValidityFlags) {
        const auto before = this->c().ic_id_validity;
        this->ic_id_validity(value);
        this->writable().ic_id_validity = detail::either_bits(this->c().ic_id_validity, before);
        return this->self();
    }
    [[nodiscard]] efadv::MrAttrValidityFlags ic_id_validity() const noexcept {
        return detail::from_c<efadv::MrAttrValidityFlags>(this->c().ic_id_validity);
    }
};

template <>
struct StructTraits<struct ::efadv_qp_init_attr> : TraitsOf<efadv_fingerprint> {};
template <>
inline constexpr bool has_reserved_mask<struct ::efadv_qp_init_attr> = true;

template <class Self>
class Members<struct ::efadv_qp_init_attr, Self> :
    public MemberAccess<Self, struct ::efadv_qp_init_attr> {
    using Struct = struct ::efadv_qp_init_attr;
    template <class C>
    using TypeOfFlags = decltype(C::flags);
    template <class C>
    using TypeOfSl = decltype(C::sl);
    template <class C>
    using TypeOfWrFlags = decltype(C::wr_flags);

public:

    /// `driver_qp_type`.
    constexpr Self& driver_qp_type(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().driver_qp_type = value;
        return this->self();
    }
    [[nodiscard]] uint32_t driver_qp_type() const noexcept {
        return this->c().driver_qp_type;
    }

    /// `flags` (efadv::QpFlags), in rdma-core 53.0 to 65.0.
    template <class Set = efadv::QpFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::QpFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "efadv_qp_init_attr::flags takes efadv::QpFlags",
                               efadv::QpFlags);
        static_assert(detail::has_member<TypeOfFlags, Struct>,
                      "the installed release lacks efadv_qp_init_attr::flags; the first known to "
                      "have it is rdma-core 53.0");
        detail::check_flags<efadv::QpFlags>(value);
        this->writable().flags = detail::to_c<efadv::QpFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (efadv::QpFlags).
    template <class Set = efadv::QpFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, efadv::QpFlags) {
        static_assert(detail::has_member<TypeOfFlags, Struct>,
                      "the installed release lacks efadv_qp_init_attr::flags; the first known to "
                      "have it is rdma-core 53.0");
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] constexpr efadv::QpFlags flags() const noexcept {
        static_assert(detail::has_member<TypeOfFlags, Struct>,
                      "the installed release lacks efadv_qp_init_attr::flags; the first known to "
                      "have it is rdma-core 53.0");
        return detail::from_c<efadv::QpFlags>(this->c().flags);
    }

    /// `sl`, in rdma-core 55.0 to 65.0.
    constexpr Self& sl(uint8_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfSl, Struct>,
                      "the installed release lacks efadv_qp_init_attr::sl; the first known to have "
                      "it is rdma-core 55.0");
        this->writable().sl = value;
        return this->self();
    }
    [[nodiscard]] constexpr uint8_t sl() const noexcept {
        static_assert(detail::has_member<TypeOfSl, Struct>,
                      "the installed release lacks efadv_qp_init_attr::sl; the first known to have "
                      "it is rdma-core 55.0");
        return this->c().sl;
    }

    /// `wr_flags` (efadv::WrExWithProcessingFlags), in rdma-core 64.0 to 65.0.
    template <class Set = efadv::WrExWithProcessingFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& wr_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::WrExWithProcessingFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "efadv_qp_init_attr::wr_flags takes efadv::WrExWithProcessingFlags",
                               efadv::WrExWithProcessingFlags);
        static_assert(detail::has_member<TypeOfWrFlags, Struct>,
                      "the installed release lacks efadv_qp_init_attr::wr_flags; the first known "
                      "to have it is rdma-core 64.0");
        detail::check_flags<efadv::WrExWithProcessingFlags>(value);
        this->writable().wr_flags = detail::to_c<efadv::WrExWithProcessingFlags>(value);
        return this->self();
    }
    /// Adds to `wr_flags` (efadv::WrExWithProcessingFlags).
    template <class Set = efadv::WrExWithProcessingFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_wr_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::WrExWithProcessingFlags) {
        static_assert(detail::has_member<TypeOfWrFlags, Struct>,
                      "the installed release lacks efadv_qp_init_attr::wr_flags; the first known "
                      "to have it is rdma-core 64.0");
        const auto before = this->c().wr_flags;
        this->wr_flags(value);
        this->writable().wr_flags = detail::either_bits(this->c().wr_flags, before);
        return this->self();
    }
    [[nodiscard]] constexpr efadv::WrExWithProcessingFlags wr_flags() const noexcept {
        static_assert(detail::has_member<TypeOfWrFlags, Struct>,
                      "the installed release lacks efadv_qp_init_attr::wr_flags; the first known "
                      "to have it is rdma-core 64.0");
        return detail::from_c<efadv::WrExWithProcessingFlags>(this->c().wr_flags);
    }
};

template <>
struct StructTraits<struct ::efadv_rq_depth_attr> : TraitsOf<efadv_fingerprint> {};
template <>
inline constexpr bool has_reserved_mask<struct ::efadv_rq_depth_attr> = true;

template <class Self>
class Members<struct ::efadv_rq_depth_attr, Self> :
    public MemberAccess<Self, struct ::efadv_rq_depth_attr> {
    using Struct = struct ::efadv_rq_depth_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks efadv_rq_depth_attr; the first known to have it is "
                  "rdma-core 63.1");

public:

    /// `max_recv_sge`.
    constexpr Self& max_recv_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_recv_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_recv_sge() const noexcept {
        return this->c().max_recv_sge;
    }
};

template <>
struct StructTraits<struct ::efadv_sq_depth_attr> : TraitsOf<efadv_fingerprint> {};
template <>
inline constexpr bool has_reserved_mask<struct ::efadv_sq_depth_attr> = true;

template <class Self>
class Members<struct ::efadv_sq_depth_attr, Self> :
    public MemberAccess<Self, struct ::efadv_sq_depth_attr> {
    using Struct = struct ::efadv_sq_depth_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks efadv_sq_depth_attr; the first known to have it is "
                  "rdma-core 63.1");

public:

    /// `flags` (efadv::SqDepthAttrInlineFlags).
    template <class Set = efadv::SqDepthAttrInlineFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::SqDepthAttrInlineFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "efadv_sq_depth_attr::flags takes efadv::SqDepthAttrInlineFlags",
                               efadv::SqDepthAttrInlineFlags);
        detail::check_flags<efadv::SqDepthAttrInlineFlags>(value);
        this->writable().flags = detail::to_c<efadv::SqDepthAttrInlineFlags>(value);
        return this->self();
    }
    /// Adds to `flags` (efadv::SqDepthAttrInlineFlags).
    template <class Set = efadv::SqDepthAttrInlineFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::SqDepthAttrInlineFlags) {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] efadv::SqDepthAttrInlineFlags flags() const noexcept {
        return detail::from_c<efadv::SqDepthAttrInlineFlags>(this->c().flags);
    }

    /// `max_inline_data`.
    constexpr Self& max_inline_data(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_inline_data = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_inline_data() const noexcept {
        return this->c().max_inline_data;
    }

    /// `max_rdma_sge`.
    constexpr Self& max_rdma_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_rdma_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_rdma_sge() const noexcept {
        return this->c().max_rdma_sge;
    }

    /// `max_send_sge`.
    constexpr Self& max_send_sge(uint32_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_send_sge = value;
        return this->self();
    }
    [[nodiscard]] uint32_t max_send_sge() const noexcept {
        return this->c().max_send_sge;
    }
};

template <>
struct StructTraits<struct ::efadv_wq_attr> : TraitsOf<efadv_fingerprint> {};

template <class Self>
class Members<struct ::efadv_wq_attr, Self> : public MemberAccess<Self, struct ::efadv_wq_attr> {
    using Struct = struct ::efadv_wq_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks efadv_wq_attr; the first known to have it is "
                  "rdma-core 59.0");
    template <class C>
    using TypeOfCaps = decltype(C::caps);

public:

    /// `caps` (efadv::WqCaps64BitReqFlags), in rdma-core 65.0.
    template <class Set = efadv::WqCaps64BitReqFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::WqCaps64BitReqFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "efadv_wq_attr::caps takes efadv::WqCaps64BitReqFlags",
                               efadv::WqCaps64BitReqFlags);
        static_assert(detail::has_member<TypeOfCaps, Struct>,
                      "the installed release lacks efadv_wq_attr::caps; the first known to have it "
                      "is rdma-core 65.0");
        detail::check_flags<efadv::WqCaps64BitReqFlags>(value);
        this->writable().caps = detail::to_c<efadv::WqCaps64BitReqFlags>(value);
        return this->self();
    }
    /// Adds to `caps` (efadv::WqCaps64BitReqFlags).
    template <class Set = efadv::WqCaps64BitReqFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_caps(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, efadv::WqCaps64BitReqFlags) {
        static_assert(detail::has_member<TypeOfCaps, Struct>,
                      "the installed release lacks efadv_wq_attr::caps; the first known to have it "
                      "is rdma-core 65.0");
        const auto before = this->c().caps;
        this->caps(value);
        this->writable().caps = detail::either_bits(this->c().caps, before);
        return this->self();
    }
    [[nodiscard]] constexpr efadv::WqCaps64BitReqFlags caps() const noexcept {
        static_assert(detail::has_member<TypeOfCaps, Struct>,
                      "the installed release lacks efadv_wq_attr::caps; the first known to have it "
                      "is rdma-core 65.0");
        return detail::from_c<efadv::WqCaps64BitReqFlags>(this->c().caps);
    }
};

}  // namespace rdmaflags::detail

namespace rdmaflags::efadv {

/// Builds `efadv_comp_cntr_init_attr`, in rdma-core 65.0.
using CompCntrInitAttr = rdmaflags::Builder<struct ::efadv_comp_cntr_init_attr>;

/// Builds `efadv_cq_init_attr`, in rdma-core 44.0 to 65.0.
using CqInitAttr = rdmaflags::Builder<struct ::efadv_cq_init_attr>;

/// Builds `efadv_qp_init_attr`.
using QpInitAttr = rdmaflags::Builder<struct ::efadv_qp_init_attr>;

/// Builds `efadv_rq_depth_attr`, in rdma-core 63.1 to 65.0.
using RqDepthAttr = rdmaflags::Builder<struct ::efadv_rq_depth_attr>;

/// Builds `efadv_sq_depth_attr`, in rdma-core 63.1 to 65.0.
using SqDepthAttr = rdmaflags::Builder<struct ::efadv_sq_depth_attr>;

}  // namespace rdmaflags::efadv

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Brings them back.
