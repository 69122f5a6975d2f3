// Compiles each form of each typed call against each release that has it.
#include <fmt/format.h>

#include "calls/releases.hpp"

using namespace testing;

namespace {

const char* const any_argument = R"(
using namespace rdmaflags;
struct Any { template <class T> operator T() const; };
template <class T> T& some();
)";

const tool::Struct& struct_of(const tool::Parameter& parameter) {
    const auto& all = portable_model().structs;
    return *std::find_if(all.begin(), all.end(),
                         [&](const tool::Struct& one) { return one.c_name == parameter.pointee; });
}

std::string argument_for(const tool::Call& call, const tool::Parameter& parameter) {
    if (!parameter.builder.empty()) {
        return fmt::format("{}::{}{{}}", call.api, parameter.builder);
    }
    if (parameter.takes_builder) {
        return fmt::format("some<{}>()", qualified_name(struct_of(parameter)));
    }
    return parameter.sets.empty()
               ? "Any{}"
               : fmt::format("some<{}>()", qualified_name(parameter.sets.back()));
}

/// Asks for every field that the release has and that takes no input, and reads each.
std::string query_of(const tool::Call& call, const tool::Parameter& asked,
                     const std::string& release) {
    const tool::Struct& c_struct = struct_of(asked);
    tool::Strings fields;
    std::string reads;
    for (const tool::Set& set : portable_model().sets) {
        for (const tool::Accessor& accessor : c_struct.accessors) {
            if (ref_to(set) != c_struct.mask_set || accessor.slots.size() != 1 ||
                !tool::contains(accessor.releases, release) ||
                tool::any_of(asked.inputs, [&](const std::string& input) {
                    return find_accessor(c_struct, input)->bit == accessor.bit;
                })) {
                continue;
            }
            for (const tool::Member& member : set.members) {
                if (member.c_name == accessor.bit) {
                    fields.push_back(
                        fmt::format("{}::{}::{}", set.api, set.enum_name, member.name));
                    reads += fmt::format("(void)answer->{}(); ", accessor.name);
                }
            }
        }
    }
    tool::Strings arguments;
    for (const tool::Parameter& parameter : call.parameters) {
        if (&parameter != &asked && !parameter.is_mask) {
            arguments.push_back(argument_for(call, parameter));
        }
    }
    return fields.empty()
               ? ""
               : fmt::format("{{ auto answer = {}::{}<{}>({}); {}}}\n", call.api, call.name,
                             tool::join(fields, ", "), tool::join(arguments, ", "), reads);
}

std::string uses_of(const tool::Call& call, const std::string& release) {
    tool::Strings arguments;
    std::string text;
    for (const tool::Parameter& parameter : call.parameters) {
        if (!parameter.is_mask) {
            arguments.push_back(argument_for(call, parameter));
        }
        if (parameter.takes_builder && parameter.direction == tool::Direction::Out &&
            !struct_of(parameter).mask_set.empty() && call.result.width != 0 &&
            !tool::any_of(call.parameters, tool::is_answered_mask)) {
            text += query_of(call, parameter, release);
        }
    }
    const std::string name = call.api + "::" + call.name;
    text += fmt::format("(void){}({});\n", name, tool::join(arguments, ", "));
    // A macro may have no function behind it.
    arguments.insert(arguments.begin(), call.kind == tool::CallKind::Macro
                                            ? "[](auto...) { return 0; }"
                                            : '&' + call.c_name);
    return text + fmt::format("(void){}({});\n", name, tool::join(arguments, ", "));
}

void compile_every_call(const std::string& package) {
    const auto& apis = portable_model().apis;
    const tool::Api& first = *std::find_if(
        apis.begin(), apis.end(), [&](const tool::Api& api) { return api.package == package; });
    for (const std::string& release : first.releases) {
        const auto prefix = prefix_of(first, release);
        if (!prefix) {
            return;
        }
        std::string includes;
        std::string body;
        for (const tool::Api& api : apis) {
            if (api.package == package && tool::contains(api.releases, release)) {
                includes += fmt::format("#include <rdmaflags/{}/calls.hpp>\n", api.name);
            }
        }
        for (const tool::Call& call : portable_model().calls) {
            if (has_typed_form(call) && tool::contains(call.releases, release) &&
                find_api(portable_model(), call.api)->package == package) {
                body += uses_of(call, release);
            }
        }
        INFO(release);
        CHECK(occurrences(body, "\n") > 40);
        const Sandbox box;
        box.write("calls.cpp",
                  fmt::format("{}{}void use() {{\n{}}}\n", includes, any_argument, body));
        const std::string options =
            strict + "-Wno-deprecated-declarations -fsyntax-only calls.cpp " +
            (*prefix == "/usr" ? "" : "-isystem " + quote(*prefix / "include"));
        box.must(compile("g++") + options);
        if (release == first.releases.front() || release == first.releases.back()) {
            box.must(compile("clang++") + options);
        }
    }
}

}  // namespace

TEST_CASE("every call of UCX compiles with each release that has it") { compile_every_call("UCX"); }

TEST_CASE("every call of rdma-core compiles with each release that has it") {
    compile_every_call("rdma-core");
}
