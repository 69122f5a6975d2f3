"""Runs the benchmarks, and prints a Markdown table. scripts/bench builds them and starts this.

The exit status is 1 if a target is missed.
"""

import argparse
import contextlib
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import calls
import compiling
import generating
import linting
import queries
import scale
from build import Build
from figures import HEADING

PARTS = {
    "generate": generating.rows,
    "scale": scale.rows,
    "text": calls.text_rows,
    "plain": calls.plain_rows,
    "send": calls.send_rows,
    "runtime": calls.runtime_rows,
    "compile": compiling.compile_rows,
    "size": compiling.size_rows,
    "queries": queries.rows,
    "lint": linting.rows,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", usage="%(prog)s [PART...]")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    arguments = parser.parse_args()
    for part in set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {part!r}; choose from {', '.join(PARTS)}")
    build = Build(arguments.build.resolve())

    all_met = True
    print(HEADING)
    with TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        for part in arguments.parts or PARTS:
            for row in PARTS[part](build):
                print(row, flush=True)
                all_met = all_met and row.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        print(f"{error}\n{error.stderr}", file=sys.stderr)
        sys.exit(2)
