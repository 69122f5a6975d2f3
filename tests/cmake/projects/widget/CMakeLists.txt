# A small C library of our own, which is quick to generate from again and again.
cmake_minimum_required(VERSION 3.10)
project(app CXX)

find_package(rdmaflags REQUIRED)

add_library(widget_base INTERFACE)
target_include_directories(widget_base INTERFACE lib/include)
target_compile_definitions(widget_base INTERFACE ${DEFINITIONS})
target_compile_options(widget_base INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:-Wall>" ${OPTIONS})
add_library(widget INTERFACE)
target_link_libraries(widget INTERFACE widget_base)

if(PORTABLE)
    rdmaflags_generate(widget_flags RULES widget.toml FROM widget ON_PORTABLE_TREE)
else()
    rdmaflags_generate(widget_flags RULES widget.toml FROM widget)
endif()

add_executable(app src/widget.cpp)
target_link_libraries(app PRIVATE widget_flags)
