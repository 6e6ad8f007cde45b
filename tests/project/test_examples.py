"""The files in examples/."""

import json

import pytest

from tests.support.program import ROOT

RULINGS = {
    "districts": {"action": "extort", "target": 23},
    "newspaper": {"action": "tableau", "orientation": "outrage"},
    "strife-with-unrest": {"action": "strife", "discards": [112, 175]},
    "tied-enterprises": {"action": "extort", "target": 23},
    "toppling-level": {"action": "toppling", "tripartite": 8, "discards": [112], "toppled": False},
    "x-is-zero": {"action": "strawman", "target": 17},
}


@pytest.mark.parametrize("path", sorted((ROOT / "examples/situations").iterdir()), ids=lambda path: path.stem)
def test_example_situation(diaz, path):
    assert json.loads(diaz("resolve", "--json", path).out).items() >= RULINGS[path.stem].items()


@pytest.mark.parametrize(("name", "total"), [("easier", 5), ("harder", 9)])
def test_each_level_changes_the_example_toppling(diaz, name, total):
    run = diaz("resolve", ROOT / "examples/situations/toppling-level.toml", "--rules", name)
    assert f"stands at {total} Outrage" in run.text


def test_example_house_rules_add_a_type_of_enterprise(diaz, tmp_path):
    written = (ROOT / "examples/situations/districts.toml").read_text(encoding="utf-8")
    (path := tmp_path / "foundry.toml").write_text(written.replace("River Ranch", "River Foundry"), encoding="utf-8")
    assert json.loads(diaz("resolve", "--json", path).out)["action"] == "extort"
    run = diaz("resolve", "--json", path, "--rules", ROOT / "examples/house-rules.toml")
    assert json.loads(run.out)["action"] == "discard"


def test_example_report_is_the_example_games(diaz):
    report = diaz("log", ROOT / "examples/game.toml", "--markdown").out
    assert report == (ROOT / "examples/game.md").read_text(encoding="utf-8")
    assert "you won" in report
