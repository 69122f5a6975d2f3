add_executable(app ../src/flags.cpp)
target_link_libraries(app PRIVATE rdmaflags::headers)

add_executable(ucp ../src/ucp.cpp)
target_link_libraries(ucp PRIVATE rdmaflags::ucp)

# A library that has rdmaflags in its interface can be exported.
add_library(transport INTERFACE)
target_link_libraries(transport INTERFACE rdmaflags::headers rdmaflags::ucp)
install(TARGETS transport EXPORT transport)
install(EXPORT transport DESTINATION cmake)

if(RDMAFLAGS_GENERATOR)
    rdmaflags_generate(my_flags APIS ibv)
    target_link_libraries(app PRIVATE my_flags)
endif()
