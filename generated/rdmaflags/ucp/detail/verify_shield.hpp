// Written by rdmaflags generate, as rdmaflags/ucp/detail/verify_shield.hpp. Do not edit.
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
    defined(Advice) || defined(Allocate) || defined(Am) || \
    defined(AmAlignment) || defined(AmCbFlag) || defined(AmHandlerParamField) || \
    defined(AmRecvAttr) || defined(Amo) || defined(Amo32) || \
    defined(Amo64) || defined(Arg) || defined(Buffer) || \
    defined(Buffers) || defined(CEnum1) || defined(Callback) || \
    defined(Cb) || defined(CbParamFlag) || defined(ClientAddr) || \
    defined(ClientId) || defined(ClientServer) || defined(ConnHandler) || \
    defined(ConnRequest) || defined(ConnRequestAttrField) || defined(ContextAttrField) || \
    defined(CopyHeader) || defined(Count) || defined(Counts) || \
    defined(CpuMask) || defined(Data) || defined(Datatype) || \
    defined(DatatypeAttrField) || defined(Device) || defined(DeviceCounterSize) || \
    defined(DtLocalSglField) || defined(DtRemoteSglField) || defined(Eager) || \
    defined(Edge) || defined(EpAttrField) || defined(EpCloseFlag) || \
    defined(EpParamsField) || defined(EpParamsFlag) || defined(EpPerfAttrField) || \
    defined(EpPerfParamField) || defined(ErrHandler) || defined(ErrHandlingMode) || \
    defined(EstimatedNumEps) || defined(EstimatedNumPpn) || defined(EstimatedTime) || \
    defined(EventFd) || defined(Events) || defined(Export) || \
    defined(ExportedMemh) || defined(ExportedMemhBuffer) || defined(FastCmpl) || \
    defined(Feature) || defined(Features) || defined(FirstEnum) || \
    defined(Fixed) || defined(Flags) || defined(Force) || \
    defined(ForceImmCmpl) || defined(Id) || defined(IgnoreRequestLeak) || \
    defined(InfoString) || defined(InfoStringSize) || defined(Installed) || \
    defined(Length) || defined(Lengths) || defined(LibAttrField) || \
    defined(ListenerAttrField) || defined(ListenerParamsField) || defined(LocalRead) || \
    defined(LocalSockAddr) || defined(LocalSockaddr) || defined(LocalWrite) || \
    defined(Lock) || defined(MaxAmHeader) || defined(MaxInfoString) || \
    defined(MaxThreadLevel) || defined(MemAdviseParamsField) || defined(MemAttrField) || \
    defined(MemMapFlag) || defined(MemMapParamsField) || defined(MemMapProt) || \
    defined(MemType) || defined(Memh) || defined(MemhPackFlag) || \
    defined(MemhPackParamsField) || defined(Memhs) || defined(MemoryType) || \
    defined(MemoryTypes) || defined(MessageSize) || defined(MtWorkersShared) || \
    defined(MultiSend) || defined(Name) || defined(NetOnly) || \
    defined(NoImmCmpl) || defined(NoLoopback) || defined(NodeLocalId) || \
    defined(Nonblock) || defined(OpAttr) || defined(PackedSize) || \
    defined(ParamsField) || defined(PersistentData) || defined(Prot) || \
    defined(RecvInfo) || defined(Remote) || defined(RemoteAddress) || \
    defined(RemoteAddrs) || defined(RemoteCount) || defined(RemoteDatatype) || \
    defined(RemoteRead) || defined(RemoteSockaddr) || defined(RemoteWrite) || \
    defined(Reply) || defined(ReplyBuffer) || defined(ReplyEp) || \
    defined(ReqAttrField) || defined(Request) || defined(RequestCleanup) || \
    defined(RequestInit) || defined(RequestSize) || defined(Rkeys) || \
    defined(Rma) || defined(Rndv) || defined(Rx) || \
    defined(SendAmFlag) || defined(SendClientId) || defined(SendReply) || \
    defined(SockAddr) || defined(Sockaddr) || defined(Status) || \
    defined(Stream) || defined(StreamRecvFlag) || defined(Strides) || \
    defined(SymmetricRkey) || defined(Tag) || defined(TagRecv) || \
    defined(TagSend) || defined(TagSenderMask) || defined(ThreadMode) || \
    defined(Transports) || defined(Tx) || defined(TypeNamed) || \
    defined(UCP_AM_SEND_FLAG_COPY_HEADER) || defined(UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE) || defined(UCP_DATATYPE_ATTR_FIELD_BUFFER) || \
    defined(UCP_DATATYPE_ATTR_FIELD_COUNT) || defined(UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE) || defined(UCP_DT_LOCAL_SGL_FIELD_BUFFERS) || \
    defined(UCP_DT_LOCAL_SGL_FIELD_COUNTS) || defined(UCP_DT_LOCAL_SGL_FIELD_LENGTHS) || defined(UCP_DT_LOCAL_SGL_FIELD_MEMHS) || \
    defined(UCP_DT_LOCAL_SGL_FIELD_STRIDES) || defined(UCP_DT_REMOTE_SGL_FIELD_LENGTHS) || defined(UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS) || \
    defined(UCP_DT_REMOTE_SGL_FIELD_RKEYS) || defined(UCP_EP_ATTR_FIELD_TRANSPORTS) || defined(UCP_EP_ATTR_FIELD_USER_DATA) || \
    defined(UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR) || defined(UCP_FEATURE_DEVICE) || defined(UCP_FEATURE_EXPORTED_MEMH) || \
    defined(UCP_MEMH_PACK_FLAG_EXPORT) || defined(UCP_MEMH_PACK_PARAM_FIELD_FLAGS) || defined(UCP_MEM_MAP_LOCK) || \
    defined(UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER) || defined(UCP_MEM_MAP_SYMMETRIC_RKEY) || defined(UCP_OP_ATTR_FIELD_MEMH) || \
    defined(UCP_OP_ATTR_FIELD_REMOTE) || defined(UCP_OP_ATTR_FIELD_REMOTE_COUNT) || defined(UCP_OP_ATTR_FIELD_REMOTE_DATATYPE) || \
    defined(UCP_PARAM_FIELD_NODE_LOCAL_ID) || defined(Uid) || defined(UserData) || \
    defined(Waitall) || defined(Wakeup) || defined(WakeupEventType) || \
    defined(WholeMsg) || defined(WorkerAddressAttrField) || defined(WorkerAddressFlag) || \
    defined(WorkerAttrField) || defined(WorkerFlag) || defined(WorkerParamsField) || \
    defined(bits) || defined(detail) || defined(fingerprint_of) || \
    defined(first_releases) || defined(mask) || defined(package) || \
    defined(rdmaflags) || defined(std) || defined(type_of) || \
    defined(ucp) || defined(ucp_am_cb_flags) || defined(ucp_am_handler_param_field) || \
    defined(ucp_am_recv_attr_t) || defined(ucp_conn_request_attr_field) || defined(ucp_context_attr_field) || \
    defined(ucp_datatype_attr_field) || defined(ucp_dt_local_sgl_field) || defined(ucp_dt_remote_sgl_field) || \
    defined(ucp_ep_attr_field) || defined(ucp_ep_params_field) || defined(ucp_ep_params_flags_field) || \
    defined(ucp_feature) || defined(ucp_fingerprint) || defined(ucp_listener_params_field) || \
    defined(ucp_mem_advise_params_field) || defined(ucp_mem_attr_field) || defined(ucp_mem_map_params_field) || \
    defined(ucp_memh_pack_flags) || defined(ucp_memh_pack_params_field) || defined(ucp_op_attr_t) || \
    defined(ucp_params_field) || defined(ucp_req_attr_field) || defined(ucp_send_am_flags) || \
    defined(ucp_wakeup_event_types) || defined(ucp_worker_attr_field) || defined(ucp_worker_params_field) || \
    defined(ucs_fingerprint) || defined(uint64_t)
#include "verify_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "verify_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
