// Shows when, and how often, the runtime gives something back to UCX.
#pragma once

#include <string>
#include <vector>

namespace testing {

using Calls = std::vector<std::string>;

/// The closing calls that this program has made since it last asked, in order.
Calls closings();

}  // namespace testing
