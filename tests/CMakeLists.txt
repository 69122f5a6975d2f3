find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
    message(FATAL_ERROR "The tests need Catch2. Run scripts/test, or pass -DBUILD_TESTING=OFF.")
endif()
include(Catch)

add_library(rdmaflags_test_support STATIC support/main.cpp support/sandbox.cpp)
target_include_directories(rdmaflags_test_support PUBLIC .)
target_link_libraries(rdmaflags_test_support PUBLIC Catch2::Catch2)
target_compile_definitions(rdmaflags_test_support
    PUBLIC RDMAFLAGS_CATCH2_MAJOR=${Catch2_VERSION_MAJOR}
    PRIVATE RDMAFLAGS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RDMAFLAGS_BUILD_DIR="${PROJECT_BINARY_DIR}")
rdmaflags_warnings(rdmaflags_test_support)
# Optimising test code takes far longer than it saves.
target_compile_options(rdmaflags_test_support PUBLIC -O0)

# rdmaflags_add_tests(NAME SOURCES ... [LIBRARIES ...])
# Builds the program NAME_tests. Each of its test cases is a CTest test, with the label NAME.
function(rdmaflags_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${arg_SOURCES})
    target_link_libraries(${name}_tests PRIVATE rdmaflags_test_support ${arg_LIBRARIES})
    rdmaflags_warnings(${name}_tests)
    # Most of a file's time goes into reading Catch2.
    set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
    # Without SKIP_IS_FAILURE, newer releases of Catch2 put their status of a skip in place of ours.
    catch_discover_tests(${name}_tests SKIP_IS_FAILURE TEST_PREFIX "${name}: "
        PROPERTIES LABELS ${name} SKIP_RETURN_CODE 77 TIMEOUT 900)
endfunction()

if(NOT (TARGET rdmaflags::ucp AND TARGET rdmaflags::uct AND TARGET rdmaflags::ibv))
    message(WARNING "The tests are skipped, since they need both UCX and libibverbs.")
    return()
endif()

add_subdirectory(core)
add_subdirectory(runtime)
if(TARGET rdmaflags_generator)
    add_subdirectory(calls)
    add_subdirectory(cmake)
    add_subdirectory(docs)
    add_subdirectory(fuzz)
    add_subdirectory(generator)
    add_subdirectory(lint)
    add_subdirectory(released)
    add_subdirectory(requirements)
    add_subdirectory(surroundings)
endif()
