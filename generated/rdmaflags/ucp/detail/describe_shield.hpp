// Written by rdmaflags generate, as rdmaflags/ucp/detail/describe_shield.hpp. Do not edit.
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
    defined(AmHandlerParamField) || defined(AmRecvAttr) || defined(Arg) || \
    defined(AsHex) || defined(Buffer) || defined(Buffers) || \
    defined(Callback) || defined(Cb) || defined(ClientAddr) || \
    defined(ClientId) || defined(ConnHandler) || defined(ConnRequest) || \
    defined(ConnRequestAttrField) || defined(ContextAttrField) || defined(Count) || \
    defined(Counts) || defined(CpuMask) || defined(Data) || \
    defined(Datatype) || defined(DatatypeAttrField) || defined(Describer) || \
    defined(DeviceCounterSize) || defined(DtLocalSglField) || defined(DtRemoteSglField) || \
    defined(Enum) || defined(Enumerator) || defined(Enumerators) || \
    defined(EpAttrField) || defined(EpParamsField) || defined(EpParamsFlags) || \
    defined(EpPerfAttrField) || defined(EpPerfParamField) || defined(ErrHandler) || \
    defined(ErrHandlingMode) || defined(EstimatedNumEps) || defined(EstimatedNumPpn) || \
    defined(EstimatedTime) || defined(EventFd) || defined(Events) || \
    defined(ExportedMemhBuffer) || defined(FastCmpl) || defined(Features) || \
    defined(File) || defined(Flags) || defined(ForceImmCmpl) || \
    defined(Id) || defined(InfoString) || defined(InfoStringSize) || \
    defined(Length) || defined(Lengths) || defined(LibAttrField) || \
    defined(ListenerAttrField) || defined(ListenerParamsField) || defined(LocalSockAddr) || \
    defined(LocalSockaddr) || defined(MaxAmHeader) || defined(MaxInfoString) || \
    defined(MaxThreadLevel) || defined(MemAdviseParamsField) || defined(MemAttrField) || \
    defined(MemMapFlags) || defined(MemMapParamsField) || defined(MemMapProts) || \
    defined(MemType) || defined(Memh) || defined(MemhPackFlags) || \
    defined(MemhPackParamsField) || defined(Memhs) || defined(MemoryType) || \
    defined(MemoryTypes) || defined(MessageSize) || defined(MtWorkersShared) || \
    defined(MultiSend) || defined(Name) || defined(NoImmCmpl) || \
    defined(NodeLocalId) || defined(OpAttr) || defined(PackedSize) || \
    defined(ParamsField) || defined(Prot) || defined(RecvInfo) || \
    defined(Remote) || defined(RemoteAddress) || defined(RemoteAddrs) || \
    defined(RemoteCount) || defined(RemoteDatatype) || defined(RemoteSockaddr) || \
    defined(ReplyBuffer) || defined(ReplyEp) || defined(ReqAttrField) || \
    defined(Request) || defined(RequestCleanup) || defined(RequestInit) || \
    defined(RequestSize) || defined(Rkeys) || defined(Rndv) || \
    defined(SockAddr) || defined(Sockaddr) || defined(Status) || \
    defined(Strides) || defined(TagSenderMask) || defined(ThreadMode) || \
    defined(Transports) || defined(UCP_ATOMIC_FETCH_OP_CSWAP) || defined(UCP_ATOMIC_FETCH_OP_FADD) || \
    defined(UCP_ATOMIC_FETCH_OP_FAND) || defined(UCP_ATOMIC_FETCH_OP_FOR) || defined(UCP_ATOMIC_FETCH_OP_FXOR) || \
    defined(UCP_ATOMIC_FETCH_OP_LAST) || defined(UCP_ATOMIC_FETCH_OP_SWAP) || defined(UCP_ATOMIC_OP_ADD) || \
    defined(UCP_ATOMIC_OP_AND) || defined(UCP_ATOMIC_OP_CSWAP) || defined(UCP_ATOMIC_OP_LAST) || \
    defined(UCP_ATOMIC_OP_OR) || defined(UCP_ATOMIC_OP_SWAP) || defined(UCP_ATOMIC_OP_XOR) || \
    defined(UCP_ATOMIC_POST_OP_ADD) || defined(UCP_ATOMIC_POST_OP_AND) || defined(UCP_ATOMIC_POST_OP_LAST) || \
    defined(UCP_ATOMIC_POST_OP_OR) || defined(UCP_ATOMIC_POST_OP_XOR) || defined(UCP_DATATYPE_CLASS_MASK) || \
    defined(UCP_DATATYPE_CONTIG) || defined(UCP_DATATYPE_GENERIC) || defined(UCP_DATATYPE_IOV) || \
    defined(UCP_DATATYPE_SGL) || defined(UCP_DATATYPE_SHIFT) || defined(UCP_DATATYPE_STRIDED) || \
    defined(UCP_EP_CLOSE_MODE_FLUSH) || defined(UCP_EP_CLOSE_MODE_FORCE) || defined(UCP_ERR_HANDLING_MODE_FAILOVER) || \
    defined(UCP_ERR_HANDLING_MODE_NONE) || defined(UCP_ERR_HANDLING_MODE_PEER) || defined(UCP_MADV_NORMAL) || \
    defined(UCP_MADV_WILLNEED) || defined(Uid) || defined(UserData) || \
    defined(WakeupEventTypes) || defined(WorkerAddressAttrField) || defined(WorkerAddressFlags) || \
    defined(WorkerAttrField) || defined(WorkerFlags) || defined(WorkerParamsField) || \
    defined(Writer) || defined(accept_handler) || defined(address) || \
    defined(address_flags) || defined(address_length) || defined(advice) || \
    defined(all) || defined(am_alignment) || defined(arg) || \
    defined(buffer) || defined(buffers) || defined(cb) || \
    defined(client_address) || defined(client_id) || defined(conn_handler) || \
    defined(conn_request) || defined(count) || defined(counts) || \
    defined(cpu_mask) || defined(datatype) || defined(debug_string) || \
    defined(debug_string_size) || defined(detail) || defined(device_counter_size) || \
    defined(entries) || defined(entry_size) || defined(err_handler) || \
    defined(err_mode) || defined(estimated_num_eps) || defined(estimated_num_ppn) || \
    defined(estimated_time) || defined(event_fd) || defined(events) || \
    defined(exported_memh_buffer) || defined(features) || defined(flags) || \
    defined(has) || defined(id) || defined(length) || \
    defined(lengths) || defined(local_sockaddr) || defined(max_am_header) || \
    defined(max_debug_string) || defined(max_thread_level) || defined(maybe_unused) || \
    defined(mem_type) || defined(memh) || defined(memhs) || \
    defined(memory_type) || defined(memory_types) || defined(message_size) || \
    defined(mt_workers_shared) || defined(name) || defined(node_local_id) || \
    defined(num_entries) || defined(out) || defined(packed_size) || \
    defined(prot) || defined(rdmaflags) || defined(recv) || \
    defined(recv_am) || defined(recv_info) || defined(recv_stream) || \
    defined(remote) || defined(remote_addrs) || defined(remote_count) || \
    defined(remote_datatype) || defined(remote_sockaddr) || defined(reply_buffer) || \
    defined(reply_ep) || defined(request) || defined(request_cleanup) || \
    defined(request_init) || defined(request_size) || defined(rkeys) || \
    defined(send) || defined(show) || defined(show_flag) || \
    defined(sockaddr) || defined(status) || defined(strides) || \
    defined(tag_info) || defined(tag_sender_mask) || defined(thread_mode) || \
    defined(transports) || defined(typedefs) || defined(ucp) || \
    defined(ucs) || defined(user_data) || defined(worker_uid) || \
    defined(write)
#include "describe_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "describe_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
