"""`diaz roll`."""

import json
import sys

import pytest


def test_roll_json_with_own_totals(diaz, home):
    assert json.loads(diaz("roll", "--dice", 9, 3, "--json").out) == {
        "purchases": [
            {"row": "top", "dice": None, "total": 9, "cost": 2},
            {"row": "bottom", "dice": None, "total": 3, "cost": 8},
        ]
    }
    assert not home.exists()


def test_roll_with_a_seed_matches_that_games_first_turn(diaz):
    assert "5+4 = 9" in diaz("roll", "--seed", 1).out
    assert "Top row: 5+4 = 9, cost 2" in diaz("--seed", 1, script="Your turn > done").text


@pytest.mark.parametrize(("is_terminal", "term"), [(False, "xterm"), (True, "dumb")])
def test_a_pipe_or_a_dumb_terminal_gets_sentences(diaz, monkeypatch, is_terminal, term):
    monkeypatch.setenv("TERM", term)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    assert diaz("roll", "--dice", 9, 3).out.splitlines() == [
        "Top row: 9, cost 2.",
        "Bottom row: 3, cost 8.",
        "➜ Top at cost 2, bottom at cost 8.",
    ]
    odds = diaz("odds").text
    assert ("16.7% at cost 0, 27.8% at cost 1" in odds, "█" in odds) == (True, False)


def test_a_terminal_gets_the_grid_and_the_bars(diaz, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "top     ·  ·  ■  ·  ·  ·   9" in diaz("roll", "--dice", 9, 3).out
    assert "██████" in diaz("odds").out
