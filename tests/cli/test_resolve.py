"""`diaz resolve`, when it asks. Every card is made up."""

import json

import pytest

from diaz_assist.deck import deck_file


def test_resolve_asks_and_saves_nothing(diaz, home):
    script = [
        "What did he buy > headline pax",
        "Which Regime > back",
        "What did he buy > enterprise",
        "Prestige > help",
        "Prestige > loyalty",
    ]
    run = diaz("resolve", script=script)
    assert (run.status, "to his tableau" in run.text, home.exists()) == (0, True, False)


def test_resolve_asking_with_json_keeps_stdout_for_the_json(diaz):
    run = diaz("resolve", "--json", "--card", "headline pax", script="Which Regime > anarchy", keys=["no", "bull"])
    assert json.loads(run.out)["action"] == "event"


@pytest.mark.parametrize(
    ("arguments", "missing"),
    [(["--card", "headline pax"], "Which Regime"), (["--card", "enterprise"], "Prestige"), ([], "What did he buy")],
)
def test_input_that_ends_before_a_ruling_exits_2_and_names_what_is_missing(diaz, arguments, missing):
    run = diaz("resolve", "--json", *arguments)
    assert (run.status, run.out) == (2, "")
    assert missing in run.err.splitlines()[-1]


@pytest.mark.parametrize("pace", ["guided", "quick"])
def test_silence_corrects_no_known_card(diaz, pace):
    diaz("cards", "add", 41, "Cananea: mine, 2 command")
    run = diaz("resolve", "--json", "--pace", pace, "--card", "41 enterprise")
    assert (json.loads(run.out)["action"], deck_file.read()[41].prestige) == ("tableau", {"command": 2})


def test_where_nobody_can_be_asked_the_deck_keeps_its_own_card(diaz):
    diaz("cards", "add", 41, "Cananea: mine, 2 command")
    run = diaz("resolve", "--card", "41 Riders: troop 1 command")
    assert (run.status, "Cananea" in run.text, deck_file.read()[41].name) == (2, True, "Cananea")


QUICK = "--plain", "--pace", "quick"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["What did he buy > enterprise, 1 loyalty"], {"action": "tableau"}),
        (["What did he buy > headline, martial law, bull"], {"action": "discard"}),
        (["What did he buy > headline, pax", "Which Regime > anarchy"], {"action": "event"}),
        (["What did he buy > black, hits hacendado"], {"action": "attack", "target": "hacendado"}),
        (["What did he buy > partner, loyalty or command", "have more of > command"], {"orientation": "command"}),
        (
            ["What did he buy > orange, hits enterprise, x is 0"],
            {"action": "first-legal", "choices": [{"side": "diaz", "kind": "enterprise"}]},
        ),
        (
            ["What did he buy > black, hits partner or hacendado, removes it"],
            {"choices": [{"side": "you", "kind": "partner"}], "otherwise": "hacendado"},
        ),
        (
            ["What did he buy > troop, 1 command, martial law"],
            {"action": "first-legal", "rule": "troop", "otherwise": "discard"},
        ),
    ],
)
def test_resolve_takes_a_card_line_and_names_no_cards(diaz, home, lines, expected):
    assert json.loads(diaz("resolve", "--json", *QUICK, script=lines).out).items() >= expected.items()
    assert not home.exists()
