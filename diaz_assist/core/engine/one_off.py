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


def decide(game: Context, regime: Regime | None = None) -> Asking[Order]:
    """The Regime is asked if it is not given and could matter."""
    matter = yield from WhatToDecide().ask()
    if matter == "toppling":
        yield from _set_regime(game, regime)
        count, _ = yield from toppling.attempt(game)
        return count
    order: Order
    if matter == "strife":
        order = yield from strife.decide(game, (yield from strife.WhichColours().ask()))
    else:
        order = yield from _decide_card(game, matter, regime)
    game.give(order)
    return order


def _decide_card(game: Context, kind: Kind, regime: Regime | None) -> Asking[Order]:
    """With no table, a card that needs a target gets his whole order of preference."""
    if kind is Kind.HEADLINE:
        if not regime and (yield from headline.RestoresPax().ask()).regime is not Regime.PAX:
            return headline.DiscardHeadline(at_cost_0=False, because=[headline.WouldNotRestorePax()])
        yield from _set_regime(game, regime)
    elif kind is Kind.TROOP and not game.knows_diaz:
        return ties.PlayOnFirstLegal((yield from troop.search(game)))
    elif kind in ATTACK_KINDS and not game.knows_diaz:
        aim = yield from attack.take_aim(game)
        if aim.needs_target and (search := attack.search(game, aim)).groups:
            return ties.PlayOnFirstLegal(search, [attack.WhereItEnds(aim.face.prestige, victim=None), *aim.caveats])
    return (yield from his_cards.decide(game, kind))


def _set_regime(game: Context, regime: Regime | None) -> Asking[None]:
    game.record(RegimeSet(regime=regime or (yield from CurrentRegime().ask())))
