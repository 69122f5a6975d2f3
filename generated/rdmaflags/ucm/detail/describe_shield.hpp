// Written by rdmaflags generate, as rdmaflags/ucm/detail/describe_shield.hpp. Do not edit.
#include <rdmaflags/ucm/detail/names_shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("UCM_MMAP_HOOK_BISTRO")
#undef UCM_MMAP_HOOK_BISTRO
#pragma push_macro("UCM_MMAP_HOOK_LAST")
#undef UCM_MMAP_HOOK_LAST
#pragma push_macro("UCM_MMAP_HOOK_NONE")
#undef UCM_MMAP_HOOK_NONE
#pragma push_macro("UCM_MMAP_HOOK_RELOC")
#undef UCM_MMAP_HOOK_RELOC
#pragma push_macro("UCM_UNLOAD_PREVENT_MODE_LAST")
#undef UCM_UNLOAD_PREVENT_MODE_LAST
#pragma push_macro("UCM_UNLOAD_PREVENT_MODE_LAZY")
#undef UCM_UNLOAD_PREVENT_MODE_LAZY
#pragma push_macro("UCM_UNLOAD_PREVENT_MODE_NONE")
#undef UCM_UNLOAD_PREVENT_MODE_NONE
#pragma push_macro("UCM_UNLOAD_PREVENT_MODE_NOW")
#undef UCM_UNLOAD_PREVENT_MODE_NOW
#else
#pragma pop_macro("UCM_UNLOAD_PREVENT_MODE_NOW")
#pragma pop_macro("UCM_UNLOAD_PREVENT_MODE_NONE")
#pragma pop_macro("UCM_UNLOAD_PREVENT_MODE_LAZY")
#pragma pop_macro("UCM_UNLOAD_PREVENT_MODE_LAST")
#pragma pop_macro("UCM_MMAP_HOOK_RELOC")
#pragma pop_macro("UCM_MMAP_HOOK_NONE")
#pragma pop_macro("UCM_MMAP_HOOK_LAST")
#pragma pop_macro("UCM_MMAP_HOOK_BISTRO")
#endif
