"""The deck answers for a card that it knows, learns what it is told, and is never corrected unasked."""

import pytest

from tests.dialogue.helpers import actions, deck_of, offers, refused, taught
from tests.support.script import named, new_game, orders, play, quick_game

HIS_TURN = "Your turn > done"
DECK = deck_of("41 Aurora: mine, 2 command", "57 Bugle: partner, 1 outrage", "60 Aurora Vieja: ranch")


def test_two_numbers_end_his_turn():
    game = new_game(HIS_TURN, "Top card > 41 57", deck=DECK)
    assert (game.prompt.is_menu, game.table.turn) == (True, 2)
    assert [(card.label, card.icons) for card in game.table.his()] == [
        ("Aurora #41", {"command": 2}),
        ("Bugle #57", {"outrage": 1}),
    ]


def test_a_new_number_is_asked_about_when_its_turn_comes():
    game = new_game(HIS_TURN, "Top card > 41 99", "#99 is new > Depot: bank, 1 loyalty, only", deck=DECK)
    assert (game.prompt.is_menu, named(game, "Depot").face.number) == (True, 99)


def test_a_card_is_found_by_some_letters_of_its_name():
    game = new_game(HIS_TURN, "Top card > /bug", "Bottom card > /aur", "Which of these > 1", deck=DECK)
    assert [card.label for card in game.table.his()] == ["Bugle #57", "Aurora #41"]


@pytest.mark.parametrize("start", [new_game, quick_game])
@pytest.mark.parametrize("line", ["41", "41 enterprise", "41 only", "41 mine, nothing else"])
def test_silence_corrects_nothing(start, line):
    game = start(HIS_TURN, f"Top card > {line}", "Bottom card > empty", deck=DECK)
    assert (named(game, "Aurora").icons, game.lessons()) == ({"command": 2}, [])


def test_the_deck_keeps_what_was_told_and_the_rest_is_asked_once():
    deck = taught(new_game(HIS_TURN, "Top card > 12 troop, anarchy", "Where can it go > none"))
    assert (deck[12].regime, deck[12].prestige) == ("anarchy", None)
    played = HIS_TURN, "Top card > 12", "Where can it go > yours"
    deck = taught(new_game(*played, "Its Prestige > command", "Anything else > no", deck=deck), deck)
    game = new_game(*played, "Bottom card > empty", deck=deck)
    assert (game.table.regime, game.table.his()[0].icons) == ("anarchy", {"command": 1})


@pytest.mark.parametrize(
    ("answer", "played", "in_the_deck"),
    [
        ("the deck", ("Aurora #41", {"command": 2}), ("Aurora", "enterprise", {"command": 2})),
        ("correct it", ("Clerk #41", {"loyalty": 1}), ("Clerk", "partner", {"loyalty": 1})),
        ("another card", ("Clerk", {"loyalty": 1}), ("Aurora", "enterprise", {"command": 2})),
    ],
)
def test_a_line_that_differs_from_the_deck_shows_both_and_asks(answer, played, in_the_deck):
    game = new_game(HIS_TURN, "Top card > 41 Clerk: partner 1 loyalty only", deck=DECK)
    known, corrected = game.prompt.reminders
    assert ("Aurora" in known, "Clerk" in corrected, game.lessons()) == (True, True, [])
    assert offers(game) == ["the deck", "correct it", "another card"]
    play(game, f"Which is right > {answer}", "Bottom card > empty", deck=DECK)
    assert [(card.label, card.icons) for card in game.table.his()] == [played]
    face = taught(game, DECK)[41]
    assert (face.name, face.kind, face.prestige) == in_the_deck


def test_correcting_one_fact_keeps_the_others():
    game = quick_game(HIS_TURN, "Top card > 41 enterprise 1 command", "Which is right > correct it", deck=DECK)
    face = taught(game, DECK)[41]
    assert (face.name, face.enterprise_types, face.prestige) == ("Aurora", ("mine",), {"command": 1})


def test_a_number_that_is_in_play_is_refused():
    game = new_game(HIS_TURN, "Top card > 41", deck=DECK)
    assert refused(game, "41", DECK).message == "#41 is the number of his Aurora #41, which is in play"


def test_an_income_that_is_called_fixed_is_never_asked_again():
    extort = HIS_TURN, "Top card > 41 60", "Your turn > extort Aurora only"
    first = new_game(*extort, "any income > fixed", "Your turn > regime anarchy", deck=DECK)
    later = new_game(*extort, "Your turn > regime anarchy", deck=taught(first, DECK))
    for game in first, later:
        assert (game.prompt.is_menu, named(game, "Aurora").cubes) == (True, 1)


def test_an_income_that_can_vary_is_asked_at_each_regime():
    game = new_game(HIS_TURN, "Top card > 41 60", "Your turn > extort Aurora only", "any income > yes", deck=DECK)
    play(game, "Your turn > regime anarchy", "any income > no")
    assert "nationalize" in actions(game)


def test_a_faction_is_kept_for_each_side_of_a_partner():
    def strife(side, deck):
        script = [HIS_TURN, "Top card > 88 partner, loyalty or command", f"more of > {side}"]
        script += ["Bottom card > Depot: bank, 2 outrage, red", "Your turn > headline bull, strife red blue"]
        return quick_game(*script, deck=deck)

    deck = taught(play(first := strife("loyalty", {}), "#88 > blue", deck=taught(first)))
    assert len(orders(first, "strife")[0].cards) == 1

    turned = play(strife("command", deck), "#88 > green", deck=deck)
    assert [card.face.faction for card in turned.table.his()] == ["green", "red"]
    assert taught(turned, deck)[88].side_factions == {"loyalty": "blue", "command": "green"}

    same_side = strife("loyalty", deck)
    assert (same_side.prompt.is_menu, [card.label for card in same_side.table.his()]) == (True, ["Depot"])


@pytest.mark.parametrize(
    "script",
    [
        ["Top card > 88 partner, loyalty or command, blue faction, only", "more of > loyalty"],
        ["Top card > 88 partner, loyalty or command", "more of > loyalty", "Anything else > blue faction, only"],
        ["Top card > 88 partner, blue faction", "Prestige > loyalty or command, only", "more of > loyalty"],
    ],
)
def test_a_faction_told_with_a_two_sided_partner_is_kept_for_the_side_that_is_up(script):
    game = new_game(HIS_TURN, *script)
    assert [card.face.faction for card in game.table.his()] == ["blue"]
    assert (taught(game)[88].faction, taught(game)[88].side_factions) == ("", {"loyalty": "blue"})


def test_a_faction_that_contradicts_the_side_that_is_up_is_refused():
    deck = deck_of("88 partner, loyalty or command, loyalty side red")
    game = new_game(HIS_TURN, "Top card > 88 partner, blue faction", deck=deck)
    assert "red Faction" in str(refused(game, "loyalty", deck))
    assert [card.face.faction for card in play(game, "more of > command", deck=deck).table.his()] == ["blue"]


def test_a_faction_that_the_deck_has_for_a_whole_two_sided_card_is_asked_of_the_side_that_is_up():
    deck = deck_of("50 partner loyalty or outrage, red", "51 partner, 1 command, blue")
    game = new_game(HIS_TURN, "Top card > 50 51", "more of > outrage", deck=deck)
    play(game, "Your turn > headline bull, strife red blue, only", "Which Faction is his > green", deck=deck)
    assert len(game.table.his()) == 2
    assert taught(game, deck)[50].side_factions == {"outrage": "green"}


def test_one_colour_for_both_sides_is_taken_only_when_said_of_each(diaz):
    run = diaz("cards", "add", 50, "partner loyalty or outrage", "--faction", "red")
    assert (run.status, "loyalty side red, outrage side red" in run.err) == (2, True)
    assert diaz("cards", "add", 50, "partner loyalty or outrage, loyalty side red, outrage side red").status == 0


def test_his_second_number_waits_for_the_bottom_card_and_is_not_what_enters_his_hand():
    deck = deck_of("49 black cientificos", "127 partner, 1 outrage")
    game = new_game(
        HIS_TURN, "Top card > 49 127", "dearest > top cost 16", "entered his hand > enterprise only", deck=deck
    )
    assert [card.face.number for card in game.table.his()] == [127]
    assert game.prompt.is_menu


def test_the_deck_says_what_your_card_does_to_him():
    deck = deck_of("52 black, kills a partner, victim gets 1 outrage, anarchy", "53 troop")
    game = new_game(HIS_TURN, "Top card > Gazette: partner, only", "Bottom card > empty")
    assert "no Orange or Black card #53" in refused(game, "kill Gazette, #53", deck).message
    play(game, "Your turn > kill Gazette, #52", deck=deck)
    assert (game.table.his(), game.table.grudge, game.table.regime) == ([], {"outrage": 1}, "anarchy")
    assert (game.prompt.is_menu, game.lessons()) == (True, [])
