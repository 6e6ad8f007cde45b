"""Your Prestige at the quick pace: asked once in a step, unless one of his orders may have changed it unseen."""

from collections.abc import Sequence

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.clauses import attack, headline, slave_revolt, ties, toppling
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.model.your_prestige import set_your_prestige
from diaz_assist.core.rulebook.terms import Prestige, Side
from diaz_assist.dialogue.prompts import Declared
from diaz_assist.language.reader import Grammar
from diaz_assist.language.table.prestige import Greater, YourPoints

SECTION = "quick-prestige"


class YourTotals(Declared[Icons | Greater], topic="totals", varies_by="compared held"):
    held: Icons | None
    compared: Sequence[Prestige] = ()

    def grammar(self) -> Grammar:
        return YourPoints(self.held, self.compared)


def on_record(game: Context) -> Icons | None:
    """All four types, even if something may have changed them since."""
    held = game.table.your_prestige
    return held.points if held and len(held.points) == len(Prestige) else None


def among(game: Context, asked: ties.YourPrestige, told: Icons | Greater) -> Sequence[Prestige]:
    if isinstance(told, Greater):
        return asked.among(dict.fromkeys(told.types, 1))
    set_your_prestige(game, told)
    return asked.among(told)


class Totals:
    """Your four totals, for as long as we can be sure of them."""

    def __init__(self, game: Context) -> None:
        self._game = game
        self._is_current, self._orders_seen = False, 0

    def ask(self, compared: Sequence[Prestige] = ()) -> Asking[Icons | Greater]:
        told = yield from YourTotals(on_record(self._game), compared).ask()
        if not isinstance(told, Greater):
            set_your_prestige(self._game, told)
            self._is_current, self._orders_seen = True, len(self._game.orders)
        return told

    def compare(self, asked: ties.YourPrestige, *, is_once: bool) -> Asking[Sequence[Prestige]]:
        """If this is the only comparison, and of two types, naming the greater is enough."""
        if (held := self.current()) is not None:
            return asked.among(held)
        return among(self._game, asked, (yield from self.ask(asked.types if is_once and len(asked.types) == 2 else ())))

    def current(self) -> Icons | None:
        orders, self._orders_seen = self._game.orders[self._orders_seen :], len(self._game.orders)
        self._is_current = self._is_current and not any(map(self._changes_it_unseen, orders))
        return on_record(self._game) if self._is_current else None

    def _changes_it_unseen(self, order: Order) -> bool:
        match order:
            case headline.PlayEvent() | attack.PlayByText() | slave_revolt.RemoveRevolt(taker=Side.YOU):
                return True
            case attack.Attack(target=before) if before.face.prestige is None:
                after, rules = self._game.table.cards.get(before.id), self._game.rules
                return (after is None or toppling.is_cancelled(after, rules)) and not toppling.is_cancelled(
                    before, rules
                )
        return False
