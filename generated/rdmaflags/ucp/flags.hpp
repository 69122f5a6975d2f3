// Written by rdmaflags generate, as rdmaflags/ucp/flags.hpp. Do not edit.
// The flag sets of ucp (UCX 1.12.1 to 1.22.0). No C header is needed.
#pragma once

#include <rdmaflags/flags.hpp>

#include <rdmaflags/ucp/detail/flags_shield.hpp>  // Puts macros aside.

#if !defined(RDMAFLAGS_DETAIL_CORE) || RDMAFLAGS_DETAIL_CORE != 102
#pragma GCC dependency "these headers need the core of rdmaflags 1.2; run rdmaflags generate again"
#endif

namespace rdmaflags::ucp {

RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS();

/// `ucp_am_cb_flags`, in UCX 1.12.1 to 1.22.0.
enum class AmCbFlag : std::uint32_t {
    WholeMsg = 0x1,  ///< UCP_AM_FLAG_WHOLE_MSG
    PersistentData = 0x2,  ///< UCP_AM_FLAG_PERSISTENT_DATA
};
using AmCbFlags = rdmaflags::Flags<AmCbFlag>;

/// `ucp_am_handler_param_field`, in UCX 1.12.1 to 1.22.0.
enum class AmHandlerParamField : std::uint64_t {
    Id = 0x1,  ///< UCP_AM_HANDLER_PARAM_FIELD_ID
    Flags = 0x2,  ///< UCP_AM_HANDLER_PARAM_FIELD_FLAGS
    Cb = 0x4,  ///< UCP_AM_HANDLER_PARAM_FIELD_CB
    Arg = 0x8,  ///< UCP_AM_HANDLER_PARAM_FIELD_ARG
};
using AmHandlerParamFields = rdmaflags::Flags<AmHandlerParamField>;

/// `ucp_am_recv_attr_t`, in UCX 1.12.1 to 1.22.0.
enum class AmRecvAttr : std::uint64_t {
    ReplyEp = 0x1,  ///< UCP_AM_RECV_ATTR_FIELD_REPLY_EP
    Data = 0x10000,  ///< UCP_AM_RECV_ATTR_FLAG_DATA
    Rndv = 0x20000,  ///< UCP_AM_RECV_ATTR_FLAG_RNDV
};
using AmRecvAttrs = rdmaflags::Flags<AmRecvAttr>;

/// `ucp_cb_param_flags`, in UCX 1.12.1 to 1.22.0.
enum class CbParamFlag : std::uint32_t {
    Data = 0x1,  ///< UCP_CB_PARAM_FLAG_DATA
};
using CbParamFlags = rdmaflags::Flags<CbParamFlag>;

/// `ucp_conn_request_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class ConnRequestAttrField : std::uint64_t {
    ClientAddr = 0x1,  ///< UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR
    ClientId = 0x2,  ///< UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID
};
using ConnRequestAttrFields = rdmaflags::Flags<ConnRequestAttrField>;

/// `ucp_context_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class ContextAttrField : std::uint64_t {
    RequestSize = 0x1,  ///< UCP_ATTR_FIELD_REQUEST_SIZE
    ThreadMode = 0x2,  ///< UCP_ATTR_FIELD_THREAD_MODE
    MemoryTypes = 0x4,  ///< UCP_ATTR_FIELD_MEMORY_TYPES
    Name = 0x8,  ///< UCP_ATTR_FIELD_NAME
    DeviceCounterSize = 0x10,  ///< UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE, in UCX 1.20.1 to 1.22.0
};
using ContextAttrFields = rdmaflags::Flags<ContextAttrField>;

/// `ucp_datatype_attr_field`, in UCX 1.14.1 to 1.22.0.
enum class DatatypeAttrField : std::uint64_t {
    PackedSize = 0x1,  ///< UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE
    Buffer = 0x2,  ///< UCP_DATATYPE_ATTR_FIELD_BUFFER
    Count = 0x4,  ///< UCP_DATATYPE_ATTR_FIELD_COUNT
};
using DatatypeAttrFields = rdmaflags::Flags<DatatypeAttrField>;

/// `ucp_device_counter_params_field`, in UCX 1.20.1 to 1.22.0.
enum class DeviceCounterParamsField : std::uint64_t {
    MemType = 0x1,  ///< UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE
    Memh = 0x2,  ///< UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH
};
using DeviceCounterParamsFields = rdmaflags::Flags<DeviceCounterParamsField>;

/// `ucp_device_mem_list_elem_field`, in UCX 1.20.1 to 1.22.0.
enum class DeviceMemListElemField : std::uint64_t {
    Memh = 0x1,  ///< UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH
    Rkey = 0x2,  ///< UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY
    LocalAddr = 0x4,  ///< UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR
    RemoteAddr = 0x8,  ///< UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR
    Length = 0x10,  ///< UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH
    Ep = 0x20,  ///< UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP, in UCX 1.22.0
};
using DeviceMemListElemFields = rdmaflags::Flags<DeviceMemListElemField>;

/// `ucp_device_mem_list_params_field`, in UCX 1.20.1 to 1.22.0.
enum class DeviceMemListParamsField : std::uint64_t {
    Elements = 0x1,  ///< UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS
    ElementSize = 0x2,  ///< UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE
    NumElements = 0x4,  ///< UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS
    Worker = 0x8,  ///< UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER, in UCX 1.22.0
};
using DeviceMemListParamsFields = rdmaflags::Flags<DeviceMemListParamsField>;

/// `ucp_dt_local_sgl_field`, in UCX 1.22.0.
enum class DtLocalSglField : std::uint64_t {
    Buffers = 0x1,  ///< UCP_DT_LOCAL_SGL_FIELD_BUFFERS
    Lengths = 0x2,  ///< UCP_DT_LOCAL_SGL_FIELD_LENGTHS
    Memhs = 0x4,  ///< UCP_DT_LOCAL_SGL_FIELD_MEMHS
    Counts = 0x8,  ///< UCP_DT_LOCAL_SGL_FIELD_COUNTS
    Strides = 0x10,  ///< UCP_DT_LOCAL_SGL_FIELD_STRIDES
};
using DtLocalSglFields = rdmaflags::Flags<DtLocalSglField>;

/// `ucp_dt_remote_sgl_field`, in UCX 1.22.0.
enum class DtRemoteSglField : std::uint64_t {
    RemoteAddrs = 0x1,  ///< UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS
    Lengths = 0x2,  ///< UCP_DT_REMOTE_SGL_FIELD_LENGTHS
    Rkeys = 0x4,  ///< UCP_DT_REMOTE_SGL_FIELD_RKEYS
};
using DtRemoteSglFields = rdmaflags::Flags<DtRemoteSglField>;

/// `ucp_ep_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class EpAttrField : std::uint64_t {
    Name = 0x1,  ///< UCP_EP_ATTR_FIELD_NAME
    LocalSockaddr = 0x2,  ///< UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR
    RemoteSockaddr = 0x4,  ///< UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR
    Transports = 0x8,  ///< UCP_EP_ATTR_FIELD_TRANSPORTS, in UCX 1.14.1 to 1.22.0
    UserData = 0x10,  ///< UCP_EP_ATTR_FIELD_USER_DATA, in UCX 1.18.1 to 1.22.0
};
using EpAttrFields = rdmaflags::Flags<EpAttrField>;

/// `ucp_ep_close_flags_t`, in UCX 1.12.1 to 1.22.0.
enum class EpCloseFlag : std::uint32_t {
    Force = 0x1,  ///< UCP_EP_CLOSE_FLAG_FORCE
};
using EpCloseFlags = rdmaflags::Flags<EpCloseFlag>;

/// `ucp_ep_params_field`, in UCX 1.12.1 to 1.22.0.
enum class EpParamsField : std::uint64_t {
    RemoteAddress = 0x1,  ///< UCP_EP_PARAM_FIELD_REMOTE_ADDRESS
    ErrHandlingMode = 0x2,  ///< UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE
    ErrHandler = 0x4,  ///< UCP_EP_PARAM_FIELD_ERR_HANDLER
    UserData = 0x8,  ///< UCP_EP_PARAM_FIELD_USER_DATA
    SockAddr = 0x10,  ///< UCP_EP_PARAM_FIELD_SOCK_ADDR
    Flags = 0x20,  ///< UCP_EP_PARAM_FIELD_FLAGS
    ConnRequest = 0x40,  ///< UCP_EP_PARAM_FIELD_CONN_REQUEST
    Name = 0x80,  ///< UCP_EP_PARAM_FIELD_NAME
    LocalSockAddr = 0x100,  ///< UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR, in UCX 1.13.1 to 1.22.0
};
using EpParamsFields = rdmaflags::Flags<EpParamsField>;

/// `ucp_ep_params_flags_field`, in UCX 1.12.1 to 1.22.0.
enum class EpParamsFlag : std::uint32_t {
    ClientServer = 0x1,  ///< UCP_EP_PARAMS_FLAGS_CLIENT_SERVER
    NoLoopback = 0x2,  ///< UCP_EP_PARAMS_FLAGS_NO_LOOPBACK
    SendClientId = 0x4,  ///< UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID
};
using EpParamsFlags = rdmaflags::Flags<EpParamsFlag>;

/// `ucp_ep_perf_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class EpPerfAttrField : std::uint64_t {
    EstimatedTime = 0x1,  ///< UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME
};
using EpPerfAttrFields = rdmaflags::Flags<EpPerfAttrField>;

/// `ucp_ep_perf_param_field`, in UCX 1.12.1 to 1.22.0.
enum class EpPerfParamField : std::uint64_t {
    MessageSize = 0x1,  ///< UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE
};
using EpPerfParamFields = rdmaflags::Flags<EpPerfParamField>;

/// `ucp_feature`, in UCX 1.12.1 to 1.22.0.
enum class Feature : std::uint64_t {
    Tag = 0x1,  ///< UCP_FEATURE_TAG
    Rma = 0x2,  ///< UCP_FEATURE_RMA
    Amo32 = 0x4,  ///< UCP_FEATURE_AMO32
    Amo64 = 0x8,  ///< UCP_FEATURE_AMO64
    Wakeup = 0x10,  ///< UCP_FEATURE_WAKEUP
    Stream = 0x20,  ///< UCP_FEATURE_STREAM
    Am = 0x40,  ///< UCP_FEATURE_AM
    ExportedMemh = 0x80,  ///< UCP_FEATURE_EXPORTED_MEMH, in UCX 1.14.1 to 1.22.0
    Device = 0x100,  ///< UCP_FEATURE_DEVICE, in UCX 1.20.1 to 1.22.0
};
using Features = rdmaflags::Flags<Feature>;

/// `ucp_lib_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class LibAttrField : std::uint64_t {
    MaxThreadLevel = 0x1,  ///< UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL
};
using LibAttrFields = rdmaflags::Flags<LibAttrField>;

/// `ucp_listener_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class ListenerAttrField : std::uint64_t {
    Sockaddr = 0x1,  ///< UCP_LISTENER_ATTR_FIELD_SOCKADDR
};
using ListenerAttrFields = rdmaflags::Flags<ListenerAttrField>;

/// `ucp_listener_params_field`, in UCX 1.12.1 to 1.22.0.
enum class ListenerParamsField : std::uint64_t {
    SockAddr = 0x1,  ///< UCP_LISTENER_PARAM_FIELD_SOCK_ADDR
    AcceptHandler = 0x2,  ///< UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER
    ConnHandler = 0x4,  ///< UCP_LISTENER_PARAM_FIELD_CONN_HANDLER
};
using ListenerParamsFields = rdmaflags::Flags<ListenerParamsField>;

/// `ucp_mem_advise_params_field`, in UCX 1.12.1 to 1.22.0.
enum class MemAdviseParamsField : std::uint64_t {
    Address = 0x1,  ///< UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS
    Length = 0x2,  ///< UCP_MEM_ADVISE_PARAM_FIELD_LENGTH
    Advice = 0x4,  ///< UCP_MEM_ADVISE_PARAM_FIELD_ADVICE
};
using MemAdviseParamsFields = rdmaflags::Flags<MemAdviseParamsField>;

/// `ucp_mem_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class MemAttrField : std::uint64_t {
    Address = 0x1,  ///< UCP_MEM_ATTR_FIELD_ADDRESS
    Length = 0x2,  ///< UCP_MEM_ATTR_FIELD_LENGTH
    MemType = 0x4,  ///< UCP_MEM_ATTR_FIELD_MEM_TYPE
};
using MemAttrFields = rdmaflags::Flags<MemAttrField>;

/// `UCP_MEM_MAP_*`, in UCX 1.12.1 to 1.22.0.
enum class MemMapFlag : std::uint32_t {
    Nonblock = 0x1,  ///< UCP_MEM_MAP_NONBLOCK
    Allocate = 0x2,  ///< UCP_MEM_MAP_ALLOCATE
    Fixed = 0x4,  ///< UCP_MEM_MAP_FIXED
    SymmetricRkey = 0x8,  ///< UCP_MEM_MAP_SYMMETRIC_RKEY, in UCX 1.16.0 to 1.22.0
    Lock = 0x10,  ///< UCP_MEM_MAP_LOCK, in UCX 1.18.1 to 1.22.0
};
using MemMapFlags = rdmaflags::Flags<MemMapFlag>;

/// `ucp_mem_map_params_field`, in UCX 1.12.1 to 1.22.0.
enum class MemMapParamsField : std::uint64_t {
    Address = 0x1,  ///< UCP_MEM_MAP_PARAM_FIELD_ADDRESS
    Length = 0x2,  ///< UCP_MEM_MAP_PARAM_FIELD_LENGTH
    Flags = 0x4,  ///< UCP_MEM_MAP_PARAM_FIELD_FLAGS
    Prot = 0x8,  ///< UCP_MEM_MAP_PARAM_FIELD_PROT
    MemoryType = 0x10,  ///< UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE
    ExportedMemhBuffer = 0x20,  ///< UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER, in UCX 1.14.1 to 1.22.0
};
using MemMapParamsFields = rdmaflags::Flags<MemMapParamsField>;

/// `UCP_MEM_MAP_PROT_*`, in UCX 1.12.1 to 1.22.0.
enum class MemMapProt : std::uint32_t {
    LocalRead = 0x1,  ///< UCP_MEM_MAP_PROT_LOCAL_READ
    LocalWrite = 0x2,  ///< UCP_MEM_MAP_PROT_LOCAL_WRITE
    RemoteRead = 0x100,  ///< UCP_MEM_MAP_PROT_REMOTE_READ
    RemoteWrite = 0x200,  ///< UCP_MEM_MAP_PROT_REMOTE_WRITE
};
using MemMapProts = rdmaflags::Flags<MemMapProt>;

/// `ucp_memh_pack_flags`, in UCX 1.14.1 to 1.22.0.
enum class MemhPackFlag : std::uint64_t {
    Export = 0x1,  ///< UCP_MEMH_PACK_FLAG_EXPORT
};
using MemhPackFlags = rdmaflags::Flags<MemhPackFlag>;

/// `ucp_memh_pack_params_field`, in UCX 1.14.1 to 1.22.0.
enum class MemhPackParamsField : std::uint64_t {
    Flags = 0x1,  ///< UCP_MEMH_PACK_PARAM_FIELD_FLAGS
};
using MemhPackParamsFields = rdmaflags::Flags<MemhPackParamsField>;

/// `ucp_op_attr_t`, in UCX 1.12.1 to 1.22.0.
enum class OpAttr : std::uint32_t {
    Request = 0x1,  ///< UCP_OP_ATTR_FIELD_REQUEST
    Callback = 0x2,  ///< UCP_OP_ATTR_FIELD_CALLBACK
    UserData = 0x4,  ///< UCP_OP_ATTR_FIELD_USER_DATA
    Datatype = 0x8,  ///< UCP_OP_ATTR_FIELD_DATATYPE
    Flags = 0x10,  ///< UCP_OP_ATTR_FIELD_FLAGS
    ReplyBuffer = 0x20,  ///< UCP_OP_ATTR_FIELD_REPLY_BUFFER
    MemoryType = 0x40,  ///< UCP_OP_ATTR_FIELD_MEMORY_TYPE
    RecvInfo = 0x80,  ///< UCP_OP_ATTR_FIELD_RECV_INFO
    Memh = 0x100,  ///< UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0
    RemoteDatatype = 0x200,  ///< UCP_OP_ATTR_FIELD_REMOTE_DATATYPE, in UCX 1.22.0
    Remote = 0x400,  ///< UCP_OP_ATTR_FIELD_REMOTE, in UCX 1.22.0
    RemoteCount = 0x800,  ///< UCP_OP_ATTR_FIELD_REMOTE_COUNT, in UCX 1.22.0
    NoImmCmpl = 0x10000,  ///< UCP_OP_ATTR_FLAG_NO_IMM_CMPL
    FastCmpl = 0x20000,  ///< UCP_OP_ATTR_FLAG_FAST_CMPL
    ForceImmCmpl = 0x40000,  ///< UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL
    MultiSend = 0x80000,  ///< UCP_OP_ATTR_FLAG_MULTI_SEND
};
using OpAttrs = rdmaflags::Flags<OpAttr>;

/// `ucp_params_field`, in UCX 1.12.1 to 1.22.0.
enum class ParamsField : std::uint64_t {
    Features = 0x1,  ///< UCP_PARAM_FIELD_FEATURES
    RequestSize = 0x2,  ///< UCP_PARAM_FIELD_REQUEST_SIZE
    RequestInit = 0x4,  ///< UCP_PARAM_FIELD_REQUEST_INIT
    RequestCleanup = 0x8,  ///< UCP_PARAM_FIELD_REQUEST_CLEANUP
    TagSenderMask = 0x10,  ///< UCP_PARAM_FIELD_TAG_SENDER_MASK
    MtWorkersShared = 0x20,  ///< UCP_PARAM_FIELD_MT_WORKERS_SHARED
    EstimatedNumEps = 0x40,  ///< UCP_PARAM_FIELD_ESTIMATED_NUM_EPS
    EstimatedNumPpn = 0x80,  ///< UCP_PARAM_FIELD_ESTIMATED_NUM_PPN
    Name = 0x100,  ///< UCP_PARAM_FIELD_NAME
    NodeLocalId = 0x200,  ///< UCP_PARAM_FIELD_NODE_LOCAL_ID, in UCX 1.20.1 to 1.22.0
};
using ParamsFields = rdmaflags::Flags<ParamsField>;

/// `ucp_req_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class ReqAttrField : std::uint64_t {
    InfoString = 0x1,  ///< UCP_REQUEST_ATTR_FIELD_INFO_STRING
    InfoStringSize = 0x2,  ///< UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE
    Status = 0x4,  ///< UCP_REQUEST_ATTR_FIELD_STATUS
    MemType = 0x8,  ///< UCP_REQUEST_ATTR_FIELD_MEM_TYPE
};
using ReqAttrFields = rdmaflags::Flags<ReqAttrField>;

/// `ucp_send_am_flags`, in UCX 1.12.1 to 1.22.0.
enum class SendAmFlag : std::uint32_t {
    Reply = 0x1,  ///< UCP_AM_SEND_FLAG_REPLY
    Eager = 0x2,  ///< UCP_AM_SEND_FLAG_EAGER
    Rndv = 0x4,  ///< UCP_AM_SEND_FLAG_RNDV
    CopyHeader = 0x8,  ///< UCP_AM_SEND_FLAG_COPY_HEADER, in UCX 1.14.1 to 1.22.0
    SendReply = 0x1,  ///< UCP_AM_SEND_REPLY
};
using SendAmFlags = rdmaflags::Flags<SendAmFlag>;

/// `ucp_stream_recv_flags_t`, in UCX 1.12.1 to 1.22.0.
enum class StreamRecvFlag : std::uint32_t {
    Waitall = 0x1,  ///< UCP_STREAM_RECV_FLAG_WAITALL
};
using StreamRecvFlags = rdmaflags::Flags<StreamRecvFlag>;

/// `ucp_wakeup_event_types`, in UCX 1.12.1 to 1.22.0.
enum class WakeupEventType : std::uint32_t {
    Rma = 0x1,  ///< UCP_WAKEUP_RMA
    Amo = 0x2,  ///< UCP_WAKEUP_AMO
    TagSend = 0x4,  ///< UCP_WAKEUP_TAG_SEND
    TagRecv = 0x8,  ///< UCP_WAKEUP_TAG_RECV
    Tx = 0x400,  ///< UCP_WAKEUP_TX
    Rx = 0x800,  ///< UCP_WAKEUP_RX
    Edge = 0x10000,  ///< UCP_WAKEUP_EDGE
};
using WakeupEventTypes = rdmaflags::Flags<WakeupEventType>;

/// `ucp_worker_address_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class WorkerAddressAttrField : std::uint64_t {
    Uid = 0x1,  ///< UCP_WORKER_ADDRESS_ATTR_FIELD_UID
};
using WorkerAddressAttrFields = rdmaflags::Flags<WorkerAddressAttrField>;

/// `ucp_worker_address_flags_t`, in UCX 1.12.1 to 1.22.0.
enum class WorkerAddressFlag : std::uint32_t {
    NetOnly = 0x1,  ///< UCP_WORKER_ADDRESS_FLAG_NET_ONLY
};
using WorkerAddressFlags = rdmaflags::Flags<WorkerAddressFlag>;

/// `ucp_worker_attr_field`, in UCX 1.12.1 to 1.22.0.
enum class WorkerAttrField : std::uint64_t {
    ThreadMode = 0x1,  ///< UCP_WORKER_ATTR_FIELD_THREAD_MODE
    Address = 0x2,  ///< UCP_WORKER_ATTR_FIELD_ADDRESS
    AddressFlags = 0x4,  ///< UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS
    MaxAmHeader = 0x8,  ///< UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER
    Name = 0x10,  ///< UCP_WORKER_ATTR_FIELD_NAME
    MaxInfoString = 0x20,  ///< UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING
};
using WorkerAttrFields = rdmaflags::Flags<WorkerAttrField>;

/// `ucp_worker_flags_t`, in UCX 1.12.1 to 1.22.0.
enum class WorkerFlag : std::uint64_t {
    IgnoreRequestLeak = 0x1,  ///< UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK
};
using WorkerFlags = rdmaflags::Flags<WorkerFlag>;

/// `ucp_worker_params_field`, in UCX 1.12.1 to 1.22.0.
enum class WorkerParamsField : std::uint64_t {
    ThreadMode = 0x1,  ///< UCP_WORKER_PARAM_FIELD_THREAD_MODE
    CpuMask = 0x2,  ///< UCP_WORKER_PARAM_FIELD_CPU_MASK
    Events = 0x4,  ///< UCP_WORKER_PARAM_FIELD_EVENTS
    UserData = 0x8,  ///< UCP_WORKER_PARAM_FIELD_USER_DATA
    EventFd = 0x10,  ///< UCP_WORKER_PARAM_FIELD_EVENT_FD
    Flags = 0x20,  ///< UCP_WORKER_PARAM_FIELD_FLAGS
    Name = 0x40,  ///< UCP_WORKER_PARAM_FIELD_NAME
    AmAlignment = 0x80,  ///< UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT
    ClientId = 0x100,  ///< UCP_WORKER_PARAM_FIELD_CLIENT_ID
};
using WorkerParamsFields = rdmaflags::Flags<WorkerParamsField>;

}  // namespace rdmaflags::ucp

namespace rdmaflags::detail {

template <class Lazy>
struct Description<ucp::AmCbFlag, Lazy> {
    static constexpr const char* name = "ucp::AmCbFlags";
    static constexpr std::uint64_t tree = 0x7dc291f8;
    static constexpr Member members[2] = {
        {0x1, "WholeMsg", "UCP_AM_FLAG_WHOLE_MSG"},
        {0x2, "PersistentData", "UCP_AM_FLAG_PERSISTENT_DATA"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_AM_FLAG_PERSISTENT_DATA);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_AM_FLAG_WHOLE_MSG);
};

template <class Lazy>
struct Description<ucp::AmHandlerParamField, Lazy> {
    static constexpr const char* name = "ucp::AmHandlerParamFields";
    static constexpr std::uint64_t tree = 0x5526b790;
    static constexpr Member members[4] = {
        {0x1, "Id", "UCP_AM_HANDLER_PARAM_FIELD_ID"},
        {0x2, "Flags", "UCP_AM_HANDLER_PARAM_FIELD_FLAGS"},
        {0x4, "Cb", "UCP_AM_HANDLER_PARAM_FIELD_CB"},
        {0x8, "Arg", "UCP_AM_HANDLER_PARAM_FIELD_ARG"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_AM_HANDLER_PARAM_FIELD_FLAGS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_AM_HANDLER_PARAM_FIELD_ID);
};

template <class Lazy>
struct Description<ucp::AmRecvAttr, Lazy> {
    static constexpr const char* name = "ucp::AmRecvAttrs";
    static constexpr std::uint64_t tree = 0x4c00aea2;
    static constexpr Member members[3] = {
        {0x1, "ReplyEp", "UCP_AM_RECV_ATTR_FIELD_REPLY_EP"},
        {0x10000, "Data", "UCP_AM_RECV_ATTR_FLAG_DATA"},
        {0x20000, "Rndv", "UCP_AM_RECV_ATTR_FLAG_RNDV"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_AM_RECV_ATTR_FIELD_REPLY_EP);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_AM_RECV_ATTR_FLAG_DATA);
};

template <class Lazy>
struct Description<ucp::CbParamFlag, Lazy> {
    static constexpr const char* name = "ucp::CbParamFlags";
    static constexpr std::uint64_t tree = 0x1c5db61e;
    static constexpr Member members[1] = {
        {0x1, "Data", "UCP_CB_PARAM_FLAG_DATA"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_CB_PARAM_FLAG_DATA);
};

template <class Lazy>
struct Description<ucp::ConnRequestAttrField, Lazy> {
    static constexpr const char* name = "ucp::ConnRequestAttrFields";
    static constexpr std::uint64_t tree = 0xca498837;
    static constexpr Member members[2] = {
        {0x1, "ClientAddr", "UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR"},
        {0x2, "ClientId", "UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID);
};

template <class Lazy>
struct Description<ucp::ContextAttrField, Lazy> {
    static constexpr const char* name = "ucp::ContextAttrFields";
    static constexpr std::uint64_t tree = 0x7c66cbe4;
    static constexpr Member members[5] = {
        {0x1, "RequestSize", "UCP_ATTR_FIELD_REQUEST_SIZE"},
        {0x2, "ThreadMode", "UCP_ATTR_FIELD_THREAD_MODE"},
        {0x4, "MemoryTypes", "UCP_ATTR_FIELD_MEMORY_TYPES"},
        {0x8, "Name", "UCP_ATTR_FIELD_NAME"},
        {0x10, "DeviceCounterSize", "UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_ATTR_FIELD_REQUEST_SIZE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_ATTR_FIELD_THREAD_MODE);
};

template <class Lazy>
struct Description<ucp::DatatypeAttrField, Lazy> {
    static constexpr const char* name = "ucp::DatatypeAttrFields";
    static constexpr std::uint64_t tree = 0x4a768098;
    static constexpr Member members[3] = {
        {0x1, "PackedSize", "UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE"},
        {0x2, "Buffer", "UCP_DATATYPE_ATTR_FIELD_BUFFER"},
        {0x4, "Count", "UCP_DATATYPE_ATTR_FIELD_COUNT"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_DATATYPE_ATTR_FIELD_BUFFER);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE);
};

template <class Lazy>
struct Description<ucp::DeviceCounterParamsField, Lazy> {
    static constexpr const char* name = "ucp::DeviceCounterParamsFields";
    static constexpr std::uint64_t tree = 0x01f3c9d1;
    static constexpr Member members[2] = {
        {0x1, "MemType", "UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE"},
        {0x2, "Memh", "UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE);
};

template <class Lazy>
struct Description<ucp::DeviceMemListElemField, Lazy> {
    static constexpr const char* name = "ucp::DeviceMemListElemFields";
    static constexpr std::uint64_t tree = 0x23b77ac3;
    static constexpr Member members[6] = {
        {0x1, "Memh", "UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH"},
        {0x2, "Rkey", "UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY"},
        {0x4, "LocalAddr", "UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR"},
        {0x8, "RemoteAddr", "UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR"},
        {0x10, "Length", "UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH"},
        {0x20, "Ep", "UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY);
};

template <class Lazy>
struct Description<ucp::DeviceMemListParamsField, Lazy> {
    static constexpr const char* name = "ucp::DeviceMemListParamsFields";
    static constexpr std::uint64_t tree = 0x5bbc5aee;
    static constexpr Member members[4] = {
        {0x1, "Elements", "UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS"},
        {0x2, "ElementSize", "UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE"},
        {0x4, "NumElements", "UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS"},
        {0x8, "Worker", "UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE);
};

template <class Lazy>
struct Description<ucp::DtLocalSglField, Lazy> {
    static constexpr const char* name = "ucp::DtLocalSglFields";
    static constexpr std::uint64_t tree = 0xa6286507;
    static constexpr Member members[5] = {
        {0x1, "Buffers", "UCP_DT_LOCAL_SGL_FIELD_BUFFERS"},
        {0x2, "Lengths", "UCP_DT_LOCAL_SGL_FIELD_LENGTHS"},
        {0x4, "Memhs", "UCP_DT_LOCAL_SGL_FIELD_MEMHS"},
        {0x8, "Counts", "UCP_DT_LOCAL_SGL_FIELD_COUNTS"},
        {0x10, "Strides", "UCP_DT_LOCAL_SGL_FIELD_STRIDES"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_DT_LOCAL_SGL_FIELD_BUFFERS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_DT_LOCAL_SGL_FIELD_LENGTHS);
};

template <class Lazy>
struct Description<ucp::DtRemoteSglField, Lazy> {
    static constexpr const char* name = "ucp::DtRemoteSglFields";
    static constexpr std::uint64_t tree = 0x4d7bb223;
    static constexpr Member members[3] = {
        {0x1, "RemoteAddrs", "UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS"},
        {0x2, "Lengths", "UCP_DT_REMOTE_SGL_FIELD_LENGTHS"},
        {0x4, "Rkeys", "UCP_DT_REMOTE_SGL_FIELD_RKEYS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_DT_REMOTE_SGL_FIELD_LENGTHS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS);
};

template <class Lazy>
struct Description<ucp::EpAttrField, Lazy> {
    static constexpr const char* name = "ucp::EpAttrFields";
    static constexpr std::uint64_t tree = 0xf0ec9cc5;
    static constexpr Member members[5] = {
        {0x1, "Name", "UCP_EP_ATTR_FIELD_NAME"},
        {0x2, "LocalSockaddr", "UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR"},
        {0x4, "RemoteSockaddr", "UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR"},
        {0x8, "Transports", "UCP_EP_ATTR_FIELD_TRANSPORTS"},
        {0x10, "UserData", "UCP_EP_ATTR_FIELD_USER_DATA"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_EP_ATTR_FIELD_NAME);
};

template <class Lazy>
struct Description<ucp::EpCloseFlag, Lazy> {
    static constexpr const char* name = "ucp::EpCloseFlags";
    static constexpr std::uint64_t tree = 0x46390efa;
    static constexpr Member members[1] = {
        {0x1, "Force", "UCP_EP_CLOSE_FLAG_FORCE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_EP_CLOSE_FLAG_FORCE);
};

template <class Lazy>
struct Description<ucp::EpParamsField, Lazy> {
    static constexpr const char* name = "ucp::EpParamsFields";
    static constexpr std::uint64_t tree = 0x666523ed;
    static constexpr Member members[9] = {
        {0x1, "RemoteAddress", "UCP_EP_PARAM_FIELD_REMOTE_ADDRESS"},
        {0x2, "ErrHandlingMode", "UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE"},
        {0x4, "ErrHandler", "UCP_EP_PARAM_FIELD_ERR_HANDLER"},
        {0x8, "UserData", "UCP_EP_PARAM_FIELD_USER_DATA"},
        {0x10, "SockAddr", "UCP_EP_PARAM_FIELD_SOCK_ADDR"},
        {0x20, "Flags", "UCP_EP_PARAM_FIELD_FLAGS"},
        {0x40, "ConnRequest", "UCP_EP_PARAM_FIELD_CONN_REQUEST"},
        {0x80, "Name", "UCP_EP_PARAM_FIELD_NAME"},
        {0x100, "LocalSockAddr", "UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_EP_PARAM_FIELD_REMOTE_ADDRESS);
};

template <class Lazy>
struct Description<ucp::EpParamsFlag, Lazy> {
    static constexpr const char* name = "ucp::EpParamsFlags";
    static constexpr std::uint64_t tree = 0x37477b95;
    static constexpr Member members[3] = {
        {0x1, "ClientServer", "UCP_EP_PARAMS_FLAGS_CLIENT_SERVER"},
        {0x2, "NoLoopback", "UCP_EP_PARAMS_FLAGS_NO_LOOPBACK"},
        {0x4, "SendClientId", "UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_EP_PARAMS_FLAGS_CLIENT_SERVER);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_EP_PARAMS_FLAGS_NO_LOOPBACK);
};

template <class Lazy>
struct Description<ucp::EpPerfAttrField, Lazy> {
    static constexpr const char* name = "ucp::EpPerfAttrFields";
    static constexpr std::uint64_t tree = 0xd315db80;
    static constexpr Member members[1] = {
        {0x1, "EstimatedTime", "UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME);
};

template <class Lazy>
struct Description<ucp::EpPerfParamField, Lazy> {
    static constexpr const char* name = "ucp::EpPerfParamFields";
    static constexpr std::uint64_t tree = 0x29e62943;
    static constexpr Member members[1] = {
        {0x1, "MessageSize", "UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE);
};

template <class Lazy>
struct Description<ucp::Feature, Lazy> {
    static constexpr const char* name = "ucp::Features";
    static constexpr std::uint64_t tree = 0xfb3948b7;
    static constexpr Member members[9] = {
        {0x1, "Tag", "UCP_FEATURE_TAG"},
        {0x2, "Rma", "UCP_FEATURE_RMA"},
        {0x4, "Amo32", "UCP_FEATURE_AMO32"},
        {0x8, "Amo64", "UCP_FEATURE_AMO64"},
        {0x10, "Wakeup", "UCP_FEATURE_WAKEUP"},
        {0x20, "Stream", "UCP_FEATURE_STREAM"},
        {0x40, "Am", "UCP_FEATURE_AM"},
        {0x80, "ExportedMemh", "UCP_FEATURE_EXPORTED_MEMH"},
        {0x100, "Device", "UCP_FEATURE_DEVICE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_FEATURE_RMA);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_FEATURE_TAG);
};

template <class Lazy>
struct Description<ucp::LibAttrField, Lazy> {
    static constexpr const char* name = "ucp::LibAttrFields";
    static constexpr std::uint64_t tree = 0xe2869c76;
    static constexpr Member members[1] = {
        {0x1, "MaxThreadLevel", "UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL);
};

template <class Lazy>
struct Description<ucp::ListenerAttrField, Lazy> {
    static constexpr const char* name = "ucp::ListenerAttrFields";
    static constexpr std::uint64_t tree = 0xb0fef5bc;
    static constexpr Member members[1] = {
        {0x1, "Sockaddr", "UCP_LISTENER_ATTR_FIELD_SOCKADDR"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_LISTENER_ATTR_FIELD_SOCKADDR);
};

template <class Lazy>
struct Description<ucp::ListenerParamsField, Lazy> {
    static constexpr const char* name = "ucp::ListenerParamsFields";
    static constexpr std::uint64_t tree = 0x90614b6b;
    static constexpr Member members[3] = {
        {0x1, "SockAddr", "UCP_LISTENER_PARAM_FIELD_SOCK_ADDR"},
        {0x2, "AcceptHandler", "UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER"},
        {0x4, "ConnHandler", "UCP_LISTENER_PARAM_FIELD_CONN_HANDLER"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_LISTENER_PARAM_FIELD_SOCK_ADDR);
};

template <class Lazy>
struct Description<ucp::MemAdviseParamsField, Lazy> {
    static constexpr const char* name = "ucp::MemAdviseParamsFields";
    static constexpr std::uint64_t tree = 0x1080f0b8;
    static constexpr Member members[3] = {
        {0x1, "Address", "UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS"},
        {0x2, "Length", "UCP_MEM_ADVISE_PARAM_FIELD_LENGTH"},
        {0x4, "Advice", "UCP_MEM_ADVISE_PARAM_FIELD_ADVICE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_MEM_ADVISE_PARAM_FIELD_LENGTH);
};

template <class Lazy>
struct Description<ucp::MemAttrField, Lazy> {
    static constexpr const char* name = "ucp::MemAttrFields";
    static constexpr std::uint64_t tree = 0xbee1d9f0;
    static constexpr Member members[3] = {
        {0x1, "Address", "UCP_MEM_ATTR_FIELD_ADDRESS"},
        {0x2, "Length", "UCP_MEM_ATTR_FIELD_LENGTH"},
        {0x4, "MemType", "UCP_MEM_ATTR_FIELD_MEM_TYPE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_MEM_ATTR_FIELD_ADDRESS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_MEM_ATTR_FIELD_LENGTH);
};

template <class Lazy>
struct Description<ucp::MemMapFlag, Lazy> {
    static constexpr const char* name = "ucp::MemMapFlags";
    static constexpr std::uint64_t tree = 0x0a6bbd85;
    static constexpr Member members[5] = {
        {0x1, "Nonblock", "UCP_MEM_MAP_NONBLOCK"},
        {0x2, "Allocate", "UCP_MEM_MAP_ALLOCATE"},
        {0x4, "Fixed", "UCP_MEM_MAP_FIXED"},
        {0x8, "SymmetricRkey", "UCP_MEM_MAP_SYMMETRIC_RKEY"},
        {0x10, "Lock", "UCP_MEM_MAP_LOCK"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_MEM_MAP_ALLOCATE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_MEM_MAP_NONBLOCK);
};

template <class Lazy>
struct Description<ucp::MemMapParamsField, Lazy> {
    static constexpr const char* name = "ucp::MemMapParamsFields";
    static constexpr std::uint64_t tree = 0x44f1b178;
    static constexpr Member members[6] = {
        {0x1, "Address", "UCP_MEM_MAP_PARAM_FIELD_ADDRESS"},
        {0x2, "Length", "UCP_MEM_MAP_PARAM_FIELD_LENGTH"},
        {0x4, "Flags", "UCP_MEM_MAP_PARAM_FIELD_FLAGS"},
        {0x8, "Prot", "UCP_MEM_MAP_PARAM_FIELD_PROT"},
        {0x10, "MemoryType", "UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE"},
        {0x20, "ExportedMemhBuffer", "UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_MEM_MAP_PARAM_FIELD_ADDRESS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_MEM_MAP_PARAM_FIELD_LENGTH);
};

template <class Lazy>
struct Description<ucp::MemMapProt, Lazy> {
    static constexpr const char* name = "ucp::MemMapProts";
    static constexpr std::uint64_t tree = 0xf2083efb;
    static constexpr Member members[4] = {
        {0x1, "LocalRead", "UCP_MEM_MAP_PROT_LOCAL_READ"},
        {0x2, "LocalWrite", "UCP_MEM_MAP_PROT_LOCAL_WRITE"},
        {0x100, "RemoteRead", "UCP_MEM_MAP_PROT_REMOTE_READ"},
        {0x200, "RemoteWrite", "UCP_MEM_MAP_PROT_REMOTE_WRITE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_MEM_MAP_PROT_LOCAL_READ);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_MEM_MAP_PROT_LOCAL_WRITE);
};

template <class Lazy>
struct Description<ucp::MemhPackFlag, Lazy> {
    static constexpr const char* name = "ucp::MemhPackFlags";
    static constexpr std::uint64_t tree = 0xa970951d;
    static constexpr Member members[1] = {
        {0x1, "Export", "UCP_MEMH_PACK_FLAG_EXPORT"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_MEMH_PACK_FLAG_EXPORT);
};

template <class Lazy>
struct Description<ucp::MemhPackParamsField, Lazy> {
    static constexpr const char* name = "ucp::MemhPackParamsFields";
    static constexpr std::uint64_t tree = 0xf45b2e61;
    static constexpr Member members[1] = {
        {0x1, "Flags", "UCP_MEMH_PACK_PARAM_FIELD_FLAGS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_MEMH_PACK_PARAM_FIELD_FLAGS);
};

template <class Lazy>
struct Description<ucp::OpAttr, Lazy> {
    static constexpr const char* name = "ucp::OpAttrs";
    static constexpr std::uint64_t tree = 0xf6834caa;
    static constexpr Member members[16] = {
        {0x1, "Request", "UCP_OP_ATTR_FIELD_REQUEST"},
        {0x2, "Callback", "UCP_OP_ATTR_FIELD_CALLBACK"},
        {0x4, "UserData", "UCP_OP_ATTR_FIELD_USER_DATA"},
        {0x8, "Datatype", "UCP_OP_ATTR_FIELD_DATATYPE"},
        {0x10, "Flags", "UCP_OP_ATTR_FIELD_FLAGS"},
        {0x20, "ReplyBuffer", "UCP_OP_ATTR_FIELD_REPLY_BUFFER"},
        {0x40, "MemoryType", "UCP_OP_ATTR_FIELD_MEMORY_TYPE"},
        {0x80, "RecvInfo", "UCP_OP_ATTR_FIELD_RECV_INFO"},
        {0x100, "Memh", "UCP_OP_ATTR_FIELD_MEMH"},
        {0x200, "RemoteDatatype", "UCP_OP_ATTR_FIELD_REMOTE_DATATYPE"},
        {0x400, "Remote", "UCP_OP_ATTR_FIELD_REMOTE"},
        {0x800, "RemoteCount", "UCP_OP_ATTR_FIELD_REMOTE_COUNT"},
        {0x10000, "NoImmCmpl", "UCP_OP_ATTR_FLAG_NO_IMM_CMPL"},
        {0x20000, "FastCmpl", "UCP_OP_ATTR_FLAG_FAST_CMPL"},
        {0x40000, "ForceImmCmpl", "UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL"},
        {0x80000, "MultiSend", "UCP_OP_ATTR_FLAG_MULTI_SEND"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_OP_ATTR_FIELD_CALLBACK);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_OP_ATTR_FIELD_REQUEST);
};

template <class Lazy>
struct Description<ucp::ParamsField, Lazy> {
    static constexpr const char* name = "ucp::ParamsFields";
    static constexpr std::uint64_t tree = 0x0b23d5ca;
    static constexpr Member members[10] = {
        {0x1, "Features", "UCP_PARAM_FIELD_FEATURES"},
        {0x2, "RequestSize", "UCP_PARAM_FIELD_REQUEST_SIZE"},
        {0x4, "RequestInit", "UCP_PARAM_FIELD_REQUEST_INIT"},
        {0x8, "RequestCleanup", "UCP_PARAM_FIELD_REQUEST_CLEANUP"},
        {0x10, "TagSenderMask", "UCP_PARAM_FIELD_TAG_SENDER_MASK"},
        {0x20, "MtWorkersShared", "UCP_PARAM_FIELD_MT_WORKERS_SHARED"},
        {0x40, "EstimatedNumEps", "UCP_PARAM_FIELD_ESTIMATED_NUM_EPS"},
        {0x80, "EstimatedNumPpn", "UCP_PARAM_FIELD_ESTIMATED_NUM_PPN"},
        {0x100, "Name", "UCP_PARAM_FIELD_NAME"},
        {0x200, "NodeLocalId", "UCP_PARAM_FIELD_NODE_LOCAL_ID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_PARAM_FIELD_FEATURES);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_PARAM_FIELD_REQUEST_SIZE);
};

template <class Lazy>
struct Description<ucp::ReqAttrField, Lazy> {
    static constexpr const char* name = "ucp::ReqAttrFields";
    static constexpr std::uint64_t tree = 0x55e454f1;
    static constexpr Member members[4] = {
        {0x1, "InfoString", "UCP_REQUEST_ATTR_FIELD_INFO_STRING"},
        {0x2, "InfoStringSize", "UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE"},
        {0x4, "Status", "UCP_REQUEST_ATTR_FIELD_STATUS"},
        {0x8, "MemType", "UCP_REQUEST_ATTR_FIELD_MEM_TYPE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_REQUEST_ATTR_FIELD_INFO_STRING);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE);
};

template <class Lazy>
struct Description<ucp::SendAmFlag, Lazy> {
    static constexpr const char* name = "ucp::SendAmFlags";
    static constexpr std::uint64_t tree = 0x856a2b74;
    static constexpr Member members[5] = {
        {0x1, "Reply", "UCP_AM_SEND_FLAG_REPLY"},
        {0x2, "Eager", "UCP_AM_SEND_FLAG_EAGER"},
        {0x4, "Rndv", "UCP_AM_SEND_FLAG_RNDV"},
        {0x8, "CopyHeader", "UCP_AM_SEND_FLAG_COPY_HEADER"},
        {0x1, "SendReply", "UCP_AM_SEND_REPLY"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_AM_SEND_FLAG_EAGER);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_AM_SEND_FLAG_REPLY);
};

template <class Lazy>
struct Description<ucp::StreamRecvFlag, Lazy> {
    static constexpr const char* name = "ucp::StreamRecvFlags";
    static constexpr std::uint64_t tree = 0x7679e8cf;
    static constexpr Member members[1] = {
        {0x1, "Waitall", "UCP_STREAM_RECV_FLAG_WAITALL"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_STREAM_RECV_FLAG_WAITALL);
};

template <class Lazy>
struct Description<ucp::WakeupEventType, Lazy> {
    static constexpr const char* name = "ucp::WakeupEventTypes";
    static constexpr std::uint64_t tree = 0xfbe96b96;
    static constexpr Member members[7] = {
        {0x1, "Rma", "UCP_WAKEUP_RMA"},
        {0x2, "Amo", "UCP_WAKEUP_AMO"},
        {0x4, "TagSend", "UCP_WAKEUP_TAG_SEND"},
        {0x8, "TagRecv", "UCP_WAKEUP_TAG_RECV"},
        {0x400, "Tx", "UCP_WAKEUP_TX"},
        {0x800, "Rx", "UCP_WAKEUP_RX"},
        {0x10000, "Edge", "UCP_WAKEUP_EDGE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_WAKEUP_AMO);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_WAKEUP_RMA);
};

template <class Lazy>
struct Description<ucp::WorkerAddressAttrField, Lazy> {
    static constexpr const char* name = "ucp::WorkerAddressAttrFields";
    static constexpr std::uint64_t tree = 0x297a5047;
    static constexpr Member members[1] = {
        {0x1, "Uid", "UCP_WORKER_ADDRESS_ATTR_FIELD_UID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_WORKER_ADDRESS_ATTR_FIELD_UID);
};

template <class Lazy>
struct Description<ucp::WorkerAddressFlag, Lazy> {
    static constexpr const char* name = "ucp::WorkerAddressFlags";
    static constexpr std::uint64_t tree = 0x69898e99;
    static constexpr Member members[1] = {
        {0x1, "NetOnly", "UCP_WORKER_ADDRESS_FLAG_NET_ONLY"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_WORKER_ADDRESS_FLAG_NET_ONLY);
};

template <class Lazy>
struct Description<ucp::WorkerAttrField, Lazy> {
    static constexpr const char* name = "ucp::WorkerAttrFields";
    static constexpr std::uint64_t tree = 0x545b4dde;
    static constexpr Member members[6] = {
        {0x1, "ThreadMode", "UCP_WORKER_ATTR_FIELD_THREAD_MODE"},
        {0x2, "Address", "UCP_WORKER_ATTR_FIELD_ADDRESS"},
        {0x4, "AddressFlags", "UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS"},
        {0x8, "MaxAmHeader", "UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER"},
        {0x10, "Name", "UCP_WORKER_ATTR_FIELD_NAME"},
        {0x20, "MaxInfoString", "UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_WORKER_ATTR_FIELD_ADDRESS);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_WORKER_ATTR_FIELD_THREAD_MODE);
};

template <class Lazy>
struct Description<ucp::WorkerFlag, Lazy> {
    static constexpr const char* name = "ucp::WorkerFlags";
    static constexpr std::uint64_t tree = 0xbdaf9d54;
    static constexpr Member members[1] = {
        {0x1, "IgnoreRequestLeak", "UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK);
};

template <class Lazy>
struct Description<ucp::WorkerParamsField, Lazy> {
    static constexpr const char* name = "ucp::WorkerParamsFields";
    static constexpr std::uint64_t tree = 0xd789d9de;
    static constexpr Member members[9] = {
        {0x1, "ThreadMode", "UCP_WORKER_PARAM_FIELD_THREAD_MODE"},
        {0x2, "CpuMask", "UCP_WORKER_PARAM_FIELD_CPU_MASK"},
        {0x4, "Events", "UCP_WORKER_PARAM_FIELD_EVENTS"},
        {0x8, "UserData", "UCP_WORKER_PARAM_FIELD_USER_DATA"},
        {0x10, "EventFd", "UCP_WORKER_PARAM_FIELD_EVENT_FD"},
        {0x20, "Flags", "UCP_WORKER_PARAM_FIELD_FLAGS"},
        {0x40, "Name", "UCP_WORKER_PARAM_FIELD_NAME"},
        {0x80, "AmAlignment", "UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT"},
        {0x100, "ClientId", "UCP_WORKER_PARAM_FIELD_CLIENT_ID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCP_WORKER_PARAM_FIELD_CPU_MASK);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCP_WORKER_PARAM_FIELD_THREAD_MODE);
};

}  // namespace rdmaflags::detail

#include <rdmaflags/ucp/detail/flags_shield.hpp>  // Brings them back.
