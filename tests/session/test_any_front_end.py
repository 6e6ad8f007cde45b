"""The session and the views, with no terminal. Every card is made up."""

import subprocess
import sys

import pytest

from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.errors import BadInput
from diaz_assist.language.refusals import Refusal
from diaz_assist.session.opening import WhichGame, open_session
from tests.support.script import WIN, exchanges

WHOLE_GAME = """
import sys
from diaz_assist.session.opening import WhichGame, open_session

session = open_session(WhichGame(seed=1), has_player=True, warn=print).session
for line in sys.argv[1:]:
    view = session.view
    view.heading, view.race, view.turn, view.his, view.yours, session.panel
    session.take(line)
print(session.view.ending.result)
print(sorted({"rich", "prompt_toolkit", "typer"} & sys.modules.keys()))
"""
TURN = "done", "Granja: enterprise, 1 loyalty, only", "enterprise only"


@pytest.fixture
def session():
    session = open_session(WhichGame(seed=1), has_player=True, warn=pytest.fail).session
    yield session
    session.close()


def test_a_whole_game_is_played_without_the_terminals_libraries():
    pages = "why", "table", "odds", "log", "help", "undo", "undo"
    lines = ["note first", *TURN, *pages, *(line for _, line in exchanges(WIN))]
    played = subprocess.run([sys.executable, "-c", WHOLE_GAME, *lines], capture_output=True, text=True)
    assert played.stdout.splitlines() == ["You win, on turn 1 under Martial Law.", "[]"], played.stderr


def test_the_view_says_what_is_shown(session):
    session.take(TURN[0])
    session.take(TURN[1])
    view = session.view
    assert view.heading[:3] == ("Turn 1", "Pax Porfiriana", ["4 Topples left"])
    assert (view.race.counts, view.race.needed.points[Prestige.LOYALTY]) == (Prestige.LOYALTY, 6)
    assert (view.turn.rolls, view.turn.waiting) == ([("Top", "5+4", 2), ("Bottom", "1+4", 2)], [("Bottom", "1+4", 2)])
    order = view.turn.orders[-1]
    assert (order.roll.row, order.card.label, order.text, order.is_new) == (
        "Top",
        "Granja",
        "Add it to his tableau.",
        True,
    )
    assert ([card[:2] for card in view.his.cards], view.yours.cards) == ([("Granja", ["Loyalty"])], [])


@pytest.mark.parametrize("seed", [0, 2])
def test_no_other_seed_resumes_a_game(session, seed):
    session.take("note first")
    session.close()
    with pytest.raises(BadInput, match="--seed cannot change a game under way"):
        open_session(WhichGame(seed=seed), has_player=True, warn=pytest.fail)


def test_an_undo_that_is_refused_leaves_the_ticks_on(session):
    session.take("done")
    for word in "troop", "command":
        session.press(next(each for each in session.panel.buttons if each.word == word))
    with pytest.raises(Refusal):
        session.enter("undo 9")
    assert [each.word for each in session.panel.buttons if each.is_on] == ["troop", "command"]
