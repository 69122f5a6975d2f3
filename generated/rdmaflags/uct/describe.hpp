// Written by rdmaflags generate, as rdmaflags/uct/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for uct (UCX 1.12.1 to 1.22.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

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
        if (out.has(uct::CmAttrField::MaxConnPriv)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_conn_priv));
        }
    }
};

template <class File>
struct Describer<struct ::uct_cm_ep_client_connect_args, File> {
    static constexpr const char* name = "uct_cm_ep_client_connect_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::CmEpClientConnectArgsField::RemoteData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(remote_data));
        }
        if (out.has(uct::CmEpClientConnectArgsField::Status)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(status));
        }
    }
};

template <class File>
struct Describer<struct ::uct_cm_ep_priv_data_pack_args, File> {
    static constexpr const char* name = "uct_cm_ep_priv_data_pack_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::CmEpPrivDataPackArgsField::DeviceName)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dev_name));
        }
    }
};

template <class File>
struct Describer<struct ::uct_cm_ep_resolve_args, File> {
    static constexpr const char* name = "uct_cm_ep_resolve_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::CmEpResolveArgsField::DevName)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dev_name));
        }
        if (out.has(uct::CmEpResolveArgsField::Status)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(status));
        }
    }
};

template <class File>
struct Describer<struct ::uct_cm_ep_server_conn_notify_args, File> {
    static constexpr const char* name = "uct_cm_ep_server_conn_notify_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::CmEpServerConnNotifyArgsField::Status)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(status));
        }
    }
};

template <class File>
struct Describer<struct ::uct_cm_listener_conn_request_args, File> {
    static constexpr const char* name = "uct_cm_listener_conn_request_args";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::CmListenerConnRequestArgsField::ClientAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(client_address));
        }
        if (out.has(uct::CmListenerConnRequestArgsField::ConnRequest)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(conn_request));
        }
        if (out.has(uct::CmListenerConnRequestArgsField::DevName)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dev_name));
        }
        if (out.has(uct::CmListenerConnRequestArgsField::RemoteData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(remote_data));
        }
    }
};

template <class File>
struct Describer<struct ::uct_cm_remote_data, File> {
    static constexpr const char* name = "uct_cm_remote_data";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::CmRemoteDataField::ConnPrivData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(conn_priv_data));
        }
        if (out.has(uct::CmRemoteDataField::ConnPrivDataLength)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(conn_priv_data_length));
        }
        if (out.has(uct::CmRemoteDataField::DevAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dev_addr));
        }
        if (out.has(uct::CmRemoteDataField::DevAddrLength)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dev_addr_length));
        }
    }
};

template <class File>
struct Describer<struct ::uct_component_attr, File> {
    static constexpr const char* name = "uct_component_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::ComponentAttrField::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), uct::ComponentFlags{});
        }
        if (out.has(uct::ComponentAttrField::MdResourceCount)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(md_resource_count));
        }
        if (out.has(uct::ComponentAttrField::MdResources)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(md_resources));
        }
        if (out.has(uct::ComponentAttrField::Name)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(name));
        }
    }
};

template <class File>
struct Describer<struct ::uct_ep_connect_params, File> {
    static constexpr const char* name = "uct_ep_connect_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::EpConnectParamsField::PrivateData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(private_data));
        }
        if (out.has(uct::EpConnectParamsField::PrivateDataLength)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(private_data_length));
        }
    }
};

template <class File>
struct Describer<struct ::uct_ep_params, File> {
    static constexpr const char* name = "uct_ep_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::EpParamsField::Cm)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(cm));
        }
        if (out.has(uct::EpParamsField::CmResolveCb)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(cm_resolve_cb));
        }
        if (out.has(uct::EpParamsField::ConnRequest)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(conn_request));
        }
        if (out.has(uct::EpParamsField::DevAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dev_addr));
        }
        if (out.has(uct::EpParamsField::DevAddrLength)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dev_addr_length));
        }
        if (out.has(uct::EpParamsField::SockaddrDisconnectCb)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(disconnect_cb));
        }
        if (out.has(uct::EpParamsField::Iface)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(iface));
        }
        if (out.has(uct::EpParamsField::IfaceAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(iface_addr));
        }
        if (out.has(uct::EpParamsField::IfaceAddrLength)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(iface_addr_length));
        }
        if (out.has(uct::EpParamsField::LocalSockaddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(local_sockaddr));
        }
        if (out.has(uct::EpParamsField::PathIndex)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(path_index));
        }
        if (out.has(uct::EpParamsField::PrivData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(private_data));
        }
        if (out.has(uct::EpParamsField::PrivDataLength)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(private_data_length));
        }
        if (out.has(uct::EpParamsField::Sockaddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sockaddr));
        }
        if (out.has(uct::EpParamsField::SockaddrConnectCbClient)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sockaddr_cb_client));
        }
        if (out.has(uct::EpParamsField::SockaddrCbFlags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sockaddr_cb_flags), uct::CbFlags{});
        }
        if (out.has(uct::EpParamsField::SockaddrNotifyCbServer)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sockaddr_cb_server));
        }
        if (out.has(uct::EpParamsField::SockaddrPackCb)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sockaddr_pack_cb));
        }
        if (out.has(uct::EpParamsField::UserData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(user_data));
        }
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
        if (out.has(uct::IfaceParamsField::AmAlignOffset)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(am_align_offset));
        }
        if (out.has(uct::IfaceParamsField::AmAlignment)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(am_alignment));
        }
        if (out.has(uct::IfaceParamsField::AsyncEventArg)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(async_event_arg));
        }
        if (out.has(uct::IfaceParamsField::AsyncEventCb)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(async_event_cb));
        }
        if (out.has(uct::IfaceParamsField::CpuMask)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(cpu_mask));
        }
        if (out.has(uct::IfaceParamsField::Device) &&
            (out.value(RDMAFLAGS_DETAIL_MEMBER(open_mode)) & 0x1U) != 0) {  // UCT_IFACE_OPEN_MODE_DEVICE
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.device.tl_name));
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.device.dev_name));
        }
        if (out.has(uct::IfaceParamsField::HwTmEagerArg)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(eager_arg));
        }
        if (out.has(uct::IfaceParamsField::HwTmEagerCb)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(eager_cb));
        }
        if (out.has(uct::IfaceParamsField::ErrHandler)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_handler));
        }
        if (out.has(uct::IfaceParamsField::ErrHandlerArg)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_handler_arg));
        }
        if (out.has(uct::IfaceParamsField::ErrHandlerFlags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_handler_flags), uct::CbFlags{});
        }
        if (out.has(uct::IfaceParamsField::Features)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(features), uct::IfaceFeatures{});
        }
        if (out.has(uct::IfaceParamsField::KeepaliveInterval)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(keepalive_interval));
        }
        if (out.has(uct::IfaceParamsField::Sockaddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.cb_flags), uct::CbFlags{});
        }
        if ((out.value(RDMAFLAGS_DETAIL_MEMBER(open_mode)) & 0x8U) != 0) {  // UCT_IFACE_OPEN_MODE_STUB
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.stub.status));
        }
        if (out.has(uct::IfaceParamsField::OpenMode)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(open_mode), uct::IfaceOpenModes{});
        }
        if (out.has(uct::IfaceParamsField::HwTmRndvArg)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(rndv_arg));
        }
        if (out.has(uct::IfaceParamsField::HwTmRndvCb)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(rndv_cb));
        }
        if (out.has(uct::IfaceParamsField::RxHeadroom)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(rx_headroom));
        }
        if (out.has(uct::IfaceParamsField::Sockaddr) &&
            (out.value(RDMAFLAGS_DETAIL_MEMBER(open_mode)) & 0x2U) != 0) {  // UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.listen_sockaddr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.conn_request_arg));
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.conn_request_cb));
            out.show(RDMAFLAGS_DETAIL_MEMBER(mode.sockaddr.cb_flags), uct::CbFlags{});
        }
        if (out.has(uct::IfaceParamsField::StatsRoot)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(stats_root));
        }
    }
};

template <class File>
struct Describer<struct ::uct_listener_attr, File> {
    static constexpr const char* name = "uct_listener_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::ListenerAttrField::Sockaddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sockaddr));
        }
    }
};

template <class File>
struct Describer<struct ::uct_listener_params, File> {
    static constexpr const char* name = "uct_listener_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::ListenerParamsField::Backlog)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(backlog));
        }
        if (out.has(uct::ListenerParamsField::ConnRequestCb)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(conn_request_cb));
        }
        if (out.has(uct::ListenerParamsField::UserData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(user_data));
        }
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
        if (out.has(uct::MdMemAttrField::AllocLength)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(alloc_length));
        }
        if (out.has(uct::MdMemAttrField::BaseAddress)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(base_address));
        }
        if (out.has(uct::MdMemAttrField::DmabufFd)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dmabuf_fd));
        }
        if (out.has(uct::MdMemAttrField::DmabufOffset)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(dmabuf_offset));
        }
        if (out.has(uct::MdMemAttrField::MemType)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(mem_type));
        }
        if (out.has(uct::MdMemAttrField::SysDev)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sys_dev));
        }
    }
};

template <class File>
struct Describer<detail::typedefs::uct_mem_alloc_params_t, File> {
    static constexpr const char* name = "uct_mem_alloc_params_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(uct::MemAllocParamsField::Address)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(address));
        }
        if (out.has(uct::MemAllocParamsField::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), uct::MdMemFlags{});
        }
        if (out.has(uct::MemAllocParamsField::Mds)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(mds.mds));
            out.show(RDMAFLAGS_DETAIL_MEMBER(mds.count));
        }
        if (out.has(uct::MemAllocParamsField::MemType)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(mem_type));
        }
        if (out.has(uct::MemAllocParamsField::Name)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(name));
        }
        if (out.has(uct::MemAllocParamsField::SysDevice)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sys_device));
        }
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/uct/detail/describe_shield.hpp>  // Brings them back.
