// Written by rdmaflags generate, as rdmaflags/ucp/verify.hpp. Do not edit.
// Checks each flag of ucp (UCX 1.12.1 to 1.22.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_UCP_HEADER
#include RDMAFLAGS_UCP_HEADER
#ifndef RDMAFLAGS_UCS_HEADER
#define RDMAFLAGS_UCS_HEADER RDMAFLAGS_UCP_HEADER
#endif
#else
#include <ucp/api/ucp.h>
#include <uct/api/version.h>
#if (UCT_VERNO_MAJOR * 1000 + UCT_VERNO_MINOR) >= 1020 && __has_include(<ucp/api/device/ucp_host.h>)
#include <ucp/api/device/ucp_host.h>
#endif
#endif

#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/verify.hpp>
#include <rdmaflags/ucs/verify.hpp>

#include <rdmaflags/ucp/detail/verify_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_UCP_TREE tree_093b9cdb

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
    RDMAFLAGS_DETAIL_FIND(UCP_AM_FLAG_WHOLE_MSG);
#ifdef UCP_AM_FLAG_PERSISTENT_DATA
    RDMAFLAGS_DETAIL_FIND(UCP_AM_FLAG_PERSISTENT_DATA);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_FLAG_PERSISTENT_DATA);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_AM_FLAG_WHOLE_MSG, mask, ucp::AmCbFlag::WholeMsg);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_FLAG_PERSISTENT_DATA, mask, ucp::AmCbFlag::PersistentData);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_AM_FLAG_WHOLE_MSG, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_FLAG_PERSISTENT_DATA, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1";
};

template <>
struct Installed<ucp::AmHandlerParamField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_am_handler_param_field))>,
                             decltype(type_of<UCP_AM_HANDLER_PARAM_FIELD_ID>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_AM_HANDLER_PARAM_FIELD_ID);
#ifdef UCP_AM_HANDLER_PARAM_FIELD_FLAGS
    RDMAFLAGS_DETAIL_FIND(UCP_AM_HANDLER_PARAM_FIELD_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_HANDLER_PARAM_FIELD_FLAGS);
#endif
#ifdef UCP_AM_HANDLER_PARAM_FIELD_CB
    RDMAFLAGS_DETAIL_FIND(UCP_AM_HANDLER_PARAM_FIELD_CB);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_HANDLER_PARAM_FIELD_CB);
#endif
#ifdef UCP_AM_HANDLER_PARAM_FIELD_ARG
    RDMAFLAGS_DETAIL_FIND(UCP_AM_HANDLER_PARAM_FIELD_ARG);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_HANDLER_PARAM_FIELD_ARG);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_AM_HANDLER_PARAM_FIELD_ID, mask, ucp::AmHandlerParamField::Id);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_HANDLER_PARAM_FIELD_FLAGS, mask, ucp::AmHandlerParamField::Flags);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_HANDLER_PARAM_FIELD_CB, mask, ucp::AmHandlerParamField::Cb);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_HANDLER_PARAM_FIELD_ARG, mask, ucp::AmHandlerParamField::Arg);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_AM_HANDLER_PARAM_FIELD_ID, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_HANDLER_PARAM_FIELD_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_HANDLER_PARAM_FIELD_CB, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_HANDLER_PARAM_FIELD_ARG, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::AmRecvAttr> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_am_recv_attr_t))>,
                             decltype(type_of<UCP_AM_RECV_ATTR_FIELD_REPLY_EP>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_AM_RECV_ATTR_FIELD_REPLY_EP);
#ifdef UCP_AM_RECV_ATTR_FLAG_DATA
    RDMAFLAGS_DETAIL_FIND(UCP_AM_RECV_ATTR_FLAG_DATA);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_RECV_ATTR_FLAG_DATA);
#endif
#ifdef UCP_AM_RECV_ATTR_FLAG_RNDV
    RDMAFLAGS_DETAIL_FIND(UCP_AM_RECV_ATTR_FLAG_RNDV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_RECV_ATTR_FLAG_RNDV);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_AM_RECV_ATTR_FIELD_REPLY_EP, mask, ucp::AmRecvAttr::ReplyEp);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_RECV_ATTR_FLAG_DATA, mask, ucp::AmRecvAttr::Data);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_RECV_ATTR_FLAG_RNDV, mask, ucp::AmRecvAttr::Rndv);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_AM_RECV_ATTR_FIELD_REPLY_EP, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_RECV_ATTR_FLAG_DATA, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_RECV_ATTR_FLAG_RNDV, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::CbParamFlag> {
    RDMAFLAGS_DETAIL_FIND(UCP_CB_PARAM_FLAG_DATA);

    RDMAFLAGS_DETAIL_SAME(UCP_CB_PARAM_FLAG_DATA, mask, ucp::CbParamFlag::Data);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_CB_PARAM_FLAG_DATA, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::ConnRequestAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_conn_request_attr_field))>,
                             decltype(type_of<UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR);
#ifdef UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID
    RDMAFLAGS_DETAIL_FIND(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR, mask,
                          ucp::ConnRequestAttrField::ClientAddr);
    RDMAFLAGS_DETAIL_SAME(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID, mask,
                          ucp::ConnRequestAttrField::ClientId);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1";
};

template <>
struct Installed<ucp::ContextAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_context_attr_field))>,
                             decltype(type_of<UCP_ATTR_FIELD_REQUEST_SIZE>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_ATTR_FIELD_REQUEST_SIZE);
#ifdef UCP_ATTR_FIELD_THREAD_MODE
    RDMAFLAGS_DETAIL_FIND(UCP_ATTR_FIELD_THREAD_MODE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_ATTR_FIELD_THREAD_MODE);
#endif
#ifdef UCP_ATTR_FIELD_MEMORY_TYPES
    RDMAFLAGS_DETAIL_FIND(UCP_ATTR_FIELD_MEMORY_TYPES);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_ATTR_FIELD_MEMORY_TYPES);
#endif
#ifdef UCP_ATTR_FIELD_NAME
    RDMAFLAGS_DETAIL_FIND(UCP_ATTR_FIELD_NAME);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_ATTR_FIELD_NAME);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE);

    RDMAFLAGS_DETAIL_SAME(UCP_ATTR_FIELD_REQUEST_SIZE, mask, ucp::ContextAttrField::RequestSize);
    RDMAFLAGS_DETAIL_SAME(UCP_ATTR_FIELD_THREAD_MODE, mask, ucp::ContextAttrField::ThreadMode);
    RDMAFLAGS_DETAIL_SAME(UCP_ATTR_FIELD_MEMORY_TYPES, mask, ucp::ContextAttrField::MemoryTypes);
    RDMAFLAGS_DETAIL_SAME(UCP_ATTR_FIELD_NAME, mask, ucp::ContextAttrField::Name);
    RDMAFLAGS_DETAIL_SAME(UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE, mask,
                          ucp::ContextAttrField::DeviceCounterSize);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_ATTR_FIELD_REQUEST_SIZE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_ATTR_FIELD_THREAD_MODE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_ATTR_FIELD_MEMORY_TYPES, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_ATTR_FIELD_NAME, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1 1.12.1 1.20.1";
};

template <>
struct Installed<ucp::DatatypeAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_datatype_attr_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DATATYPE_ATTR_FIELD_BUFFER);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DATATYPE_ATTR_FIELD_COUNT);

    RDMAFLAGS_DETAIL_SAME(UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE, mask,
                          ucp::DatatypeAttrField::PackedSize);
    RDMAFLAGS_DETAIL_SAME(UCP_DATATYPE_ATTR_FIELD_BUFFER, mask, ucp::DatatypeAttrField::Buffer);
    RDMAFLAGS_DETAIL_SAME(UCP_DATATYPE_ATTR_FIELD_COUNT, mask, ucp::DatatypeAttrField::Count);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DATATYPE_ATTR_FIELD_BUFFER, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DATATYPE_ATTR_FIELD_COUNT, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.14.1 1.14.1 1.14.1";
};

template <>
struct Installed<ucp::DeviceCounterParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_device_counter_params_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH);

    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE, mask,
                          ucp::DeviceCounterParamsField::MemType);
    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH, mask,
                          ucp::DeviceCounterParamsField::Memh);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.20.1 1.20.1";
};

template <>
struct Installed<ucp::DeviceMemListElemField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_device_mem_list_elem_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP);

    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH, mask,
                          ucp::DeviceMemListElemField::Memh);
    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY, mask,
                          ucp::DeviceMemListElemField::Rkey);
    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR, mask,
                          ucp::DeviceMemListElemField::LocalAddr);
    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR, mask,
                          ucp::DeviceMemListElemField::RemoteAddr);
    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH, mask,
                          ucp::DeviceMemListElemField::Length);
    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP, mask, ucp::DeviceMemListElemField::Ep);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.20.1 1.20.1 1.20.1 1.20.1 1.20.1 1.22.0";
};

template <>
struct Installed<ucp::DeviceMemListParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_device_mem_list_params_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER);

    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS, mask,
                          ucp::DeviceMemListParamsField::Elements);
    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE, mask,
                          ucp::DeviceMemListParamsField::ElementSize);
    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS, mask,
                          ucp::DeviceMemListParamsField::NumElements);
    RDMAFLAGS_DETAIL_SAME(UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER, mask,
                          ucp::DeviceMemListParamsField::Worker);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.20.1 1.20.1 1.20.1 1.22.0";
};

template <>
struct Installed<ucp::DtLocalSglField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_dt_local_sgl_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_BUFFERS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_LENGTHS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_MEMHS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_COUNTS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_LOCAL_SGL_FIELD_STRIDES);

    RDMAFLAGS_DETAIL_SAME(UCP_DT_LOCAL_SGL_FIELD_BUFFERS, mask, ucp::DtLocalSglField::Buffers);
    RDMAFLAGS_DETAIL_SAME(UCP_DT_LOCAL_SGL_FIELD_LENGTHS, mask, ucp::DtLocalSglField::Lengths);
    RDMAFLAGS_DETAIL_SAME(UCP_DT_LOCAL_SGL_FIELD_MEMHS, mask, ucp::DtLocalSglField::Memhs);
    RDMAFLAGS_DETAIL_SAME(UCP_DT_LOCAL_SGL_FIELD_COUNTS, mask, ucp::DtLocalSglField::Counts);
    RDMAFLAGS_DETAIL_SAME(UCP_DT_LOCAL_SGL_FIELD_STRIDES, mask, ucp::DtLocalSglField::Strides);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_DT_LOCAL_SGL_FIELD_BUFFERS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DT_LOCAL_SGL_FIELD_LENGTHS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DT_LOCAL_SGL_FIELD_MEMHS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DT_LOCAL_SGL_FIELD_COUNTS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DT_LOCAL_SGL_FIELD_STRIDES, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.22.0 1.22.0 1.22.0 1.22.0 1.22.0";
};

template <>
struct Installed<ucp::DtRemoteSglField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_dt_remote_sgl_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_REMOTE_SGL_FIELD_LENGTHS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_DT_REMOTE_SGL_FIELD_RKEYS);

    RDMAFLAGS_DETAIL_SAME(UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS, mask,
                          ucp::DtRemoteSglField::RemoteAddrs);
    RDMAFLAGS_DETAIL_SAME(UCP_DT_REMOTE_SGL_FIELD_LENGTHS, mask, ucp::DtRemoteSglField::Lengths);
    RDMAFLAGS_DETAIL_SAME(UCP_DT_REMOTE_SGL_FIELD_RKEYS, mask, ucp::DtRemoteSglField::Rkeys);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DT_REMOTE_SGL_FIELD_LENGTHS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_DT_REMOTE_SGL_FIELD_RKEYS, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.22.0 1.22.0 1.22.0";
};

template <>
struct Installed<ucp::EpAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_ep_attr_field))>,
                             decltype(type_of<UCP_EP_ATTR_FIELD_NAME>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_EP_ATTR_FIELD_NAME);
#ifdef UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR
    RDMAFLAGS_DETAIL_FIND(UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR);
#endif
#ifdef UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR
    RDMAFLAGS_DETAIL_FIND(UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_ATTR_FIELD_TRANSPORTS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_ATTR_FIELD_USER_DATA);

    RDMAFLAGS_DETAIL_SAME(UCP_EP_ATTR_FIELD_NAME, mask, ucp::EpAttrField::Name);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR, mask, ucp::EpAttrField::LocalSockaddr);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR, mask,
                          ucp::EpAttrField::RemoteSockaddr);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_ATTR_FIELD_TRANSPORTS, mask, ucp::EpAttrField::Transports);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_ATTR_FIELD_USER_DATA, mask, ucp::EpAttrField::UserData);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_EP_ATTR_FIELD_NAME, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_ATTR_FIELD_TRANSPORTS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_ATTR_FIELD_USER_DATA, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1 1.14.1 1.18.1";
};

template <>
struct Installed<ucp::EpCloseFlag> {
    RDMAFLAGS_DETAIL_FIND(UCP_EP_CLOSE_FLAG_FORCE);

    RDMAFLAGS_DETAIL_SAME(UCP_EP_CLOSE_FLAG_FORCE, mask, ucp::EpCloseFlag::Force);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_EP_CLOSE_FLAG_FORCE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::EpParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_ep_params_field))>,
                             decltype(type_of<UCP_EP_PARAM_FIELD_REMOTE_ADDRESS>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAM_FIELD_REMOTE_ADDRESS);
#ifdef UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE);
#endif
#ifdef UCP_EP_PARAM_FIELD_ERR_HANDLER
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAM_FIELD_ERR_HANDLER);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_ERR_HANDLER);
#endif
#ifdef UCP_EP_PARAM_FIELD_USER_DATA
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAM_FIELD_USER_DATA);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_USER_DATA);
#endif
#ifdef UCP_EP_PARAM_FIELD_SOCK_ADDR
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAM_FIELD_SOCK_ADDR);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_SOCK_ADDR);
#endif
#ifdef UCP_EP_PARAM_FIELD_FLAGS
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAM_FIELD_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_FLAGS);
#endif
#ifdef UCP_EP_PARAM_FIELD_CONN_REQUEST
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAM_FIELD_CONN_REQUEST);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_CONN_REQUEST);
#endif
#ifdef UCP_EP_PARAM_FIELD_NAME
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAM_FIELD_NAME);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_NAME);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR);

    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAM_FIELD_REMOTE_ADDRESS, mask,
                          ucp::EpParamsField::RemoteAddress);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE, mask,
                          ucp::EpParamsField::ErrHandlingMode);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAM_FIELD_ERR_HANDLER, mask, ucp::EpParamsField::ErrHandler);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAM_FIELD_USER_DATA, mask, ucp::EpParamsField::UserData);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAM_FIELD_SOCK_ADDR, mask, ucp::EpParamsField::SockAddr);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAM_FIELD_FLAGS, mask, ucp::EpParamsField::Flags);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAM_FIELD_CONN_REQUEST, mask, ucp::EpParamsField::ConnRequest);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAM_FIELD_NAME, mask, ucp::EpParamsField::Name);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR, mask,
                          ucp::EpParamsField::LocalSockAddr);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAM_FIELD_REMOTE_ADDRESS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAM_FIELD_ERR_HANDLER, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAM_FIELD_USER_DATA, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAM_FIELD_SOCK_ADDR, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAM_FIELD_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAM_FIELD_CONN_REQUEST, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAM_FIELD_NAME, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases =
        "1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.13.1";
};

template <>
struct Installed<ucp::EpParamsFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_ep_params_flags_field))>,
                             decltype(type_of<UCP_EP_PARAMS_FLAGS_CLIENT_SERVER>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAMS_FLAGS_CLIENT_SERVER);
#ifdef UCP_EP_PARAMS_FLAGS_NO_LOOPBACK
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAMS_FLAGS_NO_LOOPBACK);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAMS_FLAGS_NO_LOOPBACK);
#endif
#ifdef UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAMS_FLAGS_CLIENT_SERVER, mask, ucp::EpParamsFlag::ClientServer);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAMS_FLAGS_NO_LOOPBACK, mask, ucp::EpParamsFlag::NoLoopback);
    RDMAFLAGS_DETAIL_SAME(UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID, mask,
                          ucp::EpParamsFlag::SendClientId);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAMS_FLAGS_CLIENT_SERVER, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAMS_FLAGS_NO_LOOPBACK, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::EpPerfAttrField> {
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME);

    RDMAFLAGS_DETAIL_SAME(UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME, mask,
                          ucp::EpPerfAttrField::EstimatedTime);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::EpPerfParamField> {
    RDMAFLAGS_DETAIL_FIND(UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE);

    RDMAFLAGS_DETAIL_SAME(UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE, mask,
                          ucp::EpPerfParamField::MessageSize);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::Feature> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(ucp_feature))>, decltype(type_of<UCP_FEATURE_TAG>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_FEATURE_TAG);
#ifdef UCP_FEATURE_RMA
    RDMAFLAGS_DETAIL_FIND(UCP_FEATURE_RMA);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_RMA);
#endif
#ifdef UCP_FEATURE_AMO32
    RDMAFLAGS_DETAIL_FIND(UCP_FEATURE_AMO32);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_AMO32);
#endif
#ifdef UCP_FEATURE_AMO64
    RDMAFLAGS_DETAIL_FIND(UCP_FEATURE_AMO64);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_AMO64);
#endif
#ifdef UCP_FEATURE_WAKEUP
    RDMAFLAGS_DETAIL_FIND(UCP_FEATURE_WAKEUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_WAKEUP);
#endif
#ifdef UCP_FEATURE_STREAM
    RDMAFLAGS_DETAIL_FIND(UCP_FEATURE_STREAM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_STREAM);
#endif
#ifdef UCP_FEATURE_AM
    RDMAFLAGS_DETAIL_FIND(UCP_FEATURE_AM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_AM);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_EXPORTED_MEMH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_FEATURE_DEVICE);

    RDMAFLAGS_DETAIL_SAME(UCP_FEATURE_TAG, mask, ucp::Feature::Tag);
    RDMAFLAGS_DETAIL_SAME(UCP_FEATURE_RMA, mask, ucp::Feature::Rma);
    RDMAFLAGS_DETAIL_SAME(UCP_FEATURE_AMO32, mask, ucp::Feature::Amo32);
    RDMAFLAGS_DETAIL_SAME(UCP_FEATURE_AMO64, mask, ucp::Feature::Amo64);
    RDMAFLAGS_DETAIL_SAME(UCP_FEATURE_WAKEUP, mask, ucp::Feature::Wakeup);
    RDMAFLAGS_DETAIL_SAME(UCP_FEATURE_STREAM, mask, ucp::Feature::Stream);
    RDMAFLAGS_DETAIL_SAME(UCP_FEATURE_AM, mask, ucp::Feature::Am);
    RDMAFLAGS_DETAIL_SAME(UCP_FEATURE_EXPORTED_MEMH, mask, ucp::Feature::ExportedMemh);
    RDMAFLAGS_DETAIL_SAME(UCP_FEATURE_DEVICE, mask, ucp::Feature::Device);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_FEATURE_TAG, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_FEATURE_RMA, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_FEATURE_AMO32, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_FEATURE_AMO64, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_FEATURE_WAKEUP, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_FEATURE_STREAM, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_FEATURE_AM, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_FEATURE_EXPORTED_MEMH, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_FEATURE_DEVICE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases =
        "1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.14.1 1.20.1";
};

template <>
struct Installed<ucp::LibAttrField> {
    RDMAFLAGS_DETAIL_FIND(UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL);

    RDMAFLAGS_DETAIL_SAME(UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL, mask,
                          ucp::LibAttrField::MaxThreadLevel);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::ListenerAttrField> {
    RDMAFLAGS_DETAIL_FIND(UCP_LISTENER_ATTR_FIELD_SOCKADDR);

    RDMAFLAGS_DETAIL_SAME(UCP_LISTENER_ATTR_FIELD_SOCKADDR, mask, ucp::ListenerAttrField::Sockaddr);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_LISTENER_ATTR_FIELD_SOCKADDR, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::ListenerParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_listener_params_field))>,
                             decltype(type_of<UCP_LISTENER_PARAM_FIELD_SOCK_ADDR>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_LISTENER_PARAM_FIELD_SOCK_ADDR);
#ifdef UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER
    RDMAFLAGS_DETAIL_FIND(UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER);
#endif
#ifdef UCP_LISTENER_PARAM_FIELD_CONN_HANDLER
    RDMAFLAGS_DETAIL_FIND(UCP_LISTENER_PARAM_FIELD_CONN_HANDLER);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_LISTENER_PARAM_FIELD_CONN_HANDLER);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_LISTENER_PARAM_FIELD_SOCK_ADDR, mask,
                          ucp::ListenerParamsField::SockAddr);
    RDMAFLAGS_DETAIL_SAME(UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER, mask,
                          ucp::ListenerParamsField::AcceptHandler);
    RDMAFLAGS_DETAIL_SAME(UCP_LISTENER_PARAM_FIELD_CONN_HANDLER, mask,
                          ucp::ListenerParamsField::ConnHandler);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_LISTENER_PARAM_FIELD_SOCK_ADDR, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_LISTENER_PARAM_FIELD_CONN_HANDLER, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::MemAdviseParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_mem_advise_params_field))>,
                             decltype(type_of<UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS);
#ifdef UCP_MEM_ADVISE_PARAM_FIELD_LENGTH
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_ADVISE_PARAM_FIELD_LENGTH);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_ADVISE_PARAM_FIELD_LENGTH);
#endif
#ifdef UCP_MEM_ADVISE_PARAM_FIELD_ADVICE
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_ADVISE_PARAM_FIELD_ADVICE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_ADVISE_PARAM_FIELD_ADVICE);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS, mask,
                          ucp::MemAdviseParamsField::Address);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_ADVISE_PARAM_FIELD_LENGTH, mask,
                          ucp::MemAdviseParamsField::Length);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_ADVISE_PARAM_FIELD_ADVICE, mask,
                          ucp::MemAdviseParamsField::Advice);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_ADVISE_PARAM_FIELD_LENGTH, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_ADVISE_PARAM_FIELD_ADVICE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::MemAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_mem_attr_field))>,
                             decltype(type_of<UCP_MEM_ATTR_FIELD_ADDRESS>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_ATTR_FIELD_ADDRESS);
#ifdef UCP_MEM_ATTR_FIELD_LENGTH
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_ATTR_FIELD_LENGTH);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_ATTR_FIELD_LENGTH);
#endif
#ifdef UCP_MEM_ATTR_FIELD_MEM_TYPE
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_ATTR_FIELD_MEM_TYPE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_ATTR_FIELD_MEM_TYPE);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_MEM_ATTR_FIELD_ADDRESS, mask, ucp::MemAttrField::Address);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_ATTR_FIELD_LENGTH, mask, ucp::MemAttrField::Length);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_ATTR_FIELD_MEM_TYPE, mask, ucp::MemAttrField::MemType);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_ATTR_FIELD_ADDRESS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_ATTR_FIELD_LENGTH, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_ATTR_FIELD_MEM_TYPE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::MemMapFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<UCP_MEM_MAP_NONBLOCK>()),
                             decltype(type_of<UCP_MEM_MAP_ALLOCATE>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_NONBLOCK);
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_ALLOCATE);
#ifdef UCP_MEM_MAP_FIXED
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_FIXED);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_FIXED);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_SYMMETRIC_RKEY);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_LOCK);

    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_NONBLOCK, mask, ucp::MemMapFlag::Nonblock);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_ALLOCATE, mask, ucp::MemMapFlag::Allocate);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_FIXED, mask, ucp::MemMapFlag::Fixed);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_SYMMETRIC_RKEY, mask, ucp::MemMapFlag::SymmetricRkey);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_LOCK, mask, ucp::MemMapFlag::Lock);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_NONBLOCK, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_ALLOCATE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_FIXED, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_SYMMETRIC_RKEY, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_LOCK, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1 1.16.0 1.18.1";
};

template <>
struct Installed<ucp::MemMapParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_mem_map_params_field))>,
                             decltype(type_of<UCP_MEM_MAP_PARAM_FIELD_ADDRESS>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_PARAM_FIELD_ADDRESS);
#ifdef UCP_MEM_MAP_PARAM_FIELD_LENGTH
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_PARAM_FIELD_LENGTH);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_LENGTH);
#endif
#ifdef UCP_MEM_MAP_PARAM_FIELD_FLAGS
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_PARAM_FIELD_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_FLAGS);
#endif
#ifdef UCP_MEM_MAP_PARAM_FIELD_PROT
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_PARAM_FIELD_PROT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_PROT);
#endif
#ifdef UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER);

    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PARAM_FIELD_ADDRESS, mask, ucp::MemMapParamsField::Address);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PARAM_FIELD_LENGTH, mask, ucp::MemMapParamsField::Length);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PARAM_FIELD_FLAGS, mask, ucp::MemMapParamsField::Flags);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PARAM_FIELD_PROT, mask, ucp::MemMapParamsField::Prot);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE, mask,
                          ucp::MemMapParamsField::MemoryType);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER, mask,
                          ucp::MemMapParamsField::ExportedMemhBuffer);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PARAM_FIELD_ADDRESS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PARAM_FIELD_LENGTH, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PARAM_FIELD_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PARAM_FIELD_PROT, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.14.1";
};

template <>
struct Installed<ucp::MemMapProt> {
    using CEnum1 = FirstEnum<decltype(type_of<UCP_MEM_MAP_PROT_LOCAL_READ>()),
                             decltype(type_of<UCP_MEM_MAP_PROT_LOCAL_WRITE>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_PROT_LOCAL_READ);
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_PROT_LOCAL_WRITE);
#ifdef UCP_MEM_MAP_PROT_REMOTE_READ
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_PROT_REMOTE_READ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PROT_REMOTE_READ);
#endif
#ifdef UCP_MEM_MAP_PROT_REMOTE_WRITE
    RDMAFLAGS_DETAIL_FIND(UCP_MEM_MAP_PROT_REMOTE_WRITE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEM_MAP_PROT_REMOTE_WRITE);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PROT_LOCAL_READ, mask, ucp::MemMapProt::LocalRead);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PROT_LOCAL_WRITE, mask, ucp::MemMapProt::LocalWrite);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PROT_REMOTE_READ, mask, ucp::MemMapProt::RemoteRead);
    RDMAFLAGS_DETAIL_SAME(UCP_MEM_MAP_PROT_REMOTE_WRITE, mask, ucp::MemMapProt::RemoteWrite);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PROT_LOCAL_READ, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PROT_LOCAL_WRITE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PROT_REMOTE_READ, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_MEM_MAP_PROT_REMOTE_WRITE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::MemhPackFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_memh_pack_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEMH_PACK_FLAG_EXPORT);

    RDMAFLAGS_DETAIL_SAME(UCP_MEMH_PACK_FLAG_EXPORT, mask, ucp::MemhPackFlag::Export);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_MEMH_PACK_FLAG_EXPORT, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.14.1";
};

template <>
struct Installed<ucp::MemhPackParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_memh_pack_params_field))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_MEMH_PACK_PARAM_FIELD_FLAGS);

    RDMAFLAGS_DETAIL_SAME(UCP_MEMH_PACK_PARAM_FIELD_FLAGS, mask, ucp::MemhPackParamsField::Flags);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_MEMH_PACK_PARAM_FIELD_FLAGS, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.14.1";
};

template <>
struct Installed<ucp::OpAttr> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_op_attr_t))>,
                             decltype(type_of<UCP_OP_ATTR_FIELD_REQUEST>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FIELD_REQUEST);
#ifdef UCP_OP_ATTR_FIELD_CALLBACK
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FIELD_CALLBACK);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_CALLBACK);
#endif
#ifdef UCP_OP_ATTR_FIELD_USER_DATA
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FIELD_USER_DATA);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_USER_DATA);
#endif
#ifdef UCP_OP_ATTR_FIELD_DATATYPE
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FIELD_DATATYPE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_DATATYPE);
#endif
#ifdef UCP_OP_ATTR_FIELD_FLAGS
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FIELD_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_FLAGS);
#endif
#ifdef UCP_OP_ATTR_FIELD_REPLY_BUFFER
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FIELD_REPLY_BUFFER);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_REPLY_BUFFER);
#endif
#ifdef UCP_OP_ATTR_FIELD_MEMORY_TYPE
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FIELD_MEMORY_TYPE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_MEMORY_TYPE);
#endif
#ifdef UCP_OP_ATTR_FIELD_RECV_INFO
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FIELD_RECV_INFO);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_RECV_INFO);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_MEMH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_REMOTE_DATATYPE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_REMOTE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FIELD_REMOTE_COUNT);
#ifdef UCP_OP_ATTR_FLAG_NO_IMM_CMPL
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FLAG_NO_IMM_CMPL);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FLAG_NO_IMM_CMPL);
#endif
#ifdef UCP_OP_ATTR_FLAG_FAST_CMPL
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FLAG_FAST_CMPL);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FLAG_FAST_CMPL);
#endif
#ifdef UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL);
#endif
#ifdef UCP_OP_ATTR_FLAG_MULTI_SEND
    RDMAFLAGS_DETAIL_FIND(UCP_OP_ATTR_FLAG_MULTI_SEND);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_OP_ATTR_FLAG_MULTI_SEND);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_REQUEST, mask, ucp::OpAttr::Request);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_CALLBACK, mask, ucp::OpAttr::Callback);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_USER_DATA, mask, ucp::OpAttr::UserData);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_DATATYPE, mask, ucp::OpAttr::Datatype);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_FLAGS, mask, ucp::OpAttr::Flags);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_REPLY_BUFFER, mask, ucp::OpAttr::ReplyBuffer);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_MEMORY_TYPE, mask, ucp::OpAttr::MemoryType);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_RECV_INFO, mask, ucp::OpAttr::RecvInfo);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_MEMH, mask, ucp::OpAttr::Memh);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_REMOTE_DATATYPE, mask, ucp::OpAttr::RemoteDatatype);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_REMOTE, mask, ucp::OpAttr::Remote);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FIELD_REMOTE_COUNT, mask, ucp::OpAttr::RemoteCount);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FLAG_NO_IMM_CMPL, mask, ucp::OpAttr::NoImmCmpl);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FLAG_FAST_CMPL, mask, ucp::OpAttr::FastCmpl);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL, mask, ucp::OpAttr::ForceImmCmpl);
    RDMAFLAGS_DETAIL_SAME(UCP_OP_ATTR_FLAG_MULTI_SEND, mask, ucp::OpAttr::MultiSend);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_REQUEST, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_CALLBACK, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_USER_DATA, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_DATATYPE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_REPLY_BUFFER, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_MEMORY_TYPE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_RECV_INFO, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_MEMH, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_REMOTE_DATATYPE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_REMOTE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FIELD_REMOTE_COUNT, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FLAG_NO_IMM_CMPL, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FLAG_FAST_CMPL, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_OP_ATTR_FLAG_MULTI_SEND, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases =
        "1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.13.1 1.22.0 1.22.0 1.22.0 "
        "1.12.1 1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::ParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_params_field))>,
                             decltype(type_of<UCP_PARAM_FIELD_FEATURES>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_PARAM_FIELD_FEATURES);
#ifdef UCP_PARAM_FIELD_REQUEST_SIZE
    RDMAFLAGS_DETAIL_FIND(UCP_PARAM_FIELD_REQUEST_SIZE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_REQUEST_SIZE);
#endif
#ifdef UCP_PARAM_FIELD_REQUEST_INIT
    RDMAFLAGS_DETAIL_FIND(UCP_PARAM_FIELD_REQUEST_INIT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_REQUEST_INIT);
#endif
#ifdef UCP_PARAM_FIELD_REQUEST_CLEANUP
    RDMAFLAGS_DETAIL_FIND(UCP_PARAM_FIELD_REQUEST_CLEANUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_REQUEST_CLEANUP);
#endif
#ifdef UCP_PARAM_FIELD_TAG_SENDER_MASK
    RDMAFLAGS_DETAIL_FIND(UCP_PARAM_FIELD_TAG_SENDER_MASK);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_TAG_SENDER_MASK);
#endif
#ifdef UCP_PARAM_FIELD_MT_WORKERS_SHARED
    RDMAFLAGS_DETAIL_FIND(UCP_PARAM_FIELD_MT_WORKERS_SHARED);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_MT_WORKERS_SHARED);
#endif
#ifdef UCP_PARAM_FIELD_ESTIMATED_NUM_EPS
    RDMAFLAGS_DETAIL_FIND(UCP_PARAM_FIELD_ESTIMATED_NUM_EPS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_ESTIMATED_NUM_EPS);
#endif
#ifdef UCP_PARAM_FIELD_ESTIMATED_NUM_PPN
    RDMAFLAGS_DETAIL_FIND(UCP_PARAM_FIELD_ESTIMATED_NUM_PPN);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_ESTIMATED_NUM_PPN);
#endif
#ifdef UCP_PARAM_FIELD_NAME
    RDMAFLAGS_DETAIL_FIND(UCP_PARAM_FIELD_NAME);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_NAME);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_PARAM_FIELD_NODE_LOCAL_ID);

    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_FEATURES, mask, ucp::ParamsField::Features);
    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_REQUEST_SIZE, mask, ucp::ParamsField::RequestSize);
    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_REQUEST_INIT, mask, ucp::ParamsField::RequestInit);
    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_REQUEST_CLEANUP, mask, ucp::ParamsField::RequestCleanup);
    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_TAG_SENDER_MASK, mask, ucp::ParamsField::TagSenderMask);
    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_MT_WORKERS_SHARED, mask,
                          ucp::ParamsField::MtWorkersShared);
    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_ESTIMATED_NUM_EPS, mask,
                          ucp::ParamsField::EstimatedNumEps);
    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_ESTIMATED_NUM_PPN, mask,
                          ucp::ParamsField::EstimatedNumPpn);
    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_NAME, mask, ucp::ParamsField::Name);
    RDMAFLAGS_DETAIL_SAME(UCP_PARAM_FIELD_NODE_LOCAL_ID, mask, ucp::ParamsField::NodeLocalId);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_FEATURES, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_REQUEST_SIZE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_REQUEST_INIT, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_REQUEST_CLEANUP, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_TAG_SENDER_MASK, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_MT_WORKERS_SHARED, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_ESTIMATED_NUM_EPS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_ESTIMATED_NUM_PPN, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_NAME, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_PARAM_FIELD_NODE_LOCAL_ID, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases =
        "1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.20.1";
};

template <>
struct Installed<ucp::ReqAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_req_attr_field))>,
                             decltype(type_of<UCP_REQUEST_ATTR_FIELD_INFO_STRING>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_REQUEST_ATTR_FIELD_INFO_STRING);
#ifdef UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE
    RDMAFLAGS_DETAIL_FIND(UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE);
#endif
#ifdef UCP_REQUEST_ATTR_FIELD_STATUS
    RDMAFLAGS_DETAIL_FIND(UCP_REQUEST_ATTR_FIELD_STATUS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_REQUEST_ATTR_FIELD_STATUS);
#endif
#ifdef UCP_REQUEST_ATTR_FIELD_MEM_TYPE
    RDMAFLAGS_DETAIL_FIND(UCP_REQUEST_ATTR_FIELD_MEM_TYPE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_REQUEST_ATTR_FIELD_MEM_TYPE);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_REQUEST_ATTR_FIELD_INFO_STRING, mask, ucp::ReqAttrField::InfoString);
    RDMAFLAGS_DETAIL_SAME(UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE, mask,
                          ucp::ReqAttrField::InfoStringSize);
    RDMAFLAGS_DETAIL_SAME(UCP_REQUEST_ATTR_FIELD_STATUS, mask, ucp::ReqAttrField::Status);
    RDMAFLAGS_DETAIL_SAME(UCP_REQUEST_ATTR_FIELD_MEM_TYPE, mask, ucp::ReqAttrField::MemType);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_REQUEST_ATTR_FIELD_INFO_STRING, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_REQUEST_ATTR_FIELD_STATUS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_REQUEST_ATTR_FIELD_MEM_TYPE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::SendAmFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_send_am_flags))>,
                             decltype(type_of<UCP_AM_SEND_FLAG_REPLY>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_AM_SEND_FLAG_REPLY);
#ifdef UCP_AM_SEND_FLAG_EAGER
    RDMAFLAGS_DETAIL_FIND(UCP_AM_SEND_FLAG_EAGER);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_SEND_FLAG_EAGER);
#endif
#ifdef UCP_AM_SEND_FLAG_RNDV
    RDMAFLAGS_DETAIL_FIND(UCP_AM_SEND_FLAG_RNDV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_SEND_FLAG_RNDV);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_SEND_FLAG_COPY_HEADER);
#ifdef UCP_AM_SEND_REPLY
    RDMAFLAGS_DETAIL_FIND(UCP_AM_SEND_REPLY);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_AM_SEND_REPLY);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_AM_SEND_FLAG_REPLY, mask, ucp::SendAmFlag::Reply);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_SEND_FLAG_EAGER, mask, ucp::SendAmFlag::Eager);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_SEND_FLAG_RNDV, mask, ucp::SendAmFlag::Rndv);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_SEND_FLAG_COPY_HEADER, mask, ucp::SendAmFlag::CopyHeader);
    RDMAFLAGS_DETAIL_SAME(UCP_AM_SEND_REPLY, mask, ucp::SendAmFlag::SendReply);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_AM_SEND_FLAG_REPLY, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_SEND_FLAG_EAGER, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_SEND_FLAG_RNDV, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_SEND_FLAG_COPY_HEADER, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_AM_SEND_REPLY, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1 1.14.1 1.12.1";
};

template <>
struct Installed<ucp::StreamRecvFlag> {
    RDMAFLAGS_DETAIL_FIND(UCP_STREAM_RECV_FLAG_WAITALL);

    RDMAFLAGS_DETAIL_SAME(UCP_STREAM_RECV_FLAG_WAITALL, mask, ucp::StreamRecvFlag::Waitall);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_STREAM_RECV_FLAG_WAITALL, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::WakeupEventType> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_wakeup_event_types))>,
                             decltype(type_of<UCP_WAKEUP_RMA>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_WAKEUP_RMA);
#ifdef UCP_WAKEUP_AMO
    RDMAFLAGS_DETAIL_FIND(UCP_WAKEUP_AMO);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_AMO);
#endif
#ifdef UCP_WAKEUP_TAG_SEND
    RDMAFLAGS_DETAIL_FIND(UCP_WAKEUP_TAG_SEND);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_TAG_SEND);
#endif
#ifdef UCP_WAKEUP_TAG_RECV
    RDMAFLAGS_DETAIL_FIND(UCP_WAKEUP_TAG_RECV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_TAG_RECV);
#endif
#ifdef UCP_WAKEUP_TX
    RDMAFLAGS_DETAIL_FIND(UCP_WAKEUP_TX);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_TX);
#endif
#ifdef UCP_WAKEUP_RX
    RDMAFLAGS_DETAIL_FIND(UCP_WAKEUP_RX);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_RX);
#endif
#ifdef UCP_WAKEUP_EDGE
    RDMAFLAGS_DETAIL_FIND(UCP_WAKEUP_EDGE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WAKEUP_EDGE);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_WAKEUP_RMA, mask, ucp::WakeupEventType::Rma);
    RDMAFLAGS_DETAIL_SAME(UCP_WAKEUP_AMO, mask, ucp::WakeupEventType::Amo);
    RDMAFLAGS_DETAIL_SAME(UCP_WAKEUP_TAG_SEND, mask, ucp::WakeupEventType::TagSend);
    RDMAFLAGS_DETAIL_SAME(UCP_WAKEUP_TAG_RECV, mask, ucp::WakeupEventType::TagRecv);
    RDMAFLAGS_DETAIL_SAME(UCP_WAKEUP_TX, mask, ucp::WakeupEventType::Tx);
    RDMAFLAGS_DETAIL_SAME(UCP_WAKEUP_RX, mask, ucp::WakeupEventType::Rx);
    RDMAFLAGS_DETAIL_SAME(UCP_WAKEUP_EDGE, mask, ucp::WakeupEventType::Edge);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_WAKEUP_RMA, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WAKEUP_AMO, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WAKEUP_TAG_SEND, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WAKEUP_TAG_RECV, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WAKEUP_TX, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WAKEUP_RX, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WAKEUP_EDGE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases =
        "1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::WorkerAddressAttrField> {
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_ADDRESS_ATTR_FIELD_UID);

    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_ADDRESS_ATTR_FIELD_UID, mask,
                          ucp::WorkerAddressAttrField::Uid);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_ADDRESS_ATTR_FIELD_UID, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::WorkerAddressFlag> {
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_ADDRESS_FLAG_NET_ONLY);

    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_ADDRESS_FLAG_NET_ONLY, mask, ucp::WorkerAddressFlag::NetOnly);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_ADDRESS_FLAG_NET_ONLY, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::WorkerAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_worker_attr_field))>,
                             decltype(type_of<UCP_WORKER_ATTR_FIELD_THREAD_MODE>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_ATTR_FIELD_THREAD_MODE);
#ifdef UCP_WORKER_ATTR_FIELD_ADDRESS
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_ATTR_FIELD_ADDRESS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_ADDRESS);
#endif
#ifdef UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS);
#endif
#ifdef UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER);
#endif
#ifdef UCP_WORKER_ATTR_FIELD_NAME
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_ATTR_FIELD_NAME);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_NAME);
#endif
#ifdef UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_ATTR_FIELD_THREAD_MODE, mask,
                          ucp::WorkerAttrField::ThreadMode);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_ATTR_FIELD_ADDRESS, mask, ucp::WorkerAttrField::Address);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS, mask,
                          ucp::WorkerAttrField::AddressFlags);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER, mask,
                          ucp::WorkerAttrField::MaxAmHeader);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_ATTR_FIELD_NAME, mask, ucp::WorkerAttrField::Name);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING, mask,
                          ucp::WorkerAttrField::MaxInfoString);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_ATTR_FIELD_THREAD_MODE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_ATTR_FIELD_ADDRESS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_ATTR_FIELD_NAME, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1";
};

template <>
struct Installed<ucp::WorkerFlag> {
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK);

    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK, mask,
                          ucp::WorkerFlag::IgnoreRequestLeak);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<ucp::WorkerParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucp_worker_params_field))>,
                             decltype(type_of<UCP_WORKER_PARAM_FIELD_THREAD_MODE>())>;
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_PARAM_FIELD_THREAD_MODE);
#ifdef UCP_WORKER_PARAM_FIELD_CPU_MASK
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_PARAM_FIELD_CPU_MASK);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_CPU_MASK);
#endif
#ifdef UCP_WORKER_PARAM_FIELD_EVENTS
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_PARAM_FIELD_EVENTS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_EVENTS);
#endif
#ifdef UCP_WORKER_PARAM_FIELD_USER_DATA
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_PARAM_FIELD_USER_DATA);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_USER_DATA);
#endif
#ifdef UCP_WORKER_PARAM_FIELD_EVENT_FD
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_PARAM_FIELD_EVENT_FD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_EVENT_FD);
#endif
#ifdef UCP_WORKER_PARAM_FIELD_FLAGS
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_PARAM_FIELD_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_FLAGS);
#endif
#ifdef UCP_WORKER_PARAM_FIELD_NAME
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_PARAM_FIELD_NAME);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_NAME);
#endif
#ifdef UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT);
#endif
#ifdef UCP_WORKER_PARAM_FIELD_CLIENT_ID
    RDMAFLAGS_DETAIL_FIND(UCP_WORKER_PARAM_FIELD_CLIENT_ID);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCP_WORKER_PARAM_FIELD_CLIENT_ID);
#endif

    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_PARAM_FIELD_THREAD_MODE, mask,
                          ucp::WorkerParamsField::ThreadMode);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_PARAM_FIELD_CPU_MASK, mask, ucp::WorkerParamsField::CpuMask);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_PARAM_FIELD_EVENTS, mask, ucp::WorkerParamsField::Events);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_PARAM_FIELD_USER_DATA, mask, ucp::WorkerParamsField::UserData);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_PARAM_FIELD_EVENT_FD, mask, ucp::WorkerParamsField::EventFd);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_PARAM_FIELD_FLAGS, mask, ucp::WorkerParamsField::Flags);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_PARAM_FIELD_NAME, mask, ucp::WorkerParamsField::Name);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT, mask,
                          ucp::WorkerParamsField::AmAlignment);
    RDMAFLAGS_DETAIL_SAME(UCP_WORKER_PARAM_FIELD_CLIENT_ID, mask, ucp::WorkerParamsField::ClientId);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_PARAM_FIELD_THREAD_MODE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_PARAM_FIELD_CPU_MASK, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_PARAM_FIELD_EVENTS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_PARAM_FIELD_USER_DATA, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_PARAM_FIELD_EVENT_FD, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_PARAM_FIELD_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_PARAM_FIELD_NAME, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT, mask) |
        RDMAFLAGS_DETAIL_BITS(UCP_WORKER_PARAM_FIELD_CLIENT_ID, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases =
        "1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1";
};

inline constexpr std::uint64_t ucp_fingerprint = fingerprint_of({
    0x093b9cdb,
    ucs_fingerprint,
    Installed<ucp::AmCbFlag>::bits,
    Installed<ucp::AmHandlerParamField>::bits,
    Installed<ucp::AmRecvAttr>::bits,
    Installed<ucp::CbParamFlag>::bits,
    Installed<ucp::ConnRequestAttrField>::bits,
    Installed<ucp::ContextAttrField>::bits,
    Installed<ucp::DatatypeAttrField>::bits,
    Installed<ucp::DeviceCounterParamsField>::bits,
    Installed<ucp::DeviceMemListElemField>::bits,
    Installed<ucp::DeviceMemListParamsField>::bits,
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

#include <rdmaflags/ucp/detail/verify_shield.hpp>  // Brings them back.
