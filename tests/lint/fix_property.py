"""Fixes seeded programs, and runs each before and after, in every configuration.

A recorder stands where the library would, and prints what each call is given. Only a call that a
fixed finding names may see a difference, which must be bits whose members have values. The one
exception is a mask that had no value at all. It runs in the working folder; an argument is a seed.
"""

import itertools
import json
import random
import re
import subprocess
import sys
from pathlib import Path

FUNCTIONS = 300
CONFIGURATIONS = [[], ["-DA"], ["-DB"], ["-DA", "-DB"]]
# What gcc's -ftrivial-auto-var-init=pattern leaves in a variable.
GARBAGE = 0xFEFEFEFE
MEMBERS = {"events": "EVENTS", "event_fd": "EVENT_FD", "client_id": "CLIENT_ID"}
FIELD = "UCP_WORKER_PARAM_FIELD_"

RECORDER = """
#include <stdio.h>
#include <ucp/api/ucp.h>
#define SEEN(member, BIT) (p->field_mask & UCP_WORKER_PARAM_FIELD_##BIT ? (unsigned)p->member : 0)
ucs_status_t ucp_worker_create(ucp_context_h id, const ucp_worker_params_t* p, ucp_worker_h* w) {
    printf("%ld %lu %u %u %u\\n", (long)id, p->field_mask, SEEN(events, EVENTS),
           SEEN(event_fd, EVENT_FD), SEEN(client_id, CLIENT_ID));
    return UCS_OK;
}
"""

START = f"""#include <string.h>
#include <ucp/api/ucp.h>
typedef ucp_worker_params_t Params;
#define CALL(id, p) ucp_worker_create((ucp_context_h)(id), p, 0)
#ifdef A
#define ONLY_A(...) __VA_ARGS__
#define HIDDEN_CALL CALL(-1, &p)
#define HIDDEN_START p.field_mask = {FIELD}EVENTS; p.events = 9
#else
#define ONLY_A(...)
#define HIDDEN_CALL
#define HIDDEN_START
#endif
static void store_fd(Params* p) {{ p->event_fd = 7; }}
static void add_bit(Params* p) {{ p->field_mask |= {FIELD}EVENTS; p->events = 8; }}
template <class P> void store_id(P& p) {{ p.client_id = 6; }}
"""


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.ids = itertools.count(1)

    def call(self, variable: str = "p") -> str:
        return f"ucp_worker_create((ucp_context_h){next(self.ids)}, &{variable}, 0);"

    def simple(self) -> str:
        member, bit = self.random.choice(list(MEMBERS.items()))
        store = f"p.{member} = {self.random.randrange(1, 6)};"
        if self.random.random() < 0.6:
            return store
        return self.random.choice(
            [
                f"{{ {store} p.field_mask |= {FIELD}{bit}; }}",
                f"p.field_mask &= ~{FIELD}{bit};",
                "p.field_mask = 0;",
                self.call(),
                f"{{ Params copy = p;\n{self.call('copy')} }}",
                f"{{ Params* alias = &p; alias->{member} = 5; }}",
                f"{{ Params seen{{p.field_mask & ~0xffffffUL, {{}}, {{}}, 1}};\n"
                f"seen.field_mask |= p.field_mask ? {FIELD}EVENTS : 0;\n{self.call('seen')} }}",
                f"[=] {{\n{self.call()} }}();",
                f"[&] {{ {store} }}();",
                f"{{ ONLY_A({self.call()}) }}",
                f"{{ ONLY_A({store}) }}",
                f"x && ({store[:-1]});",
                "HIDDEN_CALL;",
                "store_fd(&p);",
                "add_bit(&p);",
                "store_id(p);",
            ]
        )

    def statement(self, depth: int = 0) -> str:
        if depth == 2 or self.random.random() < 0.55:
            return self.simple()
        one, other = self.statement(depth + 1), self.statement(depth + 1)
        macro = self.random.choice(["ifdef A", "ifndef A", "ifdef B", "ifndef B"])
        return self.random.choice(
            [
                f"if (x & 1)\n{self.simple()}\nelse\n{self.simple()}",
                f"if (x & 2) {{\n{one}\n{other}\n}}",
                f"for (int i = 0; i < x; ++i) {{\n{one}\n}}",
                f"switch (x) {{ case 1:\n{self.simple()}\ncase 2:\n{self.simple()}\n}}",
                f"#{macro}\n{one}\n#endif",
                f"#{macro}\n{one}\n#else\n{other}\n#endif",
                f"#{macro}\nif (x & 1)\n#endif\n{self.simple()}",
            ]
        )

    def function(self, name: str) -> str:
        update = f"p.field_mask |= {FIELD}EVENT_FD; p.event_fd = 4;"
        start = self.random.choice(
            [
                "p = {};",
                "p;\np.field_mask = 0;",
                "p;\nmemset(&p, 0, sizeof p);",
                f"p = {{.field_mask = {FIELD}EVENTS, .events = 1, .event_fd = 2}};",
                "p;\n"
                + self.random.choice(["", "HIDDEN_START;\n", "#ifdef B\np = {};\n#endif\n"])
                + update,
            ]
        )
        body = "\n".join(self.statement() for _ in range(self.random.randint(1, 3)))
        head = "template <int N = 0> " if self.random.random() < 0.1 else ""
        head += f"void {name}(int x) {{\nucp_worker_params_t {start}"
        return f"{head}\n{body}\n{self.call()}\n}}"

    def program(self) -> str:
        names = [f"f{i}" for i in range(FUNCTIONS)]
        calls = " ".join(f"{name}(x);" for name in names)
        functions = "\n".join(self.function(name) for name in names)
        return f"{START}{functions}\nint main() {{ for (int x = 0; x < 4; ++x) {{ {calls} }} }}\n"


def records(options: list[str]) -> list[list[int]]:
    compiler = ["g++", "-w", "-ftrivial-auto-var-init=pattern", *options]
    subprocess.run([*compiler, "program.cpp", "recorder.o", "-o", "program"], check=True)
    lines = subprocess.check_output(["./program"], text=True).splitlines()
    return [[int(word) for word in line.split()] for line in lines]


def check(seed: int) -> None:
    text = Writer(seed).program()
    Path("recorder.c").write_text(RECORDER, encoding="utf-8")
    Path("program.cpp").write_text(text, encoding="utf-8")
    subprocess.run(["gcc", "-c", "recorder.c"], check=True)
    before = [records(options) for options in CONFIGURATIONS]

    # lint sees one configuration, and must do no harm to the other three.
    command = ["rdmaflags", "lint", "program.cpp", "--fix", "--format", "json"]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    findings = json.loads(output)["findings"]
    fixed = [finding for finding in findings if finding["fixed"]]
    assert len(fixed) > FUNCTIONS / 5 and len(findings) - len(fixed) > FUNCTIONS / 5
    lines = text.splitlines()
    reported = {
        int(call)
        for finding in fixed
        for note in finding["notes"]
        for call in re.findall(r"context_h\)(\d+)", lines[note["line"] - 1])
    }

    changes = 0
    for options, old_records in zip(CONFIGURATIONS, before):
        for old, new in zip(old_records, records(options), strict=True):
            (call, old_mask, *old_values), (_, mask, *values) = old, new
            place = f"seed {seed}, {options}: {old} became {new}"
            assert call == new[0], place
            if old != new and old_mask >> 32 != GARBAGE:
                changes += 1
                assert call in reported and mask & old_mask == old_mask, place
                for was, value in zip(old_values, values):
                    assert value == was or (was == 0 and value not in (0, GARBAGE)), place
    assert changes > 0


if __name__ == "__main__":
    check(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
