"""A panel in lines of the screen. The question and the kinds are at its top, and the answers at its bottom."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from string import digits
from typing import NamedTuple

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.session.conversation import HELP
from diaz_assist.session.panel import Asked, Button, Panel
from diaz_assist.terminal import prompt_view
from diaz_assist.terminal.buttons import Buttons, Cap, Line
from diaz_assist.terminal.canvas import rows_of
from diaz_assist.text import printable
from diaz_assist.views.blocks import LOUD

_say = partial(say, "asking")
BACK = "back"
ERASE = "\b"


class Keystroke(NamedTuple):
    """What a button of a number field does: it types a digit, or `ERASE`."""

    key: str


class Sections(NamedTuple):
    """From top to bottom. Where they do not all fit, `ticks` and `closing` scroll together.

    So nobody can close a card without passing every row, and a row left unticked has been seen.
    """

    question: list[Line]
    kinds: list[Line]
    ticks: list[Line]
    closing: list[Line]  # the field, the closing question, the answers and the other commands
    back_and_help: Line


class PanelLayout:
    """`numbers` is shared by the panels of one question, so that a button keeps its number through ticks."""

    def __init__(self, panel: Panel, numbers: dict[tuple[str, str, int], int]) -> None:
        self._panel, self._numbers = panel, numbers
        self._seen: Counter[tuple[str, str]] = Counter()
        self.buttons: dict[int, Button] = {}
        self._rows = [(row.label, self._caps(row.label, row.buttons)) for row in panel.rows]
        self._field = self._caps("field", _field_buttons(panel))
        self._answers = self._caps("answers", panel.answers)
        self._commands = [cap._replace(style=LOUD) for cap in self._caps("commands", panel.commands)]

    def _caps(self, group: str, buttons: Iterable[Button]) -> list[Cap]:
        caps = []
        for button in buttons:
            self._seen[group, button.word] += 1
            number = self._numbers.setdefault((group, button.word, self._seen[group, button.word]), len(self._numbers))
            self.buttons[number] = button
            colour = button.colour if isinstance(button.colour, Prestige) else None
            caps.append(Cap(number, printable(button.word), is_on=bool(button.is_on), colour=colour))
        return caps

    def sections(self, width: int, *, with_notes: bool) -> Sections:
        panel, buttons = self._panel, Buttons(width)

        def asked(question: Asked | None) -> list[Line]:
            return list(map(Line, rows_of(prompt_view.asked(question), width))) if question else []

        kinds, *ticks = [buttons.flowed(caps, label) for label, caps in self._rows] or [[]]
        field_label = panel.field.label if panel.field and panel.field.label != panel.asked.text else ""
        closing = [
            *buttons.flowed(self._field, field_label),
            *asked(panel.closing),
            *self._answer_lines(buttons, with_notes=with_notes),
            *buttons.flowed(cap for cap in self._commands if cap.word not in (BACK, HELP)),
        ]
        back, help_ = ([cap for cap in self._commands if cap.word == word] for word in (BACK, HELP))
        back_and_help = buttons.at_the_right([*back, *help_], after=[] if help_ else [HELP])
        return Sections(asked(panel.asked), kinds, [line for row in ticks for line in row], closing, back_and_help)

    def _answer_lines(self, buttons: Buttons, *, with_notes: bool) -> list[Line]:
        if not (with_notes and self._answers):
            return buttons.flowed(self._answers)
        shown = [(cap, self.buttons[cap.number]) for cap in self._answers]
        if self._panel.is_menu:
            return buttons.in_columns([cap._replace(beside=f"  {printable(each.label)}") for cap, each in shown])
        return buttons.flowed(cap._replace(beside=each.note and f" ({printable(each.note)})") for cap, each in shown)


def _field_buttons(panel: Panel) -> Sequence[Button]:
    if not panel.field:
        return []
    if panel.field.takes == "text":
        return [panel.field.submit]
    keys = [Button(digit, digit, Keystroke(digit)) for digit in (*digits[1:], digits[0])]
    return [*keys, Button(_say("erase"), _say("erase"), Keystroke(ERASE)), panel.field.submit]
