"""The keys of a card line, as released. They are fixed, since games store them and scripts pipe them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from string import ascii_lowercase
from typing import Any

from diaz_assist.core.cards.face import EVERY_TARGET, CardFace
from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.rulebook.terms import (
    HACENDADO,
    OFFICES,
    TABLEAU_KINDS,
    Kind,
    NamedCard,
    Prestige,
    Regime,
    Term,
    Trend,
)
from diaz_assist.language.card.entry import Entry, require_target
from diaz_assist.language.choices import NONE_KEY, colour_keys
from diaz_assist.language.refusals import NotAWord, NotHere, Unfinished
from diaz_assist.language.tokens import squeezed
from diaz_assist.text import listed


def by_key(terms: Iterable[Term]) -> dict[str, Any]:
    return {term.key: term for term in terms}


_ICON, _REGIME = "[locr]", "=?[puma]"
_KEPT = {"during_toppling": f"d{_ICON}", "prestige": _ICON, "regime": _REGIME, "wants_name": "w"}
_ATTACK = {
    "hits": "[etph]",
    "adds_unrest": "u",
    "removes": "k",
    "to_hand": "i",
    "prestige": _ICON,
    "regime": _REGIME,  # after the keys above, so p and u need their =
    "has_x": "x",
    "x_is_zero": "0",
    "targets": "[1-9v]",
    "named": "s[1-5]",
    "by_text": "f",
}
PATTERNS = {
    Kind.ENTERPRISE: {"slave_revolt": "s", **_KEPT},
    Kind.PARTNER: {"orientations": "[locrn]/[locrn]", "office": "[gvf]", **_KEPT},
    Kind.TROOP: _KEPT,
    Kind.ORANGE: _ATTACK,
    Kind.BLACK: _ATTACK,
    Kind.HEADLINE: {"strife": "s[a-z0-9]{2}", "regime": _REGIME, "trend": "[+-]"},
    Kind.TOPPLE: {"modifiers": "d(?:[puma][+-][0-9]|n)", "trend": "[+-]"},
}
"""For each kind, the keys that set each fact. The first that matches is taken."""


def long_keys(colours: Sequence[str]) -> str:
    """A pattern for every key of more than one character."""
    initials = re.escape("".join(colour_keys(colours).values()))
    return f"[locrn]/[locrn]|d[locrn]|=[puma]|s[1-5]|s[{initials}]{{2}}|d?[puma][+-][0-9]"


def marks(keys: str, patterns: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each fact that `keys` set, with the key that sets it. An n, for "nothing", sets none."""
    for match in re.finditer("|".join([*(f"(?P<{fact}>{each})" for fact, each in patterns.items()), ".+?"]), keys):
        if match.lastgroup:
            yield match.lastgroup, match[0]
        elif match[0] != NONE_KEY:
            raise NotAWord.saying("not-a-key", word=keys[match.start() :][:12])


def value_of(fact: str, key: str, colours: Sequence[str]) -> Any:
    match fact:
        case "prestige" | "during_toppling":
            return {by_key(Prestige)[key[-1]]: 1}
        case "regime":
            return by_key(Regime)[key[-1]]
        case "orientations":
            return tuple(by_key(Prestige).get(side, "none") for side in key.split("/"))
        case "office":
            return OFFICES["gvf".index(key)]
        case "hits":
            return (by_key(TABLEAU_KINDS).get(key, HACENDADO),)
        case "adds_unrest":
            return 1
        case "targets":
            return EVERY_TARGET if key == "v" else int(key)
        case "named":
            return by_key(NamedCard)[key[-1]]
        case "trend":
            return by_key(Trend)[key]
        case "modifiers":
            return {} if key == "dn" else {by_key(Regime)[key[1]]: int(key[2:])}
        case "strife":
            by_initial = {initial: colour for colour, initial in colour_keys(colours).items()}
            if key[1] == key[2] or not set(key[1:]) <= set(by_initial):
                raise NotHere.saying("two-colours", colours=listed(colours, "or"))
            return by_initial[key[1]], by_initial[key[2]]
    return True


def key_for(fact: str, value: object, kind: Kind) -> str:
    """The key that gives a fact this value on a card of `kind`, if there is one."""
    for key in (*ascii_lowercase, "+", "-", "=p", "=u", *(f"s{card.key}" for card in NamedCard)):
        with suppress(NotAWord):
            if [name for name, _ in marks(key, PATTERNS[kind])] == [fact] and value_of(fact, key, ()) == value:
                return key
    return ""


def read_keys(face: CardFace, keys: str, patterns: Mapping[str, str], colours: Sequence[str] = ()) -> Entry:
    """`face` with all that `keys` say."""
    facts: dict[str, Any] = {"adds_unrest": face.adds_unrest} if face.adds_unrest else {}
    for fact, key in marks(keys, patterns):
        value = value_of(fact, key, colours)
        if fact == "modifiers":  # a later key replaces an earlier one
            value = value and facts.get(fact, {}) | value
        elif fact in facts and fact in FACTS and (value := FACTS[fact].value.joined(facts[fact], value)) is None:
            raise NotHere.saying("contradiction", word=key)
        facts[fact] = value
    wants_name, x_is_zero = facts.pop("wants_name", False), facts.pop("x_is_zero", False)
    face = CardFace.model_validate(vars(face) | facts | ({"has_x": True} if x_is_zero else {}))
    if face.orientations and face.prestige:
        raise NotHere.saying("sides-and-icons")
    return Entry(face, 0 if x_is_zero else None, wants_name)


def read_card(line: str, kinds: Sequence[Kind], colours: Sequence[str]) -> Entry:
    """The kind's key may be left out when there is only one kind."""
    keys = squeezed(line)
    kind = by_key(kinds).get(keys[:1])
    if not (kind or (keys and len(kinds) == 1)):
        raise Unfinished.saying("which-kind", kinds=listed([each.label for each in kinds], "or"))
    kind, rest = (kind, keys[1:]) if kind else (kinds[0], keys)
    entry = read_keys(CardFace(kind=kind, prestige={}), rest, PATTERNS[kind], colours)
    require_target(entry, hits_nothing=NONE_KEY in rest)
    return entry
