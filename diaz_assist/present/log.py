"""A whole game told turn by turn: the parts that every format shares, and the log on the screen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diaz_assist.clauses.toppling import tripartite
from diaz_assist.game.game import Game, fold
from diaz_assist.model.events import Action, Ordered
from diaz_assist.present import event_text, short_log, views
from diaz_assist.present.blocks import HEADING, LOUD, QUIET, Block, Line
from diaz_assist.rulebook.terms import Prestige, Regime
from diaz_assist.storage import house_rules
from diaz_assist.text import counted

ROUTINE = {Action.SETUP, Action.BUY, Action.RESTORE}  # orders that add nothing to the story
GAME_NAME = "Pax Porfiriana"
BGG_ID = 128780
TITLE = f"{GAME_NAME} against Díaz"


class Chapter(NamedTuple):
    heading: str
    entries: Sequence[Ordered | str]


class Standing(NamedTuple):
    """The Tripartite at the end of a turn."""

    turn: str
    regime: Regime
    totals: dict[Prestige, int]
    topples: int


def duration(seconds: int) -> str:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def summary(game: Game) -> list[str]:
    table = game.table
    facts = [f"{game.started:%Y-%m-%d}", game.put_aside or game.result, counted(table.turn, "turn")]
    if game.seconds_played:
        facts.append(duration(game.seconds_played))
    facts.append("own dice" if game.own_dice else f"seed {game.seed}")
    lines = [f"{', '.join(facts)}."]
    if table.hacendado:
        lines.append(f"You played {table.hacendado}.")
    if changes := house_rules.changes(game.rules):
        level = house_rules.level_of(game.rules)
        lines.append(f"Under house rules{f' ({level})' if level in house_rules.LEVELS else ''}: {changes}.")
    return lines


def chapters(game: Game, *, full: bool) -> Iterator[Chapter]:
    """What happened in each turn or, if `full`, every roll and order of each step."""
    if full:
        return _steps(game)
    return (Chapter(f"Turn {turn}" if turn else "Setup", lines) for turn, lines in short_log.turns(game))


def _steps(game: Game) -> Iterator[Chapter]:
    for table, step in game.chapters():
        entries: list[Ordered | str] = []
        for event in step.events:
            before, table = table, table.after(event)
            if not isinstance(event, Ordered):
                entries += filter(None, [event_text.tell(event, before, table)])
            elif event.action not in ROUTINE:
                entries.append(event)
        if entries:
            yield Chapter(f"Turn {step.turn}: {step.title}" if step.turn else step.title, entries)


def standings(game: Game) -> Iterator[Standing]:
    turn_ends = {step.turn: fold(table, step.events) for table, step in game.chapters()}
    for turn, table in turn_ends.items():
        totals = {type_: tripartite(table, type_, game.rules).total for type_ in Prestige}
        yield Standing(str(turn or "Setup"), table.regime, totals, table.topples)


def log_page(game: Game, *, full: bool = False) -> list[Block]:
    blocks: list[Block] = [Line(TITLE, LOUD), *(Line(line, QUIET) for line in summary(game))]
    for heading, entries in chapters(game, full=full):
        blocks += [Line(), Line(heading, HEADING)]
        for entry in entries:
            blocks += views.order(entry) if isinstance(entry, Ordered) else [Line(entry, lead="  " if full else "- ")]
    return blocks
