// Written by rdmaflags generate, as rdmaflags/rcache/detail/flags_shield.hpp. Do not edit.
#include <rdmaflags/rcache/detail/names_shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("UCS_RCACHE_FLAG_NO_PFN_CHECK")
#undef UCS_RCACHE_FLAG_NO_PFN_CHECK
#pragma push_macro("UCS_RCACHE_FLAG_PURGE_ON_FORK")
#undef UCS_RCACHE_FLAG_PURGE_ON_FORK
#pragma push_macro("UCS_RCACHE_LRU_FLAG_IN_LRU")
#undef UCS_RCACHE_LRU_FLAG_IN_LRU
#pragma push_macro("UCS_RCACHE_MEM_REG_HIDE_ERRORS")
#undef UCS_RCACHE_MEM_REG_HIDE_ERRORS
#pragma push_macro("UCS_RCACHE_REGION_FLAG_PGTABLE")
#undef UCS_RCACHE_REGION_FLAG_PGTABLE
#pragma push_macro("UCS_RCACHE_REGION_FLAG_REGISTERED")
#undef UCS_RCACHE_REGION_FLAG_REGISTERED
#else
#pragma pop_macro("UCS_RCACHE_REGION_FLAG_REGISTERED")
#pragma pop_macro("UCS_RCACHE_REGION_FLAG_PGTABLE")
#pragma pop_macro("UCS_RCACHE_MEM_REG_HIDE_ERRORS")
#pragma pop_macro("UCS_RCACHE_LRU_FLAG_IN_LRU")
#pragma pop_macro("UCS_RCACHE_FLAG_PURGE_ON_FORK")
#pragma pop_macro("UCS_RCACHE_FLAG_NO_PFN_CHECK")
#endif
