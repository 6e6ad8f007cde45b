"""The quick pace between moves: the setup and the menu."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from diaz_assist.core.clauses import bull_bear, setup
from diaz_assist.core.engine import steps
from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import PlayedAs
from diaz_assist.core.model.questions import Asking, Question, Reply, Words
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Regime
from diaz_assist.dialogue.prompts import Declared, options_for
from diaz_assist.language.menu import MenuGrammar

if TYPE_CHECKING:
    from diaz_assist.dialogue.quick.answerer import Quick

SECTION = "quick-menu"
Choice = Move | Literal["add", "figures"]


def menu_grammar(menu: Question[Any], moves: Sequence[Choice], table: Table, rules: Switches) -> MenuGrammar:
    """The menu of either pace. At the quick pace, a line can go on to give the rest of its step."""
    words, options = catalogue()["menu"], options_for(menu, moves)
    is_quick, helps = isinstance(menu, QuickMenu), menu.entry["help"]
    options = [
        each._replace(word=word, meaning=helps[move], is_likely=move in words["likely"] or len(options) == 1)
        for move, word in words["words"].items()
        for each in options
        if each.value == move
    ]
    return MenuGrammar(options, table, rules, leads_on=is_quick)


class QuickMenu(Declared[Choice], topic="quick-menu", varies_by="is_first_turn folded menu.is_over"):
    menu: steps.Menu
    table: Table
    rules: Switches
    folded: bool = False

    @property
    def is_first_turn(self) -> bool:
        return self.table.turn == 1 and not self.menu.is_over

    @property
    def entry(self) -> dict[str, Any]:
        own = super().entry
        return own | {part: self.menu.entry[part] | own[part] for part in ("keys", "help")}

    def grammar(self) -> MenuGrammar:
        moves: list[Choice] = [*self.menu.choices()]
        if not self.menu.is_over:
            moves += ["add", Move.YOUR_PRESTIGE, "figures"] if self.table.yours() else ["add", Move.YOUR_PRESTIGE]
        return menu_grammar(self, moves, self.table, self.rules)


class YourHacendado(Words, topic="hacendado"):
    optional = True


class QuickStep:
    """The answerer for one step. It hands all but the setup and the menu over to `Quick`."""

    def __init__(self, game: Context) -> None:
        self._game = game

    @cached_property
    def _quick(self) -> "Quick":
        from diaz_assist.dialogue.quick.answerer import Quick  # late: the first screen need not wait for it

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
        choice = yield from QuickMenu(menu, game.table, game.rules, game.folds_reminders).ask()
        return (yield from self._quick.begin(choice))
