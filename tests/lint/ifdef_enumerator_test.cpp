#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("ifdef-enumerator finds each way of asking, and leaves macros and stand-ins alone") {
    check_marks("ifdef-enumerator", R"(
#ifdef IBV_ACCESS_ON_DEMAND  // warns: IBV_ACCESS_ON_DEMAND is an enumerator
#endif
#if defined(IBV_WC_LOC_RDD_VIOL_ERR) && 1  // warns: IBV_WC_LOC_RDD_VIOL_ERR is an enumerator
#elif UCP_FEATURE_AM  // warns: takes it to be missing
#endif
#ifndef IBV_ACCESS_HUGETLB  // warns: it is replaced by 0
#define IBV_ACCESS_HUGETLB 0
#endif

#ifndef IBV_ACCESS_RELAXED_ORDERING
#define IBV_ACCESS_RELAXED_ORDERING (1 << 20)
#endif
#if defined(IBV_SEND_IP_CSUM) || HAVE_DECL_IBV_SEND_IP_CSUM
#endif
#ifdef UCT_IFACE_FLAG_AM_SHORT
#endif
#ifdef IBV_OF_A_LATER_RELEASE
#endif
#if 0  // IBV_SEND_FENCE
#ifdef IBV_SEND_FENCE
#endif
#endif
)");
}
