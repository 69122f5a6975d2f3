# Finds libclang's C API. Libclang_ROOT picks a release, such as /usr/lib/llvm-19.
#
# Sets Libclang_INCLUDE_DIR, Libclang_FILE, and the Libclang_SONAME by which the generator loads it.

include("${CMAKE_CURRENT_LIST_DIR}/Prefixes.cmake")
rdmaflags_system_llvm_prefixes(llvm_roots)
# The release behind Debian's libclang-dev is the one whose run-time package a user most likely has.
if(EXISTS /usr/bin/clang)
    file(REAL_PATH /usr/bin/clang default_clang)
    cmake_path(GET default_clang PARENT_PATH default_bin)
    list(PREPEND llvm_roots "${default_bin}/..")
endif()
rdmaflags_user_prefixes(user_prefixes)
list(PREPEND llvm_roots ${user_prefixes})

# Not cached, so that a change of Libclang_ROOT takes effect.
find_path(Libclang_INCLUDE_DIR clang-c/Index.h PATHS ${llvm_roots} PATH_SUFFIXES include NO_CACHE)
find_library(Libclang_LIBRARY clang
    HINTS "${Libclang_INCLUDE_DIR}/../lib" "${Libclang_INCLUDE_DIR}/../lib64" NO_CACHE)

if(Libclang_LIBRARY)
    file(REAL_PATH "${Libclang_LIBRARY}" Libclang_FILE)
    execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${Libclang_FILE}" OUTPUT_VARIABLE elf_headers)
    string(REGEX MATCH "SONAME +([^\n]+)" soname_line "${elf_headers}")
    set(Libclang_SONAME "${CMAKE_MATCH_1}")
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Libclang
    REQUIRED_VARS Libclang_LIBRARY Libclang_INCLUDE_DIR Libclang_SONAME
    REASON_FAILURE_MESSAGE "The generator needs libclang (libclang-dev on Debian).")
