"""The live screen: one prompt_toolkit application, redrawn after every key."""

import asyncio
import os
import signal
from collections.abc import Iterable, Sequence
from functools import lru_cache

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import create_output

from diaz_assist.answerers.prompts import WrongKeys
from diaz_assist.errors import Stopped
from diaz_assist.model.questions import Words
from diaz_assist.present import prompt_view
from diaz_assist.present.blocks import KEY, LOUD, MARKED, QUIET, Block, Line, Span, least_rows
from diaz_assist.present.commands import Command, command_for
from diaz_assist.terminal import keypad, keys, layout
from diaz_assist.terminal.dialogue import Dialogue, Told
from diaz_assist.terminal.keypad import Keypad
from diaz_assist.terminal.screen import WIDEST, Screen, look_of
from diaz_assist.text import capital, printable

Rows = list[StyleAndTextTuples]
STANDARD_HEIGHT = 24
MORE_KEYS = Line("↑ ↓ show more keys.", MARKED)
SCROLLING = Line("↑ ↓ scroll. Esc or Enter returns.", MARKED)


@lru_cache(maxsize=1024)
def _painted(block: Block, width: int) -> Rows:
    return [[(look_of(span.style), span.text) for span in row] for row in layout.rows(block, width)]


def _rows(blocks: Iterable[Block], width: int) -> Rows:
    return [row for block in blocks for row in _painted(block, width)]


class Live:
    def __init__(self, dialogue: Dialogue, screen: Screen, *, full_screen: bool, notice: Sequence[Block] = ()) -> None:
        assert dialogue.prompt
        self._dialogue = dialogue
        self._keypad, self._reader = Keypad(dialogue.prompt), keys.KeyReader()
        self._notice = notice
        self._page: Sequence[Block] = ()
        self._top = 0  # the first row on the screen of a page, or of a long list of keys
        # We never need the cursor's row, and waiting for the terminal to report it delays every key.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        bindings = KeyBindings()
        bindings.add(Keys.Any, eager=True)(self._on_key)
        window = Window(FormattedTextControl(self._draw, focusable=True), dont_extend_height=not full_screen)
        self._app: Application[None] = Application(
            Layout(window),
            key_bindings=bindings,
            full_screen=full_screen,
            erase_when_done=True,
            max_render_postpone_time=None,
            output=create_output(screen.stream),
        )
        self._app.ttimeoutlen = 0.1

    def run(self) -> None:
        self._app.run(pre_run=self._leave_tidily_on_signals, set_exception_handler=False)

    def _leave_tidily_on_signals(self) -> None:
        if os.name == "posix":
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
                asyncio.get_running_loop().add_signal_handler(number, self._stop, Stopped(128 + number))

    def _stop(self, error: BaseException | None = None) -> None:
        if not self._app.is_done:
            self._app.exit(exception=error) if error else self._app.exit()

    def _on_key(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        try:
            if key in (Keys.ControlC, Keys.SIGINT):
                self._stop(KeyboardInterrupt())
            elif key is Keys.ControlD:
                self._reply(Command.QUIT)
            elif key is Keys.ControlZ:
                self._app.suspend_to_background()
            elif key is Keys.ControlL:
                self._app.renderer.clear()
            elif key is Keys.BracketedPaste and self._keypad.takes_line and not self._page:
                self._keypad.insert(printable(event.data))
            elif name := self._reader.read(key, more_waiting=bool(self._app.key_processor.input_queue)):
                if self._page or name in (keys.UP, keys.DOWN, keys.PAGE_UP, keys.PAGE_DOWN):
                    self._scroll(name)
                else:
                    self._reply(self._keypad.press(name))
        except Exception as error:  # it is reported once the terminal is restored
            self._stop(error)

    def _reply(self, reply: keypad.Reply) -> None:
        if reply is None:
            return
        try:
            told = self._dialogue.take(reply)
        except WrongKeys as error:
            self._keypad.notice = f"{capital(str(error))}."
            return
        self._show(told)

    def _show(self, told: Told) -> None:
        if not (prompt := self._dialogue.prompt):
            self._stop()
            return
        if told.kind == "page":
            self._page, self._top = told.blocks, told.first_row
        else:
            self._notice, self._top = told.blocks, 0
        self._keypad = Keypad(prompt)

    def _scroll(self, key: str) -> None:
        leap = max(1, self._app.output.get_size().rows - 2)
        moves = {keys.UP: -1, keys.DOWN: 1, keys.PAGE_UP: -leap, keys.PAGE_DOWN: leap, " ": leap}
        if key in moves:
            self._top = max(0, self._top + moves[key])
        elif key in (keys.ESCAPE, keypad.ENTER, keypad.BACKSPACE, "q", Command.BACK.key, Command.HELP.key):
            self._page, self._top = (), 0

    def _draw(self) -> StyleAndTextTuples:
        height, width = self._app.output.get_size()
        width = min(width - 1, WIDEST)  # the last column would wrap
        if not self._dialogue.prompt:
            return []
        rows = self._page_rows(width, height) if self._page else self._table_rows(width, height)
        return [fragment for row in rows for fragment in (*row, ("", "\n"))][:-1]

    def _page_rows(self, width: int, height: int) -> Rows:
        *rows, last = self._window(_rows(self._page, width), _rows([SCROLLING], width), height)
        return [*rows, [*last, ("[SetCursorPosition]", "")]]

    def _window(self, rows: Rows, footer: Rows, height: int) -> Rows:
        """The part of `rows` that has been scrolled to."""
        room = max(1, height - len(footer))
        self._top = max(0, min(self._top, len(rows) - room))
        return [*rows[self._top : self._top + room], *footer]

    def _table_rows(self, width: int, height: int) -> Rows:
        """The fullest layout that leaves room for the question and its keys."""
        pad = self._keypad
        keys_shown = _rows(prompt_view.keys(pad.prompt, self._dialogue.commands, width, pad.typing), width)
        answer = [self._typed_row(width), *_rows(self._feedback(), width)]
        asked = _rows(prompt_view.asked(pad.prompt), width)
        if len(asked) + len(keys_shown) + len(answer) > height - 2:
            asked = _rows(prompt_view.asked(pad.prompt, in_full=False), width)
        if len(keys_shown) > (room := height - len(asked) - len(answer)):
            keys_shown = self._window(keys_shown, _rows([MORE_KEYS], width), room)
        question = [*asked, *keys_shown, *answer]
        for blocks in self._dialogue.layouts(self._notice, width):
            if sum(least_rows(block, width) for block in blocks) + len(question) > height:
                continue
            if len(rows := _rows(blocks, width)) + len(question) <= height:
                # The question keeps to the foot of a standard window, so that it does not jump about.
                gap = min(height, STANDARD_HEIGHT) - len(rows) - len(question) if self._app.full_screen else 0
                return [*rows, *([] for _ in range(gap)), *question]
        return question

    def _typed_row(self, width: int) -> StyleAndTextTuples:
        pad = self._keypad
        before, after = pad.typed[: pad.cursor], pad.typed[pad.cursor :]
        if not pad.takes_line:
            before, after = " ".join([*pad.ticked, pad.typed]), ""
        before = layout.tail(before, width - 3)
        return [*_rows([Line(">", KEY)], width)[0], ("", f" {before}"), ("[SetCursorPosition]", ""), ("", after)]

    def _feedback(self) -> list[Block]:
        """What is wrong, or else the line so far in words."""
        pad = self._keypad
        if pad.notice:
            return [Line(pad.notice, LOUD, "  ")]
        if isinstance(pad.prompt.question, Words):
            command = command_for(pad.prompt, pad.typed.strip(), self._dialogue.commands)
            return [Line(f"Now press Enter for {command.label}.", LOUD, "  ") if command else Line()]
        if not pad.takes_line:
            return []
        if not pad.typed.strip() or pad.typed in pad.prompt.lines:
            return [Line()]
        try:
            return [Line((Span(self._dialogue.preview(pad.typed), LOUD),), lead="  ")]
        except WrongKeys as error:
            return [Line(f"{capital(str(error))}.", QUIET, "  ")]
