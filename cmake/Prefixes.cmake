# Where to look for clang, which CMake's own search and the loader's often miss.

include_guard()

# The prefixes that CMake was given, and those of the folders on PATH.
function(rdmaflags_user_prefixes result)
    cmake_path(CONVERT "$ENV{CMAKE_PREFIX_PATH}" TO_CMAKE_PATH_LIST given)
    cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST on_path)
    list(TRANSFORM on_path REPLACE "/s?bin/?$" "")
    set(${result} ${CMAKE_PREFIX_PATH} ${given} ${on_path} PARENT_SCOPE)
endfunction()

# Where distributions keep each release of LLVM, the oldest first.
function(rdmaflags_system_llvm_prefixes result)
    file(GLOB prefixes /usr/lib/llvm-* /usr/lib64/llvm*)
    list(SORT prefixes COMPARE NATURAL)
    set(${result} ${prefixes} PARENT_SCOPE)
endfunction()

# Puts the library's folder in the target's run path, unless the loader searches it anyway.
function(rdmaflags_help_loader_find target scope library)
    cmake_path(GET library PARENT_PATH folder)
    if(NOT folder MATCHES "^(/usr)?/lib(64)?(/${CMAKE_LIBRARY_ARCHITECTURE})?$")
        target_link_options(${target} ${scope} "SHELL:-Xlinker \"-rpath=${folder}\"")
    endif()
endfunction()

# A conda environment's compiler reads that environment's headers before any others, so the
# libraries must come from there too, though the system may have them as well.
macro(rdmaflags_prefer_conda_environment)
    get_filename_component(compiler_prefix "${CMAKE_CXX_COMPILER}/../.." ABSOLUTE)
    if(EXISTS "${compiler_prefix}/conda-meta")
        list(APPEND CMAKE_PREFIX_PATH "${compiler_prefix}")
    endif()
endmacro()
