// Written by rdmaflags generate, as rdmaflags/rcache/detail/names_shield.hpp. Do not edit.
#include <rdmaflags/detail/flags/shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("Flags")
#undef Flags
#pragma push_macro("HideErrors")
#undef HideErrors
#pragma push_macro("InLru")
#undef InLru
#pragma push_macro("NeedLruLock")
#undef NeedLruLock
#pragma push_macro("NoPfnCheck")
#undef NoPfnCheck
#pragma push_macro("Pgtable")
#undef Pgtable
#pragma push_macro("PurgeOnFork")
#undef PurgeOnFork
#pragma push_macro("Registered")
#undef Registered
#pragma push_macro("SyncEvents")
#undef SyncEvents
#pragma push_macro("value")
#undef value
#pragma push_macro("write")
#undef write
#else
#pragma pop_macro("write")
#pragma pop_macro("value")
#pragma pop_macro("SyncEvents")
#pragma pop_macro("Registered")
#pragma pop_macro("PurgeOnFork")
#pragma pop_macro("Pgtable")
#pragma pop_macro("NoPfnCheck")
#pragma pop_macro("NeedLruLock")
#pragma pop_macro("InLru")
#pragma pop_macro("HideErrors")
#pragma pop_macro("Flags")
#endif
