// Written by rdmaflags generate, as rdmaflags/efadv/detail/describe_shield.hpp. Do not edit.
#include <rdmaflags/efadv/detail/names_shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("EFADV_MEMORY_LOCATION_DMABUF")
#undef EFADV_MEMORY_LOCATION_DMABUF
#pragma push_macro("EFADV_MEMORY_LOCATION_VA")
#undef EFADV_MEMORY_LOCATION_VA
#pragma push_macro("EFADV_QP_DRIVER_TYPE_SRD")
#undef EFADV_QP_DRIVER_TYPE_SRD
#else
#pragma pop_macro("EFADV_QP_DRIVER_TYPE_SRD")
#pragma pop_macro("EFADV_MEMORY_LOCATION_VA")
#pragma pop_macro("EFADV_MEMORY_LOCATION_DMABUF")
#endif
