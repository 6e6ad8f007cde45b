"""The facts that a line tells of a card, and how they join those that are known."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from diaz_assist.core.cards.description import describe_face, noun
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, face_from, faults, known_facts, on_the_line
from diaz_assist.core.clauses.attack import Aim
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, HACENDADO, Kind, NamedCard
from diaz_assist.dialogue.follow_ups import may_be_revolts_icon, still_open
from diaz_assist.language.told import Told
from diaz_assist.text import folded

Facts = dict[str, Any]
_GO_ON_ENTERPRISES = (NamedCard.MORMON_LUMBER, NamedCard.SHERMAN_ANTITRUST_ACT)


def facts_in(told: Told, kind: Kind) -> Facts:
    """The facts that `told` states, and those that must then be so."""
    facts = {name: value for name, value in told.said.items() if name in FACTS} | {"kind": kind}
    facts |= {name: None for name in ("regime", "named") if facts.get(name) == "none"}
    implied: Facts = {}
    if told.x is not None or told.unrest_is_x:
        implied["has_x"] = True
    if told.unrest_is_x:
        implied["adds_unrest"] = 1
    if kind is Kind.PARTNER and told.prestige is not None:
        implied["orientations"] = ()
    if told.orientations:
        implied["prestige"] = {}
    if told.named in _GO_ON_ENTERPRISES:
        implied["hits"] = (Kind.ENTERPRISE,)
    return implied | facts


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


def contradiction(face: CardFace, differing: Sequence[str]) -> Impossible:
    known = describe_face(face, only=differing) or say("card-in-hand", "lacks", fact=noun(differing[0]))
    if "number" in differing:
        return Impossible(say("card-in-hand", "another-card", number=face.number))
    return Impossible(say("card-in-hand", "contradiction", known=known))


def with_more(face: CardFace, facts: Facts) -> CardFace:
    """Raises `Impossible` if they contradict it."""
    if differing := differences(face, facts):
        raise contradiction(face, differing)
    return sound(facts | known_facts(face))


def without(face: CardFace, fact: str) -> CardFace:
    """`face`, with one fact unknown again."""
    return face_from({name: value for name, value in known_facts(face).items() if name != fact})


def check_not_in_play(game: Context, number: int) -> None:
    for card in game.table.cards.values():
        if number and card.face.number == number:
            raise Impossible(say("deck", "in-play", number=number, card=card.title))


def numbered(game: Context, face: CardFace, number: int, in_deck: CardFace | None) -> CardFace:
    """A card that gets its number late, with all that the deck knows of it. An order may rest on what was told."""
    check_not_in_play(game, number)
    if in_deck and differences(in_deck, known_facts(face)):
        raise Impossible(say("deck", "differs", number=number, card=describe_face(in_deck, brief=True)))
    return with_more(face, known_facts(in_deck) if in_deck else {"number": number})


def lacking(face: CardFace, names: Iterable[str]) -> CardFace:
    """`face`, once it is known to have none of those facts. A card that only steals gold hits your Hacendado."""
    absent = {name: (HACENDADO,) if name == "hits" and face.only_steals else FACTS[name].absent for name in names}
    return face_from(absent | known_facts(face))


def lacks_aim(face: CardFace) -> bool:
    """Whether it is an attack that has yet to say what it hits, which `only` cannot answer."""
    return "hits" in face.unknown and Aim(face).needs_target and not face.only_steals


def closed(face: CardFace) -> CardFace:
    """`face`, once nothing else is on it."""
    return lacking(face, (name for name in on_the_line(face.kind) if not (name == "hits" and lacks_aim(face))))


def whole_card(told: Told) -> CardFace:
    """A card from one line, where nobody can be asked more. Raises `Impossible` if the line leaves a doubt."""
    for slot in still_open(replace(told, only=True)):  # a whole card is closed, whatever its `only` meant
        raise Impossible(say("card-in-hand", "left-open", fact=slot.replace("_", " ")))
    if may_be_revolts_icon(told):
        raise Impossible(say("card-in-hand", "whose-icon"))
    if told.kind in ATTACK_KINDS and told.enterprise_types and told.hits is None:  # "only on a Mine" says what it hits
        told = replace(told, hits=(Kind.ENTERPRISE,))
    assert told.kind
    return closed(sound(facts_in(told, told.kind)))
