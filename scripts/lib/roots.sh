# shellcheck shell=bash disable=SC2154 # setup.sh sets root and build.
# Fresh Debian roots, for the checks that must not see this machine's packages.
#
# Every mount is made in a mount namespace that ends with its command. So none is left behind, and
# removing a root never reaches into one.

in_own_namespaces() {
    unshare --mount --propagation private --pid --fork --kill-child "$@"
}

# make_root FOLDER
# Makes FOLDER a minimal root of this machine's Debian release, with this machine's network settings.
make_root() {
    local base=$build/base-root file
    ((EUID == 0)) || { echo "This check needs root, for debootstrap and chroot." >&2; exit 2; }
    require_packages roots
    if [[ ! -e $base.complete ]]; then
        rm -rf "$base"
        mkdir -p "$base"
        in_own_namespaces debootstrap --variant=minbase \
            "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" "$base" >"$base.log" ||
            { cat "$base.log" >&2; exit 1; }
        touch "$base.complete"
    fi
    cp -a "$base/." "$1"
    for file in /etc/hosts /etc/resolv.conf /etc/ssl/certs/ca-certificates.crt; do
        cp --dereference --remove-destination --parents "$file" "$1"
    done
}

# in_root FOLDER USER COMMAND...
# Runs the command in the user's home. Of our environment it gets only the proxy settings.
in_root() {
    local home proxies
    home=$(awk -F: -v user="$2" '$1 == user { print $6 }' "$1/etc/passwd")
    mapfile -t proxies < <(env | grep -iE '^(https?|no)_proxy=')
    # shellcheck disable=SC2016 # For the inner shell.
    in_own_namespaces bash -ec '
        mount -t proc proc "$1/proc"
        mount -t sysfs -o ro sysfs "$1/sys"
        mount -t tmpfs tmpfs "$1/dev/shm"
        exec chroot --userspec="$2:$2" "$1" "${@:3}"' in_root "$1" "$2" \
        env -i --chdir="$home" HOME="$home" PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
        "${proxies[@]}" "${@:3}"
}
