#include <cstdio>
#include <rdmaflags/uct/runtime.hpp>

int main() {
    const auto iface = rdmaflags::uct::open_iface("self");
    std::puts(iface ? "opened self" : iface.error().message().c_str());
}
