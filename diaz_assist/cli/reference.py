"""`diaz rules` and `diaz odds`."""

from diaz_assist.cli.output import print_json
from diaz_assist.engine import odds as chances
from diaz_assist.errors import BadInput
from diaz_assist.rulebook.catalogue import Clause, clauses
from diaz_assist.rulebook.spelling import advice
from diaz_assist.rulebook.switches import standard
from diaz_assist.screen.printing import Screen
from diaz_assist.text import folded
from diaz_assist.views import pages
from diaz_assist.views.blocks import KEY, QUIET, Paragraph


def rules(wanted: str | None) -> None:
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


def odds(*, as_json: bool) -> None:
    if not as_json:
        Screen().show(*pages.odds_chart(standard()))
        return
    columns = []
    for column in chances.odds(standard().turn.tidies_market):
        exact = {name: getattr(column, name) for name in ("bought", "expected_gold", "topple_survives")}
        rounded = {name: float(value) for name, value in exact.items()}
        columns.append(column._asdict() | rounded | {"exact": {name: str(value) for name, value in exact.items()}})
    print_json({"columns": columns})
