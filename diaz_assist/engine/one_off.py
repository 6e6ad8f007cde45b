"""One decision with no game, by the same procedures that a game uses."""

from typing import Literal

from diaz_assist.clauses import strife, toppling
from diaz_assist.engine import his_cards
from diaz_assist.model.context import Context
from diaz_assist.model.events import RegimeSet
from diaz_assist.model.orders import Order
from diaz_assist.model.questions import Asking, OneOf, WhichRegime
from diaz_assist.model.terms import MARKET_KINDS, Kind

Matter = Kind | Literal["strife", "toppling"]


class WhatToDecide(OneOf[Matter], topic="matter", choices=(*MARKET_KINDS, "strife", "toppling")): ...


class CurrentRegime(WhichRegime): ...


def decide(game: Context) -> Asking[Order]:
    matter = yield from WhatToDecide().ask()
    if matter in (Kind.HEADLINE, "toppling"):
        game.record(RegimeSet(regime=(yield from CurrentRegime().ask())))
    order: Order
    match matter:
        case "toppling":
            order, _ = yield from toppling.attempt(game)
            return order
        case "strife":
            order = yield from strife.decide(game, (yield from strife.FirstColour(game.rules.strife.factions).ask()))
        case _:
            order = yield from his_cards.decide(game, matter)
    game.give(order)
    return order
