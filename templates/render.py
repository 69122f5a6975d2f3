"""Renders Jinja2 templates for the generator, which holds a copy of this script.

Each line of standard input is JSON. The first is the bundle of templates. Each later one is a job,
with a template's name and its context, and an empty line ends them. Standard output then gets the
text of each job, with a NUL after it.

The build runs `render.py FOLDER BUNDLE`, which writes the bundle: the sources, and their bytecode.
Compiling them takes longer than rendering.

Templates may import one another by name. They write each statement as one line, which
generator/render/wrap.cpp breaks if it is too long.
"""

import gc
import json
import os
import sys
from collections.abc import Iterable
from types import SimpleNamespace
from typing import Optional

# The generator then tries the next Python.
NO_JINJA2 = 3


def quoted(text: str) -> str:
    """The words of the text as one C++ string literal."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("??", "?\\?")
    return '"' + " ".join(escaped.split()) + '"'


def either(names: Iterable[str], conjunction: str = "or") -> str:
    """Gives "A", "A or B", or "A, B or C"."""
    *others, last = names
    return f"{', '.join(others)} {conjunction} {last}" if others else last


class Bytecode:
    """Jinja2's cache, in a form that JSON can hold. Jinja2 ignores that of another Python."""

    def __init__(self, entries: dict[str, str]) -> None:
        self.entries = entries

    def get(self, key: str) -> bytes:
        return bytes.fromhex(self.entries.get(key, ""))

    def set(self, key: str, value: bytes, timeout: Optional[int] = None) -> None:
        self.entries[key] = value.hex()


def load(sources: dict[str, str], bytecode: dict[str, str]) -> dict[str, "jinja2.Template"]:
    """Compiles the templates that `bytecode` lacks, and adds them to it."""
    environment = jinja2.Environment(
        loader=jinja2.DictLoader(sources),
        bytecode_cache=jinja2.MemcachedBytecodeCache(Bytecode(bytecode), jinja2.__version__),
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(either=either, quoted=quoted)
    return {name: environment.get_template(name) for name in sources}


def write_bundle(folder: str, file: str) -> int:
    sources: dict[str, str] = {}
    for name in sorted(name for name in os.listdir(folder) if name.endswith(".j2")):
        with open(os.path.join(folder, name), encoding="utf-8") as source:
            sources[name] = source.read()
    bytecode: dict[str, str] = {}
    load(sources, bytecode)
    with open(file, "w", encoding="utf-8") as bundle:
        print(json.dumps({"sources": sources, "bytecode": bytecode}), file=bundle)
    return 0


def render() -> int:
    templates = load(**json.loads(sys.stdin.buffer.readline()))
    texts = []
    while (line := sys.stdin.buffer.readline()) != b"\n":
        if not line.endswith(b"\n"):
            return 1  # The generator was stopped.
        # Jinja2 tries an attribute before a key, so namespaces are faster than dictionaries.
        job = json.loads(line, object_hook=lambda fields: SimpleNamespace(**fields))
        texts.append(templates[job.template].render(vars(job.context)) + "\0")
    sys.stdout.buffer.write("".join(texts).encode())
    sys.stdout.buffer.flush()
    return 0


if __name__ == "__main__":
    gc.disable()  # Nothing here becomes garbage, and the passes are a tenth of the time.
    try:
        import jinja2
    except ImportError:
        sys.exit(NO_JINJA2)
    # This skips the interpreter's teardown, which the generator would wait for.
    os._exit(write_bundle(*sys.argv[1:]) if sys.argv[1:] else render())
