from diaz_assist.core.clauses.ties import Eligible, OnlyEligible
from diaz_assist.core.clauses.troop import CannotExtort, Deploy, DiscardTroop, Extort
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, bought, cites, his, is_ruling, reason, without_table, yours


def test_he_extorts_you_if_he_can():
    scene = bought("troop", {Eligible: [1, 2]}, his(1, "enterprise"), yours(2, "enterprise"))
    assert scene.order(Extort).target.id == 2
    assert reason(scene.order(Extort), OnlyEligible)
    assert (scene.cards[3].side, scene.cards[3].kind, scene.cards[3].on) == ("diaz", "troop", 2)


def test_it_brings_its_prestige_and_regime():
    facts = {Eligible: [1], Look: Face(prestige={"command": 1}, regime="martial-law")}
    scene = bought("troop", facts, yours(1, "enterprise"))
    assert (scene.table.regime, scene.need("command")) == ("martial-law", 6)


def test_ties_picks_the_enterprise():
    cards = yours(1, "enterprise", cubes=3), yours(2, "enterprise", cubes=1)
    assert bought("troop", {Eligible: [1, 2]}, *cards).order(Extort).target.id == 1


def test_he_deploys_to_his_own_when_he_cannot_extort():
    order = bought("troop", {Eligible: [1]}, his(1, "enterprise"), yours(2, "enterprise")).order(Deploy)
    assert (order.target.id, is_ruling(order)) == (1, False)
    assert reason(order, CannotExtort)


def test_with_nowhere_to_go_it_is_discarded():
    scene = bought("troop", {Eligible: []})
    assert (cites(scene.order(DiscardTroop))[0], scene.cards) == ("troop", {})


def test_he_never_displaces_his_own():
    cards = yours(1, "enterprise"), his(2, "troop", on=1), his(3, "enterprise"), his(4, "troop", on=3)
    assert bought("troop", {Eligible: [1, 3]}, *cards).order(DiscardTroop)


def test_he_displaces_yours_and_ends_its_extortion():
    scene = bought("troop", {Eligible: [1]}, his(1, "enterprise", extorted=True, cubes=1))
    assert (scene.order(Deploy).target.extorted, is_ruling(scene.order(Deploy))) == (True, True)
    assert (scene.cards[1].extorted, scene.cards[1].cubes) == (False, 0)


def test_with_no_table_you_are_told_his_order_and_to_leave_out_his_troops_places():
    order = without_table("troop", {}).result
    assert list(order.search.groups) == [("you", "enterprise"), ("diaz", "enterprise")]
    assert "never on a Troop of his" in str(order)
