// Written by rdmaflags generate, as rdmaflags/ucp/detail/flags_shield.hpp. Do not edit.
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
    defined(AmAlignment) || defined(AmCbFlag) || defined(AmCbFlags) || \
    defined(AmHandlerParamField) || defined(AmHandlerParamFields) || defined(AmRecvAttr) || \
    defined(AmRecvAttrs) || defined(Amo) || defined(Amo32) || \
    defined(Amo64) || defined(Arg) || defined(Buffer) || \
    defined(Buffers) || defined(C) || defined(Callback) || \
    defined(Cb) || defined(CbParamFlag) || defined(CbParamFlags) || \
    defined(ClientAddr) || defined(ClientId) || defined(ClientServer) || \
    defined(ConnHandler) || defined(ConnRequest) || defined(ConnRequestAttrField) || \
    defined(ConnRequestAttrFields) || defined(ContextAttrField) || defined(ContextAttrFields) || \
    defined(CopyHeader) || defined(Count) || defined(Counts) || \
    defined(CpuMask) || defined(Data) || defined(Datatype) || \
    defined(DatatypeAttrField) || defined(DatatypeAttrFields) || defined(Description) || \
    defined(Device) || defined(DeviceCounterSize) || defined(DtLocalSglField) || \
    defined(DtLocalSglFields) || defined(DtRemoteSglField) || defined(DtRemoteSglFields) || \
    defined(Eager) || defined(Edge) || defined(EpAttrField) || \
    defined(EpAttrFields) || defined(EpCloseFlag) || defined(EpCloseFlags) || \
    defined(EpParamsField) || defined(EpParamsFields) || defined(EpParamsFlag) || \
    defined(EpParamsFlags) || defined(EpPerfAttrField) || defined(EpPerfAttrFields) || \
    defined(EpPerfParamField) || defined(EpPerfParamFields) || defined(ErrHandler) || \
    defined(ErrHandlingMode) || defined(EstimatedNumEps) || defined(EstimatedNumPpn) || \
    defined(EstimatedTime) || defined(EventFd) || defined(Events) || \
    defined(Export) || defined(ExportedMemh) || defined(ExportedMemhBuffer) || \
    defined(FastCmpl) || defined(Feature) || defined(Features) || \
    defined(Fixed) || defined(Flags) || defined(Force) || \
    defined(ForceImmCmpl) || defined(Id) || defined(IgnoreRequestLeak) || \
    defined(InfoString) || defined(InfoStringSize) || defined(Lazy) || \
    defined(Length) || defined(Lengths) || defined(LibAttrField) || \
    defined(LibAttrFields) || defined(ListenerAttrField) || defined(ListenerAttrFields) || \
    defined(ListenerParamsField) || defined(ListenerParamsFields) || defined(LocalRead) || \
    defined(LocalSockAddr) || defined(LocalSockaddr) || defined(LocalWrite) || \
    defined(Lock) || defined(MaxAmHeader) || defined(MaxInfoString) || \
    defined(MaxThreadLevel) || defined(MemAdviseParamsField) || defined(MemAdviseParamsFields) || \
    defined(MemAttrField) || defined(MemAttrFields) || defined(MemMapFlag) || \
    defined(MemMapFlags) || defined(MemMapParamsField) || defined(MemMapParamsFields) || \
    defined(MemMapProt) || defined(MemMapProts) || defined(MemType) || \
    defined(Member) || defined(Memh) || defined(MemhPackFlag) || \
    defined(MemhPackFlags) || defined(MemhPackParamsField) || defined(MemhPackParamsFields) || \
    defined(Memhs) || defined(MemoryType) || defined(MemoryTypes) || \
    defined(MessageSize) || defined(MtWorkersShared) || defined(MultiSend) || \
    defined(Name) || defined(NetOnly) || defined(NoImmCmpl) || \
    defined(NoLoopback) || defined(NodeLocalId) || defined(Nonblock) || \
    defined(OpAttr) || defined(OpAttrs) || defined(PackedSize) || \
    defined(ParamsField) || defined(ParamsFields) || defined(PersistentData) || \
    defined(Prot) || defined(Rank) || defined(RecvInfo) || \
    defined(Remote) || defined(RemoteAddress) || defined(RemoteAddrs) || \
    defined(RemoteCount) || defined(RemoteDatatype) || defined(RemoteRead) || \
    defined(RemoteSockaddr) || defined(RemoteWrite) || defined(Reply) || \
    defined(ReplyBuffer) || defined(ReplyEp) || defined(ReqAttrField) || \
    defined(ReqAttrFields) || defined(Request) || defined(RequestCleanup) || \
    defined(RequestInit) || defined(RequestSize) || defined(Rkeys) || \
    defined(Rma) || defined(Rndv) || defined(Rx) || \
    defined(SendAmFlag) || defined(SendAmFlags) || defined(SendClientId) || \
    defined(SendReply) || defined(SockAddr) || defined(Sockaddr) || \
    defined(Status) || defined(Stream) || defined(StreamRecvFlag) || \
    defined(StreamRecvFlags) || defined(Strides) || defined(SymmetricRkey) || \
    defined(Tag) || defined(TagRecv) || defined(TagSend) || \
    defined(TagSenderMask) || defined(ThreadMode) || defined(Transports) || \
    defined(Tx) || defined(UCP_AM_FLAG_PERSISTENT_DATA) || defined(UCP_AM_FLAG_WHOLE_MSG) || \
    defined(UCP_AM_HANDLER_PARAM_FIELD_FLAGS) || defined(UCP_AM_HANDLER_PARAM_FIELD_ID) || defined(UCP_AM_RECV_ATTR_FIELD_REPLY_EP) || \
    defined(UCP_AM_RECV_ATTR_FLAG_DATA) || defined(UCP_AM_SEND_FLAG_EAGER) || defined(UCP_AM_SEND_FLAG_REPLY) || \
    defined(UCP_ATTR_FIELD_REQUEST_SIZE) || defined(UCP_ATTR_FIELD_THREAD_MODE) || defined(UCP_CB_PARAM_FLAG_DATA) || \
    defined(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR) || defined(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID) || defined(UCP_DATATYPE_ATTR_FIELD_BUFFER) || \
    defined(UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE) || defined(UCP_DT_LOCAL_SGL_FIELD_BUFFERS) || defined(UCP_DT_LOCAL_SGL_FIELD_LENGTHS) || \
    defined(UCP_DT_REMOTE_SGL_FIELD_LENGTHS) || defined(UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS) || defined(UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR) || \
    defined(UCP_EP_ATTR_FIELD_NAME) || defined(UCP_EP_CLOSE_FLAG_FORCE) || defined(UCP_EP_PARAMS_FLAGS_CLIENT_SERVER) || \
    defined(UCP_EP_PARAMS_FLAGS_NO_LOOPBACK) || defined(UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE) || defined(UCP_EP_PARAM_FIELD_REMOTE_ADDRESS) || \
    defined(UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME) || defined(UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE) || defined(UCP_FEATURE_RMA) || \
    defined(UCP_FEATURE_TAG) || defined(UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL) || defined(UCP_LISTENER_ATTR_FIELD_SOCKADDR) || \
    defined(UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER) || defined(UCP_LISTENER_PARAM_FIELD_SOCK_ADDR) || defined(UCP_MEMH_PACK_FLAG_EXPORT) || \
    defined(UCP_MEMH_PACK_PARAM_FIELD_FLAGS) || defined(UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS) || defined(UCP_MEM_ADVISE_PARAM_FIELD_LENGTH) || \
    defined(UCP_MEM_ATTR_FIELD_ADDRESS) || defined(UCP_MEM_ATTR_FIELD_LENGTH) || defined(UCP_MEM_MAP_ALLOCATE) || \
    defined(UCP_MEM_MAP_NONBLOCK) || defined(UCP_MEM_MAP_PARAM_FIELD_ADDRESS) || defined(UCP_MEM_MAP_PARAM_FIELD_LENGTH) || \
    defined(UCP_MEM_MAP_PROT_LOCAL_READ) || defined(UCP_MEM_MAP_PROT_LOCAL_WRITE) || defined(UCP_OP_ATTR_FIELD_CALLBACK) || \
    defined(UCP_OP_ATTR_FIELD_REQUEST) || defined(UCP_PARAM_FIELD_FEATURES) || defined(UCP_PARAM_FIELD_REQUEST_SIZE) || \
    defined(UCP_REQUEST_ATTR_FIELD_INFO_STRING) || defined(UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE) || defined(UCP_STREAM_RECV_FLAG_WAITALL) || \
    defined(UCP_WAKEUP_AMO) || defined(UCP_WAKEUP_RMA) || defined(UCP_WORKER_ADDRESS_ATTR_FIELD_UID) || \
    defined(UCP_WORKER_ADDRESS_FLAG_NET_ONLY) || defined(UCP_WORKER_ATTR_FIELD_ADDRESS) || defined(UCP_WORKER_ATTR_FIELD_THREAD_MODE) || \
    defined(UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK) || defined(UCP_WORKER_PARAM_FIELD_CPU_MASK) || defined(UCP_WORKER_PARAM_FIELD_THREAD_MODE) || \
    defined(Uid) || defined(UserData) || defined(Waitall) || \
    defined(Wakeup) || defined(WakeupEventType) || defined(WakeupEventTypes) || \
    defined(WholeMsg) || defined(WorkerAddressAttrField) || defined(WorkerAddressAttrFields) || \
    defined(WorkerAddressFlag) || defined(WorkerAddressFlags) || defined(WorkerAttrField) || \
    defined(WorkerAttrFields) || defined(WorkerFlag) || defined(WorkerFlags) || \
    defined(WorkerParamsField) || defined(WorkerParamsFields) || defined(c_enum) || \
    defined(detail) || defined(members) || defined(name) || \
    defined(rdmaflags) || defined(std) || defined(tree) || \
    defined(ucp) || defined(uint32_t) || defined(uint64_t)
#include "flags_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "flags_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
