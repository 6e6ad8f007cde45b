"""The player's own cards, by number: finding one, and what a lesson does to one."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, LARGEST_NUMBER, face_from, faults, known_facts
from diaz_assist.core.model.events import Learnt
from diaz_assist.text import folded

Deck = Mapping[int, CardFace]
_folded_name = lru_cache(LARGEST_NUMBER)(folded)  # every keystroke of a search reads every name


def lesson(face: CardFace, known: CardFace | None) -> Learnt:
    """What the deck must learn to hold `face` in place of `known`."""
    fields = tuple(name for name, value in face if known and value != getattr(known, name))
    return Learnt(number=face.number, face=face, fields=fields, before=known)


def learn(deck: dict[int, CardFace], learnt: Learnt) -> bool:
    """Apply a lesson. False, with nothing changed, if it would overwrite what was entered elsewhere meanwhile."""
    held = deck.get(learnt.number)
    seen, taught, now = (known_facts(face) if face else {} for face in (learnt.before, learnt.face, held))
    if now == seen:
        deck[learnt.number] = face_from(taught)
        return True
    changed = {name for name in seen | taught if seen.get(name) != taught.get(name)}
    # A fact means something else on another kind of card, and an ability with another office.
    basis = {"kind", *(FACTS[name].needs for name in changed)} if seen else set()
    if any(now.get(name) != taught.get(name) for name in basis):
        return False
    entered_meanwhile = {name for name in now if name not in seen or now[name] != seen[name]}
    if not all(FACTS[name].value.same(now[name], taught.get(name)) for name in changed & entered_meanwhile):
        return False
    kept = {name: value for name, value in now.items() if name not in changed}
    face = face_from(kept | {name: value for name, value in taught.items() if name in changed})
    if any(faults(face)):
        return False
    deck[learnt.number] = face
    return True


def search(cards: Iterable[CardFace], query: str) -> list[CardFace]:
    """The cards whose names hold every word of `query`, in any order and whatever their case and accents."""
    words = set(map(folded, query.split())) - {""}
    names = ((face, _folded_name(face.name)) for face in cards)
    return [face for face, name in names if words and all(word in name for word in words)]


def best_matches(cards: Iterable[CardFace], query: str) -> list[CardFace]:
    """A narrower search, for a game: a whole name beats a part of one, and that beats scattered words."""
    found, letters = search(cards, query), folded(query)
    whole = [face for face in found if letters == _folded_name(face.name)]
    part = [face for face in found if letters in _folded_name(face.name)]
    has_keys = any(len(word) < 2 or word[0].isdigit() for word in query.split())  # such as the cubes after a name
    return whole or part or ([] if has_keys else found)
