"""Plain mode, with one answer a line. Every card is made up."""

import os
import re
import subprocess

import pytest
from markdown_it import MarkdownIt

from tests.support.program import DIAZ
from tests.support.script import WIN
from tests.terminal.games import SIX_A_SIDE

GRID = re.compile(r"[■█]|· +·|\S {3,}\S")


def test_the_table_is_read_in_sentences(diaz):
    turn = "Your turn > done", "Top card > Granja: enterprise, 1 loyalty, only", "Bottom card > enterprise only"
    script = "Your turn > add Mine 2 cubes, 1 unrest", "Your turn > me 2 loyalty, 1 outrage, only", *turn
    text = diaz("--seed", 1, script=script).text
    assert "Top row: 5+4 = 9, cost 2. Bottom row: 1+4 = 5, cost 2." in text
    assert (
        "Turn 2, Pax Porfiriana, 4 Topples left "
        "To topple him: 6 Loyalty (counts now), 7 Outrage, 5 Command, 5 Revolution. "
        "You (turn 1): 2 Loyalty (counts now), 1 Outrage, 0 Command, 0 Revolution. Was 4 short. "
        "His: Granja (Loyalty). Yours: Mine (2 cubes, 1 Unrest). ? Your turn."
    ) in text


def test_each_answer_is_read_with_its_note(diaz):
    script = "Your turn > add Mine 2 cubes, Bank 1 cube", "Your turn > done", "Top card > troop"
    assert "1 your Mine (2 cubes), 2 your Bank (1 cube), yours, none" in diaz(script=script).text
    assert "Your note for the log? Enter skips" in diaz("--new", script="Your turn > note").text


def test_a_game_and_its_pages_have_no_grid_or_picture(diaz):
    run = diaz("--pace", "quick", script=SIX_A_SIDE, keys="table odds why log help undo redo done ?")
    assert (run.status, GRID.findall(run.out)) == (0, [])


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("cards", '"Cananea" #41 · Enterprise'),
        ("cards show 41", "name: Cananea"),
        ("stats", ": won, 1 turn, margin +5,"),
    ],
)
def test_a_dumb_terminal_gets_sentences_from_the_other_commands_too(diaz, monkeypatch, command, said):
    diaz(script=WIN)
    diaz("cards", "add", 41, "Cananea: mine, 2 command")
    monkeypatch.setenv("TERM", "xterm")
    assert GRID.search(diaz(*command.split()).out)
    monkeypatch.setenv("TERM", "dumb")
    run = diaz(*command.split())
    assert (said in run.text, GRID.findall(run.out)) == (True, [])


def test_a_question_mark_alone_is_help_and_elsewhere_text(diaz):
    text = diaz(script=["Your turn > note why?", "Your turn > ?"]).text
    assert "Note: why?" in text
    assert text.count("At any question") == 1


def test_a_wrong_line_on_a_pipe_stops_at_its_number(diaz):
    run = diaz(keys=["note one", "", "done", "zebra", "troop"])
    assert run.status == 2
    assert 'Line 4, at "Top card?"' in run.err
    assert "? Top card?" in diaz().text


def test_a_wrong_line_at_a_plain_terminal_asks_again(diaz):
    run = diaz("--plain", script=["Your turn > zebra", "Your turn > regime martial law"], tty=True)
    assert run.status == 0
    assert "Turn 1, Martial Law" in run.text


AWKWARD = ["[red]a[/x]", ":a: b", '"it\'s" | \\n', "**b** <i>c</i> `d` [e](f) &amp; ~~g~~", "\x1b[31mred"]


@pytest.mark.parametrize("typed", AWKWARD)
def test_names_and_notes_stay_text(diaz, typed):
    shown, quoted = typed.replace("\x1b", "\\x1b"), typed.replace('"', '""')
    script = f"Your turn > note {typed}", f'Your turn > add "{quoted}" 1 cube', "Your turn > done"
    played = diaz(script=[*script, "Top card > troop only", "Is your > yes"])
    for run in (played, diaz("log", "--full")):
        assert f"Note: {shown}" in run.text
        assert f"Put it on your {shown} with" in run.text
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(diaz("log", "--markdown").out)
    texts = [part.content for block in blocks for part in block.children or () if part.type == "text"]
    assert f"Note: {shown}" in texts


def test_invalid_bytes_in_a_note_lose_nothing_else(diaz):
    done = subprocess.run(DIAZ, input=b"note D\xedaz\n", capture_output=True, env=os.environ)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Note: D\ufffdaz" in diaz("log").text


def test_everything_fits_40_columns(diaz, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    game = diaz("--pace", "quick", script=SIX_A_SIDE, keys="help odds table why done help")
    assert game.status == 0
    screens = [game, diaz("log"), diaz("odds"), diaz("rules")]
    lines = [line for run in screens for line in run.out.splitlines() if not line.startswith("Saved.")]
    assert max(map(len, lines)) <= 40
