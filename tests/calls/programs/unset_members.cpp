// Runs each UCP operation with builders whose memory held a pattern, and exits with 0 if all went
// as it should. Read as a pointer, a datatype or flags, the pattern would crash or fail the call.
// With an argument it tries every subset of each builder's members, and otherwise each member
// alone and beside a callback. Build it without optimisation, which would drop the filling.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <rdmaflags/ucp/calls.hpp>

namespace ucp = rdmaflags::ucp;

namespace {

using Field = ucp::OpAttr;
using Fields = rdmaflags::Flags<Field>;

constexpr std::size_t largest = 1 << 16;
constexpr ucp_tag_t whole_tag = ~ucp_tag_t{0};

bool tries_every_subset = false;
ucp_worker_h sender = nullptr;
ucp_worker_h receiver = nullptr;
ucp_ep_h ep = nullptr;
ucp_ep_h back = nullptr;
/// One mapping holds what is sent, the room for it, and the target of remote access.
ucp_mem_h memh = nullptr;
ucp_rkey_h rkey = nullptr;
char* out = nullptr;
char* in = nullptr;
std::uint64_t remote = 0;

/// What is being tried.
struct {
    const char* operation = "";
    Fields fields;
    std::size_t size = 0;
    /// Whether the message is there before the receive is made.
    bool is_early = false;
    unsigned char pattern = 0xff;
} trial;

unsigned long trials = 0;
unsigned long callbacks = 0;
alignas(64) char own_request[1024];
void* const request_memory = own_request + 512;
ucp_tag_recv_info_t tag_info;
std::size_t am_length = 0;
std::uint64_t reply = 0;

#define EXPECT(...) expect((__VA_ARGS__), __LINE__)
void expect(bool holds, int line) {
    if (!holds) {
        std::fprintf(stderr, "line %d failed for %s of %zu bytes with %s\n", line, trial.operation,
                     trial.size, rdmaflags::text(trial.fields).c_str());
        std::exit(1);
    }
}

/// The last parameter of every callback is its user_data.
template <class... Parameters>
void on_done(void* /*request*/, Parameters... parameters) {
    const void* user_data = nullptr;
    const auto note = [&](auto parameter) {
        if constexpr (std::is_same_v<decltype(parameter), void*>) {
            user_data = parameter;
        }
    };
    (note(parameters), ...);
    EXPECT(user_data == (trial.fields.contains(Field::UserData) ? &trial : nullptr));
    ++callbacks;
}

/// This and the next convert to whatever the setter of each builder takes.
struct Callback {
    template <class... Parameters>
    using Pointer = void (*)(void*, Parameters...);
    template <class... Parameters>
    operator Pointer<Parameters...>() const {
        return on_done;
    }
};
struct RecvInfo {
    operator ucp_tag_recv_info_t*() const { return &tag_info; }
    operator std::size_t*() const { return &am_length; }
};

template <Field Bit, class Param, class Setter>
Fields offer(Param& param, Fields wanted, Setter setter) {
    if constexpr (rdmaflags::supported<Fields>().contains(Bit) &&
                  std::is_invocable_v<Setter, Param&>) {
        if (wanted.contains(Bit)) {
            setter(param);
        }
        return Bit;
    } else {
        return {};
    }
}
#define OFFER(BIT, ...)              \
    offer<Field::BIT>(param, wanted, \
                      [](auto& p) -> decltype(void(p.__VA_ARGS__)) { p.__VA_ARGS__; })

/// Sets those of the members that the builder has, and gives the bits of all that it has.
template <class Param>
Fields set(Param& param, Fields wanted) {
    constexpr bool is_atomic = std::is_same_v<Param, ucp::AtomicOpParam>;
    return OFFER(Request, request(request_memory)) | OFFER(Callback, cb(Callback())) |
           OFFER(UserData, user_data(&trial)) | OFFER(Flags, flags({})) |
           OFFER(Datatype, datatype(ucp_dt_make_contig(is_atomic ? 8 : 1))) |
           OFFER(MemoryType, memory_type(UCS_MEMORY_TYPE_HOST)) | OFFER(Memh, memh(memh)) |
           OFFER(ReplyBuffer, reply_buffer(&reply)) | OFFER(RecvInfo, recv_info(RecvInfo())) |
           OFFER(Remote, remote(nullptr)) | OFFER(RemoteDatatype, remote_datatype(0U)) |
           OFFER(RemoteCount, remote_count(0U)) | OFFER(NoImmCmpl, no_imm_cmpl(true)) |
           OFFER(ForceImmCmpl, force_imm_cmpl(true)) | OFFER(FastCmpl, fast_cmpl(true)) |
           OFFER(MultiSend, multi_send(true));
}

template <class Param>
const Param& over_pattern() {
    alignas(Param) static unsigned char memory[sizeof(Param)];
    std::memset(memory, trial.pattern, sizeof(memory));
    Param& param = *new (memory) Param{};
    EXPECT(memory[offsetof(ucp_request_param_t, request)] == trial.pattern);
    set(param, trial.fields);
    EXPECT(param.mask() == trial.fields);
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
        if (request != request_memory) {
            ucp_request_free(request);
        }
    }
}

/// Whether the library has refused the call, which it may do only for a reason.
bool is_refused(ucs_status_ptr_t request) {
    const bool may_be = trial.fields.contains(Field::ForceImmCmpl) ||
                        trial.fields.contains({Field::FastCmpl, Field::MultiSend});
    EXPECT(!UCS_PTR_IS_ERR(request) || may_be);
    return UCS_PTR_IS_ERR(request);
}

void expect_arrival() {
    EXPECT(std::memcmp(in, out, trial.size) == 0);
    std::memset(in, 0, trial.size);
}

/// Runs `body` for each trial of one operation.
template <class Param, class Body>
void each(const char* operation, Body body) {
    Param empty;
    const auto all = set(empty, {}).bits();
    trial.operation = operation;
    auto bits = all;
    do {
        trial.fields = Fields::from_bits_retain(bits);
        if (tries_every_subset ||
            __builtin_popcountll((trial.fields - Field::Callback).bits()) < 2) {
            trial.pattern = ++trials % 3 == 0 ? 0xff : 0xa5;
            body(over_pattern<Param>());
        }
        bits = (bits - 1) & all;
    } while (bits != all);
}

/// Tries the builders of a send, with the receive that `receive()` makes.
template <class Param, class Send, class Receive>
void each_send(const char* operation, Send send, Receive receive) {
    each<Param>(operation, [&](const Param& param) {
        if (void* const sent = send(param); !is_refused(sent)) {
            wait(receive());
            wait(sent);
            expect_arrival();
        }
    });
}

/// Tries the builders of a receive, with the send that `send()` makes.
template <class Param, class Send, class Receive>
void each_receive(const char* operation, Send send, Receive receive) {
    each<Param>(operation, [&](const Param& param) {
        // UCX loses a long message that a receive has matched and can't finish at once.
        if (trial.fields.contains(Field::ForceImmCmpl) && trial.size > 8) {
            return;
        }
        void* const sent = send();
        for (int i = 0; trial.is_early && i < 20; ++i) {
            progress();
        }
        void* const received = receive(param);
        wait(is_refused(received) ? receive(Param{}) : received);
        wait(sent);
        expect_arrival();
    });
}

void tags() {
    const auto send = [](const auto&... param) {
        return ucp::tag_send_nbx(ep, out, trial.size, 7, param...);
    };
    const auto send_sync = [](const auto& param) {
        return ucp::tag_send_sync_nbx(ep, out, trial.size, 7, param);
    };
    const auto receive = [](const auto&... param) {
        tag_info = {};
        void* const request = ucp::tag_recv_nbx(receiver, in, trial.size, 7, whole_tag, param...);
        if (request == nullptr && (param.recv_info() || ...)) {
            // The test expects a report for the releases that leave it.
            EXPECT(tag_info.length == (UCP_API_MINOR < 16 ? 0 : trial.size));
        }
        return request;
    };
    const auto receive_probed = [](const auto& param) {
        static ucp_tag_message_h message = nullptr;
        ucp_tag_recv_info_t info{};
        while (message == nullptr) {
            progress();
            message = ucp_tag_probe_nb(receiver, 7, whole_tag, 1, &info);
        }
        void* const request = ucp::tag_msg_recv_nbx(receiver, in, trial.size, message, param);
        message = UCS_PTR_IS_ERR(request) ? message : nullptr;
        return request;
    };
    each_send<ucp::TagSendParam>("tag_send", send, receive);
    each_send<ucp::TagSendSyncParam>("tag_send_sync", send_sync, receive);
    each_receive<ucp::TagRecvParam>("tag_recv", send, receive);
    each_receive<ucp::TagMsgRecvParam>("tag_msg_recv", send, receive_probed);
}

void stream() {
    const auto send = [](const auto&... param) {
        return ucp::stream_send_nbx(ep, out, trial.size, param...);
    };
    static std::size_t length = 0;
    const auto receive_from = [](std::size_t start) {
        return ucp::stream_recv_nbx(back, in + start, trial.size - start, &length,
                                    ucp::StreamRecvParam{}.flags(ucp::StreamRecvFlag::Waitall));
    };
    // Without Waitall, only the first byte is sure to come.
    const auto receive = [&](const auto& param) {
        length = 0;
        void* const request = ucp::stream_recv_nbx(back, in, 1, &length, param);
        if (UCS_PTR_IS_ERR(request)) {
            return request;
        }
        // With no_imm_cmpl, UCX never marks as done a request that got its byte at once.
        wait(length == 1 ? nullptr : request);
        return receive_from(1);
    };
    // With no_imm_cmpl and no datatype, UCX 1.22 sends nothing whatever the count is.
    const auto send_whole = [&](const ucp::StreamSendParam& param) {
        if (!param.no_imm_cmpl() || param.datatype()) {
            return send(param);
        }
        void* const nothing = ucp::stream_send_nbx(ep, out, 0, param);
        wait(is_refused(nothing) ? nullptr : nothing);
        return send();
    };
    each_send<ucp::StreamSendParam>("stream_send", send_whole, [&] { return receive_from(0); });
    each_receive<ucp::StreamRecvParam>("stream_recv", send, receive);
}

void active_messages() {
    static void* descriptor = nullptr;
    const auto keep = [](void*, const void*, std::size_t, void* data, std::size_t,
                         const ucp_am_recv_param_t* param) {
        EXPECT(!rdmaflags::view(*param).reply_ep());
        descriptor = data;
        return UCS_INPROGRESS;
    };
    EXPECT(ucp::worker_set_am_recv_handler(receiver, ucp::AmHandlerParam{}.id(0).cb(keep).flags(
                                                         ucp::AmCbFlag::PersistentData)) == UCS_OK);
    const auto send = [](const auto&... param) {
        return ucp::am_send_nbx(ep, 0, nullptr, 0, out, trial.size, param...);
    };
    const auto receive = [](const auto&... param) {
        while (descriptor == nullptr) {
            progress();
        }
        void* const request = ucp::am_recv_data_nbx(receiver, descriptor, in, trial.size, param...);
        descriptor = UCS_PTR_IS_ERR(request) ? descriptor : nullptr;
        return request;
    };
    each_send<ucp::AmSendParam>("am_send", send, receive);
    each_receive<ucp::AmRecvDataParam>("am_recv_data", send, receive);
}

void remote_memory() {
    const auto put = [](const auto&... param) {
        return ucp::put_nbx(ep, out, trial.size, remote, rkey, param...);
    };
    const auto get = [](const auto&... param) {
        wait(ucp::ep_flush_nbx(ep));
        return ucp::get_nbx(ep, in, trial.size, remote, rkey, param...);
    };
    each_send<ucp::PutParam>("put", put, get);
    each_receive<ucp::GetParam>("get", put, get);
    each<ucp::EpFlushParam>("ep_flush", [&](const auto& param) {
        wait(put());
        wait(ucp::ep_flush_nbx(ep, param));
        wait(put());
        wait(ucp::worker_flush_nbx(sender, param));
    });
}

void atomics() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the peer is this process.
    auto* const sum = reinterpret_cast<volatile std::uint64_t*>(remote);
    each<ucp::AtomicOpParam>("atomic_op", [&](const auto& param) {
        const std::uint64_t one = 1;
        const std::uint64_t before = *sum;
        void* const request =
            ucp::atomic_op_nbx(ep, UCP_ATOMIC_OP_ADD, &one, 1, remote, rkey, param);
        if (!param.datatype()) {
            // A build of UCX without its checks reads it all the same.
            EXPECT(param.get()->datatype == 0 && UCS_PTR_IS_ERR(request));
        } else if (!is_refused(request)) {
            wait(request);
            wait(ucp::ep_flush_nbx(ep));
            EXPECT(*sum == before + 1 && (!param.reply_buffer() || reply == before));
        }
    });
}

ucp_ep_h connect(ucp_worker_h from, ucp_worker_h to) {
    const auto attr = ucp::worker_query<ucp::WorkerAttrField::Address>(to);
    ucp_ep_h made = nullptr;
    EXPECT(ucp::ep_create(from, ucp::EpParams{}.address(attr->address()), &made) == UCS_OK);
    ucp_worker_release_address(to, attr->address());
    return made;
}

void map_memory(ucp_context_h context) {
    EXPECT(ucp::mem_map(context,
                        ucp::MemMapParams{}.length(3 * largest).flags(ucp::MemMapFlag::Allocate),
                        &memh) == UCS_OK);
    out = static_cast<char*>(ucp::mem_query<ucp::MemAttrField::Address>(memh)->address());
    in = out + largest;
    remote = reinterpret_cast<std::uintptr_t>(in + largest);
    std::memset(out, 'x', largest);
    void* packed = nullptr;
    std::size_t packed_size = 0;
    EXPECT(ucp_rkey_pack(context, memh, &packed, &packed_size) == UCS_OK);
    EXPECT(ucp_ep_rkey_unpack(ep, packed, &rkey) == UCS_OK);
    ucp_rkey_buffer_release(packed);
}

}  // namespace

int main(int count, char** /*arguments*/) {
    tries_every_subset = count > 1;
    using Feature = ucp::Feature;
    ucp_context_h context = nullptr;
    const auto features = Feature::Tag | Feature::Stream | Feature::Am | Feature::Rma;
    EXPECT(ucp::init(ucp::Params{}.features(features | Feature::Amo64), nullptr, &context) ==
           UCS_OK);
    EXPECT(ucp::context_query<ucp::ContextAttrField::RequestSize>(context)->request_size() <= 512);
    EXPECT(ucp::worker_create(context, ucp::WorkerParams{}, &sender) == UCS_OK);
    EXPECT(ucp::worker_create(context, ucp::WorkerParams{}, &receiver) == UCS_OK);
    ep = connect(sender, receiver);
    back = connect(receiver, sender);
    map_memory(context);

    // Short, copied, and by rendezvous.
    for (const std::size_t size : {std::size_t{8}, std::size_t{4096}, largest}) {
        for (const bool is_early : {false, true}) {
            trial.size = size;
            trial.is_early = is_early;
            tags();
            stream();
            active_messages();
            remote_memory();
        }
    }
    atomics();
    ucp_rkey_destroy(rkey);
    wait(ucp::ep_close_nbx(ep));
    wait(ucp::ep_close_nbx(back));
    each<ucp::EpCloseParam>("ep_close", [](const auto& param) {
        wait(ucp::ep_close_nbx(connect(sender, receiver), param));
    });

    EXPECT(ucp_mem_unmap(context, memh) == UCS_OK);
    ucp_worker_destroy(sender);
    ucp_worker_destroy(receiver);
    ucp_cleanup(context);
    EXPECT(callbacks > 0);
    std::printf("%s\n%lu trials\n", ucp_get_version_string(), trials);
}
