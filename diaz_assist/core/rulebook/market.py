"""The dice, and the Market columns that they pick."""

import random
from typing import NamedTuple

from diaz_assist.core.rulebook.catalogue import page

ROWS = ("top", "bottom")
TOTALS: dict[int, list[int]] = {column["cost"]: column["totals"] for column in page("dice")["columns"]}
COSTS = tuple(TOTALS)


class Slot(NamedTuple):
    """A place in the Market."""

    row: str
    cost: int


class Purchase(NamedTuple):
    """One row's roll, and the column that it picks."""

    row: str
    dice: tuple[int, ...]  # empty when the player rolled and gave only the total
    total: int
    cost: int


def cost_of(total: int) -> int:
    return next(cost for cost, totals in TOTALS.items() if total in totals)


def seed_or_fresh(seed: int | None) -> int:
    return random.SystemRandom().randrange(1_000_000_000) if seed is None else seed


def place_of(purpose: str, earlier: int) -> str:
    """Names a roll by its purpose and how many such rolls came before, so no other action can shift it."""
    return f"{purpose}-{earlier + 1}"


def throw(seed: int, place: str, count: int) -> tuple[int, ...]:
    """The faces of `count` dice, always the same for one seed and place."""
    # Only random() is promised to give the same numbers in every Python version.
    source = random.Random(f"{seed}/{place}")
    return tuple(1 + int(source.random() * 6) for _ in range(count))


def rolled(row: str, seed: int, earlier: int = 0) -> Purchase:
    """Our roll for a row that has been rolled for `earlier` times."""
    dice = throw(seed, place_of(row, earlier), 2)
    return given(row, sum(dice))._replace(dice=dice)


def given(row: str, total: int) -> Purchase:
    """The player's own roll for a row."""
    return Purchase(row, (), total, cost_of(total))
