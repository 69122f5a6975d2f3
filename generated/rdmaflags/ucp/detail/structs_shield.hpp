// Written by rdmaflags generate, as rdmaflags/ucp/detail/structs_shield.hpp. Do not edit.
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
    defined(Advice) || defined(AmAlignment) || defined(AmCbFlags) || \
    defined(AmHandlerParam) || defined(AmHandlerParamField) || defined(AmRecvAttr) || \
    defined(AmRecvParam) || defined(Arg) || defined(ArrayView) || \
    defined(Bits) || defined(Braced) || defined(Buffer) || \
    defined(Buffers) || defined(Builder) || defined(C) || \
    defined(Callback) || defined(Cb) || defined(ClientAddr) || \
    defined(ClientId) || defined(ConnHandler) || defined(ConnRequest) || \
    defined(ConnRequestAttr) || defined(ConnRequestAttrField) || defined(ContextAttr) || \
    defined(ContextAttrField) || defined(Count) || defined(Counts) || \
    defined(CpuMask) || defined(Data) || defined(Datatype) || \
    defined(DatatypeAttr) || defined(DatatypeAttrField) || defined(DeviceCounterSize) || \
    defined(DtLocalSgl) || defined(DtLocalSglField) || defined(DtRemoteSgl) || \
    defined(DtRemoteSglField) || defined(EpAttr) || defined(EpAttrField) || \
    defined(EpCloseFlags) || defined(EpEvaluatePerfAttr) || defined(EpEvaluatePerfParam) || \
    defined(EpParams) || defined(EpParamsField) || defined(EpParamsFlags) || \
    defined(EpPerfAttrField) || defined(EpPerfParamField) || defined(ErrHandler) || \
    defined(ErrHandlingMode) || defined(EstimatedNumEps) || defined(EstimatedNumPpn) || \
    defined(EstimatedTime) || defined(EventFd) || defined(Events) || \
    defined(ExportedMemhBuffer) || defined(FastCmpl) || defined(Features) || \
    defined(Field) || defined(Flags) || defined(ForceImmCmpl) || \
    defined(Id) || defined(IfDeclared) || defined(IfSet) || \
    defined(InfoString) || defined(InfoStringSize) || defined(Length) || \
    defined(Lengths) || defined(LibAttr) || defined(LibAttrField) || \
    defined(ListenerAttr) || defined(ListenerAttrField) || defined(ListenerParams) || \
    defined(ListenerParamsField) || defined(LocalSockAddr) || defined(LocalSockaddr) || \
    defined(MaxAmHeader) || defined(MaxInfoString) || defined(MaxThreadLevel) || \
    defined(MemAdviseParams) || defined(MemAdviseParamsField) || defined(MemAttr) || \
    defined(MemAttrField) || defined(MemMapFlags) || defined(MemMapParams) || \
    defined(MemMapParamsField) || defined(MemMapProts) || defined(MemType) || \
    defined(MemberAccess) || defined(Members) || defined(Memh) || \
    defined(MemhPackFlags) || defined(MemhPackParams) || defined(MemhPackParamsField) || \
    defined(Memhs) || defined(MemoryType) || defined(MemoryTypes) || \
    defined(MessageSize) || defined(MtWorkersShared) || defined(MultiSend) || \
    defined(Name) || defined(NoImmCmpl) || defined(NodeLocalId) || \
    defined(OpAttr) || defined(PackedSize) || defined(Params) || \
    defined(ParamsField) || defined(PointeeIfDeclared) || defined(Prot) || \
    defined(RecvInfo) || defined(Remote) || defined(RemoteAddress) || \
    defined(RemoteAddrs) || defined(RemoteCount) || defined(RemoteDatatype) || \
    defined(RemoteSockaddr) || defined(ReplyBuffer) || defined(ReplyEp) || \
    defined(ReqAttrField) || defined(Request) || defined(RequestAttr) || \
    defined(RequestCleanup) || defined(RequestInit) || defined(RequestParam) || \
    defined(RequestSize) || defined(Rkeys) || defined(Rndv) || \
    defined(S) || defined(Self) || defined(SendAmFlags) || \
    defined(Set) || defined(SetOr) || defined(Size) || \
    defined(SockAddr) || defined(Sockaddr) || defined(Status) || \
    defined(StreamRecvFlags) || defined(Strides) || defined(Struct) || \
    defined(StructTraits) || defined(T) || defined(TagSenderMask) || \
    defined(ThreadMode) || defined(Transports) || defined(TypeOfAcceptHandler) || \
    defined(TypeOfAcceptHandlerCb) || defined(TypeOfAddress) || defined(TypeOfAdvice) || \
    defined(TypeOfBuffers) || defined(TypeOfCb) || defined(TypeOfCbRecv) || \
    defined(TypeOfCbRecvAm) || defined(TypeOfCbRecvStream) || defined(TypeOfCbSend) || \
    defined(TypeOfClientAddress) || defined(TypeOfConnHandler) || defined(TypeOfConnHandlerCb) || \
    defined(TypeOfConnRequest) || defined(TypeOfCpuMask) || defined(TypeOfDatatype) || \
    defined(TypeOfErrHandler) || defined(TypeOfErrHandlerCb) || defined(TypeOfErrMode) || \
    defined(TypeOfLocalSockaddr) || defined(TypeOfMaxThreadLevel) || defined(TypeOfMemType) || \
    defined(TypeOfMemh) || defined(TypeOfMemhs) || defined(TypeOfMemoryType) || \
    defined(TypeOfName) || defined(TypeOfRecvInfoTagInfo) || defined(TypeOfReplyEp) || \
    defined(TypeOfRequestCleanup) || defined(TypeOfRequestInit) || defined(TypeOfRkeys) || \
    defined(TypeOfSockaddr) || defined(TypeOfStatus) || defined(TypeOfThreadMode) || \
    defined(TypeOfTransports) || defined(TypeOfTransportsEntries) || defined(TypedefOr) || \
    defined(Uid) || defined(UserData) || defined(WakeupEventTypes) || \
    defined(WorkerAddressAttr) || defined(WorkerAddressAttrField) || defined(WorkerAddressFlags) || \
    defined(WorkerAttr) || defined(WorkerAttrField) || defined(WorkerFlags) || \
    defined(WorkerParams) || defined(WorkerParamsField) || defined(accept_handler) || \
    defined(accept_handler_arg) || defined(accept_handler_cb) || defined(add_address_flags) || \
    defined(add_events) || defined(add_features) || defined(add_flags) || \
    defined(add_memory_types) || defined(add_prot) || defined(address) || \
    defined(address_flags) || defined(address_length) || defined(advice) || \
    defined(always_inline) || defined(am_alignment) || defined(arg) || \
    defined(array_view) || defined(before) || defined(bit_number) || \
    defined(bits) || defined(buffer) || defined(buffers) || \
    defined(c) || defined(cb) || defined(cb_recv) || \
    defined(cb_recv_am) || defined(cb_recv_stream) || defined(cb_send) || \
    defined(check_flags) || defined(client_address) || defined(client_id) || \
    defined(conn_handler) || defined(conn_handler_arg) || defined(conn_handler_cb) || \
    defined(conn_request) || defined(copy_array) || defined(copy_of) || \
    defined(count) || defined(counts) || defined(cpu_mask) || \
    defined(data) || defined(datatype) || defined(debug_string) || \
    defined(debug_string_size) || defined(detail) || defined(device_counter_size) || \
    defined(either_bits) || defined(enable_if_t) || defined(entries) || \
    defined(entry_size) || defined(err_handler) || defined(err_handler_arg) || \
    defined(err_handler_cb) || defined(err_mode) || defined(estimated_num_eps) || \
    defined(estimated_num_ppn) || defined(estimated_time) || defined(event_fd) || \
    defined(events) || defined(exported_memh_buffer) || defined(fast_cmpl) || \
    defined(features) || defined(field_mask) || defined(flags) || \
    defined(force_imm_cmpl) || defined(from_c) || defined(gnu) || \
    defined(has) || defined(has_bit) || defined(has_struct) || \
    defined(holds_its_mask) || defined(id) || defined(is_one_of) || \
    defined(length) || defined(lengths) || defined(list) || \
    defined(load_mask) || defined(local_sockaddr) || defined(mark) || \
    defined(max_am_header) || defined(max_debug_string) || defined(max_thread_level) || \
    defined(mem_type) || defined(memh) || defined(memhs) || \
    defined(memory_type) || defined(memory_types) || defined(message_size) || \
    defined(missing_ucp_dt_local_sgl_t) || defined(missing_ucp_dt_remote_sgl_t) || defined(missing_ucp_ep_evaluate_perf_attr_t) || \
    defined(missing_ucp_ep_evaluate_perf_param_t) || defined(missing_ucp_request_attr_t) || defined(missing_ucp_request_param_t) || \
    defined(mt_workers_shared) || defined(multi_send) || defined(name) || \
    defined(no_imm_cmpl) || defined(node_local_id) || defined(nodiscard) || \
    defined(num_entries) || defined(on) || defined(only_refers) || \
    defined(op_attr_mask) || defined(packed_size) || defined(prot) || \
    defined(rdmaflags) || defined(recv) || defined(recv_am) || \
    defined(recv_attr) || defined(recv_info) || defined(recv_info_length) || \
    defined(recv_info_tag_info) || defined(recv_stream) || defined(remote) || \
    defined(remote_addrs) || defined(remote_count) || defined(remote_datatype) || \
    defined(remote_sockaddr) || defined(reply_buffer) || defined(reply_ep) || \
    defined(request) || defined(request_cleanup) || defined(request_init) || \
    defined(request_size) || defined(rkeys) || defined(rndv) || \
    defined(self) || defined(send) || defined(set) || \
    defined(size_t) || defined(sockaddr) || defined(sockaddr_storage) || \
    defined(status) || defined(std) || defined(store_mask) || \
    defined(strides) || defined(tag_info) || defined(tag_sender_mask) || \
    defined(thread_mode) || defined(to_c) || defined(transports) || \
    defined(transports_entries) || defined(transports_entry_size) || defined(transports_num_entries) || \
    defined(tree) || defined(typedefs) || defined(ucp) || \
    defined(ucp_address_t) || defined(ucp_conn_request_h) || defined(ucp_datatype_t) || \
    defined(ucp_ep_h) || defined(ucp_err_handler_t) || defined(ucp_err_handling_mode_t) || \
    defined(ucp_fingerprint) || defined(ucp_listener_accept_handler_t) || defined(ucp_listener_conn_handler_t) || \
    defined(ucp_mem_advice_t) || defined(ucp_mem_h) || defined(ucp_rkey_h) || \
    defined(ucp_tag_recv_info_t) || defined(ucp_transport_entry_t) || defined(ucp_transports_t) || \
    defined(ucs) || defined(ucs_cpu_set_t) || defined(ucs_memory_type_t) || \
    defined(ucs_sock_addr_t) || defined(ucs_status_t) || defined(ucs_thread_mode_t) || \
    defined(uint64_t) || defined(user_data) || defined(value) || \
    defined(worker_uid) || defined(writable)
#include "structs_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "structs_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
