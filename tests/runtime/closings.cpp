#include "closings.hpp"

#include <ucp/api/ucp.h>
#include <uct/api/uct.h>

#include <mutex>
#include <utility>

namespace {

std::mutex mutex;
testing::Calls closing_calls;
testing::Threads callers;

void note(const char* call) {
    const std::lock_guard lock(mutex);
    closing_calls.emplace_back(call);
    callers.insert(std::this_thread::get_id());
}

}  // namespace

testing::Calls testing::closings() {
    const std::lock_guard lock(mutex);
    return std::exchange(closing_calls, {});
}

testing::Threads testing::closing_threads() {
    const std::lock_guard lock(mutex);
    return std::exchange(callers, {});
}

// The linker's --wrap sends the program's own calls here, and not those that UCX makes itself.
#define NOTE(NAME, PARAMETERS, ARGUMENTS)                              \
    extern "C" decltype(NAME) __real_##NAME, __wrap_##NAME;            \
    auto __wrap_##NAME PARAMETERS->decltype(__real_##NAME ARGUMENTS) { \
        note(#NAME);                                                   \
        return __real_##NAME ARGUMENTS;                                \
    }

NOTE(ucp_am_data_release, (ucp_worker_h worker, void* data), (worker, data))
NOTE(ucp_cleanup, (ucp_context_h context), (context))
NOTE(ucp_mem_unmap, (ucp_context_h context, ucp_mem_h memory), (context, memory))
NOTE(ucp_worker_destroy, (ucp_worker_h worker), (worker))
NOTE(uct_iface_close, (uct_iface_h iface), (iface))
NOTE(uct_md_close, (uct_md_h domain), (domain))
NOTE(uct_md_mem_dereg, (uct_md_h domain, uct_mem_h memory), (domain, memory))
NOTE(uct_mem_free, (const uct_allocated_memory_t* memory), (memory))
NOTE(uct_worker_destroy, (uct_worker_h worker), (worker))
