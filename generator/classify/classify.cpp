#include "classify/classify.hpp"

#include "classify/drafts.hpp"
#include "classify/enums.hpp"
#include "classify/macros.hpp"
#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

/// Fills the sets whose rules list their members. A constant may be in several.
void add_listed_members(const Declarations& declarations, Drafts& drafts) {
    for (const auto& entry : drafts.rules().sets) {
        const Strings& patterns = entry.second.members;
        const auto offer = [&](const Constant& constant) {
            if (constant.value && any_of(patterns, [&](const std::string& pattern) {
                    return matches(pattern, constant.name);
                })) {
                drafts.add(drafts.named(entry.first), constant);
            }
        };
        if (!patterns.empty()) {
            std::for_each(declarations.macros.begin(), declarations.macros.end(), offer);
            for (const Enumeration& decl : declarations.enumerations) {
                std::for_each(decl.members.begin(), decl.members.end(), offer);
            }
        }
    }
}

/// `static const` integers are a set if the name of their type says flags.
void add_typed_constants(const Declarations& declarations, Drafts& drafts) {
    for (const Constant& constant : declarations.macros) {
        if (drafts.is_settled(constant) || !drafts.has_prefix(constant.name) ||
            (!is_named_as_flags(constant.type) &&
             find_rule(drafts.rules().sets, constant.type) == nullptr)) {
            continue;
        }
        if (const std::string* reason = drafts.rules().skip.find(constant.type)) {
            drafts.skip(constant.type, *reason);
            drafts.skip(constant.name, *reason);
        } else {
            drafts.add(drafts.named(constant.type), constant);
        }
    }
}

}  // namespace

Classification classify(const FoundApi& api, const Rules& rules) {
    Drafts drafts(api, rules);
    classify_enums(api.declarations.enumerations, drafts);
    add_listed_members(api.declarations, drafts);
    add_typed_constants(api.declarations, drafts);
    classify_macros(api.declarations.macros, drafts);
    return std::move(drafts).finish();
}

}  // namespace rdmaflags::tool
