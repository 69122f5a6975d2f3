// Written by rdmaflags generate, as rdmaflags/mlx5dv/detail/verify_shield.hpp. Do not edit.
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
    defined(BlockSignature) || defined(BlockSizeCap) || defined(Blueflame) || \
    defined(BwShare) || defined(CEnum1) || defined(Cap4048) || \
    defined(Cap4096) || defined(Cap4160) || defined(Cap512) || \
    defined(Cap520) || defined(ClockInfoUpdate) || defined(CompressedCqe) || \
    defined(ContextAttrCompBit) || defined(ContextAttrFlag) || defined(ContextCompBit) || \
    defined(ContextFlag) || defined(CopyMask) || defined(Cq) || \
    defined(CqInitAttrBit) || defined(CqInitAttrFlag) || defined(CqUpdate) || \
    defined(Cqe128bComp) || defined(Cqe128bPad) || defined(CqeCompResFormat) || \
    defined(CqeCompresion) || defined(CqePad) || defined(CqeSize) || \
    defined(CqeV1) || defined(Crc) || defined(Crc32) || \
    defined(Crc32c) || defined(Crc64Xp10) || defined(Crypto) || \
    defined(CryptoCapsFlag) || defined(CryptoEnginesCap) || defined(CryptoLogin) || \
    defined(CryptoOffload) || defined(CryptoWrappedImportMethodCap) || defined(Csum) || \
    defined(CsumStridx) || defined(Dc) || defined(DcOdpCaps) || \
    defined(DciStreams) || defined(DedicatedIndex) || defined(DekInitAttrBit) || \
    defined(Devx) || defined(DevxCreateEventChannelFlag) || defined(DevxUmemInBit) || \
    defined(Direct) || defined(DisableScatterToCqe) || defined(Dm) || \
    defined(DmCompBit) || defined(Dmabuf) || defined(DrActionAsoCtFlag) || \
    defined(DrActionAsoFirstHitFlag) || defined(DrActionAsoFlowMeterFlag) || defined(DrActionFlag) || \
    defined(DrDomainSyncFlag) || defined(DrMatcherLayoutFlag) || defined(DynBfregs) || \
    defined(EnhancedMpw) || defined(EspAesGcm) || defined(EspAesGcmFullOffload) || \
    defined(EspAesGcmReqMetadata) || defined(EspAesGcmSpiSteering) || defined(EspAesGcmTxIvIsEsn) || \
    defined(EswOwnerVhcaId) || defined(EthWqeFlag) || defined(ExWithMemcpy) || \
    defined(ExWithMkeyConfigure) || defined(ExWithMrInterleaved) || defined(ExWithMrList) || \
    defined(ExWithRawWqe) || defined(FdArray) || defined(Fence) || \
    defined(FirstEnum) || defined(Flags) || defined(FlowActionCapFlag) || \
    defined(FlowActionEspBit) || defined(FlowActionFlag) || defined(FlowActionFlags) || \
    defined(FlowMatcherAttrBit) || defined(FtType) || defined(Hash) || \
    defined(HcaCoreClock) || defined(Hw) || defined(IbPort) || \
    defined(Indirect) || defined(InitLinkDown) || defined(InitiatorSmallFence) || \
    defined(Installed) || defined(L3Csum) || defined(L4Csum) || \
    defined(Lso) || defined(MLX5DV_BLOCK_SIZE_CAP_4048) || defined(MLX5DV_BLOCK_SIZE_CAP_4096) || \
    defined(MLX5DV_BLOCK_SIZE_CAP_4160) || defined(MLX5DV_BLOCK_SIZE_CAP_512) || defined(MLX5DV_BLOCK_SIZE_CAP_520) || \
    defined(MLX5DV_CONTEXT_ATTR_MASK_FD_ARRAY) || defined(MLX5DV_CONTEXT_FLAGS_BLUEFLAME) || defined(MLX5DV_CONTEXT_FLAGS_REAL_TIME_TS) || \
    defined(MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD) || defined(MLX5DV_CONTEXT_MASK_DCI_STREAMS) || defined(MLX5DV_CONTEXT_MASK_MAX_DC_RD_ATOM) || \
    defined(MLX5DV_CONTEXT_MASK_NUM_LAG_PORTS) || defined(MLX5DV_CONTEXT_MASK_OOO_RECV_WRS) || defined(MLX5DV_CONTEXT_MASK_REG_C0) || \
    defined(MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD) || defined(MLX5DV_CONTEXT_MASK_WR_MEMCPY_LENGTH) || defined(MLX5DV_CRYPTO_CAPS_CRYPTO) || \
    defined(MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_GOING_TO_COMMISSIONING) || defined(MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_OPERATIONAL) || defined(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS) || \
    defined(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_MULTI_BLOCK) || defined(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_SINGLE_BLOCK) || defined(MLX5DV_CRYPTO_WRAPPED_IMPORT_METHOD_CAP_AES_XTS) || \
    defined(MLX5DV_DEK_INIT_ATTR_CRYPTO_LOGIN) || defined(MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_INITIATOR) || defined(MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_RESPONDER) || \
    defined(MLX5DV_DR_ACTION_FLAGS_ASO_FIRST_HIT_SET) || defined(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_GREEN) || defined(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_RED) || \
    defined(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_UNDEFINED) || defined(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_YELLOW) || defined(MLX5DV_DR_DOMAIN_SYNC_FLAGS_MEM) || \
    defined(MLX5DV_DR_MATCHER_LAYOUT_NUM_RULE) || defined(MLX5DV_DR_MATCHER_LAYOUT_RESIZABLE) || defined(MLX5DV_FLOW_MATCHER_MASK_IB_PORT) || \
    defined(MLX5DV_MKEY_CONF_FLAG_RESET_SIG_ATTR) || defined(MLX5DV_MKEY_INIT_ATTR_FLAGS_BLOCK_SIGNATURE) || defined(MLX5DV_MKEY_INIT_ATTR_FLAGS_CRYPTO) || \
    defined(MLX5DV_MKEY_INIT_ATTR_FLAGS_REMOTE_INVALIDATE) || defined(MLX5DV_MKEY_INIT_ATTR_FLAGS_UPDATE_TAG) || defined(MLX5DV_OBJ_DEVX) || \
    defined(MLX5DV_QP_CREATE_OOO_DP) || defined(MLX5DV_QP_CREATE_SIG_PIPELINING) || defined(MLX5DV_QP_EX_WITH_MEMCPY) || \
    defined(MLX5DV_QP_EX_WITH_MKEY_CONFIGURE) || defined(MLX5DV_QP_EX_WITH_RAW_WQE) || defined(MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS) || \
    defined(MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE) || defined(MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW) || defined(MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK) || \
    defined(MLX5DV_SIG_CRC_TYPE_CAP_CRC32) || defined(MLX5DV_SIG_CRC_TYPE_CAP_CRC32C) || defined(MLX5DV_SIG_CRC_TYPE_CAP_CRC64_XP10) || \
    defined(MLX5DV_SIG_PROT_CAP_CRC) || defined(MLX5DV_SIG_PROT_CAP_T10DIF) || defined(MLX5DV_SIG_T10DIF_BG_CAP_CRC) || \
    defined(MLX5DV_SIG_T10DIF_BG_CAP_CSUM) || defined(MLX5DV_SIG_T10DIF_FLAG_APP_ESCAPE) || defined(MLX5DV_SIG_T10DIF_FLAG_APP_REF_ESCAPE) || \
    defined(MLX5DV_SIG_T10DIF_FLAG_REF_REMAP) || defined(MLX5DV_UMEM_MASK_DMABUF) || defined(MLX5DV_VFIO_CTX_FLAGS_INIT_LINK_DOWN) || \
    defined(MaxAvgBw) || defined(MaxDcRdAtom) || defined(Mem) || \
    defined(MkeyConfFlag) || defined(MkeyInitAttrFlag) || defined(MpwAllowed) || \
    defined(Nc) || defined(NcDedicated) || defined(NumLagPorts) || \
    defined(NumRule) || defined(ObjType) || defined(Obsolete) || \
    defined(OmitEvData) || defined(OooDp) || defined(OooRecvWrs) || \
    defined(PacketBasedCreditMode) || defined(Parsing) || defined(Pd) || \
    defined(PpAllocFlag) || defined(Qp) || defined(QpCompBit) || \
    defined(QpCreateFlag) || defined(QpCreateFlags) || defined(QpCreateSendOpsFlag) || \
    defined(QpInitAttrBit) || defined(QueryPortFlag) || defined(RawPacketCapTunneledOffloadCwMplsOverGre) || \
    defined(RawPacketCapTunneledOffloadCwMplsOverUdp) || defined(RawPacketCapTunneledOffloadGeneve) || defined(RawPacketCapTunneledOffloadGre) || \
    defined(RawPacketCapTunneledOffloadVxlan) || defined(RawQpHandles) || defined(RawQpTirAddr) || \
    defined(RealTimeTs) || defined(RefRemap) || defined(RegC0) || \
    defined(RegDmabufAccessDataFlag) || defined(RemoteInvalidate) || defined(RemoteVa) || \
    defined(RequireMetadata) || defined(ResetSigAttr) || defined(Resizable) || \
    defined(RootLevel) || defined(Rwq) || defined(SchedElemAttrFlag) || \
    defined(SendOpsFlags) || defined(SigBlockAttrFlag) || defined(SigCrcTypeCap) || \
    defined(SigPipelining) || defined(SigProtCap) || defined(SigT10difBgCap) || \
    defined(SigT10difFlag) || defined(SignatureOffload) || defined(Solicited) || \
    defined(Srq) || defined(SrqCompBit) || defined(Srqn) || \
    defined(StridingRq) || defined(Sw) || defined(SwParsingOffload) || \
    defined(Swp) || defined(T10dif) || defined(TirAllowSelfLoopbackMc) || \
    defined(TirAllowSelfLoopbackUc) || defined(Tlp) || defined(TunnelOffload) || \
    defined(TunnelOffloads) || defined(TypeNamed) || defined(UarAllocTypeFlag) || \
    defined(UarMmapOffset) || defined(UpdateTag) || defined(VarAllocFlag) || \
    defined(VfioContextAttrFlag) || defined(Vport) || defined(VportRegC0) || \
    defined(VportSteeringIcmRx) || defined(VportSteeringIcmTx) || defined(VportVhcaId) || \
    defined(WqInitAttrBit) || defined(WqeCtrlFlag) || defined(WrMemcpyLength) || \
    defined(WrappedCryptoGoingToCommissioning) || defined(WrappedCryptoOperational) || defined(bits) || \
    defined(detail) || defined(fingerprint_of) || defined(first_releases) || \
    defined(ibv_fingerprint) || defined(mask) || defined(mlx5dv) || \
    defined(mlx5dv_block_size_caps) || defined(mlx5dv_context_attr_comp_mask) || defined(mlx5dv_context_comp_mask) || \
    defined(mlx5dv_context_flags) || defined(mlx5dv_cq_init_attr_mask) || defined(mlx5dv_cqe_comp_res_format) || \
    defined(mlx5dv_crypto_caps_flags) || defined(mlx5dv_crypto_engines_caps) || defined(mlx5dv_crypto_wrapped_import_method_caps) || \
    defined(mlx5dv_dek_init_attr_mask) || defined(mlx5dv_devx_umem_in_mask) || defined(mlx5dv_dr_action_aso_ct_flags) || \
    defined(mlx5dv_dr_action_aso_first_hit_flags) || defined(mlx5dv_dr_action_aso_flow_meter_flags) || defined(mlx5dv_dr_domain_sync_flags) || \
    defined(mlx5dv_dr_matcher_layout_flags) || defined(mlx5dv_fingerprint) || defined(mlx5dv_flow_action_cap_flags) || \
    defined(mlx5dv_flow_matcher_attr_mask) || defined(mlx5dv_mkey_conf_flags) || defined(mlx5dv_mkey_init_attr_flags) || \
    defined(mlx5dv_obj_type) || defined(mlx5dv_qp_comp_mask) || defined(mlx5dv_qp_create_flags) || \
    defined(mlx5dv_qp_create_send_ops_flags) || defined(mlx5dv_qp_init_attr_mask) || defined(mlx5dv_sched_elem_attr_flags) || \
    defined(mlx5dv_sig_block_attr_flags) || defined(mlx5dv_sig_crc_type_caps) || defined(mlx5dv_sig_prot_caps) || \
    defined(mlx5dv_sig_t10dif_bg_caps) || defined(mlx5dv_sig_t10dif_flags) || defined(mlx5dv_sw_parsing_offloads) || \
    defined(mlx5dv_tunnel_offloads) || defined(mlx5dv_vfio_context_attr_flags) || defined(package) || \
    defined(rdmaflags) || defined(std) || defined(type_of) || \
    defined(uint64_t)
#include "verify_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "verify_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
