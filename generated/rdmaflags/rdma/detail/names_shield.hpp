// Written by rdmaflags generate, as rdmaflags/rdma/detail/names_shield.hpp. Do not edit.
#include <rdmaflags/detail/flags/shield.hpp>

#ifdef RDMAFLAGS_DETAIL_SHIELDED
#pragma push_macro("Address")
#undef Address
#pragma push_macro("Dns")
#undef Dns
#pragma push_macro("Family")
#undef Family
#pragma push_macro("Flags")
#undef Flags
#pragma push_macro("JoinFlags")
#undef JoinFlags
#pragma push_macro("Noroute")
#undef Noroute
#pragma push_macro("Numerichost")
#undef Numerichost
#pragma push_macro("Passive")
#undef Passive
#pragma push_macro("Sa")
#undef Sa
#pragma push_macro("value")
#undef value
#pragma push_macro("write")
#undef write
#else
#pragma pop_macro("write")
#pragma pop_macro("value")
#pragma pop_macro("Sa")
#pragma pop_macro("Passive")
#pragma pop_macro("Numerichost")
#pragma pop_macro("Noroute")
#pragma pop_macro("JoinFlags")
#pragma pop_macro("Flags")
#pragma pop_macro("Family")
#pragma pop_macro("Dns")
#pragma pop_macro("Address")
#endif
