"""`diaz roll`."""

import sys
from typing import Annotated

import typer

from diaz_assist.cli.options import Json, Seed
from diaz_assist.cli.output import print_json
from diaz_assist.core.rulebook import market
from diaz_assist.errors import BadInput
from diaz_assist.terminal.capabilities import shows_pictures
from diaz_assist.views.market_picture import grid, in_sentences

app = typer.Typer()


@app.command(epilog="Example: diaz roll --dice 9 3")
def roll(
    dice: Annotated[
        tuple[int, int] | None, typer.Option(metavar="TOP BOTTOM", help="Use your own two totals, 2 to 12.")
    ] = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    if dice and not all(2 <= total <= 12 for total in dice):
        raise BadInput(f"--dice {dice[0]} {dice[1]}: each is the total of two dice, from 2 to 12")
    if dice:
        purchases = list(map(market.given, market.ROWS, dice))
    else:
        seed = market.seed_or_fresh(seed)
        purchases = [market.rolled(row, seed) for row in market.ROWS]
    if json:
        print_json({"purchases": [each._asdict() | {"dice": each.dice or None} for each in purchases]})
    else:
        slots = ", ".join(f"{each.row} at cost {each.cost}" for each in purchases)
        rolls = grid(purchases) if shows_pictures(sys.stdout) else in_sentences(purchases)
        print("\n".join([*rolls, f"➜ {slots.capitalize()}."]))
