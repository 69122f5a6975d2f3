// Written by rdmaflags generate, as rdmaflags/efadv/detail/flags_shield.hpp. Do not edit.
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
#if defined(BurstPpsSensitive) || defined(C) || defined(CompCntr) || \
    defined(CompCntrInitWithFlag) || defined(CompCntrInitWithFlags) || defined(CompExternalMem) || \
    defined(CqInitFlag) || defined(CqInitFlags) || defined(CqWithExtMemDmabuf) || \
    defined(CqWithSgid) || defined(Description) || defined(DeviceAttrCapsFlag) || \
    defined(DeviceAttrCapsFlags) || defined(DeviceAttrCapsRdmaFlag) || defined(DeviceAttrCapsRdmaFlags) || \
    defined(EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM) || defined(EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM) || defined(EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF) || \
    defined(EFADV_DEVICE_ATTR_CAPS_RDMA_READ) || defined(EFADV_DEVICE_ATTR_CAPS_RNR_RETRY) || defined(EFADV_MR_ATTR_VALIDITY_RDMA_READ_IC_ID) || \
    defined(EFADV_MR_ATTR_VALIDITY_RECV_IC_ID) || defined(EFADV_QP_FLAGS_INLINE_WRITE) || defined(EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV) || \
    defined(EFADV_SQ_DEPTH_ATTR_INLINE_WRITE) || defined(EFADV_WC_EX_WITH_IS_UNSOLICITED) || defined(EFADV_WC_EX_WITH_SGID) || \
    defined(EFADV_WQ_CAPS_64_BIT_REQ_ID) || defined(EFADV_WR_EX_WITH_PROCESSING_HINTS) || defined(EFADV_WR_PROCESSING_HINT_BURST_PPS_SENSITIVE) || \
    defined(ErrExternalMem) || defined(ExtMemDmabuf) || defined(Flags) || \
    defined(Hints) || defined(Id) || defined(InlineWrite) || \
    defined(IsUnsolicited) || defined(Lazy) || defined(Member) || \
    defined(MrAttrValidityFlag) || defined(MrAttrValidityFlags) || defined(QpFlag) || \
    defined(QpFlags) || defined(Rank) || defined(RdmaRead) || \
    defined(RdmaReadIcId) || defined(RdmaRecvIcId) || defined(RdmaWrite) || \
    defined(Read) || defined(RecvIcId) || defined(RnrRetry) || \
    defined(Sgid) || defined(SqDepthAttrInlineFlag) || defined(SqDepthAttrInlineFlags) || \
    defined(UnsolicitedWriteRecv) || defined(WcExWithFlag) || defined(WcExWithFlags) || \
    defined(WqCaps64BitReqFlag) || defined(WqCaps64BitReqFlags) || defined(WrExWithProcessingFlag) || \
    defined(WrExWithProcessingFlags) || defined(WrProcessingHint) || defined(WrProcessingHints) || \
    defined(Write) || defined(c_enum) || defined(detail) || \
    defined(efadv) || defined(members) || defined(name) || \
    defined(rdmaflags) || defined(std) || defined(tree) || \
    defined(uint16_t) || defined(uint32_t) || defined(uint64_t)
#include "flags_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "flags_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
