// Where and when a worker closes. These tests also run under ThreadSanitizer.
#include <algorithm>
#include <atomic>
#include <set>
#include <thread>

#include "link.hpp"

using namespace testing;

namespace {

ucp::WorkerParams mode(ucs_thread_mode_t threads) {
    return ucp::WorkerParams{}.thread_mode(threads);
}

Threads this_thread_only() { return {std::this_thread::get_id()}; }

/// Leaves one message in `link.kept` whose data is UCX's.
void borrow_one(Link& link, ucp::Worker& worker) {
    must(worker.on_message(id, link.keeper(), ucp::AmCbFlag::PersistentData));
    link.deliver(pattern(1000));
    REQUIRE_FALSE(link.last.copied);
}

void drop_elsewhere(std::vector<ucp::KeptMessage>& kept) {
    closings();
    closing_threads();
    std::thread([&] { kept.clear(); }).join();
}

const Calls whole_close{"ucp_am_data_release", "ucp_worker_destroy", "ucp_cleanup"};

}  // namespace

TEST_CASE("other threads may drop kept messages while a single-threaded worker runs") {
    constexpr std::size_t count = 50;
    Link link(GENERATE("self", "sm", "posix", "tcp"));
    std::vector<std::thread> threads;
    std::atomic<std::size_t> whole{0};
    const std::string bytes = pattern(GENERATE(1000U, 20000U));
    closing_threads();
    must(link.receiver.on_message(
        id,
        [&](ucp::Message& message) {
            threads.emplace_back(
                [&, kept = message.keep()] { whole += kept.bytes() == bytes ? 1 : 0; });
        },
        ucp::AmCbFlag::PersistentData));
    for (std::size_t i = 0; i < count; ++i) {
        REQUIRE(link.send(bytes) == UCS_OK);
    }
    link.progress_until([&] { return threads.size() == count; });
    std::for_each(threads.begin(), threads.end(), [](std::thread& thread) { thread.join(); });
    link.receiver.progress();
    CHECK(whole == count);
    CHECK(closing_threads() == this_thread_only());
    CHECK(closings() == Calls(count, one_release[0]));
}

TEST_CASE("several threads may progress a worker whose handler keeps and drops") {
    constexpr std::size_t count = 200;
    Link link(GENERATE("sm", "posix", "tcp"), mode(UCS_THREAD_MODE_MULTI));
    std::atomic<std::size_t> whole{0};
    std::atomic<bool> stop{false};
    const std::string bytes = pattern(20000);
    must(link.receiver.on_message(
        id, [&](ucp::Message& message) { whole += message.keep().bytes() == bytes ? 1 : 0; },
        ucp::AmCbFlag::PersistentData));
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

TEST_CASE("a worker for one thread closes on that thread, wherever its last message goes") {
    const std::string transport = GENERATE("self", "sm", "posix", "tcp");
    const bool by_creating = GENERATE(false, true);
    auto other = must(ucp::Worker::create(local_context(ucp::Feature::Am)));
    const auto context = local_context(ucp::Feature::Am);
    Link link(transport);
    borrow_one(link, link.receiver);
    link.sender = {};
    link.receiver = {};
    drop_elsewhere(link.kept);
    CHECK(closings().empty());
    const auto made = by_creating ? must(ucp::Worker::create(context)) : ucp::Worker();
    if (!by_creating) {
        other = {};
    }
    Calls calls = closings();
    calls.resize(whole_close.size());
    CHECK(calls == whole_close);
    CHECK(closing_threads() == this_thread_only());
}

TEST_CASE("a worker that waits for its thread closes as that thread ends") {
    Threads owner;
    std::thread([&] {
        owner = this_thread_only();
        Link link("self");
        borrow_one(link, link.receiver);
        link.receiver = {};
        drop_elsewhere(link.kept);
        CHECK(closings().empty());
    }).join();
    CHECK(closings() == whole_close);
    CHECK(closing_threads() == owner);
}

TEST_CASE("a worker that any thread may use closes where its last message goes") {
    Link link("self", mode(GENERATE(UCS_THREAD_MODE_SERIALIZED, UCS_THREAD_MODE_MULTI)));
    borrow_one(link, link.receiver);
    link.receiver = {};
    drop_elsewhere(link.kept);
    CHECK(closings() == whole_close);
}

TEST_CASE("nothing is put off that rests on a handle which the caller may close") {
    SECTION("a raw worker") {
        Link link("self", mode(GENERATE(UCS_THREAD_MODE_SINGLE, UCS_THREAD_MODE_SERIALIZED)));
        borrow_one(link, link.receiver);
        const void* const data = link.kept[0].data();
        ucp_worker_h raw = link.receiver.release();
        drop_elsewhere(link.kept);
        static_cast<void>(ucp::Worker::borrow(raw));
        CHECK(closings().empty());
        ucp_am_data_release(raw, const_cast<void*>(data));
        ucp_worker_destroy(raw);
    }
    SECTION("a raw context") {
        auto context = local_context(ucp::Feature::Am);
        const bool raw_from_the_start = GENERATE(false, true);
        Link link = raw_from_the_start ? Link(context.get(), true) : Link(context, true);
        borrow_one(link, link.receiver);
        const void* const data = link.kept[0].data();
        ucp_worker_h raw = link.receiver.get();
        link.receiver = {};
        drop_elsewhere(link.kept);
        ucp_context_h released = context.release();
        static_cast<void>(ucp::Worker::borrow(raw));
        CHECK(closings().empty());
        ucp_am_data_release(raw, const_cast<void*>(data));
        ucp_worker_destroy(raw);
        ucp_cleanup(released);
    }
}

TEST_CASE("messages of a borrowed Worker go on another thread while the owner receives") {
    constexpr std::size_t count = 500;
    Link link(GENERATE("self", "sm", "posix", "tcp"));
    std::vector<ucp::KeptMessage> theirs;
    {
        ucp::Worker borrowed = ucp::Worker::borrow(link.receiver.get());
        must(borrowed.on_message(id, link.keeper(), ucp::AmCbFlag::PersistentData));
        while (link.kept.size() < count) {
            link.deliver("theirs");
        }
        theirs.swap(link.kept);
    }
    must(link.receiver.on_message(id, link.keeper(), ucp::AmCbFlag::PersistentData));
    closing_threads();
    std::thread other([&] { theirs.clear(); });
    while (link.kept.size() < 2 * count) {
        link.deliver("mine");
        if (link.kept.size() == count) {
            other.join();
        }
    }
    std::set<const void*> buffers;
    for (const ucp::KeptMessage& message : link.kept) {
        buffers.insert(message.data());
    }
    CHECK(buffers.size() == link.kept.size());
    CHECK(closings() == Calls(count, one_release[0]));
    CHECK(closing_threads() == this_thread_only());
}

TEST_CASE("a Worker closes at any moment of a fetch", "[releases]") {
    const std::string transport = GENERATE("self", "sm", "posix", "tcp");
    const std::string how = GENERATE("destroyed", "by its handler", "borrowed");
    const std::string bytes(4 << 20, 'x');
    const std::string stop = "stop";
    // Each step of the sender and the receiver takes the fetch a little further.
    const int steps = GENERATE(0, 3);
    CAPTURE(transport, how, steps);
    Link link(transport);
    ucp_worker_h raw = link.receiver.get();
    ucp::Worker owner;
    if (how == "borrowed") {
        owner = std::exchange(link.receiver, ucp::Worker::borrow(link.receiver.get()));
    }
    bool overtaken = false;
    must(link.receiver.on_message(id, [&](ucp::Message& message) {
        overtaken = overtaken || message.bytes() == stop;
        if (overtaken && how == "by its handler") {
            link.receiver = {};
        }
    }));
    link.start_and_forget(bytes, Send::Rndv);
    for (int step = 0; step < steps; ++step) {
        link.sender.progress();
        link.receiver.progress();
    }
    link.start_and_forget(stop);
    link.progress_until([&] { return overtaken; });
    link.receiver = {};
    owner = {};
    // Over self, the handler runs inside the send, and a Worker that it destroys stays open.
    if (transport == "self" && how == "by its handler") {
        link.borrowed = raw;
        CHECK(link.wait(ucp_ep_close_nbx(link.ep, ucp::RequestParam{}.get())) == UCS_OK);
    } else {
        CHECK(closings().at(0) == "ucp_worker_destroy");
    }
}

TEST_CASE("a fetch that outlasts a borrowed Worker ends under the caller's progress") {
    Link link(GENERATE("posix", "tcp"));
    const ucp::Worker owner =
        std::exchange(link.receiver, ucp::Worker::borrow(link.receiver.get()));
    must(link.receiver.on_message(id, link.keeper()));
    link.deliver("connected", Send::Rndv);
    const std::string bytes = pattern(3000000);
    void* const request = link.start(bytes, Send::Rndv);
    // The data can't come until the sender makes progress.
    while (link.receiver.progress() == 0) {
    }
    link.receiver = {};
    link.borrowed = owner.get();
    CHECK(link.wait(request) == UCS_OK);
    // The sender is done before the receiver is. This message follows the last of the data.
    ucp::Worker next = ucp::Worker::borrow(link.borrowed);
    must(next.on_message(id, link.keeper()));
    link.deliver("last");
    CHECK(link.kept.size() == 2);
    CHECK(link.kept.back().bytes() == "last");
}
