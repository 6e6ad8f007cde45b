"""A situation as the answerer."""

from diaz_assist.answerers.situation import Resolution
from diaz_assist.clauses.attack import DiscardAttack
from diaz_assist.model.situation import Situation
from diaz_assist.rulebook.switches import standard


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
