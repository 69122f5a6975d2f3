# rdmaflags_generate(NAME [APIS api...] [PREFIX folder] [FROM target...] [RULES file...]
#                    [ON_PORTABLE_TREE])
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

# Gives the options by which libclang sees the C headers as a user of these targets does.
function(_rdmaflags_options_from result)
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
    set(${result} "${arguments}" PARENT_SCOPE)
endfunction()

# Gives the options by which libclang works for the compiler's machine, and searches its folders.
function(_rdmaflags_options_of_compiler result search_path)
    _rdmaflags_compiler_options(options "${CMAKE_CURRENT_BINARY_DIR}")
    string(REPLACE "-target;" "--target=" options "${options}")
    list(FILTER options INCLUDE REGEX "^(-m(32|64|x32)$|--target=|--sysroot=)")
    if(CMAKE_CROSSCOMPILING AND NOT options MATCHES "--target=")
        separate_arguments(first UNIX_COMMAND "${CMAKE_CXX_COMPILER_ARG1}")
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" ${first} -dumpmachine
            OUTPUT_VARIABLE machine OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        list(APPEND options "--target=${machine}")
    endif()
    if(search_path)
        list(APPEND options -nostdlibinc)
    endif()
    foreach(folder IN LISTS search_path)
        # The headers are read as C, and libclang has its own version of the compiler's headers.
        if(NOT folder MATCHES "/(include/c\\+\\+|c\\+\\+/(v1|[0-9.]+)|include-fixed)(/|$)"
                AND NOT EXISTS "${folder}/varargs.h")
            list(APPEND options "-isystem${folder}")
        endif()
    endforeach()
    set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Gives the APIs that the rules files are for, or require. A file may be one that the build makes.
function(_rdmaflags_apis_in_rules result)
    set(apis "")
    foreach(file IN LISTS ARGN)
        if(EXISTS "${file}" AND NOT IS_DIRECTORY "${file}")
            file(READ "${file}" text)
            string(REGEX REPLACE "#[^\n]*" "" text "${text}")
            string(TOLOWER "${text}" text)
            string(REGEX MATCHALL "(api|requires)[\"' \t]*=[ \t]*(\\[[^]]*\\]|[^\n]*)" keys "${text}")
            string(REGEX REPLACE "(api|requires)[\"' \t]*=" "" values "${keys}")
            string(REGEX MATCHALL "[a-z_][a-z0-9_]*" names "${values}")
            list(APPEND apis ${names})
        endif()
    endforeach()
    set(${result} "${apis}" PARENT_SCOPE)
endfunction()

# Decides which C headers the target is generated from, and gives its users the same ones. This
# waits for the end of the directory, since the user may yet find UCX or change the compiler's flags.
function(_rdmaflags_choose_c_headers name)
    _rdmaflags_runtime_targets()
    get_property(apis TARGET ${name} PROPERTY _RDMAFLAGS_APIS)
    _rdmaflags_usage(${name} ${name})
    # Those of PREFIX and FROM. They are kept, since a parent directory may not see those targets.
    set(named_folders ${system_folders} ${plain_folders})
    set_property(TARGET ${name} PROPERTY _RDMAFLAGS_FROM_FOLDERS "${system_folders}")
    set(named_items ${link_items})

    set(found_folders "")
    foreach(api IN LISTS apis)
        _rdmaflags_api_facts(${api})
        list(GET libraries 0 library)
        _rdmaflags_folder_with(named_header "${header}" ${named_folders})
        _rdmaflags_linked_files(named_library ${library} ${named_items})
        if(TARGET rdmaflags::${api} AND NOT named_header AND NOT named_library)
            _rdmaflags_usage(${name} rdmaflags::${api})
            _rdmaflags_folder_with(folder "${header}" ${plain_folders} ${system_folders})
            list(APPEND found_folders ${folder})
        endif()
    endforeach()
    if(found_folders)
        # A target of their own puts them after those of FROM, which the build may yet fill.
        add_library(${name}_c_headers INTERFACE IMPORTED GLOBAL)
        target_include_directories(${name}_c_headers INTERFACE ${found_folders})
        target_link_libraries(${name} INTERFACE "$<BUILD_INTERFACE:${name}_c_headers>")
    endif()

    _rdmaflags_directory_search_path(search_path ${found_folders})
    _rdmaflags_options_of_compiler(options "${search_path}")
    if(NOT search_path)
        list(TRANSFORM found_folders PREPEND -isystem OUTPUT_VARIABLE found_options)
        list(APPEND options ${found_options})
    endif()
    set_property(TARGET ${name} PROPERTY _RDMAFLAGS_COMPILER_OPTIONS "${options}")
    foreach(api IN LISTS apis)
        _rdmaflags_api_facts(${api})
        _rdmaflags_folder_with(read "${header}" ${named_folders} ${search_path})
        set_property(TARGET ${name} PROPERTY _RDMAFLAGS_READ_${api} "${read}")
    endforeach()
endfunction()

# Puts the prefix's headers on the include path, and makes the runtime targets link its libraries.
function(_rdmaflags_use_prefix name prefix)
    cmake_path(APPEND prefix include OUTPUT_VARIABLE folders)
    if(CMAKE_LIBRARY_ARCHITECTURE AND IS_DIRECTORY "${folders}/${CMAKE_LIBRARY_ARCHITECTURE}")
        list(PREPEND folders "${folders}/${CMAKE_LIBRARY_ARCHITECTURE}")
    endif()
    target_include_directories(${name} SYSTEM INTERFACE "$<BUILD_INTERFACE:${folders}>")
    get_property(apis TARGET ${name} PROPERTY _RDMAFLAGS_APIS)
    foreach(api IN LISTS apis)
        _rdmaflags_api_facts(${api})
        set_property(GLOBAL APPEND PROPERTY _RDMAFLAGS_${package}_PREFIXES "${prefix}")
    endforeach()
    _rdmaflags_runtime_targets()
endfunction()

# Adds the target NAME_generate, which keeps FOLDER/include up to date.
function(_rdmaflags_add_step name folder apis arguments)
    _rdmaflags_choose_generator()
    # Unlike a custom command, this can evaluate a property that depends on the language.
    set(command_file "${folder}/command.txt")
    file(GENERATE OUTPUT "${command_file}" CONTENT "${generator};generate;${arguments}"
        CONDITION "$<COMPILE_LANGUAGE:CXX>" TARGET ${name})

    set(headers "${folder}/include/rdmaflags/flags.hpp" "${folder}/include/rdmaflags/result.hpp")
    foreach(api IN LISTS apis)
        foreach(part IN ITEMS "" /calls /describe /flags /has /structs /verify)
            list(APPEND headers "${folder}/include/rdmaflags/${api}${part}.hpp")
        endforeach()
    endforeach()

    add_custom_target(${name}_generate
        COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dfolder=${folder}"
                "-Dcommand_file=${command_file}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/rdmaflags-step.cmake"
        BYPRODUCTS ${headers}
        COMMENT "Checking the inputs of ${name}"
        VERBATIM)
    if(generator_target)
        add_dependencies(${name}_generate ${generator_target})
    endif()
    add_dependencies(${name} ${name}_generate)
endfunction()

function(rdmaflags_generate name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "ON_PORTABLE_TREE" "PREFIX" "APIS;FROM;RULES")
    set(call "rdmaflags_generate(${name})")
    if(name MATCHES "^(APIS|PREFIX|FROM|RULES|ON_PORTABLE_TREE)$")
        message(FATAL_ERROR "rdmaflags_generate() takes the new target's name first")
    elseif(DEFINED arg_UNPARSED_ARGUMENTS)
        list(GET arg_UNPARSED_ARGUMENTS 0 word)
        message(FATAL_ERROR "${call}: ${word} is not APIS, PREFIX, FROM, RULES or ON_PORTABLE_TREE")
    elseif(arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "${call}: no value after ${arg_KEYWORDS_MISSING_VALUES}")
    elseif("PREFIX" IN_LIST ARGN AND "${arg_PREFIX}" STREQUAL "")
        message(FATAL_ERROR "${call}: PREFIX is empty; it takes the folder that holds include/")
    endif()

    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}.rdmaflags")
    get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(has_configurations)
        string(APPEND folder "/$<CONFIG>")
    endif()
    add_library(${name} INTERFACE)
    target_compile_features(${name} INTERFACE cxx_std_17)
    target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}/include>")
    set(arguments --with-core)
    if(arg_ON_PORTABLE_TREE)
        list(APPEND arguments --on-portable-tree)
        target_link_libraries(${name} INTERFACE rdmaflags::headers)
    else()
        # rdmaflags::headers sees this on whatever links NAME, and withdraws the portable tree. An
        # install has the core in that same folder, so the generated tree brings its own.
        set_target_properties(${name} PROPERTIES
            COMPATIBLE_INTERFACE_BOOL RDMAFLAGS_GENERATED INTERFACE_RDMAFLAGS_GENERATED ON)
    endif()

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
        _rdmaflags_apis_in_rules(more "${file}")
        list(APPEND apis ${more})
    endforeach()
    if(NOT arg_APIS AND NOT arg_RULES)
        _rdmaflags_built_in_apis(apis always)
    endif()
    list(REMOVE_DUPLICATES apis)
    _rdmaflags_built_in_apis(built_in "")
    list(JOIN built_in "|" built_in)
    set(built_in_apis ${apis})
    list(FILTER built_in_apis INCLUDE REGEX "^(${built_in})$")
    set_property(TARGET ${name} PROPERTY _RDMAFLAGS_APIS "${built_in_apis}")

    if(DEFINED arg_PREFIX)
        cmake_path(ABSOLUTE_PATH arg_PREFIX NORMALIZE)
        list(APPEND arguments --prefix "${arg_PREFIX}")
        cmake_path(APPEND arg_PREFIX include OUTPUT_VARIABLE c_headers)
        # With FROM, the build may be what installs the library there.
        if(NOT IS_DIRECTORY "${c_headers}" AND NOT arg_FROM)
            message(FATAL_ERROR
                "${call}: there is no ${c_headers}; PREFIX takes the folder that holds include/")
        endif()
        _rdmaflags_use_prefix(${name} "${arg_PREFIX}")
    endif()
    foreach(target IN LISTS arg_FROM)
        if(NOT TARGET "${target}")
            message(FATAL_ERROR "${call}: FROM ${target} is not a target; find or define it first")
        endif()
    endforeach()
    _rdmaflags_options_from(options ${arg_FROM})
    list(APPEND arguments -- "${options}" "$<TARGET_PROPERTY:${name},_RDMAFLAGS_COMPILER_OPTIONS>")

    _rdmaflags_add_step(${name} "${folder}" "${apis}" "${arguments}")
    if(arg_FROM)
        target_link_libraries(${name} INTERFACE ${arg_FROM})
        # They may be what makes the C headers.
        add_dependencies(${name}_generate ${arg_FROM})
    endif()
    # A deferred call reads its variables only when it runs.
    cmake_language(EVAL CODE "cmake_language(DEFER CALL _rdmaflags_choose_c_headers ${name})")
endfunction()
