// Small questions about masks.
#pragma once

#include <cstdint>

namespace rdmaflags::tool {

constexpr bool is_single_bit(std::uint64_t value) {
    return value != 0 && (value & (value - 1)) == 0;
}

constexpr std::uint64_t lowest_bit(std::uint64_t value) { return value & (0 - value); }

/// `width` is from 1 to 64.
constexpr std::uint64_t all_bits_of(unsigned width) { return ~std::uint64_t{0} >> (64 - width); }

}  // namespace rdmaflags::tool
