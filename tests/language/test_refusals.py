"""A refusal marks the word, changes nothing, and shows a line that works."""

import pytest

from diaz_assist.language.refusals import Refusal
from tests.language.places import TABLE, InMemory, game_after

HIS_CARD, TARGETS = ("done",), (*TABLE, "done", "troop")


def refusal_of(before, line):
    talk = InMemory(game_after(*before))
    with pytest.raises(Refusal) as refusal:
        talk.take(line)
    assert talk.game == game_after(*before)
    return refusal.value


@pytest.mark.parametrize(
    ("before", "line", "marked", "suggested"),
    [
        (HIS_CARD, "troop comand", "comand", "troop command"),
        (HIS_CARD, "entreprise", "entreprise", "enterprise"),
        (HIS_CARD, "Desert Riders troop", "Desert", "Desert Riders: troop"),
        (HIS_CARD, "12 Desert Riders troop", "Desert", "12 Desert Riders: troop"),
        (HIS_CARD, "Bank Guards troop 1 outrage", "Guards", "Bank Guards: troop 1 outrage"),
        (HIS_CARD, "Governor Luna, partner", "Luna", "Governor Luna: partner"),
        (HIS_CARD, "troop anarchy pax", "pax", "troop anarchy"),
        (HIS_CARD, "troop 1 command 2 command", "2 command", "troop 1 command"),
        (HIS_CARD, "troop 12 command", "12", "troop"),
        (HIS_CARD, "troop -1 command", "-1", "troop"),
        (HIS_CARD, "troop 1.5 command", "1.5", "troop"),
        (HIS_CARD, "troop, perhaps anarchy", "perhaps", "troop"),
        (HIS_CARD, "troop not 1 command", "not", "troop"),
        (HIS_CARD, "troop only anarchy", "anarchy", "troop only"),
        (HIS_CARD, "troop re", "re", "troop red"),
        (HIS_CARD, "partner slave revolt", "slave", "partner"),
        (HIS_CARD, "partner loyalty or", "or", "partner loyalty or outrage"),
        (HIS_CARD, "/zebra", "/zebra", "troop"),
        (("done", "enterprise"), "loyalti", "loyalti", "loyalty"),
        (("done", "enterprise"), "yes", "yes", "none"),
        (TABLE, "anarchy", "anarchy", "regime anarchy"),
        (TABLE, "regime anarchie", "anarchie", "regime anarchy"),
        (TABLE, "2 loyalty", "loyalty", "me 2 loyalty"),
        (TABLE, "Cielo 2 cubes", "Cielo", "add Cielo 2 cubes"),
        (TABLE, "kill Bugel", "Bugel", "kill bugle"),
        (TABLE, "kill Bugle and Orchard", "Orchard", "kill"),
        (TABLE, "kill Clerk", "Clerk", "kill"),
        (TABLE, "jail him, 2 outrage", "outrage", "jail him"),
        (TABLE, "Aurora 4", "4", "Aurora 4 cubes"),
        (TABLE, "Aurora 21 cubes", "21", "done"),
        (TABLE, "Aurora is not gone", "not", "done"),
        (TABLE, "sold Aurora", "sold", "done"),
        (TABLE, "undo this turn", "this", "undo"),
        (TARGETS, "kill Aurora", "kill", "yes"),
        (TARGETS, "yes no", "no", "yes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_marks_its_word_and_shows_a_line_that_works(before, line, marked, suggested):
    refusal = refusal_of(before, line)
    assert line[slice(*refusal.span)] == marked
    assert f'"{marked}"' in refusal.message
    assert f" {suggested} " in f"{refusal.advice} ".replace(",", "")
    InMemory(game_after(*before)).take(suggested)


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


def test_a_name_with_no_colon_is_refused_as_an_argument_too(diaz):
    run = diaz("cards", "add", 5, "Desert", "Riders", "troop")
    assert run.status == 2
    assert "Desert Riders: troop" in " ".join(run.err.split())
