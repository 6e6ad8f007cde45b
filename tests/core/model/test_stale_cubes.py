"""Cubes that were told before a change of Regime, or before a Depression began or ended, may be wrong by now."""

import pytest

from diaz_assist.core.model.events import Gained, PileSet, RegimeSet, TurnSet
from tests.support.named_facts import lay_out, yours

MINE, RANCH, UNTOLD = yours(1, "enterprise", cubes=3), yours(2, "enterprise", cubes=1), yours(3, "enterprise")


def on_turn_5(*events, depression=False):
    game = lay_out(MINE, RANCH, UNTOLD, turn=4, pile=("bear", depression))
    game.record(TurnSet(turn=5), *events)
    return game


@pytest.mark.parametrize(
    ("depression", "event", "stale"),
    [
        (False, TurnSet(turn=9), set()),
        (False, RegimeSet(regime="martial-law"), {1, 2}),
        (False, PileSet(top="bull", depression=False), set()),
        (False, PileSet(top="bear", depression=True), {1, 2}),
        (True, PileSet(top="bull", depression=True), set()),
        (True, PileSet(top="bull", depression=False), {1, 2}),
        (False, PileSet(), {1, 2}),
    ],
)
def test_what_makes_told_cubes_stale(depression, event, stale):
    table = on_turn_5(event, depression=depression).table
    assert (table.stale, table.cubes_told) == (stale, {1: 4, 2: 4})


def test_the_regime_that_is_on_already_makes_nothing_stale():
    (game := on_turn_5()).set_regime(game.table.regime)
    assert game.table.stale == set()


@pytest.mark.parametrize("cubes", [3, 2], ids=["the same", "corrected"])
def test_telling_a_cards_cubes_again_makes_that_card_fresh(cubes):
    (game := on_turn_5(RegimeSet(regime="martial-law"))).change(MINE, cubes=cubes)
    assert (game.table.stale, game.table.cubes_told, game.table.cards[1].cubes) == ({2}, {1: 5, 2: 4}, cubes)


def test_unrest_says_nothing_of_its_cubes():
    (game := on_turn_5(RegimeSet(regime="martial-law"))).change(MINE, unrest=1)
    assert game.table.stale == {1, 2}


def test_a_card_that_is_added_afterwards_is_fresh():
    table = on_turn_5(RegimeSet(regime="martial-law"), Gained(card=yours(4, "enterprise", cubes=2))).table
    assert (table.stale, table.cubes_told[4]) == ({1, 2}, 5)
