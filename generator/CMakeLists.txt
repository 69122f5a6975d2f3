include("${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")

find_package(Libclang REQUIRED)
find_package(Jinja2 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus 3 REQUIRED)

set(root "${PROJECT_SOURCE_DIR}")
rdmaflags_embed(embedded embedded_rules "${root}/generator/rules" "*.toml")
rdmaflags_embed(embedded embedded_templates "${root}/templates" "*.j2")
rdmaflags_embed(embedded embedded_renderer "${root}/templates" "render.py")
rdmaflags_embed(embedded embedded_core "${root}/runtime/include" "*.hpp")
rdmaflags_embed(embedded embedded_model "${root}/generated" "model.json")

# Everything but main(), so that tests and fuzzers can call each stage.
add_library(rdmaflags_stages STATIC
    classify/classify.cpp
    classify/drafts.cpp
    classify/enums.cpp
    classify/looks.cpp
    classify/macros.cpp
    classify/markers.cpp
    cli/commands.cpp
    cli/inputs.cpp
    diff/diff.cpp
    diff/report.cpp
    diff/uses.cpp
    link/accessors.cpp
    link/carriers.cpp
    link/link.cpp
    link/masks.cpp
    link/member_tree.cpp
    link/set_index.cpp
    lookup/decode.cpp
    lookup/list.cpp
    model/dangling.cpp
    model/merge.cpp
    model/model.cpp
    model/model_reader.cpp
    model/model_writer.cpp
    model/validate.cpp
    name/names.cpp
    pipeline.cpp
    render/doc_lines.cpp
    render/flags_context.cpp
    render/jinja.cpp
    render/render.cpp
    render/structs_context.cpp
    render/tree.cpp
    rules/rules.cpp
    rules/rules_reader.cpp
    rules/unmatched.cpp
    scan/collector.cpp
    scan/comments.cpp
    scan/libclang.cpp
    scan/macro_values.cpp
    scan/release.cpp
    scan/scan.cpp
    scan/spelling.cpp
    scan/tokens.cpp
    scan/types.cpp
    support/files.cpp
    support/nesting.cpp
    support/process.cpp
    support/quoting.cpp
    support/text.cpp
    support/words.cpp
    ${embedded})
target_compile_features(rdmaflags_stages PUBLIC cxx_std_17)
target_include_directories(rdmaflags_stages PUBLIC . "${root}/runtime/include")
target_compile_definitions(rdmaflags_stages PRIVATE
    RDMAFLAGS_BUILD_PYTHON="${Jinja2_PYTHON}"
    RDMAFLAGS_LIBRARY_ARCHITECTURE="${CMAKE_LIBRARY_ARCHITECTURE}")
target_link_libraries(rdmaflags_stages
    PUBLIC fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json Threads::Threads tomlplusplus::tomlplusplus
        ${CMAKE_DL_LIBS})
rdmaflags_warnings(rdmaflags_stages)

# Only scan/ sees libclang, so another release of it recompiles nothing else.
get_target_property(scan_sources rdmaflags_stages SOURCES)
list(FILTER scan_sources INCLUDE REGEX "^scan/")
set_property(SOURCE ${scan_sources} PROPERTY COMPILE_OPTIONS "-isystem${Libclang_INCLUDE_DIR}")
set_property(SOURCE ${scan_sources} PROPERTY COMPILE_DEFINITIONS
    RDMAFLAGS_LIBCLANG_PATH="${Libclang_FILE}"
    RDMAFLAGS_LIBCLANG_SONAME="${Libclang_SONAME}")

add_executable(rdmaflags_generator cli/main.cpp)
add_executable(rdmaflags::generator ALIAS rdmaflags_generator)
set_target_properties(rdmaflags_generator PROPERTIES
    OUTPUT_NAME rdmaflags
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_compile_definitions(rdmaflags_generator PRIVATE RDMAFLAGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(rdmaflags_generator PRIVATE rdmaflags_stages CLI11::CLI11)
rdmaflags_warnings(rdmaflags_generator)
