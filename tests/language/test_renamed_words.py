"""Picks are values, so a game can be played whatever its words are."""

import re
from copy import deepcopy
from random import Random

import pytest

from diaz_assist.language.refusals import Refusal
from diaz_assist.language.vocabulary import words
from diaz_assist.session.opening import WhichGame, open_session
from tests.support.forms import forget_the_forms

WORD = re.compile(r"\{[^}]*\}|([^\W\d_]+)")  # a hole's name is no word
NOT_WORDS = "offers", "phrases", "refusals", "samples", "nothing", "menu-verbs", "keys"


def renamed(value):
    """Every word gets a z in front, so that not even a start of it fits."""
    if isinstance(value, str):
        return WORD.sub(lambda found: f"z{found[1]}" if found[1] else found[0], value)
    if isinstance(value, dict):
        return {key: renamed(each) for key, each in value.items()}
    return list(map(renamed, value)) if isinstance(value, list) else value


def with_keys_renamed(table):
    return {renamed(key): value for key, value in table.items()}


@pytest.fixture
def other_words():
    old = deepcopy(words())
    new = {key: renamed(value) for key, value in old.items() if key not in NOT_WORDS}
    new["numbers"] = with_keys_renamed(old["numbers"])
    for section in "phrases", "offers":
        new[section] = {name: with_keys_renamed(table) for name, table in old[section].items()}
    with pytest.MonkeyPatch.context() as patch:
        for key, value in new.items():
            patch.setitem(words(), key, value)
        forget_the_forms()
        yield
    forget_the_forms()


@pytest.mark.parametrize("seed", [1, 2])
def test_a_whole_game_is_played_by_picks_with_every_word_renamed(other_words, seed):
    dice, topics = Random(seed), set()
    session = open_session(WhichGame(seed=seed), has_player=True, warn=pytest.fail).session
    try:
        with pytest.raises(Refusal):
            session.preview("done")
        assert session.preview("zdone") == "zdone"
        while not session.game.table.winner:
            prompt = session.prompt
            topics.add(prompt.topic)
            moves = ("done", "done", "done", "headline", "hit", "add", "zero") if prompt.is_menu else None
            offers = [each for each in prompt.offers if not moves or (each.told.verb in moves and not each.told.said)]
            session.pick(dice.choice(offers).told)
            assert session.view and session.panel
    finally:
        session.close()
    assert len(topics) > 15
