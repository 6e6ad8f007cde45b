"""The deck as an answerer: a card number stands for its face, and an unknown card is taught on the spot.

`recall` puts the faces into the answer itself, after a tab, so a game stores the facts that it used and replays
without the deck. What a game teaches is recorded as `Learnt` events, which whoever keeps the deck then applies.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from diaz_assist.answerers import card_line
from diaz_assist.answerers.card_line import Entry
from diaz_assist.answerers.prompts import KeyRow, LineQuestion, Prompt, WrongKeys, checked
from diaz_assist.cards.description import describe_face
from diaz_assist.cards.face import CardFace
from diaz_assist.cards.facts import LARGEST_NUMBER, faults, with_later_facts
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.deck import Deck, best_matches, lesson
from diaz_assist.model.invariants import Impossible
from diaz_assist.model.questions import Asking, Words
from diaz_assist.rulebook.catalogue import catalogue
from diaz_assist.rulebook.terms import Kind

T = TypeVar("T")
MOST_MATCHES = 5


class ByNumber(NamedTuple):
    """A card given by its number: what the deck knew of it, any card line typed after it, and the `rest`."""

    number: int
    known: CardFace | None
    typed: Entry | None
    rest: str


class ConsultsDeck(LineQuestion[T]):
    """A line whose meaning depends on what the deck holds."""

    def look_up(self, typed: str, deck: Deck) -> tuple[str, list[int]]:
        """The line to store, and the numbers of the cards that it is about."""
        raise NotImplementedError

    def read(self, stored: str) -> T:
        typed, *faces = stored.split("\t")
        try:
            known = [CardFace.model_validate_json(face) for face in faces]
        except ValidationError as error:
            raise WrongKeys(_words("unreadable")) from error
        if any(any(faults(face)) for face in known):
            raise WrongKeys(_words("unreadable"))
        return self.parse_with(checked(typed), {face.number: face for face in known})

    def parse_with(self, line: str, known: Deck) -> T:
        raise NotImplementedError


class TakesNumbers(ConsultsDeck[T]):
    """A line in which a card of one of `kinds` can be given by its number, or found by / and a few letters."""

    kinds: Sequence[Kind]
    colours: Sequence[str]

    def look_up(self, typed: str, deck: Deck) -> tuple[str, list[int]]:
        parts = [_found(part.strip(), deck, self.kinds) for part in self.cards_in(typed)]
        return ", ".join(parts), [int(match[0]) for part in parts if (match := re.match("[0-9]{1,9}", part))]

    def cards_in(self, line: str) -> list[str]:
        """The parts of `line` that each start a card."""
        return [line]

    def can_be(self, card: CardInPlay) -> bool:
        """Whether the line can be about a card that is already in play."""
        return False

    def by_number(self, part: str, known: Deck) -> ByNumber | None:
        """None unless `part` starts with a number."""
        if not (match := re.fullmatch(r"\s*([0-9]+)\s*(.*)", part)):
            return None
        number, rest = int(match[1]), match[2]
        if not 0 < number <= LARGEST_NUMBER:
            raise WrongKeys(_words("no-such-number", most=LARGEST_NUMBER))
        if rest[:1].lower() in card_line.by_key(self.kinds):
            return ByNumber(number, known.get(number), card_line.parse(rest, self.kinds, self.colours), "")
        if (face := known.get(number)) and face.kind not in self.kinds:
            raise WrongKeys(_words("wrong-kind", card=describe_face(face, brief=True)))
        return ByNumber(number, face, None, rest)


class TeachLine(LineQuestion[Entry], topic="teach"):
    number: int
    kinds: Sequence[Kind]
    colours: Sequence[str]

    def parse(self, line: str) -> Entry:
        return card_line.parse(line, self.kinds, self.colours)

    def echo(self, value: Entry) -> str:
        return describe_face(value.face)

    def legend(self, line: str) -> Sequence[KeyRow]:
        return card_line.legend_so_far(line, self.kinds, self.colours, teaching=True)

    def whole_legend(self) -> Sequence[KeyRow]:
        return card_line.whole_legend(self.kinds, self.colours)


class CardName(Words, topic="card-name"):
    optional = True
    number: int


class UnknownPart(LineQuestion[CardFace], topic="unknown-part"):
    """Whatever a known card's line would say that nobody has told the deck."""

    face: CardFace
    colours: Sequence[str]

    @property
    def card(self) -> str:
        return describe_face(self.face, brief=True)

    def parse(self, line: str) -> CardFace:
        face = self.face.model_copy(update={"unknown": (), "prestige": self.face.icons})
        patterns = {field: keys for field, keys in card_line.PATTERNS[face.kind].items() if field in self.face.unknown}
        return card_line.read_keys(face, card_line.squeezed(line), patterns, self.colours).face

    def echo(self, value: CardFace) -> str:
        return describe_face(value)

    def legend(self, line: str) -> Sequence[KeyRow]:
        return [*card_line.legend(self.face.kind, self.colours, self.face.unknown), *super().legend(line)]


def recall(prompt: Prompt, typed: str, deck: Deck) -> str:
    """The answer to store for `typed`: each search replaced by its number, and each known face attached."""
    if line := prompt.lines.get(typed[:1]):
        return typed[0] + recall(line, typed[1:], deck)
    if not isinstance(prompt.question, ConsultsDeck):
        return typed
    typed, numbers = prompt.question.look_up(typed, deck)
    faces = [deck[number].model_dump_json(exclude_defaults=True) for number in numbers if number in deck]
    return "\t".join([typed, *faces])


def _found(part: str, deck: Deck, kinds: Sequence[Kind]) -> str:
    """`part` with a leading search replaced by the number of the one card that it finds."""
    if not part.startswith("/"):
        return part
    words, cards = part[1:].split(), [face for face in deck.values() if face.kind in kinds]
    for length in range(len(words), 0, -1):
        matches = best_matches(cards, " ".join(words[:length]))
        rest = " ".join(words[length:])
        if rest[:1].lower() in card_line.by_key(kinds):
            continue  # the end of another name must never be read as a line that corrects this card
        if len(matches) == 1:
            return f"{matches[0].number} {rest}".strip()
        if matches:
            names = ", ".join(f"{face.number} {face.name}" for face in matches[:MOST_MATCHES])
            raise WrongKeys(_words("several-found", count=len(matches), names=names))
    raise WrongKeys(_words("none-found" if words else "type-letters"))


def in_words(card: ByNumber) -> str:
    """What a number stands for, so that a mistake in it or in the deck is seen."""
    if card.typed:
        face = with_later_facts(card.typed.face.model_copy(update={"number": card.number}), card.known)
        return _words("corrected" if card.known else "taught", card=describe_face(face))
    return describe_face(card.known) if card.known else _words("new", number=card.number)


def identify(game: Context, card: ByNumber, asked: TakesNumbers[Any]) -> Asking[Entry]:
    """The card behind a number, taught first if it is new and corrected if a line came with it."""
    for other in game.table.cards.values():
        if other.face.number == card.number and not asked.can_be(other):
            raise Impossible(_words("in-play", card=other.title))
    if card.known and not card.typed:
        return Entry(card.known, from_deck=True)
    entry = card.typed or (yield from TeachLine(card.number, asked.kinds, asked.colours).ask())
    wants_name = game.knows_diaz and (entry.wants_name or not card.known)
    name = (yield from CardName(card.number).ask()) if wants_name else ""
    name = name.removesuffix(f"#{card.number}").rstrip()  # the label adds it
    face = with_later_facts(entry.for_deck(card.number).model_copy(update={"name": name}), card.known)
    game.record(lesson(face, card.known))
    return Entry(face.model_copy(update={"unknown": ()}), entry.x_is_zero)


def complete(game: Context, face: CardFace, fields: Iterable[str]) -> Asking[CardFace]:
    """If the deck lacks any of `fields`, ask in one line for all that it lacks."""
    if not set(fields) & set(face.unknown):
        return face
    return learn(game, face, **vars((yield from UnknownPart(face, game.rules.strife.factions).ask())))


def learn(game: Context, face: CardFace, **facts: object) -> CardFace:
    """`face` with more `facts`, which the deck keeps if the card has a number."""
    fuller = face.model_copy(update=facts)
    if face.number and fuller != face:
        game.record(lesson(fuller, face))
    return fuller


def _words(name: str, **values: object) -> str:
    return str(catalogue()["deck"][name]).format(**values)
