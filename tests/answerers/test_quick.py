"""The quick pace's own dialogue. Every card is made up."""

from collections import Counter

import pytest

from diaz_assist.clauses.toppling import to_topple
from diaz_assist.language.refusals import Refusal
from diaz_assist.model.events import Rolled
from diaz_assist.pace import Pace
from tests.support.script import listed, named, orders
from tests.support.scripted_game import go_on, quick

MENU = "quick-menu"


def topics(game):
    return [answer.partition("=")[0] for answer in game.steps[-1].answers]


def test_a_new_game_asks_nothing_and_has_nothing_to_go_back_to():
    game = quick()
    assert (game.prompt.topic, game.table.regime, game.can_go_back) == (MENU, "pax-porfiriana", False)


def test_three_lines_are_a_whole_first_turn():
    game = quick("d", "e l", "p o")
    assert (game.table.turn, game.prompt.topic) == (2, MENU)
    assert list(to_topple(game.table, game.rules).values()) == [6, 8, 5, 5]


def test_targets_come_in_his_order_with_yours_before_his():
    game = quick("d", "e l w", "Ranch", "n", "+", "Farm 2 u, Bank 2, Mine 3", "d", "t c m")
    assert listed(game) == ["Mine", "Bank", "Farm", "Ranch"]
    go_on(game, "2")
    assert (game.table.his("troop")[0].on, game.table.regime) == (named(game, "Bank").id, "martial-law")
    go_on(game, "t")
    assert listed(game) == ["Mine", "Farm", "Ranch"]


def test_a_card_joins_the_list_and_a_corrected_figure_sorts_it_again():
    game = quick("d", "o e u", "+Mine 3, Bank2")
    assert listed(go_on(game, "= 2 4")) == ["Bank", "Mine"]
    assert listed(go_on(game, "=13u1")) == ["Mine", "Bank"]
    assert listed(go_on(game, "=1 -")) == ["Bank"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Route 66 2", ("Route 66", 2, 0)),
        ("Mine 2u", ("Mine", 2, 1)),
        ("Mine u2 12", ("Mine", 12, 2)),
        ("t Riders 3", ("Riders 3", None, 0)),
        ("p Old Col u L", ("Old Col", None, 1)),
    ],
)
def test_nothing_on_the_line_that_adds_a_card_is_dropped(line, expected):
    (card,) = quick("+", line).table.yours()
    assert (card.face.name, card.cubes, card.unrest) == expected


def test_ten_or_more_cubes_can_end_a_correction():
    game = quick("+", "Mine 3, Bank 2", "=", "1 1 2 10")
    assert [card.cubes for card in game.table.yours()] == [1, 10]


def test_a_list_with_no_open_card_of_yours_asks_for_any_that_is_missing():
    game = quick("+", "Mine 2", "d", "e l", "t", "1", "d", "t")
    assert (listed(game), [option.value for option in game.prompt.options if option.key == "+"]) == (
        ["Enterprise"],
        ["add"],
    )


def test_your_extorting_troop_is_not_overlooked_as_a_target():
    game = quick("d", "e l w", "Mine", "n", "a", "e", "y", "d", "b t k")
    assert "Your Troop on his Mine counts too." in game.prompt.reminders


def test_a_tie_is_settled_only_when_one_of_its_cards_is_picked():
    lines = "+", "Mine 3, Bank 2, Farm 2", "d", "o e u"
    assert quick(*lines, "1").prompt.topic == quick(*lines, "3").prompt.topic == "card"
    game = quick(*lines, "2")
    assert listed(game) == ["Bank", "Farm"]
    assert named(go_on(game, "2"), "Farm").unrest == 1


def test_numbers_settle_a_tie_unasked():
    game = quick("+", "Bank #4 2, Farm #9 2", "d", "o e k")
    assert listed(game) == ["Farm", "Bank"]
    assert [card.face.name for card in go_on(game, "1").table.yours()] == ["Bank"]


def test_your_prestige_is_asked_once_and_follows_his_orders():
    game = quick("+", "p Aa l, p Bb l, p Cc c", "d", "b p k c", "2 0 1 0")
    assert listed(game) == ["Aa", "Bb", "Cc"]
    go_on(game, "2", "b p k")
    assert listed(game) == ["Cc", "Aa"]
    assert +Counter(game.prompt.question.totals) == {"loyalty": 1, "command": 2}
    assert topics(go_on(game, "1", "d", "n", "n")).count("totals") == 0


def test_your_prestige_is_asked_again_if_a_card_of_unknown_worth_was_lost():
    game = quick("+", "Mine 1", "d", "p l/c", "1 0 0 0", "o e k i", "1", "p o/c")
    assert game.prompt.topic == "totals"


def test_your_prestige_is_asked_again_after_you_take_a_slave_revolt():
    game = quick("d", "e s", "n", "a", "u", "n", "d", "p l/r m", "2 0 0 1", "y", "y", "p l/r")
    assert game.prompt.topic == "totals"


def test_his_partners_wait_for_your_prestige_until_one_is_picked():
    game = quick("+", "p Aa l", "d", "p l w", "Loyal", "p c w", "Bossy", "d", "b p k")
    assert listed(game) == ["Aa", "Loyal", "Bossy"]
    assert listed(go_on(game, "2", "3 0 1 0")) == ["Bossy", "Loyal"]
    assert [card.face.name for card in go_on(game, "1").table.his()] == ["Loyal"]


def test_a_card_that_hits_several_takes_them_in_turn_on_one_side():
    game = quick("d", "e l", "n", "+", "Mine 3, Bank 2, Farm 1", "d", "o e u v", "1")
    assert listed(game) == ["Bank", "Farm"]
    go_on(game, "2", "n")
    assert [card.unrest for card in game.table.cards.values()] == [0, 1, 0, 1]
    assert game.prompt.topic == "card"


def test_a_card_that_was_passed_over_is_not_offered_again_for_the_same_card():
    game = quick("+", "Mine 3, Bank 2, Farm 1", "d", "o e u v", "2")
    assert listed(game) == ["Farm"]
    assert listed(go_on(game, "n", "o e u")) == ["Mine", "Bank", "Farm"]


@pytest.mark.parametrize(("targets", "topic"), [("v", "targets"), ("3", "targets"), ("2", "highest-legal")])
def test_a_tie_is_not_settled_when_all_its_cards_can_be_hit(targets, topic):
    assert quick("+", "Mine 2, Bank 2, Farm 2", "d", f"o e u {targets}", "1").prompt.topic == topic


def test_a_strawman_on_several_awards_its_prestige_once():
    game = quick("d", "e l", "e c", "d", "o e u 2 r 0", "2", "1")
    assert ([card.unrest for card in game.table.his()], game.table.grudge) == ([1, 1], {"revolution": 1})


def test_a_card_that_hits_only_your_hacendado_needs_no_list():
    assert topics(quick("d", "b h l =u", "n")) == [MENU, "card", "card"]


def test_cientificos_is_one_prompt_without_the_slots_that_he_emptied():
    game = quick("d", "b s1")
    assert [option.label for option in game.prompt.options if "cost 2" in option.label] == []
    go_on(game, "03", "p l")
    assert orders(game, "take")[0].text.startswith("Take the top card at cost 8")


def test_your_headline_is_one_line_and_his_factions_one_more():
    game = quick("d", "p l", "p c c", "h", "m swb +", "w b")
    assert (game.table.regime, [card.face.faction for card in game.table.his()]) == ("martial-law", ["blue"])


def test_a_headline_without_its_bull_or_bear_is_asked_for_it():
    game = quick("d", "h")
    assert game.prompt.topic == "trend"
    assert go_on(game, "-", "x -").table.pile.depression


@pytest.mark.parametrize(
    ("line", "check"),
    [
        ("u l", lambda table: (table.cards[1].unrest, table.grudge) == (1, {"loyalty": 1})),
        ("uu1 =u", lambda table: (table.cards[1].unrest, table.regime) == (2, "us-intervention")),
        ("k 1 2 c", lambda table: (table.cards, table.grudge) == ({}, {"command": 1})),
        ("j", lambda table: table.grudge == {"revolution": 1}),
        ("g o m", lambda table: (table.grudge, table.regime) == ({"outrage": 1}, "martial-law")),
    ],
)
def test_your_hit_is_one_line(line, check):
    game = quick("d", "e l", "p o", "a", line)
    assert game.prompt.topic == MENU
    assert check(game.table)


@pytest.mark.parametrize("line", ["u 2", "t", "k 7", "g", "e l", "z"])
def test_a_hit_that_cannot_be_is_refused(line):
    with pytest.raises(Refusal):
        quick("d", "e l", "p o", "a", line)


def test_his_troop_is_listed_with_its_place():
    game = quick("+", "Mine 2", "d", "t", "1", "n", "a")
    assert game.prompt.grammar.offers("t ")[0][:3] == ("Troop", "1", "on your Mine")


def test_a_hit_that_does_not_say_which_card_is_asked():
    assert list(quick("d", "e l", "p o", "a", "k", "1").table.cards) == [2]


def test_cost_0_has_a_menu_key():
    game = quick("r", "a", "0", "h p +", "0", "x +")
    assert (game.table.regime, game.table.topples) == ("pax-porfiriana", 3)


def test_a_toppling_asks_for_the_cards_change_and_then_the_hacendado():
    game = quick("x", "+", "y", "p-1", "4")
    assert (game.result, game.prompt.topic) == ("won", "hacendado")
    assert go_on(game, "Boss").table.hacendado == "Boss"


def test_own_dice_are_one_prompt_and_can_be_turned_on_and_off():
    game = quick("i", "d", "12 7")
    assert [event.cost for event in game.progress.events if isinstance(event, Rolled)] == [16, 0]
    game.undo()
    go_on(game, "d", "y", "n", "n", "i", "d")
    assert game.steps[-2].answers[1] == "both-dice=12 7"
    assert game.prompt.topic == "card"


def test_a_step_is_finished_and_replayed_at_the_pace_at_which_it_began():
    game = quick("d", "e l")
    game.set_pace(Pace.GUIDED)
    assert go_on(game, "p o").prompt.topic == "menu"
    game.back()
    assert (game.prompt.topic, game.asked_again) == ("card", False)


def test_a_guided_headline_leaves_the_depression_unknown():
    game = quick("d", "h -", "h -")
    game.set_pace(Pace.GUIDED)
    assert go_on(game, "h", "n").table.pile.depression is None


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (
            ["o e u u c", "1"],
            "Play it on your Mine. Add 2 Unrest. Put the played card in your Grudge Pile for 1 Command.",
        ),
        (
            ["o e k", "1"],
            "Play it on your Mine. Remove your Mine from play, and clear its cubes and Unrest. "
            "Afterwards, discard the played card.",
        ),
        (
            ["b h r"],
            "Play it on your Hacendado. Any stolen gold goes to the bank. "
            "If it steals gold and you have none, go back and say that it hits nothing. "
            "Put the played card in your Grudge Pile for 1 Revolution.",
        ),
    ],
)
def test_an_attack_on_you_says_what_it_does(lines, text):
    assert orders(quick("+", "Mine 2", "d", *lines), "attack")[0].text == text


@pytest.mark.parametrize(("line", "mentions_gold"), [("o e u h", True), ("o e u", False)])
def test_stolen_gold_is_mentioned_where_the_card_can_take_it(line, mentions_gold):
    assert ("stolen gold" in orders(quick("+", "Mine 2", "d", line, "1"), "attack")[0].text) == mentions_gold
