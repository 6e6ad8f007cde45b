"""A one-off ruling by question and answer."""

from diaz_assist.answerers import guided
from diaz_assist.answerers.answering import prompting
from diaz_assist.engine import one_off
from diaz_assist.game.replay import entry, replay
from diaz_assist.model.context import Context
from diaz_assist.model.orders import Order
from diaz_assist.model.switches import Switches
from diaz_assist.model.table import Table
from diaz_assist.terminal import views
from diaz_assist.terminal.help import help_for
from diaz_assist.terminal.prompts import Command, Prompter
from diaz_assist.terminal.screen import Line, Screen


def ask_decision(screen: Screen, prompter: Prompter, rules: Switches, seed: int) -> tuple[Context, Order] | None:
    """Returns nothing if the player leaves before the ruling."""
    answers: list[str] = []
    told = 0
    while True:
        game = Context(Table(), rules, seed, knows_diaz=False)
        progress = replay(prompting(one_off.decide(game), guided.answerer(game)), game, answers)
        screen.show(*views.decision(progress.events[told:]))
        told = len(progress.events)
        if not (prompt := progress.prompt):
            return game, progress.result
        match reply := prompter.ask(prompt):
            case Command.QUIT:
                return None
            case Command.HELP:
                screen.show(*help_for(prompt, [Command.BACK, Command.HELP, Command.QUIT]))
            case Command.BACK:
                screen.show(Line("Back one question." if answers else "This is the first question."))
                del answers[-1:]
            case Command():
                screen.show(Line("That key works only in a game."))
            case _:
                screen.show(views.said(prompt.text, prompt.read(reply).echo))
                answers.append(entry(prompt, reply))
