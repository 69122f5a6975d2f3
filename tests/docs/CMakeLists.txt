rdmaflags_add_tests(docs
    SOURCES examples_test.cpp markdown.cpp pages_test.cpp readme_test.cpp
    LIBRARIES rdmaflags_stages)
add_dependencies(docs_tests rdmaflags_generator)
if(TARGET rdmaflags_probe)
    add_dependencies(docs_tests rdmaflags_probe)
endif()
