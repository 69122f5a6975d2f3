// Written by rdmaflags generate, as rdmaflags/ucp/calls.hpp. Do not edit.
// The typed calls of ucp (UCX 1.12.1 to 1.22.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ucp/detail/requirements.hpp>
#include <rdmaflags/ucp/structs.hpp>

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace rdmaflags::detail {

namespace ucp_calls {
struct AmRecvDataParam;
struct AmSendParam;
struct AtomicOpParam;
struct EpCloseParam;
struct EpFlushParam_or_WorkerFlushParam;
struct GetParam_or_StreamSendParam_or_TagSendParam;
struct PutParam;
struct StreamRecvParam;
struct TagMsgRecvParam_or_TagRecvParam;
struct TagSendSyncParam;
}  // namespace ucp_calls

template <class Self>
class Members<ucp_calls::AmRecvDataParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbRecvAm = decltype(C::cb.recv_am);
    template <class C>
    using TypeOfDatatype = decltype(C::datatype);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    using ucp_am_recv_data_nbx_callback_t = detail::IfDeclared<TypeOfCbRecvAm, Struct>;
    using ucp_datatype_t = detail::IfDeclared<TypeOfDatatype, Struct>;
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.recv_am`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_am_recv_data_nbx_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.recv_am = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_am_recv_data_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.recv_am) : std::nullopt;
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    constexpr Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] detail::Optional<ucp_datatype_t> datatype() const noexcept {
        return this->has(Field::Datatype) ? detail::some(this->c().datatype) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FAST_CMPL.
    constexpr Self& fast_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept { return this->has(Field::FastCmpl); }

    /// `memh`, with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_am_recv_data_nbx; the first known "
                      "to have it is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] constexpr detail::Optional<ucp_mem_h> memh() const noexcept {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_am_recv_data_nbx; the first known "
                      "to have it is UCX 1.13.1");
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_MULTI_SEND.
    constexpr Self& multi_send(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept { return this->has(Field::MultiSend); }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    constexpr Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `recv_info.length`, with UCP_OP_ATTR_FIELD_RECV_INFO.
    constexpr Self& recv_info(size_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_info.length = value;
        return this->mark(Field::RecvInfo);
    }
    [[nodiscard]] detail::Optional<size_t*> recv_info() const noexcept {
        return this->has(Field::RecvInfo) ? detail::some(this->c().recv_info.length) : std::nullopt;
    }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_am_recv_data_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_am_recv_data_nbx takes ucp_am_recv_data_nbx_callback_t");
        return this->self();
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, size_t*> = 0>
    Self& recv_info(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "recv_info of ucp_am_recv_data_nbx takes size_t *");
        return this->self();
    }
};

template <class Self>
class Members<ucp_calls::AmSendParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbSend = decltype(C::cb.send);
    template <class C>
    using TypeOfDatatype = decltype(C::datatype);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    using ucp_datatype_t = detail::IfDeclared<TypeOfDatatype, Struct>;
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucp_send_nbx_callback_t = detail::IfDeclared<TypeOfCbSend, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.send`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_send_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_send_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.send) : std::nullopt;
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    constexpr Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] detail::Optional<ucp_datatype_t> datatype() const noexcept {
        return this->has(Field::Datatype) ? detail::some(this->c().datatype) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FAST_CMPL.
    constexpr Self& fast_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept { return this->has(Field::FastCmpl); }

    /// `flags`, with UCP_OP_ATTR_FIELD_FLAGS.
    template <class Set = ucp::SendAmFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::SendAmFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "flags of ucp_am_send_nbx takes ucp::SendAmFlags",
                               ucp::SendAmFlags);
        detail::check_flags<ucp::SendAmFlags>(value);
        this->writable().flags = detail::to_c<ucp::SendAmFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ucp::SendAmFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::SendAmFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<ucp::SendAmFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ucp::SendAmFlags>(this->c().flags)) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL.
    constexpr Self& force_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::ForceImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL; the first "
                      "known to have it is UCX 1.12.1");
        return this->mark(Field::ForceImmCmpl, on);
    }
    [[nodiscard]] bool force_imm_cmpl() const noexcept { return this->has(Field::ForceImmCmpl); }

    /// `memh`, with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_am_send_nbx; the first known to "
                      "have it is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] constexpr detail::Optional<ucp_mem_h> memh() const noexcept {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_am_send_nbx; the first known to "
                      "have it is UCX 1.13.1");
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_MULTI_SEND.
    constexpr Self& multi_send(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept { return this->has(Field::MultiSend); }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    constexpr Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_send_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_am_send_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
};

template <class Self>
class Members<ucp_calls::AtomicOpParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbSend = decltype(C::cb.send);
    template <class C>
    using TypeOfDatatype = decltype(C::datatype);
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    using ucp_datatype_t = detail::IfDeclared<TypeOfDatatype, Struct>;
    using ucp_send_nbx_callback_t = detail::IfDeclared<TypeOfCbSend, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.send`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_send_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_send_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.send) : std::nullopt;
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    constexpr Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] detail::Optional<ucp_datatype_t> datatype() const noexcept {
        return this->has(Field::Datatype) ? detail::some(this->c().datatype) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FAST_CMPL.
    constexpr Self& fast_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept { return this->has(Field::FastCmpl); }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_MULTI_SEND.
    constexpr Self& multi_send(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept { return this->has(Field::MultiSend); }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    constexpr Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `reply_buffer`, with UCP_OP_ATTR_FIELD_REPLY_BUFFER.
    constexpr Self& reply_buffer(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().reply_buffer = value;
        return this->mark(Field::ReplyBuffer);
    }
    [[nodiscard]] detail::Optional<void*> reply_buffer() const noexcept {
        return this->has(Field::ReplyBuffer) ? detail::some(this->c().reply_buffer) : std::nullopt;
    }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_send_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_atomic_op_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
};

template <class Self>
class Members<ucp_calls::EpCloseParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbSend = decltype(C::cb.send);
    using ucp_send_nbx_callback_t = detail::IfDeclared<TypeOfCbSend, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.send`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_send_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_send_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.send) : std::nullopt;
    }

    /// `flags`, with UCP_OP_ATTR_FIELD_FLAGS.
    template <class Set = ucp::EpCloseFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpCloseFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "flags of ucp_ep_close_nbx takes ucp::EpCloseFlags",
                               ucp::EpCloseFlags);
        detail::check_flags<ucp::EpCloseFlags>(value);
        this->writable().flags = detail::to_c<ucp::EpCloseFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ucp::EpCloseFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::EpCloseFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<ucp::EpCloseFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ucp::EpCloseFlags>(this->c().flags)) : std::nullopt;
    }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_send_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_ep_close_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
};

template <class Self>
class Members<ucp_calls::EpFlushParam_or_WorkerFlushParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbSend = decltype(C::cb.send);
    using ucp_send_nbx_callback_t = detail::IfDeclared<TypeOfCbSend, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.send`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_send_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_send_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.send) : std::nullopt;
    }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_send_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_ep_flush_nbx or ucp_worker_flush_nbx takes "
                      "ucp_send_nbx_callback_t");
        return this->self();
    }
};

template <class Self>
class Members<ucp_calls::GetParam_or_StreamSendParam_or_TagSendParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbSend = decltype(C::cb.send);
    template <class C>
    using TypeOfDatatype = decltype(C::datatype);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    using ucp_datatype_t = detail::IfDeclared<TypeOfDatatype, Struct>;
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucp_send_nbx_callback_t = detail::IfDeclared<TypeOfCbSend, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.send`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_send_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_send_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.send) : std::nullopt;
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    constexpr Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] detail::Optional<ucp_datatype_t> datatype() const noexcept {
        return this->has(Field::Datatype) ? detail::some(this->c().datatype) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FAST_CMPL.
    constexpr Self& fast_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept { return this->has(Field::FastCmpl); }

    /// Sets UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL.
    constexpr Self& force_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::ForceImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL; the first "
                      "known to have it is UCX 1.12.1");
        return this->mark(Field::ForceImmCmpl, on);
    }
    [[nodiscard]] bool force_imm_cmpl() const noexcept { return this->has(Field::ForceImmCmpl); }

    /// `memh`, with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_get_nbx or ucp_stream_send_nbx or "
                      "ucp_tag_send_nbx; the first known to have it is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] constexpr detail::Optional<ucp_mem_h> memh() const noexcept {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_get_nbx or ucp_stream_send_nbx or "
                      "ucp_tag_send_nbx; the first known to have it is UCX 1.13.1");
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_MULTI_SEND.
    constexpr Self& multi_send(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept { return this->has(Field::MultiSend); }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    constexpr Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_send_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_get_nbx or ucp_stream_send_nbx or ucp_tag_send_nbx takes "
                      "ucp_send_nbx_callback_t");
        return this->self();
    }
};

template <class Self>
class Members<ucp_calls::PutParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbSend = decltype(C::cb.send);
    template <class C>
    using TypeOfDatatype = decltype(C::datatype);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    using ucp_datatype_t = detail::IfDeclared<TypeOfDatatype, Struct>;
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucp_send_nbx_callback_t = detail::IfDeclared<TypeOfCbSend, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.send`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_send_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_send_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.send) : std::nullopt;
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    constexpr Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] detail::Optional<ucp_datatype_t> datatype() const noexcept {
        return this->has(Field::Datatype) ? detail::some(this->c().datatype) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FAST_CMPL.
    constexpr Self& fast_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept { return this->has(Field::FastCmpl); }

    /// Sets UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL.
    constexpr Self& force_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::ForceImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL; the first "
                      "known to have it is UCX 1.12.1");
        return this->mark(Field::ForceImmCmpl, on);
    }
    [[nodiscard]] bool force_imm_cmpl() const noexcept { return this->has(Field::ForceImmCmpl); }

    /// `memh`, with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_put_nbx; the first known to have it "
                      "is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] constexpr detail::Optional<ucp_mem_h> memh() const noexcept {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_put_nbx; the first known to have it "
                      "is UCX 1.13.1");
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_MULTI_SEND.
    constexpr Self& multi_send(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept { return this->has(Field::MultiSend); }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    constexpr Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `remote`, with UCP_OP_ATTR_FIELD_REMOTE, in UCX 1.22.0.
    constexpr Self& remote(const void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Remote>,
                      "the installed release lacks remote of ucp_put_nbx; the first known to have "
                      "it is UCX 1.22.0");
        this->writable().remote = value;
        return this->mark(Field::Remote);
    }
    [[nodiscard]] constexpr detail::Optional<const void*> remote() const noexcept {
        static_assert(detail::has_bit<Self, Field::Remote>,
                      "the installed release lacks remote of ucp_put_nbx; the first known to have "
                      "it is UCX 1.22.0");
        return this->has(Field::Remote) ? detail::some(this->c().remote) : std::nullopt;
    }

    /// `remote_count`, with UCP_OP_ATTR_FIELD_REMOTE_COUNT, in UCX 1.22.0.
    constexpr Self& remote_count(size_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::RemoteCount>,
                      "the installed release lacks remote_count of ucp_put_nbx; the first known to "
                      "have it is UCX 1.22.0");
        this->writable().remote_count = value;
        return this->mark(Field::RemoteCount);
    }
    [[nodiscard]] constexpr detail::Optional<size_t> remote_count() const noexcept {
        static_assert(detail::has_bit<Self, Field::RemoteCount>,
                      "the installed release lacks remote_count of ucp_put_nbx; the first known to "
                      "have it is UCX 1.22.0");
        return this->has(Field::RemoteCount) ? detail::some(this->c().remote_count) : std::nullopt;
    }

    /// `remote_datatype`, with UCP_OP_ATTR_FIELD_REMOTE_DATATYPE, in UCX 1.22.0.
    constexpr Self& remote_datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::RemoteDatatype>,
                      "the installed release lacks remote_datatype of ucp_put_nbx; the first known "
                      "to have it is UCX 1.22.0");
        this->writable().remote_datatype = value;
        return this->mark(Field::RemoteDatatype);
    }
    [[nodiscard]] constexpr detail::Optional<ucp_datatype_t> remote_datatype() const noexcept {
        static_assert(detail::has_bit<Self, Field::RemoteDatatype>,
                      "the installed release lacks remote_datatype of ucp_put_nbx; the first known "
                      "to have it is UCX 1.22.0");
        return this->has(Field::RemoteDatatype) ?
            detail::some(this->c().remote_datatype) : std::nullopt;
    }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_send_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_put_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
};

template <class Self>
class Members<ucp_calls::StreamRecvParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbRecvStream = decltype(C::cb.recv_stream);
    template <class C>
    using TypeOfDatatype = decltype(C::datatype);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    using ucp_datatype_t = detail::IfDeclared<TypeOfDatatype, Struct>;
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucp_stream_recv_nbx_callback_t = detail::IfDeclared<TypeOfCbRecvStream, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.recv_stream`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_stream_recv_nbx_callback_t value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.recv_stream = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_stream_recv_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.recv_stream) : std::nullopt;
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    constexpr Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] detail::Optional<ucp_datatype_t> datatype() const noexcept {
        return this->has(Field::Datatype) ? detail::some(this->c().datatype) : std::nullopt;
    }

    /// `flags`, with UCP_OP_ATTR_FIELD_FLAGS.
    template <class Set = ucp::StreamRecvFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::StreamRecvFlags) {
        RDMAFLAGS_DETAIL_TAKES(Set, "flags of ucp_stream_recv_nbx takes ucp::StreamRecvFlags",
                               ucp::StreamRecvFlags);
        detail::check_flags<ucp::StreamRecvFlags>(value);
        this->writable().flags = detail::to_c<ucp::StreamRecvFlags>(value);
        return this->mark(Field::Flags);
    }
    template <class Set = ucp::StreamRecvFlags>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& add_flags(Set value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, ucp::StreamRecvFlags) {
        const auto before = this->has(Field::Flags) ? this->c().flags : decltype(this->c().flags){};
        this->flags(value);
        this->writable().flags = detail::either_bits(this->c().flags, before);
        return this->self();
    }
    [[nodiscard]] detail::Optional<ucp::StreamRecvFlags> flags() const noexcept {
        return this->has(Field::Flags) ?
            detail::some(detail::from_c<ucp::StreamRecvFlags>(this->c().flags)) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL.
    constexpr Self& force_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::ForceImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL; the first "
                      "known to have it is UCX 1.12.1");
        return this->mark(Field::ForceImmCmpl, on);
    }
    [[nodiscard]] bool force_imm_cmpl() const noexcept { return this->has(Field::ForceImmCmpl); }

    /// `memh`, with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_stream_recv_nbx; the first known to "
                      "have it is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] constexpr detail::Optional<ucp_mem_h> memh() const noexcept {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_stream_recv_nbx; the first known to "
                      "have it is UCX 1.13.1");
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    constexpr Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_stream_recv_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_stream_recv_nbx takes ucp_stream_recv_nbx_callback_t");
        return this->self();
    }
};

template <class Self>
class Members<ucp_calls::TagMsgRecvParam_or_TagRecvParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbRecv = decltype(C::cb.recv);
    template <class C>
    using TypeOfDatatype = decltype(C::datatype);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    template <class C>
    using TypeOfRecvInfoTagInfo = decltype(C::recv_info.tag_info);
    using ucp_datatype_t = detail::IfDeclared<TypeOfDatatype, Struct>;
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucp_tag_recv_info_t = detail::PointeeIfDeclared<TypeOfRecvInfoTagInfo, Struct>;
    using ucp_tag_recv_nbx_callback_t = detail::IfDeclared<TypeOfCbRecv, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.recv`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_tag_recv_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.recv = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_tag_recv_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.recv) : std::nullopt;
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    constexpr Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] detail::Optional<ucp_datatype_t> datatype() const noexcept {
        return this->has(Field::Datatype) ? detail::some(this->c().datatype) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FAST_CMPL.
    constexpr Self& fast_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept { return this->has(Field::FastCmpl); }

    /// Sets UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL.
    constexpr Self& force_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::ForceImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL; the first "
                      "known to have it is UCX 1.12.1");
        return this->mark(Field::ForceImmCmpl, on);
    }
    [[nodiscard]] bool force_imm_cmpl() const noexcept { return this->has(Field::ForceImmCmpl); }

    /// `memh`, with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_tag_msg_recv_nbx or "
                      "ucp_tag_recv_nbx; the first known to have it is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] constexpr detail::Optional<ucp_mem_h> memh() const noexcept {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_tag_msg_recv_nbx or "
                      "ucp_tag_recv_nbx; the first known to have it is UCX 1.13.1");
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_MULTI_SEND.
    constexpr Self& multi_send(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept { return this->has(Field::MultiSend); }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    constexpr Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `recv_info.tag_info`, with UCP_OP_ATTR_FIELD_RECV_INFO.
    constexpr Self& recv_info(ucp_tag_recv_info_t* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().recv_info.tag_info = value;
        return this->mark(Field::RecvInfo);
    }
    [[nodiscard]] detail::Optional<ucp_tag_recv_info_t*> recv_info() const noexcept {
        return this->has(Field::RecvInfo) ?
            detail::some(this->c().recv_info.tag_info) : std::nullopt;
    }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_tag_recv_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_tag_msg_recv_nbx or ucp_tag_recv_nbx takes "
                      "ucp_tag_recv_nbx_callback_t");
        return this->self();
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_tag_recv_info_t*> = 0>
    Self& recv_info(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "recv_info of ucp_tag_msg_recv_nbx or ucp_tag_recv_nbx takes "
                      "ucp_tag_recv_info_t *");
        return this->self();
    }
};

template <class Self>
class Members<ucp_calls::TagSendSyncParam, Self> :
    public MemberAccess<Self, detail::typedefs::ucp_request_param_t> {
    using Struct = detail::typedefs::ucp_request_param_t;
    template <class C>
    using TypeOfCbSend = decltype(C::cb.send);
    template <class C>
    using TypeOfDatatype = decltype(C::datatype);
    template <class C>
    using TypeOfMemh = decltype(C::memh);
    template <class C>
    using TypeOfMemoryType = decltype(C::memory_type);
    using ucp_datatype_t = detail::IfDeclared<TypeOfDatatype, Struct>;
    using ucp_mem_h = detail::IfDeclared<TypeOfMemh, Struct>;
    using ucp_send_nbx_callback_t = detail::IfDeclared<TypeOfCbSend, Struct>;
    using ucs_memory_type_t = detail::IfDeclared<TypeOfMemoryType, Struct>;

public:
    using Field = ucp::OpAttr;

    /// `cb.send`, with UCP_OP_ATTR_FIELD_CALLBACK.
    constexpr Self& cb(ucp_send_nbx_callback_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().cb.send = value;
        return this->mark(Field::Callback);
    }
    [[nodiscard]] detail::Optional<ucp_send_nbx_callback_t> cb() const noexcept {
        return this->has(Field::Callback) ? detail::some(this->c().cb.send) : std::nullopt;
    }

    /// `datatype`, with UCP_OP_ATTR_FIELD_DATATYPE.
    constexpr Self& datatype(ucp_datatype_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().datatype = value;
        return this->mark(Field::Datatype);
    }
    [[nodiscard]] detail::Optional<ucp_datatype_t> datatype() const noexcept {
        return this->has(Field::Datatype) ? detail::some(this->c().datatype) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_FAST_CMPL.
    constexpr Self& fast_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::FastCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_FAST_CMPL; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::FastCmpl, on);
    }
    [[nodiscard]] bool fast_cmpl() const noexcept { return this->has(Field::FastCmpl); }

    /// `memh`, with UCP_OP_ATTR_FIELD_MEMH, in UCX 1.13.1 to 1.22.0.
    constexpr Self& memh(ucp_mem_h value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_tag_send_sync_nbx; the first known "
                      "to have it is UCX 1.13.1");
        this->writable().memh = value;
        return this->mark(Field::Memh);
    }
    [[nodiscard]] constexpr detail::Optional<ucp_mem_h> memh() const noexcept {
        static_assert(detail::has_bit<Self, Field::Memh>,
                      "the installed release lacks memh of ucp_tag_send_sync_nbx; the first known "
                      "to have it is UCX 1.13.1");
        return this->has(Field::Memh) ? detail::some(this->c().memh) : std::nullopt;
    }

    /// `memory_type`, with UCP_OP_ATTR_FIELD_MEMORY_TYPE.
    constexpr Self& memory_type(ucs_memory_type_t value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().memory_type = value;
        return this->mark(Field::MemoryType);
    }
    template <class = void>
    RDMAFLAGS_DETAIL_INLINED constexpr Self& memory_type(ucs::MemoryType value) noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(value, rdmaflags::Flags<ucs::MemoryType>) {
        detail::check_flags<rdmaflags::Flags<ucs::MemoryType>>(value);
        return this->memory_type(detail::bit_number<ucs_memory_type_t>(value));
    }
    [[nodiscard]] detail::Optional<ucs_memory_type_t> memory_type() const noexcept {
        return this->has(Field::MemoryType) ? detail::some(this->c().memory_type) : std::nullopt;
    }

    /// Sets UCP_OP_ATTR_FLAG_MULTI_SEND.
    constexpr Self& multi_send(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::MultiSend>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_MULTI_SEND; the first known to "
                      "have it is UCX 1.12.1");
        return this->mark(Field::MultiSend, on);
    }
    [[nodiscard]] bool multi_send() const noexcept { return this->has(Field::MultiSend); }

    /// Sets UCP_OP_ATTR_FLAG_NO_IMM_CMPL.
    constexpr Self& no_imm_cmpl(bool on) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(detail::has_bit<Self, Field::NoImmCmpl>,
                      "the installed release lacks UCP_OP_ATTR_FLAG_NO_IMM_CMPL; the first known "
                      "to have it is UCX 1.12.1");
        return this->mark(Field::NoImmCmpl, on);
    }
    [[nodiscard]] bool no_imm_cmpl() const noexcept { return this->has(Field::NoImmCmpl); }

    /// `request`, with UCP_OP_ATTR_FIELD_REQUEST.
    constexpr Self& request(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().request = value;
        return this->mark(Field::Request);
    }
    [[nodiscard]] detail::Optional<void*> request() const noexcept {
        return this->has(Field::Request) ? detail::some(this->c().request) : std::nullopt;
    }

    /// `user_data`, with UCP_OP_ATTR_FIELD_USER_DATA.
    constexpr Self& user_data(void* value) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->writable().user_data = value;
        return this->mark(Field::UserData);
    }
    [[nodiscard]] detail::Optional<void*> user_data() const noexcept {
        return this->has(Field::UserData) ? detail::some(this->c().user_data) : std::nullopt;
    }

    /// Refuses what belongs in another arm of the union.
    template <class T, IfUnfit<T, ucp_send_nbx_callback_t> = 0>
    Self& cb(const T& /*wrong*/) noexcept {
        static_assert(never<T>,
                      "cb of ucp_tag_send_sync_nbx takes ucp_send_nbx_callback_t");
        return this->self();
    }
};

}  // namespace rdmaflags::detail

namespace rdmaflags::ucp {

/// What ucp_am_recv_data_nbx reads of `ucp_request_param_t`.
using AmRecvDataParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::AmRecvDataParam>;

/// What ucp_am_send_nbx reads of `ucp_request_param_t`.
using AmSendParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::AmSendParam>;

/// What ucp_atomic_op_nbx reads of `ucp_request_param_t`.
using AtomicOpParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::AtomicOpParam>;

/// What ucp_ep_close_nbx reads of `ucp_request_param_t`.
using EpCloseParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::EpCloseParam>;

/// What ucp_ep_flush_nbx reads of `ucp_request_param_t`.
using EpFlushParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::EpFlushParam_or_WorkerFlushParam>;

/// What ucp_worker_flush_nbx reads of `ucp_request_param_t`.
using WorkerFlushParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::EpFlushParam_or_WorkerFlushParam>;

/// What ucp_get_nbx reads of `ucp_request_param_t`.
using GetParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::GetParam_or_StreamSendParam_or_TagSendParam>;

/// What ucp_stream_send_nbx reads of `ucp_request_param_t`.
using StreamSendParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::GetParam_or_StreamSendParam_or_TagSendParam>;

/// What ucp_tag_send_nbx reads of `ucp_request_param_t`.
using TagSendParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::GetParam_or_StreamSendParam_or_TagSendParam>;

/// What ucp_put_nbx reads of `ucp_request_param_t`.
using PutParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::PutParam>;

/// What ucp_stream_recv_nbx reads of `ucp_request_param_t`.
using StreamRecvParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::StreamRecvParam>;

/// What ucp_tag_msg_recv_nbx reads of `ucp_request_param_t`.
using TagMsgRecvParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::TagMsgRecvParam_or_TagRecvParam>;

/// What ucp_tag_recv_nbx reads of `ucp_request_param_t`.
using TagRecvParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::TagMsgRecvParam_or_TagRecvParam>;

/// What ucp_tag_send_sync_nbx reads of `ucp_request_param_t`.
using TagSendSyncParam = detail::SparseBuilder<detail::typedefs::ucp_request_param_t,
    detail::ucp_calls::TagSendSyncParam>;

}  // namespace rdmaflags::ucp

namespace rdmaflags::detail::ucp_calls {

/// The fields of `ucp_conn_request_attr` that were asked for.
template <class Filled, auto... Asked>
class ConnRequestAttrAnswer : public Answer<Filled> {
    using Field = ucp::ConnRequestAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) client_address() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::ClientAddr, Asked...>,
                      "client_address was not asked for: add "
                      "ucp::ConnRequestAttrField::ClientAddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(client_address);
    }

    [[nodiscard]] decltype(auto) client_id() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::ClientId, Asked...>,
                      "client_id was not asked for: add ucp::ConnRequestAttrField::ClientId");
        return RDMAFLAGS_DETAIL_IN_PLACE(client_id);
    }
};

/// The fields of `ucp_context_attr` that were asked for.
template <class Filled, auto... Asked>
class ContextAttrAnswer : public Answer<Filled> {
    using Field = ucp::ContextAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) device_counter_size() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::DeviceCounterSize, Asked...>,
                      "device_counter_size was not asked for: add "
                      "ucp::ContextAttrField::DeviceCounterSize");
        return RDMAFLAGS_DETAIL_IN_PLACE(device_counter_size);
    }

    [[nodiscard]] decltype(auto) memory_types() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MemoryTypes, Asked...>,
                      "memory_types was not asked for: add ucp::ContextAttrField::MemoryTypes");
        return unwrapped(this->filled().memory_types());
    }

    [[nodiscard]] decltype(auto) name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Name, Asked...>,
                      "name was not asked for: add ucp::ContextAttrField::Name");
        return RDMAFLAGS_DETAIL_IN_PLACE(name);
    }

    [[nodiscard]] decltype(auto) request_size() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::RequestSize, Asked...>,
                      "request_size was not asked for: add ucp::ContextAttrField::RequestSize");
        return RDMAFLAGS_DETAIL_IN_PLACE(request_size);
    }

    [[nodiscard]] decltype(auto) thread_mode() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::ThreadMode, Asked...>,
                      "thread_mode was not asked for: add ucp::ContextAttrField::ThreadMode");
        return RDMAFLAGS_DETAIL_IN_PLACE(thread_mode);
    }
};

/// The fields of `ucp_datatype_attr` that were asked for.
template <class Filled, auto... Asked>
class DatatypeAttrAnswer : public Answer<Filled> {
    using Field = ucp::DatatypeAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) buffer() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Buffer, Asked...>,
                      "buffer was not asked for: add ucp::DatatypeAttrField::Buffer");
        return RDMAFLAGS_DETAIL_IN_PLACE(buffer);
    }

    [[nodiscard]] decltype(auto) count() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Count, Asked...>,
                      "count was not asked for: add ucp::DatatypeAttrField::Count");
        return RDMAFLAGS_DETAIL_IN_PLACE(count);
    }

    [[nodiscard]] decltype(auto) packed_size() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::PackedSize, Asked...>,
                      "packed_size was not asked for: add ucp::DatatypeAttrField::PackedSize");
        return RDMAFLAGS_DETAIL_IN_PLACE(packed_size);
    }
};

/// The fields of `ucp_ep_evaluate_perf_attr_t` that were asked for.
template <class Filled, auto... Asked>
class EpEvaluatePerfAttrAnswer : public Answer<Filled> {
    using Field = ucp::EpPerfAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) estimated_time() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::EstimatedTime, Asked...>,
                      "estimated_time was not asked for: add ucp::EpPerfAttrField::EstimatedTime");
        return RDMAFLAGS_DETAIL_IN_PLACE(estimated_time);
    }
};

/// The fields of `ucp_ep_attr` that were asked for.
template <class Filled, auto... Asked>
class EpAttrAnswer : public Answer<Filled> {
    using Field = ucp::EpAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) local_sockaddr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::LocalSockaddr, Asked...>,
                      "local_sockaddr was not asked for: add ucp::EpAttrField::LocalSockaddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(local_sockaddr);
    }

    [[nodiscard]] decltype(auto) name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Name, Asked...>,
                      "name was not asked for: add ucp::EpAttrField::Name");
        return RDMAFLAGS_DETAIL_IN_PLACE(name);
    }

    [[nodiscard]] decltype(auto) remote_sockaddr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::RemoteSockaddr, Asked...>,
                      "remote_sockaddr was not asked for: add ucp::EpAttrField::RemoteSockaddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(remote_sockaddr);
    }

    [[nodiscard]] decltype(auto) transports() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Transports, Asked...>,
                      "transports was not asked for: add ucp::EpAttrField::Transports");
        return RDMAFLAGS_DETAIL_IN_PLACE(transports);
    }

    [[nodiscard]] decltype(auto) transports_entries() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Transports, Asked...>,
                      "transports_entries was not asked for: add ucp::EpAttrField::Transports");
        return RDMAFLAGS_DETAIL_IN_PLACE(transports.entries);
    }

    [[nodiscard]] decltype(auto) transports_entry_size() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Transports, Asked...>,
                      "transports_entry_size was not asked for: add ucp::EpAttrField::Transports");
        return RDMAFLAGS_DETAIL_IN_PLACE(transports.entry_size);
    }

    [[nodiscard]] decltype(auto) transports_num_entries() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Transports, Asked...>,
                      "transports_num_entries was not asked for: add "
                      "ucp::EpAttrField::Transports");
        return RDMAFLAGS_DETAIL_IN_PLACE(transports.num_entries);
    }

    [[nodiscard]] decltype(auto) user_data() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::UserData, Asked...>,
                      "user_data was not asked for: add ucp::EpAttrField::UserData");
        return RDMAFLAGS_DETAIL_IN_PLACE(user_data);
    }
};

/// The fields of `ucp_lib_attr` that were asked for.
template <class Filled, auto... Asked>
class LibAttrAnswer : public Answer<Filled> {
    using Field = ucp::LibAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) max_thread_level() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MaxThreadLevel, Asked...>,
                      "max_thread_level was not asked for: add ucp::LibAttrField::MaxThreadLevel");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_thread_level);
    }
};

/// The fields of `ucp_listener_attr` that were asked for.
template <class Filled, auto... Asked>
class ListenerAttrAnswer : public Answer<Filled> {
    using Field = ucp::ListenerAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) sockaddr() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Sockaddr, Asked...>,
                      "sockaddr was not asked for: add ucp::ListenerAttrField::Sockaddr");
        return RDMAFLAGS_DETAIL_IN_PLACE(sockaddr);
    }
};

/// The fields of `ucp_mem_attr` that were asked for.
template <class Filled, auto... Asked>
class MemAttrAnswer : public Answer<Filled> {
    using Field = ucp::MemAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) address() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Address, Asked...>,
                      "address was not asked for: add ucp::MemAttrField::Address");
        return RDMAFLAGS_DETAIL_IN_PLACE(address);
    }

    [[nodiscard]] decltype(auto) length() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Length, Asked...>,
                      "length was not asked for: add ucp::MemAttrField::Length");
        return RDMAFLAGS_DETAIL_IN_PLACE(length);
    }

    [[nodiscard]] decltype(auto) mem_type() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MemType, Asked...>,
                      "mem_type was not asked for: add ucp::MemAttrField::MemType");
        return RDMAFLAGS_DETAIL_IN_PLACE(mem_type);
    }
};

/// The fields of `ucp_request_attr_t` that were asked for.
template <class Filled, auto... Asked>
class RequestAttrAnswer : public Answer<Filled> {
    using Field = ucp::ReqAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) debug_string() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::InfoString, Asked...>,
                      "debug_string was not asked for: add ucp::ReqAttrField::InfoString");
        return RDMAFLAGS_DETAIL_IN_PLACE(debug_string);
    }

    [[nodiscard]] decltype(auto) debug_string_size() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::InfoStringSize, Asked...>,
                      "debug_string_size was not asked for: add "
                      "ucp::ReqAttrField::InfoStringSize");
        return RDMAFLAGS_DETAIL_IN_PLACE(debug_string_size);
    }

    [[nodiscard]] decltype(auto) mem_type() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MemType, Asked...>,
                      "mem_type was not asked for: add ucp::ReqAttrField::MemType");
        return RDMAFLAGS_DETAIL_IN_PLACE(mem_type);
    }

    [[nodiscard]] decltype(auto) status() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Status, Asked...>,
                      "status was not asked for: add ucp::ReqAttrField::Status");
        return RDMAFLAGS_DETAIL_IN_PLACE(status);
    }
};

/// The fields of `ucp_worker_address_attr` that were asked for.
template <class Filled, auto... Asked>
class WorkerAddressAttrAnswer : public Answer<Filled> {
    using Field = ucp::WorkerAddressAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) worker_uid() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Uid, Asked...>,
                      "worker_uid was not asked for: add ucp::WorkerAddressAttrField::Uid");
        return RDMAFLAGS_DETAIL_IN_PLACE(worker_uid);
    }
};

/// The fields of `ucp_worker_attr` that were asked for.
template <class Filled, auto... Asked>
class WorkerAttrAnswer : public Answer<Filled> {
    using Field = ucp::WorkerAttrField;

public:
    using Answer<Filled>::Answer;

    [[nodiscard]] decltype(auto) address() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Address, Asked...>,
                      "address was not asked for: add ucp::WorkerAttrField::Address");
        return RDMAFLAGS_DETAIL_IN_PLACE(address);
    }

    [[nodiscard]] decltype(auto) address_flags() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::AddressFlags, Asked...>,
                      "address_flags was not asked for: add ucp::WorkerAttrField::AddressFlags");
        return unwrapped(this->filled().address_flags());
    }

    [[nodiscard]] decltype(auto) address_length() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Address, Asked...>,
                      "address_length was not asked for: add ucp::WorkerAttrField::Address");
        return RDMAFLAGS_DETAIL_IN_PLACE(address_length);
    }

    [[nodiscard]] decltype(auto) max_am_header() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MaxAmHeader, Asked...>,
                      "max_am_header was not asked for: add ucp::WorkerAttrField::MaxAmHeader");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_am_header);
    }

    [[nodiscard]] decltype(auto) max_debug_string() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::MaxInfoString, Asked...>,
                      "max_debug_string was not asked for: add "
                      "ucp::WorkerAttrField::MaxInfoString");
        return RDMAFLAGS_DETAIL_IN_PLACE(max_debug_string);
    }

    [[nodiscard]] decltype(auto) name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::Name, Asked...>,
                      "name was not asked for: add ucp::WorkerAttrField::Name");
        return RDMAFLAGS_DETAIL_IN_PLACE(name);
    }

    [[nodiscard]] decltype(auto) thread_mode() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        static_assert(is_asked<Field::ThreadMode, Asked...>,
                      "thread_mode was not asked for: add ucp::WorkerAttrField::ThreadMode");
        return RDMAFLAGS_DETAIL_IN_PLACE(thread_mode);
    }
};

}  // namespace rdmaflags::detail::ucp_calls

namespace rdmaflags::ucp {

/// Calls `ucp_am_recv_data_nbx`.
template <class ParamType = ucp::AmRecvDataParam>
[[gnu::always_inline]] inline ucs_status_ptr_t am_recv_data_nbx(
    ucp_worker_h worker, void* data_desc, void* buffer, size_t count, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::AmRecvDataParam>,
                  "ucp_am_recv_data_nbx takes ucp::AmRecvDataParam as param");
    detail::ucp_calls::mistake_in_am_recv_data_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::AmRecvDataParam>(param);
    return ucp_am_recv_data_nbx(worker, data_desc, buffer, count, c_param);
}

template <class ParamType = ucp::AmRecvDataParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto am_recv_data_nbx(
    Function&& function, ucp_worker_h worker, void* data_desc, void* buffer, size_t count,
    ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::AmRecvDataParam>,
                  "ucp_am_recv_data_nbx takes ucp::AmRecvDataParam as param");
    detail::ucp_calls::mistake_in_am_recv_data_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::AmRecvDataParam>(param);
    return function(worker, data_desc, buffer, count, c_param);
}

/// Calls `ucp_am_send_nb`.
template <class FlagsType = ucp::SendAmFlags>
[[gnu::always_inline]] inline ucs_status_ptr_t am_send_nb(
    ucp_ep_h ep, uint16_t id, const void* buffer, size_t count, ucp_datatype_t datatype,
    ucp_send_callback_t cb, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::SendAmFlags)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ucp::SendAmFlags>(flags),
                                                     ucp::SendAmFlag::Rndv)),
                             "ucp_am_send_nb can't take flags Rndv") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ucp_am_send_nb takes ucp::SendAmFlags as flags",
                           ucp::SendAmFlags);
    detail::ucp_calls::mistake_in_am_send_nb<true>(flags);
    const auto c_flags = detail::c_flags<unsigned int, ucp::SendAmFlags>(flags);
    return ucp_am_send_nb(ep, id, buffer, count, datatype, cb, c_flags);
}

template <class FlagsType = ucp::SendAmFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto am_send_nb(
    Function&& function, ucp_ep_h ep, uint16_t id, const void* buffer, size_t count,
    ucp_datatype_t datatype, ucp_send_callback_t cb, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::SendAmFlags)
    RDMAFLAGS_DETAIL_WARN_IF((detail::rule::has_flag(detail::rule::bits_of<ucp::SendAmFlags>(flags),
                                                     ucp::SendAmFlag::Rndv)),
                             "ucp_am_send_nb can't take flags Rndv") {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ucp_am_send_nb takes ucp::SendAmFlags as flags",
                           ucp::SendAmFlags);
    detail::ucp_calls::mistake_in_am_send_nb<true>(flags);
    const auto c_flags = detail::c_flags<unsigned int, ucp::SendAmFlags>(flags);
    return function(ep, id, buffer, count, datatype, cb, c_flags);
}

/// Calls `ucp_am_send_nbx`.
template <class ParamType = ucp::AmSendParam>
[[gnu::always_inline]] inline ucs_status_ptr_t am_send_nbx(
    ucp_ep_h ep, unsigned int id, const void* header, size_t header_length, const void* buffer,
    size_t count, ParamType&& param = {})
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 65535U})),
                             "ucp_am_send_nbx takes id only from 0 to 65535") {
    static_assert(detail::is_exactly<ParamType, ucp::AmSendParam>,
                  "ucp_am_send_nbx takes ucp::AmSendParam as param");
    detail::ucp_calls::mistake_in_am_send_nbx<true>(param, id);
    const auto c_param = detail::c_pointer<ucp::AmSendParam>(param);
    return ucp_am_send_nbx(ep, id, header, header_length, buffer, count, c_param);
}

template <class ParamType = ucp::AmSendParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto am_send_nbx(
    Function&& function, ucp_ep_h ep, unsigned int id, const void* header, size_t header_length,
    const void* buffer, size_t count, ParamType&& param = {})
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(id, detail::rule::Range{0U, 65535U})),
                             "ucp_am_send_nbx takes id only from 0 to 65535") {
    static_assert(detail::is_exactly<ParamType, ucp::AmSendParam>,
                  "ucp_am_send_nbx takes ucp::AmSendParam as param");
    detail::ucp_calls::mistake_in_am_send_nbx<true>(param, id);
    const auto c_param = detail::c_pointer<ucp::AmSendParam>(param);
    return function(ep, id, header, header_length, buffer, count, c_param);
}

/// Calls `ucp_atomic_op_nbx`.
template <class ParamType = ucp::AtomicOpParam>
[[gnu::always_inline]] inline ucs_status_ptr_t atomic_op_nbx(
    ucp_ep_h ep, ucp_atomic_op_t opcode, const void* buffer, size_t count, uint64_t remote_addr,
    ucp_rkey_h rkey, ParamType&& param)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(count, 1U)),
                             "ucp_atomic_op_nbx takes count only as 1") {
    static_assert(detail::is_exactly<ParamType, ucp::AtomicOpParam>,
                  "ucp_atomic_op_nbx takes ucp::AtomicOpParam as param");
    detail::ucp_calls::mistake_in_atomic_op_nbx<true>(param, count);
    const auto c_param = detail::c_pointer<ucp::AtomicOpParam>(param);
    return ucp_atomic_op_nbx(ep, opcode, buffer, count, remote_addr, rkey, c_param);
}

template <class ParamType = ucp::AtomicOpParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto atomic_op_nbx(
    Function&& function, ucp_ep_h ep, ucp_atomic_op_t opcode, const void* buffer, size_t count,
    uint64_t remote_addr, ucp_rkey_h rkey, ParamType&& param)
    RDMAFLAGS_DETAIL_WARN_IF((!detail::rule::is_among(count, 1U)),
                             "ucp_atomic_op_nbx takes count only as 1") {
    static_assert(detail::is_exactly<ParamType, ucp::AtomicOpParam>,
                  "ucp_atomic_op_nbx takes ucp::AtomicOpParam as param");
    detail::ucp_calls::mistake_in_atomic_op_nbx<true>(param, count);
    const auto c_param = detail::c_pointer<ucp::AtomicOpParam>(param);
    return function(ep, opcode, buffer, count, remote_addr, rkey, c_param);
}

/// Calls `ucp_config_print`.
template <class PrintFlagsType = ucs::ConfigPrintFlags>
[[gnu::always_inline]] inline void config_print(
    const ucp_config_t* config, FILE* stream, const char* title, PrintFlagsType print_flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(print_flags, ucs::ConfigPrintFlags) {
    RDMAFLAGS_DETAIL_TAKES(PrintFlagsType,
                           "ucp_config_print takes ucs::ConfigPrintFlags as print_flags",
                           ucs::ConfigPrintFlags);
    const auto c_print_flags = detail::c_flags<void, ucs::ConfigPrintFlags>(print_flags);
    return ucp_config_print(config, stream, title, c_print_flags);
}

template <class PrintFlagsType = ucs::ConfigPrintFlags, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto config_print(
    Function&& function, const ucp_config_t* config, FILE* stream, const char* title,
    PrintFlagsType print_flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(print_flags, ucs::ConfigPrintFlags) {
    RDMAFLAGS_DETAIL_TAKES(PrintFlagsType,
                           "ucp_config_print takes ucs::ConfigPrintFlags as print_flags",
                           ucs::ConfigPrintFlags);
    const auto c_print_flags = detail::c_flags<void, ucs::ConfigPrintFlags>(print_flags);
    return function(config, stream, title, c_print_flags);
}

/// Calls `ucp_conn_request_query`.
template <class AttrType = ucp::ConnRequestAttr>
[[gnu::always_inline]] inline ucs_status_t conn_request_query(
    ucp_conn_request_h conn_request, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::ConnRequestAttr> &&
                  detail::is_writable<AttrType>,
                  "ucp_conn_request_query takes ucp::ConnRequestAttr as attr, not const, or "
                  "edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::ConnRequestAttr>(attr);
    return ucp_conn_request_query(conn_request, c_attr);
}

template <class AttrType = ucp::ConnRequestAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto conn_request_query(
    Function&& function, ucp_conn_request_h conn_request, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::ConnRequestAttr> &&
                  detail::is_writable<AttrType>,
                  "ucp_conn_request_query takes ucp::ConnRequestAttr as attr, not const, or "
                  "edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::ConnRequestAttr>(attr);
    return function(conn_request, c_attr);
}

/// Asks `ucp_conn_request_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto conn_request_query(ucp_conn_request_h conn_request) {
    static_assert(detail::are_fields<ucp::ConnRequestAttrField, Fields...>,
                  "ucp_conn_request_query takes ucp::ConnRequestAttr as attr, or else each "
                  "ucp::ConnRequestAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ConnRequestAttr, Fields...>();
    const auto result = ucp::conn_request_query(conn_request, attr);
    return detail::answer_of<detail::ucp_calls::ConnRequestAttrAnswer, Fields...>(
        "ucp_conn_request_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto conn_request_query(
    Function&& function, ucp_conn_request_h conn_request) {
    static_assert(detail::are_fields<ucp::ConnRequestAttrField, Fields...>,
                  "ucp_conn_request_query takes ucp::ConnRequestAttr as attr, or else each "
                  "ucp::ConnRequestAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ConnRequestAttr, Fields...>();
    const auto result = ucp::conn_request_query(function, conn_request, attr);
    return detail::answer_of<detail::ucp_calls::ConnRequestAttrAnswer, Fields...>(
        "ucp_conn_request_query", attr, result);
}

/// Calls `ucp_context_query`.
template <class AttrType = ucp::ContextAttr>
[[gnu::always_inline]] inline ucs_status_t context_query(ucp_context_h context_p, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::ContextAttr> && detail::is_writable<AttrType>,
                  "ucp_context_query takes ucp::ContextAttr as attr, not const, or edit() of its "
                  "C struct");
    const auto c_attr = detail::c_pointer<ucp::ContextAttr>(attr);
    return ucp_context_query(context_p, c_attr);
}

template <class AttrType = ucp::ContextAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto context_query(
    Function&& function, ucp_context_h context_p, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::ContextAttr> && detail::is_writable<AttrType>,
                  "ucp_context_query takes ucp::ContextAttr as attr, not const, or edit() of its "
                  "C struct");
    const auto c_attr = detail::c_pointer<ucp::ContextAttr>(attr);
    return function(context_p, c_attr);
}

/// Asks `ucp_context_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto context_query(ucp_context_h context_p) {
    static_assert(detail::are_fields<ucp::ContextAttrField, Fields...>,
                  "ucp_context_query takes ucp::ContextAttr as attr, or else each "
                  "ucp::ContextAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ContextAttr, Fields...>();
    const auto result = ucp::context_query(context_p, attr);
    return detail::answer_of<detail::ucp_calls::ContextAttrAnswer, Fields...>(
        "ucp_context_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto context_query(Function&& function, ucp_context_h context_p) {
    static_assert(detail::are_fields<ucp::ContextAttrField, Fields...>,
                  "ucp_context_query takes ucp::ContextAttr as attr, or else each "
                  "ucp::ContextAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ContextAttr, Fields...>();
    const auto result = ucp::context_query(function, context_p, attr);
    return detail::answer_of<detail::ucp_calls::ContextAttrAnswer, Fields...>(
        "ucp_context_query", attr, result);
}

/// Calls `ucp_device_counter_init`, in UCX 1.20.1 to 1.22.0.
template <class ParamsType = ucp::DeviceCounterParams>
[[gnu::always_inline]] inline ucs_status_t device_counter_init(
    ucp_worker_h worker, ParamsType&& params, void* counter_ptr) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceCounterParams>,
                  "ucp_device_counter_init takes ucp::DeviceCounterParams as params, or view() "
                  "of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceCounterParams>(params);
    return ucp_device_counter_init(worker, c_params, counter_ptr);
}

template <class ParamsType = ucp::DeviceCounterParams, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto device_counter_init(
    Function&& function, ucp_worker_h worker, ParamsType&& params, void* counter_ptr) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceCounterParams>,
                  "ucp_device_counter_init takes ucp::DeviceCounterParams as params, or view() "
                  "of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceCounterParams>(params);
    return function(worker, c_params, counter_ptr);
}

/// Calls `ucp_device_counter_read`, in UCX 1.20.1 to 1.22.0.
template <class ParamsType = ucp::DeviceCounterParams>
[[gnu::always_inline]] inline uint64_t device_counter_read(
    ucp_worker_h worker, ParamsType&& params, void* counter_ptr) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceCounterParams>,
                  "ucp_device_counter_read takes ucp::DeviceCounterParams as params, or view() "
                  "of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceCounterParams>(params);
    return ucp_device_counter_read(worker, c_params, counter_ptr);
}

template <class ParamsType = ucp::DeviceCounterParams, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto device_counter_read(
    Function&& function, ucp_worker_h worker, ParamsType&& params, void* counter_ptr) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceCounterParams>,
                  "ucp_device_counter_read takes ucp::DeviceCounterParams as params, or view() "
                  "of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceCounterParams>(params);
    return function(worker, c_params, counter_ptr);
}

/// Calls `ucp_device_local_mem_list_create`, in UCX 1.22.0.
template <class ParamsType = ucp::DeviceMemListParams, class MemListHType>
[[gnu::always_inline]] inline ucs_status_t device_local_mem_list_create(
    ParamsType&& params, MemListHType mem_list_h) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceMemListParams>,
                  "ucp_device_local_mem_list_create takes ucp::DeviceMemListParams as params, or "
                  "view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return ucp_device_local_mem_list_create(c_params, mem_list_h);
}

template <class ParamsType = ucp::DeviceMemListParams, class MemListHType, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto device_local_mem_list_create(
    Function&& function, ParamsType&& params, MemListHType mem_list_h) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceMemListParams>,
                  "ucp_device_local_mem_list_create takes ucp::DeviceMemListParams as params, or "
                  "view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return function(c_params, mem_list_h);
}

/// Calls `ucp_device_mem_list_create`, in UCX 1.20.1.
template <class ParamsType = ucp::DeviceMemListParams, class HandleType>
[[gnu::always_inline]] inline ucs_status_t device_mem_list_create(
    ucp_ep_h ep, ParamsType&& params, HandleType handle) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceMemListParams>,
                  "ucp_device_mem_list_create takes ucp::DeviceMemListParams as params, or "
                  "view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return ucp_device_mem_list_create(ep, c_params, handle);
}

template <class ParamsType = ucp::DeviceMemListParams, class HandleType, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto device_mem_list_create(
    Function&& function, ucp_ep_h ep, ParamsType&& params, HandleType handle) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceMemListParams>,
                  "ucp_device_mem_list_create takes ucp::DeviceMemListParams as params, or "
                  "view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return function(ep, c_params, handle);
}

/// Calls `ucp_device_remote_mem_list_create`, in UCX 1.22.0.
template <class ParamsType = ucp::DeviceMemListParams, class MemListHType>
[[gnu::always_inline]] inline ucs_status_t device_remote_mem_list_create(
    ParamsType&& params, MemListHType mem_list_h) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceMemListParams>,
                  "ucp_device_remote_mem_list_create takes ucp::DeviceMemListParams as params, "
                  "or view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return ucp_device_remote_mem_list_create(c_params, mem_list_h);
}

template <class ParamsType = ucp::DeviceMemListParams, class MemListHType, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto device_remote_mem_list_create(
    Function&& function, ParamsType&& params, MemListHType mem_list_h) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::DeviceMemListParams>,
                  "ucp_device_remote_mem_list_create takes ucp::DeviceMemListParams as params, "
                  "or view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::DeviceMemListParams>(params);
    return function(c_params, mem_list_h);
}

/// Calls `ucp_dt_query`, in UCX 1.14.1 to 1.22.0.
template <class AttrType = ucp::DatatypeAttr>
[[gnu::always_inline]] inline ucs_status_t dt_query(ucp_datatype_t datatype, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::DatatypeAttr> && detail::is_writable<AttrType>,
                  "ucp_dt_query takes ucp::DatatypeAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::DatatypeAttr>(attr);
    return ucp_dt_query(datatype, c_attr);
}

template <class AttrType = ucp::DatatypeAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto dt_query(
    Function&& function, ucp_datatype_t datatype, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::DatatypeAttr> && detail::is_writable<AttrType>,
                  "ucp_dt_query takes ucp::DatatypeAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::DatatypeAttr>(attr);
    return function(datatype, c_attr);
}

/// Asks `ucp_dt_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto dt_query(ucp_datatype_t datatype) {
    static_assert(detail::are_fields<ucp::DatatypeAttrField, Fields...>,
                  "ucp_dt_query takes ucp::DatatypeAttr as attr, or else each "
                  "ucp::DatatypeAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::DatatypeAttrField::Buffer, Fields...>,
                  "ucp_dt_query reads buffer, so give it ucp::DatatypeAttr with that set");
    static_assert(!detail::is_asked<ucp::DatatypeAttrField::Count, Fields...>,
                  "ucp_dt_query reads count, so give it ucp::DatatypeAttr with that set");
    auto attr = detail::asking<ucp::DatatypeAttr, Fields...>();
    const auto result = ucp::dt_query(datatype, attr);
    return detail::answer_of<detail::ucp_calls::DatatypeAttrAnswer, Fields...>(
        "ucp_dt_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto dt_query(Function&& function, ucp_datatype_t datatype) {
    static_assert(detail::are_fields<ucp::DatatypeAttrField, Fields...>,
                  "ucp_dt_query takes ucp::DatatypeAttr as attr, or else each "
                  "ucp::DatatypeAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::DatatypeAttrField::Buffer, Fields...>,
                  "ucp_dt_query reads buffer, so give it ucp::DatatypeAttr with that set");
    static_assert(!detail::is_asked<ucp::DatatypeAttrField::Count, Fields...>,
                  "ucp_dt_query reads count, so give it ucp::DatatypeAttr with that set");
    auto attr = detail::asking<ucp::DatatypeAttr, Fields...>();
    const auto result = ucp::dt_query(function, datatype, attr);
    return detail::answer_of<detail::ucp_calls::DatatypeAttrAnswer, Fields...>(
        "ucp_dt_query", attr, result);
}

/// Calls `ucp_ep_close_nbx`.
template <class ParamType = ucp::EpCloseParam>
[[gnu::always_inline]] inline ucs_status_ptr_t ep_close_nbx(ucp_ep_h ep, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::EpCloseParam>,
                  "ucp_ep_close_nbx takes ucp::EpCloseParam as param");
    const auto c_param = detail::c_pointer<ucp::EpCloseParam>(param);
    return ucp_ep_close_nbx(ep, c_param);
}

template <class ParamType = ucp::EpCloseParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_close_nbx(
    Function&& function, ucp_ep_h ep, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::EpCloseParam>,
                  "ucp_ep_close_nbx takes ucp::EpCloseParam as param");
    const auto c_param = detail::c_pointer<ucp::EpCloseParam>(param);
    return function(ep, c_param);
}

/// Calls `ucp_ep_create`.
template <class ParamsType = ucp::EpParams>
[[gnu::always_inline]] inline ucs_status_t ep_create(
    ucp_worker_h worker, ParamsType&& params, ucp_ep_h* ep_p) {
    static_assert(detail::stands_for<ParamsType, ucp::EpParams>,
                  "ucp_ep_create takes ucp::EpParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_ep_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::EpParams>(params);
    return ucp_ep_create(worker, c_params, ep_p);
}

template <class ParamsType = ucp::EpParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_create(
    Function&& function, ucp_worker_h worker, ParamsType&& params, ucp_ep_h* ep_p) {
    static_assert(detail::stands_for<ParamsType, ucp::EpParams>,
                  "ucp_ep_create takes ucp::EpParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_ep_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::EpParams>(params);
    return function(worker, c_params, ep_p);
}

/// Calls `ucp_ep_evaluate_perf`.
template <class ParamType = ucp::EpEvaluatePerfParam, class AttrType = ucp::EpEvaluatePerfAttr>
[[gnu::always_inline]] inline ucs_status_t ep_evaluate_perf(
    ucp_ep_h ep, ParamType&& param, AttrType&& attr) {
    static_assert(detail::stands_for<ParamType, ucp::EpEvaluatePerfParam>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfParam as param, or view() of "
                  "its C struct");
    static_assert(detail::stands_for<AttrType, ucp::EpEvaluatePerfAttr> &&
                  detail::is_writable<AttrType>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfAttr as attr, not const, or "
                  "edit() of its C struct");
    detail::ucp_calls::mistake_in_ep_evaluate_perf<true>(param, attr);
    const auto c_param = detail::c_pointer<ucp::EpEvaluatePerfParam>(param);
    const auto c_attr = detail::c_pointer<ucp::EpEvaluatePerfAttr>(attr);
    return ucp_ep_evaluate_perf(ep, c_param, c_attr);
}

template <class ParamType = ucp::EpEvaluatePerfParam, class AttrType = ucp::EpEvaluatePerfAttr,
          class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_evaluate_perf(
    Function&& function, ucp_ep_h ep, ParamType&& param, AttrType&& attr) {
    static_assert(detail::stands_for<ParamType, ucp::EpEvaluatePerfParam>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfParam as param, or view() of "
                  "its C struct");
    static_assert(detail::stands_for<AttrType, ucp::EpEvaluatePerfAttr> &&
                  detail::is_writable<AttrType>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfAttr as attr, not const, or "
                  "edit() of its C struct");
    detail::ucp_calls::mistake_in_ep_evaluate_perf<true>(param, attr);
    const auto c_param = detail::c_pointer<ucp::EpEvaluatePerfParam>(param);
    const auto c_attr = detail::c_pointer<ucp::EpEvaluatePerfAttr>(attr);
    return function(ep, c_param, c_attr);
}

/// Asks `ucp_ep_evaluate_perf` for some fields. The Result has a getter for each of them.
template <auto... Fields, class ParamType = ucp::EpEvaluatePerfParam>
[[gnu::always_inline]] inline auto ep_evaluate_perf(ucp_ep_h ep, ParamType&& param) {
    static_assert(detail::are_fields<ucp::EpPerfAttrField, Fields...>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfAttr as attr, or else each "
                  "ucp::EpPerfAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::EpEvaluatePerfAttr, Fields...>();
    const auto result = ucp::ep_evaluate_perf(ep, param, attr);
    return detail::answer_of<detail::ucp_calls::EpEvaluatePerfAttrAnswer, Fields...>(
        "ucp_ep_evaluate_perf", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class ParamType = ucp::EpEvaluatePerfParam, class Function,
          detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_evaluate_perf(
    Function&& function, ucp_ep_h ep, ParamType&& param) {
    static_assert(detail::are_fields<ucp::EpPerfAttrField, Fields...>,
                  "ucp_ep_evaluate_perf takes ucp::EpEvaluatePerfAttr as attr, or else each "
                  "ucp::EpPerfAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::EpEvaluatePerfAttr, Fields...>();
    const auto result = ucp::ep_evaluate_perf(function, ep, param, attr);
    return detail::answer_of<detail::ucp_calls::EpEvaluatePerfAttrAnswer, Fields...>(
        "ucp_ep_evaluate_perf", attr, result);
}

/// Calls `ucp_ep_flush_nbx`.
template <class ParamType = ucp::EpFlushParam>
[[gnu::always_inline]] inline ucs_status_ptr_t ep_flush_nbx(ucp_ep_h ep, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::EpFlushParam>,
                  "ucp_ep_flush_nbx takes ucp::EpFlushParam as param");
    const auto c_param = detail::c_pointer<ucp::EpFlushParam>(param);
    return ucp_ep_flush_nbx(ep, c_param);
}

template <class ParamType = ucp::EpFlushParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_flush_nbx(
    Function&& function, ucp_ep_h ep, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::EpFlushParam>,
                  "ucp_ep_flush_nbx takes ucp::EpFlushParam as param");
    const auto c_param = detail::c_pointer<ucp::EpFlushParam>(param);
    return function(ep, c_param);
}

/// Calls `ucp_ep_modify_nb`.
template <class ParamsType = ucp::EpParams>
[[gnu::always_inline]] inline ucs_status_ptr_t ep_modify_nb(ucp_ep_h ep, ParamsType&& params) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::EpParams>,
                  "ucp_ep_modify_nb takes ucp::EpParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_ep_modify_nb<true>(params);
    const auto c_params = detail::c_pointer<ucp::EpParams>(params);
    return ucp_ep_modify_nb(ep, c_params);
}

template <class ParamsType = ucp::EpParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_modify_nb(
    Function&& function, ucp_ep_h ep, ParamsType&& params) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::EpParams>,
                  "ucp_ep_modify_nb takes ucp::EpParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_ep_modify_nb<true>(params);
    const auto c_params = detail::c_pointer<ucp::EpParams>(params);
    return function(ep, c_params);
}

/// Calls `ucp_ep_query`.
template <class AttrType = ucp::EpAttr>
[[gnu::always_inline]] inline ucs_status_t ep_query(ucp_ep_h ep, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::EpAttr> && detail::is_writable<AttrType>,
                  "ucp_ep_query takes ucp::EpAttr as attr, not const, or edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::EpAttr>(attr);
    return ucp_ep_query(ep, c_attr);
}

template <class AttrType = ucp::EpAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_query(Function&& function, ucp_ep_h ep, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::EpAttr> && detail::is_writable<AttrType>,
                  "ucp_ep_query takes ucp::EpAttr as attr, not const, or edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::EpAttr>(attr);
    return function(ep, c_attr);
}

/// Asks `ucp_ep_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto ep_query(ucp_ep_h ep) {
    static_assert(detail::are_fields<ucp::EpAttrField, Fields...>,
                  "ucp_ep_query takes ucp::EpAttr as attr, or else each ucp::EpAttrField that it "
                  "is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::EpAttrField::Transports, Fields...>,
                  "ucp_ep_query reads transports, so give it ucp::EpAttr with that set");
    auto attr = detail::asking<ucp::EpAttr, Fields...>();
    const auto result = ucp::ep_query(ep, attr);
    return detail::answer_of<detail::ucp_calls::EpAttrAnswer, Fields...>(
        "ucp_ep_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto ep_query(Function&& function, ucp_ep_h ep) {
    static_assert(detail::are_fields<ucp::EpAttrField, Fields...>,
                  "ucp_ep_query takes ucp::EpAttr as attr, or else each ucp::EpAttrField that it "
                  "is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::EpAttrField::Transports, Fields...>,
                  "ucp_ep_query reads transports, so give it ucp::EpAttr with that set");
    auto attr = detail::asking<ucp::EpAttr, Fields...>();
    const auto result = ucp::ep_query(function, ep, attr);
    return detail::answer_of<detail::ucp_calls::EpAttrAnswer, Fields...>(
        "ucp_ep_query", attr, result);
}

/// Calls `ucp_get_nbx`.
template <class ParamType = ucp::GetParam>
[[gnu::always_inline]] inline ucs_status_ptr_t get_nbx(
    ucp_ep_h ep, void* buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey,
    ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::GetParam>,
                  "ucp_get_nbx takes ucp::GetParam as param");
    detail::ucp_calls::mistake_in_get_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::GetParam>(param);
    return ucp_get_nbx(ep, buffer, count, remote_addr, rkey, c_param);
}

template <class ParamType = ucp::GetParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto get_nbx(
    Function&& function, ucp_ep_h ep, void* buffer, size_t count, uint64_t remote_addr,
    ucp_rkey_h rkey, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::GetParam>,
                  "ucp_get_nbx takes ucp::GetParam as param");
    detail::ucp_calls::mistake_in_get_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::GetParam>(param);
    return function(ep, buffer, count, remote_addr, rkey, c_param);
}

/// Calls `ucp_init`.
template <class ParamsType = ucp::Params>
[[gnu::always_inline]] inline ucs_status_t init(
    ParamsType&& params, const ucp_config_t* config, ucp_context_h* context_p) {
    static_assert(detail::stands_for<ParamsType, ucp::Params>,
                  "ucp_init takes ucp::Params as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_init<true>(params);
    const auto c_params = detail::c_pointer<ucp::Params>(params);
    return ucp_init(c_params, config, context_p);
}

template <class ParamsType = ucp::Params, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto init(
    Function&& function, ParamsType&& params, const ucp_config_t* config,
        ucp_context_h* context_p) {
    static_assert(detail::stands_for<ParamsType, ucp::Params>,
                  "ucp_init takes ucp::Params as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_init<true>(params);
    const auto c_params = detail::c_pointer<ucp::Params>(params);
    return function(c_params, config, context_p);
}

/// Calls `ucp_init_version`.
template <class ParamsType = ucp::Params>
[[gnu::always_inline]] inline ucs_status_t init_version(
    unsigned int api_major_version, unsigned int api_minor_version, ParamsType&& params,
    const ucp_config_t* config, ucp_context_h* context_p) {
    static_assert(detail::stands_for<ParamsType, ucp::Params>,
                  "ucp_init_version takes ucp::Params as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_init_version<true>(params);
    const auto c_params = detail::c_pointer<ucp::Params>(params);
    return ucp_init_version(api_major_version, api_minor_version, c_params, config, context_p);
}

template <class ParamsType = ucp::Params, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto init_version(
    Function&& function, unsigned int api_major_version, unsigned int api_minor_version,
    ParamsType&& params, const ucp_config_t* config, ucp_context_h* context_p) {
    static_assert(detail::stands_for<ParamsType, ucp::Params>,
                  "ucp_init_version takes ucp::Params as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_init_version<true>(params);
    const auto c_params = detail::c_pointer<ucp::Params>(params);
    return function(api_major_version, api_minor_version, c_params, config, context_p);
}

/// Calls `ucp_lib_query`.
template <class AttrType = ucp::LibAttr>
[[gnu::always_inline]] inline ucs_status_t lib_query(AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::LibAttr> && detail::is_writable<AttrType>,
                  "ucp_lib_query takes ucp::LibAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::LibAttr>(attr);
    return ucp_lib_query(c_attr);
}

template <class AttrType = ucp::LibAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto lib_query(Function&& function, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::LibAttr> && detail::is_writable<AttrType>,
                  "ucp_lib_query takes ucp::LibAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::LibAttr>(attr);
    return function(c_attr);
}

/// Asks `ucp_lib_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto lib_query() {
    static_assert(detail::are_fields<ucp::LibAttrField, Fields...>,
                  "ucp_lib_query takes ucp::LibAttr as attr, or else each ucp::LibAttrField that "
                  "it is asked for as a template argument");
    auto attr = detail::asking<ucp::LibAttr, Fields...>();
    const auto result = ucp::lib_query(attr);
    return detail::answer_of<detail::ucp_calls::LibAttrAnswer, Fields...>(
        "ucp_lib_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto lib_query(Function&& function) {
    static_assert(detail::are_fields<ucp::LibAttrField, Fields...>,
                  "ucp_lib_query takes ucp::LibAttr as attr, or else each ucp::LibAttrField that "
                  "it is asked for as a template argument");
    auto attr = detail::asking<ucp::LibAttr, Fields...>();
    const auto result = ucp::lib_query(function, attr);
    return detail::answer_of<detail::ucp_calls::LibAttrAnswer, Fields...>(
        "ucp_lib_query", attr, result);
}

/// Calls `ucp_listener_create`.
template <class ParamsType = ucp::ListenerParams>
[[gnu::always_inline]] inline ucs_status_t listener_create(
    ucp_worker_h worker, ParamsType&& params, ucp_listener_h* listener_p) {
    static_assert(detail::stands_for<ParamsType, ucp::ListenerParams>,
                  "ucp_listener_create takes ucp::ListenerParams as params, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_listener_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::ListenerParams>(params);
    return ucp_listener_create(worker, c_params, listener_p);
}

template <class ParamsType = ucp::ListenerParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto listener_create(
    Function&& function, ucp_worker_h worker, ParamsType&& params, ucp_listener_h* listener_p) {
    static_assert(detail::stands_for<ParamsType, ucp::ListenerParams>,
                  "ucp_listener_create takes ucp::ListenerParams as params, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_listener_create<true>(params);
    const auto c_params = detail::c_pointer<ucp::ListenerParams>(params);
    return function(worker, c_params, listener_p);
}

/// Calls `ucp_listener_query`.
template <class AttrType = ucp::ListenerAttr>
[[gnu::always_inline]] inline ucs_status_t listener_query(
    ucp_listener_h listener, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::ListenerAttr> && detail::is_writable<AttrType>,
                  "ucp_listener_query takes ucp::ListenerAttr as attr, not const, or edit() of "
                  "its C struct");
    const auto c_attr = detail::c_pointer<ucp::ListenerAttr>(attr);
    return ucp_listener_query(listener, c_attr);
}

template <class AttrType = ucp::ListenerAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto listener_query(
    Function&& function, ucp_listener_h listener, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::ListenerAttr> && detail::is_writable<AttrType>,
                  "ucp_listener_query takes ucp::ListenerAttr as attr, not const, or edit() of "
                  "its C struct");
    const auto c_attr = detail::c_pointer<ucp::ListenerAttr>(attr);
    return function(listener, c_attr);
}

/// Asks `ucp_listener_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto listener_query(ucp_listener_h listener) {
    static_assert(detail::are_fields<ucp::ListenerAttrField, Fields...>,
                  "ucp_listener_query takes ucp::ListenerAttr as attr, or else each "
                  "ucp::ListenerAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ListenerAttr, Fields...>();
    const auto result = ucp::listener_query(listener, attr);
    return detail::answer_of<detail::ucp_calls::ListenerAttrAnswer, Fields...>(
        "ucp_listener_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto listener_query(Function&& function, ucp_listener_h listener) {
    static_assert(detail::are_fields<ucp::ListenerAttrField, Fields...>,
                  "ucp_listener_query takes ucp::ListenerAttr as attr, or else each "
                  "ucp::ListenerAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::ListenerAttr, Fields...>();
    const auto result = ucp::listener_query(function, listener, attr);
    return detail::answer_of<detail::ucp_calls::ListenerAttrAnswer, Fields...>(
        "ucp_listener_query", attr, result);
}

/// Calls `ucp_mem_advise`.
template <class ParamsType = ucp::MemAdviseParams>
[[gnu::always_inline]] inline ucs_status_t mem_advise(
    ucp_context_h context, ucp_mem_h memh, ParamsType&& params) {
    static_assert(detail::stands_for<ParamsType, ucp::MemAdviseParams>,
                  "ucp_mem_advise takes ucp::MemAdviseParams as params, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_mem_advise<true>(params);
    const auto c_params = detail::c_pointer<ucp::MemAdviseParams>(params);
    return ucp_mem_advise(context, memh, c_params);
}

template <class ParamsType = ucp::MemAdviseParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto mem_advise(
    Function&& function, ucp_context_h context, ucp_mem_h memh, ParamsType&& params) {
    static_assert(detail::stands_for<ParamsType, ucp::MemAdviseParams>,
                  "ucp_mem_advise takes ucp::MemAdviseParams as params, or view() of its C "
                  "struct");
    detail::ucp_calls::mistake_in_mem_advise<true>(params);
    const auto c_params = detail::c_pointer<ucp::MemAdviseParams>(params);
    return function(context, memh, c_params);
}

/// Calls `ucp_mem_map`.
template <class ParamsType = ucp::MemMapParams>
[[gnu::always_inline]] inline ucs_status_t mem_map(
    ucp_context_h context, ParamsType&& params, ucp_mem_h* memh_p) {
    static_assert(detail::stands_for<ParamsType, ucp::MemMapParams>,
                  "ucp_mem_map takes ucp::MemMapParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_mem_map<true>(params);
    const auto c_params = detail::c_pointer<ucp::MemMapParams>(params);
    return ucp_mem_map(context, c_params, memh_p);
}

template <class ParamsType = ucp::MemMapParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto mem_map(
    Function&& function, ucp_context_h context, ParamsType&& params, ucp_mem_h* memh_p) {
    static_assert(detail::stands_for<ParamsType, ucp::MemMapParams>,
                  "ucp_mem_map takes ucp::MemMapParams as params, or view() of its C struct");
    detail::ucp_calls::mistake_in_mem_map<true>(params);
    const auto c_params = detail::c_pointer<ucp::MemMapParams>(params);
    return function(context, c_params, memh_p);
}

/// Calls `ucp_mem_query`.
template <class AttrType = ucp::MemAttr>
[[gnu::always_inline]] inline ucs_status_t mem_query(const ucp_mem_h memh, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::MemAttr> && detail::is_writable<AttrType>,
                  "ucp_mem_query takes ucp::MemAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::MemAttr>(attr);
    return ucp_mem_query(memh, c_attr);
}

template <class AttrType = ucp::MemAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto mem_query(
    Function&& function, const ucp_mem_h memh, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::MemAttr> && detail::is_writable<AttrType>,
                  "ucp_mem_query takes ucp::MemAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::MemAttr>(attr);
    return function(memh, c_attr);
}

/// Asks `ucp_mem_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto mem_query(const ucp_mem_h memh) {
    static_assert(detail::are_fields<ucp::MemAttrField, Fields...>,
                  "ucp_mem_query takes ucp::MemAttr as attr, or else each ucp::MemAttrField that "
                  "it is asked for as a template argument");
    auto attr = detail::asking<ucp::MemAttr, Fields...>();
    const auto result = ucp::mem_query(memh, attr);
    return detail::answer_of<detail::ucp_calls::MemAttrAnswer, Fields...>(
        "ucp_mem_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto mem_query(Function&& function, const ucp_mem_h memh) {
    static_assert(detail::are_fields<ucp::MemAttrField, Fields...>,
                  "ucp_mem_query takes ucp::MemAttr as attr, or else each ucp::MemAttrField that "
                  "it is asked for as a template argument");
    auto attr = detail::asking<ucp::MemAttr, Fields...>();
    const auto result = ucp::mem_query(function, memh, attr);
    return detail::answer_of<detail::ucp_calls::MemAttrAnswer, Fields...>(
        "ucp_mem_query", attr, result);
}

/// Calls `ucp_memh_pack`, in UCX 1.14.1 to 1.22.0.
template <class ParamsType = ucp::MemhPackParams>
[[gnu::always_inline]] inline ucs_status_t memh_pack(
    ucp_mem_h memh, ParamsType&& params, void** buffer_p, size_t* buffer_size_p) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::MemhPackParams>,
                  "ucp_memh_pack takes ucp::MemhPackParams as params, or view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::MemhPackParams>(params);
    return ucp_memh_pack(memh, c_params, buffer_p, buffer_size_p);
}

template <class ParamsType = ucp::MemhPackParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto memh_pack(
    Function&& function, ucp_mem_h memh, ParamsType&& params, void** buffer_p,
    size_t* buffer_size_p) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::MemhPackParams>,
                  "ucp_memh_pack takes ucp::MemhPackParams as params, or view() of its C struct");
    const auto c_params = detail::c_pointer<ucp::MemhPackParams>(params);
    return function(memh, c_params, buffer_p, buffer_size_p);
}

/// Calls `ucp_put_nbx`.
template <class ParamType = ucp::PutParam>
[[gnu::always_inline]] inline ucs_status_ptr_t put_nbx(
    ucp_ep_h ep, const void* buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey,
    ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::PutParam>,
                  "ucp_put_nbx takes ucp::PutParam as param");
    detail::ucp_calls::mistake_in_put_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::PutParam>(param);
    return ucp_put_nbx(ep, buffer, count, remote_addr, rkey, c_param);
}

template <class ParamType = ucp::PutParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto put_nbx(
    Function&& function, ucp_ep_h ep, const void* buffer, size_t count, uint64_t remote_addr,
    ucp_rkey_h rkey, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::PutParam>,
                  "ucp_put_nbx takes ucp::PutParam as param");
    detail::ucp_calls::mistake_in_put_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::PutParam>(param);
    return function(ep, buffer, count, remote_addr, rkey, c_param);
}

/// Calls `ucp_request_query`.
template <class AttrType = ucp::RequestAttr>
[[gnu::always_inline]] inline ucs_status_t request_query(void* request, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::RequestAttr> && detail::is_writable<AttrType>,
                  "ucp_request_query takes ucp::RequestAttr as attr, not const, or edit() of its "
                  "C struct");
    detail::ucp_calls::mistake_in_request_query<true>(attr);
    const auto c_attr = detail::c_pointer<ucp::RequestAttr>(attr);
    return ucp_request_query(request, c_attr);
}

template <class AttrType = ucp::RequestAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto request_query(
    Function&& function, void* request, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::RequestAttr> && detail::is_writable<AttrType>,
                  "ucp_request_query takes ucp::RequestAttr as attr, not const, or edit() of its "
                  "C struct");
    detail::ucp_calls::mistake_in_request_query<true>(attr);
    const auto c_attr = detail::c_pointer<ucp::RequestAttr>(attr);
    return function(request, c_attr);
}

/// Asks `ucp_request_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto request_query(void* request) {
    static_assert(detail::are_fields<ucp::ReqAttrField, Fields...>,
                  "ucp_request_query takes ucp::RequestAttr as attr, or else each "
                  "ucp::ReqAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::ReqAttrField::InfoString, Fields...>,
                  "ucp_request_query reads debug_string, so give it ucp::RequestAttr with that "
                  "set");
    static_assert(!detail::is_asked<ucp::ReqAttrField::InfoStringSize, Fields...>,
                  "ucp_request_query reads debug_string_size, so give it ucp::RequestAttr with "
                  "that set");
    auto attr = detail::asking<ucp::RequestAttr, Fields...>();
    const auto result = ucp::request_query(request, attr);
    return detail::answer_of<detail::ucp_calls::RequestAttrAnswer, Fields...>(
        "ucp_request_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto request_query(Function&& function, void* request) {
    static_assert(detail::are_fields<ucp::ReqAttrField, Fields...>,
                  "ucp_request_query takes ucp::RequestAttr as attr, or else each "
                  "ucp::ReqAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::ReqAttrField::InfoString, Fields...>,
                  "ucp_request_query reads debug_string, so give it ucp::RequestAttr with that "
                  "set");
    static_assert(!detail::is_asked<ucp::ReqAttrField::InfoStringSize, Fields...>,
                  "ucp_request_query reads debug_string_size, so give it ucp::RequestAttr with "
                  "that set");
    auto attr = detail::asking<ucp::RequestAttr, Fields...>();
    const auto result = ucp::request_query(function, request, attr);
    return detail::answer_of<detail::ucp_calls::RequestAttrAnswer, Fields...>(
        "ucp_request_query", attr, result);
}

/// Calls `ucp_stream_recv_nb`.
template <class FlagsType = ucp::StreamRecvFlags>
[[gnu::always_inline]] inline ucs_status_ptr_t stream_recv_nb(
    ucp_ep_h ep, void* buffer, size_t count, ucp_datatype_t datatype, ucp_stream_recv_callback_t cb,
    size_t* length, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::StreamRecvFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ucp_stream_recv_nb takes ucp::StreamRecvFlags as flags",
                           ucp::StreamRecvFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucp::StreamRecvFlags>(flags);
    return ucp_stream_recv_nb(ep, buffer, count, datatype, cb, length, c_flags);
}

template <class FlagsType = ucp::StreamRecvFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto stream_recv_nb(
    Function&& function, ucp_ep_h ep, void* buffer, size_t count, ucp_datatype_t datatype,
    ucp_stream_recv_callback_t cb, size_t* length, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::StreamRecvFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ucp_stream_recv_nb takes ucp::StreamRecvFlags as flags",
                           ucp::StreamRecvFlags);
    const auto c_flags = detail::c_flags<unsigned int, ucp::StreamRecvFlags>(flags);
    return function(ep, buffer, count, datatype, cb, length, c_flags);
}

/// Calls `ucp_stream_recv_nbx`.
template <class ParamType = ucp::StreamRecvParam>
[[gnu::always_inline]] inline ucs_status_ptr_t stream_recv_nbx(
    ucp_ep_h ep, void* buffer, size_t count, size_t* length, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::StreamRecvParam>,
                  "ucp_stream_recv_nbx takes ucp::StreamRecvParam as param");
    const auto c_param = detail::c_pointer<ucp::StreamRecvParam>(param);
    return ucp_stream_recv_nbx(ep, buffer, count, length, c_param);
}

template <class ParamType = ucp::StreamRecvParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto stream_recv_nbx(
    Function&& function, ucp_ep_h ep, void* buffer, size_t count, size_t* length,
    ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::StreamRecvParam>,
                  "ucp_stream_recv_nbx takes ucp::StreamRecvParam as param");
    const auto c_param = detail::c_pointer<ucp::StreamRecvParam>(param);
    return function(ep, buffer, count, length, c_param);
}

/// Calls `ucp_stream_send_nbx`.
template <class ParamType = ucp::StreamSendParam>
[[gnu::always_inline]] inline ucs_status_ptr_t stream_send_nbx(
    ucp_ep_h ep, const void* buffer, size_t count, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::StreamSendParam>,
                  "ucp_stream_send_nbx takes ucp::StreamSendParam as param");
    detail::ucp_calls::mistake_in_stream_send_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::StreamSendParam>(param);
    return ucp_stream_send_nbx(ep, buffer, count, c_param);
}

template <class ParamType = ucp::StreamSendParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto stream_send_nbx(
    Function&& function, ucp_ep_h ep, const void* buffer, size_t count, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::StreamSendParam>,
                  "ucp_stream_send_nbx takes ucp::StreamSendParam as param");
    detail::ucp_calls::mistake_in_stream_send_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::StreamSendParam>(param);
    return function(ep, buffer, count, c_param);
}

/// Calls `ucp_tag_msg_recv_nbx`.
template <class ParamType = ucp::TagMsgRecvParam>
[[gnu::always_inline]] inline ucs_status_ptr_t tag_msg_recv_nbx(
    ucp_worker_h worker, void* buffer, size_t count, ucp_tag_message_h message,
    ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::TagMsgRecvParam>,
                  "ucp_tag_msg_recv_nbx takes ucp::TagMsgRecvParam as param");
    detail::ucp_calls::mistake_in_tag_msg_recv_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::TagMsgRecvParam>(param);
    return ucp_tag_msg_recv_nbx(worker, buffer, count, message, c_param);
}

template <class ParamType = ucp::TagMsgRecvParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto tag_msg_recv_nbx(
    Function&& function, ucp_worker_h worker, void* buffer, size_t count, ucp_tag_message_h message,
    ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::TagMsgRecvParam>,
                  "ucp_tag_msg_recv_nbx takes ucp::TagMsgRecvParam as param");
    detail::ucp_calls::mistake_in_tag_msg_recv_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::TagMsgRecvParam>(param);
    return function(worker, buffer, count, message, c_param);
}

/// Calls `ucp_tag_recv_nbx`.
template <class ParamType = ucp::TagRecvParam>
[[gnu::always_inline]] inline ucs_status_ptr_t tag_recv_nbx(
    ucp_worker_h worker, void* buffer, size_t count, ucp_tag_t tag, ucp_tag_t tag_mask,
    ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::TagRecvParam>,
                  "ucp_tag_recv_nbx takes ucp::TagRecvParam as param");
    detail::ucp_calls::mistake_in_tag_recv_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::TagRecvParam>(param);
    return ucp_tag_recv_nbx(worker, buffer, count, tag, tag_mask, c_param);
}

template <class ParamType = ucp::TagRecvParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto tag_recv_nbx(
    Function&& function, ucp_worker_h worker, void* buffer, size_t count, ucp_tag_t tag,
    ucp_tag_t tag_mask, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::TagRecvParam>,
                  "ucp_tag_recv_nbx takes ucp::TagRecvParam as param");
    detail::ucp_calls::mistake_in_tag_recv_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::TagRecvParam>(param);
    return function(worker, buffer, count, tag, tag_mask, c_param);
}

/// Calls `ucp_tag_send_nbx`.
template <class ParamType = ucp::TagSendParam>
[[gnu::always_inline]] inline ucs_status_ptr_t tag_send_nbx(
    ucp_ep_h ep, const void* buffer, size_t count, ucp_tag_t tag, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::TagSendParam>,
                  "ucp_tag_send_nbx takes ucp::TagSendParam as param");
    detail::ucp_calls::mistake_in_tag_send_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::TagSendParam>(param);
    return ucp_tag_send_nbx(ep, buffer, count, tag, c_param);
}

template <class ParamType = ucp::TagSendParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto tag_send_nbx(
    Function&& function, ucp_ep_h ep, const void* buffer, size_t count, ucp_tag_t tag,
    ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::TagSendParam>,
                  "ucp_tag_send_nbx takes ucp::TagSendParam as param");
    detail::ucp_calls::mistake_in_tag_send_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::TagSendParam>(param);
    return function(ep, buffer, count, tag, c_param);
}

/// Calls `ucp_tag_send_sync_nbx`.
template <class ParamType = ucp::TagSendSyncParam>
[[gnu::always_inline]] inline ucs_status_ptr_t tag_send_sync_nbx(
    ucp_ep_h ep, const void* buffer, size_t count, ucp_tag_t tag, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::TagSendSyncParam>,
                  "ucp_tag_send_sync_nbx takes ucp::TagSendSyncParam as param");
    detail::ucp_calls::mistake_in_tag_send_sync_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::TagSendSyncParam>(param);
    return ucp_tag_send_sync_nbx(ep, buffer, count, tag, c_param);
}

template <class ParamType = ucp::TagSendSyncParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto tag_send_sync_nbx(
    Function&& function, ucp_ep_h ep, const void* buffer, size_t count, ucp_tag_t tag,
    ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::TagSendSyncParam>,
                  "ucp_tag_send_sync_nbx takes ucp::TagSendSyncParam as param");
    detail::ucp_calls::mistake_in_tag_send_sync_nbx<true>(param);
    const auto c_param = detail::c_pointer<ucp::TagSendSyncParam>(param);
    return function(ep, buffer, count, tag, c_param);
}

/// Calls `ucp_worker_address_query`.
template <class AttrType = ucp::WorkerAddressAttr>
[[gnu::always_inline]] inline ucs_status_t worker_address_query(
    ucp_address_t* address, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::WorkerAddressAttr> &&
                  detail::is_writable<AttrType>,
                  "ucp_worker_address_query takes ucp::WorkerAddressAttr as attr, not const, or "
                  "edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::WorkerAddressAttr>(attr);
    return ucp_worker_address_query(address, c_attr);
}

template <class AttrType = ucp::WorkerAddressAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto worker_address_query(
    Function&& function, ucp_address_t* address, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::WorkerAddressAttr> &&
                  detail::is_writable<AttrType>,
                  "ucp_worker_address_query takes ucp::WorkerAddressAttr as attr, not const, or "
                  "edit() of its C struct");
    const auto c_attr = detail::c_pointer<ucp::WorkerAddressAttr>(attr);
    return function(address, c_attr);
}

/// Asks `ucp_worker_address_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto worker_address_query(ucp_address_t* address) {
    static_assert(detail::are_fields<ucp::WorkerAddressAttrField, Fields...>,
                  "ucp_worker_address_query takes ucp::WorkerAddressAttr as attr, or else each "
                  "ucp::WorkerAddressAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::WorkerAddressAttr, Fields...>();
    const auto result = ucp::worker_address_query(address, attr);
    return detail::answer_of<detail::ucp_calls::WorkerAddressAttrAnswer, Fields...>(
        "ucp_worker_address_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto worker_address_query(
    Function&& function, ucp_address_t* address) {
    static_assert(detail::are_fields<ucp::WorkerAddressAttrField, Fields...>,
                  "ucp_worker_address_query takes ucp::WorkerAddressAttr as attr, or else each "
                  "ucp::WorkerAddressAttrField that it is asked for as a template argument");
    auto attr = detail::asking<ucp::WorkerAddressAttr, Fields...>();
    const auto result = ucp::worker_address_query(function, address, attr);
    return detail::answer_of<detail::ucp_calls::WorkerAddressAttrAnswer, Fields...>(
        "ucp_worker_address_query", attr, result);
}

/// Calls `ucp_worker_create`.
template <class ParamsType = ucp::WorkerParams>
[[gnu::always_inline]] inline ucs_status_t worker_create(
    ucp_context_h context, ParamsType&& params, ucp_worker_h* worker_p) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::WorkerParams>,
                  "ucp_worker_create takes ucp::WorkerParams as params, or view() of its C "
                  "struct");
    const auto c_params = detail::c_pointer<ucp::WorkerParams>(params);
    return ucp_worker_create(context, c_params, worker_p);
}

template <class ParamsType = ucp::WorkerParams, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto worker_create(
    Function&& function, ucp_context_h context, ParamsType&& params, ucp_worker_h* worker_p) {
    static_assert(detail::is_null_or_stands_for<ParamsType, ucp::WorkerParams>,
                  "ucp_worker_create takes ucp::WorkerParams as params, or view() of its C "
                  "struct");
    const auto c_params = detail::c_pointer<ucp::WorkerParams>(params);
    return function(context, c_params, worker_p);
}

/// Calls `ucp_worker_flush_nbx`.
template <class ParamType = ucp::WorkerFlushParam>
[[gnu::always_inline]] inline ucs_status_ptr_t worker_flush_nbx(
    ucp_worker_h worker, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::WorkerFlushParam>,
                  "ucp_worker_flush_nbx takes ucp::WorkerFlushParam as param");
    const auto c_param = detail::c_pointer<ucp::WorkerFlushParam>(param);
    return ucp_worker_flush_nbx(worker, c_param);
}

template <class ParamType = ucp::WorkerFlushParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto worker_flush_nbx(
    Function&& function, ucp_worker_h worker, ParamType&& param = {}) {
    static_assert(detail::is_exactly<ParamType, ucp::WorkerFlushParam>,
                  "ucp_worker_flush_nbx takes ucp::WorkerFlushParam as param");
    const auto c_param = detail::c_pointer<ucp::WorkerFlushParam>(param);
    return function(worker, c_param);
}

/// Calls `ucp_worker_query`.
template <class AttrType = ucp::WorkerAttr>
[[gnu::always_inline]] inline ucs_status_t worker_query(ucp_worker_h worker, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::WorkerAttr> && detail::is_writable<AttrType>,
                  "ucp_worker_query takes ucp::WorkerAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::WorkerAttr>(attr);
    return ucp_worker_query(worker, c_attr);
}

template <class AttrType = ucp::WorkerAttr, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto worker_query(
    Function&& function, ucp_worker_h worker, AttrType&& attr) {
    static_assert(detail::stands_for<AttrType, ucp::WorkerAttr> && detail::is_writable<AttrType>,
                  "ucp_worker_query takes ucp::WorkerAttr as attr, not const, or edit() of its C "
                  "struct");
    const auto c_attr = detail::c_pointer<ucp::WorkerAttr>(attr);
    return function(worker, c_attr);
}

/// Asks `ucp_worker_query` for some fields. The Result has a getter for each of them.
template <auto... Fields>
[[gnu::always_inline]] inline auto worker_query(ucp_worker_h worker) {
    static_assert(detail::are_fields<ucp::WorkerAttrField, Fields...>,
                  "ucp_worker_query takes ucp::WorkerAttr as attr, or else each "
                  "ucp::WorkerAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::WorkerAttrField::AddressFlags, Fields...>,
                  "ucp_worker_query reads address_flags, so give it ucp::WorkerAttr with that "
                  "set");
    auto attr = detail::asking<ucp::WorkerAttr, Fields...>();
    const auto result = ucp::worker_query(worker, attr);
    return detail::answer_of<detail::ucp_calls::WorkerAttrAnswer, Fields...>(
        "ucp_worker_query", attr, result, result ? ucs_status_string(result) : nullptr);
}

template <auto... Fields, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto worker_query(Function&& function, ucp_worker_h worker) {
    static_assert(detail::are_fields<ucp::WorkerAttrField, Fields...>,
                  "ucp_worker_query takes ucp::WorkerAttr as attr, or else each "
                  "ucp::WorkerAttrField that it is asked for as a template argument");
    static_assert(!detail::is_asked<ucp::WorkerAttrField::AddressFlags, Fields...>,
                  "ucp_worker_query reads address_flags, so give it ucp::WorkerAttr with that "
                  "set");
    auto attr = detail::asking<ucp::WorkerAttr, Fields...>();
    const auto result = ucp::worker_query(function, worker, attr);
    return detail::answer_of<detail::ucp_calls::WorkerAttrAnswer, Fields...>(
        "ucp_worker_query", attr, result);
}

/// Calls `ucp_worker_set_am_handler`.
template <class FlagsType = ucp::AmCbFlags>
[[gnu::always_inline]] inline ucs_status_t worker_set_am_handler(
    ucp_worker_h worker, uint16_t id, ucp_am_callback_t cb, void* arg, FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::AmCbFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ucp_worker_set_am_handler takes ucp::AmCbFlags as flags",
                           ucp::AmCbFlags);
    const auto c_flags = detail::c_flags<uint32_t, ucp::AmCbFlags>(flags);
    return ucp_worker_set_am_handler(worker, id, cb, arg, c_flags);
}

template <class FlagsType = ucp::AmCbFlags, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto worker_set_am_handler(
    Function&& function, ucp_worker_h worker, uint16_t id, ucp_am_callback_t cb, void* arg,
    FlagsType flags)
    RDMAFLAGS_DETAIL_CHECKS_FLAGS(flags, ucp::AmCbFlags) {
    RDMAFLAGS_DETAIL_TAKES(FlagsType,
                           "ucp_worker_set_am_handler takes ucp::AmCbFlags as flags",
                           ucp::AmCbFlags);
    const auto c_flags = detail::c_flags<uint32_t, ucp::AmCbFlags>(flags);
    return function(worker, id, cb, arg, c_flags);
}

/// Calls `ucp_worker_set_am_recv_handler`.
template <class ParamType = ucp::AmHandlerParam>
[[gnu::always_inline]] inline ucs_status_t worker_set_am_recv_handler(
    ucp_worker_h worker, ParamType&& param) {
    static_assert(detail::stands_for<ParamType, ucp::AmHandlerParam>,
                  "ucp_worker_set_am_recv_handler takes ucp::AmHandlerParam as param, or view() "
                  "of its C struct");
    detail::ucp_calls::mistake_in_worker_set_am_recv_handler<true>(param);
    const auto c_param = detail::c_pointer<ucp::AmHandlerParam>(param);
    return ucp_worker_set_am_recv_handler(worker, c_param);
}

template <class ParamType = ucp::AmHandlerParam, class Function, detail::IfFunction<Function> = 0>
[[gnu::always_inline]] inline auto worker_set_am_recv_handler(
    Function&& function, ucp_worker_h worker, ParamType&& param) {
    static_assert(detail::stands_for<ParamType, ucp::AmHandlerParam>,
                  "ucp_worker_set_am_recv_handler takes ucp::AmHandlerParam as param, or view() "
                  "of its C struct");
    detail::ucp_calls::mistake_in_worker_set_am_recv_handler<true>(param);
    const auto c_param = detail::c_pointer<ucp::AmHandlerParam>(param);
    return function(worker, c_param);
}

}  // namespace rdmaflags::ucp

#include <rdmaflags/ucp/detail/names_shield.hpp>  // Brings them back.
