// Calls that must not compile, each beside the line that was meant.
#pragma once

#include <string>
#include <vector>

namespace testing {

struct WrongCall {
    std::string wrong;
    std::string right;
    /// What the error's own line matches, with both compilers.
    std::string error;
};

inline const char* const calls_prelude = R"(
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/ucp/calls.hpp>
#include <rdmaflags/uct/calls.hpp>
using namespace rdmaflags;
using Access = ibv::AccessFlag;
extern ibv_pd* pd; extern ibv_qp* qp; extern ibv_qp_attr c_attr; extern ibv_cq_ex* cq;
extern ucp_context_h context; extern ucp_worker_h worker; extern ucp_ep_h ep; extern ucp_mem_h memh;
extern ucp_mem_map_params_t c_params; extern uct_iface_h iface; extern uct_md_h md;
extern ucp_request_param_t c_request; extern void* data; extern size_t length; extern ucp_tag_recv_info_t info;
extern const ucp::MemAttr const_attr; extern ucp::MemAttr attr;
void on_sent(void*, ucs_status_t, void*);
void on_received(void*, ucs_status_t, const ucp_tag_recv_info_t*, void*);
template <class T> void use(T);
)";

inline std::vector<WrongCall> wrong_calls() {
    return {
        {"ibv::reg_mr(pd, data, 8, ibv::SendFlag::Fence | ibv::SendFlag::Signaled)",
         "ibv::reg_mr(pd, data, 8, Access::LocalWrite | Access::RemoteRead)",
         "ibv_reg_mr takes ibv::AccessFlags as access"},
        {"ibv::reg_mr(pd, data, 8, IBV_SEND_SIGNALED)",
         "ibv::reg_mr(pd, data, 8, IBV_ACCESS_LOCAL_WRITE)",
         "ibv_reg_mr takes ibv::AccessFlags as access"},
        {"ibv::reg_mr(pd, data, 8, IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_READ)",
         "ibv::reg_mr(pd, data, 8, {IBV_ACCESS_LOCAL_WRITE, IBV_ACCESS_REMOTE_READ})",
         R"(ibv_reg_mr takes .* write \{A, B\})"},
        {"ibv::reg_mr(&ibv_reg_mr, pd, data, 8, ibv::SendFlag::Fence)",
         "ibv::reg_mr(&ibv_reg_mr, pd, data, 8, Access::LocalWrite)",
         "ibv_reg_mr takes ibv::AccessFlags as access"},
        {"uct::iface_flush(iface, 0, nullptr)", "uct::iface_flush(iface, {}, nullptr)",
         R"(uct_iface_flush takes uct::FlushFlags .* for 0 write \{\})"},
        {"uct::md_mem_reg(md, data, 8, ucp::MemMapFlag::Fixed, &data)",
         "uct::md_mem_reg(md, data, 8, uct::MdMemFlag::AccessRma, &data)",
         "uct_md_mem_reg takes uct::MdMemFlags as flags"},
        {"use<ibv::SendFlags>(ibv::wc_read_wc_flags(cq))",
         "use<ibv::WcFlags>(ibv::wc_read_wc_flags(cq))", "conver|no matching"},

        {"ibv::modify_qp(qp, ibv::SrqAttr{})", "ibv::modify_qp(qp, ibv::QpAttr{})",
         "ibv_modify_qp takes ibv::QpAttr as attr"},
        {"ibv::modify_qp(qp, view(c_attr))",
         "ibv::modify_qp(qp, view(c_attr, ibv::QpAttrBit::State))",
         "ibv_modify_qp takes .* and mask"},
        {"ucp::mem_map(context, &c_params, &memh)", "ucp::mem_map(context, view(c_params), &memh)",
         R"(ucp_mem_map takes ucp::MemMapParams as params, or view\(\))"},
        {"ucp::mem_map(context, nullptr, &memh)", "ucp::mem_map(context, edit(c_params), &memh)",
         "ucp_mem_map takes ucp::MemMapParams as params"},
        {"ucp::mem_query(memh, const_attr)", "ucp::mem_query(memh, attr)",
         "ucp_mem_query takes ucp::MemAttr as attr, not const"},

        {"ucp::tag_send_nbx(ep, data, 8, 1, ucp::RequestParam{})",
         "ucp::tag_send_nbx(ep, data, 8, 1, ucp::TagSendParam{})",
         "ucp_tag_send_nbx takes ucp::TagSendParam as param"},
        {"ucp::ep_flush_nbx(ep, view(c_params))", "ucp::ep_flush_nbx(ep, view(c_request))",
         R"(ucp_ep_flush_nbx takes ucp::EpFlushParam as param, or view\(\))"},
        {"ucp::tag_recv_nbx(worker, data, 8, 1, 1, ucp::TagSendParam{}.cb(on_sent))",
         "ucp::tag_recv_nbx(worker, data, 8, 1, 1, ucp::TagRecvParam{}.cb(on_received))",
         "ucp_tag_recv_nbx takes ucp::TagRecvParam as param"},
        {"ucp::TagRecvParam{}.cb(on_sent)", "ucp::TagSendParam{}.cb(on_sent)",
         "cb of .*ucp_tag_recv_nbx takes ucp_tag_recv_nbx_callback_t"},
        {"ucp::TagRecvParam{}.recv_info(&length)", "ucp::TagRecvParam{}.recv_info(&info)",
         "ucp_tag_recv_nbx.* takes .*ucp_tag_recv_info_t"},
        {"ucp::EpCloseParam{}.flags(ucp::SendAmFlag::Reply)",
         "ucp::EpCloseParam{}.flags(ucp::EpCloseFlag::Force)",
         "ucp_ep_close_nbx.* takes ucp::EpCloseFlags"},
        {"ucp::AmSendParam{}.flags(ucp::SendAmFlag::Eager).add_flags(ucp::EpCloseFlag::Force)",
         "ucp::AmSendParam{}.flags(ucp::SendAmFlag::Eager).add_flags(ucp::SendAmFlag::Reply)",
         "ucp_am_send_nbx.* takes ucp::SendAmFlags"},
        {"ucp::TagSendParam{}.flags(ucp::SendAmFlag::Eager)",
         "ucp::AmSendParam{}.flags(ucp::SendAmFlag::Eager)", "flags.* is (a )?private"},
        {"ucp::PutParam{}.reply_buffer(data)", "ucp::AtomicOpParam{}.reply_buffer(data)",
         "reply_buffer.* is (a )?private"},

        {"use(ucp::mem_query<ucp::MemAttrField::Length>(memh)->address())",
         "use(ucp::mem_query<ucp::MemAttrField::Address>(memh)->address())",
         "address was not asked for: add ucp::MemAttrField::Address"},
        {"use(ucp::mem_query<ucp::MemMapParamsField::Length>(memh))",
         "use(ucp::mem_query<ucp::MemAttrField::Length>(memh))",
         "ucp_mem_query takes .* ucp::MemAttrField"},
        {"use(ucp::request_query<ucp::ReqAttrField::InfoString>(data))",
         "use(ucp::request_query<ucp::ReqAttrField::Status>(data))",
         "ucp_request_query reads debug_string, so give it ucp::RequestAttr"},
    };
}

}  // namespace testing
