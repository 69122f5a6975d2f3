// Written by rdmaflags generate, as rdmaflags/ucp/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for ucp (UCX 1.12.1 to 1.22.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

#include <rdmaflags/detail/text/describe.hpp>
#include <rdmaflags/ucp/structs.hpp>
#include <rdmaflags/ucs/describe.hpp>

#include <rdmaflags/ucp/detail/describe_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail {

// ucp_atomic_fetch_op_t
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCP_ATOMIC_FETCH_OP_FADD))> {
    static constexpr Enumerator all[7] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_FETCH_OP_FADD),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_FETCH_OP_SWAP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_FETCH_OP_CSWAP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_FETCH_OP_FAND),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_FETCH_OP_FOR),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_FETCH_OP_FXOR),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_FETCH_OP_LAST),
    };
};

// ucp_atomic_op_t
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCP_ATOMIC_OP_ADD))> {
    static constexpr Enumerator all[7] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_OP_ADD),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_OP_SWAP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_OP_CSWAP),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_OP_AND),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_OP_OR),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_OP_XOR),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_OP_LAST),
    };
};

// ucp_atomic_post_op_t
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCP_ATOMIC_POST_OP_ADD))> {
    static constexpr Enumerator all[5] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_POST_OP_ADD),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_POST_OP_AND),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_POST_OP_OR),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_POST_OP_XOR),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ATOMIC_POST_OP_LAST),
    };
};

// ucp_dt_type
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCP_DATATYPE_CONTIG))> {
    static constexpr Enumerator all[7] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_DATATYPE_CONTIG),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_DATATYPE_STRIDED),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_DATATYPE_IOV),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_DATATYPE_SHIFT),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_DATATYPE_SGL),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_DATATYPE_GENERIC),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_DATATYPE_CLASS_MASK),
    };
};

// ucp_ep_close_mode
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCP_EP_CLOSE_MODE_FORCE))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_EP_CLOSE_MODE_FORCE),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_EP_CLOSE_MODE_FLUSH),
    };
};

// ucp_err_handling_mode_t
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCP_ERR_HANDLING_MODE_NONE))> {
    static constexpr Enumerator all[3] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ERR_HANDLING_MODE_NONE),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ERR_HANDLING_MODE_PEER),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_ERR_HANDLING_MODE_FAILOVER),
    };
};

// ucp_mem_advice
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCP_MADV_NORMAL))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_MADV_NORMAL),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCP_MADV_WILLNEED),
    };
};

template <class File>
struct Describer<struct ::ucp_am_handler_param, File> {
    static constexpr const char* name = "ucp_am_handler_param";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::AmHandlerParamField::Arg)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(arg));
        }
        if (out.has(ucp::AmHandlerParamField::Cb)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(cb));
        }
        if (out.has(ucp::AmHandlerParamField::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), ucp::AmCbFlags{});
        }
        if (out.has(ucp::AmHandlerParamField::Id)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(id));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_am_recv_param, File> {
    static constexpr const char* name = "ucp_am_recv_param";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::AmRecvAttr::ReplyEp)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(reply_ep));
        }
        out.show_flag("data", ucp::AmRecvAttr::Data);
        out.show_flag("rndv", ucp::AmRecvAttr::Rndv);
    }
};

template <class File>
struct Describer<struct ::ucp_conn_request_attr, File> {
    static constexpr const char* name = "ucp_conn_request_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::ConnRequestAttrField::ClientAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(client_address));
        }
        if (out.has(ucp::ConnRequestAttrField::ClientId)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(client_id));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_context_attr, File> {
    static constexpr const char* name = "ucp_context_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::ContextAttrField::DeviceCounterSize)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(device_counter_size));
        }
        if (out.has(ucp::ContextAttrField::MemoryTypes)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(memory_types), ucs::MemoryTypes{});
        }
        if (out.has(ucp::ContextAttrField::Name)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(name));
        }
        if (out.has(ucp::ContextAttrField::RequestSize)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(request_size));
        }
        if (out.has(ucp::ContextAttrField::ThreadMode)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(thread_mode));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_datatype_attr, File> {
    static constexpr const char* name = "ucp_datatype_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::DatatypeAttrField::Buffer)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(buffer));
        }
        if (out.has(ucp::DatatypeAttrField::Count)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(count));
        }
        if (out.has(ucp::DatatypeAttrField::PackedSize)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(packed_size));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_device_counter_params, File> {
    static constexpr const char* name = "ucp_device_counter_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::DeviceCounterParamsField::MemType)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(mem_type));
        }
        if (out.has(ucp::DeviceCounterParamsField::Memh)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(memh));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_device_mem_list_elem, File> {
    static constexpr const char* name = "ucp_device_mem_list_elem";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::DeviceMemListElemField::Ep)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(ep));
        }
        if (out.has(ucp::DeviceMemListElemField::Length)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(length));
        }
        if (out.has(ucp::DeviceMemListElemField::LocalAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(local_addr));
        }
        if (out.has(ucp::DeviceMemListElemField::Memh)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(memh));
        }
        if (out.has(ucp::DeviceMemListElemField::RemoteAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(remote_addr));
        }
        if (out.has(ucp::DeviceMemListElemField::Rkey)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(rkey));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_device_mem_list_params, File> {
    static constexpr const char* name = "ucp_device_mem_list_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::DeviceMemListParamsField::ElementSize)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(element_size));
        }
        if (out.has(ucp::DeviceMemListParamsField::Elements)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(elements));
        }
        if (out.has(ucp::DeviceMemListParamsField::NumElements)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(num_elements));
        }
        if (out.has(ucp::DeviceMemListParamsField::Worker)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(worker));
        }
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_dt_local_sgl_t, File> {
    static constexpr const char* name = "ucp_dt_local_sgl_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::DtLocalSglField::Buffers)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(buffers));
        }
        if (out.has(ucp::DtLocalSglField::Counts)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(counts));
        }
        if (out.has(ucp::DtLocalSglField::Lengths)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(lengths));
        }
        if (out.has(ucp::DtLocalSglField::Memhs)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(memhs));
        }
        if (out.has(ucp::DtLocalSglField::Strides)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(strides));
        }
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_dt_remote_sgl_t, File> {
    static constexpr const char* name = "ucp_dt_remote_sgl_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::DtRemoteSglField::Lengths)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(lengths));
        }
        if (out.has(ucp::DtRemoteSglField::RemoteAddrs)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(remote_addrs));
        }
        if (out.has(ucp::DtRemoteSglField::Rkeys)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(rkeys));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_ep_attr, File> {
    static constexpr const char* name = "ucp_ep_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::EpAttrField::LocalSockaddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(local_sockaddr));
        }
        if (out.has(ucp::EpAttrField::Name)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(name));
        }
        if (out.has(ucp::EpAttrField::RemoteSockaddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(remote_sockaddr));
        }
        if (out.has(ucp::EpAttrField::Transports)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(transports.entries));
            out.show(RDMAFLAGS_DETAIL_MEMBER(transports.entry_size));
            out.show(RDMAFLAGS_DETAIL_MEMBER(transports.num_entries));
        }
        if (out.has(ucp::EpAttrField::UserData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(user_data));
        }
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_ep_evaluate_perf_attr_t, File> {
    static constexpr const char* name = "ucp_ep_evaluate_perf_attr_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::EpPerfAttrField::EstimatedTime)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(estimated_time));
        }
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_ep_evaluate_perf_param_t, File> {
    static constexpr const char* name = "ucp_ep_evaluate_perf_param_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::EpPerfParamField::MessageSize)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(message_size));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_ep_params, File> {
    static constexpr const char* name = "ucp_ep_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::EpParamsField::RemoteAddress)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(address));
        }
        if (out.has(ucp::EpParamsField::ConnRequest)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(conn_request));
        }
        if (out.has(ucp::EpParamsField::ErrHandler)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_handler.arg));
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_handler.cb));
        }
        if (out.has(ucp::EpParamsField::ErrHandlingMode)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_mode));
        }
        if (out.has(ucp::EpParamsField::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), ucp::EpParamsFlags{});
        }
        if (out.has(ucp::EpParamsField::LocalSockAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(local_sockaddr));
        }
        if (out.has(ucp::EpParamsField::Name)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(name));
        }
        if (out.has(ucp::EpParamsField::SockAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sockaddr));
        }
        if (out.has(ucp::EpParamsField::UserData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(user_data));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_lib_attr, File> {
    static constexpr const char* name = "ucp_lib_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::LibAttrField::MaxThreadLevel)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_thread_level));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_listener_attr, File> {
    static constexpr const char* name = "ucp_listener_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::ListenerAttrField::Sockaddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sockaddr));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_listener_params, File> {
    static constexpr const char* name = "ucp_listener_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::ListenerParamsField::AcceptHandler)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(accept_handler.arg));
            out.show(RDMAFLAGS_DETAIL_MEMBER(accept_handler.cb));
        }
        if (out.has(ucp::ListenerParamsField::ConnHandler)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(conn_handler.arg));
            out.show(RDMAFLAGS_DETAIL_MEMBER(conn_handler.cb));
        }
        if (out.has(ucp::ListenerParamsField::SockAddr)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(sockaddr));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_mem_advise_params, File> {
    static constexpr const char* name = "ucp_mem_advise_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::MemAdviseParamsField::Address)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(address));
        }
        if (out.has(ucp::MemAdviseParamsField::Advice)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(advice));
        }
        if (out.has(ucp::MemAdviseParamsField::Length)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(length));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_mem_attr, File> {
    static constexpr const char* name = "ucp_mem_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::MemAttrField::Address)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(address));
        }
        if (out.has(ucp::MemAttrField::Length)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(length));
        }
        if (out.has(ucp::MemAttrField::MemType)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(mem_type));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_mem_map_params, File> {
    static constexpr const char* name = "ucp_mem_map_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::MemMapParamsField::Address)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(address));
        }
        if (out.has(ucp::MemMapParamsField::ExportedMemhBuffer)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(exported_memh_buffer));
        }
        if (out.has(ucp::MemMapParamsField::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), ucp::MemMapFlags{});
        }
        if (out.has(ucp::MemMapParamsField::Length)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(length));
        }
        if (out.has(ucp::MemMapParamsField::MemoryType)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(memory_type));
        }
        if (out.has(ucp::MemMapParamsField::Prot)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(prot), ucp::MemMapProts{});
        }
    }
};

template <class File>
struct Describer<struct ::ucp_memh_pack_params, File> {
    static constexpr const char* name = "ucp_memh_pack_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::MemhPackParamsField::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), ucp::MemhPackFlags{});
        }
    }
};

template <class File>
struct Describer<struct ::ucp_params, File> {
    static constexpr const char* name = "ucp_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::ParamsField::EstimatedNumEps)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(estimated_num_eps));
        }
        if (out.has(ucp::ParamsField::EstimatedNumPpn)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(estimated_num_ppn));
        }
        if (out.has(ucp::ParamsField::Features)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(features), ucp::Features{});
        }
        if (out.has(ucp::ParamsField::MtWorkersShared)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(mt_workers_shared));
        }
        if (out.has(ucp::ParamsField::Name)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(name));
        }
        if (out.has(ucp::ParamsField::NodeLocalId)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(node_local_id));
        }
        if (out.has(ucp::ParamsField::RequestCleanup)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(request_cleanup));
        }
        if (out.has(ucp::ParamsField::RequestInit)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(request_init));
        }
        if (out.has(ucp::ParamsField::RequestSize)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(request_size));
        }
        if (out.has(ucp::ParamsField::TagSenderMask)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(tag_sender_mask));
        }
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_request_attr_t, File> {
    static constexpr const char* name = "ucp_request_attr_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::ReqAttrField::InfoString)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(debug_string));
        }
        if (out.has(ucp::ReqAttrField::InfoStringSize)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(debug_string_size));
        }
        if (out.has(ucp::ReqAttrField::MemType)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(mem_type));
        }
        if (out.has(ucp::ReqAttrField::Status)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(status));
        }
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_request_param_t, File> {
    static constexpr const char* name = "ucp_request_param_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::OpAttr::Callback)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(cb.recv));
            out.show(RDMAFLAGS_DETAIL_MEMBER(cb.recv_am));
            out.show(RDMAFLAGS_DETAIL_MEMBER(cb.recv_stream));
            out.show(RDMAFLAGS_DETAIL_MEMBER(cb.send));
        }
        if (out.has(ucp::OpAttr::Datatype)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(datatype));
        }
        if (out.has(ucp::OpAttr::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), AsHex{});
        }
        if (out.has(ucp::OpAttr::Memh)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(memh));
        }
        if (out.has(ucp::OpAttr::MemoryType)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(memory_type));
        }
        if (out.has(ucp::OpAttr::RecvInfo)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(recv_info.length));
            out.show(RDMAFLAGS_DETAIL_MEMBER(recv_info.tag_info));
        }
        if (out.has(ucp::OpAttr::Remote)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(remote));
        }
        if (out.has(ucp::OpAttr::RemoteCount)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(remote_count));
        }
        if (out.has(ucp::OpAttr::RemoteDatatype)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(remote_datatype));
        }
        if (out.has(ucp::OpAttr::ReplyBuffer)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(reply_buffer));
        }
        if (out.has(ucp::OpAttr::Request)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(request));
        }
        if (out.has(ucp::OpAttr::UserData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(user_data));
        }
        out.show_flag("fast_cmpl", ucp::OpAttr::FastCmpl);
        out.show_flag("force_imm_cmpl", ucp::OpAttr::ForceImmCmpl);
        out.show_flag("multi_send", ucp::OpAttr::MultiSend);
        out.show_flag("no_imm_cmpl", ucp::OpAttr::NoImmCmpl);
    }
};

template <class File>
struct Describer<struct ::ucp_worker_address_attr, File> {
    static constexpr const char* name = "ucp_worker_address_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::WorkerAddressAttrField::Uid)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(worker_uid));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_worker_attr, File> {
    static constexpr const char* name = "ucp_worker_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::WorkerAttrField::Address)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(address));
            out.show(RDMAFLAGS_DETAIL_MEMBER(address_length));
        }
        if (out.has(ucp::WorkerAttrField::AddressFlags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(address_flags), ucp::WorkerAddressFlags{});
        }
        if (out.has(ucp::WorkerAttrField::MaxAmHeader)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_am_header));
        }
        if (out.has(ucp::WorkerAttrField::MaxInfoString)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(max_debug_string));
        }
        if (out.has(ucp::WorkerAttrField::Name)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(name));
        }
        if (out.has(ucp::WorkerAttrField::ThreadMode)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(thread_mode));
        }
    }
};

template <class File>
struct Describer<struct ::ucp_worker_params, File> {
    static constexpr const char* name = "ucp_worker_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if (out.has(ucp::WorkerParamsField::AmAlignment)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(am_alignment));
        }
        if (out.has(ucp::WorkerParamsField::ClientId)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(client_id));
        }
        if (out.has(ucp::WorkerParamsField::CpuMask)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(cpu_mask));
        }
        if (out.has(ucp::WorkerParamsField::EventFd)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(event_fd));
        }
        if (out.has(ucp::WorkerParamsField::Events)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(events), ucp::WakeupEventTypes{});
        }
        if (out.has(ucp::WorkerParamsField::Flags)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(flags), ucp::WorkerFlags{});
        }
        if (out.has(ucp::WorkerParamsField::Name)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(name));
        }
        if (out.has(ucp::WorkerParamsField::ThreadMode)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(thread_mode));
        }
        if (out.has(ucp::WorkerParamsField::UserData)) {
            out.show(RDMAFLAGS_DETAIL_MEMBER(user_data));
        }
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/ucp/detail/describe_shield.hpp>  // Brings them back.
