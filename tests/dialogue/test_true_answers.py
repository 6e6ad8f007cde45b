"""A true answer never gives a wrong order, however little the player has reported. Every card is made up."""

import pytest

from tests.dialogue.helpers import actions, deck_of, offers, refused, taught
from tests.support.script import named, new_game, orders, play, quick_game

HIS_GRANJA = "Your turn > done", "Top card > Granja: ranch, 1 loyalty, only", "Bottom card > empty"
YOU_EXTORT_IT = "Your turn > extort Granja, only", "any income > yes"
HIS_RIDERS_ON_YAQUI = """
    Your turn   > add Yaqui 3 cubes, done
    Top card    > Riders: troop 1 loyalty, red, only
    Is your     > yes
    Bottom card > empty
"""
KILLS_AN_ENTERPRISE = "Your turn > done", "Top card > black, kills an enterprise, only"
TOPPLING = "Your turn > topple bull, start, no change"
NEXT_IN_A_SCRIPT = ("enterprise", "troop only", "1", "41", "empty", "none", "n", "e", "done", "same")


def names(game):
    return [card.face.name for card in (*game.table.yours(), *game.table.his())]


def last_order(game, action):
    return orders(game, action)[-1].text


# A question about a card is worded by what is printed on it


def test_a_pax_headline_that_is_taught_under_pax_is_played_in_a_later_game():
    first = new_game("Your turn > headline 41", "Which Regime is on it? > pax", "Bull or Bear > bull")
    later = new_game("Your turn > regime anarchy, done", "Top card > 41", deck=taught(first))
    assert (actions(later), later.table.regime) == (["event"], "pax-porfiriana")


@pytest.mark.parametrize(
    ("script", "question"),
    [
        (
            ["Your turn > done", "Top card > 41 black, cientificos", "dearest > 1"],
            "Which Regime is on Científicos itself?",
        ),
        (["Your turn > done", "Top card > 41 black, by text"], "Is there a Regime on it, or a card for his hand?"),
        (["Your turn > regime anarchy, done", "Top card > 41 headline"], "Which Regime is on it?"),
        (["Your turn > done", "Top card > 41 black, kills"], "What does its text hit?"),
    ],
)
def test_a_question_that_teaches_the_deck_asks_what_is_printed(script, question):
    assert new_game(*script).prompt.text == question


def test_a_headline_that_you_decline_changes_only_the_bull_bear_pile():
    game = new_game("Your turn > headline 41, anarchy, decline", "Bull or Bear > bear")
    assert (game.table.regime, game.table.pile.top, taught(game)[41].regime) == ("pax-porfiriana", "bear", "anarchy")
    assert last_order(game, "discard") == "Put your Headline on the Bull-Bear pile."


def test_that_your_troop_has_not_changed_the_regime_teaches_the_deck_nothing():
    game = new_game("Your turn > add 52 troop", "Has your Troop just changed the Regime > no")
    assert "regime" in taught(game)[52].unknown


def test_the_regime_that_your_troop_has_just_brought_is_on_it():
    game = new_game("Your turn > add 52 troop", "Has your Troop just changed the Regime > anarchy")
    assert (taught(game)[52].regime, game.table.regime) == ("anarchy", "anarchy")


def test_the_side_of_your_partner_that_is_up_teaches_the_deck_nothing():
    game = new_game("Your turn > add 50 partner, 1 loyalty, red")
    assert (taught(game)[50].prestige, taught(game)[50].faction) == (None, "")
    assert game.table.yours()[0].icons == {"loyalty": 1}


# The record of your side only proposes


@pytest.mark.parametrize(
    ("listed", "card", "question"),
    [
        ("Yaqui 1 cube", "black, kills an enterprise", "Is your Yaqui (1 cube) the legal Enterprise with most cubes?"),
        (
            "Yaqui 3 cubes, 1 unrest, Cananea 2 cubes",
            "troop",
            "Is your Yaqui (3 cubes, 1 Unrest) the legal Enterprise with most cubes?",
        ),
        (
            "partner Madero 1 revolution",
            "black, kills a partner",
            "Is your Madero (1 Revolution) the legal Partner with the Prestige type that you have most of?",
        ),
        ("troop Colorados", "black, kills a troop", "Is your Colorados the legal Troop with the highest number?"),
    ],
)
def test_the_question_about_a_listed_card_says_all_that_a_yes_confirms(listed, card, question):
    prompt = quick_game(f"Your turn > add {listed}", "Your turn > done", f"Top card > {card}").prompt
    assert (prompt.text, "listed or not" in prompt.hint) == (question, True)
    assert ("least Unrest, then highest number" in prompt.hint) == ("Colorados" not in listed)


def test_an_unlisted_enterprise_with_more_cubes_is_found():
    game = new_game("Your turn > add Yaqui 1 cube", *KILLS_AN_ENTERPRISE, "most cubes > no", "Where can it go > yours")
    assert last_order(game, "attack").startswith("Play it on your legal Enterprise with most cubes")
    assert (names(game), game.prompt.text) == (["Yaqui"], "Bottom card?")


def test_cubes_that_were_bought_unseen_decide():
    game = new_game("Your turn > add Yaqui 3 cubes, Cananea 2 cubes", *KILLS_AN_ENTERPRISE)
    play(game, "Is your Yaqui (3 cubes) > no", "Is your Cananea (2 cubes) > yes")
    assert names(game) == ["Yaqui"]
    assert orders(game, "attack")[0].detail[-1] == "You said that this is the first in that order that it can go on."


def test_cards_that_tie_only_on_record_are_told_apart_by_the_whole_rule():
    game = new_game("Your turn > add Yaqui 2 cubes, Cananea 2 cubes", *KILLS_AN_ENTERPRISE, "Is your Yaqui > yes")
    assert game.prompt.text == (
        "Yaqui and Cananea tie on record. "
        "Which is your legal Enterprise with most cubes (then least Unrest, then highest number)?"
    )


def test_a_further_target_is_never_one_that_was_hit_by_eye():
    game = quick_game("Your turn > add Yaqui 3 cubes, done", "Top card > orange, 1 unrest on an enterprise, 2 targets")
    assert play(game, "Is your Yaqui > yours").prompt.text.startswith("Of those that it has not hit, is your Yaqui")


# `yours` can be a listed card


@pytest.mark.parametrize("answer", ["Yaqui", "your yaqui"])
def test_it_asks_which_card_went_and_his_troop_goes_with_it(answer):
    game = new_game(HIS_RIDERS_ON_YAQUI, *KILLS_AN_ENTERPRISE, "Is your Yaqui > yours", f"Which card went > {answer}")
    play(game, "Bottom card > empty", TOPPLING, "Your Loyalty > 5")
    assert (names(game), game.table.winner) == ([], "you")


def test_a_listed_card_stays_if_another_went():
    game = new_game(HIS_RIDERS_ON_YAQUI, *KILLS_AN_ENTERPRISE, "Is your Yaqui > yours", "Which card went > another")
    assert names(game) == ["Yaqui", "Riders"]


def test_each_removal_by_eye_asks_which_card_went():
    game = quick_game("Your turn > add Yaqui 3 cubes, Cananea 2 cubes, done", "Top > black kills enterprise, 2 targets")
    play(game, "Yaqui > yours", "Yaqui > yours", "Which card went > Cananea", "Which other card went > Yaqui")
    assert names(game) == []


# An answer speaks only of what the question showed

MADERO_AND_GAZETTE = """
    Your turn      > add partner Madero, only, done
    Top card       > Gazette: partner, 1 outrage, only
    Bottom card    > black, kills a partner, only
    Is your Madero > none
"""


@pytest.mark.parametrize(("answer", "action", "left"), [("yes", "strawman", []), ("no", "discard", ["Gazette"])])
def test_none_to_a_question_about_your_card_does_not_pass_over_his(answer, action, left):
    game = new_game(MADERO_AND_GAZETTE, f"Can it go on his Gazette? > {answer}")
    assert (actions(game)[1], names(game)) == (action, ["Madero", *left])


def test_none_to_a_question_about_your_enterprises_does_not_pass_over_your_partners():
    game = quick_game("Your turn > add Yaqui 2 cubes, done", "Top card > black, kills enterprise or partner")
    play(game, "Is your Yaqui > none", "Can it go on any Partner of yours? > yes", "Where can it go > yours")
    assert "your legal Partner" in last_order(game, "attack")
    assert (names(game), game.prompt.text) == (["Yaqui"], "Bottom card?")


def test_none_does_not_stand_for_your_hacendado_while_another_kind_is_unasked():
    game = quick_game("Your turn > add Yaqui 2 cubes, done", "Top > black, kills enterprise or partner or hacendado")
    refused(game, "none")


def test_of_several_cards_of_his_the_first_legal_one_is_then_found():
    game = new_game(*HIS_GRANJA, "Your turn > 1 unrest on Granja, only", "Your turn > add Yaqui 1 cube, done")
    play(game, "Top card > Hierro: mine, 1 command, only", "Bottom card > Riders: troop, only", "Is your Yaqui > none")
    play(game, "his Hierro or his Granja > yes", "Can his Troop go on his Hierro > no", "his Granja > yes")
    assert last_order(game, "deploy") == "Put it on his Granja."


# Listing a card is not playing it

OLD_TROOP = "Your turn > regime anarchy", "Your turn > me 4 command", "Your turn > add 52"
DECK = deck_of("52 troop 1 command, martial law")


@pytest.mark.parametrize(
    ("answer", "regime", "command"), [("already there", "anarchy", 4), ("just played", "martial-law", 5)]
)
def test_a_listed_card_brings_its_regime_and_prestige_only_if_it_was_just_played(answer, regime, command):
    table = new_game(*OLD_TROOP, f"Command Troop #52: just played, or already there > {answer}", deck=DECK).table
    assert (table.regime, table.your_prestige.points) == (regime, {"command": command})


@pytest.mark.parametrize(
    ("line", "regime", "command"),
    [
        ("add 52, old", "anarchy", 4),
        ("add 52, new", "martial-law", 5),
        ("add 52 troop, martial law, old", "anarchy", 4),
    ],
)
def test_the_line_can_say_whether_the_card_is_new(line, regime, command):
    game = new_game(*OLD_TROOP[:2], f"Your turn > {line}", deck=DECK)
    assert (game.prompt.is_menu, game.table.regime) == (True, regime)
    assert game.table.your_prestige.points == {"command": command}


def test_a_regime_on_the_line_says_that_the_card_is_new():
    table = new_game("Your turn > me 4 command", "Your turn > add troop Rurales, 1 command, martial law").table
    assert (table.regime, table.your_prestige.points) == ("martial-law", {"command": 5})


@pytest.mark.parametrize("script", [[], ["Your turn > me 2 outrage"]])
def test_nothing_is_asked_where_playing_the_card_would_change_nothing(script):
    game = new_game("Your turn > regime martial law", *script, "Your turn > add 52", deck=DECK)
    assert game.prompt.is_menu


def test_a_card_that_is_added_at_a_list_of_targets_is_not_new():
    game = new_game(*OLD_TROOP[:2], "Your turn > done", "Top card > black, kills a troop, only")
    table = play(game, "Where can it go > add 52", deck=DECK).table
    assert (table.regime, table.your_prestige.points) == ("anarchy", {"command": 4})


@pytest.mark.parametrize(("icon", "question"), [("1 command", "Which do you have more of"), ("no prestige", "Is your")])
def test_your_count_is_asked_again_once_an_overlooked_card_shows_prestige(icon, question):
    game = quick_game("Your turn > add partner Banker 1 loyalty, partner Editor 1 outrage, done")
    play(game, "Top card > black, kills a partner", "more of > 2 loyalty, 1 outrage")
    assert play(game, f"Is your Banker > add partner Clerk {icon}").prompt.text.startswith(question)


def test_same_says_which_totals_it_confirms():
    game = quick_game("Your turn > me 2 loyalty, done", "Top card > partner, loyalty or outrage")
    assert game.prompt.hint == "Say same only if you still have 2 Loyalty, 0 Outrage, 0 Command and 0 Revolution."


# A Troop of yours may have gone

COLORADOS_GONE = *HIS_GRANJA, "Your turn > add troop Colorados, only", *YOU_EXTORT_IT, "Your turn > Colorados gone"


def test_a_troop_that_is_gone_nationalizes_nothing():
    game = new_game(*COLORADOS_GONE, "Is your Troop still on his Granja > gone", "Your turn > regime anarchy")
    assert (game.prompt.is_menu, names(game), named(game, "Granja").extorted) == (True, ["Granja"], False)


def test_another_troop_of_yours_goes_on_extorting():
    game = new_game(*COLORADOS_GONE, "his Granja > still there", "Your turn > regime anarchy", "any income > no")
    assert names(game) == []


def test_the_question_about_income_lets_you_say_that_your_troop_has_left():
    game = new_game(*HIS_GRANJA, *YOU_EXTORT_IT, "Your turn > regime anarchy", "If your Troop has left it > gone")
    assert (named(game, "Granja").extorted, named(game, "Granja").cubes) == (False, 0)


def test_no_cube_is_ordered_for_a_troop_that_has_left_a_fixed_income():
    game = quick_game("Your turn > done", "Top card > Granja: ranch, 1 loyalty, fixed income", "Bottom card > empty")
    play(game, "Your turn > 1 unrest on Granja", "Your turn > extort Granja", "any income > no")
    assert orders(play(game, "Your turn > calm Granja", "Is your Troop still on his Granja > gone"), "cube") == []


@pytest.mark.parametrize(("answer", "target"), [(["still there"], "Granja"), (["gone", "yes"], "Hierro")])
def test_his_enterprise_comes_first_by_your_cube_only_if_your_troop_is_there(answer, target):
    game = quick_game("Your turn > done", "Top > 10 Granja: ranch, 1 loyalty", "Bottom > 20 Hierro: mine, 1 command")
    play(game, *YOU_EXTORT_IT, "Your turn > done", "Top card > black, kills an enterprise", "Where can it go > Granja")
    play(game, f"Is your Troop still on his Granja > {answer[0]}", *(f"hit his Hierro > {each}" for each in answer[1:]))
    assert target in last_order(game, "strawman")


def test_a_new_troop_can_extort_where_the_record_still_shows_an_old_one():
    game = new_game(*HIS_GRANJA, *YOU_EXTORT_IT, "Your turn > extort Granja, only", "any income > no")
    assert (names(game), named(game, "Granja").extorted, named(game, "Granja").cubes) == (["Granja"], True, 0)


RURALES_BEATEN = """
    Your turn       > done
    Top card        > Granja: ranch, 1 loyalty, only
    Bottom card     > Rurales: troop, only
    Where can it go > Granja
    Your turn       > beat Rurales, only
"""


def test_the_troop_that_beats_his_on_his_own_enterprise_may_now_extort_it():
    game = new_game(RURALES_BEATEN, "Is a Troop of yours now on his Granja > yes", "any income > yes")
    assert (named(game, "Granja").extorted, named(game, "Granja").cubes) == (True, 1)
    assert not named(new_game(RURALES_BEATEN, "now on his Granja > no"), "Granja").extorted


def test_that_is_asked_before_his_turn_if_the_line_ends_yours():
    game = new_game(RURALES_BEATEN.replace("Rurales, only", "Rurales, only, done"), "now on his Granja > no")
    assert game.prompt.text == "Top card?"


def test_the_beating_is_a_step_of_its_own():
    (game := new_game(RURALES_BEATEN, "now on his Granja > yes", "any income > yes")).undo()
    assert (names(game), game.prompt.text) == (["Granja"], "Is a Troop of yours now on his Granja?")


# A Troop of his may have gone


@pytest.mark.parametrize(("answer", "winner"), [("gone", "you"), ("no", "you"), ("still there", None), ("yes", None)])
def test_a_toppling_confirms_his_troop_on_your_side(answer, winner):
    game = new_game(HIS_RIDERS_ON_YAQUI, TOPPLING, f"Is his Riders still on your Yaqui > {answer}", "Your Loyalty > 5")
    assert game.table.winner == winner


def test_an_enterprise_that_was_found_by_eye_is_not_called_unlisted():
    game = new_game(HIS_RIDERS_ON_YAQUI.replace("> yes", "> yours"), TOPPLING)
    assert game.prompt.text == "Is his Riders still on an Enterprise of yours, or gone?"


def test_a_toppling_does_not_ask_about_a_troop_that_adds_nothing():
    assert new_game(HIS_RIDERS_ON_YAQUI, "Your turn > regime anarchy", TOPPLING).prompt.text == "Your Revolution?"


UNREST_ON_YOUR_REVOLT = """
    Your turn   > add Cane plantation, slave revolt, 1 cube, done
    Top card    > Riders: troop 1 loyalty, only
    Is your     > yes
    Bottom card > orange, 2 unrest on an enterprise, only
    Is your     > yes
"""


def test_his_unrest_on_your_slave_revolt_asks_about_his_troop_there():
    game = new_game(UNREST_ON_YOUR_REVOLT, "Is his Riders still on your Cane > gone")
    assert last_order(game, "retreat").startswith("Discard his Riders. Take his white cube off your Cane")
    assert play(game, TOPPLING, "Your Loyalty > 5").table.winner == "you"


STRIFE = """
    Your turn   > done
    Top card    > Gazette: partner, blue, only
    Bottom card > empty
    Your turn   > headline bull, strife red blue, only
"""


@pytest.mark.parametrize(("answer", "left"), [("gone", ["Gazette"]), ("still there", ["Riders"])])
def test_a_strife_weighs_only_a_troop_that_was_still_there(answer, left):
    game = new_game(HIS_RIDERS_ON_YAQUI, STRIFE, f"Before this event, was his Riders still on your Yaqui > {answer}")
    assert names(game) == ["Yaqui", *left]


def test_an_orientation_counts_only_a_troop_that_is_still_there():
    game = new_game(HIS_RIDERS_ON_YAQUI, "Your turn > grudge 1 outrage, only, done")
    play(game, "Top card > partner, loyalty or outrage, only", "more of > equal", "Is his Riders still > gone")
    assert last_order(game, "tableau") == "Add it to his tableau, turned to Loyalty."


# A Depression moves his incomes

DEPRESSION = """
    Your turn   > done
    Top card    > Cane: plantation, slave revolt, only
    Bottom card > headline bear, only
    Your turn   > 1 unrest on Cane, only
    revolt      > no
    Your turn   > zero headline bear, only
"""


def test_a_depression_checks_his_slave_revolt():
    game = new_game(DEPRESSION, "does his Cane revolt now > it revolts", "Who gets > nobody")
    assert (last_order(game, "revolt"), names(game)) == ("Remove his Cane from play. Take the Unrest off his Cane.", [])
    assert names(new_game(DEPRESSION, "does his Cane revolt now > it holds")) == ["Cane"]


# Gold


def test_a_card_that_kills_your_hacendado_has_no_word_of_gold():
    (order,) = orders(new_game("Your turn > done", "Top card > black, kills hacendado, only"), "attack")
    assert order.text == "Play it on your Hacendado. Do what it says. Afterwards, discard the played card."
    assert "gold" not in " ".join([order.why, *order.detail])


THEFT = "Your turn > done", "Top card > orange, steals 2 gold, only"


def test_only_says_nothing_about_your_gold():
    assert actions(new_game(*THEFT, "Do you have any gold > no")) == ["discard"]
    assert last_order(new_game(*THEFT, "Do you have any gold > yes"), "attack") == (
        "Play it on your Hacendado. Pay 2 stolen gold to the bank, or all that you have. "
        "Afterwards, discard the played card."
    )


# A one-off's order is as whole as a game's


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("troop, 1 command, martial law, only", ["defender retreats", "gives him 1 Command", "Regime is Martial Law"]),
        ("orange, 2 unrest on a mine, steals 3 gold, only", ["Add 2 Unrest.", "If it hits you, pay 3 stolen gold"]),
        (
            "black, kills a partner, 2 targets, card to his hand, only",
            ["Remove that", "hit 2 cards", "enters his hand"],
        ),
        ("orange, steals 2 gold, only", ["Pay 2 stolen gold", "If you have no gold, just discard it."]),
        ("black, mormon lumber, only", ["connection cube"]),
        ("partner, 1 outrage, anarchy, only", ["Add it to his tableau.", "Regime is Anarchy"]),
    ],
)
def test_a_one_off_says_all_that_it_was_told(diaz, card, said):
    text = diaz("resolve", "--card", card).text
    assert [words for words in said if words not in text] == []


def test_a_one_off_changes_no_regime_for_a_card_that_is_discarded(diaz):
    assert "Regime is" not in diaz("resolve", "--card", "enterprise, anarchy, only").text


# A script that was written for release 2.0 stops at a question that it does not expect

NEW_QUESTIONS = {
    "which went": ((HIS_RIDERS_ON_YAQUI, *KILLS_AN_ENTERPRISE, "Is your > yours"), ("yes", "no", "Yaqui gone")),
    "any of his": ((MADERO_AND_GAZETTE,), ("partner", "Gazette")),
    "just played": (OLD_TROOP, ("yes", "no")),
    "your Troop": (COLORADOS_GONE, ("yes", "no", "withdraw Granja")),
    "took its place": ((RURALES_BEATEN,), ("extort Granja",)),
    "a Toppling": ((HIS_RIDERS_ON_YAQUI, TOPPLING), ("5",)),
    "your revolt": ((UNREST_ON_YOUR_REVOLT,), ("yes", "no")),
    "a Strife": ((HIS_RIDERS_ON_YAQUI, STRIFE), ("yes", "no")),
    "a Depression": ((DEPRESSION,), ("yes", "no", "r")),
    "gold": (THEFT, ()),
    "gold and a Regime": (("Your turn > done", "Top card > orange, steals gold, anarchy, only"), ("yes", "no")),
}


@pytest.mark.parametrize("name", NEW_QUESTIONS)
def test_a_new_question_takes_its_offers_and_no_line_that_could_have_come_next(name):
    script, also = NEW_QUESTIONS[name]
    game = new_game(*script, deck=DECK)
    for line in (*NEXT_IN_A_SCRIPT, *also):
        refused(game, line, DECK)
    for word in offers(game):
        play(game.snapshot(), f"{game.prompt.text} > {word}", deck=DECK)


@pytest.mark.parametrize(
    ("line", "meant"), [("Granja 3 cubes", "your"), ("1 unrest on Granja, 1 outrage, only", "his")]
)
def test_a_name_on_both_sides_is_still_asked_about_where_only_one_card_fits(line, meant):
    game = new_game(*HIS_GRANJA, 'Your turn > add "Granja" 1 cube', f"Your turn > {line}")
    assert (game.prompt.text, [offer.label for offer in game.prompt.offers]) == ("Which one?", [f"{meant} Granja"])
