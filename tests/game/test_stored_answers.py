"""A save holds what each answer meant, and never the line that was typed. Every card is made up."""

import json
import re
from pathlib import Path

import pytest
import tomli
import tomli_w

from diaz_assist.core.rulebook.catalogue import catalogue, page
from diaz_assist.game import toml_format
from tests.support.forms import forget_the_forms
from tests.support.piped import saved
from tests.support.script import named, new_game, play

PATH = Path("game.toml")
MID_STEP = """
    Your turn            > add Alba 1 cube
    Your turn            > add Brisa 2 cubes
    Your turn            > d
    Top card             > Granja: ranc, LOYA, only
    Bottom card          > t
    Is your              > 1
    Its Prestige         > 2 outr
"""


def dumped(game):
    return toml_format.Writer().dump(game)


def stored_answers(data):
    return [json.loads(answer) for answer in tomli.loads(data.decode())["resume"]["answers"]]


def with_answers(data, answers):
    document = tomli.loads(data.decode())
    document["resume"]["answers"] = list(map(json.dumps, answers))
    return tomli_w.dumps(document).encode()


@pytest.fixture(scope="module")
def data():
    return dumped(new_game(MID_STEP))


def test_each_answer_is_stored_as_its_value(data):
    assert tomli.loads(data.decode())["format"] == 5
    assert stored_answers(data) == [
        {"question": "Menu", "told": {"verb": "done"}},
        {
            "question": "KindBought",
            "told": {
                "verb": "card",
                "name": "Granja",
                "kind": "enterprise",
                "enterprise_types": ["ranch"],
                "prestige": {"loyalty": 1},
                "only": True,
            },
        },
        {"question": "KindBought", "told": {"verb": "card", "kind": "troop"}},
        {"question": "WhereItGoes", "told": {"verb": "figures", "card": [2]}},  # Brisa's id, though it was listed first
        {"question": "ItsPrestige", "told": {"verb": "card", "prestige": {"outrage": 2}}},
    ]


def test_lines_that_mean_the_same_leave_the_same_file(data):
    spelt_out = MID_STEP.replace("> d", "> done").replace("> t", "> troop").replace("> 1\n", "> Brisa\n")
    assert dumped(new_game(spelt_out.replace("ranc, LOYA", "ranch, 1 loyalty").replace("outr", "outrage"))) == data


@pytest.fixture
def swapped_words(data):
    """Once the game has been saved, `loyalty` comes to mean Outrage, and `outrage` Loyalty."""
    with pytest.MonkeyPatch.context() as patch:
        for terms in (page("text/en/words")["terms"], catalogue()["terms"]):  # a term also goes by its label
            loyalty, outrage = terms["loyalty"], terms["outrage"]
            patch.setitem(terms, "loyalty", outrage)
            patch.setitem(terms, "outrage", loyalty)
        forget_the_forms()
        yield
    forget_the_forms()


def test_a_game_in_mid_step_reopens_as_it_was_after_two_words_have_swapped_meanings(data, swapped_words):
    assert named(new_game(MID_STEP), "Granja").icons == {"outrage": 1}  # so the lines would now be misread
    game = toml_format.load(PATH, data)
    assert (game.asked_again, len(game.answers), game.prompt.topic) == (False, 5, "RestOfCard")
    game.back()
    game.redo()
    play(game, "Anything else > no")
    assert [(card.kind, card.icons, card.on) for card in game.table.his()] == [
        ("enterprise", {"loyalty": 1}, 0),
        ("troop", {"outrage": 2}, 2),
    ]


def told(**slots):
    return lambda answer: answer | {"told": answer["told"] | slots}


NONSENSE = {
    "another question": (2, lambda answer: answer | {"question": "Note"}),
    "nothing told": (2, lambda answer: answer | {"told": {}}),
    "no such verb": (0, told(verb="dance")),
    "no such kind": (2, told(kind="dragon")),
    "no such type": (4, told(prestige={"glory": 1})),
    "too many points": (4, told(prestige={"outrage": 99})),
    "negative points": (4, told(prestige={"outrage": -1})),
    "points as a word": (4, told(prestige="outrage")),
    "no such card": (3, told(card=[77])),
    "his own card as a name": (3, told(card="Granja")),
    "a fact of another kind": (4, told(strife=["red", "blue"])),
    "the step ends early": (0, told(verb="dice")),
    "a typed line": (2, lambda answer: "troop"),
    "no question": (2, lambda answer: {"told": answer["told"]}),
}


@pytest.mark.parametrize(("place", "edit"), NONSENSE.values(), ids=NONSENSE)
def test_an_answer_that_makes_no_sense_costs_only_its_step(diaz, tmp_path, data, place, edit):
    answers = stored_answers(data)
    answers[place] = edit(answers[place])
    (path := tmp_path / "game.toml").write_bytes(with_answers(data, answers))
    run = diaz("play", path, script="Your turn > done")
    assert (run.status, run.err) == (0, "")
    assert "starts over" in run.text
    assert "Take top cost 2, bottom cost 2." in run.text
    assert [card.face.name for card in saved(path).table.cards.values()] == ["Alba", "Brisa"]


@pytest.mark.parametrize("junk", [True, -1, "junk", [], [[]], {"junk": None}], ids=repr)
def test_no_value_in_any_slot_stops_a_game_from_opening_and_going_on(data, junk):
    answers = stored_answers(data)
    for place, answer in enumerate(answers):
        for slot in answer["told"]:
            edited = [*answers[:place], told(**{slot: junk})(answer), *answers[place + 1 :]]
            game = toml_format.load(PATH, with_answers(data, edited))
            play(game, "Your turn > note on" if game.asked_again else "Anything else > no")
            assert len(game.steps) == 4


def test_nonsense_among_a_finished_steps_answers_makes_back_undo_that_step():
    data = dumped(new_game(MID_STEP, "Anything else > no"))
    game = toml_format.load(PATH, data.replace(rb"\"kind\":\"troop\"", rb"\"kind\":\"dragon\""))
    assert len(game.table.his()) == 2
    game.back()
    assert (game.prompt.topic, game.table.his()) == ("Menu", [])
    game.redo()
    assert len(game.table.his()) == 2


def misspelt(text):
    """`text` with each of its words and numbers changed in turn."""
    for word in re.finditer(r"(?<!\\)\w+", text):
        yield text[: word.end()] + ("9" if word[0].isdigit() else "e") + text[word.end() :]


def test_any_misspelling_among_the_earlier_answers_leaves_back_and_redo_working(diaz, tmp_path):
    data = dumped(new_game("Your turn > me 1 loyalty", "Your turn > dice", "Your turn > add Alba 1 cube")).decode()
    start, end = data.index("earlier_answers = [") + len("earlier_answers"), data.index("[resume.own_rolls]")
    edits = list(misspelt(data[start:end]))
    assert len(edits) > 20
    for edit in edits:
        (path := tmp_path / "game.toml").write_text(data[:start] + edit + data[end:], "utf-8")
        run = diaz("play", path, keys="back back back redo redo redo")
        assert (run.status, run.err, named(saved(path), "Alba").cubes) == (0, "", 1)


def test_back_into_a_step_whose_last_answer_was_edited_starts_it_over(diaz, tmp_path):
    (path := tmp_path / "game.toml").write_bytes(
        dumped(new_game("Your turn > me 1 loyalty")).replace(rb"\"me\"", rb"\"mee\"")
    )
    assert "starts over" in diaz("play", path, keys="back").text
    assert saved(path).table.your_prestige is None


@pytest.mark.parametrize(("place", "total"), [("top-1", 13), ("bottom-1", 1), ("partner-1", 7), ("strife-1", 0)])
def test_an_own_roll_that_no_dice_can_show_is_forgotten(place, total):
    game = new_game(own_dice=True, own_rolls={place: total, "top-2": 12, "strife-2": 1})
    assert toml_format.load(PATH, dumped(game)).own_rolls == {"top-2": 12, "strife-2": 1}


def test_a_stored_total_that_no_dice_can_show_starts_its_step_over():
    data = dumped(new_game("Your turn > done", "Roll two dice > 9 3", own_dice=True))
    game = toml_format.load(PATH, data.replace(b"[9,3]", b"[99,3]"))
    assert (game.asked_again, game.prompt.topic, game.own_rolls) == (True, "Menu", {"top-1": 9, "bottom-1": 3})
