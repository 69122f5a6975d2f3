#include <malloc.h>

#include <cstdlib>
#include <memory>
#include <optional>
#include <stdexcept>

#include "link.hpp"

using namespace testing;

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
    const std::string transport = GENERATE("self", "sm", "posix", "tcp");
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

TEST_CASE("a handler is refused without the feature Am, or with too high an id") {
    const auto ignore = [](ucp::Message&) {};
    const auto cause = [](const auto& result) { return refusal(result, UCS_ERR_INVALID_PARAM); };
    const auto context = local_context(ucp::Feature::Tag);
    auto worker = must(ucp::Worker::create(context));
    CHECK(cause(worker.on_message(id, ignore)) ==
          "ucp_worker_set_am_recv_handler(WholeMsg): the context was made without the feature Am");
    CHECK_THAT(cause(worker.on_legacy_message(id, ignore)), has("without the feature Am"));

    worker = must(ucp::Worker::create(local_context(ucp::Feature::Am)));
    CHECK(worker.on_message(65535, ignore).has_value());
    CHECK_THAT(cause(worker.on_message(65536, ignore)), has("the id 65536 is above 65535"));
    CHECK_THAT(cause(ucp::Worker().on_message(id, ignore)), has("is empty"));
}

TEST_CASE("a handler works where the segments leave no room for a header", "[releases]") {
    const bool borrowed = GENERATE(false, true);
    // The size at which there is no room differs between releases. Messages go through posix.
    std::optional<Link> link;
    ucp::WorkerAttr attr{ucp::WorkerAttrField::MaxAmHeader};
    for (int size = 48; size < 128 && (!link || attr.max_am_header() != 0U); ++size) {
        ::setenv("UCX_SELF_SEG_SIZE", std::to_string(size).c_str(), 1);
        link.emplace("self,posix");
        ::unsetenv("UCX_SELF_SEG_SIZE");
        REQUIRE(ucp_worker_query(link->receiver.get(), attr.get()) == UCS_OK);
    }
    REQUIRE(attr.max_am_header() == 0U);
    ucp::Worker other = ucp::Worker::borrow(link->receiver.get());
    must((borrowed ? other : link->receiver).on_message(id, link->keeper()));
    link->deliver("tiny");
    CHECK(link->kept[0].bytes() == "tiny");
}

TEST_CASE("a message whose id never had a handler is dropped", "[releases]") {
    const std::string transport = GENERATE("self", "sm", "posix", "tcp");
    CAPTURE(transport);
    // What UCX allocates then holds no zeros, as in a process that has run for a while.
    ::mallopt(M_MMAP_THRESHOLD, 16 << 20);
    ::mallopt(M_PERTURB, 0x55);
    Link link(transport);
    for (const bool any_handler : {false, true}) {
        if (any_handler) {
            must(link.receiver.on_message(id, link.keeper()));
        }
        for (const unsigned unknown : {0U, id + 1, 1000U, 65535U}) {
            link.sent_id = unknown;
            CHECK(link.send("dropped") == UCS_OK);
            CHECK(link.send("refused", Send::Rndv) == UCS_ERR_INVALID_PARAM);
        }
    }
    ::mallopt(M_PERTURB, 0);
    link.sent_id = id;
    link.deliver("next");
    CHECK(link.kept.size() == 1);
}
