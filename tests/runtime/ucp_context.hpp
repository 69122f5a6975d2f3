// A UCP context that keeps to this machine.
#pragma once

#include <rdmaflags/ucp/runtime.hpp>
#include <string>

#include "results.hpp"

namespace testing {

/// It has only that transport, and for tcp, only the loopback device.
inline rdmaflags::ucp::Context local_context(const rdmaflags::ucp::Params& params,
                                             const std::string& transport = "self") {
    ucp_config_t* config = nullptr;
    REQUIRE(ucp_config_read(nullptr, nullptr, &config) == UCS_OK);
    REQUIRE(ucp_config_modify(config, "TLS", transport.c_str()) == UCS_OK);
    REQUIRE(ucp_config_modify(config, "NET_DEVICES", transport == "tcp" ? "lo" : "all") == UCS_OK);
    auto context = rdmaflags::ucp::Context::create(params, config);
    ucp_config_release(config);
    return must(std::move(context));
}

inline rdmaflags::ucp::Context local_context(rdmaflags::ucp::Features features,
                                             const std::string& transport = "self") {
    return local_context(rdmaflags::ucp::Params{}.features(features), transport);
}

}  // namespace testing
