"""A file of house rules."""

import json

import pytest


@pytest.fixture
def resolve(diaz, tmp_path):
    def run(content, *flags):
        path = tmp_path / "situation.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return diaz("resolve", "--json", path, *flags)

    return run


def test_house_rules_change_only_what_they_name(resolve, tmp_path):
    (rules := tmp_path / "rules.toml").write_text("[tripartite]\ndiaz = 5")
    assert json.loads(resolve('regime = "anarchy"\n[toppling]', "--rules", rules).out)["tripartite"] == 7


def test_house_rules_can_name_other_faction_colours(resolve, tmp_path):
    (rules := tmp_path / "rules.toml").write_text('[strife]\nfactions = ["Gold", "green"]')
    assert resolve('regime = "anarchy"\n[strife]\nfactions = ["gold", "green"]', "--rules", rules).status == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[tripartite]\ndias = 1", 'did you mean "diaz"?'),
        ("[tripartite]\ndiaz = -1", "cannot be negative"),
        ('[turn]\nfirst_row = "botom"', 'did you mean "bottom"?'),
        ("[prestige]\nunrest_cancels = 0", "true or false"),
        ('[strife]\nfactions = ["red", "Red"]', "different colours"),
    ],
)
def test_wrong_house_rules_are_refused_before_a_game_starts(diaz, tmp_path, home, content, message):
    (rules := tmp_path / "rules.toml").write_text(content)
    run = diaz("--rules", rules)
    assert (run.status, home.exists()) == (2, False)
    assert message in run.err
