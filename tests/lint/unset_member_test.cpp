#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("unset-member finds a member that the call reads") {
    check_marks("unset-member", R"(
void has_its_bit(ucp_worker_h w, ucp_ep_h* ep) {
    ucp_ep_params_t p;
    p.field_mask = UCP_EP_PARAM_FIELD_REMOTE_ADDRESS;
    ucp_ep_create(w, &p, ep);  // warns: address has no value, so ucp_ep_create acts on
}
void bit_in_a_branch(ucp_context_h c, ucp_worker_h* w, int named) {
    ucp_worker_params_t p;
    p.field_mask = 0;
    if (named) p.field_mask |= UCP_WORKER_PARAM_FIELD_NAME;
    ucp_worker_create(c, &p, w);  // warns: on some paths, name has no value
}
void not_zeroed(struct ibv_qp* qp, struct ibv_sge* piece) {
    struct ibv_send_wr wr, *bad;
    wr.sg_list = piece, wr.num_sge = 1, wr.opcode = IBV_WR_RDMA_READ, wr.send_flags = 0;
    wr.wr.rdma.remote_addr = 8;
    ibv_post_send(qp, &wr, &bad);  // warns: next and wr.rdma.rkey have no value
}
void no_peer(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_RTR, .path_mtu = IBV_MTU_1024};
    a.ah_attr.port_num = 1;
    ibv_modify_qp(qp, &a,  // warns: dest_qp_num is never stored
                  IBV_QP_STATE | IBV_QP_AV | IBV_QP_PATH_MTU | IBV_QP_DEST_QPN | IBV_QP_RQ_PSN);
}
void plain_struct(struct rdma_cm_id* id) {
    struct rdma_conn_param p;
    p.retry_count = 7;
    rdma_connect(id, &p);  // warns: private_data, private_data_len, responder_resources, initiator_depth and 4 more
}
)");
}

TEST_CASE("unset-member is silent about what the call does not read") {
    check_marks("unset-member", R"(
void no_bytes(struct ibv_qp* qp) {
    struct ibv_send_wr wr, *bad;
    wr.next = NULL, wr.num_sge = 0, wr.opcode = IBV_WR_RDMA_WRITE_WITH_IMM, wr.send_flags = 0;
    wr.imm_data = 1;
    ibv_post_send(qp, &wr, &bad);
}
void only_what_the_mask_names(struct ibv_qp* qp) {
    struct ibv_qp_attr a;
    a.qp_state = IBV_QPS_ERR;
    ibv_modify_qp(qp, &a, IBV_QP_STATE);
}
void only_for_later_changes(struct ibv_pd* pd) {
    struct ibv_srq_init_attr a;
    a.attr.max_wr = 8, a.attr.max_sge = 1;
    ibv_create_srq(pd, &a);
}
void zero_is_a_value(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {.field_mask = UCP_WORKER_PARAM_FIELD_THREAD_MODE};
    ucp_worker_create(c, &p, w);
}
void same_condition_twice(ucp_context_h c, ucp_worker_h* w, const char* name) {
    ucp_worker_params_t p;
    if (name) p.name = name;
    p.field_mask = name ? UCP_WORKER_PARAM_FIELD_NAME : 0;
    ucp_worker_create(c, &p, w);
}
void filled_unseen(ucp_worker_h w, ucp_ep_h* ep) {
    ucp_ep_params_t p;
    p.field_mask = UCP_EP_PARAM_FIELD_REMOTE_ADDRESS;
    unseen(&p.address);
    ucp_ep_create(w, &p, ep);
}
void answers(struct ibv_context* c, struct ibv_srq* srq, ucp_worker_h w) {
    struct ibv_port_attr port;
    struct ibv_srq_attr limits;
    ucp_worker_attr_t a;
    a.field_mask = UCP_WORKER_ATTR_FIELD_THREAD_MODE;
    ibv_query_port(c, 1, &port), ibv_query_srq(srq, &limits), ucp_worker_query(w, &a);
}
)");
}
