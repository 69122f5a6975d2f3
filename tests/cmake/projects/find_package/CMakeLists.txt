cmake_minimum_required(VERSION 3.21)
project(app CXX)

find_package(rdmaflags REQUIRED)
add_executable(app src/flags.cpp)
target_link_libraries(app PRIVATE rdmaflags::headers)

# A second call, as a dependency of the project might make.
find_package(rdmaflags 1.0 REQUIRED COMPONENTS headers ${NEEDED})

foreach(api IN ITEMS ucp uct ibv)
    if(TARGET rdmaflags::${api})
        add_executable(${api} src/${api}.cpp)
        target_link_libraries(${api} PRIVATE rdmaflags::${api})
    endif()
endforeach()

if(TARGET rdmaflags::ucp)
    add_executable(ucx_release src/ucx_release.cpp)
    target_link_libraries(ucx_release PRIVATE rdmaflags::ucp)
endif()
