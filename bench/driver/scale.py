"""How the time and memory of `generate` grow, on made-up headers."""

from collections.abc import Callable, Iterator
from pathlib import Path

from build import Build
from figures import Row, at_most
from processes import Command, empty_folder, milliseconds, peak_mebibytes_with_python, run

RULES = 'format = 1\napi = "big"\nheaders = ["big.h"]\nprefixes = ["big_"]\n'
WORDS = ["read", "write", "atomic", "local", "remote", "async"]

# Four sets: a field mask with its struct, flags in that struct, an anonymous enum and macros.
GROUP = """
/** The fields of big_{name}_params_t. */
enum big_{name}_params_field {{
    BIG_{NAME}_PARAM_FIELD_SIZE = 1 << 0, /**< Enables size. */
    BIG_{NAME}_PARAM_FIELD_FLAGS = 1 << 1 /**< Enables flags. */
}};
enum big_{name}_flags {{
{named}}};
enum {{
{anonymous}}};
{macros}
enum big_{name}_state {{ BIG_{NAME}_IDLE, BIG_{NAME}_BUSY, BIG_{NAME}_DONE, BIG_{NAME}_GONE }};
typedef struct big_{name}_params {{
    unsigned long field_mask; /**< Bits from @ref big_{name}_params_field. */
    unsigned long size;       /**< Its size. */
    unsigned flags;           /**< Bits from @ref big_{name}_flags. */
}} big_{name}_params_t;
/** @param mode Bits from @ref big_{name}_flags. */
int big_{name}_open(const big_{name}_params_t *params, unsigned mode);
"""


def group(name: str) -> str:
    def bits(line: str, kind: str) -> str:
        return "".join(
            line.format(f"big_{name}_{kind}_{word}".upper(), bit) + f" /**< Allows {word}. */\n"
            for bit, word in enumerate(WORDS)
        )

    return GROUP.format(
        name=name,
        NAME=name.upper(),
        named=bits("    {} = 1 << {},", "flag"),
        anonymous=bits("    {} = 1 << {},", "mode"),
        macros=bits("#define {} (1ul << {})", "cap"),
    )


def command_for(build: Build, sets: int) -> Callable[[], Command]:
    prefix = empty_folder()
    (prefix / "include").mkdir()
    (prefix / "include/big.h").write_text("".join(group(f"thing{i}") for i in range(sets // 4)))
    Path("big.toml").write_text(RULES)

    def generate() -> Command:
        inputs = ["--rules=big.toml", f"--prefix={prefix}"]
        return [build.generator, "generate", *inputs, "-o", empty_folder()]

    counts = run(generate()).stderr
    if f" {sets} sets" not in counts or f" {sets // 4} builders" not in counts:
        raise SystemExit(f"expected {sets} sets and {sets // 4} builders, but got: {counts}")
    return generate


def rows(build: Build) -> Iterator[Row]:
    commands = command_for(build, 10_000), command_for(build, 1_000)
    large, small = milliseconds(3, *commands)
    yield Row("`generate`, 10,000 sets", large, "1,000 sets", small, "ms", at_most(12))
    large, small = (peak_mebibytes_with_python(make(), build.python) for make in commands)
    yield Row("Its peak memory, with Python's", large, "1,000 sets", small, "MiB", at_most(12))
