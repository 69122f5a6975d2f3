// Prints one enum and one struct, of the many that the header knows. The values depend on
// the number of arguments, so that the compiler can't pick their names.
#include <cstdio>
#include <rdmaflags/ibv/describe.hpp>
#include <rdmaflags/parse.hpp>

namespace ibv = rdmaflags::ibv;

int main(int count, char** /*arguments*/) {
    std::puts(rdmaflags::c_name(static_cast<ibv_wc_status>(11 + count)).data());
    const auto type = static_cast<ibv_srq_type>(count);
    std::puts(rdmaflags::describe(ibv::SrqInitAttrEx{}.srq_type(type)).c_str());
    std::puts(rdmaflags::text(*rdmaflags::parse<ibv::SendFlags>("signaled")).c_str());
}
