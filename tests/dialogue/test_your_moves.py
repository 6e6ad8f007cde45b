"""The menu: your cards, your hits, your Prestige, notes and dice."""

import pytest

from diaz_assist.core.model.events import Noted, Rolled
from diaz_assist.game import game_file
from tests.dialogue.helpers import HIS_TWO_CARDS, offers, refused
from tests.support.script import named, new_game, play, quick_game

YOURS = "Your turn > add Aurora 3 cubes, Bonanza 2 cubes, 2 unrest"


def yours(game):
    return [(card.face.name, card.cubes, card.unrest) for card in game.table.yours()]


def recorded(game, kind):
    return [event for _, step in game.chapters() for event in step.events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("line", "cubes", "unrest"),
    [
        ("Bonanza 5 cubes", 5, 2),
        ("Bonanza +1 cube", 3, 2),
        ("Bonanza -2 cubes", 0, 2),
        ("Bonanza 1 unrest", 2, 1),
        ("Bonanza +1 unrest", 2, 3),
        ("Bonanza no unrest, 1 cube", 1, 0),
        ("1 unrest on Bonanza", 2, 3),
        ("calm 1 unrest on Bonanza", 2, 1),
        ("calm 2 unrest from Bonanza", 2, 0),
    ],
)
def test_a_bare_count_is_a_total_and_a_signed_one_a_change(line, cubes, unrest):
    assert yours(new_game(YOURS, f"Your turn > {line}")) == [("Aurora", 3, 0), ("Bonanza", cubes, unrest)]


@pytest.mark.parametrize(
    "line",
    [
        "Bonanza -3 cubes",
        "Bonanza 2 cubes, +1 cube",
        "Bonanza gone, 2 cubes",
        "Bonanza 1 unrest, 1 outrage",
        "Orchard 2 cubes",
        "calm Aurora",
        "calm 3 unrest on Bonanza",
        "kill Aurora",
    ],
)
def test_figures_that_cannot_be_so_are_refused(line):
    refused(new_game(HIS_TWO_CARDS, YOURS), line)


@pytest.mark.parametrize("card", ["Bonanza", "Orchard"])
@pytest.mark.parametrize(
    ("script", "left"),
    [
        (["Your turn > calm {}", "comes off > 1"], 1),
        (["Your turn > calm {}", "comes off > 2"], 0),
        (["Your turn > calm 2 unrest on {}"], 0),
        (["Your turn > calm", "Which card > {}", "comes off > 2"], 0),
        (["Your turn > {} 1 unrest", "Your turn > calm {}"], 0),
    ],
)
def test_calm_takes_off_some_or_all_of_a_cards_unrest_on_either_side(card, script, left):
    game = quick_game(HIS_TWO_CARDS, YOURS, "Your turn > 2 unrest on Orchard", *(each.format(card) for each in script))
    assert (game.prompt.is_menu, named(game, card).unrest) == (True, left)


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("Orchard 1 unrest, Aurora 4 cubes", "I hit Díaz"),
        ("Aurora 4 cubes, Orchard 1 unrest", "I hit Díaz"),
        ("Aurora 4 cubes, Bonanza 1 cube", "Your cards"),
    ],
)
def test_a_line_about_several_cards_is_a_hit_if_any_of_them_is_his(line, title):
    assert quick_game(HIS_TWO_CARDS, YOURS, f"Your turn > {line}").steps[-1].title == title


def test_a_name_that_fits_two_cards_asks_which():
    game = quick_game("Your turn > add Gold Mine 2 cubes, Copper Mine 3 cubes", "Your turn > Mine gone", "Which > gold")
    assert yours(game) == [("Copper Mine", 3, 0)]


@pytest.mark.parametrize(
    ("script", "his", "your"),
    [
        (["Your turn > Orchard 1 unrest", "Which one > your Orchard"], 0, 1),
        (["Your turn > Orchard 1 unrest", "Which one > his Orchard"], 1, 0),
        (["Your turn > my Orchard 1 unrest"], 0, 1),
        (["Your turn > 1 unrest on his Orchard"], 1, 0),
    ],
)
def test_a_name_on_both_sides_asks_whose(script, his, your):
    table = quick_game(HIS_TWO_CARDS, 'Your turn > add "Orchard" 2 cubes', *script).table
    assert (table.his()[0].unrest, table.yours()[0].unrest) == (his, your)


@pytest.mark.parametrize("name", ["Aurora", "aurora", "La Aurora"])
@pytest.mark.parametrize(("answer", "cubes"), [("second", [3, 4]), ("corrected", [4])])
def test_a_card_added_twice_is_a_second_one_or_the_first_corrected(name, answer, cubes):
    game = new_game("Your turn > add Aurora 3 cubes", f"Your turn > add {name} 4 cubes", f"already > {answer}")
    assert [card.cubes for card in game.table.yours()] == cubes
    assert len({card.label.lower() for card in game.table.yours()}) == len(cubes)


def test_a_slot_that_is_left_empty_is_asked():
    game = quick_game(HIS_TWO_CARDS, "Your turn > kill only", "Which card > Bugle")
    play(game, "Your turn > add Scouts", "Which kind of card is Scouts > troop")
    play(game, "Your turn > Scouts", "What has changed > unrest", "How much Unrest > 1")
    assert [(card.label, card.kind, card.unrest) for card in game.table.cards.values()] == [
        ("Orchard", "enterprise", 0),
        ("Scouts", "troop", 1),
    ]


def points(game):
    return game.table.your_prestige.points


def test_me_changes_just_the_types_that_it_names():
    game = new_game("Your turn > me 2 loyalty, 1 outrage", "Your turn > me 3 outrage")
    assert points(game) == {"loyalty": 2, "outrage": 3}


def test_a_signed_count_can_take_your_prestige_down_to_0_and_no_further():
    game = new_game("Your turn > me 2 loyalty")
    refused(game, "me -3 loyalty")
    assert points(play(game, "Your turn > me -2 loyalty")) == {"loyalty": 0}


@pytest.mark.parametrize(("start", "line"), [(new_game, "me 3 outrage only"), (quick_game, "me 3 outrage")])
def test_me_with_only_makes_the_others_0(start, line):
    game = start("Your turn > me 2 loyalty", f"Your turn > {line}")
    assert points(game) == {"loyalty": 0, "outrage": 3, "command": 0, "revolution": 0}


@pytest.mark.parametrize("start", [new_game, quick_game])
def test_a_bare_me_asks_for_each_type(start):
    game = start("Your turn > me", "Loyalty > 1", "Outrage > 0", "Command > 4", "Revolution > 2")
    assert points(game) == {"loyalty": 1, "outrage": 0, "command": 4, "revolution": 2}


def test_your_prestige_follows_a_card_that_you_lose():
    game = quick_game("Your turn > add partner Banker 2 loyalty", "Your turn > me 5 loyalty", "Your turn > Banker gone")
    assert points(game)["loyalty"] == 3
    play(game, "Your turn > topple bull", "start the Toppling > yes", "own points > no change", "Your Loyalty > same")
    assert (game.table.winner, game.table.topples) == (None, 3)


def test_your_prestige_follows_a_card_into_and_out_of_unrest():
    game = quick_game("Your turn > me 1 loyalty", "Your turn > add Aurora 2 cubes, 2 loyalty", "already > new")
    assert points(game)["loyalty"] == 3
    play(game, "Your turn > done", "Top card > orange, 1 unrest on an enterprise", "Aurora > yes", "Bottom > empty")
    assert points(game)["loyalty"] == 1
    assert points(play(game, "Your turn > calm Aurora"))["loyalty"] == 3


def test_a_toppling_never_takes_a_count_of_an_earlier_turn():
    game = quick_game("Your turn > me 5 loyalty", "Your turn > done", "Top card > black kills a partner")
    play(game, "Where can it go > yours", "Bottom card > empty")
    play(game, "Your turn > topple bull, start, no change")
    assert (game.prompt.text, "same" in offers(game)) == ("Your Loyalty?", False)


@pytest.mark.parametrize("text", ["to self: buy a mine", ":)", 'the "Aurora", 2 cubes, only', "done", "año  1910"])
def test_a_note_is_all_that_follows_its_word(text):
    game = quick_game(f"Your turn > note {text}", "Your turn > regime anarchy")
    assert ([note.text for note in recorded(game, Noted)], game.table.regime) == ([text], "anarchy")


STEPS = "regime anarchy", "add Aurora 2 cubes"


def test_undo_with_words_that_it_does_not_know_is_refused(diaz, tmp_path):
    run = diaz("play", tmp_path / "game.toml", keys=[*STEPS, "undo this turn"])
    game = game_file.read(tmp_path / "game.toml")[0]
    assert (run.status, game.table.regime, yours(game)) == (2, "anarchy", [("Aurora", 2, 0)])


@pytest.mark.parametrize(
    ("lines", "regime", "cards"),
    [(["undo 2"], "pax-porfiriana", 0), (["undo 2", "redo"], "anarchy", 0), (["undo 2", "redo 2"], "anarchy", 1)],
)
def test_undo_and_redo_take_a_count(diaz, tmp_path, lines, regime, cards):
    assert diaz("play", tmp_path / "game.toml", keys=[*STEPS, *lines]).status == 0
    table = game_file.read(tmp_path / "game.toml")[0].table
    assert (table.regime, len(table.yours())) == (regime, cards)


@pytest.mark.parametrize("line", ["4 11", "4, 11"])
def test_own_dice_give_both_rows_in_one_line(line):
    game = new_game("Your turn > done", f"top row > {line}", "Top card > e only", "Bottom card > e only", own_dice=True)
    assert [roll.total for roll in recorded(game, Rolled)] == [4, 11]


@pytest.mark.parametrize("line", ["1", "13", "7 13", "7 7 7", "+7", "b"])
def test_own_dice_refuse_what_two_dice_cannot_show(line):
    refused(new_game("Your turn > done", own_dice=True), line)


def test_the_die_for_a_tie_takes_only_a_number():
    game = quick_game("Your turn > done", "top row > 7 7", "Top card > partner, loyalty or command", own_dice=True)
    refused(play(game, "more of > equal"), "b")
    assert play(game, "one die > 4").table.his()[0].icons == {"command": 1}


@pytest.mark.parametrize(
    "move", ["regime anarchy", "add Alba 2 cubes, Brisa 1 cube", "me 2 loyalty", "zero headline bull", "jail, only"]
)
def test_a_move_can_end_the_turn(move):
    apart = quick_game(f"Your turn > {move}", "Your turn > done", "Top card > empty", "Bottom card > empty")
    joined = quick_game(f"Your turn > {move}, done", "Top card > empty", "Bottom card > empty")
    assert [step.title for step in joined.steps] == ["Setup", "Díaz's turn"]
    assert joined.steps[1].events == apart.steps[1].events + apart.steps[2].events
    assert joined.table.turn == 2


def test_a_move_that_ends_the_turn_is_asked_its_rest_first():
    game = new_game("Your turn > headline, done", "Which Regime > none", "Bull or Bear > bull")
    assert game.prompt.text == "Top card?"
