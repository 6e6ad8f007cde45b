"""The ticks for one fact. They follow from its type in the table of facts, so a new fact needs no code here."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from diaz_assist.core.cards import values
from diaz_assist.core.cards.face import EVERY_TARGET
from diaz_assist.core.cards.facts import Fact
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.rulebook.catalogue import catalogue, say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import NO_FACTION, Prestige, Regime, label_of
from diaz_assist.language.vocabulary import spellings_of
from diaz_assist.text import capital

Counted = TypeVar("Counted", Prestige, Regime)
_say = partial(say, "pad")


class Tick(NamedTuple):
    label: str
    word: str
    value: Any  # of the fact, once this has been tapped
    is_on: bool | None = None  # None for a button that raises or lowers a count
    colour: Prestige | None = None


def ticks_for(fact: Fact, value: Any, words: str, rules: Switches) -> list[Tick]:
    """`words` name a fact that has a single tick."""
    match type_ := fact.value:
        case values.Points():
            return list(_points(value or {}))
        case values.Changes():
            return list(_changes(value or {}))
        case values.Sides():
            return _some_of([*Prestige, "none"], value, most=2, no_word="blank")
        case values.Rivals():
            return _some_of(type_.choices(rules), value, most=2)
        case values.Words():
            return _some_of(type_.choices(rules), value)
        case values.Word():
            choices = [*type_.choices(rules), *filter(None, [fact.none])]
            return [_term(each, fact.untold if each == value else each, each == value) for each in choices]
        case values.Count():
            return list(_count(type_, value, fact.untold, words))
    return [Tick(capital(words), words.lower(), not value, bool(value))]


def side_ticks(side: str, colours: Mapping[str, str], rules: Switches) -> list[Tick]:
    """For the Faction of one side of a Partner."""
    others = {each: colour for each, colour in colours.items() if each != side}
    choices = ((each, colours.get(side) == each) for each in (*rules.strife.factions, NO_FACTION))
    return [_term(each, others if is_on else others | {side: each}, is_on) for each, is_on in choices]


def _term(term: str, value: Any, is_on: bool, count: str = "") -> Tick:
    colour = term if isinstance(term, Prestige) else None
    word = catalogue()["pad"]["shorter"].get(term) or spellings_of(term)[0]
    return Tick(count + capital(label_of(term)), count + word, value, is_on, colour)


def _some_of(choices: Sequence[str], ticked: Sequence[str], most: int = 0, no_word: str = "none") -> list[Tick]:
    """The value keeps the order of `choices`. Where `most` are on already, another starts afresh."""
    ticks = []
    for choice in choices:
        after = set(ticked) ^ {choice}
        value = (choice,) if 0 < most < len(after) else tuple(each for each in choices if each in after)
        ticks.append(_term(no_word if choice == "none" else choice, value, choice in ticked))
    return ticks


def _step(change: int, value: Any, what: str, *, is_alone: bool = True) -> Tick:
    """With several in a row, each has the start of what it counts."""
    name = "one-more" if change > 0 else "one-less"
    return Tick(_say(f"{name}-of", what=what), _say(name) + ("" if is_alone else f" {what[:3].lower()}"), value)


def _with_count(counts: Mapping[Counted, int], term: Counted, count: int) -> dict[Counted, int]:
    """In the terms' own order, and without any that is 0."""
    changed = {**counts, term: count}
    return {each: changed[each] for each in type(term) if changed.get(each)}


def _points(icons: Mapping[Prestige, int]) -> Iterator[Tick]:
    with_count = partial(_with_count, icons)
    for type_ in Prestige:
        count = icons.get(type_, 0)
        yield _term(type_, with_count(type_, 0 if count else 1), count > 0, f"{count} " if count > 1 else "")
    for type_, count in icons.items():
        if count < LARGEST_COUNT:
            yield _step(1, with_count(type_, count + 1), type_.label, is_alone=len(icons) == 1)


def _changes(changes: Mapping[Regime, int]) -> Iterator[Tick]:
    """A tick starts at -1, which is the usual change, and a step passes over 0."""
    with_change = partial(_with_count, changes)
    for regime in Regime:
        change = changes.get(regime, 0)
        yield _term(regime, with_change(regime, 0 if change else -1), bool(change), f"{change:+} " if change else "")
    for regime, change in changes.items():
        for step in (-1, 1):
            if abs(after := change + step or step) <= LARGEST_COUNT:
                yield _step(step, with_change(regime, after), regime.label, is_alone=len(changes) == 1)._replace(
                    label=_say("change-to", change=after, regime=regime.label)
                )


def _count(type_: values.Count, count: int, none: int, noun: str) -> Iterator[Tick]:
    """`none` is the count of a card that says nothing of it."""
    is_on = count != none
    words = f"{next(type_.in_words(count if is_on else none + 1))} {noun}"
    yield Tick(capital(words), words.lower(), none if is_on else none + 1, is_on)
    if is_on and count < type_.most:
        yield _step(1, count + 1, noun)
    if is_on and type_.or_all and count != EVERY_TARGET:
        yield Tick(capital(f"{_say('all')} {noun}"), _say("all"), EVERY_TARGET)
