#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("uninitialized-flags finds masks and flags without a value") {
    check_marks("uninitialized-flags", R"(
void mask_is_passed(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p;
    p.name = "w";
    ucp_worker_create(c, &p, w);  // warns: field_mask has no value, so ucp_worker_create acts on
}
void query(ucp_worker_h w) {
    ucp_worker_attr_t a;
    ucp_worker_query(w, &a);  // warns: field_mask has no value
}
void flags_are_passed(ucp_ep_h ep) {
    ucp_request_param_t p;
    p.op_attr_mask = UCP_OP_ATTR_FIELD_FLAGS;
    ucp_ep_close_nbx(ep, &p);  // warns: flags has no value
}
void ored(ucp_ep_h ep) {
    ucp_request_param_t p;
    p.op_attr_mask |= UCP_OP_ATTR_FIELD_FLAGS;  // warns: op_attr_mask has no value yet
    p.op_attr_mask |= UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    p.flags = UCP_EP_CLOSE_FLAG_FORCE;
    ucp_ep_close_nbx(ep, &p);
}
)");
}

TEST_CASE("uninitialized-flags is silent if some path gives a value, or none is read") {
    check_marks("uninitialized-flags", R"(
void not_read(ucp_ep_h ep) {
    ucp_request_param_t p;
    p.op_attr_mask = 0;
    ucp_ep_close_nbx(ep, &p);
}
void same_condition_twice(ucp_ep_h ep, int force) {
    ucp_request_param_t p;
    p.op_attr_mask = force ? UCP_OP_ATTR_FIELD_FLAGS : 0;
    if (force) p.flags = 0;
    if (force) p.flags |= UCP_EP_CLOSE_FLAG_FORCE;
    ucp_ep_close_nbx(ep, &p);
}
void filled_elsewhere(ucp_ep_h ep) {
    ucp_request_param_t p;
    unseen(&p);
    p.op_attr_mask |= UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    ucp_ep_close_nbx(ep, &p);
}
void answers(struct ibv_context* c, struct ibv_cq* cq, struct ibv_qp* qp) {
    struct ibv_device_attr_ex device;
    struct ibv_wc wc;
    struct ibv_qp_attr attr;
    struct ibv_qp_init_attr init;
    ibv_query_device_ex(c, NULL, &device);
    ibv_poll_cq(cq, 1, &wc);
    ibv_query_qp(qp, &attr, IBV_QP_ACCESS_FLAGS, &init);
    attr.qp_access_flags |= IBV_ACCESS_REMOTE_READ;
}
)");
}

TEST_CASE("uninitialized-flags covers variables, and paths that can be taken") {
    check_marks("uninitialized-flags", R"(
void variable(struct ibv_pd* pd) {
    int rights;
    rights |= IBV_ACCESS_LOCAL_WRITE;  // warns: rights has no value yet
    ibv_reg_mr(pd, pd, 1, rights);
}
void some_paths(struct ibv_pd* pd, int receives, int shared) {
    int rights;
    if (receives) rights = IBV_ACCESS_LOCAL_WRITE;
    if (shared) rights |= IBV_ACCESS_REMOTE_READ;
    ibv_reg_mr(pd, pd, 1, rights);  // warns: on some paths, access has no value
}
void must_be_zero(struct ibv_cq_ex* queue) {
    struct ibv_poll_cq_attr poll;
    ibv_start_poll(queue, &poll);  // warns: comp_mask has no value
}
void every_case_is_named(struct ibv_pd* pd, int mode) {
    int a, b;
    if (mode == 1) a = 0;
    else if (mode == 2) a = IBV_ACCESS_LOCAL_WRITE;
    switch (mode) { case 1: b = 0; break; case 2: b = IBV_ACCESS_LOCAL_WRITE; }
    ibv_reg_mr(pd, pd, 1, a | b);
}
void tested_in_other_words(struct ibv_pd* pd, int size, int is_empty) {
    int rights;
    if (size > 0) rights = IBV_ACCESS_LOCAL_WRITE;
    if (!is_empty) ibv_reg_mr(pd, pd, 1, rights);
}
void the_other_way_ends(struct ibv_pd* pd, int ok) {
    int rights;
    if (ok) rights = IBV_ACCESS_LOCAL_WRITE; else use(0);
    ibv_reg_mr(pd, pd, 1, rights);
}
void first_round(struct ibv_pd* pd) {
    int rights;
    for (int i = 0; i < 2; ++i) {
        if (i == 0) rights = IBV_ACCESS_LOCAL_WRITE;
        ibv_reg_mr(pd, pd, 1, rights);
    }
}
)");
}
