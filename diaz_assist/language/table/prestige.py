"""A count of Prestige in one line: the icons on a card, his Grudge Pile, or all of yours."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import Kind, Prestige, icons_in_words
from diaz_assist.language.card.fact_words import offers_of, vocabulary
from diaz_assist.language.card.short_keys import by_key
from diaz_assist.language.counts import Item, bind_numbers, items_of
from diaz_assist.language.numbers import WholeNumber, says
from diaz_assist.language.reader import Answer, Grammar, KeysOrWords, Line, Offer
from diaz_assist.language.refusals import NotHere, TwoReadings, Unfinished
from diaz_assist.language.tokens import plain_words
from diaz_assist.language.vocabulary import IDLE, Symbol, narrowed, quoted

MOST = 99
_BESIDE_THE_POINT = ("about", "you", "whose", "total", "diaz", "grudge", "victim")


def _as_prestige(text: str, symbol: Symbol) -> Symbol:
    if symbol.role == "letter" and symbol.value in by_key(Prestige):
        return symbol._replace(role="prestige", value={by_key(Prestige)[symbol.value]: 1})
    if symbol.role == "letter" and symbol.value in "ai":
        return symbol._replace(role="filler", value="one" if symbol.value == "a" else None)
    if symbol.role == "no" and quoted(text, symbol).lower().endswith("no"):  # but "not Loyalty" is no count
        return symbol._replace(role="number", value="0")
    return narrowed(text, symbol, lambda meaning: meaning.role == "prestige")


def _symbols(text: str) -> list[Symbol]:
    known = vocabulary(standard(), "deeds", "totals")
    symbols = [_as_prestige(text, symbol) for symbol in known.scan(text)]
    known.refuse_unknown(text, symbols)
    return symbols


def points_in(text: str) -> list[Item]:
    """Each type of Prestige that `text` names, with its count if it has one. Empty if it says that there is none."""
    items = items_of(symbol for symbol in _symbols(text) if symbol.role not in _BESIDE_THE_POINT)
    if len(items) == 1 and (items[0].role in ("none", "nothing") or items[0].count == 0):
        return []
    sign, points = 0, []
    for item in bind_numbers(text, items, ["prestige"], needy=["prestige"]):
        if item.role in ("more", "less"):
            sign = 1 if item.role == "more" else -1
        elif item.role == "number":
            raise Unfinished.saying("stray-number", item, word=quoted(text, item))
        elif item.role != "prestige":
            raise NotHere.saying("four-totals", item)
        else:
            if sign and not item.is_signed:
                item.count, item.is_signed = sign * (1 if item.count is None else item.count), True
            points.append(item)
    if not points:
        raise Unfinished.saying("which-prestige")
    return points


def _added_up(points: Sequence[Item], most: int, start: Icons | None = None) -> Icons:
    total = Counter(start)
    for item in points:
        total.update(dict.fromkeys(item.value, 1 if item.count is None else item.count))
    if not all(0 <= count <= most for count in total.values()):
        raise NotHere.saying("prestige-range", most=most)
    return dict(+total)


def _types() -> list[Offer]:
    return offers_of("prestige", Kind.PARTNER, standard())


class Points(Grammar):
    """The icons on one card."""

    def read(self, line: Line) -> Answer:
        icons = _added_up(points_in(line.text), LARGEST_COUNT)
        return Answer(icons, icons_in_words(icons), line.text.strip(), in_words=True)

    def offers(self, before: str) -> Sequence[Offer]:
        return _types()


class PointsOfOneType(WholeNumber):
    """One type's share of a pile that is asked for type by type. A line that names the types answers for them all."""

    def __init__(self, question: str, type_: Prestige, recorded: Icons) -> None:
        super().__init__(question, is_small=True)
        self._type, self._recorded = type_, recorded

    def read(self, line: Line) -> Answer:
        types = list(Prestige)
        earlier, later = types[: types.index(self._type)], types[types.index(self._type) + 1 :]
        if not (pile := self._whole_pile(line.text, earlier)):
            return super().read(line)
        rest = ", ".join(f"{pile[type_]} {type_}" for type_ in later)
        count = pile[self._type]
        return Answer(count, f"{count} {self._type.label}", str(count), ahead=line.part(rest) if rest else None)

    def _whole_pile(self, text: str, earlier: Sequence[Prestige]) -> Icons:
        typed = plain_words(text)
        if says(text, "same"):
            pile = self._recorded
        elif typed in (("empty",), ("nothing",), ("no", "prestige")):
            pile = {}
        elif len(typed) < 2 and (not typed or typed[0].isdecimal() or says(text, "none") or typed == ("n",)):
            return {}
        else:
            points = points_in(text)
            is_a_change = any(item.is_signed for item in points)
            if not is_a_change and (named := next((item for item in points if set(item.value) & set(earlier)), None)):
                raise NotHere.saying("already-answered", named, word=quoted(text, named))
            pile = _added_up(points, MOST, start=self._recorded if is_a_change else None)
        return {type_: pile.get(type_, 0) for type_ in Prestige}

    def offers(self, before: str) -> Sequence[Offer]:
        types = _types()[list(Prestige).index(self._type) :]
        if says(before, "same") or plain_words(before) == ("empty",):
            return ()
        return types if before.strip() else [*types, Offer(say("hints", "empty")), Offer(say("hints", "same"))]


class TotalOfOneType(WholeNumber):
    """Your total of `type_`. A line that gives your other types too is read for that one."""

    def __init__(self, question: str, type_: Prestige, same: int | None) -> None:
        super().__init__(question, same=same, can_be_none=False)
        self._type = type_

    def read(self, line: Line) -> Answer:
        if not set(plain_words(line.text)) & set(Prestige) - {self._type}:
            return super().read(line)
        points = points_in(line.text)
        if any(item.is_signed or item.count is None for item in points) or self._type not in plain_words(line.text):
            raise Unfinished.saying("how-many", word=self._type.label)
        return super().read(line.part(str(_added_up(points, MOST).get(self._type, 0))))


class Greater(NamedTuple):
    """Of two types, the one that you have more of, or both if they are level."""

    types: Sequence[Prestige]


class YourPoints(KeysOrWords[Icons | Greater]):
    """All your Prestige. `held` is what is on record. If just two types are `compared`, the greater is enough."""

    def __init__(self, held: Icons | None, compared: Sequence[Prestige] = ()) -> None:
        self._held, self._compared = held, compared

    def by_keys(self, line: Line) -> Icons:
        text = line.text.strip()
        return self._four(
            list(text) if len(text) == len(Prestige) and text.isdecimal() else text.replace(",", " ").split()
        )

    def _four(self, totals: Sequence[str]) -> Icons:
        if len(totals) != len(Prestige) or not all(re.fullmatch("[0-9]{1,2}", total) for total in totals):
            raise (Unfinished if len(totals) < len(Prestige) else NotHere).saying("four-totals")
        return dict(zip(Prestige, map(int, totals), strict=True))

    def by_words(self, line: Line) -> Icons | Greater:
        typed = plain_words(line.text)
        if typed and all(map(str.isdecimal, typed)) and "+" not in line.text and "-" not in line.text:
            return self._four(typed)
        if self._compared and says(line.text, "level"):
            return Greater(self._compared)
        if says(line.text, "same"):
            if self._held is None:
                raise NotHere.saying("nothing-held")
            return self._held
        points = points_in(line.text)
        if self._compared and len(points) == 1 and points[0].count == 0:
            raise NotHere.saying("name-the-greater")
        if bare := next((item for item in points if item.count is None and "one" not in item.cues), None):
            if len(points) == 1 and set(bare.value) <= set(self._compared):
                return Greater(list(bare.value))
            raise Unfinished.saying("how-many", bare, word=line.text[bare.start : bare.end])
        return self._as_meant(line.text, points)

    def _as_meant(self, text: str, points: Sequence[Item]) -> Icons:
        """The points can be all that you have, a change, or the total of one type."""
        symbols = _symbols(text)
        if his := next((symbol for symbol in symbols if symbol.role in ("diaz", "victim")), None):
            raise NotHere.saying("only-your-prestige", his, word=quoted(text, his))
        cues, held = [symbol.value for symbol in symbols if symbol.role in IDLE], dict(+Counter(self._held))
        if any(item.is_signed for item in points):
            return self._changed(points)
        if held and ("gets" in cues or "gives" in cues):
            return _added_up(points, MOST, start=held)
        if held and len(points) == 1 and ("got" in cues or "also" in cues):
            raise TwoReadings.saying("change-or-total")
        is_my_type = any(one.role == "whose" and other.role == "prestige" for one, other in pairwise(symbols))
        if held and (is_my_type or [item.count for item in points] == [0]):  # my outrage is 3, or no outrage
            return (
                held | dict.fromkeys((type_ for item in points for type_ in item.value), 0) | self._totals(text, points)
            )
        return self._totals(text, points)

    def _totals(self, text: str, points: Sequence[Item]) -> Icons:
        for place, item in enumerate(points):
            if any(item.value == other.value for other in points[:place]):
                raise NotHere.saying("contradiction", item, word=text[item.start : item.end])
        return _added_up(points, MOST)

    def _changed(self, points: Sequence[Item]) -> Icons:
        if not all(item.is_signed for item in points):
            raise NotHere.saying("change-or-total")
        if self._held is None:
            raise NotHere.saying("nothing-held")
        return _added_up(points, MOST, start=self._held)

    def reading(self, value: Icons | Greater) -> str:
        if isinstance(value, Greater):
            return say("reading", "more" if len(value.types) == 1 else "level", type=value.types[0].label)
        return ", ".join(f"{value.get(type_, 0)} {type_.label}" for type_ in Prestige)

    def offers(self, before: str) -> Sequence[Offer]:
        if before.strip():
            return _types() if any(map(str.isdecimal, plain_words(before))) else ()
        same = [] if self._held is None else [Offer(say("hints", "same"))]
        if self._compared:
            return [*(offer for offer in _types() if offer.word in self._compared), Offer(say("hints", "level")), *same]
        return [
            *same,
            Offer(say("hints", "your-prestige"), "3 1 0 0", is_example=True),
            *(each._replace(is_likely=False) for each in _types()),
        ]
