"""Measures how many planted faults of each kind `rdmaflags lint` finds, in any builds.

    python3 bench/lint_recall.py [--count N] [--seed N] [--kind KIND] BUILD_DIR...

Each mutant is a copy of one file with one fault, which takes that file's place in its build. It is
found if lint reports something that it does not report for the original. The misses are printed.
The faults are planted by patterns, so some of them change nothing that the library sees.
"""

import argparse
import json
import random
import re
import shlex
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

MODEL = json.loads((Path(__file__).parents[1] / "generated/model.json").read_text(encoding="utf-8"))
COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"', re.DOTALL)
# After "&", "~" or a comparison, with any other flags of the same expression in between.
TESTED = re.compile(r"(?:[^&]&|~|[=!]=|case|#\s*\w+|defined)[\sA-Z0-9_|(]*$")
SETS = {
    member["c_name"]: each["c_name"]
    for each in MODEL["sets"]
    for member in each["members"]
    if member.get("kind", "bit") == "bit"
}
BUILDERS = "|".join(each["c_name"] for each in MODEL["structs"] if len(each["accessors"]) > 1)
MEMBERS: dict[str, set[str]] = defaultdict(set)
for struct in MODEL["structs"]:
    for accessor in struct["accessors"]:
        for slot in accessor.get("members", []) if "bit" in accessor else []:
            MEMBERS[accessor["bit"]].add(slot["path"].split(".")[0])

# From where to where in a function, and the new text.
Edits = tuple[tuple[int, int, str], ...]


def flags_set_in(code: str) -> Iterator[re.Match[str]]:
    for word in re.finditer(r"\w+", code):
        if word[0] in SETS and not TESTED.search(code[max(0, word.start() - 300):word.start()]):
            yield word


def nearest_store(code: str, bit: re.Match[str]) -> re.Match[str] | None:
    """Of a member that the bit guards."""
    names = "|".join(MEMBERS.get(bit[0], ["$^"]))
    pattern = rf"(?:\w+(?:\.|->))*(?:\w+->|\w*\.)(?:{names})\s*=[^=][^;,{{}}]*[;,]"
    stores = {abs(store.start() - bit.start()): store for store in re.finditer(pattern, code)}
    return stores[min(stores)] if stores else None


def drop_bit(code: str) -> Iterator[Edits]:
    for bit in flags_set_in(code):
        if nearest_store(code, bit):
            yield ((*bit.span(), "0"),)


def drop_request(code: str) -> Iterator[Edits]:
    for bit in flags_set_in(code):
        names = "|".join(MEMBERS.get(bit[0], ["$^"]))
        is_read = re.search(rf"query.*(?:\.|->)(?:{names})\b", code, re.DOTALL)
        if is_read and not nearest_store(code, bit):
            yield ((*bit.span(), "0"),)


def drop_store(code: str) -> Iterator[Edits]:
    for bit in flags_set_in(code):
        if store := nearest_store(code, bit):
            yield ((*store.span(), ""),)


def drop_transition_bit(code: str) -> Iterator[Edits]:
    for bit in flags_set_in(code):
        if SETS[bit[0]] == "ibv_qp_attr_mask" and (store := nearest_store(code, bit)):
            yield ((*bit.span(), "0"), (*store.span(), ""))


def use_other_set(code: str) -> Iterator[Edits]:
    for flag in flags_set_in(code):
        if flag[0] not in MEMBERS and flag[0].startswith(("IBV_", "UCP_")):
            other = "IBV_PORT_SM" if flag[0].startswith("IBV_") else "UCP_WAKEUP_EDGE"
            if SETS[other] != SETS[flag[0]]:
                yield ((*flag.span(), other),)


def assign_for_or(code: str) -> Iterator[Edits]:
    for update in re.finditer(r"([\w.>\[\]-]+)\s*(\|)=[\s(]*(\w+)", code):
        earlier = re.findall(rf"{re.escape(update[1])}\s*\|?=[\s(]*(\w+)", code[:update.start()])
        if update[3] in SETS and any(word in SETS for word in earlier):
            yield ((*update.span(2), ""),)


def drop_zeroing(code: str) -> Iterator[Edits]:
    for local in re.finditer(rf"\b(?:{BUILDERS})(?:_t)?\s+(\w+)(\s*=?\s*\{{\s*0?\s*\}})?", code):
        if local[2]:
            yield ((*local.span(2), ""),)
        elif zeroing := re.search(rf"memset\(&{local[1]},[^;]*", code):
            yield ((*zeroing.span(), ""),)


def drop_local_write(code: str) -> Iterator[Edits]:
    for flag in flags_set_in(code):
        is_for_pair = "qp_access_flags" in code[:flag.start()].rpartition(";")[2]
        if flag[0] == "IBV_ACCESS_LOCAL_WRITE" and "REMOTE_WRITE" in code and not is_for_pair:
            yield ((*flag.span(), "0"),)


KINDS: dict[str, Callable[[str], Iterator[Edits]]] = {
    "bit-dropped": drop_bit,
    "request-dropped": drop_request,
    "store-dropped": drop_store,
    "bit-and-store-dropped": drop_transition_bit,
    "other-set": use_other_set,
    "assign-for-or": assign_for_or,
    "zeroing-dropped": drop_zeroing,
    "local-write-dropped": drop_local_write,
}


@dataclass(frozen=True)
class Source:
    build: Path
    file: Path

    def text(self) -> str:
        return self.file.read_text(encoding="latin-1")


@dataclass(frozen=True)
class Mutant:
    source: Source
    edits: Edits

    def text(self, is_broken: bool = False) -> str:
        """Each line and column stays where it is. A broken one has an error for its fault."""
        text = self.source.text()
        for begin, end, new in sorted(self.edits, reverse=True):
            blank = re.sub(r"[^\n]", " ", text[begin:end])
            new = "@" if is_broken else new
            text = text[:begin] + new + blank[len(new):] + text[end:]
        return text

    def __str__(self) -> str:
        text = self.source.text()
        begin, end, _ = self.edits[0]
        line = text.count("\n", 0, begin) + 1
        return f"{self.source.file}:{line}: {' '.join(text[begin:end].split())}"


@cache
def entries_of(build: Path) -> dict[Path, dict[str, Any]]:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    return {Path(entry["directory"], entry["file"]): entry for entry in entries}


def mutants_of(source: Source, kind: str) -> Iterator[Mutant]:
    code = COMMENT_OR_STRING.sub(lambda found: " " * len(found[0]), source.text())
    # A function ends with a brace in the first column.
    for function in re.finditer(r".*?(?:\n\}|\Z)", code, re.DOTALL):
        start = function.start()
        for edits in KINDS[kind](function[0]):
            yield Mutant(source, tuple((start + a, start + b, new) for a, b, new in edits))


@cache
def findings(source: Source, text: str) -> frozenset[tuple[int, str]] | None:
    """For a copy of the file with this text. None if it does not compile."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, source.file.name)
        copy.write_text(text, encoding="latin-1")
        entry = entries_of(source.build)[source.file]
        words = entry.get("arguments") or shlex.split(entry["command"])
        words = [str(copy) if word == entry["file"] else word for word in words]
        words += ["-iquote", str(source.file.parent)]
        own = {"directory": entry["directory"], "file": str(copy), "arguments": words}
        entries = list({**entries_of(source.build), source.file: own}.values())
        Path(folder, "compile_commands.json").write_text(json.dumps(entries), encoding="utf-8")
        command = ["rdmaflags", "lint", "-j1", "-p", folder, "--format=json", str(copy)]
        report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    found = frozenset((one["line"], one["message"]) for one in report["findings"])
    return None if report["unjudged"] else found


def is_found(mutant: Mutant) -> bool | None:
    """None if the file does not compile, or the preprocessor leaves the fault out."""
    before = findings(mutant.source, mutant.source.text())
    after = None if before is None else findings(mutant.source, mutant.text())
    if before is None or after is None:
        return None
    if after - before:
        return True
    return False if findings(mutant.source, mutant.text(is_broken=True)) is None else None


def main() -> None:
    parser = argparse.ArgumentParser(description="The recall of rdmaflags lint, which is on PATH.")
    parser.add_argument("builds", nargs="+", type=Path, metavar="BUILD_DIR")
    parser.add_argument("--count", type=int, default=25, help="mutants of each kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kind", choices=KINDS, action="append")
    arguments = parser.parse_args()

    sources = [Source(build, file) for build in arguments.builds for file in entries_of(build)]
    for kind in arguments.kind or KINDS:
        mutants = [mutant for source in sources for mutant in mutants_of(source, kind)]
        random.Random(arguments.seed).shuffle(mutants)
        verdicts: list[bool] = []
        while mutants and len(verdicts) < arguments.count:
            mutant = mutants.pop()
            if (verdict := is_found(mutant)) is not None:
                verdicts.append(verdict)
                if not verdict:
                    print(f"  missed {mutant}", flush=True)
        print(f"{kind}: {sum(verdicts)} of {len(verdicts)}", flush=True)


if __name__ == "__main__":
    main()
