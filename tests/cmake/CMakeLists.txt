rdmaflags_add_tests(cmake SOURCES
    consuming_test.cpp
    from_source_test.cpp
    generate_test.cpp
    packages_test.cpp
    project.cpp
    releases_test.cpp)
list(JOIN CMAKE_CXX_COMPILER_LAUNCHER "\\;" launcher)
set_property(SOURCE from_source_test.cpp
    PROPERTY COMPILE_DEFINITIONS "RDMAFLAGS_COMPILER_LAUNCHER=\"${launcher}\"")

# The tests install this build.
add_dependencies(cmake_tests rdmaflags_generator)
if(TARGET rdmaflags_probe)
    add_dependencies(cmake_tests rdmaflags_probe)
endif()
