"""A measured figure beside its target, and the table that they make."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    measured: str
    target: str = ""
    is_met: bool = True

    def __str__(self) -> str:
        if not self.target:
            return self.measured
        return f"{self.measured} (≤{self.target})" if self.is_met else f"**{self.measured}** (≤{self.target}, missed)"


Row = tuple[str, Sequence[Figure]]


def p95(values: Iterable[float]) -> float:
    in_order = sorted(values)
    return in_order[math.ceil(len(in_order) * 0.95) - 1]


def print_table(headings: Sequence[str], rows: Iterable[Row]) -> bool:
    """In Markdown, a row at a time. Returns whether every target is met."""
    are_met = []
    print("|", " | ".join(headings), "|\n" + "|---" * len(headings) + "|")
    for name, figures in rows:
        print("|", " | ".join([name, *map(str, figures)]), "|", flush=True)
        are_met += [figure.is_met for figure in figures]
    print()
    return all(are_met)
