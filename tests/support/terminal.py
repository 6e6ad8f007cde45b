"""The real program on a pseudo-terminal, read through a terminal emulator."""

import os
import time

import pexpect
import pyte

from tests.support.program import DIAZ

PATIENCE = 15  # seconds, for a busy machine
UP, DOWN, RIGHT, LEFT, PAGE_UP, PAGE_DOWN = (f"\x1b[{end}" for end in ("A", "B", "C", "D", "5~", "6~"))
LEAVES_THE_SCREEN = "\x1b[?1049l"


class Terminal:
    def __init__(self, *arguments, size=(80, 24), command=DIAZ, **environment):
        environment = os.environ | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | environment
        self.screen = pyte.Screen(*size)
        self._stream, self.output = pyte.Stream(self.screen), ""
        words = [*command[1:], *map(str, arguments)]
        self.child = pexpect.spawn(command[0], words, env=environment, encoding="utf-8", dimensions=size[::-1])
        self.child.delaybeforesend = None  # `see` does the waiting
        self.child.ptyproc.delayafterclose = 0.02

    @property
    def text(self):
        """The screen with its line wrapping undone."""
        return " ".join(" ".join(self.screen.display).split())

    @property
    def line(self):
        """The row that is being typed in."""
        return self.screen.display[self.screen.cursor.y].rstrip()

    @property
    def marked(self):
        """The letters of that row that are in reverse video."""
        row = self.screen.buffer[self.screen.cursor.y]
        return "".join(row[x].data for x in sorted(row) if row[x].reverse)

    def _read(self, seconds):
        try:
            chunk = self.child.read_nonblocking(65536, seconds)
        except pexpect.TIMEOUT:
            return False
        self.output += chunk
        self._stream.feed(chunk)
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
        assert "Traceback" not in self.output
        return self.child.exitstatus
