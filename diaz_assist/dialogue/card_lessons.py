"""What a game teaches the deck. Whoever keeps the deck's file applies each lesson."""

from diaz_assist.core.cards.face import CardFace, Orientation
from diaz_assist.core.cards.facts import face_from, known_facts
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.known_cards import lesson


def teach(game: Context, deck: dict[int, CardFace], face: CardFace) -> None:
    """Record what is new about a card with a number."""
    known = deck.get(face.number)
    if face.number and (known is None or known_facts(known) != known_facts(face)):
        game.record(lesson(face, known))
        deck[face.number] = face


def by_side(face: CardFace, side_up: Orientation | None) -> CardFace:
    """What the deck may keep of a Faction that is told in a game: of two Orientations, it fits the one that is up."""
    if not face.faction or not face.orientations:
        return face
    colour_up = {side_up: face.faction} if side_up and len(set(face.orientations)) > 1 else {}
    return face.model_copy(update={"faction": "", "side_factions": colour_up | face.side_factions})


def teach_more(game: Context, deck: dict[int, CardFace], card: CardInPlay, **facts: object) -> None:
    """Teach the deck some facts of a card in play. Any that it knows already stay as they are."""
    if (known := deck.get(card.face.number)) and known.kind is card.kind:
        as_told = by_side(face_from(known_facts(known) | facts), next(iter(card.icons), "none"))
        sides = {"side_factions": as_told.side_factions} if as_told.side_factions else {}
        teach(game, deck, face_from(known_facts(as_told) | known_facts(known) | sides))
