"""The README's picture: the real screen, read through a terminal emulator and drawn as SVG."""

import io
import re
import tempfile

from rich.console import Console
from rich.style import Style
from rich.terminal_theme import SVG_EXPORT_THEME, TerminalTheme
from rich.text import Text

SIZE = 80, 24
# Every card is made up.
KEYS = "+Mine 3, Bank 2, Farm 2 u\r", "de l w\rRanch\rp o w\rGazette\r", "rm", "de\rt c\r"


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
    from tests.terminal import Terminal  # needs POSIX

    with tempfile.TemporaryDirectory() as folder:
        terminal = Terminal("--seed", 3, size=SIZE, DIAZ_HOME=folder).see("Your turn.")
        terminal.press("".join(KEYS), "First legal Enterprise?")
        terminal.child.close(force=True)
    return as_svg(terminal.screen)
