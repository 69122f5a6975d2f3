// Written by rdmaflags generate, as rdmaflags/tiny/detail/verify_macros.hpp. Do not edit.
// A shield includes this before a header's code, and again after it.
#ifndef RDMAFLAGS_DETAIL_PUSHED
#define RDMAFLAGS_DETAIL_PUSHED

#pragma push_macro("A")
#undef A
#pragma push_macro("B")
#undef B
#pragma push_macro("CEnum1")
#undef CEnum1
#pragma push_macro("FirstEnum")
#undef FirstEnum
#pragma push_macro("Flag")
#undef Flag
#pragma push_macro("Installed")
#undef Installed
#pragma push_macro("TypeNamed")
#undef TypeNamed
#pragma push_macro("bits")
#undef bits
#pragma push_macro("detail")
#undef detail
#pragma push_macro("fingerprint_of")
#undef fingerprint_of
#pragma push_macro("first_releases")
#undef first_releases
#pragma push_macro("mask")
#undef mask
#pragma push_macro("package")
#undef package
#pragma push_macro("rdmaflags")
#undef rdmaflags
#pragma push_macro("std")
#undef std
#pragma push_macro("tiny")
#undef tiny
#pragma push_macro("tiny_fingerprint")
#undef tiny_fingerprint
#pragma push_macro("tiny_flags")
#undef tiny_flags
#pragma push_macro("type_of")
#undef type_of
#pragma push_macro("uint64_t")
#undef uint64_t

#else
#undef RDMAFLAGS_DETAIL_PUSHED

#pragma pop_macro("uint64_t")
#pragma pop_macro("type_of")
#pragma pop_macro("tiny_flags")
#pragma pop_macro("tiny_fingerprint")
#pragma pop_macro("tiny")
#pragma pop_macro("std")
#pragma pop_macro("rdmaflags")
#pragma pop_macro("package")
#pragma pop_macro("mask")
#pragma pop_macro("first_releases")
#pragma pop_macro("fingerprint_of")
#pragma pop_macro("detail")
#pragma pop_macro("bits")
#pragma pop_macro("TypeNamed")
#pragma pop_macro("Installed")
#pragma pop_macro("Flag")
#pragma pop_macro("FirstEnum")
#pragma pop_macro("CEnum1")
#pragma pop_macro("B")
#pragma pop_macro("A")

#endif
