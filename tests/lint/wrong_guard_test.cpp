#include "lint/cases.hpp"

using namespace testing;

TEST_CASE("wrong-guard finds a member that is read under another's bit") {
    check_marks("wrong-guard", R"(
void branch(const ucp_worker_params_t* p) {
    if (p->field_mask & UCP_WORKER_PARAM_FIELD_EVENTS)
        use(p->event_fd);  // warns: event_fd is read under UCP_WORKER_PARAM_FIELD_EVENTS, which is the bit of events
}
int choice(const ucp_worker_params_t* p) {
    return p->field_mask & UCP_WORKER_PARAM_FIELD_NAME ? p->event_fd : -1;  // warns: only with UCP_WORKER_PARAM_FIELD_EVENT_FD
}
)");
}

TEST_CASE("wrong-guard is silent if the tested member is used too, or the bit is known") {
    check_marks("wrong-guard", R"(
void both(const ucp_worker_params_t* p) {
    if (p->field_mask & UCP_WORKER_PARAM_FIELD_EVENTS) use(p->events + p->event_fd);
}
void tested_before(const ucp_worker_params_t* p) {
    if (!(p->field_mask & UCP_WORKER_PARAM_FIELD_EVENT_FD)) return;
    if (p->field_mask & UCP_WORKER_PARAM_FIELD_EVENTS) use(p->event_fd);
}
void tested_together(const ucp_worker_params_t* p) {
    const uint64_t both = UCP_WORKER_PARAM_FIELD_EVENT_FD | UCP_WORKER_PARAM_FIELD_NAME;
    if ((p->field_mask & both) != both) return;
    if (p->field_mask & UCP_WORKER_PARAM_FIELD_EVENTS) use(p->event_fd);
}
void another_struct(const ucp_worker_params_t* p, const ucp_worker_params_t* q) {
    if (p->field_mask & UCP_WORKER_PARAM_FIELD_EVENTS) use(q->event_fd);
}
)");
}
