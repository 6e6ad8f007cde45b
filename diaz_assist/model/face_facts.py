"""Which facts a card of the deck can have, which of them are known, and which would mislead a game."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from diaz_assist.model.cards import EVERY_TARGET, CardFace
from diaz_assist.model.deck import LARGEST_NUMBER, LEARNT_LATER, ON_THE_LINE
from diaz_assist.rulebook.terms import HACENDADO, MARKET_KINDS, NO_FACTION, OFFICES, TABLEAU_KINDS, Kind
from diaz_assist.text import folded, listed

LARGEST_COUNT = 9
_FIRST = ("number", "name", "kind", "prestige", "regime", "faction")
FACTS = (*_FIRST, *(field for field in CardFace.model_fields if field not in (*_FIRST, "unknown")))
UNTOLD: dict[str, Any] = {field: CardFace.model_fields[field].default for field in FACTS if field != "kind"}
"""What a face holds for a fact that nobody has told it."""
_LEARNT_LATER_OF = {
    Kind.ENTERPRISE: ("faction", "revolt_prestige"),
    Kind.PARTNER: ("faction", "ability"),
    Kind.TROOP: ("faction",),
    Kind.HEADLINE: ("trend",),
    Kind.TOPPLE: ("trend", "modifiers"),
}
_DEPENDS_ON = {"ability": "office", "revolt_prestige": "slave_revolt"}  # without which there is nothing to ask


class Fault(NamedTuple):
    field: str
    cause: str


def facts_of(kind: Kind) -> tuple[str, ...]:
    """The facts that a card of `kind` can have."""
    return ("number", "name", "kind", *ON_THE_LINE[kind], *_LEARNT_LATER_OF.get(kind, ()))


def known_facts(face: CardFace) -> dict[str, Any]:
    """The facts that fit its kind and that somebody has told."""
    facts = {field: getattr(face, field) for field in facts_of(face.kind) if field not in face.unknown}
    return {field: value for field, value in facts.items() if field not in LEARNT_LATER or value != UNTOLD[field]}


def unknown_facts(face: CardFace) -> list[str]:
    """The facts that a game may still ask for, and its name if it has none."""
    known = known_facts(face)
    unknown = [field for field in FACTS if field in facts_of(face.kind) and field not in known]
    return [
        field
        for field in unknown
        if field not in _DEPENDS_ON or getattr(face, _DEPENDS_ON[field]) or _DEPENDS_ON[field] in unknown
    ]


def face_from(facts: Mapping[str, Any]) -> CardFace:
    """The face of which just `facts` are known."""
    on_the_line = ON_THE_LINE[facts["kind"]]
    unknown = tuple(field for field in on_the_line if field not in facts)
    return CardFace(**{"prestige": None if "prestige" in unknown else {}, **facts}, unknown=unknown)


def misfit(kind: Kind) -> str:
    """Why a card of `kind` cannot have some fact."""
    return f"does not belong on a card whose kind is {kind.label}"


def faults(face: CardFace) -> Iterator[Fault]:
    """All that no real card could say. Colours are not checked by name, since house rules can change them."""
    if face.kind not in MARKET_KINDS:
        yield Fault("kind", f"must be {listed(MARKET_KINDS, 'or')}")
        return
    if not 0 < face.number <= LARGEST_NUMBER:
        yield Fault("number", f"must be from 1 to {LARGEST_NUMBER}")
    if not set(face.unknown) <= set(ON_THE_LINE[face.kind]):
        yield Fault("unknown", f"can list only {listed(ON_THE_LINE[face.kind] or ['nothing'])} on this kind of card")
    fitting = facts_of(face.kind)
    for field, untold in UNTOLD.items():
        value = getattr(face, field)
        if value == untold:
            continue
        if field in face.unknown:
            yield Fault(field, "is given, but is also listed as unknown")
        elif field not in fitting and (field, value) != ("prestige", {}):
            yield Fault(field, misfit(face.kind))
    yield from _value_faults(face)


def _value_faults(face: CardFace) -> Iterator[Fault]:
    for field, icons in (
        ("prestige", face.icons),
        ("during_toppling", face.during_toppling),
        ("revolt_prestige", face.revolt_prestige or {}),
    ):
        if not all(0 < count <= LARGEST_COUNT for count in icons.values()):
            yield Fault(field, f"must have from 1 to {LARGEST_COUNT} points of each type")
    if len(face.orientations) not in (0, 2):
        yield Fault("orientations", "must name both sides, as in Loyalty / Outrage")
    if face.orientations and face.icons:
        yield Fault("orientations", "cannot go with prestige: give one or the other")
    if face.office not in ("", *OFFICES):
        yield Fault("office", f"must be {listed(OFFICES, 'or')}")
    if not set(face.hits) <= {*TABLEAU_KINDS, HACENDADO} or len(set(face.hits)) < len(face.hits):
        yield Fault("hits", f"can name {listed([*TABLEAU_KINDS, HACENDADO])}, each once")
    if not (0 < face.targets <= LARGEST_COUNT or face.targets == EVERY_TARGET):
        yield Fault("targets", f"must be from 1 to {LARGEST_COUNT}, or {EVERY_TARGET} for all")
    if face.adds_unrest > LARGEST_COUNT:
        yield Fault("adds_unrest", f"must be at most {LARGEST_COUNT}")
    if face.strife and not len(face.strife) == len(set(face.strife) - {"", NO_FACTION}) == 2:
        yield Fault("strife", "must name two different colours")
    for field, colours in (("faction", [face.faction]), ("strife", face.strife)):
        if any(colour != folded(colour) for colour in colours):  # a game would take "Red" for another colour
            yield Fault(field, "must be in small letters, with no spaces or accents")
    if any(abs(change) > LARGEST_COUNT for change in (face.modifiers or {}).values()):
        yield Fault("modifiers", f"must each be from -{LARGEST_COUNT} to +{LARGEST_COUNT}")
