"""Piped answers are a released interface. These were recorded from release 1.0 and are never regenerated."""

import json

import pytest
import tomli

from tests.conftest import ROOT

WORDING = ("text", "why", "label", "clauses", "ruling")


def recorded(name):
    lines = (ROOT / "tests/fixtures" / name).read_text(encoding="utf-8").splitlines()
    return [pytest.param(each, id=f"seed {each['seed']}") for each in map(json.loads, lines)]


def without_wording(event):
    return event if event["event"] == "note" else {key: event[key] for key in event if key not in WORDING}


@pytest.mark.parametrize("game", recorded("piped-games-1.0.jsonl"))
def test_the_same_lines_give_the_same_game(diaz, tmp_path, game):
    path, dice = tmp_path / "game.toml", ["--own-dice"] if game["own_dice"] else []
    run = diaz("play", path, "--plain", "--seed", game["seed"], *dice, keys=game["lines"])
    assert (run.status, run.err) == (0, "")
    steps = tomli.loads(path.read_text(encoding="utf-8"))["step"]
    assert [without_wording(event) for step in steps for event in step["events"]] == game["events"]


@pytest.mark.parametrize("ruling", recorded("piped-rulings-1.0.jsonl"))
def test_the_same_lines_give_the_same_ruling(diaz, ruling):
    run = diaz("resolve", "--json", "--seed", ruling["seed"], keys=ruling["lines"])
    assert json.loads(run.out).items() >= ruling["json"].items()
