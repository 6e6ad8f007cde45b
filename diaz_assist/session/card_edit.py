"""Editing one card of the deck, away from a game."""

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.deck import deck_file
from diaz_assist.dialogue import card_editor
from diaz_assist.dialogue.prompts import Answer
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.errors import Failure
from diaz_assist.language.commands import Command
from diaz_assist.language.told import Told
from diaz_assist.pace import Pace
from diaz_assist.session.conversation import Response
from diaz_assist.session.outside_a_game import OutsideAGame
from diaz_assist.views import box_view

SECTION = "card-editor"


class CardEdit(OutsideAGame):
    """It has one question. Its answer is saved at once, and back leaves the card as it was."""

    def __init__(self, face: CardFace, rules: Switches, tell: deck_file.Tell = print) -> None:
        self.before = self.after = face
        self._tell = tell
        super().__init__(rules, seed=0, pace=Pace.GUIDED)

    def procedure(self, talk: Dialogue) -> Asking[CardFace]:
        face = yield from card_editor.edit(self.before, self._rules, kinds=MARKET_KINDS)
        if not face.number:
            raise Impossible(say(SECTION, "no-number"))
        if face.number != self.before.number and face.number in self._deck.cards():
            raise Impossible(say(SECTION, "number-taken", number=face.number))
        return face

    @property
    def shown(self) -> box_view.ShownCard:
        return box_view.shown(self.before)

    def answer(self, *answers: Answer) -> Response:
        """Raises `Failure` if the deck cannot take the card."""
        progress = self._after(answers)
        if progress.result != self.before:
            deck_file.change(lambda cards: self._replace(cards, progress.result), self._tell)
        self.progress, self.after = progress, progress.result
        return Response()

    def _replace(self, cards: dict[int, CardFace], face: CardFace) -> None:
        number = self.before.number
        if cards.get(number) != self.before or (face.number != number and face.number in cards):
            raise Failure(say(SECTION, "changed-elsewhere", number=number, card=describe_face(face)))
        del cards[number]
        cards[face.number] = face

    def obey(self, command: Command, told: Told) -> Response:
        return super().obey(Command.QUIT if command is Command.BACK else command, told)
