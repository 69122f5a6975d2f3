// One library of several in a process, each built with another release or tree. SIDE is its name.
#include <cstdio>
#include <cstring>
#include <new>
#include <rdmaflags/ucp.hpp>
#include <rdmaflags/ucp/describe.hpp>

#ifndef SIDE
#define SIDE side
#endif

using namespace rdmaflags;

namespace {

/// Whether the constructor zeroes all of the struct, and touches nothing after the builder.
template <class Builder>
bool keeps_its_layout() {
    alignas(Builder) unsigned char memory[sizeof(Builder) + 64];
    std::memset(memory, 0xff, sizeof(memory));
    new (memory) Builder;
    bool holds = true;
    for (std::size_t i = 0; i != sizeof(memory); ++i) {
        holds = holds && memory[i] == (i < sizeof(Builder) ? 0 : 0xff);
    }
    return holds;
}

}  // namespace

extern "C" void SIDE() {
    using Set = ucp::MemMapFlags;
    const Set every_bit = Set::from_bits_retain(0x1f);
    int walked = 0;
    for ([[maybe_unused]] const auto member : every_bit) {
        ++walked;
    }
    std::printf("%s: layout %d, supported %x, all %x, ~ %x, truncated %x, unknown %x, walked %d, ",
                __func__,
                keeps_its_layout<ucp::RequestParam>() && keeps_its_layout<ucp::EpParams>(),
                supported<Set>().bits(), Set::all().bits(), (~Set()).bits(),
                Set::from_bits_truncate(0x1f).bits(), every_bit.unknown_bits(), walked);

    const Set lock = Set::from_bits_retain(0x10);
    ucp::MemMapParams params;
    params.flags(lock);
    std::printf("from_bits %d, parse %d, %s, %s, %s\n", Set::from_bits(0x10).has_value(),
                static_cast<bool>(parse<Set>("lock")), text(lock).c_str(), to_string(lock).c_str(),
                describe(params).c_str());
}
