cmake_minimum_required(VERSION 3.10)
project(app CXX)

# Variables that are spelt like our keywords must not matter.
set(PREFIX elsewhere)
set(ucp elsewhere)

find_package(rdmaflags REQUIRED)
rdmaflags_generate(my_flags APIS ucp uct PREFIX "${UCX_PREFIX}")

add_executable(app src/ucp.cpp)
target_link_libraries(app PRIVATE my_flags rdmaflags::ucp)

add_library(with_runtime INTERFACE)
target_link_libraries(with_runtime INTERFACE rdmaflags::ucp)
add_library(with_generated STATIC which_tree.cpp)
target_compile_definitions(with_generated PRIVATE main=unused_main)
target_link_libraries(with_generated PUBLIC my_flags)

function(add_program name)
    add_executable(${name} which_tree.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

add_program(generated_first my_flags rdmaflags::ucp)
add_program(runtime_first rdmaflags::ucp my_flags)
add_program(headers_first rdmaflags::headers my_flags)
add_program(through_libraries with_runtime with_generated)
add_program(portable rdmaflags::ucp)
