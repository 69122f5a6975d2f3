// Written by rdmaflags generate, as rdmaflags/rdma/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for rdma (rdma-core 28.9 to 65.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

#include <rdmaflags/rdma/flags.hpp>
#include <rdmaflags/detail/text/describe.hpp>
#include <rdmaflags/rdma/structs.hpp>
#include <rdmaflags/ibv/describe.hpp>

#include <rdmaflags/rdma/detail/describe_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail {

// RDMA_MAX_RESP_RES
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::RDMA_MAX_RESP_RES))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_MAX_RESP_RES),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_MAX_INIT_DEPTH),
    };
};

// RDMA_OPTION_IB_PATH
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::RDMA_OPTION_IB_PATH))> {
    static constexpr Enumerator all[1] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_OPTION_IB_PATH),
    };
};

// RDMA_OPTION_ID
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::RDMA_OPTION_ID))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_OPTION_ID),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_OPTION_IB),
    };
};

// RDMA_OPTION_ID_TOS
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::RDMA_OPTION_ID_TOS))> {
    static constexpr Enumerator all[4] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_OPTION_ID_TOS),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_OPTION_ID_REUSEADDR),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_OPTION_ID_AFONLY),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_OPTION_ID_ACK_TIMEOUT),
    };
};

// rdma_cm_event_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::RDMA_CM_EVENT_ADDR_RESOLVED))> {
    static constexpr Enumerator all[20] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_ADDR_RESOLVED),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_ADDR_ERROR),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_ROUTE_RESOLVED),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_ROUTE_ERROR),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_CONNECT_REQUEST),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_CONNECT_RESPONSE),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_CONNECT_ERROR),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_UNREACHABLE),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_REJECTED),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_ESTABLISHED),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_DISCONNECTED),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_DEVICE_REMOVAL),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_MULTICAST_JOIN),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_MULTICAST_ERROR),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_ADDR_CHANGE),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_TIMEWAIT_EXIT),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_ADDRINFO_RESOLVED),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_ADDRINFO_ERROR),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_USER),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_CM_EVENT_INTERNAL),
    };
};

// rdma_cm_mc_join_flags
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::RDMA_MC_JOIN_FLAG_FULLMEMBER))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_MC_JOIN_FLAG_FULLMEMBER),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_MC_JOIN_FLAG_SENDONLY_FULLMEMBER),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_MC_JOIN_FLAG_RESERVED),
    };
};

// rdma_driver_id
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::RDMA_DRIVER_UNKNOWN))> {
    static constexpr Enumerator all[23] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_UNKNOWN),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_MLX5),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_MLX4),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_CXGB3),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_CXGB4),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_MTHCA),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_BNXT_RE),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_OCRDMA),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_NES),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_I40IW),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_IRDMA),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_VMW_PVRDMA),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_QEDR),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_HNS),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_USNIC),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_RXE),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_HFI1),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_QIB),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_EFA),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_SIW),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_ERDMA),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_MANA),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_DRIVER_IONIC),
    };
};

// rdma_port_space
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::RDMA_PS_IPOIB))> {
    static constexpr Enumerator all[4] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_PS_IPOIB),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_PS_TCP),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_PS_UDP),
        RDMAFLAGS_DETAIL_ENUMERATOR(RDMA_PS_IB),
    };
};

template <class File>
struct Describer<struct ::rdma_addrinfo, File> {
    static constexpr const char* name = "rdma_addrinfo";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(ai_flags), rdma::AddrinfoFlags{});
    }
};

template <class File>
struct Describer<struct ::rdma_cm_join_mc_attr_ex, File> {
    static constexpr const char* name = "rdma_cm_join_mc_attr_ex";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(rdma::CmJoinMcAttrBit::Address, RDMAFLAGS_DETAIL_MEMBER(addr));
        out.show_if(rdma::CmJoinMcAttrBit::JoinFlags, RDMAFLAGS_DETAIL_MEMBER(join_flags));
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/rdma/detail/describe_shield.hpp>  // Brings them back.
