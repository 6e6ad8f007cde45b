"""What every conversation does with a typed line: it is a command, or an answer, or refused."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from diaz_assist.core.model.known_cards import Deck
from diaz_assist.dialogue.offers import Offer, verb_offer
from diaz_assist.dialogue.prompts import Answer, Prompt
from diaz_assist.dialogue.typed import at_pace, with_advice
from diaz_assist.language import forms, reader
from diaz_assist.language.commands import IN_TEXT, Command, command_forms
from diaz_assist.language.descriptions import describe
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.told import Told
from diaz_assist.pace import Pace
from diaz_assist.session.conversation import Conversation, Response
from diaz_assist.session.panel import Asked, Button, Field, Panel
from diaz_assist.text import capital


class Listener(Conversation):
    def __init__(self, deck: Callable[[], Deck], pace: Pace) -> None:
        self._cards, self.pace, self._has_quit = deck, pace, False
        self._typed: dict[str, str] = {}  # by answer, since no file keeps a typed line

    @property
    @abstractmethod
    def allowed(self) -> Sequence[Command]:
        """The commands that work now."""

    @abstractmethod
    def look_ahead(self, answer: Answer) -> object:
        """Raises `Refusal` exactly when `answer` would."""

    @abstractmethod
    def answer(self, answer: Answer) -> Response: ...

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

    @property
    def _asked(self) -> Prompt:
        assert self.prompt
        return self.prompt

    @property
    def panel(self) -> Panel:
        prompt = self._asked
        answers, commands = (
            [Button(capital(offer.label), offer.shown, offer.told, offer.note) for offer in offers]
            for offers in (prompt.offers, self.commands)
        )
        field = Field(prompt.text, "text", "", Button("OK", "ok", None)) if prompt.is_text else None
        asked = Asked(prompt.text, prompt.hint, prompt.reminders)
        return Panel(asked, answers, commands, field=field, is_menu=prompt.is_menu)

    def press(self, button: Button, text: str = "") -> Response:
        return self.pick(button.does) if isinstance(button.does, Told) else self.take(text)

    def pick(self, told: Told) -> Response:
        """Act on the value of an offer."""
        if told.verb in self.allowed:
            return self.obey(Command(told.verb), told)
        return self.answer(self._asked.answer(at_pace(self._asked, told, self.pace), self._cards))

    def _forms(self) -> list[forms.Form]:
        prompt = self._asked
        commands = [each for each in self.allowed if each in IN_TEXT or not prompt.is_text]
        return [*command_forms(commands, at_menu=prompt.is_menu), *prompt.forms]

    def next_words(self, typed: str) -> Sequence[str]:
        return [] if self._asked.is_text else reader.next_words(self._forms(), typed)

    def _read(self, typed: str) -> Told:
        return Told.of(reader.read(self._forms(), typed, self._cards))

    def preview(self, typed: str) -> str:
        told = self._read(typed)
        if told.verb in self.allowed:
            return describe(self._forms(), told.slots())
        self.look_ahead(answer := self._asked.answer(at_pace(self._asked, told, self.pace), self._cards))
        return self._asked.reading(answer)

    def take(self, typed: str) -> Response:
        try:
            told = self._read(typed)
        except Refusal as refusal:
            raise with_advice(refusal, self._asked, typed, self._forms()) from None
        if told.verb not in self.allowed:
            self._typed[repr(at_pace(self._asked, told, self.pace))] = typed
        return self.pick(told)

    def line_for(self, answer: Answer) -> str:
        """For `answer` to the open question, the line that was typed or else one that means the same."""
        return self._typed.get(repr(answer.told)) or describe(self._asked.forms, answer.told.slots())
