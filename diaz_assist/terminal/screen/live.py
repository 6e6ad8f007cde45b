"""The live screen: one prompt_toolkit application, redrawn after every key."""

import asyncio
import os
import signal
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import create_output

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.errors import Stopped
from diaz_assist.language.commands import Command
from diaz_assist.language.completion import completed, next_words
from diaz_assist.language.numbers import Text
from diaz_assist.language.reader import Offer
from diaz_assist.language.refusals import Refusal
from diaz_assist.terminal.screen import layout
from diaz_assist.terminal.screen.dialogue import Dialogue, Reply, Told
from diaz_assist.terminal.screen.keypad import Keypad
from diaz_assist.terminal.screen.keys import Key, KeyReader
from diaz_assist.terminal.screen.one_key import OneKeypad
from diaz_assist.terminal.screen.printing import WIDEST, Screen, look_of
from diaz_assist.terminal.views import prompt_view
from diaz_assist.terminal.views.blocks import KEY, LOUD, MARKED, QUIET, Block, Paragraph, least_rows
from diaz_assist.text import printable

Rows = list[StyleAndTextTuples]
STANDARD_HEIGHT = 24
_CURSOR = "[SetCursorPosition]", ""  # needs a character after it, or the cursor goes to the top left corner
_SPACE = "", " "


@lru_cache(maxsize=1024)
def _painted(block: Block, width: int) -> Rows:
    return [[(look_of(span.style), span.text) for span in row] for row in layout.rows(block, width)]


def _rows(blocks: Iterable[Block], width: int) -> Rows:
    return [row for block in blocks for row in _painted(block, width)]


class Live:
    def __init__(
        self,
        dialogue: Dialogue,
        screen: Screen,
        notice: Sequence[Block],
        *,
        full_screen: bool,
        one_key: bool,
        enter_skips: bool,
    ) -> None:
        assert dialogue.prompt
        self._dialogue, self._one_key, self._reader = dialogue, one_key, KeyReader()
        self._offers = lru_cache(maxsize=64)(self._find_offers)  # each keystroke asks again about the words before it
        self._new_keypad = partial(OneKeypad if one_key else Keypad, offers_after=self._offers, enter_skips=enter_skips)
        self._keypad = self._new_keypad(dialogue.prompt)
        self._notice = notice
        self._page: Sequence[Block] = ()
        self._top = 0  # the first row on the screen of a page, or of a long list of options
        # We never need the cursor's row, and waiting for the terminal to report it delays every key.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        bindings = KeyBindings()
        bindings.add(Keys.Any, eager=True)(self._on_key)
        window = Window(
            FormattedTextControl(self._draw, focusable=True),
            dont_extend_height=not full_screen,
            get_horizontal_scroll=lambda _: 0,  # or it stays scrolled sideways after a very narrow window
        )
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
            elif key is Keys.ControlD and not self._keypad.typed:
                self._reply(Command.QUIT)
            elif key is Keys.ControlZ:
                self._app.suspend_to_background()
            elif key is Keys.ControlL:
                self._app.renderer.clear()
            elif key is Keys.BracketedPaste and self._keypad.takes_line and not self._page:
                self._keypad.insert(printable(event.data))
            elif name := self._reader.read(key, more_waiting=bool(self._app.key_processor.input_queue)):
                if self._page or name in (Key.PAGE_UP, Key.PAGE_DOWN):
                    self._scroll(name)
                else:
                    self._reply(self._keypad.press(name))
        except Exception as error:  # it is reported once the terminal is restored
            self._stop(error)

    def _reply(self, reply: Reply | None) -> None:
        if reply is None:
            return
        try:
            told = self._dialogue.take(reply)
        except Refusal as refusal:
            self._keypad.refusal = refusal
            return
        self._show(told, keeps_line=reply is Command.HELP and self._keypad.reply() is not Command.HELP)

    def _show(self, told: Told, *, keeps_line: bool) -> None:
        self._offers.cache_clear()
        if not (prompt := self._dialogue.prompt):
            self._stop()
            return
        if told.kind == "page":
            self._page, self._top = told.blocks, told.first_row
        else:
            self._notice, self._top = told.blocks, 0
        if not keeps_line:
            self._keypad = self._new_keypad(prompt)
        if told.kind == "checklist":
            width, height = self._size()
            if len(_rows(told.blocks, width)) + len(self._question_rows(width, height)) >= height:
                self._page = told.blocks

    def _size(self) -> tuple[int, int]:
        height, width = self._app.output.get_size()
        return min(width - 1, WIDEST), height  # the last column would wrap

    def _scroll(self, key: Key | str) -> None:
        leap = max(1, self._app.output.get_size().rows - 2) if self._page else 1
        moves: dict[Key | str, int] = {Key.UP: -1, Key.DOWN: 1, Key.PAGE_UP: -leap, Key.PAGE_DOWN: leap, " ": leap}
        if key in moves:
            self._top = max(0, self._top + moves[key])
        elif key in (Key.ESCAPE, Key.ENTER, Key.BACKSPACE, "q", Command.BACK.key, Command.HELP.key):
            self._page, self._top = (), 0

    def _find_offers(self, typed: str) -> Sequence[Offer]:
        prompt = self._keypad.prompt
        try:
            offers = self._dialogue.offers(typed)
        except Refusal:  # the line is too long
            return ()
        is_open = not typed.strip() and not isinstance(prompt.grammar, Text)
        return prompt_view.with_commands(prompt, offers, self._dialogue.commands) if is_open else offers

    def _draw(self) -> StyleAndTextTuples:
        width, height = self._size()
        if not self._dialogue.prompt:
            return []
        rows = self._page_rows(width, height) if self._page else self._table_rows(width, height)
        return [fragment for row in rows for fragment in (*row, ("", "\n"))][:-1]

    def _page_rows(self, width: int, height: int) -> Rows:
        *rows, last = self._window(
            _rows(self._page, width), _rows([Paragraph(say("hints", "scroll"), MARKED)], width), height
        )
        return [*rows, [*last, _CURSOR, _SPACE]]

    def _window(self, rows: Rows, footer: Rows, height: int) -> Rows:
        """The part of `rows` that has been scrolled to."""
        room = max(1, height - len(footer))
        self._top = max(0, min(self._top, len(rows) - room))
        return [*rows[self._top : self._top + room], *footer]

    def _table_rows(self, width: int, height: int) -> Rows:
        """The fullest layout that leaves room for the question and its hint."""
        question = self._question_rows(width, height)
        for blocks in self._dialogue.layouts(self._notice, width):
            if sum(map(least_rows, blocks)) + len(question) > height:
                continue
            if len(rows := _rows(blocks, width)) + len(question) <= height:
                # Pad down to the last rows of a standard window, so that the question does not jump about.
                gap = min(height, STANDARD_HEIGHT) - len(rows) - len(question) if self._app.full_screen else 0
                return [*rows, *([] for _ in range(gap)), *question]
        return question

    def _question_rows(self, width: int, height: int) -> Rows:
        prompt, hint = self._keypad.prompt, _rows(self._hint(width), width)
        answer = [self._typed_row(width), *_rows([self._feedback()], width)]
        asked = _rows(prompt_view.asked(prompt), width)
        if len(asked) + len(hint) + len(answer) > height - 2:
            asked = _rows(prompt_view.asked(prompt, in_full=False), width)
        if len(hint) > (room := height - len(asked) - len(answer)):
            hint = self._window(hint, _rows([Paragraph(say("hints", "more-options"), MARKED)], width), room)
        return [*asked, *hint, *answer]

    def _hint(self, width: int) -> list[Block]:
        """The words that can come next. A list stays in view while one of its options is typed."""
        pad = self._keypad
        offers = next_words(self._offers, pad.typed) if pad.takes_line and not pad.marked else []
        if not offers or (pad.prompt.options and len(pad.typed.split()) < 2 and not pad.typed.endswith(" ")):
            offers = list(self._offers("")) if pad.prompt.options or not pad.typed else []
        notes = prompt_view.notes(pad.prompt, skip_with="enter" if pad.enter_skips else "tab", one_key=self._one_key)
        return prompt_view.hint(offers, width, notes=notes, marked=pad.marked, with_keys=self._one_key) or [Paragraph()]

    def _typed_row(self, width: int) -> StyleAndTextTuples:
        """The line, with any word that was refused marked."""
        pad = self._keypad
        typed = pad.typed if pad.takes_line else " ".join([*pad.marked, pad.typed])
        cursor = pad.cursor if pad.takes_line else len(typed)
        first = cursor - len(layout.tail(typed[:cursor], width - 3))
        start, end = (pad.refusal and pad.refusal.span) or (0, 0)
        letters: StyleAndTextTuples = [
            (look_of(MARKED) if start <= at < end else "", typed[at]) for at in range(first, len(typed))
        ]
        letters.insert(cursor - first, _CURSOR)
        return [*_rows([Paragraph(">", KEY)], width)[0], _SPACE, *letters, _SPACE]

    def _feedback(self) -> Paragraph:
        """Why the line was refused, or else what Enter would take it for."""
        pad = self._keypad
        if pad.refusal:
            return Paragraph(pad.refusal.sentence, LOUD, "! ", MARKED)
        if not (pad.takes_line and pad.typed.strip()):
            return Paragraph()
        if not isinstance(reply := pad.reply(), str):
            return Paragraph(reply.word, LOUD, "  ")
        try:
            reading = self._dialogue.preview(reply)
        except Refusal as refusal:
            is_half_typed = completed(self._offers, pad.typed).strip() != pad.typed.strip()
            return Paragraph() if is_half_typed else Paragraph(refusal.sentence, QUIET, "  ")
        return Paragraph() if isinstance(pad.prompt.grammar, Text) else Paragraph(reading, LOUD, "  ")
