// Written by rdmaflags generate, as rdmaflags/uct/detail/describe_shield.hpp. Do not edit.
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
#if defined(Address) || defined(AllocLength) || defined(AmAlignOffset) || \
    defined(AmAlignment) || defined(AsyncEventArg) || defined(AsyncEventCb) || \
    defined(AtomicOps) || defined(Backlog) || defined(BaseAddress) || \
    defined(CbFlags) || defined(ClientAddr) || defined(Cm) || \
    defined(CmAttrField) || defined(CmEpClientConnectArgsField) || defined(CmEpPrivDataPackArgsField) || \
    defined(CmEpResolveArgsField) || defined(CmEpServerConnNotifyArgsField) || defined(CmListenerConnRequestArgsField) || \
    defined(CmRemoteDataField) || defined(CmResolveCb) || defined(ComponentAttrField) || \
    defined(ComponentFlags) || defined(ConnPrivData) || defined(ConnPrivDataLength) || \
    defined(ConnRequest) || defined(ConnRequestCb) || defined(CpuMask) || \
    defined(Describer) || defined(DevAddr) || defined(DevAddrLength) || \
    defined(DevName) || defined(Device) || defined(DeviceName) || \
    defined(DmabufFd) || defined(DmabufOffset) || defined(Enum) || \
    defined(Enumerator) || defined(Enumerators) || defined(EpConnectParamsField) || \
    defined(EpParamsField) || defined(ErrHandler) || defined(ErrHandlerArg) || \
    defined(ErrHandlerFlags) || defined(Features) || defined(File) || \
    defined(Flags) || defined(HwTmEagerArg) || defined(HwTmEagerCb) || \
    defined(HwTmRndvArg) || defined(HwTmRndvCb) || defined(Iface) || \
    defined(IfaceAddr) || defined(IfaceAddrLength) || defined(IfaceEventFlags) || \
    defined(IfaceFeatures) || defined(IfaceFlags) || defined(IfaceOpenModes) || \
    defined(IfaceParamsField) || defined(KeepaliveInterval) || defined(ListenerAttrField) || \
    defined(ListenerParamsField) || defined(LocalSockaddr) || defined(MaxConnPriv) || \
    defined(MdFlags) || defined(MdMemAttrField) || defined(MdMemFlags) || \
    defined(MdResourceCount) || defined(MdResources) || defined(Mds) || \
    defined(MemAllocParamsField) || defined(MemType) || defined(MemoryTypes) || \
    defined(Name) || defined(OpenMode) || defined(PathIndex) || \
    defined(PrivData) || defined(PrivDataLength) || defined(PrivateData) || \
    defined(PrivateDataLength) || defined(RemoteData) || defined(RxHeadroom) || \
    defined(Sockaddr) || defined(SockaddrCbFlags) || defined(SockaddrConnectCbClient) || \
    defined(SockaddrDisconnectCb) || defined(SockaddrNotifyCbServer) || defined(SockaddrPackCb) || \
    defined(StatsRoot) || defined(Status) || defined(SysDev) || \
    defined(SysDevice) || defined(UCT_ALLOC_METHOD_DEFAULT) || defined(UCT_ALLOC_METHOD_HEAP) || \
    defined(UCT_ALLOC_METHOD_HUGE) || defined(UCT_ALLOC_METHOD_LAST) || defined(UCT_ALLOC_METHOD_MD) || \
    defined(UCT_ALLOC_METHOD_MMAP) || defined(UCT_ALLOC_METHOD_THP) || defined(UCT_AM_TRACE_TYPE_LAST) || \
    defined(UCT_AM_TRACE_TYPE_RECV) || defined(UCT_AM_TRACE_TYPE_RECV_DROP) || defined(UCT_AM_TRACE_TYPE_SEND) || \
    defined(UCT_AM_TRACE_TYPE_SEND_DROP) || defined(UCT_ATOMIC_OP_ADD) || defined(UCT_ATOMIC_OP_AND) || \
    defined(UCT_ATOMIC_OP_CSWAP) || defined(UCT_ATOMIC_OP_LAST) || defined(UCT_ATOMIC_OP_OR) || \
    defined(UCT_ATOMIC_OP_SWAP) || defined(UCT_ATOMIC_OP_XOR) || defined(UCT_DEVICE_TYPE_ACC) || \
    defined(UCT_DEVICE_TYPE_LAST) || defined(UCT_DEVICE_TYPE_NET) || defined(UCT_DEVICE_TYPE_SELF) || \
    defined(UCT_DEVICE_TYPE_SHM) || defined(UCT_MADV_NORMAL) || defined(UCT_MADV_WILLNEED) || \
    defined(UCT_SOCKADDR_ACC_LOCAL) || defined(UCT_SOCKADDR_ACC_REMOTE) || defined(UserData) || \
    defined(Writer) || defined(access_mem_types) || defined(address) || \
    defined(all) || defined(alloc_length) || defined(alloc_mem_types) || \
    defined(am_align_offset) || defined(am_alignment) || defined(async_event_arg) || \
    defined(async_event_cb) || defined(atomic32) || defined(atomic64) || \
    defined(backlog) || defined(base_address) || defined(cap) || \
    defined(cb_flags) || defined(client_address) || defined(cm) || \
    defined(cm_resolve_cb) || defined(conn_priv_data) || defined(conn_priv_data_length) || \
    defined(conn_request) || defined(conn_request_arg) || defined(conn_request_cb) || \
    defined(count) || defined(cpu_mask) || defined(detail) || \
    defined(detect_mem_types) || defined(dev_addr) || defined(dev_addr_length) || \
    defined(dev_name) || defined(device) || defined(disconnect_cb) || \
    defined(dmabuf_fd) || defined(dmabuf_offset) || defined(eager_arg) || \
    defined(eager_cb) || defined(err_handler) || defined(err_handler_arg) || \
    defined(err_handler_flags) || defined(event_flags) || defined(features) || \
    defined(flags) || defined(fop_flags) || defined(has) || \
    defined(iface) || defined(iface_addr) || defined(iface_addr_length) || \
    defined(keepalive_interval) || defined(listen_sockaddr) || defined(local_sockaddr) || \
    defined(max_conn_priv) || defined(maybe_unused) || defined(md_resource_count) || \
    defined(md_resources) || defined(mds) || defined(mem_type) || \
    defined(mode) || defined(name) || defined(op_flags) || \
    defined(open_mode) || defined(out) || defined(path_index) || \
    defined(private_data) || defined(private_data_length) || defined(rdmaflags) || \
    defined(reg_mem_types) || defined(remote_data) || defined(rndv_arg) || \
    defined(rndv_cb) || defined(rx_headroom) || defined(show) || \
    defined(show_unless_zero) || defined(sockaddr) || defined(sockaddr_cb_client) || \
    defined(sockaddr_cb_flags) || defined(sockaddr_cb_server) || defined(sockaddr_pack_cb) || \
    defined(stats_root) || defined(status) || defined(stub) || \
    defined(sys_dev) || defined(sys_device) || defined(tl_name) || \
    defined(typedefs) || defined(ucs) || defined(uct) || \
    defined(user_data) || defined(value) || defined(write)
#include "describe_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "describe_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
