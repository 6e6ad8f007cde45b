"""His turn, and the cost-0 discards that end either turn."""

from diaz_assist.core.clauses import buy, zero_cost
from diaz_assist.core.engine import his_cards
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import TurnSet
from diaz_assist.core.model.questions import Asking


def play(game: Context) -> Asking[None]:
    slots = yield from buy.roll(game)
    for slot in slots:
        if kind := (yield from buy.reveal(game, slot)):
            yield from his_cards.play(game, kind)
    if game.rules.turn.tidies_market:
        game.give(buy.RestoreMarket(checks_cost_0=any(slot.cost for slot in slots), folded=game.folds_reminders))
    else:
        game.give(buy.LeaveMarket())
    game.record(TurnSet(turn=game.table.turn + 1))


def discard_at_cost_0(game: Context) -> Asking[None]:
    kind = yield from zero_cost.KindAtCostZero().ask()
    yield from his_cards.carry_out(game, (yield from zero_cost.decide(game, kind)))
