"""`diaz cards` and its commands."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from diaz_assist.cards import cells
from diaz_assist.cards.description import describe_face
from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import with_later_facts
from diaz_assist.cli.output import complain, print_json, tell
from diaz_assist.deck import csv_format, deck_file, listing, merge, notices, sheet_rows, toml_format
from diaz_assist.deck.card_stack import CardStack
from diaz_assist.errors import BadInput, Failure
from diaz_assist.files import data_folder, house_rules, toml_files
from diaz_assist.language import reader
from diaz_assist.language.card.short_keys import Entry
from diaz_assist.language.card.whole_line import CardGrammar
from diaz_assist.language.refusals import Refusal
from diaz_assist.model import known_cards
from diaz_assist.rulebook.catalogue import explanation
from diaz_assist.rulebook.spelling import BadValue
from diaz_assist.rulebook.switches import Switches, standard
from diaz_assist.rulebook.terms import MARKET_KINDS
from diaz_assist.screen import modes
from diaz_assist.screen.printing import Screen
from diaz_assist.text import counted, listed, printable
from diaz_assist.views.blocks import LOUD, Paragraph

MOST_COLUMNS_NAMED = 20


class Told(NamedTuple):
    """What the command line says of a card. None is an option that was not given."""

    line: str
    name: str | None
    faction: str | None
    ability: str | None

    @property
    def options(self) -> dict[str, str]:
        given = {"name": self.name, "faction": self.faction, "ability": self.ability}
        return {field: text for field, text in given.items() if text is not None}


def _read() -> known_cards.Deck:
    """The deck, once the player has been told of anything amiss with it."""
    cards = deck_file.read()
    tell(*data_folder.old_folder_notice(), *notices.all_amiss(cards, standard()))
    return cards


def list_cards(wanted: str | None, *, as_json: bool) -> None:
    """The whole deck, or the cards with `wanted` as their number or in their name."""
    found = everything = _by_number(_read())
    if wanted is not None:
        named = {face.number for face in known_cards.search(everything, wanted)}
        digits = wanted.strip().lstrip("#0")
        found = [face for face in everything if face.number in named or str(face.number) == digits]
    if as_json:
        print_json({"cards": [listing.as_json(face) for face in found]})
    elif found:
        Screen().show(*listing.table(found, Screen().width))
    elif everything:
        Screen().show(Paragraph(f'No card matches "{wanted}". To list them all: diaz cards'))
    else:
        Screen().show(*listing.HOW_TO_START)


def show(number: int, *, as_json: bool) -> None:
    cards = _read()
    _require(cards, [number])
    if as_json:
        print_json(listing.as_json(cards[number]))
    else:
        Screen().show(*listing.details(cards[number]))


def add(number: int | None, told: Told, rules: Path | None) -> None:
    switches = house_rules.load(rules)
    if number is None and not told.options:
        stack, screen = CardStack(switches, modes.dialect()), Screen()
        screen.show(Paragraph(explanation("card-stack").text))
        modes.run(stack, screen, live=modes.is_live(False, sys.stdout), enter_skips=True)
        screen.show(Paragraph(f"Saved {counted(stack.saved, 'card')}."))
        return
    if number is None or not told.line:
        raise BadInput('Give the number and the card line, as in: diaz cards add 41 "Cananea: mine, 1 loyalty"')
    face = _with_options(_parsed(number, told.line, switches), told, switches)

    def put(cards: dict[int, CardFace]) -> None:
        if number in cards and with_later_facts(face, cards[number]) != cards[number]:
            raise BadInput(f"#{number} is in the deck already. To change it: diaz cards edit {number}")
        cards[number] = with_later_facts(face, cards.get(number))

    Screen().show(listing.summary(deck_file.change(put)[number], "Saved: "))


def edit(number: int, told: Told, rules: Path | None) -> None:
    switches = house_rules.load(rules)
    if not (told.line or told.options):
        if modes.is_live(False, sys.stdout):
            _edit_in_form(number, switches)
            return
        raise BadInput(
            f'Give a card line, --name, --faction or --ability, as in: diaz cards edit {number} "mine, 1 loyalty"'
        )
    before: list[CardFace] = []

    def put(cards: dict[int, CardFace]) -> None:
        _require(cards, [number])
        before.append(held := cards[number])
        face = with_later_facts(_parsed(number, told.line, switches), held) if told.line else held
        cards[number] = _with_options(face, told, switches)

    after = deck_file.change(put)[number]
    Screen().show(listing.summary(before[0], "Was: "), listing.summary(after, "Now: "))


def _edit_in_form(number: int, switches: Switches) -> None:
    from diaz_assist.deck.edit_form import CardForm  # questionary is slow to import

    _require(seen := deck_file.read(), [number])
    face = CardForm(seen[number], seen, switches).run()
    if not face or face == seen[number]:
        Screen().show(listing.summary(seen[number], "Left as it was: "))
        return

    def put(cards: dict[int, CardFace]) -> None:
        if any(cards.get(each) != seen.get(each) for each in (number, face.number)):
            raise Failure(f"#{number} was changed elsewhere meanwhile, so this is not saved: {describe_face(face)}")
        del cards[number]
        cards[face.number] = face

    deck_file.change(put)
    Screen().show(listing.summary(seen[number], "Was: "), listing.summary(face, "Now: "))


def forget(numbers: Sequence[int]) -> None:
    gone: list[CardFace] = []

    def remove(cards: dict[int, CardFace]) -> None:
        _require(cards, numbers)
        gone.extend(cards.pop(number) for number in dict.fromkeys(numbers))

    deck_file.change(remove)
    Screen().show(*(listing.summary(face, "Forgotten: ") for face in gone))


def import_file(path: Path, rules: Path | None, *, replace: bool, dry_run: bool) -> None:
    switches, held, screen = house_rules.load(rules), deck_file.read(), Screen()
    sheet = _offered(data_folder.locate(path), switches, held)
    results = merge.merge(held, sheet.cards, replace=replace) if dry_run else []
    if not dry_run:
        deck_file.change(
            lambda cards: results.extend(merge.merge(cards, sheet.cards, replace=replace)), may_lose=replace
        )
    screen.show(*listing.import_report(results, replaced=replace, dry_run=dry_run))
    if sheet.ignored:  # a misspelt heading would otherwise go unnoticed
        more = [f"{len(sheet.ignored) - MOST_COLUMNS_NAMED} more"] if sheet.ignored[MOST_COLUMNS_NAMED:] else []
        screen.show(Paragraph(listed([*sheet.ignored[:MOST_COLUMNS_NAMED], *more]), LOUD, "Columns not read: "))
    tell(*notices.foreign_words({each.face.number: each.face for each in results}, switches))


def _offered(path: Path, switches: Switches, held: known_cards.Deck) -> csv_format.Sheet:
    """The cards of a CSV file or of another deck's file."""
    if toml_format.is_deck(data := toml_files.read_bytes(path)):
        return csv_format.Sheet(_by_number(toml_format.load(path, data)), [])
    try:
        return csv_format.load(path, data, switches, held)
    except csv_format.BadRows as bad:
        for complaint in bad.complaints:
            complain(BadInput(complaint))
        raise BadInput("Nothing was imported.") from bad


def export_file(path: Path, separator: str) -> None:
    if (separator := {"tab": "\t", "\\t": "\t"}.get(separator.lower(), separator)) not in list(sheet_rows.SEPARATORS):
        raise BadInput(f'--separator "{separator[:20]}": use ",", ";", "|" or tab')
    cards = _by_number(_read())
    kept, screen = csv_format.write(path, cards, separator), Screen()
    screen.unwrapped(f"Wrote {counted(len(cards), 'card')} to {path}")
    if kept:
        screen.unwrapped(f"It held other rows, so the old file is kept beside it as {kept.name}")


def _by_number(cards: known_cards.Deck) -> list[CardFace]:
    return [cards[number] for number in sorted(cards)]


def _require(cards: known_cards.Deck, numbers: Iterable[int]) -> None:
    if missing := [f"#{number}" for number in numbers if number not in cards]:
        raise BadInput(f"The deck has no {listed(missing, 'or')}. To list it: diaz cards")


def _parsed(number: int, line: str, switches: Switches) -> CardFace:
    try:
        entry: Entry = CardGrammar(MARKET_KINDS, switches, number=number, in_game=False).read(reader.Line(line)).value
    except Refusal as refusal:
        raise BadInput(f'"{line[:40]}" is not a card line: {refusal}') from refusal
    return entry.for_deck(number)


def _with_options(face: CardFace, told: Told, switches: Switches) -> CardFace:
    for field, text in told.options.items():
        try:
            face = cells.with_cell(face, field, printable(text), switches)
        except BadValue as error:
            raise BadInput(f'--{field} "{text[:40]}": {error}') from error
    return face
