"""Buttons in cells: how they flow into lines, and how a tick and the arrow keys' mark look without colour."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.terminal.layout import NARROW, ScreenRow, padded, styled
from diaz_assist.text import printable
from diaz_assist.views.blocks import KEY, MARKED, QUIET, TICKED, Span, Style

TICK, BORDER = "✓", "│"
LABEL_WIDTH = 14  # the same for every pad, so that no row shifts when another comes


class Cap(NamedTuple):
    """What is printed on one button, as on a key."""

    number: int  # what a click on it means
    word: str
    beside: str = ""  # its label or its note
    is_on: bool = False
    style: Style = KEY
    colour: Prestige | None = None


class Line(NamedTuple):
    """One row of the screen: some text, and then buttons, each with the column where it starts."""

    text: Sequence[Span] = ()
    caps: Sequence[tuple[int, Cap]] = ()


class Buttons:
    """A wide window has borders between them. A narrow one has no room for that."""

    def __init__(self, width: int) -> None:
        self._width, self._is_wide = width, width >= NARROW
        self._indent, self._margins = (2, 3) if self._is_wide else (0, 2)

    def size(self, cap: Cap) -> int:
        return cell_len(cap.word + cap.beside) + self._margins

    def end_of(self, line: Line) -> int:
        """The first column after its last button."""
        start, cap = line.caps[-1]
        return start + self.size(cap) + 1

    def flowed(self, caps: Iterable[Cap], label: str = "") -> list[Line]:
        """As many to a line as fit."""
        label = " " * self._indent + printable(label) if label else ""
        left = self._indent + (LABEL_WIDTH if label and self._is_wide else 0)
        column = max(left, cell_len(label) + self._is_wide)
        lines: list[list[tuple[int, Cap]]] = [[]]
        for cap in (self._cut(each, self._width - left - 1) for each in caps):
            if column > left and column + self.size(cap) >= self._width:
                lines.append([])
                column = left
            lines[-1].append((column, cap))
            column += self.size(cap)
        first, *rest = lines
        labelled = [Line([Span(_cut(label, self._width), QUIET)], first)] if label or first else []
        return [*labelled, *(Line((), each) for each in rest)]

    def in_columns(self, caps: Sequence[Cap]) -> list[Line]:
        """In as many columns as fit, with their words and their labels lined up."""
        for count in range(len(caps), 1, -1):
            columns = [_lined_up(caps[first::count]) for first in range(count)]
            if self._indent + sum(self.size(column[0]) for column in columns) < self._width:
                break
        else:
            columns = [_lined_up(caps)]
        return [line for across in zip_longest(*columns) for line in self.flowed(filter(None, across))]

    def at_the_right(self, caps: Sequence[Cap], after: Sequence[str] = ()) -> Line:
        """They leave room for buttons with the words `after`."""
        column = max(0, self._width - 1 - sum(map(self.size, [*caps, *(Cap(0, word) for word in after)])))
        placed = []
        for cap in caps:
            placed.append((column, cap))
            column += self.size(cap)
        return Line((), placed)

    def _cut(self, cap: Cap, room: int) -> Cap:
        word, room = cap.word, room - self._margins
        if cell_len(word) > room:  # what tells two long names apart is often at their end
            end = word[len(word) - max(0, room) // 4 :]
            word = _cut(word, room - cell_len(end)) + end
        return cap._replace(word=word, beside=_cut(cap.beside, room - cell_len(word)))

    def drawn(self, line: Line, mark: int | None) -> ScreenRow:
        """The tick and the brackets of the mark take the place of spaces and borders, so that no word moves."""
        row, column = list(line.text), sum(cell_len(span.text) for span in line.text)
        for (start, cap), following in zip_longest(line.caps, line.caps[1:]):
            row.append(Span(" " * (start - column)))
            spans = list(self._spans(cap, is_marked=cap.number == mark))
            row += spans[1:] if start < column else spans  # a bracket has taken its first cell
            column = start + sum(cell_len(span.text) for span in spans)
            if self._is_wide and not (following and following[0] == column):
                row.append(Span(BORDER, QUIET))
                column += 1
        return row

    def _spans(self, cap: Cap, *, is_marked: bool) -> Iterator[Span]:
        style = MARKED if is_marked else TICKED if cap.is_on else cap.style
        before = ("[" if is_marked else "") + (TICK if cap.is_on else "")
        if len(before) < 2:
            yield Span(BORDER, QUIET) if self._is_wide else Span(" ", "", cap.number)
        yield Span(before, style, cap.number) if before else Span(" ", "", cap.number)
        yield Span(cap.word, style, cap.number, None if is_marked else cap.colour)
        after = cap.beside + " " * self._is_wide
        if is_marked:
            yield Span("]", style, cap.number)
        yield from styled([Span(after[is_marked:], "", cap.number)])


def _lined_up(column: Sequence[Cap]) -> list[Cap]:
    words, labels = max(cell_len(cap.word) for cap in column), max(cell_len(cap.beside) for cap in column)
    return [cap._replace(beside=" " * (words - cell_len(cap.word)) + padded(cap.beside, labels)) for cap in column]


def _cut(text: str, room: int) -> str:
    if cell_len(text) <= room:
        return text
    if cell_len(text.rstrip()) <= room:
        return set_cell_size(text, room)
    return set_cell_size(text, room - 1) + "…" if room > 0 else ""
