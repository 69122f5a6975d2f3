// Written by rdmaflags generate, as rdmaflags/ucs/detail/verify_shield.hpp. Do not edit.
#include <rdmaflags/ucs/detail/names_shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("UCS_MEMORY_TYPE_GAUDI")
#undef UCS_MEMORY_TYPE_GAUDI
#pragma push_macro("UCS_MEMORY_TYPE_RDMA")
#undef UCS_MEMORY_TYPE_RDMA
#pragma push_macro("UCS_MEMORY_TYPE_ZE_DEVICE")
#undef UCS_MEMORY_TYPE_ZE_DEVICE
#pragma push_macro("UCS_MEMORY_TYPE_ZE_HOST")
#undef UCS_MEMORY_TYPE_ZE_HOST
#pragma push_macro("UCS_MEMORY_TYPE_ZE_MANAGED")
#undef UCS_MEMORY_TYPE_ZE_MANAGED
#pragma push_macro("UCS_MEM_FLAG_REGISTRABLE")
#undef UCS_MEM_FLAG_REGISTRABLE
#else
#pragma pop_macro("UCS_MEM_FLAG_REGISTRABLE")
#pragma pop_macro("UCS_MEMORY_TYPE_ZE_MANAGED")
#pragma pop_macro("UCS_MEMORY_TYPE_ZE_HOST")
#pragma pop_macro("UCS_MEMORY_TYPE_ZE_DEVICE")
#pragma pop_macro("UCS_MEMORY_TYPE_RDMA")
#pragma pop_macro("UCS_MEMORY_TYPE_GAUDI")
#endif
