// Connects two RC queue pairs on one port. It then sends, writes and adds atomically, and prints
// each completion by name.
//
//   verbs_connection [DEVICE [GID_INDEX]]
//
// Without RDMA hardware: scripts/with-softroce build/examples/verbs_connection
#include <cstdint>
#include <cstring>
#include <iostream>
#include <memory>
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/ibv/describe.hpp>
#include <rdmaflags/ibv/runtime.hpp>
#include <stdexcept>
#include <string>

namespace ibv = rdmaflags::ibv;
using Access = ibv::AccessFlag;

namespace {

constexpr std::uint8_t port_number = 1;
constexpr ibv::AccessFlags remote_rights{Access::RemoteWrite, Access::RemoteAtomic};

template <class T>
T must(rdmaflags::Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message());
    }
    return std::move(result).value();
}

void must(int error, const std::string& call) {
    if (error != 0) {
        throw std::runtime_error(call + ": " + std::strerror(error));
    }
}

template <class T>
using Owned = std::unique_ptr<T, int (*)(T*)>;

/// One end of the connection. The members close from the last to the first.
struct Side {
    explicit Side(const ibv::ProtectionDomain& pd) {
        region = must(
            ibv::register_memory(pd, &memory, sizeof(memory), remote_rights | Access::LocalWrite));
        cq.reset(ibv_create_cq(pd.get()->context, 16, nullptr, nullptr, 0));
        must(cq ? 0 : errno, "ibv_create_cq");

        ibv::QpInitAttr init;
        init.qp_type(IBV_QPT_RC).send_cq(cq.get()).recv_cq(cq.get());
        init.cap_max_send_wr(8).cap_max_recv_wr(8).cap_max_send_sge(1).cap_max_recv_sge(1);
        qp.reset(ibv::create_qp(pd.get(), init));
        must(qp ? 0 : errno, "ibv_create_qp");
    }

    /// The scatter entry for a part of `memory`.
    template <class T>
    [[nodiscard]] ibv_sge entry(T& part) const {
        return {reinterpret_cast<std::uintptr_t>(&part), sizeof(part), region.lkey()};
    }

    struct {
        char sent[16];
        char written[16];
        std::uint64_t counter;
    } memory{};
    ibv::MemoryRegion region;
    Owned<ibv_cq> cq{nullptr, ibv_destroy_cq};
    Owned<ibv_qp> qp{nullptr, ibv_destroy_qp};
};

void modify(ibv_qp* qp, const ibv::QpAttr& attr) {
    if (ibv::modify_qp(qp, attr) != 0) {
        throw std::runtime_error(ibv::explain(qp, attr));
    }
}

void connect(ibv_qp* qp, const ibv::AhAttr& peer, std::uint32_t peer_qp_num, ibv_mtu mtu) {
    ibv::QpAttr init;
    init.qp_state(IBV_QPS_INIT).port_num(port_number).pkey_index(0).qp_access_flags(remote_rights);
    modify(qp, init);

    ibv::QpAttr ready_to_receive;
    ready_to_receive.qp_state(IBV_QPS_RTR).ah_attr(peer).dest_qp_num(peer_qp_num).path_mtu(mtu);
    ready_to_receive.rq_psn(0).max_dest_rd_atomic(1).min_rnr_timer(12);
    modify(qp, ready_to_receive);

    ibv::QpAttr ready_to_send;
    ready_to_send.qp_state(IBV_QPS_RTS).sq_psn(0).max_rd_atomic(1);
    ready_to_send.timeout(18).retry_cnt(7).rnr_retry(6);
    modify(qp, ready_to_send);
}

void await_completion(const Side& side) {
    ibv_wc wc{};
    int count = 0;
    while (count == 0) {
        count = ibv_poll_cq(side.cq.get(), 1, &wc);
    }
    must(count < 0 ? EIO : 0, "ibv_poll_cq");
    if (wc.status != IBV_WC_SUCCESS) {
        throw std::runtime_error(rdmaflags::describe(rdmaflags::view(wc)));
    }
    std::cout << rdmaflags::c_name(wc.opcode) << ": " << rdmaflags::c_name(wc.status) << '\n';
}

void run(const Side& side, ibv_sge local, ibv::SendWr wr) {
    wr.sg_list(&local, 1).send_flags(ibv::SendFlag::Signaled);
    ibv_send_wr* refused = nullptr;
    must(ibv::post_send(side.qp.get(), wr, &refused), "ibv_post_send");
    await_completion(side);
}

void exchange(Side& client, Side& server) {
    client.memory = {"hello", "world", 0};
    server.memory.counter = 40;

    ibv_sge inbox = server.entry(server.memory.sent);
    ibv::RecvWr receive;
    receive.sg_list(&inbox, 1);
    ibv_recv_wr* refused = nullptr;
    must(ibv::post_recv(server.qp.get(), receive, &refused), "ibv_post_recv");

    // Between two machines, the server would tell these to the client.
    const std::uint32_t rkey = server.region.rkey();
    const std::uint64_t text = server.entry(server.memory.written).addr;
    const std::uint64_t counter = server.entry(server.memory.counter).addr;

    run(client, client.entry(client.memory.sent), ibv::SendWr{}.send());
    await_completion(server);
    run(client, client.entry(client.memory.written), ibv::SendWr{}.rdma_write(text, rkey));
    run(client, client.entry(client.memory.counter),
        ibv::SendWr{}.atomic_fetch_and_add(counter, rkey, 2));

    std::cout << "the server has " << server.memory.sent << ' ' << server.memory.written
              << ", and its counter went from " << client.memory.counter << " to "
              << server.memory.counter << '\n';
}

}  // namespace

int main(int argc, char** argv) try {
    const ibv::Device device = must(ibv::Device::open(argc > 1 ? argv[1] : ""));
    const auto port = must(ibv::query_port(device, port_number)).attributes;

    ibv::AhAttr address;
    address.port_num(port_number).dlid(port.lid);
    if (port.link_layer == IBV_LINK_LAYER_ETHERNET) {
        const auto index = static_cast<std::uint8_t>(argc > 2 ? std::stoi(argv[2]) : 1);
        const auto gid = must(ibv::query_gid(device, port_number, index));
        address.grh_dgid(gid).grh_sgid_index(index).grh_hop_limit(64);
    }

    const ibv::ProtectionDomain pd = must(ibv::ProtectionDomain::create(device));
    Side client(pd);
    Side server(pd);
    connect(client.qp.get(), address, server.qp->qp_num, port.active_mtu);
    connect(server.qp.get(), address, client.qp->qp_num, port.active_mtu);
    exchange(client, server);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
