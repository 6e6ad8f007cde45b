"""Rows of the live screen, and the clicks on their buttons."""

import time
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from prompt_toolkit.application import get_app
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import UIContent, UIControl
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from diaz_assist.terminal import layout
from diaz_assist.terminal.printing import WIDEST, look_of

if TYPE_CHECKING:
    from prompt_toolkit.key_binding.key_bindings import NotImplementedOrNone

Rows = list[layout.ScreenRow]
DOUBLE_CLICK = 0.2  # seconds. Nobody reads a new question and clicks its answer sooner.
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
_rows_of_block = lru_cache(maxsize=1024)(layout.rows)


def rows_of(blocks: Iterable[layout.Drawn], width: int) -> Rows:
    return [row for block in blocks for row in _rows_of_block(block, width)]


def window_size() -> tuple[int, int]:
    height, width = get_app().output.get_size()
    return min(width - 1, WIDEST), height  # the last column would wrap


class Canvas(UIControl):
    """Each question and page has a new one, and prompt_toolkit drops a click on one that has left the layout."""

    def __init__(
        self,
        draw: Callable[[], Rows],
        on_click: Callable[[int], None] = lambda button: None,
        on_wheel: Callable[[int], None] = lambda rows: None,
    ) -> None:
        self._draw, self._on_click, self._on_wheel = draw, on_click, on_wheel
        self._rows: Rows = []
        self._pressed: int | None = None
        self._created = time.monotonic()
        self.last_click: Point | None = None
        self.opened_by: Point | None = None  # the click that brought this canvas up

    def preferred_height(self, *_: object) -> int:
        return len(self._draw())

    def create_content(self, width: int, height: int) -> UIContent:
        self._rows = self._draw()
        return UIContent(self._painted, len(self._rows), show_cursor=False)

    def _painted(self, row: int) -> StyleAndTextTuples:
        # A click to the right of a row is reported on its last character, so that must not be a button's.
        return [*((look_of(span.style, span.colour), span.text) for span in self._rows[row]), ("", " ")]

    def mouse_handler(self, mouse_event: MouseEvent) -> "NotImplementedOrNone":
        """A click is a press and a release on one button."""
        action, at = mouse_event.event_type, mouse_event.position
        if action in _WHEEL:
            self._on_wheel(_WHEEL[action])
            return None
        if action is MouseEventType.MOUSE_DOWN:
            is_meant = mouse_event.button is MouseButton.LEFT and not self._is_double_click(at)
            self._pressed = self._button_at(at) if is_meant else None
        elif action is MouseEventType.MOUSE_UP:
            pressed, self._pressed = self._pressed, None
            if pressed is not None and pressed == self._button_at(at):
                self.last_click = at
                self._on_click(pressed)
                return None
        return NotImplemented

    def _is_double_click(self, at: Point) -> bool:
        return at == self.opened_by and time.monotonic() - self._created < DOUBLE_CLICK

    def _button_at(self, at: Point) -> int | None:
        buttons = [span.button for row in self._rows[at.y : at.y + 1] for span in row for _ in span.text]
        return buttons[at.x] if at.x < len(buttons) else None
