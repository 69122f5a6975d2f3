// Connects to itself through rdma_cm, and posts a chain of requests to a queue pair that has a
// shared receive queue. Then it sends a datagram. It leaves the closing to the end of the process.
//
//   verbs_patterns IP_ADDRESS_OF_A_DEVICE
//
// Without RDMA hardware: scripts/with-softroce build/examples/verbs_patterns 192.0.2.1
#include <arpa/inet.h>

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/ibv/describe.hpp>
#include <rdmaflags/rdma/calls.hpp>
#include <rdmaflags/rdma/describe.hpp>
#include <stdexcept>
#include <string>

namespace ibv = rdmaflags::ibv;
namespace rdma = rdmaflags::rdma;

namespace {

constexpr int timeout_ms = 20000;
constexpr std::uint32_t qkey = 0x1234;

/// Verbs return the error, and rdma_cm returns -1 and sets errno.
void must(int result) {
    if (result != 0) {
        throw std::runtime_error(std::strerror(result < 0 ? errno : result));
    }
}

template <class T>
T* must(T* made) {
    must(made == nullptr ? -1 : 0);
    return made;
}

struct Memory {
    char text[8] = "hello";
    char written[8] = {};
    /// A datagram comes after a route header.
    ibv_grh header{};
    char inbox[8] = {};
};

template <class T>
ibv_sge entry(T& part, const ibv_mr* region) {
    return {reinterpret_cast<std::uintptr_t>(&part), sizeof(part), region->lkey};
}

rdma_cm_id* new_id() {
    rdma_cm_id* id = nullptr;
    must(rdma_create_id(must(rdma_create_event_channel()), &id, nullptr, RDMA_PS_TCP));
    return id;
}

/// Gives the id that the event is about.
rdma_cm_id* await_event(const rdma_cm_id* id, rdma_cm_event_type expected) {
    rdma_cm_event* event = nullptr;
    must(rdma_get_cm_event(id->channel, &event));
    const rdma_cm_event copy = *event;
    rdma_ack_cm_event(event);
    if (copy.event != expected) {
        throw std::runtime_error(std::string(rdmaflags::c_name(copy.event)));
    }
    return copy.id;
}

ibv_wc await_completion(ibv_cq* cq) {
    ibv_wc wc{};
    int count = 0;
    while (count == 0) {
        count = ibv_poll_cq(cq, 1, &wc);
    }
    if (count < 0 || wc.status != IBV_WC_SUCCESS) {
        throw std::runtime_error(rdmaflags::describe(rdmaflags::view(wc)));
    }
    return wc;
}

rdma_cm_id* listen_on(const char* ip) {
    rdma_addrinfo hints{};
    hints.ai_port_space = RDMA_PS_TCP;
    rdmaflags::edit(hints).ai_flags({rdma::AddrinfoFlag::Passive, rdma::AddrinfoFlag::Numerichost});
    rdma_addrinfo* found = nullptr;
    must(rdma_getaddrinfo(ip, "0", &hints, &found));
    rdma_cm_id* const listener = new_id();
    must(rdma_bind_addr(listener, found->ai_src_addr));
    rdma_freeaddrinfo(found);
    must(listener->verbs == nullptr ? ENODEV : rdma_listen(listener, 1));
    return listener;
}

ibv_srq* shared_queue(ibv_pd* pd, ibv_sge inbox) {
    ibv_srq* const srq =
        must(ibv::create_srq(pd, ibv::SrqInitAttr{}.attr_max_wr(16).attr_max_sge(1)));
    ibv_recv_wr* refused = nullptr;
    must(ibv::post_srq_recv(srq, ibv::RecvWr{}.sg_list(&inbox, 1), &refused));

    ibv::SrqAttr attr;
    must(ibv::query_srq(srq, attr));
    must(ibv::modify_srq(srq, attr.srq_limit(1).unset(ibv::SrqAttrBit::MaxWr)));
    return srq;
}

void connect(rdma_cm_id* client, rdma_cm_id* listener, ibv_pd* pd, ibv_cq* cq, ibv_srq* srq) {
    must(rdma_resolve_addr(client, nullptr, rdma_get_local_addr(listener), timeout_ms));
    await_event(client, RDMA_CM_EVENT_ADDR_RESOLVED);
    must(rdma_resolve_route(client, timeout_ms));
    await_event(client, RDMA_CM_EVENT_ROUTE_RESOLVED);

    ibv::QpInitAttr init;
    init.qp_type(IBV_QPT_RC)
        .send_cq(cq)
        .recv_cq(cq)
        .srq(srq)
        .cap_max_send_wr(2)
        .cap_max_send_sge(1);
    must(rdma::create_qp(client, pd, init));
    must(rdma_connect(client, nullptr));

    rdma_cm_id* const server = await_event(listener, RDMA_CM_EVENT_CONNECT_REQUEST);
    must(rdma::create_qp(server, pd, init));
    must(rdma_accept(server, nullptr));
    await_event(client, RDMA_CM_EVENT_ESTABLISHED);
    await_event(server, RDMA_CM_EVENT_ESTABLISHED);
}

void write_and_notify(ibv_qp* qp, ibv_sge local, std::uint64_t address, std::uint32_t rkey) {
    ibv::SendWr chain[2];
    chain[0].sg_list(&local, 1).rdma_write(address, rkey).next(chain[1].get());
    chain[1].send_with_imm(htonl(5)).send_flags(ibv::SendFlag::Signaled);
    ibv_send_wr* refused = nullptr;
    must(ibv::post_send(qp, chain[0], &refused));
}

ibv_qp* datagram_pair(ibv_pd* pd, ibv_cq* cq, ibv_srq* srq, std::uint8_t port) {
    ibv::QpInitAttr init;
    init.qp_type(IBV_QPT_UD)
        .send_cq(cq)
        .recv_cq(cq)
        .srq(srq)
        .cap_max_send_wr(1)
        .cap_max_send_sge(1);
    ibv_qp* const qp = must(ibv::create_qp(pd, init));
    must(ibv::modify_qp(
        qp, ibv::QpAttr{}.qp_state(IBV_QPS_INIT).port_num(port).pkey_index(0).qkey(qkey)));
    must(ibv::modify_qp(qp, ibv::QpAttr{}.qp_state(IBV_QPS_RTR)));
    must(ibv::modify_qp(qp, ibv::QpAttr{}.qp_state(IBV_QPS_RTS).sq_psn(0)));
    return qp;
}

void send_datagram(ibv_qp* qp, ibv_sge local, const ibv::AhAttr& address,
                   std::uint32_t peer_qp_num) {
    ibv_ah* const peer = must(ibv::create_ah(qp->pd, address));
    ibv::SendWr wr;
    wr.send().ud(peer, peer_qp_num, qkey).sg_list(&local, 1);
    ibv_send_wr* refused = nullptr;
    must(ibv::post_send(qp, wr, &refused));
}

/// The way to the peer of a connected queue pair.
ibv::AhAttr address_of_peer(ibv_qp* qp) {
    ibv::QpAttr attr{ibv::QpAttrBit::Av};
    ibv::QpInitAttr init;
    must(ibv::query_qp(qp, attr, init));
    ibv::AhAttr address;
    *address.get() = attr.get()->ah_attr;
    return address;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        throw std::runtime_error("usage: verbs_patterns IP_ADDRESS_OF_A_DEVICE");
    }
    rdma_cm_id* const listener = listen_on(argv[1]);
    ibv_pd* const pd = must(ibv_alloc_pd(listener->verbs));
    ibv_cq* const cq = must(ibv_create_cq(listener->verbs, 16, nullptr, nullptr, 0));
    Memory memory;
    const ibv_mr* const region = must(ibv::reg_mr(
        pd, &memory, sizeof(memory), {ibv::AccessFlag::LocalWrite, ibv::AccessFlag::RemoteWrite}));
    const ibv_sge text = entry(memory.text, region);

    rdma_cm_id* const client = new_id();
    connect(client, listener, pd, cq, shared_queue(pd, entry(memory.inbox, region)));
    write_and_notify(client->qp, text, entry(memory.written, region).addr, region->rkey);
    for (int i = 0; i != 2; ++i) {
        if (const ibv_wc wc = await_completion(cq); wc.opcode == IBV_WC_RECV) {
            std::cout << ntohl(wc.imm_data) << " bytes were written: " << memory.written << '\n';
        }
    }

    ibv_sge inbox = entry(memory.header, region);
    inbox.length += sizeof(memory.inbox);
    ibv_qp* const qp = datagram_pair(pd, cq, shared_queue(pd, inbox), client->port_num);
    send_datagram(qp, text, address_of_peer(client->qp), qp->qp_num);
    await_completion(cq);
    std::cout << "a datagram came: " << memory.inbox << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
