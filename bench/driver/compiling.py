"""What the portable tree costs a program: the compiler's instructions, and size."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from build import ROOT, Build
from figures import Row, at_most, under
from processes import Command, empty_folder, million_instructions, run

HEADER_FOLDERS = ["generated", "runtime/include"]
COMMIT_OF_1_0_0 = "f903668"


def compiler(build: Build, program: str, *options: str, root: Path = ROOT) -> Command:
    folders = [*(root / folder for folder in HEADER_FOLDERS), build.magic_enum_include]
    includes = [f"-I{folder}" for folder in folders]
    return [build.compiler, "-std=c++17", *includes, *options, ROOT / "bench/programs" / program]


def headers_of(commit: str) -> Path:
    root = empty_folder()
    run(["git", "-C", ROOT, "archive", "-o", root / "headers.tar", commit, *HEADER_FOLDERS])
    run(["tar", "-C", root, "-xf", root / "headers.tar"])
    return root


def compile_rows(build: Build) -> Iterator[Row]:
    def check(program: str, *options: str, root: Path = ROOT) -> Command:
        return compiler(build, program, "-fsyntax-only", *options, root=root)

    commands = [
        check("lean_headers.cpp"),
        check("c_headers.cpp"),
        check("print_rdmaflags.cpp"),
        check("print_magic_enum.cpp"),
        check("ucp_header.cpp"),
        check("ucp_header.cpp", root=headers_of(COMMIT_OF_1_0_0)),
        check("ucp_header.cpp", "-DWITH_CALLS"),
    ]
    # A count doesn't depend on the load.
    with ThreadPoolExecutor() as pool:
        lean, c, printed, magic, ucp, released, calls = pool.map(million_instructions, commands)
    for work, ours, peer_name, peer, limit in [
        ("Compiling three lean headers", lean, "C headers alone", c, 1.25),
        ("Compiling five printed sets", printed, "magic_enum", magic, 0.7),
        ("Compiling `ucp.hpp`", ucp, "that of 1.0.0", released, 1.05),
        ("Compiling `ucp.hpp` and `ucp/calls.hpp`", calls, "`ucp.hpp` alone", ucp, 1.15),
    ]:
        yield Row(work, ours, peer_name, peer, "M instr.", at_most(limit))


def sets_named_in(program: Path) -> int:
    model = json.loads((ROOT / "generated/model.json").read_bytes())
    content = program.read_bytes()
    return sum(
        any(f"{member['c_name']}\0".encode() in content for member in one["members"])
        for one in model["sets"]
    )


def size_rows(build: Build) -> Iterator[Row]:
    def kibibytes(output: str, *options: str) -> float:
        run(compiler(build, "print_rdmaflags.cpp", "-O2", "-s", "-o", output, *options))
        # The file's own size grows by whole pages.
        text, data = run(["size", output]).stdout.splitlines()[1].split()[:2]
        return (int(text) + int(data)) / 1024

    one, five = kibibytes("one", "-DONE_SET"), kibibytes("five")
    are_alone = (sets_named_in(Path("one")), sets_named_in(Path("five"))) == (1, 5)
    proviso = ("no other set's names", are_alone)
    yield Row("A program that prints one set", one, "five sets", five, "KiB", under(1), proviso)
