// Prints the release of UCX's header, and that of its library.
#include <cstdio>
#include <rdmaflags/ucp/verify.hpp>

int main() {
    std::printf("%d.%d %s\n", UCP_API_MAJOR, UCP_API_MINOR, ucp_get_version_string());
#ifdef THROUGH_OWN_TARGET
    std::puts("through the project's own ucx::ucp");
#endif
}
