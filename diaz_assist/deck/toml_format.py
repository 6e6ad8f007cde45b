"""A deck as TOML text, and back."""

import json
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import StrictInt

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import face_from, faults, known_facts
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.record import Record
from diaz_assist.errors import BadInput, NewerFormat
from diaz_assist.files import toml_files

FORMAT = 4
HEADING = "# Your Pax Porfiriana cards, as taught to diaz-assist. Change them with: diaz cards\n"
_as_json = json.JSONEncoder(ensure_ascii=False).encode


class _End(Record):
    cards: StrictInt


class _Document(Record):
    deck_format: StrictInt
    card: tuple[dict[str, Any], ...] = ()  # each is checked alone, so that a fault can give its number
    end: _End


def is_deck(data: bytes) -> bool:
    """A deck can have any name, so its content decides."""
    return bool(re.search(rb"^(\xef\xbb\xbf)?[ \t]*deck_format[ \t]*=", data, re.MULTILINE))


@lru_cache(maxsize=1)  # a game reads the deck at a card line, and again to teach it that card
def load(path: Path, data: bytes) -> Deck:
    """The cards by number. Raises `BadInput` for a damaged deck."""
    document = toml_files.parse(path, data)
    if not document:
        raise BadInput(f"{path}: is empty or cut short")
    version = document.get("deck_format")
    if type(version) is int and version > FORMAT:
        raise NewerFormat(path, version)
    saved = toml_files.validate(path, _Document, document)
    if saved.deck_format < 1:
        raise BadInput(f"{path}: is damaged: there is no format {saved.deck_format}")
    cards: dict[int, CardFace] = {}
    for place, table in enumerate(saved.card, 1):
        face = _face(path, place, table)
        if face.number in cards:
            raise BadInput(f"{path}: is damaged: card #{face.number} is there twice")
        cards[face.number] = face
    if len(cards) < saved.end.cards:  # more is fine: they were added by hand
        raise BadInput(f"{path}: is damaged: it holds {len(cards)} cards, but its [end] says {saved.end.cards}")
    return cards


def _face(path: Path, place: int, table: dict[str, Any]) -> CardFace:
    card = f"card #{str(table['number'])[:20]}" if "number" in table else f"the card in place {place}"
    try:
        face = toml_files.validate(path, CardFace, table)
    except BadInput as error:
        raise BadInput(f"{path}: is damaged: {card}: {str(error).removeprefix(f'{path}: ')}") from error
    if fault := next(faults(face), None):
        raise BadInput(f"{path}: is damaged: {card}: {fault.field} {fault.cause}")
    if face.prestige is None:  # left out by hand, which a game must not take for "no Prestige"
        return face_from({field: value for field, value in known_facts(face).items() if field != "prestige"})
    return face


def dump(cards: Deck) -> bytes:
    """One [[card]] block a card and one line a fact, which tomli-w does not keep to."""
    blocks = [f"{HEADING}deck_format = {FORMAT}\n"]
    for number in sorted(cards):
        facts = {"number": number} | cards[number].model_dump(mode="json", exclude_defaults=True)
        blocks.append("[[card]]\n" + "".join(_line(name, value) for name, value in facts.items()))
    return "\n".join([*blocks, f"[end]\ncards = {len(cards)}\n"]).encode()


def _line(name: str, value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {_as_json(each)}" for key, each in value.items())
        return f"{name} = {{ {pairs} }}\n" if pairs else f"{name} = {{}}\n"
    return f"{name} = {_as_json(value)}\n".replace("\x7f", "\\u007f")  # the one character that only TOML escapes
