// Takes back the data that UCX lent to kept messages, and decides where their worker closes.
#pragma once

#include <atomic>
#include <mutex>
#include <rdmaflags/ucp/context.hpp>
#include <thread>
#include <vector>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCP)

/// UCX still writes to a message's descriptor after the callback has returned, and most workers
/// are for one thread. So a kept message never releases its data itself: it gives it back here,
/// from any thread, and the worker releases it at its next safe moment.
class Lender : public std::enable_shared_from_this<Lender> {
public:
    Lender(ucp_worker_h raw, bool is_owned) noexcept : worker(raw), owned(is_owned) {
        const std::lock_guard lock(list_mutex_);
        next_ = std::exchange(first_, this);
    }
    virtual ~Lender() = default;

    /// An owner of data that UCX lets stay. It keeps the worker open.
    [[nodiscard]] KeepAlive lend(void* data) noexcept {
        return {data, [self = shared_from_this()](void* unused) { self->give_back(unused); }};
    }

    /// The deleter. It runs wherever the last kept message goes, and calls UCX only if it may.
    static void dispose(Lender* gone) noexcept {
        const bool allowed = gone->thread_mode == UCS_THREAD_MODE_SINGLE
                                 ? gone->closer_ == std::this_thread::get_id()
                                 : gone->thread_mode == UCS_THREAD_MODE_MULTI || gone->owned;
        std::unique_lock lock(list_mutex_);
        gone->waiting_ = !allowed && gone->owned;
        if (gone->waiting_) {
            return;
        }
        find([gone](const Lender& each) { return &each == gone; }) = gone->next_;
        if (!allowed) {
            // The caller may destroy its worker from now on, so only another Worker on it can help.
            Lender* const heir =
                find([gone](const Lender& it) { return it.worker == gone->worker; });
            for (void* const data : gone->take_returned()) {
                if (heir != nullptr) {
                    heir->give_back(data);
                }
            }
        }
        lock.unlock();
        delete gone;
    }

    /// Closes the workers that wait for this thread. A caller's raw context may have gone by now.
    static void close_waiting() noexcept {
        const auto is_due = [thread = std::this_thread::get_id()](const Lender& each) {
            return each.waiting_ && each.closer_ == thread && each.context && *each.context;
        };
        std::unique_lock lock(list_mutex_);
        while (Lender* const due = find(is_due)) {
            find(is_due) = due->next_;
            lock.unlock();
            delete due;
            lock.lock();
        }
    }

    ucp_worker* const worker;
    bool owned;
    ucs_thread_mode_t thread_mode = UCS_THREAD_MODE_SINGLE;
    std::size_t alignment = alignof(std::max_align_t);
    std::shared_ptr<ucp::Context::Owner> context;

protected:
    struct AtThreadExit {
        ~AtThreadExit() { close_waiting(); }
    };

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
            ucp_am_data_release(worker, data);
        }
    }

    /// The thread that destroyed the Worker, once one has.
    std::thread::id closer_;

private:
    void give_back(void* data) noexcept {
        const std::lock_guard lock(mutex_);
        returned_.push_back(data);
        any_returned_.store(true, std::memory_order_relaxed);
    }

    template <class Matches>
    static Lender*& find(Matches matches) noexcept {
        Lender** link = &first_;
        while (*link != nullptr && !matches(**link)) {
            link = &(*link)->next_;
        }
        return *link;
    }

    /// All lenders. A standard container would be destroyed at exit, before a static Worker is.
    static inline Lender* first_ = nullptr;
    static inline std::mutex list_mutex_;
    Lender* next_;
    bool waiting_ = false;
    std::atomic<bool> any_returned_{false};
    std::mutex mutex_;
    std::vector<void*> returned_;
};

RDMAFLAGS_DETAIL_END_NAMESPACE
