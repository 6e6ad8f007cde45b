"""What the player is told when something is amiss with the deck."""

from collections.abc import Iterator

from diaz_assist.core.cards import facts
from diaz_assist.core.cards.values import Word
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.deck import deck_file
from diaz_assist.text import listed

MOST_NAMED = 3


def all_amiss(cards: Deck, rules: Switches) -> Iterator[str]:
    yield from foreign_words(cards, rules)
    yield from (say("deck-file", "copy", path=path) for path in deck_file.conflict_copies(cards))


def foreign_words(cards: Deck, rules: Switches) -> Iterator[str]:
    """The first few colours, districts and types in the deck that `rules` lack."""
    found = [(number, *each) for number, face in cards.items() for each in facts.foreign_words(face, rules)]
    for number, name, word in found[:MOST_NAMED]:
        value = facts.FACTS[name].value
        assert isinstance(value, Word)
        known = listed(value.options(rules))
        yield say("deck-file", "foreign-word", number=number, word=word[:40], noun=value.noun, known=known)
    if more := found[MOST_NAMED:]:
        yield say("deck-file", "more-foreign-words", count=len(more))
