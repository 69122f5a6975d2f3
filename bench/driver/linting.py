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


def row_for(build: Build, name: str, folder: Path) -> Row:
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
    return Row(f"`lint`, {name}", lint, "`clang -fsyntax-only`", clang, "ms", at_most(1.15))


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


def rows(build: Build) -> Iterator[Row]:
    yield row_for(build, "our C files and examples", own_database())
    for folder in filter(None, os.environ.get("RDMAFLAGS_BENCH_BUILDS", "").split(os.pathsep)):
        yield row_for(build, Path(folder).name, Path(folder))
