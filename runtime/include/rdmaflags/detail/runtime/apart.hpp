// Keeps the runtimes of two releases, or of two trees, apart in one process.
//
// The runtime's linker names hold the tree and the version of UCX. rdma-core has no version macro,
// so a function that depends on its release is static, as those of its own header are.
#pragma once

#include <rdmaflags/detail/flags/installed.hpp>

#define RDMAFLAGS_DETAIL_UCP_APART \
    RDMAFLAGS_DETAIL_APART(RDMAFLAGS_DETAIL_UCP_TREE, UCP_API_MAJOR, UCP_API_MINOR)
#define RDMAFLAGS_DETAIL_UCT_APART \
    RDMAFLAGS_DETAIL_APART(RDMAFLAGS_DETAIL_UCT_TREE, UCT_VERNO_MAJOR, UCT_VERNO_MINOR)
#define RDMAFLAGS_DETAIL_IBV_APART RDMAFLAGS_DETAIL_APART(RDMAFLAGS_DETAIL_IBV_TREE, 0, 0)

/// Opens `rdmaflags::NAME` for code that calls API, which is UCP, UCT or IBV.
#define RDMAFLAGS_DETAIL_NAMESPACE(NAME, API) \
    namespace rdmaflags::NAME {               \
    inline namespace RDMAFLAGS_DETAIL_##API##_APART {
#define RDMAFLAGS_DETAIL_END_NAMESPACE \
    }                                  \
    }
