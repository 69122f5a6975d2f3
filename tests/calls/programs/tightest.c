/* Each operation as UCX's users write it: the mask and its members, and nothing else. */
#include <ucp/api/ucp.h>

void on_sent(void*, ucs_status_t, void*);
void on_received(void*, ucs_status_t, const ucp_tag_recv_info_t*, void*);

#define WITH_CALLBACK (UCP_OP_ATTR_FIELD_CALLBACK | UCP_OP_ATTR_FIELD_USER_DATA)

void* bare_send(ucp_ep_h ep, const void* data, size_t size, ucp_tag_t tag) {
    ucp_request_param_t param;
    param.op_attr_mask = 0;
    return ucp_tag_send_nbx(ep, data, size, tag, &param);
}

void* tag_send(ucp_ep_h ep, const void* data, size_t size, ucp_tag_t tag, void* self) {
    ucp_request_param_t param;
    param.op_attr_mask = WITH_CALLBACK;
    param.cb.send = on_sent;
    param.user_data = self;
    return ucp_tag_send_nbx(ep, data, size, tag, &param);
}

void* tag_receive(ucp_worker_h worker, void* data, size_t size, ucp_tag_t tag, void* self) {
    ucp_request_param_t param;
    param.op_attr_mask = WITH_CALLBACK | UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    param.cb.recv = on_received;
    param.user_data = self;
    return ucp_tag_recv_nbx(worker, data, size, tag, ~(ucp_tag_t)0, &param);
}

void* put(ucp_ep_h ep, const void* data, size_t size, uint64_t to, ucp_rkey_h rkey,
          ucp_mem_h memh) {
    ucp_request_param_t param;
    param.op_attr_mask = UCP_OP_ATTR_FIELD_MEMH | UCP_OP_ATTR_FLAG_MULTI_SEND;
    param.memh = memh;
    return ucp_put_nbx(ep, data, size, to, rkey, &param);
}

void* get(ucp_ep_h ep, void* data, size_t size, uint64_t from, ucp_rkey_h rkey, void* self) {
    ucp_request_param_t param;
    param.op_attr_mask = WITH_CALLBACK;
    param.cb.send = on_sent;
    param.user_data = self;
    return ucp_get_nbx(ep, data, size, from, rkey, &param);
}

void* active_message(ucp_ep_h ep, const void* header, const void* data, size_t size, void* self) {
    ucp_request_param_t param;
    param.op_attr_mask = WITH_CALLBACK | UCP_OP_ATTR_FIELD_FLAGS;
    param.flags = UCP_AM_SEND_FLAG_REPLY;
    param.cb.send = on_sent;
    param.user_data = self;
    return ucp_am_send_nbx(ep, 7, header, 8, data, size, &param);
}

void* stream_send(ucp_ep_h ep, const void* data, size_t size, ucp_datatype_t type) {
    ucp_request_param_t param;
    param.op_attr_mask = UCP_OP_ATTR_FIELD_DATATYPE;
    param.datatype = type;
    return ucp_stream_send_nbx(ep, data, size, &param);
}
