"""Back, undo and redo."""

import random
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from diaz_assist.core.model.events import Rolled
from diaz_assist.game import toml_format
from tests.support.piped import events, pipe
from tests.support.random_player import answer_anyhow, blank_game
from tests.support.script import play

FIX = "Your turn > fix"
ROLLS_AND_FIXES = [
    ["Your turn > done"],
    [FIX, "want to fix > regime", "Which Regime > martial law"],
    [FIX, "want to fix > topples left", "Topples are left > 3"],
    [FIX, "want to fix > turn", "Which turn > 9"],
    [FIX, "want to fix > grudge", "Loyalty > 1", "Outrage > 0", "Command > 2", "Revolution > 0"],
    [
        FIX,
        "want to fix > add a card",
        "Whose > his",
        "Which kind > partner",
        "Prestige icon > loyalty",
        "want to set > none",
    ],
]


def snapshot(game):
    return game.steps[:], game.answers, game.table, game.prompt.text, game.progress.events


class Fiddling(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 999))
    def start(self, seed):
        self.game, self.rolls, self.writer = blank_game(seed), {}, toml_format.Writer()

    @rule(seed=st.integers(0, 10**6), count=st.integers(1, 15))
    def answer(self, seed, count):
        dice = random.Random(seed)
        for _ in range(count):
            answer_anyhow(self.game, dice)

    @precondition(lambda self: self.game.prompt.topic == "Menu" and not self.game.table.winner)
    @rule(script=st.sampled_from(ROLLS_AND_FIXES))
    def fix_or_roll(self, script):
        play(self.game, *script)

    @precondition(lambda self: self.game.can_go_back)
    @rule(way=st.sampled_from(["back", "undo"]), redo=st.booleans(), reload=st.booleans())
    def go_back(self, way, redo, reload):
        before = snapshot(self.game)
        getattr(self.game, way)()
        if reload:
            self.reload()
        if redo:
            assert self.game.can_redo
            self.game.redo()
            assert snapshot(self.game) == before

    @precondition(lambda self: self.game.can_redo)
    @rule()
    def redo(self):
        self.game.redo()

    @rule()
    def reload(self):
        loaded = toml_format.load(Path("game.toml"), self.writer.dump(self.game))
        assert (loaded, snapshot(loaded)) == (self.game, snapshot(self.game))
        self.game = loaded

    @invariant()
    def no_roll_changes(self):
        assert not self.game.asked_again
        rolls = [event for _, step in self.game.chapters() for event in step.events if isinstance(event, Rolled)]
        for purpose in {roll.purpose for roll in rolls}:
            for place, roll in enumerate(roll for roll in rolls if roll.purpose == purpose):
                if roll.dice:  # with own dice, the player says what they show
                    assert self.rolls.setdefault((purpose, place), roll) == roll


TestFiddling = Fiddling.TestCase
TestFiddling.settings = settings(max_examples=12, stateful_step_count=30)

TURN = [
    "Your turn > done",
    "Top card > troop",
    "Where can it go > add Mine 2 cubes, yes",
    "Its Prestige > command",
    "Anything else > martial law, only",
    "Bottom card > enterprise",
    "Prestige icon > loyalty",
    "Anything else > no",
]


def test_undo_and_redo_list_what_to_move(diaz):
    diaz("--seed", 1, script=TURN)
    undone = diaz(script="Your turn > undo").text
    for move in (
        "Undone: Díaz's turn (turn 1).",
        "Take his Troop and its white cube off your Mine.",
        "Set the Regime to Pax Porfiriana.",
        "back in the Market: top at cost 2, bottom at cost 2.",
    ):
        assert move in undone
    assert "Take your Mine" not in undone
    redone = diaz(script="Your turn > redo").text
    assert "The Troop: Put it on your Mine" in redone
    assert "Set the Regime to Martial Law." in redone


def test_back_reaches_the_start_across_restarts(diaz):
    diaz("--seed", 1, script=TURN)
    for _ in TURN:
        assert "Back one question" in diaz(keys="<").text
    assert "This is the start of the game" in diaz(script="Your turn > back").text


def test_undo_after_the_end(diaz, tmp_path):
    game = tmp_path / "game.toml"
    run = diaz(
        "play", game, script=["Your turn > topple", "start the Toppling > yes", "own points > no", "Your Loyalty > 5"]
    )
    assert "You win" in run.text
    assert "4 Topples left" in diaz("play", game, script="which Hacendado > undo").text


def test_own_dice_are_offered_again_after_undo(diaz):
    diaz("--own-dice", script=["Your turn > done", "Roll two dice > 9", "Roll two dice > 3", "Top card > undo"])
    run = diaz(script=["Your turn > done", "Roll two dice > yes"])
    assert "top cost 2, bottom cost 8" in run.text


def test_redo_never_overwrites_different_answers(diaz):
    run = diaz(
        script=[
            "Your turn > done",
            "Top card > enterprise",
            "Prestige icon > back",
            "Top card > partner",
            "Its Prestige > redo",
        ]
    )
    assert "Nothing to redo" in run.text


def test_opening_a_menu_entry_by_mistake_keeps_the_redo(diaz):
    run = diaz(
        script=[
            "Your turn > regime martial law",
            "Your turn > undo",
            "Your turn > fix",
            "want to fix > back",
            "Your turn > redo",
            "want to fix > redo",
        ]
    )
    assert "Redone: Regime" in run.text


@pytest.mark.parametrize(
    "script",
    [
        [
            "Your turn > regime martial law",
            "Your turn > regime anarchy",
            "Your turn > undo",
            "Your turn > back",
            "Your turn > regime martial law",
            "Your turn > redo",
        ],
        [
            "Your turn > hit",
            "What did you do > hand",
            "Which card entered his hand > partner",
            "Its Prestige > loyalty",
            "Anything else > none",
            "Your turn > regime anarchy",
            "Your turn > undo",
            "Your turn > back",
            "Anything else > back",
            "Its Prestige > back",
            "Which card entered his hand > partner",
            "Its Prestige > loyalty",
            "Anything else > redo",
            "Your turn > redo",
        ],
    ],
)
def test_giving_the_same_answer_again_keeps_the_redo(diaz, script):
    assert "Set the Regime to Anarchy" in diaz(script=script).text


@pytest.mark.parametrize("way_back", [["Your Loyalty > back"], ["Your Loyalty > 9", "which Hacendado > undo"]])
def test_going_back_returns_his_during_toppling_discards(diaz, way_back):
    script = """
        Your turn          > hand
        entered his hand   > partner, 1 loyalty during toppling, only
        Your turn          > topple
        start the Toppling > yes
        own points         > no
    """
    assert "Put his Partner back in his tableau." in diaz(script=[script, *way_back]).text


def test_undo_takes_back_your_headline(diaz):
    run = diaz(script=["Your turn > headline", "Regime > no", "Bull or Bear > bull", "Your turn > undo"])
    assert "Take your Headline back from the Bull-Bear pile." in run.text


THREE_TURNS = [
    *("note one", "done", "partner only", "empty"),
    *("note two", "regime anarchy", "done", "empty", "empty"),
    *("note three", "done"),
]


@pytest.mark.parametrize(
    ("turn", "notes", "regime", "his_cards"),
    [(1, [], "pax-porfiriana", 0), (2, ["one"], "pax-porfiriana", 1), (3, ["one", "two"], "anarchy", 1)],
)
def test_undo_to_a_turn_goes_to_before_your_first_move_in_it(diaz, tmp_path, turn, notes, regime, his_cards):
    game = pipe(diaz, tmp_path / "game.toml", *THREE_TURNS, f"undo to turn {turn}")
    assert (game.table.turn, game.prompt.topic, game.table.regime) == (turn, "Menu", regime)
    assert ([note.text for note in events(game, "note")], len(game.table.his())) == (notes, his_cards)


@pytest.mark.parametrize("lines", [["undo to turn 4"], ["undo to turn 3", "undo to turn 3"]])
def test_undo_to_a_turn_that_has_nothing_to_take_back_is_refused(diaz, tmp_path, lines):
    pipe(diaz, path := tmp_path / "game.toml", *THREE_TURNS, *lines[:-1])
    before = path.read_bytes()
    assert (diaz("play", path, keys=lines[-1:]).status, path.read_bytes()) == (2, before)


def test_a_save_does_not_write_each_undone_step_afresh(monkeypatch):
    game, writer, written = play(blank_game(), *["Your turn > note one"] * 30), toml_format.Writer(), []
    for _ in range(30):
        game.undo()
    writer.dump(game)
    monkeypatch.setattr(toml_format, "_plain", written.append)
    assert len(toml_format.load(Path("game.toml"), writer.dump(game)).undone) == 30
    assert written == []
