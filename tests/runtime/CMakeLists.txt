if(NOT TARGET rdmaflags_probe)
    add_test(NAME "runtime: needs rdmaflags-probe" COMMAND false)
    set_tests_properties("runtime: needs rdmaflags-probe" PROPERTIES
        LABELS runtime DISABLED ON)
    return()
endif()

set(libraries rdmaflags::ucp rdmaflags::uct rdmaflags::ibv)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)

add_executable(without_exceptions without_exceptions.cpp)
target_compile_options(without_exceptions PRIVATE -fno-exceptions -fno-rtti -O0)
target_link_libraries(without_exceptions PRIVATE ${libraries})
rdmaflags_warnings(without_exceptions)

rdmaflags_add_tests(runtime
    SOURCES access.cpp closings.cpp messages.cpp programs.cpp requirements.cpp threads.cpp
        transitions.cpp ucp.cpp uct.cpp
    LIBRARIES ${libraries} nlohmann_json::nlohmann_json Threads::Threads)
add_dependencies(runtime_tests rdmaflags_probe register_memory tagged_messages without_exceptions)
# closings.cpp notes these calls on their way to the real library.
set(closings ucp_am_data_release ucp_cleanup ucp_mem_unmap ucp_worker_destroy uct_iface_close
    uct_md_close uct_md_mem_dereg uct_mem_free uct_worker_destroy)
list(TRANSFORM closings PREPEND "LINKER:--wrap=")
target_link_options(runtime_tests PRIVATE ${closings})

# It can't be combined with another sanitizer.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
check_cxx_source_compiles("int main() {}" RDMAFLAGS_HAVE_TSAN)
if(RDMAFLAGS_HAVE_TSAN)
    add_executable(threads_tests closings.cpp threads.cpp)
    target_compile_options(threads_tests PRIVATE -g1 -fsanitize=thread)
    target_link_options(threads_tests PRIVATE -fsanitize=thread ${closings})
    target_link_libraries(threads_tests PRIVATE rdmaflags_test_support ${libraries} Threads::Threads)
    rdmaflags_warnings(threads_tests)
    add_test(NAME "threads: under ThreadSanitizer" COMMAND threads_tests)
    # UCX and the sanitizer can't both intercept mmap.
    set_tests_properties("threads: under ThreadSanitizer" PROPERTIES ENVIRONMENT UCX_MEM_EVENTS=no)
else()
    add_test(NAME "threads: under ThreadSanitizer"
        COMMAND sh -c "test -z \"$RDMAFLAGS_NO_SKIPS\" && exit 77")
endif()
set_tests_properties("threads: under ThreadSanitizer" PROPERTIES
    LABELS threads SKIP_RETURN_CODE 77 TIMEOUT 900)

# One CTest test for each kernel, since without a device it has to boot a guest.
add_executable(verbs_tests verbs.cpp verbs_calls.cpp verbs_cm.cpp verbs_errno.cpp
    verbs_transitions.cpp)
target_link_libraries(verbs_tests PRIVATE rdmaflags_test_support ${libraries} rdmaflags::rdma)
rdmaflags_warnings(verbs_tests)
add_dependencies(verbs_tests rdmaflags_probe verbs_connection verbs_patterns)
# verbs_errno.cpp makes these calls fail as a careless provider does.
foreach(call IN ITEMS ibv_alloc_pd ibv_get_device_list ibv_open_device ibv_reg_mr_iova2)
    target_link_options(verbs_tests PRIVATE "LINKER:--wrap=${call}")
endforeach()
add_test(NAME "verbs: on a real device"
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/on-verbs-device" "$<TARGET_FILE:verbs_tests>")
add_test(NAME "verbs: on Linux 6.12"
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/on-verbs-device" "$<TARGET_FILE:verbs_tests>")
set_tests_properties("verbs: on Linux 6.12" PROPERTIES
    ENVIRONMENT SOFTROCE_KERNEL=linux-image-6.12-amd64)
set_tests_properties("verbs: on a real device" "verbs: on Linux 6.12" PROPERTIES
    LABELS verbs SKIP_RETURN_CODE 77 TIMEOUT 900)
