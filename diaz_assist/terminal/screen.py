"""The one place where text reaches the player: wrapped, coloured and never read as markup."""

import sys
from collections.abc import Iterable
from typing import NamedTuple, TextIO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from diaz_assist.model.terms import Prestige
from diaz_assist.present.grid import for_stream
from diaz_assist.text import printable

# Mid-tones, which read on both dark and light backgrounds.
COLOURS = {
    Prestige.LOYALTY: "color(32)",
    Prestige.OUTRAGE: "color(166)",
    Prestige.COMMAND: "color(28)",
    Prestige.REVOLUTION: "color(162)",
}
QUIET, KEY, LOUD = "color(244)", "bold color(30)", "bold"
WIDEST = 100


class Line(NamedTuple):
    """`lead` starts the first row, and wrapped rows hang under the text."""

    text: str | Text = ""
    style: str = ""
    lead: str = ""
    lead_style: str = ""


class Row(NamedTuple):
    """Pieces that flow across the screen and are not split unless one alone is too wide."""

    pieces: list[Text]
    lead: str = ""
    gap: str = "   "


Block = Line | Row


def styled(text: str, style: str = "") -> Text:
    result = Text(printable(text), style)
    for type_, colour in COLOURS.items():
        result.highlight_regex(rf"\b{type_.label}\b", colour)
    return result


class Screen:
    def __init__(self, stream: TextIO | None = None, *, plain: bool = False) -> None:
        self.stream = stream or sys.stdout
        self._console = Console(file=self.stream, color_system=None if plain else "auto", soft_wrap=True)

    @property
    def width(self) -> int:
        return max(20, min(self._console.width, WIDEST))

    def show(self, *blocks: Block) -> None:
        if blocks:
            self._console.print(self._layout(blocks))

    def unwrapped(self, text: str) -> None:
        """For a line that the player may copy."""
        self._console.print(styled(text))

    def render(self, blocks: Iterable[Block]) -> str:
        with self._console.capture() as capture:
            self._console.print(self._layout(blocks), end="")
        return capture.get()

    def _layout(self, blocks: Iterable[Block]) -> Text:
        width = self.width
        rows = [row for block in blocks for row in self._rows(block, width)]
        text = Text("\n").join(rows)
        text.plain = for_stream(text.plain, self.stream)
        return text

    def _rows(self, block: Block, width: int) -> list[Text]:
        room = width - cell_len(block.lead)
        if isinstance(block, Row):
            texts, lead_style = _flow(block, room), ""
        else:
            texts = [styled(block.text, block.style) if isinstance(block.text, str) else block.text]
            lead_style = block.lead_style
        rows = [row for text in texts for row in ([text] if text.cell_len <= room else text.wrap(self._console, room))]
        for row in rows:
            row.rstrip()
        hang = " " * cell_len(block.lead)
        lead = Text(block.lead)
        lead.stylize(lead_style, 0, len(block.lead.rstrip()))
        return [Text.assemble(hang if nth else lead, row) for nth, row in enumerate(rows)]


def _flow(row: Row, room: int) -> list[Text]:
    lines: list[Text] = []
    for piece in row.pieces:
        if lines and lines[-1].cell_len + len(row.gap) + piece.cell_len <= room:
            lines[-1] = Text.assemble(lines[-1], row.gap, piece)
        else:
            lines.append(piece)
    return lines
