"""The chances behind his two rolls."""

import pytest

from diaz_assist.core.engine.odds import odds


def test_each_columns_chance_and_expected_gold():
    columns = odds(tidies_market=True)
    assert [(each.cost, each.bought * 36) for each in columns] == [(0, 6), (1, 10), (2, 8), (4, 6), (8, 4), (16, 2)]
    assert [each.expected_gold * 36 for each in columns] == [0, 10, 16, 24, 32, 32]
    assert list(columns[1].totals) == [6, 8]


@pytest.mark.parametrize(("tidies_market", "at_cost_0"), [(True, 0), (False, 30)])
def test_a_topple_survives_unless_bought_or_tidied_away(tidies_market, at_cost_0):
    assert [each.topple_survives * 36 for each in odds(tidies_market)] == [at_cost_0, 26, 28, 30, 32, 34]
