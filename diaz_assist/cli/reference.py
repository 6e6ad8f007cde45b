"""`diaz rules` and `diaz odds`."""

from diaz_assist.cli.output import print_json
from diaz_assist.engine import odds as chances
from diaz_assist.errors import BadInput
from diaz_assist.model.rulebook import clauses
from diaz_assist.model.switches import standard
from diaz_assist.model.written import BadValue, match_word
from diaz_assist.terminal import views
from diaz_assist.terminal.screen import KEY, QUIET, Line, Screen


def rules(wanted: str | None) -> None:
    book = clauses()
    if wanted is None:
        width = max(map(len, book)) + 2
        lines = [Line(clause.title, "", clause.id.ljust(width), KEY) for clause in book.values()]
        Screen().show(*lines, Line(), Line("To read one: diaz rules ID", QUIET))
        return
    try:
        Screen().show(*views.explain(book[match_word(wanted, book, "a clause")]))
    except BadValue as bad:
        raise BadInput(f'"{wanted}" {bad.cause}') from bad


def odds(*, as_json: bool) -> None:
    if not as_json:
        Screen().show(*views.odds_chart(standard()))
        return
    columns = []
    for column in chances.odds(standard().turn.tidies_market):
        exact = {name: getattr(column, name) for name in ("bought", "expected_gold", "topple_survives")}
        rounded = {name: float(value) for name, value in exact.items()}
        columns.append(column._asdict() | rounded | {"exact": {name: str(value) for name, value in exact.items()}})
    print_json({"columns": columns})
