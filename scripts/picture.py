"""The README's picture: a real session's output, drawn as SVG."""

import io
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from unittest.mock import patch

from rich.console import Console
from rich.text import Text

from bench.games import STARTED
from diaz_assist.answerers.prompts import Prompt
from diaz_assist.game.game import Game
from diaz_assist.model.switches import standard
from diaz_assist.storage.game_file import GameFile
from diaz_assist.terminal.keypad import Keypad
from diaz_assist.terminal.prompts import Command
from diaz_assist.terminal.screen import Block, Screen
from diaz_assist.terminal.session import Session

WIDTH = 88
KEYS = ["m", "d", "y", "e", "n", "t", "2", "Mine", "Ranch", "3", "2", "c", "n", "n", "n"]


class Script:
    """Gives the answers, then leaves the next prompt on the screen."""

    interactive = False

    def __init__(self, screen: Screen) -> None:
        self.screen, self.keys = screen, list(KEYS)

    def ask(self, prompt: Prompt, status: Sequence[Block] = ()) -> str | Command:
        if self.keys:
            return self.keys.pop(0)
        self.screen.show(*status, *Keypad(prompt).draw())
        return Command.QUIT


def picture() -> str:
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "COLUMNS": str(WIDTH)}
    output = io.BytesIO()
    with patch.dict("os.environ", terminal, clear=True), tempfile.TemporaryDirectory() as folder:
        screen = Screen(io.TextIOWrapper(output, encoding="utf-8", write_through=True))
        Session(Game(STARTED, 1, standard()), GameFile(Path(folder, "game.toml")), screen, Script(screen)).run(new=True)
        lines = output.getvalue().decode().splitlines()
        start = next(place for place, line in enumerate(lines) if "Turn 1:" in line)
        console = Console(file=io.StringIO(), record=True, width=WIDTH)
        console.print(Text.from_ansi("\n".join(lines[start:-1])))
        svg = console.export_svg(title="diaz", unique_id="turn").replace("<svg ", '<svg xml:space="preserve" ', 1)
        return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)  # so that it fetches no font
