// Written by rdmaflags generate, as rdmaflags/uct/detail/flags_shield.hpp. Do not edit.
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
#if defined(AccessAll) || defined(AccessLocalRead) || defined(AccessLocalWrite) || \
    defined(AccessRemoteAtomic) || defined(AccessRemoteGet) || defined(AccessRemotePut) || \
    defined(AccessRma) || defined(Add) || defined(Address) || \
    defined(Advise) || defined(Alloc) || defined(AllocLength) || \
    defined(Am) || defined(AmAlignOffset) || defined(AmAlignment) || \
    defined(AmBcopy) || defined(AmDup) || defined(AmShort) || \
    defined(AmZcopy) || defined(Amo32) || defined(Amo64) || \
    defined(And) || defined(Async) || defined(AsyncCb) || \
    defined(AsyncEventArg) || defined(AsyncEventCb) || defined(AtomicCpu) || \
    defined(AtomicDevice) || defined(AtomicOp) || defined(AtomicOps) || \
    defined(Backlog) || defined(BaseAddress) || defined(C) || \
    defined(Cancel) || defined(CbAsync) || defined(CbFlag) || \
    defined(CbFlags) || defined(CbParamFlag) || defined(CbParamFlags) || \
    defined(CbSync) || defined(ClientAddr) || defined(Cm) || \
    defined(CmAttrField) || defined(CmAttrFields) || defined(CmEpClientConnectArgsField) || \
    defined(CmEpClientConnectArgsFields) || defined(CmEpPrivDataPackArgsField) || defined(CmEpPrivDataPackArgsFields) || \
    defined(CmEpResolveArgsField) || defined(CmEpResolveArgsFields) || defined(CmEpServerConnNotifyArgsField) || \
    defined(CmEpServerConnNotifyArgsFields) || defined(CmListenerConnRequestArgsField) || defined(CmListenerConnRequestArgsFields) || \
    defined(CmRemoteDataField) || defined(CmRemoteDataFields) || defined(CmResolveCb) || \
    defined(ComponentAttrField) || defined(ComponentAttrFields) || defined(ComponentFlag) || \
    defined(ComponentFlags) || defined(ConnPrivData) || defined(ConnPrivDataLength) || \
    defined(ConnRequest) || defined(ConnRequestCb) || defined(ConnectToEp) || \
    defined(ConnectToIface) || defined(ConnectToSockaddr) || defined(CpuMask) || \
    defined(Cswap) || defined(Desc) || defined(Description) || \
    defined(DevAddr) || defined(DevAddrLength) || defined(DevName) || \
    defined(Device) || defined(DeviceEp) || defined(DeviceLkey) || \
    defined(DeviceName) || defined(DmabufFd) || defined(DmabufOffset) || \
    defined(EpCheck) || defined(EpConnectParamsField) || defined(EpConnectParamsFields) || \
    defined(EpKeepalive) || defined(EpParamsField) || defined(EpParamsFields) || \
    defined(ErrHandler) || defined(ErrHandlerArg) || defined(ErrHandlerFlags) || \
    defined(ErrhandleAmId) || defined(ErrhandleBcopyBuf) || defined(ErrhandleBcopyLen) || \
    defined(ErrhandlePeerFailure) || defined(ErrhandleRemoteMem) || defined(ErrhandleShortBuf) || \
    defined(ErrhandleZcopyBuf) || defined(ExportedMkey) || defined(Fd) || \
    defined(Features) || defined(First) || defined(Fixed) || \
    defined(Flags) || defined(FlushFlag) || defined(FlushFlags) || \
    defined(FlushRemote) || defined(Get) || defined(GetBcopy) || \
    defined(GetShort) || defined(GetZcopy) || defined(Gva) || \
    defined(HideErrors) || defined(HwTmEagerArg) || defined(HwTmEagerCb) || \
    defined(HwTmRndvArg) || defined(HwTmRndvCb) || defined(Iface) || \
    defined(IfaceAddr) || defined(IfaceAddrLength) || defined(IfaceEventFlag) || \
    defined(IfaceEventFlags) || defined(IfaceEventType) || defined(IfaceEventTypes) || \
    defined(IfaceFeature) || defined(IfaceFeatures) || defined(IfaceFlag) || \
    defined(IfaceFlags) || defined(IfaceOpenMode) || defined(IfaceOpenModes) || \
    defined(IfaceParamsField) || defined(IfaceParamsFields) || defined(InlineData) || \
    defined(InterNode) || defined(Invalidate) || defined(KeepaliveInterval) || \
    defined(Lazy) || defined(ListenerAttrField) || defined(ListenerAttrFields) || \
    defined(ListenerParamsField) || defined(ListenerParamsFields) || defined(Local) || \
    defined(LocalSockaddr) || defined(Lock) || defined(MaxConnPriv) || \
    defined(MdFlag) || defined(MdFlags) || defined(MdMemAttrField) || \
    defined(MdMemAttrFields) || defined(MdMemFlag) || defined(MdMemFlags) || \
    defined(MdResourceCount) || defined(MdResources) || defined(Mds) || \
    defined(MemAllocParamsField) || defined(MemAllocParamsFields) || defined(MemType) || \
    defined(Member) || defined(More) || defined(MsgFlag) || \
    defined(MsgFlags) || defined(Name) || defined(NeedMemh) || \
    defined(NeedRkey) || defined(Nonblock) || defined(OpenMode) || \
    defined(Or) || defined(PathIndex) || defined(PeerCheck) || \
    defined(Pending) || defined(PrivData) || defined(PrivDataLength) || \
    defined(PrivateData) || defined(PrivateDataLength) || defined(ProgressType) || \
    defined(ProgressTypes) || defined(Put) || defined(PutAmOrder) || \
    defined(PutBcopy) || defined(PutShort) || defined(PutZcopy) || \
    defined(Rank) || defined(Recv) || defined(RecvSig) || \
    defined(Reg) || defined(RegDmabuf) || defined(Remote) || \
    defined(RemoteData) || defined(Reserved) || defined(RkeyPtr) || \
    defined(RxHeadroom) || defined(Send) || defined(SendComp) || \
    defined(Signaled) || defined(Sockaddr) || defined(SockaddrCbFlags) || \
    defined(SockaddrClient) || defined(SockaddrConnectCbClient) || defined(SockaddrDisconnectCb) || \
    defined(SockaddrNotifyCbServer) || defined(SockaddrPackCb) || defined(SockaddrServer) || \
    defined(SpeedChange) || defined(StatsRoot) || defined(Status) || \
    defined(Stub) || defined(Swap) || defined(SymmetricRkey) || \
    defined(SysDev) || defined(SysDevice) || defined(Tag) || \
    defined(TagEagerBcopy) || defined(TagEagerShort) || defined(TagEagerZcopy) || \
    defined(TagRecvCbFlag) || defined(TagRecvCbFlags) || defined(TagRndvZcopy) || \
    defined(ThreadSafe) || defined(UCT_ATOMIC_OP_ADD) || defined(UCT_ATOMIC_OP_AND) || \
    defined(UCT_CB_FLAG_ASYNC) || defined(UCT_CB_FLAG_RESERVED) || defined(UCT_CB_PARAM_FLAG_DESC) || \
    defined(UCT_CB_PARAM_FLAG_FIRST) || defined(UCT_CM_ATTR_FIELD_MAX_CONN_PRIV) || defined(UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA) || \
    defined(UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS) || defined(UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME) || defined(UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME) || \
    defined(UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS) || defined(UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS) || defined(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST) || \
    defined(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME) || defined(UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR) || defined(UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH) || \
    defined(UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT) || defined(UCT_COMPONENT_ATTR_FIELD_NAME) || defined(UCT_COMPONENT_FLAG_CM) || \
    defined(UCT_COMPONENT_FLAG_RKEY_PTR) || defined(UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA) || defined(UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH) || \
    defined(UCT_EP_PARAM_FIELD_IFACE) || defined(UCT_EP_PARAM_FIELD_USER_DATA) || defined(UCT_EVENT_RECV) || \
    defined(UCT_EVENT_SEND_COMP) || defined(UCT_FLUSH_FLAG_CANCEL) || defined(UCT_FLUSH_FLAG_LOCAL) || \
    defined(UCT_IFACE_FEATURE_AM) || defined(UCT_IFACE_FEATURE_PUT) || defined(UCT_IFACE_OPEN_MODE_DEVICE) || \
    defined(UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER) || defined(UCT_IFACE_PARAM_FIELD_CPU_MASK) || defined(UCT_IFACE_PARAM_FIELD_OPEN_MODE) || \
    defined(UCT_LISTENER_ATTR_FIELD_SOCKADDR) || defined(UCT_LISTENER_PARAM_FIELD_BACKLOG) || defined(UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB) || \
    defined(UCT_MD_FLAG_ALLOC) || defined(UCT_MD_FLAG_REG) || defined(UCT_MD_MEM_ATTR_FIELD_MEM_TYPE) || \
    defined(UCT_MD_MEM_ATTR_FIELD_SYS_DEV) || defined(UCT_MD_MEM_FLAG_FIXED) || defined(UCT_MD_MEM_FLAG_NONBLOCK) || \
    defined(UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS) || defined(UCT_MEM_ALLOC_PARAM_FIELD_FLAGS) || defined(UCT_PROGRESS_RECV) || \
    defined(UCT_PROGRESS_SEND) || defined(UCT_SEND_FLAG_PEER_CHECK) || defined(UCT_SEND_FLAG_SIGNALED) || \
    defined(UCT_TAG_RECV_CB_INLINE_DATA) || defined(UserData) || defined(Xor) || \
    defined(bit_numbers) || defined(c_enum) || defined(detail) || \
    defined(members) || defined(name) || defined(rdmaflags) || \
    defined(std) || defined(tree) || defined(uct) || \
    defined(uint32_t) || defined(uint64_t)
#include "flags_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "flags_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
