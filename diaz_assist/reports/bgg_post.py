"""A game as a post for BoardGameGeek's forums, which take bracket tags and have no lists, tables or headings."""

import re
from functools import partial

from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.game.game import Game
from diaz_assist.reports import log
from diaz_assist.text import printable

# The forum has no escape for a bracket, so the player's become their full-width twins.
_BRACKETS = str.maketrans("[]", "\N{FULLWIDTH LEFT SQUARE BRACKET}\N{FULLWIDTH RIGHT SQUARE BRACKET}")


def _escaped(text: str) -> str:
    """Text that opens no tag. The forum drops the rest of a post after a < unless a space follows it."""
    return re.sub("<(?! )", "< ", printable(text).translate(_BRACKETS))


def _row(turn: str, regime: str, totals: list[str], topples: str) -> str:
    cells = "".join(f"{total:>{len(type_.label) + 2}}" for type_, total in zip(Prestige, totals, strict=True))
    return f"{turn:<6}{regime:<17}{cells} {topples:>7}"


def _table(game: Game) -> str:
    rows = [_row("Turn", "Regime", [f"{type_.label} " for type_ in Prestige], "Topples")]
    for turn, regime, totals, topples in log.standings(game):
        cells = [f"{total}{'*' if type_ is regime.counts else ' '}" for type_, total in totals.items()]
        rows.append(_row(turn, regime.label, cells, str(topples)))
    return "\n".join(rows)


_entry = partial(log.entry_line, escaped=_escaped, order="{text}", reason=" [i]{why} ({clause})[/i]")


def post(game: Game, *, full: bool = False) -> str:
    lines = [f"[size=18][b][thing={log.BGG_ID}]{log.GAME_NAME}[/thing] against Díaz[/b][/size]"]
    lines += [*map(_escaped, log.summary(game)), "", "[b]The Tripartite[/b]"]
    lines += ["At the end of each turn. A star marks the type that the Regime counts.", f"[c]{_table(game)}[/c]"]
    for heading, entries in log.chapters(game, full=full):
        lines += ["", f"[b]{_escaped(heading)}[/b]", *map(_entry, entries)]
    return "\n".join(lines) + "\n"
