// Written by rdmaflags generate, as rdmaflags/ibv/detail/calls_shield.hpp. Do not edit.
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
#if defined(AccessFlags) || defined(AccessType) || defined(Addr) || \
    defined(AdviceType) || defined(AdviseMrFlags) || defined(AhAttr) || \
    defined(AhAttrType) || defined(AltPath) || defined(Answer) || \
    defined(Asked) || defined(AttrType) || defined(Av) || \
    defined(BindInfoType) || defined(Buf) || defined(CallCheck) || \
    defined(Cap) || defined(CapsType) || defined(Cq) || \
    defined(CqAttrType) || defined(CqInitAttrEx) || defined(CreateFlags) || \
    defined(CurState) || defined(DestQpn) || defined(DmahInitAttr) || \
    defined(EnSqdAsyncNotify) || defined(EspType) || defined(EthMacType) || \
    defined(Fd) || defined(FdOffset) || defined(Field) || \
    defined(Fields) || defined(Filled) || defined(FlagsType) || \
    defined(FlowActionEspAttr) || defined(Function) || defined(IfFunction) || \
    defined(IndTable) || defined(InitAttrType) || defined(Iova) || \
    defined(Lazy) || defined(Limit) || defined(MaxDestRdAtomic) || \
    defined(MaxQpRdAtomic) || defined(MaxWr) || defined(MinRnrTimer) || \
    defined(ModifyCqAttr) || defined(MrInitAttr) || defined(MrInitAttrBit) || \
    defined(MrInitAttrType) || defined(MwBind) || defined(MwBindInfo) || \
    defined(MwBindType) || defined(Num) || defined(Oflags) || \
    defined(OpType) || defined(OpsWr) || defined(ParentDomainInitAttr) || \
    defined(PathMigState) || defined(PathMtu) || defined(Pd) || \
    defined(PkeyIndex) || defined(Port) || defined(Qkey) || \
    defined(QpAttr) || defined(QpAttrAnswer) || defined(QpAttrBit) || \
    defined(QpAttrMask) || defined(QpCreateFlag) || defined(QpInitAttr) || \
    defined(QpInitAttrBit) || defined(QpInitAttrEx) || defined(QpInitAttrExType) || \
    defined(QpInitAttrType) || defined(QpOpenAttr) || defined(QpOpenAttrBit) || \
    defined(QpOpenAttrType) || defined(QpTypes) || defined(QptType) || \
    defined(QueryQpDataInOrderCaps) || defined(QueryQpDataInOrderFlags) || defined(RateLimit) || \
    defined(RawClock) || defined(ReadCountersFlags) || defined(RecvWr) || \
    defined(RecvWrType) || defined(Report) || defined(ReregMrFlags) || \
    defined(RetryCnt) || defined(RnrRetry) || defined(RqPsn) || \
    defined(SendWr) || defined(SourceQpn) || defined(SqPsn) || \
    defined(SrqAttr) || defined(SrqAttrAnswer) || defined(SrqAttrBit) || \
    defined(SrqAttrMask) || defined(SrqAttrType) || defined(SrqInitAttr) || \
    defined(SrqInitAttrBit) || defined(SrqInitAttrEx) || defined(SrqInitAttrExType) || \
    defined(SrqInitAttrType) || defined(State) || defined(Timeout) || \
    defined(Tm) || defined(Type) || defined(ValuesBit) || \
    defined(ValuesEx) || defined(ValuesExAnswer) || defined(ValuesType) || \
    defined(WcFlags) || defined(WqAttr) || defined(WqAttrType) || \
    defined(WqInitAttr) || defined(WqInitAttrType) || defined(WrType) || \
    defined(Xrcd) || defined(XrcdInitAttr) || defined(XrcdInitAttrBit) || \
    defined(XrcdInitAttrType) || defined(access) || defined(action) || \
    defined(addr) || defined(advice) || defined(advise_mr) || \
    defined(ah_attr) || defined(ah_attr_dlid) || defined(ah_attr_grh) || \
    defined(ah_attr_grh_dgid) || defined(ah_attr_grh_flow_label) || defined(ah_attr_grh_hop_limit) || \
    defined(ah_attr_grh_sgid_index) || defined(ah_attr_grh_traffic_class) || defined(ah_attr_is_global) || \
    defined(ah_attr_port_num) || defined(ah_attr_sl) || defined(ah_attr_src_path_bits) || \
    defined(ah_attr_static_rate) || defined(alloc_dmah) || defined(alloc_parent_domain) || \
    defined(alt_ah_attr) || defined(alt_ah_attr_dlid) || defined(alt_ah_attr_grh) || \
    defined(alt_ah_attr_grh_dgid) || defined(alt_ah_attr_grh_flow_label) || defined(alt_ah_attr_grh_hop_limit) || \
    defined(alt_ah_attr_grh_sgid_index) || defined(alt_ah_attr_grh_traffic_class) || defined(alt_ah_attr_is_global) || \
    defined(alt_ah_attr_port_num) || defined(alt_ah_attr_sl) || defined(alt_ah_attr_src_path_bits) || \
    defined(alt_ah_attr_static_rate) || defined(alt_pkey_index) || defined(alt_port_num) || \
    defined(alt_timeout) || defined(always_inline) || defined(answer_of) || \
    defined(are_fields) || defined(asking) || defined(attr) || \
    defined(bad_op) || defined(bad_recv_wr) || defined(bad_wr) || \
    defined(bind_info) || defined(bind_mw) || defined(buf) || \
    defined(c_access) || defined(c_ah_attr) || defined(c_attr) || \
    defined(c_attr_mask) || defined(c_bind_info) || defined(c_caps) || \
    defined(c_cq_attr) || defined(c_esp) || defined(c_flags) || \
    defined(c_init_attr) || defined(c_mask) || defined(c_mr_init_attr) || \
    defined(c_mw_bind) || defined(c_op) || defined(c_pointer) || \
    defined(c_qp_init_attr) || defined(c_qp_init_attr_ex) || defined(c_qp_open_attr) || \
    defined(c_recv_wr) || defined(c_srq_attr) || defined(c_srq_attr_mask) || \
    defined(c_srq_init_attr) || defined(c_srq_init_attr_ex) || defined(c_values) || \
    defined(c_wq_attr) || defined(c_wq_init_attr) || defined(c_wr) || \
    defined(c_xrcd_init_attr) || defined(cap) || defined(cap_max_inline_data) || \
    defined(cap_max_recv_sge) || defined(cap_max_recv_wr) || defined(cap_max_send_sge) || \
    defined(cap_max_send_wr) || defined(caps) || defined(check_alloc_parent_domain) || \
    defined(check_create_qp_ex) || defined(check_create_srq_ex) || defined(check_open_qp) || \
    defined(check_open_xrcd) || defined(check_reg_mr_ex) || defined(context) || \
    defined(counters) || defined(counters_value) || defined(cq) || \
    defined(cq_attr) || defined(create_ah) || defined(create_cq_ex) || \
    defined(create_flags) || defined(create_flow_action_esp) || defined(create_qp) || \
    defined(create_qp_ex) || defined(create_srq) || defined(create_srq_ex) || \
    defined(create_wq) || defined(ctx) || defined(cur_qp_state) || \
    defined(dest_qp_num) || defined(detail) || defined(dgid) || \
    defined(dlid) || defined(dm) || defined(dm_offset) || \
    defined(en_sqd_async_notify) || defined(equals) || defined(esp) || \
    defined(eth_mac) || defined(fd) || defined(filled) || \
    defined(flags) || defined(flow_label) || defined(from_c) || \
    defined(function) || defined(get) || defined(gnu) || \
    defined(grh) || defined(has) || defined(has_addr) || \
    defined(has_buf) || defined(has_cap_max_recv_sge) || defined(has_cap_max_recv_wr) || \
    defined(has_cq) || defined(has_create_flags_source_qpn) || defined(has_failed) || \
    defined(has_fd) || defined(has_fd_offset) || defined(has_iova) || \
    defined(has_its_mask) || defined(has_oflags) || defined(has_pd) || \
    defined(has_qp_num) || defined(has_qp_type) || defined(has_qp_type_ibv_qpt_xrc_recv) || \
    defined(has_recv_cq) || defined(has_rwq_ind_tbl) || defined(has_source_qpn) || \
    defined(has_srq) || defined(has_srq_type_ibv_srqt_tm) || defined(has_srq_type_ibv_srqt_xrc) || \
    defined(has_tm_cap) || defined(has_xrcd) || defined(holds) || \
    defined(hop_limit) || defined(ibv) || defined(ibv_ah) || \
    defined(ibv_buf) || defined(ibv_calls) || defined(ibv_context) || \
    defined(ibv_counters) || defined(ibv_cq) || defined(ibv_cq_ex) || \
    defined(ibv_dmah) || defined(ibv_flow_action) || defined(ibv_grh) || \
    defined(ibv_mr) || defined(ibv_mw) || defined(ibv_pd) || \
    defined(ibv_qp) || defined(ibv_sge) || defined(ibv_srq) || \
    defined(ibv_wq) || defined(ibv_xrcd) || defined(init_ah_from_wc) || \
    defined(init_attr) || defined(iova) || defined(is_asked) || \
    defined(is_given) || defined(is_global) || defined(is_null_or_stands_for) || \
    defined(is_qpt_supported) || defined(is_writable) || defined(later) || \
    defined(length) || defined(mark_filled) || defined(mask_of) || \
    defined(max_dest_rd_atomic) || defined(max_inline_data) || defined(max_rd_atomic) || \
    defined(max_recv_sge) || defined(max_recv_wr) || defined(max_send_sge) || \
    defined(max_send_wr) || defined(max_sge) || defined(max_wr) || \
    defined(min_rnr_timer) || defined(mistake) || defined(mistake_in_alloc_parent_domain) || \
    defined(mistake_in_create_qp_ex) || defined(mistake_in_create_srq_ex) || defined(mistake_in_open_qp) || \
    defined(mistake_in_open_xrcd) || defined(mistake_in_reg_mr_ex) || defined(modify_cq) || \
    defined(modify_flow_action_esp) || defined(modify_qp) || defined(modify_srq) || \
    defined(modify_wq) || defined(mr) || defined(mr_init_attr) || \
    defined(mw) || defined(mw_bind) || defined(ncounters) || \
    defined(nodiscard) || defined(num_sge) || defined(offset) || \
    defined(op) || defined(open_qp) || defined(open_xrcd) || \
    defined(path_mig_state) || defined(path_mtu) || defined(pd) || \
    defined(pkey_index) || defined(port_num) || defined(post_recv) || \
    defined(post_send) || defined(post_srq_ops) || defined(post_srq_recv) || \
    defined(post_wq_recv) || defined(qkey) || defined(qp) || \
    defined(qp_access_flags) || defined(qp_init_attr) || defined(qp_init_attr_ex) || \
    defined(qp_open_attr) || defined(qp_state) || defined(qp_type) || \
    defined(qpt) || defined(query_qp) || defined(query_qp_data_in_order) || \
    defined(query_rt_values_ex) || defined(query_srq) || defined(rate_limit) || \
    defined(raw_clock) || defined(rdmaflags) || defined(read_counters) || \
    defined(recv_cq) || defined(recv_wr) || defined(reg_buf_mr) || \
    defined(reg_dm_mr) || defined(reg_dmabuf_mr) || defined(reg_mr) || \
    defined(reg_mr_ex) || defined(reg_mr_iova) || defined(reg_mr_iova2) || \
    defined(report_failed_modify_qp) || defined(rereg_mr) || defined(resolve_eth_l2_from_gid) || \
    defined(result) || defined(retry_cnt) || defined(rkey) || \
    defined(rnr_retry) || defined(rq_psn) || defined(sg_list) || \
    defined(sgid_index) || defined(size_t) || defined(sl) || \
    defined(source_qpn) || defined(sq_draining) || defined(sq_psn) || \
    defined(src_path_bits) || defined(srq) || defined(srq_attr) || \
    defined(srq_init_attr) || defined(srq_init_attr_ex) || defined(srq_limit) || \
    defined(srq_type) || defined(stands_for) || defined(static_rate) || \
    defined(timeout) || defined(traffic_class) || defined(uint16_t) || \
    defined(uint32_t) || defined(uint64_t) || defined(uint8_t) || \
    defined(unwrapped) || defined(values) || defined(vid) || \
    defined(wc) || defined(wc_read_wc_flags) || defined(wq) || \
    defined(wq_attr) || defined(wq_init_attr) || defined(wr) || \
    defined(wr_bind_mw) || defined(xrcd_init_attr)
#include "calls_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "calls_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
