// Written by rdmaflags generate, as rdmaflags/uct/calls.hpp. Do not edit.
// The typed calls of uct (UCX 1.12.1 to 1.22.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/uct/detail/requirements.hpp>
#include <rdmaflags/uct/structs.hpp>

#include <rdmaflags/uct/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

struct sockaddr;

namespace rdmaflags::detail::uct_calls {

/// The fields of `uct_cm_attr` that were asked for.
template <class Filled, auto... Asked>
class CmAttrAnswer : public Answer<Filled> {
    using Field = uct::CmAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) max_conn_priv() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MaxConnPriv, Asked...>,
                      "max_conn_priv was not asked for: add uct::CmAttrField::MaxConnPriv");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_conn_priv);
    }
};

/// The fields of `uct_component_attr` that were asked for.
template <class Filled, auto... Asked>
class ComponentAttrAnswer : public Answer<Filled> {
    using Field = uct::ComponentAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Flags, Asked...>,
                      "flags was not asked for: add uct::ComponentAttrField::Flags");
        return unwrapped(this->filled().flags());
    }

    [[nodiscard]] decltype(auto) md_resource_count() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MdResourceCount, Asked...>,
                      "md_resource_count was not asked for: add "
                      "uct::ComponentAttrField::MdResourceCount");
        return RDMAFLAGS_DETAIL_IN_PLACE(md_resource_count);
    }

    [[nodiscard]] decltype(auto) md_resources() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MdResources, Asked...>,
                      "md_resources was not asked for: add uct::ComponentAttrField::MdResources");
        return RDMAFLAGS_DETAIL_IN_PLACE(md_resources);
    }

    [[nodiscard]] decltype(auto) name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Name, Asked...>,
                      "name was not asked for: add uct::ComponentAttrField::Name");
        return RDMAFLAGS_DETAIL_IN_PLACE(name);
    }
};

/// The fields of `uct_listener_attr` that were asked for.
template <class Filled, auto... Asked>
class ListenerAttrAnswer : public Answer<Filled> {
    using Field = uct::ListenerAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) sockaddr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Sockaddr, Asked...>,
                      "sockaddr was not asked for: add uct::ListenerAttrField::Sockaddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(sockaddr);
    }
};

/// The fields of `uct_md_mem_attr` that were asked for.
template <class Filled, auto... Asked>
class MdMemAttrAnswer : public Answer<Filled> {
    using Field = uct::MdMemAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) alloc_length() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AllocLength, Asked...>,
                      "alloc_length was not asked for: add uct::MdMemAttrField::AllocLength");
        return RDMAFLAGS_DETAIL_IN_PLACE(alloc_length);
    }

    [[nodiscard]] decltype(auto) base_address() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::BaseAddress, Asked...>,
                      "base_address was not asked for: add uct::MdMemAttrField::BaseAddress");
        return RDMAFLAGS_DETAIL_IN_PLACE(base_address);
    }

    [[nodiscard]] decltype(auto) dmabuf_fd() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::DmabufFd, Asked...>,
                      "dmabuf_fd was not asked for: add uct::MdMemAttrField::DmabufFd");
        return RDMAFLAGS_DETAIL_IN_PLACE(dmabuf_fd);
    }

    [[nodiscard]] decltype(auto) dmabuf_offset() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::DmabufOffset, Asked...>,
                      "dmabuf_offset was not asked for: add uct::MdMemAttrField::DmabufOffset");
        return RDMAFLAGS_DETAIL_IN_PLACE(dmabuf_offset);
    }

    [[nodiscard]] decltype(auto) mem_type() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MemType, Asked...>,
                      "mem_type was not asked for: add uct::MdMemAttrField::MemType");
        return RDMAFLAGS_DETAIL_IN_PLACE(mem_type);
    }

    [[nodiscard]] decltype(auto) sys_dev() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::SysDev, Asked...>,
                      "sys_dev was not asked for: add uct::MdMemAttrField::SysDev");
        return RDMAFLAGS_DETAIL_IN_PLACE(sys_dev);
    }
};

}  // namespace rdmaflags::detail::uct_calls

namespace rdmaflags::uct {

/// Calls `uct_cm_query`.
template <class CmAttrType = uct::CmAttr>
[[gnu::always_inline]] inline ucs_status_t cm_query(uct_cm_h cm, CmAttrType&& cm_attr) {
    static_assert(detail::stands_for<CmAttrType, uct::CmAttr> && detail::is_writable<CmAttrType>,
                  "uct_cm_query takes uct::CmAttr as cm_attr, not const, or edit() of its C "
                  "struct");
    const auto c_cm_attr = detail::c_pointer<uct::CmAttr>(cm_attr);
    return uct_cm_query(cm, c_cm_attr);
}

template <class CmAttrType = uct::CmAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto cm_query(
    Function&& function, uct_cm_h cm, CmAttrType&& cm_attr) {
    static_assert(detail::stands_for<CmAttrType, uct::CmAttr> && detail::is_writable<CmAttrType>,
                  "uct_cm_query takes uct::CmAttr as cm_attr, not const, or edit() of its C "
                  "struct");
    const auto c_cm_attr = detail::c_pointer<uct::CmAttr>(cm_attr);
    return function(cm, c_cm_attr);
}

/// Asks `uct_cm_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto cm_query(uct_cm_h cm) {
    static_assert(detail::are_fields<uct::CmAttrField, Fields...>,
                  "uct_cm_query takes uct::CmAttr as cm_attr, or else each uct::CmAttrField that "
                  "it is asked for as a template argument");
    auto cm_attr = detail::asking<uct::CmAttr, Fields...>();
    const auto result = uct::cm_query(cm, cm_attr);
    return detail::answer_of<detail::uct_calls::CmAttrAnswer, Fields...>(
        "uct_cm_query", cm_attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto cm_query(Function&& function, uct_cm_h cm) {
    static_assert(detail::are_fields<uct::CmAttrField, Fields...>,
                  "uct_cm_query takes uct::CmAttr as cm_attr, or else each uct::CmAttrField that "
                  "it is asked for as a template argument");
    auto cm_attr = detail::asking<uct::CmAttr, Fields...>();
    const auto result = uct::cm_query(function, cm, cm_attr);
    return detail::answer_of<detail::uct_calls::CmAttrAnswer, Fields...>(
        "uct_cm_query", cm_attr, result);
}

/// Calls `uct_component_query`.
template <class ComponentAttrType = uct::ComponentAttr>
[[gnu::always_inline]] inline ucs_status_t component_query(
    uct_component_h component, ComponentAttrType&& component_attr) {
    static_assert(detail::stands_for<ComponentAttrType, uct::ComponentAttr> &&
                  detail::is_writable<ComponentAttrType>,
                  "uct_component_query takes uct::ComponentAttr as component_attr, not const, or "
                  "edit() of its C struct");
    const auto c_component_attr = detail::c_pointer<uct::ComponentAttr>(component_attr);
    return uct_component_query(component, c_component_attr);
}

template <class ComponentAttrType = uct::ComponentAttr, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto component_query(
    Function&& function, uct_component_h component, ComponentAttrType&& component_attr) {
    static_assert(detail::stands_for<ComponentAttrType, uct::ComponentAttr> &&
                  detail::is_writable<ComponentAttrType>,
                  "uct_component_query takes uct::ComponentAttr as component_attr, not const, or "
                  "edit() of its C struct");
    const auto c_component_attr = detail::c_pointer<uct::ComponentAttr>(component_attr);
    return function(component, c_component_attr);
}

/// Asks `uct_component_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto component_query(uct_component_h component) {
    static_assert(detail::are_fields<uct::ComponentAttrField, Fields...>,
                  "uct_component_query takes uct::ComponentAttr as component_attr, or else each "
                  "uct::ComponentAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<uct::ComponentAttrField::MdResources, Fields...>,
                  "uct_component_query reads md_resources, so give it uct::ComponentAttr with "
                  "that set");
    auto component_attr = detail::asking<uct::ComponentAttr, Fields...>();
    const auto result = uct::component_query(component, component_attr);
    return detail::answer_of<detail::uct_calls::ComponentAttrAnswer, Fields...>(
        "uct_component_query", component_attr, result,
        result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto component_query(Function&& function, uct_component_h component) {
    static_assert(detail::are_fields<uct::ComponentAttrField, Fields...>,
                  "uct_component_query takes uct::ComponentAttr as component_attr, or else each "
                  "uct::ComponentAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<uct::ComponentAttrField::MdResources, Fields...>,
                  "uct_component_query reads md_resources, so give it uct::ComponentAttr with "
                  "that set");
    auto component_attr = detail::asking<uct::ComponentAttr, Fields...>();
    const auto result = uct::component_query(function, component, component_attr);
    return detail::answer_of<detail::uct_calls::ComponentAttrAnswer, Fields...>(
        "uct_component_query", component_attr, result);
}

/// Calls `uct_ep_am_bcopy`.
template <class FlagsType = uct::MsgFlags>
[[gnu::always_inline]] inline ssize_t ep_am_bcopy(
    uct_ep_h ep, uint8_t id, uct_pack_callback_t pack_cb, void* arg, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_ep_am_bcopy takes id only from 0 to 31") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_am_bcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    detail::uct_calls::mistake_in_ep_am_bcopy<true>(id);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_am_bcopy(ep, id, pack_cb, arg, c_flags);
}

template <class FlagsType = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_am_bcopy(
    Function&& function, uct_ep_h ep, uint8_t id, uct_pack_callback_t pack_cb, void* arg,
    FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_ep_am_bcopy takes id only from 0 to 31") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_am_bcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    detail::uct_calls::mistake_in_ep_am_bcopy<true>(id);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, id, pack_cb, arg, c_flags);
}

/// Calls `uct_ep_am_zcopy`.
template <class FlagsType = uct::MsgFlags>
[[gnu::always_inline]] inline ucs_status_t ep_am_zcopy(
    uct_ep_h ep, uint8_t id, const void* header, unsigned int header_length, const uct_iov_t* iov,
    size_t iovcnt, FlagsType flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_ep_am_zcopy takes id only from 0 to 31") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_am_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    detail::uct_calls::mistake_in_ep_am_zcopy<true>(id);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_am_zcopy(ep, id, header, header_length, iov, iovcnt, c_flags, comp);
}

template <class FlagsType = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_am_zcopy(
    Function&& function, uct_ep_h ep, uint8_t id, const void* header, unsigned int header_length,
    const uct_iov_t* iov, size_t iovcnt, FlagsType flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_ep_am_zcopy takes id only from 0 to 31") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_am_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    detail::uct_calls::mistake_in_ep_am_zcopy<true>(id);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, id, header, header_length, iov, iovcnt, c_flags, comp);
}

/// Calls `uct_ep_connect`.
template <class ParamsType = uct::EpConnectParams>
[[gnu::always_inline]] inline ucs_status_t ep_connect(uct_ep_h ep, ParamsType&& params) {
    static_assert(detail::is_null_or_stands_for<ParamsType, uct::EpConnectParams>,
                  "uct_ep_connect takes uct::EpConnectParams as params, or view() of its C "
                  "struct");
    detail::uct_calls::mistake_in_ep_connect<true>(params);
    const auto c_params = detail::c_pointer<uct::EpConnectParams>(params);
    return uct_ep_connect(ep, c_params);
}

template <class ParamsType = uct::EpConnectParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_connect(
    Function&& function, uct_ep_h ep, ParamsType&& params) {
    static_assert(detail::is_null_or_stands_for<ParamsType, uct::EpConnectParams>,
                  "uct_ep_connect takes uct::EpConnectParams as params, or view() of its C "
                  "struct");
    detail::uct_calls::mistake_in_ep_connect<true>(params);
    const auto c_params = detail::c_pointer<uct::EpConnectParams>(params);
    return function(ep, c_params);
}

/// Calls `uct_ep_create`.
template <class ParamsType = uct::EpParams>
[[gnu::always_inline]] inline ucs_status_t ep_create(ParamsType&& params, uct_ep_h* ep_p) {
    static_assert(detail::stands_for<ParamsType, uct::EpParams>,
                  "uct_ep_create takes uct::EpParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_ep_create<true>(params);
    const auto c_params = detail::c_pointer<uct::EpParams>(params);
    return uct_ep_create(c_params, ep_p);
}

template <class ParamsType = uct::EpParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_create(
    Function&& function, ParamsType&& params, uct_ep_h* ep_p) {
    static_assert(detail::stands_for<ParamsType, uct::EpParams>,
                  "uct_ep_create takes uct::EpParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_ep_create<true>(params);
    const auto c_params = detail::c_pointer<uct::EpParams>(params);
    return function(c_params, ep_p);
}

/// Calls `uct_ep_flush`.
template <class FlagsType = uct::FlushFlags>
[[gnu::always_inline]] inline ucs_status_t ep_flush(
    uct_ep_h ep, FlagsType flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::FlushFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_flush takes uct::FlushFlags as flags",
                           uct::FlushFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::FlushFlags>(flags);
    return uct_ep_flush(ep, c_flags, comp);
}

template <class FlagsType = uct::FlushFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_flush(
    Function&& function, uct_ep_h ep, FlagsType flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::FlushFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_flush takes uct::FlushFlags as flags",
                           uct::FlushFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::FlushFlags>(flags);
    return function(ep, c_flags, comp);
}

/// Calls `uct_ep_pending_add`.
template <class FlagsType = uct::CbFlags>
[[gnu::always_inline]] inline ucs_status_t ep_pending_add(
    uct_ep_h ep, uct_pending_req_t* req, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::CbFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_pending_add takes uct::CbFlags as flags",
                           uct::CbFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::CbFlags>(flags);
    return uct_ep_pending_add(ep, req, c_flags);
}

template <class FlagsType = uct::CbFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_pending_add(
    Function&& function, uct_ep_h ep, uct_pending_req_t* req, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::CbFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_pending_add takes uct::CbFlags as flags",
                           uct::CbFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::CbFlags>(flags);
    return function(ep, req, c_flags);
}

/// Calls `uct_ep_tag_eager_bcopy`.
template <class FlagsType = uct::MsgFlags>
[[gnu::always_inline]] inline ssize_t ep_tag_eager_bcopy(
    uct_ep_h ep, uct_tag_t tag, uint64_t imm, uct_pack_callback_t pack_cb, void* arg,
    FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_tag_eager_bcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_tag_eager_bcopy(ep, tag, imm, pack_cb, arg, c_flags);
}

template <class FlagsType = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_tag_eager_bcopy(
    Function&& function, uct_ep_h ep, uct_tag_t tag, uint64_t imm, uct_pack_callback_t pack_cb,
    void* arg, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_tag_eager_bcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, tag, imm, pack_cb, arg, c_flags);
}

/// Calls `uct_ep_tag_eager_zcopy`.
template <class FlagsType = uct::MsgFlags>
[[gnu::always_inline]] inline ucs_status_t ep_tag_eager_zcopy(
    uct_ep_h ep, uct_tag_t tag, uint64_t imm, const uct_iov_t* iov, size_t iovcnt, FlagsType flags,
    uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_tag_eager_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_tag_eager_zcopy(ep, tag, imm, iov, iovcnt, c_flags, comp);
}

template <class FlagsType = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_tag_eager_zcopy(
    Function&& function, uct_ep_h ep, uct_tag_t tag, uint64_t imm, const uct_iov_t* iov,
    size_t iovcnt, FlagsType flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_tag_eager_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, tag, imm, iov, iovcnt, c_flags, comp);
}

/// Calls `uct_ep_tag_rndv_request`.
template <class FlagsType = uct::MsgFlags>
[[gnu::always_inline]] inline ucs_status_t ep_tag_rndv_request(
    uct_ep_h ep, uct_tag_t tag, const void* header, unsigned int header_length, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_tag_rndv_request takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_tag_rndv_request(ep, tag, header, header_length, c_flags);
}

template <class FlagsType = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_tag_rndv_request(
    Function&& function, uct_ep_h ep, uct_tag_t tag, const void* header, unsigned int header_length,
    FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_tag_rndv_request takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, tag, header, header_length, c_flags);
}

/// Calls `uct_ep_tag_rndv_zcopy`.
template <class FlagsType = uct::MsgFlags>
[[gnu::always_inline]] inline ucs_status_ptr_t ep_tag_rndv_zcopy(
    uct_ep_h ep, uct_tag_t tag, const void* header, unsigned int header_length,
    const uct_iov_t* iov, size_t iovcnt, FlagsType flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_tag_rndv_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return uct_ep_tag_rndv_zcopy(ep, tag, header, header_length, iov, iovcnt, c_flags, comp);
}

template <class FlagsType = uct::MsgFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_tag_rndv_zcopy(
    Function&& function, uct_ep_h ep, uct_tag_t tag, const void* header, unsigned int header_length,
    const uct_iov_t* iov, size_t iovcnt, FlagsType flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MsgFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_ep_tag_rndv_zcopy takes uct::MsgFlags as flags",
                           uct::MsgFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MsgFlags>(flags);
    return function(ep, tag, header, header_length, iov, iovcnt, c_flags, comp);
}

/// Calls `uct_iface_event_arm`.
template <class EventsType = uct::IfaceEventTypes>
[[gnu::always_inline]] inline ucs_status_t iface_event_arm(uct_iface_h iface, EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, uct::IfaceEventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "uct_iface_event_arm takes uct::IfaceEventTypes as events",
                           uct::IfaceEventTypes);
    const auto c_events = detail::c_flags<unsigned int, uct::IfaceEventTypes>(events);
    return uct_iface_event_arm(iface, c_events);
}

template <class EventsType = uct::IfaceEventTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto iface_event_arm(
    Function&& function, uct_iface_h iface, EventsType events)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(events, uct::IfaceEventTypes) {
    RDMAFLAGS_DETAIL_TAKES(EventsType,
                           "uct_iface_event_arm takes uct::IfaceEventTypes as events",
                           uct::IfaceEventTypes);
    const auto c_events = detail::c_flags<unsigned int, uct::IfaceEventTypes>(events);
    return function(iface, c_events);
}

/// Calls `uct_iface_flush`.
template <class FlagsType = uct::FlushFlags>
[[gnu::always_inline]] inline ucs_status_t iface_flush(
    uct_iface_h iface, FlagsType flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::FlushFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_flush takes uct::FlushFlags as flags",
                           uct::FlushFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::FlushFlags>(flags);
    return uct_iface_flush(iface, c_flags, comp);
}

template <class FlagsType = uct::FlushFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto iface_flush(
    Function&& function, uct_iface_h iface, FlagsType flags, uct_completion_t* comp)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::FlushFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_flush takes uct::FlushFlags as flags",
                           uct::FlushFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::FlushFlags>(flags);
    return function(iface, c_flags, comp);
}

/// Calls `uct_iface_mem_alloc`.
template <class FlagsType = uct::MdMemFlags>
[[gnu::always_inline]] inline ucs_status_t iface_mem_alloc(
    uct_iface_h iface, size_t length, FlagsType flags, const char* name,
    uct_allocated_memory_t* mem)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MdMemFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_mem_alloc takes uct::MdMemFlags as flags",
                           uct::MdMemFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MdMemFlags>(flags);
    return uct_iface_mem_alloc(iface, length, c_flags, name, mem);
}

template <class FlagsType = uct::MdMemFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto iface_mem_alloc(
    Function&& function, uct_iface_h iface, size_t length, FlagsType flags, const char* name,
    uct_allocated_memory_t* mem)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MdMemFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_mem_alloc takes uct::MdMemFlags as flags",
                           uct::MdMemFlags);
    const auto c_flags = detail::c_flags<unsigned int, uct::MdMemFlags>(flags);
    return function(iface, length, c_flags, name, mem);
}

/// Calls `uct_iface_open`.
template <class ParamsType = uct::IfaceParams>
[[gnu::always_inline]] inline ucs_status_t iface_open(
    uct_md_h md, uct_worker_h worker, ParamsType&& params, const uct_iface_config_t* config,
    uct_iface_h* iface_p) {
    static_assert(detail::stands_for<ParamsType, uct::IfaceParams>,
                  "uct_iface_open takes uct::IfaceParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_iface_open<true>(params);
    const auto c_params = detail::c_pointer<uct::IfaceParams>(params);
    return uct_iface_open(md, worker, c_params, config, iface_p);
}

template <class ParamsType = uct::IfaceParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto iface_open(
    Function&& function, uct_md_h md, uct_worker_h worker, ParamsType&& params,
    const uct_iface_config_t* config, uct_iface_h* iface_p) {
    static_assert(detail::stands_for<ParamsType, uct::IfaceParams>,
                  "uct_iface_open takes uct::IfaceParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_iface_open<true>(params);
    const auto c_params = detail::c_pointer<uct::IfaceParams>(params);
    return function(md, worker, c_params, config, iface_p);
}

/// Calls `uct_iface_progress_disable`.
template <class FlagsType = uct::ProgressTypes>
[[gnu::always_inline]] inline void iface_progress_disable(uct_iface_h iface, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::ProgressTypes) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_progress_disable takes uct::ProgressTypes as flags",
                           uct::ProgressTypes);
    const auto c_flags = detail::c_flags<unsigned int, uct::ProgressTypes>(flags);
    return uct_iface_progress_disable(iface, c_flags);
}

template <class FlagsType = uct::ProgressTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto iface_progress_disable(
    Function&& function, uct_iface_h iface, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::ProgressTypes) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_progress_disable takes uct::ProgressTypes as flags",
                           uct::ProgressTypes);
    const auto c_flags = detail::c_flags<unsigned int, uct::ProgressTypes>(flags);
    return function(iface, c_flags);
}

/// Calls `uct_iface_progress_enable`.
template <class FlagsType = uct::ProgressTypes>
[[gnu::always_inline]] inline void iface_progress_enable(uct_iface_h iface, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::ProgressTypes) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_progress_enable takes uct::ProgressTypes as flags",
                           uct::ProgressTypes);
    const auto c_flags = detail::c_flags<unsigned int, uct::ProgressTypes>(flags);
    return uct_iface_progress_enable(iface, c_flags);
}

template <class FlagsType = uct::ProgressTypes, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto iface_progress_enable(
    Function&& function, uct_iface_h iface, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::ProgressTypes) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_progress_enable takes uct::ProgressTypes as flags",
                           uct::ProgressTypes);
    const auto c_flags = detail::c_flags<unsigned int, uct::ProgressTypes>(flags);
    return function(iface, c_flags);
}

/// Calls `uct_iface_set_am_handler`.
template <class FlagsType = uct::CbFlags>
[[gnu::always_inline]] inline ucs_status_t iface_set_am_handler(
    uct_iface_h iface, uint8_t id, uct_am_callback_t cb, void* arg, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::CbFlags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_iface_set_am_handler takes id only from 0 to 31") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_set_am_handler takes uct::CbFlags as flags",
                           uct::CbFlags);
    detail::uct_calls::mistake_in_iface_set_am_handler<true>(id);
    const auto c_flags = detail::c_flags<uint32_t, uct::CbFlags>(flags);
    return uct_iface_set_am_handler(iface, id, cb, arg, c_flags);
}

template <class FlagsType = uct::CbFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto iface_set_am_handler(
    Function&& function, uct_iface_h iface, uint8_t id, uct_am_callback_t cb, void* arg,
    FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::CbFlags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 31U})),
                             "uct_iface_set_am_handler takes id only from 0 to 31") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_iface_set_am_handler takes uct::CbFlags as flags",
                           uct::CbFlags);
    detail::uct_calls::mistake_in_iface_set_am_handler<true>(id);
    const auto c_flags = detail::c_flags<uint32_t, uct::CbFlags>(flags);
    return function(iface, id, cb, arg, c_flags);
}

/// Calls `uct_listener_create`.
template <class ParamsType = uct::ListenerParams>
[[gnu::always_inline]] inline ucs_status_t listener_create(
    uct_cm_h cm, const struct sockaddr* saddr, socklen_t socklen, ParamsType&& params,
    uct_listener_h* listener_p) {
    static_assert(detail::stands_for<ParamsType, uct::ListenerParams>,
                  "uct_listener_create takes uct::ListenerParams as params, or view() of its C "
                  "struct");
    detail::uct_calls::mistake_in_listener_create<true>(params);
    const auto c_params = detail::c_pointer<uct::ListenerParams>(params);
    return uct_listener_create(cm, saddr, socklen, c_params, listener_p);
}

template <class ParamsType = uct::ListenerParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto listener_create(
    Function&& function, uct_cm_h cm, const struct sockaddr* saddr, socklen_t socklen,
    ParamsType&& params, uct_listener_h* listener_p) {
    static_assert(detail::stands_for<ParamsType, uct::ListenerParams>,
                  "uct_listener_create takes uct::ListenerParams as params, or view() of its C "
                  "struct");
    detail::uct_calls::mistake_in_listener_create<true>(params);
    const auto c_params = detail::c_pointer<uct::ListenerParams>(params);
    return function(cm, saddr, socklen, c_params, listener_p);
}

/// Calls `uct_listener_query`.
template <class ListenerAttrType = uct::ListenerAttr>
[[gnu::always_inline]] inline ucs_status_t listener_query(
    uct_listener_h listener, ListenerAttrType&& listener_attr) {
    static_assert(detail::stands_for<ListenerAttrType, uct::ListenerAttr> &&
                  detail::is_writable<ListenerAttrType>,
                  "uct_listener_query takes uct::ListenerAttr as listener_attr, not const, or "
                  "edit() of its C struct");
    const auto c_listener_attr = detail::c_pointer<uct::ListenerAttr>(listener_attr);
    return uct_listener_query(listener, c_listener_attr);
}

template <class ListenerAttrType = uct::ListenerAttr, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto listener_query(
    Function&& function, uct_listener_h listener, ListenerAttrType&& listener_attr) {
    static_assert(detail::stands_for<ListenerAttrType, uct::ListenerAttr> &&
                  detail::is_writable<ListenerAttrType>,
                  "uct_listener_query takes uct::ListenerAttr as listener_attr, not const, or "
                  "edit() of its C struct");
    const auto c_listener_attr = detail::c_pointer<uct::ListenerAttr>(listener_attr);
    return function(listener, c_listener_attr);
}

/// Asks `uct_listener_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto listener_query(uct_listener_h listener) {
    static_assert(detail::are_fields<uct::ListenerAttrField, Fields...>,
                  "uct_listener_query takes uct::ListenerAttr as listener_attr, or else each "
                  "uct::ListenerAttrField that it is asked for as a template argument");
    auto listener_attr = detail::asking<uct::ListenerAttr, Fields...>();
    const auto result = uct::listener_query(listener, listener_attr);
    return detail::answer_of<detail::uct_calls::ListenerAttrAnswer, Fields...>(
        "uct_listener_query", listener_attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto listener_query(Function&& function, uct_listener_h listener) {
    static_assert(detail::are_fields<uct::ListenerAttrField, Fields...>,
                  "uct_listener_query takes uct::ListenerAttr as listener_attr, or else each "
                  "uct::ListenerAttrField that it is asked for as a template argument");
    auto listener_attr = detail::asking<uct::ListenerAttr, Fields...>();
    const auto result = uct::listener_query(function, listener, listener_attr);
    return detail::answer_of<detail::uct_calls::ListenerAttrAnswer, Fields...>(
        "uct_listener_query", listener_attr, result);
}

/// Calls `uct_md_mem_query`.
template <class MemAttrType = uct::MdMemAttr>
[[gnu::always_inline]] inline ucs_status_t md_mem_query(
    uct_md_h md, const void* address, size_t length, MemAttrType&& mem_attr) {
    static_assert(detail::stands_for<MemAttrType, uct::MdMemAttr> &&
                  detail::is_writable<MemAttrType>,
                  "uct_md_mem_query takes uct::MdMemAttr as mem_attr, not const, or edit() of "
                  "its C struct");
    const auto c_mem_attr = detail::c_pointer<uct::MdMemAttr>(mem_attr);
    return uct_md_mem_query(md, address, length, c_mem_attr);
}

template <class MemAttrType = uct::MdMemAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto md_mem_query(
    Function&& function, uct_md_h md, const void* address, size_t length, MemAttrType&& mem_attr) {
    static_assert(detail::stands_for<MemAttrType, uct::MdMemAttr> &&
                  detail::is_writable<MemAttrType>,
                  "uct_md_mem_query takes uct::MdMemAttr as mem_attr, not const, or edit() of "
                  "its C struct");
    const auto c_mem_attr = detail::c_pointer<uct::MdMemAttr>(mem_attr);
    return function(md, address, length, c_mem_attr);
}

/// Asks `uct_md_mem_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto md_mem_query(uct_md_h md, const void* address, size_t length) {
    static_assert(detail::are_fields<uct::MdMemAttrField, Fields...>,
                  "uct_md_mem_query takes uct::MdMemAttr as mem_attr, or else each "
                  "uct::MdMemAttrField that it is asked for as a template argument");
    auto mem_attr = detail::asking<uct::MdMemAttr, Fields...>();
    const auto result = uct::md_mem_query(md, address, length, mem_attr);
    return detail::answer_of<detail::uct_calls::MdMemAttrAnswer, Fields...>(
        "uct_md_mem_query", mem_attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto md_mem_query(
    Function&& function, uct_md_h md, const void* address, size_t length) {
    static_assert(detail::are_fields<uct::MdMemAttrField, Fields...>,
                  "uct_md_mem_query takes uct::MdMemAttr as mem_attr, or else each "
                  "uct::MdMemAttrField that it is asked for as a template argument");
    auto mem_attr = detail::asking<uct::MdMemAttr, Fields...>();
    const auto result = uct::md_mem_query(function, md, address, length, mem_attr);
    return detail::answer_of<detail::uct_calls::MdMemAttrAnswer, Fields...>(
        "uct_md_mem_query", mem_attr, result);
}

/// Calls `uct_md_mem_reg`.
template <class FlagsType = uct::MdMemFlags>
[[gnu::always_inline]] inline ucs_status_t md_mem_reg(
    uct_md_h md, void* address, size_t length, FlagsType flags, uct_mem_h* memh_p)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MdMemFlags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_given(length)), "uct_md_mem_reg needs length") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_md_mem_reg takes uct::MdMemFlags as flags",
                           uct::MdMemFlags);
    detail::uct_calls::mistake_in_md_mem_reg<true>(length);
    const auto c_flags = detail::c_flags<unsigned int, uct::MdMemFlags>(flags);
    return uct_md_mem_reg(md, address, length, c_flags, memh_p);
}

template <class FlagsType = uct::MdMemFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto md_mem_reg(
    Function&& function, uct_md_h md, void* address, size_t length, FlagsType flags,
    uct_mem_h* memh_p)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, uct::MdMemFlags)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_given(length)), "uct_md_mem_reg needs length") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_md_mem_reg takes uct::MdMemFlags as flags",
                           uct::MdMemFlags);
    detail::uct_calls::mistake_in_md_mem_reg<true>(length);
    const auto c_flags = detail::c_flags<unsigned int, uct::MdMemFlags>(flags);
    return function(md, address, length, c_flags, memh_p);
}

/// Calls `uct_mem_alloc`.
template <class ParamsType = uct::MemAllocParams>
[[gnu::always_inline]] inline ucs_status_t mem_alloc(
    size_t length, const uct_alloc_method_t* methods, unsigned int num_methods, ParamsType&& params,
    uct_allocated_memory_t* mem)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_given(length)), "uct_mem_alloc needs length") {
    static_assert(detail::is_null_or_stands_for<ParamsType, uct::MemAllocParams>,
                  "uct_mem_alloc takes uct::MemAllocParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_mem_alloc<true>(params, length);
    const auto c_params = detail::c_pointer<uct::MemAllocParams>(params);
    return uct_mem_alloc(length, methods, num_methods, c_params, mem);
}

template <class ParamsType = uct::MemAllocParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto mem_alloc(
    Function&& function, size_t length, const uct_alloc_method_t* methods, unsigned int num_methods,
    ParamsType&& params, uct_allocated_memory_t* mem)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_given(length)), "uct_mem_alloc needs length") {
    static_assert(detail::is_null_or_stands_for<ParamsType, uct::MemAllocParams>,
                  "uct_mem_alloc takes uct::MemAllocParams as params, or view() of its C struct");
    detail::uct_calls::mistake_in_mem_alloc<true>(params, length);
    const auto c_params = detail::c_pointer<uct::MemAllocParams>(params);
    return function(length, methods, num_methods, c_params, mem);
}

/// Calls `uct_worker_progress_register_safe`.
template <class FlagsType = ucs::CallbackqFlags>
[[gnu::always_inline]] inline void worker_progress_register_safe(
    uct_worker_h worker, ucs_callback_t func, void* arg, FlagsType flags, uct_worker_cb_id_t* id_p)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucs::CallbackqFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_worker_progress_register_safe takes ucs::CallbackqFlags as flags",
                           ucs::CallbackqFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucs::CallbackqFlags>(flags);
    return uct_worker_progress_register_safe(worker, func, arg, c_flags, id_p);
}

template <class FlagsType = ucs::CallbackqFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto worker_progress_register_safe(
    Function&& function, uct_worker_h worker, ucs_callback_t func, void* arg, FlagsType flags,
    uct_worker_cb_id_t* id_p)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucs::CallbackqFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "uct_worker_progress_register_safe takes ucs::CallbackqFlags as flags",
                           ucs::CallbackqFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucs::CallbackqFlags>(flags);
    return function(worker, func, arg, c_flags, id_p);
}

}  // namespace rdmaflags::uct

#include <rdmaflags/uct/detail/names_shield.hpp>  // Brings them back.
