from contextlib import closing

import pytest

from diaz_assist.session.opening import WhichGame
from tests.support.visitor import Visitor


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


@pytest.fixture
def visitor(path):
    """At the start of a game with seed 1."""
    with closing(Visitor(WhichGame(path, seed=1))) as each:
        yield each


@pytest.fixture
def newcomer():
    """At the home screen, with no game."""
    with closing(Visitor()) as each:
        yield each
