"""A whole game told turn by turn, for the screen or as Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from diaz_assist.clauses.toppling import tripartite
from diaz_assist.game.game import Game, fold
from diaz_assist.model.events import Action, Ordered
from diaz_assist.model.terms import Prestige
from diaz_assist.present import story, views
from diaz_assist.present.blocks import HEADING, LOUD, QUIET, Block, Line
from diaz_assist.text import counted, listed, printable

ROUTINE = {Action.SETUP, Action.BUY, Action.RESTORE}  # orders that add nothing to the story
TITLE = "Pax Porfiriana against Díaz"


class Chapter(NamedTuple):
    heading: str
    entries: list[Ordered | str]


def _summary(game: Game) -> list[str]:
    table = game.table
    dice = "own dice" if game.own_dice else f"seed {game.seed}"
    lines = [f"{game.started:%Y-%m-%d}, {game.result}, {counted(table.turn, 'turn')}, {dice}."]
    if game.house_rules:
        values = [
            f"{name}.{key} = {str(value).lower() if not isinstance(value, tuple) else listed(value)}"
            for name, switches in game.rules.model_dump().items()
            for key, value in switches.items()
        ]
        lines.append(f"Under house rules: {'; '.join(values)}.")
    return lines


def _chapters(game: Game) -> Iterator[Chapter]:
    for table, step in game.chapters():
        entries: list[Ordered | str] = []
        for event in step.events:
            before, table = table, table.after(event)
            if not isinstance(event, Ordered):
                entries += filter(None, [story.tell(event, before, table)])
            elif event.action not in ROUTINE:
                entries.append(event)
        if entries:
            yield Chapter(f"Turn {step.turn}: {step.title}" if step.turn else step.title, entries)


def log(game: Game) -> list[Block]:
    blocks: list[Block] = [Line(TITLE, LOUD), *(Line(line, QUIET) for line in _summary(game))]
    for heading, entries in _chapters(game):
        blocks += [Line(), Line(heading, HEADING)]
        for entry in entries:
            blocks += views.order(entry) if isinstance(entry, Ordered) else [Line(entry, lead="  ")]
    return blocks


def _escaped(text: str) -> str:
    """Text that no Markdown or forum reads as formatting, a link, a mention or an emoji."""
    return re.sub(r"[\\`*_\[\]<>|#~&$@]|:(?=[\w+-]+:|//)", r"\\\g<0>", printable(text))


def _tripartite_rows(game: Game) -> list[list[str]]:
    turn_ends = {step.turn: fold(table, step.events) for table, step in game.chapters()}
    rows = []
    for turn, table in turn_ends.items():
        totals = {type_: tripartite(table, type_, game.rules).total for type_ in Prestige}
        cells = [f"**{total}**" if type_ is table.regime.counts else str(total) for type_, total in totals.items()]
        rows.append([str(turn or "Setup"), table.regime.label, *cells, str(table.topples)])
    return rows


def markdown(game: Game) -> str:
    lines = [f"# {TITLE}", "", *map(_escaped, _summary(game)), "", "## The Tripartite", ""]
    lines += ["At the end of each turn. The type that the Regime counts is in bold.", ""]
    header = ["Turn", "Regime", *(type_.label for type_ in Prestige), "Topples left"]
    lines += [f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *_tripartite_rows(game)]]
    for heading, entries in _chapters(game):
        lines += ["", f"## {_escaped(heading)}", ""]
        for entry in entries:
            if isinstance(entry, Ordered):
                reason = f" {_escaped(entry.why)} *({_escaped(story.citation(entry)[1:-1])})*" if entry.why else ""
                lines.append(f"- **{_escaped(entry.text)}**{reason}")
            else:
                lines.append(f"- {_escaped(entry)}")
    return "\n".join(lines) + "\n"
