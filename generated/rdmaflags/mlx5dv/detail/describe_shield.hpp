// Written by rdmaflags generate, as rdmaflags/mlx5dv/detail/describe_shield.hpp. Do not edit.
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
#if defined(AccessFlags) || defined(BlockSizeCaps) || defined(ClockInfoUpdate) || \
    defined(CompressedCqe) || defined(ContextAttrCompBit) || defined(ContextAttrFlags) || \
    defined(ContextCompBit) || defined(ContextFlags) || defined(CqInitAttrBit) || \
    defined(CqInitAttrFlags) || defined(CqeCompResFormats) || defined(CqeCompresion) || \
    defined(CqeSize) || defined(CryptoCapsFlags) || defined(CryptoEnginesCaps) || \
    defined(CryptoLogin) || defined(CryptoOffload) || defined(CryptoWrappedImportMethodCaps) || \
    defined(Dc) || defined(DcOdpCaps) || defined(DciStreams) || \
    defined(DekInitAttrBit) || defined(Describer) || defined(DevxUmemInBit) || \
    defined(DmCompBit) || defined(Dmabuf) || defined(DrMatcherLayoutFlags) || \
    defined(DynBfregs) || defined(Enum) || defined(Enumerator) || \
    defined(Enumerators) || defined(FdArray) || defined(File) || \
    defined(Flags) || defined(FlowActionCapFlags) || defined(FlowActionEspBit) || \
    defined(FlowActionFlags) || defined(FlowFlags) || defined(FlowMatcherAttrBit) || \
    defined(FtType) || defined(HcaCoreClock) || defined(IbPort) || \
    defined(MLX5DV_BLOCK_SIZE_4048) || defined(MLX5DV_BLOCK_SIZE_4096) || defined(MLX5DV_BLOCK_SIZE_4160) || \
    defined(MLX5DV_BLOCK_SIZE_512) || defined(MLX5DV_BLOCK_SIZE_520) || defined(MLX5DV_CRYPTO_KEY_PURPOSE_AES_XTS) || \
    defined(MLX5DV_CRYPTO_KEY_SIZE_128) || defined(MLX5DV_CRYPTO_KEY_SIZE_256) || defined(MLX5DV_CRYPTO_LOGIN_STATE_INVALID) || \
    defined(MLX5DV_CRYPTO_LOGIN_STATE_NO_LOGIN) || defined(MLX5DV_CRYPTO_LOGIN_STATE_VALID) || defined(MLX5DV_CRYPTO_STANDARD_AES_XTS) || \
    defined(MLX5DV_CTX_ATTR_BUF_ALLOCATORS) || defined(MLX5DV_DCTYPE_DCI) || defined(MLX5DV_DCTYPE_DCT) || \
    defined(MLX5DV_DEK_STATE_ERROR) || defined(MLX5DV_DEK_STATE_READY) || defined(MLX5DV_DR_ACTION_DEST) || \
    defined(MLX5DV_DR_ACTION_DEST_REFORMAT) || defined(MLX5DV_DR_DOMAIN_TYPE_FDB) || defined(MLX5DV_DR_DOMAIN_TYPE_NIC_RX) || \
    defined(MLX5DV_DR_DOMAIN_TYPE_NIC_TX) || defined(MLX5DV_FLOW_ACTION_COUNTERS_DEVX) || defined(MLX5DV_FLOW_ACTION_COUNTERS_DEVX_WITH_OFFSET) || \
    defined(MLX5DV_FLOW_ACTION_DEFAULT_MISS) || defined(MLX5DV_FLOW_ACTION_DEST_DEVX) || defined(MLX5DV_FLOW_ACTION_DEST_IBV_QP) || \
    defined(MLX5DV_FLOW_ACTION_DROP) || defined(MLX5DV_FLOW_ACTION_IBV_COUNTER) || defined(MLX5DV_FLOW_ACTION_IBV_FLOW_ACTION) || \
    defined(MLX5DV_FLOW_ACTION_TAG) || defined(MLX5DV_MKEY_NO_ERR) || defined(MLX5DV_MKEY_SIG_BLOCK_BAD_APPTAG) || \
    defined(MLX5DV_MKEY_SIG_BLOCK_BAD_GUARD) || defined(MLX5DV_MKEY_SIG_BLOCK_BAD_REFTAG) || defined(MLX5DV_SIGNATURE_CRYPTO_ORDER_SIGNATURE_AFTER_CRYPTO_ON_TX) || \
    defined(MLX5DV_SIGNATURE_CRYPTO_ORDER_SIGNATURE_BEFORE_CRYPTO_ON_TX) || defined(MLX5DV_SIG_CRC_TYPE_CRC32) || defined(MLX5DV_SIG_CRC_TYPE_CRC32C) || \
    defined(MLX5DV_SIG_CRC_TYPE_CRC64_XP10) || defined(MLX5DV_SIG_MASK_CRC32) || defined(MLX5DV_SIG_MASK_CRC32C) || \
    defined(MLX5DV_SIG_MASK_CRC64_XP10) || defined(MLX5DV_SIG_MASK_T10DIF_APPTAG) || defined(MLX5DV_SIG_MASK_T10DIF_GUARD) || \
    defined(MLX5DV_SIG_MASK_T10DIF_REFTAG) || defined(MLX5DV_SIG_T10DIF_CRC) || defined(MLX5DV_SIG_T10DIF_CSUM) || \
    defined(MLX5DV_SIG_TYPE_CRC) || defined(MLX5DV_SIG_TYPE_T10DIF) || defined(MLX5DV_WC_MEMCPY) || \
    defined(MLX5DV_WC_RAW_WQE) || defined(MLX5DV_WC_UMR) || defined(MaxDcRdAtom) || \
    defined(MkeyConfFlags) || defined(MkeyInitAttrFlags) || defined(NumLagPorts) || \
    defined(OdpTransportCapBits) || defined(OooRecvWrs) || defined(QpCompBit) || \
    defined(QpCreateFlags) || defined(QpCreateSendOpsFlags) || defined(QpInitAttrBit) || \
    defined(QpTypes) || defined(RawQpHandles) || defined(RawQpTirAddr) || \
    defined(RegC0) || defined(RemoteVa) || defined(SchedElemAttrFlags) || \
    defined(SendOpsFlags) || defined(SigBlockAttrFlags) || defined(SigCrcTypeCaps) || \
    defined(SigProtCaps) || defined(SigT10difBgCaps) || defined(SigT10difFlags) || \
    defined(SignatureOffload) || defined(SrqCompBit) || defined(Srqn) || \
    defined(StridingRq) || defined(SwParsingOffloads) || defined(Swp) || \
    defined(TunnelOffloads) || defined(UarMmapOffset) || defined(VfioContextAttrFlags) || \
    defined(WqInitAttrBit) || defined(WrMemcpyLength) || defined(Writer) || \
    defined(access) || defined(action_flags) || defined(addr) || \
    defined(all) || defined(bf) || defined(block_prot) || \
    defined(block_size) || defined(buf) || defined(comp_mask) || \
    defined(conf_flags) || defined(cqe_comp_caps) || defined(cqe_comp_res_format) || \
    defined(cqe_size) || defined(crc_type) || defined(create_flags) || \
    defined(crypto_caps) || defined(crypto_engines) || defined(crypto_login) || \
    defined(dbrec) || defined(dc_init_attr) || defined(dc_odp_caps) || \
    defined(dc_type) || defined(dci_streams) || defined(dci_streams_caps) || \
    defined(dct_access_key) || defined(detail) || defined(dmabuf_fd) || \
    defined(failed_selftests) || defined(fds) || defined(flags) || \
    defined(flow_action_flags) || defined(ft_type) || defined(has) || \
    defined(has_keytag) || defined(hca_core_clock) || defined(head) || \
    defined(ib_port) || defined(ibv) || defined(key) || \
    defined(key_purpose) || defined(key_size) || defined(length) || \
    defined(log_max_num_deks) || defined(log_num_concurent) || defined(log_num_errored) || \
    defined(match_criteria_enable) || defined(match_mask) || defined(max_clock_info_update_nsec) || \
    defined(max_dc_init_rd_atom) || defined(max_dc_rd_atom) || defined(max_dct) || \
    defined(max_dynamic_bfregs) || defined(max_log_num_concurent) || defined(max_log_num_errored) || \
    defined(max_num) || defined(max_rc) || defined(max_single_stride_log_num_of_bytes) || \
    defined(max_single_wqe_log_num_of_strides) || defined(max_uc) || defined(max_ud) || \
    defined(max_wr_memcpy_length) || defined(max_xrc) || defined(maybe_unused) || \
    defined(min_single_stride_log_num_of_bytes) || defined(min_single_wqe_log_num_of_strides) || defined(mlx5dv) || \
    defined(name) || defined(num_lag_ports) || defined(ooo_recv_wrs_caps) || \
    defined(opaque) || defined(out) || defined(pd) || \
    defined(pgsz_bitmap) || defined(priority) || defined(rdmaflags) || \
    defined(reg) || defined(reg_c0) || defined(remote_va) || \
    defined(rq) || defined(rqn) || defined(send_ops_flags) || \
    defined(show) || defined(show_unless_zero) || defined(sig_caps) || \
    defined(single_stride_log_num_of_bytes) || defined(single_wqe_log_num_of_strides) || defined(size) || \
    defined(sq) || defined(sqn) || defined(srqn) || \
    defined(stride) || defined(striding_rq_attrs) || defined(striding_rq_caps) || \
    defined(supported_format) || defined(supported_qpts) || defined(sw_parsing_caps) || \
    defined(sw_parsing_offloads) || defined(t10dif_bg) || defined(tail) || \
    defined(tir_icm_addr) || defined(tirn) || defined(tisn) || \
    defined(tunnel_offloads_caps) || defined(two_byte_shift_en) || defined(type) || \
    defined(uar_mmap_offset) || defined(value) || defined(version) || \
    defined(wqe_cnt) || defined(wrapped_import_method) || defined(write)
#include "describe_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "describe_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
