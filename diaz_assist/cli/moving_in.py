"""Bringing the games and the deck along from wherever an earlier release kept them."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from diaz_assist.cli.output import tell
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.errors import Failure
from diaz_assist.files import data_folder, earlier_folder, toml_files
from diaz_assist.files.locks import Lock
from diaz_assist.game import games_folder, whereabouts

LOCK_SECONDS = 30


def move_in(old: Path) -> None:
    """A failure stops nothing, and the next start tries again."""
    new, copies, errors = data_folder.folder(), dict[Path, Path](), list[OSError]()
    lock = Lock(new / earlier_folder.LEDGER)
    try:
        if lock.take(LOCK_SECONDS):
            copies = earlier_folder.bring_along(old, new, errors.append)
    except OSError as error:
        errors.append(error)
    finally:
        lock.release()
    if errors:
        tell(say("game-file", "not-brought-along", old=old, cause=errors[0]))
    if copies:
        tell(say("game-file", "brought-along", old=old, new=new))
    _follow_games_elsewhere(old, copies)
    if (deck := copies.get(old / data_folder.DECK_NAME)) and deck.name != data_folder.DECK_NAME:
        _merge(deck)


def _follow_games_elsewhere(old: Path, copies: dict[Path, Path]) -> None:
    inside, known = os.path.realpath(old), whereabouts.read().elsewhere
    for path in map(Path, whereabouts.read(old).elsewhere):
        if path.is_relative_to(inside):
            if copy := copies.get(old / path.relative_to(inside)):
                games_folder.remember(copy.resolve(), is_opened=False)
        elif str(path) not in known:
            games_folder.remember(path, is_opened=False)


def _merge(copy: Path) -> None:
    """Where both folders had a deck. A copy that differs stays, and is pointed out as a sync program's would be."""
    from diaz_assist.deck import deck_file, merge, toml_format  # late: seldom needed

    with suppress(Failure, OSError):
        offered = toml_format.load(copy, toml_files.read_bytes(copy)).values()
        results = deck_file.change(partial(merge.merge, offered=offered, replace=False), tell)
        if all(each.outcome is not merge.Outcome.DIFFERS for each in results):
            copy.unlink()
