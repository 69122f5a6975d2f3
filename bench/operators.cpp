// Operators and hashing, against the same work on plain integers.
#include <benchmark/benchmark.h>

#include <array>
#include <random>
#include <rdmaflags/ibv.hpp>

namespace {

using rdmaflags::ibv::AccessFlag;
using rdmaflags::ibv::AccessFlags;

/// Calls `work` with each of many random values and the one before it.
template <class Value, class Work>
void measure(benchmark::State& state, Value (*from_bits)(unsigned), Work work) {
    std::mt19937 random(1);
    alignas(64) std::array<Value, 1024> values{};
    for (Value& value : values) {
        value = from_bits(static_cast<unsigned>(random()));
    }
    benchmark::DoNotOptimize(values.data());
    while (state.KeepRunningBatch(values.size() - 1)) {
        for (std::size_t i = 1; i < values.size(); ++i) {
            benchmark::DoNotOptimize(work(values[i], values[i - 1]));
        }
    }
}

AccessFlags as_flags(unsigned bits) { return AccessFlags::from_bits_retain(bits); }
unsigned as_integer(unsigned bits) { return bits; }

void our_operators(benchmark::State& state) {
    measure(state, as_flags, [](AccessFlags a, AccessFlags b) {
        const AccessFlags rest = ((a | AccessFlag::LocalWrite) & ~b) ^ AccessFlag::MwBind;
        return rest.contains(AccessFlag::RemoteRead | AccessFlag::RemoteWrite) ? rest.bits() : 0;
    });
}

void c_operators(benchmark::State& state) {
    measure(state, as_integer, [](unsigned a, unsigned b) {
        const unsigned rest = ((a | IBV_ACCESS_LOCAL_WRITE) & ~b) ^ IBV_ACCESS_MW_BIND;
        constexpr unsigned remote = IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE;
        return (rest & remote) == remote ? rest : 0;
    });
}

template <class Value>
void hashing(benchmark::State& state, Value (*from_bits)(unsigned)) {
    measure(state, from_bits,
            [](Value a, Value b) { return std::hash<Value>{}(a)*31 + std::hash<Value>{}(b); });
}

BENCHMARK(our_operators)->Name("plain/operators/rdmaflags");
BENCHMARK(c_operators)->Name("plain/operators/c");
BENCHMARK_CAPTURE(hashing, flags, as_flags)->Name("plain/hashing/rdmaflags");
BENCHMARK_CAPTURE(hashing, integers, as_integer)->Name("plain/hashing/c");

}  // namespace
