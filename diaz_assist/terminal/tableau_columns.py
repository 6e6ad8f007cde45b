"""Both tableaus in cells, one line a card, side by side or one under the other."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.terminal.layout import NARROW, Columns, Drawn, padded
from diaz_assist.text import printable
from diaz_assist.views.blocks import LOUD, QUIET, Paragraph, Style
from diaz_assist.views.tableaus import Tableau

_say = partial(say, "table-status")
LONGEST_ALIGNED_LABEL = 18  # a longer label is left out of the alignment
GUTTER = 2


class CardLine(NamedTuple):
    """A card, or with a `style` a heading or a remark."""

    label: str
    details: Sequence[str] = ()
    needed: int = 0  # how many of the details are never cut
    style: Style = ""
    aligned_to: int = 0

    def text(self, details: int, *, is_aligned: bool = True) -> str:
        said = ", ".join(self.details[:details]) + "…" * (details < len(self.details))
        return printable(f"{padded(self.label, self.aligned_to if is_aligned else 0)}  {said}".rstrip())

    def fitted(self, width: int) -> list[Paragraph]:
        """It gives up its last details, then its alignment, and then takes more rows."""
        ever_shorter = [self.text(count) for count in range(len(self.details), self.needed - 1, -1)]
        for text in (*ever_shorter, self.text(self.needed, is_aligned=False)):
            if cell_len(text) <= width:
                return [Paragraph(text, self.style)]
        rest = [Paragraph(", ".join(self.details), lead="  ")] if self.details else []
        return [Paragraph(self.label, self.style), *rest]


class TableauColumns(NamedTuple):
    """Each side's heading, and then its cards."""

    his: list[CardLine]
    yours: list[CardLine]

    @classmethod
    def of(cls, his: Tableau, yours: Tableau) -> "TableauColumns":
        return cls(_column(his), _column(yours))

    def whole(self, width: int) -> Iterator[list[Drawn]]:
        """The ways to show every card, the roomiest first. A long tableau of his can continue under yours."""
        uncut = TableauColumns(*([line._replace(needed=len(line.details)) for line in side] for side in self))
        for columns in (uncut, self):
            if width >= NARROW and len(self.his) > self._fewest_lines(width):
                yield columns._within(width, len(self.his))
            yield columns._within(width, self._fewest_lines(width))

    def shortened(self, width: int, most: int) -> Iterator[list[Drawn]]:
        """The ways to show some cards in at `most` so many lines, the tallest first. Each counts what it leaves out."""
        return (self._within(width, height) for height in range(min(most, self._fewest_lines(width) - 1), 2, -1))

    def _fewest_lines(self, width: int) -> int:
        both = len(self.his) + len(self.yours)
        return both if width < NARROW else max(len(self.yours), min(len(self.his), both // 2 + 1))

    def _within(self, width: int, height: int) -> list[Drawn]:
        if width < NARROW:
            return [*_fitted(_cut([*self.his, *self.yours], height), width)]
        left, rest = self.his[:height], self.his[height:]
        right = _cut([*self.yours, CardLine(_say("his-continued"), style=LOUD), *rest] if rest else self.yours, height)
        split = _split(left, right, width)
        return [Columns(_fitted(left, split - GUTTER), _fitted(right, width - split), split)]


def in_a_sentence(tableau: Tableau) -> Paragraph:
    cards = (f"{card.label} ({', '.join(card.details)})" if card.details else card.label for card in tableau.cards)
    return Paragraph(f"{tableau.title}: {'; '.join(cards) or tableau.if_empty}.")


def _column(tableau: Tableau) -> list[CardLine]:
    lengths = (cell_len(printable(card.label)) for card in tableau.cards)
    room = max((length for length in lengths if length <= LONGEST_ALIGNED_LABEL), default=0)
    lines = [CardLine(card.label, card.details, card.needed, aligned_to=room) for card in tableau.cards]
    return [CardLine(tableau.title, style=LOUD), *(lines or [CardLine(tableau.if_empty, style=QUIET)])]


def _cut(lines: list[CardLine], height: int) -> list[CardLine]:
    if len(lines) <= height:
        return lines
    shown, cards = lines[: height - 1], [line for line in lines[height - 1 :] if not line.style]
    return [*shown, CardLine(_say("hidden", count=len(cards)), style=QUIET)] if cards else shown


def _fitted(lines: Sequence[CardLine], width: int) -> tuple[Paragraph, ...]:
    return tuple(paragraph for line in lines for paragraph in line.fitted(width))


def _split(left: Sequence[CardLine], right: Sequence[CardLine], width: int) -> int:
    """Where the right side starts: as near the middle as lets both show everything, or else all that is needed."""
    for is_whole in (True, False):
        least, most = _widest(left, is_whole) + GUTTER, width - _widest(right, is_whole)
        if least <= most:
            return max(least, min(width // 2, most))
    return width // 2


def _widest(lines: Sequence[CardLine], is_whole: bool) -> int:
    return max(cell_len(line.text(len(line.details) if is_whole else line.needed)) for line in lines)
