// Written by rdmaflags generate, as rdmaflags/ucm/detail/flags_shield.hpp. Do not edit.
#include <rdmaflags/ucm/detail/names_shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("UCM_EVENT_MMAP")
#undef UCM_EVENT_MMAP
#pragma push_macro("UCM_EVENT_NONE")
#undef UCM_EVENT_NONE
#else
#pragma pop_macro("UCM_EVENT_NONE")
#pragma pop_macro("UCM_EVENT_MMAP")
#endif
