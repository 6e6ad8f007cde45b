"""His turn, and the cost-0 discards that end either turn."""

from diaz_assist.core.clauses import buy, zero_cost
from diaz_assist.core.engine import his_cards
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import TurnSet
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.market import ROWS
from diaz_assist.core.rulebook.terms import Kind


def play(game: Context) -> Asking[None]:
    slots = yield from buy.roll(game)
    for slot in slots:
        if kind := (yield from buy.reveal(game, slot)):
            yield from his_cards.play(game, kind)
    if game.rules.turn.tidies_market:
        checked = yield from clear_cost_0(game, slots=len([slot for slot in slots if slot.cost]))
        game.give(buy.RestoreMarket(cost_0_unchecked=not checked, folded=game.folds_reminders))
    else:
        game.give(buy.LeaveMarket())
    game.record(TurnSet(turn=game.table.turn + 1))


def clear_cost_0(game: Context, slots: int = len(ROWS)) -> Asking[bool]:
    """`slots` is how many of the two cost-0 slots can still hold a card. Returns whether they were checked."""
    found = (yield from zero_cost.AtCostZero(slots).ask()) if slots else None
    if found == "unasked":
        return False
    if found == "both":
        yield from _discard(game, (yield from zero_cost.NextToGo("first").ask()))
        yield from _discard(game, (yield from zero_cost.NextToGo("second").ask()))
    elif found:
        yield from _discard(game, found)
    return True


def discard_one_at_cost_0(game: Context) -> Asking[None]:
    yield from _discard(game, (yield from zero_cost.KindAtCostZero().ask()))


def _discard(game: Context, kind: Kind) -> Asking[None]:
    yield from his_cards.carry_out(game, (yield from zero_cost.decide(game, kind)))
