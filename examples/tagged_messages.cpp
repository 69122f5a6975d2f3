// Two processes exchange tagged messages through UCP, and close their endpoints. The handles are
// the C library's own. Typed calls take builders, so there is no mask to write.
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <rdmaflags/ucp/calls.hpp>
#include <string>
#include <vector>

namespace ucp = rdmaflags::ucp;

namespace {

constexpr ucp_tag_t question_tag = 1;
constexpr ucp_tag_t answer_tag = 2;
constexpr ucp_tag_t whole_tag = ~ucp_tag_t{0};

void require(bool condition, const char* what, const char* cause = "it failed") {
    if (!condition) {
        std::fprintf(stderr, "%s: %s\n", what, cause);
        std::exit(1);
    }
}

void check(ucs_status_t status, const char* call) {
    require(status == UCS_OK, call, ucs_status_string(status));
}

/// One process's end of the conversation. The socket carries only what UCP can't: the addresses.
class Peer {
public:
    Peer(const char* name, int socket) : name_(name), socket_(socket) {
        check(ucp::init(ucp::Params{}.features(ucp::Feature::Tag).name(name), nullptr, &context_),
              "ucp_init");
        ucp::WorkerParams worker_params;
        worker_params.thread_mode(UCS_THREAD_MODE_SINGLE);
        check(ucp::worker_create(context_, worker_params, &worker_), "ucp_worker_create");

        const std::vector<char> address = swap_addresses();
        ucp::EpParams ep_params;
        ep_params.address(reinterpret_cast<const ucp_address_t*>(address.data())).name(name);
        check(ucp::ep_create(worker_, ep_params, &ep_), "ucp_ep_create");
    }
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;

    ~Peer() {
        // Without EpCloseFlag::Force, closing waits until all that was sent has arrived.
        wait(ucp::ep_close_nbx(ep_), "ucp_ep_close_nbx");
        say("closed its endpoint");
        wait_for_other();
        ucp_worker_destroy(worker_);
        ucp_cleanup(context_);
    }

    void send(ucp_tag_t tag, const std::string& text) {
        ucp::TagSendParam param;
        param.memory_type(UCS_MEMORY_TYPE_HOST);
        wait(ucp::tag_send_nbx(ep_, text.data(), text.size(), tag, param), "ucp_tag_send_nbx");
    }

    std::string receive(ucp_tag_t tag) {
        ucp_tag_recv_info_t info{};
        ucp_tag_message_h message = nullptr;
        while ((message = ucp_tag_probe_nb(worker_, tag, whole_tag, 1, &info)) == nullptr) {
            progress();
        }
        std::string text(info.length, '\0');
        ucp::TagMsgRecvParam param;
        param.datatype(ucp_dt_make_contig(1)).no_imm_cmpl(true);
        wait(ucp::tag_msg_recv_nbx(worker_, text.data(), text.size(), message, param),
             "ucp_tag_msg_recv_nbx");
        say("received " + std::to_string(text.size()) + " bytes with " + to_string(param.mask()));
        return text;
    }

private:
    void say(const std::string& text) const { std::printf("%s %s\n", name_, text.c_str()); }

    std::vector<char> swap_addresses() {
        // Reaching into a Result that failed prints its error, and stops the program.
        const auto attr = ucp::worker_query<ucp::WorkerAttrField::Address>(worker_);
        require(::send(socket_, attr->address(), attr->address_length(), MSG_NOSIGNAL) > 0, "send");
        ucp_worker_release_address(worker_, attr->address());

        std::vector<char> address(65536);
        require(::recv(socket_, address.data(), address.size(), 0) > 0, "recv");
        return address;
    }

    /// Returns whether the other process has said that it is done. It stops if that one has died.
    bool progress() {
        if (ucp_worker_progress(worker_) == 0 && !other_is_done_) {
            char byte = 0;
            const ssize_t size = ::recv(socket_, &byte, 1, MSG_DONTWAIT);
            require(size != 0, name_, "the other process is gone");
            other_is_done_ = size > 0;
        }
        return other_is_done_;
    }

    void wait(ucs_status_ptr_t request, const char* call) {
        if (!UCS_PTR_IS_PTR(request)) {
            check(UCS_PTR_STATUS(request), call);
            return;
        }
        while (ucp_request_check_status(request) == UCS_INPROGRESS) {
            progress();
        }
        check(ucp_request_check_status(request), call);
        ucp_request_free(request);
    }

    /// The other process needs this worker to answer until its own endpoint has closed.
    void wait_for_other() {
        require(::send(socket_, "", 1, MSG_NOSIGNAL) == 1, "send");
        while (!progress()) {
        }
    }

    const char* name_;
    int socket_;
    bool other_is_done_ = false;
    ucp_context_h context_ = nullptr;
    ucp_worker_h worker_ = nullptr;
    ucp_ep_h ep_ = nullptr;
};

// UCP sends the short one at once, and the long one when the receiver asks for it.
std::vector<std::string> questions() { return {"hello", std::string(1000000, 'x') + "end"}; }

std::string reversed(const std::string& text) { return {text.rbegin(), text.rend()}; }

void ask(int socket) {
    Peer peer("client", socket);
    for (const std::string& question : questions()) {
        peer.send(question_tag, question);
        require(peer.receive(answer_tag) == reversed(question), "client", "the answer is wrong");
    }
}

void answer(int socket) {
    Peer peer("server", socket);
    for (std::size_t left = questions().size(); left > 0; --left) {
        peer.send(answer_tag, reversed(peer.receive(question_tag)));
    }
}

}  // namespace

int main() {
    int sockets[2];
    require(::socketpair(AF_UNIX, SOCK_SEQPACKET, 0, sockets) == 0, "socketpair");
    const pid_t child = ::fork();
    require(child >= 0, "fork");
    if (child == 0) {
        ::close(sockets[0]);
        answer(sockets[1]);
        return 0;
    }
    ::close(sockets[1]);
    ask(sockets[0]);
    int status = 0;
    require(::waitpid(child, &status, 0) == child && status == 0, "server");
}
