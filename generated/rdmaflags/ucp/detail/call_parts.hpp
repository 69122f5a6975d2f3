// Written by rdmaflags generate, as rdmaflags/ucp/detail/call_parts.hpp. Do not edit.
// What the typed calls of ucp (UCX 1.12.1 to 1.22.0) take, return and check. Include calls.hpp
// instead.
#pragma once

#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ucp/structs.hpp>
#ifndef RDMAFLAGS_UCP_HEADER
#include <uct/api/version.h>
#endif

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::ucp_calls {

template <class C, class Self>
class AmRecvDataParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.recv_am);
    template <class S>
    using TypeOf_recv_info = decltype(S::recv_info.length);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send, Whole::flags,
        Whole::add_flags, Whole::force_imm_cmpl, Whole::recv_info_length, Whole::recv_info_tag_info,
        Whole::remote, Whole::remote_count, Whole::remote_datatype, Whole::reply_buffer;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view,
                              {Field::Callback, Field::Datatype, Field::FastCmpl, Field::Memh,
                               Field::MemoryType, Field::MultiSend, Field::NoImmCmpl,
                               Field::RecvInfo, Field::Request, Field::UserData});
    }

protected:
    void zero_unguarded() noexcept {}

public:
    /// `cb.recv_am`, which is ucp_am_recv_data_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_recv_am(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>,
                      "cb of ucp_am_recv_data_nbx takes ucp_am_recv_data_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_recv_am(); }
    /// `recv_info.length`, which is size_t *.
    constexpr Self& recv_info(detail::IfDeclared<TypeOf_recv_info, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return Whole::recv_info_length(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_recv_info, C>> = 0>
    constexpr Self& recv_info(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>, "recv_info of ucp_am_recv_data_nbx takes size_t *");
        return this->self();
    }
    [[nodiscard]] decltype(auto) recv_info() const noexcept { return Whole::recv_info_length(); }
};

template <class C, class Self>
class AmSendParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.send);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send,
        Whole::recv_info_length, Whole::recv_info_tag_info, Whole::remote, Whole::remote_count,
        Whole::remote_datatype, Whole::reply_buffer;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view,
                              {Field::Callback, Field::Datatype, Field::FastCmpl, Field::Flags,
                               Field::ForceImmCmpl, Field::Memh, Field::MemoryType,
                               Field::MultiSend, Field::NoImmCmpl, Field::Request,
                               Field::UserData});
        detail::report_foreign(call, "flags", view.template flags<ucp::SendAmFlags>());
    }

protected:
    void zero_unguarded() noexcept {}

public:
    /// `cb.send`, which is ucp_send_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_send(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>, "cb of ucp_am_send_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_send(); }
    /// `flags`, which takes ucp::SendAmFlags.
    template <class Set = ucp::SendAmFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::SendAmFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "flags of ucp_am_send_nbx takes ucp::SendAmFlags",
                               ucp::SendAmFlags);
        return Whole::flags(detail::as_set<ucp::SendAmFlags>(value));
    }
    /// `flags`, which takes ucp::SendAmFlags.
    template <class Set = ucp::SendAmFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::SendAmFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "flags of ucp_am_send_nbx takes ucp::SendAmFlags",
                               ucp::SendAmFlags);
        return Whole::add_flags(detail::as_set<ucp::SendAmFlags>(value));
    }
    [[nodiscard]] decltype(auto) flags() const noexcept {
        return Whole::template flags<ucp::SendAmFlags>();
    }
};

template <class C, class Self>
class AtomicOpParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.send);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send, Whole::flags,
        Whole::add_flags, Whole::force_imm_cmpl, Whole::memh, Whole::recv_info_length,
        Whole::recv_info_tag_info, Whole::remote, Whole::remote_count, Whole::remote_datatype;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view,
                              {Field::Callback, Field::Datatype, Field::FastCmpl, Field::MemoryType,
                               Field::MultiSend, Field::NoImmCmpl, Field::ReplyBuffer,
                               Field::Request, Field::UserData});
    }

protected:
    void zero_unguarded() noexcept {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(datatype, ucp::OpAttr::Datatype);
    }

public:
    /// `cb.send`, which is ucp_send_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_send(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>, "cb of ucp_atomic_op_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_send(); }
};

template <class C, class Self>
class EpCloseParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.send);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send, Whole::datatype,
        Whole::fast_cmpl, Whole::force_imm_cmpl, Whole::memh, Whole::memory_type, Whole::multi_send,
        Whole::no_imm_cmpl, Whole::recv_info_length, Whole::recv_info_tag_info, Whole::remote,
        Whole::remote_count, Whole::remote_datatype, Whole::reply_buffer;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view,
                              {Field::Callback, Field::Flags, Field::Request, Field::UserData});
        detail::report_foreign(call, "flags", view.template flags<ucp::EpCloseFlags>());
    }

protected:
    void zero_unguarded() noexcept {}

public:
    /// `cb.send`, which is ucp_send_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_send(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>, "cb of ucp_ep_close_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_send(); }
    /// `flags`, which takes ucp::EpCloseFlags.
    template <class Set = ucp::EpCloseFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpCloseFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "flags of ucp_ep_close_nbx takes ucp::EpCloseFlags",
                               ucp::EpCloseFlags);
        return Whole::flags(detail::as_set<ucp::EpCloseFlags>(value));
    }
    /// `flags`, which takes ucp::EpCloseFlags.
    template <class Set = ucp::EpCloseFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpCloseFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "flags of ucp_ep_close_nbx takes ucp::EpCloseFlags",
                               ucp::EpCloseFlags);
        return Whole::add_flags(detail::as_set<ucp::EpCloseFlags>(value));
    }
    [[nodiscard]] decltype(auto) flags() const noexcept {
        return Whole::template flags<ucp::EpCloseFlags>();
    }
};

template <class C, class Self>
class EpFlushParam_or_WorkerFlushParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.send);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send, Whole::datatype,
        Whole::fast_cmpl, Whole::flags, Whole::add_flags, Whole::force_imm_cmpl, Whole::memh,
        Whole::memory_type, Whole::multi_send, Whole::no_imm_cmpl, Whole::recv_info_length,
        Whole::recv_info_tag_info, Whole::remote, Whole::remote_count, Whole::remote_datatype,
        Whole::reply_buffer;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view, {Field::Callback, Field::Request, Field::UserData});
    }

protected:
    void zero_unguarded() noexcept {}

public:
    /// `cb.send`, which is ucp_send_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_send(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>,
                      "cb of ucp_ep_flush_nbx or ucp_worker_flush_nbx takes "
                      "ucp_send_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_send(); }
};

template <class C, class Self>
class GetParam_or_StreamSendParam_or_TagSendParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.send);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send, Whole::flags,
        Whole::add_flags, Whole::recv_info_length, Whole::recv_info_tag_info, Whole::remote,
        Whole::remote_count, Whole::remote_datatype, Whole::reply_buffer;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view,
                              {Field::Callback, Field::Datatype, Field::FastCmpl,
                               Field::ForceImmCmpl, Field::Memh, Field::MemoryType,
                               Field::MultiSend, Field::NoImmCmpl, Field::Request,
                               Field::UserData});
    }

protected:
    void zero_unguarded() noexcept {}

public:
    /// `cb.send`, which is ucp_send_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_send(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>,
                      "cb of ucp_get_nbx, ucp_stream_send_nbx or ucp_tag_send_nbx takes "
                      "ucp_send_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_send(); }
};

template <class C, class Self>
class PutParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.send);
    template <class S>
    using TypeOf_datatype = decltype(S::datatype);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send, Whole::flags,
        Whole::add_flags, Whole::recv_info_length, Whole::recv_info_tag_info, Whole::reply_buffer;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view,
                              {Field::Callback, Field::Datatype, Field::FastCmpl,
                               Field::ForceImmCmpl, Field::Memh, Field::MemoryType,
                               Field::MultiSend, Field::NoImmCmpl, Field::Remote,
                               Field::RemoteCount, Field::RemoteDatatype, Field::Request,
                               Field::UserData});
    }

protected:
    void zero_unguarded() noexcept {}

public:
    /// `cb.send`, which is ucp_send_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_send(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>, "cb of ucp_put_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_send(); }
    /// `datatype`, which is ucp_datatype_t.
    constexpr Self& datatype(detail::IfDeclared<TypeOf_datatype, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(remote, ucp::OpAttr::Remote);
        return Whole::datatype(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_datatype, C>> = 0>
    constexpr Self& datatype(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>, "datatype of ucp_put_nbx takes ucp_datatype_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) datatype() const noexcept { return Whole::datatype(); }
};

template <class C, class Self>
class StreamRecvParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.recv_stream);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send,
        Whole::fast_cmpl, Whole::multi_send, Whole::recv_info_length, Whole::recv_info_tag_info,
        Whole::remote, Whole::remote_count, Whole::remote_datatype, Whole::reply_buffer;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view,
                              {Field::Callback, Field::Datatype, Field::Flags, Field::ForceImmCmpl,
                               Field::Memh, Field::MemoryType, Field::NoImmCmpl, Field::Request,
                               Field::UserData});
        detail::report_foreign(call, "flags", view.template flags<ucp::StreamRecvFlags>());
    }

protected:
    void zero_unguarded() noexcept {}

public:
    /// `cb.recv_stream`, which is ucp_stream_recv_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_recv_stream(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>,
                      "cb of ucp_stream_recv_nbx takes ucp_stream_recv_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_recv_stream(); }
    /// `flags`, which takes ucp::StreamRecvFlags.
    template <class Set = ucp::StreamRecvFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::StreamRecvFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "flags of ucp_stream_recv_nbx takes ucp::StreamRecvFlags",
                               ucp::StreamRecvFlags);
        return Whole::flags(detail::as_set<ucp::StreamRecvFlags>(value));
    }
    /// `flags`, which takes ucp::StreamRecvFlags.
    template <class Set = ucp::StreamRecvFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::StreamRecvFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "flags of ucp_stream_recv_nbx takes ucp::StreamRecvFlags",
                               ucp::StreamRecvFlags);
        return Whole::add_flags(detail::as_set<ucp::StreamRecvFlags>(value));
    }
    [[nodiscard]] decltype(auto) flags() const noexcept {
        return Whole::template flags<ucp::StreamRecvFlags>();
    }
};

template <class C, class Self>
class TagMsgRecvParam_or_TagRecvParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.recv);
    template <class S>
    using TypeOf_recv_info = decltype(S::recv_info.tag_info);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send, Whole::flags,
        Whole::add_flags, Whole::recv_info_length, Whole::recv_info_tag_info, Whole::remote,
        Whole::remote_count, Whole::remote_datatype, Whole::reply_buffer;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view,
                              {Field::Callback, Field::Datatype, Field::FastCmpl,
                               Field::ForceImmCmpl, Field::Memh, Field::MemoryType,
                               Field::MultiSend, Field::NoImmCmpl, Field::RecvInfo, Field::Request,
                               Field::UserData});
    }

protected:
    void zero_unguarded() noexcept {}

public:
    /// `cb.recv`, which is ucp_tag_recv_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_recv(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>,
                      "cb of ucp_tag_msg_recv_nbx or ucp_tag_recv_nbx takes "
                      "ucp_tag_recv_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_recv(); }
    /// `recv_info.tag_info`, which is ucp_tag_recv_info_t *.
    constexpr Self& recv_info(detail::IfDeclared<TypeOf_recv_info, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return Whole::recv_info_tag_info(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_recv_info, C>> = 0>
    constexpr Self& recv_info(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>,
                      "recv_info of ucp_tag_msg_recv_nbx or ucp_tag_recv_nbx takes "
                      "ucp_tag_recv_info_t *");
        return this->self();
    }
    [[nodiscard]] decltype(auto) recv_info() const noexcept { return Whole::recv_info_tag_info(); }
};

template <class C, class Self>
class TagSendSyncParam : public Members<C, Self> {
    using Whole = Members<C, Self>;
    template <class S>
    using TypeOf_cb = decltype(S::cb.send);

    // Not for these calls, or not by these names.
    using Whole::cb_recv, Whole::cb_recv_am, Whole::cb_recv_stream, Whole::cb_send, Whole::flags,
        Whole::add_flags, Whole::force_imm_cmpl, Whole::recv_info_length, Whole::recv_info_tag_info,
        Whole::remote, Whole::remote_count, Whole::remote_datatype, Whole::reply_buffer;

    friend struct detail::ViewCheck;
    template <class View>
    RDMAFLAGS_DETAIL_INLINED static void check_view(const char* call, const View& view) noexcept {
        using Field = ucp::OpAttr;
        detail::report_unused(call, view,
                              {Field::Callback, Field::Datatype, Field::FastCmpl, Field::Memh,
                               Field::MemoryType, Field::MultiSend, Field::NoImmCmpl,
                               Field::Request, Field::UserData});
    }

protected:
    void zero_unguarded() noexcept {}

public:
    /// `cb.send`, which is ucp_send_nbx_callback_t.
    constexpr Self& cb(detail::IfDeclared<TypeOf_cb, C> value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(user_data, ucp::OpAttr::UserData);
        return Whole::cb_send(value);
    }
    template <class T, detail::IfUnfit<T, detail::IfDeclared<TypeOf_cb, C>> = 0>
    constexpr Self& cb(const T& /*wrong*/) noexcept {
        static_assert(detail::never<T>,
                      "cb of ucp_tag_send_sync_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
    [[nodiscard]] decltype(auto) cb() const noexcept { return Whole::cb_send(); }
};

/// The fields of `ucp_conn_request_attr` that were asked for.
template <class Filled, auto... Asked>
class ConnRequestAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) client_address() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ConnRequestAttrField::ClientAddr, Asked...>,
                      "client_address was not asked for: add "
                      "ucp::ConnRequestAttrField::ClientAddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(client_address);
    }

    [[nodiscard]] decltype(auto) client_id() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ConnRequestAttrField::ClientId, Asked...>,
                      "client_id was not asked for: add ucp::ConnRequestAttrField::ClientId");
        return RDMAFLAGS_DETAIL_IN_PLACE(client_id);
    }
};

/// The fields of `ucp_context_attr` that were asked for.
template <class Filled, auto... Asked>
class ContextAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) device_counter_size() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ContextAttrField::DeviceCounterSize, Asked...>,
                      "device_counter_size was not asked for: add "
                      "ucp::ContextAttrField::DeviceCounterSize");
        return RDMAFLAGS_DETAIL_IN_PLACE(device_counter_size);
    }

    [[nodiscard]] decltype(auto) memory_types() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ContextAttrField::MemoryTypes, Asked...>,
                      "memory_types was not asked for: add ucp::ContextAttrField::MemoryTypes");
        return detail::unwrapped(Answer<Filled>::filled().memory_types());
    }

    [[nodiscard]] decltype(auto) name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ContextAttrField::Name, Asked...>,
                      "name was not asked for: add ucp::ContextAttrField::Name");
        return RDMAFLAGS_DETAIL_IN_PLACE(name);
    }

    [[nodiscard]] decltype(auto) request_size() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ContextAttrField::RequestSize, Asked...>,
                      "request_size was not asked for: add ucp::ContextAttrField::RequestSize");
        return RDMAFLAGS_DETAIL_IN_PLACE(request_size);
    }

    [[nodiscard]] decltype(auto) thread_mode() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ContextAttrField::ThreadMode, Asked...>,
                      "thread_mode was not asked for: add ucp::ContextAttrField::ThreadMode");
        return RDMAFLAGS_DETAIL_IN_PLACE(thread_mode);
    }
};

/// The fields of `ucp_datatype_attr` that were asked for.
template <class Filled, auto... Asked>
class DatatypeAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) buffer() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::DatatypeAttrField::Buffer, Asked...>,
                      "buffer was not asked for: add ucp::DatatypeAttrField::Buffer");
        return RDMAFLAGS_DETAIL_IN_PLACE(buffer);
    }

    [[nodiscard]] decltype(auto) count() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::DatatypeAttrField::Count, Asked...>,
                      "count was not asked for: add ucp::DatatypeAttrField::Count");
        return RDMAFLAGS_DETAIL_IN_PLACE(count);
    }

    [[nodiscard]] decltype(auto) packed_size() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::DatatypeAttrField::PackedSize, Asked...>,
                      "packed_size was not asked for: add ucp::DatatypeAttrField::PackedSize");
        return RDMAFLAGS_DETAIL_IN_PLACE(packed_size);
    }
};

/// The fields of `ucp_ep_evaluate_perf_attr_t` that were asked for.
template <class Filled, auto... Asked>
class EpEvaluatePerfAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) estimated_time() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::EpPerfAttrField::EstimatedTime, Asked...>,
                      "estimated_time was not asked for: add ucp::EpPerfAttrField::EstimatedTime");
        return RDMAFLAGS_DETAIL_IN_PLACE(estimated_time);
    }
};

/// The fields of `ucp_ep_attr` that were asked for.
template <class Filled, auto... Asked>
class EpAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) local_sockaddr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::EpAttrField::LocalSockaddr, Asked...>,
                      "local_sockaddr was not asked for: add ucp::EpAttrField::LocalSockaddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(local_sockaddr);
    }

    [[nodiscard]] decltype(auto) name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::EpAttrField::Name, Asked...>,
                      "name was not asked for: add ucp::EpAttrField::Name");
        return RDMAFLAGS_DETAIL_IN_PLACE(name);
    }

    [[nodiscard]] decltype(auto) remote_sockaddr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::EpAttrField::RemoteSockaddr, Asked...>,
                      "remote_sockaddr was not asked for: add ucp::EpAttrField::RemoteSockaddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(remote_sockaddr);
    }

    [[nodiscard]] decltype(auto) transports() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::EpAttrField::Transports, Asked...>,
                      "transports was not asked for: add ucp::EpAttrField::Transports");
        return RDMAFLAGS_DETAIL_IN_PLACE(transports);
    }

    [[nodiscard]] decltype(auto) transports_entries() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::EpAttrField::Transports, Asked...>,
                      "transports_entries was not asked for: add ucp::EpAttrField::Transports");
        return RDMAFLAGS_DETAIL_IN_PLACE(transports.entries);
    }

    [[nodiscard]] decltype(auto) transports_entry_size() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::EpAttrField::Transports, Asked...>,
                      "transports_entry_size was not asked for: add ucp::EpAttrField::Transports");
        return RDMAFLAGS_DETAIL_IN_PLACE(transports.entry_size);
    }

    [[nodiscard]] decltype(auto) transports_num_entries() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::EpAttrField::Transports, Asked...>,
                      "transports_num_entries was not asked for: add ucp::EpAttrField::Transports");
        return RDMAFLAGS_DETAIL_IN_PLACE(transports.num_entries);
    }

    [[nodiscard]] decltype(auto) user_data() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::EpAttrField::UserData, Asked...>,
                      "user_data was not asked for: add ucp::EpAttrField::UserData");
        return RDMAFLAGS_DETAIL_IN_PLACE(user_data);
    }
};

/// The fields of `ucp_lib_attr` that were asked for.
template <class Filled, auto... Asked>
class LibAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) max_thread_level() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::LibAttrField::MaxThreadLevel, Asked...>,
                      "max_thread_level was not asked for: add ucp::LibAttrField::MaxThreadLevel");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_thread_level);
    }
};

/// The fields of `ucp_listener_attr` that were asked for.
template <class Filled, auto... Asked>
class ListenerAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) sockaddr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ListenerAttrField::Sockaddr, Asked...>,
                      "sockaddr was not asked for: add ucp::ListenerAttrField::Sockaddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(sockaddr);
    }
};

/// The fields of `ucp_mem_attr` that were asked for.
template <class Filled, auto... Asked>
class MemAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) address() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::MemAttrField::Address, Asked...>,
                      "address was not asked for: add ucp::MemAttrField::Address");
        return RDMAFLAGS_DETAIL_IN_PLACE(address);
    }

    [[nodiscard]] decltype(auto) length() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::MemAttrField::Length, Asked...>,
                      "length was not asked for: add ucp::MemAttrField::Length");
        return RDMAFLAGS_DETAIL_IN_PLACE(length);
    }

    [[nodiscard]] decltype(auto) mem_type() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::MemAttrField::MemType, Asked...>,
                      "mem_type was not asked for: add ucp::MemAttrField::MemType");
        return RDMAFLAGS_DETAIL_IN_PLACE(mem_type);
    }
};

/// The fields of `ucp_request_attr_t` that were asked for.
template <class Filled, auto... Asked>
class RequestAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) debug_string() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ReqAttrField::InfoString, Asked...>,
                      "debug_string was not asked for: add ucp::ReqAttrField::InfoString");
        return RDMAFLAGS_DETAIL_IN_PLACE(debug_string);
    }

    [[nodiscard]] decltype(auto) debug_string_size() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ReqAttrField::InfoStringSize, Asked...>,
                      "debug_string_size was not asked for: add ucp::ReqAttrField::InfoStringSize");
        return RDMAFLAGS_DETAIL_IN_PLACE(debug_string_size);
    }

    [[nodiscard]] decltype(auto) mem_type() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ReqAttrField::MemType, Asked...>,
                      "mem_type was not asked for: add ucp::ReqAttrField::MemType");
        return RDMAFLAGS_DETAIL_IN_PLACE(mem_type);
    }

    [[nodiscard]] decltype(auto) status() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::ReqAttrField::Status, Asked...>,
                      "status was not asked for: add ucp::ReqAttrField::Status");
        return RDMAFLAGS_DETAIL_IN_PLACE(status);
    }
};

/// The fields of `ucp_worker_address_attr` that were asked for.
template <class Filled, auto... Asked>
class WorkerAddressAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) worker_uid() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::WorkerAddressAttrField::Uid, Asked...>,
                      "worker_uid was not asked for: add ucp::WorkerAddressAttrField::Uid");
        return RDMAFLAGS_DETAIL_IN_PLACE(worker_uid);
    }
};

/// The fields of `ucp_worker_attr` that were asked for.
template <class Filled, auto... Asked>
class WorkerAttrAnswer : public Answer<Filled> {
public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) address() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::WorkerAttrField::Address, Asked...>,
                      "address was not asked for: add ucp::WorkerAttrField::Address");
        return RDMAFLAGS_DETAIL_IN_PLACE(address);
    }

    [[nodiscard]] decltype(auto) address_flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::WorkerAttrField::AddressFlags, Asked...>,
                      "address_flags was not asked for: add ucp::WorkerAttrField::AddressFlags");
        return detail::unwrapped(Answer<Filled>::filled().address_flags());
    }

    [[nodiscard]] decltype(auto) address_length() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::WorkerAttrField::Address, Asked...>,
                      "address_length was not asked for: add ucp::WorkerAttrField::Address");
        return RDMAFLAGS_DETAIL_IN_PLACE(address_length);
    }

    [[nodiscard]] decltype(auto) max_am_header() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::WorkerAttrField::MaxAmHeader, Asked...>,
                      "max_am_header was not asked for: add ucp::WorkerAttrField::MaxAmHeader");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_am_header);
    }

    [[nodiscard]] decltype(auto) max_debug_string() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::WorkerAttrField::MaxInfoString, Asked...>,
                      "max_debug_string was not asked for: add "
                      "ucp::WorkerAttrField::MaxInfoString");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_debug_string);
    }

    [[nodiscard]] decltype(auto) name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::WorkerAttrField::Name, Asked...>,
                      "name was not asked for: add ucp::WorkerAttrField::Name");
        return RDMAFLAGS_DETAIL_IN_PLACE(name);
    }

    [[nodiscard]] decltype(auto) thread_mode() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::is_asked<ucp::WorkerAttrField::ThreadMode, Asked...>,
                      "thread_mode was not asked for: add ucp::WorkerAttrField::ThreadMode");
        return RDMAFLAGS_DETAIL_IN_PLACE(thread_mode);
    }
};

/// Reports a member that the installed release declares, and that `ucp_mem_map` ignores.
template <class Given>
RDMAFLAGS_DETAIL_CALL void report_ignored_in_mem_map_2_of_3([[maybe_unused]] const Given& given)
    noexcept {
#if defined(UCT_VERNO_MAJOR) && defined(UCT_VERNO_MINOR)
    if constexpr (is_older({UCT_VERNO_MAJOR, UCT_VERNO_MINOR}, {1, 15})) {
        RDMAFLAGS_DETAIL_REPORT_IF(mask_of<Flags<ucp::MemMapParamsField>>(given).contains(
                                       ucp::MemMapParamsField::ExportedMemhBuffer),
                                   "the installed UCX ignores exported_memh_buffer of ucp_mem_map; "
                                   "the first to use it is UCX 1.15");
    }
#endif
}

/// Reports a member that the installed release declares, and that `ucp_tag_msg_recv_nbx` ignores.
template <class Given>
RDMAFLAGS_DETAIL_CALL void report_ignored_in_tag_msg_recv_nbx_5_of_5(
    [[maybe_unused]] const Given& given) noexcept {
#if defined(UCT_VERNO_MAJOR) && defined(UCT_VERNO_MINOR)
    if constexpr (is_older({UCT_VERNO_MAJOR, UCT_VERNO_MINOR}, {1, 16})) {
        RDMAFLAGS_DETAIL_REPORT_IF(mask_of<Flags<ucp::OpAttr>>(given).contains(
                                       ucp::OpAttr::RecvInfo),
                                   "the installed UCX ignores recv_info of ucp_tag_msg_recv_nbx; "
                                   "the first to use it is UCX 1.16");
    }
#endif
}

/// Reports a member that the installed release declares, and that `ucp_tag_recv_nbx` ignores.
template <class Given>
RDMAFLAGS_DETAIL_CALL void report_ignored_in_tag_recv_nbx_6_of_6(
    [[maybe_unused]] const Given& given) noexcept {
#if defined(UCT_VERNO_MAJOR) && defined(UCT_VERNO_MINOR)
    if constexpr (is_older({UCT_VERNO_MAJOR, UCT_VERNO_MINOR}, {1, 16})) {
        RDMAFLAGS_DETAIL_REPORT_IF(mask_of<Flags<ucp::OpAttr>>(given).contains(
                                       ucp::OpAttr::RecvInfo),
                                   "the installed UCX ignores recv_info of ucp_tag_recv_nbx; the "
                                   "first to use it is UCX 1.16");
    }
#endif
}

}  // namespace rdmaflags::detail::ucp_calls

namespace rdmaflags::ucp {

/// Builds `ucp_request_param_t` for ucp_am_recv_data_nbx.
/// It has cb, datatype, fast_cmpl, memh, memory_type, multi_send, no_imm_cmpl, recv_info, request
/// and user_data.
using AmRecvDataParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
                                              detail::ucp_calls::AmRecvDataParam>;

/// Builds `ucp_request_param_t` for ucp_am_send_nbx.
/// It has cb, datatype, fast_cmpl, flags, force_imm_cmpl, memh, memory_type, multi_send,
/// no_imm_cmpl, request and user_data.
using AmSendParam =
    detail::SparseBuilder<detail::typedefs::ucp_request_param_t, detail::ucp_calls::AmSendParam>;

/// Builds `ucp_request_param_t` for ucp_atomic_op_nbx.
/// It has cb, datatype, fast_cmpl, memory_type, multi_send, no_imm_cmpl, reply_buffer, request and
/// user_data.
using AtomicOpParam =
    detail::SparseBuilder<detail::typedefs::ucp_request_param_t, detail::ucp_calls::AtomicOpParam>;

/// Builds `ucp_request_param_t` for ucp_ep_close_nbx.
/// It has cb, flags, request and user_data.
using EpCloseParam =
    detail::SparseBuilder<detail::typedefs::ucp_request_param_t, detail::ucp_calls::EpCloseParam>;

/// Builds `ucp_request_param_t` for ucp_ep_flush_nbx.
/// It has cb, request and user_data.
using EpFlushParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
                                           detail::ucp_calls::EpFlushParam_or_WorkerFlushParam>;

/// Builds `ucp_request_param_t` for ucp_worker_flush_nbx.
/// It has cb, request and user_data.
using WorkerFlushParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
                                               detail::ucp_calls::EpFlushParam_or_WorkerFlushParam>;

/// Builds `ucp_request_param_t` for ucp_get_nbx.
/// It has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// request and user_data.
using GetParam = detail::SparseBuilder<
    detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::GetParam_or_StreamSendParam_or_TagSendParam>;

/// Builds `ucp_request_param_t` for ucp_stream_send_nbx.
/// It has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// request and user_data.
using StreamSendParam = detail::SparseBuilder<
    detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::GetParam_or_StreamSendParam_or_TagSendParam>;

/// Builds `ucp_request_param_t` for ucp_tag_send_nbx.
/// It has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// request and user_data.
using TagSendParam = detail::SparseBuilder<
    detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::GetParam_or_StreamSendParam_or_TagSendParam>;

/// Builds `ucp_request_param_t` for ucp_put_nbx.
/// It has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// remote, remote_count, remote_datatype, request and user_data.
using PutParam =
    detail::SparseBuilder<detail::typedefs::ucp_request_param_t, detail::ucp_calls::PutParam>;

/// Builds `ucp_request_param_t` for ucp_stream_recv_nbx.
/// It has cb, datatype, flags, force_imm_cmpl, memh, memory_type, no_imm_cmpl, request and
/// user_data.
using StreamRecvParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
                                              detail::ucp_calls::StreamRecvParam>;

/// Builds `ucp_request_param_t` for ucp_tag_msg_recv_nbx.
/// It has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// recv_info, request and user_data.
using TagMsgRecvParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
                                              detail::ucp_calls::TagMsgRecvParam_or_TagRecvParam>;

/// Builds `ucp_request_param_t` for ucp_tag_recv_nbx.
/// It has cb, datatype, fast_cmpl, force_imm_cmpl, memh, memory_type, multi_send, no_imm_cmpl,
/// recv_info, request and user_data.
using TagRecvParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
                                           detail::ucp_calls::TagMsgRecvParam_or_TagRecvParam>;

/// Builds `ucp_request_param_t` for ucp_tag_send_sync_nbx.
/// It has cb, datatype, fast_cmpl, memh, memory_type, multi_send, no_imm_cmpl, request and
/// user_data.
using TagSendSyncParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
                                               detail::ucp_calls::TagSendSyncParam>;

}  // namespace rdmaflags::ucp

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Brings them back.
