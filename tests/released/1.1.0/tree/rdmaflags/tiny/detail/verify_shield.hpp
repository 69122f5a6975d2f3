// Written by rdmaflags generate, as rdmaflags/tiny/detail/verify_shield.hpp. Do not edit.
// A header includes this before its code, and again after it.
#ifndef RDMAFLAGS_DETAIL_SHIELDED
#define RDMAFLAGS_DETAIL_SHIELDED

#pragma GCC diagnostic push
// Only a program that uses a deprecated name should be warned.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
// `void(int(NAME))` asks whether NAME is a type.
#pragma GCC diagnostic ignored "-Wparentheses"
// g++ thinks that a member can shadow a set of the same name.
#pragma GCC diagnostic ignored "-Wshadow"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wgcc-compat"  // For diagnose_if.
#endif

// Each word of the header, in case that the program has made a macro of it.
#if defined(A) || defined(B) || defined(CEnum1) || \
    defined(FirstEnum) || defined(Flag) || defined(Installed) || \
    defined(TypeNamed) || defined(bits) || defined(detail) || \
    defined(fingerprint_of) || defined(first_releases) || defined(mask) || \
    defined(package) || defined(rdmaflags) || defined(std) || \
    defined(tiny) || defined(tiny_fingerprint) || defined(tiny_flags) || \
    defined(type_of) || defined(uint64_t)
#include "verify_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "verify_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
