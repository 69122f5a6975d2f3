// An active message, during its handler and after it.
#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <rdmaflags/error.hpp>
#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/ucp/lender.hpp>
#include <string_view>
#include <utility>

namespace rdmaflags::detail {
class Dispatcher;
}  // namespace rdmaflags::detail

namespace rdmaflags::ucp {

/// Owns the bytes of a message. It may outlive the Worker, and any thread may destroy it.
class KeptMessage {
public:
    KeptMessage() noexcept = default;
    KeptMessage(KeptMessage&&) noexcept = default;
    KeptMessage& operator=(KeptMessage&&) noexcept = default;

    [[nodiscard]] const void* data() const noexcept { return data_.get(); }
    [[nodiscard]] std::size_t size() const noexcept { return data_ ? size_ : 0; }
    [[nodiscard]] std::string_view bytes() const noexcept {
        return {static_cast<const char*>(data()), size()};
    }

private:
    friend class Message;
    KeptMessage(std::shared_ptr<void> data, std::size_t size) noexcept
        : data_(std::move(data)), size_(size) {}

    std::shared_ptr<void> data_;
    std::size_t size_ = 0;
};

/// What a handler gets. It and its bytes last until the handler returns.
class Message {
public:
    Message(const Message&) = delete;
    Message& operator=(const Message&) = delete;

    [[nodiscard]] const void* data() const noexcept { return data_; }
    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] std::string_view bytes() const noexcept {
        return {static_cast<const char*>(data_), size_};
    }
    /// The sender's header, which `keep` does not keep.
    [[nodiscard]] std::string_view header() const noexcept { return header_; }
    /// Null unless the sender gave SendAmFlag::Reply.
    [[nodiscard]] ucp_ep_h reply_ep() const noexcept { return reply_ep_; }

    /// Data, if UCX lets the data stay after the handler.
    [[nodiscard]] CbParamFlags flags() const noexcept {
        return CbParamFlags{}.with(CbParamFlag::Data, attributes_.contains(AmRecvAttr::Data));
    }
    /// As the newer handler gets them. With Rndv, the data has already been fetched.
    [[nodiscard]] AmRecvAttrs attributes() const noexcept { return attributes_; }

    /// An owner of the bytes. It copies them unless the attributes have Data or Rndv. Several calls
    /// give owners of the same bytes.
    [[nodiscard]] KeptMessage keep() noexcept {
        if (!owner_) {
            owner_ = attributes_.contains(AmRecvAttr::Data) ? lender_.lend(data_) : copy();
        }
        return {owner_, size_};
    }

private:
    friend class detail::Dispatcher;
    Message(detail::Lender& lender, void* data, std::size_t size, std::string_view header,
            ucp_ep_h reply_ep, AmRecvAttrs attributes, std::shared_ptr<void> owner = {}) noexcept
        : lender_(lender),
          data_(data),
          size_(size),
          header_(header),
          reply_ep_(reply_ep),
          attributes_(attributes),
          owner_(std::move(owner)) {}

    [[nodiscard]] std::shared_ptr<void> copy() const noexcept {
        std::shared_ptr<void> room = lender_.allocate(size_);
        if (!room) {
            detail::abort_with("no memory is left for the copy of a message");
        }
        if (size_ != 0) {
            std::memcpy(room.get(), data_, size_);
        }
        return room;
    }

    /// What the C callback must return.
    [[nodiscard]] ucs_status_t answer() const noexcept {
        return owner_ && attributes_.contains(AmRecvAttr::Data) ? UCS_INPROGRESS : UCS_OK;
    }

    detail::Lender& lender_;
    void* data_;
    std::size_t size_;
    std::string_view header_;
    ucp_ep_h reply_ep_;
    AmRecvAttrs attributes_;
    std::shared_ptr<void> owner_;
};

}  // namespace rdmaflags::ucp
