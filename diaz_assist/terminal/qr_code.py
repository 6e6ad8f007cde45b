"""A QR code drawn with half blocks, two of its rows to a line, or saved as an image."""

import shutil
import sys
from itertools import zip_longest
from pathlib import Path

import segno
from rich.console import Console

from diaz_assist.errors import BadInput

BORDERS = (4, 2)  # the standard's, and the least that scanners are happy with
BLACK_ON_WHITE = "color(16) on color(231)"  # outside the 16 colours that a theme changes
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def can_draw() -> bool:
    return sys.stdout.isatty() and not Console().is_dumb_terminal


def _lines(text: str, border: int) -> list[str]:
    rows = [list(map(bool, row)) for row in segno.make_qr(text, error="L").matrix_iter(border=border)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[False] * len(rows))
    return ["".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True)) for upper, lower in pairs]


def draw(text: str) -> str:
    """Draw the code unless its lines would wrap. Returns what to say if the window is too small for it."""
    columns, rows = shutil.get_terminal_size()
    for border in BORDERS:
        lines = _lines(text, border)
        width, height = len(lines[0]), len(lines) + 2  # a line of advice and the shell's prompt follow
        if fits := width <= columns and height <= rows:
            break
    if width <= columns:
        # NO_COLOR is ignored, since without these colours the code would not scan on a dark theme.
        Console(color_system="256", no_color=False).out("\n".join(lines), style=BLACK_ON_WHITE, highlight=False)
    if fits:
        return ""
    return (
        f"The QR code does not fit: it needs {width} columns and {height} rows, and this window has {columns} and "
        f"{rows}. Shrink its font, or save the code as an image: add --qr play.png"
    )


def save(text: str, path: Path) -> None:
    if path.suffix.lower() not in (".png", ".svg"):
        raise BadInput(f"{path}: give a name that ends in .png or .svg")
    try:
        with path.open("xb") as file:
            segno.make_qr(text, error="L").save(file, kind=path.suffix[1:], scale=8, light="white")
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from error
