"""The facts that a line tells of a card, and how they join those that are known."""

from collections.abc import Iterable, Mapping
from typing import Any

from diaz_assist.core.cards.description import describe_face, noun
from diaz_assist.core.cards.face import CardFace, Orientation
from diaz_assist.core.cards.facts import FACTS, face_from, faults, known_facts, on_the_line
from diaz_assist.core.clauses.attack import Aim
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import HACENDADO, Kind, NamedCard
from diaz_assist.language.forms import ONLY, OPEN, Told
from diaz_assist.language.vocabulary import words
from diaz_assist.text import folded

Facts = dict[str, Any]
_GO_ON_ENTERPRISES = (NamedCard.MORMON_LUMBER, NamedCard.SHERMAN_ANTITRUST_ACT)


def facts_in(told: Told, kind: Kind) -> Facts:
    """The facts that `told` states, and those that must then be so."""
    facts = {name: value for name, value in told.items() if name in FACTS} | {"kind": kind}
    facts |= {name: None for name in ("regime", "named") if told.get(name) == words()["nothing"]}
    implied: Facts = {}
    if "x" in told or "unrest_is_x" in told:
        implied |= {"has_x": True} | ({"adds_unrest": 1} if "unrest_is_x" in told else {})
    if kind is Kind.PARTNER and "prestige" in told:
        implied["orientations"] = ()
    if told.get("orientations"):
        implied["prestige"] = {}
    if told.get("named") in _GO_ON_ENTERPRISES:
        implied["hits"] = (Kind.ENTERPRISE,)
    face = CardFace.model_validate(implied | facts)
    return {name: getattr(face, name) for name in implied | facts}


def differences(face: CardFace, facts: Facts) -> list[str]:
    """Those of `facts` that contradict what is known of `face`."""
    known = known_facts(face)
    return [name for name in facts if name in known and not _is_same(name, known[name], facts[name])]


def _is_same(name: str, one: Any, other: Any) -> bool:
    return folded(one) == folded(other) if name == "name" else FACTS[name].value.same(one, other)


def sound(facts: Mapping[str, Any]) -> CardFace:
    """The face with just these facts. Raises `Impossible` if no real card could have them."""
    face = face_from(facts)
    for field, cause in faults(face, needs_number=False):
        raise Impossible(f"{noun(field)} {cause}")
    return face


def with_more(face: CardFace, facts: Facts) -> CardFace:
    """Raises `Impossible` if they contradict it."""
    if differing := differences(face, facts):
        known = describe_face(face, only=differing) or say("card-in-hand", "lacks", fact=noun(differing[0]))
        raise Impossible(say("card-in-hand", "contradiction", known=known))
    return sound(facts | known_facts(face))


def lacking(face: CardFace, names: Iterable[str]) -> CardFace:
    """`face`, once it is known to have none of those facts. A card that only steals gold hits your Hacendado."""
    absent = {name: (HACENDADO,) if name == "hits" and face.steals else FACTS[name].absent for name in names}
    return face_from(absent | known_facts(face))


def lacks_aim(face: CardFace) -> bool:
    """Whether it is an attack that has yet to say what it hits, which `only` cannot answer."""
    return "hits" in face.unknown and Aim(face).needs_target and not face.steals


def closed(face: CardFace) -> CardFace:
    """`face`, once nothing else is on it."""
    return lacking(face, (name for name in on_the_line(face.kind) if not (name == "hits" and lacks_aim(face))))


def by_side(face: CardFace, side_up: Orientation | None) -> CardFace:
    """What the deck may keep of a Faction that is told in a game: of two Orientations, it fits the one that is up."""
    if not face.faction or not face.orientations:
        return face
    told = {side_up: face.faction} if side_up and len(set(face.orientations)) > 1 else {}
    return face.model_copy(update={"faction": "", "side_factions": told | face.side_factions})


def may_be_revolts_icon(told: Told) -> bool:
    """An icon beside a Slave Revolt may be the revolt's, unless it came first on a line that is closed."""
    if not (told.get("slave_revolt") and told.get("prestige")) or "revolt_prestige" in told:
        return False
    return not (told.get(ONLY) and list(told).index("prestige") < list(told).index("slave_revolt"))


def whole_card(told: Told) -> CardFace:
    """A card from one line, where nobody can be asked more. Raises `Impossible` if the line leaves a doubt."""
    if told.get(OPEN):
        raise Impossible(say("card-in-hand", "left-open", fact=told[OPEN][0].replace("_", " ")))
    if may_be_revolts_icon(told | {ONLY: True}):
        raise Impossible(say("card-in-hand", "whose-icon"))
    return closed(sound(facts_in(told, Kind(told["kind"]))))
