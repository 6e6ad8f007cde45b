"""A measured figure beside its target, and the table that they make."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    name: str
    measured: Sequence[str]  # one for each column
    target: str = ""
    met: bool = True


def p95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(len(values) * 0.95) - 1]


def table(headings: Sequence[str], rows: Iterable[Row]) -> str:
    """In Markdown. The first heading is over the names."""
    lines = [[*headings, "Target", "Met"], ["---"] * (len(headings) + 2)]
    lines += [[row.name, *row.measured, row.target, row.target and ("yes" if row.met else "NO")] for row in rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines) + "\n"
