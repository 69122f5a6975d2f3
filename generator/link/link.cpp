#include "link/link.hpp"

#include "link/calls.hpp"
#include "link/given_names.hpp"
#include "link/requirements.hpp"
#include "link/structs.hpp"
#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

void note_widths(const Call& call, CarrierWidths& widths) {
    const auto note = [&](const Parameter& parameter) {
        for (const SetRef& set : parameter.sets) {
            if (set.api == call.api) {
                widths[set] = std::max(widths[set], parameter.width);
            }
        }
    };
    std::for_each(call.parameters.begin(), call.parameters.end(), note);
    note(call.result);
}

}  // namespace

void link(const Scan& scan, const RuleBook& book, Model& model) {
    CarrierWidths widths;
    for (const FoundApi& api : scan.apis) {
        link_structs(api.declarations, book.at(api.name), model, widths);
        yield_struct_names(book.at(api.name), model);
    }
    for (const FoundApi& api : scan.apis) {
        link_calls(api.declarations, book.at(api.name), model);
        yield_call_names(book.at(api.name), model);
        link_requirements(api, book, model);
    }
    for (const Call& call : model.calls) {
        note_widths(call, widths);
    }
    for (Set& set : model.sets) {
        const SetRule* rule = find_rule(book.at(set.api).sets, set.c_name);
        const unsigned carried = widths[ref_to(set)];
        const unsigned stated = std::max(rule == nullptr ? 0 : rule->width, carried);
        set.width = std::max(stated == 0 ? set.width : stated, least_width(set));
        if (carried == 0 && means(telling_words(set.c_name).back(), Meaning::FieldMask)) {
            model.unlinked.push_back({set.api,
                                      set.c_name,
                                      "it may be a field mask, but no struct has it; see [masks]",
                                      {}});
        }
    }
}

}  // namespace rdmaflags::tool
