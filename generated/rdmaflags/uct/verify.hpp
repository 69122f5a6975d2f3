// Written by rdmaflags generate, as rdmaflags/uct/verify.hpp. Do not edit.
// Checks each flag of uct (UCX 1.12.1 to 1.22.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_UCT_HEADER
#include RDMAFLAGS_UCT_HEADER
#else
#include <uct/api/uct.h>
#endif

#include <rdmaflags/verify.hpp>
#include <rdmaflags/uct/flags.hpp>
#include <rdmaflags/ucs/verify.hpp>

#include <rdmaflags/uct/detail/verify_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_UCT_TREE tree_62d73fb5

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef UCS_CALLBACKQ_FLAG_FAST
struct UCS_CALLBACKQ_FLAG_FAST;
#endif
#ifndef UCS_CALLBACKQ_FLAG_ONESHOT
struct UCS_CALLBACKQ_FLAG_ONESHOT;
#endif
#ifndef UCT_ATOMIC_OP_ADD
struct UCT_ATOMIC_OP_ADD;
#endif
#ifndef UCT_ATOMIC_OP_AND
struct UCT_ATOMIC_OP_AND;
#endif
#ifndef UCT_ATOMIC_OP_OR
struct UCT_ATOMIC_OP_OR;
#endif
#ifndef UCT_ATOMIC_OP_XOR
struct UCT_ATOMIC_OP_XOR;
#endif
#ifndef UCT_ATOMIC_OP_SWAP
struct UCT_ATOMIC_OP_SWAP;
#endif
#ifndef UCT_ATOMIC_OP_CSWAP
struct UCT_ATOMIC_OP_CSWAP;
#endif
#ifndef UCT_CB_FLAG_RESERVED
struct UCT_CB_FLAG_RESERVED;
#endif
#ifndef UCT_CB_FLAG_ASYNC
struct UCT_CB_FLAG_ASYNC;
#endif
#ifndef UCT_CB_PARAM_FLAG_DESC
struct UCT_CB_PARAM_FLAG_DESC;
#endif
#ifndef UCT_CB_PARAM_FLAG_FIRST
struct UCT_CB_PARAM_FLAG_FIRST;
#endif
#ifndef UCT_CB_PARAM_FLAG_MORE
struct UCT_CB_PARAM_FLAG_MORE;
#endif
#ifndef UCT_CM_ATTR_FIELD_MAX_CONN_PRIV
struct UCT_CM_ATTR_FIELD_MAX_CONN_PRIV;
#endif
#ifndef UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA
struct UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA;
#endif
#ifndef UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS
struct UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS;
#endif
#ifndef UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME
struct UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME;
#endif
#ifndef UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME
struct UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME;
#endif
#ifndef UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS
struct UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS;
#endif
#ifndef UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS
struct UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS;
#endif
#ifndef UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME
struct UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME;
#endif
#ifndef UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST
struct UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST;
#endif
#ifndef UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA
struct UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA;
#endif
#ifndef UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR
struct UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR;
#endif
#ifndef UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR
struct UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR;
#endif
#ifndef UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH
struct UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH;
#endif
#ifndef UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA
struct UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA;
#endif
#ifndef UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH
struct UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH;
#endif
#ifndef UCT_COMPONENT_ATTR_FIELD_NAME
struct UCT_COMPONENT_ATTR_FIELD_NAME;
#endif
#ifndef UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT
struct UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT;
#endif
#ifndef UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES
struct UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES;
#endif
#ifndef UCT_COMPONENT_ATTR_FIELD_FLAGS
struct UCT_COMPONENT_ATTR_FIELD_FLAGS;
#endif
#ifndef UCT_COMPONENT_FLAG_CM
struct UCT_COMPONENT_FLAG_CM;
#endif
#ifndef UCT_COMPONENT_FLAG_RKEY_PTR
struct UCT_COMPONENT_FLAG_RKEY_PTR;
#endif
#ifndef UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA
struct UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA;
#endif
#ifndef UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH
struct UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH;
#endif
#ifndef UCT_EP_PARAM_FIELD_IFACE
struct UCT_EP_PARAM_FIELD_IFACE;
#endif
#ifndef UCT_EP_PARAM_FIELD_USER_DATA
struct UCT_EP_PARAM_FIELD_USER_DATA;
#endif
#ifndef UCT_EP_PARAM_FIELD_DEV_ADDR
struct UCT_EP_PARAM_FIELD_DEV_ADDR;
#endif
#ifndef UCT_EP_PARAM_FIELD_IFACE_ADDR
struct UCT_EP_PARAM_FIELD_IFACE_ADDR;
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR
struct UCT_EP_PARAM_FIELD_SOCKADDR;
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS
struct UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS;
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB
struct UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB;
#endif
#ifndef UCT_EP_PARAM_FIELD_CM
struct UCT_EP_PARAM_FIELD_CM;
#endif
#ifndef UCT_EP_PARAM_FIELD_CONN_REQUEST
struct UCT_EP_PARAM_FIELD_CONN_REQUEST;
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT
struct UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT;
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER
struct UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER;
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB
struct UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB;
#endif
#ifndef UCT_EP_PARAM_FIELD_PATH_INDEX
struct UCT_EP_PARAM_FIELD_PATH_INDEX;
#endif
#ifndef UCT_EP_PARAM_FIELD_CM_RESOLVE_CB
struct UCT_EP_PARAM_FIELD_CM_RESOLVE_CB;
#endif
#ifndef UCT_EP_PARAM_FIELD_PRIV_DATA
struct UCT_EP_PARAM_FIELD_PRIV_DATA;
#endif
#ifndef UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH
struct UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH;
#endif
#ifndef UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR
struct UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR;
#endif
#ifndef UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH
struct UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH;
#endif
#ifndef UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH
struct UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH;
#endif
#ifndef UCT_FLUSH_FLAG_LOCAL
struct UCT_FLUSH_FLAG_LOCAL;
#endif
#ifndef UCT_FLUSH_FLAG_CANCEL
struct UCT_FLUSH_FLAG_CANCEL;
#endif
#ifndef UCT_FLUSH_FLAG_REMOTE
struct UCT_FLUSH_FLAG_REMOTE;
#endif
#ifndef UCT_IFACE_FLAG_EVENT_SEND_COMP
struct UCT_IFACE_FLAG_EVENT_SEND_COMP;
#endif
#ifndef UCT_IFACE_FLAG_EVENT_RECV
struct UCT_IFACE_FLAG_EVENT_RECV;
#endif
#ifndef UCT_IFACE_FLAG_EVENT_RECV_SIG
struct UCT_IFACE_FLAG_EVENT_RECV_SIG;
#endif
#ifndef UCT_IFACE_FLAG_EVENT_FD
struct UCT_IFACE_FLAG_EVENT_FD;
#endif
#ifndef UCT_IFACE_FLAG_EVENT_ASYNC_CB
struct UCT_IFACE_FLAG_EVENT_ASYNC_CB;
#endif
#ifndef UCT_EVENT_SEND_COMP
struct UCT_EVENT_SEND_COMP;
#endif
#ifndef UCT_EVENT_RECV
struct UCT_EVENT_RECV;
#endif
#ifndef UCT_EVENT_RECV_SIG
struct UCT_EVENT_RECV_SIG;
#endif
#ifndef UCT_EVENT_SPEED_CHANGE
struct UCT_EVENT_SPEED_CHANGE;
#endif
#ifndef UCT_IFACE_FEATURE_AM
struct UCT_IFACE_FEATURE_AM;
#endif
#ifndef UCT_IFACE_FEATURE_PUT
struct UCT_IFACE_FEATURE_PUT;
#endif
#ifndef UCT_IFACE_FEATURE_GET
struct UCT_IFACE_FEATURE_GET;
#endif
#ifndef UCT_IFACE_FEATURE_AMO32
struct UCT_IFACE_FEATURE_AMO32;
#endif
#ifndef UCT_IFACE_FEATURE_AMO64
struct UCT_IFACE_FEATURE_AMO64;
#endif
#ifndef UCT_IFACE_FEATURE_TAG
struct UCT_IFACE_FEATURE_TAG;
#endif
#ifndef UCT_IFACE_FEATURE_FLUSH_REMOTE
struct UCT_IFACE_FEATURE_FLUSH_REMOTE;
#endif
#ifndef UCT_IFACE_FLAG_AM_SHORT
struct UCT_IFACE_FLAG_AM_SHORT;
#endif
#ifndef UCT_IFACE_FLAG_AM_BCOPY
struct UCT_IFACE_FLAG_AM_BCOPY;
#endif
#ifndef UCT_IFACE_FLAG_AM_ZCOPY
struct UCT_IFACE_FLAG_AM_ZCOPY;
#endif
#ifndef UCT_IFACE_FLAG_PENDING
struct UCT_IFACE_FLAG_PENDING;
#endif
#ifndef UCT_IFACE_FLAG_PUT_SHORT
struct UCT_IFACE_FLAG_PUT_SHORT;
#endif
#ifndef UCT_IFACE_FLAG_PUT_BCOPY
struct UCT_IFACE_FLAG_PUT_BCOPY;
#endif
#ifndef UCT_IFACE_FLAG_PUT_ZCOPY
struct UCT_IFACE_FLAG_PUT_ZCOPY;
#endif
#ifndef UCT_IFACE_FLAG_GET_SHORT
struct UCT_IFACE_FLAG_GET_SHORT;
#endif
#ifndef UCT_IFACE_FLAG_GET_BCOPY
struct UCT_IFACE_FLAG_GET_BCOPY;
#endif
#ifndef UCT_IFACE_FLAG_GET_ZCOPY
struct UCT_IFACE_FLAG_GET_ZCOPY;
#endif
#ifndef UCT_IFACE_FLAG_ATOMIC_CPU
struct UCT_IFACE_FLAG_ATOMIC_CPU;
#endif
#ifndef UCT_IFACE_FLAG_ATOMIC_DEVICE
struct UCT_IFACE_FLAG_ATOMIC_DEVICE;
#endif
#ifndef UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF
struct UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF;
#endif
#ifndef UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF
struct UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF;
#endif
#ifndef UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF
struct UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF;
#endif
#ifndef UCT_IFACE_FLAG_ERRHANDLE_AM_ID
struct UCT_IFACE_FLAG_ERRHANDLE_AM_ID;
#endif
#ifndef UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM
struct UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM;
#endif
#ifndef UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN
struct UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN;
#endif
#ifndef UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE
struct UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE;
#endif
#ifndef UCT_IFACE_FLAG_EP_CHECK
struct UCT_IFACE_FLAG_EP_CHECK;
#endif
#ifndef UCT_IFACE_FLAG_CONNECT_TO_IFACE
struct UCT_IFACE_FLAG_CONNECT_TO_IFACE;
#endif
#ifndef UCT_IFACE_FLAG_CONNECT_TO_EP
struct UCT_IFACE_FLAG_CONNECT_TO_EP;
#endif
#ifndef UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR
struct UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR;
#endif
#ifndef UCT_IFACE_FLAG_AM_DUP
struct UCT_IFACE_FLAG_AM_DUP;
#endif
#ifndef UCT_IFACE_FLAG_CB_SYNC
struct UCT_IFACE_FLAG_CB_SYNC;
#endif
#ifndef UCT_IFACE_FLAG_CB_ASYNC
struct UCT_IFACE_FLAG_CB_ASYNC;
#endif
#ifndef UCT_IFACE_FLAG_EP_KEEPALIVE
struct UCT_IFACE_FLAG_EP_KEEPALIVE;
#endif
#ifndef UCT_IFACE_FLAG_PUT_AM_ORDER
struct UCT_IFACE_FLAG_PUT_AM_ORDER;
#endif
#ifndef UCT_IFACE_FLAG_TAG_EAGER_SHORT
struct UCT_IFACE_FLAG_TAG_EAGER_SHORT;
#endif
#ifndef UCT_IFACE_FLAG_TAG_EAGER_BCOPY
struct UCT_IFACE_FLAG_TAG_EAGER_BCOPY;
#endif
#ifndef UCT_IFACE_FLAG_TAG_EAGER_ZCOPY
struct UCT_IFACE_FLAG_TAG_EAGER_ZCOPY;
#endif
#ifndef UCT_IFACE_FLAG_TAG_RNDV_ZCOPY
struct UCT_IFACE_FLAG_TAG_RNDV_ZCOPY;
#endif
#ifndef UCT_IFACE_FLAG_INTER_NODE
struct UCT_IFACE_FLAG_INTER_NODE;
#endif
#ifndef UCT_IFACE_FLAG_DEVICE_EP
struct UCT_IFACE_FLAG_DEVICE_EP;
#endif
#ifndef UCT_IFACE_FLAG_DEVICE_LKEY
struct UCT_IFACE_FLAG_DEVICE_LKEY;
#endif
#ifndef UCT_IFACE_OPEN_MODE_DEVICE
struct UCT_IFACE_OPEN_MODE_DEVICE;
#endif
#ifndef UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER
struct UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER;
#endif
#ifndef UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT
struct UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT;
#endif
#ifndef UCT_IFACE_OPEN_MODE_STUB
struct UCT_IFACE_OPEN_MODE_STUB;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_CPU_MASK
struct UCT_IFACE_PARAM_FIELD_CPU_MASK;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_OPEN_MODE
struct UCT_IFACE_PARAM_FIELD_OPEN_MODE;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_DEVICE
struct UCT_IFACE_PARAM_FIELD_DEVICE;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_SOCKADDR
struct UCT_IFACE_PARAM_FIELD_SOCKADDR;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_STATS_ROOT
struct UCT_IFACE_PARAM_FIELD_STATS_ROOT;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_RX_HEADROOM
struct UCT_IFACE_PARAM_FIELD_RX_HEADROOM;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG
struct UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ERR_HANDLER
struct UCT_IFACE_PARAM_FIELD_ERR_HANDLER;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS
struct UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG
struct UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB
struct UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG
struct UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB
struct UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG
struct UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB
struct UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL
struct UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT
struct UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET
struct UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET;
#endif
#ifndef UCT_IFACE_PARAM_FIELD_FEATURES
struct UCT_IFACE_PARAM_FIELD_FEATURES;
#endif
#ifndef UCT_LISTENER_ATTR_FIELD_SOCKADDR
struct UCT_LISTENER_ATTR_FIELD_SOCKADDR;
#endif
#ifndef UCT_LISTENER_PARAM_FIELD_BACKLOG
struct UCT_LISTENER_PARAM_FIELD_BACKLOG;
#endif
#ifndef UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB
struct UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB;
#endif
#ifndef UCT_LISTENER_PARAM_FIELD_USER_DATA
struct UCT_LISTENER_PARAM_FIELD_USER_DATA;
#endif
#ifndef UCT_MD_FLAG_ALLOC
struct UCT_MD_FLAG_ALLOC;
#endif
#ifndef UCT_MD_FLAG_REG
struct UCT_MD_FLAG_REG;
#endif
#ifndef UCT_MD_FLAG_NEED_MEMH
struct UCT_MD_FLAG_NEED_MEMH;
#endif
#ifndef UCT_MD_FLAG_NEED_RKEY
struct UCT_MD_FLAG_NEED_RKEY;
#endif
#ifndef UCT_MD_FLAG_ADVISE
struct UCT_MD_FLAG_ADVISE;
#endif
#ifndef UCT_MD_FLAG_FIXED
struct UCT_MD_FLAG_FIXED;
#endif
#ifndef UCT_MD_FLAG_RKEY_PTR
struct UCT_MD_FLAG_RKEY_PTR;
#endif
#ifndef UCT_MD_FLAG_SOCKADDR
struct UCT_MD_FLAG_SOCKADDR;
#endif
#ifndef UCT_MD_FLAG_INVALIDATE
struct UCT_MD_FLAG_INVALIDATE;
#endif
#ifndef UCT_MD_FLAG_EXPORTED_MKEY
struct UCT_MD_FLAG_EXPORTED_MKEY;
#endif
#ifndef UCT_MD_FLAG_REG_DMABUF
struct UCT_MD_FLAG_REG_DMABUF;
#endif
#ifndef UCT_MD_MEM_ATTR_FIELD_MEM_TYPE
struct UCT_MD_MEM_ATTR_FIELD_MEM_TYPE;
#endif
#ifndef UCT_MD_MEM_ATTR_FIELD_SYS_DEV
struct UCT_MD_MEM_ATTR_FIELD_SYS_DEV;
#endif
#ifndef UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS
struct UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS;
#endif
#ifndef UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH
struct UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH;
#endif
#ifndef UCT_MD_MEM_ATTR_FIELD_DMABUF_FD
struct UCT_MD_MEM_ATTR_FIELD_DMABUF_FD;
#endif
#ifndef UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET
struct UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET;
#endif
#ifndef UCT_MD_MEM_FLAG_NONBLOCK
struct UCT_MD_MEM_FLAG_NONBLOCK;
#endif
#ifndef UCT_MD_MEM_FLAG_FIXED
struct UCT_MD_MEM_FLAG_FIXED;
#endif
#ifndef UCT_MD_MEM_FLAG_LOCK
struct UCT_MD_MEM_FLAG_LOCK;
#endif
#ifndef UCT_MD_MEM_FLAG_HIDE_ERRORS
struct UCT_MD_MEM_FLAG_HIDE_ERRORS;
#endif
#ifndef UCT_MD_MEM_ACCESS_REMOTE_PUT
struct UCT_MD_MEM_ACCESS_REMOTE_PUT;
#endif
#ifndef UCT_MD_MEM_ACCESS_REMOTE_GET
struct UCT_MD_MEM_ACCESS_REMOTE_GET;
#endif
#ifndef UCT_MD_MEM_ACCESS_REMOTE_ATOMIC
struct UCT_MD_MEM_ACCESS_REMOTE_ATOMIC;
#endif
#ifndef UCT_MD_MEM_ACCESS_LOCAL_READ
struct UCT_MD_MEM_ACCESS_LOCAL_READ;
#endif
#ifndef UCT_MD_MEM_ACCESS_LOCAL_WRITE
struct UCT_MD_MEM_ACCESS_LOCAL_WRITE;
#endif
#ifndef UCT_MD_MEM_SYMMETRIC_RKEY
struct UCT_MD_MEM_SYMMETRIC_RKEY;
#endif
#ifndef UCT_MD_MEM_GVA
struct UCT_MD_MEM_GVA;
#endif
#ifndef UCT_MD_MEM_ACCESS_RMA
struct UCT_MD_MEM_ACCESS_RMA;
#endif
#ifndef UCT_MD_MEM_ACCESS_ALL
struct UCT_MD_MEM_ACCESS_ALL;
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_FLAGS
struct UCT_MEM_ALLOC_PARAM_FIELD_FLAGS;
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS
struct UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS;
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE
struct UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE;
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_MDS
struct UCT_MEM_ALLOC_PARAM_FIELD_MDS;
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_NAME
struct UCT_MEM_ALLOC_PARAM_FIELD_NAME;
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE
struct UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE;
#endif
#ifndef UCT_SEND_FLAG_SIGNALED
struct UCT_SEND_FLAG_SIGNALED;
#endif
#ifndef UCT_SEND_FLAG_PEER_CHECK
struct UCT_SEND_FLAG_PEER_CHECK;
#endif
#ifndef UCT_PROGRESS_SEND
struct UCT_PROGRESS_SEND;
#endif
#ifndef UCT_PROGRESS_RECV
struct UCT_PROGRESS_RECV;
#endif
#ifndef UCT_PROGRESS_THREAD_SAFE
struct UCT_PROGRESS_THREAD_SAFE;
#endif
#ifndef UCT_TAG_RECV_CB_INLINE_DATA
struct UCT_TAG_RECV_CB_INLINE_DATA;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<ucs::CallbackqFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCS_CALLBACKQ_FLAG_FAST, ucs::CallbackqFlag::Fast);
    RDMAFLAGS_DETAIL_VERIFY(UCS_CALLBACKQ_FLAG_ONESHOT, ucs::CallbackqFlag::Oneshot);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[2] = {
        c_constant<UCS_CALLBACKQ_FLAG_FAST>("1.12.1"),
        c_constant<UCS_CALLBACKQ_FLAG_ONESHOT>("1.12.1"),
    };
};

template <>
struct Installed<uct::AtomicOp> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_ADD, uct::AtomicOp::Add);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_AND, uct::AtomicOp::And);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_OR, uct::AtomicOp::Or);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_XOR, uct::AtomicOp::Xor);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_SWAP, uct::AtomicOp::Swap);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_CSWAP, uct::AtomicOp::Cswap);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[6] = {
        c_constant<UCT_ATOMIC_OP_ADD>("1.12.1"),
        c_constant<UCT_ATOMIC_OP_AND>("1.12.1"),
        c_constant<UCT_ATOMIC_OP_OR>("1.12.1"),
        c_constant<UCT_ATOMIC_OP_XOR>("1.12.1"),
        c_constant<UCT_ATOMIC_OP_SWAP>("1.12.1"),
        c_constant<UCT_ATOMIC_OP_CSWAP>("1.12.1"),
    };
};

template <>
struct Installed<uct::CbFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_FLAG_RESERVED, uct::CbFlag::Reserved);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_FLAG_ASYNC, uct::CbFlag::Async);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[2] = {
        c_constant<UCT_CB_FLAG_RESERVED>("1.12.1"),
        c_constant<UCT_CB_FLAG_ASYNC>("1.12.1"),
    };
};

template <>
struct Installed<uct::CbParamFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_PARAM_FLAG_DESC, uct::CbParamFlag::Desc);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_PARAM_FLAG_FIRST, uct::CbParamFlag::First);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_PARAM_FLAG_MORE, uct::CbParamFlag::More);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCT_CB_PARAM_FLAG_DESC>("1.12.1"),
        c_constant<UCT_CB_PARAM_FLAG_FIRST>("1.12.1"),
        c_constant<UCT_CB_PARAM_FLAG_MORE>("1.12.1"),
    };
};

template <>
struct Installed<uct::CmAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_ATTR_FIELD_MAX_CONN_PRIV, uct::CmAttrField::MaxConnPriv);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCT_CM_ATTR_FIELD_MAX_CONN_PRIV>("1.12.1"),
    };
};

template <>
struct Installed<uct::CmEpClientConnectArgsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA,
                            uct::CmEpClientConnectArgsField::RemoteData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS,
                            uct::CmEpClientConnectArgsField::Status);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[2] = {
        c_constant<UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA>("1.12.1"),
        c_constant<UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS>("1.12.1"),
    };
};

template <>
struct Installed<uct::CmEpPrivDataPackArgsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME,
                            uct::CmEpPrivDataPackArgsField::DeviceName);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME>("1.12.1"),
    };
};

template <>
struct Installed<uct::CmEpResolveArgsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME,
                            uct::CmEpResolveArgsField::DevName);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS, uct::CmEpResolveArgsField::Status);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[2] = {
        c_constant<UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME>("1.12.1"),
        c_constant<UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS>("1.12.1"),
    };
};

template <>
struct Installed<uct::CmEpServerConnNotifyArgsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS,
                            uct::CmEpServerConnNotifyArgsField::Status);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS>("1.12.1"),
    };
};

template <>
struct Installed<uct::CmListenerConnRequestArgsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME,
                            uct::CmListenerConnRequestArgsField::DevName);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST,
                            uct::CmListenerConnRequestArgsField::ConnRequest);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA,
                            uct::CmListenerConnRequestArgsField::RemoteData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR,
                            uct::CmListenerConnRequestArgsField::ClientAddr);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[4] = {
        c_constant<UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME>("1.12.1"),
        c_constant<UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST>("1.12.1"),
        c_constant<UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA>("1.12.1"),
        c_constant<UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR>("1.12.1"),
    };
};

template <>
struct Installed<uct::CmRemoteDataField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR, uct::CmRemoteDataField::DevAddr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH,
                            uct::CmRemoteDataField::DevAddrLength);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA,
                            uct::CmRemoteDataField::ConnPrivData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH,
                            uct::CmRemoteDataField::ConnPrivDataLength);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[4] = {
        c_constant<UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR>("1.12.1"),
        c_constant<UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH>("1.12.1"),
        c_constant<UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA>("1.12.1"),
        c_constant<UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH>("1.12.1"),
    };
};

template <>
struct Installed<uct::ComponentAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_ATTR_FIELD_NAME, uct::ComponentAttrField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT,
                            uct::ComponentAttrField::MdResourceCount);
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES,
                            uct::ComponentAttrField::MdResources);
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_ATTR_FIELD_FLAGS, uct::ComponentAttrField::Flags);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[4] = {
        c_constant<UCT_COMPONENT_ATTR_FIELD_NAME>("1.12.1"),
        c_constant<UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT>("1.12.1"),
        c_constant<UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES>("1.12.1"),
        c_constant<UCT_COMPONENT_ATTR_FIELD_FLAGS>("1.12.1"),
    };
};

template <>
struct Installed<uct::ComponentFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_FLAG_CM, uct::ComponentFlag::Cm);
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_FLAG_RKEY_PTR, uct::ComponentFlag::RkeyPtr);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[2] = {
        c_constant<UCT_COMPONENT_FLAG_CM>("1.12.1"),
        c_constant<UCT_COMPONENT_FLAG_RKEY_PTR>("1.14.1"),
    };
};

template <>
struct Installed<uct::EpConnectParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA,
                            uct::EpConnectParamsField::PrivateData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH,
                            uct::EpConnectParamsField::PrivateDataLength);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[2] = {
        c_constant<UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA>("1.12.1"),
        c_constant<UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH>("1.12.1"),
    };
};

template <>
struct Installed<uct::EpParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_IFACE, uct::EpParamsField::Iface);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_USER_DATA, uct::EpParamsField::UserData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_DEV_ADDR, uct::EpParamsField::DevAddr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_IFACE_ADDR, uct::EpParamsField::IfaceAddr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_SOCKADDR, uct::EpParamsField::Sockaddr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS,
                            uct::EpParamsField::SockaddrCbFlags);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB,
                            uct::EpParamsField::SockaddrPackCb);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_CM, uct::EpParamsField::Cm);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_CONN_REQUEST, uct::EpParamsField::ConnRequest);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT,
                            uct::EpParamsField::SockaddrConnectCbClient);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER,
                            uct::EpParamsField::SockaddrNotifyCbServer);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB,
                            uct::EpParamsField::SockaddrDisconnectCb);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_PATH_INDEX, uct::EpParamsField::PathIndex);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_CM_RESOLVE_CB, uct::EpParamsField::CmResolveCb);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_PRIV_DATA, uct::EpParamsField::PrivData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH,
                            uct::EpParamsField::PrivDataLength);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR, uct::EpParamsField::LocalSockaddr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH, uct::EpParamsField::DevAddrLength);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH,
                            uct::EpParamsField::IfaceAddrLength);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[19] = {
        c_constant<UCT_EP_PARAM_FIELD_IFACE>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_USER_DATA>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_DEV_ADDR>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_IFACE_ADDR>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_SOCKADDR>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_CM>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_CONN_REQUEST>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_PATH_INDEX>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_CM_RESOLVE_CB>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_PRIV_DATA>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH>("1.12.1"),
        c_constant<UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR>("1.13.1"),
        c_constant<UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH>("1.18.1"),
        c_constant<UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH>("1.18.1"),
    };
};

template <>
struct Installed<uct::FlushFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_FLUSH_FLAG_LOCAL, uct::FlushFlag::Local);
    RDMAFLAGS_DETAIL_VERIFY(UCT_FLUSH_FLAG_CANCEL, uct::FlushFlag::Cancel);
    RDMAFLAGS_DETAIL_VERIFY(UCT_FLUSH_FLAG_REMOTE, uct::FlushFlag::Remote);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCT_FLUSH_FLAG_LOCAL>("1.12.1"),
        c_constant<UCT_FLUSH_FLAG_CANCEL>("1.12.1"),
        c_constant<UCT_FLUSH_FLAG_REMOTE>("1.14.1"),
    };
};

template <>
struct Installed<uct::IfaceEventFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_SEND_COMP, uct::IfaceEventFlag::SendComp);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_RECV, uct::IfaceEventFlag::Recv);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_RECV_SIG, uct::IfaceEventFlag::RecvSig);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_FD, uct::IfaceEventFlag::Fd);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_ASYNC_CB, uct::IfaceEventFlag::AsyncCb);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[5] = {
        c_constant<UCT_IFACE_FLAG_EVENT_SEND_COMP>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_EVENT_RECV>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_EVENT_RECV_SIG>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_EVENT_FD>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_EVENT_ASYNC_CB>("1.12.1"),
    };
};

template <>
struct Installed<uct::IfaceEventType> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_EVENT_SEND_COMP, uct::IfaceEventType::SendComp);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EVENT_RECV, uct::IfaceEventType::Recv);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EVENT_RECV_SIG, uct::IfaceEventType::RecvSig);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EVENT_SPEED_CHANGE, uct::IfaceEventType::SpeedChange);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[4] = {
        c_constant<UCT_EVENT_SEND_COMP>("1.12.1"),
        c_constant<UCT_EVENT_RECV>("1.12.1"),
        c_constant<UCT_EVENT_RECV_SIG>("1.12.1"),
        c_constant<UCT_EVENT_SPEED_CHANGE>("1.22.0"),
    };
};

template <>
struct Installed<uct::IfaceFeature> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_AM, uct::IfaceFeature::Am);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_PUT, uct::IfaceFeature::Put);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_GET, uct::IfaceFeature::Get);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_AMO32, uct::IfaceFeature::Amo32);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_AMO64, uct::IfaceFeature::Amo64);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_TAG, uct::IfaceFeature::Tag);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_FLUSH_REMOTE, uct::IfaceFeature::FlushRemote);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[7] = {
        c_constant<UCT_IFACE_FEATURE_AM>("1.13.1"),
        c_constant<UCT_IFACE_FEATURE_PUT>("1.13.1"),
        c_constant<UCT_IFACE_FEATURE_GET>("1.13.1"),
        c_constant<UCT_IFACE_FEATURE_AMO32>("1.13.1"),
        c_constant<UCT_IFACE_FEATURE_AMO64>("1.13.1"),
        c_constant<UCT_IFACE_FEATURE_TAG>("1.13.1"),
        c_constant<UCT_IFACE_FEATURE_FLUSH_REMOTE>("1.14.1"),
    };
};

template <>
struct Installed<uct::IfaceFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_AM_SHORT, uct::IfaceFlag::AmShort);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_AM_BCOPY, uct::IfaceFlag::AmBcopy);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_AM_ZCOPY, uct::IfaceFlag::AmZcopy);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_PENDING, uct::IfaceFlag::Pending);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_PUT_SHORT, uct::IfaceFlag::PutShort);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_PUT_BCOPY, uct::IfaceFlag::PutBcopy);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_PUT_ZCOPY, uct::IfaceFlag::PutZcopy);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_GET_SHORT, uct::IfaceFlag::GetShort);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_GET_BCOPY, uct::IfaceFlag::GetBcopy);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_GET_ZCOPY, uct::IfaceFlag::GetZcopy);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_ATOMIC_CPU, uct::IfaceFlag::AtomicCpu);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_ATOMIC_DEVICE, uct::IfaceFlag::AtomicDevice);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF, uct::IfaceFlag::ErrhandleShortBuf);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF, uct::IfaceFlag::ErrhandleBcopyBuf);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF, uct::IfaceFlag::ErrhandleZcopyBuf);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_ERRHANDLE_AM_ID, uct::IfaceFlag::ErrhandleAmId);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM,
                            uct::IfaceFlag::ErrhandleRemoteMem);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN, uct::IfaceFlag::ErrhandleBcopyLen);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE,
                            uct::IfaceFlag::ErrhandlePeerFailure);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EP_CHECK, uct::IfaceFlag::EpCheck);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_CONNECT_TO_IFACE, uct::IfaceFlag::ConnectToIface);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_CONNECT_TO_EP, uct::IfaceFlag::ConnectToEp);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR, uct::IfaceFlag::ConnectToSockaddr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_AM_DUP, uct::IfaceFlag::AmDup);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_CB_SYNC, uct::IfaceFlag::CbSync);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_CB_ASYNC, uct::IfaceFlag::CbAsync);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EP_KEEPALIVE, uct::IfaceFlag::EpKeepalive);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_PUT_AM_ORDER, uct::IfaceFlag::PutAmOrder);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_TAG_EAGER_SHORT, uct::IfaceFlag::TagEagerShort);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_TAG_EAGER_BCOPY, uct::IfaceFlag::TagEagerBcopy);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_TAG_EAGER_ZCOPY, uct::IfaceFlag::TagEagerZcopy);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_TAG_RNDV_ZCOPY, uct::IfaceFlag::TagRndvZcopy);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_INTER_NODE, uct::IfaceFlag::InterNode);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_DEVICE_EP, uct::IfaceFlag::DeviceEp);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_DEVICE_LKEY, uct::IfaceFlag::DeviceLkey);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[35] = {
        c_constant<UCT_IFACE_FLAG_AM_SHORT>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_AM_BCOPY>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_AM_ZCOPY>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_PENDING>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_PUT_SHORT>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_PUT_BCOPY>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_PUT_ZCOPY>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_GET_SHORT>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_GET_BCOPY>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_GET_ZCOPY>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_ATOMIC_CPU>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_ATOMIC_DEVICE>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_ERRHANDLE_AM_ID>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_EP_CHECK>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_CONNECT_TO_IFACE>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_CONNECT_TO_EP>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_AM_DUP>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_CB_SYNC>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_CB_ASYNC>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_EP_KEEPALIVE>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_PUT_AM_ORDER>("1.22.0"),
        c_constant<UCT_IFACE_FLAG_TAG_EAGER_SHORT>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_TAG_EAGER_BCOPY>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_TAG_EAGER_ZCOPY>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_TAG_RNDV_ZCOPY>("1.12.1"),
        c_constant<UCT_IFACE_FLAG_INTER_NODE>("1.18.1"),
        c_constant<UCT_IFACE_FLAG_DEVICE_EP>("1.20.1"),
        c_constant<UCT_IFACE_FLAG_DEVICE_LKEY>("1.22.0"),
    };
};

template <>
struct Installed<uct::IfaceOpenMode> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_OPEN_MODE_DEVICE, uct::IfaceOpenMode::Device);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER,
                            uct::IfaceOpenMode::SockaddrServer);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT,
                            uct::IfaceOpenMode::SockaddrClient);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_OPEN_MODE_STUB, uct::IfaceOpenMode::Stub);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[4] = {
        c_constant<UCT_IFACE_OPEN_MODE_DEVICE>("1.12.1"),
        c_constant<UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER>("1.12.1"),
        c_constant<UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT>("1.12.1"),
        c_constant<UCT_IFACE_OPEN_MODE_STUB>("1.22.0"),
    };
};

template <>
struct Installed<uct::IfaceParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_CPU_MASK, uct::IfaceParamsField::CpuMask);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_OPEN_MODE, uct::IfaceParamsField::OpenMode);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_DEVICE, uct::IfaceParamsField::Device);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_SOCKADDR, uct::IfaceParamsField::Sockaddr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_STATS_ROOT, uct::IfaceParamsField::StatsRoot);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_RX_HEADROOM, uct::IfaceParamsField::RxHeadroom);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG,
                            uct::IfaceParamsField::ErrHandlerArg);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_ERR_HANDLER, uct::IfaceParamsField::ErrHandler);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS,
                            uct::IfaceParamsField::ErrHandlerFlags);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG,
                            uct::IfaceParamsField::HwTmEagerArg);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB,
                            uct::IfaceParamsField::HwTmEagerCb);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG,
                            uct::IfaceParamsField::HwTmRndvArg);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB, uct::IfaceParamsField::HwTmRndvCb);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG,
                            uct::IfaceParamsField::AsyncEventArg);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB,
                            uct::IfaceParamsField::AsyncEventCb);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL,
                            uct::IfaceParamsField::KeepaliveInterval);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT, uct::IfaceParamsField::AmAlignment);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET,
                            uct::IfaceParamsField::AmAlignOffset);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_PARAM_FIELD_FEATURES, uct::IfaceParamsField::Features);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[19] = {
        c_constant<UCT_IFACE_PARAM_FIELD_CPU_MASK>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_OPEN_MODE>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_DEVICE>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_SOCKADDR>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_STATS_ROOT>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_RX_HEADROOM>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_ERR_HANDLER>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET>("1.12.1"),
        c_constant<UCT_IFACE_PARAM_FIELD_FEATURES>("1.13.1"),
    };
};

template <>
struct Installed<uct::ListenerAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_LISTENER_ATTR_FIELD_SOCKADDR, uct::ListenerAttrField::Sockaddr);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCT_LISTENER_ATTR_FIELD_SOCKADDR>("1.12.1"),
    };
};

template <>
struct Installed<uct::ListenerParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_LISTENER_PARAM_FIELD_BACKLOG, uct::ListenerParamsField::Backlog);
    RDMAFLAGS_DETAIL_VERIFY(UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB,
                            uct::ListenerParamsField::ConnRequestCb);
    RDMAFLAGS_DETAIL_VERIFY(UCT_LISTENER_PARAM_FIELD_USER_DATA, uct::ListenerParamsField::UserData);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCT_LISTENER_PARAM_FIELD_BACKLOG>("1.12.1"),
        c_constant<UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB>("1.12.1"),
        c_constant<UCT_LISTENER_PARAM_FIELD_USER_DATA>("1.12.1"),
    };
};

template <>
struct Installed<uct::MdFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_ALLOC, uct::MdFlag::Alloc);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_REG, uct::MdFlag::Reg);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_NEED_MEMH, uct::MdFlag::NeedMemh);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_NEED_RKEY, uct::MdFlag::NeedRkey);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_ADVISE, uct::MdFlag::Advise);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_FIXED, uct::MdFlag::Fixed);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_RKEY_PTR, uct::MdFlag::RkeyPtr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_SOCKADDR, uct::MdFlag::Sockaddr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_INVALIDATE, uct::MdFlag::Invalidate);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_EXPORTED_MKEY, uct::MdFlag::ExportedMkey);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_FLAG_REG_DMABUF, uct::MdFlag::RegDmabuf);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[11] = {
        c_constant<UCT_MD_FLAG_ALLOC>("1.12.1"),
        c_constant<UCT_MD_FLAG_REG>("1.12.1"),
        c_constant<UCT_MD_FLAG_NEED_MEMH>("1.12.1"),
        c_constant<UCT_MD_FLAG_NEED_RKEY>("1.12.1"),
        c_constant<UCT_MD_FLAG_ADVISE>("1.12.1"),
        c_constant<UCT_MD_FLAG_FIXED>("1.12.1"),
        c_constant<UCT_MD_FLAG_RKEY_PTR>("1.12.1"),
        c_constant<UCT_MD_FLAG_SOCKADDR>("1.12.1"),
        c_constant<UCT_MD_FLAG_INVALIDATE>("1.12.1"),
        c_constant<UCT_MD_FLAG_EXPORTED_MKEY>("1.14.1"),
        c_constant<UCT_MD_FLAG_REG_DMABUF>("1.14.1"),
    };
};

template <>
struct Installed<uct::MdMemAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_MEM_TYPE, uct::MdMemAttrField::MemType);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_SYS_DEV, uct::MdMemAttrField::SysDev);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS, uct::MdMemAttrField::BaseAddress);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH, uct::MdMemAttrField::AllocLength);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_DMABUF_FD, uct::MdMemAttrField::DmabufFd);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET, uct::MdMemAttrField::DmabufOffset);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[6] = {
        c_constant<UCT_MD_MEM_ATTR_FIELD_MEM_TYPE>("1.12.1"),
        c_constant<UCT_MD_MEM_ATTR_FIELD_SYS_DEV>("1.12.1"),
        c_constant<UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS>("1.12.1"),
        c_constant<UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH>("1.12.1"),
        c_constant<UCT_MD_MEM_ATTR_FIELD_DMABUF_FD>("1.14.1"),
        c_constant<UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET>("1.14.1"),
    };
};

template <>
struct Installed<uct::MdMemFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_FLAG_NONBLOCK, uct::MdMemFlag::Nonblock);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_FLAG_FIXED, uct::MdMemFlag::Fixed);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_FLAG_LOCK, uct::MdMemFlag::Lock);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_FLAG_HIDE_ERRORS, uct::MdMemFlag::HideErrors);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ACCESS_REMOTE_PUT, uct::MdMemFlag::AccessRemotePut);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ACCESS_REMOTE_GET, uct::MdMemFlag::AccessRemoteGet);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ACCESS_REMOTE_ATOMIC, uct::MdMemFlag::AccessRemoteAtomic);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ACCESS_LOCAL_READ, uct::MdMemFlag::AccessLocalRead);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ACCESS_LOCAL_WRITE, uct::MdMemFlag::AccessLocalWrite);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_SYMMETRIC_RKEY, uct::MdMemFlag::SymmetricRkey);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_GVA, uct::MdMemFlag::Gva);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ACCESS_RMA, uct::MdMemFlag::AccessRma);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ACCESS_ALL, uct::MdMemFlag::AccessAll);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[13] = {
        c_constant<UCT_MD_MEM_FLAG_NONBLOCK>("1.12.1"),
        c_constant<UCT_MD_MEM_FLAG_FIXED>("1.12.1"),
        c_constant<UCT_MD_MEM_FLAG_LOCK>("1.12.1"),
        c_constant<UCT_MD_MEM_FLAG_HIDE_ERRORS>("1.12.1"),
        c_constant<UCT_MD_MEM_ACCESS_REMOTE_PUT>("1.12.1"),
        c_constant<UCT_MD_MEM_ACCESS_REMOTE_GET>("1.12.1"),
        c_constant<UCT_MD_MEM_ACCESS_REMOTE_ATOMIC>("1.12.1"),
        c_constant<UCT_MD_MEM_ACCESS_LOCAL_READ>("1.12.1"),
        c_constant<UCT_MD_MEM_ACCESS_LOCAL_WRITE>("1.12.1"),
        c_constant<UCT_MD_MEM_SYMMETRIC_RKEY>("1.16.0"),
        c_constant<UCT_MD_MEM_GVA>("1.18.1"),
        c_constant<UCT_MD_MEM_ACCESS_RMA>("1.12.1"),
        c_constant<UCT_MD_MEM_ACCESS_ALL>("1.12.1"),
    };
};

template <>
struct Installed<uct::MemAllocParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_FLAGS, uct::MemAllocParamsField::Flags);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS, uct::MemAllocParamsField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE, uct::MemAllocParamsField::MemType);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_MDS, uct::MemAllocParamsField::Mds);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_NAME, uct::MemAllocParamsField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE,
                            uct::MemAllocParamsField::SysDevice);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[6] = {
        c_constant<UCT_MEM_ALLOC_PARAM_FIELD_FLAGS>("1.12.1"),
        c_constant<UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS>("1.12.1"),
        c_constant<UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE>("1.12.1"),
        c_constant<UCT_MEM_ALLOC_PARAM_FIELD_MDS>("1.12.1"),
        c_constant<UCT_MEM_ALLOC_PARAM_FIELD_NAME>("1.12.1"),
        c_constant<UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE>("1.19.1"),
    };
};

template <>
struct Installed<uct::MsgFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_SEND_FLAG_SIGNALED, uct::MsgFlag::Signaled);
    RDMAFLAGS_DETAIL_VERIFY(UCT_SEND_FLAG_PEER_CHECK, uct::MsgFlag::PeerCheck);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[2] = {
        c_constant<UCT_SEND_FLAG_SIGNALED>("1.12.1"),
        c_constant<UCT_SEND_FLAG_PEER_CHECK>("1.13.1"),
    };
};

template <>
struct Installed<uct::ProgressType> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_PROGRESS_SEND, uct::ProgressType::Send);
    RDMAFLAGS_DETAIL_VERIFY(UCT_PROGRESS_RECV, uct::ProgressType::Recv);
    RDMAFLAGS_DETAIL_VERIFY(UCT_PROGRESS_THREAD_SAFE, uct::ProgressType::ThreadSafe);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCT_PROGRESS_SEND>("1.12.1"),
        c_constant<UCT_PROGRESS_RECV>("1.12.1"),
        c_constant<UCT_PROGRESS_THREAD_SAFE>("1.12.1"),
    };
};

template <>
struct Installed<uct::TagRecvCbFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_TAG_RECV_CB_INLINE_DATA, uct::TagRecvCbFlag::InlineData);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCT_TAG_RECV_CB_INLINE_DATA>("1.12.1"),
    };
};

inline constexpr std::uint64_t uct_fingerprint = find_fingerprint<
    0x62d73fb5 + ucs_fingerprint,
    ucs::CallbackqFlag,
    uct::AtomicOp,
    uct::CbFlag,
    uct::CbParamFlag,
    uct::CmAttrField,
    uct::CmEpClientConnectArgsField,
    uct::CmEpPrivDataPackArgsField,
    uct::CmEpResolveArgsField,
    uct::CmEpServerConnNotifyArgsField,
    uct::CmListenerConnRequestArgsField,
    uct::CmRemoteDataField,
    uct::ComponentAttrField,
    uct::ComponentFlag,
    uct::EpConnectParamsField,
    uct::EpParamsField,
    uct::FlushFlag,
    uct::IfaceEventFlag,
    uct::IfaceEventType,
    uct::IfaceFeature,
    uct::IfaceFlag,
    uct::IfaceOpenMode,
    uct::IfaceParamsField,
    uct::ListenerAttrField,
    uct::ListenerParamsField,
    uct::MdFlag,
    uct::MdMemAttrField,
    uct::MdMemFlag,
    uct::MemAllocParamsField,
    uct::MsgFlag,
    uct::ProgressType,
    uct::TagRecvCbFlag>();

}  // namespace rdmaflags::detail

#include <rdmaflags/uct/detail/verify_shield.hpp>  // Brings them back.
