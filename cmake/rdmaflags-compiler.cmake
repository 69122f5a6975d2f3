# Where the C++ compiler looks for headers. It is asked, since CPATH, a wrapper script, a toolchain
# file and a sysroot of its own all have a say.

cmake_policy(VERSION 3.21)

# Gives the list with each $<BUILD_INTERFACE:x> as x, and without other generator expressions.
function(_rdmaflags_plain_values result)
    string(REGEX REPLACE "\\$<BUILD_INTERFACE:([^<>]*)>" "\\1" values "${ARGN}")
    string(GENEX_STRIP "${values}" values)
    set(${result} "${values}" PARENT_SCOPE)
endfunction()

# Gives the rest of each item that starts with the pattern.
function(_rdmaflags_values_of result start)
    set(values "${ARGN}")
    list(FILTER values INCLUDE REGEX "^${start}")
    list(TRANSFORM values REPLACE "^${start}(.*)" "\\1")
    set(${result} "${values}" PARENT_SCOPE)
endfunction()

# Gives the options that every C++ file of a directory is compiled with.
function(_rdmaflags_compiler_options result directory)
    set(options "")
    foreach(setting IN ITEMS TARGET EXTERNAL_TOOLCHAIN)
        if(CMAKE_CXX_COMPILER_${setting} AND CMAKE_CXX_COMPILE_OPTIONS_${setting})
            list(APPEND options
                "${CMAKE_CXX_COMPILE_OPTIONS_${setting}}${CMAKE_CXX_COMPILER_${setting}}")
        endif()
    endforeach()
    if(CMAKE_SYSROOT_COMPILE)
        list(APPEND options "--sysroot=${CMAKE_SYSROOT_COMPILE}")
    elseif(CMAKE_SYSROOT)
        list(APPEND options "--sysroot=${CMAKE_SYSROOT}")
    endif()
    string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
    foreach(variable IN ITEMS CMAKE_CXX_FLAGS CMAKE_CXX_FLAGS_${config})
        get_directory_property(flags DIRECTORY "${directory}" DEFINITION ${variable})
        separate_arguments(flags UNIX_COMMAND "${flags}")
        list(APPEND options ${flags})
    endforeach()
    get_directory_property(added DIRECTORY "${directory}" COMPILE_OPTIONS)
    _rdmaflags_plain_values(added ${added})
    list(TRANSFORM added REPLACE "^SHELL:([^ ]+) +\"?([^\"]*)\"?$" "\\1;\\2")
    set(${result} ${options} ${added} PARENT_SCOPE)
endfunction()

# Gives the options that CMake makes of these include folders. It passes none that the compiler
# searches anyway, unless that is through CPATH.
function(_rdmaflags_include_options result option)
    cmake_path(CONVERT "$ENV{CPATH}" TO_CMAKE_PATH_LIST through_cpath NORMALIZE)
    list(TRANSFORM through_cpath REPLACE "/$" "")
    set(options "")
    foreach(folder IN LISTS ARGN)
        string(REGEX REPLACE "/$" "" folder "${folder}")
        if(folder IN_LIST through_cpath OR NOT (folder STREQUAL "/usr/include"
                OR folder IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES))
            list(APPEND options "${option}${folder}")
        endif()
    endforeach()
    set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Gives the folders that are searched, in order, for a target of the directory with these include
# folders. It is empty if there is no C++ compiler, or one that doesn't answer as gcc and clang do.
function(_rdmaflags_search_path result directory plain_folders system_folders)
    _rdmaflags_include_options(plain -I ${plain_folders})
    _rdmaflags_include_options(system -isystem ${system_folders})
    list(TRANSFORM CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES PREPEND -isystem OUTPUT_VARIABLE standard)
    _rdmaflags_compiler_options(options "${directory}")
    separate_arguments(first UNIX_COMMAND "${CMAKE_CXX_COMPILER_ARG1}")
    set(command "${CMAKE_CXX_COMPILER}" ${first} ${plain} ${system} ${standard} ${options})

    string(MD5 key "${command}")
    get_property(is_known GLOBAL PROPERTY _RDMAFLAGS_SEARCH_${key} SET)
    if(NOT is_known AND CMAKE_CXX_COMPILER_LOADED)
        execute_process(
            COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C ${command} -E -v -x c++ /dev/null
            WORKING_DIRECTORY "${CMAKE_BINARY_DIR}" OUTPUT_QUIET ERROR_VARIABLE answer)
        string(REGEX MATCH "<\\.\\.\\.> search starts here:\n (.*)\nEnd of search list" _ "${answer}")
        string(REPLACE "\n " ";" lines "${CMAKE_MATCH_1}")
        set(folders "")
        foreach(folder IN LISTS lines)
            cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_BINARY_DIR}")
            list(APPEND folders "${folder}")
        endforeach()
        set_property(GLOBAL PROPERTY _RDMAFLAGS_SEARCH_${key} "${folders}")
    endif()
    get_property(folders GLOBAL PROPERTY _RDMAFLAGS_SEARCH_${key})
    set(${result} "${folders}" PARENT_SCOPE)
endfunction()

# The same, for a target of the current directory that has only these SYSTEM folders of its own.
function(_rdmaflags_directory_search_path result)
    get_directory_property(plain INCLUDE_DIRECTORIES)
    _rdmaflags_plain_values(plain ${plain})
    _rdmaflags_search_path(folders "${CMAKE_CURRENT_BINARY_DIR}" "${plain}" "${ARGN}")
    set(${result} "${folders}" PARENT_SCOPE)
endfunction()

# Gives the first of the folders that holds the file, or nothing.
function(_rdmaflags_folder_with result file)
    set(${result} "" PARENT_SCOPE)
    foreach(folder IN LISTS ARGN)
        if(EXISTS "${folder}/${file}")
            string(REGEX REPLACE "/+$" "" folder "${folder}")
            set(${result} "${folder}" PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# Gives the prefix of a folder such as PREFIX/include or PREFIX/lib/x86_64-linux-gnu.
function(_rdmaflags_prefix_of result folder)
    string(REGEX REPLACE "/[^/]+(/[^/]*-linux[^/]*)?$" "" prefix "${folder}")
    set(${result} "${prefix}" PARENT_SCOPE)
endfunction()

# Gives the folders of the -L options in CMAKE_EXE_LINKER_FLAGS and in the arguments.
function(_rdmaflags_link_folders result)
    separate_arguments(options UNIX_COMMAND "${CMAKE_EXE_LINKER_FLAGS}")
    list(APPEND options ${ARGN})
    string(REPLACE "-L;" "-L" options "${options}")
    _rdmaflags_values_of(folders -L ${options})
    set(${result} "${folders}" PARENT_SCOPE)
endfunction()
