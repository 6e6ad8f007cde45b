"""A refusal marks the word, changes nothing, and shows a line that works."""

import pytest

from diaz_assist.language.refusals import Refusal
from tests.dialogue.helpers import deck_of
from tests.language.places import TABLE, InMemory, game_after

HIS_CARD, TARGETS = ("done",), (*TABLE, "done", "troop")


def refusal_of(before, line):
    talk = InMemory(game_after(*before))
    with pytest.raises(Refusal) as refusal:
        talk.take(line)
    assert talk.game == game_after(*before)
    return refusal.value


def name_of(value):
    return value if isinstance(value, str) else ""


@pytest.mark.parametrize(
    ("before", "line", "marked", "suggested"),
    [
        (HIS_CARD, "troop comand", "comand", ["troop command"]),
        (HIS_CARD, "entreprise", "entreprise", ["enterprise"]),
        (HIS_CARD, "Desert Riders troop", "Desert", ["Desert Riders: troop"]),
        (HIS_CARD, "desert riders troop", "desert", ["desert riders: troop"]),
        (HIS_CARD, "12 Desert Riders troop", "Desert", ["12 Desert Riders: troop"]),
        (HIS_CARD, "Bank Guards troop 1 outrage", "Guards", ["Bank Guards: troop 1 outrage"]),
        (HIS_CARD, "Governor Luna, partner", "Luna", ["Governor Luna: partner"]),
        (HIS_CARD, "troop Desert Riders, pax", "Desert", ['troop "Desert Riders", pax']),
        (HIS_CARD, "troop re", "re", ["troop revolution", "troop red"]),
        (HIS_CARD, "troop US", "US", ["troop brings US", "troop in US"]),
        (HIS_CARD, "troop 41", "41", ["troop #41"]),
        (TABLE, "beat Lancers with 1 outrage", "with 1 outrage", ["beat Lancers, 1 outrage"]),
        (("done", "enterprise"), "loyalti", "loyalti", ["loyalty"]),
        (TABLE, "anarchy", "anarchy", ["regime anarchy"]),
        (TABLE, "regime anarchie", "anarchie", ["regime anarchy"]),
        (TABLE, "regime anarchy done", "done", ["regime anarchy, done"]),
        (TABLE, "2 loyalty", "loyalty", ["me 2 loyalty"]),
        (TABLE, "Cielo 2 cubes", "Cielo", ["add Cielo 2 cubes"]),
        (TABLE, "kill Bugel", "Bugel", ["kill bugle"]),
        (TABLE, "kill Bugle 1 outrage", "1 outrage", ["kill Bugle, 1 outrage"]),
        (TABLE, "Aurora 4", "4", ["Aurora 4 unrest", "Aurora 4 cubes"]),
        (TABLE, "add Mine Guards troop", "troop", ['add "Mine Guards troop"', "add Mine Guards, troop"]),
        (TABLE, "add troop Scouts anarch", "anarch", ['add troop "Scouts anarch"', "add troop Scouts, anarch"]),
        (TABLE, "add partner Luna done", "done", ['add partner "Luna done"', "add partner Luna, done"]),
        (TABLE, "Aurora 1 cube and Bonanza gone", "Bonanza", ["Aurora 1 cube, Bonanza gone"]),
    ],
    ids=name_of,
)
def test_a_refusal_marks_its_word_and_shows_lines_that_work(before, line, marked, suggested):
    refusal = refusal_of(before, line)
    assert line[slice(*refusal.span)] == marked
    assert f'"{marked}"' in refusal.message
    for each in suggested:
        assert f" {each}" in refusal.advice
        InMemory(game_after(*before)).take(each)


@pytest.mark.parametrize(
    ("before", "line", "marked"),
    [
        (HIS_CARD, "troop anarchy pax", "pax"),
        (HIS_CARD, "troop anarchy anarchy", "anarchy"),
        (HIS_CARD, "troop 1 command 2 command", "2 command"),
        (HIS_CARD, "troop 12 command", "12"),
        (HIS_CARD, "troop -1 command", "-1"),
        (HIS_CARD, "troop 1.5 command", "1.5"),
        (HIS_CARD, "troop not 1 command", "not"),
        (HIS_CARD, "troop only anarchy", "anarchy"),
        (HIS_CARD, "partner slave revolt", "slave"),
        (HIS_CARD, "black destroys enterprise", "destroys"),
        (HIS_CARD, "orange removes 1 unrest on a mine", "1"),
        (HIS_CARD, "orange, hits: partner", "hits:"),
        (HIS_CARD, "/zebra", "/zebra"),
        (("done", "enterprise"), "yes", "yes"),
        (("done", "enterprise"), "regime: anarchy", "regime:"),
        (TABLE, "I have 3 revolution", "I"),
        (TABLE, "add 1 cube to Aurora", "1"),
        (TABLE, "add 1 cube", "1"),
        (TABLE, "add a cube", "cube"),
        (TABLE, "add Orchard 1 cube", "Orchard"),
        (TABLE, "add troop Scouts on Orchard", "on"),
        (TABLE, "add Cielo 2 cubes, extort Orchard 1 cube", "extort"),
        (HIS_CARD, "partner loyalty or", "or"),
        (HIS_CARD, "troop command 2", "2"),
        (TARGETS, "nope", "nope"),
        (TARGETS, "0", "0"),
        (HIS_CARD, "black kills a troop with 1 outrage", "with"),
        (HIS_CARD, "black kills a mine with 2 unrest", "with"),
        (HIS_CARD, "black kills own partner", "own"),
        (HIS_CARD, "troop in us intervention", "us"),
        (TABLE, "add Cielo 2 cubes, not 3 cubes", "not"),
        (TABLE, "Orchard and Bugle gone", "Bugle"),
        (TABLE, "headline cost 0 anarchy", "cost"),
        (TABLE, "kill Bugle and Orchard", "Orchard"),
        (TABLE, "kill Bugle, with 1 outrage", "with"),
        (TABLE, "kill Clerk", "Clerk"),
        (TABLE, "jail Bugle, 1 revolution", "1 revolution"),
        (TABLE, "Aurora 21 cubes", "21"),
        (TABLE, "Aurora is not gone", "not"),
        (TABLE, "sold Aurora", "sold"),
        (TABLE, "sold Aurora 2 cubes", "sold"),
        (TABLE, "undo this turn", "this"),
        (TARGETS, "kill Aurora", "kill"),
        (TARGETS, "yes no", "no"),
    ],
    ids=name_of,
)
def test_where_no_line_means_what_was_typed_only_the_questions_own_example_is_shown(before, line, marked):
    refusal = refusal_of(before, line)
    assert line[slice(*refusal.span)] == marked
    assert refusal.advice.startswith("Try: ")


def test_a_line_is_not_suggested_if_the_game_would_refuse_it():
    assert refusal_of(TABLE, "Orchard 2").advice == "Did you mean: Orchard 2 unrest"  # his cards hold no cubes


@pytest.mark.parametrize("line", ["kill Bugle (Outrage)", "kill the partner with 1 outrage", "kill 1 outrage"])
def test_prestige_straight_after_a_hit_is_no_award(line):
    assert "could describe the card that is hit" in refusal_of(TABLE, line).message


def test_the_point_for_jail_is_said_to_come_by_itself():
    message = refusal_of(TABLE, "jail Bugle, 1 revolution").message
    assert message == 'leave out "1 revolution": jail gives him his Revolution point by itself'


@pytest.mark.parametrize(
    ("before", "line", "is_cleared"),
    [(TARGETS, "mine", True), (TARGETS, "maybe", True), (TARGETS, "Aurora 2 cubs", False), (HIS_CARD, "41:: x", False)],
    ids=name_of,
)
def test_a_refusal_says_whether_it_wants_another_answer_altogether(before, line, is_cleared):
    assert refusal_of(before, line).wants_another_answer is is_cleared


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1 loyalty", "the card's kind is missing"),
        ("", "this question needs an answer"),
        ("troop" + " " * 496, "a line can have at most 500 characters"),
    ],
    ids=["no kind", "empty", "too long"],
)
def test_a_line_with_no_word_to_blame_says_what_is_wrong(line, message):
    refusal = refusal_of(HIS_CARD, line)
    assert (refusal.message, refusal.span) == (message, None)
    assert "troop" in refusal.advice


def test_a_count_that_is_said_twice_is_refused_since_it_may_be_meant_to_add_up():
    refusal = refusal_of(TABLE, "Aurora +1 cube, +1 cube")
    assert refusal.message == '"+1 cube" repeats or contradicts an earlier part of the line'


def test_a_line_takes_at_most_twelve_cards():
    cards = [f"Finca{letter} 1 cube" for letter in "abcdefghijklm"]
    assert len(game_after("add " + ", ".join(cards[:12])).table.yours()) == 12
    assert refusal_of((), "add " + ", ".join(cards)).message == "a line can speak of at most 12 cards"


def test_a_search_of_the_deck_offers_at_most_nine_cards():
    cards = [f"{number} Finca {letter}: ranch" for number, letter in enumerate("ABCDEFGHIJ", 41)]
    talk = InMemory(game_after(*HIS_CARD), deck_of(*cards[:9]))
    talk.take("/finca")
    assert talk.game.answers[-1].told.found == (41, 42, 43, 44, 45, 46, 47, 48, 49)
    with pytest.raises(Refusal, match='"/finca" fits too many cards'):
        InMemory(game_after(*HIS_CARD), deck_of(*cards)).take("/finca")


def test_a_name_with_no_colon_is_refused_as_an_argument_too(diaz):
    run = diaz("cards", "add", 5, "Desert", "Riders", "troop")
    assert run.status == 2
    assert "Desert Riders: troop" in " ".join(run.err.split())
