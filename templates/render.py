"""Renders Jinja2 templates for the generator, which holds a copy of this script.

Standard input has two lines of JSON: the templates by name, then the jobs, each with a template's
name and its context. Standard output gets the text of each job, with a NUL after it.

Templates may import one another by name. The filters here know about columns, and nothing else.
"""

import gc
import json
import os
import sys
from collections.abc import Iterable
from types import SimpleNamespace

# The generator then tries the next Python.
NO_JINJA2 = 3
LINE_WIDTH = 100


def fill(words: Iterable[str], width: int) -> list[str]:
    """Joins words into lines of at most `width`. A longer word gets a line to itself."""
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + 1 + len(word) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def literals(message: str, column: int) -> str:
    """A message as C++ string literals, one below the other, that start at `column`."""
    escaped = message.replace("\\", "\\\\").replace('"', '\\"').replace("??", "?\\?")
    lines = fill(escaped.split(), LINE_WIDTH - column - len('" ");'))
    return '"' + (' "\n' + " " * column + '"').join(lines) + '"'


def listed(items: Iterable[str], column: int, after: int = 2) -> str:
    """A list with commas that starts at `column`, and leaves room for `after` more characters."""
    lines = fill([f"{item}," for item in items], LINE_WIDTH - column - after + 1)
    return ("\n" + " " * column).join(lines)[:-1]


def fitted(line: str, column: int) -> str:
    """One line of code, with its indentation. At each tab it has a space if what follows fits,
    and otherwise goes on below at `column`."""
    text, *pieces = line.split("\t")
    for piece in pieces:
        fits = len(text) - text.rfind("\n") + len(piece) <= LINE_WIDTH
        text += (" " if fits else "\n" + " " * column) + piece
    return text


def comment(text: str, column: int = 0) -> str:
    """Our own words as a /// comment that starts at `column`. A header's need doc_lines."""
    lines = fill(text.split(), LINE_WIDTH - column - len("/// "))
    return "/// " + ("\n" + " " * column + "/// ").join(lines)


def either(names: Iterable[str], conjunction: str = "or") -> str:
    """Gives "A", "A or B", or "A, B or C"."""
    *others, last = names
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def main() -> int:
    gc.disable()  # Nothing here becomes garbage, and the passes are a tenth of the time.
    try:
        import jinja2
    except ImportError:
        return NO_JINJA2

    sources: dict[str, str] = json.loads(sys.stdin.buffer.readline())
    environment = jinja2.Environment(
        loader=jinja2.DictLoader(sources),
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
    )
    environment.filters.update(
        literals=literals, listed=listed, fitted=fitted, comment=comment, either=either
    )
    # The templates come first, so that they compile while the generator still parses the headers.
    templates = {name: environment.get_template(name) for name in sources}

    line = sys.stdin.buffer.readline()
    if not line.endswith(b"\n"):
        return 1  # The generator was stopped.
    # Jinja2 tries an attribute before a key, so namespaces are faster than dictionaries.
    jobs = json.loads(line, object_hook=lambda fields: SimpleNamespace(**fields))
    texts = [templates[job.template].render(vars(job.context)) for job in jobs]
    sys.stdout.buffer.write(("\0".join(texts) + "\0").encode())
    sys.stdout.buffer.flush()
    return 0


if __name__ == "__main__":
    os._exit(main())  # Skips the interpreter's teardown, which the generator would wait for.
