"""The deck during a game. Nothing that goes wrong with it stops play."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, Asked, foreign_words
from diaz_assist.core.model.events import Learnt
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.errors import Failure
from diaz_assist.text import listed, shared_start


class _Change(NamedTuple):
    taken_back: Sequence[Learnt]
    taught: Sequence[Learnt]
    is_redo: bool


class OpenDeck:
    """The file is not read until the first card line, so that its size never delays the first screen.

    `teacher` identifies the game, so that it can take back what it taught before it was last closed.
    """

    def __init__(self, rules: Switches, teacher: str = "") -> None:
        self._rules, self._teacher = rules, teacher or os.urandom(8).hex()
        self._cards: Deck | None = None
        self._stamp: object = None
        self._unsaved: list[_Change] = []
        self._news: list[str] = []
        self._said: set[str] = set()

    def cards(self) -> Deck:
        """The deck as it now is on the disk."""
        from diaz_assist.deck import deck_file, notices  # late: the first screen need not wait for them

        if self._cards is None or deck_file.stamp() != self._stamp:
            self._cards, self._stamp = {}, deck_file.stamp()
            try:
                cards = deck_file.read()
            except Failure as error:
                self._tell_once(say("deck-file", "unusable", error=error))
                return self._cards
            self._tell_once(*notices.all_amiss(cards, self._rules))
            self._cards = {number: self._without_foreign_places(face) for number, face in cards.items()}
        return self._cards

    def _without_foreign_places(self, face: CardFace) -> CardFace:
        """Forget a district or type that the rules lack. It would rule out a legal target, with no question asked."""
        names = [name for name, _ in foreign_words(face, self._rules) if FACTS[name].asked is Asked.NEVER]
        return face.model_copy(update={name: FACTS[name].untold for name in names}) if names else face

    def follow(self, old: Sequence[Learnt], new: Sequence[Learnt], *, is_redo: bool = False) -> None:
        """Bring the deck in step with a game whose lessons were `old` and are now `new`."""
        shared = shared_start(old, new)
        change = _Change(old[shared:], new[shared:], is_redo)
        if change.taken_back or change.taught:
            self._unsaved.append(change)
        if self._unsaved and not self._save():
            self._name("not-taken-back", change.taken_back)
            self._name("not-kept", change.taught)

    def _save(self) -> bool:
        """What the file cannot take now is tried again at each later answer."""
        from diaz_assist.deck import deck_file  # late, as above

        left: list[Learnt] = []
        try:
            with deck_file.taught_by(self._teacher, self._news.append) as teacher:
                for taken_back, taught, is_redo in self._unsaved:
                    left += [each for each in reversed(taken_back) if not teacher.take_back(each)]
                    left += [each for each in taught if not (teacher.redo if is_redo else teacher.teach)(each)]
        except Failure as error:
            self._tell_once(say("deck-file", "unusable", error=error))
            return False
        self._unsaved.clear()
        self._name("changed-elsewhere", left)
        return True

    def _name(self, sentence: str, lessons: Sequence[Learnt]) -> None:
        if numbers := dict.fromkeys(f"#{each.number}" for each in lessons):
            self._news.append(say("deck-file", sentence, cards=listed(numbers)))

    def _tell_once(self, *news: str) -> None:
        self._news += [each for each in news if each not in self._said]
        self._said.update(news)

    def news(self) -> list[str]:
        """What has not been shown yet."""
        fresh, self._news = self._news, []
        return fresh
