"""The one reader. A grammar declares what a question can be told, and this decides how a line is taken.

Released scripts and saves hold keys that run together, as in tcm. So a line has two possible readings, by its keys
and by its words, and no line may mean one thing at a terminal and another on a pipe.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.language.refusals import Misspelt, NotAWord, NotHere, Refusal, TwoReadings
from diaz_assist.text import LONGEST_LINE, printable

T = TypeVar("T")


class Dialect(Enum):
    TERMINAL = auto()  # keys need their spaces, and must agree with the words
    PIPE = auto()  # keys may run together, unless the line holds a word of the game
    WORDS = auto()  # the rest of a piped line that began with a word
    STORED_KEYS = auto()
    STORED_WORDS = auto()


class Line:
    """A typed line, and the cards of the deck that were looked up to read it."""

    def __init__(self, text: str, dialect: Dialect = Dialect.PIPE, deck: Callable[[], Deck] = dict) -> None:
        self.text, self.dialect, self.deck = checked(text), dialect, deck
        self.consulted: dict[int, CardFace] = {}

    def known(self, number: int) -> CardFace | None:
        if face := self.deck().get(number):
            self.consulted[number] = face
        return face

    def part(self, text: str, dialect: Dialect | None = None) -> "Line":
        """Some of this line, to be read by another grammar."""
        part = Line(text, dialect or self.dialect, self.deck)
        part.consulted = self.consulted
        return part

    @property
    def in_words(self) -> "Line":
        """This line, where no release read it as keys."""
        return self.part(self.text, Dialect.STORED_WORDS if self.is_stored else Dialect.WORDS)

    @property
    def is_stored(self) -> bool:
        return self.dialect in (Dialect.STORED_KEYS, Dialect.STORED_WORDS)


def checked(text: str) -> str:
    """Typed text as one harmless line of a bearable length."""
    if len(text.strip()) > LONGEST_LINE or len((text := printable(text)).strip()) > LONGEST_LINE:
        raise NotHere.saying("too-long", most=LONGEST_LINE)
    return text.rstrip()


class Offer(NamedTuple):
    """Something that can be typed next. A hint shows the likely ones, and drops the highest `rank` first."""

    word: str
    key: str = ""
    meaning: str = ""
    is_likely: bool = True
    rank: int = 0
    shows_key: bool = False  # as a card in a list does
    is_example: bool = False  # a whole answer to imitate, so Tab never types it


def example(entry: Sequence[str]) -> Offer:
    """A whole line to imitate, from its words, its keys and its meaning in the catalogue."""
    words, keys, meaning = entry
    return Offer(words, keys, meaning, is_example=True)


class Answer(NamedTuple):
    """`text` is what a game stores. `ahead` is the rest of the line, which answers the next question."""

    value: Any
    reading: str
    text: str
    in_words: bool = False
    ahead: Line | None = None


class Grammar:
    """What one question can be told."""

    def read(self, line: Line) -> Answer:
        """Raises `Refusal` for a line that is wrong or unfinished."""
        raise NotImplementedError

    def offers(self, before: str) -> Sequence[Offer]:
        """What can follow the words in `before`."""
        return ()

    def help(self) -> Iterator[tuple[str, Sequence[Offer]]]:
        """All that it can be told, under headings."""
        yield "", self.offers("")


class KeysOrWords(Grammar, Generic[T]):
    """The grammar of a line that can be written in keys or in words."""

    def by_keys(self, line: Line) -> T:
        """The line as release 1.1 read it. What this accepts can never change."""
        raise NotHere.saying("no-keys")

    def by_words(self, line: Line) -> T:
        """The line as words, among which a key may stand on its own."""
        raise NotImplementedError

    def has_a_word(self, text: str) -> bool:
        """Whether `text` holds a whole word of the game, so that its letters cannot be keys."""
        return False

    def check(self, value: T, line: Line) -> None:
        """Refuse what could be read, but cannot be taken."""

    def reading(self, value: T) -> str:
        """The answer in words, so that a slip is seen before Enter."""
        raise NotImplementedError

    def read(self, line: Line) -> Answer:
        value, in_words = self._value(line)
        if not line.is_stored:
            self.check(value, line)
        return Answer(value, self.reading(value), line.text.strip(), in_words)

    def _value(self, line: Line) -> tuple[T, bool]:
        if line.dialect is Dialect.STORED_KEYS:
            return self.by_keys(line), False
        if line.dialect in (Dialect.WORDS, Dialect.STORED_WORDS) or self.has_a_word(line.text):
            return self.by_words(line), True
        try:
            value = self.by_keys(line)
        except Refusal:
            return self.by_words(line), True
        if line.dialect is Dialect.TERMINAL:
            self._require_agreement(line, self.reading(value))
        return value, False

    def _require_agreement(self, line: Line, as_keys: str) -> None:
        try:
            as_words = self.reading(self.by_words(line))
        except NotAWord as refusal:
            if not isinstance(refusal, Misspelt):
                word = line.text[slice(*refusal.span or (0, 40))]
                refusal.args = NotAWord.saying("space-the-keys", word=word).args
            raise
        if as_words != as_keys:
            raise TwoReadings.saying("keys-or-words", as_keys=as_keys, as_words=as_words)
