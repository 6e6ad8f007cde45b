import json
import os
import subprocess

import pytest
from markdown_it import MarkdownIt

from diaz_assist.rulebook.catalogue import clauses
from tests.support.program import DIAZ
from tests.support.script import GUIDED_START, LOSS, WIN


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
    assert "Top 5+4 cost 2" in diaz("--seed", 1, script=GUIDED_START).text


@pytest.mark.parametrize("arguments", ["roll --dice 1 7", "roll --dice 7", "roll --seed x", "rules nope", "dance"])
def test_bad_arguments_exit_2(diaz, arguments):
    run = diaz(*arguments.split())
    assert (run.status, run.out) == (2, "")


def test_odds_are_exact(diaz):
    columns = [column["exact"] for column in json.loads(diaz("odds", "--json").out)["columns"]]
    assert [column["bought"] for column in columns] == ["1/6", "5/18", "2/9", "1/6", "1/9", "1/18"]
    assert [column["expected_gold"] for column in columns] == ["0", "5/18", "4/9", "2/3", "8/9", "8/9"]
    assert [column["topple_survives"] for column in columns] == ["0", "13/18", "7/9", "5/6", "8/9", "17/18"]


def test_odds_in_a_game_follow_its_house_rules(diaz, tmp_path):
    (rules := tmp_path / "rules.toml").write_text("[turn]\ntidies_market = false")
    assert "cost 0 5/6 83.3%" in diaz("--rules", rules, script=["Which Regime > pax", "Your turn > odds"]).text


def test_rules_lists_and_explains_every_clause(diaz):
    listing = diaz("rules").text
    for clause in clauses().values():
        assert clause.title in listing
        assert diaz("rules", clause.id.upper()).text.count("Our ruling:") == len(clause.rulings)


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


def test_resolve_asks_and_saves_nothing(diaz, home):
    run = diaz(
        "resolve",
        script=[
            "needs a ruling > headline",
            "Which Regime > back",
            "needs a ruling > troop",
            "How many > 2",
            "A name > Mine",
            "A name > Ranch",
            "Player cubes > help",
            "Player cubes > 2",
            "Player cubes > 3",
        ],
    )
    assert "Put it on your Ranch" in run.text
    assert not home.exists()


def test_resolve_asking_with_json_keeps_stdout_for_the_json(diaz):
    result = json.loads(
        diaz(
            "resolve",
            "--json",
            script=[
                "needs a ruling > toppling",
                "Which Regime > us intervention",
                "during Toppling > 0",
                "on his cards > 1",
                "own points > no",
                "Your Outrage > 8",
            ],
        ).out
    )
    assert (result["tripartite"], result["toppled"]) == (7, True)


def test_stats_count_wins_and_mark_house_rules(diaz):
    diaz(script=WIN)
    diaz("--rules", "harder", script=LOSS)
    diaz(script="Which Regime > pax")
    text = diaz("stats").text
    assert "You have won 1 of 2 finished games (50%)" in text
    assert "Martial Law 1" in text
    assert text.count("(house rules)") == 1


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
    run_for_real(stdin=b"p\nw\nD\xedaz\n", PYTHONIOENCODING="utf-8")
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
