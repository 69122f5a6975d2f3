// Written by rdmaflags generate, as rdmaflags/efadv/verify.hpp. Do not edit.
// Checks each flag of efadv (rdma-core 28.9 to 65.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_EFADV_HEADER
#include RDMAFLAGS_EFADV_HEADER
#ifndef RDMAFLAGS_IBV_HEADER
#define RDMAFLAGS_IBV_HEADER RDMAFLAGS_EFADV_HEADER
#endif
#else
#include <infiniband/efadv.h>
#endif

#include <rdmaflags/efadv/flags.hpp>
#include <rdmaflags/verify.hpp>
#include <rdmaflags/ibv/verify.hpp>

#include <rdmaflags/efadv/detail/verify_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_EFADV_TREE tree_43ae5303

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
struct EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM;
struct EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF;
#ifndef EFADV_DEVICE_ATTR_CAPS_RDMA_READ
struct EFADV_DEVICE_ATTR_CAPS_RDMA_READ;
#endif
struct EFADV_MR_ATTR_VALIDITY_RECV_IC_ID;
struct EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV;
struct EFADV_SQ_DEPTH_ATTR_INLINE_WRITE;
struct EFADV_WC_EX_WITH_SGID;
struct EFADV_WQ_CAPS_64_BIT_REQ_ID;
struct EFADV_WR_EX_WITH_PROCESSING_HINTS;

namespace rdmaflags::detail {

template <>
struct Installed<efadv::CompCntrInitWithFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM>())>;
    RDMAFLAGS_DETAIL_FIND(EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM);

    RDMAFLAGS_DETAIL_SAME(EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM, mask,
                          efadv::CompCntrInitWithFlag::CompExternalMem);
    RDMAFLAGS_DETAIL_SAME(EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM, mask,
                          efadv::CompCntrInitWithFlag::ErrExternalMem);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "65.0 65.0";
};

template <>
struct Installed<efadv::CqInitFlag> {
    RDMAFLAGS_DETAIL_FIND(EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF);

    RDMAFLAGS_DETAIL_SAME(EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF, mask,
                          efadv::CqInitFlag::ExtMemDmabuf);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "59.0";
};

template <>
struct Installed<efadv::DeviceAttrCapsFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<EFADV_DEVICE_ATTR_CAPS_RDMA_READ>())>;
    RDMAFLAGS_DETAIL_FIND(EFADV_DEVICE_ATTR_CAPS_RDMA_READ);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_DEVICE_ATTR_CAPS_RNR_RETRY);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_DEVICE_ATTR_CAPS_CQ_WITH_SGID);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_DEVICE_ATTR_CAPS_RDMA_WRITE);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_DEVICE_ATTR_CAPS_UNSOLICITED_WRITE_RECV);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_DEVICE_ATTR_CAPS_CQ_WITH_EXT_MEM_DMABUF);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_DEVICE_ATTR_CAPS_COMP_CNTR);

    RDMAFLAGS_DETAIL_SAME(EFADV_DEVICE_ATTR_CAPS_RDMA_READ, mask,
                          efadv::DeviceAttrCapsFlag::RdmaRead);
    RDMAFLAGS_DETAIL_SAME(EFADV_DEVICE_ATTR_CAPS_RNR_RETRY, mask,
                          efadv::DeviceAttrCapsFlag::RnrRetry);
    RDMAFLAGS_DETAIL_SAME(EFADV_DEVICE_ATTR_CAPS_CQ_WITH_SGID, mask,
                          efadv::DeviceAttrCapsFlag::CqWithSgid);
    RDMAFLAGS_DETAIL_SAME(EFADV_DEVICE_ATTR_CAPS_RDMA_WRITE, mask,
                          efadv::DeviceAttrCapsFlag::RdmaWrite);
    RDMAFLAGS_DETAIL_SAME(EFADV_DEVICE_ATTR_CAPS_UNSOLICITED_WRITE_RECV, mask,
                          efadv::DeviceAttrCapsFlag::UnsolicitedWriteRecv);
    RDMAFLAGS_DETAIL_SAME(EFADV_DEVICE_ATTR_CAPS_CQ_WITH_EXT_MEM_DMABUF, mask,
                          efadv::DeviceAttrCapsFlag::CqWithExtMemDmabuf);
    RDMAFLAGS_DETAIL_SAME(EFADV_DEVICE_ATTR_CAPS_COMP_CNTR, mask,
                          efadv::DeviceAttrCapsFlag::CompCntr);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_DEVICE_ATTR_CAPS_RDMA_READ, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_DEVICE_ATTR_CAPS_RNR_RETRY, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_DEVICE_ATTR_CAPS_CQ_WITH_SGID, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_DEVICE_ATTR_CAPS_RDMA_WRITE, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_DEVICE_ATTR_CAPS_UNSOLICITED_WRITE_RECV, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_DEVICE_ATTR_CAPS_CQ_WITH_EXT_MEM_DMABUF, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_DEVICE_ATTR_CAPS_COMP_CNTR, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9 44.0 44.0 53.0 53.0 59.0 65.0";
};

template <>
struct Installed<efadv::DeviceAttrCapsRdmaFlag> {
    RDMAFLAGS_DETAIL_FIND(EFADV_DEVICE_ATTR_CAPS_RDMA_READ);

    RDMAFLAGS_DETAIL_SAME(EFADV_DEVICE_ATTR_CAPS_RDMA_READ, mask,
                          efadv::DeviceAttrCapsRdmaFlag::Read);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_DEVICE_ATTR_CAPS_RDMA_READ, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "28.9";
};

template <>
struct Installed<efadv::MrAttrValidityFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<EFADV_MR_ATTR_VALIDITY_RECV_IC_ID>())>;
    RDMAFLAGS_DETAIL_FIND(EFADV_MR_ATTR_VALIDITY_RECV_IC_ID);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_MR_ATTR_VALIDITY_RDMA_READ_IC_ID);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_MR_ATTR_VALIDITY_RDMA_RECV_IC_ID);

    RDMAFLAGS_DETAIL_SAME(EFADV_MR_ATTR_VALIDITY_RECV_IC_ID, mask,
                          efadv::MrAttrValidityFlag::RecvIcId);
    RDMAFLAGS_DETAIL_SAME(EFADV_MR_ATTR_VALIDITY_RDMA_READ_IC_ID, mask,
                          efadv::MrAttrValidityFlag::RdmaReadIcId);
    RDMAFLAGS_DETAIL_SAME(EFADV_MR_ATTR_VALIDITY_RDMA_RECV_IC_ID, mask,
                          efadv::MrAttrValidityFlag::RdmaRecvIcId);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_MR_ATTR_VALIDITY_RECV_IC_ID, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_MR_ATTR_VALIDITY_RDMA_READ_IC_ID, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_MR_ATTR_VALIDITY_RDMA_RECV_IC_ID, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "53.0 53.0 53.0";
};

template <>
struct Installed<efadv::QpFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV>())>;
    RDMAFLAGS_DETAIL_FIND(EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_QP_FLAGS_INLINE_WRITE);

    RDMAFLAGS_DETAIL_SAME(EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV, mask,
                          efadv::QpFlag::UnsolicitedWriteRecv);
    RDMAFLAGS_DETAIL_SAME(EFADV_QP_FLAGS_INLINE_WRITE, mask, efadv::QpFlag::InlineWrite);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_QP_FLAGS_UNSOLICITED_WRITE_RECV, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_QP_FLAGS_INLINE_WRITE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "53.0 63.1";
};

template <>
struct Installed<efadv::SqDepthAttrInlineFlag> {
    RDMAFLAGS_DETAIL_FIND(EFADV_SQ_DEPTH_ATTR_INLINE_WRITE);

    RDMAFLAGS_DETAIL_SAME(EFADV_SQ_DEPTH_ATTR_INLINE_WRITE, mask,
                          efadv::SqDepthAttrInlineFlag::Write);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_SQ_DEPTH_ATTR_INLINE_WRITE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "63.1";
};

template <>
struct Installed<efadv::WcExWithFlag> {
    using CEnum1 = FirstEnum<decltype(type_of<EFADV_WC_EX_WITH_SGID>())>;
    RDMAFLAGS_DETAIL_FIND(EFADV_WC_EX_WITH_SGID);
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_WC_EX_WITH_IS_UNSOLICITED);

    RDMAFLAGS_DETAIL_SAME(EFADV_WC_EX_WITH_SGID, mask, efadv::WcExWithFlag::Sgid);
    RDMAFLAGS_DETAIL_SAME(EFADV_WC_EX_WITH_IS_UNSOLICITED, mask,
                          efadv::WcExWithFlag::IsUnsolicited);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_WC_EX_WITH_SGID, mask) |
        RDMAFLAGS_DETAIL_BITS(EFADV_WC_EX_WITH_IS_UNSOLICITED, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "44.0 53.0";
};

template <>
struct Installed<efadv::WqCaps64BitReqFlag> {
    RDMAFLAGS_DETAIL_FIND(EFADV_WQ_CAPS_64_BIT_REQ_ID);

    RDMAFLAGS_DETAIL_SAME(EFADV_WQ_CAPS_64_BIT_REQ_ID, mask, efadv::WqCaps64BitReqFlag::Id);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_WQ_CAPS_64_BIT_REQ_ID, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "65.0";
};

template <>
struct Installed<efadv::WrExWithProcessingFlag> {
    RDMAFLAGS_DETAIL_FIND(EFADV_WR_EX_WITH_PROCESSING_HINTS);

    RDMAFLAGS_DETAIL_SAME(EFADV_WR_EX_WITH_PROCESSING_HINTS, mask,
                          efadv::WrExWithProcessingFlag::Hints);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_WR_EX_WITH_PROCESSING_HINTS, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "64.0";
};

template <>
struct Installed<efadv::WrProcessingHint> {
    using CEnum1 = FirstEnum<TypeNamed<void(int(efadv_wr_processing_hint))>>;
    RDMAFLAGS_DETAIL_ASK(CEnum1, EFADV_WR_PROCESSING_HINT_BURST_PPS_SENSITIVE);

    RDMAFLAGS_DETAIL_SAME(EFADV_WR_PROCESSING_HINT_BURST_PPS_SENSITIVE, mask,
                          efadv::WrProcessingHint::BurstPpsSensitive);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(EFADV_WR_PROCESSING_HINT_BURST_PPS_SENSITIVE, mask);
    static constexpr const char* package = "rdma-core";
    static constexpr const char* first_releases = "64.0";
};

inline constexpr std::uint64_t efadv_fingerprint = fingerprint_of({
    0x43ae5303,
    ibv_fingerprint,
    Installed<efadv::CompCntrInitWithFlag>::bits,
    Installed<efadv::CqInitFlag>::bits,
    Installed<efadv::DeviceAttrCapsFlag>::bits,
    Installed<efadv::DeviceAttrCapsRdmaFlag>::bits,
    Installed<efadv::MrAttrValidityFlag>::bits,
    Installed<efadv::QpFlag>::bits,
    Installed<efadv::SqDepthAttrInlineFlag>::bits,
    Installed<efadv::WcExWithFlag>::bits,
    Installed<efadv::WqCaps64BitReqFlag>::bits,
    Installed<efadv::WrExWithProcessingFlag>::bits,
    Installed<efadv::WrProcessingHint>::bits,
});

}  // namespace rdmaflags::detail

#include <rdmaflags/efadv/detail/verify_shield.hpp>  // Brings them back.
