// Takes back the data that UCX lent to kept messages.
#pragma once

#include <ucp/api/ucp.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace rdmaflags::detail {

/// UCX still writes to a message's descriptor after the callback has returned, and most workers
/// are for one thread. So a kept message never releases its data itself: it gives it back here,
/// from any thread, and the worker releases it at its next safe moment.
class Lender : public std::enable_shared_from_this<Lender> {
public:
    Lender(ucp_worker_h worker, std::size_t alignment) noexcept
        : worker_(worker), alignment_(std::max(alignment, alignof(std::max_align_t))) {}

    [[nodiscard]] ucp_worker_h worker() const noexcept { return worker_; }

    /// For data that UCX does not lend, aligned as the worker's own is. Null if memory has run out.
    [[nodiscard]] std::shared_ptr<void> allocate(std::size_t size) const noexcept {
        void* data = nullptr;
        if (::posix_memalign(&data, alignment_, std::max<std::size_t>(size, 1)) != 0) {
            return nullptr;
        }
        return {data, [](void* unused) { std::free(unused); }};
    }

    /// An owner of data that UCX lets stay. It keeps the worker open.
    [[nodiscard]] std::shared_ptr<void> lend(void* data) noexcept {
        return {data, [self = shared_from_this()](void* unused) { self->give_back(unused); }};
    }

protected:
    std::vector<void*> take_returned() noexcept {
        if (!any_returned_.load(std::memory_order_relaxed)) {
            return {};
        }
        const std::lock_guard lock(mutex_);
        any_returned_.store(false, std::memory_order_relaxed);
        return std::exchange(returned_, {});
    }

    void release(const std::vector<void*>& returned) const noexcept {
        for (void* const data : returned) {
            ucp_am_data_release(worker_, data);
        }
    }

private:
    void give_back(void* data) noexcept {
        const std::lock_guard lock(mutex_);
        returned_.push_back(data);
        any_returned_.store(true, std::memory_order_relaxed);
    }

    ucp_worker_h worker_;
    std::size_t alignment_;
    std::atomic<bool> any_returned_{false};
    std::mutex mutex_;
    std::vector<void*> returned_;
};

}  // namespace rdmaflags::detail
