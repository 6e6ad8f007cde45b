"""A card's face in words. Typed back as a card line, a description gives the same facts."""

from collections.abc import Container, Iterator

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, Fact, facts_of
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, HACENDADO

SEPARATOR = " · "
_IN_THE_HEADING = ("number", "name", "kind")


def describe_face(face: CardFace, *, only: Container[str] | None = None, brief: bool = False) -> str:
    """A face in words, or `only` some facts. Unless `brief`, what is easily overlooked is said even when absent."""
    parts = [] if only is not None else _heading(face)
    fitting = facts_of(face.kind)
    for name in catalogue()["facts"]:
        if name in fitting and name not in (*_IN_THE_HEADING, *face.unknown) and (only is None or name in only):
            parts += _phrases(face, FACTS[name], brief)
    return SEPARATOR.join(parts)


def noun(fact: str) -> str:
    """What the player calls a fact."""
    return str(catalogue()["facts"][fact]["noun"])


def _heading(face: CardFace) -> list[str]:
    number = f" #{face.number}" if face.number else ""
    if not face.name:
        return [face.kind.label + number]
    return [next(FACTS["name"].value.in_words(face.name)) + number, face.kind.label]


def _phrases(face: CardFace, fact: Fact, brief: bool) -> Iterator[str]:
    value, entry = getattr(face, fact.name), catalogue()["facts"][fact.name]
    entry = entry | entry.get("attack" if face.kind in ATTACK_KINDS else face.kind, {})
    if fact.name == "steals" and face.gold:  # the amount's phrase says it
        return
    if value and value not in (fact.untold, fact.absent):
        yield from (entry["say"].format(value=words) for words in fact.value.in_words(value))
    elif value == fact.absent and entry.get("none") and not brief and not _goes_without_saying(face, fact.name):
        yield entry["none"]


def _goes_without_saying(face: CardFace, absent: str) -> bool:
    match absent:
        case "prestige":
            return bool(face.orientations)
        case "removes":
            return bool(face.adds_unrest) or face.hits in ((), (HACENDADO,))
    return False
