#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <thread>

#include "closings.hpp"
#include "ucp_context.hpp"

using namespace testing;
namespace ucp = rdmaflags::ucp;
using Send = ucp::SendAmFlag;

namespace {

constexpr unsigned id = 7;
const Calls one_release{"ucp_am_data_release"};

std::string pattern(std::size_t size, std::size_t seed = 0) {
    std::string bytes(size, '\0');
    for (std::size_t i = 0; i < size; ++i) {
        bytes[i] = static_cast<char>((i + seed) % 251);
    }
    return bytes;
}

/// An endpoint to `receiver`, from a second worker or, over `self`, from the same one.
class Link {
public:
    explicit Link(const std::string& transport, const ucp::WorkerParams& params = {}) {
        const auto context = local_context(ucp::Feature::Am, transport);
        receiver = must(ucp::Worker::create(context, params));
        if (transport != "self") {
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
        return ucp_am_send_nbx(ep, id, header.data(), header.size(), bytes.data(), bytes.size(),
                               ucp::RequestParam{}.flags(flags).get());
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
    std::vector<ucp::KeptMessage> kept;
    struct {
        ucp::CbParamFlags flags;
        ucp::AmRecvAttrs attributes;
        std::string header;
        ucp_ep_h reply_ep;
        bool copied;
    } last{};
};

}  // namespace

TEST_CASE("keep() copies below the size at which Data appears, and borrows above it") {
    struct Case {
        const char* transport;
        std::size_t size;
        bool data;
    };
    const Case each =
        GENERATE(Case{"self", 0, false}, Case{"self", 8000, false}, Case{"self", 100000, true},
                 Case{"tcp", 8000, false}, Case{"tcp", 100000, true}, Case{"posix", 8, false},
                 Case{"posix", 1000, true}, Case{"posix", 100000, true});
    const bool legacy = GENERATE(false, true);
    CAPTURE(each.transport, each.size, legacy);
    Link link(each.transport);
    must(legacy ? link.receiver.on_legacy_message(id, link.keeper())
                : link.receiver.on_message(id, link.keeper()));

    // More than the transports have buffers for, so data that was not really kept is overwritten.
    const std::size_t count = each.size > 10000 ? 5 : 150;
    for (std::size_t i = 0; i < count; ++i) {
        link.deliver(pattern(each.size, i));
    }
    CHECK(link.last.flags == ucp::CbParamFlags{}.with(ucp::CbParamFlag::Data, each.data));
    CHECK(link.last.copied == !each.data);
    for (std::size_t i = 0; i < count; ++i) {
        REQUIRE((link.kept[i].bytes() == pattern(each.size, i)));
    }
    CHECK(closings().empty());
    link.kept.clear();
    link.receiver.progress();
    link.receiver.progress();
    CHECK(closings() == Calls(each.data ? count : 0, one_release[0]));
}

TEST_CASE("the legacy handler receives from ucp_am_send_nb") {
    Link link("posix");
    must(link.receiver.on_legacy_message(id, link.keeper()));
    const std::string bytes = pattern(1000000);
    const auto sent = [](void*, ucs_status_t) {};
    REQUIRE(link.wait(ucp_am_send_nb(link.ep, id, bytes.data(), bytes.size(), ucp_dt_make_contig(1),
                                     sent, UCP_AM_SEND_FLAG_REPLY)) == UCS_OK);
    link.progress_until([&] { return !link.kept.empty(); });
    CHECK((link.kept[0].bytes() == bytes));
    CHECK(link.last.reply_ep != nullptr);
}

TEST_CASE("a rendezvous to the legacy handler fails for its sender, and harms nothing") {
    Link link(GENERATE("posix", "tcp"));
    must(link.receiver.on_legacy_message(id, link.keeper()));
    link.receiver.on_error([](const rdmaflags::Error& error) {
        CHECK_THAT(error.message(), has("can't take a rendezvous message"));
    });
    CHECK(link.send(pattern(1000000), Send::Rndv) == UCS_ERR_INVALID_PARAM);
    CHECK(link.send(pattern(1000000), Send::Rndv, "header") == UCS_ERR_INVALID_PARAM);
    link.deliver("next");
    REQUIRE(link.kept.size() == 1);
    CHECK(link.kept[0].bytes() == "next");
}

TEST_CASE("with PersistentData, the smallest message is borrowed") {
    Link link("self");
    must(link.receiver.on_message(id, link.keeper(), ucp::AmCbFlag::PersistentData));
    link.deliver("x", Send::Eager | Send::Reply, "header");
    CHECK(link.last.attributes ==
          ucp::AmRecvAttrs{ucp::AmRecvAttr::Data, ucp::AmRecvAttr::ReplyEp});
    CHECK(link.last.header == "header");
    CHECK(link.last.reply_ep != nullptr);
    CHECK_FALSE(link.last.copied);
}

TEST_CASE("a rendezvous message is fetched, and then handled like any other") {
    const std::string transport = GENERATE("self", "posix", "tcp");
    const auto size = GENERATE(as<std::size_t>{}, 0, 1, 3000000);
    CAPTURE(transport, size);
    Link link(transport, ucp::WorkerParams{}.am_alignment(256));
    must(link.receiver.on_message(id, link.keeper()));
    link.deliver(pattern(size), Send::Rndv | Send::Reply, "header");
    CHECK((link.kept[0].bytes() == pattern(size)));
    CHECK(reinterpret_cast<std::uintptr_t>(link.kept[0].data()) % 256 == 0);
    CHECK(link.last.header == "header");
    CHECK(link.last.reply_ep != nullptr);
    if (size != 0) {
        CHECK(link.last.attributes.contains(ucp::AmRecvAttr::Rndv));
        CHECK_FALSE(link.last.copied);
    }
}

TEST_CASE("a kept message outlives the handles of its worker and its context") {
    const std::size_t size = GENERATE(1000U, 100000U);
    Link link("posix");
    must(link.receiver.on_message(id, link.keeper()));
    link.deliver(pattern(size));
    link.sender = {};
    link.receiver = {};
    CHECK(closings() == Calls{"ucp_worker_destroy"});
    CHECK((link.kept[0].bytes() == pattern(size)));
    link.kept.clear();
    CHECK(closings() == Calls{"ucp_am_data_release", "ucp_worker_destroy", "ucp_cleanup"});
}

TEST_CASE("data is released once, however a handler keeps and drops it") {
    const std::size_t size = GENERATE(1000U, 100000U);
    const int keeps = GENERATE(0, 1, 2);
    Link link("posix");
    std::optional<std::string> seen;
    must(link.receiver.on_message(id, [&](ucp::Message& message) {
        for (int i = 0; i < keeps; ++i) {
            CHECK(message.keep().size() == size);
        }
        CHECK(link.receiver.progress() == 0);
        CHECK(closings().empty());
        seen = message.bytes();
    }));
    REQUIRE(link.send(pattern(size)) == UCS_OK);
    link.progress_until([&] { return seen.has_value(); });
    link.receiver.progress();
    CHECK((seen == pattern(size)));
    CHECK(closings() == (keeps == 0 ? Calls{} : one_release));
}

TEST_CASE("a handler that holds its own kept messages does not keep the worker open") {
    Link link("self");
    must(link.receiver.on_message(
        id, [held = ucp::KeptMessage()](ucp::Message& message) mutable { held = message.keep(); }));
    REQUIRE(link.send(pattern(100000)) == UCS_OK);
    link.receiver = {};
    CHECK(closings() == Calls{"ucp_am_data_release", "ucp_worker_destroy", "ucp_cleanup"});
}

TEST_CASE("what a handler throws becomes an error, and its kept data stays good") {
    const ucp::SendAmFlags flags = GENERATE(Send::Eager, Send::Rndv);
    Link link("posix");
    std::vector<std::string> errors;
    link.receiver.on_error(
        [&](const rdmaflags::Error& error) { errors.push_back(error.message()); });
    must(link.receiver.on_message(id, [&](ucp::Message& message) {
        link.kept.push_back(message.keep());
        if (link.kept.size() == 1) {
            throw std::runtime_error("no room");
        }
        throw 1;
    }));
    link.deliver(pattern(100000), flags);
    link.deliver("second", flags);
    const std::string start = "ucp_worker_set_am_recv_handler(id 7): the handler threw: ";
    CHECK(errors == Calls{start + "no room", start + "an exception of an unknown type"});
    CHECK((link.kept[0].bytes() == pattern(100000)));
}

TEST_CASE("a handler may replace itself, and send to its own worker") {
    Link link("self");
    const std::string inner = pattern(100000, 1);
    must(link.receiver.on_message(id, [&, own = pattern(100)](ucp::Message& message) {
        static_cast<void>(message.keep());
        CHECK(link.receiver.on_message(id, link.keeper()).has_value());
        CHECK(link.start(inner) == nullptr);
        CHECK(link.kept.size() == 1);
        CHECK(closings().empty());
        CHECK((message.bytes() == pattern(100000)));
        CHECK(own == pattern(100));
    }));
    link.deliver(pattern(100000));
    CHECK((link.kept[0].bytes() == inner));
    link.receiver.progress();
    CHECK(closings() == one_release);
}

TEST_CASE("a handler may destroy its Worker") {
    Link link("posix");
    must(link.receiver.on_message(id, [&, own = pattern(100)](ucp::Message& message) {
        link.receiver = {};
        CHECK(closings().empty());
        CHECK((message.bytes() == own));
    }));
    REQUIRE(link.send(pattern(100)) == UCS_OK);
    link.progress_until([&] { return !link.receiver; });
    CHECK(closings() == Calls{"ucp_worker_destroy"});
}

TEST_CASE("a removed handler is destroyed, and its messages are dropped") {
    Link link("self");
    auto calls = std::make_shared<int>(0);
    must(link.receiver.on_message(id, [calls](ucp::Message&) { ++*calls; }));
    REQUIRE(link.send("first") == UCS_OK);
    link.receiver.remove_handler(id);
    REQUIRE(link.send("second") == UCS_OK);
    CHECK(*calls == 1);
    CHECK(calls.use_count() == 1);
}

TEST_CASE("a Worker may go while it is fetching a message") {
    const bool borrowed = GENERATE(false, true);
    Link link(GENERATE("posix", "tcp"));
    ucp::Worker owner;
    if (borrowed) {
        owner = std::exchange(link.receiver, ucp::Worker::borrow(link.receiver.get()));
    }
    must(link.receiver.on_message(id, link.keeper()));
    link.deliver("connected", Send::Rndv);
    const std::string bytes = pattern(3000000);
    void* const request = link.start(bytes, Send::Rndv);
    REQUIRE(UCS_PTR_IS_PTR(request));
    // The data can't come until the sender makes progress.
    while (link.receiver.progress() == 0) {
    }
    link.receiver = {};
    if (borrowed) {
        link.borrowed = owner.get();
        CHECK(link.wait(request) == UCS_OK);
        // The sender is done before the receiver is. This message follows the last of the data.
        ucp::Worker next = ucp::Worker::borrow(link.borrowed);
        must(next.on_message(id, link.keeper()));
        link.deliver("last");
        CHECK(link.kept.back().bytes() == "last");
        link.kept.pop_back();
    } else {
        ucp_request_free(request);
        CHECK(closings() == Calls{"ucp_worker_destroy"});
    }
    CHECK(link.kept.size() == 1);
}

TEST_CASE("handlers work on the caller's raw worker, under the caller's own progress") {
    Link link("posix");
    const ucp::Worker owner = std::move(link.receiver);
    link.receiver = {};
    link.borrowed = owner.get();
    ucp::Worker worker = ucp::Worker::borrow(link.borrowed);
    must(worker.on_message(id, link.keeper()));
    link.deliver(pattern(1000));
    link.kept.clear();
    link.deliver(pattern(1000, 1));
    CHECK(closings() == one_release);
    worker = {};
    CHECK((link.kept[0].bytes() == pattern(1000, 1)));
    link.kept.clear();
    CHECK(closings() == one_release);
}

TEST_CASE("other threads may drop kept messages while a single-threaded worker runs") {
    constexpr std::size_t count = 200;
    Link link("posix");
    std::vector<std::thread> threads;
    std::atomic<std::size_t> whole{0};
    const std::string bytes = pattern(GENERATE(1000U, 20000U));
    must(link.receiver.on_message(id, [&](ucp::Message& message) {
        threads.emplace_back(
            [&, kept = message.keep()] { whole += kept.bytes() == bytes ? 1 : 0; });
    }));
    for (std::size_t i = 0; i < count; ++i) {
        REQUIRE(link.send(bytes) == UCS_OK);
    }
    link.progress_until([&] { return threads.size() == count; });
    std::for_each(threads.begin(), threads.end(), [](std::thread& thread) { thread.join(); });
    link.receiver.progress();
    CHECK(whole == count);
    CHECK(closings() == Calls(count, one_release[0]));
}

TEST_CASE("several threads may progress a worker whose handler keeps and drops") {
    constexpr std::size_t count = 200;
    Link link("posix", ucp::WorkerParams{}.thread_mode(UCS_THREAD_MODE_MULTI));
    std::atomic<std::size_t> whole{0};
    std::atomic<bool> stop{false};
    const std::string bytes = pattern(20000);
    must(link.receiver.on_message(
        id, [&](ucp::Message& message) { whole += message.keep().bytes() == bytes ? 1 : 0; }));
    std::thread other([&] {
        while (!stop) {
            link.receiver.progress();
            std::this_thread::yield();
        }
    });
    for (std::size_t i = 0; i < count; ++i) {
        CHECK(link.send(bytes) == UCS_OK);
    }
    link.progress_until([&] { return whole == count; });
    stop = true;
    other.join();
    link.receiver.progress();
    CHECK(closings() == Calls(count, one_release[0]));
}

TEST_CASE("a handler is refused without the feature Am, or with too high an id") {
    const auto ignore = [](ucp::Message&) {};
    const auto cause = [](const auto& result) { return refusal(result, UCS_ERR_INVALID_PARAM); };
    const auto context = local_context(ucp::Feature::Tag);
    auto worker = must(ucp::Worker::create(context.get()));
    CHECK(cause(worker.on_message(id, ignore)) ==
          "ucp_worker_set_am_recv_handler(WholeMsg): the context was made without the feature Am");
    CHECK_THAT(cause(worker.on_legacy_message(id, ignore)), has("without the feature Am"));

    worker = must(ucp::Worker::create(local_context(ucp::Feature::Am)));
    CHECK(worker.on_message(65535, ignore).has_value());
    CHECK_THAT(cause(worker.on_message(65536, ignore)), has("the id 65536 is above 65535"));
    CHECK_THAT(cause(ucp::Worker().on_message(id, ignore)), has("is empty"));
}
