// The functions of tightest.c, with typed calls.
#include <rdmaflags/ucp/calls.hpp>

namespace ucp = rdmaflags::ucp;

extern "C" {

void on_sent(void*, ucs_status_t, void*);
void on_received(void*, ucs_status_t, const ucp_tag_recv_info_t*, void*);

void* bare_send(ucp_ep_h ep, const void* data, size_t size, ucp_tag_t tag) {
    return ucp::tag_send_nbx(ep, data, size, tag);
}

void* tag_send(ucp_ep_h ep, const void* data, size_t size, ucp_tag_t tag, void* self) {
    return ucp::tag_send_nbx(ep, data, size, tag, ucp::TagSendParam{}.cb(on_sent).user_data(self));
}

void* tag_receive(ucp_worker_h worker, void* data, size_t size, ucp_tag_t tag, void* self) {
    ucp::TagRecvParam param;
    param.cb(on_received).user_data(self).no_imm_cmpl(true);
    return ucp::tag_recv_nbx(worker, data, size, tag, ~ucp_tag_t{0}, param);
}

void* put(ucp_ep_h ep, const void* data, size_t size, uint64_t to, ucp_rkey_h rkey,
          ucp_mem_h memh) {
    return ucp::put_nbx(ep, data, size, to, rkey, ucp::PutParam{}.memh(memh).multi_send(true));
}

void* get(ucp_ep_h ep, void* data, size_t size, uint64_t from, ucp_rkey_h rkey, void* self) {
    return ucp::get_nbx(ep, data, size, from, rkey, ucp::GetParam{}.cb(on_sent).user_data(self));
}

void* active_message(ucp_ep_h ep, const void* header, const void* data, size_t size, void* self) {
    return ucp::am_send_nbx(
        ep, 7, header, 8, data, size,
        ucp::AmSendParam{}.flags(ucp::SendAmFlag::Reply).cb(on_sent).user_data(self));
}

void* stream_send(ucp_ep_h ep, const void* data, size_t size, ucp_datatype_t type) {
    return ucp::stream_send_nbx(ep, data, size, ucp::StreamSendParam{}.datatype(type));
}
}
