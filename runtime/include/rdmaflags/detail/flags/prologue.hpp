// The first include of each public header of the core, and epilogue.hpp is the last. Between them,
// the macros by which common C headers take ordinary words are out of the way, for our code and for
// the standard headers that it includes. A generated header has a list of its own.

// This pragma stops the compiler, where an #error would be followed by hundreds of others.
#if __cplusplus < 201703L
#pragma GCC dependency "rdmaflags needs C++17 or later; compile with -std=c++17"
#endif

/// Each generated flags.hpp asks for this number. A release raises it if earlier trees won't do.
#define RDMAFLAGS_DETAIL_CORE 102

// X11
#pragma push_macro("Bool")
#undef Bool
#pragma push_macro("Data")
#undef Data
#pragma push_macro("KeepAlive")
#undef KeepAlive
#pragma push_macro("None")
#undef None
#pragma push_macro("Status")
#undef Status
#pragma push_macro("Success")
#undef Success
// glibc
#pragma push_macro("I")
#undef I
// Many programs
#pragma push_macro("Debug")
#undef Debug
#pragma push_macro("check")
#undef check
#pragma push_macro("max")
#undef max
#pragma push_macro("min")
#undef min

#pragma GCC diagnostic push
// The first is a matter of style, and makes the second object to std::enable_shared_from_this.
#pragma GCC diagnostic ignored "-Weffc++"
#pragma GCC diagnostic ignored "-Wnon-virtual-dtor"
// Each format is a literal of ours, one call further up.
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wgcc-compat"  // For diagnose_if.
#endif
