// Uses each kind of public name that rdmaflags 1.1.0 added to those of 1.0.0. It prints what fails,
// and exits 0 if nothing does.
#include <rdmaflags/efadv.hpp>
#include <rdmaflags/efadv/calls.hpp>
#include <rdmaflags/efadv/describe.hpp>
#include <rdmaflags/efadv/has.hpp>
#include <rdmaflags/ibv.hpp>
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/ibv/describe.hpp>
#include <rdmaflags/ibv/has.hpp>
#include <rdmaflags/ibv/runtime.hpp>
#include <rdmaflags/mlx5dv.hpp>
#include <rdmaflags/mlx5dv/calls.hpp>
#include <rdmaflags/mlx5dv/describe.hpp>
#include <rdmaflags/mlx5dv/has.hpp>
#include <rdmaflags/rdma.hpp>
#include <rdmaflags/rdma/calls.hpp>
#include <rdmaflags/rdma/describe.hpp>
#include <rdmaflags/rdma/has.hpp>
#include <rdmaflags/ucp.hpp>
#include <rdmaflags/ucp/calls.hpp>
#include <rdmaflags/ucp/describe.hpp>
#include <rdmaflags/ucp/has.hpp>
#include <rdmaflags/ucp/runtime.hpp>
#include <rdmaflags/ucs/calls.hpp>
#include <rdmaflags/ucs/describe.hpp>
#include <rdmaflags/ucs/has.hpp>
#include <rdmaflags/uct/calls.hpp>
#include <rdmaflags/uct/describe.hpp>
#include <rdmaflags/uct/has.hpp>
#include <rdmaflags/uct/runtime.hpp>

#include <arpa/inet.h>

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

using namespace rdmaflags;

#if !RDMAFLAGS_HAS(ucp_tag_send_nbx) || !RDMAFLAGS_HAS(UCP_FEATURE_AM) || \
    !RDMAFLAGS_HAS(ibv_qp_attr) || !RDMAFLAGS_HAS(UCS_OK) || !RDMAFLAGS_HAS(uct_iface_open)
#error "RDMAFLAGS_HAS denies a name that every release has"
#endif
static_assert(RDMAFLAGS_HAS(UCP_MEM_MAP_LOCK) ==
              supported<ucp::MemMapFlags>().contains(ucp::MemMapFlag::Lock));

static_assert(c_name(IBV_QPT_RC) == "IBV_QPT_RC" && c_name(ibv_mtu(7)).empty());
static_assert(c_name(UCS_ERR_TIMED_OUT) == "UCS_ERR_TIMED_OUT");
static_assert(c_name(RDMA_CM_EVENT_ESTABLISHED) == "RDMA_CM_EVENT_ESTABLISHED");

using Bit = ibv::QpAttrBit;
constexpr ibv::QpAttrMask to_init{Bit::State, Bit::PkeyIndex, Bit::Port, Bit::AccessFlags};
static_assert(ibv::check_transition(IBV_QPT_RC, IBV_QPS_RESET, IBV_QPS_INIT, to_init));
constexpr auto for_ud = ibv::check_transition(IBV_QPT_UD, IBV_QPS_RESET, IBV_QPS_INIT, to_init);
static_assert(!for_ud && for_ud.missing() == Bit::Qkey && for_ud.forbidden() == Bit::AccessFlags);

// These need a device, so they are only compiled and linked.
ibv_mr* share(ibv_pd* pd, void* data, std::size_t size) {
    return ibv::reg_mr(pd, data, size, {ibv::AccessFlag::LocalWrite, ibv::AccessFlag::RemoteRead});
}
std::string stop(ibv_qp* qp) {
    const auto attr = ibv::QpAttr{}.qp_state(IBV_QPS_ERR);
    return ibv::modify_qp(qp, attr) == 0 ? "" : ibv::explain(qp, attr);
}
std::string explain_c(ibv_qp* qp, const ibv_qp_attr& attr, ibv::QpAttrMask mask) {
    return ibv::explain(qp, view(attr, mask));
}
ibv_qp* make_pair_of(ibv_pd* pd, ibv_cq* cq) {
    ibv::QpInitAttr init;
    init.qp_type(IBV_QPT_RC).send_cq(cq).recv_cq(cq).cap_max_send_wr(8).cap_max_send_sge(1);
    return ibv::create_qp(pd, init);
}
int post(ibv_qp* qp, ibv_sge& entry) {
    ibv::SendWr wr;
    wr.send().sg_list(&entry).num_sge(1).send_flags(ibv::SendFlag::Signaled);
    ibv_send_wr* refused = nullptr;
    return ibv::post_send(qp, wr, &refused);
}
std::uint32_t limit_of(ibv_srq* srq) {
    ibv::SrqAttr attr;
    return ibv::query_srq(srq, attr) == 0 ? *attr.srq_limit() : 0;
}
int next_attributes(rdma_cm_id* id, ibv::QpAttr& attr) {
    return rdma::init_qp_attr(id, attr.qp_state(IBV_QPS_RTR));
}
bool compresses(ibv_context* device) {
    return mlx5dv::query_device<mlx5dv::ContextCompBit::CqeCompresion>(device).has_value();
}
bool has_gid(const ibv::Device& device) { return ibv::query_gid(device, 1, 0).has_value(); }

namespace {

int failures = 0;

bool expect(bool holds, int line, const char* condition) {
    if (!holds) {
        std::printf("program.cpp:%d: %s\n", line, condition);
        ++failures;
    }
    return holds;
}
#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__, #__VA_ARGS__)

bool has(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

void selectors() {
    const auto address = ibv::AhAttr{}.port_num(1).grh_hop_limit(64);
    EXPECT(address.get()->is_global == 1 && address.get()->grh.hop_limit == 64);
    const auto attr = ibv::QpAttr{}.ah_attr(address).ah_attr_dlid(5);
    EXPECT(attr.mask() == Bit::Av && attr.ah_attr()->dlid == 5 && attr.ah_attr()->is_global == 1);
    const std::optional<std::uint8_t> port = attr.port_num();
    EXPECT(!port && attr.port_num().value_or(9) == 9 && attr.ah_attr_dlid() == 5);

    const auto init = ibv::QpInitAttrEx{}.source_qpn(7).add_create_flags(IBV_QP_CREATE_SCATTER_FCS);
    EXPECT(init.get()->create_flags == (IBV_QP_CREATE_SOURCE_QPN | IBV_QP_CREATE_SCATTER_FCS));
    EXPECT(init.source_qpn() == 7U);
    EXPECT(ibv::WqAttr{}.flags(IBV_WQ_FLAGS_SCATTER_FCS).flags_mask() == IBV_WQ_FLAGS_SCATTER_FCS);
    ibv_xrcd domain{};
    EXPECT(ibv::SrqInitAttrEx{}.xrcd(&domain).srq_type() == IBV_SRQT_XRC);
    EXPECT(uct::IfaceParams{}.device("self", "memory").open_mode() == UCT_IFACE_OPEN_MODE_DEVICE);
}

void work_requests() {
    ibv::SendWr wr;
    const ibv_send_wr& c = *wr.get();
    wr.rdma_write(0x1000, 7).wr_id(3);
    EXPECT(wr.opcode() == IBV_WR_RDMA_WRITE && c.wr.rdma.remote_addr == 0x1000 && wr.wr_id() == 3);
    wr.rdma_write_with_imm(0x2000, 8, htonl(5));
    EXPECT(c.opcode == IBV_WR_RDMA_WRITE_WITH_IMM && c.wr.rdma.rkey == 8 && ntohl(c.imm_data) == 5);
    wr.rdma_read(0x3000, 9);
    EXPECT(c.opcode == IBV_WR_RDMA_READ);
    wr.atomic_cmp_and_swp(0x4000, 10, 1, 2);
    EXPECT(c.wr.atomic.rkey == 10 && c.wr.atomic.compare_add == 1 && c.wr.atomic.swap == 2);
    wr.atomic_fetch_and_add(0x4000, 10, 6);
    EXPECT(c.opcode == IBV_WR_ATOMIC_FETCH_AND_ADD && c.wr.atomic.compare_add == 6);
    wr.send().ud(nullptr, 11, 12);
    EXPECT(c.opcode == IBV_WR_SEND && c.wr.ud.remote_qpn == 11 && c.wr.ud.remote_qkey == 12);

    ibv_sge entry{};
    ibv::RecvWr second;
    const auto first = ibv::RecvWr{}.sg_list(&entry).num_sge(1).next(second.get());
    EXPECT(first.get()->num_sge == 1 && first.next() == second.get());
}

void describing() {
    const std::string text = describe(ibv::QpAttr{}.qp_state(IBV_QPS_INIT).port_num(1));
    EXPECT(has(text, "ibv_qp_attr{qp_state: IBV_QPS_INIT") && has(text, "port_num: 1"));
    ibv_wc wc{};
    wc.wc_flags = IBV_WC_GRH;
    EXPECT(has(rdmaflags::describe(view(wc)), "wc_flags: Grh"));
    EXPECT(for_ud.message() == "RESET to INIT: UD needs Qkey, and does not allow AccessFlags");
}

int seen_mask = 0;
int loaded_modify_qp(ibv_qp* /*qp*/, ibv_qp_attr* attr, int mask) {
    seen_mask = mask;
    return attr->qp_state == IBV_QPS_ERR ? 0 : 1;
}

void loaded_calls() {
    ibv_qp qp{};
    qp.qp_type = IBV_QPT_RC;
    EXPECT(ibv::modify_qp(loaded_modify_qp, &qp, ibv::QpAttr{}.qp_state(IBV_QPS_ERR)) == 0);
    EXPECT(seen_mask == IBV_QP_STATE);
    ibv_qp_attr attr{};
    int mask = 0;
    EXPECT(ibv::modify_qp(&loaded_modify_qp, &qp, edit(attr, mask).qp_state(IBV_QPS_ERR)) == 0);
    const auto rights = [](ibv_pd*, void*, std::size_t, auto access) { return unsigned(access); };
    EXPECT(ibv::reg_mr(rights, nullptr, &attr, 1, IBV_ACCESS_LOCAL_WRITE) == 1);
    EXPECT(ibv::is_qpt_supported(ibv::QpTypes{IBV_QPT_RC}, IBV_QPT_RC));
}

void requirements() {
    const CallCheck verdict = ucp::check_ep_create(ucp::EpParams{}.name("server"));
    EXPECT(!verdict && has(verdict.message(), "ucp_ep_create needs address"));
    EXPECT(ucp::check_mem_map(ucp::MemMapParams{}.length(1).flags(ucp::MemMapFlag::Allocate)));
    EXPECT(!ibv::check_create_qp_ex(ibv::QpInitAttrEx{}.qp_type(IBV_QPT_RC)));
    EXPECT(!uct::check_iface_open(uct::IfaceParams{}));
}

ucs_status_t wait(ucp::Worker& worker, ucs_status_ptr_t request) {
    if (!UCS_PTR_IS_PTR(request)) {
        return UCS_PTR_STATUS(request);
    }
    while (ucp_request_check_status(request) == UCS_INPROGRESS) {
        worker.progress();
    }
    const ucs_status_t status = ucp_request_check_status(request);
    ucp_request_free(request);
    return status;
}

void count_received(void*, ucs_status_t, const ucp_tag_recv_info_t* info, void* total) {
    *static_cast<std::size_t*>(total) += info->length;
}

void queries(ucp_context_h context) {
    ucp_mem_h memory = nullptr;
    const auto params = ucp::MemMapParams{}.length(4096).flags(ucp::MemMapFlag::Allocate);
    EXPECT(ucp::mem_map(context, params, &memory) == UCS_OK);
    const auto attr = ucp::mem_query<ucp::MemAttrField::Length, ucp::MemAttrField::Address>(memory);
    EXPECT(attr && attr->length() >= 4096 && (*attr).address() != nullptr);
    EXPECT(attr.has_value() || attr.error().code() != 0 || attr.error().message().empty());
    const Result<std::decay_t<decltype(*attr)>>& as_result = attr;
    EXPECT(as_result.value().length() == attr->length());
    ucp::MemAttr asked{ucp::MemAttrField::Length};
    EXPECT(ucp::mem_query(memory, asked) == UCS_OK && asked.length() && !asked.address());
    ucp_mem_unmap(context, memory);
}

void operations() {
    const auto features = ucp::Feature::Am | ucp::Feature::Tag;
    auto context = ucp::Context::create(ucp::Params{}.features(features)).value();
    queries(context.get());
    auto worker = ucp::Worker::create(context).value();
    std::vector<ucp::KeptMessage> inbox;
    worker.on_message(7, [&](ucp::Message& message) { inbox.push_back(message.keep()); }).value();

    auto self = ucp::worker_query<ucp::WorkerAttrField::Address>(worker.get()).value();
    ucp_ep_h ep = nullptr;
    EXPECT(ucp::ep_create(worker.get(), ucp::EpParams{}.address(self.address()), &ep) == UCS_OK);
    ucp_worker_release_address(worker.get(), self.address());

    const auto reply = ucp::AmSendParam{}.flags(ucp::SendAmFlag::Reply);
    EXPECT(wait(worker, ucp::am_send_nbx(ep, 7, nullptr, 0, "hello", 5, reply)) == UCS_OK);
    while (inbox.empty()) {
        worker.progress();
    }
    EXPECT(inbox[0].bytes() == "hello");

    char text[4] = "";
    std::size_t total = 0;
    ucp::TagRecvParam receive;
    receive.cb(count_received).user_data(&total).no_imm_cmpl(true);
    void* const request = ucp::tag_recv_nbx(worker.get(), text, 4, 9, ~ucp_tag_t{0}, receive);
    const auto send = ucp::TagSendParam{}.datatype(ucp_dt_make_contig(1));
    EXPECT(send.get()->op_attr_mask == UCP_OP_ATTR_FIELD_DATATYPE);
    EXPECT(wait(worker, ucp::tag_send_nbx(ep, "tag", 4, 9, send)) == UCS_OK);
    EXPECT(wait(worker, request) == UCS_OK && total == 4 && std::string(text) == "tag");
    EXPECT(wait(worker, ucp::worker_flush_nbx(worker.get(), ucp::WorkerFlushParam{})) == UCS_OK);
    EXPECT(wait(worker, ucp::ep_close_nbx(ep)) == UCS_OK);
}

}  // namespace

int main() {
    selectors();
    work_requests();
    describing();
    loaded_calls();
    requirements();
    operations();
    return failures == 0 ? 0 : 1;
}
