// Stands between UCP's active message callbacks and the caller's handlers.
#pragma once

#include <chrono>
#include <list>
#include <map>
#include <rdmaflags/ucp/callback.hpp>
#include <rdmaflags/ucp/message.hpp>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCP)

inline constexpr const char* am_recv_call = "ucp_worker_set_am_recv_handler";
inline constexpr const char* am_legacy_call = "ucp_worker_set_am_handler";
inline constexpr const char* am_fetch_call = "ucp_am_recv_data_nbx";

/// A Worker and its kept messages share it. UCX runs one worker's callbacks on one thread at a
/// time, so what they touch needs no lock. They nest when a handler sends to its own worker.
class Dispatcher final : public Lender {
public:
    using Handler = Callback<ucp::Message&>;
    using Lender::Lender;

    ~Dispatcher() override {
        release(take_returned());
        if (owned) {
            ucp_worker_destroy(worker);
        }
    }

    ucs_status_t set_handler(bool legacy, unsigned id, Handler handler, ucp::AmCbFlags flags) {
        Slot& slot = slots_.try_emplace(id, Slot{this, id, legacy, {}}).first->second;
        const ucs_status_t status =
            legacy ? ucp_worker_set_am_handler(worker, id & UINT16_MAX, on_legacy_message, &slot,
                                               flags.bits())
                   : set_c_handler(id, on_message, &slot, flags);
        if (status == UCS_OK) {
            slot.legacy = legacy;
            replace(slot.handler, std::move(handler));
        }
        return status;
    }

    void remove_handler(unsigned id) noexcept {
        if (const auto at = slots_.find(id); at != slots_.end() && at->second.handler.function) {
            clear_id(id);
            replace(at->second.handler, {});
        }
    }

    void clear_id(unsigned id) const noexcept { set_c_handler(id, nullptr, nullptr, {}); }

    /// A handler that is replaced may be the one that is running.
    template <class Argument>
    void replace(Callback<Argument>& handler, Callback<Argument> next) noexcept {
        std::swap(handler, next);
        if (in_callback()) {
            retired_.push_back(std::move(next.function));
        }
    }

    unsigned progress() noexcept {
        // UCX forbids progress inside a callback.
        if (in_callback()) {
            return 0;
        }
        // Taken first: once the call is over, so are all callbacks that had begun before it.
        const std::vector<void*> returned = take_returned();
        const unsigned events = ucp_worker_progress(worker);
        release(returned);
        if (self_) {
            const KeepAlive last = std::move(self_);
            settle();
        }
        return events;
    }

    /// The Worker is going. Its handlers go with it, since they may hold kept messages.
    void close() noexcept {
        for (const auto& [id, slot] : slots_) {
            remove_handler(id);
        }
        replace(error_handler, {});
        closer_ = std::this_thread::get_id();
        if (in_callback()) {
            self_ = shared_from_this();
        } else {
            settle();
        }
        for (Fetch& fetch : fetches_) {
            fetch.dispatcher = owned ? nullptr : shared_from_this();
        }
        if (weak_from_this().use_count() > 1) {
            thread_local const AtThreadExit at_thread_exit;
        }
        close_waiting();
    }

    Callback<const Error&> error_handler;
    /// False if the context is known to lack the feature. A raw one does not tell.
    bool may_have_am = true;

private:
    /// The argument of a C callback. It stays in place when its handler is replaced.
    struct Slot {
        Dispatcher* dispatcher;
        unsigned id;
        bool legacy;
        Handler handler;
    };

    /// A rendezvous message on its way.
    struct Fetch {
        Slot* slot;
        Received message;
        std::string header;
        std::list<Fetch>::iterator position = {};
        /// Set when the caller's raw worker goes on without the Worker.
        KeepAlive dispatcher = nullptr;
    };

    ucs_status_t set_c_handler(unsigned id, ucp_am_recv_callback_t callback, Slot* slot,
                               ucp::AmCbFlags flags) const noexcept {
        ucp_am_handler_param_t param{};
        param.field_mask = UCP_AM_HANDLER_PARAM_FIELD_ID | UCP_AM_HANDLER_PARAM_FIELD_FLAGS |
                           UCP_AM_HANDLER_PARAM_FIELD_CB | UCP_AM_HANDLER_PARAM_FIELD_ARG;
        param.id = id;
        param.flags = flags.bits();
        param.cb = callback;
        param.arg = slot;
        return ucp_worker_set_am_recv_handler(worker, &param);
    }

    /// UCX aborts if a worker is destroyed while it is reading a message. A fetch that waits for
    /// its sender may never end, but that kind UCX can cancel.
    void settle() noexcept {
        using Clock = std::chrono::steady_clock;
        const auto limit = Clock::now() + std::chrono::milliseconds(250);
        while (!fetches_.empty() && (ucp_worker_progress(worker) != 0 || Clock::now() < limit)) {
        }
        release(take_returned());
    }

    /// Each C callback does its work through this.
    template <class Work>
    ucs_status_t as_callback(Work work) noexcept {
        if (depth_++ == 0) {
            calling_thread_.store(std::this_thread::get_id(), std::memory_order_relaxed);
            release(take_returned());
        }
        const ucs_status_t answer = work(*this);
        // Destroying one handler may retire another.
        while (depth_ == 1 && !retired_.empty()) {
            const std::vector<KeepAlive> unused = std::exchange(retired_, {});
        }
        if (--depth_ == 0) {
            calling_thread_.store({}, std::memory_order_relaxed);
        }
        return answer;
    }

    [[nodiscard]] bool in_callback() const noexcept {
        const std::thread::id thread = calling_thread_.load(std::memory_order_relaxed);
        return thread != std::thread::id() && thread == std::this_thread::get_id();
    }

    static ucs_status_t on_message(void* argument, const void* header, std::size_t header_size,
                                   void* data, std::size_t size,
                                   const ucp_am_recv_param_t* param) noexcept {
        Slot& slot = *static_cast<Slot*>(argument);
        return slot.dispatcher->as_callback([&](Dispatcher& self) {
            const auto facts = from_c<ucp::AmRecvAttrs>(param->recv_attr);
            const bool has_reply = facts.contains(UCP_AM_RECV_ATTR_FIELD_REPLY_EP);
            const std::string_view text(static_cast<const char*>(header), header_size);
            Received message{data, size, text, has_reply ? param->reply_ep : nullptr, facts};
            return facts.contains(UCP_AM_RECV_ATTR_FLAG_RNDV) ? self.fetch(slot, message)
                                                              : self.deliver(slot, message);
        });
    }

    static ucs_status_t on_legacy_message(void* argument, void* data, std::size_t size,
                                          ucp_ep_h reply_ep, unsigned bits) noexcept {
        Slot& slot = *static_cast<Slot*>(argument);
        return slot.dispatcher->as_callback([&](Dispatcher& self) {
            // A UCX built without checks passes a rendezvous to this callback with the arguments of
            // the newer one: its header as the data, and its size as the flags.
            const auto flags = ucp::CbParamFlags::from_bits_retain(bits);
            if (data == nullptr || (flags - UCP_CB_PARAM_FLAG_DATA).unknown_bits() != 0) {
                return self.report(am_legacy_call, slot, UCS_ERR_INVALID_PARAM,
                                   "this handler can't take a rendezvous message");
            }
            Received message{data, size, {}, reply_ep, {}};
            message.attributes.set(UCP_AM_RECV_ATTR_FLAG_DATA,
                                   flags.contains(UCP_CB_PARAM_FLAG_DATA));
            message.attributes.set(UCP_AM_RECV_ATTR_FIELD_REPLY_EP, reply_ep != nullptr);
            return self.deliver(slot, message);
        });
    }

    /// Gives what the C callback must return.
    ucs_status_t deliver(const Slot& slot, Received& received) noexcept {
        ucp::Message message(*this, received);
        if (void* const handler = slot.handler.function.get()) {
            if (const auto thrown = slot.handler.call(handler, message)) {
                report(slot.legacy ? am_legacy_call : am_recv_call, slot, UCS_ERR_REJECTED,
                       "the handler threw: " + *thrown);
            }
        }
        return received.owner && message.flags() ? UCS_INPROGRESS : UCS_OK;
    }

    /// Starts to fetch the data that `notice` announces.
    ucs_status_t fetch(Slot& slot, Received& notice) noexcept {
        if (!notice.allocate(alignment)) {
            return report(am_fetch_call, slot, UCS_ERR_NO_MEMORY,
                          "no memory for " + std::to_string(notice.size) + " bytes");
        }
        Fetch& started = fetches_.emplace_front(Fetch{&slot, notice, std::string(notice.header)});
        started.position = fetches_.begin();
        started.message.data = notice.owner.get();
        started.message.header = started.header;
        // With a request, on_fetched runs, and it may do so before this call returns.
        ucp_request_param_t param{};
        param.op_attr_mask = UCP_OP_ATTR_FIELD_CALLBACK | UCP_OP_ATTR_FIELD_USER_DATA;
        param.cb.recv_am = on_fetched;
        param.user_data = &started;
        void* const request =
            ucp_am_recv_data_nbx(worker, notice.data, notice.owner.get(), notice.size, &param);
        return UCS_PTR_IS_PTR(request) ? UCS_OK : finish(started, UCS_PTR_STATUS(request));
    }

    static void on_fetched(void* request, ucs_status_t status, std::size_t /*size*/,
                           void* argument) noexcept {
        Fetch& fetched = *static_cast<Fetch*>(argument);
        ucp_request_free(request);
        KeepAlive last = std::move(fetched.dispatcher);
        fetched.slot->dispatcher->as_callback(
            [&](Dispatcher& self) { return self.finish(fetched, status); });
    }

    ucs_status_t finish(Fetch& fetched, ucs_status_t status) noexcept {
        // Off the list first, since the handler may close the Worker.
        std::list<Fetch> done;
        done.splice(done.end(), fetches_, fetched.position);
        if (status == UCS_OK) {
            deliver(*fetched.slot, fetched.message);
        } else if (closer_ == std::thread::id()) {
            report(am_fetch_call, *fetched.slot, status, ucs_status_string(status));
        }
        return UCS_OK;
    }

    ucs_status_t report(std::string_view call, const Slot& slot, ucs_status_t status,
                        std::string_view cause) noexcept {
        const Error error = call_error(call, "id " + std::to_string(slot.id), cause, status);
        if (!error_handler.function || error_handler.call(error_handler.function.get(), error)) {
            static_cast<void>(std::fprintf(stderr, "rdmaflags: %s\n", error.message().c_str()));
        }
        return status;
    }

    unsigned depth_ = 0;
    std::atomic<std::thread::id> calling_thread_{std::thread::id()};
    std::map<unsigned, Slot> slots_;
    std::vector<KeepAlive> retired_;
    std::list<Fetch> fetches_;
    /// Set when a handler destroys the Worker, which must last until UCX has returned.
    KeepAlive self_;
};

RDMAFLAGS_DETAIL_END_NAMESPACE
