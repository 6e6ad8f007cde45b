"""A line that is being read: which words and counts stand at a place in it, and how far any reading has got."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from diaz_assist.core.model.known_cards import Deck
from diaz_assist.language.forms import Keyword, Number
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.tokens import COMMA, Token, tokens_of, words_of
from diaz_assist.language.vocabulary import words
from diaz_assist.text import printable

_PAST_THE_END = Token("", 0, 0)


class Match(NamedTuple):
    value: Any
    end: int  # the place of the next token
    starts: int = 0  # how many of its words were cut short
    fault: Refusal | None = None  # it has the right shape, but refuses the line if it is the best match
    last_hole: str = ""  # the one that a phrase ended with

    @property
    def rank(self) -> tuple[int, int]:
        """The longest match is best, and then the one with the most whole words."""
        return self.end, -self.starts


def longest(matches: Iterable[Match | None]) -> Match | None:
    return max(filter(None, matches), key=lambda match: match.rank, default=None)


class Line:
    def __init__(self, text: str, deck: Callable[[], Deck]) -> None:
        self.text, self.tokens, self.deck = text, tokens_of(text), deck
        self.farthest, self.expected = 0, dict[str, None]()  # and the words that could have stood there
        self.takes_keys = True
        self._found: dict[object, tuple[object, Match | None]] = {}

    def token(self, at: int) -> Token:
        return self.tokens[at] if at < len(self.tokens) else _PAST_THE_END

    def between(self, start: int, end: int) -> str:
        return printable(self.text[self.tokens[start].start : self.tokens[end - 1].end])

    def refusal(self, name: str, start: int, end: int, **values: object) -> Refusal:
        """Blames the tokens from `start` to `end`."""
        span = self.tokens[start].start, self.tokens[end - 1].end
        return Refusal.saying(name, span, word=self.between(start, end)[:40], **values)

    def expect(self, at: int, word: str = "") -> None:
        if at > self.farthest:
            self.farthest, self.expected = at, {}
        if at == self.farthest and word[1:]:
            self.expected[word.lower()] = None

    def once(self, source: object, place: object, find: Callable[[], Match | None]) -> Match | None:
        """Several forms try the same thing at one place."""
        key = id(source), place, self.takes_keys
        if key not in self._found:
            self._found[key] = source, find()  # keeping the source keeps its id from being reused
        return self._found[key][1]

    def best(self, matches: Iterable[Match | None], at: int) -> Match | None:
        """The longest of `matches`. If two are as good and mean different things, it has a fault."""
        found = list(filter(None, matches))
        best = longest(found)
        if best and any(each.rank == best.rank and each.value != best.value for each in found):
            return best._replace(fault=self.refusal("two-readings", at, best.end))
        return best

    def is_article(self, at: int) -> bool:
        """Before a key, or with nothing after it, "a" is itself a key."""
        is_before_a_word = at + 1 < len(self.tokens) and len(self.tokens[at + 1].word) != 1
        return is_before_a_word and self.tokens[at].word in words()["articles"]

    def is_start(self, at: int, word: str) -> bool:
        typed = self.token(at).word
        return word.startswith(typed) and len(typed) > 1 and typed.isalpha() and typed not in words()["whole"]

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For a look at the line that is no part of a reading, and so says nothing of what could stand there."""
        before = self.farthest, dict(self.expected), self.takes_keys
        self.takes_keys = True
        yield
        self.farthest, self.expected, self.takes_keys = before

    def spelt(self, spelling: Sequence[str], at: int, *, is_whole: bool = False) -> Match | None:
        starts = 0
        for place, word in enumerate(spelling, at):
            self.expect(place, word if place > at else "")
            if not self.takes_keys and len(word) == 1 and word in words()["keys"] and not self.is_article(place):
                return None
            if not _is_same_word(self.token(place).word, word):
                if is_whole or not self.is_start(place, word):
                    return None
                starts += 1
        return Match(None, at + len(spelling), starts)

    def is_at_pause(self, at: int) -> bool:
        """Whether the line ends here, or goes on with a comma or with words that close the card."""
        with self.aside():
            is_closed = any(self.spelt(words_of(each), at) for each in words()["closers"])
        return is_closed or at == len(self.tokens) or self.token(at).word == COMMA

    def word(self, type_: Keyword, at: int) -> Match | None:
        matches, initial = [], self.token(at).word[:1]
        for value, spellings in type_.spellings.items():
            self.expect(at, spellings[min(1, len(spellings) - 1)])
            for spelling in spellings:
                fits = words_of(spelling)[0][:1] == initial and (spelling[1:] or not self.is_article(at))
                if fits and (match := self.spelt(words_of(spelling), at)):
                    matches.append(match._replace(value=value))
        best = self.best(matches, at)
        if best and type_.yields_to:
            with self.aside():
                rival = self.word(type_.yields_to, at)
            return None if rival and rival.end > best.end else best
        return best

    def count(self, type_: Number, at: int) -> Match | None:
        token = self.token(at)
        if token.word in type_.words:
            return Match(type_.words[token.word], at + 1)
        number = words()["numbers"].get(token.word, token.number)
        if number is None or token.mark == "#" or bool(token.mark) != type_.is_signed:
            return None
        return self.within(type_.possible, number, at)

    def within(self, possible: range, number: int, at: int) -> Match:
        fault = None if number in possible else self.refusal("range", at, at + 1, least=possible[0], most=possible[-1])
        return Match(number, at + 1, fault=fault)


def _is_same_word(typed: str, word: str) -> bool:
    """In the singular or the plural."""
    return typed == word or (min(len(typed), len(word)) > 2 and typed.removesuffix("s") == word.removesuffix("s"))
