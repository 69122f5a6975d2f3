// Written by rdmaflags generate, as rdmaflags/mlx5dv/flags.hpp. Do not edit.
// The flag sets of mlx5dv (rdma-core 28.9 to 65.0). No C header is needed.
#pragma once

#include <rdmaflags/flags.hpp>

#include <rdmaflags/mlx5dv/detail/flags_shield.hpp>  // Puts macros aside.

#if !defined(RDMAFLAGS_DETAIL_CORE) || RDMAFLAGS_DETAIL_CORE != 102
#pragma GCC dependency "these headers need the core of rdmaflags 1.2; run rdmaflags generate again"
#endif

namespace rdmaflags::mlx5dv {

RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS();

/// `mlx5dv_block_size_caps`, in rdma-core 44.0 to 65.0.
enum class BlockSizeCap : std::uint64_t {
    Cap512 = 0x1,  ///< MLX5DV_BLOCK_SIZE_CAP_512
    Cap520 = 0x2,  ///< MLX5DV_BLOCK_SIZE_CAP_520
    Cap4048 = 0x4,  ///< MLX5DV_BLOCK_SIZE_CAP_4048
    Cap4096 = 0x8,  ///< MLX5DV_BLOCK_SIZE_CAP_4096
    Cap4160 = 0x10,  ///< MLX5DV_BLOCK_SIZE_CAP_4160
};
using BlockSizeCaps = rdmaflags::Flags<BlockSizeCap>;

/// `mlx5dv_context_attr_comp_mask`, in rdma-core 57.0 to 65.0.
enum class ContextAttrCompBit : std::uint64_t {
    FdArray = 0x1,  ///< MLX5DV_CONTEXT_ATTR_MASK_FD_ARRAY
};
using ContextAttrCompMask = rdmaflags::Flags<ContextAttrCompBit>;

/// `mlx5dv_context_attr_flags`, in rdma-core 28.9 to 65.0.
enum class ContextAttrFlag : std::uint32_t {
    Devx = 0x1,  ///< MLX5DV_CONTEXT_FLAGS_DEVX
};
using ContextAttrFlags = rdmaflags::Flags<ContextAttrFlag>;

/// `mlx5dv_context_comp_mask`, in rdma-core 28.9 to 65.0.
enum class ContextCompBit : std::uint64_t {
    CqeCompresion = 0x1,  ///< MLX5DV_CONTEXT_MASK_CQE_COMPRESION
    Swp = 0x2,  ///< MLX5DV_CONTEXT_MASK_SWP
    StridingRq = 0x4,  ///< MLX5DV_CONTEXT_MASK_STRIDING_RQ
    TunnelOffloads = 0x8,  ///< MLX5DV_CONTEXT_MASK_TUNNEL_OFFLOADS
    DynBfregs = 0x10,  ///< MLX5DV_CONTEXT_MASK_DYN_BFREGS
    ClockInfoUpdate = 0x20,  ///< MLX5DV_CONTEXT_MASK_CLOCK_INFO_UPDATE
    FlowActionFlags = 0x40,  ///< MLX5DV_CONTEXT_MASK_FLOW_ACTION_FLAGS
    DcOdpCaps = 0x80,  ///< MLX5DV_CONTEXT_MASK_DC_ODP_CAPS
    HcaCoreClock = 0x100,  ///< MLX5DV_CONTEXT_MASK_HCA_CORE_CLOCK
    NumLagPorts = 0x200,  ///< MLX5DV_CONTEXT_MASK_NUM_LAG_PORTS, in rdma-core 44.0 to 65.0
    SignatureOffload = 0x400,  ///< MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD, in rdma-core 44.0 to 65.0
    DciStreams = 0x800,  ///< MLX5DV_CONTEXT_MASK_DCI_STREAMS, in rdma-core 44.0 to 65.0
    WrMemcpyLength = 0x1000,  ///< MLX5DV_CONTEXT_MASK_WR_MEMCPY_LENGTH, in rdma-core 44.0 to 65.0
    CryptoOffload = 0x2000,  ///< MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD, in rdma-core 44.0 to 65.0
    MaxDcRdAtom = 0x4000,  ///< MLX5DV_CONTEXT_MASK_MAX_DC_RD_ATOM, in rdma-core 53.0 to 65.0
    RegC0 = 0x8000,  ///< MLX5DV_CONTEXT_MASK_REG_C0, in rdma-core 53.0 to 65.0
    OooRecvWrs = 0x10000,  ///< MLX5DV_CONTEXT_MASK_OOO_RECV_WRS, in rdma-core 55.0 to 65.0
};
using ContextCompMask = rdmaflags::Flags<ContextCompBit>;

/// `mlx5dv_context_flags`, in rdma-core 28.9 to 65.0.
enum class ContextFlag : std::uint64_t {
    CqeV1 = 0x1,  ///< MLX5DV_CONTEXT_FLAGS_CQE_V1
    Obsolete = 0x2,  ///< MLX5DV_CONTEXT_FLAGS_OBSOLETE
    MpwAllowed = 0x4,  ///< MLX5DV_CONTEXT_FLAGS_MPW_ALLOWED
    EnhancedMpw = 0x8,  ///< MLX5DV_CONTEXT_FLAGS_ENHANCED_MPW
    Cqe128bComp = 0x10,  ///< MLX5DV_CONTEXT_FLAGS_CQE_128B_COMP
    Cqe128bPad = 0x20,  ///< MLX5DV_CONTEXT_FLAGS_CQE_128B_PAD
    PacketBasedCreditMode = 0x40,  ///< MLX5DV_CONTEXT_FLAGS_PACKET_BASED_CREDIT_MODE
    RealTimeTs = 0x80,  ///< MLX5DV_CONTEXT_FLAGS_REAL_TIME_TS, in rdma-core 44.0 to 65.0
    Blueflame = 0x100,  ///< MLX5DV_CONTEXT_FLAGS_BLUEFLAME, in rdma-core 59.0 to 65.0
};
using ContextFlags = rdmaflags::Flags<ContextFlag>;

/// `mlx5dv_cq_init_attr_flags`, in rdma-core 28.9 to 65.0.
enum class CqInitAttrFlag : std::uint32_t {
    CqePad = 0x1,  ///< MLX5DV_CQ_INIT_ATTR_FLAGS_CQE_PAD
};
using CqInitAttrFlags = rdmaflags::Flags<CqInitAttrFlag>;

/// `mlx5dv_cq_init_attr_mask`, in rdma-core 28.9 to 65.0.
enum class CqInitAttrBit : std::uint64_t {
    CompressedCqe = 0x1,  ///< MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE
    Flags = 0x2,  ///< MLX5DV_CQ_INIT_ATTR_MASK_FLAGS
    CqeSize = 0x4,  ///< MLX5DV_CQ_INIT_ATTR_MASK_CQE_SIZE
};
using CqInitAttrMask = rdmaflags::Flags<CqInitAttrBit>;

/// `mlx5dv_cqe_comp_res_format`, in rdma-core 28.9 to 65.0.
enum class CqeCompResFormat : std::uint32_t {
    Hash = 0x1,  ///< MLX5DV_CQE_RES_FORMAT_HASH
    Csum = 0x2,  ///< MLX5DV_CQE_RES_FORMAT_CSUM
    CsumStridx = 0x4,  ///< MLX5DV_CQE_RES_FORMAT_CSUM_STRIDX
};
using CqeCompResFormats = rdmaflags::Flags<CqeCompResFormat>;

/// `mlx5dv_crypto_caps_flags`, in rdma-core 44.0 to 65.0.
enum class CryptoCapsFlag : std::uint32_t {
    Crypto = 0x1,  ///< MLX5DV_CRYPTO_CAPS_CRYPTO
    WrappedCryptoOperational = 0x2,  ///< MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_OPERATIONAL
    WrappedCryptoGoingToCommissioning = 0x4,  ///< MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_GOING_TO_COMMISSIONING
};
using CryptoCapsFlags = rdmaflags::Flags<CryptoCapsFlag>;

/// `mlx5dv_crypto_engines_caps`, in rdma-core 44.0 to 65.0.
enum class CryptoEnginesCap : std::uint8_t {
    AesXts = 0x1,  ///< MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS
    AesXtsSingleBlock = 0x2,  ///< MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_SINGLE_BLOCK
    AesXtsMultiBlock = 0x4,  ///< MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_MULTI_BLOCK
};
using CryptoEnginesCaps = rdmaflags::Flags<CryptoEnginesCap>;

/// `mlx5dv_crypto_wrapped_import_method_caps`, in rdma-core 44.0 to 65.0.
enum class CryptoWrappedImportMethodCap : std::uint8_t {
    AesXts = 0x1,  ///< MLX5DV_CRYPTO_WRAPPED_IMPORT_METHOD_CAP_AES_XTS
};
using CryptoWrappedImportMethodCaps = rdmaflags::Flags<CryptoWrappedImportMethodCap>;

/// `mlx5dv_dek_init_attr_mask`, in rdma-core 44.0 to 65.0.
enum class DekInitAttrBit : std::uint64_t {
    CryptoLogin = 0x1,  ///< MLX5DV_DEK_INIT_ATTR_CRYPTO_LOGIN
};
using DekInitAttrMask = rdmaflags::Flags<DekInitAttrBit>;

/// `MLX5DV_DEVX_CREATE_EVENT_CHANNEL_FLAGS_*`, in rdma-core 28.9 to 65.0.
enum class DevxCreateEventChannelFlag : std::uint32_t {
    OmitEvData = 0x1,  ///< MLX5DV_DEVX_CREATE_EVENT_CHANNEL_FLAGS_OMIT_EV_DATA
};
using DevxCreateEventChannelFlags = rdmaflags::Flags<DevxCreateEventChannelFlag>;

/// `mlx5dv_devx_umem_in_mask`, in rdma-core 44.0 to 65.0.
enum class DevxUmemInBit : std::uint64_t {
    Dmabuf = 0x1,  ///< MLX5DV_UMEM_MASK_DMABUF
};
using DevxUmemInMask = rdmaflags::Flags<DevxUmemInBit>;

/// `mlx5dv_dm_comp_mask`, in rdma-core 28.9 to 65.0.
enum class DmCompBit : std::uint64_t {
    RemoteVa = 0x1,  ///< MLX5DV_DM_MASK_REMOTE_VA
};
using DmCompMask = rdmaflags::Flags<DmCompBit>;

/// `mlx5dv_dr_action_aso_ct_flags`, in rdma-core 44.0 to 65.0.
enum class DrActionAsoCtFlag : std::uint32_t {
    AsoCtDirectionInitiator = 0x1,  ///< MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_INITIATOR
    AsoCtDirectionResponder = 0x2,  ///< MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_RESPONDER
};
using DrActionAsoCtFlags = rdmaflags::Flags<DrActionAsoCtFlag>;

/// `mlx5dv_dr_action_aso_first_hit_flags`, in rdma-core 44.0 to 65.0.
enum class DrActionAsoFirstHitFlag : std::uint32_t {
    AsoFirstHitSet = 0x1,  ///< MLX5DV_DR_ACTION_FLAGS_ASO_FIRST_HIT_SET
};
using DrActionAsoFirstHitFlags = rdmaflags::Flags<DrActionAsoFirstHitFlag>;

/// `mlx5dv_dr_action_aso_flow_meter_flags`, in rdma-core 44.0 to 65.0.
enum class DrActionAsoFlowMeterFlag : std::uint32_t {
    AsoFlowMeterRed = 0x1,  ///< MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_RED
    AsoFlowMeterYellow = 0x2,  ///< MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_YELLOW
    AsoFlowMeterGreen = 0x4,  ///< MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_GREEN
    AsoFlowMeterUndefined = 0x8,  ///< MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_UNDEFINED
};
using DrActionAsoFlowMeterFlags = rdmaflags::Flags<DrActionAsoFlowMeterFlag>;

/// `mlx5dv_dr_action_flags`, in rdma-core 28.9 to 65.0.
enum class DrActionFlag : std::uint32_t {
    RootLevel = 0x1,  ///< MLX5DV_DR_ACTION_FLAGS_ROOT_LEVEL
};
using DrActionFlags = rdmaflags::Flags<DrActionFlag>;

/// `mlx5dv_dr_domain_sync_flags`, in rdma-core 28.9 to 65.0.
enum class DrDomainSyncFlag : std::uint32_t {
    Sw = 0x1,  ///< MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW
    Hw = 0x2,  ///< MLX5DV_DR_DOMAIN_SYNC_FLAGS_HW
    Mem = 0x4,  ///< MLX5DV_DR_DOMAIN_SYNC_FLAGS_MEM, in rdma-core 44.0 to 65.0
};
using DrDomainSyncFlags = rdmaflags::Flags<DrDomainSyncFlag>;

/// `mlx5dv_dr_matcher_layout_flags`, in rdma-core 44.0 to 65.0.
enum class DrMatcherLayoutFlag : std::uint32_t {
    Resizable = 0x1,  ///< MLX5DV_DR_MATCHER_LAYOUT_RESIZABLE
    NumRule = 0x2,  ///< MLX5DV_DR_MATCHER_LAYOUT_NUM_RULE
};
using DrMatcherLayoutFlags = rdmaflags::Flags<DrMatcherLayoutFlag>;

/// `MLX5_ETH_WQE_*`, in rdma-core 28.9 to 65.0.
enum class EthWqeFlag : std::uint8_t {
    L3Csum = 0x40,  ///< MLX5_ETH_WQE_L3_CSUM
    L4Csum = 0x80,  ///< MLX5_ETH_WQE_L4_CSUM
};
using EthWqeFlags = rdmaflags::Flags<EthWqeFlag>;

/// `mlx5dv_flow_action_cap_flags`, in rdma-core 28.9 to 65.0.
enum class FlowActionCapFlag : std::uint32_t {
    EspAesGcm = 0x1,  ///< MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM
    EspAesGcmReqMetadata = 0x2,  ///< MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_REQ_METADATA
    EspAesGcmSpiSteering = 0x4,  ///< MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_SPI_STEERING
    EspAesGcmFullOffload = 0x8,  ///< MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_FULL_OFFLOAD
    EspAesGcmTxIvIsEsn = 0x10,  ///< MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_TX_IV_IS_ESN
};
using FlowActionCapFlags = rdmaflags::Flags<FlowActionCapFlag>;

/// `mlx5dv_flow_action_esp_mask`, in rdma-core 28.9 to 65.0.
enum class FlowActionEspBit : std::uint64_t {
    Flags = 0x1,  ///< MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS
};
using FlowActionEspMask = rdmaflags::Flags<FlowActionEspBit>;

/// `MLX5DV_FLOW_ACTION_FLAGS_*`, in rdma-core 28.9 to 65.0.
enum class FlowActionFlag : std::uint32_t {
    RequireMetadata = 0x1,  ///< MLX5DV_FLOW_ACTION_FLAGS_REQUIRE_METADATA
};
using FlowActionFlags = rdmaflags::Flags<FlowActionFlag>;

/// `mlx5dv_flow_matcher_attr_mask`, in rdma-core 28.9 to 65.0.
enum class FlowMatcherAttrBit : std::uint64_t {
    FtType = 0x1,  ///< MLX5DV_FLOW_MATCHER_MASK_FT_TYPE
    IbPort = 0x2,  ///< MLX5DV_FLOW_MATCHER_MASK_IB_PORT, in rdma-core 57.0 to 65.0
};
using FlowMatcherAttrMask = rdmaflags::Flags<FlowMatcherAttrBit>;

/// `mlx5dv_mkey_conf_flags`, in rdma-core 44.0 to 65.0.
enum class MkeyConfFlag : std::uint32_t {
    ResetSigAttr = 0x1,  ///< MLX5DV_MKEY_CONF_FLAG_RESET_SIG_ATTR
};
using MkeyConfFlags = rdmaflags::Flags<MkeyConfFlag>;

/// `mlx5dv_mkey_init_attr_flags`, in rdma-core 28.9 to 65.0.
enum class MkeyInitAttrFlag : std::uint32_t {
    Indirect = 0x1,  ///< MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT
    BlockSignature = 0x2,  ///< MLX5DV_MKEY_INIT_ATTR_FLAGS_BLOCK_SIGNATURE, in rdma-core 44.0 to 65.0
    Crypto = 0x4,  ///< MLX5DV_MKEY_INIT_ATTR_FLAGS_CRYPTO, in rdma-core 44.0 to 65.0
    UpdateTag = 0x8,  ///< MLX5DV_MKEY_INIT_ATTR_FLAGS_UPDATE_TAG, in rdma-core 44.0 to 65.0
    RemoteInvalidate = 0x10,  ///< MLX5DV_MKEY_INIT_ATTR_FLAGS_REMOTE_INVALIDATE, in rdma-core 44.0 to 65.0
};
using MkeyInitAttrFlags = rdmaflags::Flags<MkeyInitAttrFlag>;

/// `mlx5dv_obj_type`, in rdma-core 28.9 to 65.0.
enum class ObjType : std::uint64_t {
    Qp = 0x1,  ///< MLX5DV_OBJ_QP
    Cq = 0x2,  ///< MLX5DV_OBJ_CQ
    Srq = 0x4,  ///< MLX5DV_OBJ_SRQ
    Rwq = 0x8,  ///< MLX5DV_OBJ_RWQ
    Dm = 0x10,  ///< MLX5DV_OBJ_DM
    Ah = 0x20,  ///< MLX5DV_OBJ_AH
    Pd = 0x40,  ///< MLX5DV_OBJ_PD
    Devx = 0x80,  ///< MLX5DV_OBJ_DEVX, in rdma-core 54.0 to 65.0
};
using ObjTypes = rdmaflags::Flags<ObjType>;

/// `MLX5DV_PP_ALLOC_FLAGS_*`, in rdma-core 44.0 to 65.0.
enum class PpAllocFlag : std::uint32_t {
    DedicatedIndex = 0x1,  ///< MLX5DV_PP_ALLOC_FLAGS_DEDICATED_INDEX
};
using PpAllocFlags = rdmaflags::Flags<PpAllocFlag>;

/// `mlx5dv_qp_comp_mask`, in rdma-core 28.9 to 65.0.
enum class QpCompBit : std::uint64_t {
    UarMmapOffset = 0x1,  ///< MLX5DV_QP_MASK_UAR_MMAP_OFFSET
    RawQpHandles = 0x2,  ///< MLX5DV_QP_MASK_RAW_QP_HANDLES
    RawQpTirAddr = 0x4,  ///< MLX5DV_QP_MASK_RAW_QP_TIR_ADDR
};
using QpCompMask = rdmaflags::Flags<QpCompBit>;

/// `mlx5dv_qp_create_flags`, in rdma-core 28.9 to 65.0.
enum class QpCreateFlag : std::uint32_t {
    TunnelOffloads = 0x1,  ///< MLX5DV_QP_CREATE_TUNNEL_OFFLOADS
    TirAllowSelfLoopbackUc = 0x2,  ///< MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_UC
    TirAllowSelfLoopbackMc = 0x4,  ///< MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_MC
    DisableScatterToCqe = 0x8,  ///< MLX5DV_QP_CREATE_DISABLE_SCATTER_TO_CQE
    AllowScatterToCqe = 0x10,  ///< MLX5DV_QP_CREATE_ALLOW_SCATTER_TO_CQE
    PacketBasedCreditMode = 0x20,  ///< MLX5DV_QP_CREATE_PACKET_BASED_CREDIT_MODE
    SigPipelining = 0x40,  ///< MLX5DV_QP_CREATE_SIG_PIPELINING, in rdma-core 44.0 to 65.0
    OooDp = 0x80,  ///< MLX5DV_QP_CREATE_OOO_DP, in rdma-core 55.0 to 65.0
};
using QpCreateFlags = rdmaflags::Flags<QpCreateFlag>;

/// `mlx5dv_qp_create_send_ops_flags`, in rdma-core 28.9 to 65.0.
enum class QpCreateSendOpsFlag : std::uint64_t {
    ExWithMrInterleaved = 0x1,  ///< MLX5DV_QP_EX_WITH_MR_INTERLEAVED
    ExWithMrList = 0x2,  ///< MLX5DV_QP_EX_WITH_MR_LIST
    ExWithMkeyConfigure = 0x4,  ///< MLX5DV_QP_EX_WITH_MKEY_CONFIGURE, in rdma-core 44.0 to 65.0
    ExWithRawWqe = 0x8,  ///< MLX5DV_QP_EX_WITH_RAW_WQE, in rdma-core 44.0 to 65.0
    ExWithMemcpy = 0x10,  ///< MLX5DV_QP_EX_WITH_MEMCPY, in rdma-core 44.0 to 65.0
};
using QpCreateSendOpsFlags = rdmaflags::Flags<QpCreateSendOpsFlag>;

/// `mlx5dv_qp_init_attr_mask`, in rdma-core 28.9 to 65.0.
enum class QpInitAttrBit : std::uint64_t {
    QpCreateFlags = 0x1,  ///< MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS
    Dc = 0x2,  ///< MLX5DV_QP_INIT_ATTR_MASK_DC
    SendOpsFlags = 0x4,  ///< MLX5DV_QP_INIT_ATTR_MASK_SEND_OPS_FLAGS
    DciStreams = 0x8,  ///< MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS, in rdma-core 44.0 to 65.0
};
using QpInitAttrMask = rdmaflags::Flags<QpInitAttrBit>;

/// `MLX5DV_QUERY_PORT_*`, in rdma-core 44.0 to 65.0.
enum class QueryPortFlag : std::uint64_t {
    Vport = 0x1,  ///< MLX5DV_QUERY_PORT_VPORT
    VportVhcaId = 0x2,  ///< MLX5DV_QUERY_PORT_VPORT_VHCA_ID
    VportSteeringIcmRx = 0x4,  ///< MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_RX
    VportSteeringIcmTx = 0x8,  ///< MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_TX
    VportRegC0 = 0x10,  ///< MLX5DV_QUERY_PORT_VPORT_REG_C0
    EswOwnerVhcaId = 0x20,  ///< MLX5DV_QUERY_PORT_ESW_OWNER_VHCA_ID
};
using QueryPortFlags = rdmaflags::Flags<QueryPortFlag>;

/// `MLX5DV_REG_DMABUF_ACCESS_DATA_*`, in rdma-core 54.0 to 65.0.
enum class RegDmabufAccessDataFlag : std::uint32_t {
    Direct = 0x1,  ///< MLX5DV_REG_DMABUF_ACCESS_DATA_DIRECT
};
using RegDmabufAccessDataFlags = rdmaflags::Flags<RegDmabufAccessDataFlag>;

/// `mlx5dv_sched_elem_attr_flags`, in rdma-core 44.0 to 65.0.
enum class SchedElemAttrFlag : std::uint32_t {
    BwShare = 0x1,  ///< MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE
    MaxAvgBw = 0x2,  ///< MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW
};
using SchedElemAttrFlags = rdmaflags::Flags<SchedElemAttrFlag>;

/// `mlx5dv_sig_block_attr_flags`, in rdma-core 44.0 to 65.0.
enum class SigBlockAttrFlag : std::uint32_t {
    CopyMask = 0x1,  ///< MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK
};
using SigBlockAttrFlags = rdmaflags::Flags<SigBlockAttrFlag>;

/// `mlx5dv_sig_crc_type_caps`, in rdma-core 44.0 to 65.0.
enum class SigCrcTypeCap : std::uint16_t {
    Crc32 = 0x1,  ///< MLX5DV_SIG_CRC_TYPE_CAP_CRC32
    Crc32c = 0x2,  ///< MLX5DV_SIG_CRC_TYPE_CAP_CRC32C
    Crc64Xp10 = 0x4,  ///< MLX5DV_SIG_CRC_TYPE_CAP_CRC64_XP10
};
using SigCrcTypeCaps = rdmaflags::Flags<SigCrcTypeCap>;

/// `mlx5dv_sig_prot_caps`, in rdma-core 44.0 to 65.0.
enum class SigProtCap : std::uint32_t {
    T10dif = 0x1,  ///< MLX5DV_SIG_PROT_CAP_T10DIF
    Crc = 0x2,  ///< MLX5DV_SIG_PROT_CAP_CRC
};
using SigProtCaps = rdmaflags::Flags<SigProtCap>;

/// `mlx5dv_sig_t10dif_bg_caps`, in rdma-core 44.0 to 65.0.
enum class SigT10difBgCap : std::uint16_t {
    Crc = 0x1,  ///< MLX5DV_SIG_T10DIF_BG_CAP_CRC
    Csum = 0x2,  ///< MLX5DV_SIG_T10DIF_BG_CAP_CSUM
};
using SigT10difBgCaps = rdmaflags::Flags<SigT10difBgCap>;

/// `mlx5dv_sig_t10dif_flags`, in rdma-core 44.0 to 65.0.
enum class SigT10difFlag : std::uint16_t {
    RefRemap = 0x1,  ///< MLX5DV_SIG_T10DIF_FLAG_REF_REMAP
    AppEscape = 0x2,  ///< MLX5DV_SIG_T10DIF_FLAG_APP_ESCAPE
    AppRefEscape = 0x4,  ///< MLX5DV_SIG_T10DIF_FLAG_APP_REF_ESCAPE
};
using SigT10difFlags = rdmaflags::Flags<SigT10difFlag>;

/// `mlx5dv_srq_comp_mask`, in rdma-core 28.9 to 65.0.
enum class SrqCompBit : std::uint64_t {
    Srqn = 0x1,  ///< MLX5DV_SRQ_MASK_SRQN
};
using SrqCompMask = rdmaflags::Flags<SrqCompBit>;

/// `mlx5dv_sw_parsing_offloads`, in rdma-core 28.9 to 65.0.
enum class SwParsingOffload : std::uint32_t {
    Parsing = 0x1,  ///< MLX5DV_SW_PARSING
    Csum = 0x2,  ///< MLX5DV_SW_PARSING_CSUM
    Lso = 0x4,  ///< MLX5DV_SW_PARSING_LSO
};
using SwParsingOffloads = rdmaflags::Flags<SwParsingOffload>;

/// `mlx5dv_tunnel_offloads`, in rdma-core 28.9 to 65.0.
enum class TunnelOffload : std::uint32_t {
    RawPacketCapTunneledOffloadVxlan = 0x1,  ///< MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN
    RawPacketCapTunneledOffloadGre = 0x2,  ///< MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GRE
    RawPacketCapTunneledOffloadGeneve = 0x4,  ///< MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GENEVE
    RawPacketCapTunneledOffloadCwMplsOverGre = 0x8,  ///< MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_GRE
    RawPacketCapTunneledOffloadCwMplsOverUdp = 0x10,  ///< MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_UDP
};
using TunnelOffloads = rdmaflags::Flags<TunnelOffload>;

/// `MLX5DV_UAR_ALLOC_TYPE_*`, in rdma-core 44.0 to 65.0.
enum class UarAllocTypeFlag : std::uint32_t {
    Bf = 0x0,  ///< MLX5DV_UAR_ALLOC_TYPE_BF
    Nc = 0x1,  ///< MLX5DV_UAR_ALLOC_TYPE_NC
    NcDedicated = 0x80000000,  ///< MLX5DV_UAR_ALLOC_TYPE_NC_DEDICATED, in rdma-core 53.0 to 65.0
};
using UarAllocTypeFlags = rdmaflags::Flags<UarAllocTypeFlag>;

/// `MLX5DV_VAR_ALLOC_FLAG_*`, in rdma-core 63.1 to 65.0.
enum class VarAllocFlag : std::uint32_t {
    Tlp = 0x1,  ///< MLX5DV_VAR_ALLOC_FLAG_TLP
};
using VarAllocFlags = rdmaflags::Flags<VarAllocFlag>;

/// `mlx5dv_vfio_context_attr_flags`, in rdma-core 44.0 to 65.0.
enum class VfioContextAttrFlag : std::uint32_t {
    InitLinkDown = 0x1,  ///< MLX5DV_VFIO_CTX_FLAGS_INIT_LINK_DOWN
};
using VfioContextAttrFlags = rdmaflags::Flags<VfioContextAttrFlag>;

/// `mlx5dv_wq_init_attr_mask`, in rdma-core 28.9 to 65.0.
enum class WqInitAttrBit : std::uint64_t {
    StridingRq = 0x1,  ///< MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ
};
using WqInitAttrMask = rdmaflags::Flags<WqInitAttrBit>;

/// `MLX5_WQE_CTRL_*`, in rdma-core 28.9 to 65.0.
enum class WqeCtrlFlag : std::uint8_t {
    Solicited = 0x2,  ///< MLX5_WQE_CTRL_SOLICITED
    CqUpdate = 0x8,  ///< MLX5_WQE_CTRL_CQ_UPDATE
    InitiatorSmallFence = 0x20,  ///< MLX5_WQE_CTRL_INITIATOR_SMALL_FENCE
    Fence = 0x80,  ///< MLX5_WQE_CTRL_FENCE
};
using WqeCtrlFlags = rdmaflags::Flags<WqeCtrlFlag>;

}  // namespace rdmaflags::mlx5dv

namespace rdmaflags::detail {

template <class Lazy>
struct Description<mlx5dv::BlockSizeCap, Lazy> {
    static constexpr const char* name = "mlx5dv::BlockSizeCaps";
    static constexpr std::uint64_t tree = 0xb74ac70f;
    static constexpr Member members[5] = {
        {0x1, "Cap512", "MLX5DV_BLOCK_SIZE_CAP_512"},
        {0x2, "Cap520", "MLX5DV_BLOCK_SIZE_CAP_520"},
        {0x4, "Cap4048", "MLX5DV_BLOCK_SIZE_CAP_4048"},
        {0x8, "Cap4096", "MLX5DV_BLOCK_SIZE_CAP_4096"},
        {0x10, "Cap4160", "MLX5DV_BLOCK_SIZE_CAP_4160"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_BLOCK_SIZE_CAP_512);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_BLOCK_SIZE_CAP_520);
};

template <class Lazy>
struct Description<mlx5dv::ContextAttrCompBit, Lazy> {
    static constexpr const char* name = "mlx5dv::ContextAttrCompMask";
    static constexpr std::uint64_t tree = 0xe23f9d35;
    static constexpr Member members[1] = {
        {0x1, "FdArray", "MLX5DV_CONTEXT_ATTR_MASK_FD_ARRAY"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CONTEXT_ATTR_MASK_FD_ARRAY);
};

template <class Lazy>
struct Description<mlx5dv::ContextAttrFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::ContextAttrFlags";
    static constexpr std::uint64_t tree = 0x045a8308;
    static constexpr Member members[1] = {
        {0x1, "Devx", "MLX5DV_CONTEXT_FLAGS_DEVX"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CONTEXT_FLAGS_DEVX);
};

template <class Lazy>
struct Description<mlx5dv::ContextCompBit, Lazy> {
    static constexpr const char* name = "mlx5dv::ContextCompMask";
    static constexpr std::uint64_t tree = 0x03d64c65;
    static constexpr Member members[17] = {
        {0x1, "CqeCompresion", "MLX5DV_CONTEXT_MASK_CQE_COMPRESION"},
        {0x2, "Swp", "MLX5DV_CONTEXT_MASK_SWP"},
        {0x4, "StridingRq", "MLX5DV_CONTEXT_MASK_STRIDING_RQ"},
        {0x8, "TunnelOffloads", "MLX5DV_CONTEXT_MASK_TUNNEL_OFFLOADS"},
        {0x10, "DynBfregs", "MLX5DV_CONTEXT_MASK_DYN_BFREGS"},
        {0x20, "ClockInfoUpdate", "MLX5DV_CONTEXT_MASK_CLOCK_INFO_UPDATE"},
        {0x40, "FlowActionFlags", "MLX5DV_CONTEXT_MASK_FLOW_ACTION_FLAGS"},
        {0x80, "DcOdpCaps", "MLX5DV_CONTEXT_MASK_DC_ODP_CAPS"},
        {0x100, "HcaCoreClock", "MLX5DV_CONTEXT_MASK_HCA_CORE_CLOCK"},
        {0x200, "NumLagPorts", "MLX5DV_CONTEXT_MASK_NUM_LAG_PORTS"},
        {0x400, "SignatureOffload", "MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD"},
        {0x800, "DciStreams", "MLX5DV_CONTEXT_MASK_DCI_STREAMS"},
        {0x1000, "WrMemcpyLength", "MLX5DV_CONTEXT_MASK_WR_MEMCPY_LENGTH"},
        {0x2000, "CryptoOffload", "MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD"},
        {0x4000, "MaxDcRdAtom", "MLX5DV_CONTEXT_MASK_MAX_DC_RD_ATOM"},
        {0x8000, "RegC0", "MLX5DV_CONTEXT_MASK_REG_C0"},
        {0x10000, "OooRecvWrs", "MLX5DV_CONTEXT_MASK_OOO_RECV_WRS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CONTEXT_MASK_CQE_COMPRESION);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_CONTEXT_MASK_SWP);
};

template <class Lazy>
struct Description<mlx5dv::ContextFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::ContextFlags";
    static constexpr std::uint64_t tree = 0x991697be;
    static constexpr Member members[9] = {
        {0x1, "CqeV1", "MLX5DV_CONTEXT_FLAGS_CQE_V1"},
        {0x2, "Obsolete", "MLX5DV_CONTEXT_FLAGS_OBSOLETE"},
        {0x4, "MpwAllowed", "MLX5DV_CONTEXT_FLAGS_MPW_ALLOWED"},
        {0x8, "EnhancedMpw", "MLX5DV_CONTEXT_FLAGS_ENHANCED_MPW"},
        {0x10, "Cqe128bComp", "MLX5DV_CONTEXT_FLAGS_CQE_128B_COMP"},
        {0x20, "Cqe128bPad", "MLX5DV_CONTEXT_FLAGS_CQE_128B_PAD"},
        {0x40, "PacketBasedCreditMode", "MLX5DV_CONTEXT_FLAGS_PACKET_BASED_CREDIT_MODE"},
        {0x80, "RealTimeTs", "MLX5DV_CONTEXT_FLAGS_REAL_TIME_TS"},
        {0x100, "Blueflame", "MLX5DV_CONTEXT_FLAGS_BLUEFLAME"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CONTEXT_FLAGS_CQE_V1);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_CONTEXT_FLAGS_OBSOLETE);
};

template <class Lazy>
struct Description<mlx5dv::CqInitAttrFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::CqInitAttrFlags";
    static constexpr std::uint64_t tree = 0x8c9fce6e;
    static constexpr Member members[1] = {
        {0x1, "CqePad", "MLX5DV_CQ_INIT_ATTR_FLAGS_CQE_PAD"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CQ_INIT_ATTR_FLAGS_CQE_PAD);
};

template <class Lazy>
struct Description<mlx5dv::CqInitAttrBit, Lazy> {
    static constexpr const char* name = "mlx5dv::CqInitAttrMask";
    static constexpr std::uint64_t tree = 0x3c9f7e21;
    static constexpr Member members[3] = {
        {0x1, "CompressedCqe", "MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE"},
        {0x2, "Flags", "MLX5DV_CQ_INIT_ATTR_MASK_FLAGS"},
        {0x4, "CqeSize", "MLX5DV_CQ_INIT_ATTR_MASK_CQE_SIZE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_CQ_INIT_ATTR_MASK_FLAGS);
};

template <class Lazy>
struct Description<mlx5dv::CqeCompResFormat, Lazy> {
    static constexpr const char* name = "mlx5dv::CqeCompResFormats";
    static constexpr std::uint64_t tree = 0x922bbb86;
    static constexpr Member members[3] = {
        {0x1, "Hash", "MLX5DV_CQE_RES_FORMAT_HASH"},
        {0x2, "Csum", "MLX5DV_CQE_RES_FORMAT_CSUM"},
        {0x4, "CsumStridx", "MLX5DV_CQE_RES_FORMAT_CSUM_STRIDX"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CQE_RES_FORMAT_CSUM);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_CQE_RES_FORMAT_HASH);
};

template <class Lazy>
struct Description<mlx5dv::CryptoCapsFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::CryptoCapsFlags";
    static constexpr std::uint64_t tree = 0x62772919;
    static constexpr Member members[3] = {
        {0x1, "Crypto", "MLX5DV_CRYPTO_CAPS_CRYPTO"},
        {0x2, "WrappedCryptoOperational", "MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_OPERATIONAL"},
        {0x4, "WrappedCryptoGoingToCommissioning",
         "MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_GOING_TO_COMMISSIONING"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CRYPTO_CAPS_CRYPTO);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_OPERATIONAL);
};

template <class Lazy>
struct Description<mlx5dv::CryptoEnginesCap, Lazy> {
    static constexpr const char* name = "mlx5dv::CryptoEnginesCaps";
    static constexpr std::uint64_t tree = 0x81e8a093;
    static constexpr Member members[3] = {
        {0x1, "AesXts", "MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS"},
        {0x2, "AesXtsSingleBlock", "MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_SINGLE_BLOCK"},
        {0x4, "AesXtsMultiBlock", "MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_MULTI_BLOCK"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_SINGLE_BLOCK);
};

template <class Lazy>
struct Description<mlx5dv::CryptoWrappedImportMethodCap, Lazy> {
    static constexpr const char* name = "mlx5dv::CryptoWrappedImportMethodCaps";
    static constexpr std::uint64_t tree = 0xa81db5d4;
    static constexpr Member members[1] = {
        {0x1, "AesXts", "MLX5DV_CRYPTO_WRAPPED_IMPORT_METHOD_CAP_AES_XTS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_CRYPTO_WRAPPED_IMPORT_METHOD_CAP_AES_XTS);
};

template <class Lazy>
struct Description<mlx5dv::DekInitAttrBit, Lazy> {
    static constexpr const char* name = "mlx5dv::DekInitAttrMask";
    static constexpr std::uint64_t tree = 0x390c8687;
    static constexpr Member members[1] = {
        {0x1, "CryptoLogin", "MLX5DV_DEK_INIT_ATTR_CRYPTO_LOGIN"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_DEK_INIT_ATTR_CRYPTO_LOGIN);
};

template <class Lazy>
struct Description<mlx5dv::DevxCreateEventChannelFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::DevxCreateEventChannelFlags";
    static constexpr std::uint64_t tree = 0xfb1a4c2a;
    static constexpr Member members[1] = {
        {0x1, "OmitEvData", "MLX5DV_DEVX_CREATE_EVENT_CHANNEL_FLAGS_OMIT_EV_DATA"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5_IB_UAPI_DEVX_CR_EV_CH_FLAGS_OMIT_DATA);
};

template <class Lazy>
struct Description<mlx5dv::DevxUmemInBit, Lazy> {
    static constexpr const char* name = "mlx5dv::DevxUmemInMask";
    static constexpr std::uint64_t tree = 0x331010df;
    static constexpr Member members[1] = {
        {0x1, "Dmabuf", "MLX5DV_UMEM_MASK_DMABUF"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_UMEM_MASK_DMABUF);
};

template <class Lazy>
struct Description<mlx5dv::DmCompBit, Lazy> {
    static constexpr const char* name = "mlx5dv::DmCompMask";
    static constexpr std::uint64_t tree = 0x54b7b587;
    static constexpr Member members[1] = {
        {0x1, "RemoteVa", "MLX5DV_DM_MASK_REMOTE_VA"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_DM_MASK_REMOTE_VA);
};

template <class Lazy>
struct Description<mlx5dv::DrActionAsoCtFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::DrActionAsoCtFlags";
    static constexpr std::uint64_t tree = 0xfbee05ec;
    static constexpr Member members[2] = {
        {0x1, "AsoCtDirectionInitiator", "MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_INITIATOR"},
        {0x2, "AsoCtDirectionResponder", "MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_RESPONDER"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_INITIATOR);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_RESPONDER);
};

template <class Lazy>
struct Description<mlx5dv::DrActionAsoFirstHitFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::DrActionAsoFirstHitFlags";
    static constexpr std::uint64_t tree = 0xf7e4c49d;
    static constexpr Member members[1] = {
        {0x1, "AsoFirstHitSet", "MLX5DV_DR_ACTION_FLAGS_ASO_FIRST_HIT_SET"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_DR_ACTION_FLAGS_ASO_FIRST_HIT_SET);
};

template <class Lazy>
struct Description<mlx5dv::DrActionAsoFlowMeterFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::DrActionAsoFlowMeterFlags";
    static constexpr std::uint64_t tree = 0xb094409e;
    static constexpr Member members[4] = {
        {0x1, "AsoFlowMeterRed", "MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_RED"},
        {0x2, "AsoFlowMeterYellow", "MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_YELLOW"},
        {0x4, "AsoFlowMeterGreen", "MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_GREEN"},
        {0x8, "AsoFlowMeterUndefined", "MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_UNDEFINED"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_RED);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_YELLOW);
};

template <class Lazy>
struct Description<mlx5dv::DrActionFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::DrActionFlags";
    static constexpr std::uint64_t tree = 0x2fe9d602;
    static constexpr Member members[1] = {
        {0x1, "RootLevel", "MLX5DV_DR_ACTION_FLAGS_ROOT_LEVEL"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_DR_ACTION_FLAGS_ROOT_LEVEL);
};

template <class Lazy>
struct Description<mlx5dv::DrDomainSyncFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::DrDomainSyncFlags";
    static constexpr std::uint64_t tree = 0xb582185d;
    static constexpr Member members[3] = {
        {0x1, "Sw", "MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW"},
        {0x2, "Hw", "MLX5DV_DR_DOMAIN_SYNC_FLAGS_HW"},
        {0x4, "Mem", "MLX5DV_DR_DOMAIN_SYNC_FLAGS_MEM"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_DR_DOMAIN_SYNC_FLAGS_HW);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW);
};

template <class Lazy>
struct Description<mlx5dv::DrMatcherLayoutFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::DrMatcherLayoutFlags";
    static constexpr std::uint64_t tree = 0xc11ee20f;
    static constexpr Member members[2] = {
        {0x1, "Resizable", "MLX5DV_DR_MATCHER_LAYOUT_RESIZABLE"},
        {0x2, "NumRule", "MLX5DV_DR_MATCHER_LAYOUT_NUM_RULE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_DR_MATCHER_LAYOUT_NUM_RULE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_DR_MATCHER_LAYOUT_RESIZABLE);
};

template <class Lazy>
struct Description<mlx5dv::EthWqeFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::EthWqeFlags";
    static constexpr std::uint64_t tree = 0xb2b6ed25;
    static constexpr Member members[2] = {
        {0x40, "L3Csum", "MLX5_ETH_WQE_L3_CSUM"},
        {0x80, "L4Csum", "MLX5_ETH_WQE_L4_CSUM"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5_ETH_WQE_L3_CSUM);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5_ETH_WQE_L4_CSUM);
};

template <class Lazy>
struct Description<mlx5dv::FlowActionCapFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::FlowActionCapFlags";
    static constexpr std::uint64_t tree = 0x57ef4d51;
    static constexpr Member members[5] = {
        {0x1, "EspAesGcm", "MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM"},
        {0x2, "EspAesGcmReqMetadata", "MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_REQ_METADATA"},
        {0x4, "EspAesGcmSpiSteering", "MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_SPI_STEERING"},
        {0x8, "EspAesGcmFullOffload", "MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_FULL_OFFLOAD"},
        {0x10, "EspAesGcmTxIvIsEsn", "MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_TX_IV_IS_ESN"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_REQ_METADATA);
};

template <class Lazy>
struct Description<mlx5dv::FlowActionEspBit, Lazy> {
    static constexpr const char* name = "mlx5dv::FlowActionEspMask";
    static constexpr std::uint64_t tree = 0x2e97e021;
    static constexpr Member members[1] = {
        {0x1, "Flags", "MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS);
};

template <class Lazy>
struct Description<mlx5dv::FlowActionFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::FlowActionFlags";
    static constexpr std::uint64_t tree = 0x286e42d3;
    static constexpr Member members[1] = {
        {0x1, "RequireMetadata", "MLX5DV_FLOW_ACTION_FLAGS_REQUIRE_METADATA"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5_IB_UAPI_FLOW_ACTION_FLAGS_REQUIRE_METADATA);
};

template <class Lazy>
struct Description<mlx5dv::FlowMatcherAttrBit, Lazy> {
    static constexpr const char* name = "mlx5dv::FlowMatcherAttrMask";
    static constexpr std::uint64_t tree = 0x5a56965c;
    static constexpr Member members[2] = {
        {0x1, "FtType", "MLX5DV_FLOW_MATCHER_MASK_FT_TYPE"},
        {0x2, "IbPort", "MLX5DV_FLOW_MATCHER_MASK_IB_PORT"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_FLOW_MATCHER_MASK_FT_TYPE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_FLOW_MATCHER_MASK_IB_PORT);
};

template <class Lazy>
struct Description<mlx5dv::MkeyConfFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::MkeyConfFlags";
    static constexpr std::uint64_t tree = 0x295cb8ca;
    static constexpr Member members[1] = {
        {0x1, "ResetSigAttr", "MLX5DV_MKEY_CONF_FLAG_RESET_SIG_ATTR"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_MKEY_CONF_FLAG_RESET_SIG_ATTR);
};

template <class Lazy>
struct Description<mlx5dv::MkeyInitAttrFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::MkeyInitAttrFlags";
    static constexpr std::uint64_t tree = 0xef0ab5a9;
    static constexpr Member members[5] = {
        {0x1, "Indirect", "MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT"},
        {0x2, "BlockSignature", "MLX5DV_MKEY_INIT_ATTR_FLAGS_BLOCK_SIGNATURE"},
        {0x4, "Crypto", "MLX5DV_MKEY_INIT_ATTR_FLAGS_CRYPTO"},
        {0x8, "UpdateTag", "MLX5DV_MKEY_INIT_ATTR_FLAGS_UPDATE_TAG"},
        {0x10, "RemoteInvalidate", "MLX5DV_MKEY_INIT_ATTR_FLAGS_REMOTE_INVALIDATE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_MKEY_INIT_ATTR_FLAGS_BLOCK_SIGNATURE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT);
};

template <class Lazy>
struct Description<mlx5dv::ObjType, Lazy> {
    static constexpr const char* name = "mlx5dv::ObjTypes";
    static constexpr std::uint64_t tree = 0x67d22259;
    static constexpr Member members[8] = {
        {0x1, "Qp", "MLX5DV_OBJ_QP"},
        {0x2, "Cq", "MLX5DV_OBJ_CQ"},
        {0x4, "Srq", "MLX5DV_OBJ_SRQ"},
        {0x8, "Rwq", "MLX5DV_OBJ_RWQ"},
        {0x10, "Dm", "MLX5DV_OBJ_DM"},
        {0x20, "Ah", "MLX5DV_OBJ_AH"},
        {0x40, "Pd", "MLX5DV_OBJ_PD"},
        {0x80, "Devx", "MLX5DV_OBJ_DEVX"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_OBJ_CQ);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_OBJ_QP);
};

template <class Lazy>
struct Description<mlx5dv::PpAllocFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::PpAllocFlags";
    static constexpr std::uint64_t tree = 0x3a544cac;
    static constexpr Member members[1] = {
        {0x1, "DedicatedIndex", "MLX5DV_PP_ALLOC_FLAGS_DEDICATED_INDEX"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5_IB_UAPI_PP_ALLOC_FLAGS_DEDICATED_INDEX);
};

template <class Lazy>
struct Description<mlx5dv::QpCompBit, Lazy> {
    static constexpr const char* name = "mlx5dv::QpCompMask";
    static constexpr std::uint64_t tree = 0x6707e439;
    static constexpr Member members[3] = {
        {0x1, "UarMmapOffset", "MLX5DV_QP_MASK_UAR_MMAP_OFFSET"},
        {0x2, "RawQpHandles", "MLX5DV_QP_MASK_RAW_QP_HANDLES"},
        {0x4, "RawQpTirAddr", "MLX5DV_QP_MASK_RAW_QP_TIR_ADDR"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_QP_MASK_RAW_QP_HANDLES);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_QP_MASK_UAR_MMAP_OFFSET);
};

template <class Lazy>
struct Description<mlx5dv::QpCreateFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::QpCreateFlags";
    static constexpr std::uint64_t tree = 0x730afc8e;
    static constexpr Member members[8] = {
        {0x1, "TunnelOffloads", "MLX5DV_QP_CREATE_TUNNEL_OFFLOADS"},
        {0x2, "TirAllowSelfLoopbackUc", "MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_UC"},
        {0x4, "TirAllowSelfLoopbackMc", "MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_MC"},
        {0x8, "DisableScatterToCqe", "MLX5DV_QP_CREATE_DISABLE_SCATTER_TO_CQE"},
        {0x10, "AllowScatterToCqe", "MLX5DV_QP_CREATE_ALLOW_SCATTER_TO_CQE"},
        {0x20, "PacketBasedCreditMode", "MLX5DV_QP_CREATE_PACKET_BASED_CREDIT_MODE"},
        {0x40, "SigPipelining", "MLX5DV_QP_CREATE_SIG_PIPELINING"},
        {0x80, "OooDp", "MLX5DV_QP_CREATE_OOO_DP"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_UC);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_QP_CREATE_TUNNEL_OFFLOADS);
};

template <class Lazy>
struct Description<mlx5dv::QpCreateSendOpsFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::QpCreateSendOpsFlags";
    static constexpr std::uint64_t tree = 0x1485f0c6;
    static constexpr Member members[5] = {
        {0x1, "ExWithMrInterleaved", "MLX5DV_QP_EX_WITH_MR_INTERLEAVED"},
        {0x2, "ExWithMrList", "MLX5DV_QP_EX_WITH_MR_LIST"},
        {0x4, "ExWithMkeyConfigure", "MLX5DV_QP_EX_WITH_MKEY_CONFIGURE"},
        {0x8, "ExWithRawWqe", "MLX5DV_QP_EX_WITH_RAW_WQE"},
        {0x10, "ExWithMemcpy", "MLX5DV_QP_EX_WITH_MEMCPY"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_QP_EX_WITH_MR_INTERLEAVED);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_QP_EX_WITH_MR_LIST);
};

template <class Lazy>
struct Description<mlx5dv::QpInitAttrBit, Lazy> {
    static constexpr const char* name = "mlx5dv::QpInitAttrMask";
    static constexpr std::uint64_t tree = 0x09e50248;
    static constexpr Member members[4] = {
        {0x1, "QpCreateFlags", "MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS"},
        {0x2, "Dc", "MLX5DV_QP_INIT_ATTR_MASK_DC"},
        {0x4, "SendOpsFlags", "MLX5DV_QP_INIT_ATTR_MASK_SEND_OPS_FLAGS"},
        {0x8, "DciStreams", "MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_QP_INIT_ATTR_MASK_DC);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS);
};

template <class Lazy>
struct Description<mlx5dv::QueryPortFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::QueryPortFlags";
    static constexpr std::uint64_t tree = 0xd5b796a8;
    static constexpr Member members[6] = {
        {0x1, "Vport", "MLX5DV_QUERY_PORT_VPORT"},
        {0x2, "VportVhcaId", "MLX5DV_QUERY_PORT_VPORT_VHCA_ID"},
        {0x4, "VportSteeringIcmRx", "MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_RX"},
        {0x8, "VportSteeringIcmTx", "MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_TX"},
        {0x10, "VportRegC0", "MLX5DV_QUERY_PORT_VPORT_REG_C0"},
        {0x20, "EswOwnerVhcaId", "MLX5DV_QUERY_PORT_ESW_OWNER_VHCA_ID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5_IB_UAPI_QUERY_PORT_VPORT);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5_IB_UAPI_QUERY_PORT_VPORT_VHCA_ID);
};

template <class Lazy>
struct Description<mlx5dv::RegDmabufAccessDataFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::RegDmabufAccessDataFlags";
    static constexpr std::uint64_t tree = 0xd75931f6;
    static constexpr Member members[1] = {
        {0x1, "Direct", "MLX5DV_REG_DMABUF_ACCESS_DATA_DIRECT"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5_IB_UAPI_REG_DMABUF_ACCESS_DATA_DIRECT);
};

template <class Lazy>
struct Description<mlx5dv::SchedElemAttrFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::SchedElemAttrFlags";
    static constexpr std::uint64_t tree = 0xf4556dac;
    static constexpr Member members[2] = {
        {0x1, "BwShare", "MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE"},
        {0x2, "MaxAvgBw", "MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW);
};

template <class Lazy>
struct Description<mlx5dv::SigBlockAttrFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::SigBlockAttrFlags";
    static constexpr std::uint64_t tree = 0x02a68f2d;
    static constexpr Member members[1] = {
        {0x1, "CopyMask", "MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK);
};

template <class Lazy>
struct Description<mlx5dv::SigCrcTypeCap, Lazy> {
    static constexpr const char* name = "mlx5dv::SigCrcTypeCaps";
    static constexpr std::uint64_t tree = 0x43f82161;
    static constexpr Member members[3] = {
        {0x1, "Crc32", "MLX5DV_SIG_CRC_TYPE_CAP_CRC32"},
        {0x2, "Crc32c", "MLX5DV_SIG_CRC_TYPE_CAP_CRC32C"},
        {0x4, "Crc64Xp10", "MLX5DV_SIG_CRC_TYPE_CAP_CRC64_XP10"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_SIG_CRC_TYPE_CAP_CRC32);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_SIG_CRC_TYPE_CAP_CRC32C);
};

template <class Lazy>
struct Description<mlx5dv::SigProtCap, Lazy> {
    static constexpr const char* name = "mlx5dv::SigProtCaps";
    static constexpr std::uint64_t tree = 0x9d51a90b;
    static constexpr Member members[2] = {
        {0x1, "T10dif", "MLX5DV_SIG_PROT_CAP_T10DIF"},
        {0x2, "Crc", "MLX5DV_SIG_PROT_CAP_CRC"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_SIG_PROT_CAP_CRC);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_SIG_PROT_CAP_T10DIF);
};

template <class Lazy>
struct Description<mlx5dv::SigT10difBgCap, Lazy> {
    static constexpr const char* name = "mlx5dv::SigT10difBgCaps";
    static constexpr std::uint64_t tree = 0x6b732c27;
    static constexpr Member members[2] = {
        {0x1, "Crc", "MLX5DV_SIG_T10DIF_BG_CAP_CRC"},
        {0x2, "Csum", "MLX5DV_SIG_T10DIF_BG_CAP_CSUM"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_SIG_T10DIF_BG_CAP_CRC);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_SIG_T10DIF_BG_CAP_CSUM);
};

template <class Lazy>
struct Description<mlx5dv::SigT10difFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::SigT10difFlags";
    static constexpr std::uint64_t tree = 0x2938f5ee;
    static constexpr Member members[3] = {
        {0x1, "RefRemap", "MLX5DV_SIG_T10DIF_FLAG_REF_REMAP"},
        {0x2, "AppEscape", "MLX5DV_SIG_T10DIF_FLAG_APP_ESCAPE"},
        {0x4, "AppRefEscape", "MLX5DV_SIG_T10DIF_FLAG_APP_REF_ESCAPE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_SIG_T10DIF_FLAG_APP_ESCAPE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_SIG_T10DIF_FLAG_REF_REMAP);
};

template <class Lazy>
struct Description<mlx5dv::SrqCompBit, Lazy> {
    static constexpr const char* name = "mlx5dv::SrqCompMask";
    static constexpr std::uint64_t tree = 0x131d890d;
    static constexpr Member members[1] = {
        {0x1, "Srqn", "MLX5DV_SRQ_MASK_SRQN"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_SRQ_MASK_SRQN);
};

template <class Lazy>
struct Description<mlx5dv::SwParsingOffload, Lazy> {
    static constexpr const char* name = "mlx5dv::SwParsingOffloads";
    static constexpr std::uint64_t tree = 0x0844c046;
    static constexpr Member members[3] = {
        {0x1, "Parsing", "MLX5DV_SW_PARSING"},
        {0x2, "Csum", "MLX5DV_SW_PARSING_CSUM"},
        {0x4, "Lso", "MLX5DV_SW_PARSING_LSO"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_SW_PARSING);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_SW_PARSING_CSUM);
};

template <class Lazy>
struct Description<mlx5dv::TunnelOffload, Lazy> {
    static constexpr const char* name = "mlx5dv::TunnelOffloads";
    static constexpr std::uint64_t tree = 0x954023ea;
    static constexpr Member members[5] = {
        {0x1, "RawPacketCapTunneledOffloadVxlan", "MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN"},
        {0x2, "RawPacketCapTunneledOffloadGre", "MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GRE"},
        {0x4, "RawPacketCapTunneledOffloadGeneve", "MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GENEVE"},
        {0x8, "RawPacketCapTunneledOffloadCwMplsOverGre",
         "MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_GRE"},
        {0x10, "RawPacketCapTunneledOffloadCwMplsOverUdp",
         "MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_UDP"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GRE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN);
};

template <class Lazy>
struct Description<mlx5dv::UarAllocTypeFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::UarAllocTypeFlags";
    static constexpr std::uint64_t tree = 0x78bd8f40;
    static constexpr Member members[3] = {
        {0x0, "Bf", "MLX5DV_UAR_ALLOC_TYPE_BF"},
        {0x1, "Nc", "MLX5DV_UAR_ALLOC_TYPE_NC"},
        {0x80000000, "NcDedicated", "MLX5DV_UAR_ALLOC_TYPE_NC_DEDICATED"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5_IB_UAPI_UAR_ALLOC_TYPE_BF);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5_IB_UAPI_UAR_ALLOC_TYPE_NC);
};

template <class Lazy>
struct Description<mlx5dv::VarAllocFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::VarAllocFlags";
    static constexpr std::uint64_t tree = 0x986e3c1f;
    static constexpr Member members[1] = {
        {0x1, "Tlp", "MLX5DV_VAR_ALLOC_FLAG_TLP"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5_IB_UAPI_VAR_ALLOC_FLAG_TLP);
};

template <class Lazy>
struct Description<mlx5dv::VfioContextAttrFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::VfioContextAttrFlags";
    static constexpr std::uint64_t tree = 0xca3a8d66;
    static constexpr Member members[1] = {
        {0x1, "InitLinkDown", "MLX5DV_VFIO_CTX_FLAGS_INIT_LINK_DOWN"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_VFIO_CTX_FLAGS_INIT_LINK_DOWN);
};

template <class Lazy>
struct Description<mlx5dv::WqInitAttrBit, Lazy> {
    static constexpr const char* name = "mlx5dv::WqInitAttrMask";
    static constexpr std::uint64_t tree = 0xa39e5100;
    static constexpr Member members[1] = {
        {0x1, "StridingRq", "MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ);
};

template <class Lazy>
struct Description<mlx5dv::WqeCtrlFlag, Lazy> {
    static constexpr const char* name = "mlx5dv::WqeCtrlFlags";
    static constexpr std::uint64_t tree = 0xe22ff1e4;
    static constexpr Member members[4] = {
        {0x2, "Solicited", "MLX5_WQE_CTRL_SOLICITED"},
        {0x8, "CqUpdate", "MLX5_WQE_CTRL_CQ_UPDATE"},
        {0x20, "InitiatorSmallFence", "MLX5_WQE_CTRL_INITIATOR_SMALL_FENCE"},
        {0x80, "Fence", "MLX5_WQE_CTRL_FENCE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::MLX5_WQE_CTRL_CQ_UPDATE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::MLX5_WQE_CTRL_SOLICITED);
};

}  // namespace rdmaflags::detail

#include <rdmaflags/mlx5dv/detail/flags_shield.hpp>  // Brings them back.
