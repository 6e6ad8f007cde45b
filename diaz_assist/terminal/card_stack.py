"""Teaching the deck a stack of cards away from a game: a number, a card line and a name, over and over."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from diaz_assist.answerers import card_line
from diaz_assist.answerers.prompts import WrongKeys, checked
from diaz_assist.cards.description import describe_face
from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import LARGEST_NUMBER, faults, with_later_facts
from diaz_assist.model import deck
from diaz_assist.model.events import Learnt
from diaz_assist.present import cards, prompt_view
from diaz_assist.present.blocks import KEY, LOUD, QUIET, Block, Line
from diaz_assist.present.commands import Command
from diaz_assist.rulebook.terms import MARKET_KINDS
from diaz_assist.storage import deck_file
from diaz_assist.terminal import plain
from diaz_assist.terminal.screen import Screen
from diaz_assist.text import counted

T = TypeVar("T")
INTRO = "Give each card's number, its card line and its name, as in a game. Each is saved at once."
KEYS = f"{Command.BACK.key} back   {Command.HELP.key} the keys of a card line   {Command.QUIT.key} quit"


class _Back(Exception):
    pass


class CardStack:
    def __init__(self, screen: Screen, colours: Sequence[str]) -> None:
        self._screen, self._colours = screen, colours
        self._taught: list[list[Learnt]] = []  # for each card, its line and then any name
        self._teacher = os.urandom(8).hex()
        self._lines = plain.read_lines(screen)

    def run(self) -> None:
        deck_file.read()  # a damaged deck is reported before anything is typed
        self._screen.show(Line(INTRO), Line(KEYS, QUIET))
        try:
            while True:
                self._one_card()
        except EOFError:
            self._screen.show(Line(f"Saved {counted(len({each[0].number for each in self._taught}), 'card')}."))

    def _one_card(self) -> None:
        try:
            number, face = self._ask("The card's number?", self._read_number)
        except _Back:
            self._take_back()
            return
        known = deck_file.read().get(number)
        if known and not face:
            advice = Line(f"To correct it, type {number} and its card line together.", QUIET)
            self._screen.show(cards.summary(known, "Known: "), advice)
            return
        while True:
            try:
                face = face or self._ask_line(number)
            except _Back:
                return
            try:
                self._teach(with_later_facts(face, known), known)
                return
            except _Back:
                self._take_back()
                face = None

    def _ask_line(self, number: int) -> CardFace:
        kinds = prompt_view.legend(card_line.legend_so_far("", MARKET_KINDS, self._colours), self._screen.width)
        return self._ask(f"All that is printed on #{number}?", partial(self._read_line, number), kinds)

    def _teach(self, face: CardFace, known: CardFace | None) -> None:
        """The card is saved before its name is asked, so that leaving there loses nothing."""
        self._taught.append([])
        self._save(deck.lesson(face, known))
        self._screen.show(Line(describe_face(face), LOUD, "  "))
        if name := self._ask(f"The name of #{face.number}? Enter skips it.", checked, optional=True):
            self._save(deck.lesson(face.model_copy(update={"name": name}), face))

    def _save(self, lesson: Learnt) -> None:
        self._taught[-1].append(lesson)
        with deck_file.taught_by(self._teacher) as teacher:
            if not teacher.teach(lesson):
                self._screen.show(Line(f"Not saved: #{lesson.number} has just been entered elsewhere."))

    def _take_back(self) -> None:
        if not self._taught:
            self._screen.show(Line("There is nothing to take back."))
            return
        lessons = self._taught.pop()
        with deck_file.taught_by(self._teacher) as teacher:
            is_taken_back = all(map(teacher.take_back, reversed(lessons)))
        self._screen.show(
            cards.summary(lessons[-1].face, "Taken back: " if is_taken_back else "Changed since, so left: ")
        )

    def _read_number(self, typed: str) -> tuple[int, CardFace | None]:
        match = re.fullmatch(r"#?([0-9]{1,9})(?![0-9])\s*(.*)", typed)
        if not (match and 0 < int(match[1]) <= LARGEST_NUMBER):
            raise WrongKeys(f"type a number from 1 to {LARGEST_NUMBER}, or {Command.QUIT.key} to quit")
        number = int(match[1])
        return number, self._read_line(number, match[2]) if match[2] else None

    def _read_line(self, number: int, typed: str) -> CardFace:
        face = card_line.parse(checked(typed), MARKET_KINDS, self._colours).for_deck(number)
        if fault := next(faults(face), None):
            raise WrongKeys(f"{fault.field} {fault.cause}")
        return face

    def _ask(self, text: str, read: Callable[[str], T], keys: Sequence[Block] = (), *, optional: bool = False) -> T:
        """Raises `_Back`, or `EOFError` to quit."""
        self._screen.show(Line(text, LOUD, "? ", KEY), *keys)
        while True:
            number, typed = next(self._lines, (0, Command.QUIT.key))
            if typed == Command.QUIT.key:
                raise EOFError
            if typed == Command.BACK.key:
                raise _Back
            if typed == Command.HELP.key:
                legend = prompt_view.legend(card_line.whole_legend(MARKET_KINDS, self._colours), self._screen.width)
                self._screen.show(*legend, Line(KEYS, QUIET), Line(text, LOUD, "? ", KEY))
            elif typed or optional:
                try:
                    return read(typed)
                except WrongKeys as error:
                    plain.refuse(self._screen, number, text, typed, error)
