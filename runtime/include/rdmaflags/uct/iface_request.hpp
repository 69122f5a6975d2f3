// What a caller asked open_iface for: its checks, and the search for it.
#pragma once

#include <algorithm>
#include <optional>
#include <rdmaflags/uct/resources.hpp>
#include <string>
#include <string_view>
#include <vector>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCT)

inline constexpr std::string_view iface_open_call = "uct_iface_open";

/// UCX 1.12 has no `features`, in its header or in a tree made from it.
template <class C, class = decltype(C::features)>
auto iface_features(const Builder<C>& params, Rank<1> /*preferred*/)
    -> decltype(or_none(params.features())) {
    return or_none(params.features());
}
inline uct::IfaceParamsFields iface_features(const uct::IfaceParams& /*params*/,
                                             Rank<0> /*fallback*/) {
    return {};
}

class IfaceRequest {
public:
    IfaceRequest(std::string_view transport, std::string_view device) noexcept
        : transport_(transport), device_(device) {}

    /// Checks the parameters, and takes the device from them if they alone name one.
    std::optional<Error> accept(const uct::IfaceParams& params) {
        using Field = uct::IfaceParamsField;
        const uct::IfaceParamsFields mask = params.mask();
        const auto mode = params.open_mode().value_or(uct::IfaceOpenMode::Device);
        const auto handler_flags = or_none(params.err_handler_flags());
        const auto features = iface_features(params, Rank<1>{});
        if (lacking(mask) || lacking(mode) || lacking(handler_flags) || lacking(features)) {
            return ucx_lacks(iface_open_call, mask, mode, handler_flags, features);
        }
        if (mode != uct::IfaceOpenMode::Device || mask.contains(Field::Sockaddr)) {
            return refuse(mask, "open_iface opens only in the mode Device");
        }
        if (!is_single_bit(params.am_alignment().value_or(1))) {
            return refuse(mask, "am_alignment is not a power of two");
        }
        if (mask.contains(Field::AmAlignOffset) && !mask.contains(Field::AmAlignment)) {
            return refuse(mask, "AmAlignOffset needs AmAlignment");
        }
        if (mask.contains(Field::Device)) {
            const auto& names = params.get()->mode.device;
            if (names.tl_name == nullptr || names.dev_name == nullptr) {
                return refuse(mask, "device() was given a null name");
            }
            if (transport_ != names.tl_name || (!device_.empty() && device_ != names.dev_name)) {
                return refuse(mask, "device() names another transport or device than the call");
            }
            device_ = names.dev_name;
        }
        return std::nullopt;
    }

    /// Remembers what it turns down, for `not_found`.
    bool matches(const uct::Resource& resource) {
        if (resource.transport != transport_) {
            if (std::find(transports_.begin(), transports_.end(), resource.transport) ==
                transports_.end()) {
                transports_.push_back(resource.transport);
            }
            return false;
        }
        if (device_.empty() || resource.device == device_) {
            return true;
        }
        devices_.push_back(resource.device);
        return false;
    }

    [[nodiscard]] Error not_found(const std::vector<Error>& failures) const {
        std::string cause = devices_.empty()
                                ? "no such transport; the transports are " + comma_list(transports_)
                                : "no such device; its devices are " + comma_list(devices_);
        for (const Error& failure : failures) {
            cause.append("; not searched: ").append(failure.message());
        }
        return call_error(iface_open_call, describe({}), cause, UCS_ERR_NO_DEVICE);
    }

    /// The arguments of the call, for an error.
    [[nodiscard]] std::string describe(uct::IfaceParamsFields mask) const {
        std::string arguments(transport_);
        arguments.append(device_.empty() ? "" : "/").append(device_);
        return mask.empty() ? arguments : arguments + ", " + to_string(mask);
    }

private:
    [[nodiscard]] Error refuse(uct::IfaceParamsFields mask, std::string_view cause) const {
        return invalid(iface_open_call, describe(mask), cause);
    }

    std::string_view transport_;
    std::string_view device_;
    std::vector<std::string> transports_;
    std::vector<std::string> devices_;
};

RDMAFLAGS_DETAIL_END_NAMESPACE
