// Written by rdmaflags generate, as rdmaflags/mlx5dv/detail/structs_shield.hpp. Do not edit.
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
#if defined(AccessFlags) || defined(ArrayView) || defined(Bits) || \
    defined(BlockSizeCaps) || defined(Builder) || defined(C) || \
    defined(ClockInfoUpdate) || defined(CompressedCqe) || defined(Context) || \
    defined(ContextAttr) || defined(ContextAttrCompBit) || defined(ContextAttrFlags) || \
    defined(ContextCompBit) || defined(ContextFlags) || defined(CqInitAttr) || \
    defined(CqInitAttrBit) || defined(CqInitAttrFlags) || defined(CqeCompResFormats) || \
    defined(CqeCompresion) || defined(CqeSize) || defined(CryptoCapsFlags) || \
    defined(CryptoEnginesCaps) || defined(CryptoLogin) || defined(CryptoOffload) || \
    defined(CryptoWrappedImportMethodCaps) || defined(Dc) || defined(DcOdpCaps) || \
    defined(DciStreams) || defined(DekInitAttr) || defined(DekInitAttrBit) || \
    defined(DevxUmemIn) || defined(DevxUmemInBit) || defined(Dm) || \
    defined(DmCompBit) || defined(Dmabuf) || defined(DrMatcherLayoutFlags) || \
    defined(DynBfregs) || defined(FdArray) || defined(Field) || \
    defined(Flags) || defined(FlowActionCapFlags) || defined(FlowActionEsp) || \
    defined(FlowActionEspBit) || defined(FlowActionFlags) || defined(FlowFlags) || \
    defined(FlowMatcherAttr) || defined(FlowMatcherAttrBit) || defined(FtType) || \
    defined(HcaCoreClock) || defined(IbPort) || defined(IfDeclared) || \
    defined(IfSet) || defined(MaxDcRdAtom) || defined(MemberAccess) || \
    defined(Members) || defined(MkeyConfFlags) || defined(MkeyInitAttrFlags) || \
    defined(NumLagPorts) || defined(OdpTransportCapBits) || defined(OooRecvWrs) || \
    defined(PointeeIfDeclared) || defined(Qp) || defined(QpCompBit) || \
    defined(QpCreateFlags) || defined(QpCreateSendOpsFlags) || defined(QpInitAttr) || \
    defined(QpInitAttrBit) || defined(QpTypes) || defined(RawQpHandles) || \
    defined(RawQpTirAddr) || defined(ReadOnly) || defined(RegC0) || \
    defined(RemoteVa) || defined(S) || defined(SchedElemAttrFlags) || \
    defined(Self) || defined(SendOpsFlags) || defined(Set) || \
    defined(SigBlockAttrFlags) || defined(SigCrcTypeCaps) || defined(SigProtCaps) || \
    defined(SigT10difBgCaps) || defined(SigT10difFlags) || defined(SignatureOffload) || \
    defined(Size) || defined(Srq) || defined(SrqCompBit) || \
    defined(Srqn) || defined(StridingRq) || defined(Struct) || \
    defined(StructTraits) || defined(SwParsingOffloads) || defined(Swp) || \
    defined(T) || defined(TunnelOffloads) || defined(TypeOfCqeCompCaps) || \
    defined(TypeOfCryptoCaps) || defined(TypeOfCryptoLogin) || defined(TypeOfDbrec) || \
    defined(TypeOfDcInitAttr) || defined(TypeOfDcInitAttrDcType) || defined(TypeOfDcInitAttrDciStreams) || \
    defined(TypeOfDciStreamsCaps) || defined(TypeOfFds) || defined(TypeOfFtType) || \
    defined(TypeOfHasKeytag) || defined(TypeOfKey) || defined(TypeOfKeyPurpose) || \
    defined(TypeOfKeySize) || defined(TypeOfMatchMask) || defined(TypeOfOooRecvWrsCaps) || \
    defined(TypeOfOpaque) || defined(TypeOfPd) || defined(TypeOfRegC0) || \
    defined(TypeOfSigCaps) || defined(TypeOfStridingRqAttrs) || defined(TypeOfStridingRqCaps) || \
    defined(TypeOfSwParsingCaps) || defined(TypeOfType) || defined(TypeOfUarMmapOffset) || \
    defined(UarMmapOffset) || defined(VfioContextAttrFlags) || defined(WqInitAttr) || \
    defined(WqInitAttrBit) || defined(WrMemcpyLength) || defined(access) || \
    defined(action_flags) || defined(add_access) || defined(add_action_flags) || \
    defined(add_block_prot) || defined(add_block_size) || defined(add_conf_flags) || \
    defined(add_cqe_comp_caps_supported_format) || defined(add_cqe_comp_res_format) || defined(add_crc_type) || \
    defined(add_create_flags) || defined(add_crypto_caps_crypto_engines) || defined(add_crypto_caps_flags) || \
    defined(add_crypto_caps_wrapped_import_method) || defined(add_crypto_engines) || defined(add_dc_odp_caps) || \
    defined(add_flags) || defined(add_flow_action_flags) || defined(add_send_ops_flags) || \
    defined(add_sig_caps_block_prot) || defined(add_sig_caps_block_size) || defined(add_sig_caps_crc_type) || \
    defined(add_sig_caps_t10dif_bg) || defined(add_striding_rq_caps_supported_qpts) || defined(add_supported_format) || \
    defined(add_supported_qpts) || defined(add_sw_parsing_caps_supported_qpts) || defined(add_sw_parsing_caps_sw_parsing_offloads) || \
    defined(add_sw_parsing_offloads) || defined(add_t10dif_bg) || defined(add_tunnel_offloads_caps) || \
    defined(add_wrapped_import_method) || defined(addr) || defined(always_inline) || \
    defined(array_view) || defined(before) || defined(bf) || \
    defined(bf_reg) || defined(bf_size) || defined(bits) || \
    defined(block_prot) || defined(block_size) || defined(buf) || \
    defined(c) || defined(check_flags) || defined(comp_mask) || \
    defined(conf_flags) || defined(copy_array) || defined(copy_of) || \
    defined(cqe_comp_caps) || defined(cqe_comp_caps_max_num) || defined(cqe_comp_caps_supported_format) || \
    defined(cqe_comp_res_format) || defined(cqe_size) || defined(crc_type) || \
    defined(create_flags) || defined(crypto_caps) || defined(crypto_caps_crypto_engines) || \
    defined(crypto_caps_failed_selftests) || defined(crypto_caps_flags) || defined(crypto_caps_log_max_num_deks) || \
    defined(crypto_caps_wrapped_import_method) || defined(crypto_engines) || defined(crypto_login) || \
    defined(dbrec) || defined(dc_init_attr) || defined(dc_init_attr_dc_type) || \
    defined(dc_init_attr_dci_streams) || defined(dc_init_attr_dci_streams_log_num_concurent) || defined(dc_init_attr_dci_streams_log_num_errored) || \
    defined(dc_init_attr_dct_access_key) || defined(dc_odp_caps) || defined(dc_type) || \
    defined(dci_streams) || defined(dci_streams_caps) || defined(dci_streams_caps_max_log_num_concurent) || \
    defined(dci_streams_caps_max_log_num_errored) || defined(dct_access_key) || defined(detail) || \
    defined(dmabuf_fd) || defined(either_bits) || defined(enable_if_t) || \
    defined(failed_selftests) || defined(fds) || defined(flags) || \
    defined(flow_action_flags) || defined(from_c) || defined(ft_type) || \
    defined(gnu) || defined(has) || defined(has_bit) || \
    defined(has_keytag) || defined(has_struct) || defined(hca_core_clock) || \
    defined(head) || defined(holds_its_mask) || defined(ib_port) || \
    defined(ibv) || defined(ibv_fd_arr) || defined(ibv_flow_attr_type) || \
    defined(ibv_pd) || defined(key) || defined(key_purpose) || \
    defined(key_size) || defined(length) || defined(load_mask) || \
    defined(log_max_num_deks) || defined(log_num_concurent) || defined(log_num_errored) || \
    defined(mark) || defined(match_criteria_enable) || defined(match_mask) || \
    defined(max_clock_info_update_nsec) || defined(max_dc_init_rd_atom) || defined(max_dc_rd_atom) || \
    defined(max_dct) || defined(max_dynamic_bfregs) || defined(max_log_num_concurent) || \
    defined(max_log_num_errored) || defined(max_num) || defined(max_rc) || \
    defined(max_single_stride_log_num_of_bytes) || defined(max_single_wqe_log_num_of_strides) || defined(max_uc) || \
    defined(max_ud) || defined(max_wr_memcpy_length) || defined(max_xrc) || \
    defined(min_single_stride_log_num_of_bytes) || defined(min_single_wqe_log_num_of_strides) || defined(mlx5_ib_uapi_flow_table_type) || \
    defined(mlx5_ib_uapi_reg) || defined(mlx5dv) || defined(mlx5dv_crypto_key_purpose) || \
    defined(mlx5dv_crypto_key_size) || defined(mlx5dv_crypto_login_obj) || defined(mlx5dv_dc_init_attr) || \
    defined(mlx5dv_dc_type) || defined(mlx5dv_dci_streams) || defined(mlx5dv_dci_streams_caps) || \
    defined(mlx5dv_fingerprint) || defined(mlx5dv_flow_match_parameters) || defined(mlx5dv_ooo_recv_wrs_caps) || \
    defined(mlx5dv_striding_rq_init_attr) || defined(nodiscard) || defined(num_lag_ports) || \
    defined(off_t) || defined(only_refers) || defined(ooo_recv_wrs_caps) || \
    defined(ooo_recv_wrs_caps_max_dct) || defined(ooo_recv_wrs_caps_max_rc) || defined(ooo_recv_wrs_caps_max_uc) || \
    defined(ooo_recv_wrs_caps_max_ud) || defined(ooo_recv_wrs_caps_max_xrc) || defined(opaque) || \
    defined(optional) || defined(pd) || defined(pgsz_bitmap) || \
    defined(priority) || defined(raw_qp_handles) || defined(rdmaflags) || \
    defined(reg) || defined(reg_c0) || defined(remote_va) || \
    defined(rq) || defined(rq_buf) || defined(rq_stride) || \
    defined(rq_wqe_cnt) || defined(rqn) || defined(self) || \
    defined(send_ops_flags) || defined(sig_caps) || defined(sig_caps_block_prot) || \
    defined(sig_caps_block_size) || defined(sig_caps_crc_type) || defined(sig_caps_t10dif_bg) || \
    defined(single_stride_log_num_of_bytes) || defined(single_wqe_log_num_of_strides) || defined(size) || \
    defined(size_t) || defined(sq) || defined(sq_buf) || \
    defined(sq_stride) || defined(sq_wqe_cnt) || defined(sqn) || \
    defined(srqn) || defined(std) || defined(store_mask) || \
    defined(stride) || defined(striding_rq_attrs) || defined(striding_rq_attrs_single_stride_log_num_of_bytes) || \
    defined(striding_rq_attrs_single_wqe_log_num_of_strides) || defined(striding_rq_attrs_two_byte_shift_en) || defined(striding_rq_caps) || \
    defined(striding_rq_caps_max_single_stride_log_num_of_bytes) || defined(striding_rq_caps_max_single_wqe_log_num_of_strides) || defined(striding_rq_caps_min_single_stride_log_num_of_bytes) || \
    defined(striding_rq_caps_min_single_wqe_log_num_of_strides) || defined(striding_rq_caps_supported_qpts) || defined(supported_format) || \
    defined(supported_qpts) || defined(sw_parsing_caps) || defined(sw_parsing_caps_supported_qpts) || \
    defined(sw_parsing_caps_sw_parsing_offloads) || defined(sw_parsing_offloads) || defined(t10dif_bg) || \
    defined(tail) || defined(tir_icm_addr) || defined(tirn) || \
    defined(tisn) || defined(to_c) || defined(tree) || \
    defined(tunnel_offloads_caps) || defined(two_byte_shift_en) || defined(type) || \
    defined(uar_mmap_offset) || defined(uint16_t) || defined(uint32_t) || \
    defined(uint64_t) || defined(uint8_t) || defined(value) || \
    defined(version) || defined(wqe_cnt) || defined(wrapped_import_method) || \
    defined(writable)
#include "structs_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "structs_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
