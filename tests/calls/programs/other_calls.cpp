// Each function makes a typed call or, with WITH_GET, the C call with get() and bits().
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/ucp/calls.hpp>
#include <rdmaflags/uct/calls.hpp>

using namespace rdmaflags;

#ifdef WITH_GET
#define EITHER(TYPED, WITH_C_CALL) WITH_C_CALL
#else
#define EITHER(TYPED, WITH_C_CALL) TYPED
#endif

extern "C" {

ibv_mr* known_access(ibv_pd* pd, void* data, size_t size) {
    const ibv::AccessFlags access{ibv::AccessFlag::LocalWrite, ibv::AccessFlag::RemoteRead};
    return EITHER(ibv::reg_mr(pd, data, size, access), ibv_reg_mr(pd, data, size, access.bits()));
}

ibv_mr* any_access(ibv_pd* pd, void* data, size_t size, ibv::AccessFlags access) {
    return EITHER(ibv::reg_mr(pd, data, size, access), ibv_reg_mr(pd, data, size, access.bits()));
}

int mask_beside(ibv_qp* qp, uint32_t psn) {
    ibv::QpAttr attr;
    attr.qp_state(IBV_QPS_RTS).sq_psn(psn);
    return EITHER(ibv::modify_qp(qp, attr),
                  ibv_modify_qp(qp, attr.get(), static_cast<int>(attr.mask().bits())));
}

int loaded(decltype(&ibv_modify_qp) modify, ibv_qp* qp, ibv::QpAttr& attr) {
    return EITHER(ibv::modify_qp(modify, qp, attr),
                  modify(qp, attr.get(), static_cast<int>(attr.mask().bits())));
}

int post(ibv_qp* qp, ibv_sge* piece, uint64_t address, uint32_t rkey, ibv_send_wr** bad) {
    ibv::SendWr wr;
    wr.sg_list(piece).num_sge(1).send_flags(ibv::SendFlag::Signaled).rdma_write(address, rkey);
    return EITHER(ibv::post_send(qp, wr, bad), ibv_post_send(qp, wr.get(), bad));
}

unsigned result(ibv_cq_ex* cq) {
    return EITHER(ibv::wc_read_wc_flags(cq).bits(), ibv_wc_read_wc_flags(cq));
}

ucs_status_t requirements(ucp_worker_h worker, const ucp::EpParams& params, ucp_ep_h* ep) {
    return EITHER(ucp::ep_create(worker, params, ep), ucp_ep_create(worker, params.get(), ep));
}

ucs_status_t map(ucp_context_h context, void* data, size_t size, ucp_mem_h* memh) {
    ucp::MemMapParams params;
    params.address(data).length(size);
    return EITHER(ucp::mem_map(context, params, memh), ucp_mem_map(context, params.get(), memh));
}

ssize_t inline_call(uct_ep_h ep, uct_pack_callback_t pack, void* arg, uct::MsgFlags flags) {
    return EITHER(uct::ep_am_bcopy(ep, 1, pack, arg, flags),
                  uct_ep_am_bcopy(ep, 1, pack, arg, flags.bits()));
}
}
