"""A page on the live screen, such as help: it scrolls, and takes no answer."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.terminal.canvas import Canvas, DoubleClickGuard, Rows, rows_of, window_size
from diaz_assist.terminal.keys import ESCAPE_ALONE
from diaz_assist.terminal.layout import Drawn
from diaz_assist.views.blocks import MARKED, QUIET, Span, row

_say = partial(say, "asking")
UP, DOWN, CLOSE = range(3)


class PageView:
    def __init__(
        self, blocks: Sequence[Drawn], guard: DoubleClickGuard, close: Callable[[], None], *, at_end: bool
    ) -> None:
        self._blocks, self._close, self._top = blocks, close, sys.maxsize if at_end else 0
        focus = Window(FormattedTextControl(show_cursor=False), height=0)  # only a window can have the keys
        canvas = Canvas(self._draw, guard, self._click, self._scroll)
        self.layout = Layout(HSplit([canvas, focus], key_bindings=self._keys()), focus)

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        keys.add("up")(lambda _: self._scroll(-1))
        keys.add("down")(lambda _: self._scroll(1))
        for key in ("pageup", "left"):
            keys.add(key)(lambda _: self._click(UP))
        for key in ("pagedown", "right", " "):
            keys.add(key)(lambda _: self._click(DOWN))
        for key in (ESCAPE_ALONE, "enter", "c-j", "backspace", "?"):
            keys.add(key)(lambda _: self._close())
        keys.add(Keys.Any)(self._start_typing)
        return keys

    def _start_typing(self, event: KeyPressEvent) -> None:
        press = event.key_sequence[0]
        if not isinstance(press.key, Keys):
            self._close()
            event.key_processor.feed(press, first=True)

    def _click(self, button: int) -> None:
        if button == CLOSE:
            self._close()
        else:
            leap = max(1, window_size()[1] - 2)
            self._scroll(leap if button == DOWN else -leap)

    def _scroll(self, rows: int) -> None:
        self._top = max(0, self._top + rows)

    def _draw(self) -> Rows:
        width, height = window_size()
        rows, room = rows_of(self._blocks, width), max(1, height - len(self._footer(width)))
        last_top = max(0, len(rows) - room)
        self._top = min(self._top, last_top)
        shown = rows[self._top : self._top + room]
        footer = self._footer(width, has_above=self._top > 0, has_below=self._top < last_top)
        return [*shown, *([] for _ in range(room - len(shown))), *footer]

    def _footer(self, width: int, *, has_above: bool = False, has_below: bool = False) -> Rows:
        buttons = [
            (Span(_say("page-up"), MARKED if has_above else QUIET, UP),),
            (Span(_say("page-down"), MARKED if has_below else QUIET, DOWN),),
            (Span(_say("page-close"), MARKED, CLOSE),),
        ]
        return rows_of([row(buttons, lead="  ")], width)
