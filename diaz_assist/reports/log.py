"""The log, short or full: the parts that Markdown and BoardGameGeek share, and its page on the screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from diaz_assist.core.clauses.toppling import tripartite
from diaz_assist.core.engine.steps import shown_title
from diaz_assist.core.model.events import Action, Ordered
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Prestige, Regime
from diaz_assist.files import house_rules
from diaz_assist.game.game import Game, fold
from diaz_assist.reports import short_log
from diaz_assist.views import event_text, transcript
from diaz_assist.views.blocks import HEADING, LOUD, QUIET, Block, Paragraph

_say = partial(say, "log-page")
ROUTINE = {Action.SETUP, Action.BUY, Action.RESTORE}  # orders that add nothing to the story
GAME_NAME = "Pax Porfiriana"
BGG_ID = 128780
TITLE = _say("title")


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
    return _say("hours" if hours else "minutes", hours=hours, minutes=minutes)


def summary(game: Game) -> list[str]:
    table = game.table
    facts = [f"{game.started:%Y-%m-%d}", _say(game.put_aside or game.result), _say("turns", count=table.turn)]
    if game.seconds_played:
        facts.append(duration(game.seconds_played))
    facts.append(_say("own-dice") if game.own_dice else _say("seed", seed=game.seed))
    lines = [f"{', '.join(facts)}."]
    if table.hacendado:
        lines.append(say("event-text", "played-as", name=table.hacendado))
    if changes := house_rules.changes(game.rules):
        level = house_rules.level_of(game.rules)
        lines.append(_say("level" if level in house_rules.LEVELS else "house-rules", level=level, changes=changes))
    return lines


def chapters(game: Game, *, full: bool) -> Iterator[Chapter]:
    """What happened in each turn or, if `full`, every roll and order of each step."""
    if full:
        return _steps(game)
    return (Chapter(_say("turn" if turn else "setup", turn=turn), lines) for turn, lines in short_log.turns(game))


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
            title = shown_title(step.title)
            yield Chapter(say("event-text", "step", turn=step.turn, title=title) if step.turn else title, entries)


def entry_line(entry: Ordered | str, escaped: Callable[[str], str], order: str, reason: str) -> str:
    """An entry in some markup. `order` is a template with {text}, and `reason` one with {why} and {clause}."""
    if isinstance(entry, str):
        return escaped(entry)
    line, why = order.format(text=escaped(entry.text)), event_text.whole_reason(entry)
    return line + reason.format(why=escaped(why), clause=escaped(event_text.citation(entry))) if why else line


def standings(game: Game) -> Iterator[Standing]:
    turn_ends = {step.turn: fold(table, step.events) for table, step in game.chapters()}
    for turn, table in turn_ends.items():
        totals = {type_: tripartite(table, type_, game.rules).total for type_ in Prestige}
        yield Standing(str(turn or _say("setup")), table.regime, totals, table.topples)


def log_page(game: Game, *, full: bool = False) -> list[Block]:
    blocks: list[Block] = [Paragraph(TITLE, LOUD), *(Paragraph(line, QUIET) for line in summary(game))]
    for heading, entries in chapters(game, full=full):
        blocks += [Paragraph(), Paragraph(heading, HEADING)]
        for entry in entries:
            blocks += (
                transcript.order_in_full(entry)
                if isinstance(entry, Ordered)
                else [Paragraph(entry, lead="  " if full else "- ")]
            )
    return blocks
