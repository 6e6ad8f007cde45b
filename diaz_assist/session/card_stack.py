"""Teaching the deck a stack of cards away from a game: a number and a whole card, over and over."""

from collections.abc import Sequence

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import known_facts
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.deck import deck_file
from diaz_assist.dialogue.card_line import pick_up
from diaz_assist.dialogue.prompts import Answer, Prompt, before_the_last
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.game.replay import Progress
from diaz_assist.language.card_forms import card_forms
from diaz_assist.language.commands import Command
from diaz_assist.language.told import Told
from diaz_assist.pace import Pace
from diaz_assist.session.conversation import Response
from diaz_assist.session.outside_a_game import OutsideAGame, lessons_in
from diaz_assist.views import listing
from diaz_assist.views.blocks import Block, Paragraph

SECTION = "card-stack"
MOST_IN_VIEW = 8


class NextCard(Message): ...


class CardStack(OutsideAGame):
    """Each line is a whole card, so it is read at the quick pace."""

    def __init__(self, rules: Switches) -> None:
        deck_file.read()  # a damaged deck is reported before anything is typed
        super().__init__(rules, seed=0, pace=Pace.QUICK)
        self._finished: list[Progress] = []
        self._said: list[Block] = []
        self.refused: list[str] = []  # the cards that the deck's file did not take

    def procedure(self, talk: Dialogue) -> Asking[CardFace]:
        told = yield from Prompt(NextCard(), lambda: card_forms(MARKET_KINDS, self._rules)).ask()
        if not (told.number or told.found):
            raise Impossible(say(SECTION, "no-number"))
        return (yield from pick_up(talk, told, MARKET_KINDS)).face

    @property
    def saved(self) -> int:
        return len({lesson.number for each in self._finished for lesson in lessons_in(each)})

    def answer(self, *answers: Answer) -> Response:
        news = self._go_to(progress := self._after(answers))
        if not progress.prompt:
            self.progress = self._replay(())
            news.append(self._finish(progress))
        return self._tell(news)

    def _finish(self, progress: Progress) -> Block:
        face: CardFace = progress.result
        held = self._deck.cards().get(face.number)
        if not (held and known_facts(face).items() <= known_facts(held).items()):
            self.refused += [face.label] if face.number else []  # with no number, it was said to be another card
            return listing.summary(face, say(SECTION, "not-saved"))
        self._finished.append(progress)
        return listing.in_full(face, "  " if lessons_in(progress) else say(SECTION, "known"))

    def obey(self, command: Command, told: Told) -> Response:
        if command is not Command.BACK:
            return super().obey(command, told)
        if not (self.progress.answers or self._finished):
            return self._tell([Paragraph(say(SECTION, "nothing-to-take-back"))])
        last = self.progress = self.progress if self.progress.answers else self._finished.pop()
        news = self._go_to(self._replay(before_the_last(last.answers)))
        if lessons_in(last) and not news:
            news.append(listing.summary(last.result, say(SECTION, "taken-back")))
        return self._tell(news)._replace(line=self.give_back(last.answers[len(self.progress.answers)]))

    def _tell(self, blocks: Sequence[Block]) -> Response:
        self._said += blocks
        return Response(happened=blocks)

    @property
    def view(self) -> list[Block]:
        return self._said[-MOST_IN_VIEW:]
