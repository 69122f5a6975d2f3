// Written by rdmaflags generate, as rdmaflags/tiny/flags.hpp. Do not edit.
// The flag sets of tiny. No C header is needed.
#pragma once

#include <rdmaflags/flags.hpp>

#include "detail/flags_shield.hpp"  // Puts macros aside.

namespace rdmaflags::tiny {

RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS();

/// `tiny_flags`.
enum class Flag : std::uint32_t {
    A = 0x1,  ///< TINY_A
    B = 0x2,  ///< TINY_B
};
using Flags = rdmaflags::Flags<Flag>;

}  // namespace rdmaflags::tiny

namespace rdmaflags::detail {

template <class Lazy>
struct Description<tiny::Flag, Lazy> {
    static constexpr const char* name = "tiny::Flags";
    static constexpr std::uint64_t tree = 0xd007f6e6;
    static constexpr Member members[2] = {
        {0x1, "A", "TINY_A"},
        {0x2, "B", "TINY_B"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::TINY_A);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::TINY_B);
};

}  // namespace rdmaflags::detail

#include "detail/flags_shield.hpp"  // Brings them back.
