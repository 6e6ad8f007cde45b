"""The player's own cards, by number: learning and unlearning them."""

from collections.abc import Iterable, Mapping
from typing import Any

from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import with_later_facts
from diaz_assist.model.events import Learnt
from diaz_assist.text import folded

Deck = Mapping[int, CardFace]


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


def search(cards: Iterable[CardFace], letters: str) -> list[CardFace]:
    """The cards whose names hold `letters`, whatever their case and accents."""
    return [face for face in cards if folded(letters) in folded(face.name)] if folded(letters) else []
