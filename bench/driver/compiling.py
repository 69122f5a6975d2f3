"""What the portable tree costs a program: the compiler's instructions, and size."""

import json
from collections.abc import Iterator
from pathlib import Path

from build import ROOT, Build
from figures import Row, at_most, under
from processes import Command, million_instructions, run


def compiler(build: Build, program: str, *options: str) -> Command:
    folders = [ROOT / "generated", ROOT / "runtime/include", build.magic_enum_include]
    includes = [f"-I{folder}" for folder in folders]
    return [build.compiler, "-std=c++17", *includes, *options, ROOT / "bench/programs" / program]


def compile_rows(build: Build) -> Iterator[Row]:
    def cost(program: str) -> float:
        return million_instructions(compiler(build, program, "-fsyntax-only"))

    unit = "M instr."
    ours, theirs = cost("lean_headers.cpp"), cost("c_headers.cpp")
    yield Row("Compiling three lean headers", ours, "C headers alone", theirs, unit, at_most(1.25))
    ours, theirs = cost("print_rdmaflags.cpp"), cost("print_magic_enum.cpp")
    yield Row("Compiling five printed sets", ours, "magic_enum", theirs, unit, at_most(0.7))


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
