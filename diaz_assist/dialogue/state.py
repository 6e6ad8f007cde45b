"""What the dialogue remembers during one step."""

from collections import defaultdict

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import face_from
from diaz_assist.core.model.context import Context
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.dialogue.card_in_hand import CardInHand
from diaz_assist.dialogue.your_totals import YourTotals


class Dialogue:
    def __init__(self, game: Context) -> None:
        self.game = game
        self.deck: dict[int, CardFace] = {}  # the cards that an answer has looked up
        self.totals = YourTotals(game)
        self.ahead: defaultdict[type, list[object]] = defaultdict(list)  # answers given early, by kind of question
        self.passed_over: set[int] = set()  # the cards that his card has been found not to go on
        self._hand: CardInHand | None = None

    @property
    def hand(self) -> CardInHand:
        """The card that was told last. A one-off Toppling is told none, and asks about its Topple."""
        self._hand = self._hand or CardInHand(self.game, self.deck, face_from({"kind": Kind.TOPPLE}))
        return self._hand

    @hand.setter
    def hand(self, card: CardInHand) -> None:
        self._hand = card
