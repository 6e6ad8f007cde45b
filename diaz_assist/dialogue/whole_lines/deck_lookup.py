"""The deck as an answerer: a card number stands for its face, and an unknown card is taught on the spot.

What a game teaches is recorded as `Learnt` events, which whoever keeps the deck then applies.
"""

from collections.abc import Iterable, Sequence

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import with_later_facts
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.known_cards import lesson
from diaz_assist.core.model.questions import Asking, Words
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Side
from diaz_assist.dialogue.prompts import Declared
from diaz_assist.language.card.by_number import ByNumber
from diaz_assist.language.card.entry import Entry
from diaz_assist.language.card.some_facts import SomeFacts
from diaz_assist.language.card.whole_line import CardGrammar
from diaz_assist.language.reader import Grammar

SECTION = "deck"


class TeachLine(Declared[Entry], topic="teach"):
    number: int
    kinds: Sequence[Kind]
    rules: Switches

    def grammar(self) -> Grammar:
        return CardGrammar(self.kinds, self.rules, number=self.number)


class CardName(Words, topic="card-name"):
    optional = True
    number: int


class UnknownPart(Declared[CardFace], topic="unknown-part"):
    """Whatever a known card's line would say that nobody has told the deck."""

    face: CardFace
    rules: Switches

    @property
    def card(self) -> str:
        return describe_face(self.face, brief=True)

    def grammar(self) -> Grammar:
        return SomeFacts(self.face, self.face.unknown, self.rules)


def identify(game: Context, card: ByNumber, kinds: Sequence[Kind], *, can_be_your_troop: bool = False) -> Asking[Entry]:
    """The card behind a number, taught first if it is new and corrected if a line came with it."""
    for other in game.table.cards.values():
        if other.face.number == card.number and not (
            can_be_your_troop and (other.side, other.kind) == (Side.YOU, Kind.TROOP)
        ):
            raise Impossible(say("deck", "in-play", card=other.title))
    if card.known and not card.typed:
        return Entry(card.known, card.x, from_deck=True)
    entry = card.typed or (yield from TeachLine(card.number, kinds, game.rules).ask())
    name = entry.face.name
    if game.knows_diaz and (entry.wants_name or not (card.known or entry.in_words)):
        name = (yield from CardName(card.number).ask()).removesuffix(f"#{card.number}").rstrip()  # the label adds it
    face = with_later_facts(entry.for_deck(card.number).model_copy(update={"name": name}), card.known)
    game.record(lesson(face, card.known))
    played = face.model_copy(update={"unknown": entry.face.unknown})
    return entry._replace(face=played, x=entry.x if card.x is None else card.x, wants_name=False)


def complete(game: Context, face: CardFace, fields: Iterable[str]) -> Asking[CardFace]:
    """If the deck lacks any of `fields`, ask in one line for all that it lacks."""
    if not set(fields) & set(face.unknown):
        return face
    return learn(game, face, **vars((yield from UnknownPart(face, game.rules).ask())))


def learn(game: Context, face: CardFace, **facts: object) -> CardFace:
    """`face` with more `facts`, which the deck keeps if the card has a number."""
    fuller = face.model_copy(update=facts)
    if face.number and fuller != face:
        game.record(lesson(fuller, face))
    return fuller
