#!/usr/bin/env bash
# Tries the rdmaflags on PATH as its user would, in a new folder. UCX's headers must be installed.
#
#   main-job.sh CHECKOUT [--no-compiler]
set -euo pipefail
trap 'echo "main-job.sh: line $LINENO failed" >&2' ERR
checkout=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$checkout"/examples/two_mistakes.c "$checkout"/examples/first_program/* .

# finds_both LINT_ARGUMENT...
finds_both() {
    local status=0
    rdmaflags lint "$@" >findings || status=$?
    cat findings
    ((status == 1))
    grep -qF '[wrong-set]' findings
    grep -q 'thread_mode.*\[member-without-bit\]' findings
}

rdmaflags generate -o out --api ucp
grep -q ThreadMode out/rdmaflags/ucp/*.hpp
finds_both two_mistakes.c
[[ ${2-} != --no-compiler ]] || exit 0

# C++ too, for which lint has to find the C++ library of the project's compiler.
printf '#include <omp.h>\n#include <iostream>\n#include <vector>\n' | cat - two_mistakes.c >mistakes.cpp
cat >>CMakeLists.txt <<'END'
rdmaflags_generate(my_flags APIS ucp)
add_executable(from_my_headers main.cpp)
target_link_libraries(from_my_headers PRIVATE my_flags rdmaflags::ucp)
add_library(mistakes OBJECT mistakes.cpp)
target_link_libraries(mistakes PRIVATE rdmaflags::ucp)
END
cmake -B build --log-level=WARNING -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
cmake --build build --parallel 2
for program in app from_my_headers; do
    UCX_NET_DEVICES=lo "build/$program" >printed
    grep -x 'ThreadMode | Name' printed
done
finds_both -p build mistakes.cpp
