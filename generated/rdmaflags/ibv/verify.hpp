// Written by rdmaflags generate, as rdmaflags/ibv/verify.hpp. Do not edit.
// Checks each flag of ibv (rdma-core 28.9 to 65.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_IBV_HEADER
#include RDMAFLAGS_IBV_HEADER
#else
#include <infiniband/verbs.h>
#endif

#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/verify.hpp>

#include <rdmaflags/ibv/detail/verify_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_IBV_TREE tree_95c8f8ca

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef IBV_ACCESS_LOCAL_WRITE
struct IBV_ACCESS_LOCAL_WRITE;
#endif
#ifndef IBV_ADVISE_MR_FLAG_FLUSH
struct IBV_ADVISE_MR_FLAG_FLUSH;
#endif
#ifndef IBV_CQ_ATTR_MODERATE
struct IBV_CQ_ATTR_MODERATE;
#endif
#ifndef IBV_CQ_INIT_ATTR_MASK_FLAGS
struct IBV_CQ_INIT_ATTR_MASK_FLAGS;
#endif
#ifndef IBV_CREATE_CQ_ATTR_SINGLE_THREADED
struct IBV_CREATE_CQ_ATTR_SINGLE_THREADED;
#endif
#ifndef IBV_WC_EX_WITH_BYTE_LEN
struct IBV_WC_EX_WITH_BYTE_LEN;
#endif
#ifndef IBV_WC_STANDARD_FLAGS
struct IBV_WC_STANDARD_FLAGS;
#endif
#ifndef IBV_DEVICE_RESIZE_MAX_WR
struct IBV_DEVICE_RESIZE_MAX_WR;
#endif
#ifndef IBV_DEVICE_RAW_SCATTER_FCS
struct IBV_DEVICE_RAW_SCATTER_FCS;
#endif
#ifndef IBV_DEVICE_PCI_WRITE_END_PADDING
struct IBV_DEVICE_PCI_WRITE_END_PADDING;
#endif
#ifndef IBV_DEVICE_CC_DMA_BOUNCE
struct IBV_DEVICE_CC_DMA_BOUNCE;
#endif
#ifndef IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT
struct IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT;
#endif
#ifndef IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO
struct IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO;
#endif
#ifndef IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL
struct IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL;
#endif
#ifndef IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD
struct IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD;
#endif
#ifndef IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT
struct IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT;
#endif
#ifndef IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT
struct IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT;
#endif
#ifndef IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW
struct IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW;
#endif
#ifndef IBV_FLOW_ACTION_ESP_MASK_ESN
struct IBV_FLOW_ACTION_ESP_MASK_ESN;
#endif
#ifndef IBV_FLOW_ATTR_FLAGS_DONT_TRAP
struct IBV_FLOW_ATTR_FLAGS_DONT_TRAP;
#endif
#ifndef IBV_ODP_SUPPORT
struct IBV_ODP_SUPPORT;
#endif
#ifndef IBV_ODP_SUPPORT_SEND
struct IBV_ODP_SUPPORT_SEND;
#endif
#ifndef IBV_OPS_SIGNALED
struct IBV_OPS_SIGNALED;
#endif
#ifndef IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS
struct IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS;
#endif
#ifndef IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP
struct IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP;
#endif
#ifndef IBV_PORT_SM
struct IBV_PORT_SM;
#endif
#ifndef IBV_PORT_SET_NODE_DESC_SUP
struct IBV_PORT_SET_NODE_DESC_SUP;
#endif
#ifndef IBV_QP_STATE
struct IBV_QP_STATE;
#endif
#ifndef IBV_QP_CREATE_BLOCK_SELF_MCAST_LB
struct IBV_QP_CREATE_BLOCK_SELF_MCAST_LB;
#endif
#ifndef IBV_QP_EX_WITH_RDMA_WRITE
struct IBV_QP_EX_WITH_RDMA_WRITE;
#endif
#ifndef IBV_QP_INIT_ATTR_PD
struct IBV_QP_INIT_ATTR_PD;
#endif
#ifndef IBV_QP_OPEN_ATTR_NUM
struct IBV_QP_OPEN_ATTR_NUM;
#endif
#ifndef IBV_QPT_RC
struct IBV_QPT_RC;
#endif
#ifndef IBV_QPF_GRH_REQUIRED
struct IBV_QPF_GRH_REQUIRED;
#endif
#ifndef IBV_RAW_PACKET_CAP_CVLAN_STRIPPING
struct IBV_RAW_PACKET_CAP_CVLAN_STRIPPING;
#endif
#ifndef IBV_READ_COUNTERS_ATTR_PREFER_CACHED
struct IBV_READ_COUNTERS_ATTR_PREFER_CACHED;
#endif
#ifndef IBV_REREG_MR_CHANGE_TRANSLATION
struct IBV_REREG_MR_CHANGE_TRANSLATION;
#endif
#ifndef IBV_RX_HASH_SRC_IPV4
struct IBV_RX_HASH_SRC_IPV4;
#endif
#ifndef IBV_RX_HASH_FUNC_TOEPLITZ
struct IBV_RX_HASH_FUNC_TOEPLITZ;
#endif
#ifndef IBV_SEND_FENCE
struct IBV_SEND_FENCE;
#endif
#ifndef IBV_SRQ_MAX_WR
struct IBV_SRQ_MAX_WR;
#endif
#ifndef IBV_SRQ_INIT_ATTR_TYPE
struct IBV_SRQ_INIT_ATTR_TYPE;
#endif
#ifndef IBV_TM_CAP_RC
struct IBV_TM_CAP_RC;
#endif
#ifndef IBV_VALUES_MASK_RAW_CLOCK
struct IBV_VALUES_MASK_RAW_CLOCK;
#endif
#ifndef IBV_WC_GRH
struct IBV_WC_GRH;
#endif
#ifndef IBV_WQ_ATTR_STATE
struct IBV_WQ_ATTR_STATE;
#endif
#ifndef IBV_WQ_FLAGS_CVLAN_STRIPPING
struct IBV_WQ_FLAGS_CVLAN_STRIPPING;
#endif
#ifndef IBV_WQ_INIT_ATTR_FLAGS
struct IBV_WQ_INIT_ATTR_FLAGS;
#endif
#ifndef IBV_XRCD_INIT_ATTR_FD
struct IBV_XRCD_INIT_ATTR_FD;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<ibv::AccessFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_access_flags))>,
                             decltype(type_of<IBV_ACCESS_LOCAL_WRITE>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_ACCESS_LOCAL_WRITE);
#ifdef IBV_ACCESS_REMOTE_WRITE
    RDMAFLAGS_DETAIL_FIND(IBV_ACCESS_REMOTE_WRITE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_REMOTE_WRITE);
#endif
#ifdef IBV_ACCESS_REMOTE_READ
    RDMAFLAGS_DETAIL_FIND(IBV_ACCESS_REMOTE_READ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_REMOTE_READ);
#endif
#ifdef IBV_ACCESS_REMOTE_ATOMIC
    RDMAFLAGS_DETAIL_FIND(IBV_ACCESS_REMOTE_ATOMIC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_REMOTE_ATOMIC);
#endif
#ifdef IBV_ACCESS_MW_BIND
    RDMAFLAGS_DETAIL_FIND(IBV_ACCESS_MW_BIND);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_MW_BIND);
#endif
#ifdef IBV_ACCESS_ZERO_BASED
    RDMAFLAGS_DETAIL_FIND(IBV_ACCESS_ZERO_BASED);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_ZERO_BASED);
#endif
#ifdef IBV_ACCESS_ON_DEMAND
    RDMAFLAGS_DETAIL_FIND(IBV_ACCESS_ON_DEMAND);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_ON_DEMAND);
#endif
#ifdef IBV_ACCESS_HUGETLB
    RDMAFLAGS_DETAIL_FIND(IBV_ACCESS_HUGETLB);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_HUGETLB);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_FLUSH_GLOBAL);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_FLUSH_PERSISTENT);
#ifdef IBV_ACCESS_RELAXED_ORDERING
    RDMAFLAGS_DETAIL_FIND(IBV_ACCESS_RELAXED_ORDERING);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_RELAXED_ORDERING);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_LOCAL_WRITE, mask, ibv::AccessFlag::LocalWrite);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_REMOTE_WRITE, mask, ibv::AccessFlag::RemoteWrite);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_REMOTE_READ, mask, ibv::AccessFlag::RemoteRead);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_REMOTE_ATOMIC, mask, ibv::AccessFlag::RemoteAtomic);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_MW_BIND, mask, ibv::AccessFlag::MwBind);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_ZERO_BASED, mask, ibv::AccessFlag::ZeroBased);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_ON_DEMAND, mask, ibv::AccessFlag::OnDemand);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_HUGETLB, mask, ibv::AccessFlag::Hugetlb);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_FLUSH_GLOBAL, mask, ibv::AccessFlag::FlushGlobal);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_FLUSH_PERSISTENT, mask, ibv::AccessFlag::FlushPersistent);
    RDMAFLAGS_DETAIL_SAME(IBV_ACCESS_RELAXED_ORDERING, mask, ibv::AccessFlag::RelaxedOrdering);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_LOCAL_WRITE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_REMOTE_WRITE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_REMOTE_READ, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_REMOTE_ATOMIC, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_MW_BIND, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_ZERO_BASED, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_ON_DEMAND, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_HUGETLB, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_FLUSH_GLOBAL, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_FLUSH_PERSISTENT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ACCESS_RELAXED_ORDERING, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases =
        "28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 53.0 53.0 28.9";
};

template <>
struct Installed<ibv::AdviseMrFlag> {
    RDMAFLAGS_DETAIL_FIND(IBV_ADVISE_MR_FLAG_FLUSH);

    RDMAFLAGS_DETAIL_SAME(IBV_ADVISE_MR_FLAG_FLUSH, mask, ibv::AdviseMrFlag::Flush);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_ADVISE_MR_FLAG_FLUSH, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<ibv::CqAttrBit> {
    RDMAFLAGS_DETAIL_FIND(IBV_CQ_ATTR_MODERATE);

    RDMAFLAGS_DETAIL_SAME(IBV_CQ_ATTR_MODERATE, mask, ibv::CqAttrBit::Moderate);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_CQ_ATTR_MODERATE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<ibv::CqInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_cq_init_attr_mask))>,
                             decltype(type_of<IBV_CQ_INIT_ATTR_MASK_FLAGS>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_CQ_INIT_ATTR_MASK_FLAGS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_CQ_INIT_ATTR_MASK_PD);

    RDMAFLAGS_DETAIL_SAME(IBV_CQ_INIT_ATTR_MASK_FLAGS, mask, ibv::CqInitAttrBit::Flags);
    RDMAFLAGS_DETAIL_SAME(IBV_CQ_INIT_ATTR_MASK_PD, mask, ibv::CqInitAttrBit::Pd);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_CQ_INIT_ATTR_MASK_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_CQ_INIT_ATTR_MASK_PD, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 44.0";
};

template <>
struct Installed<ibv::CreateCqAttrFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_create_cq_attr_flags))>,
                             decltype(type_of<IBV_CREATE_CQ_ATTR_SINGLE_THREADED>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_CREATE_CQ_ATTR_SINGLE_THREADED);
#ifdef IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN
    RDMAFLAGS_DETAIL_FIND(IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_CREATE_CQ_ATTR_SINGLE_THREADED, mask,
                          ibv::CreateCqAttrFlag::SingleThreaded);
    RDMAFLAGS_DETAIL_SAME(IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN, mask,
                          ibv::CreateCqAttrFlag::IgnoreOverrun);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_CREATE_CQ_ATTR_SINGLE_THREADED, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9";
};

template <>
struct Installed<ibv::CreateCqWcFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_create_cq_wc_flags))>,
                             decltype(type_of<IBV_WC_EX_WITH_BYTE_LEN>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_BYTE_LEN);
#ifdef IBV_WC_EX_WITH_IMM
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_IMM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_IMM);
#endif
#ifdef IBV_WC_EX_WITH_QP_NUM
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_QP_NUM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_QP_NUM);
#endif
#ifdef IBV_WC_EX_WITH_SRC_QP
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_SRC_QP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_SRC_QP);
#endif
#ifdef IBV_WC_EX_WITH_SLID
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_SLID);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_SLID);
#endif
#ifdef IBV_WC_EX_WITH_SL
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_SL);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_SL);
#endif
#ifdef IBV_WC_EX_WITH_DLID_PATH_BITS
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_DLID_PATH_BITS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_DLID_PATH_BITS);
#endif
#ifdef IBV_WC_EX_WITH_COMPLETION_TIMESTAMP
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_COMPLETION_TIMESTAMP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_COMPLETION_TIMESTAMP);
#endif
#ifdef IBV_WC_EX_WITH_CVLAN
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_CVLAN);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_CVLAN);
#endif
#ifdef IBV_WC_EX_WITH_FLOW_TAG
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_FLOW_TAG);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_FLOW_TAG);
#endif
#ifdef IBV_WC_EX_WITH_TM_INFO
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_TM_INFO);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_TM_INFO);
#endif
#ifdef IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK
    RDMAFLAGS_DETAIL_FIND(IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK);
#endif
    RDMAFLAGS_DETAIL_FIND(IBV_WC_STANDARD_FLAGS);

    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_BYTE_LEN, mask, ibv::CreateCqWcFlag::ByteLen);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_IMM, mask, ibv::CreateCqWcFlag::Imm);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_QP_NUM, mask, ibv::CreateCqWcFlag::QpNum);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_SRC_QP, mask, ibv::CreateCqWcFlag::SrcQp);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_SLID, mask, ibv::CreateCqWcFlag::Slid);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_SL, mask, ibv::CreateCqWcFlag::Sl);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_DLID_PATH_BITS, mask, ibv::CreateCqWcFlag::DlidPathBits);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_COMPLETION_TIMESTAMP, mask,
                          ibv::CreateCqWcFlag::CompletionTimestamp);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_CVLAN, mask, ibv::CreateCqWcFlag::Cvlan);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_FLOW_TAG, mask, ibv::CreateCqWcFlag::FlowTag);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_TM_INFO, mask, ibv::CreateCqWcFlag::TmInfo);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK, mask,
                          ibv::CreateCqWcFlag::CompletionTimestampWallclock);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_STANDARD_FLAGS, mask, ibv::CreateCqWcFlag::StandardFlags);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_BYTE_LEN, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_IMM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_QP_NUM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_SRC_QP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_SLID, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_SL, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_DLID_PATH_BITS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_COMPLETION_TIMESTAMP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_CVLAN, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_FLOW_TAG, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_TM_INFO, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_STANDARD_FLAGS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases =
        "28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::DeviceCapFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_device_cap_flags))>,
                             decltype(type_of<IBV_DEVICE_RESIZE_MAX_WR>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_RESIZE_MAX_WR);
#ifdef IBV_DEVICE_BAD_PKEY_CNTR
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_BAD_PKEY_CNTR);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_BAD_PKEY_CNTR);
#endif
#ifdef IBV_DEVICE_BAD_QKEY_CNTR
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_BAD_QKEY_CNTR);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_BAD_QKEY_CNTR);
#endif
#ifdef IBV_DEVICE_RAW_MULTI
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_RAW_MULTI);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_RAW_MULTI);
#endif
#ifdef IBV_DEVICE_AUTO_PATH_MIG
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_AUTO_PATH_MIG);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_AUTO_PATH_MIG);
#endif
#ifdef IBV_DEVICE_CHANGE_PHY_PORT
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_CHANGE_PHY_PORT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_CHANGE_PHY_PORT);
#endif
#ifdef IBV_DEVICE_UD_AV_PORT_ENFORCE
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_UD_AV_PORT_ENFORCE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_UD_AV_PORT_ENFORCE);
#endif
#ifdef IBV_DEVICE_CURR_QP_STATE_MOD
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_CURR_QP_STATE_MOD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_CURR_QP_STATE_MOD);
#endif
#ifdef IBV_DEVICE_SHUTDOWN_PORT
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_SHUTDOWN_PORT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_SHUTDOWN_PORT);
#endif
#ifdef IBV_DEVICE_INIT_TYPE
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_INIT_TYPE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_INIT_TYPE);
#endif
#ifdef IBV_DEVICE_PORT_ACTIVE_EVENT
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_PORT_ACTIVE_EVENT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_PORT_ACTIVE_EVENT);
#endif
#ifdef IBV_DEVICE_SYS_IMAGE_GUID
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_SYS_IMAGE_GUID);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_SYS_IMAGE_GUID);
#endif
#ifdef IBV_DEVICE_RC_RNR_NAK_GEN
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_RC_RNR_NAK_GEN);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_RC_RNR_NAK_GEN);
#endif
#ifdef IBV_DEVICE_SRQ_RESIZE
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_SRQ_RESIZE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_SRQ_RESIZE);
#endif
#ifdef IBV_DEVICE_N_NOTIFY_CQ
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_N_NOTIFY_CQ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_N_NOTIFY_CQ);
#endif
#ifdef IBV_DEVICE_MEM_WINDOW
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_MEM_WINDOW);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MEM_WINDOW);
#endif
#ifdef IBV_DEVICE_UD_IP_CSUM
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_UD_IP_CSUM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_UD_IP_CSUM);
#endif
#ifdef IBV_DEVICE_XRC
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_XRC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_XRC);
#endif
#ifdef IBV_DEVICE_MEM_MGT_EXTENSIONS
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_MEM_MGT_EXTENSIONS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MEM_MGT_EXTENSIONS);
#endif
#ifdef IBV_DEVICE_MEM_WINDOW_TYPE_2A
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_MEM_WINDOW_TYPE_2A);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MEM_WINDOW_TYPE_2A);
#endif
#ifdef IBV_DEVICE_MEM_WINDOW_TYPE_2B
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_MEM_WINDOW_TYPE_2B);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MEM_WINDOW_TYPE_2B);
#endif
#ifdef IBV_DEVICE_RC_IP_CSUM
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_RC_IP_CSUM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_RC_IP_CSUM);
#endif
#ifdef IBV_DEVICE_RAW_IP_CSUM
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_RAW_IP_CSUM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_RAW_IP_CSUM);
#endif
#ifdef IBV_DEVICE_MANAGED_FLOW_STEERING
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_MANAGED_FLOW_STEERING);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MANAGED_FLOW_STEERING);
#endif
#ifdef IBV_DEVICE_RAW_SCATTER_FCS
    RDMAFLAGS_DETAIL_FIND_WIDE(IBV_DEVICE_RAW_SCATTER_FCS, 0x400000000);
#else
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_RAW_SCATTER_FCS);
#endif
#ifdef IBV_DEVICE_PCI_WRITE_END_PADDING
    RDMAFLAGS_DETAIL_FIND_WIDE(IBV_DEVICE_PCI_WRITE_END_PADDING, 0x1000000000);
#else
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_PCI_WRITE_END_PADDING);
#endif
#ifdef IBV_DEVICE_CC_DMA_BOUNCE
    RDMAFLAGS_DETAIL_FIND_WIDE(IBV_DEVICE_CC_DMA_BOUNCE, 0x20000000000);
#else
    RDMAFLAGS_DETAIL_FIND(IBV_DEVICE_CC_DMA_BOUNCE);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_RESIZE_MAX_WR, mask, ibv::DeviceCapFlag::ResizeMaxWr);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_BAD_PKEY_CNTR, mask, ibv::DeviceCapFlag::BadPkeyCntr);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_BAD_QKEY_CNTR, mask, ibv::DeviceCapFlag::BadQkeyCntr);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_RAW_MULTI, mask, ibv::DeviceCapFlag::RawMulti);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_AUTO_PATH_MIG, mask, ibv::DeviceCapFlag::AutoPathMig);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_CHANGE_PHY_PORT, mask, ibv::DeviceCapFlag::ChangePhyPort);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_UD_AV_PORT_ENFORCE, mask, ibv::DeviceCapFlag::UdAvPortEnforce);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_CURR_QP_STATE_MOD, mask, ibv::DeviceCapFlag::CurrQpStateMod);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_SHUTDOWN_PORT, mask, ibv::DeviceCapFlag::ShutdownPort);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_INIT_TYPE, mask, ibv::DeviceCapFlag::InitType);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_PORT_ACTIVE_EVENT, mask, ibv::DeviceCapFlag::PortActiveEvent);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_SYS_IMAGE_GUID, mask, ibv::DeviceCapFlag::SysImageGuid);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_RC_RNR_NAK_GEN, mask, ibv::DeviceCapFlag::RcRnrNakGen);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_SRQ_RESIZE, mask, ibv::DeviceCapFlag::SrqResize);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_N_NOTIFY_CQ, mask, ibv::DeviceCapFlag::NNotifyCq);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_MEM_WINDOW, mask, ibv::DeviceCapFlag::MemWindow);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_UD_IP_CSUM, mask, ibv::DeviceCapFlag::UdIpCsum);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_XRC, mask, ibv::DeviceCapFlag::Xrc);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_MEM_MGT_EXTENSIONS, mask,
                          ibv::DeviceCapFlag::MemMgtExtensions);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_MEM_WINDOW_TYPE_2A, mask, ibv::DeviceCapFlag::MemWindowType2a);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_MEM_WINDOW_TYPE_2B, mask, ibv::DeviceCapFlag::MemWindowType2b);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_RC_IP_CSUM, mask, ibv::DeviceCapFlag::RcIpCsum);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_RAW_IP_CSUM, mask, ibv::DeviceCapFlag::RawIpCsum);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_MANAGED_FLOW_STEERING, mask,
                          ibv::DeviceCapFlag::ManagedFlowSteering);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_RAW_SCATTER_FCS, mask, ibv::DeviceCapFlag::RawScatterFcs);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_PCI_WRITE_END_PADDING, mask,
                          ibv::DeviceCapFlag::PciWriteEndPadding);
    RDMAFLAGS_DETAIL_SAME(IBV_DEVICE_CC_DMA_BOUNCE, mask, ibv::DeviceCapFlag::CcDmaBounce);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_RESIZE_MAX_WR, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_BAD_PKEY_CNTR, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_BAD_QKEY_CNTR, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_RAW_MULTI, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_AUTO_PATH_MIG, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_CHANGE_PHY_PORT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_UD_AV_PORT_ENFORCE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_CURR_QP_STATE_MOD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_SHUTDOWN_PORT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_INIT_TYPE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_PORT_ACTIVE_EVENT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_SYS_IMAGE_GUID, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_RC_RNR_NAK_GEN, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_SRQ_RESIZE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_N_NOTIFY_CQ, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_MEM_WINDOW, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_UD_IP_CSUM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_XRC, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_MEM_MGT_EXTENSIONS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_MEM_WINDOW_TYPE_2A, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_MEM_WINDOW_TYPE_2B, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_RC_IP_CSUM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_RAW_IP_CSUM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_MANAGED_FLOW_STEERING, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_RAW_SCATTER_FCS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_PCI_WRITE_END_PADDING, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DEVICE_CC_DMA_BOUNCE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases =
        "28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 "
        "28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 64.0";
};

template <>
struct Installed<ibv::DmBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_dm_mask))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DM_MASK_HANDLE);

    RDMAFLAGS_DETAIL_SAME(IBV_DM_MASK_HANDLE, mask, ibv::DmBit::Handle);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_DM_MASK_HANDLE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0";
};

template <>
struct Installed<ibv::DmahInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_dmah_init_attr_mask))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DMAH_INIT_ATTR_MASK_CPU_ID);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DMAH_INIT_ATTR_MASK_PH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE);

    RDMAFLAGS_DETAIL_SAME(IBV_DMAH_INIT_ATTR_MASK_CPU_ID, mask, ibv::DmahInitAttrBit::CpuId);
    RDMAFLAGS_DETAIL_SAME(IBV_DMAH_INIT_ATTR_MASK_PH, mask, ibv::DmahInitAttrBit::Ph);
    RDMAFLAGS_DETAIL_SAME(IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE, mask,
                          ibv::DmahInitAttrBit::TphMemType);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_DMAH_INIT_ATTR_MASK_CPU_ID, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DMAH_INIT_ATTR_MASK_PH, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "59.0 59.0 59.0";
};

template <>
struct Installed<ibv::FlowActionEspFlag> {
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT);
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO);
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL);
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD);
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT);
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT);
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW);

    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT, mask, ibv::FlowActionEspFlag::Decrypt);
    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO, mask,
                          ibv::FlowActionEspFlag::InlineCrypto);
    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL, mask, ibv::FlowActionEspFlag::Tunnel);
    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD, mask,
                          ibv::FlowActionEspFlag::FullOffload);
    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT, mask,
                          ibv::FlowActionEspFlag::Transport);
    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT, mask, ibv::FlowActionEspFlag::Encrypt);
    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW, mask,
                          ibv::FlowActionEspFlag::EsnNewWindow);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::FlowActionEspBit> {
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ACTION_ESP_MASK_ESN);

    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ACTION_ESP_MASK_ESN, mask, ibv::FlowActionEspBit::Esn);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ACTION_ESP_MASK_ESN, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<ibv::FlowFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_flow_flags))>,
                             decltype(type_of<IBV_FLOW_ATTR_FLAGS_DONT_TRAP>())>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK);
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ATTR_FLAGS_DONT_TRAP);
#ifdef IBV_FLOW_ATTR_FLAGS_EGRESS
    RDMAFLAGS_DETAIL_FIND(IBV_FLOW_ATTR_FLAGS_EGRESS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_FLOW_ATTR_FLAGS_EGRESS);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK, mask, ibv::FlowFlag::AllowLoopBack);
    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ATTR_FLAGS_DONT_TRAP, mask, ibv::FlowFlag::DontTrap);
    RDMAFLAGS_DETAIL_SAME(IBV_FLOW_ATTR_FLAGS_EGRESS, mask, ibv::FlowFlag::Egress);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ATTR_FLAGS_DONT_TRAP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_FLOW_ATTR_FLAGS_EGRESS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9";
};

template <>
struct Installed<ibv::MrInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_mr_init_attr_mask))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REG_MR_MASK_IOVA);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REG_MR_MASK_ADDR);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REG_MR_MASK_FD);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REG_MR_MASK_FD_OFFSET);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REG_MR_MASK_DMAH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REG_MR_MASK_BUF);

    RDMAFLAGS_DETAIL_SAME(IBV_REG_MR_MASK_IOVA, mask, ibv::MrInitAttrBit::Iova);
    RDMAFLAGS_DETAIL_SAME(IBV_REG_MR_MASK_ADDR, mask, ibv::MrInitAttrBit::Addr);
    RDMAFLAGS_DETAIL_SAME(IBV_REG_MR_MASK_FD, mask, ibv::MrInitAttrBit::Fd);
    RDMAFLAGS_DETAIL_SAME(IBV_REG_MR_MASK_FD_OFFSET, mask, ibv::MrInitAttrBit::FdOffset);
    RDMAFLAGS_DETAIL_SAME(IBV_REG_MR_MASK_DMAH, mask, ibv::MrInitAttrBit::Dmah);
    RDMAFLAGS_DETAIL_SAME(IBV_REG_MR_MASK_BUF, mask, ibv::MrInitAttrBit::Buf);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_REG_MR_MASK_IOVA, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_REG_MR_MASK_ADDR, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_REG_MR_MASK_FD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_REG_MR_MASK_FD_OFFSET, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_REG_MR_MASK_DMAH, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_REG_MR_MASK_BUF, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "59.0 59.0 59.0 59.0 59.0 64.0";
};

template <>
struct Installed<ibv::OdpGeneralCap> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(ibv_odp_general_caps))>, decltype(type_of<IBV_ODP_SUPPORT>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_ODP_SUPPORT);
#ifdef IBV_ODP_SUPPORT_IMPLICIT
    RDMAFLAGS_DETAIL_FIND(IBV_ODP_SUPPORT_IMPLICIT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_IMPLICIT);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT, mask, ibv::OdpGeneralCap::Support);
    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT_IMPLICIT, mask, ibv::OdpGeneralCap::SupportImplicit);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT_IMPLICIT, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9";
};

template <>
struct Installed<ibv::OdpTransportCapBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_odp_transport_cap_bits))>,
                             decltype(type_of<IBV_ODP_SUPPORT_SEND>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_ODP_SUPPORT_SEND);
#ifdef IBV_ODP_SUPPORT_RECV
    RDMAFLAGS_DETAIL_FIND(IBV_ODP_SUPPORT_RECV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_RECV);
#endif
#ifdef IBV_ODP_SUPPORT_WRITE
    RDMAFLAGS_DETAIL_FIND(IBV_ODP_SUPPORT_WRITE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_WRITE);
#endif
#ifdef IBV_ODP_SUPPORT_READ
    RDMAFLAGS_DETAIL_FIND(IBV_ODP_SUPPORT_READ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_READ);
#endif
#ifdef IBV_ODP_SUPPORT_ATOMIC
    RDMAFLAGS_DETAIL_FIND(IBV_ODP_SUPPORT_ATOMIC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_ATOMIC);
#endif
#ifdef IBV_ODP_SUPPORT_SRQ_RECV
    RDMAFLAGS_DETAIL_FIND(IBV_ODP_SUPPORT_SRQ_RECV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_SRQ_RECV);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_FLUSH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_ATOMIC_WRITE);

    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT_SEND, mask, ibv::OdpTransportCapBit::Send);
    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT_RECV, mask, ibv::OdpTransportCapBit::Recv);
    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT_WRITE, mask, ibv::OdpTransportCapBit::Write);
    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT_READ, mask, ibv::OdpTransportCapBit::Read);
    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT_ATOMIC, mask, ibv::OdpTransportCapBit::Atomic);
    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT_SRQ_RECV, mask, ibv::OdpTransportCapBit::SrqRecv);
    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT_FLUSH, mask, ibv::OdpTransportCapBit::Flush);
    RDMAFLAGS_DETAIL_SAME(IBV_ODP_SUPPORT_ATOMIC_WRITE, mask, ibv::OdpTransportCapBit::AtomicWrite);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT_SEND, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT_RECV, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT_WRITE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT_READ, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT_ATOMIC, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT_SRQ_RECV, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT_FLUSH, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_ODP_SUPPORT_ATOMIC_WRITE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9 28.9 59.0 59.0";
};

template <>
struct Installed<ibv::OpsFlag> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(ibv_ops_flags))>, decltype(type_of<IBV_OPS_SIGNALED>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_OPS_SIGNALED);
#ifdef IBV_OPS_TM_SYNC
    RDMAFLAGS_DETAIL_FIND(IBV_OPS_TM_SYNC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_OPS_TM_SYNC);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_OPS_SIGNALED, mask, ibv::OpsFlag::Signaled);
    RDMAFLAGS_DETAIL_SAME(IBV_OPS_TM_SYNC, mask, ibv::OpsFlag::TmSync);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_OPS_SIGNALED, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_OPS_TM_SYNC, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9";
};

template <>
struct Installed<ibv::ParentDomainInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_parent_domain_init_attr_mask))>,
                             decltype(type_of<IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS);
#ifdef IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT
    RDMAFLAGS_DETAIL_FIND(IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC);

    RDMAFLAGS_DETAIL_SAME(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS, mask,
                          ibv::ParentDomainInitAttrBit::Allocators);
    RDMAFLAGS_DETAIL_SAME(IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT, mask,
                          ibv::ParentDomainInitAttrBit::PdContext);
    RDMAFLAGS_DETAIL_SAME(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC, mask,
                          ibv::ParentDomainInitAttrBit::AllowCcUnprotectedAlloc);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 64.0";
};

template <>
struct Installed<ibv::PciAtomicOpSize> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_pci_atomic_op_size))>,
                             decltype(type_of<IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP);
#ifdef IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP);
#endif
#ifdef IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP, mask,
                          ibv::PciAtomicOpSize::Operation4ByteSizeSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP, mask,
                          ibv::PciAtomicOpSize::Operation8ByteSizeSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP, mask,
                          ibv::PciAtomicOpSize::Operation16ByteSizeSup);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9";
};

template <>
struct Installed<ibv::PlacementType> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_placement_type))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_FLUSH_GLOBAL);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_FLUSH_PERSISTENT);

    RDMAFLAGS_DETAIL_SAME(IBV_FLUSH_GLOBAL, mask, ibv::PlacementType::FlushGlobal);
    RDMAFLAGS_DETAIL_SAME(IBV_FLUSH_PERSISTENT, mask, ibv::PlacementType::FlushPersistent);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_FLUSH_GLOBAL, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_FLUSH_PERSISTENT, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "53.0 53.0";
};

template <>
struct Installed<ibv::PortCapFlag> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(ibv_port_cap_flags))>, decltype(type_of<IBV_PORT_SM>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_SM);
#ifdef IBV_PORT_NOTICE_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_NOTICE_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_NOTICE_SUP);
#endif
#ifdef IBV_PORT_TRAP_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_TRAP_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_TRAP_SUP);
#endif
#ifdef IBV_PORT_OPT_IPD_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_OPT_IPD_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_OPT_IPD_SUP);
#endif
#ifdef IBV_PORT_AUTO_MIGR_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_AUTO_MIGR_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_AUTO_MIGR_SUP);
#endif
#ifdef IBV_PORT_SL_MAP_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_SL_MAP_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_SL_MAP_SUP);
#endif
#ifdef IBV_PORT_MKEY_NVRAM
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_MKEY_NVRAM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_MKEY_NVRAM);
#endif
#ifdef IBV_PORT_PKEY_NVRAM
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_PKEY_NVRAM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_PKEY_NVRAM);
#endif
#ifdef IBV_PORT_LED_INFO_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_LED_INFO_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LED_INFO_SUP);
#endif
#ifdef IBV_PORT_SYS_IMAGE_GUID_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_SYS_IMAGE_GUID_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_SYS_IMAGE_GUID_SUP);
#endif
#ifdef IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP);
#endif
#ifdef IBV_PORT_EXTENDED_SPEEDS_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_EXTENDED_SPEEDS_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_EXTENDED_SPEEDS_SUP);
#endif
#ifdef IBV_PORT_CAP_MASK2_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_CAP_MASK2_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_CAP_MASK2_SUP);
#endif
#ifdef IBV_PORT_CM_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_CM_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_CM_SUP);
#endif
#ifdef IBV_PORT_SNMP_TUNNEL_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_SNMP_TUNNEL_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_SNMP_TUNNEL_SUP);
#endif
#ifdef IBV_PORT_REINIT_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_REINIT_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_REINIT_SUP);
#endif
#ifdef IBV_PORT_DEVICE_MGMT_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_DEVICE_MGMT_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_DEVICE_MGMT_SUP);
#endif
#ifdef IBV_PORT_VENDOR_CLASS_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_VENDOR_CLASS_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_VENDOR_CLASS_SUP);
#endif
#ifdef IBV_PORT_DR_NOTICE_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_DR_NOTICE_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_DR_NOTICE_SUP);
#endif
#ifdef IBV_PORT_CAP_MASK_NOTICE_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_CAP_MASK_NOTICE_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_CAP_MASK_NOTICE_SUP);
#endif
#ifdef IBV_PORT_BOOT_MGMT_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_BOOT_MGMT_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_BOOT_MGMT_SUP);
#endif
#ifdef IBV_PORT_LINK_LATENCY_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_LINK_LATENCY_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_LATENCY_SUP);
#endif
#ifdef IBV_PORT_CLIENT_REG_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_CLIENT_REG_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_CLIENT_REG_SUP);
#endif
#ifdef IBV_PORT_IP_BASED_GIDS
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_IP_BASED_GIDS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_IP_BASED_GIDS);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_PORT_SM, mask, ibv::PortCapFlag::Sm);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_NOTICE_SUP, mask, ibv::PortCapFlag::NoticeSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_TRAP_SUP, mask, ibv::PortCapFlag::TrapSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_OPT_IPD_SUP, mask, ibv::PortCapFlag::OptIpdSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_AUTO_MIGR_SUP, mask, ibv::PortCapFlag::AutoMigrSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_SL_MAP_SUP, mask, ibv::PortCapFlag::SlMapSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_MKEY_NVRAM, mask, ibv::PortCapFlag::MkeyNvram);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_PKEY_NVRAM, mask, ibv::PortCapFlag::PkeyNvram);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_LED_INFO_SUP, mask, ibv::PortCapFlag::LedInfoSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_SYS_IMAGE_GUID_SUP, mask, ibv::PortCapFlag::SysImageGuidSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP, mask,
                          ibv::PortCapFlag::PkeySwExtPortTrapSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_EXTENDED_SPEEDS_SUP, mask, ibv::PortCapFlag::ExtendedSpeedsSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_CAP_MASK2_SUP, mask, ibv::PortCapFlag::CapMask2Sup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_CM_SUP, mask, ibv::PortCapFlag::CmSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_SNMP_TUNNEL_SUP, mask, ibv::PortCapFlag::SnmpTunnelSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_REINIT_SUP, mask, ibv::PortCapFlag::ReinitSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_DEVICE_MGMT_SUP, mask, ibv::PortCapFlag::DeviceMgmtSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_VENDOR_CLASS_SUP, mask, ibv::PortCapFlag::VendorClassSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_DR_NOTICE_SUP, mask, ibv::PortCapFlag::DrNoticeSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_CAP_MASK_NOTICE_SUP, mask, ibv::PortCapFlag::CapMaskNoticeSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_BOOT_MGMT_SUP, mask, ibv::PortCapFlag::BootMgmtSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_LINK_LATENCY_SUP, mask, ibv::PortCapFlag::LinkLatencySup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_CLIENT_REG_SUP, mask, ibv::PortCapFlag::ClientRegSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_IP_BASED_GIDS, mask, ibv::PortCapFlag::IpBasedGids);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_SM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_NOTICE_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_TRAP_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_OPT_IPD_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_AUTO_MIGR_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_SL_MAP_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_MKEY_NVRAM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_PKEY_NVRAM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_LED_INFO_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_SYS_IMAGE_GUID_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_EXTENDED_SPEEDS_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_CAP_MASK2_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_CM_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_SNMP_TUNNEL_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_REINIT_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_DEVICE_MGMT_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_VENDOR_CLASS_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_DR_NOTICE_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_CAP_MASK_NOTICE_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_BOOT_MGMT_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_LINK_LATENCY_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_CLIENT_REG_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_IP_BASED_GIDS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases =
        "28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 "
        "28.9 28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::PortCapFlag2> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_port_cap_flags2))>,
                             decltype(type_of<IBV_PORT_SET_NODE_DESC_SUP>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_SET_NODE_DESC_SUP);
#ifdef IBV_PORT_INFO_EXT_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_INFO_EXT_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_INFO_EXT_SUP);
#endif
#ifdef IBV_PORT_VIRT_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_VIRT_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_VIRT_SUP);
#endif
#ifdef IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP);
#endif
#ifdef IBV_PORT_LINK_WIDTH_2X_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_LINK_WIDTH_2X_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_WIDTH_2X_SUP);
#endif
#ifdef IBV_PORT_LINK_SPEED_HDR_SUP
    RDMAFLAGS_DETAIL_FIND(IBV_PORT_LINK_SPEED_HDR_SUP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_SPEED_HDR_SUP);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_SPEED_NDR_SUP);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_SPEED_XDR_SUP);

    RDMAFLAGS_DETAIL_SAME(IBV_PORT_SET_NODE_DESC_SUP, mask, ibv::PortCapFlag2::SetNodeDescSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_INFO_EXT_SUP, mask, ibv::PortCapFlag2::InfoExtSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_VIRT_SUP, mask, ibv::PortCapFlag2::VirtSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP, mask,
                          ibv::PortCapFlag2::SwitchPortStateTableSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_LINK_WIDTH_2X_SUP, mask, ibv::PortCapFlag2::LinkWidth2xSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_LINK_SPEED_HDR_SUP, mask, ibv::PortCapFlag2::LinkSpeedHdrSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_LINK_SPEED_NDR_SUP, mask, ibv::PortCapFlag2::LinkSpeedNdrSup);
    RDMAFLAGS_DETAIL_SAME(IBV_PORT_LINK_SPEED_XDR_SUP, mask, ibv::PortCapFlag2::LinkSpeedXdrSup);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_SET_NODE_DESC_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_INFO_EXT_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_VIRT_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_LINK_WIDTH_2X_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_LINK_SPEED_HDR_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_LINK_SPEED_NDR_SUP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_PORT_LINK_SPEED_XDR_SUP, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9 28.9 44.0 53.0";
};

template <>
struct Installed<ibv::QpAttachCompCntrOp> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_attach_comp_cntr_op))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ATTACH_COMP_CNTR_OP_SEND);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ATTACH_COMP_CNTR_OP_RECV);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE);

    RDMAFLAGS_DETAIL_SAME(IBV_QP_ATTACH_COMP_CNTR_OP_SEND, mask, ibv::QpAttachCompCntrOp::Send);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_ATTACH_COMP_CNTR_OP_RECV, mask, ibv::QpAttachCompCntrOp::Recv);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ, mask,
                          ibv::QpAttachCompCntrOp::RdmaRead);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ, mask,
                          ibv::QpAttachCompCntrOp::RemoteRdmaRead);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE, mask,
                          ibv::QpAttachCompCntrOp::RdmaWrite);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE, mask,
                          ibv::QpAttachCompCntrOp::RemoteRdmaWrite);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QP_ATTACH_COMP_CNTR_OP_SEND, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_ATTACH_COMP_CNTR_OP_RECV, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "65.0 65.0 65.0 65.0 65.0 65.0";
};

template <>
struct Installed<ibv::QpAttrBit> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(ibv_qp_attr_mask))>, decltype(type_of<IBV_QP_STATE>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_QP_STATE);
#ifdef IBV_QP_CUR_STATE
    RDMAFLAGS_DETAIL_FIND(IBV_QP_CUR_STATE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CUR_STATE);
#endif
#ifdef IBV_QP_EN_SQD_ASYNC_NOTIFY
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EN_SQD_ASYNC_NOTIFY);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EN_SQD_ASYNC_NOTIFY);
#endif
#ifdef IBV_QP_ACCESS_FLAGS
    RDMAFLAGS_DETAIL_FIND(IBV_QP_ACCESS_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ACCESS_FLAGS);
#endif
#ifdef IBV_QP_PKEY_INDEX
    RDMAFLAGS_DETAIL_FIND(IBV_QP_PKEY_INDEX);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_PKEY_INDEX);
#endif
#ifdef IBV_QP_PORT
    RDMAFLAGS_DETAIL_FIND(IBV_QP_PORT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_PORT);
#endif
#ifdef IBV_QP_QKEY
    RDMAFLAGS_DETAIL_FIND(IBV_QP_QKEY);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_QKEY);
#endif
#ifdef IBV_QP_AV
    RDMAFLAGS_DETAIL_FIND(IBV_QP_AV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_AV);
#endif
#ifdef IBV_QP_PATH_MTU
    RDMAFLAGS_DETAIL_FIND(IBV_QP_PATH_MTU);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_PATH_MTU);
#endif
#ifdef IBV_QP_TIMEOUT
    RDMAFLAGS_DETAIL_FIND(IBV_QP_TIMEOUT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_TIMEOUT);
#endif
#ifdef IBV_QP_RETRY_CNT
    RDMAFLAGS_DETAIL_FIND(IBV_QP_RETRY_CNT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_RETRY_CNT);
#endif
#ifdef IBV_QP_RNR_RETRY
    RDMAFLAGS_DETAIL_FIND(IBV_QP_RNR_RETRY);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_RNR_RETRY);
#endif
#ifdef IBV_QP_RQ_PSN
    RDMAFLAGS_DETAIL_FIND(IBV_QP_RQ_PSN);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_RQ_PSN);
#endif
#ifdef IBV_QP_MAX_QP_RD_ATOMIC
    RDMAFLAGS_DETAIL_FIND(IBV_QP_MAX_QP_RD_ATOMIC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_MAX_QP_RD_ATOMIC);
#endif
#ifdef IBV_QP_ALT_PATH
    RDMAFLAGS_DETAIL_FIND(IBV_QP_ALT_PATH);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ALT_PATH);
#endif
#ifdef IBV_QP_MIN_RNR_TIMER
    RDMAFLAGS_DETAIL_FIND(IBV_QP_MIN_RNR_TIMER);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_MIN_RNR_TIMER);
#endif
#ifdef IBV_QP_SQ_PSN
    RDMAFLAGS_DETAIL_FIND(IBV_QP_SQ_PSN);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_SQ_PSN);
#endif
#ifdef IBV_QP_MAX_DEST_RD_ATOMIC
    RDMAFLAGS_DETAIL_FIND(IBV_QP_MAX_DEST_RD_ATOMIC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_MAX_DEST_RD_ATOMIC);
#endif
#ifdef IBV_QP_PATH_MIG_STATE
    RDMAFLAGS_DETAIL_FIND(IBV_QP_PATH_MIG_STATE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_PATH_MIG_STATE);
#endif
#ifdef IBV_QP_CAP
    RDMAFLAGS_DETAIL_FIND(IBV_QP_CAP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CAP);
#endif
#ifdef IBV_QP_DEST_QPN
    RDMAFLAGS_DETAIL_FIND(IBV_QP_DEST_QPN);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_DEST_QPN);
#endif
#ifdef IBV_QP_RATE_LIMIT
    RDMAFLAGS_DETAIL_FIND(IBV_QP_RATE_LIMIT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_RATE_LIMIT);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_QP_STATE, mask, ibv::QpAttrBit::State);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_CUR_STATE, mask, ibv::QpAttrBit::CurState);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EN_SQD_ASYNC_NOTIFY, mask, ibv::QpAttrBit::EnSqdAsyncNotify);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_ACCESS_FLAGS, mask, ibv::QpAttrBit::AccessFlags);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_PKEY_INDEX, mask, ibv::QpAttrBit::PkeyIndex);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_PORT, mask, ibv::QpAttrBit::Port);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_QKEY, mask, ibv::QpAttrBit::Qkey);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_AV, mask, ibv::QpAttrBit::Av);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_PATH_MTU, mask, ibv::QpAttrBit::PathMtu);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_TIMEOUT, mask, ibv::QpAttrBit::Timeout);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_RETRY_CNT, mask, ibv::QpAttrBit::RetryCnt);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_RNR_RETRY, mask, ibv::QpAttrBit::RnrRetry);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_RQ_PSN, mask, ibv::QpAttrBit::RqPsn);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_MAX_QP_RD_ATOMIC, mask, ibv::QpAttrBit::MaxQpRdAtomic);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_ALT_PATH, mask, ibv::QpAttrBit::AltPath);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_MIN_RNR_TIMER, mask, ibv::QpAttrBit::MinRnrTimer);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_SQ_PSN, mask, ibv::QpAttrBit::SqPsn);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_MAX_DEST_RD_ATOMIC, mask, ibv::QpAttrBit::MaxDestRdAtomic);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_PATH_MIG_STATE, mask, ibv::QpAttrBit::PathMigState);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_CAP, mask, ibv::QpAttrBit::Cap);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_DEST_QPN, mask, ibv::QpAttrBit::DestQpn);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_RATE_LIMIT, mask, ibv::QpAttrBit::RateLimit);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QP_STATE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_CUR_STATE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EN_SQD_ASYNC_NOTIFY, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_ACCESS_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_PKEY_INDEX, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_PORT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_QKEY, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_AV, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_PATH_MTU, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_TIMEOUT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_RETRY_CNT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_RNR_RETRY, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_RQ_PSN, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_MAX_QP_RD_ATOMIC, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_ALT_PATH, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_MIN_RNR_TIMER, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_SQ_PSN, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_MAX_DEST_RD_ATOMIC, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_PATH_MIG_STATE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_CAP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_DEST_QPN, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_RATE_LIMIT, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases =
        "28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 "
        "28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::QpCreateFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_create_flags))>,
                             decltype(type_of<IBV_QP_CREATE_BLOCK_SELF_MCAST_LB>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_QP_CREATE_BLOCK_SELF_MCAST_LB);
#ifdef IBV_QP_CREATE_SCATTER_FCS
    RDMAFLAGS_DETAIL_FIND(IBV_QP_CREATE_SCATTER_FCS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CREATE_SCATTER_FCS);
#endif
#ifdef IBV_QP_CREATE_CVLAN_STRIPPING
    RDMAFLAGS_DETAIL_FIND(IBV_QP_CREATE_CVLAN_STRIPPING);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CREATE_CVLAN_STRIPPING);
#endif
#ifdef IBV_QP_CREATE_SOURCE_QPN
    RDMAFLAGS_DETAIL_FIND(IBV_QP_CREATE_SOURCE_QPN);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CREATE_SOURCE_QPN);
#endif
#ifdef IBV_QP_CREATE_PCI_WRITE_END_PADDING
    RDMAFLAGS_DETAIL_FIND(IBV_QP_CREATE_PCI_WRITE_END_PADDING);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CREATE_PCI_WRITE_END_PADDING);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_QP_CREATE_BLOCK_SELF_MCAST_LB, mask,
                          ibv::QpCreateFlag::BlockSelfMcastLb);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_CREATE_SCATTER_FCS, mask, ibv::QpCreateFlag::ScatterFcs);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_CREATE_CVLAN_STRIPPING, mask, ibv::QpCreateFlag::CvlanStripping);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_CREATE_SOURCE_QPN, mask, ibv::QpCreateFlag::SourceQpn);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_CREATE_PCI_WRITE_END_PADDING, mask,
                          ibv::QpCreateFlag::PciWriteEndPadding);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QP_CREATE_BLOCK_SELF_MCAST_LB, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_CREATE_SCATTER_FCS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_CREATE_CVLAN_STRIPPING, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_CREATE_SOURCE_QPN, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_CREATE_PCI_WRITE_END_PADDING, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::QpCreateSendOpsFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_create_send_ops_flags))>,
                             decltype(type_of<IBV_QP_EX_WITH_RDMA_WRITE>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_RDMA_WRITE);
#ifdef IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM);
#endif
#ifdef IBV_QP_EX_WITH_SEND
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_SEND);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_SEND);
#endif
#ifdef IBV_QP_EX_WITH_SEND_WITH_IMM
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_SEND_WITH_IMM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_SEND_WITH_IMM);
#endif
#ifdef IBV_QP_EX_WITH_RDMA_READ
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_RDMA_READ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_RDMA_READ);
#endif
#ifdef IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP);
#endif
#ifdef IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD);
#endif
#ifdef IBV_QP_EX_WITH_LOCAL_INV
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_LOCAL_INV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_LOCAL_INV);
#endif
#ifdef IBV_QP_EX_WITH_BIND_MW
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_BIND_MW);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_BIND_MW);
#endif
#ifdef IBV_QP_EX_WITH_SEND_WITH_INV
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_SEND_WITH_INV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_SEND_WITH_INV);
#endif
#ifdef IBV_QP_EX_WITH_TSO
    RDMAFLAGS_DETAIL_FIND(IBV_QP_EX_WITH_TSO);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_TSO);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_FLUSH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_ATOMIC_WRITE);

    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_RDMA_WRITE, mask, ibv::QpCreateSendOpsFlag::RdmaWrite);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM, mask,
                          ibv::QpCreateSendOpsFlag::RdmaWriteWithImm);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_SEND, mask, ibv::QpCreateSendOpsFlag::Send);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_SEND_WITH_IMM, mask,
                          ibv::QpCreateSendOpsFlag::SendWithImm);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_RDMA_READ, mask, ibv::QpCreateSendOpsFlag::RdmaRead);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP, mask,
                          ibv::QpCreateSendOpsFlag::AtomicCmpAndSwp);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD, mask,
                          ibv::QpCreateSendOpsFlag::AtomicFetchAndAdd);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_LOCAL_INV, mask, ibv::QpCreateSendOpsFlag::LocalInv);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_BIND_MW, mask, ibv::QpCreateSendOpsFlag::BindMw);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_SEND_WITH_INV, mask,
                          ibv::QpCreateSendOpsFlag::SendWithInv);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_TSO, mask, ibv::QpCreateSendOpsFlag::Tso);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_FLUSH, mask, ibv::QpCreateSendOpsFlag::Flush);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_EX_WITH_ATOMIC_WRITE, mask, ibv::QpCreateSendOpsFlag::AtomicWrite);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_RDMA_WRITE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_SEND, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_SEND_WITH_IMM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_RDMA_READ, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_LOCAL_INV, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_BIND_MW, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_SEND_WITH_INV, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_TSO, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_FLUSH, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_EX_WITH_ATOMIC_WRITE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases =
        "28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 53.0 44.0";
};

template <>
struct Installed<ibv::QpInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_init_attr_mask))>,
                             decltype(type_of<IBV_QP_INIT_ATTR_PD>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_QP_INIT_ATTR_PD);
#ifdef IBV_QP_INIT_ATTR_XRCD
    RDMAFLAGS_DETAIL_FIND(IBV_QP_INIT_ATTR_XRCD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_XRCD);
#endif
#ifdef IBV_QP_INIT_ATTR_CREATE_FLAGS
    RDMAFLAGS_DETAIL_FIND(IBV_QP_INIT_ATTR_CREATE_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_CREATE_FLAGS);
#endif
#ifdef IBV_QP_INIT_ATTR_MAX_TSO_HEADER
    RDMAFLAGS_DETAIL_FIND(IBV_QP_INIT_ATTR_MAX_TSO_HEADER);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_MAX_TSO_HEADER);
#endif
#ifdef IBV_QP_INIT_ATTR_IND_TABLE
    RDMAFLAGS_DETAIL_FIND(IBV_QP_INIT_ATTR_IND_TABLE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_IND_TABLE);
#endif
#ifdef IBV_QP_INIT_ATTR_RX_HASH
    RDMAFLAGS_DETAIL_FIND(IBV_QP_INIT_ATTR_RX_HASH);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_RX_HASH);
#endif
#ifdef IBV_QP_INIT_ATTR_SEND_OPS_FLAGS
    RDMAFLAGS_DETAIL_FIND(IBV_QP_INIT_ATTR_SEND_OPS_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_SEND_OPS_FLAGS);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_QP_INIT_ATTR_PD, mask, ibv::QpInitAttrBit::Pd);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_INIT_ATTR_XRCD, mask, ibv::QpInitAttrBit::Xrcd);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_INIT_ATTR_CREATE_FLAGS, mask, ibv::QpInitAttrBit::CreateFlags);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_INIT_ATTR_MAX_TSO_HEADER, mask, ibv::QpInitAttrBit::MaxTsoHeader);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_INIT_ATTR_IND_TABLE, mask, ibv::QpInitAttrBit::IndTable);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_INIT_ATTR_RX_HASH, mask, ibv::QpInitAttrBit::RxHash);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_INIT_ATTR_SEND_OPS_FLAGS, mask, ibv::QpInitAttrBit::SendOpsFlags);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QP_INIT_ATTR_PD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_INIT_ATTR_XRCD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_INIT_ATTR_CREATE_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_INIT_ATTR_MAX_TSO_HEADER, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_INIT_ATTR_IND_TABLE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_INIT_ATTR_RX_HASH, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_INIT_ATTR_SEND_OPS_FLAGS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::QpOpenAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_open_attr_mask))>,
                             decltype(type_of<IBV_QP_OPEN_ATTR_NUM>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_QP_OPEN_ATTR_NUM);
#ifdef IBV_QP_OPEN_ATTR_XRCD
    RDMAFLAGS_DETAIL_FIND(IBV_QP_OPEN_ATTR_XRCD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_OPEN_ATTR_XRCD);
#endif
#ifdef IBV_QP_OPEN_ATTR_CONTEXT
    RDMAFLAGS_DETAIL_FIND(IBV_QP_OPEN_ATTR_CONTEXT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_OPEN_ATTR_CONTEXT);
#endif
#ifdef IBV_QP_OPEN_ATTR_TYPE
    RDMAFLAGS_DETAIL_FIND(IBV_QP_OPEN_ATTR_TYPE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_OPEN_ATTR_TYPE);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_QP_OPEN_ATTR_NUM, mask, ibv::QpOpenAttrBit::Num);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_OPEN_ATTR_XRCD, mask, ibv::QpOpenAttrBit::Xrcd);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_OPEN_ATTR_CONTEXT, mask, ibv::QpOpenAttrBit::Context);
    RDMAFLAGS_DETAIL_SAME(IBV_QP_OPEN_ATTR_TYPE, mask, ibv::QpOpenAttrBit::Type);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QP_OPEN_ATTR_NUM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_OPEN_ATTR_XRCD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_OPEN_ATTR_CONTEXT, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QP_OPEN_ATTR_TYPE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::QpType> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_type))>, decltype(type_of<IBV_QPT_RC>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_QPT_RC);
#ifdef IBV_QPT_UC
    RDMAFLAGS_DETAIL_FIND(IBV_QPT_UC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_UC);
#endif
#ifdef IBV_QPT_UD
    RDMAFLAGS_DETAIL_FIND(IBV_QPT_UD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_UD);
#endif
#ifdef IBV_QPT_RAW_PACKET
    RDMAFLAGS_DETAIL_FIND(IBV_QPT_RAW_PACKET);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_RAW_PACKET);
#endif
#ifdef IBV_QPT_XRC_SEND
    RDMAFLAGS_DETAIL_FIND(IBV_QPT_XRC_SEND);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_XRC_SEND);
#endif
#ifdef IBV_QPT_XRC_RECV
    RDMAFLAGS_DETAIL_FIND(IBV_QPT_XRC_RECV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_XRC_RECV);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_QPT_RC, bit, ibv::QpType::Rc);
    RDMAFLAGS_DETAIL_SAME(IBV_QPT_UC, bit, ibv::QpType::Uc);
    RDMAFLAGS_DETAIL_SAME(IBV_QPT_UD, bit, ibv::QpType::Ud);
    RDMAFLAGS_DETAIL_SAME(IBV_QPT_RAW_PACKET, bit, ibv::QpType::RawPacket);
    RDMAFLAGS_DETAIL_SAME(IBV_QPT_XRC_SEND, bit, ibv::QpType::XrcSend);
    RDMAFLAGS_DETAIL_SAME(IBV_QPT_XRC_RECV, bit, ibv::QpType::XrcRecv);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QPT_RC, bit) |
        RDMAFLAGS_DETAIL_BITS(IBV_QPT_UC, bit) |
        RDMAFLAGS_DETAIL_BITS(IBV_QPT_UD, bit) |
        RDMAFLAGS_DETAIL_BITS(IBV_QPT_RAW_PACKET, bit) |
        RDMAFLAGS_DETAIL_BITS(IBV_QPT_XRC_SEND, bit) |
        RDMAFLAGS_DETAIL_BITS(IBV_QPT_XRC_RECV, bit);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::QueryPortFlag> {
    RDMAFLAGS_DETAIL_FIND(IBV_QPF_GRH_REQUIRED);

    RDMAFLAGS_DETAIL_SAME(IBV_QPF_GRH_REQUIRED, mask, ibv::QueryPortFlag::GrhRequired);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QPF_GRH_REQUIRED, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<ibv::QueryQpDataInOrderCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_query_qp_data_in_order_caps))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES);

    RDMAFLAGS_DETAIL_SAME(IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG, mask,
                          ibv::QueryQpDataInOrderCap::WholeMsg);
    RDMAFLAGS_DETAIL_SAME(IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES, mask,
                          ibv::QueryQpDataInOrderCap::Aligned128Bytes);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "53.0 53.0";
};

template <>
struct Installed<ibv::QueryQpDataInOrderFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_query_qp_data_in_order_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY);

    RDMAFLAGS_DETAIL_SAME(IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS, mask,
                          ibv::QueryQpDataInOrderFlag::ReturnCaps);
    RDMAFLAGS_DETAIL_SAME(IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY, mask,
                          ibv::QueryQpDataInOrderFlag::DeviceOnly);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "53.0 60.0";
};

template <>
struct Installed<ibv::RawPacketCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_raw_packet_caps))>,
                             decltype(type_of<IBV_RAW_PACKET_CAP_CVLAN_STRIPPING>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_RAW_PACKET_CAP_CVLAN_STRIPPING);
#ifdef IBV_RAW_PACKET_CAP_SCATTER_FCS
    RDMAFLAGS_DETAIL_FIND(IBV_RAW_PACKET_CAP_SCATTER_FCS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RAW_PACKET_CAP_SCATTER_FCS);
#endif
#ifdef IBV_RAW_PACKET_CAP_IP_CSUM
    RDMAFLAGS_DETAIL_FIND(IBV_RAW_PACKET_CAP_IP_CSUM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RAW_PACKET_CAP_IP_CSUM);
#endif
#ifdef IBV_RAW_PACKET_CAP_DELAY_DROP
    RDMAFLAGS_DETAIL_FIND(IBV_RAW_PACKET_CAP_DELAY_DROP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RAW_PACKET_CAP_DELAY_DROP);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_RAW_PACKET_CAP_CVLAN_STRIPPING, mask,
                          ibv::RawPacketCap::CvlanStripping);
    RDMAFLAGS_DETAIL_SAME(IBV_RAW_PACKET_CAP_SCATTER_FCS, mask, ibv::RawPacketCap::ScatterFcs);
    RDMAFLAGS_DETAIL_SAME(IBV_RAW_PACKET_CAP_IP_CSUM, mask, ibv::RawPacketCap::IpCsum);
    RDMAFLAGS_DETAIL_SAME(IBV_RAW_PACKET_CAP_DELAY_DROP, mask, ibv::RawPacketCap::DelayDrop);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_RAW_PACKET_CAP_CVLAN_STRIPPING, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RAW_PACKET_CAP_SCATTER_FCS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RAW_PACKET_CAP_IP_CSUM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RAW_PACKET_CAP_DELAY_DROP, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::ReadCountersFlag> {
    RDMAFLAGS_DETAIL_FIND(IBV_READ_COUNTERS_ATTR_PREFER_CACHED);

    RDMAFLAGS_DETAIL_SAME(IBV_READ_COUNTERS_ATTR_PREFER_CACHED, mask,
                          ibv::ReadCountersFlag::AttrPreferCached);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_READ_COUNTERS_ATTR_PREFER_CACHED, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<ibv::ReregMrFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_rereg_mr_flags))>,
                             decltype(type_of<IBV_REREG_MR_CHANGE_TRANSLATION>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_REREG_MR_CHANGE_TRANSLATION);
#ifdef IBV_REREG_MR_CHANGE_PD
    RDMAFLAGS_DETAIL_FIND(IBV_REREG_MR_CHANGE_PD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REREG_MR_CHANGE_PD);
#endif
#ifdef IBV_REREG_MR_CHANGE_ACCESS
    RDMAFLAGS_DETAIL_FIND(IBV_REREG_MR_CHANGE_ACCESS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REREG_MR_CHANGE_ACCESS);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REREG_MR_KEEP_VALID);

    RDMAFLAGS_DETAIL_SAME(IBV_REREG_MR_CHANGE_TRANSLATION, mask,
                          ibv::ReregMrFlag::ChangeTranslation);
    RDMAFLAGS_DETAIL_SAME(IBV_REREG_MR_CHANGE_PD, mask, ibv::ReregMrFlag::ChangePd);
    RDMAFLAGS_DETAIL_SAME(IBV_REREG_MR_CHANGE_ACCESS, mask, ibv::ReregMrFlag::ChangeAccess);
    RDMAFLAGS_DETAIL_SAME(IBV_REREG_MR_KEEP_VALID, mask, ibv::ReregMrFlag::KeepValid);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_REREG_MR_CHANGE_TRANSLATION, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_REREG_MR_CHANGE_PD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_REREG_MR_CHANGE_ACCESS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_REREG_MR_KEEP_VALID, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::RxHashField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_rx_hash_fields))>,
                             decltype(type_of<IBV_RX_HASH_SRC_IPV4>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_SRC_IPV4);
#ifdef IBV_RX_HASH_DST_IPV4
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_DST_IPV4);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_DST_IPV4);
#endif
#ifdef IBV_RX_HASH_SRC_IPV6
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_SRC_IPV6);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_SRC_IPV6);
#endif
#ifdef IBV_RX_HASH_DST_IPV6
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_DST_IPV6);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_DST_IPV6);
#endif
#ifdef IBV_RX_HASH_SRC_PORT_TCP
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_SRC_PORT_TCP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_SRC_PORT_TCP);
#endif
#ifdef IBV_RX_HASH_DST_PORT_TCP
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_DST_PORT_TCP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_DST_PORT_TCP);
#endif
#ifdef IBV_RX_HASH_SRC_PORT_UDP
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_SRC_PORT_UDP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_SRC_PORT_UDP);
#endif
#ifdef IBV_RX_HASH_DST_PORT_UDP
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_DST_PORT_UDP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_DST_PORT_UDP);
#endif
#ifdef IBV_RX_HASH_IPSEC_SPI
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_IPSEC_SPI);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_IPSEC_SPI);
#endif
#ifdef IBV_RX_HASH_INNER
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_INNER);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_INNER);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_SRC_IPV4, mask, ibv::RxHashField::SrcIpv4);
    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_DST_IPV4, mask, ibv::RxHashField::DstIpv4);
    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_SRC_IPV6, mask, ibv::RxHashField::SrcIpv6);
    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_DST_IPV6, mask, ibv::RxHashField::DstIpv6);
    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_SRC_PORT_TCP, mask, ibv::RxHashField::SrcPortTcp);
    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_DST_PORT_TCP, mask, ibv::RxHashField::DstPortTcp);
    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_SRC_PORT_UDP, mask, ibv::RxHashField::SrcPortUdp);
    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_DST_PORT_UDP, mask, ibv::RxHashField::DstPortUdp);
    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_IPSEC_SPI, mask, ibv::RxHashField::IpsecSpi);
    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_INNER, mask, ibv::RxHashField::Inner);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_SRC_IPV4, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_DST_IPV4, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_SRC_IPV6, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_DST_IPV6, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_SRC_PORT_TCP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_DST_PORT_TCP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_SRC_PORT_UDP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_DST_PORT_UDP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_IPSEC_SPI, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_INNER, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases =
        "28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::RxHashFunctionFlag> {
    RDMAFLAGS_DETAIL_FIND(IBV_RX_HASH_FUNC_TOEPLITZ);

    RDMAFLAGS_DETAIL_SAME(IBV_RX_HASH_FUNC_TOEPLITZ, mask, ibv::RxHashFunctionFlag::FuncToeplitz);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_RX_HASH_FUNC_TOEPLITZ, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<ibv::SendFlag> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(ibv_send_flags))>, decltype(type_of<IBV_SEND_FENCE>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_SEND_FENCE);
#ifdef IBV_SEND_SIGNALED
    RDMAFLAGS_DETAIL_FIND(IBV_SEND_SIGNALED);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SEND_SIGNALED);
#endif
#ifdef IBV_SEND_SOLICITED
    RDMAFLAGS_DETAIL_FIND(IBV_SEND_SOLICITED);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SEND_SOLICITED);
#endif
#ifdef IBV_SEND_INLINE
    RDMAFLAGS_DETAIL_FIND(IBV_SEND_INLINE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SEND_INLINE);
#endif
#ifdef IBV_SEND_IP_CSUM
    RDMAFLAGS_DETAIL_FIND(IBV_SEND_IP_CSUM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SEND_IP_CSUM);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_SEND_FENCE, mask, ibv::SendFlag::Fence);
    RDMAFLAGS_DETAIL_SAME(IBV_SEND_SIGNALED, mask, ibv::SendFlag::Signaled);
    RDMAFLAGS_DETAIL_SAME(IBV_SEND_SOLICITED, mask, ibv::SendFlag::Solicited);
    RDMAFLAGS_DETAIL_SAME(IBV_SEND_INLINE, mask, ibv::SendFlag::Inline);
    RDMAFLAGS_DETAIL_SAME(IBV_SEND_IP_CSUM, mask, ibv::SendFlag::IpCsum);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_SEND_FENCE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_SEND_SIGNALED, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_SEND_SOLICITED, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_SEND_INLINE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_SEND_IP_CSUM, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::SrqAttrBit> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(ibv_srq_attr_mask))>, decltype(type_of<IBV_SRQ_MAX_WR>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_SRQ_MAX_WR);
#ifdef IBV_SRQ_LIMIT
    RDMAFLAGS_DETAIL_FIND(IBV_SRQ_LIMIT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_LIMIT);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_SRQ_MAX_WR, mask, ibv::SrqAttrBit::MaxWr);
    RDMAFLAGS_DETAIL_SAME(IBV_SRQ_LIMIT, mask, ibv::SrqAttrBit::Limit);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_SRQ_MAX_WR, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_SRQ_LIMIT, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9";
};

template <>
struct Installed<ibv::SrqInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_srq_init_attr_mask))>,
                             decltype(type_of<IBV_SRQ_INIT_ATTR_TYPE>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_SRQ_INIT_ATTR_TYPE);
#ifdef IBV_SRQ_INIT_ATTR_PD
    RDMAFLAGS_DETAIL_FIND(IBV_SRQ_INIT_ATTR_PD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_INIT_ATTR_PD);
#endif
#ifdef IBV_SRQ_INIT_ATTR_XRCD
    RDMAFLAGS_DETAIL_FIND(IBV_SRQ_INIT_ATTR_XRCD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_INIT_ATTR_XRCD);
#endif
#ifdef IBV_SRQ_INIT_ATTR_CQ
    RDMAFLAGS_DETAIL_FIND(IBV_SRQ_INIT_ATTR_CQ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_INIT_ATTR_CQ);
#endif
#ifdef IBV_SRQ_INIT_ATTR_TM
    RDMAFLAGS_DETAIL_FIND(IBV_SRQ_INIT_ATTR_TM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_INIT_ATTR_TM);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_SRQ_INIT_ATTR_TYPE, mask, ibv::SrqInitAttrBit::Type);
    RDMAFLAGS_DETAIL_SAME(IBV_SRQ_INIT_ATTR_PD, mask, ibv::SrqInitAttrBit::Pd);
    RDMAFLAGS_DETAIL_SAME(IBV_SRQ_INIT_ATTR_XRCD, mask, ibv::SrqInitAttrBit::Xrcd);
    RDMAFLAGS_DETAIL_SAME(IBV_SRQ_INIT_ATTR_CQ, mask, ibv::SrqInitAttrBit::Cq);
    RDMAFLAGS_DETAIL_SAME(IBV_SRQ_INIT_ATTR_TM, mask, ibv::SrqInitAttrBit::Tm);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_SRQ_INIT_ATTR_TYPE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_SRQ_INIT_ATTR_PD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_SRQ_INIT_ATTR_XRCD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_SRQ_INIT_ATTR_CQ, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_SRQ_INIT_ATTR_TM, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::TmCapFlag> {
    RDMAFLAGS_DETAIL_FIND(IBV_TM_CAP_RC);

    RDMAFLAGS_DETAIL_SAME(IBV_TM_CAP_RC, mask, ibv::TmCapFlag::Rc);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_TM_CAP_RC, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<ibv::ValuesBit> {
    RDMAFLAGS_DETAIL_FIND(IBV_VALUES_MASK_RAW_CLOCK);

    RDMAFLAGS_DETAIL_SAME(IBV_VALUES_MASK_RAW_CLOCK, mask, ibv::ValuesBit::RawClock);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_VALUES_MASK_RAW_CLOCK, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<ibv::WcFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_wc_flags))>, decltype(type_of<IBV_WC_GRH>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_WC_GRH);
#ifdef IBV_WC_WITH_IMM
    RDMAFLAGS_DETAIL_FIND(IBV_WC_WITH_IMM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_WITH_IMM);
#endif
#ifdef IBV_WC_IP_CSUM_OK
    RDMAFLAGS_DETAIL_FIND(IBV_WC_IP_CSUM_OK);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_IP_CSUM_OK);
#endif
#ifdef IBV_WC_WITH_INV
    RDMAFLAGS_DETAIL_FIND(IBV_WC_WITH_INV);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_WITH_INV);
#endif
#ifdef IBV_WC_TM_SYNC_REQ
    RDMAFLAGS_DETAIL_FIND(IBV_WC_TM_SYNC_REQ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_TM_SYNC_REQ);
#endif
#ifdef IBV_WC_TM_MATCH
    RDMAFLAGS_DETAIL_FIND(IBV_WC_TM_MATCH);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_TM_MATCH);
#endif
#ifdef IBV_WC_TM_DATA_VALID
    RDMAFLAGS_DETAIL_FIND(IBV_WC_TM_DATA_VALID);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_TM_DATA_VALID);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_WC_GRH, mask, ibv::WcFlag::Grh);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_WITH_IMM, mask, ibv::WcFlag::WithImm);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_IP_CSUM_OK, mask, ibv::WcFlag::IpCsumOk);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_WITH_INV, mask, ibv::WcFlag::WithInv);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_TM_SYNC_REQ, mask, ibv::WcFlag::TmSyncReq);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_TM_MATCH, mask, ibv::WcFlag::TmMatch);
    RDMAFLAGS_DETAIL_SAME(IBV_WC_TM_DATA_VALID, mask, ibv::WcFlag::TmDataValid);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_WC_GRH, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_WITH_IMM, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_IP_CSUM_OK, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_WITH_INV, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_TM_SYNC_REQ, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_TM_MATCH, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WC_TM_DATA_VALID, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::WqAttrBit> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(ibv_wq_attr_mask))>, decltype(type_of<IBV_WQ_ATTR_STATE>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_WQ_ATTR_STATE);
#ifdef IBV_WQ_ATTR_CURR_STATE
    RDMAFLAGS_DETAIL_FIND(IBV_WQ_ATTR_CURR_STATE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_ATTR_CURR_STATE);
#endif
#ifdef IBV_WQ_ATTR_FLAGS
    RDMAFLAGS_DETAIL_FIND(IBV_WQ_ATTR_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_ATTR_FLAGS);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_WQ_ATTR_STATE, mask, ibv::WqAttrBit::State);
    RDMAFLAGS_DETAIL_SAME(IBV_WQ_ATTR_CURR_STATE, mask, ibv::WqAttrBit::CurrState);
    RDMAFLAGS_DETAIL_SAME(IBV_WQ_ATTR_FLAGS, mask, ibv::WqAttrBit::Flags);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_WQ_ATTR_STATE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WQ_ATTR_CURR_STATE, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WQ_ATTR_FLAGS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9";
};

template <>
struct Installed<ibv::WqFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_wq_flags))>,
                             decltype(type_of<IBV_WQ_FLAGS_CVLAN_STRIPPING>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_WQ_FLAGS_CVLAN_STRIPPING);
#ifdef IBV_WQ_FLAGS_SCATTER_FCS
    RDMAFLAGS_DETAIL_FIND(IBV_WQ_FLAGS_SCATTER_FCS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_FLAGS_SCATTER_FCS);
#endif
#ifdef IBV_WQ_FLAGS_DELAY_DROP
    RDMAFLAGS_DETAIL_FIND(IBV_WQ_FLAGS_DELAY_DROP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_FLAGS_DELAY_DROP);
#endif
#ifdef IBV_WQ_FLAGS_PCI_WRITE_END_PADDING
    RDMAFLAGS_DETAIL_FIND(IBV_WQ_FLAGS_PCI_WRITE_END_PADDING);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_FLAGS_PCI_WRITE_END_PADDING);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_WQ_FLAGS_CVLAN_STRIPPING, mask, ibv::WqFlag::CvlanStripping);
    RDMAFLAGS_DETAIL_SAME(IBV_WQ_FLAGS_SCATTER_FCS, mask, ibv::WqFlag::ScatterFcs);
    RDMAFLAGS_DETAIL_SAME(IBV_WQ_FLAGS_DELAY_DROP, mask, ibv::WqFlag::DelayDrop);
    RDMAFLAGS_DETAIL_SAME(IBV_WQ_FLAGS_PCI_WRITE_END_PADDING, mask,
                          ibv::WqFlag::PciWriteEndPadding);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_WQ_FLAGS_CVLAN_STRIPPING, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WQ_FLAGS_SCATTER_FCS, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WQ_FLAGS_DELAY_DROP, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_WQ_FLAGS_PCI_WRITE_END_PADDING, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9";
};

template <>
struct Installed<ibv::WqInitAttrBit> {
    RDMAFLAGS_DETAIL_FIND(IBV_WQ_INIT_ATTR_FLAGS);

    RDMAFLAGS_DETAIL_SAME(IBV_WQ_INIT_ATTR_FLAGS, mask, ibv::WqInitAttrBit::Flags);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_WQ_INIT_ATTR_FLAGS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<ibv::XrcdInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_xrcd_init_attr_mask))>,
                             decltype(type_of<IBV_XRCD_INIT_ATTR_FD>())>;
    RDMAFLAGS_DETAIL_FIND(IBV_XRCD_INIT_ATTR_FD);
#ifdef IBV_XRCD_INIT_ATTR_OFLAGS
    RDMAFLAGS_DETAIL_FIND(IBV_XRCD_INIT_ATTR_OFLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_XRCD_INIT_ATTR_OFLAGS);
#endif

    RDMAFLAGS_DETAIL_SAME(IBV_XRCD_INIT_ATTR_FD, mask, ibv::XrcdInitAttrBit::Fd);
    RDMAFLAGS_DETAIL_SAME(IBV_XRCD_INIT_ATTR_OFLAGS, mask, ibv::XrcdInitAttrBit::Oflags);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(IBV_XRCD_INIT_ATTR_FD, mask) |
        RDMAFLAGS_DETAIL_BITS(IBV_XRCD_INIT_ATTR_OFLAGS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9";
};

inline constexpr std::uint64_t ibv_fingerprint = fingerprint_of({
    0x95c8f8ca,
    Installed<ibv::AccessFlag>::bits,
    Installed<ibv::AdviseMrFlag>::bits,
    Installed<ibv::CqAttrBit>::bits,
    Installed<ibv::CqInitAttrBit>::bits,
    Installed<ibv::CreateCqAttrFlag>::bits,
    Installed<ibv::CreateCqWcFlag>::bits,
    Installed<ibv::DeviceCapFlag>::bits,
    Installed<ibv::DmBit>::bits,
    Installed<ibv::DmahInitAttrBit>::bits,
    Installed<ibv::FlowActionEspFlag>::bits,
    Installed<ibv::FlowActionEspBit>::bits,
    Installed<ibv::FlowFlag>::bits,
    Installed<ibv::MrInitAttrBit>::bits,
    Installed<ibv::OdpGeneralCap>::bits,
    Installed<ibv::OdpTransportCapBit>::bits,
    Installed<ibv::OpsFlag>::bits,
    Installed<ibv::ParentDomainInitAttrBit>::bits,
    Installed<ibv::PciAtomicOpSize>::bits,
    Installed<ibv::PlacementType>::bits,
    Installed<ibv::PortCapFlag>::bits,
    Installed<ibv::PortCapFlag2>::bits,
    Installed<ibv::QpAttachCompCntrOp>::bits,
    Installed<ibv::QpAttrBit>::bits,
    Installed<ibv::QpCreateFlag>::bits,
    Installed<ibv::QpCreateSendOpsFlag>::bits,
    Installed<ibv::QpInitAttrBit>::bits,
    Installed<ibv::QpOpenAttrBit>::bits,
    Installed<ibv::QpType>::bits,
    Installed<ibv::QueryPortFlag>::bits,
    Installed<ibv::QueryQpDataInOrderCap>::bits,
    Installed<ibv::QueryQpDataInOrderFlag>::bits,
    Installed<ibv::RawPacketCap>::bits,
    Installed<ibv::ReadCountersFlag>::bits,
    Installed<ibv::ReregMrFlag>::bits,
    Installed<ibv::RxHashField>::bits,
    Installed<ibv::RxHashFunctionFlag>::bits,
    Installed<ibv::SendFlag>::bits,
    Installed<ibv::SrqAttrBit>::bits,
    Installed<ibv::SrqInitAttrBit>::bits,
    Installed<ibv::TmCapFlag>::bits,
    Installed<ibv::ValuesBit>::bits,
    Installed<ibv::WcFlag>::bits,
    Installed<ibv::WqAttrBit>::bits,
    Installed<ibv::WqFlag>::bits,
    Installed<ibv::WqInitAttrBit>::bits,
    Installed<ibv::XrcdInitAttrBit>::bits,
});

}  // namespace rdmaflags::detail

#include <rdmaflags/ibv/detail/verify_shield.hpp>  // Brings them back.
