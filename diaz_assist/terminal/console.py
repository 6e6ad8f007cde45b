"""Chooses between one-key prompts and plain lines."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from diaz_assist.terminal.prompts import PlainPrompter, Prompter
from diaz_assist.terminal.screen import Screen


@contextmanager
def connect(plain: bool, stream: TextIO | None = None) -> Iterator[tuple[Screen, Prompter]]:
    stream = stream or sys.stdout
    if plain or not (sys.stdin.isatty() and stream.isatty()) or os.environ.get("TERM") in ("dumb", "unknown"):
        screen = Screen(stream, plain=True)
        yield screen, PlainPrompter(screen)
        return

    from prompt_toolkit.application import create_app_session
    from prompt_toolkit.output import create_output

    from diaz_assist.terminal.keypad import TerminalPrompter

    # Our prompts never need the cursor's row, and waiting for the terminal to report it delays every key.
    os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
    screen = Screen(stream)
    # Raw between prompts too, so that keys typed ahead are neither echoed nor edited by the terminal.
    with create_app_session(output=create_output(stream)) as session, session.input.raw_mode():
        yield screen, TerminalPrompter(screen)
