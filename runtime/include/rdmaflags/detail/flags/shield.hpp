// Through its shield, a generated header includes this before its code, and again after it.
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

#else
#undef RDMAFLAGS_DETAIL_SHIELDED
#pragma GCC diagnostic pop
#endif
