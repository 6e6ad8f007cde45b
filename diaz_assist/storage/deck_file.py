"""The deck's file. Every change reads it afresh under a lock, so that two games can both teach it."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import StrictInt

from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import face_from, faults, known_facts
from diaz_assist.errors import BadInput, Failure
from diaz_assist.rulebook.record import Record
from diaz_assist.storage import safe_writing, toml_files
from diaz_assist.storage.data_folder import DECK_NAME, folder
from diaz_assist.storage.locks import Lock

FORMAT = 1
HEADING = "# Your Pax Porfiriana cards, as taught to diaz-assist. Change them with: diaz cards\n"
LOCK_SECONDS = 5
LARGEST_MEGABYTES = 5


class _End(Record):
    cards: StrictInt


class _Document(Record):
    deck_format: StrictInt
    card: tuple[dict[str, Any], ...] = ()  # each is checked alone, so that a fault can give its number
    end: _End


def path() -> Path:
    return Path(os.path.realpath(folder() / DECK_NAME))


def stamp() -> tuple[int, int, int] | None:
    """Differs whenever the file has been saved again."""
    try:
        status = path().stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def read() -> dict[int, CardFace]:
    """The cards by number, and none if there is no file. Raises `BadInput` for a damaged one."""
    file = path()
    if not os.path.lexists(file):
        return {}
    document = toml_files.parse(file, toml_files.read_bytes(file, LARGEST_MEGABYTES))
    version = document.get("deck_format")
    if type(version) is int and version > FORMAT:
        raise BadInput(f"{file}: is in format {version}, from a newer diaz-assist; upgrade to open it")
    saved = toml_files.validate(file, _Document, document)
    if saved.deck_format != FORMAT:
        raise BadInput(f"{file}: is damaged: there is no format {saved.deck_format}")
    cards: dict[int, CardFace] = {}
    for place, table in enumerate(saved.card, 1):
        face = _face(file, place, table)
        if face.number in cards:
            raise BadInput(f"{file}: is damaged: card #{face.number} is there twice")
        cards[face.number] = face
    if len(cards) != saved.end.cards:
        raise BadInput(f"{file}: is damaged: it holds {len(cards)} cards, but its [end] says {saved.end.cards}")
    return cards


def _face(file: Path, place: int, table: dict[str, Any]) -> CardFace:
    card = f"card #{str(table['number'])[:20]}" if "number" in table else f"the card in place {place}"
    try:
        face = toml_files.validate(file, CardFace, table)
    except BadInput as error:
        raise BadInput(f"{file}: is damaged: {card}: {str(error).removeprefix(f'{file}: ')}") from error
    if fault := next(faults(face), None):
        raise BadInput(f"{file}: is damaged: {card}: {fault.field} {fault.cause}")
    if face.prestige is None:  # left out by hand, which a game must not take for "no Prestige"
        return face_from({field: value for field, value in known_facts(face).items() if field != "prestige"})
    return face


def change(edit: Callable[[dict[int, CardFace]], object], tell: Callable[[str], object] = print) -> dict[int, CardFace]:
    """Let `edit` change the cards as they are now on the disk, save them, and return them.

    A file that was edited by hand is kept first, and `tell` is given a sentence that says so.
    """
    file = path()
    file.parent.mkdir(parents=True, exist_ok=True)
    lock = Lock(file)
    if not lock.take(wait=LOCK_SECONDS):
        raise Failure(f"{file}: is being saved by another diaz")
    try:
        cards = read()
        before = dict(cards)
        edit(cards)
        if cards != before:
            _refuse_faults(face for number, face in cards.items() if face is not before.get(number))
            if len(data := _dump(cards)) > LARGEST_MEGABYTES * toml_files.MEGABYTE:
                raise BadInput(f"{file}: would be too large: the limit is {LARGEST_MEGABYTES} MB")
            if file.exists() and (found := safe_writing.patiently(file.read_bytes)) != _dump(before):
                kept = safe_writing.keep(file, found)
                tell(f"The deck was edited by hand. The original is kept beside it as {kept.name}")
            safe_writing.replace(file, data)
            safe_writing.flush_folder(file.parent)
        return cards
    finally:
        lock.release()


def _refuse_faults(faces: Iterable[CardFace]) -> None:
    """One card that `read` would refuse must not cost the whole deck."""
    for face in faces:
        if fault := next(faults(face), None):
            raise BadInput(f"Card #{face.number} cannot be kept: {fault.field} {fault.cause}")


def _dump(cards: dict[int, CardFace]) -> bytes:
    faces = [
        {"number": number} | cards[number].model_dump(mode="json", exclude_defaults=True) for number in sorted(cards)
    ]
    parts: list[dict[str, object]] = [{"deck_format": FORMAT}, {"card": faces}, {"end": {"cards": len(faces)}}]
    return (HEADING + "\n".join(map(tomli_w.dumps, parts))).encode()
