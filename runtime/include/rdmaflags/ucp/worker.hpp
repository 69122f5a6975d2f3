// A UCP worker, and its handlers for active messages.
#pragma once

#include <rdmaflags/ucp/dispatcher.hpp>

RDMAFLAGS_DETAIL_NAMESPACE(ucp, UCP)

/// A `ucp_worker_h`. Its handlers go with it, but its kept messages keep the worker open.
class Worker {
public:
    Worker() noexcept = default;
    Worker(Worker&&) noexcept = default;
    Worker& operator=(Worker&&) noexcept = default;

    static Result<Worker> create(detail::Parent<Context> context,
                                 const Builder<ucp_worker_params_t>& params = {}) {
        constexpr std::string_view call = "ucp_worker_create";
        const WorkerParamsFields mask = params.mask();
        using C = ucp_worker_params_t;
        const C& c = *params.get();
        const auto flags =
            detail::given_flags<WorkerFlags>(c, UCP_WORKER_PARAM_FIELD_FLAGS, &C::flags);
        const auto events =
            detail::given_flags<WakeupEventTypes>(c, UCP_WORKER_PARAM_FIELD_EVENTS, &C::events);
        const std::size_t alignment =
            mask.contains(UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT) ? c.am_alignment : 1;
        if (detail::lacking(mask) || detail::lacking(flags) || detail::lacking(events)) {
            return detail::ucx_lacks(call, mask, flags, events);
        }
        if (context.get() == nullptr) {
            return detail::invalid(call, mask, detail::no_context);
        }
        if (!detail::is_single_bit(alignment)) {
            return detail::invalid(call, mask, "am_alignment is not a power of two");
        }
        detail::Lender::close_waiting();
        ucp_worker_h raw = nullptr;
        if (const ucs_status_t status = ucp_worker_create(context.get(), params.get(), &raw);
            status != UCS_OK) {
            return detail::ucx_error(call, mask, status);
        }
        Worker worker(raw, true);
        detail::Dispatcher& made = *worker.dispatcher_;
        made.context = context.keep_alive();
        made.alignment = alignment > made.alignment ? alignment : made.alignment;
        // A UCX built without threads gives a lesser mode, and says nothing.
        if (detail::given(c, UCP_WORKER_PARAM_FIELD_THREAD_MODE, &C::thread_mode) ==
                UCS_THREAD_MODE_MULTI &&
            made.thread_mode != UCS_THREAD_MODE_MULTI) {
            return detail::call_error(call, mask, "this UCX has no UCS_THREAD_MODE_MULTI",
                                      UCS_ERR_UNSUPPORTED);
        }
        const Context* const ours = context.owner();
        made.may_have_am = ours == nullptr || ours->features().contains(UCP_FEATURE_AM);
        // These releases index their table of handlers with a message's id before they check it,
        // and the older ones leave new entries uninitialised.
        if (UCP_API_VERSION < UCP_VERSION(1, 21) &&
            (ours != nullptr ? made.may_have_am : worker.has_header_room())) {
            for (unsigned id = UINT16_MAX + 1; id-- > 0;) {
                made.clear_id(id);
            }
        }
        return worker;
    }

    /// For handlers on the caller's own worker, which must outlive this and its kept messages.
    [[nodiscard]] static Worker borrow(ucp_worker_h raw) {
        return raw == nullptr ? Worker() : Worker(raw, false);
    }

    /// Null if it is empty: newly declared, moved from or released.
    [[nodiscard]] ucp_worker_h get() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return dispatcher_ ? dispatcher_->worker : nullptr;
    }
    explicit operator bool() const noexcept { return dispatcher_ != nullptr; }

    /// Removes the handlers, and leaves the closing to the caller, who must wait until the kept
    /// messages are gone. The context stays open for as long as this object lasts.
    [[nodiscard]] ucp_worker_h release() noexcept {
        ucp_worker_h raw = get();
        if (dispatcher_) {
            context_ = dispatcher_->context;
            dispatcher_->owned = false;
            dispatcher_.reset();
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
        return set_handler(false, id, std::move(handler), flags);
    }

    /// The same through ucp_worker_set_am_handler, which takes no header and no rendezvous.
    template <class Handler>
    Result<void> on_legacy_message(unsigned id, Handler handler, AmCbFlags flags = {}) {
        return set_handler(true, id, std::move(handler), flags);
    }

    void remove_handler(unsigned id) noexcept {
        if (dispatcher_) {
            dispatcher_->remove_handler(id);
        }
    }

    /// Has `handler(const Error&)` called when a message's handler throws, or its data can't be
    /// fetched. Without one, the error goes to standard error.
    template <class Handler>
    void on_error(Handler handler) {
        if (dispatcher_) {
            dispatcher_->replace(dispatcher_->error_handler,
                                 detail::Callback<const Error&>::of(std::move(handler)));
        }
    }

private:
    /// Kept messages hold `shared`. The Worker's own pointer closes it, and then lets go of it.
    Worker(ucp_worker_h raw, bool owned) {
        auto* const made = new detail::Dispatcher(raw, owned);
        const std::shared_ptr<detail::Dispatcher> shared(made, detail::Lender::dispose);
        dispatcher_.reset(made, [shared](auto* /*made*/) { shared->close(); });
        dispatcher_->thread_mode = query(UCP_WORKER_ATTR_FIELD_THREAD_MODE).thread_mode;
    }

    /// Only a query for the address can fail.
    [[nodiscard]] ucp_worker_attr_t query(std::uint64_t fields) const noexcept {
        ucp_worker_attr_t attributes{};
        attributes.field_mask = fields;
        static_cast<void>(ucp_worker_query(get(), &attributes));
        return attributes;
    }

    /// Never without the feature Am. With it, always, unless a transport's segments are tiny.
    [[nodiscard]] bool has_header_room() const noexcept {
        return query(UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER).max_am_header != 0;
    }

    template <class Handler>
    Result<void> set_handler(bool legacy, unsigned id, Handler handler, AmCbFlags flags) {
        static_assert(std::is_invocable_v<Handler&, Message&>, "a handler takes a ucp::Message&");
        const std::string_view call = legacy ? detail::am_legacy_call : detail::am_recv_call;
        flags |= UCP_AM_FLAG_WHOLE_MSG;
        if (detail::lacking(flags)) {
            return detail::ucx_lacks(call, flags);
        }
        if (!dispatcher_) {
            return detail::invalid(call, flags, "the worker's handle is empty");
        }
        if (id > UINT16_MAX) {
            return detail::invalid(call, flags, "the id " + std::to_string(id) + " is above 65535");
        }
        ucs_status_t status = UCS_ERR_INVALID_PARAM;
        if (dispatcher_->may_have_am) {
            const auto callback = detail::Callback<Message&>::of(std::move(handler));
            status = dispatcher_->set_handler(legacy, id, callback, flags);
        }
        if (status == UCS_ERR_INVALID_PARAM && !has_header_room()) {
            return detail::invalid(call, flags, "the context was made without the feature Am");
        }
        return status == UCS_OK ? Result<void>() : detail::ucx_error(call, flags, status);
    }

    /// Only after `release`.
    detail::KeepAlive context_;
    std::shared_ptr<detail::Dispatcher> dispatcher_;
};

RDMAFLAGS_DETAIL_END_NAMESPACE
