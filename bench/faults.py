"""Every fault that the checks found, over all the simulated games."""

from collections.abc import Iterator, Sequence

from bench.figures import Row
from bench.games import Tally


def fault_lines(tally: Tally) -> list[str]:
    return [line for lines, _ in _found(tally).values() for line in lines]


def _found(tally: Tally) -> dict[str, tuple[list[str], int]]:
    """For each row, its faults and how many times it was checked."""
    rounds = len(tally.rounds)
    return {
        "Orders that differ from the full table's": (tally.wrong_orders, tally.decisions),
        "Decisions that differ between the paces": (tally.pace_differences, tally.compared_decisions),
        "Rounds that end on a wrong Tripartite": (tally.wrong_tripartites, rounds),
        "Rounds that end wrong about a Depression": (tally.wrong_depressions, rounds),
        'Rounds that end on a wrong "You" row': (tally.wrong_prestige, tally.sure_prestige),
        "Rounds that end with a card or piece misplaced": (tally.misplaced, rounds),
    }


class Faults:
    headings = ("In all those games", "Measured")

    def __init__(self, tallies: Sequence[Tally]) -> None:
        self._tallies = tallies

    def rows(self) -> Iterator[Row]:
        found = list(map(_found, self._tallies))
        for name in found[0]:
            faults, checked = sum(len(each[name][0]) for each in found), sum(each[name][1] for each in found)
            yield Row(name, [f"{faults} of {checked}"], "0", not faults)

    def notes(self) -> list[str]:
        return [line for tally in self._tallies for line in fault_lines(tally)]
