"""The pages that a command opens during a game. None of them changes it."""

from collections.abc import Sequence

from diaz_assist.game.game import Game
from diaz_assist.language.commands import Command
from diaz_assist.terminal.screen.conversation import Told
from diaz_assist.terminal.views import pages
from diaz_assist.terminal.views.help import help_for
from diaz_assist.terminal.views.why import why


def page_for(command: Command, game: Game, commands: Sequence[Command]) -> Told:
    match command:
        case Command.TABLE:
            return Told("page", pages.show_table(game.table, game.rules))
        case Command.ODDS:
            return Told("page", pages.odds_chart(game.rules))
        case Command.WHY:
            return Told("page", why(game))
    return Told("page", help_for(game.prompt, commands))
