"""A situation as the answerer."""

import pytest

from diaz_assist.core.clauses.attack import DiscardAttack
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.dialogue.from_situation import Resolution
from diaz_assist.dialogue.situation import Situation


def resolved(bought, **rest):
    situation = Situation.model_validate({"regime": "anarchy", "bought": bought, **rest}, context=standard())
    return Resolution(situation, standard(), 0)


def test_cientificos_takes_the_highest_number_at_the_highest_cost():
    market = [{"number": 3, "cost": 8}, {"number": 70, "cost": 8}, {"number": 9, "cost": 8}, {"number": 99, "cost": 4}]
    found = resolved({"kind": "black", "named": "cientificos", "market": market})
    assert found.number_of(found.order.slot) == 70


def test_a_partner_with_zero_points_has_no_prestige():
    cards = [
        {"number": 1, "kind": "partner", "prestige": {"loyalty": 1}},
        {"number": 2, "kind": "partner", "prestige": {"command": 0}},
    ]
    found = resolved({"kind": "black", "targets": [1, 2]}, you={"cards": cards, "prestige": {"command": 3}})
    assert found.order.target.face.number == 1


def test_a_named_card_with_x_0_spares_you():
    card = {"kind": "orange", "named": "sherman-antitrust-act", "x": 0, "targets": [1]}
    assert isinstance(resolved(card, you={"cards": [{"number": 1, "kind": "enterprise"}]}).order, DiscardAttack)


ENTERPRISES = [
    {"number": 1, "kind": "enterprise", "cubes": 3, "districts": ["Chihuahua"]},
    {"number": 2, "kind": "enterprise", "cubes": 2, "name": "Old Mine"},
    {"number": 3, "kind": "enterprise", "cubes": 1},
]


@pytest.mark.parametrize(
    ("bought", "number"),
    [
        ({"kind": "troop"}, 1),
        ({"kind": "troop", "districts": ["sonora"]}, 2),
        ({"kind": "orange", "districts": ["U.S."], "enterprise_types": ["ranch"]}, 3),
        ({"kind": "orange", "named": "sherman-antitrust-act"}, 2),
        ({"kind": "troop", "districts": ["sonora"], "targets": [1, 3]}, 1),
    ],
)
def test_without_targets_every_card_that_is_not_ruled_out_is_one(bought, number):
    assert resolved(bought, you={"cards": ENTERPRISES}).order.target.face.number == number


def test_with_neither_targets_nor_districts_there_is_no_target():
    assert isinstance(resolved({"kind": "orange"}, you={"cards": ENTERPRISES[1:]}).order, DiscardAttack)


def test_orientations_beat_a_prestige_that_is_given_too():
    partner = {"kind": "partner", "prestige": {"loyalty": 1}, "orientations": ["command", "none"]}
    assert resolved(partner).order.orientation == "command"
