// Written by rdmaflags generate, as rdmaflags/uct/flags.hpp. Do not edit.
// The flag sets of uct (UCX 1.12.1 to 1.22.0). No C header is needed.
#pragma once

#include <rdmaflags/flags.hpp>

#include <rdmaflags/uct/detail/flags_shield.hpp>  // Puts macros aside.

#if !defined(RDMAFLAGS_DETAIL_CORE) || RDMAFLAGS_DETAIL_CORE != 102
#pragma GCC dependency "these headers need the core of rdmaflags 1.2; run rdmaflags generate again"
#endif

namespace rdmaflags::uct {

RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS();

/// `uct_atomic_op`, in UCX 1.12.1 to 1.22.0. C has the bits' numbers.
enum class AtomicOp : std::uint64_t {
    Add = 0x1,  ///< UCT_ATOMIC_OP_ADD
    And = 0x2,  ///< UCT_ATOMIC_OP_AND
    Or = 0x4,  ///< UCT_ATOMIC_OP_OR
    Xor = 0x8,  ///< UCT_ATOMIC_OP_XOR
    Swap = 0x10,  ///< UCT_ATOMIC_OP_SWAP
    Cswap = 0x20,  ///< UCT_ATOMIC_OP_CSWAP
};
using AtomicOps = rdmaflags::Flags<AtomicOp>;

/// `uct_cb_flags`, in UCX 1.12.1 to 1.22.0.
enum class CbFlag : std::uint32_t {
    Reserved = 0x2,  ///< UCT_CB_FLAG_RESERVED
    Async = 0x4,  ///< UCT_CB_FLAG_ASYNC
};
using CbFlags = rdmaflags::Flags<CbFlag>;

/// `uct_cb_param_flags`, in UCX 1.12.1 to 1.22.0.
enum class CbParamFlag : std::uint32_t {
    Desc = 0x1,  ///< UCT_CB_PARAM_FLAG_DESC
    First = 0x2,  ///< UCT_CB_PARAM_FLAG_FIRST
    More = 0x4,  ///< UCT_CB_PARAM_FLAG_MORE
};
using CbParamFlags = rdmaflags::Flags<CbParamFlag>;

/// `uct_cm_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class CmAttrField : std::uint64_t {
    MaxConnPriv = 0x1,  ///< UCT_CM_ATTR_FIELD_MAX_CONN_PRIV
};
using CmAttrFields = rdmaflags::Flags<CmAttrField>;

/// `uct_cm_ep_client_connect_args_field`, in UCX 1.12.1 to 1.22.0.
enum class CmEpClientConnectArgsField : std::uint64_t {
    RemoteData = 0x1,  ///< UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA
    Status = 0x2,  ///< UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS
};
using CmEpClientConnectArgsFields = rdmaflags::Flags<CmEpClientConnectArgsField>;

/// `uct_cm_ep_priv_data_pack_args_field`, in UCX 1.12.1 to 1.22.0.
enum class CmEpPrivDataPackArgsField : std::uint64_t {
    DeviceName = 0x1,  ///< UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME
};
using CmEpPrivDataPackArgsFields = rdmaflags::Flags<CmEpPrivDataPackArgsField>;

/// `uct_cm_ep_resolve_args_field`, in UCX 1.12.1 to 1.22.0.
enum class CmEpResolveArgsField : std::uint64_t {
    DevName = 0x1,  ///< UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME
    Status = 0x2,  ///< UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS
};
using CmEpResolveArgsFields = rdmaflags::Flags<CmEpResolveArgsField>;

/// `uct_cm_ep_server_conn_notify_args_field`, in UCX 1.12.1 to 1.22.0.
enum class CmEpServerConnNotifyArgsField : std::uint64_t {
    Status = 0x1,  ///< UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS
};
using CmEpServerConnNotifyArgsFields = rdmaflags::Flags<CmEpServerConnNotifyArgsField>;

/// `uct_cm_listener_conn_request_args_field`, in UCX 1.12.1 to 1.22.0.
enum class CmListenerConnRequestArgsField : std::uint64_t {
    DevName = 0x1,  ///< UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME
    ConnRequest = 0x2,  ///< UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST
    RemoteData = 0x4,  ///< UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA
    ClientAddr = 0x8,  ///< UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR
};
using CmListenerConnRequestArgsFields = rdmaflags::Flags<CmListenerConnRequestArgsField>;

/// `uct_cm_remote_data_field`, in UCX 1.12.1 to 1.22.0.
enum class CmRemoteDataField : std::uint64_t {
    DevAddr = 0x1,  ///< UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR
    DevAddrLength = 0x2,  ///< UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH
    ConnPrivData = 0x4,  ///< UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA
    ConnPrivDataLength = 0x8,  ///< UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH
};
using CmRemoteDataFields = rdmaflags::Flags<CmRemoteDataField>;

/// `uct_component_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class ComponentAttrField : std::uint64_t {
    Name = 0x1,  ///< UCT_COMPONENT_ATTR_FIELD_NAME
    MdResourceCount = 0x2,  ///< UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT
    MdResources = 0x4,  ///< UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES
    Flags = 0x8,  ///< UCT_COMPONENT_ATTR_FIELD_FLAGS
};
using ComponentAttrFields = rdmaflags::Flags<ComponentAttrField>;

/// `UCT_COMPONENT_FLAG_*`, in UCX 1.12.1 to 1.22.0.
enum class ComponentFlag : std::uint64_t {
    Cm = 0x1,  ///< UCT_COMPONENT_FLAG_CM
    RkeyPtr = 0x2,  ///< UCT_COMPONENT_FLAG_RKEY_PTR, in UCX 1.14.1 to 1.22.0
};
using ComponentFlags = rdmaflags::Flags<ComponentFlag>;

/// `uct_device_flags_t`, in UCX 1.20.1 to 1.22.0.
enum class DeviceFlag : std::uint32_t {
    Nodelay = 0x1,  ///< UCT_DEVICE_FLAG_NODELAY
};
using DeviceFlags = rdmaflags::Flags<DeviceFlag>;

/// `uct_ep_connect_params_field`, in UCX 1.12.1 to 1.22.0.
enum class EpConnectParamsField : std::uint64_t {
    PrivateData = 0x1,  ///< UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA
    PrivateDataLength = 0x2,  ///< UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH
};
using EpConnectParamsFields = rdmaflags::Flags<EpConnectParamsField>;

/// `uct_ep_params_field`, in UCX 1.12.1 to 1.22.0.
enum class EpParamsField : std::uint64_t {
    Iface = 0x1,  ///< UCT_EP_PARAM_FIELD_IFACE
    UserData = 0x2,  ///< UCT_EP_PARAM_FIELD_USER_DATA
    DevAddr = 0x4,  ///< UCT_EP_PARAM_FIELD_DEV_ADDR
    IfaceAddr = 0x8,  ///< UCT_EP_PARAM_FIELD_IFACE_ADDR
    Sockaddr = 0x10,  ///< UCT_EP_PARAM_FIELD_SOCKADDR
    SockaddrCbFlags = 0x20,  ///< UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS
    SockaddrPackCb = 0x40,  ///< UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB
    Cm = 0x80,  ///< UCT_EP_PARAM_FIELD_CM
    ConnRequest = 0x100,  ///< UCT_EP_PARAM_FIELD_CONN_REQUEST
    SockaddrConnectCbClient = 0x200,  ///< UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT
    SockaddrNotifyCbServer = 0x400,  ///< UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER
    SockaddrDisconnectCb = 0x800,  ///< UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB
    PathIndex = 0x1000,  ///< UCT_EP_PARAM_FIELD_PATH_INDEX
    CmResolveCb = 0x2000,  ///< UCT_EP_PARAM_FIELD_CM_RESOLVE_CB
    PrivData = 0x4000,  ///< UCT_EP_PARAM_FIELD_PRIV_DATA
    PrivDataLength = 0x8000,  ///< UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH
    LocalSockaddr = 0x10000,  ///< UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR, in UCX 1.13.1 to 1.22.0
    DevAddrLength = 0x20000,  ///< UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH, in UCX 1.18.1 to 1.22.0
    IfaceAddrLength = 0x40000,  ///< UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH, in UCX 1.18.1 to 1.22.0
};
using EpParamsFields = rdmaflags::Flags<EpParamsField>;

/// `uct_flush_flags`, in UCX 1.12.1 to 1.22.0.
enum class FlushFlag : std::uint32_t {
    Local = 0x0,  ///< UCT_FLUSH_FLAG_LOCAL
    Cancel = 0x1,  ///< UCT_FLUSH_FLAG_CANCEL
    Remote = 0x2,  ///< UCT_FLUSH_FLAG_REMOTE, in UCX 1.14.1 to 1.22.0
};
using FlushFlags = rdmaflags::Flags<FlushFlag>;

/// `UCT_IFACE_FLAG_EVENT_*`, in UCX 1.12.1 to 1.22.0.
enum class IfaceEventFlag : std::uint64_t {
    SendComp = 0x1,  ///< UCT_IFACE_FLAG_EVENT_SEND_COMP
    Recv = 0x2,  ///< UCT_IFACE_FLAG_EVENT_RECV
    RecvSig = 0x4,  ///< UCT_IFACE_FLAG_EVENT_RECV_SIG
    Fd = 0x8,  ///< UCT_IFACE_FLAG_EVENT_FD
    AsyncCb = 0x10,  ///< UCT_IFACE_FLAG_EVENT_ASYNC_CB
};
using IfaceEventFlags = rdmaflags::Flags<IfaceEventFlag>;

/// `uct_iface_event_types`, in UCX 1.12.1 to 1.22.0.
enum class IfaceEventType : std::uint32_t {
    SendComp = 0x1,  ///< UCT_EVENT_SEND_COMP
    Recv = 0x2,  ///< UCT_EVENT_RECV
    RecvSig = 0x4,  ///< UCT_EVENT_RECV_SIG
    SpeedChange = 0x8,  ///< UCT_EVENT_SPEED_CHANGE, in UCX 1.22.0
};
using IfaceEventTypes = rdmaflags::Flags<IfaceEventType>;

/// `uct_iface_feature`, in UCX 1.13.1 to 1.22.0.
enum class IfaceFeature : std::uint64_t {
    Am = 0x1,  ///< UCT_IFACE_FEATURE_AM
    Put = 0x2,  ///< UCT_IFACE_FEATURE_PUT
    Get = 0x4,  ///< UCT_IFACE_FEATURE_GET
    Amo32 = 0x8,  ///< UCT_IFACE_FEATURE_AMO32
    Amo64 = 0x10,  ///< UCT_IFACE_FEATURE_AMO64
    Tag = 0x20,  ///< UCT_IFACE_FEATURE_TAG
    FlushRemote = 0x40,  ///< UCT_IFACE_FEATURE_FLUSH_REMOTE, in UCX 1.14.1 to 1.22.0
};
using IfaceFeatures = rdmaflags::Flags<IfaceFeature>;

/// `UCT_IFACE_FLAG_*`, in UCX 1.12.1 to 1.22.0.
enum class IfaceFlag : std::uint64_t {
    AmShort = 0x1,  ///< UCT_IFACE_FLAG_AM_SHORT
    AmBcopy = 0x2,  ///< UCT_IFACE_FLAG_AM_BCOPY
    AmZcopy = 0x4,  ///< UCT_IFACE_FLAG_AM_ZCOPY
    Pending = 0x8,  ///< UCT_IFACE_FLAG_PENDING
    PutShort = 0x10,  ///< UCT_IFACE_FLAG_PUT_SHORT
    PutBcopy = 0x20,  ///< UCT_IFACE_FLAG_PUT_BCOPY
    PutZcopy = 0x40,  ///< UCT_IFACE_FLAG_PUT_ZCOPY
    GetShort = 0x100,  ///< UCT_IFACE_FLAG_GET_SHORT
    GetBcopy = 0x200,  ///< UCT_IFACE_FLAG_GET_BCOPY
    GetZcopy = 0x400,  ///< UCT_IFACE_FLAG_GET_ZCOPY
    AtomicCpu = 0x40000000,  ///< UCT_IFACE_FLAG_ATOMIC_CPU
    AtomicDevice = 0x80000000,  ///< UCT_IFACE_FLAG_ATOMIC_DEVICE
    ErrhandleShortBuf = 0x100000000,  ///< UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF
    ErrhandleBcopyBuf = 0x200000000,  ///< UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF
    ErrhandleZcopyBuf = 0x400000000,  ///< UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF
    ErrhandleAmId = 0x800000000,  ///< UCT_IFACE_FLAG_ERRHANDLE_AM_ID
    ErrhandleRemoteMem = 0x1000000000,  ///< UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM
    ErrhandleBcopyLen = 0x2000000000,  ///< UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN
    ErrhandlePeerFailure = 0x4000000000,  ///< UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE
    EpCheck = 0x8000000000,  ///< UCT_IFACE_FLAG_EP_CHECK
    ConnectToIface = 0x10000000000,  ///< UCT_IFACE_FLAG_CONNECT_TO_IFACE
    ConnectToEp = 0x20000000000,  ///< UCT_IFACE_FLAG_CONNECT_TO_EP
    ConnectToSockaddr = 0x40000000000,  ///< UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR
    AmDup = 0x80000000000,  ///< UCT_IFACE_FLAG_AM_DUP
    CbSync = 0x100000000000,  ///< UCT_IFACE_FLAG_CB_SYNC
    CbAsync = 0x200000000000,  ///< UCT_IFACE_FLAG_CB_ASYNC
    EpKeepalive = 0x400000000000,  ///< UCT_IFACE_FLAG_EP_KEEPALIVE
    PutAmOrder = 0x800000000000,  ///< UCT_IFACE_FLAG_PUT_AM_ORDER, in UCX 1.22.0
    TagEagerShort = 0x4000000000000,  ///< UCT_IFACE_FLAG_TAG_EAGER_SHORT
    TagEagerBcopy = 0x8000000000000,  ///< UCT_IFACE_FLAG_TAG_EAGER_BCOPY
    TagEagerZcopy = 0x10000000000000,  ///< UCT_IFACE_FLAG_TAG_EAGER_ZCOPY
    TagRndvZcopy = 0x20000000000000,  ///< UCT_IFACE_FLAG_TAG_RNDV_ZCOPY
    InterNode = 0x40000000000000,  ///< UCT_IFACE_FLAG_INTER_NODE, in UCX 1.18.1 to 1.22.0
    DeviceEp = 0x80000000000000,  ///< UCT_IFACE_FLAG_DEVICE_EP, in UCX 1.20.1 to 1.22.0
    DeviceLkey = 0x100000000000000,  ///< UCT_IFACE_FLAG_DEVICE_LKEY, in UCX 1.22.0
};
using IfaceFlags = rdmaflags::Flags<IfaceFlag>;

/// `uct_iface_open_mode`, in UCX 1.12.1 to 1.22.0.
enum class IfaceOpenMode : std::uint64_t {
    Device = 0x1,  ///< UCT_IFACE_OPEN_MODE_DEVICE
    SockaddrServer = 0x2,  ///< UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER
    SockaddrClient = 0x4,  ///< UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT
    Stub = 0x8,  ///< UCT_IFACE_OPEN_MODE_STUB, in UCX 1.22.0
};
using IfaceOpenModes = rdmaflags::Flags<IfaceOpenMode>;

/// `uct_iface_params_field`, in UCX 1.12.1 to 1.22.0.
enum class IfaceParamsField : std::uint64_t {
    CpuMask = 0x1,  ///< UCT_IFACE_PARAM_FIELD_CPU_MASK
    OpenMode = 0x2,  ///< UCT_IFACE_PARAM_FIELD_OPEN_MODE
    Device = 0x4,  ///< UCT_IFACE_PARAM_FIELD_DEVICE
    Sockaddr = 0x8,  ///< UCT_IFACE_PARAM_FIELD_SOCKADDR
    StatsRoot = 0x10,  ///< UCT_IFACE_PARAM_FIELD_STATS_ROOT
    RxHeadroom = 0x20,  ///< UCT_IFACE_PARAM_FIELD_RX_HEADROOM
    ErrHandlerArg = 0x40,  ///< UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG
    ErrHandler = 0x80,  ///< UCT_IFACE_PARAM_FIELD_ERR_HANDLER
    ErrHandlerFlags = 0x100,  ///< UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS
    HwTmEagerArg = 0x200,  ///< UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG
    HwTmEagerCb = 0x400,  ///< UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB
    HwTmRndvArg = 0x800,  ///< UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG
    HwTmRndvCb = 0x1000,  ///< UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB
    AsyncEventArg = 0x2000,  ///< UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG
    AsyncEventCb = 0x4000,  ///< UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB
    KeepaliveInterval = 0x8000,  ///< UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL
    AmAlignment = 0x10000,  ///< UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT
    AmAlignOffset = 0x20000,  ///< UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET
    Features = 0x40000,  ///< UCT_IFACE_PARAM_FIELD_FEATURES, in UCX 1.13.1 to 1.22.0
};
using IfaceParamsFields = rdmaflags::Flags<IfaceParamsField>;

/// `uct_listener_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class ListenerAttrField : std::uint64_t {
    Sockaddr = 0x1,  ///< UCT_LISTENER_ATTR_FIELD_SOCKADDR
};
using ListenerAttrFields = rdmaflags::Flags<ListenerAttrField>;

/// `uct_listener_params_field`, in UCX 1.12.1 to 1.22.0.
enum class ListenerParamsField : std::uint64_t {
    Backlog = 0x1,  ///< UCT_LISTENER_PARAM_FIELD_BACKLOG
    ConnRequestCb = 0x2,  ///< UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB
    UserData = 0x4,  ///< UCT_LISTENER_PARAM_FIELD_USER_DATA
};
using ListenerParamsFields = rdmaflags::Flags<ListenerParamsField>;

/// `UCT_MD_FLAG_*`, in UCX 1.12.1 to 1.22.0.
enum class MdFlag : std::uint64_t {
    Alloc = 0x1,  ///< UCT_MD_FLAG_ALLOC
    Reg = 0x2,  ///< UCT_MD_FLAG_REG
    NeedMemh = 0x4,  ///< UCT_MD_FLAG_NEED_MEMH
    NeedRkey = 0x8,  ///< UCT_MD_FLAG_NEED_RKEY
    Advise = 0x10,  ///< UCT_MD_FLAG_ADVISE
    Fixed = 0x20,  ///< UCT_MD_FLAG_FIXED
    RkeyPtr = 0x40,  ///< UCT_MD_FLAG_RKEY_PTR
    Sockaddr = 0x80,  ///< UCT_MD_FLAG_SOCKADDR
    Invalidate = 0x100,  ///< UCT_MD_FLAG_INVALIDATE
    ExportedMkey = 0x200,  ///< UCT_MD_FLAG_EXPORTED_MKEY, in UCX 1.14.1 to 1.22.0
    RegDmabuf = 0x400,  ///< UCT_MD_FLAG_REG_DMABUF, in UCX 1.14.1 to 1.22.0
};
using MdFlags = rdmaflags::Flags<MdFlag>;

/// `uct_md_mem_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class MdMemAttrField : std::uint64_t {
    MemType = 0x1,  ///< UCT_MD_MEM_ATTR_FIELD_MEM_TYPE
    SysDev = 0x2,  ///< UCT_MD_MEM_ATTR_FIELD_SYS_DEV
    BaseAddress = 0x4,  ///< UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS
    AllocLength = 0x8,  ///< UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH
    DmabufFd = 0x10,  ///< UCT_MD_MEM_ATTR_FIELD_DMABUF_FD, in UCX 1.14.1 to 1.22.0
    DmabufOffset = 0x20,  ///< UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET, in UCX 1.14.1 to 1.22.0
};
using MdMemAttrFields = rdmaflags::Flags<MdMemAttrField>;

/// `uct_md_mem_flags`, in UCX 1.12.1 to 1.22.0.
enum class MdMemFlag : std::uint32_t {
    Nonblock = 0x1,  ///< UCT_MD_MEM_FLAG_NONBLOCK
    Fixed = 0x2,  ///< UCT_MD_MEM_FLAG_FIXED
    Lock = 0x4,  ///< UCT_MD_MEM_FLAG_LOCK
    HideErrors = 0x8,  ///< UCT_MD_MEM_FLAG_HIDE_ERRORS
    AccessRemotePut = 0x20,  ///< UCT_MD_MEM_ACCESS_REMOTE_PUT
    AccessRemoteGet = 0x40,  ///< UCT_MD_MEM_ACCESS_REMOTE_GET
    AccessRemoteAtomic = 0x80,  ///< UCT_MD_MEM_ACCESS_REMOTE_ATOMIC
    AccessLocalRead = 0x100,  ///< UCT_MD_MEM_ACCESS_LOCAL_READ
    AccessLocalWrite = 0x200,  ///< UCT_MD_MEM_ACCESS_LOCAL_WRITE
    SymmetricRkey = 0x400,  ///< UCT_MD_MEM_SYMMETRIC_RKEY, in UCX 1.16.0 to 1.22.0
    Gva = 0x800,  ///< UCT_MD_MEM_GVA, in UCX 1.18.1 to 1.22.0
    AccessRma = 0x360,  ///< UCT_MD_MEM_ACCESS_RMA
    AccessAll = 0x3e0,  ///< UCT_MD_MEM_ACCESS_ALL
};
using MdMemFlags = rdmaflags::Flags<MdMemFlag>;

/// `uct_mem_alloc_params_field_t`, in UCX 1.12.1 to 1.22.0.
enum class MemAllocParamsField : std::uint64_t {
    Flags = 0x1,  ///< UCT_MEM_ALLOC_PARAM_FIELD_FLAGS
    Address = 0x2,  ///< UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS
    MemType = 0x4,  ///< UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE
    Mds = 0x8,  ///< UCT_MEM_ALLOC_PARAM_FIELD_MDS
    Name = 0x10,  ///< UCT_MEM_ALLOC_PARAM_FIELD_NAME
    SysDevice = 0x20,  ///< UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE, in UCX 1.19.1 to 1.22.0
};
using MemAllocParamsFields = rdmaflags::Flags<MemAllocParamsField>;

/// `uct_msg_flags`, in UCX 1.12.1 to 1.22.0.
enum class MsgFlag : std::uint32_t {
    Signaled = 0x1,  ///< UCT_SEND_FLAG_SIGNALED
    PeerCheck = 0x2,  ///< UCT_SEND_FLAG_PEER_CHECK, in UCX 1.13.1 to 1.22.0
};
using MsgFlags = rdmaflags::Flags<MsgFlag>;

/// `uct_progress_types`, in UCX 1.12.1 to 1.22.0.
enum class ProgressType : std::uint32_t {
    Send = 0x1,  ///< UCT_PROGRESS_SEND
    Recv = 0x2,  ///< UCT_PROGRESS_RECV
    ThreadSafe = 0x80,  ///< UCT_PROGRESS_THREAD_SAFE
};
using ProgressTypes = rdmaflags::Flags<ProgressType>;

/// `UCT_TAG_RECV_CB_*`, in UCX 1.12.1 to 1.22.0.
enum class TagRecvCbFlag : std::uint32_t {
    InlineData = 0x1,  ///< UCT_TAG_RECV_CB_INLINE_DATA
};
using TagRecvCbFlags = rdmaflags::Flags<TagRecvCbFlag>;

}  // namespace rdmaflags::uct

namespace rdmaflags::detail {

template <class Lazy>
struct Description<uct::AtomicOp, Lazy> {
    static constexpr const char* name = "uct::AtomicOps";
    static constexpr std::uint64_t tree = 0xf1b672f5;
    static constexpr bool bit_numbers = true;
    static constexpr Member members[6] = {
        {0x1, "Add", "UCT_ATOMIC_OP_ADD"},
        {0x2, "And", "UCT_ATOMIC_OP_AND"},
        {0x4, "Or", "UCT_ATOMIC_OP_OR"},
        {0x8, "Xor", "UCT_ATOMIC_OP_XOR"},
        {0x10, "Swap", "UCT_ATOMIC_OP_SWAP"},
        {0x20, "Cswap", "UCT_ATOMIC_OP_CSWAP"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_ATOMIC_OP_ADD);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_ATOMIC_OP_AND);
};

template <class Lazy>
struct Description<uct::CbFlag, Lazy> {
    static constexpr const char* name = "uct::CbFlags";
    static constexpr std::uint64_t tree = 0x25dce192;
    static constexpr Member members[2] = {
        {0x2, "Reserved", "UCT_CB_FLAG_RESERVED"},
        {0x4, "Async", "UCT_CB_FLAG_ASYNC"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_CB_FLAG_ASYNC);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_CB_FLAG_RESERVED);
};

template <class Lazy>
struct Description<uct::CbParamFlag, Lazy> {
    static constexpr const char* name = "uct::CbParamFlags";
    static constexpr std::uint64_t tree = 0x3f882719;
    static constexpr Member members[3] = {
        {0x1, "Desc", "UCT_CB_PARAM_FLAG_DESC"},
        {0x2, "First", "UCT_CB_PARAM_FLAG_FIRST"},
        {0x4, "More", "UCT_CB_PARAM_FLAG_MORE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_CB_PARAM_FLAG_DESC);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_CB_PARAM_FLAG_FIRST);
};

template <class Lazy>
struct Description<uct::CmAttrField, Lazy> {
    static constexpr const char* name = "uct::CmAttrFields";
    static constexpr std::uint64_t tree = 0x9d434c53;
    static constexpr Member members[1] = {
        {0x1, "MaxConnPriv", "UCT_CM_ATTR_FIELD_MAX_CONN_PRIV"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_CM_ATTR_FIELD_MAX_CONN_PRIV);
};

template <class Lazy>
struct Description<uct::CmEpClientConnectArgsField, Lazy> {
    static constexpr const char* name = "uct::CmEpClientConnectArgsFields";
    static constexpr std::uint64_t tree = 0x86b05fdd;
    static constexpr Member members[2] = {
        {0x1, "RemoteData", "UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA"},
        {0x2, "Status", "UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS);
};

template <class Lazy>
struct Description<uct::CmEpPrivDataPackArgsField, Lazy> {
    static constexpr const char* name = "uct::CmEpPrivDataPackArgsFields";
    static constexpr std::uint64_t tree = 0x4ce790b5;
    static constexpr Member members[1] = {
        {0x1, "DeviceName", "UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME);
};

template <class Lazy>
struct Description<uct::CmEpResolveArgsField, Lazy> {
    static constexpr const char* name = "uct::CmEpResolveArgsFields";
    static constexpr std::uint64_t tree = 0xcdb31a43;
    static constexpr Member members[2] = {
        {0x1, "DevName", "UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME"},
        {0x2, "Status", "UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS);
};

template <class Lazy>
struct Description<uct::CmEpServerConnNotifyArgsField, Lazy> {
    static constexpr const char* name = "uct::CmEpServerConnNotifyArgsFields";
    static constexpr std::uint64_t tree = 0x00097d11;
    static constexpr Member members[1] = {
        {0x1, "Status", "UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS);
};

template <class Lazy>
struct Description<uct::CmListenerConnRequestArgsField, Lazy> {
    static constexpr const char* name = "uct::CmListenerConnRequestArgsFields";
    static constexpr std::uint64_t tree = 0xf63bb027;
    static constexpr Member members[4] = {
        {0x1, "DevName", "UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME"},
        {0x2, "ConnRequest", "UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST"},
        {0x4, "RemoteData", "UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA"},
        {0x8, "ClientAddr", "UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(
        C::UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME);
};

template <class Lazy>
struct Description<uct::CmRemoteDataField, Lazy> {
    static constexpr const char* name = "uct::CmRemoteDataFields";
    static constexpr std::uint64_t tree = 0xad5bf8b8;
    static constexpr Member members[4] = {
        {0x1, "DevAddr", "UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR"},
        {0x2, "DevAddrLength", "UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH"},
        {0x4, "ConnPrivData", "UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA"},
        {0x8, "ConnPrivDataLength", "UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH);
};

template <class Lazy>
struct Description<uct::ComponentAttrField, Lazy> {
    static constexpr const char* name = "uct::ComponentAttrFields";
    static constexpr std::uint64_t tree = 0xecfd35a7;
    static constexpr Member members[4] = {
        {0x1, "Name", "UCT_COMPONENT_ATTR_FIELD_NAME"},
        {0x2, "MdResourceCount", "UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT"},
        {0x4, "MdResources", "UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES"},
        {0x8, "Flags", "UCT_COMPONENT_ATTR_FIELD_FLAGS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_COMPONENT_ATTR_FIELD_NAME);
};

template <class Lazy>
struct Description<uct::ComponentFlag, Lazy> {
    static constexpr const char* name = "uct::ComponentFlags";
    static constexpr std::uint64_t tree = 0x37dc7e83;
    static constexpr Member members[2] = {
        {0x1, "Cm", "UCT_COMPONENT_FLAG_CM"},
        {0x2, "RkeyPtr", "UCT_COMPONENT_FLAG_RKEY_PTR"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_COMPONENT_FLAG_CM);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_COMPONENT_FLAG_RKEY_PTR);
};

template <class Lazy>
struct Description<uct::DeviceFlag, Lazy> {
    static constexpr const char* name = "uct::DeviceFlags";
    static constexpr std::uint64_t tree = 0x980e1336;
    static constexpr Member members[1] = {
        {0x1, "Nodelay", "UCT_DEVICE_FLAG_NODELAY"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_DEVICE_FLAG_NODELAY);
};

template <class Lazy>
struct Description<uct::EpConnectParamsField, Lazy> {
    static constexpr const char* name = "uct::EpConnectParamsFields";
    static constexpr std::uint64_t tree = 0x03c76819;
    static constexpr Member members[2] = {
        {0x1, "PrivateData", "UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA"},
        {0x2, "PrivateDataLength", "UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH);
};

template <class Lazy>
struct Description<uct::EpParamsField, Lazy> {
    static constexpr const char* name = "uct::EpParamsFields";
    static constexpr std::uint64_t tree = 0x5a8b3c6d;
    static constexpr Member members[19] = {
        {0x1, "Iface", "UCT_EP_PARAM_FIELD_IFACE"},
        {0x2, "UserData", "UCT_EP_PARAM_FIELD_USER_DATA"},
        {0x4, "DevAddr", "UCT_EP_PARAM_FIELD_DEV_ADDR"},
        {0x8, "IfaceAddr", "UCT_EP_PARAM_FIELD_IFACE_ADDR"},
        {0x10, "Sockaddr", "UCT_EP_PARAM_FIELD_SOCKADDR"},
        {0x20, "SockaddrCbFlags", "UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS"},
        {0x40, "SockaddrPackCb", "UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB"},
        {0x80, "Cm", "UCT_EP_PARAM_FIELD_CM"},
        {0x100, "ConnRequest", "UCT_EP_PARAM_FIELD_CONN_REQUEST"},
        {0x200, "SockaddrConnectCbClient", "UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT"},
        {0x400, "SockaddrNotifyCbServer", "UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER"},
        {0x800, "SockaddrDisconnectCb", "UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB"},
        {0x1000, "PathIndex", "UCT_EP_PARAM_FIELD_PATH_INDEX"},
        {0x2000, "CmResolveCb", "UCT_EP_PARAM_FIELD_CM_RESOLVE_CB"},
        {0x4000, "PrivData", "UCT_EP_PARAM_FIELD_PRIV_DATA"},
        {0x8000, "PrivDataLength", "UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH"},
        {0x10000, "LocalSockaddr", "UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR"},
        {0x20000, "DevAddrLength", "UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH"},
        {0x40000, "IfaceAddrLength", "UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_EP_PARAM_FIELD_IFACE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_EP_PARAM_FIELD_USER_DATA);
};

template <class Lazy>
struct Description<uct::FlushFlag, Lazy> {
    static constexpr const char* name = "uct::FlushFlags";
    static constexpr std::uint64_t tree = 0x082d2715;
    static constexpr Member members[3] = {
        {0x0, "Local", "UCT_FLUSH_FLAG_LOCAL"},
        {0x1, "Cancel", "UCT_FLUSH_FLAG_CANCEL"},
        {0x2, "Remote", "UCT_FLUSH_FLAG_REMOTE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_FLUSH_FLAG_CANCEL);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_FLUSH_FLAG_LOCAL);
};

template <class Lazy>
struct Description<uct::IfaceEventFlag, Lazy> {
    static constexpr const char* name = "uct::IfaceEventFlags";
    static constexpr std::uint64_t tree = 0x6b363367;
    static constexpr Member members[5] = {
        {0x1, "SendComp", "UCT_IFACE_FLAG_EVENT_SEND_COMP"},
        {0x2, "Recv", "UCT_IFACE_FLAG_EVENT_RECV"},
        {0x4, "RecvSig", "UCT_IFACE_FLAG_EVENT_RECV_SIG"},
        {0x8, "Fd", "UCT_IFACE_FLAG_EVENT_FD"},
        {0x10, "AsyncCb", "UCT_IFACE_FLAG_EVENT_ASYNC_CB"},
    };
};

template <class Lazy>
struct Description<uct::IfaceEventType, Lazy> {
    static constexpr const char* name = "uct::IfaceEventTypes";
    static constexpr std::uint64_t tree = 0x401c0181;
    static constexpr Member members[4] = {
        {0x1, "SendComp", "UCT_EVENT_SEND_COMP"},
        {0x2, "Recv", "UCT_EVENT_RECV"},
        {0x4, "RecvSig", "UCT_EVENT_RECV_SIG"},
        {0x8, "SpeedChange", "UCT_EVENT_SPEED_CHANGE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_EVENT_RECV);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_EVENT_SEND_COMP);
};

template <class Lazy>
struct Description<uct::IfaceFeature, Lazy> {
    static constexpr const char* name = "uct::IfaceFeatures";
    static constexpr std::uint64_t tree = 0x8d202331;
    static constexpr Member members[7] = {
        {0x1, "Am", "UCT_IFACE_FEATURE_AM"},
        {0x2, "Put", "UCT_IFACE_FEATURE_PUT"},
        {0x4, "Get", "UCT_IFACE_FEATURE_GET"},
        {0x8, "Amo32", "UCT_IFACE_FEATURE_AMO32"},
        {0x10, "Amo64", "UCT_IFACE_FEATURE_AMO64"},
        {0x20, "Tag", "UCT_IFACE_FEATURE_TAG"},
        {0x40, "FlushRemote", "UCT_IFACE_FEATURE_FLUSH_REMOTE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_IFACE_FEATURE_AM);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_IFACE_FEATURE_PUT);
};

template <class Lazy>
struct Description<uct::IfaceFlag, Lazy> {
    static constexpr const char* name = "uct::IfaceFlags";
    static constexpr std::uint64_t tree = 0xc09aac25;
    static constexpr Member members[35] = {
        {0x1, "AmShort", "UCT_IFACE_FLAG_AM_SHORT"},
        {0x2, "AmBcopy", "UCT_IFACE_FLAG_AM_BCOPY"},
        {0x4, "AmZcopy", "UCT_IFACE_FLAG_AM_ZCOPY"},
        {0x8, "Pending", "UCT_IFACE_FLAG_PENDING"},
        {0x10, "PutShort", "UCT_IFACE_FLAG_PUT_SHORT"},
        {0x20, "PutBcopy", "UCT_IFACE_FLAG_PUT_BCOPY"},
        {0x40, "PutZcopy", "UCT_IFACE_FLAG_PUT_ZCOPY"},
        {0x100, "GetShort", "UCT_IFACE_FLAG_GET_SHORT"},
        {0x200, "GetBcopy", "UCT_IFACE_FLAG_GET_BCOPY"},
        {0x400, "GetZcopy", "UCT_IFACE_FLAG_GET_ZCOPY"},
        {0x40000000, "AtomicCpu", "UCT_IFACE_FLAG_ATOMIC_CPU"},
        {0x80000000, "AtomicDevice", "UCT_IFACE_FLAG_ATOMIC_DEVICE"},
        {0x100000000, "ErrhandleShortBuf", "UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF"},
        {0x200000000, "ErrhandleBcopyBuf", "UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF"},
        {0x400000000, "ErrhandleZcopyBuf", "UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF"},
        {0x800000000, "ErrhandleAmId", "UCT_IFACE_FLAG_ERRHANDLE_AM_ID"},
        {0x1000000000, "ErrhandleRemoteMem", "UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM"},
        {0x2000000000, "ErrhandleBcopyLen", "UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN"},
        {0x4000000000, "ErrhandlePeerFailure", "UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE"},
        {0x8000000000, "EpCheck", "UCT_IFACE_FLAG_EP_CHECK"},
        {0x10000000000, "ConnectToIface", "UCT_IFACE_FLAG_CONNECT_TO_IFACE"},
        {0x20000000000, "ConnectToEp", "UCT_IFACE_FLAG_CONNECT_TO_EP"},
        {0x40000000000, "ConnectToSockaddr", "UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR"},
        {0x80000000000, "AmDup", "UCT_IFACE_FLAG_AM_DUP"},
        {0x100000000000, "CbSync", "UCT_IFACE_FLAG_CB_SYNC"},
        {0x200000000000, "CbAsync", "UCT_IFACE_FLAG_CB_ASYNC"},
        {0x400000000000, "EpKeepalive", "UCT_IFACE_FLAG_EP_KEEPALIVE"},
        {0x800000000000, "PutAmOrder", "UCT_IFACE_FLAG_PUT_AM_ORDER"},
        {0x4000000000000, "TagEagerShort", "UCT_IFACE_FLAG_TAG_EAGER_SHORT"},
        {0x8000000000000, "TagEagerBcopy", "UCT_IFACE_FLAG_TAG_EAGER_BCOPY"},
        {0x10000000000000, "TagEagerZcopy", "UCT_IFACE_FLAG_TAG_EAGER_ZCOPY"},
        {0x20000000000000, "TagRndvZcopy", "UCT_IFACE_FLAG_TAG_RNDV_ZCOPY"},
        {0x40000000000000, "InterNode", "UCT_IFACE_FLAG_INTER_NODE"},
        {0x80000000000000, "DeviceEp", "UCT_IFACE_FLAG_DEVICE_EP"},
        {0x100000000000000, "DeviceLkey", "UCT_IFACE_FLAG_DEVICE_LKEY"},
    };
};

template <class Lazy>
struct Description<uct::IfaceOpenMode, Lazy> {
    static constexpr const char* name = "uct::IfaceOpenModes";
    static constexpr std::uint64_t tree = 0xca61dfb5;
    static constexpr Member members[4] = {
        {0x1, "Device", "UCT_IFACE_OPEN_MODE_DEVICE"},
        {0x2, "SockaddrServer", "UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER"},
        {0x4, "SockaddrClient", "UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT"},
        {0x8, "Stub", "UCT_IFACE_OPEN_MODE_STUB"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_IFACE_OPEN_MODE_DEVICE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER);
};

template <class Lazy>
struct Description<uct::IfaceParamsField, Lazy> {
    static constexpr const char* name = "uct::IfaceParamsFields";
    static constexpr std::uint64_t tree = 0x462fb5a2;
    static constexpr Member members[19] = {
        {0x1, "CpuMask", "UCT_IFACE_PARAM_FIELD_CPU_MASK"},
        {0x2, "OpenMode", "UCT_IFACE_PARAM_FIELD_OPEN_MODE"},
        {0x4, "Device", "UCT_IFACE_PARAM_FIELD_DEVICE"},
        {0x8, "Sockaddr", "UCT_IFACE_PARAM_FIELD_SOCKADDR"},
        {0x10, "StatsRoot", "UCT_IFACE_PARAM_FIELD_STATS_ROOT"},
        {0x20, "RxHeadroom", "UCT_IFACE_PARAM_FIELD_RX_HEADROOM"},
        {0x40, "ErrHandlerArg", "UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG"},
        {0x80, "ErrHandler", "UCT_IFACE_PARAM_FIELD_ERR_HANDLER"},
        {0x100, "ErrHandlerFlags", "UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS"},
        {0x200, "HwTmEagerArg", "UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG"},
        {0x400, "HwTmEagerCb", "UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB"},
        {0x800, "HwTmRndvArg", "UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG"},
        {0x1000, "HwTmRndvCb", "UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB"},
        {0x2000, "AsyncEventArg", "UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG"},
        {0x4000, "AsyncEventCb", "UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB"},
        {0x8000, "KeepaliveInterval", "UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL"},
        {0x10000, "AmAlignment", "UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT"},
        {0x20000, "AmAlignOffset", "UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET"},
        {0x40000, "Features", "UCT_IFACE_PARAM_FIELD_FEATURES"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_IFACE_PARAM_FIELD_CPU_MASK);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_IFACE_PARAM_FIELD_OPEN_MODE);
};

template <class Lazy>
struct Description<uct::ListenerAttrField, Lazy> {
    static constexpr const char* name = "uct::ListenerAttrFields";
    static constexpr std::uint64_t tree = 0x8a1140df;
    static constexpr Member members[1] = {
        {0x1, "Sockaddr", "UCT_LISTENER_ATTR_FIELD_SOCKADDR"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_LISTENER_ATTR_FIELD_SOCKADDR);
};

template <class Lazy>
struct Description<uct::ListenerParamsField, Lazy> {
    static constexpr const char* name = "uct::ListenerParamsFields";
    static constexpr std::uint64_t tree = 0x931e3ca1;
    static constexpr Member members[3] = {
        {0x1, "Backlog", "UCT_LISTENER_PARAM_FIELD_BACKLOG"},
        {0x2, "ConnRequestCb", "UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB"},
        {0x4, "UserData", "UCT_LISTENER_PARAM_FIELD_USER_DATA"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_LISTENER_PARAM_FIELD_BACKLOG);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB);
};

template <class Lazy>
struct Description<uct::MdFlag, Lazy> {
    static constexpr const char* name = "uct::MdFlags";
    static constexpr std::uint64_t tree = 0x80bdbaac;
    static constexpr Member members[11] = {
        {0x1, "Alloc", "UCT_MD_FLAG_ALLOC"},
        {0x2, "Reg", "UCT_MD_FLAG_REG"},
        {0x4, "NeedMemh", "UCT_MD_FLAG_NEED_MEMH"},
        {0x8, "NeedRkey", "UCT_MD_FLAG_NEED_RKEY"},
        {0x10, "Advise", "UCT_MD_FLAG_ADVISE"},
        {0x20, "Fixed", "UCT_MD_FLAG_FIXED"},
        {0x40, "RkeyPtr", "UCT_MD_FLAG_RKEY_PTR"},
        {0x80, "Sockaddr", "UCT_MD_FLAG_SOCKADDR"},
        {0x100, "Invalidate", "UCT_MD_FLAG_INVALIDATE"},
        {0x200, "ExportedMkey", "UCT_MD_FLAG_EXPORTED_MKEY"},
        {0x400, "RegDmabuf", "UCT_MD_FLAG_REG_DMABUF"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_MD_FLAG_ALLOC);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_MD_FLAG_REG);
};

template <class Lazy>
struct Description<uct::MdMemAttrField, Lazy> {
    static constexpr const char* name = "uct::MdMemAttrFields";
    static constexpr std::uint64_t tree = 0x74cd86bb;
    static constexpr Member members[6] = {
        {0x1, "MemType", "UCT_MD_MEM_ATTR_FIELD_MEM_TYPE"},
        {0x2, "SysDev", "UCT_MD_MEM_ATTR_FIELD_SYS_DEV"},
        {0x4, "BaseAddress", "UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS"},
        {0x8, "AllocLength", "UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH"},
        {0x10, "DmabufFd", "UCT_MD_MEM_ATTR_FIELD_DMABUF_FD"},
        {0x20, "DmabufOffset", "UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_MD_MEM_ATTR_FIELD_MEM_TYPE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_MD_MEM_ATTR_FIELD_SYS_DEV);
};

template <class Lazy>
struct Description<uct::MdMemFlag, Lazy> {
    static constexpr const char* name = "uct::MdMemFlags";
    static constexpr std::uint64_t tree = 0x73b24394;
    static constexpr Member members[13] = {
        {0x1, "Nonblock", "UCT_MD_MEM_FLAG_NONBLOCK"},
        {0x2, "Fixed", "UCT_MD_MEM_FLAG_FIXED"},
        {0x4, "Lock", "UCT_MD_MEM_FLAG_LOCK"},
        {0x8, "HideErrors", "UCT_MD_MEM_FLAG_HIDE_ERRORS"},
        {0x20, "AccessRemotePut", "UCT_MD_MEM_ACCESS_REMOTE_PUT"},
        {0x40, "AccessRemoteGet", "UCT_MD_MEM_ACCESS_REMOTE_GET"},
        {0x80, "AccessRemoteAtomic", "UCT_MD_MEM_ACCESS_REMOTE_ATOMIC"},
        {0x100, "AccessLocalRead", "UCT_MD_MEM_ACCESS_LOCAL_READ"},
        {0x200, "AccessLocalWrite", "UCT_MD_MEM_ACCESS_LOCAL_WRITE"},
        {0x400, "SymmetricRkey", "UCT_MD_MEM_SYMMETRIC_RKEY"},
        {0x800, "Gva", "UCT_MD_MEM_GVA"},
        {0x360, "AccessRma", "UCT_MD_MEM_ACCESS_RMA"},
        {0x3e0, "AccessAll", "UCT_MD_MEM_ACCESS_ALL"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_MD_MEM_FLAG_FIXED);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_MD_MEM_FLAG_NONBLOCK);
};

template <class Lazy>
struct Description<uct::MemAllocParamsField, Lazy> {
    static constexpr const char* name = "uct::MemAllocParamsFields";
    static constexpr std::uint64_t tree = 0xf52b1154;
    static constexpr Member members[6] = {
        {0x1, "Flags", "UCT_MEM_ALLOC_PARAM_FIELD_FLAGS"},
        {0x2, "Address", "UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS"},
        {0x4, "MemType", "UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE"},
        {0x8, "Mds", "UCT_MEM_ALLOC_PARAM_FIELD_MDS"},
        {0x10, "Name", "UCT_MEM_ALLOC_PARAM_FIELD_NAME"},
        {0x20, "SysDevice", "UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_MEM_ALLOC_PARAM_FIELD_FLAGS);
};

template <class Lazy>
struct Description<uct::MsgFlag, Lazy> {
    static constexpr const char* name = "uct::MsgFlags";
    static constexpr std::uint64_t tree = 0x2746ad1c;
    static constexpr Member members[2] = {
        {0x1, "Signaled", "UCT_SEND_FLAG_SIGNALED"},
        {0x2, "PeerCheck", "UCT_SEND_FLAG_PEER_CHECK"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_SEND_FLAG_PEER_CHECK);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_SEND_FLAG_SIGNALED);
};

template <class Lazy>
struct Description<uct::ProgressType, Lazy> {
    static constexpr const char* name = "uct::ProgressTypes";
    static constexpr std::uint64_t tree = 0x644e7980;
    static constexpr Member members[3] = {
        {0x1, "Send", "UCT_PROGRESS_SEND"},
        {0x2, "Recv", "UCT_PROGRESS_RECV"},
        {0x80, "ThreadSafe", "UCT_PROGRESS_THREAD_SAFE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_PROGRESS_RECV);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCT_PROGRESS_SEND);
};

template <class Lazy>
struct Description<uct::TagRecvCbFlag, Lazy> {
    static constexpr const char* name = "uct::TagRecvCbFlags";
    static constexpr std::uint64_t tree = 0x1d72df17;
    static constexpr Member members[1] = {
        {0x1, "InlineData", "UCT_TAG_RECV_CB_INLINE_DATA"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCT_TAG_RECV_CB_INLINE_DATA);
};

}  // namespace rdmaflags::detail

#include <rdmaflags/uct/detail/flags_shield.hpp>  // Brings them back.
