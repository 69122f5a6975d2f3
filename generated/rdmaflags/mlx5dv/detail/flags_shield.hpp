// Written by rdmaflags generate, as rdmaflags/mlx5dv/detail/flags_shield.hpp. Do not edit.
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
#if defined(AesXts) || defined(AesXtsMultiBlock) || defined(AesXtsSingleBlock) || \
    defined(Ah) || defined(AllowScatterToCqe) || defined(AppEscape) || \
    defined(AppRefEscape) || defined(AsoCtDirectionInitiator) || defined(AsoCtDirectionResponder) || \
    defined(AsoFirstHitSet) || defined(AsoFlowMeterGreen) || defined(AsoFlowMeterRed) || \
    defined(AsoFlowMeterUndefined) || defined(AsoFlowMeterYellow) || defined(Bf) || \
    defined(BlockSignature) || defined(BlockSizeCap) || defined(BlockSizeCaps) || \
    defined(Blueflame) || defined(BwShare) || defined(C) || \
    defined(Cap4048) || defined(Cap4096) || defined(Cap4160) || \
    defined(Cap512) || defined(Cap520) || defined(ClockInfoUpdate) || \
    defined(CompressedCqe) || defined(ContextAttrCompBit) || defined(ContextAttrCompMask) || \
    defined(ContextAttrFlag) || defined(ContextAttrFlags) || defined(ContextCompBit) || \
    defined(ContextCompMask) || defined(ContextFlag) || defined(ContextFlags) || \
    defined(CopyMask) || defined(Cq) || defined(CqInitAttrBit) || \
    defined(CqInitAttrFlag) || defined(CqInitAttrFlags) || defined(CqInitAttrMask) || \
    defined(CqUpdate) || defined(Cqe128bComp) || defined(Cqe128bPad) || \
    defined(CqeCompResFormat) || defined(CqeCompResFormats) || defined(CqeCompresion) || \
    defined(CqePad) || defined(CqeSize) || defined(CqeV1) || \
    defined(Crc) || defined(Crc32) || defined(Crc32c) || \
    defined(Crc64Xp10) || defined(Crypto) || defined(CryptoCapsFlag) || \
    defined(CryptoCapsFlags) || defined(CryptoEnginesCap) || defined(CryptoEnginesCaps) || \
    defined(CryptoLogin) || defined(CryptoOffload) || defined(CryptoWrappedImportMethodCap) || \
    defined(CryptoWrappedImportMethodCaps) || defined(Csum) || defined(CsumStridx) || \
    defined(Dc) || defined(DcOdpCaps) || defined(DciStreams) || \
    defined(DedicatedIndex) || defined(DekInitAttrBit) || defined(DekInitAttrMask) || \
    defined(Description) || defined(Devx) || defined(DevxCreateEventChannelFlag) || \
    defined(DevxCreateEventChannelFlags) || defined(DevxUmemInBit) || defined(DevxUmemInMask) || \
    defined(Direct) || defined(DisableScatterToCqe) || defined(Dm) || \
    defined(DmCompBit) || defined(DmCompMask) || defined(Dmabuf) || \
    defined(DrActionAsoCtFlag) || defined(DrActionAsoCtFlags) || defined(DrActionAsoFirstHitFlag) || \
    defined(DrActionAsoFirstHitFlags) || defined(DrActionAsoFlowMeterFlag) || defined(DrActionAsoFlowMeterFlags) || \
    defined(DrActionFlag) || defined(DrActionFlags) || defined(DrDomainSyncFlag) || \
    defined(DrDomainSyncFlags) || defined(DrMatcherLayoutFlag) || defined(DrMatcherLayoutFlags) || \
    defined(DynBfregs) || defined(EnhancedMpw) || defined(EspAesGcm) || \
    defined(EspAesGcmFullOffload) || defined(EspAesGcmReqMetadata) || defined(EspAesGcmSpiSteering) || \
    defined(EspAesGcmTxIvIsEsn) || defined(EswOwnerVhcaId) || defined(EthWqeFlag) || \
    defined(EthWqeFlags) || defined(ExWithMemcpy) || defined(ExWithMkeyConfigure) || \
    defined(ExWithMrInterleaved) || defined(ExWithMrList) || defined(ExWithRawWqe) || \
    defined(FdArray) || defined(Fence) || defined(Flags) || \
    defined(FlowActionCapFlag) || defined(FlowActionCapFlags) || defined(FlowActionEspBit) || \
    defined(FlowActionEspMask) || defined(FlowActionFlag) || defined(FlowActionFlags) || \
    defined(FlowMatcherAttrBit) || defined(FlowMatcherAttrMask) || defined(FtType) || \
    defined(Hash) || defined(HcaCoreClock) || defined(Hw) || \
    defined(IbPort) || defined(Indirect) || defined(InitLinkDown) || \
    defined(InitiatorSmallFence) || defined(L3Csum) || defined(L4Csum) || \
    defined(Lazy) || defined(Lso) || defined(MLX5DV_BLOCK_SIZE_CAP_512) || \
    defined(MLX5DV_BLOCK_SIZE_CAP_520) || defined(MLX5DV_CONTEXT_ATTR_MASK_FD_ARRAY) || defined(MLX5DV_CONTEXT_FLAGS_CQE_V1) || \
    defined(MLX5DV_CONTEXT_FLAGS_DEVX) || defined(MLX5DV_CONTEXT_FLAGS_OBSOLETE) || defined(MLX5DV_CONTEXT_MASK_CQE_COMPRESION) || \
    defined(MLX5DV_CONTEXT_MASK_SWP) || defined(MLX5DV_CQE_RES_FORMAT_CSUM) || defined(MLX5DV_CQE_RES_FORMAT_HASH) || \
    defined(MLX5DV_CQ_INIT_ATTR_FLAGS_CQE_PAD) || defined(MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE) || defined(MLX5DV_CQ_INIT_ATTR_MASK_FLAGS) || \
    defined(MLX5DV_CRYPTO_CAPS_CRYPTO) || defined(MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_OPERATIONAL) || defined(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS) || \
    defined(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_SINGLE_BLOCK) || defined(MLX5DV_CRYPTO_WRAPPED_IMPORT_METHOD_CAP_AES_XTS) || defined(MLX5DV_DEK_INIT_ATTR_CRYPTO_LOGIN) || \
    defined(MLX5DV_DM_MASK_REMOTE_VA) || defined(MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_INITIATOR) || defined(MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_RESPONDER) || \
    defined(MLX5DV_DR_ACTION_FLAGS_ASO_FIRST_HIT_SET) || defined(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_RED) || defined(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_YELLOW) || \
    defined(MLX5DV_DR_ACTION_FLAGS_ROOT_LEVEL) || defined(MLX5DV_DR_DOMAIN_SYNC_FLAGS_HW) || defined(MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW) || \
    defined(MLX5DV_DR_MATCHER_LAYOUT_NUM_RULE) || defined(MLX5DV_DR_MATCHER_LAYOUT_RESIZABLE) || defined(MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS) || \
    defined(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM) || defined(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_REQ_METADATA) || defined(MLX5DV_FLOW_MATCHER_MASK_FT_TYPE) || \
    defined(MLX5DV_FLOW_MATCHER_MASK_IB_PORT) || defined(MLX5DV_MKEY_CONF_FLAG_RESET_SIG_ATTR) || defined(MLX5DV_MKEY_INIT_ATTR_FLAGS_BLOCK_SIGNATURE) || \
    defined(MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT) || defined(MLX5DV_OBJ_CQ) || defined(MLX5DV_OBJ_QP) || \
    defined(MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_UC) || defined(MLX5DV_QP_CREATE_TUNNEL_OFFLOADS) || defined(MLX5DV_QP_EX_WITH_MR_INTERLEAVED) || \
    defined(MLX5DV_QP_EX_WITH_MR_LIST) || defined(MLX5DV_QP_INIT_ATTR_MASK_DC) || defined(MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS) || \
    defined(MLX5DV_QP_MASK_RAW_QP_HANDLES) || defined(MLX5DV_QP_MASK_UAR_MMAP_OFFSET) || defined(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GRE) || \
    defined(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN) || defined(MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE) || defined(MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW) || \
    defined(MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK) || defined(MLX5DV_SIG_CRC_TYPE_CAP_CRC32) || defined(MLX5DV_SIG_CRC_TYPE_CAP_CRC32C) || \
    defined(MLX5DV_SIG_PROT_CAP_CRC) || defined(MLX5DV_SIG_PROT_CAP_T10DIF) || defined(MLX5DV_SIG_T10DIF_BG_CAP_CRC) || \
    defined(MLX5DV_SIG_T10DIF_BG_CAP_CSUM) || defined(MLX5DV_SIG_T10DIF_FLAG_APP_ESCAPE) || defined(MLX5DV_SIG_T10DIF_FLAG_REF_REMAP) || \
    defined(MLX5DV_SRQ_MASK_SRQN) || defined(MLX5DV_SW_PARSING) || defined(MLX5DV_SW_PARSING_CSUM) || \
    defined(MLX5DV_UMEM_MASK_DMABUF) || defined(MLX5DV_VFIO_CTX_FLAGS_INIT_LINK_DOWN) || defined(MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ) || \
    defined(MLX5_ETH_WQE_L3_CSUM) || defined(MLX5_ETH_WQE_L4_CSUM) || defined(MLX5_IB_UAPI_DEVX_CR_EV_CH_FLAGS_OMIT_DATA) || \
    defined(MLX5_IB_UAPI_FLOW_ACTION_FLAGS_REQUIRE_METADATA) || defined(MLX5_IB_UAPI_PP_ALLOC_FLAGS_DEDICATED_INDEX) || defined(MLX5_IB_UAPI_QUERY_PORT_VPORT) || \
    defined(MLX5_IB_UAPI_QUERY_PORT_VPORT_VHCA_ID) || defined(MLX5_IB_UAPI_REG_DMABUF_ACCESS_DATA_DIRECT) || defined(MLX5_IB_UAPI_UAR_ALLOC_TYPE_BF) || \
    defined(MLX5_IB_UAPI_UAR_ALLOC_TYPE_NC) || defined(MLX5_IB_UAPI_VAR_ALLOC_FLAG_TLP) || defined(MLX5_WQE_CTRL_CQ_UPDATE) || \
    defined(MLX5_WQE_CTRL_SOLICITED) || defined(MaxAvgBw) || defined(MaxDcRdAtom) || \
    defined(Mem) || defined(Member) || defined(MkeyConfFlag) || \
    defined(MkeyConfFlags) || defined(MkeyInitAttrFlag) || defined(MkeyInitAttrFlags) || \
    defined(MpwAllowed) || defined(Nc) || defined(NcDedicated) || \
    defined(NumLagPorts) || defined(NumRule) || defined(ObjType) || \
    defined(ObjTypes) || defined(Obsolete) || defined(OmitEvData) || \
    defined(OooDp) || defined(OooRecvWrs) || defined(PacketBasedCreditMode) || \
    defined(Parsing) || defined(Pd) || defined(PpAllocFlag) || \
    defined(PpAllocFlags) || defined(Qp) || defined(QpCompBit) || \
    defined(QpCompMask) || defined(QpCreateFlag) || defined(QpCreateFlags) || \
    defined(QpCreateSendOpsFlag) || defined(QpCreateSendOpsFlags) || defined(QpInitAttrBit) || \
    defined(QpInitAttrMask) || defined(QueryPortFlag) || defined(QueryPortFlags) || \
    defined(Rank) || defined(RawPacketCapTunneledOffloadCwMplsOverGre) || defined(RawPacketCapTunneledOffloadCwMplsOverUdp) || \
    defined(RawPacketCapTunneledOffloadGeneve) || defined(RawPacketCapTunneledOffloadGre) || defined(RawPacketCapTunneledOffloadVxlan) || \
    defined(RawQpHandles) || defined(RawQpTirAddr) || defined(RealTimeTs) || \
    defined(RefRemap) || defined(RegC0) || defined(RegDmabufAccessDataFlag) || \
    defined(RegDmabufAccessDataFlags) || defined(RemoteInvalidate) || defined(RemoteVa) || \
    defined(RequireMetadata) || defined(ResetSigAttr) || defined(Resizable) || \
    defined(RootLevel) || defined(Rwq) || defined(SchedElemAttrFlag) || \
    defined(SchedElemAttrFlags) || defined(SendOpsFlags) || defined(SigBlockAttrFlag) || \
    defined(SigBlockAttrFlags) || defined(SigCrcTypeCap) || defined(SigCrcTypeCaps) || \
    defined(SigPipelining) || defined(SigProtCap) || defined(SigProtCaps) || \
    defined(SigT10difBgCap) || defined(SigT10difBgCaps) || defined(SigT10difFlag) || \
    defined(SigT10difFlags) || defined(SignatureOffload) || defined(Solicited) || \
    defined(Srq) || defined(SrqCompBit) || defined(SrqCompMask) || \
    defined(Srqn) || defined(StridingRq) || defined(Sw) || \
    defined(SwParsingOffload) || defined(SwParsingOffloads) || defined(Swp) || \
    defined(T10dif) || defined(TirAllowSelfLoopbackMc) || defined(TirAllowSelfLoopbackUc) || \
    defined(Tlp) || defined(TunnelOffload) || defined(TunnelOffloads) || \
    defined(UarAllocTypeFlag) || defined(UarAllocTypeFlags) || defined(UarMmapOffset) || \
    defined(UpdateTag) || defined(VarAllocFlag) || defined(VarAllocFlags) || \
    defined(VfioContextAttrFlag) || defined(VfioContextAttrFlags) || defined(Vport) || \
    defined(VportRegC0) || defined(VportSteeringIcmRx) || defined(VportSteeringIcmTx) || \
    defined(VportVhcaId) || defined(WqInitAttrBit) || defined(WqInitAttrMask) || \
    defined(WqeCtrlFlag) || defined(WqeCtrlFlags) || defined(WrMemcpyLength) || \
    defined(WrappedCryptoGoingToCommissioning) || defined(WrappedCryptoOperational) || defined(c_enum) || \
    defined(detail) || defined(members) || defined(mlx5dv) || \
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
