"""Lists the names that RDMAFLAGS_HAS takes and that some supported release lacks.

    list_names.py MODEL OUTPUT

The build puts the list into the generator, which reads it far faster than the whole model. A line
has the API, its package, the name, whether a model of format 1 would list it, and its releases.
"""

import json
import sys
from collections.abc import Iterator
from typing import Any


def names_in(model: dict[str, Any], api: dict[str, Any]) -> Iterator[tuple[str, bool, list[str]]]:
    for kind in ("sets", "enums", "structs", "struct_names", "calls", "skipped"):
        for item in model.get(kind, []):
            if item.get("api") != api["name"] or item.get("kind") == "member":
                continue
            releases = item.get("releases", api["releases"])
            for one in item.get("members", [item]):
                name = one["c_name"]
                is_own = name.isidentifier() and name.lower().startswith(api["name"] + "_")
                if kind != "skipped" or is_own:
                    yield name, kind in ("sets", "skipped"), one.get("releases", releases)


def main(model_file: str, output_file: str) -> None:
    with open(model_file, encoding="utf-8") as file:
        model = json.load(file)
    with open(output_file, "w", encoding="utf-8") as output:
        for api in model["apis"]:
            for name, is_in_format_1, releases in names_in(model, api):
                if releases != api["releases"]:
                    cells = [api["name"], api["package"], name, int(is_in_format_1), *releases]
                    print(*cells, sep="\t", file=output)


if __name__ == "__main__":
    main(*sys.argv[1:])
