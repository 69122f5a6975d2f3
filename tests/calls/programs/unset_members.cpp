// Runs each UCP operation with a builder whose memory held a pattern, and exits with 0 if all went
// as it should. Read as a pointer, a datatype or flags, the pattern would crash or fail the call.
// Build it without optimisation, which would drop the filling as a dead store.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <rdmaflags/ucp/calls.hpp>
#include <string>

namespace ucp = rdmaflags::ucp;

namespace {

#define EXPECT(...) expect((__VA_ARGS__), __LINE__)
void expect(bool holds, int line) {
    if (!holds) {
        std::fprintf(stderr, "line %d failed\n", line);
        std::exit(1);
    }
}

unsigned char pattern = 0;
bool with_callback = false;
ucp_worker_h sender = nullptr;
ucp_worker_h receiver = nullptr;
int callbacks = 0;

/// The last parameter of every callback is its user_data, which was not set.
template <class... Parameters>
void on_done(void* /*request*/, Parameters... parameters) {
    const void* user_data = nullptr;
    const auto note = [&](auto parameter) {
        if constexpr (std::is_same_v<decltype(parameter), void*>) {
            user_data = parameter;
        }
    };
    (note(parameters), ...);
    EXPECT(user_data == nullptr);
    ++callbacks;
}

template <class Param>
Param& over_pattern() {
    alignas(Param) static unsigned char memory[sizeof(Param)];
    std::memset(memory, pattern, sizeof(memory));
    Param& param = *new (memory) Param{};
    EXPECT(memory[offsetof(ucp_request_param_t, user_data)] == pattern);
    if (with_callback) {
        param.cb(static_cast<typename decltype(param.cb())::value_type>(on_done));
    }
    return param;
}

void progress() {
    ucp_worker_progress(sender);
    ucp_worker_progress(receiver);
}

void wait(ucs_status_ptr_t request) {
    EXPECT(!UCS_PTR_IS_ERR(request));
    if (request != nullptr) {
        while (ucp_request_check_status(request) == UCS_INPROGRESS) {
            progress();
        }
        EXPECT(ucp_request_check_status(request) == UCS_OK);
        ucp_request_free(request);
    }
}

ucp_ep_h connect(ucp_worker_h from, ucp_worker_h to) {
    const auto attr = ucp::worker_query<ucp::WorkerAttrField::Address>(to);
    ucp_ep_h ep = nullptr;
    EXPECT(ucp::ep_create(from, ucp::EpParams{}.address(attr->address()), &ep) == UCS_OK);
    ucp_worker_release_address(to, attr->address());
    return ep;
}

/// The bytes that are sent, and the room for them.
struct Buffers {
    explicit Buffers(std::size_t length) : size(length), out(size, 'x'), in(size, '-') {}

    void expect_arrival() {
        EXPECT(in == out);
        in.assign(size, '-');
    }

    std::size_t size;
    std::string out;
    std::string in;
};

void tags(ucp_ep_h ep, Buffers& b) {
    const ucp_tag_t whole = ~ucp_tag_t{0};
    void* receive = ucp::tag_recv_nbx(receiver, b.in.data(), b.size, 1, whole,
                                      over_pattern<ucp::TagRecvParam>());
    wait(ucp::tag_send_nbx(ep, b.out.data(), b.size, 1, over_pattern<ucp::TagSendParam>()));
    wait(receive);
    b.expect_arrival();

    void* send =
        ucp::tag_send_sync_nbx(ep, b.out.data(), b.size, 2, over_pattern<ucp::TagSendSyncParam>());
    ucp_tag_recv_info_t info{};
    ucp_tag_message_h message = nullptr;
    while ((message = ucp_tag_probe_nb(receiver, 2, whole, 1, &info)) == nullptr) {
        progress();
    }
    wait(ucp::tag_msg_recv_nbx(receiver, b.in.data(), b.size, message,
                               over_pattern<ucp::TagMsgRecvParam>()));
    wait(send);
    b.expect_arrival();
}

void stream(ucp_ep_h ep, ucp_ep_h back, Buffers& b) {
    void* send =
        ucp::stream_send_nbx(ep, b.out.data(), b.size, over_pattern<ucp::StreamSendParam>());
    // The first byte alone shows what a receive without flags does.
    std::size_t length = 0;
    wait(ucp::stream_recv_nbx(back, b.in.data(), 1, &length, over_pattern<ucp::StreamRecvParam>()));
    wait(ucp::stream_recv_nbx(
        back, &b.in[1], b.size - 1, &length,
        over_pattern<ucp::StreamRecvParam>().flags(ucp::StreamRecvFlag::Waitall)));
    wait(send);
    b.expect_arrival();
}

void active_message(ucp_ep_h ep, Buffers& b) {
    static void* descriptor = nullptr;
    const auto keep = [](void*, const void*, std::size_t, void* data, std::size_t,
                         const ucp_am_recv_param_t* param) {
        EXPECT(!rdmaflags::view(*param).reply_ep());
        descriptor = data;
        return UCS_INPROGRESS;
    };
    EXPECT(ucp::worker_set_am_recv_handler(receiver, ucp::AmHandlerParam{}.id(0).cb(keep).flags(
                                                         ucp::AmCbFlag::PersistentData)) == UCS_OK);
    descriptor = nullptr;
    void* send =
        ucp::am_send_nbx(ep, 0, nullptr, 0, b.out.data(), b.size, over_pattern<ucp::AmSendParam>());
    while (descriptor == nullptr) {
        progress();
    }
    wait(ucp::am_recv_data_nbx(receiver, descriptor, b.in.data(), b.size,
                               over_pattern<ucp::AmRecvDataParam>()));
    wait(send);
    b.expect_arrival();
}

void remote_memory(ucp_context_h context, ucp_ep_h ep, Buffers& b) {
    ucp_mem_h memh = nullptr;
    EXPECT(ucp::mem_map(context,
                        ucp::MemMapParams{}.length(b.size).flags(ucp::MemMapFlag::Allocate),
                        &memh) == UCS_OK);
    void* const mapped = ucp::mem_query<ucp::MemAttrField::Address>(memh)->address();
    const auto address = reinterpret_cast<std::uintptr_t>(mapped);
    void* packed = nullptr;
    std::size_t packed_size = 0;
    ucp_rkey_h rkey = nullptr;
    EXPECT(ucp_rkey_pack(context, memh, &packed, &packed_size) == UCS_OK);
    EXPECT(ucp_ep_rkey_unpack(ep, packed, &rkey) == UCS_OK);

    wait(ucp::put_nbx(ep, b.out.data(), b.size, address, rkey, over_pattern<ucp::PutParam>()));
    wait(ucp::ep_flush_nbx(ep, over_pattern<ucp::EpFlushParam>()));
    wait(ucp::get_nbx(ep, b.in.data(), b.size, address, rkey, over_pattern<ucp::GetParam>()));
    b.expect_arrival();

    const std::uint64_t one = 1;
    std::uint64_t before = 0;
    const auto atomic = []() -> auto& {
        return over_pattern<ucp::AtomicOpParam>().datatype(ucp_dt_make_contig(8));
    };
    wait(ucp::atomic_op_nbx(ep, UCP_ATOMIC_OP_ADD, &one, 1, address, rkey, atomic()));
    wait(ucp::worker_flush_nbx(sender, over_pattern<ucp::WorkerFlushParam>()));
    wait(ucp::atomic_op_nbx(ep, UCP_ATOMIC_OP_ADD, &one, 1, address, rkey,
                            atomic().reply_buffer(&before)));
    EXPECT(before == 0x7878787878787879);

    ucp_rkey_destroy(rkey);
    ucp_rkey_buffer_release(packed);
    EXPECT(ucp_mem_unmap(context, memh) == UCS_OK);
}

}  // namespace

int main() {
    using Feature = ucp::Feature;
    ucp_context_h context = nullptr;
    const auto features = Feature::Tag | Feature::Stream | Feature::Am | Feature::Rma;
    EXPECT(ucp::init(ucp::Params{}.features(features | Feature::Amo64), nullptr, &context) ==
           UCS_OK);
    EXPECT(ucp::worker_create(context, ucp::WorkerParams{}, &sender) == UCS_OK);
    EXPECT(ucp::worker_create(context, ucp::WorkerParams{}, &receiver) == UCS_OK);
    for (int round = 0; round < 4; ++round) {
        pattern = round < 2 ? 0xff : 0xa5;
        with_callback = round % 2 != 0;
        ucp_ep_h ep = connect(sender, receiver);
        ucp_ep_h back = connect(receiver, sender);
        // Short, copied, and by rendezvous.
        for (const unsigned size : {8U, 4096U, 1U << 20}) {
            Buffers buffers(size);
            tags(ep, buffers);
            stream(ep, back, buffers);
            active_message(ep, buffers);
            remote_memory(context, ep, buffers);
        }
        wait(ucp::ep_close_nbx(ep, over_pattern<ucp::EpCloseParam>()));
        wait(ucp::ep_close_nbx(back, over_pattern<ucp::EpCloseParam>()));
    }
    EXPECT(callbacks > 0);
    ucp_worker_destroy(sender);
    ucp_worker_destroy(receiver);
    ucp_cleanup(context);
    std::printf("%s\n", ucp_get_version_string());
}
