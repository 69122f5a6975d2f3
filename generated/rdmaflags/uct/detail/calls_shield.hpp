// Written by rdmaflags generate, as rdmaflags/uct/detail/calls_shield.hpp. Do not edit.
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
#if defined(Address) || defined(AllocLength) || defined(AmAlignOffset) || \
    defined(AmAlignment) || defined(Answer) || defined(Asked) || \
    defined(Async) || defined(BaseAddress) || defined(CallCheck) || \
    defined(CallbackqFlags) || defined(CbFlag) || defined(CbFlags) || \
    defined(Cm) || defined(CmAttr) || defined(CmAttrAnswer) || \
    defined(CmAttrField) || defined(CmAttrType) || defined(ComponentAttr) || \
    defined(ComponentAttrAnswer) || defined(ComponentAttrField) || defined(ComponentAttrType) || \
    defined(DevAddr) || defined(Device) || defined(DmabufFd) || \
    defined(DmabufOffset) || defined(EpConnectParams) || defined(EpParams) || \
    defined(EpParamsField) || defined(EventsType) || defined(Field) || \
    defined(Fields) || defined(Filled) || defined(Fixed) || \
    defined(Flags) || defined(FlagsType) || defined(FlushFlags) || \
    defined(Function) || defined(IfFunction) || defined(Iface) || \
    defined(IfaceAddr) || defined(IfaceEventTypes) || defined(IfaceOpenMode) || \
    defined(IfaceParams) || defined(IfaceParamsField) || defined(ListenerAttr) || \
    defined(ListenerAttrAnswer) || defined(ListenerAttrField) || defined(ListenerAttrType) || \
    defined(ListenerParams) || defined(MaxConnPriv) || defined(MdMemAttr) || \
    defined(MdMemAttrAnswer) || defined(MdMemAttrField) || defined(MdMemFlag) || \
    defined(MdMemFlags) || defined(MdResourceCount) || defined(MdResources) || \
    defined(MemAllocParams) || defined(MemAllocParamsField) || defined(MemAttrType) || \
    defined(MemType) || defined(MsgFlags) || defined(Name) || \
    defined(OpenMode) || defined(ParamsType) || defined(ProgressTypes) || \
    defined(Report) || defined(Sockaddr) || defined(SockaddrCbFlags) || \
    defined(SysDev) || defined(address) || defined(alloc_length) || \
    defined(always_inline) || defined(answer_of) || defined(are_fields) || \
    defined(arg) || defined(asking) || defined(base_address) || \
    defined(c_cm_attr) || defined(c_component_attr) || defined(c_events) || \
    defined(c_flags) || defined(c_listener_attr) || defined(c_mem_attr) || \
    defined(c_params) || defined(c_pointer) || defined(cb) || \
    defined(check_ep_create) || defined(check_iface_open) || defined(check_mem_alloc) || \
    defined(cm) || defined(cm_attr) || defined(cm_query) || \
    defined(comp) || defined(component) || defined(component_attr) || \
    defined(component_query) || defined(config) || defined(detail) || \
    defined(dmabuf_fd) || defined(dmabuf_offset) || defined(ep) || \
    defined(ep_am_bcopy) || defined(ep_am_zcopy) || defined(ep_connect) || \
    defined(ep_create) || defined(ep_flush) || defined(ep_p) || \
    defined(ep_pending_add) || defined(ep_tag_eager_bcopy) || defined(ep_tag_eager_zcopy) || \
    defined(ep_tag_rndv_request) || defined(ep_tag_rndv_zcopy) || defined(events) || \
    defined(filled) || defined(flags) || defined(func) || \
    defined(function) || defined(get) || defined(gnu) || \
    defined(has) || defined(has_address) || defined(has_am_align_offset) || \
    defined(has_am_alignment) || defined(has_cm) || defined(has_dev_addr) || \
    defined(has_device) || defined(has_flags_fixed) || defined(has_iface) || \
    defined(has_iface_addr) || defined(has_open_mode) || defined(has_open_mode_device) || \
    defined(has_sockaddr) || defined(has_sockaddr_cb_flags_async) || defined(header) || \
    defined(header_length) || defined(holds) || defined(id) || \
    defined(id_p) || defined(iface) || defined(iface_event_arm) || \
    defined(iface_flush) || defined(iface_mem_alloc) || defined(iface_open) || \
    defined(iface_p) || defined(iface_progress_disable) || defined(iface_progress_enable) || \
    defined(iface_set_am_handler) || defined(imm) || defined(iov) || \
    defined(iovcnt) || defined(is_asked) || defined(is_null_or_stands_for) || \
    defined(is_writable) || defined(length) || defined(listener) || \
    defined(listener_attr) || defined(listener_create) || defined(listener_p) || \
    defined(listener_query) || defined(max_conn_priv) || defined(md) || \
    defined(md_mem_query) || defined(md_mem_reg) || defined(md_resource_count) || \
    defined(md_resources) || defined(mem) || defined(mem_alloc) || \
    defined(mem_attr) || defined(mem_type) || defined(memh_p) || \
    defined(methods) || defined(mistake) || defined(mistake_in_ep_create) || \
    defined(mistake_in_iface_open) || defined(mistake_in_mem_alloc) || defined(name) || \
    defined(nodiscard) || defined(num_methods) || defined(open_mode) || \
    defined(pack_cb) || defined(params) || defined(rdmaflags) || \
    defined(req) || defined(result) || defined(saddr) || \
    defined(size_t) || defined(sockaddr) || defined(sockaddr_cb_flags) || \
    defined(socklen) || defined(socklen_t) || defined(ssize_t) || \
    defined(stands_for) || defined(sys_dev) || defined(tag) || \
    defined(ucs) || defined(ucs_status_ptr_t) || defined(ucs_status_t) || \
    defined(uct) || defined(uct_alloc_method_t) || defined(uct_allocated_memory_t) || \
    defined(uct_calls) || defined(uct_cm_h) || defined(uct_completion_t) || \
    defined(uct_component_h) || defined(uct_ep_h) || defined(uct_iface_config_t) || \
    defined(uct_iface_h) || defined(uct_iov_t) || defined(uct_listener_h) || \
    defined(uct_md_h) || defined(uct_mem_h) || defined(uct_pending_req_t) || \
    defined(uct_tag_t) || defined(uct_worker_cb_id_t) || defined(uct_worker_h) || \
    defined(uint32_t) || defined(uint64_t) || defined(uint8_t) || \
    defined(unwrapped) || defined(worker) || defined(worker_progress_register_safe)
#include "calls_macros.hpp"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "calls_macros.hpp"
#endif
#pragma GCC diagnostic pop
#endif
