// Written by rdmaflags generate, as rdmaflags/ibv/verify.hpp. Do not edit.
// Checks each flag of ibv (rdma-core 28.9 to 65.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_IBV_HEADER
#include RDMAFLAGS_IBV_HEADER
#else
#include <infiniband/verbs.h>
#endif

#include <rdmaflags/verify.hpp>
#include <rdmaflags/ibv/flags.hpp>

#include "detail/verify_shield.hpp"  // Puts macros aside.

#define RDMAFLAGS_DETAIL_IBV_TREE tree_e0aed7f0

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
#ifndef IBV_DEVICE_RAW_SCATTER_FCS
struct IBV_DEVICE_RAW_SCATTER_FCS;
#endif
#ifndef IBV_DEVICE_PCI_WRITE_END_PADDING
struct IBV_DEVICE_PCI_WRITE_END_PADDING;
#endif
#ifndef IBV_DEVICE_CC_DMA_BOUNCE
struct IBV_DEVICE_CC_DMA_BOUNCE;
#endif
#ifndef IBV_DEVICE_RESIZE_MAX_WR
struct IBV_DEVICE_RESIZE_MAX_WR;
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
#ifndef IBV_ACCESS_REMOTE_WRITE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_REMOTE_WRITE);
#endif
#ifndef IBV_ACCESS_REMOTE_READ
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_REMOTE_READ);
#endif
#ifndef IBV_ACCESS_REMOTE_ATOMIC
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_REMOTE_ATOMIC);
#endif
#ifndef IBV_ACCESS_MW_BIND
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_MW_BIND);
#endif
#ifndef IBV_ACCESS_ZERO_BASED
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_ZERO_BASED);
#endif
#ifndef IBV_ACCESS_ON_DEMAND
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_ON_DEMAND);
#endif
#ifndef IBV_ACCESS_HUGETLB
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_HUGETLB);
#endif
#ifndef IBV_ACCESS_RELAXED_ORDERING
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_RELAXED_ORDERING);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_FLUSH_GLOBAL);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ACCESS_FLUSH_PERSISTENT);

    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_LOCAL_WRITE, ibv::AccessFlag::LocalWrite);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_REMOTE_WRITE, ibv::AccessFlag::RemoteWrite);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_REMOTE_READ, ibv::AccessFlag::RemoteRead);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_REMOTE_ATOMIC, ibv::AccessFlag::RemoteAtomic);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_MW_BIND, ibv::AccessFlag::MwBind);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_ZERO_BASED, ibv::AccessFlag::ZeroBased);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_ON_DEMAND, ibv::AccessFlag::OnDemand);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_HUGETLB, ibv::AccessFlag::Hugetlb);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_FLUSH_GLOBAL, ibv::AccessFlag::FlushGlobal);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_FLUSH_PERSISTENT, ibv::AccessFlag::FlushPersistent);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ACCESS_RELAXED_ORDERING, ibv::AccessFlag::RelaxedOrdering);

    static constexpr std::uint64_t bits = 0
        | has_IBV_ACCESS_LOCAL_WRITE
        | has_IBV_ACCESS_REMOTE_WRITE
        | has_IBV_ACCESS_REMOTE_READ
        | has_IBV_ACCESS_REMOTE_ATOMIC
        | has_IBV_ACCESS_MW_BIND
        | has_IBV_ACCESS_ZERO_BASED
        | has_IBV_ACCESS_ON_DEMAND
        | has_IBV_ACCESS_HUGETLB
        | has_IBV_ACCESS_FLUSH_GLOBAL
        | has_IBV_ACCESS_FLUSH_PERSISTENT
        | has_IBV_ACCESS_RELAXED_ORDERING;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "53.0", "53.0", "28.9"};
};

template <>
struct Installed<ibv::AdviseMrFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_ADVISE_MR_FLAG_FLUSH, ibv::AdviseMrFlag::Flush);

    static constexpr std::uint64_t bits = 0
        | has_IBV_ADVISE_MR_FLAG_FLUSH;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9"};
};

template <>
struct Installed<ibv::CqAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_CQ_ATTR_MODERATE, ibv::CqAttrBit::Moderate);

    static constexpr std::uint64_t bits = 0
        | has_IBV_CQ_ATTR_MODERATE;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9"};
};

template <>
struct Installed<ibv::CqInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_cq_init_attr_mask))>,
                             decltype(type_of<IBV_CQ_INIT_ATTR_MASK_FLAGS>())>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_CQ_INIT_ATTR_MASK_PD);

    RDMAFLAGS_DETAIL_VERIFY(IBV_CQ_INIT_ATTR_MASK_FLAGS, ibv::CqInitAttrBit::Flags);
    RDMAFLAGS_DETAIL_VERIFY(IBV_CQ_INIT_ATTR_MASK_PD, ibv::CqInitAttrBit::Pd);

    static constexpr std::uint64_t bits = 0
        | has_IBV_CQ_INIT_ATTR_MASK_FLAGS
        | has_IBV_CQ_INIT_ATTR_MASK_PD;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "44.0"};
};

template <>
struct Installed<ibv::CreateCqAttrFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_create_cq_attr_flags))>,
                             decltype(type_of<IBV_CREATE_CQ_ATTR_SINGLE_THREADED>())>;
#ifndef IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_CREATE_CQ_ATTR_SINGLE_THREADED,
                            ibv::CreateCqAttrFlag::SingleThreaded);
    RDMAFLAGS_DETAIL_VERIFY(IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN,
                            ibv::CreateCqAttrFlag::IgnoreOverrun);

    static constexpr std::uint64_t bits = 0
        | has_IBV_CREATE_CQ_ATTR_SINGLE_THREADED
        | has_IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9"};
};

template <>
struct Installed<ibv::CreateCqWcFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_create_cq_wc_flags))>,
                             decltype(type_of<IBV_WC_EX_WITH_BYTE_LEN>())>;
#ifndef IBV_WC_EX_WITH_IMM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_IMM);
#endif
#ifndef IBV_WC_EX_WITH_QP_NUM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_QP_NUM);
#endif
#ifndef IBV_WC_EX_WITH_SRC_QP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_SRC_QP);
#endif
#ifndef IBV_WC_EX_WITH_SLID
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_SLID);
#endif
#ifndef IBV_WC_EX_WITH_SL
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_SL);
#endif
#ifndef IBV_WC_EX_WITH_DLID_PATH_BITS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_DLID_PATH_BITS);
#endif
#ifndef IBV_WC_EX_WITH_COMPLETION_TIMESTAMP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_COMPLETION_TIMESTAMP);
#endif
#ifndef IBV_WC_EX_WITH_CVLAN
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_CVLAN);
#endif
#ifndef IBV_WC_EX_WITH_FLOW_TAG
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_FLOW_TAG);
#endif
#ifndef IBV_WC_EX_WITH_TM_INFO
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_TM_INFO);
#endif
#ifndef IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_BYTE_LEN, ibv::CreateCqWcFlag::ByteLen);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_IMM, ibv::CreateCqWcFlag::Imm);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_QP_NUM, ibv::CreateCqWcFlag::QpNum);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_SRC_QP, ibv::CreateCqWcFlag::SrcQp);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_SLID, ibv::CreateCqWcFlag::Slid);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_SL, ibv::CreateCqWcFlag::Sl);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_DLID_PATH_BITS, ibv::CreateCqWcFlag::DlidPathBits);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_COMPLETION_TIMESTAMP,
                            ibv::CreateCqWcFlag::CompletionTimestamp);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_CVLAN, ibv::CreateCqWcFlag::Cvlan);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_FLOW_TAG, ibv::CreateCqWcFlag::FlowTag);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_TM_INFO, ibv::CreateCqWcFlag::TmInfo);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK,
                            ibv::CreateCqWcFlag::CompletionTimestampWallclock);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_STANDARD_FLAGS, ibv::CreateCqWcFlag::StandardFlags);

    static constexpr std::uint64_t bits = 0
        | has_IBV_WC_EX_WITH_BYTE_LEN
        | has_IBV_WC_EX_WITH_IMM
        | has_IBV_WC_EX_WITH_QP_NUM
        | has_IBV_WC_EX_WITH_SRC_QP
        | has_IBV_WC_EX_WITH_SLID
        | has_IBV_WC_EX_WITH_SL
        | has_IBV_WC_EX_WITH_DLID_PATH_BITS
        | has_IBV_WC_EX_WITH_COMPLETION_TIMESTAMP
        | has_IBV_WC_EX_WITH_CVLAN
        | has_IBV_WC_EX_WITH_FLOW_TAG
        | has_IBV_WC_EX_WITH_TM_INFO
        | has_IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK
        | has_IBV_WC_STANDARD_FLAGS;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9",
        "28.9", "28.9"};
};

template <>
struct Installed<ibv::DeviceCapFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_device_cap_flags))>,
                             decltype(type_of<IBV_DEVICE_RESIZE_MAX_WR>())>;
#ifndef IBV_DEVICE_BAD_PKEY_CNTR
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_BAD_PKEY_CNTR);
#endif
#ifndef IBV_DEVICE_BAD_QKEY_CNTR
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_BAD_QKEY_CNTR);
#endif
#ifndef IBV_DEVICE_RAW_MULTI
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_RAW_MULTI);
#endif
#ifndef IBV_DEVICE_AUTO_PATH_MIG
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_AUTO_PATH_MIG);
#endif
#ifndef IBV_DEVICE_CHANGE_PHY_PORT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_CHANGE_PHY_PORT);
#endif
#ifndef IBV_DEVICE_UD_AV_PORT_ENFORCE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_UD_AV_PORT_ENFORCE);
#endif
#ifndef IBV_DEVICE_CURR_QP_STATE_MOD
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_CURR_QP_STATE_MOD);
#endif
#ifndef IBV_DEVICE_SHUTDOWN_PORT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_SHUTDOWN_PORT);
#endif
#ifndef IBV_DEVICE_INIT_TYPE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_INIT_TYPE);
#endif
#ifndef IBV_DEVICE_PORT_ACTIVE_EVENT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_PORT_ACTIVE_EVENT);
#endif
#ifndef IBV_DEVICE_SYS_IMAGE_GUID
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_SYS_IMAGE_GUID);
#endif
#ifndef IBV_DEVICE_RC_RNR_NAK_GEN
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_RC_RNR_NAK_GEN);
#endif
#ifndef IBV_DEVICE_SRQ_RESIZE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_SRQ_RESIZE);
#endif
#ifndef IBV_DEVICE_N_NOTIFY_CQ
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_N_NOTIFY_CQ);
#endif
#ifndef IBV_DEVICE_MEM_WINDOW
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MEM_WINDOW);
#endif
#ifndef IBV_DEVICE_UD_IP_CSUM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_UD_IP_CSUM);
#endif
#ifndef IBV_DEVICE_XRC
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_XRC);
#endif
#ifndef IBV_DEVICE_MEM_MGT_EXTENSIONS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MEM_MGT_EXTENSIONS);
#endif
#ifndef IBV_DEVICE_MEM_WINDOW_TYPE_2A
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MEM_WINDOW_TYPE_2A);
#endif
#ifndef IBV_DEVICE_MEM_WINDOW_TYPE_2B
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MEM_WINDOW_TYPE_2B);
#endif
#ifndef IBV_DEVICE_RC_IP_CSUM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_RC_IP_CSUM);
#endif
#ifndef IBV_DEVICE_RAW_IP_CSUM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_RAW_IP_CSUM);
#endif
#ifndef IBV_DEVICE_MANAGED_FLOW_STEERING
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DEVICE_MANAGED_FLOW_STEERING);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_RESIZE_MAX_WR, ibv::DeviceCapFlag::ResizeMaxWr);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_BAD_PKEY_CNTR, ibv::DeviceCapFlag::BadPkeyCntr);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_BAD_QKEY_CNTR, ibv::DeviceCapFlag::BadQkeyCntr);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_RAW_MULTI, ibv::DeviceCapFlag::RawMulti);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_AUTO_PATH_MIG, ibv::DeviceCapFlag::AutoPathMig);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_CHANGE_PHY_PORT, ibv::DeviceCapFlag::ChangePhyPort);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_UD_AV_PORT_ENFORCE, ibv::DeviceCapFlag::UdAvPortEnforce);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_CURR_QP_STATE_MOD, ibv::DeviceCapFlag::CurrQpStateMod);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_SHUTDOWN_PORT, ibv::DeviceCapFlag::ShutdownPort);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_INIT_TYPE, ibv::DeviceCapFlag::InitType);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_PORT_ACTIVE_EVENT, ibv::DeviceCapFlag::PortActiveEvent);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_SYS_IMAGE_GUID, ibv::DeviceCapFlag::SysImageGuid);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_RC_RNR_NAK_GEN, ibv::DeviceCapFlag::RcRnrNakGen);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_SRQ_RESIZE, ibv::DeviceCapFlag::SrqResize);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_N_NOTIFY_CQ, ibv::DeviceCapFlag::NNotifyCq);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_MEM_WINDOW, ibv::DeviceCapFlag::MemWindow);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_UD_IP_CSUM, ibv::DeviceCapFlag::UdIpCsum);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_XRC, ibv::DeviceCapFlag::Xrc);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_MEM_MGT_EXTENSIONS, ibv::DeviceCapFlag::MemMgtExtensions);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_MEM_WINDOW_TYPE_2A, ibv::DeviceCapFlag::MemWindowType2a);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_MEM_WINDOW_TYPE_2B, ibv::DeviceCapFlag::MemWindowType2b);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_RC_IP_CSUM, ibv::DeviceCapFlag::RcIpCsum);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_RAW_IP_CSUM, ibv::DeviceCapFlag::RawIpCsum);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_MANAGED_FLOW_STEERING,
                            ibv::DeviceCapFlag::ManagedFlowSteering);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_RAW_SCATTER_FCS, ibv::DeviceCapFlag::RawScatterFcs);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_PCI_WRITE_END_PADDING,
                            ibv::DeviceCapFlag::PciWriteEndPadding);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DEVICE_CC_DMA_BOUNCE, ibv::DeviceCapFlag::CcDmaBounce);

    static constexpr std::uint64_t bits = 0
        | has_IBV_DEVICE_RESIZE_MAX_WR
        | has_IBV_DEVICE_BAD_PKEY_CNTR
        | has_IBV_DEVICE_BAD_QKEY_CNTR
        | has_IBV_DEVICE_RAW_MULTI
        | has_IBV_DEVICE_AUTO_PATH_MIG
        | has_IBV_DEVICE_CHANGE_PHY_PORT
        | has_IBV_DEVICE_UD_AV_PORT_ENFORCE
        | has_IBV_DEVICE_CURR_QP_STATE_MOD
        | has_IBV_DEVICE_SHUTDOWN_PORT
        | has_IBV_DEVICE_INIT_TYPE
        | has_IBV_DEVICE_PORT_ACTIVE_EVENT
        | has_IBV_DEVICE_SYS_IMAGE_GUID
        | has_IBV_DEVICE_RC_RNR_NAK_GEN
        | has_IBV_DEVICE_SRQ_RESIZE
        | has_IBV_DEVICE_N_NOTIFY_CQ
        | has_IBV_DEVICE_MEM_WINDOW
        | has_IBV_DEVICE_UD_IP_CSUM
        | has_IBV_DEVICE_XRC
        | has_IBV_DEVICE_MEM_MGT_EXTENSIONS
        | has_IBV_DEVICE_MEM_WINDOW_TYPE_2A
        | has_IBV_DEVICE_MEM_WINDOW_TYPE_2B
        | has_IBV_DEVICE_RC_IP_CSUM
        | has_IBV_DEVICE_RAW_IP_CSUM
        | has_IBV_DEVICE_MANAGED_FLOW_STEERING
        | has_IBV_DEVICE_RAW_SCATTER_FCS
        | has_IBV_DEVICE_PCI_WRITE_END_PADDING
        | has_IBV_DEVICE_CC_DMA_BOUNCE;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9",
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9",
        "28.9", "28.9", "28.9", "28.9", "64.0"};
};

template <>
struct Installed<ibv::DmBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_dm_mask))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DM_MASK_HANDLE);

    RDMAFLAGS_DETAIL_VERIFY(IBV_DM_MASK_HANDLE, ibv::DmBit::Handle);

    static constexpr std::uint64_t bits = 0
        | has_IBV_DM_MASK_HANDLE;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "44.0"};
};

template <>
struct Installed<ibv::DmahInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_dmah_init_attr_mask))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DMAH_INIT_ATTR_MASK_CPU_ID);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DMAH_INIT_ATTR_MASK_PH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE);

    RDMAFLAGS_DETAIL_VERIFY(IBV_DMAH_INIT_ATTR_MASK_CPU_ID, ibv::DmahInitAttrBit::CpuId);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DMAH_INIT_ATTR_MASK_PH, ibv::DmahInitAttrBit::Ph);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE, ibv::DmahInitAttrBit::TphMemType);

    static constexpr std::uint64_t bits = 0
        | has_IBV_DMAH_INIT_ATTR_MASK_CPU_ID
        | has_IBV_DMAH_INIT_ATTR_MASK_PH
        | has_IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "59.0", "59.0", "59.0"};
};

template <>
struct Installed<ibv::FlowActionEspFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT, ibv::FlowActionEspFlag::Decrypt);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO,
                            ibv::FlowActionEspFlag::InlineCrypto);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL, ibv::FlowActionEspFlag::Tunnel);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD,
                            ibv::FlowActionEspFlag::FullOffload);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT, ibv::FlowActionEspFlag::Transport);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT, ibv::FlowActionEspFlag::Encrypt);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW,
                            ibv::FlowActionEspFlag::EsnNewWindow);

    static constexpr std::uint64_t bits = 0
        | has_IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT
        | has_IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO
        | has_IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL
        | has_IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD
        | has_IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT
        | has_IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT
        | has_IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::FlowActionEspBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ACTION_ESP_MASK_ESN, ibv::FlowActionEspBit::Esn);

    static constexpr std::uint64_t bits = 0
        | has_IBV_FLOW_ACTION_ESP_MASK_ESN;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9"};
};

template <>
struct Installed<ibv::FlowFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_flow_flags))>,
                             decltype(type_of<IBV_FLOW_ATTR_FLAGS_DONT_TRAP>())>;
#ifndef IBV_FLOW_ATTR_FLAGS_EGRESS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_FLOW_ATTR_FLAGS_EGRESS);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK);

    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK, ibv::FlowFlag::AllowLoopBack);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ATTR_FLAGS_DONT_TRAP, ibv::FlowFlag::DontTrap);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ATTR_FLAGS_EGRESS, ibv::FlowFlag::Egress);

    static constexpr std::uint64_t bits = 0
        | has_IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK
        | has_IBV_FLOW_ATTR_FLAGS_DONT_TRAP
        | has_IBV_FLOW_ATTR_FLAGS_EGRESS;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9"};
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

    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_IOVA, ibv::MrInitAttrBit::Iova);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_ADDR, ibv::MrInitAttrBit::Addr);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_FD, ibv::MrInitAttrBit::Fd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_FD_OFFSET, ibv::MrInitAttrBit::FdOffset);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_DMAH, ibv::MrInitAttrBit::Dmah);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_BUF, ibv::MrInitAttrBit::Buf);

    static constexpr std::uint64_t bits = 0
        | has_IBV_REG_MR_MASK_IOVA
        | has_IBV_REG_MR_MASK_ADDR
        | has_IBV_REG_MR_MASK_FD
        | has_IBV_REG_MR_MASK_FD_OFFSET
        | has_IBV_REG_MR_MASK_DMAH
        | has_IBV_REG_MR_MASK_BUF;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "59.0", "59.0", "59.0", "59.0", "59.0", "64.0"};
};

template <>
struct Installed<ibv::OdpGeneralCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_odp_general_caps))>,
                             decltype(type_of<IBV_ODP_SUPPORT>())>;
#ifndef IBV_ODP_SUPPORT_IMPLICIT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_IMPLICIT);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT, ibv::OdpGeneralCap::Support);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_IMPLICIT, ibv::OdpGeneralCap::SupportImplicit);

    static constexpr std::uint64_t bits = 0
        | has_IBV_ODP_SUPPORT
        | has_IBV_ODP_SUPPORT_IMPLICIT;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9"};
};

template <>
struct Installed<ibv::OdpTransportCapBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_odp_transport_cap_bits))>,
                             decltype(type_of<IBV_ODP_SUPPORT_SEND>())>;
#ifndef IBV_ODP_SUPPORT_RECV
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_RECV);
#endif
#ifndef IBV_ODP_SUPPORT_WRITE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_WRITE);
#endif
#ifndef IBV_ODP_SUPPORT_READ
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_READ);
#endif
#ifndef IBV_ODP_SUPPORT_ATOMIC
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_ATOMIC);
#endif
#ifndef IBV_ODP_SUPPORT_SRQ_RECV
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_SRQ_RECV);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_FLUSH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_ODP_SUPPORT_ATOMIC_WRITE);

    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_SEND, ibv::OdpTransportCapBit::Send);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_RECV, ibv::OdpTransportCapBit::Recv);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_WRITE, ibv::OdpTransportCapBit::Write);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_READ, ibv::OdpTransportCapBit::Read);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_ATOMIC, ibv::OdpTransportCapBit::Atomic);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_SRQ_RECV, ibv::OdpTransportCapBit::SrqRecv);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_FLUSH, ibv::OdpTransportCapBit::Flush);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_ATOMIC_WRITE, ibv::OdpTransportCapBit::AtomicWrite);

    static constexpr std::uint64_t bits = 0
        | has_IBV_ODP_SUPPORT_SEND
        | has_IBV_ODP_SUPPORT_RECV
        | has_IBV_ODP_SUPPORT_WRITE
        | has_IBV_ODP_SUPPORT_READ
        | has_IBV_ODP_SUPPORT_ATOMIC
        | has_IBV_ODP_SUPPORT_SRQ_RECV
        | has_IBV_ODP_SUPPORT_FLUSH
        | has_IBV_ODP_SUPPORT_ATOMIC_WRITE;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "59.0", "59.0"};
};

template <>
struct Installed<ibv::OpsFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_ops_flags))>,
                             decltype(type_of<IBV_OPS_SIGNALED>())>;
#ifndef IBV_OPS_TM_SYNC
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_OPS_TM_SYNC);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_OPS_SIGNALED, ibv::OpsFlag::Signaled);
    RDMAFLAGS_DETAIL_VERIFY(IBV_OPS_TM_SYNC, ibv::OpsFlag::TmSync);

    static constexpr std::uint64_t bits = 0
        | has_IBV_OPS_SIGNALED
        | has_IBV_OPS_TM_SYNC;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9"};
};

template <>
struct Installed<ibv::ParentDomainInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_parent_domain_init_attr_mask))>,
                             decltype(type_of<IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS>())>;
#ifndef IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC);

    RDMAFLAGS_DETAIL_VERIFY(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS,
                            ibv::ParentDomainInitAttrBit::Allocators);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT,
                            ibv::ParentDomainInitAttrBit::PdContext);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC,
                            ibv::ParentDomainInitAttrBit::AllowCcUnprotectedAlloc);

    static constexpr std::uint64_t bits = 0
        | has_IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS
        | has_IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT
        | has_IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "64.0"};
};

template <>
struct Installed<ibv::PciAtomicOpSize> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_pci_atomic_op_size))>,
                             decltype(type_of<IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP>())>;
#ifndef IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP);
#endif
#ifndef IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP,
                            ibv::PciAtomicOpSize::Operation4ByteSizeSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP,
                            ibv::PciAtomicOpSize::Operation8ByteSizeSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP,
                            ibv::PciAtomicOpSize::Operation16ByteSizeSup);

    static constexpr std::uint64_t bits = 0
        | has_IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP
        | has_IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP
        | has_IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::PlacementType> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_placement_type))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_FLUSH_GLOBAL);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_FLUSH_PERSISTENT);

    RDMAFLAGS_DETAIL_VERIFY(IBV_FLUSH_GLOBAL, ibv::PlacementType::FlushGlobal);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLUSH_PERSISTENT, ibv::PlacementType::FlushPersistent);

    static constexpr std::uint64_t bits = 0
        | has_IBV_FLUSH_GLOBAL
        | has_IBV_FLUSH_PERSISTENT;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "53.0", "53.0"};
};

template <>
struct Installed<ibv::PortCapFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_port_cap_flags))>,
                             decltype(type_of<IBV_PORT_SM>())>;
#ifndef IBV_PORT_NOTICE_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_NOTICE_SUP);
#endif
#ifndef IBV_PORT_TRAP_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_TRAP_SUP);
#endif
#ifndef IBV_PORT_OPT_IPD_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_OPT_IPD_SUP);
#endif
#ifndef IBV_PORT_AUTO_MIGR_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_AUTO_MIGR_SUP);
#endif
#ifndef IBV_PORT_SL_MAP_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_SL_MAP_SUP);
#endif
#ifndef IBV_PORT_MKEY_NVRAM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_MKEY_NVRAM);
#endif
#ifndef IBV_PORT_PKEY_NVRAM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_PKEY_NVRAM);
#endif
#ifndef IBV_PORT_LED_INFO_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LED_INFO_SUP);
#endif
#ifndef IBV_PORT_SYS_IMAGE_GUID_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_SYS_IMAGE_GUID_SUP);
#endif
#ifndef IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP);
#endif
#ifndef IBV_PORT_EXTENDED_SPEEDS_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_EXTENDED_SPEEDS_SUP);
#endif
#ifndef IBV_PORT_CAP_MASK2_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_CAP_MASK2_SUP);
#endif
#ifndef IBV_PORT_CM_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_CM_SUP);
#endif
#ifndef IBV_PORT_SNMP_TUNNEL_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_SNMP_TUNNEL_SUP);
#endif
#ifndef IBV_PORT_REINIT_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_REINIT_SUP);
#endif
#ifndef IBV_PORT_DEVICE_MGMT_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_DEVICE_MGMT_SUP);
#endif
#ifndef IBV_PORT_VENDOR_CLASS_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_VENDOR_CLASS_SUP);
#endif
#ifndef IBV_PORT_DR_NOTICE_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_DR_NOTICE_SUP);
#endif
#ifndef IBV_PORT_CAP_MASK_NOTICE_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_CAP_MASK_NOTICE_SUP);
#endif
#ifndef IBV_PORT_BOOT_MGMT_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_BOOT_MGMT_SUP);
#endif
#ifndef IBV_PORT_LINK_LATENCY_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_LATENCY_SUP);
#endif
#ifndef IBV_PORT_CLIENT_REG_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_CLIENT_REG_SUP);
#endif
#ifndef IBV_PORT_IP_BASED_GIDS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_IP_BASED_GIDS);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_SM, ibv::PortCapFlag::Sm);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_NOTICE_SUP, ibv::PortCapFlag::NoticeSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_TRAP_SUP, ibv::PortCapFlag::TrapSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_OPT_IPD_SUP, ibv::PortCapFlag::OptIpdSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_AUTO_MIGR_SUP, ibv::PortCapFlag::AutoMigrSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_SL_MAP_SUP, ibv::PortCapFlag::SlMapSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_MKEY_NVRAM, ibv::PortCapFlag::MkeyNvram);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_PKEY_NVRAM, ibv::PortCapFlag::PkeyNvram);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LED_INFO_SUP, ibv::PortCapFlag::LedInfoSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_SYS_IMAGE_GUID_SUP, ibv::PortCapFlag::SysImageGuidSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP,
                            ibv::PortCapFlag::PkeySwExtPortTrapSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_EXTENDED_SPEEDS_SUP, ibv::PortCapFlag::ExtendedSpeedsSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_CAP_MASK2_SUP, ibv::PortCapFlag::CapMask2Sup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_CM_SUP, ibv::PortCapFlag::CmSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_SNMP_TUNNEL_SUP, ibv::PortCapFlag::SnmpTunnelSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_REINIT_SUP, ibv::PortCapFlag::ReinitSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_DEVICE_MGMT_SUP, ibv::PortCapFlag::DeviceMgmtSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_VENDOR_CLASS_SUP, ibv::PortCapFlag::VendorClassSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_DR_NOTICE_SUP, ibv::PortCapFlag::DrNoticeSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_CAP_MASK_NOTICE_SUP, ibv::PortCapFlag::CapMaskNoticeSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_BOOT_MGMT_SUP, ibv::PortCapFlag::BootMgmtSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LINK_LATENCY_SUP, ibv::PortCapFlag::LinkLatencySup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_CLIENT_REG_SUP, ibv::PortCapFlag::ClientRegSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_IP_BASED_GIDS, ibv::PortCapFlag::IpBasedGids);

    static constexpr std::uint64_t bits = 0
        | has_IBV_PORT_SM
        | has_IBV_PORT_NOTICE_SUP
        | has_IBV_PORT_TRAP_SUP
        | has_IBV_PORT_OPT_IPD_SUP
        | has_IBV_PORT_AUTO_MIGR_SUP
        | has_IBV_PORT_SL_MAP_SUP
        | has_IBV_PORT_MKEY_NVRAM
        | has_IBV_PORT_PKEY_NVRAM
        | has_IBV_PORT_LED_INFO_SUP
        | has_IBV_PORT_SYS_IMAGE_GUID_SUP
        | has_IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP
        | has_IBV_PORT_EXTENDED_SPEEDS_SUP
        | has_IBV_PORT_CAP_MASK2_SUP
        | has_IBV_PORT_CM_SUP
        | has_IBV_PORT_SNMP_TUNNEL_SUP
        | has_IBV_PORT_REINIT_SUP
        | has_IBV_PORT_DEVICE_MGMT_SUP
        | has_IBV_PORT_VENDOR_CLASS_SUP
        | has_IBV_PORT_DR_NOTICE_SUP
        | has_IBV_PORT_CAP_MASK_NOTICE_SUP
        | has_IBV_PORT_BOOT_MGMT_SUP
        | has_IBV_PORT_LINK_LATENCY_SUP
        | has_IBV_PORT_CLIENT_REG_SUP
        | has_IBV_PORT_IP_BASED_GIDS;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9",
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9",
        "28.9", "28.9"};
};

template <>
struct Installed<ibv::PortCapFlag2> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_port_cap_flags2))>,
                             decltype(type_of<IBV_PORT_SET_NODE_DESC_SUP>())>;
#ifndef IBV_PORT_INFO_EXT_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_INFO_EXT_SUP);
#endif
#ifndef IBV_PORT_VIRT_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_VIRT_SUP);
#endif
#ifndef IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP);
#endif
#ifndef IBV_PORT_LINK_WIDTH_2X_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_WIDTH_2X_SUP);
#endif
#ifndef IBV_PORT_LINK_SPEED_HDR_SUP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_SPEED_HDR_SUP);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_SPEED_NDR_SUP);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_PORT_LINK_SPEED_XDR_SUP);

    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_SET_NODE_DESC_SUP, ibv::PortCapFlag2::SetNodeDescSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_INFO_EXT_SUP, ibv::PortCapFlag2::InfoExtSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_VIRT_SUP, ibv::PortCapFlag2::VirtSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP,
                            ibv::PortCapFlag2::SwitchPortStateTableSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LINK_WIDTH_2X_SUP, ibv::PortCapFlag2::LinkWidth2xSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LINK_SPEED_HDR_SUP, ibv::PortCapFlag2::LinkSpeedHdrSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LINK_SPEED_NDR_SUP, ibv::PortCapFlag2::LinkSpeedNdrSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LINK_SPEED_XDR_SUP, ibv::PortCapFlag2::LinkSpeedXdrSup);

    static constexpr std::uint64_t bits = 0
        | has_IBV_PORT_SET_NODE_DESC_SUP
        | has_IBV_PORT_INFO_EXT_SUP
        | has_IBV_PORT_VIRT_SUP
        | has_IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP
        | has_IBV_PORT_LINK_WIDTH_2X_SUP
        | has_IBV_PORT_LINK_SPEED_HDR_SUP
        | has_IBV_PORT_LINK_SPEED_NDR_SUP
        | has_IBV_PORT_LINK_SPEED_XDR_SUP;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "44.0", "53.0"};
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

    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_ATTACH_COMP_CNTR_OP_SEND, ibv::QpAttachCompCntrOp::Send);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_ATTACH_COMP_CNTR_OP_RECV, ibv::QpAttachCompCntrOp::Recv);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ,
                            ibv::QpAttachCompCntrOp::RdmaRead);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ,
                            ibv::QpAttachCompCntrOp::RemoteRdmaRead);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE,
                            ibv::QpAttachCompCntrOp::RdmaWrite);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE,
                            ibv::QpAttachCompCntrOp::RemoteRdmaWrite);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QP_ATTACH_COMP_CNTR_OP_SEND
        | has_IBV_QP_ATTACH_COMP_CNTR_OP_RECV
        | has_IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ
        | has_IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ
        | has_IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE
        | has_IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "65.0", "65.0", "65.0", "65.0", "65.0", "65.0"};
};

template <>
struct Installed<ibv::QpAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_attr_mask))>,
                             decltype(type_of<IBV_QP_STATE>())>;
#ifndef IBV_QP_CUR_STATE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CUR_STATE);
#endif
#ifndef IBV_QP_EN_SQD_ASYNC_NOTIFY
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EN_SQD_ASYNC_NOTIFY);
#endif
#ifndef IBV_QP_ACCESS_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ACCESS_FLAGS);
#endif
#ifndef IBV_QP_PKEY_INDEX
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_PKEY_INDEX);
#endif
#ifndef IBV_QP_PORT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_PORT);
#endif
#ifndef IBV_QP_QKEY
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_QKEY);
#endif
#ifndef IBV_QP_AV
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_AV);
#endif
#ifndef IBV_QP_PATH_MTU
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_PATH_MTU);
#endif
#ifndef IBV_QP_TIMEOUT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_TIMEOUT);
#endif
#ifndef IBV_QP_RETRY_CNT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_RETRY_CNT);
#endif
#ifndef IBV_QP_RNR_RETRY
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_RNR_RETRY);
#endif
#ifndef IBV_QP_RQ_PSN
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_RQ_PSN);
#endif
#ifndef IBV_QP_MAX_QP_RD_ATOMIC
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_MAX_QP_RD_ATOMIC);
#endif
#ifndef IBV_QP_ALT_PATH
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_ALT_PATH);
#endif
#ifndef IBV_QP_MIN_RNR_TIMER
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_MIN_RNR_TIMER);
#endif
#ifndef IBV_QP_SQ_PSN
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_SQ_PSN);
#endif
#ifndef IBV_QP_MAX_DEST_RD_ATOMIC
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_MAX_DEST_RD_ATOMIC);
#endif
#ifndef IBV_QP_PATH_MIG_STATE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_PATH_MIG_STATE);
#endif
#ifndef IBV_QP_CAP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CAP);
#endif
#ifndef IBV_QP_DEST_QPN
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_DEST_QPN);
#endif
#ifndef IBV_QP_RATE_LIMIT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_RATE_LIMIT);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_STATE, ibv::QpAttrBit::State);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CUR_STATE, ibv::QpAttrBit::CurState);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EN_SQD_ASYNC_NOTIFY, ibv::QpAttrBit::EnSqdAsyncNotify);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_ACCESS_FLAGS, ibv::QpAttrBit::AccessFlags);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_PKEY_INDEX, ibv::QpAttrBit::PkeyIndex);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_PORT, ibv::QpAttrBit::Port);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_QKEY, ibv::QpAttrBit::Qkey);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_AV, ibv::QpAttrBit::Av);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_PATH_MTU, ibv::QpAttrBit::PathMtu);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_TIMEOUT, ibv::QpAttrBit::Timeout);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_RETRY_CNT, ibv::QpAttrBit::RetryCnt);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_RNR_RETRY, ibv::QpAttrBit::RnrRetry);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_RQ_PSN, ibv::QpAttrBit::RqPsn);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_MAX_QP_RD_ATOMIC, ibv::QpAttrBit::MaxQpRdAtomic);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_ALT_PATH, ibv::QpAttrBit::AltPath);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_MIN_RNR_TIMER, ibv::QpAttrBit::MinRnrTimer);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_SQ_PSN, ibv::QpAttrBit::SqPsn);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_MAX_DEST_RD_ATOMIC, ibv::QpAttrBit::MaxDestRdAtomic);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_PATH_MIG_STATE, ibv::QpAttrBit::PathMigState);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CAP, ibv::QpAttrBit::Cap);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_DEST_QPN, ibv::QpAttrBit::DestQpn);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_RATE_LIMIT, ibv::QpAttrBit::RateLimit);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QP_STATE
        | has_IBV_QP_CUR_STATE
        | has_IBV_QP_EN_SQD_ASYNC_NOTIFY
        | has_IBV_QP_ACCESS_FLAGS
        | has_IBV_QP_PKEY_INDEX
        | has_IBV_QP_PORT
        | has_IBV_QP_QKEY
        | has_IBV_QP_AV
        | has_IBV_QP_PATH_MTU
        | has_IBV_QP_TIMEOUT
        | has_IBV_QP_RETRY_CNT
        | has_IBV_QP_RNR_RETRY
        | has_IBV_QP_RQ_PSN
        | has_IBV_QP_MAX_QP_RD_ATOMIC
        | has_IBV_QP_ALT_PATH
        | has_IBV_QP_MIN_RNR_TIMER
        | has_IBV_QP_SQ_PSN
        | has_IBV_QP_MAX_DEST_RD_ATOMIC
        | has_IBV_QP_PATH_MIG_STATE
        | has_IBV_QP_CAP
        | has_IBV_QP_DEST_QPN
        | has_IBV_QP_RATE_LIMIT;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9",
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::QpCreateFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_create_flags))>,
                             decltype(type_of<IBV_QP_CREATE_BLOCK_SELF_MCAST_LB>())>;
#ifndef IBV_QP_CREATE_SCATTER_FCS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CREATE_SCATTER_FCS);
#endif
#ifndef IBV_QP_CREATE_CVLAN_STRIPPING
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CREATE_CVLAN_STRIPPING);
#endif
#ifndef IBV_QP_CREATE_SOURCE_QPN
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CREATE_SOURCE_QPN);
#endif
#ifndef IBV_QP_CREATE_PCI_WRITE_END_PADDING
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_CREATE_PCI_WRITE_END_PADDING);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_BLOCK_SELF_MCAST_LB, ibv::QpCreateFlag::BlockSelfMcastLb);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_SCATTER_FCS, ibv::QpCreateFlag::ScatterFcs);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_CVLAN_STRIPPING, ibv::QpCreateFlag::CvlanStripping);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_SOURCE_QPN, ibv::QpCreateFlag::SourceQpn);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_PCI_WRITE_END_PADDING,
                            ibv::QpCreateFlag::PciWriteEndPadding);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QP_CREATE_BLOCK_SELF_MCAST_LB
        | has_IBV_QP_CREATE_SCATTER_FCS
        | has_IBV_QP_CREATE_CVLAN_STRIPPING
        | has_IBV_QP_CREATE_SOURCE_QPN
        | has_IBV_QP_CREATE_PCI_WRITE_END_PADDING;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::QpCreateSendOpsFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_create_send_ops_flags))>,
                             decltype(type_of<IBV_QP_EX_WITH_RDMA_WRITE>())>;
#ifndef IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM);
#endif
#ifndef IBV_QP_EX_WITH_SEND
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_SEND);
#endif
#ifndef IBV_QP_EX_WITH_SEND_WITH_IMM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_SEND_WITH_IMM);
#endif
#ifndef IBV_QP_EX_WITH_RDMA_READ
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_RDMA_READ);
#endif
#ifndef IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP);
#endif
#ifndef IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD);
#endif
#ifndef IBV_QP_EX_WITH_LOCAL_INV
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_LOCAL_INV);
#endif
#ifndef IBV_QP_EX_WITH_BIND_MW
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_BIND_MW);
#endif
#ifndef IBV_QP_EX_WITH_SEND_WITH_INV
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_SEND_WITH_INV);
#endif
#ifndef IBV_QP_EX_WITH_TSO
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_TSO);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_ATOMIC_WRITE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_EX_WITH_FLUSH);

    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_RDMA_WRITE, ibv::QpCreateSendOpsFlag::RdmaWrite);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM,
                            ibv::QpCreateSendOpsFlag::RdmaWriteWithImm);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_SEND, ibv::QpCreateSendOpsFlag::Send);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_SEND_WITH_IMM, ibv::QpCreateSendOpsFlag::SendWithImm);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_RDMA_READ, ibv::QpCreateSendOpsFlag::RdmaRead);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP,
                            ibv::QpCreateSendOpsFlag::AtomicCmpAndSwp);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD,
                            ibv::QpCreateSendOpsFlag::AtomicFetchAndAdd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_LOCAL_INV, ibv::QpCreateSendOpsFlag::LocalInv);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_BIND_MW, ibv::QpCreateSendOpsFlag::BindMw);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_SEND_WITH_INV, ibv::QpCreateSendOpsFlag::SendWithInv);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_TSO, ibv::QpCreateSendOpsFlag::Tso);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_FLUSH, ibv::QpCreateSendOpsFlag::Flush);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_EX_WITH_ATOMIC_WRITE, ibv::QpCreateSendOpsFlag::AtomicWrite);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QP_EX_WITH_RDMA_WRITE
        | has_IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM
        | has_IBV_QP_EX_WITH_SEND
        | has_IBV_QP_EX_WITH_SEND_WITH_IMM
        | has_IBV_QP_EX_WITH_RDMA_READ
        | has_IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP
        | has_IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD
        | has_IBV_QP_EX_WITH_LOCAL_INV
        | has_IBV_QP_EX_WITH_BIND_MW
        | has_IBV_QP_EX_WITH_SEND_WITH_INV
        | has_IBV_QP_EX_WITH_TSO
        | has_IBV_QP_EX_WITH_FLUSH
        | has_IBV_QP_EX_WITH_ATOMIC_WRITE;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9",
        "53.0", "44.0"};
};

template <>
struct Installed<ibv::QpInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_init_attr_mask))>,
                             decltype(type_of<IBV_QP_INIT_ATTR_PD>())>;
#ifndef IBV_QP_INIT_ATTR_XRCD
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_XRCD);
#endif
#ifndef IBV_QP_INIT_ATTR_CREATE_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_CREATE_FLAGS);
#endif
#ifndef IBV_QP_INIT_ATTR_MAX_TSO_HEADER
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_MAX_TSO_HEADER);
#endif
#ifndef IBV_QP_INIT_ATTR_IND_TABLE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_IND_TABLE);
#endif
#ifndef IBV_QP_INIT_ATTR_RX_HASH
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_RX_HASH);
#endif
#ifndef IBV_QP_INIT_ATTR_SEND_OPS_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_INIT_ATTR_SEND_OPS_FLAGS);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_PD, ibv::QpInitAttrBit::Pd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_XRCD, ibv::QpInitAttrBit::Xrcd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_CREATE_FLAGS, ibv::QpInitAttrBit::CreateFlags);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_MAX_TSO_HEADER, ibv::QpInitAttrBit::MaxTsoHeader);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_IND_TABLE, ibv::QpInitAttrBit::IndTable);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_RX_HASH, ibv::QpInitAttrBit::RxHash);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_SEND_OPS_FLAGS, ibv::QpInitAttrBit::SendOpsFlags);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QP_INIT_ATTR_PD
        | has_IBV_QP_INIT_ATTR_XRCD
        | has_IBV_QP_INIT_ATTR_CREATE_FLAGS
        | has_IBV_QP_INIT_ATTR_MAX_TSO_HEADER
        | has_IBV_QP_INIT_ATTR_IND_TABLE
        | has_IBV_QP_INIT_ATTR_RX_HASH
        | has_IBV_QP_INIT_ATTR_SEND_OPS_FLAGS;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::QpOpenAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_open_attr_mask))>,
                             decltype(type_of<IBV_QP_OPEN_ATTR_NUM>())>;
#ifndef IBV_QP_OPEN_ATTR_XRCD
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_OPEN_ATTR_XRCD);
#endif
#ifndef IBV_QP_OPEN_ATTR_CONTEXT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_OPEN_ATTR_CONTEXT);
#endif
#ifndef IBV_QP_OPEN_ATTR_TYPE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QP_OPEN_ATTR_TYPE);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_OPEN_ATTR_NUM, ibv::QpOpenAttrBit::Num);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_OPEN_ATTR_XRCD, ibv::QpOpenAttrBit::Xrcd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_OPEN_ATTR_CONTEXT, ibv::QpOpenAttrBit::Context);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_OPEN_ATTR_TYPE, ibv::QpOpenAttrBit::Type);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QP_OPEN_ATTR_NUM
        | has_IBV_QP_OPEN_ATTR_XRCD
        | has_IBV_QP_OPEN_ATTR_CONTEXT
        | has_IBV_QP_OPEN_ATTR_TYPE;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::QpType> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_qp_type))>,
                             decltype(type_of<IBV_QPT_RC>())>;
#ifndef IBV_QPT_UC
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_UC);
#endif
#ifndef IBV_QPT_UD
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_UD);
#endif
#ifndef IBV_QPT_RAW_PACKET
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_RAW_PACKET);
#endif
#ifndef IBV_QPT_XRC_SEND
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_XRC_SEND);
#endif
#ifndef IBV_QPT_XRC_RECV
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QPT_XRC_RECV);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_RC, ibv::QpType::Rc);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_UC, ibv::QpType::Uc);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_UD, ibv::QpType::Ud);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_RAW_PACKET, ibv::QpType::RawPacket);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_XRC_SEND, ibv::QpType::XrcSend);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_XRC_RECV, ibv::QpType::XrcRecv);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QPT_RC
        | has_IBV_QPT_UC
        | has_IBV_QPT_UD
        | has_IBV_QPT_RAW_PACKET
        | has_IBV_QPT_XRC_SEND
        | has_IBV_QPT_XRC_RECV;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::QueryPortFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPF_GRH_REQUIRED, ibv::QueryPortFlag::GrhRequired);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QPF_GRH_REQUIRED;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9"};
};

template <>
struct Installed<ibv::QueryQpDataInOrderCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_query_qp_data_in_order_caps))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES);

    RDMAFLAGS_DETAIL_VERIFY(IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG,
                            ibv::QueryQpDataInOrderCap::WholeMsg);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES,
                            ibv::QueryQpDataInOrderCap::Aligned128Bytes);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG
        | has_IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "53.0", "53.0"};
};

template <>
struct Installed<ibv::QueryQpDataInOrderFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_query_qp_data_in_order_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY);

    RDMAFLAGS_DETAIL_VERIFY(IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS,
                            ibv::QueryQpDataInOrderFlag::ReturnCaps);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY,
                            ibv::QueryQpDataInOrderFlag::DeviceOnly);

    static constexpr std::uint64_t bits = 0
        | has_IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS
        | has_IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "53.0", "60.0"};
};

template <>
struct Installed<ibv::RawPacketCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_raw_packet_caps))>,
                             decltype(type_of<IBV_RAW_PACKET_CAP_CVLAN_STRIPPING>())>;
#ifndef IBV_RAW_PACKET_CAP_SCATTER_FCS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RAW_PACKET_CAP_SCATTER_FCS);
#endif
#ifndef IBV_RAW_PACKET_CAP_IP_CSUM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RAW_PACKET_CAP_IP_CSUM);
#endif
#ifndef IBV_RAW_PACKET_CAP_DELAY_DROP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RAW_PACKET_CAP_DELAY_DROP);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_RAW_PACKET_CAP_CVLAN_STRIPPING, ibv::RawPacketCap::CvlanStripping);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RAW_PACKET_CAP_SCATTER_FCS, ibv::RawPacketCap::ScatterFcs);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RAW_PACKET_CAP_IP_CSUM, ibv::RawPacketCap::IpCsum);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RAW_PACKET_CAP_DELAY_DROP, ibv::RawPacketCap::DelayDrop);

    static constexpr std::uint64_t bits = 0
        | has_IBV_RAW_PACKET_CAP_CVLAN_STRIPPING
        | has_IBV_RAW_PACKET_CAP_SCATTER_FCS
        | has_IBV_RAW_PACKET_CAP_IP_CSUM
        | has_IBV_RAW_PACKET_CAP_DELAY_DROP;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::ReadCountersFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_READ_COUNTERS_ATTR_PREFER_CACHED,
                            ibv::ReadCountersFlag::AttrPreferCached);

    static constexpr std::uint64_t bits = 0
        | has_IBV_READ_COUNTERS_ATTR_PREFER_CACHED;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9"};
};

template <>
struct Installed<ibv::ReregMrFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_rereg_mr_flags))>,
                             decltype(type_of<IBV_REREG_MR_CHANGE_TRANSLATION>())>;
#ifndef IBV_REREG_MR_CHANGE_PD
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REREG_MR_CHANGE_PD);
#endif
#ifndef IBV_REREG_MR_CHANGE_ACCESS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REREG_MR_CHANGE_ACCESS);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_REREG_MR_KEEP_VALID);

    RDMAFLAGS_DETAIL_VERIFY(IBV_REREG_MR_CHANGE_TRANSLATION, ibv::ReregMrFlag::ChangeTranslation);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REREG_MR_CHANGE_PD, ibv::ReregMrFlag::ChangePd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REREG_MR_CHANGE_ACCESS, ibv::ReregMrFlag::ChangeAccess);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REREG_MR_KEEP_VALID, ibv::ReregMrFlag::KeepValid);

    static constexpr std::uint64_t bits = 0
        | has_IBV_REREG_MR_CHANGE_TRANSLATION
        | has_IBV_REREG_MR_CHANGE_PD
        | has_IBV_REREG_MR_CHANGE_ACCESS
        | has_IBV_REREG_MR_KEEP_VALID;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::RxHashField> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_rx_hash_fields))>,
                             decltype(type_of<IBV_RX_HASH_SRC_IPV4>())>;
#ifndef IBV_RX_HASH_DST_IPV4
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_DST_IPV4);
#endif
#ifndef IBV_RX_HASH_SRC_IPV6
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_SRC_IPV6);
#endif
#ifndef IBV_RX_HASH_DST_IPV6
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_DST_IPV6);
#endif
#ifndef IBV_RX_HASH_SRC_PORT_TCP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_SRC_PORT_TCP);
#endif
#ifndef IBV_RX_HASH_DST_PORT_TCP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_DST_PORT_TCP);
#endif
#ifndef IBV_RX_HASH_SRC_PORT_UDP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_SRC_PORT_UDP);
#endif
#ifndef IBV_RX_HASH_DST_PORT_UDP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_DST_PORT_UDP);
#endif
#ifndef IBV_RX_HASH_IPSEC_SPI
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_IPSEC_SPI);
#endif
#ifndef IBV_RX_HASH_INNER
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_RX_HASH_INNER);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_SRC_IPV4, ibv::RxHashField::SrcIpv4);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_DST_IPV4, ibv::RxHashField::DstIpv4);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_SRC_IPV6, ibv::RxHashField::SrcIpv6);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_DST_IPV6, ibv::RxHashField::DstIpv6);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_SRC_PORT_TCP, ibv::RxHashField::SrcPortTcp);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_DST_PORT_TCP, ibv::RxHashField::DstPortTcp);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_SRC_PORT_UDP, ibv::RxHashField::SrcPortUdp);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_DST_PORT_UDP, ibv::RxHashField::DstPortUdp);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_IPSEC_SPI, ibv::RxHashField::IpsecSpi);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_INNER, ibv::RxHashField::Inner);

    static constexpr std::uint64_t bits = 0
        | has_IBV_RX_HASH_SRC_IPV4
        | has_IBV_RX_HASH_DST_IPV4
        | has_IBV_RX_HASH_SRC_IPV6
        | has_IBV_RX_HASH_DST_IPV6
        | has_IBV_RX_HASH_SRC_PORT_TCP
        | has_IBV_RX_HASH_DST_PORT_TCP
        | has_IBV_RX_HASH_SRC_PORT_UDP
        | has_IBV_RX_HASH_DST_PORT_UDP
        | has_IBV_RX_HASH_IPSEC_SPI
        | has_IBV_RX_HASH_INNER;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::RxHashFunctionFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_FUNC_TOEPLITZ, ibv::RxHashFunctionFlag::FuncToeplitz);

    static constexpr std::uint64_t bits = 0
        | has_IBV_RX_HASH_FUNC_TOEPLITZ;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9"};
};

template <>
struct Installed<ibv::SendFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_send_flags))>,
                             decltype(type_of<IBV_SEND_FENCE>())>;
#ifndef IBV_SEND_SIGNALED
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SEND_SIGNALED);
#endif
#ifndef IBV_SEND_SOLICITED
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SEND_SOLICITED);
#endif
#ifndef IBV_SEND_INLINE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SEND_INLINE);
#endif
#ifndef IBV_SEND_IP_CSUM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SEND_IP_CSUM);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_FENCE, ibv::SendFlag::Fence);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_SIGNALED, ibv::SendFlag::Signaled);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_SOLICITED, ibv::SendFlag::Solicited);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_INLINE, ibv::SendFlag::Inline);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_IP_CSUM, ibv::SendFlag::IpCsum);

    static constexpr std::uint64_t bits = 0
        | has_IBV_SEND_FENCE
        | has_IBV_SEND_SIGNALED
        | has_IBV_SEND_SOLICITED
        | has_IBV_SEND_INLINE
        | has_IBV_SEND_IP_CSUM;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::SrqAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_srq_attr_mask))>,
                             decltype(type_of<IBV_SRQ_MAX_WR>())>;
#ifndef IBV_SRQ_LIMIT
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_LIMIT);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_MAX_WR, ibv::SrqAttrBit::MaxWr);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_LIMIT, ibv::SrqAttrBit::Limit);

    static constexpr std::uint64_t bits = 0
        | has_IBV_SRQ_MAX_WR
        | has_IBV_SRQ_LIMIT;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9"};
};

template <>
struct Installed<ibv::SrqInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_srq_init_attr_mask))>,
                             decltype(type_of<IBV_SRQ_INIT_ATTR_TYPE>())>;
#ifndef IBV_SRQ_INIT_ATTR_PD
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_INIT_ATTR_PD);
#endif
#ifndef IBV_SRQ_INIT_ATTR_XRCD
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_INIT_ATTR_XRCD);
#endif
#ifndef IBV_SRQ_INIT_ATTR_CQ
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_INIT_ATTR_CQ);
#endif
#ifndef IBV_SRQ_INIT_ATTR_TM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_SRQ_INIT_ATTR_TM);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_TYPE, ibv::SrqInitAttrBit::Type);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_PD, ibv::SrqInitAttrBit::Pd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_XRCD, ibv::SrqInitAttrBit::Xrcd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_CQ, ibv::SrqInitAttrBit::Cq);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_TM, ibv::SrqInitAttrBit::Tm);

    static constexpr std::uint64_t bits = 0
        | has_IBV_SRQ_INIT_ATTR_TYPE
        | has_IBV_SRQ_INIT_ATTR_PD
        | has_IBV_SRQ_INIT_ATTR_XRCD
        | has_IBV_SRQ_INIT_ATTR_CQ
        | has_IBV_SRQ_INIT_ATTR_TM;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::TmCapFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_TM_CAP_RC, ibv::TmCapFlag::Rc);

    static constexpr std::uint64_t bits = 0
        | has_IBV_TM_CAP_RC;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9"};
};

template <>
struct Installed<ibv::ValuesBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_VALUES_MASK_RAW_CLOCK, ibv::ValuesBit::RawClock);

    static constexpr std::uint64_t bits = 0
        | has_IBV_VALUES_MASK_RAW_CLOCK;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9"};
};

template <>
struct Installed<ibv::WcFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_wc_flags))>,
                             decltype(type_of<IBV_WC_GRH>())>;
#ifndef IBV_WC_WITH_IMM
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_WITH_IMM);
#endif
#ifndef IBV_WC_IP_CSUM_OK
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_IP_CSUM_OK);
#endif
#ifndef IBV_WC_WITH_INV
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_WITH_INV);
#endif
#ifndef IBV_WC_TM_SYNC_REQ
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_TM_SYNC_REQ);
#endif
#ifndef IBV_WC_TM_MATCH
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_TM_MATCH);
#endif
#ifndef IBV_WC_TM_DATA_VALID
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WC_TM_DATA_VALID);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_GRH, ibv::WcFlag::Grh);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_WITH_IMM, ibv::WcFlag::WithImm);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_IP_CSUM_OK, ibv::WcFlag::IpCsumOk);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_WITH_INV, ibv::WcFlag::WithInv);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_TM_SYNC_REQ, ibv::WcFlag::TmSyncReq);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_TM_MATCH, ibv::WcFlag::TmMatch);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_TM_DATA_VALID, ibv::WcFlag::TmDataValid);

    static constexpr std::uint64_t bits = 0
        | has_IBV_WC_GRH
        | has_IBV_WC_WITH_IMM
        | has_IBV_WC_IP_CSUM_OK
        | has_IBV_WC_WITH_INV
        | has_IBV_WC_TM_SYNC_REQ
        | has_IBV_WC_TM_MATCH
        | has_IBV_WC_TM_DATA_VALID;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::WqAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_wq_attr_mask))>,
                             decltype(type_of<IBV_WQ_ATTR_STATE>())>;
#ifndef IBV_WQ_ATTR_CURR_STATE
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_ATTR_CURR_STATE);
#endif
#ifndef IBV_WQ_ATTR_FLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_ATTR_FLAGS);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_ATTR_STATE, ibv::WqAttrBit::State);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_ATTR_CURR_STATE, ibv::WqAttrBit::CurrState);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_ATTR_FLAGS, ibv::WqAttrBit::Flags);

    static constexpr std::uint64_t bits = 0
        | has_IBV_WQ_ATTR_STATE
        | has_IBV_WQ_ATTR_CURR_STATE
        | has_IBV_WQ_ATTR_FLAGS;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::WqFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_wq_flags))>,
                             decltype(type_of<IBV_WQ_FLAGS_CVLAN_STRIPPING>())>;
#ifndef IBV_WQ_FLAGS_SCATTER_FCS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_FLAGS_SCATTER_FCS);
#endif
#ifndef IBV_WQ_FLAGS_DELAY_DROP
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_FLAGS_DELAY_DROP);
#endif
#ifndef IBV_WQ_FLAGS_PCI_WRITE_END_PADDING
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_WQ_FLAGS_PCI_WRITE_END_PADDING);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_FLAGS_CVLAN_STRIPPING, ibv::WqFlag::CvlanStripping);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_FLAGS_SCATTER_FCS, ibv::WqFlag::ScatterFcs);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_FLAGS_DELAY_DROP, ibv::WqFlag::DelayDrop);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_FLAGS_PCI_WRITE_END_PADDING, ibv::WqFlag::PciWriteEndPadding);

    static constexpr std::uint64_t bits = 0
        | has_IBV_WQ_FLAGS_CVLAN_STRIPPING
        | has_IBV_WQ_FLAGS_SCATTER_FCS
        | has_IBV_WQ_FLAGS_DELAY_DROP
        | has_IBV_WQ_FLAGS_PCI_WRITE_END_PADDING;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9", "28.9", "28.9"};
};

template <>
struct Installed<ibv::WqInitAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_INIT_ATTR_FLAGS, ibv::WqInitAttrBit::Flags);

    static constexpr std::uint64_t bits = 0
        | has_IBV_WQ_INIT_ATTR_FLAGS;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9"};
};

template <>
struct Installed<ibv::XrcdInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(ibv_xrcd_init_attr_mask))>,
                             decltype(type_of<IBV_XRCD_INIT_ATTR_FD>())>;
#ifndef IBV_XRCD_INIT_ATTR_OFLAGS
    RDMAFLAGS_DETAIL_ASK(CEnum1, IBV_XRCD_INIT_ATTR_OFLAGS);
#endif

    RDMAFLAGS_DETAIL_VERIFY(IBV_XRCD_INIT_ATTR_FD, ibv::XrcdInitAttrBit::Fd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_XRCD_INIT_ATTR_OFLAGS, ibv::XrcdInitAttrBit::Oflags);

    static constexpr std::uint64_t bits = 0
        | has_IBV_XRCD_INIT_ATTR_FD
        | has_IBV_XRCD_INIT_ATTR_OFLAGS;
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases[] = {
        "28.9", "28.9"};
};

inline constexpr std::uint64_t ibv_fingerprint = fingerprint_of({
    0xe0aed7f0,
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

#include "detail/verify_shield.hpp"  // Brings them back.
