"""Teaching the deck a stack of cards away from a game: a number and a whole card, over and over."""

from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import known_facts
from diaz_assist.core.clauses import attack, bull_bear
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.deck import deck_file
from diaz_assist.deck.box import Box
from diaz_assist.dialogue.card_line import pick_up
from diaz_assist.dialogue.offers import verb_offer
from diaz_assist.dialogue.prompts import AboutACard, Answer, Prompt, before_the_last
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.game.replay import Progress
from diaz_assist.language.card_forms import card_forms
from diaz_assist.language.commands import Command
from diaz_assist.language.told import Told
from diaz_assist.pace import Pace
from diaz_assist.pad.draft import Draft
from diaz_assist.session.buttons import Close, button_for
from diaz_assist.session.conversation import Response
from diaz_assist.session.outside_a_game import OutsideAGame, lessons_in
from diaz_assist.session.panel import Asked, Button, Panel
from diaz_assist.text import capital
from diaz_assist.views import box_view, listing
from diaz_assist.views.blocks import Block, Paragraph

SECTION = "card-stack"
MOST_IN_VIEW = 2  # cards, above the pad in a terminal
MOST_RECALLED = 10
ITS_OWN = ("number", "name")


class NextCard(Message): ...


class Skip(NamedTuple):
    """The button that leaves this card for later."""


class CardStack(OutsideAGame):
    """Each line is a whole card, so it is read at the quick pace. The pad opens at the next card that is missing."""

    def __init__(self, rules: Switches) -> None:
        deck_file.read()  # a damaged deck is reported before anything is typed
        super().__init__(rules, seed=0, pace=Pace.QUICK)
        self._finished: list[Progress] = []
        self._said: list[Block] = []
        self._number = self.box.next_after(0)
        self._is_shuffled = False  # the cards come in no order, so each number is asked for
        self._was_the_next = True  # the last card had the number that was due
        self.refused: list[str] = []  # the cards that the deck's file did not take

    def procedure(self, talk: Dialogue) -> Asking[CardFace]:
        about = AboutACard(self._rules, MARKET_KINDS, is_whole=True)
        told = yield from Prompt(NextCard(), lambda: card_forms(MARKET_KINDS, self._rules), card=about).ask()
        if not (told.number or told.found):
            raise Impossible(say(SECTION, "no-number"))
        talk.hand = yield from pick_up(talk, told, MARKET_KINDS)
        if talk.hand.said.shown is not None:  # the pad also wants the two facts that no card of its kind can lack
            for look in (attack.WhatItHits(), bull_bear.BullOrBear()):
                yield from look.ask()
            talk.hand.lack_the_unticked()
        return talk.hand.face

    @property
    def box(self) -> Box:
        return Box.of(self._deck.cards())

    @property
    def _last(self) -> CardFace | None:
        return self._finished[-1].result if self._finished else None

    def blank_draft(self) -> Draft:
        if self.progress.answers:
            return Draft()
        last_kind = {"kind": self._last.kind} if self._last else {}
        if self._is_shuffled or not self._number:
            return Draft(last_kind, typing="number")
        return Draft({"number": self._number} | (last_kind if self._number not in self._deck.cards() else {}))

    @property
    def panel(self) -> Panel:
        panel, number = super().panel, self.draft.facts.get("number")
        if self.progress.answers:
            return panel
        own = [self._like(self._last)] if self._last else []
        own += [_button("skip", Skip())] if number else []
        if panel.closing:
            panel = self._with_another_number(panel)
        elif not self._is_shuffled and (following := self.box.next_after(number or 0)):
            note = say(SECTION, "on-to", number=following)
            panel = panel._replace(answers=[each._replace(note=note) for each in panel.answers])
        heading = "known-card" if number in self._deck.cards() else "card" if number else "which-card"
        asked = Asked(say(SECTION, heading, number=number))  # a line that told the known card would move every row
        return panel._replace(asked=asked, commands=[*panel.commands, *own, button_for(verb_offer(Command.QUIT))])

    def _like(self, twin: CardFace) -> Button:
        """A tick for all of that card's ticks. This card keeps the number and the name that it has been given."""
        copied = {name: value for name, value in known_facts(twin).items() if value and name not in ITS_OWN}
        own = {name: value for name, value in self.draft.facts.items() if name in ITS_OWN}
        is_on = self.draft.facts == copied | own
        draft = Draft(({"kind": twin.kind} if is_on else copied) | own, typing="" if "number" in own else "number")
        return _button("like-the-last", draft)._replace(is_on=is_on)

    def _with_another_number(self, panel: Panel) -> Panel:
        """Where the deck has this number differently, another card keeps its ticks and is asked for its own."""
        unnumbered = self.draft.without("number")._replace(typing="number")
        answers = [each._replace(does=unnumbered) if _says_another_card(each) else each for each in panel.answers]
        if not panel.closing or answers == panel.answers:
            return panel
        return panel._replace(answers=answers, closing=panel.closing._replace(hint=""))  # the hint is for a game

    def press(self, button: Button, text: str = "") -> Response:
        if not isinstance(button.does, Skip):
            return super().press(button, text)
        self._number = self.box.next_after(self.draft.facts["number"])
        self.clear_ticks()
        return Response()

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
        is_ticked = progress.answers[0].told.shown is not None
        if is_ticked:
            self._note_the_order(is_the_next=face.number == self._number)
        self._number = self.box.next_after(face.number)
        lead = say(SECTION, "is-saved" if lessons_in(progress) else "known")
        return box_view.as_ticked(face, lead) if is_ticked else listing.in_full(face, lead)

    def _note_the_order(self, *, is_the_next: bool) -> None:
        """It takes two cards running to tell, since one may be a jump to another pile, or come next by chance."""
        if is_the_next == self._was_the_next:
            self._is_shuffled = not is_the_next
        self._was_the_next = is_the_next

    def obey(self, command: Command, told: Told) -> Response:
        if command is not Command.BACK:
            return super().obey(command, told)
        if not (self.progress.answers or self._finished):
            return self._tell([Paragraph(say(SECTION, "nothing-to-take-back"))])
        last = self.progress = self.progress if self.progress.answers else self._finished.pop()
        news = self._go_to(self._replay(before_the_last(last.answers)))
        self._number = last.answers[0].told.number or self._number
        if lessons_in(last) and not news and last.result:
            news.append(listing.summary(last.result, say(SECTION, "taken-back")))
        return self._tell(news)._replace(line=self.give_back(last.answers[len(self.progress.answers)]))

    def _tell(self, blocks: Sequence[Block]) -> Response:
        self._said += blocks
        return Response(happened=blocks)

    @property
    def box_progress(self) -> box_view.BoxProgress:
        return box_view.progress(self.box)

    @property
    def intro(self) -> str:
        return say(SECTION, "intro")

    @property
    def latest(self) -> list[Block]:
        """What became of the last few cards."""
        return self._said[-MOST_RECALLED:]

    @property
    def view(self) -> list[Block]:
        return [*box_view.box_lines(self.box), *(self.latest[-MOST_IN_VIEW:] or [Paragraph(self.intro)])]


def _says_another_card(button: Button) -> bool:
    return isinstance(button.does, Close) and bool(button.does.then and button.does.then.choice == "another")


def _button(name: str, does: object) -> Button:
    word = say(SECTION, name)
    return Button(capital(word), word, does)
