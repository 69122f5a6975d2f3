# rdmaflags_generate(NAME [APIS api...] [PREFIX folder] [FROM target...] [RULES file...])
#
# Makes the interface library NAME, whose headers are generated from this machine's C headers.

cmake_policy(VERSION 3.21)

# Sets `generator` to the program, and `generator_target` to the target that builds it, if any.
function(_rdmaflags_choose_generator)
    if(NOT RDMAFLAGS_GENERATOR AND NOT CMAKE_CROSSCOMPILING)
        if(NOT TARGET rdmaflags::generator AND COMMAND _rdmaflags_build_generator)
            _rdmaflags_build_generator()
        endif()
        if(TARGET rdmaflags::generator)
            set(generator "$<TARGET_FILE:rdmaflags::generator>" PARENT_SCOPE)
            set(generator_target rdmaflags::generator PARENT_SCOPE)
            return()
        endif()
    endif()

    # Only PATH is searched: in a cross build, the prefixes hold programs for the other machine.
    find_program(RDMAFLAGS_GENERATOR rdmaflags PATHS ENV PATH NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        DOC "The rdmaflags program that rdmaflags_generate() runs")
    if(NOT RDMAFLAGS_GENERATOR)
        message(FATAL_ERROR
            "rdmaflags_generate() needs an rdmaflags program that runs on this machine. Put one on "
            "PATH, or set RDMAFLAGS_GENERATOR to it. Or link rdmaflags::headers, which needs none.")
    endif()
    execute_process(COMMAND "${RDMAFLAGS_GENERATOR}" --version
        OUTPUT_VARIABLE version ERROR_QUIET)
    if(NOT IS_ABSOLUTE "${RDMAFLAGS_GENERATOR}" OR NOT version MATCHES "^rdmaflags ")
        message(FATAL_ERROR "RDMAFLAGS_GENERATOR is ${RDMAFLAGS_GENERATOR}, which is not the full "
            "path of an rdmaflags program that runs on this machine.")
    endif()
    set(generator "${RDMAFLAGS_GENERATOR}" PARENT_SCOPE)
    set(generator_target "" PARENT_SCOPE)
endfunction()

# Sets `clang_arguments`, so that libclang sees the C headers as a user of these targets does.
function(_rdmaflags_clang_arguments)
    set(arguments "")
    foreach(target IN LISTS ARGN)
        set(folders "$<TARGET_PROPERTY:${target},INTERFACE_INCLUDE_DIRECTORIES>")
        set(macros "$<TARGET_PROPERTY:${target},INTERFACE_COMPILE_DEFINITIONS>")
        set(options "$<TARGET_PROPERTY:${target},INTERFACE_COMPILE_OPTIONS>")
        list(APPEND arguments
            "$<$<BOOL:${folders}>:-I$<JOIN:${folders},$<SEMICOLON>-I>>"
            "$<$<BOOL:${macros}>:-D$<JOIN:${macros},$<SEMICOLON>-D>>"
            # pkg_check_modules() keeps definitions among the options.
            "$<FILTER:${options},INCLUDE,^-[DUI].>")
    endforeach()
    if(CMAKE_SYSROOT)
        list(APPEND arguments "--sysroot=${CMAKE_SYSROOT}")
    endif()
    if(CMAKE_CROSSCOMPILING)
        set(machine "${CMAKE_CXX_COMPILER_TARGET}")
        if(NOT machine)
            execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -dumpmachine
                OUTPUT_VARIABLE machine OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        endif()
        list(APPEND arguments "--target=${machine}")
    endif()
    set(clang_arguments "${arguments}" PARENT_SCOPE)
endfunction()

# The runtime targets then link the libraries whose headers were read.
function(_rdmaflags_prefer_prefix prefix apis rules)
    if(NOT apis AND NOT rules)
        set(apis ucp ibv)
    endif()
    if("ucp" IN_LIST apis OR "uct" IN_LIST apis)
        set_property(GLOBAL APPEND PROPERTY _RDMAFLAGS_ucx_PREFIXES "${prefix}")
    endif()
    if("ibv" IN_LIST apis)
        set_property(GLOBAL APPEND PROPERTY _RDMAFLAGS_ibverbs_PREFIXES "${prefix}")
    endif()
    _rdmaflags_runtime_targets()
endfunction()

# Adds the targets NAME_check and NAME_generate, which keep FOLDER/include up to date.
function(_rdmaflags_add_steps name folder apis arguments)
    _rdmaflags_choose_generator()
    # Unlike a custom command, this can evaluate a property that depends on the language.
    set(command_file "${folder}/command-$<CONFIG>.txt")
    file(GENERATE OUTPUT "${command_file}" CONTENT "${generator};generate;${arguments}"
        CONDITION "$<COMPILE_LANGUAGE:CXX>" TARGET ${name})

    set(headers "${folder}/include/rdmaflags/flags.hpp" "${folder}/include/rdmaflags/result.hpp")
    foreach(api IN LISTS apis)
        foreach(ending IN ITEMS .hpp /flags.hpp /structs.hpp /verify.hpp)
            list(APPEND headers "${folder}/include/rdmaflags/${api}${ending}")
        endforeach()
    endforeach()

    # CMake's Makefiles never forget an input, so one that an upgrade removed would cause a run on
    # every build. There, the check by content does the whole job.
    set(depfile "")
    if(CMAKE_GENERATOR MATCHES "Ninja")
        set(depfile DEPFILE "${folder}/inputs.d")
    endif()

    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/rdmaflags-step.cmake")
    add_custom_target(${name}_check
        COMMAND "${CMAKE_COMMAND}" -Dstep=check "-Dfolder=${folder}" -P "${script}"
        BYPRODUCTS "${folder}/changed"
        COMMENT "Checking the inputs of ${name}"
        VERBATIM)
    add_custom_command(
        OUTPUT "${folder}/stamp"
        BYPRODUCTS ${headers}
        COMMAND "${CMAKE_COMMAND}" -Dstep=generate "-Dfolder=${folder}"
                "-Dcommand_file=${command_file}" -P "${script}"
        DEPENDS "${generator}" "${command_file}" "${script}" "${folder}/changed"
        ${depfile}
        COMMENT "Generating the headers of ${name}"
        VERBATIM)
    add_custom_target(${name}_generate DEPENDS "${folder}/stamp")
    add_dependencies(${name}_generate ${name}_check ${generator_target})
    add_dependencies(${name} ${name}_generate)
endfunction()

function(rdmaflags_generate name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PREFIX" "APIS;FROM;RULES")
    set(call "rdmaflags_generate(${name})")
    if(name MATCHES "^(APIS|PREFIX|FROM|RULES)$")
        message(FATAL_ERROR "rdmaflags_generate() takes the new target's name first")
    elseif(DEFINED arg_UNPARSED_ARGUMENTS)
        list(GET arg_UNPARSED_ARGUMENTS 0 word)
        message(FATAL_ERROR "${call}: ${word} is not APIS, PREFIX, FROM or RULES")
    elseif(arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "${call}: no value after ${arg_KEYWORDS_MISSING_VALUES}")
    elseif("PREFIX" IN_LIST ARGN AND "${arg_PREFIX}" STREQUAL "")
        message(FATAL_ERROR "${call}: PREFIX is empty; it takes the folder that holds include/")
    endif()

    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}.rdmaflags")
    add_library(${name} INTERFACE)
    target_compile_features(${name} INTERFACE cxx_std_17)
    target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}/include>")
    # rdmaflags::headers sees this on whatever links NAME, and withdraws the portable tree. An
    # install has the core in that same folder, so the generated tree brings its own.
    set_target_properties(${name} PROPERTIES
        COMPATIBLE_INTERFACE_BOOL RDMAFLAGS_GENERATED INTERFACE_RDMAFLAGS_GENERATED ON)
    set(arguments --with-core)

    string(TOLOWER "${arg_APIS}" apis)
    list(REMOVE_DUPLICATES apis)
    foreach(api IN LISTS apis)
        if(NOT api MATCHES "^[a-z_][a-z0-9_]*$")
            message(FATAL_ERROR "${call}: \"${api}\" is not an API's name; write APIS ucp uct ibv")
        endif()
        list(APPEND arguments --api "${api}")
    endforeach()
    foreach(file IN LISTS arg_RULES)
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        list(APPEND arguments --rules "${file}")
    endforeach()
    if(DEFINED arg_PREFIX)
        cmake_path(ABSOLUTE_PATH arg_PREFIX NORMALIZE)
        list(APPEND arguments --prefix "${arg_PREFIX}")
        cmake_path(APPEND arg_PREFIX include OUTPUT_VARIABLE c_headers)
        # With FROM, the build may be what installs the library there.
        if(NOT IS_DIRECTORY "${c_headers}" AND NOT arg_FROM)
            message(FATAL_ERROR
                "${call}: there is no ${c_headers}; PREFIX takes the folder that holds include/")
        endif()
        target_include_directories(${name} SYSTEM INTERFACE "$<BUILD_INTERFACE:${c_headers}>")
        _rdmaflags_prefer_prefix("${arg_PREFIX}" "${apis}" "${arg_RULES}")
    endif()
    foreach(target IN LISTS arg_FROM)
        if(NOT TARGET "${target}")
            message(FATAL_ERROR "${call}: FROM ${target} is not a target; find or define it first")
        endif()
    endforeach()
    _rdmaflags_clang_arguments(${arg_FROM})

    _rdmaflags_add_steps(${name} "${folder}" "${apis}" "${arguments};--;${clang_arguments}")
    if(arg_FROM)
        target_link_libraries(${name} INTERFACE ${arg_FROM})
        # They may be what makes the C headers.
        add_dependencies(${name}_generate ${arg_FROM})
    endif()
endfunction()
