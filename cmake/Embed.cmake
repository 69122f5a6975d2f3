# Copies files into the generator, as a C++ function that generator/support/embedded.hpp declares.
# The build runs this same file as a script.

if(CMAKE_SCRIPT_MODE_FILE)
    set(entries "")
    foreach(name IN LISTS names)
        file(READ "${folder}/${name}" text)
        string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"sv},\n")
    endforeach()
    file(WRITE "${output}"
        "#include \"support/embedded.hpp\"\n\n"
        "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n\n"
        "std::vector<rdmaflags::tool::EmbeddedFile> rdmaflags::tool::${function}() {\n"
        "    using namespace std::string_view_literals;\n"
        "    return {\n${entries}    };\n}\n")
    return()
endif()

# Appends the new source file to the list `sources`. A pattern without a star is one file's name, and
# the build may make that file.
function(rdmaflags_embed sources function folder pattern)
    set(names "${pattern}")
    if(pattern MATCHES "[*]")
        file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/${pattern}")
    endif()
    list(TRANSFORM names PREPEND "${folder}/" OUTPUT_VARIABLE files)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    # The names are in the command, so that it also runs when a file is removed.
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-Dfunction=${function}" "-Dfolder=${folder}"
                "-Dnames=${names}" "-Doutput=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        VERBATIM)
    set(${sources} ${${sources}} "${output}" PARENT_SCOPE)
endfunction()
