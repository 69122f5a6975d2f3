// Needs no C header and no library.
#include <cstdio>
#include <rdmaflags/format.hpp>
#include <rdmaflags/ibv/flags.hpp>

int main() { std::puts(rdmaflags::text(rdmaflags::ibv::AccessFlags::from_bits_retain(3)).c_str()); }
