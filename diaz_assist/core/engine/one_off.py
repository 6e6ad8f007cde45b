"""One decision with no game, by the same procedures that a game uses."""

from collections.abc import Iterator, Sequence
from typing import Literal

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.clauses import attack, headline, strife, ties, toppling, troop
from diaz_assist.core.engine import his_cards
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action, RegimeSet
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, ItsFace, Question, WhichRegime
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, Kind, Regime

SECTION = "one-off"
Matter = Kind | Literal["strife", "toppling"]


class WhatToDecide(Question[Matter]): ...


class CurrentRegime(WhichRegime): ...


class WhereItLands(Message): ...


class TroopArrives(Message, varies_by="icons"):
    icons: Icons


class ChangeRegime(Order, action=Action.REMIND):
    regime: Regime


class SettleStrife(Order, action=Action.REMIND):
    colours: Sequence[str]


class PlayCardInHand(Order, action=Action.REMIND): ...


def decide(game: Context, regime: Regime | None = None) -> Asking[Order]:
    """The Regime is asked if it is not given and could matter."""
    matter = yield from WhatToDecide().ask()
    if matter == "toppling":
        yield from _set_regime(game, regime)
        count, _ = yield from toppling.attempt(game)
        return count
    if matter == "strife":
        loss = yield from strife.decide(game, (yield from strife.WhichColours().ask()))
        game.give(loss)
        return loss
    order = yield from _decide_card(game, matter, regime)
    game.give(order)
    if order.action is not Action.DISCARD:
        for further in _what_follows((yield from ItsFace().ask())):
            game.give(further)
    return order


def _what_follows(face: CardFace) -> Iterator[Order]:
    """What a game would go on to do with a card that is played, as far as the player has told it."""
    if face.regime:
        yield ChangeRegime(face.regime)
    if face.strife:
        yield SettleStrife(face.strife)
    if face.to_hand:
        yield PlayCardInHand()


def _effects(aim: attack.Aim) -> Iterator[Message]:
    """All that an Orange or Black card does where it lands."""
    face = aim.face
    yield WhereItLands()
    yield from attack.effects(aim._replace(unrest=0 if face.has_x else face.adds_unrest), target=None)
    if face.targets > 1:
        yield attack.SeveralTargets(face.targets)
    yield attack.WhereItEnds(face.prestige, victim=None)
    yield from (*attack.without_gold(face), *aim.caveats)


def _decide_card(game: Context, kind: Kind, regime: Regime | None) -> Asking[Order]:
    """With no table, a card that needs a target gets his whole order of preference."""
    if kind is Kind.HEADLINE:
        if not regime and (yield from headline.RestoresPax().ask()).regime is not Regime.PAX:
            return headline.DiscardHeadline(at_cost_0=False, because=[headline.WouldNotRestorePax()])
        yield from _set_regime(game, regime)
    elif kind is Kind.TROOP and not game.knows_diaz:
        return ties.PlayOnFirstLegal(
            (yield from troop.search(game)), [TroopArrives((yield from ItsFace().ask()).icons)]
        )
    elif kind in ATTACK_KINDS and not game.knows_diaz:
        aim = yield from attack.take_aim(game)
        if aim.needs_target and (search := attack.search(game, aim)).groups:
            return ties.PlayOnFirstLegal(search, list(_effects(aim)))
    return (yield from his_cards.decide(game, kind))


def _set_regime(game: Context, regime: Regime | None) -> Asking[None]:
    game.record(RegimeSet(regime=regime or (yield from CurrentRegime().ask())))
