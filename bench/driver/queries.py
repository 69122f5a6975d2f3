"""What each query after the first adds to a program, and to the work of compiling it."""

from collections.abc import Callable, Iterator

from build import Build
from compiling import compiler
from figures import STATED, Row, Target, under
from processes import million_instructions, run

FURTHER = 4


def rows(build: Build) -> Iterator[Row]:
    def size(queries: int) -> float:
        run(compiler(build, "queries.cpp", "-O2", "-c", f"-DQUERIES={queries}"))
        text, data = run(["size", "queries.o"]).stdout.splitlines()[1].split()[:2]
        return int(text) + int(data)

    def work(*options: str) -> Callable[[int], float]:
        return lambda queries: million_instructions(
            compiler(build, "queries.cpp", *options, f"-DQUERIES={queries}")
        )

    small = Target("< 1,024 bytes", lambda ours, peer: ours < 1024)
    for title, measure, unit, target in [
        ("A further query's code", size, "bytes", small),
        ("Compiling a further query", work("-fsyntax-only"), "M instr.", under(0.02)),
        ("The same, with `-O2 -c`", work("-O2", "-c"), "M instr.", STATED),
    ]:
        first = measure(1)
        further = (measure(1 + FURTHER) - first) / FURTHER
        yield Row(title, further, "a file with one query", first, unit, target)
