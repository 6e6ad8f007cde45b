"""The full table's own rules, with the right values written out."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import bench
from bench import cards, printed, referee
from bench.cards import REGIMES, Card, Orientation
from bench.table import Lie, Place, Table

ORANGE = Card(90, "Raid", "orange", hits=("enterprise",), steals_gold=True)


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr("bench.table.OTHERWISE_LEGAL", dict.fromkeys(["enterprise", "partner", "troop"], 1))
    return Table(0, iter([]))


def put(table, place, number, *incomes, **pieces):
    income = dict(zip(REGIMES, incomes * (4 // len(incomes)), strict=True))
    card = Card(number, "Alba", "enterprise", income=income, districts=("us",), enterprise_types=("mine",))
    table.lies[card] = Lie(place, **pieces)
    return card


@pytest.mark.parametrize("module", ["cards", "table", "your_turn", "printed", "referee", "hands"])
def test_the_judge_imports_nothing_of_the_product(module):
    tree = ast.parse(Path(bench.__file__).with_name(f"{module}.py").read_text(encoding="utf-8"))
    imports = [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports and not any("diaz_assist" in each for each in imports)


@pytest.mark.parametrize(("regime", "extorted"), [("pax-porfiriana", 1), ("anarchy", 2)])
def test_his_troop_follows_cubes_that_follow_the_regime(table, regime, extorted):
    put(table, Place.YOURS, 1, 3, 1, 1, 1)
    put(table, Place.YOURS, 2, 2)
    table.regime = regime
    (after,) = referee.his_card(table, troop := Card(9, "Riders", "troop"))
    assert after.lies[troop].on.number == extorted
    assert after.lies[after.lies[troop].on].white_cubes == 1


def test_a_card_that_hits_and_steals_needs_a_card_to_hit(table):
    (after,) = referee.his_card(table, ORANGE)
    assert (after.lies[ORANGE], after.stolen) == (Lie(Place.OUT), 0)
    yours = put(table, Place.YOURS, 1, 2)
    (after,) = referee.his_card(table, ORANGE)
    assert (after.lies[yours].unrest, after.stolen) == (1, 1)


def test_a_strawman_that_ends_the_income_nationalizes_what_you_extort(table):
    his = put(table, Place.HIS, 1, 1, extortion_cubes=1)
    table.lies[troop := Card(9, "Rurales", "troop")] = Lie(Place.YOURS, on=his)
    (after,) = referee.his_card(table, ORANGE)
    assert (after.lies[his], after.lies[troop]) == (Lie(Place.OUT), Lie(Place.YOURS))


@pytest.mark.parametrize(("turned", "place"), [(False, Place.HIS), (True, Place.OUT)])
def test_a_strife_counts_the_faction_of_the_side_that_is_up(table, turned, place):
    paper = Card(1, "Gazette", "partner", (Orientation("loyalty", "green"), Orientation("outrage", "red")))
    blank = Card(2, "Clerk", "partner", (Orientation(None, "blue"),))
    table.lies |= {paper: Lie(Place.HIS, turned=turned), blank: Lie(Place.HIS)}
    headline = Card(3, "Feud", "headline", strife=("red", "blue"), trend="bull")
    (after,) = referee.your_card(table, headline, None, topples=False)
    assert (after.lies[paper].place, after.lies[blank].place) == (Place.HIS, place)


def test_a_card_with_two_targets_takes_the_best_two_on_one_side(table):
    yours = [put(table, Place.YOURS, number, income) for number, income in [(1, 3), (2, 1), (3, 2)]]
    (after,) = referee.his_card(table, Card(9, "Riot", "orange", hits=("enterprise",), targets=2))
    assert [after.lies[card].unrest for card in yours] == [1, 0, 1]


def test_a_slave_revolt_on_your_side_takes_his_troop_with_it(table):
    yours = replace(put(Table(0, iter([])), Place.YOURS, 1, 1), slave_revolt=True)
    table.lies |= {yours: Lie(Place.YOURS, white_cubes=1), (troop := Card(9, "Riders", "troop")): Lie(Place.HIS, yours)}
    (after,) = referee.his_card(table, ORANGE)
    assert (after.lies[yours], after.lies[troop]) == (Lie(Place.YOURS, revolted=True), Lie(Place.OUT))


@pytest.mark.parametrize(("steals_gold", "place"), [(True, Place.OUT), (False, Place.YOUR_GRUDGE)])
def test_having_no_gold_keeps_off_only_a_card_that_steals(table, steals_gold, place):
    table.you_have_gold = False
    card = Card(9, "Plot", "black", (Orientation("outrage", None),), hits=("hacendado",), steals_gold=steals_gold)
    (after,) = referee.his_card(table, card)
    assert (after.lies[card].place, after.stolen) == (place, 0)


def test_the_deck_may_lack_a_fact_but_not_differ():
    card = Card(41, "Truce", "headline", regime="pax-porfiriana", strife=("red", "blue"), trend="bull")
    assert not list(printed.differences(card, {"strife": ("blue", "red")}))
    assert list(printed.differences(card, {"regime": None, "trend": "bull"})) == [
        "headline Truce #41 has regime pax-porfiriana, and the deck says None"
    ]


def test_a_deck_has_four_topples_and_every_awkward_sort_of_card():
    deck = cards.deck(0) + cards.deck(1)
    assert [card.kind for card in cards.deck(0)].count("topple") == 4
    assert len({card.name for card in cards.deck(0)}) < len({card.number for card in cards.deck(0)}) == 74
    assert set(deck) < set(cards.box().values()) and len(cards.box()) == 220
    assert any(card.targets == 2 for card in deck)
    assert any(len(set(card.income.values())) > 1 for card in deck)
    assert any(card.steals_gold and "enterprise" in card.hits for card in deck)
    assert any(len({side.faction for side in card.orientations}) == 2 for card in deck)
