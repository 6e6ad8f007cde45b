"""The live screen, read through a terminal emulator: the real program on a pseudo-terminal, or the screen alone."""

import asyncio
import io
import os
import re
import time
from types import SimpleNamespace
from unittest import mock

import pexpect
import pyte
from prompt_toolkit.data_structures import Size
from prompt_toolkit.output.vt100 import Vt100_Output

from diaz_assist.terminal import canvas, keys, live
from diaz_assist.terminal.printing import Screen
from tests.support.program import DIAZ

PATIENCE = 15  # seconds, for a busy machine
UP, DOWN, RIGHT, LEFT, PAGE_UP, PAGE_DOWN = (f"\x1b[{end}" for end in ("A", "B", "C", "D", "5~", "6~"))
ESCAPE, CLEAR_LINE = "\x1b", "\x15"
LEAVES_THE_SCREEN = "\x1b[?1049l"


def click_at(x, y, button=0):
    return f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


class Display:
    """What a terminal shows."""

    def __init__(self, size):
        self.screen, self.output, self.last_click = pyte.Screen(*size), "", None
        self._stream = pyte.Stream(self.screen)

    def _feed(self, chunk):
        self.output += chunk
        self._stream.feed(chunk)

    @property
    def text(self):
        """The screen with its line wrapping undone, and without the buttons' borders."""
        return " ".join(" ".join(self.screen.display).replace("│", " ").split())

    @property
    def line(self):
        """The row that is being typed in."""
        return self.screen.display[self.screen.cursor.y].rstrip()

    @property
    def marked(self):
        """The letters of that row that are in reverse video."""
        row = self.screen.buffer[self.screen.cursor.y]
        return "".join(row[x].data for x in sorted(row) if row[x].reverse)

    @property
    def is_reporting_the_mouse(self):
        switched = dict(re.findall(r"\x1b\[\?(1000|1003|1006|1015)([hl])", self.output))
        return "h" in switched.values()

    def place_of(self, words):
        """The column and row where `words` last stand on the screen, or None."""
        pattern = rf"(?<![\w']){re.escape(words)}(?![\w'])"
        places = [(each.start(), y) for y, row in enumerate(self.screen.display) for each in re.finditer(pattern, row)]
        return places[-1] if places else None

    def is_beside_the_last_click(self, words):
        places = zip(self.place_of(words), self.last_click or (), strict=False)
        return bool(self.last_click) and all(abs(one - other) <= 1 for one, other in places)

    def click(self, words, *texts):
        assert self.place_of(words), "\n".join([f"no {words} on:", *self.screen.display])
        self.last_click = self.place_of(words)
        return self.press(click_at(*self.last_click), *texts)


class Terminal(Display):
    """The real program on a pseudo-terminal."""

    def __init__(self, *arguments, size=(80, 24), command=DIAZ, **environment):
        super().__init__(size)
        environment = os.environ | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | environment
        words = [*command[1:], *map(str, arguments)]
        self.child = pexpect.spawn(command[0], words, env=environment, encoding="utf-8", dimensions=size[::-1])
        self.child.delaybeforesend = None  # `see` does the waiting
        self.child.ptyproc.delayafterclose = 0.02

    def _read(self, seconds):
        try:
            self._feed(self.child.read_nonblocking(65536, seconds))
        except pexpect.TIMEOUT:
            return False
        return True

    def see(self, *texts):
        """Wait until the screen holds all of `texts` and has stopped changing."""
        deadline = time.monotonic() + PATIENCE
        while self._read(0.05) or not all(text in self.text for text in texts):
            assert time.monotonic() < deadline, "\n".join([f"no {texts} on:", *self.screen.display])
        return self

    def press(self, keys, *texts):
        self.child.send(keys)
        return self.see(*texts)

    def resize(self, width, height):
        """Waits for the program to draw again."""
        self.screen.resize(height, width)
        self.screen.reset()
        self.child.setwinsize(height, width)
        assert self._read(PATIENCE), f"nothing was drawn at {width}x{height}"
        return self

    def finish(self):
        """The exit status. `scrollback` is then what was printed after the live screen."""
        self.child.expect(pexpect.EOF, timeout=PATIENCE)
        self.output += self.child.before
        self.child.close()
        self.scrollback = self.output.rpartition(LEAVES_THE_SCREEN)[2]
        return self.child.exitstatus


class Emulated(Display):
    """The live screen of a `conversation`, in this process. It is far quicker, and its clock moves only at a key."""

    def __init__(self, conversation, pipe, monkeypatch, size=(80, 24)):
        super().__init__(size)
        self.conversation, self._pipe, self._written = conversation, pipe, io.StringIO()
        self._clock = SimpleNamespace(now=0, monotonic=lambda: self._clock.now)
        monkeypatch.setattr(canvas, "time", self._clock)
        output = Vt100_Output(self._written, lambda: Size(self.screen.lines, self.screen.columns), "xterm-256color")
        with (
            mock.patch.object(keys, "create_input", lambda: pipe),
            mock.patch.object(live, "create_output", lambda _: output),
        ):
            self._app = live.Live(conversation, Screen(), (), mouse=True)._app
        self._app.ttimeoutlen = 0
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _, context: self._app.exit(exception=context["exception"]))
        self._running = self._loop.create_task(self._app.run_async(set_exception_handler=False, handle_sigint=False))
        self.see()

    def see(self, *texts):
        for _ in range(12):  # turns of the event loop: more than a key needs to be read, handled and drawn
            self._loop.run_until_complete(asyncio.sleep(0))
        if self._running.done():
            self._running.result()
        self._feed(self._written.getvalue()[len(self.output) :])
        assert all(text in self.text for text in texts), "\n".join([f"no {texts} on:", *self.screen.display])
        return self

    def press(self, keys, *texts, after=1.0):
        """`after` is the seconds since the last key."""
        self._clock.now += after
        self._pipe.send_text(keys)
        return self.see(*texts)

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.screen.reset()
        self._app.invalidate()
        return self.see()

    def close(self):
        if self._app.is_running:
            self._app.exit()
            self._loop.run_until_complete(self._running)
        self._loop.close()
