"""`diaz resolve`."""

import sys
from pathlib import Path

import typer

from diaz_assist.answerers.situation import Resolution
from diaz_assist.cli.output import complain, print_json
from diaz_assist.errors import BadInput
from diaz_assist.model.market import seed_or_fresh
from diaz_assist.present import decision
from diaz_assist.storage import house_rules, situation_file
from diaz_assist.terminal import views
from diaz_assist.terminal.console import connect
from diaz_assist.terminal.one_off import ask_decision
from diaz_assist.terminal.screen import Screen


def read(paths: list[Path], seed: int | None, rules: Path | None, *, as_json: bool) -> None:
    switches, screen, status = house_rules.load(rules), Screen(), 0
    for path in paths:
        try:
            found = Resolution(situation_file.load(path, switches), switches, seed_or_fresh(seed))
        except BadInput as error:
            status = error.status
            complain(error)
            if as_json:
                print_json({"file": str(path), "error": str(error)})
            continue
        if as_json:
            print_json({"file": str(path)} | decision.as_json(found.game, found.order, found.number_of))
        else:
            if len(paths) > 1:
                screen.unwrapped(str(path))
            screen.show(*views.decision(found.game.events))
    raise typer.Exit(status)


def ask(seed: int | None, rules: Path | None, *, as_json: bool, plain: bool) -> None:
    switches = house_rules.load(rules)
    with connect(plain, sys.stderr if as_json else sys.stdout) as (screen, prompter):
        decided = ask_decision(screen, prompter, switches, seed_or_fresh(seed))
    if decided is None:
        print("Stopped before a ruling.", file=sys.stderr)
    elif as_json:
        print_json({"file": None} | decision.as_json(*decided))
