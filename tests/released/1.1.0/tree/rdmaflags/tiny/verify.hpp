// Written by rdmaflags generate, as rdmaflags/tiny/verify.hpp. Do not edit.
// Checks each flag of tiny against the installed C header.
#pragma once

#ifdef RDMAFLAGS_TINY_HEADER
#include RDMAFLAGS_TINY_HEADER
#else
#include <tiny.h>
#endif

#include <rdmaflags/verify.hpp>
#include <rdmaflags/tiny/flags.hpp>

#include "detail/verify_shield.hpp"  // Puts macros aside.

#define RDMAFLAGS_DETAIL_TINY_TREE tree_51ecec09

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef TINY_A
struct TINY_A;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<tiny::Flag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(tiny_flags))>,
                             decltype(type_of<TINY_A>())>;
    RDMAFLAGS_DETAIL_FIND(TINY_A);
#ifdef TINY_B
    RDMAFLAGS_DETAIL_FIND(TINY_B);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, TINY_B);
#endif

    RDMAFLAGS_DETAIL_VERIFY(TINY_A, mask, tiny::Flag::A);
    RDMAFLAGS_DETAIL_VERIFY(TINY_B, mask, tiny::Flag::B);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(TINY_A, mask) |
        RDMAFLAGS_DETAIL_BITS(TINY_B, mask);
    static constexpr const char* package = "tiny";
    static constexpr const char* first_releases =
        "? ?";
};

inline constexpr std::uint64_t tiny_fingerprint = fingerprint_of({
    0x51ecec09,
    Installed<tiny::Flag>::bits,
});

}  // namespace rdmaflags::detail

#include "detail/verify_shield.hpp"  // Brings them back.
