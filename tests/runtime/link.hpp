// A worker that receives active messages, and an endpoint that sends to it.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "closings.hpp"
#include "ucp_context.hpp"

namespace testing {

namespace ucp = rdmaflags::ucp;
using Send = ucp::SendAmFlag;

inline constexpr unsigned id = 7;
inline const Calls one_release{"ucp_am_data_release"};

inline std::string pattern(std::size_t size, std::size_t seed = 0) {
    std::string bytes(size, '\0');
    for (std::size_t i = 0; i < size; ++i) {
        bytes[i] = static_cast<char>((i + seed) % 251);
    }
    return bytes;
}

/// An endpoint to `receiver`, from a second worker or, over `self`, from the same one.
class Link {
public:
    explicit Link(const std::string& transport, const ucp::WorkerParams& params = {})
        : Link(local_context(ucp::Feature::Am, transport), transport == "self", params) {}

    /// `context` is a Context or a raw one.
    template <class Context>
    Link(const Context& context, bool to_itself, const ucp::WorkerParams& params = {}) {
        receiver = must(ucp::Worker::create(context, params));
        if (!to_itself) {
            sender = must(ucp::Worker::create(context));
        }
        ucp::WorkerAttr attr{ucp::WorkerAttrField::Address};
        REQUIRE(ucp_worker_query(receiver.get(), attr.get()) == UCS_OK);
        REQUIRE(ucp_ep_create(sender ? sender.get() : receiver.get(),
                              ucp::EpParams{}.address(*attr.address()).get(), &ep) == UCS_OK);
        ucp_worker_release_address(receiver.get(), *attr.address());
        REQUIRE(wait(ucp_ep_flush_nbx(ep, ucp::RequestParam{}.get())) == UCS_OK);
        closings();
    }

    template <class Done>
    void progress_until(Done done) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
        while (!done()) {
            sender.progress();
            receiver.progress();
            if (borrowed != nullptr) {
                ucp_worker_progress(borrowed);
            }
            if (std::chrono::steady_clock::now() > deadline) {
                FAIL("nothing arrived");
            }
        }
    }

    ucs_status_t wait(ucs_status_ptr_t request) {
        if (!UCS_PTR_IS_PTR(request)) {
            return UCS_PTR_STATUS(request);
        }
        progress_until([&] { return ucp_request_check_status(request) != UCS_INPROGRESS; });
        const ucs_status_t status = ucp_request_check_status(request);
        ucp_request_free(request);
        return status;
    }

    [[nodiscard]] ucs_status_ptr_t start(const std::string& bytes,
                                         ucp::SendAmFlags flags = Send::Eager,
                                         std::string_view header = {}) const {
        return ucp_am_send_nbx(ep, sent_id, header.data(), header.size(), bytes.data(),
                               bytes.size(), ucp::RequestParam{}.flags(flags).get());
    }

    void start_and_forget(const std::string& bytes, ucp::SendAmFlags flags = Send::Eager) const {
        if (void* const request = start(bytes, flags); UCS_PTR_IS_PTR(request)) {
            ucp_request_free(request);
        }
    }

    ucs_status_t send(const std::string& bytes, ucp::SendAmFlags flags = Send::Eager,
                      std::string_view header = {}) {
        return wait(start(bytes, flags, header));
    }

    /// Sends it, and waits until `kept` has grown.
    void deliver(const std::string& bytes, ucp::SendAmFlags flags = Send::Eager,
                 std::string_view header = {}) {
        const std::size_t before = kept.size();
        REQUIRE(send(bytes, flags, header) == UCS_OK);
        progress_until([&] { return kept.size() > before; });
    }

    /// A handler that keeps each message, and notes what it saw of the last.
    auto keeper() {
        return [this](ucp::Message& message) {
            kept.push_back(message.keep());
            last = {message.flags(), message.attributes(), std::string(message.header()),
                    message.reply_ep(), kept.back().data() != message.data()};
        };
    }

    ucp::Worker receiver;
    ucp::Worker sender;
    /// A raw worker that the runtime does not progress.
    ucp_worker_h borrowed = nullptr;
    ucp_ep_h ep = nullptr;
    unsigned sent_id = id;
    std::vector<ucp::KeptMessage> kept;
    struct {
        ucp::CbParamFlags flags;
        ucp::AmRecvAttrs attributes;
        std::string header;
        ucp_ep_h reply_ep;
        bool copied;
    } last{};
};

}  // namespace testing
