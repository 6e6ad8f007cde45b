"""Piped answers are a released interface. These were recorded from the release in each name, and never change."""

import json
import shutil

import pytest
import tomli

from diaz_assist.game import game_file
from tests.support.program import FIXTURES

WORDING = ("text", "why", "detail", "label", "clauses", "ruling")
NEWER_EVENTS = ("your-prestige",)  # a format may gain these, as it may gain keys
QUICK = "--pace", "quick"


def recorded(name):
    lines = (FIXTURES / name).read_text(encoding="utf-8").splitlines()
    return list(map(json.loads, lines))


def by_seed(recording):
    return f"seed {recording['seed']}"


def without_wording(event):
    return event if event["event"] == "note" else {key: event[key] for key in event if key not in WORDING}


def check_game(diaz, path, game, *flags):
    run = diaz("play", path, "--plain", "--seed", game["seed"], *flags, keys=game["lines"])
    assert (run.status, run.err) == (0, "")
    saved = tomli.loads(path.read_text(encoding="utf-8"))
    events = [event for step in saved["step"] for event in step["events"] if event["event"] not in NEWER_EVENTS]
    assert list(map(without_wording, events)) == game["events"]
    if "topics" in game:
        answers = [each for step in saved["resume"]["earlier_answers"] for each in step.split("\n") if each]
        assert [each.partition("=")[0] for each in answers] == game["topics"]


@pytest.mark.parametrize("game", recorded("piped-games-1.0.jsonl"), ids=by_seed)
def test_the_same_lines_give_the_same_guided_game(diaz, tmp_path, game):
    check_game(diaz, tmp_path / "game.toml", game, *["--own-dice"] * game["own_dice"])


@pytest.mark.parametrize("game", recorded("piped-quick-games-1.1.jsonl"), ids=by_seed)
def test_the_same_lines_give_the_same_quick_game(diaz, tmp_path, game):
    check_game(diaz, tmp_path / "game.toml", game, *QUICK)


def test_the_same_lines_give_the_same_games_by_number_from_one_deck(diaz, tmp_path):
    for game in recorded("piped-games-by-number-1.1.jsonl"):
        check_game(diaz, tmp_path / f"{game['seed']}.toml", game, *QUICK)


@pytest.mark.parametrize("ruling", recorded("piped-rulings-1.0.jsonl"), ids=by_seed)
def test_the_same_lines_give_the_same_ruling(diaz, ruling):
    run = diaz("resolve", "--json", "--seed", ruling["seed"], keys=ruling["lines"])
    assert json.loads(run.out).items() >= ruling["json"].items()


def test_a_stored_answer_keeps_the_meaning_that_it_had(tmp_path):
    """Release 1.1 took each letter of `b p kill` and of `troop` for a key."""
    path = shutil.copy(FIXTURES / "format-2-mid-question.toml", tmp_path / "game.toml")
    game = game_file.read(path)[0]
    (read,) = (event.face for event in game.progress.events if event.event == "read")
    assert (game.asked_again, read.to_hand, read.prestige) == (False, True, {"loyalty": 2})
    for _ in range(3):
        game.undo()
    game.redo()
    game.back()
    game.answer("1")
    assert game.table.his("troop")[0].icons == {"outrage": 2, "revolution": 1}
