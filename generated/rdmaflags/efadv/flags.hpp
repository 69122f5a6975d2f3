// Written by rdmaflags generate, as rdmaflags/efadv/flags.hpp. Do not edit.
// The flag sets of efadv (rdma-core 28.9 to 65.0). No C header is needed.
#pragma once

#include <rdmaflags/flags.hpp>

#include <rdmaflags/efadv/detail/flags_shield.hpp>  // Puts macros aside.

#if !defined(RDMAFLAGS_DETAIL_CORE) || RDMAFLAGS_DETAIL_CORE != 102
#pragma GCC dependency "these headers need the core of rdmaflags 1.2; run rdmaflags generate again"
#endif

namespace rdmaflags::efadv {

RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS();

/// `EFADV_COMP_CNTR_INIT_WITH_*`, in rdma-core 65.0.
enum class CompCntrInitWithFlag : std::uint32_t {
    CompExternalMem = 0x1,  ///< EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM
    ErrExternalMem = 0x2,  ///< EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM
};
using CompCntrInitWithFlags = rdmaflags::Flags<CompCntrInitWithFlag>;

/// `EFADV_CQ_INIT_FLAGS_*`, in rdma-core 59.0 to 65.0.
enum class CqInitFlag : std::uint64_t {
    ExtMemDmabuf = 0x1,  ///< EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF
};
using CqInitFlags = rdmaflags::Flags<CqInitFlag>;

/// `EFADV_DEVICE_ATTR_CAPS_*`, in rdma-core 28.9 to 65.0.
enum class DeviceAttrCapsFlag : std::uint32_t {
    RdmaRead = 0x1,  ///< EFADV_DEVICE_ATTR_CAPS_RDMA_READ
    RnrRetry = 0x2,  ///< EFADV_DEVICE_ATTR_CAPS_RNR_RETRY, in rdma-core 44.0 to 65.0
    CqWithSgid = 0x4,  ///< EFADV_DEVICE_ATTR_CAPS_CQ_WITH_SGID, in rdma-core 44.0 to 65.0
    RdmaWrite = 0x8,  ///< EFADV_DEVICE_ATTR_CAPS_RDMA_WRITE, in rdma-core 53.0 to 65.0
    UnsolicitedWriteRecv = 0x10,  ///< EFADV_DEVICE_ATTR_CAPS_UNSOLICITED_WRITE_RECV, in rdma-core 53.0 to 65.0
    CqWithExtMemDmabuf = 0x20,  ///< EFADV_DEVICE_ATTR_CAPS_CQ_WITH_EXT_MEM_DMABUF, in rdma-core 59.0 to 65.0
    CompCntr = 0x40,  ///< EFADV_DEVICE_ATTR_CAPS_COMP_CNTR, in rdma-core 65.0
};
using DeviceAttrCapsFlags = rdmaflags::Flags<DeviceAttrCapsFlag>;

/// `EFADV_DEVICE_ATTR_CAPS_RDMA_*`, in rdma-core 28.9 to 65.0.
enum class DeviceAttrCapsRdmaFlag : std::uint32_t {
    Read = 0x1,  ///< EFADV_DEVICE_ATTR_CAPS_RDMA_READ
};
using DeviceAttrCapsRdmaFlags = rdmaflags::Flags<DeviceAttrCapsRdmaFlag>;

/// `EFADV_MR_ATTR_VALIDITY_*`, in rdma-core 53.0 to 65.0.
enum class MrAttrValidityFlag : std::uint16_t {
    RecvIcId = 0x1,  ///< EFADV_MR_ATTR_VALIDITY_RECV_IC_ID
    RdmaReadIcId = 0x2,  ///< EFADV_MR_ATTR_VALIDITY_RDMA_READ_IC_ID
    RdmaRecvIcId = 0x4,  ///< EFADV_MR_ATTR_VALIDITY_RDMA_RECV_IC_ID
};
using MrAttrValidityFlags = rdmaflags::Flags<MrAttrValidityFlag>;

/// `EFADV_QP_FLAGS_*`, in rdma-core 53.0 to 65.0.
enum class QpFlag : std::uint16_t {
    UnsolicitedWriteRecv = 0x1,  ///< EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV
    InlineWrite = 0x2,  ///< EFADV_QP_FLAGS_INLINE_WRITE, in rdma-core 63.1 to 65.0
};
using QpFlags = rdmaflags::Flags<QpFlag>;

/// `EFADV_SQ_DEPTH_ATTR_INLINE_*`, in rdma-core 63.1 to 65.0.
enum class SqDepthAttrInlineFlag : std::uint32_t {
    Write = 0x1,  ///< EFADV_SQ_DEPTH_ATTR_INLINE_WRITE
};
using SqDepthAttrInlineFlags = rdmaflags::Flags<SqDepthAttrInlineFlag>;

/// `EFADV_WC_EX_WITH_*`, in rdma-core 44.0 to 65.0.
enum class WcExWithFlag : std::uint64_t {
    Sgid = 0x1,  ///< EFADV_WC_EX_WITH_SGID
    IsUnsolicited = 0x2,  ///< EFADV_WC_EX_WITH_IS_UNSOLICITED, in rdma-core 53.0 to 65.0
};
using WcExWithFlags = rdmaflags::Flags<WcExWithFlag>;

/// `EFADV_WQ_CAPS_64_BIT_REQ_*`, in rdma-core 65.0.
enum class WqCaps64BitReqFlag : std::uint16_t {
    Id = 0x1,  ///< EFADV_WQ_CAPS_64_BIT_REQ_ID
};
using WqCaps64BitReqFlags = rdmaflags::Flags<WqCaps64BitReqFlag>;

/// `EFADV_WR_EX_WITH_PROCESSING_*`, in rdma-core 64.0 to 65.0.
enum class WrExWithProcessingFlag : std::uint64_t {
    Hints = 0x1,  ///< EFADV_WR_EX_WITH_PROCESSING_HINTS
};
using WrExWithProcessingFlags = rdmaflags::Flags<WrExWithProcessingFlag>;

/// `efadv_wr_processing_hint`, in rdma-core 64.0 to 65.0.
enum class WrProcessingHint : std::uint32_t {
    BurstPpsSensitive = 0x1,  ///< EFADV_WR_PROCESSING_HINT_BURST_PPS_SENSITIVE
};
using WrProcessingHints = rdmaflags::Flags<WrProcessingHint>;

}  // namespace rdmaflags::efadv

namespace rdmaflags::detail {

template <class Lazy>
struct Description<efadv::CompCntrInitWithFlag, Lazy> {
    static constexpr const char* name = "efadv::CompCntrInitWithFlags";
    static constexpr std::uint64_t tree = 0xef66c4eb;
    static constexpr Member members[2] = {
        {0x1, "CompExternalMem", "EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM"},
        {0x2, "ErrExternalMem", "EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM);
};

template <class Lazy>
struct Description<efadv::CqInitFlag, Lazy> {
    static constexpr const char* name = "efadv::CqInitFlags";
    static constexpr std::uint64_t tree = 0x7012c6f0;
    static constexpr Member members[1] = {
        {0x1, "ExtMemDmabuf", "EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF);
};

template <class Lazy>
struct Description<efadv::DeviceAttrCapsFlag, Lazy> {
    static constexpr const char* name = "efadv::DeviceAttrCapsFlags";
    static constexpr std::uint64_t tree = 0xf25b06b5;
    static constexpr Member members[7] = {
        {0x1, "RdmaRead", "EFADV_DEVICE_ATTR_CAPS_RDMA_READ"},
        {0x2, "RnrRetry", "EFADV_DEVICE_ATTR_CAPS_RNR_RETRY"},
        {0x4, "CqWithSgid", "EFADV_DEVICE_ATTR_CAPS_CQ_WITH_SGID"},
        {0x8, "RdmaWrite", "EFADV_DEVICE_ATTR_CAPS_RDMA_WRITE"},
        {0x10, "UnsolicitedWriteRecv", "EFADV_DEVICE_ATTR_CAPS_UNSOLICITED_WRITE_RECV"},
        {0x20, "CqWithExtMemDmabuf", "EFADV_DEVICE_ATTR_CAPS_CQ_WITH_EXT_MEM_DMABUF"},
        {0x40, "CompCntr", "EFADV_DEVICE_ATTR_CAPS_COMP_CNTR"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_DEVICE_ATTR_CAPS_RDMA_READ);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::EFADV_DEVICE_ATTR_CAPS_RNR_RETRY);
};

template <class Lazy>
struct Description<efadv::DeviceAttrCapsRdmaFlag, Lazy> {
    static constexpr const char* name = "efadv::DeviceAttrCapsRdmaFlags";
    static constexpr std::uint64_t tree = 0x85e51a71;
    static constexpr Member members[1] = {
        {0x1, "Read", "EFADV_DEVICE_ATTR_CAPS_RDMA_READ"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_DEVICE_ATTR_CAPS_RDMA_READ);
};

template <class Lazy>
struct Description<efadv::MrAttrValidityFlag, Lazy> {
    static constexpr const char* name = "efadv::MrAttrValidityFlags";
    static constexpr std::uint64_t tree = 0x457a10f1;
    static constexpr Member members[3] = {
        {0x1, "RecvIcId", "EFADV_MR_ATTR_VALIDITY_RECV_IC_ID"},
        {0x2, "RdmaReadIcId", "EFADV_MR_ATTR_VALIDITY_RDMA_READ_IC_ID"},
        {0x4, "RdmaRecvIcId", "EFADV_MR_ATTR_VALIDITY_RDMA_RECV_IC_ID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_MR_ATTR_VALIDITY_RDMA_READ_IC_ID);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::EFADV_MR_ATTR_VALIDITY_RECV_IC_ID);
};

template <class Lazy>
struct Description<efadv::QpFlag, Lazy> {
    static constexpr const char* name = "efadv::QpFlags";
    static constexpr std::uint64_t tree = 0x094d64aa;
    static constexpr Member members[2] = {
        {0x1, "UnsolicitedWriteRecv", "EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV"},
        {0x2, "InlineWrite", "EFADV_QP_FLAGS_INLINE_WRITE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_QP_FLAGS_INLINE_WRITE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV);
};

template <class Lazy>
struct Description<efadv::SqDepthAttrInlineFlag, Lazy> {
    static constexpr const char* name = "efadv::SqDepthAttrInlineFlags";
    static constexpr std::uint64_t tree = 0x20379c85;
    static constexpr Member members[1] = {
        {0x1, "Write", "EFADV_SQ_DEPTH_ATTR_INLINE_WRITE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_SQ_DEPTH_ATTR_INLINE_WRITE);
};

template <class Lazy>
struct Description<efadv::WcExWithFlag, Lazy> {
    static constexpr const char* name = "efadv::WcExWithFlags";
    static constexpr std::uint64_t tree = 0xfe26a32e;
    static constexpr Member members[2] = {
        {0x1, "Sgid", "EFADV_WC_EX_WITH_SGID"},
        {0x2, "IsUnsolicited", "EFADV_WC_EX_WITH_IS_UNSOLICITED"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_WC_EX_WITH_IS_UNSOLICITED);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::EFADV_WC_EX_WITH_SGID);
};

template <class Lazy>
struct Description<efadv::WqCaps64BitReqFlag, Lazy> {
    static constexpr const char* name = "efadv::WqCaps64BitReqFlags";
    static constexpr std::uint64_t tree = 0x1ac66d3b;
    static constexpr Member members[1] = {
        {0x1, "Id", "EFADV_WQ_CAPS_64_BIT_REQ_ID"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_WQ_CAPS_64_BIT_REQ_ID);
};

template <class Lazy>
struct Description<efadv::WrExWithProcessingFlag, Lazy> {
    static constexpr const char* name = "efadv::WrExWithProcessingFlags";
    static constexpr std::uint64_t tree = 0xd4f8c328;
    static constexpr Member members[1] = {
        {0x1, "Hints", "EFADV_WR_EX_WITH_PROCESSING_HINTS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_WR_EX_WITH_PROCESSING_HINTS);
};

template <class Lazy>
struct Description<efadv::WrProcessingHint, Lazy> {
    static constexpr const char* name = "efadv::WrProcessingHints";
    static constexpr std::uint64_t tree = 0x4cc31257;
    static constexpr Member members[1] = {
        {0x1, "BurstPpsSensitive", "EFADV_WR_PROCESSING_HINT_BURST_PPS_SENSITIVE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::EFADV_WR_PROCESSING_HINT_BURST_PPS_SENSITIVE);
};

}  // namespace rdmaflags::detail

#include <rdmaflags/efadv/detail/flags_shield.hpp>  // Brings them back.
