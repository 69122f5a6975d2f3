// Fuzzes reading a model, and all that is done with one: writing, rendering, diffing and merging.
#include <optional>
#include <string>

#include "diff/diff.hpp"
#include "model/merge.hpp"
#include "model/model_file.hpp"
#include "render/calls_context.hpp"
#include "render/context.hpp"
#include "render/requirements_context.hpp"
#include "support/embedded.hpp"
#include "support/failure.hpp"
#include "target.hpp"

/// The fuzzer's built-in model is a seed, so that most inputs have much in common with it.
std::vector<rdmaflags::tool::EmbeddedFile> rdmaflags::tool::embedded_model() {
    static const std::string text = read_file(RDMAFLAGS_SEED_MODEL, model_size_limit);
    return {{"seed", text}};
}

std::vector<rdmaflags::tool::EmbeddedFile> rdmaflags::tool::embedded_names() {
    return {{"names", "sample\tSample\tSAMPLE_LATER\t1\t4.0\n"}};
}

namespace {

using fuzz::require;
using namespace rdmaflags::tool;

/// Whether the text can't leave the comment, include, string literal or statement that it is for.
/// A context also holds code of ours: a whole statement, literals, and braces round a value.
bool stays_in_place(std::string_view text, std::string_view key) {
    const auto lacks = [&](const char* chars) { return text.find_first_of(chars) == text.npos; };
    if (key == "doc") {
        return lacks("\n\r") && !ends_with(text, "\\");
    }
    if (key == "c_headers" || key == "includes") {
        return lacks("\n\r>");
    }
    if (key == "since") {  // Inside a literal.
        return lacks("\n\r\"\\");
    }
    // The templates write this through the filter `quoted`.
    if (key == "deprecated" || trim(text).empty()) {
        return true;
    }
    text.remove_suffix(ends_with(text, ";") ? 1 : 0);
    const auto count = [&](char c) { return std::count(text.begin(), text.end(), c); };
    return lacks("\n\r\\;#") && count('"') % 2 == 0 && count('{') == count('}');
}

void check_holds_no_code(const Context& context, const std::string& key = "") {
    if (context.is_structured()) {
        for (auto child = context.begin(); child != context.end(); ++child) {
            check_holds_no_code(*child, context.is_object() ? child.key() : key);
        }
    } else if (context.is_string()) {
        const auto& text = context.get_ref<const std::string&>();
        if (!stays_in_place(text, key)) {
            fmt::print(stderr, "{}: {}\n", key, text);
            require(false, "no text of a model becomes code");
        }
    }
}

void check_renders(const Model& model) {
    const Index index(model);
    for (const Api& api : model.apis) {
        require(is_identifier(api.name), "no file is written outside the output folder");
        check_holds_no_code(umbrella_context(api));
        for (const auto context_of :
             {flags_context, has_context, verify_context, structs_context, describe_context,
              calls_context, call_parts_context, requirements_context, tables_context}) {
            check_holds_no_code(context_of(index, api));
        }
    }
}

/// Nothing catches a refusal here, since a model that we wrote must be one that we read.
void check_reads_back(const Model& model) {
    const std::string text = format_model(model);
    const Model read = parse_model(text, "the written model");
    require(format_model(read) == text, "a model reads back");
    require(diff(model, read).empty(), "a model does not differ from itself");
}

void check_holds_all_of(const Model& whole, const Model& part) {
    for (const Set& set : part.sets) {
        for (const Member& member : set.members) {
            const auto is_same = [&](const Member& other) {
                return other.c_name == member.c_name && other.value == member.value;
            };
            const auto holds_it = [&](const Set& other) {
                return qualified_name(other) == qualified_name(set) &&
                       any_of(other.members, is_same);
            };
            require(any_of(whole.sets, holds_it), "a merge keeps every member and its value");
        }
    }
}

/// Gives nothing if the input is refused, as bad input should be.
template <class Make>
std::optional<Model> unless_refused(Make make) {
    try {
        return make();
    } catch (const Failure&) {
        return std::nullopt;
    }
}

void check_against(const Model& model, const Model& other) {
    for (const auto& changes : {diff(model, other), diff(other, model)}) {
        require(std::is_partitioned(changes.begin(), changes.end(),
                                    [](const Change& change) { return change.breaking; }),
                "breaking changes come first");
    }
    if (const auto merged = unless_refused([&] { return merge({{"a", model}, {"b", other}}); })) {
        check_holds_all_of(*merged, model);
        check_holds_all_of(*merged, other);
        check_reads_back(*merged);
        check_renders(*merged);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Model seed = built_in_model();
    const std::string_view text = fuzz::as_text(data, size);
    if (const auto model = unless_refused([&] { return parse_model(text, "input"); })) {
        check_reads_back(*model);
        check_renders(*model);
        check_against(*model, seed);
    }
    return 0;
}
