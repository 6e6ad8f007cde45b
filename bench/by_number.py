"""The simulated player who gives every card by its number, and teaches each new one when asked."""

from collections.abc import Iterable

from bench import card_lines
from bench.box import Box
from bench.quick import QuickPlayer
from bench.world import COLOURS, YOUR_LIMITS, MadeUp, World
from diaz_assist.answerers.prompts import Prompt
from diaz_assist.cards.face import CardFace
from diaz_assist.language import card_keys
from diaz_assist.language.reader import Line
from diaz_assist.model import events
from diaz_assist.model.deck import learn
from diaz_assist.rulebook.terms import MARKET_KINDS


def whole_deck(box: Box) -> dict[int, CardFace]:
    """The product's deck once it has been told all that is printed on every card."""
    return {number: _face(card) for number, card in box.cards.items()}


def _face(card: MadeUp) -> CardFace:
    later = {
        "number": card.number,
        "name": card.name,
        "faction": card.faction if card.kind in YOUR_LIMITS else "",
        "ability": card_lines.ABILITY if card.general else "",
        "modifiers": {} if card.kind == "topple" else None,
    }
    return card_keys.read_card(card_lines.whole(card), MARKET_KINDS, COLOURS).face.model_copy(update=later)


class NumberPlayer(QuickPlayer):
    """It stands in for the session too: `deck` is the product's, and outlives the game."""

    def __init__(self, box: Box, seed: int, deck: dict[int, CardFace]) -> None:
        super().__init__(World(seed, cards=box.draw(seed)))
        self.box, self.deck = box, deck

    def line(self, typed: str) -> Line:
        return Line(typed, deck=lambda: self.deck)

    def observe(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Learnt):
                learn(self.deck, event)
            super().observe([event])

    def enter(self, prompt: Prompt) -> str:
        return str(self.card.number)

    def _hit_line(self, prompt: Prompt) -> str:
        line = super()._hit_line(prompt)
        if not self.deed.kind or self.card.cientificos:  # the made-up one hits him by a text that no face holds
            return line
        return f"{self.card.number} {''.join(filter(str.isdigit, line))}".strip()

    def _add_cards(self, prompt: Prompt, assumed: str) -> str:
        return ",".join(map(card_lines.yours_by_number, self.adding))

    def _teach(self, prompt: Prompt) -> str:
        card = self.box.cards[prompt.question.number]
        line = card_lines.whole(card) if len(prompt.question.kinds) > 1 else card_lines.printed(card)
        return line + "0" if card.number == self.card.number and self.card.x_zero else line

    def _card_name(self, prompt: Prompt) -> str:
        return self.box.cards[prompt.question.number].name

    def _x_is_zero(self, prompt: Prompt) -> bool:
        return self.card.x_zero
