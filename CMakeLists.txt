cmake_minimum_required(VERSION 3.21...3.25)
project(rdmaflags LANGUAGES CXX DESCRIPTION "Typed C++ flags and field masks for UCX and libibverbs")
# Given to project(), it would also become the version of a parent project that has none.
set(PROJECT_VERSION 1.2.0)

include(cmake/rdmaflags-targets.cmake)
include(cmake/rdmaflags-generate.cmake)
set_property(GLOBAL PROPERTY _RDMAFLAGS_TARGET_SCOPE GLOBAL)
set(header_folders "${PROJECT_SOURCE_DIR}/generated" "${PROJECT_SOURCE_DIR}/runtime/include")

if(NOT PROJECT_IS_TOP_LEVEL)
    include(cmake/Subproject.cmake)
    return()
endif()

option(RDMAFLAGS_BUILD_GENERATOR "Build the rdmaflags program, which needs libclang and Jinja2" ON)
option(RDMAFLAGS_BUILD_LINT "Build rdmaflags lint with it, if clang 18 to 22 is found" ON)
option(RDMAFLAGS_BUILD_PROBE "Build rdmaflags-probe" ON)
option(BUILD_TESTING "Build the tests, examples and benchmarks" ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(cmake/Prefixes.cmake)
include(cmake/Warnings.cmake)
rdmaflags_prefer_conda_environment()

# Not imported, as it is for users, since the compiler would then hide the warnings in our headers.
add_library(rdmaflags_headers INTERFACE)
add_library(rdmaflags::headers ALIAS rdmaflags_headers)
_rdmaflags_describe_headers(rdmaflags_headers ${header_folders})
_rdmaflags_runtime_targets()
cmake_language(DEFER CALL _rdmaflags_check_releases "${PROJECT_BINARY_DIR}")

if(RDMAFLAGS_BUILD_GENERATOR)
    add_subdirectory(generator)
    if(RDMAFLAGS_BUILD_LINT)
        add_subdirectory(lint)
    endif()
    add_custom_target(regenerate
        COMMAND rdmaflags_generator generate --model generated/model.json -o generated
        COMMAND rdmaflags_generator list --reference --model generated/model.json > docs/reference.md
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMENT "Rewriting generated/ and docs/reference.md"
        VERBATIM)
endif()
if(RDMAFLAGS_BUILD_PROBE)
    add_subdirectory(runtime)
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()

include(cmake/Install.cmake)
include(cmake/Packages.cmake)
