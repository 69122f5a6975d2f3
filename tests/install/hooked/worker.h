#include <ucp/api/ucp.h>

static inline ucs_status_t create_named(ucp_context_h context, ucp_worker_h* worker) {
    ucp_worker_params_t p = {0};
    p.field_mask = UCP_WORKER_PARAM_FIELD_NAME;
    p.name = "io";
    return ucp_worker_create(context, &p, worker);
}
