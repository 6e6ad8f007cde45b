"""Taking a sheet or another deck into the deck. The command and the page both do it through here."""

from pathlib import Path

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.deck import csv_format, deck_file, toml_format
from diaz_assist.deck.csv_format import Sheet
from diaz_assist.deck.merge import Merged, merge
from diaz_assist.errors import BadInput


def offered(name: Path, data: bytes, rules: Switches, held: Deck) -> Sheet:
    """The cards in `data`, or else `BadInput`. `name` is only what a message calls the file."""
    if toml_format.is_deck(data):
        sheet = Sheet([face for _, face in sorted(toml_format.load(name, data).items())], [])
    else:
        sheet = csv_format.load(name, data, rules, held)
    if not sheet.cards:
        raise BadInput(f"{name}: holds no cards")
    return sheet


def preview(sheet: Sheet, held: Deck) -> list[Merged]:
    """How each of its cards compares with the deck's. Nothing changes."""
    return merge(dict(held), sheet.cards, replace=False)


def take(
    sheet: Sheet, *, replace: bool, tell: deck_file.Tell = print, seen: list[Merged] | None = None
) -> list[Merged]:
    """With `seen`, nothing changes unless the result is that very preview."""

    def put(cards: dict[int, CardFace]) -> list[Merged]:
        if seen is not None and (now := preview(sheet, cards)) != seen:
            return now
        return merge(cards, sheet.cards, replace=replace)

    return deck_file.change(put, tell, may_lose=replace)
