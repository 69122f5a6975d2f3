# Finds the C++ API of clang 18 to 22: the first in the prefixes that CMake was given, in those on
# PATH, or else the system's newest. RDMAFLAGS_CLANG_ROOT names the only prefix to look in.
#
# Sets ClangCpp_VERSION (the major release), ClangCpp_PREFIX and ClangCpp_LIBRARIES.

include("${CMAKE_CURRENT_LIST_DIR}/Prefixes.cmake")

function(_clang_cpp_look_in prefix)
    set(version_file "${prefix}/include/clang/Basic/Version.inc")
    if(NOT EXISTS "${version_file}" OR NOT EXISTS "${prefix}/include/llvm/ADT/DenseMap.h")
        return()
    endif()
    file(STRINGS "${version_file}" major REGEX "define CLANG_VERSION_MAJOR ")
    string(REGEX MATCH "[0-9]+" major "${major}")
    if(major LESS 18 OR major GREATER 22)
        return()
    endif()
    set(libraries "")
    # The second name of each is for installs that lack the first.
    foreach(names IN ITEMS "libclang-cpp.so.${major}.1;clang-cpp" "LLVM-${major};LLVM")
        unset(library)
        find_library(library NAMES ${names} PATHS "${prefix}" PATH_SUFFIXES lib lib64
            NO_DEFAULT_PATH NO_CACHE)
        if(NOT library)
            return()
        endif()
        # Debian's links lead to a folder that the loader searches, so the program need name none.
        file(REAL_PATH "${library}" library)
        list(APPEND libraries "${library}")
    endforeach()
    set(ClangCpp_VERSION ${major} PARENT_SCOPE)
    set(ClangCpp_PREFIX "${prefix}" PARENT_SCOPE)
    set(ClangCpp_LIBRARIES "${libraries}" PARENT_SCOPE)
endfunction()

set(prefixes ${RDMAFLAGS_CLANG_ROOT})
if(NOT prefixes)
    rdmaflags_user_prefixes(prefixes)
    rdmaflags_system_llvm_prefixes(system_prefixes)
    list(REVERSE system_prefixes)
    list(APPEND prefixes ${system_prefixes})
endif()
foreach(prefix IN LISTS prefixes)
    _clang_cpp_look_in("${prefix}")
    if(ClangCpp_PREFIX)
        break()
    endif()
endforeach()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(ClangCpp REQUIRED_VARS ClangCpp_PREFIX VERSION_VAR ClangCpp_VERSION)
