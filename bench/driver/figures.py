"""A figure beside its peer's, the target for the two, and the table of them all."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    text: str
    holds: Callable[[float], bool]
    # The ratio is the peer's figure over ours, and not ours over the peer's.
    is_speed: bool = False


def at_most(limit: float) -> Target:
    return Target(f"≤ {limit:.2f}", lambda ratio: ratio <= limit)


def under(limit: float) -> Target:
    return Target(f"< {limit:.2f}", lambda ratio: ratio < limit)


def as_fast(times: float) -> Target:
    return Target(f"≥ {times:g}× as fast", lambda ratio: ratio >= times, is_speed=True)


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
    def ratio(self) -> float:
        return self.peer / self.ours if self.target.is_speed else self.ours / self.peer

    @property
    def is_met(self) -> bool:
        return self.target.holds(self.ratio) and self.proviso[1]

    def _amount(self, value: float) -> str:
        decimals = 0 if value >= 100 else 1 if value >= 10 else 2
        return f"{value:,.{decimals}f} {self.unit}"

    def __str__(self) -> str:
        cells = [
            self.work,
            self._amount(self.ours),
            self.peer_name,
            self._amount(self.peer),
            f"{self.ratio:.1f}×" if self.target.is_speed else f"{self.ratio:.3f}",
            ", ".join(filter(None, [self.target.text, self.proviso[0]])),
            "met" if self.is_met else "**missed**",
        ]
        return f"| {' | '.join(cells)} |"


HEADING = """\
| Work | rdmaflags | Peer | Peer's figure | Ratio | Target | Result |
|---|--:|---|--:|--:|---|---|"""
