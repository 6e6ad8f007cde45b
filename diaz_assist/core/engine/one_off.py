"""One decision with no game, by the same procedures that a game uses."""

from typing import Literal

from diaz_assist.core.clauses import attack, headline, strife, ties, toppling, troop
from diaz_assist.core.engine import his_cards
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import RegimeSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Question, WhichRegime
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, Kind, Regime

SECTION = "one-off"
Matter = Kind | Literal["strife", "toppling"]


class WhatToDecide(Question[Matter]): ...


class CurrentRegime(WhichRegime): ...


def _without_a_table(game: Context, kind: Kind, regime: Regime | None) -> Asking[Order | None]:
    """His order of preference, for a card that needs a target, or else an order that holds under any Regime."""
    if kind is Kind.TROOP:
        return ties.PlayOnFirstLegal((yield from troop.search(game)))
    if kind in ATTACK_KINDS:
        aim = yield from attack.take_aim(game)
        if aim.needs_target and (search := attack.search(game, aim)).groups:
            return ties.PlayOnFirstLegal(search, [attack.WhereItEnds(aim.face.prestige, victim=None), *aim.caveats])
    if kind is Kind.HEADLINE and not regime and (yield from headline.RestoresPax().ask()).regime is not Regime.PAX:
        return headline.DiscardHeadline(at_cost_0=False, because=[headline.WouldNotRestorePax()])
    return None


def decide(game: Context, regime: Regime | None = None) -> Asking[Order]:
    """It asks for `regime` if that is needed."""
    matter = yield from WhatToDecide().ask()
    order = (
        (yield from _without_a_table(game, matter, regime))
        if isinstance(matter, Kind) and not game.knows_diaz
        else None
    )
    if not order and matter in (Kind.HEADLINE, "toppling"):
        game.record(RegimeSet(regime=regime or (yield from CurrentRegime().ask())))
    if matter == "toppling":
        return (yield from toppling.attempt(game))[0]
    if matter == "strife":
        order = yield from strife.decide(game, (yield from strife.WhichColours().ask()))
    else:
        order = order or (yield from his_cards.decide(game, matter))
    game.give(order)
    return order
