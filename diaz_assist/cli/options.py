"""The flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from diaz_assist.pace import Pace

STANDARD_STREAM = Path("-")  # in place of a file


def _seed(text: str) -> int:
    # 18 digits fit the 64 bits that TOML promises to hold.
    if not (text.removeprefix("-").isdecimal() and len(text) <= 18):
        raise typer.BadParameter(f"{text!r} is not a whole number of up to 18 digits")
    return int(text)


def _rules() -> list[str]:
    """Where none of these fits, the shell offers its own paths."""
    from diaz_assist.files.house_rules import LEVELS  # late: `diaz roll` need not wait for it

    return [*LEVELS, *sorted(map(str, Path().glob("*.toml")))]


GamePath = Annotated[Path | None, typer.Argument(metavar="FILE", help="A game file to open or create.")]
New = Annotated[bool, typer.Option("--new", help="Start a game, keeping any unfinished one.")]
Seed = Annotated[int | None, typer.Option(metavar="N", parser=_seed, help="Make the dice repeatable.")]
Rules = Annotated[
    Path | None,
    typer.Option("--rules", metavar="LEVEL", autocompletion=_rules, help="Use house rules: easier, harder or a file."),
]
Plain = Annotated[bool, typer.Option("--plain", help="Read one answer a line, with no colour.")]
NoMouse = Annotated[bool, typer.Option("--no-mouse", help="Ignore the mouse, as DIAZ_NO_MOUSE=1 does.")]
PaceOption = Annotated[
    Pace | None,
    typer.Option(
        "--pace",
        case_sensitive=False,
        metavar="guided|quick",
        help="Guided, the default, asks what you leave out. Quick takes it for absent.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
