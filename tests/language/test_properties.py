"""What holds of every line. Every card is made up."""

import json
import re
from contextlib import closing, suppress
from random import Random

import pytest
from prompt_toolkit.input import create_pipe_input

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import faults
from diaz_assist.core.model.questions import Question
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.deck import deck_file
from diaz_assist.dialogue.typed import whole_card
from diaz_assist.game import game_file
from diaz_assist.language.descriptions import describe
from diaz_assist.language.forms import parts_of
from diaz_assist.language.reader import read
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.vocabulary import words
from tests.dialogue.made_up import any_card
from tests.language.lines import LINES, MENU
from tests.language.places import DECK, TABLE, InMemory, at_every_question, explored, game_after
from tests.support.terminal import Emulated
from tests.terminal.games import session_of

TYPES = "loyalty", "outrage", "command", "revolution"
REGIMES = "pax-porfiriana", "us-intervention", "martial-law", "anarchy"
COLOURS = "white", "blue", "red", "green"
NAMES = "Aurora", "Black Troop Mine", 'El "Rey"', "Luna, Sol: 2 cubes", "only", "#7", "Díaz · Hijos", "銀山", "/a"


def any_facts(dice):
    """Some facts that one card could have, as a line's slots hold them."""

    def some(items, most=2):
        return dice.sample(items, dice.randint(1, most))

    def icons():
        return {each: dice.randint(1, 9) for each in some(TYPES, 3)}

    kind = dice.choice(["enterprise", "partner", "troop", "orange", "black", "headline", "topple"])
    kept = {"prestige": icons(), "regime": dice.choice(REGIMES)}
    places = {"districts": some(["sonora", "chihuahua", "us"]), "enterprise_types": some(["mine", "bank", "gun-store"])}
    lasting = kept | {"faction": dice.choice(COLOURS), "during_toppling": icons()}
    trend = {"trend": dice.choice(["bull", "bear"])}
    attack = kept | places | {"targets": dice.choice([2, 3, 99]), "adds_unrest": dice.randint(1, 9)}
    attack |= dict.fromkeys(["removes", "to_hand", "has_x", "steals", "by_text"], True)
    attack |= {"named": dice.choice(["cientificos", "creels-land-law", "disobedience-of-the-generals"])}
    sides = {"orientations": dice.sample([*TYPES, "none"], 2)} if dice.random() < 0.3 else {}
    possible = {
        "enterprise": lasting | places | {"slave_revolt": True, "fixed_income": True},
        "partner": lasting | {"office": dice.choice(["General", "Governor", "Federal Court"])},
        "troop": lasting | places,
        "headline": trend | {"regime": kept["regime"], "strife": dice.sample(COLOURS, 2)},
        "topple": trend | {"modifiers": {each: dice.choice([-2, -1, 1, 3]) for each in some(REGIMES)}},
    }.get(kind, attack) | {"name": dice.choice(NAMES), "number": dice.randint(1, 9999)}
    facts = {"kind": kind} | {slot: value for slot, value in possible.items() if dice.random() < 0.5}
    if kind in ("orange", "black"):
        facts["hits"] = some(["enterprise", "troop", "partner"], 3)
    if kind == "partner" and "prestige" not in facts:
        facts |= sides
    if "office" in facts and dice.random() < 0.5:
        facts["ability"] = dice.choice(NAMES)
    if "slave_revolt" in facts and ("prestige" in facts or dice.random() < 0.5):
        facts["revolt_prestige"] = icons()
    return facts


def test_the_description_of_any_meaning_reads_back_as_that_meaning():
    forms, dice = game_after("done").prompt.forms, Random(1)
    for _ in range(250):
        slots = list(any_facts(dice).items())
        meaning = {"verb": "card"} | dict(dice.sample(slots, len(slots))) | dice.choice([{}, {"only": True}])
        assert read(forms, line := describe(forms, meaning)) == meaning, line


@pytest.mark.parametrize("brief", [False, True])
def test_the_description_of_any_card_reads_back_as_that_card(brief):
    dice = Random(2)
    for _ in range(120):
        facts = any_facts(dice)
        face = CardFace.model_validate({"prestige": {}} | facts)
        assert not list(faults(face, needs_number=False))
        assert whole_card(line := describe_face(face, brief=brief), standard()) == face, line


def test_the_places_hold_every_kind_of_question():
    def kinds(question):
        return [kind for each in question.__subclasses__() for kind in kinds(each)] or [question]

    answered_by_the_dialogue = {"Eligible", "Reprint", "HighestNumber", "ItsFace", "ToThePlayer", "YourPrestige"}
    after_a_failed_save = {"WhatNow", "NewPath"}
    met = {talk.prompt.topic for talk in at_every_question()}
    own = {kind.__name__ for kind in kinds(Question) if kind.__module__.startswith("diaz_assist.")}
    assert own - met - answered_by_the_dialogue - after_a_failed_save == set()


def test_every_offer_is_taken_where_it_is_offered():
    assert explored()[1] == []


def test_every_word_that_completion_offers_is_understood_there():
    dice = Random(3)
    for talk in at_every_question():
        for _ in range(3):
            line = ""
            while (following := talk.next_words(line)) and len(line) < 40:
                line += dice.choice(following)
                try:
                    talk.preview(line)
                except Refusal as refusal:
                    is_last_word = refusal.span and refusal.span[1] == len(line)
                    assert not (is_last_word and "not understood" in refusal.message), f"{talk.prompt.text} > {line}"
                line += " "


def test_the_description_of_every_offer_reads_back_as_that_offer():
    for talk in at_every_question():
        forms = talk.prompt.forms
        for offer in talk.prompt.offers:
            meaning = read(forms, offer.word)
            assert read(forms, describe(forms, meaning)) == meaning, f"{talk.prompt.text} > {offer.word}"


OUTSIDE = "zebra", "maybe", "lost", "was", "never", "sold", "tried", "Texan", "but", "of?", "won", "ñu", "銀", "3rd"


def test_a_word_from_outside_the_vocabulary_refuses_a_line_unless_it_is_in_a_name_or_a_note():
    dice = Random(4)
    for before, lines in LINES.items():
        forms = game_after(*before).prompt.forms
        for pieces in map(str.split, lines):
            for place in range(len(pieces) + 1):
                line = " ".join([*pieces[:place], word := dice.choice(OUTSIDE), *pieces[place:]])
                with suppress(Refusal):
                    parts = parts_of(read(forms, line, lambda: DECK))
                    texts = [part.get(slot, "") for part in parts for slot in ("name", "note", "ability", "text")]
                    assert word in " ".join(texts), line


def test_at_most_15_words_are_fillers():
    """A filler is any word that can be put between two phrases and leave the meaning as it was."""
    vocabulary = set(re.findall(r"[^\W\d_]+", json.dumps(words(), ensure_ascii=False).lower()))
    fillers = set()
    for before, start, end in [
        (("done",), "troop", "2 command"),
        (TABLE, "Aurora", "3 cubes"),
        (TABLE, "kill", "Bugle"),
    ]:
        forms = game_after(*before).prompt.forms
        meaning = read(forms, f"{start} {end}")
        for word in vocabulary:
            with suppress(Refusal):
                fillers |= {word} if read(forms, f"{start} {word} {end}") == meaning else set()
    assert {"a", "the", "with"} <= fillers
    assert len(fillers) <= 15, fillers


def test_a_card_leaves_play_only_by_a_removal_word_with_that_card_as_its_object():
    removal = "gone", "kill", "nationalize", "beat", "lose"
    verbs = "calm", "unrest", "2 unrest on", "extort", "withdraw", "sack", "jail", "add", "note", "correct", "my", "his"
    tails = "no unrest", "0 cubes", "-2 cubes", "only", "1 outrage", "anarchy", "kills", "removes it", "is", "yes", "no"
    everyday = "lost", "sold", "killed", "out", "left", "dead", "discard", "remove", "police", "take", "off", "retreats"
    names = "Aurora", "Bonanza", "Clerk", "Orchard", "Bugle", "Depot", "Lancers"
    at_menu, dice, removals, others = (*TABLE[:-1], "Aurora"), Random(5), 0, 0
    for _ in range(1000):
        game = game_after(*at_menu, *dice.choice([(), (), ("done", "orange, 1 unrest on a partner, only")]))
        before = game.table
        clauses = [
            [dice.choice(dice.choice([verbs, removal, everyday, [""], [""]])), dice.choice(names)]
            + [dice.choice(dice.choice([tails, removal, everyday, [""], [""]]))] * (dice.random() < 0.6)
            for _ in range(dice.choice([1, 1, 2]))
        ]
        line = ", ".join(" ".join(filter(None, clause)) for clause in clauses)
        talk = InMemory(game)
        try:
            talk.preview(line)
        except Refusal:
            continue
        talk.take(line)
        objects = {clause[1] for clause in clauses if set(clause) & set(removal)}
        objects |= {"Lancers"} if "Aurora" in objects else set()  # which it stands on
        lost = {card.face.name for card in before.cards.values() if card.id not in game.table.cards}
        assert lost <= objects, line
        removals, others = removals + bool(lost), others + (not lost)
    assert min(removals, others) > 10


def test_the_reading_is_what_is_saved_and_a_refused_line_changes_nothing(tmp_path):
    dice, path, refusals = Random(6), tmp_path / "game.toml", 0
    cases = [(before, line) for before, lines in LINES.items() for line in lines]
    for before, line in dice.sample(cases, 50):
        session = session_of(game_after(*before), path)
        with closing(session.autosave.file):
            session.autosave.save()
            forms, on_disk = session.prompt.forms, path.read_bytes()
            for typed in f"{line} {dice.choice(['zebra', '99 99', 'gone, 2 cubes'])}", line:
                try:
                    reading = session.preview(typed)
                except Refusal:
                    with pytest.raises(Refusal):
                        session.take(typed)
                    assert (session.game.progress.trail, path.read_bytes()) == (trail(before), on_disk), typed
                    refusals += 1
                else:
                    session.take(typed)
                    assert read(forms, reading.partition(" → ")[0]) == last_answer(game_file.read(path)[0]), typed
                    break
        path.unlink()
    assert refusals > 30


def trail(before):
    return game_after(*before).progress.trail


def last_answer(game):
    return (game.answers or game.steps[-1].answers)[-1].told.slots()


def type_at_a_terminal(game, path, lines, monkeypatch):
    session = session_of(game, path)
    with (
        closing(session.autosave.file),
        create_pipe_input() as pipe,
        closing(Emulated(session, pipe, monkeypatch)) as terminal,
    ):
        for line in lines:
            terminal.press(f"{line}\r")


@pytest.mark.parametrize(
    "line",
    [
        *("top only", "t c m only", "h - only", 'partner "El ""Rey""" outrage or blank only', "Doña Sol: ent r only"),
        *(any_card(Random(seed)).line for seed in range(4)),
    ],
)
def test_a_card_is_the_same_at_a_terminal_on_a_pipe_and_as_an_argument(diaz, tmp_path, monkeypatch, line):
    type_at_a_terminal(game_after("done"), tmp_path / "typed.toml", [f"101 {line}"], monkeypatch)
    assert diaz("play", tmp_path / "piped.toml", keys=["done", f"102 {line}"]).status == 0
    diaz("resolve", "--card", f"103 {line}")
    assert diaz("cards", "add", 104, line).status == 0
    deck = deck_file.read()
    typed, *others = (deck[number].model_dump(exclude={"number"}) for number in range(101, 105))
    assert others == [typed] * 3


def test_a_menu_line_is_the_same_at_a_terminal_and_on_a_pipe(diaz, tmp_path, monkeypatch):
    lines = [
        "aur +2 cubes, no unrest",
        "note kill Bugle, then: done",
        "regime: intervention",
        "Bonanza -1 unrest, Clerk gone",
    ]
    typed, piped = tmp_path / "typed.toml", tmp_path / "piped.toml"
    type_at_a_terminal(game_after(*TABLE), typed, lines, monkeypatch)
    assert diaz("play", piped, "--seed", 1, keys=[*TABLE, *lines]).status == 0
    for path in typed, piped:
        assert [step.answers[0].told.slots() for step in game_file.read(path)[0].steps[-4:]] == [
            MENU[line] for line in lines
        ]
