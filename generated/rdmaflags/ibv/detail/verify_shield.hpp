// Written by rdmaflags generate, as rdmaflags/ibv/detail/verify_shield.hpp. Do not edit.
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
#if defined(AccessFlag) || defined(AccessFlags) || defined(Addr) || \
    defined(AdviseMrFlag) || defined(Aligned128Bytes) || defined(Allocators) || \
    defined(AllowCcUnprotectedAlloc) || defined(AllowLoopBack) || defined(AltPath) || \
    defined(Atomic) || defined(AtomicCmpAndSwp) || defined(AtomicFetchAndAdd) || \
    defined(AtomicWrite) || defined(AttrPreferCached) || defined(AutoMigrSup) || \
    defined(AutoPathMig) || defined(Av) || defined(BadPkeyCntr) || \
    defined(BadQkeyCntr) || defined(BindMw) || defined(BlockSelfMcastLb) || \
    defined(BootMgmtSup) || defined(Buf) || defined(ByteLen) || \
    defined(CEnum1) || defined(Cap) || defined(CapMask2Sup) || \
    defined(CapMaskNoticeSup) || defined(CcDmaBounce) || defined(ChangeAccess) || \
    defined(ChangePd) || defined(ChangePhyPort) || defined(ChangeTranslation) || \
    defined(ClientRegSup) || defined(CmSup) || defined(CompletionTimestamp) || \
    defined(CompletionTimestampWallclock) || defined(Context) || defined(CpuId) || \
    defined(Cq) || defined(CqAttrBit) || defined(CqInitAttrBit) || \
    defined(CreateCqAttrFlag) || defined(CreateCqWcFlag) || defined(CreateFlags) || \
    defined(CurState) || defined(CurrQpStateMod) || defined(CurrState) || \
    defined(Cvlan) || defined(CvlanStripping) || defined(Decrypt) || \
    defined(DelayDrop) || defined(DestQpn) || defined(DeviceCapFlag) || \
    defined(DeviceMgmtSup) || defined(DeviceOnly) || defined(DlidPathBits) || \
    defined(DmBit) || defined(Dmah) || defined(DmahInitAttrBit) || \
    defined(DontTrap) || defined(DrNoticeSup) || defined(DstIpv4) || \
    defined(DstIpv6) || defined(DstPortTcp) || defined(DstPortUdp) || \
    defined(Egress) || defined(EnSqdAsyncNotify) || defined(Encrypt) || \
    defined(Esn) || defined(EsnNewWindow) || defined(ExtendedSpeedsSup) || \
    defined(Fd) || defined(FdOffset) || defined(Fence) || \
    defined(FirstEnum) || defined(Flags) || defined(FlowActionEspBit) || \
    defined(FlowActionEspFlag) || defined(FlowFlag) || defined(FlowTag) || \
    defined(Flush) || defined(FlushGlobal) || defined(FlushPersistent) || \
    defined(FullOffload) || defined(FuncToeplitz) || defined(Grh) || \
    defined(GrhRequired) || defined(Handle) || defined(Hugetlb) || \
    defined(IBV_ACCESS_FLUSH_GLOBAL) || defined(IBV_ACCESS_FLUSH_PERSISTENT) || defined(IBV_CQ_INIT_ATTR_MASK_PD) || \
    defined(IBV_DMAH_INIT_ATTR_MASK_CPU_ID) || defined(IBV_DMAH_INIT_ATTR_MASK_PH) || defined(IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE) || \
    defined(IBV_DM_MASK_HANDLE) || defined(IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK) || defined(IBV_FLUSH_GLOBAL) || \
    defined(IBV_FLUSH_PERSISTENT) || defined(IBV_ODP_SUPPORT_ATOMIC_WRITE) || defined(IBV_ODP_SUPPORT_FLUSH) || \
    defined(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC) || defined(IBV_PORT_LINK_SPEED_NDR_SUP) || defined(IBV_PORT_LINK_SPEED_XDR_SUP) || \
    defined(IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ) || defined(IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE) || defined(IBV_QP_ATTACH_COMP_CNTR_OP_RECV) || \
    defined(IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ) || defined(IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE) || defined(IBV_QP_ATTACH_COMP_CNTR_OP_SEND) || \
    defined(IBV_QP_EX_WITH_ATOMIC_WRITE) || defined(IBV_QP_EX_WITH_FLUSH) || defined(IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES) || \
    defined(IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY) || defined(IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS) || defined(IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG) || \
    defined(IBV_REG_MR_MASK_ADDR) || defined(IBV_REG_MR_MASK_BUF) || defined(IBV_REG_MR_MASK_DMAH) || \
    defined(IBV_REG_MR_MASK_FD) || defined(IBV_REG_MR_MASK_FD_OFFSET) || defined(IBV_REG_MR_MASK_IOVA) || \
    defined(IBV_REREG_MR_KEEP_VALID) || defined(IgnoreOverrun) || defined(Imm) || \
    defined(IndTable) || defined(InfoExtSup) || defined(InitType) || \
    defined(Inline) || defined(InlineCrypto) || defined(Inner) || \
    defined(Installed) || defined(Iova) || defined(IpBasedGids) || \
    defined(IpCsum) || defined(IpCsumOk) || defined(IpsecSpi) || \
    defined(KeepValid) || defined(LedInfoSup) || defined(Limit) || \
    defined(LinkLatencySup) || defined(LinkSpeedHdrSup) || defined(LinkSpeedNdrSup) || \
    defined(LinkSpeedXdrSup) || defined(LinkWidth2xSup) || defined(LocalInv) || \
    defined(LocalWrite) || defined(ManagedFlowSteering) || defined(MaxDestRdAtomic) || \
    defined(MaxQpRdAtomic) || defined(MaxTsoHeader) || defined(MaxWr) || \
    defined(MemMgtExtensions) || defined(MemWindow) || defined(MemWindowType2a) || \
    defined(MemWindowType2b) || defined(MinRnrTimer) || defined(MkeyNvram) || \
    defined(Moderate) || defined(MrInitAttrBit) || defined(MwBind) || \
    defined(NNotifyCq) || defined(NoticeSup) || defined(Num) || \
    defined(OdpGeneralCap) || defined(OdpTransportCapBit) || defined(Oflags) || \
    defined(OnDemand) || defined(Operation16ByteSizeSup) || defined(Operation4ByteSizeSup) || \
    defined(Operation8ByteSizeSup) || defined(OpsFlag) || defined(OptIpdSup) || \
    defined(ParentDomainInitAttrBit) || defined(PathMigState) || defined(PathMtu) || \
    defined(PciAtomicOpSize) || defined(PciWriteEndPadding) || defined(Pd) || \
    defined(PdContext) || defined(Ph) || defined(PkeyIndex) || \
    defined(PkeyNvram) || defined(PkeySwExtPortTrapSup) || defined(PlacementType) || \
    defined(Port) || defined(PortActiveEvent) || defined(PortCapFlag) || \
    defined(PortCapFlag2) || defined(Qkey) || defined(QpAttachCompCntrOp) || \
    defined(QpAttrBit) || defined(QpCreateFlag) || defined(QpCreateSendOpsFlag) || \
    defined(QpInitAttrBit) || defined(QpNum) || defined(QpOpenAttrBit) || \
    defined(QpType) || defined(QueryPortFlag) || defined(QueryQpDataInOrderCap) || \
    defined(QueryQpDataInOrderFlag) || defined(RateLimit) || defined(RawClock) || \
    defined(RawIpCsum) || defined(RawMulti) || defined(RawPacket) || \
    defined(RawPacketCap) || defined(RawScatterFcs) || defined(Rc) || \
    defined(RcIpCsum) || defined(RcRnrNakGen) || defined(RdmaRead) || \
    defined(RdmaWrite) || defined(RdmaWriteWithImm) || defined(Read) || \
    defined(ReadCountersFlag) || defined(Recv) || defined(ReinitSup) || \
    defined(RelaxedOrdering) || defined(RemoteAtomic) || defined(RemoteRdmaRead) || \
    defined(RemoteRdmaWrite) || defined(RemoteRead) || defined(RemoteWrite) || \
    defined(ReregMrFlag) || defined(ResizeMaxWr) || defined(RetryCnt) || \
    defined(ReturnCaps) || defined(RnrRetry) || defined(RqPsn) || \
    defined(RxHash) || defined(RxHashField) || defined(RxHashFunctionFlag) || \
    defined(ScatterFcs) || defined(Send) || defined(SendFlag) || \
    defined(SendOpsFlags) || defined(SendWithImm) || defined(SendWithInv) || \
    defined(SetNodeDescSup) || defined(ShutdownPort) || defined(Signaled) || \
    defined(SingleThreaded) || defined(Sl) || defined(SlMapSup) || \
    defined(Slid) || defined(Sm) || defined(SnmpTunnelSup) || \
    defined(Solicited) || defined(SourceQpn) || defined(SqPsn) || \
    defined(SrcIpv4) || defined(SrcIpv6) || defined(SrcPortTcp) || \
    defined(SrcPortUdp) || defined(SrcQp) || defined(SrqAttrBit) || \
    defined(SrqInitAttrBit) || defined(SrqRecv) || defined(SrqResize) || \
    defined(StandardFlags) || defined(State) || defined(Support) || \
    defined(SupportImplicit) || defined(SwitchPortStateTableSup) || defined(SysImageGuid) || \
    defined(SysImageGuidSup) || defined(Timeout) || defined(Tm) || \
    defined(TmCapFlag) || defined(TmDataValid) || defined(TmInfo) || \
    defined(TmMatch) || defined(TmSync) || defined(TmSyncReq) || \
    defined(TphMemType) || defined(Transport) || defined(TrapSup) || \
    defined(Tso) || defined(Tunnel) || defined(Type) || \
    defined(TypeNamed) || defined(Uc) || defined(Ud) || \
    defined(UdAvPortEnforce) || defined(UdIpCsum) || defined(ValuesBit) || \
    defined(VendorClassSup) || defined(VirtSup) || defined(WcFlag) || \
    defined(WholeMsg) || defined(WithImm) || defined(WithInv) || \
    defined(WqAttrBit) || defined(WqFlag) || defined(WqInitAttrBit) || \
    defined(Write) || defined(Xrc) || defined(XrcRecv) || \
    defined(XrcSend) || defined(Xrcd) || defined(XrcdInitAttrBit) || \
    defined(ZeroBased) || defined(bit) || defined(bits) || \
    defined(detail) || defined(fingerprint_of) || defined(first_releases) || \
    defined(ibv) || defined(ibv_access_flags) || defined(ibv_cq_init_attr_mask) || \
    defined(ibv_create_cq_attr_flags) || defined(ibv_create_cq_wc_flags) || defined(ibv_device_cap_flags) || \
    defined(ibv_dm_mask) || defined(ibv_dmah_init_attr_mask) || defined(ibv_fingerprint) || \
    defined(ibv_flow_flags) || defined(ibv_mr_init_attr_mask) || defined(ibv_odp_general_caps) || \
    defined(ibv_odp_transport_cap_bits) || defined(ibv_ops_flags) || defined(ibv_parent_domain_init_attr_mask) || \
    defined(ibv_pci_atomic_op_size) || defined(ibv_placement_type) || defined(ibv_port_cap_flags) || \
    defined(ibv_port_cap_flags2) || defined(ibv_qp_attach_comp_cntr_op) || defined(ibv_qp_attr_mask) || \
    defined(ibv_qp_create_flags) || defined(ibv_qp_create_send_ops_flags) || defined(ibv_qp_init_attr_mask) || \
    defined(ibv_qp_open_attr_mask) || defined(ibv_qp_type) || defined(ibv_query_qp_data_in_order_caps) || \
    defined(ibv_query_qp_data_in_order_flags) || defined(ibv_raw_packet_caps) || defined(ibv_rereg_mr_flags) || \
    defined(ibv_rx_hash_fields) || defined(ibv_send_flags) || defined(ibv_srq_attr_mask) || \
    defined(ibv_srq_init_attr_mask) || defined(ibv_wc_flags) || defined(ibv_wq_attr_mask) || \
    defined(ibv_wq_flags) || defined(ibv_xrcd_init_attr_mask) || defined(mask) || \
    defined(package) || defined(rdmaflags) || defined(std) || \
    defined(type_of) || defined(uint64_t)
#include "verify_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "verify_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
