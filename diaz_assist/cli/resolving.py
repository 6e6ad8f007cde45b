"""`diaz resolve`."""

import sys
from pathlib import Path

import typer

from diaz_assist.answerers.situation import Resolution
from diaz_assist.cli.output import complain, print_json
from diaz_assist.errors import BadInput
from diaz_assist.pace import Pace
from diaz_assist.present import decision, transcript
from diaz_assist.rulebook.market import seed_or_fresh
from diaz_assist.storage import house_rules, situation_file
from diaz_assist.terminal import plain as plain_mode
from diaz_assist.terminal.console import is_live
from diaz_assist.terminal.one_off import OneOff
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
            screen.show(*transcript.decision(found.game.events, in_full=True))
    raise typer.Exit(status)


def ask(seed: int | None, rules: Path | None, pace: Pace | None, *, as_json: bool, plain: bool) -> None:
    stream = sys.stderr if as_json else sys.stdout
    live = is_live(plain, stream)
    pace = pace or (Pace.QUICK if live else Pace.GUIDED)
    asked = OneOff(house_rules.load(rules), seed_or_fresh(seed), pace, is_live=live)
    screen = Screen(stream, plain=not live)
    if live:
        from diaz_assist.terminal.live import Live

        Live(asked, screen, full_screen=False).run()
        screen.show(*asked.so_far())
    else:
        plain_mode.run(asked, screen)
    if asked.order is None:
        print("Stopped before a ruling.", file=sys.stderr)
    elif as_json:
        print_json({"file": None} | decision.as_json(asked.game, asked.order))
