// The same as print_rdmaflags.cpp, with magic_enum.
#include <ucp/api/ucp.h>

#include <cstdio>
#include <magic_enum/magic_enum_flags.hpp>

template <class Enum>
void print(unsigned bits) {
    std::puts(magic_enum::enum_flags_name(static_cast<Enum>(bits)).c_str());
}

int main(int argc, char** /*argv*/) {
    const auto bits = static_cast<unsigned>(argc);
    print<ucp_feature>(bits);
    print<ucp_params_field>(bits);
    print<ucp_worker_params_field>(bits);
    print<ucp_ep_params_field>(bits);
    print<ucp_mem_map_params_field>(bits);
}
