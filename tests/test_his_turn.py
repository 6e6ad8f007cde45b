"""Clauses setup, buy, speculation, topple-card, headline and zero-cost."""

import pytest

from diaz_assist.model.market import cost_of, throw
from tests.scenes import bought, his, house, step, yours


def test_setup_gives_the_checklist_and_asks_the_regime(diaz):
    run = diaz(keys="m")
    assert "You go first" in run.text
    assert "Turn 1 · Martial Law · 4 Topples left" in run.text
    assert "Loyalty 5 Outrage 7 [Command 5] Revolution 5" in run.text


def test_buy_maps_every_total_to_its_column():
    assert [cost_of(total) for total in range(2, 13)] == [16, 8, 4, 2, 1, 0, 1, 2, 4, 8, 16]


def test_buy_dice_are_fair_and_fixed_for_a_seed():
    faces = [die for seed in range(3000) for die in throw(seed, "top-1", 2)]
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))
    assert (throw(1, "top-1", 2), throw(1, "bottom-1", 2)) == ((5, 4), (1, 4))


@pytest.mark.parametrize(("first", "second"), [("top", "bottom"), ("bottom", "top")])
def test_buy_plays_the_rows_in_order(first, second):
    scene = step("d y 9 3 n n n", rules=house(turn={"first_row": first}))
    asked = [question.text for question in scene.questions if question.topic == "kind"]
    assert asked == [f"{first.title()} card (cost 2)?", f"{second.title()} card (cost 8)?"]


def test_buy_empty_slot_gives_nothing():
    scene = bought("n")
    assert [order.action for order in scene.orders].count("nothing") == 2
    assert scene.table.turn == 2


def test_buy_second_card_meets_the_table_as_the_first_left_it():
    scene = step("d y 7 7 e l n t 0 1 n n n")
    assert scene.order("deploy").cards == (1,)


def test_buy_second_card_sees_the_regime_that_the_first_brought():
    scene = step("d y 7 7 h y h")
    assert scene.order("discard").why == "The Regime is already Pax Porfiriana."


def test_buy_house_rule_leaves_the_market_alone():
    assert "zero-cost" not in step("d y 9 3 n n", rules=house(turn={"tidies_market": False})).topics


def test_speculation_pays_each_columns_cost():
    assert step("d y 9 3 n n n").order("buy").why.endswith("pays you 2 (top) or 8 (bottom).")


def test_speculation_is_not_mentioned_at_cost_0():
    assert bought("n").order("buy").clauses == ("buy",)


def test_topple_card_is_discarded_and_spent():
    scene = bought("x")
    assert (scene.order("discard").clauses, scene.table.topples, scene.table.winner) == (("topple-card",), 3, None)


def test_topple_card_the_fourth_ends_the_game_before_his_second_card():
    assert step("d y 7 7 x", topples=1).table.winner == "diaz"


def test_topple_card_that_you_decline_is_spent():
    assert step("x n").table.topples == 3
    assert step("x n", topples=1).table.winner == "diaz"


def test_headline_restoring_pax_is_played():
    assert bought("h y").table.regime == "pax-porfiriana"


def test_headline_with_another_event_is_discarded():
    scene = bought("h n")
    assert (scene.order("discard").clauses, scene.table.regime) == (("headline",), "anarchy")


def test_headline_under_pax_is_discarded_unasked():
    assert "restores-pax" not in bought("h", regime="pax-porfiriana").topics


def test_headline_of_yours_reaches_him_by_regime_and_strife_only():
    scene = step("h m n", his(1, "partner"), his(2, "troop"))
    assert scene.topics == ["menu", "regime-change", "strife"]
    assert (scene.table.regime, len(scene.table.cards)) == ("martial-law", 2)


def test_headline_event_may_remove_the_enterprise_under_his_troop():
    scene = bought("h y n n", yours(1, "enterprise"), his(2, "troop", on=1))
    assert scene.table.cards == {}


def test_zero_cost_after_your_turn():
    assert step("d n 0 h y 7 7 n n").table.regime == "pax-porfiriana"


def test_zero_cost_after_his_turn():
    assert step("d y 7 9 n n h y").table.regime == "pax-porfiriana"


def test_zero_cost_other_headlines_are_just_discarded():
    scene = step("d y 7 9 n n h n")
    assert (scene.order("discard").clauses, scene.table.regime) == (("zero-cost",), "anarchy")


def test_zero_cost_you_choose_the_order_of_two():
    assert step("d y 9 9 n n 2 h y x", topples=1).table.regime == "pax-porfiriana"
    assert step("d y 9 9 n n 2 x", topples=1).table.regime == "anarchy"


def test_zero_cost_second_headline_finds_pax_already_back():
    assert step("d y 9 9 n n 2 h y h").topics.count("restores-pax") == 1


def test_zero_cost_topple_is_spent():
    assert step("d y 9 9 n n x").table.topples == 3


def test_zero_cost_is_not_asked_when_he_bought_both_slots():
    assert "zero-cost" not in bought("n").topics


def test_ending_your_turn_catches_all_that_you_forgot():
    cards = yours(1, "enterprise"), his(2, "troop", on=1)
    scene = step("d n r,t,a,x y j n n m n 7 7 n n", *cards)
    assert "his Troop is on your Y1" in scene.questions[1].facts
    table = scene.table
    assert (table.regime, table.topples, table.grudge, table.his()) == ("martial-law", 3, {"revolution": 1}, [])
