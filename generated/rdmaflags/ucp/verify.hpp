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

#include "detail/verify_shield.hpp"  // Puts macros aside.

#define RDMAFLAGS_DETAIL_UCP_TREE tree_696a35cb

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef UCP_AM_FLAG_WHOLE_MSG
struct UCP_AM_FLAG_WHOLE_MSG;
#endif
#ifndef UCP_AM_HANDLER_PARAM_FIELD_ID
struct UCP_AM_HANDLER_PARAM_FIELD_ID;
#endif
#ifndef UCP_AM_RECV_ATTR_FIELD_REPLY_EP
struct UCP_AM_RECV_ATTR_FIELD_REPLY_EP;
#endif
#ifndef UCP_CB_PARAM_FLAG_DATA
struct UCP_CB_PARAM_FLAG_DATA;
#endif
#ifndef UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR
struct UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR;
#endif
#ifndef UCP_ATTR_FIELD_REQUEST_SIZE
struct UCP_ATTR_FIELD_REQUEST_SIZE;
#endif
#ifndef UCP_EP_ATTR_FIELD_NAME
struct UCP_EP_ATTR_FIELD_NAME;
#endif
#ifndef UCP_EP_CLOSE_FLAG_FORCE
struct UCP_EP_CLOSE_FLAG_FORCE;
#endif
#ifndef UCP_EP_PARAM_FIELD_REMOTE_ADDRESS
struct UCP_EP_PARAM_FIELD_REMOTE_ADDRESS;
#endif
#ifndef UCP_EP_PARAMS_FLAGS_CLIENT_SERVER
struct UCP_EP_PARAMS_FLAGS_CLIENT_SERVER;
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
#ifndef UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL
struct UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL;
#endif
#ifndef UCP_LISTENER_ATTR_FIELD_SOCKADDR
struct UCP_LISTENER_ATTR_FIELD_SOCKADDR;
#endif
#ifndef UCP_LISTENER_PARAM_FIELD_SOCK_ADDR
struct UCP_LISTENER_PARAM_FIELD_SOCK_ADDR;
#endif
#ifndef UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS
struct UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS;
#endif
#ifndef UCP_MEM_ATTR_FIELD_ADDRESS
struct UCP_MEM_ATTR_FIELD_ADDRESS;
#endif
#ifndef UCP_MEM_MAP_NONBLOCK
struct UCP_MEM_MAP_NONBLOCK;
#endif
#ifndef UCP_MEM_MAP_ALLOCATE
struct UCP_MEM_MAP_ALLOCATE;
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_ADDRESS
struct UCP_MEM_MAP_PARAM_FIELD_ADDRESS;
#endif
#ifndef UCP_MEM_MAP_PROT_LOCAL_READ
struct UCP_MEM_MAP_PROT_LOCAL_READ;
#endif
#ifndef UCP_MEM_MAP_PROT_LOCAL_WRITE
struct UCP_MEM_MAP_PROT_LOCAL_WRITE;
#endif
#ifndef UCP_OP_ATTR_FIELD_REQUEST
struct UCP_OP_ATTR_FIELD_REQUEST;
#endif
#ifndef UCP_PARAM_FIELD_FEATURES
struct UCP_PARAM_FIELD_FEATURES;
#endif
#ifndef UCP_REQUEST_ATTR_FIELD_INFO_STRING
struct UCP_REQUEST_ATTR_FIELD_INFO_STRING;
#endif
#ifndef UCP_AM_SEND_FLAG_REPLY
struct UCP_AM_SEND_FLAG_REPLY;
#endif
#ifndef UCP_STREAM_RECV_FLAG_WAITALL
struct UCP_STREAM_RECV_FLAG_WAITALL;
#endif
#ifndef UCP_WAKEUP_RMA
struct UCP_WAKEUP_RMA;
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
#ifndef UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK
struct UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK;
#endif
#ifndef UCP_WORKER_PARAM_FIELD_THREAD_MODE
struct UCP_WORKER_PARAM_FIELD_THREAD_MODE;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<ucp::AmCbFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_am_cb_flags))>,
                             decltype(type_of<UCP_AM_FLAG_WHOLE_MSG>())>;
#ifndef UCP_AM_FLAG_PERSISTENT_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_FLAG_PERSISTENT_DATA);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_FLAG_WHOLE_MSG, ucp::AmCbFlag::WholeMsg);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_FLAG_PERSISTENT_DATA, ucp::AmCbFlag::PersistentData);

    static constexpr std::uint64_t bits = 0
        | has_UCP_AM_FLAG_WHOLE_MSG
        | has_UCP_AM_FLAG_PERSISTENT_DATA;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::AmHandlerParamField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_am_handler_param_field))>,
                             decltype(type_of<UCP_AM_HANDLER_PARAM_FIELD_ID>())>;
#ifndef UCP_AM_HANDLER_PARAM_FIELD_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_HANDLER_PARAM_FIELD_FLAGS);
#endif
#ifndef UCP_AM_HANDLER_PARAM_FIELD_CB
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_HANDLER_PARAM_FIELD_CB);
#endif
#ifndef UCP_AM_HANDLER_PARAM_FIELD_ARG
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_HANDLER_PARAM_FIELD_ARG);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_HANDLER_PARAM_FIELD_ID, ucp::AmHandlerParamField::Id);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_HANDLER_PARAM_FIELD_FLAGS, ucp::AmHandlerParamField::Flags);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_HANDLER_PARAM_FIELD_CB, ucp::AmHandlerParamField::Cb);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_HANDLER_PARAM_FIELD_ARG, ucp::AmHandlerParamField::Arg);

    static constexpr std::uint64_t bits = 0
        | has_UCP_AM_HANDLER_PARAM_FIELD_ID
        | has_UCP_AM_HANDLER_PARAM_FIELD_FLAGS
        | has_UCP_AM_HANDLER_PARAM_FIELD_CB
        | has_UCP_AM_HANDLER_PARAM_FIELD_ARG;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::AmRecvAttr> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_am_recv_attr_t))>,
                             decltype(type_of<UCP_AM_RECV_ATTR_FIELD_REPLY_EP>())>;
#ifndef UCP_AM_RECV_ATTR_FLAG_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_RECV_ATTR_FLAG_DATA);
#endif
#ifndef UCP_AM_RECV_ATTR_FLAG_RNDV
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_RECV_ATTR_FLAG_RNDV);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_RECV_ATTR_FIELD_REPLY_EP, ucp::AmRecvAttr::ReplyEp);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_RECV_ATTR_FLAG_DATA, ucp::AmRecvAttr::Data);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_RECV_ATTR_FLAG_RNDV, ucp::AmRecvAttr::Rndv);

    static constexpr std::uint64_t bits = 0
        | has_UCP_AM_RECV_ATTR_FIELD_REPLY_EP
        | has_UCP_AM_RECV_ATTR_FLAG_DATA
        | has_UCP_AM_RECV_ATTR_FLAG_RNDV;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::CbParamFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_CB_PARAM_FLAG_DATA, ucp::CbParamFlag::Data);

    static constexpr std::uint64_t bits = 0
        | has_UCP_CB_PARAM_FLAG_DATA;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::ConnRequestAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_conn_request_attr_field))>,
                             decltype(type_of<UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR>())>;
#ifndef UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR,
                            ucp::ConnRequestAttrField::ClientAddr);
    RDMAFLAGS_DETAIL_VERIFY(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID,
                            ucp::ConnRequestAttrField::ClientId);

    static constexpr std::uint64_t bits = 0
        | has_UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR
        | has_UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::ContextAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_context_attr_field))>,
                             decltype(type_of<UCP_ATTR_FIELD_REQUEST_SIZE>())>;
#ifndef UCP_ATTR_FIELD_THREAD_MODE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_ATTR_FIELD_THREAD_MODE);
#endif
#ifndef UCP_ATTR_FIELD_MEMORY_TYPES
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_ATTR_FIELD_MEMORY_TYPES);
#endif
#ifndef UCP_ATTR_FIELD_NAME
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_ATTR_FIELD_NAME);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE);

    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_REQUEST_SIZE, ucp::ContextAttrField::RequestSize);
    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_THREAD_MODE, ucp::ContextAttrField::ThreadMode);
    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_MEMORY_TYPES, ucp::ContextAttrField::MemoryTypes);
    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_NAME, ucp::ContextAttrField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE,
                            ucp::ContextAttrField::DeviceCounterSize);

    static constexpr std::uint64_t bits = 0
        | has_UCP_ATTR_FIELD_REQUEST_SIZE
        | has_UCP_ATTR_FIELD_THREAD_MODE
        | has_UCP_ATTR_FIELD_MEMORY_TYPES
        | has_UCP_ATTR_FIELD_NAME
        | has_UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.20.1"};
};

template <>
struct Installed<ucp::DatatypeAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_datatype_attr_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DATATYPE_ATTR_FIELD_BUFFER);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DATATYPE_ATTR_FIELD_COUNT);

    RDMAFLAGS_DETAIL_VERIFY(UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE,
                            ucp::DatatypeAttrField::PackedSize);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DATATYPE_ATTR_FIELD_BUFFER, ucp::DatatypeAttrField::Buffer);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DATATYPE_ATTR_FIELD_COUNT, ucp::DatatypeAttrField::Count);

    static constexpr std::uint64_t bits = 0
        | has_UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE
        | has_UCP_DATATYPE_ATTR_FIELD_BUFFER
        | has_UCP_DATATYPE_ATTR_FIELD_COUNT;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.14.1", "1.14.1", "1.14.1"};
};

template <>
struct Installed<ucp::DtLocalSglField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_dt_local_sgl_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_BUFFERS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_LENGTHS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_MEMHS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_COUNTS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_STRIDES);

    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_BUFFERS, ucp::DtLocalSglField::Buffers);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_LENGTHS, ucp::DtLocalSglField::Lengths);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_MEMHS, ucp::DtLocalSglField::Memhs);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_COUNTS, ucp::DtLocalSglField::Counts);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_LOCAL_SGL_FIELD_STRIDES, ucp::DtLocalSglField::Strides);

    static constexpr std::uint64_t bits = 0
        | has_UCP_DT_LOCAL_SGL_FIELD_BUFFERS
        | has_UCP_DT_LOCAL_SGL_FIELD_LENGTHS
        | has_UCP_DT_LOCAL_SGL_FIELD_MEMHS
        | has_UCP_DT_LOCAL_SGL_FIELD_COUNTS
        | has_UCP_DT_LOCAL_SGL_FIELD_STRIDES;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.22.0", "1.22.0", "1.22.0", "1.22.0", "1.22.0"};
};

template <>
struct Installed<ucp::DtRemoteSglField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_dt_remote_sgl_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_REMOTE_SGL_FIELD_LENGTHS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_REMOTE_SGL_FIELD_RKEYS);

    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS,
                            ucp::DtRemoteSglField::RemoteAddrs);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_REMOTE_SGL_FIELD_LENGTHS, ucp::DtRemoteSglField::Lengths);
    RDMAFLAGS_DETAIL_VERIFY(UCP_DT_REMOTE_SGL_FIELD_RKEYS, ucp::DtRemoteSglField::Rkeys);

    static constexpr std::uint64_t bits = 0
        | has_UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS
        | has_UCP_DT_REMOTE_SGL_FIELD_LENGTHS
        | has_UCP_DT_REMOTE_SGL_FIELD_RKEYS;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.22.0", "1.22.0", "1.22.0"};
};

template <>
struct Installed<ucp::EpAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_ep_attr_field))>,
                             decltype(type_of<UCP_EP_ATTR_FIELD_NAME>())>;
#ifndef UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR);
#endif
#ifndef UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_ATTR_FIELD_TRANSPORTS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_ATTR_FIELD_USER_DATA);

    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_NAME, ucp::EpAttrField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR, ucp::EpAttrField::LocalSockaddr);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR, ucp::EpAttrField::RemoteSockaddr);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_TRANSPORTS, ucp::EpAttrField::Transports);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_ATTR_FIELD_USER_DATA, ucp::EpAttrField::UserData);

    static constexpr std::uint64_t bits = 0
        | has_UCP_EP_ATTR_FIELD_NAME
        | has_UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR
        | has_UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR
        | has_UCP_EP_ATTR_FIELD_TRANSPORTS
        | has_UCP_EP_ATTR_FIELD_USER_DATA;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.14.1", "1.18.1"};
};

template <>
struct Installed<ucp::EpCloseFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_CLOSE_FLAG_FORCE, ucp::EpCloseFlag::Force);

    static constexpr std::uint64_t bits = 0
        | has_UCP_EP_CLOSE_FLAG_FORCE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::EpParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_ep_params_field))>,
                             decltype(type_of<UCP_EP_PARAM_FIELD_REMOTE_ADDRESS>())>;
#ifndef UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE);
#endif
#ifndef UCP_EP_PARAM_FIELD_ERR_HANDLER
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_ERR_HANDLER);
#endif
#ifndef UCP_EP_PARAM_FIELD_USER_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_USER_DATA);
#endif
#ifndef UCP_EP_PARAM_FIELD_SOCK_ADDR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_SOCK_ADDR);
#endif
#ifndef UCP_EP_PARAM_FIELD_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_FLAGS);
#endif
#ifndef UCP_EP_PARAM_FIELD_CONN_REQUEST
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_CONN_REQUEST);
#endif
#ifndef UCP_EP_PARAM_FIELD_NAME
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_NAME);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR);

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

    static constexpr std::uint64_t bits = 0
        | has_UCP_EP_PARAM_FIELD_REMOTE_ADDRESS
        | has_UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE
        | has_UCP_EP_PARAM_FIELD_ERR_HANDLER
        | has_UCP_EP_PARAM_FIELD_USER_DATA
        | has_UCP_EP_PARAM_FIELD_SOCK_ADDR
        | has_UCP_EP_PARAM_FIELD_FLAGS
        | has_UCP_EP_PARAM_FIELD_CONN_REQUEST
        | has_UCP_EP_PARAM_FIELD_NAME
        | has_UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.13.1"};
};

template <>
struct Installed<ucp::EpParamsFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_ep_params_flags_field))>,
                             decltype(type_of<UCP_EP_PARAMS_FLAGS_CLIENT_SERVER>())>;
#ifndef UCP_EP_PARAMS_FLAGS_NO_LOOPBACK
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAMS_FLAGS_NO_LOOPBACK);
#endif
#ifndef UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAMS_FLAGS_CLIENT_SERVER, ucp::EpParamsFlag::ClientServer);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAMS_FLAGS_NO_LOOPBACK, ucp::EpParamsFlag::NoLoopback);
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID, ucp::EpParamsFlag::SendClientId);

    static constexpr std::uint64_t bits = 0
        | has_UCP_EP_PARAMS_FLAGS_CLIENT_SERVER
        | has_UCP_EP_PARAMS_FLAGS_NO_LOOPBACK
        | has_UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::EpPerfAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME,
                            ucp::EpPerfAttrField::EstimatedTime);

    static constexpr std::uint64_t bits = 0
        | has_UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::EpPerfParamField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE,
                            ucp::EpPerfParamField::MessageSize);

    static constexpr std::uint64_t bits = 0
        | has_UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::Feature> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_feature))>,
                             decltype(type_of<UCP_FEATURE_TAG>())>;
#ifndef UCP_FEATURE_RMA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_RMA);
#endif
#ifndef UCP_FEATURE_AMO32
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_AMO32);
#endif
#ifndef UCP_FEATURE_AMO64
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_AMO64);
#endif
#ifndef UCP_FEATURE_WAKEUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_WAKEUP);
#endif
#ifndef UCP_FEATURE_STREAM
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_STREAM);
#endif
#ifndef UCP_FEATURE_AM
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_AM);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_EXPORTED_MEMH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_DEVICE);

    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_TAG, ucp::Feature::Tag);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_RMA, ucp::Feature::Rma);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_AMO32, ucp::Feature::Amo32);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_AMO64, ucp::Feature::Amo64);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_WAKEUP, ucp::Feature::Wakeup);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_STREAM, ucp::Feature::Stream);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_AM, ucp::Feature::Am);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_EXPORTED_MEMH, ucp::Feature::ExportedMemh);
    RDMAFLAGS_DETAIL_VERIFY(UCP_FEATURE_DEVICE, ucp::Feature::Device);

    static constexpr std::uint64_t bits = 0
        | has_UCP_FEATURE_TAG
        | has_UCP_FEATURE_RMA
        | has_UCP_FEATURE_AMO32
        | has_UCP_FEATURE_AMO64
        | has_UCP_FEATURE_WAKEUP
        | has_UCP_FEATURE_STREAM
        | has_UCP_FEATURE_AM
        | has_UCP_FEATURE_EXPORTED_MEMH
        | has_UCP_FEATURE_DEVICE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.14.1", "1.20.1"};
};

template <>
struct Installed<ucp::LibAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL, ucp::LibAttrField::MaxThreadLevel);

    static constexpr std::uint64_t bits = 0
        | has_UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::ListenerAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_LISTENER_ATTR_FIELD_SOCKADDR, ucp::ListenerAttrField::Sockaddr);

    static constexpr std::uint64_t bits = 0
        | has_UCP_LISTENER_ATTR_FIELD_SOCKADDR;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::ListenerParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_listener_params_field))>,
                             decltype(type_of<UCP_LISTENER_PARAM_FIELD_SOCK_ADDR>())>;
#ifndef UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER);
#endif
#ifndef UCP_LISTENER_PARAM_FIELD_CONN_HANDLER
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_LISTENER_PARAM_FIELD_CONN_HANDLER);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_LISTENER_PARAM_FIELD_SOCK_ADDR, ucp::ListenerParamsField::SockAddr);
    RDMAFLAGS_DETAIL_VERIFY(UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER,
                            ucp::ListenerParamsField::AcceptHandler);
    RDMAFLAGS_DETAIL_VERIFY(UCP_LISTENER_PARAM_FIELD_CONN_HANDLER,
                            ucp::ListenerParamsField::ConnHandler);

    static constexpr std::uint64_t bits = 0
        | has_UCP_LISTENER_PARAM_FIELD_SOCK_ADDR
        | has_UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER
        | has_UCP_LISTENER_PARAM_FIELD_CONN_HANDLER;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::MemAdviseParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_mem_advise_params_field))>,
                             decltype(type_of<UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS>())>;
#ifndef UCP_MEM_ADVISE_PARAM_FIELD_LENGTH
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_ADVISE_PARAM_FIELD_LENGTH);
#endif
#ifndef UCP_MEM_ADVISE_PARAM_FIELD_ADVICE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_ADVISE_PARAM_FIELD_ADVICE);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS, ucp::MemAdviseParamsField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ADVISE_PARAM_FIELD_LENGTH, ucp::MemAdviseParamsField::Length);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ADVISE_PARAM_FIELD_ADVICE, ucp::MemAdviseParamsField::Advice);

    static constexpr std::uint64_t bits = 0
        | has_UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS
        | has_UCP_MEM_ADVISE_PARAM_FIELD_LENGTH
        | has_UCP_MEM_ADVISE_PARAM_FIELD_ADVICE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::MemAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_mem_attr_field))>,
                             decltype(type_of<UCP_MEM_ATTR_FIELD_ADDRESS>())>;
#ifndef UCP_MEM_ATTR_FIELD_LENGTH
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_ATTR_FIELD_LENGTH);
#endif
#ifndef UCP_MEM_ATTR_FIELD_MEM_TYPE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_ATTR_FIELD_MEM_TYPE);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ATTR_FIELD_ADDRESS, ucp::MemAttrField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ATTR_FIELD_LENGTH, ucp::MemAttrField::Length);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_ATTR_FIELD_MEM_TYPE, ucp::MemAttrField::MemType);

    static constexpr std::uint64_t bits = 0
        | has_UCP_MEM_ATTR_FIELD_ADDRESS
        | has_UCP_MEM_ATTR_FIELD_LENGTH
        | has_UCP_MEM_ATTR_FIELD_MEM_TYPE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::MemMapFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<UCP_MEM_MAP_NONBLOCK>()),
                             decltype(type_of<UCP_MEM_MAP_ALLOCATE>())>;
#ifndef UCP_MEM_MAP_FIXED
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_FIXED);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_SYMMETRIC_RKEY);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_LOCK);

    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_NONBLOCK, ucp::MemMapFlag::Nonblock);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_ALLOCATE, ucp::MemMapFlag::Allocate);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_FIXED, ucp::MemMapFlag::Fixed);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_SYMMETRIC_RKEY, ucp::MemMapFlag::SymmetricRkey);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_LOCK, ucp::MemMapFlag::Lock);

    static constexpr std::uint64_t bits = 0
        | has_UCP_MEM_MAP_NONBLOCK
        | has_UCP_MEM_MAP_ALLOCATE
        | has_UCP_MEM_MAP_FIXED
        | has_UCP_MEM_MAP_SYMMETRIC_RKEY
        | has_UCP_MEM_MAP_LOCK;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.16.0", "1.18.1"};
};

template <>
struct Installed<ucp::MemMapParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_mem_map_params_field))>,
                             decltype(type_of<UCP_MEM_MAP_PARAM_FIELD_ADDRESS>())>;
#ifndef UCP_MEM_MAP_PARAM_FIELD_LENGTH
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_LENGTH);
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_FLAGS);
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_PROT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_PROT);
#endif
#ifndef UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER);

    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_ADDRESS, ucp::MemMapParamsField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_LENGTH, ucp::MemMapParamsField::Length);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_FLAGS, ucp::MemMapParamsField::Flags);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_PROT, ucp::MemMapParamsField::Prot);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE,
                            ucp::MemMapParamsField::MemoryType);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER,
                            ucp::MemMapParamsField::ExportedMemhBuffer);

    static constexpr std::uint64_t bits = 0
        | has_UCP_MEM_MAP_PARAM_FIELD_ADDRESS
        | has_UCP_MEM_MAP_PARAM_FIELD_LENGTH
        | has_UCP_MEM_MAP_PARAM_FIELD_FLAGS
        | has_UCP_MEM_MAP_PARAM_FIELD_PROT
        | has_UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE
        | has_UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.14.1"};
};

template <>
struct Installed<ucp::MemMapProt> {
    using CEnum1 = FirstEnum<decltype(type_of<UCP_MEM_MAP_PROT_LOCAL_READ>()),
                             decltype(type_of<UCP_MEM_MAP_PROT_LOCAL_WRITE>())>;
#ifndef UCP_MEM_MAP_PROT_REMOTE_READ
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PROT_REMOTE_READ);
#endif
#ifndef UCP_MEM_MAP_PROT_REMOTE_WRITE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PROT_REMOTE_WRITE);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PROT_LOCAL_READ, ucp::MemMapProt::LocalRead);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PROT_LOCAL_WRITE, ucp::MemMapProt::LocalWrite);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PROT_REMOTE_READ, ucp::MemMapProt::RemoteRead);
    RDMAFLAGS_DETAIL_VERIFY(UCP_MEM_MAP_PROT_REMOTE_WRITE, ucp::MemMapProt::RemoteWrite);

    static constexpr std::uint64_t bits = 0
        | has_UCP_MEM_MAP_PROT_LOCAL_READ
        | has_UCP_MEM_MAP_PROT_LOCAL_WRITE
        | has_UCP_MEM_MAP_PROT_REMOTE_READ
        | has_UCP_MEM_MAP_PROT_REMOTE_WRITE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::MemhPackFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_memh_pack_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEMH_PACK_FLAG_EXPORT);

    RDMAFLAGS_DETAIL_VERIFY(UCP_MEMH_PACK_FLAG_EXPORT, ucp::MemhPackFlag::Export);

    static constexpr std::uint64_t bits = 0
        | has_UCP_MEMH_PACK_FLAG_EXPORT;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.14.1"};
};

template <>
struct Installed<ucp::MemhPackParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_memh_pack_params_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEMH_PACK_PARAM_FIELD_FLAGS);

    RDMAFLAGS_DETAIL_VERIFY(UCP_MEMH_PACK_PARAM_FIELD_FLAGS, ucp::MemhPackParamsField::Flags);

    static constexpr std::uint64_t bits = 0
        | has_UCP_MEMH_PACK_PARAM_FIELD_FLAGS;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.14.1"};
};

template <>
struct Installed<ucp::OpAttr> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_op_attr_t))>,
                             decltype(type_of<UCP_OP_ATTR_FIELD_REQUEST>())>;
#ifndef UCP_OP_ATTR_FIELD_CALLBACK
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_CALLBACK);
#endif
#ifndef UCP_OP_ATTR_FIELD_USER_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_USER_DATA);
#endif
#ifndef UCP_OP_ATTR_FIELD_DATATYPE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_DATATYPE);
#endif
#ifndef UCP_OP_ATTR_FIELD_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_FLAGS);
#endif
#ifndef UCP_OP_ATTR_FIELD_REPLY_BUFFER
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_REPLY_BUFFER);
#endif
#ifndef UCP_OP_ATTR_FIELD_MEMORY_TYPE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_MEMORY_TYPE);
#endif
#ifndef UCP_OP_ATTR_FIELD_RECV_INFO
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_RECV_INFO);
#endif
#ifndef UCP_OP_ATTR_FLAG_NO_IMM_CMPL
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FLAG_NO_IMM_CMPL);
#endif
#ifndef UCP_OP_ATTR_FLAG_FAST_CMPL
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FLAG_FAST_CMPL);
#endif
#ifndef UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL);
#endif
#ifndef UCP_OP_ATTR_FLAG_MULTI_SEND
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FLAG_MULTI_SEND);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_MEMH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_REMOTE_DATATYPE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_REMOTE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_REMOTE_COUNT);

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

    static constexpr std::uint64_t bits = 0
        | has_UCP_OP_ATTR_FIELD_REQUEST
        | has_UCP_OP_ATTR_FIELD_CALLBACK
        | has_UCP_OP_ATTR_FIELD_USER_DATA
        | has_UCP_OP_ATTR_FIELD_DATATYPE
        | has_UCP_OP_ATTR_FIELD_FLAGS
        | has_UCP_OP_ATTR_FIELD_REPLY_BUFFER
        | has_UCP_OP_ATTR_FIELD_MEMORY_TYPE
        | has_UCP_OP_ATTR_FIELD_RECV_INFO
        | has_UCP_OP_ATTR_FIELD_MEMH
        | has_UCP_OP_ATTR_FIELD_REMOTE_DATATYPE
        | has_UCP_OP_ATTR_FIELD_REMOTE
        | has_UCP_OP_ATTR_FIELD_REMOTE_COUNT
        | has_UCP_OP_ATTR_FLAG_NO_IMM_CMPL
        | has_UCP_OP_ATTR_FLAG_FAST_CMPL
        | has_UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL
        | has_UCP_OP_ATTR_FLAG_MULTI_SEND;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.13.1",
        "1.22.0", "1.22.0", "1.22.0", "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::ParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_params_field))>,
                             decltype(type_of<UCP_PARAM_FIELD_FEATURES>())>;
#ifndef UCP_PARAM_FIELD_REQUEST_SIZE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_REQUEST_SIZE);
#endif
#ifndef UCP_PARAM_FIELD_REQUEST_INIT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_REQUEST_INIT);
#endif
#ifndef UCP_PARAM_FIELD_REQUEST_CLEANUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_REQUEST_CLEANUP);
#endif
#ifndef UCP_PARAM_FIELD_TAG_SENDER_MASK
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_TAG_SENDER_MASK);
#endif
#ifndef UCP_PARAM_FIELD_MT_WORKERS_SHARED
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_MT_WORKERS_SHARED);
#endif
#ifndef UCP_PARAM_FIELD_ESTIMATED_NUM_EPS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_ESTIMATED_NUM_EPS);
#endif
#ifndef UCP_PARAM_FIELD_ESTIMATED_NUM_PPN
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_ESTIMATED_NUM_PPN);
#endif
#ifndef UCP_PARAM_FIELD_NAME
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_NAME);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_NODE_LOCAL_ID);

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

    static constexpr std::uint64_t bits = 0
        | has_UCP_PARAM_FIELD_FEATURES
        | has_UCP_PARAM_FIELD_REQUEST_SIZE
        | has_UCP_PARAM_FIELD_REQUEST_INIT
        | has_UCP_PARAM_FIELD_REQUEST_CLEANUP
        | has_UCP_PARAM_FIELD_TAG_SENDER_MASK
        | has_UCP_PARAM_FIELD_MT_WORKERS_SHARED
        | has_UCP_PARAM_FIELD_ESTIMATED_NUM_EPS
        | has_UCP_PARAM_FIELD_ESTIMATED_NUM_PPN
        | has_UCP_PARAM_FIELD_NAME
        | has_UCP_PARAM_FIELD_NODE_LOCAL_ID;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1",
        "1.20.1"};
};

template <>
struct Installed<ucp::ReqAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_req_attr_field))>,
                             decltype(type_of<UCP_REQUEST_ATTR_FIELD_INFO_STRING>())>;
#ifndef UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE);
#endif
#ifndef UCP_REQUEST_ATTR_FIELD_STATUS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_REQUEST_ATTR_FIELD_STATUS);
#endif
#ifndef UCP_REQUEST_ATTR_FIELD_MEM_TYPE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_REQUEST_ATTR_FIELD_MEM_TYPE);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_REQUEST_ATTR_FIELD_INFO_STRING, ucp::ReqAttrField::InfoString);
    RDMAFLAGS_DETAIL_VERIFY(UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE,
                            ucp::ReqAttrField::InfoStringSize);
    RDMAFLAGS_DETAIL_VERIFY(UCP_REQUEST_ATTR_FIELD_STATUS, ucp::ReqAttrField::Status);
    RDMAFLAGS_DETAIL_VERIFY(UCP_REQUEST_ATTR_FIELD_MEM_TYPE, ucp::ReqAttrField::MemType);

    static constexpr std::uint64_t bits = 0
        | has_UCP_REQUEST_ATTR_FIELD_INFO_STRING
        | has_UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE
        | has_UCP_REQUEST_ATTR_FIELD_STATUS
        | has_UCP_REQUEST_ATTR_FIELD_MEM_TYPE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::SendAmFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_send_am_flags))>,
                             decltype(type_of<UCP_AM_SEND_FLAG_REPLY>())>;
#ifndef UCP_AM_SEND_FLAG_EAGER
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_SEND_FLAG_EAGER);
#endif
#ifndef UCP_AM_SEND_FLAG_RNDV
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_SEND_FLAG_RNDV);
#endif
#ifndef UCP_AM_SEND_REPLY
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_SEND_REPLY);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_SEND_FLAG_COPY_HEADER);

    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_FLAG_REPLY, ucp::SendAmFlag::Reply);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_FLAG_EAGER, ucp::SendAmFlag::Eager);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_FLAG_RNDV, ucp::SendAmFlag::Rndv);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_FLAG_COPY_HEADER, ucp::SendAmFlag::CopyHeader);
    RDMAFLAGS_DETAIL_VERIFY(UCP_AM_SEND_REPLY, ucp::SendAmFlag::SendReply);

    static constexpr std::uint64_t bits = 0
        | has_UCP_AM_SEND_FLAG_REPLY
        | has_UCP_AM_SEND_FLAG_EAGER
        | has_UCP_AM_SEND_FLAG_RNDV
        | has_UCP_AM_SEND_FLAG_COPY_HEADER
        | has_UCP_AM_SEND_REPLY;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.14.1", "1.12.1"};
};

template <>
struct Installed<ucp::StreamRecvFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_STREAM_RECV_FLAG_WAITALL, ucp::StreamRecvFlag::Waitall);

    static constexpr std::uint64_t bits = 0
        | has_UCP_STREAM_RECV_FLAG_WAITALL;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::WakeupEventType> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_wakeup_event_types))>,
                             decltype(type_of<UCP_WAKEUP_RMA>())>;
#ifndef UCP_WAKEUP_AMO
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_AMO);
#endif
#ifndef UCP_WAKEUP_TAG_SEND
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_TAG_SEND);
#endif
#ifndef UCP_WAKEUP_TAG_RECV
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_TAG_RECV);
#endif
#ifndef UCP_WAKEUP_TX
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_TX);
#endif
#ifndef UCP_WAKEUP_RX
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_RX);
#endif
#ifndef UCP_WAKEUP_EDGE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_EDGE);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_RMA, ucp::WakeupEventType::Rma);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_AMO, ucp::WakeupEventType::Amo);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_TAG_SEND, ucp::WakeupEventType::TagSend);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_TAG_RECV, ucp::WakeupEventType::TagRecv);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_TX, ucp::WakeupEventType::Tx);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_RX, ucp::WakeupEventType::Rx);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WAKEUP_EDGE, ucp::WakeupEventType::Edge);

    static constexpr std::uint64_t bits = 0
        | has_UCP_WAKEUP_RMA
        | has_UCP_WAKEUP_AMO
        | has_UCP_WAKEUP_TAG_SEND
        | has_UCP_WAKEUP_TAG_RECV
        | has_UCP_WAKEUP_TX
        | has_UCP_WAKEUP_RX
        | has_UCP_WAKEUP_EDGE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::WorkerAddressAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ADDRESS_ATTR_FIELD_UID, ucp::WorkerAddressAttrField::Uid);

    static constexpr std::uint64_t bits = 0
        | has_UCP_WORKER_ADDRESS_ATTR_FIELD_UID;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::WorkerAddressFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ADDRESS_FLAG_NET_ONLY, ucp::WorkerAddressFlag::NetOnly);

    static constexpr std::uint64_t bits = 0
        | has_UCP_WORKER_ADDRESS_FLAG_NET_ONLY;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::WorkerAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_worker_attr_field))>,
                             decltype(type_of<UCP_WORKER_ATTR_FIELD_THREAD_MODE>())>;
#ifndef UCP_WORKER_ATTR_FIELD_ADDRESS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_ADDRESS);
#endif
#ifndef UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS);
#endif
#ifndef UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER);
#endif
#ifndef UCP_WORKER_ATTR_FIELD_NAME
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_NAME);
#endif
#ifndef UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_THREAD_MODE, ucp::WorkerAttrField::ThreadMode);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_ADDRESS, ucp::WorkerAttrField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS,
                            ucp::WorkerAttrField::AddressFlags);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER, ucp::WorkerAttrField::MaxAmHeader);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_NAME, ucp::WorkerAttrField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING,
                            ucp::WorkerAttrField::MaxInfoString);

    static constexpr std::uint64_t bits = 0
        | has_UCP_WORKER_ATTR_FIELD_THREAD_MODE
        | has_UCP_WORKER_ATTR_FIELD_ADDRESS
        | has_UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS
        | has_UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER
        | has_UCP_WORKER_ATTR_FIELD_NAME
        | has_UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<ucp::WorkerFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK,
                            ucp::WorkerFlag::IgnoreRequestLeak);

    static constexpr std::uint64_t bits = 0
        | has_UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<ucp::WorkerParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_worker_params_field))>,
                             decltype(type_of<UCP_WORKER_PARAM_FIELD_THREAD_MODE>())>;
#ifndef UCP_WORKER_PARAM_FIELD_CPU_MASK
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_CPU_MASK);
#endif
#ifndef UCP_WORKER_PARAM_FIELD_EVENTS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_EVENTS);
#endif
#ifndef UCP_WORKER_PARAM_FIELD_USER_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_USER_DATA);
#endif
#ifndef UCP_WORKER_PARAM_FIELD_EVENT_FD
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_EVENT_FD);
#endif
#ifndef UCP_WORKER_PARAM_FIELD_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_FLAGS);
#endif
#ifndef UCP_WORKER_PARAM_FIELD_NAME
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_NAME);
#endif
#ifndef UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT);
#endif
#ifndef UCP_WORKER_PARAM_FIELD_CLIENT_ID
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_CLIENT_ID);
#endif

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

    static constexpr std::uint64_t bits = 0
        | has_UCP_WORKER_PARAM_FIELD_THREAD_MODE
        | has_UCP_WORKER_PARAM_FIELD_CPU_MASK
        | has_UCP_WORKER_PARAM_FIELD_EVENTS
        | has_UCP_WORKER_PARAM_FIELD_USER_DATA
        | has_UCP_WORKER_PARAM_FIELD_EVENT_FD
        | has_UCP_WORKER_PARAM_FIELD_FLAGS
        | has_UCP_WORKER_PARAM_FIELD_NAME
        | has_UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT
        | has_UCP_WORKER_PARAM_FIELD_CLIENT_ID;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

inline constexpr std::uint64_t ucp_fingerprint = fingerprint_of({
    0x696a35cb,
    ucs_fingerprint,
    Installed<ucp::AmCbFlag>::bits,
    Installed<ucp::AmHandlerParamField>::bits,
    Installed<ucp::AmRecvAttr>::bits,
    Installed<ucp::CbParamFlag>::bits,
    Installed<ucp::ConnRequestAttrField>::bits,
    Installed<ucp::ContextAttrField>::bits,
    Installed<ucp::DatatypeAttrField>::bits,
    Installed<ucp::DtLocalSglField>::bits,
    Installed<ucp::DtRemoteSglField>::bits,
    Installed<ucp::EpAttrField>::bits,
    Installed<ucp::EpCloseFlag>::bits,
    Installed<ucp::EpParamsField>::bits,
    Installed<ucp::EpParamsFlag>::bits,
    Installed<ucp::EpPerfAttrField>::bits,
    Installed<ucp::EpPerfParamField>::bits,
    Installed<ucp::Feature>::bits,
    Installed<ucp::LibAttrField>::bits,
    Installed<ucp::ListenerAttrField>::bits,
    Installed<ucp::ListenerParamsField>::bits,
    Installed<ucp::MemAdviseParamsField>::bits,
    Installed<ucp::MemAttrField>::bits,
    Installed<ucp::MemMapFlag>::bits,
    Installed<ucp::MemMapParamsField>::bits,
    Installed<ucp::MemMapProt>::bits,
    Installed<ucp::MemhPackFlag>::bits,
    Installed<ucp::MemhPackParamsField>::bits,
    Installed<ucp::OpAttr>::bits,
    Installed<ucp::ParamsField>::bits,
    Installed<ucp::ReqAttrField>::bits,
    Installed<ucp::SendAmFlag>::bits,
    Installed<ucp::StreamRecvFlag>::bits,
    Installed<ucp::WakeupEventType>::bits,
    Installed<ucp::WorkerAddressAttrField>::bits,
    Installed<ucp::WorkerAddressFlag>::bits,
    Installed<ucp::WorkerAttrField>::bits,
    Installed<ucp::WorkerFlag>::bits,
    Installed<ucp::WorkerParamsField>::bits,
});

}  // namespace rdmaflags::detail

#include "detail/verify_shield.hpp"  // Brings them back.
