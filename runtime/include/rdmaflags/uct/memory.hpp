// Registering and allocating memory in a UCT memory domain.
#pragma once

#include <cstddef>
#include <cstdint>
#include <rdmaflags/detail/runtime/fixed_address.hpp>
#include <rdmaflags/uct/memory_domain.hpp>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCT)

struct Deregister {
    uct_md_h domain;
    void operator()(uct_mem_h memory) const noexcept {
        static_cast<void>(uct_md_mem_dereg(domain, memory));
    }
};

struct FreeAllocation {
    uct_allocated_memory_t allocation;
    void operator()(uct_mem_h /*memory*/) const noexcept {
        static_cast<void>(uct_mem_free(&allocation));
    }
};

/// Why neither call may go ahead, or null.
inline const char* why_not_uct_memory(uct_md_h domain, std::size_t size,
                                      uct::MdMemFlags flags) noexcept {
    if (domain == nullptr) {
        return no_memory_domain;
    }
    if (size == 0) {
        return "the size is zero";
    }
    return flags.intersects(UCT_MD_MEM_ACCESS_ALL) ? nullptr
                                                   : "it needs an access flag, such as AccessRma";
}

/// Later releases register the whole address space as null and SIZE_MAX, under a flag of their own.
constexpr bool is_whole_address_space(std::size_t size, uct::MdMemFlags flags) noexcept {
    constexpr uct::MdMemFlags older{UCT_MD_MEM_FLAG_NONBLOCK, UCT_MD_MEM_FLAG_FIXED,
                                    UCT_MD_MEM_FLAG_LOCK, UCT_MD_MEM_FLAG_HIDE_ERRORS,
                                    UCT_MD_MEM_ACCESS_ALL};
    return size == SIZE_MAX && flags - older;
}

/// Says so if the domain can't do this at all, which UCX may report as "Out of memory".
[[gnu::cold]] inline Error uct_memory_error(std::string_view call, uct_md_h domain,
                                            uct::MdMemFlags flags, uct::MdFlags needed,
                                            ucs_status_t status) {
    const auto attributes = uct::query_memory_domain(domain);
    const uct::MdFlags missing =
        attributes ? needed - from_c<uct::MdFlags>(attributes->cap.flags) : uct::MdFlags{};
    if (missing.empty()) {
        return ucx_error(call, flags, status);
    }
    const std::string name(value_of(attributes->component_name));
    return call_error(
        call, flags, "the memory domain of " + name + " lacks the capability " + to_string(missing),
        UCS_ERR_UNSUPPORTED);
}

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(uct, UCT)

class MemoryRegion;
class Allocation;

/// The caller keeps the memory itself alive.
inline Result<MemoryRegion> register_memory(detail::Parent<MemoryDomain> domain, void* data,
                                            std::size_t size, MdMemFlags flags);

/// Host memory from the domain itself. An address goes with Fixed, and replaces what is there.
inline Result<Allocation> allocate_memory(detail::Parent<MemoryDomain> domain, std::size_t size,
                                          MdMemFlags flags, void* address = nullptr);

/// The `uct_mem_h` of the caller's memory.
class MemoryRegion : public detail::Handle<uct_mem_h, detail::Deregister> {
public:
    MemoryRegion() noexcept = default;

    [[nodiscard]] void* data() const noexcept { return data_; }
    [[nodiscard]] std::size_t size() const noexcept { return size_; }

private:
    friend Result<MemoryRegion> register_memory(detail::Parent<MemoryDomain>, void*, std::size_t,
                                                MdMemFlags);
    MemoryRegion(uct_mem_h memory, detail::Parent<MemoryDomain> domain, void* data,
                 std::size_t size) noexcept
        : Handle(memory, domain.keep_alive(), {domain.get()}), data_(data), size_(size) {}

    void* data_ = nullptr;
    std::size_t size_ = 0;
};

/// Memory that a domain allocated, and its `uct_mem_h`.
class Allocation : public detail::Handle<uct_mem_h, detail::FreeAllocation> {
public:
    Allocation() noexcept = default;

    [[nodiscard]] void* data() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return allocated().address;
    }
    /// At least what was asked for.
    [[nodiscard]] std::size_t size() const noexcept { return allocated().length; }
    /// What `uct_mem_free` takes, after `release`.
    [[nodiscard]] const uct_allocated_memory_t& allocated() const noexcept {
        return closer().allocation;
    }

private:
    friend Result<Allocation> allocate_memory(detail::Parent<MemoryDomain>, std::size_t, MdMemFlags,
                                              void*);
    Allocation(const uct_allocated_memory_t& allocation, detail::KeepAlive domain) noexcept
        : Handle(allocation.memh, std::move(domain), {allocation}) {}
};

inline Result<MemoryRegion> register_memory(detail::Parent<MemoryDomain> domain, void* data,
                                            std::size_t size, MdMemFlags flags) {
    constexpr std::string_view call = "uct_md_mem_reg";
    if (detail::lacking(flags)) {
        return detail::ucx_lacks(call, flags);
    }
    if (const char* const cause = detail::why_not_uct_memory(domain.get(), size, flags)) {
        return detail::invalid(call, flags, cause);
    }
    if (data == nullptr && !detail::is_whole_address_space(size, flags)) {
        return detail::invalid(call, flags, "the address is null");
    }
    uct_mem_h memory = nullptr;
    const ucs_status_t status = uct_md_mem_reg(domain.get(), data, size, flags.bits(), &memory);
    if (status != UCS_OK) {
        return detail::uct_memory_error(call, domain.get(), flags, UCT_MD_FLAG_REG, status);
    }
    return MemoryRegion(memory, domain, data, size);
}

inline Result<Allocation> allocate_memory(detail::Parent<MemoryDomain> domain, std::size_t size,
                                          MdMemFlags flags, void* address) {
    constexpr std::string_view call = "uct_mem_alloc";
    const bool fixed = flags.contains(UCT_MD_MEM_FLAG_FIXED);
    if (detail::lacking(flags)) {
        return detail::ucx_lacks(call, flags);
    }
    uct_md_h md = domain.get();
    if (const char* const cause = detail::why_not_uct_memory(md, size, flags)) {
        return detail::invalid(call, flags, cause);
    }
    if (const char* const cause = detail::why_not_allocate_at(address, fixed)) {
        return detail::invalid(call, flags, cause);
    }
    uct_mem_alloc_params_t params{};
    params.field_mask = UCT_MEM_ALLOC_PARAM_FIELD_FLAGS | UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS |
                        UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE | UCT_MEM_ALLOC_PARAM_FIELD_MDS |
                        UCT_MEM_ALLOC_PARAM_FIELD_NAME;
    params.flags = flags.bits();
    params.address = address;
    params.mem_type = UCS_MEMORY_TYPE_HOST;
    params.mds = {&md, 1};
    params.name = "rdmaflags";
    const uct_alloc_method_t method = UCT_ALLOC_METHOD_MD;
    uct_allocated_memory_t allocation{};
    const ucs_status_t status = uct_mem_alloc(size, &method, 1, &params, &allocation);
    if (status != UCS_OK) {
        const MdFlags needed = MdFlags(UCT_MD_FLAG_ALLOC).with(UCT_MD_FLAG_FIXED, fixed);
        return detail::uct_memory_error(call, md, flags, needed, status);
    }
    return Allocation(allocation, domain.keep_alive());
}

RDMAFLAGS_DETAIL_END_NAMESPACE
