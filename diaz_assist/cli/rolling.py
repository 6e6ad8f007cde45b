"""`diaz roll`."""

from diaz_assist.cli.output import print_json
from diaz_assist.errors import BadInput
from diaz_assist.rulebook import market
from diaz_assist.views.market_picture import grid


def roll(totals: tuple[int, int] | None, seed: int | None, *, as_json: bool) -> None:
    if totals and not all(2 <= total <= 12 for total in totals):
        raise BadInput(f"--dice {totals[0]} {totals[1]}: each is the total of two dice, from 2 to 12")
    if totals:
        purchases = list(map(market.given, market.ROWS, totals))
    else:
        seed = market.seed_or_fresh(seed)
        purchases = [market.rolled(row, seed) for row in market.ROWS]
    if as_json:
        print_json({"purchases": [each._asdict() | {"dice": each.dice or None} for each in purchases]})
    else:
        slots = ", ".join(f"{each.row} at cost {each.cost}" for each in purchases)
        print("\n".join([*grid(purchases), f"➜ {slots.capitalize()}."]))
