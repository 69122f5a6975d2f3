// Written by rdmaflags generate, as rdmaflags/uct/detail/verify_shield.hpp. Do not edit.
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
    defined(AtomicDevice) || defined(AtomicOp) || defined(Backlog) || \
    defined(BaseAddress) || defined(CEnum1) || defined(CallbackqFlag) || \
    defined(Cancel) || defined(CbAsync) || defined(CbFlag) || \
    defined(CbParamFlag) || defined(CbSync) || defined(ClientAddr) || \
    defined(Cm) || defined(CmAttrField) || defined(CmEpClientConnectArgsField) || \
    defined(CmEpPrivDataPackArgsField) || defined(CmEpResolveArgsField) || defined(CmEpServerConnNotifyArgsField) || \
    defined(CmListenerConnRequestArgsField) || defined(CmRemoteDataField) || defined(CmResolveCb) || \
    defined(ComponentAttrField) || defined(ComponentFlag) || defined(ConnPrivData) || \
    defined(ConnPrivDataLength) || defined(ConnRequest) || defined(ConnRequestCb) || \
    defined(ConnectToEp) || defined(ConnectToIface) || defined(ConnectToSockaddr) || \
    defined(CpuMask) || defined(Cswap) || defined(Desc) || \
    defined(DevAddr) || defined(DevAddrLength) || defined(DevName) || \
    defined(Device) || defined(DeviceEp) || defined(DeviceLkey) || \
    defined(DeviceName) || defined(DmabufFd) || defined(DmabufOffset) || \
    defined(EpCheck) || defined(EpConnectParamsField) || defined(EpKeepalive) || \
    defined(EpParamsField) || defined(ErrHandler) || defined(ErrHandlerArg) || \
    defined(ErrHandlerFlags) || defined(ErrhandleAmId) || defined(ErrhandleBcopyBuf) || \
    defined(ErrhandleBcopyLen) || defined(ErrhandlePeerFailure) || defined(ErrhandleRemoteMem) || \
    defined(ErrhandleShortBuf) || defined(ErrhandleZcopyBuf) || defined(ExportedMkey) || \
    defined(Fast) || defined(Fd) || defined(Features) || \
    defined(First) || defined(FirstEnum) || defined(Fixed) || \
    defined(Flags) || defined(FlushFlag) || defined(FlushRemote) || \
    defined(Get) || defined(GetBcopy) || defined(GetShort) || \
    defined(GetZcopy) || defined(Gva) || defined(HideErrors) || \
    defined(HwTmEagerArg) || defined(HwTmEagerCb) || defined(HwTmRndvArg) || \
    defined(HwTmRndvCb) || defined(Iface) || defined(IfaceAddr) || \
    defined(IfaceAddrLength) || defined(IfaceEventFlag) || defined(IfaceEventType) || \
    defined(IfaceFeature) || defined(IfaceFlag) || defined(IfaceOpenMode) || \
    defined(IfaceParamsField) || defined(InlineData) || defined(Installed) || \
    defined(InterNode) || defined(Invalidate) || defined(KeepaliveInterval) || \
    defined(ListenerAttrField) || defined(ListenerParamsField) || defined(Local) || \
    defined(LocalSockaddr) || defined(Lock) || defined(MaxConnPriv) || \
    defined(MdFlag) || defined(MdMemAttrField) || defined(MdMemFlag) || \
    defined(MdResourceCount) || defined(MdResources) || defined(Mds) || \
    defined(MemAllocParamsField) || defined(MemType) || defined(More) || \
    defined(MsgFlag) || defined(Name) || defined(NeedMemh) || \
    defined(NeedRkey) || defined(Nonblock) || defined(Oneshot) || \
    defined(OpenMode) || defined(Or) || defined(PathIndex) || \
    defined(PeerCheck) || defined(Pending) || defined(PrivData) || \
    defined(PrivDataLength) || defined(PrivateData) || defined(PrivateDataLength) || \
    defined(ProgressType) || defined(Put) || defined(PutAmOrder) || \
    defined(PutBcopy) || defined(PutShort) || defined(PutZcopy) || \
    defined(Recv) || defined(RecvSig) || defined(Reg) || \
    defined(RegDmabuf) || defined(Remote) || defined(RemoteData) || \
    defined(Reserved) || defined(RkeyPtr) || defined(RxHeadroom) || \
    defined(Send) || defined(SendComp) || defined(Signaled) || \
    defined(Sockaddr) || defined(SockaddrCbFlags) || defined(SockaddrClient) || \
    defined(SockaddrConnectCbClient) || defined(SockaddrDisconnectCb) || defined(SockaddrNotifyCbServer) || \
    defined(SockaddrPackCb) || defined(SockaddrServer) || defined(SpeedChange) || \
    defined(StatsRoot) || defined(Status) || defined(Stub) || \
    defined(Swap) || defined(SymmetricRkey) || defined(SysDev) || \
    defined(SysDevice) || defined(Tag) || defined(TagEagerBcopy) || \
    defined(TagEagerShort) || defined(TagEagerZcopy) || defined(TagRecvCbFlag) || \
    defined(TagRndvZcopy) || defined(ThreadSafe) || defined(TypeNamed) || \
    defined(UCT_COMPONENT_FLAG_RKEY_PTR) || defined(UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH) || defined(UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH) || \
    defined(UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR) || defined(UCT_EVENT_SPEED_CHANGE) || defined(UCT_FLUSH_FLAG_REMOTE) || \
    defined(UCT_IFACE_FEATURE_AM) || defined(UCT_IFACE_FEATURE_AMO32) || defined(UCT_IFACE_FEATURE_AMO64) || \
    defined(UCT_IFACE_FEATURE_FLUSH_REMOTE) || defined(UCT_IFACE_FEATURE_GET) || defined(UCT_IFACE_FEATURE_PUT) || \
    defined(UCT_IFACE_FEATURE_TAG) || defined(UCT_IFACE_OPEN_MODE_STUB) || defined(UCT_IFACE_PARAM_FIELD_FEATURES) || \
    defined(UCT_MD_FLAG_EXPORTED_MKEY) || defined(UCT_MD_FLAG_REG_DMABUF) || defined(UCT_MD_MEM_ATTR_FIELD_DMABUF_FD) || \
    defined(UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET) || defined(UCT_MD_MEM_GVA) || defined(UCT_MD_MEM_SYMMETRIC_RKEY) || \
    defined(UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE) || defined(UCT_SEND_FLAG_PEER_CHECK) || defined(UserData) || \
    defined(Xor) || defined(bit) || defined(bits) || \
    defined(detail) || defined(fingerprint_of) || defined(first_releases) || \
    defined(mask) || defined(package) || defined(rdmaflags) || \
    defined(std) || defined(type_of) || defined(ucs) || \
    defined(ucs_callbackq_flags) || defined(ucs_fingerprint) || defined(uct) || \
    defined(uct_atomic_op) || defined(uct_cb_flags) || defined(uct_cb_param_flags) || \
    defined(uct_cm_ep_client_connect_args_field) || defined(uct_cm_ep_resolve_args_field) || defined(uct_cm_listener_conn_request_args_field) || \
    defined(uct_cm_remote_data_field) || defined(uct_component_attr_field) || defined(uct_ep_connect_params_field) || \
    defined(uct_ep_params_field) || defined(uct_fingerprint) || defined(uct_flush_flags) || \
    defined(uct_iface_event_types) || defined(uct_iface_feature) || defined(uct_iface_open_mode) || \
    defined(uct_iface_params_field) || defined(uct_listener_params_field) || defined(uct_md_mem_attr_field) || \
    defined(uct_md_mem_flags) || defined(uct_mem_alloc_params_field_t) || defined(uct_msg_flags) || \
    defined(uct_progress_types) || defined(uint64_t)
#include "verify_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "verify_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
