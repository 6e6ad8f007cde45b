"""The words that answer no question, such as back and help."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from diaz_assist.core.rulebook.catalogue import catalogue, say
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.language.menu import MenuGrammar
from diaz_assist.language.numbers import Text
from diaz_assist.language.reader import Dialect, Grammar, Line, Offer
from diaz_assist.language.refusals import Refusal, words
from diaz_assist.language.tokens import plain_words
from diaz_assist.text import LONGEST_LINE

SHORTEST_START = 3


class Command(Enum):
    """Its key at any question, and its letter at the menu."""

    BACK = "<", ""
    UNDO = "*", "u"
    REDO = ">", ""
    WHY = "", ""
    TABLE = "#", "s"
    LOG = "@", "l"
    ODDS = "%", "o"
    PACE = "", "p"
    HELP = "?", ""
    QUIT = "!", "q"

    def __init__(self, key: str, menu_key: str) -> None:
        self.key, self.menu_key = key, menu_key

    @property
    def word(self) -> str:
        return str(catalogue()["commands"][self.name.lower()][0])

    @property
    def offer(self) -> Offer:
        return Offer(self.word, self.key or self.menu_key, catalogue()["commands"][self.name.lower()][1])


_HARMLESS = Command.HELP, Command.QUIT, Command.ODDS, Command.WHY  # at the menu, any words can surround these


class LongUndo(NamedTuple):
    """An undo of several `steps`, or back to the start of a `turn`."""

    steps: int = 0
    turn: int = 0

    @property
    def word(self) -> str:
        return (
            say("session", "undo-to", turn=self.turn) if self.turn else say("session", "undo-steps", count=self.steps)
        )


def by_key(grammar: Grammar, key: str) -> Command | None:
    for command in Command:
        if command is Command.LOG and isinstance(grammar, Text):
            continue  # a piped name or note of "@" has always been text
        if key and (key == command.key or (key.lower() == command.menu_key and isinstance(grammar, MenuGrammar))):
            return command
    return None


def command_in(grammar: Grammar, text: str) -> Command | LongUndo | None:
    """The command that the whole of `text` gives. Where a name or a note is asked, only a key gives one."""
    text = text.strip()
    if len(text) < 2 or len(text) > LONGEST_LINE or isinstance(grammar, Text):
        return by_key(grammar, text)
    if not re.fullmatch(r"[\w\s'?.!,]+", text):
        return None
    typed, spellings = plain_words(text), words()["commands"]
    said = " ".join(typed)
    if command := next((command for command in Command if command.word == said), None):
        return command
    if steps := re.fullmatch(spellings["undo-steps"], said):
        return LongUndo(steps=int(steps[1][:9]))
    if turn := re.fullmatch(spellings["undo-to"], said):
        return LongUndo(turn=int(turn[1][:9]))
    if command := next((command for command in Command if _is_a_set_phrase(command, typed)), None):
        return command
    found = [command for command in Command if _could_mean(command, typed)]
    if not found and isinstance(grammar, MenuGrammar) and not set(typed) & set(words()["choices"]["negative"]):
        found = [command for command in _HARMLESS if command.word in typed]
    return found[0] if len(found) == 1 and not _is_an_answer(grammar, text) else None


@cache
def _spellings(command: Command) -> list[tuple[str, ...]]:
    return [plain_words(each) for each in (command.word, *words()["commands"][command.name.lower()])]


def _is_a_set_phrase(command: Command, typed: tuple[str, ...]) -> bool:
    """As in "oops, take that back", which could also start a hit."""
    phrases = (each for each in _spellings(command) if len(each) > 2 and typed[-len(each) :] == each)
    return any(set(typed[: -len(each)]) <= set(_polite()) for each in phrases)


def _could_mean(command: Command, typed: Sequence[str]) -> bool:
    spellings = _spellings(command)
    meant = tuple(word for word in typed if word not in _polite())
    if typed in spellings or meant in spellings or (meant and all((word,) in spellings for word in meant)):
        return True
    could_be_begun = len(typed) == 1 and len(typed[0]) >= SHORTEST_START
    return could_be_begun and command.word.startswith(typed[0]) and typed[0] not in standard().strife.factions  # red


@cache
def _polite() -> tuple[str, ...]:
    """The words that can surround a command, as in "show me the table"."""
    return plain_words(" ".join(words()["commands"]["polite"]))


def _is_an_answer(grammar: Grammar, text: str) -> bool:
    try:
        grammar.read(Line(text, Dialect.PIPE))
    except Refusal:
        return False
    return True
