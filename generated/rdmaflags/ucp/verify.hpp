// Written by rdmaflags generate, as rdmaflags/ucp/verify.hpp. Do not edit.
// Checks each flag of ucp (UCX 1.12.1 to 1.22.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_UCP_HEADER
#include RDMAFLAGS_UCP_HEADER
#else
#include <ucp/api/ucp.h>
#endif

#include <rdmaflags/verify.hpp>
#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/ucs/verify.hpp>

#include <rdmaflags/ucp/detail/verify_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_UCP_TREE tree_f29341fe

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef UCP_AM_FLAG_WHOLE_MSG
struct UCP_AM_FLAG_WHOLE_MSG;
#endif
#ifndef UCP_AM_FLAG_PERSISTENT_DATA
struct UCP_AM_FLAG_PERSISTENT_DATA;
#endif
#ifndef UCP_AM_HANDLER_PARAM_FIELD_ID
struct UCP_AM_HANDLER_PARAM_FIELD_ID;
#endif
#ifndef UCP_AM_HANDLER_PARAM_FIELD_FLAGS
struct UCP_AM_HANDLER_PARAM_FIELD_FLAGS;
#endif
#ifndef UCP_AM_HANDLER_PARAM_FIELD_CB
struct UCP_AM_HANDLER_PARAM_FIELD_CB;
#endif
#ifndef UCP_AM_HANDLER_PARAM_FIELD_ARG
struct UCP_AM_HANDLER_PARAM_FIELD_ARG;
#endif
#ifndef UCP_AM_RECV_ATTR_FIELD_REPLY_EP
struct UCP_AM_RECV_ATTR_FIELD_REPLY_EP;
#endif
#ifndef UCP_AM_RECV_ATTR_FLAG_DATA
struct UCP_AM_RECV_ATTR_FLAG_DATA;
#endif
#ifndef UCP_AM_RECV_ATTR_FLAG_RNDV
struct UCP_AM_RECV_ATTR_FLAG_RNDV;
#endif
#ifndef UCP_CB_PARAM_FLAG_DATA
struct UCP_CB_PARAM_FLAG_DATA;
#endif
#ifndef UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR
struct UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR;
#endif
#ifndef UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID
struct UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID;
#endif
#ifndef UCP_ATTR_FIELD_REQUEST_SIZE
struct UCP_ATTR_FIELD_REQUEST_SIZE;
#endif
#ifndef UCP_ATTR_FIELD_THREAD_MODE
struct UCP_ATTR_FIELD_THREAD_MODE;
#endif
#ifndef UCP_ATTR_FIELD_MEMORY_TYPES
struct UCP_ATTR_FIELD_MEMORY_TYPES;
#endif
#ifndef UCP_ATTR_FIELD_NAME
struct UCP_ATTR_FIELD_NAME;
#endif
#ifndef UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE
struct UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE;
#endif
#ifndef UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE
struct UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE;
#endif
#ifndef UCP_DATATYPE_ATTR_FIELD_BUFFER
struct UCP_DATATYPE_ATTR_FIELD_BUFFER;
#endif
#ifndef UCP_DATATYPE_ATTR_FIELD_COUNT
struct UCP_DATATYPE_ATTR_FIELD_COUNT;
#endif
#ifndef UCP_DT_LOCAL_SGL_FIELD_BUFFERS
struct UCP_DT_LOCAL_SGL_FIELD_BUFFERS;
#endif
#ifndef UCP_DT_LOCAL_SGL_FIELD_LENGTHS
struct UCP_DT_LOCAL_SGL_FIELD_LENGTHS;
#endif
#ifndef UCP_DT_LOCAL_SGL_FIELD_MEMHS
struct UCP_DT_LOCAL_SGL_FIELD_MEMHS;
#endif
#ifndef UCP_DT_LOCAL_SGL_FIELD_COUNTS
struct UCP_DT_LOCAL_SGL_FIELD_COUNTS;
#endif
#ifndef UCP_DT_LOCAL_SGL_FIELD_STRIDES
struct UCP_DT_LOCAL_SGL_FIELD_STRIDES;
#endif
#ifndef UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS
struct UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS;
#endif
#ifndef UCP_DT_REMOTE_SGL_FIELD_LENGTHS
struct UCP_DT_REMOTE_SGL_FIELD_LENGTHS;
#endif
#ifndef UCP_DT_REMOTE_SGL_FIELD_RKEYS
struct UCP_DT_REMOTE_SGL_FIELD_RKEYS;
#endif
#ifndef UCP_EP_ATTR_FIELD_NAME
struct UCP_EP_ATTR_FIELD_NAME;
#endif
#ifndef UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR
struct UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR;
#endif
#ifndef UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR
struct UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR;
#endif
#ifndef UCP_EP_ATTR_FIELD_TRANSPORTS
struct UCP_EP_ATTR_FIELD_TRANSPORTS;
#endif
#ifndef UCP_EP_ATTR_FIELD_USER_DATA
struct UCP_EP_ATTR_FIELD_USER_DATA;
#endif
#ifndef UCP_EP_CLOSE_FLAG_FORCE
struct UCP_EP_CLOSE_FLAG_FORCE;
#endif
#ifndef UCP_EP_PARAM_FIELD_REMOTE_ADDRESS
struct UCP_EP_PARAM_FIELD_REMOTE_ADDRESS;
#endif
#ifndef UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE
struct UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE;
#endif
#ifndef UCP_EP_PARAM_FIELD_ERR_HANDLER
struct UCP_EP_PARAM_FIELD_ERR_HANDLER;
#endif
#ifndef UCP_EP_PARAM_FIELD_USER_DATA
struct UCP_EP_PARAM_FIELD_USER_DATA;
#endif
#ifndef UCP_EP_PARAM_FIELD_SOCK_ADDR
struct UCP_EP_PARAM_FIELD_SOCK_ADDR;
#endif
#ifndef UCP_EP_PARAM_FIELD_FLAGS
struct UCP_EP_PARAM_FIELD_FLAGS;
#endif
#ifndef UCP_EP_PARAM_FIELD_CONN_REQUEST
struct UCP_EP_PARAM_FIELD_CONN_REQUEST;
#endif
#ifndef UCP_EP_PARAM_FIELD_NAME
struct UCP_EP_PARAM_FIELD_NAME;
#endif
#ifndef UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR
struct UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR;
#endif
#ifndef UCP_EP_PARAMS_FLAGS_CLIENT_SERVER
struct UCP_EP_PARAMS_FLAGS_CLIENT_SERVER;
#endif
#ifndef UCP_EP_PARAMS_FLAGS_NO_LOOPBACK
struct UCP_EP_PARAMS_FLAGS_NO_LOOPBACK;
#endif
#ifndef UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID
struct UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID;
#endif
#ifndef UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME
struct UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME;
#endif
#ifndef UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE
struct UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE;
#endif
#ifndef UCP_FEATURE_TAG
struct UCP_FEATURE_TAG;
#endif
#ifndef UCP_FEATURE_RMA
struct UCP_FEATURE_RMA;
#endif
#ifndef UCP_FEATURE_AMO32
struct UCP_FEATURE_AMO32;
#endif
#ifndef UCP_FEATURE_AMO64
struct UCP_FEATURE_AMO64;
#endif
#ifndef UCP_FEATURE_WAKEUP
struct UCP_FEATURE_WAKEUP;
#endif
#ifndef UCP_FEATURE_STREAM
struct UCP_FEATURE_STREAM;
#endif
#ifndef UCP_FEATURE_AM
struct UCP_FEATURE_AM;
#endif
#ifndef UCP_FEATURE_EXPORTED_MEMH
struct UCP_FEATURE_EXPORTED_MEMH;
#endif
#ifndef UCP_FEATURE_DEVICE
struct UCP_FEATURE_DEVICE;
#endif
#ifndef UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL
struct UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL;
#endif
#ifndef UCP_LISTENER_ATTR_FIELD_SOCKADDR
struct UCP_LISTENER_ATTR_FIELD_SOCKADDR;
#endif
#ifndef UCP_LISTENER_PARAM_FIELD_SOCK_ADDR
struct UCP_LISTENER_PARAM_FIELD_SOCK_ADDR;
#endif
#ifndef UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER
struct UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER;
#endif
#ifndef UCP_LISTENER_PARAM_FIELD_CONN_HANDLER
struct UCP_LISTENER_PARAM_FIELD_CONN_HANDLER;
#endif
#ifndef UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS
struct UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS;
#endif
#ifndef UCP_MEM_ADVISE_PARAM_FIELD_LENGTH
struct UCP_MEM_ADVISE_PARAM_FIELD_LENGTH;
#endif
#ifndef UCP_MEM_ADVISE_PARAM_FIELD_ADVICE
struct UCP_MEM_ADVISE_PARAM_FIELD_ADVICE;
#endif
#ifndef UCP_MEM_ATTR_FIELD_ADDRESS
struct UCP_MEM_ATTR_FIELD_ADDRESS;
#endif
#ifndef UCP_MEM_ATTR_FIELD_LENGTH
struct UCP_MEM_ATTR_FIELD_LENGTH;
#endif
#ifndef UCP_MEM_ATTR_FIELD_MEM_TYPE
struct UCP_MEM_ATTR_FIELD_MEM_TYPE;
#endif
#ifndef UCP_MEM_MAP_NONBLOCK
struct UCP_MEM_MAP_NONBLOCK;
#endif
#ifndef UCP_MEM_MAP_ALLOCATE
struct UCP_MEM_MAP_ALLOCATE;
#endif
#ifndef UCP_MEM_MAP_FIXED
struct UCP_MEM_MAP_FIXED;
#endif
#ifndef UCP_MEM_MAP_SYMMETRIC_RKEY
struct UCP_MEM_MAP_SYMMETRIC_RKEY;
#endif
#ifndef UCP_MEM_MAP_LOCK
struct UCP_MEM_MAP_LOCK;
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_ADDRESS
struct UCP_MEM_MAP_PARAM_FIELD_ADDRESS;
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_LENGTH
struct UCP_MEM_MAP_PARAM_FIELD_LENGTH;
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_FLAGS
struct UCP_MEM_MAP_PARAM_FIELD_FLAGS;
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_PROT
struct UCP_MEM_MAP_PARAM_FIELD_PROT;
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE
struct UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE;
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER
struct UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER;
#endif
#ifndef UCP_MEM_MAP_PROT_LOCAL_READ
struct UCP_MEM_MAP_PROT_LOCAL_READ;
#endif
#ifndef UCP_MEM_MAP_PROT_LOCAL_WRITE
struct UCP_MEM_MAP_PROT_LOCAL_WRITE;
#endif
#ifndef UCP_MEM_MAP_PROT_REMOTE_READ
struct UCP_MEM_MAP_PROT_REMOTE_READ;
#endif
#ifndef UCP_MEM_MAP_PROT_REMOTE_WRITE
struct UCP_MEM_MAP_PROT_REMOTE_WRITE;
#endif
#ifndef UCP_MEMH_PACK_FLAG_EXPORT
struct UCP_MEMH_PACK_FLAG_EXPORT;
#endif
#ifndef UCP_MEMH_PACK_PARAM_FIELD_FLAGS
struct UCP_MEMH_PACK_PARAM_FIELD_FLAGS;
#endif
#ifndef UCP_OP_ATTR_FIELD_REQUEST
struct UCP_OP_ATTR_FIELD_REQUEST;
#endif
#ifndef UCP_OP_ATTR_FIELD_CALLBACK
struct UCP_OP_ATTR_FIELD_CALLBACK;
#endif
#ifndef UCP_OP_ATTR_FIELD_USER_DATA
struct UCP_OP_ATTR_FIELD_USER_DATA;
#endif
#ifndef UCP_OP_ATTR_FIELD_DATATYPE
struct UCP_OP_ATTR_FIELD_DATATYPE;
#endif
#ifndef UCP_OP_ATTR_FIELD_FLAGS
struct UCP_OP_ATTR_FIELD_FLAGS;
#endif
#ifndef UCP_OP_ATTR_FIELD_REPLY_BUFFER
struct UCP_OP_ATTR_FIELD_REPLY_BUFFER;
#endif
#ifndef UCP_OP_ATTR_FIELD_MEMORY_TYPE
struct UCP_OP_ATTR_FIELD_MEMORY_TYPE;
#endif
#ifndef UCP_OP_ATTR_FIELD_RECV_INFO
struct UCP_OP_ATTR_FIELD_RECV_INFO;
#endif
#ifndef UCP_OP_ATTR_FIELD_MEMH
struct UCP_OP_ATTR_FIELD_MEMH;
#endif
#ifndef UCP_OP_ATTR_FIELD_REMOTE_DATATYPE
struct UCP_OP_ATTR_FIELD_REMOTE_DATATYPE;
#endif
#ifndef UCP_OP_ATTR_FIELD_REMOTE
struct UCP_OP_ATTR_FIELD_REMOTE;
#endif
#ifndef UCP_OP_ATTR_FIELD_REMOTE_COUNT
struct UCP_OP_ATTR_FIELD_REMOTE_COUNT;
#endif
#ifndef UCP_OP_ATTR_FLAG_NO_IMM_CMPL
struct UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
#endif
#ifndef UCP_OP_ATTR_FLAG_FAST_CMPL
struct UCP_OP_ATTR_FLAG_FAST_CMPL;
#endif
#ifndef UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL
struct UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL;
#endif
#ifndef UCP_OP_ATTR_FLAG_MULTI_SEND
struct UCP_OP_ATTR_FLAG_MULTI_SEND;
#endif
#ifndef UCP_PARAM_FIELD_FEATURES
struct UCP_PARAM_FIELD_FEATURES;
#endif
#ifndef UCP_PARAM_FIELD_REQUEST_SIZE
struct UCP_PARAM_FIELD_REQUEST_SIZE;
#endif
#ifndef UCP_PARAM_FIELD_REQUEST_INIT
struct UCP_PARAM_FIELD_REQUEST_INIT;
#endif
#ifndef UCP_PARAM_FIELD_REQUEST_CLEANUP
struct UCP_PARAM_FIELD_REQUEST_CLEANUP;
#endif
#ifndef UCP_PARAM_FIELD_TAG_SENDER_MASK
struct UCP_PARAM_FIELD_TAG_SENDER_MASK;
#endif
#ifndef UCP_PARAM_FIELD_MT_WORKERS_SHARED
struct UCP_PARAM_FIELD_MT_WORKERS_SHARED;
#endif
#ifndef UCP_PARAM_FIELD_ESTIMATED_NUM_EPS
struct UCP_PARAM_FIELD_ESTIMATED_NUM_EPS;
#endif
#ifndef UCP_PARAM_FIELD_ESTIMATED_NUM_PPN
struct UCP_PARAM_FIELD_ESTIMATED_NUM_PPN;
#endif
#ifndef UCP_PARAM_FIELD_NAME
struct UCP_PARAM_FIELD_NAME;
#endif
#ifndef UCP_PARAM_FIELD_NODE_LOCAL_ID
struct UCP_PARAM_FIELD_NODE_LOCAL_ID;
#endif
#ifndef UCP_REQUEST_ATTR_FIELD_INFO_STRING
struct UCP_REQUEST_ATTR_FIELD_INFO_STRING;
#endif
#ifndef UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE
struct UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE;
#endif
#ifndef UCP_REQUEST_ATTR_FIELD_STATUS
struct UCP_REQUEST_ATTR_FIELD_STATUS;
#endif
#ifndef UCP_REQUEST_ATTR_FIELD_MEM_TYPE
struct UCP_REQUEST_ATTR_FIELD_MEM_TYPE;
#endif
#ifndef UCP_AM_SEND_FLAG_REPLY
struct UCP_AM_SEND_FLAG_REPLY;
#endif
#ifndef UCP_AM_SEND_FLAG_EAGER
struct UCP_AM_SEND_FLAG_EAGER;
#endif
#ifndef UCP_AM_SEND_FLAG_RNDV
struct UCP_AM_SEND_FLAG_RNDV;
#endif
#ifndef UCP_AM_SEND_FLAG_COPY_HEADER
struct UCP_AM_SEND_FLAG_COPY_HEADER;
#endif
#ifndef UCP_AM_SEND_REPLY
struct UCP_AM_SEND_REPLY;
#endif
#ifndef UCP_STREAM_RECV_FLAG_WAITALL
struct UCP_STREAM_RECV_FLAG_WAITALL;
#endif
#ifndef UCP_WAKEUP_RMA
struct UCP_WAKEUP_RMA;
#endif
#ifndef UCP_WAKEUP_AMO
struct UCP_WAKEUP_AMO;
#endif
#ifndef UCP_WAKEUP_TAG_SEND
struct UCP_WAKEUP_TAG_SEND;
#endif
#ifndef UCP_WAKEUP_TAG_RECV
struct UCP_WAKEUP_TAG_RECV;
#endif
#ifndef UCP_WAKEUP_TX
struct UCP_WAKEUP_TX;
#endif
#ifndef UCP_WAKEUP_RX
struct UCP_WAKEUP_RX;
#endif
#ifndef UCP_WAKEUP_EDGE
struct UCP_WAKEUP_EDGE;
#endif
#ifndef UCP_WORKER_ADDRESS_ATTR_FIELD_UID
struct UCP_WORKER_ADDRESS_ATTR_FIELD_UID;
#endif
#ifndef UCP_WORKER_ADDRESS_FLAG_NET_ONLY
struct UCP_WORKER_ADDRESS_FLAG_NET_ONLY;
#endif
#ifndef UCP_WORKER_ATTR_FIELD_THREAD_MODE
struct UCP_WORKER_ATTR_FIELD_THREAD_MODE;
#endif
#ifndef UCP_WORKER_ATTR_FIELD_ADDRESS
struct UCP_WORKER_ATTR_FIELD_ADDRESS;
#endif
#ifndef UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS
struct UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS;
#endif
#ifndef UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER
struct UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER;
#endif
#ifndef UCP_WORKER_ATTR_FIELD_NAME
struct UCP_WORKER_ATTR_FIELD_NAME;
#endif
#ifndef UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING
struct UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING;
#endif
#ifndef UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK
struct UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_THREAD_MODE
struct UCP_WORKER_PARAM_FIELD_THREAD_MODE;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_CPU_MASK
struct UCP_WORKER_PARAM_FIELD_CPU_MASK;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_EVENTS
struct UCP_WORKER_PARAM_FIELD_EVENTS;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_USER_DATA
struct UCP_WORKER_PARAM_FIELD_USER_DATA;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_EVENT_FD
struct UCP_WORKER_PARAM_FIELD_EVENT_FD;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_FLAGS
struct UCP_WORKER_PARAM_FIELD_FLAGS;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_NAME
struct UCP_WORKER_PARAM_FIELD_NAME;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT
struct UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_CLIENT_ID
struct UCP_WORKER_PARAM_FIELD_CLIENT_ID;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<ucp::AmCbFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_FLAG_WHOLE_MSG, ucp::AmCbFlag::WholeMsg);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_FLAG_PERSISTENT_DATA, ucp::AmCbFlag::PersistentData);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[2] = {
        c_constant<UCP_AM_FLAG_WHOLE_MSG>("1.12.1"),
        c_constant<UCP_AM_FLAG_PERSISTENT_DATA>("1.12.1"),
    };
};

template <>
struct Installed<ucp::AmHandlerParamField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_HANDLER_PARAM_FIELD_ID, ucp::AmHandlerParamField::Id);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_HANDLER_PARAM_FIELD_FLAGS, ucp::AmHandlerParamField::Flags);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_HANDLER_PARAM_FIELD_CB, ucp::AmHandlerParamField::Cb);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_HANDLER_PARAM_FIELD_ARG, ucp::AmHandlerParamField::Arg);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[4] = {
        c_constant<UCP_AM_HANDLER_PARAM_FIELD_ID>("1.12.1"),
        c_constant<UCP_AM_HANDLER_PARAM_FIELD_FLAGS>("1.12.1"),
        c_constant<UCP_AM_HANDLER_PARAM_FIELD_CB>("1.12.1"),
        c_constant<UCP_AM_HANDLER_PARAM_FIELD_ARG>("1.12.1"),
    };
};

template <>
struct Installed<ucp::AmRecvAttr> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_RECV_ATTR_FIELD_REPLY_EP, ucp::AmRecvAttr::ReplyEp);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_RECV_ATTR_FLAG_DATA, ucp::AmRecvAttr::Data);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_RECV_ATTR_FLAG_RNDV, ucp::AmRecvAttr::Rndv);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCP_AM_RECV_ATTR_FIELD_REPLY_EP>("1.12.1"),
        c_constant<UCP_AM_RECV_ATTR_FLAG_DATA>("1.12.1"),
        c_constant<UCP_AM_RECV_ATTR_FLAG_RNDV>("1.12.1"),
    };
};

template <>
struct Installed<ucp::CbParamFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_CB_PARAM_FLAG_DATA, ucp::CbParamFlag::Data);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_CB_PARAM_FLAG_DATA>("1.12.1"),
    };
};

template <>
struct Installed<ucp::ConnRequestAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR,
                            ucp::ConnRequestAttrField::ClientAddr);
    RDMAFLAGS_DETAIL_VERIFY(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID,
                            ucp::ConnRequestAttrField::ClientId);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[2] = {
        c_constant<UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR>("1.12.1"),
        c_constant<UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID>("1.12.1"),
    };
};

template <>
struct Installed<ucp::ContextAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_REQUEST_SIZE, ucp::ContextAttrField::RequestSize);
    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_THREAD_MODE, ucp::ContextAttrField::ThreadMode);
    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_MEMORY_TYPES, ucp::ContextAttrField::MemoryTypes);
    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_NAME, ucp::ContextAttrField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE,
                            ucp::ContextAttrField::DeviceCounterSize);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[5] = {
        c_constant<UCP_ATTR_FIELD_REQUEST_SIZE>("1.12.1"),
        c_constant<UCP_ATTR_FIELD_THREAD_MODE>("1.12.1"),
        c_constant<UCP_ATTR_FIELD_MEMORY_TYPES>("1.12.1"),
        c_constant<UCP_ATTR_FIELD_NAME>("1.12.1"),
        c_constant<UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE>("1.20.1"),
    };
};

template <>
struct Installed<ucp::DatatypeAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE,
                            ucp::DatatypeAttrField::PackedSize);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DATATYPE_ATTR_FIELD_BUFFER, ucp::DatatypeAttrField::Buffer);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DATATYPE_ATTR_FIELD_COUNT, ucp::DatatypeAttrField::Count);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE>("1.14.1"),
        c_constant<UCP_DATATYPE_ATTR_FIELD_BUFFER>("1.14.1"),
        c_constant<UCP_DATATYPE_ATTR_FIELD_COUNT>("1.14.1"),
    };
};

template <>
struct Installed<ucp::DtLocalSglField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_BUFFERS, ucp::DtLocalSglField::Buffers);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_LENGTHS, ucp::DtLocalSglField::Lengths);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_MEMHS, ucp::DtLocalSglField::Memhs);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_COUNTS, ucp::DtLocalSglField::Counts);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_STRIDES, ucp::DtLocalSglField::Strides);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[5] = {
        c_constant<UCP_DT_LOCAL_SGL_FIELD_BUFFERS>("1.22.0"),
        c_constant<UCP_DT_LOCAL_SGL_FIELD_LENGTHS>("1.22.0"),
        c_constant<UCP_DT_LOCAL_SGL_FIELD_MEMHS>("1.22.0"),
        c_constant<UCP_DT_LOCAL_SGL_FIELD_COUNTS>("1.22.0"),
        c_constant<UCP_DT_LOCAL_SGL_FIELD_STRIDES>("1.22.0"),
    };
};

template <>
struct Installed<ucp::DtRemoteSglField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS,
                            ucp::DtRemoteSglField::RemoteAddrs);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_REMOTE_SGL_FIELD_LENGTHS, ucp::DtRemoteSglField::Lengths);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_REMOTE_SGL_FIELD_RKEYS, ucp::DtRemoteSglField::Rkeys);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS>("1.22.0"),
        c_constant<UCP_DT_REMOTE_SGL_FIELD_LENGTHS>("1.22.0"),
        c_constant<UCP_DT_REMOTE_SGL_FIELD_RKEYS>("1.22.0"),
    };
};

template <>
struct Installed<ucp::EpAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_NAME, ucp::EpAttrField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR, ucp::EpAttrField::LocalSockaddr);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR, ucp::EpAttrField::RemoteSockaddr);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_TRANSPORTS, ucp::EpAttrField::Transports);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_USER_DATA, ucp::EpAttrField::UserData);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[5] = {
        c_constant<UCP_EP_ATTR_FIELD_NAME>("1.12.1"),
        c_constant<UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR>("1.12.1"),
        c_constant<UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR>("1.12.1"),
        c_constant<UCP_EP_ATTR_FIELD_TRANSPORTS>("1.14.1"),
        c_constant<UCP_EP_ATTR_FIELD_USER_DATA>("1.18.1"),
    };
};

template <>
struct Installed<ucp::EpCloseFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_CLOSE_FLAG_FORCE, ucp::EpCloseFlag::Force);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_EP_CLOSE_FLAG_FORCE>("1.12.1"),
    };
};

template <>
struct Installed<ucp::EpParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAM_FIELD_REMOTE_ADDRESS, ucp::EpParamsField::RemoteAddress);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE,
                            ucp::EpParamsField::ErrHandlingMode);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAM_FIELD_ERR_HANDLER, ucp::EpParamsField::ErrHandler);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAM_FIELD_USER_DATA, ucp::EpParamsField::UserData);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAM_FIELD_SOCK_ADDR, ucp::EpParamsField::SockAddr);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAM_FIELD_FLAGS, ucp::EpParamsField::Flags);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAM_FIELD_CONN_REQUEST, ucp::EpParamsField::ConnRequest);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAM_FIELD_NAME, ucp::EpParamsField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR, ucp::EpParamsField::LocalSockAddr);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[9] = {
        c_constant<UCP_EP_PARAM_FIELD_REMOTE_ADDRESS>("1.12.1"),
        c_constant<UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE>("1.12.1"),
        c_constant<UCP_EP_PARAM_FIELD_ERR_HANDLER>("1.12.1"),
        c_constant<UCP_EP_PARAM_FIELD_USER_DATA>("1.12.1"),
        c_constant<UCP_EP_PARAM_FIELD_SOCK_ADDR>("1.12.1"),
        c_constant<UCP_EP_PARAM_FIELD_FLAGS>("1.12.1"),
        c_constant<UCP_EP_PARAM_FIELD_CONN_REQUEST>("1.12.1"),
        c_constant<UCP_EP_PARAM_FIELD_NAME>("1.12.1"),
        c_constant<UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR>("1.13.1"),
    };
};

template <>
struct Installed<ucp::EpParamsFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAMS_FLAGS_CLIENT_SERVER, ucp::EpParamsFlag::ClientServer);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAMS_FLAGS_NO_LOOPBACK, ucp::EpParamsFlag::NoLoopback);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID, ucp::EpParamsFlag::SendClientId);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCP_EP_PARAMS_FLAGS_CLIENT_SERVER>("1.12.1"),
        c_constant<UCP_EP_PARAMS_FLAGS_NO_LOOPBACK>("1.12.1"),
        c_constant<UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID>("1.12.1"),
    };
};

template <>
struct Installed<ucp::EpPerfAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME,
                            ucp::EpPerfAttrField::EstimatedTime);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME>("1.12.1"),
    };
};

template <>
struct Installed<ucp::EpPerfParamField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE,
                            ucp::EpPerfParamField::MessageSize);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE>("1.12.1"),
    };
};

template <>
struct Installed<ucp::Feature> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_TAG, ucp::Feature::Tag);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_RMA, ucp::Feature::Rma);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_AMO32, ucp::Feature::Amo32);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_AMO64, ucp::Feature::Amo64);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_WAKEUP, ucp::Feature::Wakeup);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_STREAM, ucp::Feature::Stream);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_AM, ucp::Feature::Am);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_EXPORTED_MEMH, ucp::Feature::ExportedMemh);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_DEVICE, ucp::Feature::Device);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[9] = {
        c_constant<UCP_FEATURE_TAG>("1.12.1"),
        c_constant<UCP_FEATURE_RMA>("1.12.1"),
        c_constant<UCP_FEATURE_AMO32>("1.12.1"),
        c_constant<UCP_FEATURE_AMO64>("1.12.1"),
        c_constant<UCP_FEATURE_WAKEUP>("1.12.1"),
        c_constant<UCP_FEATURE_STREAM>("1.12.1"),
        c_constant<UCP_FEATURE_AM>("1.12.1"),
        c_constant<UCP_FEATURE_EXPORTED_MEMH>("1.14.1"),
        c_constant<UCP_FEATURE_DEVICE>("1.20.1"),
    };
};

template <>
struct Installed<ucp::LibAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL, ucp::LibAttrField::MaxThreadLevel);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL>("1.12.1"),
    };
};

template <>
struct Installed<ucp::ListenerAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_LISTENER_ATTR_FIELD_SOCKADDR, ucp::ListenerAttrField::Sockaddr);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_LISTENER_ATTR_FIELD_SOCKADDR>("1.12.1"),
    };
};

template <>
struct Installed<ucp::ListenerParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_LISTENER_PARAM_FIELD_SOCK_ADDR, ucp::ListenerParamsField::SockAddr);
    RDMAFLAGS_DETAIL_VERIFY(UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER,
                            ucp::ListenerParamsField::AcceptHandler);
    RDMAFLAGS_DETAIL_VERIFY(UCP_LISTENER_PARAM_FIELD_CONN_HANDLER,
                            ucp::ListenerParamsField::ConnHandler);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCP_LISTENER_PARAM_FIELD_SOCK_ADDR>("1.12.1"),
        c_constant<UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER>("1.12.1"),
        c_constant<UCP_LISTENER_PARAM_FIELD_CONN_HANDLER>("1.12.1"),
    };
};

template <>
struct Installed<ucp::MemAdviseParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS, ucp::MemAdviseParamsField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ADVISE_PARAM_FIELD_LENGTH, ucp::MemAdviseParamsField::Length);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ADVISE_PARAM_FIELD_ADVICE, ucp::MemAdviseParamsField::Advice);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS>("1.12.1"),
        c_constant<UCP_MEM_ADVISE_PARAM_FIELD_LENGTH>("1.12.1"),
        c_constant<UCP_MEM_ADVISE_PARAM_FIELD_ADVICE>("1.12.1"),
    };
};

template <>
struct Installed<ucp::MemAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ATTR_FIELD_ADDRESS, ucp::MemAttrField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ATTR_FIELD_LENGTH, ucp::MemAttrField::Length);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ATTR_FIELD_MEM_TYPE, ucp::MemAttrField::MemType);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[3] = {
        c_constant<UCP_MEM_ATTR_FIELD_ADDRESS>("1.12.1"),
        c_constant<UCP_MEM_ATTR_FIELD_LENGTH>("1.12.1"),
        c_constant<UCP_MEM_ATTR_FIELD_MEM_TYPE>("1.12.1"),
    };
};

template <>
struct Installed<ucp::MemMapFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_NONBLOCK, ucp::MemMapFlag::Nonblock);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_ALLOCATE, ucp::MemMapFlag::Allocate);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_FIXED, ucp::MemMapFlag::Fixed);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_SYMMETRIC_RKEY, ucp::MemMapFlag::SymmetricRkey);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_LOCK, ucp::MemMapFlag::Lock);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[5] = {
        c_constant<UCP_MEM_MAP_NONBLOCK>("1.12.1"),
        c_constant<UCP_MEM_MAP_ALLOCATE>("1.12.1"),
        c_constant<UCP_MEM_MAP_FIXED>("1.12.1"),
        c_constant<UCP_MEM_MAP_SYMMETRIC_RKEY>("1.16.0"),
        c_constant<UCP_MEM_MAP_LOCK>("1.18.1"),
    };
};

template <>
struct Installed<ucp::MemMapParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_ADDRESS, ucp::MemMapParamsField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_LENGTH, ucp::MemMapParamsField::Length);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_FLAGS, ucp::MemMapParamsField::Flags);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_PROT, ucp::MemMapParamsField::Prot);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE,
                            ucp::MemMapParamsField::MemoryType);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER,
                            ucp::MemMapParamsField::ExportedMemhBuffer);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[6] = {
        c_constant<UCP_MEM_MAP_PARAM_FIELD_ADDRESS>("1.12.1"),
        c_constant<UCP_MEM_MAP_PARAM_FIELD_LENGTH>("1.12.1"),
        c_constant<UCP_MEM_MAP_PARAM_FIELD_FLAGS>("1.12.1"),
        c_constant<UCP_MEM_MAP_PARAM_FIELD_PROT>("1.12.1"),
        c_constant<UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE>("1.12.1"),
        c_constant<UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER>("1.14.1"),
    };
};

template <>
struct Installed<ucp::MemMapProt> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PROT_LOCAL_READ, ucp::MemMapProt::LocalRead);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PROT_LOCAL_WRITE, ucp::MemMapProt::LocalWrite);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PROT_REMOTE_READ, ucp::MemMapProt::RemoteRead);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PROT_REMOTE_WRITE, ucp::MemMapProt::RemoteWrite);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[4] = {
        c_constant<UCP_MEM_MAP_PROT_LOCAL_READ>("1.12.1"),
        c_constant<UCP_MEM_MAP_PROT_LOCAL_WRITE>("1.12.1"),
        c_constant<UCP_MEM_MAP_PROT_REMOTE_READ>("1.12.1"),
        c_constant<UCP_MEM_MAP_PROT_REMOTE_WRITE>("1.12.1"),
    };
};

template <>
struct Installed<ucp::MemhPackFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEMH_PACK_FLAG_EXPORT, ucp::MemhPackFlag::Export);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_MEMH_PACK_FLAG_EXPORT>("1.14.1"),
    };
};

template <>
struct Installed<ucp::MemhPackParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEMH_PACK_PARAM_FIELD_FLAGS, ucp::MemhPackParamsField::Flags);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_MEMH_PACK_PARAM_FIELD_FLAGS>("1.14.1"),
    };
};

template <>
struct Installed<ucp::OpAttr> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_REQUEST, ucp::OpAttr::Request);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_CALLBACK, ucp::OpAttr::Callback);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_USER_DATA, ucp::OpAttr::UserData);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_DATATYPE, ucp::OpAttr::Datatype);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_FLAGS, ucp::OpAttr::Flags);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_REPLY_BUFFER, ucp::OpAttr::ReplyBuffer);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_MEMORY_TYPE, ucp::OpAttr::MemoryType);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_RECV_INFO, ucp::OpAttr::RecvInfo);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_MEMH, ucp::OpAttr::Memh);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_REMOTE_DATATYPE, ucp::OpAttr::RemoteDatatype);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_REMOTE, ucp::OpAttr::Remote);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FIELD_REMOTE_COUNT, ucp::OpAttr::RemoteCount);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FLAG_NO_IMM_CMPL, ucp::OpAttr::NoImmCmpl);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FLAG_FAST_CMPL, ucp::OpAttr::FastCmpl);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL, ucp::OpAttr::ForceImmCmpl);
    RDMAFLAGS_DETAIL_VERIFY(UCP_OP_ATTR_FLAG_MULTI_SEND, ucp::OpAttr::MultiSend);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[16] = {
        c_constant<UCP_OP_ATTR_FIELD_REQUEST>("1.12.1"),
        c_constant<UCP_OP_ATTR_FIELD_CALLBACK>("1.12.1"),
        c_constant<UCP_OP_ATTR_FIELD_USER_DATA>("1.12.1"),
        c_constant<UCP_OP_ATTR_FIELD_DATATYPE>("1.12.1"),
        c_constant<UCP_OP_ATTR_FIELD_FLAGS>("1.12.1"),
        c_constant<UCP_OP_ATTR_FIELD_REPLY_BUFFER>("1.12.1"),
        c_constant<UCP_OP_ATTR_FIELD_MEMORY_TYPE>("1.12.1"),
        c_constant<UCP_OP_ATTR_FIELD_RECV_INFO>("1.12.1"),
        c_constant<UCP_OP_ATTR_FIELD_MEMH>("1.13.1"),
        c_constant<UCP_OP_ATTR_FIELD_REMOTE_DATATYPE>("1.22.0"),
        c_constant<UCP_OP_ATTR_FIELD_REMOTE>("1.22.0"),
        c_constant<UCP_OP_ATTR_FIELD_REMOTE_COUNT>("1.22.0"),
        c_constant<UCP_OP_ATTR_FLAG_NO_IMM_CMPL>("1.12.1"),
        c_constant<UCP_OP_ATTR_FLAG_FAST_CMPL>("1.12.1"),
        c_constant<UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL>("1.12.1"),
        c_constant<UCP_OP_ATTR_FLAG_MULTI_SEND>("1.12.1"),
    };
};

template <>
struct Installed<ucp::ParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_FEATURES, ucp::ParamsField::Features);
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_REQUEST_SIZE, ucp::ParamsField::RequestSize);
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_REQUEST_INIT, ucp::ParamsField::RequestInit);
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_REQUEST_CLEANUP, ucp::ParamsField::RequestCleanup);
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_TAG_SENDER_MASK, ucp::ParamsField::TagSenderMask);
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_MT_WORKERS_SHARED, ucp::ParamsField::MtWorkersShared);
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_ESTIMATED_NUM_EPS, ucp::ParamsField::EstimatedNumEps);
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_ESTIMATED_NUM_PPN, ucp::ParamsField::EstimatedNumPpn);
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_NAME, ucp::ParamsField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCP_PARAM_FIELD_NODE_LOCAL_ID, ucp::ParamsField::NodeLocalId);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[10] = {
        c_constant<UCP_PARAM_FIELD_FEATURES>("1.12.1"),
        c_constant<UCP_PARAM_FIELD_REQUEST_SIZE>("1.12.1"),
        c_constant<UCP_PARAM_FIELD_REQUEST_INIT>("1.12.1"),
        c_constant<UCP_PARAM_FIELD_REQUEST_CLEANUP>("1.12.1"),
        c_constant<UCP_PARAM_FIELD_TAG_SENDER_MASK>("1.12.1"),
        c_constant<UCP_PARAM_FIELD_MT_WORKERS_SHARED>("1.12.1"),
        c_constant<UCP_PARAM_FIELD_ESTIMATED_NUM_EPS>("1.12.1"),
        c_constant<UCP_PARAM_FIELD_ESTIMATED_NUM_PPN>("1.12.1"),
        c_constant<UCP_PARAM_FIELD_NAME>("1.12.1"),
        c_constant<UCP_PARAM_FIELD_NODE_LOCAL_ID>("1.20.1"),
    };
};

template <>
struct Installed<ucp::ReqAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_REQUEST_ATTR_FIELD_INFO_STRING, ucp::ReqAttrField::InfoString);
    RDMAFLAGS_DETAIL_VERIFY(UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE,
                            ucp::ReqAttrField::InfoStringSize);
    RDMAFLAGS_DETAIL_VERIFY(UCP_REQUEST_ATTR_FIELD_STATUS, ucp::ReqAttrField::Status);
    RDMAFLAGS_DETAIL_VERIFY(UCP_REQUEST_ATTR_FIELD_MEM_TYPE, ucp::ReqAttrField::MemType);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[4] = {
        c_constant<UCP_REQUEST_ATTR_FIELD_INFO_STRING>("1.12.1"),
        c_constant<UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE>("1.12.1"),
        c_constant<UCP_REQUEST_ATTR_FIELD_STATUS>("1.12.1"),
        c_constant<UCP_REQUEST_ATTR_FIELD_MEM_TYPE>("1.12.1"),
    };
};

template <>
struct Installed<ucp::SendAmFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_FLAG_REPLY, ucp::SendAmFlag::Reply);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_FLAG_EAGER, ucp::SendAmFlag::Eager);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_FLAG_RNDV, ucp::SendAmFlag::Rndv);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_FLAG_COPY_HEADER, ucp::SendAmFlag::CopyHeader);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_REPLY, ucp::SendAmFlag::SendReply);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[5] = {
        c_constant<UCP_AM_SEND_FLAG_REPLY>("1.12.1"),
        c_constant<UCP_AM_SEND_FLAG_EAGER>("1.12.1"),
        c_constant<UCP_AM_SEND_FLAG_RNDV>("1.12.1"),
        c_constant<UCP_AM_SEND_FLAG_COPY_HEADER>("1.14.1"),
        c_constant<UCP_AM_SEND_REPLY>("1.12.1"),
    };
};

template <>
struct Installed<ucp::StreamRecvFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_STREAM_RECV_FLAG_WAITALL, ucp::StreamRecvFlag::Waitall);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_STREAM_RECV_FLAG_WAITALL>("1.12.1"),
    };
};

template <>
struct Installed<ucp::WakeupEventType> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_RMA, ucp::WakeupEventType::Rma);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_AMO, ucp::WakeupEventType::Amo);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_TAG_SEND, ucp::WakeupEventType::TagSend);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_TAG_RECV, ucp::WakeupEventType::TagRecv);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_TX, ucp::WakeupEventType::Tx);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_RX, ucp::WakeupEventType::Rx);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_EDGE, ucp::WakeupEventType::Edge);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[7] = {
        c_constant<UCP_WAKEUP_RMA>("1.12.1"),
        c_constant<UCP_WAKEUP_AMO>("1.12.1"),
        c_constant<UCP_WAKEUP_TAG_SEND>("1.12.1"),
        c_constant<UCP_WAKEUP_TAG_RECV>("1.12.1"),
        c_constant<UCP_WAKEUP_TX>("1.12.1"),
        c_constant<UCP_WAKEUP_RX>("1.12.1"),
        c_constant<UCP_WAKEUP_EDGE>("1.12.1"),
    };
};

template <>
struct Installed<ucp::WorkerAddressAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ADDRESS_ATTR_FIELD_UID, ucp::WorkerAddressAttrField::Uid);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_WORKER_ADDRESS_ATTR_FIELD_UID>("1.12.1"),
    };
};

template <>
struct Installed<ucp::WorkerAddressFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ADDRESS_FLAG_NET_ONLY, ucp::WorkerAddressFlag::NetOnly);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_WORKER_ADDRESS_FLAG_NET_ONLY>("1.12.1"),
    };
};

template <>
struct Installed<ucp::WorkerAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_THREAD_MODE, ucp::WorkerAttrField::ThreadMode);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_ADDRESS, ucp::WorkerAttrField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS,
                            ucp::WorkerAttrField::AddressFlags);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER, ucp::WorkerAttrField::MaxAmHeader);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_NAME, ucp::WorkerAttrField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING,
                            ucp::WorkerAttrField::MaxInfoString);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[6] = {
        c_constant<UCP_WORKER_ATTR_FIELD_THREAD_MODE>("1.12.1"),
        c_constant<UCP_WORKER_ATTR_FIELD_ADDRESS>("1.12.1"),
        c_constant<UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS>("1.12.1"),
        c_constant<UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER>("1.12.1"),
        c_constant<UCP_WORKER_ATTR_FIELD_NAME>("1.12.1"),
        c_constant<UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING>("1.12.1"),
    };
};

template <>
struct Installed<ucp::WorkerFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK,
                            ucp::WorkerFlag::IgnoreRequestLeak);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[1] = {
        c_constant<UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK>("1.12.1"),
    };
};

template <>
struct Installed<ucp::WorkerParamsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_PARAM_FIELD_THREAD_MODE, ucp::WorkerParamsField::ThreadMode);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_PARAM_FIELD_CPU_MASK, ucp::WorkerParamsField::CpuMask);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_PARAM_FIELD_EVENTS, ucp::WorkerParamsField::Events);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_PARAM_FIELD_USER_DATA, ucp::WorkerParamsField::UserData);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_PARAM_FIELD_EVENT_FD, ucp::WorkerParamsField::EventFd);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_PARAM_FIELD_FLAGS, ucp::WorkerParamsField::Flags);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_PARAM_FIELD_NAME, ucp::WorkerParamsField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT,
                            ucp::WorkerParamsField::AmAlignment);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_PARAM_FIELD_CLIENT_ID, ucp::WorkerParamsField::ClientId);

    static constexpr const char* package = "UCX";
    static constexpr CConstant constants[9] = {
        c_constant<UCP_WORKER_PARAM_FIELD_THREAD_MODE>("1.12.1"),
        c_constant<UCP_WORKER_PARAM_FIELD_CPU_MASK>("1.12.1"),
        c_constant<UCP_WORKER_PARAM_FIELD_EVENTS>("1.12.1"),
        c_constant<UCP_WORKER_PARAM_FIELD_USER_DATA>("1.12.1"),
        c_constant<UCP_WORKER_PARAM_FIELD_EVENT_FD>("1.12.1"),
        c_constant<UCP_WORKER_PARAM_FIELD_FLAGS>("1.12.1"),
        c_constant<UCP_WORKER_PARAM_FIELD_NAME>("1.12.1"),
        c_constant<UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT>("1.12.1"),
        c_constant<UCP_WORKER_PARAM_FIELD_CLIENT_ID>("1.12.1"),
    };
};

inline constexpr std::uint64_t ucp_fingerprint = find_fingerprint<
    0xf29341fe + ucs_fingerprint,
    ucp::AmCbFlag,
    ucp::AmHandlerParamField,
    ucp::AmRecvAttr,
    ucp::CbParamFlag,
    ucp::ConnRequestAttrField,
    ucp::ContextAttrField,
    ucp::DatatypeAttrField,
    ucp::DtLocalSglField,
    ucp::DtRemoteSglField,
    ucp::EpAttrField,
    ucp::EpCloseFlag,
    ucp::EpParamsField,
    ucp::EpParamsFlag,
    ucp::EpPerfAttrField,
    ucp::EpPerfParamField,
    ucp::Feature,
    ucp::LibAttrField,
    ucp::ListenerAttrField,
    ucp::ListenerParamsField,
    ucp::MemAdviseParamsField,
    ucp::MemAttrField,
    ucp::MemMapFlag,
    ucp::MemMapParamsField,
    ucp::MemMapProt,
    ucp::MemhPackFlag,
    ucp::MemhPackParamsField,
    ucp::OpAttr,
    ucp::ParamsField,
    ucp::ReqAttrField,
    ucp::SendAmFlag,
    ucp::StreamRecvFlag,
    ucp::WakeupEventType,
    ucp::WorkerAddressAttrField,
    ucp::WorkerAddressFlag,
    ucp::WorkerAttrField,
    ucp::WorkerFlag,
    ucp::WorkerParamsField>();

}  // namespace rdmaflags::detail

#include <rdmaflags/ucp/detail/verify_shield.hpp>  // Brings them back.
