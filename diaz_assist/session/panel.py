"""All that the player can press at one question, as data. The terminal and the page both draw it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from diaz_assist.core.rulebook.terms import Kind, Prestige


class Button(NamedTuple):
    """`does` is for `Conversation.press` alone. A front end never looks inside it."""

    label: str  # in plain words, as in "End my turn"
    word: str  # its short form, which is what a typist would type: "done"
    does: object
    note: str = ""  # a card's figures, or what he will then do
    is_on: bool | None = None  # None unless it is a tick
    is_main: bool = False  # the usual way on, which a page can make larger
    colour: Prestige | Kind | None = None


class ButtonRow(NamedTuple):
    label: str
    buttons: Sequence[Button]


class Field(NamedTuple):
    """Letters or digits that are wanted. They are given by pressing `submit` with their text."""

    label: str
    takes: Literal["text", "number"]
    value: str
    submit: Button


class Asked(NamedTuple):
    """A question in words."""

    text: str
    hint: str = ""
    reminders: Sequence[str] = ()


class Panel(NamedTuple):
    """From top to bottom. Only a question about what a card shows has the pad, which is `rows` and `closing`."""

    asked: Asked
    answers: Sequence[Button]  # under a pad, these close the card
    commands: Sequence[Button]
    rows: Sequence[ButtonRow] = ()
    closing: Asked | None = None  # the next question, which `answers` also answer
    field: Field | None = None
    is_menu: bool = False  # its buttons show their label as well as their word

    @property
    def buttons(self) -> list[Button]:
        """Every one, in the order of the screen, so that a front end can name a button by its place."""
        ticks = (button for row in self.rows for button in row.buttons)
        return [*ticks, *([self.field.submit] if self.field else []), *self.answers, *self.commands]
