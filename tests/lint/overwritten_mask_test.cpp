#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("overwritten-mask finds bits that no call has seen") {
    check_marks("overwritten-mask", R"(
void dropped(ucp_ep_h ep) {
    ucp_request_param_t p;
    p.op_attr_mask = UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    p.op_attr_mask = UCP_OP_ATTR_FLAG_FAST_CMPL;  // warns: drops UCP_OP_ATTR_FLAG_NO_IMM_CMPL from op_attr_mask
    ucp_ep_flush_nbx(ep, &p);
}
void reused_and_kept(ucp_ep_h ep) {
    ucp_request_param_t p;
    p.op_attr_mask = UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    ucp_ep_flush_nbx(ep, &p);
    p.op_attr_mask = UCP_OP_ATTR_FLAG_FAST_CMPL;
    p.op_attr_mask = p.op_attr_mask | UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    ucp_ep_flush_nbx(ep, &p);
}
)");
}
