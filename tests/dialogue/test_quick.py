"""The quick pace's own dialogue. Every card is made up."""

import re
from collections import Counter

import pytest

from diaz_assist.core.clauses.toppling import to_topple
from diaz_assist.core.model.events import Rolled
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import Refusal
from diaz_assist.pace import Pace
from tests.support.script import listed, named, orders, play, quick_game

MENU = "quick-menu"
FIRST_TURN = "Your turn > done", "Top card > enterprise, 1 loyalty", "Bottom card > partner, 1 outrage"


def topics(game):
    return [re.split("[=:]", answer)[0] for answer in game.steps[-1].answers]


def test_a_new_game_asks_nothing_and_has_nothing_to_go_back_to():
    game = quick_game()
    assert (game.prompt.topic, game.table.regime, game.can_go_back) == (MENU, "pax-porfiriana", False)


def test_three_lines_are_a_whole_first_turn():
    game = quick_game(*FIRST_TURN)
    assert (game.table.turn, game.prompt.topic) == (2, MENU)
    assert list(to_topple(game.table, game.rules).values()) == [6, 8, 5, 5]


def test_targets_come_in_his_order_with_yours_before_his():
    game = quick_game(
        "Your turn > done",
        "Top card > Ranch: enterprise, 1 loyalty",
        "Bottom card > empty",
        "Your turn > add Farm 2 cubes 1 unrest, Bank 2 cubes, Mine 3 cubes",
        "Your turn > done",
        "Top card > troop, 1 command, martial law",
    )
    assert listed(game) == ["Mine", "Bank", "Farm", "Ranch"]
    play(game, "Can his > Bank")
    assert (game.table.his("troop")[0].on, game.table.regime) == (named(game, "Bank").id, "martial-law")
    play(game, "Bottom card > troop")
    assert listed(game) == ["Mine", "Farm", "Ranch"]


def test_a_card_joins_the_list_and_a_corrected_figure_sorts_it_again():
    game = quick_game(
        "Your turn > done", "Top card > orange, hits enterprise, 1 unrest", "Can his > add Mine 3 cubes, Bank 2 cubes"
    )
    assert listed(play(game, "Can his > Bank 4 cubes")) == ["Bank", "Mine"]
    assert listed(play(game, "Can his > Bank 3 cubes 1 unrest")) == ["Mine", "Bank"]
    assert listed(play(game, "Can his > Mine gone")) == ["Bank"]


A_TROOP_AND_TWO_TARGETS = "Your turn > add Farm 3 cubes, Bank 2 cubes", "Your turn > done", "Top card > troop"


@pytest.mark.parametrize(
    ("line", "target"),
    [
        ("add Yaqui 4 cubes, yes", "Yaqui"),
        ("+Yaqui 4,yes", "Yaqui"),
        ("Bank 4 cubes, yes", "Bank"),
        ("2 4,yes", "Bank"),
    ],
)
def test_a_card_that_is_said_to_be_legal_and_then_sorts_first_is_taken_at_once(line, target):
    game = quick_game(*A_TROOP_AND_TWO_TARGETS, f"Can his > {line}", "Bottom card > empty")
    game.back()  # which reads the stored line again
    assert (game.table.his("troop")[0].on, game.asked_again) == (named(game, target).id, False)


@pytest.mark.parametrize("line", ["add Yaqui 1 cube, yes", "Bank 1 cube, yes", "Bank gone, yes"])
def test_that_yes_says_nothing_about_any_other_card(line):
    game = quick_game(*A_TROOP_AND_TWO_TARGETS, f"Can his > {line}")
    assert (listed(game)[0], game.table.his("troop")) == ("Farm", [])


def test_a_correction_in_figures_never_picks_a_card_whose_label_has_those_figures():
    game = quick_game(*("Your turn > done", "Top card > enterprise, 1 loyalty", "Bottom card > empty") * 2)
    play(game, *A_TROOP_AND_TWO_TARGETS)
    assert "(turn 2)" in game.prompt.options[3].label
    assert game.preview(Line("2 2")) == "Bank: 2 cubes"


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
def test_nothing_in_the_keys_that_add_a_card_is_dropped(line, expected):
    (card,) = quick_game("Your turn > +", f"Which card of yours > {line}").table.yours()
    assert (card.face.name, card.cubes, card.unrest) == expected


def test_ten_or_more_cubes_can_end_a_correction():
    game = quick_game("Your turn > add Mine 3 cubes, Bank 2 cubes", "Your turn > =", "has changed > 1 1 2 10")
    assert [card.cubes for card in game.table.yours()] == [1, 10]


def test_a_list_with_no_open_card_of_yours_asks_for_any_that_is_missing():
    game = quick_game(
        "Your turn > add Mine 2 cubes",
        "Your turn > done",
        "Top card > enterprise, 1 loyalty",
        "Bottom card > troop",
        "Can his > Mine",
        "Your turn > done",
        "Top card > troop",
    )
    assert (listed(game), [option.value for option in game.prompt.options if option.key == "+"]) == (
        ["Enterprise"],
        ["add"],
    )


def test_your_extorting_troop_is_not_overlooked_as_a_target():
    game = quick_game(
        "Your turn > done",
        "Top card > Mine: enterprise, 1 loyalty",
        "Bottom card > empty",
        "Your turn > extort his mine",
        "any income > yes",
        "Your turn > done",
        "Top card > black, kills troop",
    )
    assert "Your Troop on his Mine counts too." in game.prompt.reminders


def test_a_tie_is_settled_only_when_one_of_its_cards_is_picked():
    lines = (
        "Your turn > add Mine 3 cubes, Bank 2 cubes, Farm 2 cubes",
        "Your turn > done",
        "Top card > orange, hits enterprise, 1 unrest",
    )
    assert (
        quick_game(*lines, "Can his > Mine").prompt.topic == quick_game(*lines, "Can his > Farm").prompt.topic == "card"
    )
    game = quick_game(*lines, "Can his > Bank")
    assert listed(game) == ["Bank", "Farm"]
    assert named(play(game, "highest card number > farm"), "Farm").unrest == 1


def test_numbers_settle_a_tie_unasked():
    game = quick_game(
        "Your turn > add Bank #4 2 cubes, Farm #9 2 cubes", "Your turn > done", "Top card > orange, kills enterprise"
    )
    assert listed(game) == ["Farm", "Bank"]
    assert [card.face.name for card in play(game, "Can his > Farm").table.yours()] == ["Bank"]


def test_your_prestige_is_asked_once_and_follows_his_orders():
    game = quick_game(
        "Your turn > add partner Aa 1 loyalty, partner Bb 1 loyalty, partner Cc 1 command",
        "Your turn > done",
        "Top card > black, kills partner, victim gets 1 command",
        "Your Prestige > 2 loyalty, 1 command",
    )
    assert listed(game) == ["Aa", "Bb", "Cc"]
    play(game, "Can his > Bb", "Bottom card > black, kills partner")
    assert listed(game) == ["Cc", "Aa"]
    assert +Counter(game.prompt.question.totals) == {"loyalty": 1, "command": 2}
    play(game, "Can his > Cc", "Your turn > done", "Top card > empty", "Bottom card > empty")
    assert topics(game).count("totals") == 0


def test_your_prestige_is_asked_again_if_a_card_of_unknown_worth_was_lost():
    game = quick_game(
        "Your turn > add Mine 1 cube",
        "Your turn > done",
        "Top card > partner, loyalty or command",
        "have more of > 1 loyalty",
        "Bottom card > orange, kills enterprise, a card to his hand",
        "Can his > Mine",
        "entered his hand > partner, outrage or command",
    )
    assert game.prompt.topic == "totals"


def test_your_prestige_is_asked_again_after_a_card_that_is_played_by_its_text():
    game = quick_game(
        "Your turn > done",
        "Top card > partner, loyalty or command",
        "have more of > 1 loyalty",
        "Bottom card > black, played by its text, a card to his hand",
        "do next > nothing more",
        "entered his hand > partner, outrage or command",
    )
    assert game.prompt.topic == "totals"


def test_your_prestige_is_asked_again_after_you_take_a_slave_revolt():
    game = quick_game(
        "Your turn > done",
        "Top card > enterprise, slave revolt",
        "Bottom card > empty",
        "Your turn > 1 unrest on his enterprise",
        "revolt? > no",
        "Your turn > done",
        "Top card > partner, loyalty or revolution, martial law",
        "have more of > 2 loyalty, 1 revolution",
        "revolt? > yes",
        "Who gets > you",
        "Bottom card > partner, loyalty or revolution",
    )
    assert game.prompt.topic == "totals"


def test_his_partners_wait_for_your_prestige_until_one_is_picked():
    game = quick_game(
        "Your turn > add partner Aa 1 loyalty",
        "Your turn > done",
        "Top card > Loyal: partner, 1 loyalty",
        "Bottom card > Bossy: partner, 1 command",
        "Your turn > done",
        "Top card > black, kills partner",
    )
    assert listed(game) == ["Aa", "Loyal", "Bossy"]
    assert listed(play(game, "Can his > his Loyal", "Your Prestige > 3 loyalty, 1 command")) == ["Bossy", "Loyal"]
    assert [card.face.name for card in play(game, "Can his > his Bossy").table.his()] == ["Loyal"]


def test_a_card_that_hits_several_takes_them_in_turn_on_one_side():
    game = quick_game(
        "Your turn > done",
        "Top card > enterprise, 1 loyalty",
        "Bottom card > empty",
        "Your turn > add Mine 3 cubes, Bank 2 cubes, Farm 1 cube",
        "Your turn > done",
        "Top card > orange, hits enterprise, all targets, 1 unrest",
        "Can his > Mine",
    )
    assert listed(game) == ["Bank", "Farm"]
    play(game, "also hit > Farm", "any further card > none")
    assert [card.unrest for card in game.table.cards.values()] == [0, 1, 0, 1]
    assert game.prompt.topic == "card"


def test_a_card_that_was_passed_over_is_not_offered_again_for_the_same_card():
    game = quick_game(
        "Your turn > add Mine 3 cubes, Bank 2 cubes, Farm 1 cube",
        "Your turn > done",
        "Top card > orange, hits enterprise, all targets, 1 unrest",
        "Can his > Bank",
    )
    assert listed(game) == ["Farm"]
    play(game, "also hit > none", "Bottom card > orange, hits enterprise, 1 unrest")
    assert listed(game) == ["Mine", "Bank", "Farm"]


@pytest.mark.parametrize(("targets", "topic"), [("all", "targets"), ("3", "targets"), ("2", "highest-legal")])
def test_a_tie_is_not_settled_when_all_its_cards_can_be_hit(targets, topic):
    game = quick_game(
        "Your turn > add Mine 2 cubes, Bank 2 cubes, Farm 2 cubes",
        "Your turn > done",
        f"Top card > orange, hits enterprise, 1 unrest, {targets} targets",
        "Can his > Mine",
    )
    assert game.prompt.topic == topic


def test_a_strawman_on_several_awards_its_prestige_once():
    game = quick_game(
        "Your turn > done",
        "Top card > enterprise, 1 loyalty",
        "Bottom card > enterprise, 1 command",
        "Your turn > done",
        "Top card > orange, hits enterprise, 2 targets, 1 unrest, victim gets 1 revolution, x is 0",
        "Can his > his Command Enterprise",
        "also hit > his Loyalty Enterprise",
    )
    assert ([card.unrest for card in game.table.his()], game.table.grudge) == ([1, 1], {"revolution": 1})


def test_a_card_that_hits_only_your_hacendado_needs_no_list():
    game = quick_game(
        "Your turn > done",
        "Top card > black, hits hacendado, victim gets 1 loyalty, us intervention",
        "Bottom card > empty",
    )
    assert topics(game) == [MENU, "card", "card"]


def test_cientificos_is_one_prompt_without_the_slots_that_he_emptied():
    game = quick_game("Your turn > done", "Top card > científicos")
    assert [option.label for option in game.prompt.options if "cost 2" in option.label] == []
    play(game, "Científicos may take > top cost 8", "entered his hand > partner, 1 loyalty")
    assert orders(game, "take")[0].text.startswith("Take the top card at cost 8")


def test_your_headline_is_one_line_and_his_factions_one_more():
    game = quick_game(
        "Your turn > done",
        "Top card > partner, 1 loyalty",
        "Bottom card > partner, 2 command",
        "Your turn > headline martial law, strife white and blue, bull",
        "Faction colours > white blue",
    )
    assert (game.table.regime, [card.face.faction for card in game.table.his()]) == ("martial-law", ["blue"])


def test_a_headline_without_its_bull_or_bear_is_asked_for_it():
    game = quick_game("Your turn > done", "Top card > headline")
    assert game.prompt.topic == "trend"
    assert play(game, "Bull or Bear > bear", "Bottom card > topple, bear").table.pile.depression


@pytest.mark.parametrize(
    ("words", "keys", "check"),
    [
        ("unrest, 1 loyalty", "u l", lambda table: (table.cards[1].unrest, table.grudge) == (1, {"loyalty": 1})),
        (
            "2 unrest on his enterprise, us intervention",
            "uu1 =u",
            lambda table: (table.cards[1].unrest, table.regime) == (2, "us-intervention"),
        ),
        (
            "kill enterprise and partner, 1 command",
            "k 1 2 c",
            lambda table: (table.cards, table.grudge) == ({}, {"command": 1}),
        ),
        ("jail him", "j", lambda table: table.grudge == {"revolution": 1}),
        (
            "grudge pile, 1 outrage, martial law",
            "g o m",
            lambda table: (table.grudge, table.regime) == ({"outrage": 1}, "martial-law"),
        ),
    ],
)
def test_your_hit_is_one_line(words, keys, check):
    for line in (words, keys):
        game = quick_game(*FIRST_TURN, "Your turn > hit", f"What did you do > {line}")
        assert game.prompt.topic == MENU
        assert check(game.table)


@pytest.mark.parametrize("keys", ["u 2", "t", "k 7", "g", "e l", "z"])
def test_a_hit_in_keys_that_cannot_be_is_refused(keys):
    game = quick_game(*FIRST_TURN, "Your turn > hit")
    with pytest.raises(Refusal):
        play(game, f"What did you do > {keys}")


def test_his_troop_is_listed_with_its_place():
    game = quick_game(
        "Your turn > add Mine 2 cubes",
        "Your turn > done",
        "Top card > troop",
        "Can his > Mine",
        "Bottom card > empty",
        "Your turn > hit",
    )
    assert game.prompt.grammar.offers("t ")[0][:3] == ("Troop", "1", "on your Mine")


def test_a_hit_that_does_not_say_which_card_is_asked():
    game = quick_game(*FIRST_TURN, "Your turn > hit", "What did you do > kill", "Which card > enterprise")
    assert list(game.table.cards) == [2]


def test_cost_0_is_on_the_menu():
    game = quick_game(
        "Your turn > regime anarchy", "Your turn > zero headline, pax, bull", "Your turn > zero topple, bull"
    )
    assert (game.table.regime, game.table.topples) == ("pax-porfiriana", 3)


def test_a_toppling_asks_for_the_cards_change_and_then_the_hacendado():
    game = quick_game(
        "Your turn > topple bull", "start the Toppling > yes", "own points > díaz -1 under pax", "Your Loyalty > 4"
    )
    assert (game.result, game.prompt.topic) == ("won", "hacendado")
    assert play(game, "which Hacendado > Boss").table.hacendado == "Boss"


def test_own_dice_are_one_prompt_and_can_be_turned_on_and_off():
    game = quick_game("Your turn > dice", "Your turn > done", "The totals > 12 7")
    assert [event.cost for event in game.progress.events if isinstance(event, Rolled)] == [16, 0]
    game.undo()
    play(
        game,
        "Your turn > done",
        "The totals > yes",
        "Top card > empty",
        "Bottom card > empty",
        "Your turn > dice",
        "Your turn > done",
    )
    assert game.steps[-2].answers[1] == "both-dice=12 7"
    assert game.prompt.topic == "card"


def test_a_step_is_finished_and_replayed_at_the_pace_at_which_it_began():
    game = quick_game("Your turn > done", "Top card > enterprise, 1 loyalty")
    game.set_pace(Pace.GUIDED)
    assert play(game, "Bottom card > partner, 1 outrage").prompt.topic == "menu"
    game.back()
    assert (game.prompt.topic, game.asked_again) == ("card", False)


def test_a_guided_headline_leaves_the_depression_unknown():
    game = quick_game("Your turn > done", "Top card > headline, bear", "Bottom card > headline, bear")
    game.set_pace(Pace.GUIDED)
    assert play(game, "Your turn > headline", "Regime > none").table.pile.depression is None


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (
            ["Top card > orange, hits enterprise, 2 unrest, victim gets 1 command", "Can his > Mine"],
            "Play it on your Mine. Add 2 Unrest. Put the played card in your Grudge Pile for 1 Command.",
        ),
        (
            ["Top card > orange, kills enterprise", "Can his > Mine"],
            "Play it on your Mine. Remove your Mine from play, and clear its cubes and Unrest. "
            "Afterwards, discard the played card.",
        ),
        (
            ["Top card > black, hits hacendado, victim gets 1 revolution"],
            "Play it on your Hacendado. Pay any stolen gold to the bank. "
            "If it steals gold and you have none, type back, then its kind and the words: hits nothing. "
            "Put the played card in your Grudge Pile for 1 Revolution.",
        ),
    ],
)
def test_an_attack_on_you_says_what_it_does(lines, text):
    assert orders(quick_game("Your turn > add Mine 2 cubes", "Your turn > done", *lines), "attack")[0].text == text


@pytest.mark.parametrize(
    ("line", "mentions_gold"),
    [
        ("Top card > orange, hits enterprise or hacendado, 1 unrest", True),
        ("Top card > orange, hits enterprise, 1 unrest", False),
    ],
)
def test_stolen_gold_is_mentioned_where_the_card_can_take_it(line, mentions_gold):
    game = quick_game("Your turn > add Mine 2 cubes", "Your turn > done", line, "Can his > Mine")
    assert ("stolen gold" in orders(game, "attack")[0].text) == mentions_gold
