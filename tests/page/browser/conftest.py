"""These tests drive a real Chromium that emulates a phone. With DIAZ_NEEDS_CHROMIUM set, they are never skipped."""

import os
from contextlib import contextmanager
from threading import Thread

import pytest

from diaz_assist.page.app import make_app
from diaz_assist.page.desk import Desk
from diaz_assist.page.guards import Guard
from diaz_assist.page.server import listen, server_for
from diaz_assist.session.opening import WhichGame
from tests.support.browser import CHROMIUM, chromium, phone

NAME = "diaz.test"  # 127.0.0.1 counts as secure, which would hide what plain http does to a phone


def pytest_collection_modifyitems(items):
    if not (CHROMIUM or os.environ.get("DIAZ_NEEDS_CHROMIUM")):
        for item in (each for each in items if "browser" in each.fixturenames):
            item.add_marker(pytest.mark.skip("these tests of the page need chromium on the PATH"))


@pytest.fixture(scope="package")  # Playwright's event loop must be gone before the terminal's tests start theirs
def browser():
    assert CHROMIUM, "chromium is not on the PATH"
    with chromium() as each:
        yield each


@contextmanager
def served(desk):
    """In this process, which starts far sooner than the command. Yields the pairing address."""
    with listen("127.0.0.1", 0) as listener:
        guard = Guard("0" * 32, NAME, listener.getsockname()[1])
        server = server_for(make_app(desk, guard), listener)
        thread = Thread(target=server.run, daemon=True)
        thread.start()
        yield guard.pairing_url
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: server.asyncore.close_all(server._map))
        thread.join()
    desk.close_game()


@pytest.fixture
def desk(path):
    desk = Desk(warn=print)
    desk.open_game(WhichGame(path, seed=1))
    return desk


@pytest.fixture
def url(desk):
    with served(desk) as pairing_url:
        yield pairing_url


@pytest.fixture
def new_page(browser):
    """Makes a tab on a phone of its own. A script's error, or anything that the policy blocks, fails the test."""
    contexts, errors = [], []

    def make(**options):
        contexts.append(phone(browser, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda said: errors.append(said.text) if "Content Security" in said.text else None)
        return page

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(browser, url, new_page):
    """Paired, at the start of a game with seed 1."""
    page = new_page()
    page.goto(url)
    return page
