// UCT's memory domains.
#pragma once

#include <rdmaflags/detail/runtime/handle.hpp>
#include <rdmaflags/detail/runtime/ucx_errors.hpp>
#include <rdmaflags/uct/structs.hpp>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCT)

using MdHandle = SharedHandle<uct_md_h, uct_md_close>;

inline constexpr const char* no_memory_domain = "the memory domain's handle is empty";

inline Result<MdHandle> open_md(uct_component_h component, const char* name) {
    uct_md_config_t* config = nullptr;
    ucs_status_t status = uct_md_config_read(component, nullptr, nullptr, &config);
    if (status != UCS_OK) {
        return ucx_error("uct_md_config_read", name, status);
    }
    uct_md_h md = nullptr;
    status = uct_md_open(component, name, config, &md);
    uct_config_release(config);
    if (status != UCS_OK) {
        return ucx_error("uct_md_open", name, status);
    }
    return MdHandle(md, nullptr);
}

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(uct, UCT)

/// `rdmaflags::view` reads the sets in the result.
inline Result<uct_md_attr_t> query_memory_domain(uct_md_h domain) {
    constexpr std::string_view call = "uct_md_query";
    if (domain == nullptr) {
        return detail::invalid(call, "", detail::no_memory_domain);
    }
    uct_md_attr_t attributes{};
    if (const ucs_status_t status = uct_md_query(domain, &attributes); status != UCS_OK) {
        return detail::ucx_error(call, "", status);
    }
    return attributes;
}

/// A `uct_md_h`. Each Interface has one.
class MemoryDomain : public detail::MdHandle {
public:
    MemoryDomain() noexcept = default;
    MemoryDomain(detail::MdHandle handle, const uct_md_attr_t& attributes) noexcept
        : SharedHandle(std::move(handle)), attributes_(attributes) {}

    [[nodiscard]] MdFlags flags() const noexcept {
        return detail::from_c<MdFlags>(attributes_.cap.flags);
    }
    [[nodiscard]] const uct_md_attr_t& attributes() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return attributes_;
    }

private:
    uct_md_attr_t attributes_{};
};

RDMAFLAGS_DETAIL_END_NAMESPACE
