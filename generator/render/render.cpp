#include "render/render.hpp"

#include "model/index.hpp"
#include "render/calls_context.hpp"
#include "render/context.hpp"
#include "render/requirements_context.hpp"
#include "render/shield.hpp"
#include "render/wrap.hpp"
#include "support/banner.hpp"
#include "support/embedded.hpp"

namespace rdmaflags::tool {

namespace {

/// <rdmaflags/API/PATH.hpp>, which the template of the same file name lays out.
struct Header {
    const char* path;
    /// Gives null if the API has no such header.
    Context (*context)(const Index&, const Api&);
    bool needs_c_headers = true;
};

/// Those that are slow to lay out come first, so that Python works while we make the others.
constexpr Header headers[] = {
    {"structs", structs_context},
    {"calls", calls_context},
    {"detail/call_parts", call_parts_context},
    {"detail/requirements", requirements_context},
    {"detail/tables", tables_context},
    {"flags", flags_context, false},
    {"describe", describe_context},
    {"verify", verify_context},
    {"has", has_context},
};

/// Without blank lines and comments, which `--no-docs` changes.
std::string code_of(std::string_view header) {
    std::string code;
    for (std::size_t start = 0, end = 0; start < header.size(); start = end + 1) {
        end = std::min(header.find('\n', start), header.size());
        const std::string_view line = trim(header.substr(start, end - start));
        code += starts_with(line, "//") ? "" : line;
    }
    return code;
}

/// The digest goes into linker names, so that two trees can share a process.
void fill_in_digest(const std::string& api, const std::string& code, Tree& tree) {
    if (const auto verify = tree.find("rdmaflags/" + api + "/verify.hpp"); verify != tree.end()) {
        const std::string value = digest(code);
        for (std::size_t at = 0;
             (at = verify->second.find(digest_to_come, at)) != std::string::npos;) {
            verify->second.replace(at, digest_to_come.size(), value);
        }
    }
}

}  // namespace

Tree render(const Model& model, Jinja&& jinja) {
    const Index index(model);
    std::vector<std::pair<std::string, std::string>> apis_and_paths;
    const auto add = [&](const Api& api, const std::string& path, const std::string& name,
                         const Context& context) {
        if (!context.is_null()) {
            apis_and_paths.emplace_back(api.name, "rdmaflags/" + path + ".hpp");
            // A comment in a header may be in any encoding.
            jinja.add(R"({"template":")" + name + R"(.hpp.j2","context":)" +
                      context.dump(-1, ' ', false, Context::error_handler_t::replace) + '}');
        }
    };
    for (const Api& api : model.apis) {
        add(api, api.name, "api", umbrella_context(api));
    }
    for (const Header& header : headers) {
        for (const Api& api : model.apis) {
            if (!header.needs_c_headers || !api.headers.empty()) {
                add(api, api.name + '/' + header.path, fs::path(header.path).filename(),
                    header.context(index, api));
            }
        }
    }
    Shields shields(model);
    const Strings texts = std::move(jinja).finish();
    Tree tree;
    std::map<std::string, std::string> code_by_api;
    for (std::size_t i = 0; i < apis_and_paths.size(); ++i) {
        const auto& [api, path] = apis_and_paths[i];
        code_by_api[api] += code_of(texts.at(i));
        shields.add(api, path, wrap_lines(texts.at(i)), tree);
    }
    shields.finish(tree);
    for (const auto& [api, code] : code_by_api) {
        fill_in_digest(api, code, tree);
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
