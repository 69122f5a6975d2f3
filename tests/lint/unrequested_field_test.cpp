#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("unrequested-field finds a member that no query asked for") {
    check_marks("unrequested-field", R"(
void read(ucp_worker_h w) {
    ucp_worker_attr_t a, copy;
    a.field_mask = UCP_WORKER_ATTR_FIELD_THREAD_MODE;
    ucp_worker_query(w, &a);
    use(a.thread_mode);
    use(a.max_am_header);  // warns: max_am_header is read, but UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER was not in field_mask
    copy = a;
    use(copy.address_length);  // warns: address_length is read
}
void mask_is_a_parameter(struct ibv_qp* qp) {
    struct ibv_qp_attr a;
    struct ibv_qp_init_attr init;
    ibv_query_qp(qp, &a, IBV_QP_STATE, &init);
    use(a.qp_state + init.cap.max_inline_data);
    use(a.cap.max_inline_data);  // warns: IBV_QP_CAP was not in attr_mask
    use(a.cap.max_send_wr);
}
)");
}

TEST_CASE("unrequested-field is silent if the member may have been asked for, or stored") {
    check_marks("unrequested-field", R"(
void queried_twice(ucp_worker_h w) {
    ucp_worker_attr_t a;
    a.field_mask = UCP_WORKER_ATTR_FIELD_THREAD_MODE;
    ucp_worker_query(w, &a);
    a.field_mask = UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER;
    ucp_worker_query(w, &a);
    use(a.thread_mode + a.max_am_header);
}
void same_condition_twice(ucp_worker_h w, int wants) {
    ucp_worker_attr_t a = {0};
    if (wants) a.field_mask |= UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER;
    ucp_worker_query(w, &a);
    if (wants) use(a.max_am_header);
}
void has_a_default(ucp_worker_h w) {
    ucp_worker_attr_t a = {.max_am_header = 64};
    ucp_worker_query(w, &a);
    use(a.max_am_header);
}
void is_no_query(ucp_context_h c, ucp_worker_h* w) {
    ucp_worker_params_t worker_attr = {0};
    ucp_worker_create(c, &worker_attr, w);
    use(worker_attr.event_fd);
}
)");
}

TEST_CASE("unrequested-field knows completion queues, and tests of a bit that is never asked for") {
    check_marks("unrequested-field", R"(
static long length_of(struct ibv_cq_ex* queue) {
    return ibv_wc_read_byte_len(queue);  // warns: IBV_WC_EX_WITH_BYTE_LEN was not in wc_flags
}
void completion(struct ibv_context* device, int wants_time) {
    struct ibv_cq_init_attr_ex wish = {.cqe = 64, .wc_flags = IBV_WC_EX_WITH_QP_NUM};
    if (wants_time) wish.wc_flags |= IBV_WC_EX_WITH_COMPLETION_TIMESTAMP;
    struct ibv_cq_ex* queue = ibv_create_cq_ex(device, &wish);
    use(ibv_wc_read_qp_num(queue) + ibv_wc_read_completion_ts(queue) + ibv_wc_read_opcode(queue));
    use(length_of(queue));
}
struct receiver { struct ibv_cq_ex* queue; };
void open_queue(struct receiver* r, struct ibv_context* device) {
    struct ibv_cq_init_attr_ex wish = {.cqe = 64, .wc_flags = IBV_WC_EX_WITH_QP_NUM};
    r->queue = ibv_create_cq_ex(device, &wish);
}
void kept_in_a_member(const struct receiver* r) {
    use(ibv_wc_read_qp_num(r->queue));
    use(ibv_wc_read_slid(r->queue));  // warns: IBV_WC_EX_WITH_SLID was not in wc_flags
}
void never_asked(ucp_worker_h w) {
    ucp_worker_attr_t a;
    a.field_mask = UCP_WORKER_ATTR_FIELD_THREAD_MODE;
    ucp_worker_query(w, &a);
    if (a.field_mask & UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER)
        use(a.max_am_header);  // warns: max_am_header is read
}
static void print(const ucp_worker_attr_t* a) {
    if (a->field_mask & UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER) use(a->max_am_header);
}
void prints_what_there_is(ucp_worker_h w) {
    ucp_worker_attr_t a = {.field_mask = UCP_WORKER_ATTR_FIELD_THREAD_MODE};
    ucp_worker_query(w, &a);
    print(&a);
}
)");
}
