find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(fmt REQUIRED)
find_path(RDMAFLAGS_UCX_INCLUDE_DIR ucp/api/ucp.h REQUIRED)
find_path(RDMAFLAGS_VERBS_INCLUDE_DIR infiniband/verbs.h REQUIRED)

set(lists sets.inc values.inc widths.inc setters.inc typed_members.inc)
list(TRANSFORM lists PREPEND "${CMAKE_CURRENT_BINARY_DIR}/lists/")
set(census "${PROJECT_SOURCE_DIR}/tests/census")
set(model "${PROJECT_SOURCE_DIR}/generated/model.json")
add_custom_command(OUTPUT ${lists}
    COMMAND "${CMAKE_CXX_COMPILER}" -E -dD -P -w -MD -MF c_headers.d
        -MQ "${CMAKE_CURRENT_BINARY_DIR}/lists/sets.inc"
        -x c++ "${CMAKE_CURRENT_SOURCE_DIR}/c_headers.hpp" -o c_headers.txt
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/census.py"
        "${census}" "${model}" c_headers.txt lists
    DEPENDS census.py "${model}"
        "${census}/members.tsv" "${census}/field-masks.tsv" "${census}/carriers.tsv"
    DEPFILE c_headers.d
    COMMENT "Listing the sets, setters and typed members to test"
    VERBATIM)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
rdmaflags_add_tests(core
    SOURCES allocations.cpp ${tests} ${lists}
    LIBRARIES rdmaflags::headers fmt::fmt)
target_include_directories(core_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(core_tests PRIVATE
    RDMAFLAGS_UCX_INCLUDE_DIR="${RDMAFLAGS_UCX_INCLUDE_DIR}"
    RDMAFLAGS_VERBS_INCLUDE_DIR="${RDMAFLAGS_VERBS_INCLUDE_DIR}")
