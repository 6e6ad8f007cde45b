"""The benchmark's zero rows, and proof that each can fail."""

from collections import Counter

import pytest

from bench import words
from bench.box import Box
from bench.by_number import whole_deck
from bench.effort import Effort, Target, Telling, spread
from bench.faults import Faults, fault_lines
from bench.games import PLAYERS, Round, Tally, enter, new_game, simulate
from bench.keys import Spelling, presses
from bench.learning import about_print, play_by_number
from bench.quick import QuickPlayer
from bench.world import MadeUp, World
from diaz_assist.core.clauses import bull_bear, named_cards, toppling
from diaz_assist.core.model.questions import without_asking
from diaz_assist.core.rulebook.market import ROWS
from diaz_assist.dialogue.guided import eligible_cards
from diaz_assist.dialogue.quick import answerer, target_list
from diaz_assist.language.reader import Line
from diaz_assist.pace import Pace

WITH_CIENTIFICOS = 9  # a seed in which he buys it


def tally_of(pace, seeds):
    tally = Tally()
    for seed in seeds:
        simulate(PLAYERS[pace](World(seed)), tally)
    return tally


def test_both_paces_give_the_full_tables_orders_in_every_spelling():
    effort = Effort(range(4))
    assert fault_lines(effort.guided) == []
    for quick_pace in effort.quick.values():
        assert fault_lines(quick_pace) == []
        assert quick_pace.compared_decisions == quick_pace.decisions > 120
        assert len(quick_pace.rounds) == len(effort.guided.rounds)


def test_once_districts_and_types_are_told_he_never_names_a_target_that_they_forbid():
    telling = Telling(range(3), tally_of(Pace.QUICK, range(3)))
    assert any(offer.is_forbidden for offer in telling.untold.offers)
    for told in (telling.districts, telling.both):
        assert fault_lines(told) == []
        assert {offer.is_forbidden for offer in told.offers} == {False}


@pytest.mark.parametrize("pace", Pace)
def test_a_seed_gives_the_same_game_whatever_else_is_drawn(pace):
    def played(curious):
        player = PLAYERS[pace](world := World(1))
        game = new_game(player, pace)
        while not game.table.winner:
            if curious:
                for card in world.yours + world.his:
                    world.may_go_on(player.card, card)
            enter(game, player, player.answer(game.prompt))
        return game.steps

    assert played(curious=True) == played(curious=False)


def test_a_line_costs_its_keys_and_enter_and_its_legend_is_not_read():
    game = new_game(QuickPlayer(World(1)), Pace.QUICK)
    assert presses(game.prompt, "d", Spelling.SHORTEST) == "d\r"
    assert presses(game.prompt, "d", Spelling.ONE_KEY) == "d"
    game.answer("d")
    assert presses(game.prompt, "el", Spelling.ONE_KEY) == "el\r"
    assert words.in_question(game.prompt) == len(f"{game.prompt.text} {game.prompt.hint}".split())
    assert words.in_list(game.answer("el")[0]) == 0


def test_names_have_five_letters_and_differ():
    names = {MadeUp(number, "troop").name for number in range(1, 3000)}
    assert (len(names), set(map(len, names))) == (2999, {5})


def test_a_miss_at_the_95th_percentile_is_a_miss():
    tally = Tally([Round() for _ in range(10)])
    assert spread("Prompts", [tally], "prompts", Target(tally, 6, 12)).met
    tally.rounds[0].prompts["card"] = 13
    assert not spread("Prompts", [tally], "prompts", Target(tally, 6, 12)).met


def test_a_fault_in_any_column_is_a_miss():
    rows = Faults([Tally([Round()]), Tally([Round()], misplaced=["a cube"])]).rows()
    assert [row.measured for row in rows if not row.met] == [["1 of 2"]]


def test_stale_memory_is_noticed_at_the_guided_pace(monkeypatch):
    def remembered(asked):
        return without_asking([getattr(card, asked.figure) or 0 for card in asked.cards])

    monkeypatch.setattr(eligible_cards, "figures", remembered)
    assert tally_of(Pace.GUIDED, range(3)).wrong_orders


def test_a_list_in_the_wrong_order_is_noticed_at_the_quick_pace(monkeypatch):
    monkeypatch.setattr(target_list, "figures_as_shown", lambda asked: without_asking([0] * len(asked.cards)))
    monkeypatch.setattr(QuickPlayer, "_correction", lambda self, key, shown: ())  # or it would correct for ever
    assert tally_of(Pace.QUICK, range(3)).wrong_orders


@pytest.mark.parametrize("pace", Pace)
def test_cientificos_taking_the_wrong_card_is_noticed(monkeypatch, pace):
    def from_the_other_row(game):
        order = yield from real(game)
        if order.slot.row in ROWS:  # and not in the full table's ruling
            return named_cards.TakeFromMarket(
                order.slot._replace(row="top" if order.slot.row == "bottom" else "bottom"), False
            )
        return order

    real = named_cards.cientificos
    assert not tally_of(pace, [WITH_CIENTIFICOS]).wrong_orders
    monkeypatch.setattr(named_cards, "cientificos", from_the_other_row)
    assert "'take'" in tally_of(pace, [WITH_CIENTIFICOS]).wrong_orders[0]


@pytest.mark.parametrize("pace", Pace)
def test_a_wrong_tripartite_is_noticed(monkeypatch, pace):
    monkeypatch.setattr(toppling, "add_to_grudge_pile", lambda game, icons: None)
    assert tally_of(pace, range(2)).wrong_tripartites


def test_a_missed_depression_is_noticed(monkeypatch):
    monkeypatch.setattr(bull_bear, "after", lambda pile, trend: pile)
    assert tally_of(Pace.QUICK, range(2)).wrong_depressions


def test_a_difference_between_the_paces_is_noticed(monkeypatch):
    monkeypatch.setattr(answerer.DearestOffer, "ask", lambda self: without_asking(None))
    assert all(tally.pace_differences for tally in Effort([WITH_CIENTIFICOS]).quick.values())


def by_number(seeds, cards):
    tally, box = Tally(), Box()
    for seed in seeds:
        play_by_number(box, seed, cards, tally)
    return tally


def test_each_game_draws_its_own_cards_from_the_box_and_finds_its_own_x():
    box = Box()
    decks = [box.draw(seed) for seed in range(20)]
    assert len(box.cards) == 210
    assert all(len({card.number for card in cards}) == 74 for cards in decks)
    assert all(Counter(card.kind for card in cards)["topple"] == 4 for cards in decks)
    seen = {(card.number, card.x_zero) for cards in decks for card in cards}
    assert any((number, True) in seen and (number, False) in seen for number in box.cards)


def test_one_line_teaches_all_of_a_card_and_nothing_more_is_asked_about_it():
    cards = {}
    first, taught, again = by_number([1], cards), dict(cards), by_number([1], cards)
    assert len(taught) > 30
    assert taught.items() <= whole_deck(Box()).items()
    assert (about_print(first), about_print(again), cards) == ({}, {}, taught)
    assert fault_lines(first) + fault_lines(again) == []


def test_the_whole_box_gives_the_full_tables_orders():
    tally = by_number(range(3), whole_deck(Box()))
    assert (fault_lines(tally), about_print(tally)) == ([], {})


def test_a_question_about_a_known_card_is_noticed(monkeypatch):
    def forgetful(self, number):
        if face := self.deck().get(number):
            self.consulted[number] = face.model_copy(update={"faction": ""})
        return self.consulted.get(number)

    monkeypatch.setattr(Line, "known", forgetful)
    assert "factions" in about_print(by_number(range(4), whole_deck(Box())))


def test_a_wrong_card_in_the_deck_is_noticed():
    cards = {number: face.model_copy(update={"prestige": {}}) for number, face in whole_deck(Box()).items()}
    tally = by_number([1], cards)
    assert tally.wrong_orders
    assert tally.wrong_tripartites
