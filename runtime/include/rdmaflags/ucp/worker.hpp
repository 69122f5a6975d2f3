// A UCP worker, and its handlers for active messages.
#pragma once

#include <cstdint>
#include <memory>
#include <rdmaflags/ucp/context.hpp>
#include <rdmaflags/ucp/dispatcher.hpp>
#include <string>
#include <type_traits>
#include <utility>

namespace rdmaflags::ucp {

/// A `ucp_worker_h`. Its handlers go with it, but its kept messages keep the worker open.
class Worker {
public:
    Worker() noexcept = default;
    Worker(Worker&&) noexcept = default;
    Worker& operator=(Worker&& other) noexcept {
        Worker old(std::move(other));
        context_.swap(old.context_);
        dispatcher_.swap(old.dispatcher_);
        return *this;
    }
    ~Worker() {
        if (dispatcher_) {
            dispatcher_->close();
        }
    }

    static Result<Worker> create(detail::Parent<Context> context, const WorkerParams& params = {}) {
        constexpr std::string_view call = "ucp_worker_create";
        const WorkerParamsFields mask = params.mask();
        const WorkerFlags flags = detail::or_none(params.flags());
        const WakeupEventTypes events = detail::or_none(params.events());
        const std::size_t alignment = params.am_alignment().value_or(1);
        if (detail::lacking(mask) || detail::lacking(flags) || detail::lacking(events)) {
            return detail::ucx_lacks(call, mask, flags, events);
        }
        if (context.get() == nullptr) {
            return detail::invalid(call, mask, detail::no_context);
        }
        if (!detail::is_single_bit(alignment)) {
            return detail::invalid(call, mask, "am_alignment is not a power of two");
        }
        ucp_worker_h raw = nullptr;
        if (const ucs_status_t status = ucp_worker_create(context.get(), params.get(), &raw);
            status != UCS_OK) {
            return detail::ucx_error(call, mask, status);
        }
        Worker worker(raw, true, context.keep_alive(), alignment);
        // A UCX built without threads gives a lesser mode, and says nothing.
        if (params.thread_mode() == UCS_THREAD_MODE_MULTI &&
            worker.query(WorkerAttrField::ThreadMode).thread_mode() != UCS_THREAD_MODE_MULTI) {
            return detail::call_error(call, mask, "this UCX has no UCS_THREAD_MODE_MULTI",
                                      UCS_ERR_UNSUPPORTED);
        }
        return worker;
    }

    /// For handlers on the caller's own worker, which must outlive this and its kept messages.
    [[nodiscard]] static Worker borrow(ucp_worker_h raw) {
        return raw == nullptr ? Worker() : Worker(raw, false, nullptr, 1);
    }

    /// Null if it is empty: newly declared, moved from or released.
    [[nodiscard]] ucp_worker_h get() const noexcept {
        return dispatcher_ ? dispatcher_->worker() : nullptr;
    }
    explicit operator bool() const noexcept { return dispatcher_ != nullptr; }

    /// Removes the handlers, and leaves the closing to the caller, who must wait until the kept
    /// messages are gone. The context stays open for as long as this object lasts.
    [[nodiscard]] ucp_worker_h release() noexcept {
        ucp_worker_h raw = get();
        if (const auto dispatcher = std::move(dispatcher_)) {
            context_ = dispatcher->context();
            dispatcher->disown();
            dispatcher->close();
        }
        return raw;
    }

    /// ucp_worker_progress, after which it releases the data of the kept messages that are gone.
    /// Inside a handler, where UCX forbids it, it does nothing.
    unsigned progress() noexcept { return dispatcher_ ? dispatcher_->progress() : 0; }

    /// Has `handler(Message&)` called with each whole message of this id, in place of any earlier
    /// handler. No other thread may use the worker meanwhile.
    template <class Handler>
    Result<void> on_message(unsigned id, Handler handler, AmCbFlags flags = {}) {
        return set_handler(Api::Recv, id, wrap(std::move(handler)), flags);
    }

    /// The same through ucp_worker_set_am_handler, which takes no header and no rendezvous.
    template <class Handler>
    Result<void> on_legacy_message(unsigned id, Handler handler, AmCbFlags flags = {}) {
        return set_handler(Api::Legacy, id, wrap(std::move(handler)), flags);
    }

    void remove_handler(unsigned id) noexcept {
        if (dispatcher_ && id <= UINT16_MAX) {
            dispatcher_->remove_handler(static_cast<std::uint16_t>(id));
        }
    }

    /// Has `handler(const Error&)` called when a message's handler throws, or its data can't be
    /// fetched. Without one, the error goes to standard error.
    template <class Handler>
    void on_error(Handler handler) {
        if (dispatcher_) {
            dispatcher_->set_error_handler(detail::make_callback<const Error&>(std::move(handler)));
        }
    }

private:
    using Api = detail::Dispatcher::Api;

    Worker(ucp_worker_h raw, bool owned, detail::KeepAlive context, std::size_t alignment)
        : dispatcher_(
              std::make_shared<detail::Dispatcher>(raw, owned, std::move(context), alignment)) {}

    template <class Handler>
    static detail::Dispatcher::Handler wrap(Handler handler) {
        static_assert(std::is_invocable_v<Handler&, Message&>, "a handler takes a ucp::Message&");
        return detail::make_callback<Message&>(std::move(handler));
    }

    /// Only a query for the address can fail.
    [[nodiscard]] WorkerAttr query(WorkerAttrFields fields) const noexcept {
        WorkerAttr attributes{fields};
        static_cast<void>(ucp_worker_query(get(), attributes.get()));
        return attributes;
    }

    Result<void> set_handler(Api api, unsigned id, detail::Dispatcher::Handler handler,
                             AmCbFlags flags) {
        const std::string_view call = detail::Dispatcher::call_of(api);
        flags |= AmCbFlag::WholeMsg;
        if (detail::lacking(flags)) {
            return detail::ucx_lacks(call, flags);
        }
        if (!dispatcher_) {
            return detail::invalid(call, flags, "the worker's handle is empty");
        }
        if (id > UINT16_MAX) {
            return detail::invalid(call, flags, "the id " + std::to_string(id) + " is above 65535");
        }
        // A raw context does not tell its features, but without Am there is no room for a header.
        if (query(WorkerAttrField::MaxAmHeader).max_am_header() == 0U) {
            return detail::invalid(call, flags, "the context was made without the feature Am");
        }
        const ucs_status_t status = dispatcher_->set_handler(api, static_cast<std::uint16_t>(id),
                                                             std::move(handler), flags);
        if (status != UCS_OK) {
            return detail::ucx_error(call, flags, status);
        }
        return {};
    }

    /// Only after `release`.
    detail::KeepAlive context_;
    std::shared_ptr<detail::Dispatcher> dispatcher_;
};

}  // namespace rdmaflags::ucp
