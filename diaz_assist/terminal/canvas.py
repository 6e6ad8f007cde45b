"""Rows of the live screen, and the clicks on their buttons."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from prompt_toolkit.application import get_app
from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout import Container, Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from diaz_assist.terminal import layout
from diaz_assist.terminal.printing import WIDEST, look_of
from diaz_assist.views.blocks import Span

if TYPE_CHECKING:
    from prompt_toolkit.key_binding.key_bindings import NotImplementedOrNone

Rows = list[layout.ScreenRow]
DOUBLE_CLICK = 0.5  # seconds, as in Windows and Chromium
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
_LEFT = MouseButton.LEFT, MouseButton.UNKNOWN  # prompt_toolkit does not name the button in urxvt's reports
_BLANK = Char()
_rows_of_block = lru_cache(maxsize=1024)(layout.rows)
_char = lru_cache(maxsize=4096)(Char)


def rows_of(blocks: Iterable[layout.Drawn], width: int) -> Rows:
    return [row for block in blocks for row in _rows_of_block(block, width)]


def window_size() -> tuple[int, int]:
    height, width = get_app().output.get_size()
    return min(width - 1, WIDEST), height  # the last column would wrap


class Painted(NamedTuple):
    """One row, by column."""

    cells: defaultdict[int, Char]
    buttons: dict[int, int | None]


@lru_cache(maxsize=256)
def _painted(row: tuple[Span, ...]) -> Painted:
    """A `Window` would work out every cell again at each key, which took most of a key's time."""
    painted = Painted(defaultdict(lambda: _BLANK), {})
    column = last = 0
    for span in row:
        look = look_of(span.style, span.colour)
        for letter in span.text:
            char = _char(letter, look)
            if not char.width:  # such as an accent, which joins the letter before it
                painted.cells[last] = _char(painted.cells[last].char + letter, look)
                continue
            painted.cells[column], last = char, column
            painted.buttons.update(dict.fromkeys(range(column, column + char.width), span.button))
            column += char.width
    return painted


class DoubleClickGuard:
    """Once a click has changed the screen, its twin would land on something that the player has not seen."""

    def __init__(self) -> None:
        self.click: Point | None = None  # the one that is being acted on
        self._around, self._rows, self._until = Point(0, 0), 0, 0.0

    def screen_changed(self, *, rows: int = 1) -> None:
        """Guards the cells beside the click, and so many `rows` above and below it."""
        if self.click:
            self._around, self._rows, self._until = self.click, rows, time.monotonic() + DOUBLE_CLICK

    def ignores(self, at: Point) -> bool:
        is_beside = abs(at.x - self._around.x) <= 1 and abs(at.y - self._around.y) <= self._rows
        return is_beside and time.monotonic() < self._until


class Canvas(Container):
    """Whole rows of the window. Each question and page has its own."""

    def __init__(
        self,
        draw: Callable[[], Rows],
        guard: DoubleClickGuard,
        on_click: Callable[[int], None] = lambda button: None,
        on_wheel: Callable[[int], None] = lambda rows: None,
    ) -> None:
        self._draw, self._guard, self._on_click, self._on_wheel = draw, guard, on_click, on_wheel
        self._rows: Rows = []
        self._shown: dict[int, Painted] = {}  # by row of the window
        self._pressed: int | None = None

    def reset(self) -> None: ...

    def get_children(self) -> list[Container]:
        return []

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        self._rows = self._draw()
        return Dimension(max=len(self._rows), preferred=len(self._rows))

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        rows = enumerate(self._rows[: write_position.height], write_position.ypos)
        self._shown = {y: _painted(tuple(row)) for y, row in rows}
        for y, painted in self._shown.items():
            screen.data_buffer[y] = painted.cells
            mouse_handlers.mouse_handlers[y] = defaultdict(lambda: self._mouse)
        screen.height = max(screen.height, write_position.ypos + write_position.height)

    def _mouse(self, mouse_event: MouseEvent) -> "NotImplementedOrNone":
        """A click is a press and a release on one button."""
        action, at = mouse_event.event_type, mouse_event.position
        if self not in get_app().layout.walk():  # it was aimed at a question that has been answered meanwhile
            return NotImplemented
        if action in _WHEEL:
            self._on_wheel(_WHEEL[action])
            return None
        button = self._shown[at.y].buttons.get(at.x)
        if action is MouseEventType.MOUSE_DOWN:
            self._pressed = button if mouse_event.button in _LEFT and not self._guard.ignores(at) else None
        elif action is MouseEventType.MOUSE_UP:
            pressed, self._pressed = self._pressed, None
            if pressed is not None and pressed == button:
                self._guard.click = at
                self._on_click(pressed)
                self._guard.click = None
                return None
        return NotImplemented
