"""What is shown, as plain data. Styles are kept apart from text, so nothing that the player types is read as markup."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from diaz_assist.core.rulebook.terms import Prestige

Style = Literal["", "quiet", "key", "loud", "heading", "marked", "ticked"]
QUIET: Style = "quiet"
KEY: Style = "key"  # what the player types or picks
LOUD: Style = "loud"
HEADING: Style = "heading"
MARKED: Style = "marked"
TICKED: Style = "ticked"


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


class Picture(NamedTuple):
    """A grid or a chart, and the sentences that take its place where the screen is read aloud."""

    drawn: tuple[Paragraph | Row, ...]
    spoken: tuple[str, ...]


Block = Paragraph | Row | Picture


def row(pieces: Iterable[str | Spans], lead: str = "", gap: str = "   ") -> Row:
    return Row(tuple((Span(piece),) if isinstance(piece, str) else piece for piece in pieces), lead, gap)
