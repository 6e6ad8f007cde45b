"""Matches one phrase, and the values in its holes, at one place in a line."""

from collections.abc import Mapping
from functools import cache
from typing import Any, assert_never

from diaz_assist.language import forms, names
from diaz_assist.language.forms import Element, Hole, elements_of, own_slots
from diaz_assist.language.line import Line, Match, longest
from diaz_assist.language.tokens import COMMA


def match_pattern(line: Line, pattern: str, holes: Mapping[str, Hole], at: int) -> Match | None:
    """Its value holds the slots that its holes fill."""
    first, initials = _opening(pattern)
    if initials and line.token(at).word[:1] not in initials:  # as for most phrases, so a key is far quicker
        line.expect(at, first)
        return None
    return line.once(holes, (pattern, at), lambda: _pattern(line, pattern, holes, at))


@cache
def _opening(pattern: str) -> tuple[str, frozenset[str]]:
    """The word that a pattern must open with, if any, and the first letter of each of its spellings."""
    for first in elements_of(pattern)[:1]:
        if not (first.hole or first.is_optional or first.shown in ("^", "$")):
            return first.shown, frozenset(word[:1] for word in first.words)
    return "", frozenset()


def _pattern(line: Line, pattern: str, holes: Mapping[str, Hole], at: int) -> Match | None:
    slots: forms.Slots = {}
    end, starts, fault, last_hole = at, 0, None, ""
    for element in elements_of(pattern):
        match = _element(line, element, holes, end)
        if not match and end > at and line.is_article(end):
            match = _element(line, element, holes, end + 1)
        if match:
            slots |= {holes[element.hole].slot: match.value} if element.hole else {}
            last_hole = element.hole if match.end > end else last_hole
            end, starts, fault = match.end, starts + match.starts, fault or match.fault
        elif not element.is_optional:
            return None
    return Match(slots, end, starts, fault, last_hole)


def _element(line: Line, element: Element, holes: Mapping[str, Hole], at: int) -> Match | None:
    if element.shown == "^":
        return Match(None, at) if at == 0 or line.token(at - 1).word == COMMA else None
    line.expect(at, element.shown)
    if element.hole:
        return _value(line, holes[element.hole].type, at)
    if element.shown == "$":
        return Match(None, at) if line.is_at_pause(at) else None
    return longest(line.spelt((word,), at, is_whole=element.is_whole) for word in element.words)


def _value(line: Line, type_: forms.Type, at: int) -> Match | None:
    match type_:
        case forms.Keyword():
            return line.once(type_, at, lambda: line.word(type_, at))
        case forms.Number():
            return line.count(type_, at)
        case forms.Pair():
            found = _pattern(line, type_.pattern, own_slots(key=type_.key, value=type_.value), at)
            return found and found._replace(value={found.value["key"]: found.value.get("value", type_.default)})
        case forms.Many():
            return _many(line, type_, at)
        case forms.FreeText():
            return names.text(line, type_, at)
        case forms.OwnName():
            return line.once(type_, at, lambda: names.new_name(line, type_, at))
        case forms.CardNumber():
            return names.card_number(line, type_, at)
        case forms.OnTable():
            return names.on_table(line, type_, at)
        case forms.InDeck():
            return names.in_deck(line, at)
        case _:
            assert_never(type_)


def _many(line: Line, type_: forms.Many, at: int) -> Match | None:
    items: list[Match] = []
    next_item, holes = f"{type_.joints} {{item}}", own_slots(item=type_.item)
    item = _value(line, type_.item, at)
    while item:
        items.append(item)
        more = len(items) != type_.size and _pattern(line, next_item, holes, item.end)
        item = more._replace(value=more.value["item"]) if more else None
    if len(items) < max(1, type_.size):
        return None
    value: Any = [each.value for each in items]
    if isinstance(type_.item, forms.Pair):
        value = {key: count for pair in value for key, count in pair.items()}
    end, fault = items[-1].end, next((each.fault for each in items if each.fault), None)
    if len(set(value)) < len(items) and not type_.repeats:
        fault = line.refusal("twice", at, end)
    return Match(value, end, sum(each.starts for each in items), fault)
