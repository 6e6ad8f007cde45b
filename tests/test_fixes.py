import pytest

from diaz_assist.model.cards import Card
from tests.scenes import his, step, yours

FIELDS = [
    ("enterprise", "w Mine", {"name": "Mine"}),
    ("enterprise", "w -", {"name": ""}),
    ("enterprise", "i 41", {"number": 41, "outranks": ()}),
    ("enterprise", "k p", {"kind": "partner"}),
    ("enterprise", "p m l l n", {"prestige": {"loyalty": 2}}),
    ("enterprise", "u 12", {"unrest": 12}),
    ("enterprise", "c 2", {"cubes": 2}),
    ("enterprise", "d o", {"during_toppling": {"outrage": 1}}),
    ("enterprise", "f g", {"faction": "green"}),
    ("enterprise", "s y", {"slave_revolt": True}),
    ("enterprise", "e y", {"extorted": True}),
    ("partner", "g 2 tax", {"office": "Governor", "ability": "tax"}),
    ("troop", "o 1", {"on": 1}),
]


@pytest.mark.parametrize(("kind", "keys", "expected"), FIELDS)
def test_fix_sets_a_field(kind, keys, expected):
    card = step(f"f c 1 {keys} n", yours(1, "enterprise"), his(2, kind, outranks=(1,))).table.cards[2]
    assert {name: getattr(card, name) for name in expected} == expected


def test_fix_reaches_every_field_of_a_card():
    assert {name for *_, expected in FIELDS for name in expected} == set(Card.model_fields) - {"id", "side", "tag"}


def test_fix_sets_the_rest_of_the_record():
    assert step("f r m").table.regime == "martial-law"
    assert step("f x 2").table.topples == 2
    assert step("f t 12").table.turn == 12
    assert step("f g 1 0 2 0", grudge={"outrage": 4}).table.grudge == {"loyalty": 1, "command": 2}


def test_fix_adds_his_troop_on_an_unlisted_enterprise():
    table = step("f + d t c + Mine n").table
    assert table.describe(table.his()[0]) == "Command Troop (turn 1): on your Mine"


def test_fix_fires_no_rule():
    scene = step("f - 1", his(1, "enterprise"), his(2, "troop", on=1))
    assert (scene.orders, list(scene.table.cards), scene.table.cards[2].on) == ([], [2], 0)
