// Written by rdmaflags generate, as rdmaflags/efadv/detail/verify_shield.hpp. Do not edit.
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
#if defined(BurstPpsSensitive) || defined(CEnum1) || defined(CompCntr) || \
    defined(CompCntrInitWithFlag) || defined(CompExternalMem) || defined(CqInitFlag) || \
    defined(CqWithExtMemDmabuf) || defined(CqWithSgid) || defined(DeviceAttrCapsFlag) || \
    defined(DeviceAttrCapsRdmaFlag) || defined(EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM) || defined(EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM) || \
    defined(EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF) || defined(EFADV_DEVICE_ATTR_CAPS_COMP_CNTR) || defined(EFADV_DEVICE_ATTR_CAPS_CQ_WITH_EXT_MEM_DMABUF) || \
    defined(EFADV_DEVICE_ATTR_CAPS_CQ_WITH_SGID) || defined(EFADV_DEVICE_ATTR_CAPS_RDMA_WRITE) || defined(EFADV_DEVICE_ATTR_CAPS_RNR_RETRY) || \
    defined(EFADV_DEVICE_ATTR_CAPS_UNSOLICITED_WRITE_RECV) || defined(EFADV_MR_ATTR_VALIDITY_RDMA_READ_IC_ID) || defined(EFADV_MR_ATTR_VALIDITY_RDMA_RECV_IC_ID) || \
    defined(EFADV_MR_ATTR_VALIDITY_RECV_IC_ID) || defined(EFADV_QP_FLAGS_INLINE_WRITE) || defined(EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV) || \
    defined(EFADV_SQ_DEPTH_ATTR_INLINE_WRITE) || defined(EFADV_WC_EX_WITH_IS_UNSOLICITED) || defined(EFADV_WC_EX_WITH_SGID) || \
    defined(EFADV_WQ_CAPS_64_BIT_REQ_ID) || defined(EFADV_WR_EX_WITH_PROCESSING_HINTS) || defined(EFADV_WR_PROCESSING_HINT_BURST_PPS_SENSITIVE) || \
    defined(ErrExternalMem) || defined(ExtMemDmabuf) || defined(FirstEnum) || \
    defined(Hints) || defined(Id) || defined(InlineWrite) || \
    defined(Installed) || defined(IsUnsolicited) || defined(MrAttrValidityFlag) || \
    defined(QpFlag) || defined(RdmaRead) || defined(RdmaReadIcId) || \
    defined(RdmaRecvIcId) || defined(RdmaWrite) || defined(Read) || \
    defined(RecvIcId) || defined(RnrRetry) || defined(Sgid) || \
    defined(SqDepthAttrInlineFlag) || defined(TypeNamed) || defined(UnsolicitedWriteRecv) || \
    defined(WcExWithFlag) || defined(WqCaps64BitReqFlag) || defined(WrExWithProcessingFlag) || \
    defined(WrProcessingHint) || defined(Write) || defined(bits) || \
    defined(detail) || defined(efadv) || defined(efadv_fingerprint) || \
    defined(efadv_wr_processing_hint) || defined(fingerprint_of) || defined(first_releases) || \
    defined(ibv_fingerprint) || defined(mask) || defined(package) || \
    defined(rdmaflags) || defined(std) || defined(type_of) || \
    defined(uint64_t)
#include "verify_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "verify_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
