/* The README's C. It compiles and returns UCS_OK, and `rdmaflags lint` finds both mistakes. */
#include <ucp/api/ucp.h>

ucp_mem_h allocate(ucp_context_h context, size_t size) {
    ucp_mem_h memh = NULL;
    /* clang-format off */
    ucp_mem_map_params_t p = {};
    p.field_mask = UCP_MEM_MAP_PARAM_FIELD_LENGTH | UCP_MEM_MAP_PARAM_FIELD_FLAGS;
    p.length     = size;
    p.flags      = UCP_MEM_MAP_ALLOCATE | UCP_MEM_MAP_PROT_LOCAL_READ;  /* another set's bit */
    p.prot       = UCP_MEM_MAP_PROT_LOCAL_READ;                         /* ignored: no mask bit */
    ucp_mem_map(context, &p, &memh);                                    /* UCS_OK */
    /* clang-format on */
    return memh;
}
