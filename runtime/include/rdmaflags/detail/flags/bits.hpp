// Small questions about masks, for the core and the generator alike.
#pragma once

#include <cstdint>

namespace rdmaflags::detail {

constexpr bool is_single_bit(std::uint64_t value) noexcept {
    return value != 0 && (value & (value - 1)) == 0;
}

/// `width` is from 1 to 64.
constexpr std::uint64_t all_bits_of(unsigned width) noexcept {
    return ~std::uint64_t{0} >> (64 - width);
}

}  // namespace rdmaflags::detail
