"""Wraps blocks into rows of a given width."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len

from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.text import printable
from diaz_assist.views.blocks import QUIET, Block, Paragraph, Picture, Row, Span

ScreenRow = list[Span]
NARROW = 60  # columns. Below this, things go under each other rather than side by side.
LEAST_ROOM = 2  # a wide character takes two cells, however narrow the window is
_TYPES = {type_.label: type_ for type_ in Prestige}
_TYPE_NAME = re.compile(rf"\b({'|'.join(_TYPES)})\b")


class Columns(NamedTuple):
    left: tuple[Paragraph, ...]
    right: tuple[Paragraph, ...]
    split: int  # where the right one starts


Drawn = Block | Columns


def padded(text: str, width: int) -> str:
    """`text`, with spaces added until it fills `width` cells of the screen."""
    text = printable(text)
    return text + " " * (width - cell_len(text))


def styled(spans: Iterable[Span]) -> ScreenRow:
    """The spans without control characters, and with each Prestige type in its colour."""
    return [
        Span(part, style, button, _TYPES.get(part, colour))
        for text, style, button, colour in spans
        for part in _TYPE_NAME.split(printable(text))
        if part
    ]


def bare(text: ScreenRow) -> str:
    return "".join(span.text for span in text)


def rows(block: Drawn, width: int) -> list[ScreenRow]:
    if isinstance(block, Picture):
        return [row for each in block.drawn for row in rows(each, width)]
    laid = _side_by_side(block, width) if isinstance(block, Columns) else _hanging(block, width)
    return [_slice(row, 0, len(bare(row).rstrip())) for row in laid]


def _hanging(block: Paragraph | Row, width: int) -> list[ScreenRow]:
    room = max(LEAST_ROOM, width - cell_len(block.lead))
    if isinstance(block, Row):
        texts, lead_style = _flow(block, room), QUIET
    else:
        spans = [Span(block.text, block.style)] if isinstance(block.text, str) else block.text
        texts, lead_style = [styled(spans)], block.lead_style
    mark = block.lead.rstrip()
    lead, hang = [Span(mark, lead_style), Span(block.lead[len(mark) :])], [Span(" " * cell_len(block.lead))]
    wrapped = [_slice(text, start, end) for text in texts for start, end in _wrap(bare(text), room)]
    return [(hang if nth else lead) + row for nth, row in enumerate(wrapped)]


def _side_by_side(block: Columns, width: int) -> list[ScreenRow]:
    split = block.split
    left = [row for line in block.left for row in rows(line, split - 2)]
    right = [row for line in block.right for row in rows(line, width - split)]
    empty: ScreenRow = []
    return [
        [*one, Span(" " * (split - cell_len(bare(one)))), *other]
        for one, other in zip_longest(left, right, fillvalue=empty)
    ]


def _flow(row: Row, room: int) -> list[ScreenRow]:
    lines: list[ScreenRow] = []
    for piece in map(styled, row.pieces):
        if lines and cell_len(bare(lines[-1]) + row.gap + bare(piece)) <= room:
            lines[-1] += [Span(row.gap), *piece]
        else:
            lines.append(piece)
    return lines


def _wrap(text: str, room: int) -> Iterator[tuple[int, int]]:
    """Where each row starts and ends."""
    if cell_len(text.rstrip()) <= room:
        yield 0, len(text)
        return
    from rich import get_console  # late: rich's text is slow to import, and a first screen often has no line to wrap
    from rich.text import Text

    end = 0
    for line in Text(text).wrap(get_console(), room):
        start = text.index(line.plain.rstrip(), end)
        end = start + len(line.plain.rstrip())
        yield start, end


def _slice(text: ScreenRow, start: int, end: int) -> ScreenRow:
    parts, offset = [], 0
    for span in text:
        if piece := span.text[max(0, start - offset) : max(0, end - offset)]:
            parts.append(Span(piece, span.style, span.button, span.colour))
        offset += len(span.text)
    return parts
