// Written by rdmaflags generate, as rdmaflags/tiny/detail/flags_macros.hpp. Do not edit.
// A shield includes this before a header's code, and again after it.
#ifndef RDMAFLAGS_DETAIL_PUSHED
#define RDMAFLAGS_DETAIL_PUSHED

#pragma push_macro("A")
#undef A
#pragma push_macro("B")
#undef B
#pragma push_macro("C")
#undef C
#pragma push_macro("Description")
#undef Description
#pragma push_macro("Flag")
#undef Flag
#pragma push_macro("Flags")
#undef Flags
#pragma push_macro("Lazy")
#undef Lazy
#pragma push_macro("Member")
#undef Member
#pragma push_macro("Rank")
#undef Rank
#pragma push_macro("TINY_A")
#undef TINY_A
#pragma push_macro("TINY_B")
#undef TINY_B
#pragma push_macro("c_enum")
#undef c_enum
#pragma push_macro("detail")
#undef detail
#pragma push_macro("members")
#undef members
#pragma push_macro("name")
#undef name
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("std")
#undef std
#pragma push_macro("tiny")
#undef tiny
#pragma push_macro("tree")
#undef tree
#pragma push_macro("uint32_t")
#undef uint32_t
#pragma push_macro("uint64_t")
#undef uint64_t

#else
#undef RDMAFLAGS_DETAIL_PUSHED

#pragma pop_macro("uint64_t")
#pragma pop_macro("uint32_t")
#pragma pop_macro("tree")
#pragma pop_macro("tiny")
#pragma pop_macro("std")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("name")
#pragma pop_macro("members")
#pragma pop_macro("detail")
#pragma pop_macro("c_enum")
#pragma pop_macro("TINY_B")
#pragma pop_macro("TINY_A")
#pragma pop_macro("Rank")
#pragma pop_macro("Member")
#pragma pop_macro("Lazy")
#pragma pop_macro("Flags")
#pragma pop_macro("Flag")
#pragma pop_macro("Description")
#pragma pop_macro("C")
#pragma pop_macro("B")
#pragma pop_macro("A")

#endif
