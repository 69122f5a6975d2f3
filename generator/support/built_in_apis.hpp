#pragma once

#include "support/text.hpp"

namespace rdmaflags::tool {

/// The built-in APIs that a scan takes only when it is asked to.
Strings apis_on_request();

}  // namespace rdmaflags::tool
