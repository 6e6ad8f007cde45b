"""How the game stands: the heading, the race to topple him, and the two tableaus."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from diaz_assist.core.clauses.toppling import YourTotal, to_topple
from diaz_assist.core.model.descriptions import at_a_glance
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Prestige, Side, Trend, icons_in_words
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.terminal.views.blocks import (
    LOUD,
    MARKED,
    NARROW,
    QUIET,
    Block,
    Columns,
    Paragraph,
    Span,
    Spans,
    padded,
    row,
)
from diaz_assist.text import printable

_say = partial(say, "table-status")
LONGEST_ALIGNED_LABEL = 18  # a longer label is left out of the alignment
HIS_SHARE = 0.58  # of the width, when both tableaus want more than there is


def heading(table: Table) -> Block:
    facts: list[str | Spans] = [_say("turn", turn=table.turn), table.regime.label]
    facts.append(_say("topples-left", count=table.topples))
    if isinstance(table.pile.top, Trend):
        facts.append(table.pile.top.label)
    if table.pile.depression:
        facts.append((Span(_say("depression"), MARKED),))
    elif table.pile.top and table.pile.depression is None:
        facts.append(_say("depression-unknown"))
    return row(facts, gap=" · ")


def race(table: Table, rules: Switches, width: int, prompt: Prompt | None = None) -> list[Block]:
    """What you need of each type, and what you have. In a Toppling, the need includes the Topple card's change."""
    needed = to_topple(table, rules)
    if prompt and isinstance(prompt.question, YourTotal):
        needed[prompt.question.type_] = prompt.question.needed
    rows = {_say("to-topple"): needed}
    if yours := table.your_prestige:
        rows[_say("you" if yours.sure else "you-in-doubt")] = yours.points

    counts, margin = table.regime.counts, max(map(len, rows)) + 1
    names = {type_: _say(type_) if width < NARROW else type_.label for type_ in Prestige}
    headings = [Span(" " * margin)]
    for type_, name in names.items():
        headings.append(Span(f"[{name}] ", f"{LOUD} {type_}") if type_ is counts else Span(f" {name}  ", type_))
    lines: list[Block] = [Paragraph(tuple(headings))]
    for label, points in rows.items():
        cells = (
            Span(f"{points.get(type_, _say('unknown')):>{len(name) + 1}}  ", LOUD if type_ is counts else "")
            for type_, name in names.items()
        )
        lines.append(Paragraph((Span(label.ljust(margin)), *cells)))
    return lines


class Tableaus(NamedTuple):
    """Each side's heading, and then one line a card."""

    his: list[Paragraph]
    yours: list[Paragraph]

    @classmethod
    def of(cls, table: Table) -> "Tableaus":
        def cards(side: Side) -> list[tuple[str, str]]:
            return [(card.label, ", ".join(at_a_glance(table, card))) for card in table.tableau(side)]

        grudge_pile = [(_say("grudge-pile"), icons_in_words(table.grudge))] if table.grudge else []
        return cls(_column("his", [*cards(Side.DIAZ), *grudge_pile]), _column("yours", cards(Side.YOU)))

    def in_full(self) -> list[Block]:
        """One under the other, with nothing cut off."""
        return [
            Paragraph(line.text, line.style, "" if line.style == LOUD else "  ") for line in (*self.his, *self.yours)
        ]

    def whole(self, width: int) -> Iterator[list[Block]]:
        """The ways to show every card, the roomiest first. A long tableau of his can continue under yours."""
        if width < NARROW:
            yield [*self.his, *self.yours]
            return
        yield self._within(width, max(len(self.his), len(self.yours)))
        if len(self.his) > self._fewest_rows(width):
            yield self._within(width, self._fewest_rows(width))

    def shortened(self, width: int) -> Iterator[list[Block]]:
        """The ways to show only some cards, the tallest first. Each says how many it leaves out."""
        return (self._within(width, height) for height in range(self._fewest_rows(width) - 1, 2, -1))

    def _fewest_rows(self, width: int) -> int:
        both = len(self.his) + len(self.yours)
        return both if width < NARROW else max(len(self.yours), min(len(self.his), both // 2 + 1))

    def _within(self, width: int, height: int) -> list[Block]:
        if width < NARROW:
            return [*_cut([*self.his, *self.yours], height)]
        left, rest = self.his[:height], self.his[height:]
        right = _cut([*self.yours, Paragraph(_say("his-continued"), LOUD), *rest] if rest else self.yours, height)
        wanted, spare = _widest(left) + 2, width - _widest(right)
        split = min(max(wanted, min(width // 2, spare)), max(spare, int(width * HIS_SHARE)))
        return [Columns(tuple(left), tuple(right), split)]


def _column(side: str, cards: Sequence[tuple[str, str]]) -> list[Paragraph]:
    lengths = (cell_len(printable(label)) for label, _ in cards)
    room = max((length for length in lengths if length <= LONGEST_ALIGNED_LABEL), default=0)
    lines = [Paragraph(f"{padded(label, room)}  {details}".rstrip(), is_cropped=True) for label, details in cards]
    return [Paragraph(_say(side), LOUD), *(lines or [Paragraph(_say(f"{side}-empty"), QUIET)])]


def _cut(lines: list[Paragraph], height: int) -> list[Paragraph]:
    if len(lines) <= height:
        return lines
    cards = [line for line in lines[height - 1 :] if line.is_cropped]
    return [*lines[: height - 1], Paragraph(_say("hidden", count=len(cards)), QUIET)] if cards else lines[:height]


def _widest(lines: Iterable[Paragraph]) -> int:
    return max(cell_len(printable(str(line.text))) for line in lines)
