// Written by rdmaflags generate, as rdmaflags/ucp/detail/calls_shield.hpp. Do not edit.
// A header includes this before its code, and again after it.
#ifndef RDMAFLAGS_DETAIL_SHIELDED
#define RDMAFLAGS_DETAIL_SHIELDED

#pragma GCC diagnostic push
// Only a program that uses a deprecated name should be warned.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
// `void(int(NAME))` asks whether NAME is a type.
#pragma GCC diagnostic ignored "-Wparentheses"
// g++ thinks that a member can shadow a set of the same name.
#pragma GCC diagnostic ignored "-Wshadow"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wgcc-compat"  // For diagnose_if.
#endif

// Each word of the header, in case that the program has made a macro of it.
#if defined(AcceptHandler) || defined(Address) || defined(AddressFlags) || \
    defined(Advice) || defined(Allocate) || defined(AmCbFlags) || \
    defined(AmHandlerParam) || defined(AmHandlerParamField) || defined(AmRecvDataParam) || \
    defined(AmSendParam) || defined(Answer) || defined(Asked) || \
    defined(AtomicOpParam) || defined(AttrType) || defined(Buffer) || \
    defined(C) || defined(CallCheck) || defined(Callback) || \
    defined(Cb) || defined(ClientAddr) || defined(ClientId) || \
    defined(ClientServer) || defined(ConfigPrintFlags) || defined(ConnHandler) || \
    defined(ConnRequest) || defined(ConnRequestAttr) || defined(ConnRequestAttrAnswer) || \
    defined(ConnRequestAttrField) || defined(ContextAttr) || defined(ContextAttrAnswer) || \
    defined(ContextAttrField) || defined(Count) || defined(Datatype) || \
    defined(DatatypeAttr) || defined(DatatypeAttrAnswer) || defined(DatatypeAttrField) || \
    defined(DeviceCounterSize) || defined(EpAttr) || defined(EpAttrAnswer) || \
    defined(EpAttrField) || defined(EpCloseFlags) || defined(EpCloseParam) || \
    defined(EpEvaluatePerfAttr) || defined(EpEvaluatePerfAttrAnswer) || defined(EpEvaluatePerfParam) || \
    defined(EpFlushParam) || defined(EpFlushParam_or_WorkerFlushParam) || defined(EpParams) || \
    defined(EpParamsField) || defined(EpParamsFlag) || defined(EpPerfAttrField) || \
    defined(EpPerfParamField) || defined(ErrHandlingMode) || defined(EstimatedTime) || \
    defined(ExportedMemhBuffer) || defined(FILE) || defined(FastCmpl) || \
    defined(Features) || defined(Field) || defined(Fields) || \
    defined(Filled) || defined(Fixed) || defined(Flags) || \
    defined(FlagsType) || defined(ForceImmCmpl) || defined(Function) || \
    defined(GetParam) || defined(GetParam_or_StreamSendParam_or_TagSendParam) || defined(Id) || \
    defined(IfDeclared) || defined(IfFunction) || defined(IfSet) || \
    defined(IfUnfit) || defined(InfoString) || defined(InfoStringSize) || \
    defined(Length) || defined(LibAttr) || defined(LibAttrAnswer) || \
    defined(LibAttrField) || defined(ListenerAttr) || defined(ListenerAttrAnswer) || \
    defined(ListenerAttrField) || defined(ListenerParams) || defined(ListenerParamsField) || \
    defined(LocalSockAddr) || defined(LocalSockaddr) || defined(Lock) || \
    defined(MaxAmHeader) || defined(MaxInfoString) || defined(MaxThreadLevel) || \
    defined(MemAdviseParams) || defined(MemAdviseParamsField) || defined(MemAttr) || \
    defined(MemAttrAnswer) || defined(MemAttrField) || defined(MemMapFlag) || \
    defined(MemMapParams) || defined(MemMapParamsField) || defined(MemType) || \
    defined(MemberAccess) || defined(Members) || defined(Memh) || \
    defined(MemhPackParams) || defined(MemoryType) || defined(MemoryTypes) || \
    defined(MessageSize) || defined(MultiSend) || defined(Name) || \
    defined(NoImmCmpl) || defined(Nonblock) || defined(OpAttr) || \
    defined(PackedSize) || defined(ParamType) || defined(Params) || \
    defined(ParamsField) || defined(ParamsType) || defined(PointeeIfDeclared) || \
    defined(PrintFlagsType) || defined(PutParam) || defined(RecvInfo) || \
    defined(Remote) || defined(RemoteAddress) || defined(RemoteCount) || \
    defined(RemoteDatatype) || defined(RemoteSockaddr) || defined(ReplyBuffer) || \
    defined(Report) || defined(ReqAttrField) || defined(Request) || \
    defined(RequestAttr) || defined(RequestAttrAnswer) || defined(RequestSize) || \
    defined(Self) || defined(SendAmFlags) || defined(SendClientId) || \
    defined(Set) || defined(SockAddr) || defined(Sockaddr) || \
    defined(SparseBuilder) || defined(Status) || defined(StreamRecvFlags) || \
    defined(StreamRecvParam) || defined(StreamSendParam) || defined(Struct) || \
    defined(T) || defined(TagMsgRecvParam) || defined(TagMsgRecvParam_or_TagRecvParam) || \
    defined(TagRecvParam) || defined(TagSendParam) || defined(TagSendSyncParam) || \
    defined(ThreadMode) || defined(Transports) || defined(TypeOfCbRecv) || \
    defined(TypeOfCbRecvAm) || defined(TypeOfCbRecvStream) || defined(TypeOfCbSend) || \
    defined(TypeOfDatatype) || defined(TypeOfMemh) || defined(TypeOfMemoryType) || \
    defined(TypeOfRecvInfoTagInfo) || defined(Uid) || defined(UserData) || \
    defined(WorkerAddressAttr) || defined(WorkerAddressAttrAnswer) || defined(WorkerAddressAttrField) || \
    defined(WorkerAttr) || defined(WorkerAttrAnswer) || defined(WorkerAttrField) || \
    defined(WorkerFlushParam) || defined(WorkerParams) || defined(add_flags) || \
    defined(address) || defined(address_flags) || defined(address_length) || \
    defined(always_inline) || defined(am_recv_data_nbx) || defined(am_send_nb) || \
    defined(am_send_nbx) || defined(answer_of) || defined(api_major_version) || \
    defined(api_minor_version) || defined(are_fields) || defined(arg) || \
    defined(asking) || defined(atomic_op_nbx) || defined(attr) || \
    defined(before) || defined(bit_number) || defined(buffer) || \
    defined(buffer_p) || defined(buffer_size_p) || defined(c) || \
    defined(c_attr) || defined(c_flags) || defined(c_param) || \
    defined(c_params) || defined(c_pointer) || defined(c_print_flags) || \
    defined(cb) || defined(check_am_recv_data_nbx) || defined(check_am_send_nbx) || \
    defined(check_atomic_op_nbx) || defined(check_ep_create) || defined(check_ep_evaluate_perf) || \
    defined(check_ep_modify_nb) || defined(check_flags) || defined(check_get_nbx) || \
    defined(check_init) || defined(check_init_version) || defined(check_listener_create) || \
    defined(check_mem_advise) || defined(check_mem_map) || defined(check_put_nbx) || \
    defined(check_request_query) || defined(check_stream_send_nbx) || defined(check_tag_msg_recv_nbx) || \
    defined(check_tag_recv_nbx) || defined(check_tag_send_nbx) || defined(check_tag_send_sync_nbx) || \
    defined(check_worker_set_am_recv_handler) || defined(client_address) || defined(client_id) || \
    defined(config) || defined(config_print) || defined(conn_request) || \
    defined(conn_request_query) || defined(context) || defined(context_p) || \
    defined(context_query) || defined(copy_of) || defined(count) || \
    defined(data_desc) || defined(datatype) || defined(debug_string) || \
    defined(debug_string_size) || defined(detail) || defined(device_counter_size) || \
    defined(dt_query) || defined(either_bits) || defined(entries) || \
    defined(entry_size) || defined(ep) || defined(ep_close_nbx) || \
    defined(ep_create) || defined(ep_evaluate_perf) || defined(ep_flush_nbx) || \
    defined(ep_modify_nb) || defined(ep_p) || defined(ep_query) || \
    defined(equals) || defined(estimated_time) || defined(fast_cmpl) || \
    defined(filled) || defined(flags) || defined(force_imm_cmpl) || \
    defined(from_c) || defined(function) || defined(get) || \
    defined(get_nbx) || defined(gnu) || defined(has) || \
    defined(has_accept_handler) || defined(has_address) || defined(has_advice) || \
    defined(has_bit) || defined(has_cb) || defined(has_conn_handler) || \
    defined(has_conn_request) || defined(has_datatype) || defined(has_debug_string) || \
    defined(has_debug_string_size) || defined(has_err_mode) || defined(has_estimated_time) || \
    defined(has_exported_memh_buffer) || defined(has_fast_cmpl) || defined(has_features) || \
    defined(has_flags_allocate) || defined(has_flags_client_server) || defined(has_flags_fixed) || \
    defined(has_flags_lock) || defined(has_flags_nonblock) || defined(has_flags_send_client_id) || \
    defined(has_id) || defined(has_length) || defined(has_length_0) || \
    defined(has_local_sockaddr) || defined(has_message_size) || defined(has_multi_send) || \
    defined(has_sockaddr) || defined(header) || defined(header_length) || \
    defined(holds) || defined(id) || defined(init) || \
    defined(init_version) || defined(is_asked) || defined(is_exactly) || \
    defined(is_null_or_stands_for) || defined(is_writable) || defined(length) || \
    defined(lib_query) || defined(listener) || defined(listener_create) || \
    defined(listener_p) || defined(listener_query) || defined(local_sockaddr) || \
    defined(mark) || defined(max_am_header) || defined(max_debug_string) || \
    defined(max_thread_level) || defined(mem_advise) || defined(mem_map) || \
    defined(mem_query) || defined(mem_type) || defined(memh) || \
    defined(memh_p) || defined(memh_pack) || defined(memory_type) || \
    defined(memory_types) || defined(message) || defined(mistake) || \
    defined(mistake_in_am_recv_data_nbx) || defined(mistake_in_am_send_nbx) || defined(mistake_in_atomic_op_nbx) || \
    defined(mistake_in_ep_create) || defined(mistake_in_ep_evaluate_perf) || defined(mistake_in_ep_modify_nb) || \
    defined(mistake_in_get_nbx) || defined(mistake_in_init) || defined(mistake_in_init_version) || \
    defined(mistake_in_listener_create) || defined(mistake_in_mem_advise) || defined(mistake_in_mem_map) || \
    defined(mistake_in_put_nbx) || defined(mistake_in_request_query) || defined(mistake_in_stream_send_nbx) || \
    defined(mistake_in_tag_msg_recv_nbx) || defined(mistake_in_tag_recv_nbx) || defined(mistake_in_tag_send_nbx) || \
    defined(mistake_in_tag_send_sync_nbx) || defined(mistake_in_worker_set_am_recv_handler) || defined(multi_send) || \
    defined(name) || defined(never) || defined(no_imm_cmpl) || \
    defined(nodiscard) || defined(num_entries) || defined(on) || \
    defined(opcode) || defined(packed_size) || defined(param) || \
    defined(params) || defined(print_flags) || defined(put_nbx) || \
    defined(rdmaflags) || defined(recv) || defined(recv_am) || \
    defined(recv_info) || defined(recv_stream) || defined(remote) || \
    defined(remote_addr) || defined(remote_count) || defined(remote_datatype) || \
    defined(remote_sockaddr) || defined(reply_buffer) || defined(request) || \
    defined(request_query) || defined(request_size) || defined(result) || \
    defined(rkey) || defined(self) || defined(send) || \
    defined(size_t) || defined(sockaddr) || defined(stands_for) || \
    defined(status) || defined(stream) || defined(stream_recv_nb) || \
    defined(stream_recv_nbx) || defined(stream_send_nbx) || defined(tag) || \
    defined(tag_info) || defined(tag_mask) || defined(tag_msg_recv_nbx) || \
    defined(tag_recv_nbx) || defined(tag_send_nbx) || defined(tag_send_sync_nbx) || \
    defined(thread_mode) || defined(title) || defined(to_c) || \
    defined(transports) || defined(transports_entries) || defined(transports_entry_size) || \
    defined(transports_num_entries) || defined(typedefs) || defined(ucp) || \
    defined(ucp_address_t) || defined(ucp_atomic_op_t) || defined(ucp_calls) || \
    defined(ucp_config_t) || defined(ucp_conn_request_h) || defined(ucp_context_h) || \
    defined(ucp_datatype_t) || defined(ucp_ep_h) || defined(ucp_listener_h) || \
    defined(ucp_mem_h) || defined(ucp_rkey_h) || defined(ucp_tag_message_h) || \
    defined(ucp_tag_recv_info_t) || defined(ucp_tag_t) || defined(ucp_worker_h) || \
    defined(ucs) || defined(ucs_memory_type_t) || defined(ucs_status_ptr_t) || \
    defined(ucs_status_t) || defined(uint16_t) || defined(uint32_t) || \
    defined(uint64_t) || defined(unwrapped) || defined(user_data) || \
    defined(value) || defined(worker) || defined(worker_address_query) || \
    defined(worker_create) || defined(worker_flush_nbx) || defined(worker_p) || \
    defined(worker_query) || defined(worker_set_am_handler) || defined(worker_set_am_recv_handler) || \
    defined(worker_uid) || defined(writable)
#include "calls_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "calls_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
