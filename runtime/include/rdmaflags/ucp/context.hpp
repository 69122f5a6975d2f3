// UCP's application context.
#pragma once

#include <rdmaflags/detail/runtime/handle.hpp>
#include <rdmaflags/detail/runtime/ucx_errors.hpp>
#include <rdmaflags/ucp/structs.hpp>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCP)
inline constexpr const char* no_context = "the context's handle is empty";
RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ucp, UCP)

/// A `ucp_context_h`.
class Context : public detail::SharedHandle<ucp_context_h, ucp_cleanup> {
public:
    Context() noexcept = default;

    /// Without a `config`, UCX reads its own from the environment.
    static Result<Context> create(const Builder<ucp_params_t>& params,
                                  const ucp_config_t* config = nullptr) {
        constexpr std::string_view call = "ucp_init";
        const auto features = detail::given_flags<Features>(*params.get(), UCP_PARAM_FIELD_FEATURES,
                                                            &ucp_params_t::features);
        if (detail::lacking(features) || detail::lacking(params.mask())) {
            return detail::ucx_lacks(call, features, params.mask());
        }
        if (features.empty()) {
            return detail::invalid(call, features, "features() needs at least one feature");
        }
        ucp_context_h context = nullptr;
        if (const ucs_status_t status = ucp_init(params.get(), config, &context);
            status != UCS_OK) {
            return detail::ucx_error(call, features, status);
        }
        return Context(context, features);
    }

    [[nodiscard]] Features features() const noexcept { return features_; }

private:
    Context(ucp_context_h context, Features features)
        : SharedHandle(context, nullptr), features_(features) {}

    Features features_;
};

RDMAFLAGS_DETAIL_END_NAMESPACE
