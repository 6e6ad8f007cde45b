"""`diaz odds`."""

import sys

import typer

from diaz_assist.cli.options import Json
from diaz_assist.cli.output import print_json
from diaz_assist.core.engine import odds as chances
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.terminal.capabilities import shows_pictures
from diaz_assist.terminal.printing import Screen
from diaz_assist.views import pages

app = typer.Typer()


@app.command(epilog="Example: diaz odds")
def odds(json: Json = False) -> None:
    if not json:
        Screen(plain=not shows_pictures(sys.stdout)).show(*pages.odds_chart(standard()))
        return
    columns = []
    for column in chances.odds(standard().turn.tidies_market):
        exact = {name: getattr(column, name) for name in ("bought", "expected_gold", "topple_survives")}
        rounded = {name: float(value) for name, value in exact.items()}
        columns.append(column._asdict() | rounded | {"exact": {name: str(value) for name, value in exact.items()}})
    print_json({"columns": columns})
