"""Renders Jinja2 templates for the generator, which holds a copy of this script.

Standard input has two lines of JSON: the templates by name, then the jobs, each with a template's
name and its context. Standard output gets the text of each job, with a NUL after it.
"""

import gc
import json
import os
import sys
from types import SimpleNamespace

# The generator then tries the next Python.
NO_JINJA2 = 3


def main() -> int:
    gc.disable()  # Nothing here becomes garbage, and the passes are a tenth of the time.
    try:
        import jinja2
    except ImportError:
        return NO_JINJA2

    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
    )
    # The templates come first, so that they compile while the generator still parses the headers.
    sources: dict[str, str] = json.loads(sys.stdin.buffer.readline())
    templates = {name: environment.from_string(source) for name, source in sources.items()}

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
