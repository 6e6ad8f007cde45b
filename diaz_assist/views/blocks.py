"""What is shown, as plain data. Styles are kept apart from text, so nothing that the player types is read as markup."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from rich.cells import cell_len

from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.text import printable

NARROW = 60  # columns. Below this, things go under each other rather than side by side.
Style = Literal["", "quiet", "key", "loud", "heading", "marked"]
QUIET: Style = "quiet"
KEY: Style = "key"  # what the player types or picks
LOUD: Style = "loud"
HEADING: Style = "heading"
MARKED: Style = "marked"


class Span(NamedTuple):
    text: str
    style: Style = ""
    button: int | None = None  # what a click on it means
    colour: Prestige | None = None


Spans = tuple[Span, ...]


class Paragraph(NamedTuple):
    """`lead` starts the first row, and wrapped rows hang under the text."""

    text: str | Spans = ""
    style: Style = ""
    lead: str = ""
    lead_style: Style = ""


class Row(NamedTuple):
    """Pieces that flow across the screen and are not split unless one alone is too wide."""

    pieces: tuple[Spans, ...]
    lead: str = ""
    gap: str = "   "


class Columns(NamedTuple):
    left: tuple[Paragraph, ...]
    right: tuple[Paragraph, ...]
    split: int  # where the right one starts


class Picture(NamedTuple):
    """A grid or a chart, and the sentences that take its place where the screen is read aloud."""

    drawn: tuple[Paragraph | Row, ...]
    spoken: tuple[str, ...]


Block = Paragraph | Row | Columns | Picture


def read_aloud(blocks: Iterable[Block]) -> Iterator[Block]:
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


def padded(text: str, width: int) -> str:
    """`text`, with spaces added until it fills `width` cells of the screen."""
    text = printable(text)
    return text + " " * (width - cell_len(text))


def row(pieces: Iterable[str | Spans], lead: str = "", gap: str = "   ") -> Row:
    return Row(tuple((Span(piece),) if isinstance(piece, str) else piece for piece in pieces), lead, gap)
