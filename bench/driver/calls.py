"""Runs the Google Benchmark program, and pairs each figure with its peer's."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from build import Build
from figures import STATED, STATED_COST, Row, Target, as_fast, at_most
from processes import run

NANOSECONDS = {"ns": 1, "us": 1e3, "ms": 1e6, "s": 1e9}
# Two runs of the same code differ by up to this much.
SAME = at_most(1.03)
# What is sent with, our function in send.cpp, the peer, its function, and whether we must equal it.
SENDS = [
    ("`TagSendParam`", "typed", "C that writes only the mask and its members", "tight_c", True),
    ("`RequestParam`", "builder", "C that zeroes the struct", "zeroing_c", True),
    ("`RequestParam`", "builder", "C that writes only the mask and its members", "tight_c", False),
]


@dataclass(frozen=True, order=True)
class Timing:
    nanoseconds: float
    allocations: float


def measure(build: Build, group: str) -> dict[str, Timing]:
    """The fastest of many short runs of each, in a shuffled order."""
    run(
        [
            build.benchmarks,
            f"--benchmark_filter=^{group}/",
            "--benchmark_repetitions=100",
            "--benchmark_min_time=0.005",
            # A cold first call would otherwise fill the 5 ms, and fix every run at one call.
            "--benchmark_min_warmup_time=0.005",
            "--benchmark_enable_random_interleaving",
            "--benchmark_out=calls.json",
        ]
    )
    timings: dict[str, list[Timing]] = {}
    for entry in json.loads(Path("calls.json").read_bytes())["benchmarks"]:
        if entry.get("error_occurred"):
            raise SystemExit(f"{entry['name']}: {entry['error_message']}")
        if entry["run_type"] == "iteration":
            time = entry["real_time"] * NANOSECONDS[entry["time_unit"]]
            name = entry["name"].removeprefix(f"{group}/")
            timings.setdefault(name, []).append(Timing(time, entry.get("allocations", 0)))
    return {name: min(runs) for name, runs in timings.items()}


def text_rows(build: Build) -> Iterator[Row]:
    timings = measure(build, "text")
    for function, peer, peer_name, target, may_allocate in [
        ("to_string", "enum_flags_name", "magic_enum", as_fast(1.5), True),
        ("to_chars", "to_string", "our `to_string`", STATED, False),
        ("parse", "enum_flags_cast", "magic_enum", at_most(1), False),
    ]:
        for bits in (1, 4, 16):
            ours = timings[f"{function}/{bits}"]
            yield Row(
                f"`{function}`, {bits} bit{'s' if bits > 1 else ''}",
                ours.nanoseconds,
                peer_name,
                timings[f"{peer}/{bits}"].nanoseconds,
                "ns",
                at_most(1.5) if (function, bits) == ("parse", 1) else target,
                ("", True) if may_allocate else ("no allocation", ours.allocations == 0),
            )


def against_c(timings: dict[str, Timing], work: str, title: str, target: Target) -> Row:
    ours, c = (timings[f"{work}/{side}"].nanoseconds for side in ("rdmaflags", "c"))
    unit, size = ("ns", 1) if c < 1000 or target is STATED_COST else ("µs", 1000)
    return Row(title, ours / size, "C", c / size, unit, target)


def plain_rows(build: Build) -> Iterator[Row]:
    timings = measure(build, "plain")
    yield against_c(timings, "operators", "Operators", SAME)
    yield against_c(timings, "hashing", "`std::hash`", SAME)


def instructions_in(build: Build, function: str) -> int:
    listing = run(["objdump", "--no-show-raw-insn", f"--disassemble={function}", build.benchmarks])
    return len(re.findall(r"^ +[0-9a-f]+:\t", listing.stdout, re.MULTILINE))


def send_rows(build: Build) -> Iterator[Row]:
    timings = measure(build, "send")
    for param, ours, peer_name, peer, must_equal in SENDS:
        work = f"A tagged send with {param}"
        counts = [instructions_in(build, f"send_{side}") for side in (ours, peer)]
        target = at_most(1) if must_equal else STATED
        yield Row(work, counts[0], peer_name, counts[1], "instr.", target)
        times = [timings[side].nanoseconds for side in (ours, peer)]
        target = SAME if must_equal else STATED
        yield Row("Its time, with its receive", times[0], "the same", times[1], "ns", target)


def runtime_rows(build: Build) -> Iterator[Row]:
    timings = measure(build, "runtime")
    for work in sorted({name.rpartition("/")[0] for name in timings}):
        # This transport does next to nothing, so a ratio would say little about ours.
        target = STATED_COST if "self" in work.split("_") else at_most(1.05)
        yield against_c(timings, work, f"Runtime: `{work}`", target)
