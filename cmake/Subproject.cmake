# What add_subdirectory and FetchContent give: the same imported targets as an install, so that
# nothing of ours is built, installed or exported with the user's project.

add_library(rdmaflags::headers INTERFACE IMPORTED GLOBAL)
_rdmaflags_describe_headers(rdmaflags::headers ${header_folders})
_rdmaflags_runtime_targets()

get_directory_property(parent PARENT_DIRECTORY)
cmake_language(DEFER DIRECTORY "${parent}" CALL _rdmaflags_runtime_targets)
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _rdmaflags_finish)

# Makes rdmaflags::generator, when rdmaflags_generate() first needs it. It is a build of its own, so
# the user's compiler options (-fno-exceptions, sanitizers) and packages (another fmt) stay apart.
function(_rdmaflags_build_generator)
    # It runs rarely, so optimising it would take longer than it saves.
    set(settings -DCMAKE_BUILD_TYPE:STRING=None -DBUILD_TESTING:BOOL=OFF
        -DRDMAFLAGS_BUILD_LINT:BOOL=OFF -DRDMAFLAGS_BUILD_PROBE:BOOL=OFF)
    foreach(name IN ITEMS CMAKE_CXX_COMPILER CMAKE_CXX_COMPILER_LAUNCHER CMAKE_MAKE_PROGRAM
            CMAKE_PREFIX_PATH CMAKE_TOOLCHAIN_FILE Libclang_ROOT Jinja2_PYTHON)
        if(${name})
            list(APPEND settings "-D${name}:STRING=${${name}}")
        endif()
    endforeach()
    string(REPLACE " Multi-Config" "" build_tool "${CMAKE_GENERATOR}")
    set(folder "${rdmaflags_BINARY_DIR}/generator")

    include(ExternalProject)
    ExternalProject_Add(rdmaflags_generator_build
        SOURCE_DIR "${rdmaflags_SOURCE_DIR}"
        PREFIX "${folder}-steps"
        BINARY_DIR "${folder}"
        CMAKE_GENERATOR "${build_tool}"
        CMAKE_CACHE_ARGS ${settings}
        BUILD_ALWAYS ON
        BUILD_BYPRODUCTS "${folder}/bin/rdmaflags"
        USES_TERMINAL_BUILD ON
        INSTALL_COMMAND ""
        EXCLUDE_FROM_ALL ON)
    add_executable(rdmaflags::generator IMPORTED GLOBAL)
    set_target_properties(rdmaflags::generator PROPERTIES IMPORTED_LOCATION "${folder}/bin/rdmaflags")
    add_dependencies(rdmaflags::generator rdmaflags_generator_build)
endfunction()
