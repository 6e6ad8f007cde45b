"""What a release saved opens whole in every later one. Each file was written by the release of its format."""

import json
import re
import shutil
from pathlib import Path

import pytest
import tomli

from tests.support.piped import events, pipe, saved
from tests.support.program import FIXTURES

ENTERPRISE = {"side": "diaz", "kind": "enterprise", "prestige": {"loyalty": 1}}
PARTNER = {"side": "diaz", "kind": "partner", "prestige": {"outrage": 1}}
TROOP = {"side": "diaz", "kind": "troop"}
GRANJA, GAZETTE = ENTERPRISE | {"name": "Granja"}, PARTNER | {"name": "Gazette"}
YOURS = {"side": "you", "kind": "enterprise"}
NOTE = "Made-up cards. A fixture: never regenerate it."
USUAL = {"result": "unfinished", "regime": "pax-porfiriana", "topples": 4, "grudge": {}, "notes": []}

GAMES = {
    "format-1-finished": {
        "result": "won",
        "steps": 7,
        "turn": 3,
        "regime": "martial-law",
        "topples": 2,
        "grudge": {"command": 1},
        "notes": [NOTE],
        "cards": [
            {"side": "diaz", "kind": "partner", "prestige": {"command": 1}},
            {"side": "diaz", "kind": "revolt", "prestige": {"revolution": 1}},
            YOURS | {"name": "Mine"},
            TROOP | {"on": "Mine"},
        ],
    },
    "format-1-mid-question": {
        "steps": 3,
        "turn": 2,
        "notes": [NOTE],
        "cards": [YOURS | {"name": "Mine"}, TROOP | {"prestige": {"command": 1}, "on": "Mine"}],
    },
    "format-1-undone": {"steps": 2, "turn": 2, "cards": [ENTERPRISE, PARTNER]},
    "format-2-mid-question": {
        "steps": 4,
        "turn": 2,
        "regime": "martial-law",
        "cards": [
            {"side": "you", "kind": "partner", "name": "Banker loyalty"},
            YOURS | {"name": "Mine", "cubes": 2},
            GRANJA,
            TROOP | {"prestige": {"outrage": 2, "revolution": 1}, "on": "Mine"},
        ],
    },
    "format-2-undone": {"steps": 2, "turn": 2, "cards": [ENTERPRISE, PARTNER]},
    "format-3-back": {"steps": 2, "turn": 1, "regime": "anarchy", "cards": []},
    "format-3-finished": {
        "result": "won",
        "steps": 5,
        "turn": 2,
        "regime": "martial-law",
        "topples": 3,
        "notes": ["Rails are dear"],
        "cards": [
            YOURS | {"name": "Cananea mine", "cubes": 3},
            GRANJA | {"prestige": {"command": 1}},
            TROOP | {"prestige": {"command": 1}, "on": "Cananea mine"},
        ],
    },
    "format-3-guided": {"steps": 2, "turn": 1, "regime": "martial-law", "notes": ["Rails are dear"], "cards": []},
    "format-3-mid-question": {
        "steps": 2,
        "turn": 1,
        "cards": [YOURS | {"name": "Cananea", "cubes": 3}, YOURS | {"name": "Banco", "cubes": 2}],
    },
    "format-3-one-key": {"steps": 2, "turn": 2, "cards": [ENTERPRISE, PARTNER]},
    "format-3-own-dice": {"steps": 2, "turn": 2, "topples": 3, "cards": [GRANJA]},
    "format-3-undone": {"steps": 2, "turn": 2, "cards": [GRANJA, GAZETTE]},
    "format-4-finished": {
        "result": "won",
        "steps": 9,
        "turn": 3,
        "regime": "martial-law",
        "topples": 3,
        "grudge": {"outrage": 1},
        "notes": [NOTE],
        "cards": [
            YOURS | {"name": "Cananea mine", "cubes": 3},
            GRANJA,
            TROOP | {"name": "Riders", "prestige": {"command": 1}, "on": "Cananea mine"},
            YOURS | {"name": "unlisted Enterprise", "unrest": 1},
        ],
    },
    "format-4-mid-card": {"steps": 2, "turn": 1, "notes": [NOTE], "cards": []},
    "format-4-mid-target": {
        "steps": 4,
        "turn": 1,
        "notes": [NOTE],
        "cards": [YOURS | {"name": "Cananea", "cubes": 3}, YOURS | {"name": "Yaqui", "cubes": 2}],
    },
    "format-4-undone": {"steps": 3, "turn": 2, "notes": [NOTE], "cards": [GRANJA, GAZETTE]},
}

# What each finished step changes as it is redone.
REDONE = {
    "format-1-undone": [{"steps": 3, "regime": "anarchy"}, {"steps": 4, "notes": ["Rails are dear"]}],
    "format-2-undone": [{"steps": 3, "regime": "anarchy"}, {"steps": 4, "notes": ["Rails are dear"]}],
    "format-3-back": [{"steps": 3, "turn": 2, "cards": [GRANJA, TROOP | {"prestige": {"command": 1}, "on": "Granja"}]}],
    "format-3-own-dice": [{"steps": 3, "turn": 3, "cards": [GRANJA, GAZETTE]}],
    "format-3-undone": [{"steps": 3, "regime": "anarchy"}, {"steps": 4, "grudge": {"outrage": 1}, "cards": [GRANJA]}],
    "format-4-undone": [{"steps": 4, "regime": "anarchy"}, {"steps": 5, "grudge": {"outrage": 1}, "cards": [GRANJA]}],
}
TYPED_LINES = [name for name in GAMES if not name.startswith("format-4")]  # their answers were saved as typed


def state(game):
    """The game as its finished steps leave it."""
    table = game.step_start
    return {
        "result": game.result,
        "steps": len(game.steps),
        "turn": table.turn,
        "regime": table.regime,
        "topples": table.topples,
        "grudge": table.grudge,
        "notes": [note.text for note in events(game, "note")],
        "cards": [described(table, card) for card in table.cards.values()],
    }


def described(table, card):
    facts = {"side": card.side, "kind": card.kind, "name": card.face.name, "prestige": card.icons}
    pieces = {"cubes": card.cubes, "unrest": card.unrest, "on": card.on and table.cards[card.on].face.name}
    return {key: value for key, value in (facts | pieces).items() if value}


def stored(name):
    return tomli.loads((FIXTURES / f"{name}.toml").read_text(encoding="utf-8"))


@pytest.fixture
def copy_of(tmp_path):
    return lambda name: Path(shutil.copy(FIXTURES / f"{name}.toml", tmp_path))


def test_every_released_file_is_listed_here():
    assert {path.stem for path in FIXTURES.glob("*format-*.toml")} == {*GAMES, *DECKS}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_opens_whole(name):
    assert state(saved(FIXTURES / f"{name}.toml")) == USUAL | GAMES[name]


@pytest.mark.parametrize("name", GAMES)
def test_resuming_a_game_loses_nothing(diaz, copy_of, name):
    assert state(pipe(diaz, copy_of(name))) == USUAL | GAMES[name]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_its_log(diaz, name):
    run, game = diaz("log", FIXTURES / f"{name}.toml"), USUAL | GAMES[name]
    assert (run.status, run.err) == (0, "")
    assert f"{game['result']}, {game['turn']} turn" in run.text


def test_every_released_game_with_undone_steps_is_redone_here():
    assert {name for name in GAMES if any(step.get("title") for step in stored(name)["resume"]["undone"])} == set(
        REDONE
    )


@pytest.mark.parametrize("name", REDONE)
def test_redo_brings_back_each_undone_step(diaz, copy_of, name):
    path, expected = copy_of(name), USUAL | GAMES[name]
    for change in REDONE[name]:
        game = pipe(diaz, path, "redo")
        expected |= change
        assert state(game) == expected
    assert not game.can_redo


@pytest.mark.parametrize("name", ["format-1-undone", "format-2-undone", "format-3-own-dice", "format-3-undone"])
def test_a_finished_step_can_be_undone_and_redone(diaz, copy_of, name):
    path = copy_of(name)
    assert state(pipe(diaz, path, "undo")) == USUAL | {"steps": 1, "turn": 1, "cards": []}
    assert state(pipe(diaz, path, "redo")) == USUAL | GAMES[name]


@pytest.mark.parametrize("name", ["format-1-undone", "format-2-undone", "format-3-undone"])
def test_a_game_goes_on_with_the_dice_that_it_had_rolled(diaz, copy_of, name):
    game = pipe(diaz, copy_of(name), "done", "empty", "empty")
    assert [roll.dice for roll in events(game, "roll")[2:]] == [(1, 4), (6, 2)]


def test_a_roll_of_your_own_dice_is_still_kept_through_undo(diaz, copy_of):
    game = pipe(diaz, copy_of("format-3-own-dice"), "done", "yes", "empty", "empty")
    assert [roll.total for roll in events(game, "roll")] == [7, 9, 4, 11]


# What had been typed in the unfinished step, and the slots that its dice had picked.
UNFINISHED = {
    "format-1-mid-question": (["d", "y", "7", "5", "o", "e", "1 +", "Ranch", "3"], "top cost 0, bottom cost 2"),
    "format-2-mid-question": (["d", "b p kill"], "top cost 1, bottom cost 2"),
    "format-3-back": (["d", "Granja: ranch, 1 loyalty"], "top cost 2, bottom cost 2"),
    "format-3-guided": (["d", "y", "t", "1", "Mine", "c", "n", "n", "e"], "top cost 2, bottom cost 2"),
    "format-3-mid-question": (
        ["d", "Gazette: partner, 1 outrage", "troop 1 command, martial law"],
        "top cost 2, bottom cost 2",
    ),
    "format-3-one-key": (["d", "tcm"], "top cost 2, bottom cost 1"),
}
IN_MID_STEP = {"format-4-mid-card": "How much Unrest?", "format-4-mid-target": "your Yaqui"}


def test_every_released_game_with_an_unfinished_step_is_listed_here():
    assert {name for name in GAMES if stored(name)["resume"]["answers"]} == {*UNFINISHED, *IN_MID_STEP}


@pytest.mark.parametrize("name", IN_MID_STEP)
def test_a_step_that_was_saved_as_values_reopens_at_the_same_question(name):
    game = saved(FIXTURES / f"{name}.toml")
    assert IN_MID_STEP[name] in game.prompt.text
    assert not game.asked_again


@pytest.mark.parametrize("name", UNFINISHED)
def test_an_unfinished_step_starts_again_and_shows_what_had_been_typed_until_it_is_played(diaz, copy_of, name):
    path, (typed, slots) = copy_of(name), UNFINISHED[name]
    shows_each_line = re.compile("You had typed: " + r"\W+".join(map(re.escape, typed)))
    for keys in ([], ["pace"], []):  # a change of pace saves it in the new format
        assert shows_each_line.search(diaz("play", path, keys=keys).text)
    assert "\nformat = 5\n" in path.read_text(encoding="utf-8")
    keeps_own_dice = ["Roll two dice > yes"] * stored(name)["own_dice"]
    assert f"Take {slots}." in diaz("play", path, script=["Your turn > done", *keeps_own_dice]).text
    assert "You had typed" not in diaz("play", path).text


@pytest.mark.parametrize("name", TYPED_LINES)
def test_back_into_an_older_step_undoes_that_step(diaz, copy_of, name):
    path = copy_of(name)
    game = pipe(diaz, path, "back")
    assert (len(game.steps), game.answers, game.prompt.topic) == (GAMES[name]["steps"] - 1, (), "Menu")
    assert state(pipe(diaz, path, "redo")) == USUAL | GAMES[name]


@pytest.mark.parametrize("name", GAMES)
def test_the_original_file_is_untouched_by_a_look_and_kept_at_the_first_save(diaz, copy_of, name):
    original = (path := copy_of(name)).read_bytes()
    pipe(diaz, path)
    assert path.read_bytes() == original
    pipe(diaz, path, "undo", "redo")
    assert path.read_bytes() != original
    assert [copy.read_bytes() for copy in path.parent.glob("*.kept-*")] == [original]


def test_house_rules_are_kept():
    game = saved(FIXTURES / "format-1-finished.toml")
    assert (game.house_rules, game.rules.tripartite.diaz, game.rules.prestige.unrest_cancels) == (True, 3, False)


# Each card's facts in `diaz cards --json`, but for those that it lacks. None is unknown.
LACKING = ("none", "", False, [], {})
DECKS = {
    "deck-format-1": {
        901: {"name": "Made-up Mine", "kind": "enterprise", "prestige": {"loyalty": 1}, "faction": "red"},
        902: {
            "name": "Made-up Plantation",
            "kind": "enterprise",
            "slave_revolt": True,
            "revolt_prestige": None,
            "faction": None,
        },
        903: {"name": "Made-up Gazette", "kind": "partner", "orientations": ["loyalty", "outrage"], "faction": "blue"},
        904: {
            "name": "Made-up Capitán",
            "kind": "partner",
            "prestige": {"command": 2},
            "during_toppling": {"command": 1},
            "faction": "white",
            "office": "General",
            "ability": "Made up, like the card",
        },
        905: {
            "name": "Made-up Riders",
            "kind": "troop",
            "prestige": {"command": 1},
            "regime": "martial-law",
            "faction": "green",
        },
        906: {
            "name": "Made-up Raid",
            "kind": "orange",
            "prestige": {"revolution": 1},
            "regime": "anarchy",
            "hits": ["enterprise"],
            "targets": 2,
            "adds_unrest": 1,
        },
        907: {
            "name": "Made-up Plot",
            "kind": "black",
            "prestige": {"outrage": 1},
            "hits": ["partner", "troop"],
            "removes": True,
            "has_x": True,
        },
        908: {
            "name": "Made-up Quarrel",
            "kind": "headline",
            "regime": "pax-porfiriana",
            "strife": ["red", "blue"],
            "trend": "bear",
        },
        909: {"name": "Made-up Crisis", "kind": "topple", "trend": "bull", "modifiers": {"martial-law": -1}},
        910: {
            "name": "Made-up Scouts",
            "kind": "troop",
            "prestige": None,
            "regime": None,
            "faction": None,
            "during_toppling": None,
        },
    },
    "deck-format-2": {
        901: {
            "name": "Made-up Mine",
            "kind": "enterprise",
            "prestige": {"loyalty": 1},
            "faction": "red",
            "districts": ["sonora"],
            "enterprise_types": ["mine"],
        },
        902: {
            "name": "Made-up Plantation",
            "kind": "enterprise",
            "slave_revolt": True,
            "revolt_prestige": None,
            "faction": None,
            "districts": ["chihuahua"],
            "enterprise_types": ["plantation"],
        },
        903: {"name": "Made-up Gazette", "kind": "partner", "orientations": ["loyalty", "outrage"], "faction": "blue"},
        904: {
            "name": "Made-up Capitán",
            "kind": "partner",
            "prestige": {"command": 2},
            "during_toppling": {"command": 1},
            "faction": "white",
            "office": "General",
            "ability": "Made up, like the card",
        },
        905: {
            "name": "Made-up Riders",
            "kind": "troop",
            "prestige": {"command": 1},
            "regime": "martial-law",
            "faction": None,
            "districts": ["sonora", "chihuahua"],
        },
        906: {
            "name": "Made-up Raid",
            "kind": "orange",
            "prestige": {"revolution": 1},
            "hits": ["enterprise"],
            "adds_unrest": 1,
            "enterprise_types": ["ranch"],
        },
        907: {
            "name": "Made-up Treaty",
            "kind": "headline",
            "regime": "pax-porfiriana",
            "strife": ["white", "blue"],
            "trend": "bear",
        },
        908: {"name": "Made-up Election", "kind": "topple", "trend": "bull", "modifiers": {"anarchy": -1}},
        909: {
            "name": "Made-up Bank",
            "kind": "enterprise",
            "prestige": None,
            "regime": None,
            "faction": None,
            "during_toppling": None,
            "slave_revolt": None,
            "revolt_prestige": None,
        },
    },
    "deck-format-3": {
        901: {
            "name": "Made-up Mine",
            "kind": "enterprise",
            "prestige": {"loyalty": 1},
            "faction": "red",
            "districts": ["sonora"],
            "enterprise_types": ["mine"],
            "fixed_income": True,
        },
        902: {
            "name": "Made-up Gazette",
            "kind": "partner",
            "orientations": ["loyalty", "outrage"],
            "faction": None,
            "side_factions": {"loyalty": "blue", "outrage": "red"},
        },
        903: {"name": "Made-up Courier", "kind": "partner", "orientations": ["loyalty", "command"], "faction": "green"},
        904: {
            "name": "Made-up Raid",
            "kind": "orange",
            "prestige": {"revolution": 1},
            "hits": ["enterprise"],
            "adds_unrest": 1,
            "enterprise_types": ["bank"],
            "steals": True,
        },
        905: {
            "name": "Made-up Quarrel",
            "kind": "headline",
            "regime": "pax-porfiriana",
            "strife": ["red", "blue"],
            "trend": "bear",
        },
        906: {
            "name": None,
            "kind": "troop",
            "prestige": None,
            "regime": None,
            "faction": None,
            "during_toppling": None,
        },
    },
}
COLUMNS = {column for deck in DECKS.values() for facts in deck.values() for column in facts} | {"to_hand", "by_text"}


def listed(diaz):
    """Only the columns of those releases, since later ones may add more."""
    cards = json.loads(diaz("cards", "--json").out)["cards"]
    return {card["number"]: {key: card[key] for key in COLUMNS if is_there(key, card[key])} for card in cards}


def is_there(column, value):
    return value != 1 if column == "targets" else value not in LACKING


@pytest.mark.parametrize("name", DECKS)
def test_a_deck_opens_whole_and_loses_nothing_when_it_is_saved_again(diaz, home, name):
    home.mkdir()
    shutil.copy(FIXTURES / f"{name}.toml", home / "deck.toml")
    assert listed(diaz) == DECKS[name]
    assert diaz("cards", "add", 1, "topple bear").status == 0
    assert listed(diaz).items() > DECKS[name].items()


@pytest.mark.parametrize("name", ["deck-format-1", "deck-format-2"])
def test_a_decks_cards_are_played_by_number(diaz, home, name):
    home.mkdir()
    shutil.copy(FIXTURES / f"{name}.toml", home / "deck.toml")
    cards = state(pipe(diaz, home / "game.toml", "done", "901", "904"))["cards"]
    assert [(card["name"], card["prestige"]) for card in cards] == [
        ("Made-up Mine", {"loyalty": 1}),
        ("Made-up Capitán", {"command": 2}),
    ]
