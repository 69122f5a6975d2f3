// The typed calls of libibverbs, on a real device.
#include <rdmaflags/ibv/calls.hpp>

#include "queue_pairs.hpp"

using namespace testing;
namespace ibv = rdmaflags::ibv;

TEST_CASE("after ibv_query_srq, which takes no mask, the getters give what it filled") {
    const auto domain = new_domain();
    ibv_srq_init_attr init{nullptr, {16, 1, 0}};
    ibv_srq* const srq = ibv_create_srq(domain.get(), &init);
    REQUIRE(srq != nullptr);
    REQUIRE(ibv::modify_srq(srq, ibv::SrqAttr{}.srq_limit(3)) == 0);

    ibv::SrqAttr attr;
    CHECK(ibv::query_srq([](auto...) { return EIO; }, srq, attr) == EIO);
    CHECK_FALSE(attr.srq_limit());
    REQUIRE(ibv::query_srq(srq, attr) == 0);
    CHECK(attr.srq_limit() == 3U);
    CHECK(attr.max_wr() >= 16U);
    CHECK(must(ibv::query_srq<ibv::SrqAttrBit::Limit>(srq)).srq_limit() == 3);
    CHECK(ibv_destroy_srq(srq) == 0);
}

TEST_CASE("a queue pair needs a domain, and a query gives back what was set") {
    const auto domain = new_domain();
    ibv_context* const device = domain.get()->context;
    ibv_cq* const cq = ibv_create_cq(device, 4, nullptr, nullptr, 0);
    auto init = ibv::QpInitAttrEx{}.send_cq(cq).recv_cq(cq).qp_type(IBV_QPT_RC).cap_max_send_wr(1);
    CHECK(ibv::check_create_qp_ex(init).message() ==
          "ibv_create_qp_ex needs pd or qp_type IBV_QPT_XRC_RECV");
    CHECK(ibv_create_qp_ex(device, init.get()) == nullptr);
    ibv_qp* const qp = ibv::create_qp_ex(device, init.pd(domain.get()));
    REQUIRE(qp != nullptr);

    const ibv::AccessFlags access{ibv::AccessFlag::RemoteRead, ibv::AccessFlag::RemoteWrite};
    REQUIRE(ibv::modify_qp(qp, ibv::QpAttr{}
                                   .qp_state(IBV_QPS_INIT)
                                   .pkey_index(0)
                                   .port_num(1)
                                   .qp_access_flags(access)) == 0);
    const auto attr = must(ibv::query_qp<ibv::QpAttrBit::State, ibv::QpAttrBit::AccessFlags>(qp));
    CHECK(attr.qp_state() == IBV_QPS_INIT);
    CHECK(attr.qp_access_flags() == access);
    CHECK(ibv_destroy_qp(qp) == 0);
    CHECK(ibv_destroy_cq(cq) == 0);
}

TEST_CASE("a shared receive queue needs a domain") {
    const auto domain = new_domain();
    auto init = ibv::SrqInitAttrEx{}.attr_max_wr(4).attr_max_sge(1);
    CHECK(ibv::check_create_srq_ex(init).message() == "ibv_create_srq_ex needs pd");
    CHECK(ibv_create_srq_ex(domain.get()->context, init.get()) == nullptr);
    ibv_srq* const srq = ibv::create_srq_ex(domain.get()->context, init.pd(domain.get()));
    REQUIRE(srq != nullptr);
    CHECK(ibv_destroy_srq(srq) == 0);
    CHECK(ibv::check_create_srq_ex(init.srq_type(IBV_SRQT_XRC)).message() ==
          "ibv_create_srq_ex needs xrcd and cq when it has srq_type IBV_SRQT_XRC");
}

TEST_CASE("reg_mr grants what its set says") {
    const auto domain = new_domain();
    const Pages pages;
    // The device refuses remote writes without local ones, which shows that both bits arrive.
    CHECK(ibv::reg_mr(domain.get(), pages.at(), 64, ibv::AccessFlag::RemoteWrite) == nullptr);
    ibv_mr* const region = ibv::reg_mr(domain.get(), pages.at(), 64,
                                       {IBV_ACCESS_LOCAL_WRITE, ibv::AccessFlag::RemoteWrite});
    REQUIRE(region != nullptr);
    CHECK(ibv_dereg_mr(region) == 0);
}

TEST_CASE("the device refuses what the rules do of a pair, an address and a region") {
    const auto domain = new_domain();
    ibv_context* const device = domain.get()->context;
    ibv_cq* const cq = ibv_create_cq(device, 4, nullptr, nullptr, 0);
    auto init = ibv::QpInitAttr{}.send_cq(cq).recv_cq(cq).cap_max_send_wr(1);
    CHECK(ibv::check_create_qp(init).message() == "ibv_create_qp needs qp_type");
    CHECK(ibv_create_qp(domain.get(), init.get()) == nullptr);
    CHECK(ibv::check_create_qp(init.qp_type(IBV_QPT_UD)));
    ibv_qp* const qp = ibv::create_qp(domain.get(), init);
    REQUIRE(qp != nullptr);

    auto attr = ibv::QpAttr{}.qp_state(IBV_QPS_INIT).pkey_index(0).qkey(1).port_num(0);
    CHECK(ibv::check_modify_qp(attr).message() == "ibv_modify_qp can't take port_num 0");
    CHECK(ibv_modify_qp(qp, attr.get(), static_cast<int>(attr.mask().bits())) == EINVAL);
    CHECK(ibv::check_modify_qp(attr.port_num(1)));
    CHECK(ibv::modify_qp(qp, attr) == 0);
    CHECK(ibv_destroy_qp(qp) == 0);
    CHECK(ibv_destroy_cq(cq) == 0);

    ibv_ah_attr address = own_address(device, must(ibv::query_port(device)).attributes);
    CHECK(ibv::check_create_ah(rdmaflags::view(address)));
    address.port_num = 0;
    CHECK_FALSE(ibv::check_create_ah(rdmaflags::view(address)));
    CHECK(ibv_create_ah(domain.get(), &address) == nullptr);

    const Pages pages;
    ibv_mr* const region = ibv::reg_mr(domain.get(), pages.at(), 64, {});
    REQUIRE(region != nullptr);
    CHECK(ibv::check_rereg_mr({}, nullptr, 0, IBV_ACCESS_LOCAL_WRITE).message() ==
          "ibv_rereg_mr needs flags ChangeAccess when it has access");
    CHECK(ibv_rereg_mr(region, 0, nullptr, nullptr, 0, IBV_ACCESS_LOCAL_WRITE) ==
          IBV_REREG_MR_ERR_INPUT);
    CHECK(ibv_dereg_mr(region) == 0);
}
