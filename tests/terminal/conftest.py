from contextlib import ExitStack, closing

import pytest
from prompt_toolkit.input import create_pipe_input

from tests.support.terminal import Emulated
from tests.terminal.games import session_of


@pytest.fixture
def emulate(monkeypatch):
    """Opens the live screen of a conversation, in this process."""
    with ExitStack() as stack:

        def start(conversation, size=(80, 24)):
            pipe = stack.enter_context(create_pipe_input())
            return stack.enter_context(closing(Emulated(conversation, pipe, monkeypatch, size)))

        yield start


@pytest.fixture
def on_screen(emulate, tmp_path):
    """Opens a game on the live screen, in this process."""
    sessions = []

    def start(game, size=(80, 24)):
        sessions.append(session_of(game, tmp_path / f"game-{len(sessions)}.toml"))
        return emulate(sessions[-1], size)

    yield start
    for session in sessions:
        session.autosave.file.close()
