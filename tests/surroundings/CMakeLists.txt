file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
rdmaflags_add_tests(surroundings SOURCES ${tests})
add_dependencies(surroundings_tests rdmaflags_generator)
