// Prints five sets, or with ONE_SET only the first.
#include <cstdio>
#include <rdmaflags/ucp.hpp>

template <class Set>
void print(unsigned bits) {
    std::puts(to_string(Set::from_bits_retain(bits), rdmaflags::Style::C).c_str());
}

int main(int argc, char** /*argv*/) {
    const auto bits = static_cast<unsigned>(argc);
    print<rdmaflags::ucp::Features>(bits);
#ifndef ONE_SET
    print<rdmaflags::ucp::ParamsFields>(bits);
    print<rdmaflags::ucp::WorkerParamsFields>(bits);
    print<rdmaflags::ucp::EpParamsFields>(bits);
    print<rdmaflags::ucp::MemMapParamsFields>(bits);
#endif
}
