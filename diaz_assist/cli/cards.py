"""`diaz cards` and its commands."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from diaz_assist.cli.default_command import defaulting_to
from diaz_assist.cli.options import STANDARD_STREAM, Json, Rules
from diaz_assist.cli.output import complain, print_json, tell
from diaz_assist.core.cards import cells
from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import with_later_facts
from diaz_assist.core.model import known_cards
from diaz_assist.core.rulebook.catalogue import explanation, say
from diaz_assist.core.rulebook.spelling import BadValue
from diaz_assist.core.rulebook.switches import Switches, standard
from diaz_assist.core.rulebook.terms import NO_FACTION
from diaz_assist.deck import csv_format, deck_file, importing, merge, notices, sheet_rows
from diaz_assist.dialogue.typed import whole_card
from diaz_assist.errors import BadInput, Failure
from diaz_assist.files import data_folder, house_rules, toml_files
from diaz_assist.language.refusals import Refusal
from diaz_assist.session.card_edit import CardEdit
from diaz_assist.session.card_stack import CardStack
from diaz_assist.session.conversation import Response
from diaz_assist.terminal import modes
from diaz_assist.terminal.card_list import card_list
from diaz_assist.terminal.printing import Screen
from diaz_assist.text import counted, listed, printable
from diaz_assist.views import listing
from diaz_assist.views.blocks import Paragraph

app = typer.Typer(name="cards", cls=defaulting_to("search"), epilog="Example: diaz cards")

Number = Annotated[int, typer.Argument(metavar="NUMBER", help="The number printed on the card.")]
CardLine = Annotated[
    list[str] | None, typer.Argument(metavar="LINE", help="All that is printed on it. What is left out is absent.")
]
Name = Annotated[str | None, typer.Option("--name", metavar="TEXT", help="Its name.")]
Faction = Annotated[
    str | None,
    typer.Option(
        "--faction",
        metavar="COLOUR",
        autocompletion=lambda: [*standard().strife.factions, NO_FACTION],
        help="Its Faction colour, none, or ? for unknown.",
    ),
]
Ability = Annotated[str | None, typer.Option("--ability", metavar="TEXT", help="A Partner's ability.")]


@app.callback(invoke_without_command=True)
def _cards(context: typer.Context, json: Json = False) -> None:
    context.obj = json  # --json can come before a command as well as after it
    if context.invoked_subcommand is None:
        list_cards(context)
    elif json and context.invoked_subcommand not in ("list", "search", "show"):
        raise BadInput("--json goes only with list, search and show")


@app.command("list", epilog="Example: diaz cards list --json")
def list_cards(context: typer.Context, json: Json = False) -> None:
    """List the deck. On its own, diaz cards does the same."""
    _list(None, as_json=json or context.obj)


@app.command(epilog="Example: diaz cards search mine")
def search(
    context: typer.Context,
    words: Annotated[
        list[str], typer.Argument(metavar="WORD", help="A number, or a few letters of any words of a name.")
    ],
    json: Json = False,
) -> None:
    """Find cards by name or number. The word search can be left out."""
    _list(" ".join(words), as_json=json or context.obj)


@app.command(epilog="Example: diaz cards show 41")
def show(context: typer.Context, number: Number, json: Json = False) -> None:
    """Show all that is known of a card."""
    cards = _read()
    _require(cards, [number])
    if json or context.obj:
        print_json(listing.as_json(cards[number]))
    else:
        Screen().show(*listing.details(cards[number]))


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
    switches, given = house_rules.load(rules), _given(name=name, faction=faction, ability=ability)
    if number is None and not given:
        _add_a_stack(switches)
        return
    if number is None or not line:
        raise BadInput('Give the number and the card line, as in: diaz cards add 41 "Cananea: mine, 1 loyalty"')
    face = _checked(_with_options(_parsed(number, " ".join(line), switches), given, switches))
    (merged,) = deck_file.change(lambda cards: merge.merge(cards, [face], replace=False))
    if merged.held and merged.outcome is merge.Outcome.DIFFERS:
        held = describe_face(merged.held)
        raise BadInput(f"The deck has it differently: {held}. To change it: diaz cards edit {number}")
    Screen().show(listing.in_full(merged.face, "Saved: "))


@app.command(epilog="Example: diaz cards edit 41 --faction red")
def edit(
    number: Number,
    line: CardLine = None,
    name: Name = None,
    faction: Faction = None,
    ability: Ability = None,
    rules: Rules = None,
) -> None:
    """Replace a card's whole line, or its name, Faction or ability. With only a number, edit any fact."""
    switches, given = house_rules.load(rules), _given(name=name, faction=faction, ability=ability)
    words = " ".join(line or ())
    if not (words or given):
        if modes.is_live(False, sys.stdout):
            _edit_on_the_pad(number, switches)
            return
        raise BadInput(
            f'Give a card line, --name, --faction or --ability, as in: diaz cards edit {number} "mine, 1 loyalty"'
        )

    def put(cards: dict[int, CardFace]) -> tuple[CardFace, CardFace]:
        _require(cards, [number])
        held = cards[number]
        face = with_later_facts(_parsed(number, words, switches), held) if words else held
        cards[number] = _checked(_with_options(face, given, switches), held)
        return held, cards[number]

    _show_change(*deck_file.change(put))


@app.command(epilog="Example: diaz cards forget 41 88")
def forget(numbers: Annotated[list[int], typer.Argument(metavar="NUMBER", help="The cards' numbers.")]) -> None:
    """Take cards out of the deck. No game changes."""

    def remove(cards: dict[int, CardFace]) -> list[CardFace]:
        _require(cards, numbers)
        return [cards.pop(number) for number in dict.fromkeys(numbers)]

    Screen().show(*(listing.summary(face, "Forgotten: ") for face in deck_file.change(remove)))


@app.command("import", epilog="Example: diaz cards import my-cards.csv")
def import_file(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A CSV file saved as UTF-8, a deck's file, or - for standard input.")
    ],
    replace: Annotated[bool, typer.Option("--replace", help="Where a known card differs, take the file's.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would change, and change nothing.")] = False,
    rules: Rules = None,
) -> None:
    """Add the cards of a CSV file or of another deck. If any cell is bad, it adds none."""
    switches, held, screen = house_rules.load(rules), deck_file.read(), Screen()
    sheet = _offered(file, switches, held)
    results = importing.preview(sheet, held) if dry_run else importing.take(sheet, replace=replace)
    report = listing.import_report(results, replaced=replace)
    screen.show(*report.new, *report.filled_in, *report.differing, report.totals)
    if dry_run:
        screen.show(Paragraph("This was a dry run, so nothing has changed."))
    elif report.differing and not replace:
        screen.show(
            Paragraph("Cards that differ were left as they are. To take the file's, import again with --replace.")
        )
    screen.show(*listing.columns_not_read(sheet.ignored))
    tell(*notices.foreign_words({each.face.number: each.face for each in results}, switches))


@app.command("export", epilog="Example: diaz cards export my-cards.csv")
def export_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The CSV file to write, or - for standard output.")],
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
    if (separator := {"tab": "\t", "\\t": "\t"}.get(separator.lower(), separator)) not in list(sheet_rows.SEPARATORS):
        raise BadInput(f'--separator "{separator[:20]}": use ",", ";", "|" or tab')
    cards = _by_number(_read())
    if file == STANDARD_STREAM:
        shown = printable if sys.stdout.isatty() else str  # a name must not steer a terminal, or change in a file
        sys.stdout.buffer.write(csv_format.dump(cards, separator, shown).encode())
        sys.stdout.flush()
        return
    kept, screen = csv_format.write(file, cards, separator), Screen()
    screen.unwrapped(f"Wrote {counted(len(cards), 'card')} to {file}")
    if kept:
        screen.unwrapped(f"It held other rows, so the old file is kept beside it as {kept.name}")


def _read() -> known_cards.Deck:
    """The deck, once the player has been told of anything amiss with it."""
    cards = deck_file.read()
    tell(*notices.all_amiss(cards, standard()))
    return cards


def _list(wanted: str | None, *, as_json: bool) -> None:
    """The whole deck, or the cards with `wanted` as their number or in their name."""
    everything = _by_number(_read())
    found = everything if wanted is None else listing.called(everything, wanted)
    if as_json:
        print_json({"cards": [listing.as_json(face) for face in found]})
    elif found:
        Screen().show(*card_list(found, Screen().width))
    elif everything:
        Screen().show(Paragraph(f'No card matches "{wanted}". To list them all: diaz cards'))
    else:
        Screen().show(*listing.HOW_TO_START)


def _add_a_stack(switches: Switches) -> None:
    stack, screen = CardStack(switches), Screen()
    live, how_to = modes.is_live(False, sys.stdout), Paragraph(explanation("card-stack").text)
    modes.run(stack, screen, live=live, opening=Response(blocks=[] if live else [how_to]))
    screen.show(Paragraph(say("card-stack", "saved", count=stack.saved)))
    if stack.progress.answers and stack.progress.prompt:
        raise BadInput(f'The last card was not saved: "{stack.progress.prompt.text}" was not answered')
    if stack.refused:
        raise Failure(f"The deck could not take {listed(stack.refused)}")


def _edit_on_the_pad(number: int, switches: Switches) -> None:
    _require(seen := deck_file.read(), [number])
    modes.run(edit := CardEdit(seen[number], switches), Screen(), live=True, opening=Response())
    if edit.after == edit.before:
        Screen().show(listing.summary(edit.before, "Left as it was: "))
    else:
        _show_change(edit.before, edit.after)


def _show_change(before: CardFace, after: CardFace) -> None:
    Screen().show(listing.in_full(before, "Was: "), listing.in_full(after, "Now: "))


def _offered(path: Path, switches: Switches, held: known_cards.Deck) -> csv_format.Sheet:
    """The cards of a CSV file or of another deck's file."""
    if path == STANDARD_STREAM:
        data = toml_files.read_stream(path, sys.stdin.buffer)
    else:
        data = toml_files.read_bytes(path := data_folder.locate(path))
    try:
        return importing.offered(path, data, switches, held)
    except csv_format.BadRows as bad:
        for complaint in bad.complaints:
            complain(complaint)
        raise BadInput("Nothing was imported.") from bad


def _by_number(cards: known_cards.Deck) -> list[CardFace]:
    return [cards[number] for number in sorted(cards)]


def _require(cards: known_cards.Deck, numbers: Iterable[int]) -> None:
    if missing := [f"#{number}" for number in numbers if number not in cards]:
        raise BadInput(f"The deck has no {listed(missing, 'or')}. To list it: diaz cards")


def _parsed(number: int, line: str, switches: Switches) -> CardFace:
    try:
        face = whole_card(line, switches)
    except Refusal as refusal:
        raise BadInput(f'"{line[:40]}" is not a card line: {refusal}') from refusal
    if face.number not in (0, number):
        raise BadInput(f'"{line[:40]}" gives the number {face.number}, but this is card {number}')
    return _with_options(face, {"number": str(number)}, switches)


def _given(**flags: str | None) -> dict[str, str]:
    return {field: text for field, text in flags.items() if text is not None}


def _with_options(face: CardFace, given: dict[str, str], switches: Switches) -> CardFace:
    for field, text in given.items():
        try:
            face = cells.with_cell(face, field, printable(text), switches)
        except BadValue as error:
            raise BadInput(f'--{field} "{text[:40]}": {error}') from error
    return face


def _checked(face: CardFace, held: CardFace | None = None) -> CardFace:
    """One colour for a Partner with two sides is refused, since it may be true of only one."""
    if face.orientations and face.faction and not (held and held.orientations and held.faction == face.faction):
        sides = (f"{'blank' if side == 'none' else side} side {face.faction}" for side in face.orientations)
        raise BadInput(f"Its two sides can differ in Faction. Give each that you know, as in: {', '.join(sides)}")
    return face
