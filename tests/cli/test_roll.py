"""`diaz roll`."""

import json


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
