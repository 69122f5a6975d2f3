// Written by rdmaflags generate, as rdmaflags/mlx5dv/detail/calls_shield.hpp. Do not edit.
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
#if defined(AccessFlags) || defined(AccessFlagsType) || defined(AccessType) || \
    defined(ActionsType) || defined(Answer) || defined(Asked) || \
    defined(AttrType) || defined(AttrsOutType) || defined(CallCheck) || \
    defined(ClockInfoUpdate) || defined(Context) || defined(ContextAnswer) || \
    defined(ContextAttr) || defined(ContextCompBit) || defined(CqAttrType) || \
    defined(CqInitAttr) || defined(CqInitAttrEx) || defined(CqeCompresion) || \
    defined(CryptoOffload) || defined(CsFlagsType) || defined(DcOdpCaps) || \
    defined(DciStreams) || defined(DekInitAttr) || defined(DevxCreateEventChannelFlags) || \
    defined(DevxUmemIn) || defined(DrActionAsoCtFlags) || defined(DrActionAsoFirstHitFlags) || \
    defined(DrActionAsoFlowMeterFlags) || defined(DrActionFlags) || defined(DrDomainSyncFlags) || \
    defined(DynBfregs) || defined(EspType) || defined(EthWqeFlags) || \
    defined(Field) || defined(Fields) || defined(Filled) || \
    defined(FlagsType) || defined(FlowActionEsp) || defined(FlowActionEspAttr) || \
    defined(FlowActionFlags) || defined(FlowMatcherAttr) || defined(FlowMatcherAttrBit) || \
    defined(FmCeSeType) || defined(FtType) || defined(Function) || \
    defined(HcaCoreClock) || defined(IbPort) || defined(IfFunction) || \
    defined(InitAttrType) || defined(MatcherAttrType) || defined(MaxDcRdAtom) || \
    defined(Mlx5AccessType) || defined(Mlx5AttrType) || defined(Mlx5CqAttrType) || \
    defined(Mlx5QpAttrType) || defined(Mlx5WqAttrType) || defined(NumLagPorts) || \
    defined(ObjTypeType) || defined(ObjTypes) || defined(OooRecvWrs) || \
    defined(PpAllocFlags) || defined(QpAttrType) || defined(QpInitAttr) || \
    defined(QpInitAttrEx) || defined(ReformatTypeType) || defined(RegC0) || \
    defined(RegDmabufAccessDataFlags) || defined(Report) || defined(SignatureOffload) || \
    defined(StridingRq) || defined(Swp) || defined(TunnelOffloads) || \
    defined(UarAllocTypeFlags) || defined(UmemInType) || defined(VarAllocFlags) || \
    defined(WqInitAttr) || defined(WqInitAttrType) || defined(WqeCtrlFlags) || \
    defined(WrMemcpyLength) || defined(access) || defined(access_flags) || \
    defined(action) || defined(actions) || defined(actions_sz) || \
    defined(addr) || defined(alloc_var) || defined(always_inline) || \
    defined(answer_of) || defined(are_fields) || defined(asking) || \
    defined(attr) || defined(attrs_out) || defined(c_access) || \
    defined(c_access_flags) || defined(c_attr) || defined(c_attrs_out) || \
    defined(c_cq_attr) || defined(c_cs_flags) || defined(c_esp) || \
    defined(c_flags) || defined(c_fm_ce_se) || defined(c_init_attr) || \
    defined(c_matcher_attr) || defined(c_mlx5_access) || defined(c_mlx5_attr) || \
    defined(c_mlx5_cq_attr) || defined(c_mlx5_qp_attr) || defined(c_mlx5_wq_attr) || \
    defined(c_obj_type) || defined(c_pointer) || defined(c_qp_attr) || \
    defined(c_umem_in) || defined(c_wq_init_attr) || defined(check_create_flow_matcher) || \
    defined(context) || defined(cq_attr) || defined(cqe_comp_caps) || \
    defined(cqe_comp_caps_max_num) || defined(cqe_comp_caps_supported_format) || defined(create_cq) || \
    defined(create_flow_action_esp) || defined(create_flow_matcher) || defined(create_qp) || \
    defined(create_wq) || defined(crypto_caps) || defined(crypto_caps_crypto_engines) || \
    defined(crypto_caps_failed_selftests) || defined(crypto_caps_flags) || defined(crypto_caps_log_max_num_deks) || \
    defined(crypto_caps_wrapped_import_method) || defined(cs_flags) || defined(ctx) || \
    defined(ctx_in) || defined(data) || defined(data_sz) || \
    defined(dc_odp_caps) || defined(dci_streams_caps) || defined(dci_streams_caps_max_log_num_concurent) || \
    defined(dci_streams_caps_max_log_num_errored) || defined(dek_create) || defined(detail) || \
    defined(device) || defined(devx_alloc_uar) || defined(devx_create_event_channel) || \
    defined(devx_obj) || defined(devx_umem_reg) || defined(devx_umem_reg_ex) || \
    defined(dmn) || defined(domain) || defined(dr_action_create_aso) || \
    defined(dr_action_create_modify_header) || defined(dr_action_create_packet_reformat) || defined(dr_action_modify_aso) || \
    defined(dr_aso_other_domain_link) || defined(dr_domain_sync) || defined(ds) || \
    defined(equals) || defined(esp) || defined(failed_selftests) || \
    defined(fd) || defined(filled) || defined(flags) || \
    defined(flow_action_flags) || defined(fm_ce_se) || defined(ft_type) || \
    defined(function) || defined(get) || defined(gnu) || \
    defined(has) || defined(has_ft_type_mlx5dv_flow_table_type_rdma_transport_rx) || defined(has_ft_type_mlx5dv_flow_table_type_rdma_transport_tx) || \
    defined(has_ib_port) || defined(hca_core_clock) || defined(ibv) || \
    defined(ibv_context) || defined(ibv_cq_ex) || defined(ibv_device) || \
    defined(ibv_flow_action) || defined(ibv_mr) || defined(ibv_pd) || \
    defined(ibv_qp) || defined(ibv_sge) || defined(ibv_wq) || \
    defined(imm) || defined(init_attr) || defined(init_obj) || \
    defined(inline_hdr_start) || defined(inline_hdr_sz) || defined(iova) || \
    defined(is_asked) || defined(is_null_or_stands_for) || defined(is_writable) || \
    defined(length) || defined(log_max_num_deks) || defined(matcher_attr) || \
    defined(max_clock_info_update_nsec) || defined(max_dc_init_rd_atom) || defined(max_dc_rd_atom) || \
    defined(max_dct) || defined(max_dynamic_bfregs) || defined(max_log_num_concurent) || \
    defined(max_log_num_errored) || defined(max_num) || defined(max_rc) || \
    defined(max_single_stride_log_num_of_bytes) || defined(max_single_wqe_log_num_of_strides) || defined(max_uc) || \
    defined(max_ud) || defined(max_wr_memcpy_length) || defined(max_xrc) || \
    defined(min_single_stride_log_num_of_bytes) || defined(min_single_wqe_log_num_of_strides) || defined(mistake) || \
    defined(mistake_in_create_flow_matcher) || defined(mkey) || defined(mlx5_access) || \
    defined(mlx5_attr) || defined(mlx5_cq_attr) || defined(mlx5_qp_attr) || \
    defined(mlx5_wq_attr) || defined(mlx5_wqe_ctrl_seg) || defined(mlx5_wqe_eth_seg) || \
    defined(mlx5dv) || defined(mlx5dv_calls) || defined(mlx5dv_dek) || \
    defined(mlx5dv_devx_event_channel) || defined(mlx5dv_devx_obj) || defined(mlx5dv_devx_uar) || \
    defined(mlx5dv_devx_umem) || defined(mlx5dv_dr_action) || defined(mlx5dv_dr_domain) || \
    defined(mlx5dv_flow_matcher) || defined(mlx5dv_mkey) || defined(mlx5dv_mr_interleaved) || \
    defined(mlx5dv_obj) || defined(mlx5dv_pp) || defined(mlx5dv_qp_ex) || \
    defined(mlx5dv_var) || defined(mqp) || defined(mss) || \
    defined(nodiscard) || defined(num_interleaved) || defined(num_lag_ports) || \
    defined(num_sges) || defined(obj) || defined(obj_type) || \
    defined(offset) || defined(ooo_recv_wrs_caps) || defined(ooo_recv_wrs_caps_max_dct) || \
    defined(ooo_recv_wrs_caps_max_rc) || defined(ooo_recv_wrs_caps_max_uc) || defined(ooo_recv_wrs_caps_max_ud) || \
    defined(ooo_recv_wrs_caps_max_xrc) || defined(opcode) || defined(open_device) || \
    defined(opmod) || defined(pd) || defined(peer_dmn) || \
    defined(pi) || defined(pp_alloc) || defined(pp_context) || \
    defined(pp_context_sz) || defined(qp_attr) || defined(qp_num) || \
    defined(query_device) || defined(rdmaflags) || defined(reformat_type) || \
    defined(reg_c0) || defined(reg_dmabuf_mr) || defined(repeat_count) || \
    defined(result) || defined(return_reg_c) || defined(seg) || \
    defined(set_ctrl_seg) || defined(set_eth_seg) || defined(sge) || \
    defined(sig_caps) || defined(sig_caps_block_prot) || defined(sig_caps_block_size) || \
    defined(sig_caps_crc_type) || defined(sig_caps_t10dif_bg) || defined(signature) || \
    defined(size) || defined(size_t) || defined(stands_for) || \
    defined(striding_rq_caps) || defined(striding_rq_caps_max_single_stride_log_num_of_bytes) || defined(striding_rq_caps_max_single_wqe_log_num_of_strides) || \
    defined(striding_rq_caps_min_single_stride_log_num_of_bytes) || defined(striding_rq_caps_min_single_wqe_log_num_of_strides) || defined(striding_rq_caps_supported_qpts) || \
    defined(sw_parsing_caps) || defined(sw_parsing_caps_supported_qpts) || defined(sw_parsing_caps_sw_parsing_offloads) || \
    defined(tunnel_offloads_caps) || defined(uint16_t) || defined(uint32_t) || \
    defined(uint64_t) || defined(uint8_t) || defined(umem_in) || \
    defined(unwrapped) || defined(version) || defined(wq_init_attr) || \
    defined(wr_mr_interleaved) || defined(wr_mr_list) || defined(wr_set_mkey_access_flags)
#include "calls_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "calls_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
