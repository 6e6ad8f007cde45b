"""The flags of `diaz games`. Each command imports its work when it runs."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup


class _PlaysByDefault(TyperGroup):
    """Makes `diaz games 2` mean `diaz games play 2`."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        is_game = args[0] not in self.commands and not args[0].isalpha()  # a word is a misspelt command
        return super().resolve_command(ctx, ["play", *args] if is_game else args)


app = typer.Typer(
    cls=_PlaysByDefault,
    help="List your unfinished games, to play one or put it aside.",
    epilog="Example: diaz games",
    rich_markup_mode=None,
)

Named = Annotated[str, typer.Argument(metavar="GAME", help="Its number in the list, or its file.")]
NamedOrLast = Annotated[
    str | None,
    typer.Argument(metavar="GAME", help="Its number in the list, or its file. The one played last by default."),
]


@app.callback(invoke_without_command=True)
def _list(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        from diaz_assist.cli import choosing

        choosing.offer()


@app.command(epilog="Example: diaz games play 2")
def play(game: Named) -> None:
    """Go on with a game. The word play can be left out."""
    from diaz_assist.cli import choosing

    choosing.play(game)


@app.command(epilog="Example: diaz games concede")
def concede(game: NamedOrLast = None) -> None:
    """Put a game aside as a loss. Nothing is deleted."""
    from diaz_assist.cli import choosing

    choosing.concede(game)


@app.command(epilog="Example: diaz games abandon 2")
def abandon(game: NamedOrLast = None) -> None:
    """Put a game aside with no result. Nothing is deleted."""
    from diaz_assist.cli import choosing

    choosing.abandon(game)


@app.command(epilog="Example: diaz games reopen 3")
def reopen(game: Named) -> None:
    """Take up a game that you conceded or abandoned."""
    from diaz_assist.cli import choosing

    choosing.reopen(game)
