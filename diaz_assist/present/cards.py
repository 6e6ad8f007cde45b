"""The deck's cards as a list, one by one and as JSON, and what an import did."""

from collections.abc import Iterator, Sequence
from typing import Any

from diaz_assist.cards.cells import cell
from diaz_assist.cards.description import describe_face
from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import FACTS, facts_of, unknown_facts
from diaz_assist.model.deck_merge import Merged, Outcome
from diaz_assist.present.blocks import KEY, LOUD, QUIET, Block, Line, Span
from diaz_assist.text import counted, listed

MOST_NEW_LISTED = 20
HOW_TO_START = (
    Line("Your deck is empty. To teach it:"),
    Line("in a game, type a card's number in place of its line", lead="  - "),
    Line("enter a stack of cards: diaz cards add", lead="  - "),
    Line("take them from a spreadsheet: diaz cards import FILE", lead="  - "),
)


def summary(face: CardFace, lead: str = "") -> Line:
    """A card in one line. What is absent goes unsaid, and what its line left unknown is marked."""
    gaps = (Span(f" · {counted(len(face.unknown), 'fact')} unknown", QUIET),) if face.unknown else ()
    return Line((Span(describe_face(face, brief=True)), *gaps), lead=lead)


def listing(cards: Sequence[CardFace]) -> list[Block]:
    width = max(len(str(face.number)) for face in cards)
    lines = [
        summary(face.model_copy(update={"number": 0}), f"{face.number:>{width}}  ")._replace(lead_style=KEY)
        for face in cards
    ]
    return [*lines, Line(f"{counted(len(cards), 'card')}. To see one in full: diaz cards show NUMBER", QUIET)]


def details(face: CardFace) -> list[Block]:
    """Every fact that its kind can have, under the name of its CSV column."""
    fields = [field for field in FACTS if field in facts_of(face.kind)]
    width = max(map(len, fields)) + 2
    return [Line(_fact(face, field), lead=field.ljust(width), lead_style=QUIET) for field in fields]


def _fact(face: CardFace, field: str) -> str:
    if field in unknown_facts(face):
        return "unknown"
    return cell(face, field) or ("no" if getattr(face, field) is False else "none")


def as_json(face: CardFace) -> dict[str, Any]:
    """The same keys for every card. Null means unknown and nothing else, so an absent word is "none"."""
    plain, unknown = face.model_dump(mode="json"), unknown_facts(face)
    absent = {"prestige": {}, "modifiers": {}, "revolt_prestige": {}, "ability": ""}
    known = {field: absent.get(field, "none") if plain[field] in (None, "") else plain[field] for field in FACTS}
    return known | dict.fromkeys(unknown)


def import_report(results: Sequence[Merged], *, replaced: bool) -> Iterator[Block]:
    new, same, filled_in, differing = ([each for each in results if each.outcome is kind] for kind in Outcome)
    yield from (summary(each.face, "New: ") for each in new[:MOST_NEW_LISTED])
    if unlisted := new[MOST_NEW_LISTED:]:
        yield Line(f"and {len(unlisted)} more", lead="New: ")
    for each in filled_in:
        yield Line(f"{_title(each.face)}: {listed(each.fields)}", lead="Filled in: ")
    for each in differing:
        yield Line(_differences(each), lead="Replaced: " if replaced else "Differs: ")
    differ = "replaced" if replaced else "different"
    counts = f"{len(new)} new, {len(same)} the same, {len(filled_in)} filled in, {len(differing)} {differ}"
    yield Line(f"{counted(len(results), 'card')} in the file: {counts}.", LOUD)
    if differing and not replaced:
        yield Line("Cards that differ were left as they are. To take the file's, import again with --replace.")


def _title(face: CardFace) -> str:
    return f"{face.name or face.kind.label} #{face.number}"


def _differences(each: Merged) -> str:
    assert each.held
    parts = [
        f'{field} is "{_fact(each.held, field)}" in the deck and "{_fact(each.face, field)}" in the file'
        for field in each.fields
    ]
    return f"{_title(each.held)}: {'; '.join(parts)}"
