#pragma once

#include <cstddef>

namespace testing {

/// How many times this program has called operator new.
std::size_t allocation_count();

}  // namespace testing
