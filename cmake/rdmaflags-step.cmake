# The script behind rdmaflags_generate(). Every build runs it, with `name`, `folder` and
# `command_file` set, and it runs the generator if a file differs from the last time.
#
# It goes by content, and the build tool is told of no input. A package manager gives an upgraded
# header its old modification time, Makefiles never forget an input that was removed, and Ninja
# can't read every path.

cmake_minimum_required(VERSION 3.21)

# Gives a line for each file, with its hash and its path.
function(fingerprint result)
    set(text "")
    foreach(path IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH path)
        set(hash missing)
        if(EXISTS "${path}")
            file(MD5 "${path}" hash)
        endif()
        string(APPEND text "${hash} ${path}\n")
    endforeach()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(fingerprint_headers result)
    string(REGEX REPLACE "[][*?]" "[\\0]" literal_folder "${folder}")
    file(GLOB_RECURSE headers "${literal_folder}/include/*")
    fingerprint(text ${headers})
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The generator writes the targets on the first line, and then one input on each.
function(read_depfile result)
    file(READ "${folder}/inputs.d" text)
    string(REGEX REPLACE "\n$" "" text "${text}")
    string(REPLACE " \\\n  " ";" text "${text}")
    string(REGEX REPLACE "\\\\([ \t#])" "\\1" text "${text}")
    string(REPLACE "$$" "$" paths "${text}")
    list(POP_FRONT paths)
    set(${result} "${paths}" PARENT_SCOPE)
endfunction()

# Loading another module changes where the compiler and libclang look, and no file.
file(WRITE "${folder}/cpath.txt" "$ENV{CPATH}")

if(EXISTS "${folder}/hashes.txt")
    file(READ "${folder}/hashes.txt" recorded)
    string(REGEX REPLACE "[^ \n]+ ([^\n]+)\n" "\\1;" paths "${recorded}")
    fingerprint(current ${paths})
    if(current STREQUAL recorded)
        return()
    endif()
endif()

message(STATUS "Generating the headers of ${name}")
file(READ "${command_file}" command)
list(INSERT command 2 -o "${folder}/include" --depfile "${folder}/inputs.d")
fingerprint_headers(before)
execute_process(COMMAND ${command} COMMAND_ERROR_IS_FATAL ANY)
fingerprint_headers(after)
# Ninja recompiles in this same run only for a header that was declared as a byproduct. Which
# there are can depend on the rules and on the machine, but the others all include one of these.
if(NOT after STREQUAL before)
    file(TOUCH "${folder}/include/rdmaflags/flags.hpp" "${folder}/include/rdmaflags/result.hpp")
endif()

read_depfile(inputs)
list(GET command 0 generator)
fingerprint(read "${generator}" "${command_file}" "${folder}/cpath.txt" ${inputs})
file(WRITE "${folder}/hashes.txt" "${read}${after}")
