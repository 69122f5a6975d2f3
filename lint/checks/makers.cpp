#include "checks/makers.hpp"

#include "flow/passed.hpp"

namespace rdmaflags::tool::lint {
namespace {

std::vector<Making> made_at(const Node* maker, Values& values) {
    std::vector<Making> makings;
    for (const Passed& passed : maker != nullptr ? passed_at(*maker) : std::vector<Passed>{}) {
        for (const Field& field : passed.shape->fields) {
            const Value value = values.at(passed.object.member(field.path), *maker);
            Making making{&field, Value::unknown(), maker->step.callee.call, maker->step.site,
                          maker->frame};
            making.value.may = value.may;
            making.value.must = value.must;
            makings.push_back(std::move(making));
        }
    }
    return makings;
}

bool keeps_something(const Step& step) {
    return step.kind == Step::Kind::Assign && step.home != nullptr &&
           step.value.kind != Term::Kind::Number;
}

/// Whether it calls for a handle that a later call may ask about.
bool makes_handle(const Function& function, const std::set<std::string_view>& asked_about) {
    bool found = false;
    function.visit_steps([&](const Step& step) {
        found |= step.callee.call != nullptr && asked_about.count(step.callee.call->result.pointee);
    });
    return found;
}

}  // namespace

Makers::Makers(const Program& program, Linker& linker) {
    std::set<std::string_view> asked_about;
    for (const Function& function : program.functions) {
        function.visit_steps([&](const Step& step) {
            if (const Call* call = step.callee.call; call && asks_about_handle(*call)) {
                asked_about.insert(call->parameters.front().pointee);
            }
        });
    }
    if (asked_about.empty()) {
        return;
    }
    for (const Function& function : program.functions) {
        if (!makes_handle(function, asked_about)) {
            function.visit_steps([&](const Step& step) {
                if (keeps_something(step)) {
                    kept_[step.home].clear();
                }
            });
            continue;
        }
        const Graph graph(function, linker);
        Changes changes(graph);
        AllPaths values(graph, changes);
        for (const Node& node : graph.nodes()) {
            if (node.frame->caller == nullptr && keeps_something(node.step)) {
                note_store(node, values);
            }
        }
    }
}

void Makers::note_store(const Node& store, Values& values) {
    std::vector<Making> makings = made_at(values.of(store.step.value, store).maker, values);
    for (Making& making : makings) {
        making.frame = nullptr;
    }
    const auto [at, is_new] = kept_.try_emplace(store.step.home, makings);
    if (is_new) {
        return;
    }
    // Two calls may take different structs, so members are matched by their names.
    keep_if(at->second, [&](Making& known) {
        const auto same = std::find_if(makings.begin(), makings.end(), [&](const Making& one) {
            return one.field->path == known.field->path;
        });
        if (same != makings.end()) {
            known.value.join(same->value);
        }
        return same != makings.end();
    });
}

std::vector<Making> Makers::of(const Term& handle, const Node& node, Values& values) const {
    const Value value = values.of(handle, node);
    const auto kept = kept_.find(value.home);
    return value.maker != nullptr || kept == kept_.end() ? made_at(value.maker, values)
                                                         : kept->second;
}

}  // namespace rdmaflags::tool::lint
