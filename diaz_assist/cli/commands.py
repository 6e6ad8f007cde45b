"""The commands and their flags. Each imports its work when it runs, so that `diaz roll` starts quickly."""

from pathlib import Path
from typing import Annotated

import typer

from diaz_assist import __version__
from diaz_assist.cli import card_commands, game_commands
from diaz_assist.pace import Pace

app = typer.Typer(
    help="Run Díaz, the solo opponent of Pax Porfiriana. On its own, diaz means diaz play.",
    epilog="Example: diaz",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(card_commands.app, name="cards")
app.add_typer(game_commands.app, name="games")


def _seed(text: str) -> int:
    # 18 digits fit the 64 bits that TOML promises to hold.
    if not (text.removeprefix("-").isdecimal() and len(text) <= 18):
        raise typer.BadParameter(f"{text!r} is not a whole number of up to 18 digits")
    return int(text)


Seed = Annotated[int | None, typer.Option(metavar="N", parser=_seed, help="Make the dice repeatable.")]
Rules = Annotated[
    Path | None, typer.Option("--rules", metavar="LEVEL", help="Play by house rules: easier, harder or a file.")
]
Plain = Annotated[bool, typer.Option("--plain", help="Read one answer a line, with no colour.")]
PaceOption = Annotated[
    Pace | None,
    typer.Option(
        "--pace", case_sensitive=False, metavar="guided|quick", help="The default is quick, or guided in plain mode."
    ),
]
OneKey = Annotated[
    bool | None,
    typer.Option("--one-key/--no-one-key", help="Let a key answer at once, without Enter.", show_default=False),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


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


@app.command(epilog="Example: diaz play --new --own-dice")
def play(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A game file to open or create.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Start a game, keeping any unfinished one.")] = False,
    seed: Seed = None,
    own_dice: Annotated[bool, typer.Option("--own-dice", help="Roll real dice and type the totals.")] = False,
    rules: Rules = None,
    pace: PaceOption = None,
    plain: Plain = False,
    one_key: OneKey = None,
) -> None:
    """Resume the unfinished game that you played last, or start one."""
    from diaz_assist.cli import playing

    playing.play(file, new=new, seed=seed, own_dice=own_dice, rules=rules, pace=pace, plain=plain, one_key=one_key)


@app.command(epilog="Example: diaz roll --dice 9 3")
def roll(
    dice: Annotated[
        tuple[int, int] | None, typer.Option(metavar="TOP BOTTOM", help="Use your own two totals, 2 to 12.")
    ] = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Roll for both Market rows, with no game."""
    from diaz_assist.cli import rolling

    rolling.roll(dice, seed, as_json=json)


@app.command(epilog='Example: diaz resolve --card "troop 1 command"')
def resolve(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE", help="Situation files. With none, it asks.")
    ] = None,
    card: Annotated[
        str | None, typer.Option("--card", metavar="LINE", help="The card that he bought, in words.")
    ] = None,
    regime: Annotated[str | None, typer.Option("--regime", metavar="REGIME", help="The Regime now.")] = None,
    seed: Seed = None,
    rules: Rules = None,
    pace: PaceOption = None,
    json: Json = False,
    plain: Plain = False,
    one_key: OneKey = None,
) -> None:
    """Rule on one card, Strife or Toppling, with no game."""
    from diaz_assist.cli import resolving

    if files and (card is not None or regime is not None):
        raise typer.BadParameter("a situation file has its own card and Regime, so drop --card and --regime")
    if files:
        resolving.read(files, seed, rules, as_json=json)
    else:
        resolving.ask(seed, rules, pace, card=card, regime=regime, as_json=json, plain=plain, one_key=bool(one_key))


def _clause_ids(incomplete: str) -> list[str]:
    from diaz_assist.rulebook.catalogue import clauses

    return [clause for clause in clauses() if clause.startswith(incomplete)]


@app.command("rules", epilog="Example: diaz rules ties")
def rules_command(
    clause: Annotated[
        str | None,
        typer.Argument(
            metavar="WORD", autocompletion=_clause_ids, help="A clause, as cited in brackets, or a word to find."
        ),
    ] = None,
) -> None:
    """List the clauses of the solo rules, explain one, or find a word."""
    from diaz_assist.cli import reference

    reference.rules(clause)


@app.command(epilog="Example: diaz odds")
def odds(json: Json = False) -> None:
    """Show the exact chances for each Market column."""
    from diaz_assist.cli import reference

    reference.odds(as_json=json)


@app.command(epilog="Example: diaz log examples/game.toml --bgg")
def log(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A game file. The one played last by default.")
    ] = None,
    full: Annotated[bool, typer.Option("--full", help="Give every roll and order, with its reason.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a report in Markdown.")] = False,
    bgg: Annotated[bool, typer.Option("--bgg", help="Print a post for BoardGameGeek's forums.")] = False,
    bgstats: Annotated[
        bool, typer.Option("--bgstats", help="Print a link, and its QR code, that adds the play to BG Stats.")
    ] = False,
    qr: Annotated[
        Path | None, typer.Option("--qr", metavar="FILE", help="Save that QR code as a new .png or .svg file.")
    ] = None,
) -> None:
    """Tell a game turn by turn, or share it."""
    from diaz_assist.cli import history

    history.log(file, full=full, markdown=markdown, bgg=bgg, bgstats=bgstats, qr=qr)


@app.command(epilog="Example: diaz stats")
def stats(json: Json = False) -> None:
    """List your games and your record."""
    from diaz_assist.cli import history

    history.stats(as_json=json)
