file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
rdmaflags_add_tests(generator SOURCES fixtures.cpp ${tests} LIBRARIES rdmaflags_stages)

add_library(generator_killer MODULE killer.cpp)
rdmaflags_warnings(generator_killer)
target_compile_definitions(generator_tests PRIVATE RDMAFLAGS_KILLER="$<TARGET_FILE:generator_killer>")
add_dependencies(generator_tests rdmaflags_generator generator_killer)
