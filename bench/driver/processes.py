"""Measures whole processes: their time, their peak memory and their instructions."""

import os
import re
import shlex
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import mkdtemp

Command = Sequence[str | Path]


def run(command: Command, **environment: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, env=os.environ | environment, check=True, capture_output=True, encoding="utf-8"
    )


def empty_folder() -> Path:
    """It is in the working folder, which is a temporary one."""
    return Path(mkdtemp(dir=Path.cwd()))


def milliseconds(rounds: int, *commands: Callable[[], Command]) -> list[float]:
    """The least wall time of each. They take turns, so that a change in load hits all alike."""

    def once(command: Command) -> float:
        start = time.perf_counter()
        run(command)
        return (time.perf_counter() - start) * 1000

    times = [[once(make()) for make in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*times)]


def _recording_peak(file: Path) -> list[str]:
    return ["/usr/bin/time", "--format=%M", f"--output={file}"]


def peak_mebibytes(command: Command) -> float:
    """The peak resident size of the largest process, which may be a child."""
    file = empty_folder() / "peak"
    run([*_recording_peak(file), *command])
    return int(file.read_text()) / 1024


def peak_mebibytes_with_python(command: Command, python: str) -> float:
    """The generator's peak plus its Python's, as if both came at the same moment."""
    folder = empty_folder()
    stand_in = folder / "python"
    # In the background, Python is no child that the generator waits for, so it is counted once.
    recorded = shlex.join([*_recording_peak(folder / "peak"), python])
    stand_in.write_text(f'#!/bin/bash\n{recorded} "$@" <&0 &\n')
    stand_in.chmod(0o755)
    generator = peak_mebibytes(["env", f"RDMAFLAGS_PYTHON={stand_in}", *command])
    return generator + int((folder / "peak").read_text()) / 1024


def million_instructions(command: Command) -> float:
    """Of the command and all that it starts."""
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--trace-children=yes"]
    counts = re.findall(r"I +refs: +([\d,]+)", run([*counter, *command]).stderr)
    return sum(int(count.replace(",", "")) for count in counts) / 1e6
