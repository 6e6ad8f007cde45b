"""The answers that can be picked. Each is a value, so picking one never calls the reader."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.rulebook.terms import Kind, label_of
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import phrases, spellings_of, words
from diaz_assist.text import capital

CARD = "card"  # the verb of all that is said of a card's face


class Offer(NamedTuple):
    told: Told
    word: str  # what a typist would type for it
    label: str  # in plain words
    note: str = ""
    is_numbered: bool = False  # its word is only its place in a list
    is_main: bool = False  # the usual way on
    is_rare: bool = False  # the menu keeps it behind one button, and the pad leaves it out

    @property
    def shown(self) -> str:
        """For a screen that shows what can be typed."""
        return f"{self.word} {self.label}" if self.is_numbered else self.word


def offer(told: Told, word: str, label: str = "", note: str = "") -> Offer:
    return Offer(told, word, label or capital(word), note)


def word_for(verb: str) -> str:
    """The first word of a verb's first phrase."""
    pattern = words()["verbs"].get(verb) or phrases(verb)[0].pattern
    first = next(each for each in pattern.split() if not each.endswith("?") and not each.startswith("{"))
    return str(first.split("|")[0].removesuffix("!").lower())


def verb_offer(verb: str, label: str = "", note: str = "") -> Offer:
    return offer(Told(verb), word_for(verb), label, note)


def term_offer(told: Told, term: str) -> Offer:
    """For a value that is one of the game's terms."""
    return offer(told, spellings_of(term)[0], capital(label_of(term)))


def kind_offers(kinds: Iterable[Kind], verb: str = CARD) -> list[Offer]:
    return [term_offer(Told(verb, kind=kind), kind) for kind in kinds]


def card_offers(cards: Sequence[CardInPlay], verb: str = CARD) -> list[Offer]:
    """Cards on the table, each with its place in the list."""
    return [
        Offer(Told(verb, card=(card.id,)), str(place), card.title, is_numbered=True)
        for place, card in enumerate(cards, 1)
    ]
