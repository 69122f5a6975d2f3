#include "checks/checks.hpp"

#include "support/failure.hpp"

namespace rdmaflags::tool::lint {

Checks choose_checks(const Strings& list) {
    Strings items;
    for (const std::string& item : list) {
        if (!trim(item).empty()) {
            items.push_back(lower_case(trim(item)));
        }
    }
    if (items.empty() || starts_with(items.front(), "-")) {
        items.insert(items.begin(), "default");
    }
    std::set<const Check*> chosen;
    for (const std::string& item : items) {
        const bool removes = starts_with(item, "-");
        const std::string name = item.substr(removes ? 1 : 0);
        Strings names = {"all", "default"};
        for (const Check& check : all_checks) {
            names.emplace_back(check.name);
            if (name == check.name || name == "all" || (name == "default" && check.is_default)) {
                removes ? void(chosen.erase(&check)) : void(chosen.insert(&check));
            }
        }
        if (!contains(names, name)) {
            fail("--checks: there is no check {:?}{}", name, suggestion(name, names));
        }
    }
    if (chosen.empty()) {
        fail("--checks leaves no check to run");
    }
    return {chosen.begin(), chosen.end()};
}

}  // namespace rdmaflags::tool::lint
