"""Bringing someone else's cards into the deck."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, face_from, faults, known_facts, with_later_facts


class Outcome(Enum):
    NEW = auto()
    SAME = auto()
    FILLED_IN = auto()
    DIFFERS = auto()


class Merged(NamedTuple):
    """One offered card. `fields` are those that were filled in, or else those that differ."""

    outcome: Outcome
    held: CardFace | None
    face: CardFace  # what the deck holds if the offer is taken
    fields: tuple[str, ...] = ()


def merge(deck: dict[int, CardFace], offered: Iterable[CardFace], *, replace: bool) -> list[Merged]:
    """Add the `offered` cards to `deck`. Where the two disagree, the deck's card stays unless `replace` is set."""
    results = [_compare(deck.get(face.number), face) for face in offered]
    for each in results:
        if replace or each.outcome is not Outcome.DIFFERS:
            deck[each.face.number] = each.face
    return results


def _compare(held: CardFace | None, offered: CardFace) -> Merged:
    if held is None:
        return Merged(Outcome.NEW, None, offered)
    if held.kind is not offered.kind:  # another card altogether, so only its name carries over
        return Merged(Outcome.DIFFERS, held, with_later_facts(offered, held), ("kind",))
    old, new = known_facts(held), known_facts(offered)
    differing = [field for field in new if field in old and not FACTS[field].value.same(old[field], new[field])]
    face = face_from(old | new)
    if any(faults(face)):  # icons from one and Orientations from the other
        displaced = "prestige" if offered.orientations else "orientations"
        face = face_from(old | new | {displaced: {} if offered.orientations else ()})
        differing.append(displaced)
    if differing:
        return Merged(Outcome.DIFFERS, held, face, tuple(differing))
    if added := tuple(field for field in new if field not in old):
        return Merged(Outcome.FILLED_IN, held, face_from(new | old), added)
    return Merged(Outcome.SAME, held, face_from(old))
