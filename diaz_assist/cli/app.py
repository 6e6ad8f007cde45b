"""`diaz` itself: its list of commands. Each is the `app` of the module of its name."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from diaz_assist import __version__

COMMANDS = ("play", "roll", "resolve", "rules", "odds", "log", "stats", "cards", "games")


class _ImportsOnDemand(TyperGroup):
    """Imports only the command that is run, so that `diaz roll` does not wait for the rules or the screen."""

    def __init__(self, **settings: Any) -> None:
        settings["commands"] = dict.fromkeys(COMMANDS)  # Typer lists and suggests these names
        super().__init__(**settings)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        parent = typer.Typer(rich_markup_mode=None)
        parent.add_typer(import_module(f"diaz_assist.cli.{cmd_name}").app)
        return typer.main.get_group(parent).commands[cmd_name]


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
