#include "worker.h"

ucs_status_t create_shared(ucp_context_h context, ucp_worker_h* worker) {
    ucp_worker_params_t p = {0};
    p.field_mask = UCP_WORKER_PARAM_FIELD_THREAD_MODE;
    p.thread_mode = UCS_THREAD_MODE_MULTI;
    return ucp_worker_create(context, &p, worker);
}
