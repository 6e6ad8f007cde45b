"""No answer, fix, undo or file gives a table that cannot exist."""

import json
import random
from pathlib import Path

import pytest

from diaz_assist.core.clauses.toppling import to_topple
from diaz_assist.core.model.events import Toppling
from diaz_assist.core.model.invariants import clashes, faults
from diaz_assist.game import toml_format
from tests.support.named_facts import his, lay_out, yours
from tests.support.random_player import answer_anyhow, blank_game


@pytest.mark.parametrize("seed", range(4))
def test_no_walk_of_answers_fixes_and_undos_breaks_an_invariant(seed):
    game, dice = blank_game(seed, own_dice=seed % 3 == 0), random.Random(seed)
    for _ in range(220):
        chance = dice.random()
        if game.can_go_back and (chance < 0.06 or (game.table.winner and chance < 0.6)):
            dice.choice([game.back, game.undo])()
        elif game.can_redo and chance < 0.1:
            game.redo()
        else:
            verdicts = [event for event in answer_anyhow(game, dice) or () if isinstance(event, Toppling)]
            assert all(points >= 0 for verdict in verdicts for _, points in verdict.sums)
        assert (clashes(game.table), list(faults(game.table)), game.asked_again) == ({}, [], False)
        assert min(to_topple(game.table, game.rules).values()) >= 5
    assert toml_format.load(Path("game.toml"), toml_format.Writer().dump(game)) == game


def test_diaz_own_points_stop_at_0(diaz, tmp_path):
    run = diaz(script=["Your turn > topple", "start the Toppling > yes", "own points > -9", "Your Loyalty > 0"])
    assert "0 Loyalty against his 2: he stays" in run.text
    (path := tmp_path / "situation.toml").write_text('regime = "anarchy"\n[toppling]\nmodifier = -9')
    assert json.loads(diaz("resolve", "--json", path).out)["tripartite"] == 2


def his_by_a_fix(kind, *script):
    start = "Your turn > fix add", "Whose card is it > his", f"Which kind > {kind}", "Prestige icon > loyalty"
    return [*start, *script]


DONE = "want to set > nothing"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (
            [
                *his_by_a_fix("enterprise", "want to set > unrest", "How much Unrest > 1", DONE),
                "Your turn > calm 3 unrest on Enterprise",
            ],
            "has 1 Unrest on record",
        ),
        (["Your turn > add #41 Mine, 1 cube", "Your turn > add #41 Ranch, 1 cube"], "#41 is the number of your Mine"),
        (
            ["Your turn > add #41 Mine, 1 cube", *his_by_a_fix("partner", "want to set > printed", "different > #41")],
            "the same number",
        ),
        (
            [
                "Your turn > add Alba 1 cube",
                *his_by_a_fix("troop", "stand on > Alba", DONE),
                *his_by_a_fix("troop", "stand on > Alba"),
            ],
            '"Alba" is not an answer here',
        ),
        (
            [
                *his_by_a_fix("enterprise", DONE),
                *his_by_a_fix("troop", "stand on > Enterprise", DONE),
                "Your turn > fix change",
                "which card > Enterprise",
                "want to set > extorted",
            ],
            '"extorted" is not an answer here',
        ),
    ],
)
def test_an_impossible_answer_is_refused_and_loses_nothing(diaz, script, cause):
    run = diaz(script=script)
    assert run.status == 2
    assert f"Line {len(script)}" in run.err
    assert cause in run.err
    assert diaz().status == 0


@pytest.fixture
def edited(diaz, tmp_path):
    def edit(old, new):
        path = tmp_path / "game.toml"
        diaz(
            "play",
            path,
            "--seed",
            1,
            script=[
                "Your turn > done",
                "Top card > 41 Mine: enterprise, 1 loyalty, only",
                "Bottom card > 42 Boss: partner, 1 command, only",
                "Your turn > topple bull",
                "start the Toppling > no",
            ],
        )
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")
        return path

    return edit


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('    "blue",\n    "red",\n    "green",\n', "", "two or more different colours"),
        ("id = 2", "id = 1", "two cards have the id 1"),
        ("left = 3", "left = 9", "9 Topples"),
        ("left = 3", "left = 0", "last Topple"),
        ("total = 9", "total = 13", "cannot show 13"),
        ("cost = 2", "cost = 3", "does not buy"),
        ("id = 2", "id = 2\nextorted = true", "extorted by you"),
        ("id = 2", "id = 2\non = 1", "stands on another card"),
    ],
)
def test_an_impossible_file_is_refused_with_its_cause(diaz, edited, old, new, cause):
    run = diaz("play", edited(old, new))
    assert run.status == 2
    assert cause in run.err


def test_a_clash_that_1_0_could_save_still_opens_and_can_be_fixed(diaz, edited):
    path = edited("number = 42", "number = 41")
    run = diaz(
        "play",
        path,
        script=[
            "Your turn > fix",
            "want to fix > change a card",
            "Change which card > Boss",
            "want to set > printed",
            "different > #43",
            "want to set > none",
        ],
    )
    assert "cannot have the same number" in run.text
    assert "same number" not in diaz("play", path).text


def test_a_game_whose_rules_were_edited_is_marked_as_house_rules(diaz, edited):
    assert "house rules" in diaz("log", edited("diaz = 2", "diaz = 0")).text.lower()


def test_two_troops_of_his_on_one_enterprise_clash():
    table = lay_out(yours(1, "enterprise"), his(2, "troop", on=1), his(3, "troop", on=1)).table
    assert list(clashes(table).values()) == ["two Troops of his cannot both stand on your Y1"]
