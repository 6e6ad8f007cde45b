"""Clause `headline`: he plays the event only to bring back Pax Porfiriana."""

from collections.abc import Sequence

from diaz_assist.core.clauses import strife
from diaz_assist.core.model import your_prestige
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, RegimeChange, YesNo
from diaz_assist.core.rulebook.terms import Regime

SECTION = "headline"


class RestoresPax(YesNo, topic="restores-pax"): ...


class HeadlineOrder(Order, varies_by="at_cost_0"):
    at_cost_0: bool


class PlayEvent(HeadlineOrder, action=Action.EVENT): ...


class DiscardHeadline(HeadlineOrder, action=Action.DISCARD):
    because: Sequence[Reason]


class AlreadyPax(Reason):
    cited = False


class WouldNotRestorePax(Reason):
    cited = False


class YourHeadlinesRegime(RegimeChange): ...


class ApplyYourEvent(Order, action=Action.HEADLINE, varies_by="strife_can_hit"):
    strife_can_hit: bool


def decide(game: Context, *, at_cost_0: bool = False) -> Asking[PlayEvent | DiscardHeadline]:
    if game.table.regime is Regime.PAX:
        return DiscardHeadline(at_cost_0, because=[AlreadyPax()])
    if (yield from RestoresPax().ask()):
        return PlayEvent(at_cost_0)
    return DiscardHeadline(at_cost_0, because=[WouldNotRestorePax()])


def reach_him(game: Context, regime: Regime | None) -> Asking[None]:
    """Apply the only two effects of an event that reach him: its Regime change and its Strife."""
    your_prestige.doubt(game)  # the rest of the event may have changed it
    game.set_regime(regime)
    yield from strife.check(game)


def play_yours(game: Context) -> Asking[None]:
    regime = yield from YourHeadlinesRegime().ask()
    game.give(ApplyYourEvent(strife.can_hit(game.table)))
    yield from reach_him(game, regime)
