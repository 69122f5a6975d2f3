// Written by rdmaflags generate, as rdmaflags/uct/structs.hpp. Do not edit.
// The builders and typed struct members of uct (UCX 1.12.1 to 1.22.0).
// Each setter is a template, so a member that the installed release lacks fails only when called.
#pragma once

#include <rdmaflags/structs.hpp>
#include <rdmaflags/uct/verify.hpp>

#include "detail/structs_shield.hpp"  // Puts macros aside.

struct uct_cm_attr;
struct uct_cm_ep_client_connect_args;
struct uct_cm_ep_priv_data_pack_args;
struct uct_cm_ep_resolve_args;
struct uct_cm_ep_server_conn_notify_args;
struct uct_cm_listener_conn_request_args;
struct uct_cm_remote_data;
struct uct_component_attr;
struct uct_ep_connect_params;
struct uct_ep_params;
struct uct_iface_attr;
struct uct_iface_params;
struct uct_listener_attr;
struct uct_listener_params;
struct uct_md_attr;
struct uct_md_mem_attr;

namespace rdmaflags::detail::typedefs {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wparentheses"
using uct_mem_alloc_params_t =
    TypedefOr<void(int(uct_mem_alloc_params_t)), struct missing_uct_mem_alloc_params_t>;
#pragma GCC diagnostic pop
}  // namespace rdmaflags::detail::typedefs

namespace rdmaflags::uct {

/// Builds `uct_cm_attr`. Its mask is uct::CmAttrFields.
using CmAttr = rdmaflags::Builder<struct uct_cm_attr>;

/// Builds `uct_cm_ep_client_connect_args`. Its mask is uct::CmEpClientConnectArgsFields.
using CmEpClientConnectArgs = rdmaflags::Builder<struct uct_cm_ep_client_connect_args>;

/// Builds `uct_cm_ep_priv_data_pack_args`. Its mask is uct::CmEpPrivDataPackArgsFields.
using CmEpPrivDataPackArgs = rdmaflags::Builder<struct uct_cm_ep_priv_data_pack_args>;

/// Builds `uct_cm_ep_resolve_args`. Its mask is uct::CmEpResolveArgsFields.
using CmEpResolveArgs = rdmaflags::Builder<struct uct_cm_ep_resolve_args>;

/// Builds `uct_cm_ep_server_conn_notify_args`. Its mask is uct::CmEpServerConnNotifyArgsFields.
using CmEpServerConnNotifyArgs = rdmaflags::Builder<struct uct_cm_ep_server_conn_notify_args>;

/// Builds `uct_cm_listener_conn_request_args`. Its mask is
/// uct::CmListenerConnRequestArgsFields.
using CmListenerConnRequestArgs = rdmaflags::Builder<struct uct_cm_listener_conn_request_args>;

/// Builds `uct_cm_remote_data`. Its mask is uct::CmRemoteDataFields.
using CmRemoteData = rdmaflags::Builder<struct uct_cm_remote_data>;

/// Builds `uct_component_attr`. Its mask is uct::ComponentAttrFields.
using ComponentAttr = rdmaflags::Builder<struct uct_component_attr>;

/// Builds `uct_ep_connect_params`. Its mask is uct::EpConnectParamsFields.
using EpConnectParams = rdmaflags::Builder<struct uct_ep_connect_params>;

/// Builds `uct_ep_params`. Its mask is uct::EpParamsFields.
using EpParams = rdmaflags::Builder<struct uct_ep_params>;

/// Builds `uct_iface_params`. Its mask is uct::IfaceParamsFields.
using IfaceParams = rdmaflags::Builder<struct uct_iface_params>;

/// Builds `uct_listener_attr`. Its mask is uct::ListenerAttrFields.
using ListenerAttr = rdmaflags::Builder<struct uct_listener_attr>;

/// Builds `uct_listener_params`. Its mask is uct::ListenerParamsFields.
using ListenerParams = rdmaflags::Builder<struct uct_listener_params>;

/// Builds `uct_md_mem_attr`. Its mask is uct::MdMemAttrFields.
using MdMemAttr = rdmaflags::Builder<struct uct_md_mem_attr>;

/// Builds `uct_mem_alloc_params_t`. Its mask is uct::MemAllocParamsFields.
using MemAllocParams = rdmaflags::Builder<detail::typedefs::uct_mem_alloc_params_t>;

}  // namespace rdmaflags::uct

namespace rdmaflags::detail {

template <>
struct Mask<struct uct_cm_attr> {
    using Field = uct::CmAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_cm_attr, Self>
    : public MemberAccess<Self, uct::CmAttrField> {
    using Struct = struct uct_cm_attr;
    using Field = uct::CmAttrField;

public:
    /// `max_conn_priv` (size_t), with UCT_CM_ATTR_FIELD_MAX_CONN_PRIV.
    template <class C = Struct>
    Self& max_conn_priv(decltype(C::max_conn_priv) value) noexcept {
        this->writable().max_conn_priv = value;
        return this->mark(Field::MaxConnPriv);
    }
    [[nodiscard]] auto max_conn_priv() const noexcept {
        return this->guarded(Field::MaxConnPriv, this->c().max_conn_priv);
    }
};

template <>
struct Mask<struct uct_cm_ep_client_connect_args> {
    using Field = uct::CmEpClientConnectArgsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_cm_ep_client_connect_args, Self>
    : public MemberAccess<Self, uct::CmEpClientConnectArgsField> {
    using Struct = struct uct_cm_ep_client_connect_args;
    using Field = uct::CmEpClientConnectArgsField;

public:
    /// `remote_data` (const uct_cm_remote_data_t *), with
    /// UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA.
    template <class C = Struct>
    Self& remote_data(decltype(C::remote_data) value) noexcept {
        this->writable().remote_data = value;
        return this->mark(Field::RemoteData);
    }
    [[nodiscard]] auto remote_data() const noexcept {
        return this->guarded(Field::RemoteData, this->c().remote_data);
    }

    /// `status` (ucs_status_t), with UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS.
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
struct Mask<struct uct_cm_ep_priv_data_pack_args> {
    using Field = uct::CmEpPrivDataPackArgsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_cm_ep_priv_data_pack_args, Self>
    : public MemberAccess<Self, uct::CmEpPrivDataPackArgsField> {
    using Struct = struct uct_cm_ep_priv_data_pack_args;
    using Field = uct::CmEpPrivDataPackArgsField;

public:
    /// `dev_name` (char[32]), with UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME.
    template <class T, std::size_t Size>
    Self& dev_name(const T (&value)[Size]) noexcept {
        copy_array(this->writable().dev_name, value);
        return this->mark(Field::DeviceName);
    }
    [[nodiscard]] auto dev_name() const noexcept {
        return this->guarded(Field::DeviceName, this->c().dev_name);
    }
};

template <>
struct Mask<struct uct_cm_ep_resolve_args> {
    using Field = uct::CmEpResolveArgsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_cm_ep_resolve_args, Self>
    : public MemberAccess<Self, uct::CmEpResolveArgsField> {
    using Struct = struct uct_cm_ep_resolve_args;
    using Field = uct::CmEpResolveArgsField;

public:
    /// `dev_name` (char[32]), with UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME.
    template <class T, std::size_t Size>
    Self& dev_name(const T (&value)[Size]) noexcept {
        copy_array(this->writable().dev_name, value);
        return this->mark(Field::DevName);
    }
    [[nodiscard]] auto dev_name() const noexcept {
        return this->guarded(Field::DevName, this->c().dev_name);
    }

    /// `status` (ucs_status_t), with UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS.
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
struct Mask<struct uct_cm_ep_server_conn_notify_args> {
    using Field = uct::CmEpServerConnNotifyArgsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_cm_ep_server_conn_notify_args, Self>
    : public MemberAccess<Self, uct::CmEpServerConnNotifyArgsField> {
    using Struct = struct uct_cm_ep_server_conn_notify_args;
    using Field = uct::CmEpServerConnNotifyArgsField;

public:
    /// `status` (ucs_status_t), with UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS.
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
struct Mask<struct uct_cm_listener_conn_request_args> {
    using Field = uct::CmListenerConnRequestArgsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_cm_listener_conn_request_args, Self>
    : public MemberAccess<Self, uct::CmListenerConnRequestArgsField> {
    using Struct = struct uct_cm_listener_conn_request_args;
    using Field = uct::CmListenerConnRequestArgsField;

public:
    /// `client_address` (ucs_sock_addr_t), with
    /// UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR.
    template <class C = Struct>
    Self& client_address(decltype(C::client_address) value) noexcept {
        this->writable().client_address = value;
        return this->mark(Field::ClientAddr);
    }
    [[nodiscard]] auto client_address() const noexcept {
        return this->guarded(Field::ClientAddr, this->c().client_address);
    }

    /// `conn_request` (uct_conn_request_h), with
    /// UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST.
    template <class C = Struct>
    Self& conn_request(decltype(C::conn_request) value) noexcept {
        this->writable().conn_request = value;
        return this->mark(Field::ConnRequest);
    }
    [[nodiscard]] auto conn_request() const noexcept {
        return this->guarded(Field::ConnRequest, this->c().conn_request);
    }

    /// `dev_name` (char[32]), with UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME.
    template <class T, std::size_t Size>
    Self& dev_name(const T (&value)[Size]) noexcept {
        copy_array(this->writable().dev_name, value);
        return this->mark(Field::DevName);
    }
    [[nodiscard]] auto dev_name() const noexcept {
        return this->guarded(Field::DevName, this->c().dev_name);
    }

    /// `remote_data` (const uct_cm_remote_data_t *), with
    /// UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA.
    template <class C = Struct>
    Self& remote_data(decltype(C::remote_data) value) noexcept {
        this->writable().remote_data = value;
        return this->mark(Field::RemoteData);
    }
    [[nodiscard]] auto remote_data() const noexcept {
        return this->guarded(Field::RemoteData, this->c().remote_data);
    }
};

template <>
struct Mask<struct uct_cm_remote_data> {
    using Field = uct::CmRemoteDataField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_cm_remote_data, Self>
    : public MemberAccess<Self, uct::CmRemoteDataField> {
    using Struct = struct uct_cm_remote_data;
    using Field = uct::CmRemoteDataField;

public:
    /// `conn_priv_data` (const void *), with UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA.
    template <class C = Struct>
    Self& conn_priv_data(decltype(C::conn_priv_data) value) noexcept {
        this->writable().conn_priv_data = value;
        return this->mark(Field::ConnPrivData);
    }
    [[nodiscard]] auto conn_priv_data() const noexcept {
        return this->guarded(Field::ConnPrivData, this->c().conn_priv_data);
    }

    /// `conn_priv_data_length` (size_t), with UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH.
    template <class C = Struct>
    Self& conn_priv_data_length(decltype(C::conn_priv_data_length) value) noexcept {
        this->writable().conn_priv_data_length = value;
        return this->mark(Field::ConnPrivDataLength);
    }
    [[nodiscard]] auto conn_priv_data_length() const noexcept {
        return this->guarded(Field::ConnPrivDataLength, this->c().conn_priv_data_length);
    }

    /// `dev_addr` (const uct_device_addr_t *), with UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR.
    template <class C = Struct>
    Self& dev_addr(decltype(C::dev_addr) value) noexcept {
        this->writable().dev_addr = value;
        return this->mark(Field::DevAddr);
    }
    [[nodiscard]] auto dev_addr() const noexcept {
        return this->guarded(Field::DevAddr, this->c().dev_addr);
    }

    /// `dev_addr_length` (size_t), with UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH.
    template <class C = Struct>
    Self& dev_addr_length(decltype(C::dev_addr_length) value) noexcept {
        this->writable().dev_addr_length = value;
        return this->mark(Field::DevAddrLength);
    }
    [[nodiscard]] auto dev_addr_length() const noexcept {
        return this->guarded(Field::DevAddrLength, this->c().dev_addr_length);
    }
};

template <>
struct Mask<struct uct_component_attr> {
    using Field = uct::ComponentAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_component_attr, Self>
    : public MemberAccess<Self, uct::ComponentAttrField> {
    using Struct = struct uct_component_attr;
    using Field = uct::ComponentAttrField;

public:
    /// `flags` (uint64_t), with UCT_COMPONENT_ATTR_FIELD_FLAGS.
    template <class T = uct::ComponentFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, uct::ComponentFlags>,
                      "uct_component_attr::flags takes uct::ComponentFlags");
        this->writable().flags = to_c<uct::ComponentFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = uct::ComponentFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return this->template guarded<uct::ComponentFlags>(Field::Flags, this->c().flags);
    }

    /// `md_resource_count` (unsigned int), with UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT.
    template <class C = Struct>
    Self& md_resource_count(decltype(C::md_resource_count) value) noexcept {
        this->writable().md_resource_count = value;
        return this->mark(Field::MdResourceCount);
    }
    [[nodiscard]] auto md_resource_count() const noexcept {
        return this->guarded(Field::MdResourceCount, this->c().md_resource_count);
    }

    /// `md_resources` (uct_md_resource_desc_t *), with UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES.
    template <class C = Struct>
    Self& md_resources(decltype(C::md_resources) value) noexcept {
        this->writable().md_resources = value;
        return this->mark(Field::MdResources);
    }
    [[nodiscard]] auto md_resources() const noexcept {
        return this->guarded(Field::MdResources, this->c().md_resources);
    }

    /// `name` (char[16]), with UCT_COMPONENT_ATTR_FIELD_NAME.
    template <class T, std::size_t Size>
    Self& name(const T (&value)[Size]) noexcept {
        copy_array(this->writable().name, value);
        return this->mark(Field::Name);
    }
    [[nodiscard]] auto name() const noexcept {
        return this->guarded(Field::Name, this->c().name);
    }
};

template <>
struct Mask<struct uct_ep_connect_params> {
    using Field = uct::EpConnectParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_ep_connect_params, Self>
    : public MemberAccess<Self, uct::EpConnectParamsField> {
    using Struct = struct uct_ep_connect_params;
    using Field = uct::EpConnectParamsField;

public:
    /// `private_data` (const void *), with UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA.
    template <class C = Struct>
    Self& private_data(decltype(C::private_data) value) noexcept {
        this->writable().private_data = value;
        return this->mark(Field::PrivateData);
    }
    [[nodiscard]] auto private_data() const noexcept {
        return this->guarded(Field::PrivateData, this->c().private_data);
    }

    /// `private_data_length` (size_t), with UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH.
    template <class C = Struct>
    Self& private_data_length(decltype(C::private_data_length) value) noexcept {
        this->writable().private_data_length = value;
        return this->mark(Field::PrivateDataLength);
    }
    [[nodiscard]] auto private_data_length() const noexcept {
        return this->guarded(Field::PrivateDataLength, this->c().private_data_length);
    }
};

template <>
struct Mask<struct uct_ep_params> {
    using Field = uct::EpParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_ep_params, Self>
    : public MemberAccess<Self, uct::EpParamsField> {
    using Struct = struct uct_ep_params;
    using Field = uct::EpParamsField;
    template <class C>
    using DevAddrLengthType = decltype(C::dev_addr_length);
    template <class C>
    using IfaceAddrLengthType = decltype(C::iface_addr_length);
    template <class C>
    using LocalSockaddrType = decltype(C::local_sockaddr);

public:
    /// `cm` (uct_cm_h), with UCT_EP_PARAM_FIELD_CM.
    template <class C = Struct>
    Self& cm(decltype(C::cm) value) noexcept {
        this->writable().cm = value;
        return this->mark(Field::Cm);
    }
    [[nodiscard]] auto cm() const noexcept {
        return this->guarded(Field::Cm, this->c().cm);
    }

    /// `cm_resolve_cb` (uct_cm_ep_resolve_callback_t), with UCT_EP_PARAM_FIELD_CM_RESOLVE_CB.
    template <class C = Struct>
    Self& cm_resolve_cb(decltype(C::cm_resolve_cb) value) noexcept {
        this->writable().cm_resolve_cb = value;
        return this->mark(Field::CmResolveCb);
    }
    [[nodiscard]] auto cm_resolve_cb() const noexcept {
        return this->guarded(Field::CmResolveCb, this->c().cm_resolve_cb);
    }

    /// `conn_request` (uct_conn_request_h), with UCT_EP_PARAM_FIELD_CONN_REQUEST.
    template <class C = Struct>
    Self& conn_request(decltype(C::conn_request) value) noexcept {
        this->writable().conn_request = value;
        return this->mark(Field::ConnRequest);
    }
    [[nodiscard]] auto conn_request() const noexcept {
        return this->guarded(Field::ConnRequest, this->c().conn_request);
    }

    /// `dev_addr` (const uct_device_addr_t *), with UCT_EP_PARAM_FIELD_DEV_ADDR.
    template <class C = Struct>
    Self& dev_addr(decltype(C::dev_addr) value) noexcept {
        this->writable().dev_addr = value;
        return this->mark(Field::DevAddr);
    }
    [[nodiscard]] auto dev_addr() const noexcept {
        return this->guarded(Field::DevAddr, this->c().dev_addr);
    }

    /// `dev_addr_length` (size_t), with UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH, in UCX 1.18.1 to
    /// 1.22.0.
    template <class C = Struct>
    Self& dev_addr_length(IfDeclared<DevAddrLengthType, C> value) noexcept {
        static_assert(has_bit<Self, Field::DevAddrLength>,
                      "the installed release lacks uct_ep_params::dev_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        this->writable().dev_addr_length = value;
        return this->mark(Field::DevAddrLength);
    }
    [[nodiscard]] auto dev_addr_length() const noexcept {
        static_assert(has_bit<Self, Field::DevAddrLength>,
                      "the installed release lacks uct_ep_params::dev_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        return this->guarded(Field::DevAddrLength, this->c().dev_addr_length);
    }

    /// `disconnect_cb` (uct_ep_disconnect_cb_t), with UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB.
    template <class C = Struct>
    Self& disconnect_cb(decltype(C::disconnect_cb) value) noexcept {
        this->writable().disconnect_cb = value;
        return this->mark(Field::SockaddrDisconnectCb);
    }
    [[nodiscard]] auto disconnect_cb() const noexcept {
        return this->guarded(Field::SockaddrDisconnectCb, this->c().disconnect_cb);
    }

    /// `iface` (uct_iface_h), with UCT_EP_PARAM_FIELD_IFACE.
    template <class C = Struct>
    Self& iface(decltype(C::iface) value) noexcept {
        this->writable().iface = value;
        return this->mark(Field::Iface);
    }
    [[nodiscard]] auto iface() const noexcept {
        return this->guarded(Field::Iface, this->c().iface);
    }

    /// `iface_addr` (const uct_iface_addr_t *), with UCT_EP_PARAM_FIELD_IFACE_ADDR.
    template <class C = Struct>
    Self& iface_addr(decltype(C::iface_addr) value) noexcept {
        this->writable().iface_addr = value;
        return this->mark(Field::IfaceAddr);
    }
    [[nodiscard]] auto iface_addr() const noexcept {
        return this->guarded(Field::IfaceAddr, this->c().iface_addr);
    }

    /// `iface_addr_length` (size_t), with UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH, in UCX 1.18.1 to
    /// 1.22.0.
    template <class C = Struct>
    Self& iface_addr_length(IfDeclared<IfaceAddrLengthType, C> value) noexcept {
        static_assert(has_bit<Self, Field::IfaceAddrLength>,
                      "the installed release lacks uct_ep_params::iface_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        this->writable().iface_addr_length = value;
        return this->mark(Field::IfaceAddrLength);
    }
    [[nodiscard]] auto iface_addr_length() const noexcept {
        static_assert(has_bit<Self, Field::IfaceAddrLength>,
                      "the installed release lacks uct_ep_params::iface_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        return this->guarded(Field::IfaceAddrLength, this->c().iface_addr_length);
    }

    /// `local_sockaddr` (const ucs_sock_addr_t *), with UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR, in UCX
    /// 1.13.1 to 1.22.0.
    template <class C = Struct>
    Self& local_sockaddr(IfDeclared<LocalSockaddrType, C> value) noexcept {
        static_assert(has_bit<Self, Field::LocalSockaddr>,
                      "the installed release lacks uct_ep_params::local_sockaddr; the first "
                      "known to have it is UCX 1.13.1");
        this->writable().local_sockaddr = value;
        return this->mark(Field::LocalSockaddr);
    }
    [[nodiscard]] auto local_sockaddr() const noexcept {
        static_assert(has_bit<Self, Field::LocalSockaddr>,
                      "the installed release lacks uct_ep_params::local_sockaddr; the first "
                      "known to have it is UCX 1.13.1");
        return this->guarded(Field::LocalSockaddr, this->c().local_sockaddr);
    }

    /// `path_index` (unsigned int), with UCT_EP_PARAM_FIELD_PATH_INDEX.
    template <class C = Struct>
    Self& path_index(decltype(C::path_index) value) noexcept {
        this->writable().path_index = value;
        return this->mark(Field::PathIndex);
    }
    [[nodiscard]] auto path_index() const noexcept {
        return this->guarded(Field::PathIndex, this->c().path_index);
    }

    /// `private_data` (const void *), with UCT_EP_PARAM_FIELD_PRIV_DATA.
    template <class C = Struct>
    Self& private_data(decltype(C::private_data) value) noexcept {
        this->writable().private_data = value;
        return this->mark(Field::PrivData);
    }
    [[nodiscard]] auto private_data() const noexcept {
        return this->guarded(Field::PrivData, this->c().private_data);
    }

    /// `private_data_length` (size_t), with UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH.
    template <class C = Struct>
    Self& private_data_length(decltype(C::private_data_length) value) noexcept {
        this->writable().private_data_length = value;
        return this->mark(Field::PrivDataLength);
    }
    [[nodiscard]] auto private_data_length() const noexcept {
        return this->guarded(Field::PrivDataLength, this->c().private_data_length);
    }

    /// `sockaddr` (const ucs_sock_addr_t *), with UCT_EP_PARAM_FIELD_SOCKADDR.
    template <class C = Struct>
    Self& sockaddr(decltype(C::sockaddr) value) noexcept {
        this->writable().sockaddr = value;
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] auto sockaddr() const noexcept {
        return this->guarded(Field::Sockaddr, this->c().sockaddr);
    }

    /// `sockaddr_cb_client` (uct_cm_ep_client_connect_callback_t), with
    /// UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT.
    template <class C = Struct>
    Self& sockaddr_cb_client(decltype(C::sockaddr_cb_client) value) noexcept {
        this->writable().sockaddr_cb_client = value;
        return this->mark(Field::SockaddrConnectCbClient);
    }
    [[nodiscard]] auto sockaddr_cb_client() const noexcept {
        return this->guarded(Field::SockaddrConnectCbClient, this->c().sockaddr_cb_client);
    }

    /// `sockaddr_cb_flags` (uint32_t), with UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS.
    template <class T = uct::CbFlags>
    Self& sockaddr_cb_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::CbFlags>,
                      "uct_ep_params::sockaddr_cb_flags takes uct::CbFlags");
        this->writable().sockaddr_cb_flags =
            to_c<uct::CbFlags>(value);
        return this->mark(Field::SockaddrCbFlags);
    }
    template <class T = uct::CbFlags>
    Self& add_sockaddr_cb_flags(T value) noexcept {
        const auto before = this->earlier(Field::SockaddrCbFlags, this->c().sockaddr_cb_flags);
        this->sockaddr_cb_flags(value);
        this->writable().sockaddr_cb_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto sockaddr_cb_flags() const noexcept {
        return this->template guarded<uct::CbFlags>(Field::SockaddrCbFlags,
            this->c().sockaddr_cb_flags);
    }

    /// `sockaddr_cb_server` (uct_cm_ep_server_conn_notify_callback_t), with
    /// UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER.
    template <class C = Struct>
    Self& sockaddr_cb_server(decltype(C::sockaddr_cb_server) value) noexcept {
        this->writable().sockaddr_cb_server = value;
        return this->mark(Field::SockaddrNotifyCbServer);
    }
    [[nodiscard]] auto sockaddr_cb_server() const noexcept {
        return this->guarded(Field::SockaddrNotifyCbServer, this->c().sockaddr_cb_server);
    }

    /// `sockaddr_pack_cb` (uct_cm_ep_priv_data_pack_callback_t), with
    /// UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB.
    template <class C = Struct>
    Self& sockaddr_pack_cb(decltype(C::sockaddr_pack_cb) value) noexcept {
        this->writable().sockaddr_pack_cb = value;
        return this->mark(Field::SockaddrPackCb);
    }
    [[nodiscard]] auto sockaddr_pack_cb() const noexcept {
        return this->guarded(Field::SockaddrPackCb, this->c().sockaddr_pack_cb);
    }

    /// `user_data` (void *), with UCT_EP_PARAM_FIELD_USER_DATA.
    template <class C = Struct>
    Self& user_data(decltype(C::user_data) value) noexcept {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] auto user_data() const noexcept {
        return this->guarded(Field::UserData, this->c().user_data);
    }
};

template <class Self>
class Members<struct uct_iface_attr, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct uct_iface_attr;

public:
    /// `cap.atomic32.fop_flags` (uint64_t).
    template <class T = uct::AtomicOps>
    Self& cap_atomic32_fop_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::AtomicOps>,
                      "uct_iface_attr::cap_atomic32_fop_flags takes uct::AtomicOps");
        this->writable().cap.atomic32.fop_flags = to_c<uct::AtomicOps>(value);
        return this->self();
    }
    template <class T = uct::AtomicOps>
    Self& add_cap_atomic32_fop_flags(T value) noexcept {
        const auto before = this->c().cap.atomic32.fop_flags;
        this->cap_atomic32_fop_flags(value);
        this->writable().cap.atomic32.fop_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_atomic32_fop_flags() const noexcept {
        return from_c<uct::AtomicOps>(this->c().cap.atomic32.fop_flags);
    }

    /// `cap.atomic32.op_flags` (uint64_t).
    template <class T = uct::AtomicOps>
    Self& cap_atomic32_op_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::AtomicOps>,
                      "uct_iface_attr::cap_atomic32_op_flags takes uct::AtomicOps");
        this->writable().cap.atomic32.op_flags = to_c<uct::AtomicOps>(value);
        return this->self();
    }
    template <class T = uct::AtomicOps>
    Self& add_cap_atomic32_op_flags(T value) noexcept {
        const auto before = this->c().cap.atomic32.op_flags;
        this->cap_atomic32_op_flags(value);
        this->writable().cap.atomic32.op_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_atomic32_op_flags() const noexcept {
        return from_c<uct::AtomicOps>(this->c().cap.atomic32.op_flags);
    }

    /// `cap.atomic64.fop_flags` (uint64_t).
    template <class T = uct::AtomicOps>
    Self& cap_atomic64_fop_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::AtomicOps>,
                      "uct_iface_attr::cap_atomic64_fop_flags takes uct::AtomicOps");
        this->writable().cap.atomic64.fop_flags = to_c<uct::AtomicOps>(value);
        return this->self();
    }
    template <class T = uct::AtomicOps>
    Self& add_cap_atomic64_fop_flags(T value) noexcept {
        const auto before = this->c().cap.atomic64.fop_flags;
        this->cap_atomic64_fop_flags(value);
        this->writable().cap.atomic64.fop_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_atomic64_fop_flags() const noexcept {
        return from_c<uct::AtomicOps>(this->c().cap.atomic64.fop_flags);
    }

    /// `cap.atomic64.op_flags` (uint64_t).
    template <class T = uct::AtomicOps>
    Self& cap_atomic64_op_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::AtomicOps>,
                      "uct_iface_attr::cap_atomic64_op_flags takes uct::AtomicOps");
        this->writable().cap.atomic64.op_flags = to_c<uct::AtomicOps>(value);
        return this->self();
    }
    template <class T = uct::AtomicOps>
    Self& add_cap_atomic64_op_flags(T value) noexcept {
        const auto before = this->c().cap.atomic64.op_flags;
        this->cap_atomic64_op_flags(value);
        this->writable().cap.atomic64.op_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_atomic64_op_flags() const noexcept {
        return from_c<uct::AtomicOps>(this->c().cap.atomic64.op_flags);
    }

    /// `cap.event_flags` (uint64_t).
    template <class T = uct::IfaceEventFlags>
    Self& cap_event_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::IfaceEventFlags>,
                      "uct_iface_attr::cap_event_flags takes uct::IfaceEventFlags");
        this->writable().cap.event_flags = to_c<uct::IfaceEventFlags>(value);
        return this->self();
    }
    template <class T = uct::IfaceEventFlags>
    Self& add_cap_event_flags(T value) noexcept {
        const auto before = this->c().cap.event_flags;
        this->cap_event_flags(value);
        this->writable().cap.event_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_event_flags() const noexcept {
        return from_c<uct::IfaceEventFlags>(this->c().cap.event_flags);
    }

    /// `cap.flags` (uint64_t).
    template <class T = uct::IfaceFlags>
    Self& cap_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::IfaceFlags>,
                      "uct_iface_attr::cap_flags takes uct::IfaceFlags");
        this->writable().cap.flags = to_c<uct::IfaceFlags>(value);
        return this->self();
    }
    template <class T = uct::IfaceFlags>
    Self& add_cap_flags(T value) noexcept {
        const auto before = this->c().cap.flags;
        this->cap_flags(value);
        this->writable().cap.flags |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_flags() const noexcept {
        return from_c<uct::IfaceFlags>(this->c().cap.flags);
    }
};

template <>
struct Mask<struct uct_iface_params> {
    using Field = uct::IfaceParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_iface_params, Self>
    : public MemberAccess<Self, uct::IfaceParamsField> {
    using Struct = struct uct_iface_params;
    using Field = uct::IfaceParamsField;
    template <class C>
    using ModeStubStatusType = decltype(C::mode.stub.status);

public:
    /// `am_align_offset` (size_t), with UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET.
    template <class C = Struct>
    Self& am_align_offset(decltype(C::am_align_offset) value) noexcept {
        this->writable().am_align_offset = value;
        return this->mark(Field::AmAlignOffset);
    }
    [[nodiscard]] auto am_align_offset() const noexcept {
        return this->guarded(Field::AmAlignOffset, this->c().am_align_offset);
    }

    /// `am_alignment` (size_t), with UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT.
    template <class C = Struct>
    Self& am_alignment(decltype(C::am_alignment) value) noexcept {
        this->writable().am_alignment = value;
        return this->mark(Field::AmAlignment);
    }
    [[nodiscard]] auto am_alignment() const noexcept {
        return this->guarded(Field::AmAlignment, this->c().am_alignment);
    }

    /// `async_event_arg` (void *), with UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG.
    template <class C = Struct>
    Self& async_event_arg(decltype(C::async_event_arg) value) noexcept {
        this->writable().async_event_arg = value;
        return this->mark(Field::AsyncEventArg);
    }
    [[nodiscard]] auto async_event_arg() const noexcept {
        return this->guarded(Field::AsyncEventArg, this->c().async_event_arg);
    }

    /// `async_event_cb` (uct_async_event_cb_t), with UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB.
    template <class C = Struct>
    Self& async_event_cb(decltype(C::async_event_cb) value) noexcept {
        this->writable().async_event_cb = value;
        return this->mark(Field::AsyncEventCb);
    }
    [[nodiscard]] auto async_event_cb() const noexcept {
        return this->guarded(Field::AsyncEventCb, this->c().async_event_cb);
    }

    /// `cpu_mask` (ucs_cpu_set_t), with UCT_IFACE_PARAM_FIELD_CPU_MASK.
    template <class C = Struct>
    Self& cpu_mask(decltype(C::cpu_mask) value) noexcept {
        this->writable().cpu_mask = value;
        return this->mark(Field::CpuMask);
    }
    [[nodiscard]] auto cpu_mask() const noexcept {
        return this->guarded(Field::CpuMask, this->c().cpu_mask);
    }

    /// `mode.device.tl_name` (const char *), `mode.device.dev_name` (const char *), with
    /// UCT_IFACE_PARAM_FIELD_DEVICE.
    template <class C = Struct>
    Self& device(decltype(C::mode.device.tl_name) tl_name,
                 decltype(C::mode.device.dev_name) dev_name) noexcept {
        this->writable().mode.device.tl_name = tl_name;
        this->writable().mode.device.dev_name = dev_name;
        this->mark(Field::Sockaddr, false);
        return this->mark(Field::Device);
    }
    [[nodiscard]] auto device() const noexcept {
        return this->guarded(Field::Device, this->c().mode.device);
    }

    /// `eager_arg` (void *), with UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG.
    template <class C = Struct>
    Self& eager_arg(decltype(C::eager_arg) value) noexcept {
        this->writable().eager_arg = value;
        return this->mark(Field::HwTmEagerArg);
    }
    [[nodiscard]] auto eager_arg() const noexcept {
        return this->guarded(Field::HwTmEagerArg, this->c().eager_arg);
    }

    /// `eager_cb` (uct_tag_unexp_eager_cb_t), with UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB.
    template <class C = Struct>
    Self& eager_cb(decltype(C::eager_cb) value) noexcept {
        this->writable().eager_cb = value;
        return this->mark(Field::HwTmEagerCb);
    }
    [[nodiscard]] auto eager_cb() const noexcept {
        return this->guarded(Field::HwTmEagerCb, this->c().eager_cb);
    }

    /// `err_handler` (uct_error_handler_t), with UCT_IFACE_PARAM_FIELD_ERR_HANDLER.
    template <class C = Struct>
    Self& err_handler(decltype(C::err_handler) value) noexcept {
        this->writable().err_handler = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] auto err_handler() const noexcept {
        return this->guarded(Field::ErrHandler, this->c().err_handler);
    }

    /// `err_handler_arg` (void *), with UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG.
    template <class C = Struct>
    Self& err_handler_arg(decltype(C::err_handler_arg) value) noexcept {
        this->writable().err_handler_arg = value;
        return this->mark(Field::ErrHandlerArg);
    }
    [[nodiscard]] auto err_handler_arg() const noexcept {
        return this->guarded(Field::ErrHandlerArg, this->c().err_handler_arg);
    }

    /// `err_handler_flags` (uint32_t), with UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS.
    template <class T = uct::CbFlags>
    Self& err_handler_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::CbFlags>,
                      "uct_iface_params::err_handler_flags takes uct::CbFlags");
        this->writable().err_handler_flags =
            to_c<uct::CbFlags>(value);
        return this->mark(Field::ErrHandlerFlags);
    }
    template <class T = uct::CbFlags>
    Self& add_err_handler_flags(T value) noexcept {
        const auto before = this->earlier(Field::ErrHandlerFlags, this->c().err_handler_flags);
        this->err_handler_flags(value);
        this->writable().err_handler_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto err_handler_flags() const noexcept {
        return this->template guarded<uct::CbFlags>(Field::ErrHandlerFlags,
            this->c().err_handler_flags);
    }

    /// `features` (uint64_t), with UCT_IFACE_PARAM_FIELD_FEATURES, in UCX 1.13.1 to 1.22.0.
    template <class T = uct::IfaceFeatures>
    Self& features(T value) noexcept {
        static_assert(has_bit<Self, Field::Features>,
                      "the installed release lacks uct_iface_params::features; the first known "
                      "to have it is UCX 1.13.1");
        static_assert(is_one_of<T, uct::IfaceFeatures>,
                      "uct_iface_params::features takes uct::IfaceFeatures");
        this->writable().features = to_c<uct::IfaceFeatures>(value);
        return this->mark(Field::Features);
    }
    template <class T = uct::IfaceFeatures>
    Self& add_features(T value) noexcept {
        static_assert(has_bit<Self, Field::Features>,
                      "the installed release lacks uct_iface_params::features; the first known "
                      "to have it is UCX 1.13.1");
        const auto before = this->earlier(Field::Features, this->c().features);
        this->features(value);
        this->writable().features |= before;
        return this->self();
    }
    [[nodiscard]] auto features() const noexcept {
        static_assert(has_bit<Self, Field::Features>,
                      "the installed release lacks uct_iface_params::features; the first known "
                      "to have it is UCX 1.13.1");
        return this->template guarded<uct::IfaceFeatures>(Field::Features, this->c().features);
    }

    /// `keepalive_interval` (ucs_time_t), with UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL.
    template <class C = Struct>
    Self& keepalive_interval(decltype(C::keepalive_interval) value) noexcept {
        this->writable().keepalive_interval = value;
        return this->mark(Field::KeepaliveInterval);
    }
    [[nodiscard]] auto keepalive_interval() const noexcept {
        return this->guarded(Field::KeepaliveInterval, this->c().keepalive_interval);
    }

    /// `mode.sockaddr.cb_flags` (uint32_t), with UCT_IFACE_PARAM_FIELD_SOCKADDR.
    template <class T = uct::CbFlags>
    Self& mode_sockaddr_cb_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::CbFlags>,
                      "uct_iface_params::mode_sockaddr_cb_flags takes uct::CbFlags");
        this->writable().mode.sockaddr.cb_flags =
            to_c<uct::CbFlags>(value);
        this->mark(Field::Device, false);
        return this->mark(Field::Sockaddr);
    }
    template <class T = uct::CbFlags>
    Self& add_mode_sockaddr_cb_flags(T value) noexcept {
        const auto before = this->earlier(Field::Sockaddr, this->c().mode.sockaddr.cb_flags);
        this->mode_sockaddr_cb_flags(value);
        this->writable().mode.sockaddr.cb_flags |= before;
        return this->self();
    }
    [[nodiscard]] auto mode_sockaddr_cb_flags() const noexcept {
        return this->template guarded<uct::CbFlags>(Field::Sockaddr,
            this->c().mode.sockaddr.cb_flags);
    }

    /// `mode.stub.status` (ucs_status_t), in UCX 1.22.0.
    template <class C = Struct>
    Self& mode_stub_status(IfDeclared<ModeStubStatusType, C> value) noexcept {
        static_assert(has_member<ModeStubStatusType, Struct>,
                      "the installed release lacks uct_iface_params::mode_stub_status; the first "
                      "known to have it is UCX 1.22.0");
        this->writable().mode.stub.status = value;
        this->mark(Field::Device | Field::Sockaddr, false);
        return this->self();
    }
    [[nodiscard]] auto mode_stub_status() const noexcept {
        static_assert(has_member<ModeStubStatusType, Struct>,
                      "the installed release lacks uct_iface_params::mode_stub_status; the first "
                      "known to have it is UCX 1.22.0");
        return value_of(this->c().mode.stub.status);
    }

    /// `open_mode` (uint64_t), with UCT_IFACE_PARAM_FIELD_OPEN_MODE.
    template <class T = uct::IfaceOpenModes>
    Self& open_mode(T value) noexcept {
        static_assert(is_one_of<T, uct::IfaceOpenModes>,
                      "uct_iface_params::open_mode takes uct::IfaceOpenModes");
        this->writable().open_mode = to_c<uct::IfaceOpenModes>(value);
        return this->mark(Field::OpenMode);
    }
    template <class T = uct::IfaceOpenModes>
    Self& add_open_mode(T value) noexcept {
        const auto before = this->earlier(Field::OpenMode, this->c().open_mode);
        this->open_mode(value);
        this->writable().open_mode |= before;
        return this->self();
    }
    [[nodiscard]] auto open_mode() const noexcept {
        return this->template guarded<uct::IfaceOpenModes>(Field::OpenMode, this->c().open_mode);
    }

    /// `rndv_arg` (void *), with UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG.
    template <class C = Struct>
    Self& rndv_arg(decltype(C::rndv_arg) value) noexcept {
        this->writable().rndv_arg = value;
        return this->mark(Field::HwTmRndvArg);
    }
    [[nodiscard]] auto rndv_arg() const noexcept {
        return this->guarded(Field::HwTmRndvArg, this->c().rndv_arg);
    }

    /// `rndv_cb` (uct_tag_unexp_rndv_cb_t), with UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB.
    template <class C = Struct>
    Self& rndv_cb(decltype(C::rndv_cb) value) noexcept {
        this->writable().rndv_cb = value;
        return this->mark(Field::HwTmRndvCb);
    }
    [[nodiscard]] auto rndv_cb() const noexcept {
        return this->guarded(Field::HwTmRndvCb, this->c().rndv_cb);
    }

    /// `rx_headroom` (size_t), with UCT_IFACE_PARAM_FIELD_RX_HEADROOM.
    template <class C = Struct>
    Self& rx_headroom(decltype(C::rx_headroom) value) noexcept {
        this->writable().rx_headroom = value;
        return this->mark(Field::RxHeadroom);
    }
    [[nodiscard]] auto rx_headroom() const noexcept {
        return this->guarded(Field::RxHeadroom, this->c().rx_headroom);
    }

    /// `mode.sockaddr.listen_sockaddr` (ucs_sock_addr_t), `mode.sockaddr.conn_request_arg` (void
    /// *), `mode.sockaddr.conn_request_cb` (uct_sockaddr_conn_request_callback_t),
    /// `mode.sockaddr.cb_flags` (uint32_t), with UCT_IFACE_PARAM_FIELD_SOCKADDR.
    template <class C = Struct>
    Self& sockaddr(decltype(C::mode.sockaddr.listen_sockaddr) listen_sockaddr,
                   decltype(C::mode.sockaddr.conn_request_arg) conn_request_arg,
                   decltype(C::mode.sockaddr.conn_request_cb) conn_request_cb,
                   uct::CbFlags cb_flags) noexcept {
        this->writable().mode.sockaddr.listen_sockaddr = listen_sockaddr;
        this->writable().mode.sockaddr.conn_request_arg = conn_request_arg;
        this->writable().mode.sockaddr.conn_request_cb = conn_request_cb;
        this->writable().mode.sockaddr.cb_flags = to_c<uct::CbFlags>(cb_flags);
        this->mark(Field::Device, false);
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] auto sockaddr() const noexcept {
        return this->guarded(Field::Sockaddr, this->c().mode.sockaddr);
    }

    /// `stats_root` (ucs_stats_node_t *), with UCT_IFACE_PARAM_FIELD_STATS_ROOT.
    template <class C = Struct>
    Self& stats_root(decltype(C::stats_root) value) noexcept {
        this->writable().stats_root = value;
        return this->mark(Field::StatsRoot);
    }
    [[nodiscard]] auto stats_root() const noexcept {
        return this->guarded(Field::StatsRoot, this->c().stats_root);
    }
};

template <>
struct Mask<struct uct_listener_attr> {
    using Field = uct::ListenerAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_listener_attr, Self>
    : public MemberAccess<Self, uct::ListenerAttrField> {
    using Struct = struct uct_listener_attr;
    using Field = uct::ListenerAttrField;

public:
    /// `sockaddr` (struct sockaddr_storage), with UCT_LISTENER_ATTR_FIELD_SOCKADDR.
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
struct Mask<struct uct_listener_params> {
    using Field = uct::ListenerParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_listener_params, Self>
    : public MemberAccess<Self, uct::ListenerParamsField> {
    using Struct = struct uct_listener_params;
    using Field = uct::ListenerParamsField;

public:
    /// `backlog` (int), with UCT_LISTENER_PARAM_FIELD_BACKLOG.
    template <class C = Struct>
    Self& backlog(decltype(C::backlog) value) noexcept {
        this->writable().backlog = value;
        return this->mark(Field::Backlog);
    }
    [[nodiscard]] auto backlog() const noexcept {
        return this->guarded(Field::Backlog, this->c().backlog);
    }

    /// `conn_request_cb` (uct_cm_listener_conn_request_callback_t), with
    /// UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB.
    template <class C = Struct>
    Self& conn_request_cb(decltype(C::conn_request_cb) value) noexcept {
        this->writable().conn_request_cb = value;
        return this->mark(Field::ConnRequestCb);
    }
    [[nodiscard]] auto conn_request_cb() const noexcept {
        return this->guarded(Field::ConnRequestCb, this->c().conn_request_cb);
    }

    /// `user_data` (void *), with UCT_LISTENER_PARAM_FIELD_USER_DATA.
    template <class C = Struct>
    Self& user_data(decltype(C::user_data) value) noexcept {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] auto user_data() const noexcept {
        return this->guarded(Field::UserData, this->c().user_data);
    }
};

template <class Self>
class Members<struct uct_md_attr, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct uct_md_attr;

public:
    /// `cap.access_mem_types` (uint64_t).
    template <class T = ucs::MemoryTypes>
    Self& cap_access_mem_types(T value) noexcept {
        static_assert(is_one_of<T, ucs::MemoryTypes>,
                      "uct_md_attr::cap_access_mem_types takes ucs::MemoryTypes");
        this->writable().cap.access_mem_types = to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    template <class T = ucs::MemoryTypes>
    Self& add_cap_access_mem_types(T value) noexcept {
        const auto before = this->c().cap.access_mem_types;
        this->cap_access_mem_types(value);
        this->writable().cap.access_mem_types |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_access_mem_types() const noexcept {
        return from_c<ucs::MemoryTypes>(this->c().cap.access_mem_types);
    }

    /// `cap.alloc_mem_types` (uint64_t).
    template <class T = ucs::MemoryTypes>
    Self& cap_alloc_mem_types(T value) noexcept {
        static_assert(is_one_of<T, ucs::MemoryTypes>,
                      "uct_md_attr::cap_alloc_mem_types takes ucs::MemoryTypes");
        this->writable().cap.alloc_mem_types = to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    template <class T = ucs::MemoryTypes>
    Self& add_cap_alloc_mem_types(T value) noexcept {
        const auto before = this->c().cap.alloc_mem_types;
        this->cap_alloc_mem_types(value);
        this->writable().cap.alloc_mem_types |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_alloc_mem_types() const noexcept {
        return from_c<ucs::MemoryTypes>(this->c().cap.alloc_mem_types);
    }

    /// `cap.detect_mem_types` (uint64_t).
    template <class T = ucs::MemoryTypes>
    Self& cap_detect_mem_types(T value) noexcept {
        static_assert(is_one_of<T, ucs::MemoryTypes>,
                      "uct_md_attr::cap_detect_mem_types takes ucs::MemoryTypes");
        this->writable().cap.detect_mem_types = to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    template <class T = ucs::MemoryTypes>
    Self& add_cap_detect_mem_types(T value) noexcept {
        const auto before = this->c().cap.detect_mem_types;
        this->cap_detect_mem_types(value);
        this->writable().cap.detect_mem_types |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_detect_mem_types() const noexcept {
        return from_c<ucs::MemoryTypes>(this->c().cap.detect_mem_types);
    }

    /// `cap.flags` (uint64_t).
    template <class T = uct::MdFlags>
    Self& cap_flags(T value) noexcept {
        static_assert(is_one_of<T, uct::MdFlags>,
                      "uct_md_attr::cap_flags takes uct::MdFlags");
        this->writable().cap.flags = to_c<uct::MdFlags>(value);
        return this->self();
    }
    template <class T = uct::MdFlags>
    Self& add_cap_flags(T value) noexcept {
        const auto before = this->c().cap.flags;
        this->cap_flags(value);
        this->writable().cap.flags |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_flags() const noexcept {
        return from_c<uct::MdFlags>(this->c().cap.flags);
    }

    /// `cap.reg_mem_types` (uint64_t).
    template <class T = ucs::MemoryTypes>
    Self& cap_reg_mem_types(T value) noexcept {
        static_assert(is_one_of<T, ucs::MemoryTypes>,
                      "uct_md_attr::cap_reg_mem_types takes ucs::MemoryTypes");
        this->writable().cap.reg_mem_types = to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    template <class T = ucs::MemoryTypes>
    Self& add_cap_reg_mem_types(T value) noexcept {
        const auto before = this->c().cap.reg_mem_types;
        this->cap_reg_mem_types(value);
        this->writable().cap.reg_mem_types |= before;
        return this->self();
    }
    [[nodiscard]] auto cap_reg_mem_types() const noexcept {
        return from_c<ucs::MemoryTypes>(this->c().cap.reg_mem_types);
    }
};

template <>
struct Mask<struct uct_md_mem_attr> {
    using Field = uct::MdMemAttrField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<struct uct_md_mem_attr, Self>
    : public MemberAccess<Self, uct::MdMemAttrField> {
    using Struct = struct uct_md_mem_attr;
    using Field = uct::MdMemAttrField;
    template <class C>
    using DmabufFdType = decltype(C::dmabuf_fd);
    template <class C>
    using DmabufOffsetType = decltype(C::dmabuf_offset);

public:
    /// `alloc_length` (size_t), with UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH.
    template <class C = Struct>
    Self& alloc_length(decltype(C::alloc_length) value) noexcept {
        this->writable().alloc_length = value;
        return this->mark(Field::AllocLength);
    }
    [[nodiscard]] auto alloc_length() const noexcept {
        return this->guarded(Field::AllocLength, this->c().alloc_length);
    }

    /// `base_address` (void *), with UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS.
    template <class C = Struct>
    Self& base_address(decltype(C::base_address) value) noexcept {
        this->writable().base_address = value;
        return this->mark(Field::BaseAddress);
    }
    [[nodiscard]] auto base_address() const noexcept {
        return this->guarded(Field::BaseAddress, this->c().base_address);
    }

    /// `dmabuf_fd` (int), with UCT_MD_MEM_ATTR_FIELD_DMABUF_FD, in UCX 1.14.1 to 1.22.0.
    template <class C = Struct>
    Self& dmabuf_fd(IfDeclared<DmabufFdType, C> value) noexcept {
        static_assert(has_bit<Self, Field::DmabufFd>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_fd; the first known "
                      "to have it is UCX 1.14.1");
        this->writable().dmabuf_fd = value;
        return this->mark(Field::DmabufFd);
    }
    [[nodiscard]] auto dmabuf_fd() const noexcept {
        static_assert(has_bit<Self, Field::DmabufFd>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_fd; the first known "
                      "to have it is UCX 1.14.1");
        return this->guarded(Field::DmabufFd, this->c().dmabuf_fd);
    }

    /// `dmabuf_offset` (size_t), with UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET, in UCX 1.14.1 to 1.22.0.
    template <class C = Struct>
    Self& dmabuf_offset(IfDeclared<DmabufOffsetType, C> value) noexcept {
        static_assert(has_bit<Self, Field::DmabufOffset>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_offset; the first "
                      "known to have it is UCX 1.14.1");
        this->writable().dmabuf_offset = value;
        return this->mark(Field::DmabufOffset);
    }
    [[nodiscard]] auto dmabuf_offset() const noexcept {
        static_assert(has_bit<Self, Field::DmabufOffset>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_offset; the first "
                      "known to have it is UCX 1.14.1");
        return this->guarded(Field::DmabufOffset, this->c().dmabuf_offset);
    }

    /// `mem_type` (ucs_memory_type_t), with UCT_MD_MEM_ATTR_FIELD_MEM_TYPE.
    template <class C = Struct>
    Self& mem_type(decltype(C::mem_type) value) noexcept {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    [[nodiscard]] auto mem_type() const noexcept {
        return this->guarded(Field::MemType, this->c().mem_type);
    }

    /// `sys_dev` (ucs_sys_device_t), with UCT_MD_MEM_ATTR_FIELD_SYS_DEV.
    template <class C = Struct>
    Self& sys_dev(decltype(C::sys_dev) value) noexcept {
        this->writable().sys_dev = value;
        return this->mark(Field::SysDev);
    }
    [[nodiscard]] auto sys_dev() const noexcept {
        return this->guarded(Field::SysDev, this->c().sys_dev);
    }
};

template <>
struct Mask<detail::typedefs::uct_mem_alloc_params_t> {
    using Field = uct::MemAllocParamsField;
    template <class C>
    static auto& in(C& c) noexcept { return c.field_mask; }
};

template <class Self>
class Members<detail::typedefs::uct_mem_alloc_params_t, Self>
    : public MemberAccess<Self, uct::MemAllocParamsField> {
    using Struct = detail::typedefs::uct_mem_alloc_params_t;
    using Field = uct::MemAllocParamsField;
    template <class C>
    using SysDeviceType = decltype(C::sys_device);

public:
    /// `address` (void *), with UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS.
    template <class C = Struct>
    Self& address(decltype(C::address) value) noexcept {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] auto address() const noexcept {
        return this->guarded(Field::Address, this->c().address);
    }

    /// `flags` (unsigned int), with UCT_MEM_ALLOC_PARAM_FIELD_FLAGS.
    template <class T = uct::MdMemFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, uct::MdMemFlags>,
                      "uct_mem_alloc_params_t::flags takes uct::MdMemFlags");
        this->writable().flags = to_c<uct::MdMemFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class T = uct::MdMemFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->earlier(Field::Flags, this->c().flags);
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return this->template guarded<uct::MdMemFlags>(Field::Flags, this->c().flags);
    }

    /// `mds.mds` (const uct_md_h *), `mds.count` (unsigned int), with
    /// UCT_MEM_ALLOC_PARAM_FIELD_MDS.
    template <class C = Struct>
    Self& mds(decltype(C::mds.mds) mds,
              decltype(C::mds.count) count) noexcept {
        this->writable().mds.mds = mds;
        this->writable().mds.count = count;
        return this->mark(Field::Mds);
    }
    [[nodiscard]] auto mds() const noexcept {
        return this->guarded(Field::Mds, this->c().mds);
    }

    /// `mem_type` (ucs_memory_type_t), with UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE.
    template <class C = Struct>
    Self& mem_type(decltype(C::mem_type) value) noexcept {
        this->writable().mem_type = value;
        return this->mark(Field::MemType);
    }
    [[nodiscard]] auto mem_type() const noexcept {
        return this->guarded(Field::MemType, this->c().mem_type);
    }

    /// `name` (const char *), with UCT_MEM_ALLOC_PARAM_FIELD_NAME.
    template <class C = Struct>
    Self& name(decltype(C::name) value) noexcept {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] auto name() const noexcept {
        return this->guarded(Field::Name, this->c().name);
    }

    /// `sys_device` (ucs_sys_device_t), with UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE, in UCX 1.19.1 to
    /// 1.22.0.
    template <class C = Struct>
    Self& sys_device(IfDeclared<SysDeviceType, C> value) noexcept {
        static_assert(has_bit<Self, Field::SysDevice>,
                      "the installed release lacks uct_mem_alloc_params_t::sys_device; the first "
                      "known to have it is UCX 1.19.1");
        this->writable().sys_device = value;
        return this->mark(Field::SysDevice);
    }
    [[nodiscard]] auto sys_device() const noexcept {
        static_assert(has_bit<Self, Field::SysDevice>,
                      "the installed release lacks uct_mem_alloc_params_t::sys_device; the first "
                      "known to have it is UCX 1.19.1");
        return this->guarded(Field::SysDevice, this->c().sys_device);
    }
};

}  // namespace rdmaflags::detail

#include "detail/structs_shield.hpp"  // Brings them back.
