"""`generate` against bindgen, and `diff` against `scan`, on the installed headers."""

import os
from collections.abc import Iterator
from pathlib import Path

from build import Build
from figures import Row, at_most, under
from processes import (
    Command,
    empty_folder,
    milliseconds,
    peak_mebibytes,
    peak_mebibytes_with_python,
    run,
)

HEADERS = ["ucp/api/ucp.h", "uct/api/uct.h", "infiniband/verbs.h"]
APIS = "--api=ucp,uct,ibv"
ROUNDS = 20


def generate_rows(build: Build) -> Iterator[Row]:
    Path("all.h").write_text("".join(f"#include <{header}>\n" for header in HEADERS))
    # Left alone, bindgen takes the newest libclang, and Debian's crashes with libclang 19.
    os.environ["LIBCLANG_PATH"] = str(build.libclang.parent)

    def generate() -> Command:
        return [build.generator, "generate", APIS, "-o", empty_folder()]

    def bindgen() -> Command:
        return ["bindgen", "--no-rustfmt-bindings", "all.h", "-o", empty_folder() / "all.rs"]

    ours, theirs = milliseconds(ROUNDS, generate, bindgen)
    yield Row("`generate`, three APIs", ours, "bindgen", theirs, "ms", at_most(0.40))
    ours, theirs = peak_mebibytes_with_python(generate(), build.python), peak_mebibytes(bindgen())
    yield Row("Its peak memory, with Python's", ours, "bindgen", theirs, "MiB", at_most(1))


def diff_rows(build: Build) -> Iterator[Row]:
    # Two whole models with their comments. One has gained members, as in an upgrade.
    run([build.generator, "scan", APIS, "-o", "old.json"])
    model = Path("old.json").read_text(encoding="utf-8")
    added = '{"c_name":"NEW_BIT","name":"NewBit","value":"0x1","kind":"alias"},'
    grown = model.replace('"members":[\n', f'"members":[{added}\n')
    Path("new.json").write_text(grown, encoding="utf-8")

    diff, scan = milliseconds(
        ROUNDS,
        lambda: [build.generator, "diff", "old.json", "new.json"],
        lambda: [build.generator, "scan", APIS, "-o", empty_folder() / "model.json"],
    )
    yield Row("`diff` of two models", diff, "`scan`", scan, "ms", under(0.1))
