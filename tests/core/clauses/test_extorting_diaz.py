import pytest

from diaz_assist.core.clauses.extorting_diaz import (
    HasIncome,
    Nationalize,
    NoCubeYet,
    PlaceCube,
    PlaceYourTroop,
    Withdraw,
)
from diaz_assist.core.clauses.retreat import DiscardRetreating, RetreatYours
from diaz_assist.core.engine.your_turn import RegimeNow
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, InTurn, his, hit, is_ruling, step

EXTORTED = his(1, "enterprise", prestige={"loyalty": 1}, extorted=True, cubes=1)


def test_your_troop_drives_off_his_and_takes_a_cube():
    scene = hit("extort", {HasIncome: True}, his(1, "enterprise"), his(2, "troop", on=1))
    assert (scene.order(PlaceYourTroop).card.id, scene.order(PlaceCube).card.id) == (1, 1)
    assert scene.order(DiscardRetreating).cause == "driven-off"
    assert [(card.extorted, card.cubes) for card in scene.table.his()] == [(True, 1)]


def test_your_troop_can_change_the_regime():
    scene = hit("extort", {Look: Face(regime="martial-law"), HasIncome: InTurn(True)}, his(1, "enterprise"))
    assert scene.table.regime == "martial-law"


def test_arriving_at_zero_income_it_has_no_cube_to_lose():
    scene = hit("extort", {HasIncome: False}, his(1, "enterprise"))
    assert is_ruling(scene.order(NoCubeYet))
    assert scene.cards[1].extorted
    assert not scene.cards[1].cubes


def test_it_gets_its_cube_once_there_is_income():
    scene = step("regime", {RegimeNow: "martial-law", HasIncome: True}, his(1, "enterprise", extorted=True))
    assert (scene.order(PlaceCube).card.id, scene.cards[1].cubes) == (1, 1)


def test_losing_the_cube_nationalizes_the_enterprise():
    scene = step("regime", {RegimeNow: "martial-law", HasIncome: False}, EXTORTED)
    assert (scene.order(Nationalize).target.id, scene.order(RetreatYours).card.id) == (1, 1)
    assert (scene.cards, scene.need("loyalty")) == ({}, 5)


def test_it_goes_on_while_there_is_income():
    scene = step("regime", {RegimeNow: "martial-law", HasIncome: True}, EXTORTED)
    assert (scene.cards, scene.orders(PlaceCube)) == ({1: EXTORTED}, [])


def test_it_can_simply_end():
    scene = hit("withdraw", {}, EXTORTED)
    assert scene.order(Withdraw).card.id == 1
    assert (scene.cards[1].extorted, scene.cards[1].cubes) == (False, 0)


FIXED = EXTORTED.changed(fixed_income=True)
NO_DEPRESSION = "bear", False


def test_an_income_that_is_called_fixed_is_above_zero_and_is_remembered():
    card = hit("extort", {HasIncome: "fixed"}, his(1, "enterprise")).cards[1]
    assert (card.cubes, card.face.fixed_income) == (1, True)


@pytest.mark.parametrize("pile", [NO_DEPRESSION, ("bear", True), (None, None)])
def test_no_regime_changes_a_fixed_income(pile):
    scene = step("regime", {RegimeNow: "martial-law"}, FIXED, pile=pile)
    assert (scene.asked(HasIncome), scene.cards) == ([], {1: FIXED})


def test_your_troop_takes_its_cube_unasked_from_a_fixed_income():
    scene = hit("extort", {}, his(1, "enterprise", fixed_income=True), pile=NO_DEPRESSION)
    assert (scene.order(PlaceCube).card.id, scene.cards[1].cubes) == (1, 1)


def test_unrest_can_still_end_a_fixed_income():
    assert hit("unrest", {HasIncome: False}, FIXED, unrest=1, pile=NO_DEPRESSION).cards == {}


def test_a_depression_can_still_end_a_fixed_income():
    assert step("headline", {Look: Face(trend="bear"), HasIncome: False}, FIXED, pile=NO_DEPRESSION).cards == {}
