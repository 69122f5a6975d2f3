// Mapping and querying memory through UCP.
#pragma once

#include <cstddef>
#include <rdmaflags/detail/runtime/fixed_address.hpp>
#include <rdmaflags/ucp/context.hpp>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCP)

struct Unmap {
    ucp_context_h context;
    void operator()(ucp_mem_h memory) const noexcept {
        static_cast<void>(ucp_mem_unmap(context, memory));
    }
};

/// The range that is to be mapped, and how.
struct Mapping {
    explicit Mapping(const ucp_mem_map_params_t& c) noexcept
        : address(given(c, UCP_MEM_MAP_PARAM_FIELD_ADDRESS, &ucp_mem_map_params_t::address)),
          length(given(c, UCP_MEM_MAP_PARAM_FIELD_LENGTH, &ucp_mem_map_params_t::length)),
          flags(given_flags<ucp::MemMapFlags>(c, UCP_MEM_MAP_PARAM_FIELD_FLAGS,
                                              &ucp_mem_map_params_t::flags)) {}

    void* address;
    std::size_t length;
    ucp::MemMapFlags flags;
};

/// Why the parameters must not reach UCX, or null if they may.
[[gnu::always_inline]] inline const char* why_not_map(std::uint64_t mask, Mapping wanted) noexcept {
    const auto [address, length, flags] = wanted;
    const bool fixed = flags.contains(UCP_MEM_MAP_FIXED);
    // A field that came after UCX 1.12, such as an exported handle, may stand for the range.
    if ((mask & UCP_MEM_MAP_PARAM_FIELD_LENGTH) == 0 &&
        mask / UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE < 2) {
        return "length() is not set";
    }
    // A later release may give these bits a meaning in `flags`.
    if (UCP_API_VERSION <= UCP_VERSION(1, 22) &&
        ucp::MemMapProts::from_bits_truncate(flags.unknown_bits())) {
        return "flags() holds a protection bit, which belongs in prot()";
    }
    if (flags.contains(UCP_MEM_MAP_ALLOCATE)) {
        return why_not_allocate_at(address, fixed);
    }
    if (fixed) {
        return "Fixed needs Allocate";
    }
    return address == nullptr && length != 0 ? "it needs an address, or Allocate" : nullptr;
}

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ucp, UCP)

class Memory;

/// Maps the caller's memory, which the caller keeps alive, or with Allocate, new memory.
inline Result<Memory> map_memory(detail::Parent<Context> context,
                                 const Builder<ucp_mem_map_params_t>& params);

/// UCX's own answer. UCX 1.13 widens the range to an alignment, which `Memory::query` does not.
inline Result<Builder<ucp_mem_attr_t>> query_memory(ucp_mem_h memory, MemAttrFields fields) {
    constexpr std::string_view call = "ucp_mem_query";
    if (detail::lacking(fields)) {
        return detail::ucx_lacks(call, fields);
    }
    if (memory == nullptr) {
        return detail::invalid(call, fields, "the memory's handle is empty");
    }
    Builder<ucp_mem_attr_t> attributes{fields};
    if (const ucs_status_t status = ucp_mem_query(memory, attributes.get()); status != UCS_OK) {
        return detail::ucx_error(call, fields, status);
    }
    return attributes;
}

/// A `ucp_mem_h`.
class Memory : public detail::Handle<ucp_mem_h, detail::Unmap> {
public:
    Memory() noexcept = default;

    [[nodiscard]] void* data() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return data_; }
    /// As it was given, or with Allocate, at least that.
    [[nodiscard]] std::size_t size() const noexcept { return size_; }

    /// The result's getters are empty for the fields that were not asked for.
    Result<Builder<ucp_mem_attr_t>> query(MemAttrFields fields) const {
        auto attributes = query_memory(get(), fields);
        if (attributes && fields.contains(UCP_MEM_ATTR_FIELD_ADDRESS)) {
            attributes->get()->address = data_;
        }
        if (attributes && fields.contains(UCP_MEM_ATTR_FIELD_LENGTH)) {
            attributes->get()->length = size_;
        }
        return attributes;
    }

private:
    friend Result<Memory> map_memory(detail::Parent<Context>, const Builder<ucp_mem_map_params_t>&);
    Memory(ucp_mem_h memory, detail::Parent<Context> context, void* data, std::size_t size) noexcept
        : Handle(memory, context.keep_alive(), {context.get()}), data_(data), size_(size) {}

    /// For memory that UCX allocated or imported, and so alone knows the place of.
    static Result<Memory> locate(Memory memory) {
        auto range =
            query_memory(memory.get(), {UCP_MEM_ATTR_FIELD_ADDRESS, UCP_MEM_ATTR_FIELD_LENGTH});
        if (!range) {
            return std::move(range).error();
        }
        memory.data_ = range->get()->address;
        memory.size_ = range->get()->length;
        return memory;
    }

    void* data_ = nullptr;
    std::size_t size_ = 0;
};

// Inlined, so that the checks of a builder which is used in place fold away.
[[gnu::always_inline]] inline Result<Memory> map_memory(
    detail::Parent<Context> context, const Builder<ucp_mem_map_params_t>& params) {
    constexpr std::string_view call = "ucp_mem_map";
    const detail::Mapping wanted(*params.get());
    const MemMapFlags flags = wanted.flags;
    const auto prot = detail::given_flags<MemMapProts>(*params.get(), UCP_MEM_MAP_PARAM_FIELD_PROT,
                                                       &ucp_mem_map_params_t::prot);
    if (detail::lacking(flags) || detail::lacking(prot) || detail::lacking(params.mask())) {
        return detail::ucx_lacks(call, flags, prot, params.mask());
    }
    if (const char* const cause = context.get() == nullptr
                                      ? detail::no_context
                                      : detail::why_not_map(params.mask().bits(), wanted)) {
        return detail::invalid(call, flags, cause);
    }
    ucp_mem_h memory = nullptr;
    if (const ucs_status_t status = ucp_mem_map(context.get(), params.get(), &memory);
        status != UCS_OK) {
        return detail::ucx_error(call, flags, status);
    }
    if (wanted.address == nullptr || flags.contains(UCP_MEM_MAP_ALLOCATE)) {
        return Memory::locate(Memory(memory, context, nullptr, 0));
    }
    return Memory(memory, context, wanted.address, wanted.length);
}

RDMAFLAGS_DETAIL_END_NAMESPACE
