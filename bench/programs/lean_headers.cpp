// Every flag set of the three APIs, beside their C headers.
#include <infiniband/verbs.h>
#include <ucp/api/ucp.h>
#include <uct/api/uct.h>

#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/uct/flags.hpp>
