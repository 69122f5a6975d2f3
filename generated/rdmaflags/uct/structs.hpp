// Written by rdmaflags generate, as rdmaflags/uct/structs.hpp. Do not edit.
// The builders and typed struct members of uct (UCX 1.12.1 to 1.22.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/uct/flags.hpp>
#include <rdmaflags/structs.hpp>
#include <rdmaflags/uct/verify.hpp>

#include <rdmaflags/uct/detail/names_shield.hpp>  // Puts macros aside.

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
using uct_mem_alloc_params_t =
    detail::TypedefOr<void(int(uct_mem_alloc_params_t)), struct missing_uct_mem_alloc_params_t>;
}  // namespace rdmaflags::detail::typedefs

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::uct_cm_attr> : TraitsOf<uct_fingerprint, uct::CmAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_cm_attr, Self> : public MemberAccess<Self, struct ::uct_cm_attr> {
    using Struct = struct ::uct_cm_attr;

public:
    using Field = uct::CmAttrField;

    /// `max_conn_priv`, with UCT_CM_ATTR_FIELD_MAX_CONN_PRIV.
    constexpr Self& max_conn_priv(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_conn_priv = value;
        return this->mark(Field::MaxConnPriv);
    }
    [[nodiscard]] detail::Optional<Self, size_t> max_conn_priv() const noexcept {
        return this->has(Field::MaxConnPriv) ? detail::some(this->c().max_conn_priv) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_cm_ep_client_connect_args> :
    TraitsOf<uct_fingerprint, uct::CmEpClientConnectArgsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_cm_ep_client_connect_args, Self> :
    public MemberAccess<Self, struct ::uct_cm_ep_client_connect_args> {
    using Struct = struct ::uct_cm_ep_client_connect_args;
    template <class C>
    using TypeOfRemoteData = decltype(C::remote_data);
    template <class C>
    using TypeOfStatus = decltype(C::status);
    using ucs_status_t = detail::IfDeclared<TypeOfStatus, Struct>;
    using uct_cm_remote_data_t = detail::PointeeIfDeclared<TypeOfRemoteData, Struct>;

public:
    using Field = uct::CmEpClientConnectArgsField;

    /// `remote_data`, with UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA.
    constexpr Self& remote_data(const uct_cm_remote_data_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_data = value;
        return this->mark(Field::RemoteData);
    }
    [[nodiscard]] detail::Optional<Self, const uct_cm_remote_data_t*> remote_data() const noexcept {
        return this->has(Field::RemoteData) ? detail::some(this->c().remote_data) : std::nullopt;
    }

    /// `status`, with UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS.
    constexpr Self& status(ucs_status_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().status = value;
        return this->mark(Field::Status);
    }
    [[nodiscard]] detail::Optional<Self, ucs_status_t> status() const noexcept {
        return this->has(Field::Status) ? detail::some(this->c().status) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_cm_ep_priv_data_pack_args> :
    TraitsOf<uct_fingerprint, uct::CmEpPrivDataPackArgsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_cm_ep_priv_data_pack_args, Self> :
    public MemberAccess<Self, struct ::uct_cm_ep_priv_data_pack_args> {
    using Struct = struct ::uct_cm_ep_priv_data_pack_args;
    template <class C>
    using TypeOfDevName = decltype(C::dev_name);

public:
    using Field = uct::CmEpPrivDataPackArgsField;

    /// `dev_name` (char[32]), with UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME.
    template <class T, std::size_t Size>
    constexpr Self& dev_name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        detail::copy_array<decltype(this->c().dev_name)>(&this->writable().dev_name, value);
        return this->mark(Field::DeviceName);
    }
    template <class S = Self, std::enable_if_t<detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self,
                                   detail::ArrayView<detail::IfDeclared<TypeOfDevName, Struct>>>
        dev_name() const noexcept {
        return this->has(Field::DeviceName) ?
            detail::some(detail::array_view<decltype(this->c().dev_name)>(this->c().dev_name)) :
                std::nullopt;
    }
    template <class S = Self, std::enable_if_t<!detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self,
                                   detail::ArrayView<detail::IfDeclared<TypeOfDevName, Struct>>>
        dev_name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->has(Field::DeviceName) ?
            detail::some(detail::array_view<decltype(this->c().dev_name)>(this->c().dev_name)) :
                std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_cm_ep_resolve_args> :
    TraitsOf<uct_fingerprint, uct::CmEpResolveArgsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_cm_ep_resolve_args, Self> :
    public MemberAccess<Self, struct ::uct_cm_ep_resolve_args> {
    using Struct = struct ::uct_cm_ep_resolve_args;
    template <class C>
    using TypeOfDevName = decltype(C::dev_name);
    template <class C>
    using TypeOfStatus = decltype(C::status);
    using ucs_status_t = detail::IfDeclared<TypeOfStatus, Struct>;

public:
    using Field = uct::CmEpResolveArgsField;

    /// `dev_name` (char[32]), with UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME.
    template <class T, std::size_t Size>
    constexpr Self& dev_name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        detail::copy_array<decltype(this->c().dev_name)>(&this->writable().dev_name, value);
        return this->mark(Field::DevName);
    }
    template <class S = Self, std::enable_if_t<detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self,
                                   detail::ArrayView<detail::IfDeclared<TypeOfDevName, Struct>>>
        dev_name() const noexcept {
        return this->has(Field::DevName) ?
            detail::some(detail::array_view<decltype(this->c().dev_name)>(this->c().dev_name)) :
                std::nullopt;
    }
    template <class S = Self, std::enable_if_t<!detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self,
                                   detail::ArrayView<detail::IfDeclared<TypeOfDevName, Struct>>>
        dev_name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->has(Field::DevName) ?
            detail::some(detail::array_view<decltype(this->c().dev_name)>(this->c().dev_name)) :
                std::nullopt;
    }

    /// `status`, with UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS.
    constexpr Self& status(ucs_status_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().status = value;
        return this->mark(Field::Status);
    }
    [[nodiscard]] detail::Optional<Self, ucs_status_t> status() const noexcept {
        return this->has(Field::Status) ? detail::some(this->c().status) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_cm_ep_server_conn_notify_args> :
    TraitsOf<uct_fingerprint, uct::CmEpServerConnNotifyArgsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_cm_ep_server_conn_notify_args, Self> :
    public MemberAccess<Self, struct ::uct_cm_ep_server_conn_notify_args> {
    using Struct = struct ::uct_cm_ep_server_conn_notify_args;
    template <class C>
    using TypeOfStatus = decltype(C::status);
    using ucs_status_t = detail::IfDeclared<TypeOfStatus, Struct>;

public:
    using Field = uct::CmEpServerConnNotifyArgsField;

    /// `status`, with UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS.
    constexpr Self& status(ucs_status_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().status = value;
        return this->mark(Field::Status);
    }
    [[nodiscard]] detail::Optional<Self, ucs_status_t> status() const noexcept {
        return this->has(Field::Status) ? detail::some(this->c().status) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_cm_listener_conn_request_args> :
    TraitsOf<uct_fingerprint, uct::CmListenerConnRequestArgsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_cm_listener_conn_request_args, Self> :
    public MemberAccess<Self, struct ::uct_cm_listener_conn_request_args> {
    using Struct = struct ::uct_cm_listener_conn_request_args;
    template <class C>
    using TypeOfClientAddress = decltype(C::client_address);
    template <class C>
    using TypeOfConnRequest = decltype(C::conn_request);
    template <class C>
    using TypeOfDevName = decltype(C::dev_name);
    template <class C>
    using TypeOfRemoteData = decltype(C::remote_data);
    using ucs_sock_addr_t = detail::IfDeclared<TypeOfClientAddress, Struct>;
    using uct_cm_remote_data_t = detail::PointeeIfDeclared<TypeOfRemoteData, Struct>;
    using uct_conn_request_h = detail::IfDeclared<TypeOfConnRequest, Struct>;

public:
    using Field = uct::CmListenerConnRequestArgsField;

    /// `client_address`, with UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR.
    constexpr Self& client_address(ucs_sock_addr_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().client_address = value;
        return this->mark(Field::ClientAddr);
    }
    [[nodiscard]] detail::Optional<Self, ucs_sock_addr_t> client_address() const noexcept {
        return this->has(Field::ClientAddr) ? detail::some(this->c().client_address) : std::nullopt;
    }

    /// `conn_request`, with UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST.
    constexpr Self& conn_request(uct_conn_request_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_request = value;
        return this->mark(Field::ConnRequest);
    }
    [[nodiscard]] detail::Optional<Self, uct_conn_request_h> conn_request() const noexcept {
        return this->has(Field::ConnRequest) ? detail::some(this->c().conn_request) : std::nullopt;
    }

    /// `dev_name` (char[32]), with UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME.
    template <class T, std::size_t Size>
    constexpr Self& dev_name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        detail::copy_array<decltype(this->c().dev_name)>(&this->writable().dev_name, value);
        return this->mark(Field::DevName);
    }
    template <class S = Self, std::enable_if_t<detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self,
                                   detail::ArrayView<detail::IfDeclared<TypeOfDevName, Struct>>>
        dev_name() const noexcept {
        return this->has(Field::DevName) ?
            detail::some(detail::array_view<decltype(this->c().dev_name)>(this->c().dev_name)) :
                std::nullopt;
    }
    template <class S = Self, std::enable_if_t<!detail::only_refers<S>, int> = 0>
    [[nodiscard]] detail::Optional<Self,
                                   detail::ArrayView<detail::IfDeclared<TypeOfDevName, Struct>>>
        dev_name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return this->has(Field::DevName) ?
            detail::some(detail::array_view<decltype(this->c().dev_name)>(this->c().dev_name)) :
                std::nullopt;
    }

    /// `remote_data`, with UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA.
    constexpr Self& remote_data(const uct_cm_remote_data_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_data = value;
        return this->mark(Field::RemoteData);
    }
    [[nodiscard]] detail::Optional<Self, const uct_cm_remote_data_t*> remote_data() const noexcept {
        return this->has(Field::RemoteData) ? detail::some(this->c().remote_data) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_cm_remote_data> :
    TraitsOf<uct_fingerprint, uct::CmRemoteDataField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_cm_remote_data, Self> :
    public MemberAccess<Self, struct ::uct_cm_remote_data> {
    using Struct = struct ::uct_cm_remote_data;
    template <class C>
    using TypeOfDevAddr = decltype(C::dev_addr);
    using uct_device_addr_t = detail::PointeeIfDeclared<TypeOfDevAddr, Struct>;

public:
    using Field = uct::CmRemoteDataField;

    /// `conn_priv_data`, with UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA.
    constexpr Self& conn_priv_data(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_priv_data = value;
        return this->mark(Field::ConnPrivData);
    }
    [[nodiscard]] detail::Optional<Self, const void*> conn_priv_data() const noexcept {
        return this->has(Field::ConnPrivData) ?
            detail::some(this->c().conn_priv_data) : std::nullopt;
    }

    /// `conn_priv_data_length`, with UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH.
    constexpr Self& conn_priv_data_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_priv_data_length = value;
        return this->mark(Field::ConnPrivDataLength);
    }
    [[nodiscard]] detail::Optional<Self, size_t> conn_priv_data_length() const noexcept {
        return this->has(Field::ConnPrivDataLength) ?
            detail::some(this->c().conn_priv_data_length) : std::nullopt;
    }

    /// `dev_addr`, with UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR.
    constexpr Self& dev_addr(const uct_device_addr_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dev_addr = value;
        return this->mark(Field::DevAddr);
    }
    [[nodiscard]] detail::Optional<Self, const uct_device_addr_t*> dev_addr() const noexcept {
        return this->has(Field::DevAddr) ? detail::some(this->c().dev_addr) : std::nullopt;
    }

    /// `dev_addr_length`, with UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH.
    constexpr Self& dev_addr_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dev_addr_length = value;
        return this->mark(Field::DevAddrLength);
    }
    [[nodiscard]] detail::Optional<Self, size_t> dev_addr_length() const noexcept {
        return this->has(Field::DevAddrLength) ?
            detail::some(this->c().dev_addr_length) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_component_attr> :
    TraitsOf<uct_fingerprint, uct::ComponentAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_component_attr, Self> :
    public MemberAccess<Self, struct ::uct_component_attr> {
    using Struct = struct ::uct_component_attr;
    template <class C>
    using TypeOfMdResources = decltype(C::md_resources);
    template <class C>
    using TypeOfName = decltype(C::name);
    using uct_md_resource_desc_t = detail::PointeeIfDeclared<TypeOfMdResources, Struct>;

public:
    using Field = uct::ComponentAttrField;

    /// `flags` (uct::ComponentFlags), with UCT_COMPONENT_ATTR_FIELD_FLAGS.
    template <class Set = uct::ComponentFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::ComponentFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_component_attr::flags takes uct::ComponentFlags",
                               uct::ComponentFlags);
        detail::check_flags<uct::ComponentFlags>(value);
        this->writable().flags = detail::to_c<uct::ComponentFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (uct::ComponentFlags).
    template <class Set = uct::ComponentFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::ComponentFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, uct::ComponentFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<uct::ComponentFlags>(this->c().flags)) : std::nullopt;
    }

    /// `md_resource_count`, with UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT.
    constexpr Self& md_resource_count(unsigned int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().md_resource_count = value;
        return this->mark(Field::MdResourceCount);
    }
    [[nodiscard]] detail::Optional<Self, unsigned int> md_resource_count() const noexcept {
        return this->has(Field::MdResourceCount) ?
            detail::some(this->c().md_resource_count) : std::nullopt;
    }

    /// `md_resources`, with UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES.
    constexpr Self& md_resources(uct_md_resource_desc_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().md_resources = value;
        return this->mark(Field::MdResources);
    }
    [[nodiscard]] detail::Optional<Self, uct_md_resource_desc_t*> md_resources() const noexcept {
        return this->has(Field::MdResources) ? detail::some(this->c().md_resources) : std::nullopt;
    }

    /// `name` (char[16]), with UCT_COMPONENT_ATTR_FIELD_NAME.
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
};

template <>
struct StructTraits<struct ::uct_ep_connect_params> :
    TraitsOf<uct_fingerprint, uct::EpConnectParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_ep_connect_params, Self> :
    public MemberAccess<Self, struct ::uct_ep_connect_params> {
    using Struct = struct ::uct_ep_connect_params;

public:
    using Field = uct::EpConnectParamsField;

    /// `private_data`, with UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA.
    constexpr Self& private_data(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().private_data = value;
        return this->mark(Field::PrivateData);
    }
    [[nodiscard]] detail::Optional<Self, const void*> private_data() const noexcept {
        return this->has(Field::PrivateData) ? detail::some(this->c().private_data) : std::nullopt;
    }

    /// `private_data_length`, with UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH.
    constexpr Self& private_data_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().private_data_length = value;
        return this->mark(Field::PrivateDataLength);
    }
    [[nodiscard]] detail::Optional<Self, size_t> private_data_length() const noexcept {
        return this->has(Field::PrivateDataLength) ?
            detail::some(this->c().private_data_length) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_ep_params> : TraitsOf<uct_fingerprint, uct::EpParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_ep_params, Self> : public MemberAccess<Self, struct ::uct_ep_params> {
    using Struct = struct ::uct_ep_params;
    template <class C>
    using TypeOfCm = decltype(C::cm);
    template <class C>
    using TypeOfCmResolveCb = decltype(C::cm_resolve_cb);
    template <class C>
    using TypeOfConnRequest = decltype(C::conn_request);
    template <class C>
    using TypeOfDevAddr = decltype(C::dev_addr);
    template <class C>
    using TypeOfDisconnectCb = decltype(C::disconnect_cb);
    template <class C>
    using TypeOfIface = decltype(C::iface);
    template <class C>
    using TypeOfIfaceAddr = decltype(C::iface_addr);
    template <class C>
    using TypeOfSockaddr = decltype(C::sockaddr);
    template <class C>
    using TypeOfSockaddrCbClient = decltype(C::sockaddr_cb_client);
    template <class C>
    using TypeOfSockaddrCbServer = decltype(C::sockaddr_cb_server);
    template <class C>
    using TypeOfSockaddrPackCb = decltype(C::sockaddr_pack_cb);
    using ucs_sock_addr_t = detail::PointeeIfDeclared<TypeOfSockaddr, Struct>;
    using uct_cm_ep_client_connect_callback_t = detail::IfDeclared<TypeOfSockaddrCbClient, Struct>;
    using uct_cm_ep_priv_data_pack_callback_t = detail::IfDeclared<TypeOfSockaddrPackCb, Struct>;
    using uct_cm_ep_resolve_callback_t = detail::IfDeclared<TypeOfCmResolveCb, Struct>;
    using uct_cm_ep_server_conn_notify_callback_t =
        detail::IfDeclared<TypeOfSockaddrCbServer, Struct>;
    using uct_cm_h = detail::IfDeclared<TypeOfCm, Struct>;
    using uct_conn_request_h = detail::IfDeclared<TypeOfConnRequest, Struct>;
    using uct_device_addr_t = detail::PointeeIfDeclared<TypeOfDevAddr, Struct>;
    using uct_ep_disconnect_cb_t = detail::IfDeclared<TypeOfDisconnectCb, Struct>;
    using uct_iface_addr_t = detail::PointeeIfDeclared<TypeOfIfaceAddr, Struct>;
    using uct_iface_h = detail::IfDeclared<TypeOfIface, Struct>;

public:
    using Field = uct::EpParamsField;

    /// `cm`, with UCT_EP_PARAM_FIELD_CM.
    constexpr Self& cm(uct_cm_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cm = value;
        return this->mark(Field::Cm);
    }
    [[nodiscard]] detail::Optional<Self, uct_cm_h> cm() const noexcept {
        return this->has(Field::Cm) ? detail::some(this->c().cm) : std::nullopt;
    }

    /// `cm_resolve_cb`, with UCT_EP_PARAM_FIELD_CM_RESOLVE_CB.
    constexpr Self& cm_resolve_cb(uct_cm_ep_resolve_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cm_resolve_cb = value;
        return this->mark(Field::CmResolveCb);
    }
    [[nodiscard]] detail::Optional<Self, uct_cm_ep_resolve_callback_t> cm_resolve_cb() const
        noexcept {
        return this->has(Field::CmResolveCb) ? detail::some(this->c().cm_resolve_cb) : std::nullopt;
    }

    /// `conn_request`, with UCT_EP_PARAM_FIELD_CONN_REQUEST.
    constexpr Self& conn_request(uct_conn_request_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_request = value;
        return this->mark(Field::ConnRequest);
    }
    [[nodiscard]] detail::Optional<Self, uct_conn_request_h> conn_request() const noexcept {
        return this->has(Field::ConnRequest) ? detail::some(this->c().conn_request) : std::nullopt;
    }

    /// `dev_addr`, with UCT_EP_PARAM_FIELD_DEV_ADDR.
    constexpr Self& dev_addr(const uct_device_addr_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dev_addr = value;
        return this->mark(Field::DevAddr);
    }
    [[nodiscard]] detail::Optional<Self, const uct_device_addr_t*> dev_addr() const noexcept {
        return this->has(Field::DevAddr) ? detail::some(this->c().dev_addr) : std::nullopt;
    }

    /// `dev_addr_length`, with UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH, in UCX 1.18.1 to 1.22.0.
    constexpr Self& dev_addr_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::DevAddrLength>,
                      "the installed release lacks uct_ep_params::dev_addr_length; the first known "
                      "to have it is UCX 1.18.1");
        this->writable().dev_addr_length = value;
        return this->mark(Field::DevAddrLength);
    }
    [[nodiscard]] constexpr detail::Optional<Self, size_t> dev_addr_length() const noexcept {
        static_assert(detail::has_bit<Self, Field::DevAddrLength>,
                      "the installed release lacks uct_ep_params::dev_addr_length; the first known "
                      "to have it is UCX 1.18.1");
        return this->has(Field::DevAddrLength) ?
            detail::some(this->c().dev_addr_length) : std::nullopt;
    }

    /// `disconnect_cb`, with UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB.
    constexpr Self& disconnect_cb(uct_ep_disconnect_cb_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().disconnect_cb = value;
        return this->mark(Field::SockaddrDisconnectCb);
    }
    [[nodiscard]] detail::Optional<Self, uct_ep_disconnect_cb_t> disconnect_cb() const noexcept {
        return this->has(Field::SockaddrDisconnectCb) ?
            detail::some(this->c().disconnect_cb) : std::nullopt;
    }

    /// `iface`, with UCT_EP_PARAM_FIELD_IFACE.
    constexpr Self& iface(uct_iface_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().iface = value;
        return this->mark(Field::Iface);
    }
    [[nodiscard]] detail::Optional<Self, uct_iface_h> iface() const noexcept {
        return this->has(Field::Iface) ? detail::some(this->c().iface) : std::nullopt;
    }

    /// `iface_addr`, with UCT_EP_PARAM_FIELD_IFACE_ADDR.
    constexpr Self& iface_addr(const uct_iface_addr_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().iface_addr = value;
        return this->mark(Field::IfaceAddr);
    }
    [[nodiscard]] detail::Optional<Self, const uct_iface_addr_t*> iface_addr() const noexcept {
        return this->has(Field::IfaceAddr) ? detail::some(this->c().iface_addr) : std::nullopt;
    }

    /// `iface_addr_length`, with UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH, in UCX 1.18.1 to 1.22.0.
    constexpr Self& iface_addr_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::IfaceAddrLength>,
                      "the installed release lacks uct_ep_params::iface_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        this->writable().iface_addr_length = value;
        return this->mark(Field::IfaceAddrLength);
    }
    [[nodiscard]] constexpr detail::Optional<Self, size_t> iface_addr_length() const noexcept {
        static_assert(detail::has_bit<Self, Field::IfaceAddrLength>,
                      "the installed release lacks uct_ep_params::iface_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        return this->has(Field::IfaceAddrLength) ?
            detail::some(this->c().iface_addr_length) : std::nullopt;
    }

    /// `local_sockaddr`, with UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR, in UCX 1.13.1 to 1.22.0.
    constexpr Self& local_sockaddr(const ucs_sock_addr_t* value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::LocalSockaddr>,
                      "the installed release lacks uct_ep_params::local_sockaddr; the first known "
                      "to have it is UCX 1.13.1");
        this->writable().local_sockaddr = value;
        return this->mark(Field::LocalSockaddr);
    }
    [[nodiscard]] constexpr detail::Optional<Self, const ucs_sock_addr_t*> local_sockaddr() const
        noexcept {
        static_assert(detail::has_bit<Self, Field::LocalSockaddr>,
                      "the installed release lacks uct_ep_params::local_sockaddr; the first known "
                      "to have it is UCX 1.13.1");
        return this->has(Field::LocalSockaddr) ?
            detail::some(this->c().local_sockaddr) : std::nullopt;
    }

    /// `path_index`, with UCT_EP_PARAM_FIELD_PATH_INDEX.
    constexpr Self& path_index(unsigned int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().path_index = value;
        return this->mark(Field::PathIndex);
    }
    [[nodiscard]] detail::Optional<Self, unsigned int> path_index() const noexcept {
        return this->has(Field::PathIndex) ? detail::some(this->c().path_index) : std::nullopt;
    }

    /// `private_data`, with UCT_EP_PARAM_FIELD_PRIV_DATA.
    constexpr Self& private_data(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().private_data = value;
        return this->mark(Field::PrivData);
    }
    [[nodiscard]] detail::Optional<Self, const void*> private_data() const noexcept {
        return this->has(Field::PrivData) ? detail::some(this->c().private_data) : std::nullopt;
    }

    /// `private_data_length`, with UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH.
    constexpr Self& private_data_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().private_data_length = value;
        return this->mark(Field::PrivDataLength);
    }
    [[nodiscard]] detail::Optional<Self, size_t> private_data_length() const noexcept {
        return this->has(Field::PrivDataLength) ?
            detail::some(this->c().private_data_length) : std::nullopt;
    }

    /// `sockaddr`, with UCT_EP_PARAM_FIELD_SOCKADDR.
    constexpr Self& sockaddr(const ucs_sock_addr_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr = value;
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] detail::Optional<Self, const ucs_sock_addr_t*> sockaddr() const noexcept {
        return this->has(Field::Sockaddr) ? detail::some(this->c().sockaddr) : std::nullopt;
    }

    /// `sockaddr_cb_client`, with UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT.
    constexpr Self& sockaddr_cb_client(uct_cm_ep_client_connect_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr_cb_client = value;
        return this->mark(Field::SockaddrConnectCbClient);
    }
    [[nodiscard]] detail::Optional<Self, uct_cm_ep_client_connect_callback_t> sockaddr_cb_client()
        const noexcept {
        return this->has(Field::SockaddrConnectCbClient) ?
            detail::some(this->c().sockaddr_cb_client) : std::nullopt;
    }

    /// `sockaddr_cb_flags` (uct::CbFlags), with UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS.
    template <class Set = uct::CbFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& sockaddr_cb_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_ep_params::sockaddr_cb_flags takes uct::CbFlags",
                               uct::CbFlags);
        detail::check_flags<uct::CbFlags>(value);
        this->writable().sockaddr_cb_flags = detail::to_c<uct::CbFlags>(value);
        return this->mark(Field::SockaddrCbFlags);
    }
    /// Adds to `sockaddr_cb_flags` (uct::CbFlags).
    template <class Set = uct::CbFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_sockaddr_cb_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        const auto before = this->has(Field::SockaddrCbFlags) ?
            this->c().sockaddr_cb_flags : decltype(this->c().sockaddr_cb_flags){};
        this->sockaddr_cb_flags(value);
        this->writable().sockaddr_cb_flags =
            detail::either_bits(this->c().sockaddr_cb_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, uct::CbFlags> sockaddr_cb_flags() const noexcept {
        return this->has(Field::SockaddrCbFlags) ?
            detail::some(detail::from_c<uct::CbFlags>(this->c().sockaddr_cb_flags)) : std::nullopt;
    }

    /// `sockaddr_cb_server`, with UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER.
    constexpr Self& sockaddr_cb_server(uct_cm_ep_server_conn_notify_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr_cb_server = value;
        return this->mark(Field::SockaddrNotifyCbServer);
    }
    [[nodiscard]] detail::Optional<Self, uct_cm_ep_server_conn_notify_callback_t>
        sockaddr_cb_server() const noexcept {
        return this->has(Field::SockaddrNotifyCbServer) ?
            detail::some(this->c().sockaddr_cb_server) : std::nullopt;
    }

    /// `sockaddr_pack_cb`, with UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB.
    constexpr Self& sockaddr_pack_cb(uct_cm_ep_priv_data_pack_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr_pack_cb = value;
        return this->mark(Field::SockaddrPackCb);
    }
    [[nodiscard]] detail::Optional<Self, uct_cm_ep_priv_data_pack_callback_t> sockaddr_pack_cb()
        const noexcept {
        return this->has(Field::SockaddrPackCb) ?
            detail::some(this->c().sockaddr_pack_cb) : std::nullopt;
    }

    /// `user_data`, with UCT_EP_PARAM_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<Self, void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_iface_attr> : TraitsOf<uct_fingerprint> {};

template <class Self>
class Members<struct ::uct_iface_attr, Self> : public MemberAccess<Self, struct ::uct_iface_attr> {
    using Struct = struct ::uct_iface_attr;

public:

    /// `cap.atomic32.fop_flags` (uct::AtomicOps).
    template <class Set = uct::AtomicOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_atomic32_fop_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_attr::cap_atomic32_fop_flags takes uct::AtomicOps",
                               uct::AtomicOps);
        detail::check_flags<uct::AtomicOps>(value);
        this->writable().cap.atomic32.fop_flags = detail::to_c<uct::AtomicOps>(value);
        return this->self();
    }
    /// Adds to `cap.atomic32.fop_flags` (uct::AtomicOps).
    template <class Set = uct::AtomicOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_atomic32_fop_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        const auto before = this->c().cap.atomic32.fop_flags;
        this->cap_atomic32_fop_flags(value);
        this->writable().cap.atomic32.fop_flags =
            detail::either_bits(this->c().cap.atomic32.fop_flags, before);
        return this->self();
    }
    [[nodiscard]] uct::AtomicOps cap_atomic32_fop_flags() const noexcept {
        return detail::from_c<uct::AtomicOps>(this->c().cap.atomic32.fop_flags);
    }

    /// `cap.atomic32.op_flags` (uct::AtomicOps).
    template <class Set = uct::AtomicOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_atomic32_op_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_attr::cap_atomic32_op_flags takes uct::AtomicOps",
                               uct::AtomicOps);
        detail::check_flags<uct::AtomicOps>(value);
        this->writable().cap.atomic32.op_flags = detail::to_c<uct::AtomicOps>(value);
        return this->self();
    }
    /// Adds to `cap.atomic32.op_flags` (uct::AtomicOps).
    template <class Set = uct::AtomicOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_atomic32_op_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        const auto before = this->c().cap.atomic32.op_flags;
        this->cap_atomic32_op_flags(value);
        this->writable().cap.atomic32.op_flags =
            detail::either_bits(this->c().cap.atomic32.op_flags, before);
        return this->self();
    }
    [[nodiscard]] uct::AtomicOps cap_atomic32_op_flags() const noexcept {
        return detail::from_c<uct::AtomicOps>(this->c().cap.atomic32.op_flags);
    }

    /// `cap.atomic64.fop_flags` (uct::AtomicOps).
    template <class Set = uct::AtomicOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_atomic64_fop_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_attr::cap_atomic64_fop_flags takes uct::AtomicOps",
                               uct::AtomicOps);
        detail::check_flags<uct::AtomicOps>(value);
        this->writable().cap.atomic64.fop_flags = detail::to_c<uct::AtomicOps>(value);
        return this->self();
    }
    /// Adds to `cap.atomic64.fop_flags` (uct::AtomicOps).
    template <class Set = uct::AtomicOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_atomic64_fop_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        const auto before = this->c().cap.atomic64.fop_flags;
        this->cap_atomic64_fop_flags(value);
        this->writable().cap.atomic64.fop_flags =
            detail::either_bits(this->c().cap.atomic64.fop_flags, before);
        return this->self();
    }
    [[nodiscard]] uct::AtomicOps cap_atomic64_fop_flags() const noexcept {
        return detail::from_c<uct::AtomicOps>(this->c().cap.atomic64.fop_flags);
    }

    /// `cap.atomic64.op_flags` (uct::AtomicOps).
    template <class Set = uct::AtomicOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_atomic64_op_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_attr::cap_atomic64_op_flags takes uct::AtomicOps",
                               uct::AtomicOps);
        detail::check_flags<uct::AtomicOps>(value);
        this->writable().cap.atomic64.op_flags = detail::to_c<uct::AtomicOps>(value);
        return this->self();
    }
    /// Adds to `cap.atomic64.op_flags` (uct::AtomicOps).
    template <class Set = uct::AtomicOps>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_atomic64_op_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        const auto before = this->c().cap.atomic64.op_flags;
        this->cap_atomic64_op_flags(value);
        this->writable().cap.atomic64.op_flags =
            detail::either_bits(this->c().cap.atomic64.op_flags, before);
        return this->self();
    }
    [[nodiscard]] uct::AtomicOps cap_atomic64_op_flags() const noexcept {
        return detail::from_c<uct::AtomicOps>(this->c().cap.atomic64.op_flags);
    }

    /// `cap.event_flags` (uct::IfaceEventFlags).
    template <class Set = uct::IfaceEventFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_event_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceEventFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_attr::cap_event_flags takes uct::IfaceEventFlags",
                               uct::IfaceEventFlags);
        detail::check_flags<uct::IfaceEventFlags>(value);
        this->writable().cap.event_flags = detail::to_c<uct::IfaceEventFlags>(value);
        return this->self();
    }
    /// Adds to `cap.event_flags` (uct::IfaceEventFlags).
    template <class Set = uct::IfaceEventFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_event_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceEventFlags) {
        const auto before = this->c().cap.event_flags;
        this->cap_event_flags(value);
        this->writable().cap.event_flags = detail::either_bits(this->c().cap.event_flags, before);
        return this->self();
    }
    [[nodiscard]] uct::IfaceEventFlags cap_event_flags() const noexcept {
        return detail::from_c<uct::IfaceEventFlags>(this->c().cap.event_flags);
    }

    /// `cap.flags` (uct::IfaceFlags).
    template <class Set = uct::IfaceFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_attr::cap_flags takes uct::IfaceFlags",
                               uct::IfaceFlags);
        detail::check_flags<uct::IfaceFlags>(value);
        this->writable().cap.flags = detail::to_c<uct::IfaceFlags>(value);
        return this->self();
    }
    /// Adds to `cap.flags` (uct::IfaceFlags).
    template <class Set = uct::IfaceFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceFlags) {
        const auto before = this->c().cap.flags;
        this->cap_flags(value);
        this->writable().cap.flags = detail::either_bits(this->c().cap.flags, before);
        return this->self();
    }
    [[nodiscard]] uct::IfaceFlags cap_flags() const noexcept {
        return detail::from_c<uct::IfaceFlags>(this->c().cap.flags);
    }
};

template <>
struct StructTraits<struct ::uct_iface_params> :
    TraitsOf<uct_fingerprint, uct::IfaceParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_iface_params, Self> :
    public MemberAccess<Self, struct ::uct_iface_params> {
    using Struct = struct ::uct_iface_params;
    template <class C>
    using TypeOfAsyncEventCb = decltype(C::async_event_cb);
    template <class C>
    using TypeOfCpuMask = decltype(C::cpu_mask);
    template <class C>
    using TypeOfEagerCb = decltype(C::eager_cb);
    template <class C>
    using TypeOfErrHandler = decltype(C::err_handler);
    template <class C>
    using TypeOfKeepaliveInterval = decltype(C::keepalive_interval);
    template <class C>
    using TypeOfModeDevice = decltype(C::mode.device);
    template <class C>
    using TypeOfModeSockaddr = decltype(C::mode.sockaddr);
    template <class C>
    using TypeOfModeSockaddrConnRequestCb = decltype(C::mode.sockaddr.conn_request_cb);
    template <class C>
    using TypeOfModeSockaddrListenSockaddr = decltype(C::mode.sockaddr.listen_sockaddr);
    template <class C>
    using TypeOfModeStubStatus = decltype(C::mode.stub.status);
    template <class C>
    using TypeOfRndvCb = decltype(C::rndv_cb);
    template <class C>
    using TypeOfStatsRoot = decltype(C::stats_root);
    using ucs_cpu_set_t = detail::IfDeclared<TypeOfCpuMask, Struct>;
    using ucs_sock_addr_t = detail::IfDeclared<TypeOfModeSockaddrListenSockaddr, Struct>;
    using ucs_stats_node_t = detail::PointeeIfDeclared<TypeOfStatsRoot, Struct>;
    using ucs_status_t = detail::IfDeclared<TypeOfModeStubStatus, Struct>;
    using ucs_time_t = detail::IfDeclared<TypeOfKeepaliveInterval, Struct>;
    using uct_async_event_cb_t = detail::IfDeclared<TypeOfAsyncEventCb, Struct>;
    using uct_error_handler_t = detail::IfDeclared<TypeOfErrHandler, Struct>;
    using uct_sockaddr_conn_request_callback_t =
        detail::IfDeclared<TypeOfModeSockaddrConnRequestCb, Struct>;
    using uct_tag_unexp_eager_cb_t = detail::IfDeclared<TypeOfEagerCb, Struct>;
    using uct_tag_unexp_rndv_cb_t = detail::IfDeclared<TypeOfRndvCb, Struct>;

public:
    using Field = uct::IfaceParamsField;

    /// `am_align_offset`, with UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET.
    constexpr Self& am_align_offset(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().am_align_offset = value;
        return this->mark(Field::AmAlignOffset);
    }
    [[nodiscard]] detail::Optional<Self, size_t> am_align_offset() const noexcept {
        return this->has(Field::AmAlignOffset) ?
            detail::some(this->c().am_align_offset) : std::nullopt;
    }

    /// `am_alignment`, with UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT.
    constexpr Self& am_alignment(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().am_alignment = value;
        return this->mark(Field::AmAlignment);
    }
    [[nodiscard]] detail::Optional<Self, size_t> am_alignment() const noexcept {
        return this->has(Field::AmAlignment) ? detail::some(this->c().am_alignment) : std::nullopt;
    }

    /// `async_event_arg`, with UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG.
    constexpr Self& async_event_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().async_event_arg = value;
        return this->mark(Field::AsyncEventArg);
    }
    [[nodiscard]] detail::Optional<Self, void*> async_event_arg() const noexcept {
        return this->has(Field::AsyncEventArg) ?
            detail::some(this->c().async_event_arg) : std::nullopt;
    }

    /// `async_event_cb`, with UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB.
    constexpr Self& async_event_cb(uct_async_event_cb_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().async_event_cb = value;
        return this->mark(Field::AsyncEventCb);
    }
    [[nodiscard]] detail::Optional<Self, uct_async_event_cb_t> async_event_cb() const noexcept {
        return this->has(Field::AsyncEventCb) ?
            detail::some(this->c().async_event_cb) : std::nullopt;
    }

    /// `cpu_mask`, with UCT_IFACE_PARAM_FIELD_CPU_MASK.
    constexpr Self& cpu_mask(ucs_cpu_set_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cpu_mask = value;
        return this->mark(Field::CpuMask);
    }
    [[nodiscard]] detail::Optional<Self, ucs_cpu_set_t> cpu_mask() const noexcept {
        return this->has(Field::CpuMask) ? detail::some(this->c().cpu_mask) : std::nullopt;
    }

    /// `mode.device.tl_name`, `mode.device.dev_name`, with UCT_IFACE_PARAM_FIELD_DEVICE and
    /// open_mode |= UCT_IFACE_OPEN_MODE_DEVICE.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& device(const char* tl_name, const char* dev_name)
        noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (!this->has(Field::OpenMode) ||
            (detail::from_c<uct::IfaceOpenModes>(this->c().open_mode) -
             uct::IfaceOpenMode::SockaddrServer - uct::IfaceOpenMode::Stub).empty()) {
            this->add_open_mode(uct::IfaceOpenMode::Device);
            this->writable().open_mode = detail::to_c<uct::IfaceOpenModes>(
                detail::from_c<uct::IfaceOpenModes>(this->c().open_mode) -
                uct::IfaceOpenMode::SockaddrServer - uct::IfaceOpenMode::Stub);
        }
        this->writable().mode.device.tl_name = tl_name;
        this->writable().mode.device.dev_name = dev_name;
        this->mark(Field::Sockaddr, false);
        return this->mark(Field::Device);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfModeDevice, Struct>> device()
        const noexcept {
        return this->has(Field::Device) ? detail::some(this->c().mode.device) : std::nullopt;
    }

    /// `eager_arg`, with UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG.
    constexpr Self& eager_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().eager_arg = value;
        return this->mark(Field::HwTmEagerArg);
    }
    [[nodiscard]] detail::Optional<Self, void*> eager_arg() const noexcept {
        return this->has(Field::HwTmEagerArg) ? detail::some(this->c().eager_arg) : std::nullopt;
    }

    /// `eager_cb`, with UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB.
    constexpr Self& eager_cb(uct_tag_unexp_eager_cb_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().eager_cb = value;
        return this->mark(Field::HwTmEagerCb);
    }
    [[nodiscard]] detail::Optional<Self, uct_tag_unexp_eager_cb_t> eager_cb() const noexcept {
        return this->has(Field::HwTmEagerCb) ? detail::some(this->c().eager_cb) : std::nullopt;
    }

    /// `err_handler`, with UCT_IFACE_PARAM_FIELD_ERR_HANDLER.
    constexpr Self& err_handler(uct_error_handler_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] detail::Optional<Self, uct_error_handler_t> err_handler() const noexcept {
        return this->has(Field::ErrHandler) ? detail::some(this->c().err_handler) : std::nullopt;
    }

    /// `err_handler_arg`, with UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG.
    constexpr Self& err_handler_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler_arg = value;
        return this->mark(Field::ErrHandlerArg);
    }
    [[nodiscard]] detail::Optional<Self, void*> err_handler_arg() const noexcept {
        return this->has(Field::ErrHandlerArg) ?
            detail::some(this->c().err_handler_arg) : std::nullopt;
    }

    /// `err_handler_flags` (uct::CbFlags), with UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS.
    template <class Set = uct::CbFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& err_handler_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_params::err_handler_flags takes uct::CbFlags",
                               uct::CbFlags);
        detail::check_flags<uct::CbFlags>(value);
        this->writable().err_handler_flags = detail::to_c<uct::CbFlags>(value);
        return this->mark(Field::ErrHandlerFlags);
    }
    /// Adds to `err_handler_flags` (uct::CbFlags).
    template <class Set = uct::CbFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_err_handler_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        const auto before = this->has(Field::ErrHandlerFlags) ?
            this->c().err_handler_flags : decltype(this->c().err_handler_flags){};
        this->err_handler_flags(value);
        this->writable().err_handler_flags =
            detail::either_bits(this->c().err_handler_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, uct::CbFlags> err_handler_flags() const noexcept {
        return this->has(Field::ErrHandlerFlags) ?
            detail::some(detail::from_c<uct::CbFlags>(this->c().err_handler_flags)) : std::nullopt;
    }

    /// `features` (uct::IfaceFeatures), with UCT_IFACE_PARAM_FIELD_FEATURES, in UCX 1.13.1 to
    /// 1.22.0.
    template <class Set = uct::IfaceFeatures>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& features(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceFeatures) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_params::features takes uct::IfaceFeatures",
                               uct::IfaceFeatures);
        static_assert(detail::has_bit<Self, Field::Features>,
                      "the installed release lacks uct_iface_params::features; the first known to "
                      "have it is UCX 1.13.1");
        detail::check_flags<uct::IfaceFeatures>(value);
        this->writable().features = detail::to_c<uct::IfaceFeatures>(value);
        return this->mark(Field::Features);
    }
    /// Adds to `features` (uct::IfaceFeatures).
    template <class Set = uct::IfaceFeatures>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_features(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceFeatures) {
        static_assert(detail::has_bit<Self, Field::Features>,
                      "the installed release lacks uct_iface_params::features; the first known to "
                      "have it is UCX 1.13.1");
        const auto before =
            this->has(Field::Features) ? this->c().features : decltype(this->c().features){};
        this->features(value);
        this->writable().features = detail::either_bits(this->c().features, before);
        return this->self();
    }
    [[nodiscard]] constexpr detail::Optional<Self, uct::IfaceFeatures> features() const noexcept {
        static_assert(detail::has_bit<Self, Field::Features>,
                      "the installed release lacks uct_iface_params::features; the first known to "
                      "have it is UCX 1.13.1");
        return this->has(Field::Features) ?
            detail::some(detail::from_c<uct::IfaceFeatures>(this->c().features)) : std::nullopt;
    }

    /// `keepalive_interval`, with UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL.
    constexpr Self& keepalive_interval(ucs_time_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().keepalive_interval = value;
        return this->mark(Field::KeepaliveInterval);
    }
    [[nodiscard]] detail::Optional<Self, ucs_time_t> keepalive_interval() const noexcept {
        return this->has(Field::KeepaliveInterval) ?
            detail::some(this->c().keepalive_interval) : std::nullopt;
    }

    /// `mode.sockaddr.cb_flags` (uct::CbFlags), with UCT_IFACE_PARAM_FIELD_SOCKADDR.
    template <class Set = uct::CbFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& mode_sockaddr_cb_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_params::mode_sockaddr_cb_flags takes uct::CbFlags",
                               uct::CbFlags);
        detail::check_flags<uct::CbFlags>(value);
        this->writable().mode.sockaddr.cb_flags = detail::to_c<uct::CbFlags>(value);
        this->mark(Field::Device, false);
        return this->mark(Field::Sockaddr);
    }
    /// Adds to `mode.sockaddr.cb_flags` (uct::CbFlags).
    template <class Set = uct::CbFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_mode_sockaddr_cb_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        const auto before = this->has(Field::Sockaddr) ?
            this->c().mode.sockaddr.cb_flags : decltype(this->c().mode.sockaddr.cb_flags){};
        this->mode_sockaddr_cb_flags(value);
        this->writable().mode.sockaddr.cb_flags =
            detail::either_bits(this->c().mode.sockaddr.cb_flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, uct::CbFlags> mode_sockaddr_cb_flags() const noexcept {
        return this->has(Field::Sockaddr) ?
            detail::some(detail::from_c<uct::CbFlags>(this->c().mode.sockaddr.cb_flags)) :
                std::nullopt;
    }

    /// `mode.stub.status`, with open_mode |= UCT_IFACE_OPEN_MODE_STUB, in UCX 1.22.0.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& mode_stub_status(ucs_status_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_member<TypeOfModeStubStatus, Struct>,
                      "the installed release lacks uct_iface_params::mode_stub_status; the first "
                      "known to have it is UCX 1.22.0");
        if (!this->has(Field::OpenMode) ||
            (detail::from_c<uct::IfaceOpenModes>(this->c().open_mode) - uct::IfaceOpenMode::Device -
             uct::IfaceOpenMode::SockaddrServer).empty()) {
            this->add_open_mode(uct::IfaceOpenMode::Stub);
            this->writable().open_mode = detail::to_c<uct::IfaceOpenModes>(
                detail::from_c<uct::IfaceOpenModes>(this->c().open_mode) -
                uct::IfaceOpenMode::Device - uct::IfaceOpenMode::SockaddrServer);
        }
        this->writable().mode.stub.status = value;
        this->mark(Field::Device, false);
        this->mark(Field::Sockaddr, false);
        return this->self();
    }
    [[nodiscard]] constexpr detail::Value<ucs_status_t> mode_stub_status() const noexcept {
        static_assert(detail::has_member<TypeOfModeStubStatus, Struct>,
                      "the installed release lacks uct_iface_params::mode_stub_status; the first "
                      "known to have it is UCX 1.22.0");
        return detail::copy_of(this->c().mode.stub.status);
    }

    /// `open_mode` (uct::IfaceOpenModes), with UCT_IFACE_PARAM_FIELD_OPEN_MODE.
    template <class Set = uct::IfaceOpenModes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& open_mode(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceOpenModes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_iface_params::open_mode takes uct::IfaceOpenModes",
                               uct::IfaceOpenModes);
        detail::check_flags<uct::IfaceOpenModes>(value);
        this->writable().open_mode = detail::to_c<uct::IfaceOpenModes>(value);
        return this->mark(Field::OpenMode);
    }
    /// Adds to `open_mode` (uct::IfaceOpenModes).
    template <class Set = uct::IfaceOpenModes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_open_mode(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceOpenModes) {
        const auto before =
            this->has(Field::OpenMode) ? this->c().open_mode : decltype(this->c().open_mode){};
        this->open_mode(value);
        this->writable().open_mode = detail::either_bits(this->c().open_mode, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, uct::IfaceOpenModes> open_mode() const noexcept {
        return this->has(Field::OpenMode) ?
            detail::some(detail::from_c<uct::IfaceOpenModes>(this->c().open_mode)) : std::nullopt;
    }

    /// `rndv_arg`, with UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG.
    constexpr Self& rndv_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rndv_arg = value;
        return this->mark(Field::HwTmRndvArg);
    }
    [[nodiscard]] detail::Optional<Self, void*> rndv_arg() const noexcept {
        return this->has(Field::HwTmRndvArg) ? detail::some(this->c().rndv_arg) : std::nullopt;
    }

    /// `rndv_cb`, with UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB.
    constexpr Self& rndv_cb(uct_tag_unexp_rndv_cb_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rndv_cb = value;
        return this->mark(Field::HwTmRndvCb);
    }
    [[nodiscard]] detail::Optional<Self, uct_tag_unexp_rndv_cb_t> rndv_cb() const noexcept {
        return this->has(Field::HwTmRndvCb) ? detail::some(this->c().rndv_cb) : std::nullopt;
    }

    /// `rx_headroom`, with UCT_IFACE_PARAM_FIELD_RX_HEADROOM.
    constexpr Self& rx_headroom(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rx_headroom = value;
        return this->mark(Field::RxHeadroom);
    }
    [[nodiscard]] detail::Optional<Self, size_t> rx_headroom() const noexcept {
        return this->has(Field::RxHeadroom) ? detail::some(this->c().rx_headroom) : std::nullopt;
    }

    /// `mode.sockaddr.listen_sockaddr`, `mode.sockaddr.conn_request_arg`,
    /// `mode.sockaddr.conn_request_cb`, `mode.sockaddr.cb_flags` (uct::CbFlags), with
    /// UCT_IFACE_PARAM_FIELD_SOCKADDR and open_mode |= UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER.
    RDMAFLAGS_DETAIL_INLINED constexpr Self& sockaddr(
        ucs_sock_addr_t listen_sockaddr, void* conn_request_arg,
        uct_sockaddr_conn_request_callback_t conn_request_cb, uct::CbFlags cb_flags) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(cb_flags, uct::CbFlags) {
        if (!this->has(Field::OpenMode) ||
            (detail::from_c<uct::IfaceOpenModes>(this->c().open_mode) - uct::IfaceOpenMode::Device -
             uct::IfaceOpenMode::Stub).empty()) {
            this->add_open_mode(uct::IfaceOpenMode::SockaddrServer);
            this->writable().open_mode = detail::to_c<uct::IfaceOpenModes>(
                detail::from_c<uct::IfaceOpenModes>(this->c().open_mode) -
                uct::IfaceOpenMode::Device - uct::IfaceOpenMode::Stub);
        }
        this->writable().mode.sockaddr.listen_sockaddr = listen_sockaddr;
        this->writable().mode.sockaddr.conn_request_arg = conn_request_arg;
        this->writable().mode.sockaddr.conn_request_cb = conn_request_cb;
        detail::check_flags<uct::CbFlags>(cb_flags);
        this->writable().mode.sockaddr.cb_flags = detail::to_c<uct::CbFlags>(cb_flags);
        this->mark(Field::Device, false);
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfModeSockaddr, Struct>> sockaddr()
        const noexcept {
        return this->has(Field::Sockaddr) ? detail::some(this->c().mode.sockaddr) : std::nullopt;
    }

    /// `stats_root`, with UCT_IFACE_PARAM_FIELD_STATS_ROOT.
    constexpr Self& stats_root(ucs_stats_node_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().stats_root = value;
        return this->mark(Field::StatsRoot);
    }
    [[nodiscard]] detail::Optional<Self, ucs_stats_node_t*> stats_root() const noexcept {
        return this->has(Field::StatsRoot) ? detail::some(this->c().stats_root) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_listener_attr> :
    TraitsOf<uct_fingerprint, uct::ListenerAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_listener_attr, Self> :
    public MemberAccess<Self, struct ::uct_listener_attr> {
    using Struct = struct ::uct_listener_attr;
    template <class C>
    using TypeOfSockaddr = decltype(C::sockaddr);
    using sockaddr_storage = detail::IfDeclared<TypeOfSockaddr, Struct>;

public:
    using Field = uct::ListenerAttrField;

    /// `sockaddr`, with UCT_LISTENER_ATTR_FIELD_SOCKADDR.
    constexpr Self& sockaddr(sockaddr_storage value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr = value;
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] detail::Optional<Self, sockaddr_storage> sockaddr() const noexcept {
        return this->has(Field::Sockaddr) ? detail::some(this->c().sockaddr) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_listener_params> :
    TraitsOf<uct_fingerprint, uct::ListenerParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_listener_params, Self> :
    public MemberAccess<Self, struct ::uct_listener_params> {
    using Struct = struct ::uct_listener_params;
    template <class C>
    using TypeOfConnRequestCb = decltype(C::conn_request_cb);
    using uct_cm_listener_conn_request_callback_t = detail::IfDeclared<TypeOfConnRequestCb, Struct>;

public:
    using Field = uct::ListenerParamsField;

    /// `backlog`, with UCT_LISTENER_PARAM_FIELD_BACKLOG.
    constexpr Self& backlog(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().backlog = value;
        return this->mark(Field::Backlog);
    }
    [[nodiscard]] detail::Optional<Self, int> backlog() const noexcept {
        return this->has(Field::Backlog) ? detail::some(this->c().backlog) : std::nullopt;
    }

    /// `conn_request_cb`, with UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB.
    constexpr Self& conn_request_cb(uct_cm_listener_conn_request_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_request_cb = value;
        return this->mark(Field::ConnRequestCb);
    }
    [[nodiscard]] detail::Optional<Self, uct_cm_listener_conn_request_callback_t> conn_request_cb()
        const noexcept {
        return this->has(Field::ConnRequestCb) ?
            detail::some(this->c().conn_request_cb) : std::nullopt;
    }

    /// `user_data`, with UCT_LISTENER_PARAM_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<Self, void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }
};

template <>
struct StructTraits<struct ::uct_md_attr> : TraitsOf<uct_fingerprint> {};

template <class Self>
class Members<struct ::uct_md_attr, Self> : public MemberAccess<Self, struct ::uct_md_attr> {
    using Struct = struct ::uct_md_attr;

public:

    /// `cap.access_mem_types` (ucs::MemoryTypes).
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_access_mem_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_md_attr::cap_access_mem_types takes ucs::MemoryTypes",
                               ucs::MemoryTypes);
        detail::check_flags<ucs::MemoryTypes>(value);
        this->writable().cap.access_mem_types = detail::to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    /// Adds to `cap.access_mem_types` (ucs::MemoryTypes).
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_access_mem_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->c().cap.access_mem_types;
        this->cap_access_mem_types(value);
        this->writable().cap.access_mem_types =
            detail::either_bits(this->c().cap.access_mem_types, before);
        return this->self();
    }
    [[nodiscard]] ucs::MemoryTypes cap_access_mem_types() const noexcept {
        return detail::from_c<ucs::MemoryTypes>(this->c().cap.access_mem_types);
    }

    /// `cap.alloc_mem_types` (ucs::MemoryTypes).
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_alloc_mem_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_md_attr::cap_alloc_mem_types takes ucs::MemoryTypes",
                               ucs::MemoryTypes);
        detail::check_flags<ucs::MemoryTypes>(value);
        this->writable().cap.alloc_mem_types = detail::to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    /// Adds to `cap.alloc_mem_types` (ucs::MemoryTypes).
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_alloc_mem_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->c().cap.alloc_mem_types;
        this->cap_alloc_mem_types(value);
        this->writable().cap.alloc_mem_types =
            detail::either_bits(this->c().cap.alloc_mem_types, before);
        return this->self();
    }
    [[nodiscard]] ucs::MemoryTypes cap_alloc_mem_types() const noexcept {
        return detail::from_c<ucs::MemoryTypes>(this->c().cap.alloc_mem_types);
    }

    /// `cap.detect_mem_types` (ucs::MemoryTypes).
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_detect_mem_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_md_attr::cap_detect_mem_types takes ucs::MemoryTypes",
                               ucs::MemoryTypes);
        detail::check_flags<ucs::MemoryTypes>(value);
        this->writable().cap.detect_mem_types = detail::to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    /// Adds to `cap.detect_mem_types` (ucs::MemoryTypes).
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_detect_mem_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->c().cap.detect_mem_types;
        this->cap_detect_mem_types(value);
        this->writable().cap.detect_mem_types =
            detail::either_bits(this->c().cap.detect_mem_types, before);
        return this->self();
    }
    [[nodiscard]] ucs::MemoryTypes cap_detect_mem_types() const noexcept {
        return detail::from_c<ucs::MemoryTypes>(this->c().cap.detect_mem_types);
    }

    /// `cap.flags` (uct::MdFlags).
    template <class Set = uct::MdFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::MdFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_md_attr::cap_flags takes uct::MdFlags", uct::MdFlags);
        detail::check_flags<uct::MdFlags>(value);
        this->writable().cap.flags = detail::to_c<uct::MdFlags>(value);
        return this->self();
    }
    /// Adds to `cap.flags` (uct::MdFlags).
    template <class Set = uct::MdFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::MdFlags) {
        const auto before = this->c().cap.flags;
        this->cap_flags(value);
        this->writable().cap.flags = detail::either_bits(this->c().cap.flags, before);
        return this->self();
    }
    [[nodiscard]] uct::MdFlags cap_flags() const noexcept {
        return detail::from_c<uct::MdFlags>(this->c().cap.flags);
    }

    /// `cap.reg_mem_types` (ucs::MemoryTypes).
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& cap_reg_mem_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_md_attr::cap_reg_mem_types takes ucs::MemoryTypes",
                               ucs::MemoryTypes);
        detail::check_flags<ucs::MemoryTypes>(value);
        this->writable().cap.reg_mem_types = detail::to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    /// Adds to `cap.reg_mem_types` (ucs::MemoryTypes).
    template <class Set = ucs::MemoryTypes>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_cap_reg_mem_types(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->c().cap.reg_mem_types;
        this->cap_reg_mem_types(value);
        this->writable().cap.reg_mem_types =
            detail::either_bits(this->c().cap.reg_mem_types, before);
        return this->self();
    }
    [[nodiscard]] ucs::MemoryTypes cap_reg_mem_types() const noexcept {
        return detail::from_c<ucs::MemoryTypes>(this->c().cap.reg_mem_types);
    }
};

template <>
struct StructTraits<struct ::uct_md_mem_attr> :
    TraitsOf<uct_fingerprint, uct::MdMemAttrField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<struct ::uct_md_mem_attr, Self> :
    public MemberAccess<Self, struct ::uct_md_mem_attr> {
    using Struct = struct ::uct_md_mem_attr;
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    template <class C>
    using TypeOfSysDev = decltype(C::sys_dev);
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemType, Struct>;
    using ucs_sys_device_t = detail::IfDeclared<TypeOfSysDev, Struct>;

public:
    using Field = uct::MdMemAttrField;

    /// `alloc_length`, with UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH.
    constexpr Self& alloc_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alloc_length = value;
        return this->mark(Field::AllocLength);
    }
    [[nodiscard]] detail::Optional<Self, size_t> alloc_length() const noexcept {
        return this->has(Field::AllocLength) ? detail::some(this->c().alloc_length) : std::nullopt;
    }

    /// `base_address`, with UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS.
    constexpr Self& base_address(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().base_address = value;
        return this->mark(Field::BaseAddress);
    }
    [[nodiscard]] detail::Optional<Self, void*> base_address() const noexcept {
        return this->has(Field::BaseAddress) ? detail::some(this->c().base_address) : std::nullopt;
    }

    /// `dmabuf_fd`, with UCT_MD_MEM_ATTR_FIELD_DMABUF_FD, in UCX 1.14.1 to 1.22.0.
    constexpr Self& dmabuf_fd(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::DmabufFd>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_fd; the first known to "
                      "have it is UCX 1.14.1");
        this->writable().dmabuf_fd = value;
        return this->mark(Field::DmabufFd);
    }
    [[nodiscard]] constexpr detail::Optional<Self, int> dmabuf_fd() const noexcept {
        static_assert(detail::has_bit<Self, Field::DmabufFd>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_fd; the first known to "
                      "have it is UCX 1.14.1");
        return this->has(Field::DmabufFd) ? detail::some(this->c().dmabuf_fd) : std::nullopt;
    }

    /// `dmabuf_offset`, with UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET, in UCX 1.14.1 to 1.22.0.
    constexpr Self& dmabuf_offset(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::DmabufOffset>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_offset; the first known "
                      "to have it is UCX 1.14.1");
        this->writable().dmabuf_offset = value;
        return this->mark(Field::DmabufOffset);
    }
    [[nodiscard]] constexpr detail::Optional<Self, size_t> dmabuf_offset() const noexcept {
        static_assert(detail::has_bit<Self, Field::DmabufOffset>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_offset; the first known "
                      "to have it is UCX 1.14.1");
        return this->has(Field::DmabufOffset) ?
            detail::some(this->c().dmabuf_offset) : std::nullopt;
    }

    /// `mem_type`, with UCT_MD_MEM_ATTR_FIELD_MEM_TYPE.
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

    /// `sys_dev`, with UCT_MD_MEM_ATTR_FIELD_SYS_DEV.
    constexpr Self& sys_dev(ucs_sys_device_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sys_dev = value;
        return this->mark(Field::SysDev);
    }
    [[nodiscard]] detail::Optional<Self, ucs_sys_device_t> sys_dev() const noexcept {
        return this->has(Field::SysDev) ? detail::some(this->c().sys_dev) : std::nullopt;
    }
};

template <>
struct StructTraits<detail::typedefs::uct_mem_alloc_params_t> :
    TraitsOf<uct_fingerprint, uct::MemAllocParamsField, true> {
    template <class Self, class C>
    static auto load_mask(const C& c) noexcept { return c.field_mask; }
    template <class Self, class C, class Bits>
    static void store_mask(C& c, Bits bits) noexcept { c.field_mask = bits; }
};

template <class Self>
class Members<detail::typedefs::uct_mem_alloc_params_t, Self> :
    public MemberAccess<Self, detail::typedefs::uct_mem_alloc_params_t> {
    using Struct = detail::typedefs::uct_mem_alloc_params_t;
    template <class C>
    using TypeOfMds = decltype(C::mds);
    template <class C>
    using TypeOfMdsMds = decltype(C::mds.mds);
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    template <class C>
    using TypeOfSysDevice = decltype(C::sys_device);
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemType, Struct>;
    using ucs_sys_device_t = detail::IfDeclared<TypeOfSysDevice, Struct>;
    using uct_md_h = detail::PointeeIfDeclared<TypeOfMdsMds, Struct>;

public:
    using Field = uct::MemAllocParamsField;

    /// `address`, with UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS.
    constexpr Self& address(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().address = value;
        return this->mark(Field::Address);
    }
    [[nodiscard]] detail::Optional<Self, void*> address() const noexcept {
        return this->has(Field::Address) ? detail::some(this->c().address) : std::nullopt;
    }

    /// `flags` (uct::MdMemFlags), with UCT_MEM_ALLOC_PARAM_FIELD_FLAGS.
    template <class Set = uct::MdMemFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::MdMemFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "uct_mem_alloc_params_t::flags takes uct::MdMemFlags",
                               uct::MdMemFlags);
        detail::check_flags<uct::MdMemFlags>(value);
        this->writable().flags = detail::to_c<uct::MdMemFlags>(value);
        return this->mark(Field::Flags);
    }
    /// Adds to `flags` (uct::MdMemFlags).
    template <class Set = uct::MdMemFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::MdMemFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<Self, uct::MdMemFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<uct::MdMemFlags>(this->c().flags)) : std::nullopt;
    }

    /// `mds.mds`, `mds.count`, with UCT_MEM_ALLOC_PARAM_FIELD_MDS.
    constexpr Self& mds(const uct_md_h* mds, unsigned int count) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mds.mds = mds;
        this->writable().mds.count = count;
        return this->mark(Field::Mds);
    }
    [[nodiscard]] detail::Optional<Self, detail::IfDeclared<TypeOfMds, Struct>> mds() const
        noexcept {
        return this->has(Field::Mds) ? detail::some(this->c().mds) : std::nullopt;
    }

    /// `mem_type`, with UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE.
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

    /// `name`, with UCT_MEM_ALLOC_PARAM_FIELD_NAME.
    constexpr Self& name(const char* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().name = value;
        return this->mark(Field::Name);
    }
    [[nodiscard]] detail::Optional<Self, const char*> name() const noexcept {
        return this->has(Field::Name) ? detail::some(this->c().name) : std::nullopt;
    }

    /// `sys_device`, with UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE, in UCX 1.19.1 to 1.22.0.
    constexpr Self& sys_device(ucs_sys_device_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::SysDevice>,
                      "the installed release lacks uct_mem_alloc_params_t::sys_device; the first "
                      "known to have it is UCX 1.19.1");
        this->writable().sys_device = value;
        return this->mark(Field::SysDevice);
    }
    [[nodiscard]] constexpr detail::Optional<Self, ucs_sys_device_t> sys_device() const noexcept {
        static_assert(detail::has_bit<Self, Field::SysDevice>,
                      "the installed release lacks uct_mem_alloc_params_t::sys_device; the first "
                      "known to have it is UCX 1.19.1");
        return this->has(Field::SysDevice) ? detail::some(this->c().sys_device) : std::nullopt;
    }
};

}  // namespace rdmaflags::detail

namespace rdmaflags::uct {

/// Builds `uct_cm_attr`. Its mask is uct::CmAttrFields.
using CmAttr = rdmaflags::Builder<struct ::uct_cm_attr>;

/// Builds `uct_cm_ep_client_connect_args`. Its mask is uct::CmEpClientConnectArgsFields.
using CmEpClientConnectArgs = rdmaflags::Builder<struct ::uct_cm_ep_client_connect_args>;

/// Builds `uct_cm_ep_priv_data_pack_args`. Its mask is uct::CmEpPrivDataPackArgsFields.
using CmEpPrivDataPackArgs = rdmaflags::Builder<struct ::uct_cm_ep_priv_data_pack_args>;

/// Builds `uct_cm_ep_resolve_args`. Its mask is uct::CmEpResolveArgsFields.
using CmEpResolveArgs = rdmaflags::Builder<struct ::uct_cm_ep_resolve_args>;

/// Builds `uct_cm_ep_server_conn_notify_args`. Its mask is uct::CmEpServerConnNotifyArgsFields.
using CmEpServerConnNotifyArgs = rdmaflags::Builder<struct ::uct_cm_ep_server_conn_notify_args>;

/// Builds `uct_cm_listener_conn_request_args`. Its mask is uct::CmListenerConnRequestArgsFields.
using CmListenerConnRequestArgs = rdmaflags::Builder<struct ::uct_cm_listener_conn_request_args>;

/// Builds `uct_cm_remote_data`. Its mask is uct::CmRemoteDataFields.
using CmRemoteData = rdmaflags::Builder<struct ::uct_cm_remote_data>;

/// Builds `uct_component_attr`. Its mask is uct::ComponentAttrFields.
using ComponentAttr = rdmaflags::Builder<struct ::uct_component_attr>;

/// Builds `uct_ep_connect_params`. Its mask is uct::EpConnectParamsFields.
using EpConnectParams = rdmaflags::Builder<struct ::uct_ep_connect_params>;

/// Builds `uct_ep_params`. Its mask is uct::EpParamsFields.
using EpParams = rdmaflags::Builder<struct ::uct_ep_params>;

/// Builds `uct_iface_params`. Its mask is uct::IfaceParamsFields.
using IfaceParams = rdmaflags::Builder<struct ::uct_iface_params>;

/// Builds `uct_listener_attr`. Its mask is uct::ListenerAttrFields.
using ListenerAttr = rdmaflags::Builder<struct ::uct_listener_attr>;

/// Builds `uct_listener_params`. Its mask is uct::ListenerParamsFields.
using ListenerParams = rdmaflags::Builder<struct ::uct_listener_params>;

/// Builds `uct_md_mem_attr`. Its mask is uct::MdMemAttrFields.
using MdMemAttr = rdmaflags::Builder<struct ::uct_md_mem_attr>;

/// Builds `uct_mem_alloc_params_t`. Its mask is uct::MemAllocParamsFields.
using MemAllocParams = rdmaflags::Builder<detail::typedefs::uct_mem_alloc_params_t>;

}  // namespace rdmaflags::uct

#include <rdmaflags/uct/detail/names_shield.hpp>  // Brings them back.
