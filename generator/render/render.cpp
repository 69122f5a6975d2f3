#include "render/render.hpp"

#include "render/calls_context.hpp"
#include "render/context.hpp"
#include "render/shield.hpp"
#include "render/wrap.hpp"
#include "support/banner.hpp"
#include "support/embedded.hpp"

namespace rdmaflags::tool {
namespace {

/// <rdmaflags/API/NAME.hpp>, which templates/NAME.hpp.j2 lays out.
struct Header {
    const char* name;
    Context (*context)(const Model&, const Api&);
    bool needs_c_headers = true;
};

/// Those that are slow to lay out come first, so that Python works while we make the slow contexts.
const Header headers[] = {
    {"structs", structs_context},   {"calls", calls_context},   {"flags", flags_context, false},
    {"describe", describe_context}, {"verify", verify_context}, {"has", has_context},
};

/// The names that a C header may have made macros of, and that our code must see through.
std::unordered_set<std::string_view> c_names_of(const Model& model) {
    std::unordered_set<std::string_view> names;
    for (const Struct& c_struct : model.structs) {
        names.insert(c_struct.c_name);
    }
    for (const Call& call : model.calls) {
        names.insert(call.c_name);
    }
    for (const Api& api : model.apis) {
        names.insert(api.error_text);
    }
    return names;
}

}  // namespace

Tree render(const Model& model, Jinja&& jinja) {
    Strings paths;
    const auto add = [&](const std::string& path, const std::string& name, const Context& context) {
        paths.push_back("rdmaflags/" + path + ".hpp");
        // A comment in a header may be in any encoding.
        jinja.add(R"({"template":")" + name + R"(.hpp.j2","context":)" +
                  context.dump(-1, ' ', false, Context::error_handler_t::replace) + '}');
    };
    for (const Api& api : model.apis) {
        add(api.name, "api", umbrella_context(api));
    }
    for (const Header& header : headers) {
        for (const Api& api : model.apis) {
            if (!header.needs_c_headers || !api.headers.empty()) {
                add(api.name + '/' + header.name, header.name, header.context(model, api));
            }
        }
    }
    const auto c_names = c_names_of(model);
    Strings texts = std::move(jinja).finish();
    Tree tree;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const fs::path path = paths[i];
        texts.at(i) = wrap_lines(texts.at(i));
        for (const auto& [beside, text] : shield(texts.at(i), path.stem(), c_names)) {
            const fs::path whole = path.parent_path() / beside;
            tree[whole] = banner(whole) + text;
        }
        tree[path] = banner(path) + texts[i];
    }
    return tree;
}

void add_core(const Model& model, Tree& tree) {
    for (const EmbeddedFile& file : embedded_core()) {
        const std::string path(file.name);
        const Strings parts = split(path, '/');
        if (parts.size() == 2 || parts[1] == "detail" || find_api(model, parts[1]) != nullptr) {
            tree[path] = banner(path).append(file.text);
        }
    }
}

}  // namespace rdmaflags::tool
