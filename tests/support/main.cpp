#if RDMAFLAGS_CATCH2_MAJOR >= 3
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#endif

#include <cstdlib>
#include <iostream>

#include "support/catch.hpp"

namespace {

constexpr int skipped_status = 77;
bool was_skipped = false;

}  // namespace

void testing::skip(const std::string& reason) {
    if (std::getenv("RDMAFLAGS_NO_SKIPS") != nullptr) {
        FAIL("this test may not be skipped: " << reason);
    }
    std::cout << "SKIPPED: " << reason << '\n';
    was_skipped = true;
}

int main(int argc, char** argv) {
    // Catch2 2 gives the number of failures, which could be taken for the status of a skip.
    if (Catch::Session().run(argc, argv) != 0) {
        return EXIT_FAILURE;
    }
    return was_skipped ? skipped_status : EXIT_SUCCESS;
}
