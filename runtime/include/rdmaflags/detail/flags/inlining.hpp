// How a function that holds a check, or calls one that does, is inlined.
#pragma once

/// A check warns only once it is inlined, and files with different levels of checks must leave the
/// linker no copy to choose from. So inlining is forced.
///
/// But g++ before 14 refuses forced inlining into a function with `target("arch=...")`, as it does
/// for its own intrinsics. Without checks nothing needs forcing, which gives such a file a way on.
#if defined(RDMAFLAGS_CHECKS) && RDMAFLAGS_CHECKS == 0 && !defined(__clang__) && __GNUC__ < 14
#define RDMAFLAGS_DETAIL_INLINED
#else
#define RDMAFLAGS_DETAIL_INLINED [[gnu::always_inline]]
#endif
