// Files that the build copies into the program, so that it works wherever it is moved.
#pragma once

#include <string_view>
#include <vector>

namespace rdmaflags::tool {

struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

/// generator/rules/*.toml
std::vector<EmbeddedFile> embedded_rules();
/// One bundle of templates/*.j2, as templates/render.py describes.
std::vector<EmbeddedFile> embedded_templates();
/// templates/render.py
std::vector<EmbeddedFile> embedded_renderer();
/// The hand-written headers, named from runtime/include.
std::vector<EmbeddedFile> embedded_core();
/// cmake/rdmaflags-apis.txt
std::vector<EmbeddedFile> embedded_api_list();
/// generated/model.json
std::vector<EmbeddedFile> embedded_model();
/// What generator/list_names.py makes of that model.
std::vector<EmbeddedFile> embedded_names();

}  // namespace rdmaflags::tool
