// What RDMAFLAGS_HAS answers for each name, and for which versions.
#include <fmt/format.h>

#include <map>
#include <optional>

#include "model/version.hpp"
#include "render/context.hpp"
#include "support/embedded.hpp"

namespace rdmaflags::tool {
namespace {

enum class Answer { No, Yes, Unknown };
/// One for each of the API's releases.
using Answers = std::vector<Answer>;

struct Presence {
    Releases releases;
    /// A model of format 1 lists all flags, but no calls or plain enums, and only some structs.
    bool is_in_format_1 = true;
};
using Names = std::map<std::string, Presence>;

Names names_in(const Model& model, const std::string& api) {
    Names names;
    const auto add = [&](const auto& item, bool is_in_format_1) {
        Presence& presence = names[item.c_name];
        add_missing(presence.releases, item.releases);
        presence.is_in_format_1 = presence.is_in_format_1 && is_in_format_1;
    };
    const auto each = [&](const auto& items, const auto& action) {
        for (const auto& item : items) {
            if (item.api == api) {
                action(item);
            }
        }
    };
    each(model.structs, [&](const Struct& c_struct) { add(c_struct, false); });
    each(model.struct_names, [&](const StructName& name) { add(name, false); });
    each(model.sets, [&](const Set& set) {
        for (const Member& member : set.members) {
            add(member, true);
        }
    });
    each(model.enums, [&](const Enum& plain) {
        for (const Enumerator& member : plain.members) {
            add(member, false);
        }
    });
    each(model.calls, [&](const Call& call) {
        if (call.kind != CallKind::Member) {
            add(call, false);
        }
    });
    each(model.skipped, [&](const Omission& omission) {
        // Without the prefix, it may be listed by two APIs.
        if (is_identifier(omission.c_name) && starts_with(lower_case(omission.c_name), api + '_')) {
            add(omission, true);
        }
    });
    return names;
}

/// Adds the names that only other supported releases have.
void add_absent_names(const Api& api, Names& names) {
    const std::string start = api.name + '\t' + api.package + '\t';
    const auto is_ours = [&](const std::string& one) { return contains(api.releases, one); };
    for (const std::string& line : split(embedded_names().at(0).text, '\n')) {
        if (starts_with(line, start)) {
            const Strings cells = split(line.substr(start.size()), '\t');
            if (std::none_of(cells.begin() + 2, cells.end(), is_ours)) {
                names.try_emplace(cells[0], Presence{{}, cells[1] == "1"});
            }
        }
    }
}

Answers answers_for(const Presence& presence, const Api& api) {
    Answers answers;
    for (const std::string& release : api.releases) {
        if (contains(presence.releases, release)) {
            answers.push_back(Answer::Yes);
        } else {
            const bool is_known =
                presence.is_in_format_1 || !contains(api.partial_releases, release);
            answers.push_back(is_known ? Answer::No : Answer::Unknown);
        }
    }
    return answers;
}

/// What the version macros give for each release. Empty if they can't tell the releases apart.
std::vector<std::int64_t> versions_of(const Api& api) {
    std::vector<std::int64_t> versions;
    if (api.version_macros.empty() || api.releases.size() == 1) {
        return versions;
    }
    for (const std::string& release : api.releases) {
        const auto version = version_number(release, api.version_macros.size());
        if (!version) {
            return {};
        }
        versions.push_back(*version);
    }
    return versions;
}

const char* text_of(Answer answer) {
    constexpr const char* texts[] = {"0", "1", "RDMAFLAGS_DETAIL_UNKNOWN"};
    return texts[static_cast<std::size_t>(answer)];
}

/// The runs of versions with one answer. Between two runs there is none. A name is taken to be
/// absent before its first release, and to stay as it is after its last change.
Context spans_of(const Answers& answers, const std::vector<std::int64_t>& versions,
                 const std::string& installed) {
    std::map<std::int64_t, Answer> by_version;
    for (std::size_t i = 0; i < versions.size(); ++i) {
        Answer& answer = by_version.try_emplace(versions[i], answers[i]).first->second;
        answer = answer == answers[i] ? answer : Answer::Unknown;
    }
    const bool is_ever_there = contains(answers, Answer::Yes);
    Context spans = Context::array();
    std::optional<Answer> before;
    for (const auto& [version, answer] : by_version) {
        if (answer != before) {
            const bool is_before_first = !before && answer == Answer::No && is_ever_there;
            const std::string from =
                fmt::format("{} >= {}", installed, is_before_first ? 0 : version);
            spans.push_back({{"answer", text_of(answer)}, {"bounds", Strings{from}}});
        }
        spans.back()["bounds"][1] = fmt::format("{} <= {}", installed, version);
        before = answer;
    }
    if (is_ever_there && !spans.empty()) {
        spans.back()["bounds"].erase(1);
    }
    return spans;
}

std::string origin_of(const Answers& answers, const Api& api) {
    Releases having;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (answers[i] == Answer::Yes) {
            having.push_back(api.releases[i]);
        }
    }
    if (having.empty()) {
        return "In other releases.";
    }
    return having == api.releases ? "In each release of this tree."
                                  : "In " + describe_releases(api, having) + '.';
}

}  // namespace

Context has_context(const Index& index, const Api& api) {
    Names names = names_in(index.model(), api.name);
    add_absent_names(api, names);
    std::map<Answers, Strings, std::greater<>> grouped;
    for (const auto& [name, presence] : names) {
        grouped[answers_for(presence, api)].push_back(name);
    }

    const std::vector<std::int64_t> versions = versions_of(api);
    Context context = api_context(api);
    context["version"] = nullptr;
    if (!versions.empty()) {
        context["version"] = {
            {"headers", api.version_header.empty() ? api.headers : Strings{api.version_header}},
            {"macros", api.version_macros},
            {"number", version_expression(api.version_macros)}};
    }
    const std::string prefix = "RDMAFLAGS_DETAIL_" + upper_case(api.name);
    Context& groups = context["groups"] = Context::array();
    for (const auto& [answers, its_names] : grouped) {
        const bool is_fixed = answers == Answers(answers.size(), answers.front());
        const std::string answer = versions.empty()
                                       ? text_of(is_fixed ? answers.front() : Answer::Unknown)
                                       : fmt::format("{}_ANSWER_{}", prefix, groups.size() + 1);
        groups.push_back({{"origin", origin_of(answers, api)},
                          {"spans", spans_of(answers, versions, prefix + "_VERSION")},
                          {"answer", answer},
                          {"names", its_names}});
    }
    return context;
}

}  // namespace rdmaflags::tool
