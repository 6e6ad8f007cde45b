"""A meaning in words that read back as that meaning, and a form's phrases as help shows them."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, assert_never

from diaz_assist.core.cards.description import SEPARATOR
from diaz_assist.language import forms
from diaz_assist.language.forms import OPEN, THEN, VERB, Form, Hole, Phrase, Slots, elements_of, own_slots, parts_of
from diaz_assist.language.tokens import in_quotes
from diaz_assist.language.vocabulary import words


def describe(all_forms: Sequence[Form], told: Slots) -> str:
    """Raises `LookupError` if no line could have meant `told`."""
    return SEPARATOR.join(_part(all_forms, part) for part in parts_of(told))


def _part(all_forms: Sequence[Form], told: Slots) -> str:
    for form in all_forms:
        with suppress(LookupError):
            if form.verb == told[VERB]:
                return SEPARATOR.join(filter(None, _phrases(form, told)))
    raise LookupError(told)


def shown(phrases: Iterable[Phrase]) -> list[Phrase]:
    return [each for each in phrases if each.is_shown]


def _phrases(form: Form, told: Slots) -> list[str]:
    """Its slots in the order in which they were told, and then those that are open."""
    left = [slot for slot in told if slot not in (VERB, THEN, OPEN)]
    written: list[tuple[Phrase, str]] = []
    if form.needs_lead:
        fullest_first = sorted(form.leads, key=lambda lead: -len(form.slots_of(lead).intersection(left)))
        written.append(_first_that_fits(form, fullest_first, told, left))
    while left:
        about = [phrase for phrase in (*form.phrases, *form.leads) if left[0] in form.slots_of(phrase)]
        written.append(_first_that_fits(form, about, told, left))
    for slot in told.get(OPEN, ()):
        if slot not in told:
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


def _first_that_fits(form: Form, phrases: Sequence[Phrase], told: Slots, left: list[str]) -> tuple[Phrase, str]:
    """Writes the first phrase that says only what is so, and takes its slots out of those `left` to say."""
    values = {slot: told[slot] for slot in left}
    for phrase in shown(phrases):
        if all(told.get(slot) == value for slot, value in phrase.sets.items()):
            with suppress(LookupError):
                texts = [_written(phrase.pattern, form.holes, each) for each in _in_turn(form, phrase, values)]
                left[:] = [slot for slot in left if slot not in form.slots_of(phrase)]
                return phrase, SEPARATOR.join(texts)
    raise LookupError(left)


def _in_turn(form: Form, phrase: Phrase, values: Slots) -> list[Slots]:
    """A phrase that holds a single pair is said once for each."""
    for hole in (form.holes[each.hole] for each in phrase.elements if each.hole):
        if isinstance(hole.type, forms.Pair) and values[hole.slot]:
            return [{hole.slot: dict([pair])} for pair in values[hole.slot].items()]
    return [values]


def _written(pattern: str, holes: Mapping[str, Hole], told: Slots) -> str:
    pieces = []
    for element in elements_of(pattern):
        if element.hole and ((hole := holes[element.hole]).slot in told or not element.is_optional):
            pieces.append(_value(hole.type, told[hole.slot]))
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


def usage(form: Form, phrase: Phrase) -> str:
    """A phrase with each hole shown as what can fill it."""
    elements = [each for each in phrase.elements if each.hole or not (each.is_optional or each.shown in "^$")]
    texts = (_sample(form.holes[each.hole].type) if each.hole else each.shown for each in elements)
    return " ".join(f"[{text}]" if each.is_optional else text for each, text in zip(elements, texts, strict=True))


def _sample(type_: forms.Type) -> str:
    match type_:
        case forms.Keyword():
            return "/".join(spellings[min(1, len(spellings) - 1)] for spellings in type_.spellings.values())
        case forms.Pair():
            return usage(Form("", own_slots(key=type_.key, value=type_.value)), Phrase(type_.pattern))
        case forms.Many():
            joint = elements_of(type_.joints)[0].shown
            return _sample(type_.item) + (f" {joint} …" if type_.size else "")
        case forms.Number():
            return str(words()["samples"]["signed" if type_.is_signed else "Number"])
        case forms.FreeText():
            return str(words()["samples"][type_.extent])
    return str(words()["samples"][type(type_).__name__])
