"""Measures how many missing mask bits `rdmaflags lint` finds, in the C files of any builds.

    python3 bench/lint_recall.py [--count N] [--seed N] BUILD_DIR...

Each mutant is a copy of one file, in which one needed bit is replaced by 0. A bit is needed if it
is set, and not tested, in a function that names a member which it guards. A mutant is found if
lint reports something that it does not report for the original. The misses are printed.
"""

import argparse
import json
import random
import re
import shlex
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

MODEL = Path(__file__).resolve().parents[1] / "generated/model.json"
COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"', re.DOTALL)
# After "&", "~" or a comparison, with any other bits of the same expression in between.
TESTED = re.compile(r"(?:[^&]&|~|[=!]=|case)[\sA-Z0-9_|(]*$")


@dataclass(frozen=True)
class Source:
    directory: Path
    file: Path
    arguments: tuple[str, ...]

    def text(self) -> str:
        return self.file.read_text(encoding="latin-1")


@dataclass(frozen=True)
class Mutant:
    source: Source
    offset: int
    bit: str

    def text(self, replacement: str) -> str:
        old = self.source.text()
        end = self.offset + len(self.bit)
        return old[: self.offset] + replacement.ljust(len(self.bit)) + old[end:]

    def __str__(self) -> str:
        line = self.source.text().count("\n", 0, self.offset) + 1
        return f"{self.source.file}:{line}: {self.bit}"


def members_by_bit() -> dict[str, set[str]]:
    members = defaultdict(set)
    for struct in json.loads(MODEL.read_text(encoding="utf-8"))["structs"]:
        for accessor in struct["accessors"]:
            for slot in accessor.get("members", []) if "bit" in accessor else []:
                members[accessor["bit"]].add(slot["path"].split(".")[-1])
    return members


def sources_of(build: Path) -> Iterator[Source]:
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        if entry["file"].endswith(".c"):
            directory = Path(entry["directory"])
            arguments = entry.get("arguments") or shlex.split(entry["command"])
            yield Source(directory, directory / entry["file"], tuple(arguments))


def mutants_of(source: Source, members: dict[str, set[str]]) -> Iterator[Mutant]:
    code = COMMENT_OR_STRING.sub(lambda found: " " * len(found[0]), source.text())
    # A function ends with a brace in the first column.
    for function in re.finditer(r".*?(?:\n\}|\Z)", code, re.DOTALL):
        named = set(re.findall(r"(?:\.|->)\s*(\w+)", function[0]))
        for word in re.finditer(r"\w+", function[0]):
            is_needed = not named.isdisjoint(members.get(word[0], ()))
            if is_needed and not TESTED.search(function[0], 0, word.start()):
                yield Mutant(source, function.start() + word.start(), word[0])


@cache
def findings(source: Source, text: str) -> frozenset[tuple[int, str]] | None:
    """For a copy of the file with this text. None if it does not compile."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, source.file.name)
        copy.write_text(text, encoding="latin-1")
        arguments = [*source.arguments, "-iquote", str(source.file.parent)]
        entry = {"directory": str(source.directory), "file": str(copy), "arguments": arguments}
        Path(folder, "compile_commands.json").write_text(json.dumps([entry]), encoding="utf-8")
        command = ["rdmaflags", "lint", "-p", folder, "--format=json"]
        report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    found = frozenset((one["line"], one["message"]) for one in report["findings"])
    return None if report["unjudged"] else found


def is_found(mutant: Mutant) -> bool | None:
    """None if the file does not compile, or the preprocessor leaves the bit out."""
    before = findings(mutant.source, mutant.source.text())
    after = findings(mutant.source, mutant.text("0"))
    if before is None or after is None:
        return None
    if after - before:
        return True
    return False if findings(mutant.source, mutant.text("@")) is None else None


def main() -> None:
    parser = argparse.ArgumentParser(description="The recall of rdmaflags lint, which is on PATH.")
    parser.add_argument("builds", nargs="+", type=Path, metavar="BUILD_DIR")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    members = members_by_bit()
    sources = [source for build in arguments.builds for source in sources_of(build)]
    mutants = [mutant for source in sources for mutant in mutants_of(source, members)]
    random.Random(arguments.seed).shuffle(mutants)
    verdicts: list[bool] = []
    while mutants and len(verdicts) < arguments.count:
        mutant = mutants.pop()
        if (verdict := is_found(mutant)) is not None:
            verdicts.append(verdict)
            if not verdict:
                print(f"{mutant} was missed", flush=True)
    print(f"Found {sum(verdicts)} of {len(verdicts)}")


if __name__ == "__main__":
    main()
