#include "flow/graph.hpp"

#include <map>

namespace rdmaflags::tool::lint {

class Graph::Builder {
public:
    Builder(Graph& graph, const Program& program) : graph_(graph), program_(program) {}

    void build(int function) {
        frames_.push_back({function, {}});
        Node* end = write_body(&add(nullptr, {}));
        if (const int result = function_at(function).result; end && result != Place::nowhere) {
            add(end, simple(Step::Kind::Show, resolve({result, ""})));
        }
        number_nodes();
    }

private:
    /// Helpers that call helpers could make a graph of any size. Past these, a call is unseen code.
    static constexpr std::size_t deepest = 5;
    static constexpr std::size_t most_nodes = 200'000;

    struct Frame {
        int function;
        std::map<int, int> variables;
    };

    [[nodiscard]] const Function& function_at(int index) const {
        return program_.functions[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] const Variable& variable_at(int index) const {
        return program_.variables[static_cast<std::size_t>(index)];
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
        Node& node =
            graph_.nodes_.emplace_back(Node{std::move(step), {}, {}, graph_.nodes_.size()});
        link(last, &node);
        return node;
    }

    Place resolve(const Place& place) {
        if (!place) {
            return place;
        }
        const Variable& variable = variable_at(place.variable);
        const auto frame = std::find_if(frames_.rbegin(), frames_.rend(), [&](const Frame& one) {
            return one.function == variable.owner;
        });
        const bool is_on_stack = frame != frames_.rend();
        const auto [at, is_new] = (is_on_stack ? frame->variables : outer_variables_)
                                      .try_emplace(place.variable, graph_.is_private_.size());
        if (is_new) {
            graph_.is_private_.push_back(is_on_stack || variable.is_constant);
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
        if (target && !is_element && variable_at(pointer).definitions == 1 &&
            graph_.is_private(place) && target.variable != place.variable) {
            names_[place.variable] = target;
        } else if (target) {
            graph_.shared_.insert(target);
        }
        return &add(last, simple(Step::Kind::Assign, place));
    }

    Node* pass(Node* last, int parameter, const Argument& argument) {
        if (argument.passing != Argument::Passing::Value &&
            argument.passing != Argument::Passing::Copy) {
            return bind(last, parameter, argument.object);
        }
        Step step = simple(argument.object ? Step::Kind::Copy : Step::Kind::Assign,
                           resolve({parameter, ""}));
        step.source = argument.object;
        step.value = argument.value;
        return &add(last, std::move(step));
    }

    Node* leave_out(Node* last, const Step& call) {
        graph_.left_out.insert(call.function);
        for (const Argument& argument : call.arguments) {
            if (argument.object) {
                last = &add(last, simple(Step::Kind::Lend, argument.object));
            }
        }
        return &add(&add(last, simple(Step::Kind::Assign, call.place)),
                    simple(Step::Kind::Barrier, {}));
    }

    /// Null if it never returns.
    Node* invoke(Node* const start, const Step& call) {
        const Function& helper = function_at(call.function);
        if (helper.blocks.empty() || frames_.size() > deepest ||
            graph_.nodes_.size() > most_nodes ||
            any_of(frames_, [&](const Frame& one) { return one.function == call.function; })) {
            return leave_out(start, call);
        }
        graph_.included.insert(call.function);
        frames_.push_back({call.function, {}});
        Node* const head = &add(start, {});
        Node* last = head;
        for (std::size_t i = 0; i < helper.parameters.size(); ++i) {
            last = pass(last, helper.parameters[i], call.arguments[i]);
        }
        last = write_body(last);
        if (last != nullptr && call.place) {
            Step result = simple(Step::Kind::Copy, call.place);
            result.source = resolve({helper.result, ""});
            last = &add(last, std::move(result));
        }
        frames_.pop_back();
        if (call.is_optional) {
            link(last, head);
            return head;
        }
        return last;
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
        if (step.kind == Step::Kind::Read && step.field != nullptr) {
            graph_.read_.insert(step.place);
        }
        switch (step.kind) {
            case Step::Kind::Bind:
                return bind(last, variable, step.source);
            case Step::Kind::Invoke:
                return invoke(last, step);
            default:
                return &add(last, std::move(step));
        }
    }

    /// Gives the node at its exit, or null if none is reached.
    Node* write_body(Node* start) {
        const Function& function = function_at(frames_.back().function);
        std::vector<Node*> heads(function.blocks.size());
        std::vector<unsigned> waiting = {function.entry};
        std::vector<Place> shared;
        heads[function.entry] = start;
        Node* exit = nullptr;
        while (!waiting.empty()) {
            const unsigned id = waiting.back();
            waiting.pop_back();
            Node* last = heads[id];
            for (const Step& step : function.blocks[id].steps) {
                if (step.kind == Step::Kind::Share) {
                    shared.push_back(step.place);
                } else if (last != nullptr) {
                    last = write(last, step);
                }
            }
            exit = id == function.exit ? last : exit;
            for (const unsigned next : function.blocks[id].successors) {
                if (last != nullptr && heads[next] == nullptr) {
                    heads[next] = &add(nullptr, {});
                    waiting.push_back(next);
                }
                link(last, heads[next]);
            }
        }
        // Only now is it known what each pointer names.
        for (const Place& place : shared) {
            graph_.shared_.insert(resolve(place));
        }
        return exit;
    }

    /// In reverse postorder. Until then, a node's position is its index.
    void number_nodes() {
        std::deque<Node>& nodes = graph_.nodes_;
        std::vector<std::size_t> finished;
        std::vector<std::size_t> edges_taken(nodes.size());
        std::vector<bool> is_seen(nodes.size());
        for (std::vector<std::size_t> path = {0}; !path.empty();) {
            const std::size_t at = path.back();
            if (edges_taken[at] == nodes[at].after.size()) {
                finished.push_back(at);
                path.pop_back();
            } else if (const std::size_t next = nodes[at].after[edges_taken[at]++]->position;
                       !is_seen[next]) {
                is_seen[next] = true;
                path.push_back(next);
            }
        }
        for (std::size_t i = 0; i < finished.size(); ++i) {
            nodes[finished[i]].position = finished.size() - i;
        }
    }

    Graph& graph_;
    const Program& program_;
    std::vector<Frame> frames_;
    std::map<int, int> outer_variables_;
    /// For a pointer that is defined once, what it points to.
    std::map<int, Place> names_;
};

Graph::Graph(const Program& program, int function) { Builder(*this, program).build(function); }

bool Graph::is_followed(const Place& place) const {
    // `*p = *p->next` in a loop would lengthen a path for ever.
    constexpr std::ptrdiff_t most_pointers = 4;
    if (!place || place.path.find('[') != std::string::npos ||
        std::count(place.path.begin(), place.path.end(), '*') > most_pointers) {
        return false;
    }
    for (std::size_t end = 0; end != std::string::npos;
         end = place.path.find_first_of(".*", end + 1)) {
        if (shared_.count({place.variable, place.path.substr(0, end)}) != 0) {
            return false;
        }
    }
    return shared_.count(place) == 0;
}

bool Graph::is_private(const Place& place) const {
    return place && is_private_[static_cast<std::size_t>(place.variable)] &&
           place.path.find('*') == std::string::npos;
}

bool is_mask_an_answer(const Passed& passed, const Graph& graph) {
    return passed.parameter->direction == Direction::Out && passed.shape->mask != nullptr &&
           graph.is_read(passed.mask.place);
}

Term load(const Place& place) {
    Term term;
    term.kind = Term::Kind::Load;
    term.place = place;
    return term;
}

Term Passed::term_of(const Gate& gate) const {
    return gate.is_mask ? mask : load(object.member(gate.path));
}

std::vector<Passed> passed_at(const Node& node, const Catalog& catalog) {
    std::vector<Passed> all;
    const Step& step = node.step;
    for (std::size_t i = 0; step.kind == Step::Kind::Call && i < step.arguments.size(); ++i) {
        const Parameter& parameter = step.call->parameters[i];
        const Place& object = step.arguments[i].object;
        if (!object) {
            continue;
        }
        Passed& passed = all.emplace_back(
            Passed{&node, &parameter, catalog.shape(parameter.pointee), object, {}, {}});
        if (const Field* mask = passed.shape->mask) {
            passed.mask = load(object.member(mask->path));
            passed.mask_name = mask->path;
            continue;
        }
        for (std::size_t j = 0; j < step.arguments.size(); ++j) {
            const Parameter& other = step.call->parameters[j];
            if (other.is_mask && contains(other.sets, passed.shape->c_struct->mask_set)) {
                passed.mask = step.arguments[j].value;
                passed.mask_name = other.name.empty() ? "the mask" : other.name;
            }
        }
    }
    return all;
}

}  // namespace rdmaflags::tool::lint
