// The builders of a verbs connection, and what their setters set besides their members.
#include <arpa/inet.h>

#include <rdmaflags/efadv.hpp>
#include <rdmaflags/efadv/calls.hpp>
#include <rdmaflags/ibv.hpp>
#include <rdmaflags/mlx5dv.hpp>
#include <rdmaflags/uct.hpp>

#include "support/catch.hpp"

using namespace rdmaflags;

TEST_CASE("a builder without a mask is its C struct") {
    static_assert(sizeof(ibv::SendWr) == sizeof(ibv_send_wr) && !ibv::SendWr::has_mask);
    ibv::QpInitAttr attr;
    attr.qp_type(ibv::QpType::Ud).cap(ibv::QpCap().max_recv_wr(8)).cap_max_send_wr(16);
    CHECK(attr.get()->qp_type == IBV_QPT_UD);
    CHECK((attr.get()->cap.max_recv_wr == 8 && attr.get()->cap.max_send_wr == 16));
    CHECK(ibv::SrqInitAttr().attr(ibv::SrqAttr().max_wr(4)).attr_max_sge(2).attr().max_wr == 4);
}

TEST_CASE("a member of the route header makes the address global") {
    CHECK(ibv::AhAttr().port_num(1).dlid(2).is_global() == 0);
    CHECK(ibv::AhAttr().grh(ibv::GlobalRoute().hop_limit(1)).is_global() == 1);

    ibv_gid gid{};
    gid.raw[15] = 9;
    ibv::QpAttr attr;
    attr.ah_attr(ibv::AhAttr{}.port_num(1).grh_dgid(gid).grh_sgid_index(1));
    const ibv_ah_attr& address = attr.get()->ah_attr;
    CHECK((address.is_global == 1 && address.grh.dgid.raw[15] == 9 && address.port_num == 1));
    CHECK(attr.mask() == ibv::QpAttrBit::Av);

    attr = ibv::QpAttr().alt_ah_attr_grh_hop_limit(3);
    CHECK((attr.get()->alt_ah_attr.is_global == 1 && address.is_global == 0));
    CHECK(attr.mask() == ibv::QpAttrBit::AltPath);
    CHECK_FALSE(attr.ah_attr_port_num());
}

TEST_CASE("a setter adds the flag that selects its member, and that one's bit") {
    ibv::QpInitAttrEx attr;
    CHECK(attr.source_qpn(5).get()->create_flags == IBV_QP_CREATE_SOURCE_QPN);
    CHECK(attr.get()->comp_mask == IBV_QP_INIT_ATTR_CREATE_FLAGS);
    attr.create_flags(IBV_QP_CREATE_SCATTER_FCS).source_qpn(6);
    CHECK(attr.get()->create_flags == (IBV_QP_CREATE_SCATTER_FCS | IBV_QP_CREATE_SOURCE_QPN));
    CHECK(attr.source_qpn() == 6);
}

TEST_CASE("a work queue's flags are among those to change") {
    ibv::WqAttr attr;
    attr.flags_mask(IBV_WQ_FLAGS_SCATTER_FCS).flags(IBV_WQ_FLAGS_DELAY_DROP);
    CHECK(attr.get()->flags == IBV_WQ_FLAGS_DELAY_DROP);
    CHECK(attr.get()->flags_mask == (IBV_WQ_FLAGS_SCATTER_FCS | IBV_WQ_FLAGS_DELAY_DROP));
    CHECK(ibv::WqAttr().add_flags(IBV_WQ_FLAGS_DELAY_DROP).flags_mask() == ibv::WqFlag::DelayDrop);
}

TEST_CASE("a shared receive queue gets the type that reads its members") {
    ibv::SrqInitAttrEx attr;
    CHECK(attr.tm_cap_max_num_tags(8).srq_type() == IBV_SRQT_TM);
    CHECK(attr.get()->comp_mask == (IBV_SRQ_INIT_ATTR_TYPE | IBV_SRQ_INIT_ATTR_TM));
    ibv_xrcd domain{};
    CHECK(ibv::SrqInitAttrEx().xrcd(&domain).srq_type() == IBV_SRQT_XRC);
}

TEST_CASE("an explicit choice stays, and a value that means none selects nothing") {
    ibv_xrcd domain{};
    const auto basic = ibv::SrqInitAttrEx().srq_type(IBV_SRQT_BASIC);
    CHECK(ibv::SrqInitAttrEx(basic).xrcd(&domain).srq_type() == IBV_SRQT_BASIC);
    CHECK(ibv::SrqInitAttrEx(basic).tm_cap({8, 8}).srq_type() == IBV_SRQT_BASIC);
    CHECK_FALSE(ibv::SrqInitAttrEx().xrcd(nullptr).tm_cap({}).srq_type());
    CHECK_FALSE(ibv::QpInitAttrEx().source_qpn(0).create_flags());

    uct::IfaceParams client;
    client.open_mode(uct::IfaceOpenMode::SockaddrClient).sockaddr({}, nullptr, nullptr, {});
    CHECK(client.open_mode() == uct::IfaceOpenMode::SockaddrClient);

    // The first GID is one like any other.
    CHECK(ibv::AhAttr().grh_sgid_index(0).is_global() == 1);
}

TEST_CASE("a whole dc_init_attr sets the bit of its streams, if it has any") {
    const auto mask_for = [](const mlx5dv_dc_init_attr& dc) {
        return mlx5dv::QpInitAttr().dc_init_attr(dc).get()->comp_mask;
    };
    mlx5dv_dc_init_attr dc{};
    dc.dc_type = MLX5DV_DCTYPE_DCI;
    CHECK(mask_for(dc) == MLX5DV_QP_INIT_ATTR_MASK_DC);
    dc.dci_streams = {2, 1};
    CHECK(mask_for(dc) == (MLX5DV_QP_INIT_ATTR_MASK_DC | MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS));
    dc.dc_type = MLX5DV_DCTYPE_DCT;
    CHECK(mask_for(dc) == MLX5DV_QP_INIT_ATTR_MASK_DC);
    // Programs give an initiator the key too, in the same memory.
    dc = {MLX5DV_DCTYPE_DCI, {0x1ee7a330}};
    CHECK(mask_for(dc) == MLX5DV_QP_INIT_ATTR_MASK_DC);
}

TEST_CASE("the providers' members are linked to their flags") {
    CHECK(mlx5dv::SigBlockAttr().copy_mask(0).get()->flags == MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK);
    CHECK(mlx5dv::SchedAttr().bw_share(1).max_avg_bw(2).get()->flags ==
          (MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE | MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW));
    CHECK(efadv::CqInitAttr().wc_flags(EFADV_WC_EX_WITH_SGID).get()->wc_flags == 1);

    mlx5dv_port port{};
    port.flags = MLX5DV_QUERY_PORT_VPORT;
    port.vport = 3;
    CHECK((view(port).vport() == 3 && !view(port).reg_c0()));
}

TEST_CASE("efadv's typed calls take a plain pointer to its structs, as well as the builder") {
    const auto given = [](ibv_context*, auto*, auto* own, std::uint32_t) { return own; };
    efadv_cq_init_attr cq{};
    efadv::CqInitAttr builder;
    CHECK(efadv::create_cq(given, nullptr, ibv::CqInitAttrEx(), &cq, sizeof(cq)) == &cq);
    CHECK(efadv::create_cq(given, nullptr, ibv::CqInitAttrEx(), builder, sizeof(cq)) ==
          builder.get());

    ibv_pd pd{};
    ibv_cq queue{};
    ibv::QpInitAttrEx init;
    init.qp_type(IBV_QPT_DRIVER).pd(&pd).send_cq(&queue).recv_cq(&queue);
    efadv_qp_init_attr qp{};
    CHECK(efadv::create_qp_ex(given, nullptr, init, &qp, sizeof(qp)) == &qp);
}

TEST_CASE("a request's members can be read and changed without its opcode") {
    ibv_sge entries[2] = {};
    ibv::SendWr request;
    const ibv_send_wr& c = *request.get();
    request.sg_list(entries, 2).rdma(IBV_WR_RDMA_READ, 4096, 7);
    request.rdma_remote_addr(request.rdma_remote_addr() + 8).rdma_rkey(9);
    CHECK((c.sg_list == entries && c.num_sge == 2 && c.opcode == IBV_WR_RDMA_READ));
    CHECK((c.wr.rdma.remote_addr == 4104 && c.wr.rdma.rkey == 9 && request.rdma_rkey() == 9));

    request.atomic_cmp_and_swp(1, 2, 3, 4).atomic_rkey(5).atomic_swap(6);
    CHECK((request.atomic_remote_addr() == 1 && request.atomic_compare_add() == 3));
    CHECK((c.wr.atomic.rkey == 5 && c.wr.atomic.swap == 6));
    CHECK(c.opcode == IBV_WR_ATOMIC_CMP_AND_SWP);
    CHECK(ibv::RecvWr().sg_list(entries, 2).num_sge() == 2);
}

TEST_CASE("a datagram is a send, unless another opcode was chosen") {
    CHECK(ibv::SendWr().ud(nullptr, 1, 2).opcode() == IBV_WR_SEND);
    CHECK(ibv::SendWr().send_with_imm(htonl(5)).ud(nullptr, 1, 2).opcode() == IBV_WR_SEND_WITH_IMM);
    CHECK(ibv::SendWr().ud(nullptr, 1, 2).send_with_imm(htonl(5)).ud_remote_qkey() == 2);
}

TEST_CASE("an interface's mode follows the arm that was set last") {
    uct::IfaceParams params;
    CHECK(params.device("self", "memory").open_mode() == uct::IfaceOpenMode::Device);
    CHECK(params.sockaddr({}, nullptr, nullptr, {}).open_mode() ==
          uct::IfaceOpenMode::SockaddrServer);
    CHECK(params.device("tcp", "lo").open_mode() == uct::IfaceOpenMode::Device);
    CHECK_FALSE(uct::IfaceParams().mode_sockaddr_cb_flags(uct::CbFlag::Async).open_mode());
}

TEST_CASE("each opcode's setter fills the arm that the opcode selects") {
    ibv::SendWr request;
    const ibv_send_wr& c = *request.get();
    const auto& rdma = c.wr.rdma;
    const auto& atomic = c.wr.atomic;

    CHECK(request.send().opcode() == IBV_WR_SEND);
    CHECK((request.send_with_imm(1U).opcode() == IBV_WR_SEND_WITH_IMM && c.imm_data == 1));
    CHECK((request.send_with_inv(2).opcode() == IBV_WR_SEND_WITH_INV && c.invalidate_rkey == 2));
    CHECK((request.local_inv(3).opcode() == IBV_WR_LOCAL_INV && c.invalidate_rkey == 3));

    CHECK(request.rdma_write(4, 5).opcode() == IBV_WR_RDMA_WRITE);
    CHECK((rdma.remote_addr == 4 && rdma.rkey == 5));
    CHECK(request.rdma_read(6, 7).opcode() == IBV_WR_RDMA_READ);
    CHECK((rdma.remote_addr == 6 && rdma.rkey == 7));
    CHECK(request.rdma_write_with_imm(8, 9, 10U).opcode() == IBV_WR_RDMA_WRITE_WITH_IMM);
    CHECK((rdma.remote_addr == 8 && rdma.rkey == 9 && c.imm_data == 10));

    CHECK(request.atomic_fetch_and_add(11, 12, 13).opcode() == IBV_WR_ATOMIC_FETCH_AND_ADD);
    CHECK((atomic.remote_addr == 11 && atomic.rkey == 12 && atomic.compare_add == 13));
    CHECK(request.atomic_cmp_and_swp(14, 15, 16, 17).opcode() == IBV_WR_ATOMIC_CMP_AND_SWP);
    CHECK((atomic.remote_addr == 14 && atomic.rkey == 15 && atomic.compare_add == 16 &&
           atomic.swap == 17));

    CHECK(request.bind_mw(nullptr, 18, ibv::MwBindInfo().length(19)).opcode() == IBV_WR_BIND_MW);
    CHECK((c.bind_mw.rkey == 18 && c.bind_mw.bind_info.length == 19));
    CHECK(request.tso(nullptr, 20, 21).opcode() == IBV_WR_TSO);
    CHECK((c.tso.hdr_sz == 20 && c.tso.mss == 21));
    CHECK(request.send().ud(nullptr, 22, 23).opcode() == IBV_WR_SEND);
    CHECK((c.wr.ud.remote_qpn == 22 && c.wr.ud.remote_qkey == 23));

    ibv_send_wr plain{};
    edit(plain).rdma_read(1, 2);
    CHECK(plain.opcode == IBV_WR_RDMA_READ);
}
