// Written by rdmaflags generate, as rdmaflags/uct/detail/call_parts.hpp. Do not edit.
// What the typed calls of uct (UCX 1.12.1 to 1.22.0) take, return and check. Include calls.hpp
// instead.
#pragma once

#include <rdmaflags/uct/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/uct/structs.hpp>

#include <rdmaflags/uct/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::uct_calls {

/// The fields of `uct_cm_attr` that were asked for.
template <class Filled, auto... Asked>
class CmAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) max_conn_priv() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::CmAttrField::MaxConnPriv, Asked...>,
                      "max_conn_priv was not asked for: add uct::CmAttrField::MaxConnPriv");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_conn_priv);
    }
};

/// The fields of `uct_component_attr` that were asked for.
template <class Filled, auto... Asked>
class ComponentAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::ComponentAttrField::Flags, Asked...>,
                      "flags was not asked for: add uct::ComponentAttrField::Flags");
        return detail::unwrapped(Answer<Filled>::filled().flags());
    }

    [[nodiscard]] decltype(auto) md_resource_count() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::ComponentAttrField::MdResourceCount, Asked...>,
                      "md_resource_count was not asked for: add "
                      "uct::ComponentAttrField::MdResourceCount");
        return RDMAFLAGS_DETAIL_IN_PLACE(md_resource_count);
    }

    [[nodiscard]] decltype(auto) md_resources() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::ComponentAttrField::MdResources, Asked...>,
                      "md_resources was not asked for: add uct::ComponentAttrField::MdResources");
        return RDMAFLAGS_DETAIL_IN_PLACE(md_resources);
    }

    [[nodiscard]] decltype(auto) name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::ComponentAttrField::Name, Asked...>,
                      "name was not asked for: add uct::ComponentAttrField::Name");
        return RDMAFLAGS_DETAIL_IN_PLACE(name);
    }
};

/// The fields of `uct_listener_attr` that were asked for.
template <class Filled, auto... Asked>
class ListenerAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) sockaddr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::ListenerAttrField::Sockaddr, Asked...>,
                      "sockaddr was not asked for: add uct::ListenerAttrField::Sockaddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(sockaddr);
    }
};

/// The fields of `uct_md_mem_attr` that were asked for.
template <class Filled, auto... Asked>
class MdMemAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) alloc_length() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::MdMemAttrField::AllocLength, Asked...>,
                      "alloc_length was not asked for: add uct::MdMemAttrField::AllocLength");
        return RDMAFLAGS_DETAIL_IN_PLACE(alloc_length);
    }

    [[nodiscard]] decltype(auto) base_address() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::MdMemAttrField::BaseAddress, Asked...>,
                      "base_address was not asked for: add uct::MdMemAttrField::BaseAddress");
        return RDMAFLAGS_DETAIL_IN_PLACE(base_address);
    }

    [[nodiscard]] decltype(auto) dmabuf_fd() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::MdMemAttrField::DmabufFd, Asked...>,
                      "dmabuf_fd was not asked for: add uct::MdMemAttrField::DmabufFd");
        return RDMAFLAGS_DETAIL_IN_PLACE(dmabuf_fd);
    }

    [[nodiscard]] decltype(auto) dmabuf_offset() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::MdMemAttrField::DmabufOffset, Asked...>,
                      "dmabuf_offset was not asked for: add uct::MdMemAttrField::DmabufOffset");
        return RDMAFLAGS_DETAIL_IN_PLACE(dmabuf_offset);
    }

    [[nodiscard]] decltype(auto) mem_type() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::MdMemAttrField::MemType, Asked...>,
                      "mem_type was not asked for: add uct::MdMemAttrField::MemType");
        return RDMAFLAGS_DETAIL_IN_PLACE(mem_type);
    }

    [[nodiscard]] decltype(auto) sys_dev() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<uct::MdMemAttrField::SysDev, Asked...>,
                      "sys_dev was not asked for: add uct::MdMemAttrField::SysDev");
        return RDMAFLAGS_DETAIL_IN_PLACE(sys_dev);
    }
};

}  // namespace rdmaflags::detail::uct_calls

#include <rdmaflags/uct/detail/names_shield.hpp>  // Brings them back.
