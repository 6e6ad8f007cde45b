"""`diaz rules`."""

from typing import Annotated

import typer

from diaz_assist.core.rulebook.catalogue import Clause, clauses
from diaz_assist.core.rulebook.spelling import advice
from diaz_assist.errors import BadInput
from diaz_assist.terminal.printing import Screen
from diaz_assist.text import folded
from diaz_assist.views import pages
from diaz_assist.views.blocks import KEY, QUIET, Paragraph

app = typer.Typer()


@app.command(epilog="Example: diaz rules ties")
def rules(
    wanted: Annotated[
        str | None,
        typer.Argument(
            metavar="WORD",
            autocompletion=lambda: list(clauses()),
            help="A clause, as cited in brackets, or a word to find.",
        ),
    ] = None,
) -> None:
    book = clauses()
    if wanted is None:
        width = max(map(len, book)) + 2
        lines = [Paragraph(clause.title, "", clause.id.ljust(width), KEY) for clause in book.values()]
        Screen().show(*lines, Paragraph(), Paragraph("To read one: diaz rules ID. To search: diaz rules WORD", QUIET))
        return
    if not (found := _search(wanted)):
        raise BadInput(f'"{wanted}" is not a clause, and no clause mentions it; {advice(wanted, book)}')
    Screen().show(*[block for clause in found for block in (*pages.explain(clause), Paragraph())][:-1])


def _search(wanted: str) -> list[Clause]:
    """The clause of that id, or else each that has a word which starts like `wanted`, the most telling first."""
    book = list(clauses().values())
    if exact := [clause for clause in book if folded(clause.id) == folded(wanted)]:
        return exact
    start = " " + " ".join(map(folded, wanted.split())).removesuffix("s")
    texts = {
        clause.id: " ".join(["", *map(folded, " ".join([clause.title, clause.text, *clause.rulings]).split())])
        for clause in book
    }
    found = [clause for clause in book if start.strip() and start in texts[clause.id]]
    return sorted(found, key=lambda clause: -texts[clause.id].count(start))
