#include "support/catch.hpp"

TEST_CASE("lint is built") { testing::skip("clang 19's development files were not found"); }
