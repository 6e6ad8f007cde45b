"""What the pad shows, and what its closing buttons do. Every card is made up."""

import pytest

from diaz_assist.core.cards.facts import known_facts
from diaz_assist.language.refusals import Refusal
from diaz_assist.pace import Pace
from tests.dialogue.helpers import actions, deck_of
from tests.pad.tapping import Tapped

DONE = "Your turn > done"
UNDER_ANARCHY = "Your turn > regime anarchy", DONE


def labels(pad):
    return [row.label for row in pad.panel.rows[1:]]


def test_the_kinds_come_first_and_nothing_closes_until_one_is_ticked():
    pad = Tapped(DONE)
    assert pad.words() == ["enterprise", "partner", "troop", "orange", "black", "headline", "topple", "empty", "number"]
    assert pad.closers == []


def test_nothing_else_says_what_he_will_then_do():
    pad = Tapped(DONE).tap("enterprise")
    assert [(each.word, each.note) for each in pad.panel.answers] == [("nothing else", "Discard it.")]
    assert pad.tap("loyalty").panel.answers[0].note == "Add it to his tableau."
    assert pad.tap("loyalty").panel.answers[0].note == "Discard it."


def test_one_tap_closes_the_card_and_answers_and_one_back_returns_its_ticks():
    pad = Tapped(DONE).tap("troop", "command", "+1", "martial law", "yours")
    assert (pad.prompt.text, pad.game.table.regime) == ("Bottom card?", "martial-law")
    assert pad.game.table.his()[0].icons == {"command": 2}
    assert pad.tap("back").ticked == ["troop", "2 command", "martial law"]
    assert pad.tap("back").prompt.is_menu


def test_back_takes_fresh_ticks_off_before_it_leaves_the_question():
    pad = Tapped(DONE).tap("partner", "loyalty", "back")
    assert (pad.prompt.text, pad.ticked) == ("Top card?", [])


def test_his_headline_under_pax_needs_bull_or_bear_alone():
    pad = Tapped(DONE).tap("headline")
    assert (labels(pad), pad.closers) == (["Also"], ["bull", "bear", "not sure"])
    assert labels(Tapped(*UNDER_ANARCHY).tap("headline")) == ["Regime", "Also"]
    assert labels(pad.tap("number").fill("41")) == ["Regime", "Strife", "Also"]


def test_an_attack_cannot_be_closed_until_it_says_what_it_hits():
    pad = Tapped(DONE).tap("orange", "1 unrest", "steals gold")
    assert (pad.panel.closing.text, pad.closers) == ("What does its text hit?", [])
    assert "yours" in pad.tap("enterprise", row="Hits").closers


def test_a_count_can_be_raised_to_its_limit_and_no_further():
    pad = Tapped(DONE).tap("orange", "1 unrest", *["One more Unrest"] * 8)
    assert pad.ticked == ["orange", "9 unrest"]
    assert "One more Unrest" not in [button.label for button in pad.panel.buttons]


def test_another_kind_keeps_the_number_and_the_name_and_no_other_tick():
    pad = Tapped(DONE).tap("number").fill("41").tap("partner", "loyalty", "name…", "name").fill("Alba")
    assert pad.tap("troop").ticked == ["troop", "#41", "name…", '"Alba"']


def test_a_row_that_is_unfolded_must_be_finished():
    pad = Tapped(DONE).tap("partner", "two sides", "loyalty")
    assert (pad.panel.closing.text, pad.closers) == ("Tick two under Two sides.", [])
    assert pad.tap("two sides").closers == ["nothing else"]


@pytest.mark.parametrize("pace", Pace)
def test_a_discarded_card_teaches_only_what_its_order_rests_on(pace):
    pad = Tapped(DONE, pace=pace).tap("number").fill("41").tap("enterprise", "nothing else")
    assert known_facts(pad.deck[41]) == {"number": 41, "kind": "enterprise", "prestige": {}, "slave_revolt": False}


def test_a_headline_that_was_not_ticked_under_pax_keeps_its_regime_unknown():
    pad = Tapped(DONE).tap("number").fill("41").tap("headline", "bull")
    assert known_facts(pad.deck[41]) == {"number": 41, "kind": "headline", "trend": "bull"}


def test_a_known_number_shows_the_card_and_its_closing_buttons_and_the_next_card_opens_at_its_number():
    pad = Tapped(DONE, deck=deck_of("41 Granja: ranch, 1 loyalty")).tap("number").fill("41")
    assert (labels(pad), pad.closers) == (["Also"], ["nothing else"])
    assert pad.panel.asked.reminders == ['"Granja" #41 · Enterprise · Ranch · 1 Loyalty']
    assert pad.tap("nothing else").panel.field.takes == "number"
    assert actions(pad.fill("partner 1 outrage, only").game) == ["tableau", "tableau"]


def test_what_the_deck_knows_of_a_card_is_already_ticked():
    deck = Tapped(DONE).tap("number").fill("41").tap("troop", "command", "none").deck
    assert Tapped(DONE, deck=deck).tap("number").fill("41").ticked == ["troop", "#41", "command"]


def test_a_number_that_is_in_play_or_is_no_number_says_so():
    pad = Tapped(DONE, "Top card > 41 partner, only").tap("number")
    with pytest.raises(Refusal, match="whole number from 1 to 9999"):
        pad.fill("4.5")
    assert "which is in play" in pad.fill("41").panel.closing.text


def test_your_headline_has_the_pad_and_closes_with_bull_or_bear():
    pad = Tapped().tap("I played a Headline", "anarchy", "bear")
    assert (pad.game.table.regime, pad.game.table.pile.top, pad.prompt.is_menu) == ("anarchy", "bear", True)


def test_your_hit_has_the_pad_with_only_what_reaches_him():
    pad = Tapped(DONE, "Top card > Gazette: partner, only", "Bottom card > empty").tap("I hit him", "kill")
    pad.tap("1 his Gazette")
    assert labels(pad) == ["Regime", "Also"] and pad.panel.rows[0].label == "Victim gets"
    assert pad.tap("outrage", "nothing else").game.table.grudge == {"outrage": 1}


def test_the_menu_keeps_all_but_the_common_moves_behind_one_button():
    pad = Tapped()
    assert pad.closers == ["done", "hit", "zero headline", "zero topple", "headline", "topple", "regime", "more"]
    assert pad.tap("more").closers[8:] == ["headline decline", "add", "me", "fix", "tie", "dice", "note"]


def fixing(line):
    pad = Tapped(DONE, f"Top card > {line}, only", "Bottom card > empty", "Your turn > fix change", "which card > 1")
    return pad.tap("printed")


def test_fix_shows_what_is_printed_already_ticked_and_changes_only_what_is_tapped():
    pad = fixing('Huerta: general, ability "tax", 1 command, red')
    assert pad.ticked == ["command", "general", '"Huerta"', "red", '"tax"']
    pad.tap("general", "outrage").tap("number").fill("41").tap("save", "nothing")
    face = pad.game.table.his()[0].face
    assert (face.name, face.number, face.faction, face.office, face.ability) == ("Huerta", 41, "red", "", "")
    assert face.prestige == {"outrage": 1, "command": 1}


def test_fix_takes_the_facts_that_differ_as_a_line():
    pad = fixing("Granja: ranch, 1 loyalty, red")
    pad.take("2 outrage, in sonora")
    face = pad.game.table.his()[0].face
    assert (face.name, face.prestige, face.faction, face.districts) == ("Granja", {"outrage": 2}, "red", ("sonora",))


def test_ticks_that_no_line_could_say_have_a_reading():
    pad = fixing("Granja: ranch in sonora, 1 loyalty").tap("sonora", "fixed income", "bank").tap("none", row="Faction")
    answered = [each for each in pad.tap("save").game.progress.trail if hasattr(each, "reading")]
    assert answered[-1].reading == "Ranch or Bank · fixed income"


def test_a_headline_that_is_discarded_for_not_bringing_pax_keeps_its_regime_unknown():
    pad = Tapped(*UNDER_ANARCHY).tap("number").fill("41").tap("headline", "bull")
    assert (actions(pad.game), "regime" in pad.deck[41].unknown) == (["discard"], True)


def test_a_card_of_yours_is_listed_on_the_pad():
    pad = Tapped().tap("more", "add", "enterprise", "loyalty", "name…", "sonora", "name").fill("Alba")
    (card,) = pad.tap("nothing else").game.table.yours()
    assert (card.label, card.icons, card.face.districts) == ("Alba", {"loyalty": 1}, ("sonora",))


def test_whether_your_troop_has_changed_the_regime_is_about_the_table_and_has_no_pad():
    pad = Tapped().tap("more", "add", "troop", "number").fill("52")
    assert "anarchy" in pad.closers
    assert "regime" in pad.tap("no").deck[52].unknown


def test_at_the_quick_pace_a_tap_still_brings_the_pad():
    assert Tapped(pace=Pace.QUICK).tap("I played a Headline", "anarchy", "bear").game.table.regime == "anarchy"


def test_after_a_typed_line_there_is_one_question_until_something_is_tapped():
    pad = Tapped(DONE)
    pad.enter("orange steals gold")
    assert (pad.prompt.topic, pad.panel.closing, pad.closers) == ("WhatItHits", None, ["nothing else"])
    assert pad.tap("anarchy").closers == ["yes", "no"]


def test_the_next_card_is_never_a_closing_question():
    pad = Tapped(DONE, "Top card > enterprise 1 loyalty")
    assert (pad.prompt.topic, pad.closers) == ("RestOfCard", ["nothing else"])


def test_a_line_under_the_pad_adds_to_its_ticks_or_names_a_closing_button():
    pad = Tapped(DONE).tap("enterprise")
    pad.enter("loyalty, only")
    pad.tap("troop", "command")
    assert pad.preview("1") == "His Enterprise"
    pad.enter("1")
    assert [(card.icons, card.on) for card in pad.game.table.his()] == [({"loyalty": 1}, 0), ({"command": 1}, 1)]
    pad.enter("more")
    assert "fix" in pad.closers


def test_a_corrected_name_keeps_the_ticks_that_the_deck_gave():
    pad = Tapped(DONE, deck=deck_of("41 Granja: ranch, 1 loyalty, anarchy, only"))
    pad.tap("number").fill("41").tap("name…", '"Granja"').fill("Huerta").tap("correct it")
    card = pad.deck[41]
    assert (card.name, card.prestige, card.regime) == ("Huerta", {"loyalty": 1}, "anarchy")


def test_another_card_than_the_decks_has_all_that_was_ticked():
    pad = Tapped(DONE, deck=deck_of("41 Granja: ranch, 1 loyalty, only"))
    pad.tap("number").fill("41").tap("name…", "anarchy", "another card")
    assert [(card.face.number, card.icons) for card in pad.game.table.his()] == [(0, {"loyalty": 1})]
