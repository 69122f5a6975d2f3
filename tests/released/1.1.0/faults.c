/* One fault for each check of lint 1.1.0, each on a line that names the check. */
#include <infiniband/verbs.h>
#include <ucp/api/ucp.h>

void use(unsigned long value);

void stored(ucp_context_h context, ucp_worker_h* worker) {
    ucp_worker_params_t p;
    p.field_mask = UCP_WORKER_PARAM_FIELD_THREAD_MODE;
    p.thread_mode = UCS_THREAD_MODE_MULTI;
    p.name = "w"; /* member-without-bit */
    ucp_worker_create(context, &p, worker);
}

int tested(const struct ibv_wc* wc) {
    return wc->wc_flags & IBV_SEND_INLINE; /* wrong-set */
}

void added(ucp_ep_h ep) {
    ucp_request_param_t p;
    p.op_attr_mask |= UCP_OP_ATTR_FLAG_NO_IMM_CMPL; /* uninitialized-flags */
    ucp_ep_flush_nbx(ep, &p);
}

int shifted(const ucp_context_attr_t* attr) {
    return attr->memory_types & UCS_MEMORY_TYPE_CUDA; /* number-as-mask */
}

void asked(ucp_worker_h worker) {
    ucp_worker_attr_t a;
    a.field_mask = UCP_WORKER_ATTR_FIELD_THREAD_MODE;
    ucp_worker_query(worker, &a);
    use(a.max_am_header); /* unrequested-field */
}

void guarded(const ucp_worker_params_t* p) {
    if (p->field_mask & UCP_WORKER_PARAM_FIELD_EVENTS)
        use(p->event_fd); /* wrong-guard */
}

void required(ucp_worker_h worker, ucp_ep_h* ep) {
    ucp_ep_params_t p = {0};
    ucp_ep_create(worker, &p, ep); /* call-rule */
}

void replaced(ucp_ep_h ep) {
    ucp_request_param_t p;
    p.op_attr_mask = UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    p.op_attr_mask = UCP_OP_ATTR_FLAG_FAST_CMPL; /* overwritten-mask */
    ucp_ep_flush_nbx(ep, &p);
}

int silenced(const struct ibv_wc* wc) {
    use(wc->wc_flags & IBV_SEND_INLINE); // NOLINT
    // NOLINTNEXTLINE(rdmaflags-wrong-set)
    return wc->wc_flags & IBV_SEND_INLINE;
}
