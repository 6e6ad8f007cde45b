"""The deck's cards in columns that fit the window."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS
from diaz_assist.text import counted, printable
from diaz_assist.views.blocks import QUIET, Block, Paragraph, Picture, Span
from diaz_assist.views.listing import gaps


def card_list(cards: Sequence[CardFace], width: int) -> list[Block]:
    spoken = (" ".join([describe_face(face, brief=True), *(gap.text.strip() for gap in gaps(face))]) for face in cards)
    count = Paragraph(f"{counted(len(cards), 'card')}. To change one: diaz cards edit NUMBER", QUIET)
    return [Picture(tuple(_grid(cards, width)), tuple(spoken)), count]


def _grid(cards: Sequence[CardFace], width: int) -> Iterator[Paragraph]:
    """One card a row. A name that is too long for its column gets a line of its own."""
    digits, kinds = max(3, len(str(cards[-1].number))), max(len(face.kind.label) for face in cards)
    names = max(len("Name"), min(max(cell_len(printable(face.name)) for face in cards), (width - 20) // 2))

    def lead(number: object, name: str, kind: str) -> str:
        return f"{number:>{digits}}  {set_cell_size(name, names)}  {kind:<{max(kinds, len('Kind'))}}  "

    yield Paragraph(lead("No.", "Name", "Kind") + "Facts", QUIET)
    for face in cards:
        facts, name = (Span(describe_face(face, only=FACTS, brief=True)), *gaps(face)), printable(face.name)
        if cell_len(name) > names:
            yield Paragraph(name, lead=f"{face.number:>{digits}}  ")
            yield Paragraph(facts, lead=lead("", "", face.kind.label))
        else:
            yield Paragraph(facts, lead=lead(face.number, name, face.kind.label))
