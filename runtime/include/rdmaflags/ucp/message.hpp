// An active message, during its handler and after it.
#pragma once

#include <cstdlib>
#include <rdmaflags/ucp/lender.hpp>
#include <string_view>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCP)

/// What a Message is made of.
struct Received {
    void* data;
    std::size_t size;
    std::string_view header;
    ucp_ep_h reply_ep;
    ucp::AmRecvAttrs attributes;
    KeepAlive owner = nullptr;

    /// Makes `owner` room for data that UCX does not lend. It is false if memory has run out.
    bool allocate(std::size_t alignment) noexcept {
        void* room = nullptr;
        if (::posix_memalign(&room, alignment, size == 0 ? 1 : size) == 0) {
            owner = {room, [](void* unused) { std::free(unused); }};
        }
        return owner != nullptr;
    }
};

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ucp, UCP)

/// Owns the bytes of a message. It may outlive the Worker, and any thread may destroy it.
class KeptMessage {
public:
    KeptMessage() noexcept = default;
    KeptMessage(KeptMessage&&) noexcept = default;
    KeptMessage& operator=(KeptMessage&&) noexcept = default;

    [[nodiscard]] const void* data() const noexcept { return data_.get(); }
    [[nodiscard]] std::size_t size() const noexcept { return data_ ? size_ : 0; }
    [[nodiscard]] std::string_view bytes() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return {static_cast<const char*>(data()), size()};
    }

private:
    friend class Message;
    explicit KeptMessage(const detail::Received& in) noexcept : data_(in.owner), size_(in.size) {}

    detail::KeepAlive data_;
    std::size_t size_ = 0;
};

/// What a handler gets. It and its bytes last until the handler returns.
class Message {
public:
    Message(detail::Lender& lender, detail::Received& in) noexcept : lender_(lender), in_(in) {}
    Message(const Message&) = delete;

    [[nodiscard]] const void* data() const noexcept { return in_.data; }
    [[nodiscard]] std::size_t size() const noexcept { return in_.size; }
    [[nodiscard]] std::string_view bytes() const noexcept {
        return {static_cast<const char*>(in_.data), in_.size};
    }
    /// The sender's header, which `keep` does not keep.
    [[nodiscard]] std::string_view header() const noexcept { return in_.header; }
    /// Null unless the sender gave SendAmFlag::Reply.
    [[nodiscard]] ucp_ep_h reply_ep() const noexcept { return in_.reply_ep; }

    /// Data, if UCX lets the data stay after the handler.
    [[nodiscard]] CbParamFlags flags() const noexcept {
        return CbParamFlags{}.with(UCP_CB_PARAM_FLAG_DATA,
                                   in_.attributes.contains(UCP_AM_RECV_ATTR_FLAG_DATA));
    }
    /// As the newer handler gets them. With Rndv, the data has already been fetched.
    [[nodiscard]] AmRecvAttrs attributes() const noexcept { return in_.attributes; }

    /// An owner of the bytes. It copies them unless the attributes have Data or Rndv. Several calls
    /// give owners of the same bytes.
    [[nodiscard]] KeptMessage keep() noexcept {
        if (!in_.owner && in_.attributes.contains(UCP_AM_RECV_ATTR_FLAG_DATA)) {
            in_.owner = lender_.lend(in_.data);
        } else if (!in_.owner) {
            if (!in_.allocate(lender_.alignment)) {
                detail::abort_with("no memory is left for the copy of a message");
            }
            bytes().copy(static_cast<char*>(in_.owner.get()), in_.size);
        }
        return KeptMessage(in_);
    }

private:
    detail::Lender& lender_;
    detail::Received& in_;
};

RDMAFLAGS_DETAIL_END_NAMESPACE
