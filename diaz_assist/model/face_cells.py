"""Each fact of a card as the words in a spreadsheet's cell, and back."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from diaz_assist.model.cards import EVERY_TARGET, CardFace
from diaz_assist.model.deck import LARGEST_NUMBER
from diaz_assist.model.face_facts import LARGEST_COUNT, UNTOLD, facts_of, unknown_facts
from diaz_assist.rulebook.terms import (
    HACENDADO,
    MARKET_KINDS,
    NO_FACTION,
    OFFICES,
    TABLEAU_KINDS,
    NamedCard,
    Prestige,
    Regime,
    Term,
    Trend,
)
from diaz_assist.rulebook.written import BadValue, advice, match_word
from diaz_assist.text import capital

UNKNOWN = "?"
TEXTS = ("name", "ability")
_NOTHING = ("", "none", "no", "n", "false", "n/a", "-", "\N{EN DASH}", "\N{EM DASH}", "0", "0.0")
_YES = ("yes", "y", "true", "x", "1", "1.0")
_NONE_OF: dict[str, object] = {"prestige": {}, "faction": NO_FACTION, "modifiers": {}}
_SEPARATOR = r"[,;/&|]|\band\b"
_FORMULA_STARTS = ("=", "+", "-", "@", "'")


def cell(face: CardFace, field: str) -> str:
    """One fact in words: empty for none, and ? if it is unknown."""
    value = getattr(face, field)
    if field not in facts_of(face.kind):
        return ""
    if field != "name" and field in unknown_facts(face):
        return UNKNOWN
    match field:
        case "name" | "ability":
            return str(value)
        case "prestige" | "during_toppling" | "revolt_prestige":
            return ", ".join(f"{count} {type_.label}".removeprefix("1 ") for type_, count in (value or {}).items())
        case "orientations" | "strife":
            return " / ".join(map(_label, value))
        case "hits":
            return ", ".join(map(_label, value))
        case "modifiers":  # the Regime comes first, since a spreadsheet takes a leading sign for a formula
            return ", ".join(f"{regime.label} {change:+}" for regime, change in value.items())
        case "targets" if value == EVERY_TARGET:
            return "all"
        case "faction" if value == NO_FACTION:
            return ""
    if value is True:
        return "yes"
    return _label(value) if value else ""


def _label(value: object) -> str:
    return value.label if isinstance(value, Term) else capital(str(value))


def guarded(text: str) -> str:
    """The player's text, after an apostrophe if it would be taken for a formula or lose its edges."""
    text = text.rstrip(" ")  # on the way back, these could not be told from padding
    return f"'{text}" if _needs_guard(text) else text


def unguarded(written: str) -> str:
    """The text that `guarded` was given. An apostrophe that guards nothing is part of the text."""
    text = written.lstrip().rstrip(" ")
    return text[1:] if text.startswith("'") and _needs_guard(text[1:]) else text.strip()


def _needs_guard(text: str) -> bool:
    return text.startswith(_FORMULA_STARTS) or text != text.strip() or text == UNKNOWN


def says_nothing(written: str) -> bool:
    return written.strip().lower() in _NOTHING


def value_of(field: str, written: str, colours: Sequence[str]) -> Any:
    """The fact that a cell states. Raises `BadValue`."""
    if field in TEXTS:
        return unguarded(written)
    words = " ".join(written.lower().replace("\n", ",").replace("\N{MINUS SIGN}", "-").split())
    if field in ("number", "kind") and words in ("", UNKNOWN):
        raise BadValue(field, written, f"is missing: every card needs its {field}")
    if field == "number":
        return _whole(words.removeprefix("#").strip(), 1, LARGEST_NUMBER)
    if field == "kind":
        return _one_of(words, MARKET_KINDS, "a kind of card")
    if says_nothing(words):
        return _NONE_OF.get(field, UNTOLD[field])
    return _something(field, words, colours)


def _something(field: str, words: str, colours: Sequence[str]) -> object:
    match field:
        case "prestige" | "during_toppling" | "revolt_prestige":
            return _icons(words)
        case "regime":
            return _one_of(words, Regime, "a Regime")
        case "faction":
            return _colour(words, colours)
        case "office":
            return match_word(words, OFFICES, "an office")
        case "orientations":
            return tuple("none" if says_nothing(side) else _prestige(side) for side in _parts(words, "or"))
        case "hits":
            targets = [*TABLEAU_KINDS, HACENDADO]
            return tuple(dict.fromkeys(match_word(part, targets, "a target") for part in _parts(words, "or")))
        case "targets":
            return EVERY_TARGET if words in ("all", "every") else _whole(words, 1, LARGEST_COUNT, ', or "all"')
        case "adds_unrest":
            return _whole(words, 0, LARGEST_COUNT)
        case "named":
            return _one_of(words, NamedCard, "a card that the solo rules name")
        case "strife":
            return tuple(_colour(part, colours) for part in _parts(words, "vs?", "against"))
        case "trend":
            return _one_of(words, Trend, "Bull or Bear")
        case "modifiers":
            return _modifiers(words)
    if words not in _YES:
        raise BadValue(field, words, f"is not yes or no; {advice(words, ['yes', 'no'])}")
    return True


def _parts(words: str, *joining_words: str) -> list[str]:
    separator = "|".join([_SEPARATOR, *(rf"\b{word}\b\.?" for word in joining_words)])
    return [part.strip() for part in re.split(separator, words) if part.strip()] or [words]


def _whole(words: str, least: int, most: int, alternative: str = "") -> int:
    # As in 41, 41.0 or 4.10E+01. Three digits after a bare point could be thousands.
    is_number = re.fullmatch(r"\+?\d+([.,]\d{1,2}|([.,]\d+)?e\+?\d{1,2})?", words)
    if not (is_number and (number := float(words.replace(",", "."))).is_integer() and least <= number <= most):
        raise BadValue("", words, f"is not a whole number from {least} to {most}{alternative}")
    return int(number)


def _one_of(words: str, terms: Iterable[Term], noun: str) -> Term:
    by_label = {term.label: term for term in terms}
    return by_label[match_word(words, by_label, noun)]


def _prestige(words: str) -> Term:
    return _one_of(words, Prestige, "a Prestige type")


def _colour(words: str, colours: Sequence[str]) -> str:
    try:
        return match_word(words, colours, "a Faction colour")
    except BadValue as error:
        raise BadValue("", words, f"{error.cause} (--rules FILE allows house colours)") from error


def _icons(words: str) -> dict[Term, int]:
    icons: Counter[Term] = Counter()
    for part in _parts(words.replace("+", ",")):
        # Spelling ignores punctuation, so a sign or a point must be refused here.
        match = re.fullmatch(r"(?:([0-9]{1,9}) ?(?:x ?)?)?([^\W\d]+)(?: ?x? ?([0-9]{1,9}))?", part)
        if not match or (match[1] and match[3]):
            raise BadValue("", words, 'is not Prestige; write it as in "Loyalty" or "2 Command, Outrage"')
        icons[_prestige(match[2])] += int(match[1] or match[3] or 1)
    return dict(+icons)


def _modifiers(words: str) -> dict[Term, int]:
    changes: dict[Term, int] = {}
    for part in _parts(words):
        match = re.fullmatch(r"([^0-9+]*?) ?([+-]) ?([0-9]{1,9})(?: (?:under )?([^0-9]*))?", part)
        if not match or (match[1] and match[4]):
            raise BadValue("", words, 'is not a change to Díaz; write it as in "Martial Law -1, Anarchy +1"')
        regime = _one_of(match[1] or match[4] or "", Regime, "a Regime")
        if regime in changes:
            raise BadValue("", words, f"names {regime.label} twice")
        changes[regime] = int(match[2] + match[3])
    return changes
