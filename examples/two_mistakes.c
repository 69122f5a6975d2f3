/* The README's C. It compiles and returns UCS_OK, and `rdmaflags lint` finds both mistakes. */
#include <ucp/api/ucp.h>

ucp_worker_h create_worker(ucp_context_h context) {
    ucp_worker_h worker = NULL;
    /* clang-format off */
    ucp_worker_params_t p = {};
    p.field_mask  = UCP_WORKER_ATTR_FIELD_NAME;  /* another set's bit: the name is lost */
    p.name        = "io";
    p.thread_mode = UCS_THREAD_MODE_MULTI;       /* no bit: the worker is not thread-safe */
    ucp_worker_create(context, &p, &worker);     /* UCS_OK */
    /* clang-format on */
    return worker;
}
