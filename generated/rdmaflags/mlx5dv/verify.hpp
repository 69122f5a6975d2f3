// Written by rdmaflags generate, as rdmaflags/mlx5dv/verify.hpp. Do not edit.
// Checks each flag of mlx5dv (rdma-core 28.9 to 65.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_MLX5DV_HEADER
#include RDMAFLAGS_MLX5DV_HEADER
#ifndef RDMAFLAGS_IBV_HEADER
#define RDMAFLAGS_IBV_HEADER RDMAFLAGS_MLX5DV_HEADER
#endif
#else
#include <infiniband/mlx5dv.h>
#endif

#include <rdmaflags/mlx5dv/flags.hpp>
#include <rdmaflags/verify.hpp>
#include <rdmaflags/ibv/verify.hpp>

#include <rdmaflags/mlx5dv/detail/verify_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_MLX5DV_TREE tree_308d4104

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef MLX5DV_CONTEXT_FLAGS_DEVX
struct MLX5DV_CONTEXT_FLAGS_DEVX;
#endif
#ifndef MLX5DV_CONTEXT_MASK_CQE_COMPRESION
struct MLX5DV_CONTEXT_MASK_CQE_COMPRESION;
#endif
#ifndef MLX5DV_CONTEXT_FLAGS_CQE_V1
struct MLX5DV_CONTEXT_FLAGS_CQE_V1;
#endif
#ifndef MLX5DV_CQ_INIT_ATTR_FLAGS_CQE_PAD
struct MLX5DV_CQ_INIT_ATTR_FLAGS_CQE_PAD;
#endif
#ifndef MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE
struct MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE;
#endif
#ifndef MLX5DV_CQE_RES_FORMAT_HASH
struct MLX5DV_CQE_RES_FORMAT_HASH;
#endif
#ifndef MLX5DV_DEVX_CREATE_EVENT_CHANNEL_FLAGS_OMIT_EV_DATA
struct MLX5DV_DEVX_CREATE_EVENT_CHANNEL_FLAGS_OMIT_EV_DATA;
#endif
#ifndef MLX5DV_DM_MASK_REMOTE_VA
struct MLX5DV_DM_MASK_REMOTE_VA;
#endif
#ifndef MLX5DV_DR_ACTION_FLAGS_ROOT_LEVEL
struct MLX5DV_DR_ACTION_FLAGS_ROOT_LEVEL;
#endif
#ifndef MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW
struct MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW;
#endif
#ifndef MLX5_ETH_WQE_L3_CSUM
struct MLX5_ETH_WQE_L3_CSUM;
#endif
#ifndef MLX5_ETH_WQE_L4_CSUM
struct MLX5_ETH_WQE_L4_CSUM;
#endif
#ifndef MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM
struct MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM;
#endif
#ifndef MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS
struct MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS;
#endif
#ifndef MLX5DV_FLOW_ACTION_FLAGS_REQUIRE_METADATA
struct MLX5DV_FLOW_ACTION_FLAGS_REQUIRE_METADATA;
#endif
#ifndef MLX5DV_FLOW_MATCHER_MASK_FT_TYPE
struct MLX5DV_FLOW_MATCHER_MASK_FT_TYPE;
#endif
#ifndef MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT
struct MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT;
#endif
#ifndef MLX5DV_OBJ_QP
struct MLX5DV_OBJ_QP;
#endif
#ifndef MLX5DV_PP_ALLOC_FLAGS_DEDICATED_INDEX
struct MLX5DV_PP_ALLOC_FLAGS_DEDICATED_INDEX;
#endif
#ifndef MLX5DV_QP_MASK_UAR_MMAP_OFFSET
struct MLX5DV_QP_MASK_UAR_MMAP_OFFSET;
#endif
#ifndef MLX5DV_QP_CREATE_TUNNEL_OFFLOADS
struct MLX5DV_QP_CREATE_TUNNEL_OFFLOADS;
#endif
#ifndef MLX5DV_QP_EX_WITH_MR_INTERLEAVED
struct MLX5DV_QP_EX_WITH_MR_INTERLEAVED;
#endif
#ifndef MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS
struct MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS;
#endif
#ifndef MLX5DV_QUERY_PORT_VPORT
struct MLX5DV_QUERY_PORT_VPORT;
#endif
#ifndef MLX5DV_QUERY_PORT_VPORT_VHCA_ID
struct MLX5DV_QUERY_PORT_VPORT_VHCA_ID;
#endif
#ifndef MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_RX
struct MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_RX;
#endif
#ifndef MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_TX
struct MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_TX;
#endif
#ifndef MLX5DV_QUERY_PORT_VPORT_REG_C0
struct MLX5DV_QUERY_PORT_VPORT_REG_C0;
#endif
#ifndef MLX5DV_QUERY_PORT_ESW_OWNER_VHCA_ID
struct MLX5DV_QUERY_PORT_ESW_OWNER_VHCA_ID;
#endif
#ifndef MLX5DV_REG_DMABUF_ACCESS_DATA_DIRECT
struct MLX5DV_REG_DMABUF_ACCESS_DATA_DIRECT;
#endif
#ifndef MLX5DV_SRQ_MASK_SRQN
struct MLX5DV_SRQ_MASK_SRQN;
#endif
#ifndef MLX5DV_SW_PARSING
struct MLX5DV_SW_PARSING;
#endif
#ifndef MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN
struct MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN;
#endif
#ifndef MLX5DV_UAR_ALLOC_TYPE_BF
struct MLX5DV_UAR_ALLOC_TYPE_BF;
#endif
#ifndef MLX5DV_UAR_ALLOC_TYPE_NC
struct MLX5DV_UAR_ALLOC_TYPE_NC;
#endif
#ifndef MLX5DV_UAR_ALLOC_TYPE_NC_DEDICATED
struct MLX5DV_UAR_ALLOC_TYPE_NC_DEDICATED;
#endif
#ifndef MLX5DV_VAR_ALLOC_FLAG_TLP
struct MLX5DV_VAR_ALLOC_FLAG_TLP;
#endif
#ifndef MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ
struct MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ;
#endif
#ifndef MLX5_WQE_CTRL_SOLICITED
struct MLX5_WQE_CTRL_SOLICITED;
#endif
#ifndef MLX5_WQE_CTRL_CQ_UPDATE
struct MLX5_WQE_CTRL_CQ_UPDATE;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<mlx5dv::BlockSizeCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_block_size_caps))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_BLOCK_SIZE_CAP_512);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_BLOCK_SIZE_CAP_520);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_BLOCK_SIZE_CAP_4048);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_BLOCK_SIZE_CAP_4096);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_BLOCK_SIZE_CAP_4160);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_BLOCK_SIZE_CAP_512, mask, mlx5dv::BlockSizeCap::Cap512);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_BLOCK_SIZE_CAP_520, mask, mlx5dv::BlockSizeCap::Cap520);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_BLOCK_SIZE_CAP_4048, mask, mlx5dv::BlockSizeCap::Cap4048);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_BLOCK_SIZE_CAP_4096, mask, mlx5dv::BlockSizeCap::Cap4096);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_BLOCK_SIZE_CAP_4160, mask, mlx5dv::BlockSizeCap::Cap4160);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_BLOCK_SIZE_CAP_512, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_BLOCK_SIZE_CAP_520, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_BLOCK_SIZE_CAP_4048, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_BLOCK_SIZE_CAP_4096, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_BLOCK_SIZE_CAP_4160, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0 44.0 44.0 44.0";
};

template <>
struct Installed<mlx5dv::ContextAttrCompBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_context_attr_comp_mask))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_ATTR_MASK_FD_ARRAY);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_ATTR_MASK_FD_ARRAY, mask,
                          mlx5dv::ContextAttrCompBit::FdArray);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_ATTR_MASK_FD_ARRAY, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "57.0";
};

template <>
struct Installed<mlx5dv::ContextAttrFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_FLAGS_DEVX);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_DEVX, mask, mlx5dv::ContextAttrFlag::Devx);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_DEVX, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<mlx5dv::ContextCompBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_context_comp_mask))>,
                             decltype(type_of<MLX5DV_CONTEXT_MASK_CQE_COMPRESION>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_MASK_CQE_COMPRESION);
#ifdef MLX5DV_CONTEXT_MASK_SWP
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_MASK_SWP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_SWP);
#endif
#ifdef MLX5DV_CONTEXT_MASK_STRIDING_RQ
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_MASK_STRIDING_RQ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_STRIDING_RQ);
#endif
#ifdef MLX5DV_CONTEXT_MASK_TUNNEL_OFFLOADS
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_MASK_TUNNEL_OFFLOADS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_TUNNEL_OFFLOADS);
#endif
#ifdef MLX5DV_CONTEXT_MASK_DYN_BFREGS
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_MASK_DYN_BFREGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_DYN_BFREGS);
#endif
#ifdef MLX5DV_CONTEXT_MASK_CLOCK_INFO_UPDATE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_MASK_CLOCK_INFO_UPDATE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_CLOCK_INFO_UPDATE);
#endif
#ifdef MLX5DV_CONTEXT_MASK_FLOW_ACTION_FLAGS
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_MASK_FLOW_ACTION_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_FLOW_ACTION_FLAGS);
#endif
#ifdef MLX5DV_CONTEXT_MASK_DC_ODP_CAPS
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_MASK_DC_ODP_CAPS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_DC_ODP_CAPS);
#endif
#ifdef MLX5DV_CONTEXT_MASK_HCA_CORE_CLOCK
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_MASK_HCA_CORE_CLOCK);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_HCA_CORE_CLOCK);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_NUM_LAG_PORTS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_DCI_STREAMS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_WR_MEMCPY_LENGTH);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_MAX_DC_RD_ATOM);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_REG_C0);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_MASK_OOO_RECV_WRS);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_CQE_COMPRESION, mask,
                          mlx5dv::ContextCompBit::CqeCompresion);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_SWP, mask, mlx5dv::ContextCompBit::Swp);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_STRIDING_RQ, mask,
                          mlx5dv::ContextCompBit::StridingRq);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_TUNNEL_OFFLOADS, mask,
                          mlx5dv::ContextCompBit::TunnelOffloads);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_DYN_BFREGS, mask, mlx5dv::ContextCompBit::DynBfregs);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_CLOCK_INFO_UPDATE, mask,
                          mlx5dv::ContextCompBit::ClockInfoUpdate);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_FLOW_ACTION_FLAGS, mask,
                          mlx5dv::ContextCompBit::FlowActionFlags);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_DC_ODP_CAPS, mask, mlx5dv::ContextCompBit::DcOdpCaps);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_HCA_CORE_CLOCK, mask,
                          mlx5dv::ContextCompBit::HcaCoreClock);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_NUM_LAG_PORTS, mask,
                          mlx5dv::ContextCompBit::NumLagPorts);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD, mask,
                          mlx5dv::ContextCompBit::SignatureOffload);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_DCI_STREAMS, mask,
                          mlx5dv::ContextCompBit::DciStreams);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_WR_MEMCPY_LENGTH, mask,
                          mlx5dv::ContextCompBit::WrMemcpyLength);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD, mask,
                          mlx5dv::ContextCompBit::CryptoOffload);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_MAX_DC_RD_ATOM, mask,
                          mlx5dv::ContextCompBit::MaxDcRdAtom);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_REG_C0, mask, mlx5dv::ContextCompBit::RegC0);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_MASK_OOO_RECV_WRS, mask,
                          mlx5dv::ContextCompBit::OooRecvWrs);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_CQE_COMPRESION, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_SWP, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_STRIDING_RQ, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_TUNNEL_OFFLOADS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_DYN_BFREGS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_CLOCK_INFO_UPDATE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_FLOW_ACTION_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_DC_ODP_CAPS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_HCA_CORE_CLOCK, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_NUM_LAG_PORTS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_SIGNATURE_OFFLOAD, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_DCI_STREAMS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_WR_MEMCPY_LENGTH, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_CRYPTO_OFFLOAD, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_MAX_DC_RD_ATOM, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_REG_C0, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_MASK_OOO_RECV_WRS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases =
        "28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 28.9 44.0 44.0 44.0 44.0 44.0 53.0 53.0 55.0";
};

template <>
struct Installed<mlx5dv::ContextFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_context_flags))>,
                             decltype(type_of<MLX5DV_CONTEXT_FLAGS_CQE_V1>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_FLAGS_CQE_V1);
#ifdef MLX5DV_CONTEXT_FLAGS_OBSOLETE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_FLAGS_OBSOLETE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_FLAGS_OBSOLETE);
#endif
#ifdef MLX5DV_CONTEXT_FLAGS_MPW_ALLOWED
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_FLAGS_MPW_ALLOWED);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_FLAGS_MPW_ALLOWED);
#endif
#ifdef MLX5DV_CONTEXT_FLAGS_ENHANCED_MPW
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_FLAGS_ENHANCED_MPW);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_FLAGS_ENHANCED_MPW);
#endif
#ifdef MLX5DV_CONTEXT_FLAGS_CQE_128B_COMP
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_FLAGS_CQE_128B_COMP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_FLAGS_CQE_128B_COMP);
#endif
#ifdef MLX5DV_CONTEXT_FLAGS_CQE_128B_PAD
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_FLAGS_CQE_128B_PAD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_FLAGS_CQE_128B_PAD);
#endif
#ifdef MLX5DV_CONTEXT_FLAGS_PACKET_BASED_CREDIT_MODE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CONTEXT_FLAGS_PACKET_BASED_CREDIT_MODE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_FLAGS_PACKET_BASED_CREDIT_MODE);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_FLAGS_REAL_TIME_TS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CONTEXT_FLAGS_BLUEFLAME);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_CQE_V1, mask, mlx5dv::ContextFlag::CqeV1);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_OBSOLETE, mask, mlx5dv::ContextFlag::Obsolete);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_MPW_ALLOWED, mask, mlx5dv::ContextFlag::MpwAllowed);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_ENHANCED_MPW, mask,
                          mlx5dv::ContextFlag::EnhancedMpw);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_CQE_128B_COMP, mask,
                          mlx5dv::ContextFlag::Cqe128bComp);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_CQE_128B_PAD, mask, mlx5dv::ContextFlag::Cqe128bPad);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_PACKET_BASED_CREDIT_MODE, mask,
                          mlx5dv::ContextFlag::PacketBasedCreditMode);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_REAL_TIME_TS, mask, mlx5dv::ContextFlag::RealTimeTs);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CONTEXT_FLAGS_BLUEFLAME, mask, mlx5dv::ContextFlag::Blueflame);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_CQE_V1, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_OBSOLETE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_MPW_ALLOWED, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_ENHANCED_MPW, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_CQE_128B_COMP, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_CQE_128B_PAD, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_PACKET_BASED_CREDIT_MODE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_REAL_TIME_TS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CONTEXT_FLAGS_BLUEFLAME, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9 28.9 28.9 44.0 59.0";
};

template <>
struct Installed<mlx5dv::CqInitAttrFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CQ_INIT_ATTR_FLAGS_CQE_PAD);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CQ_INIT_ATTR_FLAGS_CQE_PAD, mask, mlx5dv::CqInitAttrFlag::CqePad);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CQ_INIT_ATTR_FLAGS_CQE_PAD, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<mlx5dv::CqInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_cq_init_attr_mask))>,
                             decltype(type_of<MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE);
#ifdef MLX5DV_CQ_INIT_ATTR_MASK_FLAGS
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CQ_INIT_ATTR_MASK_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CQ_INIT_ATTR_MASK_FLAGS);
#endif
#ifdef MLX5DV_CQ_INIT_ATTR_MASK_CQE_SIZE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CQ_INIT_ATTR_MASK_CQE_SIZE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CQ_INIT_ATTR_MASK_CQE_SIZE);
#endif

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE, mask,
                          mlx5dv::CqInitAttrBit::CompressedCqe);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CQ_INIT_ATTR_MASK_FLAGS, mask, mlx5dv::CqInitAttrBit::Flags);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CQ_INIT_ATTR_MASK_CQE_SIZE, mask, mlx5dv::CqInitAttrBit::CqeSize);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CQ_INIT_ATTR_MASK_COMPRESSED_CQE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CQ_INIT_ATTR_MASK_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CQ_INIT_ATTR_MASK_CQE_SIZE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9";
};

template <>
struct Installed<mlx5dv::CqeCompResFormat> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_cqe_comp_res_format))>,
                             decltype(type_of<MLX5DV_CQE_RES_FORMAT_HASH>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CQE_RES_FORMAT_HASH);
#ifdef MLX5DV_CQE_RES_FORMAT_CSUM
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CQE_RES_FORMAT_CSUM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CQE_RES_FORMAT_CSUM);
#endif
#ifdef MLX5DV_CQE_RES_FORMAT_CSUM_STRIDX
    RDMAFLAGS_DETAIL_FIND(MLX5DV_CQE_RES_FORMAT_CSUM_STRIDX);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CQE_RES_FORMAT_CSUM_STRIDX);
#endif

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CQE_RES_FORMAT_HASH, mask, mlx5dv::CqeCompResFormat::Hash);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CQE_RES_FORMAT_CSUM, mask, mlx5dv::CqeCompResFormat::Csum);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CQE_RES_FORMAT_CSUM_STRIDX, mask,
                          mlx5dv::CqeCompResFormat::CsumStridx);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CQE_RES_FORMAT_HASH, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CQE_RES_FORMAT_CSUM, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CQE_RES_FORMAT_CSUM_STRIDX, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9";
};

template <>
struct Installed<mlx5dv::CryptoCapsFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_crypto_caps_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CRYPTO_CAPS_CRYPTO);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_OPERATIONAL);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_GOING_TO_COMMISSIONING);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CRYPTO_CAPS_CRYPTO, mask, mlx5dv::CryptoCapsFlag::Crypto);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_OPERATIONAL, mask,
                          mlx5dv::CryptoCapsFlag::WrappedCryptoOperational);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_GOING_TO_COMMISSIONING, mask,
                          mlx5dv::CryptoCapsFlag::WrappedCryptoGoingToCommissioning);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CRYPTO_CAPS_CRYPTO, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_OPERATIONAL, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CRYPTO_CAPS_WRAPPED_CRYPTO_GOING_TO_COMMISSIONING, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0 44.0";
};

template <>
struct Installed<mlx5dv::CryptoEnginesCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_crypto_engines_caps))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_SINGLE_BLOCK);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_MULTI_BLOCK);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS, mask,
                          mlx5dv::CryptoEnginesCap::AesXts);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_SINGLE_BLOCK, mask,
                          mlx5dv::CryptoEnginesCap::AesXtsSingleBlock);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_MULTI_BLOCK, mask,
                          mlx5dv::CryptoEnginesCap::AesXtsMultiBlock);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_SINGLE_BLOCK, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CRYPTO_ENGINES_CAP_AES_XTS_MULTI_BLOCK, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0 44.0";
};

template <>
struct Installed<mlx5dv::CryptoWrappedImportMethodCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_crypto_wrapped_import_method_caps))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_CRYPTO_WRAPPED_IMPORT_METHOD_CAP_AES_XTS);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_CRYPTO_WRAPPED_IMPORT_METHOD_CAP_AES_XTS, mask,
                          mlx5dv::CryptoWrappedImportMethodCap::AesXts);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_CRYPTO_WRAPPED_IMPORT_METHOD_CAP_AES_XTS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0";
};

template <>
struct Installed<mlx5dv::DekInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_dek_init_attr_mask))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DEK_INIT_ATTR_CRYPTO_LOGIN);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_DEK_INIT_ATTR_CRYPTO_LOGIN, mask,
                          mlx5dv::DekInitAttrBit::CryptoLogin);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DEK_INIT_ATTR_CRYPTO_LOGIN, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0";
};

template <>
struct Installed<mlx5dv::DevxCreateEventChannelFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_DEVX_CREATE_EVENT_CHANNEL_FLAGS_OMIT_EV_DATA);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_DEVX_CREATE_EVENT_CHANNEL_FLAGS_OMIT_EV_DATA, mask,
                          mlx5dv::DevxCreateEventChannelFlag::OmitEvData);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DEVX_CREATE_EVENT_CHANNEL_FLAGS_OMIT_EV_DATA, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<mlx5dv::DevxUmemInBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_devx_umem_in_mask))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_UMEM_MASK_DMABUF);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_UMEM_MASK_DMABUF, mask, mlx5dv::DevxUmemInBit::Dmabuf);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_UMEM_MASK_DMABUF, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0";
};

template <>
struct Installed<mlx5dv::DmCompBit> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_DM_MASK_REMOTE_VA);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_DM_MASK_REMOTE_VA, mask, mlx5dv::DmCompBit::RemoteVa);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DM_MASK_REMOTE_VA, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<mlx5dv::DrActionAsoCtFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_dr_action_aso_ct_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_INITIATOR);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_RESPONDER);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_INITIATOR, mask,
                          mlx5dv::DrActionAsoCtFlag::AsoCtDirectionInitiator);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_RESPONDER, mask,
                          mlx5dv::DrActionAsoCtFlag::AsoCtDirectionResponder);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_INITIATOR, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_ACTION_FLAGS_ASO_CT_DIRECTION_RESPONDER, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0";
};

template <>
struct Installed<mlx5dv::DrActionAsoFirstHitFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_dr_action_aso_first_hit_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_ACTION_FLAGS_ASO_FIRST_HIT_SET);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_ACTION_FLAGS_ASO_FIRST_HIT_SET, mask,
                          mlx5dv::DrActionAsoFirstHitFlag::AsoFirstHitSet);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_ACTION_FLAGS_ASO_FIRST_HIT_SET, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0";
};

template <>
struct Installed<mlx5dv::DrActionAsoFlowMeterFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_dr_action_aso_flow_meter_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_RED);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_YELLOW);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_GREEN);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_UNDEFINED);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_RED, mask,
                          mlx5dv::DrActionAsoFlowMeterFlag::AsoFlowMeterRed);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_YELLOW, mask,
                          mlx5dv::DrActionAsoFlowMeterFlag::AsoFlowMeterYellow);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_GREEN, mask,
                          mlx5dv::DrActionAsoFlowMeterFlag::AsoFlowMeterGreen);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_UNDEFINED, mask,
                          mlx5dv::DrActionAsoFlowMeterFlag::AsoFlowMeterUndefined);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_RED, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_YELLOW, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_GREEN, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_ACTION_FLAGS_ASO_FLOW_METER_UNDEFINED, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0 44.0 44.0";
};

template <>
struct Installed<mlx5dv::DrActionFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_DR_ACTION_FLAGS_ROOT_LEVEL);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_ACTION_FLAGS_ROOT_LEVEL, mask, mlx5dv::DrActionFlag::RootLevel);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_ACTION_FLAGS_ROOT_LEVEL, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<mlx5dv::DrDomainSyncFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_dr_domain_sync_flags))>,
                             decltype(type_of<MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW);
#ifdef MLX5DV_DR_DOMAIN_SYNC_FLAGS_HW
    RDMAFLAGS_DETAIL_FIND(MLX5DV_DR_DOMAIN_SYNC_FLAGS_HW);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_DOMAIN_SYNC_FLAGS_HW);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_DOMAIN_SYNC_FLAGS_MEM);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW, mask, mlx5dv::DrDomainSyncFlag::Sw);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_DOMAIN_SYNC_FLAGS_HW, mask, mlx5dv::DrDomainSyncFlag::Hw);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_DOMAIN_SYNC_FLAGS_MEM, mask, mlx5dv::DrDomainSyncFlag::Mem);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_DOMAIN_SYNC_FLAGS_SW, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_DOMAIN_SYNC_FLAGS_HW, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_DOMAIN_SYNC_FLAGS_MEM, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 44.0";
};

template <>
struct Installed<mlx5dv::DrMatcherLayoutFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_dr_matcher_layout_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_MATCHER_LAYOUT_RESIZABLE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_DR_MATCHER_LAYOUT_NUM_RULE);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_MATCHER_LAYOUT_RESIZABLE, mask,
                          mlx5dv::DrMatcherLayoutFlag::Resizable);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_DR_MATCHER_LAYOUT_NUM_RULE, mask,
                          mlx5dv::DrMatcherLayoutFlag::NumRule);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_MATCHER_LAYOUT_RESIZABLE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_DR_MATCHER_LAYOUT_NUM_RULE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0";
};

template <>
struct Installed<mlx5dv::EthWqeFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5_ETH_WQE_L3_CSUM);
    RDMAFLAGS_DETAIL_FIND(MLX5_ETH_WQE_L4_CSUM);

    RDMAFLAGS_DETAIL_SAME(MLX5_ETH_WQE_L3_CSUM, mask, mlx5dv::EthWqeFlag::L3Csum);
    RDMAFLAGS_DETAIL_SAME(MLX5_ETH_WQE_L4_CSUM, mask, mlx5dv::EthWqeFlag::L4Csum);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5_ETH_WQE_L3_CSUM, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5_ETH_WQE_L4_CSUM, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9";
};

template <>
struct Installed<mlx5dv::FlowActionCapFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_flow_action_cap_flags))>,
                             decltype(type_of<MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM);
#ifdef MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_REQ_METADATA
    RDMAFLAGS_DETAIL_FIND(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_REQ_METADATA);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_REQ_METADATA);
#endif
#ifdef MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_SPI_STEERING
    RDMAFLAGS_DETAIL_FIND(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_SPI_STEERING);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_SPI_STEERING);
#endif
#ifdef MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_FULL_OFFLOAD
    RDMAFLAGS_DETAIL_FIND(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_FULL_OFFLOAD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_FULL_OFFLOAD);
#endif
#ifdef MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_TX_IV_IS_ESN
    RDMAFLAGS_DETAIL_FIND(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_TX_IV_IS_ESN);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_TX_IV_IS_ESN);
#endif

    RDMAFLAGS_DETAIL_SAME(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM, mask,
                          mlx5dv::FlowActionCapFlag::EspAesGcm);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_REQ_METADATA, mask,
                          mlx5dv::FlowActionCapFlag::EspAesGcmReqMetadata);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_SPI_STEERING, mask,
                          mlx5dv::FlowActionCapFlag::EspAesGcmSpiSteering);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_FULL_OFFLOAD, mask,
                          mlx5dv::FlowActionCapFlag::EspAesGcmFullOffload);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_TX_IV_IS_ESN, mask,
                          mlx5dv::FlowActionCapFlag::EspAesGcmTxIvIsEsn);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_REQ_METADATA, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_SPI_STEERING, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_FULL_OFFLOAD, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_FLOW_ACTION_FLAGS_ESP_AES_GCM_TX_IV_IS_ESN, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<mlx5dv::FlowActionEspBit> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS, mask, mlx5dv::FlowActionEspBit::Flags);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_FLOW_ACTION_ESP_MASK_FLAGS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<mlx5dv::FlowActionFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_FLOW_ACTION_FLAGS_REQUIRE_METADATA);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_FLOW_ACTION_FLAGS_REQUIRE_METADATA, mask,
                          mlx5dv::FlowActionFlag::RequireMetadata);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_FLOW_ACTION_FLAGS_REQUIRE_METADATA, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<mlx5dv::FlowMatcherAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_flow_matcher_attr_mask))>,
                             decltype(type_of<MLX5DV_FLOW_MATCHER_MASK_FT_TYPE>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_FLOW_MATCHER_MASK_FT_TYPE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_FLOW_MATCHER_MASK_IB_PORT);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_FLOW_MATCHER_MASK_FT_TYPE, mask,
                          mlx5dv::FlowMatcherAttrBit::FtType);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_FLOW_MATCHER_MASK_IB_PORT, mask,
                          mlx5dv::FlowMatcherAttrBit::IbPort);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_FLOW_MATCHER_MASK_FT_TYPE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_FLOW_MATCHER_MASK_IB_PORT, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 57.0";
};

template <>
struct Installed<mlx5dv::MkeyConfFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_mkey_conf_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_MKEY_CONF_FLAG_RESET_SIG_ATTR);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_MKEY_CONF_FLAG_RESET_SIG_ATTR, mask,
                          mlx5dv::MkeyConfFlag::ResetSigAttr);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_MKEY_CONF_FLAG_RESET_SIG_ATTR, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0";
};

template <>
struct Installed<mlx5dv::MkeyInitAttrFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_mkey_init_attr_flags))>,
                             decltype(type_of<MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_MKEY_INIT_ATTR_FLAGS_BLOCK_SIGNATURE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_MKEY_INIT_ATTR_FLAGS_CRYPTO);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_MKEY_INIT_ATTR_FLAGS_UPDATE_TAG);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_MKEY_INIT_ATTR_FLAGS_REMOTE_INVALIDATE);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT, mask,
                          mlx5dv::MkeyInitAttrFlag::Indirect);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_MKEY_INIT_ATTR_FLAGS_BLOCK_SIGNATURE, mask,
                          mlx5dv::MkeyInitAttrFlag::BlockSignature);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_MKEY_INIT_ATTR_FLAGS_CRYPTO, mask,
                          mlx5dv::MkeyInitAttrFlag::Crypto);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_MKEY_INIT_ATTR_FLAGS_UPDATE_TAG, mask,
                          mlx5dv::MkeyInitAttrFlag::UpdateTag);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_MKEY_INIT_ATTR_FLAGS_REMOTE_INVALIDATE, mask,
                          mlx5dv::MkeyInitAttrFlag::RemoteInvalidate);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_MKEY_INIT_ATTR_FLAGS_INDIRECT, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_MKEY_INIT_ATTR_FLAGS_BLOCK_SIGNATURE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_MKEY_INIT_ATTR_FLAGS_CRYPTO, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_MKEY_INIT_ATTR_FLAGS_UPDATE_TAG, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_MKEY_INIT_ATTR_FLAGS_REMOTE_INVALIDATE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 44.0 44.0 44.0 44.0";
};

template <>
struct Installed<mlx5dv::ObjType> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(mlx5dv_obj_type))>, decltype(type_of<MLX5DV_OBJ_QP>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_OBJ_QP);
#ifdef MLX5DV_OBJ_CQ
    RDMAFLAGS_DETAIL_FIND(MLX5DV_OBJ_CQ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_OBJ_CQ);
#endif
#ifdef MLX5DV_OBJ_SRQ
    RDMAFLAGS_DETAIL_FIND(MLX5DV_OBJ_SRQ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_OBJ_SRQ);
#endif
#ifdef MLX5DV_OBJ_RWQ
    RDMAFLAGS_DETAIL_FIND(MLX5DV_OBJ_RWQ);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_OBJ_RWQ);
#endif
#ifdef MLX5DV_OBJ_DM
    RDMAFLAGS_DETAIL_FIND(MLX5DV_OBJ_DM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_OBJ_DM);
#endif
#ifdef MLX5DV_OBJ_AH
    RDMAFLAGS_DETAIL_FIND(MLX5DV_OBJ_AH);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_OBJ_AH);
#endif
#ifdef MLX5DV_OBJ_PD
    RDMAFLAGS_DETAIL_FIND(MLX5DV_OBJ_PD);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_OBJ_PD);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_OBJ_DEVX);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_OBJ_QP, mask, mlx5dv::ObjType::Qp);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_OBJ_CQ, mask, mlx5dv::ObjType::Cq);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_OBJ_SRQ, mask, mlx5dv::ObjType::Srq);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_OBJ_RWQ, mask, mlx5dv::ObjType::Rwq);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_OBJ_DM, mask, mlx5dv::ObjType::Dm);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_OBJ_AH, mask, mlx5dv::ObjType::Ah);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_OBJ_PD, mask, mlx5dv::ObjType::Pd);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_OBJ_DEVX, mask, mlx5dv::ObjType::Devx);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_OBJ_QP, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_OBJ_CQ, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_OBJ_SRQ, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_OBJ_RWQ, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_OBJ_DM, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_OBJ_AH, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_OBJ_PD, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_OBJ_DEVX, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9 28.9 28.9 54.0";
};

template <>
struct Installed<mlx5dv::PpAllocFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_PP_ALLOC_FLAGS_DEDICATED_INDEX);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_PP_ALLOC_FLAGS_DEDICATED_INDEX, mask,
                          mlx5dv::PpAllocFlag::DedicatedIndex);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_PP_ALLOC_FLAGS_DEDICATED_INDEX, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0";
};

template <>
struct Installed<mlx5dv::QpCompBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_qp_comp_mask))>,
                             decltype(type_of<MLX5DV_QP_MASK_UAR_MMAP_OFFSET>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_MASK_UAR_MMAP_OFFSET);
#ifdef MLX5DV_QP_MASK_RAW_QP_HANDLES
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_MASK_RAW_QP_HANDLES);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_MASK_RAW_QP_HANDLES);
#endif
#ifdef MLX5DV_QP_MASK_RAW_QP_TIR_ADDR
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_MASK_RAW_QP_TIR_ADDR);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_MASK_RAW_QP_TIR_ADDR);
#endif

    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_MASK_UAR_MMAP_OFFSET, mask, mlx5dv::QpCompBit::UarMmapOffset);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_MASK_RAW_QP_HANDLES, mask, mlx5dv::QpCompBit::RawQpHandles);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_MASK_RAW_QP_TIR_ADDR, mask, mlx5dv::QpCompBit::RawQpTirAddr);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_MASK_UAR_MMAP_OFFSET, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_MASK_RAW_QP_HANDLES, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_MASK_RAW_QP_TIR_ADDR, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9";
};

template <>
struct Installed<mlx5dv::QpCreateFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_qp_create_flags))>,
                             decltype(type_of<MLX5DV_QP_CREATE_TUNNEL_OFFLOADS>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_CREATE_TUNNEL_OFFLOADS);
#ifdef MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_UC
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_UC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_UC);
#endif
#ifdef MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_MC
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_MC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_MC);
#endif
#ifdef MLX5DV_QP_CREATE_DISABLE_SCATTER_TO_CQE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_CREATE_DISABLE_SCATTER_TO_CQE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_CREATE_DISABLE_SCATTER_TO_CQE);
#endif
#ifdef MLX5DV_QP_CREATE_ALLOW_SCATTER_TO_CQE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_CREATE_ALLOW_SCATTER_TO_CQE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_CREATE_ALLOW_SCATTER_TO_CQE);
#endif
#ifdef MLX5DV_QP_CREATE_PACKET_BASED_CREDIT_MODE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_CREATE_PACKET_BASED_CREDIT_MODE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_CREATE_PACKET_BASED_CREDIT_MODE);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_CREATE_SIG_PIPELINING);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_CREATE_OOO_DP);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_CREATE_TUNNEL_OFFLOADS, mask,
                          mlx5dv::QpCreateFlag::TunnelOffloads);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_UC, mask,
                          mlx5dv::QpCreateFlag::TirAllowSelfLoopbackUc);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_MC, mask,
                          mlx5dv::QpCreateFlag::TirAllowSelfLoopbackMc);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_CREATE_DISABLE_SCATTER_TO_CQE, mask,
                          mlx5dv::QpCreateFlag::DisableScatterToCqe);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_CREATE_ALLOW_SCATTER_TO_CQE, mask,
                          mlx5dv::QpCreateFlag::AllowScatterToCqe);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_CREATE_PACKET_BASED_CREDIT_MODE, mask,
                          mlx5dv::QpCreateFlag::PacketBasedCreditMode);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_CREATE_SIG_PIPELINING, mask,
                          mlx5dv::QpCreateFlag::SigPipelining);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_CREATE_OOO_DP, mask, mlx5dv::QpCreateFlag::OooDp);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_CREATE_TUNNEL_OFFLOADS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_UC, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_CREATE_TIR_ALLOW_SELF_LOOPBACK_MC, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_CREATE_DISABLE_SCATTER_TO_CQE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_CREATE_ALLOW_SCATTER_TO_CQE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_CREATE_PACKET_BASED_CREDIT_MODE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_CREATE_SIG_PIPELINING, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_CREATE_OOO_DP, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9 28.9 44.0 55.0";
};

template <>
struct Installed<mlx5dv::QpCreateSendOpsFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_qp_create_send_ops_flags))>,
                             decltype(type_of<MLX5DV_QP_EX_WITH_MR_INTERLEAVED>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_EX_WITH_MR_INTERLEAVED);
#ifdef MLX5DV_QP_EX_WITH_MR_LIST
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_EX_WITH_MR_LIST);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_EX_WITH_MR_LIST);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_EX_WITH_MKEY_CONFIGURE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_EX_WITH_RAW_WQE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_EX_WITH_MEMCPY);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_EX_WITH_MR_INTERLEAVED, mask,
                          mlx5dv::QpCreateSendOpsFlag::ExWithMrInterleaved);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_EX_WITH_MR_LIST, mask,
                          mlx5dv::QpCreateSendOpsFlag::ExWithMrList);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_EX_WITH_MKEY_CONFIGURE, mask,
                          mlx5dv::QpCreateSendOpsFlag::ExWithMkeyConfigure);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_EX_WITH_RAW_WQE, mask,
                          mlx5dv::QpCreateSendOpsFlag::ExWithRawWqe);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_EX_WITH_MEMCPY, mask,
                          mlx5dv::QpCreateSendOpsFlag::ExWithMemcpy);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_EX_WITH_MR_INTERLEAVED, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_EX_WITH_MR_LIST, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_EX_WITH_MKEY_CONFIGURE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_EX_WITH_RAW_WQE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_EX_WITH_MEMCPY, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 44.0 44.0 44.0";
};

template <>
struct Installed<mlx5dv::QpInitAttrBit> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_qp_init_attr_mask))>,
                             decltype(type_of<MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS);
#ifdef MLX5DV_QP_INIT_ATTR_MASK_DC
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_INIT_ATTR_MASK_DC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_INIT_ATTR_MASK_DC);
#endif
#ifdef MLX5DV_QP_INIT_ATTR_MASK_SEND_OPS_FLAGS
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QP_INIT_ATTR_MASK_SEND_OPS_FLAGS);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_INIT_ATTR_MASK_SEND_OPS_FLAGS);
#endif
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS, mask,
                          mlx5dv::QpInitAttrBit::QpCreateFlags);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_INIT_ATTR_MASK_DC, mask, mlx5dv::QpInitAttrBit::Dc);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_INIT_ATTR_MASK_SEND_OPS_FLAGS, mask,
                          mlx5dv::QpInitAttrBit::SendOpsFlags);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS, mask,
                          mlx5dv::QpInitAttrBit::DciStreams);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_INIT_ATTR_MASK_QP_CREATE_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_INIT_ATTR_MASK_DC, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_INIT_ATTR_MASK_SEND_OPS_FLAGS, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QP_INIT_ATTR_MASK_DCI_STREAMS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 44.0";
};

template <>
struct Installed<mlx5dv::QueryPortFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QUERY_PORT_VPORT);
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QUERY_PORT_VPORT_VHCA_ID);
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_RX);
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_TX);
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QUERY_PORT_VPORT_REG_C0);
    RDMAFLAGS_DETAIL_FIND(MLX5DV_QUERY_PORT_ESW_OWNER_VHCA_ID);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_QUERY_PORT_VPORT, mask, mlx5dv::QueryPortFlag::Vport);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QUERY_PORT_VPORT_VHCA_ID, mask,
                          mlx5dv::QueryPortFlag::VportVhcaId);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_RX, mask,
                          mlx5dv::QueryPortFlag::VportSteeringIcmRx);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_TX, mask,
                          mlx5dv::QueryPortFlag::VportSteeringIcmTx);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QUERY_PORT_VPORT_REG_C0, mask, mlx5dv::QueryPortFlag::VportRegC0);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_QUERY_PORT_ESW_OWNER_VHCA_ID, mask,
                          mlx5dv::QueryPortFlag::EswOwnerVhcaId);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QUERY_PORT_VPORT, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QUERY_PORT_VPORT_VHCA_ID, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_RX, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QUERY_PORT_VPORT_STEERING_ICM_TX, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QUERY_PORT_VPORT_REG_C0, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_QUERY_PORT_ESW_OWNER_VHCA_ID, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0 44.0 44.0 44.0 44.0";
};

template <>
struct Installed<mlx5dv::RegDmabufAccessDataFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_REG_DMABUF_ACCESS_DATA_DIRECT);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_REG_DMABUF_ACCESS_DATA_DIRECT, mask,
                          mlx5dv::RegDmabufAccessDataFlag::Direct);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_REG_DMABUF_ACCESS_DATA_DIRECT, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "54.0";
};

template <>
struct Installed<mlx5dv::SchedElemAttrFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_sched_elem_attr_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE, mask,
                          mlx5dv::SchedElemAttrFlag::BwShare);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW, mask,
                          mlx5dv::SchedElemAttrFlag::MaxAvgBw);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SCHED_ELEM_ATTR_FLAGS_BW_SHARE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SCHED_ELEM_ATTR_FLAGS_MAX_AVG_BW, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0";
};

template <>
struct Installed<mlx5dv::SigBlockAttrFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_sig_block_attr_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK, mask,
                          mlx5dv::SigBlockAttrFlag::CopyMask);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_BLOCK_ATTR_FLAG_COPY_MASK, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0";
};

template <>
struct Installed<mlx5dv::SigCrcTypeCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_sig_crc_type_caps))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_CRC_TYPE_CAP_CRC32);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_CRC_TYPE_CAP_CRC32C);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_CRC_TYPE_CAP_CRC64_XP10);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_CRC_TYPE_CAP_CRC32, mask, mlx5dv::SigCrcTypeCap::Crc32);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_CRC_TYPE_CAP_CRC32C, mask, mlx5dv::SigCrcTypeCap::Crc32c);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_CRC_TYPE_CAP_CRC64_XP10, mask,
                          mlx5dv::SigCrcTypeCap::Crc64Xp10);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_CRC_TYPE_CAP_CRC32, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_CRC_TYPE_CAP_CRC32C, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_CRC_TYPE_CAP_CRC64_XP10, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0 44.0";
};

template <>
struct Installed<mlx5dv::SigProtCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_sig_prot_caps))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_PROT_CAP_T10DIF);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_PROT_CAP_CRC);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_PROT_CAP_T10DIF, mask, mlx5dv::SigProtCap::T10dif);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_PROT_CAP_CRC, mask, mlx5dv::SigProtCap::Crc);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_PROT_CAP_T10DIF, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_PROT_CAP_CRC, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0";
};

template <>
struct Installed<mlx5dv::SigT10difBgCap> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_sig_t10dif_bg_caps))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_T10DIF_BG_CAP_CRC);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_T10DIF_BG_CAP_CSUM);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_T10DIF_BG_CAP_CRC, mask, mlx5dv::SigT10difBgCap::Crc);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_T10DIF_BG_CAP_CSUM, mask, mlx5dv::SigT10difBgCap::Csum);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_T10DIF_BG_CAP_CRC, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_T10DIF_BG_CAP_CSUM, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0";
};

template <>
struct Installed<mlx5dv::SigT10difFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_sig_t10dif_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_T10DIF_FLAG_REF_REMAP);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_T10DIF_FLAG_APP_ESCAPE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SIG_T10DIF_FLAG_APP_REF_ESCAPE);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_T10DIF_FLAG_REF_REMAP, mask, mlx5dv::SigT10difFlag::RefRemap);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_T10DIF_FLAG_APP_ESCAPE, mask,
                          mlx5dv::SigT10difFlag::AppEscape);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_SIG_T10DIF_FLAG_APP_REF_ESCAPE, mask,
                          mlx5dv::SigT10difFlag::AppRefEscape);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_T10DIF_FLAG_REF_REMAP, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_T10DIF_FLAG_APP_ESCAPE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SIG_T10DIF_FLAG_APP_REF_ESCAPE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0 44.0";
};

template <>
struct Installed<mlx5dv::SrqCompBit> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_SRQ_MASK_SRQN);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_SRQ_MASK_SRQN, mask, mlx5dv::SrqCompBit::Srqn);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SRQ_MASK_SRQN, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<mlx5dv::SwParsingOffload> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_sw_parsing_offloads))>,
                             decltype(type_of<MLX5DV_SW_PARSING>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_SW_PARSING);
#ifdef MLX5DV_SW_PARSING_CSUM
    RDMAFLAGS_DETAIL_FIND(MLX5DV_SW_PARSING_CSUM);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SW_PARSING_CSUM);
#endif
#ifdef MLX5DV_SW_PARSING_LSO
    RDMAFLAGS_DETAIL_FIND(MLX5DV_SW_PARSING_LSO);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_SW_PARSING_LSO);
#endif

    RDMAFLAGS_DETAIL_SAME(MLX5DV_SW_PARSING, mask, mlx5dv::SwParsingOffload::Parsing);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_SW_PARSING_CSUM, mask, mlx5dv::SwParsingOffload::Csum);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_SW_PARSING_LSO, mask, mlx5dv::SwParsingOffload::Lso);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SW_PARSING, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SW_PARSING_CSUM, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_SW_PARSING_LSO, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9";
};

template <>
struct Installed<mlx5dv::TunnelOffload> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_tunnel_offloads))>,
                             decltype(type_of<MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN);
#ifdef MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GRE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GRE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GRE);
#endif
#ifdef MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GENEVE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GENEVE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GENEVE);
#endif
#ifdef MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_GRE
    RDMAFLAGS_DETAIL_FIND(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_GRE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_GRE);
#endif
#ifdef MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_UDP
    RDMAFLAGS_DETAIL_FIND(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_UDP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_UDP);
#endif

    RDMAFLAGS_DETAIL_SAME(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN, mask,
                          mlx5dv::TunnelOffload::RawPacketCapTunneledOffloadVxlan);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GRE, mask,
                          mlx5dv::TunnelOffload::RawPacketCapTunneledOffloadGre);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GENEVE, mask,
                          mlx5dv::TunnelOffload::RawPacketCapTunneledOffloadGeneve);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_GRE, mask,
                          mlx5dv::TunnelOffload::RawPacketCapTunneledOffloadCwMplsOverGre);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_UDP, mask,
                          mlx5dv::TunnelOffload::RawPacketCapTunneledOffloadCwMplsOverUdp);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_VXLAN, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GRE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_GENEVE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_GRE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_RAW_PACKET_CAP_TUNNELED_OFFLOAD_CW_MPLS_OVER_UDP, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9 28.9";
};

template <>
struct Installed<mlx5dv::UarAllocTypeFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_UAR_ALLOC_TYPE_BF);
    RDMAFLAGS_DETAIL_FIND(MLX5DV_UAR_ALLOC_TYPE_NC);
    RDMAFLAGS_DETAIL_FIND(MLX5DV_UAR_ALLOC_TYPE_NC_DEDICATED);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_UAR_ALLOC_TYPE_BF, mask, mlx5dv::UarAllocTypeFlag::Bf);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_UAR_ALLOC_TYPE_NC, mask, mlx5dv::UarAllocTypeFlag::Nc);
    RDMAFLAGS_DETAIL_SAME(MLX5DV_UAR_ALLOC_TYPE_NC_DEDICATED, mask,
                          mlx5dv::UarAllocTypeFlag::NcDedicated);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_UAR_ALLOC_TYPE_BF, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_UAR_ALLOC_TYPE_NC, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5DV_UAR_ALLOC_TYPE_NC_DEDICATED, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 44.0 53.0";
};

template <>
struct Installed<mlx5dv::VarAllocFlag> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_VAR_ALLOC_FLAG_TLP);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_VAR_ALLOC_FLAG_TLP, mask, mlx5dv::VarAllocFlag::Tlp);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_VAR_ALLOC_FLAG_TLP, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "63.1";
};

template <>
struct Installed<mlx5dv::VfioContextAttrFlag> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(mlx5dv_vfio_context_attr_flags))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5DV_VFIO_CTX_FLAGS_INIT_LINK_DOWN);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_VFIO_CTX_FLAGS_INIT_LINK_DOWN, mask,
                          mlx5dv::VfioContextAttrFlag::InitLinkDown);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_VFIO_CTX_FLAGS_INIT_LINK_DOWN, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0";
};

template <>
struct Installed<mlx5dv::WqInitAttrBit> {
    RDMAFLAGS_DETAIL_FIND(MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ);

    RDMAFLAGS_DETAIL_SAME(MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ, mask,
                          mlx5dv::WqInitAttrBit::StridingRq);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5DV_WQ_INIT_ATTR_MASK_STRIDING_RQ, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<mlx5dv::WqeCtrlFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<MLX5_WQE_CTRL_SOLICITED>()),
                             decltype(type_of<MLX5_WQE_CTRL_CQ_UPDATE>())>;
    RDMAFLAGS_DETAIL_FIND(MLX5_WQE_CTRL_SOLICITED);
    RDMAFLAGS_DETAIL_FIND(MLX5_WQE_CTRL_CQ_UPDATE);
#ifdef MLX5_WQE_CTRL_INITIATOR_SMALL_FENCE
    RDMAFLAGS_DETAIL_FIND(MLX5_WQE_CTRL_INITIATOR_SMALL_FENCE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5_WQE_CTRL_INITIATOR_SMALL_FENCE);
#endif
#ifdef MLX5_WQE_CTRL_FENCE
    RDMAFLAGS_DETAIL_FIND(MLX5_WQE_CTRL_FENCE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, MLX5_WQE_CTRL_FENCE);
#endif

    RDMAFLAGS_DETAIL_SAME(MLX5_WQE_CTRL_SOLICITED, mask, mlx5dv::WqeCtrlFlag::Solicited);
    RDMAFLAGS_DETAIL_SAME(MLX5_WQE_CTRL_CQ_UPDATE, mask, mlx5dv::WqeCtrlFlag::CqUpdate);
    RDMAFLAGS_DETAIL_SAME(MLX5_WQE_CTRL_INITIATOR_SMALL_FENCE, mask,
                          mlx5dv::WqeCtrlFlag::InitiatorSmallFence);
    RDMAFLAGS_DETAIL_SAME(MLX5_WQE_CTRL_FENCE, mask, mlx5dv::WqeCtrlFlag::Fence);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(MLX5_WQE_CTRL_SOLICITED, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5_WQE_CTRL_CQ_UPDATE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5_WQE_CTRL_INITIATOR_SMALL_FENCE, mask) |
        RDMAFLAGS_DETAIL_BITS(MLX5_WQE_CTRL_FENCE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 28.9 28.9 28.9";
};

inline constexpr std::uint64_t mlx5dv_fingerprint = fingerprint_of({
    0x308d4104,
    ibv_fingerprint,
    Installed<mlx5dv::BlockSizeCap>::bits,
    Installed<mlx5dv::ContextAttrCompBit>::bits,
    Installed<mlx5dv::ContextAttrFlag>::bits,
    Installed<mlx5dv::ContextCompBit>::bits,
    Installed<mlx5dv::ContextFlag>::bits,
    Installed<mlx5dv::CqInitAttrFlag>::bits,
    Installed<mlx5dv::CqInitAttrBit>::bits,
    Installed<mlx5dv::CqeCompResFormat>::bits,
    Installed<mlx5dv::CryptoCapsFlag>::bits,
    Installed<mlx5dv::CryptoEnginesCap>::bits,
    Installed<mlx5dv::CryptoWrappedImportMethodCap>::bits,
    Installed<mlx5dv::DekInitAttrBit>::bits,
    Installed<mlx5dv::DevxCreateEventChannelFlag>::bits,
    Installed<mlx5dv::DevxUmemInBit>::bits,
    Installed<mlx5dv::DmCompBit>::bits,
    Installed<mlx5dv::DrActionAsoCtFlag>::bits,
    Installed<mlx5dv::DrActionAsoFirstHitFlag>::bits,
    Installed<mlx5dv::DrActionAsoFlowMeterFlag>::bits,
    Installed<mlx5dv::DrActionFlag>::bits,
    Installed<mlx5dv::DrDomainSyncFlag>::bits,
    Installed<mlx5dv::DrMatcherLayoutFlag>::bits,
    Installed<mlx5dv::EthWqeFlag>::bits,
    Installed<mlx5dv::FlowActionCapFlag>::bits,
    Installed<mlx5dv::FlowActionEspBit>::bits,
    Installed<mlx5dv::FlowActionFlag>::bits,
    Installed<mlx5dv::FlowMatcherAttrBit>::bits,
    Installed<mlx5dv::MkeyConfFlag>::bits,
    Installed<mlx5dv::MkeyInitAttrFlag>::bits,
    Installed<mlx5dv::ObjType>::bits,
    Installed<mlx5dv::PpAllocFlag>::bits,
    Installed<mlx5dv::QpCompBit>::bits,
    Installed<mlx5dv::QpCreateFlag>::bits,
    Installed<mlx5dv::QpCreateSendOpsFlag>::bits,
    Installed<mlx5dv::QpInitAttrBit>::bits,
    Installed<mlx5dv::QueryPortFlag>::bits,
    Installed<mlx5dv::RegDmabufAccessDataFlag>::bits,
    Installed<mlx5dv::SchedElemAttrFlag>::bits,
    Installed<mlx5dv::SigBlockAttrFlag>::bits,
    Installed<mlx5dv::SigCrcTypeCap>::bits,
    Installed<mlx5dv::SigProtCap>::bits,
    Installed<mlx5dv::SigT10difBgCap>::bits,
    Installed<mlx5dv::SigT10difFlag>::bits,
    Installed<mlx5dv::SrqCompBit>::bits,
    Installed<mlx5dv::SwParsingOffload>::bits,
    Installed<mlx5dv::TunnelOffload>::bits,
    Installed<mlx5dv::UarAllocTypeFlag>::bits,
    Installed<mlx5dv::VarAllocFlag>::bits,
    Installed<mlx5dv::VfioContextAttrFlag>::bits,
    Installed<mlx5dv::WqInitAttrBit>::bits,
    Installed<mlx5dv::WqeCtrlFlag>::bits,
});

}  // namespace rdmaflags::detail

#include <rdmaflags/mlx5dv/detail/verify_shield.hpp>  // Brings them back.
