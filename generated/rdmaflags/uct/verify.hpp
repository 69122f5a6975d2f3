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

#include "detail/verify_shield.hpp"  // Puts macros aside.

#define RDMAFLAGS_DETAIL_UCT_TREE tree_33040c8a

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef UCS_CALLBACKQ_FLAG_FAST
struct UCS_CALLBACKQ_FLAG_FAST;
#endif
#ifndef UCT_ATOMIC_OP_ADD
struct UCT_ATOMIC_OP_ADD;
#endif
#ifndef UCT_CB_FLAG_RESERVED
struct UCT_CB_FLAG_RESERVED;
#endif
#ifndef UCT_CB_PARAM_FLAG_DESC
struct UCT_CB_PARAM_FLAG_DESC;
#endif
#ifndef UCT_CM_ATTR_FIELD_MAX_CONN_PRIV
struct UCT_CM_ATTR_FIELD_MAX_CONN_PRIV;
#endif
#ifndef UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA
struct UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA;
#endif
#ifndef UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME
struct UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME;
#endif
#ifndef UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME
struct UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME;
#endif
#ifndef UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS
struct UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS;
#endif
#ifndef UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME
struct UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME;
#endif
#ifndef UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR
struct UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR;
#endif
#ifndef UCT_COMPONENT_ATTR_FIELD_NAME
struct UCT_COMPONENT_ATTR_FIELD_NAME;
#endif
#ifndef UCT_COMPONENT_FLAG_CM
struct UCT_COMPONENT_FLAG_CM;
#endif
#ifndef UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA
struct UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA;
#endif
#ifndef UCT_EP_PARAM_FIELD_IFACE
struct UCT_EP_PARAM_FIELD_IFACE;
#endif
#ifndef UCT_FLUSH_FLAG_LOCAL
struct UCT_FLUSH_FLAG_LOCAL;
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
#ifndef UCT_IFACE_PARAM_FIELD_CPU_MASK
struct UCT_IFACE_PARAM_FIELD_CPU_MASK;
#endif
#ifndef UCT_LISTENER_ATTR_FIELD_SOCKADDR
struct UCT_LISTENER_ATTR_FIELD_SOCKADDR;
#endif
#ifndef UCT_LISTENER_PARAM_FIELD_BACKLOG
struct UCT_LISTENER_PARAM_FIELD_BACKLOG;
#endif
#ifndef UCT_MD_FLAG_ALLOC
struct UCT_MD_FLAG_ALLOC;
#endif
#ifndef UCT_MD_FLAG_REG
struct UCT_MD_FLAG_REG;
#endif
#ifndef UCT_MD_MEM_ATTR_FIELD_MEM_TYPE
struct UCT_MD_MEM_ATTR_FIELD_MEM_TYPE;
#endif
#ifndef UCT_MD_MEM_FLAG_NONBLOCK
struct UCT_MD_MEM_FLAG_NONBLOCK;
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_FLAGS
struct UCT_MEM_ALLOC_PARAM_FIELD_FLAGS;
#endif
#ifndef UCT_SEND_FLAG_SIGNALED
struct UCT_SEND_FLAG_SIGNALED;
#endif
#ifndef UCT_PROGRESS_SEND
struct UCT_PROGRESS_SEND;
#endif
#ifndef UCT_TAG_RECV_CB_INLINE_DATA
struct UCT_TAG_RECV_CB_INLINE_DATA;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<ucs::CallbackqFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ucs_callbackq_flags))>,
                             decltype(type_of<UCS_CALLBACKQ_FLAG_FAST>())>;
#ifndef UCS_CALLBACKQ_FLAG_ONESHOT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCS_CALLBACKQ_FLAG_ONESHOT);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCS_CALLBACKQ_FLAG_FAST, ucs::CallbackqFlag::Fast);
    RDMAFLAGS_DETAIL_VERIFY(UCS_CALLBACKQ_FLAG_ONESHOT, ucs::CallbackqFlag::Oneshot);

    static constexpr std::uint64_t bits = 0
        | has_UCS_CALLBACKQ_FLAG_FAST
        | has_UCS_CALLBACKQ_FLAG_ONESHOT;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::AtomicOp> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_atomic_op))>,
                             decltype(type_of<UCT_ATOMIC_OP_ADD>())>;
#ifndef UCT_ATOMIC_OP_AND
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_ATOMIC_OP_AND);
#endif
#ifndef UCT_ATOMIC_OP_OR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_ATOMIC_OP_OR);
#endif
#ifndef UCT_ATOMIC_OP_XOR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_ATOMIC_OP_XOR);
#endif
#ifndef UCT_ATOMIC_OP_SWAP
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_ATOMIC_OP_SWAP);
#endif
#ifndef UCT_ATOMIC_OP_CSWAP
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_ATOMIC_OP_CSWAP);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_ADD, uct::AtomicOp::Add);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_AND, uct::AtomicOp::And);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_OR, uct::AtomicOp::Or);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_XOR, uct::AtomicOp::Xor);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_SWAP, uct::AtomicOp::Swap);
    RDMAFLAGS_DETAIL_VERIFY(UCT_ATOMIC_OP_CSWAP, uct::AtomicOp::Cswap);

    static constexpr std::uint64_t bits = 0
        | has_UCT_ATOMIC_OP_ADD
        | has_UCT_ATOMIC_OP_AND
        | has_UCT_ATOMIC_OP_OR
        | has_UCT_ATOMIC_OP_XOR
        | has_UCT_ATOMIC_OP_SWAP
        | has_UCT_ATOMIC_OP_CSWAP;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::CbFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_cb_flags))>,
                             decltype(type_of<UCT_CB_FLAG_RESERVED>())>;
#ifndef UCT_CB_FLAG_ASYNC
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CB_FLAG_ASYNC);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_FLAG_RESERVED, uct::CbFlag::Reserved);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_FLAG_ASYNC, uct::CbFlag::Async);

    static constexpr std::uint64_t bits = 0
        | has_UCT_CB_FLAG_RESERVED
        | has_UCT_CB_FLAG_ASYNC;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::CbParamFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_cb_param_flags))>,
                             decltype(type_of<UCT_CB_PARAM_FLAG_DESC>())>;
#ifndef UCT_CB_PARAM_FLAG_FIRST
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CB_PARAM_FLAG_FIRST);
#endif
#ifndef UCT_CB_PARAM_FLAG_MORE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CB_PARAM_FLAG_MORE);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_PARAM_FLAG_DESC, uct::CbParamFlag::Desc);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_PARAM_FLAG_FIRST, uct::CbParamFlag::First);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CB_PARAM_FLAG_MORE, uct::CbParamFlag::More);

    static constexpr std::uint64_t bits = 0
        | has_UCT_CB_PARAM_FLAG_DESC
        | has_UCT_CB_PARAM_FLAG_FIRST
        | has_UCT_CB_PARAM_FLAG_MORE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::CmAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_ATTR_FIELD_MAX_CONN_PRIV, uct::CmAttrField::MaxConnPriv);

    static constexpr std::uint64_t bits = 0
        | has_UCT_CM_ATTR_FIELD_MAX_CONN_PRIV;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<uct::CmEpClientConnectArgsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_cm_ep_client_connect_args_field))>,
                             decltype(type_of<UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA>())>;
#ifndef UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA,
                            uct::CmEpClientConnectArgsField::RemoteData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS,
                            uct::CmEpClientConnectArgsField::Status);

    static constexpr std::uint64_t bits = 0
        | has_UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA
        | has_UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::CmEpPrivDataPackArgsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME,
                            uct::CmEpPrivDataPackArgsField::DeviceName);

    static constexpr std::uint64_t bits = 0
        | has_UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<uct::CmEpResolveArgsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_cm_ep_resolve_args_field))>,
                             decltype(type_of<UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME>())>;
#ifndef UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME,
                            uct::CmEpResolveArgsField::DevName);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS, uct::CmEpResolveArgsField::Status);

    static constexpr std::uint64_t bits = 0
        | has_UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME
        | has_UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::CmEpServerConnNotifyArgsField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS,
                            uct::CmEpServerConnNotifyArgsField::Status);

    static constexpr std::uint64_t bits = 0
        | has_UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<uct::CmListenerConnRequestArgsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_cm_listener_conn_request_args_field))>,
                             decltype(type_of<UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME>())>;
#ifndef UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST);
#endif
#ifndef UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA);
#endif
#ifndef UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME,
                            uct::CmListenerConnRequestArgsField::DevName);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST,
                            uct::CmListenerConnRequestArgsField::ConnRequest);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA,
                            uct::CmListenerConnRequestArgsField::RemoteData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR,
                            uct::CmListenerConnRequestArgsField::ClientAddr);

    static constexpr std::uint64_t bits = 0
        | has_UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME
        | has_UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST
        | has_UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA
        | has_UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::CmRemoteDataField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_cm_remote_data_field))>,
                             decltype(type_of<UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR>())>;
#ifndef UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH);
#endif
#ifndef UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA);
#endif
#ifndef UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR, uct::CmRemoteDataField::DevAddr);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH,
                            uct::CmRemoteDataField::DevAddrLength);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA,
                            uct::CmRemoteDataField::ConnPrivData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH,
                            uct::CmRemoteDataField::ConnPrivDataLength);

    static constexpr std::uint64_t bits = 0
        | has_UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR
        | has_UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH
        | has_UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA
        | has_UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::ComponentAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_component_attr_field))>,
                             decltype(type_of<UCT_COMPONENT_ATTR_FIELD_NAME>())>;
#ifndef UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT);
#endif
#ifndef UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES);
#endif
#ifndef UCT_COMPONENT_ATTR_FIELD_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_COMPONENT_ATTR_FIELD_FLAGS);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_ATTR_FIELD_NAME, uct::ComponentAttrField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT,
                            uct::ComponentAttrField::MdResourceCount);
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES,
                            uct::ComponentAttrField::MdResources);
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_ATTR_FIELD_FLAGS, uct::ComponentAttrField::Flags);

    static constexpr std::uint64_t bits = 0
        | has_UCT_COMPONENT_ATTR_FIELD_NAME
        | has_UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT
        | has_UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES
        | has_UCT_COMPONENT_ATTR_FIELD_FLAGS;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::ComponentFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<UCT_COMPONENT_FLAG_CM>())>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_COMPONENT_FLAG_RKEY_PTR);

    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_FLAG_CM, uct::ComponentFlag::Cm);
    RDMAFLAGS_DETAIL_VERIFY(UCT_COMPONENT_FLAG_RKEY_PTR, uct::ComponentFlag::RkeyPtr);

    static constexpr std::uint64_t bits = 0
        | has_UCT_COMPONENT_FLAG_CM
        | has_UCT_COMPONENT_FLAG_RKEY_PTR;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.14.1"};
};

template <>
struct Installed<uct::EpConnectParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_ep_connect_params_field))>,
                             decltype(type_of<UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA>())>;
#ifndef UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA,
                            uct::EpConnectParamsField::PrivateData);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH,
                            uct::EpConnectParamsField::PrivateDataLength);

    static constexpr std::uint64_t bits = 0
        | has_UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA
        | has_UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::EpParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_ep_params_field))>,
                             decltype(type_of<UCT_EP_PARAM_FIELD_IFACE>())>;
#ifndef UCT_EP_PARAM_FIELD_USER_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_USER_DATA);
#endif
#ifndef UCT_EP_PARAM_FIELD_DEV_ADDR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_DEV_ADDR);
#endif
#ifndef UCT_EP_PARAM_FIELD_IFACE_ADDR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_IFACE_ADDR);
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_SOCKADDR);
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS);
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB);
#endif
#ifndef UCT_EP_PARAM_FIELD_CM
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_CM);
#endif
#ifndef UCT_EP_PARAM_FIELD_CONN_REQUEST
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_CONN_REQUEST);
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT);
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER);
#endif
#ifndef UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB);
#endif
#ifndef UCT_EP_PARAM_FIELD_PATH_INDEX
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_PATH_INDEX);
#endif
#ifndef UCT_EP_PARAM_FIELD_CM_RESOLVE_CB
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_CM_RESOLVE_CB);
#endif
#ifndef UCT_EP_PARAM_FIELD_PRIV_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_PRIV_DATA);
#endif
#ifndef UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH);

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

    static constexpr std::uint64_t bits = 0
        | has_UCT_EP_PARAM_FIELD_IFACE
        | has_UCT_EP_PARAM_FIELD_USER_DATA
        | has_UCT_EP_PARAM_FIELD_DEV_ADDR
        | has_UCT_EP_PARAM_FIELD_IFACE_ADDR
        | has_UCT_EP_PARAM_FIELD_SOCKADDR
        | has_UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS
        | has_UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB
        | has_UCT_EP_PARAM_FIELD_CM
        | has_UCT_EP_PARAM_FIELD_CONN_REQUEST
        | has_UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT
        | has_UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER
        | has_UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB
        | has_UCT_EP_PARAM_FIELD_PATH_INDEX
        | has_UCT_EP_PARAM_FIELD_CM_RESOLVE_CB
        | has_UCT_EP_PARAM_FIELD_PRIV_DATA
        | has_UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH
        | has_UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR
        | has_UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH
        | has_UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1",
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.13.1", "1.18.1",
        "1.18.1"};
};

template <>
struct Installed<uct::FlushFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_flush_flags))>,
                             decltype(type_of<UCT_FLUSH_FLAG_LOCAL>())>;
#ifndef UCT_FLUSH_FLAG_CANCEL
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_FLUSH_FLAG_CANCEL);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_FLUSH_FLAG_REMOTE);

    RDMAFLAGS_DETAIL_VERIFY(UCT_FLUSH_FLAG_LOCAL, uct::FlushFlag::Local);
    RDMAFLAGS_DETAIL_VERIFY(UCT_FLUSH_FLAG_CANCEL, uct::FlushFlag::Cancel);
    RDMAFLAGS_DETAIL_VERIFY(UCT_FLUSH_FLAG_REMOTE, uct::FlushFlag::Remote);

    static constexpr std::uint64_t bits = 0
        | has_UCT_FLUSH_FLAG_LOCAL
        | has_UCT_FLUSH_FLAG_CANCEL
        | has_UCT_FLUSH_FLAG_REMOTE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.14.1"};
};

template <>
struct Installed<uct::IfaceEventFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_SEND_COMP, uct::IfaceEventFlag::SendComp);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_RECV, uct::IfaceEventFlag::Recv);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_RECV_SIG, uct::IfaceEventFlag::RecvSig);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_FD, uct::IfaceEventFlag::Fd);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FLAG_EVENT_ASYNC_CB, uct::IfaceEventFlag::AsyncCb);

    static constexpr std::uint64_t bits = 0
        | has_UCT_IFACE_FLAG_EVENT_SEND_COMP
        | has_UCT_IFACE_FLAG_EVENT_RECV
        | has_UCT_IFACE_FLAG_EVENT_RECV_SIG
        | has_UCT_IFACE_FLAG_EVENT_FD
        | has_UCT_IFACE_FLAG_EVENT_ASYNC_CB;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::IfaceEventType> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_iface_event_types))>,
                             decltype(type_of<UCT_EVENT_SEND_COMP>())>;
#ifndef UCT_EVENT_RECV
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EVENT_RECV);
#endif
#ifndef UCT_EVENT_RECV_SIG
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EVENT_RECV_SIG);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_EVENT_SPEED_CHANGE);

    RDMAFLAGS_DETAIL_VERIFY(UCT_EVENT_SEND_COMP, uct::IfaceEventType::SendComp);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EVENT_RECV, uct::IfaceEventType::Recv);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EVENT_RECV_SIG, uct::IfaceEventType::RecvSig);
    RDMAFLAGS_DETAIL_VERIFY(UCT_EVENT_SPEED_CHANGE, uct::IfaceEventType::SpeedChange);

    static constexpr std::uint64_t bits = 0
        | has_UCT_EVENT_SEND_COMP
        | has_UCT_EVENT_RECV
        | has_UCT_EVENT_RECV_SIG
        | has_UCT_EVENT_SPEED_CHANGE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.22.0"};
};

template <>
struct Installed<uct::IfaceFeature> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_iface_feature))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_FEATURE_AM);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_FEATURE_PUT);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_FEATURE_GET);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_FEATURE_AMO32);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_FEATURE_AMO64);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_FEATURE_TAG);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_FEATURE_FLUSH_REMOTE);

    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_AM, uct::IfaceFeature::Am);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_PUT, uct::IfaceFeature::Put);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_GET, uct::IfaceFeature::Get);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_AMO32, uct::IfaceFeature::Amo32);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_AMO64, uct::IfaceFeature::Amo64);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_TAG, uct::IfaceFeature::Tag);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_FEATURE_FLUSH_REMOTE, uct::IfaceFeature::FlushRemote);

    static constexpr std::uint64_t bits = 0
        | has_UCT_IFACE_FEATURE_AM
        | has_UCT_IFACE_FEATURE_PUT
        | has_UCT_IFACE_FEATURE_GET
        | has_UCT_IFACE_FEATURE_AMO32
        | has_UCT_IFACE_FEATURE_AMO64
        | has_UCT_IFACE_FEATURE_TAG
        | has_UCT_IFACE_FEATURE_FLUSH_REMOTE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.13.1", "1.13.1", "1.13.1", "1.13.1", "1.13.1", "1.13.1", "1.14.1"};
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

    static constexpr std::uint64_t bits = 0
        | has_UCT_IFACE_FLAG_AM_SHORT
        | has_UCT_IFACE_FLAG_AM_BCOPY
        | has_UCT_IFACE_FLAG_AM_ZCOPY
        | has_UCT_IFACE_FLAG_PENDING
        | has_UCT_IFACE_FLAG_PUT_SHORT
        | has_UCT_IFACE_FLAG_PUT_BCOPY
        | has_UCT_IFACE_FLAG_PUT_ZCOPY
        | has_UCT_IFACE_FLAG_GET_SHORT
        | has_UCT_IFACE_FLAG_GET_BCOPY
        | has_UCT_IFACE_FLAG_GET_ZCOPY
        | has_UCT_IFACE_FLAG_ATOMIC_CPU
        | has_UCT_IFACE_FLAG_ATOMIC_DEVICE
        | has_UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF
        | has_UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF
        | has_UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF
        | has_UCT_IFACE_FLAG_ERRHANDLE_AM_ID
        | has_UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM
        | has_UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN
        | has_UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE
        | has_UCT_IFACE_FLAG_EP_CHECK
        | has_UCT_IFACE_FLAG_CONNECT_TO_IFACE
        | has_UCT_IFACE_FLAG_CONNECT_TO_EP
        | has_UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR
        | has_UCT_IFACE_FLAG_AM_DUP
        | has_UCT_IFACE_FLAG_CB_SYNC
        | has_UCT_IFACE_FLAG_CB_ASYNC
        | has_UCT_IFACE_FLAG_EP_KEEPALIVE
        | has_UCT_IFACE_FLAG_PUT_AM_ORDER
        | has_UCT_IFACE_FLAG_TAG_EAGER_SHORT
        | has_UCT_IFACE_FLAG_TAG_EAGER_BCOPY
        | has_UCT_IFACE_FLAG_TAG_EAGER_ZCOPY
        | has_UCT_IFACE_FLAG_TAG_RNDV_ZCOPY
        | has_UCT_IFACE_FLAG_INTER_NODE
        | has_UCT_IFACE_FLAG_DEVICE_EP
        | has_UCT_IFACE_FLAG_DEVICE_LKEY;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1",
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1",
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1",
        "1.22.0", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.18.1", "1.20.1", "1.22.0"};
};

template <>
struct Installed<uct::IfaceOpenMode> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_iface_open_mode))>,
                             decltype(type_of<UCT_IFACE_OPEN_MODE_DEVICE>())>;
#ifndef UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER);
#endif
#ifndef UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_OPEN_MODE_STUB);

    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_OPEN_MODE_DEVICE, uct::IfaceOpenMode::Device);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER,
                            uct::IfaceOpenMode::SockaddrServer);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT,
                            uct::IfaceOpenMode::SockaddrClient);
    RDMAFLAGS_DETAIL_VERIFY(UCT_IFACE_OPEN_MODE_STUB, uct::IfaceOpenMode::Stub);

    static constexpr std::uint64_t bits = 0
        | has_UCT_IFACE_OPEN_MODE_DEVICE
        | has_UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER
        | has_UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT
        | has_UCT_IFACE_OPEN_MODE_STUB;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.22.0"};
};

template <>
struct Installed<uct::IfaceParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_iface_params_field))>,
                             decltype(type_of<UCT_IFACE_PARAM_FIELD_CPU_MASK>())>;
#ifndef UCT_IFACE_PARAM_FIELD_OPEN_MODE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_OPEN_MODE);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_DEVICE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_DEVICE);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_SOCKADDR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_SOCKADDR);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_STATS_ROOT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_STATS_ROOT);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_RX_HEADROOM
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_RX_HEADROOM);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ERR_HANDLER
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_ERR_HANDLER);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT);
#endif
#ifndef UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_IFACE_PARAM_FIELD_FEATURES);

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

    static constexpr std::uint64_t bits = 0
        | has_UCT_IFACE_PARAM_FIELD_CPU_MASK
        | has_UCT_IFACE_PARAM_FIELD_OPEN_MODE
        | has_UCT_IFACE_PARAM_FIELD_DEVICE
        | has_UCT_IFACE_PARAM_FIELD_SOCKADDR
        | has_UCT_IFACE_PARAM_FIELD_STATS_ROOT
        | has_UCT_IFACE_PARAM_FIELD_RX_HEADROOM
        | has_UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG
        | has_UCT_IFACE_PARAM_FIELD_ERR_HANDLER
        | has_UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS
        | has_UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG
        | has_UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB
        | has_UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG
        | has_UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB
        | has_UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG
        | has_UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB
        | has_UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL
        | has_UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT
        | has_UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET
        | has_UCT_IFACE_PARAM_FIELD_FEATURES;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1",
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1",
        "1.13.1"};
};

template <>
struct Installed<uct::ListenerAttrField> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_LISTENER_ATTR_FIELD_SOCKADDR, uct::ListenerAttrField::Sockaddr);

    static constexpr std::uint64_t bits = 0
        | has_UCT_LISTENER_ATTR_FIELD_SOCKADDR;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

template <>
struct Installed<uct::ListenerParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_listener_params_field))>,
                             decltype(type_of<UCT_LISTENER_PARAM_FIELD_BACKLOG>())>;
#ifndef UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB);
#endif
#ifndef UCT_LISTENER_PARAM_FIELD_USER_DATA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_LISTENER_PARAM_FIELD_USER_DATA);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_LISTENER_PARAM_FIELD_BACKLOG, uct::ListenerParamsField::Backlog);
    RDMAFLAGS_DETAIL_VERIFY(UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB,
                            uct::ListenerParamsField::ConnRequestCb);
    RDMAFLAGS_DETAIL_VERIFY(UCT_LISTENER_PARAM_FIELD_USER_DATA, uct::ListenerParamsField::UserData);

    static constexpr std::uint64_t bits = 0
        | has_UCT_LISTENER_PARAM_FIELD_BACKLOG
        | has_UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB
        | has_UCT_LISTENER_PARAM_FIELD_USER_DATA;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::MdFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<UCT_MD_FLAG_ALLOC>()),
                             decltype(type_of<UCT_MD_FLAG_REG>())>;
#ifndef UCT_MD_FLAG_NEED_MEMH
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_FLAG_NEED_MEMH);
#endif
#ifndef UCT_MD_FLAG_NEED_RKEY
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_FLAG_NEED_RKEY);
#endif
#ifndef UCT_MD_FLAG_ADVISE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_FLAG_ADVISE);
#endif
#ifndef UCT_MD_FLAG_FIXED
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_FLAG_FIXED);
#endif
#ifndef UCT_MD_FLAG_RKEY_PTR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_FLAG_RKEY_PTR);
#endif
#ifndef UCT_MD_FLAG_SOCKADDR
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_FLAG_SOCKADDR);
#endif
#ifndef UCT_MD_FLAG_INVALIDATE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_FLAG_INVALIDATE);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_FLAG_EXPORTED_MKEY);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_FLAG_REG_DMABUF);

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

    static constexpr std::uint64_t bits = 0
        | has_UCT_MD_FLAG_ALLOC
        | has_UCT_MD_FLAG_REG
        | has_UCT_MD_FLAG_NEED_MEMH
        | has_UCT_MD_FLAG_NEED_RKEY
        | has_UCT_MD_FLAG_ADVISE
        | has_UCT_MD_FLAG_FIXED
        | has_UCT_MD_FLAG_RKEY_PTR
        | has_UCT_MD_FLAG_SOCKADDR
        | has_UCT_MD_FLAG_INVALIDATE
        | has_UCT_MD_FLAG_EXPORTED_MKEY
        | has_UCT_MD_FLAG_REG_DMABUF;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1",
        "1.14.1", "1.14.1"};
};

template <>
struct Installed<uct::MdMemAttrField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_md_mem_attr_field))>,
                             decltype(type_of<UCT_MD_MEM_ATTR_FIELD_MEM_TYPE>())>;
#ifndef UCT_MD_MEM_ATTR_FIELD_SYS_DEV
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ATTR_FIELD_SYS_DEV);
#endif
#ifndef UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS);
#endif
#ifndef UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ATTR_FIELD_DMABUF_FD);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET);

    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_MEM_TYPE, uct::MdMemAttrField::MemType);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_SYS_DEV, uct::MdMemAttrField::SysDev);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS, uct::MdMemAttrField::BaseAddress);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH, uct::MdMemAttrField::AllocLength);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_DMABUF_FD, uct::MdMemAttrField::DmabufFd);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET, uct::MdMemAttrField::DmabufOffset);

    static constexpr std::uint64_t bits = 0
        | has_UCT_MD_MEM_ATTR_FIELD_MEM_TYPE
        | has_UCT_MD_MEM_ATTR_FIELD_SYS_DEV
        | has_UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS
        | has_UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH
        | has_UCT_MD_MEM_ATTR_FIELD_DMABUF_FD
        | has_UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.14.1", "1.14.1"};
};

template <>
struct Installed<uct::MdMemFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_md_mem_flags))>,
                             decltype(type_of<UCT_MD_MEM_FLAG_NONBLOCK>())>;
#ifndef UCT_MD_MEM_FLAG_FIXED
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_FLAG_FIXED);
#endif
#ifndef UCT_MD_MEM_FLAG_LOCK
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_FLAG_LOCK);
#endif
#ifndef UCT_MD_MEM_FLAG_HIDE_ERRORS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_FLAG_HIDE_ERRORS);
#endif
#ifndef UCT_MD_MEM_ACCESS_REMOTE_PUT
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ACCESS_REMOTE_PUT);
#endif
#ifndef UCT_MD_MEM_ACCESS_REMOTE_GET
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ACCESS_REMOTE_GET);
#endif
#ifndef UCT_MD_MEM_ACCESS_REMOTE_ATOMIC
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ACCESS_REMOTE_ATOMIC);
#endif
#ifndef UCT_MD_MEM_ACCESS_LOCAL_READ
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ACCESS_LOCAL_READ);
#endif
#ifndef UCT_MD_MEM_ACCESS_LOCAL_WRITE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ACCESS_LOCAL_WRITE);
#endif
#ifndef UCT_MD_MEM_ACCESS_RMA
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ACCESS_RMA);
#endif
#ifndef UCT_MD_MEM_ACCESS_ALL
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_ACCESS_ALL);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_SYMMETRIC_RKEY);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MD_MEM_GVA);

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

    static constexpr std::uint64_t bits = 0
        | has_UCT_MD_MEM_FLAG_NONBLOCK
        | has_UCT_MD_MEM_FLAG_FIXED
        | has_UCT_MD_MEM_FLAG_LOCK
        | has_UCT_MD_MEM_FLAG_HIDE_ERRORS
        | has_UCT_MD_MEM_ACCESS_REMOTE_PUT
        | has_UCT_MD_MEM_ACCESS_REMOTE_GET
        | has_UCT_MD_MEM_ACCESS_REMOTE_ATOMIC
        | has_UCT_MD_MEM_ACCESS_LOCAL_READ
        | has_UCT_MD_MEM_ACCESS_LOCAL_WRITE
        | has_UCT_MD_MEM_SYMMETRIC_RKEY
        | has_UCT_MD_MEM_GVA
        | has_UCT_MD_MEM_ACCESS_RMA
        | has_UCT_MD_MEM_ACCESS_ALL;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1",
        "1.16.0", "1.18.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::MemAllocParamsField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_mem_alloc_params_field_t))>,
                             decltype(type_of<UCT_MEM_ALLOC_PARAM_FIELD_FLAGS>())>;
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS);
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE);
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_MDS
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MEM_ALLOC_PARAM_FIELD_MDS);
#endif
#ifndef UCT_MEM_ALLOC_PARAM_FIELD_NAME
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MEM_ALLOC_PARAM_FIELD_NAME);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE);

    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_FLAGS, uct::MemAllocParamsField::Flags);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS, uct::MemAllocParamsField::Address);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE, uct::MemAllocParamsField::MemType);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_MDS, uct::MemAllocParamsField::Mds);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_NAME, uct::MemAllocParamsField::Name);
    RDMAFLAGS_DETAIL_VERIFY(UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE,
                            uct::MemAllocParamsField::SysDevice);

    static constexpr std::uint64_t bits = 0
        | has_UCT_MEM_ALLOC_PARAM_FIELD_FLAGS
        | has_UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS
        | has_UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE
        | has_UCT_MEM_ALLOC_PARAM_FIELD_MDS
        | has_UCT_MEM_ALLOC_PARAM_FIELD_NAME
        | has_UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.12.1", "1.19.1"};
};

template <>
struct Installed<uct::MsgFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_msg_flags))>,
                             decltype(type_of<UCT_SEND_FLAG_SIGNALED>())>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_SEND_FLAG_PEER_CHECK);

    RDMAFLAGS_DETAIL_VERIFY(UCT_SEND_FLAG_SIGNALED, uct::MsgFlag::Signaled);
    RDMAFLAGS_DETAIL_VERIFY(UCT_SEND_FLAG_PEER_CHECK, uct::MsgFlag::PeerCheck);

    static constexpr std::uint64_t bits = 0
        | has_UCT_SEND_FLAG_SIGNALED
        | has_UCT_SEND_FLAG_PEER_CHECK;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.13.1"};
};

template <>
struct Installed<uct::ProgressType> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(uct_progress_types))>,
                             decltype(type_of<UCT_PROGRESS_SEND>())>;
#ifndef UCT_PROGRESS_RECV
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_PROGRESS_RECV);
#endif
#ifndef UCT_PROGRESS_THREAD_SAFE
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCT_PROGRESS_THREAD_SAFE);
#endif

    RDMAFLAGS_DETAIL_VERIFY(UCT_PROGRESS_SEND, uct::ProgressType::Send);
    RDMAFLAGS_DETAIL_VERIFY(UCT_PROGRESS_RECV, uct::ProgressType::Recv);
    RDMAFLAGS_DETAIL_VERIFY(UCT_PROGRESS_THREAD_SAFE, uct::ProgressType::ThreadSafe);

    static constexpr std::uint64_t bits = 0
        | has_UCT_PROGRESS_SEND
        | has_UCT_PROGRESS_RECV
        | has_UCT_PROGRESS_THREAD_SAFE;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1", "1.12.1", "1.12.1"};
};

template <>
struct Installed<uct::TagRecvCbFlag> {
    RDMAFLAGS_DETAIL_VERIFY(UCT_TAG_RECV_CB_INLINE_DATA, uct::TagRecvCbFlag::InlineData);

    static constexpr std::uint64_t bits = 0
        | has_UCT_TAG_RECV_CB_INLINE_DATA;
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases[] = {
        "1.12.1"};
};

inline constexpr std::uint64_t uct_fingerprint = fingerprint_of({
    0x33040c8a,
    ucs_fingerprint,
    Installed<ucs::CallbackqFlag>::bits,
    Installed<uct::AtomicOp>::bits,
    Installed<uct::CbFlag>::bits,
    Installed<uct::CbParamFlag>::bits,
    Installed<uct::CmAttrField>::bits,
    Installed<uct::CmEpClientConnectArgsField>::bits,
    Installed<uct::CmEpPrivDataPackArgsField>::bits,
    Installed<uct::CmEpResolveArgsField>::bits,
    Installed<uct::CmEpServerConnNotifyArgsField>::bits,
    Installed<uct::CmListenerConnRequestArgsField>::bits,
    Installed<uct::CmRemoteDataField>::bits,
    Installed<uct::ComponentAttrField>::bits,
    Installed<uct::ComponentFlag>::bits,
    Installed<uct::EpConnectParamsField>::bits,
    Installed<uct::EpParamsField>::bits,
    Installed<uct::FlushFlag>::bits,
    Installed<uct::IfaceEventFlag>::bits,
    Installed<uct::IfaceEventType>::bits,
    Installed<uct::IfaceFeature>::bits,
    Installed<uct::IfaceFlag>::bits,
    Installed<uct::IfaceOpenMode>::bits,
    Installed<uct::IfaceParamsField>::bits,
    Installed<uct::ListenerAttrField>::bits,
    Installed<uct::ListenerParamsField>::bits,
    Installed<uct::MdFlag>::bits,
    Installed<uct::MdMemAttrField>::bits,
    Installed<uct::MdMemFlag>::bits,
    Installed<uct::MemAllocParamsField>::bits,
    Installed<uct::MsgFlag>::bits,
    Installed<uct::ProgressType>::bits,
    Installed<uct::TagRecvCbFlag>::bits,
});

}  // namespace rdmaflags::detail

#include "detail/verify_shield.hpp"  // Brings them back.
