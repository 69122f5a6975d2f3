// Written by rdmaflags generate, as rdmaflags/ucp/structs.hpp. Do not edit.
// The builders and typed struct members of ucp (UCX 1.12.1 to 1.22.0).
// Each setter is a template, so a member that the installed release lacks fails only when called.
#pragma once

#include <rdmaflags/structs.hpp>
#include <rdmaflags/ucp/verify.hpp>

#include "detail/structs_shield.hpp"  // Puts macros aside.

struct ucp_am_handler_param;
struct ucp_am_recv_param;
struct ucp_conn_request_attr;
struct ucp_context_attr;
struct ucp_datatype_attr;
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
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wparentheses"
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
#pragma GCC diagnostic pop
}  // namespace rdmaflags::detail::typedefs

namespace rdmaflags::ucp {

/// Builds `ucp_am_handler_param`. Its mask is ucp::AmHandlerParamFields.
using AmHandlerParam = rdmaflags::Builder<struct ucp_am_handler_param>;

/// Builds `ucp_am_recv_param`. Its mask is ucp::AmRecvAttrs.
using AmRecvParam = rdmaflags::Builder<struct ucp_am_recv_param>;

/// Builds `ucp_conn_request_attr`. Its mask is ucp::ConnRequestAttrFields.
using ConnRequestAttr = rdmaflags::Builder<struct ucp_conn_request_attr>;

/// Builds `ucp_context_attr`. Its mask is ucp::ContextAttrFields.
using ContextAttr = rdmaflags::Builder<struct ucp_context_attr>;

/// Builds `ucp_datatype_attr`, in UCX 1.14.1 to 1.22.0. Its mask is ucp::DatatypeAttrFields.
using DatatypeAttr = rdmaflags::Builder<struct ucp_datatype_attr>;

/// Builds `ucp_dt_local_sgl_t`, in UCX 1.22.0. Its mask is ucp::DtLocalSglFields.
using DtLocalSgl = rdmaflags::Builder<detail::typedefs::ucp_dt_local_sgl_t>;

/// Builds `ucp_dt_remote_sgl_t`, in UCX 1.22.0. Its mask is ucp::DtRemoteSglFields.
using DtRemoteSgl = rdmaflags::Builder<detail::typedefs::ucp_dt_remote_sgl_t>;

/// Builds `ucp_ep_attr`. Its mask is ucp::EpAttrFields.
using EpAttr = rdmaflags::Builder<struct ucp_ep_attr>;

/// Builds `ucp_ep_evaluate_perf_attr_t`. Its mask is ucp::EpPerfAttrFields.
using EpEvaluatePerfAttr = rdmaflags::Builder<detail::typedefs::ucp_ep_evaluate_perf_attr_t>;

/// Builds `ucp_ep_evaluate_perf_param_t`. Its mask is ucp::EpPerfParamFields.
using EpEvaluatePerfParam = rdmaflags::Builder<detail::typedefs::ucp_ep_evaluate_perf_param_t>;

/// Builds `ucp_ep_params`. Its mask is ucp::EpParamsFields.
using EpParams = rdmaflags::Builder<struct ucp_ep_params>;

/// Builds `ucp_lib_attr`. Its mask is ucp::LibAttrFields.
using LibAttr = rdmaflags::Builder<struct ucp_lib_attr>;

/// Builds `ucp_listener_attr`. Its mask is ucp::ListenerAttrFields.
using ListenerAttr = rdmaflags::Builder<struct ucp_listener_attr>;

/// Builds `ucp_listener_params`. Its mask is ucp::ListenerParamsFields.
using ListenerParams = rdmaflags::Builder<struct ucp_listener_params>;

/// Builds `ucp_mem_advise_params`. Its mask is ucp::MemAdviseParamsFields.
using MemAdviseParams = rdmaflags::Builder<struct ucp_mem_advise_params>;

/// Builds `ucp_mem_attr`. Its mask is ucp::MemAttrFields.
using MemAttr = rdmaflags::Builder<struct ucp_mem_attr>;

/// Builds `ucp_mem_map_params`. Its mask is ucp::MemMapParamsFields.
using MemMapParams = rdmaflags::Builder<struct ucp_mem_map_params>;

/// Builds `ucp_memh_pack_params`, in UCX 1.14.1 to 1.22.0. Its mask is
/// ucp::MemhPackParamsFields.
using MemhPackParams = rdmaflags::Builder<struct ucp_memh_pack_params>;

/// Builds `ucp_params`. Its mask is ucp::ParamsFields.
using Params = rdmaflags::Builder<struct ucp_params>;

/// Builds `ucp_request_attr_t`. Its mask is ucp::ReqAttrFields.
using RequestAttr = rdmaflags::Builder<detail::typedefs::ucp_request_attr_t>;

/// Builds `ucp_request_param_t`. Its mask is ucp::OpAttrs.
using RequestParam = rdmaflags::Builder<detail::typedefs::ucp_request_param_t>;

/// Builds `ucp_worker_address_attr`. Its mask is ucp::WorkerAddressAttrFields.
using WorkerAddressAttr = rdmaflags::Builder<struct ucp_worker_address_attr>;

/// Builds `ucp_worker_attr`. Its mask is ucp::WorkerAttrFields.
using WorkerAttr = rdmaflags::Builder<struct ucp_worker_attr>;

/// Builds `ucp_worker_params`. Its mask is ucp::WorkerParamsFields.
using WorkerParams = rdmaflags::Builder<struct ucp_worker_params>;

}  // namespace rdmaflags::ucp

namespace rdmaflags::detail {

template <>
struct Mask<struct ucp_am_handler_param> {
    using Field = ucp::AmHandlerParamField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_am_handler_param, Self>
    : public MemberAccess<Self, ucp::AmHandlerParamField> {
    using Struct = struct ucp_am_handler_param;
    using Field = ucp::AmHandlerParamField;

public:
    /// `arg` (void *), with UCP_AM_HANDLER_PARAM_FIELD_ARG.
    template <class C = Struct>
    Self& arg(decltype(C::arg) value) noexcept {
        this->writable().arg = value;
        return this->mark(Field::Arg);
    }
    [[nodiscard]] auto arg() const noexcept {
        return this->guarded(Field::Arg, this->c().arg);
    }

    /// `cb` (ucp_am_recv_callback_t), with UCP_AM_HANDLER_PARAM_FIELD_CB.
    template <class C = Struct>
    Self& cb(decltype(C::cb) value) noexcept {
        this->writable().cb = value;
        return this->mark(Field::Cb);
    }
    [[nodiscard]] auto cb() const noexcept {
        return this->guarded(Field::Cb, this->c().cb);
    }

    /// `flags` (uint32_t), with UCP_AM_HANDLER_PARAM_FIELD_FLAGS.
    template <class T = ucp::AmCbFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ucp::AmCbFlags>,
                      "ucp_am_handler_param::flags takes ucp::AmCbFlags");
        this->writable().flags = to_c<ucp::AmCbFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ucp::AmCbFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return this->template guarded<ucp::AmCbFlags>(Field::Flags, this->c().flags);
    }

    /// `id` (unsigned int), with UCP_AM_HANDLER_PARAM_FIELD_ID.
    template <class C = Struct>
    Self& id(decltype(C::id) value) noexcept {
        this->writable().id = value;
        return this->mark(Field::Id);
    }
    [[nodiscard]] auto id() const noexcept {
        return this->guarded(Field::Id, this->c().id);
    }
};

template <>
struct Mask<struct ucp_am_recv_param> {
    using Field = ucp::AmRecvAttr;
    template <class C>
    static auto& in(C& c) noexcept { return c.recv_attr; }
};

template <class Self>
class Members<struct ucp_am_recv_param, Self>
    : public MemberAccess<Self, ucp::AmRecvAttr> {
    using Struct = struct ucp_am_recv_param;
    using Field = ucp::AmRecvAttr;

public:
    /// UCP_AM_RECV_ATTR_FLAG_DATA.
    Self& data(bool on) noexcept {
        static_assert(has_bit<Self, Field::Data>,
                      "the installed release lacks UCP_AM_RECV_ATTR_FLAG_DATA; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::Data, on);
    }
    [[nodiscard]] bool data() const noexcept {
        return this->has(Field::Data);
    }

    /// `reply_ep` (ucp_ep_h), with UCP_AM_RECV_ATTR_FIELD_REPLY_EP.
    template <class C = Struct>
    Self& reply_ep(decltype(C::reply_ep) value) noexcept {
        this->writable().reply_ep = value;
        return this->mark(Field::ReplyEp);
    }
    [[nodiscard]] auto reply_ep() const noexcept {
        return this->guarded(Field::ReplyEp, this->c().reply_ep);
    }

    /// UCP_AM_RECV_ATTR_FLAG_RNDV.
    Self& rndv(bool on) noexcept {
        static_assert(has_bit<Self, Field::Rndv>,
                      "the installed release lacks UCP_AM_RECV_ATTR_FLAG_RNDV; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::Rndv, on);
    }
    [[nodiscard]] bool rndv() const noexcept {
        return this->has(Field::Rndv);
    }
};

template <>
struct Mask<struct ucp_conn_request_attr> {
    using Field = ucp::ConnRequestAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_conn_request_attr, Self>
    : public MemberAccess<Self, ucp::ConnRequestAttrField> {
    using Struct = struct ucp_conn_request_attr;
    using Field = ucp::ConnRequestAttrField;

public:
    /// `client_address` (struct sockaddr_storage), with UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR.
    template <class C = Struct>
    Self& client_address(decltype(C::client_address) value) noexcept {
        this->writable().client_address = value;
        return this->mark(Field::ClientAddr);
    }
    [[nodiscard]] auto client_address() const noexcept {
        return this->guarded(Field::ClientAddr, this->c().client_address);
    }

    /// `client_id` (uint64_t), with UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID.
    template <class C = Struct>
    Self& client_id(decltype(C::client_id) value) noexcept {
        this->writable().client_id = value;
        return this->mark(Field::ClientId);
    }
    [[nodiscard]] auto client_id() const noexcept {
        return this->guarded(Field::ClientId, this->c().client_id);
    }
};

template <>
struct Mask<struct ucp_context_attr> {
    using Field = ucp::ContextAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_context_attr, Self>
    : public MemberAccess<Self, ucp::ContextAttrField> {
    using Struct = struct ucp_context_attr;
    using Field = ucp::ContextAttrField;
    template <class C>
    using DeviceCounterSizeType = decltype(C::device_counter_size);

public:
    /// `device_counter_size` (size_t), with UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE, in UCX 1.20.1 to
    /// 1.22.0.
    template <class C = Struct>
    Self& device_counter_size(IfDeclared<DeviceCounterSizeType, C> value) noexcept {
        static_assert(has_bit<Self, Field::DeviceCounterSize>,
                      "the installed release lacks ucp_context_attr::device_counter_size; the "
                      "first known to have it is UCX 1.20.1");
        this->writable().device_counter_size = value;
        return this->mark(Field::DeviceCounterSize);
    }
    [[nodiscard]] auto device_counter_size() const noexcept {
        static_assert(has_bit<Self, Field::DeviceCounterSize>,
                      "the installed release lacks ucp_context_attr::device_counter_size; the "
                      "first known to have it is UCX 1.20.1");
        return this->guarded(Field::DeviceCounterSize, this->c().device_counter_size);
    }

    /// `memory_types` (uint64_t), with UCP_ATTR_FIELD_MEMORY_TYPES.
    template <class T = ucs::MemoryTypes>
    Self& memory_types(T value) noexcept {
        static_assert(is_one_of<T, ucs::MemoryTypes>,
                      "ucp_context_attr::memory_types takes ucs::MemoryTypes");
        this->writable().memory_types = to_c<ucs::MemoryTypes>(value);
        return this->mark(Field::MemoryTypes);
    }
    template <class T = ucs::MemoryTypes>
    Self& add_memory_types(T value) noexcept {
        const auto before = this->earlier(Field::MemoryTypes, this->c().memory_types);
        this->memory_types(value);
        this->writable().memory_types |= before;
        return this->self();
    }
    [[nodiscard]] auto memory_types() const noexcept {
        return this->template guarded<ucs::MemoryTypes>(Field::MemoryTypes, this->c().memory_types);
    }

    /// `name` (char[32]), with UCP_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    Self& name(const T (&value)[Size]) noexcept {
        copy_array(this->writable().name, value);
        return this->mark(Field::Name);
    }
    [[nodiscard]] auto name() const noexcept {
        return this->guarded(Field::Name, this->c().name);
    }

    /// `request_size` (size_t), with UCP_ATTR_FIELD_REQUEST_SIZE.
    template <class C = Struct>
    Self& request_size(decltype(C::request_size) value) noexcept {
        this->writable().request_size = value;
        return this->mark(Field::RequestSize);
    }
    [[nodiscard]] auto request_size() const noexcept {
        return this->guarded(Field::RequestSize, this->c().request_size);
    }

    /// `thread_mode` (ucs_thread_mode_t), with UCP_ATTR_FIELD_THREAD_MODE.
    template <class C = Struct>
    Self& thread_mode(decltype(C::thread_mode) value) noexcept {
        this->writable().thread_mode = value;
        return this->mark(Field::ThreadMode);
    }
    [[nodiscard]] auto thread_mode() const noexcept {
        return this->guarded(Field::ThreadMode, this->c().thread_mode);
    }
};

template <>
struct Mask<struct ucp_datatype_attr> {
    using Field = ucp::DatatypeAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_datatype_attr, Self>
    : public MemberAccess<Self, ucp::DatatypeAttrField> {
    using Struct = struct ucp_datatype_attr;
    using Field = ucp::DatatypeAttrField;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_datatype_attr; the first known to have it "
                  "is UCX 1.14.1");

public:
    /// `buffer` (const void *), with UCP_DATATYPE_ATTR_FIELD_BUFFER.
    template <class C = Struct>
    Self& buffer(decltype(C::buffer) value) noexcept {
        this->writable().buffer = value;
        return this->mark(Field::Buffer);
    }
    [[nodiscard]] auto buffer() const noexcept {
        return this->guarded(Field::Buffer, this->c().buffer);
    }

    /// `count` (size_t), with UCP_DATATYPE_ATTR_FIELD_COUNT.
    template <class C = Struct>
    Self& count(decltype(C::count) value) noexcept {
        this->writable().count = value;
        return this->mark(Field::Count);
    }
    [[nodiscard]] auto count() const noexcept {
        return this->guarded(Field::Count, this->c().count);
    }

    /// `packed_size` (size_t), with UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE.
    template <class C = Struct>
    Self& packed_size(decltype(C::packed_size) value) noexcept {
        this->writable().packed_size = value;
        return this->mark(Field::PackedSize);
    }
    [[nodiscard]] auto packed_size() const noexcept {
        return this->guarded(Field::PackedSize, this->c().packed_size);
    }
};

template <>
struct Mask<detail::typedefs::ucp_dt_local_sgl_t> {
    using Field = ucp::DtLocalSglField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<detail::typedefs::ucp_dt_local_sgl_t, Self>
    : public MemberAccess<Self, ucp::DtLocalSglField> {
    using Struct = detail::typedefs::ucp_dt_local_sgl_t;
    using Field = ucp::DtLocalSglField;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_dt_local_sgl_t; the first known to have "
                  "it is UCX 1.22.0");

public:
    /// `buffers` (void *const *), with UCP_DT_LOCAL_SGL_FIELD_BUFFERS.
    template <class C = Struct>
    Self& buffers(decltype(C::buffers) value) noexcept {
        this->writable().buffers = value;
        return this->mark(Field::Buffers);
    }
    [[nodiscard]] auto buffers() const noexcept {
        return this->guarded(Field::Buffers, this->c().buffers);
    }

    /// `counts` (const size_t *), with UCP_DT_LOCAL_SGL_FIELD_COUNTS.
    template <class C = Struct>
    Self& counts(decltype(C::counts) value) noexcept {
        this->writable().counts = value;
        return this->mark(Field::Counts);
    }
    [[nodiscard]] auto counts() const noexcept {
        return this->guarded(Field::Counts, this->c().counts);
    }

    /// `lengths` (const size_t *), with UCP_DT_LOCAL_SGL_FIELD_LENGTHS.
    template <class C = Struct>
    Self& lengths(decltype(C::lengths) value) noexcept {
        this->writable().lengths = value;
        return this->mark(Field::Lengths);
    }
    [[nodiscard]] auto lengths() const noexcept {
        return this->guarded(Field::Lengths, this->c().lengths);
    }

    /// `memhs` (const ucp_mem_h *), with UCP_DT_LOCAL_SGL_FIELD_MEMHS.
    template <class C = Struct>
    Self& memhs(decltype(C::memhs) value) noexcept {
        this->writable().memhs = value;
        return this->mark(Field::Memhs);
    }
    [[nodiscard]] auto memhs() const noexcept {
        return this->guarded(Field::Memhs, this->c().memhs);
    }

    /// `strides` (const size_t *), with UCP_DT_LOCAL_SGL_FIELD_STRIDES.
    template <class C = Struct>
    Self& strides(decltype(C::strides) value) noexcept {
        this->writable().strides = value;
        return this->mark(Field::Strides);
    }
    [[nodiscard]] auto strides() const noexcept {
        return this->guarded(Field::Strides, this->c().strides);
    }
};

template <>
struct Mask<detail::typedefs::ucp_dt_remote_sgl_t> {
    using Field = ucp::DtRemoteSglField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<detail::typedefs::ucp_dt_remote_sgl_t, Self>
    : public MemberAccess<Self, ucp::DtRemoteSglField> {
    using Struct = detail::typedefs::ucp_dt_remote_sgl_t;
    using Field = ucp::DtRemoteSglField;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_dt_remote_sgl_t; the first known to have "
                  "it is UCX 1.22.0");

public:
    /// `lengths` (const size_t *), with UCP_DT_REMOTE_SGL_FIELD_LENGTHS.
    template <class C = Struct>
    Self& lengths(decltype(C::lengths) value) noexcept {
        this->writable().lengths = value;
        return this->mark(Field::Lengths);
    }
    [[nodiscard]] auto lengths() const noexcept {
        return this->guarded(Field::Lengths, this->c().lengths);
    }

    /// `remote_addrs` (const uint64_t *), with UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS.
    template <class C = Struct>
    Self& remote_addrs(decltype(C::remote_addrs) value) noexcept {
        this->writable().remote_addrs = value;
        return this->mark(Field::RemoteAddrs);
    }
    [[nodiscard]] auto remote_addrs() const noexcept {
        return this->guarded(Field::RemoteAddrs, this->c().remote_addrs);
    }

    /// `rkeys` (const ucp_rkey_h *), with UCP_DT_REMOTE_SGL_FIELD_RKEYS.
    template <class C = Struct>
    Self& rkeys(decltype(C::rkeys) value) noexcept {
        this->writable().rkeys = value;
        return this->mark(Field::Rkeys);
    }
    [[nodiscard]] auto rkeys() const noexcept {
        return this->guarded(Field::Rkeys, this->c().rkeys);
    }
};

template <>
struct Mask<struct ucp_ep_attr> {
    using Field = ucp::EpAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_ep_attr, Self>
    : public MemberAccess<Self, ucp::EpAttrField> {
    using Struct = struct ucp_ep_attr;
    using Field = ucp::EpAttrField;
    template <class C>
    using TransportsType = decltype(C::transports);
    template <class C>
    using UserDataType = decltype(C::user_data);

public:
    /// `local_sockaddr` (struct sockaddr_storage), with UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR.
    template <class C = Struct>
    Self& local_sockaddr(decltype(C::local_sockaddr) value) noexcept {
        this->writable().local_sockaddr = value;
        return this->mark(Field::LocalSockaddr);
    }
    [[nodiscard]] auto local_sockaddr() const noexcept {
        return this->guarded(Field::LocalSockaddr, this->c().local_sockaddr);
    }

    /// `name` (char[32]), with UCP_EP_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    Self& name(const T (&value)[Size]) noexcept {
        copy_array(this->writable().name, value);
        return this->mark(Field::Name);
    }
    [[nodiscard]] auto name() const noexcept {
        return this->guarded(Field::Name, this->c().name);
    }

    /// `remote_sockaddr` (struct sockaddr_storage), with UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR.
    template <class C = Struct>
    Self& remote_sockaddr(decltype(C::remote_sockaddr) value) noexcept {
        this->writable().remote_sockaddr = value;
        return this->mark(Field::RemoteSockaddr);
    }
    [[nodiscard]] auto remote_sockaddr() const noexcept {
        return this->guarded(Field::RemoteSockaddr, this->c().remote_sockaddr);
    }

    /// `transports` (ucp_transports_t), with UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0.
    template <class C = Struct>
    Self& transports(IfDeclared<TransportsType, C> value) noexcept {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports; the first known to "
                      "have it is UCX 1.14.1");
        this->writable().transports = value;
        return this->mark(Field::Transports);
    }
    [[nodiscard]] auto transports() const noexcept {
        static_assert(has_bit<Self, Field::Transports>,
                      "the installed release lacks ucp_ep_attr::transports; the first known to "
                      "have it is UCX 1.14.1");
        return this->guarded(Field::Transports, this->c().transports);
    }

    /// `user_data` (void *), with UCP_EP_ATTR_FIELD_USER_DATA, in UCX 1.18.1 to 1.22.0.
    template <class C = Struct>
    Self& user_data(IfDeclared<UserDataType, C> value) noexcept {
        static_assert(has_bit<Self, Field::UserData>,
                      "the installed release lacks ucp_ep_attr::user_data; the first known to "
                      "have it is UCX 1.18.1");
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] auto user_data() const noexcept {
        static_assert(has_bit<Self, Field::UserData>,
                      "the installed release lacks ucp_ep_attr::user_data; the first known to "
                      "have it is UCX 1.18.1");
        return this->guarded(Field::UserData, this->c().user_data);
    }
};

template <>
struct Mask<detail::typedefs::ucp_ep_evaluate_perf_attr_t> {
    using Field = ucp::EpPerfAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<detail::typedefs::ucp_ep_evaluate_perf_attr_t, Self>
    : public MemberAccess<Self, ucp::EpPerfAttrField> {
    using Struct = detail::typedefs::ucp_ep_evaluate_perf_attr_t;
    using Field = ucp::EpPerfAttrField;

public:
    /// `estimated_time` (double), with UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME.
    template <class C = Struct>
    Self& estimated_time(decltype(C::estimated_time) value) noexcept {
        this->writable().estimated_time = value;
        return this->mark(Field::EstimatedTime);
    }
    [[nodiscard]] auto estimated_time() const noexcept {
        return this->guarded(Field::EstimatedTime, this->c().estimated_time);
    }
};

template <>
struct Mask<detail::typedefs::ucp_ep_evaluate_perf_param_t> {
    using Field = ucp::EpPerfParamField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<detail::typedefs::ucp_ep_evaluate_perf_param_t, Self>
    : public MemberAccess<Self, ucp::EpPerfParamField> {
    using Struct = detail::typedefs::ucp_ep_evaluate_perf_param_t;
    using Field = ucp::EpPerfParamField;

public:
    /// `message_size` (size_t), with UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE.
    template <class C = Struct>
    Self& message_size(decltype(C::message_size) value) noexcept {
        this->writable().message_size = value;
        return this->mark(Field::MessageSize);
    }
    [[nodiscard]] auto message_size() const noexcept {
        return this->guarded(Field::MessageSize, this->c().message_size);
    }
};

template <>
struct Mask<struct ucp_ep_params> {
    using Field = ucp::EpParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_ep_params, Self>
    : public MemberAccess<Self, ucp::EpParamsField> {
    using Struct = struct ucp_ep_params;
    using Field = ucp::EpParamsField;
    template <class C>
    using LocalSockaddrType = decltype(C::local_sockaddr);

public:
    /// `address` (const ucp_address_t *), with UCP_EP_PARAM_FIELD_REMOTE_ADDRESS.
    template <class C = Struct>
    Self& address(decltype(C::address) value) noexcept {
        this->writable().address = value;
        return this->mark(Field::RemoteAddress);
    }
    [[nodiscard]] auto address() const noexcept {
        return this->guarded(Field::RemoteAddress, this->c().address);
    }

    /// `conn_request` (ucp_conn_request_h), with UCP_EP_PARAM_FIELD_CONN_REQUEST.
    template <class C = Struct>
    Self& conn_request(decltype(C::conn_request) value) noexcept {
        this->writable().conn_request = value;
        return this->mark(Field::ConnRequest);
    }
    [[nodiscard]] auto conn_request() const noexcept {
        return this->guarded(Field::ConnRequest, this->c().conn_request);
    }

    /// `err_handler` (ucp_err_handler_t), with UCP_EP_PARAM_FIELD_ERR_HANDLER.
    template <class C = Struct>
    Self& err_handler(decltype(C::err_handler) value) noexcept {
        this->writable().err_handler = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] auto err_handler() const noexcept {
        return this->guarded(Field::ErrHandler, this->c().err_handler);
    }

    /// `err_mode` (ucp_err_handling_mode_t), with UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE.
    template <class C = Struct>
    Self& err_mode(decltype(C::err_mode) value) noexcept {
        this->writable().err_mode = value;
        return this->mark(Field::ErrHandlingMode);
    }
    [[nodiscard]] auto err_mode() const noexcept {
        return this->guarded(Field::ErrHandlingMode, this->c().err_mode);
    }

    /// `flags` (unsigned int), with UCP_EP_PARAM_FIELD_FLAGS.
    template <class T = ucp::EpParamsFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ucp::EpParamsFlags>,
                      "ucp_ep_params::flags takes ucp::EpParamsFlags");
        this->writable().flags = to_c<ucp::EpParamsFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ucp::EpParamsFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return this->template guarded<ucp::EpParamsFlags>(Field::Flags, this->c().flags);
    }

    /// `local_sockaddr` (ucs_sock_addr_t), with UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR, in UCX 1.13.1
    /// to 1.22.0.
    template <class C = Struct>
    Self& local_sockaddr(IfDeclared<LocalSockaddrType, C> value) noexcept {
        static_assert(has_bit<Self, Field::LocalSockAddr>,
                      "the installed release lacks ucp_ep_params::local_sockaddr; the first "
                      "known to have it is UCX 1.13.1");
        this->writable().local_sockaddr = value;
        return this->mark(Field::LocalSockAddr);
    }
    [[nodiscard]] auto local_sockaddr() const noexcept {
        static_assert(has_bit<Self, Field::LocalSockAddr>,
                      "the installed release lacks ucp_ep_params::local_sockaddr; the first "
                      "known to have it is UCX 1.13.1");
        return this->guarded(Field::LocalSockAddr, this->c().local_sockaddr);
    }

    /// `name` (const char *), with UCP_EP_PARAM_FIELD_NAME.
    template <class C = Struct>
    Self& name(decltype(C::name) value) noexcept {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] auto name() const noexcept {
        return this->guarded(Field::Name, this->c().name);
    }

    /// `sockaddr` (ucs_sock_addr_t), with UCP_EP_PARAM_FIELD_SOCK_ADDR.
    template <class C = Struct>
    Self& sockaddr(decltype(C::sockaddr) value) noexcept {
        this->writable().sockaddr = value;
        return this->mark(Field::SockAddr);
    }
    [[nodiscard]] auto sockaddr() const noexcept {
        return this->guarded(Field::SockAddr, this->c().sockaddr);
    }

    /// `user_data` (void *), with UCP_EP_PARAM_FIELD_USER_DATA.
    template <class C = Struct>
    Self& user_data(decltype(C::user_data) value) noexcept {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] auto user_data() const noexcept {
        return this->guarded(Field::UserData, this->c().user_data);
    }
};

template <>
struct Mask<struct ucp_lib_attr> {
    using Field = ucp::LibAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_lib_attr, Self>
    : public MemberAccess<Self, ucp::LibAttrField> {
    using Struct = struct ucp_lib_attr;
    using Field = ucp::LibAttrField;

public:
    /// `max_thread_level` (ucs_thread_mode_t), with UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL.
    template <class C = Struct>
    Self& max_thread_level(decltype(C::max_thread_level) value) noexcept {
        this->writable().max_thread_level = value;
        return this->mark(Field::MaxThreadLevel);
    }
    [[nodiscard]] auto max_thread_level() const noexcept {
        return this->guarded(Field::MaxThreadLevel, this->c().max_thread_level);
    }
};

template <>
struct Mask<struct ucp_listener_attr> {
    using Field = ucp::ListenerAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_listener_attr, Self>
    : public MemberAccess<Self, ucp::ListenerAttrField> {
    using Struct = struct ucp_listener_attr;
    using Field = ucp::ListenerAttrField;

public:
    /// `sockaddr` (struct sockaddr_storage), with UCP_LISTENER_ATTR_FIELD_SOCKADDR.
    template <class C = Struct>
    Self& sockaddr(decltype(C::sockaddr) value) noexcept {
        this->writable().sockaddr = value;
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] auto sockaddr() const noexcept {
        return this->guarded(Field::Sockaddr, this->c().sockaddr);
    }
};

template <>
struct Mask<struct ucp_listener_params> {
    using Field = ucp::ListenerParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_listener_params, Self>
    : public MemberAccess<Self, ucp::ListenerParamsField> {
    using Struct = struct ucp_listener_params;
    using Field = ucp::ListenerParamsField;

public:
    /// `accept_handler` (ucp_listener_accept_handler_t), with
    /// UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER.
    template <class C = Struct>
    Self& accept_handler(decltype(C::accept_handler) value) noexcept {
        this->writable().accept_handler = value;
        return this->mark(Field::AcceptHandler);
    }
    [[nodiscard]] auto accept_handler() const noexcept {
        return this->guarded(Field::AcceptHandler, this->c().accept_handler);
    }

    /// `conn_handler` (ucp_listener_conn_handler_t), with UCP_LISTENER_PARAM_FIELD_CONN_HANDLER.
    template <class C = Struct>
    Self& conn_handler(decltype(C::conn_handler) value) noexcept {
        this->writable().conn_handler = value;
        return this->mark(Field::ConnHandler);
    }
    [[nodiscard]] auto conn_handler() const noexcept {
        return this->guarded(Field::ConnHandler, this->c().conn_handler);
    }

    /// `sockaddr` (ucs_sock_addr_t), with UCP_LISTENER_PARAM_FIELD_SOCK_ADDR.
    template <class C = Struct>
    Self& sockaddr(decltype(C::sockaddr) value) noexcept {
        this->writable().sockaddr = value;
        return this->mark(Field::SockAddr);
    }
    [[nodiscard]] auto sockaddr() const noexcept {
        return this->guarded(Field::SockAddr, this->c().sockaddr);
    }
};

template <>
struct Mask<struct ucp_mem_advise_params> {
    using Field = ucp::MemAdviseParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_mem_advise_params, Self>
    : public MemberAccess<Self, ucp::MemAdviseParamsField> {
    using Struct = struct ucp_mem_advise_params;
    using Field = ucp::MemAdviseParamsField;

public:
    /// `address` (void *), with UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS.
    template <class C = Struct>
    Self& address(decltype(C::address) value) noexcept {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] auto address() const noexcept {
        return this->guarded(Field::Address, this->c().address);
    }

    /// `advice` (ucp_mem_advice_t), with UCP_MEM_ADVISE_PARAM_FIELD_ADVICE.
    template <class C = Struct>
    Self& advice(decltype(C::advice) value) noexcept {
        this->writable().advice = value;
        return this->mark(Field::Advice);
    }
    [[nodiscard]] auto advice() const noexcept {
        return this->guarded(Field::Advice, this->c().advice);
    }

    /// `length` (size_t), with UCP_MEM_ADVISE_PARAM_FIELD_LENGTH.
    template <class C = Struct>
    Self& length(decltype(C::length) value) noexcept {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] auto length() const noexcept {
        return this->guarded(Field::Length, this->c().length);
    }
};

template <>
struct Mask<struct ucp_mem_attr> {
    using Field = ucp::MemAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_mem_attr, Self>
    : public MemberAccess<Self, ucp::MemAttrField> {
    using Struct = struct ucp_mem_attr;
    using Field = ucp::MemAttrField;

public:
    /// `address` (void *), with UCP_MEM_ATTR_FIELD_ADDRESS.
    template <class C = Struct>
    Self& address(decltype(C::address) value) noexcept {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] auto address() const noexcept {
        return this->guarded(Field::Address, this->c().address);
    }

    /// `length` (size_t), with UCP_MEM_ATTR_FIELD_LENGTH.
    template <class C = Struct>
    Self& length(decltype(C::length) value) noexcept {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] auto length() const noexcept {
        return this->guarded(Field::Length, this->c().length);
    }

    /// `mem_type` (ucs_memory_type_t), with UCP_MEM_ATTR_FIELD_MEM_TYPE.
    template <class C = Struct>
    Self& mem_type(decltype(C::mem_type) value) noexcept {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    [[nodiscard]] auto mem_type() const noexcept {
        return this->guarded(Field::MemType, this->c().mem_type);
    }
};

template <>
struct Mask<struct ucp_mem_map_params> {
    using Field = ucp::MemMapParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_mem_map_params, Self>
    : public MemberAccess<Self, ucp::MemMapParamsField> {
    using Struct = struct ucp_mem_map_params;
    using Field = ucp::MemMapParamsField;
    template <class C>
    using ExportedMemhBufferType = decltype(C::exported_memh_buffer);

public:
    /// `address` (void *), with UCP_MEM_MAP_PARAM_FIELD_ADDRESS.
    template <class C = Struct>
    Self& address(decltype(C::address) value) noexcept {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] auto address() const noexcept {
        return this->guarded(Field::Address, this->c().address);
    }

    /// `exported_memh_buffer` (const void *), with UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER, in
    /// UCX 1.14.1 to 1.22.0.
    template <class C = Struct>
    Self& exported_memh_buffer(IfDeclared<ExportedMemhBufferType, C> value) noexcept {
        static_assert(has_bit<Self, Field::ExportedMemhBuffer>,
                      "the installed release lacks ucp_mem_map_params::exported_memh_buffer; the "
                      "first known to have it is UCX 1.14.1");
        this->writable().exported_memh_buffer = value;
        return this->mark(Field::ExportedMemhBuffer);
    }
    [[nodiscard]] auto exported_memh_buffer() const noexcept {
        static_assert(has_bit<Self, Field::ExportedMemhBuffer>,
                      "the installed release lacks ucp_mem_map_params::exported_memh_buffer; the "
                      "first known to have it is UCX 1.14.1");
        return this->guarded(Field::ExportedMemhBuffer, this->c().exported_memh_buffer);
    }

    /// `flags` (unsigned int), with UCP_MEM_MAP_PARAM_FIELD_FLAGS.
    template <class T = ucp::MemMapFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ucp::MemMapFlags>,
                      "ucp_mem_map_params::flags takes ucp::MemMapFlags");
        this->writable().flags = to_c<ucp::MemMapFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ucp::MemMapFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return this->template guarded<ucp::MemMapFlags>(Field::Flags, this->c().flags);
    }

    /// `length` (size_t), with UCP_MEM_MAP_PARAM_FIELD_LENGTH.
    template <class C = Struct>
    Self& length(decltype(C::length) value) noexcept {
        this->writable().length = value;
        return this->mark(Field::Length);
    }
    [[nodiscard]] auto length() const noexcept {
        return this->guarded(Field::Length, this->c().length);
    }

    /// `memory_type` (ucs_memory_type_t), with UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE.
    template <class C = Struct>
    Self& memory_type(decltype(C::memory_type) value) noexcept {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    [[nodiscard]] auto memory_type() const noexcept {
        return this->guarded(Field::MemoryType, this->c().memory_type);
    }

    /// `prot` (unsigned int), with UCP_MEM_MAP_PARAM_FIELD_PROT.
    template <class T = ucp::MemMapProts>
    Self& prot(T value) noexcept {
        static_assert(is_one_of<T, ucp::MemMapProts>,
                      "ucp_mem_map_params::prot takes ucp::MemMapProts");
        this->writable().prot = to_c<ucp::MemMapProts>(value);
        return this->mark(Field::Prot);
    }
    template <class T = ucp::MemMapProts>
    Self& add_prot(T value) noexcept {
        const auto before = this->earlier(Field::Prot, this->c().prot);
        this->prot(value);
        this->writable().prot |= before;
        return this->self();
    }
    [[nodiscard]] auto prot() const noexcept {
        return this->template guarded<ucp::MemMapProts>(Field::Prot, this->c().prot);
    }
};

template <>
struct Mask<struct ucp_memh_pack_params> {
    using Field = ucp::MemhPackParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_memh_pack_params, Self>
    : public MemberAccess<Self, ucp::MemhPackParamsField> {
    using Struct = struct ucp_memh_pack_params;
    using Field = ucp::MemhPackParamsField;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucp_memh_pack_params; the first known to have "
                  "it is UCX 1.14.1");

public:
    /// `flags` (uint64_t), with UCP_MEMH_PACK_PARAM_FIELD_FLAGS.
    template <class T = ucp::MemhPackFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ucp::MemhPackFlags>,
                      "ucp_memh_pack_params::flags takes ucp::MemhPackFlags");
        this->writable().flags = to_c<ucp::MemhPackFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ucp::MemhPackFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return this->template guarded<ucp::MemhPackFlags>(Field::Flags, this->c().flags);
    }
};

template <>
struct Mask<struct ucp_params> {
    using Field = ucp::ParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_params, Self>
    : public MemberAccess<Self, ucp::ParamsField> {
    using Struct = struct ucp_params;
    using Field = ucp::ParamsField;
    template <class C>
    using NodeLocalIdType = decltype(C::node_local_id);

public:
    /// `estimated_num_eps` (size_t), with UCP_PARAM_FIELD_ESTIMATED_NUM_EPS.
    template <class C = Struct>
    Self& estimated_num_eps(decltype(C::estimated_num_eps) value) noexcept {
        this->writable().estimated_num_eps = value;
        return this->mark(Field::EstimatedNumEps);
    }
    [[nodiscard]] auto estimated_num_eps() const noexcept {
        return this->guarded(Field::EstimatedNumEps, this->c().estimated_num_eps);
    }

    /// `estimated_num_ppn` (size_t), with UCP_PARAM_FIELD_ESTIMATED_NUM_PPN.
    template <class C = Struct>
    Self& estimated_num_ppn(decltype(C::estimated_num_ppn) value) noexcept {
        this->writable().estimated_num_ppn = value;
        return this->mark(Field::EstimatedNumPpn);
    }
    [[nodiscard]] auto estimated_num_ppn() const noexcept {
        return this->guarded(Field::EstimatedNumPpn, this->c().estimated_num_ppn);
    }

    /// `features` (uint64_t), with UCP_PARAM_FIELD_FEATURES.
    template <class T = ucp::Features>
    Self& features(T value) noexcept {
        static_assert(is_one_of<T, ucp::Features>,
                      "ucp_params::features takes ucp::Features");
        this->writable().features = to_c<ucp::Features>(value);
        return this->mark(Field::Features);
    }
    template <class T = ucp::Features>
    Self& add_features(T value) noexcept {
        const auto before = this->earlier(Field::Features, this->c().features);
        this->features(value);
        this->writable().features |= before;
        return this->self();
    }
    [[nodiscard]] auto features() const noexcept {
        return this->template guarded<ucp::Features>(Field::Features, this->c().features);
    }

    /// `mt_workers_shared` (int), with UCP_PARAM_FIELD_MT_WORKERS_SHARED.
    template <class C = Struct>
    Self& mt_workers_shared(decltype(C::mt_workers_shared) value) noexcept {
        this->writable().mt_workers_shared = value;
        return this->mark(Field::MtWorkersShared);
    }
    [[nodiscard]] auto mt_workers_shared() const noexcept {
        return this->guarded(Field::MtWorkersShared, this->c().mt_workers_shared);
    }

    /// `name` (const char *), with UCP_PARAM_FIELD_NAME.
    template <class C = Struct>
    Self& name(decltype(C::name) value) noexcept {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] auto name() const noexcept {
        return this->guarded(Field::Name, this->c().name);
    }

    /// `node_local_id` (size_t), with UCP_PARAM_FIELD_NODE_LOCAL_ID, in UCX 1.20.1 to 1.22.0.
    template <class C = Struct>
    Self& node_local_id(IfDeclared<NodeLocalIdType, C> value) noexcept {
        static_assert(has_bit<Self, Field::NodeLocalId>,
                      "the installed release lacks ucp_params::node_local_id; the first known to "
                      "have it is UCX 1.20.1");
        this->writable().node_local_id = value;
        return this->mark(Field::NodeLocalId);
    }
    [[nodiscard]] auto node_local_id() const noexcept {
        static_assert(has_bit<Self, Field::NodeLocalId>,
                      "the installed release lacks ucp_params::node_local_id; the first known to "
                      "have it is UCX 1.20.1");
        return this->guarded(Field::NodeLocalId, this->c().node_local_id);
    }

    /// `request_cleanup` (ucp_request_cleanup_callback_t), with UCP_PARAM_FIELD_REQUEST_CLEANUP.
    template <class C = Struct>
    Self& request_cleanup(decltype(C::request_cleanup) value) noexcept {
        this->writable().request_cleanup = value;
        return this->mark(Field::RequestCleanup);
    }
    [[nodiscard]] auto request_cleanup() const noexcept {
        return this->guarded(Field::RequestCleanup, this->c().request_cleanup);
    }

    /// `request_init` (ucp_request_init_callback_t), with UCP_PARAM_FIELD_REQUEST_INIT.
    template <class C = Struct>
    Self& request_init(decltype(C::request_init) value) noexcept {
        this->writable().request_init = value;
        return this->mark(Field::RequestInit);
    }
    [[nodiscard]] auto request_init() const noexcept {
        return this->guarded(Field::RequestInit, this->c().request_init);
    }

    /// `request_size` (size_t), with UCP_PARAM_FIELD_REQUEST_SIZE.
    template <class C = Struct>
    Self& request_size(decltype(C::request_size) value) noexcept {
        this->writable().request_size = value;
        return this->mark(Field::RequestSize);
    }
    [[nodiscard]] auto request_size() const noexcept {
        return this->guarded(Field::RequestSize, this->c().request_size);
    }

    /// `tag_sender_mask` (uint64_t), with UCP_PARAM_FIELD_TAG_SENDER_MASK.
    template <class C = Struct>
    Self& tag_sender_mask(decltype(C::tag_sender_mask) value) noexcept {
        this->writable().tag_sender_mask = value;
        return this->mark(Field::TagSenderMask);
    }
    [[nodiscard]] auto tag_sender_mask() const noexcept {
        return this->guarded(Field::TagSenderMask, this->c().tag_sender_mask);
    }
};

template <>
struct Mask<detail::typedefs::ucp_request_attr_t> {
    using Field = ucp::ReqAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<detail::typedefs::ucp_request_attr_t, Self>
    : public MemberAccess<Self, ucp::ReqAttrField> {
    using Struct = detail::typedefs::ucp_request_attr_t;
    using Field = ucp::ReqAttrField;

public:
    /// `debug_string` (char *), with UCP_REQUEST_ATTR_FIELD_INFO_STRING.
    template <class C = Struct>
    Self& debug_string(decltype(C::debug_string) value) noexcept {
        this->writable().debug_string = value;
        return this->mark(Field::InfoString);
    }
    [[nodiscard]] auto debug_string() const noexcept {
        return this->guarded(Field::InfoString, this->c().debug_string);
    }

    /// `debug_string_size` (size_t), with UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE.
    template <class C = Struct>
    Self& debug_string_size(decltype(C::debug_string_size) value) noexcept {
        this->writable().debug_string_size = value;
        return this->mark(Field::InfoStringSize);
    }
    [[nodiscard]] auto debug_string_size() const noexcept {
        return this->guarded(Field::InfoStringSize, this->c().debug_string_size);
    }

    /// `mem_type` (ucs_memory_type_t), with UCP_REQUEST_ATTR_FIELD_MEM_TYPE.
    template <class C = Struct>
    Self& mem_type(decltype(C::mem_type) value) noexcept {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    [[nodiscard]] auto mem_type() const noexcept {
        return this->guarded(Field::MemType, this->c().mem_type);
    }

    /// `status` (ucs_status_t), with UCP_REQUEST_ATTR_FIELD_STATUS.
    template <class C = Struct>
    Self& status(decltype(C::status) value) noexcept {
        this->writable().status = value;
        return this->mark(Field::Status);
    }
    [[nodiscard]] auto status() const noexcept {
        return this->guarded(Field::Status, this->c().status);
    }
};

template <>
struct Mask<detail::typedefs::ucp_request_param_t> {
    using Field = ucp::OpAttr;
    template <class C>
    static auto& in(C& c) noexcept { return c.op_attr_mask; }
};

template <class Self>
class Members<detail::typedefs::ucp_request_param_t, Self>
    : public MemberAccess<Self, ucp::OpAttr> {
    using Struct = detail::typedefs::ucp_request_param_t;
    using Field = ucp::OpAttr;
    template <class C>
    using MemhType = decltype(C::memh);
    template <class C>
    using RemoteType = decltype(C::remote);
    template <class C>
    using RemoteCountType = decltype(C::remote_count);
    template <class C>
    using RemoteDatatypeType = decltype(C::remote_datatype);

public:
    /// `cb.recv` (ucp_tag_recv_nbx_callback_t), with UCP_OP_ATTR_FIELD_CALLBACK.
    template <class C = Struct>
    Self& cb_recv(decltype(C::cb.recv) value) noexcept {
        this->writable().cb.recv = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] auto cb_recv() const noexcept {
        return this->guarded(Field::Callback, this->c().cb.recv);
    }

    /// `cb.recv_am` (ucp_am_recv_data_nbx_callback_t), with UCP_OP_ATTR_FIELD_CALLBACK.
    template <class C = Struct>
    Self& cb_recv_am(decltype(C::cb.recv_am) value) noexcept {
        this->writable().cb.recv_am = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] auto cb_recv_am() const noexcept {
        return this->guarded(Field::Callback, this->c().cb.recv_am);
    }

    /// `cb.recv_stream` (ucp_stream_recv_nbx_callback_t), with UCP_OP_ATTR_FIELD_CALLBACK.
    template <class C = Struct>
    Self& cb_recv_stream(decltype(C::cb.recv_stream) value) noexcept {
        this->writable().cb.recv_stream = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] auto cb_recv_stream() const noexcept {
        return this->guarded(Field::Callback, this->c().cb.recv_stream);
    }

    /// `cb.send` (ucp_send_nbx_callback_t), with UCP_OP_ATTR_FIELD_CALLBACK.
    template <class C = Struct>
    Self& cb_send(decltype(C::cb.send) value) noexcept {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] auto cb_send() const noexcept {
        return this->guarded(Field::Callback, this->c().cb.send);
    }

    /// `datatype` (ucp_datatype_t), with UCP_OP_ATTR_FIELD_DATATYPE.
    template <class C = Struct>
    Self& datatype(decltype(C::datatype) value) noexcept {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] auto datatype() const noexcept {
        return this->guarded(Field::Datatype, this->c().datatype);
    }

    /// UCP_OP_ATTR_FLAG_FAST_CMPL.
    Self& fast_cmpl(bool on) noexcept {
        static_assert(has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept {
        return this->has(Field::FastCmpl);
    }

    /// `flags` (uint32_t), with UCP_OP_ATTR_FIELD_FLAGS.
    template <class T = ucp::EpCloseFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags>,
                      "ucp_request_param_t::flags takes ucp::EpCloseFlags, ucp::SendAmFlags or "
                      "ucp::StreamRecvFlags");
        this->writable().flags =
            to_c<ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ucp::EpCloseFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    template <class Set = void>
    [[nodiscard]] auto flags() const noexcept {
        static_assert(is_one_of<Set, ucp::EpCloseFlags, ucp::SendAmFlags, ucp::StreamRecvFlags>,
                      "ucp_request_param_t::flags holds ucp::EpCloseFlags, ucp::SendAmFlags or "
                      "ucp::StreamRecvFlags; say which, as in flags<ucp::EpCloseFlags>()");
        return this->template guarded<SetOf<Set>>(Field::Flags,
            this->c().flags);
    }

    /// UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL.
    Self& force_imm_cmpl(bool on) noexcept {
        static_assert(has_bit<Self, Field::ForceImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL; the first "
                      "known to have it is UCX 1.12.1");
        return this->mark(Field::ForceImmCmpl, on);
    }
    [[nodiscard]] bool force_imm_cmpl() const noexcept {
        return this->has(Field::ForceImmCmpl);
    }

    /// `memh` (ucp_mem_h), with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    template <class C = Struct>
    Self& memh(IfDeclared<MemhType, C> value) noexcept {
        static_assert(has_bit<Self, Field::Memh>,
                      "the installed release lacks ucp_request_param_t::memh; the first known to "
                      "have it is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] auto memh() const noexcept {
        static_assert(has_bit<Self, Field::Memh>,
                      "the installed release lacks ucp_request_param_t::memh; the first known to "
                      "have it is UCX 1.13.1");
        return this->guarded(Field::Memh, this->c().memh);
    }

    /// `memory_type` (ucs_memory_type_t), with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    template <class C = Struct>
    Self& memory_type(decltype(C::memory_type) value) noexcept {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    [[nodiscard]] auto memory_type() const noexcept {
        return this->guarded(Field::MemoryType, this->c().memory_type);
    }

    /// UCP_OP_ATTR_FLAG_MULTI_SEND.
    Self& multi_send(bool on) noexcept {
        static_assert(has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept {
        return this->has(Field::MultiSend);
    }

    /// UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    Self& no_imm_cmpl(bool on) noexcept {
        static_assert(has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept {
        return this->has(Field::NoImmCmpl);
    }

    /// `recv_info.length` (size_t *), with UCP_OP_ATTR_FIELD_RECV_INFO.
    template <class C = Struct>
    Self& recv_info_length(decltype(C::recv_info.length) value) noexcept {
        this->writable().recv_info.length = value;
        return this->mark(Field::RecvInfo);
    }
    [[nodiscard]] auto recv_info_length() const noexcept {
        return this->guarded(Field::RecvInfo, this->c().recv_info.length);
    }

    /// `recv_info.tag_info` (ucp_tag_recv_info_t *), with UCP_OP_ATTR_FIELD_RECV_INFO.
    template <class C = Struct>
    Self& recv_info_tag_info(decltype(C::recv_info.tag_info) value) noexcept {
        this->writable().recv_info.tag_info = value;
        return this->mark(Field::RecvInfo);
    }
    [[nodiscard]] auto recv_info_tag_info() const noexcept {
        return this->guarded(Field::RecvInfo, this->c().recv_info.tag_info);
    }

    /// `remote` (const void *), with UCP_OP_ATTR_FIELD_REMOTE, in UCX 1.22.0.
    template <class C = Struct>
    Self& remote(IfDeclared<RemoteType, C> value) noexcept {
        static_assert(has_bit<Self, Field::Remote>,
                      "the installed release lacks ucp_request_param_t::remote; the first known "
                      "to have it is UCX 1.22.0");
        this->writable().remote = value;
        return this->mark(Field::Remote);
    }
    [[nodiscard]] auto remote() const noexcept {
        static_assert(has_bit<Self, Field::Remote>,
                      "the installed release lacks ucp_request_param_t::remote; the first known "
                      "to have it is UCX 1.22.0");
        return this->guarded(Field::Remote, this->c().remote);
    }

    /// `remote_count` (size_t), with UCP_OP_ATTR_FIELD_REMOTE_COUNT, in UCX 1.22.0.
    template <class C = Struct>
    Self& remote_count(IfDeclared<RemoteCountType, C> value) noexcept {
        static_assert(has_bit<Self, Field::RemoteCount>,
                      "the installed release lacks ucp_request_param_t::remote_count; the first "
                      "known to have it is UCX 1.22.0");
        this->writable().remote_count = value;
        return this->mark(Field::RemoteCount);
    }
    [[nodiscard]] auto remote_count() const noexcept {
        static_assert(has_bit<Self, Field::RemoteCount>,
                      "the installed release lacks ucp_request_param_t::remote_count; the first "
                      "known to have it is UCX 1.22.0");
        return this->guarded(Field::RemoteCount, this->c().remote_count);
    }

    /// `remote_datatype` (ucp_datatype_t), with UCP_OP_ATTR_FIELD_REMOTE_DATATYPE, in UCX 1.22.0.
    template <class C = Struct>
    Self& remote_datatype(IfDeclared<RemoteDatatypeType, C> value) noexcept {
        static_assert(has_bit<Self, Field::RemoteDatatype>,
                      "the installed release lacks ucp_request_param_t::remote_datatype; the "
                      "first known to have it is UCX 1.22.0");
        this->writable().remote_datatype = value;
        return this->mark(Field::RemoteDatatype);
    }
    [[nodiscard]] auto remote_datatype() const noexcept {
        static_assert(has_bit<Self, Field::RemoteDatatype>,
                      "the installed release lacks ucp_request_param_t::remote_datatype; the "
                      "first known to have it is UCX 1.22.0");
        return this->guarded(Field::RemoteDatatype, this->c().remote_datatype);
    }

    /// `reply_buffer` (void *), with UCP_OP_ATTR_FIELD_REPLY_BUFFER.
    template <class C = Struct>
    Self& reply_buffer(decltype(C::reply_buffer) value) noexcept {
        this->writable().reply_buffer = value;
        return this->mark(Field::ReplyBuffer);
    }
    [[nodiscard]] auto reply_buffer() const noexcept {
        return this->guarded(Field::ReplyBuffer, this->c().reply_buffer);
    }

    /// `request` (void *), with UCP_OP_ATTR_FIELD_REQUEST.
    template <class C = Struct>
    Self& request(decltype(C::request) value) noexcept {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] auto request() const noexcept {
        return this->guarded(Field::Request, this->c().request);
    }

    /// `user_data` (void *), with UCP_OP_ATTR_FIELD_USER_DATA.
    template <class C = Struct>
    Self& user_data(decltype(C::user_data) value) noexcept {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] auto user_data() const noexcept {
        return this->guarded(Field::UserData, this->c().user_data);
    }
};

template <>
struct Mask<struct ucp_worker_address_attr> {
    using Field = ucp::WorkerAddressAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_worker_address_attr, Self>
    : public MemberAccess<Self, ucp::WorkerAddressAttrField> {
    using Struct = struct ucp_worker_address_attr;
    using Field = ucp::WorkerAddressAttrField;

public:
    /// `worker_uid` (uint64_t), with UCP_WORKER_ADDRESS_ATTR_FIELD_UID.
    template <class C = Struct>
    Self& worker_uid(decltype(C::worker_uid) value) noexcept {
        this->writable().worker_uid = value;
        return this->mark(Field::Uid);
    }
    [[nodiscard]] auto worker_uid() const noexcept {
        return this->guarded(Field::Uid, this->c().worker_uid);
    }
};

template <>
struct Mask<struct ucp_worker_attr> {
    using Field = ucp::WorkerAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_worker_attr, Self>
    : public MemberAccess<Self, ucp::WorkerAttrField> {
    using Struct = struct ucp_worker_attr;
    using Field = ucp::WorkerAttrField;

public:
    /// `address` (ucp_address_t *), with UCP_WORKER_ATTR_FIELD_ADDRESS.
    template <class C = Struct>
    Self& address(decltype(C::address) value) noexcept {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] auto address() const noexcept {
        return this->guarded(Field::Address, this->c().address);
    }

    /// `address` (ucp_address_t *), `address_length` (size_t), with UCP_WORKER_ATTR_FIELD_ADDRESS.
    template <class C = Struct>
    Self& address(decltype(C::address) address,
                  decltype(C::address_length) address_length) noexcept {
        this->writable().address = address;
        this->writable().address_length = address_length;
        return this->mark(Field::Address);
    }

    /// `address_flags` (uint32_t), with UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS.
    template <class T = ucp::WorkerAddressFlags>
    Self& address_flags(T value) noexcept {
        static_assert(is_one_of<T, ucp::WorkerAddressFlags>,
                      "ucp_worker_attr::address_flags takes ucp::WorkerAddressFlags");
        this->writable().address_flags =
            to_c<ucp::WorkerAddressFlags>(value);
        return this->mark(Field::AddressFlags);
    }
    template <class T = ucp::WorkerAddressFlags>
    Self& add_address_flags(T value) noexcept {
        const auto before = this->earlier(Field::AddressFlags, this->c().address_flags);
        this->address_flags(value);
        this->writable().address_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto address_flags() const noexcept {
        return this->template guarded<ucp::WorkerAddressFlags>(Field::AddressFlags,
            this->c().address_flags);
    }

    /// `address_length` (size_t), with UCP_WORKER_ATTR_FIELD_ADDRESS.
    template <class C = Struct>
    Self& address_length(decltype(C::address_length) value) noexcept {
        this->writable().address_length = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] auto address_length() const noexcept {
        return this->guarded(Field::Address, this->c().address_length);
    }

    /// `max_am_header` (size_t), with UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER.
    template <class C = Struct>
    Self& max_am_header(decltype(C::max_am_header) value) noexcept {
        this->writable().max_am_header = value;
        return this->mark(Field::MaxAmHeader);
    }
    [[nodiscard]] auto max_am_header() const noexcept {
        return this->guarded(Field::MaxAmHeader, this->c().max_am_header);
    }

    /// `max_debug_string` (size_t), with UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING.
    template <class C = Struct>
    Self& max_debug_string(decltype(C::max_debug_string) value) noexcept {
        this->writable().max_debug_string = value;
        return this->mark(Field::MaxInfoString);
    }
    [[nodiscard]] auto max_debug_string() const noexcept {
        return this->guarded(Field::MaxInfoString, this->c().max_debug_string);
    }

    /// `name` (char[32]), with UCP_WORKER_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    Self& name(const T (&value)[Size]) noexcept {
        copy_array(this->writable().name, value);
        return this->mark(Field::Name);
    }
    [[nodiscard]] auto name() const noexcept {
        return this->guarded(Field::Name, this->c().name);
    }

    /// `thread_mode` (ucs_thread_mode_t), with UCP_WORKER_ATTR_FIELD_THREAD_MODE.
    template <class C = Struct>
    Self& thread_mode(decltype(C::thread_mode) value) noexcept {
        this->writable().thread_mode = value;
        return this->mark(Field::ThreadMode);
    }
    [[nodiscard]] auto thread_mode() const noexcept {
        return this->guarded(Field::ThreadMode, this->c().thread_mode);
    }
};

template <>
struct Mask<struct ucp_worker_params> {
    using Field = ucp::WorkerParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct ucp_worker_params, Self>
    : public MemberAccess<Self, ucp::WorkerParamsField> {
    using Struct = struct ucp_worker_params;
    using Field = ucp::WorkerParamsField;

public:
    /// `am_alignment` (size_t), with UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT.
    template <class C = Struct>
    Self& am_alignment(decltype(C::am_alignment) value) noexcept {
        this->writable().am_alignment = value;
        return this->mark(Field::AmAlignment);
    }
    [[nodiscard]] auto am_alignment() const noexcept {
        return this->guarded(Field::AmAlignment, this->c().am_alignment);
    }

    /// `client_id` (uint64_t), with UCP_WORKER_PARAM_FIELD_CLIENT_ID.
    template <class C = Struct>
    Self& client_id(decltype(C::client_id) value) noexcept {
        this->writable().client_id = value;
        return this->mark(Field::ClientId);
    }
    [[nodiscard]] auto client_id() const noexcept {
        return this->guarded(Field::ClientId, this->c().client_id);
    }

    /// `cpu_mask` (ucs_cpu_set_t), with UCP_WORKER_PARAM_FIELD_CPU_MASK.
    template <class C = Struct>
    Self& cpu_mask(decltype(C::cpu_mask) value) noexcept {
        this->writable().cpu_mask = value;
        return this->mark(Field::CpuMask);
    }
    [[nodiscard]] auto cpu_mask() const noexcept {
        return this->guarded(Field::CpuMask, this->c().cpu_mask);
    }

    /// `event_fd` (int), with UCP_WORKER_PARAM_FIELD_EVENT_FD.
    template <class C = Struct>
    Self& event_fd(decltype(C::event_fd) value) noexcept {
        this->writable().event_fd = value;
        return this->mark(Field::EventFd);
    }
    [[nodiscard]] auto event_fd() const noexcept {
        return this->guarded(Field::EventFd, this->c().event_fd);
    }

    /// `events` (unsigned int), with UCP_WORKER_PARAM_FIELD_EVENTS.
    template <class T = ucp::WakeupEventTypes>
    Self& events(T value) noexcept {
        static_assert(is_one_of<T, ucp::WakeupEventTypes>,
                      "ucp_worker_params::events takes ucp::WakeupEventTypes");
        this->writable().events = to_c<ucp::WakeupEventTypes>(value);
        return this->mark(Field::Events);
    }
    template <class T = ucp::WakeupEventTypes>
    Self& add_events(T value) noexcept {
        const auto before = this->earlier(Field::Events, this->c().events);
        this->events(value);
        this->writable().events |= before;
        return this->self();
    }
    [[nodiscard]] auto events() const noexcept {
        return this->template guarded<ucp::WakeupEventTypes>(Field::Events, this->c().events);
    }

    /// `flags` (uint64_t), with UCP_WORKER_PARAM_FIELD_FLAGS.
    template <class T = ucp::WorkerFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ucp::WorkerFlags>,
                      "ucp_worker_params::flags takes ucp::WorkerFlags");
        this->writable().flags = to_c<ucp::WorkerFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = ucp::WorkerFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return this->template guarded<ucp::WorkerFlags>(Field::Flags, this->c().flags);
    }

    /// `name` (const char *), with UCP_WORKER_PARAM_FIELD_NAME.
    template <class C = Struct>
    Self& name(decltype(C::name) value) noexcept {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] auto name() const noexcept {
        return this->guarded(Field::Name, this->c().name);
    }

    /// `thread_mode` (ucs_thread_mode_t), with UCP_WORKER_PARAM_FIELD_THREAD_MODE.
    template <class C = Struct>
    Self& thread_mode(decltype(C::thread_mode) value) noexcept {
        this->writable().thread_mode = value;
        return this->mark(Field::ThreadMode);
    }
    [[nodiscard]] auto thread_mode() const noexcept {
        return this->guarded(Field::ThreadMode, this->c().thread_mode);
    }

    /// `user_data` (void *), with UCP_WORKER_PARAM_FIELD_USER_DATA.
    template <class C = Struct>
    Self& user_data(decltype(C::user_data) value) noexcept {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] auto user_data() const noexcept {
        return this->guarded(Field::UserData, this->c().user_data);
    }
};

}  // namespace rdmaflags::detail

#include "detail/structs_shield.hpp"  // Brings them back.
