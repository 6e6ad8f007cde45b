"""Where each button of a panel goes on the page, so that nothing moves under the finger as ticks come and go."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.language.commands import Command
from diaz_assist.session.panel import Button, Panel
from diaz_assist.views.this_turn import ShownOrder

COLUMNS = 4  # of the pad
WIDTHS = {"tiny": 2, "third": 12, "half": 32}  # the most characters of an answer of each width
SHARES = {"tiny": 0.33, "third": 0.33, "half": 0.5, "whole": 1, "main": 1}  # of a line under a pad


class Key(NamedTuple):
    place: int  # in `Panel.buttons`
    button: Button
    name: str  # the same from tick to tick, and only for a button that still means the same
    is_tick: bool
    is_alone: bool = False  # on its line

    @property
    def width(self) -> str:
        if self.button.is_main:
            return "main"
        if self.is_alone:
            return "whole"
        longest = max(len(self.button.label), len(self.button.note) // 2)
        return next((name for name, most in WIDTHS.items() if longest <= most), "whole")


class KeyRow(NamedTuple):
    label: str
    keys: Sequence[Key]


class Layout(NamedTuple):
    kinds: Sequence[Key]
    beside_question: Sequence[Key]  # the card's number
    rows: Sequence[KeyRow]
    submit: Key | None
    answers: Sequence[Key]
    own_commands: Sequence[Key]  # those that only this conversation has

    @property
    def kind(self) -> str:
        return next((key.button.word for key in self.kinds if key.button.is_on), "")

    @property
    def are_numbers(self) -> bool:
        return sum(key.button.label.isdecimal() for key in self.answers) > COLUMNS

    @property
    def answers_by_line(self) -> tuple[Sequence[Key], Sequence[Key]]:
        """Those that fit the first line under a pad, and the rest."""
        count = sum(filled <= 1 for filled in accumulate(SHARES[key.width] for key in self.answers))
        return self.answers[:count], self.answers[count:]


def lay_out(panel: Panel, steps_row: str = "") -> Layout:
    """Where a row's keys share its width, no cell is free, and every step goes in a last row called `steps_row`."""
    places = iter(range(len(panel.buttons)))

    def keys(buttons: Iterable[Button], under: str, *, are_ticks: bool = False) -> list[Key]:
        return [
            Key(next(places), each, f"{under}/{each.label}", are_ticks or each.is_on is not None) for each in buttons
        ]

    rows = [KeyRow(row.label, keys(row.buttons, row.label, are_ticks=bool(row.label))) for row in panel.rows]
    submit = keys([panel.field.submit], panel.field.label)[0] if panel.field else None
    answers = keys(panel.answers, (panel.closing or panel.asked).text)
    commands = [key for key in keys(panel.commands, "") if key.button.word not in list(Command)]
    top = rows.pop(0).keys if rows and not rows[0].label else []
    beside = [key for key in top if key.is_tick and not isinstance(key.button.colour, Kind)]
    kinds = [key for key in top if key not in beside]
    if panel.is_menu:
        answers = _menu_order(answers)
    return Layout(kinds, beside, _with_steps_last(rows, steps_row), submit, answers, commands)


def _menu_order(keys: Sequence[Key]) -> list[Key]:
    """The menu grows upwards from the thumb, so what unfolds comes first, and the usual way on comes last."""
    folds_at = next((place + 1 for place, key in enumerate(keys) if key.is_tick), 0)
    common, unfolded = keys[:folds_at], list(keys[folds_at:])
    if common and len(unfolded) % 2:  # or every common move would shift by one place
        unfolded[0] = unfolded[0]._replace(is_alone=True)
    return sorted([*unfolded, *common], key=lambda key: key.button.is_main)


def _with_steps_last(rows: Iterable[KeyRow], steps_row: str) -> list[KeyRow]:
    """A tick can bring a step, such as "One more". Unless its row has a free cell, that ends the last row."""
    placed, left_over = [], []
    for label, keys in rows:
        ticks = [key for key in keys if key.button.is_on is not None]
        steps = [key for key in keys if key.button.is_on is None]
        fits = not steps_row and len(steps) <= -len(ticks) % COLUMNS
        placed.append(KeyRow(label, ticks + steps if fits else ticks))
        left_over += [] if fits else steps
    if steps_row and left_over:
        return [*placed, KeyRow(steps_row, left_over)]
    return [*placed[:-1], *(KeyRow(label, [*keys, *left_over]) for label, keys in placed[-1:])]


class OrderGroup(NamedTuple):
    """The orders about one card, or one order that is about none."""

    orders: Sequence[ShownOrder]
    is_newest: bool


def grouped(orders: Sequence[ShownOrder]) -> list[OrderGroup]:
    groups = [list(each) for _, each in groupby(orders, key=lambda order: order.roll or id(order))]
    return [OrderGroup(each, each is groups[-1] or any(order.is_new for order in each)) for each in groups]
