"""Writes the X-macro lists by which the tests cover every set, setter and typed member.

The census says which bit guards which member, and which member carries which set. The model gives
only the C++ names. Rows that the installed headers lack are left out, or marked as absent.

Usage: census.py CENSUS_DIR MODEL.json PREPROCESSED_C_HEADERS OUTPUT_DIR
"""

import csv
import json
import re
import sys
from pathlib import Path
from typing import Any, Iterator, Optional

Row = dict[str, str]

# What the census leaves unsaid. None is a mask that is a call's parameter.
UNUSUAL_MASKS = {
    "ucp_request_param_t": "op_attr_mask",
    "ucp_am_recv_param": "recv_attr",
    "ibv_wq_attr": "attr_mask",
    "ibv_modify_cq_attr": "attr_mask",
    "ibv_qp_attr": None,
    "ibv_srq_attr": None,
}
UNION_ARMS = {
    "ucp_request_param_t::cb": ["send", "recv", "recv_stream", "recv_am"],
    "ucp_request_param_t::recv_info": ["length", "tag_info"],
}
# The other member that a setter sets, since it makes the library read the setter's own.
SELECTORS = {
    "ibv_srq_init_attr_ex::tm_cap": ("srq_type", "IBV_SRQ_INIT_ATTR_TYPE"),
    "ibv_srq_init_attr_ex::xrcd": ("srq_type", "IBV_SRQ_INIT_ATTR_TYPE"),
    "ibv_wq_attr::flags": ("flags_mask", "IBV_WQ_ATTR_FLAGS"),
    "uct_iface_params::mode.device": ("open_mode", "UCT_IFACE_PARAM_FIELD_OPEN_MODE"),
    "uct_iface_params::mode.sockaddr": ("open_mode", "UCT_IFACE_PARAM_FIELD_OPEN_MODE"),
}
UNNAMED_STRUCTS = {
    "uct_iface_params::mode.device": "value.tl_name, value.dev_name",
    "uct_iface_params::mode.sockaddr": "value.listen_sockaddr, value.conn_request_arg, "
    "value.conn_request_cb, uct::CbFlags::from_bits_retain(value.cb_flags)",
    "uct_mem_alloc_params_t::mds": "value.mds, value.count",
}


def read_rows(path: Path) -> list[Row]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def c_type(struct: str) -> str:
    return struct if struct.endswith("_t") else f"struct {struct}"


def mask_member(struct: str) -> Optional[str]:
    return UNUSUAL_MASKS.get(struct, "comp_mask" if struct.startswith("ibv") else "field_mask")


def set_name(flag_set: Any) -> str:
    return f"{flag_set['api']}::{flag_set['set']}"


class Lists:
    def __init__(self, census: Path, model: Any, declared: set[str]) -> None:
        self.model = model
        self.declared = declared
        self.bits = read_rows(census / "field-masks.tsv")
        self.carriers = read_rows(census / "carriers.tsv")
        self.members = [row for row in read_rows(census / "members.tsv") if row["kind"] != "marker"]
        owners = {m["c_name"]: set_name(s) for s in model["sets"] for m in s["members"]}
        self.cpp_sets = {row["set"]: owners[row["member"]] for row in self.members}
        self.builders = {s["c_name"]: f"{s['api']}::{s['name']}" for s in model["structs"]}

    def sets(self) -> Iterator[str]:
        for flag_set in self.model["sets"]:
            members = ", ".join(
                f'{{"{m["name"]}", "{m["c_name"]}", {m["value"]}, '
                f'"{m["kind"]}"}}'
                for m in flag_set["members"]
            )
            yield f"SET({set_name(flag_set)}, {members})"

    def values(self) -> Iterator[str]:
        for flag_set in self.model["sets"]:
            for member in flag_set["members"]:
                ours = f"{flag_set['api']}::{flag_set['enum']}::{member['name']}"
                if member["c_name"] not in self.declared:
                    yield f"ABSENT({ours})"
                else:
                    form = "BIT_NUMBER" if member["kind"] == "index" else "VALUE"
                    yield f"{form}({ours}, {member['c_name']})"

    def widths(self) -> Iterator[str]:
        for row in self.carriers:
            for name in row["set"].split("|"):
                yield f"CARRIER({self.cpp_sets[name]}, {row['c_type']})"
        for name, struct in sorted({(row["set"], row["struct"]) for row in self.bits}):
            if struct in self.declared and mask_member(struct):
                word = f"decltype(std::declval<{c_type(struct)}>().{mask_member(struct)})"
                yield f"CARRIER({self.cpp_sets[name]}, {word})"

    def setters(self) -> Iterator[str]:
        carried = {row["place"]: row["set"].split("|")[0] for row in self.carriers}
        for row in self.bits:
            struct, bit = row["struct"], row["bit"]
            if bit not in self.declared:
                yield f"ABSENT({bit})"
                continue
            word = f"&builder.get()->{mask_member(struct)}" if mask_member(struct) else "nullptr"
            head = f"{self.builders[struct]}, {word}, {bit}"
            if row["members"] == "-":
                yield f"PLAIN_FLAG({head}, {bit.partition('_FLAG_')[2].lower()})"
                continue
            for member in row["members"].split(","):
                arms = UNION_ARMS.get(f"{struct}::{member}", [])
                for path in [f"{member}.{arm}" for arm in arms] or [member]:
                    place = f"{struct}::{path}"
                    name, arguments = path.replace(".", "_"), "value"
                    if place in UNNAMED_STRUCTS:
                        name, arguments = path.split(".")[-1], UNNAMED_STRUCTS[place]
                    getter = name
                    if place in carried:
                        flag_set = self.cpp_sets[carried[place]]
                        arguments = f"{flag_set}::from_bits_retain(value)"
                        getter = self.getter(place, flag_set) or name
                    other, other_bit = SELECTORS.get(place, (path, bit))
                    yield (
                        f"SETTER({head}, {path}, {other}, {other_bit}, "
                        f"{getter}, {name}, {arguments})"
                    )

    def getter(self, place: str, flag_set: str) -> Optional[str]:
        """The getter of a member that carries several sets, which must say which."""
        several = any(row["place"] == place and "|" in row["set"] for row in self.carriers)
        return f"{place.partition('::')[2]}<{flag_set}>" if several else None

    def is_guarded(self, struct: str, path: str) -> bool:
        guarded = [m for r in self.bits if r["struct"] == struct for m in r["members"].split(",")]
        return bool(mask_member(struct)) and any(f"{path}.".startswith(f"{m}.") for m in guarded)

    def typed_members(self) -> Iterator[str]:
        for row in self.carriers:
            if row["what"] != "member":
                continue
            struct, _, path = row["place"].partition("::")
            for name in row["set"].split("|"):
                constants = [
                    m for m in self.members if m["set"] == name and m["member"] in self.declared
                ]
                if not constants or not self.declared >= {struct, *path.split(".")}:
                    yield f"ABSENT({row['place']})"
                    continue
                flag_set, constant = self.cpp_sets[name], constants[0]["member"]
                if name.startswith("macro:"):
                    constant = f"{flag_set}::from_bits_retain({constant})"
                setter = path.replace(".", "_")
                yield (
                    f"MEMBER({c_type(struct)}, {path}, {setter}, "
                    f"{self.getter(row['place'], flag_set) or setter}, {flag_set}, "
                    f"{str(self.is_guarded(struct, path)).lower()}, "
                    f"{constant}, {constants[0]['value']})"
                )


def main() -> None:
    census, model, headers, output = map(Path, sys.argv[1:])
    declared = set(re.findall(r"\w+", headers.read_text()))
    lists = Lists(census, json.loads(model.read_text()), declared)
    output.mkdir(parents=True, exist_ok=True)
    for make in lists.sets, lists.values, lists.widths, lists.setters, lists.typed_members:
        (output / f"{make.__name__}.inc").write_text("\n".join(make()) + "\n")


if __name__ == "__main__":
    main()
