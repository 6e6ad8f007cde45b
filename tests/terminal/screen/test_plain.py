"""Plain mode, with one answer a line. Every card is made up."""

import os
import subprocess

import pytest
from markdown_it import MarkdownIt

from tests.support.program import DIAZ
from tests.support.script import GUIDED_START


def test_help_at_a_question_gives_its_clause(diaz):
    run = diaz(script=[*GUIDED_START, "Top card > troop", "How many > help"])
    assert "A Troop [troop]" in run.text


def test_a_wrong_key_on_a_pipe_stops_at_its_line(diaz):
    run = diaz(keys=["pax", "", "done", "z", "yes"])
    assert run.status == 2
    assert 'Line 4, at "Still Pax' in run.err
    assert "? Still Pax" in diaz().text


def test_a_wrong_key_at_a_plain_terminal_asks_again(diaz):
    run = diaz("--plain", script=["Which Regime > z", "Which Regime > martial law"], tty=True)
    assert run.status == 0
    assert "Turn 1 · Martial Law" in run.text


AWKWARD = ["[red]a[/x]", ":a: b", '"it\'s" | \\n', "**b** <i>c</i> `d` [e](f) &amp; ~~g~~", "\x1b[31mred"]


@pytest.mark.parametrize("typed", AWKWARD)
def test_names_and_notes_stay_text(diaz, typed):
    shown = typed.replace("\x1b", "\\x1b")
    live = diaz(
        script=[
            "Which Regime > pax",
            "Your turn > note",
            f"Your note > {typed}",
            "Your turn > done",
            "Still Pax > yes",
            "Top card > troop",
            "How many > 1",
            f"A name > {typed}",
            "Prestige icon > none",
            "Regime > no",
            "Anything else > none",
            "Bottom card > table",
        ]
    )
    for run in (live, diaz("log", "--full")):
        assert f"Note: {shown}" in run.text
        assert f"Put it on your {shown} with" in run.text
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(diaz("log", "--markdown").out)
    texts = [part.content for block in blocks for part in block.children or () if part.type == "text"]
    assert f"Note: {shown}" in texts


def run_for_real(*arguments, stdin=b"", **environment):
    done = subprocess.run([*DIAZ, *arguments], input=stdin, capture_output=True, env=os.environ | environment)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def test_invalid_bytes_in_a_note_lose_nothing_else():
    run_for_real(stdin=b"pax\nnote\nD\xedaz\n", PYTHONIOENCODING="utf-8")
    assert "Note: D\ufffdaz" in run_for_real("log", PYTHONIOENCODING="utf-8").decode()


def test_every_screen_fits_40_columns(diaz, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    game = diaz(
        "--seed",
        1,
        script=[
            "Which Regime > pax",
            "Your turn > help",
            "Your turn > odds",
            "Your turn > done",
            "Still Pax > yes",
            "Top card > troop",
            "How many > 2",
            "A name > Mine",
            "A name > Ranch",
            "Player cubes > 1",
            "Player cubes > 2",
            "Prestige icon > command",
            "Regime > martial law",
            "Anything else > none",
            "Bottom card > black",
            "What can it hit > help",
            "What can it hit > Hacendado or gold",
            "What else > none",
            "at cost 0 > no",
            "Your turn > table",
            "Your turn > hit",
        ],
    )
    assert game.status == 0
    screens = [game, diaz("log"), diaz("odds"), diaz("rules")]
    lines = [line for run in screens for line in run.out.splitlines() if not line.startswith("Saved.")]
    assert max(map(len, lines)) <= 40
