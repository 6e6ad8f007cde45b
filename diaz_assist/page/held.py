"""A conversation between one request and the next. A tap counts once, and only for the screen that it was made on."""

import secrets
from collections.abc import Sequence

from diaz_assist.dialogue.offers import verb_offer
from diaz_assist.language.commands import Command
from diaz_assist.language.told import Told
from diaz_assist.session.buttons import button_for
from diaz_assist.session.conversation import Response
from diaz_assist.session.listener import Listener
from diaz_assist.session.panel import Panel
from diaz_assist.views.blocks import Block

MOVES = (Command.BACK, Command.UNDO, Command.REDO)
PAGES = (Command.WHY, Command.LOG)  # these change nothing


class NotOnOffer(Exception):
    """No screen of ours could have sent it."""


class Stamp:
    """Goes with each form. It differs from run to run and rises with every change, so an old form is known."""

    def __init__(self) -> None:
        self._run, self._revision = secrets.token_hex(8), 0

    def __str__(self) -> str:
        return f"{self._run}-{self._revision}"

    def rise(self) -> None:
        self._revision += 1


class Held:
    """Each method that acts raises `Refusal` or `NotOnOffer`, having changed nothing, for a wrong answer."""

    def __init__(self, conversation: Listener, notice: Sequence[Block] = ()) -> None:
        self.conversation, self.notice = conversation, notice
        self.stamp = Stamp()
        self.question = str(self.stamp)  # the stamp at which this question was first shown; ticks keep it
        self._panel: Panel | None = None

    @property
    def is_over(self) -> bool:
        return self.conversation.prompt is None

    @property
    def panel(self) -> Panel:
        """It is kept until the next change, so that a place always means the button that was drawn there."""
        self._panel = self._panel or self._fresh_panel()
        return self._panel

    def _fresh_panel(self) -> Panel:
        return self.conversation.panel

    def tap(self, place: str, text: str = "") -> None:
        buttons = {str(place): button for place, button in enumerate(self.panel.buttons)}
        if place not in buttons:
            raise NotOnOffer
        self._follow(self.conversation.press(buttons[place], text))

    def move(self, command: str) -> None:
        """Back, undo or redo."""
        if command not in MOVES or command not in self.conversation.allowed:
            raise NotOnOffer
        self._follow(self.conversation.press(button_for(verb_offer(command))))

    def take(self, line: str) -> None:
        self._follow(self.conversation.take(line))

    def page(self, command: str) -> Response:
        if command not in PAGES or command not in self.conversation.allowed:
            raise NotOnOffer
        return self.conversation.obey(Command(command), Told(command))

    def _follow(self, response: Response) -> None:
        self.stamp.rise()
        self._panel = None
        if response.kind != "tick":
            self.notice, self.question = response.blocks, str(self.stamp)
