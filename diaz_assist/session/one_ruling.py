"""`diaz resolve` with no file: one ruling, by question and answer."""

from collections.abc import Sequence

from diaz_assist.core.engine import one_off
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Regime
from diaz_assist.dialogue.prompts import Answer, before_the_last
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language.commands import Command
from diaz_assist.language.told import Told
from diaz_assist.pace import Pace
from diaz_assist.session.conversation import Response
from diaz_assist.session.outside_a_game import OutsideAGame
from diaz_assist.views import transcript
from diaz_assist.views.blocks import Block, Paragraph
from diaz_assist.views.why import why_these


class OneRuling(OutsideAGame):
    def __init__(self, rules: Switches, seed: int, pace: Pace, regime: Regime | None) -> None:
        self._regime = regime
        super().__init__(rules, seed, pace)

    def procedure(self, talk: Dialogue) -> Asking[Order]:
        return one_off.decide(talk.context, self._regime)

    @property
    def order(self) -> Order | None:
        """None if the player left before the decision."""
        order: Order | None = self.progress.result
        return order

    @property
    def allowed(self) -> Sequence[Command]:
        return *super().allowed, Command.WHY

    def answer(self, *answers: Answer) -> Response:
        seen = len(self.progress.trail)
        news = self._go_to(self._after(answers))
        return Response("notice", news, happened=transcript.decision(self.progress.trail[seen:]))

    def obey(self, command: Command, told: Told) -> Response:
        answers = self.progress.answers
        match command:
            case Command.WHY:
                return Response("page", why_these(self.progress.events))
            case Command.BACK if answers:
                news = self._go_to(self._replay(before_the_last(answers)))
                line = self.give_back(answers[len(self.progress.answers)])
                return Response("notice", [*news, Paragraph(say("session", "back"))], line=line)
            case Command.BACK:
                return Response("notice", [Paragraph(say("session", "first-question"))])
        return super().obey(command, told)

    @property
    def view(self) -> list[Block]:
        """The answers and the orders."""
        return transcript.decision(self.progress.trail)
