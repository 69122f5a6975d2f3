// Shows when, and how often, the runtime gives something back to UCX.
#pragma once

#include <set>
#include <string>
#include <thread>
#include <vector>

namespace testing {

using Calls = std::vector<std::string>;

/// The closing calls that this program has made since it last asked, in order.
Calls closings();

using Threads = std::set<std::thread::id>;

/// The threads that have made such calls since it last asked.
Threads closing_threads();

}  // namespace testing
