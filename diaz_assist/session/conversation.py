"""A conversation is a run of questions, such as a game. Plain mode and the live screen can each hold any."""

import sys
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from diaz_assist.dialogue.prompts import Offer, Prompt
from diaz_assist.session.panel import Button, Panel
from diaz_assist.views.blocks import Block

END_OF_PAGE = sys.maxsize
HELP, QUIT = "help", "quit"  # every conversation takes these, and the screen has keys for them


class Response(NamedTuple):
    """The response to a line. The live screen keeps a "notice" in view until the next answer, and scrolls a "page".

    A "checklist" must be read whole, so it is a notice if it is short, and otherwise a page.
    After a "tick" the question is the same, and only its panel has changed.
    """

    kind: Literal["notice", "checklist", "page", "tick"] = "notice"
    blocks: Sequence[Block] = ()
    first_row: int = 0  # of a page
    line: str = ""  # goes back on the input line, ready to edit


class Conversation(Protocol):
    @property
    def prompt(self) -> Prompt | None:
        """None once it is over."""

    @property
    def commands(self) -> Sequence[Offer]:
        """Those to show after the answers."""

    @property
    def panel(self) -> Panel:
        """The question, and all that can be pressed."""

    def press(self, button: Button, text: str = "") -> Response:
        """Act on a button of the panel. `text` goes with a field's button, and only that can raise `Refusal`."""

    def preview(self, typed: str) -> str:
        """What a line or a command would mean, in words. Raises `Refusal` if nothing."""

    def next_words(self, typed: str) -> Sequence[str]:
        """The words that can follow `typed`, which is empty or ends between words."""

    def take(self, typed: str) -> Response:
        """Act on an answer or a command. Raises `Refusal`, having changed nothing, for a wrong one."""

    def preamble(self) -> Sequence[Block]:
        """What plain mode prints before this prompt."""
        return ()

    def layouts(self, notice: Sequence[Block], width: int) -> Iterator[list[Block]]:
        """What the live screen can draw above this prompt, the fullest first."""
