"""The quick pace between moves: the setup and the menu."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from diaz_assist.clauses import bull_bear, setup
from diaz_assist.engine import steps
from diaz_assist.engine.steps import Move
from diaz_assist.model.context import Context
from diaz_assist.model.events import PlayedAs
from diaz_assist.model.questions import Asking, OneOf, Question, Reply, Words
from diaz_assist.rulebook.terms import Regime

if TYPE_CHECKING:
    from diaz_assist.answerers.quick import Quick


class QuickMenu(OneOf[Move | Literal["add", "figures"]], topic="quick-menu", varies_by="menu.is_over"):
    menu: steps.Menu
    has_cards: bool

    @property
    def entry(self) -> dict[str, Any]:
        own = super().entry
        return own | {part: self.menu.entry[part] | own[part] for part in ("keys", "help", "short")}

    def choices(self) -> Sequence[Move | Literal["add", "figures"]]:
        if self.menu.is_over:
            return self.menu.choices()
        return (*self.menu.choices(), "add", "figures") if self.has_cards else (*self.menu.choices(), "add")


class YourHacendado(Words, topic="hacendado"):
    optional = True


class QuickStep:
    """The answerer for one step. It hands all but the setup and the menu over to `Quick`."""

    def __init__(self, game: Context) -> None:
        self._game = game

    @cached_property
    def _quick(self) -> "Quick":
        from diaz_assist.answerers.quick import Quick  # late: the first screen need not wait for it

        return Quick(self._game)

    def __call__(self, question: Question[Any]) -> Reply | None:
        match question:
            case setup.StartingRegime():
                bull_bear.start_empty(self._game)
                return question.answered(Regime.PAX)
            case steps.Menu():
                return question.answered_by(self._menu(question))
            case QuickMenu() | YourHacendado():
                return None
        return self._quick(question)

    def _menu(self, menu: steps.Menu) -> Asking[Move]:
        game = self._game
        if menu.is_over and game.table.hacendado is None:
            game.record(PlayedAs(name=(yield from YourHacendado().ask())))
            return Move.HACENDADO
        choice = yield from QuickMenu(menu, bool(game.table.yours())).ask()
        return (yield from self._quick.begin(choice))
