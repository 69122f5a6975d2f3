#include <cstdio>
#include <rdmaflags/format.hpp>
#include <rdmaflags/ucp/flags.hpp>

int main() {
    std::puts(rdmaflags::text(rdmaflags::ucp::Features::from_bits_retain(1U << 20)).c_str());
#if __has_include(<rdmaflags/ibv/flags.hpp>)
    std::puts("the portable tree is in reach");
#endif
    return 0;
}
