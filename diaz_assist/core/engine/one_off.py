"""One decision with no game, by the same procedures that a game uses."""

from typing import Literal

from diaz_assist.core.clauses import attack, strife, ties, toppling, troop
from diaz_assist.core.engine import his_cards
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import RegimeSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, OneOf, WhichRegime
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Kind, NamedCard, Regime

SECTION = "one-off"
Matter = Kind | Literal["strife", "toppling"]


class WhatToDecide(OneOf[Matter], topic="matter", choices=(*MARKET_KINDS, "strife", "toppling")): ...


class CurrentRegime(WhichRegime): ...


def _preferences(game: Context, kind: Kind) -> Asking[Order | None]:
    """His order of preference, for a card that needs a target."""
    if kind is Kind.TROOP:
        return ties.PlayOnFirstLegal((yield from troop.search(game)))
    if kind in (Kind.ORANGE, Kind.BLACK):
        aim = yield from attack.WhatItHits().ask()
        search = yield from attack.search(game, aim)
        if search.groups and not aim.fits_no_question and aim.named is not NamedCard.CIENTIFICOS:
            return ties.PlayOnFirstLegal(search, [attack.WhereItEnds(aim.award, victim=None)])
    return None


def decide(game: Context, *, lists_cards: bool = True, regime: Regime | None = None) -> Asking[Order]:
    """Without `lists_cards`, it gives his order of preference, not one target. It asks for `regime` if needed."""
    matter = yield from WhatToDecide().ask()
    if matter in (Kind.HEADLINE, "toppling"):
        game.record(RegimeSet(regime=regime or (yield from CurrentRegime().ask())))
    order: Order
    match matter:
        case "toppling":
            order, _ = yield from toppling.attempt(game)
            return order
        case "strife":
            order = yield from strife.decide(game, (yield from strife.FirstColour(game.rules.strife.factions).ask()))
        case _:
            described = None if lists_cards else (yield from _preferences(game, matter))
            order = described or (yield from his_cards.decide(game, matter))
    game.give(order)
    return order
