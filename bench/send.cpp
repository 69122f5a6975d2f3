// A loop of real ucp_tag_send_nbx calls, with parameters from builders and from hand-written C.
#include <benchmark/benchmark.h>

#include <cstdint>
#include <rdmaflags/ucp.hpp>
#include <rdmaflags/ucp/calls.hpp>
#include <stdexcept>

namespace {

namespace ucp = rdmaflags::ucp;

void require(ucs_status_t status) {
    if (status != UCS_OK) {
        throw std::runtime_error(ucs_status_string(status));
    }
}

/// A worker that sends to itself. No transport is faster, so none would show an overhead better.
class Loopback {
public:
    Loopback() {
        ucp_config_t* config = nullptr;
        require(ucp_config_read(nullptr, nullptr, &config));
        require(ucp_config_modify(config, "TLS", "self"));
        require(ucp_init(ucp::Params{}.features(ucp::Feature::Tag).get(), config, &context_));
        ucp_config_release(config);
        require(ucp_worker_create(context_, ucp::WorkerParams{}.get(), &worker_));
        ucp_address_t* address = nullptr;
        std::size_t size = 0;
        require(ucp_worker_get_address(worker_, &address, &size));
        require(ucp_ep_create(worker_, ucp::EpParams{}.address(address).get(), &endpoint_));
        ucp_worker_release_address(worker_, address);
    }
    Loopback(const Loopback&) = delete;
    Loopback& operator=(const Loopback&) = delete;
    ~Loopback() {
        ucp_worker_destroy(worker_);
        ucp_cleanup(context_);
    }

    [[nodiscard]] ucp_ep_h endpoint() const { return endpoint_; }

    /// Takes the message that has arrived, so that none pile up.
    [[nodiscard]] std::uint64_t receive() const {
        static const ucp_request_param_t defaults{};
        std::uint64_t message = 0;
        void* const request = ucp_tag_recv_nbx(worker_, &message, sizeof(message), 0, 0, &defaults);
        if (UCS_PTR_IS_PTR(request)) {
            ucp_request_free(request);
        }
        return message;
    }

private:
    ucp_context_h context_ = nullptr;
    ucp_worker_h worker_ = nullptr;
    ucp_ep_h endpoint_ = nullptr;
};

void on_sent(void* /*request*/, ucs_status_t /*status*/, void* /*user_data*/) {}

}  // namespace

// The driver counts the instructions of these, and finds them by name.
extern "C" {

[[gnu::noinline]] void* send_typed(ucp_ep_h ep, void* data, std::size_t size, ucp_tag_t tag) {
    return ucp::tag_send_nbx(ep, data, size, tag, ucp::TagSendParam{}.cb(on_sent).user_data(data));
}

[[gnu::noinline]] void* send_builder(ucp_ep_h ep, void* data, std::size_t size, ucp_tag_t tag) {
    return ucp_tag_send_nbx(ep, data, size, tag,
                            ucp::RequestParam{}.cb_send(on_sent).user_data(data).get());
}

[[gnu::noinline]] void* send_tight_c(ucp_ep_h ep, void* data, std::size_t size, ucp_tag_t tag) {
    ucp_request_param_t param;
    param.op_attr_mask = UCP_OP_ATTR_FIELD_CALLBACK | UCP_OP_ATTR_FIELD_USER_DATA;
    param.cb.send = on_sent;
    param.user_data = data;
    return ucp_tag_send_nbx(ep, data, size, tag, &param);
}

[[gnu::noinline]] void* send_zeroing_c(ucp_ep_h ep, void* data, std::size_t size, ucp_tag_t tag) {
    ucp_request_param_t param{};
    param.op_attr_mask = UCP_OP_ATTR_FIELD_CALLBACK | UCP_OP_ATTR_FIELD_USER_DATA;
    param.cb.send = on_sent;
    param.user_data = data;
    return ucp_tag_send_nbx(ep, data, size, tag, &param);
}

}  // extern "C"

namespace {

void measure(benchmark::State& state, decltype(&send_typed) send) {
    static const Loopback loopback;
    std::uint64_t message = 0;
    for ([[maybe_unused]] const auto& iteration : state) {
        ++message;
        if (send(loopback.endpoint(), &message, sizeof(message), 0) != nullptr ||
            loopback.receive() != message) {
            state.SkipWithError("a message did not arrive at once");
            break;
        }
    }
}

BENCHMARK_CAPTURE(measure, typed, send_typed)->Name("send/typed");
BENCHMARK_CAPTURE(measure, builder, send_builder)->Name("send/builder");
BENCHMARK_CAPTURE(measure, tight_c, send_tight_c)->Name("send/tight_c");
BENCHMARK_CAPTURE(measure, zeroing_c, send_zeroing_c)->Name("send/zeroing_c");

}  // namespace
