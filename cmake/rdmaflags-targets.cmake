# The targets that users link. An install, a subproject and our own build all get them from here.

cmake_policy(VERSION 3.21)

# Gives a target the portable tree and the core, which are in the folders that follow its name.
function(_rdmaflags_describe_headers target)
    target_compile_features(${target} INTERFACE cxx_std_17)
    # This is asked of the target being compiled, so the order of its libraries does not matter.
    set(is_portable "$<NOT:$<BOOL:$<TARGET_PROPERTY:RDMAFLAGS_GENERATED>>>")
    foreach(folder IN LISTS ARGN)
        target_include_directories(${target} INTERFACE "$<${is_portable}:${folder}>")
    endforeach()
endfunction()

# Sets `libraries` and `include_dir`, or empties them. Both come from one release.
#
# This must not call find_package(ucx): up to UCX 1.14, the user's own call would then fail.
function(_rdmaflags_find_library package header)
    get_property(preferred GLOBAL PROPERTY _RDMAFLAGS_${package}_PREFIXES)
    if(${package}_DIR)
        cmake_path(SET config_libraries NORMALIZE "${${package}_DIR}/../..")
        list(APPEND preferred "${config_libraries}")
    endif()
    string(TOUPPER ${package} upper)
    list(PREPEND CMAKE_PREFIX_PATH ${preferred} ${${package}_ROOT} ${${upper}_ROOT}
        $ENV{${package}_ROOT} $ENV{${upper}_ROOT})
    cmake_path(CONVERT "$ENV{PKG_CONFIG_PATH}" TO_CMAKE_PATH_LIST hints)
    list(TRANSFORM hints APPEND "/..")

    set(libraries "" PARENT_SCOPE)
    set(found "")
    foreach(name IN LISTS ARGN)
        find_library(_rdmaflags_${name} ${name} HINTS ${hints} NO_CACHE)
        if(NOT _rdmaflags_${name})
            return()
        endif()
        list(APPEND found "${_rdmaflags_${name}}")
        cmake_path(GET _rdmaflags_${name} PARENT_PATH folder)
    endforeach()
    find_path(_rdmaflags_include "${header}"
        PATHS "${folder}/../include" "${folder}/../../include" NO_DEFAULT_PATH NO_CACHE)
    find_path(_rdmaflags_include "${header}" NO_CACHE)
    if(_rdmaflags_include)
        set(libraries "${found}" PARENT_SCOPE)
        string(REGEX REPLACE "/$" "" include_dir "${_rdmaflags_include}")
        set(include_dir "${include_dir}" PARENT_SCOPE)
    endif()
endfunction()

# Makes or updates rdmaflags::API, if the libraries that follow the header are there.
function(_rdmaflags_runtime_target api package header)
    set(target rdmaflags::${api})
    if(TARGET ${target})
        get_target_property(is_settled ${target} _RDMAFLAGS_LINKS_USER_TARGETS)
        if(is_settled)
            return()
        endif()
    endif()

    set(include_dir "")
    set(libraries "")
    set(is_settled FALSE)
    if(TARGET ${package}::${ARGV3})
        set(is_settled TRUE)
        foreach(name IN LISTS ARGN)
            if(TARGET ${package}::${name})
                list(APPEND libraries ${package}::${name})
            endif()
        endforeach()
    else()
        _rdmaflags_find_library(${package} ${header} ${ARGN})
    endif()
    if(NOT libraries)
        return()
    endif()

    if(NOT TARGET ${target})
        get_property(scope GLOBAL PROPERTY _RDMAFLAGS_TARGET_SCOPE)
        add_library(${target} INTERFACE IMPORTED ${scope})
    endif()
    set_target_properties(${target} PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
        INTERFACE_LINK_LIBRARIES rdmaflags::headers
        _RDMAFLAGS_LINKS_USER_TARGETS ${is_settled})
    # Unlike the property, this command looks names up in the calling directory.
    target_link_libraries(${target} INTERFACE ${libraries})
endfunction()

# This runs again at the end of the user's directory, since the user may find UCX after us.
function(_rdmaflags_runtime_targets)
    _rdmaflags_runtime_target(ucp ucx ucp/api/ucp.h ucp ucs)
    _rdmaflags_runtime_target(uct ucx uct/api/uct.h uct ucs)
    _rdmaflags_runtime_target(ibv ibverbs infiniband/verbs.h ibverbs)
endfunction()
