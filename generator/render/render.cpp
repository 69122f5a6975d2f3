#include "render/render.hpp"

#include "render/context.hpp"
#include "support/banner.hpp"
#include "support/embedded.hpp"

namespace rdmaflags::tool {

Tree render(const Model& model, Jinja&& jinja) {
    Strings paths;
    Strings jobs;
    const auto add = [&](const std::string& path, const char* name, const Context& context) {
        paths.push_back("rdmaflags/" + path);
        // A comment in a header may be in any encoding.
        jobs.push_back(std::string(R"({"template":")") + name + R"(","context":)" +
                       context.dump(-1, ' ', false, Context::error_handler_t::replace) + '}');
    };
    for (const Api& api : model.apis) {
        add(api.name + ".hpp", "api.hpp.j2", umbrella_context(api));
        add(api.name + "/flags.hpp", "flags.hpp.j2", flags_context(model, api));
        if (!api.headers.empty()) {
            add(api.name + "/structs.hpp", "structs.hpp.j2", structs_context(model, api));
            add(api.name + "/verify.hpp", "verify.hpp.j2", verify_context(model, api));
        }
    }
    const Strings texts = std::move(jinja).render('[' + join(jobs, ",") + ']');
    Tree tree;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        tree[paths[i]] = banner(paths[i]) + texts.at(i);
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
