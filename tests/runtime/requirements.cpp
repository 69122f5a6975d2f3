// What the rules files say that UCX's calls require, against what the library does.
#include <arpa/inet.h>

#include <rdmaflags/ucp/calls.hpp>
#include <rdmaflags/uct/calls.hpp>
#include <rdmaflags/uct/runtime.hpp>

#include "link.hpp"

using namespace testing;
namespace uct = rdmaflags::uct;

namespace {

sockaddr_in loopback() {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}

ucs_sock_addr_t as_ucx(const sockaddr_in& address) {
    return {reinterpret_cast<const sockaddr*>(&address), sizeof(address)};
}

}  // namespace

// The wrong calls go through get(), since the typed ones would report them.

TEST_CASE("check_mem_map agrees with UCX on each combination of fields and flags") {
    using Flag = ucp::MemMapFlag;
    const auto context = local_context(ucp::Feature::Rma);
    for (unsigned choice = 0; choice < 3 << 5; ++choice) {
        const Pages pages;
        const auto has_bit = [&](unsigned bit) { return (choice >> bit & 1) != 0; };
        ucp::MemMapParams params;
        params.flags(ucp::MemMapFlags{}
                         .with(Flag::Allocate, has_bit(0))
                         .with(Flag::Fixed, has_bit(1))
                         .with(Flag::Nonblock, has_bit(2))
                         .with(Flag::Lock, has_bit(3)) &
                     rdmaflags::supported<ucp::MemMapFlags>());
        if (has_bit(4)) {
            params.address(pages.at());
        }
        if (choice >> 5 != 0) {
            params.length(choice >> 5 == 1 ? Pages::size : 0);
        }
        const auto verdict = ucp::check_mem_map(params);
        INFO(params << " with " << *params.flags() << ", choice " << choice << ": "
                    << verdict.message());
        ucp_mem_h memh = nullptr;
        const ucs_status_t status = ucp_mem_map(context.get(), params.get(), &memh);
        // Later releases don't look at the flags of an empty range.
        const bool may_be_lenient = choice >> 5 == 2 && (has_bit(1) || has_bit(3)) && !verdict;
        CHECK((may_be_lenient || verdict == (status == UCS_OK)));
        if (status == UCS_OK) {
            CHECK(ucp_mem_unmap(context.get(), memh) == UCS_OK);
        }
        if (!verdict && !may_be_lenient) {
            CHECK_FALSE(ucp::map_memory(context, params));
        }
    }
}

TEST_CASE("an endpoint needs one way to name its peer") {
    Link link("self");
    ucp_worker_h worker = link.receiver.get();
    const sockaddr_in address = loopback();
    ucp_ep_h ep = nullptr;
    const auto refused = [&](const ucp::EpParams& params) {
        CHECK(ucp_ep_create(worker, params.get(), &ep) == UCS_ERR_INVALID_PARAM);
        return ucp::check_ep_create(params).message();
    };
    const std::string needs_peer =
        "ucp_ep_create needs address, conn_request, or sockaddr with flags ClientServer";
    CHECK(refused(ucp::EpParams{}) == needs_peer);
    CHECK(refused(ucp::EpParams{}.sockaddr(as_ucx(address))) == needs_peer);

    const auto own = must(ucp::worker_query<ucp::WorkerAttrField::Address>(worker));
    auto params = ucp::EpParams{}.address(own.address());
    CHECK(refused(ucp::EpParams(params).flags(ucp::EpParamsFlag::ClientServer)) ==
          "ucp_ep_create needs sockaddr when it has flags ClientServer");
    CHECK(ucp::check_ep_create(params).message().empty());
    CHECK(ucp::ep_create(worker, params, &ep) == UCS_OK);

    CHECK(link.wait(ucp::ep_flush_nbx(ep)) == UCS_OK);

    // UCX gives UCS_OK for this one too, so our check is the only sign of the mistake.
    params.sockaddr(as_ucx(address));
    CHECK(ucp::check_ep_create(params).message() ==
          "ucp_ep_create needs flags ClientServer when it has sockaddr");
    ucp_ep_h accepted = nullptr;
    CHECK(ucp_ep_create(worker, params.get(), &accepted) == UCS_OK);

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    CHECK(ucp::check_ep_modify_nb(params).message() == "ucp_ep_modify_nb can't take address");
    CHECK(UCS_PTR_STATUS(ucp_ep_modify_nb(ep, params.get())) == UCS_ERR_INVALID_PARAM);
    CHECK(link.wait(ucp::ep_modify_nb(ep, ucp::EpParams{}.user_data(&ep))) == UCS_OK);
#pragma GCC diagnostic pop
    ucp_worker_release_address(worker, own.address());
}

TEST_CASE("a listener needs an address and one handler") {
    const auto worker = must(ucp::Worker::create(local_context(ucp::Feature::Am, "tcp")));
    const sockaddr_in address = loopback();
    const ucp_listener_conn_handler_t on_request = {[](ucp_conn_request_h, void*) {}, nullptr};
    const ucp_listener_accept_handler_t on_accept = {[](ucp_ep_h, void*) {}, nullptr};
    ucp_listener_h listener = nullptr;
    const auto refused = [&](const ucp::ListenerParams& params) {
        CHECK(ucp_listener_create(worker.get(), params.get(), &listener) == UCS_ERR_INVALID_PARAM);
        return ucp::check_listener_create(params).message();
    };
    CHECK(refused(ucp::ListenerParams{}.conn_handler(on_request)) ==
          "ucp_listener_create needs sockaddr");
    auto params = ucp::ListenerParams{}.sockaddr(as_ucx(address));
    CHECK(refused(params) == "ucp_listener_create needs accept_handler or conn_handler");
    params.conn_handler(on_request);
    CHECK(refused(ucp::ListenerParams(params).accept_handler(on_accept)) ==
          "ucp_listener_create can't take conn_handler when it has accept_handler");

    CHECK(ucp::check_listener_create(params));
    REQUIRE(ucp::listener_create(worker.get(), params, &listener) == UCS_OK);
    const auto attr = must(ucp::listener_query<ucp::ListenerAttrField::Sockaddr>(listener));
    CHECK(&attr.sockaddr() == &attr.get()->sockaddr);
    CHECK(reinterpret_cast<const sockaddr_in&>(attr.sockaddr()).sin_port != 0);
    ucp_listener_destroy(listener);
}

TEST_CASE("UCP refuses a handler, advice or a request's query that lacks a field") {
    Link link("self");
    const auto handler = ucp::AmHandlerParam{}.id(1);
    CHECK(ucp::check_worker_set_am_recv_handler(handler).message() ==
          "ucp_worker_set_am_recv_handler needs id and cb");
    CHECK(ucp_worker_set_am_recv_handler(link.receiver.get(), handler.get()) ==
          UCS_ERR_INVALID_PARAM);
    CHECK(ucp::check_worker_set_am_recv_handler(ucp::AmHandlerParam(handler).cb(nullptr)));

    const auto context = local_context(ucp::Feature::Rma | ucp::Feature::Tag);
    const Pages pages;
    const auto memory =
        must(ucp::map_memory(context, ucp::MemMapParams{}.address(pages.at()).length(64)));
    auto advice = ucp::MemAdviseParams{}.address(pages.at()).length(64);
    CHECK(ucp::check_mem_advise(advice).message() ==
          "ucp_mem_advise needs address, length and advice");
    CHECK(ucp_mem_advise(context.get(), memory.get(), advice.get()) == UCS_ERR_INVALID_PARAM);
    CHECK(ucp::check_mem_advise(advice.advice(UCP_MADV_NORMAL)));
    CHECK(ucp::mem_advise(context.get(), memory.get(), advice) == UCS_OK);

    const auto worker = must(ucp::Worker::create(context));
    void* const request = ucp::tag_recv_nbx(worker.get(), pages.at(), 8, 1, 1);
    char text[100] = "";
    auto attr = ucp::RequestAttr{}.debug_string(text);
    CHECK(ucp::check_request_query(attr).message() ==
          "ucp_request_query needs debug_string_size when it has debug_string");
    CHECK(ucp_request_query(request, attr.get()) == UCS_ERR_INVALID_PARAM);
    CHECK(ucp::request_query(request, attr.debug_string_size(sizeof(text))) == UCS_OK);
    CHECK_THAT(text, has("recv"));
    ucp_request_cancel(worker.get(), request);
    ucp_request_free(request);
}

// Whether UCX itself refuses these depends on how it was built, and some would crash it.
TEST_CASE("the requirements that not every UCX checks are stated all the same") {
    CHECK(ucp::check_init(ucp::Params{}).message() == "ucp_init needs features");
    CHECK(ucp::check_init(ucp::Params{}.features(ucp::Feature::Tag)));
    CHECK(ucp::check_atomic_op_nbx(ucp::AtomicOpParam{}).message() ==
          "ucp_atomic_op_nbx needs datatype");
    CHECK(ucp::check_put_nbx(ucp::PutParam{}.fast_cmpl(true).multi_send(true)).message() ==
          "ucp_put_nbx can't take multi_send when it has fast_cmpl");
    CHECK(ucp::check_put_nbx(ucp::PutParam{}.fast_cmpl(true).multi_send(false)));
    CHECK(uct::check_iface_open(uct::IfaceParams{}).message() == "uct_iface_open needs open_mode");
}

TEST_CASE("UCT refuses an endpoint, an interface or an allocation that lacks a field") {
    uct_ep_h ep = nullptr;
    CHECK(uct::check_ep_create(uct::EpParams{}).message() == "uct_ep_create needs iface or cm");
    CHECK(uct_ep_create(uct::EpParams{}.get(), &ep) == UCS_ERR_INVALID_PARAM);

    const uct_alloc_method_t method = UCT_ALLOC_METHOD_MMAP;
    uct_allocated_memory_t memory{};
    auto fixed =
        uct::MemAllocParams{}.flags(uct::MdMemFlag::Fixed | uct::MdMemFlag::AccessAll).name("test");
    CHECK(uct::check_mem_alloc(fixed).message() ==
          "uct_mem_alloc needs address when it has flags Fixed");
    CHECK(uct_mem_alloc(4096, &method, 1, fixed.get(), &memory) == UCS_ERR_INVALID_PARAM);
    const Pages pages;
    REQUIRE(uct::mem_alloc(4096, &method, 1, fixed.address(pages.at()), &memory) == UCS_OK);
    CHECK(memory.address == pages.at());

    const auto iface = must(uct::open_iface("posix"));
    uct_worker_h worker = iface.worker();
    uct_md_h md = iface.memory_domain().get();
    uct_iface_config_t* config = nullptr;
    REQUIRE(uct_md_iface_config_read(md, "posix", nullptr, nullptr, &config) == UCS_OK);
    auto params = uct::IfaceParams{}.device("posix", "memory").am_align_offset(1);
    uct_iface_h second = nullptr;
    CHECK(uct::check_iface_open(params).message() ==
          "uct_iface_open needs am_alignment when it has am_align_offset");
    CHECK(uct_iface_open(md, worker, params.get(), config, &second) == UCS_ERR_INVALID_PARAM);
    CHECK(uct::iface_open(md, worker, params.am_alignment(8), config, &second) == UCS_OK);
    uct_iface_close(second);
    uct_config_release(config);
}
