// Written by rdmaflags generate, as rdmaflags/ibv/detail/flags_shield.hpp. Do not edit.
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
    defined(AdviseMrFlag) || defined(AdviseMrFlags) || defined(Aligned128Bytes) || \
    defined(Allocators) || defined(AllowCcUnprotectedAlloc) || defined(AllowLoopBack) || \
    defined(AltPath) || defined(Atomic) || defined(AtomicCmpAndSwp) || \
    defined(AtomicFetchAndAdd) || defined(AtomicWrite) || defined(AttrPreferCached) || \
    defined(AutoMigrSup) || defined(AutoPathMig) || defined(Av) || \
    defined(BadPkeyCntr) || defined(BadQkeyCntr) || defined(BindMw) || \
    defined(BlockSelfMcastLb) || defined(BootMgmtSup) || defined(Buf) || \
    defined(ByteLen) || defined(C) || defined(Cap) || \
    defined(CapMask2Sup) || defined(CapMaskNoticeSup) || defined(CcDmaBounce) || \
    defined(ChangeAccess) || defined(ChangePd) || defined(ChangePhyPort) || \
    defined(ChangeTranslation) || defined(ClientRegSup) || defined(CmSup) || \
    defined(CompletionTimestamp) || defined(CompletionTimestampWallclock) || defined(Context) || \
    defined(CpuId) || defined(Cq) || defined(CqAttrBit) || \
    defined(CqAttrMask) || defined(CqInitAttrBit) || defined(CqInitAttrMask) || \
    defined(CreateCqAttrFlag) || defined(CreateCqAttrFlags) || defined(CreateCqWcFlag) || \
    defined(CreateCqWcFlags) || defined(CreateFlags) || defined(CurState) || \
    defined(CurrQpStateMod) || defined(CurrState) || defined(Cvlan) || \
    defined(CvlanStripping) || defined(Decrypt) || defined(DelayDrop) || \
    defined(Description) || defined(DestQpn) || defined(DeviceCapFlag) || \
    defined(DeviceCapFlags) || defined(DeviceMgmtSup) || defined(DeviceOnly) || \
    defined(DlidPathBits) || defined(DmBit) || defined(DmMask) || \
    defined(Dmah) || defined(DmahInitAttrBit) || defined(DmahInitAttrMask) || \
    defined(DontTrap) || defined(DrNoticeSup) || defined(DstIpv4) || \
    defined(DstIpv6) || defined(DstPortTcp) || defined(DstPortUdp) || \
    defined(Egress) || defined(EnSqdAsyncNotify) || defined(Encrypt) || \
    defined(Esn) || defined(EsnNewWindow) || defined(ExtendedSpeedsSup) || \
    defined(Fd) || defined(FdOffset) || defined(Fence) || \
    defined(Flags) || defined(FlowActionEspBit) || defined(FlowActionEspFlag) || \
    defined(FlowActionEspFlags) || defined(FlowActionEspMask) || defined(FlowFlag) || \
    defined(FlowFlags) || defined(FlowTag) || defined(Flush) || \
    defined(FlushGlobal) || defined(FlushPersistent) || defined(FullOffload) || \
    defined(FuncToeplitz) || defined(Grh) || defined(GrhRequired) || \
    defined(Handle) || defined(Hugetlb) || defined(IBV_ACCESS_LOCAL_WRITE) || \
    defined(IBV_ACCESS_REMOTE_WRITE) || defined(IBV_CQ_ATTR_MODERATE) || defined(IBV_CQ_INIT_ATTR_MASK_FLAGS) || \
    defined(IBV_CQ_INIT_ATTR_MASK_PD) || defined(IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN) || defined(IBV_CREATE_CQ_ATTR_SINGLE_THREADED) || \
    defined(IBV_DEVICE_BAD_PKEY_CNTR) || defined(IBV_DEVICE_RESIZE_MAX_WR) || defined(IBV_DMAH_INIT_ATTR_MASK_CPU_ID) || \
    defined(IBV_DMAH_INIT_ATTR_MASK_PH) || defined(IBV_DM_MASK_HANDLE) || defined(IBV_FLOW_ACTION_ESP_MASK_ESN) || \
    defined(IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK) || defined(IBV_FLOW_ATTR_FLAGS_DONT_TRAP) || defined(IBV_FLOW_ATTR_FLAGS_EGRESS) || \
    defined(IBV_FLUSH_GLOBAL) || defined(IBV_FLUSH_PERSISTENT) || defined(IBV_ODP_SUPPORT) || \
    defined(IBV_ODP_SUPPORT_IMPLICIT) || defined(IBV_ODP_SUPPORT_RECV) || defined(IBV_ODP_SUPPORT_SEND) || \
    defined(IBV_OPS_SIGNALED) || defined(IBV_OPS_TM_SYNC) || defined(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS) || \
    defined(IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT) || defined(IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP) || defined(IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP) || \
    defined(IBV_PORT_INFO_EXT_SUP) || defined(IBV_PORT_NOTICE_SUP) || defined(IBV_PORT_SET_NODE_DESC_SUP) || \
    defined(IBV_PORT_SM) || defined(IBV_QPT_RC) || defined(IBV_QPT_UC) || \
    defined(IBV_QP_ATTACH_COMP_CNTR_OP_RECV) || defined(IBV_QP_ATTACH_COMP_CNTR_OP_SEND) || defined(IBV_QP_CREATE_BLOCK_SELF_MCAST_LB) || \
    defined(IBV_QP_CREATE_SCATTER_FCS) || defined(IBV_QP_CUR_STATE) || defined(IBV_QP_EX_WITH_RDMA_WRITE) || \
    defined(IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM) || defined(IBV_QP_INIT_ATTR_PD) || defined(IBV_QP_INIT_ATTR_XRCD) || \
    defined(IBV_QP_OPEN_ATTR_NUM) || defined(IBV_QP_OPEN_ATTR_XRCD) || defined(IBV_QP_STATE) || \
    defined(IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES) || defined(IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY) || defined(IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS) || \
    defined(IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG) || defined(IBV_RAW_PACKET_CAP_CVLAN_STRIPPING) || defined(IBV_RAW_PACKET_CAP_SCATTER_FCS) || \
    defined(IBV_READ_COUNTERS_ATTR_PREFER_CACHED) || defined(IBV_REG_MR_MASK_ADDR) || defined(IBV_REG_MR_MASK_IOVA) || \
    defined(IBV_REREG_MR_CHANGE_PD) || defined(IBV_REREG_MR_CHANGE_TRANSLATION) || defined(IBV_RX_HASH_DST_IPV4) || \
    defined(IBV_RX_HASH_FUNC_TOEPLITZ) || defined(IBV_RX_HASH_SRC_IPV4) || defined(IBV_SEND_FENCE) || \
    defined(IBV_SEND_SIGNALED) || defined(IBV_SRQ_INIT_ATTR_PD) || defined(IBV_SRQ_INIT_ATTR_TYPE) || \
    defined(IBV_SRQ_LIMIT) || defined(IBV_SRQ_MAX_WR) || defined(IBV_TM_CAP_RC) || \
    defined(IBV_VALUES_MASK_RAW_CLOCK) || defined(IBV_WC_EX_WITH_BYTE_LEN) || defined(IBV_WC_EX_WITH_IMM) || \
    defined(IBV_WC_GRH) || defined(IBV_WC_STANDARD_FLAGS) || defined(IBV_WC_WITH_IMM) || \
    defined(IBV_WQ_ATTR_CURR_STATE) || defined(IBV_WQ_ATTR_STATE) || defined(IBV_WQ_FLAGS_CVLAN_STRIPPING) || \
    defined(IBV_WQ_FLAGS_SCATTER_FCS) || defined(IBV_WQ_INIT_ATTR_FLAGS) || defined(IBV_XRCD_INIT_ATTR_FD) || \
    defined(IBV_XRCD_INIT_ATTR_OFLAGS) || defined(IB_UVERBS_ADVISE_MR_FLAG_FLUSH) || defined(IB_UVERBS_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD) || \
    defined(IB_UVERBS_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO) || defined(IB_UVERBS_QPF_GRH_REQUIRED) || defined(IgnoreOverrun) || \
    defined(Imm) || defined(IndTable) || defined(InfoExtSup) || \
    defined(InitType) || defined(Inline) || defined(InlineCrypto) || \
    defined(Inner) || defined(Iova) || defined(IpBasedGids) || \
    defined(IpCsum) || defined(IpCsumOk) || defined(IpsecSpi) || \
    defined(KeepValid) || defined(Lazy) || defined(LedInfoSup) || \
    defined(Limit) || defined(LinkLatencySup) || defined(LinkSpeedHdrSup) || \
    defined(LinkSpeedNdrSup) || defined(LinkSpeedXdrSup) || defined(LinkWidth2xSup) || \
    defined(LocalInv) || defined(LocalWrite) || defined(ManagedFlowSteering) || \
    defined(MaxDestRdAtomic) || defined(MaxQpRdAtomic) || defined(MaxTsoHeader) || \
    defined(MaxWr) || defined(MemMgtExtensions) || defined(MemWindow) || \
    defined(MemWindowType2a) || defined(MemWindowType2b) || defined(Member) || \
    defined(MinRnrTimer) || defined(MkeyNvram) || defined(Moderate) || \
    defined(MrInitAttrBit) || defined(MrInitAttrMask) || defined(MwBind) || \
    defined(NNotifyCq) || defined(NoticeSup) || defined(Num) || \
    defined(OdpGeneralCap) || defined(OdpGeneralCaps) || defined(OdpTransportCapBit) || \
    defined(OdpTransportCapBits) || defined(Oflags) || defined(OnDemand) || \
    defined(Operation16ByteSizeSup) || defined(Operation4ByteSizeSup) || defined(Operation8ByteSizeSup) || \
    defined(OpsFlag) || defined(OpsFlags) || defined(OptIpdSup) || \
    defined(ParentDomainInitAttrBit) || defined(ParentDomainInitAttrMask) || defined(PathMigState) || \
    defined(PathMtu) || defined(PciAtomicOpSize) || defined(PciAtomicOpSizes) || \
    defined(PciWriteEndPadding) || defined(Pd) || defined(PdContext) || \
    defined(Ph) || defined(PkeyIndex) || defined(PkeyNvram) || \
    defined(PkeySwExtPortTrapSup) || defined(PlacementType) || defined(PlacementTypes) || \
    defined(Port) || defined(PortActiveEvent) || defined(PortCapFlag) || \
    defined(PortCapFlag2) || defined(PortCapFlags) || defined(PortCapFlags2) || \
    defined(Qkey) || defined(QpAttachCompCntrOp) || defined(QpAttachCompCntrOps) || \
    defined(QpAttrBit) || defined(QpAttrMask) || defined(QpCreateFlag) || \
    defined(QpCreateFlags) || defined(QpCreateSendOpsFlag) || defined(QpCreateSendOpsFlags) || \
    defined(QpInitAttrBit) || defined(QpInitAttrMask) || defined(QpNum) || \
    defined(QpOpenAttrBit) || defined(QpOpenAttrMask) || defined(QpType) || \
    defined(QpTypes) || defined(QueryPortFlag) || defined(QueryPortFlags) || \
    defined(QueryQpDataInOrderCap) || defined(QueryQpDataInOrderCaps) || defined(QueryQpDataInOrderFlag) || \
    defined(QueryQpDataInOrderFlags) || defined(Rank) || defined(RateLimit) || \
    defined(RawClock) || defined(RawIpCsum) || defined(RawMulti) || \
    defined(RawPacket) || defined(RawPacketCap) || defined(RawPacketCaps) || \
    defined(RawScatterFcs) || defined(Rc) || defined(RcIpCsum) || \
    defined(RcRnrNakGen) || defined(RdmaRead) || defined(RdmaWrite) || \
    defined(RdmaWriteWithImm) || defined(Read) || defined(ReadCountersFlag) || \
    defined(ReadCountersFlags) || defined(Recv) || defined(ReinitSup) || \
    defined(RelaxedOrdering) || defined(RemoteAtomic) || defined(RemoteRdmaRead) || \
    defined(RemoteRdmaWrite) || defined(RemoteRead) || defined(RemoteWrite) || \
    defined(ReregMrFlag) || defined(ReregMrFlags) || defined(ResizeMaxWr) || \
    defined(RetryCnt) || defined(ReturnCaps) || defined(RnrRetry) || \
    defined(RqPsn) || defined(RxHash) || defined(RxHashField) || \
    defined(RxHashFields) || defined(RxHashFunctionFlag) || defined(RxHashFunctionFlags) || \
    defined(ScatterFcs) || defined(Send) || defined(SendFlag) || \
    defined(SendFlags) || defined(SendOpsFlags) || defined(SendWithImm) || \
    defined(SendWithInv) || defined(SetNodeDescSup) || defined(ShutdownPort) || \
    defined(Signaled) || defined(SingleThreaded) || defined(Sl) || \
    defined(SlMapSup) || defined(Slid) || defined(Sm) || \
    defined(SnmpTunnelSup) || defined(Solicited) || defined(SourceQpn) || \
    defined(SqPsn) || defined(SrcIpv4) || defined(SrcIpv6) || \
    defined(SrcPortTcp) || defined(SrcPortUdp) || defined(SrcQp) || \
    defined(SrqAttrBit) || defined(SrqAttrMask) || defined(SrqInitAttrBit) || \
    defined(SrqInitAttrMask) || defined(SrqRecv) || defined(SrqResize) || \
    defined(StandardFlags) || defined(State) || defined(Support) || \
    defined(SupportImplicit) || defined(SwitchPortStateTableSup) || defined(SysImageGuid) || \
    defined(SysImageGuidSup) || defined(Timeout) || defined(Tm) || \
    defined(TmCapFlag) || defined(TmCapFlags) || defined(TmDataValid) || \
    defined(TmInfo) || defined(TmMatch) || defined(TmSync) || \
    defined(TmSyncReq) || defined(TphMemType) || defined(Transport) || \
    defined(TrapSup) || defined(Tso) || defined(Tunnel) || \
    defined(Type) || defined(Uc) || defined(Ud) || \
    defined(UdAvPortEnforce) || defined(UdIpCsum) || defined(ValuesBit) || \
    defined(ValuesMask) || defined(VendorClassSup) || defined(VirtSup) || \
    defined(WcFlag) || defined(WcFlags) || defined(WholeMsg) || \
    defined(WithImm) || defined(WithInv) || defined(WqAttrBit) || \
    defined(WqAttrMask) || defined(WqFlag) || defined(WqFlags) || \
    defined(WqInitAttrBit) || defined(WqInitAttrMask) || defined(Write) || \
    defined(Xrc) || defined(XrcRecv) || defined(XrcSend) || \
    defined(Xrcd) || defined(XrcdInitAttrBit) || defined(XrcdInitAttrMask) || \
    defined(ZeroBased) || defined(bit_numbers) || defined(c_enum) || \
    defined(detail) || defined(ibv) || defined(members) || \
    defined(name) || defined(rdmaflags) || defined(std) || \
    defined(tree) || defined(uint16_t) || defined(uint32_t) || \
    defined(uint64_t) || defined(uint8_t)
#include "flags_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "flags_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
