if(NOT TARGET rdmaflags_lint)
    rdmaflags_add_tests(lint SOURCES absent_test.cpp)
    return()
endif()

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
list(FILTER tests EXCLUDE REGEX "/absent_test.cpp$")
rdmaflags_add_tests(lint SOURCES cases.cpp ${tests})
add_dependencies(lint_tests rdmaflags_lint)
