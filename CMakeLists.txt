cmake_minimum_required(VERSION 3.25)
project(rdmaflags VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Typed C++ flags and field masks for UCX and libibverbs")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(cmake/Warnings.cmake)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

add_library(rdmaflags_headers INTERFACE)
add_library(rdmaflags::headers ALIAS rdmaflags_headers)
target_compile_features(rdmaflags_headers INTERFACE cxx_std_17)
target_include_directories(rdmaflags_headers INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generated>"
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include>")

add_subdirectory(generator)

# The runtime of each library that this machine has.
find_package(PkgConfig QUIET)
find_package(ucx QUIET)
foreach(api IN ITEMS ucp uct)
    if(TARGET ucx::${api})
        add_library(rdmaflags_${api} INTERFACE)
        add_library(rdmaflags::${api} ALIAS rdmaflags_${api})
        target_link_libraries(rdmaflags_${api} INTERFACE rdmaflags::headers ucx::${api} ucx::ucs)
    endif()
endforeach()
pkg_check_modules(ibverbs QUIET IMPORTED_TARGET libibverbs)
if(TARGET PkgConfig::ibverbs)
    add_library(rdmaflags_ibv INTERFACE)
    add_library(rdmaflags::ibv ALIAS rdmaflags_ibv)
    target_link_libraries(rdmaflags_ibv INTERFACE rdmaflags::headers PkgConfig::ibverbs)
endif()

add_subdirectory(runtime)

option(BUILD_TESTING "Build the tests, examples and benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
