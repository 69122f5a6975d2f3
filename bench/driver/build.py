"""What a CMake build folder holds, and what it found."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Build:
    def __init__(self, folder: Path) -> None:
        cache = (folder / "CMakeCache.txt").read_text(encoding="utf-8")
        found: dict[str, str] = dict(re.findall(r"^(\w+):\w+=(.*)$", cache, re.MULTILINE))
        self.generator = folder / "bin/rdmaflags"
        self.benchmarks = folder / "bin/rdmaflags_bench"
        self.compiler = found["CMAKE_CXX_COMPILER"]
        self.python = found["Jinja2_PYTHON"]
        self.libclang = Path(found["RDMAFLAGS_BENCH_LIBCLANG"])
        # The CMake files are in PREFIX/share/cmake/magic_enum.
        self.magic_enum_include = Path(found["magic_enum_DIR"]).parents[2] / "include"
