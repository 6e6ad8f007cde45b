from diaz_assist.core.clauses.buy import TakeCards
from diaz_assist.core.clauses.speculation import BankPays
from diaz_assist.core.model.dice import RowTotal
from tests.support.named_facts import InTurn, cites, his_turn, reason


def pays(top, bottom):
    return reason(his_turn([None, None], {RowTotal: InTurn(top, bottom)}).order(TakeCards), BankPays)


def test_the_bank_pays_for_a_card_that_costs_anything():
    assert pays(9, 3)
    assert pays(7, 3)


def test_cost_0_pays_nothing():
    assert not pays(7, 7)
    assert "speculation" not in cites(his_turn([None, None], {}).order(TakeCards))
