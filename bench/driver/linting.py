"""`lint` against `clang -fsyntax-only`, on the same files."""

import json
import os
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path

from build import ROOT, Build
from figures import Row, at_most
from processes import Command, empty_folder

ROUNDS = 3


def cpu_milliseconds(commands: list[tuple[Path, Command]]) -> float:
    """Of the commands and all that they start. Each is run in its folder."""
    before = os.times()
    for folder, command in commands:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        # lint gives 1 for findings.
        if done.returncode != 1 or "lint" not in command:
            done.check_returncode()
    after = os.times()
    user = after.children_user - before.children_user
    return (user + after.children_system - before.children_system) * 1000


def row_for(build: Build, name: str, folder: Path, target: float = 1.25) -> Row:
    ours: list[tuple[Path, Command]] = [(folder, [build.generator, "lint", "-p", folder, "-j1"])]
    theirs: list[tuple[Path, Command]] = []
    for entry in json.loads((folder / "compile_commands.json").read_bytes()):
        arguments = entry.get("arguments") or shlex.split(entry["command"])
        compiler = "clang++-19" if "++" in arguments[0] else "clang-19"
        # lint asks for no warning either.
        command = [compiler, "-fsyntax-only", "-w", "-Wno-everything", *arguments[1:]]
        theirs.append((Path(entry["directory"]), command))
    times = [(cpu_milliseconds(ours), cpu_milliseconds(theirs)) for _ in range(ROUNDS)]
    lint, clang = (min(column) for column in zip(*times))
    return Row(f"`lint`, {name}", lint, "`clang -fsyntax-only`", clang, "ms", at_most(target))


def own_database() -> Path:
    folder = empty_folder()
    files = [ROOT / "bench/runtime.cpp", *ROOT.glob("examples/*.c*"), *ROOT.glob("tests/**/*.c")]
    includes = [f"-I{ROOT / 'generated'}", f"-I{ROOT / 'runtime/include'}"]
    entries = [
        {
            "directory": str(folder),
            "file": str(file),
            "arguments": [*(["cc"] if file.suffix == ".c" else ["c++", "-std=c++17"]), *includes]
            + [str(file)],
        }
        for file in files
    ]
    (folder / "compile_commands.json").write_text(json.dumps(entries), encoding="utf-8")
    return folder


def sparse_database() -> Path:
    """A build in C, whose files are alike but for one in ten, which also makes a worker."""
    folder = empty_folder()
    headers = ["errno", "netinet/in", "pthread", "stdio", "stdlib", "string", "sys/socket"]
    common = "".join(f"#include <{header}.h>\n" for header in headers)
    (folder / "common.h").write_text(common, encoding="utf-8")
    plain = '#include "common.h"\n' + "".join(
        f"int sum{i}(const int* x, int n) {{ int s = {i}; while (n--) s += x[n]; return s; }}\n"
        for i in range(100)
    )
    user = (ROOT / "examples/two_mistakes.c").read_text(encoding="utf-8")
    entries = []
    for i in range(200):
        (folder / f"{i}.c").write_text(plain + (user if i % 10 == 0 else ""), encoding="utf-8")
        entries.append({"directory": str(folder), "file": f"{i}.c", "command": f"cc {i}.c"})
    (folder / "compile_commands.json").write_text(json.dumps(entries), encoding="utf-8")
    return folder


def rows(build: Build) -> Iterator[Row]:
    yield row_for(build, "our C files and examples", own_database())
    yield row_for(build, "200 C files, of which one in ten uses UCX", sparse_database(), 0.30)
    for folder in filter(None, os.environ.get("RDMAFLAGS_BENCH_BUILDS", "").split(os.pathsep)):
        yield row_for(build, Path(folder).name, Path(folder))
