"""Prints C++ that compiles only if every public name of a released model still exists.

    names.py MODEL

Compile it against the newest libraries, which have nearly all of the structs.
"""

import json
import re
import sys


def header_lines(model):
    parts = ["flags", "structs", "verify"]
    if model["format"] >= 2:
        parts += ["calls", "describe", "has"]
    for api in model["apis"]:
        yield f"#include <rdmaflags/{api['name']}.hpp>"
        for part in parts:
            yield f"#include <rdmaflags/{api['name']}/{part}.hpp>"


def set_lines(one):
    enum = f"{one['api']}::{one['enum']}"
    yield f"static_assert(std::is_same_v<{one['api']}::{one['set']}, Flags<{enum}>>);"
    for member in one["members"]:
        yield f"static_assert(std::uint64_t({enum}::{member['name']}) == {member['value']});"


def struct_lines(struct, newest):
    c_type = ("struct ::" if struct.get("tagged", True) else "::") + struct["c_name"]
    if struct.get("builder") or "mask_set" in struct:
        yield f"using {struct['api']}::{struct['name']};"
    if newest[struct["api"]] not in struct.get("releases", [newest[struct["api"]]]):
        return
    yield f"struct Names : decltype(edit(std::declval<{c_type}&>())) {{"
    yield f"    using Base = decltype(edit(std::declval<{c_type}&>()));"
    names = {accessor["name"] for accessor in struct["accessors"]}
    names |= {
        "add_" + accessor["name"]
        for accessor in struct["accessors"]
        if len(accessor["members"]) == 1 and "sets" in accessor["members"][0]
        and not accessor.get("action")
    }
    for name in sorted(names):
        yield f"    using Base::{name};"
    yield "};"


def has_check(parameter):
    """A call's own builder can't break a requirement on members that it has no setter for."""
    settable = {read["member"] for read in parameter.get("reads", [])}
    return any(
        not settable or set(re.findall(r'"member": "(\w+)"', json.dumps(requirement))) <= settable
        for requirement in parameter.get("requirements", [])
    )


def call_lines(call):
    yield f"using {call['api']}::{call['name']};"
    for parameter in call["parameters"]:
        if "builder" in parameter:
            yield f"using {call['api']}::{parameter['builder']};"
    if any(has_check(parameter) for parameter in call["parameters"]):
        yield f"using {call['api']}::check_{call['name']};"


def lines(model):
    newest = {api["name"]: api["releases"][-1] for api in model["apis"]}
    yield from header_lines(model)
    yield "using namespace rdmaflags;"
    groups = [set_lines(one) for one in model["sets"]]
    groups += [struct_lines(struct, newest) for struct in model["structs"]]
    groups += [call_lines(call) for call in model.get("calls", []) if "name" in call]
    for number, group in enumerate(groups):
        yield f"namespace item_{number} {{"
        yield from group
        yield "}"
    for plain in model.get("enums", []):
        for member in plain["members"]:
            releases = member.get("releases", plain.get("releases", newest.values()))
            if newest[plain["api"]] in releases:
                yield f"static_assert(!c_name({member['c_name']}).empty());"


with open(sys.argv[1], encoding="utf-8") as file:
    print("\n".join(lines(json.load(file))))
