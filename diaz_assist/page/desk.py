"""All that the page has open: one game at most, and the conversations that need no game."""

from collections.abc import Callable

from diaz_assist.core.rulebook.market import seed_or_fresh
from diaz_assist.core.rulebook.switches import Switches, standard
from diaz_assist.pace import Pace
from diaz_assist.page.held import Held, Stamp
from diaz_assist.page.held_deck import HeldDeck
from diaz_assist.page.held_game import HeldGame
from diaz_assist.session.card_stack import CardStack
from diaz_assist.session.listener import Listener
from diaz_assist.session.one_ruling import OneRuling
from diaz_assist.session.opening import WhichGame, open_session

GAME, TEACH, EDIT = "game", "teach", "edit"
# Each is held at the address /NAME, and drawn by the template NAME.html.
WITH_NO_GAME: dict[str, Callable[[Switches], Listener]] = {
    "ruling": lambda rules: OneRuling(rules, seed_or_fresh(None), Pace.GUIDED, None),
    TEACH: CardStack,
}


class Desk:
    """A file's lock does not shut out its own process, so a game is always closed before another is opened."""

    def __init__(self, warn: Callable[[Exception | str], None], rules: Switches | None = None) -> None:
        self._warn = warn
        self.rules = rules or standard()  # for the deck and for one ruling. A game has its own.
        self.game: HeldGame | None = None
        self.deck = HeldDeck(self.rules)
        self._others: dict[str, Held] = {}
        self.stamp = Stamp()  # of the home screen
        self.notice = ""  # for the home screen: what became of the last game

    def open_game(self, which: WhichGame) -> HeldGame:
        """Raises `Failure` if it cannot be opened."""
        self.close_game()
        self.game = HeldGame(open_session(which, has_player=True, warn=self._warn))
        return self.game

    def close_game(self, notice: str = "") -> None:
        """Lets go of its file, so that a terminal can take it."""
        if self.game:
            self.game.session.close()
        self.game, self.notice = None, notice
        self.stamp.rise()

    def held(self, name: str) -> Held | None:
        """One that needs no game begins when it is first visited."""
        if name == GAME:
            return self.game
        if name in WITH_NO_GAME and name not in self._others:
            self.hold(name, WITH_NO_GAME[name](self.rules))
        return self._others.get(name)

    def hold(self, name: str, conversation: Listener) -> None:
        self._others[name] = Held(conversation)

    def close(self, name: str, notice: str = "") -> None:
        if name == GAME:
            self.close_game(notice)
        else:
            self._others.pop(name, None)
            self.notice = notice
