"""`diaz resolve`, when it asks. Every card is made up."""

import json

import pytest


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
