"""A form says, as data, what one kind of line can hold. The head of words.toml explains its phrases."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.language.tokens import plain

Slots = dict[str, Any]
"""What a line means: its form's verb and the slots that it filled, as plain JSON values."""
VERB, THEN = "verb", "then"  # THEN holds the further parts of a line, each with slots of its own
OPEN = "open"  # the slots that were named with no value, and must be asked
ONLY = "only"
LEAD = "lead"  # in a phrase's `after`, whatever leads the line


class Keyword(NamedTuple):
    """One of some values. A description uses the first of its spellings."""

    spellings: Mapping[str, Sequence[str]]
    yields_to: "Keyword | None" = None  # where that takes more words, as U.S. Intervention does beside the U.S.


class Number(NamedTuple):
    possible: range
    is_signed: bool = False
    words: Mapping[str, int] = {}  # beyond the usual number words


class Pair(NamedTuple):
    """A key and its value, as in "2 Loyalty". `default` is the value if the pattern lets it be left out."""

    pattern: str
    key: Keyword
    value: Keyword | Number
    default: int | None = None


class Many(NamedTuple):
    """Words or pairs with one of `joints` between them, which is a pattern. A `size` of 0 is any number of them."""

    item: Keyword | Number | Pair
    joints: str
    size: int = 0
    adds_up: bool = False  # a later phrase can name more of them
    repeats: bool = False


class FreeText(NamedTuple):
    """The player's own words."""

    extent: Literal["in quotes", "before a colon", "the rest"]


class OwnName(NamedTuple):
    """The name of a card that is being added. It can go unmarked only if it could be nothing else."""

    kinds: Keyword  # which can come before it
    facts: Keyword  # it holds none of these, even cut short
    others: Sequence[tuple[str, ...]]  # nor any of these runs of words, in full


class CardNumber(NamedTuple):
    hash_sign: Literal["optional", "needed", "absent", "needed if it could be a count"]


class OnTable(NamedTuple):
    """The ids of those `cards` that a name fits. The first `places` of them are also picked by their place."""

    cards: Sequence[CardInPlay]
    places: int = 0


class InDeck(NamedTuple):
    """The numbers of the deck's cards whose names hold the letters after a slash."""


Type = Keyword | Number | Pair | Many | FreeText | OwnName | CardNumber | OnTable | InDeck


class Hole(NamedTuple):
    slot: str
    type: Type


class Element(NamedTuple):
    """One place in a phrase: a hole, an anchor or any of some words."""

    shown: str  # as a description writes it
    words: tuple[str, ...] = ()
    hole: str = ""
    is_optional: bool = False
    is_whole: bool = False  # a start of it will not do


class Phrase(NamedTuple):
    pattern: str
    sets: Mapping[str, Any] = {}  # the slots that it fills by itself
    after: Sequence[str] = ()  # if any, it fits only straight after one of these holes, and there it goes first
    refusal: str = ""  # it is read only to be refused, with this sentence
    is_key: bool = False  # it is one letter for what another phrase spells out

    @property
    def elements(self) -> tuple[Element, ...]:
        return elements_of(self.pattern)

    @property
    def is_shown(self) -> bool:
        """Whether a description, or help, may use it."""
        return not (self.is_key or self.refusal)


class Form(NamedTuple):
    """A line starts with one of `leads`, and goes on with `phrases` in any order."""

    verb: str
    holes: Mapping[str, Hole]
    leads: Sequence[Phrase] = ()
    phrases: Sequence[Phrase] = ()
    needs_lead: bool = True
    needs: tuple[str, ...] = ()  # the slots without which it is not this form
    then: tuple[str, ...] = ()  # the verbs of the forms that can follow, after a comma
    starts_line: bool = True

    def slots_of(self, phrase: Phrase) -> set[str]:
        """The slots that a phrase fills or opens. A hole that this form lacks counts by its own name."""
        holes = (element.hole for element in phrase.elements if element.hole)
        filled = {self.holes[hole].slot if hole in self.holes else hole for hole in holes}
        return {slot for slot in (*filled, *phrase.sets, *phrase.sets.get(OPEN, ())) if is_kept(slot) and slot != OPEN}

    def limited_to(self, slots: Container[str]) -> "Form":
        """Without the phrases that speak of any other slot."""
        return self._replace(
            phrases=[each for each in self.phrases if all(map(slots.__contains__, self.slots_of(each)))]
        )

    def led_by(self, verb: str, pattern: str) -> "Form":
        """The same form, with some words that must come first."""
        leads = [*self.leads, *(() if self.needs_lead else [Phrase("")])]
        leads = [lead._replace(pattern=f"{pattern} {lead.pattern}") for lead in leads]
        return self._replace(verb=verb, leads=leads, needs_lead=True, starts_line=True)


def is_kept(slot: str) -> bool:
    """Whether its value is saved. A Troop's firepower, say, is read and not needed."""
    return not slot.startswith("_")


def phrases_in(table: Mapping[str, Mapping[str, Any]]) -> list[Phrase]:
    return [_phrase(pattern, **entry) for pattern, entry in table.items()]


def _phrase(pattern: str, /, after: Sequence[str] = (), refusal: str = "", **sets: object) -> Phrase:
    return Phrase(pattern, sets, after, refusal)


def own_slots(**types: Type) -> dict[str, Hole]:
    """Holes that each fill the slot of their own name."""
    return {slot: Hole(slot, type_) for slot, type_ in types.items()}


def parts_of(slots: Slots) -> Iterable[Slots]:
    return slots, *slots.get(THEN, ())


@cache
def elements_of(pattern: str) -> tuple[Element, ...]:
    return tuple(map(_element, pattern.split()))


def _element(written: str) -> Element:
    body, flags = re.fullmatch(r"(.+?)(!?\??)", written).groups()  # type: ignore[union-attr]
    if hole := re.fullmatch(r"\{(\w+)\}", body):
        return Element("", hole=hole[1], is_optional="?" in flags)
    words = body.split("|")
    return Element(words[0], tuple(map(plain, words)), is_optional="?" in flags, is_whole="!" in flags)
