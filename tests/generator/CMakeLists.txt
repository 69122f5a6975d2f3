rdmaflags_add_tests(generator
    SOURCES
        bad_input_test.cpp
        cases_test.cpp
        census_test.cpp
        diff_test.cpp
        fixtures.cpp
        formats_test.cpp
        generate_test.cpp
        lookup_test.cpp
        merge_test.cpp
        ordinary_input_test.cpp
        output_test.cpp
        releases_test.cpp
        rules_test.cpp
    LIBRARIES rdmaflags_stages)

add_library(generator_killer MODULE killer.cpp)
rdmaflags_warnings(generator_killer)
target_compile_definitions(generator_tests PRIVATE RDMAFLAGS_KILLER="$<TARGET_FILE:generator_killer>")
add_dependencies(generator_tests rdmaflags_generator generator_killer)
