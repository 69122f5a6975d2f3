#include "rules/rules.hpp"

#include "support/built_in_apis.hpp"
#include "support/embedded.hpp"
#include "support/failure.hpp"
#include "support/requirements.hpp"

namespace rdmaflags::tool {

std::string_view prefix_of(std::string_view c_name, const Rules& rules) {
    std::string_view longest;
    for (const std::string& prefix : rules.prefixes) {
        if (prefix.size() > longest.size() &&
            lower_case(c_name.substr(0, prefix.size())) == prefix) {
            longest = prefix;
        }
    }
    return longest;
}

RuleBook::RuleBook() {
    for (const EmbeddedFile& file : embedded_rules()) {
        // These cover many releases, so some match nothing in any one of them.
        rules_.at(add(file.text, std::string(file.name))).mentions.clear();
    }
    default_words_ = at("ibv").words;
    const Strings on_request = apis_on_request();
    for (auto& [api, rules] : rules_) {
        rules.on_request = contains(on_request, api);
    }
}

const Rules& RuleBook::at(const std::string& api) const {
    if (const Rules* rules = find_rule(rules_, api)) {
        return *rules;
    }
    Strings known;
    for (const auto& entry : rules_) {
        known.push_back(entry.first);
    }
    fail("unknown API {:?}: there are rules for {}, and --rules adds others{}", api,
         join(known, ", "), suggestion(api, known));
}

Strings RuleBook::with_required(Strings apis) const {
    return tool::with_required(std::move(apis),
                               [&](const std::string& api) { return at(api).required_apis; });
}

}  // namespace rdmaflags::tool
