"""What his cards count, and the Tripartite that they add up to."""

from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.bot import printed
from diaz_assist.bot.play import Asking, many, one
from diaz_assist.model.cards import Card
from diaz_assist.model.questions import Option
from diaz_assist.model.switches import Switches
from diaz_assist.model.table import Table
from diaz_assist.model.terms import Kind, Prestige
from diaz_assist.text import listed


class Tripartite(NamedTuple):
    sums: tuple[tuple[str, int], ...]
    discards: tuple[Card, ...]

    @property
    def total(self) -> int:
        return sum(points for _, points in self.sums)

    @property
    def needed(self) -> int:
        """The least Prestige that topples him."""
        return self.total + 1


def counts(card: Card, type_: Prestige, rules: Switches) -> int:
    cancelled = card.kind is Kind.ENTERPRISE and card.unrest and rules.prestige.unrest_cancels
    return 0 if cancelled else card.icons.get(type_, 0)


def he_has(table: Table, type_: Prestige, rules: Switches) -> int:
    return table.grudge.get(type_, 0) + sum(counts(card, type_, rules) for card in table.his())


def tripartite(table: Table, type_: Prestige, rules: Switches, modifier: int = 0) -> Tripartite:
    fixed = rules.tripartite
    sums = [("Díaz", fixed.diaz + modifier), ("Corral", fixed.corral)]
    if type_ is Prestige.OUTRAGE:
        sums.append(("Great Britain", fixed.great_britain))
    discards = []
    for card in table.his():
        kept, discarded = counts(card, type_, rules), card.during_toppling.get(type_, 0)
        if discarded > kept:
            discards.append(card)
            sums.append((f"discarding {card.label}", discarded))
        elif kept:
            sums.append((card.label, kept))
    if grudge := table.grudge.get(type_):
        sums.append(("Grudge Pile", grudge))
    return Tripartite(tuple(sums), tuple(discards))


def to_topple(table: Table, rules: Switches) -> dict[Prestige, int]:
    return {type_: tripartite(table, type_, rules).needed for type_ in Prestige}


def your_extreme(types: Sequence[Prestige], extreme: str, clause: str) -> Asking[tuple[Prestige, ...]]:
    """Those of `types` that you have "most" or "least" of. Your totals change too often to remember."""
    options = [Option(type_.key, type_.label, (type_,)) for type_ in types]
    level = Option("=", "level", tuple(types)) if len(types) == 2 else Option("=", "several are level", ())
    word = {"most": "more", "least": "less"}[extreme] if len(types) == 2 else extreme
    text = f"Which do you have {word} of: {listed((type_.label for type_ in types), 'or')}?"
    about, hint = (extreme, *types), "Your own Prestige, as it counts now."
    answer = yield from one("your-prestige", text, clause, [*options, level], hint=hint, about=about)
    while not answer:
        text = f"Which are level for {extreme}?"
        answer = yield from many("level-prestige", text, clause, printed.word_options(types), about=about)
    return answer
