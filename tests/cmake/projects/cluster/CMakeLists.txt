# A project that names no prefix, and takes its library from wherever the machine offers it.
cmake_minimum_required(VERSION 3.21)
project(app CXX)

set(API ucp CACHE STRING "")
option(GENERATE "" ON)

find_package(rdmaflags REQUIRED)
set(links rdmaflags::${API})
if(GENERATE)
    rdmaflags_generate(my_flags APIS ${API})
    list(APPEND links my_flags)
endif()
if(THROUGH_LIBRARY)
    add_library(transport INTERFACE)
    target_link_libraries(transport INTERFACE ${links})
    set(links transport)
endif()

add_executable(app src/ucx_release.cpp)
target_include_directories(app PRIVATE ${OWN_FOLDER})
target_link_libraries(app PRIVATE ${links} ${OWN_LIBRARIES})
