// Written by rdmaflags generate, as rdmaflags/ucp/structs.hpp. Do not edit.
// The builders and typed struct members of ucp (UCX 1.12.1 to 1.22.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/ucp/flags.hpp>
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
    detail::TypedefOr<void(int(ucp_dt_local_sgl_t)), struct missing_ucp_dt_local_sgl_t>;
using ucp_dt_remote_sgl_t =
    detail::TypedefOr<void(int(ucp_dt_remote_sgl_t)), struct missing_ucp_dt_remote_sgl_t>;
using ucp_ep_evaluate_perf_attr_t = detail::TypedefOr<
    void(int(ucp_ep_evaluate_perf_attr_t)), struct missing_ucp_ep_evaluate_perf_attr_t>;
using ucp_ep_evaluate_perf_param_t = detail::TypedefOr<
    void(int(ucp_ep_evaluate_perf_param_t)), struct missing_ucp_ep_evaluate_perf_param_t>;
using ucp_request_attr_t =
    detail::TypedefOr<void(int(ucp_request_attr_t)), struct missing_ucp_request_attr_t>;
using ucp_request_param_t =
    detail::TypedefOr<void(int(ucp_request_param_t)), struct missing_ucp_request_param_t>;
}  // namespace rdmaflags::detail::typedefs

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::ucp_am_handler_param> :
    TraitsOf<ucp_fingerprint, ucp::AmHandlerParamField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_am_handler_param, Self> :
    public MemberAccess<Self, struct ::ucp_am_handler_param> {
    using Struct = struct ::ucp_am_handler_param;
    template <class C>
    using TypeOfCb = decltype(C::cb);
    using ucp_am_recv_callback_t = detail::IfDeclared<TypeOfCb, Struct>;

public:
    using Field = ucp::AmHandlerParamField;

    /// `arg`, with UCP_AM_HANDLER_PARAM_FIELD_ARG.
    constexpr Self& arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().arg = value;
        return this->mark(Field::Arg);
    }
    [[nodiscard]] detail::Optional<Self, void*> arg() const noexcept {
        return this->has(Field::Arg) ? detail::some(this->c().arg) : std::nullopt;
    }

    /// `cb`, with UCP_AM_HANDLER_PARAM_FIELD_CB.
    constexpr Self& cb(ucp_am_recv_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb = value;
        return this->mark(Field::Cb);
    }
    [[nodiscard]] detail::Optional<Self, ucp_am_recv_callback_t> cb() const noexcept {
        return this->has(Field::Cb) ? detail::some(this->c().cb) : std::nullopt;
    }

    /// `flags` (ucp::AmCbFlags), with UCP_AM_HANDLER_PARAM_FIELD_FLAGS.
    template <class Set = ucp::AmCbFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::AmCbFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_am_handler_param::flags takes ucp::AmCbFlags",
                               ucp::AmCbFlags);
        detail::check_flags<ucp::AmCbFlags>(value);
        this->writable().flags = detail::to_c<ucp::AmCbFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (ucp::AmCbFlags).
    template <class Set = ucp::AmCbFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::AmCbFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucp::AmCbFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ucp::AmCbFlags>(this->c().flags)) : std::nullopt;
    }

    /// `id`, with UCP_AM_HANDLER_PARAM_FIELD_ID.
    constexpr Self& id(unsigned int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().id = value;
        return this->mark(Field::Id);
    }
    [[nodiscard]] detail::Optional<Self, unsigned int> id() const noexcept {
        return this->has(Field::Id) ? detail::some(this->c().id) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_am_recv_param> : TraitsOf<ucp_fingerprint, ucp::AmRecvAttr, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.recv_attr; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.recv_attr = bits; }
};

template <class Self>
class Members<struct ::ucp_am_recv_param, Self> :
    public MemberAccess<Self, struct ::ucp_am_recv_param> {
    using Struct = struct ::ucp_am_recv_param;
    template <class C>
    using TypeOfReplyEp = decltype(C::reply_ep);
    using ucp_ep_h = detail::IfDeclared<TypeOfReplyEp, Struct>;

public:
    using Field = ucp::AmRecvAttr;

    /// Sets UCP_AM_RECV_ATTR_FLAG_DATA.
    constexpr Self& data(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Data>,
                      "the installed release lacks UCP_AM_RECV_ATTR_FLAG_DATA; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::Data, on);
    }
    [[nodiscard]] bool data() const noexcept { return this->has(Field::Data); }

    /// `reply_ep`, with UCP_AM_RECV_ATTR_FIELD_REPLY_EP.
    constexpr Self& reply_ep(ucp_ep_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().reply_ep = value;
        return this->mark(Field::ReplyEp);
    }
    [[nodiscard]] detail::Optional<Self, ucp_ep_h> reply_ep() const noexcept {
        return this->has(Field::ReplyEp) ? detail::some(this->c().reply_ep) : std::nullopt;
    }

    /// Sets UCP_AM_RECV_ATTR_FLAG_RNDV.
    constexpr Self& rndv(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Rndv>,
                      "the installed release lacks UCP_AM_RECV_ATTR_FLAG_RNDV; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::Rndv, on);
    }
    [[nodiscard]] bool rndv() const noexcept { return this->has(Field::Rndv); }
};

template <>
struct StructTraits<struct ::ucp_conn_request_attr> :
    TraitsOf<ucp_fingerprint, ucp::ConnRequestAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_conn_request_attr, Self> :
    public MemberAccess<Self, struct ::ucp_conn_request_attr> {
    using Struct = struct ::ucp_conn_request_attr;
    template <class C>
    using TypeOfClientAddress = decltype(C::client_address);
    using sockaddr_storage = detail::IfDeclared<TypeOfClientAddress, Struct>;

public:
    using Field = ucp::ConnRequestAttrField;

    /// `client_address`, with UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR.
    constexpr Self& client_address(sockaddr_storage value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().client_address = value;
        return this->mark(Field::ClientAddr);
    }
    [[nodiscard]] detail::Optional<Self, sockaddr_storage> client_address() const noexcept {
        return this->has(Field::ClientAddr) ? detail::some(this->c().client_address) : std::nullopt;
    }

    /// `client_id`, with UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID.
    constexpr Self& client_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().client_id = value;
        return this->mark(Field::ClientId);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> client_id() const noexcept {
        return this->has(Field::ClientId) ? detail::some(this->c().client_id) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_context_attr> :
    TraitsOf<ucp_fingerprint, ucp::ContextAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_context_attr, Self> :
    public MemberAccess<Self, struct ::ucp_context_attr> {
    using Struct = struct ::ucp_context_attr;
    template <class C>
    using TypeOfName = decltype(C::name);
    template <class C>
    using TypeOfThreadMode = decltype(C::thread_mode);
    using ucs_thread_mode_t = detail::IfDeclared<TypeOfThreadMode, Struct>;

public:
    using Field = ucp::ContextAttrField;

    /// `device_counter_size`, with UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE, in UCX 1.20.1 to 1.22.0.
    constexpr Self& device_counter_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::DeviceCounterSize>,
                      "the installed release lacks ucp_context_attr::device_counter_size; the "
                      "first known to have it is UCX 1.20.1");
        this->writable().device_counter_size = value;
        return this->mark(Field::DeviceCounterSize);
    }
    [[nodiscard]] constexpr detail::Optional<Self, size_t> device_counter_size() const noexcept {
        static_assert(detail::has_bit<Self, Field::DeviceCounterSize>,
                      "the installed release lacks ucp_context_attr::device_counter_size; the "
                      "first known to have it is UCX 1.20.1");
        return this->has(Field::DeviceCounterSize) ?
            detail::some(this->c().device_counter_size) : std::nullopt;
    }

    /// `memory_types` (ucs::MemoryTypes), with UCP_ATTR_FIELD_MEMORY_TYPES.
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_context_attr::memory_types takes ucs::MemoryTypes",
                               ucs::MemoryTypes);
        detail::check_flags<ucs::MemoryTypes>(value);
        this->writable().memory_types = detail::to_c<ucs::MemoryTypes>(value);
        return this->mark(Field::MemoryTypes);
    }
    /// Adds to `memory_types` (ucs::MemoryTypes).
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_memory_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->has(Field::MemoryTypes) ?
            this->c().memory_types : decltype(this->c().memory_types){};
        this->memory_types(value);
        this->writable().memory_types = detail::either_bits(this->c().memory_types, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucs::MemoryTypes> memory_types() const noexcept {
        return this->has(Field::MemoryTypes) ?
            detail::some(detail::from_c<ucs::MemoryTypes>(this->c().memory_types)) : std::nullopt;
    }

    /// `name` (char[32]), with UCP_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    constexpr Self& name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        detail::copy_array<decltype(this->c().name)>(&this->writable().name, value);
        return this->mark(Field::Name);
    }
    template <class S = Self, std::enable_if_t<detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self, detail::ArrayView<detail::IfDeclared<TypeOfName, Struct>>>
        name() const noexcept {
        return this->has(Field::Name) ?
            detail::some(detail::array_view<decltype(this->c().name)>(this->c().name)) :
                std::nullopt;
    }
    template <class S = Self, std::enable_if_t<!detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self, detail::ArrayView<detail::IfDeclared<TypeOfName, Struct>>>
        name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->has(Field::Name) ?
            detail::some(detail::array_view<decltype(this->c().name)>(this->c().name)) :
                std::nullopt;
    }

    /// `request_size`, with UCP_ATTR_FIELD_REQUEST_SIZE.
    constexpr Self& request_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request_size = value;
        return this->mark(Field::RequestSize);
    }
    [[nodiscard]] detail::Optional<Self, size_t> request_size() const noexcept {
        return this->has(Field::RequestSize) ? detail::some(this->c().request_size) : std::nullopt;
    }

    /// `thread_mode`, with UCP_ATTR_FIELD_THREAD_MODE.
    constexpr Self& thread_mode(ucs_thread_mode_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().thread_mode = value;
        return this->mark(Field::ThreadMode);
    }
    [[nodiscard]] detail::Optional<Self, ucs_thread_mode_t> thread_mode() const noexcept {
        return this->has(Field::ThreadMode) ? detail::some(this->c().thread_mode) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_datatype_attr> :
    TraitsOf<ucp_fingerprint, ucp::DatatypeAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_datatype_attr, Self> :
    public MemberAccess<Self, struct ::ucp_datatype_attr> {
    using Struct = struct ::ucp_datatype_attr;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ucp_datatype_attr; the first known to have it is "
                  "UCX 1.14.1");

public:
    using Field = ucp::DatatypeAttrField;

    /// `buffer`, with UCP_DATATYPE_ATTR_FIELD_BUFFER.
    constexpr Self& buffer(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().buffer = value;
        return this->mark(Field::Buffer);
    }
    [[nodiscard]] detail::Optional<Self, const void*> buffer() const noexcept {
        return this->has(Field::Buffer) ? detail::some(this->c().buffer) : std::nullopt;
    }

    /// `count`, with UCP_DATATYPE_ATTR_FIELD_COUNT.
    constexpr Self& count(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().count = value;
        return this->mark(Field::Count);
    }
    [[nodiscard]] detail::Optional<Self, size_t> count() const noexcept {
        return this->has(Field::Count) ? detail::some(this->c().count) : std::nullopt;
    }

    /// `packed_size`, with UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE.
    constexpr Self& packed_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().packed_size = value;
        return this->mark(Field::PackedSize);
    }
    [[nodiscard]] detail::Optional<Self, size_t> packed_size() const noexcept {
        return this->has(Field::PackedSize) ? detail::some(this->c().packed_size) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_device_counter_params> :
    TraitsOf<ucp_fingerprint, ucp::DeviceCounterParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_device_counter_params, Self> :
    public MemberAccess<Self, struct ::ucp_device_counter_params> {
    using Struct = struct ::ucp_device_counter_params;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ucp_device_counter_params; the first known to have "
                  "it is UCX 1.20.1");
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemType, Struct>;

public:
    using Field = ucp::DeviceCounterParamsField;

    /// `mem_type`, with UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE.
    constexpr Self& mem_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& mem_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->mem_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<Self, ucs_memory_type_t> mem_type() const noexcept {
        return this->has(Field::MemType) ? detail::some(this->c().mem_type) : std::nullopt;
    }

    /// `memh`, with UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] detail::Optional<Self, ucp_mem_h> memh() const noexcept {
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_device_mem_list_elem> :
    TraitsOf<ucp_fingerprint, ucp::DeviceMemListElemField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_device_mem_list_elem, Self> :
    public MemberAccess<Self, struct ::ucp_device_mem_list_elem> {
    using Struct = struct ::ucp_device_mem_list_elem;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ucp_device_mem_list_elem; the first known to have "
                  "it is UCX 1.20.1");
    template <class C>
    using TypeOfEp = decltype(C::ep);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfRkey = decltype(C::rkey);
    using ucp_ep_h = detail::IfDeclared<TypeOfEp, Struct>;
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucp_rkey_h = detail::IfDeclared<TypeOfRkey, Struct>;

public:
    using Field = ucp::DeviceMemListElemField;

    /// `ep`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP, in UCX 1.22.0.
    constexpr Self& ep(ucp_ep_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Ep>,
                      "the installed release lacks ucp_device_mem_list_elem::ep; the first known "
                      "to have it is UCX 1.22.0");
        this->writable().ep = value;
        return this->mark(Field::Ep);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ucp_ep_h> ep() const noexcept {
        static_assert(detail::has_bit<Self, Field::Ep>,
                      "the installed release lacks ucp_device_mem_list_elem::ep; the first known "
                      "to have it is UCX 1.22.0");
        return this->has(Field::Ep) ? detail::some(this->c().ep) : std::nullopt;
    }

    /// `length`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH.
    constexpr Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] detail::Optional<Self, size_t> length() const noexcept {
        return this->has(Field::Length) ? detail::some(this->c().length) : std::nullopt;
    }

    /// `local_addr`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR.
    constexpr Self& local_addr(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().local_addr = value;
        return this->mark(Field::LocalAddr);
    }
    [[nodiscard]] detail::Optional<Self, void*> local_addr() const noexcept {
        return this->has(Field::LocalAddr) ? detail::some(this->c().local_addr) : std::nullopt;
    }

    /// `memh`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] detail::Optional<Self, ucp_mem_h> memh() const noexcept {
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }

    /// `remote_addr`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR.
    constexpr Self& remote_addr(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_addr = value;
        return this->mark(Field::RemoteAddr);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> remote_addr() const noexcept {
        return this->has(Field::RemoteAddr) ? detail::some(this->c().remote_addr) : std::nullopt;
    }

    /// `rkey`, with UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY.
    constexpr Self& rkey(ucp_rkey_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rkey = value;
        return this->mark(Field::Rkey);
    }
    [[nodiscard]] detail::Optional<Self, ucp_rkey_h> rkey() const noexcept {
        return this->has(Field::Rkey) ? detail::some(this->c().rkey) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_device_mem_list_params> :
    TraitsOf<ucp_fingerprint, ucp::DeviceMemListParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_device_mem_list_params, Self> :
    public MemberAccess<Self, struct ::ucp_device_mem_list_params> {
    using Struct = struct ::ucp_device_mem_list_params;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ucp_device_mem_list_params; the first known to have "
                  "it is UCX 1.20.1");
    template <class C>
    using TypeOfElements = decltype(C::elements);
    template <class C>
    using TypeOfWorker = decltype(C::worker);
    using ucp_device_mem_list_elem_t = detail::PointeeIfDeclared<TypeOfElements, Struct>;
    using ucp_worker_h = detail::IfDeclared<TypeOfWorker, Struct>;

public:
    using Field = ucp::DeviceMemListParamsField;

    /// `element_size`, with UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE.
    constexpr Self& element_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().element_size = value;
        return this->mark(Field::ElementSize);
    }
    [[nodiscard]] detail::Optional<Self, size_t> element_size() const noexcept {
        return this->has(Field::ElementSize) ? detail::some(this->c().element_size) : std::nullopt;
    }

    /// `elements`, with UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS.
    constexpr Self& elements(const ucp_device_mem_list_elem_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().elements = value;
        return this->mark(Field::Elements);
    }
    [[nodiscard]] detail::Optional<Self, const ucp_device_mem_list_elem_t*> elements() const
        noexcept {
        return this->has(Field::Elements) ? detail::some(this->c().elements) : std::nullopt;
    }

    /// `num_elements`, with UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS.
    constexpr Self& num_elements(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().num_elements = value;
        return this->mark(Field::NumElements);
    }
    [[nodiscard]] detail::Optional<Self, size_t> num_elements() const noexcept {
        return this->has(Field::NumElements) ? detail::some(this->c().num_elements) : std::nullopt;
    }

    /// `worker`, with UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER, in UCX 1.22.0.
    constexpr Self& worker(ucp_worker_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Worker>,
                      "the installed release lacks ucp_device_mem_list_params::worker; the first "
                      "known to have it is UCX 1.22.0");
        this->writable().worker = value;
        return this->mark(Field::Worker);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ucp_worker_h> worker() const noexcept {
        static_assert(detail::has_bit<Self, Field::Worker>,
                      "the installed release lacks ucp_device_mem_list_params::worker; the first "
                      "known to have it is UCX 1.22.0");
        return this->has(Field::Worker) ? detail::some(this->c().worker) : std::nullopt;
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_dt_local_sgl_t> :
    TraitsOf<ucp_fingerprint, ucp::DtLocalSglField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<detail::typedefs::ucp_dt_local_sgl_t, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_dt_local_sgl_t> {
    using Struct = detail::typedefs::ucp_dt_local_sgl_t;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ucp_dt_local_sgl_t; the first known to have it is "
                  "UCX 1.22.0");
    template <class C>
    using TypeOfBuffers = decltype(C::buffers);
    template <class C>
    using TypeOfMemhs = decltype(C::memhs);
    using ucp_mem_h = detail::PointeeIfDeclared<TypeOfMemhs, Struct>;

public:
    using Field = ucp::DtLocalSglField;

    /// `buffers` (void *const *), with UCP_DT_LOCAL_SGL_FIELD_BUFFERS.
    constexpr Self& buffers(detail::IfDeclared<TypeOfBuffers, Struct> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().buffers = value;
        return this->mark(Field::Buffers);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfBuffers, Struct>> buffers() const
        noexcept {
        return this->has(Field::Buffers) ? detail::some(this->c().buffers) : std::nullopt;
    }

    /// `counts`, with UCP_DT_LOCAL_SGL_FIELD_COUNTS.
    constexpr Self& counts(const size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().counts = value;
        return this->mark(Field::Counts);
    }
    [[nodiscard]] detail::Optional<Self, const size_t*> counts() const noexcept {
        return this->has(Field::Counts) ? detail::some(this->c().counts) : std::nullopt;
    }

    /// `lengths`, with UCP_DT_LOCAL_SGL_FIELD_LENGTHS.
    constexpr Self& lengths(const size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().lengths = value;
        return this->mark(Field::Lengths);
    }
    [[nodiscard]] detail::Optional<Self, const size_t*> lengths() const noexcept {
        return this->has(Field::Lengths) ? detail::some(this->c().lengths) : std::nullopt;
    }

    /// `memhs`, with UCP_DT_LOCAL_SGL_FIELD_MEMHS.
    constexpr Self& memhs(const ucp_mem_h* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memhs = value;
        return this->mark(Field::Memhs);
    }
    [[nodiscard]] detail::Optional<Self, const ucp_mem_h*> memhs() const noexcept {
        return this->has(Field::Memhs) ? detail::some(this->c().memhs) : std::nullopt;
    }

    /// `strides`, with UCP_DT_LOCAL_SGL_FIELD_STRIDES.
    constexpr Self& strides(const size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().strides = value;
        return this->mark(Field::Strides);
    }
    [[nodiscard]] detail::Optional<Self, const size_t*> strides() const noexcept {
        return this->has(Field::Strides) ? detail::some(this->c().strides) : std::nullopt;
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_dt_remote_sgl_t> :
    TraitsOf<ucp_fingerprint, ucp::DtRemoteSglField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<detail::typedefs::ucp_dt_remote_sgl_t, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_dt_remote_sgl_t> {
    using Struct = detail::typedefs::ucp_dt_remote_sgl_t;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ucp_dt_remote_sgl_t; the first known to have it is "
                  "UCX 1.22.0");
    template <class C>
    using TypeOfRkeys = decltype(C::rkeys);
    using ucp_rkey_h = detail::PointeeIfDeclared<TypeOfRkeys, Struct>;

public:
    using Field = ucp::DtRemoteSglField;

    /// `lengths`, with UCP_DT_REMOTE_SGL_FIELD_LENGTHS.
    constexpr Self& lengths(const size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().lengths = value;
        return this->mark(Field::Lengths);
    }
    [[nodiscard]] detail::Optional<Self, const size_t*> lengths() const noexcept {
        return this->has(Field::Lengths) ? detail::some(this->c().lengths) : std::nullopt;
    }

    /// `remote_addrs`, with UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS.
    constexpr Self& remote_addrs(const uint64_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_addrs = value;
        return this->mark(Field::RemoteAddrs);
    }
    [[nodiscard]] detail::Optional<Self, const uint64_t*> remote_addrs() const noexcept {
        return this->has(Field::RemoteAddrs) ? detail::some(this->c().remote_addrs) : std::nullopt;
    }

    /// `rkeys`, with UCP_DT_REMOTE_SGL_FIELD_RKEYS.
    constexpr Self& rkeys(const ucp_rkey_h* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rkeys = value;
        return this->mark(Field::Rkeys);
    }
    [[nodiscard]] detail::Optional<Self, const ucp_rkey_h*> rkeys() const noexcept {
        return this->has(Field::Rkeys) ? detail::some(this->c().rkeys) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_ep_attr> : TraitsOf<ucp_fingerprint, ucp::EpAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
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
    using sockaddr_storage = detail::IfDeclared<TypeOfLocalSockaddr, Struct>;
    using ucp_transport_entry_t = detail::PointeeIfDeclared<TypeOfTransportsEntries, Struct>;
    using ucp_transports_t = detail::IfDeclared<TypeOfTransports, Struct>;

public:
    using Field = ucp::EpAttrField;

    /// `local_sockaddr`, with UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR.
    constexpr Self& local_sockaddr(sockaddr_storage value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().local_sockaddr = value;
        return this->mark(Field::LocalSockaddr);
    }
    [[nodiscard]] detail::Optional<Self, sockaddr_storage> local_sockaddr() const noexcept {
        return this->has(Field::LocalSockaddr) ?
            detail::some(this->c().local_sockaddr) : std::nullopt;
    }

    /// `name` (char[32]), with UCP_EP_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    constexpr Self& name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        detail::copy_array<decltype(this->c().name)>(&this->writable().name, value);
        return this->mark(Field::Name);
    }
    template <class S = Self, std::enable_if_t<detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self, detail::ArrayView<detail::IfDeclared<TypeOfName, Struct>>>
        name() const noexcept {
        return this->has(Field::Name) ?
            detail::some(detail::array_view<decltype(this->c().name)>(this->c().name)) :
                std::nullopt;
    }
    template <class S = Self, std::enable_if_t<!detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self, detail::ArrayView<detail::IfDeclared<TypeOfName, Struct>>>
        name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->has(Field::Name) ?
            detail::some(detail::array_view<decltype(this->c().name)>(this->c().name)) :
                std::nullopt;
    }

    /// `remote_sockaddr`, with UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR.
    constexpr Self& remote_sockaddr(sockaddr_storage value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_sockaddr = value;
        return this->mark(Field::RemoteSockaddr);
    }
    [[nodiscard]] detail::Optional<Self, sockaddr_storage> remote_sockaddr() const noexcept {
        return this->has(Field::RemoteSockaddr) ?
            detail::some(this->c().remote_sockaddr) : std::nullopt;
    }

    /// `transports`, with UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0.
    constexpr Self& transports(ucp_transports_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports; the first known to "
                      "have it is UCX 1.14.1");
        this->writable().transports = value;
        return this->mark(Field::Transports);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ucp_transports_t> transports() const noexcept {
        static_assert(detail::has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports; the first known to "
                      "have it is UCX 1.14.1");
        return this->has(Field::Transports) ? detail::some(this->c().transports) : std::nullopt;
    }

    /// `transports.entries`, with UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0.
    constexpr Self& transports_entries(ucp_transport_entry_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_entries; the first "
                      "known to have it is UCX 1.14.1");
        this->writable().transports.entries = value;
        return this->mark(Field::Transports);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ucp_transport_entry_t*> transports_entries()
        const noexcept {
        static_assert(detail::has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_entries; the first "
                      "known to have it is UCX 1.14.1");
        return this->has(Field::Transports) ?
            detail::some(this->c().transports.entries) : std::nullopt;
    }

    /// `transports.entry_size`, with UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0.
    constexpr Self& transports_entry_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_entry_size; the first "
                      "known to have it is UCX 1.14.1");
        this->writable().transports.entry_size = value;
        return this->mark(Field::Transports);
    }
    [[nodiscard]] constexpr detail::Optional<Self, size_t> transports_entry_size() const noexcept {
        static_assert(detail::has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_entry_size; the first "
                      "known to have it is UCX 1.14.1");
        return this->has(Field::Transports) ?
            detail::some(this->c().transports.entry_size) : std::nullopt;
    }

    /// `transports.num_entries`, with UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0.
    constexpr Self& transports_num_entries(unsigned int value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_num_entries; the first "
                      "known to have it is UCX 1.14.1");
        this->writable().transports.num_entries = value;
        return this->mark(Field::Transports);
    }
    [[nodiscard]] constexpr detail::Optional<Self, unsigned int> transports_num_entries() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports_num_entries; the first "
                      "known to have it is UCX 1.14.1");
        return this->has(Field::Transports) ?
            detail::some(this->c().transports.num_entries) : std::nullopt;
    }

    /// `user_data`, with UCP_EP_ATTR_FIELD_USER_DATA, in UCX 1.18.1 to 1.22.0.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::UserData>,
                      "the installed release lacks ucp_ep_attr::user_data; the first known to have "
                      "it is UCX 1.18.1");
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] constexpr detail::Optional<Self, void*> user_data() const noexcept {
        static_assert(detail::has_bit<Self, Field::UserData>,
                      "the installed release lacks ucp_ep_attr::user_data; the first known to have "
                      "it is UCX 1.18.1");
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_ep_evaluate_perf_attr_t> :
    TraitsOf<ucp_fingerprint, ucp::EpPerfAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<detail::typedefs::ucp_ep_evaluate_perf_attr_t, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_ep_evaluate_perf_attr_t> {
    using Struct = detail::typedefs::ucp_ep_evaluate_perf_attr_t;

public:
    using Field = ucp::EpPerfAttrField;

    /// `estimated_time`, with UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME.
    constexpr Self& estimated_time(double value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().estimated_time = value;
        return this->mark(Field::EstimatedTime);
    }
    [[nodiscard]] detail::Optional<Self, double> estimated_time() const noexcept {
        return this->has(Field::EstimatedTime) ?
            detail::some(this->c().estimated_time) : std::nullopt;
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_ep_evaluate_perf_param_t> :
    TraitsOf<ucp_fingerprint, ucp::EpPerfParamField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<detail::typedefs::ucp_ep_evaluate_perf_param_t, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_ep_evaluate_perf_param_t> {
    using Struct = detail::typedefs::ucp_ep_evaluate_perf_param_t;

public:
    using Field = ucp::EpPerfParamField;

    /// `message_size`, with UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE.
    constexpr Self& message_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().message_size = value;
        return this->mark(Field::MessageSize);
    }
    [[nodiscard]] detail::Optional<Self, size_t> message_size() const noexcept {
        return this->has(Field::MessageSize) ? detail::some(this->c().message_size) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_ep_params> : TraitsOf<ucp_fingerprint, ucp::EpParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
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
    using ucp_address_t = detail::PointeeIfDeclared<TypeOfAddress, Struct>;
    using ucp_conn_request_h = detail::IfDeclared<TypeOfConnRequest, Struct>;
    using ucp_err_handler_cb_t = detail::IfDeclared<TypeOfErrHandlerCb, Struct>;
    using ucp_err_handler_t = detail::IfDeclared<TypeOfErrHandler, Struct>;
    using ucp_err_handling_mode_t = detail::IfDeclared<TypeOfErrMode, Struct>;
    using ucs_sock_addr_t = detail::IfDeclared<TypeOfSockaddr, Struct>;

public:
    using Field = ucp::EpParamsField;

    /// `address`, with UCP_EP_PARAM_FIELD_REMOTE_ADDRESS.
    constexpr Self& address(const ucp_address_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::RemoteAddress);
    }
    [[nodiscard]] detail::Optional<Self, const ucp_address_t*> address() const noexcept {
        return this->has(Field::RemoteAddress) ? detail::some(this->c().address) : std::nullopt;
    }

    /// `conn_request`, with UCP_EP_PARAM_FIELD_CONN_REQUEST.
    constexpr Self& conn_request(ucp_conn_request_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_request = value;
        return this->mark(Field::ConnRequest);
    }
    [[nodiscard]] detail::Optional<Self, ucp_conn_request_h> conn_request() const noexcept {
        return this->has(Field::ConnRequest) ? detail::some(this->c().conn_request) : std::nullopt;
    }

    /// `err_handler`, with UCP_EP_PARAM_FIELD_ERR_HANDLER.
    constexpr Self& err_handler(ucp_err_handler_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] detail::Optional<Self, ucp_err_handler_t> err_handler() const noexcept {
        return this->has(Field::ErrHandler) ? detail::some(this->c().err_handler) : std::nullopt;
    }

    /// `err_handler.arg`, with UCP_EP_PARAM_FIELD_ERR_HANDLER.
    constexpr Self& err_handler_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler.arg = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] detail::Optional<Self, void*> err_handler_arg() const noexcept {
        return this->has(Field::ErrHandler) ?
            detail::some(this->c().err_handler.arg) : std::nullopt;
    }

    /// `err_handler.cb`, with UCP_EP_PARAM_FIELD_ERR_HANDLER.
    constexpr Self& err_handler_cb(ucp_err_handler_cb_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler.cb = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] detail::Optional<Self, ucp_err_handler_cb_t> err_handler_cb() const noexcept {
        return this->has(Field::ErrHandler) ? detail::some(this->c().err_handler.cb) : std::nullopt;
    }

    /// `err_mode`, with UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE.
    constexpr Self& err_mode(ucp_err_handling_mode_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_mode = value;
        return this->mark(Field::ErrHandlingMode);
    }
    [[nodiscard]] detail::Optional<Self, ucp_err_handling_mode_t> err_mode() const noexcept {
        return this->has(Field::ErrHandlingMode) ? detail::some(this->c().err_mode) : std::nullopt;
    }

    /// `flags` (ucp::EpParamsFlags), with UCP_EP_PARAM_FIELD_FLAGS.
    template <class Set = ucp::EpParamsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpParamsFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_ep_params::flags takes ucp::EpParamsFlags",
                               ucp::EpParamsFlags);
        detail::check_flags<ucp::EpParamsFlags>(value);
        this->writable().flags = detail::to_c<ucp::EpParamsFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (ucp::EpParamsFlags).
    template <class Set = ucp::EpParamsFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpParamsFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucp::EpParamsFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ucp::EpParamsFlags>(this->c().flags)) : std::nullopt;
    }

    /// `local_sockaddr`, with UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR, in UCX 1.13.1 to 1.22.0.
    constexpr Self& local_sockaddr(ucs_sock_addr_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::LocalSockAddr>,
                      "the installed release lacks ucp_ep_params::local_sockaddr; the first known "
                      "to have it is UCX 1.13.1");
        this->writable().local_sockaddr = value;
        return this->mark(Field::LocalSockAddr);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ucs_sock_addr_t> local_sockaddr() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::LocalSockAddr>,
                      "the installed release lacks ucp_ep_params::local_sockaddr; the first known "
                      "to have it is UCX 1.13.1");
        return this->has(Field::LocalSockAddr) ?
            detail::some(this->c().local_sockaddr) : std::nullopt;
    }

    /// `name`, with UCP_EP_PARAM_FIELD_NAME.
    constexpr Self& name(const char* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] detail::Optional<Self, const char*> name() const noexcept {
        return this->has(Field::Name) ? detail::some(this->c().name) : std::nullopt;
    }

    /// `sockaddr`, with UCP_EP_PARAM_FIELD_SOCK_ADDR.
    constexpr Self& sockaddr(ucs_sock_addr_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr = value;
        return this->mark(Field::SockAddr);
    }
    [[nodiscard]] detail::Optional<Self, ucs_sock_addr_t> sockaddr() const noexcept {
        return this->has(Field::SockAddr) ? detail::some(this->c().sockaddr) : std::nullopt;
    }

    /// `user_data`, with UCP_EP_PARAM_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<Self, void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_lib_attr> : TraitsOf<ucp_fingerprint, ucp::LibAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_lib_attr, Self> : public MemberAccess<Self, struct ::ucp_lib_attr> {
    using Struct = struct ::ucp_lib_attr;
    template <class C>
    using TypeOfMaxThreadLevel = decltype(C::max_thread_level);
    using ucs_thread_mode_t = detail::IfDeclared<TypeOfMaxThreadLevel, Struct>;

public:
    using Field = ucp::LibAttrField;

    /// `max_thread_level`, with UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL.
    constexpr Self& max_thread_level(ucs_thread_mode_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_thread_level = value;
        return this->mark(Field::MaxThreadLevel);
    }
    [[nodiscard]] detail::Optional<Self, ucs_thread_mode_t> max_thread_level() const noexcept {
        return this->has(Field::MaxThreadLevel) ?
            detail::some(this->c().max_thread_level) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_listener_attr> :
    TraitsOf<ucp_fingerprint, ucp::ListenerAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_listener_attr, Self> :
    public MemberAccess<Self, struct ::ucp_listener_attr> {
    using Struct = struct ::ucp_listener_attr;
    template <class C>
    using TypeOfSockaddr = decltype(C::sockaddr);
    using sockaddr_storage = detail::IfDeclared<TypeOfSockaddr, Struct>;

public:
    using Field = ucp::ListenerAttrField;

    /// `sockaddr`, with UCP_LISTENER_ATTR_FIELD_SOCKADDR.
    constexpr Self& sockaddr(sockaddr_storage value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr = value;
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] detail::Optional<Self, sockaddr_storage> sockaddr() const noexcept {
        return this->has(Field::Sockaddr) ? detail::some(this->c().sockaddr) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_listener_params> :
    TraitsOf<ucp_fingerprint, ucp::ListenerParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_listener_params, Self> :
    public MemberAccess<Self, struct ::ucp_listener_params> {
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
    using ucp_listener_accept_callback_t = detail::IfDeclared<TypeOfAcceptHandlerCb, Struct>;
    using ucp_listener_accept_handler_t = detail::IfDeclared<TypeOfAcceptHandler, Struct>;
    using ucp_listener_conn_callback_t = detail::IfDeclared<TypeOfConnHandlerCb, Struct>;
    using ucp_listener_conn_handler_t = detail::IfDeclared<TypeOfConnHandler, Struct>;
    using ucs_sock_addr_t = detail::IfDeclared<TypeOfSockaddr, Struct>;

public:
    using Field = ucp::ListenerParamsField;

    /// `accept_handler`, with UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER.
    constexpr Self& accept_handler(ucp_listener_accept_handler_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().accept_handler = value;
        return this->mark(Field::AcceptHandler);
    }
    [[nodiscard]] detail::Optional<Self, ucp_listener_accept_handler_t> accept_handler() const
        noexcept {
        return this->has(Field::AcceptHandler) ?
            detail::some(this->c().accept_handler) : std::nullopt;
    }

    /// `accept_handler.arg`, with UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER.
    constexpr Self& accept_handler_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().accept_handler.arg = value;
        return this->mark(Field::AcceptHandler);
    }
    [[nodiscard]] detail::Optional<Self, void*> accept_handler_arg() const noexcept {
        return this->has(Field::AcceptHandler) ?
            detail::some(this->c().accept_handler.arg) : std::nullopt;
    }

    /// `accept_handler.cb`, with UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER.
    constexpr Self& accept_handler_cb(ucp_listener_accept_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().accept_handler.cb = value;
        return this->mark(Field::AcceptHandler);
    }
    [[nodiscard]] detail::Optional<Self, ucp_listener_accept_callback_t> accept_handler_cb() const
        noexcept {
        return this->has(Field::AcceptHandler) ?
            detail::some(this->c().accept_handler.cb) : std::nullopt;
    }

    /// `conn_handler`, with UCP_LISTENER_PARAM_FIELD_CONN_HANDLER.
    constexpr Self& conn_handler(ucp_listener_conn_handler_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_handler = value;
        return this->mark(Field::ConnHandler);
    }
    [[nodiscard]] detail::Optional<Self, ucp_listener_conn_handler_t> conn_handler() const
        noexcept {
        return this->has(Field::ConnHandler) ? detail::some(this->c().conn_handler) : std::nullopt;
    }

    /// `conn_handler.arg`, with UCP_LISTENER_PARAM_FIELD_CONN_HANDLER.
    constexpr Self& conn_handler_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_handler.arg = value;
        return this->mark(Field::ConnHandler);
    }
    [[nodiscard]] detail::Optional<Self, void*> conn_handler_arg() const noexcept {
        return this->has(Field::ConnHandler) ?
            detail::some(this->c().conn_handler.arg) : std::nullopt;
    }

    /// `conn_handler.cb`, with UCP_LISTENER_PARAM_FIELD_CONN_HANDLER.
    constexpr Self& conn_handler_cb(ucp_listener_conn_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_handler.cb = value;
        return this->mark(Field::ConnHandler);
    }
    [[nodiscard]] detail::Optional<Self, ucp_listener_conn_callback_t> conn_handler_cb() const
        noexcept {
        return this->has(Field::ConnHandler) ?
            detail::some(this->c().conn_handler.cb) : std::nullopt;
    }

    /// `sockaddr`, with UCP_LISTENER_PARAM_FIELD_SOCK_ADDR.
    constexpr Self& sockaddr(ucs_sock_addr_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr = value;
        return this->mark(Field::SockAddr);
    }
    [[nodiscard]] detail::Optional<Self, ucs_sock_addr_t> sockaddr() const noexcept {
        return this->has(Field::SockAddr) ? detail::some(this->c().sockaddr) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_mem_advise_params> :
    TraitsOf<ucp_fingerprint, ucp::MemAdviseParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_mem_advise_params, Self> :
    public MemberAccess<Self, struct ::ucp_mem_advise_params> {
    using Struct = struct ::ucp_mem_advise_params;
    template <class C>
    using TypeOfAdvice = decltype(C::advice);
    using ucp_mem_advice_t = detail::IfDeclared<TypeOfAdvice, Struct>;

public:
    using Field = ucp::MemAdviseParamsField;

    /// `address`, with UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS.
    constexpr Self& address(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] detail::Optional<Self, void*> address() const noexcept {
        return this->has(Field::Address) ? detail::some(this->c().address) : std::nullopt;
    }

    /// `advice`, with UCP_MEM_ADVISE_PARAM_FIELD_ADVICE.
    constexpr Self& advice(ucp_mem_advice_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().advice = value;
        return this->mark(Field::Advice);
    }
    [[nodiscard]] detail::Optional<Self, ucp_mem_advice_t> advice() const noexcept {
        return this->has(Field::Advice) ? detail::some(this->c().advice) : std::nullopt;
    }

    /// `length`, with UCP_MEM_ADVISE_PARAM_FIELD_LENGTH.
    constexpr Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] detail::Optional<Self, size_t> length() const noexcept {
        return this->has(Field::Length) ? detail::some(this->c().length) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_mem_attr> : TraitsOf<ucp_fingerprint, ucp::MemAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_mem_attr, Self> : public MemberAccess<Self, struct ::ucp_mem_attr> {
    using Struct = struct ::ucp_mem_attr;
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemType, Struct>;

public:
    using Field = ucp::MemAttrField;

    /// `address`, with UCP_MEM_ATTR_FIELD_ADDRESS.
    constexpr Self& address(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] detail::Optional<Self, void*> address() const noexcept {
        return this->has(Field::Address) ? detail::some(this->c().address) : std::nullopt;
    }

    /// `length`, with UCP_MEM_ATTR_FIELD_LENGTH.
    constexpr Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] detail::Optional<Self, size_t> length() const noexcept {
        return this->has(Field::Length) ? detail::some(this->c().length) : std::nullopt;
    }

    /// `mem_type`, with UCP_MEM_ATTR_FIELD_MEM_TYPE.
    constexpr Self& mem_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& mem_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->mem_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<Self, ucs_memory_type_t> mem_type() const noexcept {
        return this->has(Field::MemType) ? detail::some(this->c().mem_type) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_mem_map_params> :
    TraitsOf<ucp_fingerprint, ucp::MemMapParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_mem_map_params, Self> :
    public MemberAccess<Self, struct ::ucp_mem_map_params> {
    using Struct = struct ::ucp_mem_map_params;
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::MemMapParamsField;

    /// `address`, with UCP_MEM_MAP_PARAM_FIELD_ADDRESS.
    constexpr Self& address(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] detail::Optional<Self, void*> address() const noexcept {
        return this->has(Field::Address) ? detail::some(this->c().address) : std::nullopt;
    }

    /// `exported_memh_buffer`, with UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER, in UCX 1.14.1 to
    /// 1.22.0.
    constexpr Self& exported_memh_buffer(const void* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::ExportedMemhBuffer>,
                      "the installed release lacks ucp_mem_map_params::exported_memh_buffer; the "
                      "first known to have it is UCX 1.14.1");
        this->writable().exported_memh_buffer = value;
        return this->mark(Field::ExportedMemhBuffer);
    }
    [[nodiscard]] constexpr detail::Optional<Self, const void*> exported_memh_buffer() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::ExportedMemhBuffer>,
                      "the installed release lacks ucp_mem_map_params::exported_memh_buffer; the "
                      "first known to have it is UCX 1.14.1");
        return this->has(Field::ExportedMemhBuffer) ?
            detail::some(this->c().exported_memh_buffer) : std::nullopt;
    }

    /// `flags` (ucp::MemMapFlags), with UCP_MEM_MAP_PARAM_FIELD_FLAGS.
    template <class Set = ucp::MemMapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemMapFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_mem_map_params::flags takes ucp::MemMapFlags",
                               ucp::MemMapFlags);
        detail::check_flags<ucp::MemMapFlags>(value);
        this->writable().flags = detail::to_c<ucp::MemMapFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (ucp::MemMapFlags).
    template <class Set = ucp::MemMapFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemMapFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucp::MemMapFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ucp::MemMapFlags>(this->c().flags)) : std::nullopt;
    }

    /// `length`, with UCP_MEM_MAP_PARAM_FIELD_LENGTH.
    constexpr Self& length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] detail::Optional<Self, size_t> length() const noexcept {
        return this->has(Field::Length) ? detail::some(this->c().length) : std::nullopt;
    }

    /// `memory_type`, with UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<Self, ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// `prot` (ucp::MemMapProts), with UCP_MEM_MAP_PARAM_FIELD_PROT.
    template <class Set = ucp::MemMapProts>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& prot(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemMapProts) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_mem_map_params::prot takes ucp::MemMapProts",
                               ucp::MemMapProts);
        detail::check_flags<ucp::MemMapProts>(value);
        this->writable().prot = detail::to_c<ucp::MemMapProts>(value);
        return this->mark(Field::Prot);
    }
    /// Adds to `prot` (ucp::MemMapProts).
    template <class Set = ucp::MemMapProts>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_prot(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemMapProts) {
        const auto before = this->has(Field::Prot) ? this->c().prot : decltype(this->c().prot){};
        this->prot(value);
        this->writable().prot = detail::either_bits(this->c().prot, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucp::MemMapProts> prot() const noexcept {
        return this->has(Field::Prot) ?
            detail::some(detail::from_c<ucp::MemMapProts>(this->c().prot)) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_memh_pack_params> :
    TraitsOf<ucp_fingerprint, ucp::MemhPackParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_memh_pack_params, Self> :
    public MemberAccess<Self, struct ::ucp_memh_pack_params> {
    using Struct = struct ::ucp_memh_pack_params;
    static_assert(detail::has_struct<Self, Struct>,
                  "the installed release lacks ucp_memh_pack_params; the first known to have it is "
                  "UCX 1.14.1");

public:
    using Field = ucp::MemhPackParamsField;

    /// `flags` (ucp::MemhPackFlags), with UCP_MEMH_PACK_PARAM_FIELD_FLAGS.
    template <class Set = ucp::MemhPackFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemhPackFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_memh_pack_params::flags takes ucp::MemhPackFlags",
                               ucp::MemhPackFlags);
        detail::check_flags<ucp::MemhPackFlags>(value);
        this->writable().flags = detail::to_c<ucp::MemhPackFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (ucp::MemhPackFlags).
    template <class Set = ucp::MemhPackFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::MemhPackFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucp::MemhPackFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ucp::MemhPackFlags>(this->c().flags)) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_params> : TraitsOf<ucp_fingerprint, ucp::ParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_params, Self> : public MemberAccess<Self, struct ::ucp_params> {
    using Struct = struct ::ucp_params;
    template <class C>
    using TypeOfRequestCleanup = decltype(C::request_cleanup);
    template <class C>
    using TypeOfRequestInit = decltype(C::request_init);
    using ucp_request_cleanup_callback_t = detail::IfDeclared<TypeOfRequestCleanup, Struct>;
    using ucp_request_init_callback_t = detail::IfDeclared<TypeOfRequestInit, Struct>;

public:
    using Field = ucp::ParamsField;

    /// `estimated_num_eps`, with UCP_PARAM_FIELD_ESTIMATED_NUM_EPS.
    constexpr Self& estimated_num_eps(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().estimated_num_eps = value;
        return this->mark(Field::EstimatedNumEps);
    }
    [[nodiscard]] detail::Optional<Self, size_t> estimated_num_eps() const noexcept {
        return this->has(Field::EstimatedNumEps) ?
            detail::some(this->c().estimated_num_eps) : std::nullopt;
    }

    /// `estimated_num_ppn`, with UCP_PARAM_FIELD_ESTIMATED_NUM_PPN.
    constexpr Self& estimated_num_ppn(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().estimated_num_ppn = value;
        return this->mark(Field::EstimatedNumPpn);
    }
    [[nodiscard]] detail::Optional<Self, size_t> estimated_num_ppn() const noexcept {
        return this->has(Field::EstimatedNumPpn) ?
            detail::some(this->c().estimated_num_ppn) : std::nullopt;
    }

    /// `features` (ucp::Features), with UCP_PARAM_FIELD_FEATURES.
    template <class Set = ucp::Features>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& features(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::Features) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_params::features takes ucp::Features", ucp::Features);
        detail::check_flags<ucp::Features>(value);
        this->writable().features = detail::to_c<ucp::Features>(value);
        return this->mark(Field::Features);
    }
    /// Adds to `features` (ucp::Features).
    template <class Set = ucp::Features>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_features(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::Features) {
        const auto before =
            this->has(Field::Features) ? this->c().features : decltype(this->c().features){};
        this->features(value);
        this->writable().features = detail::either_bits(this->c().features, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucp::Features> features() const noexcept {
        return this->has(Field::Features) ?
            detail::some(detail::from_c<ucp::Features>(this->c().features)) : std::nullopt;
    }

    /// `mt_workers_shared`, with UCP_PARAM_FIELD_MT_WORKERS_SHARED.
    constexpr Self& mt_workers_shared(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mt_workers_shared = value;
        return this->mark(Field::MtWorkersShared);
    }
    [[nodiscard]] detail::Optional<Self, int> mt_workers_shared() const noexcept {
        return this->has(Field::MtWorkersShared) ?
            detail::some(this->c().mt_workers_shared) : std::nullopt;
    }

    /// `name`, with UCP_PARAM_FIELD_NAME.
    constexpr Self& name(const char* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] detail::Optional<Self, const char*> name() const noexcept {
        return this->has(Field::Name) ? detail::some(this->c().name) : std::nullopt;
    }

    /// `node_local_id`, with UCP_PARAM_FIELD_NODE_LOCAL_ID, in UCX 1.20.1 to 1.22.0.
    constexpr Self& node_local_id(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NodeLocalId>,
                      "the installed release lacks ucp_params::node_local_id; the first known to "
                      "have it is UCX 1.20.1");
        this->writable().node_local_id = value;
        return this->mark(Field::NodeLocalId);
    }
    [[nodiscard]] constexpr detail::Optional<Self, size_t> node_local_id() const noexcept {
        static_assert(detail::has_bit<Self, Field::NodeLocalId>,
                      "the installed release lacks ucp_params::node_local_id; the first known to "
                      "have it is UCX 1.20.1");
        return this->has(Field::NodeLocalId) ? detail::some(this->c().node_local_id) : std::nullopt;
    }

    /// `request_cleanup`, with UCP_PARAM_FIELD_REQUEST_CLEANUP.
    constexpr Self& request_cleanup(ucp_request_cleanup_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request_cleanup = value;
        return this->mark(Field::RequestCleanup);
    }
    [[nodiscard]] detail::Optional<Self, ucp_request_cleanup_callback_t> request_cleanup() const
        noexcept {
        return this->has(Field::RequestCleanup) ?
            detail::some(this->c().request_cleanup) : std::nullopt;
    }

    /// `request_init`, with UCP_PARAM_FIELD_REQUEST_INIT.
    constexpr Self& request_init(ucp_request_init_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request_init = value;
        return this->mark(Field::RequestInit);
    }
    [[nodiscard]] detail::Optional<Self, ucp_request_init_callback_t> request_init() const
        noexcept {
        return this->has(Field::RequestInit) ? detail::some(this->c().request_init) : std::nullopt;
    }

    /// `request_size`, with UCP_PARAM_FIELD_REQUEST_SIZE.
    constexpr Self& request_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request_size = value;
        return this->mark(Field::RequestSize);
    }
    [[nodiscard]] detail::Optional<Self, size_t> request_size() const noexcept {
        return this->has(Field::RequestSize) ? detail::some(this->c().request_size) : std::nullopt;
    }

    /// `tag_sender_mask`, with UCP_PARAM_FIELD_TAG_SENDER_MASK.
    constexpr Self& tag_sender_mask(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().tag_sender_mask = value;
        return this->mark(Field::TagSenderMask);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> tag_sender_mask() const noexcept {
        return this->has(Field::TagSenderMask) ?
            detail::some(this->c().tag_sender_mask) : std::nullopt;
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_request_attr_t> :
    TraitsOf<ucp_fingerprint, ucp::ReqAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<detail::typedefs::ucp_request_attr_t, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_attr_t> {
    using Struct = detail::typedefs::ucp_request_attr_t;
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    template <class C>
    using TypeOfStatus = decltype(C::status);
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemType, Struct>;
    using ucs_status_t = detail::IfDeclared<TypeOfStatus, Struct>;

public:
    using Field = ucp::ReqAttrField;

    /// `debug_string`, with UCP_REQUEST_ATTR_FIELD_INFO_STRING.
    constexpr Self& debug_string(char* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().debug_string = value;
        return this->mark(Field::InfoString);
    }
    [[nodiscard]] detail::Optional<Self, char*> debug_string() const noexcept {
        return this->has(Field::InfoString) ? detail::some(this->c().debug_string) : std::nullopt;
    }

    /// `debug_string_size`, with UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE.
    constexpr Self& debug_string_size(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().debug_string_size = value;
        return this->mark(Field::InfoStringSize);
    }
    [[nodiscard]] detail::Optional<Self, size_t> debug_string_size() const noexcept {
        return this->has(Field::InfoStringSize) ?
            detail::some(this->c().debug_string_size) : std::nullopt;
    }

    /// `mem_type`, with UCP_REQUEST_ATTR_FIELD_MEM_TYPE.
    constexpr Self& mem_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& mem_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->mem_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<Self, ucs_memory_type_t> mem_type() const noexcept {
        return this->has(Field::MemType) ? detail::some(this->c().mem_type) : std::nullopt;
    }

    /// `status`, with UCP_REQUEST_ATTR_FIELD_STATUS.
    constexpr Self& status(ucs_status_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().status = value;
        return this->mark(Field::Status);
    }
    [[nodiscard]] detail::Optional<Self, ucs_status_t> status() const noexcept {
        return this->has(Field::Status) ? detail::some(this->c().status) : std::nullopt;
    }
};

template <>
struct StructTraits<detail::typedefs::ucp_request_param_t> :
    TraitsOf<ucp_fingerprint, ucp::OpAttr, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.op_attr_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.op_attr_mask = bits; }
};

template <class Self>
class Members<detail::typedefs::ucp_request_param_t, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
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
    using ucp_am_recv_data_nbx_callback_t = detail::IfDeclared<TypeOfCbRecvAm, Struct>;
    using ucp_datatype_t = detail::IfDeclared<TypeOfDatatype, Struct>;
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucp_send_nbx_callback_t = detail::IfDeclared<TypeOfCbSend, Struct>;
    using ucp_stream_recv_nbx_callback_t = detail::IfDeclared<TypeOfCbRecvStream, Struct>;
    using ucp_tag_recv_info_t = detail::PointeeIfDeclared<TypeOfRecvInfoTagInfo, Struct>;
    using ucp_tag_recv_nbx_callback_t = detail::IfDeclared<TypeOfCbRecv, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.recv`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb_recv(ucp_tag_recv_nbx_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.recv = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<Self, ucp_tag_recv_nbx_callback_t> cb_recv() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.recv) : std::nullopt;
    }

    /// `cb.recv_am`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb_recv_am(ucp_am_recv_data_nbx_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.recv_am = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<Self, ucp_am_recv_data_nbx_callback_t> cb_recv_am() const
        noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.recv_am) : std::nullopt;
    }

    /// `cb.recv_stream`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb_recv_stream(ucp_stream_recv_nbx_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.recv_stream = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<Self, ucp_stream_recv_nbx_callback_t> cb_recv_stream() const
        noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.recv_stream) : std::nullopt;
    }

    /// `cb.send`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb_send(ucp_send_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<Self, ucp_send_nbx_callback_t> cb_send() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.send) : std::nullopt;
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    constexpr Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] detail::Optional<Self, ucp_datatype_t> datatype() const noexcept {
        return this->has(Field::Datatype) ? detail::some(this->c().datatype) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FAST_CMPL.
    constexpr Self& fast_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept { return this->has(Field::FastCmpl); }

    /// `flags` (ucp::EpCloseFlags or ucp::SendAmFlags or ucp::StreamRecvFlags), with
    /// UCP_OP_ATTR_FIELD_FLAGS.
    template <class Set = ucp::EpCloseFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set,
                               "ucp_request_param_t::flags takes ucp::EpCloseFlags, "
                               "ucp::SendAmFlags or ucp::StreamRecvFlags", ucp::EpCloseFlags,
                               ucp::SendAmFlags, ucp::StreamRecvFlags);
        detail::check_flags<ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags>(value);
        this->writable().flags =
            detail::to_c<ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (ucp::EpCloseFlags, ucp::SendAmFlags or ucp::StreamRecvFlags).
    template <class Set = ucp::EpCloseFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(detail::Braced<ucp::SendAmFlags> list) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(list.set, ucp::SendAmFlags) {
        return this->flags(list.set);
    }
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(detail::Braced<ucp::SendAmFlags> list)
        noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(list.set, ucp::SendAmFlags) {
        return this->add_flags(list.set);
    }
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(detail::Braced<ucp::StreamRecvFlags> list)
        noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            list.set, ucp::StreamRecvFlags) {
        return this->flags(list.set);
    }
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(detail::Braced<ucp::StreamRecvFlags> list)
        noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            list.set, ucp::StreamRecvFlags) {
        return this->add_flags(list.set);
    }
    template <class Set = void>
    [[nodiscard]] constexpr detail::Optional<Self, detail::SetOr<Set, ucp::EpCloseFlags>> flags()
        const noexcept {
        static_assert(detail::is_one_of<Set, ucp::EpCloseFlags, ucp::SendAmFlags,
                                        ucp::StreamRecvFlags>,
                      "ucp_request_param_t::flags holds ucp::EpCloseFlags, ucp::SendAmFlags or "
                      "ucp::StreamRecvFlags; say which, as in flags<ucp::EpCloseFlags>()");
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<detail::SetOr<Set, ucp::EpCloseFlags>>(this->c().flags)) :
                std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL.
    constexpr Self& force_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::ForceImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL; the first "
                      "known to have it is UCX 1.12.1");
        return this->mark(Field::ForceImmCmpl, on);
    }
    [[nodiscard]] bool force_imm_cmpl() const noexcept { return this->has(Field::ForceImmCmpl); }

    /// `memh`, with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks ucp_request_param_t::memh; the first known to "
                      "have it is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ucp_mem_h> memh() const noexcept {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks ucp_request_param_t::memh; the first known to "
                      "have it is UCX 1.13.1");
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<Self, ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_MULTI_SEND.
    constexpr Self& multi_send(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept { return this->has(Field::MultiSend); }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    constexpr Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `recv_info.length`, with UCP_OP_ATTR_FIELD_RECV_INFO.
    constexpr Self& recv_info_length(size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_info.length = value;
        return this->mark(Field::RecvInfo);
    }
    [[nodiscard]] detail::Optional<Self, size_t*> recv_info_length() const noexcept {
        return this->has(Field::RecvInfo) ? detail::some(this->c().recv_info.length) : std::nullopt;
    }

    /// `recv_info.tag_info`, with UCP_OP_ATTR_FIELD_RECV_INFO.
    constexpr Self& recv_info_tag_info(ucp_tag_recv_info_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_info.tag_info = value;
        return this->mark(Field::RecvInfo);
    }
    [[nodiscard]] detail::Optional<Self, ucp_tag_recv_info_t*> recv_info_tag_info() const noexcept {
        return this->has(Field::RecvInfo) ?
            detail::some(this->c().recv_info.tag_info) : std::nullopt;
    }

    /// `remote`, with UCP_OP_ATTR_FIELD_REMOTE, in UCX 1.22.0.
    constexpr Self& remote(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Remote>,
                      "the installed release lacks ucp_request_param_t::remote; the first known to "
                      "have it is UCX 1.22.0");
        this->writable().remote = value;
        return this->mark(Field::Remote);
    }
    [[nodiscard]] constexpr detail::Optional<Self, const void*> remote() const noexcept {
        static_assert(detail::has_bit<Self, Field::Remote>,
                      "the installed release lacks ucp_request_param_t::remote; the first known to "
                      "have it is UCX 1.22.0");
        return this->has(Field::Remote) ? detail::some(this->c().remote) : std::nullopt;
    }

    /// `remote_count`, with UCP_OP_ATTR_FIELD_REMOTE_COUNT, in UCX 1.22.0.
    constexpr Self& remote_count(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::RemoteCount>,
                      "the installed release lacks ucp_request_param_t::remote_count; the first "
                      "known to have it is UCX 1.22.0");
        this->writable().remote_count = value;
        return this->mark(Field::RemoteCount);
    }
    [[nodiscard]] constexpr detail::Optional<Self, size_t> remote_count() const noexcept {
        static_assert(detail::has_bit<Self, Field::RemoteCount>,
                      "the installed release lacks ucp_request_param_t::remote_count; the first "
                      "known to have it is UCX 1.22.0");
        return this->has(Field::RemoteCount) ? detail::some(this->c().remote_count) : std::nullopt;
    }

    /// `remote_datatype`, with UCP_OP_ATTR_FIELD_REMOTE_DATATYPE, in UCX 1.22.0.
    constexpr Self& remote_datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::RemoteDatatype>,
                      "the installed release lacks ucp_request_param_t::remote_datatype; the first "
                      "known to have it is UCX 1.22.0");
        this->writable().remote_datatype = value;
        return this->mark(Field::RemoteDatatype);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ucp_datatype_t> remote_datatype() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::RemoteDatatype>,
                      "the installed release lacks ucp_request_param_t::remote_datatype; the first "
                      "known to have it is UCX 1.22.0");
        return this->has(Field::RemoteDatatype) ?
            detail::some(this->c().remote_datatype) : std::nullopt;
    }

    /// `reply_buffer`, with UCP_OP_ATTR_FIELD_REPLY_BUFFER.
    constexpr Self& reply_buffer(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().reply_buffer = value;
        return this->mark(Field::ReplyBuffer);
    }
    [[nodiscard]] detail::Optional<Self, void*> reply_buffer() const noexcept {
        return this->has(Field::ReplyBuffer) ? detail::some(this->c().reply_buffer) : std::nullopt;
    }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<Self, void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<Self, void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_worker_address_attr> :
    TraitsOf<ucp_fingerprint, ucp::WorkerAddressAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_worker_address_attr, Self> :
    public MemberAccess<Self, struct ::ucp_worker_address_attr> {
    using Struct = struct ::ucp_worker_address_attr;

public:
    using Field = ucp::WorkerAddressAttrField;

    /// `worker_uid`, with UCP_WORKER_ADDRESS_ATTR_FIELD_UID.
    constexpr Self& worker_uid(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().worker_uid = value;
        return this->mark(Field::Uid);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> worker_uid() const noexcept {
        return this->has(Field::Uid) ? detail::some(this->c().worker_uid) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_worker_attr> :
    TraitsOf<ucp_fingerprint, ucp::WorkerAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_worker_attr, Self> :
    public MemberAccess<Self, struct ::ucp_worker_attr> {
    using Struct = struct ::ucp_worker_attr;
    template <class C>
    using TypeOfAddress = decltype(C::address);
    template <class C>
    using TypeOfName = decltype(C::name);
    template <class C>
    using TypeOfThreadMode = decltype(C::thread_mode);
    using ucp_address_t = detail::PointeeIfDeclared<TypeOfAddress, Struct>;
    using ucs_thread_mode_t = detail::IfDeclared<TypeOfThreadMode, Struct>;

public:
    using Field = ucp::WorkerAttrField;

    /// `address`, with UCP_WORKER_ATTR_FIELD_ADDRESS.
    constexpr Self& address(ucp_address_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] detail::Optional<Self, ucp_address_t*> address() const noexcept {
        return this->has(Field::Address) ? detail::some(this->c().address) : std::nullopt;
    }

    /// `address`, `address_length`, with UCP_WORKER_ATTR_FIELD_ADDRESS.
    constexpr Self& address(ucp_address_t* address, size_t address_length) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = address;
        this->writable().address_length = address_length;
        return this->mark(Field::Address);
    }

    /// `address_flags` (ucp::WorkerAddressFlags), with UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS.
    template <class Set = ucp::WorkerAddressFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& address_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ucp::WorkerAddressFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_worker_attr::address_flags takes ucp::WorkerAddressFlags",
                               ucp::WorkerAddressFlags);
        detail::check_flags<ucp::WorkerAddressFlags>(value);
        this->writable().address_flags = detail::to_c<ucp::WorkerAddressFlags>(value);
        return this->mark(Field::AddressFlags);
    }
    /// Adds to `address_flags` (ucp::WorkerAddressFlags).
    template <class Set = ucp::WorkerAddressFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_address_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(
            value, ucp::WorkerAddressFlags) {
        const auto before = this->has(Field::AddressFlags) ?
            this->c().address_flags : decltype(this->c().address_flags){};
        this->address_flags(value);
        this->writable().address_flags = detail::either_bits(this->c().address_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucp::WorkerAddressFlags> address_flags() const noexcept {
        return this->has(Field::AddressFlags) ?
            detail::some(detail::from_c<ucp::WorkerAddressFlags>(this->c().address_flags)) :
                std::nullopt;
    }

    /// `address_length`, with UCP_WORKER_ATTR_FIELD_ADDRESS.
    constexpr Self& address_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address_length = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] detail::Optional<Self, size_t> address_length() const noexcept {
        return this->has(Field::Address) ? detail::some(this->c().address_length) : std::nullopt;
    }

    /// `max_am_header`, with UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER.
    constexpr Self& max_am_header(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_am_header = value;
        return this->mark(Field::MaxAmHeader);
    }
    [[nodiscard]] detail::Optional<Self, size_t> max_am_header() const noexcept {
        return this->has(Field::MaxAmHeader) ? detail::some(this->c().max_am_header) : std::nullopt;
    }

    /// `max_debug_string`, with UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING.
    constexpr Self& max_debug_string(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_debug_string = value;
        return this->mark(Field::MaxInfoString);
    }
    [[nodiscard]] detail::Optional<Self, size_t> max_debug_string() const noexcept {
        return this->has(Field::MaxInfoString) ?
            detail::some(this->c().max_debug_string) : std::nullopt;
    }

    /// `name` (char[32]), with UCP_WORKER_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    constexpr Self& name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        detail::copy_array<decltype(this->c().name)>(&this->writable().name, value);
        return this->mark(Field::Name);
    }
    template <class S = Self, std::enable_if_t<detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self, detail::ArrayView<detail::IfDeclared<TypeOfName, Struct>>>
        name() const noexcept {
        return this->has(Field::Name) ?
            detail::some(detail::array_view<decltype(this->c().name)>(this->c().name)) :
                std::nullopt;
    }
    template <class S = Self, std::enable_if_t<!detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self, detail::ArrayView<detail::IfDeclared<TypeOfName, Struct>>>
        name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->has(Field::Name) ?
            detail::some(detail::array_view<decltype(this->c().name)>(this->c().name)) :
                std::nullopt;
    }

    /// `thread_mode`, with UCP_WORKER_ATTR_FIELD_THREAD_MODE.
    constexpr Self& thread_mode(ucs_thread_mode_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().thread_mode = value;
        return this->mark(Field::ThreadMode);
    }
    [[nodiscard]] detail::Optional<Self, ucs_thread_mode_t> thread_mode() const noexcept {
        return this->has(Field::ThreadMode) ? detail::some(this->c().thread_mode) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::ucp_worker_params> :
    TraitsOf<ucp_fingerprint, ucp::WorkerParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::ucp_worker_params, Self> :
    public MemberAccess<Self, struct ::ucp_worker_params> {
    using Struct = struct ::ucp_worker_params;
    template <class C>
    using TypeOfCpuMask = decltype(C::cpu_mask);
    template <class C>
    using TypeOfThreadMode = decltype(C::thread_mode);
    using ucs_cpu_set_t = detail::IfDeclared<TypeOfCpuMask, Struct>;
    using ucs_thread_mode_t = detail::IfDeclared<TypeOfThreadMode, Struct>;

public:
    using Field = ucp::WorkerParamsField;

    /// `am_alignment`, with UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT.
    constexpr Self& am_alignment(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().am_alignment = value;
        return this->mark(Field::AmAlignment);
    }
    [[nodiscard]] detail::Optional<Self, size_t> am_alignment() const noexcept {
        return this->has(Field::AmAlignment) ? detail::some(this->c().am_alignment) : std::nullopt;
    }

    /// `client_id`, with UCP_WORKER_PARAM_FIELD_CLIENT_ID.
    constexpr Self& client_id(uint64_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().client_id = value;
        return this->mark(Field::ClientId);
    }
    [[nodiscard]] detail::Optional<Self, uint64_t> client_id() const noexcept {
        return this->has(Field::ClientId) ? detail::some(this->c().client_id) : std::nullopt;
    }

    /// `cpu_mask`, with UCP_WORKER_PARAM_FIELD_CPU_MASK.
    constexpr Self& cpu_mask(ucs_cpu_set_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cpu_mask = value;
        return this->mark(Field::CpuMask);
    }
    [[nodiscard]] detail::Optional<Self, ucs_cpu_set_t> cpu_mask() const noexcept {
        return this->has(Field::CpuMask) ? detail::some(this->c().cpu_mask) : std::nullopt;
    }

    /// `event_fd`, with UCP_WORKER_PARAM_FIELD_EVENT_FD.
    constexpr Self& event_fd(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().event_fd = value;
        return this->mark(Field::EventFd);
    }
    [[nodiscard]] detail::Optional<Self, int> event_fd() const noexcept {
        return this->has(Field::EventFd) ? detail::some(this->c().event_fd) : std::nullopt;
    }

    /// `events` (ucp::WakeupEventTypes), with UCP_WORKER_PARAM_FIELD_EVENTS.
    template <class Set = ucp::WakeupEventTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& events(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WakeupEventTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_worker_params::events takes ucp::WakeupEventTypes",
                               ucp::WakeupEventTypes);
        detail::check_flags<ucp::WakeupEventTypes>(value);
        this->writable().events = detail::to_c<ucp::WakeupEventTypes>(value);
        return this->mark(Field::Events);
    }
    /// Adds to `events` (ucp::WakeupEventTypes).
    template <class Set = ucp::WakeupEventTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_events(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WakeupEventTypes) {
        const auto before =
            this->has(Field::Events) ? this->c().events : decltype(this->c().events){};
        this->events(value);
        this->writable().events = detail::either_bits(this->c().events, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucp::WakeupEventTypes> events() const noexcept {
        return this->has(Field::Events) ?
            detail::some(detail::from_c<ucp::WakeupEventTypes>(this->c().events)) : std::nullopt;
    }

    /// `flags` (ucp::WorkerFlags), with UCP_WORKER_PARAM_FIELD_FLAGS.
    template <class Set = ucp::WorkerFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WorkerFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "ucp_worker_params::flags takes ucp::WorkerFlags",
                               ucp::WorkerFlags);
        detail::check_flags<ucp::WorkerFlags>(value);
        this->writable().flags = detail::to_c<ucp::WorkerFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (ucp::WorkerFlags).
    template <class Set = ucp::WorkerFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::WorkerFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, ucp::WorkerFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ucp::WorkerFlags>(this->c().flags)) : std::nullopt;
    }

    /// `name`, with UCP_WORKER_PARAM_FIELD_NAME.
    constexpr Self& name(const char* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] detail::Optional<Self, const char*> name() const noexcept {
        return this->has(Field::Name) ? detail::some(this->c().name) : std::nullopt;
    }

    /// `thread_mode`, with UCP_WORKER_PARAM_FIELD_THREAD_MODE.
    constexpr Self& thread_mode(ucs_thread_mode_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().thread_mode = value;
        return this->mark(Field::ThreadMode);
    }
    [[nodiscard]] detail::Optional<Self, ucs_thread_mode_t> thread_mode() const noexcept {
        return this->has(Field::ThreadMode) ? detail::some(this->c().thread_mode) : std::nullopt;
    }

    /// `user_data`, with UCP_WORKER_PARAM_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<Self, void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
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
