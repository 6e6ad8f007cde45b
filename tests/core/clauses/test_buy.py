import pytest

from diaz_assist.core.clauses.buy import EmptySlot, KindBought, LeaveMarket, RestoreMarket, TakeCards
from diaz_assist.core.clauses.headline import AlreadyPax, DiscardHeadline
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.clauses.troop import Deploy
from diaz_assist.core.model.dice import RowTotal
from diaz_assist.core.model.events import Revealed
from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.market import cost_of, throw
from tests.support.named_facts import Face, InTurn, his_turn, house, reason


def test_every_total_has_its_column():
    assert [cost_of(total) for total in range(2, 13)] == [16, 8, 4, 2, 1, 0, 1, 2, 4, 8, 16]


def test_dice_are_fair_and_fixed_for_a_seed():
    faces = [die for seed in range(3000) for die in throw(seed, "top-1", 2)]
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))
    assert (throw(1, "top-1", 2), throw(1, "bottom-1", 2)) == ((5, 4), (1, 4))


def test_a_seed_rolls_for_him():
    order = his_turn([None, None], {}, seed=1).order(TakeCards)
    assert (order.first, order.second) == (("top", 2), ("bottom", 2))


@pytest.mark.parametrize(("first", "second"), [("top", "bottom"), ("bottom", "top")])
def test_he_plays_the_rows_in_order(first, second):
    scene = his_turn(["topple", None], {RowTotal: InTurn(9, 3)}, rules=house(turn={"first_row": first}))
    order = scene.order(TakeCards)
    assert [asked.slot for asked in scene.asked(KindBought)] == [order.first, order.second] == [(first, 2), (second, 8)]
    assert [(card.source, card.kind) for card in scene.events(Revealed)] == [(first, "topple")]


def test_an_empty_slot_gives_him_nothing():
    scene = his_turn([None, None], {})
    assert [order.row for order in scene.orders(EmptySlot)] == ["top", "bottom"]
    assert (scene.cards, scene.table.turn) == ({}, 2)


def test_second_card_meets_the_table_as_the_first_left_it():
    scene = his_turn(["enterprise", "troop"], {Look: InTurn(Face(prestige={"loyalty": 1}), Face()), Eligible: [1]})
    assert scene.order(Deploy).target.id == 1


def test_second_card_sees_the_regime_that_the_first_brought():
    scene = his_turn(["headline", "headline"], {Look: Face(regime="pax-porfiriana")})
    assert reason(scene.order(DiscardHeadline), AlreadyPax)


def test_his_turn_ends_with_the_market_restored():
    scene = his_turn([None, None], {RowTotal: InTurn(9, 3)})
    assert scene.order(RestoreMarket).checks_cost_0
    assert isinstance(scene.game.orders[-1], RestoreMarket)


def test_house_rule_leaves_the_market_alone():
    scene = his_turn([None, None], {RowTotal: InTurn(9, 3)}, rules=house(turn={"tidies_market": False}))
    assert scene.order(LeaveMarket)
    assert not scene.orders(RestoreMarket)
