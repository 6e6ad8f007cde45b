"""Your Prestige at the quick pace: asked once in a step, and then kept up to date with his orders."""

import re
from collections import Counter
from collections.abc import Sequence

from diaz_assist.answerers.prompts import LineQuestion, WrongKeys
from diaz_assist.cards.face import Icons
from diaz_assist.clauses import attack, headline, slave_revolt, ties, toppling
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.questions import Asking
from diaz_assist.rulebook.terms import Prestige, Side, icons_in_words


class YourTotals(LineQuestion[Icons], topic="totals"):
    def parse(self, line: str) -> Icons:
        totals = list(line) if len(line) == len(Prestige) and line.isdecimal() else line.replace(",", " ").split()
        if len(totals) != len(Prestige) or not all(re.fullmatch("[0-9]{1,2}", total) for total in totals):
            raise WrongKeys(self.part("wrong"))
        return dict(zip(Prestige, map(int, totals), strict=True))

    def echo(self, value: Icons) -> str:
        return icons_in_words(value)


class Totals:
    """Your four totals, for as long as we can be sure of them."""

    def __init__(self, game: Context) -> None:
        self._game = game
        self._held: Counter[Prestige] | None = None
        self._orders_seen = 0

    def ask(self) -> Asking[Icons]:
        totals = yield from YourTotals().ask()
        self._held, self._orders_seen = Counter(totals), len(self._game.orders)
        return totals

    def compare(self, question: ties.YourPrestige) -> Asking[Sequence[Prestige]]:
        held = self.current()
        return question.among((yield from self.ask()) if held is None else held)

    def award(self, icons: Icons) -> None:
        """You are the victim of his card."""
        if self._held is not None:
            self._held.update(icons)

    def current(self) -> Icons | None:
        orders, self._orders_seen = self._game.orders[self._orders_seen :], len(self._game.orders)
        for order in orders:
            match order:
                case headline.PlayEvent() | attack.PlayByText() | slave_revolt.RemoveRevolt(taker=Side.YOU):
                    self._held = None
                case attack.Attack():
                    self._follow(order.target)
        return None if self._held is None else dict(+self._held)

    def _follow(self, before: CardInPlay) -> None:
        after, rules = self._game.table.cards.get(before.id), self._game.rules
        stopped_counting = after is None or toppling.is_cancelled(after, rules)
        if self._held is not None and stopped_counting and not toppling.is_cancelled(before, rules):
            self._held = None if before.face.prestige is None else self._held - Counter(before.icons)
