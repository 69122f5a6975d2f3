#include "diff/calls.hpp"

#include "diff/pair_up.hpp"

namespace rdmaflags::tool {
namespace {

std::string cpp_name_of(const Call& call) {
    return has_typed_form(call) ? call.api + "::" + call.name : "";
}

std::vector<Spelled> typed_names_of(const Call& call) {
    // Many a project has an `init` or a `connect` of its own.
    return has_typed_form(call) ? std::vector<Spelled>{{call.api, call.api, call.name, {}}}
                                : std::vector<Spelled>();
}

std::vector<Spelled> names_of(const Call& call) {
    std::vector<Spelled> names = typed_names_of(call);
    if (const std::size_t colons = call.c_name.find("::"); colons == std::string::npos) {
        names.push_back({call.api, "", call.c_name, {}});
    } else {
        const std::string owner = call.c_name.substr(0, colons);
        names.push_back({call.api,
                         "",
                         call.c_name.substr(call.c_name.find_last_of(":.") + 1),
                         {owner, owner + "_t"}});
    }
    return names;
}

/// Whether an argument of the old type still serves. A merged model may have no spelling.
bool still_takes(const Parameter& before, const Parameter& after) {
    if (before.width != 0 || after.width != 0) {
        return before.width != 0 && after.width >= before.width &&
               (before.is_enum || !after.is_enum);
    }
    if (!before.pointee.empty() && before.pointee == after.pointee) {
        return !starts_with(before.type, "const ") || starts_with(after.type, "const ");
    }
    return before.type.empty() || after.type.empty() || before.type == after.type ||
           "const " + before.type == after.type;
}

bool has_same_type(const Parameter& a, const Parameter& b) {
    return a.type == b.type || a.type.empty() || b.type.empty();
}

template <class Test>
bool holds_for_all(const Call& before, const Call& after, Test test) {
    // A result travels the other way.
    return before.is_variadic == after.is_variadic && test(after.result, before.result) &&
           std::equal(before.parameters.begin(), before.parameters.end(), after.parameters.begin(),
                      after.parameters.end(), test);
}

/// What the typed form takes or gives in place of the C type. Empty if there is no difference.
std::string typed_as(const Parameter& parameter) {
    if (!parameter.builder.empty()) {
        return parameter.builder;
    }
    return parameter.takes_builder ? "a builder" : join(qualified_names(parameter.sets), " or ");
}

class CallDiffer {
public:
    explicit CallDiffer(std::vector<Change>& changes) : changes_(changes) {}

    void compare(const Call* before, const Call* after) {
        if (before == nullptr) {
            add("call-added", *after, "", {});
        } else if (after == nullptr) {
            add("call-removed", *before, "", names_of(*before));
        } else if (!holds_for_all(*before, *after, has_same_type)) {
            // A function that is given as a callback must have the very type.
            const bool is_called_by_name =
                after->kind != CallKind::Callback && after->kind != CallKind::Member;
            const bool serves = is_called_by_name && holds_for_all(*before, *after, still_takes);
            add("call-changed", *before, signature_of(*before) + " to " + signature_of(*after),
                serves ? std::vector<Spelled>() : names_of(*before));
        } else {
            compare_typed_forms(*before, *after);
        }
    }

private:
    void compare_typed_forms(const Call& before, const Call& after) {
        Strings details;
        bool is_breaking = has_typed_form(before) && before.name != after.name;
        if (is_breaking && has_typed_form(after)) {
            details.push_back("its typed form is now " + after.name);
        }
        const auto compare_one = [&](const Parameter& old_one, const Parameter& new_one) {
            if (const std::string was = typed_as(old_one), is = typed_as(new_one); was != is) {
                details.push_back(
                    (&new_one == &after.result ? "its result" : place_of(after, new_one)) +
                    " was " + (was.empty() ? "untyped" : was) + ", and is " +
                    (is.empty() ? "untyped" : is));
                is_breaking = is_breaking || has_typed_form(before);
            }
        };
        for (std::size_t i = 0; i < before.parameters.size(); ++i) {
            compare_one(before.parameters[i], after.parameters[i]);
        }
        compare_one(before.result, after.result);
        if (!details.empty()) {
            add("call-changed", has_typed_form(before) ? before : after, join(details, "; "),
                is_breaking ? typed_names_of(before) : std::vector<Spelled>());
        }
    }

    void add(const char* kind, const Call& call, std::string detail, std::vector<Spelled> broken) {
        changes_.push_back(make_change(kind, call.c_name, cpp_name_of(call), std::move(detail),
                                       std::move(broken)));
    }

    std::vector<Change>& changes_;
};

bool knows_no_calls(const Model& model, const std::string& name) {
    const Api* api = find_api(model, name);
    return api != nullptr && api->partial_releases == api->releases;
}

}  // namespace

void diff_calls(const Model& before, const Model& after, std::vector<Change>& changes) {
    CallDiffer differ(changes);
    pair_up(
        before.calls, after.calls,
        [](const Call& call) {
            return Strings{key_of(call), call.api + ':' + call.c_name};
        },
        [&](const Call* old_one, const Call* new_one) {
            const std::string& api = (old_one == nullptr ? new_one : old_one)->api;
            if (!knows_no_calls(before, api) && !knows_no_calls(after, api)) {
                differ.compare(old_one, new_one);
            }
        });
}

}  // namespace rdmaflags::tool
