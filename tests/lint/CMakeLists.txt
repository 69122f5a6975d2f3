if(NOT TARGET rdmaflags_lint)
    rdmaflags_add_tests(lint SOURCES absent_test.cpp)
    return()
endif()

rdmaflags_add_tests(lint
    SOURCES
        builds_test.cpp
        call_rule_test.cpp
        cases.cpp
        member_without_bit_test.cpp
        number_as_mask_test.cpp
        output_test.cpp
        overwritten_mask_test.cpp
        uninitialized_flags_test.cpp
        unrequested_field_test.cpp
        wrong_guard_test.cpp
        wrong_set_test.cpp)
# Nearly all of a file's time goes into reading Catch2.
set_target_properties(lint_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(lint_tests rdmaflags_lint)
