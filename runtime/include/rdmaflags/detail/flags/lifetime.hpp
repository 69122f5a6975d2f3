// Lets a compiler warn about a pointer or reference that outlives its object.
#pragma once

/// After a member function's qualifiers: its result refers into the object.
#if __has_cpp_attribute(clang::lifetimebound)
#define RDMAFLAGS_DETAIL_LIFETIMEBOUND [[clang::lifetimebound]]
#else
#define RDMAFLAGS_DETAIL_LIFETIMEBOUND
#endif
