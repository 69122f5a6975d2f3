# Runs the macros that STEPS names, in that order, so that a test can try each.
cmake_minimum_required(VERSION 3.10)
project(app CXX)

macro(find_ucx)
    find_package(ucx REQUIRED ${UCX_SEARCH})
    set_property(TARGET ucx::ucp APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS THROUGH_OWN_TARGET)
endmacro()

macro(find_rdmaflags)
    find_package(rdmaflags REQUIRED)
endmacro()

macro(add_rdmaflags)
    add_subdirectory(rdmaflags)
endmacro()

macro(generate_from_target)
    rdmaflags_generate(my_flags APIS ucp FROM ucx::ucp)
    link_libraries(my_flags)
endmacro()

macro(generate_from_prefix)
    rdmaflags_generate(my_flags APIS ucp PREFIX "${UCX_PREFIX}")
    link_libraries(my_flags)
endmacro()

foreach(step IN LISTS STEPS)
    cmake_language(CALL ${step})
endforeach()

add_executable(ucx_release src/ucx_release.cpp)
target_link_libraries(ucx_release PRIVATE rdmaflags::ucp)
