"""The simulated player who gives every card by its number, and teaches each new one in the same line."""

from collections.abc import Iterable

from bench import card_lines
from bench.box import Box
from bench.keys import Fact, Spelling
from bench.quick import QuickPlayer
from bench.world import MadeUp, World
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model import events
from diaz_assist.core.model.known_cards import learn
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Kind
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.card.in_words import read_words
from diaz_assist.language.reader import Line


def whole_deck(box: Box) -> dict[int, CardFace]:
    """The product's deck once it has been told all that is printed on every card."""
    return {number: _face(card) for number, card in box.cards.items()}


def _face(card: MadeUp) -> CardFace:
    facts = [card_lines.kind(card), *card_lines.printed(card), *card_lines.where(card), *card_lines.for_the_deck(card)]
    face = read_words(Spelling.WORDS.line(facts), MARKET_KINDS, standard()).face
    return face.model_copy(update={"number": card.number, "name": card.name})


class NumberPlayer(QuickPlayer):
    """`deck` is the product's deck, which this keeps up to date as a real session would.

    The player may look in it for whether a card is new, since the screen says so as soon as its number is typed.
    """

    def __init__(self, box: Box, seed: int, deck: dict[int, CardFace], spelling: Spelling = Spelling.SHORTEST) -> None:
        super().__init__(World(seed, cards=box.draw(seed)), spelling, tells_districts=True)
        self.deck = deck

    def line(self, typed: str) -> Line:
        return Line(typed, self.spelling.dialect, lambda: self.deck)

    def observe(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Learnt):
                learn(self.deck, event)
            super().observe([event])

    def _lesson(self, card: MadeUp, *more: Fact) -> str:
        facts = [card_lines.kind(card), *self.facts(card), *card_lines.for_the_deck(card), *more]
        return f"{card.number} {card.name}: {self.spelling.line(dict.fromkeys(facts))}"

    def enter(self, *more: Fact, says_kind: bool = True) -> str:
        card = self.card
        if card.number not in self.deck:
            return self._lesson(card, *more)
        if not card.has_x:
            return str(card.number)
        return f"{card.number} " + self.spelling.line([Fact("x is 0", "0") if card.x_zero else Fact("x is 1", "x1")])

    def hit(self) -> str:
        card = self.card
        if not self.deed.kind or card.cientificos:  # a made-up Científicos also hits him, which no card line can say
            return super().hit()
        if card.number not in self.deck:
            return self._lesson(card)
        return f"{card.number} {self.spelling.line([self._card_hit()])}".strip()

    def yours(self, card: MadeUp, assumed_kind: Kind) -> str:
        if card.number not in self.deck:
            return self._lesson(card, *(Fact(piece.words) for piece in card_lines.pieces(card)))
        side_up = card_lines.icons(card.prestige if card.orientations else {})
        return f"{card.number} {self.spelling.line([*side_up, *card_lines.pieces(card)])}".strip()

    def _x_is_zero(self, prompt: Prompt) -> bool:
        return self.card.x_zero
