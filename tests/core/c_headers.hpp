// The C headers alone. census.py reads their preprocessed text to learn what the installed releases
// declare, without asking the code under test.
#pragma once

#include <infiniband/efadv.h>
#include <infiniband/mlx5dv.h>
#include <infiniband/verbs.h>
#include <rdma/rdma_cma.h>
#include <ucm/api/ucm.h>
#include <ucp/api/ucp.h>
#include <ucs/config/types.h>
#include <ucs/datastruct/callbackq.h>
#include <ucs/memory/rcache.h>
#include <ucs/sys/event_set.h>
#include <uct/api/uct.h>
