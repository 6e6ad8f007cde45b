"""The pages that need no game: one roll, the rules and your record."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from diaz_assist.core.rulebook import market
from diaz_assist.core.rulebook.catalogue import clauses
from diaz_assist.page import shelf
from diaz_assist.page.drawing import draw
from diaz_assist.page.routes import desk
from diaz_assist.views.this_turn import Roll

routes = Blueprint("reference", __name__)


@routes.get("/roll")
def roll() -> ResponseReturnValue:
    """The seed is in the address, so that a refresh shows the same roll."""
    if (seed := request.args.get("seed", type=int)) is None:
        return redirect(f"/roll?seed={market.seed_or_fresh(None)}", 303)
    purchases = (market.rolled(row, seed) for row in market.ROWS)
    return draw("roll", rolls=[Roll(each.row.title(), "+".join(map(str, each.dice)), each.cost) for each in purchases])


@routes.get("/rules")
def rules() -> ResponseReturnValue:
    return draw("rules", clauses=clauses().values(), back_to=_back_to())


@routes.get("/record")
def record() -> ResponseReturnValue:
    return draw("record", record=shelf.record(), back_to=_back_to())


def _back_to() -> str:
    return "/game" if desk().game else "/"
