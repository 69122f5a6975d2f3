#include <cstdio>
#include <rdmaflags/ibv/runtime.hpp>

int main() {
    const auto device = rdmaflags::ibv::Device::open("no_such_device");
    std::puts(device ? "opened it" : "found no such device");
}
