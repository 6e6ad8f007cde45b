"""The deck's file. Every change reads it afresh under a lock, so that two games can both teach it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import faults
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.record import Record
from diaz_assist.deck import toml_format
from diaz_assist.deck.merge import Outcome, merge
from diaz_assist.deck.receipts import Receipt, Teacher
from diaz_assist.errors import BadInput, Failure
from diaz_assist.files import safe_writing, toml_files
from diaz_assist.files.data_folder import DECK_NAME, folder, may_be_a_save
from diaz_assist.files.locks import Lock

LOCK_SECONDS = 5
LARGEST_MEGABYTES = 5
T = TypeVar("T")
Tell = Callable[[str], object]


class _Receipts(Record):
    receipts: list[Receipt]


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
    return dict(toml_format.load(file, _bytes(file))) if os.path.lexists(file) else {}


def _bytes(file: Path) -> bytes:
    return toml_files.read_bytes(file, LARGEST_MEGABYTES)


def conflict_copies(cards: Deck) -> Iterator[Path]:
    """The copies of the deck that a sync program has left beside it, if they say something that `cards` do not."""
    for file in sorted(folder().glob("*[Dd]eck*")):
        with suppress(BadInput, OSError):
            is_copy = may_be_a_save(file.name) and file.is_file() and toml_format.is_deck(data := _bytes(file))
            if is_copy and not _is_merged(file, data, cards):
                yield file


def _is_merged(file: Path, data: bytes, cards: Deck) -> bool:
    try:
        offered = toml_format.load(file, data).values()
    except BadInput:  # importing it will say what is wrong
        return False
    return all(each.outcome is Outcome.SAME for each in merge(dict(cards), offered, replace=False))


def change(edit: Callable[[dict[int, CardFace]], T], tell: Tell = print, *, may_lose: bool = False) -> T:
    """Make a change outside a game. No game's undo can then take back a card that `edit` stored.

    With `may_lose`, as for an import that replaces cards, a copy of the old deck is kept if a known card changes.
    """
    with _opened(tell, may_lose=may_lose) as (cards, receipts):
        before = dict(cards)
        result = edit(cards)
        stored = {number for number in before | cards if cards.get(number) is not before.get(number)}
        receipts[:] = [each for each in receipts if each.lesson.number not in stored]
    return result


@contextmanager
def taught_by(name: str, tell: Tell = print) -> Iterator[Teacher]:
    with _opened(tell) as (cards, receipts):
        yield Teacher(name, cards, receipts)


@contextmanager
def _opened(tell: Tell, *, may_lose: bool = False) -> Iterator[tuple[dict[int, CardFace], list[Receipt]]]:
    """The cards and their receipts as they are now on the disk. What is changed in them is saved."""
    file = path()
    lock, receipts_file = Lock(file), file.with_name(f".{file.name}.receipts")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not lock.take(wait=LOCK_SECONDS):
            raise Failure(f"{file}: is being saved by another diaz")
        old_cards, old_receipts = read(), _read_receipts(receipts_file)
        cards, receipts = dict(old_cards), list(old_receipts)
        yield cards, receipts
        if cards != old_cards:
            _save(file, old_cards, cards, tell, may_lose=may_lose)
        if receipts != old_receipts:
            text = _Receipts(receipts=receipts).model_dump_json(exclude_defaults=True)
            with suppress(OSError):  # the deck itself is saved, and a missing receipt only leaves a card in it
                safe_writing.replace(receipts_file, text.encode(), like=safe_writing.status_of(file))
    except OSError as error:
        raise Failure(f"{file}: cannot be saved: {error.strerror or error}") from error
    finally:
        lock.release()


def _read_receipts(file: Path) -> list[Receipt]:
    try:
        return _Receipts.model_validate_json(_bytes(file)).receipts
    except (BadInput, ValidationError):
        return []


def _save(file: Path, old: Deck, new: Deck, tell: Tell, *, may_lose: bool) -> None:
    for number, face in new.items():  # one card that `read` would refuse must not cost the whole deck
        if face is not old.get(number) and (fault := next(faults(face), None)):
            raise BadInput(f"Card #{face.number} cannot be kept: {fault.field} {fault.cause}")
    if len(data := toml_format.dump(new)) > LARGEST_MEGABYTES * toml_files.MEGABYTE:
        raise BadInput(f"{file}: would be too large: the limit is {LARGEST_MEGABYTES} MB")
    if file.exists():
        found = safe_writing.patiently(file.read_bytes)
        if may_lose and any(new.get(number) != face for number, face in old.items()):
            tell(say("deck-file", "kept-replaced", copy=safe_writing.keep(file, found)))
        elif found != toml_format.dump(old):
            tell(say("deck-file", "kept-edited", copy=safe_writing.keep(file, found)))
    safe_writing.replace(file, data)
    safe_writing.flush_folder(file.parent)
