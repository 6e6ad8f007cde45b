"""Going through the box on the pad, and editing a card of the deck. Every card is made up."""

import errno
import os
from contextlib import closing

import pytest

from diaz_assist.core.cards.facts import face_from, known_facts, unknown_facts
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.deck import deck_file
from diaz_assist.deck.box import Box
from diaz_assist.errors import Failure
from diaz_assist.session.card_edit import CardEdit
from diaz_assist.session.card_stack import CardStack
from diaz_assist.session.opening import WhichGame, open_session
from tests.dialogue.helpers import deck_of
from tests.pad.tapping import Tapping


class Stack(Tapping, CardStack): ...


class Edit(Tapping, CardEdit): ...


def knowing(*lines):
    deck_file.change(lambda cards: cards.update(deck_of(*lines)))


def stack_after(*lines):
    knowing(*lines)
    return Stack(standard())


def facts(number):
    return {name: value for name, value in known_facts(deck_file.read()[number]).items() if value}


def test_it_resumes_at_the_first_gap_and_says_what_is_left():
    stack = stack_after("1 topple bull no change", "2 troop", "4 troop, red", "7 partner loyalty or outrage")
    assert stack.panel.asked.text == "Card #3"
    assert [each.text for each in stack.view] == [
        "4 of 220 cards known",
        "Missing: 3, 5-6, 8-220",
        "A game would still ask about: 2, 7",
        "Put the cards in order of number, and tick all that is printed on each.",
    ]


def test_a_card_is_saved_at_once_with_what_is_unticked_absent_and_its_faction_unknown():
    stack = stack_after().tap("partner", "outrage", "nothing else")
    assert facts(1) == {"number": 1, "kind": "partner", "prestige": {"outrage": 1}}
    assert unknown_facts(deck_file.read()[1]) == ["name", "faction"]
    assert (stack.panel.asked.text, stack.ticked) == ("Card #2", ["partner", "#2"])
    assert stack.tap("partner").ticked == ["partner", "#2"]


def test_back_takes_the_last_card_out_of_the_deck_and_returns_its_ticks():
    stack = stack_after().tap("headline", "pax", "bear", "back")
    assert (deck_file.read(), stack.ticked) == ({}, ["headline", "#1", "pax"])


def test_like_the_last_copies_all_but_the_name_and_skip_leaves_a_gap():
    stack = stack_after().tap("enterprise", "sonora", "mine", "red", "name").fill("Alba").tap("nothing else", "skip")
    stack.tap("like the last", "loyalty", "nothing else")
    place = {"kind": "enterprise", "faction": "red", "districts": ("sonora",), "enterprise_types": ("mine",)}
    assert facts(3) == place | {"number": 3, "prestige": {"loyalty": 1}}
    assert 2 not in deck_file.read()


def test_like_the_last_is_a_tick_that_a_second_tap_takes_off():
    stack = stack_after().tap("troop", "pax", "nothing else", "like the last")
    assert [each.word for each in stack.panel.buttons if each.is_on] == ["troop", "#2", "pax", "like the last"]
    assert stack.tap("like the last").ticked == ["troop", "#2"]


def test_no_card_is_closed_without_what_its_kind_must_have():
    stack = stack_after().tap("orange", "kills/nationalizes")
    assert stack.closers == []
    assert stack.tap("topple").closers == ["bull", "bear", "not sure"]
    stack.tap("bull")
    assert Box.of(deck_file.read()).unfinished == []


def test_a_known_number_that_is_ticked_differently_shows_both_versions_and_asks():
    stack = stack_after("9 troop, 1 command")
    stack.tap("#1").fill("9").tap("anarchy")
    assert stack.panel.closing.text == "Your deck has #9 differently. Which is right?"
    assert ["Anarchy" in line for line in stack.panel.closing.reminders] == [False, True]
    stack.tap("correct it")
    assert facts(9) == {"number": 9, "kind": "troop", "prestige": {"command": 1}, "regime": "anarchy"}


def test_with_no_gap_left_it_goes_on_to_the_cards_that_a_game_would_ask_about():
    stack = stack_after(*(f"{number} troop{', red' * (number != 88)}" for number in range(1, 221)))
    assert (stack.panel.asked.text, stack.ticked) == ("Card #88 is known", ["troop", "#88"])
    assert stack.tap("blue", "nothing else").panel.asked.text == "Which card?"


def editing(line):
    knowing(f"41 {line}", "42 troop")
    return Edit(deck_file.read()[41], standard())


def test_the_editor_changes_what_is_tapped_and_can_make_a_fact_unknown_again():
    edit = editing("Alba: mine in sonora, 1 loyalty, pax, red")
    assert edit.ticked == ["enterprise", "#41", "loyalty", "pax", '"Alba"', "sonora", "mine", "red"]
    edit.tap("pax", "red", "sonora", "+1", "#41").fill("43").tap("save")
    kept = {"name": "Alba", "kind": "enterprise", "enterprise_types": ("mine",)}
    assert (facts(43), 41 in deck_file.read()) == (kept | {"number": 43, "prestige": {"loyalty": 2}}, False)
    assert unknown_facts(deck_file.read()[43]) == ["faction"]


def test_another_kind_keeps_only_the_name_and_the_number():
    editing("Alba: mine, 1 loyalty").tap("headline", "bear", "save")
    assert facts(41) == {"number": 41, "name": "Alba", "kind": "headline", "trend": "bear"}


def test_the_editor_takes_only_a_free_number():
    edit = editing("troop").tap("#41").fill("42")
    assert (edit.panel.closing.text, edit.closers) == ("#42 is in the deck already.", [])


def test_the_editor_never_overwrites_what_was_changed_elsewhere_meanwhile():
    edit = editing("troop").tap("anarchy")
    knowing("41 troop, pax")
    with pytest.raises(Failure, match="changed elsewhere"):
        edit.tap("save")
    assert facts(41)["regime"] == "pax-porfiriana"


def test_a_lesson_that_could_not_be_saved_is_saved_with_the_game_at_retry(home, monkeypatch):
    session, _, _ = open_session(WhichGame(None, True, 1, False, None, None), has_player=True, warn=print)
    with closing(session):
        session.take("done")
        with monkeypatch.context() as full_disk:
            full_disk.setattr(os, "replace", no_space)
            session.take("41 Granja: ranch, 1 loyalty, only")
        assert (session.prompt.topic, deck_file.read()) == ("WhatNow", {})
        session.take("retry")
        assert facts(41)["name"] == "Granja"
        session.take("back")
        assert deck_file.read() == {}


def no_space(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_after_two_cards_out_of_order_each_number_is_asked_for_until_two_are_in_order():
    stack = stack_after().tap("troop", "#1").fill("50").tap("nothing else")
    assert (stack.panel.asked.text, stack.panel.field) == ("Card #51", None)
    stack.tap("#51").fill("9").tap("nothing else")
    assert (stack.panel.asked.text, stack.panel.field.value, stack.closers) == ("Which card?", "", [])
    stack.fill("10").tap("nothing else").fill("11").tap("nothing else")
    assert (stack.panel.asked.text, sorted(deck_file.read())) == ("Card #12", [9, 10, 11, 50])


def test_another_card_than_the_known_one_keeps_its_ticks_and_is_asked_for_its_number():
    stack = stack_after("9 troop, 1 command").tap("partner", "outrage", "#1").fill("9").tap("another card")
    stack.fill("6").tap("nothing else")
    assert (facts(6), facts(9)["kind"]) == ({"number": 6, "kind": "partner", "prestige": {"outrage": 1}}, "troop")


def test_a_saved_card_is_shown_as_it_was_ticked_with_what_was_forgotten():
    [saved] = stack_after().tap("partner", "outrage", "nothing else").latest
    assert "".join(span.text for span in saved.text) == "Partner #1 · 1 Outrage. Not yet told: Faction"


def test_two_sides_settle_a_prestige_that_a_sheet_left_unknown():
    sides = face_from({"number": 9, "kind": "partner", "orientations": ("loyalty", "outrage")})
    deck_file.change(lambda cards: cards.update({9: sides}))
    Stack(standard()).tap("#1").fill("9").tap("nothing else")
    assert deck_file.read()[9].unknown == ()
