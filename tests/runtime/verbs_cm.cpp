// A connection through rdma_cm, with its typed calls, on a real device.
#include <arpa/inet.h>
#include <ifaddrs.h>

#include <memory>
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/rdma/calls.hpp>
#include <rdmaflags/rdma/describe.hpp>

#include "results.hpp"
#include "support/sandbox.hpp"

using namespace testing;
namespace ibv = rdmaflags::ibv;
namespace rdma = rdmaflags::rdma;

namespace {

using Channel = std::unique_ptr<rdma_event_channel, void (*)(rdma_event_channel*)>;
using Id = std::unique_ptr<rdma_cm_id, void (*)(rdma_cm_id*)>;

Channel new_channel() {
    Channel channel(rdma_create_event_channel(), rdma_destroy_event_channel);
    REQUIRE(channel != nullptr);
    return channel;
}

Id new_id(const Channel& channel) {
    rdma_cm_id* id = nullptr;
    REQUIRE(rdma_create_id(channel.get(), &id, nullptr, RDMA_PS_TCP) == 0);
    return {id, rdma_destroy_ep};
}

/// Gives the id that the event is about.
rdma_cm_id* wait_for(const Channel& channel, std::string_view name) {
    rdma_cm_event* event = nullptr;
    REQUIRE(rdma_get_cm_event(channel.get(), &event) == 0);
    const rdma_cm_event copy = *event;
    rdma_ack_cm_event(event);
    REQUIRE(rdmaflags::c_name(copy.event) == name);
    return copy.id;
}

/// On the first of this machine's IPv4 addresses that a device has.
Id new_listener(const Channel& channel) {
    ifaddrs* first = nullptr;
    REQUIRE(getifaddrs(&first) == 0);
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> all(first, freeifaddrs);
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        Id id = new_id(channel);
        if (one->ifa_addr != nullptr && one->ifa_addr->sa_family == AF_INET &&
            rdma_bind_addr(id.get(), one->ifa_addr) == 0 && id->verbs != nullptr) {
            REQUIRE(rdma_listen(id.get(), 1) == 0);
            return id;
        }
    }
    return {nullptr, rdma_destroy_ep};
}

void add_queue_pair(const Id& id) {
    ibv::QpInitAttr init;
    init.qp_type(IBV_QPT_RC).cap_max_send_wr(1).cap_max_recv_wr(1);
    init.cap_max_send_sge(1).cap_max_recv_sge(1);
    REQUIRE(rdma::create_qp(id.get(), nullptr, init) == 0);
}

}  // namespace

TEST_CASE("rdma_cm connects two queue pairs, and one writes to the other") {
    const Channel server_events = new_channel();
    const Channel client_events = new_channel();
    const Id listener = new_listener(server_events);
    REQUIRE(listener != nullptr);

    const Id client = new_id(client_events);
    REQUIRE(rdma_resolve_addr(client.get(), nullptr, rdma_get_local_addr(listener.get()), 20000) ==
            0);
    wait_for(client_events, "RDMA_CM_EVENT_ADDR_RESOLVED");
    REQUIRE(rdma_resolve_route(client.get(), 20000) == 0);
    wait_for(client_events, "RDMA_CM_EVENT_ROUTE_RESOLVED");
    add_queue_pair(client);
    REQUIRE(rdma_connect(client.get(), nullptr) == 0);

    const Id server(wait_for(server_events, "RDMA_CM_EVENT_CONNECT_REQUEST"), rdma_destroy_ep);
    add_queue_pair(server);

    // The call answers with a mask, so the builder is ready for modify_qp.
    auto attr = ibv::QpAttr{}.qp_state(IBV_QPS_RTR);
    REQUIRE(rdma::init_qp_attr(server.get(), attr) == 0);
    CHECK(attr.dest_qp_num() == client->qp->qp_num);
    CHECK_FALSE(attr.sq_psn());
    CHECK(ibv::check_transition(IBV_QPT_RC, IBV_QPS_INIT, IBV_QPS_RTR, attr.mask()));

    REQUIRE(rdma_accept(server.get(), nullptr) == 0);
    wait_for(client_events, "RDMA_CM_EVENT_ESTABLISHED");
    wait_for(server_events, "RDMA_CM_EVENT_ESTABLISHED");

    std::uint64_t words[2] = {42, 0};
    ibv_mr* const region = ibv::reg_mr(client->pd, words, sizeof(words),
                                       {ibv::AccessFlag::LocalWrite, ibv::AccessFlag::RemoteWrite});
    REQUIRE(region != nullptr);
    ibv_sge source{reinterpret_cast<std::uintptr_t>(&words[0]), 8, region->lkey};
    ibv::SendWr wr;
    wr.sg_list(&source).num_sge(1).send_flags(ibv::SendFlag::Signaled);
    wr.rdma_write(reinterpret_cast<std::uintptr_t>(&words[1]), region->rkey);
    ibv_send_wr* refused = nullptr;
    REQUIRE(ibv::post_send(client->qp, wr, &refused) == 0);
    ibv_wc completion{};
    while (ibv_poll_cq(client->send_cq, 1, &completion) == 0) {
    }
    CHECK(completion.status == IBV_WC_SUCCESS);
    CHECK(words[1] == 42);
    CHECK(ibv_dereg_mr(region) == 0);
}

TEST_CASE("the example posts a chain, receives through a shared queue, and sends a datagram") {
    const Channel events = new_channel();
    const Id listener = new_listener(events);
    REQUIRE(listener != nullptr);
    const std::string own_address = inet_ntoa(listener->route.addr.src_sin.sin_addr);
    const Outcome outcome =
        Sandbox().must(quote(build_dir() / "examples/verbs_patterns") + ' ' + own_address);
    CHECK(outcome.out == "5 bytes were written: hello\na datagram came: hello\n");
    CHECK(outcome.err.empty());
}

TEST_CASE("rdma_getaddrinfo reads the flags of its hints") {
    rdma_addrinfo hints{};
    hints.ai_port_space = RDMA_PS_TCP;
    rdmaflags::edit(hints).ai_flags({rdma::AddrinfoFlag::Passive, rdma::AddrinfoFlag::Numerichost});
    rdma_addrinfo* found = nullptr;
    REQUIRE(rdma_getaddrinfo("127.0.0.1", "7471", &hints, &found) == 0);
    CHECK(rdmaflags::view(*found).ai_flags().contains(rdma::AddrinfoFlag::Passive));
    CHECK((found->ai_src_len != 0 && found->ai_dst_len == 0));
    rdma_freeaddrinfo(found);
}
