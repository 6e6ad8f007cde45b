"""`diaz cards` and its commands."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from diaz_assist.answerers import card_line
from diaz_assist.answerers.prompts import WrongKeys, checked
from diaz_assist.cards import cells
from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import FACTS, facts_of, misfit, with_later_facts
from diaz_assist.cli.output import complain, print_json
from diaz_assist.errors import BadInput
from diaz_assist.model import deck, deck_merge
from diaz_assist.present import cards as views
from diaz_assist.present.blocks import LOUD, Line
from diaz_assist.rulebook.switches import Switches
from diaz_assist.rulebook.terms import MARKET_KINDS
from diaz_assist.rulebook.written import BadValue
from diaz_assist.storage import deck_csv, deck_file, house_rules
from diaz_assist.terminal.card_stack import CardStack
from diaz_assist.terminal.screen import Screen
from diaz_assist.text import counted, listed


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


def list_cards(wanted: str | None, *, as_json: bool) -> None:
    """The whole deck, or the cards with `wanted` as their number or in their name."""
    found = everything = _by_number(deck_file.read())
    if wanted is not None:
        named = {face.number for face in deck.search(everything, wanted)}
        digits = wanted.strip().lstrip("#0")
        found = [face for face in everything if face.number in named or str(face.number) == digits]
    if as_json:
        print_json({"cards": [views.as_json(face) for face in found]})
    elif found:
        Screen().show(*views.listing(found))
    elif everything:
        Screen().show(Line(f'No card matches "{wanted}". To list them all: diaz cards'))
    else:
        Screen().show(*views.HOW_TO_START)


def show(number: int, *, as_json: bool) -> None:
    cards = deck_file.read()
    _require(cards, [number])
    if as_json:
        print_json(views.as_json(cards[number]))
    else:
        Screen().show(*views.details(cards[number]))


def add(number: int | None, told: Told, rules: Path | None) -> None:
    switches = house_rules.load(rules)
    if number is None and not told.options:
        CardStack(Screen(), switches.strife.factions).run()
        return
    if number is None or not told.line:
        raise BadInput('Give the number and the card line, as in: diaz cards add 41 "e l" --name Mine')
    face = _with_options(_parsed(number, told.line, switches), told, switches)

    def put(cards: dict[int, CardFace]) -> None:
        if number in cards and with_later_facts(face, cards[number]) != cards[number]:
            raise BadInput(f"#{number} is in the deck already. To change it: diaz cards edit {number}")
        cards[number] = with_later_facts(face, cards.get(number))

    Screen().show(views.summary(deck_file.change(put)[number], "Saved: "))


def edit(number: int, told: Told, rules: Path | None) -> None:
    switches = house_rules.load(rules)
    if not (told.line or told.options):
        raise BadInput(f'Give a card line, --name, --faction or --ability, as in: diaz cards edit {number} "e l"')
    before: list[CardFace] = []

    def put(cards: dict[int, CardFace]) -> None:
        _require(cards, [number])
        before.append(held := cards[number])
        face = with_later_facts(_parsed(number, told.line, switches), held) if told.line else held
        cards[number] = _with_options(face, told, switches)

    after = deck_file.change(put)[number]
    Screen().show(views.summary(before[0], "Was: "), views.summary(after, "Now: "))


def forget(numbers: Sequence[int]) -> None:
    gone: list[CardFace] = []

    def remove(cards: dict[int, CardFace]) -> None:
        _require(cards, numbers)
        gone.extend(cards.pop(number) for number in dict.fromkeys(numbers))

    deck_file.change(remove)
    Screen().show(*(views.summary(face, "Forgotten: ") for face in gone))


def import_file(path: Path, rules: Path | None, *, replace: bool) -> None:
    try:
        sheet = deck_csv.read(path, house_rules.load(rules))
    except deck_csv.BadRows as bad:
        for complaint in bad.complaints:
            complain(BadInput(complaint))
        raise BadInput("Nothing was imported.") from bad
    results: list[deck_merge.Merged] = []
    deck_file.change(lambda cards: results.extend(deck_merge.merge(cards, sheet.cards, replace=replace)))
    screen = Screen()
    screen.show(*views.import_report(results, replaced=replace))
    if sheet.ignored:  # a misspelt heading would otherwise go unnoticed
        screen.show(Line(listed(f'"{heading[:40]}"' for heading in sheet.ignored[:20]), LOUD, "Columns not read: "))


def export_file(path: Path) -> None:
    cards = _by_number(deck_file.read())
    kept, screen = deck_csv.write(path, cards), Screen()
    screen.unwrapped(f"Wrote {counted(len(cards), 'card')} to {path}")
    if kept:
        screen.unwrapped(f"It held other rows, so the old file is kept beside it as {kept.name}")


def _by_number(cards: deck.Deck) -> list[CardFace]:
    return [cards[number] for number in sorted(cards)]


def _require(cards: deck.Deck, numbers: Iterable[int]) -> None:
    if missing := [f"#{number}" for number in numbers if number not in cards]:
        raise BadInput(f"The deck has no {listed(missing, 'or')}. To list it: diaz cards")


def _parsed(number: int, line: str, switches: Switches) -> CardFace:
    try:
        return card_line.parse(checked(line), MARKET_KINDS, switches.strife.factions).for_deck(number)
    except WrongKeys as error:
        raise BadInput(f'"{line[:40]}" is not a card line: {error}. For the keys, type ? in: diaz cards add') from error


def _with_options(face: CardFace, told: Told, switches: Switches) -> CardFace:
    facts = {}
    for field, text in told.options.items():
        try:
            if field not in facts_of(face.kind):
                raise BadValue(field, text, misfit(face.kind))
            if text.strip() == cells.UNKNOWN:
                facts[field] = FACTS[field].untold
            else:
                facts[field] = cells.value_of(field, text, switches) if field == "faction" else checked(text).strip()
        except (BadValue, WrongKeys) as error:
            raise BadInput(f'--{field} "{text[:40]}": {error}') from error
    return face.model_copy(update=facts)
