// Two queue pairs on one port, connected to each other.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/ibv/runtime.hpp>

#include "results.hpp"

namespace testing {

/// The domain alone keeps its device open.
inline rdmaflags::ibv::ProtectionDomain new_domain() {
    return must(rdmaflags::ibv::ProtectionDomain::create(must(rdmaflags::ibv::Device::open())));
}

/// The port's own address: its LID, and on Ethernet its last GID for IPv4.
inline ibv_ah_attr own_address(ibv_context* device, const ibv_port_attr& port) {
    ibv_ah_attr address{};
    address.port_num = 1;
    address.dlid = port.lid;
    address.is_global = port.link_layer == IBV_LINK_LAYER_ETHERNET;
    address.grh.hop_limit = 1;
    for (int index = 0; index < std::min(port.gid_tbl_len, 16); ++index) {
        ibv_gid gid{};
        if (ibv_query_gid(device, 1, index, &gid) == 0 &&
            (index == 0 || (gid.raw[0] == 0 && gid.raw[10] == 0xff))) {
            address.grh.dgid = gid;
            address.grh.sgid_index = static_cast<std::uint8_t>(index);
        }
    }
    return address;
}

class QueuePairs {
public:
    /// The pairs allow everything, so that only the region's flags decide.
    explicit QueuePairs(ibv_pd* domain)
        : completions_(ibv_create_cq(domain->context, 4, nullptr, nullptr, 0)) {
        REQUIRE(completions_ != nullptr);
        ibv_qp_init_attr init{};
        init.send_cq = init.recv_cq = completions_;
        init.cap = {1, 1, 1, 1, 0};
        init.qp_type = IBV_QPT_RC;
        for (ibv_qp*& pair : pairs_) {
            pair = ibv_create_qp(domain, &init);
            REQUIRE(pair != nullptr);
        }
        connect(pairs_[0], pairs_[1]);
        connect(pairs_[1], pairs_[0]);
    }
    QueuePairs(const QueuePairs&) = delete;
    QueuePairs& operator=(const QueuePairs&) = delete;
    ~QueuePairs() {
        std::for_each(pairs_.begin(), pairs_.end(), ibv_destroy_qp);
        ibv_destroy_cq(completions_);
    }

    /// Writes, reads or adds 5 to the first 8 bytes of `remote`, and waits for the result.
    ibv_wc_status run(ibv_wr_opcode opcode, const rdmaflags::ibv::MemoryRegion& local,
                      const rdmaflags::ibv::MemoryRegion& remote) {
        ibv_sge piece{local.iova(), 8, local.lkey()};
        ibv_send_wr request{};
        request.opcode = opcode;
        request.sg_list = &piece;
        request.num_sge = 1;
        rdmaflags::edit(request).send_flags(rdmaflags::ibv::SendFlag::Signaled);
        if (opcode == IBV_WR_ATOMIC_FETCH_AND_ADD) {
            request.wr.atomic = {remote.iova(), 5, 0, remote.rkey()};
        } else {
            request.wr.rdma = {remote.iova(), remote.rkey()};
        }
        return run(request);
    }

    ibv_wc_status run(ibv_send_wr& request) {
        ibv_send_wr* refused = nullptr;
        REQUIRE(ibv_post_send(pairs_[0], &request, &refused) == 0);

        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
        ibv_wc completion{};
        int count = 0;
        while (count == 0 && std::chrono::steady_clock::now() < deadline) {
            count = ibv_poll_cq(completions_, 1, &completion);
        }
        REQUIRE(count == 1);
        return completion.status;
    }

private:
    static void connect(ibv_qp* pair, const ibv_qp* other) {
        using rdmaflags::ibv::QpAttr;
        using Access = rdmaflags::ibv::AccessFlag;
        const auto modify = [pair](QpAttr attr) {
            INFO(attr);
            REQUIRE(rdmaflags::ibv::modify_qp(pair, attr) == 0);
        };
        const ibv_port_attr port = must(rdmaflags::ibv::query_port(pair->context)).attributes;
        modify(
            QpAttr{}
                .qp_state(IBV_QPS_INIT)
                .pkey_index(0)
                .port_num(1)
                .qp_access_flags(Access::RemoteWrite | Access::RemoteRead | Access::RemoteAtomic));
        modify(QpAttr{}
                   .qp_state(IBV_QPS_RTR)
                   .ah_attr(own_address(pair->context, port))
                   .path_mtu(port.active_mtu)
                   .dest_qp_num(other->qp_num)
                   .rq_psn(0)
                   .max_dest_rd_atomic(1)
                   .min_rnr_timer(12));
        modify(QpAttr{}
                   .qp_state(IBV_QPS_RTS)
                   .timeout(18)
                   .retry_cnt(7)
                   .rnr_retry(7)
                   .sq_psn(0)
                   .max_rd_atomic(1));
    }

    ibv_cq* completions_;
    std::array<ibv_qp*, 2> pairs_{};
};

}  // namespace testing
