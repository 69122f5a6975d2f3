#include "model/absorb.hpp"

namespace rdmaflags::tool {
namespace {

/// The newer release's rules stay, and what only an older release reads is still offered.
void absorb_parameter(Parameter& kept, Parameter& older) {
    if (kept.type != older.type && (kept.width == 0 || kept.width != older.width)) {
        kept.type.clear();
    }
    add_sets(kept.sets, older.sets);
    kept.takes_builder =
        kept.takes_builder || (older.takes_builder && kept.pointee == older.pointee);
    add_missing(kept.inputs, older.inputs);
    for (Reading& reading : older.reads) {
        if (!any_of(kept.reads, [&](const Reading& one) { return one.member == reading.member; })) {
            kept.reads.push_back(std::move(reading));
        }
    }
    std::sort(kept.reads.begin(), kept.reads.end(),
              [](const Reading& a, const Reading& b) { return a.member < b.member; });
    for (const Unguarded& unguarded : older.unguarded) {
        if (!contains(kept.unguarded, unguarded)) {
            kept.unguarded.push_back(unguarded);
        }
    }
    fill_if_empty(kept.builder, older.builder);
}

}  // namespace

void absorb_call(Call& kept, Call& older) {
    fill_if_empty(kept.name, older.name);
    for (std::size_t i = 0; i < kept.parameters.size(); ++i) {
        absorb_parameter(kept.parameters[i], older.parameters[i]);
    }
    absorb_parameter(kept.result, older.result);
}

}  // namespace rdmaflags::tool
