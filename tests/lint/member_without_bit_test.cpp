#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("member-without-bit finds a store however the struct is filled") {
    check_marks("member-without-bit", R"(
void assigned(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p;
    p.field_mask = UCP_WORKER_PARAM_FIELD_THREAD_MODE;
    p.thread_mode = UCS_THREAD_MODE_MULTI;
    p.name = "w";  // warns: name is stored, but UCP_WORKER_PARAM_FIELD_NAME is not in field_mask, so ucp_worker_create ignores it
    ucp_worker_create(c, &p, w);
}
void designated(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {
        .field_mask = UCP_WORKER_PARAM_FIELD_NAME,
        .thread_mode = UCS_THREAD_MODE_SINGLE,  // warns: thread_mode is stored
        .name = "w"};
    ucp_worker_create(c, &p, w);
}
void mask_is_a_parameter(struct ibv_qp* qp, int wants_port) {
    struct ibv_qp_attr a;
    int mask = IBV_QP_STATE;
    memset(&a, 0, sizeof a);
    a.qp_state = IBV_QPS_INIT;
    a.qkey = 7;  // warns: IBV_QP_QKEY is not in attr_mask
    if (wants_port) {
        a.port_num = 1;
        mask |= IBV_QP_PORT;
    }
    ibv_modify_qp(qp, &a, mask);
}
void bit_is_only_on_the_other_branch(ucp_context_h c, ucp_worker_h* w, int first) {
    ucp_worker_params_t p = {0};
    if (first) {
        p.field_mask |= UCP_WORKER_PARAM_FIELD_NAME;
        p.name = "first";
    } else {
        p.name = "second";  // warns: name is stored
    }
    ucp_worker_create(c, &p, w);
}
void bit_is_cleared(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {.field_mask = UCP_WORKER_PARAM_FIELD_NAME};
    p.name = "w";  // warns: name is stored
    p.field_mask &= ~UCP_WORKER_PARAM_FIELD_NAME;
    ucp_worker_create(c, &p, w);
}
void input_of_a_query(uct_component_h c, uct_md_resource_desc_t* room) {
    uct_component_attr_t a = {.field_mask = UCT_COMPONENT_ATTR_FIELD_NAME};
    a.md_resources = room;  // warns: md_resources is stored
    uct_component_query(c, &a);
    unseen(a.md_resources);
}
void second_gate(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_SQD};
    a.ah_attr.port_num = 1;
    a.ah_attr.grh.hop_limit = 1;  // warns: ah_attr.is_global is zero
    ibv_modify_qp(qp, &a, IBV_QP_STATE | IBV_QP_AV);
}
)");
}

TEST_CASE("member-without-bit follows a struct through helpers, pointers and copies") {
    check_marks("member-without-bit", R"(
static void name_it(ucp_worker_params_t* p) {
    p->name = "w";  // warns: name is stored
}
static ucp_worker_params_t made(void) {
    ucp_worker_params_t p = {0};
    p.event_fd = 3;  // warns: event_fd is stored
    return p;
}
static void create(ucp_context_h c, const ucp_worker_params_t* p) {
    ucp_worker_h w;
    ucp_worker_create(c, p, &w);
}
static void add_bit(ucp_worker_params_t* p) { p->field_mask |= UCP_WORKER_PARAM_FIELD_CLIENT_ID; }
void helpers(ucp_context_h c) {
    ucp_worker_params_t p = made();
    name_it(&p);
    p.client_id = 1;
    add_bit(&p);
    create(c, &p);
}
void copies(ucp_context_h c) {
    ucp_worker_params_t first = {0}, second, third;
    ucp_worker_params_t* alias = &third;
    first.name = "w";  // warns: name is stored
    first.client_id = 1;
    second = first;
    second.field_mask = UCP_WORKER_PARAM_FIELD_CLIENT_ID;
    memcpy(&third, &second, sizeof third);
    alias->event_fd = 3;  // warns: event_fd is stored
    create(c, alias);
}
)");
}

TEST_CASE("member-without-bit follows a struct through C++") {
    check_marks("member-without-bit", R"(
template <class Run> void later(Run run) { unseen(&run); }
void captured(ucp_ep_h ep) {
    ucp_request_param_t p{};
    p.flags = UCP_EP_CLOSE_FLAG_FORCE;  // warns: flags is stored
    p.user_data = ep;
    auto add_bit = [&] { p.op_attr_mask |= UCP_OP_ATTR_FIELD_USER_DATA; };
    add_bit();
    [&p, ep] { ucp_ep_close_nbx(ep, &p); }();
}
void handed_over(ucp_ep_h ep) {
    ucp_request_param_t p{};
    p.user_data = ep;
    later([&] { p.op_attr_mask |= UCP_OP_ATTR_FIELD_USER_DATA; });
    ucp_ep_close_nbx(ep, &p);
}
template <bool with_bit> void instance(ucp_ep_h ep) {
    ucp_request_param_t p{};
    p.user_data = ep;
    p.flags = UCP_EP_CLOSE_FLAG_FORCE;  // warns: flags is stored
    if constexpr (with_bit) p.op_attr_mask = UCP_OP_ATTR_FIELD_USER_DATA;
    ucp_ep_close_nbx(ep, &p);
}
void instances(ucp_ep_h ep) { instance<true>(ep), instance<false>(ep); }
struct Endpoint {
    ucp_ep_h ep;
    void fill(ucp_request_param_t& p) { p.user_data = this; }  // warns: user_data is stored
    void close() {
        ucp_request_param_t p{};
        fill(p);
        ucp_ep_close_nbx(ep, &p);
    }
};
)",
                "case.cpp");
}

TEST_CASE("member-without-bit is silent unless the store is lost on every path") {
    check_marks("member-without-bit", R"(
void same_condition_twice(ucp_context_h c, ucp_worker_h* w, const char* name) {
    ucp_worker_params_t p = {0};
    if (name) p.name = name;
    use(0);
    if (name) p.field_mask |= UCP_WORKER_PARAM_FIELD_NAME;
    ucp_worker_create(c, &p, w);
}
void filled_once(struct ibv_qp* qp) {
    struct ibv_qp_attr a = {.qp_state = IBV_QPS_RTR, .sq_psn = 5};
    ibv_modify_qp(qp, &a, IBV_QP_STATE);
    a.qp_state = IBV_QPS_RTS;
    ibv_modify_qp(qp, &a, IBV_QP_STATE | IBV_QP_SQ_PSN);
}
void zero_is_meant(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p;
    memset(&p, 0, sizeof p);
    p.field_mask = UCP_WORKER_PARAM_FIELD_THREAD_MODE;
    p.name = NULL;
    ucp_worker_create(c, &p, w);
}
void lent(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {.name = "w"};
    unseen(&p);
    ucp_worker_create(c, &p, w);
}
void mask_is_lent(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {.name = "w"};
    unseen(&p.field_mask);
    ucp_worker_create(c, &p, w);
}
void from_the_caller(ucp_context_h c, ucp_worker_h* w, ucp_worker_params_t* p) {
    p->name = "w";
    ucp_worker_create(c, p, w);
}
void unknown_mask(struct ibv_qp* qp, int more) {
    struct ibv_qp_attr a = {.qkey = 7};
    ibv_modify_qp(qp, &a, IBV_QP_STATE | more);
}
void next_round(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {.name = "w"};
    for (int i = 0; i < 2; ++i) {
        ucp_worker_create(c, &p, w + i);
        p.field_mask = UCP_WORKER_PARAM_FIELD_NAME;
    }
}
int reads_it_anyway(struct ibv_context* device, uint8_t* mac, uint16_t* vlan) {
    struct ibv_ah_attr a = {0};
    a.grh.sgid_index = 3;
    return ibv_resolve_eth_l2_from_gid(device, &a, mac, vlan);
}
void may_be_changed_unseen(ucp_ep_h ep, ucp_request_param_t* p, ucp_request_param_t* other) {
    p->op_attr_mask = 0;
    p->user_data = ep;
    other->op_attr_mask |= UCP_OP_ATTR_FIELD_USER_DATA;
    ucp_ep_flush_nbx(ep, p);
}
void finish(ucp_worker_params_t*);
void not_finished(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {.field_mask = UCP_WORKER_PARAM_FIELD_CLIENT_ID, .name = "w"};
    finish(&p);
    ucp_worker_create(c, &p, w);
}
static void fill(ucp_worker_params_t* p) { p->name = "w"; }
void one_caller_needs_it(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t p = {0}, q = {.field_mask = UCP_WORKER_PARAM_FIELD_NAME};
    fill(&p), fill(&q);
    ucp_worker_create(c, &p, w), ucp_worker_create(c, &q, w);
}
)");
}

TEST_CASE("member-without-bit judges a struct behind a pointer, within another, or handed on") {
    check_marks("member-without-bit", R"(
struct connection { ucp_context_h context; ucp_worker_params_t params; };
void behind_a_pointer(ucp_ep_h ep, ucp_request_param_t* p, struct ibv_values_ex* other) {
    p->op_attr_mask = UCP_OP_ATTR_FIELD_CALLBACK;
    p->user_data = ep;  // warns: user_data is stored
    other->comp_mask = 0;
    ucp_ep_flush_nbx(ep, p);
}
static void name_it(struct connection* k) { k->params.name = "w"; }  // warns: name is stored
static void create(struct connection* k, ucp_worker_h* w) { ucp_worker_create(k->context, &k->params, w); }
void within_another(struct connection* k, ucp_worker_h* w) {
    k->params.field_mask = UCP_WORKER_PARAM_FIELD_THREAD_MODE;
    name_it(k);
    create(k, w);
}
void read_back(ucp_context_h c, ucp_worker_h* w, int fd) {
    ucp_worker_params_t p = {0};
    p.event_fd = fd;  // warns: event_fd is stored
    ucp_worker_create(c, &p, w);
    use(p.event_fd);
}
void handed_on(void (*start)(ucp_worker_params_t*)) {
    ucp_worker_params_t p = {.field_mask = UCP_WORKER_PARAM_FIELD_CLIENT_ID};
    p.name = "w";  // warns: so the library ignores it
    start(&p);
}
)");
    check_marks("member-without-bit", R"(
class Request {
    ucp_request_param_t param_{};
public:
    explicit Request(void* owner) { param_.user_data = owner; }  // warns: user_data is stored
    void hurry() { param_.op_attr_mask |= UCP_OP_ATTR_FLAG_FAST_CMPL; }
    void flush(ucp_ep_h ep) const { ucp_ep_flush_nbx(ep, &param_); }
};
void another_object(ucp_ep_h ep) {
    Request request(ep);
    request.hurry();
    request.flush(ep);
}
)",
                "case.cpp");
}
