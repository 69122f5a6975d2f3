/* The functions of typed.cpp, as C would have them. */
#include <infiniband/verbs.h>
#include <ucp/api/ucp.h>

unsigned op_or(unsigned a, unsigned b) { return a | b; }
unsigned op_and(unsigned a, unsigned b) { return a & b; }
unsigned op_xor(unsigned a, unsigned b) { return a ^ b; }
unsigned op_minus(unsigned a, unsigned b) { return a & ~b; }
unsigned op_and_not(unsigned a, unsigned b) { return a & ~b; }
unsigned op_and_not_member(unsigned a) { return a & ~IBV_ACCESS_MW_BIND; }
void op_or_assign(unsigned* a) { *a |= IBV_ACCESS_MW_BIND | IBV_ACCESS_REMOTE_READ; }
void op_and_not_assign(uint64_t* a, uint64_t b) { *a &= ~b; }
_Bool op_equal(unsigned a, unsigned b) { return a == b; }
_Bool op_contains(unsigned a, unsigned b) { return (a & b) == b; }
_Bool op_test(unsigned a) { return a & IBV_ACCESS_MW_BIND; }
void op_edit(struct ibv_send_wr* wr) { wr->send_flags |= IBV_SEND_SIGNALED; }
_Bool op_view(const struct ibv_wc* wc) { return wc->wc_flags & IBV_WC_WITH_IMM; }

void* call_tag_send(ucp_ep_h ep, const void* data, size_t size, ucp_tag_t tag,
                    ucp_send_nbx_callback_t done, void* user) {
    ucp_request_param_t param = {0};
    param.op_attr_mask =
        UCP_OP_ATTR_FIELD_CALLBACK | UCP_OP_ATTR_FIELD_USER_DATA | UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    param.cb.send = done;
    param.user_data = user;
    return ucp_tag_send_nbx(ep, data, size, tag, &param);
}

void* call_ep_close(ucp_ep_h ep) {
    ucp_request_param_t param = {0};
    param.op_attr_mask = UCP_OP_ATTR_FIELD_FLAGS;
    param.flags = UCP_EP_CLOSE_FLAG_FORCE;
    return ucp_ep_close_nbx(ep, &param);
}

ucs_status_t call_mem_map(ucp_context_h context, size_t size, ucp_mem_h* memory) {
    ucp_mem_map_params_t params = {0};
    params.field_mask = UCP_MEM_MAP_PARAM_FIELD_LENGTH | UCP_MEM_MAP_PARAM_FIELD_FLAGS;
    params.length = size;
    params.flags = UCP_MEM_MAP_ALLOCATE;
    return ucp_mem_map(context, &params, memory);
}

int mask_beside_modify_qp(struct ibv_qp* qp, uint16_t key, uint8_t port, unsigned rights) {
    struct ibv_qp_attr attr = {0};
    attr.qp_state = IBV_QPS_INIT;
    attr.pkey_index = key;
    attr.port_num = port;
    attr.qp_access_flags = rights;
    return ibv_modify_qp(qp, &attr,
                         IBV_QP_STATE | IBV_QP_PKEY_INDEX | IBV_QP_PORT | IBV_QP_ACCESS_FLAGS);
}

int mask_beside_modify_qp_to_send(struct ibv_qp* qp, uint32_t first_packet) {
    struct ibv_qp_attr attr = {0};
    attr.qp_state = IBV_QPS_RTS;
    attr.timeout = 14;
    attr.retry_cnt = 7;
    attr.rnr_retry = 7;
    attr.sq_psn = first_packet;
    attr.max_rd_atomic = 1;
    return ibv_modify_qp(qp, &attr,
                         IBV_QP_STATE | IBV_QP_TIMEOUT | IBV_QP_RETRY_CNT | IBV_QP_RNR_RETRY |
                             IBV_QP_SQ_PSN | IBV_QP_MAX_QP_RD_ATOMIC);
}

int call_post_write(struct ibv_qp* qp, struct ibv_sge* sge, uint64_t address, uint32_t key,
                    struct ibv_send_wr** bad) {
    struct ibv_send_wr wr = {0};
    wr.sg_list = sge;
    wr.num_sge = 1;
    wr.send_flags = IBV_SEND_SIGNALED;
    wr.opcode = IBV_WR_RDMA_WRITE;
    wr.wr.rdma.remote_addr = address;
    wr.wr.rdma.rkey = key;
    return ibv_post_send(qp, &wr, bad);
}

int call_post_add(struct ibv_qp* qp, struct ibv_sge* sge, uint64_t address, uint32_t key,
                  struct ibv_send_wr** bad) {
    struct ibv_send_wr wr = {0};
    wr.wr_id = address;
    wr.sg_list = sge;
    wr.num_sge = 1;
    wr.opcode = IBV_WR_ATOMIC_FETCH_AND_ADD;
    wr.wr.atomic.remote_addr = address;
    wr.wr.atomic.rkey = key;
    wr.wr.atomic.compare_add = 1;
    return ibv_post_send(qp, &wr, bad);
}

int call_post_rdma(struct ibv_qp* qp, struct ibv_sge* sge, enum ibv_wr_opcode opcode,
                   uint64_t address, uint32_t key, struct ibv_send_wr** bad) {
    struct ibv_send_wr wr = {0};
    wr.sg_list = sge;
    wr.num_sge = 1;
    wr.opcode = opcode;
    wr.wr.rdma.remote_addr = address;
    wr.wr.rdma.rkey = key;
    return ibv_post_send(qp, &wr, bad);
}

int call_post_datagram(struct ibv_qp* qp, struct ibv_sge* sge, struct ibv_ah* peer, uint32_t number,
                       struct ibv_send_wr** bad) {
    struct ibv_send_wr wr = {0};
    wr.sg_list = sge;
    wr.num_sge = 1;
    wr.opcode = IBV_WR_SEND;
    wr.wr.ud.ah = peer;
    wr.wr.ud.remote_qpn = number;
    wr.wr.ud.remote_qkey = 7;
    return ibv_post_send(qp, &wr, bad);
}

void op_advance(struct ibv_send_wr* wr, uint64_t size, uint32_t key) {
    wr->wr.rdma.remote_addr += size;
    wr->wr.rdma.rkey = key;
}

int call_post_recv(struct ibv_qp* qp, struct ibv_sge* sge, struct ibv_recv_wr** bad) {
    struct ibv_recv_wr wr = {0};
    wr.sg_list = sge;
    wr.num_sge = 1;
    return ibv_post_recv(qp, &wr, bad);
}
