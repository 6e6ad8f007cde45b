"""The pictures of docs/playing.md: one round on the real screen, read through a terminal emulator and drawn as SVG."""

import io
import re
import tempfile

from rich.console import Console
from rich.style import Style
from rich.terminal_theme import SVG_EXPORT_THEME, TerminalTheme
from rich.text import Text

SIZE = 80, 24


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


def pictures() -> dict[str, str]:
    """By file name. Both cards are made up."""
    from tests.support.terminal import Terminal  # needs POSIX

    with tempfile.TemporaryDirectory() as folder:
        terminal = Terminal("--seed", 3, size=SIZE, DIAZ_HOME=folder).see("Your turn")
        screens = [as_svg(terminal.screen)]
        terminal.click("done", "Top card").click("partner", "✓partner").click("outrage", "✓outrage")
        screens.append(as_svg(terminal.screen))
        terminal.click("nothing else", "Bottom card").click("troop", "✓troop").click("command", "✓command")
        screens.append(as_svg(terminal.screen))
        terminal.click("yours", "Turn 2")
        screens.append(as_svg(terminal.screen))
        terminal.child.close(force=True)
    return {f"docs/round-{place}.svg": screen for place, screen in enumerate(screens, 1)}
