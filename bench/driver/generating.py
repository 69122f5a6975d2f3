"""`generate` against bindgen, on the installed headers."""

import os
from collections.abc import Iterator
from pathlib import Path

from build import Build
from figures import Row, at_most
from processes import (
    Command,
    empty_folder,
    milliseconds,
    peak_mebibytes,
    peak_mebibytes_with_python,
)

HEADERS = ["ucp/api/ucp.h", "uct/api/uct.h", "infiniband/verbs.h"]
APIS = "--api=ucp,uct,ibv"
# Without these, bindgen would also write all of libc, and a test of each struct's layout.
BINDGEN_OPTIONS = [
    "--no-rustfmt-bindings",
    "--no-layout-tests",
    *(f"--allowlist-{kind}=(?i)(ucp|uct|ucs|ibv)_.*" for kind in ("type", "var", "function")),
]
ROUNDS = 12


def rows(build: Build) -> Iterator[Row]:
    Path("all.h").write_text("".join(f"#include <{header}>\n" for header in HEADERS))
    # Left alone, bindgen takes the newest libclang, and Debian's crashes with libclang 19.
    os.environ["LIBCLANG_PATH"] = str(build.libclang.parent)

    def generate() -> Command:
        return [build.generator, "generate", APIS, "-o", empty_folder()]

    def bindgen() -> Command:
        return ["bindgen", *BINDGEN_OPTIONS, "all.h", "-o", empty_folder() / "all.rs"]

    ours, theirs = milliseconds(ROUNDS, generate, bindgen)
    yield Row("`generate`, three APIs", ours, "bindgen", theirs, "ms", at_most(0.75))
    ours, theirs = peak_mebibytes_with_python(generate(), build.python), peak_mebibytes(bindgen())
    yield Row("Its peak memory, with Python's", ours, "bindgen", theirs, "MiB", at_most(1.2))
