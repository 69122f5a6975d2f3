#!/usr/bin/env bash
# Uses each command and option of rdmaflags 1.1.0, and its CMake and pkg-config files. Run it in an
# empty folder, as `commands.sh PREFIX`. It stops at the first line that fails.
set -euxo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$(realpath "$1")
PATH=$prefix/bin:$PATH
lift=(--rules "$here/rules.toml" -- "-I$here/include")

exits() {
    local status=0
    "${@:2}" || status=$?
    ((status == $1))
}
says() { [[ $("${@:2}") == *"$1"* ]]; }
# holds FILE PYTHON: the JSON of the file is `j`.
holds() { python3 -I -c "import json, sys; j = json.load(open(sys.argv[1])); assert ($2), j" "$1"; }

rdmaflags --version
rdmaflags generate -o tree --with-core --no-docs --depfile tree.d --stamp stamp "${lift[@]}"
rdmaflags generate -o tree --with-core --no-docs --check "${lift[@]}"
grep -q '^stamp:' tree.d
grep -q lift.h tree.d
c++ -std=c++17 -Wall -Wextra -Werror -Itree "-I$here/include" "$here/project/lift.cpp" -libverbs
./a.out
rdmaflags generate -o beside --on-portable-tree "${lift[@]}"
test -e beside/rdmaflags/lift/calls.hpp -a ! -e beside/rdmaflags/ibv.hpp
exits 1 rdmaflags generate -o empty --check --api ucs --prefix /usr
exits 2 rdmaflags generate -o empty --api none

# The saved model still gives headers with which the same program runs.
rdmaflags generate -o saved --with-core --model "$here/lift.json"
c++ -std=c++17 -Wall -Wextra -Werror -Isaved "-I$here/include" "$here/project/lift.cpp" -libverbs
./a.out
rdmaflags scan -o lift.json --no-docs "${lift[@]}"
says '"api":"efadv"' rdmaflags scan --api rdma,mlx5dv,efadv
rdmaflags diff "$here/lift.json" lift.json --api lift --rules "$here/rules.toml" --fail-on breaking
sed 's/"name":"Hard"/"name":"Now"/' lift.json >renamed.json
exits 1 rdmaflags diff lift.json renamed.json --format json --uses "$here/project" >diff.json
holds diff.json 'j["breaking"] == 1 and j["old"] and j["new"] and j["not_compared"] == []'
holds diff.json '{"kind", "breaking", "c_name", "cpp_name", "detail"} <= set(j["changes"][0])'
holds diff.json '{"file", "line", "text"} <= set(j["changes"][0]["uses"][0])'
says '# Flag changes' rdmaflags diff lift.json lift.json --format markdown --fail-on any

says ibv::AccessFlags rdmaflags list
says RemoteWrite rdmaflags list ibv_access_flags
says IBV_MTU_4096 rdmaflags list ibv_mtu
says 'ucp_listener_create needs sockaddr' rdmaflags list ucp_listener_create
says lift::go rdmaflags list --reference --model lift.json
says 'LocalWrite | RemoteWrite' rdmaflags decode ibv_access_flags 3
says UCS_ERR_CONNECTION_RESET rdmaflags decode ucs_status_t -25
says 0x3 rdmaflags decode --model lift.json lift::RideFlags fast,timed
rdmaflags-probe --json >probe.json
holds probe.json 'j["format"] == 1 and "notes" in j and j["entries"][0]["capabilities"]'

mkdir build
cp "$here/faults.c" .
echo "[{\"directory\": \"$PWD\", \"file\": \"faults.c\", \"command\": \"cc -c faults.c\"}]" \
    >build/compile_commands.json
exits 1 rdmaflags lint -p build --checks all --format json -j 1 --timeout 100 >lint.json
holds lint.json 'j["files"] == 1 and j["unjudged"] == []'
holds lint.json 'all({"file", "column", "message", "notes", "has_fix"} <= set(f) for f in j["findings"])'
holds lint.json 'len({f["check"] for f in j["findings"]
    if f["check"] in open("faults.c").readlines()[f["line"] - 1]}) == 8'
exits 1 rdmaflags lint faults.c --checks default,-call-rule --jobs 2 -- -DUNUSED >lint.txt
grep -q '^faults.c:16:[0-9]*: warning: .* \[wrong-set\]$' lint.txt
exits 1 grep -q 'call-rule\|^faults.c:5[4-6]:' lint.txt
exits 1 rdmaflags lint -p build faults.c --format sarif >lint.sarif
holds lint.sarif 'j["version"] == "2.1.0" and j["runs"][0]["results"]'
exits 1 rdmaflags lint faults.c --checks member-without-bit --fix
rdmaflags lint faults.c --checks member-without-bit --model "$here/model.json"
echo '#include <lift.h>
int go(void) { struct lift_job job = {0}; job.floor = 1; return lift_ride(&job); }' >lift.c
exits 1 rdmaflags lint lift.c "${lift[@]}"
exits 2 rdmaflags lint lift.c

cmake -S "$here/project" -B project -DCMAKE_PREFIX_PATH="$prefix" -DRDMAFLAGS_ALLOW_MIXED_RELEASES=ON
cmake --build project
project/app
test -e project/own_flags.rdmaflags/include/rdmaflags/ucs.hpp
PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name rdmaflags.pc)") \
    pkg-config --cflags --libs rdmaflags rdmaflags-{ucp,uct,ucs,ibv,rdma,mlx5dv,efadv}
