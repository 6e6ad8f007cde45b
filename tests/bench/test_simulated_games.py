"""Whole games against the full table, and proof that each check can fail."""

from collections import Counter
from functools import reduce

import pytest

from bench import effort
from bench.cards import Card, Orientation
from bench.games import PLAYERS, Round, Tally, enter, new_game, simulate, table_for
from bench.table import Lie, Place, Table
from bench.tapper import Tapper
from diaz_assist.core.clauses import bull_bear, toppling
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.dialogue.typed import answer_to


@pytest.mark.parametrize(("seed", "name"), list(enumerate(name for name in PLAYERS if "Careless" not in name)))
def test_every_card_and_piece_ends_where_the_full_table_puts_it(seed, name):
    tally = simulate(name, [seed])
    assert (tally.wrong_rulings, tally.wrong_facts) == ([], set())
    assert tally.rulings > 30


def test_true_answers_give_a_careless_player_no_wrong_order_and_no_wrong_deck():
    tally = simulate("Careless", range(4))
    assert (tally.wrong_rulings, tally.wrong_facts) == ([], set())
    assert tally.rulings > 120 and len(tally.facts) > 500


def first_fault(name="Lists"):
    return next(fault for seed in range(1, 10) for fault in simulate(name, [seed]).wrong_rulings)


@pytest.mark.parametrize(
    ("entry", "words", "planted", "fault"),
    [
        ("troop.Extort.is_unlisted.say", ", with a white cube,", "", "white_cubes 1"),
        ("attack.WhereItEnds.award.you.say", "your", "his", "is in his Grudge Pile, not in your Grudge Pile"),
        ("attack.PayGold.no_gold.say", "the stolen", "9 stolen", "stolen is 9, not"),
        ("ties.ByEye.rules.enterprise", "most cubes", "highest number", "is in your tableau"),
    ],
)
def test_an_order_in_the_wrong_words_is_noticed(monkeypatch, entry, words, planted, fault):
    *path, key = entry.split(".")
    parts = reduce(dict.__getitem__, path, catalogue())
    assert words in parts[key]
    monkeypatch.setitem(parts, key, parts[key].replace(words, planted))
    assert fault in first_fault("Picks")


def test_a_wrong_tripartite_is_noticed(monkeypatch):
    monkeypatch.setattr(toppling, "add_to_grudge_pile", lambda game, icons: None)
    assert "is shown to topple a Tripartite of" in first_fault()


def test_a_missed_depression_is_noticed(monkeypatch):
    monkeypatch.setattr(bull_bear, "after", lambda pile, trend: pile)
    assert "depression is False, not True" in first_fault()


def test_a_wrong_fact_in_the_deck_is_noticed(monkeypatch):
    monkeypatch.setattr("bench.card_words.regime", lambda name: [])
    assert any("has regime anarchy, and the deck says None" in each for each in simulate("Known deck", [0]).wrong_facts)


def test_the_player_by_eye_lists_no_card_and_types_whole_words():
    player, game, lines = PLAYERS["By eye"](table_for(0)), new_game(0), []
    while game.table.turn < 4:
        lines.append(player.answer(game.prompt))
        enter(game, player, lines[-1])
    assert len([line for line in lines if line.split(",")[-1].split()[-1] == "done"]) == 3
    assert not game.table.yours()


def test_a_finger_ticks_what_is_printed_and_a_number_costs_its_digits():
    troop = Card(123, "Riders", "troop", (Orientation("command", None),), regime="martial-law")
    for name, taps in [
        ("Taps", ["kind", "tick", "tick", "WhereItGoes"]),
        ("Careless by taps", [*["number"] * 5, "kind", "tick", "tick", "WhereItGoes"]),
    ]:
        game, player = new_game(0), PLAYERS[name](Table(0, iter([])))
        game.take(answer_to(game.prompt, "done"))
        player.seat.hands.hold(troop)
        player.table.lies[troop] = Lie(Place.HAND)
        (tapper := Tapper(player, game)).finish_screen()
        assert tapper.taps == taps


def test_a_miss_at_the_95th_percentile_is_a_miss():
    tally = Tally([Round(Counter(card=2)) for _ in range(10)])
    assert str(effort.spread(tally, "prompts", (6, 12))) == "2/2 (≤6/12)"
    tally.rounds[0].prompts["card"] = 13
    assert str(effort.spread(tally, "prompts", (6, 12))) == "**2/13** (≤6/12, missed)"


def test_a_fault_in_any_column_is_a_miss():
    rows = effort.rows({"one": Tally(rulings=5), "other": Tally(rulings=5, wrong_rulings=["a cube"])})
    assert [(name, each.measured) for name, figures in rows for each in figures if not each.is_met] == [
        ("Wrong rulings", "1/5")
    ]
