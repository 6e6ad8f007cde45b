"""The Market with the rolled slots marked. Plain strings, so that `diaz roll` need not load rich."""

from collections.abc import Iterable

from diaz_assist.core.rulebook.market import COSTS, ROWS, Purchase

COST_HEADINGS = "".join(f"{cost:>3}" for cost in COSTS)


def dice_in_words(dice: Iterable[int], total: int) -> str:
    dice = list(dice)
    return f"{'+'.join(map(str, dice))} = {total}" if len(dice) > 1 else str(total)


def slots(rolled_cost: int | None) -> str:
    """One row of the Market."""
    return "".join(f"{'■' if cost == rolled_cost else '·':>3}" for cost in COSTS)


def grid(purchases: Iterable[Purchase]) -> list[str]:
    """Both rows, as `diaz roll` prints them."""
    rows = sorted(purchases, key=lambda purchase: ROWS.index(purchase.row))
    lines = [f"{each.row:<6}{slots(each.cost)}   {dice_in_words(each.dice, each.total)}" for each in rows]
    return [f"cost  {COST_HEADINGS}", *lines]


def in_sentences(purchases: Iterable[Purchase]) -> list[str]:
    """What `diaz roll` prints in place of the grid, to be read aloud."""
    return [
        f"{each.row.capitalize()} row: {dice_in_words(each.dice, each.total)}, cost {each.cost}." for each in purchases
    ]
