"""Lines that give one thing for each of several cards: its Faction colour, or its card number."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.core.cards.facts import LARGEST_NUMBER
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import NO_FACTION
from diaz_assist.language.card.fact_words import vocabulary
from diaz_assist.language.choices import NONE_KEY, colour_keys
from diaz_assist.language.reader import Answer, Grammar, KeysOrWords, Line, Offer
from diaz_assist.language.refusals import NotHere, Unfinished
from diaz_assist.language.table import names
from diaz_assist.language.tokens import squeezed
from diaz_assist.language.vocabulary import IDLE, Symbol, narrowed


def _one_each(text: str, symbols: Sequence[Symbol], cards: Sequence[CardInPlay]) -> dict[int, Symbol]:
    """The value for each card's id. They come in the cards' order, or each beside its card's name."""
    named = [symbol for symbol in symbols if symbol.role == "card"]
    values = [symbol for symbol in symbols if symbol.role != "card"]
    owners = [names.the_one(text, symbol, cards) for symbol in named] if named else cards[: len(values)]
    if len(owners) != len(values) or None in owners or len({card.id for card in owners if card}) < len(owners):
        return {}
    return {card.id: value for card, value in zip(owners, values, strict=True) if card}


class Colours(NamedTuple):
    of_cards: Sequence[str]
    known: Deck  # those cards as the deck now has them, which may be more than when they were played


class ColoursGrammar(KeysOrWords[Colours]):
    """The Faction colour of each of `cards`."""

    def __init__(self, cards: Sequence[CardInPlay], rules: Switches) -> None:
        self._cards, self._rules = cards, rules
        self._keys = {key: colour for colour, key in colour_keys(rules.strife.factions).items()}
        self._keys[NONE_KEY] = NO_FACTION

    def has_a_word(self, text: str) -> bool:
        return any(
            symbol.is_whole and symbol.role in ("colour", "no", "none") for symbol in vocabulary(self._rules).scan(text)
        )

    def by_keys(self, line: Line) -> Colours:
        keys = squeezed(line.text)
        if len(keys) != len(self._cards) or not set(keys) <= set(self._keys):
            raise NotHere.saying("one-colour-each")
        return self._colours([self._keys[key] for key in keys], line)

    def by_words(self, line: Line) -> Colours:
        text, known = line.text, vocabulary(self._rules)
        symbols = [self._as_colour(text, symbol) for symbol in names.scan(text, known, self._cards)]
        known.refuse_unknown(text, symbols)
        symbols = [each for each in names.by_their_sorts(symbols, self._cards) if each.role not in (*IDLE, "about")]
        if symbols[1:] and all(symbol.role == "all" or symbol is symbols[1] for symbol in symbols):
            symbols = symbols[1:] * len(self._cards)
        colours = _one_each(text, symbols, self._cards)
        if not colours or any(symbol.role != "colour" for symbol in colours.values()):
            raise NotHere.saying("one-colour-each")
        if missing := [card for card in self._cards if card.id not in colours]:
            raise Unfinished.saying("next-colour", card=missing[0].title)
        return self._colours([colours[card.id].value for card in self._cards], line)

    def _as_colour(self, text: str, symbol: Symbol) -> Symbol:
        word = text[symbol.start : symbol.end].lower()
        colour = NO_FACTION if symbol.role in ("no", "none") else self._keys.get(word, word)
        if colour in self._keys.values():
            return symbol._replace(role="colour", value=colour)
        return narrowed(text, symbol, lambda each: each.role == "colour")

    def _colours(self, colours: Sequence[str], line: Line) -> Colours:
        return Colours(colours, {face.number: face for card in self._cards if (face := line.known(card.face.number))})

    def reading(self, value: Colours) -> str:
        return ", ".join(f"{card.label}: {colour}" for card, colour in zip(self._cards, value.of_cards, strict=True))

    def offers(self, before: str) -> Sequence[Offer]:
        return (
            [Offer(colour, key) for key, colour in self._keys.items()] if len(before.split()) < len(self._cards) else ()
        )


class Numbered(NamedTuple):
    """The number printed on each of some cards, by the card's id."""

    numbers: dict[int, int]


class CardNumbers(Grammar):
    """The numbers of all the `cards` that tie."""

    def __init__(self, cards: Sequence[CardInPlay], rules: Switches) -> None:
        self._cards, self._rules = cards, rules

    def read(self, line: Line) -> Answer:
        symbols = [
            each for each in names.scan(line.text, vocabulary(self._rules), self._cards) if each.role not in IDLE
        ]
        said = _one_each(line.text, symbols, self._cards)
        typed = {card: each.value.lstrip("#") if each.role == "number" else "" for card, each in said.items()}
        numbers = {card.id: card.face.number for card in self._cards if card.face.number}
        numbers |= {card: int(number) for card, number in typed.items() if re.fullmatch("[0-9]{1,4}", number)}
        is_sound = said and all(typed.values()) and all(0 < number <= LARGEST_NUMBER for number in numbers.values())
        if not is_sound or len(set(numbers.values())) < len(self._cards):
            raise NotHere.saying("card-numbers", example=", ".join(f"{card.label} …" for card in self._cards))
        reading = ", ".join(
            f"{card.label.removesuffix(f' #{card.face.number}')} #{numbers[card.id]}" for card in self._cards
        )
        return Answer(Numbered(numbers), reading, line.text.strip(), in_words=True)
