"""What the dialogue remembers during one step."""

from collections import defaultdict
from typing import TYPE_CHECKING

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.context import Context
from diaz_assist.core.rulebook.terms import Prestige

if TYPE_CHECKING:
    from diaz_assist.dialogue.card_in_hand import CardInHand


class Dialogue:
    hand: "CardInHand"  # the card that was told last

    def __init__(self, game: Context) -> None:
        self.game = game
        self.deck: dict[int, CardFace] = {}  # the cards that an answer has looked up
        self.ahead: defaultdict[type, list[object]] = defaultdict(list)  # answers given early, by kind of question
        self.passed_over: set[int] = set()  # the cards that his card has been found not to go on
        self.counted: set[Prestige] = set()  # the types of your Prestige that you have told in this step
        self.greater: dict[object, Prestige | None] = {}  # the comparisons of two types that you have answered
