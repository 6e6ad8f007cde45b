"""The flags of `diaz cards`. Each command imports its work when it runs."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup


class _SearchByDefault(TyperGroup):
    """`diaz cards mine` is a search, but a slip such as `diaz cards improt` is still an error."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        from difflib import get_close_matches

        is_command = get_close_matches(args[0], self.commands, cutoff=0.8)
        return super().resolve_command(ctx, args if is_command else ["search", *args])


app = typer.Typer(
    cls=_SearchByDefault, help="List, search and edit the cards that you have taught.", epilog="Example: diaz cards"
)

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Number = Annotated[int, typer.Argument(metavar="NUMBER", help="The number printed on the card.")]
CardLine = Annotated[list[str] | None, typer.Argument(metavar="LINE", help="Its card line, as in a game.")]
Name = Annotated[str | None, typer.Option("--name", metavar="TEXT", help="Its name.")]
Faction = Annotated[str | None, typer.Option("--faction", metavar="COLOUR", help="Its Faction colour, none, or ?.")]
Ability = Annotated[str | None, typer.Option("--ability", metavar="TEXT", help="A Partner's ability.")]
Rules = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE", help="Use a house-rules file's colours, districts and types.")
]


@app.callback(invoke_without_command=True)
def _cards(context: typer.Context, json: Json = False) -> None:
    context.obj = json  # --json can come before a command as well as after it
    if context.invoked_subcommand is None:
        list_cards(context)


@app.command("list", epilog="Example: diaz cards list --json")
def list_cards(context: typer.Context, json: Json = False) -> None:
    """List the deck. On its own, diaz cards does the same."""
    from diaz_assist.cli import cards

    cards.list_cards(None, as_json=json or context.obj)


@app.command(epilog="Example: diaz cards search mine")
def search(
    context: typer.Context,
    words: Annotated[
        list[str], typer.Argument(metavar="WORD", help="A number, or a few letters of any words of a name.")
    ],
    json: Json = False,
) -> None:
    """Find cards by name or number. The word search can be left out."""
    from diaz_assist.cli import cards

    cards.list_cards(" ".join(words), as_json=json or context.obj)


@app.command(epilog="Example: diaz cards show 41")
def show(context: typer.Context, number: Number, json: Json = False) -> None:
    """Show all that is known of a card."""
    from diaz_assist.cli import cards

    cards.show(number, as_json=json or context.obj)


@app.command(epilog='Example: diaz cards add 41 "Cananea: mine, 1 loyalty"')
def add(
    number: Annotated[int | None, typer.Argument(metavar="NUMBER", help="The number printed on the card.")] = None,
    line: CardLine = None,
    name: Name = None,
    faction: Faction = None,
    ability: Ability = None,
    rules: Rules = None,
) -> None:
    """Add a card. With no arguments, ask for card after card."""
    from diaz_assist.cli import cards

    cards.add(number, cards.Told(" ".join(line or ()), name, faction, ability), rules)


@app.command(epilog="Example: diaz cards edit 41 --faction red")
def edit(
    number: Number,
    line: CardLine = None,
    name: Name = None,
    faction: Faction = None,
    ability: Ability = None,
    rules: Rules = None,
) -> None:
    """Change a card's line, name, Faction or ability, and keep the rest. With only a number, edit any fact."""
    from diaz_assist.cli import cards

    cards.edit(number, cards.Told(" ".join(line or ()), name, faction, ability), rules)


@app.command(epilog="Example: diaz cards forget 41 88")
def forget(numbers: Annotated[list[int], typer.Argument(metavar="NUMBER", help="The cards' numbers.")]) -> None:
    """Take cards out of the deck. No game changes."""
    from diaz_assist.cli import cards

    cards.forget(numbers)


@app.command("import", epilog="Example: diaz cards import examples/cards.csv")
def import_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV file saved as UTF-8, or a deck's file.")],
    replace: Annotated[bool, typer.Option("--replace", help="Where a known card differs, take the file's.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would change, and change nothing.")] = False,
    rules: Rules = None,
) -> None:
    """Add the cards of a CSV file or of another deck, or none if any cell is bad."""
    from diaz_assist.cli import cards

    cards.import_file(file, rules, replace=replace, dry_run=dry_run)


@app.command("export", epilog="Example: diaz cards export my-cards.csv")
def export_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The CSV file to write.")],
    separator: Annotated[
        str,
        typer.Option(
            "--separator",
            metavar="MARK",
            help='Between cells: "," or, for Excel in much of Europe, ";". Also "|" and tab.',
        ),
    ] = ",",
) -> None:
    """Write the deck as CSV, for a spreadsheet or a friend."""
    from diaz_assist.cli import cards

    cards.export_file(file, separator)
