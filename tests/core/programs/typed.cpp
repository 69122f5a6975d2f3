// The functions of by_hand.c, with flag sets and builders.
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/ucp/structs.hpp>

using namespace rdmaflags;
using ibv::AccessFlag;
using ibv::AccessFlags;

extern "C" {

unsigned op_or(AccessFlags a, AccessFlags b) { return (a | b).bits(); }
unsigned op_and(AccessFlags a, AccessFlags b) { return (a & b).bits(); }
unsigned op_xor(AccessFlags a, AccessFlags b) { return (a ^ b).bits(); }
unsigned op_minus(AccessFlags a, AccessFlags b) { return (a - b).bits(); }
unsigned op_and_not(AccessFlags a, AccessFlags b) { return (a & ~b).bits(); }
unsigned op_and_not_member(AccessFlags a) { return (a & ~AccessFlag::MwBind).bits(); }
void op_or_assign(AccessFlags* a) { *a |= AccessFlag::MwBind | AccessFlag::RemoteRead; }
void op_and_not_assign(ucp::Features* a, ucp::Features b) { *a &= ~b; }
bool op_equal(AccessFlags a, AccessFlags b) { return a == b; }
bool op_contains(AccessFlags a, AccessFlags b) { return a.contains(b); }
bool op_test(AccessFlags a) { return static_cast<bool>(a & AccessFlag::MwBind); }
void op_edit(ibv_send_wr* wr) { edit(*wr).add_send_flags(ibv::SendFlag::Signaled); }
bool op_view(const ibv_wc* wc) { return view(*wc).wc_flags().contains(ibv::WcFlag::WithImm); }

void* call_tag_send(ucp_ep_h ep, const void* data, size_t size, ucp_tag_t tag,
                    ucp_send_nbx_callback_t done, void* user) {
    return ucp_tag_send_nbx(
        ep, data, size, tag,
        ucp::RequestParam{}.cb_send(done).user_data(user).no_imm_cmpl(true).get());
}

void* call_ep_close(ucp_ep_h ep) {
    return ucp_ep_close_nbx(ep, ucp::RequestParam{}.flags(ucp::EpCloseFlag::Force).get());
}

ucs_status_t call_mem_map(ucp_context_h context, size_t size, ucp_mem_h* memory) {
    ucp::MemMapParams params;
    params.length(size).flags(ucp::MemMapFlag::Allocate);
    return ucp_mem_map(context, params.get(), memory);
}

int mask_beside_modify_qp(ibv_qp* qp, uint16_t key, uint8_t port, AccessFlags rights) {
    ibv::QpAttr attr;
    attr.qp_state(IBV_QPS_INIT).pkey_index(key).port_num(port).qp_access_flags(rights);
    return ibv_modify_qp(qp, attr.get(), static_cast<int>(attr.mask().bits()));
}

int mask_beside_modify_qp_to_send(ibv_qp* qp, uint32_t first_packet) {
    ibv::QpAttr attr;
    attr.qp_state(IBV_QPS_RTS).timeout(14).retry_cnt(7).rnr_retry(7);
    attr.sq_psn(first_packet).max_rd_atomic(1);
    return ibv_modify_qp(qp, attr.get(), static_cast<int>(attr.mask().bits()));
}

int call_post_write(ibv_qp* qp, ibv_sge* sge, uint64_t address, uint32_t key, ibv_send_wr** bad) {
    ibv::SendWr wr;
    wr.sg_list(sge, 1).send_flags(ibv::SendFlag::Signaled).rdma_write(address, key);
    return ibv_post_send(qp, wr.get(), bad);
}

int call_post_add(ibv_qp* qp, ibv_sge* sge, uint64_t address, uint32_t key, ibv_send_wr** bad) {
    ibv::SendWr wr;
    wr.wr_id(address).sg_list(sge).num_sge(1).atomic_fetch_and_add(address, key, 1);
    return ibv_post_send(qp, wr.get(), bad);
}

int call_post_rdma(ibv_qp* qp, ibv_sge* sge, ibv_wr_opcode opcode, uint64_t address, uint32_t key,
                   ibv_send_wr** bad) {
    return ibv_post_send(qp, ibv::SendWr{}.sg_list(sge, 1).rdma(opcode, address, key).get(), bad);
}

int call_post_datagram(ibv_qp* qp, ibv_sge* sge, ibv_ah* peer, uint32_t number, ibv_send_wr** bad) {
    return ibv_post_send(qp, ibv::SendWr{}.sg_list(sge, 1).ud(peer, number, 7).get(), bad);
}

void op_advance(ibv::SendWr* wr, uint64_t size, uint32_t key) {
    wr->rdma_remote_addr(wr->rdma_remote_addr() + size).rdma_rkey(key);
}

int call_post_recv(ibv_qp* qp, ibv_sge* sge, ibv_recv_wr** bad) {
    return ibv_post_recv(qp, ibv::RecvWr{}.sg_list(sge, 1).get(), bad);
}
}
