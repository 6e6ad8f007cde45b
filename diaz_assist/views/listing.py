"""The deck's cards as a list, one by one and as JSON, and what an import did."""

from collections.abc import Iterator, Sequence

from diaz_assist.core.cards.cells import cell
from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, Asked, facts_of, unknown_facts
from diaz_assist.core.rulebook.terms import phrase
from diaz_assist.deck.merge import Merged, Outcome
from diaz_assist.text import counted, listed
from diaz_assist.views.blocks import LOUD, QUIET, Block, Paragraph, Span

MOST_NEW_LISTED = 20
HOW_TO_START = (
    Paragraph("Your deck is empty. To teach it:"),
    Paragraph("in a game, type a card's number in place of its line", lead="  - "),
    Paragraph("enter a stack of cards: diaz cards add", lead="  - "),
    Paragraph("take them from a spreadsheet: diaz cards import FILE", lead="  - "),
)


def summary(face: CardFace, lead: str = "") -> Paragraph:
    """A card in one line. What is absent goes unsaid, and what its line left unknown is marked."""
    return Paragraph((Span(describe_face(face, brief=True)), *gaps(face)), lead=lead)


def in_full(face: CardFace, lead: str) -> Paragraph:
    """A card that has just been entered, naming what it lacks."""
    return Paragraph((Span(describe_face(face)), *gaps(face)), lead=lead)


def gaps(face: CardFace) -> list[Span]:
    return [Span(" " + phrase("facts-unknown", count=len(face.unknown)), QUIET)] if face.unknown else []


def details(face: CardFace) -> list[Block]:
    """Every fact that its kind can have, under the name of its CSV column."""
    fields = [field for field in FACTS if field in facts_of(face.kind)]
    width = max(map(len, fields)) + 2
    return [Paragraph(fact_in_words(face, field), lead=field.ljust(width), lead_style=QUIET) for field in fields]


def fact_in_words(face: CardFace, field: str) -> str:
    if field in unknown_facts(face):
        return "unknown"
    if FACTS[field].asked is Asked.NEVER and not getattr(face, field):
        return "not given"
    return cell(face, field) or ("no" if getattr(face, field) is False else "none")


def as_json(face: CardFace) -> dict[str, object]:
    """The same keys for every card. Null means unknown and nothing else, so an absent word is "none"."""
    plain, unknown = face.model_dump(mode="json"), unknown_facts(face)
    absent = {"prestige": {}, "modifiers": {}, "revolt_prestige": {}, "ability": ""}
    known = {field: absent.get(field, "none") if plain[field] in (None, "") else plain[field] for field in FACTS}
    return known | dict.fromkeys(unknown)


def import_report(results: Sequence[Merged], *, replaced: bool, dry_run: bool) -> Iterator[Block]:
    new, same, filled_in, differing = ([each for each in results if each.outcome is kind] for kind in Outcome)
    yield from (summary(each.face, "New: ") for each in new[:MOST_NEW_LISTED])
    if unlisted := new[MOST_NEW_LISTED:]:
        yield Paragraph(f"and {len(unlisted)} more", lead="New: ")
    for each in filled_in:
        yield Paragraph(f"{_title(each.face)}: {listed(each.fields)}", lead="Filled in: ")
    for each in differing:
        yield Paragraph(_differences(each), lead="Replaced: " if replaced else "Differs: ")
        if each.held and each.held.kind is not each.face.kind:
            yield summary(each.held, "  In the deck: ")
            yield summary(each.face, "  In the file: ")
    differ = "replaced" if replaced else "different"
    counts = f"{len(new)} new, {len(same)} the same, {len(filled_in)} filled in, {len(differing)} {differ}"
    yield Paragraph(f"{counted(len(results), 'card')} in the file: {counts}.", LOUD)
    if dry_run:
        yield Paragraph("This was a dry run, so nothing has changed.")
    elif differing and not replaced:
        yield Paragraph("Cards that differ were left as they are. To take the file's, import again with --replace.")


def _title(face: CardFace) -> str:
    return f"{face.name or face.kind.label} #{face.number}"


def _differences(each: Merged) -> str:
    assert each.held
    both = ((field, fact_in_words(each.held, field), fact_in_words(each.face, field)) for field in each.fields)
    parts = [f'{field} is "{held}" in the deck and "{offered}" in the file' for field, held, offered in both]
    return f"{_title(each.held)}: {'; '.join(parts)}"
