"""A program on an 80x24 pseudo-terminal, and how long it takes to draw."""

import os
import time
from contextlib import suppress
from pathlib import Path

import pexpect

DRAWN = "\x1b[?25h"  # prompt_toolkit hides the cursor while it draws
QUIET_SECONDS = 0.02
SKEWING = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")


def environment(home: Path) -> dict[str, str]:
    """What a player would have, with `home` as the data folder."""
    kept = {name: value for name, value in os.environ.items() if name not in SKEWING}
    return kept | {"TERM": "xterm-256color", "DIAZ_HOME": str(home), "PROMPT_TOOLKIT_NO_CPR": "1"}


class Terminal(pexpect.spawn):
    def __init__(self, command: list[str], home: Path, *first_words: str) -> None:
        """Returns once `first_words` have appeared."""
        start = time.perf_counter()
        super().__init__(command[0], command[1:], env=environment(home), encoding="utf-8", dimensions=(24, 80))
        self.delaybeforesend = self.delayafterread = None
        self.ptyproc.delayafterclose = self.ptyproc.delayafterterminate = 0.02
        for words in first_words:
            self.expect_exact(words)
        self.seconds_to_start = time.perf_counter() - start

    def press(self, keys: str) -> float:
        """The seconds to the last drawing that follows, so that a reading which comes in a second one is counted."""
        start = time.perf_counter()
        self.send(keys)
        self.expect_exact(DRAWN)
        with suppress(pexpect.TIMEOUT):
            while True:
                seconds = time.perf_counter() - start
                self.expect_exact(DRAWN, timeout=QUIET_SECONDS)
        return seconds

    def paste(self, text: str) -> None:
        self.press(f"\x1b[200~{text}\x1b[201~")
