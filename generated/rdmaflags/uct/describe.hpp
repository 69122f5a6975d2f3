// Written by rdmaflags generate, as rdmaflags/uct/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for uct (UCX 1.12.1 to 1.22.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

#include <rdmaflags/uct/flags.hpp>
#include <rdmaflags/detail/text/describe.hpp>
#include <rdmaflags/uct/structs.hpp>
#include <rdmaflags/ucs/describe.hpp>

#include <rdmaflags/uct/detail/describe_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail {

// uct_alloc_method_t
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCT_ALLOC_METHOD_THP))> {
    static constexpr Enumerator all[7] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ALLOC_METHOD_THP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ALLOC_METHOD_MD),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ALLOC_METHOD_HEAP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ALLOC_METHOD_MMAP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ALLOC_METHOD_HUGE),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ALLOC_METHOD_DEFAULT),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ALLOC_METHOD_LAST),
    };
};

// uct_am_trace_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCT_AM_TRACE_TYPE_SEND))> {
    static constexpr Enumerator all[5] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_AM_TRACE_TYPE_SEND),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_AM_TRACE_TYPE_RECV),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_AM_TRACE_TYPE_SEND_DROP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_AM_TRACE_TYPE_RECV_DROP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_AM_TRACE_TYPE_LAST),
    };
};

// uct_atomic_op
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCT_ATOMIC_OP_ADD))> {
    static constexpr Enumerator all[7] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ATOMIC_OP_ADD),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ATOMIC_OP_AND),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ATOMIC_OP_OR),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ATOMIC_OP_XOR),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ATOMIC_OP_SWAP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ATOMIC_OP_CSWAP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_ATOMIC_OP_LAST),
    };
};

// uct_device_tl_id_t
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCT_DEVICE_TL_RC_MLX5_GDA))> {
    static constexpr Enumerator all[4] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_DEVICE_TL_RC_MLX5_GDA),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_DEVICE_TL_CUDA_IPC),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_DEVICE_TL_D2P),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_DEVICE_TL_LAST),
    };
};

// uct_device_type_t
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCT_DEVICE_TYPE_NET))> {
    static constexpr Enumerator all[5] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_DEVICE_TYPE_NET),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_DEVICE_TYPE_SHM),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_DEVICE_TYPE_ACC),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_DEVICE_TYPE_SELF),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_DEVICE_TYPE_LAST),
    };
};

// uct_mem_advice_t
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCT_MADV_NORMAL))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_MADV_NORMAL),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_MADV_WILLNEED),
    };
};

// uct_sockaddr_accessibility_t
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCT_SOCKADDR_ACC_LOCAL))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_SOCKADDR_ACC_LOCAL),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCT_SOCKADDR_ACC_REMOTE),
    };
};

template <class File>
struct Describer<struct ::uct_cm_attr, File> {
    static constexpr const char* name = "uct_cm_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::CmAttrField::MaxConnPriv, RDMAFLAGS_DETAIL_MEMBER(max_conn_priv));
    }
};

template <class File>
struct Describer<struct ::uct_cm_ep_client_connect_args, File> {
    static constexpr const char* name = "uct_cm_ep_client_connect_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::CmEpClientConnectArgsField::RemoteData,
                    RDMAFLAGS_DETAIL_MEMBER(remote_data));
        out.show_if(uct::CmEpClientConnectArgsField::Status, RDMAFLAGS_DETAIL_MEMBER(status));
    }
};

template <class File>
struct Describer<struct ::uct_cm_ep_priv_data_pack_args, File> {
    static constexpr const char* name = "uct_cm_ep_priv_data_pack_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::CmEpPrivDataPackArgsField::DeviceName, RDMAFLAGS_DETAIL_MEMBER(dev_name));
    }
};

template <class File>
struct Describer<struct ::uct_cm_ep_resolve_args, File> {
    static constexpr const char* name = "uct_cm_ep_resolve_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::CmEpResolveArgsField::DevName, RDMAFLAGS_DETAIL_MEMBER(dev_name));
        out.show_if(uct::CmEpResolveArgsField::Status, RDMAFLAGS_DETAIL_MEMBER(status));
    }
};

template <class File>
struct Describer<struct ::uct_cm_ep_server_conn_notify_args, File> {
    static constexpr const char* name = "uct_cm_ep_server_conn_notify_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::CmEpServerConnNotifyArgsField::Status, RDMAFLAGS_DETAIL_MEMBER(status));
    }
};

template <class File>
struct Describer<struct ::uct_cm_listener_conn_request_args, File> {
    static constexpr const char* name = "uct_cm_listener_conn_request_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::CmListenerConnRequestArgsField::ClientAddr,
                    RDMAFLAGS_DETAIL_MEMBER(client_address));
        out.show_if(uct::CmListenerConnRequestArgsField::ConnRequest,
                    RDMAFLAGS_DETAIL_MEMBER(conn_request));
        out.show_if(uct::CmListenerConnRequestArgsField::DevName,
                    RDMAFLAGS_DETAIL_MEMBER(dev_name));
        out.show_if(uct::CmListenerConnRequestArgsField::RemoteData,
                    RDMAFLAGS_DETAIL_MEMBER(remote_data));
    }
};

template <class File>
struct Describer<struct ::uct_cm_remote_data, File> {
    static constexpr const char* name = "uct_cm_remote_data";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::CmRemoteDataField::ConnPrivData, RDMAFLAGS_DETAIL_MEMBER(conn_priv_data));
        out.show_if(uct::CmRemoteDataField::ConnPrivDataLength,
                    RDMAFLAGS_DETAIL_MEMBER(conn_priv_data_length));
        out.show_if(uct::CmRemoteDataField::DevAddr, RDMAFLAGS_DETAIL_MEMBER(dev_addr));
        out.show_if(uct::CmRemoteDataField::DevAddrLength,
                    RDMAFLAGS_DETAIL_MEMBER(dev_addr_length));
    }
};

template <class File>
struct Describer<struct ::uct_component_attr, File> {
    static constexpr const char* name = "uct_component_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::ComponentAttrField::Flags, RDMAFLAGS_DETAIL_MEMBER(flags),
                    uct::ComponentFlags{});
        out.show_if(uct::ComponentAttrField::MdResourceCount,
                    RDMAFLAGS_DETAIL_MEMBER(md_resource_count));
        out.show_if(uct::ComponentAttrField::MdResources, RDMAFLAGS_DETAIL_MEMBER(md_resources));
        out.show_if(uct::ComponentAttrField::Name, RDMAFLAGS_DETAIL_MEMBER(name));
    }
};

template <class File>
struct Describer<struct ::uct_ep_connect_params, File> {
    static constexpr const char* name = "uct_ep_connect_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::EpConnectParamsField::PrivateData, RDMAFLAGS_DETAIL_MEMBER(private_data));
        out.show_if(uct::EpConnectParamsField::PrivateDataLength,
                    RDMAFLAGS_DETAIL_MEMBER(private_data_length));
    }
};

template <class File>
struct Describer<struct ::uct_ep_params, File> {
    static constexpr const char* name = "uct_ep_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::EpParamsField::Cm, RDMAFLAGS_DETAIL_MEMBER(cm));
        out.show_if(uct::EpParamsField::CmResolveCb, RDMAFLAGS_DETAIL_MEMBER(cm_resolve_cb));
        out.show_if(uct::EpParamsField::ConnRequest, RDMAFLAGS_DETAIL_MEMBER(conn_request));
        out.show_if(uct::EpParamsField::DevAddr, RDMAFLAGS_DETAIL_MEMBER(dev_addr));
        out.show_if(uct::EpParamsField::DevAddrLength, RDMAFLAGS_DETAIL_MEMBER(dev_addr_length));
        out.show_if(uct::EpParamsField::SockaddrDisconnectCb,
                    RDMAFLAGS_DETAIL_MEMBER(disconnect_cb));
        out.show_if(uct::EpParamsField::Iface, RDMAFLAGS_DETAIL_MEMBER(iface));
        out.show_if(uct::EpParamsField::IfaceAddr, RDMAFLAGS_DETAIL_MEMBER(iface_addr));
        out.show_if(uct::EpParamsField::IfaceAddrLength,
                    RDMAFLAGS_DETAIL_MEMBER(iface_addr_length));
        out.show_if(uct::EpParamsField::LocalSockaddr, RDMAFLAGS_DETAIL_MEMBER(local_sockaddr));
        out.show_if(uct::EpParamsField::PathIndex, RDMAFLAGS_DETAIL_MEMBER(path_index));
        out.show_if(uct::EpParamsField::PrivData, RDMAFLAGS_DETAIL_MEMBER(private_data));
        out.show_if(uct::EpParamsField::PrivDataLength,
                    RDMAFLAGS_DETAIL_MEMBER(private_data_length));
        out.show_if(uct::EpParamsField::Sockaddr, RDMAFLAGS_DETAIL_MEMBER(sockaddr));
        out.show_if(uct::EpParamsField::SockaddrConnectCbClient,
                    RDMAFLAGS_DETAIL_MEMBER(sockaddr_cb_client));
        out.show_if(uct::EpParamsField::SockaddrCbFlags, RDMAFLAGS_DETAIL_MEMBER(sockaddr_cb_flags),
                    uct::CbFlags{});
        out.show_if(uct::EpParamsField::SockaddrNotifyCbServer,
                    RDMAFLAGS_DETAIL_MEMBER(sockaddr_cb_server));
        out.show_if(uct::EpParamsField::SockaddrPackCb, RDMAFLAGS_DETAIL_MEMBER(sockaddr_pack_cb));
        out.show_if(uct::EpParamsField::UserData, RDMAFLAGS_DETAIL_MEMBER(user_data));
    }
};

template <class File>
struct Describer<struct ::uct_iface_attr, File> {
    static constexpr const char* name = "uct_iface_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.atomic32.fop_flags), uct::AtomicOps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.atomic32.op_flags), uct::AtomicOps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.atomic64.fop_flags), uct::AtomicOps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.atomic64.op_flags), uct::AtomicOps{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.event_flags), uct::IfaceEventFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.flags), uct::IfaceFlags{});
    }
};

template <class File>
struct Describer<struct ::uct_iface_params, File> {
    static constexpr const char* name = "uct_iface_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::IfaceParamsField::AmAlignOffset, RDMAFLAGS_DETAIL_MEMBER(am_align_offset));
        out.show_if(uct::IfaceParamsField::AmAlignment, RDMAFLAGS_DETAIL_MEMBER(am_alignment));
        out.show_if(uct::IfaceParamsField::AsyncEventArg, RDMAFLAGS_DETAIL_MEMBER(async_event_arg));
        out.show_if(uct::IfaceParamsField::AsyncEventCb, RDMAFLAGS_DETAIL_MEMBER(async_event_cb));
        out.show_if(uct::IfaceParamsField::CpuMask, RDMAFLAGS_DETAIL_MEMBER(cpu_mask));
        if (out.has(uct::IfaceParamsField::Device) &&
            (out.value(RDMAFLAGS_DETAIL_MEMBER(open_mode)) & 0x1U) != 0) {  // UCT_IFACE_OPEN_MODE_DEVICE
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.device.tl_name));
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.device.dev_name));
        }
        out.show_if(uct::IfaceParamsField::HwTmEagerArg, RDMAFLAGS_DETAIL_MEMBER(eager_arg));
        out.show_if(uct::IfaceParamsField::HwTmEagerCb, RDMAFLAGS_DETAIL_MEMBER(eager_cb));
        out.show_if(uct::IfaceParamsField::ErrHandler, RDMAFLAGS_DETAIL_MEMBER(err_handler));
        out.show_if(uct::IfaceParamsField::ErrHandlerArg, RDMAFLAGS_DETAIL_MEMBER(err_handler_arg));
        out.show_if(uct::IfaceParamsField::ErrHandlerFlags,
                    RDMAFLAGS_DETAIL_MEMBER(err_handler_flags), uct::CbFlags{});
        out.show_if(uct::IfaceParamsField::Features, RDMAFLAGS_DETAIL_MEMBER(features),
                    uct::IfaceFeatures{});
        out.show_if(uct::IfaceParamsField::KeepaliveInterval,
                    RDMAFLAGS_DETAIL_MEMBER(keepalive_interval));
        out.show_if(uct::IfaceParamsField::Sockaddr,
                    RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.cb_flags), uct::CbFlags{});
        if ((out.value(RDMAFLAGS_DETAIL_MEMBER(open_mode)) & 0x8U) != 0) {  // UCT_IFACE_OPEN_MODE_STUB
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.stub.status));
        }
        out.show_if(uct::IfaceParamsField::OpenMode, RDMAFLAGS_DETAIL_MEMBER(open_mode),
                    uct::IfaceOpenModes{});
        out.show_if(uct::IfaceParamsField::HwTmRndvArg, RDMAFLAGS_DETAIL_MEMBER(rndv_arg));
        out.show_if(uct::IfaceParamsField::HwTmRndvCb, RDMAFLAGS_DETAIL_MEMBER(rndv_cb));
        out.show_if(uct::IfaceParamsField::RxHeadroom, RDMAFLAGS_DETAIL_MEMBER(rx_headroom));
        if (out.has(uct::IfaceParamsField::Sockaddr) &&
            (out.value(RDMAFLAGS_DETAIL_MEMBER(open_mode)) & 0x2U) != 0) {  // UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.listen_sockaddr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.conn_request_arg));
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.conn_request_cb));
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.cb_flags), uct::CbFlags{});
        }
        out.show_if(uct::IfaceParamsField::StatsRoot, RDMAFLAGS_DETAIL_MEMBER(stats_root));
    }
};

template <class File>
struct Describer<struct ::uct_listener_attr, File> {
    static constexpr const char* name = "uct_listener_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::ListenerAttrField::Sockaddr, RDMAFLAGS_DETAIL_MEMBER(sockaddr));
    }
};

template <class File>
struct Describer<struct ::uct_listener_params, File> {
    static constexpr const char* name = "uct_listener_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::ListenerParamsField::Backlog, RDMAFLAGS_DETAIL_MEMBER(backlog));
        out.show_if(uct::ListenerParamsField::ConnRequestCb,
                    RDMAFLAGS_DETAIL_MEMBER(conn_request_cb));
        out.show_if(uct::ListenerParamsField::UserData, RDMAFLAGS_DETAIL_MEMBER(user_data));
    }
};

template <class File>
struct Describer<struct ::uct_md_attr, File> {
    static constexpr const char* name = "uct_md_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.access_mem_types), ucs::MemoryTypes{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.alloc_mem_types), ucs::MemoryTypes{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.detect_mem_types), ucs::MemoryTypes{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.flags), uct::MdFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(cap.reg_mem_types), ucs::MemoryTypes{});
    }
};

template <class File>
struct Describer<struct ::uct_md_mem_attr, File> {
    static constexpr const char* name = "uct_md_mem_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::MdMemAttrField::AllocLength, RDMAFLAGS_DETAIL_MEMBER(alloc_length));
        out.show_if(uct::MdMemAttrField::BaseAddress, RDMAFLAGS_DETAIL_MEMBER(base_address));
        out.show_if(uct::MdMemAttrField::DmabufFd, RDMAFLAGS_DETAIL_MEMBER(dmabuf_fd));
        out.show_if(uct::MdMemAttrField::DmabufOffset, RDMAFLAGS_DETAIL_MEMBER(dmabuf_offset));
        out.show_if(uct::MdMemAttrField::MemType, RDMAFLAGS_DETAIL_MEMBER(mem_type));
        out.show_if(uct::MdMemAttrField::SysDev, RDMAFLAGS_DETAIL_MEMBER(sys_dev));
    }
};

template <class File>
struct Describer<detail::typedefs::uct_mem_alloc_params_t, File> {
    static constexpr const char* name = "uct_mem_alloc_params_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(uct::MemAllocParamsField::Address, RDMAFLAGS_DETAIL_MEMBER(address));
        out.show_if(uct::MemAllocParamsField::Flags, RDMAFLAGS_DETAIL_MEMBER(flags),
                    uct::MdMemFlags{});
        out.show_if(uct::MemAllocParamsField::Mds, RDMAFLAGS_DETAIL_MEMBER(mds.mds));
        out.show_if(uct::MemAllocParamsField::Mds, RDMAFLAGS_DETAIL_MEMBER(mds.count));
        out.show_if(uct::MemAllocParamsField::MemType, RDMAFLAGS_DETAIL_MEMBER(mem_type));
        out.show_if(uct::MemAllocParamsField::Name, RDMAFLAGS_DETAIL_MEMBER(name));
        out.show_if(uct::MemAllocParamsField::SysDevice, RDMAFLAGS_DETAIL_MEMBER(sys_device));
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/uct/detail/describe_shield.hpp>  // Brings them back.
