"""Plain mode: one answer a line, with no cursor movement."""

import sys
from collections.abc import Iterator

from diaz_assist.answerers.prompts import Prompt, WrongKeys
from diaz_assist.errors import BadInput, Failure
from diaz_assist.present import prompt_view
from diaz_assist.present.blocks import LOUD, Line
from diaz_assist.present.commands import Command, command_for
from diaz_assist.terminal.dialogue import Dialogue, Told
from diaz_assist.terminal.screen import Screen

BOM = "\ufeff"  # Windows tools start UTF-8 with it, so files that were joined have it on later lines too


def run(dialogue: Dialogue, screen: Screen) -> None:
    lines = read_lines(screen)
    while prompt := dialogue.prompt:
        keys = prompt_view.keys(prompt, dialogue.commands, screen.width)
        screen.show(*dialogue.preamble(), *prompt_view.asked(prompt), *keys)
        told = _answer(dialogue, prompt, lines, screen)
        screen.show(*([Line(), *told.blocks, Line()] if told.kind == "page" else told.blocks))


def read_lines(screen: Screen) -> Iterator[tuple[int, str]]:
    """Each line of input with its number, read only when it is wanted."""
    number = 0
    while True:
        if sys.stdin.isatty():
            print("> ", end="", file=screen.stream, flush=True)
        try:
            line = sys.stdin.readline()
        except OSError as error:
            raise Failure(f"Cannot read the answers: {error.strerror}") from error
        if not line:
            return
        number += 1
        yield number, line.lstrip(BOM).strip()


def _answer(dialogue: Dialogue, prompt: Prompt, lines: Iterator[tuple[int, str]], screen: Screen) -> Told:
    """Reads on to the first line that is an answer or a command. The end of input quits."""
    for number, keys in lines:
        if not (keys or prompt.optional):
            continue
        try:
            return dialogue.take(command_for(prompt, keys) or keys)
        except WrongKeys as error:
            refuse(screen, number, prompt.text, keys, error)
    return dialogue.take(Command.QUIT)


def refuse(screen: Screen, number: int, question: str, keys: str, error: WrongKeys) -> None:
    """Say why a line is wrong. On a pipe that stops, as the rest would be out of step."""
    complaint = f'"{keys[:40]}" is not an answer here: {error}'
    if not sys.stdin.isatty():
        raise BadInput(f'Line {number}, at "{question}": {complaint}') from error
    screen.show(Line(f"{complaint}.", LOUD))
