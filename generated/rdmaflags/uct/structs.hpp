// Written by rdmaflags generate, as rdmaflags/uct/structs.hpp. Do not edit.
// The builders and typed struct members of uct (UCX 1.12.1 to 1.22.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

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
    TypedefOr<void(int(uct_mem_alloc_params_t)), struct missing_uct_mem_alloc_params_t>;
}  // namespace rdmaflags::detail::typedefs

namespace rdmaflags::detail {

template <>
struct StructTraits<struct ::uct_cm_attr> {
    using Field = uct::CmAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x9d8457f2;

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
class Members<struct ::uct_cm_attr, Self> : public MemberAccess<Self, struct ::uct_cm_attr> {
    using Struct = struct ::uct_cm_attr;

public:
    using Field = uct::CmAttrField;

    /// `max_conn_priv`, with UCT_CM_ATTR_FIELD_MAX_CONN_PRIV.
    Self& max_conn_priv(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().max_conn_priv = value;
        return this->mark(Field::MaxConnPriv);
    }
    [[nodiscard]] IfSet<Self, size_t> max_conn_priv() const noexcept {
        if (this->has(Field::MaxConnPriv)) {
            return copy_of(this->c().max_conn_priv);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::uct_cm_ep_client_connect_args> {
    using Field = uct::CmEpClientConnectArgsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x7a1409c9;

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
class Members<struct ::uct_cm_ep_client_connect_args, Self>
    : public MemberAccess<Self, struct ::uct_cm_ep_client_connect_args> {
    using Struct = struct ::uct_cm_ep_client_connect_args;
    template <class C>
    using TypeOfRemoteData = decltype(C::remote_data);
    template <class C>
    using TypeOfStatus = decltype(C::status);
    using ucs_status_t = IfDeclared<TypeOfStatus, Struct>;
    using uct_cm_remote_data_t = PointeeIfDeclared<TypeOfRemoteData, Struct>;

public:
    using Field = uct::CmEpClientConnectArgsField;

    /// `remote_data`, with UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA.
    Self& remote_data(const uct_cm_remote_data_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_data = value;
        return this->mark(Field::RemoteData);
    }
    [[nodiscard]] IfSet<Self, const uct_cm_remote_data_t*> remote_data() const noexcept {
        if (this->has(Field::RemoteData)) {
            return copy_of(this->c().remote_data);
        }
        return {};
    }

    /// `status`, with UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS.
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
struct StructTraits<struct ::uct_cm_ep_priv_data_pack_args> {
    using Field = uct::CmEpPrivDataPackArgsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0xd44a62ba;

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
class Members<struct ::uct_cm_ep_priv_data_pack_args, Self>
    : public MemberAccess<Self, struct ::uct_cm_ep_priv_data_pack_args> {
    using Struct = struct ::uct_cm_ep_priv_data_pack_args;
    template <class C>
    using TypeOfDevName = decltype(C::dev_name);

public:
    using Field = uct::CmEpPrivDataPackArgsField;

    /// `dev_name` (char[32]), with UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME.
    template <class T, std::size_t Size>
    Self& dev_name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        copy_array<decltype(this->c().dev_name)>(&this->writable().dev_name, value);
        return this->mark(Field::DeviceName);
    }
    template <class S = Self, std::enable_if_t<only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfDevName, Struct>>>
    dev_name() const noexcept {
        if (this->has(Field::DeviceName)) {
            return array_view<decltype(this->c().dev_name)>(this->c().dev_name);
        }
        return {};
    }
    template <class S = Self, std::enable_if_t<!only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfDevName, Struct>>>
    dev_name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (this->has(Field::DeviceName)) {
            return array_view<decltype(this->c().dev_name)>(this->c().dev_name);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::uct_cm_ep_resolve_args> {
    using Field = uct::CmEpResolveArgsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x4fb3672c;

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
class Members<struct ::uct_cm_ep_resolve_args, Self>
    : public MemberAccess<Self, struct ::uct_cm_ep_resolve_args> {
    using Struct = struct ::uct_cm_ep_resolve_args;
    template <class C>
    using TypeOfDevName = decltype(C::dev_name);
    template <class C>
    using TypeOfStatus = decltype(C::status);
    using ucs_status_t = IfDeclared<TypeOfStatus, Struct>;

public:
    using Field = uct::CmEpResolveArgsField;

    /// `dev_name` (char[32]), with UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME.
    template <class T, std::size_t Size>
    Self& dev_name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        copy_array<decltype(this->c().dev_name)>(&this->writable().dev_name, value);
        return this->mark(Field::DevName);
    }
    template <class S = Self, std::enable_if_t<only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfDevName, Struct>>>
    dev_name() const noexcept {
        if (this->has(Field::DevName)) {
            return array_view<decltype(this->c().dev_name)>(this->c().dev_name);
        }
        return {};
    }
    template <class S = Self, std::enable_if_t<!only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfDevName, Struct>>>
    dev_name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (this->has(Field::DevName)) {
            return array_view<decltype(this->c().dev_name)>(this->c().dev_name);
        }
        return {};
    }

    /// `status`, with UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS.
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
struct StructTraits<struct ::uct_cm_ep_server_conn_notify_args> {
    using Field = uct::CmEpServerConnNotifyArgsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x4050fc4e;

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
class Members<struct ::uct_cm_ep_server_conn_notify_args, Self>
    : public MemberAccess<Self, struct ::uct_cm_ep_server_conn_notify_args> {
    using Struct = struct ::uct_cm_ep_server_conn_notify_args;
    template <class C>
    using TypeOfStatus = decltype(C::status);
    using ucs_status_t = IfDeclared<TypeOfStatus, Struct>;

public:
    using Field = uct::CmEpServerConnNotifyArgsField;

    /// `status`, with UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS.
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
struct StructTraits<struct ::uct_cm_listener_conn_request_args> {
    using Field = uct::CmListenerConnRequestArgsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0xdef85373;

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
class Members<struct ::uct_cm_listener_conn_request_args, Self>
    : public MemberAccess<Self, struct ::uct_cm_listener_conn_request_args> {
    using Struct = struct ::uct_cm_listener_conn_request_args;
    template <class C>
    using TypeOfClientAddress = decltype(C::client_address);
    template <class C>
    using TypeOfConnRequest = decltype(C::conn_request);
    template <class C>
    using TypeOfDevName = decltype(C::dev_name);
    template <class C>
    using TypeOfRemoteData = decltype(C::remote_data);
    using ucs_sock_addr_t = IfDeclared<TypeOfClientAddress, Struct>;
    using uct_cm_remote_data_t = PointeeIfDeclared<TypeOfRemoteData, Struct>;
    using uct_conn_request_h = IfDeclared<TypeOfConnRequest, Struct>;

public:
    using Field = uct::CmListenerConnRequestArgsField;

    /// `client_address`, with UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR.
    Self& client_address(ucs_sock_addr_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().client_address = value;
        return this->mark(Field::ClientAddr);
    }
    [[nodiscard]] IfSet<Self, ucs_sock_addr_t> client_address() const noexcept {
        if (this->has(Field::ClientAddr)) {
            return copy_of(this->c().client_address);
        }
        return {};
    }

    /// `conn_request`, with UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST.
    Self& conn_request(uct_conn_request_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_request = value;
        return this->mark(Field::ConnRequest);
    }
    [[nodiscard]] IfSet<Self, uct_conn_request_h> conn_request() const noexcept {
        if (this->has(Field::ConnRequest)) {
            return copy_of(this->c().conn_request);
        }
        return {};
    }

    /// `dev_name` (char[32]), with UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME.
    template <class T, std::size_t Size>
    Self& dev_name(const T (&value)[Size]) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        copy_array<decltype(this->c().dev_name)>(&this->writable().dev_name, value);
        return this->mark(Field::DevName);
    }
    template <class S = Self, std::enable_if_t<only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfDevName, Struct>>>
    dev_name() const noexcept {
        if (this->has(Field::DevName)) {
            return array_view<decltype(this->c().dev_name)>(this->c().dev_name);
        }
        return {};
    }
    template <class S = Self, std::enable_if_t<!only_refers<S>, int> = 0>
    [[nodiscard]] IfSet<Self, ArrayView<IfDeclared<TypeOfDevName, Struct>>>
    dev_name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        if (this->has(Field::DevName)) {
            return array_view<decltype(this->c().dev_name)>(this->c().dev_name);
        }
        return {};
    }

    /// `remote_data`, with UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA.
    Self& remote_data(const uct_cm_remote_data_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().remote_data = value;
        return this->mark(Field::RemoteData);
    }
    [[nodiscard]] IfSet<Self, const uct_cm_remote_data_t*> remote_data() const noexcept {
        if (this->has(Field::RemoteData)) {
            return copy_of(this->c().remote_data);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::uct_cm_remote_data> {
    using Field = uct::CmRemoteDataField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x198e3a95;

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
class Members<struct ::uct_cm_remote_data, Self>
    : public MemberAccess<Self, struct ::uct_cm_remote_data> {
    using Struct = struct ::uct_cm_remote_data;
    template <class C>
    using TypeOfDevAddr = decltype(C::dev_addr);
    using uct_device_addr_t = PointeeIfDeclared<TypeOfDevAddr, Struct>;

public:
    using Field = uct::CmRemoteDataField;

    /// `conn_priv_data`, with UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA.
    Self& conn_priv_data(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_priv_data = value;
        return this->mark(Field::ConnPrivData);
    }
    [[nodiscard]] IfSet<Self, const void*> conn_priv_data() const noexcept {
        if (this->has(Field::ConnPrivData)) {
            return copy_of(this->c().conn_priv_data);
        }
        return {};
    }

    /// `conn_priv_data_length`, with UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH.
    Self& conn_priv_data_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_priv_data_length = value;
        return this->mark(Field::ConnPrivDataLength);
    }
    [[nodiscard]] IfSet<Self, size_t> conn_priv_data_length() const noexcept {
        if (this->has(Field::ConnPrivDataLength)) {
            return copy_of(this->c().conn_priv_data_length);
        }
        return {};
    }

    /// `dev_addr`, with UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR.
    Self& dev_addr(const uct_device_addr_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dev_addr = value;
        return this->mark(Field::DevAddr);
    }
    [[nodiscard]] IfSet<Self, const uct_device_addr_t*> dev_addr() const noexcept {
        if (this->has(Field::DevAddr)) {
            return copy_of(this->c().dev_addr);
        }
        return {};
    }

    /// `dev_addr_length`, with UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH.
    Self& dev_addr_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dev_addr_length = value;
        return this->mark(Field::DevAddrLength);
    }
    [[nodiscard]] IfSet<Self, size_t> dev_addr_length() const noexcept {
        if (this->has(Field::DevAddrLength)) {
            return copy_of(this->c().dev_addr_length);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::uct_component_attr> {
    using Field = uct::ComponentAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x81088c2d;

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
class Members<struct ::uct_component_attr, Self>
    : public MemberAccess<Self, struct ::uct_component_attr> {
    using Struct = struct ::uct_component_attr;
    template <class C>
    using TypeOfMdResources = decltype(C::md_resources);
    template <class C>
    using TypeOfName = decltype(C::name);
    using uct_md_resource_desc_t = PointeeIfDeclared<TypeOfMdResources, Struct>;

public:
    using Field = uct::ComponentAttrField;

    /// `flags`, with UCT_COMPONENT_ATTR_FIELD_FLAGS.
    template <class Set = uct::ComponentFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::ComponentFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_component_attr::flags takes uct::ComponentFlags",
            uct::ComponentFlags);
        check_flags<uct::ComponentFlags>(value);
        this->writable().flags = to_c<uct::ComponentFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = uct::ComponentFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::ComponentFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, uct::ComponentFlags> flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<uct::ComponentFlags>(this->c().flags);
        }
        return {};
    }

    /// `md_resource_count`, with UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT.
    Self& md_resource_count(unsigned int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().md_resource_count = value;
        return this->mark(Field::MdResourceCount);
    }
    [[nodiscard]] IfSet<Self, unsigned int> md_resource_count() const noexcept {
        if (this->has(Field::MdResourceCount)) {
            return copy_of(this->c().md_resource_count);
        }
        return {};
    }

    /// `md_resources`, with UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES.
    Self& md_resources(uct_md_resource_desc_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().md_resources = value;
        return this->mark(Field::MdResources);
    }
    [[nodiscard]] IfSet<Self, uct_md_resource_desc_t*> md_resources() const noexcept {
        if (this->has(Field::MdResources)) {
            return copy_of(this->c().md_resources);
        }
        return {};
    }

    /// `name` (char[16]), with UCT_COMPONENT_ATTR_FIELD_NAME.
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
};

template <>
struct StructTraits<struct ::uct_ep_connect_params> {
    using Field = uct::EpConnectParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x07effd26;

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
class Members<struct ::uct_ep_connect_params, Self>
    : public MemberAccess<Self, struct ::uct_ep_connect_params> {
    using Struct = struct ::uct_ep_connect_params;

public:
    using Field = uct::EpConnectParamsField;

    /// `private_data`, with UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA.
    Self& private_data(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().private_data = value;
        return this->mark(Field::PrivateData);
    }
    [[nodiscard]] IfSet<Self, const void*> private_data() const noexcept {
        if (this->has(Field::PrivateData)) {
            return copy_of(this->c().private_data);
        }
        return {};
    }

    /// `private_data_length`, with UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH.
    Self& private_data_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().private_data_length = value;
        return this->mark(Field::PrivateDataLength);
    }
    [[nodiscard]] IfSet<Self, size_t> private_data_length() const noexcept {
        if (this->has(Field::PrivateDataLength)) {
            return copy_of(this->c().private_data_length);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::uct_ep_params> {
    using Field = uct::EpParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x3b3e4bd9;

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
    using ucs_sock_addr_t = PointeeIfDeclared<TypeOfSockaddr, Struct>;
    using uct_cm_ep_client_connect_callback_t = IfDeclared<TypeOfSockaddrCbClient, Struct>;
    using uct_cm_ep_priv_data_pack_callback_t = IfDeclared<TypeOfSockaddrPackCb, Struct>;
    using uct_cm_ep_resolve_callback_t = IfDeclared<TypeOfCmResolveCb, Struct>;
    using uct_cm_ep_server_conn_notify_callback_t = IfDeclared<TypeOfSockaddrCbServer, Struct>;
    using uct_cm_h = IfDeclared<TypeOfCm, Struct>;
    using uct_conn_request_h = IfDeclared<TypeOfConnRequest, Struct>;
    using uct_device_addr_t = PointeeIfDeclared<TypeOfDevAddr, Struct>;
    using uct_ep_disconnect_cb_t = IfDeclared<TypeOfDisconnectCb, Struct>;
    using uct_iface_addr_t = PointeeIfDeclared<TypeOfIfaceAddr, Struct>;
    using uct_iface_h = IfDeclared<TypeOfIface, Struct>;

public:
    using Field = uct::EpParamsField;

    /// `cm`, with UCT_EP_PARAM_FIELD_CM.
    Self& cm(uct_cm_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cm = value;
        return this->mark(Field::Cm);
    }
    [[nodiscard]] IfSet<Self, uct_cm_h> cm() const noexcept {
        if (this->has(Field::Cm)) {
            return copy_of(this->c().cm);
        }
        return {};
    }

    /// `cm_resolve_cb`, with UCT_EP_PARAM_FIELD_CM_RESOLVE_CB.
    Self& cm_resolve_cb(uct_cm_ep_resolve_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cm_resolve_cb = value;
        return this->mark(Field::CmResolveCb);
    }
    [[nodiscard]] IfSet<Self, uct_cm_ep_resolve_callback_t> cm_resolve_cb() const noexcept {
        if (this->has(Field::CmResolveCb)) {
            return copy_of(this->c().cm_resolve_cb);
        }
        return {};
    }

    /// `conn_request`, with UCT_EP_PARAM_FIELD_CONN_REQUEST.
    Self& conn_request(uct_conn_request_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_request = value;
        return this->mark(Field::ConnRequest);
    }
    [[nodiscard]] IfSet<Self, uct_conn_request_h> conn_request() const noexcept {
        if (this->has(Field::ConnRequest)) {
            return copy_of(this->c().conn_request);
        }
        return {};
    }

    /// `dev_addr`, with UCT_EP_PARAM_FIELD_DEV_ADDR.
    Self& dev_addr(const uct_device_addr_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().dev_addr = value;
        return this->mark(Field::DevAddr);
    }
    [[nodiscard]] IfSet<Self, const uct_device_addr_t*> dev_addr() const noexcept {
        if (this->has(Field::DevAddr)) {
            return copy_of(this->c().dev_addr);
        }
        return {};
    }

    /// `dev_addr_length`, with UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH, in UCX 1.18.1 to 1.22.0.
    Self& dev_addr_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::DevAddrLength>,
                      "the installed release lacks uct_ep_params::dev_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        this->writable().dev_addr_length = value;
        return this->mark(Field::DevAddrLength);
    }
    [[nodiscard]] IfSet<Self, size_t> dev_addr_length() const noexcept {
        static_assert(has_bit<Self, Field::DevAddrLength>,
                      "the installed release lacks uct_ep_params::dev_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        if (this->has(Field::DevAddrLength)) {
            return copy_of(this->c().dev_addr_length);
        }
        return {};
    }

    /// `disconnect_cb`, with UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB.
    Self& disconnect_cb(uct_ep_disconnect_cb_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().disconnect_cb = value;
        return this->mark(Field::SockaddrDisconnectCb);
    }
    [[nodiscard]] IfSet<Self, uct_ep_disconnect_cb_t> disconnect_cb() const noexcept {
        if (this->has(Field::SockaddrDisconnectCb)) {
            return copy_of(this->c().disconnect_cb);
        }
        return {};
    }

    /// `iface`, with UCT_EP_PARAM_FIELD_IFACE.
    Self& iface(uct_iface_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().iface = value;
        return this->mark(Field::Iface);
    }
    [[nodiscard]] IfSet<Self, uct_iface_h> iface() const noexcept {
        if (this->has(Field::Iface)) {
            return copy_of(this->c().iface);
        }
        return {};
    }

    /// `iface_addr`, with UCT_EP_PARAM_FIELD_IFACE_ADDR.
    Self& iface_addr(const uct_iface_addr_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().iface_addr = value;
        return this->mark(Field::IfaceAddr);
    }
    [[nodiscard]] IfSet<Self, const uct_iface_addr_t*> iface_addr() const noexcept {
        if (this->has(Field::IfaceAddr)) {
            return copy_of(this->c().iface_addr);
        }
        return {};
    }

    /// `iface_addr_length`, with UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH, in UCX 1.18.1 to 1.22.0.
    Self& iface_addr_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::IfaceAddrLength>,
                      "the installed release lacks uct_ep_params::iface_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        this->writable().iface_addr_length = value;
        return this->mark(Field::IfaceAddrLength);
    }
    [[nodiscard]] IfSet<Self, size_t> iface_addr_length() const noexcept {
        static_assert(has_bit<Self, Field::IfaceAddrLength>,
                      "the installed release lacks uct_ep_params::iface_addr_length; the first "
                      "known to have it is UCX 1.18.1");
        if (this->has(Field::IfaceAddrLength)) {
            return copy_of(this->c().iface_addr_length);
        }
        return {};
    }

    /// `local_sockaddr`, with UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR, in UCX 1.13.1 to 1.22.0.
    Self& local_sockaddr(const ucs_sock_addr_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::LocalSockaddr>,
                      "the installed release lacks uct_ep_params::local_sockaddr; the first "
                      "known to have it is UCX 1.13.1");
        this->writable().local_sockaddr = value;
        return this->mark(Field::LocalSockaddr);
    }
    [[nodiscard]] IfSet<Self, const ucs_sock_addr_t*> local_sockaddr() const noexcept {
        static_assert(has_bit<Self, Field::LocalSockaddr>,
                      "the installed release lacks uct_ep_params::local_sockaddr; the first "
                      "known to have it is UCX 1.13.1");
        if (this->has(Field::LocalSockaddr)) {
            return copy_of(this->c().local_sockaddr);
        }
        return {};
    }

    /// `path_index`, with UCT_EP_PARAM_FIELD_PATH_INDEX.
    Self& path_index(unsigned int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().path_index = value;
        return this->mark(Field::PathIndex);
    }
    [[nodiscard]] IfSet<Self, unsigned int> path_index() const noexcept {
        if (this->has(Field::PathIndex)) {
            return copy_of(this->c().path_index);
        }
        return {};
    }

    /// `private_data`, with UCT_EP_PARAM_FIELD_PRIV_DATA.
    Self& private_data(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().private_data = value;
        return this->mark(Field::PrivData);
    }
    [[nodiscard]] IfSet<Self, const void*> private_data() const noexcept {
        if (this->has(Field::PrivData)) {
            return copy_of(this->c().private_data);
        }
        return {};
    }

    /// `private_data_length`, with UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH.
    Self& private_data_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().private_data_length = value;
        return this->mark(Field::PrivDataLength);
    }
    [[nodiscard]] IfSet<Self, size_t> private_data_length() const noexcept {
        if (this->has(Field::PrivDataLength)) {
            return copy_of(this->c().private_data_length);
        }
        return {};
    }

    /// `sockaddr`, with UCT_EP_PARAM_FIELD_SOCKADDR.
    Self& sockaddr(const ucs_sock_addr_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr = value;
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] IfSet<Self, const ucs_sock_addr_t*> sockaddr() const noexcept {
        if (this->has(Field::Sockaddr)) {
            return copy_of(this->c().sockaddr);
        }
        return {};
    }

    /// `sockaddr_cb_client`, with UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT.
    Self& sockaddr_cb_client(uct_cm_ep_client_connect_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr_cb_client = value;
        return this->mark(Field::SockaddrConnectCbClient);
    }
    [[nodiscard]] IfSet<Self, uct_cm_ep_client_connect_callback_t>
    sockaddr_cb_client() const noexcept {
        if (this->has(Field::SockaddrConnectCbClient)) {
            return copy_of(this->c().sockaddr_cb_client);
        }
        return {};
    }

    /// `sockaddr_cb_flags`, with UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS.
    template <class Set = uct::CbFlags>
    [[gnu::always_inline]] Self& sockaddr_cb_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_ep_params::sockaddr_cb_flags takes uct::CbFlags",
            uct::CbFlags);
        check_flags<uct::CbFlags>(value);
        this->writable().sockaddr_cb_flags = to_c<uct::CbFlags>(value);
        return this->mark(Field::SockaddrCbFlags);
    }
    template <class Set = uct::CbFlags>
    [[gnu::always_inline]] Self& add_sockaddr_cb_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        const auto before = this->has(Field::SockaddrCbFlags)
            ? this->c().sockaddr_cb_flags : decltype(this->c().sockaddr_cb_flags){};
        this->sockaddr_cb_flags(value);
        this->writable().sockaddr_cb_flags = either_bits(this->c().sockaddr_cb_flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, uct::CbFlags> sockaddr_cb_flags() const noexcept {
        if (this->has(Field::SockaddrCbFlags)) {
            return from_c<uct::CbFlags>(this->c().sockaddr_cb_flags);
        }
        return {};
    }

    /// `sockaddr_cb_server`, with UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER.
    Self& sockaddr_cb_server(uct_cm_ep_server_conn_notify_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr_cb_server = value;
        return this->mark(Field::SockaddrNotifyCbServer);
    }
    [[nodiscard]] IfSet<Self, uct_cm_ep_server_conn_notify_callback_t>
    sockaddr_cb_server() const noexcept {
        if (this->has(Field::SockaddrNotifyCbServer)) {
            return copy_of(this->c().sockaddr_cb_server);
        }
        return {};
    }

    /// `sockaddr_pack_cb`, with UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB.
    Self& sockaddr_pack_cb(uct_cm_ep_priv_data_pack_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sockaddr_pack_cb = value;
        return this->mark(Field::SockaddrPackCb);
    }
    [[nodiscard]] IfSet<Self, uct_cm_ep_priv_data_pack_callback_t>
    sockaddr_pack_cb() const noexcept {
        if (this->has(Field::SockaddrPackCb)) {
            return copy_of(this->c().sockaddr_pack_cb);
        }
        return {};
    }

    /// `user_data`, with UCT_EP_PARAM_FIELD_USER_DATA.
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
struct StructTraits<struct ::uct_iface_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x6ef74c89;
};

template <class Self>
class Members<struct ::uct_iface_attr, Self> : public MemberAccess<Self, struct ::uct_iface_attr> {
    using Struct = struct ::uct_iface_attr;

public:
    /// `cap.atomic32.fop_flags`.
    template <class Set = uct::AtomicOps>
    [[gnu::always_inline]] Self& cap_atomic32_fop_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_attr::cap_atomic32_fop_flags takes uct::AtomicOps",
            uct::AtomicOps);
        check_flags<uct::AtomicOps>(value);
        this->writable().cap.atomic32.fop_flags = to_c<uct::AtomicOps>(value);
        return this->self();
    }
    template <class Set = uct::AtomicOps>
    [[gnu::always_inline]] Self& add_cap_atomic32_fop_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        const auto before = this->c().cap.atomic32.fop_flags;
        this->cap_atomic32_fop_flags(value);
        this->writable().cap.atomic32.fop_flags =
            either_bits(this->c().cap.atomic32.fop_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<uct::AtomicOps> cap_atomic32_fop_flags() const noexcept {
        return from_c<uct::AtomicOps>(this->c().cap.atomic32.fop_flags);
    }

    /// `cap.atomic32.op_flags`.
    template <class Set = uct::AtomicOps>
    [[gnu::always_inline]] Self& cap_atomic32_op_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_attr::cap_atomic32_op_flags takes uct::AtomicOps",
            uct::AtomicOps);
        check_flags<uct::AtomicOps>(value);
        this->writable().cap.atomic32.op_flags = to_c<uct::AtomicOps>(value);
        return this->self();
    }
    template <class Set = uct::AtomicOps>
    [[gnu::always_inline]] Self& add_cap_atomic32_op_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        const auto before = this->c().cap.atomic32.op_flags;
        this->cap_atomic32_op_flags(value);
        this->writable().cap.atomic32.op_flags =
            either_bits(this->c().cap.atomic32.op_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<uct::AtomicOps> cap_atomic32_op_flags() const noexcept {
        return from_c<uct::AtomicOps>(this->c().cap.atomic32.op_flags);
    }

    /// `cap.atomic64.fop_flags`.
    template <class Set = uct::AtomicOps>
    [[gnu::always_inline]] Self& cap_atomic64_fop_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_attr::cap_atomic64_fop_flags takes uct::AtomicOps",
            uct::AtomicOps);
        check_flags<uct::AtomicOps>(value);
        this->writable().cap.atomic64.fop_flags = to_c<uct::AtomicOps>(value);
        return this->self();
    }
    template <class Set = uct::AtomicOps>
    [[gnu::always_inline]] Self& add_cap_atomic64_fop_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        const auto before = this->c().cap.atomic64.fop_flags;
        this->cap_atomic64_fop_flags(value);
        this->writable().cap.atomic64.fop_flags =
            either_bits(this->c().cap.atomic64.fop_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<uct::AtomicOps> cap_atomic64_fop_flags() const noexcept {
        return from_c<uct::AtomicOps>(this->c().cap.atomic64.fop_flags);
    }

    /// `cap.atomic64.op_flags`.
    template <class Set = uct::AtomicOps>
    [[gnu::always_inline]] Self& cap_atomic64_op_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_attr::cap_atomic64_op_flags takes uct::AtomicOps",
            uct::AtomicOps);
        check_flags<uct::AtomicOps>(value);
        this->writable().cap.atomic64.op_flags = to_c<uct::AtomicOps>(value);
        return this->self();
    }
    template <class Set = uct::AtomicOps>
    [[gnu::always_inline]] Self& add_cap_atomic64_op_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::AtomicOps) {
        const auto before = this->c().cap.atomic64.op_flags;
        this->cap_atomic64_op_flags(value);
        this->writable().cap.atomic64.op_flags =
            either_bits(this->c().cap.atomic64.op_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<uct::AtomicOps> cap_atomic64_op_flags() const noexcept {
        return from_c<uct::AtomicOps>(this->c().cap.atomic64.op_flags);
    }

    /// `cap.event_flags`.
    template <class Set = uct::IfaceEventFlags>
    [[gnu::always_inline]] Self& cap_event_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceEventFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_attr::cap_event_flags takes uct::IfaceEventFlags",
            uct::IfaceEventFlags);
        check_flags<uct::IfaceEventFlags>(value);
        this->writable().cap.event_flags = to_c<uct::IfaceEventFlags>(value);
        return this->self();
    }
    template <class Set = uct::IfaceEventFlags>
    [[gnu::always_inline]] Self& add_cap_event_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceEventFlags) {
        const auto before = this->c().cap.event_flags;
        this->cap_event_flags(value);
        this->writable().cap.event_flags = either_bits(this->c().cap.event_flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<uct::IfaceEventFlags> cap_event_flags() const noexcept {
        return from_c<uct::IfaceEventFlags>(this->c().cap.event_flags);
    }

    /// `cap.flags`.
    template <class Set = uct::IfaceFlags>
    [[gnu::always_inline]] Self& cap_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_attr::cap_flags takes uct::IfaceFlags",
            uct::IfaceFlags);
        check_flags<uct::IfaceFlags>(value);
        this->writable().cap.flags = to_c<uct::IfaceFlags>(value);
        return this->self();
    }
    template <class Set = uct::IfaceFlags>
    [[gnu::always_inline]] Self& add_cap_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceFlags) {
        const auto before = this->c().cap.flags;
        this->cap_flags(value);
        this->writable().cap.flags = either_bits(this->c().cap.flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<uct::IfaceFlags> cap_flags() const noexcept {
        return from_c<uct::IfaceFlags>(this->c().cap.flags);
    }
};

template <>
struct StructTraits<struct ::uct_iface_params> {
    using Field = uct::IfaceParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x32a67c9b;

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
class Members<struct ::uct_iface_params, Self>
    : public MemberAccess<Self, struct ::uct_iface_params> {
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
    using ucs_cpu_set_t = IfDeclared<TypeOfCpuMask, Struct>;
    using ucs_sock_addr_t = IfDeclared<TypeOfModeSockaddrListenSockaddr, Struct>;
    using ucs_stats_node_t = PointeeIfDeclared<TypeOfStatsRoot, Struct>;
    using ucs_status_t = IfDeclared<TypeOfModeStubStatus, Struct>;
    using ucs_time_t = IfDeclared<TypeOfKeepaliveInterval, Struct>;
    using uct_async_event_cb_t = IfDeclared<TypeOfAsyncEventCb, Struct>;
    using uct_error_handler_t = IfDeclared<TypeOfErrHandler, Struct>;
    using uct_sockaddr_conn_request_callback_t =
        IfDeclared<TypeOfModeSockaddrConnRequestCb, Struct>;
    using uct_tag_unexp_eager_cb_t = IfDeclared<TypeOfEagerCb, Struct>;
    using uct_tag_unexp_rndv_cb_t = IfDeclared<TypeOfRndvCb, Struct>;

public:
    using Field = uct::IfaceParamsField;

    /// `am_align_offset`, with UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET.
    Self& am_align_offset(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().am_align_offset = value;
        return this->mark(Field::AmAlignOffset);
    }
    [[nodiscard]] IfSet<Self, size_t> am_align_offset() const noexcept {
        if (this->has(Field::AmAlignOffset)) {
            return copy_of(this->c().am_align_offset);
        }
        return {};
    }

    /// `am_alignment`, with UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT.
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

    /// `async_event_arg`, with UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG.
    Self& async_event_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().async_event_arg = value;
        return this->mark(Field::AsyncEventArg);
    }
    [[nodiscard]] IfSet<Self, void*> async_event_arg() const noexcept {
        if (this->has(Field::AsyncEventArg)) {
            return copy_of(this->c().async_event_arg);
        }
        return {};
    }

    /// `async_event_cb`, with UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB.
    Self& async_event_cb(uct_async_event_cb_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().async_event_cb = value;
        return this->mark(Field::AsyncEventCb);
    }
    [[nodiscard]] IfSet<Self, uct_async_event_cb_t> async_event_cb() const noexcept {
        if (this->has(Field::AsyncEventCb)) {
            return copy_of(this->c().async_event_cb);
        }
        return {};
    }

    /// `cpu_mask`, with UCT_IFACE_PARAM_FIELD_CPU_MASK.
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

    /// `mode.device.tl_name`, `mode.device.dev_name`, with UCT_IFACE_PARAM_FIELD_DEVICE and
    /// open_mode |= UCT_IFACE_OPEN_MODE_DEVICE.
    [[gnu::always_inline]] Self& device(const char* tl_name, const char* dev_name)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->add_open_mode(uct::IfaceOpenMode::Device);
        this->writable().open_mode =
            to_c<uct::IfaceOpenModes>(from_c<uct::IfaceOpenModes>(this->c().open_mode) -
            uct::IfaceOpenModes{uct::IfaceOpenMode::SockaddrServer, uct::IfaceOpenMode::Stub});
        this->writable().mode.device.tl_name = tl_name;
        this->writable().mode.device.dev_name = dev_name;
        this->mark(Field::Sockaddr, false);
        return this->mark(Field::Device);
    }
    [[nodiscard]] IfSet<Self, IfDeclared<TypeOfModeDevice, Struct>> device() const noexcept {
        if (this->has(Field::Device)) {
            return copy_of(this->c().mode.device);
        }
        return {};
    }

    /// `eager_arg`, with UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG.
    Self& eager_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().eager_arg = value;
        return this->mark(Field::HwTmEagerArg);
    }
    [[nodiscard]] IfSet<Self, void*> eager_arg() const noexcept {
        if (this->has(Field::HwTmEagerArg)) {
            return copy_of(this->c().eager_arg);
        }
        return {};
    }

    /// `eager_cb`, with UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB.
    Self& eager_cb(uct_tag_unexp_eager_cb_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().eager_cb = value;
        return this->mark(Field::HwTmEagerCb);
    }
    [[nodiscard]] IfSet<Self, uct_tag_unexp_eager_cb_t> eager_cb() const noexcept {
        if (this->has(Field::HwTmEagerCb)) {
            return copy_of(this->c().eager_cb);
        }
        return {};
    }

    /// `err_handler`, with UCT_IFACE_PARAM_FIELD_ERR_HANDLER.
    Self& err_handler(uct_error_handler_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler = value;
        return this->mark(Field::ErrHandler);
    }
    [[nodiscard]] IfSet<Self, uct_error_handler_t> err_handler() const noexcept {
        if (this->has(Field::ErrHandler)) {
            return copy_of(this->c().err_handler);
        }
        return {};
    }

    /// `err_handler_arg`, with UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG.
    Self& err_handler_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().err_handler_arg = value;
        return this->mark(Field::ErrHandlerArg);
    }
    [[nodiscard]] IfSet<Self, void*> err_handler_arg() const noexcept {
        if (this->has(Field::ErrHandlerArg)) {
            return copy_of(this->c().err_handler_arg);
        }
        return {};
    }

    /// `err_handler_flags`, with UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS.
    template <class Set = uct::CbFlags>
    [[gnu::always_inline]] Self& err_handler_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_params::err_handler_flags takes uct::CbFlags",
            uct::CbFlags);
        check_flags<uct::CbFlags>(value);
        this->writable().err_handler_flags = to_c<uct::CbFlags>(value);
        return this->mark(Field::ErrHandlerFlags);
    }
    template <class Set = uct::CbFlags>
    [[gnu::always_inline]] Self& add_err_handler_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        const auto before = this->has(Field::ErrHandlerFlags)
            ? this->c().err_handler_flags : decltype(this->c().err_handler_flags){};
        this->err_handler_flags(value);
        this->writable().err_handler_flags = either_bits(this->c().err_handler_flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, uct::CbFlags> err_handler_flags() const noexcept {
        if (this->has(Field::ErrHandlerFlags)) {
            return from_c<uct::CbFlags>(this->c().err_handler_flags);
        }
        return {};
    }

    /// `features`, with UCT_IFACE_PARAM_FIELD_FEATURES, in UCX 1.13.1 to 1.22.0.
    template <class Set = uct::IfaceFeatures>
    [[gnu::always_inline]] Self& features(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceFeatures) {
        static_assert(has_bit<Self, Field::Features>,
                      "the installed release lacks uct_iface_params::features; the first known "
                      "to have it is UCX 1.13.1");
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_params::features takes uct::IfaceFeatures",
            uct::IfaceFeatures);
        check_flags<uct::IfaceFeatures>(value);
        this->writable().features = to_c<uct::IfaceFeatures>(value);
        return this->mark(Field::Features);
    }
    template <class Set = uct::IfaceFeatures>
    [[gnu::always_inline]] Self& add_features(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceFeatures) {
        static_assert(has_bit<Self, Field::Features>,
                      "the installed release lacks uct_iface_params::features; the first known "
                      "to have it is UCX 1.13.1");
        const auto before = this->has(Field::Features)
            ? this->c().features : decltype(this->c().features){};
        this->features(value);
        this->writable().features = either_bits(this->c().features, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, uct::IfaceFeatures> features() const noexcept {
        static_assert(has_bit<Self, Field::Features>,
                      "the installed release lacks uct_iface_params::features; the first known "
                      "to have it is UCX 1.13.1");
        if (this->has(Field::Features)) {
            return from_c<uct::IfaceFeatures>(this->c().features);
        }
        return {};
    }

    /// `keepalive_interval`, with UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL.
    Self& keepalive_interval(ucs_time_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().keepalive_interval = value;
        return this->mark(Field::KeepaliveInterval);
    }
    [[nodiscard]] IfSet<Self, ucs_time_t> keepalive_interval() const noexcept {
        if (this->has(Field::KeepaliveInterval)) {
            return copy_of(this->c().keepalive_interval);
        }
        return {};
    }

    /// `mode.sockaddr.cb_flags`, with UCT_IFACE_PARAM_FIELD_SOCKADDR.
    template <class Set = uct::CbFlags>
    [[gnu::always_inline]] Self& mode_sockaddr_cb_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_params::mode_sockaddr_cb_flags takes uct::CbFlags",
            uct::CbFlags);
        check_flags<uct::CbFlags>(value);
        this->writable().mode.sockaddr.cb_flags = to_c<uct::CbFlags>(value);
        this->mark(Field::Device, false);
        return this->mark(Field::Sockaddr);
    }
    template <class Set = uct::CbFlags>
    [[gnu::always_inline]] Self& add_mode_sockaddr_cb_flags(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::CbFlags) {
        const auto before = this->has(Field::Sockaddr)
            ? this->c().mode.sockaddr.cb_flags : decltype(this->c().mode.sockaddr.cb_flags){};
        this->mode_sockaddr_cb_flags(value);
        this->writable().mode.sockaddr.cb_flags =
            either_bits(this->c().mode.sockaddr.cb_flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, uct::CbFlags> mode_sockaddr_cb_flags() const noexcept {
        if (this->has(Field::Sockaddr)) {
            return from_c<uct::CbFlags>(this->c().mode.sockaddr.cb_flags);
        }
        return {};
    }

    /// `mode.stub.status`, with open_mode |= UCT_IFACE_OPEN_MODE_STUB, in UCX 1.22.0.
    [[gnu::always_inline]] Self& mode_stub_status(ucs_status_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_member<TypeOfModeStubStatus, Struct>,
                      "the installed release lacks uct_iface_params::mode_stub_status; the first "
                      "known to have it is UCX 1.22.0");
        this->add_open_mode(uct::IfaceOpenMode::Stub);
        this->writable().open_mode =
            to_c<uct::IfaceOpenModes>(from_c<uct::IfaceOpenModes>(this->c().open_mode) -
            uct::IfaceOpenModes{uct::IfaceOpenMode::Device, uct::IfaceOpenMode::SockaddrServer});
        this->writable().mode.stub.status = value;
        this->mark(Field::Device, false);
        this->mark(Field::Sockaddr, false);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ucs_status_t> mode_stub_status() const noexcept {
        static_assert(has_member<TypeOfModeStubStatus, Struct>,
                      "the installed release lacks uct_iface_params::mode_stub_status; the first "
                      "known to have it is UCX 1.22.0");
        return copy_of(this->c().mode.stub.status);
    }

    /// `open_mode`, with UCT_IFACE_PARAM_FIELD_OPEN_MODE.
    template <class Set = uct::IfaceOpenModes>
    [[gnu::always_inline]] Self& open_mode(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceOpenModes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_iface_params::open_mode takes uct::IfaceOpenModes",
            uct::IfaceOpenModes);
        check_flags<uct::IfaceOpenModes>(value);
        this->writable().open_mode = to_c<uct::IfaceOpenModes>(value);
        return this->mark(Field::OpenMode);
    }
    template <class Set = uct::IfaceOpenModes>
    [[gnu::always_inline]] Self& add_open_mode(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::IfaceOpenModes) {
        const auto before = this->has(Field::OpenMode)
            ? this->c().open_mode : decltype(this->c().open_mode){};
        this->open_mode(value);
        this->writable().open_mode = either_bits(this->c().open_mode, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, uct::IfaceOpenModes> open_mode() const noexcept {
        if (this->has(Field::OpenMode)) {
            return from_c<uct::IfaceOpenModes>(this->c().open_mode);
        }
        return {};
    }

    /// `rndv_arg`, with UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG.
    Self& rndv_arg(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rndv_arg = value;
        return this->mark(Field::HwTmRndvArg);
    }
    [[nodiscard]] IfSet<Self, void*> rndv_arg() const noexcept {
        if (this->has(Field::HwTmRndvArg)) {
            return copy_of(this->c().rndv_arg);
        }
        return {};
    }

    /// `rndv_cb`, with UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB.
    Self& rndv_cb(uct_tag_unexp_rndv_cb_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rndv_cb = value;
        return this->mark(Field::HwTmRndvCb);
    }
    [[nodiscard]] IfSet<Self, uct_tag_unexp_rndv_cb_t> rndv_cb() const noexcept {
        if (this->has(Field::HwTmRndvCb)) {
            return copy_of(this->c().rndv_cb);
        }
        return {};
    }

    /// `rx_headroom`, with UCT_IFACE_PARAM_FIELD_RX_HEADROOM.
    Self& rx_headroom(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().rx_headroom = value;
        return this->mark(Field::RxHeadroom);
    }
    [[nodiscard]] IfSet<Self, size_t> rx_headroom() const noexcept {
        if (this->has(Field::RxHeadroom)) {
            return copy_of(this->c().rx_headroom);
        }
        return {};
    }

    /// `mode.sockaddr.listen_sockaddr`, `mode.sockaddr.conn_request_arg`,
    /// `mode.sockaddr.conn_request_cb`, `mode.sockaddr.cb_flags`, with
    /// UCT_IFACE_PARAM_FIELD_SOCKADDR and open_mode |= UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER.
    [[gnu::always_inline]] Self& sockaddr(ucs_sock_addr_t listen_sockaddr, void* conn_request_arg,
            uct_sockaddr_conn_request_callback_t conn_request_cb, uct::CbFlags cb_flags)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(cb_flags, uct::CbFlags) {
        this->add_open_mode(uct::IfaceOpenMode::SockaddrServer);
        this->writable().open_mode =
            to_c<uct::IfaceOpenModes>(from_c<uct::IfaceOpenModes>(this->c().open_mode) -
            uct::IfaceOpenModes{uct::IfaceOpenMode::Device, uct::IfaceOpenMode::Stub});
        this->writable().mode.sockaddr.listen_sockaddr = listen_sockaddr;
        this->writable().mode.sockaddr.conn_request_arg = conn_request_arg;
        this->writable().mode.sockaddr.conn_request_cb = conn_request_cb;
        check_flags<uct::CbFlags>(cb_flags);
        this->writable().mode.sockaddr.cb_flags = to_c<uct::CbFlags>(cb_flags);
        this->mark(Field::Device, false);
        return this->mark(Field::Sockaddr);
    }
    [[nodiscard]] IfSet<Self, IfDeclared<TypeOfModeSockaddr, Struct>> sockaddr() const noexcept {
        if (this->has(Field::Sockaddr)) {
            return copy_of(this->c().mode.sockaddr);
        }
        return {};
    }

    /// `stats_root`, with UCT_IFACE_PARAM_FIELD_STATS_ROOT.
    Self& stats_root(ucs_stats_node_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().stats_root = value;
        return this->mark(Field::StatsRoot);
    }
    [[nodiscard]] IfSet<Self, ucs_stats_node_t*> stats_root() const noexcept {
        if (this->has(Field::StatsRoot)) {
            return copy_of(this->c().stats_root);
        }
        return {};
    }
};

template <>
struct StructTraits<struct ::uct_listener_attr> {
    using Field = uct::ListenerAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0xa959c269;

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
class Members<struct ::uct_listener_attr, Self>
    : public MemberAccess<Self, struct ::uct_listener_attr> {
    using Struct = struct ::uct_listener_attr;
    template <class C>
    using TypeOfSockaddr = decltype(C::sockaddr);
    using sockaddr_storage = IfDeclared<TypeOfSockaddr, Struct>;

public:
    using Field = uct::ListenerAttrField;

    /// `sockaddr`, with UCT_LISTENER_ATTR_FIELD_SOCKADDR.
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
struct StructTraits<struct ::uct_listener_params> {
    using Field = uct::ListenerParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0x16e71e3c;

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
class Members<struct ::uct_listener_params, Self>
    : public MemberAccess<Self, struct ::uct_listener_params> {
    using Struct = struct ::uct_listener_params;
    template <class C>
    using TypeOfConnRequestCb = decltype(C::conn_request_cb);
    using uct_cm_listener_conn_request_callback_t = IfDeclared<TypeOfConnRequestCb, Struct>;

public:
    using Field = uct::ListenerParamsField;

    /// `backlog`, with UCT_LISTENER_PARAM_FIELD_BACKLOG.
    Self& backlog(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().backlog = value;
        return this->mark(Field::Backlog);
    }
    [[nodiscard]] IfSet<Self, int> backlog() const noexcept {
        if (this->has(Field::Backlog)) {
            return copy_of(this->c().backlog);
        }
        return {};
    }

    /// `conn_request_cb`, with UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB.
    Self& conn_request_cb(uct_cm_listener_conn_request_callback_t value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().conn_request_cb = value;
        return this->mark(Field::ConnRequestCb);
    }
    [[nodiscard]] IfSet<Self, uct_cm_listener_conn_request_callback_t>
    conn_request_cb() const noexcept {
        if (this->has(Field::ConnRequestCb)) {
            return copy_of(this->c().conn_request_cb);
        }
        return {};
    }

    /// `user_data`, with UCT_LISTENER_PARAM_FIELD_USER_DATA.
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
struct StructTraits<struct ::uct_md_attr> {
    using Field = void;
    static constexpr bool holds_its_mask = false;
    static constexpr std::uint64_t tree = uct_fingerprint + 0xa05df100;
};

template <class Self>
class Members<struct ::uct_md_attr, Self> : public MemberAccess<Self, struct ::uct_md_attr> {
    using Struct = struct ::uct_md_attr;

public:
    /// `cap.access_mem_types`.
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& cap_access_mem_types(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_md_attr::cap_access_mem_types takes ucs::MemoryTypes",
            ucs::MemoryTypes);
        check_flags<ucs::MemoryTypes>(value);
        this->writable().cap.access_mem_types = to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& add_cap_access_mem_types(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->c().cap.access_mem_types;
        this->cap_access_mem_types(value);
        this->writable().cap.access_mem_types = either_bits(this->c().cap.access_mem_types, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ucs::MemoryTypes> cap_access_mem_types() const noexcept {
        return from_c<ucs::MemoryTypes>(this->c().cap.access_mem_types);
    }

    /// `cap.alloc_mem_types`.
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& cap_alloc_mem_types(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_md_attr::cap_alloc_mem_types takes ucs::MemoryTypes",
            ucs::MemoryTypes);
        check_flags<ucs::MemoryTypes>(value);
        this->writable().cap.alloc_mem_types = to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& add_cap_alloc_mem_types(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->c().cap.alloc_mem_types;
        this->cap_alloc_mem_types(value);
        this->writable().cap.alloc_mem_types = either_bits(this->c().cap.alloc_mem_types, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ucs::MemoryTypes> cap_alloc_mem_types() const noexcept {
        return from_c<ucs::MemoryTypes>(this->c().cap.alloc_mem_types);
    }

    /// `cap.detect_mem_types`.
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& cap_detect_mem_types(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_md_attr::cap_detect_mem_types takes ucs::MemoryTypes",
            ucs::MemoryTypes);
        check_flags<ucs::MemoryTypes>(value);
        this->writable().cap.detect_mem_types = to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& add_cap_detect_mem_types(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->c().cap.detect_mem_types;
        this->cap_detect_mem_types(value);
        this->writable().cap.detect_mem_types = either_bits(this->c().cap.detect_mem_types, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ucs::MemoryTypes> cap_detect_mem_types() const noexcept {
        return from_c<ucs::MemoryTypes>(this->c().cap.detect_mem_types);
    }

    /// `cap.flags`.
    template <class Set = uct::MdFlags>
    [[gnu::always_inline]] Self& cap_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::MdFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_md_attr::cap_flags takes uct::MdFlags",
            uct::MdFlags);
        check_flags<uct::MdFlags>(value);
        this->writable().cap.flags = to_c<uct::MdFlags>(value);
        return this->self();
    }
    template <class Set = uct::MdFlags>
    [[gnu::always_inline]] Self& add_cap_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::MdFlags) {
        const auto before = this->c().cap.flags;
        this->cap_flags(value);
        this->writable().cap.flags = either_bits(this->c().cap.flags, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<uct::MdFlags> cap_flags() const noexcept {
        return from_c<uct::MdFlags>(this->c().cap.flags);
    }

    /// `cap.reg_mem_types`.
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& cap_reg_mem_types(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_md_attr::cap_reg_mem_types takes ucs::MemoryTypes",
            ucs::MemoryTypes);
        check_flags<ucs::MemoryTypes>(value);
        this->writable().cap.reg_mem_types = to_c<ucs::MemoryTypes>(value);
        return this->self();
    }
    template <class Set = ucs::MemoryTypes>
    [[gnu::always_inline]] Self& add_cap_reg_mem_types(Set value)
            noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucs::MemoryTypes) {
        const auto before = this->c().cap.reg_mem_types;
        this->cap_reg_mem_types(value);
        this->writable().cap.reg_mem_types = either_bits(this->c().cap.reg_mem_types, before);
        return this->self();
    }
    [[nodiscard]] ReadOnly<ucs::MemoryTypes> cap_reg_mem_types() const noexcept {
        return from_c<ucs::MemoryTypes>(this->c().cap.reg_mem_types);
    }
};

template <>
struct StructTraits<struct ::uct_md_mem_attr> {
    using Field = uct::MdMemAttrField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0xa2b94a62;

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
class Members<struct ::uct_md_mem_attr, Self>
    : public MemberAccess<Self, struct ::uct_md_mem_attr> {
    using Struct = struct ::uct_md_mem_attr;
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    template <class C>
    using TypeOfSysDev = decltype(C::sys_dev);
    using ucs_memory_type_t = IfDeclared<TypeOfMemType, Struct>;
    using ucs_sys_device_t = IfDeclared<TypeOfSysDev, Struct>;

public:
    using Field = uct::MdMemAttrField;

    /// `alloc_length`, with UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH.
    Self& alloc_length(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().alloc_length = value;
        return this->mark(Field::AllocLength);
    }
    [[nodiscard]] IfSet<Self, size_t> alloc_length() const noexcept {
        if (this->has(Field::AllocLength)) {
            return copy_of(this->c().alloc_length);
        }
        return {};
    }

    /// `base_address`, with UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS.
    Self& base_address(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().base_address = value;
        return this->mark(Field::BaseAddress);
    }
    [[nodiscard]] IfSet<Self, void*> base_address() const noexcept {
        if (this->has(Field::BaseAddress)) {
            return copy_of(this->c().base_address);
        }
        return {};
    }

    /// `dmabuf_fd`, with UCT_MD_MEM_ATTR_FIELD_DMABUF_FD, in UCX 1.14.1 to 1.22.0.
    Self& dmabuf_fd(int value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::DmabufFd>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_fd; the first known "
                      "to have it is UCX 1.14.1");
        this->writable().dmabuf_fd = value;
        return this->mark(Field::DmabufFd);
    }
    [[nodiscard]] IfSet<Self, int> dmabuf_fd() const noexcept {
        static_assert(has_bit<Self, Field::DmabufFd>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_fd; the first known "
                      "to have it is UCX 1.14.1");
        if (this->has(Field::DmabufFd)) {
            return copy_of(this->c().dmabuf_fd);
        }
        return {};
    }

    /// `dmabuf_offset`, with UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET, in UCX 1.14.1 to 1.22.0.
    Self& dmabuf_offset(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::DmabufOffset>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_offset; the first "
                      "known to have it is UCX 1.14.1");
        this->writable().dmabuf_offset = value;
        return this->mark(Field::DmabufOffset);
    }
    [[nodiscard]] IfSet<Self, size_t> dmabuf_offset() const noexcept {
        static_assert(has_bit<Self, Field::DmabufOffset>,
                      "the installed release lacks uct_md_mem_attr::dmabuf_offset; the first "
                      "known to have it is UCX 1.14.1");
        if (this->has(Field::DmabufOffset)) {
            return copy_of(this->c().dmabuf_offset);
        }
        return {};
    }

    /// `mem_type`, with UCT_MD_MEM_ATTR_FIELD_MEM_TYPE.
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

    /// `sys_dev`, with UCT_MD_MEM_ATTR_FIELD_SYS_DEV.
    Self& sys_dev(ucs_sys_device_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().sys_dev = value;
        return this->mark(Field::SysDev);
    }
    [[nodiscard]] IfSet<Self, ucs_sys_device_t> sys_dev() const noexcept {
        if (this->has(Field::SysDev)) {
            return copy_of(this->c().sys_dev);
        }
        return {};
    }
};

template <>
struct StructTraits<detail::typedefs::uct_mem_alloc_params_t> {
    using Field = uct::MemAllocParamsField;
    static constexpr bool holds_its_mask = true;
    static constexpr std::uint64_t tree = uct_fingerprint + 0xdceeb1c5;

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
class Members<detail::typedefs::uct_mem_alloc_params_t, Self>
    : public MemberAccess<Self, detail::typedefs::uct_mem_alloc_params_t> {
    using Struct = detail::typedefs::uct_mem_alloc_params_t;
    template <class C>
    using TypeOfMds = decltype(C::mds);
    template <class C>
    using TypeOfMdsMds = decltype(C::mds.mds);
    template <class C>
    using TypeOfMemType = decltype(C::mem_type);
    template <class C>
    using TypeOfSysDevice = decltype(C::sys_device);
    using ucs_memory_type_t = IfDeclared<TypeOfMemType, Struct>;
    using ucs_sys_device_t = IfDeclared<TypeOfSysDevice, Struct>;
    using uct_md_h = PointeeIfDeclared<TypeOfMdsMds, Struct>;

public:
    using Field = uct::MemAllocParamsField;

    /// `address`, with UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS.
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

    /// `flags`, with UCT_MEM_ALLOC_PARAM_FIELD_FLAGS.
    template <class Set = uct::MdMemFlags>
    [[gnu::always_inline]] Self& flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::MdMemFlags) {
        RDMAFLAGS_DETAIL_TAKES(
            Set, "uct_mem_alloc_params_t::flags takes uct::MdMemFlags",
            uct::MdMemFlags);
        check_flags<uct::MdMemFlags>(value);
        this->writable().flags = to_c<uct::MdMemFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = uct::MdMemFlags>
    [[gnu::always_inline]] Self& add_flags(Set value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND
            RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, uct::MdMemFlags) {
        const auto before = this->has(Field::Flags)
            ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] IfSet<Self, uct::MdMemFlags> flags() const noexcept {
        if (this->has(Field::Flags)) {
            return from_c<uct::MdMemFlags>(this->c().flags);
        }
        return {};
    }

    /// `mds.mds`, `mds.count`, with UCT_MEM_ALLOC_PARAM_FIELD_MDS.
    Self& mds(const uct_md_h* mds, unsigned int count) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().mds.mds = mds;
        this->writable().mds.count = count;
        return this->mark(Field::Mds);
    }
    [[nodiscard]] IfSet<Self, IfDeclared<TypeOfMds, Struct>> mds() const noexcept {
        if (this->has(Field::Mds)) {
            return copy_of(this->c().mds);
        }
        return {};
    }

    /// `mem_type`, with UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE.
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

    /// `name`, with UCT_MEM_ALLOC_PARAM_FIELD_NAME.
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

    /// `sys_device`, with UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE, in UCX 1.19.1 to 1.22.0.
    Self& sys_device(ucs_sys_device_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(has_bit<Self, Field::SysDevice>,
                      "the installed release lacks uct_mem_alloc_params_t::sys_device; the first "
                      "known to have it is UCX 1.19.1");
        this->writable().sys_device = value;
        return this->mark(Field::SysDevice);
    }
    [[nodiscard]] IfSet<Self, ucs_sys_device_t> sys_device() const noexcept {
        static_assert(has_bit<Self, Field::SysDevice>,
                      "the installed release lacks uct_mem_alloc_params_t::sys_device; the first "
                      "known to have it is UCX 1.19.1");
        if (this->has(Field::SysDevice)) {
            return copy_of(this->c().sys_device);
        }
        return {};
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
