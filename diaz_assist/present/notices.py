"""What the player is told about a game's files."""

from collections.abc import Sequence
from pathlib import Path

from diaz_assist.text import counted, listed

NO_GAMES = "No games yet. Start one with: diaz"
NOT_REMEMBERED = "Your games folder cannot be written to, so give this file's name when you come back to it."
MOST_NAMED = 3


def copies(used: Path, others: Sequence[Path]) -> str:
    is_one_folder = all(other.parent.resolve() == used.parent.resolve() for other in others)
    best, *names = (path.name if is_one_folder else str(path) for path in (used, *others))
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [counted(len(names) - MOST_NAMED, "other file")]
    verb = "is a copy" if len(others) == 1 else "are copies"
    return f"{listed(names)} {verb} of the same game, no further on. Using {best}."


def left_behind(further: Path) -> str:
    return f"This file is a copy, and no further on than the one that counts: {further}"


def missing(path: Path) -> str:
    return f"The game that you opened last is no longer at {path}"
