"""What is shown, as plain data. Styles are kept apart from text, so nothing that the player types is read as markup."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len

from diaz_assist.text import printable

NARROW = 60  # columns. Below this, things go under each other rather than side by side.
QUIET, KEY, LOUD, HEADING, MARKED = "quiet", "key", "loud", "heading", "marked"


class Span(NamedTuple):
    text: str
    style: str = ""


Spans = tuple[Span, ...]


class Paragraph(NamedTuple):
    """`lead` starts the first row, and wrapped rows hang under the text."""

    text: str | Spans = ""
    style: str = ""
    lead: str = ""
    lead_style: str = ""
    is_cropped: bool = False  # kept to one row, rather than wrapped


class Row(NamedTuple):
    """Pieces that flow across the screen and are not split unless one alone is too wide."""

    pieces: tuple[Spans, ...]
    lead: str = ""
    gap: str = "   "


class Columns(NamedTuple):
    left: tuple[Paragraph, ...]
    right: tuple[Paragraph, ...]
    split: int  # where the right one starts


Block = Paragraph | Row | Columns


def least_rows(block: Block) -> int:
    """A lower bound on a block's height. It rejects a layout much sooner than wrapping would."""
    if isinstance(block, Columns):
        return max(len(block.left), len(block.right))
    return 1


def padded(text: str, width: int) -> str:
    """`text`, with spaces added until it fills `width` cells of the screen."""
    text = printable(text)
    return text + " " * (width - cell_len(text))


def row(pieces: Iterable[str | Spans], lead: str = "", gap: str = "   ") -> Row:
    return Row(tuple((Span(piece),) if isinstance(piece, str) else piece for piece in pieces), lead, gap)
