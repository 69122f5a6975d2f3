// Written by rdmaflags generate, as rdmaflags/uct/detail/structs_shield.hpp. Do not edit.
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
    defined(AmAlignment) || defined(ArrayView) || defined(AsyncEventArg) || \
    defined(AsyncEventCb) || defined(AtomicOps) || defined(Backlog) || \
    defined(BaseAddress) || defined(Bits) || defined(Builder) || \
    defined(C) || defined(CbFlags) || defined(ClientAddr) || \
    defined(Cm) || defined(CmAttr) || defined(CmAttrField) || \
    defined(CmEpClientConnectArgs) || defined(CmEpClientConnectArgsField) || defined(CmEpPrivDataPackArgs) || \
    defined(CmEpPrivDataPackArgsField) || defined(CmEpResolveArgs) || defined(CmEpResolveArgsField) || \
    defined(CmEpServerConnNotifyArgs) || defined(CmEpServerConnNotifyArgsField) || defined(CmListenerConnRequestArgs) || \
    defined(CmListenerConnRequestArgsField) || defined(CmRemoteData) || defined(CmRemoteDataField) || \
    defined(CmResolveCb) || defined(ComponentAttr) || defined(ComponentAttrField) || \
    defined(ComponentFlags) || defined(ConnPrivData) || defined(ConnPrivDataLength) || \
    defined(ConnRequest) || defined(ConnRequestCb) || defined(CpuMask) || \
    defined(DevAddr) || defined(DevAddrLength) || defined(DevName) || \
    defined(Device) || defined(DeviceName) || defined(DmabufFd) || \
    defined(DmabufOffset) || defined(EpConnectParams) || defined(EpConnectParamsField) || \
    defined(EpParams) || defined(EpParamsField) || defined(ErrHandler) || \
    defined(ErrHandlerArg) || defined(ErrHandlerFlags) || defined(Features) || \
    defined(Field) || defined(Flags) || defined(HwTmEagerArg) || \
    defined(HwTmEagerCb) || defined(HwTmRndvArg) || defined(HwTmRndvCb) || \
    defined(IfDeclared) || defined(IfSet) || defined(Iface) || \
    defined(IfaceAddr) || defined(IfaceAddrLength) || defined(IfaceEventFlags) || \
    defined(IfaceFeatures) || defined(IfaceFlags) || defined(IfaceOpenMode) || \
    defined(IfaceOpenModes) || defined(IfaceParams) || defined(IfaceParamsField) || \
    defined(KeepaliveInterval) || defined(ListenerAttr) || defined(ListenerAttrField) || \
    defined(ListenerParams) || defined(ListenerParamsField) || defined(LocalSockaddr) || \
    defined(MaxConnPriv) || defined(MdFlags) || defined(MdMemAttr) || \
    defined(MdMemAttrField) || defined(MdMemFlags) || defined(MdResourceCount) || \
    defined(MdResources) || defined(Mds) || defined(MemAllocParams) || \
    defined(MemAllocParamsField) || defined(MemType) || defined(MemberAccess) || \
    defined(Members) || defined(MemoryType) || defined(MemoryTypes) || \
    defined(Name) || defined(OpenMode) || defined(PathIndex) || \
    defined(PointeeIfDeclared) || defined(PrivData) || defined(PrivDataLength) || \
    defined(PrivateData) || defined(PrivateDataLength) || defined(ReadOnly) || \
    defined(RemoteData) || defined(RxHeadroom) || defined(S) || \
    defined(Self) || defined(Set) || defined(Size) || \
    defined(Sockaddr) || defined(SockaddrCbFlags) || defined(SockaddrConnectCbClient) || \
    defined(SockaddrDisconnectCb) || defined(SockaddrNotifyCbServer) || defined(SockaddrPackCb) || \
    defined(SockaddrServer) || defined(StatsRoot) || defined(Status) || \
    defined(Struct) || defined(StructTraits) || defined(Stub) || \
    defined(SysDev) || defined(SysDevice) || defined(T) || \
    defined(TypeOfAsyncEventCb) || defined(TypeOfClientAddress) || defined(TypeOfCm) || \
    defined(TypeOfCmResolveCb) || defined(TypeOfConnRequest) || defined(TypeOfConnRequestCb) || \
    defined(TypeOfCpuMask) || defined(TypeOfDevAddr) || defined(TypeOfDevName) || \
    defined(TypeOfDisconnectCb) || defined(TypeOfEagerCb) || defined(TypeOfErrHandler) || \
    defined(TypeOfIface) || defined(TypeOfIfaceAddr) || defined(TypeOfKeepaliveInterval) || \
    defined(TypeOfMdResources) || defined(TypeOfMds) || defined(TypeOfMdsMds) || \
    defined(TypeOfMemType) || defined(TypeOfModeDevice) || defined(TypeOfModeSockaddr) || \
    defined(TypeOfModeSockaddrConnRequestCb) || defined(TypeOfModeSockaddrListenSockaddr) || defined(TypeOfModeStubStatus) || \
    defined(TypeOfName) || defined(TypeOfRemoteData) || defined(TypeOfRndvCb) || \
    defined(TypeOfSockaddr) || defined(TypeOfSockaddrCbClient) || defined(TypeOfSockaddrCbServer) || \
    defined(TypeOfSockaddrPackCb) || defined(TypeOfStatsRoot) || defined(TypeOfStatus) || \
    defined(TypeOfSysDev) || defined(TypeOfSysDevice) || defined(TypedefOr) || \
    defined(UserData) || defined(access_mem_types) || defined(add_cap_access_mem_types) || \
    defined(add_cap_alloc_mem_types) || defined(add_cap_atomic32_fop_flags) || defined(add_cap_atomic32_op_flags) || \
    defined(add_cap_atomic64_fop_flags) || defined(add_cap_atomic64_op_flags) || defined(add_cap_detect_mem_types) || \
    defined(add_cap_event_flags) || defined(add_cap_flags) || defined(add_cap_reg_mem_types) || \
    defined(add_err_handler_flags) || defined(add_features) || defined(add_flags) || \
    defined(add_mode_sockaddr_cb_flags) || defined(add_open_mode) || defined(add_sockaddr_cb_flags) || \
    defined(address) || defined(alloc_length) || defined(alloc_mem_types) || \
    defined(always_inline) || defined(am_align_offset) || defined(am_alignment) || \
    defined(array_view) || defined(async_event_arg) || defined(async_event_cb) || \
    defined(atomic32) || defined(atomic64) || defined(backlog) || \
    defined(base_address) || defined(before) || defined(bit_number) || \
    defined(bits) || defined(c) || defined(cap) || \
    defined(cap_access_mem_types) || defined(cap_alloc_mem_types) || defined(cap_atomic32_fop_flags) || \
    defined(cap_atomic32_op_flags) || defined(cap_atomic64_fop_flags) || defined(cap_atomic64_op_flags) || \
    defined(cap_detect_mem_types) || defined(cap_event_flags) || defined(cap_flags) || \
    defined(cap_reg_mem_types) || defined(cb_flags) || defined(check_flags) || \
    defined(client_address) || defined(cm) || defined(cm_resolve_cb) || \
    defined(conn_priv_data) || defined(conn_priv_data_length) || defined(conn_request) || \
    defined(conn_request_arg) || defined(conn_request_cb) || defined(copy_array) || \
    defined(copy_of) || defined(count) || defined(cpu_mask) || \
    defined(detail) || defined(detect_mem_types) || defined(dev_addr) || \
    defined(dev_addr_length) || defined(dev_name) || defined(device) || \
    defined(disconnect_cb) || defined(dmabuf_fd) || defined(dmabuf_offset) || \
    defined(eager_arg) || defined(eager_cb) || defined(either_bits) || \
    defined(enable_if_t) || defined(err_handler) || defined(err_handler_arg) || \
    defined(err_handler_flags) || defined(event_flags) || defined(features) || \
    defined(field_mask) || defined(flags) || defined(fop_flags) || \
    defined(from_c) || defined(gnu) || defined(has) || \
    defined(has_bit) || defined(has_member) || defined(holds_its_mask) || \
    defined(iface) || defined(iface_addr) || defined(iface_addr_length) || \
    defined(keepalive_interval) || defined(listen_sockaddr) || defined(load_mask) || \
    defined(local_sockaddr) || defined(mark) || defined(max_conn_priv) || \
    defined(md_resource_count) || defined(md_resources) || defined(mds) || \
    defined(mem_type) || defined(missing_uct_mem_alloc_params_t) || defined(mode) || \
    defined(mode_sockaddr_cb_flags) || defined(mode_stub_status) || defined(name) || \
    defined(nodiscard) || defined(only_refers) || defined(op_flags) || \
    defined(open_mode) || defined(path_index) || defined(private_data) || \
    defined(private_data_length) || defined(rdmaflags) || defined(reg_mem_types) || \
    defined(remote_data) || defined(rndv_arg) || defined(rndv_cb) || \
    defined(rx_headroom) || defined(self) || defined(size_t) || \
    defined(sockaddr) || defined(sockaddr_cb_client) || defined(sockaddr_cb_flags) || \
    defined(sockaddr_cb_server) || defined(sockaddr_pack_cb) || defined(sockaddr_storage) || \
    defined(stats_root) || defined(status) || defined(std) || \
    defined(store_mask) || defined(stub) || defined(sys_dev) || \
    defined(sys_device) || defined(tl_name) || defined(to_c) || \
    defined(tree) || defined(typedefs) || defined(ucs) || \
    defined(ucs_cpu_set_t) || defined(ucs_memory_type_t) || defined(ucs_sock_addr_t) || \
    defined(ucs_stats_node_t) || defined(ucs_status_t) || defined(ucs_sys_device_t) || \
    defined(ucs_time_t) || defined(uct) || defined(uct_cm_h) || \
    defined(uct_cm_remote_data_t) || defined(uct_conn_request_h) || defined(uct_device_addr_t) || \
    defined(uct_fingerprint) || defined(uct_iface_addr_t) || defined(uct_iface_h) || \
    defined(uct_md_h) || defined(uct_md_resource_desc_t) || defined(uint64_t) || \
    defined(user_data) || defined(value) || defined(writable)
#include "structs_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "structs_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
