import pytest

from diaz_assist.core.clauses.buy import RestoreMarket
from diaz_assist.core.clauses.headline import AlreadyPax, DiscardHeadline, PlayEvent
from diaz_assist.core.clauses.topple_card import DiscardTopple
from diaz_assist.core.clauses.zero_cost import KindAtCostZero
from diaz_assist.core.model.dice import RowTotal
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, InTurn, cites, his_turn, reason, step


def at_cost_0(kind, regime=None, **table):
    return step("zero", {KindAtCostZero: kind, Look: Face(regime=regime)}, **table)


def test_a_headline_that_restores_pax_is_played():
    scene = at_cost_0("headline", "pax-porfiriana")
    assert (scene.order(PlayEvent).at_cost_0, scene.table.regime) == (True, "pax-porfiriana")


def test_any_other_headline_is_just_discarded():
    scene = at_cost_0("headline", "martial-law")
    assert (cites(scene.order(DiscardHeadline))[0], scene.table.regime) == ("zero-cost", "anarchy")


def test_a_second_headline_finds_pax_already_back():
    order = step("zero", {KindAtCostZero: "headline"}, regime="pax-porfiriana").order(DiscardHeadline)
    assert reason(order, AlreadyPax)
    assert order.at_cost_0


def test_a_topple_there_is_spent():
    scene = at_cost_0("topple")
    assert (scene.order(DiscardTopple).how, scene.table.topples) == ("cost-0", 3)


def test_the_last_topple_there_ends_the_game():
    assert step("zero", {KindAtCostZero: "topple"}, topples=1).table.winner == "diaz"


@pytest.mark.parametrize(("totals", "is_reminded"), [((7, 7), False), ((7, 9), True)])
def test_you_are_sent_to_cost_0_unless_he_has_emptied_both_its_slots(totals, is_reminded):
    assert his_turn([None, None], {RowTotal: InTurn(*totals)}).order(RestoreMarket).checks_cost_0 == is_reminded
