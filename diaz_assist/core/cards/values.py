"""The types of value that a fact can have. Each owns its description, its spreadsheet cell and its checks.

The words of a cell are a file format, so they are fixed here and never come from the catalogue.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from diaz_assist.core.cards.face import EVERY_TARGET
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.spelling import BadValue, advice, match_word
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import NO_FACTION, Prestige, Regime, label_of, phrase
from diaz_assist.text import LONGEST_LINE, folded, listed, slug

LARGEST_COUNT = 9
Choices = Sequence[str] | Callable[[Switches], Sequence[str]]
"""A fixed list of words, or the list that the house rules give."""

_say = partial(say, "faults")
_NOTHING = ("", "none", "no", "n", "false", "n/a", "-", "\N{EN DASH}", "\N{EM DASH}")
_YES = ("yes", "y", "true", "x", "1", "1.0")
_SEPARATOR = r"[,;/&|]|\band\b"
_SPELLINGS = {
    "us": "U.S.",
    "us-intervention": "U.S. Intervention",
    "cientificos": "Científicos",
    "creels-land-law": "Creel's Land Law",
    "disobedience-of-the-generals": "Disobedience of the Generals",
}


def says_nothing(cell: str) -> bool:
    return (word := cell.strip().lower()) in _NOTHING or bool(re.fullmatch(r"0([.,]0+)?(e\+00)?", word))


def says_yes(cell: str) -> bool:
    return cell.strip().lower() in _YES


def _spelt(word: str) -> str:
    return _SPELLINGS.get(word) or word.replace("-", " ").title()


def _parts(cell: str, *joining_words: str) -> list[str]:
    separator = "|".join([_SEPARATOR, *(rf"\b{word}\b\.?" for word in joining_words)])
    return [part.strip() for part in re.split(separator, cell) if part.strip()] or [cell]


def _one_of(cell: str, choices: Iterable[str], noun: str) -> Any:
    by_spelling = {_spelt(choice): choice for choice in choices}
    return by_spelling[match_word(cell, by_spelling, noun)]


class Value:
    """A fact that is there or not, and the base of the other types."""

    def cell(self, value: Any) -> str:
        return "yes" if value else ""

    def from_cell(self, cell: str, rules: Switches) -> Any:
        """The value in a cell that says something, given in small letters. Raises `BadValue`."""
        if not says_yes(cell):
            raise BadValue("", cell, f"is not yes or no; {advice(cell, ['yes', 'no'])}")
        return True

    def fault(self, value: Any) -> str:
        """Why no real card could have this value, or nothing."""
        return ""

    def foreign(self, value: Any, rules: Switches) -> Sequence[str]:
        """The words in `value` that only other house rules could know."""
        return ()

    def same(self, one: Any, other: Any) -> bool:
        """Whether two values say the same. A list of words is typed in any order."""
        return sorted(one) == sorted(other) if type(one) is type(other) is tuple else bool(one == other)

    def in_words(self, value: Any) -> Iterator[str]:
        """The words for {value} in the fact's phrase. The phrase is said once for each that is yielded."""
        yield ""


class Flag(Value): ...


class Text(Value):
    """The player's own words."""

    def cell(self, value: str) -> str:
        return value

    def fault(self, value: str) -> str:
        return _say("too-long", most=LONGEST_LINE) if len(value) > LONGEST_LINE else ""

    def same(self, one: str, other: str | None) -> bool:
        return other is not None and one.rstrip(" ") == other.rstrip(" ")  # a sheet drops spaces at the end

    def in_words(self, value: str) -> Iterator[str]:
        yield '"' + value.replace('"', '""') + '"'


class Count(Value):
    def __init__(self, least: int, most: int = LARGEST_COUNT, *, or_all: bool = False) -> None:
        self.least, self.most, self.or_all = least, most, or_all

    def cell(self, value: int) -> str:
        return "all" if self.or_all and value == EVERY_TARGET else str(value or "")

    def from_cell(self, cell: str, rules: Switches) -> int:
        if self.or_all and cell in ("all", "every"):
            return EVERY_TARGET
        # As in 41, 41.0 or 4.10E+01. Three digits after a bare point could be thousands.
        is_number = re.fullmatch(r"\+?\d+([.,]\d{1,2}|([.,]\d+)?e\+?\d{1,2})?", cell)
        number = float(cell.replace(",", ".")) if is_number else -1.0
        if not (number.is_integer() and self.least <= number <= self.most):
            alternative = ', or "all"' if self.or_all else ""
            raise BadValue("", cell, f"is not a whole number from {self.least} to {self.most}{alternative}")
        return int(number)

    def fault(self, value: int) -> str:
        if self.least <= value <= self.most or (self.or_all and value == EVERY_TARGET):
            return ""
        return _say("range-or-all" if self.or_all else "range", least=self.least, most=self.most, all=EVERY_TARGET)

    def in_words(self, value: int) -> Iterator[str]:
        yield phrase("all") if self.or_all and value == EVERY_TARGET else str(value)


class Points(Value):
    """Prestige, by type. If `apart`, each type gets a phrase of its own, so that it reads back as it was."""

    def __init__(self, *, apart: bool = False) -> None:
        self.apart = apart

    def cell(self, value: dict[Prestige, int]) -> str:
        return ", ".join(f"{count} {_spelt(type_)}".removeprefix("1 ") for type_, count in value.items())

    def from_cell(self, cell: str, rules: Switches) -> dict[Prestige, int]:
        icons: Counter[Prestige] = Counter()
        for part in _parts(cell.replace("+", ",")):
            # Spelling ignores punctuation, so a sign or a point must be refused here.
            match = re.fullmatch(r"(?:([0-9]{1,9}) ?(?:x ?)?)?([^\W\d]+)(?: ?x? ?([0-9]{1,9}))?", part)
            if not match or (match[1] and match[3]):
                raise BadValue("", cell, 'is not Prestige; write it as in "Loyalty" or "2 Command, Outrage"')
            icons[_one_of(match[2], Prestige, "a Prestige type")] += int(match[1] or match[3] or 1)
        return dict(+icons)

    def fault(self, value: dict[Prestige, int]) -> str:
        is_sound = all(0 < count <= LARGEST_COUNT for count in value.values())
        return "" if is_sound else _say("points", most=LARGEST_COUNT)

    def in_words(self, value: dict[Prestige, int]) -> Iterator[str]:
        each = [f"{value[type_]} {type_.label}" for type_ in Prestige if type_ in value]
        yield from each if self.apart else [listed(each, phrase("and"))]


class Word(Value):
    """One of `choices`, each of which is `noun`."""

    def __init__(self, choices: Choices, noun: str) -> None:
        self._choices, self.noun = choices, noun

    def choices(self, rules: Switches) -> Sequence[str]:
        return self._choices(rules) if callable(self._choices) else self._choices

    def cell(self, value: Any) -> str:
        return _spelt(value) if value and value != NO_FACTION else ""

    def from_cell(self, cell: str, rules: Switches) -> Any:
        try:
            return _one_of(cell, self.choices(rules), self.noun)
        except BadValue as error:
            if not callable(self._choices):
                raise
            known = listed(self.options(rules))
            cause = f"is not {self.noun}; there are {known} (house rules can change them: --rules FILE)"
            raise BadValue("", cell, cause) from error

    def options(self, rules: Switches) -> Sequence[str]:
        return [_spelt(word) for word in self.choices(rules)]

    def foreign(self, value: Any, rules: Switches) -> Sequence[str]:
        words = value if isinstance(value, tuple) else (value,)
        return [word for word in words if word not in (NO_FACTION, *self.choices(rules))]

    def fault(self, value: Any) -> str:
        if callable(self._choices):  # house rules can change these, so only their spelling is checked
            is_plain = value and value in (folded(value), slug(value))  # a game would take "Red" for another colour
            return "" if is_plain else _say("spelling")
        return "" if value in self._choices else _say("choices", choices=listed(self._choices, phrase("or")))

    def in_words(self, value: Any) -> Iterator[str]:
        yield label_of(value)


class Words(Word):
    """Any of `choices`, each at most once."""

    separator, joint = ", ", "or"  # between the words in a cell, and in a description
    joining_words: tuple[str, ...] = ("or",)  # patterns that may also stand between them in a cell

    def cell(self, value: Sequence[str]) -> str:
        return self.separator.join(map(_spelt, value))

    def _each(self, cell: str, rules: Switches) -> tuple[str, ...]:
        return tuple(Word.from_cell(self, part, rules) for part in _parts(cell, *self.joining_words))

    def from_cell(self, cell: str, rules: Switches) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._each(cell, rules)))

    def fault(self, value: Sequence[str]) -> str:
        if len(set(value)) < len(value):
            return _say("repeated")
        return next(filter(None, map(super().fault, value)), "")

    def in_words(self, value: Sequence[str]) -> Iterator[str]:
        yield f" {phrase(self.joint)} ".join(map(label_of, value))


class Rivals(Words):
    """Two different words, as the colours of a Strife are."""

    separator, joint = " / ", "and"
    joining_words = ("vs?", "against")

    def from_cell(self, cell: str, rules: Switches) -> tuple[str, ...]:
        return self._each(cell, rules)

    def fault(self, value: Sequence[str]) -> str:
        is_pair = len(value) == len(set(value) - {"", NO_FACTION}) == 2
        return super().fault(value) if is_pair else _say("two-colours")


class Sides(Value):
    """A Partner's two Orientations, each a Prestige type or "none"."""

    def cell(self, value: Sequence[str]) -> str:
        return " / ".join(map(_spelt, value))

    def from_cell(self, cell: str, rules: Switches) -> tuple[str, ...]:
        sides = _parts(cell, "or")
        return tuple("none" if says_nothing(side) else _one_of(side, Prestige, "a Prestige type") for side in sides)

    def fault(self, value: Sequence[str]) -> str:
        return "" if len(value) == 2 else _say("two-sides")

    def in_words(self, value: Sequence[str]) -> Iterator[str]:
        yield listed((phrase("blank") if side == "none" else label_of(side) for side in value), phrase("or"))


class SideColours(Value):
    """A Faction colour for each Orientation that has been told one."""

    def __init__(self, colour: Word) -> None:
        self._colour = colour

    def cell(self, value: dict[str, str]) -> str:
        return ", ".join(f"{_spelt(side)} {_spelt(colour)}" for side, colour in value.items())

    def from_cell(self, cell: str, rules: Switches) -> dict[str, str]:
        colours = (*self._colour.choices(rules), NO_FACTION)
        pairs = (part.partition(" ") for part in _parts(cell))
        return {
            _one_of(side, (*Prestige, "none"), "an Orientation"): _one_of(colour, colours, self._colour.noun)
            for side, _, colour in pairs
        }

    def fault(self, value: dict[str, str]) -> str:
        return next(filter(None, map(self._colour.fault, value.values())), "")

    def in_words(self, value: dict[str, str]) -> Iterator[str]:
        for side, colour in value.items():
            yield phrase("side-colour", side=phrase("blank") if side == "none" else label_of(side), colour=colour)


class Changes(Value):
    """A change to Díaz's own points, by Regime."""

    def cell(self, value: dict[Regime, int]) -> str:
        # The Regime comes first, since a spreadsheet takes a leading sign for a formula.
        return ", ".join(f"{_spelt(regime)} {change:+}" for regime, change in value.items())

    def from_cell(self, cell: str, rules: Switches) -> dict[Regime, int]:
        changes: dict[Regime, int] = {}
        for part in _parts(cell):
            match = re.fullmatch(r"([^0-9+]*?) ?([+-]) ?([0-9]{1,9})(?: (?:under )?([^0-9]*))?", part)
            if not match or (match[1] and match[4]):
                raise BadValue("", cell, 'is not a change to Díaz; write it as in "Martial Law -1, Anarchy +1"')
            regime = _one_of(match[1] or match[4] or "", Regime, "a Regime")
            if regime in changes:
                raise BadValue("", cell, f"names {_spelt(regime)} twice")
            changes[regime] = int(match[2] + match[3])
        return changes

    def fault(self, value: dict[Regime, int]) -> str:
        is_sound = all(abs(change) <= LARGEST_COUNT for change in value.values())
        return "" if is_sound else _say("changes", most=LARGEST_COUNT)

    def in_words(self, value: dict[Regime, int]) -> Iterator[str]:
        return (phrase("change-under", change=change, regime=regime.label) for regime, change in value.items())
