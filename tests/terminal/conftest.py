from contextlib import ExitStack, closing

import pytest
from prompt_toolkit.input import create_pipe_input

from tests.support.terminal import Emulated


@pytest.fixture
def emulate(monkeypatch):
    """Opens the live screen of a conversation, in this process."""
    with ExitStack() as stack:

        def start(conversation, size=(80, 24)):
            pipe = stack.enter_context(create_pipe_input())
            return stack.enter_context(closing(Emulated(conversation, pipe, monkeypatch, size)))

        yield start
