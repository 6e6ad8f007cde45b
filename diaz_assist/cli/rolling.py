"""`diaz roll`."""

import sys

from diaz_assist.cli.output import print_json
from diaz_assist.errors import BadInput
from diaz_assist.model import market
from diaz_assist.ui.grid import for_stream, grid


def roll(totals: tuple[int, int] | None, seed: int | None, *, as_json: bool) -> None:
    if totals and not all(2 <= total <= 12 for total in totals):
        raise BadInput(f"--dice {totals[0]} {totals[1]}: each is the total of two dice, from 2 to 12")
    seed = market.seed_or_fresh(seed)
    purchases = []
    for place, row in enumerate(market.ROWS):
        dice = () if totals else market.throw(seed, market.place_of(row, 0), 2)
        total = totals[place] if totals else sum(dice)
        purchases.append(market.Purchase(row, dice, total, market.cost_of(total)))
    if as_json:
        print_json({"purchases": [each._asdict() | {"dice": each.dice or None} for each in purchases]})
    else:
        slots = ", ".join(f"{each.row} at cost {each.cost}" for each in purchases)
        print(for_stream("\n".join([*grid(purchases), f"➜ {slots.capitalize()}."]), sys.stdout))
