#include "support/catch.hpp"

TEST_CASE("lint is built") { testing::skip("clang's development files were not found"); }
