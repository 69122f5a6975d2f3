// QUERIES queries, from 1 to 5. Each is of another struct, so that they share the least.
#include <rdmaflags/ucp/calls.hpp>

namespace ucp = rdmaflags::ucp;

size_t length_of(ucp_mem_h memory) {
    const auto attr = ucp::mem_query<ucp::MemAttrField::Length>(memory);
    return attr ? attr->length() : 0;
}

#if QUERIES >= 2
size_t header_of(ucp_worker_h worker) {
    const auto attr = ucp::worker_query<ucp::WorkerAttrField::MaxAmHeader>(worker);
    return attr ? attr->max_am_header() : 0;
}
#endif

#if QUERIES >= 3
size_t request_size_of(ucp_context_h context) {
    const auto attr = ucp::context_query<ucp::ContextAttrField::RequestSize>(context);
    return attr ? attr->request_size() : 0;
}
#endif

#if QUERIES >= 4
bool allows_threads() {
    const auto attr = ucp::lib_query<ucp::LibAttrField::MaxThreadLevel>();
    return attr && attr->max_thread_level() == UCS_THREAD_MODE_MULTI;
}
#endif

#if QUERIES >= 5
int family_of(ucp_listener_h listener) {
    const auto attr = ucp::listener_query<ucp::ListenerAttrField::Sockaddr>(listener);
    return attr ? attr->sockaddr().ss_family : 0;
}
#endif
