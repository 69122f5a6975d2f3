rdmaflags_add_tests(fuzz SOURCES findings_test.cpp LIBRARIES rdmaflags_stages)

# The libFuzzer targets. Only clang can build them, and scripts/fuzz does.
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

# add_fuzzer(NAME [SOURCE...])
# Builds fuzz_NAME from NAME_target.cpp and those sources of the generator that it needs.
function(add_fuzzer name)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/generator/")
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}_target.cpp ${ARGN})
    target_include_directories(fuzz_${name} PRIVATE "${PROJECT_SOURCE_DIR}/generator")
    target_compile_definitions(fuzz_${name} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(fuzz_${name} PRIVATE ${sanitizers} -O1 -gline-tables-only)
    target_link_options(fuzz_${name} PRIVATE ${sanitizers})
    target_link_libraries(fuzz_${name} PRIVATE rdmaflags::headers fmt::fmt)
    rdmaflags_warnings(fuzz_${name})
endfunction()

find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

add_fuzzer(parse)
# The search for the nearest name compares so much that tracing it takes nearly all the time.
target_compile_options(fuzz_parse PRIVATE -fno-sanitize-coverage=trace-cmp)
add_fuzzer(comments render/doc_lines.cpp scan/comments.cpp support/tokens.cpp support/text.cpp)
file(GLOB stages CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/generator"
    "${PROJECT_SOURCE_DIR}/generator/diff/*.cpp"
    "${PROJECT_SOURCE_DIR}/generator/model/*.cpp"
    "${PROJECT_SOURCE_DIR}/generator/render/*.cpp"
    "${PROJECT_SOURCE_DIR}/generator/support/*.cpp")
# These need the files that are compiled into the generator.
list(REMOVE_ITEM stages render/jinja.cpp render/render.cpp support/built_in_apis.cpp)
add_fuzzer(model ${stages})
target_sources(fuzz_model PRIVATE model_mutator.cpp)
target_link_libraries(fuzz_model PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(fuzz_model PRIVATE
    RDMAFLAGS_SEED_MODEL="${CMAKE_CURRENT_SOURCE_DIR}/seeds/model/format_1.json")
