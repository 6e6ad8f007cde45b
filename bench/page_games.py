"""The simulated players' games, played again through the real page and through the terminal."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from bench import cards
from bench.games import PLAYERS, enter, new_game, table_for
from bench.seat import Fault
from bench.tapper import ByTaps, Tapper
from bench.typists import taught
from diaz_assist.deck import deck_file
from diaz_assist.session.opening import WhichGame, open_session
from tests.support.browser import Serving, phone, settle

NO_PART_OF_THE_GAME = re.compile(r"^(started|last_played|seconds_played|id) = .*\n", re.MULTILINE)


class Tap(NamedTuple):
    place: int  # in the panel's buttons
    digits: str


class Forms:
    """Sends the page's forms as a browser would, without drawing them."""

    def __init__(self, serving: Serving) -> None:
        self._origin, self._opener = serving.origin, build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self._follow(serving.url)

    def _follow(self, url: str, body: bytes | None = None) -> None:
        with self._opener.open(url, body) as response:
            self._stamp = re.search(r'name="stamp" value="(.*?)"', response.read().decode())[1]

    def send(self, address: str = "/game", **fields: object) -> None:
        self._follow(self._origin + address, urlencode({"stamp": self._stamp, **fields}).encode())


def _deck_of(name: str) -> dict:
    return taught(cards.box().values()) if PLAYERS[name].knows_the_box else {}


def taps_of(name: str, seed: int) -> list[Tap]:
    """A whole game by a player who taps, or as far as the referee lets it go."""
    taps, game = [], new_game(seed)
    player = PLAYERS[name](table_for(seed), _deck_of(name))
    tapper = Tapper(player, game, lambda panel, button, digits: taps.append(Tap(panel.buttons.index(button), digits)))
    with suppress(Fault):
        while not game.table.winner:
            tapper.finish_screen()
    return taps


def lines_of(name: str, seed: int) -> list[str]:
    lines, game, player = [], new_game(seed), PLAYERS[name](table_for(seed), _deck_of(name))
    with suppress(Fault):
        while not game.table.winner:
            lines.append(player.answer(game.prompt))
            enter(game, player, lines[-1])
    return lines


def tap_in_browser(page, tap: Tap) -> None:
    page.evaluate("() => holdAll(false)")  # a person takes longer than a double tap to read a screen
    if tap.digits:
        page.locator("[name=text]").fill(tap.digits)
    page.locator(f'button[name=tap][value="{tap.place}"]').tap()
    settle(page)


def _home(folder: Path, name: str) -> Path:
    with patch.dict(os.environ, DIAZ_HOME=str(folder)):
        deck_file.change(lambda deck: deck.update(_deck_of(name)))
    return folder


def _typed(lines: list[str], seed: int, on_page: Path, in_terminal: Path) -> None:
    with Serving(on_page, "--seed", seed, home=on_page.parent) as serving:
        forms = Forms(serving)
        for line in lines:
            forms.send(line=line)
    command = [sys.executable, "-m", "diaz_assist", "play", in_terminal, "--seed", str(seed)]
    environment = os.environ | {"DIAZ_HOME": str(in_terminal.parent)}
    subprocess.run(command, input="\n".join([*lines, ""]).encode(), env=environment, capture_output=True, check=True)


def _tapped(taps: list[Tap], seed: int, on_page: Path, in_terminal: Path, browser) -> None:
    """The terminal's side presses the buttons of the session that `diaz play` opens, with no screen drawn."""
    with Serving(on_page, "--seed", seed, home=on_page.parent) as serving, phone(browser) as context:
        page = context.new_page()
        page.goto(serving.url)
        for tap in taps:
            tap_in_browser(page, tap)
    with patch.dict(os.environ, DIAZ_HOME=str(in_terminal.parent)):
        session = open_session(WhichGame(in_terminal, seed=seed), has_player=True, warn=print).session
        with closing(session):
            for tap in taps:
                session.press(session.panel.buttons[tap.place], tap.digits)


def both_files(name: str, seed: int, folder: Path, browser) -> Iterator[str]:
    """One game's file from the page, and then from the terminal, without their times and ids."""
    paths = [_home(folder / front_end, name) / "game.toml" for front_end in ("page", "terminal")]
    if issubclass(PLAYERS[name], ByTaps):
        _tapped(taps_of(name, seed), seed, *paths, browser)
    else:
        _typed(lines_of(name, seed), seed, *paths)
    return (NO_PART_OF_THE_GAME.sub("", path.read_text(encoding="utf-8")) for path in paths)
