"""The deck's file. Every change reads it afresh under a lock, so that two games can both teach it."""

import os
from collections.abc import Callable
from pathlib import Path

import tomli_w
from pydantic import StrictInt

from diaz_assist.errors import BadInput, Failure
from diaz_assist.model.cards import CardFace
from diaz_assist.model.record import Record
from diaz_assist.storage import safe_writing, toml_files
from diaz_assist.storage.data_folder import DECK_NAME, folder
from diaz_assist.storage.locks import Lock

FORMAT = 1
HEADING = "# Your Pax Porfiriana cards, as taught to diaz-assist. Change them with: diaz cards\n"
LOCK_SECONDS = 5


class _End(Record):
    cards: StrictInt


class _Document(Record):
    deck_format: StrictInt
    card: tuple[CardFace, ...] = ()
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
    document = toml_files.parse(file, toml_files.read_bytes(file))
    version = document.get("deck_format")
    if type(version) is int and version > FORMAT:
        raise BadInput(f"{file}: is in format {version}, from a newer diaz-assist; upgrade to open it")
    saved = toml_files.validate(file, _Document, document)
    cards = {face.number: face for face in saved.card}
    if len(cards) != saved.end.cards or len(cards) != len(saved.card) or 0 in cards:
        raise BadInput(f"{file}: is damaged: it should hold {saved.end.cards} cards, each with its own number")
    return cards


def change(edit: Callable[[dict[int, CardFace]], object]) -> dict[int, CardFace]:
    """Let `edit` change the cards as they are now on the disk, save them, and return them."""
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
            safe_writing.replace(file, _dump(cards))
            safe_writing.flush_folder(file.parent)
        return cards
    finally:
        lock.release()


def _dump(cards: dict[int, CardFace]) -> bytes:
    faces = [
        {"number": number} | cards[number].model_dump(mode="json", exclude_defaults=True) for number in sorted(cards)
    ]
    parts: list[dict[str, object]] = [{"deck_format": FORMAT}, {"card": faces}, {"end": {"cards": len(faces)}}]
    return (HEADING + "\n".join(map(tomli_w.dumps, parts))).encode()
