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

#include <rdmaflags/ibv/detail/verify_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_IBV_TREE tree_0f53ca52

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef IBV_ACCESS_LOCAL_WRITE
struct IBV_ACCESS_LOCAL_WRITE;
#endif
#ifndef IBV_ACCESS_REMOTE_WRITE
struct IBV_ACCESS_REMOTE_WRITE;
#endif
#ifndef IBV_ACCESS_REMOTE_READ
struct IBV_ACCESS_REMOTE_READ;
#endif
#ifndef IBV_ACCESS_REMOTE_ATOMIC
struct IBV_ACCESS_REMOTE_ATOMIC;
#endif
#ifndef IBV_ACCESS_MW_BIND
struct IBV_ACCESS_MW_BIND;
#endif
#ifndef IBV_ACCESS_ZERO_BASED
struct IBV_ACCESS_ZERO_BASED;
#endif
#ifndef IBV_ACCESS_ON_DEMAND
struct IBV_ACCESS_ON_DEMAND;
#endif
#ifndef IBV_ACCESS_HUGETLB
struct IBV_ACCESS_HUGETLB;
#endif
#ifndef IBV_ACCESS_FLUSH_GLOBAL
struct IBV_ACCESS_FLUSH_GLOBAL;
#endif
#ifndef IBV_ACCESS_FLUSH_PERSISTENT
struct IBV_ACCESS_FLUSH_PERSISTENT;
#endif
#ifndef IBV_ACCESS_RELAXED_ORDERING
struct IBV_ACCESS_RELAXED_ORDERING;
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
#ifndef IBV_CQ_INIT_ATTR_MASK_PD
struct IBV_CQ_INIT_ATTR_MASK_PD;
#endif
#ifndef IBV_CREATE_CQ_ATTR_SINGLE_THREADED
struct IBV_CREATE_CQ_ATTR_SINGLE_THREADED;
#endif
#ifndef IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN
struct IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN;
#endif
#ifndef IBV_WC_EX_WITH_BYTE_LEN
struct IBV_WC_EX_WITH_BYTE_LEN;
#endif
#ifndef IBV_WC_EX_WITH_IMM
struct IBV_WC_EX_WITH_IMM;
#endif
#ifndef IBV_WC_EX_WITH_QP_NUM
struct IBV_WC_EX_WITH_QP_NUM;
#endif
#ifndef IBV_WC_EX_WITH_SRC_QP
struct IBV_WC_EX_WITH_SRC_QP;
#endif
#ifndef IBV_WC_EX_WITH_SLID
struct IBV_WC_EX_WITH_SLID;
#endif
#ifndef IBV_WC_EX_WITH_SL
struct IBV_WC_EX_WITH_SL;
#endif
#ifndef IBV_WC_EX_WITH_DLID_PATH_BITS
struct IBV_WC_EX_WITH_DLID_PATH_BITS;
#endif
#ifndef IBV_WC_EX_WITH_COMPLETION_TIMESTAMP
struct IBV_WC_EX_WITH_COMPLETION_TIMESTAMP;
#endif
#ifndef IBV_WC_EX_WITH_CVLAN
struct IBV_WC_EX_WITH_CVLAN;
#endif
#ifndef IBV_WC_EX_WITH_FLOW_TAG
struct IBV_WC_EX_WITH_FLOW_TAG;
#endif
#ifndef IBV_WC_EX_WITH_TM_INFO
struct IBV_WC_EX_WITH_TM_INFO;
#endif
#ifndef IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK
struct IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK;
#endif
#ifndef IBV_WC_STANDARD_FLAGS
struct IBV_WC_STANDARD_FLAGS;
#endif
#ifndef IBV_DEVICE_RESIZE_MAX_WR
struct IBV_DEVICE_RESIZE_MAX_WR;
#endif
#ifndef IBV_DEVICE_BAD_PKEY_CNTR
struct IBV_DEVICE_BAD_PKEY_CNTR;
#endif
#ifndef IBV_DEVICE_BAD_QKEY_CNTR
struct IBV_DEVICE_BAD_QKEY_CNTR;
#endif
#ifndef IBV_DEVICE_RAW_MULTI
struct IBV_DEVICE_RAW_MULTI;
#endif
#ifndef IBV_DEVICE_AUTO_PATH_MIG
struct IBV_DEVICE_AUTO_PATH_MIG;
#endif
#ifndef IBV_DEVICE_CHANGE_PHY_PORT
struct IBV_DEVICE_CHANGE_PHY_PORT;
#endif
#ifndef IBV_DEVICE_UD_AV_PORT_ENFORCE
struct IBV_DEVICE_UD_AV_PORT_ENFORCE;
#endif
#ifndef IBV_DEVICE_CURR_QP_STATE_MOD
struct IBV_DEVICE_CURR_QP_STATE_MOD;
#endif
#ifndef IBV_DEVICE_SHUTDOWN_PORT
struct IBV_DEVICE_SHUTDOWN_PORT;
#endif
#ifndef IBV_DEVICE_INIT_TYPE
struct IBV_DEVICE_INIT_TYPE;
#endif
#ifndef IBV_DEVICE_PORT_ACTIVE_EVENT
struct IBV_DEVICE_PORT_ACTIVE_EVENT;
#endif
#ifndef IBV_DEVICE_SYS_IMAGE_GUID
struct IBV_DEVICE_SYS_IMAGE_GUID;
#endif
#ifndef IBV_DEVICE_RC_RNR_NAK_GEN
struct IBV_DEVICE_RC_RNR_NAK_GEN;
#endif
#ifndef IBV_DEVICE_SRQ_RESIZE
struct IBV_DEVICE_SRQ_RESIZE;
#endif
#ifndef IBV_DEVICE_N_NOTIFY_CQ
struct IBV_DEVICE_N_NOTIFY_CQ;
#endif
#ifndef IBV_DEVICE_MEM_WINDOW
struct IBV_DEVICE_MEM_WINDOW;
#endif
#ifndef IBV_DEVICE_UD_IP_CSUM
struct IBV_DEVICE_UD_IP_CSUM;
#endif
#ifndef IBV_DEVICE_XRC
struct IBV_DEVICE_XRC;
#endif
#ifndef IBV_DEVICE_MEM_MGT_EXTENSIONS
struct IBV_DEVICE_MEM_MGT_EXTENSIONS;
#endif
#ifndef IBV_DEVICE_MEM_WINDOW_TYPE_2A
struct IBV_DEVICE_MEM_WINDOW_TYPE_2A;
#endif
#ifndef IBV_DEVICE_MEM_WINDOW_TYPE_2B
struct IBV_DEVICE_MEM_WINDOW_TYPE_2B;
#endif
#ifndef IBV_DEVICE_RC_IP_CSUM
struct IBV_DEVICE_RC_IP_CSUM;
#endif
#ifndef IBV_DEVICE_RAW_IP_CSUM
struct IBV_DEVICE_RAW_IP_CSUM;
#endif
#ifndef IBV_DEVICE_MANAGED_FLOW_STEERING
struct IBV_DEVICE_MANAGED_FLOW_STEERING;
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
#ifndef IBV_DM_MASK_HANDLE
struct IBV_DM_MASK_HANDLE;
#endif
#ifndef IBV_DMAH_INIT_ATTR_MASK_CPU_ID
struct IBV_DMAH_INIT_ATTR_MASK_CPU_ID;
#endif
#ifndef IBV_DMAH_INIT_ATTR_MASK_PH
struct IBV_DMAH_INIT_ATTR_MASK_PH;
#endif
#ifndef IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE
struct IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE;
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
#ifndef IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK
struct IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK;
#endif
#ifndef IBV_FLOW_ATTR_FLAGS_DONT_TRAP
struct IBV_FLOW_ATTR_FLAGS_DONT_TRAP;
#endif
#ifndef IBV_FLOW_ATTR_FLAGS_EGRESS
struct IBV_FLOW_ATTR_FLAGS_EGRESS;
#endif
#ifndef IBV_REG_MR_MASK_IOVA
struct IBV_REG_MR_MASK_IOVA;
#endif
#ifndef IBV_REG_MR_MASK_ADDR
struct IBV_REG_MR_MASK_ADDR;
#endif
#ifndef IBV_REG_MR_MASK_FD
struct IBV_REG_MR_MASK_FD;
#endif
#ifndef IBV_REG_MR_MASK_FD_OFFSET
struct IBV_REG_MR_MASK_FD_OFFSET;
#endif
#ifndef IBV_REG_MR_MASK_DMAH
struct IBV_REG_MR_MASK_DMAH;
#endif
#ifndef IBV_REG_MR_MASK_BUF
struct IBV_REG_MR_MASK_BUF;
#endif
#ifndef IBV_ODP_SUPPORT
struct IBV_ODP_SUPPORT;
#endif
#ifndef IBV_ODP_SUPPORT_IMPLICIT
struct IBV_ODP_SUPPORT_IMPLICIT;
#endif
#ifndef IBV_ODP_SUPPORT_SEND
struct IBV_ODP_SUPPORT_SEND;
#endif
#ifndef IBV_ODP_SUPPORT_RECV
struct IBV_ODP_SUPPORT_RECV;
#endif
#ifndef IBV_ODP_SUPPORT_WRITE
struct IBV_ODP_SUPPORT_WRITE;
#endif
#ifndef IBV_ODP_SUPPORT_READ
struct IBV_ODP_SUPPORT_READ;
#endif
#ifndef IBV_ODP_SUPPORT_ATOMIC
struct IBV_ODP_SUPPORT_ATOMIC;
#endif
#ifndef IBV_ODP_SUPPORT_SRQ_RECV
struct IBV_ODP_SUPPORT_SRQ_RECV;
#endif
#ifndef IBV_ODP_SUPPORT_FLUSH
struct IBV_ODP_SUPPORT_FLUSH;
#endif
#ifndef IBV_ODP_SUPPORT_ATOMIC_WRITE
struct IBV_ODP_SUPPORT_ATOMIC_WRITE;
#endif
#ifndef IBV_OPS_SIGNALED
struct IBV_OPS_SIGNALED;
#endif
#ifndef IBV_OPS_TM_SYNC
struct IBV_OPS_TM_SYNC;
#endif
#ifndef IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS
struct IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS;
#endif
#ifndef IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT
struct IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT;
#endif
#ifndef IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC
struct IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC;
#endif
#ifndef IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP
struct IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP;
#endif
#ifndef IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP
struct IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP;
#endif
#ifndef IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP
struct IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP;
#endif
#ifndef IBV_FLUSH_GLOBAL
struct IBV_FLUSH_GLOBAL;
#endif
#ifndef IBV_FLUSH_PERSISTENT
struct IBV_FLUSH_PERSISTENT;
#endif
#ifndef IBV_PORT_SM
struct IBV_PORT_SM;
#endif
#ifndef IBV_PORT_NOTICE_SUP
struct IBV_PORT_NOTICE_SUP;
#endif
#ifndef IBV_PORT_TRAP_SUP
struct IBV_PORT_TRAP_SUP;
#endif
#ifndef IBV_PORT_OPT_IPD_SUP
struct IBV_PORT_OPT_IPD_SUP;
#endif
#ifndef IBV_PORT_AUTO_MIGR_SUP
struct IBV_PORT_AUTO_MIGR_SUP;
#endif
#ifndef IBV_PORT_SL_MAP_SUP
struct IBV_PORT_SL_MAP_SUP;
#endif
#ifndef IBV_PORT_MKEY_NVRAM
struct IBV_PORT_MKEY_NVRAM;
#endif
#ifndef IBV_PORT_PKEY_NVRAM
struct IBV_PORT_PKEY_NVRAM;
#endif
#ifndef IBV_PORT_LED_INFO_SUP
struct IBV_PORT_LED_INFO_SUP;
#endif
#ifndef IBV_PORT_SYS_IMAGE_GUID_SUP
struct IBV_PORT_SYS_IMAGE_GUID_SUP;
#endif
#ifndef IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP
struct IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP;
#endif
#ifndef IBV_PORT_EXTENDED_SPEEDS_SUP
struct IBV_PORT_EXTENDED_SPEEDS_SUP;
#endif
#ifndef IBV_PORT_CAP_MASK2_SUP
struct IBV_PORT_CAP_MASK2_SUP;
#endif
#ifndef IBV_PORT_CM_SUP
struct IBV_PORT_CM_SUP;
#endif
#ifndef IBV_PORT_SNMP_TUNNEL_SUP
struct IBV_PORT_SNMP_TUNNEL_SUP;
#endif
#ifndef IBV_PORT_REINIT_SUP
struct IBV_PORT_REINIT_SUP;
#endif
#ifndef IBV_PORT_DEVICE_MGMT_SUP
struct IBV_PORT_DEVICE_MGMT_SUP;
#endif
#ifndef IBV_PORT_VENDOR_CLASS_SUP
struct IBV_PORT_VENDOR_CLASS_SUP;
#endif
#ifndef IBV_PORT_DR_NOTICE_SUP
struct IBV_PORT_DR_NOTICE_SUP;
#endif
#ifndef IBV_PORT_CAP_MASK_NOTICE_SUP
struct IBV_PORT_CAP_MASK_NOTICE_SUP;
#endif
#ifndef IBV_PORT_BOOT_MGMT_SUP
struct IBV_PORT_BOOT_MGMT_SUP;
#endif
#ifndef IBV_PORT_LINK_LATENCY_SUP
struct IBV_PORT_LINK_LATENCY_SUP;
#endif
#ifndef IBV_PORT_CLIENT_REG_SUP
struct IBV_PORT_CLIENT_REG_SUP;
#endif
#ifndef IBV_PORT_IP_BASED_GIDS
struct IBV_PORT_IP_BASED_GIDS;
#endif
#ifndef IBV_PORT_SET_NODE_DESC_SUP
struct IBV_PORT_SET_NODE_DESC_SUP;
#endif
#ifndef IBV_PORT_INFO_EXT_SUP
struct IBV_PORT_INFO_EXT_SUP;
#endif
#ifndef IBV_PORT_VIRT_SUP
struct IBV_PORT_VIRT_SUP;
#endif
#ifndef IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP
struct IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP;
#endif
#ifndef IBV_PORT_LINK_WIDTH_2X_SUP
struct IBV_PORT_LINK_WIDTH_2X_SUP;
#endif
#ifndef IBV_PORT_LINK_SPEED_HDR_SUP
struct IBV_PORT_LINK_SPEED_HDR_SUP;
#endif
#ifndef IBV_PORT_LINK_SPEED_NDR_SUP
struct IBV_PORT_LINK_SPEED_NDR_SUP;
#endif
#ifndef IBV_PORT_LINK_SPEED_XDR_SUP
struct IBV_PORT_LINK_SPEED_XDR_SUP;
#endif
#ifndef IBV_QP_ATTACH_COMP_CNTR_OP_SEND
struct IBV_QP_ATTACH_COMP_CNTR_OP_SEND;
#endif
#ifndef IBV_QP_ATTACH_COMP_CNTR_OP_RECV
struct IBV_QP_ATTACH_COMP_CNTR_OP_RECV;
#endif
#ifndef IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ
struct IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ;
#endif
#ifndef IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ
struct IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ;
#endif
#ifndef IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE
struct IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE;
#endif
#ifndef IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE
struct IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE;
#endif
#ifndef IBV_QP_STATE
struct IBV_QP_STATE;
#endif
#ifndef IBV_QP_CUR_STATE
struct IBV_QP_CUR_STATE;
#endif
#ifndef IBV_QP_EN_SQD_ASYNC_NOTIFY
struct IBV_QP_EN_SQD_ASYNC_NOTIFY;
#endif
#ifndef IBV_QP_ACCESS_FLAGS
struct IBV_QP_ACCESS_FLAGS;
#endif
#ifndef IBV_QP_PKEY_INDEX
struct IBV_QP_PKEY_INDEX;
#endif
#ifndef IBV_QP_PORT
struct IBV_QP_PORT;
#endif
#ifndef IBV_QP_QKEY
struct IBV_QP_QKEY;
#endif
#ifndef IBV_QP_AV
struct IBV_QP_AV;
#endif
#ifndef IBV_QP_PATH_MTU
struct IBV_QP_PATH_MTU;
#endif
#ifndef IBV_QP_TIMEOUT
struct IBV_QP_TIMEOUT;
#endif
#ifndef IBV_QP_RETRY_CNT
struct IBV_QP_RETRY_CNT;
#endif
#ifndef IBV_QP_RNR_RETRY
struct IBV_QP_RNR_RETRY;
#endif
#ifndef IBV_QP_RQ_PSN
struct IBV_QP_RQ_PSN;
#endif
#ifndef IBV_QP_MAX_QP_RD_ATOMIC
struct IBV_QP_MAX_QP_RD_ATOMIC;
#endif
#ifndef IBV_QP_ALT_PATH
struct IBV_QP_ALT_PATH;
#endif
#ifndef IBV_QP_MIN_RNR_TIMER
struct IBV_QP_MIN_RNR_TIMER;
#endif
#ifndef IBV_QP_SQ_PSN
struct IBV_QP_SQ_PSN;
#endif
#ifndef IBV_QP_MAX_DEST_RD_ATOMIC
struct IBV_QP_MAX_DEST_RD_ATOMIC;
#endif
#ifndef IBV_QP_PATH_MIG_STATE
struct IBV_QP_PATH_MIG_STATE;
#endif
#ifndef IBV_QP_CAP
struct IBV_QP_CAP;
#endif
#ifndef IBV_QP_DEST_QPN
struct IBV_QP_DEST_QPN;
#endif
#ifndef IBV_QP_RATE_LIMIT
struct IBV_QP_RATE_LIMIT;
#endif
#ifndef IBV_QP_CREATE_BLOCK_SELF_MCAST_LB
struct IBV_QP_CREATE_BLOCK_SELF_MCAST_LB;
#endif
#ifndef IBV_QP_CREATE_SCATTER_FCS
struct IBV_QP_CREATE_SCATTER_FCS;
#endif
#ifndef IBV_QP_CREATE_CVLAN_STRIPPING
struct IBV_QP_CREATE_CVLAN_STRIPPING;
#endif
#ifndef IBV_QP_CREATE_SOURCE_QPN
struct IBV_QP_CREATE_SOURCE_QPN;
#endif
#ifndef IBV_QP_CREATE_PCI_WRITE_END_PADDING
struct IBV_QP_CREATE_PCI_WRITE_END_PADDING;
#endif
#ifndef IBV_QP_EX_WITH_RDMA_WRITE
struct IBV_QP_EX_WITH_RDMA_WRITE;
#endif
#ifndef IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM
struct IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM;
#endif
#ifndef IBV_QP_EX_WITH_SEND
struct IBV_QP_EX_WITH_SEND;
#endif
#ifndef IBV_QP_EX_WITH_SEND_WITH_IMM
struct IBV_QP_EX_WITH_SEND_WITH_IMM;
#endif
#ifndef IBV_QP_EX_WITH_RDMA_READ
struct IBV_QP_EX_WITH_RDMA_READ;
#endif
#ifndef IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP
struct IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP;
#endif
#ifndef IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD
struct IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD;
#endif
#ifndef IBV_QP_EX_WITH_LOCAL_INV
struct IBV_QP_EX_WITH_LOCAL_INV;
#endif
#ifndef IBV_QP_EX_WITH_BIND_MW
struct IBV_QP_EX_WITH_BIND_MW;
#endif
#ifndef IBV_QP_EX_WITH_SEND_WITH_INV
struct IBV_QP_EX_WITH_SEND_WITH_INV;
#endif
#ifndef IBV_QP_EX_WITH_TSO
struct IBV_QP_EX_WITH_TSO;
#endif
#ifndef IBV_QP_EX_WITH_FLUSH
struct IBV_QP_EX_WITH_FLUSH;
#endif
#ifndef IBV_QP_EX_WITH_ATOMIC_WRITE
struct IBV_QP_EX_WITH_ATOMIC_WRITE;
#endif
#ifndef IBV_QP_INIT_ATTR_PD
struct IBV_QP_INIT_ATTR_PD;
#endif
#ifndef IBV_QP_INIT_ATTR_XRCD
struct IBV_QP_INIT_ATTR_XRCD;
#endif
#ifndef IBV_QP_INIT_ATTR_CREATE_FLAGS
struct IBV_QP_INIT_ATTR_CREATE_FLAGS;
#endif
#ifndef IBV_QP_INIT_ATTR_MAX_TSO_HEADER
struct IBV_QP_INIT_ATTR_MAX_TSO_HEADER;
#endif
#ifndef IBV_QP_INIT_ATTR_IND_TABLE
struct IBV_QP_INIT_ATTR_IND_TABLE;
#endif
#ifndef IBV_QP_INIT_ATTR_RX_HASH
struct IBV_QP_INIT_ATTR_RX_HASH;
#endif
#ifndef IBV_QP_INIT_ATTR_SEND_OPS_FLAGS
struct IBV_QP_INIT_ATTR_SEND_OPS_FLAGS;
#endif
#ifndef IBV_QP_OPEN_ATTR_NUM
struct IBV_QP_OPEN_ATTR_NUM;
#endif
#ifndef IBV_QP_OPEN_ATTR_XRCD
struct IBV_QP_OPEN_ATTR_XRCD;
#endif
#ifndef IBV_QP_OPEN_ATTR_CONTEXT
struct IBV_QP_OPEN_ATTR_CONTEXT;
#endif
#ifndef IBV_QP_OPEN_ATTR_TYPE
struct IBV_QP_OPEN_ATTR_TYPE;
#endif
#ifndef IBV_QPT_RC
struct IBV_QPT_RC;
#endif
#ifndef IBV_QPT_UC
struct IBV_QPT_UC;
#endif
#ifndef IBV_QPT_UD
struct IBV_QPT_UD;
#endif
#ifndef IBV_QPT_RAW_PACKET
struct IBV_QPT_RAW_PACKET;
#endif
#ifndef IBV_QPT_XRC_SEND
struct IBV_QPT_XRC_SEND;
#endif
#ifndef IBV_QPT_XRC_RECV
struct IBV_QPT_XRC_RECV;
#endif
#ifndef IBV_QPF_GRH_REQUIRED
struct IBV_QPF_GRH_REQUIRED;
#endif
#ifndef IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG
struct IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG;
#endif
#ifndef IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES
struct IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES;
#endif
#ifndef IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS
struct IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS;
#endif
#ifndef IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY
struct IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY;
#endif
#ifndef IBV_RAW_PACKET_CAP_CVLAN_STRIPPING
struct IBV_RAW_PACKET_CAP_CVLAN_STRIPPING;
#endif
#ifndef IBV_RAW_PACKET_CAP_SCATTER_FCS
struct IBV_RAW_PACKET_CAP_SCATTER_FCS;
#endif
#ifndef IBV_RAW_PACKET_CAP_IP_CSUM
struct IBV_RAW_PACKET_CAP_IP_CSUM;
#endif
#ifndef IBV_RAW_PACKET_CAP_DELAY_DROP
struct IBV_RAW_PACKET_CAP_DELAY_DROP;
#endif
#ifndef IBV_READ_COUNTERS_ATTR_PREFER_CACHED
struct IBV_READ_COUNTERS_ATTR_PREFER_CACHED;
#endif
#ifndef IBV_REREG_MR_CHANGE_TRANSLATION
struct IBV_REREG_MR_CHANGE_TRANSLATION;
#endif
#ifndef IBV_REREG_MR_CHANGE_PD
struct IBV_REREG_MR_CHANGE_PD;
#endif
#ifndef IBV_REREG_MR_CHANGE_ACCESS
struct IBV_REREG_MR_CHANGE_ACCESS;
#endif
#ifndef IBV_REREG_MR_KEEP_VALID
struct IBV_REREG_MR_KEEP_VALID;
#endif
#ifndef IBV_RX_HASH_SRC_IPV4
struct IBV_RX_HASH_SRC_IPV4;
#endif
#ifndef IBV_RX_HASH_DST_IPV4
struct IBV_RX_HASH_DST_IPV4;
#endif
#ifndef IBV_RX_HASH_SRC_IPV6
struct IBV_RX_HASH_SRC_IPV6;
#endif
#ifndef IBV_RX_HASH_DST_IPV6
struct IBV_RX_HASH_DST_IPV6;
#endif
#ifndef IBV_RX_HASH_SRC_PORT_TCP
struct IBV_RX_HASH_SRC_PORT_TCP;
#endif
#ifndef IBV_RX_HASH_DST_PORT_TCP
struct IBV_RX_HASH_DST_PORT_TCP;
#endif
#ifndef IBV_RX_HASH_SRC_PORT_UDP
struct IBV_RX_HASH_SRC_PORT_UDP;
#endif
#ifndef IBV_RX_HASH_DST_PORT_UDP
struct IBV_RX_HASH_DST_PORT_UDP;
#endif
#ifndef IBV_RX_HASH_IPSEC_SPI
struct IBV_RX_HASH_IPSEC_SPI;
#endif
#ifndef IBV_RX_HASH_INNER
struct IBV_RX_HASH_INNER;
#endif
#ifndef IBV_RX_HASH_FUNC_TOEPLITZ
struct IBV_RX_HASH_FUNC_TOEPLITZ;
#endif
#ifndef IBV_SEND_FENCE
struct IBV_SEND_FENCE;
#endif
#ifndef IBV_SEND_SIGNALED
struct IBV_SEND_SIGNALED;
#endif
#ifndef IBV_SEND_SOLICITED
struct IBV_SEND_SOLICITED;
#endif
#ifndef IBV_SEND_INLINE
struct IBV_SEND_INLINE;
#endif
#ifndef IBV_SEND_IP_CSUM
struct IBV_SEND_IP_CSUM;
#endif
#ifndef IBV_SRQ_MAX_WR
struct IBV_SRQ_MAX_WR;
#endif
#ifndef IBV_SRQ_LIMIT
struct IBV_SRQ_LIMIT;
#endif
#ifndef IBV_SRQ_INIT_ATTR_TYPE
struct IBV_SRQ_INIT_ATTR_TYPE;
#endif
#ifndef IBV_SRQ_INIT_ATTR_PD
struct IBV_SRQ_INIT_ATTR_PD;
#endif
#ifndef IBV_SRQ_INIT_ATTR_XRCD
struct IBV_SRQ_INIT_ATTR_XRCD;
#endif
#ifndef IBV_SRQ_INIT_ATTR_CQ
struct IBV_SRQ_INIT_ATTR_CQ;
#endif
#ifndef IBV_SRQ_INIT_ATTR_TM
struct IBV_SRQ_INIT_ATTR_TM;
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
#ifndef IBV_WC_WITH_IMM
struct IBV_WC_WITH_IMM;
#endif
#ifndef IBV_WC_IP_CSUM_OK
struct IBV_WC_IP_CSUM_OK;
#endif
#ifndef IBV_WC_WITH_INV
struct IBV_WC_WITH_INV;
#endif
#ifndef IBV_WC_TM_SYNC_REQ
struct IBV_WC_TM_SYNC_REQ;
#endif
#ifndef IBV_WC_TM_MATCH
struct IBV_WC_TM_MATCH;
#endif
#ifndef IBV_WC_TM_DATA_VALID
struct IBV_WC_TM_DATA_VALID;
#endif
#ifndef IBV_WQ_ATTR_STATE
struct IBV_WQ_ATTR_STATE;
#endif
#ifndef IBV_WQ_ATTR_CURR_STATE
struct IBV_WQ_ATTR_CURR_STATE;
#endif
#ifndef IBV_WQ_ATTR_FLAGS
struct IBV_WQ_ATTR_FLAGS;
#endif
#ifndef IBV_WQ_FLAGS_CVLAN_STRIPPING
struct IBV_WQ_FLAGS_CVLAN_STRIPPING;
#endif
#ifndef IBV_WQ_FLAGS_SCATTER_FCS
struct IBV_WQ_FLAGS_SCATTER_FCS;
#endif
#ifndef IBV_WQ_FLAGS_DELAY_DROP
struct IBV_WQ_FLAGS_DELAY_DROP;
#endif
#ifndef IBV_WQ_FLAGS_PCI_WRITE_END_PADDING
struct IBV_WQ_FLAGS_PCI_WRITE_END_PADDING;
#endif
#ifndef IBV_WQ_INIT_ATTR_FLAGS
struct IBV_WQ_INIT_ATTR_FLAGS;
#endif
#ifndef IBV_XRCD_INIT_ATTR_FD
struct IBV_XRCD_INIT_ATTR_FD;
#endif
#ifndef IBV_XRCD_INIT_ATTR_OFLAGS
struct IBV_XRCD_INIT_ATTR_OFLAGS;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<ibv::AccessFlag> {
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

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[11] = {
        c_constant<IBV_ACCESS_LOCAL_WRITE>("28.9"),
        c_constant<IBV_ACCESS_REMOTE_WRITE>("28.9"),
        c_constant<IBV_ACCESS_REMOTE_READ>("28.9"),
        c_constant<IBV_ACCESS_REMOTE_ATOMIC>("28.9"),
        c_constant<IBV_ACCESS_MW_BIND>("28.9"),
        c_constant<IBV_ACCESS_ZERO_BASED>("28.9"),
        c_constant<IBV_ACCESS_ON_DEMAND>("28.9"),
        c_constant<IBV_ACCESS_HUGETLB>("28.9"),
        c_constant<IBV_ACCESS_FLUSH_GLOBAL>("53.0"),
        c_constant<IBV_ACCESS_FLUSH_PERSISTENT>("53.0"),
        c_constant<IBV_ACCESS_RELAXED_ORDERING>("28.9"),
    };
};

template <>
struct Installed<ibv::AdviseMrFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_ADVISE_MR_FLAG_FLUSH, ibv::AdviseMrFlag::Flush);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_ADVISE_MR_FLAG_FLUSH>("28.9"),
    };
};

template <>
struct Installed<ibv::CqAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_CQ_ATTR_MODERATE, ibv::CqAttrBit::Moderate);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_CQ_ATTR_MODERATE>("28.9"),
    };
};

template <>
struct Installed<ibv::CqInitAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_CQ_INIT_ATTR_MASK_FLAGS, ibv::CqInitAttrBit::Flags);
    RDMAFLAGS_DETAIL_VERIFY(IBV_CQ_INIT_ATTR_MASK_PD, ibv::CqInitAttrBit::Pd);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[2] = {
        c_constant<IBV_CQ_INIT_ATTR_MASK_FLAGS>("28.9"),
        c_constant<IBV_CQ_INIT_ATTR_MASK_PD>("44.0"),
    };
};

template <>
struct Installed<ibv::CreateCqAttrFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_CREATE_CQ_ATTR_SINGLE_THREADED,
                            ibv::CreateCqAttrFlag::SingleThreaded);
    RDMAFLAGS_DETAIL_VERIFY(IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN,
                            ibv::CreateCqAttrFlag::IgnoreOverrun);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[2] = {
        c_constant<IBV_CREATE_CQ_ATTR_SINGLE_THREADED>("28.9"),
        c_constant<IBV_CREATE_CQ_ATTR_IGNORE_OVERRUN>("28.9"),
    };
};

template <>
struct Installed<ibv::CreateCqWcFlag> {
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

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[13] = {
        c_constant<IBV_WC_EX_WITH_BYTE_LEN>("28.9"),
        c_constant<IBV_WC_EX_WITH_IMM>("28.9"),
        c_constant<IBV_WC_EX_WITH_QP_NUM>("28.9"),
        c_constant<IBV_WC_EX_WITH_SRC_QP>("28.9"),
        c_constant<IBV_WC_EX_WITH_SLID>("28.9"),
        c_constant<IBV_WC_EX_WITH_SL>("28.9"),
        c_constant<IBV_WC_EX_WITH_DLID_PATH_BITS>("28.9"),
        c_constant<IBV_WC_EX_WITH_COMPLETION_TIMESTAMP>("28.9"),
        c_constant<IBV_WC_EX_WITH_CVLAN>("28.9"),
        c_constant<IBV_WC_EX_WITH_FLOW_TAG>("28.9"),
        c_constant<IBV_WC_EX_WITH_TM_INFO>("28.9"),
        c_constant<IBV_WC_EX_WITH_COMPLETION_TIMESTAMP_WALLCLOCK>("28.9"),
        c_constant<IBV_WC_STANDARD_FLAGS>("28.9"),
    };
};

template <>
struct Installed<ibv::DeviceCapFlag> {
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

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[27] = {
        c_constant<IBV_DEVICE_RESIZE_MAX_WR>("28.9"),
        c_constant<IBV_DEVICE_BAD_PKEY_CNTR>("28.9"),
        c_constant<IBV_DEVICE_BAD_QKEY_CNTR>("28.9"),
        c_constant<IBV_DEVICE_RAW_MULTI>("28.9"),
        c_constant<IBV_DEVICE_AUTO_PATH_MIG>("28.9"),
        c_constant<IBV_DEVICE_CHANGE_PHY_PORT>("28.9"),
        c_constant<IBV_DEVICE_UD_AV_PORT_ENFORCE>("28.9"),
        c_constant<IBV_DEVICE_CURR_QP_STATE_MOD>("28.9"),
        c_constant<IBV_DEVICE_SHUTDOWN_PORT>("28.9"),
        c_constant<IBV_DEVICE_INIT_TYPE>("28.9"),
        c_constant<IBV_DEVICE_PORT_ACTIVE_EVENT>("28.9"),
        c_constant<IBV_DEVICE_SYS_IMAGE_GUID>("28.9"),
        c_constant<IBV_DEVICE_RC_RNR_NAK_GEN>("28.9"),
        c_constant<IBV_DEVICE_SRQ_RESIZE>("28.9"),
        c_constant<IBV_DEVICE_N_NOTIFY_CQ>("28.9"),
        c_constant<IBV_DEVICE_MEM_WINDOW>("28.9"),
        c_constant<IBV_DEVICE_UD_IP_CSUM>("28.9"),
        c_constant<IBV_DEVICE_XRC>("28.9"),
        c_constant<IBV_DEVICE_MEM_MGT_EXTENSIONS>("28.9"),
        c_constant<IBV_DEVICE_MEM_WINDOW_TYPE_2A>("28.9"),
        c_constant<IBV_DEVICE_MEM_WINDOW_TYPE_2B>("28.9"),
        c_constant<IBV_DEVICE_RC_IP_CSUM>("28.9"),
        c_constant<IBV_DEVICE_RAW_IP_CSUM>("28.9"),
        c_constant<IBV_DEVICE_MANAGED_FLOW_STEERING>("28.9"),
        c_constant<IBV_DEVICE_RAW_SCATTER_FCS>("28.9"),
        c_constant<IBV_DEVICE_PCI_WRITE_END_PADDING>("28.9"),
        c_constant<IBV_DEVICE_CC_DMA_BOUNCE>("64.0"),
    };
};

template <>
struct Installed<ibv::DmBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_DM_MASK_HANDLE, ibv::DmBit::Handle);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_DM_MASK_HANDLE>("44.0"),
    };
};

template <>
struct Installed<ibv::DmahInitAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_DMAH_INIT_ATTR_MASK_CPU_ID, ibv::DmahInitAttrBit::CpuId);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DMAH_INIT_ATTR_MASK_PH, ibv::DmahInitAttrBit::Ph);
    RDMAFLAGS_DETAIL_VERIFY(IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE, ibv::DmahInitAttrBit::TphMemType);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[3] = {
        c_constant<IBV_DMAH_INIT_ATTR_MASK_CPU_ID>("59.0"),
        c_constant<IBV_DMAH_INIT_ATTR_MASK_PH>("59.0"),
        c_constant<IBV_DMAH_INIT_ATTR_MASK_TPH_MEM_TYPE>("59.0"),
    };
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

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[7] = {
        c_constant<IBV_FLOW_ACTION_ESP_FLAGS_DECRYPT>("28.9"),
        c_constant<IBV_FLOW_ACTION_ESP_FLAGS_INLINE_CRYPTO>("28.9"),
        c_constant<IBV_FLOW_ACTION_ESP_FLAGS_TUNNEL>("28.9"),
        c_constant<IBV_FLOW_ACTION_ESP_FLAGS_FULL_OFFLOAD>("28.9"),
        c_constant<IBV_FLOW_ACTION_ESP_FLAGS_TRANSPORT>("28.9"),
        c_constant<IBV_FLOW_ACTION_ESP_FLAGS_ENCRYPT>("28.9"),
        c_constant<IBV_FLOW_ACTION_ESP_FLAGS_ESN_NEW_WINDOW>("28.9"),
    };
};

template <>
struct Installed<ibv::FlowActionEspBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ACTION_ESP_MASK_ESN, ibv::FlowActionEspBit::Esn);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_FLOW_ACTION_ESP_MASK_ESN>("28.9"),
    };
};

template <>
struct Installed<ibv::FlowFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK, ibv::FlowFlag::AllowLoopBack);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ATTR_FLAGS_DONT_TRAP, ibv::FlowFlag::DontTrap);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLOW_ATTR_FLAGS_EGRESS, ibv::FlowFlag::Egress);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[3] = {
        c_constant<IBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK>("28.9"),
        c_constant<IBV_FLOW_ATTR_FLAGS_DONT_TRAP>("28.9"),
        c_constant<IBV_FLOW_ATTR_FLAGS_EGRESS>("28.9"),
    };
};

template <>
struct Installed<ibv::MrInitAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_IOVA, ibv::MrInitAttrBit::Iova);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_ADDR, ibv::MrInitAttrBit::Addr);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_FD, ibv::MrInitAttrBit::Fd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_FD_OFFSET, ibv::MrInitAttrBit::FdOffset);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_DMAH, ibv::MrInitAttrBit::Dmah);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REG_MR_MASK_BUF, ibv::MrInitAttrBit::Buf);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[6] = {
        c_constant<IBV_REG_MR_MASK_IOVA>("59.0"),
        c_constant<IBV_REG_MR_MASK_ADDR>("59.0"),
        c_constant<IBV_REG_MR_MASK_FD>("59.0"),
        c_constant<IBV_REG_MR_MASK_FD_OFFSET>("59.0"),
        c_constant<IBV_REG_MR_MASK_DMAH>("59.0"),
        c_constant<IBV_REG_MR_MASK_BUF>("64.0"),
    };
};

template <>
struct Installed<ibv::OdpGeneralCap> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT, ibv::OdpGeneralCap::Support);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_IMPLICIT, ibv::OdpGeneralCap::SupportImplicit);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[2] = {
        c_constant<IBV_ODP_SUPPORT>("28.9"),
        c_constant<IBV_ODP_SUPPORT_IMPLICIT>("28.9"),
    };
};

template <>
struct Installed<ibv::OdpTransportCapBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_SEND, ibv::OdpTransportCapBit::Send);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_RECV, ibv::OdpTransportCapBit::Recv);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_WRITE, ibv::OdpTransportCapBit::Write);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_READ, ibv::OdpTransportCapBit::Read);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_ATOMIC, ibv::OdpTransportCapBit::Atomic);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_SRQ_RECV, ibv::OdpTransportCapBit::SrqRecv);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_FLUSH, ibv::OdpTransportCapBit::Flush);
    RDMAFLAGS_DETAIL_VERIFY(IBV_ODP_SUPPORT_ATOMIC_WRITE, ibv::OdpTransportCapBit::AtomicWrite);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[8] = {
        c_constant<IBV_ODP_SUPPORT_SEND>("28.9"),
        c_constant<IBV_ODP_SUPPORT_RECV>("28.9"),
        c_constant<IBV_ODP_SUPPORT_WRITE>("28.9"),
        c_constant<IBV_ODP_SUPPORT_READ>("28.9"),
        c_constant<IBV_ODP_SUPPORT_ATOMIC>("28.9"),
        c_constant<IBV_ODP_SUPPORT_SRQ_RECV>("28.9"),
        c_constant<IBV_ODP_SUPPORT_FLUSH>("59.0"),
        c_constant<IBV_ODP_SUPPORT_ATOMIC_WRITE>("59.0"),
    };
};

template <>
struct Installed<ibv::OpsFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_OPS_SIGNALED, ibv::OpsFlag::Signaled);
    RDMAFLAGS_DETAIL_VERIFY(IBV_OPS_TM_SYNC, ibv::OpsFlag::TmSync);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[2] = {
        c_constant<IBV_OPS_SIGNALED>("28.9"),
        c_constant<IBV_OPS_TM_SYNC>("28.9"),
    };
};

template <>
struct Installed<ibv::ParentDomainInitAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS,
                            ibv::ParentDomainInitAttrBit::Allocators);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT,
                            ibv::ParentDomainInitAttrBit::PdContext);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC,
                            ibv::ParentDomainInitAttrBit::AllowCcUnprotectedAlloc);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[3] = {
        c_constant<IBV_PARENT_DOMAIN_INIT_ATTR_ALLOCATORS>("28.9"),
        c_constant<IBV_PARENT_DOMAIN_INIT_ATTR_PD_CONTEXT>("28.9"),
        c_constant<IBV_PARENT_DOMAIN_INIT_ATTR_ALLOW_CC_UNPROTECTED_ALLOC>("64.0"),
    };
};

template <>
struct Installed<ibv::PciAtomicOpSize> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP,
                            ibv::PciAtomicOpSize::Operation4ByteSizeSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP,
                            ibv::PciAtomicOpSize::Operation8ByteSizeSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP,
                            ibv::PciAtomicOpSize::Operation16ByteSizeSup);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[3] = {
        c_constant<IBV_PCI_ATOMIC_OPERATION_4_BYTE_SIZE_SUP>("28.9"),
        c_constant<IBV_PCI_ATOMIC_OPERATION_8_BYTE_SIZE_SUP>("28.9"),
        c_constant<IBV_PCI_ATOMIC_OPERATION_16_BYTE_SIZE_SUP>("28.9"),
    };
};

template <>
struct Installed<ibv::PlacementType> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLUSH_GLOBAL, ibv::PlacementType::FlushGlobal);
    RDMAFLAGS_DETAIL_VERIFY(IBV_FLUSH_PERSISTENT, ibv::PlacementType::FlushPersistent);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[2] = {
        c_constant<IBV_FLUSH_GLOBAL>("53.0"),
        c_constant<IBV_FLUSH_PERSISTENT>("53.0"),
    };
};

template <>
struct Installed<ibv::PortCapFlag> {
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

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[24] = {
        c_constant<IBV_PORT_SM>("28.9"),
        c_constant<IBV_PORT_NOTICE_SUP>("28.9"),
        c_constant<IBV_PORT_TRAP_SUP>("28.9"),
        c_constant<IBV_PORT_OPT_IPD_SUP>("28.9"),
        c_constant<IBV_PORT_AUTO_MIGR_SUP>("28.9"),
        c_constant<IBV_PORT_SL_MAP_SUP>("28.9"),
        c_constant<IBV_PORT_MKEY_NVRAM>("28.9"),
        c_constant<IBV_PORT_PKEY_NVRAM>("28.9"),
        c_constant<IBV_PORT_LED_INFO_SUP>("28.9"),
        c_constant<IBV_PORT_SYS_IMAGE_GUID_SUP>("28.9"),
        c_constant<IBV_PORT_PKEY_SW_EXT_PORT_TRAP_SUP>("28.9"),
        c_constant<IBV_PORT_EXTENDED_SPEEDS_SUP>("28.9"),
        c_constant<IBV_PORT_CAP_MASK2_SUP>("28.9"),
        c_constant<IBV_PORT_CM_SUP>("28.9"),
        c_constant<IBV_PORT_SNMP_TUNNEL_SUP>("28.9"),
        c_constant<IBV_PORT_REINIT_SUP>("28.9"),
        c_constant<IBV_PORT_DEVICE_MGMT_SUP>("28.9"),
        c_constant<IBV_PORT_VENDOR_CLASS_SUP>("28.9"),
        c_constant<IBV_PORT_DR_NOTICE_SUP>("28.9"),
        c_constant<IBV_PORT_CAP_MASK_NOTICE_SUP>("28.9"),
        c_constant<IBV_PORT_BOOT_MGMT_SUP>("28.9"),
        c_constant<IBV_PORT_LINK_LATENCY_SUP>("28.9"),
        c_constant<IBV_PORT_CLIENT_REG_SUP>("28.9"),
        c_constant<IBV_PORT_IP_BASED_GIDS>("28.9"),
    };
};

template <>
struct Installed<ibv::PortCapFlag2> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_SET_NODE_DESC_SUP, ibv::PortCapFlag2::SetNodeDescSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_INFO_EXT_SUP, ibv::PortCapFlag2::InfoExtSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_VIRT_SUP, ibv::PortCapFlag2::VirtSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP,
                            ibv::PortCapFlag2::SwitchPortStateTableSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LINK_WIDTH_2X_SUP, ibv::PortCapFlag2::LinkWidth2xSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LINK_SPEED_HDR_SUP, ibv::PortCapFlag2::LinkSpeedHdrSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LINK_SPEED_NDR_SUP, ibv::PortCapFlag2::LinkSpeedNdrSup);
    RDMAFLAGS_DETAIL_VERIFY(IBV_PORT_LINK_SPEED_XDR_SUP, ibv::PortCapFlag2::LinkSpeedXdrSup);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[8] = {
        c_constant<IBV_PORT_SET_NODE_DESC_SUP>("28.9"),
        c_constant<IBV_PORT_INFO_EXT_SUP>("28.9"),
        c_constant<IBV_PORT_VIRT_SUP>("28.9"),
        c_constant<IBV_PORT_SWITCH_PORT_STATE_TABLE_SUP>("28.9"),
        c_constant<IBV_PORT_LINK_WIDTH_2X_SUP>("28.9"),
        c_constant<IBV_PORT_LINK_SPEED_HDR_SUP>("28.9"),
        c_constant<IBV_PORT_LINK_SPEED_NDR_SUP>("44.0"),
        c_constant<IBV_PORT_LINK_SPEED_XDR_SUP>("53.0"),
    };
};

template <>
struct Installed<ibv::QpAttachCompCntrOp> {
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

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[6] = {
        c_constant<IBV_QP_ATTACH_COMP_CNTR_OP_SEND>("65.0"),
        c_constant<IBV_QP_ATTACH_COMP_CNTR_OP_RECV>("65.0"),
        c_constant<IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_READ>("65.0"),
        c_constant<IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_READ>("65.0"),
        c_constant<IBV_QP_ATTACH_COMP_CNTR_OP_RDMA_WRITE>("65.0"),
        c_constant<IBV_QP_ATTACH_COMP_CNTR_OP_REMOTE_RDMA_WRITE>("65.0"),
    };
};

template <>
struct Installed<ibv::QpAttrBit> {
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

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[22] = {
        c_constant<IBV_QP_STATE>("28.9"),
        c_constant<IBV_QP_CUR_STATE>("28.9"),
        c_constant<IBV_QP_EN_SQD_ASYNC_NOTIFY>("28.9"),
        c_constant<IBV_QP_ACCESS_FLAGS>("28.9"),
        c_constant<IBV_QP_PKEY_INDEX>("28.9"),
        c_constant<IBV_QP_PORT>("28.9"),
        c_constant<IBV_QP_QKEY>("28.9"),
        c_constant<IBV_QP_AV>("28.9"),
        c_constant<IBV_QP_PATH_MTU>("28.9"),
        c_constant<IBV_QP_TIMEOUT>("28.9"),
        c_constant<IBV_QP_RETRY_CNT>("28.9"),
        c_constant<IBV_QP_RNR_RETRY>("28.9"),
        c_constant<IBV_QP_RQ_PSN>("28.9"),
        c_constant<IBV_QP_MAX_QP_RD_ATOMIC>("28.9"),
        c_constant<IBV_QP_ALT_PATH>("28.9"),
        c_constant<IBV_QP_MIN_RNR_TIMER>("28.9"),
        c_constant<IBV_QP_SQ_PSN>("28.9"),
        c_constant<IBV_QP_MAX_DEST_RD_ATOMIC>("28.9"),
        c_constant<IBV_QP_PATH_MIG_STATE>("28.9"),
        c_constant<IBV_QP_CAP>("28.9"),
        c_constant<IBV_QP_DEST_QPN>("28.9"),
        c_constant<IBV_QP_RATE_LIMIT>("28.9"),
    };
};

template <>
struct Installed<ibv::QpCreateFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_BLOCK_SELF_MCAST_LB, ibv::QpCreateFlag::BlockSelfMcastLb);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_SCATTER_FCS, ibv::QpCreateFlag::ScatterFcs);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_CVLAN_STRIPPING, ibv::QpCreateFlag::CvlanStripping);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_SOURCE_QPN, ibv::QpCreateFlag::SourceQpn);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_CREATE_PCI_WRITE_END_PADDING,
                            ibv::QpCreateFlag::PciWriteEndPadding);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[5] = {
        c_constant<IBV_QP_CREATE_BLOCK_SELF_MCAST_LB>("28.9"),
        c_constant<IBV_QP_CREATE_SCATTER_FCS>("28.9"),
        c_constant<IBV_QP_CREATE_CVLAN_STRIPPING>("28.9"),
        c_constant<IBV_QP_CREATE_SOURCE_QPN>("28.9"),
        c_constant<IBV_QP_CREATE_PCI_WRITE_END_PADDING>("28.9"),
    };
};

template <>
struct Installed<ibv::QpCreateSendOpsFlag> {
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

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[13] = {
        c_constant<IBV_QP_EX_WITH_RDMA_WRITE>("28.9"),
        c_constant<IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM>("28.9"),
        c_constant<IBV_QP_EX_WITH_SEND>("28.9"),
        c_constant<IBV_QP_EX_WITH_SEND_WITH_IMM>("28.9"),
        c_constant<IBV_QP_EX_WITH_RDMA_READ>("28.9"),
        c_constant<IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP>("28.9"),
        c_constant<IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD>("28.9"),
        c_constant<IBV_QP_EX_WITH_LOCAL_INV>("28.9"),
        c_constant<IBV_QP_EX_WITH_BIND_MW>("28.9"),
        c_constant<IBV_QP_EX_WITH_SEND_WITH_INV>("28.9"),
        c_constant<IBV_QP_EX_WITH_TSO>("28.9"),
        c_constant<IBV_QP_EX_WITH_FLUSH>("53.0"),
        c_constant<IBV_QP_EX_WITH_ATOMIC_WRITE>("44.0"),
    };
};

template <>
struct Installed<ibv::QpInitAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_PD, ibv::QpInitAttrBit::Pd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_XRCD, ibv::QpInitAttrBit::Xrcd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_CREATE_FLAGS, ibv::QpInitAttrBit::CreateFlags);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_MAX_TSO_HEADER, ibv::QpInitAttrBit::MaxTsoHeader);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_IND_TABLE, ibv::QpInitAttrBit::IndTable);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_RX_HASH, ibv::QpInitAttrBit::RxHash);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_INIT_ATTR_SEND_OPS_FLAGS, ibv::QpInitAttrBit::SendOpsFlags);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[7] = {
        c_constant<IBV_QP_INIT_ATTR_PD>("28.9"),
        c_constant<IBV_QP_INIT_ATTR_XRCD>("28.9"),
        c_constant<IBV_QP_INIT_ATTR_CREATE_FLAGS>("28.9"),
        c_constant<IBV_QP_INIT_ATTR_MAX_TSO_HEADER>("28.9"),
        c_constant<IBV_QP_INIT_ATTR_IND_TABLE>("28.9"),
        c_constant<IBV_QP_INIT_ATTR_RX_HASH>("28.9"),
        c_constant<IBV_QP_INIT_ATTR_SEND_OPS_FLAGS>("28.9"),
    };
};

template <>
struct Installed<ibv::QpOpenAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_OPEN_ATTR_NUM, ibv::QpOpenAttrBit::Num);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_OPEN_ATTR_XRCD, ibv::QpOpenAttrBit::Xrcd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_OPEN_ATTR_CONTEXT, ibv::QpOpenAttrBit::Context);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QP_OPEN_ATTR_TYPE, ibv::QpOpenAttrBit::Type);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[4] = {
        c_constant<IBV_QP_OPEN_ATTR_NUM>("28.9"),
        c_constant<IBV_QP_OPEN_ATTR_XRCD>("28.9"),
        c_constant<IBV_QP_OPEN_ATTR_CONTEXT>("28.9"),
        c_constant<IBV_QP_OPEN_ATTR_TYPE>("28.9"),
    };
};

template <>
struct Installed<ibv::QpType> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_RC, ibv::QpType::Rc);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_UC, ibv::QpType::Uc);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_UD, ibv::QpType::Ud);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_RAW_PACKET, ibv::QpType::RawPacket);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_XRC_SEND, ibv::QpType::XrcSend);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPT_XRC_RECV, ibv::QpType::XrcRecv);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[6] = {
        c_constant<IBV_QPT_RC>("28.9"),
        c_constant<IBV_QPT_UC>("28.9"),
        c_constant<IBV_QPT_UD>("28.9"),
        c_constant<IBV_QPT_RAW_PACKET>("28.9"),
        c_constant<IBV_QPT_XRC_SEND>("28.9"),
        c_constant<IBV_QPT_XRC_RECV>("28.9"),
    };
};

template <>
struct Installed<ibv::QueryPortFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_QPF_GRH_REQUIRED, ibv::QueryPortFlag::GrhRequired);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_QPF_GRH_REQUIRED>("28.9"),
    };
};

template <>
struct Installed<ibv::QueryQpDataInOrderCap> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG,
                            ibv::QueryQpDataInOrderCap::WholeMsg);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES,
                            ibv::QueryQpDataInOrderCap::Aligned128Bytes);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[2] = {
        c_constant<IBV_QUERY_QP_DATA_IN_ORDER_WHOLE_MSG>("53.0"),
        c_constant<IBV_QUERY_QP_DATA_IN_ORDER_ALIGNED_128_BYTES>("53.0"),
    };
};

template <>
struct Installed<ibv::QueryQpDataInOrderFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS,
                            ibv::QueryQpDataInOrderFlag::ReturnCaps);
    RDMAFLAGS_DETAIL_VERIFY(IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY,
                            ibv::QueryQpDataInOrderFlag::DeviceOnly);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[2] = {
        c_constant<IBV_QUERY_QP_DATA_IN_ORDER_RETURN_CAPS>("53.0"),
        c_constant<IBV_QUERY_QP_DATA_IN_ORDER_DEVICE_ONLY>("60.0"),
    };
};

template <>
struct Installed<ibv::RawPacketCap> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_RAW_PACKET_CAP_CVLAN_STRIPPING, ibv::RawPacketCap::CvlanStripping);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RAW_PACKET_CAP_SCATTER_FCS, ibv::RawPacketCap::ScatterFcs);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RAW_PACKET_CAP_IP_CSUM, ibv::RawPacketCap::IpCsum);
    RDMAFLAGS_DETAIL_VERIFY(IBV_RAW_PACKET_CAP_DELAY_DROP, ibv::RawPacketCap::DelayDrop);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[4] = {
        c_constant<IBV_RAW_PACKET_CAP_CVLAN_STRIPPING>("28.9"),
        c_constant<IBV_RAW_PACKET_CAP_SCATTER_FCS>("28.9"),
        c_constant<IBV_RAW_PACKET_CAP_IP_CSUM>("28.9"),
        c_constant<IBV_RAW_PACKET_CAP_DELAY_DROP>("28.9"),
    };
};

template <>
struct Installed<ibv::ReadCountersFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_READ_COUNTERS_ATTR_PREFER_CACHED,
                            ibv::ReadCountersFlag::AttrPreferCached);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_READ_COUNTERS_ATTR_PREFER_CACHED>("28.9"),
    };
};

template <>
struct Installed<ibv::ReregMrFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_REREG_MR_CHANGE_TRANSLATION, ibv::ReregMrFlag::ChangeTranslation);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REREG_MR_CHANGE_PD, ibv::ReregMrFlag::ChangePd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REREG_MR_CHANGE_ACCESS, ibv::ReregMrFlag::ChangeAccess);
    RDMAFLAGS_DETAIL_VERIFY(IBV_REREG_MR_KEEP_VALID, ibv::ReregMrFlag::KeepValid);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[4] = {
        c_constant<IBV_REREG_MR_CHANGE_TRANSLATION>("28.9"),
        c_constant<IBV_REREG_MR_CHANGE_PD>("28.9"),
        c_constant<IBV_REREG_MR_CHANGE_ACCESS>("28.9"),
        c_constant<IBV_REREG_MR_KEEP_VALID>("28.9"),
    };
};

template <>
struct Installed<ibv::RxHashField> {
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

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[10] = {
        c_constant<IBV_RX_HASH_SRC_IPV4>("28.9"),
        c_constant<IBV_RX_HASH_DST_IPV4>("28.9"),
        c_constant<IBV_RX_HASH_SRC_IPV6>("28.9"),
        c_constant<IBV_RX_HASH_DST_IPV6>("28.9"),
        c_constant<IBV_RX_HASH_SRC_PORT_TCP>("28.9"),
        c_constant<IBV_RX_HASH_DST_PORT_TCP>("28.9"),
        c_constant<IBV_RX_HASH_SRC_PORT_UDP>("28.9"),
        c_constant<IBV_RX_HASH_DST_PORT_UDP>("28.9"),
        c_constant<IBV_RX_HASH_IPSEC_SPI>("28.9"),
        c_constant<IBV_RX_HASH_INNER>("28.9"),
    };
};

template <>
struct Installed<ibv::RxHashFunctionFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_RX_HASH_FUNC_TOEPLITZ, ibv::RxHashFunctionFlag::FuncToeplitz);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_RX_HASH_FUNC_TOEPLITZ>("28.9"),
    };
};

template <>
struct Installed<ibv::SendFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_FENCE, ibv::SendFlag::Fence);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_SIGNALED, ibv::SendFlag::Signaled);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_SOLICITED, ibv::SendFlag::Solicited);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_INLINE, ibv::SendFlag::Inline);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SEND_IP_CSUM, ibv::SendFlag::IpCsum);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[5] = {
        c_constant<IBV_SEND_FENCE>("28.9"),
        c_constant<IBV_SEND_SIGNALED>("28.9"),
        c_constant<IBV_SEND_SOLICITED>("28.9"),
        c_constant<IBV_SEND_INLINE>("28.9"),
        c_constant<IBV_SEND_IP_CSUM>("28.9"),
    };
};

template <>
struct Installed<ibv::SrqAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_MAX_WR, ibv::SrqAttrBit::MaxWr);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_LIMIT, ibv::SrqAttrBit::Limit);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[2] = {
        c_constant<IBV_SRQ_MAX_WR>("28.9"),
        c_constant<IBV_SRQ_LIMIT>("28.9"),
    };
};

template <>
struct Installed<ibv::SrqInitAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_TYPE, ibv::SrqInitAttrBit::Type);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_PD, ibv::SrqInitAttrBit::Pd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_XRCD, ibv::SrqInitAttrBit::Xrcd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_CQ, ibv::SrqInitAttrBit::Cq);
    RDMAFLAGS_DETAIL_VERIFY(IBV_SRQ_INIT_ATTR_TM, ibv::SrqInitAttrBit::Tm);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[5] = {
        c_constant<IBV_SRQ_INIT_ATTR_TYPE>("28.9"),
        c_constant<IBV_SRQ_INIT_ATTR_PD>("28.9"),
        c_constant<IBV_SRQ_INIT_ATTR_XRCD>("28.9"),
        c_constant<IBV_SRQ_INIT_ATTR_CQ>("28.9"),
        c_constant<IBV_SRQ_INIT_ATTR_TM>("28.9"),
    };
};

template <>
struct Installed<ibv::TmCapFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_TM_CAP_RC, ibv::TmCapFlag::Rc);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_TM_CAP_RC>("28.9"),
    };
};

template <>
struct Installed<ibv::ValuesBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_VALUES_MASK_RAW_CLOCK, ibv::ValuesBit::RawClock);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_VALUES_MASK_RAW_CLOCK>("28.9"),
    };
};

template <>
struct Installed<ibv::WcFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_GRH, ibv::WcFlag::Grh);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_WITH_IMM, ibv::WcFlag::WithImm);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_IP_CSUM_OK, ibv::WcFlag::IpCsumOk);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_WITH_INV, ibv::WcFlag::WithInv);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_TM_SYNC_REQ, ibv::WcFlag::TmSyncReq);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_TM_MATCH, ibv::WcFlag::TmMatch);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WC_TM_DATA_VALID, ibv::WcFlag::TmDataValid);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[7] = {
        c_constant<IBV_WC_GRH>("28.9"),
        c_constant<IBV_WC_WITH_IMM>("28.9"),
        c_constant<IBV_WC_IP_CSUM_OK>("28.9"),
        c_constant<IBV_WC_WITH_INV>("28.9"),
        c_constant<IBV_WC_TM_SYNC_REQ>("28.9"),
        c_constant<IBV_WC_TM_MATCH>("28.9"),
        c_constant<IBV_WC_TM_DATA_VALID>("28.9"),
    };
};

template <>
struct Installed<ibv::WqAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_ATTR_STATE, ibv::WqAttrBit::State);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_ATTR_CURR_STATE, ibv::WqAttrBit::CurrState);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_ATTR_FLAGS, ibv::WqAttrBit::Flags);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[3] = {
        c_constant<IBV_WQ_ATTR_STATE>("28.9"),
        c_constant<IBV_WQ_ATTR_CURR_STATE>("28.9"),
        c_constant<IBV_WQ_ATTR_FLAGS>("28.9"),
    };
};

template <>
struct Installed<ibv::WqFlag> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_FLAGS_CVLAN_STRIPPING, ibv::WqFlag::CvlanStripping);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_FLAGS_SCATTER_FCS, ibv::WqFlag::ScatterFcs);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_FLAGS_DELAY_DROP, ibv::WqFlag::DelayDrop);
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_FLAGS_PCI_WRITE_END_PADDING, ibv::WqFlag::PciWriteEndPadding);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[4] = {
        c_constant<IBV_WQ_FLAGS_CVLAN_STRIPPING>("28.9"),
        c_constant<IBV_WQ_FLAGS_SCATTER_FCS>("28.9"),
        c_constant<IBV_WQ_FLAGS_DELAY_DROP>("28.9"),
        c_constant<IBV_WQ_FLAGS_PCI_WRITE_END_PADDING>("28.9"),
    };
};

template <>
struct Installed<ibv::WqInitAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_WQ_INIT_ATTR_FLAGS, ibv::WqInitAttrBit::Flags);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[1] = {
        c_constant<IBV_WQ_INIT_ATTR_FLAGS>("28.9"),
    };
};

template <>
struct Installed<ibv::XrcdInitAttrBit> {
    RDMAFLAGS_DETAIL_VERIFY(IBV_XRCD_INIT_ATTR_FD, ibv::XrcdInitAttrBit::Fd);
    RDMAFLAGS_DETAIL_VERIFY(IBV_XRCD_INIT_ATTR_OFLAGS, ibv::XrcdInitAttrBit::Oflags);

    static constexpr const char* package = "rdma-core";
    static constexpr CConstant constants[2] = {
        c_constant<IBV_XRCD_INIT_ATTR_FD>("28.9"),
        c_constant<IBV_XRCD_INIT_ATTR_OFLAGS>("28.9"),
    };
};

inline constexpr std::uint64_t ibv_fingerprint = find_fingerprint<
    0x0f53ca52,
    ibv::AccessFlag,
    ibv::AdviseMrFlag,
    ibv::CqAttrBit,
    ibv::CqInitAttrBit,
    ibv::CreateCqAttrFlag,
    ibv::CreateCqWcFlag,
    ibv::DeviceCapFlag,
    ibv::DmBit,
    ibv::DmahInitAttrBit,
    ibv::FlowActionEspFlag,
    ibv::FlowActionEspBit,
    ibv::FlowFlag,
    ibv::MrInitAttrBit,
    ibv::OdpGeneralCap,
    ibv::OdpTransportCapBit,
    ibv::OpsFlag,
    ibv::ParentDomainInitAttrBit,
    ibv::PciAtomicOpSize,
    ibv::PlacementType,
    ibv::PortCapFlag,
    ibv::PortCapFlag2,
    ibv::QpAttachCompCntrOp,
    ibv::QpAttrBit,
    ibv::QpCreateFlag,
    ibv::QpCreateSendOpsFlag,
    ibv::QpInitAttrBit,
    ibv::QpOpenAttrBit,
    ibv::QpType,
    ibv::QueryPortFlag,
    ibv::QueryQpDataInOrderCap,
    ibv::QueryQpDataInOrderFlag,
    ibv::RawPacketCap,
    ibv::ReadCountersFlag,
    ibv::ReregMrFlag,
    ibv::RxHashField,
    ibv::RxHashFunctionFlag,
    ibv::SendFlag,
    ibv::SrqAttrBit,
    ibv::SrqInitAttrBit,
    ibv::TmCapFlag,
    ibv::ValuesBit,
    ibv::WcFlag,
    ibv::WqAttrBit,
    ibv::WqFlag,
    ibv::WqInitAttrBit,
    ibv::XrcdInitAttrBit>();

}  // namespace rdmaflags::detail

#include <rdmaflags/ibv/detail/verify_shield.hpp>  // Brings them back.
