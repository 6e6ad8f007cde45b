"""Back, undo and redo."""

import random
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from diaz_assist.model.events import Rolled
from diaz_assist.saves import toml_format
from tests.support.random_player import answer_anyhow, blank_game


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

    @precondition(lambda self: self.game.prompt.topic == "menu" and not self.game.table.winner)
    @rule(keys=st.sampled_from(["d y", "f r m", "f x 3", "f t 9", "f g 1 0 2 0", "f + d p l n"]))
    def fix_or_roll(self, keys):
        for key in keys.split():
            self.game.answer(key)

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
TestFiddling.settings = settings(max_examples=60, stateful_step_count=30)

TURN = "p d y t 1 Mine c m n e l n n"


def test_undo_and_redo_list_what_to_move(diaz):
    diaz("--seed", 1, keys=TURN)
    undone = diaz(keys="u").text
    for move in (
        "Undone: Díaz's turn (turn 1).",
        "Take his Troop and its white cube off your Mine.",
        "Set the Regime to Pax Porfiriana.",
        "back in the Market: top at cost 2, bottom at cost 2.",
    ):
        assert move in undone
    assert "Take your Mine" not in undone
    redone = diaz(keys=">").text
    assert "The Troop: Put it on your Mine" in redone
    assert "Set the Regime to Martial Law." in redone


def test_back_reaches_the_start_across_restarts(diaz):
    diaz("--seed", 1, keys=TURN)
    for _ in TURN.split():
        assert "Back one question" in diaz(keys="<").text
    assert "This is the start of the game" in diaz(keys="<").text


def test_undo_after_the_end(diaz, tmp_path):
    game = tmp_path / "game.toml"
    assert "You win" in diaz("play", game, keys="p x y y n 5").text
    assert "4 Topples left" in diaz("play", game, keys="u").text


def test_own_dice_are_offered_again_after_undo(diaz):
    diaz("--own-dice", keys="p d y 9 3 *")
    assert "top cost 2, bottom cost 8" in diaz(keys="d y y y").text


def test_redo_never_overwrites_different_answers(diaz):
    assert "Nothing to redo" in diaz(keys="p d y e < p >").text


def test_opening_a_menu_entry_by_mistake_keeps_the_redo(diaz):
    assert "Redone: Regime" in diaz(keys="p r m u f < > >").text


@pytest.mark.parametrize("keys", ["p r m r a u < m >", "p a h p l n r a u < < < p l > >"])
def test_giving_the_same_answer_again_keeps_the_redo(diaz, keys):
    assert "Set the Regime to Anarchy" in diaz(keys=keys).text


@pytest.mark.parametrize("keys", ["<", "9 u"])
def test_going_back_returns_his_during_toppling_discards(diaz, keys):
    assert "Put his Partner back in his tableau." in diaz(keys=f"p a h p n d l x y y n {keys}").text


def test_undo_takes_back_your_headline(diaz):
    assert "Take your Headline back from the Bull-Bear pile." in diaz(keys="p h n u").text
