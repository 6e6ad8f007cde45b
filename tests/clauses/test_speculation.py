from diaz_assist.clauses.buy import TakeCards
from diaz_assist.clauses.speculation import BankPays
from diaz_assist.model.dice import RowTotals
from tests.facts import cites, his_turn, reason


def pays(top, bottom):
    return reason(his_turn([None, None], {RowTotals: (top, bottom)}).order(TakeCards), BankPays)


def test_the_bank_pays_each_columns_cost():
    assert [(each.cost, each.row) for each in pays(9, 3).payouts] == [(2, "top"), (8, "bottom")]


def test_two_cards_of_one_cost_give_one_figure():
    assert pays(9, 5).payouts == [2]


def test_cost_0_pays_nothing():
    assert [(each.cost, each.row) for each in pays(7, 3).payouts] == [(8, "bottom")]
    assert not pays(7, 7)
    assert "speculation" not in cites(his_turn([None, None], {}).order(TakeCards))
