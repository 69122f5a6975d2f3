# rdmaflags-lint, which `rdmaflags lint` runs. It is built only where clang 19's C++ API is found.

set(RDMAFLAGS_CLANG_ROOT /usr/lib/llvm-19 CACHE PATH "Where clang 19 is, for rdmaflags lint")
set(clang_root "${RDMAFLAGS_CLANG_ROOT}")
find_library(clang_library libclang-cpp.so.19.1 PATHS "${clang_root}" PATH_SUFFIXES lib lib64
    NO_DEFAULT_PATH NO_CACHE)
find_library(llvm_library LLVM-19 PATHS "${clang_root}" PATH_SUFFIXES lib lib64
    NO_DEFAULT_PATH NO_CACHE)
if(NOT (clang_library AND llvm_library AND EXISTS "${clang_root}/include/clang/Analysis/CFG.h"
        AND EXISTS "${clang_root}/include/llvm/ADT/DenseMap.h"))
    message(STATUS "Leaving out rdmaflags lint: ${clang_root} lacks clang 19's development files")
    return()
endif()

find_package(CLI11 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(tomlplusplus 3 REQUIRED)

find_file(omp_header omp.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_DEFAULT_PATH NO_CACHE)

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
target_include_directories(rdmaflags_lint SYSTEM PRIVATE "${clang_root}/include")
target_compile_definitions(rdmaflags_lint PRIVATE
    RDMAFLAGS_CLANG_ROOT="${clang_root}" RDMAFLAGS_OMP_HEADER="${omp_header}"
    RDMAFLAGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(rdmaflags_lint PRIVATE
    rdmaflags_stages CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
    "${clang_library}" "${llvm_library}")
rdmaflags_warnings(rdmaflags_lint)
add_dependencies(rdmaflags_lint rdmaflags_generator)
