file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
rdmaflags_add_tests(calls SOURCES ${tests} LIBRARIES rdmaflags_stages)
add_dependencies(calls_tests rdmaflags_generator)
