# The targets that users link. An install, a subproject and our own build all get them from here.

cmake_policy(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/rdmaflags-compiler.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/rdmaflags-releases.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/rdmaflags-usage.cmake")

# Gives the names of the built-in APIs whose column Taken matches.
function(_rdmaflags_built_in_apis result taken)
    file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/rdmaflags-apis.txt" rows
        REGEX "^[a-z0-9]+ +${taken}")
    list(TRANSFORM rows REPLACE " .*" "")
    set(${result} "${rows}" PARENT_SCOPE)
endfunction()

# Sets `package`, `header`, `module` and `libraries` from the API's row.
function(_rdmaflags_api_facts api)
    file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/rdmaflags-apis.txt" row REGEX "^${api} ")
    separate_arguments(libraries UNIX_COMMAND "${row}")
    list(POP_FRONT libraries api taken package header module)
    foreach(column IN ITEMS package header module libraries)
        set(${column} "${${column}}" PARENT_SCOPE)
    endforeach()
endfunction()

# Gives a target the portable tree and the core, which are in the folders that follow its name.
function(_rdmaflags_describe_headers target)
    target_compile_features(${target} INTERFACE cxx_std_17)
    # This is asked of the target being compiled, so the order of its libraries does not matter.
    set(is_portable "$<NOT:$<BOOL:$<TARGET_PROPERTY:RDMAFLAGS_GENERATED>>>")
    foreach(folder IN LISTS ARGN)
        target_include_directories(${target} INTERFACE "$<${is_portable}:${folder}>")
    endforeach()
endfunction()

# Gives the folders where the environment and the compiler's flags say that a library is. `compiled`
# is the folder in which the compiler finds its header, if it does.
function(_rdmaflags_library_hints result compiled)
    cmake_path(CONVERT "$ENV{PKG_CONFIG_PATH}" TO_CMAKE_PATH_LIST hints)
    list(TRANSFORM hints APPEND "/..")
    if(compiled AND NOT compiled MATCHES "^/usr(/local)?/include")
        _rdmaflags_prefix_of(prefix "${compiled}")
        list(APPEND hints
            "${prefix}/lib/${CMAKE_LIBRARY_ARCHITECTURE}" "${prefix}/lib64" "${prefix}/lib")
    endif()
    _rdmaflags_link_folders(in_flags)
    list(APPEND hints ${in_flags})
    if(NOT CMAKE_CROSSCOMPILING)
        cmake_path(CONVERT "$ENV{LIBRARY_PATH}" TO_CMAKE_PATH_LIST in_environment)
        list(APPEND hints ${in_environment})
    endif()
    set(${result} "${hints}" PARENT_SCOPE)
endfunction()

# Sets `files` and `include_dir` for an API, or empties `files`. All come from one release.
#
# This must not call find_package(ucx): up to UCX 1.14, the user's own call would then fail.
function(_rdmaflags_find_libraries api)
    set(files "" PARENT_SCOPE)
    _rdmaflags_api_facts(${api})
    get_property(preferred GLOBAL PROPERTY _RDMAFLAGS_${package}_PREFIXES)
    if(${package}_DIR)
        cmake_path(SET config_libraries NORMALIZE "${${package}_DIR}/../..")
        list(APPEND preferred "${config_libraries}")
    endif()
    string(TOUPPER ${package} upper)
    list(PREPEND CMAKE_PREFIX_PATH ${preferred} ${${package}_ROOT} ${${upper}_ROOT}
        $ENV{${package}_ROOT} $ENV{${upper}_ROOT})
    _rdmaflags_directory_search_path(search_path)
    _rdmaflags_folder_with(compiled "${header}" ${search_path})
    _rdmaflags_library_hints(hints "${compiled}")

    # The library that every install has decides, so that all APIs of a package get the same one.
    list(GET libraries -1 base)
    find_library(_rdmaflags_base ${base} HINTS ${hints} NO_CACHE)
    if(NOT _rdmaflags_base)
        return()
    endif()
    cmake_path(GET _rdmaflags_base PARENT_PATH folder)
    set(found "")
    foreach(name IN LISTS libraries)
        find_library(_rdmaflags_${name} ${name}
            PATHS "${folder}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
        if(NOT _rdmaflags_${name})
            return()
        endif()
        list(APPEND found "${_rdmaflags_${name}}")
    endforeach()

    _rdmaflags_headers_beside(_rdmaflags_include "${_rdmaflags_base}" "${header}")
    if(NOT _rdmaflags_include)
        unset(_rdmaflags_include)
        find_path(_rdmaflags_include "${header}" HINTS ${compiled} NO_CACHE)
    endif()
    string(REGEX REPLACE "/$" "" include_dir "${_rdmaflags_include}")
    # CMake searches the host's folders too, unless the toolchain file says otherwise.
    if(CMAKE_CROSSCOMPILING AND search_path AND NOT compiled AND include_dir STREQUAL "/usr/include")
        return()
    endif()
    if(include_dir)
        set(files "${found}" PARENT_SCOPE)
        set(include_dir "${include_dir}" PARENT_SCOPE)
    endif()
endfunction()

# Makes or updates rdmaflags::API, if its libraries are there.
function(_rdmaflags_runtime_target api)
    set(target rdmaflags::${api})
    set(may_link_targets TRUE)
    if(TARGET ${target})
        get_target_property(is_settled ${target} _RDMAFLAGS_LINKS_USER_TARGETS)
        if(is_settled)
            return()
        endif()
        # CMake lets only its own directory give targets to one that is not global.
        get_target_property(is_global ${target} IMPORTED_GLOBAL)
        get_target_property(home ${target} BINARY_DIR)
        if(NOT is_global AND NOT home STREQUAL CMAKE_CURRENT_BINARY_DIR)
            set(may_link_targets FALSE)
        endif()
    endif()

    _rdmaflags_api_facts(${api})
    list(GET libraries 0 own_library)
    set(include_dir "")
    set(files "")
    set(is_settled FALSE)
    if(may_link_targets AND TARGET ${package}::${own_library})
        set(is_settled TRUE)
        foreach(name IN LISTS libraries)
            if(TARGET ${package}::${name})
                list(APPEND files ${package}::${name})
            endif()
        endforeach()
    else()
        _rdmaflags_find_libraries(${api})
    endif()
    if(NOT files)
        return()
    endif()

    if(NOT TARGET ${target})
        get_property(scope GLOBAL PROPERTY _RDMAFLAGS_TARGET_SCOPE)
        add_library(${target} INTERFACE IMPORTED ${scope})
    endif()
    set_target_properties(${target} PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
        INTERFACE_LINK_LIBRARIES rdmaflags::headers
        _RDMAFLAGS_APIS ${api}
        _RDMAFLAGS_LINKS_USER_TARGETS ${is_settled})
    if(is_settled)
        # Unlike the property, this command looks names up in the calling directory.
        target_link_libraries(${target} INTERFACE ${files})
    else()
        set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${files})
    endif()
endfunction()

function(_rdmaflags_runtime_targets)
    _rdmaflags_built_in_apis(apis "")
    foreach(api IN LISTS apis)
        _rdmaflags_runtime_target(${api})
    endforeach()
endfunction()

# For the end of the user's directory, since the user may find UCX after us.
function(_rdmaflags_finish)
    _rdmaflags_runtime_targets()
    # Once more, so that it follows all else that is deferred.
    cmake_language(DEFER CALL _rdmaflags_check_releases "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
