// Printing and parsing the C names of uct_iface_params_field, against magic_enum.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <magic_enum/magic_enum_flags.hpp>
#include <random>
#include <rdmaflags/uct.hpp>
#include <string>

#include "allocations.hpp"

namespace {

using Fields = rdmaflags::uct::IfaceParamsFields;
using rdmaflags::Style;

struct Sample {
    Fields fields;
    uct_iface_params_field c_value;
    /// As magic_enum writes it, since it reads nothing else.
    std::string text;
};

/// Many values, since the time of a search depends on where a name stands.
using Samples = std::array<Sample, 64>;

Samples samples_with(std::int64_t bit_count) {
    auto bits = magic_enum::enum_values<uct_iface_params_field, magic_enum::as_flags<>>();
    std::mt19937 random(1);
    Samples samples;
    for (Sample& sample : samples) {
        std::shuffle(bits.begin(), bits.end(), random);
        std::for_each_n(bits.begin(), bit_count, [&](auto bit) { sample.fields |= bit; });
        sample.c_value = static_cast<uct_iface_params_field>(sample.fields.bits());
        sample.text = magic_enum::enum_flags_name(sample.c_value);
    }
    return samples;
}

/// `work` says whether its result is right, so that a fast failure can't pass for speed.
template <class Work>
void measure(benchmark::State& state, Work work) {
    const Samples samples = samples_with(state.range(0));
    std::size_t done = 0;
    std::size_t right = 0;
    const std::size_t before = bench::allocations();
    for ([[maybe_unused]] const auto& iteration : state) {
        right += work(samples[done++ % samples.size()]) ? 1U : 0U;
    }
    const std::size_t allocations = bench::allocations() - before;
    state.counters["allocations"] = static_cast<double>(allocations) / static_cast<double>(done);
    if (right != done) {
        state.SkipWithError("a result is wrong");
    }
}

/// Also makes the compiler write the characters. Ours has spaces round each bar, so it is longer.
bool is_whole(std::string_view text, const Sample& sample) {
    benchmark::DoNotOptimize(text.data());
    benchmark::ClobberMemory();
    return text.size() >= sample.text.size();
}

void our_to_chars(benchmark::State& state) {
    std::array<char, 1024> buffer{};
    measure(state, [&](const Sample& sample) {
        char* const first = buffer.data();
        const char* const end = to_chars(first, first + buffer.size(), sample.fields, Style::C).ptr;
        return is_whole({first, static_cast<std::size_t>(end - first)}, sample);
    });
}

void our_to_string(benchmark::State& state) {
    measure(state, [](const Sample& sample) {
        return is_whole(to_string(sample.fields, Style::C), sample);
    });
}

void their_name(benchmark::State& state) {
    measure(state, [](const Sample& sample) {
        return is_whole(magic_enum::enum_flags_name(sample.c_value), sample);
    });
}

void our_parse(benchmark::State& state) {
    measure(state, [](const Sample& sample) {
        const auto fields = rdmaflags::parse<Fields>(sample.text);
        return fields && *fields == sample.fields;
    });
}

void their_cast(benchmark::State& state) {
    measure(state, [](const Sample& sample) {
        return magic_enum::enum_flags_cast<uct_iface_params_field>(sample.text) == sample.c_value;
    });
}

void bit_counts(benchmark::internal::Benchmark* benchmark) { benchmark->Arg(1)->Arg(4)->Arg(16); }

BENCHMARK(our_to_chars)->Name("text/to_chars")->Apply(bit_counts);
BENCHMARK(our_to_string)->Name("text/to_string")->Apply(bit_counts);
BENCHMARK(their_name)->Name("text/enum_flags_name")->Apply(bit_counts);
BENCHMARK(our_parse)->Name("text/parse")->Apply(bit_counts);
BENCHMARK(their_cast)->Name("text/enum_flags_cast")->Apply(bit_counts);

}  // namespace
