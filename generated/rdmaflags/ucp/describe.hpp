// Written by rdmaflags generate, as rdmaflags/ucp/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for ucp (UCX 1.12.1 to 1.22.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

#include <rdmaflags/ucp/flags.hpp>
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
        out.show_if(ucp::AmHandlerParamField::Arg, RDMAFLAGS_DETAIL_MEMBER(arg));
        out.show_if(ucp::AmHandlerParamField::Cb, RDMAFLAGS_DETAIL_MEMBER(cb));
        out.show_if(ucp::AmHandlerParamField::Flags, RDMAFLAGS_DETAIL_MEMBER(flags),
                    ucp::AmCbFlags{});
        out.show_if(ucp::AmHandlerParamField::Id, RDMAFLAGS_DETAIL_MEMBER(id));
    }
};

template <class File>
struct Describer<struct ::ucp_am_recv_param, File> {
    static constexpr const char* name = "ucp_am_recv_param";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::AmRecvAttr::ReplyEp, RDMAFLAGS_DETAIL_MEMBER(reply_ep));
        out.show_flag("data", ucp::AmRecvAttr::Data);
        out.show_flag("rndv", ucp::AmRecvAttr::Rndv);
    }
};

template <class File>
struct Describer<struct ::ucp_conn_request_attr, File> {
    static constexpr const char* name = "ucp_conn_request_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::ConnRequestAttrField::ClientAddr, RDMAFLAGS_DETAIL_MEMBER(client_address));
        out.show_if(ucp::ConnRequestAttrField::ClientId, RDMAFLAGS_DETAIL_MEMBER(client_id));
    }
};

template <class File>
struct Describer<struct ::ucp_context_attr, File> {
    static constexpr const char* name = "ucp_context_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::ContextAttrField::DeviceCounterSize,
                    RDMAFLAGS_DETAIL_MEMBER(device_counter_size));
        out.show_if(ucp::ContextAttrField::MemoryTypes, RDMAFLAGS_DETAIL_MEMBER(memory_types),
                    ucs::MemoryTypes{});
        out.show_if(ucp::ContextAttrField::Name, RDMAFLAGS_DETAIL_MEMBER(name));
        out.show_if(ucp::ContextAttrField::RequestSize, RDMAFLAGS_DETAIL_MEMBER(request_size));
        out.show_if(ucp::ContextAttrField::ThreadMode, RDMAFLAGS_DETAIL_MEMBER(thread_mode));
    }
};

template <class File>
struct Describer<struct ::ucp_datatype_attr, File> {
    static constexpr const char* name = "ucp_datatype_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::DatatypeAttrField::Buffer, RDMAFLAGS_DETAIL_MEMBER(buffer));
        out.show_if(ucp::DatatypeAttrField::Count, RDMAFLAGS_DETAIL_MEMBER(count));
        out.show_if(ucp::DatatypeAttrField::PackedSize, RDMAFLAGS_DETAIL_MEMBER(packed_size));
    }
};

template <class File>
struct Describer<struct ::ucp_device_counter_params, File> {
    static constexpr const char* name = "ucp_device_counter_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::DeviceCounterParamsField::MemType, RDMAFLAGS_DETAIL_MEMBER(mem_type));
        out.show_if(ucp::DeviceCounterParamsField::Memh, RDMAFLAGS_DETAIL_MEMBER(memh));
    }
};

template <class File>
struct Describer<struct ::ucp_device_mem_list_elem, File> {
    static constexpr const char* name = "ucp_device_mem_list_elem";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::DeviceMemListElemField::Ep, RDMAFLAGS_DETAIL_MEMBER(ep));
        out.show_if(ucp::DeviceMemListElemField::Length, RDMAFLAGS_DETAIL_MEMBER(length));
        out.show_if(ucp::DeviceMemListElemField::LocalAddr, RDMAFLAGS_DETAIL_MEMBER(local_addr));
        out.show_if(ucp::DeviceMemListElemField::Memh, RDMAFLAGS_DETAIL_MEMBER(memh));
        out.show_if(ucp::DeviceMemListElemField::RemoteAddr, RDMAFLAGS_DETAIL_MEMBER(remote_addr));
        out.show_if(ucp::DeviceMemListElemField::Rkey, RDMAFLAGS_DETAIL_MEMBER(rkey));
    }
};

template <class File>
struct Describer<struct ::ucp_device_mem_list_params, File> {
    static constexpr const char* name = "ucp_device_mem_list_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::DeviceMemListParamsField::ElementSize,
                    RDMAFLAGS_DETAIL_MEMBER(element_size));
        out.show_if(ucp::DeviceMemListParamsField::Elements, RDMAFLAGS_DETAIL_MEMBER(elements));
        out.show_if(ucp::DeviceMemListParamsField::NumElements,
                    RDMAFLAGS_DETAIL_MEMBER(num_elements));
        out.show_if(ucp::DeviceMemListParamsField::Worker, RDMAFLAGS_DETAIL_MEMBER(worker));
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_dt_local_sgl_t, File> {
    static constexpr const char* name = "ucp_dt_local_sgl_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::DtLocalSglField::Buffers, RDMAFLAGS_DETAIL_MEMBER(buffers));
        out.show_if(ucp::DtLocalSglField::Counts, RDMAFLAGS_DETAIL_MEMBER(counts));
        out.show_if(ucp::DtLocalSglField::Lengths, RDMAFLAGS_DETAIL_MEMBER(lengths));
        out.show_if(ucp::DtLocalSglField::Memhs, RDMAFLAGS_DETAIL_MEMBER(memhs));
        out.show_if(ucp::DtLocalSglField::Strides, RDMAFLAGS_DETAIL_MEMBER(strides));
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_dt_remote_sgl_t, File> {
    static constexpr const char* name = "ucp_dt_remote_sgl_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::DtRemoteSglField::Lengths, RDMAFLAGS_DETAIL_MEMBER(lengths));
        out.show_if(ucp::DtRemoteSglField::RemoteAddrs, RDMAFLAGS_DETAIL_MEMBER(remote_addrs));
        out.show_if(ucp::DtRemoteSglField::Rkeys, RDMAFLAGS_DETAIL_MEMBER(rkeys));
    }
};

template <class File>
struct Describer<struct ::ucp_ep_attr, File> {
    static constexpr const char* name = "ucp_ep_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::EpAttrField::LocalSockaddr, RDMAFLAGS_DETAIL_MEMBER(local_sockaddr));
        out.show_if(ucp::EpAttrField::Name, RDMAFLAGS_DETAIL_MEMBER(name));
        out.show_if(ucp::EpAttrField::RemoteSockaddr, RDMAFLAGS_DETAIL_MEMBER(remote_sockaddr));
        out.show_if(ucp::EpAttrField::Transports, RDMAFLAGS_DETAIL_MEMBER(transports.entries));
        out.show_if(ucp::EpAttrField::Transports, RDMAFLAGS_DETAIL_MEMBER(transports.entry_size));
        out.show_if(ucp::EpAttrField::Transports, RDMAFLAGS_DETAIL_MEMBER(transports.num_entries));
        out.show_if(ucp::EpAttrField::UserData, RDMAFLAGS_DETAIL_MEMBER(user_data));
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_ep_evaluate_perf_attr_t, File> {
    static constexpr const char* name = "ucp_ep_evaluate_perf_attr_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::EpPerfAttrField::EstimatedTime, RDMAFLAGS_DETAIL_MEMBER(estimated_time));
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_ep_evaluate_perf_param_t, File> {
    static constexpr const char* name = "ucp_ep_evaluate_perf_param_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::EpPerfParamField::MessageSize, RDMAFLAGS_DETAIL_MEMBER(message_size));
    }
};

template <class File>
struct Describer<struct ::ucp_ep_params, File> {
    static constexpr const char* name = "ucp_ep_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::EpParamsField::RemoteAddress, RDMAFLAGS_DETAIL_MEMBER(address));
        out.show_if(ucp::EpParamsField::ConnRequest, RDMAFLAGS_DETAIL_MEMBER(conn_request));
        out.show_if(ucp::EpParamsField::ErrHandler, RDMAFLAGS_DETAIL_MEMBER(err_handler.arg));
        out.show_if(ucp::EpParamsField::ErrHandler, RDMAFLAGS_DETAIL_MEMBER(err_handler.cb));
        out.show_if(ucp::EpParamsField::ErrHandlingMode, RDMAFLAGS_DETAIL_MEMBER(err_mode));
        out.show_if(ucp::EpParamsField::Flags, RDMAFLAGS_DETAIL_MEMBER(flags),
                    ucp::EpParamsFlags{});
        out.show_if(ucp::EpParamsField::LocalSockAddr, RDMAFLAGS_DETAIL_MEMBER(local_sockaddr));
        out.show_if(ucp::EpParamsField::Name, RDMAFLAGS_DETAIL_MEMBER(name));
        out.show_if(ucp::EpParamsField::SockAddr, RDMAFLAGS_DETAIL_MEMBER(sockaddr));
        out.show_if(ucp::EpParamsField::UserData, RDMAFLAGS_DETAIL_MEMBER(user_data));
    }
};

template <class File>
struct Describer<struct ::ucp_lib_attr, File> {
    static constexpr const char* name = "ucp_lib_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::LibAttrField::MaxThreadLevel, RDMAFLAGS_DETAIL_MEMBER(max_thread_level));
    }
};

template <class File>
struct Describer<struct ::ucp_listener_attr, File> {
    static constexpr const char* name = "ucp_listener_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::ListenerAttrField::Sockaddr, RDMAFLAGS_DETAIL_MEMBER(sockaddr));
    }
};

template <class File>
struct Describer<struct ::ucp_listener_params, File> {
    static constexpr const char* name = "ucp_listener_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::ListenerParamsField::AcceptHandler,
                    RDMAFLAGS_DETAIL_MEMBER(accept_handler.arg));
        out.show_if(ucp::ListenerParamsField::AcceptHandler,
                    RDMAFLAGS_DETAIL_MEMBER(accept_handler.cb));
        out.show_if(ucp::ListenerParamsField::ConnHandler,
                    RDMAFLAGS_DETAIL_MEMBER(conn_handler.arg));
        out.show_if(ucp::ListenerParamsField::ConnHandler,
                    RDMAFLAGS_DETAIL_MEMBER(conn_handler.cb));
        out.show_if(ucp::ListenerParamsField::SockAddr, RDMAFLAGS_DETAIL_MEMBER(sockaddr));
    }
};

template <class File>
struct Describer<struct ::ucp_mem_advise_params, File> {
    static constexpr const char* name = "ucp_mem_advise_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::MemAdviseParamsField::Address, RDMAFLAGS_DETAIL_MEMBER(address));
        out.show_if(ucp::MemAdviseParamsField::Advice, RDMAFLAGS_DETAIL_MEMBER(advice));
        out.show_if(ucp::MemAdviseParamsField::Length, RDMAFLAGS_DETAIL_MEMBER(length));
    }
};

template <class File>
struct Describer<struct ::ucp_mem_attr, File> {
    static constexpr const char* name = "ucp_mem_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::MemAttrField::Address, RDMAFLAGS_DETAIL_MEMBER(address));
        out.show_if(ucp::MemAttrField::Length, RDMAFLAGS_DETAIL_MEMBER(length));
        out.show_if(ucp::MemAttrField::MemType, RDMAFLAGS_DETAIL_MEMBER(mem_type));
    }
};

template <class File>
struct Describer<struct ::ucp_mem_map_params, File> {
    static constexpr const char* name = "ucp_mem_map_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::MemMapParamsField::Address, RDMAFLAGS_DETAIL_MEMBER(address));
        out.show_if(ucp::MemMapParamsField::ExportedMemhBuffer,
                    RDMAFLAGS_DETAIL_MEMBER(exported_memh_buffer));
        out.show_if(ucp::MemMapParamsField::Flags, RDMAFLAGS_DETAIL_MEMBER(flags),
                    ucp::MemMapFlags{});
        out.show_if(ucp::MemMapParamsField::Length, RDMAFLAGS_DETAIL_MEMBER(length));
        out.show_if(ucp::MemMapParamsField::MemoryType, RDMAFLAGS_DETAIL_MEMBER(memory_type));
        out.show_if(ucp::MemMapParamsField::Prot, RDMAFLAGS_DETAIL_MEMBER(prot),
                    ucp::MemMapProts{});
    }
};

template <class File>
struct Describer<struct ::ucp_memh_pack_params, File> {
    static constexpr const char* name = "ucp_memh_pack_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::MemhPackParamsField::Flags, RDMAFLAGS_DETAIL_MEMBER(flags),
                    ucp::MemhPackFlags{});
    }
};

template <class File>
struct Describer<struct ::ucp_params, File> {
    static constexpr const char* name = "ucp_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::ParamsField::EstimatedNumEps, RDMAFLAGS_DETAIL_MEMBER(estimated_num_eps));
        out.show_if(ucp::ParamsField::EstimatedNumPpn, RDMAFLAGS_DETAIL_MEMBER(estimated_num_ppn));
        out.show_if(ucp::ParamsField::Features, RDMAFLAGS_DETAIL_MEMBER(features), ucp::Features{});
        out.show_if(ucp::ParamsField::MtWorkersShared, RDMAFLAGS_DETAIL_MEMBER(mt_workers_shared));
        out.show_if(ucp::ParamsField::Name, RDMAFLAGS_DETAIL_MEMBER(name));
        out.show_if(ucp::ParamsField::NodeLocalId, RDMAFLAGS_DETAIL_MEMBER(node_local_id));
        out.show_if(ucp::ParamsField::RequestCleanup, RDMAFLAGS_DETAIL_MEMBER(request_cleanup));
        out.show_if(ucp::ParamsField::RequestInit, RDMAFLAGS_DETAIL_MEMBER(request_init));
        out.show_if(ucp::ParamsField::RequestSize, RDMAFLAGS_DETAIL_MEMBER(request_size));
        out.show_if(ucp::ParamsField::TagSenderMask, RDMAFLAGS_DETAIL_MEMBER(tag_sender_mask));
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_request_attr_t, File> {
    static constexpr const char* name = "ucp_request_attr_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::ReqAttrField::InfoString, RDMAFLAGS_DETAIL_MEMBER(debug_string));
        out.show_if(ucp::ReqAttrField::InfoStringSize, RDMAFLAGS_DETAIL_MEMBER(debug_string_size));
        out.show_if(ucp::ReqAttrField::MemType, RDMAFLAGS_DETAIL_MEMBER(mem_type));
        out.show_if(ucp::ReqAttrField::Status, RDMAFLAGS_DETAIL_MEMBER(status));
    }
};

template <class File>
struct Describer<detail::typedefs::ucp_request_param_t, File> {
    static constexpr const char* name = "ucp_request_param_t";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::OpAttr::Callback, RDMAFLAGS_DETAIL_MEMBER(cb.recv));
        out.show_if(ucp::OpAttr::Callback, RDMAFLAGS_DETAIL_MEMBER(cb.recv_am));
        out.show_if(ucp::OpAttr::Callback, RDMAFLAGS_DETAIL_MEMBER(cb.recv_stream));
        out.show_if(ucp::OpAttr::Callback, RDMAFLAGS_DETAIL_MEMBER(cb.send));
        out.show_if(ucp::OpAttr::Datatype, RDMAFLAGS_DETAIL_MEMBER(datatype));
        out.show_if(ucp::OpAttr::Flags, RDMAFLAGS_DETAIL_MEMBER(flags), AsHex{});
        out.show_if(ucp::OpAttr::Memh, RDMAFLAGS_DETAIL_MEMBER(memh));
        out.show_if(ucp::OpAttr::MemoryType, RDMAFLAGS_DETAIL_MEMBER(memory_type));
        out.show_if(ucp::OpAttr::RecvInfo, RDMAFLAGS_DETAIL_MEMBER(recv_info.length));
        out.show_if(ucp::OpAttr::RecvInfo, RDMAFLAGS_DETAIL_MEMBER(recv_info.tag_info));
        out.show_if(ucp::OpAttr::Remote, RDMAFLAGS_DETAIL_MEMBER(remote));
        out.show_if(ucp::OpAttr::RemoteCount, RDMAFLAGS_DETAIL_MEMBER(remote_count));
        out.show_if(ucp::OpAttr::RemoteDatatype, RDMAFLAGS_DETAIL_MEMBER(remote_datatype));
        out.show_if(ucp::OpAttr::ReplyBuffer, RDMAFLAGS_DETAIL_MEMBER(reply_buffer));
        out.show_if(ucp::OpAttr::Request, RDMAFLAGS_DETAIL_MEMBER(request));
        out.show_if(ucp::OpAttr::UserData, RDMAFLAGS_DETAIL_MEMBER(user_data));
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
        out.show_if(ucp::WorkerAddressAttrField::Uid, RDMAFLAGS_DETAIL_MEMBER(worker_uid));
    }
};

template <class File>
struct Describer<struct ::ucp_worker_attr, File> {
    static constexpr const char* name = "ucp_worker_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::WorkerAttrField::Address, RDMAFLAGS_DETAIL_MEMBER(address));
        out.show_if(ucp::WorkerAttrField::Address, RDMAFLAGS_DETAIL_MEMBER(address_length));
        out.show_if(ucp::WorkerAttrField::AddressFlags, RDMAFLAGS_DETAIL_MEMBER(address_flags),
                    ucp::WorkerAddressFlags{});
        out.show_if(ucp::WorkerAttrField::MaxAmHeader, RDMAFLAGS_DETAIL_MEMBER(max_am_header));
        out.show_if(ucp::WorkerAttrField::MaxInfoString, RDMAFLAGS_DETAIL_MEMBER(max_debug_string));
        out.show_if(ucp::WorkerAttrField::Name, RDMAFLAGS_DETAIL_MEMBER(name));
        out.show_if(ucp::WorkerAttrField::ThreadMode, RDMAFLAGS_DETAIL_MEMBER(thread_mode));
    }
};

template <class File>
struct Describer<struct ::ucp_worker_params, File> {
    static constexpr const char* name = "ucp_worker_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_if(ucp::WorkerParamsField::AmAlignment, RDMAFLAGS_DETAIL_MEMBER(am_alignment));
        out.show_if(ucp::WorkerParamsField::ClientId, RDMAFLAGS_DETAIL_MEMBER(client_id));
        out.show_if(ucp::WorkerParamsField::CpuMask, RDMAFLAGS_DETAIL_MEMBER(cpu_mask));
        out.show_if(ucp::WorkerParamsField::EventFd, RDMAFLAGS_DETAIL_MEMBER(event_fd));
        out.show_if(ucp::WorkerParamsField::Events, RDMAFLAGS_DETAIL_MEMBER(events),
                    ucp::WakeupEventTypes{});
        out.show_if(ucp::WorkerParamsField::Flags, RDMAFLAGS_DETAIL_MEMBER(flags),
                    ucp::WorkerFlags{});
        out.show_if(ucp::WorkerParamsField::Name, RDMAFLAGS_DETAIL_MEMBER(name));
        out.show_if(ucp::WorkerParamsField::ThreadMode, RDMAFLAGS_DETAIL_MEMBER(thread_mode));
        out.show_if(ucp::WorkerParamsField::UserData, RDMAFLAGS_DETAIL_MEMBER(user_data));
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/ucp/detail/describe_shield.hpp>  // Brings them back.
