"""How much of the box the deck knows, and which card to teach next."""

from itertools import groupby
from typing import NamedTuple

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import unknown_facts
from diaz_assist.core.model.known_cards import Deck

BOX = 220  # cards, which we take to be numbered from 1
NEVER_ASKED = {"name", "ability"}  # no game stops to ask for these


class Box(NamedTuple):
    known: int
    missing: list[int]
    unfinished: list[int]  # known, but a game may still ask what they show

    @classmethod
    def of(cls, deck: Deck) -> "Box":
        missing = [number for number in range(1, BOX + 1) if number not in deck]
        return cls(len(deck), missing, [number for number in sorted(deck) if still_asked(deck[number])])

    def next_after(self, number: int) -> int:
        """The next gap, and when there are none the next unfinished card. 0 if there is nothing else to teach."""
        for numbers in (self.missing, self.unfinished):
            if others := [each for each in numbers if each != number]:
                return next((each for each in others if each > number), others[0])
        return 0


def still_asked(face: CardFace) -> list[str]:
    """The facts that a game may stop to ask for."""
    unknown = [name for name in unknown_facts(face) if name not in NEVER_ASKED]
    if not face.orientations:
        return unknown
    lacks_a_side = bool(set(face.orientations) - face.side_factions.keys())  # each side has its own Faction
    return [name for name in unknown if name != "faction"] + ["side_factions"] * lacks_a_side


def runs(numbers: list[int]) -> list[tuple[int, int]]:
    """The first and last of each run, as 3, 5, 6, 7 has (3, 3) and (5, 7)."""
    grouped = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    return [(run[0], run[-1]) for run in grouped]
