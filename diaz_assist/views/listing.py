"""The deck's cards as a list, one by one and as JSON, and what an import did."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diaz_assist.core.cards.cells import cell
from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, Asked, facts_of, unknown_facts
from diaz_assist.core.model import known_cards
from diaz_assist.core.rulebook.terms import phrase
from diaz_assist.deck.merge import Merged, Outcome
from diaz_assist.text import counted, listed
from diaz_assist.views.blocks import LOUD, QUIET, Block, Paragraph, Span

MOST_LISTED = 20  # new cards, or columns that are not read
HOW_TO_START = (
    Paragraph("Your deck is empty. To teach it:"),
    Paragraph("in a game, type a card's number in place of its line", lead="  - "),
    Paragraph("enter a stack of cards: diaz cards add", lead="  - "),
    Paragraph("take them from a spreadsheet: diaz cards import FILE", lead="  - "),
)


def called(cards: Sequence[CardFace], wanted: str) -> list[CardFace]:
    """Those with `wanted` as their number or in their name."""
    named, digits = {face.number for face in known_cards.search(cards, wanted)}, wanted.strip().lstrip("#0")
    return [face for face in cards if face.number in named or str(face.number) == digits]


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


class ImportReport(NamedTuple):
    new: list[Block]
    filled_in: list[Block]
    differing: list[Block]
    totals: Block


def import_report(results: Sequence[Merged], *, replaced: bool) -> ImportReport:
    new, same, filled_in, differing = ([each for each in results if each.outcome is kind] for kind in Outcome)
    unlisted = [Paragraph(f"and {len(new) - MOST_LISTED} more", lead="New: ")] if new[MOST_LISTED:] else []
    differ = "replaced" if replaced else "different"
    counts = f"{len(new)} new, {len(same)} the same, {len(filled_in)} filled in, {len(differing)} {differ}"
    return ImportReport(
        [*(summary(each.face, "New: ") for each in new[:MOST_LISTED]), *unlisted],
        [Paragraph(f"{_title(each.face)}: {listed(each.fields)}", lead="Filled in: ") for each in filled_in],
        [block for each in differing for block in _both_versions(each, "Replaced: " if replaced else "Differs: ")],
        Paragraph(f"{counted(len(results), 'card')} in the file: {counts}.", LOUD),
    )


def columns_not_read(ignored: Sequence[str]) -> list[Block]:
    """A misspelt heading would otherwise go unnoticed."""
    more = [f"{len(ignored) - MOST_LISTED} more"] if ignored[MOST_LISTED:] else []
    return [Paragraph(listed([*ignored[:MOST_LISTED], *more]), LOUD, "Columns not read: ")] if ignored else []


def _both_versions(each: Merged, lead: str) -> Iterator[Block]:
    yield Paragraph(_differences(each), lead=lead)
    if each.held and each.held.kind is not each.face.kind:
        yield summary(each.held, "  In the deck: ")._replace(lead_style=QUIET)
        yield summary(each.face, "  In the file: ")._replace(lead_style=QUIET)


def _title(face: CardFace) -> str:
    return f"{face.name or face.kind.label} #{face.number}"


def _differences(each: Merged) -> str:
    assert each.held
    both = ((field, fact_in_words(each.held, field), fact_in_words(each.face, field)) for field in each.fields)
    parts = [f'{field} is "{held}" in the deck and "{offered}" in the file' for field, held, offered in both]
    return f"{_title(each.held)}: {'; '.join(parts)}"
