// Written by rdmaflags generate, as rdmaflags/tiny/detail/structs_macros.hpp. Do not edit.
// A shield includes this before a header's code, and again after it.
#ifndef RDMAFLAGS_DETAIL_PUSHED
#define RDMAFLAGS_DETAIL_PUSHED

#pragma push_macro("detail")
#undef detail
#pragma push_macro("rdmaflags")
#undef rdmaflags

#else
#undef RDMAFLAGS_DETAIL_PUSHED

#pragma pop_macro("rdmaflags")
#pragma pop_macro("detail")

#endif
