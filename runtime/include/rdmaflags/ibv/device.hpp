// Verbs devices, their capabilities, and protection domains.
#pragma once

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <rdmaflags/detail/runtime/errors.hpp>
#include <rdmaflags/detail/runtime/handle.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <string>
#include <string_view>
#include <vector>

RDMAFLAGS_DETAIL_NAMESPACE(detail, IBV)

/// `code` is an errno or its negative, or -1 if the cause is in `errno`. Some providers fail and
/// set nothing, so `errno` is cleared before each call.
template <class Arguments>
[[gnu::cold]] Error verbs_error(std::string_view call, const Arguments& arguments, int code) {
    code = code == -1 ? errno : std::abs(code);
    code = code == 0 ? EIO : code;
    return call_error(call, arguments, std::strerror(code), code);
}

/// A destructor can't return this, and what failed to close is still open to its peers.
[[gnu::cold]] inline void report_left_open(const char* call, const char* what, int code) noexcept {
    static_cast<void>(std::fprintf(stderr, "rdmaflags: %s: %s, so the %s stays open\n", call,
                                   std::strerror(code == -1 ? errno : std::abs(code)), what));
}

// As a template argument, it must not be hidden by -fvisibility-inlines-hidden.
[[gnu::visibility("default")]] inline void free_domain(ibv_pd* domain) noexcept {
    if (const int code = ibv_dealloc_pd(domain); code != 0) {
        report_left_open("ibv_dealloc_pd", "protection domain", code);
    }
}

inline Error no_device_given(std::string_view call) {
    return call_error(call, "", "the device's handle is empty", EINVAL);
}

/// The C structs grow with rdma-core, so their size is a part of these types' names.
template <std::size_t Size>
struct DeviceAnswer {
    ibv::DeviceCapFlags flags;
    /// `rdmaflags::view` reads the other sets in it.
    ibv_device_attr_ex attributes;
};
template <std::size_t Size>
struct PortAnswer {
    ibv::PortCapFlags flags;
    ibv::PortCapFlags2 flags2;
    ibv_port_attr attributes;
};

struct DeviceList {
    Scoped<ibv_device*, ibv_free_device_list> devices;
    std::vector<std::string> names;
};

inline Result<DeviceList> list_devices() {
    int count = 0;
    DeviceList list;
    errno = 0;
    list.devices.reset(ibv_get_device_list(&count));
    if (!list.devices) {
        // ENOSYS is from a kernel without RDMA support, which is to say without a device.
        return errno == ENOSYS ? Result<DeviceList>(std::move(list))
                               : verbs_error("ibv_get_device_list", "", errno);
    }
    for (int i = 0; i < count; ++i) {
        list.names.emplace_back(ibv_get_device_name(list.devices.get()[i]));
    }
    return list;
}

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ibv, IBV)

/// An open device: an `ibv_context*`.
class Device : public detail::SharedHandle<ibv_context*, ibv_close_device> {
public:
    Device() noexcept = default;

    /// The names of this machine's devices. Having none is no error.
    static Result<std::vector<std::string>> list() {
        auto found = detail::list_devices();
        if (!found) {
            return std::move(found).error();
        }
        return std::move(found->names);
    }

    /// Opens the device of that name, or the first.
    static Result<Device> open(std::string_view name = {}) {
        constexpr std::string_view call = "ibv_open_device";
        auto found = detail::list_devices();
        if (!found) {
            return std::move(found).error();
        }
        const std::vector<std::string>& names = found->names;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (name.empty() || name == names[i]) {
                errno = 0;
                ibv_context* const context = ibv_open_device(found->devices.get()[i]);
                if (context == nullptr) {
                    return detail::verbs_error(call, names[i], errno);
                }
                return Device(context);
            }
        }
        return detail::call_error(
            call, name,
            names.empty() ? "this machine has no verbs device"
                          : "no such device; this machine has " + detail::comma_list(names),
            ENODEV);
    }

    [[nodiscard]] std::string_view name() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return *this ? ibv_get_device_name(get()->device) : "";
    }

private:
    explicit Device(ibv_context* context) : SharedHandle(context, nullptr) {}
};

/// It has `flags`, and as `attributes` all that the device reports.
using DeviceCapabilities = detail::DeviceAnswer<sizeof(ibv_device_attr_ex)>;

static inline Result<DeviceCapabilities> query_device(detail::Parent<Device> device) {
    constexpr std::string_view call = "ibv_query_device_ex";
    if (device.get() == nullptr) {
        return detail::no_device_given(call);
    }
    ibv_device_attr_ex attributes{};
    errno = 0;
    if (const int code = ibv_query_device_ex(device.get(), nullptr, &attributes); code != 0) {
        return detail::verbs_error(call, ibv_get_device_name(device.get()->device), code);
    }
    // A provider without the extended query fills in only the older member.
    const std::uint64_t bits =
        attributes.device_cap_flags_ex | detail::widen(attributes.orig_attr.device_cap_flags);
    return DeviceCapabilities{detail::from_c<DeviceCapFlags>(bits), attributes};
}

/// It has `flags`, `flags2` and `attributes`.
using PortCapabilities = detail::PortAnswer<sizeof(ibv_port_attr)>;

/// Ports count from 1.
static inline Result<PortCapabilities> query_port(detail::Parent<Device> device,
                                                  std::uint8_t port = 1) {
    constexpr std::string_view call = "ibv_query_port";
    if (device.get() == nullptr) {
        return detail::no_device_given(call);
    }
    ibv_port_attr attributes{};
    errno = 0;
    if (const int code = ibv_query_port(device.get(), port, &attributes); code != 0) {
        const std::string name = ibv_get_device_name(device.get()->device);
        return detail::verbs_error(call, name + ", port " + std::to_string(port), code);
    }
    return PortCapabilities{detail::from_c<PortCapFlags>(attributes.port_cap_flags),
                            detail::from_c<PortCapFlags2>(attributes.port_cap_flags2), attributes};
}

/// An entry of the port's table of GIDs. One that is not in use is an error.
static inline Result<ibv_gid> query_gid(detail::Parent<Device> device, std::uint8_t port,
                                        int index) {
    constexpr std::string_view call = "ibv_query_gid";
    if (device.get() == nullptr) {
        return detail::no_device_given(call);
    }
    const std::string entry = std::string(ibv_get_device_name(device.get()->device)) + ", port " +
                              std::to_string(port) + ", index " + std::to_string(index);
    ibv_gid gid{};
    errno = 0;
    if (const int code = ibv_query_gid(device.get(), port, index, &gid); code != 0) {
        return detail::verbs_error(call, entry, code);
    }
    if (gid.global.subnet_prefix == 0 && gid.global.interface_id == 0) {
        return detail::call_error(call, entry, "the port has no GID there", ENODATA);
    }
    return gid;
}

/// An `ibv_pd*`.
class ProtectionDomain : public detail::SharedHandle<ibv_pd*, detail::free_domain> {
public:
    ProtectionDomain() noexcept = default;

    static Result<ProtectionDomain> create(detail::Parent<Device> device) {
        constexpr std::string_view call = "ibv_alloc_pd";
        if (device.get() == nullptr) {
            return detail::no_device_given(call);
        }
        errno = 0;
        ibv_pd* const domain = ibv_alloc_pd(device.get());
        if (domain == nullptr) {
            const int code = errno;
            return detail::verbs_error(call, ibv_get_device_name(device.get()->device), code);
        }
        return ProtectionDomain(domain, device.keep_alive());
    }

private:
    ProtectionDomain(ibv_pd* domain, detail::KeepAlive device)
        : SharedHandle(domain, std::move(device)) {}
};

RDMAFLAGS_DETAIL_END_NAMESPACE
