// All that a file pays for UCP before it uses anything. It is also compiled with 1.0.0's headers.
#include <rdmaflags/ucp.hpp>

#ifdef WITH_CALLS
#include <rdmaflags/ucp/calls.hpp>
#endif
