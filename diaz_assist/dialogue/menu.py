"""One step of a game. The moves are imported late, so that the first screen does not wait for the rules."""

from diaz_assist.core.clauses import setup
from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.terms import Side
from diaz_assist.dialogue.prompts import Prompt, offered
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language.forms import Form

SECTION = "menu"


class Menu(Message, varies_by="is_first_turn folded"):
    is_first_turn: bool
    folded: bool


class GameIsOver(Message): ...


def next_step(talk: Dialogue) -> Asking[Move]:
    """Run one step, and return what it was about."""
    table = talk.game.table
    if not table.turn:
        setup.begin(talk.game)
        return Move.SETUP
    told = None if table.winner and table.hacendado is None else (yield from _menu(talk.game).ask())
    from diaz_assist.dialogue import moves

    return (yield from moves.make(talk, told) if told else moves.name_hacendado(talk))


def _menu(game: Context) -> Prompt:
    table = game.table

    def forms() -> list[Form]:
        from diaz_assist.dialogue import moves

        return moves.forms(table, game.rules)

    if table.winner:
        return Prompt(GameIsOver(), forms, offered(["note"]), is_menu=True)
    menu = Menu(table.turn == 1, game.folds_reminders)
    is_of_use = {"correct": table.yours(), "lose": table.yours() or table.extorted(Side.YOU)}
    return Prompt(menu, forms, offered(word for word in menu.entry["help"] if is_of_use.get(word, True)), is_menu=True)
