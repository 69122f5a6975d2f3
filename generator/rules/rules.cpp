#include "rules/rules.hpp"

#include "support/embedded.hpp"
#include "support/failure.hpp"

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
    for (std::size_t i = 0; i < apis.size(); ++i) {
        add_missing(apis, at(apis[i]).required_apis);
    }
    return apis;
}

}  // namespace rdmaflags::tool
