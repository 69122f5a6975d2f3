// Stands between UCP's active message callbacks and the caller's handlers.
#pragma once

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <list>
#include <map>
#include <memory>
#include <rdmaflags/detail/runtime/handle.hpp>
#include <rdmaflags/detail/runtime/ucx_errors.hpp>
#include <rdmaflags/ucp/callback.hpp>
#include <rdmaflags/ucp/lender.hpp>
#include <rdmaflags/ucp/message.hpp>
#include <rdmaflags/ucp/structs.hpp>
#include <string>
#include <thread>
#include <vector>

namespace rdmaflags::detail {

/// A Worker and its kept messages share it. UCX runs one worker's callbacks on one thread at a
/// time, so what they touch needs no lock. They nest when a handler sends to its own worker.
class Dispatcher : public Lender {
public:
    using Handler = std::unique_ptr<Callback<ucp::Message&>>;
    using ErrorHandler = std::unique_ptr<Callback<const Error&>>;
    enum class Api { Recv, Legacy };

    Dispatcher(ucp_worker_h raw, bool owned, KeepAlive context, std::size_t alignment) noexcept
        : Lender(raw, alignment), context_(std::move(context)), owned_(owned) {}
    Dispatcher(const Dispatcher&) = delete;
    Dispatcher& operator=(const Dispatcher&) = delete;
    ~Dispatcher() {
        release(take_returned());
        // This may cancel fetches, so the members must still be there.
        if (owned_) {
            ucp_worker_destroy(worker());
        }
    }

    [[nodiscard]] const KeepAlive& context() const noexcept { return context_; }

    static constexpr std::string_view call_of(Api api) noexcept {
        return api == Api::Legacy ? "ucp_worker_set_am_handler" : "ucp_worker_set_am_recv_handler";
    }

    ucs_status_t set_handler(Api api, std::uint16_t id, Handler handler, ucp::AmCbFlags flags) {
        Slot& slot = slots_.try_emplace(id, Slot{this, id, api, nullptr}).first->second;
        const ucs_status_t status =
            api == Api::Legacy
                ? ucp_worker_set_am_handler(worker(), id, on_legacy_message, &slot, flags.bits())
                : ucp_worker_set_am_recv_handler(
                      worker(),
                      ucp::AmHandlerParam{}.id(id).flags(flags).cb(on_message).arg(&slot).get());
        if (status == UCS_OK) {
            slot.api = api;
            retire(std::exchange(slot.handler, std::move(handler)));
        }
        return status;
    }

    void remove_handler(std::uint16_t id) noexcept {
        const auto found = slots_.find(id);
        if (found != slots_.end() && found->second.handler) {
            static_cast<void>(ucp_worker_set_am_recv_handler(
                worker(), ucp::AmHandlerParam{}.id(id).cb(nullptr).get()));
            retire(std::move(found->second.handler));
        }
    }

    void set_error_handler(ErrorHandler handler) noexcept {
        retire(std::exchange(error_handler_, std::move(handler)));
    }

    unsigned progress() noexcept {
        // UCX forbids progress inside a callback.
        if (in_callback()) {
            return 0;
        }
        // Taken first: once the call is over, so are all callbacks that had begun before it.
        const std::vector<void*> returned = take_returned();
        const unsigned events = ucp_worker_progress(worker());
        release(returned);
        if (self_) {
            const KeepAlive last = std::move(self_);
        }
        return events;
    }

    /// The Worker is going. Its handlers go with it, since they may hold kept messages.
    void close() noexcept {
        for (const auto& [id, slot] : slots_) {
            remove_handler(id);
        }
        set_error_handler(nullptr);
        closed_ = true;
        if (in_callback()) {
            self_ = shared_from_this();
        }
        if (!owned_) {
            for (Fetch& fetch : fetches_) {
                fetch.dispatcher = shared_from_this();
            }
        }
    }

    void disown() noexcept { owned_ = false; }

private:
    /// The argument of a C callback. It stays in place when its handler is replaced.
    struct Slot {
        Dispatcher* dispatcher;
        std::uint16_t id;
        Api api;
        Handler handler;
    };

    /// A rendezvous message on its way.
    struct Fetch {
        Slot* slot;
        std::shared_ptr<void> data;
        std::size_t size;
        std::string header;
        ucp_ep_h reply_ep;
        ucp::AmRecvAttrs attributes;
        std::list<Fetch>::iterator position;
        /// Set when the caller's raw worker goes on without the Worker.
        KeepAlive dispatcher;
    };

    /// Lasts for as long as a C callback does.
    class Entry {
    public:
        explicit Entry(Dispatcher& dispatcher) noexcept : self_(dispatcher) {
            if (self_.depth_++ == 0) {
                self_.calling_thread_.store(std::this_thread::get_id(), std::memory_order_relaxed);
                self_.release(self_.take_returned());
            }
        }
        Entry(const Entry&) = delete;
        Entry& operator=(const Entry&) = delete;
        ~Entry() {
            // Destroying one handler may retire another.
            while (self_.depth_ == 1 && !self_.retired_.empty()) {
                const std::vector<KeepAlive> unused = std::exchange(self_.retired_, {});
            }
            if (--self_.depth_ == 0) {
                self_.calling_thread_.store({}, std::memory_order_relaxed);
            }
        }

    private:
        Dispatcher& self_;
    };

    [[nodiscard]] bool in_callback() const noexcept {
        const std::thread::id thread = calling_thread_.load(std::memory_order_relaxed);
        return thread != std::thread::id() && thread == std::this_thread::get_id();
    }

    /// A handler that is replaced may be the one that is running.
    template <class Argument>
    void retire(std::unique_ptr<Callback<Argument>> handler) noexcept {
        if (in_callback()) {
            retired_.emplace_back(std::move(handler));
        }
    }

    static ucs_status_t on_message(void* argument, const void* header, std::size_t header_size,
                                   void* data, std::size_t size,
                                   const ucp_am_recv_param_t* param) noexcept {
        Slot& slot = *static_cast<Slot*>(argument);
        Dispatcher& self = *slot.dispatcher;
        const Entry entry(self);
        const auto received = view(*param);
        ucp::Message message(self, data, size, {static_cast<const char*>(header), header_size},
                             received.reply_ep().value_or(nullptr), received.mask());
        return received.rndv() ? self.fetch(slot, message) : self.deliver(slot, message);
    }

    static ucs_status_t on_legacy_message(void* argument, void* data, std::size_t size,
                                          ucp_ep_h reply_ep, unsigned bits) noexcept {
        Slot& slot = *static_cast<Slot*>(argument);
        Dispatcher& self = *slot.dispatcher;
        const Entry entry(self);
        // A UCX built without checks passes a rendezvous to this callback with the arguments of the
        // newer one: its header as the data, and its size as the flags. One with checks refuses it.
        const auto flags = ucp::CbParamFlags::from_bits_retain(bits);
        if (data == nullptr || flags.unknown_bits() != 0) {
            self.report(call_of(Api::Legacy), slot, "this handler can't take a rendezvous message",
                        UCS_ERR_INVALID_PARAM);
            return UCS_ERR_INVALID_PARAM;
        }
        ucp::Message message(
            self, data, size, {}, reply_ep,
            ucp::AmRecvAttrs{}
                .with(ucp::AmRecvAttr::Data, flags.contains(ucp::CbParamFlag::Data))
                .with(ucp::AmRecvAttr::ReplyEp, reply_ep != nullptr));
        return self.deliver(slot, message);
    }

    ucs_status_t deliver(const Slot& slot, ucp::Message& message) noexcept {
        if (slot.handler) {
            if (const auto thrown = slot.handler->call(message)) {
                report(call_of(slot.api), slot, "the handler threw: " + *thrown, UCS_ERR_REJECTED);
            }
        }
        return message.answer();
    }

    static constexpr std::string_view fetch_call = "ucp_am_recv_data_nbx";

    /// Starts to fetch the data that `notice` announces.
    ucs_status_t fetch(Slot& slot, const ucp::Message& notice) noexcept {
        std::shared_ptr<void> data = allocate(notice.size());
        if (!data) {
            report(fetch_call, slot, "no memory for " + std::to_string(notice.size()) + " bytes",
                   UCS_ERR_NO_MEMORY);
            return UCS_ERR_NO_MEMORY;
        }
        fetches_.push_front({&slot,
                             std::move(data),
                             notice.size(),
                             std::string(notice.header()),
                             notice.reply_ep(),
                             notice.attributes(),
                             {},
                             nullptr});
        Fetch& started = fetches_.front();
        started.position = fetches_.begin();
        // With a request, on_fetched runs, and it may do so before this call returns.
        void* const request = ucp_am_recv_data_nbx(
            worker(), notice.data_, started.data.get(), started.size,
            ucp::RequestParam{}.cb_recv_am(on_fetched).user_data(&started).get());
        if (!UCS_PTR_IS_PTR(request)) {
            finish(started, UCS_PTR_STATUS(request));
        }
        return UCS_OK;
    }

    static void on_fetched(void* request, ucs_status_t status, std::size_t /*size*/,
                           void* argument) noexcept {
        Fetch& fetched = *static_cast<Fetch*>(argument);
        Dispatcher& self = *fetched.slot->dispatcher;
        const KeepAlive last = std::move(fetched.dispatcher);
        ucp_request_free(request);
        const Entry entry(self);
        self.finish(fetched, status);
    }

    void finish(Fetch& fetched, ucs_status_t status) noexcept {
        const Fetch done = std::move(fetched);
        fetches_.erase(done.position);
        if (status == UCS_OK) {
            ucp::Message message(*this, done.data.get(), done.size, done.header, done.reply_ep,
                                 done.attributes, done.data);
            deliver(*done.slot, message);
        } else if (!closed_) {
            report(fetch_call, *done.slot, ucs_status_string(status), status);
        }
    }

    void report(std::string_view call, const Slot& slot, std::string_view cause,
                ucs_status_t status) noexcept {
        const Error error = call_error(call, "id " + std::to_string(slot.id), cause, status);
        if (!error_handler_ || error_handler_->call(error)) {
            static_cast<void>(std::fprintf(stderr, "rdmaflags: %s\n", error.message().c_str()));
        }
    }

    KeepAlive context_;
    bool owned_;
    bool closed_ = false;
    unsigned depth_ = 0;
    std::atomic<std::thread::id> calling_thread_{std::thread::id()};
    std::map<std::uint16_t, Slot> slots_;
    ErrorHandler error_handler_;
    std::vector<KeepAlive> retired_;
    std::list<Fetch> fetches_;
    /// Set when a handler destroys the Worker, which must last until UCX has returned.
    KeepAlive self_;
};

}  // namespace rdmaflags::detail
