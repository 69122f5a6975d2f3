"""A figure beside its peer's, the target for the two, and the table of them all."""

from collections.abc import Callable
from dataclasses import dataclass


def _number(value: float, sign: str = "") -> str:
    decimals = 0 if abs(value) >= 100 or isinstance(value, int) else 1 if abs(value) >= 10 else 2
    return f"{value:{sign},.{decimals}f}"


@dataclass(frozen=True)
class Target:
    text: str
    # Each of these takes our figure and the peer's.
    holds: Callable[[float, float], bool]
    compare: Callable[[float, float], str] = lambda ours, peer: f"{ours / peer:.3f}"


def at_most(limit: float) -> Target:
    return Target(f"≤ {limit:.2f}", lambda ours, peer: ours <= limit * peer)


def under(limit: float) -> Target:
    return Target(f"< {limit:.2f}", lambda ours, peer: ours < limit * peer)


def as_fast(times: float) -> Target:
    return Target(
        f"≥ {times:g}× as fast",
        lambda ours, peer: ours * times <= peer,
        lambda ours, peer: f"{peer / ours:.2f}×",
    )


# For figures that are only stated: as a ratio, or as what we add to the peer's nanoseconds.
STATED = Target("", lambda ours, peer: True)
STATED_COST = Target("", STATED.holds, lambda ours, peer: f"{_number(ours - peer, '+')} ns")


@dataclass(frozen=True)
class Row:
    work: str
    ours: float
    peer_name: str
    peer: float
    unit: str
    target: Target
    # A further part of the target, and whether it holds.
    proviso: tuple[str, bool] = ("", True)

    @property
    def is_met(self) -> bool:
        return self.target.holds(self.ours, self.peer) and self.proviso[1]

    def __str__(self) -> str:
        target = ", ".join(filter(None, [self.target.text, self.proviso[0]]))
        cells = [
            self.work,
            f"{_number(self.ours)} {self.unit}",
            self.peer_name,
            f"{_number(self.peer)} {self.unit}",
            self.target.compare(self.ours, self.peer),
            target or "none",
            "" if not target else "met" if self.is_met else "**missed**",
        ]
        return f"| {' | '.join(cells)} |"


HEADING = """\
| Work | rdmaflags | Peer | Peer's figure | Compared | Target | Result |
|---|--:|---|--:|--:|---|---|"""
