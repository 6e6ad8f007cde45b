"""Both tableaus, one line a card, side by side or one under the other."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.descriptions import at_a_glance, figures
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Side, icons_in_words
from diaz_assist.text import printable
from diaz_assist.views.blocks import LOUD, NARROW, QUIET, Block, Columns, Paragraph, Style, padded

_say = partial(say, "table-status")
LONGEST_ALIGNED_LABEL = 18  # a longer label is left out of the alignment
GUTTER = 2


class CardLine(NamedTuple):
    """A card, or with a `style` a heading or a remark."""

    label: str
    details: Sequence[str] = ()
    kept: int = 0  # the first details, up to the last that can decide an order
    style: Style = ""
    aligned_to: int = 0

    def text(self, details: int, *, is_aligned: bool = True) -> str:
        said = ", ".join(self.details[:details]) + "…" * (details < len(self.details))
        return printable(f"{padded(self.label, self.aligned_to if is_aligned else 0)}  {said}".rstrip())

    def fitted(self, width: int) -> list[Paragraph]:
        """It gives up its last details, then its alignment, and then takes more rows."""
        ever_shorter = [self.text(count) for count in range(len(self.details), self.kept - 1, -1)]
        for text in (*ever_shorter, self.text(self.kept, is_aligned=False)):
            if cell_len(text) <= width:
                return [Paragraph(text, self.style)]
        rest = [Paragraph(", ".join(self.details), lead="  ")] if self.details else []
        return [Paragraph(self.label, self.style), *rest]


class Tableaus(NamedTuple):
    """Each side's heading, and then its cards."""

    his: list[CardLine]
    yours: list[CardLine]

    @classmethod
    def of(cls, table: Table) -> "Tableaus":
        his, yours = ([_line(table, card) for card in table.tableau(side)] for side in (Side.DIAZ, Side.YOU))
        grudge_pile = [CardLine(_say("grudge-pile"), [icons_in_words(table.grudge)], kept=1)] if table.grudge else []
        return cls(_column("his", [*his, *grudge_pile]), _column("yours", yours))

    def in_sentences(self) -> list[Block]:
        return [Paragraph(f"{heading.label}: {'; '.join(map(_aloud, cards))}.") for heading, *cards in self]

    def whole(self, width: int) -> Iterator[list[Block]]:
        """The ways to show every card, the roomiest first. A long tableau of his can continue under yours."""
        if width >= NARROW and len(self.his) > self._fewest_lines(width):
            yield self._within(width, len(self.his))
        yield self._within(width, self._fewest_lines(width))

    def shortened(self, width: int) -> Iterator[list[Block]]:
        """The ways to show only some cards, the tallest first. Each says how many it leaves out."""
        return (self._within(width, height) for height in range(self._fewest_lines(width) - 1, 2, -1))

    def _fewest_lines(self, width: int) -> int:
        both = len(self.his) + len(self.yours)
        return both if width < NARROW else max(len(self.yours), min(len(self.his), both // 2 + 1))

    def _within(self, width: int, height: int) -> list[Block]:
        if width < NARROW:
            return [*_fitted(_cut([*self.his, *self.yours], height), width)]
        left, rest = self.his[:height], self.his[height:]
        right = _cut([*self.yours, CardLine(_say("his-continued"), style=LOUD), *rest] if rest else self.yours, height)
        split = _split(left, right, width)
        return [Columns(_fitted(left, split - GUTTER), _fitted(right, width - split), split)]


def _line(table: Table, card: CardInPlay) -> CardLine:
    details, deciding = at_a_glance(table, card), set(figures(table, card))
    kept = max((place for place, each in enumerate(details, 1) if each in deciding), default=0)
    is_only_sign_of_place = card.on and table.cards[card.on].is_unlisted  # that Enterprise has no line
    return CardLine(card.label, details, len(details) if is_only_sign_of_place else kept)


def _column(side: str, cards: Sequence[CardLine]) -> list[CardLine]:
    lengths = (cell_len(printable(card.label)) for card in cards)
    room = max((length for length in lengths if length <= LONGEST_ALIGNED_LABEL), default=0)
    lines = [card._replace(aligned_to=room) for card in cards]
    return [CardLine(_say(side), style=LOUD), *(lines or [CardLine(_say(f"{side}-empty"), style=QUIET)])]


def _aloud(line: CardLine) -> str:
    return f"{line.label} ({', '.join(line.details)})" if line.details else line.label


def _cut(lines: list[CardLine], height: int) -> list[CardLine]:
    if len(lines) <= height:
        return lines
    shown, cards = lines[: height - 1], [line for line in lines[height - 1 :] if not line.style]
    return [*shown, CardLine(_say("hidden", count=len(cards)), style=QUIET)] if cards else shown


def _fitted(lines: Sequence[CardLine], width: int) -> tuple[Paragraph, ...]:
    return tuple(paragraph for line in lines for paragraph in line.fitted(width))


def _split(left: Sequence[CardLine], right: Sequence[CardLine], width: int) -> int:
    """Where the right side starts: as near the middle as lets both show everything, or else all that is kept."""
    for is_whole in (True, False):
        least, most = _widest(left, is_whole) + GUTTER, width - _widest(right, is_whole)
        if least <= most:
            return max(least, min(width // 2, most))
    return width // 2


def _widest(lines: Sequence[CardLine], is_whole: bool) -> int:
    return max(cell_len(line.text(len(line.details) if is_whole else line.kept)) for line in lines)
