"""What every conversation does with a line or a tap: it is a command, a tick, an answer, or refused."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from diaz_assist.core.model.events import Ordered
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.model.questions import OwnWords
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue.offers import Offer, verb_offer
from diaz_assist.dialogue.prompts import Answer, Prompt
from diaz_assist.dialogue.typed import at_pace, with_advice
from diaz_assist.game.replay import Progress
from diaz_assist.language import forms, reader
from diaz_assist.language.commands import IN_TEXT, Command, command_forms
from diaz_assist.language.descriptions import describe
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.told import Told
from diaz_assist.pace import Pace
from diaz_assist.pad.draft import Draft
from diaz_assist.pad.pad import Outlook, Pad
from diaz_assist.session import buttons
from diaz_assist.session.conversation import Conversation, Response
from diaz_assist.session.line_and_ticks import as_one_line
from diaz_assist.session.panel import Button, Panel
from diaz_assist.text import folded
from diaz_assist.views.blocks import Paragraph


class Listener(Conversation):
    def __init__(self, deck: Callable[[], Deck], pace: Pace) -> None:
        self._cards, self.pace, self._has_quit = deck, pace, False
        self._typed: dict[str, str] = {}  # by answer, since no file keeps a typed line
        self._previewed: tuple[Prompt | None, Answer | None, str] = None, None, ""
        self._draft: Draft | None = None  # None until something is ticked at this question
        self._given_back: Draft | None = None  # the ticks of the answer that back has just taken back
        self._goes_by_number = False  # the last card on the pad was given by its number
        self._is_typing = False  # the last thing entered was a line that answered a question

    # What each conversation does in its own way

    @property
    @abstractmethod
    def allowed(self) -> Sequence[Command]:
        """The commands that work now."""

    @abstractmethod
    def look_ahead(self, answer: Answer) -> Progress | None:
        """Raises `Refusal` exactly when `answer` would. None for a question that is no part of a step."""

    @abstractmethod
    def answer(self, *answers: Answer) -> Response:
        """Take all that one line or one tap has answered."""

    def obey(self, command: Command, told: Told) -> Response:
        """Help and quit are the same everywhere. A subclass obeys the other commands."""
        if command is Command.QUIT:
            self._has_quit = True
            return Response()
        from diaz_assist.views.help import help_for  # late: the first screen need not wait for it

        return Response("page", help_for(self._asked, self.allowed))

    @property
    def commands(self) -> Sequence[Offer]:
        return [verb_offer(each) for each in (Command.BACK, Command.HELP) if each in self.allowed]

    def blank_draft(self) -> Draft:
        """A player who gives one card by its number will give the next one so."""
        return Draft(typing="number" if self._goes_by_number and self._can_take_number else "")

    @property
    def _can_take_number(self) -> bool:
        about = self._asked.card
        return bool(about and "number" in about.facts and not about.number)

    # Taps

    @property
    def draft(self) -> Draft:
        return self._draft or self._given_back or self.blank_draft()

    @property
    def panel(self) -> Panel:
        prompt, commands = self._asked, list(map(buttons.button_for, self.commands))
        if prompt.card and not prompt.card.is_only_bull_or_bear:
            return buttons.pad_panel(prompt, self._pad(), commands)
        if prompt.is_menu:
            return buttons.menu_panel(prompt, self.draft, commands)
        return buttons.plain_panel(prompt, commands)

    def press(self, button: Button, text: str = "") -> Response:
        self._is_typing = False
        match button.does:
            case Draft() as draft:
                return self._tick(draft)
            case buttons.Fill() if self._asked.card:
                return self._fill_field(text)
            case buttons.Fill():
                return self._give_text(text)
            case buttons.Close(card, then):
                return self._close(card, then)
            case Told(verb=Command.BACK) if self._draft and self._draft.facts != self.blank_draft().facts:
                self.clear_ticks()
                return Response("notice", [Paragraph(say("pad", "cleared"))])
            case Told() as told:
                return self.pick(told)
        raise TypeError(button.does)

    def pick(self, told: Told) -> Response:
        """Act on the value of a tap or a line. The pace is no matter here, so a tap never skips the pad."""
        if told.verb not in self.allowed:
            return self._answered(self._asked.answer(told, self._cards))
        ticks = self._draft, self._given_back
        if told.verb in (Command.BACK, Command.UNDO, Command.REDO):
            self.clear_ticks()
        try:
            return self.obey(Command(told.verb), told)
        except Refusal:
            self._draft, self._given_back = ticks  # they are still on the screen
            raise

    def clear_ticks(self) -> None:
        self._draft = self._given_back = None

    def _pad(self) -> Pad:
        assert self._asked.card
        return Pad(self._asked.card, self.draft, self._cards, self._outlook, answers_ahead=not self._is_typing)

    def _outlook(self, told: Told) -> Outlook:
        progress = self.look_ahead(self._asked.answer(told, self._cards))
        assert progress
        return Outlook([each.text for each in progress.latest if isinstance(each, Ordered)], progress.prompt)

    def _tick(self, draft: Draft) -> Response:
        self._draft = draft
        return Response("tick")

    def _fill_field(self, text: str) -> Response:
        """The number field may have opened by itself, so a typist's line is still taken there."""
        is_a_line = len(text.split()) > 1 or text.strip().isalpha()
        if self.draft.typing == "number" and is_a_line:
            return self.take(self._after_the_ticks(text))
        return self._tick(self._pad().typed(text))

    def _give_text(self, text: str) -> Response:
        """Unlike a typed line, it is never a command."""
        return self._answered(self._answer_for(Told.of(reader.read(self._asked.forms, text))))

    def _close(self, card: Told, then: Told | None) -> Response:
        if self._can_take_number:
            self._goes_by_number = bool(card.number)
        first = self._asked.answer(card, self._cards)
        if not (then and (progress := self.look_ahead(first)) and progress.prompt):
            return self._answered(first)
        return self._answered(first.model_copy(update={"with_next": True}), progress.prompt.answer(then, self._cards))

    def _answered(self, *answers: Answer) -> Response:
        response = self.answer(*answers)
        self.clear_ticks()
        return response

    def give_back(self, answer: Answer) -> str:
        """After back has reopened the question of `answer`, puts its ticks on the pad or returns its line."""
        if answer.told.shown is not None:
            self._given_back = Draft.of(answer.told)
            return ""
        return self._typed.get(repr(answer.told)) or describe(self._asked.forms, answer.told.slots())

    # Typed lines

    def next_words(self, typed: str) -> Sequence[str]:
        return [] if self._asked.is_text else reader.next_words(self._forms(), typed)

    def enter(self, typed: str) -> Response:
        if button := self._button_named(typed):
            return self.press(button)
        return self.take(self._after_the_ticks(typed))

    def _button_named(self, typed: str) -> Button | None:
        """A closing button, or one that unfolds the menu. No line could otherwise say these."""
        if not (self._asked.is_menu or (self._asked.card and not self._is_typing)):
            return None
        own = (each for each in self.panel.answers if not isinstance(each.does, Told))
        return next((each for each in own if folded(typed) in (folded(each.word), _place_in(each.word))), None)

    def _after_the_ticks(self, typed: str) -> str:
        about = self._asked.card
        if not about or not (self._draft or self._given_back):
            return typed
        ticks = self._pad().sheet.draft.told(about.verb, None)  # the sheet has only those that are on the screen
        return as_one_line(ticks, typed, self._asked.forms, self._read) if ticks.said else typed

    def preview(self, typed: str) -> str:
        if button := self._button_named(typed):
            return button.label
        return self._reading_of(self._after_the_ticks(typed))

    def _reading_of(self, typed: str) -> str:
        told = self._read(typed)
        if told.verb in self.allowed:
            return describe(self._forms(), told.slots())
        answer = self._answer_for(told)
        if self._previewed[:2] != (self._asked, answer):  # most letters only finish a word that was already clear
            self.look_ahead(answer)
            self._previewed = self._asked, answer, self._asked.reading(answer)
        return self._previewed[2]

    def take(self, typed: str) -> Response:
        try:
            told = self._read(typed)
        except Refusal as refusal:
            raise with_advice(refusal, self._asked, typed, self._forms(), self._reading_of) from None
        told = at_pace(self._asked, told, self.pace)
        self._typed[repr(told)] = typed
        is_an_answer = told.verb not in self.allowed
        response = self.pick(told)
        self._is_typing = self._is_typing or is_an_answer
        return response

    def _read(self, typed: str) -> Told:
        return Told.of(reader.read(self._forms(), typed, self._cards))

    def _forms(self) -> list[forms.Form]:
        prompt = self._asked
        is_prose = isinstance(prompt.question, OwnWords) and not prompt.question.is_name
        commands = [each for each in self.allowed if each in IN_TEXT or not is_prose]
        return [*command_forms(commands, at_menu=prompt.is_menu), *prompt.forms]

    def _answer_for(self, told: Told) -> Answer:
        return self._asked.answer(at_pace(self._asked, told, self.pace), self._cards)

    @property
    def _asked(self) -> Prompt:
        assert self.prompt
        return self.prompt


def _place_in(word: str) -> str | None:
    """The number by which a card in a list is picked, as in "2 his Granja"."""
    first, _, rest = word.partition(" ")
    return first if rest and first.isdigit() else None
