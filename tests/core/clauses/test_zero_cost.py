from diaz_assist.core.clauses.headline import AlreadyPax, DiscardHeadline, PlayEvent, RestoresPax
from diaz_assist.core.clauses.topple_card import DiscardTopple
from diaz_assist.core.clauses.zero_cost import AtCostZero, NextToGo
from diaz_assist.core.engine.your_turn import Unrecorded
from diaz_assist.core.model.dice import RowTotals
from tests.support.named_facts import InTurn, cites, his_turn, reason


def after_his_turn(found, facts, **table):
    return his_turn([None, None], {RowTotals: (9, 9), AtCostZero: found} | facts, **table)


def test_a_headline_that_restores_pax_is_played_after_your_turn():
    scene = his_turn([None, None], {Unrecorded: ["zero-cost"], AtCostZero: "headline", RestoresPax: True})
    assert (scene.order(PlayEvent).at_cost_0, scene.table.regime) == (True, "pax-porfiriana")


def test_a_headline_that_restores_pax_is_played_after_his_turn():
    assert after_his_turn("headline", {RestoresPax: True}).table.regime == "pax-porfiriana"


def test_any_other_headline_is_just_discarded():
    scene = after_his_turn("headline", {RestoresPax: False})
    assert (cites(scene.order(DiscardHeadline))[0], scene.table.regime) == ("zero-cost", "anarchy")


def test_you_choose_the_order_of_two():
    headline_first = {NextToGo: InTurn("headline", "topple"), RestoresPax: True}
    assert after_his_turn("both", headline_first, topples=1).table.regime == "pax-porfiriana"
    assert after_his_turn("both", {NextToGo: "topple"}, topples=1).table.regime == "anarchy"


def test_a_second_headline_finds_pax_already_back():
    scene = after_his_turn("both", {NextToGo: "headline", RestoresPax: InTurn(True)})
    assert reason(scene.order(DiscardHeadline), AlreadyPax)
    assert scene.order(DiscardHeadline).at_cost_0
    assert [asked.which for asked in scene.asked(NextToGo)] == ["first", "second"]


def test_a_topple_there_is_spent():
    scene = after_his_turn("topple", {})
    assert (scene.order(DiscardTopple).how, scene.table.topples) == ("cost-0", 3)


def test_a_slot_that_he_bought_from_is_empty():
    assert not his_turn([None, None], {RowTotals: (7, 7)}).asked(AtCostZero)
    assert "both" not in his_turn([None, None], {RowTotals: (7, 9)}).asked(AtCostZero)[0].choices()
