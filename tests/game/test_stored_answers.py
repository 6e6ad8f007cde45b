"""A save holds what each answer meant, and never the line that was typed. Every card is made up."""

import json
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
