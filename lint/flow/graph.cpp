#include "flow/graph.hpp"

#include <unordered_map>

#include "flow/dominators.hpp"

namespace rdmaflags::tool::lint {

class Graph::Builder {
public:
    Builder(Graph& graph, Linker& linker) : graph_(graph), linker_(linker) {}

    void build(const Function& function) {
        enter(function, {});
        Node* end = write_body(&add(nullptr, {}));
        if (end != nullptr && function.result != Place::nowhere) {
            add(end, simple(Step::Kind::Show, resolve({function.result, ""})));
        }
    }

private:
    /// Helpers that call helpers could make a graph of any size. So past this many of their nodes,
    /// one that has been written out before is there as its summary.
    static constexpr std::size_t most_repeated = 4'000;
    /// And past these, any is.
    static constexpr std::size_t most_nodes = 100'000;
    static constexpr std::size_t deepest = 32;

    struct Scope {
        const Frame* frame;
        std::unordered_map<int, int> variables;
    };

    [[nodiscard]] const Function& function() const { return *scopes_.back().frame->function; }

    void enter(const Function& callee, const Site& site) {
        const Frame* caller = scopes_.empty() ? nullptr : scopes_.back().frame;
        scopes_.push_back({&graph_.frames_.emplace_back(Frame{&callee, caller, site}), {}});
    }

    static Step simple(Step::Kind kind, const Place& place) {
        Step step;
        step.kind = kind;
        step.place = place;
        return step;
    }

    static void link(Node* from, Node* to) {
        if (from != nullptr) {
            from->after.push_back(to);
            to->before.push_back(from);
        }
    }

    Node& add(Node* last, Step step) {
        if (step.kind == Step::Kind::Assign || step.kind == Step::Kind::Copy) {
            if (step.field != nullptr || step.shape != nullptr || has_flags(step.value, flagged_) ||
                (step.source && flagged_.overlap(step.source))) {
                flagged_.add(step.place);
            }
        }
        Node& node = graph_.nodes_.emplace_back();
        node.step = std::move(step);
        node.frame = scopes_.back().frame;
        link(last, &node);
        helper_nodes_ += scopes_.size() > 1 ? 1U : 0U;
        return node;
    }

    Place resolve(const Place& place) {
        if (!place) {
            return place;
        }
        const Program& program = *function().program;
        const Variable& variable = program.variable(place.variable);
        const auto scope = std::find_if(scopes_.rbegin(), scopes_.rend(), [&](const Scope& one) {
            return variable.owner != Variable::no_owner &&
                   one.frame->function ==
                       &program.functions[static_cast<std::size_t>(variable.owner)];
        });
        const bool is_on_stack = scope != scopes_.rend();
        const auto [at, is_new] = (is_on_stack ? scope->variables : outer_variables_[&program])
                                      .try_emplace(place.variable, graph_.variables_.size());
        if (is_new) {
            graph_.variables_.push_back({variable.name, is_on_stack || variable.is_constant});
        }
        const auto name = names_.find(at->second);
        return name != names_.end() && starts_with(place.path, "*")
                   ? name->second + place.path.substr(1)
                   : Place{at->second, place.path};
    }

    void resolve(Term& term) {
        term.place = resolve(term.place);
        for (Term& operand : term.operands) {
            resolve(operand);
        }
    }

    /// `target` is resolved.
    Node* bind(Node* last, int pointer, const Place& target) {
        const Place place = resolve({pointer, ""});
        const bool is_element = target.path.find('[') != std::string::npos;
        if (!is_element && function().program->variable(pointer).definitions == 1 &&
            graph_.is_private(place) && target.variable != place.variable) {
            names_[place.variable] = target;
        } else {
            graph_.shared_.add(target);
        }
        return &add(last, simple(Step::Kind::Assign, place));
    }

    Node* pass(Node* last, int parameter, const Argument& argument) {
        if (argument.object && argument.passing != Argument::Passing::Copy) {
            return bind(last, parameter, argument.object);
        }
        Step step = simple(argument.object ? Step::Kind::Copy : Step::Kind::Assign,
                           resolve({parameter, ""}));
        step.source = argument.object;
        step.value = argument.value;
        return &add(last, std::move(step));
    }

    Node* hand_over(Node* last, const Step& invoke, const Argument& argument) {
        if (!argument.object) {
            return last;
        }
        Step step = simple(
            argument.passing == Argument::Passing::Pointer ? Step::Kind::Lend : Step::Kind::Show,
            argument.object);
        step.site = argument.value.site;
        step.shape = argument.shape;
        step.callee = invoke.callee;
        return &add(last, std::move(step));
    }

    Node* finish_unseen(Node* last, const Step& invoke, bool is_barrier) {
        if (invoke.place) {
            last = &add(last, simple(Step::Kind::Assign, invoke.place));
        }
        return is_barrier ? &add(last, simple(Step::Kind::Barrier, {})) : last;
    }

    Node* call_unseen(Node* last, const Step& invoke) {
        for (const Argument& argument : invoke.arguments) {
            last = hand_over(last, invoke, argument);
        }
        return finish_unseen(last, invoke, invoke.callee.is_barrier);
    }

    Node* call_library(Node* last, const Step& invoke) {
        const Call& call = *invoke.callee.call;
        const std::size_t first = invoke.callee.first_argument;
        Step step = invoke;
        step.kind = Step::Kind::Call;
        step.arguments.erase(step.arguments.begin(),
                             step.arguments.begin() + static_cast<std::ptrdiff_t>(first));
        step.arguments.resize(call.parameters.size());
        for (std::size_t at = 0; at < step.arguments.size(); ++at) {
            Argument& argument = step.arguments[at];
            if (argument.shape != linker_.catalog.shape(call.parameters[at].pointee)) {
                argument.shape = nullptr;
            }
            if (argument.shape != nullptr) {
                flagged_.add(argument.object);
                flagged_.add(call.result.pointee.empty() ? Place{} : step.place);
            }
        }
        Node* const made = last = &add(last, std::move(step));
        // The library reads its structs before it writes through any other pointer.
        for (std::size_t at = 0; at < invoke.arguments.size(); ++at) {
            const std::vector<Argument>& own = made->step.arguments;
            if (at - first >= own.size() || own[at - first].shape == nullptr) {
                last = hand_over(last, invoke, invoke.arguments[at]);
            }
        }
        return last;
    }

    Node* call_summary(Node* last, const Step& invoke, const Function& helper) {
        graph_.left_out.insert(&helper);
        const Summary& summary = linker_.summaries.of(helper);
        for (std::size_t at = 0; at < invoke.arguments.size(); ++at) {
            const Argument& argument = invoke.arguments[at];
            if (!argument.object) {
                continue;
            }
            if (at >= helper.parameters.size() || argument.passing == Argument::Passing::Copy) {
                last = hand_over(last, {}, argument);
                continue;
            }
            const auto write = [&](const Place& written, Bits bits) {
                Step step = simple(Step::Kind::Lend, argument.object + written.path.substr(1));
                if (bits != all_bits) {
                    // Any of the old bits may stay, and any of the new ones may come.
                    step.kind = Step::Kind::Assign;
                    step.value =
                        combine(Term::Kind::Or, combine(Term::Kind::And, load(step.place), {}),
                                combine(Term::Kind::And, number(bits), {}));
                } else if (argument.passing == Argument::Passing::ConstPointer) {
                    step.kind = Step::Kind::Show;
                }
                last = &add(last, std::move(step));
            };
            visit_overlapping(summary.writes, {helper.parameters[at], "*"}, write);
        }
        return finish_unseen(last, invoke, summary.is_barrier);
    }

    /// Null if it never returns.
    Node* call_helper(Node* const start, const Step& invoke, const Function& helper) {
        graph_.included.insert(&helper);
        enter(helper, invoke.site);
        Node* const head = &add(start, {});
        Node* last = head;
        for (std::size_t at = 0; at < helper.parameters.size(); ++at) {
            last = pass(last, helper.parameters[at], invoke.arguments[at]);
        }
        last = write_body(last);
        if (last != nullptr && invoke.place) {
            Step result = simple(Step::Kind::Copy, invoke.place);
            result.source = resolve({helper.result, ""});
            last = &add(last, std::move(result));
        }
        scopes_.pop_back();
        if (invoke.callee.is_optional) {
            link(last, head);
            return head;
        }
        return last;
    }

    [[nodiscard]] bool carries_flags(const Step& invoke) const {
        return invoke.callee.is_needed || any_of(invoke.arguments, [&](const Argument& one) {
                   return (one.shape != nullptr && graph_.is_private(one.object)) ||
                          has_flags(one.value, flagged_) ||
                          (one.object && flagged_.overlap(one.object));
               });
    }

    const Function* definition_of(const Step& invoke) {
        const Callee& callee = invoke.callee;
        if (callee.symbol == nullptr || !carries_flags(invoke)) {
            return function().program->function(callee);
        }
        linker_.wanted.emplace(*callee.symbol, *callee.name);
        return linker_.others.definition(*callee.symbol);
    }

    Node* call(Node* last, Step& invoke) {
        const Function* helper = definition_of(invoke);
        if (helper == nullptr || helper->blocks.empty() ||
            helper->parameters.size() > invoke.arguments.size()) {
            return invoke.callee.call != nullptr ? call_library(last, invoke)
                                                 : call_unseen(last, invoke);
        }
        const Summary& summary = linker_.summaries.of(*helper);
        if (contains(summary.forwards, invoke.callee.call)) {
            invoke.callee.match = Callee::Match::Exact;
            return call_library(last, invoke);
        }
        if (invoke.callee.call != nullptr && summary.is_barrier && !summary.adds_its_own) {
            // It calls something that can't be seen, and its name is all there is to go by.
            return call_library(last, invoke);
        }
        for (const Argument& argument : invoke.arguments) {
            // A helper's own steps leave out most of what it reads.
            if (argument.object && flagged_.overlap(argument.object)) {
                last = &add(last, simple(Step::Kind::Read, argument.object));
            }
        }
        const bool is_kept_handle =
            summary.asks_about_handle &&
            any_of(invoke.arguments, [](const Argument& one) { return one.value.home; });
        if (!(helper->is_lambda || is_kept_handle || summary.gives || summary.uses_globals ||
              carries_flags(invoke)) ||
            any_of(scopes_, [&](const Scope& one) { return one.frame->function == helper; })) {
            return call_summary(last, invoke, *helper);
        }
        const bool is_first = graph_.included.count(helper) == 0;
        if (scopes_.size() <= deepest && helper_nodes_ < (is_first ? most_nodes : most_repeated)) {
            return call_helper(last, invoke, *helper);
        }
        if (is_first && any_of(invoke.arguments, [&](const Argument& one) {
                return one.shape != nullptr && graph_.is_private(one.object);
            })) {
            graph_.given_up.push_back(invoke.site);
        }
        return call_summary(last, invoke, *helper);
    }

    Node* write(Node* last, Step step) {
        const int variable = step.place.variable;
        step.place = resolve(step.place);
        step.source = resolve(step.source);
        resolve(step.value);
        for (Argument& argument : step.arguments) {
            argument.object = resolve(argument.object);
            resolve(argument.value);
        }
        switch (step.kind) {
            case Step::Kind::Bind:
                return bind(last, variable, step.source);
            case Step::Kind::Invoke:
                return call(last, step);
            default:
                return &add(last, std::move(step));
        }
    }

    /// Gives the node at its exit, or null if none is reached.
    Node* write_body(Node* start) {
        const Function& body = function();
        std::vector<unsigned> ways_in(body.blocks.size());
        for (const Block& block : body.blocks) {
            for (const unsigned next : block.successors) {
                ++ways_in[next];
            }
        }
        std::vector<Node*> heads(body.blocks.size());
        // The highest first, which is the order of the text, so that flags are known before use.
        std::set<unsigned, std::greater<>> waiting = {body.entry};
        std::vector<Place> shared;
        heads[body.entry] = start;
        Node* exit = nullptr;
        while (!waiting.empty()) {
            const unsigned id = waiting.extract(waiting.begin()).value();
            Node* last = heads[id];
            for (const Step& step : body.blocks[id].steps) {
                if (step.kind == Step::Kind::Share) {
                    shared.push_back(step.place);
                } else if (last != nullptr) {
                    last = write(last, step);
                }
            }
            exit = id == body.exit ? last : exit;
            for (const unsigned next : body.blocks[id].successors) {
                if (last != nullptr && heads[next] == nullptr) {
                    heads[next] = ways_in[next] == 1 ? last : &add(last, {});
                    waiting.insert(next);
                } else {
                    link(last, heads[next]);
                }
            }
        }
        // Only now is it known what each pointer names.
        for (const Place& place : shared) {
            graph_.shared_.add(resolve(place));
        }
        return exit;
    }

    Graph& graph_;
    Linker& linker_;
    std::vector<Scope> scopes_;
    std::map<const Program*, std::unordered_map<int, int>> outer_variables_;
    /// For a pointer that is defined once, what it points to.
    std::unordered_map<int, Place> names_;
    /// Where flags, members of a struct or handles have been stored so far.
    Places flagged_;
    std::size_t helper_nodes_ = 0;
};

Graph::Graph(const Function& function, Linker& linker) {
    Builder(*this, linker).build(function);
    find_dominators(nodes_);
}

bool Graph::is_followed(const Place& place) const {
    // `*p = *p->next` in a loop would lengthen a path for ever.
    constexpr std::ptrdiff_t most_pointers = 4;
    return place && place.path.find('[') == std::string::npos &&
           std::count(place.path.begin(), place.path.end(), '*') <= most_pointers &&
           !shared_.cover(place);
}

bool Graph::is_private(const Place& place) const {
    return place && variables_[static_cast<std::size_t>(place.variable)].is_private &&
           !place.is_behind_pointer();
}

std::string Graph::name_of(const Place& place) const {
    const Name variable = variables_[static_cast<std::size_t>(place.variable)].name;
    return !place.last_member().empty() ? std::string(place.last_member())
           : variable != nullptr        ? *variable
                                        : "";
}

}  // namespace rdmaflags::tool::lint
