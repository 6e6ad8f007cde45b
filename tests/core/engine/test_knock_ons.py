"""When his incomes are checked, for a Slave Revolt and for your Extortion cube."""

from functools import partial

import pytest

from diaz_assist.core.clauses.extorting_diaz import HasIncome, Nationalize, PlaceCube
from diaz_assist.core.clauses.retreat import RetreatYours
from diaz_assist.core.clauses.slave_revolt import RemoveRevolt, Revolts, WhoTakesIt
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.clauses.troop import DiscardTroop
from diaz_assist.core.clauses.zero_cost import KindAtCostZero
from diaz_assist.core.engine.by_hand import WhatItNeeds
from diaz_assist.core.engine.corrections import FixWhat, RightRegime
from diaz_assist.core.engine.your_turn import RegimeNow, StartsToppling
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, InTurn, bought, from_hand, his, his_turn, hit, hitting, step, topple, yours

EXTORTED = his(1, "enterprise", prestige={"loyalty": 1}, extorted=True, cubes=1)
RESTLESS = his(1, "enterprise", slave_revolt=True, unrest=1)
NEW_REGIME = {Look: Face(regime="martial-law", prestige={"command": 1})}
FIXED_REGIME = {FixWhat: "regime", RightRegime: "martial-law"}
BY_HAND = {Look: Face(by_text=True), WhatItNeeds: InTurn("fix", None)}
STRAWMAN = {Look: hitting("enterprise", adds_unrest=1), Eligible: [1]}

MOVES_INCOME = {
    "your Regime change": partial(step, "regime", {RegimeNow: "martial-law"}),
    "your Headline": partial(step, "headline", {}),
    "your Unrest": partial(hit, "unrest", {}, unrest=1),
    "your card's Regime": partial(hit, "jail", NEW_REGIME),
    "a Regime fixed in a card": partial(from_hand, "orange", BY_HAND | FIXED_REGIME),
    "his event": partial(bought, "headline", {Look: Face(regime="pax-porfiriana")}),
    "his Enterprise's Regime": partial(bought, "enterprise", NEW_REGIME),
    "his Partner's Regime": partial(bought, "partner", NEW_REGIME),
    "his Troop's Regime": partial(bought, "troop", {Eligible: [2]} | NEW_REGIME),
    "his strawman": partial(bought, "orange", STRAWMAN),
}
MAY_START_A_DEPRESSION = {
    "your declined Topple": partial(step, "topple", {StartsToppling: False}),
    "your failed Toppling": partial(topple, 0, {}),
    "his Topple": partial(bought, "topple", {}),
    "his discarded Headline": partial(bought, "headline", {}),
    "a Headline at cost 0": partial(step, "zero", {KindAtCostZero: "headline"}),
}


def play(happening, facts, card):
    *arguments, its_facts = happening.args
    return happening.func(*arguments, its_facts | facts, card, yours(2, "enterprise"), **happening.keywords)


@pytest.mark.parametrize("name", [*MOVES_INCOME, *MAY_START_A_DEPRESSION])
def test_whatever_ends_the_income_nationalizes(name):
    scene = play((MOVES_INCOME | MAY_START_A_DEPRESSION)[name], {HasIncome: False}, EXTORTED)
    assert (scene.order(Nationalize).target.id, scene.order(RetreatYours).card.id, scene.need("loyalty")) == (1, 1, 5)


@pytest.mark.parametrize("name", MOVES_INCOME)
def test_whatever_moves_the_income_can_start_a_slave_revolt(name):
    scene = play(MOVES_INCOME[name], {Revolts: True, WhoTakesIt: None}, RESTLESS)
    assert scene.order(RemoveRevolt).target.id == 1


@pytest.mark.parametrize("name", MAY_START_A_DEPRESSION)
def test_a_discard_that_may_start_a_depression_may_start_a_slave_revolt(name):
    (asked,) = play(MAY_START_A_DEPRESSION[name], {Revolts: False}, RESTLESS).asked(Revolts)
    assert asked.for_depression


def test_nothing_is_checked_when_the_regime_stays():
    assert not step("regime", {RegimeNow: "anarchy"}, EXTORTED).asked(HasIncome)


def test_unrest_leaving_can_bring_your_cube():
    scene = hit("calm", {HasIncome: True}, his(1, "enterprise", extorted=True, unrest=1), unrest=1)
    assert (scene.order(PlaceCube).card.id, scene.cards[1].cubes) == (1, 1)


def test_unrest_leaving_cannot_cost_your_cube_or_start_a_revolt():
    scene = hit("calm", {}, EXTORTED.changed(unrest=2, slave_revolt=True), unrest=1)
    assert (scene.asked(HasIncome), scene.asked(Revolts)) == ([], [])


def test_unrest_is_checked_only_where_it_lands():
    scene = hit("unrest", {}, EXTORTED, his(2, "enterprise"), on=2, unrest=1)
    assert not scene.asked(HasIncome)


def test_every_extorted_enterprise_is_checked_once():
    scene = step("regime", {RegimeNow: "martial-law", HasIncome: True}, EXTORTED, EXTORTED.changed(id=2))
    assert [asked.card.id for asked in scene.asked(HasIncome)] == [1, 2]


def test_the_check_comes_before_his_second_card():
    facts = {HasIncome: False, Eligible: []}
    scene = his_turn(["headline", "troop"], facts, EXTORTED)
    assert scene.game.orders.index(scene.order(Nationalize)) < scene.game.orders.index(scene.order(DiscardTroop))


def test_an_enterprise_is_checked_though_the_loss_of_another_has_shortened_its_label():
    cards = EXTORTED.changed(name=""), EXTORTED.changed(id=2, name="", prestige={"command": 1})
    scene = step("regime", {RegimeNow: "martial-law", HasIncome: False}, *cards)
    assert [order.target.label for order in scene.orders(Nationalize)] == ["Loyalty Enterprise", "Enterprise"]
