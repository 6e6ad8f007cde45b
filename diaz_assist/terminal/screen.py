"""The one place where text reaches the player: wrapped, coloured and never read as markup."""

import sys
from collections.abc import Iterable
from itertools import zip_longest
from typing import TextIO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from diaz_assist.model.terms import Prestige
from diaz_assist.present.blocks import HEADING, KEY, LOUD, MARKED, QUIET, Block, Columns, Line, Row, Span
from diaz_assist.text import printable

# Mid-tones, which read on both dark and light backgrounds.
COLOURS = {
    Prestige.LOYALTY: "color(32)",
    Prestige.OUTRAGE: "color(166)",
    Prestige.COMMAND: "color(28)",
    Prestige.REVOLUTION: "color(162)",
}
STYLES = {
    "": "",
    QUIET: "color(244)",
    KEY: "bold color(30)",
    LOUD: "bold",
    HEADING: "bold underline",
    MARKED: "bold reverse",
}
WIDEST = 100
HIS_SHARE = 0.58  # of two columns: his cards have the longer labels


def _styled(spans: Iterable[Span]) -> Text:
    text = Text.assemble(*((printable(span.text), STYLES[span.style]) for span in spans))
    for type_, colour in COLOURS.items():
        text.highlight_regex(rf"\b{type_.label}\b", colour)
    return text


class Screen:
    def __init__(self, stream: TextIO | None = None, *, plain: bool = False) -> None:
        self.stream = stream or sys.stdout
        self.console = Console(file=self.stream, color_system=None if plain else "auto", soft_wrap=True)

    @property
    def width(self) -> int:
        return max(20, min(self.console.width, WIDEST))

    def show(self, *blocks: Block) -> None:
        if blocks:
            width = self.width
            self.console.print(Text("\n").join(row for block in blocks for row in self.rows(block, width)))

    def unwrapped(self, text: str) -> None:
        """For a line that the player may copy."""
        self.console.print(_styled([Span(text)]))

    def rows(self, block: Block, width: int) -> list[Text]:
        """A block as it is drawn, one text for each row of the screen."""
        rows = self._side_by_side(block, width) if isinstance(block, Columns) else self._wrapped(block, width)
        for row in rows:
            row.rstrip()
        return rows

    def _wrapped(self, block: Line | Row, width: int) -> list[Text]:
        room = max(1, width - cell_len(block.lead))
        if isinstance(block, Row):
            texts, lead_style = _flow(block, room), QUIET
        else:
            spans = [Span(block.text, block.style)] if isinstance(block.text, str) else block.text
            texts, lead_style = [_styled(spans)], block.lead_style
        rows = [row for text in texts for row in ([text] if text.cell_len <= room else text.wrap(self.console, room))]
        hang, lead = " " * cell_len(block.lead), Text(block.lead)
        lead.stylize(STYLES[lead_style], 0, len(block.lead.rstrip()))
        return [Text.assemble(hang if nth else lead, row) for nth, row in enumerate(rows)]

    def _side_by_side(self, block: Columns, width: int) -> list[Text]:
        split = int(width * HIS_SHARE)
        left = [row for line in block.left for row in self.rows(line, split - 2)]
        right = [row for line in block.right for row in self.rows(line, width - split)]
        pairs = zip_longest(left, right, fillvalue=Text())
        return [Text.assemble(one, " " * (split - one.cell_len), other) for one, other in pairs]


def _flow(row: Row, room: int) -> list[Text]:
    lines: list[Text] = []
    for piece in map(_styled, row.pieces):
        if lines and lines[-1].cell_len + len(row.gap) + piece.cell_len <= room:
            lines[-1] = Text.assemble(lines[-1], row.gap, piece)
        else:
            lines.append(piece)
    return lines
