// Written by rdmaflags generate, as rdmaflags/ibv/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for ibv (rdma-core 28.9 to 65.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/detail/text/describe.hpp>
#include <rdmaflags/ibv/structs.hpp>

#include <rdmaflags/ibv/detail/describe_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail {

// IBV_CREATE_CQ_SUP_WC_FLAGS
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_CREATE_CQ_SUP_WC_FLAGS))> {
    static constexpr Enumerator all[1] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_CREATE_CQ_SUP_WC_FLAGS),
    };
};

// IBV_LINK_LAYER_UNSPECIFIED
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_LINK_LAYER_UNSPECIFIED))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_LINK_LAYER_UNSPECIFIED),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_LINK_LAYER_INFINIBAND),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_LINK_LAYER_ETHERNET),
    };
};

// IBV_SYSFS_NAME_MAX
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_SYSFS_NAME_MAX))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_SYSFS_NAME_MAX),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_SYSFS_PATH_MAX),
    };
};

// IBV_WC_IP_CSUM_OK_SHIFT
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_WC_IP_CSUM_OK_SHIFT))> {
    static constexpr Enumerator all[1] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_IP_CSUM_OK_SHIFT),
    };
};

// ibv_atomic_cap
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_ATOMIC_NONE))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_ATOMIC_NONE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_ATOMIC_HCA),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_ATOMIC_GLOB),
    };
};

// ibv_comp_cntr_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_COMP_CNTR_TYPE_WRS))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_COMP_CNTR_TYPE_WRS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_COMP_CNTR_TYPE_BYTES),
    };
};

// ibv_counter_description
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_COUNTER_PACKETS))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_COUNTER_PACKETS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_COUNTER_BYTES),
    };
};

// ibv_event_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_EVENT_CQ_ERR))> {
    static constexpr Enumerator all[21] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_CQ_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_QP_FATAL),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_QP_REQ_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_QP_ACCESS_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_COMM_EST),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_SQ_DRAINED),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_PATH_MIG),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_PATH_MIG_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_DEVICE_FATAL),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_PORT_ACTIVE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_PORT_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_LID_CHANGE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_PKEY_CHANGE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_SM_CHANGE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_SRQ_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_SRQ_LIMIT_REACHED),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_QP_LAST_WQE_REACHED),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_CLIENT_REREGISTER),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_GID_CHANGE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_WQ_FATAL),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_EVENT_DEVICE_SPEED_CHANGE),
    };
};

// ibv_flow_attr_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_FLOW_ATTR_NORMAL))> {
    static constexpr Enumerator all[4] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_ATTR_NORMAL),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_ATTR_ALL_DEFAULT),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_ATTR_MC_DEFAULT),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_ATTR_SNIFFER),
    };
};

// ibv_flow_spec_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_FLOW_SPEC_ETH))> {
    static constexpr Enumerator all[15] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_ETH),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_IPV4),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_IPV6),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_IPV4_EXT),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_ESP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_TCP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_UDP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_VXLAN_TUNNEL),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_GRE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_MPLS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_INNER),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_ACTION_TAG),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_ACTION_DROP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_ACTION_HANDLE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLOW_SPEC_ACTION_COUNT),
    };
};

// ibv_fork_status
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_FORK_DISABLED))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FORK_DISABLED),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FORK_ENABLED),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FORK_UNNEEDED),
    };
};

// ibv_gid_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_GID_TYPE_IB))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_GID_TYPE_IB),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_GID_TYPE_ROCE_V1),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_GID_TYPE_ROCE_V2),
    };
};

// ibv_ind_table_init_attr_mask
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_CREATE_IND_TABLE_RESERVED))> {
    static constexpr Enumerator all[1] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_CREATE_IND_TABLE_RESERVED),
    };
};

// ibv_mig_state
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_MIG_MIGRATED))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MIG_MIGRATED),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MIG_REARM),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MIG_ARMED),
    };
};

// ibv_mtu
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_MTU_256))> {
    static constexpr Enumerator all[5] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MTU_256),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MTU_512),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MTU_1024),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MTU_2048),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MTU_4096),
    };
};

// ibv_mw_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_MW_TYPE_1))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MW_TYPE_1),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_MW_TYPE_2),
    };
};

// ibv_node_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_NODE_UNKNOWN))> {
    static constexpr Enumerator all[8] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_NODE_UNKNOWN),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_NODE_CA),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_NODE_SWITCH),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_NODE_ROUTER),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_NODE_RNIC),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_NODE_USNIC),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_NODE_USNIC_UDP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_NODE_UNSPECIFIED),
    };
};

// ibv_ops_wr_opcode
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_WR_TAG_ADD))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_TAG_ADD),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_TAG_DEL),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_TAG_SYNC),
    };
};

// ibv_port_state
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_PORT_NOP))> {
    static constexpr Enumerator all[6] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_PORT_NOP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_PORT_DOWN),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_PORT_INIT),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_PORT_ARMED),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_PORT_ACTIVE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_PORT_ACTIVE_DEFER),
    };
};

// ibv_qp_state
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_QPS_RESET))> {
    static constexpr Enumerator all[8] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPS_RESET),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPS_INIT),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPS_RTR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPS_RTS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPS_SQD),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPS_SQE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPS_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPS_UNKNOWN),
    };
};

// ibv_qp_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_QPT_RC))> {
    static constexpr Enumerator all[7] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPT_RC),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPT_UC),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPT_UD),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPT_RAW_PACKET),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPT_XRC_SEND),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPT_XRC_RECV),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_QPT_DRIVER),
    };
};

// ibv_rate
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_RATE_MAX))> {
    static constexpr Enumerator all[24] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_MAX),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_2_5_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_10_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_30_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_5_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_20_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_40_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_60_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_80_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_120_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_14_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_56_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_112_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_168_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_25_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_100_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_200_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_300_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_28_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_50_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_400_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_600_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_800_GBPS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_RATE_1200_GBPS),
    };
};

// ibv_rereg_mr_err_code
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_REREG_MR_ERR_CMD_AND_DO_FORK_NEW))> {
    static constexpr Enumerator all[5] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_REREG_MR_ERR_CMD_AND_DO_FORK_NEW),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_REREG_MR_ERR_CMD),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_REREG_MR_ERR_DO_FORK_OLD),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_REREG_MR_ERR_DONT_FORK_NEW),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_REREG_MR_ERR_INPUT),
    };
};

// ibv_selectivity_level
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_FLUSH_RANGE))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLUSH_RANGE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_FLUSH_MR),
    };
};

// ibv_srq_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_SRQT_BASIC))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_SRQT_BASIC),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_SRQT_XRC),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_SRQT_TM),
    };
};

// ibv_tph_mem_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_TPH_MEM_TYPE_VM))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_TPH_MEM_TYPE_VM),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_TPH_MEM_TYPE_PM),
    };
};

// ibv_transport_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_TRANSPORT_UNKNOWN))> {
    static constexpr Enumerator all[6] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_TRANSPORT_UNKNOWN),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_TRANSPORT_IB),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_TRANSPORT_IWARP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_TRANSPORT_USNIC),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_TRANSPORT_USNIC_UDP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_TRANSPORT_UNSPECIFIED),
    };
};

// ibv_wc_opcode
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_WC_SEND))> {
    static constexpr Enumerator all[20] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_SEND),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_RDMA_WRITE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_RDMA_READ),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_COMP_SWAP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_FETCH_ADD),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_BIND_MW),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_LOCAL_INV),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_TSO),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_FLUSH),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_ATOMIC_WRITE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_RECV),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_RECV_RDMA_WITH_IMM),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_TM_ADD),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_TM_DEL),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_TM_SYNC),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_TM_RECV),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_TM_NO_TAG),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_DRIVER1),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_DRIVER2),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_DRIVER3),
    };
};

// ibv_wc_status
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_WC_SUCCESS))> {
    static constexpr Enumerator all[24] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_SUCCESS),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_LOC_LEN_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_LOC_QP_OP_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_LOC_EEC_OP_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_LOC_PROT_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_WR_FLUSH_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_MW_BIND_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_BAD_RESP_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_LOC_ACCESS_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_REM_INV_REQ_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_REM_ACCESS_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_REM_OP_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_RETRY_EXC_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_RNR_RETRY_EXC_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_LOC_RDD_VIOL_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_REM_INV_RD_REQ_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_REM_ABORT_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_INV_EECN_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_INV_EEC_STATE_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_FATAL_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_RESP_TIMEOUT_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_GENERAL_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_TM_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WC_TM_RNDV_INCOMPLETE),
    };
};

// ibv_wq_state
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_WQS_RESET))> {
    static constexpr Enumerator all[4] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WQS_RESET),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WQS_RDY),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WQS_ERR),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WQS_UNKNOWN),
    };
};

// ibv_wq_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_WQT_RQ))> {
    static constexpr Enumerator all[1] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WQT_RQ),
    };
};

// ibv_wr_opcode
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::IBV_WR_RDMA_WRITE))> {
    static constexpr Enumerator all[14] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_RDMA_WRITE),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_RDMA_WRITE_WITH_IMM),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_SEND),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_SEND_WITH_IMM),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_RDMA_READ),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_ATOMIC_CMP_AND_SWP),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_ATOMIC_FETCH_AND_ADD),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_LOCAL_INV),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_BIND_MW),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_SEND_WITH_INV),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_TSO),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_DRIVER1),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_FLUSH),
        RDMAFLAGS_DETAIL_ENUMERATOR(IBV_WR_ATOMIC_WRITE),
    };
};

template <class File>
struct Describer<struct ::ibv_ah_attr, File> {
    static constexpr const char* name = "ibv_ah_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(is_global)) != 0) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(grh.dgid));
            out.show(RDMAFLAGS_DETAIL_MEMBER(grh.flow_label));
            out.show(RDMAFLAGS_DETAIL_MEMBER(grh.hop_limit));
            out.show(RDMAFLAGS_DETAIL_MEMBER(grh.sgid_index));
            out.show(RDMAFLAGS_DETAIL_MEMBER(grh.traffic_class));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(dlid));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(is_global));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(port_num));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sl));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(src_path_bits));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(static_rate));
    }
};

template <class File>
struct Describer<struct ::ibv_comp_cntr_caps, File> {
    static constexpr const char* name = "ibv_comp_cntr_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(supported_qp_attach_ops),
                             ibv::QpAttachCompCntrOps{});
    }
};

template <class File>
struct Describer<struct ::ibv_cq_init_attr_ex, File> {
    static constexpr const char* name = "ibv_cq_init_attr_ex";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::CqInitAttrBit::Flags, RDMAFLAGS_DETAIL_MEMBER(flags),
                    ibv::CreateCqAttrFlags{});
        out.show_if(ibv::CqInitAttrBit::Pd, RDMAFLAGS_DETAIL_MEMBER(parent_domain));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(channel));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(comp_vector));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cq_context));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cqe));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wc_flags), ibv::CreateCqWcFlags{});
    }
};

template <class File>
struct Describer<struct ::ibv_device_attr, File> {
    static constexpr const char* name = "ibv_device_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(device_cap_flags), ibv::DeviceCapFlags{});
    }
};

template <class File>
struct Describer<struct ::ibv_device_attr_ex, File> {
    static constexpr const char* name = "ibv_device_attr_ex";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(device_cap_flags_ex), ibv::DeviceCapFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(raw_packet_caps), ibv::RawPacketCaps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(xrc_odp_caps), ibv::OdpTransportCapBits{});
    }
};

template <class File>
struct Describer<struct ::ibv_dm, File> {
    static constexpr const char* name = "ibv_dm";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::DmBit::Handle, RDMAFLAGS_DETAIL_MEMBER(handle));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(context));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(memcpy_from_dm));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(memcpy_to_dm));
    }
};

template <class File>
struct Describer<struct ::ibv_dmah_init_attr, File> {
    static constexpr const char* name = "ibv_dmah_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::DmahInitAttrBit::CpuId, RDMAFLAGS_DETAIL_MEMBER(cpu_id));
        out.show_if(ibv::DmahInitAttrBit::Ph, RDMAFLAGS_DETAIL_MEMBER(ph));
        out.show_if(ibv::DmahInitAttrBit::TphMemType, RDMAFLAGS_DETAIL_MEMBER(tph_mem_type));
    }
};

template <class File>
struct Describer<struct ::ibv_flow_action_esp_attr, File> {
    static constexpr const char* name = "ibv_flow_action_esp_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::FlowActionEspBit::Esn, RDMAFLAGS_DETAIL_MEMBER(esn));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(esp_attr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(esp_encap));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(keymat_len));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(keymat_proto));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(keymat_ptr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(replay_len));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(replay_proto));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(replay_ptr));
    }
};

template <class File>
struct Describer<struct ::ibv_flow_attr, File> {
    static constexpr const char* name = "ibv_flow_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), ibv::FlowFlags{});
    }
};

template <class File>
struct Describer<struct ::ibv_global_route, File> {
    static constexpr const char* name = "ibv_global_route";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(dgid));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flow_label));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(hop_limit));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sgid_index));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(traffic_class));
    }
};

template <class File>
struct Describer<struct ::ibv_modify_cq_attr, File> {
    static constexpr const char* name = "ibv_modify_cq_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::CqAttrBit::Moderate, RDMAFLAGS_DETAIL_MEMBER(moderate.cq_count));
        out.show_if(ibv::CqAttrBit::Moderate, RDMAFLAGS_DETAIL_MEMBER(moderate.cq_period));
    }
};

template <class File>
struct Describer<struct ::ibv_mr_init_attr, File> {
    static constexpr const char* name = "ibv_mr_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::MrInitAttrBit::Addr, RDMAFLAGS_DETAIL_MEMBER(addr));
        out.show_if(ibv::MrInitAttrBit::Buf, RDMAFLAGS_DETAIL_MEMBER(buf));
        out.show_if(ibv::MrInitAttrBit::Dmah, RDMAFLAGS_DETAIL_MEMBER(dmah));
        out.show_if(ibv::MrInitAttrBit::Fd, RDMAFLAGS_DETAIL_MEMBER(fd));
        out.show_if(ibv::MrInitAttrBit::FdOffset, RDMAFLAGS_DETAIL_MEMBER(fd_offset));
        out.show_if(ibv::MrInitAttrBit::Iova, RDMAFLAGS_DETAIL_MEMBER(iova));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(access), ibv::AccessFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(length));
    }
};

template <class File>
struct Describer<struct ::ibv_mw_bind, File> {
    static constexpr const char* name = "ibv_mw_bind";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bind_info.addr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bind_info.length));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bind_info.mr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bind_info.mw_access_flags),
                             ibv::AccessFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(send_flags), ibv::SendFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wr_id));
    }
};

template <class File>
struct Describer<struct ::ibv_mw_bind_info, File> {
    static constexpr const char* name = "ibv_mw_bind_info";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(addr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(length));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(mr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(mw_access_flags), ibv::AccessFlags{});
    }
};

template <class File>
struct Describer<struct ::ibv_odp_caps, File> {
    static constexpr const char* name = "ibv_odp_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(general_caps), ibv::OdpGeneralCaps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(per_transport_caps.rc_odp_caps),
                             ibv::OdpTransportCapBits{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(per_transport_caps.uc_odp_caps),
                             ibv::OdpTransportCapBits{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(per_transport_caps.ud_odp_caps),
                             ibv::OdpTransportCapBits{});
    }
};

template <class File>
struct Describer<struct ::ibv_ops_wr, File> {
    static constexpr const char* name = "ibv_ops_wr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 0U) {  // IBV_WR_TAG_ADD
            out.show(RDMAFLAGS_DETAIL_MEMBER(tm.add.recv_wr_id));
            out.show(RDMAFLAGS_DETAIL_MEMBER(tm.add.sg_list));
            out.show(RDMAFLAGS_DETAIL_MEMBER(tm.add.num_sge));
            out.show(RDMAFLAGS_DETAIL_MEMBER(tm.add.tag));
            out.show(RDMAFLAGS_DETAIL_MEMBER(tm.add.mask));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), ibv::OpsFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(next));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(opcode));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(tm.handle));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(tm.unexpected_cnt));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wr_id));
    }
};

template <class File>
struct Describer<struct ::ibv_packet_pacing_caps, File> {
    static constexpr const char* name = "ibv_packet_pacing_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(supported_qpts), ibv::QpTypes{});
    }
};

template <class File>
struct Describer<struct ::ibv_parent_domain_init_attr, File> {
    static constexpr const char* name = "ibv_parent_domain_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::ParentDomainInitAttrBit::Allocators, RDMAFLAGS_DETAIL_MEMBER(alloc));
        out.show_if(ibv::ParentDomainInitAttrBit::Allocators, RDMAFLAGS_DETAIL_MEMBER(free));
        out.show_if(ibv::ParentDomainInitAttrBit::PdContext, RDMAFLAGS_DETAIL_MEMBER(pd_context));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(pd));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(td));
        out.show_flag("allow_cc_unprotected_alloc",
                      ibv::ParentDomainInitAttrBit::AllowCcUnprotectedAlloc);
    }
};

template <class File>
struct Describer<struct ::ibv_pci_atomic_caps, File> {
    static constexpr const char* name = "ibv_pci_atomic_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(compare_swap), ibv::PciAtomicOpSizes{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(fetch_add), ibv::PciAtomicOpSizes{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(swap), ibv::PciAtomicOpSizes{});
    }
};

template <class File>
struct Describer<struct ::ibv_port_attr, File> {
    static constexpr const char* name = "ibv_port_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), ibv::QueryPortFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(port_cap_flags), ibv::PortCapFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(port_cap_flags2), ibv::PortCapFlags2{});
    }
};

template <class File>
struct Describer<struct ::ibv_qp_attach_comp_cntr_attr, File> {
    static constexpr const char* name = "ibv_qp_attach_comp_cntr_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(op_mask), ibv::QpAttachCompCntrOps{});
    }
};

template <class File>
struct Describer<struct ::ibv_qp_attr, File> {
    static constexpr const char* name = "ibv_qp_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::QpAttrBit::Av, RDMAFLAGS_DETAIL_MEMBER(ah_attr.dlid));
        out.show_if(ibv::QpAttrBit::Av, RDMAFLAGS_DETAIL_MEMBER(ah_attr.is_global));
        out.show_if(ibv::QpAttrBit::Av, RDMAFLAGS_DETAIL_MEMBER(ah_attr.port_num));
        out.show_if(ibv::QpAttrBit::Av, RDMAFLAGS_DETAIL_MEMBER(ah_attr.sl));
        out.show_if(ibv::QpAttrBit::Av, RDMAFLAGS_DETAIL_MEMBER(ah_attr.src_path_bits));
        out.show_if(ibv::QpAttrBit::Av, RDMAFLAGS_DETAIL_MEMBER(ah_attr.static_rate));
        if (out.has(ibv::QpAttrBit::Av) &&
            out.value(RDMAFLAGS_DETAIL_MEMBER(ah_attr.is_global)) != 0) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(ah_attr.grh.dgid));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ah_attr.grh.flow_label));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ah_attr.grh.hop_limit));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ah_attr.grh.sgid_index));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ah_attr.grh.traffic_class));
        }
        out.show_if(ibv::QpAttrBit::AltPath, RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.dlid));
        out.show_if(ibv::QpAttrBit::AltPath, RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.is_global));
        out.show_if(ibv::QpAttrBit::AltPath, RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.port_num));
        out.show_if(ibv::QpAttrBit::AltPath, RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.sl));
        out.show_if(ibv::QpAttrBit::AltPath, RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.src_path_bits));
        out.show_if(ibv::QpAttrBit::AltPath, RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.static_rate));
        out.show_if(ibv::QpAttrBit::AltPath, RDMAFLAGS_DETAIL_MEMBER(alt_pkey_index));
        out.show_if(ibv::QpAttrBit::AltPath, RDMAFLAGS_DETAIL_MEMBER(alt_port_num));
        out.show_if(ibv::QpAttrBit::AltPath, RDMAFLAGS_DETAIL_MEMBER(alt_timeout));
        if (out.has(ibv::QpAttrBit::AltPath) &&
            out.value(RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.is_global)) != 0) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.grh.dgid));
            out.show(RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.grh.flow_label));
            out.show(RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.grh.hop_limit));
            out.show(RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.grh.sgid_index));
            out.show(RDMAFLAGS_DETAIL_MEMBER(alt_ah_attr.grh.traffic_class));
        }
        out.show_if(ibv::QpAttrBit::Cap, RDMAFLAGS_DETAIL_MEMBER(cap.max_inline_data));
        out.show_if(ibv::QpAttrBit::Cap, RDMAFLAGS_DETAIL_MEMBER(cap.max_recv_sge));
        out.show_if(ibv::QpAttrBit::Cap, RDMAFLAGS_DETAIL_MEMBER(cap.max_recv_wr));
        out.show_if(ibv::QpAttrBit::Cap, RDMAFLAGS_DETAIL_MEMBER(cap.max_send_sge));
        out.show_if(ibv::QpAttrBit::Cap, RDMAFLAGS_DETAIL_MEMBER(cap.max_send_wr));
        out.show_if(ibv::QpAttrBit::CurState, RDMAFLAGS_DETAIL_MEMBER(cur_qp_state));
        out.show_if(ibv::QpAttrBit::DestQpn, RDMAFLAGS_DETAIL_MEMBER(dest_qp_num));
        out.show_if(ibv::QpAttrBit::EnSqdAsyncNotify, RDMAFLAGS_DETAIL_MEMBER(en_sqd_async_notify));
        out.show_if(ibv::QpAttrBit::MaxDestRdAtomic, RDMAFLAGS_DETAIL_MEMBER(max_dest_rd_atomic));
        out.show_if(ibv::QpAttrBit::MaxQpRdAtomic, RDMAFLAGS_DETAIL_MEMBER(max_rd_atomic));
        out.show_if(ibv::QpAttrBit::MinRnrTimer, RDMAFLAGS_DETAIL_MEMBER(min_rnr_timer));
        out.show_if(ibv::QpAttrBit::PathMigState, RDMAFLAGS_DETAIL_MEMBER(path_mig_state));
        out.show_if(ibv::QpAttrBit::PathMtu, RDMAFLAGS_DETAIL_MEMBER(path_mtu));
        out.show_if(ibv::QpAttrBit::PkeyIndex, RDMAFLAGS_DETAIL_MEMBER(pkey_index));
        out.show_if(ibv::QpAttrBit::Port, RDMAFLAGS_DETAIL_MEMBER(port_num));
        out.show_if(ibv::QpAttrBit::Qkey, RDMAFLAGS_DETAIL_MEMBER(qkey));
        out.show_if(ibv::QpAttrBit::AccessFlags, RDMAFLAGS_DETAIL_MEMBER(qp_access_flags),
                    ibv::AccessFlags{});
        out.show_if(ibv::QpAttrBit::State, RDMAFLAGS_DETAIL_MEMBER(qp_state));
        out.show_if(ibv::QpAttrBit::RateLimit, RDMAFLAGS_DETAIL_MEMBER(rate_limit));
        out.show_if(ibv::QpAttrBit::RetryCnt, RDMAFLAGS_DETAIL_MEMBER(retry_cnt));
        out.show_if(ibv::QpAttrBit::RnrRetry, RDMAFLAGS_DETAIL_MEMBER(rnr_retry));
        out.show_if(ibv::QpAttrBit::RqPsn, RDMAFLAGS_DETAIL_MEMBER(rq_psn));
        out.show_if(ibv::QpAttrBit::SqPsn, RDMAFLAGS_DETAIL_MEMBER(sq_psn));
        out.show_if(ibv::QpAttrBit::Timeout, RDMAFLAGS_DETAIL_MEMBER(timeout));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sq_draining));
    }
};

template <class File>
struct Describer<struct ::ibv_qp_cap, File> {
    static constexpr const char* name = "ibv_qp_cap";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_inline_data));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_recv_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_recv_wr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_send_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_send_wr));
    }
};

template <class File>
struct Describer<struct ::ibv_qp_ex, File> {
    static constexpr const char* name = "ibv_qp_ex";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wr_flags), ibv::SendFlags{});
    }
};

template <class File>
struct Describer<struct ::ibv_qp_init_attr, File> {
    static constexpr const char* name = "ibv_qp_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_inline_data));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_recv_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_recv_wr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_send_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_send_wr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(qp_context));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(qp_type));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(recv_cq));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(send_cq));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sq_sig_all));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(srq));
    }
};

template <class File>
struct Describer<struct ::ibv_qp_init_attr_ex, File> {
    static constexpr const char* name = "ibv_qp_init_attr_ex";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::QpInitAttrBit::CreateFlags, RDMAFLAGS_DETAIL_MEMBER(create_flags),
                    ibv::QpCreateFlags{});
        out.show_if(ibv::QpInitAttrBit::MaxTsoHeader, RDMAFLAGS_DETAIL_MEMBER(max_tso_header));
        out.show_if(ibv::QpInitAttrBit::Pd, RDMAFLAGS_DETAIL_MEMBER(pd));
        out.show_if(ibv::QpInitAttrBit::IndTable, RDMAFLAGS_DETAIL_MEMBER(rwq_ind_tbl));
        out.show_if(ibv::QpInitAttrBit::RxHash,
                    RDMAFLAGS_DETAIL_MEMBER(rx_hash_conf.rx_hash_fields_mask), ibv::RxHashFields{});
        out.show_if(ibv::QpInitAttrBit::RxHash,
                    RDMAFLAGS_DETAIL_MEMBER(rx_hash_conf.rx_hash_function),
                    ibv::RxHashFunctionFlags{});
        out.show_if(ibv::QpInitAttrBit::RxHash, RDMAFLAGS_DETAIL_MEMBER(rx_hash_conf.rx_hash_key));
        out.show_if(ibv::QpInitAttrBit::RxHash,
                    RDMAFLAGS_DETAIL_MEMBER(rx_hash_conf.rx_hash_key_len));
        out.show_if(ibv::QpInitAttrBit::SendOpsFlags, RDMAFLAGS_DETAIL_MEMBER(send_ops_flags),
                    ibv::QpCreateSendOpsFlags{});
        if ((out.value(RDMAFLAGS_DETAIL_MEMBER(create_flags)) & 0x400U) != 0) {  // IBV_QP_CREATE_SOURCE_QPN
            out.show(RDMAFLAGS_DETAIL_MEMBER(source_qpn));
        }
        out.show_if(ibv::QpInitAttrBit::Xrcd, RDMAFLAGS_DETAIL_MEMBER(xrcd));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_inline_data));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_recv_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_recv_wr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_send_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.max_send_wr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(qp_context));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(qp_type));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(recv_cq));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(send_cq));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sq_sig_all));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(srq));
    }
};

template <class File>
struct Describer<struct ::ibv_qp_open_attr, File> {
    static constexpr const char* name = "ibv_qp_open_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::QpOpenAttrBit::Context, RDMAFLAGS_DETAIL_MEMBER(qp_context));
        out.show_if(ibv::QpOpenAttrBit::Num, RDMAFLAGS_DETAIL_MEMBER(qp_num));
        out.show_if(ibv::QpOpenAttrBit::Type, RDMAFLAGS_DETAIL_MEMBER(qp_type));
        out.show_if(ibv::QpOpenAttrBit::Xrcd, RDMAFLAGS_DETAIL_MEMBER(xrcd));
    }
};

template <class File>
struct Describer<struct ::ibv_recv_wr, File> {
    static constexpr const char* name = "ibv_recv_wr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(next));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(num_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sg_list));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wr_id));
    }
};

template <class File>
struct Describer<struct ::ibv_rss_caps, File> {
    static constexpr const char* name = "ibv_rss_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(rx_hash_fields_mask), ibv::RxHashFields{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(rx_hash_function), ibv::RxHashFunctionFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(supported_qpts), ibv::QpTypes{});
    }
};

template <class File>
struct Describer<struct ::ibv_rx_hash_conf, File> {
    static constexpr const char* name = "ibv_rx_hash_conf";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(rx_hash_fields_mask), ibv::RxHashFields{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(rx_hash_function), ibv::RxHashFunctionFlags{});
    }
};

template <class File>
struct Describer<struct ::ibv_send_wr, File> {
    static constexpr const char* name = "ibv_send_wr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 5U) {  // IBV_WR_ATOMIC_CMP_AND_SWP
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.atomic.remote_addr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.atomic.rkey));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.atomic.compare_add));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.atomic.swap));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 6U) {  // IBV_WR_ATOMIC_FETCH_AND_ADD
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.atomic.remote_addr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.atomic.rkey));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.atomic.compare_add));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 15U) {  // IBV_WR_ATOMIC_WRITE
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.remote_addr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.rkey));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 8U) {  // IBV_WR_BIND_MW
            out.show(RDMAFLAGS_DETAIL_MEMBER(bind_mw.mw));
            out.show(RDMAFLAGS_DETAIL_MEMBER(bind_mw.rkey));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 14U) {  // IBV_WR_FLUSH
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.remote_addr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.rkey));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 7U) {  // IBV_WR_LOCAL_INV
            out.show(RDMAFLAGS_DETAIL_MEMBER(invalidate_rkey));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 4U) {  // IBV_WR_RDMA_READ
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.remote_addr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.rkey));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 0U) {  // IBV_WR_RDMA_WRITE
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.remote_addr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.rkey));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 1U) {  // IBV_WR_RDMA_WRITE_WITH_IMM
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.remote_addr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wr.rdma.rkey));
            out.show(RDMAFLAGS_DETAIL_MEMBER(imm_data));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 3U) {  // IBV_WR_SEND_WITH_IMM
            out.show(RDMAFLAGS_DETAIL_MEMBER(imm_data));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 9U) {  // IBV_WR_SEND_WITH_INV
            out.show(RDMAFLAGS_DETAIL_MEMBER(invalidate_rkey));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(opcode)) == 10U) {  // IBV_WR_TSO
            out.show(RDMAFLAGS_DETAIL_MEMBER(tso.hdr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(tso.hdr_sz));
            out.show(RDMAFLAGS_DETAIL_MEMBER(tso.mss));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bind_mw.bind_info.addr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bind_mw.bind_info.length));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bind_mw.bind_info.mr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(bind_mw.bind_info.mw_access_flags),
                             ibv::AccessFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(next));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(num_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(opcode));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(qp_type.xrc.remote_srqn));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(send_flags), ibv::SendFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sg_list));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wr.ud.ah));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wr.ud.remote_qpn));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wr.ud.remote_qkey));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wr_id));
    }
};

template <class File>
struct Describer<struct ::ibv_srq_attr, File> {
    static constexpr const char* name = "ibv_srq_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::SrqAttrBit::MaxWr, RDMAFLAGS_DETAIL_MEMBER(max_wr));
        out.show_if(ibv::SrqAttrBit::Limit, RDMAFLAGS_DETAIL_MEMBER(srq_limit));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_sge));
    }
};

template <class File>
struct Describer<struct ::ibv_srq_init_attr, File> {
    static constexpr const char* name = "ibv_srq_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(attr.max_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(attr.max_wr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(attr.srq_limit));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(srq_context));
    }
};

template <class File>
struct Describer<struct ::ibv_srq_init_attr_ex, File> {
    static constexpr const char* name = "ibv_srq_init_attr_ex";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::SrqInitAttrBit::Cq, RDMAFLAGS_DETAIL_MEMBER(cq));
        out.show_if(ibv::SrqInitAttrBit::Pd, RDMAFLAGS_DETAIL_MEMBER(pd));
        out.show_if(ibv::SrqInitAttrBit::Type, RDMAFLAGS_DETAIL_MEMBER(srq_type));
        if (out.has(ibv::SrqInitAttrBit::Tm) &&
            out.value(RDMAFLAGS_DETAIL_MEMBER(srq_type)) == 2U) {  // IBV_SRQT_TM
            out.show(RDMAFLAGS_DETAIL_MEMBER(tm_cap.max_num_tags));
            out.show(RDMAFLAGS_DETAIL_MEMBER(tm_cap.max_ops));
        }
        if (out.has(ibv::SrqInitAttrBit::Xrcd) &&
            out.value(RDMAFLAGS_DETAIL_MEMBER(srq_type)) == 1U) {  // IBV_SRQT_XRC
            out.show(RDMAFLAGS_DETAIL_MEMBER(xrcd));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(attr.max_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(attr.max_wr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(attr.srq_limit));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(srq_context));
    }
};

template <class File>
struct Describer<struct ::ibv_tm_caps, File> {
    static constexpr const char* name = "ibv_tm_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), ibv::TmCapFlags{});
    }
};

template <class File>
struct Describer<struct ::ibv_tso_caps, File> {
    static constexpr const char* name = "ibv_tso_caps";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(supported_qpts), ibv::QpTypes{});
    }
};

template <class File>
struct Describer<struct ::ibv_values_ex, File> {
    static constexpr const char* name = "ibv_values_ex";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::ValuesBit::RawClock, RDMAFLAGS_DETAIL_MEMBER(raw_clock));
    }
};

template <class File>
struct Describer<struct ::ibv_wc, File> {
    static constexpr const char* name = "ibv_wc";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(status)) == 0U) {  // IBV_WC_SUCCESS
            out.show(RDMAFLAGS_DETAIL_MEMBER(byte_len));
            out.show(RDMAFLAGS_DETAIL_MEMBER(dlid_path_bits));
            out.show(RDMAFLAGS_DETAIL_MEMBER(opcode));
            out.show(RDMAFLAGS_DETAIL_MEMBER(pkey_index));
            out.show(RDMAFLAGS_DETAIL_MEMBER(sl));
            out.show(RDMAFLAGS_DETAIL_MEMBER(slid));
            out.show(RDMAFLAGS_DETAIL_MEMBER(src_qp));
            out.show(RDMAFLAGS_DETAIL_MEMBER(wc_flags), ibv::WcFlags{});
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(status)) == 0U &&
            (out.value(RDMAFLAGS_DETAIL_MEMBER(wc_flags)) & 0x2U) != 0) {  // IBV_WC_SUCCESS, IBV_WC_WITH_IMM
            out.show(RDMAFLAGS_DETAIL_MEMBER(imm_data));
        }
        if (out.value(RDMAFLAGS_DETAIL_MEMBER(status)) == 0U &&
            (out.value(RDMAFLAGS_DETAIL_MEMBER(wc_flags)) & 0x8U) != 0) {  // IBV_WC_SUCCESS, IBV_WC_WITH_INV
            out.show(RDMAFLAGS_DETAIL_MEMBER(invalidated_rkey));
        }
        out.show(RDMAFLAGS_DETAIL_MEMBER(qp_num));
        out.show(RDMAFLAGS_DETAIL_MEMBER(status));
        out.show(RDMAFLAGS_DETAIL_MEMBER(vendor_err));
        out.show(RDMAFLAGS_DETAIL_MEMBER(wr_id));
    }
};

template <class File>
struct Describer<struct ::ibv_wq_attr, File> {
    static constexpr const char* name = "ibv_wq_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::WqAttrBit::CurrState, RDMAFLAGS_DETAIL_MEMBER(curr_wq_state));
        if (out.has(ibv::WqAttrBit::Flags) && out.value(RDMAFLAGS_DETAIL_MEMBER(flags_mask)) != 0) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), ibv::WqFlags{});
        }
        out.show_if(ibv::WqAttrBit::Flags, RDMAFLAGS_DETAIL_MEMBER(flags), ibv::WqFlags{});
        out.show_if(ibv::WqAttrBit::Flags, RDMAFLAGS_DETAIL_MEMBER(flags_mask), ibv::WqFlags{});
        out.show_if(ibv::WqAttrBit::State, RDMAFLAGS_DETAIL_MEMBER(wq_state));
    }
};

template <class File>
struct Describer<struct ::ibv_wq_init_attr, File> {
    static constexpr const char* name = "ibv_wq_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::WqInitAttrBit::Flags, RDMAFLAGS_DETAIL_MEMBER(create_flags),
                    ibv::WqFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cq));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_wr));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(pd));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wq_context));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wq_type));
    }
};

template <class File>
struct Describer<struct ::ibv_xrcd_init_attr, File> {
    static constexpr const char* name = "ibv_xrcd_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ibv::XrcdInitAttrBit::Fd, RDMAFLAGS_DETAIL_MEMBER(fd));
        out.show_if(ibv::XrcdInitAttrBit::Oflags, RDMAFLAGS_DETAIL_MEMBER(oflags));
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/ibv/detail/describe_shield.hpp>  // Brings them back.
