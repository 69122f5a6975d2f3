// Written by rdmaflags generate, as rdmaflags/rcache/detail/verify_shield.hpp. Do not edit.
#include <rdmaflags/rcache/detail/names_shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("UCS_RCACHE_FLAG_NEED_LRU_LOCK")
#undef UCS_RCACHE_FLAG_NEED_LRU_LOCK
#pragma push_macro("UCS_RCACHE_FLAG_SYNC_EVENTS")
#undef UCS_RCACHE_FLAG_SYNC_EVENTS
#else
#pragma pop_macro("UCS_RCACHE_FLAG_SYNC_EVENTS")
#pragma pop_macro("UCS_RCACHE_FLAG_NEED_LRU_LOCK")
#endif
