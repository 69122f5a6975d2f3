// What lean_headers.cpp is measured against.
#include <infiniband/verbs.h>
#include <ucp/api/ucp.h>
#include <uct/api/uct.h>
