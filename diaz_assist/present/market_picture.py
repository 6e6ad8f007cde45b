"""The Market with the rolled slots marked. Plain strings, so that `diaz roll` need not load rich."""

from collections.abc import Iterable

from diaz_assist.rulebook.market import COSTS, ROWS, Purchase


def dice_in_words(dice: Iterable[int], total: int) -> str:
    dice = list(dice)
    return f"{'+'.join(map(str, dice))} = {total}" if len(dice) > 1 else str(total)


def grid(purchases: Iterable[Purchase]) -> list[str]:
    lines = ["cost  " + "".join(f"{cost:>3}" for cost in COSTS)]
    for purchase in sorted(purchases, key=lambda purchase: ROWS.index(purchase.row)):
        slots = "".join(f"{'■' if cost == purchase.cost else '·':>3}" for cost in COSTS)
        lines.append(f"{purchase.row:<6}{slots}   {dice_in_words(purchase.dice, purchase.total)}")
    return lines
