// Written by rdmaflags generate, as rdmaflags/ucs/detail/flags_shield.hpp. Do not edit.
#include <rdmaflags/ucs/detail/names_shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("UCS_CALLBACKQ_FLAG_FAST")
#undef UCS_CALLBACKQ_FLAG_FAST
#pragma push_macro("UCS_CALLBACKQ_FLAG_ONESHOT")
#undef UCS_CALLBACKQ_FLAG_ONESHOT
#pragma push_macro("UCS_CONFIG_PRINT_CONFIG")
#undef UCS_CONFIG_PRINT_CONFIG
#pragma push_macro("UCS_CONFIG_PRINT_HEADER")
#undef UCS_CONFIG_PRINT_HEADER
#pragma push_macro("UCS_EVENT_SET_EVREAD")
#undef UCS_EVENT_SET_EVREAD
#pragma push_macro("UCS_EVENT_SET_EVWRITE")
#undef UCS_EVENT_SET_EVWRITE
#pragma push_macro("UCS_MEMORY_TYPE_CUDA")
#undef UCS_MEMORY_TYPE_CUDA
#pragma push_macro("UCS_MEMORY_TYPE_HOST")
#undef UCS_MEMORY_TYPE_HOST
#pragma push_macro("UCS_MEM_FLAG_REGISTRABLE")
#undef UCS_MEM_FLAG_REGISTRABLE
#else
#pragma pop_macro("UCS_MEM_FLAG_REGISTRABLE")
#pragma pop_macro("UCS_MEMORY_TYPE_HOST")
#pragma pop_macro("UCS_MEMORY_TYPE_CUDA")
#pragma pop_macro("UCS_EVENT_SET_EVWRITE")
#pragma pop_macro("UCS_EVENT_SET_EVREAD")
#pragma pop_macro("UCS_CONFIG_PRINT_HEADER")
#pragma pop_macro("UCS_CONFIG_PRINT_CONFIG")
#pragma pop_macro("UCS_CALLBACKQ_FLAG_ONESHOT")
#pragma pop_macro("UCS_CALLBACKQ_FLAG_FAST")
#endif
