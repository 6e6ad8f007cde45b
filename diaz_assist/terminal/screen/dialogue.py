"""A dialogue is a run of questions, such as a game. Plain mode and the live screen can each show any."""

import sys
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.commands import Command, LongUndo
from diaz_assist.language.reader import Offer
from diaz_assist.terminal.views.blocks import Block

END_OF_PAGE = sys.maxsize
Reply = str | Command | LongUndo


class Told(NamedTuple):
    """The response to a line. The live screen keeps a "notice" in view until the next answer, and scrolls a "page".

    A "checklist" is a notice that must be read whole, so it also opens as a page if it does not fit.
    """

    kind: Literal["notice", "checklist", "page"] = "notice"
    blocks: Sequence[Block] = ()
    first_row: int = 0  # of a page


class Dialogue(Protocol):
    @property
    def prompt(self) -> Prompt | None:
        """None once it is over."""

    @property
    def commands(self) -> Sequence[Command]:
        """Those that work at this prompt."""

    def preview(self, typed: str) -> str:
        """What `typed` would mean, in words. Raises `Refusal` if nothing."""

    def offers(self, typed: str) -> Sequence[Offer]:
        """What can follow `typed`."""

    def take(self, reply: Reply) -> Told:
        """Act on an answer or a command. Raises `Refusal`, having changed nothing, for a wrong one."""

    def preamble(self) -> Sequence[Block]:
        """What plain mode prints before this prompt."""

    def layouts(self, notice: Sequence[Block], width: int) -> Iterator[list[Block]]:
        """What the live screen can draw above this prompt, the fullest first."""
