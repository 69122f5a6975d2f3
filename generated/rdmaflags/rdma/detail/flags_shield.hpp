// Written by rdmaflags generate, as rdmaflags/rdma/detail/flags_shield.hpp. Do not edit.
#include <rdmaflags/rdma/detail/names_shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("RDMA_CM_JOIN_MC_ATTR_ADDRESS")
#undef RDMA_CM_JOIN_MC_ATTR_ADDRESS
#pragma push_macro("RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS")
#undef RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS
#else
#pragma pop_macro("RDMA_CM_JOIN_MC_ATTR_JOIN_FLAGS")
#pragma pop_macro("RDMA_CM_JOIN_MC_ATTR_ADDRESS")
#endif
