"""The one table of a card's facts, and what follows from it: which are known, and which no real card could have."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.values import (
    Changes,
    Count,
    Flag,
    Points,
    Rivals,
    SideColours,
    Sides,
    Text,
    Value,
    Word,
    Words,
)
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import (
    ATTACK_KINDS,
    HACENDADO,
    MARKET_KINDS,
    NO_FACTION,
    OFFICES,
    TABLEAU_KINDS,
    Kind,
    NamedCard,
    Regime,
    Trend,
)
from diaz_assist.text import listed

LARGEST_NUMBER = 9999
MOST_GOLD = 99
_DEFAULTS = {name: field.default for name, field in CardFace.model_fields.items()}


class Asked(Enum):
    """When a fact that nobody has told is asked."""

    UNLESS_CLOSED = auto()  # when it first matters, unless `only` has said that the card lacks it
    WHEN_NEEDED = auto()  # when it first matters, whatever else was said
    NEVER = auto()


class Fact(NamedTuple):
    name: str  # its field in `CardFace`, its CSV column and its JSON key
    kinds: tuple[Kind, ...]
    value: Value
    asked: Asked = Asked.UNLESS_CLOSED
    lasts: bool = False  # it still matters once the card is in a tableau
    needs: str = ""  # it is asked only of a card that has this other fact
    none: Any = None  # the value for "it has none", where the field's default means "not told"

    @property
    def untold(self) -> Any:
        """What a face holds while nobody has told it this fact."""
        return _DEFAULTS[self.name]

    @property
    def absent(self) -> Any:
        """What a face holds if the card is known not to have it."""
        return self.untold if self.none is None else self.none


_ENTERPRISE, _PARTNER, _HEADLINE, _TOPPLE = (Kind.ENTERPRISE,), (Kind.PARTNER,), (Kind.HEADLINE,), (Kind.TOPPLE,)
_PLACED = (Kind.ENTERPRISE, Kind.TROOP, *ATTACK_KINDS)
_COLOUR = Word(lambda rules: rules.strife.factions, "a Faction colour")
_COLOURS = Rivals(lambda rules: rules.strife.factions, "a Faction colour")
_DISTRICTS = Words(lambda rules: rules.targets.districts, "a district")
_TYPES = Words(lambda rules: rules.targets.enterprise_types, "a type of Enterprise")
_TABLE = (
    Fact("number", MARKET_KINDS, Count(1, LARGEST_NUMBER), Asked.NEVER, lasts=True),
    Fact("name", MARKET_KINDS, Text(), Asked.WHEN_NEEDED, lasts=True),
    Fact("kind", MARKET_KINDS, Word(MARKET_KINDS, "a kind of card"), Asked.NEVER, lasts=True),
    Fact("prestige", (*TABLEAU_KINDS, *ATTACK_KINDS), Points(), lasts=True, none={}),
    Fact("regime", (*TABLEAU_KINDS, *ATTACK_KINDS, *_HEADLINE), Word(tuple(Regime), "a Regime")),
    Fact("faction", TABLEAU_KINDS, _COLOUR, Asked.WHEN_NEEDED, lasts=True, none=NO_FACTION),
    Fact("during_toppling", TABLEAU_KINDS, Points(apart=True), lasts=True),
    Fact("slave_revolt", _ENTERPRISE, Flag(), lasts=True),
    Fact("revolt_prestige", _ENTERPRISE, Points(apart=True), Asked.WHEN_NEEDED, lasts=True, needs="slave_revolt"),
    Fact("office", _PARTNER, Word(OFFICES, "an office"), lasts=True),
    Fact("ability", _PARTNER, Text(), Asked.WHEN_NEEDED, lasts=True, needs="office"),
    Fact("orientations", _PARTNER, Sides()),
    Fact("hits", ATTACK_KINDS, Words((*TABLEAU_KINDS, HACENDADO), "a target")),
    Fact("targets", ATTACK_KINDS, Count(1, or_all=True)),
    Fact("adds_unrest", ATTACK_KINDS, Count(0)),
    Fact("removes", ATTACK_KINDS, Flag()),
    Fact("to_hand", ATTACK_KINDS, Flag()),
    Fact("has_x", ATTACK_KINDS, Flag()),
    Fact("named", ATTACK_KINDS, Word(tuple(NamedCard), "a card that the solo rules name")),
    Fact("by_text", ATTACK_KINDS, Flag()),
    Fact("strife", _HEADLINE, _COLOURS),
    Fact("trend", (*_HEADLINE, *_TOPPLE), Word(tuple(Trend), "Bull or Bear"), Asked.WHEN_NEEDED),
    Fact("modifiers", _TOPPLE, Changes(), Asked.WHEN_NEEDED, none={}),
    Fact("districts", _PLACED, _DISTRICTS, Asked.NEVER, lasts=True),
    Fact("enterprise_types", _PLACED, _TYPES, Asked.NEVER, lasts=True),
    Fact("steals", ATTACK_KINDS, Flag(), Asked.NEVER),
    Fact("fixed_income", _ENTERPRISE, Flag(), Asked.NEVER, lasts=True),
    Fact("side_factions", _PARTNER, SideColours(_COLOUR), Asked.NEVER, needs="orientations"),
    Fact("gold", ATTACK_KINDS, Count(1, MOST_GOLD), Asked.NEVER, needs="steals"),
)
FACTS = {fact.name: fact for fact in _TABLE}
"""In the order of the CSV's columns, so a new fact goes last."""
LASTING = tuple(name for name in _DEFAULTS if name in FACTS and FACTS[name].lasts)


class Fault(NamedTuple):
    field: str
    cause: str


@cache
def facts_of(kind: Kind, *asked: Asked) -> tuple[str, ...]:
    """The facts that a card of `kind` can have, or only those that are `asked` in those ways."""
    return tuple(fact.name for fact in _TABLE if kind in fact.kinds and fact.asked in (asked or Asked))


def on_the_line(kind: Kind) -> tuple[str, ...]:
    """The facts that a whole card line settles, if only by leaving them out."""
    return facts_of(kind, Asked.UNLESS_CLOSED)


def known_facts(face: CardFace) -> dict[str, Any]:
    """The facts that fit its kind and that somebody has told."""
    settled = on_the_line(face.kind)
    facts = {name: getattr(face, name) for name in facts_of(face.kind) if name not in face.unknown}
    return {name: value for name, value in facts.items() if name in settled or value != FACTS[name].untold}


def unknown_facts(face: CardFace) -> list[str]:
    """The facts that a game may still ask for, and its name if it has none."""
    known = known_facts(face)
    unknown = [name for name in facts_of(face.kind, Asked.UNLESS_CLOSED, Asked.WHEN_NEEDED) if name not in known]
    return [name for name in unknown if not (needs := FACTS[name].needs) or getattr(face, needs) or needs in unknown]


def face_from(facts: Mapping[str, Any]) -> CardFace:
    """The face of which just `facts` are known."""
    unknown = tuple(name for name in on_the_line(facts["kind"]) if name not in facts)
    return CardFace(**{"prestige": None if "prestige" in unknown else {}, **facts}, unknown=unknown)


def with_later_facts(face: CardFace, known: CardFace | None) -> CardFace:
    """`face`, with what it does not say filled in from an earlier face of the same card."""
    if known is None:
        return face
    names = list(facts_of(face.kind, Asked.WHEN_NEEDED, Asked.NEVER)) if known.kind is face.kind else ["name"]
    if known.office != face.office and "ability" in names:
        names.remove("ability")
    names = [name for name in names if name not in ("steals", "gold")]  # a line gives these with what it hits
    untold = [name for name in names if getattr(face, name) == FACTS[name].untold]
    return face.model_copy(update={name: getattr(known, name) for name in untold})


def misfit(kind: Kind) -> str:
    """Why a card of `kind` cannot have some fact."""
    return say("faults", "misfit", kind=kind.label)


def faults(face: CardFace, *, needs_number: bool = True) -> Iterator[Fault]:
    """All that no real card could say. Colours are not checked by name, since house rules can change them."""
    if cause := FACTS["kind"].value.fault(face.kind):
        yield Fault("kind", cause)
        return
    if needs_number and not face.number:
        yield Fault("number", FACTS["number"].value.fault(0))
    if not set(face.unknown) <= set(settled := on_the_line(face.kind)):
        yield Fault(
            "unknown", say("faults", "bad-unknown", facts=listed(settled)) if settled else say("faults", "no-unknown")
        )
    for name, fact in FACTS.items():
        value = getattr(face, name)
        if value == fact.untold:
            continue
        if name in face.unknown:
            yield Fault(name, say("faults", "given-and-unknown"))
        elif face.kind not in fact.kinds and (name, value) != ("prestige", {}):
            yield Fault(name, misfit(face.kind))
        elif cause := fact.value.fault(value):
            yield Fault(name, cause)
    if face.orientations and face.icons:
        yield Fault("orientations", say("faults", "sides-and-prestige"))


def foreign_words(face: CardFace, rules: Switches) -> Iterator[tuple[str, str]]:
    """Each colour, district or type on a card that `rules` lack, after the name of its fact."""
    for name, fact in FACTS.items():
        if value := getattr(face, name):
            yield from ((name, word) for word in fact.value.foreign(value, rules))
