"""`diaz resolve`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from diaz_assist.cli.options import Json, NoMouse, PaceOption, Plain, Rules, Seed
from diaz_assist.cli.output import complain, print_json
from diaz_assist.core.engine.one_off import CurrentRegime
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.market import seed_or_fresh
from diaz_assist.core.rulebook.terms import Regime
from diaz_assist.dialogue.from_situation import Resolution
from diaz_assist.dialogue.plain_questions import prompt_for
from diaz_assist.dialogue.situation import Situation
from diaz_assist.dialogue.typed import answer_to, with_advice
from diaz_assist.errors import BadInput
from diaz_assist.files import house_rules, toml_files
from diaz_assist.language.refusals import Refusal
from diaz_assist.pace import Pace
from diaz_assist.session.conversation import Response
from diaz_assist.session.one_ruling import OneRuling
from diaz_assist.terminal import modes
from diaz_assist.terminal.printing import Screen
from diaz_assist.views import ruling_json, transcript
from diaz_assist.views.blocks import Paragraph
from diaz_assist.views.why import why_these

T = TypeVar("T")
app = typer.Typer()


@app.command(epilog='Example: diaz resolve --card "troop 1 command"')
def resolve(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE", help="Situation files. With none, it asks.")
    ] = None,
    card: Annotated[
        str | None, typer.Option("--card", metavar="LINE", help="The card that he bought, in words.")
    ] = None,
    regime: Annotated[
        str | None,
        typer.Option("--regime", metavar="REGIME", autocompletion=lambda: list(Regime), help="The Regime now."),
    ] = None,
    seed: Seed = None,
    rules: Rules = None,
    pace: PaceOption = None,
    why: Annotated[bool, typer.Option("--why", help="Explain the ruling in full.")] = False,
    json: Json = False,
    plain: Plain = False,
    no_mouse: NoMouse = False,
) -> None:
    if files and (card is not None or regime is not None):
        raise typer.BadParameter("a situation file has its own card and Regime, so drop --card and --regime")
    if files:
        raise typer.Exit(_resolve_files(files, seed, rules, why=why, as_json=json))
    stream = sys.stderr if json else sys.stdout
    live = modes.is_live(plain, stream)
    now = None if regime is None else Regime(_flag("--regime", regime, _regime))
    asked = OneRuling(house_rules.load(rules), seed_or_fresh(seed), pace or Pace.GUIDED, now)
    screen = Screen(stream, plain=not live)
    response = Response() if card is None else _flag("--card", card, asked.take)
    modes.run(asked, screen, live=live, opening=response, mouse=not no_mouse)
    if live:
        screen.show(*asked.view)
    if asked.order is None:
        raise BadInput(say("session", "no-ruling", question=asked.progress.prompt and asked.progress.prompt.text))
    if why:
        screen.show(Paragraph(), *why_these(asked.progress.events))
    if json:
        print_json({"file": None} | ruling_json.as_json(asked.progress.game, asked.order))


def _resolve_files(paths: list[Path], seed: int | None, rules: Path | None, *, why: bool, as_json: bool) -> int:
    """Returns the exit status. A bad file does not stop the others."""
    switches, screen, status = house_rules.load(rules), Screen(), 0
    for path in paths:
        try:
            situation = toml_files.validate(path, Situation, toml_files.read(path), switches)
            found = Resolution(situation, switches, seed_or_fresh(seed))
        except BadInput as error:
            status = error.status
            complain(error)
            if as_json:
                print_json({"file": str(path), "error": str(error)})
            continue
        if as_json:
            print_json({"file": str(path)} | ruling_json.as_json(found.game, found.order, found.number_of))
        else:
            if len(paths) > 1:
                screen.unwrapped(str(path))
            events = found.game.events
            screen.show(*(why_these(events) if why else transcript.decision(events, in_full=True)))
    return status


def _regime(text: str) -> str:
    prompt = prompt_for(CurrentRegime())
    try:
        return str(answer_to(prompt, text).told.choice)
    except Refusal as refusal:
        raise with_advice(refusal, prompt, text, prompt.forms) from None


def _flag(flag: str, text: str, read: Callable[[str], T]) -> T:
    try:
        return read(text)
    except Refusal as refusal:
        raise BadInput(f'{flag} "{text[:40]}": {refusal}') from refusal
