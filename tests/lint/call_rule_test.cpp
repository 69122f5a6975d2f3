#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("call-rule finds what a call needs, refuses or does not read") {
    check_marks("call-rule", R"(
void needs(ucp_context_h* c) {
    ucp_params_t p = {0};
    ucp_init(&p, NULL, c);  // warns: ucp_init needs features
}
void excludes(ucp_ep_h ep) {
    ucp_request_param_t p = {.op_attr_mask = UCP_OP_ATTR_FLAG_FAST_CMPL | UCP_OP_ATTR_FLAG_MULTI_SEND};
    ucp_tag_send_nbx(ep, "", 1, 0, &p);  // warns: refuses or ignores multi_send
}
void callback(ucp_worker_h w, ucp_send_nbx_callback_t done) {
    ucp_request_param_t p = {.op_attr_mask = UCP_OP_ATTR_FIELD_CALLBACK};
    p.cb.send = done;
    ucp_tag_recv_nbx(w, w, 1, 0, 0, &p);  // warns: cb.send is stored, but ucp_tag_recv_nbx reads that memory as cb.recv
}
void flags(ucp_ep_h ep) {
    ucp_request_param_t p = {.op_attr_mask = UCP_OP_ATTR_FIELD_FLAGS};
    p.flags = UCP_EP_CLOSE_FLAG_FORCE;  // warns: ucp_am_send_nbx reads it as UCP_AM_SEND_FLAG_REPLY
    ucp_am_send_nbx(ep, 0, NULL, 0, "", 1, &p);
    p.flags = UCP_AM_SEND_FLAG_EAGER;  // warns: ucp_tag_send_nbx does not read flags
    ucp_tag_send_nbx(ep, "", 1, 0, &p);
}
)");
}

TEST_CASE("call-rule is silent unless it is certain") {
    check_marks("call-rule", R"(
void maybe(ucp_context_h* c, uint64_t features) {
    ucp_params_t p = {.features = features};
    if (features) p.field_mask = UCP_PARAM_FIELD_FEATURES;
    ucp_init(&p, NULL, c);
}
void unknown_pair(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_RTR};
    ibv_modify_qp(qp, &a, IBV_QP_STATE);
}
void same_condition_twice(ucp_worker_h w, ucp_ep_h ep, ucp_send_nbx_callback_t sent,
                          ucp_tag_recv_nbx_callback_t received) {
    ucp_request_param_t p = {.op_attr_mask = UCP_OP_ATTR_FIELD_CALLBACK};
    if (ep) p.cb.send = sent; else p.cb.recv = received;
    if (ep) ucp_tag_send_nbx(ep, "", 1, 0, &p); else ucp_tag_recv_nbx(w, w, 1, 0, 0, &p);
}
void one_call_reads_it(ucp_ep_h ep) {
    ucp_request_param_t p = {.op_attr_mask = UCP_OP_ATTR_FIELD_FLAGS, .flags = UCP_EP_CLOSE_FLAG_FORCE};
    ucp_ep_flush_nbx(ep, &p);
    ucp_ep_close_nbx(ep, &p);
}
)");
}

TEST_CASE("call-rule applies the rules between flags and on ranges, on a path that can be taken") {
    check_marks("call-rule", R"(
void on_some_paths(struct ibv_pd* pd, int writable) {
    int rights = 0;
    if (writable) rights |= IBV_ACCESS_REMOTE_WRITE;
    ibv_reg_mr(pd, pd, 1, rights);  // warns: on some paths
}
static void pin(struct ibv_pd* pd, int rights) { ibv_reg_mr(pd, pd, 1, rights); }
static void always_wrong(struct ibv_pd* pd, int more) {
    ibv_reg_mr(pd, pd, 1, IBV_ACCESS_REMOTE_WRITE);  // warns: IBV_ACCESS_LOCAL_WRITE
    pin(pd, more);
}
void the_caller_is_to_blame(struct ibv_pd* pd) {
    pin(pd, IBV_ACCESS_REMOTE_WRITE | IBV_ACCESS_LOCAL_WRITE);
    pin(pd, IBV_ACCESS_REMOTE_WRITE);  // warns: IBV_ACCESS_LOCAL_WRITE
    always_wrong(pd, IBV_ACCESS_LOCAL_WRITE);
}
void range(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.min_rnr_timer = 100};
    ibv_modify_qp(qp, &a, IBV_QP_MIN_RNR_TIMER);  // warns: min_rnr_timer
}
void follows_the_condition(struct ibv_pd* pd, int remote, int writes) {
    int rights = remote ? IBV_ACCESS_REMOTE_WRITE : 0;
    if (!remote) ibv_reg_mr(pd, pd, 1, rights);
    if (writes) rights |= IBV_ACCESS_LOCAL_WRITE;
    ibv_reg_mr(pd, pd, 1, rights);
}
static int send_flags(int is_inline) { return is_inline ? IBV_SEND_INLINE : 0; }
void a_branch_for_other_callers(struct ibv_qp* qp, int is_inline) {
    struct ibv_send_wr wr = {.opcode = IBV_WR_RDMA_READ}, *bad;
    wr.send_flags = send_flags(is_inline);
    ibv_post_send(qp, &wr, &bad);
}
static void share(struct ibv_pd* pd, int rights, int registers) {
    if (registers) ibv_reg_mr(pd, pd, 1, rights);
}
void never_gets_there(struct ibv_pd* pd) { share(pd, IBV_ACCESS_REMOTE_WRITE, 0); }
)");
}
