// Written by rdmaflags generate, as rdmaflags/ibv/detail/describe_shield.hpp. Do not edit.
// A header includes this before its code, and again after it.
#ifndef RDMAFLAGS_DETAIL_SHIELDED
#define RDMAFLAGS_DETAIL_SHIELDED

#pragma GCC diagnostic push
// Only a program that uses a deprecated name should be warned.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
// `void(int(NAME))` asks whether NAME is a type.
#pragma GCC diagnostic ignored "-Wparentheses"
// g++ thinks that a member can shadow a set of the same name.
#pragma GCC diagnostic ignored "-Wshadow"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wgcc-compat"  // For diagnose_if.
#endif

// Each word of the header, in case that the program has made a macro of it.
#if defined(AccessFlags) || defined(Addr) || defined(Allocators) || \
    defined(AllowCcUnprotectedAlloc) || defined(AltPath) || defined(Av) || \
    defined(Buf) || defined(Cap) || defined(Context) || \
    defined(CpuId) || defined(Cq) || defined(CqAttrBit) || \
    defined(CqInitAttrBit) || defined(CreateCqAttrFlags) || defined(CreateCqWcFlags) || \
    defined(CreateFlags) || defined(CurState) || defined(CurrState) || \
    defined(Describer) || defined(DestQpn) || defined(DeviceCapFlags) || \
    defined(DmBit) || defined(Dmah) || defined(DmahInitAttrBit) || \
    defined(EnSqdAsyncNotify) || defined(Enum) || defined(Enumerator) || \
    defined(Enumerators) || defined(Esn) || defined(Fd) || \
    defined(FdOffset) || defined(File) || defined(Flags) || \
    defined(FlowActionEspBit) || defined(FlowFlags) || defined(Handle) || \
    defined(IBV_ATOMIC_GLOB) || defined(IBV_ATOMIC_HCA) || defined(IBV_ATOMIC_NONE) || \
    defined(IBV_COMP_CNTR_TYPE_BYTES) || defined(IBV_COMP_CNTR_TYPE_WRS) || defined(IBV_COUNTER_BYTES) || \
    defined(IBV_COUNTER_PACKETS) || defined(IBV_CREATE_CQ_SUP_WC_FLAGS) || defined(IBV_CREATE_IND_TABLE_RESERVED) || \
    defined(IBV_EVENT_CLIENT_REREGISTER) || defined(IBV_EVENT_COMM_EST) || defined(IBV_EVENT_CQ_ERR) || \
    defined(IBV_EVENT_DEVICE_FATAL) || defined(IBV_EVENT_DEVICE_SPEED_CHANGE) || defined(IBV_EVENT_GID_CHANGE) || \
    defined(IBV_EVENT_LID_CHANGE) || defined(IBV_EVENT_PATH_MIG) || defined(IBV_EVENT_PATH_MIG_ERR) || \
    defined(IBV_EVENT_PKEY_CHANGE) || defined(IBV_EVENT_PORT_ACTIVE) || defined(IBV_EVENT_PORT_ERR) || \
    defined(IBV_EVENT_QP_ACCESS_ERR) || defined(IBV_EVENT_QP_FATAL) || defined(IBV_EVENT_QP_LAST_WQE_REACHED) || \
    defined(IBV_EVENT_QP_REQ_ERR) || defined(IBV_EVENT_SM_CHANGE) || defined(IBV_EVENT_SQ_DRAINED) || \
    defined(IBV_EVENT_SRQ_ERR) || defined(IBV_EVENT_SRQ_LIMIT_REACHED) || defined(IBV_EVENT_WQ_FATAL) || \
    defined(IBV_FLOW_ATTR_ALL_DEFAULT) || defined(IBV_FLOW_ATTR_MC_DEFAULT) || defined(IBV_FLOW_ATTR_NORMAL) || \
    defined(IBV_FLOW_ATTR_SNIFFER) || defined(IBV_FLOW_SPEC_ACTION_COUNT) || defined(IBV_FLOW_SPEC_ACTION_DROP) || \
    defined(IBV_FLOW_SPEC_ACTION_HANDLE) || defined(IBV_FLOW_SPEC_ACTION_TAG) || defined(IBV_FLOW_SPEC_ESP) || \
    defined(IBV_FLOW_SPEC_ETH) || defined(IBV_FLOW_SPEC_GRE) || defined(IBV_FLOW_SPEC_INNER) || \
    defined(IBV_FLOW_SPEC_IPV4) || defined(IBV_FLOW_SPEC_IPV4_EXT) || defined(IBV_FLOW_SPEC_IPV6) || \
    defined(IBV_FLOW_SPEC_MPLS) || defined(IBV_FLOW_SPEC_TCP) || defined(IBV_FLOW_SPEC_UDP) || \
    defined(IBV_FLOW_SPEC_VXLAN_TUNNEL) || defined(IBV_FLUSH_MR) || defined(IBV_FLUSH_RANGE) || \
    defined(IBV_FORK_DISABLED) || defined(IBV_FORK_ENABLED) || defined(IBV_FORK_UNNEEDED) || \
    defined(IBV_GID_TYPE_IB) || defined(IBV_GID_TYPE_ROCE_V1) || defined(IBV_GID_TYPE_ROCE_V2) || \
    defined(IBV_LINK_LAYER_ETHERNET) || defined(IBV_LINK_LAYER_INFINIBAND) || defined(IBV_LINK_LAYER_UNSPECIFIED) || \
    defined(IBV_MIG_ARMED) || defined(IBV_MIG_MIGRATED) || defined(IBV_MIG_REARM) || \
    defined(IBV_MTU_1024) || defined(IBV_MTU_2048) || defined(IBV_MTU_256) || \
    defined(IBV_MTU_4096) || defined(IBV_MTU_512) || defined(IBV_MW_TYPE_1) || \
    defined(IBV_MW_TYPE_2) || defined(IBV_NODE_CA) || defined(IBV_NODE_RNIC) || \
    defined(IBV_NODE_ROUTER) || defined(IBV_NODE_SWITCH) || defined(IBV_NODE_UNKNOWN) || \
    defined(IBV_NODE_UNSPECIFIED) || defined(IBV_NODE_USNIC) || defined(IBV_NODE_USNIC_UDP) || \
    defined(IBV_PORT_ACTIVE) || defined(IBV_PORT_ACTIVE_DEFER) || defined(IBV_PORT_ARMED) || \
    defined(IBV_PORT_DOWN) || defined(IBV_PORT_INIT) || defined(IBV_PORT_NOP) || \
    defined(IBV_QPS_ERR) || defined(IBV_QPS_INIT) || defined(IBV_QPS_RESET) || \
    defined(IBV_QPS_RTR) || defined(IBV_QPS_RTS) || defined(IBV_QPS_SQD) || \
    defined(IBV_QPS_SQE) || defined(IBV_QPS_UNKNOWN) || defined(IBV_QPT_DRIVER) || \
    defined(IBV_QPT_RAW_PACKET) || defined(IBV_QPT_RC) || defined(IBV_QPT_UC) || \
    defined(IBV_QPT_UD) || defined(IBV_QPT_XRC_RECV) || defined(IBV_QPT_XRC_SEND) || \
    defined(IBV_RATE_100_GBPS) || defined(IBV_RATE_10_GBPS) || defined(IBV_RATE_112_GBPS) || \
    defined(IBV_RATE_1200_GBPS) || defined(IBV_RATE_120_GBPS) || defined(IBV_RATE_14_GBPS) || \
    defined(IBV_RATE_168_GBPS) || defined(IBV_RATE_200_GBPS) || defined(IBV_RATE_20_GBPS) || \
    defined(IBV_RATE_25_GBPS) || defined(IBV_RATE_28_GBPS) || defined(IBV_RATE_2_5_GBPS) || \
    defined(IBV_RATE_300_GBPS) || defined(IBV_RATE_30_GBPS) || defined(IBV_RATE_400_GBPS) || \
    defined(IBV_RATE_40_GBPS) || defined(IBV_RATE_50_GBPS) || defined(IBV_RATE_56_GBPS) || \
    defined(IBV_RATE_5_GBPS) || defined(IBV_RATE_600_GBPS) || defined(IBV_RATE_60_GBPS) || \
    defined(IBV_RATE_800_GBPS) || defined(IBV_RATE_80_GBPS) || defined(IBV_RATE_MAX) || \
    defined(IBV_REREG_MR_ERR_CMD) || defined(IBV_REREG_MR_ERR_CMD_AND_DO_FORK_NEW) || defined(IBV_REREG_MR_ERR_DONT_FORK_NEW) || \
    defined(IBV_REREG_MR_ERR_DO_FORK_OLD) || defined(IBV_REREG_MR_ERR_INPUT) || defined(IBV_SRQT_BASIC) || \
    defined(IBV_SRQT_TM) || defined(IBV_SRQT_XRC) || defined(IBV_SYSFS_NAME_MAX) || \
    defined(IBV_SYSFS_PATH_MAX) || defined(IBV_TPH_MEM_TYPE_PM) || defined(IBV_TPH_MEM_TYPE_VM) || \
    defined(IBV_TRANSPORT_IB) || defined(IBV_TRANSPORT_IWARP) || defined(IBV_TRANSPORT_UNKNOWN) || \
    defined(IBV_TRANSPORT_UNSPECIFIED) || defined(IBV_TRANSPORT_USNIC) || defined(IBV_TRANSPORT_USNIC_UDP) || \
    defined(IBV_WC_ATOMIC_WRITE) || defined(IBV_WC_BAD_RESP_ERR) || defined(IBV_WC_BIND_MW) || \
    defined(IBV_WC_COMP_SWAP) || defined(IBV_WC_DRIVER1) || defined(IBV_WC_DRIVER2) || \
    defined(IBV_WC_DRIVER3) || defined(IBV_WC_FATAL_ERR) || defined(IBV_WC_FETCH_ADD) || \
    defined(IBV_WC_FLUSH) || defined(IBV_WC_GENERAL_ERR) || defined(IBV_WC_INV_EECN_ERR) || \
    defined(IBV_WC_INV_EEC_STATE_ERR) || defined(IBV_WC_IP_CSUM_OK_SHIFT) || defined(IBV_WC_LOCAL_INV) || \
    defined(IBV_WC_LOC_ACCESS_ERR) || defined(IBV_WC_LOC_EEC_OP_ERR) || defined(IBV_WC_LOC_LEN_ERR) || \
    defined(IBV_WC_LOC_PROT_ERR) || defined(IBV_WC_LOC_QP_OP_ERR) || defined(IBV_WC_LOC_RDD_VIOL_ERR) || \
    defined(IBV_WC_MW_BIND_ERR) || defined(IBV_WC_RDMA_READ) || defined(IBV_WC_RDMA_WRITE) || \
    defined(IBV_WC_RECV) || defined(IBV_WC_RECV_RDMA_WITH_IMM) || defined(IBV_WC_REM_ABORT_ERR) || \
    defined(IBV_WC_REM_ACCESS_ERR) || defined(IBV_WC_REM_INV_RD_REQ_ERR) || defined(IBV_WC_REM_INV_REQ_ERR) || \
    defined(IBV_WC_REM_OP_ERR) || defined(IBV_WC_RESP_TIMEOUT_ERR) || defined(IBV_WC_RETRY_EXC_ERR) || \
    defined(IBV_WC_RNR_RETRY_EXC_ERR) || defined(IBV_WC_SEND) || defined(IBV_WC_SUCCESS) || \
    defined(IBV_WC_TM_ADD) || defined(IBV_WC_TM_DEL) || defined(IBV_WC_TM_ERR) || \
    defined(IBV_WC_TM_NO_TAG) || defined(IBV_WC_TM_RECV) || defined(IBV_WC_TM_RNDV_INCOMPLETE) || \
    defined(IBV_WC_TM_SYNC) || defined(IBV_WC_TSO) || defined(IBV_WC_WR_FLUSH_ERR) || \
    defined(IBV_WQS_ERR) || defined(IBV_WQS_RDY) || defined(IBV_WQS_RESET) || \
    defined(IBV_WQS_UNKNOWN) || defined(IBV_WQT_RQ) || defined(IBV_WR_ATOMIC_CMP_AND_SWP) || \
    defined(IBV_WR_ATOMIC_FETCH_AND_ADD) || defined(IBV_WR_ATOMIC_WRITE) || defined(IBV_WR_BIND_MW) || \
    defined(IBV_WR_DRIVER1) || defined(IBV_WR_FLUSH) || defined(IBV_WR_LOCAL_INV) || \
    defined(IBV_WR_RDMA_READ) || defined(IBV_WR_RDMA_WRITE) || defined(IBV_WR_RDMA_WRITE_WITH_IMM) || \
    defined(IBV_WR_SEND) || defined(IBV_WR_SEND_WITH_IMM) || defined(IBV_WR_SEND_WITH_INV) || \
    defined(IBV_WR_TAG_ADD) || defined(IBV_WR_TAG_DEL) || defined(IBV_WR_TAG_SYNC) || \
    defined(IBV_WR_TSO) || defined(IndTable) || defined(Iova) || \
    defined(Limit) || defined(MaxDestRdAtomic) || defined(MaxQpRdAtomic) || \
    defined(MaxTsoHeader) || defined(MaxWr) || defined(MinRnrTimer) || \
    defined(Moderate) || defined(MrInitAttrBit) || defined(Num) || \
    defined(OdpGeneralCaps) || defined(OdpTransportCapBits) || defined(Oflags) || \
    defined(OpsFlags) || defined(ParentDomainInitAttrBit) || defined(PathMigState) || \
    defined(PathMtu) || defined(PciAtomicOpSizes) || defined(Pd) || \
    defined(PdContext) || defined(Ph) || defined(PkeyIndex) || \
    defined(Port) || defined(PortCapFlags) || defined(PortCapFlags2) || \
    defined(Qkey) || defined(QpAttachCompCntrOps) || defined(QpAttrBit) || \
    defined(QpCreateFlags) || defined(QpCreateSendOpsFlags) || defined(QpInitAttrBit) || \
    defined(QpOpenAttrBit) || defined(QpTypes) || defined(QueryPortFlags) || \
    defined(RateLimit) || defined(RawClock) || defined(RawPacketCaps) || \
    defined(RetryCnt) || defined(RnrRetry) || defined(RqPsn) || \
    defined(RxHash) || defined(RxHashFields) || defined(RxHashFunctionFlags) || \
    defined(SendFlags) || defined(SendOpsFlags) || defined(SqPsn) || \
    defined(SrqAttrBit) || defined(SrqInitAttrBit) || defined(State) || \
    defined(Timeout) || defined(Tm) || defined(TmCapFlags) || \
    defined(TphMemType) || defined(Type) || defined(ValuesBit) || \
    defined(WcFlags) || defined(WqAttrBit) || defined(WqFlags) || \
    defined(WqInitAttrBit) || defined(Writer) || defined(Xrcd) || \
    defined(XrcdInitAttrBit) || defined(access) || defined(add) || \
    defined(addr) || defined(ah) || defined(ah_attr) || \
    defined(all) || defined(alloc) || defined(alt_ah_attr) || \
    defined(alt_pkey_index) || defined(alt_port_num) || defined(alt_timeout) || \
    defined(atomic) || defined(attr) || defined(bind_info) || \
    defined(bind_mw) || defined(buf) || defined(cap) || \
    defined(channel) || defined(comp_vector) || defined(compare_add) || \
    defined(compare_swap) || defined(context) || defined(cpu_id) || \
    defined(cq) || defined(cq_context) || defined(cq_count) || \
    defined(cq_period) || defined(cqe) || defined(create_flags) || \
    defined(cur_qp_state) || defined(curr_wq_state) || defined(dest_qp_num) || \
    defined(detail) || defined(device_cap_flags) || defined(device_cap_flags_ex) || \
    defined(dgid) || defined(dlid) || defined(dmah) || \
    defined(en_sqd_async_notify) || defined(esn) || defined(esp_attr) || \
    defined(esp_encap) || defined(fd) || defined(fd_offset) || \
    defined(fetch_add) || defined(flags) || defined(flags_mask) || \
    defined(flow_label) || defined(free) || defined(general_caps) || \
    defined(grh) || defined(handle) || defined(has) || \
    defined(hdr) || defined(hdr_sz) || defined(hop_limit) || \
    defined(ibv) || defined(imm_data) || defined(invalidate_rkey) || \
    defined(iova) || defined(is_global) || defined(keymat_len) || \
    defined(keymat_proto) || defined(keymat_ptr) || defined(length) || \
    defined(mask) || defined(max_dest_rd_atomic) || defined(max_inline_data) || \
    defined(max_num_tags) || defined(max_ops) || defined(max_rd_atomic) || \
    defined(max_recv_sge) || defined(max_recv_wr) || defined(max_send_sge) || \
    defined(max_send_wr) || defined(max_sge) || defined(max_tso_header) || \
    defined(max_wr) || defined(maybe_unused) || defined(memcpy_from_dm) || \
    defined(memcpy_to_dm) || defined(min_rnr_timer) || defined(moderate) || \
    defined(mr) || defined(mss) || defined(mw) || \
    defined(mw_access_flags) || defined(name) || defined(next) || \
    defined(num_sge) || defined(oflags) || defined(op_mask) || \
    defined(opcode) || defined(out) || defined(parent_domain) || \
    defined(path_mig_state) || defined(path_mtu) || defined(pd) || \
    defined(pd_context) || defined(per_transport_caps) || defined(ph) || \
    defined(pkey_index) || defined(port_cap_flags) || defined(port_cap_flags2) || \
    defined(port_num) || defined(qkey) || defined(qp_access_flags) || \
    defined(qp_context) || defined(qp_num) || defined(qp_state) || \
    defined(qp_type) || defined(rate_limit) || defined(raw_clock) || \
    defined(raw_packet_caps) || defined(rc_odp_caps) || defined(rdma) || \
    defined(rdmaflags) || defined(recv_cq) || defined(recv_wr_id) || \
    defined(remote_addr) || defined(remote_qkey) || defined(remote_qpn) || \
    defined(remote_srqn) || defined(replay_len) || defined(replay_proto) || \
    defined(replay_ptr) || defined(retry_cnt) || defined(rkey) || \
    defined(rnr_retry) || defined(rq_psn) || defined(rwq_ind_tbl) || \
    defined(rx_hash_conf) || defined(rx_hash_fields_mask) || defined(rx_hash_function) || \
    defined(rx_hash_key) || defined(rx_hash_key_len) || defined(send_cq) || \
    defined(send_flags) || defined(send_ops_flags) || defined(sg_list) || \
    defined(sgid_index) || defined(show) || defined(show_flag) || \
    defined(show_unless_zero) || defined(sl) || defined(source_qpn) || \
    defined(sq_draining) || defined(sq_psn) || defined(sq_sig_all) || \
    defined(src_path_bits) || defined(srq) || defined(srq_context) || \
    defined(srq_limit) || defined(srq_type) || defined(static_rate) || \
    defined(supported_qp_attach_ops) || defined(supported_qpts) || defined(swap) || \
    defined(tag) || defined(td) || defined(timeout) || \
    defined(tm) || defined(tm_cap) || defined(tph_mem_type) || \
    defined(traffic_class) || defined(tso) || defined(uc_odp_caps) || \
    defined(ud) || defined(ud_odp_caps) || defined(unexpected_cnt) || \
    defined(value) || defined(wc_flags) || defined(wq_context) || \
    defined(wq_state) || defined(wq_type) || defined(wr) || \
    defined(wr_flags) || defined(wr_id) || defined(write) || \
    defined(xrc) || defined(xrc_odp_caps) || defined(xrcd)
#include "describe_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "describe_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
