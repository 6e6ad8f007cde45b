"""A form's phrases as help and the manual list them."""

from collections.abc import Sequence

from diaz_assist.language import forms
from diaz_assist.language.forms import OPEN, Form, Phrase, elements_of, own_slots
from diaz_assist.language.vocabulary import words


def usages(form: Form, phrases: Sequence[Phrase]) -> list[str]:
    """One way to say each thing: the first, unless a later one has a hole for any value, as "N cubes" has."""
    best: dict[frozenset[str], Phrase] = {}
    for phrase in (each for each in phrases if each.is_shown):
        slots = frozenset(form.slots_of(phrase))
        if slots not in best or (_has_hole(phrase) and not _has_hole(best[slots])):
            best[slots] = phrase
    return list(filter(None, (usage(form, each) for each in best.values())))


def statements(form: Form) -> list[Phrase]:
    """Without a denial such as "no Strife", which `only` says too, or a phrase that just opens a question."""

    def states_something(phrase: Phrase) -> bool:
        values = (value for slot, value in phrase.sets.items() if slot not in (OPEN, "kind"))
        return _has_hole(phrase) or any(value and value != words()["nothing"] for value in values)

    return [each for each in form.phrases if form.slots_of(each) and states_something(each)]


def _has_hole(phrase: Phrase) -> bool:
    return any(element.hole for element in phrase.elements)


def usage(form: Form, phrase: Phrase) -> str:
    """A phrase with each hole shown as what can fill it."""
    elements = [each for each in phrase.elements if each.hole or not (each.is_optional or each.shown in "^$")]
    texts = (_sample(form.holes[each.hole].type) if each.hole else each.shown for each in elements)
    pieces = (f"[{text}]" if each.is_optional else text for each, text in zip(elements, texts, strict=True))
    return " ".join(pieces).replace(" :", ":")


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
