# The runtime is header-only, so the probe is all that there is to build.
if(NOT TARGET rdmaflags::uct AND NOT TARGET rdmaflags::ibv)
    message(STATUS "Neither UCX nor libibverbs was found, so rdmaflags-probe is left out")
    return()
endif()

find_package(CLI11 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

add_executable(rdmaflags_probe probe/json.cpp probe/main.cpp probe/table.cpp)
set_target_properties(rdmaflags_probe PROPERTIES
    OUTPUT_NAME rdmaflags-probe
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_compile_definitions(rdmaflags_probe PRIVATE RDMAFLAGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(rdmaflags_probe PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
rdmaflags_warnings(rdmaflags_probe)

if(TARGET rdmaflags::uct)
    target_sources(rdmaflags_probe PRIVATE probe/uct.cpp)
    target_compile_definitions(rdmaflags_probe PRIVATE RDMAFLAGS_PROBE_UCT)
    target_link_libraries(rdmaflags_probe PRIVATE rdmaflags::uct)
endif()
if(TARGET rdmaflags::ibv)
    target_sources(rdmaflags_probe PRIVATE probe/verbs.cpp)
    target_compile_definitions(rdmaflags_probe PRIVATE RDMAFLAGS_PROBE_VERBS)
    target_link_libraries(rdmaflags_probe PRIVATE rdmaflags::ibv)
endif()
