"""The one place where text is printed for the player: wrapped, coloured and never read as markup."""

import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TextIO

from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.terminal import layout
from diaz_assist.terminal.capabilities import is_dumb
from diaz_assist.terminal.layout import Columns, Drawn
from diaz_assist.views.blocks import (
    HEADING,
    KEY,
    LOUD,
    MARKED,
    QUIET,
    TICKED,
    Block,
    Paragraph,
    Picture,
    Row,
    Span,
    Style,
    row,
)

WIDEST = 100
# Mid-tones from the 256-colour palette, which read on both dark and light backgrounds.
_LOOKS = {
    QUIET: "#808080",
    KEY: "bold #008787",
    LOUD: "bold",
    HEADING: "bold underline",
    MARKED: "bold reverse",
    TICKED: "bold underline",
    Prestige.LOYALTY: "#0087d7",
    Prestige.OUTRAGE: "#d75f00",
    Prestige.COMMAND: "#008700",
    Prestige.REVOLUTION: "#d70087",
}


@cache
def look_of(style: Style, colour: Prestige | None = None) -> str:
    """A span's style in the words that both rich and prompt_toolkit take."""
    return " ".join(_LOOKS[name] for name in (style, colour) if name)


def read_aloud(blocks: Iterable[Drawn]) -> Iterator[Block]:
    """`blocks` for a listener, who cannot hear what lines up with what."""
    for block in blocks:
        match block:
            case Picture():
                yield from map(Paragraph, block.spoken)
            case Columns():
                yield from (*block.left, *block.right)
            case Row():
                pieces = ["".join(span.text for span in piece).strip() for piece in block.pieces]
                yield row([*(f"{piece}," for piece in pieces[:-1]), *pieces[-1:]], _unpadded(block.lead), gap=" ")
            case Paragraph():
                yield block._replace(lead=_unpadded(block.lead))


def _unpadded(lead: str) -> str:
    """A label that was padded to a column gets a colon instead."""
    return f"{lead.strip()}: " if lead.strip() and lead.endswith("  ") else lead


class Screen:
    """In plain mode and in a dumb terminal, it prints sentences in place of grids and pictures."""

    def __init__(self, stream: TextIO | None = None, *, plain: bool = False) -> None:
        self.stream, self._plain = stream or sys.stdout, plain or is_dumb()

    @property
    def width(self) -> int:
        return max(20, min(shutil.get_terminal_size().columns, WIDEST))

    def show(self, *blocks: Drawn) -> None:
        width = self.width
        shown = read_aloud(blocks) if self._plain else blocks
        self._print([each for block in shown for each in layout.rows(block, width)])

    def unwrapped(self, text: str) -> None:
        """For a line that the player may copy."""
        self._print([layout.styled([Span(text)])])

    def _print(self, rows: Sequence[layout.ScreenRow]) -> None:
        if not rows:
            return
        if self._plain:
            print("\n".join(map(layout.bare, rows)), file=self.stream)
            return
        from rich.console import Console  # slow to import, and the live screen starts without it
        from rich.text import Text

        texts = (Text.assemble(*((span.text, look_of(span.style, span.colour)) for span in each)) for each in rows)
        Console(file=self.stream, soft_wrap=True).print(Text("\n").join(texts))
