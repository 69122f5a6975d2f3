// What a caller asked open_iface for: its checks, and the search for it.
#pragma once

#include <algorithm>
#include <optional>
#include <rdmaflags/uct/resources.hpp>
#include <string>
#include <string_view>
#include <vector>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCT)

using IfaceBuilder = Builder<uct_iface_params_t>;

inline constexpr std::string_view iface_open_call = "uct_iface_open";

/// UCX 1.12 has no `features`, in its header or in a tree made from it.
template <class C, class = decltype(C::features)>
auto iface_features(const Builder<C>& params, Rank<1> /*preferred*/)
    -> std::decay_t<decltype(*params.features())> {
    return params.features().value_or(std::decay_t<decltype(*params.features())>{});
}
inline uct::IfaceParamsFields iface_features(const IfaceBuilder& /*params*/, Rank<0> /*fallback*/) {
    return {};
}

class IfaceRequest {
public:
    IfaceRequest(std::string_view transport, std::string_view device) noexcept
        : transport_(transport), device_(device) {}

    /// Checks the parameters, and takes the device from them if they alone name one.
    std::optional<Error> accept(const IfaceBuilder& params) {
        const uct_iface_params_t& c = *params.get();
        const uct::IfaceParamsFields mask = params.mask();
        const auto mode = from_c<uct::IfaceOpenModes>(mask.contains(UCT_IFACE_PARAM_FIELD_OPEN_MODE)
                                                          ? c.open_mode
                                                          : widen(UCT_IFACE_OPEN_MODE_DEVICE));
        const auto handler_flags = given_flags<uct::CbFlags>(
            c, UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS, &uct_iface_params_t::err_handler_flags);
        const auto features = iface_features(params, Rank<1>{});
        if (lacking(mask) || lacking(mode) || lacking(handler_flags) || lacking(features)) {
            return ucx_lacks(iface_open_call, mask, mode, handler_flags, features);
        }
        if (mode != UCT_IFACE_OPEN_MODE_DEVICE || mask.contains(UCT_IFACE_PARAM_FIELD_SOCKADDR)) {
            return refuse(mask, "open_iface opens only in the mode Device");
        }
        const bool is_aligned = mask.contains(UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT);
        if (is_aligned && !is_single_bit(c.am_alignment)) {
            return refuse(mask, "am_alignment is not a power of two");
        }
        if (mask.contains(UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET) && !is_aligned) {
            return refuse(mask, "AmAlignOffset needs AmAlignment");
        }
        if (mask.contains(UCT_IFACE_PARAM_FIELD_DEVICE)) {
            const auto& names = c.mode.device;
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
