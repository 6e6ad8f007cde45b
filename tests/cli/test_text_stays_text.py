"""Nothing in a name, a note or a file's name can steer the terminal. Every card is made up."""

import sys

import pytest

from tests.support.program import posix_only
from tests.support.script import WIN

SETS_THE_TITLE = "\x1b]0;T\x07"
IN_TOML = r"\u001b]0;T\u0007"
COMMANDS = [
    *("cards", "cards --json", "cards show 1", "cards forget 1", "cards export -", "cards edit 1 --faction red"),
    *("cards add 1 topple", "stats", "stats --json", "games", "games concede", "play --plain"),
    *("log won.toml", "log won.toml --full", "log won.toml --markdown", "log won.toml --bgg"),
]


@pytest.fixture
def hostile(diaz, home, monkeypatch):
    diaz("play", won := home / "won.toml", script=["Your turn > note NAME", *WIN, "which Hacendado > NAME"])
    won.write_text(won.read_text("utf-8").replace('"NAME"', f'"{IN_TOML}"'), "utf-8")
    diaz("play", home / f"{SETS_THE_TITLE}.toml", script="Your turn > note hello")
    card = f'[[card]]\nnumber = 1\nkind = "partner"\noffice = "General"\nname = "{IN_TOML}"\nability = "{IN_TOML}"'
    (home / "deck.toml").write_text(f"deck_format = 3\n{card}\n[end]\ncards = 1\n")
    monkeypatch.chdir(home)


@posix_only
@pytest.mark.parametrize("command", COMMANDS)
def test_at_a_terminal(diaz, hostile, monkeypatch, command):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    run = diaz(*command.split())
    assert "]0;T" in (run.out + run.err).replace("\N{FULLWIDTH RIGHT SQUARE BRACKET}", "]")
    assert "\x1b]" not in run.out + run.err


@posix_only
def test_an_export_to_a_pipe_keeps_the_name_as_it_is(diaz, hostile):
    assert f"1,{SETS_THE_TITLE},Partner" in diaz("cards", "export", "-").out
