# rdmaflags-lint, which `rdmaflags lint` runs. It is built only where clang's C++ API is found.

set(RDMAFLAGS_CLANG_ROOT "" CACHE PATH "The prefix of the clang for rdmaflags lint, if not the first found")
find_package(ClangCpp QUIET)
if(NOT ClangCpp_FOUND)
    set(place "")
    if(RDMAFLAGS_CLANG_ROOT)
        set(place " in ${RDMAFLAGS_CLANG_ROOT}")
    endif()
    message(STATUS "Leaving out rdmaflags lint: no development files of clang 18 to 22${place}")
    return()
endif()
message(STATUS "rdmaflags lint takes clang ${ClangCpp_VERSION} from ${ClangCpp_PREFIX}")

find_package(CLI11 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(tomlplusplus 3 REQUIRED)

add_executable(rdmaflags_lint main.cpp)
# Reading clang's headers takes far longer than our code does, so each folder is compiled as one.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.cpp)
target_sources(rdmaflags_lint PRIVATE ${sources})
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${folder})
endforeach()
set_target_properties(rdmaflags_lint PROPERTIES
    UNITY_BUILD ON
    UNITY_BUILD_MODE GROUP
    OUTPUT_NAME rdmaflags-lint
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_include_directories(rdmaflags_lint PRIVATE .)
target_include_directories(rdmaflags_lint SYSTEM PRIVATE "${ClangCpp_PREFIX}/include")
target_compile_definitions(rdmaflags_lint PRIVATE RDMAFLAGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(rdmaflags_lint PRIVATE
    rdmaflags_stages CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
    ${ClangCpp_LIBRARIES})
list(GET ClangCpp_LIBRARIES 0 clang_library)
rdmaflags_help_loader_find(rdmaflags_lint PRIVATE "${clang_library}")
rdmaflags_warnings(rdmaflags_lint)
add_dependencies(rdmaflags_lint rdmaflags_generator)
