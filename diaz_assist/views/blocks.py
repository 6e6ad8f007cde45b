"""What is shown, as plain data. The player's text is only ever a span's text, so it is never read as markup."""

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


def least_rows(block: Block, width: int) -> int:
    """The rows that a block needs at the very least, which is much quicker to find than to wrap it."""
    if isinstance(block, Columns):
        return max(len(block.left), len(block.right))
    return 1


def padded(text: str, width: int) -> str:
    """`text` with spaces after it up to that many cells of the screen."""
    text = printable(text)
    return text + " " * (width - cell_len(text))


def row(pieces: Iterable[str | Spans], lead: str = "", gap: str = "   ") -> Row:
    return Row(tuple((Span(piece),) if isinstance(piece, str) else piece for piece in pieces), lead, gap)


def key_label(key: str, label: str, *, is_marked: bool = False) -> Spans:
    gap = ": " if " " in key else " "  # an example of a whole line could run into its label
    return Span(key, MARKED if is_marked else KEY), Span(gap + label, MARKED if is_marked else "")
