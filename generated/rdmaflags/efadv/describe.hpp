// Written by rdmaflags generate, as rdmaflags/efadv/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for efadv (rdma-core 28.9 to 65.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

#include <rdmaflags/efadv/flags.hpp>
#include <rdmaflags/detail/text/describe.hpp>
#include <rdmaflags/efadv/structs.hpp>
#include <rdmaflags/ibv/describe.hpp>

#include <rdmaflags/efadv/detail/describe_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail {

// EFADV_MEMORY_LOCATION_VA
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::EFADV_MEMORY_LOCATION_VA))> {
    static constexpr Enumerator all[2] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(EFADV_MEMORY_LOCATION_VA),
        RDMAFLAGS_DETAIL_ENUMERATOR(EFADV_MEMORY_LOCATION_DMABUF),
    };
};

// EFADV_QP_DRIVER_TYPE_SRD
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::EFADV_QP_DRIVER_TYPE_SRD))> {
    static constexpr Enumerator all[1] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(EFADV_QP_DRIVER_TYPE_SRD),
    };
};

template <class File>
struct Describer<struct ::efadv_comp_cntr_init_attr, File> {
    static constexpr const char* name = "efadv_comp_cntr_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if ((out.value(RDMAFLAGS_DETAIL_MEMBER(flags)) & 0x1U) != 0) {  // EFADV_COMP_CNTR_INIT_WITH_COMP_EXTERNAL_MEM
            out.show(RDMAFLAGS_DETAIL_MEMBER(comp_cntr_ext_mem.dmabuf.fd));
            out.show(RDMAFLAGS_DETAIL_MEMBER(comp_cntr_ext_mem.dmabuf.offset));
            out.show(RDMAFLAGS_DETAIL_MEMBER(comp_cntr_ext_mem.ptr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(comp_cntr_ext_mem.type));
        }
        if ((out.value(RDMAFLAGS_DETAIL_MEMBER(flags)) & 0x2U) != 0) {  // EFADV_COMP_CNTR_INIT_WITH_ERR_EXTERNAL_MEM
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_cntr_ext_mem.dmabuf.fd));
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_cntr_ext_mem.dmabuf.offset));
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_cntr_ext_mem.ptr));
            out.show(RDMAFLAGS_DETAIL_MEMBER(err_cntr_ext_mem.type));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), efadv::CompCntrInitWithFlags{});
    }
};

template <class File>
struct Describer<struct ::efadv_cq_init_attr, File> {
    static constexpr const char* name = "efadv_cq_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        if ((out.value(RDMAFLAGS_DETAIL_MEMBER(flags)) & 0x1U) != 0) {  // EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF
            out.show(RDMAFLAGS_DETAIL_MEMBER(ext_mem_dmabuf.buffer));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ext_mem_dmabuf.fd));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ext_mem_dmabuf.length));
            out.show(RDMAFLAGS_DETAIL_MEMBER(ext_mem_dmabuf.offset));
        }
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), efadv::CqInitFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wc_flags), efadv::WcExWithFlags{});
    }
};

template <class File>
struct Describer<struct ::efadv_device_attr, File> {
    static constexpr const char* name = "efadv_device_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(device_caps), efadv::DeviceAttrCapsFlags{});
    }
};

template <class File>
struct Describer<struct ::efadv_mr_attr, File> {
    static constexpr const char* name = "efadv_mr_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(ic_id_validity), efadv::MrAttrValidityFlags{});
    }
};

template <class File>
struct Describer<struct ::efadv_qp_init_attr, File> {
    static constexpr const char* name = "efadv_qp_init_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(driver_qp_type));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), efadv::QpFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(sl));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(wr_flags), efadv::WrExWithProcessingFlags{});
    }
};

template <class File>
struct Describer<struct ::efadv_rq_depth_attr, File> {
    static constexpr const char* name = "efadv_rq_depth_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_recv_sge));
    }
};

template <class File>
struct Describer<struct ::efadv_sq_depth_attr, File> {
    static constexpr const char* name = "efadv_sq_depth_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), efadv::SqDepthAttrInlineFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_inline_data));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_rdma_sge));
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(max_send_sge));
    }
};

template <class File>
struct Describer<struct ::efadv_wq_attr, File> {
    static constexpr const char* name = "efadv_wq_attr";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(caps), efadv::WqCaps64BitReqFlags{});
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/efadv/detail/describe_shield.hpp>  // Brings them back.
