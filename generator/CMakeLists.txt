include("${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")

find_package(Libclang REQUIRED)
find_package(Jinja2 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus 3 REQUIRED)

set(root "${PROJECT_SOURCE_DIR}")
rdmaflags_embed(embedded embedded_rules "${root}/generator/rules" "*.toml")
file(GLOB templates CONFIGURE_DEPENDS "${root}/templates/*.j2")
add_custom_command(OUTPUT templates.json
    COMMAND "${Jinja2_PYTHON}" -I "${root}/templates/render.py" "${root}/templates" templates.json
    DEPENDS ${templates} "${root}/templates/render.py"
    VERBATIM)
rdmaflags_embed(embedded embedded_templates "${CMAKE_CURRENT_BINARY_DIR}" "templates.json")
rdmaflags_embed(embedded embedded_renderer "${root}/templates" "render.py")
rdmaflags_embed(embedded embedded_core "${root}/runtime/include" "*.hpp")
rdmaflags_embed(embedded embedded_api_list "${root}/cmake" "rdmaflags-apis.txt")
rdmaflags_embed(embedded embedded_model "${root}/generated" "model.json")
add_custom_command(OUTPUT names.tsv
    COMMAND "${Jinja2_PYTHON}" -I "${root}/generator/list_names.py" "${root}/generated/model.json" names.tsv
    DEPENDS list_names.py "${root}/generated/model.json"
    VERBATIM)
rdmaflags_embed(embedded embedded_names "${CMAKE_CURRENT_BINARY_DIR}" "names.tsv")

# Everything but main(), so that tests and fuzzers can call each stage.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM sources cli/main.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    if(folder)
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${folder})
    endif()
endforeach()
set(scan_sources ${sources})
list(FILTER scan_sources INCLUDE REGEX "^scan/")
list(REMOVE_ITEM sources ${scan_sources})

# Only scan/ sees libclang, so another release of it recompiles nothing else.
add_library(rdmaflags_scan OBJECT ${scan_sources})
target_compile_options(rdmaflags_scan PRIVATE "-isystem${Libclang_INCLUDE_DIR}")
target_compile_definitions(rdmaflags_scan PRIVATE RDMAFLAGS_LIBCLANG_SONAME="${Libclang_SONAME}")

add_library(rdmaflags_stages STATIC ${sources} ${embedded} $<TARGET_OBJECTS:rdmaflags_scan>)
target_link_libraries(rdmaflags_stages
    PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus Threads::Threads ${CMAKE_DL_LIBS})
rdmaflags_help_loader_find(rdmaflags_stages INTERFACE "${Libclang_FILE}")

# The generator reads this beside itself, so that the program holds no path of this machine.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/share/rdmaflags/python" CONTENT "@Jinja2_PYTHON@\n" @ONLY)

foreach(target IN ITEMS rdmaflags_scan rdmaflags_stages)
    target_compile_features(${target} PUBLIC cxx_std_17)
    target_include_directories(${target} PUBLIC . "${root}/runtime/include")
    target_link_libraries(${target} PUBLIC fmt::fmt)
    rdmaflags_warnings(${target})
    # It is far quicker with each folder as one file.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endforeach()

add_executable(rdmaflags_generator cli/main.cpp)
add_executable(rdmaflags::generator ALIAS rdmaflags_generator)
set_target_properties(rdmaflags_generator PROPERTIES
    OUTPUT_NAME rdmaflags
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_compile_definitions(rdmaflags_generator PRIVATE RDMAFLAGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(rdmaflags_generator PRIVATE rdmaflags_stages CLI11::CLI11)
rdmaflags_warnings(rdmaflags_generator)
