# shellcheck shell=bash disable=SC2154 # setup.sh sets root and build.
# How the scripts get what they need: from what is installed, from apt, or from conda-forge.

conda_environment=$build/env
# A copy of environment.yml, which is there once the environment is whole.
conda_stamp=$conda_environment/made-from.yml

# absent_packages GROUP...
# Prints those Debian packages of the groups in scripts/packages.txt that are not installed.
absent_packages() {
    local package
    awk -v groups=" $* " \
        'NF && $1 !~ /^#/ && index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
        "$root/scripts/packages.txt" | sort -u | while read -r package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            echo "$package"
    done
}

# On a cluster, sudo is often there and not for us. Asking for a password would be no help then.
may_use_apt() {
    command -v apt-get >/dev/null || return 1
    ((EUID != 0)) || return 0
    command -v sudo >/dev/null || return 1
    [[ -t 0 && " $(id -Gn) " =~ \ (sudo|admin|wheel)\  ]] || sudo -n apt-get --version &>/dev/null
}

# install_with_apt GROUP...
# Fails unless all the packages of the groups are installed afterwards.
install_with_apt() {
    local packages sudo=()
    mapfile -t packages < <(absent_packages "$@")
    ((${#packages[@]})) || return 0
    may_use_apt || return 1
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing ${packages[*]}" >&2
    # One source that can't be reached need not keep us from the others.
    "${sudo[@]}" apt-get -qq update || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -y install --no-install-recommends "${packages[@]}" >/dev/null
}

# say_how_to_install GROUP...
say_how_to_install() {
    echo "On Debian 12, root can run:"
    echo "  apt-get install --no-install-recommends $(absent_packages "$@" | paste -sd' ')"
}

# require_packages GROUP...
# For the developers' scripts, which need Debian's own packages.
require_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This machine has no apt. It needs what these Debian packages hold:" >&2
        echo "  $(absent_packages "$@" | paste -sd' ')" >&2
    elif ! install_with_apt "$@"; then
        echo "Packages are missing, and could not be installed. $(say_how_to_install "$@")" >&2
        exit 2
    fi
}

# missing_tools GROUP...
# Prints what the groups build, clang and catch2 stand for and this machine lacks, wherever the rest
# came from: a distribution, a module or an environment.
missing_tools() {
    local tool module options=() folder log
    for tool in "${CXX:-c++}" cmake make pkg-config; do
        command -v "${tool%% *}" >/dev/null || echo "$tool"
    done
    for module in ucx libibverbs; do
        pkg-config --exists "$module" 2>/dev/null || echo "$module, with its headers"
    done
    if ! command -v cmake >/dev/null; then
        echo "perhaps libclang, Jinja2, CLI11, fmt, nlohmann_json and toml++, which CMake looks for"
        return
    fi
    [[ " $* " != *" clang "* ]] || options+=(-DWITH_LINT=ON)
    [[ " $* " != *" catch2 "* ]] || options+=(-DWITH_TESTS=ON)
    # A build that is configured may have been told where things are.
    if [[ -e $build/CMakeCache.txt ]]; then
        mapfile -t -O "${#options[@]}" options < <(sed -En \
            '/:(INTERNAL|STATIC)=/d; s/^(CMAKE_PREFIX_PATH|Jinja2_PYTHON|\w+_ROOT|\w+_DIR):/-D&/p' \
            "$build/CMakeCache.txt")
    fi
    folder=$(mktemp -d)
    if log=$(cmake -S "$root/scripts/lib/needs" -B "$folder" "${options[@]}" 2>&1); then
        sed -n 's/^missing: //p' <<<"$log"
    else
        echo "CMake 3.21 or later, with a C++ compiler that works"
    fi
    rm -rf "$folder"
}

# Prints the name of a program that makes conda environments, or fails.
conda_program() {
    command -v "${MAMBA_EXE:-micromamba}" || command -v mamba || command -v "${CONDA_EXE:-conda}"
}

# Makes the environment, unless it is there and environment.yml has not changed since.
make_conda_environment() {
    local program
    ! cmp -s "$root/environment.yml" "$conda_stamp" || return 0
    program=$(conda_program) || return 1
    echo "Making a conda environment of about 3 GB in $conda_environment" >&2
    rm -rf "$conda_environment"
    mkdir -p "$build"
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$program" env create --quiet \
        --prefix "$conda_environment" --file "$root/environment.yml" >&2 || {
        echo "$program could not make the environment." >&2
        exit 2
    }
    cp "$root/environment.yml" "$conda_stamp"
    # It would go on with the compiler and the libraries that it found before.
    rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
}

enter_conda_environment() {
    export PATH=$conda_environment/bin:$PATH
    # These would mix a module's compiler or UCX with the environment's.
    unset CC CXX CPATH CPLUS_INCLUDE_PATH C_INCLUDE_PATH LIBRARY_PATH LD_LIBRARY_PATH \
        PKG_CONFIG_PATH CMAKE_PREFIX_PATH UCX_ROOT ucx_ROOT
}

# require_tools GROUP...
# For the README's commands, which anyone can run. Once a build has an environment, it keeps to it.
require_tools() {
    if [[ ! -e $conda_stamp ]]; then
        [[ $(missing_tools "$@") ]] || return 0
        ! install_with_apt "$@" || [[ $(missing_tools "$@") ]] || return 0
    fi
    if make_conda_environment; then
        enter_conda_environment
        return
    fi
    {
        echo "This machine lacks:"
        missing_tools "$@" | sed 's/^/  /'
        echo "Install those, or put micromamba, mamba or conda on PATH and run this again, which"
        echo "takes them from conda-forge and needs no root."
        ! command -v apt-get >/dev/null || say_how_to_install "$@"
    } >&2
    exit 2
}
