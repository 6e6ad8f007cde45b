"""Clause `headline`: he plays the event only to bring back Pax Porfiriana."""

from collections.abc import Sequence

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses import strife
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, Look
from diaz_assist.core.rulebook.terms import Regime

SECTION = "headline"


class RestoresPax(Look, facts="regime", varies_by="face.number"):
    rests_on_absence = False


class HeadlineOrder(Order, varies_by="at_cost_0"):
    at_cost_0: bool


class PlayEvent(HeadlineOrder, action=Action.EVENT): ...


class DiscardHeadline(HeadlineOrder, action=Action.DISCARD):
    because: Sequence[Reason]


class DeclineHeadline(Order, action=Action.DISCARD):
    """You have bought it, but do not play its event."""


class AlreadyPax(Reason):
    cited = False


class WouldNotRestorePax(Reason):
    cited = False


class YourHeadline(Look, facts="regime strife", varies_by="last_fact"):
    strife_can_hit: bool = True

    def lacking(self, face: CardFace) -> list[str]:
        return [fact for fact in super().lacking(face) if fact != "strife" or self.strife_can_hit]


class ApplyYourEvent(Order, action=Action.HEADLINE, varies_by="strife_can_hit"):
    strife_can_hit: bool


def decide(game: Context, *, at_cost_0: bool = False) -> Asking[PlayEvent | DiscardHeadline]:
    if game.table.regime is Regime.PAX:
        return DiscardHeadline(at_cost_0, because=[AlreadyPax()])
    if (yield from RestoresPax().ask()).regime is Regime.PAX:
        return PlayEvent(at_cost_0)
    return DiscardHeadline(at_cost_0, because=[WouldNotRestorePax()])


def reach_him(game: Context, regime: Regime | None) -> Asking[None]:
    """Apply the only two effects of an event that reach him: its Regime change and its Strife."""
    game.doubt_your_prestige()  # the rest of the event may have changed it
    game.set_regime(regime)
    yield from strife.check(game)


def play_yours(game: Context) -> Asking[None]:
    can_hit = strife.can_hit(game.table)
    face = yield from YourHeadline(strife_can_hit=can_hit).ask()
    game.give(ApplyYourEvent(can_hit))
    yield from reach_him(game, face.regime)
