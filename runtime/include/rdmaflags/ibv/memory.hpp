// Registering memory with a verbs device.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <rdmaflags/ibv/access.hpp>
#include <rdmaflags/ibv/device.hpp>

RDMAFLAGS_DETAIL_NAMESPACE(detail, IBV)

inline constexpr std::string_view reg_mr_call = "ibv_reg_mr";

// As a template argument, it must not be hidden by -fvisibility-inlines-hidden.
[[gnu::visibility("default")]] inline void deregister(ibv_mr* region) noexcept {
    if (const int code = ibv_dereg_mr(region); code != 0) {
        report_left_open("ibv_dereg_mr", "memory region", code);
    }
}

/// Why the region must not reach the device, or nothing if it may.
static inline std::optional<Error> check_region(const void* data, std::size_t size,
                                                ibv::AccessFlags access) {
    const auto refuse = [access](std::string_view cause, int code = EINVAL) {
        return call_error(reg_mr_call, access, cause, code);
    };
    if (lacking(access)) {
        return lacking_error(reg_mr_call, access, "rdma-core", EOPNOTSUPP);
    }
    if (const ibv::AccessCheck check = ibv::check_access(access); !check) {
        return refuse(check.message());
    }
    if (size == 0) {
        return refuse("the size is zero");
    }
    if (data == nullptr) {
        // This is how implicit on-demand paging asks for the whole address space.
        if (size != SIZE_MAX || !access.contains(IBV_ACCESS_ON_DEMAND)) {
            return refuse("the address is null", EFAULT);
        }
        if (access.contains(IBV_ACCESS_HUGETLB)) {
            return refuse("Hugetlb needs an address, not the whole address space");
        }
    }
    if (access.contains(IBV_ACCESS_ZERO_BASED) &&
        reinterpret_cast<std::uintptr_t>(data) % widen(::sysconf(_SC_PAGESIZE)) != 0) {
        return refuse("ZeroBased needs an address at the start of a page");
    }
    return std::nullopt;
}

/// The kernel gives only an errno, so this adds the usual reasons for it.
[[gnu::cold]] static inline Error region_error(ibv_pd* domain, ibv::AccessFlags access, int code) {
    const Error error = verbs_error(reg_mr_call, access, code);
    std::string_view hint;
    if (access.contains(IBV_ACCESS_ON_DEMAND)) {
        const auto device = ibv::query_device(domain->context);
        if (device && device->attributes.odp_caps.general_caps == 0) {
            hint = "; the device does not support OnDemand";
        }
    } else if (code == ENOMEM) {
        hint = "; the limit on locked memory (ulimit -l) may be too low";
    } else if (code == EFAULT) {
        hint = "; the memory is not mapped, or not writable";
    }
    return {error.message() + std::string(hint), error.code()};
}

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ibv, IBV)

class MemoryRegion;

/// Registers the memory with exactly these rights. The caller keeps the memory itself alive.
static inline Result<MemoryRegion> register_memory(detail::Parent<ProtectionDomain> domain,
                                                   void* data, std::size_t size,
                                                   AccessFlags access);

/// An `ibv_mr*`. Its getters give zero once it is empty.
class MemoryRegion : public detail::Handle<ibv_mr*, detail::CloseWith<detail::deregister>> {
public:
    MemoryRegion() noexcept = default;

    [[nodiscard]] std::uint32_t lkey() const noexcept { return *this ? get()->lkey : 0; }
    [[nodiscard]] std::uint32_t rkey() const noexcept { return *this ? get()->rkey : 0; }
    [[nodiscard]] void* data() const noexcept { return *this ? get()->addr : nullptr; }
    [[nodiscard]] std::size_t size() const noexcept { return *this ? get()->length : 0; }
    [[nodiscard]] AccessFlags access() const noexcept { return *this ? access_ : AccessFlags{}; }

    /// What a work request calls the first byte: its address, or 0 with ZeroBased.
    [[nodiscard]] std::uint64_t iova() const noexcept {
        return access_.contains(IBV_ACCESS_ZERO_BASED) ? 0
                                                       : reinterpret_cast<std::uintptr_t>(data());
    }

private:
    friend Result<MemoryRegion> register_memory(detail::Parent<ProtectionDomain>, void*,
                                                std::size_t, AccessFlags);
    MemoryRegion(ibv_mr* region, detail::KeepAlive domain, AccessFlags access) noexcept
        : Handle(region, std::move(domain)), access_(access) {}

    AccessFlags access_;
};

static inline Result<MemoryRegion> register_memory(detail::Parent<ProtectionDomain> domain,
                                                   void* data, std::size_t size,
                                                   AccessFlags access) {
    if (std::optional<Error> error = detail::check_region(data, size, access)) {
        return std::move(*error);
    }
    if (domain.get() == nullptr) {
        return detail::call_error(detail::reg_mr_call, access,
                                  "the protection domain's handle is empty", EINVAL);
    }
    // These calls are macros, which need a plain integer. Drivers ignore ZeroBased or refuse it,
    // but they honour a base of 0, which means the same.
    const unsigned bits = (access - IBV_ACCESS_ZERO_BASED).bits();
    errno = 0;
    ibv_mr* const region = access.contains(IBV_ACCESS_ZERO_BASED)
                               ? ibv_reg_mr_iova(domain.get(), data, size, 0, bits)
                               : ibv_reg_mr(domain.get(), data, size, bits);
    if (region == nullptr) {
        return detail::region_error(domain.get(), access, errno);
    }
    return MemoryRegion(region, domain.keep_alive(), access);
}

RDMAFLAGS_DETAIL_END_NAMESPACE
