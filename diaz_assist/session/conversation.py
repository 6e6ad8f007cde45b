"""A conversation is a run of questions, such as a game. Any front end can hold any."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from diaz_assist.dialogue.offers import Offer
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.session.panel import Button, Panel
from diaz_assist.views.blocks import Block
from diaz_assist.views.game_view import GameView

View = GameView | Sequence[Block]  # outside a game, it is what has been said so far
HELP, QUIT = "help", "quit"  # every conversation takes these, and the screen has keys for them


class Response(NamedTuple):
    """What follows from a line or a tap. A "notice" stays in view until the next answer, and a "page" scrolls.

    A "checklist" must be read whole, so it is a notice if it is short, and otherwise a page.
    After a "tick" the question is the same, and only its panel has changed.
    `happened` and `recap` are for a front end that cannot redraw the view. They go before and after `blocks`.
    """

    kind: Literal["notice", "checklist", "page", "tick"] = "notice"
    blocks: Sequence[Block] = ()
    opens_at_end: bool = False  # of a page
    line: str = ""  # goes back on the input line, ready to edit
    happened: Sequence[Block] = ()  # the answer, and all that came of it
    recap: Sequence[Block] = ()  # the move so far, when the player has come back into the middle of one


class Conversation(Protocol):
    @property
    def prompt(self) -> Prompt | None:
        """None once it is over."""

    @property
    def commands(self) -> Sequence[Offer]:
        """Those to show after the answers."""

    @property
    def view(self) -> View:
        """What is shown beside the question."""
        return ()

    @property
    def panel(self) -> Panel:
        """The question, and all that can be pressed."""

    def press(self, button: Button, text: str = "") -> Response:
        """Act on a button of the panel. `text` goes with a field's button, and only that can raise `Refusal`."""

    def preview(self, typed: str) -> str:
        """What a line or a command would mean, in words. Raises `Refusal` if nothing."""

    def next_words(self, typed: str) -> Sequence[str]:
        """The words that can follow `typed`, which is empty or ends between words."""

    def enter(self, typed: str) -> Response:
        """`take`, for a line that is typed under the panel. It can name a closing button, and it adds to any ticks."""

    def take(self, typed: str) -> Response:
        """Act on an answer or a command. Raises `Refusal`, having changed nothing, for a wrong one."""
