"""`diaz odds`."""

import json


def test_odds_are_exact(diaz):
    columns = [column["exact"] for column in json.loads(diaz("odds", "--json").out)["columns"]]
    assert [column["bought"] for column in columns] == ["1/6", "5/18", "2/9", "1/6", "1/9", "1/18"]
    assert [column["expected_gold"] for column in columns] == ["0", "5/18", "4/9", "2/3", "8/9", "8/9"]
    assert [column["topple_survives"] for column in columns] == ["0", "13/18", "7/9", "5/6", "8/9", "17/18"]


def test_odds_in_a_game_follow_its_house_rules(diaz, tmp_path):
    (rules := tmp_path / "rules.toml").write_text("[turn]\ntidies_market = false")
    assert "survives his turn: 83.3% at cost 0" in diaz("--rules", rules, script=["Your turn > odds"]).text
