"""Rules that one situation file can show. Every card is made up."""

import json

import pytest
import tomli_w


@pytest.fixture
def ruling(diaz, tmp_path):
    """The action, with its target or Orientation."""

    def resolved(*flags, **situation):
        path = tmp_path / "situation.toml"
        path.write_text(tomli_w.dumps({"regime": "anarchy", **situation}), encoding="utf-8")
        found = json.loads(diaz("resolve", path, "--json", *flags).out)
        return found["action"], found.get("target") or found["orientation"]

    return resolved


def partner(number, unrest, **prestige):
    return {"number": number, "kind": "partner", "unrest": unrest, "prestige": prestige}


KILLS_ONE = {"kind": "black", "targets": [1, 2]}
TWO_SIDED = {"kind": "partner", "orientations": ["loyalty", "command"]}
YOUR_PRESTIGE = {"loyalty": 3, "outrage": 1}


def test_your_partners_prestige_type_comes_before_its_unrest(ruling):
    cards = [partner(1, unrest=2, loyalty=1), partner(2, unrest=0, outrage=1)]
    assert ruling(bought=KILLS_ONE, you={"prestige": YOUR_PRESTIGE, "cards": cards}) == ("attack", 1)


def test_his_partners_prestige_type_comes_before_its_unrest(ruling):
    cards = [partner(1, unrest=2, outrage=1), partner(2, unrest=0, loyalty=1)]
    assert ruling(bought=KILLS_ONE, you={"prestige": YOUR_PRESTIGE}, diaz={"cards": cards}) == ("strawman", 1)


def test_a_partner_with_prestige_comes_first_whatever_its_unrest(ruling):
    cards = [partner(1, unrest=2, command=1), partner(2, unrest=0)]
    assert ruling(bought=KILLS_ONE, you={"prestige": YOUR_PRESTIGE, "cards": cards}) == ("attack", 1)


@pytest.mark.parametrize("name", ["Alba Mine", "Alba Mines"])
def test_an_enterprises_name_gives_its_type_in_the_singular_or_the_plural(ruling, name):
    cards = [
        {"number": 1, "kind": "enterprise", "name": name, "cubes": 3},
        {"number": 2, "kind": "enterprise", "name": "Brisa Ranch", "cubes": 1},
    ]
    bought = {"kind": "orange", "hits": ["enterprise"], "enterprise_types": ["ranch"]}
    assert ruling(bought=bought, you={"cards": cards}) == ("attack", 2)


def test_what_he_has_of_a_type_adds_up_all_his_cards(ruling):
    cards = [partner(1, 0, loyalty=1), partner(2, 0, loyalty=1), partner(3, 0, loyalty=1), partner(4, 0, command=2)]
    assert ruling(bought=TWO_SIDED, diaz={"cards": cards}) == ("tableau", "command")


@pytest.mark.parametrize(("seed", "orientation"), [(1, "command"), (2, "loyalty"), (4, "loyalty")])
def test_a_seed_always_breaks_a_tie_the_same_way(ruling, seed, orientation):
    """These seeds roll a 5, a 1 and a 3."""
    assert ruling("--seed", seed, bought=TWO_SIDED) == ("tableau", orientation)


def test_the_sherman_act_can_go_anywhere_under_house_rules_without_the_us(ruling, tmp_path):
    (rules := tmp_path / "rules.toml").write_text('[targets]\ndistricts = ["north", "south"]\n', encoding="utf-8")
    bought = {"kind": "black", "named": "sherman-antitrust-act", "hits": ["enterprise"]}
    cards = [{"number": 1, "kind": "enterprise", "districts": ["north"]}]
    assert ruling("--rules", rules, bought=bought, you={"cards": cards}) == ("attack", 1)
