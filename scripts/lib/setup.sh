# shellcheck shell=bash
# What the scripts share: where things are, and how to build and test.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${RDMAFLAGS_BUILD_DIR:-$root/build}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# configure FOLDER [CMAKE_OPTION...]
configure() {
    cmake -S "$root" -B "$1" --log-level=WARNING "${@:2}"
}

# build_targets FOLDER TARGET...
build_targets() {
    cmake --build "$1" --parallel "$jobs" --target "${@:2}"
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}

# Sets `scratch` to a new folder outside the checkout, which is removed when the script ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf --one-file-system "$scratch"' EXIT
}

# copy_checkout FOLDER
# Copies the files of the project as they are now, committed or not.
copy_checkout() {
    mkdir -p "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --ignore-failed-read -T - -c | tar -C "$1" -x
}
