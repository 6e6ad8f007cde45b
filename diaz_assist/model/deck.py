"""The player's own cards, by number: what a face can say, and learning and unlearning it."""

from collections.abc import Iterable, Mapping
from typing import Any

from diaz_assist.model.cards import CardFace
from diaz_assist.model.events import Learnt
from diaz_assist.rulebook.terms import Kind
from diaz_assist.text import folded

Deck = Mapping[int, CardFace]
LARGEST_NUMBER = 9999

_ATTACK = ("hits", "targets", "adds_unrest", "removes", "to_hand", "has_x", "named", "by_text", "prestige", "regime")
ON_THE_LINE: dict[Kind, tuple[str, ...]] = {
    Kind.ENTERPRISE: ("prestige", "regime", "slave_revolt", "during_toppling"),
    Kind.PARTNER: ("prestige", "orientations", "regime", "office", "during_toppling"),
    Kind.TROOP: ("prestige", "regime", "during_toppling"),
    Kind.ORANGE: _ATTACK,
    Kind.BLACK: _ATTACK,
    Kind.HEADLINE: ("regime", "strife"),
    Kind.TOPPLE: (),
}
"""For each kind, the fields that a card line settles. Any that nobody has told is listed in the face's `unknown`."""
LEARNT_LATER = ("name", "faction", "ability", "trend", "modifiers", "revolt_prestige")
"""The fields that wait until they matter. Their default means "not told"."""


def _plain(face: CardFace) -> dict[str, Any]:
    return face.model_dump(mode="json")


def lesson(face: CardFace, known: CardFace | None) -> Learnt:
    """What the deck must learn to hold `face` in place of `known`."""
    if known is None:
        return Learnt(number=face.number, face=face)
    old, new = _plain(known), _plain(face)
    return Learnt(
        number=face.number, face=face, fields=tuple(name for name in new if new[name] != old[name]), before=known
    )


def learn(deck: dict[int, CardFace], learnt: Learnt) -> None:
    """A card that another game has taught meanwhile keeps what was learnt of it later."""
    held = deck.get(learnt.number)
    if learnt.before is None:
        deck[learnt.number] = with_later_facts(learnt.face, held)
    elif held and held.kind is learnt.before.kind:  # or else the number now means another card
        deck[learnt.number] = held.model_copy(update={name: getattr(learnt.face, name) for name in learnt.fields})


def unlearn(deck: dict[int, CardFace], learnt: Learnt) -> None:
    """What has been changed since, by another game or by hand, stays."""
    if not (held := deck.get(learnt.number)):
        return
    if learnt.before is None:
        if held == learnt.face:
            del deck[learnt.number]
        return
    same = [name for name in learnt.fields if getattr(held, name) == getattr(learnt.face, name)]
    deck[learnt.number] = held.model_copy(update={name: getattr(learnt.before, name) for name in same})


def with_later_facts(face: CardFace, known: CardFace | None) -> CardFace:
    """`face`, with what it does not say filled in from an earlier face of the same card."""
    if known is None:
        return face
    names = [name for name in LEARNT_LATER if known.kind is face.kind or name == "name"]
    if known.office != face.office and "ability" in names:
        names.remove("ability")
    return face.model_copy(update={name: getattr(known, name) for name in names if getattr(face, name) in ("", None)})


def search(cards: Iterable[CardFace], letters: str) -> list[CardFace]:
    """The cards whose names hold `letters`, whatever their case and accents."""
    return [face for face in cards if folded(letters) in folded(face.name)] if folded(letters) else []
