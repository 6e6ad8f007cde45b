"""The README's picture: the real screen, read through a terminal emulator and drawn as SVG."""

import io
import os
import re
import subprocess
import tempfile

from rich.console import Console
from rich.style import Style
from rich.terminal_theme import SVG_EXPORT_THEME, TerminalTheme
from rich.text import Text

SIZE = 80, 24
# Every card is made up.
PIPED = (
    "add Cananea in Sonora, 3 cubes, Banco 2 cubes, Yaqui 2 cubes, 1 unrest",
    *("done", "Granja: enterprise, 1 loyalty, only", "Gazette: partner, 1 outrage, only"),
    "me 2 loyalty, 1 outrage, only",
    *("done", "enterprise only"),
)


def as_svg(screen, theme: TerminalTheme = SVG_EXPORT_THEME) -> str:
    """`screen` is pyte's."""
    console = Console(file=io.StringIO(), record=True, width=screen.columns, color_system="truecolor")
    for row in range(screen.lines):
        line = Text()
        for cell in (screen.buffer[row][column] for column in range(screen.columns)):
            colour = None if cell.fg == "default" else f"#{cell.fg}"
            line.append(cell.data, Style(color=colour, bold=cell.bold, reverse=cell.reverse))
        console.print(line, soft_wrap=True)
    svg = console.export_svg(title="diaz", unique_id="turn", theme=theme)
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)  # so that it fetches no font


def picture() -> str:
    from tests.support.program import DIAZ
    from tests.support.terminal import Terminal  # needs POSIX

    with tempfile.TemporaryDirectory() as folder:
        play = [*DIAZ, "play", "--seed", "3"]
        environment = os.environ | {"DIAZ_HOME": folder}
        subprocess.run(play, input="\n".join(PIPED).encode(), env=environment, capture_output=True, check=True)
        terminal = Terminal(size=SIZE, DIAZ_HOME=folder).see("Bottom card")
        terminal.click("troop", "Is your").click("command", "✓command")
        terminal.child.close(force=True)
    return as_svg(terminal.screen)
