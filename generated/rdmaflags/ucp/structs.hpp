// Written by rdmaflags generate, as rdmaflags/ucp/structs.hpp. Do not edit.
// The builders and typed struct members of ucp (UCX 1.12.1 to 1.22.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/structs.hpp>
#include <rdmaflags/ucp/verify.hpp>

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Puts macros aside.

struct ucp_am_handler_param;
struct ucp_am_recv_param;
struct ucp_conn_request_attr;
struct ucp_context_attr;
struct ucp_datatype_attr;
struct ucp_device_counter_params;
struct ucp_device_mem_list_elem;
struct ucp_device_mem_list_params;
struct ucp_ep_attr;
struct ucp_ep_params;
struct ucp_lib_attr;
struct ucp_listener_attr;
struct ucp_listener_params;
struct ucp_mem_advise_params;
struct ucp_mem_attr;
struct ucp_mem_map_params;
struct ucp_memh_pack_params;
struct ucp_params;
struct ucp_worker_address_attr;
struct ucp_worker_attr;
struct ucp_worker_params;

namespace rdmaflags::detail::typedefs {
using ucp_dt_local_sgl_t =
    TypedefOr<void(int(ucp_dt_local_sgl_t)), struct missing_ucp_dt_local_sgl_t>;
using ucp_dt_remote_sgl_t =
    TypedefOr<void(int(ucp_dt_remote_sgl_t)), struct missing_ucp_dt_remote_sgl_t>;
using ucp_ep_evaluate_perf_attr_t =
    TypedefOr<void(int(ucp_ep_evaluate_perf_attr_t)), struct missing_ucp_ep_evaluate_perf_attr_t>;
using ucp_ep_evaluate_perf_param_t =
    TypedefOr<void(int(ucp_ep_evaluate_perf_param_t)), struct missing_ucp_ep_evaluate_perf_param_t>;
using ucp_request_attr_t =
    TypedefOr<void(int(ucp_request_attr_t)), struct missing_ucp_request_attr_t>;
using ucp_request_param_t =
    TypedefOr<void(int(ucp_request_param_t)), struct missing_ucp_request_param_t>;
}  // namespace rdmaflags::detail::typedefs

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::ucp_am_handler_param> {
    using Field = ucp::AmHandlerParamField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x7e7ec306;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_am_handler_param, Self>
    : public MemberAccess<Self, struct ::ucp_am_handler_param> {
    using Struct = struct ::ucp_am_handler_param;
    template <class C>
    using TypeOfCb = decltype(C::cb);
    using ucp_am_recv_callback_t = IfDeclared<TypeOfCb, Struct>;

public:
    using Field = ucp::AmHandlerParamField;

    /// `arg`, with UCP_AM_HANDLER_PARAM_FIELD_ARG.
    Self& arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().arg = value;
        return this->mark(Field::Arg);
    }
    [[nodiscard]] IfSet<Self, void*> arg() const noexcept {
        if (this->has(Field::Arg)) {
            return copy_of(this->c().arg);
        }
        return {};
    }

    /// `cb`, with UCP_AM_HANDLER_PARAM_FIELD_CB.
    Self& cb(ucp_am_recv_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb = value;
        return this->mark(Field::Cb);
    }
    [[nodiscard]] IfSet<Self, ucp_am_recv_callback_t> cb() const noexcept {
        if (this->has(Field::Cb)) {
            return copy_of(this->c().cb);
        }
        return {};
    }

    /// `flags`, with UCP_AM_HANDLER_PARAM_FIELD_FLAGS.
    template <class Set = ucp::AmCbFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::AmCbFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_am_handler_param::flags takes ucp::AmCbFlags",
            ucp::AmCbFlags);
        check_flags<ucp::AmCbFlags>(value);
        this->writable().flags = to_c<ucp::AmCbFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ucp::AmCbFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::AmCbFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucp::AmCbFlags> flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<ucp::AmCbFlags>(this->c().flags);
        }
        return {};
    }

    /// `id`, with UCP_AM_HANDLER_PARAM_FIELD_ID.
    Self& id(unsigned int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().id = value;
        return this->mark(Field::Id);
    }
    [[nodiscard]] IfSet<Self, unsigned int> id() const noexcept {
        if (this->has(Field::Id)) {
            return copy_of(this->c().id);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_am_recv_param> {
    using Field = ucp::AmRecvAttr;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x6ba5c6df;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.recv_attr;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.recv_attr = bits;
    }
};

template <class Self>
class Members<struct ::ucp_am_recv_param, Self>
    : public MemberAccess<Self, struct ::ucp_am_recv_param> {
    using Struct = struct ::ucp_am_recv_param;
    template <class C>
    using TypeOfReplyEp = decltype(C::reply_ep);
    using ucp_ep_h = IfDeclared<TypeOfReplyEp, Struct>;

public:
    using Field = ucp::AmRecvAttr;

    /// Sets UCP_AM_RECV_ATTR_FLAG_DATA.
    Self& data(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Data>,
                      "the installed release lacks UCP_AM_RECV_ATTR_FLAG_DATA; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::Data, on);
    }
    [[nodiscard]] bool data() const noexcept { return this->has(Field::Data); }

    /// `reply_ep`, with UCP_AM_RECV_ATTR_FIELD_REPLY_EP.
    Self& reply_ep(ucp_ep_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().reply_ep = value;
        return this->mark(Field::ReplyEp);
    }
    [[nodiscard]] IfSet<Self, ucp_ep_h> reply_ep() const noexcept {
        if (this->has(Field::ReplyEp)) {
            return copy_of(this->c().reply_ep);
        }
        return {};
    }

    /// Sets UCP_AM_RECV_ATTR_FLAG_RNDV.
    Self& rndv(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Rndv>,
                      "the installed release lacks UCP_AM_RECV_ATTR_FLAG_RNDV; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::Rndv, on);
    }
    [[nodiscard]] bool rndv() const noexcept { return this->has(Field::Rndv); }
};

template <>
struct StructTraits<struct ::ucp_conn_request_attr> {
    using Field = ucp::ConnRequestAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x2d2cb9c9;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_conn_request_attr, Self>
    : public MemberAccess<Self, struct ::ucp_conn_request_attr> {
    using Struct = struct ::ucp_conn_request_attr;
    template <class C>
    using TypeOfClientAddress = decltype(C::client_address);
    using sockaddr_storage = IfDeclared<TypeOfClientAddress, Struct>;

public:
    using Field = ucp::ConnRequestAttrField;

    /// `client_address`, with UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR.
    Self& client_address(sockaddr_storage value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().client_address = value;
        return this->mark(Field::ClientAddr);
    }
    [[nodiscard]] IfSet<Self, sockaddr_storage> client_address() const noexcept {
        if (this->has(Field::ClientAddr)) {
            return copy_of(this->c().client_address);
        }
        return {};
    }

    /// `client_id`, with UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID.
    Self& client_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().client_id = value;
        return this->mark(Field::ClientId);
    }
    [[nodiscard]] IfSet<Self, uint64_t> client_id() const noexcept {
        if (this->has(Field::ClientId)) {
            return copy_of(this->c().client_id);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_context_attr> {
    using Field = ucp::ContextAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x2822a160;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_context_attr, Self>
    : public MemberAccess<Self, struct ::ucp_context_attr> {
    using Struct = struct ::ucp_context_attr;
    template <class C>
    using TypeOfName = decltype(C::name);
    template <class C>
    using TypeOfThreadMode = decltype(C::thread_mode);
    using ucs_thread_mode_t = IfDeclared<TypeOfThreadMode, Struct>;

public:
    using Field = ucp::ContextAttrField;

    /// `device_counter_size`, with UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE, in UCX 1.20.1 to 1.22.0.
    Self& device_counter_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::DeviceCounterSize>,
                      "the installed release lacks ucp_context_attr::device_counter_size; the "
                      "first known to have it is UCX 1.20.1");
        this->writable().device_counter_size = value;
        return this->mark(Field::DeviceCounterSize);
    }
    [[nodiscard]] IfSet<Self, size_t> device_counter_size() const noexcept {
        static_assert(has_bit<Self, Field::DeviceCounterSize>,
                      "the installed release lacks ucp_context_attr::device_counter_size; the "
                      "first known to have it is UCX 1.20.1");
        if (this->has(Field::DeviceCounterSize)) {
            return copy_of(this->c().device_counter_size);
        }
        return {};
    }

    /// `memory_types`, with UCP_ATTR_FIELD_MEMORY_TYPES.
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& memory_types(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_context_attr::memory_types takes ucs::MemoryTypes",
            ucs::MemoryTypes);
        check_flags<ucs::MemoryTypes>(value);
        this->writable().memory_types = to_c<ucs::MemoryTypes>(value);
        return this->mark(Field::MemoryTypes);
    }
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& add_memory_types(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->has(Field::MemoryTypes)
            ? this->c().memory_types : decltype(this->c().memory_types){};
        this->memory_types(value);
        this->writable().memory_types = either_bits(this->c().memory_types, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucs::MemoryTypes> memory_types() const noexcept {
        if (this->has(Field::MemoryTypes)) {
            return from_c<ucs::MemoryTypes>(this->c().memory_types);
        }
        return {};
    }

    /// `name` (char[32]), with UCP_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    Self& name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        copy_array<decltype(this->c().name)>(&this->writable().name, value);
        return this->mark(Field::Name);
    }
    template <class S = Self, std::enable_if_t<only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfName, Struct>>> name() const noexcept {
        if (this->has(Field::Name)) {
            return array_view<decltype(this->c().name)>(this->c().name);
        }
        return {};
    }
    template <class S = Self, std::enable_if_t<!only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfName, Struct>>>
    name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (this->has(Field::Name)) {
            return array_view<decltype(this->c().name)>(this->c().name);
        }
        return {};
    }

    /// `request_size`, with UCP_ATTR_FIELD_REQUEST_SIZE.
    Self& request_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request_size = value;
        return this->mark(Field::RequestSize);
    }
    [[nodiscard]] IfSet<Self, size_t> request_size() const noexcept {
        if (this->has(Field::RequestSize)) {
            return copy_of(this->c().request_size);
        }
        return {};
    }

    /// `thread_mode`, with UCP_ATTR_FIELD_THREAD_MODE.
    Self& thread_mode(ucs_thread_mode_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().thread_mode = value;
        return this->mark(Field::ThreadMode);
    }
    [[nodiscard]] IfSet<Self, ucs_thread_mode_t> thread_mode() const noexcept {
        if (this->has(Field::ThreadMode)) {
            return copy_of(this->c().thread_mode);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_datatype_attr> {
    using Field = ucp::DatatypeAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0xd8ea9f0b;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_datatype_attr, Self>
    : public MemberAccess<Self, struct ::ucp_datatype_attr> {
    using Struct = struct ::ucp_datatype_attr;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_datatype_attr; the first known to have it is "
                  "UCX 1.14.1");

public:
    using Field = ucp::DatatypeAttrField;

    /// `buffer`, with UCP_DATATYPE_ATTR_FIELD_BUFFER.
    Self& buffer(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().buffer = value;
        return this->mark(Field::Buffer);
    }
    [[nodiscard]] IfSet<Self, const void*> buffer() const noexcept {
        if (this->has(Field::Buffer)) {
            return copy_of(this->c().buffer);
        }
        return {};
    }

    /// `count`, with UCP_DATATYPE_ATTR_FIELD_COUNT.
    Self& count(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().count = value;
        return this->mark(Field::Count);
    }
    [[nodiscard]] IfSet<Self, size_t> count() const noexcept {
        if (this->has(Field::Count)) {
            return copy_of(this->c().count);
        }
        return {};
    }

    /// `packed_size`, with UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE.
    Self& packed_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().packed_size = value;
        return this->mark(Field::PackedSize);
    }
    [[nodiscard]] IfSet<Self, size_t> packed_size() const noexcept {
        if (this->has(Field::PackedSize)) {
            return copy_of(this->c().packed_size);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_device_counter_params> {
    using Field = ucp::DeviceCounterParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0xf8303af2;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_device_counter_params, Self>
    : public MemberAccess<Self, struct ::ucp_device_counter_params> {
    using Struct = struct ::ucp_device_counter_params;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_device_counter_params; the first known to "
                  "have it is UCX 1.20.1");
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    using ucp_mem_h = IfDeclared<TypeOfMemh, Struct>;
    using ucs_memory_type_t = IfDeclared<TypeOfMemType, Struct>;

public:
    using Field = ucp::DeviceCounterParamsField;

    /// `mem_type`, with UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE.
    Self& mem_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    template <class = void>
    [[gnu::always_inline]] Self& mem_type(ucs::MemoryType value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, Flags<ucs::MemoryType>) {
        check_flags<Flags<ucs::MemoryType>>(value);
        return this->mem_type(bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] IfSet<Self, ucs_memory_type_t> mem_type() const noexcept {
        if (this->has(Field::MemType)) {
            return copy_of(this->c().mem_type);
        }
        return {};
    }

    /// `memh`, with UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH.
    Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] IfSet<Self, ucp_mem_h> memh() const noexcept {
        if (this->has(Field::Memh)) {
            return copy_of(this->c().memh);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_device_mem_list_elem> {
    using Field = ucp::DeviceMemListElemField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x59856b68;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_device_mem_list_elem, Self>
    : public MemberAccess<Self, struct ::ucp_device_mem_list_elem> {
    using Struct = struct ::ucp_device_mem_list_elem;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_device_mem_list_elem; the first known to have "
                  "it is UCX 1.20.1");
    template <class C>
    using TypeOfEp = decltype(C::ep);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfRkey = decltype(C::rkey);
    using ucp_ep_h = IfDeclared<TypeOfEp, Struct>;
    using ucp_mem_h = IfDeclared<TypeOfMemh, Struct>;
    using ucp_rkey_h = IfDeclared<TypeOfRkey, Struct>;

public:
    using Field = ucp::DeviceMemListElemField;

    /// `ep`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP, in UCX 1.22.0.
    Self& ep(ucp_ep_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Ep>,
                      "the installed release lacks ucp_device_mem_list_elem::ep; the first known "
                      "to have it is UCX 1.22.0");
        this->writable().ep = value;
        return this->mark(Field::Ep);
    }
    [[nodiscard]] IfSet<Self, ucp_ep_h> ep() const noexcept {
        static_assert(has_bit<Self, Field::Ep>,
                      "the installed release lacks ucp_device_mem_list_elem::ep; the first known "
                      "to have it is UCX 1.22.0");
        if (this->has(Field::Ep)) {
            return copy_of(this->c().ep);
        }
        return {};
    }

    /// `length`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH.
    Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] IfSet<Self, size_t> length() const noexcept {
        if (this->has(Field::Length)) {
            return copy_of(this->c().length);
        }
        return {};
    }

    /// `local_addr`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR.
    Self& local_addr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().local_addr = value;
        return this->mark(Field::LocalAddr);
    }
    [[nodiscard]] IfSet<Self, void*> local_addr() const noexcept {
        if (this->has(Field::LocalAddr)) {
            return copy_of(this->c().local_addr);
        }
        return {};
    }

    /// `memh`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH.
    Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] IfSet<Self, ucp_mem_h> memh() const noexcept {
        if (this->has(Field::Memh)) {
            return copy_of(this->c().memh);
        }
        return {};
    }

    /// `remote_addr`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR.
    Self& remote_addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_addr = value;
        return this->mark(Field::RemoteAddr);
    }
    [[nodiscard]] IfSet<Self, uint64_t> remote_addr() const noexcept {
        if (this->has(Field::RemoteAddr)) {
            return copy_of(this->c().remote_addr);
        }
        return {};
    }

    /// `rkey`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY.
    Self& rkey(ucp_rkey_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rkey = value;
        return this->mark(Field::Rkey);
    }
    [[nodiscard]] IfSet<Self, ucp_rkey_h> rkey() const noexcept {
        if (this->has(Field::Rkey)) {
            return copy_of(this->c().rkey);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_device_mem_list_params> {
    using Field = ucp::DeviceMemListParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0xe51df686;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_device_mem_list_params, Self>
    : public MemberAccess<Self, struct ::ucp_device_mem_list_params> {
    using Struct = struct ::ucp_device_mem_list_params;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_device_mem_list_params; the first known to "
                  "have it is UCX 1.20.1");
    template <class C>
    using TypeOfElements = decltype(C::elements);
    template <class C>
    using TypeOfWorker = decltype(C::worker);
    using ucp_device_mem_list_elem_t = PointeeIfDeclared<TypeOfElements, Struct>;
    using ucp_worker_h = IfDeclared<TypeOfWorker, Struct>;

public:
    using Field = ucp::DeviceMemListParamsField;

    /// `element_size`, with UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE.
    Self& element_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().element_size = value;
        return this->mark(Field::ElementSize);
    }
    [[nodiscard]] IfSet<Self, size_t> element_size() const noexcept {
        if (this->has(Field::ElementSize)) {
            return copy_of(this->c().element_size);
        }
        return {};
    }

    /// `elements`, with UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS.
    Self& elements(const ucp_device_mem_list_elem_t* value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().elements = value;
        return this->mark(Field::Elements);
    }
    [[nodiscard]] IfSet<Self, const ucp_device_mem_list_elem_t*> elements() const noexcept {
        if (this->has(Field::Elements)) {
            return copy_of(this->c().elements);
        }
        return {};
    }

    /// `num_elements`, with UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS.
    Self& num_elements(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().num_elements = value;
        return this->mark(Field::NumElements);
    }
    [[nodiscard]] IfSet<Self, size_t> num_elements() const noexcept {
        if (this->has(Field::NumElements)) {
            return copy_of(this->c().num_elements);
        }
        return {};
    }

    /// `worker`, with UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER, in UCX 1.22.0.
    Self& worker(ucp_worker_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Worker>,
                      "the installed release lacks ucp_device_mem_list_params::worker; the first "
                      "known to have it is UCX 1.22.0");
        this->writable().worker = value;
        return this->mark(Field::Worker);
    }
    [[nodiscard]] IfSet<Self, ucp_worker_h> worker() const noexcept {
        static_assert(has_bit<Self, Field::Worker>,
                      "the installed release lacks ucp_device_mem_list_params::worker; the first "
                      "known to have it is UCX 1.22.0");
        if (this->has(Field::Worker)) {
            return copy_of(this->c().worker);
        }
        return {};
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_dt_local_sgl_t> {
    using Field = ucp::DtLocalSglField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x79db9406;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<detail::typedefs::ucp_dt_local_sgl_t, Self>
    : public MemberAccess<Self, detail::typedefs::ucp_dt_local_sgl_t> {
    using Struct = detail::typedefs::ucp_dt_local_sgl_t;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_dt_local_sgl_t; the first known to have it is "
                  "UCX 1.22.0");
    template <class C>
    using TypeOfBuffers = decltype(C::buffers);
    template <class C>
    using TypeOfMemhs = decltype(C::memhs);
    using ucp_mem_h = PointeeIfDeclared<TypeOfMemhs, Struct>;

public:
    using Field = ucp::DtLocalSglField;

    /// `buffers` (void *const *), with UCP_DT_LOCAL_SGL_FIELD_BUFFERS.
    Self& buffers(IfDeclared<TypeOfBuffers, Struct> value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().buffers = value;
        return this->mark(Field::Buffers);
    }
    [[nodiscard]] IfSet<Self, IfDeclared<TypeOfBuffers, Struct>> buffers() const noexcept {
        if (this->has(Field::Buffers)) {
            return copy_of(this->c().buffers);
        }
        return {};
    }

    /// `counts`, with UCP_DT_LOCAL_SGL_FIELD_COUNTS.
    Self& counts(const size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().counts = value;
        return this->mark(Field::Counts);
    }
    [[nodiscard]] IfSet<Self, const size_t*> counts() const noexcept {
        if (this->has(Field::Counts)) {
            return copy_of(this->c().counts);
        }
        return {};
    }

    /// `lengths`, with UCP_DT_LOCAL_SGL_FIELD_LENGTHS.
    Self& lengths(const size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().lengths = value;
        return this->mark(Field::Lengths);
    }
    [[nodiscard]] IfSet<Self, const size_t*> lengths() const noexcept {
        if (this->has(Field::Lengths)) {
            return copy_of(this->c().lengths);
        }
        return {};
    }

    /// `memhs`, with UCP_DT_LOCAL_SGL_FIELD_MEMHS.
    Self& memhs(const ucp_mem_h* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memhs = value;
        return this->mark(Field::Memhs);
    }
    [[nodiscard]] IfSet<Self, const ucp_mem_h*> memhs() const noexcept {
        if (this->has(Field::Memhs)) {
            return copy_of(this->c().memhs);
        }
        return {};
    }

    /// `strides`, with UCP_DT_LOCAL_SGL_FIELD_STRIDES.
    Self& strides(const size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().strides = value;
        return this->mark(Field::Strides);
    }
    [[nodiscard]] IfSet<Self, const size_t*> strides() const noexcept {
        if (this->has(Field::Strides)) {
            return copy_of(this->c().strides);
        }
        return {};
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_dt_remote_sgl_t> {
    using Field = ucp::DtRemoteSglField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0xbceb7246;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<detail::typedefs::ucp_dt_remote_sgl_t, Self>
    : public MemberAccess<Self, detail::typedefs::ucp_dt_remote_sgl_t> {
    using Struct = detail::typedefs::ucp_dt_remote_sgl_t;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_dt_remote_sgl_t; the first known to have it "
                  "is UCX 1.22.0");
    template <class C>
    using TypeOfRkeys = decltype(C::rkeys);
    using ucp_rkey_h = PointeeIfDeclared<TypeOfRkeys, Struct>;

public:
    using Field = ucp::DtRemoteSglField;

    /// `lengths`, with UCP_DT_REMOTE_SGL_FIELD_LENGTHS.
    Self& lengths(const size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().lengths = value;
        return this->mark(Field::Lengths);
    }
    [[nodiscard]] IfSet<Self, const size_t*> lengths() const noexcept {
        if (this->has(Field::Lengths)) {
            return copy_of(this->c().lengths);
        }
        return {};
    }

    /// `remote_addrs`, with UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS.
    Self& remote_addrs(const uint64_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_addrs = value;
        return this->mark(Field::RemoteAddrs);
    }
    [[nodiscard]] IfSet<Self, const uint64_t*> remote_addrs() const noexcept {
        if (this->has(Field::RemoteAddrs)) {
            return copy_of(this->c().remote_addrs);
        }
        return {};
    }

    /// `rkeys`, with UCP_DT_REMOTE_SGL_FIELD_RKEYS.
    Self& rkeys(const ucp_rkey_h* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rkeys = value;
        return this->mark(Field::Rkeys);
    }
    [[nodiscard]] IfSet<Self, const ucp_rkey_h*> rkeys() const noexcept {
        if (this->has(Field::Rkeys)) {
            return copy_of(this->c().rkeys);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_ep_attr> {
    using Field = ucp::EpAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x405f5f3a;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_ep_attr, Self> : public MemberAccess<Self, struct ::ucp_ep_attr> {
    using Struct = struct ::ucp_ep_attr;
    template <class C>
    using TypeOfLocalSockaddr = decltype(C::local_sockaddr);
    template <class C>
    using TypeOfName = decltype(C::name);
    template <class C>
    using TypeOfTransports = decltype(C::transports);
    template <class C>
    using TypeOfTransportsEntries = decltype(C::transports.entries);
    using sockaddr_storage = IfDeclared<TypeOfLocalSockaddr, Struct>;
    using ucp_transport_entry_t = PointeeIfDeclared<TypeOfTransportsEntries, Struct>;
    using ucp_transports_t = IfDeclared<TypeOfTransports, Struct>;

public:
    using Field = ucp::EpAttrField;

    /// `local_sockaddr`, with UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR.
    Self& local_sockaddr(sockaddr_storage value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().local_sockaddr = value;
        return this->mark(Field::LocalSockaddr);
    }
    [[nodiscard]] IfSet<Self, sockaddr_storage> local_sockaddr() const noexcept {
        if (this->has(Field::LocalSockaddr)) {
            return copy_of(this->c().local_sockaddr);
        }
        return {};
    }

    /// `name` (char[32]), with UCP_EP_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    Self& name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        copy_array<decltype(this->c().name)>(&this->writable().name, value);
        return this->mark(Field::Name);
    }
    template <class S = Self, std::enable_if_t<only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfName, Struct>>> name() const noexcept {
        if (this->has(Field::Name)) {
            return array_view<decltype(this->c().name)>(this->c().name);
        }
        return {};
    }
    template <class S = Self, std::enable_if_t<!only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfName, Struct>>>
    name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (this->has(Field::Name)) {
            return array_view<decltype(this->c().name)>(this->c().name);
        }
        return {};
    }

    /// `remote_sockaddr`, with UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR.
    Self& remote_sockaddr(sockaddr_storage value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_sockaddr = value;
        return this->mark(Field::RemoteSockaddr);
    }
    [[nodiscard]] IfSet<Self, sockaddr_storage> remote_sockaddr() const noexcept {
        if (this->has(Field::RemoteSockaddr)) {
            return copy_of(this->c().remote_sockaddr);
        }
        return {};
    }

    /// `transports`, with UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0.
    Self& transports(ucp_transports_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports; the first known to "
                      "have it is UCX 1.14.1");
        this->writable().transports = value;
        return this->mark(Field::Transports);
    }
    [[nodiscard]] IfSet<Self, ucp_transports_t> transports() const noexcept {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports; the first known to "
                      "have it is UCX 1.14.1");
        if (this->has(Field::Transports)) {
            return copy_of(this->c().transports);
        }
        return {};
    }

    /// `transports.entries`, with UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0.
    Self& transports_entries(ucp_transport_entry_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_entries; the first "
                      "known to have it is UCX 1.14.1");
        this->writable().transports.entries = value;
        return this->mark(Field::Transports);
    }
    [[nodiscard]] IfSet<Self, ucp_transport_entry_t*> transports_entries() const noexcept {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_entries; the first "
                      "known to have it is UCX 1.14.1");
        if (this->has(Field::Transports)) {
            return copy_of(this->c().transports.entries);
        }
        return {};
    }

    /// `transports.entry_size`, with UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0.
    Self& transports_entry_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_entry_size; the first "
                      "known to have it is UCX 1.14.1");
        this->writable().transports.entry_size = value;
        return this->mark(Field::Transports);
    }
    [[nodiscard]] IfSet<Self, size_t> transports_entry_size() const noexcept {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_entry_size; the first "
                      "known to have it is UCX 1.14.1");
        if (this->has(Field::Transports)) {
            return copy_of(this->c().transports.entry_size);
        }
        return {};
    }

    /// `transports.num_entries`, with UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0.
    Self& transports_num_entries(unsigned int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_num_entries; the "
                      "first known to have it is UCX 1.14.1");
        this->writable().transports.num_entries = value;
        return this->mark(Field::Transports);
    }
    [[nodiscard]] IfSet<Self, unsigned int> transports_num_entries() const noexcept {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_num_entries; the "
                      "first known to have it is UCX 1.14.1");
        if (this->has(Field::Transports)) {
            return copy_of(this->c().transports.num_entries);
        }
        return {};
    }

    /// `user_data`, with UCP_EP_ATTR_FIELD_USER_DATA, in UCX 1.18.1 to 1.22.0.
    Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::UserData>,
                      "the installed release lacks ucp_ep_attr::user_data; the first known to "
                      "have it is UCX 1.18.1");
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] IfSet<Self, void*> user_data() const noexcept {
        static_assert(has_bit<Self, Field::UserData>,
                      "the installed release lacks ucp_ep_attr::user_data; the first known to "
                      "have it is UCX 1.18.1");
        if (this->has(Field::UserData)) {
            return copy_of(this->c().user_data);
        }
        return {};
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_ep_evaluate_perf_attr_t> {
    using Field = ucp::EpPerfAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x0efa9a8d;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<detail::typedefs::ucp_ep_evaluate_perf_attr_t, Self>
    : public MemberAccess<Self, detail::typedefs::ucp_ep_evaluate_perf_attr_t> {
    using Struct = detail::typedefs::ucp_ep_evaluate_perf_attr_t;

public:
    using Field = ucp::EpPerfAttrField;

    /// `estimated_time`, with UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME.
    Self& estimated_time(double value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().estimated_time = value;
        return this->mark(Field::EstimatedTime);
    }
    [[nodiscard]] IfSet<Self, double> estimated_time() const noexcept {
        if (this->has(Field::EstimatedTime)) {
            return copy_of(this->c().estimated_time);
        }
        return {};
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_ep_evaluate_perf_param_t> {
    using Field = ucp::EpPerfParamField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x76f885b8;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<detail::typedefs::ucp_ep_evaluate_perf_param_t, Self>
    : public MemberAccess<Self, detail::typedefs::ucp_ep_evaluate_perf_param_t> {
    using Struct = detail::typedefs::ucp_ep_evaluate_perf_param_t;

public:
    using Field = ucp::EpPerfParamField;

    /// `message_size`, with UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE.
    Self& message_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().message_size = value;
        return this->mark(Field::MessageSize);
    }
    [[nodiscard]] IfSet<Self, size_t> message_size() const noexcept {
        if (this->has(Field::MessageSize)) {
            return copy_of(this->c().message_size);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_ep_params> {
    using Field = ucp::EpParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x40059771;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_ep_params, Self> : public MemberAccess<Self, struct ::ucp_ep_params> {
    using Struct = struct ::ucp_ep_params;
    template <class C>
    using TypeOfAddress = decltype(C::address);
    template <class C>
    using TypeOfConnRequest = decltype(C::conn_request);
    template <class C>
    using TypeOfErrHandler = decltype(C::err_handler);
    template <class C>
    using TypeOfErrHandlerCb = decltype(C::err_handler.cb);
    template <class C>
    using TypeOfErrMode = decltype(C::err_mode);
    template <class C>
    using TypeOfSockaddr = decltype(C::sockaddr);
    using ucp_address_t = PointeeIfDeclared<TypeOfAddress, Struct>;
    using ucp_conn_request_h = IfDeclared<TypeOfConnRequest, Struct>;
    using ucp_err_handler_cb_t = IfDeclared<TypeOfErrHandlerCb, Struct>;
    using ucp_err_handler_t = IfDeclared<TypeOfErrHandler, Struct>;
    using ucp_err_handling_mode_t = IfDeclared<TypeOfErrMode, Struct>;
    using ucs_sock_addr_t = IfDeclared<TypeOfSockaddr, Struct>;

public:
    using Field = ucp::EpParamsField;

    /// `address`, with UCP_EP_PARAM_FIELD_REMOTE_ADDRESS.
    Self& address(const ucp_address_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::RemoteAddress);
    }
    [[nodiscard]] IfSet<Self, const ucp_address_t*> address() const noexcept {
        if (this->has(Field::RemoteAddress)) {
            return copy_of(this->c().address);
        }
        return {};
    }

    /// `conn_request`, with UCP_EP_PARAM_FIELD_CONN_REQUEST.
    Self& conn_request(ucp_conn_request_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_request = value;
        return this->mark(Field::ConnRequest);
    }
    [[nodiscard]] IfSet<Self, ucp_conn_request_h> conn_request() const noexcept {
        if (this->has(Field::ConnRequest)) {
            return copy_of(this->c().conn_request);
        }
        return {};
    }

    /// `err_handler`, with UCP_EP_PARAM_FIELD_ERR_HANDLER.
    Self& err_handler(ucp_err_handler_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] IfSet<Self, ucp_err_handler_t> err_handler() const noexcept {
        if (this->has(Field::ErrHandler)) {
            return copy_of(this->c().err_handler);
        }
        return {};
    }

    /// `err_handler.arg`, with UCP_EP_PARAM_FIELD_ERR_HANDLER.
    Self& err_handler_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler.arg = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] IfSet<Self, void*> err_handler_arg() const noexcept {
        if (this->has(Field::ErrHandler)) {
            return copy_of(this->c().err_handler.arg);
        }
        return {};
    }

    /// `err_handler.cb`, with UCP_EP_PARAM_FIELD_ERR_HANDLER.
    Self& err_handler_cb(ucp_err_handler_cb_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler.cb = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] IfSet<Self, ucp_err_handler_cb_t> err_handler_cb() const noexcept {
        if (this->has(Field::ErrHandler)) {
            return copy_of(this->c().err_handler.cb);
        }
        return {};
    }

    /// `err_mode`, with UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE.
    Self& err_mode(ucp_err_handling_mode_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_mode = value;
        return this->mark(Field::ErrHandlingMode);
    }
    [[nodiscard]] IfSet<Self, ucp_err_handling_mode_t> err_mode() const noexcept {
        if (this->has(Field::ErrHandlingMode)) {
            return copy_of(this->c().err_mode);
        }
        return {};
    }

    /// `flags`, with UCP_EP_PARAM_FIELD_FLAGS.
    template <class Set = ucp::EpParamsFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpParamsFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_ep_params::flags takes ucp::EpParamsFlags",
            ucp::EpParamsFlags);
        check_flags<ucp::EpParamsFlags>(value);
        this->writable().flags = to_c<ucp::EpParamsFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ucp::EpParamsFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpParamsFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucp::EpParamsFlags> flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<ucp::EpParamsFlags>(this->c().flags);
        }
        return {};
    }

    /// `local_sockaddr`, with UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR, in UCX 1.13.1 to 1.22.0.
    Self& local_sockaddr(ucs_sock_addr_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::LocalSockAddr>,
                      "the installed release lacks ucp_ep_params::local_sockaddr; the first "
                      "known to have it is UCX 1.13.1");
        this->writable().local_sockaddr = value;
        return this->mark(Field::LocalSockAddr);
    }
    [[nodiscard]] IfSet<Self, ucs_sock_addr_t> local_sockaddr() const noexcept {
        static_assert(has_bit<Self, Field::LocalSockAddr>,
                      "the installed release lacks ucp_ep_params::local_sockaddr; the first "
                      "known to have it is UCX 1.13.1");
        if (this->has(Field::LocalSockAddr)) {
            return copy_of(this->c().local_sockaddr);
        }
        return {};
    }

    /// `name`, with UCP_EP_PARAM_FIELD_NAME.
    Self& name(const char* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] IfSet<Self, const char*> name() const noexcept {
        if (this->has(Field::Name)) {
            return copy_of(this->c().name);
        }
        return {};
    }

    /// `sockaddr`, with UCP_EP_PARAM_FIELD_SOCK_ADDR.
    Self& sockaddr(ucs_sock_addr_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr = value;
        return this->mark(Field::SockAddr);
    }
    [[nodiscard]] IfSet<Self, ucs_sock_addr_t> sockaddr() const noexcept {
        if (this->has(Field::SockAddr)) {
            return copy_of(this->c().sockaddr);
        }
        return {};
    }

    /// `user_data`, with UCP_EP_PARAM_FIELD_USER_DATA.
    Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] IfSet<Self, void*> user_data() const noexcept {
        if (this->has(Field::UserData)) {
            return copy_of(this->c().user_data);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_lib_attr> {
    using Field = ucp::LibAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x1a343817;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_lib_attr, Self> : public MemberAccess<Self, struct ::ucp_lib_attr> {
    using Struct = struct ::ucp_lib_attr;
    template <class C>
    using TypeOfMaxThreadLevel = decltype(C::max_thread_level);
    using ucs_thread_mode_t = IfDeclared<TypeOfMaxThreadLevel, Struct>;

public:
    using Field = ucp::LibAttrField;

    /// `max_thread_level`, with UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL.
    Self& max_thread_level(ucs_thread_mode_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_thread_level = value;
        return this->mark(Field::MaxThreadLevel);
    }
    [[nodiscard]] IfSet<Self, ucs_thread_mode_t> max_thread_level() const noexcept {
        if (this->has(Field::MaxThreadLevel)) {
            return copy_of(this->c().max_thread_level);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_listener_attr> {
    using Field = ucp::ListenerAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0xc4151242;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_listener_attr, Self>
    : public MemberAccess<Self, struct ::ucp_listener_attr> {
    using Struct = struct ::ucp_listener_attr;
    template <class C>
    using TypeOfSockaddr = decltype(C::sockaddr);
    using sockaddr_storage = IfDeclared<TypeOfSockaddr, Struct>;

public:
    using Field = ucp::ListenerAttrField;

    /// `sockaddr`, with UCP_LISTENER_ATTR_FIELD_SOCKADDR.
    Self& sockaddr(sockaddr_storage value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr = value;
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] IfSet<Self, sockaddr_storage> sockaddr() const noexcept {
        if (this->has(Field::Sockaddr)) {
            return copy_of(this->c().sockaddr);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_listener_params> {
    using Field = ucp::ListenerParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0xcb758e0d;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_listener_params, Self>
    : public MemberAccess<Self, struct ::ucp_listener_params> {
    using Struct = struct ::ucp_listener_params;
    template <class C>
    using TypeOfAcceptHandler = decltype(C::accept_handler);
    template <class C>
    using TypeOfAcceptHandlerCb = decltype(C::accept_handler.cb);
    template <class C>
    using TypeOfConnHandler = decltype(C::conn_handler);
    template <class C>
    using TypeOfConnHandlerCb = decltype(C::conn_handler.cb);
    template <class C>
    using TypeOfSockaddr = decltype(C::sockaddr);
    using ucp_listener_accept_callback_t = IfDeclared<TypeOfAcceptHandlerCb, Struct>;
    using ucp_listener_accept_handler_t = IfDeclared<TypeOfAcceptHandler, Struct>;
    using ucp_listener_conn_callback_t = IfDeclared<TypeOfConnHandlerCb, Struct>;
    using ucp_listener_conn_handler_t = IfDeclared<TypeOfConnHandler, Struct>;
    using ucs_sock_addr_t = IfDeclared<TypeOfSockaddr, Struct>;

public:
    using Field = ucp::ListenerParamsField;

    /// `accept_handler`, with UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER.
    Self& accept_handler(ucp_listener_accept_handler_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().accept_handler = value;
        return this->mark(Field::AcceptHandler);
    }
    [[nodiscard]] IfSet<Self, ucp_listener_accept_handler_t> accept_handler() const noexcept {
        if (this->has(Field::AcceptHandler)) {
            return copy_of(this->c().accept_handler);
        }
        return {};
    }

    /// `accept_handler.arg`, with UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER.
    Self& accept_handler_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().accept_handler.arg = value;
        return this->mark(Field::AcceptHandler);
    }
    [[nodiscard]] IfSet<Self, void*> accept_handler_arg() const noexcept {
        if (this->has(Field::AcceptHandler)) {
            return copy_of(this->c().accept_handler.arg);
        }
        return {};
    }

    /// `accept_handler.cb`, with UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER.
    Self& accept_handler_cb(ucp_listener_accept_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().accept_handler.cb = value;
        return this->mark(Field::AcceptHandler);
    }
    [[nodiscard]] IfSet<Self, ucp_listener_accept_callback_t> accept_handler_cb() const noexcept {
        if (this->has(Field::AcceptHandler)) {
            return copy_of(this->c().accept_handler.cb);
        }
        return {};
    }

    /// `conn_handler`, with UCP_LISTENER_PARAM_FIELD_CONN_HANDLER.
    Self& conn_handler(ucp_listener_conn_handler_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_handler = value;
        return this->mark(Field::ConnHandler);
    }
    [[nodiscard]] IfSet<Self, ucp_listener_conn_handler_t> conn_handler() const noexcept {
        if (this->has(Field::ConnHandler)) {
            return copy_of(this->c().conn_handler);
        }
        return {};
    }

    /// `conn_handler.arg`, with UCP_LISTENER_PARAM_FIELD_CONN_HANDLER.
    Self& conn_handler_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_handler.arg = value;
        return this->mark(Field::ConnHandler);
    }
    [[nodiscard]] IfSet<Self, void*> conn_handler_arg() const noexcept {
        if (this->has(Field::ConnHandler)) {
            return copy_of(this->c().conn_handler.arg);
        }
        return {};
    }

    /// `conn_handler.cb`, with UCP_LISTENER_PARAM_FIELD_CONN_HANDLER.
    Self& conn_handler_cb(ucp_listener_conn_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_handler.cb = value;
        return this->mark(Field::ConnHandler);
    }
    [[nodiscard]] IfSet<Self, ucp_listener_conn_callback_t> conn_handler_cb() const noexcept {
        if (this->has(Field::ConnHandler)) {
            return copy_of(this->c().conn_handler.cb);
        }
        return {};
    }

    /// `sockaddr`, with UCP_LISTENER_PARAM_FIELD_SOCK_ADDR.
    Self& sockaddr(ucs_sock_addr_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr = value;
        return this->mark(Field::SockAddr);
    }
    [[nodiscard]] IfSet<Self, ucs_sock_addr_t> sockaddr() const noexcept {
        if (this->has(Field::SockAddr)) {
            return copy_of(this->c().sockaddr);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_mem_advise_params> {
    using Field = ucp::MemAdviseParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x489471f5;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_mem_advise_params, Self>
    : public MemberAccess<Self, struct ::ucp_mem_advise_params> {
    using Struct = struct ::ucp_mem_advise_params;
    template <class C>
    using TypeOfAdvice = decltype(C::advice);
    using ucp_mem_advice_t = IfDeclared<TypeOfAdvice, Struct>;

public:
    using Field = ucp::MemAdviseParamsField;

    /// `address`, with UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS.
    Self& address(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] IfSet<Self, void*> address() const noexcept {
        if (this->has(Field::Address)) {
            return copy_of(this->c().address);
        }
        return {};
    }

    /// `advice`, with UCP_MEM_ADVISE_PARAM_FIELD_ADVICE.
    Self& advice(ucp_mem_advice_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().advice = value;
        return this->mark(Field::Advice);
    }
    [[nodiscard]] IfSet<Self, ucp_mem_advice_t> advice() const noexcept {
        if (this->has(Field::Advice)) {
            return copy_of(this->c().advice);
        }
        return {};
    }

    /// `length`, with UCP_MEM_ADVISE_PARAM_FIELD_LENGTH.
    Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] IfSet<Self, size_t> length() const noexcept {
        if (this->has(Field::Length)) {
            return copy_of(this->c().length);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_mem_attr> {
    using Field = ucp::MemAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0xeeb2e644;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_mem_attr, Self> : public MemberAccess<Self, struct ::ucp_mem_attr> {
    using Struct = struct ::ucp_mem_attr;
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    using ucs_memory_type_t = IfDeclared<TypeOfMemType, Struct>;

public:
    using Field = ucp::MemAttrField;

    /// `address`, with UCP_MEM_ATTR_FIELD_ADDRESS.
    Self& address(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] IfSet<Self, void*> address() const noexcept {
        if (this->has(Field::Address)) {
            return copy_of(this->c().address);
        }
        return {};
    }

    /// `length`, with UCP_MEM_ATTR_FIELD_LENGTH.
    Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] IfSet<Self, size_t> length() const noexcept {
        if (this->has(Field::Length)) {
            return copy_of(this->c().length);
        }
        return {};
    }

    /// `mem_type`, with UCP_MEM_ATTR_FIELD_MEM_TYPE.
    Self& mem_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    template <class = void>
    [[gnu::always_inline]] Self& mem_type(ucs::MemoryType value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, Flags<ucs::MemoryType>) {
        check_flags<Flags<ucs::MemoryType>>(value);
        return this->mem_type(bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] IfSet<Self, ucs_memory_type_t> mem_type() const noexcept {
        if (this->has(Field::MemType)) {
            return copy_of(this->c().mem_type);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_mem_map_params> {
    using Field = ucp::MemMapParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x4f27940d;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_mem_map_params, Self>
    : public MemberAccess<Self, struct ::ucp_mem_map_params> {
    using Struct = struct ::ucp_mem_map_params;
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    using ucs_memory_type_t = IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::MemMapParamsField;

    /// `address`, with UCP_MEM_MAP_PARAM_FIELD_ADDRESS.
    Self& address(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] IfSet<Self, void*> address() const noexcept {
        if (this->has(Field::Address)) {
            return copy_of(this->c().address);
        }
        return {};
    }

    /// `exported_memh_buffer`, with UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER, in UCX 1.14.1 to
    /// 1.22.0.
    Self& exported_memh_buffer(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::ExportedMemhBuffer>,
                      "the installed release lacks ucp_mem_map_params::exported_memh_buffer; the "
                      "first known to have it is UCX 1.14.1");
        this->writable().exported_memh_buffer = value;
        return this->mark(Field::ExportedMemhBuffer);
    }
    [[nodiscard]] IfSet<Self, const void*> exported_memh_buffer() const noexcept {
        static_assert(has_bit<Self, Field::ExportedMemhBuffer>,
                      "the installed release lacks ucp_mem_map_params::exported_memh_buffer; the "
                      "first known to have it is UCX 1.14.1");
        if (this->has(Field::ExportedMemhBuffer)) {
            return copy_of(this->c().exported_memh_buffer);
        }
        return {};
    }

    /// `flags`, with UCP_MEM_MAP_PARAM_FIELD_FLAGS.
    template <class Set = ucp::MemMapFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemMapFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_mem_map_params::flags takes ucp::MemMapFlags",
            ucp::MemMapFlags);
        check_flags<ucp::MemMapFlags>(value);
        this->writable().flags = to_c<ucp::MemMapFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ucp::MemMapFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemMapFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucp::MemMapFlags> flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<ucp::MemMapFlags>(this->c().flags);
        }
        return {};
    }

    /// `length`, with UCP_MEM_MAP_PARAM_FIELD_LENGTH.
    Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] IfSet<Self, size_t> length() const noexcept {
        if (this->has(Field::Length)) {
            return copy_of(this->c().length);
        }
        return {};
    }

    /// `memory_type`, with UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE.
    Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    [[gnu::always_inline]] Self& memory_type(ucs::MemoryType value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, Flags<ucs::MemoryType>) {
        check_flags<Flags<ucs::MemoryType>>(value);
        return this->memory_type(bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] IfSet<Self, ucs_memory_type_t> memory_type() const noexcept {
        if (this->has(Field::MemoryType)) {
            return copy_of(this->c().memory_type);
        }
        return {};
    }

    /// `prot`, with UCP_MEM_MAP_PARAM_FIELD_PROT.
    template <class Set = ucp::MemMapProts>
    [[gnu::always_inline]] Self& prot(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemMapProts) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_mem_map_params::prot takes ucp::MemMapProts",
            ucp::MemMapProts);
        check_flags<ucp::MemMapProts>(value);
        this->writable().prot = to_c<ucp::MemMapProts>(value);
        return this->mark(Field::Prot);
    }
    template <class Set = ucp::MemMapProts>
    [[gnu::always_inline]] Self& add_prot(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemMapProts) {
        const auto before = this->has(Field::Prot)
            ? this->c().prot : decltype(this->c().prot){};
        this->prot(value);
        this->writable().prot = either_bits(this->c().prot, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucp::MemMapProts> prot() const noexcept {
        if (this->has(Field::Prot)) {
            return from_c<ucp::MemMapProts>(this->c().prot);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_memh_pack_params> {
    using Field = ucp::MemhPackParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x7136d160;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_memh_pack_params, Self>
    : public MemberAccess<Self, struct ::ucp_memh_pack_params> {
    using Struct = struct ::ucp_memh_pack_params;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_memh_pack_params; the first known to have it "
                  "is UCX 1.14.1");

public:
    using Field = ucp::MemhPackParamsField;

    /// `flags`, with UCP_MEMH_PACK_PARAM_FIELD_FLAGS.
    template <class Set = ucp::MemhPackFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemhPackFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_memh_pack_params::flags takes ucp::MemhPackFlags",
            ucp::MemhPackFlags);
        check_flags<ucp::MemhPackFlags>(value);
        this->writable().flags = to_c<ucp::MemhPackFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ucp::MemhPackFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemhPackFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucp::MemhPackFlags> flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<ucp::MemhPackFlags>(this->c().flags);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_params> {
    using Field = ucp::ParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x4008ad51;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_params, Self> : public MemberAccess<Self, struct ::ucp_params> {
    using Struct = struct ::ucp_params;
    template <class C>
    using TypeOfRequestCleanup = decltype(C::request_cleanup);
    template <class C>
    using TypeOfRequestInit = decltype(C::request_init);
    using ucp_request_cleanup_callback_t = IfDeclared<TypeOfRequestCleanup, Struct>;
    using ucp_request_init_callback_t = IfDeclared<TypeOfRequestInit, Struct>;

public:
    using Field = ucp::ParamsField;

    /// `estimated_num_eps`, with UCP_PARAM_FIELD_ESTIMATED_NUM_EPS.
    Self& estimated_num_eps(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().estimated_num_eps = value;
        return this->mark(Field::EstimatedNumEps);
    }
    [[nodiscard]] IfSet<Self, size_t> estimated_num_eps() const noexcept {
        if (this->has(Field::EstimatedNumEps)) {
            return copy_of(this->c().estimated_num_eps);
        }
        return {};
    }

    /// `estimated_num_ppn`, with UCP_PARAM_FIELD_ESTIMATED_NUM_PPN.
    Self& estimated_num_ppn(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().estimated_num_ppn = value;
        return this->mark(Field::EstimatedNumPpn);
    }
    [[nodiscard]] IfSet<Self, size_t> estimated_num_ppn() const noexcept {
        if (this->has(Field::EstimatedNumPpn)) {
            return copy_of(this->c().estimated_num_ppn);
        }
        return {};
    }

    /// `features`, with UCP_PARAM_FIELD_FEATURES.
    template <class Set = ucp::Features>
    [[gnu::always_inline]] Self& features(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::Features) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_params::features takes ucp::Features",
            ucp::Features);
        check_flags<ucp::Features>(value);
        this->writable().features = to_c<ucp::Features>(value);
        return this->mark(Field::Features);
    }
    template <class Set = ucp::Features>
    [[gnu::always_inline]] Self& add_features(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::Features) {
        const auto before = this->has(Field::Features)
            ? this->c().features : decltype(this->c().features){};
        this->features(value);
        this->writable().features = either_bits(this->c().features, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucp::Features> features() const noexcept {
        if (this->has(Field::Features)) {
            return from_c<ucp::Features>(this->c().features);
        }
        return {};
    }

    /// `mt_workers_shared`, with UCP_PARAM_FIELD_MT_WORKERS_SHARED.
    Self& mt_workers_shared(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mt_workers_shared = value;
        return this->mark(Field::MtWorkersShared);
    }
    [[nodiscard]] IfSet<Self, int> mt_workers_shared() const noexcept {
        if (this->has(Field::MtWorkersShared)) {
            return copy_of(this->c().mt_workers_shared);
        }
        return {};
    }

    /// `name`, with UCP_PARAM_FIELD_NAME.
    Self& name(const char* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] IfSet<Self, const char*> name() const noexcept {
        if (this->has(Field::Name)) {
            return copy_of(this->c().name);
        }
        return {};
    }

    /// `node_local_id`, with UCP_PARAM_FIELD_NODE_LOCAL_ID, in UCX 1.20.1 to 1.22.0.
    Self& node_local_id(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::NodeLocalId>,
                      "the installed release lacks ucp_params::node_local_id; the first known to "
                      "have it is UCX 1.20.1");
        this->writable().node_local_id = value;
        return this->mark(Field::NodeLocalId);
    }
    [[nodiscard]] IfSet<Self, size_t> node_local_id() const noexcept {
        static_assert(has_bit<Self, Field::NodeLocalId>,
                      "the installed release lacks ucp_params::node_local_id; the first known to "
                      "have it is UCX 1.20.1");
        if (this->has(Field::NodeLocalId)) {
            return copy_of(this->c().node_local_id);
        }
        return {};
    }

    /// `request_cleanup`, with UCP_PARAM_FIELD_REQUEST_CLEANUP.
    Self& request_cleanup(ucp_request_cleanup_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request_cleanup = value;
        return this->mark(Field::RequestCleanup);
    }
    [[nodiscard]] IfSet<Self, ucp_request_cleanup_callback_t> request_cleanup() const noexcept {
        if (this->has(Field::RequestCleanup)) {
            return copy_of(this->c().request_cleanup);
        }
        return {};
    }

    /// `request_init`, with UCP_PARAM_FIELD_REQUEST_INIT.
    Self& request_init(ucp_request_init_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request_init = value;
        return this->mark(Field::RequestInit);
    }
    [[nodiscard]] IfSet<Self, ucp_request_init_callback_t> request_init() const noexcept {
        if (this->has(Field::RequestInit)) {
            return copy_of(this->c().request_init);
        }
        return {};
    }

    /// `request_size`, with UCP_PARAM_FIELD_REQUEST_SIZE.
    Self& request_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request_size = value;
        return this->mark(Field::RequestSize);
    }
    [[nodiscard]] IfSet<Self, size_t> request_size() const noexcept {
        if (this->has(Field::RequestSize)) {
            return copy_of(this->c().request_size);
        }
        return {};
    }

    /// `tag_sender_mask`, with UCP_PARAM_FIELD_TAG_SENDER_MASK.
    Self& tag_sender_mask(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tag_sender_mask = value;
        return this->mark(Field::TagSenderMask);
    }
    [[nodiscard]] IfSet<Self, uint64_t> tag_sender_mask() const noexcept {
        if (this->has(Field::TagSenderMask)) {
            return copy_of(this->c().tag_sender_mask);
        }
        return {};
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_request_attr_t> {
    using Field = ucp::ReqAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x3727035b;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<detail::typedefs::ucp_request_attr_t, Self>
    : public MemberAccess<Self, detail::typedefs::ucp_request_attr_t> {
    using Struct = detail::typedefs::ucp_request_attr_t;
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    template <class C>
    using TypeOfStatus = decltype(C::status);
    using ucs_memory_type_t = IfDeclared<TypeOfMemType, Struct>;
    using ucs_status_t = IfDeclared<TypeOfStatus, Struct>;

public:
    using Field = ucp::ReqAttrField;

    /// `debug_string`, with UCP_REQUEST_ATTR_FIELD_INFO_STRING.
    Self& debug_string(char* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().debug_string = value;
        return this->mark(Field::InfoString);
    }
    [[nodiscard]] IfSet<Self, char*> debug_string() const noexcept {
        if (this->has(Field::InfoString)) {
            return copy_of(this->c().debug_string);
        }
        return {};
    }

    /// `debug_string_size`, with UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE.
    Self& debug_string_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().debug_string_size = value;
        return this->mark(Field::InfoStringSize);
    }
    [[nodiscard]] IfSet<Self, size_t> debug_string_size() const noexcept {
        if (this->has(Field::InfoStringSize)) {
            return copy_of(this->c().debug_string_size);
        }
        return {};
    }

    /// `mem_type`, with UCP_REQUEST_ATTR_FIELD_MEM_TYPE.
    Self& mem_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    template <class = void>
    [[gnu::always_inline]] Self& mem_type(ucs::MemoryType value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, Flags<ucs::MemoryType>) {
        check_flags<Flags<ucs::MemoryType>>(value);
        return this->mem_type(bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] IfSet<Self, ucs_memory_type_t> mem_type() const noexcept {
        if (this->has(Field::MemType)) {
            return copy_of(this->c().mem_type);
        }
        return {};
    }

    /// `status`, with UCP_REQUEST_ATTR_FIELD_STATUS.
    Self& status(ucs_status_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().status = value;
        return this->mark(Field::Status);
    }
    [[nodiscard]] IfSet<Self, ucs_status_t> status() const noexcept {
        if (this->has(Field::Status)) {
            return copy_of(this->c().status);
        }
        return {};
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_request_param_t> {
    using Field = ucp::OpAttr;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x0a584dd3;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.op_attr_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.op_attr_mask = bits;
    }
};

template <class Self>
class Members<detail::typedefs::ucp_request_param_t, Self>
    : public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbRecv = decltype(C::cb.recv);
    template <class C>
    using TypeOfCbRecvAm = decltype(C::cb.recv_am);
    template <class C>
    using TypeOfCbRecvStream = decltype(C::cb.recv_stream);
    template <class C>
    using TypeOfCbSend = decltype(C::cb.send);
    template <class C>
    using TypeOfDatatype = decltype(C::datatype);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    template <class C>
    using TypeOfRecvInfoTagInfo = decltype(C::recv_info.tag_info);
    using ucp_am_recv_data_nbx_callback_t = IfDeclared<TypeOfCbRecvAm, Struct>;
    using ucp_datatype_t = IfDeclared<TypeOfDatatype, Struct>;
    using ucp_mem_h = IfDeclared<TypeOfMemh, Struct>;
    using ucp_send_nbx_callback_t = IfDeclared<TypeOfCbSend, Struct>;
    using ucp_stream_recv_nbx_callback_t = IfDeclared<TypeOfCbRecvStream, Struct>;
    using ucp_tag_recv_info_t = PointeeIfDeclared<TypeOfRecvInfoTagInfo, Struct>;
    using ucp_tag_recv_nbx_callback_t = IfDeclared<TypeOfCbRecv, Struct>;
    using ucs_memory_type_t = IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.recv`, with UCP_OP_ATTR_FIELD_CALLBACK.
    Self& cb_recv(ucp_tag_recv_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.recv = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] IfSet<Self, ucp_tag_recv_nbx_callback_t> cb_recv() const noexcept {
        if (this->has(Field::Callback)) {
            return copy_of(this->c().cb.recv);
        }
        return {};
    }

    /// `cb.recv_am`, with UCP_OP_ATTR_FIELD_CALLBACK.
    Self& cb_recv_am(ucp_am_recv_data_nbx_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.recv_am = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] IfSet<Self, ucp_am_recv_data_nbx_callback_t> cb_recv_am() const noexcept {
        if (this->has(Field::Callback)) {
            return copy_of(this->c().cb.recv_am);
        }
        return {};
    }

    /// `cb.recv_stream`, with UCP_OP_ATTR_FIELD_CALLBACK.
    Self& cb_recv_stream(ucp_stream_recv_nbx_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.recv_stream = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] IfSet<Self, ucp_stream_recv_nbx_callback_t> cb_recv_stream() const noexcept {
        if (this->has(Field::Callback)) {
            return copy_of(this->c().cb.recv_stream);
        }
        return {};
    }

    /// `cb.send`, with UCP_OP_ATTR_FIELD_CALLBACK.
    Self& cb_send(ucp_send_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] IfSet<Self, ucp_send_nbx_callback_t> cb_send() const noexcept {
        if (this->has(Field::Callback)) {
            return copy_of(this->c().cb.send);
        }
        return {};
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] IfSet<Self, ucp_datatype_t> datatype() const noexcept {
        if (this->has(Field::Datatype)) {
            return copy_of(this->c().datatype);
        }
        return {};
    }

    /// Sets UCP_OP_ATTR_FLAG_FAST_CMPL.
    Self& fast_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept { return this->has(Field::FastCmpl); }

    /// `flags`, with UCP_OP_ATTR_FIELD_FLAGS.
    template <class Set = ucp::EpCloseFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpCloseFlags, ucp::SendAmFlags,
            ucp::StreamRecvFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_request_param_t::flags takes ucp::EpCloseFlags, ucp::SendAmFlags or "
                 "ucp::StreamRecvFlags",
            ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags);
        check_flags<ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags>(value);
        this->writable().flags =
            to_c<ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ucp::EpCloseFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpCloseFlags, ucp::SendAmFlags,
            ucp::StreamRecvFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[gnu::always_inline]] Self& flags(Braced<ucp::SendAmFlags> list)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(list.set, ucp::SendAmFlags) {
        return this->flags(list.set);
    }
    [[gnu::always_inline]] Self& add_flags(Braced<ucp::SendAmFlags> list)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(list.set, ucp::SendAmFlags) {
        return this->add_flags(list.set);
    }
    [[gnu::always_inline]] Self& flags(Braced<ucp::StreamRecvFlags> list)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(list.set, ucp::StreamRecvFlags) {
        return this->flags(list.set);
    }
    [[gnu::always_inline]] Self& add_flags(Braced<ucp::StreamRecvFlags> list)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(list.set, ucp::StreamRecvFlags) {
        return this->add_flags(list.set);
    }
    template <class Set = void>
    [[nodiscard]] IfSet<Self, SetOr<Set, ucp::EpCloseFlags>> flags() const noexcept {
        static_assert(is_one_of<Set, ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags>,
                      "ucp_request_param_t::flags holds ucp::EpCloseFlags, ucp::SendAmFlags or "
                      "ucp::StreamRecvFlags; say which, as in flags<ucp::EpCloseFlags>()");
        if (this->has(Field::Flags)) {
            return from_c<SetOr<Set, ucp::EpCloseFlags>>(this->c().flags);
        }
        return {};
    }

    /// Sets UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL.
    Self& force_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::ForceImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL; the first "
                      "known to have it is UCX 1.12.1");
        return this->mark(Field::ForceImmCmpl, on);
    }
    [[nodiscard]] bool force_imm_cmpl() const noexcept { return this->has(Field::ForceImmCmpl); }

    /// `memh`, with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Memh>,
                      "the installed release lacks ucp_request_param_t::memh; the first known to "
                      "have it is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] IfSet<Self, ucp_mem_h> memh() const noexcept {
        static_assert(has_bit<Self, Field::Memh>,
                      "the installed release lacks ucp_request_param_t::memh; the first known to "
                      "have it is UCX 1.13.1");
        if (this->has(Field::Memh)) {
            return copy_of(this->c().memh);
        }
        return {};
    }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    [[gnu::always_inline]] Self& memory_type(ucs::MemoryType value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, Flags<ucs::MemoryType>) {
        check_flags<Flags<ucs::MemoryType>>(value);
        return this->memory_type(bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] IfSet<Self, ucs_memory_type_t> memory_type() const noexcept {
        if (this->has(Field::MemoryType)) {
            return copy_of(this->c().memory_type);
        }
        return {};
    }

    /// Sets UCP_OP_ATTR_FLAG_MULTI_SEND.
    Self& multi_send(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept { return this->has(Field::MultiSend); }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `recv_info.length`, with UCP_OP_ATTR_FIELD_RECV_INFO.
    Self& recv_info_length(size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_info.length = value;
        return this->mark(Field::RecvInfo);
    }
    [[nodiscard]] IfSet<Self, size_t*> recv_info_length() const noexcept {
        if (this->has(Field::RecvInfo)) {
            return copy_of(this->c().recv_info.length);
        }
        return {};
    }

    /// `recv_info.tag_info`, with UCP_OP_ATTR_FIELD_RECV_INFO.
    Self& recv_info_tag_info(ucp_tag_recv_info_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_info.tag_info = value;
        return this->mark(Field::RecvInfo);
    }
    [[nodiscard]] IfSet<Self, ucp_tag_recv_info_t*> recv_info_tag_info() const noexcept {
        if (this->has(Field::RecvInfo)) {
            return copy_of(this->c().recv_info.tag_info);
        }
        return {};
    }

    /// `remote`, with UCP_OP_ATTR_FIELD_REMOTE, in UCX 1.22.0.
    Self& remote(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::Remote>,
                      "the installed release lacks ucp_request_param_t::remote; the first known "
                      "to have it is UCX 1.22.0");
        this->writable().remote = value;
        return this->mark(Field::Remote);
    }
    [[nodiscard]] IfSet<Self, const void*> remote() const noexcept {
        static_assert(has_bit<Self, Field::Remote>,
                      "the installed release lacks ucp_request_param_t::remote; the first known "
                      "to have it is UCX 1.22.0");
        if (this->has(Field::Remote)) {
            return copy_of(this->c().remote);
        }
        return {};
    }

    /// `remote_count`, with UCP_OP_ATTR_FIELD_REMOTE_COUNT, in UCX 1.22.0.
    Self& remote_count(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::RemoteCount>,
                      "the installed release lacks ucp_request_param_t::remote_count; the first "
                      "known to have it is UCX 1.22.0");
        this->writable().remote_count = value;
        return this->mark(Field::RemoteCount);
    }
    [[nodiscard]] IfSet<Self, size_t> remote_count() const noexcept {
        static_assert(has_bit<Self, Field::RemoteCount>,
                      "the installed release lacks ucp_request_param_t::remote_count; the first "
                      "known to have it is UCX 1.22.0");
        if (this->has(Field::RemoteCount)) {
            return copy_of(this->c().remote_count);
        }
        return {};
    }

    /// `remote_datatype`, with UCP_OP_ATTR_FIELD_REMOTE_DATATYPE, in UCX 1.22.0.
    Self& remote_datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::RemoteDatatype>,
                      "the installed release lacks ucp_request_param_t::remote_datatype; the "
                      "first known to have it is UCX 1.22.0");
        this->writable().remote_datatype = value;
        return this->mark(Field::RemoteDatatype);
    }
    [[nodiscard]] IfSet<Self, ucp_datatype_t> remote_datatype() const noexcept {
        static_assert(has_bit<Self, Field::RemoteDatatype>,
                      "the installed release lacks ucp_request_param_t::remote_datatype; the "
                      "first known to have it is UCX 1.22.0");
        if (this->has(Field::RemoteDatatype)) {
            return copy_of(this->c().remote_datatype);
        }
        return {};
    }

    /// `reply_buffer`, with UCP_OP_ATTR_FIELD_REPLY_BUFFER.
    Self& reply_buffer(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().reply_buffer = value;
        return this->mark(Field::ReplyBuffer);
    }
    [[nodiscard]] IfSet<Self, void*> reply_buffer() const noexcept {
        if (this->has(Field::ReplyBuffer)) {
            return copy_of(this->c().reply_buffer);
        }
        return {};
    }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] IfSet<Self, void*> request() const noexcept {
        if (this->has(Field::Request)) {
            return copy_of(this->c().request);
        }
        return {};
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] IfSet<Self, void*> user_data() const noexcept {
        if (this->has(Field::UserData)) {
            return copy_of(this->c().user_data);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_worker_address_attr> {
    using Field = ucp::WorkerAddressAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x7f0c37e9;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_worker_address_attr, Self>
    : public MemberAccess<Self, struct ::ucp_worker_address_attr> {
    using Struct = struct ::ucp_worker_address_attr;

public:
    using Field = ucp::WorkerAddressAttrField;

    /// `worker_uid`, with UCP_WORKER_ADDRESS_ATTR_FIELD_UID.
    Self& worker_uid(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().worker_uid = value;
        return this->mark(Field::Uid);
    }
    [[nodiscard]] IfSet<Self, uint64_t> worker_uid() const noexcept {
        if (this->has(Field::Uid)) {
            return copy_of(this->c().worker_uid);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_worker_attr> {
    using Field = ucp::WorkerAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0xaafddd99;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_worker_attr, Self>
    : public MemberAccess<Self, struct ::ucp_worker_attr> {
    using Struct = struct ::ucp_worker_attr;
    template <class C>
    using TypeOfAddress = decltype(C::address);
    template <class C>
    using TypeOfName = decltype(C::name);
    template <class C>
    using TypeOfThreadMode = decltype(C::thread_mode);
    using ucp_address_t = PointeeIfDeclared<TypeOfAddress, Struct>;
    using ucs_thread_mode_t = IfDeclared<TypeOfThreadMode, Struct>;

public:
    using Field = ucp::WorkerAttrField;

    /// `address`, with UCP_WORKER_ATTR_FIELD_ADDRESS.
    Self& address(ucp_address_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] IfSet<Self, ucp_address_t*> address() const noexcept {
        if (this->has(Field::Address)) {
            return copy_of(this->c().address);
        }
        return {};
    }

    /// `address`, `address_length`, with UCP_WORKER_ATTR_FIELD_ADDRESS.
    Self& address(ucp_address_t* address, size_t address_length)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = address;
        this->writable().address_length = address_length;
        return this->mark(Field::Address);
    }

    /// `address_flags`, with UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS.
    template <class Set = ucp::WorkerAddressFlags>
    [[gnu::always_inline]] Self& address_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WorkerAddressFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_worker_attr::address_flags takes ucp::WorkerAddressFlags",
            ucp::WorkerAddressFlags);
        check_flags<ucp::WorkerAddressFlags>(value);
        this->writable().address_flags = to_c<ucp::WorkerAddressFlags>(value);
        return this->mark(Field::AddressFlags);
    }
    template <class Set = ucp::WorkerAddressFlags>
    [[gnu::always_inline]] Self& add_address_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WorkerAddressFlags) {
        const auto before = this->has(Field::AddressFlags)
            ? this->c().address_flags : decltype(this->c().address_flags){};
        this->address_flags(value);
        this->writable().address_flags = either_bits(this->c().address_flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucp::WorkerAddressFlags> address_flags() const noexcept {
        if (this->has(Field::AddressFlags)) {
            return from_c<ucp::WorkerAddressFlags>(this->c().address_flags);
        }
        return {};
    }

    /// `address_length`, with UCP_WORKER_ATTR_FIELD_ADDRESS.
    Self& address_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address_length = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] IfSet<Self, size_t> address_length() const noexcept {
        if (this->has(Field::Address)) {
            return copy_of(this->c().address_length);
        }
        return {};
    }

    /// `max_am_header`, with UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER.
    Self& max_am_header(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_am_header = value;
        return this->mark(Field::MaxAmHeader);
    }
    [[nodiscard]] IfSet<Self, size_t> max_am_header() const noexcept {
        if (this->has(Field::MaxAmHeader)) {
            return copy_of(this->c().max_am_header);
        }
        return {};
    }

    /// `max_debug_string`, with UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING.
    Self& max_debug_string(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_debug_string = value;
        return this->mark(Field::MaxInfoString);
    }
    [[nodiscard]] IfSet<Self, size_t> max_debug_string() const noexcept {
        if (this->has(Field::MaxInfoString)) {
            return copy_of(this->c().max_debug_string);
        }
        return {};
    }

    /// `name` (char[32]), with UCP_WORKER_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    Self& name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        copy_array<decltype(this->c().name)>(&this->writable().name, value);
        return this->mark(Field::Name);
    }
    template <class S = Self, std::enable_if_t<only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfName, Struct>>> name() const noexcept {
        if (this->has(Field::Name)) {
            return array_view<decltype(this->c().name)>(this->c().name);
        }
        return {};
    }
    template <class S = Self, std::enable_if_t<!only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfName, Struct>>>
    name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (this->has(Field::Name)) {
            return array_view<decltype(this->c().name)>(this->c().name);
        }
        return {};
    }

    /// `thread_mode`, with UCP_WORKER_ATTR_FIELD_THREAD_MODE.
    Self& thread_mode(ucs_thread_mode_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().thread_mode = value;
        return this->mark(Field::ThreadMode);
    }
    [[nodiscard]] IfSet<Self, ucs_thread_mode_t> thread_mode() const noexcept {
        if (this->has(Field::ThreadMode)) {
            return copy_of(this->c().thread_mode);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::ucp_worker_params> {
    using Field = ucp::WorkerParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = ucp_fingerprint + 0x18581410;

    template <class C>
    [[gnu::always_inline]] static auto load_mask(const C& c) noexcept {
        return c.field_mask;
    }
    template <class C, class Bits>
    [[gnu::always_inline]] static void store_mask(C& c, Bits bits) noexcept {
        c.field_mask = bits;
    }
};

template <class Self>
class Members<struct ::ucp_worker_params, Self>
    : public MemberAccess<Self, struct ::ucp_worker_params> {
    using Struct = struct ::ucp_worker_params;
    template <class C>
    using TypeOfCpuMask = decltype(C::cpu_mask);
    template <class C>
    using TypeOfThreadMode = decltype(C::thread_mode);
    using ucs_cpu_set_t = IfDeclared<TypeOfCpuMask, Struct>;
    using ucs_thread_mode_t = IfDeclared<TypeOfThreadMode, Struct>;

public:
    using Field = ucp::WorkerParamsField;

    /// `am_alignment`, with UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT.
    Self& am_alignment(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().am_alignment = value;
        return this->mark(Field::AmAlignment);
    }
    [[nodiscard]] IfSet<Self, size_t> am_alignment() const noexcept {
        if (this->has(Field::AmAlignment)) {
            return copy_of(this->c().am_alignment);
        }
        return {};
    }

    /// `client_id`, with UCP_WORKER_PARAM_FIELD_CLIENT_ID.
    Self& client_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().client_id = value;
        return this->mark(Field::ClientId);
    }
    [[nodiscard]] IfSet<Self, uint64_t> client_id() const noexcept {
        if (this->has(Field::ClientId)) {
            return copy_of(this->c().client_id);
        }
        return {};
    }

    /// `cpu_mask`, with UCP_WORKER_PARAM_FIELD_CPU_MASK.
    Self& cpu_mask(ucs_cpu_set_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cpu_mask = value;
        return this->mark(Field::CpuMask);
    }
    [[nodiscard]] IfSet<Self, ucs_cpu_set_t> cpu_mask() const noexcept {
        if (this->has(Field::CpuMask)) {
            return copy_of(this->c().cpu_mask);
        }
        return {};
    }

    /// `event_fd`, with UCP_WORKER_PARAM_FIELD_EVENT_FD.
    Self& event_fd(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().event_fd = value;
        return this->mark(Field::EventFd);
    }
    [[nodiscard]] IfSet<Self, int> event_fd() const noexcept {
        if (this->has(Field::EventFd)) {
            return copy_of(this->c().event_fd);
        }
        return {};
    }

    /// `events`, with UCP_WORKER_PARAM_FIELD_EVENTS.
    template <class Set = ucp::WakeupEventTypes>
    [[gnu::always_inline]] Self& events(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WakeupEventTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_worker_params::events takes ucp::WakeupEventTypes",
            ucp::WakeupEventTypes);
        check_flags<ucp::WakeupEventTypes>(value);
        this->writable().events = to_c<ucp::WakeupEventTypes>(value);
        return this->mark(Field::Events);
    }
    template <class Set = ucp::WakeupEventTypes>
    [[gnu::always_inline]] Self& add_events(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WakeupEventTypes) {
        const auto before = this->has(Field::Events)
            ? this->c().events : decltype(this->c().events){};
        this->events(value);
        this->writable().events = either_bits(this->c().events, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucp::WakeupEventTypes> events() const noexcept {
        if (this->has(Field::Events)) {
            return from_c<ucp::WakeupEventTypes>(this->c().events);
        }
        return {};
    }

    /// `flags`, with UCP_WORKER_PARAM_FIELD_FLAGS.
    template <class Set = ucp::WorkerFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WorkerFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "ucp_worker_params::flags takes ucp::WorkerFlags",
            ucp::WorkerFlags);
        check_flags<ucp::WorkerFlags>(value);
        this->writable().flags = to_c<ucp::WorkerFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ucp::WorkerFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WorkerFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, ucp::WorkerFlags> flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<ucp::WorkerFlags>(this->c().flags);
        }
        return {};
    }

    /// `name`, with UCP_WORKER_PARAM_FIELD_NAME.
    Self& name(const char* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] IfSet<Self, const char*> name() const noexcept {
        if (this->has(Field::Name)) {
            return copy_of(this->c().name);
        }
        return {};
    }

    /// `thread_mode`, with UCP_WORKER_PARAM_FIELD_THREAD_MODE.
    Self& thread_mode(ucs_thread_mode_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().thread_mode = value;
        return this->mark(Field::ThreadMode);
    }
    [[nodiscard]] IfSet<Self, ucs_thread_mode_t> thread_mode() const noexcept {
        if (this->has(Field::ThreadMode)) {
            return copy_of(this->c().thread_mode);
        }
        return {};
    }

    /// `user_data`, with UCP_WORKER_PARAM_FIELD_USER_DATA.
    Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] IfSet<Self, void*> user_data() const noexcept {
        if (this->has(Field::UserData)) {
            return copy_of(this->c().user_data);
        }
        return {};
    }
};

}  // namespace rdmaflags::detail

namespace rdmaflags::ucp {

/// Builds `ucp_am_handler_param`. Its mask is ucp::AmHandlerParamFields.
using AmHandlerParam = rdmaflags::Builder<struct ::ucp_am_handler_param>;

/// Builds `ucp_am_recv_param`. Its mask is ucp::AmRecvAttrs.
using AmRecvParam = rdmaflags::Builder<struct ::ucp_am_recv_param>;

/// Builds `ucp_conn_request_attr`. Its mask is ucp::ConnRequestAttrFields.
using ConnRequestAttr = rdmaflags::Builder<struct ::ucp_conn_request_attr>;

/// Builds `ucp_context_attr`. Its mask is ucp::ContextAttrFields.
using ContextAttr = rdmaflags::Builder<struct ::ucp_context_attr>;

/// Builds `ucp_datatype_attr`, in UCX 1.14.1 to 1.22.0. Its mask is ucp::DatatypeAttrFields.
using DatatypeAttr = rdmaflags::Builder<struct ::ucp_datatype_attr>;

/// Builds `ucp_device_counter_params`, in UCX 1.20.1 to 1.22.0. Its mask is
/// ucp::DeviceCounterParamsFields.
using DeviceCounterParams = rdmaflags::Builder<struct ::ucp_device_counter_params>;

/// Builds `ucp_device_mem_list_elem`, in UCX 1.20.1 to 1.22.0. Its mask is
/// ucp::DeviceMemListElemFields.
using DeviceMemListElem = rdmaflags::Builder<struct ::ucp_device_mem_list_elem>;

/// Builds `ucp_device_mem_list_params`, in UCX 1.20.1 to 1.22.0. Its mask is
/// ucp::DeviceMemListParamsFields.
using DeviceMemListParams = rdmaflags::Builder<struct ::ucp_device_mem_list_params>;

/// Builds `ucp_dt_local_sgl_t`, in UCX 1.22.0. Its mask is ucp::DtLocalSglFields.
using DtLocalSgl = rdmaflags::Builder<detail::typedefs::ucp_dt_local_sgl_t>;

/// Builds `ucp_dt_remote_sgl_t`, in UCX 1.22.0. Its mask is ucp::DtRemoteSglFields.
using DtRemoteSgl = rdmaflags::Builder<detail::typedefs::ucp_dt_remote_sgl_t>;

/// Builds `ucp_ep_attr`. Its mask is ucp::EpAttrFields.
using EpAttr = rdmaflags::Builder<struct ::ucp_ep_attr>;

/// Builds `ucp_ep_evaluate_perf_attr_t`. Its mask is ucp::EpPerfAttrFields.
using EpEvaluatePerfAttr = rdmaflags::Builder<detail::typedefs::ucp_ep_evaluate_perf_attr_t>;

/// Builds `ucp_ep_evaluate_perf_param_t`. Its mask is ucp::EpPerfParamFields.
using EpEvaluatePerfParam = rdmaflags::Builder<detail::typedefs::ucp_ep_evaluate_perf_param_t>;

/// Builds `ucp_ep_params`. Its mask is ucp::EpParamsFields.
using EpParams = rdmaflags::Builder<struct ::ucp_ep_params>;

/// Builds `ucp_lib_attr`. Its mask is ucp::LibAttrFields.
using LibAttr = rdmaflags::Builder<struct ::ucp_lib_attr>;

/// Builds `ucp_listener_attr`. Its mask is ucp::ListenerAttrFields.
using ListenerAttr = rdmaflags::Builder<struct ::ucp_listener_attr>;

/// Builds `ucp_listener_params`. Its mask is ucp::ListenerParamsFields.
using ListenerParams = rdmaflags::Builder<struct ::ucp_listener_params>;

/// Builds `ucp_mem_advise_params`. Its mask is ucp::MemAdviseParamsFields.
using MemAdviseParams = rdmaflags::Builder<struct ::ucp_mem_advise_params>;

/// Builds `ucp_mem_attr`. Its mask is ucp::MemAttrFields.
using MemAttr = rdmaflags::Builder<struct ::ucp_mem_attr>;

/// Builds `ucp_mem_map_params`. Its mask is ucp::MemMapParamsFields.
using MemMapParams = rdmaflags::Builder<struct ::ucp_mem_map_params>;

/// Builds `ucp_memh_pack_params`, in UCX 1.14.1 to 1.22.0. Its mask is ucp::MemhPackParamsFields.
using MemhPackParams = rdmaflags::Builder<struct ::ucp_memh_pack_params>;

/// Builds `ucp_params`. Its mask is ucp::ParamsFields.
using Params = rdmaflags::Builder<struct ::ucp_params>;

/// Builds `ucp_request_attr_t`. Its mask is ucp::ReqAttrFields.
using RequestAttr = rdmaflags::Builder<detail::typedefs::ucp_request_attr_t>;

/// Builds `ucp_request_param_t`. Its mask is ucp::OpAttrs.
using RequestParam = rdmaflags::Builder<detail::typedefs::ucp_request_param_t>;

/// Builds `ucp_worker_address_attr`. Its mask is ucp::WorkerAddressAttrFields.
using WorkerAddressAttr = rdmaflags::Builder<struct ::ucp_worker_address_attr>;

/// Builds `ucp_worker_attr`. Its mask is ucp::WorkerAttrFields.
using WorkerAttr = rdmaflags::Builder<struct ::ucp_worker_attr>;

/// Builds `ucp_worker_params`. Its mask is ucp::WorkerParamsFields.
using WorkerParams = rdmaflags::Builder<struct ::ucp_worker_params>;

}  // namespace rdmaflags::ucp

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Brings them back.
