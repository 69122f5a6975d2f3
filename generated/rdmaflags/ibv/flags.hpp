// Written by rdmaflags generate, as rdmaflags/ibv/flags.hpp. Do not edit.
// The flag sets of ibv (rdma-core 28.9 to 65.0). No C header is needed.
#pragma once

#include <rdmaflags/flags.hpp>

#include <rdmaflags/ibv/detail/flags_shield.hpp>  // Puts macros aside.

#if !defined(RDMAFLAGS_DETAIL_CORE) || RDMAFLAGS_DETAIL_CORE != 102
#pragma GCC dependency "these headers need the core of rdmaflags 1.2; run rdmaflags generate again"
#endif

namespace rdmaflags::ibv {

RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS();

/// `ibv_access_flags`, in rdma-core 28.9 to 65.0.
enum class AccessFlag : std::uint32_t {
    LocalWrite = 0x1,  ///< IBV_ACCESS_LOCAL_WRITE
    RemoteWrite = 0x2,  ///< IBV_ACCESS_REMOTE_WRITE
    RemoteRead = 0x4,  ///< IBV_ACCESS_REMOTE_READ
    RemoteAtomic = 0x8,  ///< IBV_ACCESS_REMOTE_ATOMIC
    MwBind = 0x10,  ///< IBV_ACCESS_MW_BIND
    ZeroBased = 0x20,  ///< IBV_ACCESS_ZERO_BASED
    OnDemand = 0x40,  ///< IBV_ACCESS_ON_DEMAND
    Hugetlb = 0x80,  ///< IBV_ACCESS_HUGETLB
    FlushGlobal = 0x100,  ///< IBV_ACCESS_FLUSH_GLOBAL, in rdma-core 53.0 to 65.0
    FlushPersistent = 0x200,  ///< IBV_ACCESS_FLUSH_PERSISTENT, in rdma-core 53.0 to 65.0
    RelaxedOrdering = 0x100000,  ///< IBV_ACCESS_RELAXED_ORDERING
};
using AccessFlags = rdmaflags::Flags<AccessFlag>;

/// `IBV_ADVISE_MR_FLAG_*`, in rdma-core 28.9 to 65.0.
enum class AdviseMrFlag : std::uint32_t {
    Flush = 0x1,  ///< IBV_ADVISE_MR_FLAG_FLUSH
};
using AdviseMrFlags = rdmaflags::Flags<AdviseMrFlag>;

/// `ibv_cq_attr_mask`, in rdma-core 28.9 to 65.0.
enum class CqAttrBit : std::uint32_t {
    Moderate = 0x1,  ///< IBV_CQ_ATTR_MODERATE
};
using CqAttrMask = rdmaflags::Flags<CqAttrBit>;

/// `ibv_cq_init_attr_mask`, in rdma-core 28.9 to 65.0.
enum class CqInitAttrBit : std::uint32_t {
    Flags = 0x1,  ///< IBV_CQ_INIT_ATTR_MASK_FLAGS
    Pd = 0x2,  ///< IBV_CQ_INIT_ATTR_MASK_PD, in rdma-core 44.0 to 65.0
};
using CqInitAttrMask = rdmaflags::Flags<CqInitAttrBit>;

/// `ibv_create_cq_attr_flags`, in rdma-core 28.9 to 65.0.
enum class CreateCqAttrFlag : std::uint32_t {
    SingleThreaded = 0x1,  ///< IBV_CREATE_CQ_ATTR_SINGLE_THREADED
    IgnoreOverrun = 0x2,  ///< IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN
};
using CreateCqAttrFlags = rdmaflags::Flags<CreateCqAttrFlag>;

/// `ibv_create_cq_wc_flags`, in rdma-core 28.9 to 65.0.
enum class CreateCqWcFlag : std::uint64_t {
    ByteLen = 0x1,  ///< IBV_WC_EX_WITH_BYTE_LEN
    Imm = 0x2,  ///< IBV_WC_EX_WITH_IMM
    QpNum = 0x4,  ///< IBV_WC_EX_WITH_QP_NUM
    SrcQp = 0x8,  ///< IBV_WC_EX_WITH_SRC_QP
    Slid = 0x10,  ///< IBV_WC_EX_WITH_SLID
    Sl = 0x20,  ///< IBV_WC_EX_WITH_SL
    DlidPathBits = 0x40,  ///< IBV_WC_EX_WITH_DLID_PATH_BITS
    CompletionTimestamp = 0x80,  ///< IBV_WC_EX_WITH_COMPLETION_TIMESTAMP
    Cvlan = 0x100,  ///< IBV_WC_EX_WITH_CVLAN
    FlowTag = 0x200,  ///< IBV_WC_EX_WITH_FLOW_TAG
    TmInfo = 0x400,  ///< IBV_WC_EX_WITH_TM_INFO
    CompletionTimestampWallclock = 0x800,  ///< IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK
    StandardFlags = 0x7f,  ///< IBV_WC_STANDARD_FLAGS
};
using CreateCqWcFlags = rdmaflags::Flags<CreateCqWcFlag>;

/// `ibv_device_cap_flags`, in rdma-core 28.9 to 65.0.
enum class DeviceCapFlag : std::uint64_t {
    ResizeMaxWr = 0x1,  ///< IBV_DEVICE_RESIZE_MAX_WR
    BadPkeyCntr = 0x2,  ///< IBV_DEVICE_BAD_PKEY_CNTR
    BadQkeyCntr = 0x4,  ///< IBV_DEVICE_BAD_QKEY_CNTR
    RawMulti = 0x8,  ///< IBV_DEVICE_RAW_MULTI
    AutoPathMig = 0x10,  ///< IBV_DEVICE_AUTO_PATH_MIG
    ChangePhyPort = 0x20,  ///< IBV_DEVICE_CHANGE_PHY_PORT
    UdAvPortEnforce = 0x40,  ///< IBV_DEVICE_UD_AV_PORT_ENFORCE
    CurrQpStateMod = 0x80,  ///< IBV_DEVICE_CURR_QP_STATE_MOD
    ShutdownPort = 0x100,  ///< IBV_DEVICE_SHUTDOWN_PORT
    InitType = 0x200,  ///< IBV_DEVICE_INIT_TYPE
    PortActiveEvent = 0x400,  ///< IBV_DEVICE_PORT_ACTIVE_EVENT
    SysImageGuid = 0x800,  ///< IBV_DEVICE_SYS_IMAGE_GUID
    RcRnrNakGen = 0x1000,  ///< IBV_DEVICE_RC_RNR_NAK_GEN
    SrqResize = 0x2000,  ///< IBV_DEVICE_SRQ_RESIZE
    NNotifyCq = 0x4000,  ///< IBV_DEVICE_N_NOTIFY_CQ
    MemWindow = 0x20000,  ///< IBV_DEVICE_MEM_WINDOW
    UdIpCsum = 0x40000,  ///< IBV_DEVICE_UD_IP_CSUM
    Xrc = 0x100000,  ///< IBV_DEVICE_XRC
    MemMgtExtensions = 0x200000,  ///< IBV_DEVICE_MEM_MGT_EXTENSIONS
    MemWindowType2a = 0x800000,  ///< IBV_DEVICE_MEM_WINDOW_TYPE_2A
    MemWindowType2b = 0x1000000,  ///< IBV_DEVICE_MEM_WINDOW_TYPE_2B
    RcIpCsum = 0x2000000,  ///< IBV_DEVICE_RC_IP_CSUM
    RawIpCsum = 0x4000000,  ///< IBV_DEVICE_RAW_IP_CSUM
    ManagedFlowSteering = 0x20000000,  ///< IBV_DEVICE_MANAGED_FLOW_STEERING
    RawScatterFcs = 0x400000000,  ///< IBV_DEVICE_RAW_SCATTER_FCS
    PciWriteEndPadding = 0x1000000000,  ///< IBV_DEVICE_PCI_WRITE_END_PADDING
    CcDmaBounce = 0x20000000000,  ///< IBV_DEVICE_CC_DMA_BOUNCE, in rdma-core 64.0 to 65.0
};
using DeviceCapFlags = rdmaflags::Flags<DeviceCapFlag>;

/// `ibv_dm_mask`, in rdma-core 44.0 to 65.0.
enum class DmBit : std::uint32_t {
    Handle = 0x1,  ///< IBV_DM_MASK_HANDLE
};
using DmMask = rdmaflags::Flags<DmBit>;

/// `ibv_dmah_init_attr_mask`, in rdma-core 59.0 to 65.0.
enum class DmahInitAttrBit : std::uint32_t {
    CpuId = 0x1,  ///< IBV_DMAH_INIT_ATTR_MASK_CPU_ID
    Ph = 0x2,  ///< IBV_DMAH_INIT_ATTR_MASK_PH
    TphMemType = 0x4,  ///< IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE
};
using DmahInitAttrMask = rdmaflags::Flags<DmahInitAttrBit>;

/// `IBV_FLOW_ACTION_ESP_FLAGS_*`, in rdma-core 28.9 to 65.0.
enum class FlowActionEspFlag : std::uint32_t {
    Decrypt = 0x0,  ///< IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT
    InlineCrypto = 0x0,  ///< IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO
    Tunnel = 0x0,  ///< IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL
    FullOffload = 0x1,  ///< IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD
    Transport = 0x2,  ///< IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT
    Encrypt = 0x4,  ///< IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT
    EsnNewWindow = 0x8,  ///< IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW
};
using FlowActionEspFlags = rdmaflags::Flags<FlowActionEspFlag>;

/// `ibv_flow_action_esp_mask`, in rdma-core 28.9 to 65.0.
enum class FlowActionEspBit : std::uint32_t {
    Esn = 0x1,  ///< IBV_FLOW_ACTION_ESP_MASK_ESN
};
using FlowActionEspMask = rdmaflags::Flags<FlowActionEspBit>;

/// `ibv_flow_flags`, in rdma-core 28.9 to 65.0.
enum class FlowFlag : std::uint32_t {
    AllowLoopBack = 0x1,  ///< IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK, in rdma-core 28.9
    DontTrap = 0x2,  ///< IBV_FLOW_ATTR_FLAGS_DONT_TRAP
    Egress = 0x4,  ///< IBV_FLOW_ATTR_FLAGS_EGRESS
};
using FlowFlags = rdmaflags::Flags<FlowFlag>;

/// `ibv_mr_init_attr_mask`, in rdma-core 59.0 to 65.0.
enum class MrInitAttrBit : std::uint64_t {
    Iova = 0x1,  ///< IBV_REG_MR_MASK_IOVA
    Addr = 0x2,  ///< IBV_REG_MR_MASK_ADDR
    Fd = 0x4,  ///< IBV_REG_MR_MASK_FD
    FdOffset = 0x8,  ///< IBV_REG_MR_MASK_FD_OFFSET
    Dmah = 0x10,  ///< IBV_REG_MR_MASK_DMAH
    Buf = 0x20,  ///< IBV_REG_MR_MASK_BUF, in rdma-core 64.0 to 65.0
};
using MrInitAttrMask = rdmaflags::Flags<MrInitAttrBit>;

/// `ibv_odp_general_caps`, in rdma-core 28.9 to 65.0.
enum class OdpGeneralCap : std::uint64_t {
    Support = 0x1,  ///< IBV_ODP_SUPPORT
    SupportImplicit = 0x2,  ///< IBV_ODP_SUPPORT_IMPLICIT
};
using OdpGeneralCaps = rdmaflags::Flags<OdpGeneralCap>;

/// `ibv_odp_transport_cap_bits`, in rdma-core 28.9 to 65.0.
enum class OdpTransportCapBit : std::uint32_t {
    Send = 0x1,  ///< IBV_ODP_SUPPORT_SEND
    Recv = 0x2,  ///< IBV_ODP_SUPPORT_RECV
    Write = 0x4,  ///< IBV_ODP_SUPPORT_WRITE
    Read = 0x8,  ///< IBV_ODP_SUPPORT_READ
    Atomic = 0x10,  ///< IBV_ODP_SUPPORT_ATOMIC
    SrqRecv = 0x20,  ///< IBV_ODP_SUPPORT_SRQ_RECV
    Flush = 0x40,  ///< IBV_ODP_SUPPORT_FLUSH, in rdma-core 59.0 to 65.0
    AtomicWrite = 0x80,  ///< IBV_ODP_SUPPORT_ATOMIC_WRITE, in rdma-core 59.0 to 65.0
};
using OdpTransportCapBits = rdmaflags::Flags<OdpTransportCapBit>;

/// `ibv_ops_flags`, in rdma-core 28.9 to 65.0.
enum class OpsFlag : std::uint32_t {
    Signaled = 0x1,  ///< IBV_OPS_SIGNALED
    TmSync = 0x2,  ///< IBV_OPS_TM_SYNC
};
using OpsFlags = rdmaflags::Flags<OpsFlag>;

/// `ibv_parent_domain_init_attr_mask`, in rdma-core 28.9 to 65.0.
enum class ParentDomainInitAttrBit : std::uint32_t {
    Allocators = 0x1,  ///< IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS
    PdContext = 0x2,  ///< IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT
    AllowCcUnprotectedAlloc = 0x4,  ///< IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC, in rdma-core 64.0 to 65.0
};
using ParentDomainInitAttrMask = rdmaflags::Flags<ParentDomainInitAttrBit>;

/// `ibv_pci_atomic_op_size`, in rdma-core 28.9 to 65.0.
enum class PciAtomicOpSize : std::uint16_t {
    Operation4ByteSizeSup = 0x1,  ///< IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP
    Operation8ByteSizeSup = 0x2,  ///< IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP
    Operation16ByteSizeSup = 0x4,  ///< IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP
};
using PciAtomicOpSizes = rdmaflags::Flags<PciAtomicOpSize>;

/// `ibv_placement_type`, in rdma-core 53.0 to 65.0.
enum class PlacementType : std::uint32_t {
    FlushGlobal = 0x1,  ///< IBV_FLUSH_GLOBAL
    FlushPersistent = 0x2,  ///< IBV_FLUSH_PERSISTENT
};
using PlacementTypes = rdmaflags::Flags<PlacementType>;

/// `ibv_port_cap_flags`, in rdma-core 28.9 to 65.0.
enum class PortCapFlag : std::uint32_t {
    Sm = 0x2,  ///< IBV_PORT_SM
    NoticeSup = 0x4,  ///< IBV_PORT_NOTICE_SUP
    TrapSup = 0x8,  ///< IBV_PORT_TRAP_SUP
    OptIpdSup = 0x10,  ///< IBV_PORT_OPT_IPD_SUP
    AutoMigrSup = 0x20,  ///< IBV_PORT_AUTO_MIGR_SUP
    SlMapSup = 0x40,  ///< IBV_PORT_SL_MAP_SUP
    MkeyNvram = 0x80,  ///< IBV_PORT_MKEY_NVRAM
    PkeyNvram = 0x100,  ///< IBV_PORT_PKEY_NVRAM
    LedInfoSup = 0x200,  ///< IBV_PORT_LED_INFO_SUP
    SysImageGuidSup = 0x800,  ///< IBV_PORT_SYS_IMAGE_GUID_SUP
    PkeySwExtPortTrapSup = 0x1000,  ///< IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP
    ExtendedSpeedsSup = 0x4000,  ///< IBV_PORT_EXTENDED_SPEEDS_SUP
    CapMask2Sup = 0x8000,  ///< IBV_PORT_CAP_MASK2_SUP
    CmSup = 0x10000,  ///< IBV_PORT_CM_SUP
    SnmpTunnelSup = 0x20000,  ///< IBV_PORT_SNMP_TUNNEL_SUP
    ReinitSup = 0x40000,  ///< IBV_PORT_REINIT_SUP
    DeviceMgmtSup = 0x80000,  ///< IBV_PORT_DEVICE_MGMT_SUP
    VendorClassSup = 0x100000,  ///< IBV_PORT_VENDOR_CLASS_SUP
    DrNoticeSup = 0x200000,  ///< IBV_PORT_DR_NOTICE_SUP
    CapMaskNoticeSup = 0x400000,  ///< IBV_PORT_CAP_MASK_NOTICE_SUP
    BootMgmtSup = 0x800000,  ///< IBV_PORT_BOOT_MGMT_SUP
    LinkLatencySup = 0x1000000,  ///< IBV_PORT_LINK_LATENCY_SUP
    ClientRegSup = 0x2000000,  ///< IBV_PORT_CLIENT_REG_SUP
    IpBasedGids = 0x4000000,  ///< IBV_PORT_IP_BASED_GIDS
};
using PortCapFlags = rdmaflags::Flags<PortCapFlag>;

/// `ibv_port_cap_flags2`, in rdma-core 28.9 to 65.0.
enum class PortCapFlag2 : std::uint16_t {
    SetNodeDescSup = 0x1,  ///< IBV_PORT_SET_NODE_DESC_SUP
    InfoExtSup = 0x2,  ///< IBV_PORT_INFO_EXT_SUP
    VirtSup = 0x4,  ///< IBV_PORT_VIRT_SUP
    SwitchPortStateTableSup = 0x8,  ///< IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP
    LinkWidth2xSup = 0x10,  ///< IBV_PORT_LINK_WIDTH_2X_SUP
    LinkSpeedHdrSup = 0x20,  ///< IBV_PORT_LINK_SPEED_HDR_SUP
    LinkSpeedNdrSup = 0x400,  ///< IBV_PORT_LINK_SPEED_NDR_SUP, in rdma-core 44.0 to 65.0
    LinkSpeedXdrSup = 0x1000,  ///< IBV_PORT_LINK_SPEED_XDR_SUP, in rdma-core 53.0 to 65.0
};
using PortCapFlags2 = rdmaflags::Flags<PortCapFlag2>;

/// `ibv_qp_attach_comp_cntr_op`, in rdma-core 65.0.
enum class QpAttachCompCntrOp : std::uint32_t {
    Send = 0x1,  ///< IBV_QP_ATTACH_COMP_CNTR_OP_SEND
    Recv = 0x2,  ///< IBV_QP_ATTACH_COMP_CNTR_OP_RECV
    RdmaRead = 0x4,  ///< IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ
    RemoteRdmaRead = 0x8,  ///< IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ
    RdmaWrite = 0x10,  ///< IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE
    RemoteRdmaWrite = 0x20,  ///< IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE
};
using QpAttachCompCntrOps = rdmaflags::Flags<QpAttachCompCntrOp>;

/// `ibv_qp_attr_mask`, in rdma-core 28.9 to 65.0.
enum class QpAttrBit : std::uint32_t {
    State = 0x1,  ///< IBV_QP_STATE
    CurState = 0x2,  ///< IBV_QP_CUR_STATE
    EnSqdAsyncNotify = 0x4,  ///< IBV_QP_EN_SQD_ASYNC_NOTIFY
    AccessFlags = 0x8,  ///< IBV_QP_ACCESS_FLAGS
    PkeyIndex = 0x10,  ///< IBV_QP_PKEY_INDEX
    Port = 0x20,  ///< IBV_QP_PORT
    Qkey = 0x40,  ///< IBV_QP_QKEY
    Av = 0x80,  ///< IBV_QP_AV
    PathMtu = 0x100,  ///< IBV_QP_PATH_MTU
    Timeout = 0x200,  ///< IBV_QP_TIMEOUT
    RetryCnt = 0x400,  ///< IBV_QP_RETRY_CNT
    RnrRetry = 0x800,  ///< IBV_QP_RNR_RETRY
    RqPsn = 0x1000,  ///< IBV_QP_RQ_PSN
    MaxQpRdAtomic = 0x2000,  ///< IBV_QP_MAX_QP_RD_ATOMIC
    AltPath = 0x4000,  ///< IBV_QP_ALT_PATH
    MinRnrTimer = 0x8000,  ///< IBV_QP_MIN_RNR_TIMER
    SqPsn = 0x10000,  ///< IBV_QP_SQ_PSN
    MaxDestRdAtomic = 0x20000,  ///< IBV_QP_MAX_DEST_RD_ATOMIC
    PathMigState = 0x40000,  ///< IBV_QP_PATH_MIG_STATE
    Cap = 0x80000,  ///< IBV_QP_CAP
    DestQpn = 0x100000,  ///< IBV_QP_DEST_QPN
    RateLimit = 0x2000000,  ///< IBV_QP_RATE_LIMIT
};
using QpAttrMask = rdmaflags::Flags<QpAttrBit>;

/// `ibv_qp_create_flags`, in rdma-core 28.9 to 65.0.
enum class QpCreateFlag : std::uint32_t {
    BlockSelfMcastLb = 0x2,  ///< IBV_QP_CREATE_BLOCK_SELF_MCAST_LB
    ScatterFcs = 0x100,  ///< IBV_QP_CREATE_SCATTER_FCS
    CvlanStripping = 0x200,  ///< IBV_QP_CREATE_CVLAN_STRIPPING
    SourceQpn = 0x400,  ///< IBV_QP_CREATE_SOURCE_QPN
    PciWriteEndPadding = 0x800,  ///< IBV_QP_CREATE_PCI_WRITE_END_PADDING
};
using QpCreateFlags = rdmaflags::Flags<QpCreateFlag>;

/// `ibv_qp_create_send_ops_flags`, in rdma-core 28.9 to 65.0.
enum class QpCreateSendOpsFlag : std::uint64_t {
    RdmaWrite = 0x1,  ///< IBV_QP_EX_WITH_RDMA_WRITE
    RdmaWriteWithImm = 0x2,  ///< IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM
    Send = 0x4,  ///< IBV_QP_EX_WITH_SEND
    SendWithImm = 0x8,  ///< IBV_QP_EX_WITH_SEND_WITH_IMM
    RdmaRead = 0x10,  ///< IBV_QP_EX_WITH_RDMA_READ
    AtomicCmpAndSwp = 0x20,  ///< IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP
    AtomicFetchAndAdd = 0x40,  ///< IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD
    LocalInv = 0x80,  ///< IBV_QP_EX_WITH_LOCAL_INV
    BindMw = 0x100,  ///< IBV_QP_EX_WITH_BIND_MW
    SendWithInv = 0x200,  ///< IBV_QP_EX_WITH_SEND_WITH_INV
    Tso = 0x400,  ///< IBV_QP_EX_WITH_TSO
    Flush = 0x800,  ///< IBV_QP_EX_WITH_FLUSH, in rdma-core 53.0 to 65.0
    AtomicWrite = 0x1000,  ///< IBV_QP_EX_WITH_ATOMIC_WRITE, in rdma-core 44.0 to 65.0
};
using QpCreateSendOpsFlags = rdmaflags::Flags<QpCreateSendOpsFlag>;

/// `ibv_qp_init_attr_mask`, in rdma-core 28.9 to 65.0.
enum class QpInitAttrBit : std::uint32_t {
    Pd = 0x1,  ///< IBV_QP_INIT_ATTR_PD
    Xrcd = 0x2,  ///< IBV_QP_INIT_ATTR_XRCD
    CreateFlags = 0x4,  ///< IBV_QP_INIT_ATTR_CREATE_FLAGS
    MaxTsoHeader = 0x8,  ///< IBV_QP_INIT_ATTR_MAX_TSO_HEADER
    IndTable = 0x10,  ///< IBV_QP_INIT_ATTR_IND_TABLE
    RxHash = 0x20,  ///< IBV_QP_INIT_ATTR_RX_HASH
    SendOpsFlags = 0x40,  ///< IBV_QP_INIT_ATTR_SEND_OPS_FLAGS
};
using QpInitAttrMask = rdmaflags::Flags<QpInitAttrBit>;

/// `ibv_qp_open_attr_mask`, in rdma-core 28.9 to 65.0.
enum class QpOpenAttrBit : std::uint32_t {
    Num = 0x1,  ///< IBV_QP_OPEN_ATTR_NUM
    Xrcd = 0x2,  ///< IBV_QP_OPEN_ATTR_XRCD
    Context = 0x4,  ///< IBV_QP_OPEN_ATTR_CONTEXT
    Type = 0x8,  ///< IBV_QP_OPEN_ATTR_TYPE
};
using QpOpenAttrMask = rdmaflags::Flags<QpOpenAttrBit>;

/// `ibv_qp_type`, in rdma-core 28.9 to 65.0. C has the bits' numbers.
enum class QpType : std::uint32_t {
    Rc = 0x4,  ///< IBV_QPT_RC
    Uc = 0x8,  ///< IBV_QPT_UC
    Ud = 0x10,  ///< IBV_QPT_UD
    RawPacket = 0x100,  ///< IBV_QPT_RAW_PACKET
    XrcSend = 0x200,  ///< IBV_QPT_XRC_SEND
    XrcRecv = 0x400,  ///< IBV_QPT_XRC_RECV
};
using QpTypes = rdmaflags::Flags<QpType>;

/// `IBV_QPF_*`, in rdma-core 28.9 to 65.0.
enum class QueryPortFlag : std::uint8_t {
    GrhRequired = 0x1,  ///< IBV_QPF_GRH_REQUIRED
};
using QueryPortFlags = rdmaflags::Flags<QueryPortFlag>;

/// `ibv_query_qp_data_in_order_caps`, in rdma-core 53.0 to 65.0.
enum class QueryQpDataInOrderCap : std::uint32_t {
    WholeMsg = 0x1,  ///< IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG
    Aligned128Bytes = 0x2,  ///< IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES
};
using QueryQpDataInOrderCaps = rdmaflags::Flags<QueryQpDataInOrderCap>;

/// `ibv_query_qp_data_in_order_flags`, in rdma-core 53.0 to 65.0.
enum class QueryQpDataInOrderFlag : std::uint32_t {
    ReturnCaps = 0x1,  ///< IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS
    DeviceOnly = 0x2,  ///< IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY, in rdma-core 60.0 to 65.0
};
using QueryQpDataInOrderFlags = rdmaflags::Flags<QueryQpDataInOrderFlag>;

/// `ibv_raw_packet_caps`, in rdma-core 28.9 to 65.0.
enum class RawPacketCap : std::uint32_t {
    CvlanStripping = 0x1,  ///< IBV_RAW_PACKET_CAP_CVLAN_STRIPPING
    ScatterFcs = 0x2,  ///< IBV_RAW_PACKET_CAP_SCATTER_FCS
    IpCsum = 0x4,  ///< IBV_RAW_PACKET_CAP_IP_CSUM
    DelayDrop = 0x8,  ///< IBV_RAW_PACKET_CAP_DELAY_DROP
};
using RawPacketCaps = rdmaflags::Flags<RawPacketCap>;

/// `ibv_read_counters_flags`, in rdma-core 28.9 to 65.0.
enum class ReadCountersFlag : std::uint32_t {
    AttrPreferCached = 0x1,  ///< IBV_READ_COUNTERS_ATTR_PREFER_CACHED
};
using ReadCountersFlags = rdmaflags::Flags<ReadCountersFlag>;

/// `ibv_rereg_mr_flags`, in rdma-core 28.9 to 65.0.
enum class ReregMrFlag : std::uint32_t {
    ChangeTranslation = 0x1,  ///< IBV_REREG_MR_CHANGE_TRANSLATION
    ChangePd = 0x2,  ///< IBV_REREG_MR_CHANGE_PD
    ChangeAccess = 0x4,  ///< IBV_REREG_MR_CHANGE_ACCESS
    KeepValid = 0x8,  ///< IBV_REREG_MR_KEEP_VALID, in rdma-core 28.9
};
using ReregMrFlags = rdmaflags::Flags<ReregMrFlag>;

/// `ibv_rx_hash_fields`, in rdma-core 28.9 to 65.0.
enum class RxHashField : std::uint64_t {
    SrcIpv4 = 0x1,  ///< IBV_RX_HASH_SRC_IPV4
    DstIpv4 = 0x2,  ///< IBV_RX_HASH_DST_IPV4
    SrcIpv6 = 0x4,  ///< IBV_RX_HASH_SRC_IPV6
    DstIpv6 = 0x8,  ///< IBV_RX_HASH_DST_IPV6
    SrcPortTcp = 0x10,  ///< IBV_RX_HASH_SRC_PORT_TCP
    DstPortTcp = 0x20,  ///< IBV_RX_HASH_DST_PORT_TCP
    SrcPortUdp = 0x40,  ///< IBV_RX_HASH_SRC_PORT_UDP
    DstPortUdp = 0x80,  ///< IBV_RX_HASH_DST_PORT_UDP
    IpsecSpi = 0x100,  ///< IBV_RX_HASH_IPSEC_SPI
    Inner = 0x80000000,  ///< IBV_RX_HASH_INNER
};
using RxHashFields = rdmaflags::Flags<RxHashField>;

/// `ibv_rx_hash_function_flags`, in rdma-core 28.9 to 65.0.
enum class RxHashFunctionFlag : std::uint8_t {
    FuncToeplitz = 0x1,  ///< IBV_RX_HASH_FUNC_TOEPLITZ
};
using RxHashFunctionFlags = rdmaflags::Flags<RxHashFunctionFlag>;

/// `ibv_send_flags`, in rdma-core 28.9 to 65.0.
enum class SendFlag : std::uint32_t {
    Fence = 0x1,  ///< IBV_SEND_FENCE
    Signaled = 0x2,  ///< IBV_SEND_SIGNALED
    Solicited = 0x4,  ///< IBV_SEND_SOLICITED
    Inline = 0x8,  ///< IBV_SEND_INLINE
    IpCsum = 0x10,  ///< IBV_SEND_IP_CSUM
};
using SendFlags = rdmaflags::Flags<SendFlag>;

/// `ibv_srq_attr_mask`, in rdma-core 28.9 to 65.0.
enum class SrqAttrBit : std::uint32_t {
    MaxWr = 0x1,  ///< IBV_SRQ_MAX_WR
    Limit = 0x2,  ///< IBV_SRQ_LIMIT
};
using SrqAttrMask = rdmaflags::Flags<SrqAttrBit>;

/// `ibv_srq_init_attr_mask`, in rdma-core 28.9 to 65.0.
enum class SrqInitAttrBit : std::uint32_t {
    Type = 0x1,  ///< IBV_SRQ_INIT_ATTR_TYPE
    Pd = 0x2,  ///< IBV_SRQ_INIT_ATTR_PD
    Xrcd = 0x4,  ///< IBV_SRQ_INIT_ATTR_XRCD
    Cq = 0x8,  ///< IBV_SRQ_INIT_ATTR_CQ
    Tm = 0x10,  ///< IBV_SRQ_INIT_ATTR_TM
};
using SrqInitAttrMask = rdmaflags::Flags<SrqInitAttrBit>;

/// `ibv_tm_cap_flags`, in rdma-core 28.9 to 65.0.
enum class TmCapFlag : std::uint32_t {
    Rc = 0x1,  ///< IBV_TM_CAP_RC
};
using TmCapFlags = rdmaflags::Flags<TmCapFlag>;

/// `ibv_values_mask`, in rdma-core 28.9 to 65.0.
enum class ValuesBit : std::uint32_t {
    RawClock = 0x1,  ///< IBV_VALUES_MASK_RAW_CLOCK
};
using ValuesMask = rdmaflags::Flags<ValuesBit>;

/// `ibv_wc_flags`, in rdma-core 28.9 to 65.0.
enum class WcFlag : std::uint32_t {
    Grh = 0x1,  ///< IBV_WC_GRH
    WithImm = 0x2,  ///< IBV_WC_WITH_IMM
    IpCsumOk = 0x4,  ///< IBV_WC_IP_CSUM_OK
    WithInv = 0x8,  ///< IBV_WC_WITH_INV
    TmSyncReq = 0x10,  ///< IBV_WC_TM_SYNC_REQ
    TmMatch = 0x20,  ///< IBV_WC_TM_MATCH
    TmDataValid = 0x40,  ///< IBV_WC_TM_DATA_VALID
};
using WcFlags = rdmaflags::Flags<WcFlag>;

/// `ibv_wq_attr_mask`, in rdma-core 28.9 to 65.0.
enum class WqAttrBit : std::uint32_t {
    State = 0x1,  ///< IBV_WQ_ATTR_STATE
    CurrState = 0x2,  ///< IBV_WQ_ATTR_CURR_STATE
    Flags = 0x4,  ///< IBV_WQ_ATTR_FLAGS
};
using WqAttrMask = rdmaflags::Flags<WqAttrBit>;

/// `ibv_wq_flags`, in rdma-core 28.9 to 65.0.
enum class WqFlag : std::uint32_t {
    CvlanStripping = 0x1,  ///< IBV_WQ_FLAGS_CVLAN_STRIPPING
    ScatterFcs = 0x2,  ///< IBV_WQ_FLAGS_SCATTER_FCS
    DelayDrop = 0x4,  ///< IBV_WQ_FLAGS_DELAY_DROP
    PciWriteEndPadding = 0x8,  ///< IBV_WQ_FLAGS_PCI_WRITE_END_PADDING
};
using WqFlags = rdmaflags::Flags<WqFlag>;

/// `ibv_wq_init_attr_mask`, in rdma-core 28.9 to 65.0.
enum class WqInitAttrBit : std::uint32_t {
    Flags = 0x1,  ///< IBV_WQ_INIT_ATTR_FLAGS
};
using WqInitAttrMask = rdmaflags::Flags<WqInitAttrBit>;

/// `ibv_xrcd_init_attr_mask`, in rdma-core 28.9 to 65.0.
enum class XrcdInitAttrBit : std::uint32_t {
    Fd = 0x1,  ///< IBV_XRCD_INIT_ATTR_FD
    Oflags = 0x2,  ///< IBV_XRCD_INIT_ATTR_OFLAGS
};
using XrcdInitAttrMask = rdmaflags::Flags<XrcdInitAttrBit>;

}  // namespace rdmaflags::ibv

namespace rdmaflags::detail {

template <class Lazy>
struct Description<ibv::AccessFlag, Lazy> {
    static constexpr const char* name = "ibv::AccessFlags";
    static constexpr std::uint64_t tree = 0x1abb3941;
    static constexpr Member members[11] = {
        {0x1, "LocalWrite", "IBV_ACCESS_LOCAL_WRITE"},
        {0x2, "RemoteWrite", "IBV_ACCESS_REMOTE_WRITE"},
        {0x4, "RemoteRead", "IBV_ACCESS_REMOTE_READ"},
        {0x8, "RemoteAtomic", "IBV_ACCESS_REMOTE_ATOMIC"},
        {0x10, "MwBind", "IBV_ACCESS_MW_BIND"},
        {0x20, "ZeroBased", "IBV_ACCESS_ZERO_BASED"},
        {0x40, "OnDemand", "IBV_ACCESS_ON_DEMAND"},
        {0x80, "Hugetlb", "IBV_ACCESS_HUGETLB"},
        {0x100, "FlushGlobal", "IBV_ACCESS_FLUSH_GLOBAL"},
        {0x200, "FlushPersistent", "IBV_ACCESS_FLUSH_PERSISTENT"},
        {0x100000, "RelaxedOrdering", "IBV_ACCESS_RELAXED_ORDERING"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_ACCESS_LOCAL_WRITE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_ACCESS_REMOTE_WRITE);
};

template <class Lazy>
struct Description<ibv::AdviseMrFlag, Lazy> {
    static constexpr const char* name = "ibv::AdviseMrFlags";
    static constexpr std::uint64_t tree = 0xe821d940;
    static constexpr Member members[1] = {
        {0x1, "Flush", "IBV_ADVISE_MR_FLAG_FLUSH"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IB_UVERBS_ADVISE_MR_FLAG_FLUSH);
};

template <class Lazy>
struct Description<ibv::CqAttrBit, Lazy> {
    static constexpr const char* name = "ibv::CqAttrMask";
    static constexpr std::uint64_t tree = 0x5b67185a;
    static constexpr Member members[1] = {
        {0x1, "Moderate", "IBV_CQ_ATTR_MODERATE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_CQ_ATTR_MODERATE);
};

template <class Lazy>
struct Description<ibv::CqInitAttrBit, Lazy> {
    static constexpr const char* name = "ibv::CqInitAttrMask";
    static constexpr std::uint64_t tree = 0x4ecc53af;
    static constexpr Member members[2] = {
        {0x1, "Flags", "IBV_CQ_INIT_ATTR_MASK_FLAGS"},
        {0x2, "Pd", "IBV_CQ_INIT_ATTR_MASK_PD"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_CQ_INIT_ATTR_MASK_FLAGS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_CQ_INIT_ATTR_MASK_PD);
};

template <class Lazy>
struct Description<ibv::CreateCqAttrFlag, Lazy> {
    static constexpr const char* name = "ibv::CreateCqAttrFlags";
    static constexpr std::uint64_t tree = 0x7503b774;
    static constexpr Member members[2] = {
        {0x1, "SingleThreaded", "IBV_CREATE_CQ_ATTR_SINGLE_THREADED"},
        {0x2, "IgnoreOverrun", "IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_CREATE_CQ_ATTR_SINGLE_THREADED);
};

template <class Lazy>
struct Description<ibv::CreateCqWcFlag, Lazy> {
    static constexpr const char* name = "ibv::CreateCqWcFlags";
    static constexpr std::uint64_t tree = 0x76cc0240;
    static constexpr Member members[13] = {
        {0x1, "ByteLen", "IBV_WC_EX_WITH_BYTE_LEN"},
        {0x2, "Imm", "IBV_WC_EX_WITH_IMM"},
        {0x4, "QpNum", "IBV_WC_EX_WITH_QP_NUM"},
        {0x8, "SrcQp", "IBV_WC_EX_WITH_SRC_QP"},
        {0x10, "Slid", "IBV_WC_EX_WITH_SLID"},
        {0x20, "Sl", "IBV_WC_EX_WITH_SL"},
        {0x40, "DlidPathBits", "IBV_WC_EX_WITH_DLID_PATH_BITS"},
        {0x80, "CompletionTimestamp", "IBV_WC_EX_WITH_COMPLETION_TIMESTAMP"},
        {0x100, "Cvlan", "IBV_WC_EX_WITH_CVLAN"},
        {0x200, "FlowTag", "IBV_WC_EX_WITH_FLOW_TAG"},
        {0x400, "TmInfo", "IBV_WC_EX_WITH_TM_INFO"},
        {0x800, "CompletionTimestampWallclock", "IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK"},
        {0x7f, "StandardFlags", "IBV_WC_STANDARD_FLAGS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_WC_EX_WITH_BYTE_LEN);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_WC_EX_WITH_IMM);
    template <class C>
    static auto c_enum(Rank<2>) -> decltype(C::IBV_WC_STANDARD_FLAGS);
};

template <class Lazy>
struct Description<ibv::DeviceCapFlag, Lazy> {
    static constexpr const char* name = "ibv::DeviceCapFlags";
    static constexpr std::uint64_t tree = 0x9c209c4f;
    static constexpr Member members[27] = {
        {0x1, "ResizeMaxWr", "IBV_DEVICE_RESIZE_MAX_WR"},
        {0x2, "BadPkeyCntr", "IBV_DEVICE_BAD_PKEY_CNTR"},
        {0x4, "BadQkeyCntr", "IBV_DEVICE_BAD_QKEY_CNTR"},
        {0x8, "RawMulti", "IBV_DEVICE_RAW_MULTI"},
        {0x10, "AutoPathMig", "IBV_DEVICE_AUTO_PATH_MIG"},
        {0x20, "ChangePhyPort", "IBV_DEVICE_CHANGE_PHY_PORT"},
        {0x40, "UdAvPortEnforce", "IBV_DEVICE_UD_AV_PORT_ENFORCE"},
        {0x80, "CurrQpStateMod", "IBV_DEVICE_CURR_QP_STATE_MOD"},
        {0x100, "ShutdownPort", "IBV_DEVICE_SHUTDOWN_PORT"},
        {0x200, "InitType", "IBV_DEVICE_INIT_TYPE"},
        {0x400, "PortActiveEvent", "IBV_DEVICE_PORT_ACTIVE_EVENT"},
        {0x800, "SysImageGuid", "IBV_DEVICE_SYS_IMAGE_GUID"},
        {0x1000, "RcRnrNakGen", "IBV_DEVICE_RC_RNR_NAK_GEN"},
        {0x2000, "SrqResize", "IBV_DEVICE_SRQ_RESIZE"},
        {0x4000, "NNotifyCq", "IBV_DEVICE_N_NOTIFY_CQ"},
        {0x20000, "MemWindow", "IBV_DEVICE_MEM_WINDOW"},
        {0x40000, "UdIpCsum", "IBV_DEVICE_UD_IP_CSUM"},
        {0x100000, "Xrc", "IBV_DEVICE_XRC"},
        {0x200000, "MemMgtExtensions", "IBV_DEVICE_MEM_MGT_EXTENSIONS"},
        {0x800000, "MemWindowType2a", "IBV_DEVICE_MEM_WINDOW_TYPE_2A"},
        {0x1000000, "MemWindowType2b", "IBV_DEVICE_MEM_WINDOW_TYPE_2B"},
        {0x2000000, "RcIpCsum", "IBV_DEVICE_RC_IP_CSUM"},
        {0x4000000, "RawIpCsum", "IBV_DEVICE_RAW_IP_CSUM"},
        {0x20000000, "ManagedFlowSteering", "IBV_DEVICE_MANAGED_FLOW_STEERING"},
        {0x400000000, "RawScatterFcs", "IBV_DEVICE_RAW_SCATTER_FCS"},
        {0x1000000000, "PciWriteEndPadding", "IBV_DEVICE_PCI_WRITE_END_PADDING"},
        {0x20000000000, "CcDmaBounce", "IBV_DEVICE_CC_DMA_BOUNCE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_DEVICE_BAD_PKEY_CNTR);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_DEVICE_RESIZE_MAX_WR);
};

template <class Lazy>
struct Description<ibv::DmBit, Lazy> {
    static constexpr const char* name = "ibv::DmMask";
    static constexpr std::uint64_t tree = 0x26fa03df;
    static constexpr Member members[1] = {
        {0x1, "Handle", "IBV_DM_MASK_HANDLE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_DM_MASK_HANDLE);
};

template <class Lazy>
struct Description<ibv::DmahInitAttrBit, Lazy> {
    static constexpr const char* name = "ibv::DmahInitAttrMask";
    static constexpr std::uint64_t tree = 0xa7ad59c7;
    static constexpr Member members[3] = {
        {0x1, "CpuId", "IBV_DMAH_INIT_ATTR_MASK_CPU_ID"},
        {0x2, "Ph", "IBV_DMAH_INIT_ATTR_MASK_PH"},
        {0x4, "TphMemType", "IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_DMAH_INIT_ATTR_MASK_CPU_ID);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_DMAH_INIT_ATTR_MASK_PH);
};

template <class Lazy>
struct Description<ibv::FlowActionEspFlag, Lazy> {
    static constexpr const char* name = "ibv::FlowActionEspFlags";
    static constexpr std::uint64_t tree = 0xd8b116b4;
    static constexpr Member members[7] = {
        {0x0, "Decrypt", "IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT"},
        {0x0, "InlineCrypto", "IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO"},
        {0x0, "Tunnel", "IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL"},
        {0x1, "FullOffload", "IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD"},
        {0x2, "Transport", "IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT"},
        {0x4, "Encrypt", "IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT"},
        {0x8, "EsnNewWindow", "IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IB_UVERBS_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IB_UVERBS_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO);
};

template <class Lazy>
struct Description<ibv::FlowActionEspBit, Lazy> {
    static constexpr const char* name = "ibv::FlowActionEspMask";
    static constexpr std::uint64_t tree = 0x5db43588;
    static constexpr Member members[1] = {
        {0x1, "Esn", "IBV_FLOW_ACTION_ESP_MASK_ESN"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_FLOW_ACTION_ESP_MASK_ESN);
};

template <class Lazy>
struct Description<ibv::FlowFlag, Lazy> {
    static constexpr const char* name = "ibv::FlowFlags";
    static constexpr std::uint64_t tree = 0x3209dc1f;
    static constexpr Member members[3] = {
        {0x1, "AllowLoopBack", "IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK"},
        {0x2, "DontTrap", "IBV_FLOW_ATTR_FLAGS_DONT_TRAP"},
        {0x4, "Egress", "IBV_FLOW_ATTR_FLAGS_EGRESS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_FLOW_ATTR_FLAGS_DONT_TRAP);
    template <class C>
    static auto c_enum(Rank<2>) -> decltype(C::IBV_FLOW_ATTR_FLAGS_EGRESS);
};

template <class Lazy>
struct Description<ibv::MrInitAttrBit, Lazy> {
    static constexpr const char* name = "ibv::MrInitAttrMask";
    static constexpr std::uint64_t tree = 0xdb809ad9;
    static constexpr Member members[6] = {
        {0x1, "Iova", "IBV_REG_MR_MASK_IOVA"},
        {0x2, "Addr", "IBV_REG_MR_MASK_ADDR"},
        {0x4, "Fd", "IBV_REG_MR_MASK_FD"},
        {0x8, "FdOffset", "IBV_REG_MR_MASK_FD_OFFSET"},
        {0x10, "Dmah", "IBV_REG_MR_MASK_DMAH"},
        {0x20, "Buf", "IBV_REG_MR_MASK_BUF"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_REG_MR_MASK_ADDR);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_REG_MR_MASK_IOVA);
};

template <class Lazy>
struct Description<ibv::OdpGeneralCap, Lazy> {
    static constexpr const char* name = "ibv::OdpGeneralCaps";
    static constexpr std::uint64_t tree = 0xcf7fe68e;
    static constexpr Member members[2] = {
        {0x1, "Support", "IBV_ODP_SUPPORT"},
        {0x2, "SupportImplicit", "IBV_ODP_SUPPORT_IMPLICIT"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_ODP_SUPPORT);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_ODP_SUPPORT_IMPLICIT);
};

template <class Lazy>
struct Description<ibv::OdpTransportCapBit, Lazy> {
    static constexpr const char* name = "ibv::OdpTransportCapBits";
    static constexpr std::uint64_t tree = 0x53fba52f;
    static constexpr Member members[8] = {
        {0x1, "Send", "IBV_ODP_SUPPORT_SEND"},
        {0x2, "Recv", "IBV_ODP_SUPPORT_RECV"},
        {0x4, "Write", "IBV_ODP_SUPPORT_WRITE"},
        {0x8, "Read", "IBV_ODP_SUPPORT_READ"},
        {0x10, "Atomic", "IBV_ODP_SUPPORT_ATOMIC"},
        {0x20, "SrqRecv", "IBV_ODP_SUPPORT_SRQ_RECV"},
        {0x40, "Flush", "IBV_ODP_SUPPORT_FLUSH"},
        {0x80, "AtomicWrite", "IBV_ODP_SUPPORT_ATOMIC_WRITE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_ODP_SUPPORT_RECV);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_ODP_SUPPORT_SEND);
};

template <class Lazy>
struct Description<ibv::OpsFlag, Lazy> {
    static constexpr const char* name = "ibv::OpsFlags";
    static constexpr std::uint64_t tree = 0x17f02391;
    static constexpr Member members[2] = {
        {0x1, "Signaled", "IBV_OPS_SIGNALED"},
        {0x2, "TmSync", "IBV_OPS_TM_SYNC"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_OPS_SIGNALED);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_OPS_TM_SYNC);
};

template <class Lazy>
struct Description<ibv::ParentDomainInitAttrBit, Lazy> {
    static constexpr const char* name = "ibv::ParentDomainInitAttrMask";
    static constexpr std::uint64_t tree = 0x49c7929e;
    static constexpr Member members[3] = {
        {0x1, "Allocators", "IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS"},
        {0x2, "PdContext", "IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT"},
        {0x4, "AllowCcUnprotectedAlloc", "IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT);
};

template <class Lazy>
struct Description<ibv::PciAtomicOpSize, Lazy> {
    static constexpr const char* name = "ibv::PciAtomicOpSizes";
    static constexpr std::uint64_t tree = 0xdfa41d6f;
    static constexpr Member members[3] = {
        {0x1, "Operation4ByteSizeSup", "IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP"},
        {0x2, "Operation8ByteSizeSup", "IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP"},
        {0x4, "Operation16ByteSizeSup", "IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP);
};

template <class Lazy>
struct Description<ibv::PlacementType, Lazy> {
    static constexpr const char* name = "ibv::PlacementTypes";
    static constexpr std::uint64_t tree = 0xe9ba8ccc;
    static constexpr Member members[2] = {
        {0x1, "FlushGlobal", "IBV_FLUSH_GLOBAL"},
        {0x2, "FlushPersistent", "IBV_FLUSH_PERSISTENT"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_FLUSH_GLOBAL);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_FLUSH_PERSISTENT);
};

template <class Lazy>
struct Description<ibv::PortCapFlag, Lazy> {
    static constexpr const char* name = "ibv::PortCapFlags";
    static constexpr std::uint64_t tree = 0x53a8421a;
    static constexpr Member members[24] = {
        {0x2, "Sm", "IBV_PORT_SM"},
        {0x4, "NoticeSup", "IBV_PORT_NOTICE_SUP"},
        {0x8, "TrapSup", "IBV_PORT_TRAP_SUP"},
        {0x10, "OptIpdSup", "IBV_PORT_OPT_IPD_SUP"},
        {0x20, "AutoMigrSup", "IBV_PORT_AUTO_MIGR_SUP"},
        {0x40, "SlMapSup", "IBV_PORT_SL_MAP_SUP"},
        {0x80, "MkeyNvram", "IBV_PORT_MKEY_NVRAM"},
        {0x100, "PkeyNvram", "IBV_PORT_PKEY_NVRAM"},
        {0x200, "LedInfoSup", "IBV_PORT_LED_INFO_SUP"},
        {0x800, "SysImageGuidSup", "IBV_PORT_SYS_IMAGE_GUID_SUP"},
        {0x1000, "PkeySwExtPortTrapSup", "IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP"},
        {0x4000, "ExtendedSpeedsSup", "IBV_PORT_EXTENDED_SPEEDS_SUP"},
        {0x8000, "CapMask2Sup", "IBV_PORT_CAP_MASK2_SUP"},
        {0x10000, "CmSup", "IBV_PORT_CM_SUP"},
        {0x20000, "SnmpTunnelSup", "IBV_PORT_SNMP_TUNNEL_SUP"},
        {0x40000, "ReinitSup", "IBV_PORT_REINIT_SUP"},
        {0x80000, "DeviceMgmtSup", "IBV_PORT_DEVICE_MGMT_SUP"},
        {0x100000, "VendorClassSup", "IBV_PORT_VENDOR_CLASS_SUP"},
        {0x200000, "DrNoticeSup", "IBV_PORT_DR_NOTICE_SUP"},
        {0x400000, "CapMaskNoticeSup", "IBV_PORT_CAP_MASK_NOTICE_SUP"},
        {0x800000, "BootMgmtSup", "IBV_PORT_BOOT_MGMT_SUP"},
        {0x1000000, "LinkLatencySup", "IBV_PORT_LINK_LATENCY_SUP"},
        {0x2000000, "ClientRegSup", "IBV_PORT_CLIENT_REG_SUP"},
        {0x4000000, "IpBasedGids", "IBV_PORT_IP_BASED_GIDS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_PORT_NOTICE_SUP);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_PORT_SM);
};

template <class Lazy>
struct Description<ibv::PortCapFlag2, Lazy> {
    static constexpr const char* name = "ibv::PortCapFlags2";
    static constexpr std::uint64_t tree = 0xe990b7af;
    static constexpr Member members[8] = {
        {0x1, "SetNodeDescSup", "IBV_PORT_SET_NODE_DESC_SUP"},
        {0x2, "InfoExtSup", "IBV_PORT_INFO_EXT_SUP"},
        {0x4, "VirtSup", "IBV_PORT_VIRT_SUP"},
        {0x8, "SwitchPortStateTableSup", "IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP"},
        {0x10, "LinkWidth2xSup", "IBV_PORT_LINK_WIDTH_2X_SUP"},
        {0x20, "LinkSpeedHdrSup", "IBV_PORT_LINK_SPEED_HDR_SUP"},
        {0x400, "LinkSpeedNdrSup", "IBV_PORT_LINK_SPEED_NDR_SUP"},
        {0x1000, "LinkSpeedXdrSup", "IBV_PORT_LINK_SPEED_XDR_SUP"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_PORT_INFO_EXT_SUP);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_PORT_SET_NODE_DESC_SUP);
};

template <class Lazy>
struct Description<ibv::QpAttachCompCntrOp, Lazy> {
    static constexpr const char* name = "ibv::QpAttachCompCntrOps";
    static constexpr std::uint64_t tree = 0xf14dbe53;
    static constexpr Member members[6] = {
        {0x1, "Send", "IBV_QP_ATTACH_COMP_CNTR_OP_SEND"},
        {0x2, "Recv", "IBV_QP_ATTACH_COMP_CNTR_OP_RECV"},
        {0x4, "RdmaRead", "IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ"},
        {0x8, "RemoteRdmaRead", "IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ"},
        {0x10, "RdmaWrite", "IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE"},
        {0x20, "RemoteRdmaWrite", "IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_QP_ATTACH_COMP_CNTR_OP_RECV);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_QP_ATTACH_COMP_CNTR_OP_SEND);
};

template <class Lazy>
struct Description<ibv::QpAttrBit, Lazy> {
    static constexpr const char* name = "ibv::QpAttrMask";
    static constexpr std::uint64_t tree = 0x5b982694;
    static constexpr Member members[22] = {
        {0x1, "State", "IBV_QP_STATE"},
        {0x2, "CurState", "IBV_QP_CUR_STATE"},
        {0x4, "EnSqdAsyncNotify", "IBV_QP_EN_SQD_ASYNC_NOTIFY"},
        {0x8, "AccessFlags", "IBV_QP_ACCESS_FLAGS"},
        {0x10, "PkeyIndex", "IBV_QP_PKEY_INDEX"},
        {0x20, "Port", "IBV_QP_PORT"},
        {0x40, "Qkey", "IBV_QP_QKEY"},
        {0x80, "Av", "IBV_QP_AV"},
        {0x100, "PathMtu", "IBV_QP_PATH_MTU"},
        {0x200, "Timeout", "IBV_QP_TIMEOUT"},
        {0x400, "RetryCnt", "IBV_QP_RETRY_CNT"},
        {0x800, "RnrRetry", "IBV_QP_RNR_RETRY"},
        {0x1000, "RqPsn", "IBV_QP_RQ_PSN"},
        {0x2000, "MaxQpRdAtomic", "IBV_QP_MAX_QP_RD_ATOMIC"},
        {0x4000, "AltPath", "IBV_QP_ALT_PATH"},
        {0x8000, "MinRnrTimer", "IBV_QP_MIN_RNR_TIMER"},
        {0x10000, "SqPsn", "IBV_QP_SQ_PSN"},
        {0x20000, "MaxDestRdAtomic", "IBV_QP_MAX_DEST_RD_ATOMIC"},
        {0x40000, "PathMigState", "IBV_QP_PATH_MIG_STATE"},
        {0x80000, "Cap", "IBV_QP_CAP"},
        {0x100000, "DestQpn", "IBV_QP_DEST_QPN"},
        {0x2000000, "RateLimit", "IBV_QP_RATE_LIMIT"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_QP_CUR_STATE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_QP_STATE);
};

template <class Lazy>
struct Description<ibv::QpCreateFlag, Lazy> {
    static constexpr const char* name = "ibv::QpCreateFlags";
    static constexpr std::uint64_t tree = 0x65cb7b64;
    static constexpr Member members[5] = {
        {0x2, "BlockSelfMcastLb", "IBV_QP_CREATE_BLOCK_SELF_MCAST_LB"},
        {0x100, "ScatterFcs", "IBV_QP_CREATE_SCATTER_FCS"},
        {0x200, "CvlanStripping", "IBV_QP_CREATE_CVLAN_STRIPPING"},
        {0x400, "SourceQpn", "IBV_QP_CREATE_SOURCE_QPN"},
        {0x800, "PciWriteEndPadding", "IBV_QP_CREATE_PCI_WRITE_END_PADDING"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_QP_CREATE_BLOCK_SELF_MCAST_LB);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_QP_CREATE_SCATTER_FCS);
};

template <class Lazy>
struct Description<ibv::QpCreateSendOpsFlag, Lazy> {
    static constexpr const char* name = "ibv::QpCreateSendOpsFlags";
    static constexpr std::uint64_t tree = 0x129968a1;
    static constexpr Member members[13] = {
        {0x1, "RdmaWrite", "IBV_QP_EX_WITH_RDMA_WRITE"},
        {0x2, "RdmaWriteWithImm", "IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM"},
        {0x4, "Send", "IBV_QP_EX_WITH_SEND"},
        {0x8, "SendWithImm", "IBV_QP_EX_WITH_SEND_WITH_IMM"},
        {0x10, "RdmaRead", "IBV_QP_EX_WITH_RDMA_READ"},
        {0x20, "AtomicCmpAndSwp", "IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP"},
        {0x40, "AtomicFetchAndAdd", "IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD"},
        {0x80, "LocalInv", "IBV_QP_EX_WITH_LOCAL_INV"},
        {0x100, "BindMw", "IBV_QP_EX_WITH_BIND_MW"},
        {0x200, "SendWithInv", "IBV_QP_EX_WITH_SEND_WITH_INV"},
        {0x400, "Tso", "IBV_QP_EX_WITH_TSO"},
        {0x800, "Flush", "IBV_QP_EX_WITH_FLUSH"},
        {0x1000, "AtomicWrite", "IBV_QP_EX_WITH_ATOMIC_WRITE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_QP_EX_WITH_RDMA_WRITE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM);
};

template <class Lazy>
struct Description<ibv::QpInitAttrBit, Lazy> {
    static constexpr const char* name = "ibv::QpInitAttrMask";
    static constexpr std::uint64_t tree = 0xe78b9983;
    static constexpr Member members[7] = {
        {0x1, "Pd", "IBV_QP_INIT_ATTR_PD"},
        {0x2, "Xrcd", "IBV_QP_INIT_ATTR_XRCD"},
        {0x4, "CreateFlags", "IBV_QP_INIT_ATTR_CREATE_FLAGS"},
        {0x8, "MaxTsoHeader", "IBV_QP_INIT_ATTR_MAX_TSO_HEADER"},
        {0x10, "IndTable", "IBV_QP_INIT_ATTR_IND_TABLE"},
        {0x20, "RxHash", "IBV_QP_INIT_ATTR_RX_HASH"},
        {0x40, "SendOpsFlags", "IBV_QP_INIT_ATTR_SEND_OPS_FLAGS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_QP_INIT_ATTR_PD);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_QP_INIT_ATTR_XRCD);
};

template <class Lazy>
struct Description<ibv::QpOpenAttrBit, Lazy> {
    static constexpr const char* name = "ibv::QpOpenAttrMask";
    static constexpr std::uint64_t tree = 0x2fe47a91;
    static constexpr Member members[4] = {
        {0x1, "Num", "IBV_QP_OPEN_ATTR_NUM"},
        {0x2, "Xrcd", "IBV_QP_OPEN_ATTR_XRCD"},
        {0x4, "Context", "IBV_QP_OPEN_ATTR_CONTEXT"},
        {0x8, "Type", "IBV_QP_OPEN_ATTR_TYPE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_QP_OPEN_ATTR_NUM);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_QP_OPEN_ATTR_XRCD);
};

template <class Lazy>
struct Description<ibv::QpType, Lazy> {
    static constexpr const char* name = "ibv::QpTypes";
    static constexpr std::uint64_t tree = 0x2a2478ac;
    static constexpr bool bit_numbers = true;
    static constexpr Member members[6] = {
        {0x4, "Rc", "IBV_QPT_RC"},
        {0x8, "Uc", "IBV_QPT_UC"},
        {0x10, "Ud", "IBV_QPT_UD"},
        {0x100, "RawPacket", "IBV_QPT_RAW_PACKET"},
        {0x200, "XrcSend", "IBV_QPT_XRC_SEND"},
        {0x400, "XrcRecv", "IBV_QPT_XRC_RECV"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_QPT_RC);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_QPT_UC);
};

template <class Lazy>
struct Description<ibv::QueryPortFlag, Lazy> {
    static constexpr const char* name = "ibv::QueryPortFlags";
    static constexpr std::uint64_t tree = 0x48d38784;
    static constexpr Member members[1] = {
        {0x1, "GrhRequired", "IBV_QPF_GRH_REQUIRED"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IB_UVERBS_QPF_GRH_REQUIRED);
};

template <class Lazy>
struct Description<ibv::QueryQpDataInOrderCap, Lazy> {
    static constexpr const char* name = "ibv::QueryQpDataInOrderCaps";
    static constexpr std::uint64_t tree = 0x62d9948c;
    static constexpr Member members[2] = {
        {0x1, "WholeMsg", "IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG"},
        {0x2, "Aligned128Bytes", "IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG);
};

template <class Lazy>
struct Description<ibv::QueryQpDataInOrderFlag, Lazy> {
    static constexpr const char* name = "ibv::QueryQpDataInOrderFlags";
    static constexpr std::uint64_t tree = 0xc65a63c9;
    static constexpr Member members[2] = {
        {0x1, "ReturnCaps", "IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS"},
        {0x2, "DeviceOnly", "IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS);
};

template <class Lazy>
struct Description<ibv::RawPacketCap, Lazy> {
    static constexpr const char* name = "ibv::RawPacketCaps";
    static constexpr std::uint64_t tree = 0x40601c1a;
    static constexpr Member members[4] = {
        {0x1, "CvlanStripping", "IBV_RAW_PACKET_CAP_CVLAN_STRIPPING"},
        {0x2, "ScatterFcs", "IBV_RAW_PACKET_CAP_SCATTER_FCS"},
        {0x4, "IpCsum", "IBV_RAW_PACKET_CAP_IP_CSUM"},
        {0x8, "DelayDrop", "IBV_RAW_PACKET_CAP_DELAY_DROP"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_RAW_PACKET_CAP_CVLAN_STRIPPING);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_RAW_PACKET_CAP_SCATTER_FCS);
};

template <class Lazy>
struct Description<ibv::ReadCountersFlag, Lazy> {
    static constexpr const char* name = "ibv::ReadCountersFlags";
    static constexpr std::uint64_t tree = 0xe27436ab;
    static constexpr Member members[1] = {
        {0x1, "AttrPreferCached", "IBV_READ_COUNTERS_ATTR_PREFER_CACHED"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_READ_COUNTERS_ATTR_PREFER_CACHED);
};

template <class Lazy>
struct Description<ibv::ReregMrFlag, Lazy> {
    static constexpr const char* name = "ibv::ReregMrFlags";
    static constexpr std::uint64_t tree = 0xdd013277;
    static constexpr Member members[4] = {
        {0x1, "ChangeTranslation", "IBV_REREG_MR_CHANGE_TRANSLATION"},
        {0x2, "ChangePd", "IBV_REREG_MR_CHANGE_PD"},
        {0x4, "ChangeAccess", "IBV_REREG_MR_CHANGE_ACCESS"},
        {0x8, "KeepValid", "IBV_REREG_MR_KEEP_VALID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_REREG_MR_CHANGE_PD);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_REREG_MR_CHANGE_TRANSLATION);
};

template <class Lazy>
struct Description<ibv::RxHashField, Lazy> {
    static constexpr const char* name = "ibv::RxHashFields";
    static constexpr std::uint64_t tree = 0x7174a84f;
    static constexpr Member members[10] = {
        {0x1, "SrcIpv4", "IBV_RX_HASH_SRC_IPV4"},
        {0x2, "DstIpv4", "IBV_RX_HASH_DST_IPV4"},
        {0x4, "SrcIpv6", "IBV_RX_HASH_SRC_IPV6"},
        {0x8, "DstIpv6", "IBV_RX_HASH_DST_IPV6"},
        {0x10, "SrcPortTcp", "IBV_RX_HASH_SRC_PORT_TCP"},
        {0x20, "DstPortTcp", "IBV_RX_HASH_DST_PORT_TCP"},
        {0x40, "SrcPortUdp", "IBV_RX_HASH_SRC_PORT_UDP"},
        {0x80, "DstPortUdp", "IBV_RX_HASH_DST_PORT_UDP"},
        {0x100, "IpsecSpi", "IBV_RX_HASH_IPSEC_SPI"},
        {0x80000000, "Inner", "IBV_RX_HASH_INNER"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_RX_HASH_DST_IPV4);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_RX_HASH_SRC_IPV4);
};

template <class Lazy>
struct Description<ibv::RxHashFunctionFlag, Lazy> {
    static constexpr const char* name = "ibv::RxHashFunctionFlags";
    static constexpr std::uint64_t tree = 0x44f62fbe;
    static constexpr Member members[1] = {
        {0x1, "FuncToeplitz", "IBV_RX_HASH_FUNC_TOEPLITZ"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_RX_HASH_FUNC_TOEPLITZ);
};

template <class Lazy>
struct Description<ibv::SendFlag, Lazy> {
    static constexpr const char* name = "ibv::SendFlags";
    static constexpr std::uint64_t tree = 0xe76270ef;
    static constexpr Member members[5] = {
        {0x1, "Fence", "IBV_SEND_FENCE"},
        {0x2, "Signaled", "IBV_SEND_SIGNALED"},
        {0x4, "Solicited", "IBV_SEND_SOLICITED"},
        {0x8, "Inline", "IBV_SEND_INLINE"},
        {0x10, "IpCsum", "IBV_SEND_IP_CSUM"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_SEND_FENCE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_SEND_SIGNALED);
};

template <class Lazy>
struct Description<ibv::SrqAttrBit, Lazy> {
    static constexpr const char* name = "ibv::SrqAttrMask";
    static constexpr std::uint64_t tree = 0x28ab5bee;
    static constexpr Member members[2] = {
        {0x1, "MaxWr", "IBV_SRQ_MAX_WR"},
        {0x2, "Limit", "IBV_SRQ_LIMIT"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_SRQ_LIMIT);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_SRQ_MAX_WR);
};

template <class Lazy>
struct Description<ibv::SrqInitAttrBit, Lazy> {
    static constexpr const char* name = "ibv::SrqInitAttrMask";
    static constexpr std::uint64_t tree = 0xd579081a;
    static constexpr Member members[5] = {
        {0x1, "Type", "IBV_SRQ_INIT_ATTR_TYPE"},
        {0x2, "Pd", "IBV_SRQ_INIT_ATTR_PD"},
        {0x4, "Xrcd", "IBV_SRQ_INIT_ATTR_XRCD"},
        {0x8, "Cq", "IBV_SRQ_INIT_ATTR_CQ"},
        {0x10, "Tm", "IBV_SRQ_INIT_ATTR_TM"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_SRQ_INIT_ATTR_PD);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_SRQ_INIT_ATTR_TYPE);
};

template <class Lazy>
struct Description<ibv::TmCapFlag, Lazy> {
    static constexpr const char* name = "ibv::TmCapFlags";
    static constexpr std::uint64_t tree = 0x98145105;
    static constexpr Member members[1] = {
        {0x1, "Rc", "IBV_TM_CAP_RC"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_TM_CAP_RC);
};

template <class Lazy>
struct Description<ibv::ValuesBit, Lazy> {
    static constexpr const char* name = "ibv::ValuesMask";
    static constexpr std::uint64_t tree = 0xe60df76d;
    static constexpr Member members[1] = {
        {0x1, "RawClock", "IBV_VALUES_MASK_RAW_CLOCK"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_VALUES_MASK_RAW_CLOCK);
};

template <class Lazy>
struct Description<ibv::WcFlag, Lazy> {
    static constexpr const char* name = "ibv::WcFlags";
    static constexpr std::uint64_t tree = 0x01cf856e;
    static constexpr Member members[7] = {
        {0x1, "Grh", "IBV_WC_GRH"},
        {0x2, "WithImm", "IBV_WC_WITH_IMM"},
        {0x4, "IpCsumOk", "IBV_WC_IP_CSUM_OK"},
        {0x8, "WithInv", "IBV_WC_WITH_INV"},
        {0x10, "TmSyncReq", "IBV_WC_TM_SYNC_REQ"},
        {0x20, "TmMatch", "IBV_WC_TM_MATCH"},
        {0x40, "TmDataValid", "IBV_WC_TM_DATA_VALID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_WC_GRH);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_WC_WITH_IMM);
};

template <class Lazy>
struct Description<ibv::WqAttrBit, Lazy> {
    static constexpr const char* name = "ibv::WqAttrMask";
    static constexpr std::uint64_t tree = 0xe77f22b2;
    static constexpr Member members[3] = {
        {0x1, "State", "IBV_WQ_ATTR_STATE"},
        {0x2, "CurrState", "IBV_WQ_ATTR_CURR_STATE"},
        {0x4, "Flags", "IBV_WQ_ATTR_FLAGS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_WQ_ATTR_CURR_STATE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_WQ_ATTR_STATE);
};

template <class Lazy>
struct Description<ibv::WqFlag, Lazy> {
    static constexpr const char* name = "ibv::WqFlags";
    static constexpr std::uint64_t tree = 0x051b4966;
    static constexpr Member members[4] = {
        {0x1, "CvlanStripping", "IBV_WQ_FLAGS_CVLAN_STRIPPING"},
        {0x2, "ScatterFcs", "IBV_WQ_FLAGS_SCATTER_FCS"},
        {0x4, "DelayDrop", "IBV_WQ_FLAGS_DELAY_DROP"},
        {0x8, "PciWriteEndPadding", "IBV_WQ_FLAGS_PCI_WRITE_END_PADDING"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_WQ_FLAGS_CVLAN_STRIPPING);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_WQ_FLAGS_SCATTER_FCS);
};

template <class Lazy>
struct Description<ibv::WqInitAttrBit, Lazy> {
    static constexpr const char* name = "ibv::WqInitAttrMask";
    static constexpr std::uint64_t tree = 0xcdc83385;
    static constexpr Member members[1] = {
        {0x1, "Flags", "IBV_WQ_INIT_ATTR_FLAGS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_WQ_INIT_ATTR_FLAGS);
};

template <class Lazy>
struct Description<ibv::XrcdInitAttrBit, Lazy> {
    static constexpr const char* name = "ibv::XrcdInitAttrMask";
    static constexpr std::uint64_t tree = 0xc687605a;
    static constexpr Member members[2] = {
        {0x1, "Fd", "IBV_XRCD_INIT_ATTR_FD"},
        {0x2, "Oflags", "IBV_XRCD_INIT_ATTR_OFLAGS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::IBV_XRCD_INIT_ATTR_FD);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::IBV_XRCD_INIT_ATTR_OFLAGS);
};

}  // namespace rdmaflags::detail

#include <rdmaflags/ibv/detail/flags_shield.hpp>  // Brings them back.
