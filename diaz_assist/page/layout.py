"""Where each button of a panel goes on the page, so that nothing moves under the finger as ticks come and go."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.language.commands import Command
from diaz_assist.session.panel import Button, Panel
from diaz_assist.views.this_turn import ShownOrder

COLUMNS = 4  # of the pad
SHORT_LABEL = 3  # characters of an answer, such as a number, that fits a narrow button
LONG_LABEL = 30  # and of one that needs the whole width


class Key(NamedTuple):
    place: int  # in `Panel.buttons`
    button: Button
    name: str  # the same from tick to tick, and only for a button that still means the same
    is_tick: bool


class KeyRow(NamedTuple):
    label: str
    keys: Sequence[Key]


class Layout(NamedTuple):
    kinds: Sequence[Key]
    beside_question: Sequence[Key]  # the card's number
    rows: Sequence[KeyRow]
    submit: Key | None
    answers: Sequence[Key]
    answers_width: str
    own_commands: Sequence[Key]  # those that only this conversation has


def lay_out(panel: Panel) -> Layout:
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
    return Layout(kinds, beside, _with_steps_last(rows), submit, answers, _width(panel.answers), commands)


def _menu_order(keys: Sequence[Key]) -> list[Key]:
    """The menu grows upwards from the thumb, so what unfolds comes first, and the usual way on comes last."""
    folds_at = next((place + 1 for place, key in enumerate(keys) if key.is_tick), 0)
    return sorted([*keys[folds_at:], *keys[:folds_at]], key=lambda key: key.button.is_main)


def _with_steps_last(rows: Iterable[KeyRow]) -> list[KeyRow]:
    """A tick can bring a step, such as "One more". Unless its row has a free cell, that goes under all the rows."""
    placed, left_over = [], []
    for label, keys in rows:
        ticks = [key for key in keys if key.button.is_on is not None]
        steps = [key for key in keys if key.button.is_on is None]
        fits = len(steps) <= -len(ticks) % COLUMNS
        placed.append(KeyRow(label, ticks + steps if fits else ticks))
        left_over += [] if fits else steps
    return [*placed, KeyRow("", left_over)] if left_over else placed


def _width(answers: Sequence[Button]) -> str:
    longest = max((len(each.label) for each in answers if not each.is_main), default=0)
    if longest <= SHORT_LABEL and len(answers) > COLUMNS:
        return "narrow"
    return "wide" if longest > LONG_LABEL else "half"


class OrderGroup(NamedTuple):
    """The orders about one card, or one order that is about none."""

    orders: Sequence[ShownOrder]
    is_newest: bool


def grouped(orders: Sequence[ShownOrder]) -> list[OrderGroup]:
    groups = [list(each) for _, each in groupby(orders, key=lambda order: order.roll or id(order))]
    return [OrderGroup(each, each is groups[-1] or any(order.is_new for order in each)) for each in groups]
