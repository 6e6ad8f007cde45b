"""`diaz` itself: its list of commands. Each is the `app` of the module of its name."""

from __future__ import annotations

import os
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from diaz_assist import __version__

if TYPE_CHECKING:  # Typer keeps its copy of Click private
    from typer._click import Command, Context, HelpFormatter
    from typer._click.shell_completion import CompletionItem

COMMANDS = {
    "play": "Resume the unfinished game that you played last, or start one.",
    "serve": "Play in a browser, on this computer or on a phone.",
    "roll": "Roll for both Market rows, with no game.",
    "resolve": "Rule on one card, Strife or Toppling, with no game.",
    "rules": "List the clauses of the solo rules, explain one, or find a word.",
    "odds": "Show the exact chances for each Market column.",
    "log": "Tell a game turn by turn, or share it.",
    "stats": "List your games and your record.",
    "cards": "List, search and edit the cards that you have taught.",
    "games": "List your unfinished games, to play one or put it aside.",
}
READ_NO_FILES = ("roll", "rules", "odds")


def _load(name: str) -> Command:
    parent = typer.Typer(rich_markup_mode=None)
    parent.add_typer(import_module(f"diaz_assist.cli.{name}").app)
    command = typer.main.get_group(parent).commands[name]
    command.help = COMMANDS[name]
    for each in (command, *getattr(command, "commands", {}).values()):
        for argument in (parameter for parameter in each.params if isinstance(parameter, TyperArgument)):
            argument.display_type_rich = lambda ctx: None  # type: ignore[method-assign]  # or help shows <list[Path]>
    return command


class _Diaz(TyperGroup):
    """With no command it plays. It lists stand-ins and imports only the command that is run, to start quickly."""

    def __init__(self, **settings: Any) -> None:
        settings["commands"] = [TyperCommand(name, help=summary) for name, summary in COMMANDS.items()]
        super().__init__(**settings)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if args:
            own = [name for option in self.get_params(ctx) for name in option.opts]
            plays = args[0].startswith("-") and args[0] not in own and COMMANDS.keys().isdisjoint(args)
        else:
            plays = not ctx.resilient_parsing  # completion offers the commands
        return super().parse_args(ctx, ["play", *args] if plays else args)

    def resolve_command(self, ctx: Context, args: list[str]) -> tuple[str | None, Command | None, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        return name, _load(name) if name else None, rest  # a word that is still being completed has no name

    def main(self, *args: Any, **settings: Any) -> Any:
        if os.environ.get("_DIAZ_COMPLETE"):
            from diaz_assist.cli import completion  # late: only a shell that is completing needs it

            completion.prepare()
        return super().main(*args, **settings)

    def format_commands(self, ctx: Context, formatter: HelpFormatter) -> None:
        options = (each for each in _load("play").params if isinstance(each, TyperOption))
        with formatter.section("Options for playing"):
            formatter.write_dl([row for each in options if (row := each.get_help_record(ctx))])
        super().format_commands(ctx, formatter)

    def shell_complete(self, ctx: Context, incomplete: str) -> list[CompletionItem]:
        plays = _load("play").shell_complete(ctx, incomplete) if incomplete.startswith("-") else []
        return list({each.value: each for each in [*super().shell_complete(ctx, incomplete), *plays]}.values())


app = typer.Typer(
    cls=_Diaz,
    help="Run Díaz, the solo opponent of Pax Porfiriana. On its own, diaz means diaz play.",
    epilog="Example: diaz",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _printing(name: str, help_: str, text: Callable[[], str]) -> Any:
    """A flag that prints some text in place of running a command."""

    def show(context: typer.Context, wanted: bool) -> None:
        if wanted and not context.resilient_parsing:
            print(text())
            raise typer.Exit

    return typer.Option(False, name, callback=show, is_eager=True, help=help_)


def _install_completion() -> str:
    from diaz_assist.cli import completion  # late, as above

    return f"Completion is installed in {completion.install()}. It starts in your next terminal window."


def _completion_script() -> str:
    from diaz_assist.cli import completion  # late, as above

    return completion.script()


@app.callback()
def _root(
    context: typer.Context,
    version: bool = _printing("--version", "Show the version.", lambda: f"diaz-assist {__version__}"),
    install: bool = _printing("--install-completion", "Add Tab completion to this shell.", _install_completion),
    show: bool = _printing("--show-completion", "Print the script for Tab completion.", _completion_script),
) -> None:
    if context.invoked_subcommand in READ_NO_FILES:
        return
    from diaz_assist.files.data_folder import earlier_folders  # late, as above

    for folder in earlier_folders():
        from diaz_assist.cli.moving_in import move_in  # late, as above

        move_in(folder)
