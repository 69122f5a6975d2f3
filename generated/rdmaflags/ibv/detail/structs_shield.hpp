// Written by rdmaflags generate, as rdmaflags/ibv/detail/structs_shield.hpp. Do not edit.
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
#if defined(AccessFlags) || defined(Addr) || defined(AhAttr) || \
    defined(Allocators) || defined(AllowCcUnprotectedAlloc) || defined(AltPath) || \
    defined(Av) || defined(Bits) || defined(Buf) || \
    defined(Builder) || defined(C) || defined(Cap) || \
    defined(Context) || defined(CpuId) || defined(Cq) || \
    defined(CqAttrBit) || defined(CqInitAttrBit) || defined(CqInitAttrEx) || \
    defined(CreateCqAttrFlags) || defined(CreateCqWcFlags) || defined(CreateFlags) || \
    defined(CurState) || defined(CurrState) || defined(DestQpn) || \
    defined(DeviceCapFlags) || defined(Dm) || defined(DmBit) || \
    defined(Dmah) || defined(DmahInitAttr) || defined(DmahInitAttrBit) || \
    defined(EnSqdAsyncNotify) || defined(Esn) || defined(Fd) || \
    defined(FdOffset) || defined(Field) || defined(Flags) || \
    defined(FlowActionEspAttr) || defined(FlowActionEspBit) || defined(FlowFlags) || \
    defined(GlobalRoute) || defined(Handle) || defined(IBV_SRQT_TM) || \
    defined(IBV_SRQT_XRC) || defined(IBV_WR_ATOMIC_CMP_AND_SWP) || defined(IBV_WR_ATOMIC_FETCH_AND_ADD) || \
    defined(IBV_WR_ATOMIC_WRITE) || defined(IBV_WR_BIND_MW) || defined(IBV_WR_DRIVER1) || \
    defined(IBV_WR_FLUSH) || defined(IBV_WR_LOCAL_INV) || defined(IBV_WR_RDMA_READ) || \
    defined(IBV_WR_RDMA_WRITE) || defined(IBV_WR_RDMA_WRITE_WITH_IMM) || defined(IBV_WR_SEND) || \
    defined(IBV_WR_SEND_WITH_IMM) || defined(IBV_WR_SEND_WITH_INV) || defined(IBV_WR_TAG_ADD) || \
    defined(IBV_WR_TAG_DEL) || defined(IBV_WR_TAG_SYNC) || defined(IBV_WR_TSO) || \
    defined(IfDeclared) || defined(IfSet) || defined(IndTable) || \
    defined(Iova) || defined(Limit) || defined(MaxDestRdAtomic) || \
    defined(MaxQpRdAtomic) || defined(MaxTsoHeader) || defined(MaxWr) || \
    defined(MemberAccess) || defined(Members) || defined(MinRnrTimer) || \
    defined(Moderate) || defined(ModifyCqAttr) || defined(MrInitAttr) || \
    defined(MrInitAttrBit) || defined(MwBind) || defined(MwBindInfo) || \
    defined(Num) || defined(OdpGeneralCaps) || defined(OdpTransportCapBits) || \
    defined(Oflags) || defined(OpsFlags) || defined(OpsWr) || \
    defined(ParentDomainInitAttr) || defined(ParentDomainInitAttrBit) || defined(PathMigState) || \
    defined(PathMtu) || defined(PciAtomicOpSizes) || defined(Pd) || \
    defined(PdContext) || defined(Ph) || defined(PkeyIndex) || \
    defined(PointeeIfDeclared) || defined(Port) || defined(PortCapFlags) || \
    defined(PortCapFlags2) || defined(Qkey) || defined(QpAttachCompCntrOps) || \
    defined(QpAttr) || defined(QpAttrBit) || defined(QpCap) || \
    defined(QpCreateFlag) || defined(QpCreateFlags) || defined(QpCreateSendOpsFlags) || \
    defined(QpInitAttr) || defined(QpInitAttrBit) || defined(QpInitAttrEx) || \
    defined(QpOpenAttr) || defined(QpOpenAttrBit) || defined(QpType) || \
    defined(QpTypes) || defined(QueryPortFlags) || defined(RateLimit) || \
    defined(RawClock) || defined(RawPacketCaps) || defined(ReadOnly) || \
    defined(RecvWr) || defined(RetryCnt) || defined(RnrRetry) || \
    defined(RqPsn) || defined(RxHash) || defined(RxHashFields) || \
    defined(RxHashFunctionFlags) || defined(Self) || defined(SendFlags) || \
    defined(SendOpsFlags) || defined(SendWr) || defined(Set) || \
    defined(SourceQpn) || defined(SqPsn) || defined(SrqAttr) || \
    defined(SrqAttrBit) || defined(SrqInitAttr) || defined(SrqInitAttrBit) || \
    defined(SrqInitAttrEx) || defined(State) || defined(Struct) || \
    defined(StructTraits) || defined(T) || defined(Timeout) || \
    defined(Tm) || defined(TmCapFlags) || defined(TphMemType) || \
    defined(Type) || defined(TypeOfAhAttr) || defined(TypeOfAhAttrGrh) || \
    defined(TypeOfAhAttrGrhDgid) || defined(TypeOfAlloc) || defined(TypeOfAttr) || \
    defined(TypeOfBindInfo) || defined(TypeOfBindInfoMr) || defined(TypeOfBindMwBindInfo) || \
    defined(TypeOfBindMwMw) || defined(TypeOfBuf) || defined(TypeOfCap) || \
    defined(TypeOfChannel) || defined(TypeOfContext) || defined(TypeOfCq) || \
    defined(TypeOfCurQpState) || defined(TypeOfCurrWqState) || defined(TypeOfDgid) || \
    defined(TypeOfDmah) || defined(TypeOfEspAttr) || defined(TypeOfEspEncap) || \
    defined(TypeOfFree) || defined(TypeOfGrh) || defined(TypeOfGrhDgid) || \
    defined(TypeOfIbvWrAtomicWrite) || defined(TypeOfIbvWrFlush) || defined(TypeOfImmData) || \
    defined(TypeOfKeymatProto) || defined(TypeOfMemcpyFromDm) || defined(TypeOfMemcpyToDm) || \
    defined(TypeOfModerate) || defined(TypeOfMr) || defined(TypeOfNext) || \
    defined(TypeOfOpcode) || defined(TypeOfParentDomain) || defined(TypeOfPathMigState) || \
    defined(TypeOfPathMtu) || defined(TypeOfPd) || defined(TypeOfQpType) || \
    defined(TypeOfRawClock) || defined(TypeOfRecvCq) || defined(TypeOfReplayProto) || \
    defined(TypeOfRwqIndTbl) || defined(TypeOfRxHashConf) || defined(TypeOfSgList) || \
    defined(TypeOfSrq) || defined(TypeOfSrqType) || defined(TypeOfTd) || \
    defined(TypeOfTmAddSgList) || defined(TypeOfTmCap) || defined(TypeOfWqType) || \
    defined(TypeOfWrUdAh) || defined(TypeOfXrcd) || defined(ValuesBit) || \
    defined(ValuesEx) || defined(WcFlags) || defined(WqAttr) || \
    defined(WqAttrBit) || defined(WqFlags) || defined(WqInitAttr) || \
    defined(WqInitAttrBit) || defined(Xrcd) || defined(XrcdInitAttr) || \
    defined(XrcdInitAttrBit) || defined(access) || defined(add) || \
    defined(add_access) || defined(add_bind_info_mw_access_flags) || defined(add_compare_swap) || \
    defined(add_create_flags) || defined(add_device_cap_flags) || defined(add_device_cap_flags_ex) || \
    defined(add_fetch_add) || defined(add_flags) || defined(add_flags_mask) || \
    defined(add_general_caps) || defined(add_mw_access_flags) || defined(add_op_mask) || \
    defined(add_per_transport_caps_rc_odp_caps) || defined(add_per_transport_caps_uc_odp_caps) || defined(add_per_transport_caps_ud_odp_caps) || \
    defined(add_port_cap_flags) || defined(add_port_cap_flags2) || defined(add_qp_access_flags) || \
    defined(add_raw_packet_caps) || defined(add_rx_hash_conf_rx_hash_fields_mask) || defined(add_rx_hash_conf_rx_hash_function) || \
    defined(add_rx_hash_fields_mask) || defined(add_rx_hash_function) || defined(add_send_flags) || \
    defined(add_send_ops_flags) || defined(add_supported_qp_attach_ops) || defined(add_supported_qpts) || \
    defined(add_swap) || defined(add_wc_flags) || defined(add_wr_flags) || \
    defined(add_xrc_odp_caps) || defined(addr) || defined(ah) || \
    defined(ah_attr) || defined(ah_attr_dlid) || defined(ah_attr_grh) || \
    defined(ah_attr_grh_dgid) || defined(ah_attr_grh_flow_label) || defined(ah_attr_grh_hop_limit) || \
    defined(ah_attr_grh_sgid_index) || defined(ah_attr_grh_traffic_class) || defined(ah_attr_is_global) || \
    defined(ah_attr_port_num) || defined(ah_attr_sl) || defined(ah_attr_src_path_bits) || \
    defined(ah_attr_static_rate) || defined(alloc) || defined(allocators) || \
    defined(allow_cc_unprotected_alloc) || defined(alt_ah_attr) || defined(alt_ah_attr_dlid) || \
    defined(alt_ah_attr_grh) || defined(alt_ah_attr_grh_dgid) || defined(alt_ah_attr_grh_flow_label) || \
    defined(alt_ah_attr_grh_hop_limit) || defined(alt_ah_attr_grh_sgid_index) || defined(alt_ah_attr_grh_traffic_class) || \
    defined(alt_ah_attr_is_global) || defined(alt_ah_attr_port_num) || defined(alt_ah_attr_sl) || \
    defined(alt_ah_attr_src_path_bits) || defined(alt_ah_attr_static_rate) || defined(alt_path) || \
    defined(alt_pkey_index) || defined(alt_port_num) || defined(alt_timeout) || \
    defined(always_inline) || defined(atomic) || defined(atomic_cmp_and_swp) || \
    defined(atomic_fetch_and_add) || defined(atomic_write) || defined(attr) || \
    defined(attr_mask) || defined(attr_max_sge) || defined(attr_max_wr) || \
    defined(attr_srq_limit) || defined(before) || defined(bind_info) || \
    defined(bind_info_addr) || defined(bind_info_length) || defined(bind_info_mr) || \
    defined(bind_info_mw_access_flags) || defined(bind_mw) || defined(bit_number) || \
    defined(bits) || defined(buf) || defined(c) || \
    defined(cap) || defined(cap_max_inline_data) || defined(cap_max_recv_sge) || \
    defined(cap_max_recv_wr) || defined(cap_max_send_sge) || defined(cap_max_send_wr) || \
    defined(channel) || defined(check_flags) || defined(comp_mask) || \
    defined(comp_vector) || defined(compare_add) || defined(compare_swap) || \
    defined(context) || defined(copy_of) || defined(cpu_id) || \
    defined(cq) || defined(cq_context) || defined(cq_count) || \
    defined(cq_period) || defined(cqe) || defined(create_flags) || \
    defined(cur_qp_state) || defined(curr_wq_state) || defined(dest_qp_num) || \
    defined(detail) || defined(device_cap_flags) || defined(device_cap_flags_ex) || \
    defined(dgid) || defined(dlid) || defined(dmah) || \
    defined(driver1) || defined(either_bits) || defined(en_sqd_async_notify) || \
    defined(esn) || defined(esp_attr) || defined(esp_encap) || \
    defined(fd) || defined(fd_offset) || defined(fetch_add) || \
    defined(flags) || defined(flags_mask) || defined(flow_label) || \
    defined(flush) || defined(free) || defined(from_c) || \
    defined(general_caps) || defined(gnu) || defined(grh) || \
    defined(grh_dgid) || defined(grh_flow_label) || defined(grh_hop_limit) || \
    defined(grh_sgid_index) || defined(grh_traffic_class) || defined(handle) || \
    defined(has) || defined(has_bit) || defined(has_member) || \
    defined(has_struct) || defined(hdr) || defined(hdr_sz) || \
    defined(holds_its_mask) || defined(hop_limit) || defined(ib_uverbs_flow_action_esp) || \
    defined(ib_uverbs_flow_action_esp_encap) || defined(ib_uverbs_flow_action_esp_keymat) || defined(ib_uverbs_flow_action_esp_replay) || \
    defined(ibv) || defined(ibv_ah) || defined(ibv_buf) || \
    defined(ibv_comp_channel) || defined(ibv_context) || defined(ibv_cq) || \
    defined(ibv_dmah) || defined(ibv_fingerprint) || defined(ibv_gid) || \
    defined(ibv_mig_state) || defined(ibv_moderate_cq) || defined(ibv_mr) || \
    defined(ibv_mtu) || defined(ibv_mw) || defined(ibv_ops_wr_opcode) || \
    defined(ibv_pd) || defined(ibv_qp_state) || defined(ibv_qp_type) || \
    defined(ibv_rwq_ind_table) || defined(ibv_sge) || defined(ibv_srq) || \
    defined(ibv_srq_type) || defined(ibv_td) || defined(ibv_tm_cap) || \
    defined(ibv_wq_state) || defined(ibv_wq_type) || defined(ibv_wr_opcode) || \
    defined(ibv_xrcd) || defined(imm_data) || defined(invalidate_rkey) || \
    defined(iova) || defined(is_global) || defined(keymat_len) || \
    defined(keymat_proto) || defined(keymat_ptr) || defined(length) || \
    defined(load_mask) || defined(local_inv) || defined(mark) || \
    defined(mask) || defined(max_dest_rd_atomic) || defined(max_inline_data) || \
    defined(max_num_tags) || defined(max_ops) || defined(max_rd_atomic) || \
    defined(max_recv_sge) || defined(max_recv_wr) || defined(max_send_sge) || \
    defined(max_send_wr) || defined(max_sge) || defined(max_tso_header) || \
    defined(max_wr) || defined(memcpy_from_dm) || defined(memcpy_to_dm) || \
    defined(min_rnr_timer) || defined(moderate) || defined(moderate_cq_count) || \
    defined(moderate_cq_period) || defined(mr) || defined(mss) || \
    defined(mw) || defined(mw_access_flags) || defined(next) || \
    defined(nodiscard) || defined(num_sge) || defined(oflags) || \
    defined(on) || defined(op_mask) || defined(opcode) || \
    defined(parent_domain) || defined(path_mig_state) || defined(path_mtu) || \
    defined(pd) || defined(pd_context) || defined(per_transport_caps) || \
    defined(per_transport_caps_rc_odp_caps) || defined(per_transport_caps_uc_odp_caps) || defined(per_transport_caps_ud_odp_caps) || \
    defined(ph) || defined(pkey_index) || defined(port_cap_flags) || \
    defined(port_cap_flags2) || defined(port_num) || defined(qkey) || \
    defined(qp_access_flags) || defined(qp_context) || defined(qp_num) || \
    defined(qp_state) || defined(qp_type) || defined(qp_type_xrc_remote_srqn) || \
    defined(rate_limit) || defined(raw_clock) || defined(raw_packet_caps) || \
    defined(rc_odp_caps) || defined(rdma) || defined(rdma_read) || \
    defined(rdma_write) || defined(rdma_write_with_imm) || defined(rdmaflags) || \
    defined(recv_cq) || defined(recv_wr_id) || defined(remote_addr) || \
    defined(remote_qkey) || defined(remote_qpn) || defined(remote_srqn) || \
    defined(replay_len) || defined(replay_proto) || defined(replay_ptr) || \
    defined(retry_cnt) || defined(rkey) || defined(rnr_retry) || \
    defined(rq_psn) || defined(rwq_ind_tbl) || defined(rx_hash_conf) || \
    defined(rx_hash_conf_rx_hash_fields_mask) || defined(rx_hash_conf_rx_hash_function) || defined(rx_hash_conf_rx_hash_key) || \
    defined(rx_hash_conf_rx_hash_key_len) || defined(rx_hash_fields_mask) || defined(rx_hash_function) || \
    defined(rx_hash_key) || defined(rx_hash_key_len) || defined(self) || \
    defined(send) || defined(send_cq) || defined(send_flags) || \
    defined(send_ops_flags) || defined(send_with_imm) || defined(send_with_inv) || \
    defined(sg_list) || defined(sgid_index) || defined(size_t) || \
    defined(sl) || defined(source_qpn) || defined(sq_draining) || \
    defined(sq_psn) || defined(sq_sig_all) || defined(src_path_bits) || \
    defined(srq) || defined(srq_context) || defined(srq_limit) || \
    defined(srq_type) || defined(static_rate) || defined(std) || \
    defined(store_mask) || defined(supported_qp_attach_ops) || defined(supported_qpts) || \
    defined(swap) || defined(tag) || defined(tag_add) || \
    defined(tag_del) || defined(tag_sync) || defined(td) || \
    defined(timeout) || defined(timespec) || defined(tm) || \
    defined(tm_cap) || defined(tm_cap_max_num_tags) || defined(tm_cap_max_ops) || \
    defined(tm_handle) || defined(tm_unexpected_cnt) || defined(to_c) || \
    defined(tph_mem_type) || defined(traffic_class) || defined(tree) || \
    defined(tso) || defined(uc_odp_caps) || defined(ud) || \
    defined(ud_odp_caps) || defined(uint16_t) || defined(uint32_t) || \
    defined(uint64_t) || defined(uint8_t) || defined(unexpected_cnt) || \
    defined(value) || defined(wc_flags) || defined(wq_context) || \
    defined(wq_state) || defined(wq_type) || defined(wr) || \
    defined(wr_flags) || defined(wr_id) || defined(writable) || \
    defined(xrc) || defined(xrc_odp_caps) || defined(xrcd)
#include "structs_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "structs_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
