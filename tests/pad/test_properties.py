"""The pad is only a way of answering ahead: ticks give what the typed line gives. Every card is made up."""

from random import Random

import pytest

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, known_facts
from diaz_assist.core.model.events import Action
from tests.dialogue.helpers import outcome
from tests.pad.tapping import BEHIND_MORE, Tapped, any_card, tick
from tests.support.script import orders

TABLE = """
    Your turn   > done
    Top card    > Granja: ranch, 1 loyalty, red, only
    Bottom card > Gazette: partner, 1 outrage, blue, only
    Your turn   > regime anarchy
    Your turn   > done
"""
PLAYED = Action.TABLEAU, Action.DEPLOY, Action.EXTORT, Action.ATTACK, Action.STRAWMAN
NEED_ANOTHER = "ability", "revolt_prestige", "gold", "side_factions"
ROWS = {"prestige": ("Prestige", "Victim gets", "Two sides"), "regime": ("Regime",), "strife": ("Strife",)}
WORDS = {
    "during_toppling": "during toppling",
    "slave_revolt": "slave revolt",
    "office": "general",
    "orientations": "two sides",
    "hits": "hacendado",
    "targets": "2 targets",
    "adds_unrest": "1 unrest",
    "removes": "kills/nationalizes",
    "to_hand": "to his hand",
    "has_x": "has x",
    "named": "special",
    "by_text": "by text",
}


def tick_whole(pad, facts, dice):
    """In a random order, with wrong ticks that are taken off again."""
    pad.tap(dice.choice(["troop", "headline", "orange"]), "back").tap(facts["kind"])
    if facts.keys() & {*BEHIND_MORE, "revolt_prestige"} or facts["kind"] in ("headline", "topple"):
        pad.tap("name…")
    names = dice.sample(sorted(facts.keys() - {"kind"}), len(facts) - 1)
    for name in sorted(names, key=NEED_ANOTHER.__contains__):
        tick_and_untick(pad, dice)
        tick(pad, facts["kind"], name, facts[name])


def tick_and_untick(pad, dice):
    rows = [row for row in pad.panel.rows if row.label and not any(each.is_on for each in row.buttons)]
    if rows := [row for row in rows if row.label not in ("Also", "Other", "Two sides")]:
        row = dice.choice(rows)
        place = dice.randrange(len(row.buttons))
        pad.press(row.buttons[place])
        pad.press(next(each for each in next(r for r in pad.panel.rows if r.label == row.label).buttons if each.is_on))


def play_on(pad, seed):
    """Answers the questions about the table by chance, as far as his next card."""
    dice = Random(seed)
    while pad.prompt.topic not in ("KindBought", "KindInHand", "WhatItNeeds"):
        pad.pick(dice.choice(plain(pad.prompt.offers)).told)


def plain(offers):
    return [each for each in offers if each.word not in ("add", "correct")]


@pytest.mark.parametrize("seed", range(60))
def test_ticks_in_any_order_give_the_game_and_the_deck_of_the_typed_line(seed):
    dice, tapped, typed = Random(seed), Tapped(TABLE), Tapped(TABLE)
    facts = any_card(dice)
    tick_whole(tapped, facts, dice)
    closer = dice.choice(plain(tapped.panel.answers))
    tapped.press(closer)
    no_change = ", no change" * (facts["kind"] == "topple" and "modifiers" not in facts)
    typed.take(f"{describe_face(CardFace(**facts), brief=True)}{no_change}, only")
    if closer.word != "nothing else":
        typed.take(closer.word.split()[0] if closer.word[0].isdigit() else closer.word)
    for pad in tapped, typed:
        play_on(pad, seed)

    assert outcome(tapped.game) == outcome(typed.game)
    by_taps, by_line = (known_facts(pad.deck[facts["number"]]) for pad in (tapped, typed))
    assert by_taps.items() <= by_line.items()
    assert {name: by_taps[name] for name in facts} == facts
    if any(order.action in PLAYED for order in orders(tapped.game)[len(orders(Tapped(TABLE).game)) :]):
        assert by_taps == by_line


@pytest.mark.parametrize("regime", ["pax", "anarchy"])
@pytest.mark.parametrize("seed", range(30))
def test_nothing_is_stored_as_absent_that_was_not_on_the_screen(seed, regime):
    dice, pad = Random(seed), Tapped(TABLE.replace("anarchy", regime))
    pad.tap(dice.choice(["enterprise", "partner", "troop", "orange", "headline", "topple"]))
    if dice.random() < 0.5:
        pad.tap("number").fill("41")
    seen = set(pad.words())
    for _ in range(dice.randrange(4) + 20 * (not pad.closers)):
        ticks = [each for row in pad.panel.rows[1:] for each in row.buttons if each.word not in ("name", "ability")]
        pad.press(dice.choice(ticks))
        seen |= set(pad.words())
    while not pad.closers:
        pad.press(dice.choice([each for row in pad.panel.rows[1:] for each in row.buttons if each.word != "name"]))
    labels, seen = {row.label for row in pad.panel.rows}, seen | set(pad.words())
    pad.press(plain(pad.panel.answers)[0])

    (face,) = (event.face for event in pad.game.progress.events if event.event == "read")
    for name in (name for name, value in known_facts(face).items() if value == FACTS[name].absent):
        assert (
            labels & set(ROWS.get(name, ())) or WORDS.get(name) in seen or ("Faction" in labels and name == "faction")
        )
