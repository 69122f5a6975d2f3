"""Runs the Google Benchmark program, and pairs each figure with its peer's."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from build import Build
from figures import Row, Target, as_fast, at_most
from processes import run

NANOSECONDS = {"ns": 1, "us": 1e3, "ms": 1e6, "s": 1e9}
SAME = Target("1.00, within 0.03", lambda ratio: ratio <= 1.03)
PLAIN_WORK = {
    "operators": "Operators",
    "hashing": "`std::hash`",
    "send": "`ucp_tag_send_nbx` with a builder, and its receive",
}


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
    for function, peer, speeds, may_allocate in [
        ("to_chars", "enum_flags_name", (6, 6, 6), False),
        ("to_string", "enum_flags_name", (1.7, 3, 3), True),
        ("parse", "enum_flags_cast", (1.5, 1.5, 1.5), False),
    ]:
        for bits, speed in zip((1, 4, 16), speeds):
            ours = timings[f"{function}/{bits}"]
            yield Row(
                f"`{function}`, {bits} bit{'s' if bits > 1 else ''}",
                ours.nanoseconds,
                f"`{peer}`",
                timings[f"{peer}/{bits}"].nanoseconds,
                "ns",
                as_fast(speed),
                ("", True) if may_allocate else ("no allocation", ours.allocations == 0),
            )


def against_c(timings: dict[str, Timing], work: str, title: str, target: Target) -> Row:
    ours, c = (timings[f"{work}/{side}"].nanoseconds for side in ("rdmaflags", "c"))
    unit, size = ("ns", 1) if c < 1000 else ("µs", 1000)
    return Row(title, ours / size, "C", c / size, unit, target)


def plain_rows(build: Build) -> Iterator[Row]:
    timings = measure(build, "plain")
    for work, title in PLAIN_WORK.items():
        yield against_c(timings, work, title, SAME)


def runtime_rows(build: Build) -> Iterator[Row]:
    timings = measure(build, "runtime")
    for work in sorted({name.rpartition("/")[0] for name in timings}):
        yield against_c(timings, work, f"Runtime: `{work}`", at_most(1.05))
