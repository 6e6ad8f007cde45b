"""The panel on the live screen: which button the arrow keys have marked, and which lines are in view."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import NamedTuple

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.session.panel import Button, Panel
from diaz_assist.terminal.buttons import Buttons, Cap, Line
from diaz_assist.terminal.canvas import Rows
from diaz_assist.terminal.layout import NARROW
from diaz_assist.terminal.panel_layout import PanelLayout, Sections
from diaz_assist.views.blocks import MARKED

_say = partial(say, "asking")
SCROLL = -1  # the number of the button that shows the other lines
PAD_ROWS, NARROW_PAD_ROWS = 14, 26  # kept free, so that a pad's rows can grow down from the kinds
LEAST_ROWS_ABOVE_PAD = 5
LEAST_ROWS = 8  # that a panel can take even from the news


class Fitted(NamedTuple):
    """The lines of a panel in its room. `in_view` of the `body` are shown at a time."""

    head: list[Line]
    body: list[Line]
    foot: Line
    in_view: int

    @property
    def last_top(self) -> int:
        return len(self.body) - self.in_view

    @property
    def grid(self) -> list[Sequence[tuple[int, Cap]]]:
        return [line.caps for line in (*self.head, *self.body, self.foot) if line.caps]


class Space(NamedTuple):
    """What the panel shares with the table above it."""

    width: int
    rows: int
    most: int  # the rows that the panel can take


class PanelView:
    def __init__(self, panel: Panel, space: Callable[[], Space]) -> None:
        self._space, self._is_pad, self._top = space, False, 0
        self._numbers: dict[tuple[str, str, int], int] = {}
        self.mark: int | None = None
        self._lay_out(panel)

    def _lay_out(self, panel: Panel) -> None:
        self.panel, self._layout = panel, PanelLayout(panel, self._numbers)
        self._is_pad |= bool(panel.rows)
        self._fitted_to, self._drawn = cache(self._fit), cache(self._draw)

    def show(self, panel: Panel) -> None:
        """After a tick. If the marked button has gone, the mark stays in its place."""
        place, before = self._place_of_mark(), self.panel
        self._lay_out(panel)
        if place and self.mark not in self._layout.buttons:
            self._mark_nearest(*place)
        if panel.field and not before.field:
            self._top = self._fitted.last_top
        elif _ticked_kinds(panel) != _ticked_kinds(before):  # its rows are new, so they are read from the top
            self._top = 0

    def button(self, number: int) -> Button | None:
        """None if a tick has just taken it away."""
        return self._layout.buttons.get(number)

    @property
    def marked(self) -> Button | None:
        return None if self.mark is None else self.button(self.mark)

    def unmark(self) -> None:
        self.mark = None

    @contextmanager
    def keeping_the_mark(self) -> Iterator[None]:
        mark = self.mark
        yield
        self.mark = mark

    def move_across(self, step: int) -> None:
        """To the next button or the one before, on to the next line, and round."""
        if order := [cap.number for line in self._fitted.grid for _, cap in line]:
            start = min(0, -step) if self.mark is None else order.index(self.mark)
            self.mark = order[(start + step) % len(order)]

    def move_down(self, step: int) -> None:
        if place := self._place_of_mark():
            line, column = place
            self._mark_nearest((line + step) % len(self._fitted.grid), column)
        else:
            self.move_across(1)

    def _place_of_mark(self) -> tuple[int, int] | None:
        """Its line among those that have buttons, and its column."""
        lines = enumerate(self._fitted.grid)
        return next(((nth, start) for nth, line in lines for start, cap in line if cap.number == self.mark), None)

    def _mark_nearest(self, line: int, column: int) -> None:
        grid = self._fitted.grid
        _, cap = min(grid[min(line, len(grid) - 1)], key=lambda placed: abs(placed[0] - column))
        self.mark = cap.number

    def scroll(self, rows: int) -> None:
        self._top, self.mark = max(0, min(self._top + rows, self._fitted.last_top)), None

    def show_the_rest(self) -> None:
        """The next lines, and after the last ones the first again."""
        self.scroll(self._fitted.in_view if self._top < self._fitted.last_top else -self._top)

    @property
    def _fitted(self) -> Fitted:
        return self._fitted_to(self._space())

    def _fit(self, space: Space) -> Fitted:
        """Notes and labels go first. Then a pad in a wide window takes rows from the table, and any other scrolls."""
        width, room = space.width, self._room(space)
        for with_notes, most in (True, room), (False, room if width < NARROW else space.most):
            sections = self._layout.sections(width, with_notes=with_notes)
            head, (closing, foot) = [*sections.question, *sections.kinds], _with_foot(sections, width)
            needed = len(head) + len(sections.ticks) + len(closing) + 1
            if needed <= most:
                body = [*sections.ticks, *[Line()] * (room - needed if self._is_pad else 0), *closing]
                return Fitted(head, body, foot, len(body))
        lines = [*head, *sections.ticks, *sections.closing]
        pinned = min(len(head), max(0, room // 2))
        return Fitted(lines[:pinned], lines[pinned:], sections.back_and_help, max(1, room - pinned - 1))

    def _room(self, space: Space) -> int:
        if not self._is_pad:
            return space.most
        wanted = NARROW_PAD_ROWS if space.width < NARROW else PAD_ROWS
        return min(wanted, space.most, max(space.rows - LEAST_ROWS_ABOVE_PAD, LEAST_ROWS))

    def rows(self, space: Space) -> Rows:
        fitted = self._fitted_to(space)
        for nth, line in enumerate(fitted.body):
            if any(cap.number == self.mark for _, cap in line.caps):
                self._top = min(nth, max(self._top, nth + 1 - fitted.in_view))
        self._top = max(0, min(self._top, fitted.last_top))
        return self._drawn(space, self._top, self.mark)

    def _draw(self, space: Space, top: int, mark: int | None) -> Rows:
        fitted, buttons = self._fitted_to(space), Buttons(space.width)
        foot = fitted.foot
        if fitted.last_top > 0:
            scroll = Cap(SCROLL, _say("see-the-rest" if top < fitted.last_top else "to-the-top"), style=MARKED)
            foot = Line((), [*buttons.flowed([scroll])[0].caps, *foot.caps])
        return [buttons.drawn(line, mark) for line in (*fitted.head, *fitted.body[top : top + fitted.in_view], foot)]

    def rows_while_typing(self, space: Space, hint: Rows) -> Rows:
        """The question, and `hint` in place of the buttons."""
        fitted = self._fitted_to(space)
        question = [list(line.text) for line in fitted.head if not line.caps]
        room = len(self.rows(space)) - len(question)
        return [*question, *hint[: max(room, 2)], *([] for _ in range(room - len(hint)))]


def _ticked_kinds(panel: Panel) -> list[str]:
    return [button.word for row in panel.rows[:1] for button in row.buttons if button.is_on]


def _with_foot(sections: Sections, width: int) -> tuple[list[Line], Line]:
    """The closing lines, and the last line, which `back` and `help` share with other buttons if there is room."""
    lines, corner = sections.closing, sections.back_and_help
    if not (lines and lines[-1].caps):
        return lines, corner
    if corner.caps and Buttons(width).end_of(lines[-1]) >= corner.caps[0][0]:
        return lines, corner
    return lines[:-1], Line(lines[-1].text, [*lines[-1].caps, *corner.caps])
