"""`diaz` itself: its list of commands. Each is the `app` of the module of its name."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from diaz_assist import __version__

COMMANDS = {
    "play": "Resume the unfinished game that you played last, or start one.",
    "roll": "Roll for both Market rows, with no game.",
    "resolve": "Rule on one card, Strife or Toppling, with no game.",
    "rules": "List the clauses of the solo rules, explain one, or find a word.",
    "odds": "Show the exact chances for each Market column.",
    "log": "Tell a game turn by turn, or share it.",
    "stats": "List your games and your record.",
    "cards": "List, search and edit the cards that you have taught.",
    "games": "List your unfinished games, to play one or put it aside.",
}


class _ImportsOnDemand(TyperGroup):
    """Help and completion list stand-ins. Only the command that is run is imported, so that it starts quickly."""

    def __init__(self, **settings: Any) -> None:
        settings["commands"] = [TyperCommand(name, help=summary) for name, summary in COMMANDS.items()]
        super().__init__(**settings)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _, rest = super().resolve_command(ctx, args)
        if name is None:  # a word that is still being completed
            return None, None, rest
        parent = typer.Typer(rich_markup_mode=None)
        parent.add_typer(import_module(f"diaz_assist.cli.{name}").app)
        command = typer.main.get_group(parent).commands[name]
        command.help = COMMANDS[name]
        return name, command, rest


app = typer.Typer(
    cls=_ImportsOnDemand,
    help="Run Díaz, the solo opponent of Pax Porfiriana. On its own, diaz means diaz play.",
    epilog="Example: diaz",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _version(wanted: bool) -> None:
    if wanted:
        print(f"diaz-assist {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass
