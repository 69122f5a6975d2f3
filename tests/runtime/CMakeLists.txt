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
    SOURCES access.cpp closings.cpp messages.cpp programs.cpp ucp.cpp uct.cpp
    LIBRARIES ${libraries} nlohmann_json::nlohmann_json Threads::Threads)
add_dependencies(runtime_tests rdmaflags_probe register_memory tagged_messages without_exceptions)
# closings.cpp notes these calls on their way to the real library.
foreach(call IN ITEMS ucp_am_data_release ucp_cleanup ucp_mem_unmap ucp_worker_destroy
        uct_iface_close uct_md_close uct_md_mem_dereg uct_mem_free uct_worker_destroy)
    target_link_options(runtime_tests PRIVATE "LINKER:--wrap=${call}")
endforeach()

# One CTest test, since without a device it has to boot a guest.
add_executable(verbs_tests verbs.cpp)
target_link_libraries(verbs_tests PRIVATE rdmaflags_test_support ${libraries})
rdmaflags_warnings(verbs_tests)
add_dependencies(verbs_tests rdmaflags_probe)
add_test(NAME "verbs: on a real device"
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/on-verbs-device" "$<TARGET_FILE:verbs_tests>")
set_tests_properties("verbs: on a real device" PROPERTIES
    LABELS verbs SKIP_RETURN_CODE 77 TIMEOUT 900)
