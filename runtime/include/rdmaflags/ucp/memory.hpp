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

/// A field that came after UCX 1.12, such as an exported handle, may stand for the range.
constexpr bool has_later_field(ucp::MemMapParamsFields mask) noexcept {
    using Field = ucp::MemMapParamsField;
    return !(mask -
             (Field::Address | Field::Length | Field::Flags | Field::Prot | Field::MemoryType))
                .empty();
}

/// Why the parameters must not reach UCX, or null if they may.
[[gnu::always_inline]] inline const char* why_not_map(const ucp::MemMapParams& params,
                                                      ucp::MemMapFlags flags) noexcept {
    const void* const address = params.address().value_or(nullptr);
    const bool fixed = flags.contains(ucp::MemMapFlag::Fixed);
    if (!params.length() && !has_later_field(params.mask())) {
        return "length() is not set";
    }
    // A later release may give these bits a meaning in `flags`.
    if (UCP_API_VERSION <= UCP_VERSION(1, 22) &&
        ucp::MemMapProts::from_bits_truncate(flags.unknown_bits())) {
        return "flags() holds a protection bit, which belongs in prot()";
    }
    if (flags.contains(ucp::MemMapFlag::Allocate)) {
        return why_not_allocate_at(address, fixed);
    }
    if (fixed) {
        return "Fixed needs Allocate";
    }
    return address == nullptr && params.length().value_or(0) != 0
               ? "it needs an address, or Allocate"
               : nullptr;
}

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ucp, UCP)

class Memory;

/// Maps the caller's memory, which the caller keeps alive, or with Allocate, new memory.
inline Result<Memory> map_memory(detail::Parent<Context> context, const MemMapParams& params);

/// UCX's own answer. UCX 1.13 widens the range to an alignment, which `Memory::query` does not.
inline Result<MemAttr> query_memory(ucp_mem_h memory, MemAttrFields fields) {
    constexpr std::string_view call = "ucp_mem_query";
    if (detail::lacking(fields)) {
        return detail::ucx_lacks(call, fields);
    }
    if (memory == nullptr) {
        return detail::invalid(call, fields, "the memory's handle is empty");
    }
    MemAttr attributes{fields};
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
    Result<MemAttr> query(MemAttrFields fields) const {
        auto attributes = query_memory(get(), fields);
        if (attributes && fields.contains(MemAttrField::Address)) {
            attributes->address(data_);
        }
        if (attributes && fields.contains(MemAttrField::Length)) {
            attributes->length(size_);
        }
        return attributes;
    }

private:
    friend Result<Memory> map_memory(detail::Parent<Context>, const MemMapParams&);
    Memory(ucp_mem_h memory, detail::Parent<Context> context, void* data, std::size_t size) noexcept
        : Handle(memory, context.keep_alive(), {context.get()}), data_(data), size_(size) {}

    /// For memory that UCX allocated or imported, and so alone knows the place of.
    static Result<Memory> locate(Memory memory) {
        auto range = query_memory(memory.get(), MemAttrField::Address | MemAttrField::Length);
        if (!range) {
            return std::move(range).error();
        }
        memory.data_ = *range->address();
        memory.size_ = *range->length();
        return memory;
    }

    void* data_ = nullptr;
    std::size_t size_ = 0;
};

// Inlined, so that the checks of a builder which is used in place fold away.
[[gnu::always_inline]] inline Result<Memory> map_memory(detail::Parent<Context> context,
                                                        const MemMapParams& params) {
    constexpr std::string_view call = "ucp_mem_map";
    const MemMapFlags flags = detail::or_none(params.flags());
    const MemMapProts prot = detail::or_none(params.prot());
    if (detail::lacking(flags) || detail::lacking(prot) || detail::lacking(params.mask())) {
        return detail::ucx_lacks(call, flags, prot, params.mask());
    }
    if (const char* const cause =
            context.get() == nullptr ? detail::no_context : detail::why_not_map(params, flags)) {
        return detail::invalid(call, flags, cause);
    }
    ucp_mem_h memory = nullptr;
    if (const ucs_status_t status = ucp_mem_map(context.get(), params.get(), &memory);
        status != UCS_OK) {
        return detail::ucx_error(call, flags, status);
    }
    void* const address = params.address().value_or(nullptr);
    if (address == nullptr || flags.contains(MemMapFlag::Allocate)) {
        return Memory::locate(Memory(memory, context, nullptr, 0));
    }
    return Memory(memory, context, address, params.length().value_or(0));
}

RDMAFLAGS_DETAIL_END_NAMESPACE
