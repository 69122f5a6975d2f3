// Owners of C handles, which close a child before its parents.
#pragma once

#include <cstddef>
#include <memory>
#include <rdmaflags/detail/flags/lifetime.hpp>
#include <utility>

namespace rdmaflags::detail {

/// Keeps a parent open. It is empty when the parent is the caller's raw handle.
using KeepAlive = std::shared_ptr<void>;

template <auto Function>
struct CloseWith {
    template <class Raw>
    void operator()(Raw raw) const noexcept {
        static_cast<void>(Function(raw));
    }
};

/// For the lists and configurations that last for one call.
template <class T, auto Function>
using Scoped = std::unique_ptr<T, CloseWith<Function>>;

/// The owner of a handle that has no children. It allocates nothing.
template <class Raw, class Close>
class Handle {
public:
    Handle() noexcept = default;
    Handle(Raw raw, KeepAlive parent, Close close = {}) noexcept
        : raw_(raw), close_(close), parent_(std::move(parent)) {}

    Handle(Handle&& other) noexcept
        : raw_(other.release()), close_(other.close_), parent_(std::move(other.parent_)) {}
    Handle& operator=(Handle&& other) noexcept {
        Handle old(std::move(other));
        std::swap(raw_, old.raw_);
        std::swap(close_, old.close_);
        parent_.swap(old.parent_);
        return *this;
    }
    ~Handle() {
        if (raw_ != nullptr) {
            close_(raw_);
        }
    }

    /// Null if it is empty: newly declared, moved from or released.
    [[nodiscard]] Raw get() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return raw_; }
    explicit operator bool() const noexcept { return raw_ != nullptr; }

    /// Leaves the closing to the caller. The parents stay open for as long as this object lasts.
    [[nodiscard]] Raw release() noexcept { return std::exchange(raw_, nullptr); }

protected:
    [[nodiscard]] const Close& closer() const noexcept { return close_; }

private:
    Raw raw_ = nullptr;
    Close close_{};
    KeepAlive parent_;
};

template <class Owner>
class Parent;

/// The owner of a handle that its children keep open.
template <class Raw, auto Close>
class SharedHandle {
public:
    using raw_type = Raw;
    using Owner = Handle<Raw, CloseWith<Close>>;

    SharedHandle() noexcept = default;
    SharedHandle(Raw raw, KeepAlive parent)
        : raw_(raw), owner_(std::make_shared<Owner>(Owner(raw, std::move(parent)))) {}
    /// One more share of an open handle.
    template <class T>
    explicit SharedHandle(const Parent<T>& other) noexcept
        : raw_(other.get()), owner_(other.keep_alive()) {}

    SharedHandle(SharedHandle&& other) noexcept
        : raw_(std::exchange(other.raw_, nullptr)), owner_(std::move(other.owner_)) {}
    SharedHandle& operator=(SharedHandle&& other) noexcept {
        raw_ = std::exchange(other.raw_, nullptr);
        owner_ = std::move(other.owner_);
        return *this;
    }

    /// Null if it is empty: newly declared, moved from or released.
    [[nodiscard]] Raw get() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return raw_; }
    explicit operator bool() const noexcept { return raw_ != nullptr; }

    /// Leaves the closing to the caller, who must wait until the children are gone. The parents
    /// stay open for as long as this object lasts.
    [[nodiscard]] Raw release() noexcept {
        if (owner_) {
            static_cast<void>(owner_->release());
        }
        return std::exchange(raw_, nullptr);
    }

private:
    template <class>
    friend class Parent;

    Raw raw_ = nullptr;
    std::shared_ptr<Owner> owner_;
};

/// A parameter that takes an `Owner`, or the caller's raw handle of the same kind.
template <class Owner>
class Parent {
public:
    Parent(const Owner& owner) noexcept : raw_(owner.get()), owner_(&owner) {}
    Parent(typename Owner::raw_type raw) noexcept : raw_(raw) {}
    Parent(std::nullptr_t) noexcept {}

    [[nodiscard]] typename Owner::raw_type get() const noexcept { return raw_; }
    /// Both are null for a raw handle.
    [[nodiscard]] const Owner* owner() const noexcept { return owner_; }
    [[nodiscard]] auto keep_alive() const noexcept {
        return owner_ == nullptr ? nullptr : owner_->owner_;
    }

private:
    typename Owner::raw_type raw_ = nullptr;
    const Owner* owner_ = nullptr;
};

}  // namespace rdmaflags::detail
