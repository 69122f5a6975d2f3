cmake_minimum_required(VERSION 3.14)
project(app CXX)

# The generator could not be built with these.
string(APPEND CMAKE_CXX_FLAGS " -fno-exceptions -fno-rtti")

include(FetchContent)
FetchContent_Declare(rdmaflags GIT_REPOSITORY "${RDMAFLAGS_URL}" GIT_TAG main)
FetchContent_MakeAvailable(rdmaflags)

add_executable(app src/flags.cpp)
target_link_libraries(app PRIVATE rdmaflags::headers)

if(GENERATE)
    add_subdirectory(flags)
    add_executable(ucp src/ucp.cpp)
    target_link_libraries(ucp PRIVATE rdmaflags::ucp my_flags)

    rdmaflags_generate(verbs_flags APIS ibv)
    target_link_libraries(app PRIVATE verbs_flags)
endif()
