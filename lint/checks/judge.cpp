#include "checks/judge.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "checks/carriers.hpp"

namespace rdmaflags::tool::lint {
namespace {

class Judge {
public:
    Judge(const Program& program, Units& others, const Catalog& catalog, const Checks& checks)
        : program_(program),
          checks_(checks),
          linker_{catalog, others, {}, {}},
          homes_(homes_in(program)),
          makers_(program, linker_) {
        for (const std::string& name : program.names) {
            own_names_.insert(&name);
        }
    }

    Judgement run() && {
        for (const Function& function : program_.functions) {
            add_root(function);
            note_ties(function);
        }
        // What a function hands back is used, or lost, in its callers.
        for (const auto& [symbol, name] : judgement_.ties.offered) {
            for (const Function* caller : linker_.others.callers(symbol)) {
                add_root(*caller);
            }
        }
        collect_findings();
        judgement_.ties.wanted = std::move(linker_.wanted);
        judgement_.ties.calls = is_followed_.size();
        for (const auto& [site, is_followed] : is_followed_) {
            judgement_.ties.followed += is_followed ? 1 : 0;
        }
        return std::move(judgement_);
    }

private:
    [[nodiscard]] bool is_own(const Site& site) const { return own_names_.count(site.file) != 0; }

    void note_ties(const Function& function) {
        Ties& ties = judgement_.ties;
        if (function.symbol != nullptr && function.site.file != nullptr) {
            ties.defined[*function.symbol] =
                fmt::format("{}:{}", *function.site.file, function.site.line);
            if (linker_.summaries.of(function).needs_callers) {
                ties.offered[*function.symbol] = *function.name;
            }
        }
        function.visit_steps([&](const Step& step) {
            if (step.callee.symbol != nullptr) {
                ties.called.try_emplace(*step.callee.symbol);
            }
        });
    }

    void give_up(const Site& site, const std::string& cause) {
        if (is_own(site) && given_up_.insert(site).second) {
            judgement_.unjudged.push_back(
                {*site.file, fmt::format("at line {}, {}", site.line, cause)});
        }
    }

    void count_call(const Node& node, Values& values) {
        const auto is_known = [&](const Term& term) {
            const Value value = values.of(term, node);
            return value.may != all_bits || value.is_exact() || value.is_only(Unset | Garbage);
        };
        bool counts = false;
        bool is_followed = true;
        const std::vector<Parameter>& parameters = node.step.callee.call->parameters;
        for (std::size_t at = 0; at < parameters.size(); ++at) {
            const Argument& argument = node.step.arguments[at];
            const Shape* shape = linker_.catalog.shape(parameters[at].pointee);
            if (!parameters[at].sets.empty() && parameters[at].width != 0) {
                counts = true;
                is_followed &= is_known(argument.value);
            } else if (shape != nullptr && shape->mask != nullptr) {
                counts = true;
                is_followed &= is_known(load(argument.object.member(shape->mask->path)));
            }
        }
        if (counts && is_own(node.step.site)) {
            is_followed_[node.step.site] |= is_followed;
        }
    }

    /// Of the function as the start of a graph, whoever calls it.
    const Verdicts& verdicts_on(const Function& function) {
        const auto [at, is_new] = verdicts_.try_emplace(&function);
        Verdicts& verdicts = at->second;
        if (!is_new) {
            return verdicts;
        }
        if (function.blocks.empty()) {
            give_up(function.site, "clang finds no paths through the function; exclude the file");
            return verdicts;
        }
        const Graph graph(function, linker_);
        included_.insert(graph.included.begin(), graph.included.end());
        left_out_.insert(graph.left_out.begin(), graph.left_out.end());
        for (const Site& site : graph.given_up) {
            give_up(site, "a struct goes through too many helpers to follow; exclude the file");
        }
        Changes changes(graph);
        AllPaths values(graph, changes);
        Subject subject{linker_.catalog, homes_, makers_, graph, changes, values, verdicts, {}};
        for (const Node& node : graph.nodes()) {
            if (node.step.kind == Step::Kind::Call &&
                linker_.catalog.matters(*node.step.callee.call)) {
                count_call(node, values);
            }
            // A helper that chooses by a mode may never make this call for this caller.
            const auto chooses_mode = [](const Node& guard) {
                return guard.frame->caller != nullptr && guard.step.claim.value != 0 &&
                       guard.step.claim.is_equal;
            };
            if (node.step.kind == Step::Kind::Call && !values.is_dead(node) &&
                !subject.is_behind_setting(node, chooses_mode)) {
                subject.calls.push_back(&node);
            }
        }
        for (const Check* check : checks_) {
            if (check->run != nullptr) {
                verdicts.begin(check->name);
                check->run(subject);
            }
        }
        return verdicts;
    }

    void add_root(const Function& function) {
        if (verdicts_.count(&function) == 0) {
            roots_.push_back(&function);
            verdicts_on(function);
        }
    }

    /// What is in order in a helper alone says nothing if each of its calls was seen.
    [[nodiscard]] std::set<Verdicts::Key> orderly() const {
        std::set<Verdicts::Key> keys;
        for (const Function* root : roots_) {
            if (included_.count(root) == 0 || left_out_.count(root) != 0) {
                const std::set<Verdicts::Key>& more = verdicts_.at(root).orderly;
                keys.insert(more.begin(), more.end());
            }
        }
        return keys;
    }

    bool is_helpers_own(const Verdicts::Entry& fault) {
        return any_of(fault.helpers, [&](const Function* helper) {
            return any_of(verdicts_on(*helper).faults,
                          [&](const Verdicts::Entry& own) { return own.origin == fault.origin; });
        });
    }

    void collect_findings() {
        const std::set<Verdicts::Key> in_order = orderly();
        std::vector<const Verdicts::Entry*> faults;
        for (const Function* root : roots_) {
            for (const Verdicts::Entry& fault : verdicts_.at(root).faults) {
                faults.push_back(&fault);
            }
        }
        // Of two ways to one fault, the shorter is shown.
        std::stable_sort(faults.begin(), faults.end(), [&](const auto* a, const auto* b) {
            return std::pair(rank_of(*a), a->finding.notes.size()) <
                   std::pair(rank_of(*b), b->finding.notes.size());
        });
        Verdicts on_text;
        for (const Check* check : checks_) {
            if (check->read != nullptr) {
                on_text.begin(check->name);
                check->read({linker_.catalog, program_, on_text});
            }
        }
        for (const Verdicts::Entry& fault : on_text.faults) {
            faults.push_back(&fault);
        }
        std::set<Verdicts::Key> reported;
        std::map<std::pair<Site, std::string>, std::string> causes;
        for (const Verdicts::Entry* fault : faults) {
            const std::string& check = fault->finding.check;
            if (in_order.count(fault->key) == 0 &&
                (!fault->cause ||
                 causes.try_emplace(*fault->cause, check).first->second == check) &&
                is_own(std::get<Site>(fault->key)) && !is_helpers_own(*fault) &&
                reported.insert(fault->key).second) {
                judgement_.findings.push_back(fault->finding);
            }
        }
    }

    static const Check* rank_of(const Verdicts::Entry& fault) {
        return std::find_if(all_checks.begin(), all_checks.end(),
                            [&](const Check& one) { return one.name == fault.finding.check; });
    }

    const Program& program_;
    const Checks& checks_;
    Linker linker_;
    const Homes homes_;
    const Makers makers_;
    std::unordered_set<Name> own_names_;
    std::vector<const Function*> roots_;
    std::map<const Function*, Verdicts> verdicts_;
    std::set<const Function*> included_;
    std::set<const Function*> left_out_;
    std::set<Site> given_up_;
    /// For each call that counts.
    std::map<Site, bool> is_followed_;
    Judgement judgement_;
};

}  // namespace

Judgement judge(const Program& program, Units& others, const Catalog& catalog,
                const Checks& checks) {
    return Judge(program, others, catalog, checks).run();
}

}  // namespace rdmaflags::tool::lint
