# Uses each target and each argument of the CMake package of 1.1.0.
cmake_minimum_required(VERSION 3.21)
project(released LANGUAGES CXX)

find_package(rdmaflags 1.1 REQUIRED COMPONENTS headers ucp uct ucs ibv rdma mlx5dv efadv generator)
foreach(name IN ITEMS headers ucp uct ucs ibv rdma mlx5dv efadv generator)
    if(NOT TARGET rdmaflags::${name})
        message(FATAL_ERROR "rdmaflags::${name} is missing")
    endif()
endforeach()

add_library(lift INTERFACE)
target_include_directories(lift INTERFACE ../include)
rdmaflags_generate(lift_flags RULES ../rules.toml FROM lift ON_PORTABLE_TREE)
add_executable(app lift.cpp)
target_link_libraries(app PRIVATE lift_flags rdmaflags::ibv)

rdmaflags_generate(own_flags APIS ucs PREFIX /usr)
add_dependencies(app own_flags_generate)
