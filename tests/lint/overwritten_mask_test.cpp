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

TEST_CASE("overwritten-mask covers flags and variables, and leaves a replaced default alone") {
    check_marks("overwritten-mask", R"(
void chosen(struct ibv_send_wr* wr, int small, int ordered) {
    wr->send_flags = IBV_SEND_SIGNALED | (small ? IBV_SEND_INLINE : 0);
    if (ordered) wr->send_flags = IBV_SEND_FENCE;  // warns: drops IBV_SEND_SIGNALED and IBV_SEND_INLINE
}
int gathered(int reads, int lazy) {
    int rights = IBV_ACCESS_LOCAL_WRITE;
    if (lazy) rights = IBV_ACCESS_ON_DEMAND;  // warns: drops IBV_ACCESS_LOCAL_WRITE from rights
    if (reads) rights |= IBV_ACCESS_REMOTE_READ;
    return rights;
}
int one_for_many(int lazy) {
    int rights = IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE;
    if (lazy) rights = IBV_ACCESS_ON_DEMAND;  // warns: from rights
    return rights;
}
int defaults(struct ibv_send_wr* wr, int read_only, int quiet) {
    int rights = IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE;
    if (read_only) rights = IBV_ACCESS_REMOTE_READ;
    wr->send_flags = IBV_SEND_SIGNALED;
    if (quiet) wr->send_flags = IBV_SEND_INLINE;
    return rights;
}
struct sender { int flags; struct ibv_qp_ex* qp; };
static void send_one(struct sender* s) { s->qp->wr_flags = s->flags; }
void seen_in_between(struct sender* s, struct ibv_qp_ex* qp, int n) {
    s->flags = IBV_SEND_SIGNALED;
    send_one(s);
    s->flags = IBV_SEND_FENCE;
    qp->wr_flags = IBV_SEND_SIGNALED;
    ibv_wr_send(qp);
    qp->wr_flags = IBV_SEND_FENCE;
    for (int i = 0; i < n; ++i) {
        int flags = IBV_SEND_SIGNALED;
        if (i == 3) use(flags);
        flags = IBV_SEND_FENCE;
        use(flags);
    }
}
)");
}
