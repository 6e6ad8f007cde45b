"""A game as a Markdown report."""

import re
from functools import partial

from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.game.game import Game
from diaz_assist.reports import log
from diaz_assist.text import printable


def _escaped(text: str) -> str:
    """Text that no Markdown or forum reads as formatting, a link, a mention or an emoji."""
    return re.sub(r"[\\`*_\[\]<>|#~&$@]|:(?=[\w+-]+:|//)", r"\\\g<0>", printable(text))


def _row(standing: log.Standing) -> list[str]:
    turn, regime, totals, topples = standing
    cells = [f"**{total}**" if type_ is regime.counts else str(total) for type_, total in totals.items()]
    return [turn, regime.label, *cells, str(topples)]


_entry = partial(log.entry_line, escaped=_escaped, order="**{text}**", reason=" {why} *({clause})*")


def markdown(game: Game, *, full: bool = False) -> str:
    lines = [f"# {log.TITLE}", "", *map(_escaped, log.summary(game)), "", "## The Tripartite", ""]
    lines += ["At the end of each turn. The type that the Regime counts is in bold.", ""]
    header = ["Turn", "Regime", *(type_.label for type_ in Prestige), "Topples left"]
    lines += [f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *map(_row, log.standings(game))]]
    for heading, entries in log.chapters(game, full=full):
        lines += ["", f"## {_escaped(heading)}", "", *(f"- {_entry(entry)}" for entry in entries)]
    return "\n".join(lines) + "\n"
