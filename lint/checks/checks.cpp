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

std::vector<Finding> run_checks(const Checks& checks, const Program& program,
                                const Catalog& catalog) {
    Verdicts verdicts;
    std::set<int> done;
    std::set<int> included;
    std::set<int> left_out;
    const auto judge = [&](int function) {
        done.insert(function);
        const Graph graph(program, function);
        included.insert(graph.included.begin(), graph.included.end());
        left_out.insert(graph.left_out.begin(), graph.left_out.end());
        Values values(graph, catalog);
        for (const Check* check : checks) {
            verdicts.begin(check->name);
            check->run({catalog, graph, values, verdicts});
        }
    };

    std::set<int> helpers;
    for (const Function& function : program.functions) {
        for (const Block& block : function.blocks) {
            for (const Step& step : block.steps) {
                if (step.kind == Step::Kind::Invoke) {
                    helpers.insert(step.function);
                }
            }
        }
    }
    // A helper that only this file can call is judged in its callers, where more is known. It is
    // judged alone only if one of them left it out, or none reached it.
    for (bool is_first = true, has_judged = true; has_judged; is_first = false) {
        has_judged = is_first;
        int index = 0;
        for (const Function& function : program.functions) {
            const bool is_needed = is_first
                                       ? !function.is_internal || helpers.count(index) == 0
                                       : included.count(index) == 0 || left_out.count(index) != 0;
            if (is_needed && !function.blocks.empty() && done.count(index) == 0) {
                judge(index);
                has_judged = true;
            }
            ++index;
        }
    }
    return verdicts.findings();
}

}  // namespace rdmaflags::tool::lint
