#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("qp-transition finds a mask that no type allows, or that the known type doesn't") {
    check_marks("qp-transition", R"(
void any_type(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_RTS, .timeout = 14, .retry_cnt = 7};
    ibv_modify_qp(qp, &a, IBV_QP_STATE | IBV_QP_TIMEOUT | IBV_QP_RETRY_CNT);  // warns: IBV_QP_
}
static void to_init(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_INIT, .qkey = 7, .port_num = 1};
    ibv_modify_qp(qp, &a, IBV_QP_STATE | IBV_QP_PKEY_INDEX | IBV_QP_PORT | IBV_QP_QKEY);
}
static struct ibv_qp* make(struct ibv_pd* pd, struct ibv_cq* cq, enum ibv_qp_type type) {
    struct ibv_qp_init_attr wish = {.send_cq = cq, .recv_cq = cq, .qp_type = type};
    return ibv_create_qp(pd, &wish);
}
void made_here(struct ibv_pd* pd, struct ibv_cq* cq) {
    to_init(make(pd, cq, IBV_QPT_UD));
    to_init(make(pd, cq, IBV_QPT_RC));  // warns: IBV_QP_QKEY
}
struct link { struct ibv_qp *own, *any; };
void open_link(struct link* k, struct ibv_pd* pd, struct ibv_cq* cq) {
    struct ibv_qp_init_attr wish = {.send_cq = cq, .recv_cq = cq, .qp_type = IBV_QPT_RC};
    k->any = ibv_create_qp(pd, &wish);
    wish.qp_type = IBV_QPT_RC;
    k->own = ibv_create_qp(pd, &wish);
}
void adopt(struct link* k, struct ibv_qp* qp) { k->any = qp; }
void kept_in_a_member(struct link* k) {
    to_init(k->any);
    to_init(k->own);  // warns: IBV_QP_QKEY
}
void in_a_branch(struct ibv_qp* qp, int reliable) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_RTS};
    int mask = IBV_QP_STATE | IBV_QP_SQ_PSN;
    if (reliable) mask |= IBV_QP_RETRY_CNT | IBV_QP_RNR_RETRY;
    ibv_modify_qp(qp, &a, mask);  // warns: on some paths
}
)");
}

TEST_CASE("qp-transition is silent if some type, or some unseen code, may make it right") {
    check_marks("qp-transition", R"(
int checked_ibv_modify_qp(struct ibv_qp*, struct ibv_qp_attr*, int);
void unseen_wrapper(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_RTS, .timeout = 14};
    checked_ibv_modify_qp(qp, &a, IBV_QP_STATE | IBV_QP_TIMEOUT);
}
void may_be_dc(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_RTR, .path_mtu = IBV_MTU_1024};
    ibv_modify_qp(qp, &a, IBV_QP_STATE | IBV_QP_PATH_MTU);
}
struct device { enum ibv_qp_type type; };
static void start(struct device* d, struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_RTS};
    unseen(d);
    if (d->type == IBV_QPT_UD) ibv_modify_qp(qp, &a, IBV_QP_STATE | IBV_QP_SQ_PSN);
}
void a_branch_for_another_type(struct ibv_pd* pd, struct ibv_cq* cq) {
    struct device d = {IBV_QPT_RC};
    struct ibv_qp_init_attr wish = {.send_cq = cq, .recv_cq = cq, .qp_type = d.type};
    start(&d, ibv_create_qp(pd, &wish));
}
void every_type_is_named(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_RTS};
    int mask = IBV_QP_STATE | IBV_QP_TIMEOUT;
    if (qp->qp_type == IBV_QPT_XRC_RECV) mask |= IBV_QP_SQ_PSN;
    else if (qp->qp_type == IBV_QPT_RC)
        mask |= IBV_QP_SQ_PSN | IBV_QP_RETRY_CNT | IBV_QP_RNR_RETRY | IBV_QP_MAX_QP_RD_ATOMIC;
    ibv_modify_qp(qp, &a, mask);
}
)");
}
