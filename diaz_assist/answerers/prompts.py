"""A question as the player meets it, and how its keys become a value."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from diaz_assist.model.questions import AnyOf, OneOf, Question, Words
from diaz_assist.rulebook.terms import phrase
from diaz_assist.text import listed, printable

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
NONE_KEY = "n"
UNLISTED_KEY = "+"
LONGEST_TEXT = 500


class Option(NamedTuple, Generic[T_co]):
    key: str
    label: str
    value: T_co
    alone: bool = False  # in an `AnyOf`, it is a whole answer by itself


class Answer(NamedTuple):
    """`keys` as they are stored, the `value` for the rules, and an `echo` in words."""

    keys: str
    value: Any
    echo: str


class WrongKeys(ValueError):
    pass


def checked(text: str) -> str:
    """Typed text as one harmless line of a bearable length."""
    if len(text := printable(text)) > LONGEST_TEXT:
        raise WrongKeys(f"type at most {LONGEST_TEXT} characters")
    return text


class KeyRow(NamedTuple):
    """One row of a line's legend: a heading, and each key with its label."""

    heading: str
    keys: Sequence[Sequence[str]]


class LineQuestion(Question[T]):
    """A question that is answered by a typed line."""

    def read(self, stored: str) -> T:
        return self.parse(checked(stored))

    def parse(self, line: str) -> T:
        """Raises `WrongKeys` for a line that is wrong or unfinished."""
        raise NotImplementedError

    def echo(self, value: T) -> str:
        """The answer in words, so that a slip is seen before Enter."""
        raise NotImplementedError

    def legend(self, line: str) -> Sequence[KeyRow]:
        """The keys that can follow `line`."""
        headings = {"legend": "", "examples": phrase("for-example")}
        return [KeyRow(heading, self.entry[part]) for part, heading in headings.items() if part in self.entry]

    def whole_legend(self) -> Sequence[KeyRow]:
        """Every key, for help."""
        return self.legend("")


class Prompt(NamedTuple):
    """What the player is asked, in words and keys."""

    question: Question[Any]
    text: str
    clause: str  # the section of the catalogue that help shows
    options: tuple[Option[Any], ...] = ()
    hint: str = ""
    reminders: tuple[str, ...] = ()  # lines to check or bear in mind
    lines: Mapping[str, "Prompt"] = {}  # by the key that starts each

    @property
    def topic(self) -> str:
        return self.question.topic

    @property
    def optional(self) -> bool:
        return isinstance(self.question, Words) and self.question.optional

    @property
    def takes_several(self) -> bool:
        return isinstance(self.question, AnyOf) and len([option for option in self.options if not option.alone]) > 1

    def read(self, keys: str) -> Answer:
        """What `keys` mean here. Raises `WrongKeys` if nothing."""
        if line := self.lines.get(keys[:1]):
            answer = line.read(keys[1:])
            return answer._replace(keys=keys[0] + answer.keys)
        if isinstance(self.question, LineQuestion):
            value = self.question.read(keys.strip())
            return Answer(keys.strip(), value, self.question.echo(value))
        keys = checked(keys.strip())
        if isinstance(self.question, Words):
            if not (keys or self.optional):
                raise WrongKeys("type a few words")
            return Answer(keys, keys, keys or "skipped")
        keys = keys.lower()
        if isinstance(self.question, AnyOf):
            return self._read_many(keys)
        if isinstance(self.question, OneOf) or any(option.key == keys for option in self.options):
            option = self._option(keys)
            return Answer(option.key, option.value, option.label)
        if not re.fullmatch("[0-9]{1,4}", keys):
            raise WrongKeys("type a whole number")
        return Answer(keys, int(keys), str(int(keys)))

    def _read_many(self, keys: str) -> Answer:
        words = keys.replace(",", " ").split()
        if all(len(option.key) == 1 for option in self.options):
            words = list("".join(words))
        picked = [self._option(word) for word in words or [""]]
        # Each + stands for one more card; any other key counts once.
        chosen = [option for option in self.options if option in picked and option.key != UNLISTED_KEY]
        chosen += [option for option in picked if option.key == UNLISTED_KEY]
        for option in chosen:
            if option.alone:
                if len(chosen) > 1:
                    raise WrongKeys(f"{option.key} cannot go with other keys")
                return Answer(option.key, option.value, option.label)
        values = tuple(option.value for option in chosen)
        return Answer(" ".join(each.key for each in chosen), values, "; ".join(each.label for each in chosen))

    def _option(self, key: str) -> Option[Any]:
        for option in self.options:
            if key and option.key in (key, key.zfill(len(option.key))):
                return option
        raise WrongKeys(f"the keys are {listed(option.key for option in self.options)}")


def numbered(entries: Iterable[tuple[str, T]]) -> list[Option[T]]:
    """Options under digit keys, all of one length so that none needs Enter."""
    entries = list(entries)
    width = len(str(len(entries)))
    return [Option(f"{place:0{width}}", *entry) for place, entry in enumerate(entries, 1)]
