"""Finding his target, whether or not your cards are listed."""

import pytest

from diaz_assist.core.rulebook.terms import Side
from tests.dialogue.helpers import HIS_TWO_CARDS, actions, offers, refused
from tests.support.script import listed, named, new_game, orders, play, quick_game

HIS_TROOP = "Your turn > done", "Top card > Lancers: troop only"
YOUR_TWO = "Your turn > add Aurora in Sonora, 3 cubes, Bonanza in Chihuahua, 2 cubes"


def under_the_troop(game):
    return game.table.cards[named(game, "Lancers").on]


def test_four_lines_end_a_turn_with_nothing_on_record():
    game = new_game("Your turn > done", "Top card > troop only", "Where can > yours", "Bottom card > enterprise only")
    assert (game.prompt.is_menu, game.table.turn, actions(game)) == (True, 2, ["extort", "discard"])
    assert len(game.table.extorted(Side.YOU)) == 1
    assert "most cubes (then least Unrest, then highest number)" in orders(game, "extort")[0].text


def test_your_side_is_asked_about_first_though_none_of_it_is_listed():
    game = new_game(HIS_TWO_CARDS, *HIS_TROOP)
    assert game.prompt.text == "Where can it go? Yours come first."
    assert offers(game) == ["yours", "1", "none", "add"]


@pytest.mark.parametrize("line", ["yes", "y", "no"])
def test_yes_and_no_do_not_answer_the_open_question(line):
    refused(new_game(HIS_TWO_CARDS, *HIS_TROOP), line)


@pytest.mark.parametrize(
    ("line", "action"), [("yours", "extort"), ("Orchard", "deploy"), ("1", "deploy"), ("none", "discard")]
)
def test_the_open_question_takes_yours_one_of_his_or_none(line, action):
    assert actions(new_game(HIS_TWO_CARDS, *HIS_TROOP, f"Yours come first > {line}"))[-1] == action


def test_the_question_opens_once_none_of_yours_is_left_in_the_list():
    game = new_game(HIS_TWO_CARDS, YOUR_TWO, *HIS_TROOP, "Is your Aurora > no", "Is your Bonanza > no")
    assert (game.prompt.text, listed(game)) == ("Where can it go? Yours come first.", ["Orchard"])


@pytest.mark.parametrize(
    ("line", "target"),
    [
        ("yes", "Aurora"),
        ("2", "Bonanza"),
        ("bonanza", "Bonanza"),
        ("Orchard", "Orchard"),
        ("Bonanza 4 cubes, yes", "Bonanza"),
        ("add Cielo 5 cubes, yes", "Cielo"),
    ],
)
def test_a_list_takes_yes_a_place_a_name_or_a_correction(line, target):
    game = new_game(HIS_TWO_CARDS, YOUR_TWO, *HIS_TROOP, f"Is your Aurora > {line}")
    assert under_the_troop(game).face.name == target


def test_a_list_offers_yours_for_a_card_that_is_not_in_it():
    assert under_the_troop(new_game(YOUR_TWO, *HIS_TROOP, "Is your Aurora > yours")).is_unlisted


def test_yes_after_a_correction_does_not_skip_a_better_card():
    game = new_game(YOUR_TWO, *HIS_TROOP, "Is your Aurora > Bonanza 1 cube, yes", "Is your Aurora > no")
    assert under_the_troop(game).face.name == "Bonanza"


def test_the_open_question_says_what_it_looks_for_where_cards_were_ruled_out():
    game = new_game(YOUR_TWO, "Your turn > done", "Top card > troop in the us")
    reminders = " ".join(game.prompt.reminders)
    assert game.prompt.text == "Where can it go? Yours come first."
    assert all(words in reminders for words in ("Not your Aurora", "Not your Bonanza", "U.S."))


def test_a_card_that_also_steals_gold_needs_its_target():
    game = quick_game(
        "Your turn > add Gold Mine 2 cubes", "Your turn > done", "Top card > orange, 1 unrest on a bank, steals 3 gold"
    )
    assert "hacendado" not in offers(game)
    assert actions(play(game, "Where can it go > none")) == ["discard"]


def test_a_card_that_only_steals_gold_hits_your_hacendado():
    game = quick_game(YOUR_TWO, "Your turn > done", "Top card > orange steals gold", "any gold > yes")
    assert "your Hacendado" in orders(game, "attack")[0].text


def test_an_x_of_0_that_is_told_late_leaves_nothing_of_the_target_that_it_had():
    game = new_game("Your turn > done", "Top card > orange, 1 unrest on a troop", "Where can it go > yours")
    play(game, "its victim > none", "Anything else > x is 0, only")
    assert (actions(game), game.table.cards) == (["discard"], {})


def test_nothing_more_is_asked_of_a_card_that_a_late_x_of_0_discards():
    game = new_game("Your turn > done", "Top card > orange, 1 unrest on a troop", "Where can it go > yours")
    assert actions(play(game, "its victim > x is 0", "Bottom card > empty"))[0] == "discard"


def test_a_tie_is_settled_for_good_by_the_cards_numbers():
    game = new_game("Your turn > add Aurora 2 cubes, Bonanza 2 cubes", *HIS_TROOP, "Aurora > yes", "tie > 12 30")
    play(game, "Is your Bonanza > yes")
    assert under_the_troop(game).label == "Bonanza #30"


def test_an_open_question_that_lists_a_card_of_yours_gives_his_whole_order():
    script = "Your turn > add partner Banker 2 loyalty, done", "Top card > black kills enterprise or partner"
    assert quick_game(*script).prompt.reminders == [
        "He takes your legal Enterprise with most cubes (then least Unrest, then highest number); or else your legal "
        "Partner with the Prestige type that you have most of (then least Unrest, then highest number)."
    ]
