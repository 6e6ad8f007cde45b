"""Matches one phrase, and the values in its holes, at one place in a line."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count, takewhile
from typing import Any, NamedTuple, assert_never

from diaz_assist.core.cards.facts import LARGEST_NUMBER
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.model import known_cards
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.language import forms
from diaz_assist.language.forms import Element, Hole, elements_of, own_slots
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.tokens import COLON, COMMA, Token, tokens_of, words_of
from diaz_assist.language.vocabulary import one_of, words
from diaz_assist.text import printable

MOST_FOUND = 9  # cards of the deck that one search can offer
_PAST_THE_END = Token("", 0, 0)
_words_of = lru_cache(maxsize=2048)(words_of)


class Match(NamedTuple):
    value: Any
    end: int  # the place of the next token
    starts: int = 0  # how many of its words were cut short
    fault: Refusal | None = None  # it has the right shape, but refuses the line if it is the best match

    @property
    def rank(self) -> tuple[int, int]:
        """The longest match is best, and then the one with the most whole words."""
        return self.end, -self.starts


class Line:
    """A line being read. It remembers how far any phrase has got, and which words could have stood there."""

    def __init__(self, text: str, deck: Callable[[], known_cards.Deck]) -> None:
        self.text, self.tokens, self._deck = text, tokens_of(text), deck
        self.farthest, self.expected = 0, dict[str, None]()
        self.takes_keys = True
        self._words = words()
        self._found: dict[object, tuple[object, Match | None]] = {}  # several forms try the same thing at one place

    def token(self, at: int) -> Token:
        return self.tokens[at] if at < len(self.tokens) else _PAST_THE_END

    def refusal(self, name: str, start: int, end: int, **values: object) -> Refusal:
        """Blames the tokens from `start` to `end`."""
        span = self.tokens[start].start, self.tokens[end - 1].end
        return Refusal.saying(name, span, word=printable(self.text[slice(*span)][:40]), **values)

    def best(self, matches: Iterable[Match | None], at: int) -> Match | None:
        """The best of `matches`. If two are as good and mean different things, it has a fault."""
        found = sorted(filter(None, matches), key=lambda match: match.rank, reverse=True)
        if any(each.rank == found[0].rank and each.value != found[0].value for each in found):
            return found[0]._replace(fault=self.refusal("two-readings", at, found[0].end))
        return found[0] if found else None

    def is_article(self, at: int) -> bool:
        """Before a key, or with nothing after it, "a" is itself a key."""
        return (
            self.token(at).word in self._words["articles"]
            and len(self.token(at + 1).word) != 1
            and at + 1 < len(self.tokens)
        )

    def pattern(self, pattern: str, holes: Mapping[str, Hole], at: int) -> Match | None:
        """Its value holds the slots that its holes fill."""
        return self._once(holes, (pattern, at), lambda: self._pattern(pattern, holes, at))

    def _once(self, source: object, place: object, find: Callable[[], Match | None]) -> Match | None:
        key = id(source), place, self.takes_keys
        if key not in self._found:
            self._found[key] = source, find()  # keeping the source keeps its id from being reused
        return self._found[key][1]

    def _pattern(self, pattern: str, holes: Mapping[str, Hole], at: int) -> Match | None:
        told: forms.Told = {}
        end, starts, fault = at, 0, None
        for element in elements_of(pattern):
            match = self._element(element, holes, end)
            if not match and end > at and self.is_article(end):
                match = self._element(element, holes, end + 1)
            if match:
                told |= {holes[element.hole].slot: match.value} if element.hole else {}
                end, starts, fault = match.end, starts + match.starts, fault or match.fault
            elif not element.is_optional:
                return None
        return Match(told, end, starts, fault)

    def _element(self, element: Element, holes: Mapping[str, Hole], at: int) -> Match | None:
        if element.hole:
            self.expect(at)
            return self._value(holes[element.hole].type, at)
        if element.shown == "^":
            return Match(None, at) if at == 0 or self.token(at - 1).word == COMMA else None
        if element.shown == "$":
            self.expect(at)
            return Match(None, at) if at == len(self.tokens) or self.token(at).word in (COMMA, forms.ONLY) else None
        self.expect(at, element.shown)
        fits = [self._spelt((word,), at, is_whole=element.is_whole) for word in element.words]
        return max(filter(None, fits), key=lambda match: match.rank, default=None)

    def expect(self, at: int, word: str = "") -> None:
        if at > self.farthest:
            self.farthest, self.expected = at, {}
        if at == self.farthest and word[1:]:
            self.expected[word.lower()] = None

    def _spelt(self, spelling: Sequence[str], at: int, *, is_whole: bool = False) -> Match | None:
        starts = 0
        for place, word in enumerate(spelling, at):
            typed = self.token(place).word
            if place > at:
                self.expect(place, word)
            if len(word) == 1 and word in self._words["keys"] and not self.takes_keys:
                return None
            if typed != word and not (
                min(len(typed), len(word)) > 2 and typed.removesuffix("s") == word.removesuffix("s")
            ):
                if is_whole or not self._is_start(typed, word):
                    return None
                starts += 1
        return Match(None, at + len(spelling), starts)

    def _is_start(self, typed: str, word: str) -> bool:
        return word.startswith(typed) and len(typed) > 1 and typed.isalpha() and typed not in self._words["whole"]

    def _value(self, type_: forms.Type, at: int) -> Match | None:
        match type_:
            case forms.Word():
                return self._once(type_, at, lambda: self._word(type_, at))
            case forms.Count():
                return self._count(type_, at)
            case forms.Pair():
                found = self.pattern(type_.pattern, own_slots(key=type_.key, value=type_.value), at)
                return found and found._replace(value={found.value["key"]: found.value.get("value", type_.default)})
            case forms.Many():
                return self._many(type_, at)
            case forms.Text():
                return self._text(type_, at) if at < len(self.tokens) else None
            case forms.CardNumber():
                return self._card_number(type_, at)
            case forms.OnTable():
                return self._on_table(type_, at)
            case forms.InDeck():
                return self._in_deck(at)
            case _:
                assert_never(type_)

    def _word(self, type_: forms.Word, at: int) -> Match | None:
        matches, first = [], self.token(at).word[:1]
        for value, spellings in type_.spellings.items():
            self.expect(at, spellings[min(1, len(spellings) - 1)])
            spellings = [each for each in spellings if _words_of(each)[0][:1] == first]
            fits = (
                self._spelt(_words_of(spelling), at)
                for spelling in spellings
                if spelling[1:] or not self.is_article(at)
            )
            matches += [match._replace(value=value) for match in fits if match]
        return self.best(matches, at)

    def _count(self, type_: forms.Count, at: int) -> Match | None:
        token = self.token(at)
        if token.word in type_.words:
            return Match(type_.words[token.word], at + 1)
        number = self._words["numbers"].get(token.word, token.number)
        if number is None or token.mark == "#" or bool(token.mark) != type_.is_signed:
            return None
        return self._within(type_.possible, number, at)

    def _within(self, possible: range, number: int, at: int) -> Match:
        fault = None if number in possible else self.refusal("range", at, at + 1, least=possible[0], most=possible[-1])
        return Match(number, at + 1, fault=fault)

    def _many(self, type_: forms.Many, at: int) -> Match | None:
        items: list[Match] = []
        next_item, holes = f"{type_.joints} {{item}}", own_slots(item=type_.item)
        item = self._value(type_.item, at)
        while item:
            items.append(item)
            more = len(items) != type_.size and self.pattern(next_item, holes, item.end)
            item = more._replace(value=more.value["item"]) if more else None
        if len(items) < max(1, type_.size):
            return None
        value: Any = [each.value for each in items]
        if isinstance(type_.item, forms.Pair):
            value = {key: each for pair in value for key, each in pair.items()}
        end, fault = items[-1].end, next((each.fault for each in items if each.fault), None)
        if len(set(value)) < len(items) and not type_.repeats:
            fault = self.refusal("twice", at, end)
        return Match(value, end, sum(each.starts for each in items), fault)

    def _text(self, type_: forms.Text, at: int) -> Match | None:
        first = self.tokens[at]
        if type_.extent == "the rest":
            return Match(printable(self.text[self.tokens[at - 1].end if at else 0 :].strip()), len(self.tokens))
        if first.quoted is not None or type_.extent == "in quotes":
            return Match(printable(first.quoted), at + 1) if first.quoted else None
        if type_.extent == "up to a count":
            return self._new_name(type_, at)
        end = at + len(list(takewhile(lambda token: token.word not in (COLON, ""), self.tokens[at:])))
        return Match(self._between(at, end), end) if end > at and self.token(end).word == COLON else None

    def _between(self, start: int, end: int) -> str:
        return printable(self.text[self.tokens[start].start : self.tokens[end - 1].end])

    def _new_name(self, type_: forms.Text, at: int) -> Match | None:
        end = next(place for place in count(at) if self._ends_name(place, is_first=place == at))
        if end == at or (type_.not_first and self._word(type_.not_first, at + self.is_article(at))):
            return None
        for last in range(max(at, end - 2), end) if type_.not_last and self.token(end).word != COLON else ():
            if type_.not_last and (fact := self._word(type_.not_last, last)) and fact.rank == (end, 0):
                return Match("", end, fault=self.refusal("name-or-fact", last, end))
        return Match(self._between(at, end), end)

    def _ends_name(self, at: int, *, is_first: bool) -> bool:
        token = self.token(at)
        is_count = token.number is not None or (token.word in self._words["numbers"] and not is_first)
        return is_count or token.word in ("", '"', "“", COMMA, COLON, *self._words["after-a-name"])

    def _card_number(self, type_: forms.CardNumber, at: int) -> Match | None:
        token = self.token(at)
        if token.number is None or token.mark not in ("", "#"):
            return None
        could_be_count = token.number <= LARGEST_COUNT and self.token(at + 1).word.isalpha()
        if not token.mark and (type_.bare == "never" or (type_.bare == "unless a count" and could_be_count)):
            return None
        return self._within(range(1, LARGEST_NUMBER + 1), token.number, at)

    def _on_table(self, type_: forms.OnTable, at: int) -> Match | None:
        """A whole name beats a part of one on its own side. Both sides' cards stay, so that the player is asked."""
        token = self.token(at)
        if token.number and not token.mark and token.number <= type_.places:
            return Match([type_.cards[token.number - 1].id], at + 1)
        side = self.pattern("{side}", own_slots(side=one_of({card.side for card in type_.cards}, keys=False)), at)
        fits = {card.id: self._card(card, at) for card in type_.cards}
        if side and not side.starts:
            named = (card for card in type_.cards if card.side == side.value["side"])
            fits |= {card.id: match for card in named if (match := self._card(card, side.end))}
        if not (end := max((match.end for match in fits.values() if match), default=0)):
            return None
        found = [(card, match.starts) for card in type_.cards if (match := fits[card.id]) and match.end == end]
        whole = {card.side for card, starts in found if not starts}
        return Match([card.id for card, starts in found if not (starts and card.side in whole)], end, int(not whole))

    def _card(self, card: CardInPlay, at: int) -> Match | None:
        """The most words from `at` that are its name or label, a run of words in them, or its number."""
        face, token = card.face, self.token(at)
        names = {_words_of(card.label), _words_of(face.name)} - {()}
        if token.quoted is not None:
            return Match(None, at + 1) if _words_of(token.quoted) in names else None
        number = self._card_number(forms.CardNumber("unless a count"), at)
        matches = [Match(None, at + 1, int(not token.mark))] if number and number.value == face.number else []
        for name in (*names, _words_of(face.kind.label), _words_of(face.office)):
            self.expect(at, " ".join(name) if name in names else "")
            for first in range(len(name) if token.number is None else min(1, len(name))):
                run = list(takewhile(lambda pair: self._is_word(*pair), enumerate(name[first:], at)))
                is_whole = name in names and tuple(each.word for each in self.tokens[at : at + len(run)]) == name
                matches += [Match(None, at + len(run), int(not is_whole))] if run else []
        return max(matches, key=lambda match: match.rank, default=None)

    def _is_word(self, at: int, word: str) -> bool:
        return self.token(at).word == word or self._is_start(self.token(at).word, word)

    def _in_deck(self, at: int) -> Match | None:
        if not self.token(at).word.startswith("/"):
            return None
        end = at + len(list(takewhile(lambda token: token.word != COMMA, self.tokens[at:])))
        query = self._between(at, end)[1:]
        found = sorted(face.number for face in known_cards.best_matches(self._deck().values(), query))
        problem = "not-in-deck" if not found else "too-many-found" if len(found) > MOST_FOUND else ""
        return Match(found, end, fault=self.refusal(problem, at, end) if problem else None)
