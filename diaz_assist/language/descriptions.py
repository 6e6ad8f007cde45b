"""A meaning in words that read back as that meaning."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, assert_never

from diaz_assist.core.cards.description import SEPARATOR
from diaz_assist.language import forms
from diaz_assist.language.forms import OPEN, THEN, VERB, Form, Hole, Phrase, Slots, elements_of, own_slots, parts_of
from diaz_assist.language.tokens import in_quotes
from diaz_assist.language.vocabulary import words


def describe(all_forms: Sequence[Form], slots: Slots) -> str:
    """Raises `LookupError` if no line could have meant `slots`."""
    return SEPARATOR.join(_part(all_forms, part) for part in parts_of(slots))


def _part(all_forms: Sequence[Form], slots: Slots) -> str:
    for form in all_forms:
        with suppress(LookupError):
            if form.verb == slots[VERB]:
                return SEPARATOR.join(filter(None, _phrases(form, slots)))
    raise LookupError(slots)


def _phrases(form: Form, slots: Slots) -> list[str]:
    """Its slots in the order in which they were given, and then those that are open."""
    left = [slot for slot in slots if slot not in (VERB, THEN, OPEN)]
    written: list[tuple[Phrase, str]] = []
    if form.needs_lead:
        fullest_first = sorted(form.leads, key=lambda lead: -len(form.slots_of(lead).intersection(left)))
        written.append(_first_that_fits(form, fullest_first, slots, left))
    while left:
        about = [phrase for phrase in (*form.phrases, *form.leads) if left[0] in form.slots_of(phrase)]
        written.append(_first_that_fits(form, about, slots, left))
    for slot in slots.get(OPEN, ()):
        if slot not in slots:
            openers = [each for each in form.phrases if slot in each.sets.get(OPEN, ())]
            _put_in_its_place(written, *_first_that_fits(form, openers, {OPEN: [slot]}, []))
    return [text for _, text in written]


def _put_in_its_place(written: list[tuple[Phrase, str]], phrase: Phrase, text: str) -> None:
    """Straight after a phrase that it must follow, or else last."""
    for place, (earlier, its_text) in reversed(list(enumerate(written))):
        if earlier.elements and earlier.elements[-1].hole in phrase.after:
            written[place] = phrase, f"{its_text} {text}"
            return
    written.append((phrase, text))


def _first_that_fits(form: Form, phrases: Sequence[Phrase], slots: Slots, left: list[str]) -> tuple[Phrase, str]:
    """Writes the first phrase that says only what is so, and takes its slots out of those `left` to say."""
    values = {slot: slots[slot] for slot in left}
    for phrase in phrases:
        if phrase.is_shown and _is_true(phrase, slots):
            with suppress(LookupError):
                texts = [_written(phrase.pattern, form.holes, each) for each in _in_turn(form, phrase, values)]
                left[:] = [slot for slot in left if slot not in form.slots_of(phrase)]
                return phrase, SEPARATOR.join(texts)
    raise LookupError(left)


def _is_true(phrase: Phrase, slots: Slots) -> bool:
    """Where a card's kind is known already, a tick of "Ranch" does not say it again, though the word does."""
    return all(slots.get(slot) == value for slot, value in phrase.sets.items() if slot != "kind" or "kind" in slots)


def _in_turn(form: Form, phrase: Phrase, values: Slots) -> list[Slots]:
    """A phrase that holds a single pair is said once for each."""
    for hole in (form.holes[each.hole] for each in phrase.elements if each.hole):
        if isinstance(hole.type, forms.Pair) and values[hole.slot]:
            return [{hole.slot: dict([pair])} for pair in values[hole.slot].items()]
    return [values]


def _written(pattern: str, holes: Mapping[str, Hole], slots: Slots) -> str:
    pieces = []
    for element in elements_of(pattern):
        if element.hole and ((hole := holes[element.hole]).slot in slots or not element.is_optional):
            pieces.append(_value(hole.type, slots[hole.slot]))
        elif not (element.is_optional or element.shown in "^$"):
            pieces.append(element.shown)
    return " ".join(pieces).replace(" :", ":")


def _value(type_: forms.Type, value: Any) -> str:
    if value in ({}, []):
        raise LookupError("no words in a hole can mean nothing")
    match type_:
        case forms.Keyword():
            return type_.spellings[value][0]
        case forms.Number():
            word = next((word for word, count in type_.words.items() if count == value), None)
            return word or f"{type_.possible[type_.possible.index(value)]:{'+' if type_.is_signed else ''}}"
        case forms.Pair():
            ((key, count),) = value.items()
            return _written(type_.pattern, own_slots(key=type_.key, value=type_.value), {"key": key, "value": count})
        case forms.Many():
            items = [dict([item]) for item in value.items()] if isinstance(value, dict) else value
            return f" {elements_of(type_.joints)[0].shown} ".replace(" ,", ",").join(
                _value(type_.item, item) for item in items
            )
        case forms.FreeText():
            return str(value) if type_.extent == "the rest" else in_quotes(value)
        case forms.OwnName():
            return in_quotes(value)
        case forms.CardNumber():
            return f"#{value:d}"
        case forms.OnTable():
            titles = {card.id: card.title for card in type_.cards}
            return f" {words()['or']} ".join(titles[each] for each in value)
        case forms.InDeck():
            return f" {words()['or']} ".join(f"#{number:d}" for number in value)
        case _:
            assert_never(type_)
